# Model-written, not clinician-reviewed.
disease:
  Community-acquired pneumonia:
    synonyms: [CAP, Lobar pneumonia, Bronchopneumonia, Pneumococcal pneumonia,
      Community acquired pneumonia, Typical pneumonia, Streptococcus pneumoniae pneumonia]
    prevalence: common
    is_a: [Pneumonia]
    typical_of: [Course of days]
    finding_site: [Alveolus]
    disease_finding:
      usual: [Consolidation, Infiltration, Pneumonia pattern, Airspace opacity]
      common: [Air bronchogram]
      occasional: [Pleural effusion, Atelectasis, Ground-glass opacity]
    disease_symptom:
      usual: [Cough, Fever, Dyspnea, Fatigue]
      common: [Productive cough, Purulent sputum, Pleuritic chest pain, Chills, Tachypnea,
        Tachycardia, Hypoxemia, Loss of appetite, Crackles]
      occasional: [Rusty sputum, Hemoptysis, Confusion, Bronchial breathing,
        Dullness to percussion, Myalgia, Hypotension, Reduced breath sounds, Chest retractions,
        Recent viral illness, Tobacco smoking, Worsening after initial improvement, Sweating,
        Headache, Nausea, Vomiting, Dry cough, Poor feeding, Abdominal pain, Wheeze]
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
    synonyms: [HAP, Nosocomial pneumonia, Ventilator-associated pneumonia, VAP,
      Hospital acquired pneumonia, Healthcare-associated pneumonia, Postoperative pneumonia]
    prevalence: uncommon
    is_a: [Pneumonia]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days,
      Recent hospital stay, Recent surgery, Recent major surgery or trauma]
    finding_site: [Alveolus]
    disease_finding:
      usual: [Consolidation, Infiltration, Pneumonia pattern, Airspace opacity]
      common: [Air bronchogram]
      occasional: [Pleural effusion, Atelectasis]
    disease_symptom:
      usual: [Fever, Recent hospital stay]
      common: [Cough, Purulent sputum, Dyspnea, Crackles, Tachypnea, Tachycardia, Hypoxemia,
        Recent surgery, Fatigue]
      occasional: [Confusion, Hypotension, Pleuritic chest pain, Chills, Loss of appetite,
        Drowsiness]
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
    synonyms: [Inhalation pneumonia, Anaerobic pneumonia]
    prevalence: uncommon
    is_a: [Pneumonia]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days]
    finding_site: [Alveolus, Lower lobe]
    disease_finding:
      usual: [Consolidation, Infiltration, Pneumonia pattern, Airspace opacity]
      occasional: [Atelectasis, Pleural effusion, Air bronchogram]
    disease_symptom:
      usual: [Cough, Dyspnea]
      common: [Fever, Dysphagia, Choking, Purulent sputum, Hypoxemia, Tachypnea, Confusion,
        Fatigue, Tachycardia, Crackles]
      occasional: [Foul-smelling sputum, Vomiting, Pleuritic chest pain, Heavy alcohol use,
        Loss of appetite, Drowsiness, Chills, Rhonchi]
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
    synonyms: [Walking pneumonia, Mycoplasma pneumoniae infection, Mycoplasmal pneumonia,
      Primary atypical pneumonia]
    prevalence: uncommon
    is_a: [Atypical pneumonia]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of days, Course of weeks]
    finding_site: [Lung parenchyma, Lower lobe]
    disease_finding:
      usual: [Infiltration, Pneumonia pattern]
      common: [Consolidation, Airspace opacity, Bronchial wall thickening]
      occasional: [Reticular pattern, Ground-glass opacity, Atelectasis, Pleural effusion]
    disease_symptom:
      usual: [Dry cough, Fever, Fatigue]
      common: [Headache, Sore throat, Myalgia, Crackles]
      occasional: [Dyspnea, Wheeze, Rash, Productive cough, Runny nose, Target lesions,
        Sick contact, Chills, Chest pain, Ear pain, Loss of appetite, Hoarseness]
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
    synonyms: [Legionella pneumonia, Legionnaires disease, Legionellosis, Legionella,
      Legionnaire's disease, Legionella infection]
    prevalence: rare
    dont_miss: true
    is_a: [Atypical pneumonia]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days]
    finding_site: [Alveolus]
    disease_finding:
      usual: [Consolidation, Infiltration, Pneumonia pattern, Airspace opacity]
      common: [Air bronchogram]
      occasional: [Pleural effusion, Ground-glass opacity]
    disease_symptom:
      usual: [Fever, Cough, Fatigue]
      common: [Dyspnea, Chills, Myalgia, Headache, Diarrhea, Confusion, Hypoxemia,
        Hot tub or hotel water exposure, Recent travel, Tobacco smoking, Loss of appetite,
        Dry cough, Crackles]
      occasional: [Nausea, Vomiting, Abdominal pain, Pleuritic chest pain, Relative bradycardia,
        Productive cough, Tachypnea]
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
    synonyms: [Viral pneumonitis, RSV pneumonia, Adenovirus pneumonia]
    prevalence: uncommon
    is_a: [Pneumonia]
    typical_of: [Course of days]
    finding_site: [Lung parenchyma]
    disease_finding:
      usual: [Infiltration, Pneumonia pattern]
      common: [Ground-glass opacity, Airspace opacity, Consolidation]
      occasional: [Reticular pattern, Bronchial wall thickening]
    disease_symptom:
      usual: [Cough, Dyspnea, Fatigue]
      common: [Fever, Runny nose, Wheeze, Crackles, Myalgia, Hypoxemia, Tachypnea, Dry cough,
        Loss of appetite]
      occasional: [Sore throat, Headache, Nasal obstruction, Chills, Sick contact, Chest pain,
        Tachycardia, Poor feeding]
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
    synonyms: [Flu, Influenza A, Influenza B, Seasonal influenza, Grippe, Seasonal flu,
      Influenza virus infection, Swine flu]
    prevalence: common
    is_a: [Respiratory tract infection]
    typical_of: [Course of hours, Course of days]
    finding_site: [Bronchus, Lung parenchyma]
    disease_finding:
      occasional: [Infiltration, Pneumonia pattern, Consolidation, Ground-glass opacity,
        Airspace opacity]
    disease_symptom:
      usual: [Fever, Cough, Myalgia, Fatigue]
      common: [Dry cough, Headache, Chills, Sore throat, Runny nose, Loss of appetite,
        Sick contact]
      occasional: [Dyspnea, Nausea, Vomiting, Diarrhea, Nasal obstruction, Sneezing, Joint pain,
        Sweating, Pain behind the eyes, Back pain, Productive cough, Muscle weakness, Dizziness]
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
    synonyms: [COVID, COVID19, SARS-CoV-2 infection, COVID-19 pneumonia, Coronavirus disease 2019,
      COVID-19 infection]
    prevalence: common
    is_a: [Respiratory tract infection]
    typical_of: [Course of days]
    finding_site: [Lung parenchyma]
    disease_finding:
      common: [Ground-glass opacity, Infiltration, Pneumonia pattern, Airspace opacity]
      occasional: [Consolidation, Reticular pattern]
    disease_symptom:
      usual: [Cough, Fatigue]
      common: [Fever, Dry cough, Dyspnea, Myalgia, Headache, Sore throat, Runny nose,
        Nasal obstruction, Sick contact, Loss of smell or taste]
      occasional: [Hypoxemia, Diarrhea, Chills, Crackles, Nausea, Sneezing, Loss of appetite,
        Chest tightness, Hoarseness, Productive cough, Vomiting, Joint pain]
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
    synonyms: [Chest cold, Viral bronchitis, Acute tracheobronchitis, Tracheobronchitis,
      Acute viral bronchitis, Acute infective bronchitis]
    prevalence: very_common
    is_a: [Lower respiratory tract infection, Bronchitis]
    typical_of: [Course of days, Course of weeks]
    finding_site: [Bronchus]
    disease_finding:
      occasional: [Bronchial wall thickening]
    disease_symptom:
      usual: [Cough]
      common: [Productive cough, Runny nose, Sore throat, Fatigue, Recent viral illness, Dry cough]
      occasional: [Wheeze, Rhonchi, Fever, Dyspnea, Chest tightness, Purulent sputum, Headache,
        Nasal obstruction, Sick contact, Tobacco smoking, Chest pain, Myalgia, Nocturnal cough,
        Hoarseness]
    required_inspection:
      first-line: [Pulse oximetry]
      further: [Chest radiograph, C-reactive protein, Respiratory virus PCR]
    regular_medication:
      alternative: [Acetaminophen]
    non_drug_treatment:
      first-line: [Supportive care, Patient education]
    concurrent_disease: [Secondary bacterial pneumonia, Postinfectious cough]
    co_department: [Primary care]

  Lung abscess:
    synonyms: [Pulmonary abscess, Abscess of the lung]
    prevalence: rare
    is_a: [Lower respiratory tract infection, Lung disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    finding_site: [Lung parenchyma]
    disease_finding:
      usual: [Cavitation, Air-fluid level]
      common: [Consolidation, Mass, Infiltration, Pneumonia pattern, Airspace opacity]
      occasional: [Pleural effusion, Nodule]
    disease_symptom:
      usual: [Fever, Productive cough, Purulent sputum]
      common: [Foul-smelling sputum, Night sweats, Weight loss, Fatigue, Pleuritic chest pain,
        Heavy alcohol use, Loss of appetite]
      occasional: [Hemoptysis, Dyspnea, Finger clubbing, Chills, Halitosis, Crackles,
        Bad taste in the mouth, Dental decay, Prolonged fever]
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
    synonyms: [Septic emboli, Septic pulmonary emboli, Septic lung emboli]
    prevalence: very_rare
    dont_miss: true
    is_a: [Lung disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of days, Course of weeks]
    finding_site: [Pulmonary vessels, Lung parenchyma]
    disease_finding:
      common: [Nodule, Cavitation, Infiltration, Pleural effusion, Multiple pulmonary nodules]
      occasional: [Consolidation, Pneumonia pattern, Mass]
    disease_symptom:
      usual: [Fever]
      common: [Dyspnea, Pleuritic chest pain, Cough, Chills, Tachycardia, Injection drug use,
        Fatigue]
      occasional: [Hemoptysis, Heart murmur, Hypotension, Sore throat, Needle track marks,
        Night sweats, Tachypnea, Weight loss]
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

  Long COVID:
    synonyms: [Post-COVID-19 condition, Post-COVID syndrome, Post-acute sequelae of COVID-19, PASC,
      Long-haul COVID, Post-acute COVID-19 syndrome, Post-COVID condition]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Fatigue]
      common: [Post-exertional malaise, Exertional dyspnea, Poor concentration, Unrefreshing sleep,
        Myalgia, Headache, Recent viral illness]
      occasional: [Loss of smell or taste, Palpitations, Postural dizziness, Chronic cough,
        Chest pain, Memory loss, Joint pain, Insomnia, Anxiety, Low mood, Dizziness,
        Chest tightness, Muscle weakness]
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
