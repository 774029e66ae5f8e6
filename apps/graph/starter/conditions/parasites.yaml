# Model-written, not clinician-reviewed.
disease:
  Amebiasis:
    synonyms: [Amoebiasis, Amoebic dysentery, Amebic colitis, Amebic dysentery]
    prevalence: very_rare
    disease_symptom:
      usual: [Diarrhea, Abdominal pain]
      common: [Bloody diarrhea, Mucus in stool, Tenesmus, Travel to the tropics, Weight loss]
      occasional: [Fever, Untreated water exposure, Right upper quadrant pain]
    required_inspection:
      first-line: [Stool pathogen PCR, Stool microscopy for ova and parasites]
      further: [Parasite serology, Abdominal ultrasound]
    regular_medication:
      first-line: [Metronidazole, Paromomycin]
      alternative: [Tinidazole]
    non_drug_treatment:
      first-line: [Oral rehydration]
    concurrent_disease: [Liver abscess, Toxic megacolon]
    co_department: [Infectious diseases]

  Ascariasis:
    synonyms: [Roundworm infection, Ascaris infection]
    prevalence: very_rare
    disease_symptom:
      common: [Visible worms, Abdominal pain, Travel to the tropics]
      occasional: [Cough, Wheeze, Poor weight gain, Abdominal distension, Nausea]
    required_inspection:
      first-line: [Stool microscopy for ova and parasites]
      further: [Complete blood count]
    regular_medication:
      first-line: [Albendazole, Mebendazole]
      alternative: [Ivermectin]
    non_drug_treatment:
      first-line: [Hand hygiene]
    concurrent_disease: [Small bowel obstruction, Malnutrition]
    co_department: [Infectious diseases]

  Hookworm infection:
    synonyms: [Ancylostomiasis]
    prevalence: very_rare
    disease_symptom:
      common: [Fatigue, Pallor, Epigastric pain, Travel to the tropics]
      occasional: [Itchy feet, Diarrhea, Cough, Pica]
    required_inspection:
      first-line: [Stool microscopy for ova and parasites, Complete blood count]
      further: [Iron studies]
    regular_medication:
      first-line: [Albendazole, Mebendazole]
      alternative: [Ferrous sulfate]
    non_drug_treatment:
      first-line: [Hygiene measures]
    concurrent_disease: [Iron deficiency anemia]
    co_department: [Infectious diseases]

  Tapeworm infection:
    synonyms: [Taeniasis]
    prevalence: very_rare
    disease_symptom:
      usual: [Visible worms]
      common: [Abdominal pain, Suspect food]
      occasional: [Weight loss, Nausea, Anal itching, Recent travel]
    required_inspection:
      first-line: [Stool microscopy for ova and parasites]
    regular_medication:
      first-line: [Praziquantel]
      alternative: [Albendazole]
    non_drug_treatment:
      first-line: [Hand hygiene]
    co_department: [Infectious diseases]

  Schistosomiasis:
    synonyms: [Bilharzia, Bilharziasis]
    prevalence: very_rare
    disease_symptom:
      usual: [Travel to the tropics, Untreated water exposure]
      common: [Hematuria, Fatigue, Abdominal pain]
      occasional: [Fever, Hives, Cough, Dysuria, Bloody diarrhea, Hepatomegaly, Splenomegaly]
    required_inspection:
      first-line: [Parasite serology, Urine microscopy, Stool microscopy for ova and parasites,
        Complete blood count]
      further: [Abdominal ultrasound]
    regular_medication:
      first-line: [Praziquantel]
    concurrent_disease: [Bladder cancer, Hydronephrosis, Liver disease]
    co_department: [Infectious diseases]

  Toxoplasmosis:
    synonyms: [Toxoplasma gondii infection]
    prevalence: very_rare
    disease_symptom:
      usual: [Lymphadenopathy]
      common: [Fatigue, Fever, Myalgia]
      occasional: [Headache, Sore throat, Blurred vision, Floaters, Animal contact, Suspect food]
    required_inspection:
      first-line: [Pathogen-specific serology]
      further: [HIV test, Pregnancy test, Fundoscopy]
    regular_medication:
      alternative: [Trimethoprim-sulfamethoxazole]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Encephalitis, Uveitis]
    co_department: [Infectious diseases]

  Cutaneous leishmaniasis:
    synonyms: [Oriental sore]
    prevalence: very_rare
    disease_symptom:
      usual: [Nonhealing skin ulcer, Recent travel]
      common: [Skin nodule, Crusted skin lesion, Travel to the tropics, Insect bite or sting]
      occasional: [Lymphadenopathy]
    required_inspection:
      first-line: [Skin biopsy, Pathogen-specific PCR]
    regular_medication:
      alternative: [Liposomal amphotericin B]
    non_drug_treatment:
      first-line: [Wound care]
      alternative: [Cryotherapy]
    co_department: [Infectious diseases, Dermatology]

  Visceral leishmaniasis:
    synonyms: [Kala-azar]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Prolonged fever, Splenomegaly, Weight loss]
      common: [Hepatomegaly, Pallor, Travel to the tropics, Fatigue]
      occasional: [Skin hyperpigmentation, Lymphadenopathy]
    required_inspection:
      first-line: [Parasite serology, Complete blood count, HIV test]
      further: [Bone marrow biopsy]
    regular_medication:
      first-line: [Liposomal amphotericin B]
    non_drug_treatment:
      first-line: [Nutritional support]
    concurrent_disease: [Anemia, Sepsis]
    co_department: [Infectious diseases]

  Cryptosporidiosis:
    synonyms: [Cryptosporidium infection]
    prevalence: very_rare
    is_a: [Gastroenteritis]
    disease_symptom:
      usual: [Diarrhea]
      common: [Profuse watery diarrhea, Colicky abdominal pain, Nausea, Untreated water exposure,
        Recent swimming]
      occasional: [Fever, Weight loss, Animal contact, Chronic diarrhea]
    required_inspection:
      first-line: [Stool pathogen PCR]
      further: [HIV test]
    regular_medication:
      alternative: [Nitazoxanide]
    non_drug_treatment:
      first-line: [Oral rehydration, Hand hygiene]
    concurrent_disease: [Dehydration]
    co_department: [Infectious diseases]
