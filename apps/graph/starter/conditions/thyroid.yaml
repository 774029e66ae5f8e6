# Model-written, not clinician-reviewed.
disease:
  Hashimoto thyroiditis:
    synonyms: [Hashimoto's thyroiditis, Hashimoto's disease, Hashimoto's,
      Chronic lymphocytic thyroiditis, Chronic autoimmune thyroiditis, Autoimmune thyroiditis,
      Autoimmune hypothyroidism, Hashimoto disease]
    prevalence: uncommon
    is_a: [Thyroiditis, Hypothyroidism]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Fatigue]
      common: [Neck lump, Weight gain, Cold intolerance, Constipation, Dry skin]
      occasional: [Hair loss, Low mood, Heavy menstrual bleeding, Hoarseness, Globus sensation,
        Myalgia, Poor concentration, Joint pain, Irregular periods, Facial swelling,
        Excessive daytime sleepiness, Muscle cramps, Brittle nails]
    required_inspection:
      first-line: [Thyroid function tests, Thyroid peroxidase antibodies]
      further: [Thyroid ultrasound]
    regular_medication:
      first-line: [Levothyroxine]
    concurrent_disease: [Myxedema coma]
    co_department: [Primary care, Endocrinology]

  Postpartum thyroiditis:
    synonyms: [Postnatal thyroiditis, Post-partum thyroiditis, Postpartum thyroid dysfunction]
    prevalence: rare
    sex: female
    min_age: 10
    max_age: 60
    is_a: [Thyroiditis]
    typical_of: [Age 18 to 39, Course of weeks, Course of months or years, Recent childbirth,
      Currently breastfeeding, Breastfeeding]
    disease_symptom:
      usual: [Recent childbirth, Fatigue]
      common: [Palpitations, Anxiety, Heat intolerance, Neck lump]
      occasional: [Weight loss, Cold intolerance, Low mood, Tremor, Dry skin, Irritability,
        Insomnia, Sweating, Weight gain, Hair loss, Poor concentration, Tachycardia, Constipation]
    required_inspection:
      first-line: [Thyroid function tests]
      further: [TSH receptor antibodies, Thyroid peroxidase antibodies]
    regular_medication:
      alternative: [Propranolol, Levothyroxine]
    non_drug_treatment:
      first-line: [Observation]
    concurrent_disease: [Hypothyroidism]
    co_department: [Endocrinology, Primary care]

  Simple goiter:
    synonyms: [Goiter, Goitre, Nontoxic goiter, Endemic goiter, Simple goitre, Nontoxic goitre,
      Colloid goiter, Euthyroid goiter, Diffuse nontoxic goiter]
    prevalence: rare
    is_a: [Thyroid disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex,
      Course of months or years]
    disease_symptom:
      usual: [Neck lump]
      occasional: [Dysphagia, Globus sensation, Throat tightness, Hoarseness, Cough, Dyspnea,
        Midline neck lump]
    required_inspection:
      first-line: [Thyroid function tests, Thyroid ultrasound]
      further: [Thyroid peroxidase antibodies]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Thyroidectomy, Radioiodine therapy]
    concurrent_disease: [Retrosternal goiter]
    co_department: [Endocrinology]

  Graves disease:
    synonyms: [Basedow disease, Toxic diffuse goiter, Graves' disease, Grave's disease,
      Graves' hyperthyroidism, Autoimmune hyperthyroidism, Exophthalmic goiter,
      Graves thyrotoxicosis]
    prevalence: uncommon
    is_a: [Hyperthyroidism]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Palpitations, Tachycardia]
      common: [Weight loss, Heat intolerance, Tremor, Sweating, Anxiety, Fatigue, Neck lump,
        Proptosis, Insomnia, Increased appetite]
      occasional: [Diarrhea, Irregular periods, Gritty eyes, Double vision, Irritability,
        Exertional dyspnea, Muscle weakness, Hair loss, Restlessness, Poor concentration,
        Eyelid swelling, Irregular pulse]
    required_inspection:
      first-line: [Thyroid function tests, TSH receptor antibodies]
      further: [Thyroid uptake scan, Electrocardiogram]
    regular_medication:
      first-line: [Methimazole, Carbimazole, Propranolol]
      alternative: [Propylthiouracil]
    non_drug_treatment:
      first-line: [Smoking cessation]
      alternative: [Radioiodine therapy, Thyroidectomy]
    concurrent_disease: [Thyroid eye disease, Atrial fibrillation, Thyroid storm, Osteoporosis]
    co_department: [Endocrinology]

  Toxic nodular goiter:
    synonyms: [Toxic multinodular goiter, Toxic multinodular goitre, Plummer disease,
      Toxic nodular goitre, Toxic adenoma, Toxic thyroid nodule, Plummer's disease]
    prevalence: rare
    min_age: 15
    is_a: [Hyperthyroidism]
    typical_of: [Age 40 to 59, Age 60 and over, Female sex, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Thyroid nodule]
      common: [Palpitations, Weight loss, Heat intolerance, Tremor, Tachycardia, Fatigue,
        Neck lump]
      occasional: [Irregular pulse, Dysphagia, Sweating, Anxiety, Insomnia, Exertional dyspnea,
        Diarrhea, Muscle weakness, Increased appetite]
    required_inspection:
      first-line: [Thyroid function tests, Thyroid uptake scan]
      further: [TSH receptor antibodies, Thyroid ultrasound]
    regular_medication:
      first-line: [Methimazole, Propranolol]
    non_drug_treatment:
      first-line: [Radioiodine therapy]
      alternative: [Thyroidectomy]
    concurrent_disease: [Atrial fibrillation, Osteoporosis]
    co_department: [Endocrinology]
