# Model-written, not clinician-reviewed.
disease:
  Cellulitis:
    synonyms: [Bacterial cellulitis, Acute cellulitis, Leg cellulitis, Lower limb cellulitis]
    prevalence: common
    is_a: [Skin infection]
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Spreading skin redness, Skin warmth, Skin pain, Localized swelling]
      common: [Unilateral leg swelling, Fever, Fatigue, Leg pain]
      occasional: [Chills, Lymphangitic streaking, Lymphadenopathy, Skin blisters, Tachycardia,
        Puncture or dirty wound, Insect bite or sting, Foot swelling, Arm swelling, Nausea,
        Myalgia, Scaling between the toes]
    required_inspection:
      first-line: [Skin examination]
      further: [Complete blood count, C-reactive protein, Blood cultures, Soft tissue ultrasound]
    regular_medication:
      first-line: [Cephalexin, Flucloxacillin, Cefazolin]
      alternative: [Clindamycin, Clarithromycin, Doxycycline, Ceftriaxone, Vancomycin]
    non_drug_treatment:
      first-line: [Limb elevation]
    concurrent_disease: [Skin abscess, Sepsis, Necrotizing fasciitis, Osteomyelitis]
    co_department: [Primary care, General medicine, Emergency medicine]

  Skin abscess:
    synonyms: [Cutaneous abscess, Boil, Furuncle, Carbuncle, Subcutaneous abscess,
      Soft tissue abscess, Furunculosis]
    prevalence: common
    is_a: [Skin infection]
    typical_of: [Course of days]
    disease_symptom:
      usual: [Painful skin lump, Fluctuant swelling, Skin redness, Skin warmth]
      common: [Purulent skin discharge, Skin pain, Localized swelling]
      occasional: [Fever, Lymphadenopathy, Injection drug use, Fatigue, Chills, Axillary lump]
    required_inspection:
      first-line: [Skin examination]
      further: [Soft tissue ultrasound, Wound culture]
    regular_medication:
      alternative: [Trimethoprim-sulfamethoxazole, Doxycycline, Clindamycin, Flucloxacillin]
    non_drug_treatment:
      first-line: [Incision and drainage]
      alternative: [Warm compresses]
    concurrent_disease: [Cellulitis, Sepsis]
    co_department: [Primary care, Emergency medicine, General surgery]

  Impetigo:
    synonyms: [School sores, Impetigo contagiosa, Bullous impetigo, Nonbullous impetigo]
    prevalence: uncommon
    is_a: [Skin infection]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Course of days]
    disease_symptom:
      usual: [Honey-colored crusts]
      common: [Facial rash, Weeping skin, Skin blisters, Itching, Skin redness,
        Rash around the mouth]
      occasional: [Lymphadenopathy, Fever, Sick contact, Fragile blisters, Pustules,
        Vesicular rash]
    required_inspection:
      first-line: [Skin examination]
      further: [Wound culture]
    regular_medication:
      first-line: [Topical mupirocin, Topical hydrogen peroxide]
      alternative: [Topical fusidic acid, Cephalexin, Flucloxacillin, Clarithromycin]
    non_drug_treatment:
      first-line: [Hygiene measures]
    concurrent_disease: [Cellulitis, Acute glomerulonephritis, Scarlet fever]
    co_department: [Primary care, Pediatrics, Dermatology]

  Necrotizing fasciitis:
    synonyms: [Necrotising fasciitis, Necrotizing soft tissue infection, NSTI,
      Flesh-eating disease, Fournier gangrene, Necrotising soft tissue infection,
      Fournier's gangrene, Streptococcal gangrene]
    prevalence: very_rare
    dont_miss: true
    is_a: [Skin infection]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      usual: [Pain out of proportion, Skin pain, Spreading skin redness, Localized swelling,
        Tachycardia]
      common: [Fever, Skin warmth, Skin blisters, Skin necrosis, Hypotension, Chills, Limb pain,
        Fatigue]
      occasional: [Soft tissue crepitus, Confusion, Vomiting, Numbness, Puncture or dirty wound,
        Recent surgery, Injection drug use, Nausea, Myalgia, Unilateral leg swelling, Tachypnea]
    required_inspection:
      first-line: [Surgical exploration, Blood cultures, Lactate, Complete blood count,
        C-reactive protein, Electrolytes and kidney function, Deep tissue culture]
      further: [Creatine kinase, Coagulation screen, Soft tissue CT]
    regular_medication:
      first-line: [Piperacillin-tazobactam, Meropenem, Vancomycin, Clindamycin]
      alternative: [Linezolid, Benzylpenicillin]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Surgical debridement, Intravenous fluids,
        Intensive care admission]
      alternative: [Skin grafting, Amputation]
    concurrent_disease: [Sepsis, Toxic shock syndrome, Acute kidney injury,
      Acute compartment syndrome, Shock]
    co_department: [Emergency medicine, General surgery, Intensive care]

  Herpes zoster:
    synonyms: [Shingles, Zoster, Acute herpes zoster]
    prevalence: common
    typical_of: [Age 40 to 59, Age 60 and over, Course of days]
    disease_symptom:
      usual: [Dermatomal rash, Vesicular rash, Dermatomal pain]
      common: [Burning skin, Itching, Allodynia, Numbness, Skin redness]
      occasional: [Fatigue, Headache, Fever, Chest pain, Red eye, Crusted skin lesion, Back pain,
        Flank pain, Abdominal pain, Insomnia]
    required_inspection:
      first-line: [Skin examination]
      further: [Varicella-zoster virus PCR, Eye examination, HIV test]
    regular_medication:
      first-line: [Valacyclovir, Famciclovir, Acyclovir, Acetaminophen]
      alternative: [Gabapentin, Pregabalin, Amitriptyline, Intravenous acyclovir]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Postherpetic neuralgia, Anterior uveitis, Cellulitis, Encephalitis,
      Viral meningitis]
    co_department: [Primary care, Dermatology, Infectious diseases, Ophthalmology]

  Chickenpox:
    synonyms: [Varicella, Chicken pox, Primary varicella infection, Varicella infection]
    prevalence: uncommon
    typical_of: [Age under 2, Age 2 to 11, Course of days]
    disease_symptom:
      usual: [Vesicular rash, Truncal rash, Itching, Fever, Crops of spots at different stages]
      common: [Crusted skin lesion, Fatigue, Loss of appetite, Headache, Sick contact,
        Incomplete vaccination]
      occasional: [Mouth ulcers, Sore throat, Myalgia, Facial rash, Papular rash, Irritability,
        Runny nose, Cough]
    required_inspection:
      first-line: [Skin examination]
      further: [Varicella-zoster virus PCR]
    regular_medication:
      first-line: [Acetaminophen]
      alternative: [Acyclovir, Valacyclovir, Topical calamine, Chlorpheniramine,
        Intravenous acyclovir]
    non_drug_treatment:
      first-line: [Supportive care, Airborne isolation, NSAID avoidance]
    concurrent_disease: [Impetigo, Cellulitis, Necrotizing fasciitis, Viral pneumonia, Encephalitis,
      Herpes zoster]
    co_department: [Primary care, Pediatrics, Infectious diseases]

  Herpes labialis:
    synonyms: [Cold sore, Cold sores, Fever blister, Oral herpes, Orolabial herpes,
      Herpes simplex labialis, Labial herpes, Fever blisters]
    prevalence: uncommon
    is_a: [Herpes simplex infection]
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Lip blisters, Lip tingling]
      common: [Crusted skin lesion, Burning skin, Itching]
      occasional: [Lip swelling, Lymphadenopathy, Mouth ulcers, Mouth pain, Recent sun exposure,
        Fever, Rash around the mouth]
    required_inspection:
      first-line: [Skin examination]
      further: [Herpes simplex PCR]
    regular_medication:
      alternative: [Valacyclovir, Famciclovir, Acyclovir, Topical acyclovir, Topical docosanol]
    non_drug_treatment:
      first-line: [Supportive care, Trigger avoidance]
    concurrent_disease: [Eczema herpeticum, Impetigo]
    co_department: [Primary care]

  Tinea corporis:
    synonyms: [Ringworm, Body ringworm, Tinea circinata, Ringworm of the body, Tinea glabrosa]
    prevalence: uncommon
    is_a: [Dermatophytosis]
    typical_of: [Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Ring-shaped rash, Scaly rash, Itching]
      common: [Skin redness, Truncal rash]
      occasional: [Pustules, Animal contact, Coin-shaped patches]
    required_inspection:
      first-line: [Skin examination]
      further: [Skin scraping microscopy, Fungal culture]
    regular_medication:
      first-line: [Topical terbinafine, Topical clotrimazole, Topical miconazole]
      alternative: [Terbinafine, Itraconazole]
    non_drug_treatment:
      first-line: [Hygiene measures]
    concurrent_disease: [Cellulitis]
    co_department: [Primary care, Dermatology]

  Tinea pedis:
    synonyms: [Athlete's foot, Athletes foot, Foot ringworm, Ringworm of the foot, Foot fungus]
    prevalence: uncommon
    is_a: [Dermatophytosis]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Scaling between the toes, Itchy feet]
      common: [Skin fissures, Skin peeling, Scaling of the soles]
      occasional: [Vesicular rash, Burning skin, Thickened nails, Skin redness, Weeping skin,
        Foot pain]
    required_inspection:
      first-line: [Skin examination]
      further: [Skin scraping microscopy, Fungal culture]
    regular_medication:
      first-line: [Topical terbinafine, Topical clotrimazole, Topical miconazole]
      alternative: [Terbinafine, Itraconazole]
    non_drug_treatment:
      first-line: [Foot care]
    concurrent_disease: [Cellulitis, Onychomycosis]
    co_department: [Primary care, Dermatology]

  Onychomycosis:
    synonyms: [Fungal nail infection, Tinea unguium, Nail fungus, Toenail fungus,
      Fungal toenail infection, Ringworm of the nail]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Thickened nails, Nail discoloration]
      common: [Brittle nails, Onycholysis, Scaling between the toes]
      occasional: [Nail pain]
    required_inspection:
      first-line: [Nail clipping microscopy, Fungal culture]
      further: [Dermoscopy, Liver function tests]
    regular_medication:
      first-line: [Terbinafine]
      alternative: [Itraconazole, Topical efinaconazole, Topical amorolfine, Topical ciclopirox]
    non_drug_treatment:
      first-line: [Foot care]
      alternative: [Observation, Nail avulsion]
    concurrent_disease: [Cellulitis, Tinea pedis]
    co_department: [Primary care, Dermatology]

  Scabies:
    synonyms: [Sarcoptes scabiei infestation, Scabies infestation, Sarcoptic mange,
      Crusted scabies]
    prevalence: uncommon
    is_a: [Parasitic infection]
    typical_of: [Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Nocturnal itching, Papular rash]
      common: [Skin burrows, Itching in close contacts, Truncal rash, Insomnia,
        Rash in the finger webs, Excoriations]
      occasional: [Itchy genital nodules, Groin rash, Rash on the palms and soles,
        Crusted skin lesion, Vesicular rash, Rash in skin folds]
    required_inspection:
      first-line: [Skin examination]
      further: [Dermoscopy, Skin scraping microscopy]
    regular_medication:
      first-line: [Topical permethrin, Ivermectin]
      alternative: [Topical benzyl benzoate, Topical malathion, Topical crotamiton]
    non_drug_treatment:
      first-line: [Treatment of household contacts, Hot washing of clothes and bedding]
    concurrent_disease: [Impetigo, Cellulitis, Skin abscess]
    co_department: [Primary care, Dermatology]

  Cutaneous warts:
    synonyms: [Warts, Wart, Common wart, Viral wart, Verruca, Verruca vulgaris, Plantar wart,
      Verruca plantaris, Viral warts, Plantar warts, Common warts]
    prevalence: uncommon
    is_a: [Skin infection]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Warty papule]
      common: [Black dots in a skin lesion, Callus-like lesion on the sole]
      occasional: [Foot pain, Bleeding skin lesion, Pain on weight bearing]
    required_inspection:
      first-line: [Skin examination]
      further: [Dermoscopy]
    regular_medication:
      first-line: [Topical salicylic acid]
      alternative: [Topical fluorouracil, Topical cantharidin]
    non_drug_treatment:
      first-line: [Observation, Cryotherapy]
      alternative: [Curettage and cautery, Laser therapy]
    co_department: [Primary care, Dermatology]

  Venous leg ulcer:
    synonyms: [Venous ulcer, Venous stasis ulcer, Stasis ulcer, Varicose ulcer,
      Gravitational ulcer, Venous ulceration]
    prevalence: uncommon
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Leg ulcer, Brown discoloration of the lower leg]
      common: [Leg swelling, Leg pain, Leg heaviness, Visible varicose veins, Weeping skin,
        Itching, Nonhealing skin ulcer]
      occasional: [Unilateral leg swelling, Skin thickening, Skin redness, Scaly rash,
        Purulent wound discharge]
    required_inspection:
      first-line: [Skin examination, Ankle-brachial index, Leg vein ultrasound]
      further: [Wound culture, Skin biopsy]
    regular_medication:
      alternative: [Pentoxifylline, Emollient]
    non_drug_treatment:
      first-line: [Compression therapy, Wound care, Limb elevation]
      alternative: [Endovenous ablation, Surgical debridement, Skin grafting]
    concurrent_disease: [Cellulitis, Contact dermatitis, Osteomyelitis,
      Cutaneous squamous cell carcinoma]
    co_department: [Primary care, Vascular surgery, Dermatology]

  Thermal burn:
    synonyms: [Burn, Burns, Scald, Burn injury, First-degree burn, Second-degree burn,
      Superficial burn, Partial-thickness burn, Full-thickness burn]
    prevalence: uncommon
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Burn wound, Skin pain, Skin redness]
      common: [Skin blisters, Localized swelling, Weeping skin, Skin peeling, Burning skin]
      occasional: [White or charred skin, Numbness, Tachycardia]
    required_inspection:
      first-line: [Burn size and depth assessment, Immediate bedside assessment]
      further: [Electrolytes and kidney function, Carboxyhemoglobin level, Arterial blood gas]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
      alternative: [Morphine, Tetanus vaccine, Topical silver sulfadiazine]
    non_drug_treatment:
      first-line: [Cooling with running water, Wound care]
      alternative: [Intravenous fluids, Burn center referral, Surgical debridement, Skin grafting,
        Escharotomy]
    concurrent_disease: [Cellulitis, Sepsis, Toxic shock syndrome, Hypothermia, Acute kidney injury,
      Acute compartment syndrome, Shock, Smoke inhalation injury]
    co_department: [Emergency medicine, Plastic surgery, Primary care]

  Animal bite:
    synonyms: [Dog bite, Cat bite, Mammalian bite, Animal bite wound]
    prevalence: uncommon
    typical_of: [Course of hours, Course of days, Bite wound, Animal contact]
    disease_symptom:
      usual: [Bite wound, Skin pain]
      common: [Localized swelling, Skin redness, Bleeding wound, Localized bruising,
        Animal contact, Puncture or dirty wound]
      occasional: [Purulent skin discharge, Fever, Lymphangitic streaking, Skin warmth, Hand pain,
        Hand swelling]
    required_inspection:
      first-line: [Wound examination, Neurovascular examination, Tetanus and rabies risk assessment]
      further: [Radiograph of the affected part, Wound culture]
    regular_medication:
      first-line: [Amoxicillin-clavulanate]
      alternative: [Doxycycline, Ampicillin-sulbactam, Tetanus vaccine, Rabies vaccine,
        Rabies immune globulin, Metronidazole]
    non_drug_treatment:
      first-line: [Wound irrigation, Wound care]
      alternative: [Surgical debridement, Limb elevation]
    concurrent_disease: [Cellulitis, Skin abscess, Septic arthritis, Osteomyelitis, Sepsis, Rabies,
      Tetanus]
    co_department: [Emergency medicine, Primary care, Plastic surgery]

  Skin laceration:
    synonyms: [Laceration, Incised wound, Lacerated wound]
    prevalence: common
    typical_of: [Course of hours]
    disease_symptom:
      usual: [Bleeding wound, Skin pain]
      common: [Pain after a fall or blow, Localized swelling]
      occasional: [Localized bruising, Numbness, Puncture or dirty wound]
    required_inspection:
      first-line: [Wound examination, Neurovascular examination, Tetanus immunization history]
      further: [Radiograph of the affected part, Soft tissue ultrasound, Surgical exploration]
    regular_medication:
      first-line: [Lidocaine infiltration]
      alternative: [Acetaminophen, Tetanus vaccine]
    non_drug_treatment:
      first-line: [Direct pressure on the wound, Wound irrigation, Wound closure, Wound care]
      alternative: [Surgical debridement]
    concurrent_disease: [Cellulitis, Skin abscess, Tetanus]
    co_department: [Emergency medicine, Primary care, Plastic surgery]

  Acute paronychia:
    synonyms: [Paronychia, Nail fold infection, Perionychia, Nail fold abscess]
    prevalence: uncommon
    is_a: [Skin infection]
    typical_of: [Course of days]
    disease_symptom:
      usual: [Nail fold swelling, Nail pain, Skin redness]
      common: [Fluctuant swelling, Purulent skin discharge, Skin warmth, Pain in one finger]
      occasional: [Big toe pain]
    required_inspection:
      first-line: [Skin examination]
      further: [Pus culture]
    regular_medication:
      alternative: [Topical mupirocin, Topical fusidic acid, Flucloxacillin, Cephalexin,
        Trimethoprim-sulfamethoxazole]
    non_drug_treatment:
      first-line: [Warm compresses, Incision and drainage]
    concurrent_disease: [Cellulitis, Skin abscess]
    co_department: [Primary care, Emergency medicine]

  Head lice:
    synonyms: [Pediculosis capitis, Nits, Head louse infestation, Headlice, Head lice infestation]
    prevalence: common
    is_a: [Pediculosis]
    typical_of: [Age 2 to 11, Age 12 to 17, Course of days, Course of weeks]
    disease_symptom:
      usual: [Visible lice or nits]
      common: [Itchy scalp, Itching in close contacts]
      occasional: [Excoriations, Lymphadenopathy, Insomnia, Nocturnal itching]
    required_inspection:
      first-line: [Detection combing]
    regular_medication:
      first-line: [Topical permethrin, Topical dimethicone]
      alternative: [Topical malathion, Topical ivermectin]
    non_drug_treatment:
      first-line: [Wet combing, Checking close contacts for lice]
      alternative: [Hot washing of clothes and bedding]
    concurrent_disease: [Impetigo]
    co_department: [Primary care]

  Molluscum contagiosum:
    synonyms: [Molluscum, Water warts, Mollusca contagiosa]
    prevalence: common
    is_a: [Skin infection]
    typical_of: [Age under 2, Age 2 to 11, Age 18 to 39, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Umbilicated papules]
      common: [Truncal rash]
      occasional: [Itching, Skin redness]
    required_inspection:
      first-line: [Skin examination]
      further: [Dermoscopy, HIV test]
    regular_medication:
      alternative: [Topical cantharidin]
    non_drug_treatment:
      first-line: [Observation, Hygiene measures]
      alternative: [Cryotherapy, Curettage and cautery]
    concurrent_disease: [Impetigo]
    co_department: [Primary care, Dermatology]

  Ingrown toenail:
    synonyms: [Ingrowing toenail, Onychocryptosis, Unguis incarnatus, Ingrown nail]
    prevalence: common
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Nail edge digging into the skin, Nail pain, Nail fold swelling]
      common: [Big toe pain, Skin redness]
      occasional: [Purulent skin discharge, Limp, Pain on weight bearing, Bleeding skin lesion]
    required_inspection:
      first-line: [Foot and ankle examination]
      further: [Wound culture, HbA1c]
    regular_medication:
      alternative: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Foot care, Warm soaks and lifting of the nail edge]
      alternative: [Partial nail avulsion with phenolization]
    concurrent_disease: [Acute paronychia, Cellulitis]
    co_department: [Primary care]

  Skin infection:
    synonyms: [Skin and soft tissue infection, SSTI]

  Pediculosis:
    synonyms: [Louse infestation]
    is_a: [Parasitic infection]
