# Model-written, not clinician-reviewed.
disease:
  Primary spontaneous pneumothorax:
    synonyms: [Idiopathic pneumothorax]
    prevalence: uncommon
    dont_miss: true
    is_a: [Pneumothorax]
    typical_of: [Age 12 to 17, Age 18 to 39, Male sex, Course of hours, Course of days]
    finding_site: [Pleural space]
    disease_finding:
      usual: [Pneumothorax]
      occasional: [Atelectasis, Hydropneumothorax]
    disease_symptom:
      usual: [Sudden chest pain, Pleuritic chest pain, Reduced breath sounds]
      common: [Sudden dyspnea, Hyperresonance, Tall thin build, Tobacco smoking]
      occasional: [Tachycardia, Dry cough, Shoulder pain, Asymmetric chest expansion,
        Chest tightness, Tachypnea, Exertional dyspnea, Thoracic back pain, Anxiety]
    required_inspection:
      first-line: [Chest radiograph, Pulse oximetry]
      further: [Thoracic ultrasound, Chest CT]
    regular_medication:
      alternative: [Acetaminophen]
    non_drug_treatment:
      first-line: [Observation, Needle aspiration, Smoking cessation]
      alternative: [Ambulatory pleural device, Chest drain, Thoracoscopic surgery, Pleurodesis,
        Supplemental oxygen]
    concurrent_disease: [Tension pneumothorax, Bronchopleural fistula]
    co_department: [Emergency medicine, Pulmonology, Thoracic surgery]

  Secondary spontaneous pneumothorax:
    synonyms: [SSP, Secondary pneumothorax]
    prevalence: rare
    dont_miss: true
    is_a: [Pneumothorax]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    finding_site: [Pleural space]
    disease_finding:
      usual: [Pneumothorax]
      common: [Emphysema, Hyperinflation]
      occasional: [Atelectasis, Fibrosis, Hydropneumothorax, Bulla]
    disease_symptom:
      usual: [Sudden dyspnea, Reduced breath sounds]
      common: [Pleuritic chest pain, Sudden chest pain, Hypoxemia, Tachypnea, Tachycardia,
        Hyperresonance, Tobacco smoking]
      occasional: [Cyanosis, Subcutaneous emphysema, Cough, Asymmetric chest expansion,
        Chest tightness, Anxiety, Wheeze, Accessory muscle use]
    required_inspection:
      first-line: [Chest radiograph, Pulse oximetry]
      further: [Chest CT, Arterial blood gas]
    regular_medication:
      alternative: [Acetaminophen]
    non_drug_treatment:
      first-line: [Chest drain, Controlled oxygen therapy]
      alternative: [Needle aspiration, Observation, Pleurodesis, Thoracoscopic surgery]
    concurrent_disease: [Tension pneumothorax, Bronchopleural fistula, Respiratory failure]
    co_department: [Emergency medicine, Pulmonology, Thoracic surgery]

  Tension pneumothorax:
    synonyms: [Tension PTX, Valvular pneumothorax]
    prevalence: rare
    dont_miss: true
    is_a: [Pneumothorax]
    typical_of: [Course of hours]
    finding_site: [Pleural space]
    disease_finding:
      usual: [Pneumothorax, Tracheal deviation]
      common: [Atelectasis]
      occasional: [Deep sulcus sign]
    disease_symptom:
      usual: [Sudden dyspnea, Tachycardia, Tachypnea, Reduced breath sounds, Hypoxemia]
      common: [Pleuritic chest pain, Sudden chest pain, Hypotension, Hyperresonance,
        Asymmetric chest expansion, Accessory muscle use, Pain after a fall or blow]
      occasional: [Deviated trachea, Raised jugular venous pressure, Cyanosis,
        Subcutaneous emphysema, Confusion, High airway pressure, Agitation, Sweating, Anxiety,
        Presyncope, Chest tightness]
    required_inspection:
      first-line: [Immediate bedside assessment]
      further: [Thoracic ultrasound]
    non_drug_treatment:
      first-line: [Immediate chest decompression, Chest drain, Supplemental oxygen]
    concurrent_disease: [Shock, Cardiac arrest]
    co_department: [Emergency medicine, Intensive care]

  Iatrogenic pneumothorax:
    synonyms: [Post-procedure pneumothorax, Postoperative pneumothorax, Ventilator barotrauma,
      Postprocedural pneumothorax]
    prevalence: rare
    dont_miss: true
    is_a: [Pneumothorax]
    typical_of: [Course of hours, Course of days, Recent surgery, Recent hospital stay,
      High airway pressure, Recent major surgery or trauma]
    finding_site: [Pleural space]
    disease_finding:
      usual: [Pneumothorax]
      occasional: [Atelectasis, Hydropneumothorax, Pleural effusion, Pneumomediastinum,
        Deep sulcus sign, Subcutaneous emphysema]
    disease_symptom:
      common: [Pleuritic chest pain, Sudden dyspnea, Reduced breath sounds]
      occasional: [Hypoxemia, Tachycardia, Subcutaneous emphysema, Hyperresonance,
        High airway pressure, Cough, Tachypnea, Sudden chest pain]
    required_inspection:
      first-line: [Chest radiograph, Pulse oximetry]
      further: [Thoracic ultrasound, Chest CT]
    non_drug_treatment:
      first-line: [Observation, Needle aspiration, Chest drain]
      alternative: [Supplemental oxygen]
    concurrent_disease: [Tension pneumothorax, Bronchopleural fistula]
    co_department: [Pulmonology, Thoracic surgery]

  Spontaneous pneumomediastinum:
    synonyms: [Hamman syndrome, Mediastinal emphysema]
    prevalence: very_rare
    typical_of: [Age 12 to 17, Age 18 to 39, Course of hours, Course of days]
    finding_site: [Mediastinum]
    disease_finding:
      usual: [Pneumomediastinum]
      common: [Subcutaneous emphysema]
      occasional: [Pneumothorax]
    disease_symptom:
      usual: [Chest pain]
      common: [Sudden chest pain, Dyspnea, Neck pain, Subcutaneous emphysema, Pleuritic chest pain]
      occasional: [Painful swallowing, Cough, Hoarseness, Dysphagia, Sore throat, Vomiting,
        Chest tightness, Onset after lifting or exertion]
    required_inspection:
      first-line: [Chest radiograph, Electrocardiogram, Pulse oximetry]
      further: [Chest CT, CT esophagography]
    regular_medication:
      alternative: [Acetaminophen]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Supplemental oxygen]
    concurrent_disease: [Pneumothorax]
    co_department: [Emergency medicine, Pulmonology]

  Parapneumonic effusion:
    synonyms: [Parapneumonic pleural effusion, Synpneumonic effusion]
    prevalence: uncommon
    is_a: [Pleural disease, Pleural effusion]
    typical_of: [Course of days, Course of weeks]
    finding_site: [Pleural space]
    disease_finding:
      usual: [Pleural effusion, Consolidation]
      common: [Infiltration, Pneumonia pattern, Atelectasis, Airspace opacity]
      occasional: [Loculated effusion]
    disease_symptom:
      usual: [Fever, Cough, Dyspnea]
      common: [Pleuritic chest pain, Productive cough, Dullness to percussion,
        Reduced breath sounds, Crackles, Fatigue, Loss of appetite, Tachypnea]
      occasional: [Pleural rub, Chills, Hypoxemia, Tachycardia, Sweating, Purulent sputum]
    required_inspection:
      first-line: [Chest radiograph, Thoracic ultrasound, Pleural fluid analysis,
        Complete blood count, C-reactive protein, Blood cultures]
      further: [Contrast-enhanced chest CT]
    regular_medication:
      first-line: [Amoxicillin-clavulanate, Ampicillin-sulbactam, Ceftriaxone]
      alternative: [Metronidazole, Moxifloxacin, Piperacillin-tazobactam]
    non_drug_treatment:
      alternative: [Chest drain, Therapeutic thoracentesis]
    concurrent_disease: [Empyema, Sepsis, Fibrothorax]
    co_department: [Pulmonology]

  Empyema:
    synonyms: [Pleural empyema, Empyema thoracis, Pyothorax, Pleural infection, Thoracic empyema,
      Purulent pleurisy]
    prevalence: rare
    dont_miss: true
    is_a: [Pleural disease, Pleural effusion]
    typical_of: [Course of days, Course of weeks]
    finding_site: [Pleural space]
    disease_finding:
      usual: [Pleural effusion]
      common: [Loculated effusion, Consolidation, Pleural thickening, Atelectasis]
      occasional: [Hydropneumothorax, Infiltration, Pneumonia pattern, Mass, Opacified hemithorax,
        Air-fluid level]
    disease_symptom:
      usual: [Fever, Dyspnea, Fatigue]
      common: [Pleuritic chest pain, Cough, Dullness to percussion, Reduced breath sounds, Chills,
        Loss of appetite, Tachycardia]
      occasional: [Weight loss, Night sweats, Purulent sputum, Tachypnea, Prolonged fever,
        Worsening after initial improvement, Heavy alcohol use]
    required_inspection:
      first-line: [Thoracic ultrasound, Pleural fluid analysis, Chest radiograph, Blood cultures,
        Complete blood count, C-reactive protein]
      further: [Contrast-enhanced chest CT]
    regular_medication:
      first-line: [Ampicillin-sulbactam, Amoxicillin-clavulanate, Ceftriaxone, Metronidazole]
      alternative: [Piperacillin-tazobactam, Meropenem, Clindamycin, Vancomycin]
    non_drug_treatment:
      first-line: [Chest drain]
      alternative: [Intrapleural enzyme therapy, Thoracoscopic surgery, Decortication]
    concurrent_disease: [Sepsis, Fibrothorax, Bronchopleural fistula]
    co_department: [Pulmonology, Thoracic surgery]

  Malignant pleural effusion:
    synonyms: [MPE, Pleural metastases, Malignant effusion, Pleural carcinomatosis]
    prevalence: uncommon
    dont_miss: true
    is_a: [Pleural disease, Cancer, Pleural effusion]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    finding_site: [Pleural space]
    disease_finding:
      usual: [Pleural effusion]
      common: [Atelectasis]
      occasional: [Pleural thickening, Mass, Nodule, Loculated effusion, Tracheal deviation,
        Opacified hemithorax]
    disease_symptom:
      usual: [Dyspnea, Dullness to percussion, Reduced breath sounds]
      common: [Weight loss, Fatigue, Dry cough, Chest pain, Loss of appetite, Exertional dyspnea]
      occasional: [Orthopnea, Tobacco smoking, Chest tightness, Pleuritic chest pain]
    required_inspection:
      first-line: [Thoracic ultrasound, Pleural fluid analysis, Pleural fluid cytology,
        Contrast-enhanced chest CT, Chest radiograph]
      further: [Pleural biopsy, PET-CT]
    non_drug_treatment:
      first-line: [Therapeutic thoracentesis, Indwelling pleural catheter, Pleurodesis]
      alternative: [Systemic anticancer therapy, Palliative care]
    concurrent_disease: [Trapped lung, Respiratory failure]
    co_department: [Pulmonology, Oncology]

  Chylothorax:
    synonyms: [Chylous effusion, Chylous pleural effusion]
    prevalence: very_rare
    is_a: [Pleural disease, Pleural effusion]
    typical_of: [Course of days, Course of weeks]
    finding_site: [Pleural space]
    disease_finding:
      usual: [Pleural effusion]
      occasional: [Atelectasis]
    disease_symptom:
      usual: [Dyspnea]
      common: [Dullness to percussion, Reduced breath sounds, Fatigue, Recent surgery]
      occasional: [Weight loss, Cough, Chest tightness]
    required_inspection:
      first-line: [Pleural fluid analysis, Pleural fluid triglycerides, Contrast-enhanced chest CT,
        Chest radiograph, Thoracic ultrasound]
      further: [Lymphangiography]
    regular_medication:
      alternative: [Octreotide]
    non_drug_treatment:
      first-line: [Low-fat diet with medium-chain triglycerides, Treatment of the underlying cause,
        Therapeutic thoracentesis]
      alternative: [Chest drain, Thoracic duct embolization or ligation, Pleurodesis,
        Nutritional support]
    concurrent_disease: [Malnutrition]
    co_department: [Pulmonology, Thoracic surgery]

  Viral pleurisy:
    synonyms: [Viral pleuritis, Pleurodynia, Bornholm disease, Epidemic pleurodynia, Devil's grip]
    prevalence: uncommon
    is_a: [Pleural disease, Pleurisy]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days]
    finding_site: [Pleura]
    disease_finding:
      occasional: [Pleural effusion, Atelectasis]
    disease_symptom:
      usual: [Pleuritic chest pain]
      common: [Fever, Dry cough, Myalgia, Recent viral illness]
      occasional: [Pleural rub, Dyspnea, Sore throat, Runny nose, Fatigue, Headache, Chills,
        Shoulder pain]
    required_inspection:
      first-line: [Chest radiograph, Electrocardiogram, Pulse oximetry]
      further: [D-dimer, Troponin, C-reactive protein]
    regular_medication:
      first-line: [Ibuprofen, Naproxen]
      alternative: [Acetaminophen]
    non_drug_treatment:
      first-line: [Supportive care]
    co_department: [Primary care, Emergency medicine]

  Benign asbestos-related pleural disease:
    synonyms: [Pleural plaques, Asbestos pleural plaques, Benign asbestos pleural effusion,
      Asbestos-related pleural disease, Asbestos-related pleural thickening]
    prevalence: rare
    min_age: 18
    is_a: [Pleural disease]
    typical_of: [Age 60 and over, Male sex, Course of months or years]
    finding_site: [Pleura]
    disease_finding:
      usual: [Pleural thickening, Pleural plaque]
      occasional: [Pleural effusion, Nodule, Atelectasis]
    disease_symptom:
      usual: [Asbestos exposure]
      occasional: [Exertional dyspnea, Chest pain, Dry cough]
    required_inspection:
      first-line: [Exposure history, Comparison with prior imaging]
      further: [Chest CT, Full pulmonary function tests, Pleural biopsy]
    non_drug_treatment:
      first-line: [Observation, Smoking cessation]
    concurrent_disease: [Fibrothorax]
    co_department: [Pulmonology, Occupational medicine]

  Benign pleural scarring:
    synonyms: [Apical pleural cap, Apical cap, Post-inflammatory pleural thickening,
      Pleuroparenchymal scarring]
    prevalence: uncommon
    is_a: [Pleural disease]
    finding_site: [Pleura]
    disease_finding:
      usual: [Pleural thickening]
      common: [Fibrosis, Apical cap]
    required_inspection:
      first-line: [Comparison with prior imaging]
      further: [Chest CT, Thoracic ultrasound]
    non_drug_treatment:
      first-line: [Observation]
    co_department: [Primary care, Pulmonology]

  Fibrothorax:
    synonyms: [Diffuse pleural fibrosis, Pleural peel]
    prevalence: very_rare
    is_a: [Pleural disease]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    finding_site: [Pleura]
    disease_finding:
      usual: [Pleural thickening]
      common: [Fibrosis, Atelectasis]
      occasional: [Pleural effusion, Elevated hemidiaphragm, Tracheal deviation]
    disease_symptom:
      usual: [Exertional dyspnea]
      common: [Reduced breath sounds, Dullness to percussion]
      occasional: [Chest pain, Dry cough, Fatigue, Chest tightness]
    required_inspection:
      first-line: [Contrast-enhanced chest CT, Full pulmonary function tests,
        Comparison with prior imaging]
      further: [Pleural biopsy, PET-CT]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Decortication, Pulmonary rehabilitation]
    concurrent_disease: [Trapped lung, Hypercapnic respiratory failure]
    co_department: [Pulmonology, Thoracic surgery]

  Bronchopleural fistula:
    synonyms: [BPF, Broncho-pleural fistula]
    prevalence: very_rare
    dont_miss: true
    is_a: [Pleural disease]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    finding_site: [Bronchus, Pleural space]
    disease_finding:
      usual: [Pneumothorax]
      common: [Hydropneumothorax, Pleural effusion, Air-fluid level]
      occasional: [Consolidation, Pneumomediastinum, Tracheal deviation, Subcutaneous emphysema]
    disease_symptom:
      usual: [Dyspnea, Cough]
      common: [Fever, Purulent sputum, Reduced breath sounds, Recent surgery]
      occasional: [Subcutaneous emphysema, Hemoptysis, Chest pain, Fatigue, Weight loss]
    required_inspection:
      first-line: [Chest CT, Bronchoscopy, Chest radiograph]
      further: [Pleural fluid analysis]
    regular_medication:
      alternative: [Piperacillin-tazobactam, Ampicillin-sulbactam]
    non_drug_treatment:
      first-line: [Chest drain]
      alternative: [Surgical repair, Therapeutic bronchoscopy]
    concurrent_disease: [Empyema, Tension pneumothorax, Aspiration pneumonia]
    co_department: [Thoracic surgery]

  Pleural effusion:
    synonyms: [Fluid around the lung]
    is_a: [Pleural disease]
