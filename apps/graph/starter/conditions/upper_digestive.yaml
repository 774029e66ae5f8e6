# Model-written, not clinician-reviewed.
disease:
  Gastroesophageal reflux disease:
    synonyms: [GERD, GORD, Acid reflux, Reflux disease, Gastro-oesophageal reflux disease,
      Reflux esophagitis, Reflux oesophagitis, Gastroesophageal reflux, Gastro-oesophageal reflux,
      Esophageal reflux, Acid reflux disease, Erosive esophagitis, Nonerosive reflux disease,
      Peptic esophagitis]
    prevalence: very_common
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Heartburn]
      common: [Regurgitation, Belching, Relief with antacids, Symptoms after spicy food,
        Bad taste in the mouth]
      occasional: [Epigastric pain, Chest pain, Chronic cough, Hoarseness, Globus sensation,
        Dysphagia, Nausea, Central obesity, Throat clearing, Nocturnal cough,
        Postprandial abdominal pain, Sore throat, Abdominal distension, Insomnia,
        Excessive salivation, Halitosis, Positional chest pain]
    required_inspection:
      first-line: [Proton pump inhibitor trial]
      further: [Upper endoscopy, Esophageal pH monitoring, Esophageal manometry]
    regular_medication:
      first-line: [Omeprazole, Pantoprazole, Lansoprazole, Esomeprazole]
      alternative: [Famotidine, Sodium alginate, Calcium carbonate]
    non_drug_treatment:
      first-line: [Reflux lifestyle measures]
      alternative: [Weight management and exercise, Smoking cessation, Fundoplication]
    concurrent_disease: [Barrett esophagus, Esophageal stricture, Esophageal cancer]
    co_department: [Primary care, Gastroenterology]

  Peptic ulcer disease:
    synonyms: [PUD, Peptic ulcer, Stomach ulcer, Gastric ulcer, Duodenal ulcer,
      Gastroduodenal ulcer, Peptic ulceration, Gastric ulceration, Duodenal ulceration,
      NSAID-induced ulcer]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Epigastric pain]
      common: [Nausea, Nocturnal abdominal pain, Postprandial abdominal pain, Heartburn,
        Early satiety, Regular NSAID use, Pain relieved by food, Relief with antacids,
        Abdominal distension]
      occasional: [Vomiting, Melena, Loss of appetite, Weight loss, Belching, Hematemesis,
        Abdominal pain radiating to the back, Tobacco smoking, Fatigue, Heavy alcohol use]
    required_inspection:
      first-line: [Upper endoscopy, Helicobacter pylori test, Complete blood count,
        Medication review]
      further: [Iron studies, Fasting serum gastrin]
    regular_medication:
      first-line: [Omeprazole, Pantoprazole, Lansoprazole, Esomeprazole]
      alternative: [Famotidine]
    non_drug_treatment:
      first-line: [Helicobacter pylori eradication if infected, NSAID avoidance, Smoking cessation]
    concurrent_disease: [Upper gastrointestinal bleeding, Perforated viscus, Iron deficiency anemia,
      Gastric outlet obstruction]
    co_department: [Gastroenterology, Primary care]

  Gastritis:
    synonyms: [Acute gastritis, Chronic gastritis, Erosive gastritis,
      Helicobacter pylori gastritis, Stomach inflammation, H. pylori gastritis, Gastroduodenitis,
      NSAID gastropathy, Alcoholic gastritis]
    prevalence: common
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Epigastric pain]
      common: [Nausea, Loss of appetite, Early satiety, Postprandial abdominal pain]
      occasional: [Vomiting, Belching, Heartburn, Abdominal distension, Regular NSAID use,
        Heavy alcohol use, Relief with antacids, Symptoms after spicy food, Melena,
        Left upper quadrant pain, Pain relieved by food]
    required_inspection:
      first-line: [Helicobacter pylori test, Medication review]
      further: [Upper endoscopy, Complete blood count, Iron studies, Vitamin B12 level]
    regular_medication:
      first-line: [Omeprazole, Pantoprazole]
      alternative: [Famotidine, Calcium carbonate]
    non_drug_treatment:
      first-line: [Helicobacter pylori eradication if infected, NSAID avoidance, Alcohol cessation]
    concurrent_disease: [Peptic ulcer disease, Upper gastrointestinal bleeding,
      Iron deficiency anemia, Vitamin B12 deficiency, Gastric cancer]
    co_department: [Primary care, Gastroenterology]

  Functional dyspepsia:
    synonyms: [Non-ulcer dyspepsia, Nonulcer dyspepsia, Postprandial distress syndrome,
      Epigastric pain syndrome, Nervous dyspepsia, Idiopathic dyspepsia]
    prevalence: common
    is_a: [Dyspepsia]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Epigastric pain]
      common: [Abdominal distension, Postprandial abdominal pain, Nausea, Belching, Early satiety]
      occasional: [Heartburn, Loss of appetite, Recent stressful event, Symptoms after spicy food,
        Anxiety, Normal tests despite symptoms, Relief with antacids]
    required_inspection:
      first-line: [Helicobacter pylori test, Medication review]
      further: [Upper endoscopy, Complete blood count, Abdominal ultrasound]
    regular_medication:
      first-line: [Omeprazole, Lansoprazole]
      alternative: [Amitriptyline, Famotidine, Mirtazapine]
    non_drug_treatment:
      first-line: [Patient education, Helicobacter pylori eradication if infected]
      alternative: [Small frequent meals, Cognitive behavioral therapy]
    co_department: [Primary care, Gastroenterology]

  Eosinophilic esophagitis:
    synonyms: [EoE, Eosinophilic oesophagitis, Allergic esophagitis]
    prevalence: rare
    is_a: [Esophagitis]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Male sex,
      Course of months or years]
    disease_symptom:
      usual: [Dysphagia]
      common: [Food bolus impaction, Heartburn, Personal or family atopy]
      occasional: [Chest pain, Regurgitation, Vomiting, Epigastric pain, Poor weight gain, Nausea,
        Painful swallowing, Choking, Poor feeding]
    required_inspection:
      first-line: [Upper endoscopy, Esophageal biopsy]
      further: [Barium swallow]
    regular_medication:
      first-line: [Omeprazole, Swallowed topical budesonide, Swallowed topical fluticasone]
      alternative: [Dupilumab]
    non_drug_treatment:
      first-line: [Food elimination diet]
      alternative: [Endoscopic dilation]
    concurrent_disease: [Esophageal stricture, Esophageal perforation]
    co_department: [Gastroenterology, Allergy and immunology]

  Gastroparesis:
    synonyms: [Delayed gastric emptying, Diabetic gastroparesis, Gastric stasis,
      Idiopathic gastroparesis]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Nausea, Early satiety]
      common: [Abdominal distension, Epigastric pain, Loss of appetite,
        Postprandial abdominal pain, Vomiting]
      occasional: [Weight loss, Heartburn, Succussion splash, Belching,
        Regurgitation of undigested food, Fatigue]
    required_inspection:
      first-line: [Gastric emptying study, Upper endoscopy, Medication review, HbA1c]
      further: [Electrolytes and kidney function, Thyroid function tests]
    regular_medication:
      first-line: [Metoclopramide]
      alternative: [Erythromycin, Domperidone, Ondansetron]
    non_drug_treatment:
      first-line: [Small frequent meals]
      alternative: [Withdrawal of the causative drug, Nutritional support, Endoscopic pyloromyotomy]
    concurrent_disease: [Malnutrition, Dehydration, Hypokalemia]
    co_department: [Gastroenterology]

  Upper gastrointestinal bleeding:
    synonyms: [UGIB, Upper GI bleed, Upper GI bleeding, Upper gastrointestinal hemorrhage,
      Upper gastrointestinal haemorrhage, Upper gastrointestinal bleed, Upper GI hemorrhage]
    prevalence: uncommon
    dont_miss: true
    is_a: [Gastrointestinal bleeding]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      usual: [Melena]
      common: [Hematemesis, Presyncope, Tachycardia, Pallor, Fatigue, Epigastric pain,
        Regular NSAID use, Nausea]
      occasional: [Hypotension, Syncope, Rectal bleeding, Heavy alcohol use, Exertional dyspnea,
        Postural dizziness, Sweating, Palpitations]
    required_inspection:
      first-line: [Upper endoscopy, Complete blood count, Blood type and crossmatch,
        Coagulation screen, Electrolytes and kidney function, Liver function tests,
        Glasgow-Blatchford score, Medication review]
      further: [Mesenteric CT angiography, Helicobacter pylori test, Lactate]
    regular_medication:
      first-line: [Pantoprazole, Esomeprazole]
    non_drug_treatment:
      first-line: [Intravenous fluids, Endoscopic hemostasis]
      alternative: [Blood transfusion, Correction of coagulopathy, Transcatheter embolization,
        Emergency surgical consultation]
    concurrent_disease: [Shock, Anemia, Acute kidney injury, Aspiration pneumonia]
    co_department: [Emergency medicine, Gastroenterology]

  Esophageal variceal bleeding:
    synonyms: [Variceal bleeding, Variceal hemorrhage, Variceal haemorrhage,
      Oesophageal variceal bleeding, Bleeding esophageal varices, Bleeding oesophageal varices,
      Variceal bleed, Ruptured esophageal varices]
    prevalence: rare
    dont_miss: true
    is_a: [Upper gastrointestinal bleeding]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      usual: [Hematemesis, Melena]
      common: [Tachycardia, Hypotension, Presyncope, Pallor, Jaundice, Abdominal distension,
        Spider angiomas, Splenomegaly, Heavy alcohol use, Nausea, Fatigue]
      occasional: [Confusion, Syncope, Rectal bleeding, Sweating, Leg swelling]
    required_inspection:
      first-line: [Upper endoscopy, Complete blood count, Blood type and crossmatch,
        Coagulation screen, Liver function tests, Electrolytes and kidney function]
      further: [Abdominal ultrasound, Blood cultures, Ascitic fluid analysis, Lactate]
    regular_medication:
      first-line: [Terlipressin, Octreotide, Ceftriaxone]
    non_drug_treatment:
      first-line: [Endoscopic variceal band ligation, Intravenous fluids]
      alternative: [Blood transfusion, Airway protection, Balloon tamponade of the esophagus,
        Transjugular intrahepatic portosystemic shunt, Intensive care admission]
    concurrent_disease: [Shock, Hepatic encephalopathy, Spontaneous bacterial peritonitis,
      Acute kidney injury, Aspiration pneumonia]
    co_department: [Emergency medicine, Gastroenterology, Intensive care]

  Esophageal cancer:
    synonyms: [Oesophageal cancer, Esophageal carcinoma, Esophageal adenocarcinoma, Gullet cancer,
      Oesophageal carcinoma, Cancer of the esophagus, Esophageal squamous cell carcinoma,
      Oesophageal adenocarcinoma, Carcinoma of the oesophagus]
    prevalence: rare
    dont_miss: true
    min_age: 18
    is_a: [Cancer]
    typical_of: [Age 40 to 59, Age 60 and over, Male sex, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Dysphagia, Progressive dysphagia, Weight loss]
      common: [Loss of appetite, Regurgitation, Fatigue, Tobacco smoking]
      occasional: [Painful swallowing, Heartburn, Chest pain, Vomiting, Hoarseness, Cough, Melena,
        Heavy alcohol use, Food bolus impaction, Epigastric pain, Pallor, Hiccups]
    required_inspection:
      first-line: [Upper endoscopy, Esophageal biopsy, Contrast-enhanced chest CT,
        CT of the abdomen and pelvis]
      further: [PET-CT, Endoscopic ultrasound, Diagnostic laparoscopy, Tumor molecular profiling]
    regular_medication:
      alternative: [Fluorouracil, Oxaliplatin, Carboplatin, Paclitaxel, Nivolumab, Pembrolizumab]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Esophagectomy for resectable disease,
        Systemic anticancer therapy, Chemoradiotherapy, Nutritional support]
      alternative: [Endoscopic resection, Esophageal stenting, Palliative care]
    concurrent_disease: [Malnutrition, Aspiration pneumonia, Upper gastrointestinal bleeding,
      Pulmonary metastases]
    co_department: [Gastroenterology, Oncology, Thoracic surgery]

  Gastric cancer:
    synonyms: [Stomach cancer, Gastric carcinoma, Gastric adenocarcinoma, Carcinoma of the stomach,
      Cancer of the stomach, Stomach carcinoma]
    prevalence: rare
    dont_miss: true
    min_age: 15
    is_a: [Cancer]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      common: [Weight loss, Epigastric pain, Loss of appetite, Early satiety, Nausea, Fatigue]
      occasional: [Vomiting, Dysphagia, Melena, Pallor, Abdominal mass, Lymphadenopathy,
        Abdominal distension, Heartburn, Hematemesis, Belching, Postprandial abdominal pain]
    required_inspection:
      first-line: [Upper endoscopy, Gastric biopsy, CT of the abdomen and pelvis,
        Contrast-enhanced chest CT, Complete blood count]
      further: [Diagnostic laparoscopy, Endoscopic ultrasound, Tumor molecular profiling,
        Helicobacter pylori test]
    regular_medication:
      alternative: [Fluorouracil, Oxaliplatin, Docetaxel, Capecitabine, Trastuzumab, Nivolumab]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Gastrectomy for resectable disease,
        Systemic anticancer therapy]
      alternative: [Endoscopic resection, Nutritional support, Palliative care]
    concurrent_disease: [Iron deficiency anemia, Upper gastrointestinal bleeding,
      Gastric outlet obstruction, Malnutrition, Venous thromboembolism]
    co_department: [Gastroenterology, Oncology, General surgery]

  Celiac disease:
    synonyms: [Coeliac disease, Celiac sprue, Gluten-sensitive enteropathy, Nontropical sprue,
      Coeliac sprue, Gluten enteropathy, Gluten-induced enteropathy]
    prevalence: uncommon
    is_a: [Chronic malabsorption]
    typical_of: [Course of months or years]
    disease_symptom:
      common: [Chronic diarrhea, Abdominal distension, Abdominal pain, Flatulence, Fatigue,
        Weight loss, Symptoms after gluten]
      occasional: [Steatorrhea, Pallor, Mouth ulcers, Constipation, Nausea, Poor weight gain,
        Vesicular rash, Vomiting, Short stature, Headache, Joint pain, Irritability,
        Loss of appetite, Pale stools, Numbness, Low mood]
    required_inspection:
      first-line: [Celiac serology, Duodenal biopsy, Complete blood count, Iron studies]
      further: [Vitamin B12 level, Folate level, Vitamin D level, Bone density scan,
        Liver function tests]
    non_drug_treatment:
      first-line: [Gluten-free diet, Dietary advice]
    concurrent_disease: [Iron deficiency anemia, Osteoporosis, Vitamin D deficiency,
      Vitamin B12 deficiency, Lactose intolerance, Malnutrition, Non-Hodgkin lymphoma]
    co_department: [Gastroenterology, Primary care]

  Lactose intolerance:
    synonyms: [Lactase deficiency, Hypolactasia, Lactose malabsorption, Lactose intolerant]
    prevalence: common
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours,
      Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Symptoms after dairy products, Abdominal distension, Flatulence]
      common: [Diarrhea, Colicky abdominal pain, Hyperactive bowel sounds,
        Postprandial abdominal pain]
      occasional: [Nausea, Fecal urgency, Belching, Chronic diarrhea]
    required_inspection:
      first-line: [Lactose exclusion trial]
      further: [Hydrogen breath test, Celiac serology]
    regular_medication:
      alternative: [Lactase]
    non_drug_treatment:
      first-line: [Low-lactose diet]
      alternative: [Dietary advice]
    concurrent_disease: [Osteoporosis]
    co_department: [Primary care, Gastroenterology]

  Chronic pancreatitis:
    synonyms: [Chronic calcific pancreatitis, Alcoholic chronic pancreatitis,
      Chronic relapsing pancreatitis]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Epigastric pain]
      common: [Back pain, Postprandial abdominal pain, Weight loss, Steatorrhea, Nausea,
        Chronic diarrhea, Heavy alcohol use, Abdominal pain radiating to the back, Tobacco smoking,
        Loss of appetite]
      occasional: [Vomiting, Abdominal distension, Flatulence, Jaundice,
        Pain triggered by fatty food, Fatigue, Excessive thirst, Pale stools]
    required_inspection:
      first-line: [CT of the abdomen and pelvis, Fecal elastase, HbA1c]
      further: [Magnetic resonance cholangiopancreatography, Endoscopic ultrasound,
        Liver function tests, Vitamin D level, Bone density scan]
    regular_medication:
      first-line: [Pancrelipase, Acetaminophen]
      alternative: [Tramadol, Pregabalin]
    non_drug_treatment:
      first-line: [Alcohol cessation, Smoking cessation, Dietary advice]
      alternative: [Therapeutic ERCP, Pancreatic duct drainage surgery]
    concurrent_disease: [Diabetes mellitus, Malnutrition, Osteoporosis, Pancreatic cancer]
    co_department: [Gastroenterology, General surgery]

  Pancreatic cancer:
    synonyms: [Pancreatic carcinoma, Pancreatic adenocarcinoma, Cancer of the pancreas, PDAC,
      Pancreatic ductal adenocarcinoma, Carcinoma of the pancreas, Pancreatic head cancer,
      Pancreas cancer]
    prevalence: rare
    dont_miss: true
    min_age: 18
    is_a: [Cancer]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Weight loss, Loss of appetite, Fatigue]
      common: [Epigastric pain, Jaundice, Back pain, Dark urine, Pale stools, Nausea,
        Painless jaundice, Abdominal pain radiating to the back]
      occasional: [Itching, Steatorrhea, Vomiting, Abdominal mass, Tobacco smoking, Early satiety,
        Abdominal distension, Low mood, Excessive thirst, Diarrhea]
    required_inspection:
      first-line: [Pancreatic protocol CT, Liver function tests, CA 19-9]
      further: [Endoscopic ultrasound, Magnetic resonance cholangiopancreatography,
        Abdominal ultrasound, Chest CT, HbA1c, Genetic testing]
    regular_medication:
      first-line: [Pancrelipase]
      alternative: [Fluorouracil, Irinotecan, Oxaliplatin, Gemcitabine, Morphine]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Pancreatectomy for resectable disease,
        Systemic anticancer therapy, Palliative care]
      alternative: [Biliary stenting, Celiac plexus block, Nutritional support]
    concurrent_disease: [Diabetes mellitus, Venous thromboembolism, Acute cholangitis,
      Gastric outlet obstruction, Malnutrition]
    co_department: [Gastroenterology, Oncology, General surgery]
