# Model-written, not clinician-reviewed.
inspection:
  Chest radiograph:
    synonyms: [CXR, Chest X-ray, Chest film]
    is_a: [Test with ionising radiation]
  Comparison with prior imaging:
    synonyms: [Review of old films]
    is_a: [Nonspecific test]
  Chest CT:
    synonyms: [CT chest, CT thorax, Non-contrast chest CT]
    is_a: [Test with ionising radiation]
  Contrast-enhanced chest CT:
    synonyms: [CECT chest, Chest CT with contrast, Staging chest CT]
    is_a: [Test with ionising radiation, Test with iodinated contrast, Chest CT]
  High-resolution chest CT:
    synonyms: [HRCT]
    is_a: [Test with ionising radiation, Chest CT]
  CT pulmonary angiography:
    synonyms: [CTPA, CT pulmonary angiogram]
    is_a: [Test with ionising radiation, Test with iodinated contrast, Contrast-enhanced chest CT]
  CT aortography:
    synonyms: [CT aortogram, CT angiography of the aorta]
    is_a: [Test with ionising radiation, Test with iodinated contrast]
  CT of the abdomen and pelvis:
    synonyms: [CTAP, Abdominal CT]
    is_a: [Test with ionising radiation, Test with iodinated contrast]
  CT esophagography:
    synonyms: [CT with oral water-soluble contrast]
    contraindicated_in: [Iodinated contrast allergy]
    is_a: [Test with ionising radiation]
  Contrast-enhanced trauma CT:
    synonyms: [Trauma CT, Whole-body CT]
    is_a: [Test with ionising radiation, Test with iodinated contrast]
  Cardiac CT:
    is_a: [Test with ionising radiation, Test with iodinated contrast]
  PET-CT:
    synonyms: [FDG PET, PET scan]
    is_a: [Test with a radioactive tracer, Staging test]
  Somatostatin receptor PET:
    synonyms: [DOTATATE PET]
    is_a: [Test with a radioactive tracer]
  Bone scan:
    synonyms: [Bone scintigraphy]
    is_a: [Test with a radioactive tracer]
  Ventilation-perfusion scan:
    synonyms: [V/Q scan, VQ scan, Lung scintigraphy]
    is_a: [Test with a radioactive tracer]
  Brain MRI:
    synonyms: [MRI head]
    is_a: [Test in an MRI scanner]
  Cardiac MRI:
    synonyms: [CMR]
    is_a: [Test with gadolinium]
  Chest MRI:
    synonyms: [MRI chest]
    is_a: [Test in an MRI scanner]
  Lymphangiography:
    synonyms: [MR lymphangiography]
    is_a: [Test with gadolinium]
  Barium swallow:
    synonyms: [Barium esophagram]
    contraindicated_in: [Esophageal perforation, Perforated viscus]
    is_a: [Test with ionising radiation]
  Thoracic ultrasound:
    synonyms: [Lung ultrasound, Pleural ultrasound, Chest ultrasound]
  Extended FAST ultrasound:
    synonyms: [eFAST, FAST scan]
  Diaphragm sniff test:
    synonyms: [Diaphragm ultrasound, Diaphragm fluoroscopy]
  Abdominal ultrasound:
    synonyms: [Liver ultrasound]
  Kidney ultrasound:
    synonyms: [Renal ultrasound]
  Leg vein ultrasound:
    synonyms: [Compression ultrasound, Leg Doppler]
  Thyroid ultrasound:
  Testicular ultrasound:
    sex: male
  Echocardiogram:
    synonyms: [Echo, TTE, Transthoracic echocardiogram, Echocardiography]
  Transesophageal echocardiogram:
    synonyms: [TEE, Transoesophageal echocardiogram]
    contraindicated_in: [Esophageal perforation, Esophageal stricture, Esophageal cancer,
      Perforated viscus, Upper gastrointestinal bleeding]
    is_a: [Invasive test, Echocardiogram]
  Bubble contrast echocardiogram:
    synonyms: [Bubble study, Bubble echo]
    is_a: [Echocardiogram]
  Electrocardiogram:
    synonyms: [ECG, EKG, 12-lead ECG]
  Ambulatory ECG:
    synonyms: [Holter monitor]
  Ambulatory blood pressure monitoring:
    synonyms: [ABPM]
  Coronary angiography:
    synonyms: [Coronary angiogram, Left heart catheterization]
    contraindicated_in: [Active bleeding]
    is_a: [Test with ionising radiation, Test with iodinated contrast, Invasive test]
  Right heart catheterization:
    synonyms: [RHC]
    is_a: [Test with ionising radiation, Invasive test]
  Immediate bedside assessment:
    synonyms: [ABCDE assessment, Primary survey]
    is_a: [Nonspecific test]
  Serial abdominal examination:
    is_a: [Abdominal examination]
  Exposure history:
    synonyms: [Occupational history]
  Medication review:
    synonyms: [Drug history]
    is_a: [Nonspecific test]
  Fluid balance review:
    synonyms: [Fluid chart review]
    is_a: [Nonspecific test]
  Clinical probability score for pulmonary embolism:
    synonyms: [Wells score, Revised Geneva score]
  Swallowing assessment:
    synonyms: [Swallow screen, Videofluoroscopic swallow study]
    is_a: [Nonspecific test]
  Eye examination:
    synonyms: [Slit-lamp examination]
  Pulse oximetry:
    synonyms: [SpO2, Oxygen saturation]
    is_a: [Nonspecific test]
  Arterial blood gas:
    synonyms: [ABG, Blood gas]
    is_a: [Blood gas analysis]
  Spirometry:
    synonyms: [Spirometry with bronchodilator reversibility]
    contraindicated_in: [Pneumothorax, Acute coronary syndrome, Aortic dissection,
      Massive hemoptysis]
    min_age: 5
  Full pulmonary function tests:
    synonyms: [PFTs, Lung function tests, Lung volumes and diffusing capacity, DLCO]
    contraindicated_in: [Pneumothorax, Acute coronary syndrome, Aortic dissection,
      Massive hemoptysis]
    min_age: 5
  Peak expiratory flow:
    synonyms: [Peak flow, PEFR]
    min_age: 5
  Fractional exhaled nitric oxide:
    synonyms: [FeNO]
    min_age: 5
  Bronchial challenge test:
    synonyms: [Methacholine challenge]
    contraindicated_in: [Asthma exacerbation, Acute coronary syndrome, Aortic aneurysm, Pregnancy,
      Severe uncontrolled hypertension, Acute stroke, Pneumothorax]
    min_age: 5
  Six-minute walk test:
    synonyms: [6MWT]
    contraindicated_in: [Acute coronary syndrome]
    min_age: 5
  Sleep study:
    synonyms: [Polysomnography]
  Bronchoscopy:
    synonyms: [Flexible bronchoscopy]
    is_a: [Invasive test]
  Bronchoscopy with bronchoalveolar lavage:
    synonyms: [BAL, Bronchoalveolar lavage]
    is_a: [Invasive test, Bronchoscopy]
  Endobronchial ultrasound-guided biopsy:
    synonyms: [EBUS, EBUS-TBNA]
    is_a: [Test that can cause bleeding]
  Upper endoscopy:
    synonyms: [EGD, OGD, Gastroscopy]
    contraindicated_in: [Peritonitis]
    is_a: [Invasive test]
  Esophageal manometry:
    synonyms: [Oesophageal manometry]
  Diagnostic laparoscopy:
    is_a: [Invasive test]
  Image-guided needle biopsy:
    synonyms: [Needle biopsy, CT-guided biopsy]
    contraindicated_in: [Pulmonary arteriovenous malformation, Pulmonary hydatid disease]
    is_a: [Test that can cause bleeding]
  Lung biopsy:
    synonyms: [Surgical lung biopsy, Transbronchial cryobiopsy]
    contraindicated_in: [Pulmonary arteriovenous malformation, Pulmonary hydatid disease]
    is_a: [Test that can cause bleeding]
  Pleural biopsy:
    synonyms: [Thoracoscopic pleural biopsy]
    is_a: [Test that can cause bleeding]
  Lymph node biopsy:
    synonyms: [Excisional node biopsy]
    is_a: [Invasive test]
  Kidney biopsy:
    synonyms: [Renal biopsy]
    contraindicated_in: [Severe uncontrolled hypertension]
    is_a: [Test that can cause bleeding]
  Bone marrow biopsy:
    is_a: [Invasive test]
  Endomyocardial biopsy:
    is_a: [Test with ionising radiation, Test that can cause bleeding]
  Lumbar puncture:
    synonyms: [Spinal tap]
    contraindicated_in: [Brain abscess, Cerebral edema, Primary brain tumor, Brain metastases,
      Spinal epidural abscess, Subdural hematoma, Intracerebral hemorrhage, Epidural hematoma]
    is_a: [Test that can cause bleeding]
  Tumor molecular profiling:
    synonyms: [Driver mutation and PD-L1 testing]
    is_a: [Staging test]
  Pleural fluid analysis:
    synonyms: [Diagnostic thoracentesis, Pleural tap]
    is_a: [Invasive test]
  Pleural fluid cytology:
    is_a: [Invasive test]
  Pleural fluid adenosine deaminase:
    synonyms: [Pleural ADA]
    is_a: [Invasive test]
  Pleural fluid triglycerides:
    is_a: [Invasive test]
  Pericardial fluid analysis:
    is_a: [Invasive test]
  Complete blood count:
    synonyms: [CBC, FBC, Full blood count, Blood count with differential]
    is_a: [Nonspecific test]
  C-reactive protein:
    synonyms: [CRP]
    is_a: [Nonspecific test]
  Procalcitonin:
    is_a: [Nonspecific test]
  Electrolytes and kidney function:
    synonyms: [BMP, Basic metabolic panel, U&E, Urea and electrolytes, Creatinine]
    is_a: [Nonspecific test]
  Liver function tests:
    synonyms: [LFTs, Liver panel]
    is_a: [Nonspecific test]
  Thyroid function tests:
    synonyms: [TFTs, TSH]
  Coagulation screen:
    synonyms: [INR, Clotting screen]
    is_a: [Nonspecific test]
  Blood type and crossmatch:
    synonyms: [Group and save, Type and screen]
    is_a: [Nonspecific test]
  Transfusion reaction workup:
  Lactate:
    synonyms: [Serum lactate]
    is_a: [Nonspecific test]
  Troponin:
    synonyms: [High-sensitivity troponin]
  Natriuretic peptide:
    synonyms: [BNP, NT-proBNP]
  D-dimer:
  Lipase:
    synonyms: [Serum lipase]
  Lipid profile:
    synonyms: [Lipid panel]
    is_a: [Nonspecific test]
  Iron studies:
    synonyms: [Ferritin]
  Lactate dehydrogenase:
    synonyms: [LDH]
    is_a: [Nonspecific test]
  Creatine kinase:
    synonyms: [CK]
  Serum calcium:
  Serum albumin:
    is_a: [Nonspecific test]
  Serum ACE:
    synonyms: [Angiotensin-converting enzyme level]
  Serum protein electrophoresis:
    synonyms: [SPEP]
  Serum immunoglobulins:
  Serum AFP and beta-hCG:
    synonyms: [Germ cell tumor markers]
  Serum VEGF-D:
  Alpha-1 antitrypsin level:
  Sweat chloride test:
    synonyms: [Sweat test]
  Fecal elastase:
    synonyms: [Faecal elastase]
  Genetic testing:
    synonyms: [Genotyping]
  Urinalysis:
    synonyms: [Urine dipstick]
  Urine protein-creatinine ratio:
    synonyms: [UPCR]
  Autoimmune serology:
    synonyms: [ANA, Autoantibody panel, Connective tissue disease screen]
  ANCA:
    synonyms: [Antineutrophil cytoplasmic antibodies]
  Anti-GBM antibodies:
  Antiphospholipid antibodies:
  Acetylcholine receptor antibodies:
    synonyms: [AChR antibodies]
  Complement levels:
    synonyms: [C3 and C4]
  Total and specific IgE:
    synonyms: [Serum IgE]
  Serum precipitins:
    synonyms: [Antigen-specific IgG]
  Blood cultures:
    synonyms: [Blood culture]
    is_a: [Nonspecific test]
  Sputum culture:
    synonyms: [Sputum Gram stain and culture]
  Respiratory virus PCR:
    synonyms: [Respiratory viral panel, Influenza PCR]
  SARS-CoV-2 test:
    synonyms: [COVID test, COVID-19 PCR]
  Atypical pathogen PCR:
    synonyms: [Mycoplasma PCR, Legionella PCR]
  MRSA nasal PCR:
    synonyms: [MRSA swab]
  Pneumococcal urinary antigen:
  Legionella urinary antigen:
  Legionella culture:
  Mycobacterial smear and culture:
    synonyms: [AFB smear and culture, Sputum AFB]
  Tuberculosis PCR:
    synonyms: [Xpert MTB/RIF, GeneXpert, TB NAAT]
  Interferon-gamma release assay:
    synonyms: [IGRA, QuantiFERON]
  HIV test:
    synonyms: [HIV serology]
  Pneumocystis PCR:
  Beta-D-glucan:
  Galactomannan:
    synonyms: [Aspergillus antigen]
  Aspergillus IgG:
    synonyms: [Aspergillus precipitins]
  Fungal culture:
  Fungal serology:
    synonyms: [Endemic fungal serology]
  Histoplasma antigen:
  Echinococcus serology:
    synonyms: [Hydatid serology]
  Parasite serology:
    synonyms: [Strongyloides serology]
