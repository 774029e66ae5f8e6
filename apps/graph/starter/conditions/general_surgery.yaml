# Model-written, not clinician-reviewed.
disease:
  Acute appendicitis:
    synonyms: [Appendicitis, Inflamed appendix, Perforated appendicitis, Ruptured appendix]
    prevalence: common
    dont_miss: true
    disease_symptom:
      usual: [Right lower quadrant pain, Loss of appetite, Nausea]
      common: [Pain migrating to the right lower quadrant, Periumbilical pain, Vomiting, Fever,
        Abdominal guarding, Rovsing sign, Pain on movement]
      occasional: [Tachycardia, Psoas sign, Diarrhea, Constipation, Chills, Fatigue,
        Pain worse on coughing or straining, Abdominal distension]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours,
      Course of days]
    required_inspection:
      first-line: [Abdominal ultrasound, Complete blood count, C-reactive protein, Urinalysis,
        Pregnancy test, CT of the abdomen and pelvis]
      further: [Abdominal MRI, Serial abdominal examination, Diagnostic laparoscopy]
    regular_medication:
      first-line: [Ceftriaxone, Metronidazole, Acetaminophen]
      alternative: [Amoxicillin-clavulanate, Piperacillin-tazobactam, Morphine]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Appendectomy, Intravenous fluids]
      alternative: [Percutaneous drainage]
    concurrent_disease: [Perforated viscus, Peritonitis, Sepsis]
    co_department: [General surgery, Emergency medicine, Pediatric surgery]

  Acute diverticulitis:
    synonyms: [Diverticulitis, Sigmoid diverticulitis, Colonic diverticulitis,
      Acute colonic diverticulitis, Acute sigmoid diverticulitis]
    prevalence: common
    min_age: 15
    disease_symptom:
      usual: [Left lower quadrant pain]
      common: [Fever, Constipation, Nausea, Loss of appetite]
      occasional: [Diarrhea, Vomiting, Abdominal guarding, Abdominal distension, Abdominal mass,
        Urinary frequency, Chills, Change in bowel habit, Fatigue, Suprapubic pain, Dysuria,
        Flatulence, Tachycardia, Colicky abdominal pain]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [CT of the abdomen and pelvis, Complete blood count, C-reactive protein,
        Electrolytes and kidney function, Urinalysis, Pregnancy test]
      further: [Abdominal ultrasound, Colonoscopy after recovery]
    regular_medication:
      first-line: [Acetaminophen]
      alternative: [Amoxicillin-clavulanate, Ceftriaxone, Ciprofloxacin, Metronidazole,
        Piperacillin-tazobactam]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Clear liquid diet, Intravenous fluids, Percutaneous drainage, Bowel resection]
    concurrent_disease: [Perforated viscus, Peritonitis, Large bowel obstruction, Sepsis]
    co_department: [General surgery, Primary care, Emergency medicine]

  Small bowel obstruction:
    synonyms: [SBO, Small intestinal obstruction, Adhesive small bowel obstruction,
      Small intestine obstruction, Small-bowel obstruction]
    prevalence: uncommon
    dont_miss: true
    is_a: [Bowel obstruction]
    disease_symptom:
      usual: [Colicky abdominal pain, Vomiting, Nausea]
      common: [Abdominal distension, Inability to pass stool or gas, Bilious vomiting,
        Hyperactive bowel sounds, Tachycardia, Previous abdominal surgery, Constipation,
        Loss of appetite]
      occasional: [Reduced bowel sounds, Abdominal guarding, Groin lump, Fever, Periumbilical pain,
        Dry mucous membranes, Belching]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [CT of the abdomen and pelvis, Groin examination, Complete blood count,
        Electrolytes and kidney function, Lactate]
      further: [Abdominal radiograph, Water-soluble contrast challenge,
        Serial abdominal examination]
    regular_medication:
      alternative: [Acetaminophen, Morphine, Ondansetron]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Nothing by mouth, Nasogastric decompression,
        Intravenous fluids]
      alternative: [Adhesiolysis, Bowel resection, Hernia repair]
    concurrent_disease: [Perforated viscus, Peritonitis, Dehydration, Acute kidney injury,
      Hypokalemia, Aspiration pneumonia, Sepsis]
    co_department: [General surgery, Emergency medicine]

  Large bowel obstruction:
    synonyms: [LBO, Colonic obstruction, Large intestinal obstruction]
    prevalence: rare
    dont_miss: true
    is_a: [Bowel obstruction]
    disease_finding:
      occasional: [Elevated hemidiaphragm]
    disease_symptom:
      usual: [Abdominal distension, Inability to pass stool or gas, Colicky abdominal pain]
      common: [Nausea, Vomiting, Loss of appetite, Change in bowel habit, Constipation,
        Lower abdominal pain]
      occasional: [Hyperactive bowel sounds, Abdominal mass, Abdominal guarding, Tachycardia,
        Weight loss, Rectal bleeding, Narrow stools]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days]
    required_inspection:
      first-line: [CT of the abdomen and pelvis, Digital rectal examination, Complete blood count,
        Electrolytes and kidney function, Lactate]
      further: [Abdominal radiograph, Flexible sigmoidoscopy]
    regular_medication:
      alternative: [Acetaminophen, Morphine]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Nothing by mouth, Intravenous fluids]
      alternative: [Bowel resection, Diverting stoma, Colonic stenting,
        Endoscopic detorsion of sigmoid volvulus, Nasogastric decompression]
    concurrent_disease: [Perforated viscus, Peritonitis, Sepsis, Dehydration, Acute kidney injury]
    co_department: [General surgery, Emergency medicine]

  Acute mesenteric ischemia:
    synonyms: [Acute mesenteric ischaemia, Mesenteric infarction, Bowel infarction,
      Acute intestinal ischemia, Mesenteric ischemia, Mesenteric ischaemia, Bowel ischemia,
      Mesenteric artery embolism, Superior mesenteric artery occlusion]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Sudden severe abdominal pain, Pain out of proportion]
      common: [Nausea, Vomiting, Diarrhea, Tachycardia, Irregular pulse, Abdominal distension]
      occasional: [Rectal bleeding, Abdominal guarding, Hypotension, Reduced bowel sounds,
        Postprandial abdominal pain, Confusion, Bloody diarrhea, Periumbilical pain, Fever,
        Loss of appetite, Sweating]
    typical_of: [Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Mesenteric CT angiography, Lactate, Complete blood count,
        Electrolytes and kidney function, Electrocardiogram, Blood type and crossmatch]
      further: [Arterial blood gas, Diagnostic laparoscopy, Echocardiogram]
    regular_medication:
      first-line: [Unfractionated heparin, Piperacillin-tazobactam]
      alternative: [Meropenem, Fentanyl]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Mesenteric revascularization,
        Intravenous fluids, Nothing by mouth]
      alternative: [Bowel resection, Nasogastric decompression]
    concurrent_disease: [Perforated viscus, Peritonitis, Sepsis, Shock, Acute kidney injury,
      Metabolic acidosis]
    co_department: [General surgery, Vascular surgery, Emergency medicine]

  Inguinal hernia:
    synonyms: [Direct inguinal hernia, Indirect inguinal hernia, Reducible inguinal hernia]
    prevalence: common
    is_a: [Abdominal wall hernia]
    disease_symptom:
      usual: [Groin lump, Bulge on coughing or straining]
      common: [Groin pain]
      occasional: [Scrotal swelling, Lower abdominal pain, Onset after lifting or exertion,
        Scrotal heaviness, Pain worse on coughing or straining, Testicular pain]
    typical_of: [Male sex, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Groin examination]
      further: [Groin ultrasound]
    non_drug_treatment:
      first-line: [Hernia repair]
      alternative: [Observation]
    concurrent_disease: [Strangulated hernia, Small bowel obstruction]
    co_department: [General surgery, Primary care]

  Strangulated hernia:
    synonyms: [Strangulated inguinal hernia, Strangulated femoral hernia,
      Strangulated umbilical hernia, Strangulated abdominal hernia]
    prevalence: rare
    dont_miss: true
    is_a: [Abdominal wall hernia]
    disease_symptom:
      usual: [Tender irreducible lump, Abdominal pain]
      common: [Groin lump, Groin pain, Vomiting, Nausea, Abdominal distension,
        Inability to pass stool or gas, Tachycardia]
      occasional: [Skin redness, Fever, Abdominal guarding, Scrotal swelling, Constipation,
        Umbilical lump, Colicky abdominal pain, Loss of appetite]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Abdominal examination, Groin examination, Complete blood count,
        Electrolytes and kidney function, Lactate]
      further: [CT of the abdomen and pelvis, Groin ultrasound]
    regular_medication:
      alternative: [Morphine, Ceftriaxone, Metronidazole]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Hernia repair, Nothing by mouth,
        Intravenous fluids]
      alternative: [Bowel resection, Nasogastric decompression]
    concurrent_disease: [Small bowel obstruction, Perforated viscus, Peritonitis, Sepsis]
    co_department: [General surgery, Emergency medicine]

  Peritonitis:
    synonyms: [Generalized peritonitis, Generalised peritonitis, Acute peritonitis,
      Secondary peritonitis]
    prevalence: rare
    dont_miss: true
    disease_finding:
      common: [Pneumoperitoneum]
    disease_symptom:
      usual: [Abdominal pain, Abdominal guarding, Tachycardia]
      common: [Fever, Nausea, Vomiting, Abdominal distension, Reduced bowel sounds,
        Loss of appetite, Tachypnea, Pain on movement]
      occasional: [Hypotension, Reduced urine output, Confusion, Chills,
        Sudden severe abdominal pain, Inability to pass stool or gas, Sweating]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [CT of the abdomen and pelvis, Complete blood count, C-reactive protein,
        Electrolytes and kidney function, Lactate, Lipase, Blood cultures]
      further: [Chest radiograph, Blood type and crossmatch, Diagnostic laparoscopy]
    regular_medication:
      first-line: [Piperacillin-tazobactam, Ceftriaxone, Metronidazole]
      alternative: [Meropenem, Morphine]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Source control, Intravenous fluids,
        Nothing by mouth]
      alternative: [Percutaneous drainage, Nasogastric decompression]
    concurrent_disease: [Sepsis, Shock, Subphrenic abscess, Acute kidney injury, Bowel obstruction]
    co_department: [General surgery, Emergency medicine, Intensive care]

  Splenic rupture:
    synonyms: [Ruptured spleen, Splenic laceration, Splenic injury, Rupture of the spleen,
      Splenic trauma]
    prevalence: very_rare
    dont_miss: true
    is_a: [Active bleeding]
    disease_finding:
      occasional: [Elevated hemidiaphragm, Pleural effusion, Atelectasis, Rib fracture]
    disease_symptom:
      usual: [Left upper quadrant pain]
      common: [Tachycardia, Hypotension, Abdominal guarding, Presyncope, Pallor,
        Chest wall tenderness, Pain after a fall or blow, Dizziness]
      occasional: [Shoulder pain, Abdominal distension, Syncope, Nausea, Sweating,
        Sudden severe abdominal pain]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days]
    required_inspection:
      first-line: [Immediate bedside assessment, Extended FAST ultrasound,
        Contrast-enhanced trauma CT, Complete blood count, Blood type and crossmatch,
        Coagulation screen]
      further: [Lactate, Serial abdominal examination]
    regular_medication:
      alternative: [Tranexamic acid]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Splenectomy if unstable,
        Inpatient monitoring if stable]
      alternative: [Transcatheter embolization, Blood transfusion, Correction of coagulopathy,
        Post-splenectomy vaccination]
    concurrent_disease: [Shock, Anemia, Subphrenic abscess]
    co_department: [Trauma surgery, Emergency medicine, Interventional radiology]

  Biliary colic:
    synonyms: [Symptomatic gallstones, Symptomatic cholelithiasis, Gallbladder attack,
      Gallstone pain, Gallstone colic, Gallbladder colic]
    prevalence: common
    is_a: [Gallstone disease]
    disease_symptom:
      usual: [Right upper quadrant pain]
      common: [Epigastric pain, Postprandial abdominal pain, Nausea, Vomiting, Back pain,
        Pain triggered by fatty food, Pain radiating to the right shoulder]
      occasional: [Shoulder pain, Nocturnal abdominal pain, Sweating,
        Abdominal pain radiating to the back, Colicky abdominal pain, Central obesity,
        Abdominal distension, Belching, Restlessness]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours,
      Course of months or years]
    required_inspection:
      first-line: [Abdominal ultrasound, Liver function tests, Complete blood count, Lipase]
      further: [Magnetic resonance cholangiopancreatography, Endoscopic ultrasound]
    regular_medication:
      first-line: [Diclofenac, Ketorolac]
      alternative: [Acetaminophen, Morphine, Ondansetron]
    non_drug_treatment:
      first-line: [Cholecystectomy]
      alternative: [Observation, Low-fat diet]
    concurrent_disease: [Acute cholecystitis, Acute cholangitis, Acute pancreatitis,
      Choledocholithiasis]
    co_department: [General surgery, Primary care]

  Acute cholecystitis:
    synonyms: [Cholecystitis, Inflamed gallbladder, Gallbladder infection,
      Acute calculous cholecystitis, Calculous cholecystitis, Gallbladder inflammation]
    prevalence: uncommon
    dont_miss: true
    disease_symptom:
      usual: [Right upper quadrant pain, Murphy sign, Nausea]
      common: [Fever, Vomiting, Loss of appetite, Epigastric pain, Abdominal guarding, Tachycardia,
        Pain triggered by fatty food, Pain radiating to the right shoulder,
        Postprandial abdominal pain]
      occasional: [Shoulder pain, Back pain, Chills, Jaundice, Abdominal pain radiating to the back,
        Sweating, Abdominal distension, Central obesity]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Abdominal ultrasound, Complete blood count, C-reactive protein,
        Liver function tests, Lipase]
      further: [CT of the abdomen and pelvis, Hepatobiliary scintigraphy,
        Magnetic resonance cholangiopancreatography, Blood cultures]
    regular_medication:
      first-line: [Ceftriaxone, Amoxicillin-clavulanate, Acetaminophen]
      alternative: [Piperacillin-tazobactam, Metronidazole, Ketorolac, Morphine]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Cholecystectomy, Intravenous fluids]
      alternative: [Percutaneous cholecystostomy]
    concurrent_disease: [Sepsis, Peritonitis, Subphrenic abscess, Perforated viscus]
    co_department: [General surgery, Emergency medicine]

  Acute cholangitis:
    synonyms: [Ascending cholangitis, Bacterial cholangitis, Bile duct infection, Cholangitis,
      Acute ascending cholangitis]
    prevalence: rare
    dont_miss: true
    is_a: [Cholestasis]
    disease_symptom:
      usual: [Fever, Right upper quadrant pain, Jaundice]
      common: [Chills, Dark urine, Nausea, Vomiting, Tachycardia, Fatigue, Loss of appetite]
      occasional: [Hypotension, Confusion, Pale stools, Itching, Epigastric pain, Sweating]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Liver function tests, Complete blood count, C-reactive protein, Blood cultures,
        Abdominal ultrasound, Electrolytes and kidney function, Coagulation screen, Lactate]
      further: [Magnetic resonance cholangiopancreatography, CT of the abdomen and pelvis,
        Endoscopic ultrasound, Lipase]
    regular_medication:
      first-line: [Piperacillin-tazobactam, Ceftriaxone]
      alternative: [Meropenem, Ciprofloxacin, Metronidazole]
    non_drug_treatment:
      first-line: [Therapeutic ERCP, Intravenous fluids]
      alternative: [Percutaneous biliary drainage, Biliary stenting, Cholecystectomy]
    concurrent_disease: [Sepsis, Shock, Acute kidney injury, Acute pancreatitis]
    co_department: [Gastroenterology, General surgery, Emergency medicine]

  Pilonidal disease:
    synonyms: [Pilonidal sinus, Pilonidal cyst, Pilonidal abscess, Pilonidal sinus disease]
    prevalence: uncommon
    disease_symptom:
      usual: [Natal cleft pain, Natal cleft lump or pit]
      common: [Purulent skin discharge, Skin redness, Pain on sitting, Draining sinus]
      occasional: [Fever, Fluctuant swelling, Buttock pain, Itching]
    typical_of: [Age 12 to 17, Age 18 to 39, Male sex, Course of days, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Skin examination]
    regular_medication:
      alternative: [Ibuprofen, Amoxicillin-clavulanate]
    non_drug_treatment:
      first-line: [Incision and drainage, Natal cleft hygiene and hair removal]
      alternative: [Surgical excision, Observation]
    concurrent_disease: [Skin abscess, Cellulitis]
    co_department: [General surgery, Primary care]

  Choledocholithiasis:
    synonyms: [Common bile duct stone, Bile duct stone, CBD stone, Common bile duct stones,
      Calculus of the bile duct]
    prevalence: uncommon
    is_a: [Gallstone disease]
    disease_symptom:
      usual: [Right upper quadrant pain]
      common: [Epigastric pain, Jaundice, Dark urine, Nausea, Vomiting]
      occasional: [Pale stools, Itching, Back pain, Pain triggered by fatty food,
        Pain radiating to the right shoulder, Loss of appetite, Colicky abdominal pain,
        Postprandial abdominal pain]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days,
      Course of weeks]
    required_inspection:
      first-line: [Liver function tests, Abdominal ultrasound, Complete blood count, Lipase]
      further: [Magnetic resonance cholangiopancreatography, Endoscopic ultrasound,
        Coagulation screen]
    regular_medication:
      alternative: [Acetaminophen, Diclofenac, Morphine]
    non_drug_treatment:
      first-line: [Therapeutic ERCP, Cholecystectomy]
      alternative: [Biliary stenting, Percutaneous biliary drainage]
    concurrent_disease: [Acute cholangitis, Acute pancreatitis]
    co_department: [Gastroenterology, General surgery]

  Umbilical hernia:
    synonyms: [Paraumbilical hernia, Belly button hernia, Navel hernia]
    prevalence: uncommon
    is_a: [Abdominal wall hernia]
    disease_symptom:
      usual: [Umbilical lump, Bulge on coughing or straining]
      occasional: [Periumbilical pain, Central obesity]
    typical_of: [Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Abdominal examination]
      further: [Soft tissue ultrasound, CT of the abdomen and pelvis]
    non_drug_treatment:
      first-line: [Observation, Hernia repair]
    concurrent_disease: [Strangulated hernia, Small bowel obstruction]
    co_department: [General surgery, Primary care, Pediatric surgery]

  Sigmoid volvulus:
    synonyms: [Twisted sigmoid colon, Volvulus of the sigmoid colon]
    prevalence: rare
    dont_miss: true
    is_a: [Large bowel obstruction, Volvulus]
    disease_symptom:
      usual: [Abdominal distension, Abdominal pain, Inability to pass stool or gas]
      common: [Colicky abdominal pain, Constipation, Nausea, Loss of appetite]
      occasional: [Vomiting, Abdominal guarding, Tachycardia, Fever]
    typical_of: [Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Abdominal examination, Abdominal radiograph, CT of the abdomen and pelvis,
        Lactate, Complete blood count, Electrolytes and kidney function]
      further: [Blood type and crossmatch]
    regular_medication:
      first-line: [Acetaminophen]
      alternative: [Morphine]
    non_drug_treatment:
      first-line: [Endoscopic detorsion of sigmoid volvulus, Emergency surgical consultation,
        Nothing by mouth, Intravenous fluids]
      alternative: [Bowel resection]
    concurrent_disease: [Perforated viscus, Peritonitis, Sepsis]
    co_department: [Emergency medicine, General surgery, Gastroenterology]

  Incarcerated hernia:
    synonyms: [Irreducible hernia, Incarcerated inguinal hernia, Obstructed hernia]
    prevalence: rare
    dont_miss: true
    is_a: [Abdominal wall hernia]
    disease_symptom:
      usual: [Tender irreducible lump]
      common: [Groin lump, Groin pain, Abdominal pain, Nausea, Vomiting]
      occasional: [Umbilical lump, Abdominal distension, Constipation, Scrotal swelling,
        Onset after lifting or exertion, Inconsolable crying]
    typical_of: [Age under 2, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Abdominal examination, Groin examination]
      further: [CT of the abdomen and pelvis, Lactate]
    regular_medication:
      alternative: [Morphine]
    non_drug_treatment:
      first-line: [Hernia repair, Emergency surgical consultation]
      alternative: [Manual reduction of a hernia]
    concurrent_disease: [Strangulated hernia, Small bowel obstruction]
    co_department: [General surgery, Emergency medicine]
