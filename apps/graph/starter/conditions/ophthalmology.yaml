# Model-written, not clinician-reviewed.
disease:
  Bacterial conjunctivitis:
    synonyms: [Purulent conjunctivitis, Mucopurulent conjunctivitis]
    prevalence: common
    disease_symptom:
      usual: [Red eye, Purulent eye discharge, Eyelid crusting]
      common: [Gritty eyes, Burning eyes]
      occasional: [Eyelid swelling, Itchy eyes, Watery eyes]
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
    synonyms: [Adenoviral conjunctivitis]
    prevalence: common
    disease_symptom:
      usual: [Red eye, Watery eyes]
      common: [Gritty eyes, Burning eyes, Itchy eyes, Eyelid crusting, Preauricular lymphadenopathy,
        Runny nose]
      occasional: [Sore throat, Eyelid swelling, Fever, Photophobia]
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
    synonyms: [Eye allergy, Ocular allergy, Seasonal allergic conjunctivitis]
    prevalence: common
    disease_symptom:
      usual: [Itchy eyes, Red eye, Watery eyes]
      common: [Runny nose, Nasal itching, Eyelid swelling, Chemosis, Burning eyes, Sneezing]
      occasional: [Gritty eyes]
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
    synonyms: [Dry eye syndrome, Keratoconjunctivitis sicca, Dry eye]
    prevalence: common
    disease_symptom:
      usual: [Dry eyes, Gritty eyes]
      common: [Burning eyes, Red eye, Watery eyes, Blurred vision, Eye strain]
      occasional: [Photophobia, Itchy eyes, Eye pain]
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
    synonyms: [Eyelid margin inflammation, Lid margin disease]
    prevalence: common
    disease_symptom:
      usual: [Eyelid crusting, Eyelid redness]
      common: [Burning eyes, Gritty eyes, Itchy eyes, Dry eyes, Watery eyes, Red eye]
      occasional: [Eyelid swelling, Eyelash loss, Blurred vision, Photophobia]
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
    synonyms: [Hordeolum, Sty, External hordeolum, Internal hordeolum]
    prevalence: common
    disease_symptom:
      usual: [Eyelid lump, Eyelid pain, Eyelid redness]
      common: [Eyelid swelling]
      occasional: [Watery eyes, Gritty eyes, Eyelid crusting]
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
    synonyms: [Scratched cornea, Scratched eye, Corneal scratch]
    prevalence: uncommon
    disease_symptom:
      usual: [Eye pain, Gritty eyes, Watery eyes, Red eye, Recent eye injury]
      common: [Photophobia, Blurred vision, Difficulty opening the eye]
      occasional: [Eyelid swelling]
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
      Infectious corneal ulcer]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Eye pain, Red eye, Photophobia, Blurred vision, White spot on the cornea]
      common: [Watery eyes, Gritty eyes, Purulent eye discharge, Eyelid swelling]
      occasional: [Hypopyon, Cloudy cornea]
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

  Anterior uveitis:
    synonyms: [Iritis, Iridocyclitis, Acute anterior uveitis]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Eye pain, Red eye, Photophobia]
      common: [Blurred vision, Watery eyes, Small or irregular pupil]
      occasional: [Floaters, Headache, Hypopyon]
    required_inspection:
      first-line: [Eye examination, Visual acuity test, Tonometry, Fundoscopy]
      further: [HLA-B27, Syphilis serology, Chest radiograph, Serum ACE,
        Interferon-gamma release assay]
    regular_medication:
      first-line: [Prednisolone eye drops, Cyclopentolate eye drops]
      alternative: [Dexamethasone eye drops, Prednisone, Methotrexate, Adalimumab]
    non_drug_treatment:
      first-line: [Emergency ophthalmology referral]
      alternative: [Treatment of the underlying cause]
    concurrent_disease: [Cataract, Open-angle glaucoma, Acute angle-closure glaucoma]
    co_department: [Ophthalmology, Rheumatology]

  Acute angle-closure glaucoma:
    synonyms: [Acute angle closure, Acute glaucoma, Acute closed-angle glaucoma, AACG,
      Angle-closure glaucoma]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Eye pain, Red eye, Blurred vision, Fixed mid-dilated pupil, Cloudy cornea,
        Hard eyeball]
      common: [Headache, Halos around lights, Nausea, Vomiting, Sudden vision loss]
      occasional: [Watery eyes, Photophobia, Abdominal pain]
    required_inspection:
      first-line: [Tonometry, Eye examination, Visual acuity test, Gonioscopy, Medication review]
      further: [Optical coherence tomography, Visual field test]
    regular_medication:
      first-line: [Acetazolamide, Timolol eye drops, Pilocarpine eye drops, Apraclonidine eye drops]
      alternative: [Mannitol, Prednisolone eye drops, Ondansetron]
    non_drug_treatment:
      first-line: [Emergency ophthalmology referral, Laser peripheral iridotomy]
      alternative: [Cataract surgery, Withdrawal of the causative drug]
    concurrent_disease: [Cataract, Central retinal artery occlusion]
    co_department: [Ophthalmology, Emergency medicine]

  Open-angle glaucoma:
    synonyms: [Primary open-angle glaucoma, POAG, Chronic open-angle glaucoma,
      Chronic simple glaucoma]
    prevalence: uncommon
    disease_symptom:
      usual: [Optic disc cupping]
      common: [Peripheral vision loss]
      occasional: [Gradual vision loss, Blurred vision, Poor night vision, Glare]
    required_inspection:
      first-line: [Tonometry, Fundoscopy, Visual field test, Gonioscopy,
        Optical coherence tomography, Corneal pachymetry]
    regular_medication:
      first-line: [Latanoprost eye drops]
      alternative: [Bimatoprost eye drops, Timolol eye drops, Dorzolamide eye drops,
        Brimonidine eye drops]
    non_drug_treatment:
      first-line: [Selective laser trabeculoplasty]
      alternative: [Trabeculectomy, Glaucoma drainage implant]
    co_department: [Ophthalmology]

  Cataract:
    synonyms: [Cataracts, Lens opacity, Age-related cataract]
    prevalence: common
    disease_symptom:
      usual: [Gradual vision loss, Blurred vision, Cloudy lens]
      common: [Glare, Poor night vision, Halos around lights, Reduced color vision,
        Reduced red reflex]
      occasional: [Double vision]
    required_inspection:
      first-line: [Visual acuity test, Eye examination, Fundoscopy]
      further: [Ocular biometry, Tonometry]
    non_drug_treatment:
      first-line: [Cataract surgery]
      alternative: [Corrective lenses, Observation]
    concurrent_disease: [Acute angle-closure glaucoma]
    co_department: [Ophthalmology]

  Age-related macular degeneration:
    synonyms: [AMD, ARMD, Macular degeneration, Wet AMD, Dry AMD]
    prevalence: uncommon
    dont_miss: true
    min_age: 40
    disease_symptom:
      usual: [Drusen, Blurred vision]
      common: [Central vision loss, Distorted vision, Gradual vision loss, Poor night vision]
      occasional: [Sudden vision loss, Reduced color vision, Glare, Visual hallucinations]
    required_inspection:
      first-line: [Visual acuity test, Fundoscopy, Optical coherence tomography, Amsler grid]
      further: [Fluorescein angiography]
    regular_medication:
      alternative: [Intravitreal aflibercept, Intravitreal ranibizumab, Intravitreal faricimab,
        Intravitreal bevacizumab]
    non_drug_treatment:
      first-line: [Smoking cessation, Intravitreal anti-VEGF therapy for neovascular disease]
      alternative: [AREDS2 supplementation, Low vision rehabilitation]
    concurrent_disease: [Vitreous hemorrhage, Major depressive disorder]
    co_department: [Ophthalmology]

  Retinal detachment:
    synonyms: [Detached retina, Rhegmatogenous retinal detachment]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Floaters, Curtain over vision]
      common: [Flashes of light, Sudden vision loss, Peripheral vision loss, Blurred vision]
      occasional: [Distorted vision, Relative afferent pupillary defect, Reduced red reflex]
    required_inspection:
      first-line: [Fundoscopy, Visual acuity test, Visual field test, Eye examination]
      further: [Ocular ultrasound, Optical coherence tomography]
    non_drug_treatment:
      first-line: [Emergency ophthalmology referral, Vitrectomy, Scleral buckling]
      alternative: [Pneumatic retinopexy]
    concurrent_disease: [Vitreous hemorrhage, Cataract]
    co_department: [Ophthalmology, Emergency medicine]

  Central retinal artery occlusion:
    synonyms: [CRAO, Central retinal arterial occlusion]
    prevalence: very_rare
    dont_miss: true
    is_a: [Acute stroke]
    disease_symptom:
      usual: [Sudden vision loss, Unilateral vision loss, Relative afferent pupillary defect,
        Cherry-red spot]
      occasional: [Transient vision loss, Carotid bruit, Irregular pulse]
    required_inspection:
      first-line: [Fundoscopy, Visual acuity test, Erythrocyte sedimentation rate,
        C-reactive protein, Carotid ultrasound, Electrocardiogram, Brain MRI]
      further: [Optical coherence tomography, Fluorescein angiography, Echocardiogram,
        Ambulatory ECG, Lipid profile, HbA1c, CT angiography of the head and neck]
    regular_medication:
      alternative: [Aspirin, Atorvastatin]
    non_drug_treatment:
      first-line: [Emergency stroke center referral, Emergency ophthalmology referral,
        Treatment of the underlying cause, Cardiovascular risk factor control]
      alternative: [Hyperbaric oxygen therapy, Carotid endarterectomy]
    concurrent_disease: [Acute ischemic stroke]
    co_department: [Emergency medicine, Ophthalmology, Neurology]

  Diabetic retinopathy:
    synonyms: [Proliferative diabetic retinopathy, Nonproliferative diabetic retinopathy,
      Diabetic maculopathy]
    prevalence: uncommon
    is_a: [Complicated diabetes]
    disease_symptom:
      usual: [Retinal hemorrhages]
      common: [Blurred vision, Retinal exudates]
      occasional: [Gradual vision loss, Floaters, Distorted vision, Poor night vision,
        Sudden vision loss]
    required_inspection:
      first-line: [Fundoscopy, Retinal photography, Visual acuity test, HbA1c]
      further: [Optical coherence tomography, Fluorescein angiography, Lipid profile]
    regular_medication:
      alternative: [Intravitreal aflibercept, Intravitreal ranibizumab, Intravitreal faricimab,
        Intravitreal bevacizumab, Intravitreal dexamethasone, Fenofibrate]
    non_drug_treatment:
      first-line: [Glycemic control, Blood pressure control]
      alternative: [Retinal laser photocoagulation, Vitrectomy]
    concurrent_disease: [Vitreous hemorrhage, Retinal detachment]
    co_department: [Ophthalmology, Endocrinology]

  Orbital cellulitis:
    synonyms: [Postseptal cellulitis, Post-septal cellulitis]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Eyelid swelling, Eyelid redness, Eye pain, Pain on eye movement]
      common: [Fever, Proptosis, Ophthalmoplegia, Red eye, Chemosis, Double vision, Headache]
      occasional: [Blurred vision, Purulent nasal discharge, Relative afferent pupillary defect,
        Reduced color vision, Vision loss]
    required_inspection:
      first-line: [Contrast-enhanced orbital CT, Eye examination, Visual acuity test,
        Complete blood count, Blood cultures]
      further: [C-reactive protein, Orbital MRI, Brain MRI, Nasal endoscopy, Pus culture]
    regular_medication:
      first-line: [Ceftriaxone, Vancomycin]
      alternative: [Metronidazole, Ampicillin-sulbactam, Piperacillin-tazobactam, Cefotaxime]
    non_drug_treatment:
      first-line: [Emergency ophthalmology referral]
      alternative: [Incision and drainage, Endoscopic sinus surgery]
    concurrent_disease: [Cerebral venous thrombosis, Bacterial meningitis, Brain abscess, Sepsis,
      Central retinal artery occlusion]
    co_department: [Ophthalmology, Otolaryngology, Emergency medicine]

  Optic neuritis:
    synonyms: [Retrobulbar neuritis, Optic nerve inflammation]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Unilateral vision loss, Pain on eye movement, Reduced color vision, Blurred vision,
        Relative afferent pupillary defect]
      common: [Central vision loss, Eye pain, Optic disc swelling, Flashes of light]
      occasional: [Headache, Symptoms worse with heat]
    required_inspection:
      first-line: [Visual acuity test, Color vision test, Fundoscopy, Visual field test, Brain MRI,
        Orbital MRI]
      further: [Optical coherence tomography, Aquaporin-4 and MOG antibodies,
        Visual evoked potentials, Lumbar puncture, Syphilis serology]
    regular_medication:
      first-line: [Methylprednisolone]
    non_drug_treatment:
      alternative: [Observation, Plasma exchange]
    concurrent_disease: [Multiple sclerosis]
    co_department: [Ophthalmology, Neurology]

  Chalazion:
    synonyms: [Meibomian cyst, Tarsal cyst]
    prevalence: common
    disease_symptom:
      usual: [Eyelid lump]
      common: [Eyelid swelling]
      occasional: [Eyelid redness, Eyelid pain, Blurred vision]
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
    synonyms: [Periorbital cellulitis, Pre-septal cellulitis]
    prevalence: uncommon
    is_a: [Cellulitis]
    disease_symptom:
      usual: [Eyelid swelling, Eyelid redness]
      common: [Eyelid pain, Skin warmth, Fever]
      occasional: [Difficulty opening the eye, Watery eyes, Runny nose]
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
    synonyms: [Subconjunctival haemorrhage, Subconjunctival bleed]
    prevalence: uncommon
    disease_symptom:
      usual: [Subconjunctival hemorrhage]
      occasional: [Gritty eyes, Recent eye injury, High blood pressure]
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
    synonyms: [Chemical eye burn, Ocular chemical burn, Alkali eye injury]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Chemical splash in the eye, Eye pain, Red eye]
      common: [Watery eyes, Blurred vision, Difficulty opening the eye, Photophobia,
        Eyelid swelling]
      occasional: [Cloudy cornea, Chemosis]
    required_inspection:
      first-line: [Ocular surface pH]
      further: [Visual acuity test, Fluorescein staining, Eyelid eversion, Tonometry]
    regular_medication:
      first-line: [Chloramphenicol eye drops, Artificial tears]
      alternative: [Erythromycin eye ointment, Cyclopentolate eye drops]
    non_drug_treatment:
      first-line: [Immediate eye irrigation, Emergency ophthalmology referral]
      alternative: [Ocular foreign body removal, Corneal transplantation]
    concurrent_disease: [Corneal perforation, Microbial keratitis, Cataract, Dry eye disease]
    co_department: [Emergency medicine, Ophthalmology]

  Open globe injury:
    synonyms: [Globe rupture, Ruptured globe, Penetrating eye injury]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Recent eye injury, Eye pain, Sudden vision loss]
      common: [Small or irregular pupil, Subconjunctival hemorrhage, Red eye]
      occasional: [Relative afferent pupillary defect, Reduced red reflex, Eyelid swelling]
    required_inspection:
      first-line: [Visual acuity test, Eye examination, Noncontrast orbital CT,
        Tetanus immunization history]
    regular_medication:
      first-line: [Vancomycin, Ceftazidime, Ondansetron]
      alternative: [Moxifloxacin, Morphine, Tetanus vaccine]
    non_drug_treatment:
      first-line: [Rigid eye shield, Emergency ophthalmology referral, Nothing by mouth,
        Surgical repair]
    concurrent_disease: [Endophthalmitis, Retinal detachment, Vitreous hemorrhage, Cataract]
    co_department: [Emergency medicine, Ophthalmology]

  Posterior vitreous detachment:
    synonyms: [Vitreous detachment]
    prevalence: uncommon
    min_age: 18
    disease_symptom:
      usual: [Floaters]
      common: [Flashes of light]
      occasional: [Blurred vision]
    required_inspection:
      first-line: [Visual acuity test, Visual field test,
        Dilated retinal examination within 24 hours]
      further: [Ocular ultrasound, Optical coherence tomography]
    non_drug_treatment:
      first-line: [Retinal detachment warning advice, Observation]
      alternative: [Vitrectomy]
    concurrent_disease: [Retinal detachment, Vitreous hemorrhage]
    co_department: [Ophthalmology]

  Herpes zoster ophthalmicus:
    synonyms: [Ophthalmic shingles, Ophthalmic zoster, Shingles of the eye]
    prevalence: rare
    dont_miss: true
    is_a: [Herpes zoster]
    disease_symptom:
      usual: [Blisters on the forehead or nose, Dermatomal rash, Facial pain]
      common: [Eyelid swelling, Red eye, Eye pain, Unilateral headache]
      occasional: [Photophobia, Blurred vision, Fever]
    required_inspection:
      first-line: [Skin examination, Visual acuity test, Fluorescein staining, Eye examination]
      further: [Tonometry, Fundoscopy, Varicella-zoster virus PCR, HIV test]
    regular_medication:
      first-line: [Valacyclovir, Acyclovir, Famciclovir]
      alternative: [Intravenous acyclovir, Artificial tears, Acetaminophen]
    non_drug_treatment:
      first-line: [Emergency ophthalmology referral]
      alternative: [Wound care]
    concurrent_disease: [Anterior uveitis, Postherpetic neuralgia, Acute ischemic stroke]
    co_department: [Ophthalmology, Primary care, Emergency medicine]
