# Model-written, not clinician-reviewed.
disease:
  Atopic dermatitis:
    synonyms: [Atopic eczema, Eczema, Infantile eczema, Flexural eczema, Childhood eczema]
    prevalence: common
    is_a: [Dermatitis]
    disease_symptom:
      usual: [Itching, Dry skin, Flexural rash, Scaly rash]
      common: [Excoriations, Lichenification, Facial rash, Insomnia, Skin redness,
        Personal or family atopy, Nocturnal itching]
      occasional: [Weeping skin, Skin fissures, Papular rash, Crusted skin lesion, Irritability,
        Skin thickening]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Skin examination]
      further: [Patch testing]
    regular_medication:
      first-line: [Emollient, Topical hydrocortisone, Topical triamcinolone]
      alternative: [Topical tacrolimus, Topical pimecrolimus, Dupilumab, Methotrexate, Cyclosporine,
        Upadacitinib]
    non_drug_treatment:
      first-line: [Trigger avoidance]
      alternative: [Phototherapy, Wet wrap therapy]
    concurrent_disease: [Impetigo, Eczema herpeticum, Cellulitis, Erythroderma]
    co_department: [Primary care, Dermatology]

  Contact dermatitis:
    synonyms: [Allergic contact dermatitis, Irritant contact dermatitis, Contact eczema,
      Allergic contact eczema, Irritant dermatitis, Poison ivy dermatitis]
    prevalence: common
    is_a: [Dermatitis]
    disease_symptom:
      usual: [Itching, Rash at a contact site, Skin redness, New skin product or contact]
      common: [Scaly rash, Vesicular rash, Dry skin, Burning skin]
      occasional: [Skin fissures, Weeping skin, Eyelid swelling, Lichenification, Papular rash,
        Localized swelling, Skin peeling, Skin pain, Excoriations, Facial rash]
    typical_of: [Course of days, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Skin examination, Exposure history]
      further: [Patch testing]
    regular_medication:
      first-line: [Emollient, Topical triamcinolone, Topical hydrocortisone]
      alternative: [Topical clobetasol, Topical tacrolimus, Prednisone]
    non_drug_treatment:
      first-line: [Removal from exposure]
    concurrent_disease: [Impetigo, Cellulitis]
    co_department: [Primary care, Dermatology, Occupational medicine]

  Seborrheic dermatitis:
    synonyms: [Seborrhoeic dermatitis, Seborrheic eczema, Seborrhoeic eczema, Cradle cap, Dandruff]
    prevalence: common
    is_a: [Dermatitis]
    disease_symptom:
      usual: [Scalp scaling, Greasy scales]
      common: [Facial rash, Itching, Skin redness, Itchy scalp]
      occasional: [Eyelid crusting, Flexural rash, Oily skin, Rash in skin folds, Ear itching,
        Truncal rash]
    typical_of: [Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Skin examination]
    regular_medication:
      first-line: [Topical ketoconazole]
      alternative: [Topical selenium sulfide, Topical ciclopirox, Topical hydrocortisone,
        Topical pimecrolimus]
    concurrent_disease: [Blepharitis, Otitis externa]
    co_department: [Primary care, Dermatology]

  Psoriasis:
    synonyms: [Plaque psoriasis, Psoriasis vulgaris, Chronic plaque psoriasis,
      Psoriatic skin disease]
    prevalence: common
    disease_symptom:
      usual: [Silvery scaly plaques, Rash on the elbows or knees]
      common: [Itching, Scalp scaling, Nail pitting, Dry skin, Skin redness]
      occasional: [Onycholysis, Skin fissures, Joint pain, Flexural rash, Rash in skin folds,
        Truncal rash, Itchy scalp, Thickened nails, Skin thickening, Skin pain]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Skin examination, Psoriasis Epidemiology Screening Tool]
      further: [Skin biopsy]
    regular_medication:
      first-line: [Topical betamethasone, Topical calcipotriene, Emollient]
      alternative: [Methotrexate, Cyclosporine, Acitretin, Apremilast, Adalimumab, Secukinumab,
        Ustekinumab, Risankizumab]
    non_drug_treatment:
      alternative: [Phototherapy, Weight management and exercise]
    concurrent_disease: [Psoriatic arthritis, Erythroderma, Anterior uveitis,
      Major depressive disorder, Coronary artery disease]
    co_department: [Primary care, Dermatology]

  Acne vulgaris:
    synonyms: [Acne, Common acne, Cystic acne, Nodulocystic acne]
    prevalence: common
    disease_symptom:
      usual: [Comedones, Facial papules and pustules, Oily skin]
      common: [Truncal papules and pustules, Skin scarring, Skin redness]
      occasional: [Painful skin lump, Skin hyperpigmentation, Skin pain, Low mood]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Skin examination]
      further: [Pregnancy test]
    regular_medication:
      first-line: [Topical benzoyl peroxide, Topical adapalene, Topical tretinoin,
        Topical clindamycin-benzoyl peroxide]
      alternative: [Topical azelaic acid, Doxycycline, Combined oral contraceptive, Spironolactone,
        Isotretinoin]
    concurrent_disease: [Major depressive disorder]
    co_department: [Primary care, Dermatology]

  Rosacea:
    synonyms: [Acne rosacea, Papulopustular rosacea, Erythematotelangiectatic rosacea]
    prevalence: uncommon
    disease_symptom:
      usual: [Facial redness, Flushing]
      common: [Facial papules and pustules, Telangiectasia, Burning skin, Dry skin, Red cheeks]
      occasional: [Gritty eyes, Red eye, Rhinophyma, Symptoms after spicy food, Recent sun exposure,
        Itching, Dry eyes, Facial swelling, Symptoms worse with heat]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Skin examination]
      further: [Eye examination]
    regular_medication:
      first-line: [Topical ivermectin, Topical metronidazole, Topical azelaic acid]
      alternative: [Doxycycline, Topical brimonidine, Isotretinoin]
    non_drug_treatment:
      first-line: [Trigger avoidance, Sun protection]
      alternative: [Laser therapy]
    concurrent_disease: [Blepharitis, Dry eye disease, Stye]
    co_department: [Primary care, Dermatology]

  Urticaria:
    synonyms: [Hives, Nettle rash, Acute urticaria, Chronic spontaneous urticaria,
      Chronic urticaria, Chronic idiopathic urticaria, Allergic urticaria]
    prevalence: common
    disease_symptom:
      usual: [Hives, Itching]
      common: [Skin redness, Dermographism]
      occasional: [Lip swelling, Eyelid swelling, Burning skin, Symptoms after allergen exposure,
        Recently started drug, Recent viral illness, Insect bite or sting, Localized swelling,
        Insomnia, Truncal rash]
    typical_of: [Course of hours, Course of days, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Skin examination, Medication review]
      further: [Complete blood count, C-reactive protein, Thyroid function tests]
    regular_medication:
      first-line: [Cetirizine, Loratadine, Fexofenadine]
      alternative: [Prednisone, Omalizumab, Cyclosporine]
    non_drug_treatment:
      first-line: [Trigger avoidance]
    concurrent_disease: [Angioedema]
    co_department: [Primary care, Dermatology, Allergy and immunology]

  Pityriasis rosea:
    synonyms: [Pityriasis rosea Gibert]
    prevalence: uncommon
    disease_symptom:
      usual: [Herald patch, Truncal rash, Scaly rash]
      common: [Itching, Christmas tree rash]
      occasional: [Fatigue, Sore throat, Headache, Recent viral illness, Maculopapular rash,
        Ring-shaped rash]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of days, Course of weeks]
    required_inspection:
      first-line: [Skin examination]
      further: [Syphilis serology, Skin scraping microscopy]
    regular_medication:
      alternative: [Emollient, Topical hydrocortisone, Cetirizine]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Phototherapy]
    co_department: [Primary care, Dermatology]

  Hidradenitis suppurativa:
    synonyms: [Acne inversa, Hidradenitis, Verneuil disease, Suppurative hidradenitis]
    prevalence: rare
    disease_symptom:
      usual: [Recurrent boils in the armpit or groin, Painful skin lump]
      common: [Purulent skin discharge, Draining sinus, Skin scarring, Comedones, Itching,
        Axillary lump, Tobacco smoking, Central obesity, Skin pain, Skin redness]
      occasional: [Groin lump, Fluctuant swelling]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Female sex, Course of months or years]
    required_inspection:
      first-line: [Skin examination]
    regular_medication:
      first-line: [Topical clindamycin, Doxycycline]
      alternative: [Adalimumab, Secukinumab, Clindamycin, Spironolactone, Metformin,
        Intralesional triamcinolone]
    non_drug_treatment:
      first-line: [Smoking cessation, Weight management and exercise, Wound care]
      alternative: [Deroofing of skin tunnels, Surgical excision]
    concurrent_disease: [Skin abscess, Cellulitis, Major depressive disorder,
      Cutaneous squamous cell carcinoma]
    co_department: [Dermatology, Primary care, Plastic surgery]

  Alopecia areata:
    synonyms: [Spot baldness, Autoimmune alopecia, Alopecia totalis]
    prevalence: uncommon
    is_a: [Alopecia]
    disease_symptom:
      usual: [Patchy hair loss]
      common: [Exclamation mark hairs]
      occasional: [Eyebrow or eyelash loss, Nail pitting, Itching, Recent stressful event]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Skin examination, Dermoscopy]
      further: [Thyroid function tests, Skin biopsy]
    regular_medication:
      first-line: [Intralesional triamcinolone, Topical clobetasol]
      alternative: [Baricitinib, Ritlecitinib, Topical minoxidil]
    non_drug_treatment:
      alternative: [Observation, Wig or hairpiece]
    concurrent_disease: [Major depressive disorder]
    co_department: [Primary care, Dermatology]

  Drug eruption:
    synonyms: [Drug rash, Morbilliform drug eruption, Exanthematous drug eruption, Drug exanthem,
      Maculopapular drug eruption, Cutaneous adverse drug reaction, Allergic drug rash,
      Drug-induced rash, Dermatitis medicamentosa]
    prevalence: uncommon
    disease_symptom:
      usual: [Rash after a new drug, Maculopapular rash, Truncal rash, Itching]
      common: [Recently started drug, Recent antibiotics, Skin redness]
      occasional: [Fever, Skin peeling, Hives, Diffuse red rash, Fatigue]
    typical_of: [Course of hours, Course of days, Rash after a new drug, Recently started drug,
      Recent antibiotics, Recent chemotherapy]
    required_inspection:
      first-line: [Medication review, Skin examination]
      further: [Complete blood count, Liver function tests, Electrolytes and kidney function,
        Skin biopsy]
    regular_medication:
      alternative: [Topical triamcinolone, Cetirizine, Emollient]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug]
    concurrent_disease: [Erythroderma]
    co_department: [Primary care, Dermatology, Allergy and immunology]

  Stevens-Johnson syndrome:
    synonyms: [SJS, SJS/TEN, Toxic epidermal necrolysis, Epidermal necrolysis, Lyell syndrome,
      Stevens Johnson syndrome]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Fever, Mouth ulcers, Skin pain, Skin blisters, Skin peeling, Rash after a new drug,
        Red eye]
      common: [Target lesions, Nikolsky sign, Sore throat, Painful swallowing, Genital ulcer,
        Fatigue, Maculopapular rash, Recently started drug, Mouth pain, Red cracked lips]
      occasional: [Recent antibiotics, Myalgia, Cough, Headache, Eye pain, Dysuria, Photophobia,
        Joint pain]
    typical_of: [Course of days]
    required_inspection:
      first-line: [Medication review, Skin examination, Skin biopsy, SCORTEN score, Eye examination,
        Complete blood count, Electrolytes and kidney function]
      further: [Liver function tests, Blood cultures, Atypical pathogen PCR, Chest radiograph]
    regular_medication:
      first-line: [Acetaminophen, Morphine, Artificial tears]
      alternative: [Cyclosporine, Etanercept]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Burn center referral, Intravenous fluids,
        Wound care, Nutritional support, Emergency ophthalmology referral]
      alternative: [Intensive care admission]
    concurrent_disease: [Sepsis, Dehydration, Acute kidney injury,
      Acute respiratory distress syndrome, Dry eye disease, Pneumonia, Corneal perforation]
    co_department: [Dermatology, Intensive care, Ophthalmology]

  Melanoma:
    synonyms: [Malignant melanoma, Cutaneous melanoma, Superficial spreading melanoma,
      Nodular melanoma, Melanoma of the skin]
    prevalence: rare
    dont_miss: true
    is_a: [Cancer, Skin cancer]
    disease_symptom:
      usual: [Changing mole, Irregular pigmented lesion]
      occasional: [Bleeding skin lesion, Itching, Skin nodule, Nonhealing skin ulcer,
        Lymphadenopathy, Lesion on sun-exposed skin, Crusted skin lesion]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Skin examination, Dermoscopy, Excisional skin biopsy]
      further: [Sentinel lymph node biopsy, Tumor molecular profiling, PET-CT, Brain MRI,
        Lactate dehydrogenase]
    regular_medication:
      alternative: [Pembrolizumab, Nivolumab, Ipilimumab, Dabrafenib-trametinib]
    non_drug_treatment:
      first-line: [Wide local excision, Multidisciplinary tumor board review, Sun protection]
      alternative: [Radiotherapy]
    concurrent_disease: [Brain metastases, Pulmonary metastases, Bone metastases]
    co_department: [Dermatology, Plastic surgery, Oncology]

  Basal cell carcinoma:
    synonyms: [BCC, Rodent ulcer, Basal cell cancer, Basalioma, Basal cell epithelioma,
      Basal cell skin cancer]
    prevalence: uncommon
    is_a: [Cancer, Skin cancer]
    disease_symptom:
      usual: [Pearly skin nodule, Lesion on sun-exposed skin]
      common: [Telangiectasia, Nonhealing skin ulcer, Bleeding skin lesion, Crusted skin lesion]
      occasional: [Rough scaly patch, Itching]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Skin examination, Dermoscopy, Skin biopsy]
    regular_medication:
      alternative: [Topical imiquimod, Topical fluorouracil, Vismodegib]
    non_drug_treatment:
      first-line: [Surgical excision, Sun protection, Mohs surgery]
      alternative: [Curettage and cautery, Photodynamic therapy, Radiotherapy]
    concurrent_disease: [Local tumor invasion]
    co_department: [Dermatology, Plastic surgery]

  Cutaneous squamous cell carcinoma:
    synonyms: [cSCC, Cutaneous SCC, Squamous cell carcinoma of the skin, Squamous cell skin cancer,
      Skin squamous cell carcinoma]
    prevalence: rare
    dont_miss: true
    is_a: [Cancer, Skin cancer]
    disease_symptom:
      usual: [Keratotic skin nodule, Lesion on sun-exposed skin]
      common: [Nonhealing skin ulcer, Crusted skin lesion, Bleeding skin lesion, Skin pain,
        Rough scaly patch]
      occasional: [Itching, Lymphadenopathy]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Skin examination, Dermoscopy, Skin biopsy]
      further: [Lymph node ultrasound, Lymph node biopsy]
    regular_medication:
      alternative: [Cemiplimab, Pembrolizumab]
    non_drug_treatment:
      first-line: [Surgical excision, Sun protection, Mohs surgery]
      alternative: [Radiotherapy, Curettage and cautery]
    concurrent_disease: [Local tumor invasion, Lymph node metastases]
    co_department: [Dermatology, Plastic surgery, Oncology]

  Actinic keratosis:
    synonyms: [Solar keratosis, Actinic keratoses, Solar keratoses, Senile keratosis]
    prevalence: uncommon
    disease_symptom:
      usual: [Rough scaly patch, Lesion on sun-exposed skin]
      common: [Skin redness]
      occasional: [Itching, Burning skin, Crusted skin lesion, Dry skin]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Skin examination]
      further: [Dermoscopy, Skin biopsy]
    regular_medication:
      first-line: [Topical fluorouracil, Topical imiquimod]
      alternative: [Topical tirbanibulin, Topical diclofenac]
    non_drug_treatment:
      first-line: [Cryotherapy, Sun protection]
      alternative: [Photodynamic therapy, Curettage and cautery]
    concurrent_disease: [Cutaneous squamous cell carcinoma]
    co_department: [Primary care, Dermatology]

  Eczema herpeticum:
    synonyms: [Kaposi varicelliform eruption, Kaposi's varicelliform eruption]
    prevalence: rare
    dont_miss: true
    is_a: [Herpes simplex infection, Skin infection]
    disease_symptom:
      usual: [Punched-out skin erosions, Vesicular rash, Personal or family atopy]
      common: [Skin pain, Fever, Crusted skin lesion, Facial rash, Itching, Lymphadenopathy,
        Fatigue]
      occasional: [Red eye, Lip blisters, Weeping skin, Irritability]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of days]
    required_inspection:
      first-line: [Skin examination, Herpes simplex PCR]
      further: [Wound culture, Fluorescein staining, Complete blood count]
    regular_medication:
      first-line: [Acyclovir]
      alternative: [Intravenous acyclovir, Valacyclovir, Cephalexin]
    non_drug_treatment:
      first-line: [Same-day dermatology referral]
      alternative: [Emergency ophthalmology referral, Intravenous fluids]
    concurrent_disease: [Herpes simplex keratitis, Impetigo, Encephalitis, Sepsis]
    co_department: [Dermatology, Emergency medicine, Pediatrics]

  Diaper dermatitis:
    synonyms: [Diaper rash, Nappy rash, Napkin dermatitis, Napkin rash, Irritant diaper dermatitis]
    prevalence: common
    max_age: 4
    is_a: [Dermatitis]
    disease_symptom:
      usual: [Rash in the diaper area]
      common: [Skin redness]
      occasional: [Irritability, Papular rash, Pustules, Diarrhea, Skin pain, Skin peeling]
    typical_of: [Age under 2, Course of days, Course of weeks]
    required_inspection:
      first-line: [Skin examination]
      further: [Wound culture]
    regular_medication:
      first-line: [Zinc oxide barrier ointment]
      alternative: [Topical hydrocortisone, Topical clotrimazole]
    non_drug_treatment:
      first-line: [Frequent diaper changes and air exposure, Caregiver education]
    concurrent_disease: [Impetigo]
    co_department: [Primary care, Pediatrics]
