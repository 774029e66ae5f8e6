# Model-written, not clinician-reviewed.
disease:
  Pulmonary embolism:
    synonyms: [PE, Pulmonary embolus, Pulmonary emboli, Pulmonary thromboembolism,
      Blood clot in the lung, Acute pulmonary embolism, Lung embolism, Massive pulmonary embolism,
      Saddle embolus, Lung clot]
    prevalence: uncommon
    dont_miss: true
    is_a: [Venous thromboembolism]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    finding_site: [Pulmonary vessels]
    disease_finding:
      occasional: [Atelectasis, Pleural effusion, Elevated hemidiaphragm, Infiltration,
        Consolidation, Cardiomegaly, Hilar enlargement, Linear atelectasis, Hampton hump,
        Regional oligemia, Enlarged pulmonary arteries]
    disease_symptom:
      usual: [Sudden dyspnea]
      common: [Pleuritic chest pain, Sudden chest pain, Tachypnea, Tachycardia, Hypoxemia,
        Recent immobility, Recent surgery, Exertional dyspnea]
      occasional: [Unilateral leg swelling, Leg swelling, Calf pain, Hemoptysis, Cough, Syncope,
        Fever, Hypotension, Presyncope, Raised jugular venous pressure, Pleural rub,
        Loud pulmonary second sound, Estrogen use, Recent travel, Recent childbirth,
        Recent hospital stay, Recent chemotherapy, Palpitations, Anxiety, Sweating, Fatigue,
        Chest tightness]
    required_inspection:
      first-line: [Clinical probability score for pulmonary embolism, CT pulmonary angiography,
        D-dimer, Electrocardiogram, Pulse oximetry, Chest radiograph, Complete blood count,
        Electrolytes and kidney function]
      further: [Ventilation-perfusion scan, Leg vein ultrasound, Echocardiogram, Troponin,
        Natriuretic peptide]
    regular_medication:
      first-line: [Apixaban, Rivaroxaban, Enoxaparin]
      alternative: [Unfractionated heparin, Fondaparinux, Edoxaban, Dabigatran, Warfarin, Alteplase]
    non_drug_treatment:
      alternative: [Supplemental oxygen, Embolectomy, Inferior vena cava filter,
        Catheter-directed thrombolysis]
    concurrent_disease: [Shock, Cardiac arrest, Chronic thromboembolic pulmonary hypertension,
      Cor pulmonale]
    co_department: [Emergency medicine, Pulmonology]

  Aortic dissection:
    synonyms: [Acute aortic dissection, Acute aortic syndrome, Dissecting aortic aneurysm,
      Thoracic aortic dissection, Type A aortic dissection, Type B aortic dissection,
      Dissection of the aorta]
    prevalence: rare
    dont_miss: true
    is_a: [Aortic disease]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours]
    finding_site: [Thoracic aorta]
    disease_finding:
      common: [Widened mediastinum, Enlarged aortic knob]
      occasional: [Pleural effusion, Cardiomegaly, Tracheal deviation]
    disease_symptom:
      usual: [Sudden chest pain]
      common: [Tearing chest pain, Chest pain radiating to the back, High blood pressure, Sudden back pain]
      occasional: [Pulse deficit, Diastolic murmur, Syncope, Focal neurological deficit,
        Hypotension, Abdominal pain, Sweating, Radiating chest pain, Cold limb, Limb weakness,
        Tall thin build, Stimulant drug use, Dyspnea, Nausea, Thoracic back pain, Tachycardia,
        Pallor, Neck pain, Presyncope, Anxiety]
    required_inspection:
      first-line: [CT aortography, Electrocardiogram]
      further: [Transesophageal echocardiogram, Echocardiogram, D-dimer, Troponin,
        Blood type and crossmatch, Chest radiograph]
    regular_medication:
      first-line: [Esmolol, Labetalol, Morphine]
      alternative: [Diltiazem, Fentanyl, Nicardipine, Nitroprusside]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Emergency open repair of type A dissection,
        Cardiac monitoring, Intensive care admission]
      alternative: [Endovascular aortic repair]
    concurrent_disease: [Cardiac tamponade, Aortic regurgitation, Acute stroke, Hemothorax,
      Acute kidney injury, Shock, Aortic rupture, Acute coronary syndrome,
      Acute mesenteric ischemia, Acute limb ischemia]
    co_department: [Emergency medicine, Cardiac surgery, Vascular surgery]

  Thoracic aortic aneurysm:
    synonyms: [TAA, Ascending aortic aneurysm, Dilated thoracic aorta,
      Aneurysm of the thoracic aorta, Aortic root aneurysm, Aortic arch aneurysm]
    prevalence: uncommon
    dont_miss: true
    is_a: [Aortic aneurysm]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    finding_site: [Thoracic aorta]
    disease_finding:
      common: [Widened mediastinum, Enlarged aortic knob]
      occasional: [Mass, Tracheal deviation, Cardiomegaly, Mediastinal mass]
    disease_symptom:
      common: [High blood pressure]
      occasional: [Chest pain, Back pain, Hoarseness, Dysphagia, Cough, Diastolic murmur, Dyspnea,
        Tobacco smoking]
    required_inspection:
      first-line: [CT aortography, Echocardiogram]
      further: [Chest MRI, Genetic testing]
    regular_medication:
      first-line: [Metoprolol]
      alternative: [Losartan, Atorvastatin]
    non_drug_treatment:
      first-line: [CT surveillance, Smoking cessation, Blood pressure control]
      alternative: [Open aortic repair, Endovascular aortic repair, Family screening]
    concurrent_disease: [Aortic dissection, Aortic rupture, Aortic regurgitation]
    co_department: [Cardiology, Cardiac surgery, Vascular surgery]

  Pulmonary arterial hypertension:
    synonyms: [PAH, Idiopathic pulmonary arterial hypertension, Primary pulmonary hypertension,
      Idiopathic pulmonary hypertension]
    prevalence: rare
    is_a: [Pulmonary hypertension]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex,
      Course of months or years]
    finding_site: [Pulmonary vessels]
    disease_finding:
      usual: [Hilar enlargement, Enlarged pulmonary arteries]
      common: [Cardiomegaly]
      occasional: [Pleural effusion]
    disease_symptom:
      usual: [Exertional dyspnea, Fatigue]
      common: [Loud pulmonary second sound, Raised jugular venous pressure, Leg swelling,
        Parasternal heave]
      occasional: [Syncope, Exertional chest pain, Palpitations, Presyncope, Systolic murmur,
        Raynaud phenomenon, Abdominal distension, Exertional syncope, Dry cough, Cyanosis,
        Hypoxemia]
    required_inspection:
      first-line: [Echocardiogram, Right heart catheterization, Electrocardiogram,
        Natriuretic peptide, Ventilation-perfusion scan, Full pulmonary function tests]
      further: [Autoimmune serology, HIV test, Six-minute walk test, High-resolution chest CT,
        Liver function tests]
    regular_medication:
      first-line: [Ambrisentan, Macitentan, Tadalafil]
      alternative: [Sildenafil, Bosentan, Riociguat, Selexipag, Epoprostenol, Furosemide]
    non_drug_treatment:
      first-line: [Referral to a pulmonary hypertension center]
      alternative: [Long-term oxygen therapy, Lung transplantation]
    concurrent_disease: [Cor pulmonale, Arrhythmia]
    co_department: [Pulmonology, Cardiology]

  Chronic thromboembolic pulmonary hypertension:
    synonyms: [CTEPH]
    prevalence: very_rare
    is_a: [Pulmonary hypertension, Venous thromboembolism]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    finding_site: [Pulmonary vessels]
    disease_finding:
      usual: [Enlarged pulmonary arteries]
      common: [Hilar enlargement, Cardiomegaly, Regional oligemia]
      occasional: [Fibrosis, Pleural effusion, Pleural thickening]
    disease_symptom:
      usual: [Exertional dyspnea]
      common: [Fatigue, Leg swelling, Loud pulmonary second sound]
      occasional: [Syncope, Chest pain, Hemoptysis, Raised jugular venous pressure,
        Parasternal heave, Palpitations, Presyncope, Cough, Hypoxemia]
    required_inspection:
      first-line: [Ventilation-perfusion scan, Echocardiogram, CT pulmonary angiography,
        Right heart catheterization]
      further: [Natriuretic peptide, Antiphospholipid antibodies]
    regular_medication:
      first-line: [Warfarin]
      alternative: [Riociguat, Furosemide]
    non_drug_treatment:
      first-line: [Referral to a pulmonary hypertension center, Pulmonary endarterectomy]
      alternative: [Balloon pulmonary angioplasty]
    concurrent_disease: [Cor pulmonale]
    co_department: [Pulmonology, Cardiac surgery]

  Pulmonary arteriovenous malformation:
    synonyms: [PAVM, Pulmonary AVM, Pulmonary arteriovenous fistula]
    prevalence: very_rare
    is_a: [Lung disease]
    typical_of: [Course of months or years]
    finding_site: [Pulmonary vessels, Lower lobe]
    disease_finding:
      usual: [Nodule]
      occasional: [Mass]
    disease_symptom:
      common: [Nosebleed, Exertional dyspnea, Hypoxemia, Telangiectasia]
      occasional: [Hemoptysis, Cyanosis, Finger clubbing, Headache, Fatigue, Chest pain]
    required_inspection:
      first-line: [Bubble contrast echocardiogram, Chest CT, Pulse oximetry]
      further: [Genetic testing, Complete blood count]
    non_drug_treatment:
      first-line: [Transcatheter embolization]
      alternative: [Lung resection]
    concurrent_disease: [Brain abscess, Massive hemoptysis, Hemothorax, Acute ischemic stroke]
    co_department: [Interventional radiology, Pulmonology]

  Diffuse alveolar hemorrhage:
    synonyms: [DAH, Pulmonary hemorrhage, Pulmonary haemorrhage, Alveolar haemorrhage,
      Alveolar hemorrhage, Diffuse alveolar haemorrhage]
    prevalence: very_rare
    dont_miss: true
    is_a: [Lung disease, Active bleeding]
    typical_of: [Course of hours, Course of days]
    finding_site: [Alveolus]
    disease_finding:
      usual: [Infiltration, Airspace opacity]
      common: [Consolidation, Ground-glass opacity, Pulmonary edema]
      occasional: [Pneumonia pattern, Bat-wing opacity, Air bronchogram]
    disease_symptom:
      usual: [Dyspnea, Hypoxemia, Cough]
      common: [Hemoptysis, Pallor, Crackles, Tachypnea, Fatigue]
      occasional: [Fever, Hematuria, Joint pain, Palpable purpura, Chest pain, Tachycardia]
    required_inspection:
      first-line: [Bronchoscopy with bronchoalveolar lavage, Complete blood count,
        Coagulation screen, Chest CT, Urinalysis, Electrolytes and kidney function, ANCA,
        Anti-GBM antibodies, Chest radiograph, Pulse oximetry]
      further: [Autoimmune serology, Echocardiogram, Kidney biopsy]
    regular_medication:
      alternative: [Methylprednisolone, Rituximab, Cyclophosphamide]
    non_drug_treatment:
      first-line: [Supplemental oxygen, Treatment of the underlying cause,
        Correction of coagulopathy]
      alternative: [Invasive mechanical ventilation, Plasma exchange, Blood transfusion]
    concurrent_disease: [Respiratory failure, Anemia]
    co_department: [Intensive care, Pulmonology, Rheumatology]

  Acute chest syndrome:
    synonyms: [Sickle chest syndrome, Sickle cell chest crisis, Sickle cell acute chest syndrome]
    prevalence: very_rare
    dont_miss: true
    is_a: [Sickle cell disease]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of hours, Course of days,
      Sickle cell disease]
    finding_site: [Pulmonary vessels, Alveolus]
    disease_finding:
      usual: [Infiltration, Consolidation, Airspace opacity]
      common: [Pneumonia pattern, Atelectasis, Pleural effusion]
      occasional: [Cardiomegaly]
    disease_symptom:
      usual: [Fever, Chest pain]
      common: [Cough, Dyspnea, Hypoxemia, Tachypnea, Bone pain, Crackles, Tachycardia,
        Pleuritic chest pain]
      occasional: [Wheeze, Jaundice, Pallor, Fatigue, Back pain, Limb pain]
    required_inspection:
      first-line: [Chest radiograph, Complete blood count, Pulse oximetry,
        Blood type and crossmatch, Blood cultures, Reticulocyte count]
      further: [Arterial blood gas, Respiratory virus PCR, CT pulmonary angiography]
    regular_medication:
      first-line: [Ceftriaxone, Azithromycin, Morphine]
      alternative: [Levofloxacin]
    non_drug_treatment:
      first-line: [Supplemental oxygen, Deep breathing exercises, Blood transfusion]
      alternative: [Exchange transfusion]
    concurrent_disease: [Respiratory failure, Acute respiratory distress syndrome, Acute stroke]
    co_department: [Hematology, Intensive care, Emergency medicine]
