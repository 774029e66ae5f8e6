# Model-written, not clinician-reviewed.
disease:
  Acute ischemic stroke:
    synonyms: [Acute ischaemic stroke, Acute cerebral infarction, Ischemic stroke, Ischaemic stroke,
      Cerebral infarction, Brain infarction, Brain attack, Cerebral infarct]
    prevalence: common
    dont_miss: true
    is_a: [Acute stroke]
    disease_symptom:
      usual: [Unilateral limb weakness]
      common: [Unilateral facial weakness, Dysarthria, Aphasia, Unilateral numbness, Unsteady gait,
        High blood pressure, Dysphagia, Arm weakness, Leg weakness, Clumsiness]
      occasional: [Visual field loss, Vertigo, Double vision, Confusion, Headache, Irregular pulse,
        Drowsiness, Facial numbness, Tobacco smoking, Dizziness, Falls, Nausea, Vomiting,
        Sudden vision loss, Word-finding difficulty, Drooling]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Head CT, Blood glucose, NIH Stroke Scale, CT angiography of the head and neck,
        Electrocardiogram, Swallowing assessment, Complete blood count, Coagulation screen]
      further: [Brain MRI, CT perfusion of the brain, Carotid ultrasound, Echocardiogram,
        Ambulatory ECG, Lipid profile, HbA1c, Electrolytes and kidney function, Troponin]
    regular_medication:
      first-line: [Aspirin, Atorvastatin, Alteplase, Tenecteplase]
      alternative: [Clopidogrel]
    non_drug_treatment:
      first-line: [Stroke unit care, Thrombectomy for large-vessel occlusion, Stroke rehabilitation,
        Cardiovascular risk factor control]
      alternative: [Carotid endarterectomy, Decompressive craniectomy,
        Swallowing therapy and aspiration precautions]
    concurrent_disease: [Aspiration pneumonia, Intracerebral hemorrhage, Deep vein thrombosis,
      Raised intracranial pressure, Epilepsy, Vascular dementia, Major depressive disorder,
      Delirium, Cerebral edema]
    co_department: [Emergency medicine, Neurology]

  Transient ischemic attack:
    synonyms: [TIA, Transient ischaemic attack, Mini-stroke, Ministroke,
      Transient cerebral ischemia, Transient cerebral ischemic attack, Mini stroke]
    prevalence: uncommon
    dont_miss: true
    disease_symptom:
      usual: [Transient neurological deficit]
      common: [Unilateral limb weakness, Dysarthria, Unilateral numbness,
        Unilateral facial weakness, High blood pressure, Arm weakness, Aphasia]
      occasional: [Transient monocular vision loss, Visual field loss, Vertigo, Double vision,
        Unsteady gait, Irregular pulse, Carotid bruit, Leg weakness, Facial numbness,
        Tobacco smoking, Dizziness, Clumsiness, Confusion, Word-finding difficulty,
        Arm or hand numbness]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours]
    required_inspection:
      first-line: [Neurological examination, Blood glucose, Electrocardiogram, Brain MRI,
        Carotid ultrasound, Complete blood count, Lipid profile,
        CT angiography of the head and neck]
      further: [Head CT, Ambulatory ECG, Echocardiogram, HbA1c]
    regular_medication:
      first-line: [Aspirin, Clopidogrel, Atorvastatin]
      alternative: [Ticagrelor]
    non_drug_treatment:
      first-line: [Specialist stroke assessment within 24 hours, Cardiovascular risk factor control,
        Smoking cessation]
      alternative: [Carotid endarterectomy]
    concurrent_disease: [Acute ischemic stroke]
    co_department: [Emergency medicine, Neurology]

  Intracerebral hemorrhage:
    synonyms: [Intracerebral haemorrhage, Intraparenchymal hemorrhage, Cerebral hemorrhage,
      Cerebral haemorrhage, Intracerebral bleed, Intracerebral hematoma,
      Hypertensive intracerebral hemorrhage, Intraparenchymal haemorrhage]
    prevalence: rare
    dont_miss: true
    is_a: [Intracranial hemorrhage, Acute stroke]
    disease_symptom:
      usual: [Unilateral limb weakness, High blood pressure]
      common: [Headache, Drowsiness, Vomiting, Unilateral facial weakness, Dysarthria, Aphasia,
        Confusion, Arm weakness, Leg weakness, Nausea]
      occasional: [Seizure, Unresponsiveness, Unsteady gait, Visual field loss, Unequal pupils,
        Thunderclap headache, Unilateral numbness, Dizziness, Falls, Neck stiffness]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours]
    required_inspection:
      first-line: [Head CT, Glasgow Coma Scale, Coagulation screen, Complete blood count,
        Blood glucose, Medication review, Swallowing assessment]
      further: [CT angiography of the head and neck, Brain MRI, Catheter cerebral angiography]
    regular_medication:
      alternative: [Labetalol, Nicardipine, Prothrombin complex concentrate, Mannitol]
    non_drug_treatment:
      first-line: [Stroke unit care, Blood pressure control, Correction of coagulopathy,
        Stroke rehabilitation, Emergency neurosurgical consultation]
      alternative: [Surgical hematoma evacuation, External ventricular drain, Airway protection]
    concurrent_disease: [Raised intracranial pressure, Hydrocephalus, Epilepsy,
      Aspiration pneumonia, Deep vein thrombosis, Cerebral edema]
    co_department: [Emergency medicine, Neurology, Neurosurgery]

  Subarachnoid hemorrhage:
    synonyms: [SAH, Subarachnoid haemorrhage, Ruptured brain aneurysm, Ruptured cerebral aneurysm,
      Subarachnoid bleed, Aneurysmal subarachnoid hemorrhage, Ruptured berry aneurysm,
      Ruptured intracranial aneurysm]
    prevalence: rare
    dont_miss: true
    is_a: [Intracranial hemorrhage, Acute stroke]
    disease_symptom:
      usual: [Thunderclap headache]
      common: [Vomiting, Nausea, Neck stiffness, Neck pain, Syncope, Drowsiness,
        High blood pressure]
      occasional: [Photophobia, Confusion, Seizure, Focal neurological deficit, Double vision,
        Unresponsiveness, Occipital headache, Onset after lifting or exertion, Dizziness,
        Blurred vision, Tobacco smoking, Kernig or Brudzinski sign]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Head CT, Glasgow Coma Scale, CT angiography of the head and neck,
        Coagulation screen, Electrolytes and kidney function, Electrocardiogram]
      further: [Lumbar puncture, Catheter cerebral angiography, Transcranial Doppler ultrasound]
    regular_medication:
      first-line: [Nimodipine, Acetaminophen]
      alternative: [Labetalol, Nicardipine, Morphine]
    non_drug_treatment:
      first-line: [Emergency neurosurgical consultation, Endovascular aneurysm coiling,
        Blood pressure control, Correction of coagulopathy, Intensive care admission]
      alternative: [Surgical aneurysm clipping, External ventricular drain, Airway protection]
    concurrent_disease: [Hydrocephalus, Acute ischemic stroke, Raised intracranial pressure,
      Hyponatremia, Epilepsy, Cardiac arrest, Intracerebral hemorrhage]
    co_department: [Emergency medicine, Neurosurgery, Intensive care]

  Subdural hematoma:
    synonyms: [SDH, Subdural haematoma, Subdural hemorrhage, Subdural haemorrhage, Subdural bleed,
      Chronic subdural hematoma, Acute subdural hematoma, Chronic subdural haematoma]
    prevalence: rare
    dont_miss: true
    is_a: [Intracranial hemorrhage]
    disease_symptom:
      common: [Headache, Confusion, Drowsiness, Unsteady gait, Unilateral limb weakness, Falls,
        Recent head injury]
      occasional: [Memory loss, Personality change, Vomiting, Seizure, Aphasia, Unequal pupils,
        Unresponsiveness, Dysarthria, Heavy alcohol use, Progressive headache, Nausea, Dizziness,
        Fluctuating confusion, Slowed thinking, Fatigue]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days, Course of weeks]
    required_inspection:
      first-line: [Head CT, Glasgow Coma Scale, Coagulation screen, Complete blood count,
        Medication review]
      further: [Brain MRI]
    regular_medication:
      alternative: [Prothrombin complex concentrate, Mannitol, Levetiracetam]
    non_drug_treatment:
      first-line: [Emergency neurosurgical consultation, Correction of coagulopathy]
      alternative: [Burr hole drainage, Surgical hematoma evacuation,
        Middle meningeal artery embolization, Observation]
    concurrent_disease: [Raised intracranial pressure, Epilepsy, Delirium]
    co_department: [Emergency medicine, Neurosurgery]

  Cerebral venous thrombosis:
    synonyms: [CVT, CVST, Cerebral venous sinus thrombosis, Dural sinus thrombosis,
      Venous sinus thrombosis, Dural venous sinus thrombosis, Sagittal sinus thrombosis,
      Cerebral vein thrombosis]
    prevalence: very_rare
    dont_miss: true
    is_a: [Venous thromboembolism]
    disease_symptom:
      usual: [Headache]
      common: [Seizure, Papilledema, Focal neurological deficit, Nausea, Vomiting, Estrogen use,
        Progressive headache]
      occasional: [Blurred vision, Double vision, Confusion, Drowsiness, Thunderclap headache,
        Recent childbirth, Unilateral limb weakness, Photophobia, Transient visual obscurations]
    typical_of: [Age 18 to 39, Age 40 to 59, Female sex, Course of days, Course of weeks]
    required_inspection:
      first-line: [Cerebral CT or MR venography, Head CT, Fundoscopy, Complete blood count,
        Coagulation screen]
      further: [Brain MRI, Pregnancy test, Antiphospholipid antibodies, Thrombophilia screen]
    regular_medication:
      first-line: [Enoxaparin]
      alternative: [Unfractionated heparin, Warfarin, Dabigatran, Rivaroxaban, Levetiracetam]
    non_drug_treatment:
      first-line: [Stroke unit care, Treatment of the underlying cause]
      alternative: [Decompressive craniectomy]
    concurrent_disease: [Intracerebral hemorrhage, Raised intracranial pressure, Epilepsy]
    co_department: [Neurology, Emergency medicine, Hematology]

  Concussion:
    synonyms: [Mild traumatic brain injury, Mild TBI, mTBI, Concussed, Brain concussion,
      Cerebral concussion, Commotio cerebri]
    prevalence: common
    is_a: [Recent major surgery or trauma, Traumatic brain injury]
    disease_symptom:
      usual: [Recent head injury, Headache]
      common: [Dizziness, Nausea, Poor concentration, Confusion, Memory loss, Fatigue, Photophobia]
      occasional: [Vomiting, Syncope, Blurred vision, Unsteady gait, Irritability, Insomnia,
        Drowsiness, Sensitivity to sound, Neck pain, Slowed thinking, Tinnitus, Anxiety]
    typical_of: [Course of hours, Course of days, Course of weeks, Recent head injury,
      Pain after a fall or blow, Falls, Recent neck injury]
    required_inspection:
      first-line: [Glasgow Coma Scale, Neurological examination, Concussion assessment tool]
      further: [Head CT, Cervical spine CT]
    regular_medication:
      first-line: [Acetaminophen]
    non_drug_treatment:
      first-line: [Head injury advice, Brief rest then graded return to activity]
      alternative: [Vestibular rehabilitation, Cognitive behavioral therapy]
    concurrent_disease: [Benign paroxysmal positional vertigo, Insomnia disorder,
      Major depressive disorder]
    co_department: [Emergency medicine, Primary care]

  Bacterial meningitis:
    synonyms: [Acute bacterial meningitis, Pyogenic meningitis, Meningococcal meningitis,
      Pneumococcal meningitis, Purulent meningitis, Septic meningitis]
    prevalence: rare
    dont_miss: true
    is_a: [Meningitis]
    disease_symptom:
      usual: [Fever, Headache, Neck stiffness]
      common: [Confusion, Drowsiness, Vomiting, Nausea, Photophobia, Tachycardia, Fatigue]
      occasional: [Petechiae, Seizure, Focal neurological deficit, Kernig or Brudzinski sign,
        Bulging fontanelle, Irritability, Poor feeding, Unresponsiveness, Sick contact, Chills,
        Myalgia, Neck pain, Loss of appetite, Rash, Inconsolable crying]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [Lumbar puncture, Blood cultures, Cerebrospinal fluid PCR, Complete blood count,
        C-reactive protein, Blood glucose, Coagulation screen, Lactate, Meningococcal PCR,
        Electrolytes and kidney function]
      further: [Head CT, HIV test, Audiometry]
    regular_medication:
      first-line: [Ceftriaxone, Cefotaxime, Dexamethasone]
      alternative: [Vancomycin, Ampicillin, Benzylpenicillin, Meropenem, Chloramphenicol]
    non_drug_treatment:
      first-line: [Supportive care, Droplet precautions, Public health notification]
      alternative: [Intravenous fluids, Airway protection, Contact tracing,
        Antibiotic prophylaxis for close contacts]
    concurrent_disease: [Sepsis, Raised intracranial pressure, Hydrocephalus, Acute ischemic stroke,
      Sensorineural hearing loss, Epilepsy, Hyponatremia, Disseminated intravascular coagulation,
      Cerebral edema, Brain abscess]
    co_department: [Emergency medicine, Infectious diseases, Intensive care]

  Viral meningitis:
    synonyms: [Enteroviral meningitis, Aseptic meningitis, Acute viral meningitis]
    prevalence: rare
    is_a: [Meningitis]
    disease_symptom:
      usual: [Headache, Fever]
      common: [Neck stiffness, Photophobia, Nausea, Vomiting, Fatigue, Myalgia]
      occasional: [Rash, Sore throat, Diarrhea, Kernig or Brudzinski sign, Recent viral illness,
        Sick contact, Neck pain, Loss of appetite, Irritability, Chills, Drowsiness]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of hours,
      Course of days]
    required_inspection:
      first-line: [Lumbar puncture, Cerebrospinal fluid PCR, Blood cultures, Complete blood count,
        C-reactive protein, Blood glucose]
      further: [HIV test, Head CT]
    regular_medication:
      first-line: [Acetaminophen]
      alternative: [Ibuprofen]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Intravenous fluids]
    concurrent_disease: [Encephalitis]
    co_department: [Emergency medicine, Infectious diseases, General medicine]

  Encephalitis:
    synonyms: [Viral encephalitis, Herpes simplex encephalitis, HSV encephalitis,
      Acute encephalitis, Brain inflammation, Herpes encephalitis, Meningoencephalitis,
      Infectious encephalitis]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Confusion, Fever]
      common: [Headache, Seizure, Personality change, Drowsiness, Memory loss, Vomiting, Nausea,
        Fatigue]
      occasional: [Aphasia, Unilateral limb weakness, Hallucinations, Neck stiffness, Agitation,
        Photophobia, Irritability, Recent viral illness, Unresponsiveness]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [Lumbar puncture, Cerebrospinal fluid PCR, Brain MRI, Electroencephalogram,
        Blood glucose, Blood cultures, HIV test]
      further: [Head CT, Neuronal autoantibodies]
    regular_medication:
      first-line: [Intravenous acyclovir]
      alternative: [Levetiracetam]
    non_drug_treatment:
      first-line: [Supportive care, Treatment of the underlying cause]
      alternative: [Airway protection, Neurorehabilitation]
    concurrent_disease: [Status epilepticus, Epilepsy, Raised intracranial pressure, Hyponatremia,
      Cerebral edema]
    co_department: [Neurology, Infectious diseases, Intensive care, Emergency medicine]

  Brain abscess:
    synonyms: [Cerebral abscess, Intracerebral abscess, Cerebellar abscess]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Headache]
      common: [Fever, Focal neurological deficit, Confusion, Drowsiness, Nausea, Vomiting,
        Progressive headache]
      occasional: [Seizure, Papilledema, Neck stiffness, Unilateral limb weakness,
        Personality change, Fatigue, Ear discharge, Sinus symptoms]
    typical_of: [Course of days, Course of weeks]
    required_inspection:
      first-line: [Brain MRI, Blood cultures, Pus culture, Complete blood count, C-reactive protein]
      further: [Contrast-enhanced head CT, HIV test, Echocardiogram, Chest CT, Dental examination]
    regular_medication:
      first-line: [Ceftriaxone, Cefotaxime, Metronidazole]
      alternative: [Meropenem, Vancomycin, Linezolid, Dexamethasone]
    non_drug_treatment:
      first-line: [Emergency neurosurgical consultation, Neurosurgical abscess aspiration,
        Source control]
      alternative: [Surgical excision]
    concurrent_disease: [Raised intracranial pressure, Bacterial meningitis, Hydrocephalus,
      Epilepsy]
    co_department: [Neurosurgery, Infectious diseases, Emergency medicine]

  Primary brain tumor:
    synonyms: [Primary brain tumour, Brain tumor, Brain tumour, Glioma, Glioblastoma, Meningioma,
      Brain neoplasm, Intracranial tumor, Brain cancer, Astrocytoma, Glioblastoma multiforme,
      Intracranial neoplasm]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      common: [Progressive headache, Seizure, Focal neurological deficit, Memory loss,
        Personality change, Headache worst on waking]
      occasional: [Nausea, Vomiting, Papilledema, Confusion, Unsteady gait, Blurred vision,
        Double vision, Drowsiness, Unilateral limb weakness, Aphasia, Visual field loss, Fatigue,
        Poor concentration, Dizziness, Word-finding difficulty, Clumsiness]
    typical_of: [Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Brain MRI, Neurological examination, Fundoscopy]
      further: [Contrast-enhanced head CT, Brain biopsy, Tumor molecular profiling]
    regular_medication:
      alternative: [Dexamethasone, Temozolomide, Levetiracetam]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Surgical excision]
      alternative: [Radiotherapy, Chemoradiotherapy, Stereotactic radiosurgery, Observation,
        Palliative care]
    concurrent_disease: [Epilepsy, Raised intracranial pressure, Hydrocephalus,
      Venous thromboembolism, Intracerebral hemorrhage, Cerebral edema]
    co_department: [Neurosurgery, Oncology, Neurology]

  Brain metastases:
    synonyms: [Brain mets, Cerebral metastases, Brain metastasis, Secondary brain tumor,
      Metastatic brain tumor, Intracranial metastases, Metastatic brain cancer]
    prevalence: rare
    dont_miss: true
    is_a: [Cancer]
    disease_symptom:
      common: [Progressive headache, Focal neurological deficit, Confusion, Fatigue, Weight loss]
      occasional: [Seizure, Unsteady gait, Nausea, Vomiting, Personality change, Memory loss,
        Papilledema, Drowsiness, Unilateral limb weakness, Aphasia, Headache worst on waking,
        Loss of appetite, Blurred vision, Dizziness, Tobacco smoking, Recent chemotherapy]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Brain MRI, Neurological examination, Contrast-enhanced chest CT,
        CT of the abdomen and pelvis]
      further: [Contrast-enhanced head CT, PET-CT, Brain biopsy, Tumor molecular profiling]
    regular_medication:
      alternative: [Dexamethasone, Levetiracetam]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Stereotactic radiosurgery]
      alternative: [Surgical excision, Radiotherapy, Systemic anticancer therapy, Palliative care]
    concurrent_disease: [Raised intracranial pressure, Epilepsy, Intracerebral hemorrhage,
      Hydrocephalus, Cerebral edema]
    co_department: [Oncology, Neurosurgery, Palliative medicine]

  Epidural hematoma:
    synonyms: [Extradural hematoma, Extradural haematoma, Epidural haematoma,
      Extradural haemorrhage, EDH, Epidural hemorrhage, Extradural hemorrhage, Extradural bleed,
      Epidural bleed]
    prevalence: rare
    dont_miss: true
    is_a: [Intracranial hemorrhage, Traumatic brain injury]
    disease_symptom:
      usual: [Recent head injury, Headache]
      common: [Drowsiness, Vomiting, Confusion, Lucid interval, Syncope, Nausea]
      occasional: [Unequal pupils, Unilateral limb weakness, Seizure, Unresponsiveness, Bradycardia,
        High blood pressure, Dizziness, Memory loss]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours,
      Recent head injury, Pain after a fall or blow, Falls, Skull fracture]
    required_inspection:
      first-line: [Head CT, Glasgow Coma Scale, Neurological examination, Coagulation screen,
        Complete blood count]
      further: [Cervical spine CT, Blood type and crossmatch]
    regular_medication:
      alternative: [Intravenous hypertonic saline, Tranexamic acid, Levetiracetam, Mannitol]
    non_drug_treatment:
      first-line: [Emergency neurosurgical consultation, Surgical hematoma evacuation,
        Correction of coagulopathy]
      alternative: [Airway protection, Inpatient monitoring if stable]
    concurrent_disease: [Raised intracranial pressure, Cerebral edema, Epilepsy]
    co_department: [Emergency medicine, Neurosurgery]

  Cervical artery dissection:
    synonyms: [Carotid artery dissection, Carotid dissection, Vertebral artery dissection,
      Internal carotid artery dissection]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Headache]
      common: [Neck pain, Unilateral headache, Horner syndrome, Recent neck injury]
      occasional: [Unilateral limb weakness, Transient neurological deficit, Vertigo, Unsteady gait,
        Dysarthria, Pulsatile tinnitus, Transient monocular vision loss, Thunderclap headache,
        Facial pain, Drooping eyelid, Dizziness, Nausea, Occipital headache, Unequal pupils]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of hours, Course of days, Course of weeks]
    required_inspection:
      first-line: [CT angiography of the head and neck, Head CT, Neurological examination]
      further: [Brain MRI, Neck MRI, Carotid ultrasound]
    regular_medication:
      first-line: [Aspirin]
      alternative: [Clopidogrel, Unfractionated heparin, Warfarin]
    non_drug_treatment:
      first-line: [Emergency stroke center referral]
      alternative: [Thrombectomy for large-vessel occlusion, Avoidance of contact sports]
    concurrent_disease: [Acute ischemic stroke, Transient ischemic attack, Subarachnoid hemorrhage]
    co_department: [Emergency medicine, Neurology]
