# Model-written, not clinician-reviewed.
disease:
  Lichen planus:
    synonyms: [Lichen ruber planus, Oral lichen planus, Cutaneous lichen planus]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Purple flat-topped papules, Itching]
      common: [Lacy white mouth patches, Skin hyperpigmentation]
      occasional: [Mouth pain, Nail changes, Patchy hair loss,
        Rash starting on the wrists and ankles, Mouth ulcers, Burning mouth, Vulvar soreness,
        Scaly rash]
    required_inspection:
      first-line: [Skin examination, Oral examination]
      further: [Skin biopsy, Hepatitis C serology]
    regular_medication:
      first-line: [Topical clobetasol]
      alternative: [Prednisolone, Acitretin, Topical tacrolimus]
    non_drug_treatment:
      alternative: [Phototherapy]
    concurrent_disease: [Oral cancer]
    co_department: [Dermatology]

  Guttate psoriasis:
    synonyms: [Psoriasis guttata, Raindrop psoriasis, Eruptive psoriasis]
    prevalence: rare
    is_a: [Psoriasis]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of days, Course of weeks]
    disease_symptom:
      usual: [Drop-like scaly spots, Truncal rash]
      common: [Recent throat infection, Itching]
      occasional: [Scalp scaling, Sore throat, Papular rash, Skin redness]
    required_inspection:
      first-line: [Skin examination]
      further: [Throat culture, Streptococcal antibody titers]
    regular_medication:
      first-line: [Emollient, Topical betamethasone, Topical calcipotriene]
    non_drug_treatment:
      first-line: [Phototherapy]
    co_department: [Dermatology]

  Dyshidrotic eczema:
    synonyms: [Pompholyx, Dyshidrosis, Dyshidrotic dermatitis, Vesicular hand eczema,
      Vesicular palmoplantar eczema]
    prevalence: uncommon
    is_a: [Dermatitis]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Tiny blisters on the hands or feet, Itching]
      common: [Itchy palms and soles, Skin peeling, Skin fissures, Rash on the palms and soles]
      occasional: [Burning skin, Sweaty palms or armpits, Personal or family atopy, Dry skin,
        Skin redness, Skin pain]
    required_inspection:
      first-line: [Skin examination]
      further: [Patch testing, Skin scraping microscopy]
    regular_medication:
      first-line: [Topical clobetasol, Emollient]
      alternative: [Topical tacrolimus, Prednisolone]
    non_drug_treatment:
      first-line: [Trigger avoidance]
      alternative: [Phototherapy]
    concurrent_disease: [Cellulitis]
    co_department: [Dermatology, Primary care]

  Nummular eczema:
    synonyms: [Discoid eczema, Nummular dermatitis, Discoid dermatitis]
    prevalence: rare
    is_a: [Dermatitis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Coin-shaped patches, Itching]
      common: [Scaly rash, Dry skin, Weeping skin, Crusted skin lesion, Skin redness]
      occasional: [Excoriations, Burning skin]
    required_inspection:
      first-line: [Skin examination]
      further: [Skin scraping microscopy]
    regular_medication:
      first-line: [Topical betamethasone, Emollient]
    non_drug_treatment:
      alternative: [Phototherapy]
    concurrent_disease: [Impetigo]
    co_department: [Dermatology]

  Stasis dermatitis:
    synonyms: [Venous eczema, Varicose eczema, Gravitational eczema, Stasis eczema,
      Venous stasis dermatitis, Venous dermatitis]
    prevalence: uncommon
    min_age: 18
    is_a: [Dermatitis]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Leg swelling, Brown discoloration of the lower leg, Itching]
      common: [Scaly rash, Skin redness, Visible varicose veins, Leg heaviness]
      occasional: [Weeping skin, Leg ulcer, Leg pain, Dry skin, Skin thickening]
    required_inspection:
      first-line: [Skin examination, Ankle-brachial index]
      further: [Leg vein ultrasound]
    regular_medication:
      first-line: [Emollient, Topical triamcinolone]
    non_drug_treatment:
      first-line: [Compression stockings, Limb elevation]
    concurrent_disease: [Venous leg ulcer, Cellulitis]
    co_department: [Primary care, Dermatology]

  Lichen simplex chronicus:
    synonyms: [Neurodermatitis, Lichen simplex, Circumscribed neurodermatitis]
    prevalence: rare
    is_a: [Dermatitis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Itching, Lichenification]
      common: [Excoriations, Skin hyperpigmentation, Nocturnal itching, Skin thickening]
      occasional: [Recent stressful event, Dry skin, Scaly rash, Anxiety, Insomnia]
    required_inspection:
      first-line: [Skin examination]
      further: [Skin biopsy]
    regular_medication:
      first-line: [Topical clobetasol, Emollient]
      alternative: [Intralesional triamcinolone]
    non_drug_treatment:
      first-line: [Habit reversal training]
    co_department: [Dermatology]

  Perioral dermatitis:
    synonyms: [Periorificial dermatitis, Circumoral dermatitis]
    prevalence: rare
    is_a: [Dermatitis]
    typical_of: [Age 18 to 39, Age 40 to 59, Female sex, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Rash around the mouth, Facial papules and pustules]
      common: [Burning skin, Dry skin, Facial redness]
      occasional: [Itching, New skin product or contact, Scaly rash]
    required_inspection:
      first-line: [Skin examination, Medication review]
    regular_medication:
      first-line: [Topical metronidazole]
      alternative: [Doxycycline, Topical pimecrolimus]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Trigger avoidance]
    co_department: [Dermatology, Primary care]

  Xerosis cutis:
    synonyms: [Xerosis, Asteatotic eczema, Winter itch, Eczema craquele, Asteatosis]
    prevalence: uncommon
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Dry skin, Itching]
      common: [Skin fissures, Scaly rash]
      occasional: [Excoriations, Skin redness, Skin peeling]
    required_inspection:
      first-line: [Skin examination]
      further: [Thyroid function tests]
    regular_medication:
      first-line: [Emollient]
      alternative: [Topical hydrocortisone]
    non_drug_treatment:
      first-line: [Trigger avoidance]
    co_department: [Primary care]

  Keratosis pilaris:
    prevalence: uncommon
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Rough bumps on the arms or thighs]
      common: [Dry skin]
      occasional: [Itching, Personal or family atopy, Skin redness]
    required_inspection:
      first-line: [Skin examination]
    regular_medication:
      first-line: [Emollient]
      alternative: [Topical salicylic acid]
    non_drug_treatment:
      first-line: [Patient education]
    co_department: [Primary care, Dermatology]

  Erythema multiforme:
    synonyms: [Erythema multiforme minor, Erythema multiforme major,
      Erythema exsudativum multiforme]
    prevalence: rare
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of days]
    disease_symptom:
      usual: [Target lesions]
      common: [Rash on the palms and soles, Mouth ulcers, Itching, Lip blisters]
      occasional: [Fever, Skin blisters, Recent viral illness, Rash after a new drug, Joint pain,
        Burning skin, Fatigue, Mouth pain, Maculopapular rash]
    required_inspection:
      first-line: [Skin examination, Medication review]
      further: [Herpes simplex PCR, Skin biopsy]
    regular_medication:
      first-line: [Topical betamethasone, Cetirizine]
      alternative: [Acyclovir, Prednisolone]
    non_drug_treatment:
      first-line: [Supportive care, Treatment of the underlying cause]
    co_department: [Dermatology]

  Erythema nodosum:
    synonyms: [Septal panniculitis, Nodular erythema]
    prevalence: rare
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Female sex, Course of days,
      Course of weeks]
    disease_symptom:
      usual: [Erythema nodosum]
      common: [Painful skin lump, Shin pain, Joint pain, Fever, Fatigue, Skin redness, Ankle pain]
      occasional: [Recent throat infection, Estrogen use, Leg swelling, Skin warmth, Sore throat]
    required_inspection:
      first-line: [Skin examination, Chest radiograph, Streptococcal antibody titers]
      further: [Interferon-gamma release assay, Pregnancy test, Fecal calprotectin]
    regular_medication:
      first-line: [Ibuprofen, Naproxen]
      alternative: [Colchicine]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause, Limb elevation]
    co_department: [Dermatology, Primary care]

  Bullous pemphigoid:
    synonyms: [Pemphigoid, Senile pemphigoid]
    prevalence: rare
    typical_of: [Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Tense blisters, Itching]
      common: [Skin redness, Hives, Crusted skin lesion]
      occasional: [Mouth ulcers, Weeping skin, Excoriations, Skin pain, Insomnia]
    required_inspection:
      first-line: [Skin biopsy, Direct immunofluorescence of skin]
      further: [Medication review]
    regular_medication:
      first-line: [Topical clobetasol, Prednisolone]
      alternative: [Doxycycline, Methotrexate]
    non_drug_treatment:
      first-line: [Wound care]
    concurrent_disease: [Cellulitis, Sepsis]
    co_department: [Dermatology]

  Pemphigus vulgaris:
    synonyms: [Pemphigus]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Fragile blisters, Mouth ulcers]
      common: [Skin pain, Nikolsky sign, Mouth pain, Crusted skin lesion, Painful swallowing]
      occasional: [Weight loss, Weeping skin, Sore throat, Bleeding gums, Fatigue]
    required_inspection:
      first-line: [Skin biopsy, Direct immunofluorescence of skin]
    regular_medication:
      first-line: [Prednisolone, Rituximab]
      alternative: [Azathioprine, Mycophenolate]
    non_drug_treatment:
      first-line: [Wound care]
    concurrent_disease: [Sepsis, Dehydration]
    co_department: [Dermatology]

  Dermatitis herpetiformis:
    synonyms: [Duhring disease, Duhring's disease, Duhring-Brocq disease, Gluten rash]
    prevalence: very_rare
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Itching, Vesicular rash, Rash on the elbows or knees]
      common: [Excoriations, Burning skin, Papular rash]
      occasional: [Symptoms after gluten, Chronic diarrhea, Abdominal distension, Fatigue,
        Weight loss, Crusted skin lesion]
    required_inspection:
      first-line: [Direct immunofluorescence of skin, Celiac serology, G6PD level]
      further: [Duodenal biopsy]
    regular_medication:
      first-line: [Dapsone]
    non_drug_treatment:
      first-line: [Gluten-free diet]
    concurrent_disease: [Celiac disease]
    co_department: [Dermatology]

  Drug reaction with eosinophilia and systemic symptoms:
    synonyms: [DRESS syndrome, Drug hypersensitivity syndrome,
      Drug-induced hypersensitivity syndrome, Anticonvulsant hypersensitivity syndrome]
    prevalence: very_rare
    dont_miss: true
    is_a: [Drug eruption]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Recently started drug, Rash after a new drug, Recent antibiotics]
    disease_symptom:
      usual: [Rash after a new drug, Fever, Maculopapular rash]
      common: [Facial swelling, Lymphadenopathy, Itching, Fatigue, Recently started drug]
      occasional: [Jaundice, Skin peeling, Sore throat, Myalgia, Nausea, Diffuse red rash,
        Hepatomegaly]
    required_inspection:
      first-line: [Medication review, Complete blood count, Liver function tests,
        Electrolytes and kidney function]
      further: [Skin biopsy]
    regular_medication:
      first-line: [Prednisolone]
      alternative: [Topical clobetasol, Cyclosporine]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Same-day dermatology referral]
    concurrent_disease: [Acute liver failure, Myocarditis]
    co_department: [Dermatology, Emergency medicine]

  Vitiligo:
    synonyms: [Vitiligo vulgaris, Nonsegmental vitiligo]
    prevalence: uncommon
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of months or years]
    disease_symptom:
      usual: [White skin patches]
    required_inspection:
      first-line: [Skin examination, Wood lamp examination]
      further: [Thyroid function tests]
    regular_medication:
      first-line: [Topical tacrolimus, Topical betamethasone]
    non_drug_treatment:
      first-line: [Sun protection]
      alternative: [Phototherapy]
    concurrent_disease: [Sunburn]
    co_department: [Dermatology]

  Melasma:
    synonyms: [Chloasma, Mask of pregnancy, Chloasma faciei]
    prevalence: uncommon
    min_age: 10
    typical_of: [Age 18 to 39, Age 40 to 59, Female sex, Course of months or years]
    disease_symptom:
      usual: [Brown facial patches]
      common: [Estrogen use, Recent sun exposure]
    required_inspection:
      first-line: [Skin examination]
      further: [Wood lamp examination]
    regular_medication:
      first-line: [Topical azelaic acid]
      alternative: [Topical tretinoin]
    non_drug_treatment:
      first-line: [Sun protection]
      alternative: [Laser therapy]
    co_department: [Dermatology]

  Sunburn:
    synonyms: [Solar erythema, Sun burn, Solar dermatitis]
    prevalence: uncommon
    typical_of: [Course of hours, Course of days, Recent sun exposure]
    disease_symptom:
      usual: [Recent sun exposure, Skin redness, Skin pain]
      common: [Skin warmth, Skin peeling, Burning skin]
      occasional: [Skin blisters, Headache, Chills, Itching, Fever, Nausea, Localized swelling]
    required_inspection:
      first-line: [Skin examination]
    regular_medication:
      first-line: [Ibuprofen, Emollient]
    non_drug_treatment:
      first-line: [Cold application, Sun protection, Oral rehydration]
    concurrent_disease: [Dehydration]
    co_department: [Primary care]

  Chilblains:
    synonyms: [Pernio, Perniosis, Chilblain, Erythema pernio]
    prevalence: rare
    typical_of: [Course of days, Course of weeks]
    disease_symptom:
      usual: [Red or purple toes after cold, Recent cold exposure]
      common: [Itching, Burning skin, Cold extremities, Skin pain, Skin redness]
      occasional: [Skin blisters, Localized swelling, Numbness, Foot pain]
    required_inspection:
      first-line: [Skin examination]
      further: [Autoimmune serology]
    regular_medication:
      alternative: [Nifedipine]
    non_drug_treatment:
      first-line: [Cold avoidance, Smoking cessation]
    co_department: [Primary care]

  Granuloma annulare:
    synonyms: [Localized granuloma annulare]
    prevalence: rare
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Ring-shaped rash]
      common: [Papular rash]
      occasional: [Itching]
    required_inspection:
      first-line: [Skin examination]
      further: [Skin biopsy, HbA1c]
    regular_medication:
      alternative: [Topical clobetasol, Intralesional triamcinolone]
    non_drug_treatment:
      first-line: [Observation]
    co_department: [Dermatology]

  Polymorphic light eruption:
    synonyms: [Polymorphous light eruption, Sun allergy, PMLE]
    prevalence: rare
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Female sex, Course of hours,
      Course of days, Recent sun exposure, Photosensitive rash]
    disease_symptom:
      usual: [Photosensitive rash, Itching, Recent sun exposure]
      common: [Papular rash, Skin redness]
      occasional: [Vesicular rash, Burning skin]
    required_inspection:
      first-line: [Skin examination]
      further: [Autoimmune serology]
    regular_medication:
      first-line: [Topical betamethasone]
      alternative: [Cetirizine]
    non_drug_treatment:
      first-line: [Sun protection]
      alternative: [Phototherapy]
    co_department: [Dermatology]

  Discoid lupus erythematosus:
    synonyms: [Discoid lupus, Chronic cutaneous lupus erythematosus, Chronic discoid lupus]
    prevalence: very_rare
    is_a: [Cutaneous lupus erythematosus]
    typical_of: [Age 18 to 39, Age 40 to 59, Female sex, Course of months or years]
    disease_symptom:
      usual: [Coin-shaped patches, Scaly rash]
      common: [Facial rash, Skin scarring, Photosensitive rash, Patchy hair loss]
      occasional: [Skin hyperpigmentation, Itching, Skin redness, White skin patches,
        Scalp scaling]
    required_inspection:
      first-line: [Skin biopsy, Autoimmune serology]
      further: [Urinalysis]
    regular_medication:
      first-line: [Topical clobetasol, Hydroxychloroquine]
    non_drug_treatment:
      first-line: [Sun protection, Smoking cessation]
    concurrent_disease: [Systemic lupus erythematosus]
    co_department: [Dermatology]

  Pyoderma gangrenosum:
    synonyms: [Ulcerative pyoderma gangrenosum]
    prevalence: very_rare
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Nonhealing skin ulcer, Skin pain]
      common: [Leg ulcer, Pustules, Purulent wound discharge]
      occasional: [Joint pain, Bloody diarrhea, Fever, Fatigue, Skin necrosis, Skin redness,
        Leg pain]
    required_inspection:
      first-line: [Skin examination, Skin biopsy, Wound culture]
    regular_medication:
      first-line: [Prednisolone, Cyclosporine]
      alternative: [Infliximab, Topical clobetasol]
    non_drug_treatment:
      first-line: [Wound care]
    concurrent_disease: [Cellulitis]
    co_department: [Dermatology]

  Cutaneous lupus erythematosus:
    synonyms: [Cutaneous lupus]
