# Model-written, not clinician-reviewed.
disease:
  Foreign body aspiration:
    synonyms: [Inhaled foreign body, Airway foreign body, Aspirated foreign body,
      Bronchial foreign body, Foreign body inhalation]
    prevalence: rare
    dont_miss: true
    is_a: [Lung disease]
    typical_of: [Age under 2, Age 2 to 11, Age 60 and over, Course of hours, Course of days]
    finding_site: [Bronchus]
    disease_finding:
      common: [Atelectasis, Hyperinflation]
      occasional: [Lobar collapse, Consolidation, Infiltration, Pneumonia pattern,
        Tracheal deviation, Regional oligemia]
    disease_symptom:
      usual: [Cough, Choking]
      common: [Wheeze, Sudden dyspnea, Reduced breath sounds]
      occasional: [Stridor, Hemoptysis, Fever, Recurrent chest infections, Cyanosis, Tachypnea,
        Hoarseness, Chest pain, Chest retractions]
    required_inspection:
      first-line: [Chest radiograph, Bronchoscopy]
      further: [Chest CT]
    non_drug_treatment:
      first-line: [Bronchoscopic foreign body removal, Back blows and thrusts for choking]
      alternative: [Supplemental oxygen, Emergency surgical airway]
    concurrent_disease: [Postobstructive pneumonia, Lung abscess, Bronchiectasis,
      Respiratory failure, Central airway obstruction, Cardiac arrest]
    co_department: [Emergency medicine, Pulmonology, Otolaryngology, Pediatrics]

  Mucus plugging:
    synonyms: [Mucus plug, Mucous plugging, Sputum retention, Mucoid impaction,
      Bronchial mucus plug]
    prevalence: rare
    is_a: [Lung disease]
    typical_of: [Course of hours, Course of days]
    finding_site: [Bronchus]
    disease_finding:
      usual: [Atelectasis]
      common: [Lobar collapse]
      occasional: [Tracheal deviation, Elevated hemidiaphragm, Consolidation, Linear atelectasis,
        Opacified hemithorax]
    disease_symptom:
      usual: [Dyspnea, Hypoxemia, Reduced breath sounds]
      common: [Tachypnea, Cough, Rhonchi]
      occasional: [Dullness to percussion, Tachycardia, Wheeze, Recent surgery, Productive cough]
    required_inspection:
      first-line: [Chest radiograph, Pulse oximetry]
      further: [Bronchoscopy, Chest CT, Arterial blood gas]
    regular_medication:
      alternative: [Nebulized hypertonic saline]
    non_drug_treatment:
      first-line: [Airway clearance]
      alternative: [Airway suctioning, Therapeutic bronchoscopy, Supplemental oxygen]
    concurrent_disease: [Postobstructive pneumonia, Respiratory failure]
    co_department: [Pulmonology, Intensive care]

  Dependent or postoperative atelectasis:
    synonyms: [Postoperative atelectasis, Dependent atelectasis, Basal atelectasis,
      Bibasilar atelectasis, Subsegmental atelectasis, Post-operative atelectasis,
      Plate atelectasis]
    prevalence: common
    is_a: [Lung disease, Atelectasis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days,
      Recent surgery, Recent immobility, Recent hospital stay, Recent major surgery or trauma]
    finding_site: [Lower lobe]
    disease_finding:
      usual: [Atelectasis, Linear atelectasis]
      common: [Low lung volumes]
      occasional: [Elevated hemidiaphragm, Infiltration, Pleural effusion]
    disease_symptom:
      common: [Reduced breath sounds, Crackles, Recent surgery]
      occasional: [Hypoxemia, Dyspnea, Tachypnea, Cough, Fever, Tachycardia]
    required_inspection:
      first-line: [Chest radiograph, Pulse oximetry]
      further: [Chest CT]
    non_drug_treatment:
      first-line: [Early mobilization, Deep breathing exercises]
      alternative: [Supplemental oxygen, Continuous positive airway pressure, Airway clearance]
    concurrent_disease: [Hospital-acquired pneumonia, Respiratory failure]
    co_department: [General medicine]

  Aspiration pneumonitis:
    synonyms: [Mendelson syndrome, Gastric acid aspiration, Mendelson's syndrome,
      Chemical aspiration pneumonitis]
    prevalence: rare
    is_a: [Lung disease]
    typical_of: [Course of hours]
    finding_site: [Alveolus, Lower lobe]
    disease_finding:
      usual: [Infiltration, Airspace opacity]
      common: [Consolidation]
      occasional: [Pneumonia pattern, Pulmonary edema, Atelectasis, Ground-glass opacity]
    disease_symptom:
      usual: [Sudden dyspnea, Hypoxemia, Tachypnea]
      common: [Cough, Vomiting, Crackles, Drowsiness, Tachycardia, Fever]
      occasional: [Wheeze, Choking, Cyanosis, Frothy sputum, Heavy alcohol use, Seizure]
    required_inspection:
      first-line: [Chest radiograph, Pulse oximetry]
      further: [Arterial blood gas, Bronchoscopy, Swallowing assessment]
    non_drug_treatment:
      first-line: [Airway suctioning, Supplemental oxygen, Supportive care]
      alternative: [Invasive mechanical ventilation]
    concurrent_disease: [Aspiration pneumonia, Acute respiratory distress syndrome,
      Respiratory failure]
    co_department: [Emergency medicine, Intensive care]

  Diaphragmatic paralysis:
    synonyms: [Phrenic nerve palsy, Diaphragm paralysis, Paralyzed hemidiaphragm,
      Diaphragmatic palsy, Phrenic nerve paralysis, Hemidiaphragm paralysis]
    prevalence: rare
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    finding_site: [Diaphragm]
    disease_finding:
      usual: [Elevated hemidiaphragm]
      common: [Atelectasis, Linear atelectasis]
      occasional: [Low lung volumes]
    disease_symptom:
      common: [Exertional dyspnea, Orthopnea, Reduced breath sounds]
      occasional: [Fatigue, Dullness to percussion, Paradoxical chest movement,
        Asymmetric chest expansion, Unrefreshing sleep, Headache worst on waking, Recent surgery]
    required_inspection:
      first-line: [Diaphragm sniff test, Comparison with prior imaging, Contrast-enhanced chest CT]
      further: [Full pulmonary function tests, Sleep study, Arterial blood gas, Electromyography]
    non_drug_treatment:
      first-line: [Observation, Treatment of the underlying cause]
      alternative: [Diaphragm plication, Noninvasive ventilation]
    concurrent_disease: [Dependent or postoperative atelectasis, Hypercapnic respiratory failure]
    co_department: [Pulmonology]

  Diaphragmatic eventration:
    synonyms: [Eventration of the diaphragm, Hemidiaphragm eventration]
    prevalence: rare
    typical_of: [Course of months or years]
    finding_site: [Diaphragm]
    disease_finding:
      usual: [Elevated hemidiaphragm]
      occasional: [Atelectasis, Hernia, Mass]
    disease_symptom:
      occasional: [Exertional dyspnea]
    required_inspection:
      first-line: [Comparison with prior imaging]
      further: [Diaphragm sniff test, Chest CT]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Diaphragm plication]
    concurrent_disease: [Dependent or postoperative atelectasis]
    co_department: [Pulmonology]

  Dysfunctional breathing:
    synonyms: [Breathing pattern disorder, Hyperventilation syndrome, Psychogenic hyperventilation,
      Psychogenic dyspnea, Chronic hyperventilation]
    prevalence: uncommon
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Dyspnea]
      common: [Chest tightness, Dizziness, Anxiety, Tachypnea, Palpitations, Perioral tingling,
        Hand numbness, Fatigue]
      occasional: [Chest pain, Yawning, Carpopedal spasm, Recent stressful event, Presyncope,
        Tremor, Dry mouth, Throat tightness, Normal tests despite symptoms]
    required_inspection:
      first-line: [Pulse oximetry, Electrocardiogram, Spirometry, Chest radiograph,
        Complete blood count]
      further: [Arterial blood gas, Clinical probability score for pulmonary embolism,
        Blood glucose, Thyroid function tests, GAD-7]
    non_drug_treatment:
      first-line: [Breathing retraining, Patient education]
      alternative: [Cognitive behavioral therapy, Relaxation training]
    co_department: [Primary care, Pulmonology, Physiotherapy]

  Atelectasis:
    is_a: [Lung disease]
