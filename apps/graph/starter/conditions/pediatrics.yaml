# Model-written, not clinician-reviewed.
disease:
  Febrile seizure:
    synonyms: [Febrile convulsion, Febrile fit, Fever fit, Simple febrile seizure,
      Complex febrile seizure, Febrile seizures, Febrile convulsions]
    prevalence: uncommon
    max_age: 7
    typical_of: [Age under 2, Age 2 to 11, Course of hours]
    disease_symptom:
      usual: [Seizure, Fever]
      common: [Drowsiness, Runny nose, Irritability, Confusion after a seizure, Unresponsiveness]
      occasional: [Confusion, Cyanosis, Vomiting, Cough, Recent viral illness, Muscle rigidity,
        Poor feeding, Ear pain]
    required_inspection:
      first-line: [Examination for the source of fever, Neurological examination]
      further: [Blood glucose, Urinalysis, Lumbar puncture]
    regular_medication:
      alternative: [Midazolam, Diazepam, Lorazepam]
    non_drug_treatment:
      first-line: [Seizure first aid, Caregiver education, Treatment of the underlying cause]
    concurrent_disease: [Status epilepticus, Epilepsy]
    co_department: [Pediatrics, Emergency medicine]

  Kawasaki disease:
    synonyms: [Kawasaki syndrome, Kawasaki's disease, Mucocutaneous lymph node syndrome,
      Incomplete Kawasaki disease]
    prevalence: rare
    dont_miss: true
    max_age: 18
    is_a: [Vasculitis]
    typical_of: [Age under 2, Age 2 to 11, Course of days]
    disease_symptom:
      usual: [Prolonged fever, Red eye, Rash, Red cracked lips, Red swollen hands and feet,
        Irritability]
      common: [Strawberry tongue, Lymphadenopathy, Skin peeling, Vomiting, Neck lump, Poor feeding,
        Fatigue, Pharyngeal erythema]
      occasional: [Diarrhea, Abdominal pain, Joint pain, Cough, Runny nose, Tachycardia]
    required_inspection:
      first-line: [Echocardiogram, C-reactive protein, Erythrocyte sedimentation rate,
        Complete blood count, Liver function tests, Urinalysis, Electrocardiogram]
      further: [Serum albumin, Natriuretic peptide, Blood cultures]
    regular_medication:
      first-line: [Intravenous immunoglobulin, Aspirin]
      alternative: [Prednisolone, Methylprednisolone, Infliximab, Cyclosporine]
    non_drug_treatment:
      first-line: [Echocardiographic surveillance]
    concurrent_disease: [Coronary artery aneurysm, Myocarditis, Pericardial effusion,
      Mitral regurgitation, Acute coronary syndrome, Shock]
    co_department: [Pediatrics, Cardiology]

  Intussusception:
    synonyms: [Ileocolic intussusception, Telescoping bowel, Bowel intussusception,
      Intestinal intussusception]
    prevalence: rare
    dont_miss: true
    is_a: [Bowel obstruction]
    typical_of: [Age under 2, Age 2 to 11, Course of hours, Course of days]
    disease_symptom:
      usual: [Colicky abdominal pain, Vomiting]
      common: [Inconsolable crying, Drawing up the legs, Abdominal mass, Rectal bleeding, Pallor,
        Drowsiness, Poor feeding, Irritability]
      occasional: [Red currant jelly stool, Abdominal distension, Diarrhea, Fever,
        Bilious vomiting, Recent viral illness, Floppiness, Sudden severe abdominal pain]
    required_inspection:
      first-line: [Abdominal ultrasound]
      further: [Abdominal radiograph, Electrolytes and kidney function, Complete blood count]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Enema reduction in children, Intravenous fluids,
        Nothing by mouth]
      alternative: [Surgical reduction, Bowel resection, Nasogastric decompression]
    concurrent_disease: [Small bowel obstruction, Perforated viscus, Peritonitis, Dehydration,
      Sepsis, Shock]
    co_department: [Pediatric surgery, Emergency medicine, General surgery]

  Pyloric stenosis:
    synonyms: [Hypertrophic pyloric stenosis, Infantile hypertrophic pyloric stenosis,
      Congenital pyloric stenosis, Infantile pyloric stenosis]
    prevalence: rare
    dont_miss: true
    max_age: 1
    is_a: [Gastric outlet obstruction]
    typical_of: [Age under 2, Male sex, Course of days, Course of weeks]
    disease_symptom:
      usual: [Projectile vomiting, Hunger after vomiting]
      common: [Poor weight gain, Weight loss, Reduced urine output, Irritability]
      occasional: [Constipation, Sunken fontanelle, Jaundice, Drowsiness,
        Olive-shaped epigastric mass, Visible peristalsis, Dry mucous membranes, Sunken eyes]
    required_inspection:
      first-line: [Abdominal ultrasound, Electrolytes and kidney function, Capillary blood gas,
        Hydration assessment]
      further: [Blood glucose]
    regular_medication:
      alternative: [Potassium chloride]
    non_drug_treatment:
      first-line: [Intravenous fluids, Nothing by mouth, Pyloromyotomy]
      alternative: [Nasogastric decompression]
    concurrent_disease: [Dehydration, Hypokalemia, Malnutrition, Metabolic alkalosis]
    co_department: [Pediatric surgery, Pediatrics]

  IgA vasculitis:
    synonyms: [Henoch-Schonlein purpura, Henoch-Schönlein purpura, HSP, Anaphylactoid purpura,
      Immunoglobulin A vasculitis, Henoch Schonlein purpura, Allergic purpura]
    prevalence: rare
    is_a: [Vasculitis]
    typical_of: [Age 2 to 11, Age 12 to 17, Course of days, Course of weeks]
    disease_symptom:
      usual: [Palpable purpura, Joint pain]
      common: [Colicky abdominal pain, Hematuria, Leg swelling, Joint swelling,
        Recent viral illness, Ankle pain, Knee pain]
      occasional: [Vomiting, Rectal bleeding, Fever, Scrotal swelling, Limp, High blood pressure,
        Recent throat infection, Nausea, Fatigue, Foot swelling, Frothy urine, Bruising]
    required_inspection:
      first-line: [Urinalysis, Blood pressure measurement, Complete blood count,
        Electrolytes and kidney function]
      further: [Urine protein-creatinine ratio, Coagulation screen, Abdominal ultrasound,
        Skin biopsy, Kidney biopsy]
    regular_medication:
      first-line: [Acetaminophen]
      alternative: [Ibuprofen, Prednisolone]
    non_drug_treatment:
      first-line: [Supportive care, Urine and blood pressure monitoring]
    concurrent_disease: [Acute glomerulonephritis, Nephrotic syndrome, Chronic kidney disease,
      Intussusception, Gastrointestinal bleeding]
    co_department: [Pediatrics, Nephrology, Rheumatology]

  Transient synovitis of the hip:
    synonyms: [Irritable hip, Transient synovitis, Toxic synovitis, Transient hip synovitis,
      Coxitis fugax]
    prevalence: uncommon
    max_age: 16
    typical_of: [Age 2 to 11, Course of hours, Course of days]
    disease_symptom:
      usual: [Limp, Hip pain, Restricted hip movement]
      common: [Groin pain, Thigh pain, Recent viral illness, Pain on weight bearing,
        Pain on movement]
      occasional: [Knee pain, Inability to bear weight, Fever, Runny nose, Irritability]
    required_inspection:
      first-line: [Hip examination]
      further: [Hip ultrasound, Hip radiograph, Complete blood count, C-reactive protein,
        Erythrocyte sedimentation rate, Kocher criteria, Synovial fluid analysis]
    regular_medication:
      first-line: [Ibuprofen]
      alternative: [Acetaminophen, Naproxen]
    non_drug_treatment:
      first-line: [Activity modification, Observation]
    co_department: [Pediatrics, Orthopedics, Emergency medicine]

  Slipped capital femoral epiphysis:
    synonyms: [SCFE, SUFE, Slipped upper femoral epiphysis, Slipped femoral epiphysis,
      Slipped epiphysis]
    prevalence: rare
    dont_miss: true
    min_age: 5
    max_age: 25
    typical_of: [Age 2 to 11, Age 12 to 17, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Limp, Hip pain, Restricted hip movement]
      common: [Groin pain, Thigh pain, Knee pain, Externally rotated leg, Central obesity,
        Pain on weight bearing, Activity-related joint pain]
      occasional: [Inability to bear weight, Leg shortening, Waddling gait]
    required_inspection:
      first-line: [Hip radiograph, Hip examination]
      further: [Hip MRI, Thyroid function tests, Electrolytes and kidney function]
    regular_medication:
      alternative: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Non-weight-bearing, Emergency surgical consultation, In situ screw fixation]
      alternative: [Femoral osteotomy]
    concurrent_disease: [Avascular necrosis of the femoral head, Osteoarthritis]
    co_department: [Orthopedics, Pediatrics, Emergency medicine]

  Infantile colic:
    synonyms: [Infant colic, Baby colic, Three-month colic, Evening colic]
    prevalence: common
    max_age: 1
    typical_of: [Age under 2, Course of days, Course of weeks]
    disease_symptom:
      usual: [Inconsolable crying, Irritability]
      common: [Drawing up the legs, Flatulence]
      occasional: [Abdominal distension, Facial redness, Back arching with feeds, Insomnia]
    required_inspection:
      first-line: [Infant examination with growth and feeding review]
    non_drug_treatment:
      first-line: [Caregiver education, Caregiver support]
    co_department: [Primary care, Pediatrics]

  Neonatal jaundice:
    synonyms: [Neonatal hyperbilirubinemia, Neonatal hyperbilirubinaemia, Newborn jaundice,
      Physiological jaundice, Physiologic jaundice of the newborn, Breast milk jaundice,
      Icterus neonatorum]
    prevalence: common
    dont_miss: true
    max_age: 1
    typical_of: [Age under 2, Course of hours, Course of days]
    disease_symptom:
      usual: [Jaundice]
      occasional: [Poor feeding, Drowsiness, Poor weight gain, Born prematurely]
    required_inspection:
      first-line: [Neonatal bilirubin measurement,
        Infant examination with growth and feeding review]
      further: [Conjugated bilirubin, Blood group and antibody screen, Direct antiglobulin test,
        Complete blood count, Reticulocyte count, G6PD level, Thyroid function tests]
    non_drug_treatment:
      first-line: [Neonatal phototherapy above the treatment threshold,
        Continued breastfeeding with lactation support]
      alternative: [Observation, Exchange transfusion]
    concurrent_disease: [Kernicterus]
    co_department: [Pediatrics, Primary care]

  Midgut volvulus:
    synonyms: [Malrotation with volvulus, Intestinal malrotation with volvulus, Volvulus neonatorum]
    prevalence: very_rare
    dont_miss: true
    is_a: [Bowel obstruction, Volvulus]
    typical_of: [Age under 2, Course of hours, Course of days]
    disease_symptom:
      usual: [Bilious vomiting]
      common: [Poor feeding, Inconsolable crying, Abdominal pain, Abdominal distension]
      occasional: [Rectal bleeding, Tachycardia, Drowsiness, Mottled skin, Irritability, Pallor,
        Drawing up the legs]
    required_inspection:
      first-line: [Immediate bedside assessment, Upper gastrointestinal contrast study,
        Abdominal ultrasound, Capillary blood gas, Lactate]
      further: [Abdominal radiograph, Electrolytes and kidney function, Blood type and crossmatch]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Ladd procedure, Nasogastric decompression,
        Intravenous fluids, Nothing by mouth]
      alternative: [Bowel resection]
    concurrent_disease: [Acute mesenteric ischemia, Peritonitis, Shock, Short bowel syndrome]
    co_department: [Emergency medicine, Pediatric surgery]

  Button battery ingestion:
    synonyms: [Swallowed button battery, Swallowed battery, Disc battery ingestion,
      Button battery swallowing, Disk battery ingestion]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Age under 2, Age 2 to 11, Course of hours, Course of days]
    disease_symptom:
      usual: [Swallowed object]
      common: [Drooling, Dysphagia, Vomiting, Poor feeding]
      occasional: [Choking, Cough, Chest pain, Stridor, Fever, Hematemesis, Sore throat,
        Abdominal pain, Irritability, Painful swallowing]
    required_inspection:
      first-line: [Immediate bedside assessment, Chest radiograph, Lateral neck radiograph,
        Abdominal radiograph]
      further: [Upper endoscopy, Contrast-enhanced chest CT]
    non_drug_treatment:
      first-line: [Emergency endoscopic removal from the esophagus, Poison center consultation]
      alternative: [Emergency surgical consultation]
    concurrent_disease: [Esophageal perforation, Mediastinitis, Esophageal stricture,
      Upper gastrointestinal bleeding, Tracheoesophageal fistula, Aortoesophageal fistula]
    co_department: [Emergency medicine, Pediatric surgery, Gastroenterology]
