# Model-written, not clinician-reviewed.
disease:
  Lichen planus:
    synonyms: [Lichen ruber planus]
    prevalence: rare
    disease_symptom:
      usual: [Purple flat-topped papules, Itching]
      common: [Lacy white mouth patches, Skin hyperpigmentation]
      occasional: [Mouth pain, Nail changes, Patchy hair loss,
        Rash starting on the wrists and ankles]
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
    synonyms: [Psoriasis guttata]
    prevalence: rare
    is_a: [Psoriasis]
    disease_symptom:
      usual: [Drop-like scaly spots, Truncal rash]
      common: [Recent throat infection, Itching]
      occasional: [Scalp scaling]
    required_inspection:
      first-line: [Skin examination]
      further: [Throat culture, Streptococcal antibody titers]
    regular_medication:
      first-line: [Emollient, Topical betamethasone, Topical calcipotriene]
    non_drug_treatment:
      first-line: [Phototherapy]
    co_department: [Dermatology]

  Dyshidrotic eczema:
    synonyms: [Pompholyx, Dyshidrosis, Dyshidrotic dermatitis]
    prevalence: uncommon
    is_a: [Dermatitis]
    disease_symptom:
      usual: [Tiny blisters on the hands or feet, Itching]
      common: [Itchy palms and soles, Skin peeling, Skin fissures, Rash on the palms and soles]
      occasional: [Burning skin, Sweaty palms or armpits, Personal or family atopy]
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
    synonyms: [Discoid eczema, Nummular dermatitis]
    prevalence: rare
    is_a: [Dermatitis]
    disease_symptom:
      usual: [Coin-shaped patches, Itching]
      common: [Scaly rash, Dry skin, Weeping skin, Crusted skin lesion]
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
    synonyms: [Venous eczema, Varicose eczema, Gravitational eczema]
    prevalence: uncommon
    min_age: 18
    is_a: [Dermatitis]
    disease_symptom:
      usual: [Leg swelling, Brown discoloration of the lower leg, Itching]
      common: [Scaly rash, Skin redness, Visible varicose veins, Leg heaviness]
      occasional: [Weeping skin, Leg ulcer]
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
    synonyms: [Neurodermatitis, Lichen simplex]
    prevalence: rare
    is_a: [Dermatitis]
    disease_symptom:
      usual: [Itching, Lichenification]
      common: [Excoriations, Skin hyperpigmentation, Nocturnal itching, Skin thickening]
      occasional: [Recent stressful event]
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
    synonyms: [Periorificial dermatitis]
    prevalence: rare
    is_a: [Dermatitis]
    disease_symptom:
      usual: [Rash around the mouth, Facial papules and pustules]
      common: [Burning skin, Dry skin]
      occasional: [Itching, New skin product or contact]
    required_inspection:
      first-line: [Skin examination, Medication review]
    regular_medication:
      first-line: [Topical metronidazole]
      alternative: [Doxycycline, Topical pimecrolimus]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Trigger avoidance]
    co_department: [Dermatology, Primary care]

  Xerosis cutis:
    synonyms: [Xerosis, Asteatotic eczema, Winter itch]
    prevalence: uncommon
    disease_symptom:
      usual: [Dry skin, Itching]
      common: [Skin fissures, Scaly rash]
      occasional: [Excoriations]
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
    disease_symptom:
      usual: [Rough bumps on the arms or thighs]
      common: [Dry skin]
      occasional: [Itching, Personal or family atopy]
    required_inspection:
      first-line: [Skin examination]
    regular_medication:
      first-line: [Emollient]
      alternative: [Topical salicylic acid]
    non_drug_treatment:
      first-line: [Patient education]
    co_department: [Primary care, Dermatology]

  Erythema multiforme:
    synonyms: [Erythema multiforme minor, Erythema multiforme major]
    prevalence: rare
    disease_symptom:
      usual: [Target lesions]
      common: [Rash on the palms and soles, Mouth ulcers, Itching, Lip blisters]
      occasional: [Fever, Skin blisters, Recent viral illness, Rash after a new drug, Joint pain]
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
    synonyms: [Septal panniculitis]
    prevalence: rare
    disease_symptom:
      usual: [Erythema nodosum]
      common: [Painful skin lump, Shin pain, Joint pain, Fever, Fatigue]
      occasional: [Recent throat infection, Estrogen use]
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
    synonyms: [Pemphigoid]
    prevalence: rare
    disease_symptom:
      usual: [Tense blisters, Itching]
      common: [Skin redness, Hives, Crusted skin lesion]
      occasional: [Mouth ulcers]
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
    disease_symptom:
      usual: [Fragile blisters, Mouth ulcers]
      common: [Skin pain, Nikolsky sign, Mouth pain, Crusted skin lesion, Painful swallowing]
      occasional: [Weight loss]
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
    synonyms: [Duhring disease, Duhring's disease]
    prevalence: very_rare
    disease_symptom:
      usual: [Itching, Vesicular rash, Rash on the elbows or knees]
      common: [Excoriations, Burning skin]
      occasional: [Symptoms after gluten, Chronic diarrhea, Abdominal distension]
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
    synonyms: [DRESS syndrome, Drug hypersensitivity syndrome]
    prevalence: very_rare
    dont_miss: true
    is_a: [Drug eruption]
    disease_symptom:
      usual: [Rash after a new drug, Fever, Maculopapular rash]
      common: [Facial swelling, Lymphadenopathy, Itching, Fatigue]
      occasional: [Jaundice, Skin peeling]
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
    synonyms: [Vitiligo vulgaris]
    prevalence: uncommon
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
    synonyms: [Chloasma, Mask of pregnancy]
    prevalence: uncommon
    min_age: 10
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
    synonyms: [Solar erythema]
    prevalence: uncommon
    disease_symptom:
      usual: [Recent sun exposure, Skin redness, Skin pain]
      common: [Skin warmth, Skin peeling, Burning skin]
      occasional: [Skin blisters, Headache, Chills, Itching]
    required_inspection:
      first-line: [Skin examination]
    regular_medication:
      first-line: [Ibuprofen, Emollient]
    non_drug_treatment:
      first-line: [Cold application, Sun protection, Oral rehydration]
    concurrent_disease: [Dehydration]
    co_department: [Primary care]

  Chilblains:
    synonyms: [Pernio, Perniosis]
    prevalence: rare
    disease_symptom:
      usual: [Red or purple toes after cold, Recent cold exposure]
      common: [Itching, Burning skin, Cold extremities]
      occasional: [Skin blisters, Localized swelling]
    required_inspection:
      first-line: [Skin examination]
      further: [Autoimmune serology]
    regular_medication:
      alternative: [Nifedipine]
    non_drug_treatment:
      first-line: [Cold avoidance, Smoking cessation]
    co_department: [Primary care]

  Granuloma annulare:
    prevalence: rare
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
    synonyms: [Polymorphous light eruption, Sun allergy]
    prevalence: rare
    disease_symptom:
      usual: [Photosensitive rash, Itching, Recent sun exposure]
      common: [Papular rash]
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
    synonyms: [Discoid lupus, Chronic cutaneous lupus erythematosus]
    prevalence: very_rare
    disease_symptom:
      usual: [Coin-shaped patches, Scaly rash]
      common: [Facial rash, Skin scarring, Photosensitive rash, Patchy hair loss]
      occasional: [Skin hyperpigmentation]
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
    prevalence: very_rare
    disease_symptom:
      usual: [Nonhealing skin ulcer, Skin pain]
      common: [Leg ulcer, Pustules, Purulent wound discharge]
      occasional: [Joint pain, Bloody diarrhea, Fever]
    required_inspection:
      first-line: [Skin examination, Skin biopsy, Wound culture]
    regular_medication:
      first-line: [Prednisolone, Cyclosporine]
      alternative: [Infliximab, Topical clobetasol]
    non_drug_treatment:
      first-line: [Wound care]
    concurrent_disease: [Cellulitis]
    co_department: [Dermatology]
