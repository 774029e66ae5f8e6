# Model-written, not clinician-reviewed.
disease:
  Seborrheic keratosis:
    synonyms: [Seborrhoeic keratosis, Seborrheic wart, Basal cell papilloma, Senile wart,
      Seborrheic keratoses, Seborrhoeic wart]
    prevalence: uncommon
    min_age: 18
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Stuck-on waxy lesion]
      common: [Warty papule]
      occasional: [Itching, Irregular pigmented lesion, Rough scaly patch, Changing mole]
    required_inspection:
      first-line: [Skin examination, Dermoscopy]
      further: [Skin biopsy]
    non_drug_treatment:
      first-line: [Patient education]
      alternative: [Cryotherapy, Curettage and cautery]
    co_department: [Primary care, Dermatology]

  Melanocytic nevus:
    synonyms: [Melanocytic naevus, Benign mole, Common mole, Nevus, Naevus, Pigmented nevus,
      Benign nevus, Nevocellular nevus]
    prevalence: uncommon
    typical_of: [Course of months or years]
    disease_symptom:
      usual: [Stable even mole]
      occasional: [Changing mole, Skin nodule]
    required_inspection:
      first-line: [Skin examination, Dermoscopy]
      further: [Excisional skin biopsy]
    non_drug_treatment:
      first-line: [Observation, Sun protection]
      alternative: [Surgical excision]
    concurrent_disease: [Melanoma]
    co_department: [Primary care, Dermatology]

  Lipoma:
    synonyms: [Subcutaneous lipoma, Fatty tumor, Lipomas]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Soft mobile lump under the skin]
      occasional: [Subcutaneous nodules, Neck lump]
    required_inspection:
      first-line: [Skin examination]
      further: [Soft tissue ultrasound, MRI of the affected part]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Surgical excision]
    co_department: [Primary care, General surgery]

  Epidermoid cyst:
    synonyms: [Sebaceous cyst, Epidermal inclusion cyst, Epidermal cyst, Infundibular cyst,
      Keratin cyst]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Lump with a central punctum]
      common: [Soft mobile lump under the skin]
      occasional: [Painful skin lump, Skin redness, Purulent skin discharge, Localized swelling,
        Neck lump]
    required_inspection:
      first-line: [Skin examination]
      further: [Soft tissue ultrasound]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Surgical excision, Incision and drainage]
    concurrent_disease: [Skin abscess]
    co_department: [Primary care, Dermatology]

  Skin tag:
    synonyms: [Acrochordon, Fibroepithelial polyp, Soft fibroma, Skin tags, Acrochordons,
      Fibroma molle]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Soft stalked growth]
      occasional: [Central obesity, Bleeding skin lesion, Itching]
    required_inspection:
      first-line: [Skin examination]
    non_drug_treatment:
      first-line: [Patient education]
      alternative: [Cryotherapy, Surgical excision]
    co_department: [Primary care]

  Keloid:
    synonyms: [Keloid scar, Keloids, Cheloid]
    prevalence: rare
    typical_of: [Age 12 to 17, Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Raised overgrown scar]
      common: [Itching]
      occasional: [Skin pain, Skin nodule]
    required_inspection:
      first-line: [Skin examination]
    regular_medication:
      first-line: [Intralesional triamcinolone]
    non_drug_treatment:
      alternative: [Cryotherapy, Laser therapy]
    co_department: [Dermatology, Plastic surgery]

  Infantile hemangioma:
    synonyms: [Infantile haemangioma, Strawberry nevus, Strawberry naevus, Strawberry hemangioma,
      Strawberry birthmark, Strawberry mark, Capillary hemangioma]
    prevalence: uncommon
    max_age: 10
    typical_of: [Age under 2, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Bright red skin growth]
      occasional: [Bleeding skin lesion, Skin ulcer]
    required_inspection:
      first-line: [Skin examination]
      further: [Soft tissue ultrasound]
    regular_medication:
      alternative: [Propranolol]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Laser therapy]
    co_department: [Pediatrics, Dermatology]

  Pyogenic granuloma:
    synonyms: [Lobular capillary hemangioma, Granuloma pyogenicum, Lobular capillary haemangioma]
    prevalence: rare
    typical_of: [Course of days, Course of weeks]
    disease_symptom:
      usual: [Bright red skin growth, Bleeding skin lesion]
      occasional: [Crusted skin lesion, Puncture or dirty wound]
    required_inspection:
      first-line: [Skin examination, Excisional skin biopsy]
    non_drug_treatment:
      first-line: [Curettage and cautery]
      alternative: [Surgical excision]
    co_department: [Dermatology]

  Kaposi sarcoma:
    synonyms: [Kaposi's sarcoma, Kaposi disease]
    prevalence: very_rare
    dont_miss: true
    is_a: [Cancer, Sarcoma]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Male sex, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Purple skin plaques]
      common: [Skin nodule]
      occasional: [Leg swelling, Lump in the mouth, Lymphadenopathy, Weight loss, Fatigue, Fever,
        Night sweats]
    required_inspection:
      first-line: [Skin biopsy, HIV test]
      further: [CD4 count, Chest radiograph]
    regular_medication:
      alternative: [Doxorubicin, Paclitaxel]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
      alternative: [Radiotherapy]
    concurrent_disease: [Lymphedema, Gastrointestinal bleeding]
    co_department: [Oncology, Dermatology]

  Corns and calluses:
    synonyms: [Callus, Clavus, Callosity, Heloma, Foot corn]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Callus-like lesion on the sole]
      common: [Foot pain, Skin thickening, Pain on weight bearing]
      occasional: [Limp, Forefoot pain]
    required_inspection:
      first-line: [Foot and ankle examination]
    regular_medication:
      first-line: [Topical salicylic acid]
    non_drug_treatment:
      first-line: [Footwear modification, Foot care]
      alternative: [Foot orthoses]
    co_department: [Primary care]

  Pressure ulcer:
    synonyms: [Pressure sore, Bedsore, Bed sore, Decubitus ulcer, Pressure injury, Bedsores,
      Pressure sores]
    prevalence: uncommon
    typical_of: [Age 60 and over, Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Sore over a pressure point, Recent immobility]
      common: [Skin redness, Skin pain, Nonhealing skin ulcer]
      occasional: [Skin necrosis, Purulent wound discharge, Fever, Weeping skin,
        Urinary incontinence, Buttock pain, Heel pain]
    required_inspection:
      first-line: [Wound examination]
      further: [Deep tissue culture, MRI of the affected part]
    non_drug_treatment:
      first-line: [Pressure offloading, Wound care, Nutritional support]
      alternative: [Surgical debridement]
    concurrent_disease: [Osteomyelitis, Cellulitis, Sepsis]
    co_department: [Geriatrics, Plastic surgery]

  Pityriasis versicolor:
    synonyms: [Tinea versicolor, Tinea flava]
    prevalence: uncommon
    is_a: [Skin infection]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Pale or tan scaly patches, Truncal rash]
      common: [White skin patches]
      occasional: [Itching, Skin hyperpigmentation, Sweating]
    required_inspection:
      first-line: [Skin examination]
      further: [Skin scraping microscopy, Wood lamp examination]
    regular_medication:
      first-line: [Topical ketoconazole, Topical selenium sulfide]
      alternative: [Itraconazole, Fluconazole]
    co_department: [Primary care, Dermatology]

  Tinea capitis:
    synonyms: [Scalp ringworm, Ringworm of the scalp, Kerion, Tinea tonsurans]
    prevalence: rare
    is_a: [Dermatophytosis]
    typical_of: [Age 2 to 11, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Patchy hair loss, Scalp scaling]
      common: [Itchy scalp, Lymphadenopathy, Black dots in a skin lesion]
      occasional: [Pustules, Ring-shaped rash, Animal contact, Crusted skin lesion,
        Scalp tenderness]
    required_inspection:
      first-line: [Skin scraping microscopy, Fungal culture]
      further: [Wood lamp examination]
    regular_medication:
      first-line: [Terbinafine]
      alternative: [Itraconazole]
    non_drug_treatment:
      first-line: [Hygiene measures]
    co_department: [Dermatology, Pediatrics]

  Tinea cruris:
    synonyms: [Jock itch, Groin ringworm, Dhobi itch, Tinea inguinalis]
    prevalence: uncommon
    is_a: [Dermatophytosis]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Male sex, Course of days,
      Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Groin rash, Itching]
      common: [Ring-shaped rash, Scaly rash, Skin redness]
      occasional: [Scaling between the toes, Sweating, Burning skin, Rash in skin folds,
        Skin peeling]
    required_inspection:
      first-line: [Skin examination]
      further: [Skin scraping microscopy]
    regular_medication:
      first-line: [Topical terbinafine, Topical clotrimazole]
      alternative: [Terbinafine]
    non_drug_treatment:
      first-line: [Hygiene measures]
    co_department: [Primary care]

  Intertrigo:
    synonyms: [Candidal intertrigo, Intertriginous dermatitis, Flexural candidiasis]
    prevalence: uncommon
    typical_of: [Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Rash in skin folds, Skin redness]
      common: [Itching, Burning skin, Weeping skin, Central obesity, Groin rash]
      occasional: [Skin fissures, Pustules, Skin pain, Sweating, Skin peeling]
    required_inspection:
      first-line: [Skin examination]
      further: [Skin scraping microscopy, HbA1c]
    regular_medication:
      first-line: [Topical clotrimazole, Zinc oxide barrier ointment]
      alternative: [Topical hydrocortisone, Fluconazole]
    non_drug_treatment:
      first-line: [Hygiene measures]
    concurrent_disease: [Cellulitis]
    co_department: [Primary care]

  Folliculitis:
    synonyms: [Bacterial folliculitis, Hot tub folliculitis, Superficial folliculitis]
    prevalence: uncommon
    is_a: [Skin infection]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days, Course of weeks]
    disease_symptom:
      usual: [Pustules around hairs]
      common: [Itching, Papular rash, Skin redness]
      occasional: [Skin pain, Hot tub or hotel water exposure, Truncal rash, Burning skin,
        Crusted skin lesion]
    required_inspection:
      first-line: [Skin examination]
      further: [Pus culture]
    regular_medication:
      first-line: [Topical mupirocin, Topical benzoyl peroxide]
      alternative: [Flucloxacillin, Cephalexin]
    non_drug_treatment:
      first-line: [Hygiene measures, Warm compresses]
    concurrent_disease: [Skin abscess]
    co_department: [Primary care]

  Herpetic whitlow:
    synonyms: [Digital herpes simplex, Herpes whitlow]
    prevalence: rare
    is_a: [Herpes simplex infection, Skin infection]
    typical_of: [Course of days]
    disease_symptom:
      usual: [Pain in one finger, Vesicular rash]
      common: [Skin redness, Burning skin, Localized swelling]
      occasional: [Fever, Axillary lump, Itching, Lymphangitic streaking, Nail fold swelling]
    required_inspection:
      first-line: [Skin examination]
      further: [Herpes simplex PCR]
    regular_medication:
      first-line: [Acyclovir]
      alternative: [Valacyclovir]
    non_drug_treatment:
      first-line: [Wound care]
    concurrent_disease: [Cellulitis]
    co_department: [Primary care]

  Insect bite reaction:
    synonyms: [Insect bite, Insect sting, Papular urticaria, Arthropod bite, Insect bites, Bug bite,
      Flea bites, Bee sting]
    prevalence: uncommon
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Insect bite or sting, Itching]
      common: [Localized swelling, Skin redness, Papular rash]
      occasional: [Skin pain, Hives, Skin blisters, Skin warmth, Excoriations, Mosquito bites,
        Burning skin]
    required_inspection:
      first-line: [Skin examination]
    regular_medication:
      first-line: [Cetirizine, Topical hydrocortisone]
    non_drug_treatment:
      first-line: [Cold application]
    concurrent_disease: [Cellulitis, Anaphylaxis]
    co_department: [Primary care]

  Cutaneous larva migrans:
    synonyms: [Creeping eruption, Sandworm disease, Hookworm-related cutaneous larva migrans]
    prevalence: very_rare
    is_a: [Helminth infection]
    typical_of: [Course of days, Course of weeks, Recent travel]
    disease_symptom:
      usual: [Winding skin track, Itching]
      common: [Travel to the tropics, Itchy feet, Skin redness]
      occasional: [Skin blisters, Excoriations, Nocturnal itching]
    required_inspection:
      first-line: [Skin examination, Travel history]
    regular_medication:
      first-line: [Ivermectin]
      alternative: [Albendazole]
    concurrent_disease: [Cellulitis]
    co_department: [Dermatology, Infectious diseases]

  Lymphangitis:
    synonyms: [Acute lymphangitis, Ascending lymphangitis]
    prevalence: rare
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Lymphangitic streaking, Skin pain]
      common: [Fever, Chills, Lymphadenopathy, Puncture or dirty wound, Skin warmth,
        Localized swelling, Limb pain]
      occasional: [Tachycardia, Fatigue, Headache, Myalgia, Axillary lump]
    required_inspection:
      first-line: [Skin examination]
      further: [Complete blood count, Blood cultures]
    regular_medication:
      first-line: [Flucloxacillin, Cephalexin]
      alternative: [Clindamycin]
    non_drug_treatment:
      first-line: [Limb elevation]
    concurrent_disease: [Sepsis, Cellulitis]
    co_department: [Primary care, Emergency medicine]

  Cervical lymphadenitis:
    synonyms: [Acute cervical lymphadenitis, Cervical adenitis, Neck lymphadenitis,
      Suppurative cervical lymphadenitis]
    prevalence: uncommon
    is_a: [Lymphadenitis]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of days,
      Course of weeks]
    disease_symptom:
      usual: [Tender cervical lymph nodes, Neck lump]
      common: [Fever, Neck pain, Recent viral illness]
      occasional: [Sore throat, Skin redness, Fluctuant swelling, Torticollis, Fatigue,
        Loss of appetite, Painful swallowing, Skin warmth]
    required_inspection:
      first-line: [Throat examination]
      further: [Neck ultrasound, Complete blood count]
    regular_medication:
      first-line: [Acetaminophen]
      alternative: [Amoxicillin-clavulanate, Cephalexin]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Incision and drainage]
    concurrent_disease: [Retropharyngeal abscess]
    co_department: [Primary care, Pediatrics]

  Erysipelas:
    synonyms: [Superficial cellulitis]
    prevalence: rare
    is_a: [Cellulitis]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      usual: [Sharply bordered raised redness, Spreading skin redness, Skin warmth, Fever]
      common: [Chills, Skin pain, Localized swelling, Facial redness, Fatigue]
      occasional: [Lymphadenopathy, Skin blisters, Unilateral leg swelling, Facial swelling,
        Headache, Nausea, Leg pain, Burning skin]
    required_inspection:
      first-line: [Skin examination]
      further: [Complete blood count, Blood cultures]
    regular_medication:
      first-line: [Phenoxymethylpenicillin, Flucloxacillin]
      alternative: [Cephalexin, Clarithromycin]
    non_drug_treatment:
      first-line: [Limb elevation]
    concurrent_disease: [Sepsis, Lymphedema]
    co_department: [Primary care, Emergency medicine]

  Felon:
    synonyms: [Finger pulp abscess, Pulp space infection, Fingertip abscess]
    prevalence: rare
    is_a: [Skin infection]
    typical_of: [Course of days]
    disease_symptom:
      usual: [Pain in one finger, Localized swelling, Skin redness]
      common: [Fluctuant swelling, Puncture or dirty wound, Skin warmth]
      occasional: [Fever, Night pain, Purulent skin discharge]
    required_inspection:
      first-line: [Hand and wrist examination]
      further: [Radiograph of the affected part]
    regular_medication:
      first-line: [Flucloxacillin, Cephalexin]
    non_drug_treatment:
      first-line: [Incision and drainage]
    concurrent_disease: [Osteomyelitis]
    co_department: [Emergency medicine]

  Lymphadenitis:

  Dermatofibroma:
    synonyms: [Benign fibrous histiocytoma]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Course of months or years]
    disease_symptom:
      usual: [Skin nodule]
      common: [Skin hyperpigmentation]
      occasional: [Itching, Skin pain, Insect bite or sting]
    required_inspection:
      first-line: [Skin examination, Dermoscopy]
      further: [Excisional skin biopsy]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Surgical excision]
    co_department: [Primary care, Dermatology]
