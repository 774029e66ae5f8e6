# Model-written, not clinician-reviewed.
disease:
  Community-acquired pneumonia:
    synonyms: [CAP, Lobar pneumonia, Bronchopneumonia, Pneumococcal pneumonia]
    prevalence: common
    is_a: [Pneumonia]
    finding_site: [Alveolus]
    disease_finding:
      usual: [Consolidation, Infiltration, Pneumonia pattern, Airspace opacity]
      common: [Air bronchogram]
      occasional: [Pleural effusion, Atelectasis, Ground-glass opacity]
    disease_symptom:
      usual: [Cough, Fever, Dyspnea, Fatigue]
      common: [Productive cough, Purulent sputum, Pleuritic chest pain, Chills, Tachypnea,
        Tachycardia, Hypoxemia, Loss of appetite, Crackles]
      occasional: [Rusty sputum, Hemoptysis, Confusion, Bronchial breathing, Dullness to percussion,
        Myalgia, Hypotension, Reduced breath sounds, Chest retractions]
    required_inspection:
      first-line: [Chest radiograph, Pulse oximetry, Complete blood count, C-reactive protein,
        Electrolytes and kidney function, CURB-65 score]
      further: [Blood cultures, Sputum culture, Pneumococcal urinary antigen,
        Legionella urinary antigen, Respiratory virus PCR, Arterial blood gas, Lactate, Chest CT]
    regular_medication:
      first-line: [Amoxicillin, Ceftriaxone, Doxycycline]
      alternative: [Azithromycin, Clarithromycin, Amoxicillin-clavulanate, Levofloxacin,
        Moxifloxacin, Hydrocortisone]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Supplemental oxygen]
    concurrent_disease: [Parapneumonic effusion, Empyema, Lung abscess, Sepsis,
      Acute respiratory distress syndrome, Respiratory failure]
    co_department: [General medicine, Pulmonology, Primary care, Emergency medicine]

  Hospital-acquired pneumonia:
    synonyms: [HAP, Nosocomial pneumonia, Ventilator-associated pneumonia, VAP]
    prevalence: uncommon
    is_a: [Pneumonia]
    finding_site: [Alveolus]
    disease_finding:
      usual: [Consolidation, Infiltration, Pneumonia pattern, Airspace opacity]
      common: [Air bronchogram]
      occasional: [Pleural effusion, Atelectasis]
    disease_symptom:
      usual: [Fever]
      common: [Cough, Purulent sputum, Dyspnea, Crackles, Tachypnea, Tachycardia, Hypoxemia]
      occasional: [Confusion, Hypotension, Pleuritic chest pain]
    required_inspection:
      first-line: [Chest radiograph, Pulse oximetry, Complete blood count, Sputum culture,
        Blood cultures]
      further: [C-reactive protein, Electrolytes and kidney function, Arterial blood gas,
        MRSA nasal PCR, Respiratory virus PCR, Chest CT, Bronchoscopy with bronchoalveolar lavage,
        Lactate]
    regular_medication:
      first-line: [Piperacillin-tazobactam, Cefepime]
      alternative: [Meropenem, Levofloxacin, Amoxicillin-clavulanate, Vancomycin, Linezolid]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Supplemental oxygen, Invasive mechanical ventilation]
    concurrent_disease: [Sepsis, Respiratory failure, Acute respiratory distress syndrome, Empyema,
      Lung abscess]
    co_department: [General medicine, Pulmonology, Intensive care]

  Aspiration pneumonia:
    prevalence: uncommon
    is_a: [Pneumonia]
    finding_site: [Alveolus, Lower lobe]
    disease_finding:
      usual: [Consolidation, Infiltration, Pneumonia pattern, Airspace opacity]
      occasional: [Atelectasis, Pleural effusion, Air bronchogram]
    disease_symptom:
      usual: [Cough, Dyspnea, Crackles]
      common: [Fever, Dysphagia, Choking, Purulent sputum, Hypoxemia, Tachypnea, Confusion]
      occasional: [Foul-smelling sputum, Vomiting, Pleuritic chest pain]
    required_inspection:
      first-line: [Chest radiograph, Pulse oximetry, Complete blood count, C-reactive protein,
        Swallowing assessment, Electrolytes and kidney function]
      further: [Sputum culture, Blood cultures, Chest CT]
    regular_medication:
      first-line: [Amoxicillin-clavulanate, Ampicillin-sulbactam, Ceftriaxone]
      alternative: [Amoxicillin, Moxifloxacin, Piperacillin-tazobactam]
    non_drug_treatment:
      first-line: [Swallowing therapy and aspiration precautions]
      alternative: [Supplemental oxygen, Airway clearance, Oral hygiene]
    concurrent_disease: [Lung abscess, Empyema, Sepsis, Respiratory failure,
      Acute respiratory distress syndrome]
    co_department: [General medicine, Pulmonology, Geriatrics]

  Mycoplasma pneumonia:
    synonyms: [Walking pneumonia, Mycoplasma pneumoniae infection]
    prevalence: uncommon
    is_a: [Atypical pneumonia]
    finding_site: [Lung parenchyma, Lower lobe]
    disease_finding:
      usual: [Infiltration, Pneumonia pattern]
      common: [Consolidation, Airspace opacity, Bronchial wall thickening]
      occasional: [Reticular pattern, Ground-glass opacity, Atelectasis, Pleural effusion]
    disease_symptom:
      usual: [Dry cough, Fever, Fatigue]
      common: [Headache, Sore throat, Myalgia, Crackles]
      occasional: [Dyspnea, Wheeze, Rash, Productive cough, Runny nose, Target lesions]
    required_inspection:
      first-line: [Chest radiograph, Pulse oximetry, Atypical pathogen PCR]
      further: [Complete blood count, C-reactive protein]
    regular_medication:
      first-line: [Azithromycin, Doxycycline, Clarithromycin]
      alternative: [Levofloxacin, Moxifloxacin]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Hemolytic anemia, Asthma exacerbation, Myocarditis, Encephalitis,
      Stevens-Johnson syndrome]
    co_department: [General medicine, Pulmonology, Primary care]

  Legionnaires' disease:
    synonyms: [Legionella pneumonia, Legionnaires disease, Legionellosis, Legionella]
    prevalence: rare
    dont_miss: true
    is_a: [Atypical pneumonia]
    finding_site: [Alveolus]
    disease_finding:
      usual: [Consolidation, Infiltration, Pneumonia pattern, Airspace opacity]
      common: [Air bronchogram]
      occasional: [Pleural effusion, Ground-glass opacity]
    disease_symptom:
      usual: [Fever, Cough, Fatigue, Crackles]
      common: [Dyspnea, Chills, Myalgia, Headache, Diarrhea, Confusion, Hypoxemia]
      occasional: [Nausea, Vomiting, Abdominal pain, Pleuritic chest pain, Relative bradycardia]
    required_inspection:
      first-line: [Chest radiograph, Legionella urinary antigen, Atypical pathogen PCR,
        Electrolytes and kidney function, Pulse oximetry, Travel history]
      further: [Legionella culture, Complete blood count, Liver function tests, C-reactive protein]
    regular_medication:
      first-line: [Levofloxacin, Azithromycin]
      alternative: [Moxifloxacin, Clarithromycin, Doxycycline]
    non_drug_treatment:
      first-line: [Supportive care, Public health notification]
      alternative: [Supplemental oxygen]
    concurrent_disease: [Respiratory failure, Acute kidney injury, Hyponatremia, Sepsis,
      Rhabdomyolysis]
    co_department: [Infectious diseases, Pulmonology]

  Viral pneumonia:
    synonyms: [Viral pneumonitis, RSV pneumonia]
    prevalence: uncommon
    is_a: [Pneumonia]
    finding_site: [Lung parenchyma]
    disease_finding:
      usual: [Infiltration, Pneumonia pattern]
      common: [Ground-glass opacity, Airspace opacity, Consolidation]
      occasional: [Reticular pattern, Bronchial wall thickening]
    disease_symptom:
      usual: [Cough, Dyspnea, Fatigue]
      common: [Fever, Runny nose, Wheeze, Crackles, Myalgia, Hypoxemia, Tachypnea]
      occasional: [Sore throat, Headache, Nasal obstruction]
    required_inspection:
      first-line: [Chest radiograph, Respiratory virus PCR, Pulse oximetry]
      further: [Complete blood count, C-reactive protein, Procalcitonin, Chest CT]
    regular_medication:
      alternative: [Oseltamivir]
    non_drug_treatment:
      first-line: [Supportive care, Droplet precautions]
      alternative: [Supplemental oxygen, High-flow nasal oxygen]
    concurrent_disease: [Respiratory failure, Acute respiratory distress syndrome,
      Secondary bacterial pneumonia]
    co_department: [General medicine, Pulmonology]

  Influenza:
    synonyms: [Flu, Influenza A, Influenza B]
    prevalence: common
    is_a: [Respiratory tract infection]
    finding_site: [Bronchus, Lung parenchyma]
    disease_finding:
      occasional: [Infiltration, Pneumonia pattern, Consolidation, Ground-glass opacity,
        Airspace opacity]
    disease_symptom:
      usual: [Fever, Cough, Myalgia, Fatigue]
      common: [Dry cough, Headache, Chills, Sore throat, Runny nose, Loss of appetite]
      occasional: [Dyspnea, Nausea, Vomiting, Diarrhea, Nasal obstruction, Sneezing]
    required_inspection:
      first-line: [Respiratory virus PCR, Pulse oximetry]
      further: [Chest radiograph, Complete blood count]
    regular_medication:
      first-line: [Oseltamivir]
      alternative: [Baloxavir, Zanamivir, Acetaminophen]
    non_drug_treatment:
      first-line: [Supportive care, Droplet precautions]
      alternative: [Supplemental oxygen]
    concurrent_disease: [Viral pneumonia, Secondary bacterial pneumonia,
      Acute respiratory distress syndrome, Myocarditis, COPD exacerbation, Asthma exacerbation,
      Acute otitis media, Acute sinusitis, Encephalitis, Febrile seizure]
    co_department: [Primary care, General medicine, Infectious diseases]

  COVID-19:
    synonyms: [COVID, COVID19, SARS-CoV-2 infection, COVID-19 pneumonia, Coronavirus disease 2019]
    prevalence: common
    is_a: [Respiratory tract infection]
    finding_site: [Lung parenchyma]
    disease_finding:
      common: [Ground-glass opacity, Infiltration, Pneumonia pattern, Airspace opacity]
      occasional: [Consolidation, Reticular pattern]
    disease_symptom:
      usual: [Cough, Fatigue]
      common: [Fever, Dry cough, Dyspnea, Myalgia, Headache, Sore throat, Runny nose,
        Nasal obstruction]
      occasional: [Loss of smell or taste, Hypoxemia, Diarrhea, Chills, Crackles, Nausea, Sneezing]
    required_inspection:
      first-line: [SARS-CoV-2 test, Pulse oximetry]
      further: [Chest radiograph, Complete blood count, C-reactive protein,
        Electrolytes and kidney function, D-dimer, Arterial blood gas]
    regular_medication:
      alternative: [Nirmatrelvir-ritonavir, Remdesivir, Dexamethasone, Tocilizumab, Baricitinib,
        Acetaminophen]
    non_drug_treatment:
      first-line: [Supportive care, Airborne isolation]
      alternative: [Supplemental oxygen, High-flow nasal oxygen, Prone positioning]
    concurrent_disease: [Acute respiratory distress syndrome, Respiratory failure,
      Pulmonary embolism, Myocarditis, Secondary bacterial pneumonia, Acute kidney injury,
      Long COVID, Viral pneumonia]
    co_department: [Primary care, General medicine, Infectious diseases]

  Acute bronchitis:
    synonyms: [Chest cold, Viral bronchitis, Acute tracheobronchitis]
    prevalence: very_common
    is_a: [Lower respiratory tract infection]
    finding_site: [Bronchus]
    disease_finding:
      occasional: [Bronchial wall thickening]
    disease_symptom:
      usual: [Cough]
      common: [Productive cough, Runny nose, Sore throat, Fatigue]
      occasional: [Wheeze, Rhonchi, Fever, Dyspnea, Chest tightness, Purulent sputum, Headache,
        Nasal obstruction]
    required_inspection:
      first-line: [Pulse oximetry]
      further: [Chest radiograph, C-reactive protein, Respiratory virus PCR]
    regular_medication:
      alternative: [Acetaminophen]
    non_drug_treatment:
      first-line: [Supportive care, Patient education]
    concurrent_disease: [Secondary bacterial pneumonia, Postinfectious cough]
    co_department: [Primary care]

  Pneumocystis pneumonia:
    synonyms: [PJP, Pneumocystis jirovecii pneumonia, Pneumocystis carinii pneumonia, PCP pneumonia]
    prevalence: rare
    dont_miss: true
    is_a: [Pneumonia, Fungal lung infection]
    finding_site: [Alveolus, Pulmonary interstitium]
    disease_finding:
      usual: [Ground-glass opacity, Infiltration]
      common: [Pneumonia pattern, Reticular pattern, Airspace opacity]
      occasional: [Consolidation, Pulmonary edema, Pneumothorax, Bat-wing opacity]
    disease_symptom:
      usual: [Exertional dyspnea, Dry cough, Fever, Hypoxemia]
      common: [Tachypnea, Fatigue, Weight loss]
      occasional: [Crackles, Oral thrush, Chest pain, Night sweats]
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
    synonyms: [Pulmonary TB, PTB, Active pulmonary tuberculosis]
    prevalence: uncommon
    dont_miss: true
    is_a: [Tuberculosis, Lung disease]
    finding_site: [Upper lobe, Lung parenchyma]
    disease_finding:
      usual: [Tuberculosis pattern, Infiltration]
      common: [Consolidation, Cavitation, Nodule, Fibrosis, Airspace opacity]
      occasional: [Pneumonia pattern, Pleural effusion, Hilar enlargement, Pleural thickening, Mass,
        Atelectasis]
    disease_symptom:
      usual: [Chronic cough]
      common: [Productive cough, Weight loss, Fever, Night sweats, Fatigue, Loss of appetite]
      occasional: [Hemoptysis, Dyspnea, Chest pain, Lymphadenopathy, Crackles, Prolonged fever]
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
    synonyms: [Miliary TB, Disseminated tuberculosis, Disseminated TB]
    prevalence: very_rare
    dont_miss: true
    is_a: [Tuberculosis]
    finding_site: [Pulmonary interstitium]
    disease_finding:
      usual: [Miliary pattern]
      common: [Nodule, Infiltration]
      occasional: [Reticular pattern, Tuberculosis pattern, Pleural effusion, Hilar enlargement]
    disease_symptom:
      usual: [Fever, Weight loss, Fatigue, Loss of appetite]
      common: [Night sweats, Cough, Dyspnea, Prolonged fever]
      occasional: [Headache, Confusion, Lymphadenopathy, Hepatomegaly, Splenomegaly, Abdominal pain]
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
    synonyms: [Pleural tuberculosis, Pleural TB, Tuberculous pleural effusion]
    prevalence: rare
    dont_miss: true
    is_a: [Tuberculosis, Pleural disease]
    finding_site: [Pleura]
    disease_finding:
      usual: [Pleural effusion]
      occasional: [Loculated effusion, Pleural thickening, Tuberculosis pattern, Infiltration,
        Atelectasis]
    disease_symptom:
      usual: [Fever, Cough, Pleuritic chest pain]
      common: [Dyspnea, Night sweats, Weight loss, Fatigue, Dullness to percussion,
        Reduced breath sounds]
      occasional: [Pleural rub]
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
    finding_site: [Upper lobe]
    disease_finding:
      usual: [Fibrosis, Tuberculosis pattern]
      common: [Nodule, Pleural thickening, Apical cap, Calcified nodule]
      occasional: [Atelectasis, Cavitation, Tracheal deviation, Bronchial wall thickening,
        Infiltration, Calcified lymph nodes]
    disease_symptom:
      occasional: [Chronic cough, Exertional dyspnea, Productive cough, Hemoptysis]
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
    finding_site: [Bronchus, Lung parenchyma]
    disease_finding:
      common: [Nodule, Infiltration, Bronchial wall thickening]
      occasional: [Cavitation, Tuberculosis pattern, Fibrosis, Consolidation, Atelectasis,
        Ring shadows]
    disease_symptom:
      usual: [Chronic cough]
      common: [Productive cough, Fatigue, Weight loss, Dyspnea]
      occasional: [Hemoptysis, Night sweats, Fever]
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

  Lung abscess:
    synonyms: [Pulmonary abscess]
    prevalence: rare
    is_a: [Lower respiratory tract infection, Lung disease]
    finding_site: [Lung parenchyma]
    disease_finding:
      usual: [Cavitation, Air-fluid level]
      common: [Consolidation, Mass, Infiltration, Pneumonia pattern, Airspace opacity]
      occasional: [Pleural effusion, Nodule]
    disease_symptom:
      usual: [Fever, Productive cough, Purulent sputum]
      common: [Foul-smelling sputum, Night sweats, Weight loss, Fatigue, Pleuritic chest pain]
      occasional: [Hemoptysis, Dyspnea, Finger clubbing, Chills, Halitosis, Crackles]
    required_inspection:
      first-line: [Chest radiograph, Contrast-enhanced chest CT, Sputum culture, Blood cultures,
        Complete blood count]
      further: [Bronchoscopy, Mycobacterial smear and culture, C-reactive protein]
    regular_medication:
      first-line: [Ampicillin-sulbactam, Amoxicillin-clavulanate]
      alternative: [Clindamycin, Moxifloxacin, Piperacillin-tazobactam, Meropenem]
    non_drug_treatment:
      alternative: [Percutaneous drainage, Lung resection]
    concurrent_disease: [Empyema, Bronchopleural fistula, Massive hemoptysis, Sepsis, Brain abscess]
    co_department: [Pulmonology, Infectious diseases]

  Septic pulmonary embolism:
    synonyms: [Septic emboli, Septic pulmonary emboli]
    prevalence: very_rare
    dont_miss: true
    is_a: [Lung disease]
    finding_site: [Pulmonary vessels, Lung parenchyma]
    disease_finding:
      common: [Nodule, Cavitation, Infiltration, Pleural effusion, Multiple pulmonary nodules]
      occasional: [Consolidation, Pneumonia pattern, Mass]
    disease_symptom:
      usual: [Fever]
      common: [Dyspnea, Pleuritic chest pain, Cough, Chills, Tachycardia]
      occasional: [Hemoptysis, Heart murmur, Hypotension, Sore throat, Needle track marks]
    required_inspection:
      first-line: [Blood cultures, Contrast-enhanced chest CT, Echocardiogram, Complete blood count]
      further: [Transesophageal echocardiogram, C-reactive protein, Lactate,
        Contrast-enhanced neck CT]
    regular_medication:
      first-line: [Vancomycin]
      alternative: [Cefazolin, Piperacillin-tazobactam, Linezolid]
    non_drug_treatment:
      first-line: [Source control]
      alternative: [Valve repair or replacement, Chest drain]
    concurrent_disease: [Lung abscess, Empyema, Sepsis, Secondary spontaneous pneumothorax]
    co_department: [Infectious diseases, Cardiology]

  Invasive pulmonary aspergillosis:
    synonyms: [Invasive aspergillosis]
    prevalence: rare
    dont_miss: true
    is_a: [Fungal lung infection]
    finding_site: [Lung parenchyma]
    disease_finding:
      common: [Nodule, Consolidation, Infiltration, Airspace opacity]
      occasional: [Cavitation, Mass, Pneumonia pattern, Ground-glass opacity,
        Multiple pulmonary nodules, Air crescent sign]
    disease_symptom:
      usual: [Fever]
      common: [Cough, Dyspnea, Pleuritic chest pain]
      occasional: [Hemoptysis, Hypoxemia]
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
    synonyms: [Aspergilloma, Fungus ball, Chronic cavitary pulmonary aspergillosis]
    prevalence: very_rare
    is_a: [Fungal lung infection]
    finding_site: [Upper lobe]
    disease_finding:
      usual: [Cavitation]
      common: [Pleural thickening, Fibrosis, Mass, Tuberculosis pattern, Air crescent sign]
      occasional: [Nodule, Consolidation, Infiltration, Apical cap]
    disease_symptom:
      usual: [Chronic cough]
      common: [Hemoptysis, Weight loss, Fatigue, Productive cough, Dyspnea]
      occasional: [Fever, Chest pain, Night sweats]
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
    synonyms: [Histoplasmosis]
    prevalence: very_rare
    is_a: [Fungal lung infection]
    finding_site: [Lung parenchyma, Thoracic lymph nodes]
    disease_finding:
      common: [Infiltration, Nodule, Hilar enlargement]
      occasional: [Consolidation, Pneumonia pattern, Miliary pattern, Cavitation,
        Tuberculosis pattern, Multiple pulmonary nodules, Calcified nodule, Calcified lymph nodes]
    disease_symptom:
      usual: [Fever, Cough]
      common: [Fatigue, Headache, Myalgia, Chest pain, Chills]
      occasional: [Dyspnea, Weight loss, Joint pain, Erythema nodosum]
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
    synonyms: [Coccidioidomycosis, Valley fever]
    prevalence: very_rare
    is_a: [Fungal lung infection]
    finding_site: [Lung parenchyma]
    disease_finding:
      usual: [Infiltration]
      common: [Consolidation, Pneumonia pattern, Airspace opacity]
      occasional: [Nodule, Hilar enlargement, Cavitation, Pleural effusion]
    disease_symptom:
      usual: [Cough, Fatigue, Fever]
      common: [Chest pain, Joint pain, Night sweats, Headache, Dyspnea]
      occasional: [Erythema nodosum, Rash, Weight loss]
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
    synonyms: [Pulmonary echinococcosis, Lung hydatid cyst]
    prevalence: very_rare
    is_a: [Respiratory tract infection, Lung disease]
    finding_site: [Lung parenchyma]
    disease_finding:
      usual: [Mass]
      occasional: [Nodule, Cavitation, Pleural effusion, Consolidation, Air-fluid level,
        Air crescent sign]
    disease_symptom:
      common: [Cough, Chest pain]
      occasional: [Dyspnea, Hemoptysis, Fever]
    required_inspection:
      first-line: [Contrast-enhanced chest CT, Echinococcus serology, Abdominal ultrasound]
      further: [Complete blood count]
    regular_medication:
      alternative: [Albendazole]
    non_drug_treatment:
      first-line: [Surgical excision]
    concurrent_disease: [Anaphylaxis, Lung abscess, Secondary spontaneous pneumothorax]
    co_department: [Thoracic surgery, Infectious diseases]

  Long COVID:
    synonyms: [Post-COVID-19 condition, Post-COVID syndrome, Post-acute sequelae of COVID-19, PASC]
    prevalence: uncommon
    disease_symptom:
      usual: [Fatigue]
      common: [Post-exertional malaise, Exertional dyspnea, Poor concentration, Unrefreshing sleep,
        Myalgia, Headache]
      occasional: [Loss of smell or taste, Palpitations, Postural dizziness, Chronic cough,
        Chest pain, Memory loss, Joint pain, Insomnia, Anxiety, Low mood]
    required_inspection:
      first-line: [Complete blood count, Electrolytes and kidney function, Liver function tests,
        C-reactive protein, Thyroid function tests, Pulse oximetry, Orthostatic blood pressure]
      further: [Chest radiograph, Electrocardiogram, Natriuretic peptide, Iron studies, HbA1c,
        Full pulmonary function tests]
    non_drug_treatment:
      first-line: [Patient education, Activity pacing]
      alternative: [Occupational therapy, Breathing retraining, Cognitive behavioral therapy,
        School or workplace adjustments]
    concurrent_disease: [Dysfunctional breathing, Major depressive disorder]
    co_department: [Primary care, General medicine]
