# Model-written, not clinician-reviewed.
disease:
  Fibrocystic breast changes:
    synonyms: [Fibrocystic breast disease, Fibrocystic disease of the breast, Fibroadenosis,
      Fibrocystic change, Fibrocystic breasts, Diffuse cystic mastopathy]
    prevalence: uncommon
    sex: female
    min_age: 10
    is_a: [Benign breast disease]
    disease_symptom:
      usual: [Cyclical breast pain, Lumpy breasts]
      common: [Symptoms before periods, Breast swelling, Tender breast lump]
      occasional: [Nipple discharge]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Breast examination]
      further: [Breast ultrasound, Mammography]
    regular_medication:
      first-line: [Acetaminophen, Topical diclofenac]
      alternative: [Ibuprofen]
    non_drug_treatment:
      first-line: [Patient education, Supportive bra]
    co_department: [Primary care, Breast surgery]

  Breast cyst:
    synonyms: [Simple breast cyst, Solitary cyst of the breast]
    prevalence: uncommon
    sex: female
    min_age: 15
    is_a: [Benign breast disease]
    disease_symptom:
      usual: [Smooth mobile breast lump]
      common: [Breast pain, Tender breast lump]
      occasional: [Cyclical breast pain]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of days, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Breast examination, Breast ultrasound]
      further: [Mammography, Fine-needle aspiration]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Needle aspiration]
    co_department: [Breast surgery]

  Breast abscess:
    synonyms: [Mammary abscess, Lactational breast abscess, Abscess of the breast]
    prevalence: rare
    is_a: [Benign breast disease]
    disease_symptom:
      usual: [Tender breast lump, Breast redness, Breast pain]
      common: [Fever, Breast swelling, Fluctuant swelling, Currently breastfeeding, Skin warmth]
      occasional: [Nipple discharge, Chills, Axillary lump, Tobacco smoking, Fatigue, Myalgia,
        Cracked nipple, Recent childbirth]
    typical_of: [Age 18 to 39, Age 40 to 59, Female sex, Course of days, Course of weeks]
    required_inspection:
      first-line: [Breast examination, Breast ultrasound]
      further: [Pus culture]
    regular_medication:
      first-line: [Flucloxacillin]
      alternative: [Amoxicillin-clavulanate, Clindamycin]
    non_drug_treatment:
      first-line: [Needle aspiration of abscess]
      alternative: [Incision and drainage]
    concurrent_disease: [Sepsis]
    co_department: [Breast surgery]

  Intraductal papilloma:
    synonyms: [Duct papilloma, Breast papilloma, Intraductal papilloma of the breast]
    prevalence: rare
    sex: female
    min_age: 15
    is_a: [Benign breast disease]
    disease_symptom:
      usual: [Bloody nipple discharge]
      occasional: [Breast lump, Breast pain]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Breast examination, Breast ultrasound, Mammography]
      further: [Breast core biopsy]
    non_drug_treatment:
      first-line: [Surgical excision]
    co_department: [Breast surgery]

  Mammary duct ectasia:
    synonyms: [Duct ectasia, Breast duct ectasia]
    prevalence: rare
    sex: female
    min_age: 18
    is_a: [Benign breast disease]
    disease_symptom:
      usual: [Nipple discharge]
      common: [Nipple retraction, Breast pain, Tobacco smoking]
      occasional: [Breast lump, Breast redness]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Breast examination, Mammography]
      further: [Breast ultrasound]
    non_drug_treatment:
      first-line: [Patient education, Smoking cessation]
      alternative: [Surgical excision]
    concurrent_disease: [Breast abscess]
    co_department: [Breast surgery]

  Paget disease of the breast:
    synonyms: [Paget's disease of the breast, Paget's disease of the nipple, Mammary Paget disease,
      Paget disease of the nipple]
    prevalence: very_rare
    dont_miss: true
    min_age: 18
    is_a: [Breast cancer]
    disease_symptom:
      usual: [Scaly nipple rash]
      common: [Nipple discharge, Breast lump, Itching]
      occasional: [Bloody nipple discharge, Nipple retraction, Breast pain, Breast redness,
        Burning skin, Cracked nipple, Crusted skin lesion]
    typical_of: [Age 40 to 59, Age 60 and over, Female sex, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Breast examination, Skin biopsy, Mammography]
      further: [Breast MRI]
    non_drug_treatment:
      first-line: [Breast-conserving surgery, Radiotherapy]
      alternative: [Mastectomy]
    concurrent_disease: [Lymph node metastases]
    co_department: [Breast surgery, Oncology]

  Gynecomastia:
    synonyms: [Gynaecomastia, Male breast enlargement, Pubertal gynecomastia]
    prevalence: uncommon
    sex: male
    is_a: [Benign breast disease]
    disease_symptom:
      usual: [Gynecomastia]
      common: [Breast pain, Breast swelling, Breast lump]
      occasional: [Recently started drug, Tender breast lump]
    typical_of: [Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Breast examination, Medication review, Scrotal examination]
      further: [Serum testosterone, Liver function tests, Serum prolactin, Serum AFP and beta-hCG]
    regular_medication:
      alternative: [Tamoxifen]
    non_drug_treatment:
      first-line: [Observation, Treatment of the underlying cause]
      alternative: [Surgical excision]
    co_department: [Primary care, Endocrinology]

  Fat necrosis of the breast:
    synonyms: [Breast fat necrosis]
    prevalence: rare
    is_a: [Benign breast disease]
    disease_symptom:
      usual: [Breast lump]
      common: [Hard breast lump, Pain after a fall or blow, Breast pain]
      occasional: [Localized bruising, Breast skin dimpling, Nipple retraction, Recent surgery]
    typical_of: [Age 40 to 59, Age 60 and over, Female sex, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Breast examination, Mammography, Breast ultrasound]
      further: [Breast core biopsy]
    non_drug_treatment:
      first-line: [Observation]
    co_department: [Breast surgery]
