# Model-written, not clinician-reviewed.
disease:
  Migraine:
    synonyms: [Migraines, Migraine headache, Migraine without aura, Common migraine,
      Migraine attack, Chronic migraine, Episodic migraine, Menstrual migraine, Status migrainosus]
    prevalence: very_common
    is_a: [Primary headache disorder]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours,
      Course of days, Course of months or years]
    disease_symptom:
      usual: [Throbbing headache, Nausea, Photophobia, Sensitivity to sound]
      common: [Unilateral headache, Vomiting, Neck pain, Fatigue, Relief in a dark quiet room]
      occasional: [Dizziness, Vertigo, Blurred vision, Recent stressful event, Temporal headache,
        Pain behind the eyes, Loss of appetite, Poor concentration, Irritability, Pallor,
        Symptoms before periods, Allodynia, Yawning]
    required_inspection:
      first-line: [Neurological examination, Headache diary]
    regular_medication:
      first-line: [Sumatriptan, Rizatriptan, Ibuprofen, Naproxen, Acetaminophen]
      alternative: [Aspirin, Metoclopramide, Prochlorperazine, Rimegepant, Propranolol, Topiramate,
        Amitriptyline, Candesartan, Erenumab, Botulinum toxin]
    non_drug_treatment:
      first-line: [Trigger avoidance, Sleep hygiene]
      alternative: [Relaxation training, Cognitive behavioral therapy, Acupuncture]
    concurrent_disease: [Medication-overuse headache]
    co_department: [Primary care, Neurology]

  Migraine with aura:
    synonyms: [Classic migraine, Classical migraine, Migraine aura, Migraine with visual aura,
      Migraine with typical aura]
    prevalence: common
    is_a: [Migraine]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days,
      Course of months or years]
    disease_symptom:
      usual: [Visual aura, Throbbing headache, Photophobia, Nausea]
      common: [Unilateral headache, Sensitivity to sound, Numbness, Vomiting, Blurred vision,
        Relief in a dark quiet room, Flashes of light, Fatigue]
      occasional: [Aphasia, Vertigo, Facial numbness, Visual field loss, Arm or hand numbness,
        Poor concentration, Neck pain, Distorted vision]
    required_inspection:
      first-line: [Neurological examination, Headache diary]
      further: [Brain MRI]
    regular_medication:
      first-line: [Sumatriptan, Rizatriptan, Ibuprofen, Naproxen, Acetaminophen]
      alternative: [Aspirin, Metoclopramide, Prochlorperazine, Rimegepant, Propranolol, Topiramate,
        Amitriptyline, Candesartan, Erenumab]
    non_drug_treatment:
      first-line: [Trigger avoidance, Sleep hygiene]
      alternative: [Relaxation training, Cognitive behavioral therapy]
    concurrent_disease: [Medication-overuse headache, Acute ischemic stroke]
    co_department: [Primary care, Neurology]

  Tension-type headache:
    synonyms: [Tension headache, TTH, Stress headache, Muscle contraction headache,
      Tension type headache, Chronic tension-type headache, Episodic tension-type headache,
      Tension headaches]
    prevalence: very_common
    is_a: [Primary headache disorder]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours,
      Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Band-like headache]
      common: [Neck pain, Pericranial muscle tenderness, Recent stressful event]
      occasional: [Fatigue, Insomnia, Poor concentration, Occipital headache, Muscle tension,
        Temporal headache, Chronic daily headache, Shoulder pain, Scalp tenderness, Neck stiffness,
        Anxiety, Eye strain, Irritability]
    required_inspection:
      first-line: [Neurological examination, Headache diary]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
      alternative: [Naproxen, Aspirin, Amitriptyline]
    non_drug_treatment:
      first-line: [Trigger avoidance, Relaxation training]
      alternative: [Acupuncture, Physiotherapy, Cognitive behavioral therapy]
    concurrent_disease: [Medication-overuse headache]
    co_department: [Primary care]

  Cluster headache:
    synonyms: [Cluster headaches, Migrainous neuralgia, Horton headache, Histamine cephalalgia,
      Horton's headache, Episodic cluster headache, Chronic cluster headache]
    prevalence: rare
    is_a: [Primary headache disorder]
    typical_of: [Age 18 to 39, Age 40 to 59, Male sex, Course of hours, Course of days,
      Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Unilateral headache, Eye pain, Watery eyes, Restlessness, Runny nose,
        Headaches in clusters, Pain behind the eyes]
      common: [Red eye, Drooping eyelid, Eyelid swelling, Photophobia, Nasal obstruction,
        Temporal headache, Tobacco smoking, Night pain, Agitation]
      occasional: [Horner syndrome, Sweating, Nausea, Facial pain, Flushing, Insomnia]
    required_inspection:
      first-line: [Neurological examination, Headache diary]
      further: [Brain MRI, Electrocardiogram]
    regular_medication:
      first-line: [Subcutaneous sumatriptan, Verapamil]
      alternative: [Intranasal zolmitriptan, Prednisone, Galcanezumab, Lithium, Topiramate]
    non_drug_treatment:
      first-line: [High-concentration oxygen, Trigger avoidance]
      alternative: [Greater occipital nerve block, Vagus nerve stimulation]
    concurrent_disease: [Major depressive disorder]
    co_department: [Neurology]

  Medication-overuse headache:
    synonyms: [Medication overuse headache, MOH, Rebound headache, Analgesic overuse headache,
      Analgesic rebound headache]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Chronic daily headache, Frequent painkiller use]
      common: [Neck pain, Insomnia, Fatigue, Headache worst on waking]
      occasional: [Nausea, Irritability, Poor concentration, Anxiety, Regular NSAID use,
        Photophobia, Low mood, Band-like headache, Throbbing headache]
    required_inspection:
      first-line: [Medication review, Headache diary, Neurological examination]
    regular_medication:
      alternative: [Topiramate, Amitriptyline, Erenumab, Botulinum toxin]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Patient education]
      alternative: [Cognitive behavioral therapy]
    co_department: [Primary care, Neurology]

  Trigeminal neuralgia:
    synonyms: [Tic douloureux, Trifacial neuralgia, Classical trigeminal neuralgia]
    prevalence: rare
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Electric shock-like facial pain, Facial pain triggered by touch]
      common: [Pain on chewing, Toothache, Jaw pain]
      occasional: [Watery eyes, Weight loss, Anxiety, Muscle twitching, Low mood]
    required_inspection:
      first-line: [Neurological examination, Brain MRI]
      further: [Dental examination]
    regular_medication:
      first-line: [Carbamazepine, Oxcarbazepine]
      alternative: [Lamotrigine, Baclofen, Gabapentin, Pregabalin]
    non_drug_treatment:
      alternative: [Microvascular decompression, Percutaneous trigeminal rhizotomy,
        Stereotactic radiosurgery]
    concurrent_disease: [Major depressive disorder]
    co_department: [Neurology, Neurosurgery]

  Idiopathic intracranial hypertension:
    synonyms: [IIH, Pseudotumor cerebri, Pseudotumour cerebri, Benign intracranial hypertension,
      Primary pseudotumor cerebri syndrome]
    prevalence: rare
    dont_miss: true
    is_a: [Raised intracranial pressure]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Female sex, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Headache, Papilledema]
      common: [Transient visual obscurations, Pulsatile tinnitus, Blurred vision, Nausea,
        Visual field loss, Weight gain, Neck pain, Central obesity, Headache worst on waking,
        Chronic daily headache, Progressive headache]
      occasional: [Double vision, Vomiting, Pain behind the eyes, Photophobia, Dizziness,
        Throbbing headache, Back pain, Pain worse on coughing or straining]
    required_inspection:
      first-line: [Fundoscopy, Visual field test, Visual acuity test, Brain MRI,
        Cerebral CT or MR venography, Lumbar puncture, Medication review,
        Blood pressure measurement]
      further: [Optical coherence tomography, Complete blood count]
    regular_medication:
      first-line: [Acetazolamide]
      alternative: [Topiramate]
    non_drug_treatment:
      first-line: [Weight management and exercise]
      alternative: [Cerebrospinal fluid shunt, Optic nerve sheath fenestration, Bariatric surgery]
    concurrent_disease: [Optic atrophy]
    co_department: [Neurology, Ophthalmology]

  Epilepsy:
    synonyms: [Seizure disorder, Epileptic, Seizures, Epileptic seizure, Grand mal epilepsy,
      Focal epilepsy, Temporal lobe epilepsy, Generalized epilepsy, Juvenile myoclonic epilepsy]
    prevalence: common
    typical_of: [Course of hours, Course of months or years]
    disease_symptom:
      usual: [Seizure]
      common: [Confusion, Drowsiness, Memory loss, Headache, Confusion after a seizure,
        Unresponsiveness, Fatigue]
      occasional: [Tongue biting, Urinary incontinence, Staring spells, Myoclonus, Deja vu,
        Myalgia, Automatisms, Falls, Muscle rigidity, Drooling, Cyanosis,
        Episodes arising from sleep, Muscle twitching, Syncope]
    required_inspection:
      first-line: [Electroencephalogram, Brain MRI, Electrocardiogram, Blood glucose,
        Electrolytes and kidney function, Neurological examination]
      further: [Video-EEG monitoring, Head CT, Serum calcium, Antiseizure drug levels,
        Genetic testing]
    regular_medication:
      first-line: [Lamotrigine, Levetiracetam]
      alternative: [Valproate, Carbamazepine, Oxcarbazepine, Lacosamide, Topiramate, Ethosuximide,
        Clobazam]
    non_drug_treatment:
      first-line: [Seizure safety and driving advice, Trigger avoidance, Seizure first aid]
      alternative: [Epilepsy surgery, Vagus nerve stimulation, Ketogenic diet]
    concurrent_disease: [Status epilepticus, Aspiration pneumonia, Shoulder dislocation,
      Major depressive disorder]
    co_department: [Neurology]

  Status epilepticus:
    synonyms: [Convulsive status epilepticus, Nonconvulsive status epilepticus,
      Non-convulsive status epilepticus, Continuous seizure]
    prevalence: rare
    dont_miss: true
    is_a: [Epilepsy]
    typical_of: [Course of hours]
    disease_symptom:
      usual: [Prolonged seizure, Unresponsiveness]
      common: [Tachycardia, Confusion, Hypoxemia, Urinary incontinence]
      occasional: [Tongue biting, Cyanosis, Fever, Staring spells, Drooling, Muscle rigidity,
        Muscle twitching]
    required_inspection:
      first-line: [Immediate bedside assessment, Blood glucose, Electrolytes and kidney function,
        Serum calcium, Serum magnesium, Complete blood count, Electrocardiogram]
      further: [Head CT, Electroencephalogram, Antiseizure drug levels, Urine drug screen,
        Pregnancy test, Lumbar puncture, Brain MRI]
    regular_medication:
      first-line: [Lorazepam, Midazolam, Diazepam]
      alternative: [Levetiracetam, Valproate, Phenytoin, Fosphenytoin, Phenobarbital, Propofol]
    non_drug_treatment:
      first-line: [Airway protection, Supplemental oxygen, Treatment of the underlying cause]
      alternative: [Invasive mechanical ventilation, Intensive care admission]
    concurrent_disease: [Aspiration pneumonia, Respiratory failure, Rhabdomyolysis, Arrhythmia,
      Cardiac arrest]
    co_department: [Emergency medicine, Intensive care, Neurology]

  Parkinson disease:
    synonyms: [Parkinson's disease, Parkinson's, Parkinsons, Paralysis agitans,
      Idiopathic parkinsonism, Parkinsons disease, Idiopathic Parkinson's disease, Shaking palsy]
    prevalence: uncommon
    min_age: 18
    is_a: [Parkinsonism]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Bradykinesia, Resting tremor, Muscle rigidity]
      common: [Shuffling gait, Reduced facial expression, Micrographia, Soft voice, Constipation,
        Loss of smell or taste, Dream enactment, Low mood, Unsteady gait, Fatigue, Clumsiness,
        Insomnia]
      occasional: [Falls, Drooling, Memory loss, Dysphagia, Postural dizziness,
        Visual hallucinations, Anxiety, Apathy, Shoulder pain, Joint stiffness, Urinary urgency,
        Dysarthria, Slowed thinking, Difficulty with daily tasks]
    required_inspection:
      first-line: [Neurological examination, Medication review]
      further: [Dopamine transporter scan, Brain MRI]
    regular_medication:
      first-line: [Carbidopa-levodopa]
      alternative: [Ropinirole, Pramipexole, Rotigotine, Rasagiline, Entacapone, Amantadine]
    non_drug_treatment:
      first-line: [Regular exercise, Physiotherapy]
      alternative: [Occupational therapy, Speech and language therapy, Deep brain stimulation,
        Fall prevention]
    concurrent_disease: [Aspiration pneumonia, Orthostatic hypotension, Major depressive disorder,
      Hip fracture, Delirium]
    co_department: [Neurology, Geriatrics]

  Essential tremor:
    synonyms: [Benign essential tremor, Familial tremor, Senile tremor, Benign familial tremor]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Action tremor]
      common: [Head tremor, Tremor relieved by alcohol, Clumsiness]
      occasional: [Voice tremor, Unsteady gait, Anxiety, Difficulty with daily tasks]
    required_inspection:
      first-line: [Neurological examination, Medication review, Thyroid function tests]
      further: [Dopamine transporter scan, Serum ceruloplasmin]
    regular_medication:
      first-line: [Propranolol, Primidone]
      alternative: [Topiramate, Gabapentin, Botulinum toxin]
    non_drug_treatment:
      first-line: [Trigger avoidance]
      alternative: [Occupational therapy, Deep brain stimulation, Focused ultrasound thalamotomy]
    co_department: [Primary care, Neurology]

  Restless legs syndrome:
    synonyms: [RLS, Restless leg syndrome, Willis-Ekbom disease, Restless legs]
    prevalence: uncommon
    is_a: [Sleep disorder]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Urge to move the legs, Insomnia]
      common: [Crawling sensation in the legs, Leg jerks during sleep, Fatigue]
      occasional: [Leg pain, Drowsiness, Poor concentration, Unrefreshing sleep,
        Excessive daytime sleepiness, Irritability, Low mood, Restlessness]
    required_inspection:
      first-line: [Iron studies, Medication review]
      further: [Electrolytes and kidney function, Complete blood count, Sleep study]
    regular_medication:
      first-line: [Gabapentin, Pregabalin]
      alternative: [Ferrous sulfate, Ferric carboxymaltose, Pramipexole, Ropinirole, Rotigotine]
    non_drug_treatment:
      first-line: [Sleep hygiene, Trigger avoidance, Regular exercise]
    concurrent_disease: [Insomnia disorder, Major depressive disorder]
    co_department: [Primary care, Neurology, Sleep medicine]

  Alzheimer disease:
    synonyms: [Alzheimer's disease, Alzheimer's, Alzheimers, Alzheimer's dementia,
      Alzheimer dementia, Dementia of the Alzheimer type, Alzheimers disease,
      Alzheimer-type dementia, Early-onset Alzheimer disease]
    prevalence: common
    min_age: 30
    is_a: [Dementia]
    typical_of: [Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Memory loss, Difficulty with daily tasks]
      common: [Word-finding difficulty, Getting lost, Confusion, Apathy, Personality change,
        Low mood, Poor concentration, Irritability]
      occasional: [Agitation, Delusions, Insomnia, Weight loss, Social withdrawal, Anxiety,
        Self-neglect, Mood swings, Slowed thinking, Disorganization]
    required_inspection:
      first-line: [Cognitive screening test, Collateral history, Medication review, Brain MRI,
        Vitamin B12 level, Thyroid function tests, Complete blood count,
        Electrolytes and kidney function]
      further: [Head CT, Neuropsychological testing, Cerebrospinal fluid Alzheimer biomarkers,
        Amyloid PET]
    regular_medication:
      first-line: [Donepezil, Rivastigmine, Galantamine]
      alternative: [Memantine, Lecanemab]
    non_drug_treatment:
      first-line: [Cognitive stimulation therapy, Caregiver support, Advance care planning]
      alternative: [Occupational therapy, Regular exercise]
    concurrent_disease: [Delirium, Aspiration pneumonia, Malnutrition, Hip fracture, Epilepsy]
    co_department: [Geriatrics, Neurology, Psychiatry]

  Vascular dementia:
    synonyms: [Multi-infarct dementia, Vascular neurocognitive disorder, Binswanger disease]
    prevalence: uncommon
    min_age: 30
    is_a: [Dementia]
    typical_of: [Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Slowed thinking, Difficulty with daily tasks, Memory loss]
      common: [Poor concentration, Unsteady gait, Apathy, Low mood, Confusion,
        Focal neurological deficit, Urinary incontinence, High blood pressure]
      occasional: [Falls, Emotional lability, Personality change, Word-finding difficulty,
        Getting lost, Shuffling gait, Disorganization, Irritability]
    required_inspection:
      first-line: [Cognitive screening test, Collateral history, Medication review, Brain MRI,
        Vitamin B12 level, Thyroid function tests, Complete blood count,
        Electrolytes and kidney function]
      further: [Head CT, Neuropsychological testing, Lipid profile, HbA1c, Electrocardiogram]
    non_drug_treatment:
      first-line: [Cardiovascular risk factor control, Cognitive stimulation therapy,
        Caregiver support, Advance care planning]
      alternative: [Occupational therapy, Physiotherapy]
    concurrent_disease: [Delirium, Aspiration pneumonia, Major depressive disorder, Hip fracture]
    co_department: [Geriatrics, Neurology, Psychiatry]

  Delirium:
    synonyms: [Acute confusional state, Acute brain syndrome, Acute delirium,
      Toxic-metabolic encephalopathy, Postoperative delirium]
    prevalence: common
    dont_miss: true
    typical_of: [Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      usual: [Fluctuating confusion, Poor concentration]
      common: [Drowsiness, Agitation, Hallucinations, Memory loss, Insomnia, Disorganized speech,
        Visual hallucinations, Restlessness]
      occasional: [Delusions, Falls, Urinary incontinence, Recent surgery, Recent hospital stay,
        Recently started drug, Irritability, Personality change, Fever, Loss of appetite, Apathy,
        Anxiety]
    required_inspection:
      first-line: [Delirium screening test, Collateral history, Medication review, Blood glucose,
        Pulse oximetry, Complete blood count, Electrolytes and kidney function, Serum calcium,
        C-reactive protein]
      further: [Bladder scan, Urinalysis, Chest radiograph, Electrocardiogram, Liver function tests,
        Head CT, Electroencephalogram, Lumbar puncture]
    regular_medication:
      alternative: [Haloperidol, Quetiapine]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause, Reorientation and a calm environment,
        Early mobilization, Sleep hygiene, Withdrawal of the causative drug]
    concurrent_disease: [Dehydration, Aspiration pneumonia, Hip fracture, Malnutrition]
    co_department: [Geriatrics, General medicine, Emergency medicine]

  Primary headache disorder:
    synonyms: [Primary headache]
