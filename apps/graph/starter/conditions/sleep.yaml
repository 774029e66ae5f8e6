# Model-written, not clinician-reviewed.
disease:
  Narcolepsy type 1:
    synonyms: [Narcolepsy with cataplexy]
    prevalence: very_rare
    is_a: [Narcolepsy]
    disease_symptom:
      usual: [Excessive daytime sleepiness, Sleep attacks, Cataplexy]
      common: [Sleep paralysis, Hallucinations, Insomnia]
      occasional: [Poor concentration, Weight gain]
    required_inspection:
      first-line: [Sleep study, Multiple sleep latency test, Epworth Sleepiness Scale]
    regular_medication:
      first-line: [Modafinil]
      alternative: [Methylphenidate, Venlafaxine]
    non_drug_treatment:
      first-line: [Sleep hygiene, School or workplace adjustments]
    concurrent_disease: [Major depressive disorder]
    co_department: [Sleep medicine, Neurology]

  Non-REM parasomnia:
    synonyms: [NREM parasomnia]
    prevalence: rare
    disease_symptom:
      usual: [Episodes arising from sleep]
      occasional: [Confusion, Sweating, Excessive daytime sleepiness]
    required_inspection:
      first-line: [Sleep diary, Collateral history]
      further: [Sleep study, Video-EEG monitoring]
    non_drug_treatment:
      first-line: [Patient education, Sleep hygiene]
    co_department: [Sleep medicine, Pediatrics]

  REM sleep behavior disorder:
    synonyms: [REM sleep behaviour disorder]
    prevalence: rare
    disease_symptom:
      usual: [Dream enactment]
      common: [Nightmares]
      occasional: [Loss of smell or taste, Excessive daytime sleepiness]
    required_inspection:
      first-line: [Sleep study, Medication review, Neurological examination]
    regular_medication:
      first-line: [Melatonin]
      alternative: [Clonazepam]
    non_drug_treatment:
      first-line: [Patient education]
    concurrent_disease: [Parkinson disease, Dementia with Lewy bodies]
    co_department: [Sleep medicine, Neurology]

  Chronic fatigue syndrome:
    synonyms: [Myalgic encephalomyelitis, ME/CFS, Systemic exertion intolerance disease]
    prevalence: uncommon
    min_age: 5
    disease_symptom:
      usual: [Fatigue, Post-exertional malaise, Unrefreshing sleep, Poor concentration]
      common: [Myalgia, Headache, Postural dizziness, Memory loss, Joint pain]
      occasional: [Sore throat, Tender cervical lymph nodes, Recent viral illness,
        Normal tests despite symptoms]
    required_inspection:
      first-line: [Complete blood count, Thyroid function tests, C-reactive protein, HbA1c]
      further: [Celiac serology, Iron studies, Sleep study]
    non_drug_treatment:
      first-line: [Activity pacing, Sleep hygiene]
      alternative: [School or workplace adjustments, Psychological support]
    concurrent_disease: [Major depressive disorder]
    co_department: [Primary care]
