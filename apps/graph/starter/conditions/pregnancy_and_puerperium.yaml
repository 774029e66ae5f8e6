# Model-written, not clinician-reviewed.
disease:
  Gestational hypertension:
    synonyms: [Pregnancy-induced hypertension]
    prevalence: uncommon
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy, Hypertension]
    disease_symptom:
      usual: [High blood pressure, Late pregnancy]
      occasional: [Headache, Leg swelling]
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
    synonyms: [PUPPP, Pruritic urticarial papules and plaques of pregnancy]
    prevalence: rare
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy]
    disease_symptom:
      usual: [Late pregnancy, Itching, Papular rash]
      common: [Truncal rash, Hives]
      occasional: [Recent childbirth]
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
    synonyms: [Baby blues, Maternity blues]
    prevalence: uncommon
    sex: female
    min_age: 10
    max_age: 60
    disease_symptom:
      usual: [Recent childbirth, Tearfulness, Mood swings]
      common: [Irritability, Anxiety, Insomnia, Low mood]
    required_inspection:
      first-line: [Edinburgh Postnatal Depression Scale]
    non_drug_treatment:
      first-line: [Patient education, Psychological support]
    concurrent_disease: [Postpartum depression]
    co_department: [Primary care, Obstetrics]

  Acute fatty liver of pregnancy:
    synonyms: [AFLP]
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy, Liver disease]
    disease_symptom:
      usual: [Late pregnancy, Vomiting, Nausea]
      common: [Jaundice, Right upper quadrant pain, Fatigue, Excessive thirst]
      occasional: [Confusion, High blood pressure]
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
    synonyms: [Hydatidiform mole]
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    disease_symptom:
      usual: [Vaginal bleeding in pregnancy, Missed period]
      common: [Uterus large for dates, Vomiting, Nausea, Early pregnancy]
      occasional: [Passing clots or tissue vaginally, High blood pressure, Pelvic pressure,
        Palpitations]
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
    synonyms: [Premature rupture of membranes, Prelabour rupture of membranes, PPROM]
    prevalence: rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy]
    disease_symptom:
      usual: [Leaking amniotic fluid]
      common: [Late pregnancy, Vaginal discharge]
      occasional: [Uterine contractions, Pelvic pressure]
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
    synonyms: [Intra-amniotic infection, Intraamniotic infection]
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy]
    disease_symptom:
      usual: [Fever]
      common: [Uterine tenderness, Leaking amniotic fluid, Tachycardia, Late pregnancy,
        Lower abdominal pain]
      occasional: [Vaginal odor, Uterine contractions, Chills]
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
    synonyms: [Morning sickness, Pregnancy sickness]
    prevalence: uncommon
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Pregnancy]
    disease_symptom:
      usual: [Nausea, Early pregnancy]
      common: [Vomiting, Missed period, Fatigue]
      occasional: [Loss of appetite, Excessive salivation]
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
    synonyms: [Puerperal psychosis, Postnatal psychosis]
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 10
    max_age: 60
    is_a: [Psychotic disorder]
    disease_symptom:
      usual: [Recent childbirth, Delusions, Insomnia]
      common: [Hallucinations, Agitation, Confusion, Mood swings, Elevated mood,
        Disorganized speech]
      occasional: [Suicidal thoughts, Low mood]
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
    synonyms: [Postpartum cardiomyopathy]
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 10
    max_age: 60
    is_a: [Cardiomyopathy, Heart failure with reduced ejection fraction]
    disease_symptom:
      usual: [Exertional dyspnea, Recent childbirth, Fatigue]
      common: [Orthopnea, Leg swelling, Paroxysmal nocturnal dyspnea, Palpitations, Crackles]
      occasional: [Late pregnancy, Cough, Chest pain]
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
    synonyms: [OHSS]
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 15
    max_age: 55
    disease_symptom:
      usual: [Abdominal distension, Recent fertility treatment, Lower abdominal pain]
      common: [Nausea, Vomiting, Weight gain]
      occasional: [Dyspnea, Reduced urine output, Shifting dullness]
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
