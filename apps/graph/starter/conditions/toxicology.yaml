# Model-written, not clinician-reviewed.
disease:
  Opioid overdose:
    synonyms: [Opiate overdose, Opioid toxicity, Opioid poisoning, Heroin overdose,
      Fentanyl overdose, Opioid intoxication, Narcotic overdose, Opiate poisoning,
      Morphine overdose, Opiate toxicity]
    prevalence: uncommon
    dont_miss: true
    is_a: [Drug overdose]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours]
    disease_finding:
      occasional: [Pulmonary edema]
    disease_symptom:
      usual: [Drowsiness, Slow breathing, Pinpoint pupils]
      common: [Unresponsiveness, Hypoxemia, Cyanosis, Needle track marks, Reported overdose,
        Injection drug use]
      occasional: [Hypotension, Bradycardia, Vomiting, Snoring, Low body temperature, Confusion,
        Dysarthria, Cold skin, Frequent painkiller use]
    required_inspection:
      first-line: [Immediate bedside assessment, Pulse oximetry, Blood glucose, Electrocardiogram]
      further: [Arterial blood gas, Acetaminophen level, Creatine kinase, Chest radiograph,
        Suicide risk assessment]
    regular_medication:
      first-line: [Naloxone]
    non_drug_treatment:
      first-line: [Airway protection, Bag-mask ventilation, Supplemental oxygen,
        Harm reduction with take-home naloxone]
      alternative: [Invasive mechanical ventilation]
    concurrent_disease: [Hypercapnic respiratory failure, Cardiac arrest, Aspiration pneumonitis,
      Rhabdomyolysis, Acute compartment syndrome]
    co_department: [Emergency medicine, Toxicology, Intensive care]

  Acetaminophen overdose:
    synonyms: [Paracetamol overdose, Paracetamol poisoning, Acetaminophen poisoning,
      Acetaminophen toxicity, Tylenol overdose, Paracetamol toxicity, Acetaminophen hepatotoxicity]
    prevalence: uncommon
    dont_miss: true
    is_a: [Drug overdose]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days]
    disease_symptom:
      usual: [Reported overdose]
      common: [Nausea, Vomiting, Suicidal thoughts, Low mood]
      occasional: [Right upper quadrant pain, Loss of appetite, Sweating, Pallor, Jaundice,
        Confusion, Epigastric pain, Fatigue, Frequent painkiller use, Self-harm]
    required_inspection:
      first-line: [Acetaminophen level, Liver function tests, Coagulation screen,
        Electrolytes and kidney function, Blood glucose, Suicide risk assessment]
      further: [Arterial blood gas, Lactate, Salicylate level, Electrocardiogram]
    regular_medication:
      first-line: [Acetylcysteine]
      alternative: [Activated charcoal, Ondansetron]
    non_drug_treatment:
      first-line: [Supportive care, Poison center consultation]
      alternative: [Dialysis, Liver transplantation, Urgent referral to a liver transplant center]
    concurrent_disease: [Acute liver failure, Hepatic encephalopathy, Acute kidney injury,
      Hypoglycemia, Metabolic acidosis]
    co_department: [Emergency medicine, Toxicology, Gastroenterology]

  Salicylate poisoning:
    synonyms: [Aspirin overdose, Aspirin poisoning, Salicylate toxicity, Salicylate overdose,
      Salicylism, Aspirin toxicity, Salicylate intoxication]
    prevalence: very_rare
    dont_miss: true
    is_a: [Drug overdose]
    typical_of: [Course of hours, Course of days]
    disease_finding:
      occasional: [Pulmonary edema]
    disease_symptom:
      usual: [Tachypnea, Nausea, Reported overdose]
      common: [Tinnitus, Vomiting, Sweating, Tachycardia, Confusion]
      occasional: [Hearing loss, Fever, Agitation, Drowsiness, Epigastric pain, Seizure, Dizziness,
        Dyspnea, Suicidal thoughts, Regular NSAID use]
    required_inspection:
      first-line: [Salicylate level, Arterial blood gas, Electrolytes and kidney function,
        Blood glucose, Acetaminophen level, Electrocardiogram]
      further: [Urine pH, Coagulation screen, Chest radiograph, Suicide risk assessment]
    regular_medication:
      first-line: [Sodium bicarbonate]
      alternative: [Activated charcoal, Potassium chloride, Glucose]
    non_drug_treatment:
      first-line: [Intravenous fluids, Poison center consultation]
      alternative: [Dialysis]
    concurrent_disease: [Acute respiratory distress syndrome, Acute kidney injury, Hypokalemia,
      Hypoglycemia, Dehydration, Cardiac arrest, Metabolic acidosis, Cerebral edema]
    co_department: [Emergency medicine, Toxicology, Intensive care]

  Carbon monoxide poisoning:
    synonyms: [CO poisoning, Carbon monoxide toxicity, Carbon monoxide intoxication,
      Carboxyhemoglobinemia]
    prevalence: rare
    dont_miss: true
    is_a: [Poisoning]
    typical_of: [Course of hours, Course of days, Course of weeks]
    disease_symptom:
      usual: [Headache]
      common: [Dizziness, Nausea, Fatigue, Confusion, Drowsiness, Tachycardia, Fume exposure]
      occasional: [Vomiting, Syncope, Dyspnea, Chest pain, Unsteady gait, Seizure,
        Unresponsiveness, Sick contact, Muscle weakness, Blurred vision, Poor concentration,
        Palpitations]
    required_inspection:
      first-line: [Carboxyhemoglobin level, Exposure history, Electrocardiogram,
        Neurological examination]
      further: [Troponin, Lactate, Arterial blood gas, Creatine kinase, Pregnancy test, Brain MRI]
    non_drug_treatment:
      first-line: [Removal from exposure, High-concentration oxygen, Poison center consultation]
      alternative: [Hyperbaric oxygen therapy, Invasive mechanical ventilation]
    concurrent_disease: [Acute coronary syndrome, Arrhythmia, Rhabdomyolysis, Cardiac arrest,
      Metabolic acidosis]
    co_department: [Emergency medicine, Toxicology]

  Serotonin syndrome:
    synonyms: [Serotonin toxicity, Serotonin toxidrome, Serotonergic syndrome]
    prevalence: rare
    dont_miss: true
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Hyperreflexia, Tachycardia, Recently started drug]
      common: [Agitation, Tremor, Sweating, Dilated pupils, Fever, Confusion, Myoclonus,
        High blood pressure, Restlessness, Anxiety, Clonus]
      occasional: [Muscle rigidity, Diarrhea, Seizure, Nausea, Vomiting, Chills, Palpitations,
        Muscle twitching, Headache, Flushing, Reported overdose]
    required_inspection:
      first-line: [Medication review, Hunter serotonin toxicity criteria, Core temperature,
        Electrocardiogram, Creatine kinase, Electrolytes and kidney function]
      further: [Coagulation screen, Liver function tests, Arterial blood gas, Acetaminophen level]
    regular_medication:
      first-line: [Diazepam, Lorazepam]
      alternative: [Cyproheptadine]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Supportive care, Intravenous fluids,
        Cardiac monitoring]
      alternative: [Active cooling, Invasive mechanical ventilation]
    concurrent_disease: [Rhabdomyolysis, Acute kidney injury,
      Disseminated intravascular coagulation, Delirium, Metabolic acidosis]
    co_department: [Emergency medicine, Toxicology, Intensive care]

  Anaphylaxis:
    synonyms: [Anaphylactic reaction, Anaphylactic shock, Severe allergic reaction,
      Anaphylactoid reaction, Systemic anaphylaxis, Acute anaphylaxis]
    prevalence: uncommon
    dont_miss: true
    typical_of: [Course of hours]
    disease_symptom:
      usual: [Hives, Sudden dyspnea]
      common: [Lip or tongue swelling, Throat tightness, Wheeze, Flushing, Itching, Tachycardia,
        Hypotension, Presyncope, Symptoms after allergen exposure, Chest tightness]
      occasional: [Stridor, Vomiting, Abdominal pain, Syncope, Hoarseness, Hypoxemia,
        Sense of impending doom, Insect bite or sting, Recently started drug, Facial swelling,
        Nausea, Cough, Diarrhea, Palpitations, Dysphagia, Anxiety, Eyelid swelling]
    required_inspection:
      first-line: [Immediate bedside assessment, Pulse oximetry, Serum tryptase]
      further: [Electrocardiogram, Total and specific IgE, Skin prick testing]
    regular_medication:
      first-line: [Intramuscular epinephrine]
      alternative: [Albuterol, Glucagon]
    non_drug_treatment:
      first-line: [Removal from exposure, Supplemental oxygen, Intravenous fluids,
        Anaphylaxis action plan and autoinjector training, Trigger avoidance, Airway monitoring]
      alternative: [Airway protection, Allergen immunotherapy]
    concurrent_disease: [Shock, Respiratory failure, Cardiac arrest]
    co_department: [Emergency medicine, Allergy and immunology]

  Angioedema:
    synonyms: [Angio-oedema, Angiooedema, Hereditary angioedema, Previous angioedema,
      Angioneurotic edema, Quincke edema, Angioneurotic oedema, ACE inhibitor-induced angioedema,
      Allergic angioedema, Quincke's edema]
    prevalence: uncommon
    dont_miss: true
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Lip or tongue swelling, Facial swelling]
      common: [Eyelid swelling, Hives, ACE inhibitor use, Lip swelling]
      occasional: [Throat tightness, Hoarseness, Dysphagia, Stridor, Dyspnea, Drooling,
        Abdominal pain, Hand swelling, Itching, Recently started drug,
        Symptoms after allergen exposure, Muffled voice, Vomiting, Perioral tingling]
    required_inspection:
      first-line: [Immediate bedside assessment, Medication review]
      further: [Flexible laryngoscopy, Complement levels, C1 inhibitor level and function,
        Serum tryptase]
    regular_medication:
      alternative: [Cetirizine, Intramuscular epinephrine, Prednisone, Icatibant,
        C1 esterase inhibitor]
    non_drug_treatment:
      first-line: [Airway monitoring, Withdrawal of the causative drug, Trigger avoidance]
      alternative: [Airway protection, Emergency surgical airway]
    concurrent_disease: [Respiratory failure]
    co_department: [Emergency medicine, Allergy and immunology]

  Heat stroke:
    synonyms: [Heatstroke, Sunstroke, Exertional heat stroke, Classic heat stroke,
      Heat hyperpyrexia]
    prevalence: rare
    dont_miss: true
    is_a: [Heat-related illness]
    typical_of: [Course of hours, Recent heat exposure, Excessive exercise,
      Onset after lifting or exertion]
    disease_symptom:
      usual: [Fever, Confusion, Tachycardia, Tachypnea, Recent heat exposure]
      common: [Hot dry skin, Drowsiness, Syncope, Hypotension, Vomiting, Sweating, Nausea,
        Dizziness]
      occasional: [Headache, Seizure, Unresponsiveness, Agitation, Muscle cramps, Flushing,
        Dysarthria, Unsteady gait, Fatigue]
    required_inspection:
      first-line: [Core temperature, Immediate bedside assessment, Blood glucose,
        Electrolytes and kidney function, Creatine kinase, Liver function tests, Coagulation screen,
        Complete blood count, Electrocardiogram]
      further: [Arterial blood gas, Lactate, Urinalysis, Head CT]
    regular_medication:
      alternative: [Lorazepam]
    non_drug_treatment:
      first-line: [Active cooling, Cold water immersion, Intravenous fluids, Removal from exposure]
      alternative: [Airway protection]
    concurrent_disease: [Rhabdomyolysis, Acute kidney injury, Acute liver failure,
      Disseminated intravascular coagulation, Acute respiratory distress syndrome, Shock,
      Cerebral edema]
    co_department: [Emergency medicine, Intensive care]

  Hypothermia:
    synonyms: [Accidental hypothermia, Hypothermic, Environmental hypothermia,
      Exposure hypothermia]
    prevalence: rare
    dont_miss: true
    typical_of: [Course of hours]
    disease_symptom:
      usual: [Low body temperature, Cold skin, Recent cold exposure]
      common: [Chills, Confusion, Drowsiness, Bradycardia, Pallor, Dysarthria, Unsteady gait,
        Cold extremities, Fatigue]
      occasional: [Hypotension, Slow breathing, Irregular pulse, Unresponsiveness, Clumsiness,
        Numbness, Cyanosis, Muscle rigidity]
    required_inspection:
      first-line: [Core temperature, Immediate bedside assessment, Electrocardiogram, Blood glucose,
        Electrolytes and kidney function]
      further: [Arterial blood gas, Creatine kinase, Coagulation screen, Thyroid function tests,
        Blood alcohol level, Blood cultures]
    non_drug_treatment:
      first-line: [Removal from exposure, External rewarming, Cardiac monitoring,
        Treatment of the underlying cause]
      alternative: [Warmed intravenous fluids, Extracorporeal membrane oxygenation,
        Airway protection]
    concurrent_disease: [Ventricular arrhythmia, Cardiac arrest, Atrial fibrillation,
      Severe bradycardia, Rhabdomyolysis, Aspiration pneumonia]
    co_department: [Emergency medicine, Intensive care]

  Alcohol intoxication:
    synonyms: [Acute alcohol intoxication, Alcohol poisoning, Ethanol intoxication, Drunkenness,
      Inebriation, Ethanol poisoning]
    prevalence: common
    is_a: [Poisoning]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours]
    disease_symptom:
      usual: [Heavy alcohol use, Dysarthria, Unsteady gait]
      common: [Drowsiness, Confusion, Nausea, Vomiting, Nystagmus, Memory loss]
      occasional: [Agitation, Falls, Tachycardia, Unresponsiveness, Slow breathing, Hypotension,
        Low body temperature, Dizziness, Disinhibited behavior, Flushing, Headache, Blurred vision]
    required_inspection:
      first-line: [Immediate bedside assessment, Blood glucose, Glasgow Coma Scale,
        Neurological examination]
      further: [Blood alcohol level, Head CT, Electrolytes and kidney function, Venous blood gas,
        Serum osmolality, Acetaminophen level, Electrocardiogram, AUDIT questionnaire]
    regular_medication:
      alternative: [Intravenous thiamine, Glucose]
    non_drug_treatment:
      first-line: [Observation, Supportive care, Airway monitoring]
      alternative: [Airway protection, Motivational interviewing]
    concurrent_disease: [Aspiration pneumonitis, Hypoglycemia, Hypothermia, Subdural hematoma,
      Hypercapnic respiratory failure, Rhabdomyolysis, Atrial fibrillation]
    co_department: [Emergency medicine, Addiction medicine]

  Benzodiazepine overdose:
    synonyms: [Benzodiazepine poisoning, Benzodiazepine toxicity, Diazepam overdose,
      Benzodiazepine intoxication]
    prevalence: rare
    dont_miss: true
    is_a: [Drug overdose]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours]
    disease_symptom:
      usual: [Drowsiness, Reported overdose]
      common: [Dysarthria, Unsteady gait, Confusion, Memory loss, Suicidal thoughts]
      occasional: [Nystagmus, Unresponsiveness, Slow breathing, Hypotension, Low body temperature,
        Dizziness, Low mood, Blurred vision]
    required_inspection:
      first-line: [Immediate bedside assessment, Glasgow Coma Scale, Pulse oximetry, Blood glucose,
        Electrocardiogram, Acetaminophen level, Suicide risk assessment]
      further: [Venous blood gas, Blood alcohol level, Salicylate level, Creatine kinase, Head CT]
    non_drug_treatment:
      first-line: [Supportive care, Airway monitoring, Observation]
      alternative: [Poison center consultation, Airway protection, Invasive mechanical ventilation]
    concurrent_disease: [Hypercapnic respiratory failure, Aspiration pneumonitis, Rhabdomyolysis]
    co_department: [Emergency medicine, Toxicology]

  Tricyclic antidepressant poisoning:
    synonyms: [Tricyclic overdose, TCA overdose, Tricyclic antidepressant overdose,
      Amitriptyline overdose, Tricyclic toxicity, TCA toxicity, Tricyclic antidepressant toxicity]
    prevalence: rare
    dont_miss: true
    is_a: [Drug overdose]
    typical_of: [Course of hours]
    disease_symptom:
      usual: [Reported overdose, Drowsiness, Tachycardia]
      common: [Dilated pupils, Dry mouth, Confusion, Hypotension, Hot dry skin, Suicidal thoughts,
        Low mood]
      occasional: [Seizure, Unresponsiveness, Urinary retention, Agitation, Reduced bowel sounds,
        Myoclonus, Blurred vision, Palpitations, Vomiting]
    required_inspection:
      first-line: [Electrocardiogram, Immediate bedside assessment, Venous blood gas, Blood glucose,
        Electrolytes and kidney function, Acetaminophen level]
      further: [Salicylate level, Creatine kinase, Suicide risk assessment]
    regular_medication:
      first-line: [Sodium bicarbonate]
      alternative: [Activated charcoal, Lorazepam, Norepinephrine, Magnesium sulfate, Lidocaine,
        Intravenous hypertonic saline]
    non_drug_treatment:
      first-line: [Cardiac monitoring, Airway protection, Intravenous fluids,
        Poison center consultation]
      alternative: [Invasive mechanical ventilation, Extracorporeal membrane oxygenation]
    concurrent_disease: [Ventricular arrhythmia, Cardiac arrest, Status epilepticus, Shock,
      Aspiration pneumonitis]
    co_department: [Emergency medicine, Toxicology, Intensive care]

  Lithium toxicity:
    synonyms: [Lithium poisoning, Lithium overdose, Lithium intoxication, Chronic lithium toxicity]
    prevalence: rare
    dont_miss: true
    is_a: [Poisoning]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days,
      Course of weeks]
    disease_symptom:
      usual: [Tremor]
      common: [Confusion, Unsteady gait, Nausea, Vomiting, Diarrhea, Drowsiness, Dysarthria,
        Hyperreflexia]
      occasional: [Myoclonus, Nystagmus, Seizure, Polyuria, Bradycardia, Reported overdose,
        Muscle weakness, Excessive thirst, Fatigue, Muscle twitching, Dizziness, Blurred vision]
    required_inspection:
      first-line: [Lithium level, Electrolytes and kidney function, Electrocardiogram,
        Medication review]
      further: [Thyroid function tests, Serum calcium, Acetaminophen level]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Intravenous fluids, Poison center consultation,
        Cardiac monitoring]
      alternative: [Dialysis, Whole-bowel irrigation]
    concurrent_disease: [Acute kidney injury, Hypernatremia, Arrhythmia, Delirium]
    co_department: [Emergency medicine, Toxicology, Nephrology]

  Digoxin toxicity:
    synonyms: [Digoxin poisoning, Digoxin overdose, Digitalis toxicity, Digitalis poisoning,
      Digoxin intoxication]
    prevalence: rare
    dont_miss: true
    is_a: [Poisoning]
    typical_of: [Age 60 and over, Course of hours, Course of days, Course of weeks]
    disease_symptom:
      usual: [Nausea]
      common: [Vomiting, Loss of appetite, Fatigue, Confusion, Bradycardia, Irregular pulse]
      occasional: [Blurred vision, Halos around lights, Palpitations, Syncope, Diarrhea,
        Reported overdose, Yellow-tinted vision, Dizziness, Abdominal pain, Muscle weakness,
        Headache]
    required_inspection:
      first-line: [Digoxin level, Electrocardiogram, Electrolytes and kidney function,
        Serum magnesium, Medication review]
      further: [Serum calcium, Acetaminophen level]
    regular_medication:
      first-line: [Digoxin immune Fab]
      alternative: [Atropine, Activated charcoal, Magnesium sulfate, Lidocaine]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Cardiac monitoring, Poison center consultation]
    concurrent_disease: [High-grade heart block, Ventricular arrhythmia, Hyperkalemia,
      Cardiac arrest]
    co_department: [Emergency medicine, Toxicology, Cardiology]

  Stimulant toxicity:
    synonyms: [Cocaine toxicity, Cocaine overdose, Amphetamine overdose, Methamphetamine toxicity,
      Sympathomimetic toxidrome, Cocaine intoxication, Stimulant intoxication,
      Amphetamine toxicity, Methamphetamine intoxication, MDMA toxicity, Stimulant overdose]
    prevalence: rare
    dont_miss: true
    is_a: [Drug overdose]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours]
    disease_symptom:
      usual: [Agitation, Tachycardia, Stimulant drug use]
      common: [Dilated pupils, Sweating, High blood pressure, Palpitations, Chest pain, Anxiety,
        Reported overdose, Restlessness]
      occasional: [Fever, Seizure, Hallucinations, Delusions, Tremor, Confusion, Headache,
        Insomnia, Dyspnea, Nausea, Teeth grinding]
    required_inspection:
      first-line: [Electrocardiogram, Core temperature, Blood glucose,
        Electrolytes and kidney function, Creatine kinase, Troponin]
      further: [Urine drug screen, Venous blood gas, Head CT, Chest radiograph]
    regular_medication:
      first-line: [Diazepam, Lorazepam]
      alternative: [Midazolam, Nitroglycerin, Phentolamine, Sodium bicarbonate]
    non_drug_treatment:
      first-line: [Cardiac monitoring, Intravenous fluids, Reorientation and a calm environment,
        Active cooling]
      alternative: [Poison center consultation, Harm reduction]
    concurrent_disease: [Acute coronary syndrome, Rhabdomyolysis, Intracerebral hemorrhage,
      Aortic dissection, Ventricular arrhythmia]
    co_department: [Emergency medicine, Toxicology, Addiction medicine]

  Toxic alcohol poisoning:
    synonyms: [Methanol poisoning, Ethylene glycol poisoning, Antifreeze poisoning,
      Methanol toxicity, Ethylene glycol toxicity, Toxic alcohol ingestion]
    prevalence: very_rare
    dont_miss: true
    is_a: [Poisoning]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      usual: [Drowsiness]
      common: [Confusion, Vomiting, Kussmaul breathing, Reported overdose, Unsteady gait,
        Dysarthria, Abdominal pain, Nausea, Headache, Heavy alcohol use]
      occasional: [Blurred vision, Vision loss, Reduced urine output, Seizure, Unresponsiveness,
        Dizziness, Dyspnea, Flank pain]
    required_inspection:
      first-line: [Venous blood gas, Serum osmolality, Electrolytes and kidney function,
        Blood alcohol level, Blood glucose, Methanol and ethylene glycol levels]
      further: [Lactate, Serum calcium, Urine microscopy, Electrocardiogram, Acetaminophen level,
        Salicylate level]
    regular_medication:
      first-line: [Fomepizole]
      alternative: [Sodium bicarbonate, Folic acid, Intravenous thiamine, Ethanol as an antidote,
        Pyridoxine]
    non_drug_treatment:
      first-line: [Poison center consultation, Supportive care, Dialysis]
      alternative: [Airway protection]
    concurrent_disease: [Metabolic acidosis, Acute kidney injury, Hypocalcemia, Cerebral edema,
      Toxic optic neuropathy]
    co_department: [Emergency medicine, Toxicology, Intensive care]

  Neuroleptic malignant syndrome:
    synonyms: [NMS, Malignant neuroleptic syndrome]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days,
      Antipsychotic or antiemetic use, Recently started drug, Psychotic disorder, Bipolar disorder,
      Parkinson disease]
    disease_symptom:
      usual: [Fever, Muscle rigidity, Confusion, Tachycardia, Antipsychotic or antiemetic use]
      common: [Sweating, High blood pressure, Tremor, Drowsiness, Tachypnea, Recently started drug]
      occasional: [Dysphagia, Catatonia, Dark urine, Urinary incontinence, Agitation, Drooling,
        Myalgia]
    required_inspection:
      first-line: [Medication review, Creatine kinase, Core temperature,
        Electrolytes and kidney function, Complete blood count, Liver function tests,
        Electrocardiogram]
      further: [Coagulation screen, Head CT, Lumbar puncture]
    regular_medication:
      first-line: [Lorazepam]
      alternative: [Dantrolene, Amantadine, Bromocriptine]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Active cooling, Intravenous fluids,
        Intensive care admission]
      alternative: [Electroconvulsive therapy]
    concurrent_disease: [Rhabdomyolysis, Acute kidney injury, Aspiration pneumonia,
      Venous thromboembolism]
    co_department: [Emergency medicine, Intensive care, Psychiatry]

  Drug overdose:
    synonyms: [Medication overdose, Drug poisoning, Sedative overdose]
    is_a: [Poisoning]
