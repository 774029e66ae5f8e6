# Model-written, not clinician-reviewed.
disease:
  Multiple sclerosis:
    synonyms: [Disseminated sclerosis, Relapsing-remitting multiple sclerosis, RRMS,
      Encephalomyelitis disseminata, Primary progressive multiple sclerosis,
      Secondary progressive multiple sclerosis, Multiple sclerosis relapse]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Numbness, Fatigue]
      common: [Muscle weakness, Unsteady gait, Blurred vision, Urinary urgency, Spasticity,
        Hyperreflexia, Symptoms worse with heat, Leg numbness, Arm or hand numbness]
      occasional: [Double vision, Pain on eye movement, Lhermitte sign, Vertigo, Nystagmus,
        Unilateral vision loss, Leg weakness, Facial numbness, Clumsiness, Urinary incontinence,
        Poor concentration, Low mood, Tremor, Dysarthria, Constipation, Arm weakness, Muscle spasm]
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
      Acute inflammatory demyelinating polyneuropathy, Acute idiopathic polyneuritis,
      Landry's ascending paralysis, Acute inflammatory polyneuropathy, Guillain-Barre]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Course of days, Course of weeks]
    disease_symptom:
      usual: [Ascending weakness, Bilateral leg weakness, Reduced reflexes, Numbness]
      common: [Back pain, Leg pain, Unsteady gait, Bilateral facial weakness, Tachycardia,
        Recent gastroenteritis, Recent viral illness, Numbness of the feet, Arm weakness,
        Hand numbness, Fatigue]
      occasional: [Dyspnea, Dysphagia, Double vision, Urinary retention, Dysarthria,
        High blood pressure, Falls, Myalgia, Constipation]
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
    synonyms: [Myasthenia, Ocular myasthenia, Generalized myasthenia gravis,
      Ocular myasthenia gravis]
    prevalence: rare
    dont_miss: true
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Drooping eyelid, Double vision, Weakness worsening with use]
      common: [Dysphagia, Dysarthria, Chewing fatigue, Fatigue, Proximal muscle weakness]
      occasional: [Dyspnea, Head drop, Bilateral facial weakness, Choking, Blurred vision,
        Soft voice, Arm weakness, Leg weakness, Ophthalmoplegia, Hoarseness]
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
    synonyms: [ALS, Motor neuron disease, Motor neurone disease, MND, Lou Gehrig's disease,
      Lou Gehrig disease, Progressive bulbar palsy]
    prevalence: very_rare
    min_age: 10
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Muscle weakness, Muscle wasting, Fasciculations, Hyperreflexia]
      common: [Muscle cramps, Dysarthria, Dysphagia, Spasticity, Weight loss, Clumsiness,
        Weak grip, Leg weakness, Arm weakness, Fatigue]
      occasional: [Foot drop, Dyspnea, Emotional lability, Drooling, Falls, Choking, Unsteady gait,
        Orthopnea, Head drop]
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
    synonyms: [Bell's palsy, Bells palsy, Idiopathic facial palsy, Idiopathic facial paralysis,
      Idiopathic facial nerve palsy, Acute idiopathic facial paralysis]
    prevalence: uncommon
    is_a: [Facial nerve palsy]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      usual: [Unilateral facial weakness, Forehead weakness, Incomplete eye closure]
      common: [Ear pain, Altered taste, Drooling, Watery eyes]
      occasional: [Sensitivity to sound, Dry eyes, Recent viral illness, Facial numbness,
        Dysarthria, Dry mouth, Facial pain, Headache, Drooping eyelid]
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
    synonyms: [Diabetic neuropathy, Diabetic polyneuropathy, Diabetic sensorimotor polyneuropathy,
      Painful diabetic neuropathy, Diabetic sensory neuropathy]
    prevalence: common
    is_a: [Complicated diabetes, Peripheral neuropathy]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years, Diabetes mellitus]
    disease_symptom:
      usual: [Numbness of the feet, Reduced vibration sense, Reduced reflexes]
      common: [Burning foot pain, Unsteady gait, Night pain]
      occasional: [Allodynia, Foot ulcer, Falls, Insomnia, Muscle weakness, Hand numbness,
        Leg pain, Muscle cramps, Dry skin]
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
      Median neuropathy at the wrist, Median nerve compression, Median nerve entrapment]
    prevalence: common
    is_a: [Entrapment neuropathy]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Hand numbness, Hand tingling at night]
      common: [Wrist pain, Hand pain, Weak grip, Clumsiness, Tinel or Phalen sign,
        Thumb and index finger numbness, Relief by shaking the hand, Repetitive strain]
      occasional: [Thenar wasting, Arm pain, Insomnia, Forearm pain, Hand swelling, Late pregnancy]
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
    synonyms: [CES, Cauda equina, Cauda equina compression, Acute cauda equina syndrome]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      usual: [Low back pain, Saddle anesthesia, Pain radiating down the leg]
      common: [Urinary retention, Urinary incontinence, Bilateral leg weakness, Reduced reflexes,
        Reduced anal tone, Leg numbness, Urinary hesitancy, Incomplete bladder emptying]
      occasional: [Fecal incontinence, Erectile dysfunction, Foot drop, Constipation,
        Unsteady gait, Buttock pain, Onset after lifting or exertion, Positive straight leg raise]
    required_inspection:
      first-line: [Spine MRI, Neurological examination, Bladder scan]
      further: [Digital rectal examination, CT myelography]
    non_drug_treatment:
      first-line: [Emergency spinal decompression]
      alternative: [Urinary catheterization, Neurorehabilitation]
    concurrent_disease: [Acute urinary retention, Erectile dysfunction]
    co_department: [Emergency medicine, Neurosurgery, Orthopedics]

  Metastatic spinal cord compression:
    synonyms: [MSCC, Malignant spinal cord compression, Malignant cord compression,
      Neoplastic spinal cord compression, Metastatic epidural spinal cord compression]
    prevalence: rare
    dont_miss: true
    is_a: [Cancer, Spinal cord compression]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    disease_symptom:
      usual: [Back pain, Bilateral leg weakness]
      common: [Night pain, Spinal tenderness, Unsteady gait, Numbness, Sensory level,
        Urinary retention, Hyperreflexia, Weight loss, Thoracic back pain,
        Pain worse on coughing or straining, Leg numbness]
      occasional: [Urinary incontinence, Fecal incontinence, Constipation, Falls, Fatigue,
        Pain radiating down the leg, Saddle anesthesia, Dermatomal pain]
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
    synonyms: [Wernicke's encephalopathy, Wernicke's, Wernicke disease, Wernickes encephalopathy]
    prevalence: rare
    dont_miss: true
    is_a: [Vitamin deficiency]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days,
      Course of weeks, Heavy alcohol use, Alcohol use disorder, Restricted diet, Malnutrition,
      Previous stomach surgery, Vomiting, Eating disorder, Cancer, Weight loss]
    disease_symptom:
      usual: [Confusion]
      common: [Unsteady gait, Nystagmus, Memory loss, Apathy, Drowsiness, Weight loss,
        Heavy alcohol use]
      occasional: [Ophthalmoplegia, Double vision, Vomiting, Low body temperature, Hypotension,
        Restricted diet, Falls, Dizziness, Poor concentration, Blurred vision,
        Numbness of the feet]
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
    synonyms: [Polyneuropathy, Peripheral polyneuropathy, Distal symmetric polyneuropathy,
      Sensory neuropathy, Sensorimotor polyneuropathy, Alcoholic neuropathy, Peripheral neuritis]
    prevalence: common
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Numbness of the feet, Reduced vibration sense, Reduced reflexes]
      common: [Burning foot pain, Unsteady gait, Hand numbness]
      occasional: [Allodynia, Muscle cramps, Foot drop, Muscle wasting, Falls, Foot ulcer,
        Heavy alcohol use, Recent chemotherapy, Leg pain, Night pain, Insomnia, Clumsiness]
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
    synonyms: [Herpes zoster oticus, Shingles of the ear, Geniculate herpes, Ramsay-Hunt syndrome]
    prevalence: rare
    dont_miss: true
    is_a: [Herpes zoster, Facial nerve palsy]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days]
    disease_symptom:
      usual: [Unilateral facial weakness, Ear pain, Blisters in or on the ear, Forehead weakness]
      common: [Incomplete eye closure, Unilateral hearing loss, Vertigo, Tinnitus, Altered taste]
      occasional: [Fever, Sensitivity to sound, Nausea, Headache, Drooling, Dry eyes,
        Ear discharge, Unsteadiness]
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
    synonyms: [Lambert-Eaton syndrome, LEMS, Eaton-Lambert syndrome]
    prevalence: very_rare
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Proximal muscle weakness, Reduced reflexes]
      common: [Dry mouth, Fatigue, Constipation, Erectile dysfunction, Tobacco smoking,
        Bilateral leg weakness]
      occasional: [Drooping eyelid, Double vision, Weight loss, Waddling gait, Postural dizziness,
        Myalgia, Dysphagia]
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
    synonyms: [CIDP, Chronic inflammatory demyelinating polyradiculoneuropathy]
    prevalence: very_rare
    is_a: [Peripheral neuropathy]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Bilateral leg weakness, Reduced reflexes, Numbness]
      common: [Proximal muscle weakness, Arm weakness, Unsteady gait, Fatigue,
        Numbness of the feet, Hand numbness]
      occasional: [Foot drop, Tremor, Falls, Weak grip, Leg pain, Reduced vibration sense]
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
    synonyms: [Dystrophia myotonica, Steinert disease, Myotonic muscular dystrophy,
      Myotonic dystrophy type 1]
    prevalence: very_rare
    is_a: [Muscular dystrophy]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of months or years]
    disease_symptom:
      usual: [Difficulty releasing a grip, Muscle weakness]
      common: [Muscle wasting, Drooping eyelid, Bilateral facial weakness,
        Excessive daytime sleepiness, Fatigue, Weak grip]
      occasional: [Foot drop, Patterned hair thinning, Cloudy lens, Dysphagia, Myalgia,
        Palpitations, Dysarthria, Falls, Constipation]
    required_inspection:
      first-line: [Genetic testing, Electrocardiogram]
      further: [Electromyography]
    non_drug_treatment:
      first-line: [Physiotherapy, Genetic counseling]
      alternative: [Permanent pacemaker]
    concurrent_disease: [High-grade heart block, Cataract, Respiratory failure]
    co_department: [Neurology]

  Statin-associated myopathy:
    synonyms: [Statin myopathy, Statin-induced myopathy, Statin myalgia,
      Statin-associated muscle symptoms, Statin-induced myalgia]
    prevalence: rare
    min_age: 10
    is_a: [Myopathy]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years, Statin use, Hyperlipidemia, Coronary artery disease,
      Recently started drug]
    disease_symptom:
      usual: [Myalgia, Statin use]
      common: [Muscle cramps, Proximal muscle weakness, Recently started drug, Fatigue, Thigh pain]
      occasional: [Dark urine, Calf pain, Shoulder pain]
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

  Facial nerve palsy:
    synonyms: [Facial palsy, Facial nerve paralysis, Seventh nerve palsy]

  Spinal cord compression:
    synonyms: [Cord compression, Compressive myelopathy, Cervical cord compression]

  Spinal muscular atrophy:
    synonyms: [Werdnig-Hoffmann disease, Kugelberg-Welander disease]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Age under 2, Age 2 to 11, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Proximal muscle weakness, Reduced reflexes, Floppiness]
      common: [Developmental delay, Fasciculations, Poor feeding, Muscle wasting]
      occasional: [Recurrent chest infections, Dyspnea, Spinal deformity, Falls, Tremor,
        Poor weight gain]
    required_inspection:
      first-line: [Neurological examination, Genetic testing]
      further: [Creatine kinase, Electromyography]
    regular_medication:
      first-line: [Nusinersen, Risdiplam, Onasemnogene abeparvovec]
    non_drug_treatment:
      first-line: [Physiotherapy, Nutritional support, Airway clearance, Genetic counseling]
      alternative: [Noninvasive ventilation]
    concurrent_disease: [Respiratory failure, Aspiration pneumonia]
    co_department: [Neurology, Pediatrics]
