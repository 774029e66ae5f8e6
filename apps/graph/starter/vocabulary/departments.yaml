# Model-written, not clinician-reviewed.
department:
  Primary care:
    synonyms: [General practice, Family medicine]
  General medicine:
    synonyms: [Internal medicine, Acute medicine]
  Emergency medicine:
    synonyms: [Emergency department, A&E]
  Intensive care:
    synonyms: [ICU, Critical care]
  Pulmonology:
    synonyms: [Respiratory medicine, Chest medicine, Pulmonary medicine]
  Cardiology:
  Infectious diseases:
    synonyms: [Infectious disease]
  Oncology:
    synonyms: [Medical oncology]
  Hematology:
    synonyms: [Haematology]
  Rheumatology:
  Nephrology:
    synonyms: [Renal medicine]
  Gastroenterology:
    synonyms: [Hepatology]
  Endocrinology:
  Occupational medicine:
    synonyms: [Occupational health]
  Palliative medicine:
  Interventional radiology:
  Thoracic surgery:
  Cardiac surgery:
  Vascular surgery:
  General surgery:
  Trauma surgery:
  Addiction medicine:
    synonyms: [Drug and alcohol service]
  Allergy and immunology:
    synonyms: [Allergy, Clinical immunology]
  Breast surgery:
    synonyms: [Breast clinic]
  Dentistry:
    synonyms: [Dental surgery]
  Dermatology:
  Geriatrics:
    synonyms: [Geriatric medicine, Care of the elderly]
  Gynecology:
    synonyms: [Gynaecology]
  Neurology:
  Neurosurgery:
  Obstetrics:
    synonyms: [Maternity]
  Ophthalmology:
    synonyms: [Eye clinic]
  Orthopedics:
    synonyms: [Orthopaedics, Orthopedic surgery, Orthopaedic surgery]
  Otolaryngology:
    synonyms: [ENT, "Ear, nose and throat", Otorhinolaryngology]
  Pediatric surgery:
    synonyms: [Paediatric surgery]
  Pediatrics:
    synonyms: [Paediatrics]
  Physiotherapy:
    synonyms: [Physical therapy]
  Plastic surgery:
  Psychiatry:
    synonyms: [Mental health]
  Sexual health:
    synonyms: [Genitourinary medicine, GUM]
  Sleep medicine:
  Toxicology:
    synonyms: [Medical toxicology, Clinical toxicology]
  Urology:
