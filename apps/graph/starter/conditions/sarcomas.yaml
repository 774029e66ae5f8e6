# Model-written, not clinician-reviewed.
disease:
  Osteosarcoma:
    synonyms: [Osteogenic sarcoma]
    prevalence: very_rare
    dont_miss: true
    is_a: [Cancer]
    disease_symptom:
      usual: [Bone pain]
      common: [Night pain, Localized swelling, Knee pain, Limp, Enlarging deep lump]
      occasional: [Fracture after minor injury, Weight loss, Thigh pain]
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
    prevalence: very_rare
    dont_miss: true
    is_a: [Cancer]
    disease_symptom:
      usual: [Enlarging deep lump]
      common: [Localized swelling]
      occasional: [Limb pain, Weight loss, Night pain]
    required_inspection:
      first-line: [Soft tissue ultrasound, MRI of the affected part]
      further: [Image-guided needle biopsy, Chest CT]
    regular_medication:
      alternative: [Doxorubicin]
    non_drug_treatment:
      first-line: [Wide local excision, Radiotherapy, Multidisciplinary tumor board review]
    concurrent_disease: [Pulmonary metastases]
    co_department: [Oncology]
