# Model-written, not clinician-reviewed.
disease:
  Anterior uveitis:
    synonyms: [Iritis, Iridocyclitis, Acute anterior uveitis, Acute iritis]
    prevalence: rare
    dont_miss: true
    is_a: [Uveitis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      usual: [Eye pain, Red eye, Photophobia, Painful red eye]
      common: [Blurred vision, Watery eyes, Small or irregular pupil]
      occasional: [Floaters, Headache, Hypopyon, Inflammatory back pain, Joint pain,
        Unilateral vision loss, Unequal pupils]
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
      Angle-closure glaucoma, Closed-angle glaucoma, Narrow-angle glaucoma,
      Acute angle closure glaucoma, Primary angle-closure glaucoma, Acute angle-closure crisis]
    prevalence: rare
    dont_miss: true
    is_a: [Glaucoma]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours]
    disease_symptom:
      usual: [Eye pain, Red eye, Blurred vision, Fixed mid-dilated pupil, Cloudy cornea,
        Hard eyeball, Painful red eye]
      common: [Headache, Halos around lights, Nausea, Vomiting, Sudden vision loss,
        Unilateral headache, Unilateral vision loss]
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
      Chronic simple glaucoma, Open angle glaucoma, Chronic glaucoma, Normal-tension glaucoma]
    prevalence: uncommon
    is_a: [Glaucoma]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Optic disc cupping]
      common: [Peripheral vision loss]
      occasional: [Gradual vision loss, Blurred vision, Poor night vision, Glare, Falls]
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
    concurrent_disease: [Optic atrophy, Falls]
    co_department: [Ophthalmology]

  Cataract:
    synonyms: [Cataracts, Lens opacity, Age-related cataract, Senile cataract, Nuclear cataract,
      Nuclear sclerosis, Posterior subcapsular cataract, Cortical cataract]
    prevalence: common
    typical_of: [Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Gradual vision loss, Blurred vision, Cloudy lens]
      common: [Glare, Poor night vision, Halos around lights, Reduced color vision,
        Reduced red reflex]
      occasional: [Double vision, Difficulty seeing far, Difficulty seeing near, Photophobia,
        Long-term steroid use]
    required_inspection:
      first-line: [Visual acuity test, Eye examination, Fundoscopy]
      further: [Ocular biometry, Tonometry]
    non_drug_treatment:
      first-line: [Cataract surgery]
      alternative: [Corrective lenses, Observation]
    concurrent_disease: [Acute angle-closure glaucoma]
    co_department: [Ophthalmology]

  Age-related macular degeneration:
    synonyms: [AMD, ARMD, Macular degeneration, Wet AMD, Dry AMD, Senile macular degeneration,
      Age related macular degeneration, Neovascular age-related macular degeneration,
      Age-related maculopathy]
    prevalence: uncommon
    dont_miss: true
    min_age: 40
    typical_of: [Age 60 and over, Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Drusen, Blurred vision]
      common: [Central vision loss, Distorted vision, Gradual vision loss, Poor night vision,
        Difficulty seeing near]
      occasional: [Sudden vision loss, Reduced color vision, Glare, Visual hallucinations,
        Tobacco smoking, Unilateral vision loss]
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
    synonyms: [Detached retina, Rhegmatogenous retinal detachment, Detachment of the retina]
    prevalence: rare
    dont_miss: true
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      usual: [Floaters, Curtain over vision]
      common: [Flashes of light, Sudden vision loss, Peripheral vision loss, Blurred vision,
        Unilateral vision loss]
      occasional: [Distorted vision, Relative afferent pupillary defect, Reduced red reflex,
        Recent eye injury, Difficulty seeing far]
    required_inspection:
      first-line: [Fundoscopy, Visual acuity test, Visual field test, Eye examination]
      further: [Ocular ultrasound, Optical coherence tomography]
    non_drug_treatment:
      first-line: [Emergency ophthalmology referral, Vitrectomy, Scleral buckling]
      alternative: [Pneumatic retinopexy]
    concurrent_disease: [Vitreous hemorrhage, Cataract]
    co_department: [Ophthalmology, Emergency medicine]

  Central retinal artery occlusion:
    synonyms: [CRAO, Central retinal arterial occlusion, Retinal artery occlusion, Eye stroke,
      Retinal stroke]
    prevalence: very_rare
    dont_miss: true
    is_a: [Acute stroke]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours]
    disease_symptom:
      usual: [Sudden vision loss, Unilateral vision loss, Relative afferent pupillary defect,
        Cherry-red spot]
      occasional: [Transient vision loss, Carotid bruit, Irregular pulse, High blood pressure,
        Transient monocular vision loss]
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
      Diabetic maculopathy, Diabetic macular edema, Diabetic eye disease,
      Background diabetic retinopathy]
    prevalence: uncommon
    is_a: [Complicated diabetes, Retinopathy]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years, Diabetes mellitus]
    disease_symptom:
      usual: [Retinal hemorrhages]
      common: [Blurred vision, Retinal exudates]
      occasional: [Gradual vision loss, Floaters, Distorted vision, Poor night vision,
        Sudden vision loss, Reduced color vision, Difficulty seeing near]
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
    synonyms: [Postseptal cellulitis, Post-septal cellulitis, Orbital infection]
    prevalence: rare
    dont_miss: true
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Eyelid swelling, Eyelid redness, Eye pain, Pain on eye movement]
      common: [Fever, Proptosis, Ophthalmoplegia, Red eye, Chemosis, Double vision, Headache,
        Sinus symptoms]
      occasional: [Blurred vision, Purulent nasal discharge, Relative afferent pupillary defect,
        Reduced color vision, Vision loss, Fatigue, Facial pain, Difficulty opening the eye,
        Nasal obstruction, Vomiting]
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
    synonyms: [Retrobulbar neuritis, Optic nerve inflammation, Demyelinating optic neuritis,
      Retrobulbar optic neuritis, Acute optic neuritis]
    prevalence: rare
    dont_miss: true
    typical_of: [Age 18 to 39, Age 40 to 59, Female sex, Course of days]
    disease_symptom:
      usual: [Unilateral vision loss, Pain on eye movement, Reduced color vision, Blurred vision,
        Relative afferent pupillary defect]
      common: [Central vision loss, Eye pain, Optic disc swelling, Flashes of light,
        Pain behind the eyes]
      occasional: [Headache, Symptoms worse with heat, Sudden vision loss, Visual field loss]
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

  Open globe injury:
    synonyms: [Globe rupture, Ruptured globe, Penetrating eye injury, Open globe,
      Perforating eye injury, Ruptured eyeball]
    prevalence: very_rare
    dont_miss: true
    is_a: [Eye injury]
    typical_of: [Course of hours, Recent eye injury, Recent head injury, Pain after a fall or blow]
    disease_symptom:
      usual: [Recent eye injury, Eye pain]
      common: [Small or irregular pupil, Subconjunctival hemorrhage, Red eye, Sudden vision loss,
        Blurred vision]
      occasional: [Relative afferent pupillary defect, Reduced red reflex, Eyelid swelling,
        Watery eyes, Blood in front of the iris, Photophobia, Nausea]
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
    synonyms: [Vitreous detachment, Vitreous separation, Acute posterior vitreous detachment]
    prevalence: uncommon
    min_age: 18
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days, Course of weeks]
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
    concurrent_disease: [Retinal detachment, Vitreous hemorrhage, Retinal tear]
    co_department: [Ophthalmology]

  Retinopathy:
