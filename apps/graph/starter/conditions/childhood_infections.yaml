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
