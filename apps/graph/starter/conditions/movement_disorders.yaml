# Model-written, not clinician-reviewed.
disease:
  Huntington disease:
    synonyms: [Huntington's disease, Huntington's chorea, Huntington chorea, Huntingtons disease,
      Hereditary chorea]
    prevalence: very_rare
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Chorea]
      common: [Personality change, Irritability, Low mood, Memory loss, Unsteady gait, Clumsiness,
        Poor concentration, Restlessness, Apathy]
      occasional: [Dysarthria, Dysphagia, Weight loss, Suicidal thoughts, Falls, Impulsivity,
        Anxiety, Mood swings, Poor school or work performance, Aggressive or antisocial acts]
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

  Cervical dystonia:
    synonyms: [Spasmodic torticollis, Idiopathic cervical dystonia]
    prevalence: very_rare
    is_a: [Dystonia]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Torticollis, Sustained abnormal posture]
      common: [Neck pain, Head tremor, Neck stiffness, Reduced neck movement]
      occasional: [Shoulder pain, Headache]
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
    synonyms: [Acute drug-induced dystonia, Acute dystonia, Drug-induced dystonia,
      Dystonic reaction, Oculogyric crisis]
    prevalence: rare
    dont_miss: true
    is_a: [Dystonia]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of hours, Course of days,
      Antipsychotic or antiemetic use, Recently started drug, Psychotic disorder]
    disease_symptom:
      usual: [Sustained abnormal posture, Antipsychotic or antiemetic use]
      common: [Torticollis, Trismus, Recently started drug, Neck stiffness, Neck pain]
      occasional: [Dysarthria, Anxiety, Stridor, Jaw pain, Dysphagia, Drooling, Restlessness,
        Muscle rigidity]
    required_inspection:
      first-line: [Medication review, Neurological examination]
    regular_medication:
      first-line: [Benztropine, Diphenhydramine]
      alternative: [Diazepam]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug]
    concurrent_disease: [Upper airway obstruction]
    co_department: [Emergency medicine]

  Drug-induced parkinsonism:
    synonyms: [Neuroleptic-induced parkinsonism, Medication-induced parkinsonism,
      Pseudoparkinsonism, Antipsychotic-induced parkinsonism]
    prevalence: rare
    is_a: [Parkinsonism]
    typical_of: [Course of weeks, Course of months or years, Antipsychotic or antiemetic use,
      Recently started drug, Psychotic disorder, Bipolar disorder]
    disease_symptom:
      usual: [Antipsychotic or antiemetic use, Bradykinesia, Muscle rigidity]
      common: [Resting tremor, Shuffling gait, Reduced facial expression]
      occasional: [Falls, Drooling, Unsteady gait, Soft voice, Action tremor]
    required_inspection:
      first-line: [Medication review, Neurological examination]
      further: [Dopamine transporter scan]
    regular_medication:
      alternative: [Amantadine, Benztropine]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug]
    concurrent_disease: [Falls]
    co_department: [Neurology]

  Tardive dyskinesia:
    synonyms: [Drug-induced orofacial dyskinesia, Neuroleptic-induced tardive dyskinesia,
      Tardive syndrome]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years, Antipsychotic or antiemetic use, Psychotic disorder,
      Bipolar disorder]
    disease_symptom:
      usual: [Antipsychotic or antiemetic use, Chorea]
      occasional: [Sustained abnormal posture, Restlessness, Dysarthria, Dysphagia, Teeth grinding,
        Tics, Muscle twitching]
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

  Parkinsonism:
    synonyms: [Parkinsonian syndrome]

  Dystonia:

  Progressive supranuclear palsy:
    synonyms: [Steele-Richardson-Olszewski syndrome]
    prevalence: very_rare
    min_age: 40
    is_a: [Parkinsonism]
    typical_of: [Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Falls, Unsteady gait, Ophthalmoplegia, Bradykinesia]
      common: [Muscle rigidity, Dysarthria, Dysphagia, Apathy, Slowed thinking,
        Reduced facial expression]
      occasional: [Blurred vision, Double vision, Personality change, Neck stiffness]
    required_inspection:
      first-line: [Neurological examination, Brain MRI]
    regular_medication:
      alternative: [Carbidopa-levodopa]
    non_drug_treatment:
      first-line: [Physiotherapy, Occupational therapy, Speech and language therapy]
      alternative: [Palliative care]
    concurrent_disease: [Aspiration pneumonia, Dementia, Hip fracture]
    co_department: [Neurology]
