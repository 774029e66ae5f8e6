# Model-written, not clinician-reviewed.
disease:
  Tetanus:
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Trismus, Muscle rigidity, Painful generalized spasms]
      common: [Puncture or dirty wound, Dysphagia, Neck stiffness, Incomplete vaccination, Sweating]
      occasional: [Fever, Tachycardia, Injection drug use]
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
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Fear of water, Agitation, Fever]
      common: [Bite wound, Confusion, Excessive salivation, Dysphagia, Numbness, Hallucinations]
      occasional: [Ascending weakness, Seizure, Recent travel]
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
    synonyms: [Clostridium botulinum poisoning]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Descending weakness, Double vision, Dysphagia, Drooping eyelid]
      common: [Dysarthria, Dry mouth, Blurred vision, Dilated pupils, Constipation, Suspect food,
        Dyspnea]
      occasional: [Vomiting, Floppiness, Poor feeding, Injection drug use]
    required_inspection:
      first-line: [Neurological examination, Botulinum toxin assay, Bedside vital capacity]
      further: [Electromyography]
    non_drug_treatment:
      first-line: [Specific antitoxin, Intensive care admission, Public health notification]
      alternative: [Invasive mechanical ventilation]
    concurrent_disease: [Respiratory failure]
    co_department: [Intensive care, Neurology]

  Cholera:
    synonyms: [Vibrio cholerae infection]
    prevalence: very_rare
    dont_miss: true
    is_a: [Bacterial gastroenteritis]
    disease_symptom:
      usual: [Profuse watery diarrhea]
      common: [Vomiting, Excessive thirst, Muscle cramps, Travel to the tropics,
        Untreated water exposure, Sunken eyes, Reduced skin turgor]
      occasional: [Hypotension, Reduced urine output]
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
    synonyms: [Weil disease, Weil's disease]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Fever, Myalgia, Headache]
      common: [Red eye, Calf pain, Chills, Untreated water exposure, Animal contact, Vomiting]
      occasional: [Jaundice, Reduced urine output, Travel to the tropics, Hemoptysis,
        Neck stiffness]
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
    synonyms: [Undulant fever, Malta fever]
    prevalence: very_rare
    disease_symptom:
      usual: [Prolonged fever, Night sweats, Fatigue]
      common: [Joint pain, Back pain, Animal contact, Suspect food, Myalgia, Weight loss]
      occasional: [Splenomegaly, Hepatomegaly, Testicular pain, Recent travel]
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
    disease_symptom:
      usual: [Fever, Headache, Rash]
      common: [Tick bite, Rash starting on the wrists and ankles, Petechiae, Myalgia,
        Rash on the palms and soles, Nausea, Vomiting]
      occasional: [Abdominal pain, Confusion, Red eye]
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
    synonyms: [Chikungunya fever]
    prevalence: very_rare
    disease_symptom:
      usual: [Fever, Joint pain, Travel to the tropics]
      common: [Symmetric polyarthritis, Maculopapular rash, Myalgia, Headache, Mosquito bites]
      occasional: [Red eye, Nausea]
    required_inspection:
      first-line: [Pathogen-specific PCR, Pathogen-specific serology, Dengue NS1 antigen or PCR,
        Malaria rapid diagnostic test]
    regular_medication:
      first-line: [Acetaminophen]
    non_drug_treatment:
      first-line: [Supportive care]
    co_department: [Infectious diseases]

  Zika virus infection:
    synonyms: [Zika, Zika fever]
    prevalence: very_rare
    disease_symptom:
      usual: [Maculopapular rash, Travel to the tropics]
      common: [Fever, Red eye, Joint pain, Itching, Headache, Mosquito bites, Myalgia]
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
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Fever, Headache, Myalgia, Travel to the tropics]
      common: [Vomiting, Jaundice, Back pain, Mosquito bites, Incomplete vaccination]
      occasional: [Hematemesis, Bleeding gums, Relative bradycardia]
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
    synonyms: [Cat scratch fever, Bartonella henselae infection]
    prevalence: rare
    disease_symptom:
      usual: [Lymphadenopathy, Cat scratch]
      common: [Axillary lump, Fever, Fatigue, Papular rash]
      occasional: [Headache, Neck lump]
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
    synonyms: [CMV infection, CMV, CMV mononucleosis]
    prevalence: rare
    disease_symptom:
      usual: [Fever, Fatigue]
      common: [Prolonged fever, Myalgia, Headache]
      occasional: [Lymphadenopathy, Sore throat, Splenomegaly, Rash]
    required_inspection:
      first-line: [Pathogen-specific serology, Complete blood count, Liver function tests]
      further: [Pathogen-specific PCR, HIV test]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Viral pneumonia, Guillain-Barre syndrome]
    co_department: [Infectious diseases]

  Mpox:
    synonyms: [Monkeypox]
    prevalence: very_rare
    disease_symptom:
      usual: [Pustules, Lymphadenopathy]
      common: [Fever, Vesicular rash, Genital ulcer, Umbilicated papules,
        New or unprotected sexual contact, Myalgia, Anal pain]
      occasional: [Sore throat, Headache, Rash on the palms and soles]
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
    synonyms: [Hansen disease, Hansen's disease]
    prevalence: very_rare
    disease_symptom:
      usual: [Numbness, Pale or tan scaly patches]
      common: [Skin nodule, Muscle weakness, Travel to the tropics, White skin patches]
      occasional: [Eyebrow or eyelash loss, Foot ulcer, Foot drop]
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
    synonyms: [Postoperative wound infection, Surgical wound infection]
    prevalence: uncommon
    disease_symptom:
      usual: [Recent surgery, Skin redness, Skin pain]
      common: [Purulent wound discharge, Fever, Skin warmth, Localized swelling, Poor wound healing]
      occasional: [Chills]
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
    synonyms: [Coxiella burnetii infection]
    prevalence: very_rare
    disease_symptom:
      usual: [Fever, Headache, Fatigue]
      common: [Animal contact, Myalgia, Chills, Dry cough]
      occasional: [Hepatomegaly, Night sweats]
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
    synonyms: [Ornithosis, Parrot fever]
    prevalence: very_rare
    is_a: [Atypical pneumonia]
    disease_symptom:
      usual: [Fever, Headache, Dry cough, Bird or mold exposure]
      common: [Myalgia, Chills, Dyspnea]
      occasional: [Splenomegaly, Photophobia]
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
    synonyms: [Tsutsugamushi disease]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Fever, Headache, Travel to the tropics]
      common: [Black scab at a bite, Myalgia, Lymphadenopathy, Maculopapular rash]
      occasional: [Cough, Confusion, Red eye]
    required_inspection:
      first-line: [Pathogen-specific serology, Pathogen-specific PCR, Malaria rapid diagnostic test]
    regular_medication:
      first-line: [Doxycycline]
      alternative: [Azithromycin]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Acute respiratory distress syndrome, Encephalitis]
    co_department: [Infectious diseases]
