# Model-written, not clinician-reviewed.
disease:
  Adjustment disorder:
    synonyms: [Adjustment reaction, Situational depression, Adjustment disorder with depressed mood,
      Adjustment disorder with anxiety]
    prevalence: uncommon
    min_age: 3
    disease_symptom:
      usual: [Recent stressful event, Low mood]
      common: [Anxiety, Tearfulness, Insomnia, Excessive worry, Poor concentration, Irritability,
        Fatigue]
      occasional: [Social withdrawal, Poor school or work performance, Suicidal thoughts, Grief,
        Loss of appetite, Anhedonia, Headache, Palpitations]
    typical_of: [Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Psychiatric assessment, Suicide risk assessment]
      further: [PHQ-9]
    non_drug_treatment:
      first-line: [Psychological support, Guided self-help]
      alternative: [Cognitive behavioral therapy]
    concurrent_disease: [Major depressive disorder]
    co_department: [Primary care, Psychiatry]

  Acute stress disorder:
    synonyms: [Acute stress reaction, Acute reaction to stress]
    prevalence: rare
    min_age: 3
    disease_symptom:
      usual: [Past traumatic event, Anxiety]
      common: [Flashbacks, Nightmares, Hypervigilance, Depersonalization, Insomnia,
        Avoidance behavior, Emotional numbing, Intrusive thoughts]
      occasional: [Poor concentration, Irritability, Palpitations, Low mood, Tearfulness, Sweating,
        Panic attacks]
    typical_of: [Course of days, Course of weeks, Past traumatic event, Recent stressful event]
    required_inspection:
      first-line: [Psychiatric assessment, Suicide risk assessment]
    non_drug_treatment:
      first-line: [Trauma-focused cognitive behavioral therapy, Psychological support]
    concurrent_disease: [Post-traumatic stress disorder]
    co_department: [Psychiatry, Primary care]

  Persistent depressive disorder:
    synonyms: [Dysthymia, Dysthymic disorder, Chronic depression, Depressive neurosis]
    prevalence: uncommon
    min_age: 6
    is_a: [Depressive disorder]
    disease_symptom:
      usual: [Low mood, Low mood for years]
      common: [Fatigue, Guilt or worthlessness, Poor concentration, Insomnia]
      occasional: [Loss of appetite, Anhedonia, Social withdrawal, Irritability, Apathy,
        Increased appetite, Excessive daytime sleepiness, Tearfulness, Anxiety, Suicidal thoughts]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over,
      Course of months or years]
    required_inspection:
      first-line: [Psychiatric assessment, PHQ-9, Suicide risk assessment]
      further: [Thyroid function tests]
    regular_medication:
      first-line: [Sertraline, Escitalopram]
      alternative: [Venlafaxine]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy]
      alternative: [Interpersonal therapy]
    concurrent_disease: [Major depressive disorder, Suicide attempt]
    co_department: [Psychiatry, Primary care]

  Seasonal affective disorder:
    synonyms: [Seasonal depression, Winter depression, Winter blues,
      Major depressive disorder with seasonal pattern]
    prevalence: rare
    min_age: 6
    is_a: [Major depressive disorder]
    disease_symptom:
      usual: [Low mood in winter, Fatigue]
      common: [Excessive daytime sleepiness, Food cravings, Weight gain, Anhedonia,
        Poor concentration, Increased appetite]
      occasional: [Social withdrawal, Irritability, Apathy, Low libido, Guilt or worthlessness]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Psychiatric assessment, PHQ-9, Suicide risk assessment]
    regular_medication:
      alternative: [Sertraline, Fluoxetine, Bupropion]
    non_drug_treatment:
      first-line: [Bright light therapy, Cognitive behavioral therapy]
    concurrent_disease: [Suicide attempt]
    co_department: [Primary care, Psychiatry]

  Specific phobia:
    synonyms: [Simple phobia, Isolated phobia]
    prevalence: uncommon
    min_age: 3
    is_a: [Anxiety disorder]
    disease_symptom:
      usual: [Fear of a specific object or situation, Avoidance behavior]
      common: [Palpitations, Sweating, Panic attacks, Tremor]
      occasional: [Presyncope, Nausea, Dyspnea, Dizziness, Chest tightness, Syncope]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of months or years]
    required_inspection:
      first-line: [Psychiatric assessment]
    non_drug_treatment:
      first-line: [Graded exposure therapy, Cognitive behavioral therapy]
    co_department: [Psychiatry, Primary care]

  Agoraphobia:
    synonyms: [Agoraphobic disorder]
    prevalence: rare
    min_age: 6
    is_a: [Anxiety disorder]
    disease_symptom:
      usual: [Fear of crowds or leaving home, Avoidance behavior]
      common: [Panic attacks, Social withdrawal, Palpitations]
      occasional: [Low mood, Dizziness, Sweating, Dyspnea, Tremor, Excessive worry, Chest tightness,
        Nausea]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of months or years]
    required_inspection:
      first-line: [Psychiatric assessment]
      further: [GAD-7]
    regular_medication:
      first-line: [Sertraline, Escitalopram]
      alternative: [Venlafaxine]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy, Graded exposure therapy]
    concurrent_disease: [Major depressive disorder]
    co_department: [Psychiatry]

  Illness anxiety disorder:
    synonyms: [Hypochondriasis, Hypochondria, Health anxiety, Hypochondriacal disorder]
    prevalence: rare
    min_age: 8
    disease_symptom:
      usual: [Preoccupation with illness, Excessive worry]
      common: [Insomnia, Normal tests despite symptoms]
      occasional: [Low mood, Palpitations, Avoidance behavior, Fatigue, Poor concentration,
        Compulsions]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Psychiatric assessment]
      further: [GAD-7]
    regular_medication:
      alternative: [Fluoxetine, Sertraline]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy, Psychoeducation]
    concurrent_disease: [Major depressive disorder]
    co_department: [Primary care, Psychiatry]

  Somatic symptom disorder:
    synonyms: [Somatization disorder, Somatisation disorder, Somatoform disorder, Briquet syndrome,
      Bodily distress disorder, Somatization]
    prevalence: rare
    min_age: 6
    disease_symptom:
      usual: [Preoccupation with illness]
      common: [Widespread pain, Fatigue, Excessive worry, Normal tests despite symptoms]
      occasional: [Abdominal pain, Headache, Dizziness, Nausea, Low mood, Back pain, Chest pain,
        Palpitations, Dyspnea, Insomnia, Abdominal distension, Numbness, Joint pain,
        Recent stressful event]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of months or years]
    required_inspection:
      first-line: [Psychiatric assessment]
      further: [PHQ-9, GAD-7]
    regular_medication:
      alternative: [Duloxetine, Amitriptyline]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy, Psychoeducation]
    concurrent_disease: [Major depressive disorder]
    co_department: [Primary care, Psychiatry]

  Functional neurological disorder:
    synonyms: [Conversion disorder, Functional neurological symptom disorder, FND,
      Dissociative neurological symptom disorder]
    prevalence: rare
    min_age: 5
    disease_symptom:
      common: [Limb weakness, Numbness, Recent stressful event, Normal tests despite symptoms,
        Fatigue]
      occasional: [Tremor, Unsteady gait, Seizure with eyes closed, Speech difficulty, Vision loss,
        Depersonalization, Past traumatic event, Anxiety, Headache, Dizziness, Poor concentration,
        Loss of voice, Globus sensation]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days,
      Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Neurological examination]
      further: [Brain MRI, Video-EEG monitoring, Psychiatric assessment]
    non_drug_treatment:
      first-line: [Psychoeducation, Physiotherapy]
      alternative: [Cognitive behavioral therapy]
    concurrent_disease: [Major depressive disorder]
    co_department: [Neurology, Psychiatry]

  Body dysmorphic disorder:
    synonyms: [Body dysmorphia, Dysmorphophobia, BDD]
    prevalence: rare
    min_age: 8
    disease_symptom:
      usual: [Preoccupation with appearance]
      common: [Compulsions, Social withdrawal, Anxiety, Low mood, Avoidance behavior,
        Excessive worry]
      occasional: [Suicidal thoughts, Intrusive thoughts, Poor school or work performance,
        Fear of social situations]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of months or years]
    required_inspection:
      first-line: [Psychiatric assessment, Suicide risk assessment]
    regular_medication:
      first-line: [Fluoxetine]
      alternative: [Sertraline, Clomipramine]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy]
    concurrent_disease: [Suicide attempt, Major depressive disorder]
    co_department: [Psychiatry]

  Binge eating disorder:
    synonyms: [Compulsive overeating, Binge-eating disorder]
    prevalence: uncommon
    min_age: 8
    is_a: [Eating disorder]
    disease_symptom:
      usual: [Binge eating, Guilt or worthlessness]
      common: [Weight gain, Low mood, Central obesity, Food cravings, Increased appetite]
      occasional: [Anxiety, Distorted body image, Abdominal distension, Social withdrawal]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of months or years]
    required_inspection:
      first-line: [Psychiatric assessment, Body mass index]
      further: [HbA1c]
    regular_medication:
      alternative: [Lisdexamfetamine, Sertraline]
    non_drug_treatment:
      first-line: [Guided self-help, Cognitive behavioral therapy]
    concurrent_disease: [Obesity, Type 2 diabetes]
    co_department: [Psychiatry]

  Borderline personality disorder:
    synonyms: [Emotionally unstable personality disorder, EUPD, Borderline personality]
    prevalence: uncommon
    min_age: 12
    is_a: [Personality disorder]
    disease_symptom:
      usual: [Unstable relationships, Mood swings, Impulsivity]
      common: [Self-harm, Suicidal thoughts, Irritability, Low mood, Past traumatic event]
      occasional: [Depersonalization, Anxiety, Binge eating, Aggressive or antisocial acts,
        Guilt or worthlessness, Insomnia, Heavy alcohol use, Emotional lability]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of months or years]
    required_inspection:
      first-line: [Psychiatric assessment, Suicide risk assessment]
    non_drug_treatment:
      first-line: [Dialectical behavior therapy]
      alternative: [Psychodynamic psychotherapy]
    concurrent_disease: [Suicide attempt, Substance use disorder]
    co_department: [Psychiatry]

  Delusional disorder:
    synonyms: [Persistent delusional disorder, Paranoid disorder]
    prevalence: very_rare
    min_age: 15
    is_a: [Psychotic disorder]
    disease_symptom:
      usual: [Delusions]
      common: [Irritability]
      occasional: [Social withdrawal, Anxiety, Hypervigilance, Insomnia, Low mood]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Psychiatric assessment, Collateral history]
      further: [Urine drug screen, Brain MRI]
    regular_medication:
      first-line: [Risperidone]
      alternative: [Aripiprazole, Olanzapine]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy]
    concurrent_disease: [Major depressive disorder]
    co_department: [Psychiatry]

  Schizoaffective disorder:
    synonyms: [Schizoaffective psychosis]
    prevalence: rare
    min_age: 10
    is_a: [Psychotic disorder]
    disease_symptom:
      usual: [Delusions, Auditory hallucinations]
      common: [Low mood, Elevated mood, Disorganized speech, Social withdrawal, Insomnia]
      occasional: [Reduced need for sleep, Suicidal thoughts, Grandiosity, Anhedonia, Self-neglect,
        Poor concentration, Agitation, Pressured speech, Flat affect]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Psychiatric assessment, Suicide risk assessment, Collateral history]
      further: [Urine drug screen]
    regular_medication:
      first-line: [Paliperidone]
      alternative: [Risperidone, Olanzapine, Lithium]
    non_drug_treatment:
      first-line: [Psychoeducation, Cognitive behavioral therapy]
    concurrent_disease: [Suicide attempt]
    co_department: [Psychiatry]

  Substance-induced psychosis:
    synonyms: [Drug-induced psychosis, Substance-induced psychotic disorder,
      Cannabis-induced psychosis, Amphetamine psychosis, Stimulant psychosis]
    prevalence: rare
    min_age: 10
    is_a: [Psychotic disorder]
    disease_symptom:
      usual: [Delusions, Hallucinations]
      common: [Stimulant drug use, Cannabis use, Agitation, Insomnia, Anxiety]
      occasional: [Disorganized speech, Tachycardia, Dilated pupils, Confusion,
        Aggressive or antisocial acts, Irritability, Sweating]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days,
      Course of weeks]
    required_inspection:
      first-line: [Psychiatric assessment, Urine drug screen, Medication review]
      further: [Electrocardiogram]
    regular_medication:
      first-line: [Lorazepam]
      alternative: [Olanzapine]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Reorientation and a calm environment]
      alternative: [Motivational interviewing]
    concurrent_disease: [Schizophrenia, Suicide attempt]
    co_department: [Psychiatry, Addiction medicine]

  Cannabis use disorder:
    synonyms: [Cannabis dependence, Marijuana addiction, Cannabis abuse, Cannabis addiction,
      Marijuana use disorder]
    prevalence: rare
    min_age: 10
    is_a: [Substance use disorder]
    disease_symptom:
      usual: [Cannabis use]
      common: [Apathy, Poor concentration, Poor school or work performance, Irritability]
      occasional: [Anxiety, Insomnia, Red eye, Increased appetite, Memory loss, Low mood,
        Social withdrawal, Fatigue, Cough]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of months or years, Cannabis use]
    required_inspection:
      first-line: [Psychiatric assessment]
      further: [Urine drug screen]
    non_drug_treatment:
      first-line: [Motivational interviewing, Cognitive behavioral therapy]
      alternative: [Contingency management]
    concurrent_disease: [Cannabinoid hyperemesis syndrome, Substance-induced psychosis]
    co_department: [Addiction medicine]

  Benzodiazepine withdrawal:
    synonyms: [Sedative withdrawal, Benzodiazepine withdrawal syndrome,
      Sedative-hypnotic withdrawal]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Anxiety, Insomnia, Recently stopped a sedative]
      common: [Tremor, Sweating, Irritability, Palpitations, Restlessness]
      occasional: [Seizure, Hallucinations, Depersonalization, Nausea, Confusion, Headache,
        Agitation, Poor concentration, Muscle tension, Panic attacks, Dizziness, Tachycardia]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days,
      Course of weeks, Recently stopped a sedative]
    required_inspection:
      first-line: [Medication review, Psychiatric assessment]
      further: [Urine drug screen]
    regular_medication:
      first-line: [Diazepam]
    non_drug_treatment:
      first-line: [Medically supervised withdrawal]
      alternative: [Cognitive behavioral therapy]
    concurrent_disease: [Delirium, Status epilepticus]
    co_department: [Addiction medicine]

  Prolonged grief disorder:
    synonyms: [Complicated grief, Persistent complex bereavement disorder, Pathological grief,
      Prolonged grief]
    prevalence: rare
    min_age: 6
    disease_symptom:
      usual: [Grief]
      common: [Low mood, Tearfulness, Social withdrawal, Insomnia, Emotional numbing,
        Guilt or worthlessness, Anhedonia]
      occasional: [Suicidal thoughts, Loss of appetite, Fatigue, Poor concentration,
        Intrusive thoughts, Avoidance behavior, Weight loss]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years,
      Recent stressful event, Past traumatic event]
    required_inspection:
      first-line: [Psychiatric assessment, Suicide risk assessment]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy, Peer support]
    concurrent_disease: [Major depressive disorder]
    co_department: [Psychiatry, Primary care]

  Antidepressant discontinuation syndrome:
    synonyms: [SSRI withdrawal, SSRI discontinuation syndrome, Antidepressant withdrawal,
      Antidepressant withdrawal syndrome]
    prevalence: rare
    disease_symptom:
      usual: [Recently stopped an antidepressant, Dizziness]
      common: [Nausea, Brain zaps, Irritability, Insomnia, Anxiety, Headache, Fatigue]
      occasional: [Nightmares, Sweating, Myalgia, Tearfulness, Tremor, Unsteadiness, Numbness,
        Low mood]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Recently stopped an antidepressant]
    required_inspection:
      first-line: [Medication review, Suicide risk assessment]
    non_drug_treatment:
      first-line: [Gradual taper of the drug, Patient education]
    co_department: [Primary care, Psychiatry]

  Brief psychotic disorder:
    synonyms: [Acute and transient psychotic disorder, Brief reactive psychosis]
    prevalence: rare
    min_age: 12
    is_a: [Psychotic disorder]
    disease_symptom:
      usual: [Delusions]
      common: [Hallucinations, Disorganized speech, Recent stressful event, Agitation, Insomnia,
        Emotional lability]
      occasional: [Confusion, Anxiety, Catatonia, Suicidal thoughts]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days, Course of weeks]
    required_inspection:
      first-line: [Psychiatric assessment, Suicide risk assessment, Urine drug screen,
        Collateral history]
      further: [Brain MRI]
    regular_medication:
      first-line: [Risperidone, Olanzapine]
      alternative: [Lorazepam]
    non_drug_treatment:
      first-line: [Psychoeducation, Early intervention in psychosis service]
    concurrent_disease: [Suicide attempt, Schizophrenia]
    co_department: [Psychiatry]

  Antisocial personality disorder:
    synonyms: [Dissocial personality disorder]
    prevalence: rare
    min_age: 18
    is_a: [Personality disorder]
    disease_symptom:
      usual: [Aggressive or antisocial acts, Impulsivity]
      common: [Irritability, Unstable relationships, Heavy alcohol use,
        Poor school or work performance]
      occasional: [Stimulant drug use, Low mood, Self-harm]
    typical_of: [Age 18 to 39, Age 40 to 59, Male sex, Course of months or years]
    required_inspection:
      first-line: [Psychiatric assessment, Collateral history]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy]
    concurrent_disease: [Substance use disorder, Suicide attempt]
    co_department: [Psychiatry]
