# Model-written, not clinician-reviewed.
disease:
  Rib fractures:
    synonyms: [Rib fracture, Broken rib, Broken ribs, Cracked rib, Fractured ribs, Fractured rib,
      Cracked ribs, Multiple rib fractures]
    prevalence: uncommon
    is_a: [Chest trauma, Bone fracture]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    finding_site: [Rib]
    disease_finding:
      common: [Rib fracture]
      occasional: [Atelectasis, Pleural effusion, Pneumothorax, Pleural thickening,
        Linear atelectasis, Subcutaneous emphysema]
    disease_symptom:
      usual: [Pleuritic chest pain, Chest wall tenderness, Pain after a fall or blow]
      common: [Chest wall bruising, Dyspnea, Pain on movement, Pain worse on coughing or straining]
      occasional: [Reduced breath sounds, Tachypnea, Pain lying on the affected side,
        Localized swelling, Thoracic back pain, Cough]
    required_inspection:
      first-line: [Chest radiograph, Pulse oximetry, Chest wall palpation]
      further: [Chest CT, Thoracic ultrasound]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
      alternative: [Oxycodone, Morphine]
    non_drug_treatment:
      first-line: [Deep breathing exercises, Early mobilization]
      alternative: [Regional nerve block, Surgical rib fixation]
    concurrent_disease: [Traumatic pneumothorax, Hemothorax, Pulmonary contusion, Pneumonia,
      Dependent or postoperative atelectasis, Flail chest]
    co_department: [Emergency medicine, Trauma surgery]

  Flail chest:
    synonyms: [Flail segment, Stove-in chest]
    prevalence: very_rare
    dont_miss: true
    is_a: [Chest trauma]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours,
      Pain after a fall or blow, Recent major surgery or trauma]
    finding_site: [Rib, Chest wall]
    disease_finding:
      usual: [Rib fracture]
      common: [Infiltration, Consolidation, Pleural effusion, Pneumothorax, Airspace opacity,
        Subcutaneous emphysema]
      occasional: [Atelectasis]
    disease_symptom:
      usual: [Pleuritic chest pain, Dyspnea, Chest wall tenderness, Paradoxical chest movement,
        Tachypnea, Pain after a fall or blow]
      common: [Hypoxemia, Chest wall bruising, Tachycardia]
      occasional: [Subcutaneous emphysema, Cyanosis, Reduced breath sounds]
    required_inspection:
      first-line: [Chest radiograph, Contrast-enhanced trauma CT, Arterial blood gas,
        Pulse oximetry]
      further: [Extended FAST ultrasound]
    regular_medication:
      first-line: [Acetaminophen, Morphine]
      alternative: [Fentanyl]
    non_drug_treatment:
      first-line: [Supplemental oxygen, Regional nerve block, Surgical rib fixation,
        Airway clearance]
      alternative: [Invasive mechanical ventilation, Noninvasive ventilation]
    concurrent_disease: [Pulmonary contusion, Respiratory failure, Pneumonia,
      Traumatic pneumothorax, Hemothorax, Acute respiratory distress syndrome]
    co_department: [Trauma surgery, Intensive care, Emergency medicine]

  Pulmonary contusion:
    synonyms: [Lung contusion, Bruised lung, Contusion of the lung]
    prevalence: rare
    dont_miss: true
    is_a: [Chest trauma]
    typical_of: [Course of hours, Course of days, Pain after a fall or blow,
      Recent major surgery or trauma]
    finding_site: [Alveolus]
    disease_finding:
      usual: [Infiltration, Airspace opacity]
      common: [Consolidation, Rib fracture, Ground-glass opacity]
      occasional: [Pleural effusion, Pneumothorax, Atelectasis]
    disease_symptom:
      usual: [Chest pain, Dyspnea, Pain after a fall or blow]
      common: [Hypoxemia, Tachypnea, Chest wall tenderness, Chest wall bruising, Cough,
        Tachycardia]
      occasional: [Hemoptysis, Crackles, Pleuritic chest pain]
    required_inspection:
      first-line: [Chest radiograph, Chest CT, Pulse oximetry]
      further: [Arterial blood gas]
    regular_medication:
      first-line: [Acetaminophen]
      alternative: [Morphine]
    non_drug_treatment:
      first-line: [Supplemental oxygen, Airway clearance, Conservative fluid management]
      alternative: [Regional nerve block, Lung-protective ventilation]
    concurrent_disease: [Acute respiratory distress syndrome, Pneumonia, Respiratory failure]
    co_department: [Trauma surgery, Intensive care, Emergency medicine]

  Traumatic pneumothorax:
    synonyms: [Open pneumothorax, Post-traumatic pneumothorax]
    prevalence: rare
    dont_miss: true
    is_a: [Pneumothorax, Chest trauma]
    typical_of: [Course of hours, Pain after a fall or blow, Recent major surgery or trauma,
      Puncture or dirty wound, Bleeding wound]
    finding_site: [Pleural space]
    disease_finding:
      usual: [Pneumothorax]
      common: [Rib fracture, Subcutaneous emphysema]
      occasional: [Hydropneumothorax, Pleural effusion, Atelectasis, Pneumomediastinum,
        Infiltration, Deep sulcus sign]
    disease_symptom:
      usual: [Pleuritic chest pain, Dyspnea, Chest wall tenderness, Pain after a fall or blow]
      common: [Reduced breath sounds, Tachypnea, Tachycardia, Chest wall bruising]
      occasional: [Subcutaneous emphysema, Hyperresonance, Hypoxemia, Cough, Anxiety,
        Bleeding wound]
    required_inspection:
      first-line: [Chest radiograph, Extended FAST ultrasound, Pulse oximetry]
      further: [Contrast-enhanced trauma CT]
    regular_medication:
      first-line: [Acetaminophen]
      alternative: [Morphine]
    non_drug_treatment:
      first-line: [Chest drain, Supplemental oxygen]
      alternative: [Observation, Thoracoscopic surgery]
    concurrent_disease: [Tension pneumothorax, Bronchopleural fistula, Respiratory failure]
    co_department: [Emergency medicine, Trauma surgery]

  Hemothorax:
    synonyms: [Haemothorax, Hemopneumothorax, Traumatic hemothorax, Haemopneumothorax]
    prevalence: rare
    dont_miss: true
    is_a: [Pleural disease, Active bleeding, Pleural effusion]
    typical_of: [Course of hours, Course of days]
    finding_site: [Pleural space]
    disease_finding:
      usual: [Pleural effusion]
      common: [Rib fracture, Atelectasis]
      occasional: [Hydropneumothorax, Pneumothorax, Loculated effusion, Tracheal deviation,
        Opacified hemithorax]
    disease_symptom:
      usual: [Dyspnea, Chest pain, Reduced breath sounds, Pain after a fall or blow]
      common: [Dullness to percussion, Tachycardia, Chest wall tenderness, Tachypnea,
        Pleuritic chest pain]
      occasional: [Hypotension, Pallor, Chest wall bruising, Hypoxemia, Presyncope, Sweating,
        Recent surgery]
    required_inspection:
      first-line: [Chest radiograph, Extended FAST ultrasound, Complete blood count,
        Blood type and crossmatch, Coagulation screen]
      further: [Contrast-enhanced chest CT, Pleural fluid analysis]
    regular_medication:
      alternative: [Tranexamic acid, Acetaminophen, Morphine]
    non_drug_treatment:
      first-line: [Chest drain, Correction of coagulopathy]
      alternative: [Blood transfusion, Thoracoscopic surgery, Thoracotomy,
        Transcatheter embolization]
    concurrent_disease: [Shock, Empyema, Fibrothorax, Respiratory failure]
    co_department: [Trauma surgery, Thoracic surgery, Emergency medicine]

  Traumatic aortic injury:
    synonyms: [Aortic transection, Blunt thoracic aortic injury, Traumatic aortic rupture,
      Blunt aortic injury]
    prevalence: very_rare
    dont_miss: true
    is_a: [Chest trauma, Aortic disease, Active bleeding]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours,
      Pain after a fall or blow, Recent major surgery or trauma]
    finding_site: [Thoracic aorta]
    disease_finding:
      usual: [Widened mediastinum]
      common: [Pleural effusion, Rib fracture, Enlarged aortic knob]
      occasional: [Tracheal deviation, Pleural thickening, Apical cap]
    disease_symptom:
      usual: [Pain after a fall or blow]
      common: [Chest pain, Back pain, Tachycardia, Chest wall bruising, Hypotension]
      occasional: [Dyspnea, Pulse deficit, Hoarseness, Weak or delayed femoral pulses, Pallor,
        Dysphagia, Syncope]
    required_inspection:
      first-line: [CT aortography, Blood type and crossmatch, Extended FAST ultrasound,
        Chest radiograph]
      further: [Transesophageal echocardiogram]
    regular_medication:
      alternative: [Esmolol]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Endovascular aortic repair]
      alternative: [Open aortic repair, Blood transfusion]
    concurrent_disease: [Hemothorax, Shock, Cardiac arrest]
    co_department: [Trauma surgery, Vascular surgery, Emergency medicine]

  Diaphragmatic rupture:
    synonyms: [Ruptured diaphragm, Traumatic diaphragmatic hernia, Diaphragmatic injury,
      Diaphragm rupture]
    prevalence: very_rare
    dont_miss: true
    is_a: [Chest trauma, Diaphragmatic hernia]
    typical_of: [Course of hours, Course of days, Pain after a fall or blow,
      Recent major surgery or trauma, Puncture or dirty wound]
    finding_site: [Diaphragm]
    disease_finding:
      common: [Elevated hemidiaphragm, Hernia, Pleural effusion, Atelectasis, Rib fracture]
      occasional: [Tracheal deviation, Air-fluid level]
    disease_symptom:
      usual: [Dyspnea, Pain after a fall or blow]
      common: [Chest pain, Abdominal pain, Reduced breath sounds]
      occasional: [Shoulder pain, Vomiting, Chest wall bruising, Nausea, Tachypnea, Tachycardia]
    required_inspection:
      first-line: [Chest radiograph, Contrast-enhanced trauma CT]
      further: [Diagnostic laparoscopy]
    non_drug_treatment:
      first-line: [Surgical repair]
      alternative: [Nasogastric decompression]
    concurrent_disease: [Bowel obstruction, Gastric volvulus, Respiratory failure]
    co_department: [Trauma surgery, Emergency medicine]

  Tracheobronchial injury:
    synonyms: [Tracheal rupture, Bronchial rupture, Tracheobronchial rupture, Tracheal injury]
    prevalence: very_rare
    dont_miss: true
    is_a: [Chest trauma]
    typical_of: [Course of hours, Pain after a fall or blow, Recent major surgery or trauma,
      Recent surgery, Recent neck injury, Endotracheal cuff leak]
    finding_site: [Trachea, Bronchus]
    disease_finding:
      usual: [Pneumomediastinum, Subcutaneous emphysema]
      common: [Pneumothorax]
      occasional: [Atelectasis, Lobar collapse, Rib fracture]
    disease_symptom:
      usual: [Dyspnea, Subcutaneous emphysema]
      common: [Chest pain, Hypoxemia, Pain after a fall or blow, Reduced breath sounds, Cough]
      occasional: [Hemoptysis, Hoarseness, Stridor, Neck pain, Tachypnea]
    required_inspection:
      first-line: [Bronchoscopy, Chest CT, Chest radiograph]
    non_drug_treatment:
      first-line: [Airway protection, Surgical repair]
      alternative: [Chest drain, Observation]
    concurrent_disease: [Tension pneumothorax, Mediastinitis, Respiratory failure,
      Bronchopleural fistula, Central airway obstruction]
    co_department: [Thoracic surgery, Trauma surgery, Emergency medicine]

  Fat embolism syndrome:
    synonyms: [Fat embolism, Fat emboli, Pulmonary fat embolism]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Course of hours, Course of days, Pain after a fall or blow,
      Recent major surgery or trauma, Recent surgery, Bone fracture]
    finding_site: [Pulmonary vessels]
    disease_finding:
      common: [Infiltration, Ground-glass opacity, Pulmonary edema, Airspace opacity]
      occasional: [Consolidation]
    disease_symptom:
      usual: [Hypoxemia, Dyspnea, Tachypnea, Tachycardia]
      common: [Confusion, Petechiae, Fever, Pain after a fall or blow]
      occasional: [Drowsiness, Focal neurological deficit, Agitation, Recent surgery, Headache]
    required_inspection:
      first-line: [Arterial blood gas, Chest radiograph, Complete blood count, Pulse oximetry]
      further: [CT pulmonary angiography, Brain MRI, Fundoscopy]
    non_drug_treatment:
      first-line: [Supplemental oxygen, Supportive care, Surgical fracture fixation]
      alternative: [Lung-protective ventilation]
    concurrent_disease: [Acute respiratory distress syndrome, Respiratory failure, Cerebral edema]
    co_department: [Intensive care, Trauma surgery]

  Chest wall contusion:
    synonyms: [Bruised ribs, Bruised rib, Rib contusion, Chest contusion, Bruised chest]
    prevalence: common
    is_a: [Chest trauma]
    typical_of: [Course of hours, Course of days, Pain after a fall or blow]
    finding_site: [Chest wall]
    disease_symptom:
      usual: [Pain after a fall or blow, Chest wall tenderness, Chest pain]
      common: [Chest wall bruising, Pleuritic chest pain, Pain on movement]
      occasional: [Localized swelling, Pain worse on coughing or straining,
        Pain lying on the affected side]
    required_inspection:
      first-line: [Chest wall palpation, Pulse oximetry]
      further: [Chest radiograph, Electrocardiogram]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
      alternative: [Topical diclofenac]
    non_drug_treatment:
      first-line: [Deep breathing exercises, Cold application, Advice to stay active]
    concurrent_disease: [Pneumonia]
    co_department: [Primary care, Emergency medicine]
