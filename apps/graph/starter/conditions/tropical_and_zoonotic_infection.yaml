# Model-written, not clinician-reviewed.
disease:
  Tetanus:
    synonyms: [Generalized tetanus, Clostridium tetani infection]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Course of days]
    disease_symptom:
      usual: [Trismus, Muscle rigidity, Painful generalized spasms]
      common: [Puncture or dirty wound, Dysphagia, Neck stiffness, Incomplete vaccination,
        Sweating]
      occasional: [Fever, Tachycardia, Injection drug use, Jaw pain, Back pain, Headache,
        Restlessness, Dyspnea]
    required_inspection:
      first-line: [Neurological examination, Tetanus immunization history, Wound examination]
    regular_medication:
      first-line: [Metronidazole, Diazepam, Tetanus vaccine]
      alternative: [Magnesium sulfate]
    non_drug_treatment:
      first-line: [Tetanus immune globulin therapy, Intensive care admission, Surgical debridement,
        Airway protection]
    concurrent_disease: [Respiratory failure, Rhabdomyolysis]
    co_department: [Intensive care, Infectious diseases]

  Rabies:
    synonyms: [Rabies encephalitis, Rabies virus infection]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Course of days, Bite wound, Animal contact, Animal bite, Recent travel]
    disease_symptom:
      usual: [Fear of water, Agitation, Fever]
      common: [Bite wound, Confusion, Excessive salivation, Dysphagia, Numbness, Hallucinations,
        Animal contact, Headache, Anxiety, Fatigue]
      occasional: [Ascending weakness, Seizure, Recent travel, Muscle spasm, Insomnia, Nausea]
    required_inspection:
      first-line: [Exposure history, Pathogen-specific PCR]
      further: [Skin biopsy, Lumbar puncture]
    regular_medication:
      alternative: [Midazolam]
    non_drug_treatment:
      first-line: [Palliative care, Public health notification]
      alternative: [Intensive care admission]
    concurrent_disease: [Respiratory failure]
    co_department: [Infectious diseases]

  Botulism:
    synonyms: [Clostridium botulinum poisoning, Foodborne botulism, Infant botulism,
      Wound botulism]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Descending weakness, Double vision, Dysphagia, Drooping eyelid]
      common: [Dysarthria, Dry mouth, Blurred vision, Dilated pupils, Constipation, Suspect food,
        Dyspnea, Fatigue, Nausea]
      occasional: [Vomiting, Floppiness, Poor feeding, Injection drug use, Dizziness,
        Abdominal pain, Bilateral facial weakness]
    required_inspection:
      first-line: [Neurological examination, Botulinum toxin assay, Bedside vital capacity]
      further: [Electromyography]
    non_drug_treatment:
      first-line: [Specific antitoxin, Intensive care admission, Public health notification]
      alternative: [Invasive mechanical ventilation]
    concurrent_disease: [Respiratory failure]
    co_department: [Intensive care, Neurology]

  Cholera:
    synonyms: [Vibrio cholerae infection, Asiatic cholera]
    prevalence: very_rare
    dont_miss: true
    is_a: [Bacterial gastroenteritis]
    typical_of: [Course of hours, Course of days, Recent travel, Untreated water exposure]
    disease_symptom:
      usual: [Profuse watery diarrhea]
      common: [Vomiting, Excessive thirst, Muscle cramps, Travel to the tropics,
        Untreated water exposure, Sunken eyes, Reduced skin turgor, Fatigue, Tachycardia,
        Dry mouth]
      occasional: [Hypotension, Reduced urine output, Nausea, Postural dizziness, Drowsiness]
    required_inspection:
      first-line: [Hydration assessment, Stool culture, Electrolytes and kidney function]
    regular_medication:
      first-line: [Doxycycline]
      alternative: [Azithromycin]
    non_drug_treatment:
      first-line: [Oral rehydration, Intravenous fluids, Public health notification]
    concurrent_disease: [Shock, Hypokalemia, Acute kidney injury]
    co_department: [Infectious diseases]

  Leptospirosis:
    synonyms: [Weil disease, Weil's disease, Leptospira infection, Weil syndrome]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Age 18 to 39, Age 40 to 59, Male sex, Course of days]
    disease_symptom:
      usual: [Fever, Myalgia, Headache]
      common: [Red eye, Calf pain, Chills, Untreated water exposure, Animal contact, Vomiting,
        Nausea, Fatigue]
      occasional: [Jaundice, Reduced urine output, Travel to the tropics, Hemoptysis,
        Neck stiffness, Abdominal pain, Diarrhea, Cough, Dark urine, Recent swimming]
    required_inspection:
      first-line: [Pathogen-specific PCR, Pathogen-specific serology,
        Electrolytes and kidney function, Liver function tests]
      further: [Creatine kinase]
    regular_medication:
      first-line: [Doxycycline, Benzylpenicillin]
      alternative: [Ceftriaxone]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Dialysis]
    concurrent_disease: [Acute kidney injury, Diffuse alveolar hemorrhage, Meningitis]
    co_department: [Infectious diseases]

  Brucellosis:
    synonyms: [Undulant fever, Malta fever, Brucella infection]
    prevalence: very_rare
    typical_of: [Course of weeks, Course of months or years, Animal contact, Suspect food,
      Recent travel]
    disease_symptom:
      usual: [Prolonged fever, Night sweats, Fatigue]
      common: [Joint pain, Back pain, Animal contact, Suspect food, Myalgia, Weight loss, Headache,
        Chills, Loss of appetite]
      occasional: [Splenomegaly, Hepatomegaly, Testicular pain, Recent travel, Lymphadenopathy,
        Abdominal pain, Low mood]
    required_inspection:
      first-line: [Blood cultures, Pathogen-specific serology]
      further: [Spine MRI, Echocardiogram]
    regular_medication:
      first-line: [Doxycycline, Rifampin]
      alternative: [Gentamicin]
    non_drug_treatment:
      first-line: [Public health notification]
    concurrent_disease: [Osteomyelitis, Infective endocarditis, Epididymo-orchitis]
    co_department: [Infectious diseases]

  Rocky Mountain spotted fever:
    synonyms: [RMSF, Rickettsia rickettsii infection]
    prevalence: very_rare
    dont_miss: true
    is_a: [Rickettsial infection]
    typical_of: [Course of days]
    disease_symptom:
      usual: [Fever, Headache, Rash]
      common: [Tick bite, Rash starting on the wrists and ankles, Petechiae, Myalgia,
        Rash on the palms and soles, Nausea, Vomiting, Fatigue, Chills]
      occasional: [Abdominal pain, Confusion, Red eye, Loss of appetite, Photophobia]
    required_inspection:
      first-line: [Complete blood count, Electrolytes and kidney function,
        Pathogen-specific serology]
      further: [Pathogen-specific PCR]
    regular_medication:
      first-line: [Doxycycline]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Encephalitis, Acute kidney injury, Shock]
    co_department: [Infectious diseases, Emergency medicine]

  Chikungunya:
    synonyms: [Chikungunya fever, Chikungunya virus infection]
    prevalence: very_rare
    typical_of: [Course of days, Course of weeks, Recent travel, Mosquito bites]
    disease_symptom:
      usual: [Fever, Joint pain, Travel to the tropics]
      common: [Symmetric polyarthritis, Maculopapular rash, Myalgia, Headache, Mosquito bites,
        Fatigue]
      occasional: [Red eye, Nausea, Chills, Back pain, Hand joint pain]
    required_inspection:
      first-line: [Pathogen-specific PCR, Pathogen-specific serology, Dengue NS1 antigen or PCR,
        Malaria rapid diagnostic test]
    regular_medication:
      first-line: [Acetaminophen]
    non_drug_treatment:
      first-line: [Supportive care]
    co_department: [Infectious diseases]

  Zika virus infection:
    synonyms: [Zika, Zika fever, Zika virus disease]
    prevalence: very_rare
    typical_of: [Course of days, Recent travel, Mosquito bites]
    disease_symptom:
      usual: [Maculopapular rash, Travel to the tropics]
      common: [Fever, Red eye, Joint pain, Itching, Headache, Mosquito bites, Myalgia, Fatigue]
      occasional: [Pain behind the eyes]
    required_inspection:
      first-line: [Pathogen-specific PCR, Pregnancy test, Dengue NS1 antigen or PCR]
      further: [Pathogen-specific serology]
    regular_medication:
      first-line: [Acetaminophen]
    non_drug_treatment:
      first-line: [Supportive care, Safer sex counseling]
    concurrent_disease: [Guillain-Barre syndrome]
    co_department: [Infectious diseases]

  Yellow fever:
    synonyms: [Yellow fever virus infection]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Course of days, Recent travel]
    disease_symptom:
      usual: [Fever, Headache, Myalgia, Travel to the tropics]
      common: [Vomiting, Jaundice, Back pain, Mosquito bites, Incomplete vaccination, Chills,
        Nausea, Fatigue, Loss of appetite]
      occasional: [Hematemesis, Bleeding gums, Relative bradycardia, Abdominal pain, Dark urine]
    required_inspection:
      first-line: [Pathogen-specific PCR, Liver function tests, Coagulation screen,
        Malaria rapid diagnostic test]
      further: [Pathogen-specific serology]
    non_drug_treatment:
      first-line: [Supportive care, Public health notification]
      alternative: [Intensive care admission]
    concurrent_disease: [Acute liver failure, Acute kidney injury]
    co_department: [Infectious diseases]

  Cat scratch disease:
    synonyms: [Cat scratch fever, Bartonella henselae infection, Cat-scratch disease,
      Cat-scratch fever]
    prevalence: rare
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of days, Course of weeks,
      Animal contact]
    disease_symptom:
      usual: [Lymphadenopathy, Cat scratch]
      common: [Axillary lump, Fever, Fatigue, Papular rash]
      occasional: [Headache, Neck lump, Loss of appetite, Tender cervical lymph nodes, Myalgia,
        Skin redness]
    required_inspection:
      first-line: [Exposure history, Pathogen-specific serology]
      further: [Lymph node ultrasound]
    regular_medication:
      alternative: [Azithromycin]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Needle aspiration of abscess]
    concurrent_disease: [Encephalitis]
    co_department: [Primary care, Infectious diseases]

  Cytomegalovirus infection:
    synonyms: [CMV infection, CMV, CMV mononucleosis, Cytomegalovirus mononucleosis,
      Cytomegalovirus disease]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Course of days, Course of weeks]
    disease_symptom:
      usual: [Fever, Fatigue]
      common: [Prolonged fever, Myalgia, Headache]
      occasional: [Lymphadenopathy, Sore throat, Splenomegaly, Rash, Night sweats,
        Loss of appetite, Weight loss, Hepatomegaly]
    required_inspection:
      first-line: [Pathogen-specific serology, Complete blood count, Liver function tests]
      further: [Pathogen-specific PCR, HIV test]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Viral pneumonia, Guillain-Barre syndrome]
    co_department: [Infectious diseases]

  Mpox:
    synonyms: [Monkeypox, Monkeypox virus infection]
    prevalence: very_rare
    typical_of: [Age 18 to 39, Age 40 to 59, Male sex, Course of days]
    disease_symptom:
      usual: [Pustules, Lymphadenopathy]
      common: [Fever, Vesicular rash, Genital ulcer, Umbilicated papules,
        New or unprotected sexual contact, Myalgia, Anal pain, Fatigue, Chills]
      occasional: [Sore throat, Headache, Rash on the palms and soles, Back pain, Itching,
        Mouth ulcers]
    required_inspection:
      first-line: [Pathogen-specific PCR]
      further: [HIV test, Syphilis serology]
    regular_medication:
      first-line: [Acetaminophen]
    non_drug_treatment:
      first-line: [Supportive care, Contact precautions, Public health notification,
        Vaccination of close contacts]
    concurrent_disease: [Cellulitis]
    co_department: [Infectious diseases, Sexual health]

  Leprosy:
    synonyms: [Hansen disease, Hansen's disease, Lepromatous leprosy, Tuberculoid leprosy,
      Mycobacterium leprae infection]
    prevalence: very_rare
    typical_of: [Course of months or years]
    disease_symptom:
      usual: [Numbness, Pale or tan scaly patches]
      common: [Skin nodule, Muscle weakness, Travel to the tropics, White skin patches]
      occasional: [Eyebrow or eyelash loss, Foot ulcer, Foot drop, Nasal obstruction,
        Skin thickening, Muscle wasting, Nosebleed]
    required_inspection:
      first-line: [Skin examination, Neurological examination, Skin biopsy]
      further: [G6PD level]
    regular_medication:
      first-line: [Rifampin, Dapsone]
    non_drug_treatment:
      first-line: [Foot care, Contact tracing]
    concurrent_disease: [Peripheral neuropathy]
    co_department: [Infectious diseases, Dermatology]

  Surgical site infection:
    synonyms: [Postoperative wound infection, Surgical wound infection, Incisional infection,
      Infected surgical wound]
    prevalence: uncommon
    is_a: [Skin infection]
    typical_of: [Course of days, Course of weeks, Recent surgery, Recent major surgery or trauma,
      Recent childbirth]
    disease_symptom:
      usual: [Recent surgery, Skin redness, Skin pain]
      common: [Purulent wound discharge, Fever, Skin warmth, Localized swelling,
        Poor wound healing]
      occasional: [Chills, Fatigue, Spreading skin redness, Tachycardia]
    required_inspection:
      first-line: [Wound examination, Wound culture]
      further: [Complete blood count, Soft tissue ultrasound]
    regular_medication:
      first-line: [Flucloxacillin, Cephalexin]
      alternative: [Amoxicillin-clavulanate, Vancomycin]
    non_drug_treatment:
      first-line: [Incision and drainage, Wound care]
      alternative: [Surgical debridement]
    concurrent_disease: [Sepsis, Necrotizing fasciitis, Incisional hernia]
    co_department: [General surgery]

  Q fever:
    synonyms: [Coxiella burnetii infection, Coxiellosis]
    prevalence: very_rare
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    disease_symptom:
      usual: [Fever, Headache, Fatigue]
      common: [Animal contact, Myalgia, Chills, Dry cough]
      occasional: [Hepatomegaly, Night sweats, Nausea, Chest pain, Weight loss, Joint pain]
    required_inspection:
      first-line: [Pathogen-specific serology, Liver function tests]
      further: [Pathogen-specific PCR, Echocardiogram]
    regular_medication:
      first-line: [Doxycycline]
    non_drug_treatment:
      first-line: [Public health notification]
    concurrent_disease: [Infective endocarditis, Pneumonia]
    co_department: [Infectious diseases]

  Psittacosis:
    synonyms: [Ornithosis, Parrot fever, Chlamydia psittaci infection, Parrot disease]
    prevalence: very_rare
    is_a: [Atypical pneumonia]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Bird or mold exposure, Animal contact]
    disease_symptom:
      usual: [Fever, Headache, Dry cough, Bird or mold exposure]
      common: [Myalgia, Chills, Dyspnea, Fatigue]
      occasional: [Splenomegaly, Photophobia, Sore throat, Diarrhea, Chest pain, Crackles]
    required_inspection:
      first-line: [Chest radiograph, Atypical pathogen PCR, Exposure history]
    regular_medication:
      first-line: [Doxycycline]
      alternative: [Azithromycin]
    non_drug_treatment:
      first-line: [Public health notification]
    concurrent_disease: [Respiratory failure]
    co_department: [Infectious diseases]

  Scrub typhus:
    synonyms: [Tsutsugamushi disease, Orientia tsutsugamushi infection, Mite typhus]
    prevalence: very_rare
    dont_miss: true
    is_a: [Rickettsial infection]
    typical_of: [Course of days, Recent travel]
    disease_symptom:
      usual: [Fever, Headache, Travel to the tropics]
      common: [Black scab at a bite, Myalgia, Lymphadenopathy, Maculopapular rash, Chills, Fatigue]
      occasional: [Cough, Confusion, Red eye, Nausea, Vomiting, Abdominal pain]
    required_inspection:
      first-line: [Pathogen-specific serology, Pathogen-specific PCR, Malaria rapid diagnostic test]
    regular_medication:
      first-line: [Doxycycline]
      alternative: [Azithromycin]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Acute respiratory distress syndrome, Encephalitis]
    co_department: [Infectious diseases]

  Rickettsial infection:
    synonyms: [Rickettsiosis, Spotted fever rickettsiosis]
