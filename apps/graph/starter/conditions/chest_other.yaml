# Model-written, not clinician-reviewed.
disease:
  Superior vena cava syndrome:
    synonyms: [SVC syndrome, SVC obstruction, SVCO, Superior vena cava obstruction,
      Superior vena caval obstruction]
    prevalence: very_rare
    dont_miss: true
    finding_site: [Mediastinum]
    disease_finding:
      common: [Widened mediastinum, Mediastinal mass, Mass, Pleural effusion]
      occasional: [Hilar enlargement]
    disease_symptom:
      usual: [Facial swelling]
      common: [Raised jugular venous pressure, Dilated chest wall veins, Arm swelling, Dyspnea,
        Cough, Facial plethora]
      occasional: [Headache, Hoarseness, Dizziness, Stridor, Confusion, Orthopnea, Dysphagia,
        Cyanosis, Tobacco smoking, Weight loss, Chest pain, Fatigue, Eyelid swelling]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    required_inspection:
      first-line: [Contrast-enhanced chest CT, Chest radiograph]
      further: [Endobronchial ultrasound-guided biopsy, Image-guided needle biopsy,
        Lymph node biopsy]
    regular_medication:
      alternative: [Dexamethasone, Enoxaparin]
    non_drug_treatment:
      first-line: [Upright positioning, Treatment of the underlying cause]
      alternative: [Superior vena cava stenting, Radiotherapy, Systemic anticancer therapy]
    concurrent_disease: [Cerebral edema, Venous thromboembolism, Central airway obstruction]
    co_department: [Oncology, Interventional radiology, Pulmonology]

  Postobstructive pneumonia:
    synonyms: [Post-obstructive pneumonia, Obstructive pneumonitis, Obstructive pneumonia]
    prevalence: rare
    is_a: [Pneumonia]
    finding_site: [Bronchus, Alveolus]
    disease_finding:
      usual: [Consolidation, Airspace opacity]
      common: [Atelectasis, Lobar collapse, Infiltration, Pneumonia pattern, Mass,
        Hilar enlargement]
      occasional: [Cavitation, Pleural effusion]
    disease_symptom:
      usual: [Cough, Dyspnea]
      common: [Fever, Purulent sputum, Weight loss, Recurrent chest infections,
        Reduced breath sounds, Pleuritic chest pain, Tobacco smoking, Fatigue]
      occasional: [Hemoptysis, Wheeze, Loss of appetite, Chills]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    required_inspection:
      first-line: [Chest radiograph, Contrast-enhanced chest CT, Bronchoscopy, Sputum culture]
      further: [Blood cultures, Complete blood count, C-reactive protein]
    regular_medication:
      first-line: [Amoxicillin-clavulanate, Ampicillin-sulbactam]
      alternative: [Piperacillin-tazobactam, Moxifloxacin]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
      alternative: [Therapeutic bronchoscopy, Bronchoscopic foreign body removal,
        Supplemental oxygen]
    concurrent_disease: [Lung abscess, Empyema, Sepsis, Bronchiectasis]
    co_department: [Pulmonology, Oncology]

  Cor pulmonale:
    synonyms: [Pulmonary heart disease, Chronic cor pulmonale]
    prevalence: uncommon
    is_a: [Heart failure, Pulmonary hypertension]
    finding_site: [Heart, Pulmonary vessels]
    disease_finding:
      usual: [Enlarged pulmonary arteries]
      common: [Cardiomegaly, Hilar enlargement]
      occasional: [Pleural effusion]
    disease_symptom:
      usual: [Exertional dyspnea, Leg swelling, Raised jugular venous pressure, Hypoxemia]
      common: [Fatigue, Loud pulmonary second sound, Parasternal heave, Hepatomegaly, Cyanosis,
        Chronic cough]
      occasional: [Systolic murmur, Abdominal distension, Syncope, Tobacco smoking, Weight gain,
        Exertional chest pain, Loss of appetite, Wheeze]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Echocardiogram, Electrocardiogram, Chest radiograph, Arterial blood gas,
        Full pulmonary function tests]
      further: [Natriuretic peptide, High-resolution chest CT, Ventilation-perfusion scan,
        Sleep study, Right heart catheterization]
    regular_medication:
      first-line: [Furosemide]
      alternative: [Spironolactone]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause, Long-term oxygen therapy, Smoking cessation]
      alternative: [Noninvasive ventilation, Pulmonary rehabilitation, Lung transplantation,
        Salt restriction]
    concurrent_disease: [Atrial fibrillation, Acute kidney injury]
    co_department: [Pulmonology, Cardiology]

  Mediastinitis:
    synonyms: [Acute mediastinitis, Descending necrotizing mediastinitis, Mediastinal infection]
    prevalence: very_rare
    dont_miss: true
    finding_site: [Mediastinum]
    disease_finding:
      common: [Widened mediastinum, Pleural effusion, Pneumomediastinum]
      occasional: [Air-fluid level, Subcutaneous emphysema]
    disease_symptom:
      usual: [Fever, Chest pain, Tachycardia]
      common: [Dyspnea, Chills, Chest wall tenderness, Recent surgery, Fatigue]
      occasional: [Dysphagia, Neck pain, Subcutaneous emphysema, Purulent wound discharge,
        Hypotension, Sternal pain, Sore throat, Trismus, Painful swallowing, Tachypnea]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Contrast-enhanced chest CT, Blood cultures, Complete blood count, Lactate]
      further: [CT esophagography, Contrast-enhanced neck CT, Wound culture]
    regular_medication:
      first-line: [Piperacillin-tazobactam, Vancomycin]
      alternative: [Meropenem]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Surgical debridement, Source control]
      alternative: [Percutaneous drainage, Negative-pressure wound therapy]
    concurrent_disease: [Sepsis, Empyema, Acute pericarditis, Osteomyelitis,
      Acute respiratory distress syndrome]
    co_department: [Thoracic surgery, Intensive care, Cardiac surgery]

  Coarctation of the aorta:
    synonyms: [Aortic coarctation, Coarctation, Coarctation of aorta]
    prevalence: very_rare
    dont_miss: true
    is_a: [Congenital heart disease, Aortic disease]
    finding_site: [Thoracic aorta]
    disease_finding:
      common: [Rib notching]
      occasional: [Cardiomegaly]
    disease_symptom:
      usual: [High blood pressure, Weak or delayed femoral pulses]
      common: [Systolic murmur]
      occasional: [Headache, Intermittent claudication, Exertional dyspnea, Nosebleed,
        Pulse deficit, Poor feeding, Cold extremities, Fatigue, Tachypnea, Poor weight gain,
        Dizziness]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of days,
      Course of months or years]
    required_inspection:
      first-line: [Four-limb blood pressure, Echocardiogram, Electrocardiogram]
      further: [Cardiac MRI, CT aortography, Chest radiograph]
    regular_medication:
      alternative: [Metoprolol, Alprostadil]
    non_drug_treatment:
      first-line: [Surgical repair, Aortic angioplasty and stenting]
    concurrent_disease: [Hypertension, Heart failure, Aortic dissection, Thoracic aortic aneurysm,
      Subarachnoid hemorrhage, Infective endocarditis, Cardiogenic shock]
    co_department: [Cardiology, Cardiac surgery, Pediatrics]

  Pulmonary alveolar proteinosis:
    synonyms: [Alveolar proteinosis, Alveolar lipoproteinosis,
      Pulmonary alveolar phospholipoproteinosis]
    prevalence: very_rare
    is_a: [Interstitial lung disease]
    finding_site: [Alveolus]
    disease_finding:
      usual: [Airspace opacity, Infiltration]
      common: [Ground-glass opacity, Bat-wing opacity, Consolidation]
      occasional: [Reticular pattern]
    disease_symptom:
      usual: [Exertional dyspnea]
      common: [Cough, Fatigue, Hypoxemia, Crackles]
      occasional: [Weight loss, Fever, Finger clubbing, Cyanosis, Tobacco smoking, Chest pain]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of months or years]
    required_inspection:
      first-line: [High-resolution chest CT, Bronchoscopy with bronchoalveolar lavage,
        Anti-GM-CSF antibodies, Full pulmonary function tests]
      further: [Arterial blood gas, Exposure history, Lung biopsy]
    regular_medication:
      alternative: [Inhaled sargramostim, Rituximab]
    non_drug_treatment:
      first-line: [Whole-lung lavage, Smoking cessation]
      alternative: [Observation, Supplemental oxygen, Lung transplantation]
    concurrent_disease: [Respiratory failure, Pneumonia, Pulmonary fibrosis]
    co_department: [Pulmonology]

  Nonspecific interstitial pneumonia:
    synonyms: [NSIP, Non-specific interstitial pneumonia, Nonspecific interstitial pneumonitis,
      Idiopathic nonspecific interstitial pneumonia]
    prevalence: very_rare
    is_a: [Interstitial lung disease]
    finding_site: [Pulmonary interstitium, Lower lobe]
    disease_finding:
      usual: [Reticular pattern]
      common: [Ground-glass opacity, Fibrosis, Infiltration, Low lung volumes]
      occasional: [Consolidation]
    disease_symptom:
      usual: [Exertional dyspnea, Dry cough, Fine crackles]
      common: [Fatigue, Chronic cough]
      occasional: [Weight loss, Fever, Hypoxemia, Finger clubbing, Joint pain]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [High-resolution chest CT, Full pulmonary function tests, Autoimmune serology,
        Exposure history, Medication review]
      further: [Bronchoscopy with bronchoalveolar lavage, Lung biopsy, Six-minute walk test]
    regular_medication:
      first-line: [Prednisone]
      alternative: [Mycophenolate, Azathioprine, Rituximab, Nintedanib]
    non_drug_treatment:
      first-line: [Pulmonary rehabilitation]
      alternative: [Long-term oxygen therapy, Lung transplantation]
    concurrent_disease: [Pulmonary fibrosis, Respiratory failure, Pulmonary hypertension]
    co_department: [Pulmonology, Rheumatology]

  Pulmonary sequestration:
    synonyms: [Bronchopulmonary sequestration, Lung sequestration, Sequestered lung]
    prevalence: very_rare
    is_a: [Lung disease]
    finding_site: [Lower lobe]
    disease_finding:
      common: [Mass, Consolidation]
      occasional: [Cavitation, Air-fluid level, Infiltration]
    disease_symptom:
      common: [Recurrent chest infections, Productive cough, Fever]
      occasional: [Hemoptysis, Chest pain, Dyspnea]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of days,
      Course of months or years]
    required_inspection:
      first-line: [Contrast-enhanced chest CT]
      further: [Chest MRI, Comparison with prior imaging]
    non_drug_treatment:
      first-line: [Lung resection]
      alternative: [Transcatheter embolization, Observation]
    concurrent_disease: [Pneumonia, Lung abscess, Massive hemoptysis]
    co_department: [Thoracic surgery, Pulmonology]

  High-altitude pulmonary edema:
    synonyms: [HAPE, HAPO, High-altitude pulmonary oedema, High altitude pulmonary edema]
    prevalence: very_rare
    dont_miss: true
    is_a: [Lung disease, High-altitude illness]
    finding_site: [Alveolus]
    disease_finding:
      usual: [Pulmonary edema, Infiltration, Airspace opacity]
      common: [Enlarged pulmonary arteries]
      occasional: [Consolidation]
    disease_symptom:
      usual: [Dyspnea, Cough, Hypoxemia, Crackles, Fatigue, Tachycardia, Tachypnea,
        Recent ascent to altitude]
      common: [Chest tightness, Cyanosis, Headache, Fever, Exertional dyspnea]
      occasional: [Frothy sputum, Orthopnea, Confusion, Nausea, Insomnia, Dizziness]
    typical_of: [Course of hours, Course of days, Recent ascent to altitude]
    required_inspection:
      first-line: [Pulse oximetry, Chest radiograph, Travel history]
      further: [Thoracic ultrasound, Electrocardiogram, Echocardiogram]
    regular_medication:
      alternative: [Nifedipine, Tadalafil, Sildenafil]
    non_drug_treatment:
      first-line: [Descent to lower altitude, Supplemental oxygen]
      alternative: [Portable hyperbaric chamber]
    concurrent_disease: [Respiratory failure, Cerebral edema]
    co_department: [Emergency medicine]

  Smoke inhalation injury:
    synonyms: [Smoke inhalation, Inhalation injury, Airway burn, Inhalational injury]
    prevalence: very_rare
    dont_miss: true
    finding_site: [Trachea, Bronchus, Alveolus]
    disease_finding:
      occasional: [Bronchial wall thickening, Infiltration, Pulmonary edema, Atelectasis,
        Airspace opacity]
    disease_symptom:
      usual: [Cough, Dyspnea, Fume exposure]
      common: [Sooty sputum, Singed nasal hair, Facial burn, Hoarseness, Sore throat, Wheeze,
        Tachypnea, Headache]
      occasional: [Stridor, Confusion, Hypoxemia, Dizziness, Chest tightness, Burning eyes, Nausea]
    typical_of: [Course of hours, Fume exposure, Burn wound, Thermal burn]
    required_inspection:
      first-line: [Carboxyhemoglobin level, Arterial blood gas, Lactate, Flexible laryngoscopy,
        Chest radiograph, Burn size and depth assessment]
      further: [Bronchoscopy, Electrocardiogram]
    regular_medication:
      alternative: [Albuterol, Hydroxocobalamin]
    non_drug_treatment:
      first-line: [Airway protection, Airway clearance, High-concentration oxygen,
        Burn center referral]
      alternative: [Lung-protective ventilation, Therapeutic bronchoscopy]
    concurrent_disease: [Carbon monoxide poisoning, Acute respiratory distress syndrome, Pneumonia,
      Respiratory failure, Central airway obstruction]
    co_department: [Emergency medicine, Intensive care]

  Kyphoscoliosis:
    synonyms: [Thoracic kyphoscoliosis, Kyphoscoliotic deformity]
    prevalence: rare
    finding_site: [Thoracic spine, Chest wall]
    disease_finding:
      usual: [Scoliosis]
      common: [Low lung volumes]
      occasional: [Atelectasis]
    disease_symptom:
      usual: [Spinal deformity, Kyphosis]
      common: [Back pain, Exertional dyspnea]
      occasional: [Fatigue, Recurrent chest infections, Hypoxemia, Uneven shoulders or hips,
        Height loss]
    typical_of: [Course of months or years]
    required_inspection:
      first-line: [Spine radiograph, Full pulmonary function tests]
      further: [Arterial blood gas, Sleep study, Spine MRI, Echocardiogram]
    non_drug_treatment:
      first-line: [Physiotherapy]
      alternative: [Spinal brace, Spinal fusion, Noninvasive ventilation, Pulmonary rehabilitation]
    concurrent_disease: [Hypercapnic respiratory failure, Pulmonary hypertension, Cor pulmonale,
      Pneumonia]
    co_department: [Orthopedics, Pulmonology]

  Malpositioned endotracheal tube:
    synonyms: [Misplaced endotracheal tube, ETT malposition, Endobronchial intubation,
      Right mainstem intubation, Endotracheal tube malposition]
    prevalence: very_rare
    dont_miss: true
    finding_site: [Trachea, Bronchus]
    disease_finding:
      usual: [Endotracheal tube tip out of position]
      common: [Atelectasis]
      occasional: [Lobar collapse, Opacified hemithorax, Tracheal deviation, Pneumothorax]
    disease_symptom:
      common: [Hypoxemia, Reduced breath sounds, Asymmetric chest expansion, High airway pressure]
      occasional: [Endotracheal cuff leak, Cyanosis]
    typical_of: [Course of hours]
    required_inspection:
      first-line: [Waveform capnography, Immediate bedside assessment, Chest radiograph]
      further: [Bronchoscopy, Thoracic ultrasound]
    non_drug_treatment:
      first-line: [Endotracheal tube repositioning or replacement, Supplemental oxygen]
    concurrent_disease: [Iatrogenic pneumothorax, Respiratory failure, Aspiration pneumonia,
      Cardiac arrest]
    co_department: [Intensive care, Emergency medicine]

  Malpositioned nasogastric tube:
    synonyms: [Misplaced nasogastric tube, Misplaced NG tube, NG tube malposition,
      Misplaced feeding tube, Nasogastric tube malposition]
    prevalence: very_rare
    dont_miss: true
    finding_site: [Esophagus, Bronchus]
    disease_finding:
      usual: [Nasogastric tube tip out of position]
      occasional: [Consolidation, Infiltration, Pneumothorax, Pleural effusion]
    disease_symptom:
      common: [Cough]
      occasional: [Dyspnea, Hypoxemia, Choking, Regurgitation]
    typical_of: [Course of hours]
    required_inspection:
      first-line: [Nasogastric aspirate pH, Chest radiograph]
    non_drug_treatment:
      first-line: [Stopping feeds and drugs through the tube,
        Nasogastric tube removal or repositioning]
    concurrent_disease: [Aspiration pneumonitis, Aspiration pneumonia, Iatrogenic pneumothorax,
      Empyema]
    co_department: [General medicine, Intensive care]
