# Model-written, not clinician-reviewed.
disease:
  Hiatal hernia:
    synonyms: [Hiatus hernia, Sliding hiatal hernia, Paraesophageal hernia, Sliding hiatus hernia,
      Rolling hiatus hernia]
    prevalence: common
    is_a: [Diaphragmatic hernia]
    finding_site: [Diaphragm, Esophagus]
    disease_finding:
      common: [Hernia]
      occasional: [Mass, Atelectasis, Air-fluid level]
    disease_symptom:
      common: [Heartburn, Regurgitation]
      occasional: [Dysphagia, Epigastric pain, Chest pain, Early satiety, Chronic cough, Dyspnea,
        Belching, Nausea, Abdominal distension, Hiccups, Relief with antacids]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Barium swallow, Upper endoscopy]
      further: [Chest CT, Esophageal manometry, Complete blood count]
    regular_medication:
      alternative: [Omeprazole, Pantoprazole, Famotidine]
    non_drug_treatment:
      first-line: [Observation, Reflux lifestyle measures]
      alternative: [Hernia repair, Fundoplication]
    concurrent_disease: [Gastroesophageal reflux disease, Gastric volvulus, Aspiration pneumonia,
      Iron deficiency anemia]
    co_department: [Gastroenterology, General surgery]

  Gastric volvulus:
    synonyms: [Strangulated paraesophageal hernia, Twisted stomach, Volvulus of the stomach]
    prevalence: very_rare
    dont_miss: true
    is_a: [Volvulus]
    finding_site: [Abdomen, Diaphragm]
    disease_finding:
      usual: [Hernia]
      common: [Air-fluid level]
      occasional: [Elevated hemidiaphragm, Atelectasis, Pleural effusion]
    disease_symptom:
      usual: [Epigastric pain, Vomiting]
      common: [Chest pain, Abdominal distension, Tachycardia, Sudden severe abdominal pain, Nausea]
      occasional: [Dysphagia, Dyspnea, Hematemesis, Hiccups]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [CT of the abdomen and pelvis, Chest radiograph, Lactate]
      further: [Upper endoscopy, Electrolytes and kidney function]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Nasogastric decompression, Intravenous fluids,
        Surgical repair, Nothing by mouth]
    concurrent_disease: [Perforated viscus, Shock, Aspiration pneumonia]
    co_department: [General surgery, Emergency medicine]

  Congenital diaphragmatic hernia:
    synonyms: [Bochdalek hernia, Morgagni hernia]
    prevalence: very_rare
    is_a: [Diaphragmatic hernia]
    finding_site: [Diaphragm]
    disease_finding:
      usual: [Hernia]
      common: [Mass]
      occasional: [Elevated hemidiaphragm, Atelectasis]
    disease_symptom:
      common: [Dyspnea, Reduced breath sounds]
      occasional: [Chest pain, Abdominal pain, Vomiting, Tachypnea, Cyanosis,
        Recurrent chest infections, Poor feeding, Chest retractions, Grunting]
    typical_of: [Age under 2, Course of hours, Course of days]
    required_inspection:
      first-line: [Chest CT, Chest radiograph]
      further: [Barium swallow, Echocardiogram]
    non_drug_treatment:
      first-line: [Hernia repair]
      alternative: [Observation]
    concurrent_disease: [Bowel obstruction, Gastric volvulus, Respiratory failure,
      Pulmonary hypertension]
    co_department: [Thoracic surgery, General surgery, Pediatric surgery]

  Perforated viscus:
    synonyms: [Gastrointestinal perforation, Bowel perforation, Perforated bowel,
      Hollow viscus perforation, Intestinal perforation]
    prevalence: rare
    dont_miss: true
    finding_site: [Peritoneal cavity]
    disease_finding:
      usual: [Pneumoperitoneum]
      occasional: [Atelectasis, Pleural effusion]
    disease_symptom:
      usual: [Abdominal guarding, Sudden severe abdominal pain]
      common: [Tachycardia, Epigastric pain, Fever, Vomiting, Nausea, Abdominal distension,
        Reduced bowel sounds, Pain on movement, Loss of appetite]
      occasional: [Hypotension, Shoulder pain, Tachypnea, Regular NSAID use, Sweating, Pallor,
        Chills, Inability to pass stool or gas]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [CT of the abdomen and pelvis, Chest radiograph, Complete blood count,
        Electrolytes and kidney function, Lactate, Blood type and crossmatch]
      further: [Lipase, Blood cultures]
    regular_medication:
      first-line: [Piperacillin-tazobactam, Ceftriaxone, Metronidazole]
      alternative: [Meropenem, Morphine, Pantoprazole]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Surgical repair, Intravenous fluids,
        Nothing by mouth]
      alternative: [Nasogastric decompression]
    concurrent_disease: [Peritonitis, Sepsis, Subphrenic abscess, Shock]
    co_department: [General surgery, Emergency medicine]

  Postoperative pneumoperitoneum:
    synonyms: [Postoperative free air]
    prevalence: rare
    finding_site: [Peritoneal cavity]
    disease_finding:
      usual: [Pneumoperitoneum]
      common: [Atelectasis]
    disease_symptom:
      usual: [Recent surgery]
      common: [Abdominal pain]
      occasional: [Shoulder pain, Abdominal distension]
    typical_of: [Course of hours, Course of days, Recent surgery, Recent major surgery or trauma]
    required_inspection:
      first-line: [Serial abdominal examination, Comparison with prior imaging]
      further: [CT of the abdomen and pelvis, Complete blood count, C-reactive protein]
    non_drug_treatment:
      first-line: [Observation]
    co_department: [General surgery]

  Esophageal perforation:
    synonyms: [Boerhaave syndrome, Esophageal rupture, Oesophageal perforation, Oesophageal rupture,
      Boerhaave's syndrome, Spontaneous esophageal rupture, Ruptured esophagus]
    prevalence: very_rare
    dont_miss: true
    is_a: [Perforated viscus]
    finding_site: [Esophagus]
    disease_finding:
      common: [Pneumomediastinum, Pleural effusion, Subcutaneous emphysema]
      occasional: [Hydropneumothorax, Pneumothorax, Widened mediastinum, Infiltration, Atelectasis]
    disease_symptom:
      usual: [Sudden chest pain]
      common: [Vomiting, Dyspnea, Fever, Tachycardia, Epigastric pain, Tachypnea]
      occasional: [Subcutaneous emphysema, Painful swallowing, Dysphagia, Hypotension, Back pain,
        Neck pain, Heavy alcohol use, Sweating, Hematemesis, Pleuritic chest pain, Nausea]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [CT esophagography, Chest radiograph, Complete blood count, Lactate]
      further: [Upper endoscopy, Pleural fluid analysis]
    regular_medication:
      first-line: [Piperacillin-tazobactam, Pantoprazole]
      alternative: [Meropenem, Fluconazole]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Nothing by mouth, Intravenous fluids,
        Surgical repair]
      alternative: [Esophageal stenting, Chest drain, Nutritional support]
    concurrent_disease: [Mediastinitis, Empyema, Sepsis, Shock]
    co_department: [Thoracic surgery, General surgery, Intensive care]

  Achalasia:
    synonyms: [Achalasia cardia, Esophageal achalasia, Oesophageal achalasia, Cardiospasm,
      Achalasia of the cardia]
    prevalence: very_rare
    is_a: [Esophageal motility disorder]
    finding_site: [Esophagus]
    disease_finding:
      common: [Dilated esophagus]
      occasional: [Widened mediastinum, Mass, Infiltration, Air-fluid level]
    disease_symptom:
      usual: [Dysphagia, Regurgitation, Dysphagia to liquids and solids]
      common: [Chest pain, Weight loss, Heartburn, Regurgitation of undigested food,
        Progressive dysphagia]
      occasional: [Nocturnal cough, Recurrent chest infections, Food bolus impaction, Choking,
        Vomiting, Hiccups]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Esophageal manometry, Upper endoscopy, Barium swallow]
      further: [Contrast-enhanced chest CT]
    regular_medication:
      alternative: [Botulinum toxin]
    non_drug_treatment:
      first-line: [Esophageal myotomy, Pneumatic dilation]
    concurrent_disease: [Aspiration pneumonia, Esophageal cancer, Malnutrition]
    co_department: [Gastroenterology]

  Acute pancreatitis:
    synonyms: [Pancreatitis, Gallstone pancreatitis, Acute alcoholic pancreatitis,
      Biliary pancreatitis, Acute necrotizing pancreatitis]
    prevalence: uncommon
    dont_miss: true
    finding_site: [Abdomen]
    disease_finding:
      occasional: [Pleural effusion, Atelectasis, Elevated hemidiaphragm, Infiltration,
        Linear atelectasis]
    disease_symptom:
      usual: [Epigastric pain, Nausea, Vomiting]
      common: [Back pain, Tachycardia, Loss of appetite, Sudden severe abdominal pain,
        Abdominal pain radiating to the back, Heavy alcohol use]
      occasional: [Fever, Abdominal guarding, Abdominal distension, Jaundice, Dyspnea, Hypotension,
        Reduced bowel sounds, Pain triggered by fatty food, Left upper quadrant pain, Sweating,
        Postprandial abdominal pain, Right upper quadrant pain, Fatigue]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Lipase, Liver function tests, Abdominal ultrasound,
        Electrolytes and kidney function, Complete blood count, Serum calcium, Lipid profile]
      further: [CT of the abdomen and pelvis, C-reactive protein, Arterial blood gas,
        Chest radiograph, Magnetic resonance cholangiopancreatography]
    regular_medication:
      first-line: [Morphine, Acetaminophen]
      alternative: [Fentanyl, Ondansetron]
    non_drug_treatment:
      first-line: [Intravenous fluids, Nutritional support, Treatment of the underlying cause]
      alternative: [Alcohol cessation, Cholecystectomy, Therapeutic ERCP]
    concurrent_disease: [Acute respiratory distress syndrome, Acute kidney injury, Sepsis, Shock,
      Hypocalcemia, Chronic pancreatitis, Diabetes mellitus]
    co_department: [Gastroenterology, General surgery, Emergency medicine]

  Cirrhosis with hepatic hydrothorax:
    synonyms: [Hepatic hydrothorax]
    prevalence: rare
    is_a: [Decompensated cirrhosis]
    finding_site: [Pleural space]
    disease_finding:
      usual: [Pleural effusion]
      common: [Atelectasis]
      occasional: [Elevated hemidiaphragm, Opacified hemithorax]
    disease_symptom:
      usual: [Dyspnea, Abdominal distension]
      common: [Dullness to percussion, Reduced breath sounds, Leg swelling, Jaundice, Fatigue,
        Shifting dullness, Spider angiomas]
      occasional: [Cough, Confusion, Splenomegaly, Loss of appetite, Orthopnea, Weight gain]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years, Liver disease, Heavy alcohol use, Jaundice, Shifting dullness]
    required_inspection:
      first-line: [Thoracic ultrasound, Pleural fluid analysis, Liver function tests,
        Abdominal ultrasound, Electrolytes and kidney function, Coagulation screen, Serum albumin]
      further: [Echocardiogram]
    regular_medication:
      first-line: [Spironolactone, Furosemide]
    non_drug_treatment:
      first-line: [Salt restriction, Therapeutic thoracentesis, Alcohol cessation]
      alternative: [Transjugular intrahepatic portosystemic shunt, Liver transplantation,
        Therapeutic paracentesis]
    concurrent_disease: [Empyema, Respiratory failure]
    co_department: [Gastroenterology, Pulmonology]

  Subphrenic abscess:
    synonyms: [Subdiaphragmatic abscess, Infradiaphragmatic abscess]
    prevalence: very_rare
    dont_miss: true
    finding_site: [Peritoneal cavity, Diaphragm]
    disease_finding:
      usual: [Pleural effusion, Elevated hemidiaphragm]
      common: [Atelectasis, Linear atelectasis]
      occasional: [Pneumoperitoneum, Consolidation, Air-fluid level]
    disease_symptom:
      usual: [Fever, Abdominal pain]
      common: [Chills, Loss of appetite, Tachycardia, Right upper quadrant pain, Recent surgery,
        Fatigue]
      occasional: [Shoulder pain, Hiccups, Pleuritic chest pain, Dyspnea, Cough,
        Left upper quadrant pain, Nausea, Night sweats, Weight loss, Vomiting]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    required_inspection:
      first-line: [CT of the abdomen and pelvis, Complete blood count, C-reactive protein,
        Blood cultures]
      further: [Abdominal ultrasound]
    regular_medication:
      first-line: [Piperacillin-tazobactam, Ceftriaxone, Metronidazole]
      alternative: [Meropenem]
    non_drug_treatment:
      first-line: [Percutaneous drainage]
      alternative: [Source control]
    concurrent_disease: [Sepsis, Empyema, Peritonitis]
    co_department: [General surgery, Interventional radiology]
