# Model-written, not clinician-reviewed.
disease:
  Pneumocystis pneumonia:
    synonyms: [PJP, Pneumocystis jirovecii pneumonia, Pneumocystis carinii pneumonia,
      PCP pneumonia, Pneumocystosis, Pneumocystis jiroveci pneumonia]
    prevalence: rare
    dont_miss: true
    is_a: [Pneumonia, Fungal lung infection]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    finding_site: [Alveolus, Pulmonary interstitium]
    disease_finding:
      usual: [Ground-glass opacity, Infiltration]
      common: [Pneumonia pattern, Reticular pattern, Airspace opacity]
      occasional: [Consolidation, Pulmonary edema, Pneumothorax, Bat-wing opacity]
    disease_symptom:
      usual: [Exertional dyspnea, Dry cough, Fever, Hypoxemia]
      common: [Tachypnea, Fatigue, Weight loss]
      occasional: [Crackles, Oral thrush, Chest pain, Night sweats, Chills, Tachycardia,
        Chest tightness, Loss of appetite, Long-term steroid use, Recent chemotherapy]
    required_inspection:
      first-line: [Chest radiograph, Arterial blood gas, Pneumocystis PCR, HIV test, Beta-D-glucan,
        Pulse oximetry]
      further: [High-resolution chest CT, Bronchoscopy with bronchoalveolar lavage,
        Lactate dehydrogenase, CD4 count]
    regular_medication:
      first-line: [Trimethoprim-sulfamethoxazole]
      alternative: [Prednisone, Clindamycin, Primaquine, Atovaquone, Pentamidine]
    non_drug_treatment:
      alternative: [Supplemental oxygen, High-flow nasal oxygen]
    concurrent_disease: [Respiratory failure, Secondary spontaneous pneumothorax,
      Acute respiratory distress syndrome]
    co_department: [Infectious diseases, Pulmonology]

  Pulmonary tuberculosis:
    synonyms: [Pulmonary TB, PTB, Active pulmonary tuberculosis, Lung tuberculosis, Phthisis,
      Cavitary tuberculosis, Reactivation tuberculosis]
    prevalence: uncommon
    dont_miss: true
    is_a: [Tuberculosis, Lung disease]
    typical_of: [Course of weeks, Course of months or years]
    finding_site: [Upper lobe, Lung parenchyma]
    disease_finding:
      usual: [Tuberculosis pattern, Infiltration]
      common: [Consolidation, Cavitation, Nodule, Fibrosis, Airspace opacity]
      occasional: [Pneumonia pattern, Pleural effusion, Hilar enlargement, Pleural thickening, Mass,
        Atelectasis]
    disease_symptom:
      usual: [Chronic cough]
      common: [Productive cough, Weight loss, Fever, Night sweats, Fatigue, Loss of appetite,
        Tuberculosis contact]
      occasional: [Hemoptysis, Dyspnea, Chest pain, Lymphadenopathy, Crackles, Prolonged fever,
        Recent travel, Travel to the tropics, Chills, Pleuritic chest pain, Purulent sputum,
        Poor weight gain]
    required_inspection:
      first-line: [Chest radiograph, Tuberculosis PCR, Mycobacterial smear and culture, HIV test,
        Liver function tests]
      further: [Chest CT, Bronchoscopy with bronchoalveolar lavage]
    regular_medication:
      first-line: [Isoniazid, Rifampin, Pyrazinamide, Ethambutol, Pyridoxine]
      alternative: [Rifabutin, Moxifloxacin, Bedaquiline, Pretomanid, Linezolid]
    non_drug_treatment:
      first-line: [Airborne isolation, Contact tracing, Public health notification]
      alternative: [Directly observed therapy]
    concurrent_disease: [Tuberculous pleurisy, Miliary tuberculosis, Bronchiectasis,
      Massive hemoptysis, Chronic pulmonary aspergillosis, Post-tuberculosis scarring,
      Secondary spontaneous pneumothorax]
    co_department: [Infectious diseases, Pulmonology]

  Miliary tuberculosis:
    synonyms: [Miliary TB, Disseminated tuberculosis, Disseminated TB, Hematogenous tuberculosis]
    prevalence: very_rare
    dont_miss: true
    is_a: [Tuberculosis]
    typical_of: [Course of weeks, Course of months or years]
    finding_site: [Pulmonary interstitium]
    disease_finding:
      usual: [Miliary pattern]
      common: [Nodule, Infiltration]
      occasional: [Reticular pattern, Tuberculosis pattern, Pleural effusion, Hilar enlargement]
    disease_symptom:
      usual: [Fever, Weight loss, Fatigue, Loss of appetite]
      common: [Night sweats, Cough, Dyspnea, Prolonged fever]
      occasional: [Headache, Confusion, Lymphadenopathy, Hepatomegaly, Splenomegaly,
        Abdominal pain, Tuberculosis contact, Chills, Pallor, Muscle weakness]
    required_inspection:
      first-line: [Chest radiograph, High-resolution chest CT, Tuberculosis PCR,
        Mycobacterial smear and culture, HIV test, Liver function tests, Complete blood count]
      further: [Lumbar puncture, Brain MRI, Bronchoscopy with bronchoalveolar lavage,
        Bone marrow biopsy, Fundoscopy]
    regular_medication:
      first-line: [Isoniazid, Rifampin, Pyrazinamide, Ethambutol, Pyridoxine]
    non_drug_treatment:
      first-line: [Airborne isolation, Contact tracing, Public health notification]
      alternative: [Directly observed therapy]
    concurrent_disease: [Meningitis, Acute respiratory distress syndrome, Adrenal insufficiency]
    co_department: [Infectious diseases, Pulmonology]

  Tuberculous pleurisy:
    synonyms: [Pleural tuberculosis, Pleural TB, Tuberculous pleural effusion,
      Tuberculous pleuritis, TB pleural effusion]
    prevalence: rare
    dont_miss: true
    is_a: [Tuberculosis, Pleural disease, Pleurisy]
    typical_of: [Course of days, Course of weeks]
    finding_site: [Pleura]
    disease_finding:
      usual: [Pleural effusion]
      occasional: [Loculated effusion, Pleural thickening, Tuberculosis pattern, Infiltration,
        Atelectasis]
    disease_symptom:
      usual: [Fever, Cough, Pleuritic chest pain]
      common: [Dyspnea, Night sweats, Weight loss, Fatigue, Dullness to percussion,
        Reduced breath sounds, Dry cough, Loss of appetite]
      occasional: [Pleural rub, Tuberculosis contact, Chills]
    required_inspection:
      first-line: [Chest radiograph, Thoracic ultrasound, Pleural fluid analysis,
        Pleural fluid adenosine deaminase, Mycobacterial smear and culture, HIV test,
        Liver function tests]
      further: [Pleural biopsy, Tuberculosis PCR, Contrast-enhanced chest CT]
    regular_medication:
      first-line: [Isoniazid, Rifampin, Pyrazinamide, Ethambutol, Pyridoxine]
    non_drug_treatment:
      first-line: [Public health notification]
      alternative: [Therapeutic thoracentesis, Directly observed therapy]
    concurrent_disease: [Fibrothorax, Empyema, Pulmonary tuberculosis]
    co_department: [Pulmonology, Infectious diseases]

  Post-tuberculosis scarring:
    synonyms: [Healed tuberculosis, Old TB, Previous TB, Inactive tuberculosis,
      Post-tuberculosis lung disease]
    prevalence: uncommon
    is_a: [Lung disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    finding_site: [Upper lobe]
    disease_finding:
      usual: [Fibrosis, Tuberculosis pattern]
      common: [Nodule, Pleural thickening, Apical cap, Calcified nodule]
      occasional: [Atelectasis, Cavitation, Tracheal deviation, Bronchial wall thickening,
        Infiltration, Calcified lymph nodes]
    disease_symptom:
      occasional: [Chronic cough, Exertional dyspnea, Productive cough, Hemoptysis, Wheeze,
        Recurrent chest infections]
    required_inspection:
      first-line: [Comparison with prior imaging, Mycobacterial smear and culture]
      further: [Chest CT, Spirometry, Interferon-gamma release assay, Aspergillus IgG]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Pulmonary rehabilitation]
    concurrent_disease: [Bronchiectasis, Chronic pulmonary aspergillosis, Pulmonary tuberculosis]
    co_department: [Pulmonology]

  Mycobacterium avium complex lung disease:
    synonyms: [MAC lung disease, Pulmonary MAC, Lady Windermere syndrome]
    prevalence: rare
    is_a: [Nontuberculous mycobacterial infection]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    finding_site: [Bronchus, Lung parenchyma]
    disease_finding:
      common: [Nodule, Infiltration, Bronchial wall thickening]
      occasional: [Cavitation, Tuberculosis pattern, Fibrosis, Consolidation, Atelectasis,
        Ring shadows]
    disease_symptom:
      usual: [Chronic cough]
      common: [Productive cough, Fatigue, Weight loss, Dyspnea]
      occasional: [Hemoptysis, Night sweats, Fever, Loss of appetite, Recurrent chest infections,
        Crackles]
    required_inspection:
      first-line: [Mycobacterial smear and culture, High-resolution chest CT]
      further: [Bronchoscopy with bronchoalveolar lavage, Spirometry]
    regular_medication:
      first-line: [Azithromycin, Ethambutol, Rifampin]
      alternative: [Clarithromycin, Rifabutin, Amikacin]
    non_drug_treatment:
      first-line: [Airway clearance]
      alternative: [Observation, Lung resection]
    concurrent_disease: [Bronchiectasis, Chronic pulmonary aspergillosis]
    co_department: [Pulmonology, Infectious diseases]

  Invasive pulmonary aspergillosis:
    synonyms: [Invasive aspergillosis, Angioinvasive aspergillosis]
    prevalence: rare
    dont_miss: true
    is_a: [Fungal lung infection, Aspergillosis]
    typical_of: [Course of days, Course of weeks, HIV infection, Severe immunodeficiency,
      Solid organ transplant, Recent chemotherapy, Long-term steroid use, Cancer, Neutropenia,
      Recent hospital stay]
    finding_site: [Lung parenchyma]
    disease_finding:
      common: [Nodule, Consolidation, Infiltration, Airspace opacity]
      occasional: [Cavitation, Mass, Pneumonia pattern, Ground-glass opacity,
        Multiple pulmonary nodules, Air crescent sign]
    disease_symptom:
      usual: [Fever]
      common: [Cough, Dyspnea, Pleuritic chest pain, Recent chemotherapy, Fatigue]
      occasional: [Hemoptysis, Hypoxemia, Long-term steroid use, Chills, Prolonged fever, Crackles]
    required_inspection:
      first-line: [Chest CT, Galactomannan, Bronchoscopy with bronchoalveolar lavage,
        Fungal culture]
      further: [Beta-D-glucan, Complete blood count, Image-guided needle biopsy]
    regular_medication:
      first-line: [Voriconazole, Isavuconazole, Posaconazole]
      alternative: [Liposomal amphotericin B]
    non_drug_treatment:
      first-line: [Reduction of immunosuppression]
      alternative: [Lung resection]
    concurrent_disease: [Massive hemoptysis, Respiratory failure, Brain abscess]
    co_department: [Infectious diseases, Hematology]

  Chronic pulmonary aspergillosis:
    synonyms: [Aspergilloma, Fungus ball, Chronic cavitary pulmonary aspergillosis,
      Pulmonary aspergilloma, Chronic necrotizing pulmonary aspergillosis]
    prevalence: very_rare
    is_a: [Fungal lung infection, Aspergillosis]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    finding_site: [Upper lobe]
    disease_finding:
      usual: [Cavitation]
      common: [Pleural thickening, Fibrosis, Mass, Tuberculosis pattern, Air crescent sign]
      occasional: [Nodule, Consolidation, Infiltration, Apical cap]
    disease_symptom:
      usual: [Chronic cough]
      common: [Hemoptysis, Weight loss, Fatigue, Productive cough, Dyspnea]
      occasional: [Fever, Chest pain, Night sweats, Loss of appetite]
    required_inspection:
      first-line: [Contrast-enhanced chest CT, Aspergillus IgG, Fungal culture,
        Mycobacterial smear and culture]
      further: [Bronchoscopy with bronchoalveolar lavage]
    regular_medication:
      first-line: [Itraconazole, Voriconazole]
      alternative: [Posaconazole, Isavuconazole]
    non_drug_treatment:
      alternative: [Lung resection, Bronchial artery embolization, Observation]
    concurrent_disease: [Massive hemoptysis]
    co_department: [Pulmonology, Infectious diseases]

  Pulmonary histoplasmosis:
    synonyms: [Histoplasmosis, Darling disease, Cave disease, Acute pulmonary histoplasmosis]
    prevalence: very_rare
    is_a: [Fungal lung infection]
    typical_of: [Course of days, Course of weeks]
    finding_site: [Lung parenchyma, Thoracic lymph nodes]
    disease_finding:
      common: [Infiltration, Nodule, Hilar enlargement]
      occasional: [Consolidation, Pneumonia pattern, Miliary pattern, Cavitation,
        Tuberculosis pattern, Multiple pulmonary nodules, Calcified nodule, Calcified lymph nodes]
    disease_symptom:
      usual: [Fever, Cough]
      common: [Fatigue, Headache, Myalgia, Chest pain, Chills, Bird or mold exposure, Dry cough]
      occasional: [Dyspnea, Weight loss, Joint pain, Erythema nodosum, Loss of appetite,
        Night sweats, Recent travel, Lymphadenopathy]
    required_inspection:
      first-line: [Chest radiograph, Histoplasma antigen, Fungal serology, Exposure history,
        Travel history]
      further: [Chest CT, Fungal culture, Bronchoscopy with bronchoalveolar lavage, HIV test]
    regular_medication:
      alternative: [Itraconazole, Liposomal amphotericin B]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Benign pulmonary granuloma, Acute pericarditis,
      Acute respiratory distress syndrome]
    co_department: [Infectious diseases]

  Pulmonary coccidioidomycosis:
    synonyms: [Coccidioidomycosis, Valley fever, San Joaquin Valley fever, Desert rheumatism]
    prevalence: very_rare
    is_a: [Fungal lung infection]
    typical_of: [Course of days, Course of weeks]
    finding_site: [Lung parenchyma]
    disease_finding:
      usual: [Infiltration]
      common: [Consolidation, Pneumonia pattern, Airspace opacity]
      occasional: [Nodule, Hilar enlargement, Cavitation, Pleural effusion]
    disease_symptom:
      usual: [Cough, Fatigue, Fever]
      common: [Chest pain, Joint pain, Night sweats, Headache, Dyspnea, Myalgia]
      occasional: [Erythema nodosum, Rash, Weight loss, Recent travel, Chills, Loss of appetite,
        Pleuritic chest pain]
    required_inspection:
      first-line: [Chest radiograph, Fungal serology, Travel history]
      further: [Fungal culture, Chest CT, Complete blood count, HIV test]
    regular_medication:
      alternative: [Fluconazole, Itraconazole, Liposomal amphotericin B]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Meningitis, Benign pulmonary granuloma, Osteomyelitis]
    co_department: [Infectious diseases]

  Pulmonary hydatid disease:
    synonyms: [Pulmonary echinococcosis, Lung hydatid cyst, Hydatid cyst of the lung]
    prevalence: very_rare
    is_a: [Respiratory tract infection, Lung disease, Helminth infection]
    typical_of: [Course of weeks, Course of months or years]
    finding_site: [Lung parenchyma]
    disease_finding:
      usual: [Mass]
      occasional: [Nodule, Cavitation, Pleural effusion, Consolidation, Air-fluid level,
        Air crescent sign]
    disease_symptom:
      common: [Cough, Chest pain, Animal contact]
      occasional: [Dyspnea, Hemoptysis, Fever, Productive cough, Hives, Weight loss]
    required_inspection:
      first-line: [Contrast-enhanced chest CT, Echinococcus serology, Abdominal ultrasound]
      further: [Complete blood count]
    regular_medication:
      alternative: [Albendazole]
    non_drug_treatment:
      first-line: [Surgical excision]
    concurrent_disease: [Anaphylaxis, Lung abscess, Secondary spontaneous pneumothorax]
    co_department: [Thoracic surgery, Infectious diseases]

  Aspergillosis:
    synonyms: [Pulmonary aspergillosis]
