# Model-written, not clinician-reviewed.
disease:
  Kidney failure with fluid overload:
    synonyms: [Uremic pulmonary edema, Uremic lung, Renal fluid overload, Uraemic pulmonary oedema,
      Renal failure with fluid overload]
    prevalence: uncommon
    dont_miss: true
    is_a: [Kidney failure]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    finding_site: [Pulmonary interstitium, Pleural space]
    disease_finding:
      usual: [Pulmonary venous congestion, Pulmonary edema]
      common: [Pleural effusion, Cardiomegaly, Bat-wing opacity, Kerley B lines]
      occasional: [Infiltration, Airspace opacity, Ground-glass opacity]
    disease_symptom:
      usual: [Dyspnea, Leg swelling]
      common: [Orthopnea, Weight gain, Reduced urine output, High blood pressure, Crackles,
        Raised jugular venous pressure, Fatigue, Hypoxemia]
      occasional: [Nausea, Itching, Confusion, Pericardial rub, Loss of appetite, Cough,
        Facial swelling, Vomiting, Paroxysmal nocturnal dyspnea]
    required_inspection:
      first-line: [Electrolytes and kidney function, Electrocardiogram, Chest radiograph,
        Urinalysis, Arterial blood gas, Pulse oximetry]
      further: [Kidney ultrasound, Echocardiogram, Complete blood count]
    regular_medication:
      first-line: [Furosemide]
      alternative: [Bumetanide]
    non_drug_treatment:
      first-line: [Fluid restriction, Salt restriction, Dialysis]
      alternative: [Supplemental oxygen, Continuous positive airway pressure]
    concurrent_disease: [Hyperkalemia, Respiratory failure, Pericardial effusion,
      Metabolic acidosis, Hypertensive emergency]
    co_department: [Nephrology, Emergency medicine]

  Iatrogenic fluid overload:
    synonyms: [Transfusion-associated circulatory overload, Circulatory overload,
      Iatrogenic volume overload]
    prevalence: uncommon
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days,
      Recent hospital stay, Recent surgery, Recent major surgery or trauma]
    finding_site: [Pulmonary interstitium, Pulmonary vessels]
    disease_finding:
      usual: [Pulmonary venous congestion, Pulmonary edema]
      common: [Pleural effusion, Kerley B lines]
      occasional: [Cardiomegaly, Infiltration, Atelectasis, Airspace opacity, Bat-wing opacity]
    disease_symptom:
      usual: [Dyspnea, Crackles]
      common: [Hypoxemia, Weight gain, Leg swelling, Raised jugular venous pressure, Orthopnea,
        High blood pressure, Tachypnea]
      occasional: [Tachycardia, Cough, Chest tightness, Headache, Frothy sputum]
    required_inspection:
      first-line: [Fluid balance review, Chest radiograph, Electrolytes and kidney function,
        Pulse oximetry]
      further: [Natriuretic peptide, Echocardiogram, Electrocardiogram]
    regular_medication:
      first-line: [Furosemide]
    non_drug_treatment:
      first-line: [Stopping the infusion or transfusion, Upright positioning]
      alternative: [Supplemental oxygen, Continuous positive airway pressure, Fluid restriction]
    concurrent_disease: [Respiratory failure]
    co_department: [General medicine, Intensive care]

  Transfusion-related acute lung injury:
    synonyms: [TRALI, Transfusion related acute lung injury]
    prevalence: very_rare
    dont_miss: true
    is_a: [Lung disease, Respiratory failure]
    typical_of: [Course of hours, Recent hospital stay, Recent surgery,
      Recent major surgery or trauma, Active bleeding]
    finding_site: [Alveolus]
    disease_finding:
      usual: [Pulmonary edema, Infiltration, Airspace opacity]
      common: [Ground-glass opacity]
      occasional: [Consolidation]
    disease_symptom:
      usual: [Sudden dyspnea, Hypoxemia, Tachypnea]
      common: [Fever, Hypotension, Tachycardia, Crackles]
      occasional: [Frothy sputum, Cyanosis, Chills, Cough]
    required_inspection:
      first-line: [Chest radiograph, Arterial blood gas, Transfusion reaction workup,
        Pulse oximetry]
      further: [Natriuretic peptide, Echocardiogram]
    non_drug_treatment:
      first-line: [Stopping the infusion or transfusion, Supplemental oxygen]
      alternative: [Lung-protective ventilation]
    concurrent_disease: [Acute respiratory distress syndrome, Shock]
    co_department: [Intensive care, Hematology]

  Nephrotic syndrome:
    synonyms: [Nephrosis, Minimal change disease, Nephrotic state]
    prevalence: rare
    is_a: [Kidney disease]
    typical_of: [Course of days, Course of weeks, Course of months or years]
    finding_site: [Pleural space]
    disease_finding:
      occasional: [Pleural effusion, Atelectasis]
    disease_symptom:
      usual: [Leg swelling]
      common: [Frothy urine, Weight gain, Fatigue, Eyelid swelling, Facial swelling]
      occasional: [Dyspnea, Abdominal distension, High blood pressure, Loss of appetite,
        Reduced urine output, Scrotal swelling, Abdominal pain, Foot swelling]
    required_inspection:
      first-line: [Urinalysis, Urine protein-creatinine ratio, Serum albumin,
        Electrolytes and kidney function, Lipid profile]
      further: [Kidney biopsy, Autoimmune serology, Serum protein electrophoresis,
        Kidney ultrasound, HbA1c, Hepatitis B serology, Hepatitis C serology, HIV test]
    regular_medication:
      first-line: [Furosemide, Ramipril, Losartan]
      alternative: [Prednisone, Rituximab]
    non_drug_treatment:
      first-line: [Salt restriction, Treatment of the underlying cause]
    concurrent_disease: [Pulmonary embolism, Deep vein thrombosis, Acute kidney injury,
      Chronic kidney disease, Sepsis]
    co_department: [Nephrology]

  Granulomatosis with polyangiitis:
    synonyms: [GPA, Wegener granulomatosis, Wegener's granulomatosis, Wegener's disease,
      Wegeners granulomatosis]
    prevalence: very_rare
    dont_miss: true
    is_a: [Vasculitis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    finding_site: [Lung parenchyma]
    disease_finding:
      common: [Nodule, Cavitation, Mass, Infiltration, Multiple pulmonary nodules]
      occasional: [Consolidation, Ground-glass opacity, Pleural effusion]
    disease_symptom:
      usual: [Sinus symptoms, Fatigue]
      common: [Cough, Nosebleed, Fever, Weight loss, Joint pain, Dyspnea, Hematuria,
        Purulent nasal discharge, Nasal obstruction, Loss of appetite]
      occasional: [Hemoptysis, Red eye, Numbness, Stridor, Palpable purpura, Hearing loss,
        Proptosis, Night sweats, Myalgia, Ear pain, Nasal deformity, Mouth ulcers, Chest pain,
        Hoarseness]
    required_inspection:
      first-line: [ANCA, Urinalysis, Electrolytes and kidney function, Chest CT, C-reactive protein,
        Complete blood count]
      further: [Kidney biopsy, Lung biopsy, Bronchoscopy with bronchoalveolar lavage, Sinus CT]
    regular_medication:
      first-line: [Rituximab, Prednisone, Cyclophosphamide]
      alternative: [Methylprednisolone, Methotrexate, Azathioprine]
    non_drug_treatment:
      alternative: [Plasma exchange]
    concurrent_disease: [Diffuse alveolar hemorrhage, Acute kidney injury,
      Central airway obstruction, Acute glomerulonephritis, Chronic kidney disease]
    co_department: [Rheumatology, Nephrology, Pulmonology]

  Eosinophilic granulomatosis with polyangiitis:
    synonyms: [EGPA, Churg-Strauss syndrome, Allergic granulomatosis, Churg-Strauss vasculitis,
      Allergic granulomatous angiitis]
    prevalence: very_rare
    dont_miss: true
    is_a: [Vasculitis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    finding_site: [Lung parenchyma, Bronchus]
    disease_finding:
      common: [Infiltration, Consolidation, Ground-glass opacity, Airspace opacity]
      occasional: [Nodule, Pleural effusion, Bronchial wall thickening]
    disease_symptom:
      usual: [Wheeze, Dyspnea, Sinus symptoms]
      common: [Cough, Numbness, Rash, Fever, Weight loss, Myalgia, Fatigue,
        Personal or family atopy, Nasal obstruction]
      occasional: [Joint pain, Abdominal pain, Hemoptysis, Palpable purpura, Foot drop,
        Growths in the nose, Night sweats, Chest pain]
    required_inspection:
      first-line: [Complete blood count, ANCA, High-resolution chest CT, Urinalysis, Echocardiogram,
        Electrocardiogram, Troponin]
      further: [Cardiac MRI, Lung biopsy, Total and specific IgE, Nerve conduction studies,
        Skin biopsy]
    regular_medication:
      first-line: [Prednisone]
      alternative: [Mepolizumab, Cyclophosphamide, Rituximab, Methylprednisolone]
    concurrent_disease: [Myocarditis, Heart failure, Diffuse alveolar hemorrhage,
      Acute glomerulonephritis]
    co_department: [Rheumatology, Pulmonology]

  Lupus pleuritis:
    synonyms: [Lupus pleurisy, Lupus serositis, Lupus pleural effusion]
    prevalence: rare
    is_a: [Systemic lupus erythematosus, Pleural disease, Pleurisy]
    typical_of: [Age 18 to 39, Age 40 to 59, Female sex, Course of days, Course of weeks]
    finding_site: [Pleura]
    disease_finding:
      common: [Pleural effusion]
      occasional: [Atelectasis, Cardiomegaly, Elevated hemidiaphragm, Pleural thickening]
    disease_symptom:
      usual: [Pleuritic chest pain, Fatigue]
      common: [Joint pain, Dyspnea, Fever, Rash]
      occasional: [Pleural rub, Cough, Raynaud phenomenon, Mouth ulcers, Malar erythema, Hair loss,
        Myalgia]
    required_inspection:
      first-line: [Chest radiograph, Autoimmune serology, Complement levels, Complete blood count,
        Urinalysis, Anti-dsDNA antibodies]
      further: [Pleural fluid analysis, Echocardiogram, CT pulmonary angiography]
    regular_medication:
      first-line: [Hydroxychloroquine, Naproxen]
      alternative: [Prednisone, Azathioprine, Mycophenolate]
    non_drug_treatment:
      alternative: [Therapeutic thoracentesis]
    concurrent_disease: [Fibrothorax]
    co_department: [Rheumatology]

  Rheumatoid pleuropulmonary disease:
    synonyms: [Rheumatoid pleural effusion, Rheumatoid lung nodules, Rheumatoid pleurisy,
      Rheumatoid lung, Rheumatoid lung disease]
    prevalence: very_rare
    is_a: [Rheumatoid arthritis]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    finding_site: [Pleura, Lung parenchyma]
    disease_finding:
      common: [Pleural effusion, Nodule]
      occasional: [Pleural thickening, Cavitation, Fibrosis, Multiple pulmonary nodules]
    disease_symptom:
      usual: [Joint pain]
      common: [Fatigue, Symmetric polyarthritis, Prolonged morning stiffness, Rheumatoid nodules]
      occasional: [Dyspnea, Pleuritic chest pain, Cough, Fever, Weight loss]
    required_inspection:
      first-line: [Contrast-enhanced chest CT, Pleural fluid analysis, Rheumatoid factor,
        Anti-CCP antibodies]
      further: [Image-guided needle biopsy, Pleural biopsy, Mycobacterial smear and culture]
    regular_medication:
      alternative: [Prednisone]
    non_drug_treatment:
      first-line: [Observation, Treatment of the underlying cause]
      alternative: [Therapeutic thoracentesis]
    concurrent_disease: [Fibrothorax, Empyema, Secondary spontaneous pneumothorax]
    co_department: [Rheumatology, Pulmonology]

  Obesity hypoventilation syndrome:
    synonyms: [OHS, Pickwickian syndrome, Obesity-hypoventilation syndrome]
    prevalence: rare
    is_a: [Hypercapnic respiratory failure, Obesity]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    finding_site: [Chest wall]
    disease_finding:
      common: [Cardiomegaly, Atelectasis, Low lung volumes]
      occasional: [Elevated hemidiaphragm, Pulmonary venous congestion, Hilar enlargement,
        Enlarged pulmonary arteries]
    disease_symptom:
      usual: [Snoring, Exertional dyspnea, Fatigue, Excessive daytime sleepiness, Central obesity]
      common: [Headache, Hypoxemia, Leg swelling, Witnessed apnea, Unrefreshing sleep,
        Headache worst on waking]
      occasional: [Confusion, Cyanosis, Poor concentration, Low mood, Orthopnea, Weight gain,
        Nocturnal choking]
    required_inspection:
      first-line: [Arterial blood gas, Electrolytes and kidney function, Sleep study,
        Body mass index]
      further: [Spirometry, Echocardiogram, Thyroid function tests]
    non_drug_treatment:
      first-line: [Continuous positive airway pressure, Noninvasive ventilation,
        Weight management and exercise]
      alternative: [Bariatric surgery]
    concurrent_disease: [Pulmonary hypertension, Cor pulmonale]
    co_department: [Pulmonology]
