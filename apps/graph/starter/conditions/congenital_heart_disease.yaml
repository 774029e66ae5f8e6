# Model-written, not clinician-reviewed.
disease:
  Ventricular septal defect:
    synonyms: [VSD, Interventricular septal defect]
    prevalence: rare
    is_a: [Congenital heart disease]
    disease_symptom:
      usual: [Systolic murmur]
      common: [Poor feeding, Tachypnea, Poor weight gain, Sweating with feeds]
      occasional: [Recurrent chest infections, Exertional dyspnea, Hepatomegaly, Fatigue,
        Tachycardia, Irritability]
    typical_of: [Age under 2, Age 2 to 11, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Echocardiogram]
      further: [Electrocardiogram, Chest radiograph]
    regular_medication:
      alternative: [Furosemide]
    non_drug_treatment:
      first-line: [Echocardiographic surveillance]
      alternative: [Septal defect closure]
    concurrent_disease: [Heart failure, Pulmonary hypertension, Infective endocarditis]
    co_department: [Cardiology, Pediatrics]

  Tetralogy of Fallot:
    synonyms: [Fallot's tetralogy, Fallot tetralogy]
    prevalence: very_rare
    dont_miss: true
    is_a: [Congenital heart disease]
    disease_symptom:
      usual: [Cyanosis, Systolic murmur]
      common: [Cyanotic spells, Poor feeding, Exertional dyspnea, Hypoxemia, Poor weight gain]
      occasional: [Finger clubbing, Syncope, Irritability, Tachypnea, Fatigue]
    typical_of: [Age under 2, Age 2 to 11, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Echocardiogram, Pulse oximetry]
      further: [Electrocardiogram, Chest radiograph]
    regular_medication:
      alternative: [Propranolol, Alprostadil]
    non_drug_treatment:
      first-line: [Surgical repair]
    concurrent_disease: [Arrhythmia, Brain abscess]
    co_department: [Cardiology, Cardiac surgery]

  Patent ductus arteriosus:
    synonyms: [Persistent ductus arteriosus, Patent arterial duct]
    prevalence: very_rare
    is_a: [Congenital heart disease]
    disease_symptom:
      usual: [Continuous murmur]
      common: [Wide pulse pressure, Tachypnea, Poor feeding, Born prematurely]
      occasional: [Poor weight gain, Sweating with feeds, Exertional dyspnea, Tachycardia, Fatigue,
        Recurrent chest infections]
    typical_of: [Age under 2, Age 2 to 11, Course of days, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Echocardiogram]
      further: [Chest radiograph]
    non_drug_treatment:
      first-line: [Echocardiographic surveillance]
      alternative: [Transcatheter embolization, Surgical repair]
    concurrent_disease: [Heart failure, Pulmonary hypertension]
    co_department: [Cardiology, Pediatrics]

  Transposition of the great arteries:
    synonyms: [Transposition of the great vessels]
    prevalence: very_rare
    dont_miss: true
    max_age: 1
    is_a: [Congenital heart disease]
    disease_symptom:
      usual: [Cyanosis, Hypoxemia]
      common: [Tachypnea, Poor feeding]
      occasional: [Systolic murmur, Tachycardia, Poor weight gain]
    typical_of: [Age under 2, Course of hours, Course of days]
    required_inspection:
      first-line: [Echocardiogram, Pulse oximetry]
      further: [Chest radiograph, Electrocardiogram]
    regular_medication:
      first-line: [Alprostadil]
    non_drug_treatment:
      first-line: [Surgical repair, Balloon atrial septostomy]
    concurrent_disease: [Heart failure, Metabolic acidosis]
    co_department: [Cardiology, Cardiac surgery, Pediatrics]
