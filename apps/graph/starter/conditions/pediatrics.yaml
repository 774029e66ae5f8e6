# Model-written, not clinician-reviewed.
disease:
  Bronchiolitis:
    synonyms: [Acute bronchiolitis, Viral bronchiolitis, RSV bronchiolitis]
    prevalence: common
    max_age: 3
    is_a: [Lower respiratory tract infection]
    disease_finding:
      common: [Hyperinflation, Bronchial wall thickening]
      occasional: [Atelectasis, Infiltration]
    disease_symptom:
      usual: [Cough, Runny nose, Tachypnea, Wheeze]
      common: [Crackles, Dyspnea, Chest retractions, Poor feeding, Fever, Irritability,
        Nasal obstruction]
      occasional: [Hypoxemia, Witnessed apnea, Grunting, Reduced urine output, Sneezing]
    required_inspection:
      first-line: [Pulse oximetry, Hydration assessment]
      further: [Respiratory virus PCR, Capillary blood gas]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Supplemental oxygen, Nasal suctioning, Nasogastric hydration,
        Intravenous fluids, High-flow nasal oxygen, Continuous positive airway pressure]
    concurrent_disease: [Dehydration, Respiratory failure, Acute otitis media, Hyponatremia,
      Secondary bacterial pneumonia]
    co_department: [Pediatrics, Primary care, Emergency medicine]

  Croup:
    synonyms: [Laryngotracheobronchitis, Laryngotracheitis, Viral croup]
    prevalence: common
    max_age: 15
    is_a: [Respiratory tract infection]
    disease_symptom:
      usual: [Barking cough, Hoarseness]
      common: [Stridor, Fever, Runny nose, Nocturnal cough, Dyspnea]
      occasional: [Chest retractions, Tachypnea, Sore throat, Irritability, Nasal obstruction]
    required_inspection:
      first-line: [Westley croup score]
      further: [Pulse oximetry]
    regular_medication:
      first-line: [Dexamethasone]
      alternative: [Prednisolone, Budesonide, Nebulized epinephrine]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Supplemental oxygen, Airway protection]
    concurrent_disease: [Respiratory failure, Dehydration, Secondary bacterial pneumonia,
      Acute otitis media]
    co_department: [Pediatrics, Primary care, Emergency medicine]

  Pertussis:
    synonyms: [Whooping cough, Bordetella pertussis infection, Hundred-day cough]
    prevalence: uncommon
    dont_miss: true
    is_a: [Respiratory tract infection]
    disease_symptom:
      usual: [Paroxysmal cough, Chronic cough]
      common: [Inspiratory whoop, Vomiting after coughing, Nocturnal cough, Runny nose]
      occasional: [Witnessed apnea, Cyanosis, Fever, Subconjunctival hemorrhage, Syncope, Sneezing]
    required_inspection:
      first-line: [Pertussis PCR]
      further: [Pertussis culture, Pertussis serology, Complete blood count, Pulse oximetry,
        Chest radiograph]
    regular_medication:
      first-line: [Azithromycin, Clarithromycin]
      alternative: [Erythromycin, Trimethoprim-sulfamethoxazole]
    non_drug_treatment:
      first-line: [Supportive care, Droplet precautions, Contact tracing,
        Antibiotic prophylaxis for close contacts, Public health notification]
      alternative: [Supplemental oxygen]
    concurrent_disease: [Pneumonia, Respiratory failure, Pulmonary hypertension, Rib fractures,
      Pneumothorax, Acute otitis media, Dehydration]
    co_department: [Primary care, Pediatrics, Infectious diseases]

  Febrile seizure:
    synonyms: [Febrile convulsion, Febrile fit, Fever fit]
    prevalence: uncommon
    max_age: 7
    disease_symptom:
      usual: [Seizure, Fever]
      common: [Drowsiness, Runny nose, Irritability]
      occasional: [Confusion, Cyanosis, Vomiting]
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
    synonyms: [Kawasaki syndrome, Kawasaki's disease, Mucocutaneous lymph node syndrome]
    prevalence: rare
    dont_miss: true
    max_age: 18
    is_a: [Vasculitis]
    disease_symptom:
      usual: [Prolonged fever, Red eye, Rash, Red cracked lips, Red swollen hands and feet,
        Irritability]
      common: [Strawberry tongue, Lymphadenopathy, Skin peeling, Vomiting]
      occasional: [Diarrhea, Abdominal pain, Joint pain]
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

  "Hand, foot and mouth disease":
    synonyms: [HFMD, Hand foot and mouth disease, Hand-foot-and-mouth disease, Hand foot and mouth]
    prevalence: common
    disease_symptom:
      usual: [Mouth ulcers, Rash on the palms and soles, Vesicular rash, Fever]
      common: [Sore throat, Mouth pain, Loss of appetite, Irritability, Fatigue]
      occasional: [Drooling, Poor feeding, Vomiting]
    required_inspection:
      first-line: [Skin examination, Oral examination, Hydration assessment]
      further: [Enterovirus PCR]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Supportive care, Oral rehydration, Hand hygiene]
    concurrent_disease: [Dehydration, Viral meningitis, Encephalitis, Myocarditis]
    co_department: [Primary care, Pediatrics]

  Scarlet fever:
    synonyms: [Scarlatina]
    prevalence: uncommon
    disease_symptom:
      usual: [Sandpaper rash, Fever, Sore throat, Pharyngeal erythema]
      common: [Strawberry tongue, Red cheeks, Circumoral pallor, Tender cervical lymph nodes,
        Tonsillar exudate, Headache, Skin peeling]
      occasional: [Vomiting, Abdominal pain, Palatal petechiae]
    required_inspection:
      first-line: [Throat examination, Skin examination, Rapid streptococcal antigen test]
      further: [Throat culture]
    regular_medication:
      first-line: [Phenoxymethylpenicillin, Amoxicillin]
      alternative: [Cephalexin, Azithromycin, Clarithromycin, Acetaminophen]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Acute otitis media, Peritonsillar abscess, Acute rheumatic fever,
      Acute glomerulonephritis, Toxic shock syndrome, Sepsis]
    co_department: [Primary care, Pediatrics]

  Measles:
    synonyms: [Rubeola, Morbilli]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Fever, Maculopapular rash, Cough, Runny nose, Red eye, Fatigue]
      common: [Koplik spots, Loss of appetite, Photophobia, Nasal obstruction]
      occasional: [Diarrhea, Lymphadenopathy, Sore throat]
    required_inspection:
      first-line: [Measles PCR, Measles serology]
      further: [Pulse oximetry, Chest radiograph]
    regular_medication:
      first-line: [Vitamin A]
      alternative: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Supportive care, Airborne isolation, Contact tracing, Public health notification,
        Vaccination of close contacts]
    concurrent_disease: [Acute otitis media, Viral pneumonia, Secondary bacterial pneumonia, Croup,
      Encephalitis, Dehydration, Febrile seizure]
    co_department: [Pediatrics, Infectious diseases, Primary care]

  Mumps:
    synonyms: [Epidemic parotitis, Mumps parotitis]
    prevalence: rare
    disease_symptom:
      usual: [Salivary gland tenderness, Fever, Parotid swelling]
      common: [Pain on chewing, Ear pain, Headache, Myalgia, Fatigue, Loss of appetite]
      occasional: [Testicular pain, Scrotal swelling, Dry mouth]
    required_inspection:
      first-line: [Mumps PCR]
      further: [Mumps serology]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Supportive care, Droplet precautions, Public health notification]
    concurrent_disease: [Epididymo-orchitis, Viral meningitis, Encephalitis, Acute pancreatitis,
      Sudden sensorineural hearing loss]
    co_department: [Primary care, Pediatrics, Infectious diseases]

  Roseola:
    synonyms: [Roseola infantum, Exanthem subitum, Sixth disease]
    prevalence: uncommon
    max_age: 6
    disease_symptom:
      usual: [Fever, Rash as the fever resolves, Maculopapular rash]
      common: [Irritability, Lymphadenopathy, Runny nose, Loss of appetite]
      occasional: [Diarrhea, Cough, Eyelid swelling, Seizure, Bulging fontanelle]
    required_inspection:
      first-line: [Skin examination, Examination for the source of fever]
    regular_medication:
      alternative: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Febrile seizure, Encephalitis]
    co_department: [Primary care, Pediatrics]

  Erythema infectiosum:
    synonyms: [Fifth disease, Slapped cheek syndrome, Slapped cheek disease, Slapped cheek]
    prevalence: uncommon
    disease_symptom:
      usual: [Red cheeks, Lacy rash]
      common: [Fever, Runny nose, Fatigue]
      occasional: [Headache, Joint pain, Itching, Sore throat, Circumoral pallor]
    required_inspection:
      first-line: [Skin examination]
      further: [Parvovirus B19 serology, Complete blood count, Reticulocyte count]
    regular_medication:
      alternative: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Anemia, Miscarriage, Myocarditis]
    co_department: [Primary care, Pediatrics]

  Intussusception:
    synonyms: [Ileocolic intussusception, Telescoping bowel]
    prevalence: rare
    dont_miss: true
    is_a: [Bowel obstruction]
    disease_symptom:
      usual: [Colicky abdominal pain, Vomiting]
      common: [Inconsolable crying, Drawing up the legs, Abdominal mass, Rectal bleeding, Pallor,
        Drowsiness, Poor feeding]
      occasional: [Red currant jelly stool, Abdominal distension, Diarrhea, Fever, Bilious vomiting]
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
    synonyms: [Hypertrophic pyloric stenosis, Infantile hypertrophic pyloric stenosis]
    prevalence: rare
    dont_miss: true
    max_age: 1
    is_a: [Gastric outlet obstruction]
    disease_symptom:
      usual: [Projectile vomiting, Hunger after vomiting]
      common: [Poor weight gain, Weight loss, Reduced urine output, Irritability]
      occasional: [Constipation, Sunken fontanelle, Jaundice, Drowsiness,
        Olive-shaped epigastric mass, Visible peristalsis]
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
    synonyms: [Henoch-Schonlein purpura, Henoch-Schönlein purpura, HSP, Anaphylactoid purpura]
    prevalence: rare
    is_a: [Vasculitis]
    disease_symptom:
      usual: [Palpable purpura, Joint pain]
      common: [Colicky abdominal pain, Hematuria, Leg swelling, Joint swelling]
      occasional: [Vomiting, Rectal bleeding, Fever, Scrotal swelling, Limp, High blood pressure]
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
    synonyms: [Irritable hip, Transient synovitis, Toxic synovitis]
    prevalence: uncommon
    max_age: 16
    disease_symptom:
      usual: [Limp, Hip pain, Restricted hip movement]
      common: [Groin pain, Thigh pain]
      occasional: [Knee pain, Inability to bear weight, Fever, Runny nose]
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
    synonyms: [SCFE, SUFE, Slipped upper femoral epiphysis]
    prevalence: rare
    dont_miss: true
    min_age: 5
    max_age: 25
    disease_symptom:
      usual: [Limp, Hip pain, Restricted hip movement]
      common: [Groin pain, Thigh pain, Knee pain, Externally rotated leg]
      occasional: [Inability to bear weight, Leg shortening]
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
    synonyms: [Infant colic, Baby colic]
    prevalence: common
    max_age: 1
    disease_symptom:
      usual: [Inconsolable crying, Irritability]
      common: [Drawing up the legs, Flatulence]
    required_inspection:
      first-line: [Infant examination with growth and feeding review]
    non_drug_treatment:
      first-line: [Caregiver education, Caregiver support]
    co_department: [Primary care, Pediatrics]

  Neonatal jaundice:
    synonyms: [Neonatal hyperbilirubinemia, Neonatal hyperbilirubinaemia, Newborn jaundice]
    prevalence: common
    dont_miss: true
    max_age: 1
    disease_symptom:
      usual: [Jaundice]
      occasional: [Poor feeding, Drowsiness, Poor weight gain]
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
    synonyms: [Malrotation with volvulus, Intestinal malrotation with volvulus]
    prevalence: very_rare
    dont_miss: true
    max_age: 18
    is_a: [Bowel obstruction]
    disease_symptom:
      usual: [Bilious vomiting]
      common: [Poor feeding, Inconsolable crying, Abdominal pain, Abdominal distension]
      occasional: [Rectal bleeding, Tachycardia, Drowsiness, Mottled skin]
    required_inspection:
      first-line: [Immediate bedside assessment, Upper gastrointestinal contrast study,
        Abdominal ultrasound, Capillary blood gas]
      further: [Abdominal radiograph, Electrolytes and kidney function, Blood type and crossmatch]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Ladd procedure, Nasogastric decompression,
        Intravenous fluids, Nothing by mouth]
      alternative: [Bowel resection]
    concurrent_disease: [Acute mesenteric ischemia, Peritonitis, Shock]
    co_department: [Emergency medicine, Pediatric surgery]

  Button battery ingestion:
    synonyms: [Swallowed button battery, Swallowed battery, Disc battery ingestion]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      common: [Swallowed object, Drooling, Dysphagia, Vomiting, Poor feeding]
      occasional: [Choking, Cough, Chest pain, Stridor, Fever, Hematemesis]
    required_inspection:
      first-line: [Immediate bedside assessment, Chest radiograph, Lateral neck radiograph,
        Abdominal radiograph]
      further: [Upper endoscopy, Contrast-enhanced chest CT]
    non_drug_treatment:
      first-line: [Emergency endoscopic removal from the esophagus, Poison center consultation]
      alternative: [Emergency surgical consultation]
    concurrent_disease: [Esophageal perforation, Mediastinitis, Esophageal stricture,
      Upper gastrointestinal bleeding]
    co_department: [Emergency medicine, Pediatric surgery, Gastroenterology]
