# Model-written, not clinician-reviewed.
disease:
  Major depressive disorder:
    synonyms: [Depression, MDD, Major depression, Clinical depression, Unipolar depression,
      Major depressive episode, Depressive episode, Recurrent depressive disorder,
      Depressive illness, Endogenous depression, Melancholia]
    prevalence: very_common
    min_age: 3
    is_a: [Depressive disorder]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Low mood, Anhedonia, Fatigue, Insomnia, Poor concentration]
      common: [Guilt or worthlessness, Loss of appetite, Suicidal thoughts, Anxiety, Irritability,
        Social withdrawal, Tearfulness]
      occasional: [Weight loss, Psychomotor slowing, Low libido, Weight gain,
        Excessive daytime sleepiness, Recent stressful event, Self-harm, Apathy,
        Low mood for years, Headache, Memory loss, Unrefreshing sleep, Increased appetite,
        Poor school or work performance, Self-neglect, Restlessness, Slowed thinking]
    required_inspection:
      first-line: [Psychiatric assessment, PHQ-9, Suicide risk assessment]
      further: [Thyroid function tests, Complete blood count, Vitamin B12 level, Medication review]
    regular_medication:
      first-line: [Sertraline, Escitalopram, Fluoxetine]
      alternative: [Citalopram, Mirtazapine, Venlafaxine, Duloxetine, Bupropion, Lithium,
        Aripiprazole]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy, Behavioral activation, Interpersonal therapy,
        Regular exercise]
      alternative: [Electroconvulsive therapy, Transcranial magnetic stimulation]
    concurrent_disease: [Suicide attempt, Alcohol use disorder]
    co_department: [Primary care, Psychiatry]

  Postpartum depression:
    synonyms: [Postnatal depression, Post-natal depression, Post-partum depression,
      Perinatal depression, Peripartum depression, Puerperal depression]
    prevalence: uncommon
    sex: female
    min_age: 10
    max_age: 60
    is_a: [Major depressive disorder]
    typical_of: [Age 18 to 39, Course of weeks, Course of months or years, Recent childbirth,
      Late pregnancy, Currently breastfeeding, Breastfeeding]
    disease_symptom:
      usual: [Low mood, Anhedonia, Fatigue, Recent childbirth]
      common: [Anxiety, Insomnia, Tearfulness, Guilt or worthlessness, Irritability,
        Difficulty bonding with the baby, Poor concentration, Loss of appetite]
      occasional: [Suicidal thoughts, Intrusive thoughts, Social withdrawal, Mood swings,
        Excessive worry, Weight loss, Panic attacks]
    required_inspection:
      first-line: [Edinburgh Postnatal Depression Scale, Psychiatric assessment,
        Suicide risk assessment]
      further: [Thyroid function tests, Complete blood count]
    regular_medication:
      first-line: [Sertraline]
      alternative: [Paroxetine, Escitalopram, Zuranolone]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy, Interpersonal therapy]
      alternative: [Peer support, Electroconvulsive therapy]
    concurrent_disease: [Suicide attempt]
    co_department: [Primary care, Psychiatry, Obstetrics]

  Generalized anxiety disorder:
    synonyms: [GAD, Generalised anxiety disorder, Generalized anxiety, Generalised anxiety,
      Anxiety neurosis]
    prevalence: common
    min_age: 3
    is_a: [Anxiety disorder]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over,
      Course of months or years]
    disease_symptom:
      usual: [Excessive worry, Restlessness, Insomnia, Anxiety]
      common: [Muscle tension, Fatigue, Poor concentration, Irritability, Palpitations]
      occasional: [Headache, Sweating, Tremor, Nausea, Dizziness, Chest tightness,
        Recent stressful event, Low mood, Dyspnea, Diarrhea, Abdominal pain, Dry mouth,
        Racing thoughts, Myalgia, Unrefreshing sleep]
    required_inspection:
      first-line: [Psychiatric assessment, GAD-7]
      further: [Thyroid function tests, Medication review, PHQ-9, Electrocardiogram]
    regular_medication:
      first-line: [Sertraline, Escitalopram, Venlafaxine, Duloxetine]
      alternative: [Paroxetine, Pregabalin, Buspirone]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy, Psychoeducation, Relaxation training]
      alternative: [Regular exercise]
    concurrent_disease: [Major depressive disorder, Insomnia disorder, Alcohol use disorder]
    co_department: [Primary care, Psychiatry]

  Panic disorder:
    synonyms: [Panic attacks, Panic attack, Episodic paroxysmal anxiety]
    prevalence: common
    min_age: 5
    is_a: [Anxiety disorder]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Panic attacks, Palpitations]
      common: [Dyspnea, Sweating, Tremor, Dizziness, Chest tightness, Chest pain, Numbness,
        Sense of impending doom, Avoidance behavior, Tachycardia, Anxiety]
      occasional: [Nausea, Depersonalization, Fear of crowds or leaving home, Abrupt palpitations,
        Recent stressful event, Perioral tingling, Hand numbness, Chills, Hot flashes,
        Throat tightness, Presyncope, Excessive worry, Insomnia, Tachypnea,
        Normal tests despite symptoms]
    required_inspection:
      first-line: [Psychiatric assessment, Electrocardiogram]
      further: [Thyroid function tests, Blood glucose, Medication review, Ambulatory ECG]
    regular_medication:
      first-line: [Sertraline, Escitalopram]
      alternative: [Paroxetine, Fluoxetine, Venlafaxine, Clomipramine]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy, Psychoeducation]
      alternative: [Relaxation training, Regular exercise]
    concurrent_disease: [Major depressive disorder, Alcohol use disorder]
    co_department: [Primary care, Psychiatry]

  Social anxiety disorder:
    synonyms: [Social phobia, Social anxiety, Social neurosis]
    prevalence: uncommon
    min_age: 3
    is_a: [Anxiety disorder]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Fear of social situations, Avoidance behavior]
      common: [Flushing, Sweating, Tremor, Palpitations, Social withdrawal]
      occasional: [Panic attacks, Nausea, Low mood, Dry mouth, Excessive worry,
        Poor school or work performance, Insomnia, Dizziness]
    required_inspection:
      first-line: [Psychiatric assessment, Social Phobia Inventory]
      further: [PHQ-9, AUDIT questionnaire]
    regular_medication:
      first-line: [Sertraline, Escitalopram]
      alternative: [Paroxetine, Fluvoxamine, Venlafaxine, Phenelzine]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy]
      alternative: [Guided self-help, Psychodynamic psychotherapy]
    concurrent_disease: [Major depressive disorder, Alcohol use disorder]
    co_department: [Primary care, Psychiatry]

  Post-traumatic stress disorder:
    synonyms: [PTSD, Posttraumatic stress disorder, Post-traumatic stress,
      Post traumatic stress disorder, Shell shock, Complex PTSD]
    prevalence: uncommon
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Flashbacks, Nightmares, Avoidance behavior, Hypervigilance, Insomnia,
        Past traumatic event]
      common: [Anxiety, Irritability, Poor concentration, Low mood, Emotional numbing,
        Guilt or worthlessness, Intrusive thoughts, Social withdrawal, Anhedonia]
      occasional: [Depersonalization, Suicidal thoughts, Palpitations, Sweating, Panic attacks,
        Fatigue, Heavy alcohol use]
    required_inspection:
      first-line: [Psychiatric assessment, PTSD Checklist, Suicide risk assessment]
      further: [PHQ-9, AUDIT questionnaire]
    regular_medication:
      alternative: [Sertraline, Paroxetine, Venlafaxine, Prazosin]
    non_drug_treatment:
      first-line: [Trauma-focused cognitive behavioral therapy,
        Eye movement desensitization and reprocessing]
    concurrent_disease: [Major depressive disorder, Alcohol use disorder, Suicide attempt]
    co_department: [Psychiatry, Primary care]

  Obsessive-compulsive disorder:
    synonyms: [OCD, Obsessive compulsive disorder, Obsessional neurosis,
      Obsessive-compulsive neurosis]
    prevalence: uncommon
    min_age: 2
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of months or years]
    disease_symptom:
      usual: [Intrusive thoughts, Compulsions, Anxiety]
      common: [Avoidance behavior, Low mood, Guilt or worthlessness, Excessive worry]
      occasional: [Insomnia, Poor concentration, Suicidal thoughts,
        Poor school or work performance, Social withdrawal, Dry skin, Irritability, Fatigue]
    required_inspection:
      first-line: [Psychiatric assessment, Yale-Brown Obsessive Compulsive Scale]
      further: [Suicide risk assessment, PHQ-9]
    regular_medication:
      first-line: [Sertraline, Fluoxetine, Fluvoxamine]
      alternative: [Paroxetine, Escitalopram, Clomipramine, Aripiprazole]
    non_drug_treatment:
      first-line: [Exposure and response prevention]
      alternative: [Transcranial magnetic stimulation]
    concurrent_disease: [Major depressive disorder, Contact dermatitis]
    co_department: [Psychiatry, Primary care]

  Bipolar disorder:
    synonyms: [Bipolar, Bipolar affective disorder, Manic depression, Manic-depressive illness,
      Bipolar I disorder, Mania, Manic episode, Bipolar II disorder, Hypomania, Bipolar depression,
      Acute mania, Manic-depressive psychosis]
    prevalence: uncommon
    min_age: 5
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Elevated mood, Reduced need for sleep]
      common: [Pressured speech, Racing thoughts, Grandiosity, Impulsivity, Irritability,
        Hyperactivity, Poor concentration, Suicidal thoughts, Mood swings, Low mood, Insomnia,
        Restlessness]
      occasional: [Delusions, Hallucinations, Agitation, Fatigue, Anhedonia, Anxiety,
        Disinhibited behavior, Aggressive or antisocial acts, Poor school or work performance]
    required_inspection:
      first-line: [Psychiatric assessment, Collateral history, Suicide risk assessment]
      further: [Thyroid function tests, Urine drug screen, Medication review,
        Electrolytes and kidney function, Electrocardiogram, Pregnancy test]
    regular_medication:
      first-line: [Lithium, Quetiapine]
      alternative: [Olanzapine, Aripiprazole, Risperidone, Lamotrigine, Valproate, Lurasidone]
    non_drug_treatment:
      first-line: [Psychoeducation]
      alternative: [Cognitive behavioral therapy, Family therapy, Electroconvulsive therapy]
    concurrent_disease: [Suicide attempt, Alcohol use disorder]
    co_department: [Psychiatry]

  Schizophrenia:
    synonyms: [Paranoid schizophrenia, Schizophrenic, Schizophrenic disorder, Hebephrenia,
      Dementia praecox]
    prevalence: uncommon
    min_age: 5
    is_a: [Psychotic disorder]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Delusions, Auditory hallucinations, Social withdrawal]
      common: [Disorganized speech, Flat affect, Apathy, Self-neglect, Poor concentration,
        Insomnia, Poor school or work performance, Personality change]
      occasional: [Agitation, Low mood, Suicidal thoughts, Catatonia, Cannabis use, Anxiety,
        Irritability, Anhedonia, Visual hallucinations, Aggressive or antisocial acts]
    required_inspection:
      first-line: [Psychiatric assessment, Collateral history, Suicide risk assessment,
        Urine drug screen]
      further: [Thyroid function tests, Complete blood count, Electrocardiogram, HbA1c,
        Lipid profile, Brain MRI]
    regular_medication:
      first-line: [Aripiprazole, Risperidone, Olanzapine]
      alternative: [Quetiapine, Paliperidone, Haloperidol, Clozapine]
    non_drug_treatment:
      first-line: [Early intervention in psychosis service, Cognitive behavioral therapy,
        Family therapy, Psychoeducation]
      alternative: [Supported employment]
    concurrent_disease: [Suicide attempt, Major depressive disorder, Alcohol use disorder]
    co_department: [Psychiatry]

  Insomnia disorder:
    synonyms: [Insomnia, Chronic insomnia, Primary insomnia, Psychophysiological insomnia,
      Nonorganic insomnia, Chronic insomnia disorder]
    prevalence: common
    is_a: [Sleep disorder]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Insomnia, Fatigue]
      common: [Poor concentration, Irritability, Unrefreshing sleep]
      occasional: [Anxiety, Low mood, Drowsiness, Headache, Recent stressful event,
        Excessive daytime sleepiness, Excessive worry, Racing thoughts,
        Poor school or work performance, Memory loss]
    required_inspection:
      first-line: [Sleep diary, Insomnia Severity Index, Medication review]
      further: [PHQ-9, Sleep study]
    regular_medication:
      alternative: [Daridorexant, Zolpidem, Eszopiclone, Doxepin, Melatonin]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy for insomnia]
      alternative: [Sleep hygiene, Relaxation training]
    concurrent_disease: [Major depressive disorder]
    co_department: [Primary care, Sleep medicine]

  Anorexia nervosa:
    synonyms: [Restrictive anorexia nervosa]
    prevalence: rare
    dont_miss: true
    min_age: 5
    is_a: [Eating disorder]
    typical_of: [Age 12 to 17, Age 18 to 39, Female sex, Course of months or years]
    disease_symptom:
      usual: [Weight loss, Food restriction, Fear of gaining weight, Distorted body image]
      common: [Amenorrhea, Excessive exercise, Bradycardia, Cold intolerance, Fatigue,
        Constipation, Dizziness, Low mood, Anxiety]
      occasional: [Self-induced vomiting, Lanugo, Hypotension, Hair loss, Dry skin, Syncope,
        Social withdrawal, Irritability, Insomnia, Poor concentration, Laxative misuse,
        Loss of appetite, Irregular periods, Abdominal distension]
    required_inspection:
      first-line: [Psychiatric assessment, Body mass index, Orthostatic blood pressure,
        Electrocardiogram, Electrolytes and kidney function, Serum phosphate, Serum magnesium,
        Blood glucose, Complete blood count, Suicide risk assessment]
      further: [Liver function tests, Thyroid function tests, Bone density scan]
    regular_medication:
      alternative: [Olanzapine]
    non_drug_treatment:
      first-line: [Supervised weight restoration, Family therapy, Cognitive behavioral therapy]
      alternative: [Inpatient medical stabilization]
    concurrent_disease: [Malnutrition, Refeeding syndrome, Osteoporosis, Hypokalemia, Hypoglycemia,
      Arrhythmia, Suicide attempt]
    co_department: [Psychiatry, Pediatrics, General medicine]

  Bulimia nervosa:
    synonyms: [Bulimia, Bulimic, Binge-purge syndrome]
    prevalence: rare
    min_age: 6
    is_a: [Eating disorder]
    typical_of: [Age 12 to 17, Age 18 to 39, Female sex, Course of months or years]
    disease_symptom:
      usual: [Binge eating, Self-induced vomiting, Fear of gaining weight]
      common: [Food restriction, Guilt or worthlessness, Low mood, Dental erosion, Laxative misuse,
        Excessive exercise, Distorted body image]
      occasional: [Parotid swelling, Knuckle calluses, Heartburn, Sore throat, Irregular periods,
        Fatigue, Abdominal distension, Constipation, Anxiety, Dizziness, Palpitations,
        Abdominal pain]
    required_inspection:
      first-line: [Psychiatric assessment, Electrolytes and kidney function, Electrocardiogram,
        Body mass index, Suicide risk assessment]
      further: [Serum magnesium, Dental examination]
    regular_medication:
      first-line: [Fluoxetine]
      alternative: [Sertraline]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy, Guided self-help]
      alternative: [Family therapy, Interpersonal therapy]
    concurrent_disease: [Hypokalemia, Dehydration, Arrhythmia, Gastroesophageal reflux disease,
      Major depressive disorder, Suicide attempt]
    co_department: [Psychiatry, Primary care]

  Attention-deficit hyperactivity disorder:
    synonyms: [ADHD, Attention deficit hyperactivity disorder, Attention deficit disorder,
      Hyperkinetic disorder, Attention-deficit/hyperactivity disorder, Hyperkinetic syndrome]
    prevalence: uncommon
    min_age: 3
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Poor concentration, Disorganization]
      common: [Hyperactivity, Restlessness, Poor school or work performance, Irritability,
        Insomnia, Impulsivity]
      occasional: [Anxiety, Low mood, Defiant behavior, Mood swings, Memory loss]
    required_inspection:
      first-line: [Psychiatric assessment, ADHD rating scale, Collateral history]
      further: [Neuropsychological testing, Blood pressure measurement]
    regular_medication:
      first-line: [Methylphenidate, Lisdexamfetamine]
      alternative: [Dextroamphetamine, Atomoxetine, Guanfacine]
    non_drug_treatment:
      first-line: [Psychoeducation, Behavioral parent training, School or workplace adjustments]
      alternative: [Cognitive behavioral therapy]
    concurrent_disease: [Major depressive disorder, Alcohol use disorder]
    co_department: [Psychiatry, Pediatrics]

  Alcohol use disorder:
    synonyms: [Alcoholism, Alcohol dependence, Heavy drinking, Alcohol abuse, Alcohol misuse,
      Alcohol addiction, Alcohol dependence syndrome, Harmful alcohol use, Problem drinking,
      Chronic alcoholism]
    prevalence: common
    min_age: 8
    is_a: [Substance use disorder]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years,
      Heavy alcohol use, Alcohol craving, Recently stopped drinking]
    disease_symptom:
      usual: [Heavy alcohol use, Alcohol craving]
      common: [Insomnia, Anxiety, Low mood, Tremor, High blood pressure]
      occasional: [Memory loss, Falls, Sweating, Nausea, Heartburn, Hepatomegaly, Fatigue,
        Irritability, Poor school or work performance, Loss of appetite, Epigastric pain,
        Guilt or worthlessness, Erectile dysfunction, Weight loss]
    required_inspection:
      first-line: [AUDIT questionnaire, Psychiatric assessment, Liver function tests,
        Complete blood count]
      further: [Liver elastography, Coagulation screen, Cognitive screening test,
        Suicide risk assessment]
    regular_medication:
      first-line: [Naltrexone, Acamprosate]
      alternative: [Thiamine, Disulfiram, Topiramate, Gabapentin]
    non_drug_treatment:
      first-line: [Motivational interviewing, Cognitive behavioral therapy, Peer support]
      alternative: [Medically supervised withdrawal, Residential rehabilitation]
    concurrent_disease: [Alcohol withdrawal, Wernicke encephalopathy, Alcohol-associated hepatitis,
      Cirrhosis, Acute pancreatitis, Chronic pancreatitis, Dilated cardiomyopathy,
      Atrial fibrillation, Major depressive disorder, Suicide attempt, Alcohol intoxication,
      Peripheral neuropathy, Hypertension]
    co_department: [Addiction medicine, Primary care, Psychiatry]

  Alcohol withdrawal:
    synonyms: [Alcohol withdrawal syndrome, Delirium tremens, DTs, Acute alcohol withdrawal,
      Alcohol withdrawal delirium, Ethanol withdrawal]
    prevalence: uncommon
    dont_miss: true
    min_age: 10
    is_a: [Alcohol use disorder]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      usual: [Tremor, Sweating, Anxiety, Heavy alcohol use, Recently stopped drinking]
      common: [Tachycardia, Agitation, Insomnia, Nausea, Vomiting, High blood pressure, Headache,
        Restlessness, Irritability, Palpitations]
      occasional: [Hallucinations, Seizure, Confusion, Fever, Visual hallucinations,
        Loss of appetite, Alcohol craving]
    required_inspection:
      first-line: [CIWA-Ar score, Blood glucose, Electrolytes and kidney function, Serum magnesium,
        Liver function tests, Complete blood count]
      further: [Blood alcohol level, Serum phosphate, Electrocardiogram, Head CT]
    regular_medication:
      first-line: [Chlordiazepoxide, Diazepam, Lorazepam, Thiamine]
      alternative: [Phenobarbital, Carbamazepine, Gabapentin, Intravenous thiamine]
    non_drug_treatment:
      first-line: [Medically supervised withdrawal, Supportive care]
      alternative: [Intravenous fluids]
    concurrent_disease: [Delirium, Status epilepticus, Wernicke encephalopathy, Arrhythmia,
      Hypokalemia, Dehydration]
    co_department: [Emergency medicine, General medicine, Addiction medicine]

  Opioid use disorder:
    synonyms: [OUD, Opioid dependence, Opioid addiction, Opiate dependence, Heroin addiction,
      Opioid abuse, Opioid misuse, Opiate addiction, Heroin dependence]
    prevalence: uncommon
    min_age: 10
    is_a: [Substance use disorder]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of months or years]
    disease_symptom:
      usual: [Opioid craving]
      common: [Constipation, Drowsiness, Pinpoint pupils, Needle track marks, Insomnia, Anxiety,
        Low mood, Injection drug use, Frequent painkiller use]
      occasional: [Sweating, Myalgia, Runny nose, Diarrhea, Yawning, Weight loss, Fatigue,
        Irritability, Social withdrawal, Poor school or work performance, Low libido, Nausea]
    required_inspection:
      first-line: [Psychiatric assessment, Urine drug screen, Clinical Opiate Withdrawal Scale,
        HIV test, Hepatitis B serology, Hepatitis C serology]
      further: [Liver function tests, Electrocardiogram, Pregnancy test]
    regular_medication:
      first-line: [Buprenorphine, Buprenorphine-naloxone, Methadone]
      alternative: [Naltrexone, Lofexidine]
    non_drug_treatment:
      first-line: [Harm reduction with take-home naloxone]
      alternative: [Contingency management, Cognitive behavioral therapy, Peer support,
        Residential rehabilitation]
    concurrent_disease: [Opioid overdose, Infective endocarditis, Chronic hepatitis C,
      HIV infection, Skin abscess, Spinal epidural abscess, Major depressive disorder,
      Opioid withdrawal]
    co_department: [Addiction medicine, Primary care, Psychiatry]

  Opioid withdrawal:
    synonyms: [Opiate withdrawal, Heroin withdrawal, Opioid withdrawal syndrome,
      Narcotic withdrawal]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Course of hours, Course of days]
    disease_symptom:
      usual: [Restlessness, Myalgia]
      common: [Yawning, Runny nose, Watery eyes, Sweating, Dilated pupils, Diarrhea, Nausea,
        Vomiting, Colicky abdominal pain, Anxiety, Insomnia, Gooseflesh, Opioid craving, Chills,
        Irritability, Injection drug use]
      occasional: [Tachycardia, Tremor, Sneezing, Needle track marks, Frequent painkiller use,
        Joint pain, Muscle cramps, Agitation, Hot flashes]
    required_inspection:
      first-line: [Clinical Opiate Withdrawal Scale, Medication review]
      further: [Urine drug screen, Electrolytes and kidney function, Electrocardiogram,
        Pregnancy test, HIV test, Hepatitis C serology]
    regular_medication:
      first-line: [Buprenorphine, Buprenorphine-naloxone, Methadone]
      alternative: [Lofexidine, Clonidine, Loperamide, Ondansetron]
    non_drug_treatment:
      first-line: [Harm reduction with take-home naloxone, Psychological support]
      alternative: [Oral rehydration, Peer support]
    concurrent_disease: [Dehydration, Opioid overdose]
    co_department: [Addiction medicine, Emergency medicine, Primary care]
