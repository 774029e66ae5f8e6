# Model-written, not clinician-reviewed.
disease:
  Osteosarcoma:
    synonyms: [Osteogenic sarcoma, Osteoblastic sarcoma]
    prevalence: very_rare
    dont_miss: true
    is_a: [Cancer, Bone cancer, Sarcoma]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Bone pain]
      common: [Night pain, Localized swelling, Knee pain, Limp, Enlarging deep lump, Leg pain]
      occasional: [Fracture after minor injury, Weight loss, Thigh pain, Reduced range of motion,
        Fatigue, Arm pain, Knee swelling]
    required_inspection:
      first-line: [Radiograph of the affected part, MRI of the affected part]
      further: [Image-guided needle biopsy, Chest CT]
    regular_medication:
      first-line: [Doxorubicin, Cisplatin, Methotrexate]
    non_drug_treatment:
      first-line: [Surgical excision, Multidisciplinary tumor board review]
      alternative: [Amputation]
    concurrent_disease: [Pulmonary metastases, Bone fracture]
    co_department: [Oncology, Orthopedics]

  Soft tissue sarcoma:
    synonyms: [Soft-tissue sarcoma, Liposarcoma]
    prevalence: very_rare
    dont_miss: true
    is_a: [Cancer, Sarcoma]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Enlarging deep lump]
      common: [Localized swelling]
      occasional: [Limb pain, Weight loss, Night pain, Fatigue, Numbness, Abdominal mass]
    required_inspection:
      first-line: [Soft tissue ultrasound, MRI of the affected part]
      further: [Image-guided needle biopsy, Chest CT]
    regular_medication:
      alternative: [Doxorubicin]
    non_drug_treatment:
      first-line: [Wide local excision, Radiotherapy, Multidisciplinary tumor board review]
    concurrent_disease: [Pulmonary metastases]
    co_department: [Oncology]

  Sarcoma:
    is_a: [Cancer]

  Bone cancer:
    synonyms: [Primary bone cancer, Bone sarcoma]
    is_a: [Cancer]

  Ewing sarcoma:
    synonyms: [Ewing's sarcoma, Ewing tumor]
    prevalence: very_rare
    dont_miss: true
    is_a: [Bone cancer, Sarcoma]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Bone pain]
      common: [Night pain, Localized swelling, Enlarging deep lump, Leg pain, Limp, Fatigue]
      occasional: [Fever, Weight loss, Hip pain, Back pain, Fracture after minor injury]
    required_inspection:
      first-line: [Radiograph of the affected part, MRI of the affected part]
      further: [Image-guided needle biopsy, Chest CT, PET-CT, Lactate dehydrogenase]
    regular_medication:
      first-line: [Vincristine, Doxorubicin, Cyclophosphamide, Ifosfamide, Etoposide]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Systemic anticancer therapy,
        Surgical excision]
      alternative: [Radiotherapy]
    concurrent_disease: [Pulmonary metastases, Bone metastases]
    co_department: [Oncology, Orthopedics, Pediatrics]
