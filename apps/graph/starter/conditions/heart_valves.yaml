# Model-written, not clinician-reviewed.
disease:
  Aortic stenosis:
    synonyms: [Aortic valve stenosis, Calcific aortic stenosis, Aortic valve narrowing,
      Degenerative aortic stenosis, Severe aortic stenosis]
    prevalence: uncommon
    dont_miss: true
    is_a: [Valvular heart disease]
    typical_of: [Age 60 and over, Course of weeks, Course of months or years]
    finding_site: [Heart]
    disease_finding:
      common: [Cardiomegaly]
      occasional: [Pulmonary venous congestion, Pulmonary edema, Pleural effusion,
        Widened mediastinum]
    disease_symptom:
      usual: [Systolic murmur]
      common: [Exertional dyspnea, Fatigue, Slow-rising pulse, Dizziness]
      occasional: [Exertional chest pain, Syncope, Presyncope, Orthopnea, Exertional syncope,
        Chest tightness, Leg swelling, Palpitations, Paroxysmal nocturnal dyspnea]
    required_inspection:
      first-line: [Echocardiogram, Electrocardiogram]
      further: [Natriuretic peptide, Cardiac CT, Coronary angiography]
    non_drug_treatment:
      first-line: [Aortic valve replacement for severe disease, Echocardiographic surveillance]
    concurrent_disease: [Heart failure, Atrial fibrillation, Infective endocarditis, Cardiac arrest,
      Gastrointestinal bleeding]
    co_department: [Cardiology, Cardiac surgery]

  Aortic regurgitation:
    synonyms: [Aortic insufficiency, Aortic incompetence, Aortic valve regurgitation,
      Leaky aortic valve, Aortic valve insufficiency]
    prevalence: rare
    is_a: [Valvular heart disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    finding_site: [Heart]
    disease_finding:
      common: [Cardiomegaly]
      occasional: [Widened mediastinum, Pulmonary venous congestion, Pulmonary edema,
        Enlarged aortic knob]
    disease_symptom:
      usual: [Diastolic murmur]
      common: [Exertional dyspnea, Fatigue, Wide pulse pressure, Systolic murmur]
      occasional: [Palpitations, Orthopnea, Exertional chest pain, Paroxysmal nocturnal dyspnea,
        Leg swelling, Dizziness]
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
    synonyms: [Mitral insufficiency, Mitral incompetence, Leaky mitral valve,
      Mitral valve regurgitation, Mitral valve insufficiency, Mitral valve incompetence]
    prevalence: uncommon
    is_a: [Valvular heart disease]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    finding_site: [Heart]
    disease_finding:
      common: [Cardiomegaly, Pulmonary venous congestion, Left atrial enlargement]
      occasional: [Pulmonary edema, Pleural effusion]
    disease_symptom:
      usual: [Systolic murmur]
      common: [Exertional dyspnea, Fatigue]
      occasional: [Palpitations, Orthopnea, Irregular pulse, Leg swelling, Third heart sound,
        Paroxysmal nocturnal dyspnea, Cough, Crackles]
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
    synonyms: [Mitral valve stenosis, Rheumatic mitral stenosis, Mitral valve narrowing]
    prevalence: rare
    is_a: [Valvular heart disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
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
        Loud pulmonary second sound, Red cheeks, Hoarseness, Cough, Chest pain, Crackles,
        Dizziness]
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
    synonyms: [Endocarditis, Bacterial endocarditis, SBE, Infectious endocarditis,
      Subacute bacterial endocarditis, Acute bacterial endocarditis, Prosthetic valve endocarditis,
      Heart valve infection]
    prevalence: rare
    dont_miss: true
    is_a: [Heart disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    finding_site: [Heart]
    disease_finding:
      occasional: [Cardiomegaly, Pulmonary edema, Pleural effusion, Nodule, Infiltration,
        Cavitation]
    disease_symptom:
      usual: [Fever, Heart murmur, Fatigue]
      common: [Chills, Night sweats, Loss of appetite, Dyspnea, Myalgia, Tachycardia]
      occasional: [Weight loss, Splinter hemorrhages, Petechiae, Splenomegaly, Joint pain,
        Back pain, Focal neurological deficit, Hematuria, Prolonged fever,
        Janeway lesions or Osler nodes, Retinal hemorrhages, Injection drug use,
        Recent dental work, Headache, Cough, Chest pain, Pallor, Confusion]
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
