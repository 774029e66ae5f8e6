# Model-written, not clinician-reviewed.
disease:
  Sepsis:
    synonyms: [Septicemia, Septicaemia, Blood poisoning, Severe sepsis, Bacterial sepsis,
      Sepsis syndrome]
    prevalence: uncommon
    dont_miss: true
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Fever, Tachycardia, Tachypnea]
      common: [Hypotension, Confusion, Chills, Drowsiness, Reduced urine output, Hypoxemia,
        Fatigue, Dyspnea, Loss of appetite]
      occasional: [Mottled skin, Low body temperature, Vomiting, Recent surgery,
        Recent hospital stay, Myalgia, Nausea, Sweating, Dizziness, Muscle weakness, Diarrhea,
        Cold extremities, Cough, Dysuria, Abdominal pain, Poor feeding]
    required_inspection:
      first-line: [Immediate bedside assessment, Blood cultures, Lactate, Complete blood count,
        Electrolytes and kidney function, Liver function tests, Coagulation screen,
        C-reactive protein, Urinalysis, Chest radiograph, Blood glucose]
      further: [Arterial blood gas, Urine culture, Procalcitonin, CT of the abdomen and pelvis,
        Lumbar puncture]
    regular_medication:
      first-line: [Piperacillin-tazobactam, Ceftriaxone, Cefepime]
      alternative: [Meropenem, Vancomycin, Gentamicin, Norepinephrine, Hydrocortisone]
    non_drug_treatment:
      first-line: [Intravenous fluids, Source control]
      alternative: [Supplemental oxygen, Intensive care admission, Invasive mechanical ventilation]
    concurrent_disease: [Shock, Acute kidney injury, Acute respiratory distress syndrome,
      Disseminated intravascular coagulation, Delirium, Atrial fibrillation]
    co_department: [Emergency medicine, Intensive care, Infectious diseases]

  Infectious mononucleosis:
    synonyms: [Glandular fever, Mono, Mononucleosis, Kissing disease, Epstein-Barr virus infection,
      EBV infection, Pfeiffer disease, EBV mononucleosis, Acute mononucleosis]
    prevalence: uncommon
    typical_of: [Age 12 to 17, Age 18 to 39, Course of days, Course of weeks]
    disease_symptom:
      usual: [Sore throat, Fever, Lymphadenopathy, Fatigue]
      common: [Tonsillar exudate, Enlarged tonsils, Splenomegaly, Headache, Loss of appetite,
        Palatal petechiae, Pharyngeal erythema, Tender cervical lymph nodes, Painful swallowing]
      occasional: [Maculopapular rash, Hepatomegaly, Jaundice, Eyelid swelling, Sick contact,
        Left upper quadrant pain, Myalgia, Nausea, Chills, Night sweats, Neck lump, Weight loss,
        Halitosis]
    required_inspection:
      first-line: [Heterophile antibody test, Complete blood count]
      further: [Epstein-Barr virus serology, Liver function tests, Rapid streptococcal antigen test,
        HIV test]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Supportive care, Avoidance of contact sports]
    concurrent_disease: [Splenic rupture, Peritonsillar abscess, Autoimmune hemolytic anemia,
      Guillain-Barre syndrome]
    co_department: [Primary care, Infectious diseases]

  HIV infection:
    synonyms: [HIV, HIV positive, Human immunodeficiency virus infection, Acute HIV infection,
      HIV seroconversion illness, AIDS, Acute retroviral syndrome, Primary HIV infection,
      HIV disease, Acquired immunodeficiency syndrome, HIV/AIDS]
    prevalence: rare
    dont_miss: true
    is_a: [Sexually transmitted infection]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      common: [Fever, Fatigue, Lymphadenopathy, Weight loss, Night sweats, Sore throat,
        Maculopapular rash, Myalgia, New or unprotected sexual contact]
      occasional: [Oral thrush, Mouth ulcers, Diarrhea, Headache, Recurrent chest infections,
        Injection drug use, Recurrent infections, Chronic diarrhea, Joint pain, Loss of appetite,
        Nausea, Cough, Prolonged fever]
    required_inspection:
      first-line: [HIV test, HIV viral load, CD4 count, HIV resistance testing,
        Hepatitis B serology, Hepatitis C serology, Syphilis serology, Complete blood count,
        Electrolytes and kidney function]
      further: [Interferon-gamma release assay, Cryptococcal antigen, Chest radiograph]
    regular_medication:
      first-line: [Bictegravir-emtricitabine-tenofovir, Dolutegravir, Emtricitabine-tenofovir]
      alternative: [Lamivudine, Darunavir, Cabotegravir-rilpivirine, Trimethoprim-sulfamethoxazole]
    non_drug_treatment:
      first-line: [Partner notification and treatment, Adherence support, Vaccination]
    concurrent_disease: [Pneumocystis pneumonia, Tuberculosis, Oral candidiasis, Herpes zoster,
      Non-Hodgkin lymphoma, Cervical cancer, Community-acquired pneumonia, Severe immunodeficiency]
    co_department: [Infectious diseases, Sexual health]

  Malaria:
    synonyms: [Falciparum malaria, Vivax malaria, Plasmodium infection,
      Plasmodium falciparum malaria, Cerebral malaria, Paludism]
    prevalence: rare
    dont_miss: true
    is_a: [Parasitic infection]
    typical_of: [Course of days, Recent travel]
    disease_symptom:
      usual: [Fever, Chills, Headache, Fatigue, Travel to the tropics]
      common: [Sweating, Myalgia, Nausea, Vomiting, Splenomegaly, Mosquito bites,
        Recurrent attacks of fever, Loss of appetite]
      occasional: [Jaundice, Pallor, Diarrhea, Confusion, Dark urine, Drowsiness, Seizure,
        Abdominal pain, Cough, Joint pain, Tachycardia, Back pain]
    required_inspection:
      first-line: [Travel history, Thick and thin blood films, Malaria rapid diagnostic test,
        Complete blood count, Blood glucose, Electrolytes and kidney function, Liver function tests]
      further: [Lactate, Coagulation screen, G6PD level, Blood cultures]
    regular_medication:
      first-line: [Artemether-lumefantrine, Artesunate]
      alternative: [Atovaquone-proguanil, Quinine, Chloroquine, Primaquine]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Intensive care admission, Blood transfusion]
    concurrent_disease: [Hemolytic anemia, Acute kidney injury, Hypoglycemia,
      Acute respiratory distress syndrome, Shock, Splenic rupture, Metabolic acidosis,
      Severe thrombocytopenia]
    co_department: [Infectious diseases, Emergency medicine]

  Dengue:
    synonyms: [Dengue fever, Breakbone fever, Dengue hemorrhagic fever, Dengue haemorrhagic fever,
      Dengue virus infection, Severe dengue]
    prevalence: rare
    dont_miss: true
    typical_of: [Course of days, Recent travel, Mosquito bites]
    disease_finding:
      occasional: [Pleural effusion]
    disease_symptom:
      usual: [Fever, Headache, Myalgia, Fatigue, Travel to the tropics]
      common: [Pain behind the eyes, Joint pain, Maculopapular rash, Nausea, Vomiting,
        Mosquito bites, Loss of appetite, Chills]
      occasional: [Petechiae, Bleeding gums, Nosebleed, Abdominal pain, Hypotension, Bone pain,
        Back pain, Flushing, Diarrhea, Sore throat, Easy bruising]
    required_inspection:
      first-line: [Travel history, Dengue NS1 antigen or PCR, Complete blood count,
        Liver function tests]
      further: [Dengue serology, Thick and thin blood films, Coagulation screen,
        Electrolytes and kidney function]
    regular_medication:
      first-line: [Acetaminophen]
    non_drug_treatment:
      first-line: [Oral rehydration, NSAID avoidance]
      alternative: [Intravenous fluids, Blood transfusion]
    concurrent_disease: [Shock, Severe thrombocytopenia, Gastrointestinal bleeding,
      Acute liver failure, Myocarditis, Encephalitis]
    co_department: [Infectious diseases, Emergency medicine]

  Typhoid fever:
    synonyms: [Typhoid, Enteric fever, Salmonella Typhi infection, Paratyphoid fever,
      Typhus abdominalis]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of days, Course of weeks,
      Recent travel]
    disease_symptom:
      usual: [Fever, Headache, Fatigue, Loss of appetite, Travel to the tropics]
      common: [Abdominal pain, Chills, Diarrhea, Dry cough, Prolonged fever, Nausea, Myalgia]
      occasional: [Constipation, Rose spots, Relative bradycardia, Splenomegaly, Hepatomegaly,
        Confusion, Suspect food, Untreated water exposure, Vomiting, Weight loss,
        Abdominal distension, Sweating]
    required_inspection:
      first-line: [Travel history, Blood cultures, Complete blood count, Liver function tests]
      further: [Stool culture, Thick and thin blood films, Bone marrow culture]
    regular_medication:
      first-line: [Azithromycin, Ceftriaxone]
      alternative: [Meropenem, Ciprofloxacin]
    non_drug_treatment:
      first-line: [Oral rehydration, Hand hygiene, Contact tracing, Public health notification]
      alternative: [Intravenous fluids]
    concurrent_disease: [Perforated viscus, Gastrointestinal bleeding, Sepsis, Myocarditis]
    co_department: [Infectious diseases]

  Lyme disease:
    synonyms: [Lyme borreliosis, Lyme, Borrelia burgdorferi infection, Borreliosis,
      Early Lyme disease, Lyme arthritis, Lyme neuroborreliosis]
    prevalence: rare
    typical_of: [Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Erythema migrans]
      common: [Fatigue, Headache, Myalgia, Joint pain, Tick bite]
      occasional: [Fever, Lymphadenopathy, Neck stiffness, Facial weakness, Numbness,
        Joint swelling, Target lesions, Ring-shaped rash, Chills, Spreading skin redness,
        Knee swelling, Palpitations, Poor concentration, Itching]
    required_inspection:
      first-line: [Skin examination, Exposure history]
      further: [Lyme serology, Electrocardiogram, Lumbar puncture, Synovial fluid analysis]
    regular_medication:
      first-line: [Doxycycline, Amoxicillin, Cefuroxime]
      alternative: [Ceftriaxone, Azithromycin]
    concurrent_disease: [High-grade heart block, Myocarditis, Meningitis]
    co_department: [Primary care, Infectious diseases]

  Meningococcal sepsis:
    synonyms: [Meningococcemia, Meningococcaemia, Meningococcal septicemia,
      Meningococcal septicaemia, Meningococcal disease, Invasive meningococcal disease,
      Meningococcal bacteremia]
    prevalence: very_rare
    dont_miss: true
    is_a: [Sepsis]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of hours]
    disease_symptom:
      usual: [Fever, Petechiae, Tachycardia]
      common: [Drowsiness, Vomiting, Myalgia, Cold extremities, Mottled skin, Hypotension,
        Tachypnea, Headache, Confusion, Leg pain, Chills, Fatigue, Nausea]
      occasional: [Neck stiffness, Diarrhea, Irritability, Poor feeding, Pallor, Photophobia,
        Sore throat, Palpable purpura]
    required_inspection:
      first-line: [Immediate bedside assessment, Blood cultures, Meningococcal PCR, Lactate,
        Complete blood count, Coagulation screen, Electrolytes and kidney function, Blood glucose,
        C-reactive protein]
      further: [Arterial blood gas, Complement levels]
    regular_medication:
      first-line: [Ceftriaxone, Cefotaxime]
      alternative: [Benzylpenicillin, Norepinephrine, Hydrocortisone]
    non_drug_treatment:
      first-line: [Intravenous fluids, Intensive care admission, Droplet precautions,
        Antibiotic prophylaxis for close contacts, Public health notification]
      alternative: [Supplemental oxygen, Invasive mechanical ventilation]
    concurrent_disease: [Shock, Disseminated intravascular coagulation, Bacterial meningitis,
      Adrenal insufficiency, Acute kidney injury, Acute limb ischemia]
    co_department: [Emergency medicine, Intensive care, Infectious diseases]

  Toxic shock syndrome:
    synonyms: [TSS, Staphylococcal toxic shock syndrome, Streptococcal toxic shock syndrome,
      Toxic shock, Menstrual toxic shock syndrome]
    prevalence: very_rare
    dont_miss: true
    is_a: [Shock, Sepsis]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days]
    disease_symptom:
      usual: [Fever, Hypotension, Tachycardia, Diffuse red rash]
      common: [Vomiting, Diarrhea, Myalgia, Confusion, Dizziness, Red eye, Reduced urine output,
        Tampon use, Headache, Chills, Nausea]
      occasional: [Skin peeling, Strawberry tongue, Sore throat, Recent surgery, Abdominal pain,
        Syncope, Fatigue, Vaginal discharge]
    required_inspection:
      first-line: [Immediate bedside assessment, Blood cultures, Culture of the suspected source,
        Lactate, Complete blood count, Electrolytes and kidney function, Liver function tests,
        Creatine kinase, Coagulation screen]
      further: [Pelvic examination, Arterial blood gas]
    regular_medication:
      first-line: [Clindamycin, Vancomycin, Piperacillin-tazobactam]
      alternative: [Linezolid, Flucloxacillin, Benzylpenicillin, Intravenous immunoglobulin,
        Norepinephrine]
    non_drug_treatment:
      first-line: [Intravenous fluids, Source control, Removal of any tampon or packing,
        Intensive care admission]
      alternative: [Surgical debridement]
    concurrent_disease: [Acute kidney injury, Acute respiratory distress syndrome,
      Disseminated intravascular coagulation, Rhabdomyolysis]
    co_department: [Intensive care, Emergency medicine, Infectious diseases]

  Acute rheumatic fever:
    synonyms: [Rheumatic fever, Rheumatic carditis]
    prevalence: very_rare
    dont_miss: true
    min_age: 2
    typical_of: [Age 2 to 11, Age 12 to 17, Course of days, Course of weeks]
    disease_finding:
      occasional: [Cardiomegaly, Pulmonary venous congestion]
    disease_symptom:
      usual: [Fever, Migratory joint pain, Recent throat infection]
      common: [Systolic murmur, Tachycardia, Fatigue, Joint swelling]
      occasional: [Chorea, Erythema marginatum, Subcutaneous nodules, Dyspnea, Chest pain,
        Sore throat, Knee pain, Ankle pain, Palpitations, Loss of appetite, Hot swollen joint,
        Abdominal pain]
    required_inspection:
      first-line: [Jones criteria, Streptococcal antibody titers, Throat culture, Echocardiogram,
        Electrocardiogram, C-reactive protein, Erythrocyte sedimentation rate]
      further: [Chest radiograph, Blood cultures, Synovial fluid analysis]
    regular_medication:
      first-line: [Benzathine penicillin G, Naproxen]
      alternative: [Aspirin, Phenoxymethylpenicillin, Azithromycin, Prednisone]
    non_drug_treatment:
      first-line: [Echocardiographic surveillance]
      alternative: [Exercise restriction, Valve repair or replacement]
    concurrent_disease: [Mitral regurgitation, Mitral stenosis, Aortic regurgitation, Heart failure,
      Acute pericarditis]
    co_department: [Pediatrics, Cardiology, Infectious diseases]

  Septic shock:
    prevalence: rare
    dont_miss: true
    is_a: [Sepsis, Shock]
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Hypotension, Tachycardia, Tachypnea, Fever]
      common: [Confusion, Drowsiness, Reduced urine output, Chills, Mottled skin, Cold extremities,
        Dyspnea, Fatigue]
      occasional: [Low body temperature, Presyncope, Vomiting, Hypoxemia]
    required_inspection:
      first-line: [Lactate, Blood cultures, Complete blood count, Electrolytes and kidney function,
        Examination for the source of fever]
      further: [Chest radiograph, Urine culture, Coagulation screen, Arterial blood gas]
    regular_medication:
      first-line: [Piperacillin-tazobactam, Norepinephrine]
      alternative: [Meropenem, Vancomycin, Hydrocortisone, Vasopressin, Epinephrine]
    non_drug_treatment:
      first-line: [Intravenous fluids, Source control, Intensive care admission]
      alternative: [Supplemental oxygen]
    concurrent_disease: [Acute kidney injury, Acute respiratory distress syndrome,
      Disseminated intravascular coagulation]
    co_department: [Emergency medicine, Intensive care]
