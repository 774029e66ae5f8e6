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
