# Model-written, not clinician-reviewed.
disease:
  Amebiasis:
    synonyms: [Amoebiasis, Amoebic dysentery, Amebic colitis, Amebic dysentery,
      Entamoeba histolytica infection, Intestinal amebiasis, Amoebic colitis]
    prevalence: very_rare
    is_a: [Parasitic infection, Colitis]
    typical_of: [Course of days, Course of weeks]
    disease_symptom:
      usual: [Diarrhea, Abdominal pain]
      common: [Bloody diarrhea, Mucus in stool, Tenesmus, Travel to the tropics, Weight loss,
        Fatigue, Colicky abdominal pain]
      occasional: [Fever, Untreated water exposure, Right upper quadrant pain, Nausea,
        Loss of appetite, Flatulence]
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
    synonyms: [Roundworm infection, Ascaris infection, Ascaris lumbricoides infection]
    prevalence: very_rare
    is_a: [Helminth infection]
    typical_of: [Course of weeks, Course of months or years]
    disease_symptom:
      common: [Visible worms, Abdominal pain, Travel to the tropics]
      occasional: [Cough, Wheeze, Poor weight gain, Abdominal distension, Nausea, Vomiting,
        Loss of appetite, Diarrhea, Weight loss]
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
    synonyms: [Ancylostomiasis, Hookworm, Hookworm disease, Necatoriasis]
    prevalence: very_rare
    is_a: [Helminth infection]
    typical_of: [Course of weeks, Course of months or years]
    disease_symptom:
      common: [Fatigue, Pallor, Epigastric pain, Travel to the tropics]
      occasional: [Itchy feet, Diarrhea, Cough, Pica, Exertional dyspnea, Nausea, Weight loss,
        Dizziness]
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
    synonyms: [Taeniasis, Tapeworm, Cestode infection]
    prevalence: very_rare
    is_a: [Helminth infection]
    typical_of: [Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Visible worms]
      common: [Abdominal pain, Suspect food]
      occasional: [Weight loss, Nausea, Anal itching, Recent travel, Diarrhea, Increased appetite,
        Fatigue, Loss of appetite]
    required_inspection:
      first-line: [Stool microscopy for ova and parasites]
    regular_medication:
      first-line: [Praziquantel]
      alternative: [Albendazole]
    non_drug_treatment:
      first-line: [Hand hygiene]
    co_department: [Infectious diseases]

  Schistosomiasis:
    synonyms: [Bilharzia, Bilharziasis, Snail fever, Katayama fever, Urinary schistosomiasis]
    prevalence: very_rare
    is_a: [Helminth infection]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of weeks,
      Course of months or years, Recent travel, Untreated water exposure, Recent swimming]
    disease_symptom:
      usual: [Travel to the tropics, Untreated water exposure]
      common: [Hematuria, Fatigue, Abdominal pain]
      occasional: [Fever, Hives, Cough, Dysuria, Bloody diarrhea, Hepatomegaly, Splenomegaly,
        Myalgia, Itching, Weight loss, Urinary frequency, Headache]
    required_inspection:
      first-line: [Parasite serology, Urine microscopy, Stool microscopy for ova and parasites,
        Complete blood count]
      further: [Abdominal ultrasound]
    regular_medication:
      first-line: [Praziquantel]
    concurrent_disease: [Bladder cancer, Hydronephrosis, Liver disease]
    co_department: [Infectious diseases]

  Toxoplasmosis:
    synonyms: [Toxoplasma gondii infection, Acute toxoplasmosis, Toxoplasma infection]
    prevalence: very_rare
    is_a: [Parasitic infection]
    typical_of: [Course of days, Course of weeks]
    disease_symptom:
      usual: [Lymphadenopathy]
      common: [Fatigue, Fever, Myalgia]
      occasional: [Headache, Sore throat, Blurred vision, Floaters, Animal contact, Suspect food,
        Neck lump, Night sweats, Cat scratch, Splenomegaly]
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
    synonyms: [Oriental sore, Baghdad boil, Delhi boil]
    prevalence: very_rare
    is_a: [Leishmaniasis]
    typical_of: [Course of weeks, Course of months or years, Recent travel]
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
    synonyms: [Kala-azar, Kala azar, Dumdum fever]
    prevalence: very_rare
    dont_miss: true
    is_a: [Leishmaniasis]
    typical_of: [Course of weeks, Course of months or years, Recent travel]
    disease_symptom:
      usual: [Prolonged fever, Splenomegaly, Weight loss]
      common: [Hepatomegaly, Pallor, Travel to the tropics, Fatigue, Loss of appetite,
        Abdominal distension]
      occasional: [Skin hyperpigmentation, Lymphadenopathy, Night sweats, Chills, Easy bruising]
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
    synonyms: [Cryptosporidium infection, Cryptosporidium, Cryptosporidial diarrhea]
    prevalence: very_rare
    is_a: [Gastroenteritis, Parasitic infection]
    typical_of: [Course of days, Course of weeks]
    disease_symptom:
      usual: [Diarrhea]
      common: [Profuse watery diarrhea, Colicky abdominal pain, Nausea, Untreated water exposure,
        Recent swimming, Loss of appetite, Fatigue]
      occasional: [Fever, Weight loss, Animal contact, Chronic diarrhea, Vomiting, Recent travel]
    required_inspection:
      first-line: [Stool pathogen PCR]
      further: [HIV test]
    regular_medication:
      alternative: [Nitazoxanide]
    non_drug_treatment:
      first-line: [Oral rehydration, Hand hygiene]
    concurrent_disease: [Dehydration]
    co_department: [Infectious diseases]

  Parasitic infection:
    synonyms: [Parasitosis, Parasitic disease]

  Helminth infection:
    synonyms: [Helminthiasis, Worm infection, Intestinal worms]
    is_a: [Parasitic infection]

  Leishmaniasis:
    is_a: [Parasitic infection]

  Strongyloidiasis:
    synonyms: [Strongyloides infection, Strongyloides stercoralis infection]
    prevalence: very_rare
    is_a: [Helminth infection]
    typical_of: [Course of weeks, Course of months or years]
    disease_symptom:
      common: [Epigastric pain, Diarrhea, Itching, Travel to the tropics]
      occasional: [Winding skin track, Hives, Cough, Wheeze, Nausea, Weight loss,
        Abdominal distension, Long-term steroid use]
    required_inspection:
      first-line: [Parasite serology, Complete blood count, Stool microscopy for ova and parasites]
    regular_medication:
      first-line: [Ivermectin]
      alternative: [Albendazole]
    concurrent_disease: [Sepsis, Chronic malabsorption]
    co_department: [Infectious diseases]
