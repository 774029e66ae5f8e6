# Model-written, not clinician-reviewed.
disease:
  Pregnancy:
    synonyms: [Pregnant, Gravid, First trimester, Second trimester, Third trimester,
      Weeks gestation, Intrauterine pregnancy, Normal pregnancy, Early intrauterine pregnancy]
    prevalence: common
    sex: female
    min_age: 9
    max_age: 60
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Missed period, Nausea, Fatigue, Breast pain, Amenorrhea]
      common: [Vomiting, Urinary frequency, Weight gain, Abdominal distension, Heartburn,
        Constipation, Food cravings, Early pregnancy]
      occasional: [Dizziness, Vaginal bleeding, New or unprotected sexual contact, Breast swelling,
        Mood swings, Loss of appetite, Altered taste, Low back pain, Headache, Pelvic pain]
    required_inspection:
      first-line: [Pregnancy test, Obstetric ultrasound, Blood pressure measurement, Urinalysis,
        Complete blood count, Blood group and antibody screen, HIV test, Syphilis serology,
        Hepatitis B serology, Medication review]
      further: [Serum hCG, Urine culture, Oral glucose tolerance test]
    regular_medication:
      first-line: [Folic acid]
    non_drug_treatment:
      first-line: [Prenatal care, Smoking cessation, Alcohol cessation]
    concurrent_disease: [Miscarriage, Hyperemesis gravidarum, Preeclampsia, Gestational diabetes,
      Placental abruption, Placenta previa, Preterm labor, Postpartum hemorrhage,
      Venous thromboembolism, Iron deficiency anemia, Acute pyelonephritis, Ectopic pregnancy]
    co_department: [Obstetrics, Primary care]

  Ectopic pregnancy:
    synonyms: [Tubal pregnancy, Extrauterine pregnancy, Ruptured ectopic pregnancy,
      Tubal ectopic pregnancy, Ectopic gestation]
    prevalence: uncommon
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    typical_of: [Age 18 to 39, Age 40 to 59, Course of hours, Course of days]
    disease_symptom:
      usual: [Pelvic pain, Missed period, Vaginal bleeding in pregnancy]
      common: [Amenorrhea, Adnexal tenderness, Cervical motion tenderness, Right lower quadrant pain,
        Left lower quadrant pain, Nausea, Early pregnancy]
      occasional: [Shoulder pain, Presyncope, Syncope, Tachycardia, Hypotension,
        Abdominal guarding, Sudden pelvic pain, Pallor, New or unprotected sexual contact,
        Dizziness, Vomiting, Breast pain, Low back pain, Painful defecation]
    required_inspection:
      first-line: [Pregnancy test, Transvaginal ultrasound, Serum hCG, Complete blood count,
        Blood type and crossmatch]
      further: [Diagnostic laparoscopy]
    regular_medication:
      alternative: [Methotrexate, Anti-D immunoglobulin]
    non_drug_treatment:
      first-line: [Salpingectomy]
      alternative: [Salpingotomy, Expectant management with serial hCG, Blood transfusion]
    concurrent_disease: [Shock, Anemia, Infertility]
    co_department: [Emergency medicine, Gynecology]

  Miscarriage:
    synonyms: [Spontaneous abortion, Early pregnancy loss, Incomplete miscarriage,
      Missed miscarriage, Incomplete abortion, Missed abortion, Inevitable miscarriage,
      Complete miscarriage]
    prevalence: common
    sex: female
    min_age: 9
    max_age: 60
    typical_of: [Age 18 to 39, Age 40 to 59, Course of hours, Course of days]
    disease_symptom:
      usual: [Vaginal bleeding in pregnancy, Pelvic pain, Missed period, Amenorrhea]
      common: [Passing clots or tissue vaginally, Low back pain, Open cervical os, Early pregnancy,
        Colicky abdominal pain]
      occasional: [Dizziness, Tachycardia, Nausea, Fatigue]
    required_inspection:
      first-line: [Pregnancy test, Transvaginal ultrasound, Speculum examination]
      further: [Serum hCG, Complete blood count, Blood group and antibody screen]
    regular_medication:
      alternative: [Misoprostol, Mifepristone, Anti-D immunoglobulin, Acetaminophen]
    non_drug_treatment:
      first-line: [Observation, Psychological support]
      alternative: [Uterine evacuation]
    concurrent_disease: [Anemia, Shock, Sepsis, Major depressive disorder]
    co_department: [Gynecology, Emergency medicine]

  Hyperemesis gravidarum:
    synonyms: [Severe morning sickness, Severe vomiting of pregnancy,
      Pernicious vomiting of pregnancy]
    prevalence: uncommon
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy]
    typical_of: [Age 18 to 39, Course of days, Course of weeks]
    disease_symptom:
      usual: [Vomiting, Nausea, Missed period, Weight loss, Loss of appetite, Fatigue,
        Early pregnancy]
      common: [Dizziness, Dry mouth, Reduced urine output, Tachycardia, Excessive salivation,
        Dry mucous membranes, Dark urine, Excessive thirst]
      occasional: [Heartburn, Hypotension, Postural dizziness, Headache, Constipation,
        Epigastric pain, Muscle weakness]
    required_inspection:
      first-line: [Electrolytes and kidney function, Urinalysis, Fluid balance review,
        Complete blood count, Obstetric ultrasound]
      further: [Thyroid function tests, Liver function tests, Blood glucose, Urine culture]
    regular_medication:
      first-line: [Doxylamine-pyridoxine, Promethazine, Cyclizine, Prochlorperazine, Thiamine]
      alternative: [Ondansetron, Metoclopramide, Hydrocortisone, Enoxaparin]
    non_drug_treatment:
      first-line: [Intravenous fluids]
      alternative: [Nutritional support]
    concurrent_disease: [Dehydration, Hypokalemia, Hyponatremia, Wernicke encephalopathy,
      Acute kidney injury, Venous thromboembolism, Malnutrition]
    co_department: [Obstetrics, Gynecology]

  Preeclampsia:
    synonyms: [Pre-eclampsia, Toxemia of pregnancy, Toxaemia of pregnancy, Pre-eclamptic toxaemia,
      Severe preeclampsia, Preeclampsia with severe features, Postpartum preeclampsia]
    prevalence: uncommon
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy, Hypertension]
    typical_of: [Course of hours, Course of days, Course of weeks, Late pregnancy, Pregnancy,
      Recent childbirth]
    disease_finding:
      occasional: [Pulmonary edema]
    disease_symptom:
      usual: [High blood pressure, Late pregnancy]
      common: [Headache, Leg swelling, Facial swelling, Weight gain]
      occasional: [Blurred vision, Flashes of light, Epigastric pain, Right upper quadrant pain,
        Vomiting, Hyperreflexia, Dyspnea, Reduced urine output, Clonus, Seizure,
        Reduced fetal movements, Hand swelling, Frothy urine, Nausea, Dizziness, Recent childbirth,
        Fatigue]
    required_inspection:
      first-line: [Blood pressure measurement, Urinalysis, Urine protein-creatinine ratio,
        Complete blood count, Liver function tests, Electrolytes and kidney function,
        Obstetric ultrasound, Cardiotocography]
      further: [Placental growth factor test, Lactate dehydrogenase, Coagulation screen]
    regular_medication:
      first-line: [Labetalol, Nifedipine, Magnesium sulfate]
      alternative: [Hydralazine, Methyldopa]
    non_drug_treatment:
      first-line: [Maternal and fetal monitoring, Planned delivery]
    concurrent_disease: [Eclampsia, HELLP syndrome, Placental abruption, Intracerebral hemorrhage,
      Acute kidney injury, Disseminated intravascular coagulation, Hypertensive emergency,
      Fetal growth restriction, Stillbirth]
    co_department: [Obstetrics]

  Gestational diabetes:
    synonyms: [GDM, Gestational diabetes mellitus, Pregnancy diabetes, Pregnancy-induced diabetes]
    prevalence: uncommon
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Diabetes mellitus, Complicated pregnancy]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years,
      Late pregnancy, Pregnancy, Early pregnancy]
    disease_symptom:
      common: [Late pregnancy]
      occasional: [Excessive thirst, Polyuria, Fatigue, Dry mouth, Uterus large for dates,
        Central obesity, Weight gain, Blurred vision, Urinary frequency]
    required_inspection:
      first-line: [Oral glucose tolerance test, Blood glucose]
      further: [HbA1c, Obstetric ultrasound]
    regular_medication:
      first-line: [Insulin]
      alternative: [Metformin]
    non_drug_treatment:
      first-line: [Dietary advice, Regular exercise, Blood glucose self-monitoring]
      alternative: [Planned delivery]
    concurrent_disease: [Preeclampsia, Type 2 diabetes, Preterm labor]
    co_department: [Obstetrics, Endocrinology]

  Placental abruption:
    synonyms: [Abruptio placentae, Abruption, Premature separation of the placenta,
      Placenta abruptio]
    prevalence: rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy, Active bleeding, Antepartum hemorrhage]
    typical_of: [Course of hours, Late pregnancy, Pregnancy]
    disease_symptom:
      usual: [Vaginal bleeding in pregnancy, Abdominal pain, Uterine tenderness, Late pregnancy]
      common: [Rigid uterus, Uterine contractions, Reduced fetal movements, Back pain, Tachycardia,
        Sudden severe abdominal pain]
      occasional: [Hypotension, Pallor, Dizziness, Pain after a fall or blow, High blood pressure,
        Stimulant drug use, Nausea, Tobacco smoking]
    required_inspection:
      first-line: [Immediate bedside assessment, Cardiotocography, Complete blood count,
        Coagulation screen, Fibrinogen, Blood type and crossmatch, Obstetric ultrasound]
      further: [Kleihauer test, Electrolytes and kidney function]
    regular_medication:
      alternative: [Anti-D immunoglobulin, Antenatal betamethasone]
    non_drug_treatment:
      first-line: [Intravenous fluids, Maternal and fetal monitoring,
        Emergency delivery for maternal or fetal compromise]
      alternative: [Blood transfusion, Correction of coagulopathy]
    concurrent_disease: [Shock, Disseminated intravascular coagulation, Postpartum hemorrhage,
      Acute kidney injury, Preterm labor, Stillbirth]
    co_department: [Obstetrics, Emergency medicine]

  Placenta previa:
    synonyms: [Placenta praevia, Low-lying placenta]
    prevalence: rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy]
    typical_of: [Course of hours, Course of days, Late pregnancy, Pregnancy]
    disease_symptom:
      usual: [Painless vaginal bleeding in pregnancy, Late pregnancy]
      common: [Fetal malpresentation]
      occasional: [Uterine contractions, Tachycardia, Hypotension, Dizziness, Pallor,
        Postcoital bleeding]
    required_inspection:
      first-line: [Obstetric ultrasound, Transvaginal ultrasound, Complete blood count,
        Blood type and crossmatch, Cardiotocography]
      further: [Coagulation screen, Kleihauer test, Pelvic MRI]
    regular_medication:
      alternative: [Antenatal betamethasone, Anti-D immunoglobulin]
    non_drug_treatment:
      first-line: [Cesarean delivery, Maternal and fetal monitoring,
        Avoidance of digital vaginal examination]
      alternative: [Intravenous fluids, Blood transfusion]
    concurrent_disease: [Postpartum hemorrhage, Shock, Anemia, Preterm labor]
    co_department: [Obstetrics]

  Preterm labor:
    synonyms: [Preterm labour, Premature labor, Premature labour, Threatened preterm labor,
      Spontaneous preterm labor]
    prevalence: rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy]
    typical_of: [Course of hours, Late pregnancy, Pregnancy]
    disease_symptom:
      usual: [Uterine contractions, Lower abdominal pain, Open cervical os, Late pregnancy]
      common: [Pelvic pressure, Low back pain, Leaking amniotic fluid, Vaginal discharge]
      occasional: [Vaginal bleeding in pregnancy, Colicky abdominal pain, Diarrhea]
    required_inspection:
      first-line: [Speculum examination, Cardiotocography, Transvaginal ultrasound, Urinalysis]
      further: [Fetal fibronectin, Group B streptococcus swab, Urine culture, Obstetric ultrasound,
        Complete blood count]
    regular_medication:
      first-line: [Antenatal betamethasone, Nifedipine]
      alternative: [Dexamethasone, Magnesium sulfate, Atosiban, Benzylpenicillin]
    non_drug_treatment:
      first-line: [Maternal and fetal monitoring, Transfer to a unit with neonatal care]
    concurrent_disease: [Preterm birth]
    co_department: [Obstetrics]

  Postpartum hemorrhage:
    synonyms: [Postpartum haemorrhage, Post-partum hemorrhage, PPH, Post-partum haemorrhage,
      Uterine atony, Secondary postpartum hemorrhage]
    prevalence: rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Active bleeding]
    typical_of: [Course of hours, Course of days, Recent childbirth,
      Heavy bleeding after childbirth]
    disease_symptom:
      usual: [Heavy bleeding after childbirth, Boggy uterus, Recent childbirth]
      common: [Passing clots or tissue vaginally, Tachycardia, Pallor, Presyncope, Hypotension]
      occasional: [Syncope, Sweating, Confusion, Reduced urine output, Fatigue,
        Lower abdominal pain, Palpitations, Dyspnea]
    required_inspection:
      first-line: [Immediate bedside assessment, Pelvic examination, Complete blood count,
        Blood type and crossmatch, Coagulation screen, Fibrinogen]
      further: [Pelvic ultrasound, Lactate, Electrolytes and kidney function]
    regular_medication:
      first-line: [Oxytocin, Tranexamic acid]
      alternative: [Methylergonovine, Carboprost, Misoprostol]
    non_drug_treatment:
      first-line: [Uterine massage, Intravenous fluids, Treatment of the underlying cause]
      alternative: [Blood transfusion, Correction of coagulopathy, Uterine balloon tamponade,
        Removal of retained placenta, Uterine artery embolization, Hysterectomy]
    concurrent_disease: [Shock, Disseminated intravascular coagulation, Anemia, Acute kidney injury]
    co_department: [Obstetrics, Emergency medicine]

  Lactational mastitis:
    synonyms: [Mastitis, Puerperal mastitis, Breastfeeding mastitis, Lactation mastitis,
      Postpartum mastitis]
    prevalence: uncommon
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated breastfeeding]
    typical_of: [Age 18 to 39, Course of hours, Course of days, Currently breastfeeding,
      Breastfeeding, Recent childbirth]
    disease_symptom:
      usual: [Breast pain, Breast redness, Breast swelling, Currently breastfeeding]
      common: [Chills, Myalgia, Fatigue, Breast lump, Cracked nipple, Fever, Recent childbirth,
        Tender breast lump, Skin warmth]
      occasional: [Axillary lump, Nipple discharge, Headache, Nausea, Tachycardia]
    required_inspection:
      first-line: [Breast examination]
      further: [Breast milk culture, Breast ultrasound]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen, Flucloxacillin, Dicloxacillin, Cephalexin]
      alternative: [Clindamycin, Erythromycin]
    non_drug_treatment:
      first-line: [Continued breastfeeding with lactation support, Cold application]
    concurrent_disease: [Breast abscess, Sepsis]
    co_department: [Primary care, Obstetrics, Breast surgery]

  Postpartum endometritis:
    synonyms: [Puerperal endometritis, Postpartum uterine infection, Postpartum endomyometritis]
    prevalence: rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    typical_of: [Course of hours, Course of days, Recent childbirth]
    disease_symptom:
      usual: [Recent childbirth, Fever, Uterine tenderness, Lower abdominal pain]
      common: [Vaginal discharge, Vaginal odor, Tachycardia, Chills, Fatigue, Pelvic pain]
      occasional: [Heavy bleeding after childbirth, Recent surgery, Headache, Loss of appetite,
        Nausea]
    required_inspection:
      first-line: [Pelvic examination, Complete blood count, Urine culture]
      further: [Blood cultures, Lactate, C-reactive protein, Pelvic ultrasound]
    regular_medication:
      first-line: [Clindamycin, Gentamicin]
      alternative: [Ampicillin-sulbactam, Piperacillin-tazobactam, Amoxicillin-clavulanate]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Intravenous fluids, Removal of retained placenta]
    concurrent_disease: [Sepsis, Peritonitis, Postpartum hemorrhage, Toxic shock syndrome]
    co_department: [Obstetrics, Emergency medicine]

  Eclampsia:
    synonyms: [Eclamptic seizure, Eclamptic fit, Eclamptic convulsions]
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Preeclampsia]
    typical_of: [Course of hours, Late pregnancy, Pregnancy, Recent childbirth]
    disease_symptom:
      usual: [Seizure, High blood pressure]
      common: [Headache, Visual disturbance, Hyperreflexia, Confusion, Leg swelling,
        Late pregnancy]
      occasional: [Clonus, Epigastric pain, Right upper quadrant pain, Unresponsiveness,
        Recent childbirth, Nausea, Vomiting, Facial swelling, Confusion after a seizure]
    required_inspection:
      first-line: [Immediate bedside assessment, Blood pressure measurement, Blood glucose,
        Urinalysis, Complete blood count, Liver function tests, Electrolytes and kidney function,
        Coagulation screen, Cardiotocography]
      further: [Urine protein-creatinine ratio, Head CT, Brain MRI]
    regular_medication:
      first-line: [Magnesium sulfate, Labetalol]
      alternative: [Hydralazine, Nifedipine]
    non_drug_treatment:
      first-line: [Airway protection, Left lateral positioning, Supplemental oxygen,
        Maternal and fetal monitoring, Delivery once the mother is stable]
      alternative: [Intensive care admission]
    concurrent_disease: [Intracerebral hemorrhage, HELLP syndrome, Placental abruption,
      Aspiration pneumonitis, Stillbirth, Acute cardiogenic pulmonary edema, Acute kidney injury,
      Disseminated intravascular coagulation]
    co_department: [Obstetrics, Emergency medicine, Intensive care]

  HELLP syndrome:
    synonyms: [HELLP, Hemolysis elevated liver enzymes and low platelets]
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Preeclampsia, Hemolytic anemia, Severe thrombocytopenia, Liver disease]
    typical_of: [Course of hours, Course of days, Late pregnancy, Pregnancy, Recent childbirth]
    disease_symptom:
      usual: [High blood pressure]
      common: [Right upper quadrant pain, Epigastric pain, Nausea, Vomiting, Headache, Fatigue,
        Late pregnancy]
      occasional: [Visual disturbance, Jaundice, Easy bruising, Leg swelling, Recent childbirth,
        Shoulder pain, Dark urine, Weight gain]
    required_inspection:
      first-line: [Complete blood count, Blood smear, Liver function tests, Lactate dehydrogenase,
        Coagulation screen, Electrolytes and kidney function, Blood pressure measurement,
        Urine protein-creatinine ratio, Cardiotocography]
      further: [Haptoglobin, Fibrinogen, Blood glucose, Abdominal ultrasound,
        Blood type and crossmatch]
    regular_medication:
      first-line: [Magnesium sulfate, Labetalol, Nifedipine]
      alternative: [Hydralazine, Antenatal betamethasone]
    non_drug_treatment:
      first-line: [Delivery once the mother is stable, Maternal and fetal monitoring]
      alternative: [Platelet transfusion, Correction of coagulopathy, Intensive care admission]
    concurrent_disease: [Eclampsia, Disseminated intravascular coagulation, Placental abruption,
      Acute kidney injury, Postpartum hemorrhage, Stillbirth, Liver hematoma or rupture,
      Intracerebral hemorrhage]
    co_department: [Obstetrics, Intensive care]

  Intrahepatic cholestasis of pregnancy:
    synonyms: [Obstetric cholestasis, Cholestasis of pregnancy, Pregnancy cholestasis]
    prevalence: rare
    dont_miss: true
    sex: female
    min_age: 9
    max_age: 60
    is_a: [Complicated pregnancy, Cholestasis]
    typical_of: [Course of days, Course of weeks, Late pregnancy, Pregnancy]
    disease_symptom:
      usual: [Itching, Itchy palms and soles, Late pregnancy]
      common: [Nocturnal itching, Excoriations, Insomnia]
      occasional: [Dark urine, Pale stools, Jaundice, Fatigue, Nausea, Loss of appetite,
        Right upper quadrant pain]
    required_inspection:
      first-line: [Serum bile acids, Liver function tests, Skin examination]
      further: [Coagulation screen, Abdominal ultrasound, Hepatitis C serology]
    regular_medication:
      first-line: [Ursodiol]
      alternative: [Emollient, Chlorpheniramine]
    non_drug_treatment:
      first-line: [Maternal and fetal monitoring, Delivery timed by the bile acid level]
    concurrent_disease: [Stillbirth, Preterm labor, Preeclampsia]
    co_department: [Obstetrics]

  Antepartum hemorrhage:
    synonyms: [Antepartum haemorrhage]
    is_a: [Complicated pregnancy, Active bleeding]
