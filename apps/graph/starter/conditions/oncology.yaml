# Model-written, not clinician-reviewed.
disease:
  Non-small cell lung cancer:
    synonyms: [NSCLC, Lung adenocarcinoma, Squamous cell lung cancer,
      Non-small cell lung carcinoma, Pancoast tumor, Adenocarcinoma of the lung,
      Non-small-cell lung cancer, Squamous cell carcinoma of the lung, Large cell lung carcinoma]
    prevalence: uncommon
    dont_miss: true
    min_age: 10
    is_a: [Lung cancer]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    finding_site: [Lung parenchyma, Bronchus]
    disease_finding:
      common: [Mass, Nodule]
      occasional: [Hilar enlargement, Atelectasis, Lobar collapse, Pleural effusion, Consolidation,
        Cavitation, Widened mediastinum, Elevated hemidiaphragm]
    disease_symptom:
      usual: [Tobacco smoking]
      common: [Chronic cough, Dyspnea, Weight loss, Fatigue, Hemoptysis, Loss of appetite,
        Chest pain]
      occasional: [Hoarseness, Finger clubbing, Bone pain, Lymphadenopathy,
        Recurrent chest infections, Shoulder pain, Horner syndrome, Wheeze, Facial swelling,
        Asbestos exposure, Productive cough, Night sweats, Back pain, Pleuritic chest pain,
        Dysphagia]
    required_inspection:
      first-line: [Contrast-enhanced chest CT, PET-CT, Image-guided needle biopsy,
        Endobronchial ultrasound-guided biopsy, Chest radiograph, Tumor molecular profiling]
      further: [Bronchoscopy, Brain MRI, Full pulmonary function tests, Serum calcium]
    regular_medication:
      alternative: [Pembrolizumab, Carboplatin, Cisplatin, Pemetrexed, Paclitaxel, Osimertinib,
        Alectinib, Durvalumab]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review,
        Curative resection of early-stage lung cancer, Smoking cessation]
      alternative: [Radiotherapy, Chemoradiotherapy, Palliative care]
    concurrent_disease: [Malignant pleural effusion, Postobstructive pneumonia,
      Superior vena cava syndrome, Brain metastases, Bone metastases, Hypercalcemia,
      Pulmonary embolism, Massive hemoptysis, Metastatic spinal cord compression,
      Central airway obstruction]
    co_department: [Pulmonology, Oncology, Thoracic surgery]

  Small cell lung cancer:
    synonyms: [SCLC, Small cell lung carcinoma, Oat cell carcinoma, Small-cell lung cancer,
      Oat cell lung cancer]
    prevalence: rare
    dont_miss: true
    min_age: 18
    is_a: [Lung cancer]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    finding_site: [Hilum, Bronchus]
    disease_finding:
      usual: [Mass, Hilar enlargement]
      common: [Widened mediastinum, Mediastinal mass]
      occasional: [Atelectasis, Lobar collapse, Pleural effusion, Nodule, Consolidation,
        Elevated hemidiaphragm]
    disease_symptom:
      usual: [Tobacco smoking]
      common: [Chronic cough, Dyspnea, Weight loss, Fatigue, Chest pain, Loss of appetite]
      occasional: [Hemoptysis, Hoarseness, Facial swelling, Bone pain, Confusion, Lymphadenopathy,
        Headache, Proximal muscle weakness, Wheeze, Nausea, Recurrent chest infections, Back pain,
        Dysphagia]
    required_inspection:
      first-line: [Contrast-enhanced chest CT, Endobronchial ultrasound-guided biopsy, Brain MRI,
        Electrolytes and kidney function, Chest radiograph, CT of the abdomen and pelvis]
      further: [PET-CT, Bronchoscopy, Lactate dehydrogenase]
    regular_medication:
      first-line: [Etoposide, Carboplatin, Cisplatin, Durvalumab, Atezolizumab]
      alternative: [Topotecan]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Smoking cessation, Chemoradiotherapy]
      alternative: [Radiotherapy, Palliative care]
    concurrent_disease: [Superior vena cava syndrome, Hyponatremia, Brain metastases,
      Bone metastases, Malignant pleural effusion, Cushing syndrome,
      Metastatic spinal cord compression, Postobstructive pneumonia]
    co_department: [Oncology, Pulmonology]

  Pulmonary metastases:
    synonyms: [Lung metastases, Lung mets, Lung secondaries, Metastatic cancer to the lung,
      Cannonball metastases, Lung metastasis, Pulmonary metastasis, Secondary lung cancer]
    prevalence: uncommon
    dont_miss: true
    is_a: [Cancer]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    finding_site: [Lung parenchyma]
    disease_finding:
      usual: [Nodule, Multiple pulmonary nodules]
      common: [Mass]
      occasional: [Pleural effusion, Hilar enlargement, Miliary pattern, Atelectasis]
    disease_symptom:
      common: [Weight loss, Fatigue]
      occasional: [Cough, Dyspnea, Hemoptysis, Chest pain, Loss of appetite, Bone pain,
        Lymphadenopathy]
    required_inspection:
      first-line: [Contrast-enhanced chest CT, CT of the abdomen and pelvis,
        Comparison with prior imaging]
      further: [Image-guided needle biopsy, PET-CT, Tumor molecular profiling]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Systemic anticancer therapy]
      alternative: [Lung resection, Radiotherapy, Palliative care]
    concurrent_disease: [Malignant pleural effusion, Lymphangitic carcinomatosis,
      Respiratory failure]
    co_department: [Oncology]

  Lymphangitic carcinomatosis:
    synonyms: [Lymphangitis carcinomatosa, Lymphangitic spread,
      Pulmonary lymphangitic carcinomatosis]
    prevalence: very_rare
    dont_miss: true
    is_a: [Cancer]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    finding_site: [Pulmonary interstitium]
    disease_finding:
      usual: [Reticular pattern]
      common: [Infiltration, Pleural effusion, Hilar enlargement, Kerley B lines]
      occasional: [Pulmonary edema, Nodule]
    disease_symptom:
      usual: [Dyspnea]
      common: [Dry cough, Weight loss, Fatigue, Hypoxemia]
      occasional: [Crackles, Chest pain, Loss of appetite, Tachypnea]
    required_inspection:
      first-line: [High-resolution chest CT]
      further: [Bronchoscopy with bronchoalveolar lavage, Lung biopsy, PET-CT]
    regular_medication:
      alternative: [Dexamethasone, Morphine]
    non_drug_treatment:
      first-line: [Systemic anticancer therapy, Palliative care]
      alternative: [Supplemental oxygen]
    concurrent_disease: [Respiratory failure]
    co_department: [Oncology, Palliative medicine]

  Pleural mesothelioma:
    synonyms: [Mesothelioma, Malignant pleural mesothelioma, Malignant mesothelioma,
      Mesothelioma of the pleura]
    prevalence: very_rare
    dont_miss: true
    is_a: [Cancer, Pleural disease]
    typical_of: [Age 60 and over, Male sex, Course of weeks, Course of months or years]
    finding_site: [Pleura]
    disease_finding:
      usual: [Pleural effusion, Pleural thickening]
      common: [Mass]
      occasional: [Pleural plaque, Loculated effusion, Atelectasis, Opacified hemithorax]
    disease_symptom:
      usual: [Dyspnea, Asbestos exposure]
      common: [Chest pain, Weight loss, Fatigue, Dullness to percussion, Reduced breath sounds]
      occasional: [Cough, Night sweats, Loss of appetite, Finger clubbing, Pleuritic chest pain,
        Fever, Shoulder pain]
    required_inspection:
      first-line: [Contrast-enhanced chest CT, Pleural biopsy, Exposure history,
        Thoracic ultrasound, Chest radiograph]
      further: [Pleural fluid cytology, PET-CT]
    regular_medication:
      first-line: [Nivolumab, Ipilimumab]
      alternative: [Pemetrexed, Cisplatin, Carboplatin, Pembrolizumab]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review]
      alternative: [Pleurodesis, Indwelling pleural catheter, Radiotherapy, Palliative care]
    concurrent_disease: [Malignant pleural effusion, Trapped lung, Respiratory failure]
    co_department: [Oncology, Pulmonology]

  Mediastinal lymphoma:
    synonyms: [Thoracic lymphoma, Primary mediastinal B-cell lymphoma,
      Primary mediastinal lymphoma]
    prevalence: rare
    dont_miss: true
    is_a: [Lymphoma, Mediastinal tumor]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of weeks,
      Course of months or years]
    finding_site: [Thoracic lymph nodes, Mediastinum]
    disease_finding:
      usual: [Widened mediastinum, Mediastinal mass]
      common: [Mass, Hilar enlargement]
      occasional: [Pleural effusion, Nodule, Tracheal deviation]
    disease_symptom:
      common: [Lymphadenopathy, Night sweats, Weight loss, Fever, Fatigue, Cough]
      occasional: [Itching, Dyspnea, Chest pain, Facial swelling, Splenomegaly, Loss of appetite,
        Dysphagia, Hoarseness, Orthopnea, Dilated chest wall veins]
    required_inspection:
      first-line: [Lymph node biopsy, Contrast-enhanced chest CT, PET-CT, Complete blood count,
        Lactate dehydrogenase]
      further: [HIV test, Echocardiogram, Bone marrow biopsy]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Systemic anticancer therapy]
      alternative: [Radiotherapy]
    concurrent_disease: [Superior vena cava syndrome, Chylothorax, Pericardial effusion,
      Central airway obstruction, Tumor lysis syndrome]
    co_department: [Hematology, Oncology]

  Thymoma:
    synonyms: [Thymic tumor, Thymic tumour, Thymic neoplasm, Thymic epithelial tumor]
    prevalence: very_rare
    is_a: [Mediastinal tumor]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    finding_site: [Mediastinum]
    disease_finding:
      usual: [Mass, Mediastinal mass]
      common: [Widened mediastinum]
      occasional: [Pleural thickening, Elevated hemidiaphragm]
    disease_symptom:
      occasional: [Chest pain, Cough, Dyspnea, Drooping eyelid, Double vision, Dysphagia,
        Facial swelling, Weakness worsening with use, Fatigue, Weight loss]
    required_inspection:
      first-line: [Contrast-enhanced chest CT, Acetylcholine receptor antibodies]
      further: [Chest MRI, Image-guided needle biopsy, Complete blood count, Serum immunoglobulins]
    non_drug_treatment:
      first-line: [Thymectomy]
      alternative: [Radiotherapy, Systemic anticancer therapy]
    concurrent_disease: [Myasthenia gravis, Superior vena cava syndrome, Anemia]
    co_department: [Thoracic surgery, Oncology]

  Mediastinal germ cell tumor:
    synonyms: [Mediastinal teratoma, Mediastinal seminoma, Mediastinal germ cell tumour]
    prevalence: very_rare
    is_a: [Mediastinal tumor]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of weeks, Course of months or years]
    finding_site: [Mediastinum]
    disease_finding:
      usual: [Mass, Widened mediastinum, Mediastinal mass]
      occasional: [Pleural effusion, Tracheal deviation]
    disease_symptom:
      common: [Chest pain, Dyspnea, Cough]
      occasional: [Weight loss, Fever, Facial swelling, Gynecomastia, Fatigue, Night sweats]
    required_inspection:
      first-line: [Contrast-enhanced chest CT, Serum AFP and beta-hCG, Lactate dehydrogenase]
      further: [Image-guided needle biopsy, Testicular ultrasound]
    regular_medication:
      alternative: [Cisplatin, Etoposide, Bleomycin]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Surgical excision,
        Systemic anticancer therapy]
      alternative: [Sperm banking]
    concurrent_disease: [Superior vena cava syndrome, Central airway obstruction]
    co_department: [Oncology, Thoracic surgery]

  Benign mediastinal cyst:
    synonyms: [Bronchogenic cyst, Pericardial cyst, Mediastinal cyst]
    prevalence: very_rare
    typical_of: [Course of months or years]
    finding_site: [Mediastinum]
    disease_finding:
      usual: [Mass, Mediastinal mass]
      occasional: [Widened mediastinum]
    disease_symptom:
      occasional: [Chest pain, Cough, Dyspnea, Dysphagia, Recurrent chest infections]
    required_inspection:
      first-line: [Contrast-enhanced chest CT]
      further: [Chest MRI, Echocardiogram]
    non_drug_treatment:
      first-line: [Observation, Surgical excision]
    concurrent_disease: [Central airway obstruction]
    co_department: [Thoracic surgery]

  Bronchial carcinoid:
    synonyms: [Lung carcinoid, Pulmonary carcinoid tumor, Pulmonary carcinoid,
      Bronchial carcinoid tumor, Carcinoid tumor of the lung]
    prevalence: very_rare
    is_a: [Lung cancer]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    finding_site: [Bronchus]
    disease_finding:
      common: [Nodule, Mass, Atelectasis]
      occasional: [Lobar collapse, Hilar enlargement, Consolidation, Finger-in-glove opacity]
    disease_symptom:
      common: [Cough, Recurrent chest infections]
      occasional: [Hemoptysis, Wheeze, Dyspnea, Chest pain, Flushing, Fatigue]
    required_inspection:
      first-line: [Contrast-enhanced chest CT, Bronchoscopy]
      further: [Somatostatin receptor PET, Image-guided needle biopsy]
    regular_medication:
      alternative: [Octreotide]
    non_drug_treatment:
      first-line: [Lung resection]
      alternative: [Therapeutic bronchoscopy]
    concurrent_disease: [Postobstructive pneumonia, Bronchiectasis, Cushing syndrome]
    co_department: [Thoracic surgery, Pulmonology]

  Pulmonary hamartoma:
    synonyms: [Lung hamartoma, Pulmonary chondroid hamartoma]
    prevalence: very_rare
    is_a: [Lung disease]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    finding_site: [Lung parenchyma]
    disease_finding:
      usual: [Nodule]
      occasional: [Mass, Calcified nodule]
    disease_symptom:
      occasional: [Cough]
    required_inspection:
      first-line: [Chest CT, Comparison with prior imaging]
      further: [Image-guided needle biopsy, PET-CT]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Lung resection]
    co_department: [Pulmonology]

  Benign pulmonary granuloma:
    synonyms: [Calcified granuloma, Lung granuloma, Healed granuloma, Old granulomatous disease]
    prevalence: uncommon
    is_a: [Lung disease]
    finding_site: [Lung parenchyma]
    disease_finding:
      usual: [Nodule, Calcified nodule]
      occasional: [Fibrosis, Calcified lymph nodes]
    required_inspection:
      first-line: [Comparison with prior imaging, Chest CT]
      further: [PET-CT, Interferon-gamma release assay, Image-guided needle biopsy]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [CT surveillance]
    co_department: [Pulmonology, Primary care]

  Retrosternal goiter:
    synonyms: [Substernal goiter, Retrosternal goitre, Intrathoracic goiter, Substernal goitre,
      Mediastinal goiter]
    prevalence: rare
    is_a: [Thyroid disease]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    finding_site: [Mediastinum, Trachea]
    disease_finding:
      usual: [Tracheal deviation, Widened mediastinum, Mediastinal mass]
      common: [Mass]
    disease_symptom:
      usual: [Neck lump]
      common: [Dyspnea]
      occasional: [Dysphagia, Cough, Stridor, Hoarseness, Orthopnea, Facial swelling,
        Deviated trachea, Facial plethora, Choking, Globus sensation, Throat tightness, Wheeze]
    required_inspection:
      first-line: [Thyroid function tests, Thyroid ultrasound, Chest CT]
      further: [Spirometry, Fine-needle aspiration, Flexible laryngoscopy]
    non_drug_treatment:
      first-line: [Thyroidectomy]
      alternative: [Observation, Radioiodine therapy]
    concurrent_disease: [Central airway obstruction, Hyperthyroidism, Superior vena cava syndrome]
    co_department: [Endocrinology, General surgery]

  Rib metastases:
    synonyms: [Rib mets, Rib metastasis]
    prevalence: rare
    is_a: [Bone metastases]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    finding_site: [Rib, Chest wall]
    disease_finding:
      common: [Lytic rib lesion]
      occasional: [Rib fracture, Mass, Pleural thickening, Pleural effusion, Nodule]
    disease_symptom:
      usual: [Bone pain]
      common: [Chest pain, Chest wall tenderness, Weight loss, Fatigue, Night pain]
      occasional: [Back pain, Loss of appetite, Pleuritic chest pain, Pain on movement]
    required_inspection:
      first-line: [Contrast-enhanced chest CT, Bone scan, Serum calcium]
      further: [PET-CT, Image-guided needle biopsy, Serum protein electrophoresis]
    regular_medication:
      first-line: [Zoledronic acid, Denosumab, Acetaminophen, Morphine]
    non_drug_treatment:
      first-line: [Systemic anticancer therapy, Radiotherapy]
      alternative: [Palliative care]
    concurrent_disease: [Hypercalcemia, Rib fractures]
    co_department: [Oncology, Palliative medicine]
