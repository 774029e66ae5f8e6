# Model-written, not clinician-reviewed.
disease:
  Hirschsprung disease:
    synonyms: [Hirschsprung's disease, Congenital aganglionic megacolon, Congenital megacolon,
      Aganglionic megacolon, Colonic aganglionosis]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Age under 2, Age 2 to 11, Male sex, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Constipation, Abdominal distension]
      common: [Delayed passage of meconium, Bilious vomiting, Poor feeding, Poor weight gain]
      occasional: [Vomiting, Fever, Irritability, Abdominal pain, Inability to pass stool or gas,
        Diarrhea]
    required_inspection:
      first-line: [Digital rectal examination, Abdominal radiograph, Rectal suction biopsy]
      further: [Anorectal manometry]
    non_drug_treatment:
      first-line: [Bowel resection]
      alternative: [Diverting stoma]
    concurrent_disease: [Toxic megacolon, Bowel obstruction]
    co_department: [Pediatric surgery]

  Necrotizing enterocolitis:
    synonyms: [Necrotising enterocolitis, Neonatal necrotizing enterocolitis]
    prevalence: very_rare
    dont_miss: true
    max_age: 0
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Abdominal distension, Poor feeding, Born prematurely]
      common: [Rectal bleeding, Bilious vomiting, Drowsiness]
      occasional: [Witnessed apnea, Low body temperature, Bradycardia, Bloody diarrhea, Fever,
        Abdominal guarding, Reduced bowel sounds]
    required_inspection:
      first-line: [Abdominal radiograph, Complete blood count, Blood cultures]
      further: [Abdominal ultrasound]
    regular_medication:
      first-line: [Ampicillin, Gentamicin, Metronidazole]
    non_drug_treatment:
      first-line: [Nothing by mouth, Nasogastric decompression, Intravenous fluids]
      alternative: [Bowel resection]
    concurrent_disease: [Perforated viscus, Sepsis, Short bowel syndrome]
    co_department: [Pediatrics, Pediatric surgery]

  Neonatal sepsis:
    synonyms: [Sepsis of the newborn, Sepsis neonatorum, Newborn sepsis, Neonatal septicemia,
      Early-onset neonatal sepsis, Late-onset neonatal sepsis]
    prevalence: rare
    dont_miss: true
    max_age: 0
    is_a: [Sepsis]
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Poor feeding, Drowsiness]
      common: [Fever, Tachypnea, Irritability, Grunting, Tachycardia, Floppiness]
      occasional: [Low body temperature, Jaundice, Witnessed apnea, Vomiting, Mottled skin,
        Bulging fontanelle, Seizure, Born prematurely, Chest retractions, Cyanosis, Pallor,
        Abdominal distension, Reduced urine output]
    required_inspection:
      first-line: [Blood cultures, Complete blood count, C-reactive protein, Lumbar puncture]
      further: [Urine culture, Chest radiograph]
    regular_medication:
      first-line: [Ampicillin, Gentamicin]
      alternative: [Cefotaxime]
    non_drug_treatment:
      first-line: [Transfer to a unit with neonatal care, Intravenous fluids]
    concurrent_disease: [Meningitis, Shock]
    co_department: [Pediatrics, Emergency medicine]

  Biliary atresia:
    synonyms: [Extrahepatic biliary atresia, Congenital biliary atresia, Bile duct atresia]
    prevalence: very_rare
    dont_miss: true
    max_age: 1
    is_a: [Cholestasis, Liver disease]
    typical_of: [Age under 2, Course of days, Course of weeks]
    disease_symptom:
      usual: [Jaundice, Pale stools, Dark urine]
      common: [Hepatomegaly]
      occasional: [Poor weight gain, Splenomegaly, Abdominal distension, Irritability,
        Easy bruising]
    required_inspection:
      first-line: [Conjugated bilirubin, Liver function tests, Abdominal ultrasound]
      further: [Hepatobiliary scintigraphy, Liver biopsy]
    non_drug_treatment:
      first-line: [Surgical repair, Nutritional support]
      alternative: [Liver transplantation]
    concurrent_disease: [Cirrhosis]
    co_department: [Pediatric surgery]

  Neonatal respiratory distress syndrome:
    synonyms: [Hyaline membrane disease, Infant respiratory distress syndrome,
      Respiratory distress syndrome of the newborn, Surfactant deficiency disorder]
    prevalence: rare
    dont_miss: true
    max_age: 0
    is_a: [Lung disease]
    typical_of: [Course of hours]
    disease_symptom:
      usual: [Born prematurely, Tachypnea, Grunting, Chest retractions]
      common: [Cyanosis, Hypoxemia, Reduced breath sounds]
      occasional: [Witnessed apnea, Poor feeding, Tachycardia]
    required_inspection:
      first-line: [Pulse oximetry, Chest radiograph, Blood gas analysis, Blood cultures]
    regular_medication:
      first-line: [Poractant alfa, Beractant]
    non_drug_treatment:
      first-line: [Continuous positive airway pressure, Controlled oxygen therapy,
        Transfer to a unit with neonatal care]
      alternative: [Invasive mechanical ventilation]
    concurrent_disease: [Pneumothorax, Respiratory failure]
    co_department: [Pediatrics, Intensive care]

  Transient tachypnea of the newborn:
    synonyms: [Transient tachypnoea of the newborn, Wet lung of the newborn]
    prevalence: rare
    max_age: 0
    is_a: [Lung disease]
    typical_of: [Course of hours]
    disease_symptom:
      usual: [Tachypnea]
      common: [Grunting, Chest retractions]
      occasional: [Cyanosis, Hypoxemia, Poor feeding, Crackles]
    required_inspection:
      first-line: [Pulse oximetry, Chest radiograph]
      further: [Blood cultures, Blood gas analysis]
    non_drug_treatment:
      first-line: [Supportive care, Controlled oxygen therapy]
      alternative: [Continuous positive airway pressure]
    co_department: [Pediatrics]
