# Model-written, not clinician-reviewed.
disease:
  Vestibular migraine:
    synonyms: [Migrainous vertigo, Migraine-associated vertigo]
    prevalence: uncommon
    is_a: [Migraine]
    disease_symptom:
      usual: [Episodic vertigo]
      common: [Headache, Photophobia, Sensitivity to sound, Nausea, Unsteadiness]
      occasional: [Visual aura, Vomiting, Tinnitus, Positional vertigo]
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
    synonyms: [Cervical headache]
    prevalence: uncommon
    disease_symptom:
      usual: [Occipital headache, Neck pain]
      common: [Unilateral headache, Reduced neck movement, Paraspinal tenderness]
      occasional: [Shoulder pain, Recent neck injury, Dizziness]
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
    synonyms: [Arnold neuralgia]
    prevalence: rare
    disease_symptom:
      usual: [Occipital headache, Shooting scalp pain]
      common: [Scalp tenderness, Neck pain, Unilateral headache]
      occasional: [Allodynia, Pain behind the eyes]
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
    synonyms: [Intracranial hypotension, Cerebrospinal fluid leak headache]
    prevalence: very_rare
    disease_symptom:
      usual: [Headache worse upright]
      common: [Neck stiffness, Nausea, Recent spinal puncture]
      occasional: [Tinnitus, Double vision, Photophobia, Dizziness]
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
    synonyms: [Postconcussive syndrome, Persistent post-concussive symptoms]
    prevalence: rare
    disease_symptom:
      usual: [Recent head injury, Headache, Poor concentration]
      common: [Dizziness, Fatigue, Irritability, Insomnia, Memory loss]
      occasional: [Photophobia, Sensitivity to sound, Low mood, Anxiety]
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
    synonyms: [Absence seizures, Petit mal, Childhood absence epilepsy]
    prevalence: rare
    min_age: 2
    is_a: [Epilepsy]
    disease_symptom:
      usual: [Staring spells]
      common: [Automatisms, Poor school or work performance, Poor concentration]
      occasional: [Unresponsiveness]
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
      Pseudoseizures]
    prevalence: rare
    min_age: 5
    is_a: [Functional neurological disorder]
    disease_symptom:
      usual: [Seizure with eyes closed]
      common: [Recent stressful event, Past traumatic event, Unresponsiveness, Prolonged seizure]
      occasional: [Tearfulness, Anxiety, Depersonalization]
    required_inspection:
      first-line: [Video-EEG monitoring, Collateral history]
      further: [Electrocardiogram, Psychiatric assessment]
    non_drug_treatment:
      first-line: [Psychoeducation, Cognitive behavioral therapy]
    co_department: [Neurology, Psychiatry]

  Normal pressure hydrocephalus:
    synonyms: [Hakim syndrome]
    prevalence: rare
    min_age: 40
    is_a: [Hydrocephalus]
    disease_symptom:
      usual: [Unsteady gait, Magnetic gait, Urinary incontinence, Memory loss]
      common: [Falls, Shuffling gait, Slowed thinking, Urinary urgency, Apathy]
    required_inspection:
      first-line: [Brain MRI, Cognitive screening test]
      further: [Lumbar puncture]
    non_drug_treatment:
      first-line: [Cerebrospinal fluid shunt, Fall prevention]
    concurrent_disease: [Falls, Dementia]
    co_department: [Neurology, Neurosurgery]

  Frontotemporal dementia:
    synonyms: [Pick disease, Pick's disease, Frontotemporal lobar degeneration, FTD]
    prevalence: rare
    min_age: 25
    is_a: [Dementia]
    disease_symptom:
      usual: [Personality change, Disinhibited behavior]
      common: [Apathy, Word-finding difficulty, Compulsions, Food cravings, Impulsivity,
        Difficulty with daily tasks, Self-neglect]
      occasional: [Memory loss, Aphasia]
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
    synonyms: [MCI, Mild neurocognitive disorder]
    prevalence: uncommon
    min_age: 40
    disease_symptom:
      usual: [Memory loss]
      common: [Word-finding difficulty, Poor concentration]
      occasional: [Anxiety, Low mood]
    required_inspection:
      first-line: [Cognitive screening test, Collateral history, Medication review]
      further: [Vitamin B12 level, Thyroid function tests, Brain MRI]
    non_drug_treatment:
      first-line: [Regular exercise, Cardiovascular risk factor control]
    concurrent_disease: [Alzheimer disease]
    co_department: [Geriatrics, Neurology]

  Huntington disease:
    synonyms: [Huntington's disease, Huntington's chorea, Huntington chorea]
    prevalence: very_rare
    disease_symptom:
      usual: [Chorea]
      common: [Personality change, Irritability, Low mood, Memory loss, Unsteady gait, Clumsiness]
      occasional: [Dysarthria, Dysphagia, Weight loss, Suicidal thoughts]
    required_inspection:
      first-line: [Neurological examination, Genetic testing]
      further: [Brain MRI]
    regular_medication:
      first-line: [Tetrabenazine]
      alternative: [Olanzapine, Risperidone]
    non_drug_treatment:
      first-line: [Genetic counseling, Physiotherapy, Caregiver support]
    concurrent_disease: [Dementia, Aspiration pneumonia, Suicide attempt]
    co_department: [Neurology]

  Creutzfeldt-Jakob disease:
    synonyms: [CJD]
    prevalence: very_rare
    min_age: 15
    is_a: [Dementia]
    disease_symptom:
      usual: [Memory loss, Myoclonus, Rapid cognitive decline]
      common: [Unsteady gait, Personality change, Confusion, Visual disturbance]
      occasional: [Muscle rigidity, Hallucinations]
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
    prevalence: rare
    min_age: 30
    disease_symptom:
      usual: [Sudden inability to form memories]
      common: [Confusion, Anxiety]
      occasional: [Headache, Onset after lifting or exertion, Recent stressful event, Nausea]
    required_inspection:
      first-line: [Neurological examination, Blood glucose, Collateral history]
      further: [Brain MRI, Electroencephalogram]
    non_drug_treatment:
      first-line: [Observation, Patient education]
    co_department: [Neurology, Emergency medicine]

  Cervical dystonia:
    synonyms: [Spasmodic torticollis]
    prevalence: very_rare
    disease_symptom:
      usual: [Torticollis, Sustained abnormal posture]
      common: [Neck pain, Head tremor]
    required_inspection:
      first-line: [Neurological examination, Medication review]
      further: [Brain MRI]
    regular_medication:
      first-line: [Botulinum toxin]
    non_drug_treatment:
      first-line: [Physiotherapy]
      alternative: [Deep brain stimulation]
    co_department: [Neurology]

  Acute dystonic reaction:
    synonyms: [Acute drug-induced dystonia]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Sustained abnormal posture, Antipsychotic or antiemetic use]
      common: [Torticollis, Trismus, Recently started drug]
      occasional: [Dysarthria, Anxiety, Stridor]
    required_inspection:
      first-line: [Medication review, Neurological examination]
    regular_medication:
      first-line: [Benztropine, Diphenhydramine]
      alternative: [Diazepam]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug]
    concurrent_disease: [Upper airway obstruction]
    co_department: [Emergency medicine]

  Transverse myelitis:
    synonyms: [Acute transverse myelitis]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Bilateral leg weakness, Numbness, Sensory level]
      common: [Urinary retention, Back pain, Hyperreflexia, Recent viral illness,
        Urinary incontinence]
      occasional: [Constipation, Arm weakness]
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
    synonyms: [Post-herpetic neuralgia]
    prevalence: rare
    disease_symptom:
      usual: [Dermatomal pain, Recent shingles]
      common: [Allodynia, Burning skin]
      occasional: [Itching, Numbness, Insomnia, Skin scarring]
    required_inspection:
      first-line: [Skin examination, Neurological examination]
    regular_medication:
      first-line: [Gabapentin, Pregabalin, Amitriptyline]
      alternative: [Topical lidocaine, Topical capsaicin]
    concurrent_disease: [Major depressive disorder]
    co_department: [Primary care, Neurology]

  Complex regional pain syndrome:
    synonyms: [CRPS, Reflex sympathetic dystrophy, Causalgia, Sudeck atrophy]
    prevalence: rare
    disease_symptom:
      usual: [Limb pain, Allodynia, Pain out of proportion]
      common: [Localized swelling, Pale or mottled limb, Skin warmth, Burning skin,
        Reduced range of motion, Pain after a fall or blow]
      occasional: [Recent surgery, Sweating, Nail changes, Cold limb]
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
    synonyms: [NF1, Von Recklinghausen disease, Neurofibromatosis]
    prevalence: very_rare
    disease_symptom:
      usual: [Cafe-au-lait spots]
      common: [Skin nodule, Poor school or work performance]
      occasional: [Spinal deformity, High blood pressure, Seizure, Vision loss]
    required_inspection:
      first-line: [Skin examination, Eye examination, Blood pressure measurement]
      further: [Genetic testing, Brain MRI]
    non_drug_treatment:
      first-line: [Genetic counseling, Active surveillance]
      alternative: [Surgical excision]
    concurrent_disease: [Primary brain tumor, Pheochromocytoma]
    co_department: [Neurology, Dermatology]

  Cavernous sinus thrombosis:
    synonyms: [Septic cavernous sinus thrombosis]
    prevalence: very_rare
    dont_miss: true
    is_a: [Cerebral venous thrombosis]
    disease_symptom:
      usual: [Headache, Fever, Eyelid swelling, Proptosis, Ophthalmoplegia]
      common: [Chemosis, Double vision, Eye pain, Drooping eyelid]
      occasional: [Facial numbness, Confusion, Sinus symptoms, Vision loss]
    required_inspection:
      first-line: [Cerebral CT or MR venography, Blood cultures]
    regular_medication:
      first-line: [Ceftriaxone, Vancomycin, Metronidazole]
      alternative: [Unfractionated heparin]
    non_drug_treatment:
      first-line: [Intensive care admission, Source control]
    concurrent_disease: [Meningitis, Brain abscess]
    co_department: [Neurology, Emergency medicine]

  Drug-induced parkinsonism:
    synonyms: [Neuroleptic-induced parkinsonism]
    prevalence: rare
    disease_symptom:
      usual: [Antipsychotic or antiemetic use, Bradykinesia, Muscle rigidity]
      common: [Resting tremor, Shuffling gait, Reduced facial expression]
      occasional: [Falls, Drooling]
    required_inspection:
      first-line: [Medication review, Neurological examination]
      further: [Dopamine transporter scan]
    regular_medication:
      alternative: [Amantadine, Benztropine]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug]
    concurrent_disease: [Falls]
    co_department: [Neurology]

  Dementia with Lewy bodies:
    synonyms: [Lewy body dementia, DLB]
    prevalence: rare
    min_age: 40
    is_a: [Dementia]
    disease_symptom:
      usual: [Visual hallucinations, Fluctuating confusion, Difficulty with daily tasks]
      common: [Memory loss, Dream enactment, Bradykinesia, Muscle rigidity, Shuffling gait, Falls,
        Slowed thinking, Excessive daytime sleepiness]
      occasional: [Resting tremor, Delusions, Postural dizziness, Syncope, Constipation, Low mood]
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

  Tardive dyskinesia:
    prevalence: rare
    disease_symptom:
      usual: [Antipsychotic or antiemetic use, Chorea]
      occasional: [Sustained abnormal posture, Restlessness, Dysarthria, Dysphagia, Teeth grinding]
    required_inspection:
      first-line: [Medication review, Neurological examination]
      further: [Thyroid function tests, Serum ceruloplasmin, Brain MRI]
    regular_medication:
      first-line: [Valbenazine]
      alternative: [Tetrabenazine, Clonazepam]
    non_drug_treatment:
      first-line: [Patient education]
      alternative: [Gradual taper of the drug, Deep brain stimulation]
    co_department: [Neurology, Psychiatry]
