# Model-written, not clinician-reviewed.
disease:
  Heart failure:
    synonyms: [CHF, CCF, HF, Congestive heart failure, Cardiac failure, Congestive cardiac failure,
      Chronic heart failure, Chronic congestive heart failure, Biventricular failure]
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
        Hepatomegaly, Abdominal distension, Heart murmur, Nocturia, High blood pressure, Cough,
        Loss of appetite, Insomnia, Dizziness, Early satiety, Muscle weakness, Foot swelling]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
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
      Acute pulmonary oedema, Flash pulmonary edema, Acute left ventricular failure, LVF,
      Cardiogenic pulmonary edema, Cardiogenic pulmonary oedema, Heart failure exacerbation,
      Decompensated heart failure, Acute congestive heart failure]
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
        Paroxysmal nocturnal dyspnea, High blood pressure, Cough, Fatigue, Anxiety,
        Exertional dyspnea]
      occasional: [Frothy sputum, Wheeze, Third heart sound, Chest pain, Cyanosis, Hypotension,
        Accessory muscle use, Cold extremities, Weight gain, Chest tightness, Palpitations, Pallor,
        Confusion]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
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
      Unstable angina, Acute myocardial infarction, AMI, ST-elevation myocardial infarction,
      Non-ST-elevation myocardial infarction, Coronary thrombosis, Unstable angina pectoris,
      ST-segment elevation myocardial infarction, Non-ST-segment elevation myocardial infarction,
      Cardiac infarction]
    prevalence: common
    dont_miss: true
    is_a: [Coronary artery disease]
    finding_site: [Heart]
    disease_finding:
      occasional: [Cardiomegaly, Pulmonary venous congestion, Pulmonary edema]
    disease_symptom:
      usual: [Central chest pressure]
      common: [Radiating chest pain, Sudden chest pain, Sweating, Dyspnea, Nausea, Chest tightness,
        Left arm pain, Chest pain at rest, Tobacco smoking]
      occasional: [Vomiting, Epigastric pain, Dizziness, Syncope, Palpitations, Fatigue,
        Hypotension, Exertional chest pain, Arm pain, Pallor, Jaw pain, Sense of impending doom,
        High blood pressure, Shoulder pain, Anxiety, Neck pain, Heartburn, Tachycardia, Presyncope,
        Back pain, Muscle weakness]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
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
    synonyms: [DCM, Non-ischemic cardiomyopathy, Congestive cardiomyopathy,
      Idiopathic dilated cardiomyopathy]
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
        Heart murmur, Syncope, Crackles, Heavy alcohol use, Weight gain, Dizziness, Cough,
        Chest pain, Abdominal distension, Tachycardia]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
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
    synonyms: [Hypertensive cardiomyopathy, Hypertensive left ventricular hypertrophy,
      Hypertensive cardiac disease]
    prevalence: uncommon
    is_a: [Heart disease, Hypertension]
    finding_site: [Heart]
    disease_finding:
      common: [Cardiomegaly]
      occasional: [Pulmonary venous congestion, Widened mediastinum, Enlarged aortic knob]
    disease_symptom:
      usual: [High blood pressure]
      occasional: [Exertional dyspnea, Fatigue, Palpitations, Exertional chest pain, Headache,
        Leg swelling, Dizziness]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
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

  Myocarditis:
    synonyms: [Acute myocarditis, Viral myocarditis, Inflammatory cardiomyopathy,
      Infectious myocarditis]
    prevalence: rare
    dont_miss: true
    is_a: [Heart disease]
    finding_site: [Heart]
    disease_finding:
      occasional: [Cardiomegaly, Pulmonary venous congestion, Pulmonary edema, Pleural effusion]
    disease_symptom:
      usual: [Chest pain]
      common: [Dyspnea, Fever, Fatigue, Tachycardia, Recent viral illness, Palpitations]
      occasional: [Myalgia, Syncope, Hypotension, Pleuritic chest pain, Positional chest pain,
        Dizziness, Leg swelling, Orthopnea, Chest tightness, Nausea]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days,
      Course of weeks]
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
    synonyms: [Pericarditis, Viral pericarditis, Idiopathic pericarditis,
      Acute idiopathic pericarditis]
    prevalence: uncommon
    is_a: [Pericardial disease]
    finding_site: [Pericardium]
    disease_finding:
      occasional: [Cardiomegaly, Pleural effusion]
    disease_symptom:
      usual: [Pleuritic chest pain, Positional chest pain]
      common: [Fever, Recent viral illness, Fatigue, Sudden chest pain]
      occasional: [Pericardial rub, Dyspnea, Shoulder pain, Tachycardia, Myalgia,
        Radiating chest pain, Dry cough, Palpitations, Neck pain, Chest pain at rest]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours,
      Course of days]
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
    synonyms: [Fluid around the heart, Hydropericardium]
    prevalence: uncommon
    is_a: [Pericardial disease]
    finding_site: [Pericardium]
    disease_finding:
      common: [Pleural effusion, Cardiomegaly]
    disease_symptom:
      common: [Dyspnea, Fatigue]
      occasional: [Chest pain, Orthopnea, Muffled heart sounds, Tachycardia,
        Raised jugular venous pressure, Cough, Chest tightness, Palpitations, Dizziness,
        Leg swelling]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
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
    synonyms: [Tamponade, Pericardial tamponade, Heart tamponade]
    prevalence: rare
    dont_miss: true
    is_a: [Pericardial disease]
    finding_site: [Pericardium]
    disease_finding:
      usual: [Cardiomegaly]
      common: [Pleural effusion]
    disease_symptom:
      usual: [Dyspnea, Tachycardia, Raised jugular venous pressure, Pulsus paradoxus, Tachypnea]
      common: [Hypotension, Muffled heart sounds, Fatigue]
      occasional: [Chest pain, Syncope, Presyncope, Leg swelling, Confusion, Cold extremities,
        Reduced urine output, Anxiety, Orthopnea, Palpitations, Dizziness, Chest tightness]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Echocardiogram, Electrocardiogram]
      further: [Pericardial fluid analysis, Chest radiograph]
    non_drug_treatment:
      first-line: [Pericardiocentesis, Cardiac monitoring]
      alternative: [Pericardial window, Intravenous fluids, Emergency surgical consultation]
    concurrent_disease: [Shock, Cardiac arrest]
    co_department: [Emergency medicine, Cardiology, Cardiac surgery]

  Constrictive pericarditis:
    synonyms: [Pericardial constriction, Chronic constrictive pericarditis]
    prevalence: very_rare
    is_a: [Pericardial disease]
    finding_site: [Pericardium]
    disease_finding:
      common: [Pleural effusion, Pericardial calcification]
      occasional: [Cardiomegaly, Pulmonary venous congestion]
    disease_symptom:
      usual: [Raised jugular venous pressure, Leg swelling, Exertional dyspnea]
      common: [Abdominal distension, Hepatomegaly, Fatigue]
      occasional: [Pulsus paradoxus, Chest pain, Shifting dullness, Weight gain, Loss of appetite,
        Orthopnea, Early satiety]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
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
    synonyms: [Dressler syndrome, Postpericardiotomy syndrome, Dressler's syndrome,
      Post-myocardial infarction syndrome]
    prevalence: rare
    is_a: [Acute pericarditis]
    finding_site: [Pericardium, Pleura]
    disease_finding:
      usual: [Pleural effusion]
      common: [Cardiomegaly]
      occasional: [Atelectasis, Infiltration]
    disease_symptom:
      common: [Pleuritic chest pain, Fever, Dyspnea, Fatigue, Recent surgery]
      occasional: [Pericardial rub, Pleural rub, Positional chest pain, Myalgia, Tachycardia,
        Shoulder pain]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks, Recent surgery,
      Recent hospital stay, Coronary artery disease, Chest trauma, Recent major surgery or trauma]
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
    synonyms: [Secundum ASD, Ostium secundum defect, Interatrial septal defect]
    prevalence: rare
    is_a: [Congenital heart disease]
    finding_site: [Heart]
    disease_finding:
      common: [Cardiomegaly, Hilar enlargement, Enlarged pulmonary arteries, Pulmonary plethora]
    disease_symptom:
      usual: [Systolic murmur, Fixed split second heart sound]
      common: [Exertional dyspnea, Fatigue]
      occasional: [Palpitations, Leg swelling, Recurrent chest infections, Parasternal heave,
        Poor weight gain, Irregular pulse]
    typical_of: [Course of months or years]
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

  Restrictive cardiomyopathy:
    synonyms: [Infiltrative cardiomyopathy]
    prevalence: very_rare
    is_a: [Cardiomyopathy]
    disease_symptom:
      usual: [Exertional dyspnea, Fatigue]
      common: [Leg swelling, Raised jugular venous pressure, Abdominal distension, Orthopnea,
        Hepatomegaly]
      occasional: [Palpitations, Syncope, Loss of appetite]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Echocardiogram, Electrocardiogram]
      further: [Cardiac MRI, Endomyocardial biopsy]
    regular_medication:
      first-line: [Furosemide]
      alternative: [Spironolactone]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
      alternative: [Heart transplantation]
    concurrent_disease: [Heart failure, Atrial fibrillation, High-grade heart block]
    co_department: [Cardiology]
