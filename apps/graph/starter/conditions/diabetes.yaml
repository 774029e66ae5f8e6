# Model-written, not clinician-reviewed.
disease:
  Type 1 diabetes:
    synonyms: [T1DM, Type 1 diabetes mellitus, T1D, Insulin-dependent diabetes, IDDM,
      Juvenile diabetes, Diabetes mellitus type 1, Diabetes type 1, Type I diabetes,
      Insulin-dependent diabetes mellitus, Juvenile-onset diabetes, Autoimmune diabetes,
      Type I diabetes mellitus]
    prevalence: uncommon
    dont_miss: true
    is_a: [Diabetes mellitus]
    disease_symptom:
      usual: [Polyuria, Excessive thirst]
      common: [Weight loss, Fatigue, Nocturia, Urinary frequency, Dry mouth]
      occasional: [Blurred vision, Increased appetite, Bedwetting, Irritability, Nausea,
        Abdominal pain, Muscle weakness, Recurrent infections, Poor concentration]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of days, Course of weeks]
    required_inspection:
      first-line: [Blood glucose, Blood ketones, HbA1c, Electrolytes and kidney function]
      further: [Islet autoantibodies, C-peptide, Urine albumin-creatinine ratio,
        Retinal photography, Diabetic foot examination]
    regular_medication:
      first-line: [Insulin]
    non_drug_treatment:
      first-line: [Diabetes self-management education, Continuous glucose monitoring,
        Carbohydrate counting]
      alternative: [Automated insulin delivery]
    concurrent_disease: [Diabetic ketoacidosis, Hypoglycemia, Diabetic retinopathy,
      Diabetic peripheral neuropathy, Chronic kidney disease, Coronary artery disease,
      Gastroparesis, Diabetic foot infection]
    co_department: [Endocrinology, Pediatrics]

  Type 2 diabetes:
    synonyms: [T2DM, Type 2 diabetes mellitus, T2D, Non-insulin-dependent diabetes, NIDDM,
      Adult-onset diabetes, Diabetes mellitus type 2, Diabetes type 2, Type II diabetes,
      Non-insulin-dependent diabetes mellitus, Type II diabetes mellitus]
    prevalence: very_common
    is_a: [Diabetes mellitus]
    disease_symptom:
      common: [Polyuria, Excessive thirst, Fatigue, Central obesity, Nocturia]
      occasional: [Blurred vision, Weight loss, Acanthosis nigricans, Poor wound healing,
        Numbness of the feet, Recurrent infections, Increased appetite, Urinary frequency,
        Dry mouth, Itching, Vulvar itching, Erectile dysfunction, Weight gain, High blood pressure]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [HbA1c, Blood glucose, Electrolytes and kidney function,
        Urine albumin-creatinine ratio, Lipid profile, Retinal photography,
        Diabetic foot examination]
      further: [Oral glucose tolerance test]
    regular_medication:
      first-line: [Metformin, Empagliflozin, Dapagliflozin, Semaglutide]
      alternative: [Tirzepatide, Sitagliptin, Gliclazide, Glipizide, Pioglitazone, Insulin]
    non_drug_treatment:
      first-line: [Weight management and exercise, Diabetes self-management education,
        Cardiovascular risk factor control]
      alternative: [Bariatric surgery]
    concurrent_disease: [Hyperosmolar hyperglycemic state, Diabetic retinopathy,
      Diabetic peripheral neuropathy, Chronic kidney disease, Coronary artery disease,
      Peripheral artery disease, Acute ischemic stroke, Diabetic foot infection,
      Erectile dysfunction, Heart failure]
    co_department: [Primary care, Endocrinology]

  Diabetic ketoacidosis:
    synonyms: [DKA, Diabetic acidosis]
    prevalence: uncommon
    dont_miss: true
    is_a: [Diabetes mellitus, Metabolic acidosis]
    disease_symptom:
      usual: [Polyuria, Excessive thirst, Nausea, Fatigue, Tachycardia]
      common: [Vomiting, Abdominal pain, Kussmaul breathing, Fruity breath, Dry mucous membranes,
        Weight loss, Drowsiness, Tachypnea, Missed insulin, Loss of appetite, Muscle weakness]
      occasional: [Confusion, Hypotension, Dyspnea, Headache, Blurred vision, Dizziness,
        Urinary frequency, Dry mouth, Fever, Nocturia]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours,
      Course of days]
    required_inspection:
      first-line: [Blood glucose, Blood ketones, Venous blood gas, Electrolytes and kidney function,
        Electrocardiogram]
      further: [Complete blood count, Urinalysis, Blood cultures, Chest radiograph]
    regular_medication:
      first-line: [Insulin, Potassium chloride]
    non_drug_treatment:
      first-line: [Intravenous fluids, Treatment of the underlying cause]
      alternative: [Cardiac monitoring]
    concurrent_disease: [Dehydration, Acute kidney injury, Hyperkalemia, Hypokalemia,
      Cerebral edema, Shock]
    co_department: [Emergency medicine, Endocrinology, Intensive care]

  Hyperosmolar hyperglycemic state:
    synonyms: [HHS, HONK, Hyperosmolar hyperglycaemic state, Hyperosmolar nonketotic coma,
      Hyperosmolar hyperglycemic syndrome, Hyperglycemic hyperosmolar nonketotic syndrome,
      Hyperosmolar nonketotic state, Diabetic hyperosmolar coma]
    prevalence: rare
    dont_miss: true
    is_a: [Diabetes mellitus]
    disease_symptom:
      usual: [Polyuria, Dry mucous membranes, Fatigue]
      common: [Excessive thirst, Confusion, Drowsiness, Tachycardia, Weight loss,
        Reduced skin turgor, Muscle weakness, Dry mouth]
      occasional: [Hypotension, Blurred vision, Seizure, Focal neurological deficit,
        Unresponsiveness, Nausea, Dizziness, Muscle cramps, Fever, Reduced urine output]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    required_inspection:
      first-line: [Blood glucose, Serum osmolality, Electrolytes and kidney function, Blood ketones,
        Venous blood gas, Electrocardiogram]
      further: [Complete blood count, Urinalysis, Blood cultures, Chest radiograph]
    regular_medication:
      first-line: [Insulin, Potassium chloride]
      alternative: [Enoxaparin]
    non_drug_treatment:
      first-line: [Intravenous fluids, Treatment of the underlying cause]
    concurrent_disease: [Dehydration, Acute kidney injury, Venous thromboembolism,
      Acute ischemic stroke, Rhabdomyolysis, Shock, Hypokalemia, Hypernatremia]
    co_department: [Emergency medicine, Endocrinology, Intensive care]

  Hypoglycemia:
    synonyms: [Hypoglycaemia, Low blood sugar, Low blood glucose, Hypoglycemic episode,
      Insulin reaction, Hypoglycemic attack, Insulin shock]
    prevalence: uncommon
    dont_miss: true
    disease_symptom:
      usual: [Sweating]
      common: [Tremor, Palpitations, Confusion, Dizziness, Increased appetite, Anxiety, Drowsiness,
        Tachycardia, Missed meal or excess insulin, Fatigue]
      occasional: [Blurred vision, Headache, Pallor, Seizure, Focal neurological deficit,
        Unresponsiveness, Irritability, Nausea, Muscle weakness, Poor concentration, Dysarthria,
        Syncope, Perioral tingling]
    typical_of: [Course of hours]
    required_inspection:
      first-line: [Blood glucose, Medication review]
      further: [Electrolytes and kidney function, Liver function tests, Serum insulin, C-peptide,
        Morning cortisol]
    regular_medication:
      first-line: [Glucose]
      alternative: [Glucagon]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
      alternative: [Diabetes self-management education, Continuous glucose monitoring]
    concurrent_disease: [Arrhythmia, Status epilepticus]
    co_department: [Emergency medicine, Endocrinology]

  Diabetic foot infection:
    synonyms: [Infected diabetic foot ulcer, Diabetic foot sepsis, Infected diabetic foot]
    prevalence: uncommon
    dont_miss: true
    is_a: [Complicated diabetes]
    disease_symptom:
      usual: [Foot ulcer, Skin redness, Foot swelling]
      common: [Purulent wound discharge, Skin warmth, Poor wound healing, Foot pain,
        Weak foot pulses, Numbness of the feet]
      occasional: [Fever, Skin necrosis, Chills, Fatigue, Spreading skin redness,
        Pain on weight bearing]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks, Diabetes mellitus,
      Numbness of the feet]
    required_inspection:
      first-line: [Diabetic foot examination, Probe-to-bone test, Foot radiograph,
        C-reactive protein, Blood glucose, Deep tissue culture]
      further: [Foot MRI, Ankle-brachial index, Bone biopsy and culture, Blood cultures]
    regular_medication:
      first-line: [Flucloxacillin, Cephalexin, Amoxicillin-clavulanate]
      alternative: [Doxycycline, Clindamycin, Piperacillin-tazobactam, Vancomycin]
    non_drug_treatment:
      first-line: [Wound care, Pressure offloading, Glycemic control]
      alternative: [Surgical debridement, Limb revascularization, Amputation]
    concurrent_disease: [Osteomyelitis, Sepsis, Necrotizing fasciitis, Septic arthritis]
    co_department: [Endocrinology, Vascular surgery, Infectious diseases]

  Insulinoma:
    synonyms: [Beta-cell tumor, Insulin-secreting tumor]
    prevalence: very_rare
    dont_miss: true
    is_a: [Hypoglycemia]
    disease_symptom:
      usual: [Confusion]
      common: [Sweating, Tremor, Palpitations, Blurred vision, Dizziness, Increased appetite,
        Weight gain, Fatigue]
      occasional: [Seizure, Unresponsiveness, Personality change, Anxiety, Headache, Syncope,
        Drowsiness, Muscle weakness]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Blood glucose, Serum insulin, C-peptide, Medication review]
      further: [Supervised 72-hour fast, Pancreatic protocol CT, Endoscopic ultrasound]
    regular_medication:
      first-line: [Glucose]
      alternative: [Diazoxide]
    non_drug_treatment:
      first-line: [Surgical excision, Small frequent meals]
    concurrent_disease: [Status epilepticus]
    co_department: [Endocrinology, General surgery]

  Charcot foot:
    synonyms: [Charcot neuroarthropathy, Charcot arthropathy, Neuropathic arthropathy]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Foot swelling, Skin warmth, Numbness of the feet]
      common: [Skin redness, Foot pain, Joint deformity]
      occasional: [Foot ulcer, Swelling of one ankle, Limp]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years, Diabetes mellitus, Peripheral neuropathy, Numbness of the feet]
    required_inspection:
      first-line: [Diabetic foot examination, Foot radiograph]
      further: [Foot MRI, C-reactive protein]
    non_drug_treatment:
      first-line: [Pressure offloading, Cast or splint immobilization]
      alternative: [Surgical repair]
    concurrent_disease: [Neuropathic foot ulcer, Osteomyelitis]
    co_department: [Endocrinology, Orthopedics]
