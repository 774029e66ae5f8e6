# Model-written, not clinician-reviewed.
disease:
  Heart failure:
    synonyms: [CHF, CCF, HF, Congestive heart failure, Cardiac failure, Congestive cardiac failure,
      Chronic heart failure]
    prevalence: common
    is_a: [Heart disease]
    finding_site: [Heart]
    disease_finding:
      usual: [Cardiomegaly]
      common: [Pulmonary venous congestion, Pleural effusion, Pulmonary edema]
      occasional: [Atelectasis, Infiltration, Reticular pattern, Bronchial wall thickening,
        Kerley B lines]
    disease_symptom:
      usual: [Exertional dyspnea, Fatigue, Leg swelling]
      common: [Orthopnea, Paroxysmal nocturnal dyspnea, Crackles, Raised jugular venous pressure,
        Weight gain]
      occasional: [Third heart sound, Nocturnal cough, Wheeze, Palpitations, Tachycardia,
        Hepatomegaly, Abdominal distension, Heart murmur]
    required_inspection:
      first-line: [Natriuretic peptide, Echocardiogram, Electrocardiogram, Chest radiograph,
        Electrolytes and kidney function, Complete blood count]
      further: [Thyroid function tests, Iron studies, Liver function tests, Troponin, Cardiac MRI,
        Coronary angiography]
    regular_medication:
      first-line: [Furosemide, Dapagliflozin, Empagliflozin, Spironolactone, Sacubitril-valsartan,
        Bisoprolol, Carvedilol]
      alternative: [Ramipril, Candesartan, Metoprolol, Eplerenone, Bumetanide]
    non_drug_treatment:
      first-line: [Heart failure self-care education, Cardiac rehabilitation]
      alternative: [Salt restriction, Cardiac resynchronization therapy, Implantable defibrillator,
        Heart transplantation]
    concurrent_disease: [Acute cardiogenic pulmonary edema, Atrial fibrillation,
      Ventricular arrhythmia, Acute kidney injury, Cardiogenic shock, Pulmonary hypertension]
    co_department: [Cardiology, Primary care]

  Acute cardiogenic pulmonary edema:
    synonyms: [Acute heart failure, Acute decompensated heart failure, ADHF, Acute pulmonary edema,
      Acute pulmonary oedema, Flash pulmonary edema, Acute left ventricular failure, LVF]
    prevalence: common
    dont_miss: true
    is_a: [Heart failure]
    finding_site: [Heart, Alveolus]
    disease_finding:
      usual: [Pulmonary edema, Pulmonary venous congestion]
      common: [Cardiomegaly, Pleural effusion, Infiltration, Airspace opacity, Ground-glass opacity,
        Kerley B lines]
      occasional: [Consolidation, Bronchial wall thickening, Reticular pattern, Bat-wing opacity,
        Air bronchogram]
    disease_symptom:
      usual: [Sudden dyspnea, Orthopnea, Crackles, Tachypnea, Hypoxemia]
      common: [Tachycardia, Sweating, Raised jugular venous pressure, Leg swelling,
        Paroxysmal nocturnal dyspnea, High blood pressure, Cough]
      occasional: [Frothy sputum, Wheeze, Third heart sound, Chest pain, Cyanosis, Hypotension,
        Accessory muscle use, Cold extremities]
    required_inspection:
      first-line: [Electrocardiogram, Chest radiograph, Pulse oximetry, Natriuretic peptide,
        Troponin, Electrolytes and kidney function, Echocardiogram]
      further: [Arterial blood gas, Thoracic ultrasound, Coronary angiography, Complete blood count]
    regular_medication:
      first-line: [Furosemide]
      alternative: [Nitroglycerin, Bumetanide]
    non_drug_treatment:
      first-line: [Supplemental oxygen, Upright positioning, Treatment of the underlying cause,
        Cardiac monitoring]
      alternative: [Continuous positive airway pressure, Noninvasive ventilation,
        Invasive mechanical ventilation]
    concurrent_disease: [Respiratory failure, Cardiogenic shock, Acute kidney injury,
      Cardiac arrest]
    co_department: [Emergency medicine, Cardiology]

  Acute coronary syndrome:
    synonyms: [ACS, Myocardial infarction, MI, Acute MI, Heart attack, STEMI, NSTEMI,
      Unstable angina]
    prevalence: common
    dont_miss: true
    is_a: [Coronary artery disease]
    finding_site: [Heart]
    disease_finding:
      occasional: [Cardiomegaly, Pulmonary venous congestion, Pulmonary edema]
    disease_symptom:
      usual: [Central chest pressure]
      common: [Radiating chest pain, Sudden chest pain, Sweating, Dyspnea, Nausea, Chest tightness,
        Left arm pain]
      occasional: [Vomiting, Epigastric pain, Dizziness, Syncope, Palpitations, Fatigue,
        Hypotension, Exertional chest pain, Arm pain, Pallor, Jaw pain]
    required_inspection:
      first-line: [Electrocardiogram, Troponin, Coronary angiography, Echocardiogram,
        Complete blood count, Electrolytes and kidney function]
      further: [Chest radiograph, Lipid profile]
    regular_medication:
      first-line: [Aspirin, Ticagrelor, Unfractionated heparin, Atorvastatin, Nitroglycerin,
        Prasugrel]
      alternative: [Clopidogrel, Enoxaparin, Fondaparinux, Metoprolol, Ramipril, Morphine,
        Tenecteplase]
    non_drug_treatment:
      first-line: [Percutaneous coronary intervention, Cardiac monitoring, Cardiac rehabilitation,
        Smoking cessation]
      alternative: [Coronary artery bypass grafting]
    concurrent_disease: [Ventricular arrhythmia, Cardiac arrest, Cardiogenic shock,
      Acute cardiogenic pulmonary edema, Heart failure, High-grade heart block,
      Mitral regurgitation, Post-cardiac injury syndrome, Atrial fibrillation, Acute pericarditis]
    co_department: [Emergency medicine, Cardiology]

  Dilated cardiomyopathy:
    synonyms: [DCM, Non-ischemic cardiomyopathy]
    prevalence: uncommon
    is_a: [Cardiomyopathy, Heart failure with reduced ejection fraction]
    finding_site: [Heart]
    disease_finding:
      usual: [Cardiomegaly]
      common: [Pulmonary venous congestion]
      occasional: [Pleural effusion, Pulmonary edema, Left atrial enlargement]
    disease_symptom:
      usual: [Exertional dyspnea, Fatigue]
      common: [Leg swelling, Orthopnea, Palpitations]
      occasional: [Paroxysmal nocturnal dyspnea, Third heart sound, Raised jugular venous pressure,
        Heart murmur, Syncope, Crackles]
    required_inspection:
      first-line: [Echocardiogram, Electrocardiogram, Natriuretic peptide, Cardiac MRI]
      further: [Coronary angiography, Genetic testing, Ambulatory ECG, Thyroid function tests,
        Iron studies]
    regular_medication:
      first-line: [Sacubitril-valsartan, Bisoprolol, Carvedilol, Spironolactone, Dapagliflozin]
      alternative: [Ramipril, Candesartan, Eplerenone, Empagliflozin, Furosemide]
    non_drug_treatment:
      first-line: [Heart failure self-care education, Alcohol cessation]
      alternative: [Implantable defibrillator, Cardiac resynchronization therapy,
        Heart transplantation, Family screening]
    concurrent_disease: [Ventricular arrhythmia, Atrial fibrillation, Mitral regurgitation,
      Acute cardiogenic pulmonary edema, Acute ischemic stroke, Cardiac arrest]
    co_department: [Cardiology]

  Hypertensive heart disease:
    synonyms: [Hypertensive cardiomyopathy, Hypertensive left ventricular hypertrophy]
    prevalence: uncommon
    is_a: [Heart disease, Hypertension]
    finding_site: [Heart]
    disease_finding:
      common: [Cardiomegaly]
      occasional: [Pulmonary venous congestion, Widened mediastinum, Enlarged aortic knob]
    disease_symptom:
      usual: [High blood pressure]
      occasional: [Exertional dyspnea, Fatigue, Palpitations, Exertional chest pain, Headache]
    required_inspection:
      first-line: [Ambulatory blood pressure monitoring, Electrocardiogram, Echocardiogram,
        Electrolytes and kidney function, Urinalysis]
      further: [Natriuretic peptide, Lipid profile]
    regular_medication:
      first-line: [Losartan, Lisinopril, Amlodipine, Chlorthalidone]
      alternative: [Ramipril, Indapamide, Hydrochlorothiazide, Spironolactone]
    non_drug_treatment:
      first-line: [Salt restriction, Weight management and exercise]
    concurrent_disease: [Heart failure, Atrial fibrillation, Coronary artery disease]
    co_department: [Primary care, Cardiology]

  Atrial fibrillation:
    synonyms: [AF, AFib, A-fib]
    prevalence: common
    is_a: [Arrhythmia]
    finding_site: [Heart]
    disease_finding:
      common: [Cardiomegaly]
      occasional: [Pulmonary venous congestion, Pleural effusion, Left atrial enlargement]
    disease_symptom:
      usual: [Irregular pulse]
      common: [Palpitations, Tachycardia, Fatigue, Exertional dyspnea]
      occasional: [Dizziness, Chest pain, Syncope]
    required_inspection:
      first-line: [Electrocardiogram, Echocardiogram, Thyroid function tests,
        Electrolytes and kidney function, Complete blood count, CHA2DS2-VASc score]
      further: [Ambulatory ECG, Chest radiograph, Transesophageal echocardiogram]
    regular_medication:
      first-line: [Metoprolol, Bisoprolol, Apixaban, Rivaroxaban, Edoxaban, Dabigatran]
      alternative: [Diltiazem, Verapamil, Digoxin, Amiodarone, Flecainide, Warfarin]
    non_drug_treatment:
      first-line: [Cardiovascular risk factor control, Alcohol reduction]
      alternative: [Electrical cardioversion, Catheter ablation, Weight management and exercise]
    concurrent_disease: [Heart failure, Acute ischemic stroke, Transient ischemic attack,
      Acute limb ischemia, Acute mesenteric ischemia]
    co_department: [Cardiology, Primary care]

  Aortic stenosis:
    synonyms: [Aortic valve stenosis, Calcific aortic stenosis]
    prevalence: uncommon
    dont_miss: true
    is_a: [Valvular heart disease]
    finding_site: [Heart]
    disease_finding:
      common: [Cardiomegaly]
      occasional: [Pulmonary venous congestion, Pulmonary edema, Pleural effusion,
        Widened mediastinum]
    disease_symptom:
      usual: [Systolic murmur]
      common: [Exertional dyspnea, Fatigue, Slow-rising pulse]
      occasional: [Exertional chest pain, Syncope, Presyncope, Orthopnea]
    required_inspection:
      first-line: [Echocardiogram, Electrocardiogram]
      further: [Natriuretic peptide, Cardiac CT, Coronary angiography]
    non_drug_treatment:
      first-line: [Aortic valve replacement for severe disease, Echocardiographic surveillance]
    concurrent_disease: [Heart failure, Atrial fibrillation, Infective endocarditis, Cardiac arrest,
      Gastrointestinal bleeding]
    co_department: [Cardiology, Cardiac surgery]

  Aortic regurgitation:
    synonyms: [Aortic insufficiency, Aortic incompetence]
    prevalence: rare
    is_a: [Valvular heart disease]
    finding_site: [Heart]
    disease_finding:
      common: [Cardiomegaly]
      occasional: [Widened mediastinum, Pulmonary venous congestion, Pulmonary edema,
        Enlarged aortic knob]
    disease_symptom:
      usual: [Diastolic murmur]
      common: [Exertional dyspnea, Fatigue, Wide pulse pressure, Systolic murmur]
      occasional: [Palpitations, Orthopnea, Exertional chest pain]
    required_inspection:
      first-line: [Echocardiogram, Electrocardiogram]
      further: [Cardiac MRI, CT aortography, Transesophageal echocardiogram]
    regular_medication:
      alternative: [Ramipril]
    non_drug_treatment:
      first-line: [Aortic valve replacement for severe disease, Echocardiographic surveillance]
    concurrent_disease: [Heart failure, Infective endocarditis]
    co_department: [Cardiology, Cardiac surgery]

  Mitral regurgitation:
    synonyms: [Mitral insufficiency, Mitral incompetence, Leaky mitral valve]
    prevalence: uncommon
    is_a: [Valvular heart disease]
    finding_site: [Heart]
    disease_finding:
      common: [Cardiomegaly, Pulmonary venous congestion, Left atrial enlargement]
      occasional: [Pulmonary edema, Pleural effusion]
    disease_symptom:
      usual: [Systolic murmur]
      common: [Exertional dyspnea, Fatigue]
      occasional: [Palpitations, Orthopnea, Irregular pulse, Leg swelling, Third heart sound]
    required_inspection:
      first-line: [Echocardiogram, Electrocardiogram]
      further: [Transesophageal echocardiogram, Natriuretic peptide, Cardiac MRI]
    regular_medication:
      alternative: [Furosemide]
    non_drug_treatment:
      first-line: [Mitral valve surgery for severe disease, Echocardiographic surveillance]
      alternative: [Transcatheter mitral valve repair]
    concurrent_disease: [Heart failure, Atrial fibrillation, Pulmonary hypertension,
      Infective endocarditis, Acute cardiogenic pulmonary edema]
    co_department: [Cardiology, Cardiac surgery]

  Mitral stenosis:
    synonyms: [Mitral valve stenosis, Rheumatic mitral stenosis]
    prevalence: rare
    is_a: [Valvular heart disease]
    finding_site: [Heart]
    disease_finding:
      usual: [Left atrial enlargement]
      common: [Cardiomegaly, Pulmonary venous congestion]
      occasional: [Pulmonary edema, Hilar enlargement, Pleural effusion, Kerley B lines,
        Enlarged pulmonary arteries]
    disease_symptom:
      usual: [Exertional dyspnea, Diastolic murmur]
      common: [Fatigue, Palpitations, Irregular pulse, Orthopnea]
      occasional: [Hemoptysis, Paroxysmal nocturnal dyspnea, Leg swelling,
        Loud pulmonary second sound, Red cheeks, Hoarseness]
    required_inspection:
      first-line: [Echocardiogram, Electrocardiogram]
      further: [Transesophageal echocardiogram]
    regular_medication:
      alternative: [Furosemide, Metoprolol, Warfarin]
    non_drug_treatment:
      first-line: [Balloon commissurotomy for severe mitral stenosis,
        Echocardiographic surveillance]
      alternative: [Mitral valve surgery for severe disease]
    concurrent_disease: [Atrial fibrillation, Pulmonary hypertension,
      Acute cardiogenic pulmonary edema, Acute ischemic stroke, Heart failure,
      Infective endocarditis]
    co_department: [Cardiology, Cardiac surgery]

  Infective endocarditis:
    synonyms: [Endocarditis, Bacterial endocarditis, SBE]
    prevalence: rare
    dont_miss: true
    is_a: [Heart disease]
    finding_site: [Heart]
    disease_finding:
      occasional: [Cardiomegaly, Pulmonary edema, Pleural effusion, Nodule, Infiltration,
        Cavitation]
    disease_symptom:
      usual: [Fever, Heart murmur, Fatigue]
      common: [Chills, Night sweats, Loss of appetite, Dyspnea]
      occasional: [Weight loss, Splinter hemorrhages, Petechiae, Splenomegaly, Joint pain,
        Back pain, Focal neurological deficit, Hematuria, Prolonged fever,
        Janeway lesions or Osler nodes, Retinal hemorrhages]
    required_inspection:
      first-line: [Blood cultures, Echocardiogram, Transesophageal echocardiogram,
        Electrocardiogram, Complete blood count, C-reactive protein]
      further: [Urinalysis, PET-CT, Brain MRI, Chest radiograph]
    regular_medication:
      first-line: [Vancomycin, Ceftriaxone]
      alternative: [Ampicillin, Cefazolin, Flucloxacillin, Daptomycin, Gentamicin]
    non_drug_treatment:
      alternative: [Valve repair or replacement, Source control]
    concurrent_disease: [Heart failure, Acute stroke, Septic pulmonary embolism, Sepsis,
      High-grade heart block, Acute kidney injury, Aortic regurgitation, Mitral regurgitation,
      Acute glomerulonephritis, Brain abscess, Osteomyelitis]
    co_department: [Cardiology, Infectious diseases, Cardiac surgery]

  Myocarditis:
    synonyms: [Acute myocarditis, Viral myocarditis]
    prevalence: rare
    dont_miss: true
    is_a: [Heart disease]
    finding_site: [Heart]
    disease_finding:
      occasional: [Cardiomegaly, Pulmonary venous congestion, Pulmonary edema, Pleural effusion]
    disease_symptom:
      usual: [Chest pain]
      common: [Dyspnea, Fever, Fatigue, Tachycardia]
      occasional: [Palpitations, Myalgia, Syncope, Hypotension, Pleuritic chest pain,
        Positional chest pain]
    required_inspection:
      first-line: [Electrocardiogram, Troponin, Echocardiogram, Cardiac MRI, C-reactive protein]
      further: [Natriuretic peptide, Coronary angiography, Endomyocardial biopsy, Chest radiograph,
        Ambulatory ECG]
    non_drug_treatment:
      first-line: [Cardiac monitoring, Exercise restriction]
      alternative: [Mechanical circulatory support]
    concurrent_disease: [Dilated cardiomyopathy, Ventricular arrhythmia, High-grade heart block,
      Cardiogenic shock, Heart failure, Cardiac arrest]
    co_department: [Cardiology, Emergency medicine]

  Acute pericarditis:
    synonyms: [Pericarditis, Viral pericarditis]
    prevalence: uncommon
    is_a: [Pericardial disease]
    finding_site: [Pericardium]
    disease_finding:
      occasional: [Cardiomegaly, Pleural effusion]
    disease_symptom:
      usual: [Pleuritic chest pain, Positional chest pain]
      common: [Fever]
      occasional: [Pericardial rub, Dyspnea, Shoulder pain, Tachycardia, Myalgia]
    required_inspection:
      first-line: [Electrocardiogram, Echocardiogram, Troponin, C-reactive protein,
        Chest radiograph, Complete blood count]
      further: [Cardiac MRI, Autoimmune serology, Electrolytes and kidney function]
    regular_medication:
      first-line: [Ibuprofen, Aspirin, Colchicine]
      alternative: [Indomethacin, Prednisone, Anakinra]
    non_drug_treatment:
      first-line: [Exercise restriction]
    concurrent_disease: [Pericardial effusion, Cardiac tamponade, Constrictive pericarditis,
      Myocarditis]
    co_department: [Cardiology, Emergency medicine]

  Pericardial effusion:
    synonyms: [Fluid around the heart]
    prevalence: uncommon
    is_a: [Pericardial disease]
    finding_site: [Pericardium]
    disease_finding:
      common: [Pleural effusion, Cardiomegaly]
    disease_symptom:
      common: [Dyspnea, Fatigue]
      occasional: [Chest pain, Orthopnea, Muffled heart sounds, Tachycardia,
        Raised jugular venous pressure, Cough]
    required_inspection:
      first-line: [Echocardiogram, Electrocardiogram, C-reactive protein, Chest radiograph]
      further: [Contrast-enhanced chest CT, Thyroid function tests,
        Electrolytes and kidney function, Pericardial fluid analysis, Autoimmune serology]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause, Echocardiographic surveillance]
      alternative: [Pericardiocentesis, Pericardial window]
    concurrent_disease: [Cardiac tamponade]
    co_department: [Cardiology]

  Cardiac tamponade:
    synonyms: [Tamponade, Pericardial tamponade]
    prevalence: rare
    dont_miss: true
    is_a: [Pericardial disease]
    finding_site: [Pericardium]
    disease_finding:
      usual: [Cardiomegaly]
      common: [Pleural effusion]
    disease_symptom:
      usual: [Dyspnea, Tachycardia, Raised jugular venous pressure, Pulsus paradoxus, Tachypnea]
      common: [Hypotension, Muffled heart sounds]
      occasional: [Chest pain, Syncope, Presyncope, Leg swelling, Confusion, Cold extremities,
        Reduced urine output]
    required_inspection:
      first-line: [Echocardiogram, Electrocardiogram]
      further: [Pericardial fluid analysis, Chest radiograph]
    non_drug_treatment:
      first-line: [Pericardiocentesis, Cardiac monitoring]
      alternative: [Pericardial window, Intravenous fluids, Emergency surgical consultation]
    concurrent_disease: [Shock, Cardiac arrest]
    co_department: [Emergency medicine, Cardiology, Cardiac surgery]

  Constrictive pericarditis:
    synonyms: [Pericardial constriction]
    prevalence: very_rare
    is_a: [Pericardial disease]
    finding_site: [Pericardium]
    disease_finding:
      common: [Pleural effusion, Pericardial calcification]
      occasional: [Cardiomegaly, Pulmonary venous congestion]
    disease_symptom:
      usual: [Raised jugular venous pressure, Leg swelling, Exertional dyspnea]
      common: [Abdominal distension, Hepatomegaly, Fatigue]
      occasional: [Pulsus paradoxus, Chest pain, Shifting dullness]
    required_inspection:
      first-line: [Echocardiogram, Chest radiograph, C-reactive protein]
      further: [Cardiac CT, Cardiac MRI, Right heart catheterization]
    regular_medication:
      alternative: [Furosemide, Spironolactone, Colchicine]
    non_drug_treatment:
      first-line: [Pericardiectomy]
    concurrent_disease: [Heart failure, Atrial fibrillation, Cirrhosis]
    co_department: [Cardiology, Cardiac surgery]

  Post-cardiac injury syndrome:
    synonyms: [Dressler syndrome, Postpericardiotomy syndrome]
    prevalence: rare
    is_a: [Acute pericarditis]
    finding_site: [Pericardium, Pleura]
    disease_finding:
      usual: [Pleural effusion]
      common: [Cardiomegaly]
      occasional: [Atelectasis, Infiltration]
    disease_symptom:
      common: [Pleuritic chest pain, Fever, Dyspnea, Fatigue]
      occasional: [Pericardial rub, Pleural rub, Positional chest pain]
    required_inspection:
      first-line: [Echocardiogram, Electrocardiogram, C-reactive protein, Chest radiograph]
      further: [Troponin, Pleural fluid analysis]
    regular_medication:
      first-line: [Aspirin, Colchicine]
      alternative: [Ibuprofen, Prednisone]
    non_drug_treatment:
      alternative: [Therapeutic thoracentesis, Pericardiocentesis]
    concurrent_disease: [Cardiac tamponade, Constrictive pericarditis]
    co_department: [Cardiology]

  Atrial septal defect:
    synonyms: [Secundum ASD]
    prevalence: rare
    is_a: [Congenital heart disease]
    finding_site: [Heart]
    disease_finding:
      common: [Cardiomegaly, Hilar enlargement, Enlarged pulmonary arteries, Pulmonary plethora]
    disease_symptom:
      usual: [Systolic murmur, Fixed split second heart sound]
      common: [Exertional dyspnea, Fatigue]
      occasional: [Palpitations, Leg swelling, Recurrent chest infections, Parasternal heave]
    required_inspection:
      first-line: [Echocardiogram, Electrocardiogram]
      further: [Transesophageal echocardiogram, Bubble contrast echocardiogram, Cardiac MRI,
        Right heart catheterization]
    non_drug_treatment:
      first-line: [Septal defect closure]
      alternative: [Echocardiographic surveillance]
    concurrent_disease: [Pulmonary hypertension, Atrial fibrillation, Heart failure,
      Acute ischemic stroke]
    co_department: [Cardiology]

  Ectopic beats:
    synonyms: [Premature ventricular contractions, Premature atrial contractions,
      Ventricular ectopics, Atrial ectopics, Extrasystoles]
    prevalence: common
    is_a: [Arrhythmia]
    finding_site: [Heart]
    disease_symptom:
      usual: [Palpitations]
      common: [Irregular pulse]
      occasional: [Dizziness, Anxiety, Fatigue]
    required_inspection:
      first-line: [Electrocardiogram, Ambulatory ECG, Electrolytes and kidney function,
        Thyroid function tests]
      further: [Echocardiogram, Serum magnesium, Complete blood count, Cardiac MRI]
    regular_medication:
      alternative: [Bisoprolol, Metoprolol, Verapamil]
    non_drug_treatment:
      first-line: [Patient education, Trigger avoidance]
      alternative: [Catheter ablation]
    concurrent_disease: [Cardiomyopathy, Atrial fibrillation]
    co_department: [Primary care, Cardiology]

  Atrial flutter:
    synonyms: [AFL, Typical atrial flutter]
    prevalence: uncommon
    is_a: [Arrhythmia]
    disease_symptom:
      usual: [Tachycardia]
      common: [Palpitations, Fatigue, Exertional dyspnea]
      occasional: [Irregular pulse, Presyncope, Chest pain, Syncope]
    required_inspection:
      first-line: [Electrocardiogram, Echocardiogram, Thyroid function tests,
        Electrolytes and kidney function, Complete blood count, CHA2DS2-VASc score]
      further: [Ambulatory ECG, Transesophageal echocardiogram, Electrophysiology study]
    regular_medication:
      first-line: [Metoprolol, Bisoprolol, Apixaban, Rivaroxaban, Edoxaban, Dabigatran]
      alternative: [Diltiazem, Verapamil, Amiodarone, Warfarin]
    non_drug_treatment:
      first-line: [Electrical cardioversion, Catheter ablation]
      alternative: [Cardiovascular risk factor control]
    concurrent_disease: [Atrial fibrillation, Acute ischemic stroke, Heart failure]
    co_department: [Cardiology, Emergency medicine]
