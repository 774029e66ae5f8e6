# Model-written, not clinician-reviewed.
disease:
  Bacterial conjunctivitis:
    synonyms: [Purulent conjunctivitis, Mucopurulent conjunctivitis, Acute bacterial conjunctivitis]
    prevalence: common
    is_a: [Conjunctivitis]
    disease_symptom:
      usual: [Red eye, Purulent eye discharge, Eyelid crusting]
      common: [Gritty eyes, Burning eyes]
      occasional: [Eyelid swelling, Itchy eyes, Watery eyes, Sick contact, Contact lens wear,
        Blurred vision, Difficulty opening the eye, Eyelid redness]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [Eye examination, Visual acuity test]
      further: [Conjunctival swab, Fluorescein staining]
    regular_medication:
      alternative: [Erythromycin eye ointment, Trimethoprim-polymyxin B eye drops,
        Chloramphenicol eye drops, Ofloxacin eye drops]
    non_drug_treatment:
      first-line: [Eyelid hygiene, Hand hygiene, Stopping contact lens wear]
      alternative: [Observation]
    concurrent_disease: [Microbial keratitis]
    co_department: [Primary care, Ophthalmology]

  Viral conjunctivitis:
    synonyms: [Adenoviral conjunctivitis, Acute viral conjunctivitis, Epidemic keratoconjunctivitis]
    prevalence: common
    is_a: [Conjunctivitis]
    disease_symptom:
      usual: [Red eye, Watery eyes]
      common: [Gritty eyes, Burning eyes, Itchy eyes, Eyelid crusting, Preauricular lymphadenopathy,
        Runny nose, Recent viral illness, Sick contact]
      occasional: [Sore throat, Eyelid swelling, Fever, Photophobia, Blurred vision, Cough,
        Chemosis]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [Eye examination, Visual acuity test]
      further: [Fluorescein staining, Conjunctival swab]
    regular_medication:
      first-line: [Artificial tears]
    non_drug_treatment:
      first-line: [Cold application, Hand hygiene, Stopping contact lens wear]
    concurrent_disease: [Bacterial conjunctivitis, Dry eye disease]
    co_department: [Primary care, Ophthalmology]

  Allergic conjunctivitis:
    synonyms: [Eye allergy, Ocular allergy, Seasonal allergic conjunctivitis, Atopic conjunctivitis,
      Perennial allergic conjunctivitis]
    prevalence: common
    is_a: [Conjunctivitis]
    disease_symptom:
      usual: [Itchy eyes, Red eye, Watery eyes]
      common: [Runny nose, Nasal itching, Eyelid swelling, Chemosis, Burning eyes, Sneezing,
        Symptoms after allergen exposure, Personal or family atopy]
      occasional: [Gritty eyes, Nasal obstruction, Photophobia]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days,
      Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Eye examination, Exposure history]
      further: [Skin prick testing, Total and specific IgE]
    regular_medication:
      first-line: [Olopatadine eye drops, Ketotifen eye drops]
      alternative: [Cromolyn eye drops, Artificial tears, Cetirizine, Loratadine]
    non_drug_treatment:
      first-line: [Trigger avoidance, Cold application]
      alternative: [Allergen immunotherapy]
    concurrent_disease: [Dry eye disease]
    co_department: [Primary care, Ophthalmology, Allergy and immunology]

  Dry eye disease:
    synonyms: [Dry eye syndrome, Keratoconjunctivitis sicca, Dry eye, Dry eyes,
      Tear film insufficiency]
    prevalence: common
    disease_symptom:
      usual: [Dry eyes, Gritty eyes]
      common: [Burning eyes, Red eye, Watery eyes, Blurred vision, Eye strain]
      occasional: [Photophobia, Itchy eyes, Eye pain, Contact lens wear]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Eye examination, Fluorescein staining, Tear breakup time, Medication review]
      further: [Schirmer test, Autoimmune serology]
    regular_medication:
      first-line: [Artificial tears]
      alternative: [Cyclosporine eye drops, Lifitegrast eye drops]
    non_drug_treatment:
      first-line: [Trigger avoidance, Warm compresses, Eyelid hygiene]
      alternative: [Punctal occlusion]
    concurrent_disease: [Corneal abrasion, Microbial keratitis]
    co_department: [Primary care, Ophthalmology]

  Blepharitis:
    synonyms: [Eyelid margin inflammation, Lid margin disease, Chronic blepharitis,
      Seborrheic blepharitis, Meibomian gland dysfunction]
    prevalence: common
    disease_symptom:
      usual: [Eyelid crusting, Eyelid redness]
      common: [Burning eyes, Gritty eyes, Itchy eyes, Dry eyes, Watery eyes, Red eye]
      occasional: [Eyelid swelling, Eyelash loss, Blurred vision, Photophobia, Scalp scaling,
        Eyelid pain]
    typical_of: [Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Eye examination]
      further: [Fluorescein staining, Tear breakup time]
    regular_medication:
      alternative: [Artificial tears, Erythromycin eye ointment, Doxycycline, Azithromycin]
    non_drug_treatment:
      first-line: [Eyelid hygiene, Warm compresses]
    concurrent_disease: [Stye, Dry eye disease, Bacterial conjunctivitis, Microbial keratitis,
      Chalazion]
    co_department: [Primary care, Ophthalmology]

  Stye:
    synonyms: [Hordeolum, Sty, External hordeolum, Internal hordeolum, Hordeolum externum,
      Hordeolum internum]
    prevalence: common
    disease_symptom:
      usual: [Eyelid lump, Eyelid pain, Eyelid redness]
      common: [Eyelid swelling]
      occasional: [Watery eyes, Gritty eyes, Eyelid crusting, Purulent eye discharge, Eye pain]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [Eye examination]
    regular_medication:
      alternative: [Erythromycin eye ointment]
    non_drug_treatment:
      first-line: [Warm compresses]
      alternative: [Eyelid hygiene, Incision and drainage]
    concurrent_disease: [Preseptal cellulitis, Chalazion]
    co_department: [Primary care, Ophthalmology]

  Corneal abrasion:
    synonyms: [Scratched cornea, Scratched eye, Corneal scratch, Abrasion of the cornea]
    prevalence: uncommon
    is_a: [Eye injury]
    disease_symptom:
      usual: [Eye pain, Gritty eyes, Watery eyes, Red eye, Recent eye injury]
      common: [Photophobia, Blurred vision, Difficulty opening the eye]
      occasional: [Eyelid swelling, Contact lens wear, Headache]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [Fluorescein staining, Visual acuity test, Eye examination, Eyelid eversion]
    regular_medication:
      first-line: [Erythromycin eye ointment, Artificial tears]
      alternative: [Chloramphenicol eye drops, Ofloxacin eye drops, Ibuprofen, Acetaminophen]
    non_drug_treatment:
      first-line: [Stopping contact lens wear]
      alternative: [Ocular foreign body removal]
    concurrent_disease: [Microbial keratitis, Anterior uveitis]
    co_department: [Emergency medicine, Primary care, Ophthalmology]

  Microbial keratitis:
    synonyms: [Infectious keratitis, Infective keratitis, Bacterial keratitis,
      Infectious corneal ulcer, Corneal ulcer, Contact lens-related keratitis]
    prevalence: rare
    dont_miss: true
    is_a: [Keratitis]
    disease_symptom:
      usual: [Eye pain, Red eye, Photophobia, Blurred vision, White spot on the cornea]
      common: [Watery eyes, Gritty eyes, Purulent eye discharge, Eyelid swelling, Contact lens wear]
      occasional: [Hypopyon, Cloudy cornea, Recent eye injury, Unilateral vision loss,
        Difficulty opening the eye]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [Eye examination, Fluorescein staining, Visual acuity test]
      further: [Corneal scraping and culture, Corneal confocal microscopy]
    regular_medication:
      first-line: [Moxifloxacin eye drops, Ofloxacin eye drops]
      alternative: [Tobramycin eye drops, Vancomycin eye drops, Natamycin eye drops,
        Cyclopentolate eye drops]
    non_drug_treatment:
      first-line: [Emergency ophthalmology referral, Stopping contact lens wear]
      alternative: [Corneal transplantation]
    concurrent_disease: [Corneal perforation, Endophthalmitis, Anterior uveitis, Cataract]
    co_department: [Ophthalmology, Emergency medicine]

  Chalazion:
    synonyms: [Meibomian cyst, Tarsal cyst, Meibomian gland lipogranuloma]
    prevalence: common
    disease_symptom:
      usual: [Eyelid lump]
      common: [Eyelid swelling]
      occasional: [Eyelid redness, Eyelid pain, Blurred vision]
    typical_of: [Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Eye examination, Eyelid eversion]
    regular_medication:
      alternative: [Intralesional triamcinolone]
    non_drug_treatment:
      first-line: [Warm compresses, Eyelid hygiene]
      alternative: [Observation, Incision and drainage]
    concurrent_disease: [Preseptal cellulitis]
    co_department: [Primary care, Ophthalmology]

  Preseptal cellulitis:
    synonyms: [Periorbital cellulitis, Pre-septal cellulitis, Eyelid cellulitis]
    prevalence: uncommon
    is_a: [Cellulitis]
    disease_symptom:
      usual: [Eyelid swelling, Eyelid redness]
      common: [Eyelid pain, Skin warmth, Fever]
      occasional: [Difficulty opening the eye, Watery eyes, Runny nose, Insect bite or sting,
        Sinus symptoms, Recent viral illness, Irritability]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [Eye examination, Visual acuity test]
      further: [Contrast-enhanced orbital CT, Complete blood count, C-reactive protein]
    regular_medication:
      first-line: [Amoxicillin-clavulanate]
      alternative: [Cephalexin, Clindamycin, Ceftriaxone]
    non_drug_treatment:
      alternative: [Warm compresses, Incision and drainage]
    concurrent_disease: [Orbital cellulitis, Skin abscess]
    co_department: [Primary care, Emergency medicine, Ophthalmology]

  Subconjunctival hemorrhage:
    synonyms: [Subconjunctival haemorrhage, Subconjunctival bleed, Conjunctival hemorrhage,
      Hyposphagma]
    prevalence: uncommon
    disease_symptom:
      usual: [Subconjunctival hemorrhage]
      occasional: [Gritty eyes, Recent eye injury, High blood pressure, Cough,
        Onset after lifting or exertion]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [Eye examination, Visual acuity test, Blood pressure measurement,
        Medication review]
      further: [Fluorescein staining, Coagulation screen, Complete blood count]
    regular_medication:
      alternative: [Artificial tears]
    non_drug_treatment:
      first-line: [Observation, Patient education]
    co_department: [Primary care]

  Chemical eye injury:
    synonyms: [Chemical eye burn, Ocular chemical burn, Alkali eye injury, Chemical burn of the eye,
      Ocular chemical injury]
    prevalence: rare
    dont_miss: true
    is_a: [Eye injury]
    disease_symptom:
      usual: [Chemical splash in the eye, Eye pain, Red eye]
      common: [Watery eyes, Blurred vision, Difficulty opening the eye, Photophobia,
        Eyelid swelling, Burning eyes, Gritty eyes]
      occasional: [Cloudy cornea, Chemosis]
    typical_of: [Course of hours, Recent eye injury, Fume exposure]
    required_inspection:
      first-line: [Ocular surface pH]
      further: [Visual acuity test, Fluorescein staining, Eyelid eversion, Tonometry]
    regular_medication:
      first-line: [Chloramphenicol eye drops, Artificial tears]
      alternative: [Erythromycin eye ointment, Cyclopentolate eye drops, Prednisolone eye drops,
        Acetaminophen]
    non_drug_treatment:
      first-line: [Immediate eye irrigation, Emergency ophthalmology referral]
      alternative: [Ocular foreign body removal, Corneal transplantation]
    concurrent_disease: [Corneal perforation, Microbial keratitis, Cataract, Dry eye disease,
      Secondary glaucoma]
    co_department: [Emergency medicine, Ophthalmology]

  Herpes zoster ophthalmicus:
    synonyms: [Ophthalmic shingles, Ophthalmic zoster, Shingles of the eye, HZO,
      Ophthalmic herpes zoster]
    prevalence: rare
    dont_miss: true
    is_a: [Herpes zoster]
    disease_symptom:
      usual: [Blisters on the forehead or nose, Dermatomal rash, Facial pain]
      common: [Eyelid swelling, Red eye, Eye pain, Unilateral headache, Burning skin, Fatigue,
        Watery eyes]
      occasional: [Photophobia, Blurred vision, Fever, Facial numbness, Scalp tenderness,
        Crusted skin lesion, Itching]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days]
    required_inspection:
      first-line: [Skin examination, Visual acuity test, Fluorescein staining, Eye examination]
      further: [Tonometry, Fundoscopy, Varicella-zoster virus PCR, HIV test]
    regular_medication:
      first-line: [Valacyclovir, Acyclovir, Famciclovir]
      alternative: [Intravenous acyclovir, Artificial tears, Acetaminophen]
    non_drug_treatment:
      first-line: [Emergency ophthalmology referral]
      alternative: [Wound care]
    concurrent_disease: [Anterior uveitis, Postherpetic neuralgia, Acute ischemic stroke,
      Zoster keratitis, Acute retinal necrosis, Secondary glaucoma]
    co_department: [Ophthalmology, Primary care, Emergency medicine]
