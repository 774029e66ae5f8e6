# Model-written, not clinician-reviewed.
disease:
  Narcolepsy type 1:
    synonyms: [Narcolepsy with cataplexy, Narcolepsy-cataplexy, Gelineau syndrome]
    prevalence: very_rare
    is_a: [Narcolepsy]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Excessive daytime sleepiness, Cataplexy]
      common: [Sleep paralysis, Hallucinations, Insomnia, Fatigue, Sleep attacks]
      occasional: [Poor concentration, Weight gain, Nightmares, Poor school or work performance,
        Low mood, Falls]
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
    synonyms: [NREM parasomnia, Sleepwalking, Somnambulism, Night terrors, Sleep terrors,
      Confusional arousals]
    prevalence: rare
    is_a: [Parasomnia]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Episodes arising from sleep]
      occasional: [Confusion, Sweating, Excessive daytime sleepiness, Agitation, Tachycardia,
        Fatigue]
    required_inspection:
      first-line: [Sleep diary, Collateral history]
      further: [Sleep study, Video-EEG monitoring]
    non_drug_treatment:
      first-line: [Patient education, Sleep hygiene]
    co_department: [Sleep medicine, Pediatrics]

  REM sleep behavior disorder:
    synonyms: [REM sleep behaviour disorder, REM behavior disorder, REM sleep parasomnia]
    prevalence: rare
    is_a: [Parasomnia]
    typical_of: [Age 40 to 59, Age 60 and over, Male sex, Course of months or years]
    disease_symptom:
      usual: [Dream enactment]
      common: [Nightmares]
      occasional: [Loss of smell or taste, Excessive daytime sleepiness, Constipation, Falls,
        Unrefreshing sleep]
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
    synonyms: [Myalgic encephalomyelitis, ME/CFS, Systemic exertion intolerance disease,
      Postviral fatigue syndrome, Post-viral fatigue syndrome, Myalgic encephalopathy]
    prevalence: uncommon
    min_age: 5
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Female sex, Course of months or years]
    disease_symptom:
      usual: [Fatigue, Post-exertional malaise, Unrefreshing sleep, Poor concentration]
      common: [Myalgia, Headache, Postural dizziness, Memory loss, Joint pain, Insomnia]
      occasional: [Sore throat, Tender cervical lymph nodes, Recent viral illness,
        Normal tests despite symptoms, Low mood, Muscle weakness, Palpitations, Nausea,
        Excessive daytime sleepiness, Anxiety]
    required_inspection:
      first-line: [Complete blood count, Thyroid function tests, C-reactive protein, HbA1c]
      further: [Celiac serology, Iron studies, Sleep study]
    non_drug_treatment:
      first-line: [Activity pacing, Sleep hygiene]
      alternative: [School or workplace adjustments, Psychological support]
    concurrent_disease: [Major depressive disorder]
    co_department: [Primary care]

  Sleep disorder:

  Parasomnia:
    is_a: [Sleep disorder]

  Delayed sleep phase disorder:
    synonyms: [Delayed sleep phase syndrome, Delayed sleep-wake phase disorder]
    prevalence: rare
    is_a: [Sleep disorder]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Insomnia, Excessive daytime sleepiness]
      common: [Fatigue, Poor concentration, Poor school or work performance]
      occasional: [Low mood, Irritability]
    required_inspection:
      first-line: [Sleep diary]
    regular_medication:
      first-line: [Melatonin]
    non_drug_treatment:
      first-line: [Sleep hygiene, Bright light therapy]
    co_department: [Primary care, Sleep medicine]
