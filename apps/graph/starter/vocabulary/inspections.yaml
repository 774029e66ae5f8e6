# Model-written, not clinician-reviewed.
inspection:
  Chest radiograph:
    synonyms: [CXR, Chest X-ray, Chest film]
  Comparison with prior imaging:
    synonyms: [Review of old films]
  Chest CT:
    synonyms: [CT chest, CT thorax, Non-contrast chest CT]
  Contrast-enhanced chest CT:
    synonyms: [CECT chest, Chest CT with contrast, Staging chest CT]
    contraindicated_in: [Iodinated contrast allergy, Kidney failure, Acute kidney injury]
  High-resolution chest CT:
    synonyms: [HRCT]
  CT pulmonary angiography:
    synonyms: [CTPA, CT pulmonary angiogram]
    contraindicated_in: [Iodinated contrast allergy, Kidney failure, Acute kidney injury]
  CT aortography:
    synonyms: [CT aortogram, CT angiography of the aorta]
    contraindicated_in: [Iodinated contrast allergy]
  CT of the abdomen and pelvis:
    synonyms: [CTAP, Abdominal CT]
    contraindicated_in: [Iodinated contrast allergy]
  CT esophagography:
    synonyms: [CT with oral water-soluble contrast]
    contraindicated_in: [Iodinated contrast allergy]
  Contrast-enhanced trauma CT:
    synonyms: [Trauma CT, Whole-body CT]
    contraindicated_in: [Iodinated contrast allergy]
  Cardiac CT:
    contraindicated_in: [Iodinated contrast allergy, Kidney failure, Acute kidney injury]
  PET-CT:
    synonyms: [FDG PET, PET scan]
    contraindicated_in: [Pregnancy]
  Somatostatin receptor PET:
    synonyms: [DOTATATE PET]
    contraindicated_in: [Pregnancy]
  Bone scan:
    synonyms: [Bone scintigraphy]
    contraindicated_in: [Pregnancy]
  Ventilation-perfusion scan:
    synonyms: [V/Q scan, VQ scan, Lung scintigraphy]
  Brain MRI:
    synonyms: [MRI head]
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Cardiac MRI:
    synonyms: [CMR]
    contraindicated_in: [Kidney failure, Pacemaker or other MRI-restricted implant]
  Chest MRI:
    synonyms: [MRI chest]
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Lymphangiography:
    synonyms: [MR lymphangiography]
  Barium swallow:
    synonyms: [Barium esophagram]
    contraindicated_in: [Esophageal perforation, Perforated viscus]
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
  Echocardiogram:
    synonyms: [Echo, TTE, Transthoracic echocardiogram, Echocardiography]
  Transesophageal echocardiogram:
    synonyms: [TEE, Transoesophageal echocardiogram]
    contraindicated_in: [Esophageal perforation, Esophageal stricture, Esophageal cancer,
      Perforated viscus, Upper gastrointestinal bleeding]
  Bubble contrast echocardiogram:
    synonyms: [Bubble study, Bubble echo]
  Electrocardiogram:
    synonyms: [ECG, EKG, 12-lead ECG]
  Ambulatory ECG:
    synonyms: [Holter monitor]
  Ambulatory blood pressure monitoring:
    synonyms: [ABPM]
  Coronary angiography:
    synonyms: [Coronary angiogram, Left heart catheterization]
    contraindicated_in: [Iodinated contrast allergy, Active bleeding]
  Right heart catheterization:
    synonyms: [RHC]
  Immediate bedside assessment:
    synonyms: [ABCDE assessment, Primary survey]
  Serial abdominal examination:
  Exposure history:
    synonyms: [Occupational history]
  Medication review:
    synonyms: [Drug history]
  Fluid balance review:
    synonyms: [Fluid chart review]
  Clinical probability score for pulmonary embolism:
    synonyms: [Wells score, Revised Geneva score]
  Swallowing assessment:
    synonyms: [Swallow screen, Videofluoroscopic swallow study]
  Eye examination:
    synonyms: [Slit-lamp examination]
  Pulse oximetry:
    synonyms: [SpO2, Oxygen saturation]
  Arterial blood gas:
    synonyms: [ABG, Blood gas]
  Spirometry:
    synonyms: [Spirometry with bronchodilator reversibility]
    contraindicated_in: [Pneumothorax, Acute coronary syndrome, Aortic dissection,
      Massive hemoptysis]
  Full pulmonary function tests:
    synonyms: [PFTs, Lung function tests, Lung volumes and diffusing capacity, DLCO]
    contraindicated_in: [Pneumothorax, Acute coronary syndrome, Aortic dissection,
      Massive hemoptysis]
  Peak expiratory flow:
    synonyms: [Peak flow, PEFR]
  Fractional exhaled nitric oxide:
    synonyms: [FeNO]
  Bronchial challenge test:
    synonyms: [Methacholine challenge]
    contraindicated_in: [Asthma exacerbation, Acute coronary syndrome, Aortic aneurysm, Pregnancy,
      Severe uncontrolled hypertension, Acute stroke, Pneumothorax]
  Six-minute walk test:
    synonyms: [6MWT]
    contraindicated_in: [Acute coronary syndrome]
  Sleep study:
    synonyms: [Polysomnography]
  Bronchoscopy:
    synonyms: [Flexible bronchoscopy]
  Bronchoscopy with bronchoalveolar lavage:
    synonyms: [BAL, Bronchoalveolar lavage]
  Endobronchial ultrasound-guided biopsy:
    synonyms: [EBUS, EBUS-TBNA]
    contraindicated_in: [Bleeding disorder, Severe thrombocytopenia]
  Upper endoscopy:
    synonyms: [EGD, OGD, Gastroscopy]
    contraindicated_in: [Peritonitis]
  Esophageal manometry:
    synonyms: [Oesophageal manometry]
  Diagnostic laparoscopy:
  Image-guided needle biopsy:
    synonyms: [Needle biopsy, CT-guided biopsy]
    contraindicated_in: [Bleeding disorder, Severe thrombocytopenia,
      Pulmonary arteriovenous malformation, Pulmonary hydatid disease]
  Lung biopsy:
    synonyms: [Surgical lung biopsy, Transbronchial cryobiopsy]
    contraindicated_in: [Bleeding disorder, Severe thrombocytopenia,
      Pulmonary arteriovenous malformation, Pulmonary hydatid disease]
  Pleural biopsy:
    synonyms: [Thoracoscopic pleural biopsy]
    contraindicated_in: [Bleeding disorder, Severe thrombocytopenia]
  Lymph node biopsy:
    synonyms: [Excisional node biopsy]
  Kidney biopsy:
    synonyms: [Renal biopsy]
    contraindicated_in: [Bleeding disorder, Severe thrombocytopenia,
      Severe uncontrolled hypertension]
  Bone marrow biopsy:
  Endomyocardial biopsy:
    contraindicated_in: [Bleeding disorder, Severe thrombocytopenia]
  Lumbar puncture:
    synonyms: [Spinal tap]
    contraindicated_in: [Bleeding disorder, Severe thrombocytopenia, Brain abscess, Cerebral edema,
      Primary brain tumor, Brain metastases, Spinal epidural abscess, Subdural hematoma,
      Intracerebral hemorrhage, Epidural hematoma]
  Tumor molecular profiling:
    synonyms: [Driver mutation and PD-L1 testing]
  Pleural fluid analysis:
    synonyms: [Diagnostic thoracentesis, Pleural tap]
  Pleural fluid cytology:
  Pleural fluid adenosine deaminase:
    synonyms: [Pleural ADA]
  Pleural fluid triglycerides:
  Pericardial fluid analysis:
  Complete blood count:
    synonyms: [CBC, FBC, Full blood count, Blood count with differential]
  C-reactive protein:
    synonyms: [CRP]
  Procalcitonin:
  Electrolytes and kidney function:
    synonyms: [BMP, Basic metabolic panel, U&E, Urea and electrolytes, Creatinine]
  Liver function tests:
    synonyms: [LFTs, Liver panel]
  Thyroid function tests:
    synonyms: [TFTs, TSH]
  Coagulation screen:
    synonyms: [INR, Clotting screen]
  Blood type and crossmatch:
    synonyms: [Group and save, Type and screen]
  Transfusion reaction workup:
  Lactate:
    synonyms: [Serum lactate]
  Troponin:
    synonyms: [High-sensitivity troponin]
  Natriuretic peptide:
    synonyms: [BNP, NT-proBNP]
  D-dimer:
  Lipase:
    synonyms: [Serum lipase]
  Lipid profile:
    synonyms: [Lipid panel]
  Iron studies:
    synonyms: [Ferritin]
  Lactate dehydrogenase:
    synonyms: [LDH]
  Creatine kinase:
    synonyms: [CK]
  Serum calcium:
  Serum albumin:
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
