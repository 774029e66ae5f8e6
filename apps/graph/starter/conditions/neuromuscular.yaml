# Model-written, not clinician-reviewed.
disease:
  Multiple sclerosis:
    synonyms: [Disseminated sclerosis, Relapsing-remitting multiple sclerosis, RRMS,
      Encephalomyelitis disseminata]
    prevalence: rare
    disease_symptom:
      usual: [Numbness, Fatigue]
      common: [Muscle weakness, Unsteady gait, Blurred vision, Urinary urgency, Spasticity,
        Hyperreflexia, Symptoms worse with heat]
      occasional: [Double vision, Pain on eye movement, Lhermitte sign, Vertigo, Nystagmus,
        Unilateral vision loss, Leg weakness, Facial numbness, Clumsiness]
    required_inspection:
      first-line: [Neurological examination, Brain MRI, Spine MRI]
      further: [Lumbar puncture, Visual evoked potentials, Vitamin B12 level,
        Aquaporin-4 and MOG antibodies]
    regular_medication:
      first-line: [Ocrelizumab, Ofatumumab]
      alternative: [Methylprednisolone, Dimethyl fumarate, Natalizumab, Interferon beta,
        Glatiramer acetate, Teriflunomide, Cladribine, Baclofen]
    non_drug_treatment:
      first-line: [Neurorehabilitation, Regular exercise, Smoking cessation]
      alternative: [Occupational therapy, Plasma exchange]
    concurrent_disease: [Optic neuritis, Trigeminal neuralgia, Major depressive disorder,
      Overactive bladder, Acute cystitis, Erectile dysfunction]
    co_department: [Neurology]

  Guillain-Barre syndrome:
    synonyms: [Guillain-Barré syndrome, Guillain Barre, AIDP,
      Acute inflammatory demyelinating polyneuropathy, Acute idiopathic polyneuritis]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Ascending weakness, Bilateral leg weakness, Reduced reflexes, Numbness]
      common: [Back pain, Leg pain, Unsteady gait, Bilateral facial weakness, Tachycardia,
        Recent gastroenteritis, Recent viral illness, Numbness of the feet]
      occasional: [Dyspnea, Dysphagia, Double vision, Urinary retention, Dysarthria,
        High blood pressure]
    required_inspection:
      first-line: [Neurological examination, Bedside vital capacity, Lumbar puncture,
        Nerve conduction studies, Electrocardiogram, Electrolytes and kidney function]
      further: [Spine MRI, Antiganglioside antibodies, Swallowing assessment, HIV test]
    regular_medication:
      first-line: [Intravenous immunoglobulin]
      alternative: [Gabapentin]
    non_drug_treatment:
      first-line: [Plasma exchange, Supportive care, Cardiac monitoring, Neurorehabilitation]
      alternative: [Invasive mechanical ventilation]
    concurrent_disease: [Hypercapnic respiratory failure, Arrhythmia, Aspiration pneumonia,
      Deep vein thrombosis, Hyponatremia]
    co_department: [Neurology, Intensive care, Emergency medicine]

  Myasthenia gravis:
    synonyms: [Myasthenia]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Drooping eyelid, Double vision, Weakness worsening with use]
      common: [Dysphagia, Dysarthria, Chewing fatigue, Fatigue, Proximal muscle weakness]
      occasional: [Dyspnea, Head drop, Bilateral facial weakness, Choking]
    required_inspection:
      first-line: [Neurological examination, Acetylcholine receptor antibodies, Chest CT,
        Thyroid function tests]
      further: [MuSK antibodies, Repetitive nerve stimulation, Electromyography, Ice pack test,
        Bedside vital capacity]
    regular_medication:
      first-line: [Pyridostigmine]
      alternative: [Prednisone, Azathioprine, Mycophenolate, Intravenous immunoglobulin, Rituximab,
        Efgartigimod, Eculizumab]
    non_drug_treatment:
      first-line: [Trigger avoidance]
      alternative: [Thymectomy, Plasma exchange, Noninvasive ventilation,
        Invasive mechanical ventilation]
    concurrent_disease: [Hypercapnic respiratory failure, Aspiration pneumonia, Thymoma]
    co_department: [Neurology]

  Amyotrophic lateral sclerosis:
    synonyms: [ALS, Motor neuron disease, Motor neurone disease, MND, Lou Gehrig's disease]
    prevalence: very_rare
    min_age: 10
    disease_symptom:
      usual: [Muscle weakness, Muscle wasting, Fasciculations, Hyperreflexia]
      common: [Muscle cramps, Dysarthria, Dysphagia, Spasticity, Weight loss, Clumsiness]
      occasional: [Foot drop, Dyspnea, Emotional lability, Drooling]
    required_inspection:
      first-line: [Neurological examination, Electromyography, Nerve conduction studies, Brain MRI,
        Spine MRI]
      further: [Spirometry, Swallowing assessment, Creatine kinase, Genetic testing]
    regular_medication:
      first-line: [Riluzole]
      alternative: [Edaravone, Baclofen, Glycopyrrolate]
    non_drug_treatment:
      first-line: [Physiotherapy, Occupational therapy, Speech and language therapy,
        Nutritional support, Advance care planning, Palliative care]
      alternative: [Noninvasive ventilation, Gastrostomy, Airway clearance]
    concurrent_disease: [Hypercapnic respiratory failure, Aspiration pneumonia, Malnutrition,
      Diaphragmatic paralysis]
    co_department: [Neurology, Palliative medicine, Pulmonology]

  Bell palsy:
    synonyms: [Bell's palsy, Bells palsy, Idiopathic facial palsy, Idiopathic facial paralysis]
    prevalence: uncommon
    disease_symptom:
      usual: [Unilateral facial weakness, Forehead weakness, Incomplete eye closure]
      common: [Ear pain, Altered taste, Drooling, Watery eyes]
      occasional: [Sensitivity to sound, Dry eyes, Recent viral illness, Facial numbness]
    required_inspection:
      first-line: [Neurological examination, Otoscopy]
      further: [Lyme serology, Brain MRI]
    regular_medication:
      first-line: [Prednisolone, Prednisone, Artificial tears]
      alternative: [Valacyclovir]
    non_drug_treatment:
      first-line: [Eye protection and night taping]
      alternative: [Physiotherapy]
    concurrent_disease: [Corneal abrasion, Dry eye disease]
    co_department: [Primary care, Neurology, Otolaryngology]

  Diabetic peripheral neuropathy:
    synonyms: [Diabetic neuropathy, Diabetic polyneuropathy, Diabetic sensorimotor polyneuropathy]
    prevalence: common
    is_a: [Complicated diabetes, Peripheral neuropathy]
    disease_symptom:
      usual: [Numbness of the feet, Reduced vibration sense, Reduced reflexes]
      common: [Burning foot pain, Unsteady gait]
      occasional: [Allodynia, Foot ulcer, Falls, Insomnia, Muscle weakness]
    required_inspection:
      first-line: [Diabetic foot examination, HbA1c, Vitamin B12 level]
      further: [Nerve conduction studies, Thyroid function tests, Serum protein electrophoresis,
        Electrolytes and kidney function, Ankle-brachial index]
    regular_medication:
      first-line: [Duloxetine, Pregabalin, Gabapentin, Amitriptyline]
      alternative: [Topical capsaicin, Venlafaxine]
    non_drug_treatment:
      first-line: [Glycemic control, Foot care]
      alternative: [Regular exercise, Physiotherapy]
    concurrent_disease: [Diabetic foot infection, Osteomyelitis]
    co_department: [Primary care, Endocrinology, Neurology]

  Carpal tunnel syndrome:
    synonyms: [CTS, Carpal tunnel, Median nerve entrapment at the wrist,
      Median neuropathy at the wrist]
    prevalence: common
    disease_symptom:
      usual: [Hand numbness, Hand tingling at night]
      common: [Wrist pain, Hand pain, Weak grip, Clumsiness, Tinel or Phalen sign,
        Thumb and index finger numbness, Relief by shaking the hand, Repetitive strain]
      occasional: [Thenar wasting, Arm pain]
    required_inspection:
      first-line: [Hand examination with Tinel and Phalen tests]
      further: [Nerve conduction studies, Musculoskeletal ultrasound, Thyroid function tests, HbA1c]
    regular_medication:
      alternative: [Local methylprednisolone injection]
    non_drug_treatment:
      first-line: [Night wrist splint, Activity modification]
      alternative: [Carpal tunnel release]
    concurrent_disease: [Permanent median nerve damage]
    co_department: [Primary care, Orthopedics]

  Cauda equina syndrome:
    synonyms: [CES, Cauda equina, Cauda equina compression]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Low back pain, Saddle anesthesia, Pain radiating down the leg]
      common: [Urinary retention, Urinary incontinence, Bilateral leg weakness, Reduced reflexes,
        Reduced anal tone, Leg numbness, Urinary hesitancy, Incomplete bladder emptying]
      occasional: [Fecal incontinence, Erectile dysfunction, Foot drop, Constipation]
    required_inspection:
      first-line: [Spine MRI, Neurological examination, Bladder scan]
      further: [Digital rectal examination, CT myelography]
    non_drug_treatment:
      first-line: [Emergency spinal decompression]
      alternative: [Urinary catheterization, Neurorehabilitation]
    concurrent_disease: [Acute urinary retention, Erectile dysfunction]
    co_department: [Emergency medicine, Neurosurgery, Orthopedics]

  Metastatic spinal cord compression:
    synonyms: [MSCC, Malignant spinal cord compression, Malignant cord compression]
    prevalence: rare
    dont_miss: true
    is_a: [Cancer]
    disease_symptom:
      usual: [Back pain, Bilateral leg weakness]
      common: [Night pain, Spinal tenderness, Unsteady gait, Numbness, Sensory level,
        Urinary retention, Hyperreflexia, Weight loss, Thoracic back pain,
        Pain worse on coughing or straining]
      occasional: [Urinary incontinence, Fecal incontinence, Constipation]
    required_inspection:
      first-line: [Whole-spine MRI, Neurological examination]
      further: [Bladder scan, Serum calcium, Contrast-enhanced chest CT,
        CT of the abdomen and pelvis, Image-guided needle biopsy]
    regular_medication:
      first-line: [Dexamethasone]
      alternative: [Morphine, Zoledronic acid, Denosumab]
    non_drug_treatment:
      first-line: [Radiotherapy, Emergency spinal decompression,
        Emergency neurosurgical consultation]
      alternative: [Spinal immobilization, Urinary catheterization, Neurorehabilitation,
        Palliative care]
    concurrent_disease: [Acute urinary retention, Deep vein thrombosis]
    co_department: [Oncology, Neurosurgery, Emergency medicine]

  Wernicke encephalopathy:
    synonyms: [Wernicke's encephalopathy, Wernicke's]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Confusion]
      common: [Unsteady gait, Nystagmus, Memory loss, Apathy, Drowsiness, Weight loss,
        Heavy alcohol use]
      occasional: [Ophthalmoplegia, Double vision, Vomiting, Low body temperature, Hypotension,
        Restricted diet]
    required_inspection:
      first-line: [Neurological examination, Blood glucose, Serum magnesium,
        Electrolytes and kidney function, Liver function tests]
      further: [Brain MRI, Thiamine level, Head CT]
    regular_medication:
      first-line: [Intravenous thiamine]
      alternative: [Magnesium sulfate]
    non_drug_treatment:
      first-line: [Nutritional support, Treatment of the underlying cause]
      alternative: [Alcohol cessation]
    concurrent_disease: [Korsakoff syndrome]
    co_department: [Emergency medicine, General medicine, Neurology]

  Peripheral neuropathy:
    synonyms: [Polyneuropathy, Peripheral polyneuropathy, Distal symmetric polyneuropathy]
    prevalence: common
    disease_symptom:
      usual: [Numbness of the feet, Reduced vibration sense, Reduced reflexes]
      common: [Burning foot pain, Unsteady gait, Hand numbness]
      occasional: [Allodynia, Muscle cramps, Foot drop, Muscle wasting, Falls, Foot ulcer,
        Heavy alcohol use, Recent chemotherapy]
    required_inspection:
      first-line: [Neurological examination, Medication review, HbA1c, Vitamin B12 level,
        Serum protein electrophoresis, Complete blood count, Electrolytes and kidney function,
        Liver function tests, Thyroid function tests]
      further: [Nerve conduction studies, Electromyography, AUDIT questionnaire, HIV test,
        Autoimmune serology, Genetic testing]
    regular_medication:
      alternative: [Duloxetine, Gabapentin, Pregabalin, Amitriptyline, Topical capsaicin]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause, Foot care]
      alternative: [Physiotherapy, Fall prevention, Foot orthoses]
    concurrent_disease: [Falls, Neuropathic foot ulcer]
    co_department: [Primary care, Neurology]

  Ramsay Hunt syndrome:
    synonyms: [Herpes zoster oticus, Shingles of the ear]
    prevalence: rare
    dont_miss: true
    is_a: [Herpes zoster]
    disease_symptom:
      usual: [Unilateral facial weakness, Ear pain, Blisters in or on the ear, Forehead weakness]
      common: [Incomplete eye closure, Unilateral hearing loss, Vertigo, Tinnitus, Altered taste]
      occasional: [Fever, Sensitivity to sound]
    required_inspection:
      first-line: [Neurological examination, Otoscopy, Oral examination]
      further: [Varicella-zoster virus PCR, Audiometry, Brain MRI]
    regular_medication:
      first-line: [Valacyclovir, Prednisolone, Artificial tears]
      alternative: [Acyclovir, Famciclovir]
    non_drug_treatment:
      first-line: [Eye protection and night taping]
      alternative: [Physiotherapy, Vestibular rehabilitation]
    concurrent_disease: [Sensorineural hearing loss, Postherpetic neuralgia, Corneal abrasion]
    co_department: [Otolaryngology, Primary care, Neurology]

  Lambert-Eaton myasthenic syndrome:
    synonyms: [Lambert-Eaton syndrome, LEMS]
    prevalence: very_rare
    disease_symptom:
      usual: [Proximal muscle weakness, Reduced reflexes]
      common: [Dry mouth, Fatigue, Constipation, Erectile dysfunction, Tobacco smoking]
      occasional: [Drooping eyelid, Double vision, Weight loss]
    required_inspection:
      first-line: [Repetitive nerve stimulation, Neuronal autoantibodies,
        Contrast-enhanced chest CT]
    regular_medication:
      alternative: [Pyridostigmine, Intravenous immunoglobulin, Prednisolone]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
    concurrent_disease: [Respiratory failure]
    co_department: [Neurology]

  Chronic inflammatory demyelinating polyneuropathy:
    synonyms: [CIDP]
    prevalence: very_rare
    is_a: [Peripheral neuropathy]
    disease_symptom:
      usual: [Bilateral leg weakness, Reduced reflexes, Numbness]
      common: [Proximal muscle weakness, Arm weakness, Unsteady gait, Fatigue]
      occasional: [Foot drop, Tremor]
    required_inspection:
      first-line: [Nerve conduction studies]
      further: [Lumbar puncture, Serum protein electrophoresis]
    regular_medication:
      first-line: [Intravenous immunoglobulin, Prednisolone]
    non_drug_treatment:
      first-line: [Physiotherapy]
      alternative: [Plasma exchange]
    concurrent_disease: [Falls]
    co_department: [Neurology]

  Myotonic dystrophy:
    synonyms: [Dystrophia myotonica, Steinert disease]
    prevalence: very_rare
    disease_symptom:
      usual: [Difficulty releasing a grip, Muscle weakness]
      common: [Muscle wasting, Drooping eyelid, Bilateral facial weakness,
        Excessive daytime sleepiness]
      occasional: [Foot drop, Patterned hair thinning, Cloudy lens, Dysphagia]
    required_inspection:
      first-line: [Genetic testing, Electrocardiogram]
      further: [Electromyography]
    non_drug_treatment:
      first-line: [Physiotherapy, Genetic counseling]
      alternative: [Permanent pacemaker]
    concurrent_disease: [High-grade heart block, Cataract, Respiratory failure]
    co_department: [Neurology]

  Statin-associated myopathy:
    synonyms: [Statin myopathy, Statin-induced myopathy, Statin myalgia]
    prevalence: rare
    min_age: 10
    disease_symptom:
      usual: [Myalgia, Statin use]
      common: [Muscle cramps, Proximal muscle weakness, Recently started drug, Fatigue]
      occasional: [Dark urine]
    required_inspection:
      first-line: [Creatine kinase, Medication review]
      further: [Thyroid function tests]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug]
    concurrent_disease: [Rhabdomyolysis]
    co_department: [Primary care]

  Myopathy:
    synonyms: [Muscle disease]

  Muscular dystrophy:
    is_a: [Myopathy]
