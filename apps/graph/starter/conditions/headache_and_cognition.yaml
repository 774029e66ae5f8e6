# Model-written, not clinician-reviewed.
disease:
  Vestibular migraine:
    synonyms: [Migrainous vertigo, Migraine-associated vertigo, Migraine-related vestibulopathy,
      Migraine-associated dizziness]
    prevalence: uncommon
    is_a: [Migraine]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex, Course of hours,
      Course of days, Course of months or years]
    disease_symptom:
      usual: [Episodic vertigo]
      common: [Headache, Photophobia, Sensitivity to sound, Nausea, Unsteadiness,
        Throbbing headache, Relief in a dark quiet room]
      occasional: [Visual aura, Vomiting, Tinnitus, Positional vertigo, Fatigue, Ear fullness,
        Poor concentration, Blurred vision, Symptoms during travel]
    required_inspection:
      first-line: [Neurological examination, Headache diary]
      further: [Audiometry, Brain MRI]
    regular_medication:
      first-line: [Propranolol, Amitriptyline]
      alternative: [Topiramate, Prochlorperazine]
    non_drug_treatment:
      first-line: [Trigger avoidance]
      alternative: [Vestibular rehabilitation]
    co_department: [Neurology, Otolaryngology]

  Cervicogenic headache:
    synonyms: [Cervical headache, Neck-related headache]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Occipital headache, Neck pain]
      common: [Unilateral headache, Reduced neck movement, Paraspinal tenderness, Pain on movement,
        Neck stiffness]
      occasional: [Shoulder pain, Recent neck injury, Dizziness, Nausea, Pain behind the eyes,
        Arm pain]
    required_inspection:
      first-line: [Spine examination, Neurological examination]
      further: [Spine MRI]
    regular_medication:
      first-line: [Ibuprofen]
      alternative: [Amitriptyline]
    non_drug_treatment:
      first-line: [Physiotherapy, Manual therapy]
      alternative: [Greater occipital nerve block]
    concurrent_disease: [Medication-overuse headache]
    co_department: [Primary care, Neurology]

  Occipital neuralgia:
    synonyms: [Arnold neuralgia, C2 neuralgia, Greater occipital neuralgia]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Occipital headache, Shooting scalp pain]
      common: [Scalp tenderness, Neck pain, Unilateral headache]
      occasional: [Allodynia, Pain behind the eyes, Photophobia, Numbness, Insomnia]
    required_inspection:
      first-line: [Neurological examination]
      further: [Spine MRI]
    regular_medication:
      first-line: [Gabapentin, Amitriptyline]
    non_drug_treatment:
      first-line: [Greater occipital nerve block]
      alternative: [Physiotherapy]
    co_department: [Neurology]

  Low-pressure headache:
    synonyms: [Intracranial hypotension, Cerebrospinal fluid leak headache,
      Spontaneous intracranial hypotension, Post-dural puncture headache,
      Post-lumbar puncture headache, Spinal headache, CSF leak headache]
    prevalence: very_rare
    typical_of: [Age 18 to 39, Age 40 to 59, Course of days, Course of weeks]
    disease_symptom:
      usual: [Headache worse upright]
      common: [Neck stiffness, Nausea, Recent spinal puncture, Occipital headache, Neck pain]
      occasional: [Tinnitus, Double vision, Photophobia, Dizziness, Vomiting, Hearing loss,
        Blurred vision]
    required_inspection:
      first-line: [Neurological examination, Brain MRI]
      further: [Whole-spine MRI, CT myelography]
    regular_medication:
      first-line: [Acetaminophen]
    non_drug_treatment:
      first-line: [Increased fluid intake]
      alternative: [Epidural blood patch]
    concurrent_disease: [Subdural hematoma]
    co_department: [Neurology]

  Post-concussion syndrome:
    synonyms: [Postconcussive syndrome, Persistent post-concussive symptoms,
      Postconcussion syndrome, Post-concussive syndrome, Postconcussional syndrome]
    prevalence: rare
    typical_of: [Course of weeks, Course of months or years, Recent head injury, Head injury]
    disease_symptom:
      usual: [Recent head injury, Headache, Poor concentration]
      common: [Dizziness, Fatigue, Irritability, Insomnia, Memory loss, Slowed thinking]
      occasional: [Photophobia, Sensitivity to sound, Low mood, Anxiety, Nausea, Blurred vision,
        Unsteadiness, Poor school or work performance, Tinnitus, Neck pain]
    required_inspection:
      first-line: [Neurological examination, Concussion assessment tool]
      further: [Brain MRI, Neuropsychological testing]
    regular_medication:
      alternative: [Amitriptyline]
    non_drug_treatment:
      first-line: [Patient education, Brief rest then graded return to activity]
      alternative: [Vestibular rehabilitation, Cognitive behavioral therapy]
    concurrent_disease: [Major depressive disorder]
    co_department: [Neurology, Primary care]

  Absence epilepsy:
    synonyms: [Absence seizures, Petit mal, Childhood absence epilepsy, Petit mal epilepsy,
      Absence seizure, Petit mal seizures, Juvenile absence epilepsy]
    prevalence: rare
    min_age: 2
    is_a: [Epilepsy]
    typical_of: [Age 2 to 11, Age 12 to 17, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Staring spells]
      common: [Automatisms, Poor school or work performance, Poor concentration, Unresponsiveness]
    required_inspection:
      first-line: [Electroencephalogram]
      further: [Video-EEG monitoring]
    regular_medication:
      first-line: [Ethosuximide]
      alternative: [Valproate, Lamotrigine]
    non_drug_treatment:
      first-line: [Seizure safety and driving advice]
    co_department: [Neurology, Pediatrics]

  Psychogenic nonepileptic seizures:
    synonyms: [Dissociative seizures, Functional seizures, Non-epileptic attack disorder, PNES,
      Pseudoseizures, Psychogenic non-epileptic seizures, Nonepileptic seizures,
      Psychogenic seizures]
    prevalence: rare
    min_age: 5
    is_a: [Functional neurological disorder]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Female sex, Course of hours,
      Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Seizure with eyes closed]
      common: [Recent stressful event, Past traumatic event, Unresponsiveness, Prolonged seizure]
      occasional: [Tearfulness, Anxiety, Depersonalization, Low mood, Headache, Fatigue,
        Memory loss, Normal tests despite symptoms]
    required_inspection:
      first-line: [Video-EEG monitoring, Collateral history]
      further: [Electrocardiogram, Psychiatric assessment]
    non_drug_treatment:
      first-line: [Psychoeducation, Cognitive behavioral therapy]
    co_department: [Neurology, Psychiatry]

  Normal pressure hydrocephalus:
    synonyms: [Hakim syndrome, Normal-pressure hydrocephalus,
      Idiopathic normal pressure hydrocephalus, Hakim-Adams syndrome]
    prevalence: rare
    min_age: 40
    is_a: [Hydrocephalus]
    typical_of: [Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Unsteady gait, Urinary incontinence, Memory loss]
      common: [Falls, Shuffling gait, Slowed thinking, Urinary urgency, Apathy, Magnetic gait,
        Poor concentration, Urinary frequency, Difficulty with daily tasks]
      occasional: [Confusion, Personality change]
    required_inspection:
      first-line: [Brain MRI, Cognitive screening test]
      further: [Lumbar puncture]
    non_drug_treatment:
      first-line: [Cerebrospinal fluid shunt, Fall prevention]
    concurrent_disease: [Falls, Dementia]
    co_department: [Neurology, Neurosurgery]

  Frontotemporal dementia:
    synonyms: [Pick disease, Pick's disease, Frontotemporal lobar degeneration, FTD,
      Behavioral variant frontotemporal dementia, Frontal lobe dementia,
      Frontotemporal neurocognitive disorder]
    prevalence: rare
    min_age: 25
    is_a: [Dementia]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Personality change, Disinhibited behavior]
      common: [Apathy, Word-finding difficulty, Compulsions, Food cravings, Impulsivity,
        Difficulty with daily tasks, Self-neglect, Social withdrawal,
        Poor school or work performance, Irritability]
      occasional: [Memory loss, Aphasia, Increased appetite, Weight gain, Flat affect,
        Aggressive or antisocial acts, Poor concentration]
    required_inspection:
      first-line: [Collateral history, Neuropsychological testing, Brain MRI]
      further: [Genetic testing]
    regular_medication:
      alternative: [Sertraline, Trazodone]
    non_drug_treatment:
      first-line: [Caregiver support, Advance care planning]
      alternative: [Speech and language therapy]
    concurrent_disease: [Aspiration pneumonia, Amyotrophic lateral sclerosis]
    co_department: [Neurology, Psychiatry]

  Mild cognitive impairment:
    synonyms: [MCI, Mild neurocognitive disorder, Amnestic mild cognitive impairment,
      Mild cognitive disorder]
    prevalence: uncommon
    min_age: 40
    typical_of: [Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Memory loss]
      common: [Word-finding difficulty, Poor concentration]
      occasional: [Anxiety, Low mood, Slowed thinking, Irritability, Apathy, Getting lost]
    required_inspection:
      first-line: [Cognitive screening test, Collateral history, Medication review]
      further: [Vitamin B12 level, Thyroid function tests, Brain MRI]
    non_drug_treatment:
      first-line: [Regular exercise, Cardiovascular risk factor control]
    concurrent_disease: [Alzheimer disease]
    co_department: [Geriatrics, Neurology]

  Creutzfeldt-Jakob disease:
    synonyms: [CJD, Sporadic Creutzfeldt-Jakob disease, Subacute spongiform encephalopathy]
    prevalence: very_rare
    min_age: 15
    is_a: [Dementia]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Memory loss, Myoclonus, Rapid cognitive decline]
      common: [Unsteady gait, Personality change, Confusion, Visual disturbance,
        Difficulty with daily tasks, Speech difficulty, Clumsiness]
      occasional: [Muscle rigidity, Hallucinations, Insomnia, Apathy, Falls, Anxiety, Fatigue]
    required_inspection:
      first-line: [Brain MRI, Electroencephalogram, Lumbar puncture]
      further: [Neuronal autoantibodies]
    regular_medication:
      alternative: [Clonazepam]
    non_drug_treatment:
      first-line: [Palliative care, Public health notification]
    concurrent_disease: [Aspiration pneumonia]
    co_department: [Neurology]

  Transient global amnesia:
    synonyms: [Transient global amnesia syndrome]
    prevalence: rare
    min_age: 30
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours]
    disease_symptom:
      usual: [Sudden inability to form memories]
      common: [Confusion, Anxiety]
      occasional: [Headache, Onset after lifting or exertion, Recent stressful event, Nausea,
        Dizziness, Agitation]
    required_inspection:
      first-line: [Neurological examination, Blood glucose, Collateral history]
      further: [Brain MRI, Electroencephalogram]
    non_drug_treatment:
      first-line: [Observation, Patient education]
    co_department: [Neurology, Emergency medicine]

  Transverse myelitis:
    synonyms: [Acute transverse myelitis, Idiopathic transverse myelitis, Acute myelitis]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days,
      Course of weeks]
    disease_symptom:
      usual: [Bilateral leg weakness, Numbness, Sensory level]
      common: [Urinary retention, Back pain, Hyperreflexia, Recent viral illness,
        Urinary incontinence, Leg numbness, Unsteady gait]
      occasional: [Constipation, Arm weakness, Fecal incontinence, Fever, Dermatomal pain,
        Spasticity, Lhermitte sign]
    required_inspection:
      first-line: [Whole-spine MRI, Neurological examination]
      further: [Lumbar puncture, Aquaporin-4 and MOG antibodies, Brain MRI]
    regular_medication:
      first-line: [Methylprednisolone]
    non_drug_treatment:
      first-line: [Neurorehabilitation]
      alternative: [Plasma exchange]
    concurrent_disease: [Multiple sclerosis, Acute urinary retention]
    co_department: [Neurology]

  Postherpetic neuralgia:
    synonyms: [Post-herpetic neuralgia, Post-shingles pain, Postzoster neuralgia]
    prevalence: rare
    typical_of: [Age 60 and over, Course of weeks, Course of months or years, Recent shingles,
      Herpes zoster, Dermatomal rash]
    disease_symptom:
      usual: [Dermatomal pain, Recent shingles]
      common: [Allodynia, Burning skin]
      occasional: [Itching, Numbness, Insomnia, Skin scarring, Fatigue, Low mood, Chest pain,
        Back pain, Facial pain]
    required_inspection:
      first-line: [Skin examination, Neurological examination]
    regular_medication:
      first-line: [Gabapentin, Pregabalin, Amitriptyline]
      alternative: [Topical lidocaine, Topical capsaicin]
    concurrent_disease: [Major depressive disorder]
    co_department: [Primary care, Neurology]

  Complex regional pain syndrome:
    synonyms: [CRPS, Reflex sympathetic dystrophy, Causalgia, Sudeck atrophy, Algodystrophy,
      Shoulder-hand syndrome, Sudeck's atrophy]
    prevalence: rare
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex,
      Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Limb pain, Allodynia, Pain out of proportion]
      common: [Localized swelling, Pale or mottled limb, Skin warmth, Burning skin,
        Reduced range of motion, Pain after a fall or blow, Joint stiffness, Hand pain, Foot pain,
        Skin redness, Pain on movement]
      occasional: [Recent surgery, Sweating, Nail changes, Cold limb, Muscle weakness,
        Hand swelling, Foot swelling, Insomnia, Tremor, Numbness]
    required_inspection:
      first-line: [Neurovascular examination]
      further: [Radiograph of the affected part, Bone scan]
    regular_medication:
      alternative: [Gabapentin, Amitriptyline, Prednisolone]
    non_drug_treatment:
      first-line: [Physiotherapy, Occupational therapy, Psychological support]
    concurrent_disease: [Major depressive disorder]
    co_department: [Neurology, Physiotherapy]

  Neurofibromatosis type 1:
    synonyms: [NF1, Von Recklinghausen disease, Neurofibromatosis, Von Recklinghausen's disease,
      Neurofibromatosis 1, Peripheral neurofibromatosis]
    prevalence: very_rare
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Cafe-au-lait spots]
      common: [Skin nodule, Poor school or work performance]
      occasional: [Spinal deformity, High blood pressure, Seizure, Vision loss, Headache,
        Short stature, Poor concentration, Soft stalked growth, Developmental delay]
    required_inspection:
      first-line: [Skin examination, Eye examination, Blood pressure measurement]
      further: [Genetic testing, Brain MRI]
    non_drug_treatment:
      first-line: [Genetic counseling, Active surveillance]
      alternative: [Surgical excision]
    concurrent_disease: [Primary brain tumor, Pheochromocytoma]
    co_department: [Neurology, Dermatology]

  Cavernous sinus thrombosis:
    synonyms: [Septic cavernous sinus thrombosis, Cavernous sinus thrombophlebitis]
    prevalence: very_rare
    dont_miss: true
    is_a: [Cerebral venous thrombosis]
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Headache, Fever, Eyelid swelling, Proptosis, Ophthalmoplegia]
      common: [Chemosis, Double vision, Eye pain, Drooping eyelid, Pain behind the eyes, Red eye]
      occasional: [Facial numbness, Confusion, Sinus symptoms, Vision loss, Vomiting, Drowsiness,
        Chills, Facial pain, Photophobia]
    required_inspection:
      first-line: [Cerebral CT or MR venography, Blood cultures]
    regular_medication:
      first-line: [Ceftriaxone, Vancomycin, Metronidazole]
      alternative: [Unfractionated heparin]
    non_drug_treatment:
      first-line: [Intensive care admission, Source control]
    concurrent_disease: [Meningitis, Brain abscess]
    co_department: [Neurology, Emergency medicine]

  Dementia with Lewy bodies:
    synonyms: [Lewy body dementia, DLB, Lewy body disease, Diffuse Lewy body disease,
      Neurocognitive disorder with Lewy bodies]
    prevalence: rare
    min_age: 40
    is_a: [Dementia]
    typical_of: [Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Visual hallucinations, Fluctuating confusion, Difficulty with daily tasks]
      common: [Memory loss, Dream enactment, Bradykinesia, Muscle rigidity, Shuffling gait, Falls,
        Slowed thinking, Excessive daytime sleepiness, Poor concentration, Apathy]
      occasional: [Resting tremor, Delusions, Postural dizziness, Syncope, Constipation, Low mood,
        Getting lost, Staring spells, Anxiety, Urinary incontinence]
    required_inspection:
      first-line: [Cognitive screening test, Collateral history, Neurological examination,
        Medication review]
      further: [Brain MRI, Dopamine transporter scan, Sleep study, Orthostatic blood pressure]
    regular_medication:
      first-line: [Donepezil, Rivastigmine]
      alternative: [Memantine, Carbidopa-levodopa, Melatonin]
    non_drug_treatment:
      first-line: [Caregiver support, Fall prevention, Advance care planning]
    concurrent_disease: [Delirium, Falls, Aspiration pneumonia, Orthostatic hypotension]
    co_department: [Neurology, Geriatrics, Psychiatry]
