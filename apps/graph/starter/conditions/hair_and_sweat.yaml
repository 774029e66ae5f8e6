# Model-written, not clinician-reviewed.
disease:
  Androgenetic alopecia:
    synonyms: [Androgenic alopecia, Male pattern baldness, Male pattern hair loss,
      Female pattern hair loss]
    prevalence: uncommon
    min_age: 12
    disease_symptom:
      usual: [Patterned hair thinning]
    required_inspection:
      first-line: [Skin examination]
      further: [Iron studies, Thyroid function tests, Serum testosterone]
    regular_medication:
      first-line: [Topical minoxidil]
      alternative: [Finasteride, Spironolactone]
    non_drug_treatment:
      alternative: [Wig or hairpiece]
    co_department: [Dermatology, Primary care]

  Telogen effluvium:
    prevalence: uncommon
    disease_symptom:
      usual: [Diffuse hair shedding]
      common: [Recent stressful event]
      occasional: [Recent childbirth, Weight loss, Recent surgery, Recent viral illness]
    required_inspection:
      first-line: [Skin examination, Iron studies, Thyroid function tests]
      further: [Medication review]
    regular_medication:
      alternative: [Topical minoxidil]
    non_drug_treatment:
      first-line: [Patient education, Treatment of the underlying cause]
    co_department: [Dermatology, Primary care]

  Primary hyperhidrosis:
    synonyms: [Hyperhidrosis, Primary focal hyperhidrosis]
    prevalence: uncommon
    disease_symptom:
      usual: [Sweaty palms or armpits]
      occasional: [Anxiety, Social withdrawal]
    required_inspection:
      first-line: [Skin examination, Medication review]
      further: [Thyroid function tests, Blood glucose]
    regular_medication:
      alternative: [Botulinum toxin, Glycopyrrolate, Oxybutynin]
    non_drug_treatment:
      first-line: [Aluminum chloride antiperspirant]
      alternative: [Iontophoresis]
    co_department: [Dermatology, Primary care]

  Miliaria:
    synonyms: [Heat rash, Prickly heat, Miliaria rubra]
    prevalence: uncommon
    disease_symptom:
      usual: [Papular rash, Recent heat exposure]
      common: [Itching, Sweating, Truncal rash, Burning skin]
      occasional: [Vesicular rash, Rash in skin folds]
    required_inspection:
      first-line: [Skin examination]
    regular_medication:
      alternative: [Topical calamine, Topical hydrocortisone]
    non_drug_treatment:
      first-line: [Trigger avoidance]
    co_department: [Primary care]
