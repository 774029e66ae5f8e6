# Model-written, not clinician-reviewed.
disease:
  Hypothyroidism:
    synonyms: [Underactive thyroid, Low thyroid, Hypothyroid, Primary hypothyroidism, Myxedema,
      Myxoedema, Thyroid hormone deficiency, Underactive thyroid gland]
    prevalence: common
    is_a: [Thyroid disease]
    disease_symptom:
      usual: [Fatigue]
      common: [Weight gain, Cold intolerance, Constipation, Dry skin, Low mood, Hair loss]
      occasional: [Heavy menstrual bleeding, Hoarseness, Facial swelling, Bradycardia, Neck lump,
        Myalgia, Slow-relaxing reflexes, Poor concentration, Irregular periods, Memory loss,
        Muscle cramps, Diffuse hair shedding, Brittle nails, Excessive daytime sleepiness,
        Muscle weakness, Joint pain, Slowed thinking, Leg swelling, Low libido, Pallor]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Thyroid function tests]
      further: [Thyroid peroxidase antibodies, Lipid profile, Complete blood count]
    regular_medication:
      first-line: [Levothyroxine]
    concurrent_disease: [Myxedema coma, Pericardial effusion, Carpal tunnel syndrome, Hyponatremia,
      Anemia]
    co_department: [Primary care, Endocrinology]

  Hyperthyroidism:
    synonyms: [Thyrotoxicosis, Overactive thyroid, Hyperthyroid, Overactive thyroid gland,
      Primary hyperthyroidism]
    prevalence: uncommon
    is_a: [Thyroid disease]
    disease_symptom:
      usual: [Tachycardia]
      common: [Weight loss, Heat intolerance, Tremor, Sweating, Anxiety, Fatigue, Neck lump,
        Insomnia, Increased appetite, Irritability, Palpitations]
      occasional: [Diarrhea, Proptosis, Irregular pulse, Irregular periods,
        Proximal muscle weakness, Hair loss, Restlessness, Exertional dyspnea, Poor concentration,
        Mood swings, Itching, Excessive thirst]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Thyroid function tests, TSH receptor antibodies]
      further: [Thyroid uptake scan, Thyroid ultrasound, Electrocardiogram, Complete blood count,
        Liver function tests]
    regular_medication:
      first-line: [Methimazole, Carbimazole, Propranolol]
      alternative: [Propylthiouracil, Atenolol]
    non_drug_treatment:
      first-line: [Radioiodine therapy]
      alternative: [Thyroidectomy]
    concurrent_disease: [Thyroid storm, Atrial fibrillation, Heart failure, Osteoporosis]
    co_department: [Endocrinology]

  Subacute thyroiditis:
    synonyms: [De Quervain thyroiditis, De Quervain's thyroiditis,
      Subacute granulomatous thyroiditis, Granulomatous thyroiditis, Painful thyroiditis,
      Giant cell thyroiditis]
    prevalence: rare
    is_a: [Thyroiditis]
    disease_symptom:
      usual: [Neck pain, Thyroid tenderness, Fatigue]
      common: [Fever, Neck lump, Palpitations, Painful swallowing, Myalgia, Sweating,
        Recent viral illness, Sore throat]
      occasional: [Ear pain, Tremor, Weight loss, Heat intolerance, Jaw pain, Anxiety, Tachycardia,
        Insomnia]
    typical_of: [Age 18 to 39, Age 40 to 59, Female sex, Course of days, Course of weeks]
    required_inspection:
      first-line: [Thyroid function tests, Erythrocyte sedimentation rate, C-reactive protein]
      further: [Thyroid uptake scan, Thyroid ultrasound]
    regular_medication:
      first-line: [Ibuprofen, Naproxen]
      alternative: [Prednisone, Propranolol]
    concurrent_disease: [Hypothyroidism]
    co_department: [Endocrinology, Primary care]

  Thyroid cancer:
    synonyms: [Thyroid carcinoma, Papillary thyroid cancer, Follicular thyroid cancer,
      Papillary thyroid carcinoma, Follicular thyroid carcinoma, Cancer of the thyroid]
    prevalence: rare
    is_a: [Cancer, Thyroid disease]
    disease_finding:
      occasional: [Tracheal deviation]
    disease_symptom:
      usual: [Neck lump, Thyroid nodule]
      occasional: [Lymphadenopathy, Hoarseness, Dysphagia, Neck pain, Globus sensation, Cough]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Thyroid ultrasound, Fine-needle aspiration, Thyroid function tests]
      further: [Contrast-enhanced neck CT, Flexible laryngoscopy, Serum calcitonin]
    regular_medication:
      alternative: [Levothyroxine, Lenvatinib]
    non_drug_treatment:
      first-line: [Thyroidectomy, Multidisciplinary tumor board review]
      alternative: [Radioiodine therapy, Active surveillance]
    concurrent_disease: [Pulmonary metastases, Bone metastases, Central airway obstruction]
    co_department: [Endocrinology, Otolaryngology, Oncology]

  Adrenal insufficiency:
    synonyms: [Addison disease, Addison's disease, Hypoadrenalism, Adrenal failure,
      Primary adrenal insufficiency, Adrenocortical insufficiency, Chronic adrenal insufficiency,
      Hypocortisolism, Primary adrenocortical insufficiency]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Fatigue, Weight loss, Loss of appetite]
      common: [Nausea, Postural dizziness, Hypotension, Skin hyperpigmentation, Abdominal pain,
        Vomiting, Muscle weakness]
      occasional: [Salt craving, Myalgia, Confusion, Long-term steroid use, Low mood, Joint pain,
        Diarrhea, Syncope, Postural blood pressure drop, Low libido, Muscle cramps]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Morning cortisol, ACTH stimulation test, Plasma ACTH,
        Electrolytes and kidney function, Blood glucose]
      further: [Plasma renin and aldosterone, 21-hydroxylase antibodies, Adrenal CT, Pituitary MRI]
    regular_medication:
      first-line: [Hydrocortisone, Fludrocortisone]
      alternative: [Prednisolone]
    non_drug_treatment:
      first-line: [Steroid sick-day education]
      alternative: [Intravenous fluids]
    concurrent_disease: [Adrenal crisis, Hyponatremia, Hyperkalemia, Hypoglycemia]
    co_department: [Endocrinology, Emergency medicine]

  Cushing syndrome:
    synonyms: [Cushing's syndrome, Hypercortisolism, Cushing's, Hyperadrenocorticism,
      Iatrogenic Cushing syndrome]
    prevalence: very_rare
    disease_symptom:
      usual: [Weight gain, Moon face, Central obesity, High blood pressure]
      common: [Purple striae, Easy bruising, Hirsutism, Irregular periods, Low mood, Fatigue,
        Proximal muscle weakness, Fat pad at the back of the neck, Long-term steroid use]
      occasional: [Poor wound healing, Acne, Insomnia, Irritability, Low libido, Facial plethora,
        Back pain, Polyuria, Excessive thirst, Leg swelling, Headache, Hair loss]
    typical_of: [Age 18 to 39, Age 40 to 59, Female sex, Course of months or years]
    required_inspection:
      first-line: [Medication review, Dexamethasone suppression test, Late-night salivary cortisol,
        Urinary free cortisol]
      further: [Plasma ACTH, Pituitary MRI, Adrenal CT, Inferior petrosal sinus sampling]
    regular_medication:
      alternative: [Metyrapone, Osilodrostat, Ketoconazole]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
      alternative: [Transsphenoidal surgery, Adrenalectomy, Supervised glucocorticoid taper]
    concurrent_disease: [Hypertension, Diabetes mellitus, Osteoporosis,
      Vertebral compression fracture, Venous thromboembolism, Hypokalemia]
    co_department: [Endocrinology]

  Primary hyperparathyroidism:
    synonyms: [PHPT, Overactive parathyroid, Parathyroid adenoma]
    prevalence: uncommon
    is_a: [Hyperparathyroidism]
    disease_symptom:
      common: [Fatigue]
      occasional: [Polyuria, Excessive thirst, Constipation, Bone pain, Low mood, Muscle weakness,
        Flank pain, Abdominal pain, Poor concentration, Nausea, Loss of appetite, Joint pain,
        Nocturia, Memory loss, Fracture after minor injury, Myalgia]
    typical_of: [Age 40 to 59, Age 60 and over, Female sex, Course of months or years]
    required_inspection:
      first-line: [Serum calcium, Parathyroid hormone, Vitamin D level,
        Electrolytes and kidney function]
      further: [Urine calcium, Bone density scan, Kidney ultrasound, Neck ultrasound,
        Sestamibi scan]
    regular_medication:
      alternative: [Cinacalcet, Alendronate]
    non_drug_treatment:
      first-line: [Parathyroidectomy]
      alternative: [Observation]
    concurrent_disease: [Hypercalcemia, Ureteric stone, Osteoporosis, Chronic kidney disease]
    co_department: [Endocrinology, General surgery]

  Pheochromocytoma:
    synonyms: [Phaeochromocytoma, Pheo, Phaeo, Adrenal pheochromocytoma, Chromaffin cell tumor]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [High blood pressure]
      common: [Headache, Palpitations, Sweating, Tachycardia, Anxiety, Pallor]
      occasional: [Tremor, Weight loss, Nausea, Postural dizziness, Chest pain,
        Drug-resistant high blood pressure, Abrupt palpitations, Panic attacks, Fatigue, Dyspnea,
        Sense of impending doom, Abdominal pain, Heat intolerance, Throbbing headache]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours,
      Course of months or years]
    required_inspection:
      first-line: [Plasma metanephrines, Urine metanephrines]
      further: [Adrenal CT, Somatostatin receptor PET, Genetic testing]
    regular_medication:
      first-line: [Doxazosin, Phenoxybenzamine]
      alternative: [Amlodipine, Phentolamine]
    non_drug_treatment:
      first-line: [Adrenalectomy]
    concurrent_disease: [Hypertensive emergency, Cardiomyopathy, Arrhythmia, Acute stroke]
    co_department: [Endocrinology, General surgery]

  Vitamin D deficiency:
    synonyms: [Low vitamin D, Hypovitaminosis D, Vitamin D insufficiency]
    prevalence: common
    is_a: [Vitamin deficiency]
    disease_symptom:
      occasional: [Bone pain, Myalgia, Fatigue, Muscle cramps, Proximal muscle weakness,
        Low back pain, Low mood, Joint pain, Widespread pain]
    typical_of: [Course of months or years]
    required_inspection:
      first-line: [Vitamin D level, Serum calcium]
      further: [Parathyroid hormone, Alkaline phosphatase, Serum phosphate, Celiac serology]
    regular_medication:
      first-line: [Cholecalciferol]
      alternative: [Ergocalciferol, Calcium carbonate]
    non_drug_treatment:
      first-line: [Dietary advice]
    concurrent_disease: [Hypocalcemia, Osteoporosis, Osteomalacia]
    co_department: [Primary care]

  Obesity:
    synonyms: [Obese, Morbid obesity, Severe obesity, Adiposity]
    prevalence: very_common
    disease_finding:
      occasional: [Low lung volumes]
    disease_symptom:
      usual: [Weight gain, Central obesity]
      common: [Snoring]
      occasional: [Exertional dyspnea, Joint pain, Acanthosis nigricans, Fatigue, Back pain,
        Sweating, Heartburn]
    typical_of: [Course of months or years]
    required_inspection:
      first-line: [Body mass index, Blood pressure measurement, HbA1c, Lipid profile]
      further: [Liver function tests, Thyroid function tests, Sleep study]
    regular_medication:
      alternative: [Semaglutide, Tirzepatide, Liraglutide, Orlistat]
    non_drug_treatment:
      first-line: [Weight management and exercise]
      alternative: [Bariatric surgery]
    concurrent_disease: [Type 2 diabetes, Hypertension, Obstructive sleep apnea,
      Obesity hypoventilation syndrome, Osteoarthritis,
      Metabolic dysfunction-associated steatotic liver disease, Coronary artery disease,
      Gastroesophageal reflux disease]
    co_department: [Primary care, Endocrinology]

  Benign thyroid nodule:
    synonyms: [Colloid nodule, Thyroid cyst, Nontoxic multinodular goiter,
      Nontoxic multinodular goitre, Thyroid adenoma, Follicular adenoma of the thyroid]
    prevalence: uncommon
    is_a: [Thyroid disease]
    disease_finding:
      occasional: [Tracheal deviation]
    disease_symptom:
      usual: [Thyroid nodule]
      occasional: [Globus sensation, Dysphagia, Neck pain]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Thyroid function tests, Thyroid ultrasound]
      further: [Fine-needle aspiration, Thyroid uptake scan]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Thyroidectomy]
    concurrent_disease: [Hyperthyroidism, Retrosternal goiter]
    co_department: [Primary care, Endocrinology]

  Thyroid storm:
    synonyms: [Thyrotoxic crisis, Thyroid crisis, Thyrotoxic storm]
    prevalence: very_rare
    dont_miss: true
    is_a: [Hyperthyroidism]
    disease_symptom:
      usual: [Fever, Tachycardia, Agitation]
      common: [Confusion, Sweating, Palpitations, Tremor, Vomiting, Diarrhea, Weight loss,
        Irregular pulse, Neck lump, Anxiety, Nausea, Heat intolerance]
      occasional: [Dyspnea, Jaundice, Proptosis, Seizure, Hypotension, Drowsiness, Unresponsiveness,
        Abdominal pain, Muscle weakness]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex, Course of hours,
      Course of days]
    required_inspection:
      first-line: [Thyroid function tests, Burch-Wartofsky score, Electrocardiogram,
        Complete blood count, Liver function tests, Electrolytes and kidney function, Blood glucose]
      further: [Blood cultures, Chest radiograph, Echocardiogram, TSH receptor antibodies,
        Pregnancy test]
    regular_medication:
      first-line: [Propylthiouracil, Propranolol, Hydrocortisone,
        Potassium iodide after a thionamide]
      alternative: [Methimazole, Carbimazole, Esmolol, Cholestyramine, Acetaminophen]
    non_drug_treatment:
      first-line: [Intensive care admission, Active cooling, Intravenous fluids,
        Treatment of the underlying cause]
      alternative: [Plasma exchange, Thyroidectomy]
    concurrent_disease: [Atrial fibrillation, Heart failure, Shock, Acute liver failure]
    co_department: [Emergency medicine, Endocrinology, Intensive care]

  Adrenal crisis:
    synonyms: [Addisonian crisis, Acute adrenal insufficiency, Addison's crisis,
      Acute adrenal crisis, Acute adrenocortical insufficiency]
    prevalence: rare
    dont_miss: true
    is_a: [Adrenal insufficiency]
    disease_symptom:
      usual: [Hypotension, Fatigue]
      common: [Vomiting, Nausea, Abdominal pain, Tachycardia, Confusion, Fever, Postural dizziness,
        Muscle weakness, Loss of appetite]
      occasional: [Skin hyperpigmentation, Diarrhea, Syncope, Drowsiness, Weight loss, Salt craving,
        Long-term steroid use, Myalgia, Back pain, Recent gastroenteritis]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [Immediate bedside assessment, Blood glucose, Electrolytes and kidney function,
        Cortisol sample without delaying treatment, Medication review, Electrocardiogram,
        Complete blood count]
      further: [Plasma ACTH, Blood cultures, Thyroid function tests, Adrenal CT]
    regular_medication:
      first-line: [Hydrocortisone]
      alternative: [Methylprednisolone, Dexamethasone, Glucose]
    non_drug_treatment:
      first-line: [Isotonic saline for hypovolemia, Treatment of the underlying cause,
        Steroid sick-day education]
      alternative: [Intensive care admission]
    concurrent_disease: [Shock, Hypoglycemia, Hyponatremia, Hyperkalemia, Acute kidney injury]
    co_department: [Emergency medicine, Endocrinology, Intensive care]

  Myxedema coma:
    synonyms: [Myxoedema coma, Myxedema crisis, Decompensated hypothyroidism, Hypothyroid coma]
    prevalence: very_rare
    dont_miss: true
    is_a: [Hypothyroidism]
    disease_symptom:
      usual: [Drowsiness, Low body temperature]
      common: [Confusion, Bradycardia, Hypotension, Slow breathing, Facial swelling, Dry skin,
        Slow-relaxing reflexes, Constipation, Fatigue, Cold intolerance]
      occasional: [Unresponsiveness, Seizure, Hoarseness, Weight gain, Leg swelling,
        Recent cold exposure]
    typical_of: [Age 60 and over, Female sex, Course of hours, Course of days, Course of weeks]
    required_inspection:
      first-line: [Thyroid function tests, Cortisol sample without delaying treatment,
        Blood glucose, Electrolytes and kidney function, Core temperature, Arterial blood gas,
        Electrocardiogram]
      further: [Blood cultures, Chest radiograph, Creatine kinase, Echocardiogram]
    regular_medication:
      first-line: [Hydrocortisone, Levothyroxine]
      alternative: [Liothyronine]
    non_drug_treatment:
      first-line: [Intensive care admission, Passive rewarming, Treatment of the underlying cause]
      alternative: [Invasive mechanical ventilation]
    concurrent_disease: [Hypercapnic respiratory failure, Hyponatremia, Hypoglycemia,
      Pericardial effusion, Shock]
    co_department: [Emergency medicine, Endocrinology, Intensive care]
