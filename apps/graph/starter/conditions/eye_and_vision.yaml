# Model-written, not clinician-reviewed.
disease:
  Refractive error:
    synonyms: [Ametropia]
    prevalence: common
    disease_symptom:
      usual: [Blurred vision]
      common: [Difficulty seeing far, Eye strain]
      occasional: [Difficulty seeing near, Headache, Poor night vision]
    required_inspection:
      first-line: [Visual acuity test, Refraction]
    non_drug_treatment:
      first-line: [Corrective lenses]
    concurrent_disease: [Amblyopia]
    co_department: [Ophthalmology]

  Myopia:
    synonyms: [Nearsightedness, Short-sightedness, Shortsightedness]
    prevalence: uncommon
    is_a: [Refractive error]
    disease_symptom:
      usual: [Difficulty seeing far]
      common: [Eye strain]
      occasional: [Headache, Poor night vision]
    required_inspection:
      first-line: [Visual acuity test, Refraction]
    non_drug_treatment:
      first-line: [Corrective lenses]
      alternative: [Laser therapy]
    concurrent_disease: [Retinal detachment]
    co_department: [Ophthalmology]

  Presbyopia:
    synonyms: [Age-related farsightedness]
    prevalence: uncommon
    min_age: 35
    is_a: [Refractive error]
    disease_symptom:
      usual: [Difficulty seeing near]
      common: [Eye strain]
      occasional: [Headache]
    required_inspection:
      first-line: [Visual acuity test, Refraction]
    non_drug_treatment:
      first-line: [Corrective lenses]
    co_department: [Ophthalmology]

  Strabismus:
    synonyms: [Heterotropia]
    prevalence: uncommon
    disease_symptom:
      usual: [Misaligned eyes]
      occasional: [Double vision, Eye strain, Torticollis]
    required_inspection:
      first-line: [Cover test, Refraction, Fundoscopy]
    non_drug_treatment:
      first-line: [Corrective lenses]
      alternative: [Strabismus surgery, Eye patching]
    concurrent_disease: [Amblyopia]
    co_department: [Ophthalmology]

  Amblyopia:
    synonyms: [Lazy eye]
    prevalence: rare
    disease_symptom:
      usual: [Unilateral vision loss]
      common: [Misaligned eyes, Blurred vision]
    required_inspection:
      first-line: [Visual acuity test, Refraction, Cover test, Fundoscopy]
    non_drug_treatment:
      first-line: [Corrective lenses, Eye patching]
    co_department: [Ophthalmology]

  Episcleritis:
    prevalence: rare
    disease_symptom:
      usual: [Sectoral eye redness]
      common: [Gritty eyes, Watery eyes]
      occasional: [Eye pain]
    required_inspection:
      first-line: [Eye examination, Visual acuity test]
    regular_medication:
      first-line: [Artificial tears]
      alternative: [Ibuprofen]
    non_drug_treatment:
      first-line: [Observation]
    co_department: [Ophthalmology, Primary care]

  Scleritis:
    synonyms: [Anterior scleritis]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Eye pain, Red eye]
      common: [Night pain, Pain on eye movement, Watery eyes, Photophobia, Headache,
        Sectoral eye redness]
      occasional: [Blurred vision, Joint pain]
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
    synonyms: [Dendritic keratitis]
    prevalence: rare
    dont_miss: true
    is_a: [Herpes simplex keratitis, Keratitis, Herpes simplex infection]
    disease_symptom:
      usual: [Eye pain, Red eye, Photophobia, Watery eyes]
      common: [Blurred vision, Gritty eyes]
      occasional: [Lip blisters, Vesicular rash]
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
    synonyms: [Foreign body in the eye, Ocular surface foreign body]
    prevalence: uncommon
    disease_symptom:
      usual: [Gritty eyes, Eye pain, Watery eyes, Recent eye injury]
      common: [Red eye, Photophobia]
      occasional: [Blurred vision, Difficulty opening the eye]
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
    synonyms: [Ultraviolet keratitis, Arc eye, Welder's flash, Snow blindness]
    prevalence: rare
    is_a: [Keratitis]
    disease_symptom:
      usual: [Ultraviolet eye exposure, Eye pain, Photophobia, Watery eyes]
      common: [Red eye, Gritty eyes, Blurred vision, Difficulty opening the eye]
    required_inspection:
      first-line: [Fluorescein staining, Visual acuity test]
    regular_medication:
      first-line: [Artificial tears, Ibuprofen]
      alternative: [Erythromycin eye ointment]
    non_drug_treatment:
      first-line: [Removal from exposure]
    co_department: [Emergency medicine, Ophthalmology]

  Pterygium:
    synonyms: [Surfer's eye]
    prevalence: rare
    disease_symptom:
      usual: [Growth on the eye surface]
      common: [Gritty eyes, Red eye, Dry eyes]
      occasional: [Blurred vision]
    required_inspection:
      first-line: [Eye examination, Visual acuity test]
    regular_medication:
      first-line: [Artificial tears]
    non_drug_treatment:
      first-line: [Sun protection]
      alternative: [Surgical excision]
    co_department: [Ophthalmology]

  Dacryocystitis:
    synonyms: [Acute dacryocystitis, Tear sac infection]
    prevalence: rare
    disease_symptom:
      usual: [Swelling at the inner corner of the eye, Watery eyes]
      common: [Eyelid pain, Eyelid redness, Purulent eye discharge]
      occasional: [Fever]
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
    synonyms: [Blocked tear duct, Dacryostenosis]
    prevalence: uncommon
    disease_symptom:
      usual: [Watery eyes]
      common: [Eyelid crusting, Purulent eye discharge]
    required_inspection:
      first-line: [Eye examination]
      further: [Fluorescein staining]
    non_drug_treatment:
      first-line: [Lacrimal sac massage, Observation]
      alternative: [Dacryocystorhinostomy]
    concurrent_disease: [Dacryocystitis]
    co_department: [Ophthalmology, Pediatrics]

  Entropion or ectropion:
    synonyms: [Eyelid malposition]
    prevalence: rare
    disease_symptom:
      usual: [Turned eyelid, Watery eyes]
      common: [Gritty eyes, Red eye, Dry eyes]
    required_inspection:
      first-line: [Eye examination, Fluorescein staining]
    regular_medication:
      first-line: [Artificial tears]
    non_drug_treatment:
      first-line: [Eyelid surgery]
    concurrent_disease: [Corneal abrasion, Microbial keratitis]
    co_department: [Ophthalmology]

  Retinal vein occlusion:
    synonyms: [Central retinal vein occlusion, Branch retinal vein occlusion, CRVO]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Unilateral vision loss, Retinal hemorrhages, Blurred vision]
      common: [Sudden vision loss, High blood pressure]
      occasional: [Distorted vision, Optic disc swelling, Floaters]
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
    synonyms: [Vitreous haemorrhage]
    prevalence: rare
    dont_miss: true
    is_a: [Active bleeding]
    disease_symptom:
      usual: [Floaters, Blurred vision, Unilateral vision loss]
      common: [Sudden vision loss, Reduced red reflex]
      occasional: [Flashes of light, Recent eye injury]
    required_inspection:
      first-line: [Dilated retinal examination within 24 hours, Ocular ultrasound]
      further: [HbA1c]
    non_drug_treatment:
      first-line: [Emergency ophthalmology referral]
      alternative: [Vitrectomy, Retinal laser photocoagulation]
    concurrent_disease: [Secondary glaucoma]
    co_department: [Ophthalmology]

  Endophthalmitis:
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Eye pain, Vision loss, Red eye]
      common: [Hypopyon, Eyelid swelling, Recent surgery, Photophobia]
      occasional: [Recent eye injury, Floaters]
    required_inspection:
      first-line: [Eye examination, Visual acuity test, Culture of the suspected source]
      further: [Ocular ultrasound]
    non_drug_treatment:
      first-line: [Emergency ophthalmology referral, Intravitreal antibiotic injection]
      alternative: [Vitrectomy]
    concurrent_disease: [Retinal detachment]
    co_department: [Ophthalmology]

  Retinitis pigmentosa:
    synonyms: [Rod-cone dystrophy]
    prevalence: very_rare
    disease_symptom:
      usual: [Poor night vision, Peripheral vision loss]
      common: [Gradual vision loss]
      occasional: [Glare, Flashes of light]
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
      occasional: [Photophobia, Itchy eyes]
    required_inspection:
      first-line: [Refraction, Corneal pachymetry, Eye examination]
    non_drug_treatment:
      first-line: [Corrective lenses, Corneal cross-linking]
      alternative: [Corneal transplantation]
    co_department: [Ophthalmology]

  Thyroid eye disease:
    synonyms: [Graves ophthalmopathy, Graves' orbitopathy, Thyroid-associated orbitopathy]
    prevalence: rare
    disease_symptom:
      usual: [Proptosis]
      common: [Gritty eyes, Eyelid swelling, Red eye, Double vision, Pain behind the eyes,
        Watery eyes]
      occasional: [Tobacco smoking, Pain on eye movement, Reduced color vision]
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
    synonyms: [Hyphaema, Traumatic hyphema]
    prevalence: very_rare
    dont_miss: true
    is_a: [Active bleeding]
    disease_symptom:
      usual: [Recent eye injury, Blood in front of the iris]
      common: [Eye pain, Blurred vision, Photophobia]
      occasional: [Vision loss, Nausea]
    required_inspection:
      first-line: [Eye examination, Visual acuity test, Tonometry]
    regular_medication:
      first-line: [Cyclopentolate eye drops, Prednisolone eye drops]
    non_drug_treatment:
      first-line: [Rigid eye shield, Emergency ophthalmology referral, Upright positioning]
    concurrent_disease: [Secondary glaucoma]
    co_department: [Ophthalmology]

  Orbital floor fracture:
    synonyms: [Blowout fracture, Orbital blowout fracture]
    prevalence: very_rare
    dont_miss: true
    is_a: [Bone fracture]
    disease_symptom:
      usual: [Recent eye injury, Eyelid swelling]
      common: [Double vision, Pain on eye movement, Facial numbness, Localized bruising,
        Ophthalmoplegia]
      occasional: [Nosebleed, Subconjunctival hemorrhage, Vomiting]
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
    synonyms: [Third nerve palsy, Third cranial nerve palsy]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Drooping eyelid, Double vision, Misaligned eyes]
      common: [Ophthalmoplegia, Unequal pupils, Headache, Pain behind the eyes]
    required_inspection:
      first-line: [Neurological examination, CT angiography of the head and neck]
      further: [Brain MRI, HbA1c, Erythrocyte sedimentation rate]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
      alternative: [Eye patching, Strabismus surgery, Emergency neurosurgical consultation]
    co_department: [Neurology, Ophthalmology]
