# Model-written, not clinician-reviewed.
disease:
  Idiopathic pulmonary fibrosis:
    synonyms: [IPF, Cryptogenic fibrosing alveolitis, Idiopathic fibrosing alveolitis]
    prevalence: rare
    min_age: 18
    is_a: [Pulmonary fibrosis]
    typical_of: [Age 60 and over, Course of months or years]
    finding_site: [Pulmonary interstitium, Lower lobe]
    disease_finding:
      usual: [Fibrosis, Reticular pattern, Low lung volumes]
      common: [Honeycombing]
      occasional: [Infiltration, Ground-glass opacity]
    disease_symptom:
      usual: [Exertional dyspnea, Dry cough, Fine crackles]
      common: [Finger clubbing, Chronic cough, Fatigue, Tobacco smoking]
      occasional: [Hypoxemia, Weight loss, Loss of appetite, Heartburn, Cyanosis]
    required_inspection:
      first-line: [High-resolution chest CT, Full pulmonary function tests, Autoimmune serology,
        Exposure history, Medication review]
      further: [Six-minute walk test, Echocardiogram, Bronchoscopy with bronchoalveolar lavage,
        Lung biopsy]
    regular_medication:
      first-line: [Nintedanib, Pirfenidone]
    non_drug_treatment:
      first-line: [Pulmonary rehabilitation, Vaccination, Smoking cessation]
      alternative: [Long-term oxygen therapy, Lung transplantation, Palliative care]
    concurrent_disease: [Respiratory failure, Pulmonary hypertension, Non-small cell lung cancer,
      Secondary spontaneous pneumothorax, Cor pulmonale]
    co_department: [Pulmonology]

  Connective tissue disease-associated interstitial lung disease:
    synonyms: [CTD-ILD, RA-ILD, SSc-ILD, Scleroderma lung disease, Myositis-associated ILD,
      Rheumatoid arthritis-associated interstitial lung disease,
      Systemic sclerosis-associated interstitial lung disease]
    prevalence: rare
    is_a: [Interstitial lung disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    finding_site: [Pulmonary interstitium, Lower lobe]
    disease_finding:
      usual: [Reticular pattern]
      common: [Fibrosis, Ground-glass opacity, Infiltration, Low lung volumes]
      occasional: [Consolidation, Honeycombing]
    disease_symptom:
      usual: [Exertional dyspnea, Fine crackles]
      common: [Dry cough, Joint pain, Fatigue, Raynaud phenomenon, Chronic cough]
      occasional: [Skin thickening, Rash, Dysphagia, Heartburn, Finger clubbing, Puffy fingers,
        Gottron papules, Dry eyes, Proximal muscle weakness, Weight loss, Hypoxemia]
    required_inspection:
      first-line: [High-resolution chest CT, Full pulmonary function tests, Autoimmune serology,
        Myositis antibody panel, Rheumatoid factor, Anti-CCP antibodies]
      further: [Echocardiogram, Creatine kinase, Six-minute walk test]
    regular_medication:
      first-line: [Mycophenolate]
      alternative: [Rituximab, Cyclophosphamide, Azathioprine, Nintedanib, Tocilizumab]
    non_drug_treatment:
      alternative: [Pulmonary rehabilitation, Long-term oxygen therapy, Lung transplantation]
    concurrent_disease: [Pulmonary hypertension, Respiratory failure, Pulmonary fibrosis]
    co_department: [Pulmonology, Rheumatology]

  Hypersensitivity pneumonitis:
    synonyms: [Extrinsic allergic alveolitis, EAA, Bird fancier's lung, Farmer's lung,
      Allergic alveolitis, Pigeon breeder's lung, Hot tub lung]
    prevalence: rare
    is_a: [Interstitial lung disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    finding_site: [Pulmonary interstitium]
    disease_finding:
      common: [Ground-glass opacity, Infiltration, Reticular pattern, Fibrosis]
      occasional: [Miliary pattern, Nodule, Honeycombing]
    disease_symptom:
      usual: [Dyspnea, Cough]
      common: [Fine crackles, Fatigue, Weight loss, Bird or mold exposure, Dry cough,
        Exertional dyspnea]
      occasional: [Fever, Chills, Chest tightness, Wheeze, Finger clubbing, Myalgia,
        Loss of appetite, Headache, Hypoxemia, Animal contact]
    required_inspection:
      first-line: [Exposure history, High-resolution chest CT, Full pulmonary function tests]
      further: [Serum precipitins, Bronchoscopy with bronchoalveolar lavage, Lung biopsy]
    regular_medication:
      alternative: [Prednisone, Mycophenolate, Azathioprine, Nintedanib]
    non_drug_treatment:
      first-line: [Removal from exposure]
      alternative: [Pulmonary rehabilitation, Long-term oxygen therapy]
    concurrent_disease: [Pulmonary fibrosis, Pulmonary hypertension, Respiratory failure]
    co_department: [Pulmonology, Occupational medicine]

  Sarcoidosis:
    synonyms: [Sarcoid, Pulmonary sarcoidosis, Lofgren syndrome, Besnier-Boeck disease,
      Löfgren syndrome, Boeck sarcoid]
    prevalence: rare
    is_a: [Interstitial lung disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    finding_site: [Thoracic lymph nodes, Pulmonary interstitium]
    disease_finding:
      usual: [Hilar enlargement]
      common: [Reticular pattern, Infiltration]
      occasional: [Nodule, Fibrosis, Widened mediastinum, Miliary pattern, Mass,
        Tuberculosis pattern, Multiple pulmonary nodules, Calcified lymph nodes]
    disease_symptom:
      common: [Dry cough, Exertional dyspnea, Fatigue]
      occasional: [Erythema nodosum, Joint pain, Red eye, Lymphadenopathy, Rash, Fever,
        Weight loss, Chest pain, Night sweats, Blurred vision, Parotid swelling, Skin nodule,
        Chronic cough, Ankle pain, Joint swelling, Loss of appetite, Wheeze, Eye pain,
        Chest tightness, Palpitations]
    required_inspection:
      first-line: [Chest radiograph, High-resolution chest CT, Full pulmonary function tests,
        Serum calcium, Electrocardiogram, Eye examination, Complete blood count,
        Electrolytes and kidney function, Liver function tests,
        Endobronchial ultrasound-guided biopsy]
      further: [Serum ACE, Interferon-gamma release assay, Cardiac MRI]
    regular_medication:
      first-line: [Prednisone]
      alternative: [Methotrexate, Azathioprine, Infliximab]
    non_drug_treatment:
      first-line: [Observation]
    concurrent_disease: [Pulmonary fibrosis, Hypercalcemia, High-grade heart block,
      Pulmonary hypertension, Chronic pulmonary aspergillosis, Anterior uveitis, Cardiomyopathy,
      Ventricular tachycardia, Ureteric stone]
    co_department: [Pulmonology]

  Cryptogenic organizing pneumonia:
    synonyms: [Organizing pneumonia, Organising pneumonia, BOOP,
      Bronchiolitis obliterans organizing pneumonia, Cryptogenic organising pneumonia]
    prevalence: very_rare
    is_a: [Interstitial lung disease]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    finding_site: [Alveolus]
    disease_finding:
      usual: [Consolidation, Infiltration, Airspace opacity]
      common: [Pneumonia pattern, Ground-glass opacity, Air bronchogram]
      occasional: [Nodule, Mass, Reticular pattern]
    disease_symptom:
      usual: [Dry cough, Dyspnea]
      common: [Fever, Fatigue, Weight loss, Crackles, Loss of appetite]
      occasional: [Night sweats, Chest pain, Myalgia, Hypoxemia, Recent viral illness]
    required_inspection:
      first-line: [High-resolution chest CT, Bronchoscopy with bronchoalveolar lavage,
        Autoimmune serology]
      further: [Lung biopsy, Full pulmonary function tests, C-reactive protein]
    regular_medication:
      first-line: [Prednisone]
      alternative: [Mycophenolate]
    non_drug_treatment:
      alternative: [Observation]
    concurrent_disease: [Respiratory failure]
    co_department: [Pulmonology]

  Chronic eosinophilic pneumonia:
    synonyms: [Carrington disease, Idiopathic chronic eosinophilic pneumonia,
      Eosinophilic pneumonia]
    prevalence: very_rare
    is_a: [Interstitial lung disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    finding_site: [Alveolus, Upper lobe]
    disease_finding:
      usual: [Infiltration, Consolidation, Airspace opacity]
      common: [Ground-glass opacity, Pneumonia pattern]
    disease_symptom:
      usual: [Cough, Dyspnea]
      common: [Fever, Weight loss, Wheeze, Fatigue, Personal or family atopy]
      occasional: [Night sweats, Crackles, Loss of appetite, Chest pain]
    required_inspection:
      first-line: [Complete blood count, High-resolution chest CT,
        Bronchoscopy with bronchoalveolar lavage, Medication review]
      further: [ANCA, Total and specific IgE, Parasite serology]
    regular_medication:
      first-line: [Prednisone]
      alternative: [Mepolizumab]
    concurrent_disease: [Respiratory failure]
    co_department: [Pulmonology]

  Drug-induced pneumonitis:
    synonyms: [Drug-induced lung disease, Drug-induced ILD, Amiodarone lung,
      Methotrexate pneumonitis, Checkpoint inhibitor pneumonitis,
      Drug-induced interstitial lung disease, Amiodarone pulmonary toxicity, Bleomycin lung,
      Nitrofurantoin lung]
    prevalence: rare
    is_a: [Interstitial lung disease]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    finding_site: [Pulmonary interstitium]
    disease_finding:
      usual: [Infiltration]
      common: [Ground-glass opacity, Reticular pattern, Airspace opacity]
      occasional: [Consolidation, Fibrosis, Pneumonia pattern, Pleural effusion]
    disease_symptom:
      usual: [Dyspnea]
      common: [Dry cough, Fine crackles, Hypoxemia, Fatigue, Recently started drug]
      occasional: [Fever, Rash, Recent chemotherapy, Weight loss, Chest pain]
    required_inspection:
      first-line: [Medication review, High-resolution chest CT, Pulse oximetry]
      further: [Bronchoscopy with bronchoalveolar lavage, Full pulmonary function tests,
        Complete blood count]
    regular_medication:
      alternative: [Prednisone, Methylprednisolone]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug]
      alternative: [Supplemental oxygen]
    concurrent_disease: [Pulmonary fibrosis, Respiratory failure]
    co_department: [Pulmonology]

  Radiation-induced lung injury:
    synonyms: [Radiation pneumonitis, Radiation fibrosis, Radiation lung injury,
      Post-radiation pneumonitis]
    prevalence: rare
    is_a: [Interstitial lung disease]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years, Cancer,
      Recent chemotherapy]
    finding_site: [Lung parenchyma]
    disease_finding:
      common: [Fibrosis, Infiltration, Consolidation, Ground-glass opacity, Airspace opacity]
      occasional: [Atelectasis, Pleural thickening, Pleural effusion, Apical cap]
    disease_symptom:
      common: [Exertional dyspnea, Dry cough]
      occasional: [Fever, Chest pain, Crackles, Fatigue, Hypoxemia, Weight loss]
    required_inspection:
      first-line: [Chest CT, Comparison with prior imaging]
      further: [Full pulmonary function tests, Bronchoscopy with bronchoalveolar lavage]
    regular_medication:
      first-line: [Prednisone]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Supplemental oxygen]
    concurrent_disease: [Pulmonary fibrosis, Respiratory failure]
    co_department: [Oncology, Pulmonology]

  Asbestosis:
    synonyms: [Pulmonary asbestosis, Asbestos-related pulmonary fibrosis]
    prevalence: very_rare
    min_age: 18
    is_a: [Pneumoconiosis, Pulmonary fibrosis]
    typical_of: [Age 60 and over, Male sex, Course of months or years, Asbestos exposure,
      Mineral dust exposure]
    finding_site: [Pulmonary interstitium, Lower lobe]
    disease_finding:
      usual: [Fibrosis, Reticular pattern, Pleural thickening]
      common: [Pleural plaque, Low lung volumes]
      occasional: [Honeycombing]
    disease_symptom:
      usual: [Exertional dyspnea, Fine crackles, Asbestos exposure]
      common: [Dry cough, Finger clubbing, Chronic cough]
      occasional: [Chest tightness, Fatigue, Weight loss, Chest pain, Tobacco smoking]
    required_inspection:
      first-line: [Exposure history, High-resolution chest CT, Full pulmonary function tests]
      further: [Six-minute walk test]
    regular_medication:
      alternative: [Nintedanib]
    non_drug_treatment:
      first-line: [Smoking cessation, Removal from exposure, Vaccination]
      alternative: [Pulmonary rehabilitation, Long-term oxygen therapy]
    concurrent_disease: [Lung cancer, Respiratory failure, Cor pulmonale, Pleural mesothelioma]
    co_department: [Pulmonology, Occupational medicine]

  Silicosis:
    synonyms: [Silica pneumoconiosis, Grinder's disease, Chronic silicosis]
    prevalence: very_rare
    is_a: [Pneumoconiosis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Male sex, Course of months or years,
      Mineral dust exposure]
    finding_site: [Upper lobe, Pulmonary interstitium]
    disease_finding:
      usual: [Nodule]
      common: [Fibrosis, Miliary pattern, Hilar enlargement, Multiple pulmonary nodules]
      occasional: [Mass, Tuberculosis pattern, Emphysema, Reticular pattern, Calcified nodule,
        Calcified lymph nodes]
    disease_symptom:
      usual: [Mineral dust exposure]
      common: [Exertional dyspnea, Chronic cough, Dry cough]
      occasional: [Productive cough, Fatigue, Weight loss, Crackles, Chest pain, Wheeze]
    required_inspection:
      first-line: [Exposure history, Chest radiograph, High-resolution chest CT,
        Full pulmonary function tests, Interferon-gamma release assay]
      further: [Mycobacterial smear and culture]
    non_drug_treatment:
      first-line: [Removal from exposure, Smoking cessation]
      alternative: [Pulmonary rehabilitation, Long-term oxygen therapy, Lung transplantation]
    concurrent_disease: [Pulmonary tuberculosis, Pulmonary fibrosis, Lung cancer, Cor pulmonale,
      Chronic obstructive pulmonary disease, Secondary spontaneous pneumothorax]
    co_department: [Pulmonology, Occupational medicine]

  Coal workers' pneumoconiosis:
    synonyms: [Black lung, CWP, Coal miner's lung, Black lung disease,
      Coal worker's pneumoconiosis, Coal miner's pneumoconiosis]
    prevalence: very_rare
    min_age: 18
    is_a: [Pneumoconiosis]
    typical_of: [Age 40 to 59, Age 60 and over, Male sex, Course of months or years,
      Mineral dust exposure]
    finding_site: [Upper lobe, Pulmonary interstitium]
    disease_finding:
      usual: [Nodule]
      common: [Fibrosis, Miliary pattern, Multiple pulmonary nodules]
      occasional: [Mass, Emphysema, Reticular pattern]
    disease_symptom:
      usual: [Mineral dust exposure]
      common: [Exertional dyspnea, Chronic cough, Productive cough]
      occasional: [Wheeze, Fatigue, Chest tightness, Crackles]
    required_inspection:
      first-line: [Exposure history, Chest radiograph, Full pulmonary function tests]
      further: [High-resolution chest CT]
    non_drug_treatment:
      first-line: [Removal from exposure, Smoking cessation]
      alternative: [Pulmonary rehabilitation, Long-term oxygen therapy]
    concurrent_disease: [Pulmonary fibrosis, Chronic obstructive pulmonary disease, Cor pulmonale]
    co_department: [Pulmonology, Occupational medicine]

  Lymphangioleiomyomatosis:
    synonyms: [Pulmonary LAM, Lymphangiomyomatosis]
    prevalence: very_rare
    sex: female
    min_age: 10
    is_a: [Interstitial lung disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of months or years]
    finding_site: [Lung parenchyma]
    disease_finding:
      common: [Reticular pattern, Pneumothorax]
      occasional: [Pleural effusion, Emphysema, Hyperinflation]
    disease_symptom:
      usual: [Exertional dyspnea]
      common: [Fatigue]
      occasional: [Cough, Pleuritic chest pain, Hemoptysis, Wheeze, Sudden dyspnea]
    required_inspection:
      first-line: [High-resolution chest CT, Serum VEGF-D, Full pulmonary function tests]
      further: [CT of the abdomen and pelvis, Lung biopsy]
    regular_medication:
      first-line: [Sirolimus]
    non_drug_treatment:
      alternative: [Observation, Pleurodesis, Lung transplantation]
    concurrent_disease: [Secondary spontaneous pneumothorax, Chylothorax, Respiratory failure]
    co_department: [Pulmonology]

  Pulmonary Langerhans cell histiocytosis:
    synonyms: [PLCH, Pulmonary histiocytosis X, Pulmonary eosinophilic granuloma]
    prevalence: very_rare
    is_a: [Interstitial lung disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years]
    finding_site: [Upper lobe, Pulmonary interstitium]
    disease_finding:
      common: [Reticular pattern, Nodule, Multiple pulmonary nodules]
      occasional: [Pneumothorax, Hyperinflation, Fibrosis, Miliary pattern]
    disease_symptom:
      usual: [Tobacco smoking]
      common: [Dry cough, Exertional dyspnea]
      occasional: [Fatigue, Weight loss, Pleuritic chest pain, Bone pain, Polyuria, Fever,
        Night sweats]
    required_inspection:
      first-line: [High-resolution chest CT, Full pulmonary function tests]
      further: [Lung biopsy, Echocardiogram]
    regular_medication:
      alternative: [Cladribine]
    non_drug_treatment:
      first-line: [Smoking cessation]
      alternative: [Lung transplantation]
    concurrent_disease: [Secondary spontaneous pneumothorax, Pulmonary hypertension]
    co_department: [Pulmonology]

  Acute respiratory distress syndrome:
    synonyms: [ARDS, Acute lung injury, Adult respiratory distress syndrome, Shock lung,
      Noncardiogenic pulmonary edema]
    prevalence: rare
    dont_miss: true
    is_a: [Respiratory failure, Lung disease]
    typical_of: [Course of hours, Course of days]
    finding_site: [Alveolus]
    disease_finding:
      usual: [Infiltration, Airspace opacity, Pulmonary edema]
      common: [Consolidation, Ground-glass opacity, Air bronchogram]
      occasional: [Pneumonia pattern, Pleural effusion, Atelectasis]
    disease_symptom:
      usual: [Dyspnea, Hypoxemia, Tachypnea, Crackles]
      common: [Tachycardia, Accessory muscle use, Fever]
      occasional: [Cyanosis, Confusion, Hypotension, Cough, Fatigue, Agitation, Recent surgery,
        Sweating]
    required_inspection:
      first-line: [Arterial blood gas, Chest radiograph, Echocardiogram, Blood cultures]
      further: [Chest CT, Bronchoscopy with bronchoalveolar lavage, Lactate, Natriuretic peptide,
        Respiratory virus PCR]
    regular_medication:
      alternative: [Dexamethasone, Methylprednisolone]
    non_drug_treatment:
      first-line: [Lung-protective ventilation, Treatment of the underlying cause,
        Supplemental oxygen, Conservative fluid management, Prone positioning,
        Intensive care admission]
      alternative: [High-flow nasal oxygen, Extracorporeal membrane oxygenation]
    concurrent_disease: [Iatrogenic pneumothorax, Hospital-acquired pneumonia, Pulmonary fibrosis,
      Acute kidney injury]
    co_department: [Intensive care]
