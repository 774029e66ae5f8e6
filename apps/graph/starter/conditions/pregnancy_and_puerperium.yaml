# Model-written, not clinician-reviewed.
disease:
  Gestational hypertension:
    synonyms: [Pregnancy-induced hypertension, Pregnancy induced hypertension,
      Transient hypertension of pregnancy]
    prevalence: uncommon
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy, Hypertension]
    typical_of: [Age 18 to 39, Course of days, Course of weeks, Late pregnancy, Pregnancy]
    disease_symptom:
      usual: [High blood pressure, Late pregnancy]
      occasional: [Headache, Leg swelling, Dizziness]
    required_inspection:
      first-line: [Blood pressure measurement, Urine protein-creatinine ratio, Complete blood count,
        Liver function tests]
      further: [Placental growth factor test]
    regular_medication:
      first-line: [Labetalol, Nifedipine]
      alternative: [Methyldopa]
    non_drug_treatment:
      first-line: [Maternal and fetal monitoring]
    concurrent_disease: [Preeclampsia, Fetal growth restriction]
    co_department: [Obstetrics]

  Polymorphic eruption of pregnancy:
    synonyms: [PUPPP, Pruritic urticarial papules and plaques of pregnancy,
      Toxemic rash of pregnancy]
    prevalence: rare
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy]
    typical_of: [Age 18 to 39, Course of days, Course of weeks, Late pregnancy, Pregnancy,
      Recent childbirth]
    disease_symptom:
      usual: [Late pregnancy, Itching, Papular rash]
      common: [Truncal rash, Hives]
      occasional: [Recent childbirth, Insomnia, Skin redness, Excoriations]
    required_inspection:
      first-line: [Skin examination]
      further: [Serum bile acids]
    regular_medication:
      first-line: [Emollient, Topical betamethasone]
      alternative: [Cetirizine]
    non_drug_treatment:
      first-line: [Patient education]
    co_department: [Obstetrics, Dermatology]

  Postpartum blues:
    synonyms: [Baby blues, Maternity blues, Postnatal blues, Third-day blues]
    prevalence: uncommon
    sex: female
    min_age: 10
    max_age: 60
    typical_of: [Age 18 to 39, Course of days, Recent childbirth]
    disease_symptom:
      usual: [Recent childbirth, Tearfulness, Mood swings]
      common: [Irritability, Anxiety, Insomnia, Low mood, Fatigue, Emotional lability]
      occasional: [Poor concentration, Loss of appetite]
    required_inspection:
      first-line: [Edinburgh Postnatal Depression Scale]
    non_drug_treatment:
      first-line: [Patient education, Psychological support]
    concurrent_disease: [Postpartum depression]
    co_department: [Primary care, Obstetrics]

  Acute fatty liver of pregnancy:
    synonyms: [AFLP, Fatty liver of pregnancy]
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy, Liver disease]
    typical_of: [Age 18 to 39, Course of days, Late pregnancy, Pregnancy, Recent childbirth]
    disease_symptom:
      usual: [Late pregnancy, Vomiting, Nausea]
      common: [Jaundice, Right upper quadrant pain, Fatigue, Excessive thirst, Loss of appetite,
        Epigastric pain]
      occasional: [Confusion, High blood pressure, Headache, Polyuria, Dark urine, Itching]
    required_inspection:
      first-line: [Liver function tests, Blood glucose, Coagulation screen, Complete blood count,
        Cardiotocography]
    regular_medication:
      alternative: [Glucose]
    non_drug_treatment:
      first-line: [Delivery once the mother is stable, Correction of coagulopathy,
        Intensive care admission]
    concurrent_disease: [Acute liver failure, Disseminated intravascular coagulation]
    co_department: [Obstetrics]

  Molar pregnancy:
    synonyms: [Hydatidiform mole, Vesicular mole]
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    typical_of: [Age 12 to 17, Age 18 to 39, Course of days, Course of weeks]
    disease_symptom:
      usual: [Vaginal bleeding in pregnancy, Missed period]
      common: [Uterus large for dates, Vomiting, Nausea, Early pregnancy]
      occasional: [Passing clots or tissue vaginally, High blood pressure, Pelvic pressure,
        Palpitations, Pelvic pain, Fatigue, Heat intolerance, Tremor]
    required_inspection:
      first-line: [Serum hCG, Transvaginal ultrasound]
      further: [Thyroid function tests, Chest radiograph, Blood group and antibody screen]
    regular_medication:
      alternative: [Anti-D immunoglobulin]
    non_drug_treatment:
      first-line: [Uterine evacuation]
      alternative: [Hysterectomy]
    concurrent_disease: [Preeclampsia, Hyperthyroidism]
    co_department: [Gynecology, Obstetrics]

  Prelabor rupture of membranes:
    synonyms: [Premature rupture of membranes, Prelabour rupture of membranes, PPROM,
      Preterm premature rupture of membranes, Preterm prelabor rupture of membranes]
    prevalence: rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy]
    typical_of: [Age 18 to 39, Course of hours, Course of days, Late pregnancy, Pregnancy]
    disease_symptom:
      usual: [Leaking amniotic fluid]
      common: [Late pregnancy, Vaginal discharge]
      occasional: [Uterine contractions, Pelvic pressure, Vaginal bleeding in pregnancy,
        Lower abdominal pain]
    required_inspection:
      first-line: [Speculum examination, Cardiotocography]
      further: [Obstetric ultrasound, Group B streptococcus swab]
    regular_medication:
      alternative: [Erythromycin, Antenatal betamethasone]
    non_drug_treatment:
      first-line: [Maternal and fetal monitoring, Avoidance of digital vaginal examination]
      alternative: [Planned delivery]
    concurrent_disease: [Chorioamnionitis, Preterm birth]
    co_department: [Obstetrics]

  Chorioamnionitis:
    synonyms: [Intra-amniotic infection, Intraamniotic infection, Amnionitis,
      Amniotic infection syndrome]
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy]
    typical_of: [Age 18 to 39, Course of hours, Course of days, Late pregnancy, Pregnancy,
      Leaking amniotic fluid]
    disease_symptom:
      usual: [Fever]
      common: [Uterine tenderness, Leaking amniotic fluid, Tachycardia, Late pregnancy,
        Lower abdominal pain]
      occasional: [Vaginal odor, Uterine contractions, Chills, Vaginal discharge, Fatigue,
        Reduced fetal movements, Sweating]
    required_inspection:
      first-line: [Cardiotocography, Complete blood count, Blood cultures]
      further: [C-reactive protein]
    regular_medication:
      first-line: [Ampicillin-sulbactam]
      alternative: [Piperacillin-tazobactam]
    non_drug_treatment:
      first-line: [Planned delivery, Maternal and fetal monitoring]
    concurrent_disease: [Sepsis, Postpartum endometritis, Preterm birth]
    co_department: [Obstetrics]

  Nausea and vomiting of pregnancy:
    synonyms: [Morning sickness, Pregnancy sickness, Emesis gravidarum,
      Nausea and vomiting in pregnancy, Vomiting of pregnancy]
    prevalence: uncommon
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Pregnancy]
    typical_of: [Age 18 to 39, Course of days, Course of weeks]
    disease_symptom:
      usual: [Nausea, Early pregnancy]
      common: [Vomiting, Missed period, Fatigue]
      occasional: [Loss of appetite, Excessive salivation, Breast pain, Heartburn, Dizziness,
        Altered taste, Urinary frequency]
    required_inspection:
      first-line: [Pregnancy test, Hydration assessment]
      further: [Urinalysis]
    regular_medication:
      first-line: [Doxylamine-pyridoxine, Pyridoxine]
      alternative: [Cyclizine, Promethazine]
    non_drug_treatment:
      first-line: [Small frequent meals, Oral rehydration]
    concurrent_disease: [Hyperemesis gravidarum]
    co_department: [Primary care, Obstetrics]

  Postpartum psychosis:
    synonyms: [Puerperal psychosis, Postnatal psychosis, Post-partum psychosis]
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 10
    max_age: 60
    is_a: [Psychotic disorder]
    typical_of: [Age 18 to 39, Course of days, Course of weeks, Recent childbirth]
    disease_symptom:
      usual: [Recent childbirth, Delusions, Insomnia]
      common: [Hallucinations, Agitation, Confusion, Mood swings, Elevated mood,
        Disorganized speech, Irritability, Anxiety, Restlessness]
      occasional: [Suicidal thoughts, Low mood, Racing thoughts, Reduced need for sleep,
        Pressured speech, Auditory hallucinations, Difficulty bonding with the baby]
    required_inspection:
      first-line: [Psychiatric assessment, Suicide risk assessment]
      further: [Thyroid function tests, Electrolytes and kidney function]
    regular_medication:
      first-line: [Olanzapine]
      alternative: [Quetiapine, Lithium, Lorazepam]
    non_drug_treatment:
      first-line: [Emergency psychiatric admission]
      alternative: [Electroconvulsive therapy, Early intervention in psychosis service]
    concurrent_disease: [Suicide attempt, Bipolar disorder]
    co_department: [Psychiatry, Emergency medicine]

  Peripartum cardiomyopathy:
    synonyms: [Postpartum cardiomyopathy, PPCM]
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 10
    max_age: 60
    is_a: [Cardiomyopathy, Heart failure with reduced ejection fraction]
    typical_of: [Age 18 to 39, Course of days, Course of weeks, Recent childbirth, Late pregnancy]
    disease_symptom:
      usual: [Exertional dyspnea, Recent childbirth, Fatigue]
      common: [Orthopnea, Leg swelling, Paroxysmal nocturnal dyspnea, Palpitations, Crackles,
        Tachycardia]
      occasional: [Late pregnancy, Cough, Chest pain, Weight gain, Dizziness, Nocturnal cough,
        Raised jugular venous pressure]
    required_inspection:
      first-line: [Echocardiogram, Natriuretic peptide, Electrocardiogram]
      further: [Chest radiograph, Cardiac MRI]
    regular_medication:
      first-line: [Furosemide, Metoprolol]
      alternative: [Hydralazine, Isosorbide dinitrate, Enalapril]
    non_drug_treatment:
      first-line: [Salt restriction, Cardiac monitoring]
      alternative: [Mechanical circulatory support]
    concurrent_disease: [Cardiogenic shock, Venous thromboembolism]
    co_department: [Cardiology, Obstetrics]

  Ovarian hyperstimulation syndrome:
    synonyms: [OHSS, Ovarian hyperstimulation]
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 15
    max_age: 55
    typical_of: [Age 18 to 39, Course of days, Recent fertility treatment]
    disease_symptom:
      usual: [Abdominal distension, Recent fertility treatment, Lower abdominal pain]
      common: [Nausea, Vomiting, Weight gain, Pelvic pain]
      occasional: [Dyspnea, Reduced urine output, Shifting dullness, Diarrhea, Leg swelling,
        Excessive thirst, Loss of appetite]
    required_inspection:
      first-line: [Pelvic ultrasound, Complete blood count, Electrolytes and kidney function]
      further: [Serum hCG, Liver function tests]
    regular_medication:
      first-line: [Acetaminophen]
      alternative: [Enoxaparin]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Intravenous fluids, Therapeutic paracentesis]
    concurrent_disease: [Venous thromboembolism, Ovarian torsion, Acute kidney injury]
    co_department: [Gynecology]

  Uterine rupture:
    synonyms: [Ruptured uterus]
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy, Active bleeding]
    typical_of: [Age 18 to 39, Course of hours, Late pregnancy, Pregnancy]
    disease_symptom:
      usual: [Late pregnancy, Sudden severe abdominal pain]
      common: [Previous abdominal surgery, Uterine contractions, Uterine tenderness,
        Vaginal bleeding in pregnancy, Tachycardia, Hypotension, Reduced fetal movements]
      occasional: [Shoulder pain, Hematuria, Syncope]
    required_inspection:
      first-line: [Immediate bedside assessment, Cardiotocography, Blood type and crossmatch,
        Complete blood count]
    regular_medication:
      alternative: [Tranexamic acid]
    non_drug_treatment:
      first-line: [Emergency delivery for maternal or fetal compromise, Surgical repair,
        Intravenous fluids]
      alternative: [Blood transfusion, Hysterectomy]
    concurrent_disease: [Postpartum hemorrhage, Stillbirth, Shock]
    co_department: [Obstetrics, Emergency medicine]

  Amniotic fluid embolism:
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    typical_of: [Age 18 to 39, Course of hours, Late pregnancy, Pregnancy, Recent childbirth]
    disease_symptom:
      usual: [Sudden dyspnea, Hypotension, Hypoxemia]
      common: [Late pregnancy, Recent childbirth, Heavy bleeding after childbirth, Cyanosis,
        Tachycardia, Agitation, Unresponsiveness]
      occasional: [Seizure, Sense of impending doom]
    required_inspection:
      first-line: [Immediate bedside assessment, Coagulation screen, Fibrinogen,
        Arterial blood gas, Blood type and crossmatch]
      further: [Echocardiogram]
    regular_medication:
      first-line: [Norepinephrine]
      alternative: [Dobutamine, Tranexamic acid]
    non_drug_treatment:
      first-line: [High-concentration oxygen, Intensive care admission, Correction of coagulopathy,
        Emergency delivery for maternal or fetal compromise]
      alternative: [Invasive mechanical ventilation, Blood transfusion,
        Cardiopulmonary resuscitation]
    concurrent_disease: [Cardiac arrest, Disseminated intravascular coagulation,
      Postpartum hemorrhage]
    co_department: [Obstetrics, Intensive care]
