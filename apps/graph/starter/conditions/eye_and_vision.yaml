# Model-written, not clinician-reviewed.
disease:
  Refractive error:
    synonyms: [Ametropia, Error of refraction]
    prevalence: common
    disease_symptom:
      usual: [Blurred vision]
      common: [Difficulty seeing far, Eye strain]
      occasional: [Difficulty seeing near, Headache, Poor night vision, Glare, Double vision]
    typical_of: [Course of months or years]
    required_inspection:
      first-line: [Visual acuity test, Refraction]
    non_drug_treatment:
      first-line: [Corrective lenses]
    concurrent_disease: [Amblyopia]
    co_department: [Ophthalmology]

  Myopia:
    synonyms: [Nearsightedness, Short-sightedness, Shortsightedness, Near-sightedness, Short sight]
    prevalence: common
    is_a: [Refractive error]
    disease_symptom:
      usual: [Difficulty seeing far]
      common: [Eye strain]
      occasional: [Headache, Poor night vision, Poor school or work performance]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of months or years]
    required_inspection:
      first-line: [Visual acuity test, Refraction]
    non_drug_treatment:
      first-line: [Corrective lenses]
      alternative: [Laser therapy]
    concurrent_disease: [Retinal detachment]
    co_department: [Ophthalmology]

  Presbyopia:
    synonyms: [Age-related farsightedness, Age-related long-sightedness]
    prevalence: common
    min_age: 35
    is_a: [Refractive error]
    disease_symptom:
      usual: [Difficulty seeing near]
      common: [Eye strain]
      occasional: [Headache]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Visual acuity test, Refraction]
    non_drug_treatment:
      first-line: [Corrective lenses]
    co_department: [Ophthalmology]

  Strabismus:
    synonyms: [Heterotropia, Crossed eyes, Esotropia, Exotropia]
    prevalence: uncommon
    disease_symptom:
      usual: [Misaligned eyes]
      occasional: [Double vision, Eye strain, Torticollis, Headache, Blurred vision]
    typical_of: [Age under 2, Age 2 to 11, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Cover test, Refraction, Fundoscopy]
    non_drug_treatment:
      first-line: [Corrective lenses]
      alternative: [Strabismus surgery, Eye patching]
    concurrent_disease: [Amblyopia]
    co_department: [Ophthalmology]

  Amblyopia:
    synonyms: [Lazy eye, Amblyopia ex anopsia]
    prevalence: rare
    disease_symptom:
      usual: [Unilateral vision loss]
      common: [Misaligned eyes, Blurred vision]
    typical_of: [Age under 2, Age 2 to 11, Course of months or years]
    required_inspection:
      first-line: [Visual acuity test, Refraction, Cover test, Fundoscopy]
    non_drug_treatment:
      first-line: [Corrective lenses, Eye patching]
    co_department: [Ophthalmology]

  Episcleritis:
    synonyms: [Simple episcleritis, Nodular episcleritis]
    prevalence: uncommon
    disease_symptom:
      usual: [Sectoral eye redness]
      common: [Gritty eyes, Watery eyes]
      occasional: [Eye pain, Burning eyes]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of hours, Course of days]
    required_inspection:
      first-line: [Eye examination, Visual acuity test]
    regular_medication:
      first-line: [Artificial tears]
      alternative: [Ibuprofen]
    non_drug_treatment:
      first-line: [Observation]
    co_department: [Ophthalmology, Primary care]

  Scleritis:
    synonyms: [Anterior scleritis, Necrotizing scleritis]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Eye pain, Red eye]
      common: [Night pain, Pain on eye movement, Watery eyes, Photophobia, Headache,
        Sectoral eye redness]
      occasional: [Blurred vision, Joint pain, Facial pain, Insomnia]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    required_inspection:
      first-line: [Eye examination, Visual acuity test]
      further: [Rheumatoid factor, ANCA, Ocular ultrasound]
    regular_medication:
      first-line: [Ibuprofen, Prednisolone]
      alternative: [Methotrexate]
    non_drug_treatment:
      first-line: [Emergency ophthalmology referral]
    concurrent_disease: [Secondary glaucoma, Anterior uveitis]
    co_department: [Ophthalmology, Rheumatology]

  Herpes simplex epithelial keratitis:
    synonyms: [Dendritic keratitis, Dendritic corneal ulcer]
    prevalence: rare
    dont_miss: true
    is_a: [Herpes simplex keratitis, Keratitis, Herpes simplex infection]
    disease_symptom:
      usual: [Eye pain, Red eye, Photophobia, Watery eyes]
      common: [Blurred vision, Gritty eyes]
      occasional: [Lip blisters, Vesicular rash, Eyelid swelling, Burning eyes]
    typical_of: [Course of days]
    required_inspection:
      first-line: [Fluorescein staining, Visual acuity test]
      further: [Herpes simplex PCR]
    regular_medication:
      first-line: [Acyclovir, Valacyclovir]
    non_drug_treatment:
      first-line: [Emergency ophthalmology referral, Stopping contact lens wear]
    concurrent_disease: [Corneal perforation]
    co_department: [Ophthalmology]

  Corneal foreign body:
    synonyms: [Foreign body in the eye, Ocular surface foreign body, Foreign body in the cornea]
    prevalence: uncommon
    is_a: [Eye injury]
    disease_symptom:
      usual: [Gritty eyes, Eye pain, Watery eyes, Recent eye injury]
      common: [Red eye, Photophobia]
      occasional: [Blurred vision, Difficulty opening the eye]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [Visual acuity test, Fluorescein staining, Eyelid eversion]
      further: [Noncontrast orbital CT]
    regular_medication:
      first-line: [Chloramphenicol eye drops]
      alternative: [Erythromycin eye ointment]
    non_drug_treatment:
      first-line: [Ocular foreign body removal]
    concurrent_disease: [Microbial keratitis, Corneal abrasion]
    co_department: [Emergency medicine, Ophthalmology]

  Photokeratitis:
    synonyms: [Ultraviolet keratitis, Arc eye, Welder's flash, Snow blindness, UV keratitis,
      Flash burn of the eye]
    prevalence: rare
    is_a: [Keratitis, Eye injury]
    disease_symptom:
      usual: [Ultraviolet eye exposure, Eye pain, Photophobia, Watery eyes]
      common: [Red eye, Gritty eyes, Blurred vision, Difficulty opening the eye, Burning eyes]
      occasional: [Eyelid swelling, Headache]
    typical_of: [Course of hours, Ultraviolet eye exposure, Recent sun exposure]
    required_inspection:
      first-line: [Fluorescein staining, Visual acuity test]
    regular_medication:
      first-line: [Artificial tears, Ibuprofen]
      alternative: [Erythromycin eye ointment]
    non_drug_treatment:
      first-line: [Removal from exposure]
    co_department: [Emergency medicine, Ophthalmology]

  Pterygium:
    synonyms: [Surfer's eye, Conjunctival pterygium]
    prevalence: rare
    disease_symptom:
      usual: [Growth on the eye surface]
      common: [Gritty eyes, Red eye, Dry eyes]
      occasional: [Blurred vision, Itchy eyes, Burning eyes, Watery eyes]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Eye examination, Visual acuity test]
    regular_medication:
      first-line: [Artificial tears]
    non_drug_treatment:
      first-line: [Sun protection]
      alternative: [Surgical excision]
    co_department: [Ophthalmology]

  Dacryocystitis:
    synonyms: [Acute dacryocystitis, Tear sac infection, Lacrimal sac infection]
    prevalence: rare
    disease_symptom:
      usual: [Swelling at the inner corner of the eye, Watery eyes]
      common: [Eyelid pain, Eyelid redness, Purulent eye discharge]
      occasional: [Fever, Red eye, Facial pain, Eyelid crusting]
    typical_of: [Age under 2, Age 40 to 59, Age 60 and over, Course of days]
    required_inspection:
      first-line: [Eye examination]
      further: [Conjunctival swab]
    regular_medication:
      first-line: [Amoxicillin-clavulanate]
      alternative: [Cephalexin]
    non_drug_treatment:
      first-line: [Warm compresses]
      alternative: [Dacryocystorhinostomy, Incision and drainage]
    concurrent_disease: [Preseptal cellulitis, Orbital cellulitis]
    co_department: [Ophthalmology]

  Nasolacrimal duct obstruction:
    synonyms: [Blocked tear duct, Dacryostenosis, Congenital nasolacrimal duct obstruction,
      Lacrimal duct obstruction]
    prevalence: uncommon
    disease_symptom:
      usual: [Watery eyes]
      common: [Eyelid crusting, Purulent eye discharge]
      occasional: [Eyelid redness, Blurred vision]
    typical_of: [Age under 2, Age 60 and over, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Eye examination]
      further: [Fluorescein staining]
    non_drug_treatment:
      first-line: [Lacrimal sac massage, Observation]
      alternative: [Dacryocystorhinostomy]
    concurrent_disease: [Dacryocystitis]
    co_department: [Ophthalmology, Pediatrics]

  Entropion or ectropion:
    synonyms: [Eyelid malposition, Entropion, Eyelid ectropion]
    prevalence: rare
    disease_symptom:
      usual: [Turned eyelid, Watery eyes]
      common: [Gritty eyes, Red eye, Dry eyes]
      occasional: [Eyelid redness, Eye pain, Eyelid crusting]
    typical_of: [Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Eye examination, Fluorescein staining]
    regular_medication:
      first-line: [Artificial tears]
    non_drug_treatment:
      first-line: [Eyelid surgery]
    concurrent_disease: [Corneal abrasion, Microbial keratitis]
    co_department: [Ophthalmology]

  Retinal vein occlusion:
    synonyms: [Central retinal vein occlusion, Branch retinal vein occlusion, CRVO, BRVO,
      Retinal vein thrombosis]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Unilateral vision loss, Retinal hemorrhages, Blurred vision]
      common: [Sudden vision loss, High blood pressure]
      occasional: [Distorted vision, Optic disc swelling, Floaters, Central vision loss,
        Visual field loss]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days, Course of weeks]
    required_inspection:
      first-line: [Fundoscopy, Optical coherence tomography, Blood pressure measurement]
      further: [Fluorescein angiography, HbA1c]
    regular_medication:
      first-line: [Intravitreal aflibercept, Intravitreal ranibizumab]
      alternative: [Intravitreal dexamethasone]
    non_drug_treatment:
      first-line: [Cardiovascular risk factor control, Emergency ophthalmology referral]
      alternative: [Retinal laser photocoagulation]
    concurrent_disease: [Secondary glaucoma, Vitreous hemorrhage]
    co_department: [Ophthalmology]

  Vitreous hemorrhage:
    synonyms: [Vitreous haemorrhage, Vitreous bleed]
    prevalence: rare
    dont_miss: true
    is_a: [Active bleeding]
    disease_symptom:
      usual: [Floaters, Blurred vision, Unilateral vision loss]
      common: [Sudden vision loss, Reduced red reflex]
      occasional: [Flashes of light, Recent eye injury, Curtain over vision]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Dilated retinal examination within 24 hours, Ocular ultrasound]
      further: [HbA1c]
    non_drug_treatment:
      first-line: [Emergency ophthalmology referral]
      alternative: [Vitrectomy, Retinal laser photocoagulation]
    concurrent_disease: [Secondary glaucoma]
    co_department: [Ophthalmology]

  Endophthalmitis:
    synonyms: [Postoperative endophthalmitis, Bacterial endophthalmitis]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Eye pain, Vision loss, Red eye]
      common: [Hypopyon, Eyelid swelling, Recent surgery, Photophobia, Blurred vision]
      occasional: [Recent eye injury, Floaters, Purulent eye discharge, Headache, Fever]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Eye examination, Visual acuity test, Culture of the suspected source]
      further: [Ocular ultrasound]
    non_drug_treatment:
      first-line: [Emergency ophthalmology referral, Intravitreal antibiotic injection]
      alternative: [Vitrectomy]
    concurrent_disease: [Retinal detachment]
    co_department: [Ophthalmology]

  Retinitis pigmentosa:
    synonyms: [Rod-cone dystrophy, Pigmentary retinal dystrophy]
    prevalence: very_rare
    is_a: [Retinopathy]
    disease_symptom:
      usual: [Poor night vision, Peripheral vision loss]
      common: [Gradual vision loss]
      occasional: [Glare, Flashes of light, Clumsiness, Photophobia]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of months or years]
    required_inspection:
      first-line: [Fundoscopy, Visual field test]
      further: [Genetic testing, Optical coherence tomography]
    non_drug_treatment:
      first-line: [Low vision rehabilitation, Genetic counseling]
    concurrent_disease: [Cataract]
    co_department: [Ophthalmology]

  Keratoconus:
    synonyms: [Conical cornea]
    prevalence: rare
    min_age: 8
    disease_symptom:
      usual: [Blurred vision]
      common: [Distorted vision, Glare, Halos around lights, Poor night vision]
      occasional: [Photophobia, Itchy eyes, Double vision, Eye strain, Personal or family atopy]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of months or years]
    required_inspection:
      first-line: [Refraction, Corneal pachymetry, Eye examination]
    non_drug_treatment:
      first-line: [Corrective lenses, Corneal cross-linking]
      alternative: [Corneal transplantation]
    co_department: [Ophthalmology]

  Thyroid eye disease:
    synonyms: [Graves ophthalmopathy, Graves' orbitopathy, Thyroid-associated orbitopathy,
      Graves' ophthalmopathy, Graves orbitopathy, Thyroid ophthalmopathy]
    prevalence: rare
    disease_symptom:
      usual: [Proptosis]
      common: [Gritty eyes, Eyelid swelling, Red eye, Double vision, Pain behind the eyes,
        Watery eyes, Dry eyes]
      occasional: [Tobacco smoking, Pain on eye movement, Reduced color vision, Photophobia,
        Blurred vision, Incomplete eye closure, Palpitations, Weight loss, Heat intolerance]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Eye examination, Thyroid function tests, TSH receptor antibodies]
      further: [Orbital MRI]
    regular_medication:
      first-line: [Artificial tears]
      alternative: [Methylprednisolone]
    non_drug_treatment:
      first-line: [Smoking cessation]
      alternative: [Eyelid surgery, Radiotherapy]
    concurrent_disease: [Optic atrophy]
    co_department: [Ophthalmology, Endocrinology]

  Hyphema:
    synonyms: [Hyphaema, Traumatic hyphema, Anterior chamber hemorrhage]
    prevalence: very_rare
    dont_miss: true
    is_a: [Active bleeding, Eye injury]
    disease_symptom:
      usual: [Recent eye injury, Blood in front of the iris]
      common: [Eye pain, Blurred vision, Photophobia, Red eye]
      occasional: [Vision loss, Nausea, Headache]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [Eye examination, Visual acuity test, Tonometry]
    regular_medication:
      first-line: [Cyclopentolate eye drops, Prednisolone eye drops]
    non_drug_treatment:
      first-line: [Rigid eye shield, Emergency ophthalmology referral, Upright positioning]
    concurrent_disease: [Secondary glaucoma]
    co_department: [Ophthalmology]

  Orbital floor fracture:
    synonyms: [Blowout fracture, Orbital blowout fracture, Blow-out fracture]
    prevalence: very_rare
    dont_miss: true
    is_a: [Bone fracture, Facial fracture]
    disease_symptom:
      usual: [Recent eye injury, Eyelid swelling]
      common: [Double vision, Pain on eye movement, Facial numbness, Localized bruising,
        Ophthalmoplegia, Eye pain, Facial pain, Pain after a fall or blow]
      occasional: [Nosebleed, Subconjunctival hemorrhage, Vomiting, Blurred vision, Nausea]
    typical_of: [Course of hours, Course of days, Recent eye injury, Recent head injury,
      Pain after a fall or blow]
    required_inspection:
      first-line: [Noncontrast orbital CT, Visual acuity test, Eye examination]
    regular_medication:
      first-line: [Acetaminophen]
    non_drug_treatment:
      first-line: [Cold application, Emergency ophthalmology referral]
      alternative: [Surgical repair]
    concurrent_disease: [Orbital cellulitis]
    co_department: [Ophthalmology, Plastic surgery]

  Oculomotor nerve palsy:
    synonyms: [Third nerve palsy, Third cranial nerve palsy, Oculomotor palsy,
      Cranial nerve III palsy]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Drooping eyelid, Double vision, Misaligned eyes]
      common: [Ophthalmoplegia, Unequal pupils, Headache, Pain behind the eyes]
      occasional: [Blurred vision]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days, Course of weeks]
    required_inspection:
      first-line: [Neurological examination, CT angiography of the head and neck]
      further: [Brain MRI, HbA1c, Erythrocyte sedimentation rate]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
      alternative: [Eye patching, Strabismus surgery, Emergency neurosurgical consultation]
    co_department: [Neurology, Ophthalmology]

  Hyperopia:
    synonyms: [Hypermetropia, Farsightedness, Long-sightedness]
    prevalence: uncommon
    is_a: [Refractive error]
    disease_symptom:
      common: [Difficulty seeing near, Eye strain, Headache]
      occasional: [Misaligned eyes, Difficulty seeing far]
    typical_of: [Course of months or years]
    required_inspection:
      first-line: [Visual acuity test, Refraction]
    non_drug_treatment:
      first-line: [Corrective lenses]
      alternative: [Laser therapy]
    concurrent_disease: [Amblyopia, Strabismus]
    co_department: [Ophthalmology]

  Astigmatism:
    synonyms: [Astigmatic refractive error]
    prevalence: uncommon
    is_a: [Refractive error]
    disease_symptom:
      usual: [Blurred vision]
      common: [Eye strain, Headache]
      occasional: [Glare, Distorted vision, Poor night vision]
    typical_of: [Course of months or years]
    required_inspection:
      first-line: [Visual acuity test, Refraction]
    non_drug_treatment:
      first-line: [Corrective lenses]
      alternative: [Laser therapy]
    concurrent_disease: [Amblyopia]
    co_department: [Ophthalmology]

  Abducens nerve palsy:
    synonyms: [Sixth nerve palsy, Sixth cranial nerve palsy, Lateral rectus palsy]
    prevalence: rare
    disease_symptom:
      usual: [Double vision, Misaligned eyes]
      common: [Ophthalmoplegia]
      occasional: [Headache, Pain behind the eyes, High blood pressure, Recent head injury]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days, Course of weeks]
    required_inspection:
      first-line: [Neurological examination, Eye examination, Brain MRI]
      further: [HbA1c, Erythrocyte sedimentation rate]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
      alternative: [Eye patching, Strabismus surgery]
    co_department: [Neurology, Ophthalmology]
