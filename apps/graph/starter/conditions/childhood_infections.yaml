# Model-written, not clinician-reviewed.
disease:
  Bronchiolitis:
    synonyms: [Acute bronchiolitis, Viral bronchiolitis, RSV bronchiolitis,
      Respiratory syncytial virus bronchiolitis]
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
      occasional: [Hypoxemia, Witnessed apnea, Grunting, Reduced urine output, Sneezing,
        Sick contact, Born prematurely, Vomiting after coughing, Drowsiness, Cyanosis,
        Recent viral illness, Insomnia]
    typical_of: [Age under 2, Course of days]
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
    synonyms: [Laryngotracheobronchitis, Laryngotracheitis, Viral croup,
      Acute laryngotracheobronchitis, Spasmodic croup, Acute obstructive laryngitis]
    prevalence: common
    max_age: 15
    is_a: [Respiratory tract infection, Upper respiratory tract infection]
    disease_symptom:
      usual: [Barking cough, Hoarseness]
      common: [Stridor, Fever, Runny nose, Nocturnal cough, Dyspnea, Recent viral illness]
      occasional: [Chest retractions, Tachypnea, Sore throat, Irritability, Nasal obstruction,
        Poor feeding, Insomnia, Sick contact, Agitation]
    typical_of: [Age under 2, Age 2 to 11, Course of hours, Course of days]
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
    synonyms: [Whooping cough, Bordetella pertussis infection, Hundred-day cough,
      Pertussis infection]
    prevalence: uncommon
    dont_miss: true
    is_a: [Respiratory tract infection]
    disease_symptom:
      usual: [Paroxysmal cough]
      common: [Inspiratory whoop, Vomiting after coughing, Nocturnal cough, Runny nose,
        Incomplete vaccination, Chronic cough, Dry cough]
      occasional: [Witnessed apnea, Cyanosis, Fever, Subconjunctival hemorrhage, Syncope, Sneezing,
        Sick contact, Recent viral illness, Fatigue, Insomnia, Dyspnea, Choking, Poor feeding,
        Chest pain]
    typical_of: [Course of days, Course of weeks]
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

  Hand, foot and mouth disease:
    synonyms: [HFMD, Hand foot and mouth disease, Hand-foot-and-mouth disease, Hand foot and mouth,
      Enteroviral vesicular stomatitis, Hand-foot-mouth disease]
    prevalence: common
    disease_symptom:
      usual: [Mouth ulcers, Rash on the palms and soles, Vesicular rash, Fever]
      common: [Sore throat, Mouth pain, Loss of appetite, Irritability, Fatigue, Sick contact]
      occasional: [Drooling, Poor feeding, Vomiting, Rash around the mouth,
        Tiny blisters on the hands or feet, Painful swallowing, Maculopapular rash, Runny nose,
        Diarrhea, Rash in the diaper area]
    typical_of: [Age under 2, Age 2 to 11, Course of days]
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
    synonyms: [Scarlatina, Streptococcal scarlet fever]
    prevalence: uncommon
    disease_symptom:
      usual: [Sandpaper rash, Fever, Sore throat, Pharyngeal erythema]
      common: [Strawberry tongue, Red cheeks, Circumoral pallor, Tender cervical lymph nodes,
        Tonsillar exudate, Headache, Skin peeling, Painful swallowing, Fatigue, Diffuse red rash]
      occasional: [Vomiting, Abdominal pain, Palatal petechiae, Sick contact, Truncal rash,
        Recent throat infection, Nausea, Loss of appetite, Chills, Itching, Enlarged tonsils]
    typical_of: [Age 2 to 11, Age 12 to 17, Course of days]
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
    synonyms: [Rubeola, Morbilli, Red measles]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Fever, Maculopapular rash, Cough, Runny nose, Red eye, Fatigue,
        Rash starting on the face, Incomplete vaccination]
      common: [Koplik spots, Loss of appetite, Photophobia, Nasal obstruction, Irritability,
        Watery eyes, Truncal rash]
      occasional: [Diarrhea, Lymphadenopathy, Sore throat, Recent travel, Sick contact, Headache,
        Myalgia, Vomiting, Sneezing]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of days]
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
      common: [Pain on chewing, Ear pain, Headache, Myalgia, Fatigue, Loss of appetite,
        Incomplete vaccination, Facial swelling, Jaw pain]
      occasional: [Testicular pain, Scrotal swelling, Dry mouth, Sick contact, Painful swallowing,
        Sore throat, Neck lump, Abdominal pain]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of days]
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
    synonyms: [Roseola infantum, Exanthem subitum, Sixth disease, Exanthema subitum]
    prevalence: uncommon
    max_age: 6
    disease_symptom:
      usual: [Fever, Rash as the fever resolves, Maculopapular rash]
      common: [Irritability, Lymphadenopathy, Runny nose, Loss of appetite, Truncal rash]
      occasional: [Diarrhea, Cough, Eyelid swelling, Seizure, Bulging fontanelle, Poor feeding,
        Fatigue, Vomiting]
    typical_of: [Age under 2, Age 2 to 11, Course of days]
    required_inspection:
      first-line: [Skin examination, Examination for the source of fever]
    regular_medication:
      alternative: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Febrile seizure, Encephalitis]
    co_department: [Primary care, Pediatrics]

  Erythema infectiosum:
    synonyms: [Fifth disease, Slapped cheek syndrome, Slapped cheek disease, Slapped cheek,
      Parvovirus B19 infection, Slapped-cheek disease]
    prevalence: uncommon
    disease_symptom:
      usual: [Red cheeks, Lacy rash]
      common: [Fever, Runny nose, Fatigue, Maculopapular rash]
      occasional: [Headache, Joint pain, Itching, Sore throat, Circumoral pallor, Sick contact,
        Recent viral illness, Myalgia, Nausea, Truncal rash]
    typical_of: [Age 2 to 11, Age 12 to 17, Course of days]
    required_inspection:
      first-line: [Skin examination]
      further: [Parvovirus B19 serology, Complete blood count, Reticulocyte count]
    regular_medication:
      alternative: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Anemia, Miscarriage, Myocarditis]
    co_department: [Primary care, Pediatrics]

  Rubella:
    synonyms: [German measles, Three-day measles, Rubella virus infection]
    prevalence: very_rare
    disease_symptom:
      usual: [Maculopapular rash, Lymphadenopathy]
      common: [Fever, Rash starting on the face, Joint pain, Incomplete vaccination, Fatigue,
        Tender cervical lymph nodes]
      occasional: [Red eye, Runny nose, Headache, Sore throat, Palatal petechiae, Truncal rash,
        Itching, Sick contact, Cough, Recent travel]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of days]
    required_inspection:
      first-line: [Pathogen-specific serology]
      further: [Pathogen-specific PCR, Pregnancy test]
    regular_medication:
      first-line: [Acetaminophen]
    non_drug_treatment:
      first-line: [Supportive care, Public health notification, Droplet precautions]
    concurrent_disease: [Miscarriage, Encephalitis]
    co_department: [Primary care, Infectious diseases]

  Herpangina:
    synonyms: [Enteroviral vesicular pharyngitis, Vesicular pharyngitis]
    prevalence: rare
    disease_symptom:
      usual: [Fever, Sore throat, Mouth ulcers]
      common: [Painful swallowing, Loss of appetite, Drooling, Mouth pain, Irritability,
        Pharyngeal erythema, Poor feeding]
      occasional: [Vomiting, Headache, Sick contact, Abdominal pain, Fatigue]
    typical_of: [Age under 2, Age 2 to 11, Course of days]
    required_inspection:
      first-line: [Throat examination, Hydration assessment]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Oral rehydration]
    concurrent_disease: [Dehydration]
    co_department: [Pediatrics, Primary care]

  Herpetic gingivostomatitis:
    synonyms: [Primary herpetic gingivostomatitis, Herpetic stomatitis, Herpes gingivostomatitis]
    prevalence: rare
    is_a: [Herpes simplex infection]
    disease_symptom:
      usual: [Mouth ulcers, Mouth pain, Fever, Gum swelling]
      common: [Bleeding gums, Lip blisters, Drooling, Poor feeding, Tender cervical lymph nodes,
        Irritability, Halitosis, Loss of appetite]
      occasional: [Sore throat, Painful swallowing, Fatigue]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Course of days]
    required_inspection:
      first-line: [Oral examination, Hydration assessment]
      further: [Herpes simplex PCR]
    regular_medication:
      first-line: [Acyclovir, Acetaminophen]
    non_drug_treatment:
      first-line: [Oral rehydration]
    concurrent_disease: [Dehydration, Herpetic whitlow]
    co_department: [Pediatrics, Primary care]

  Viral exanthem:
    synonyms: [Viral rash, Nonspecific viral exanthem, Viral exanthema]
    prevalence: uncommon
    disease_symptom:
      usual: [Maculopapular rash, Fever]
      common: [Truncal rash, Runny nose, Recent viral illness, Fatigue]
      occasional: [Cough, Diarrhea, Sore throat, Sick contact, Itching, Loss of appetite,
        Irritability, Headache, Lymphadenopathy]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Course of days]
    required_inspection:
      first-line: [Skin examination, Examination for the source of fever]
    regular_medication:
      first-line: [Acetaminophen]
    non_drug_treatment:
      first-line: [Supportive care]
    co_department: [Primary care, Pediatrics]

  Staphylococcal scalded skin syndrome:
    synonyms: [SSSS, Ritter disease, Scalded skin syndrome, Ritter's disease]
    prevalence: very_rare
    dont_miss: true
    is_a: [Skin infection]
    disease_symptom:
      usual: [Skin peeling, Diffuse red rash, Skin pain, Fever]
      common: [Fragile blisters, Nikolsky sign, Irritability, Rash around the mouth]
      occasional: [Poor feeding, Fatigue, Rash in skin folds, Crusted skin lesion]
    typical_of: [Age under 2, Age 2 to 11, Course of hours, Course of days]
    required_inspection:
      first-line: [Skin examination, Culture of the suspected source]
      further: [Skin biopsy, Blood cultures]
    regular_medication:
      first-line: [Flucloxacillin]
      alternative: [Vancomycin, Clindamycin]
    non_drug_treatment:
      first-line: [Intravenous fluids, Wound care]
    concurrent_disease: [Sepsis, Dehydration]
    co_department: [Pediatrics, Dermatology]

  Diphtheria:
    synonyms: [Respiratory diphtheria, Pharyngeal diphtheria]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Sore throat, Gray throat membrane]
      common: [Fever, Lymphadenopathy, Incomplete vaccination, Dysphagia, Hoarseness, Fatigue,
        Painful swallowing]
      occasional: [Stridor, Recent travel, Neck lump, Barking cough, Dyspnea, Headache, Halitosis]
    typical_of: [Course of days]
    required_inspection:
      first-line: [Throat culture, Throat examination]
      further: [Electrocardiogram]
    regular_medication:
      first-line: [Erythromycin, Benzylpenicillin]
    non_drug_treatment:
      first-line: [Specific antitoxin, Airway monitoring, Droplet precautions,
        Public health notification]
    concurrent_disease: [Myocarditis, Upper airway obstruction]
    co_department: [Infectious diseases, Emergency medicine]

  PFAPA syndrome:
    synonyms: [PFAPA, Periodic fever with aphthous stomatitis pharyngitis and adenitis,
      Periodic fever aphthous stomatitis pharyngitis adenitis syndrome]
    prevalence: very_rare
    disease_symptom:
      usual: [Recurrent attacks of fever, Sore throat]
      common: [Mouth ulcers, Tender cervical lymph nodes, Pharyngeal erythema, Fatigue]
      occasional: [Abdominal pain, Headache, Tonsillar exudate, Chills, Joint pain]
    typical_of: [Age under 2, Age 2 to 11, Course of days, Course of months or years]
    required_inspection:
      first-line: [Complete blood count, C-reactive protein, Throat culture]
    regular_medication:
      first-line: [Prednisolone]
      alternative: [Colchicine]
    non_drug_treatment:
      first-line: [Patient education]
      alternative: [Tonsillectomy]
    co_department: [Pediatrics]

  Reye syndrome:
    synonyms: [Reye's syndrome]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Vomiting, Confusion, Recent viral illness]
      common: [Drowsiness, Hepatomegaly, Irritability]
      occasional: [Seizure, Unresponsiveness, Agitation, Personality change, Fatigue, Tachypnea]
    typical_of: [Age 2 to 11, Age 12 to 17, Course of hours, Course of days]
    required_inspection:
      first-line: [Liver function tests, Serum ammonia, Blood glucose, Coagulation screen,
        Medication review]
      further: [Head CT]
    regular_medication:
      first-line: [Glucose]
      alternative: [Mannitol]
    non_drug_treatment:
      first-line: [Intensive care admission, Withdrawal of the causative drug]
    concurrent_disease: [Cerebral edema, Acute liver failure]
    co_department: [Pediatrics, Intensive care]
