# Model-written, not clinician-reviewed.
disease:
  Acromegaly:
    synonyms: [Growth hormone excess, Somatotroph adenoma]
    prevalence: very_rare
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Enlarging hands and feet, Coarse facial features]
      common: [Sweating, Headache, Joint pain, Snoring, High blood pressure, Fatigue, Oily skin]
      occasional: [Hand numbness, Loss of the outer visual fields, Irregular periods,
        Erectile dysfunction, Excessive thirst, Excessive daytime sleepiness, Weight gain,
        Low libido, Skin thickening, Hoarseness, Blurred vision, Hand swelling, Muscle weakness]
    required_inspection:
      first-line: [Serum IGF-1]
      further: [Oral glucose tolerance test, Pituitary MRI, Visual field test]
    regular_medication:
      alternative: [Octreotide, Cabergoline]
    non_drug_treatment:
      first-line: [Transsphenoidal surgery]
      alternative: [Radiotherapy]
    concurrent_disease: [Diabetes mellitus, Hypertension, Cardiomyopathy, Obstructive sleep apnea,
      Carpal tunnel syndrome]
    co_department: [Endocrinology]

  Prolactinoma:
    synonyms: [Prolactin-secreting pituitary adenoma, Lactotroph adenoma, Microprolactinoma,
      Macroprolactinoma]
    prevalence: rare
    is_a: [Pituitary adenoma, Hyperprolactinemia]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of months or years]
    disease_symptom:
      common: [Milky nipple discharge, Amenorrhea, Irregular periods, Low libido,
        Difficulty conceiving, Headache, Missed period]
      occasional: [Erectile dysfunction, Loss of the outer visual fields, Gynecomastia,
        Vaginal dryness, Fatigue, Weight gain, Blurred vision, Breast pain]
    required_inspection:
      first-line: [Serum prolactin, Pregnancy test, Thyroid function tests, Medication review]
      further: [Pituitary MRI, Visual field test]
    regular_medication:
      first-line: [Cabergoline]
      alternative: [Bromocriptine]
    non_drug_treatment:
      alternative: [Transsphenoidal surgery]
    concurrent_disease: [Infertility, Osteoporosis, Hypopituitarism]
    co_department: [Endocrinology]

  Pituitary adenoma:
    synonyms: [Pituitary tumor, Pituitary tumour, Pituitary macroadenoma,
      Nonfunctioning pituitary adenoma, Pituitary microadenoma, Pituitary neuroendocrine tumor]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      common: [Headache, Loss of the outer visual fields, Fatigue, Low libido]
      occasional: [Blurred vision, Double vision, Amenorrhea, Erectile dysfunction,
        Irregular periods, Nausea, Gradual vision loss, Milky nipple discharge]
    required_inspection:
      first-line: [Pituitary MRI, Visual field test, Serum prolactin, Morning cortisol,
        Thyroid function tests]
      further: [Serum IGF-1]
    non_drug_treatment:
      first-line: [Transsphenoidal surgery, Active surveillance]
      alternative: [Radiotherapy]
    concurrent_disease: [Hypopituitarism, Optic atrophy]
    co_department: [Endocrinology, Neurosurgery]

  Hypopituitarism:
    synonyms: [Pituitary insufficiency, Panhypopituitarism, Pituitary failure,
      Underactive pituitary, Anterior pituitary insufficiency]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Fatigue]
      common: [Low libido, Amenorrhea, Cold intolerance, Reduced body hair, Pallor,
        Postural dizziness]
      occasional: [Erectile dysfunction, Weight loss, Heavy bleeding after childbirth,
        Short stature, Headache, Dry skin, Muscle weakness, Loss of appetite, Nausea, Constipation,
        Low mood, Weight gain, Hypotension, Difficulty conceiving]
    required_inspection:
      first-line: [Morning cortisol, Thyroid function tests, Serum FSH and LH, Serum IGF-1]
      further: [Pituitary MRI, ACTH stimulation test]
    regular_medication:
      first-line: [Hydrocortisone]
      alternative: [Levothyroxine, Testosterone, Estradiol with progesterone]
    non_drug_treatment:
      first-line: [Steroid sick-day education]
      alternative: [Growth hormone replacement]
    concurrent_disease: [Adrenal crisis, Osteoporosis, Infertility]
    co_department: [Endocrinology]

  Diabetes insipidus:
    synonyms: [Arginine vasopressin deficiency, Central diabetes insipidus,
      Cranial diabetes insipidus, AVP deficiency, Neurogenic diabetes insipidus]
    prevalence: very_rare
    typical_of: [Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Polyuria, Excessive thirst, Nocturia]
      common: [Large volumes of pale urine, Dry mouth, Urinary frequency]
      occasional: [Fatigue, Recent head injury, Bedwetting, Dizziness, Insomnia, Weight loss,
        Headache]
    required_inspection:
      first-line: [Urine osmolality, Serum osmolality, Electrolytes and kidney function,
        Blood glucose]
      further: [Water deprivation test, Pituitary MRI, Medication review]
    regular_medication:
      first-line: [Desmopressin]
    non_drug_treatment:
      first-line: [Increased fluid intake, Treatment of the underlying cause]
    concurrent_disease: [Hypernatremia, Dehydration]
    co_department: [Endocrinology]

  Syndrome of inappropriate antidiuresis:
    synonyms: [SIADH, Syndrome of inappropriate antidiuretic hormone secretion,
      Syndrome of inappropriate ADH secretion, Inappropriate ADH syndrome,
      Schwartz-Bartter syndrome]
    prevalence: rare
    dont_miss: true
    is_a: [Hyponatremia]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    disease_symptom:
      common: [Nausea, Confusion, Fatigue, Headache]
      occasional: [Seizure, Muscle cramps, Drowsiness, Falls, Recently started drug, Vomiting,
        Loss of appetite, Muscle weakness, Unsteady gait, Dizziness, Poor concentration]
    required_inspection:
      first-line: [Electrolytes and kidney function, Serum osmolality, Urine osmolality,
        Urine electrolytes]
      further: [Morning cortisol, Thyroid function tests, Chest radiograph]
    regular_medication:
      alternative: [Oral urea, Tolvaptan]
    non_drug_treatment:
      first-line: [Fluid restriction, Treatment of the underlying cause]
    concurrent_disease: [Cerebral edema]
    co_department: [Endocrinology, General medicine]

  Primary aldosteronism:
    synonyms: [Conn syndrome, Conn's syndrome, Primary hyperaldosteronism, Hyperaldosteronism,
      Aldosterone-producing adenoma, Aldosteronoma]
    prevalence: rare
    is_a: [Hypertension]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [High blood pressure]
      common: [Drug-resistant high blood pressure, Fatigue]
      occasional: [Muscle weakness, Muscle cramps, Polyuria, Nocturia, Headache, Palpitations,
        Excessive thirst, Numbness, Constipation]
    required_inspection:
      first-line: [Plasma renin and aldosterone, Electrolytes and kidney function]
      further: [Adrenal CT]
    regular_medication:
      first-line: [Spironolactone]
      alternative: [Eplerenone, Amiloride]
    non_drug_treatment:
      first-line: [Adrenalectomy, Salt restriction]
    concurrent_disease: [Hypokalemia, Atrial fibrillation, Chronic kidney disease]
    co_department: [Endocrinology]

  Hypoparathyroidism:
    synonyms: [Underactive parathyroid, Parathyroid insufficiency, Postsurgical hypoparathyroidism]
    prevalence: very_rare
    is_a: [Hypocalcemia]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Numbness]
      common: [Perioral tingling, Muscle cramps, Carpopedal spasm, Recent thyroid surgery, Fatigue,
        Muscle twitching, Hand numbness, Muscle spasm]
      occasional: [Seizure, Anxiety, Dry skin, Numbness of the feet, Poor concentration, Low mood,
        Brittle nails, Irritability]
    required_inspection:
      first-line: [Serum calcium, Parathyroid hormone, Serum phosphate, Serum magnesium]
      further: [Electrocardiogram, Urine calcium]
    regular_medication:
      first-line: [Calcitriol, Calcium carbonate]
      alternative: [Calcium gluconate, Alfacalcidol]
    concurrent_disease: [Cataract]
    co_department: [Endocrinology]

  Congenital adrenal hyperplasia:
    synonyms: [21-hydroxylase deficiency, Adrenogenital syndrome,
      Nonclassic congenital adrenal hyperplasia]
    prevalence: very_rare
    dont_miss: true
    is_a: [Adrenal insufficiency]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of days,
      Course of months or years]
    disease_symptom:
      common: [Hirsutism, Early puberty, Acne, Irregular periods]
      occasional: [Vomiting, Poor weight gain, Hypotension, Skin hyperpigmentation,
        Difficulty conceiving, Poor feeding, Drowsiness, Short stature, Weight loss]
    required_inspection:
      first-line: [17-hydroxyprogesterone, Electrolytes and kidney function]
      further: [ACTH stimulation test, Genetic testing]
    regular_medication:
      first-line: [Hydrocortisone, Fludrocortisone]
    non_drug_treatment:
      first-line: [Steroid sick-day education, Genetic counseling]
    concurrent_disease: [Adrenal crisis, Infertility]
    co_department: [Endocrinology, Pediatrics]

  Carcinoid syndrome:
    synonyms: [Malignant carcinoid syndrome]
    prevalence: very_rare
    is_a: [Cancer]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Flushing, Chronic diarrhea]
      common: [Colicky abdominal pain, Weight loss, Palpitations, Facial redness, Fatigue]
      occasional: [Wheeze, Telangiectasia, Heart murmur, Hepatomegaly, Dyspnea, Leg swelling,
        Nausea, Abdominal distension]
    required_inspection:
      first-line: [Urinary 5-HIAA, CT of the abdomen and pelvis]
      further: [Somatostatin receptor PET, Echocardiogram]
    regular_medication:
      first-line: [Octreotide]
      alternative: [Loperamide]
    non_drug_treatment:
      first-line: [Surgical excision]
      alternative: [Transarterial chemoembolization]
    concurrent_disease: [Valvular heart disease, Pellagra]
    co_department: [Oncology, Endocrinology]

  Metabolic syndrome:
    synonyms: [Insulin resistance syndrome, Dysmetabolic syndrome, Metabolic syndrome X]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Central obesity, High blood pressure]
      common: [Weight gain]
      occasional: [Acanthosis nigricans, Fatigue, Snoring, Soft stalked growth]
    required_inspection:
      first-line: [Blood pressure measurement, Lipid profile, HbA1c, Body mass index]
      further: [Liver function tests]
    regular_medication:
      alternative: [Atorvastatin, Metformin]
    non_drug_treatment:
      first-line: [Weight management and exercise, Dietary advice]
    concurrent_disease: [Type 2 diabetes, Coronary artery disease]
    co_department: [Primary care]

  Turner syndrome:
    synonyms: [Turner's syndrome, Monosomy X, Ullrich-Turner syndrome, XO syndrome]
    prevalence: very_rare
    sex: female
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Short stature, Delayed puberty]
      common: [Webbed neck, Difficulty conceiving, Periods never started, Amenorrhea]
      occasional: [Hearing loss, High blood pressure, Nonpitting limb swelling, Heart murmur,
        Poor school or work performance]
    required_inspection:
      first-line: [Karyotype]
      further: [Echocardiogram, Serum FSH and LH, Kidney ultrasound]
    regular_medication:
      first-line: [Estradiol with progesterone]
    non_drug_treatment:
      first-line: [Growth hormone replacement, Genetic counseling]
    concurrent_disease: [Coarctation of the aorta, Aortic dissection, Osteoporosis, Infertility]
    co_department: [Endocrinology, Pediatrics]

  Klinefelter syndrome:
    synonyms: [Klinefelter's syndrome, XXY syndrome, Klinefelter]
    prevalence: very_rare
    sex: male
    typical_of: [Age 12 to 17, Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Small testes, Difficulty conceiving]
      common: [Gynecomastia, Tall thin build, Reduced body hair, Low libido]
      occasional: [Delayed puberty, Speech delay, Erectile dysfunction, Fatigue, Muscle weakness,
        Poor school or work performance, Low mood]
    required_inspection:
      first-line: [Karyotype, Serum testosterone, Serum FSH and LH]
      further: [Semen analysis]
    regular_medication:
      first-line: [Testosterone]
    non_drug_treatment:
      first-line: [Genetic counseling]
    concurrent_disease: [Male hypogonadism, Infertility, Osteoporosis]
    co_department: [Endocrinology]

  Precocious puberty:
    synonyms: [Central precocious puberty, Premature puberty, Sexual precocity]
    prevalence: very_rare
    max_age: 10
    typical_of: [Age 2 to 11, Course of months or years]
    disease_symptom:
      usual: [Early puberty]
      common: [Acne]
      occasional: [Vaginal bleeding, Headache, Breast swelling, Mood swings, Oily skin]
    required_inspection:
      first-line: [Growth chart review, Bone age radiograph, Serum FSH and LH]
      further: [Brain MRI, Pelvic ultrasound]
    regular_medication:
      first-line: [Leuprolide]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
    co_department: [Endocrinology, Pediatrics]

  Growth hormone deficiency:
    synonyms: [Pituitary dwarfism, GH deficiency, Somatotropin deficiency]
    prevalence: very_rare
    typical_of: [Age 2 to 11, Age 12 to 17, Course of months or years]
    disease_symptom:
      usual: [Short stature]
      common: [Delayed puberty, Central obesity]
      occasional: [Fatigue, Poor weight gain, Muscle weakness]
    required_inspection:
      first-line: [Growth chart review, Serum IGF-1, Bone age radiograph]
      further: [Thyroid function tests, Celiac serology, Pituitary MRI]
    non_drug_treatment:
      first-line: [Growth hormone replacement]
    concurrent_disease: [Osteoporosis]
    co_department: [Endocrinology, Pediatrics]

  Cushing disease:
    synonyms: [Cushing's disease, Pituitary Cushing syndrome, Pituitary-dependent Cushing disease,
      Corticotroph adenoma, ACTH-secreting pituitary adenoma]
    prevalence: very_rare
    is_a: [Cushing syndrome, Pituitary adenoma]
    typical_of: [Age 18 to 39, Age 40 to 59, Female sex, Course of months or years]
    disease_symptom:
      usual: [Weight gain, Moon face, Central obesity]
      common: [High blood pressure, Purple striae, Easy bruising, Hirsutism,
        Fat pad at the back of the neck, Proximal muscle weakness, Irregular periods, Fatigue]
      occasional: [Headache, Skin hyperpigmentation, Low mood, Acne, Insomnia, Irritability,
        Low libido, Excessive thirst, Poor wound healing, Facial plethora, Back pain]
    required_inspection:
      first-line: [Dexamethasone suppression test, Late-night salivary cortisol, Plasma ACTH]
      further: [Pituitary MRI, Inferior petrosal sinus sampling]
    regular_medication:
      alternative: [Osilodrostat, Metyrapone, Cabergoline]
    non_drug_treatment:
      first-line: [Transsphenoidal surgery]
      alternative: [Radiotherapy, Adrenalectomy]
    concurrent_disease: [Diabetes mellitus, Osteoporosis, Hypertension]
    co_department: [Endocrinology]

  Pituitary apoplexy:
    synonyms: [Pituitary hemorrhage, Pituitary haemorrhage]
    prevalence: very_rare
    dont_miss: true
    is_a: [Intracranial hemorrhage]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      usual: [Thunderclap headache]
      common: [Nausea, Vomiting, Double vision, Loss of the outer visual fields,
        Sudden vision loss, Ophthalmoplegia, Pain behind the eyes]
      occasional: [Drooping eyelid, Drowsiness, Hypotension, Neck stiffness, Photophobia]
    required_inspection:
      first-line: [Pituitary MRI, Cortisol sample without delaying treatment,
        Electrolytes and kidney function, Visual field test]
      further: [Head CT, Thyroid function tests, Serum prolactin]
    regular_medication:
      first-line: [Hydrocortisone]
    non_drug_treatment:
      first-line: [Emergency neurosurgical consultation, Intravenous fluids]
      alternative: [Transsphenoidal surgery]
    concurrent_disease: [Adrenal crisis, Hypopituitarism]
    co_department: [Emergency medicine, Endocrinology, Neurosurgery]

  Sheehan syndrome:
    synonyms: [Sheehan's syndrome, Postpartum pituitary necrosis, Postpartum hypopituitarism]
    prevalence: very_rare
    sex: female
    min_age: 12
    is_a: [Hypopituitarism]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years,
      Recent childbirth, Heavy bleeding after childbirth, Postpartum hemorrhage]
    disease_symptom:
      usual: [Heavy bleeding after childbirth, Amenorrhea, Fatigue]
      common: [Recent childbirth, Cold intolerance, Reduced body hair, Low libido,
        Postural dizziness, Dry skin, Pallor]
      occasional: [Hypotension, Constipation, Loss of appetite, Weight loss]
    required_inspection:
      first-line: [Morning cortisol, Thyroid function tests, Serum prolactin, Serum FSH and LH,
        Electrolytes and kidney function]
      further: [Pituitary MRI, ACTH stimulation test]
    regular_medication:
      first-line: [Hydrocortisone]
      alternative: [Levothyroxine, Estradiol with progesterone]
    non_drug_treatment:
      first-line: [Steroid sick-day education]
    concurrent_disease: [Adrenal crisis, Hyponatremia, Infertility]
    co_department: [Endocrinology]
