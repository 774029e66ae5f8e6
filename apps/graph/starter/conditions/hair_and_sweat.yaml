# Model-written, not clinician-reviewed.
disease:
  Androgenetic alopecia:
    synonyms: [Androgenic alopecia, Male pattern baldness, Male pattern hair loss,
      Female pattern hair loss, Pattern hair loss, Male-pattern baldness]
    prevalence: common
    min_age: 12
    is_a: [Alopecia]
    disease_symptom:
      usual: [Patterned hair thinning]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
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
    synonyms: [Stress-related hair loss]
    prevalence: uncommon
    is_a: [Alopecia]
    disease_symptom:
      usual: [Diffuse hair shedding]
      common: [Recent stressful event]
      occasional: [Recent childbirth, Weight loss, Recent surgery, Recent viral illness,
        Restricted diet, Recently started drug]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Skin examination, Iron studies, Thyroid function tests]
      further: [Medication review]
    regular_medication:
      alternative: [Topical minoxidil]
    non_drug_treatment:
      first-line: [Patient education, Treatment of the underlying cause]
    co_department: [Dermatology, Primary care]

  Primary hyperhidrosis:
    synonyms: [Hyperhidrosis, Primary focal hyperhidrosis, Focal hyperhidrosis,
      Palmar hyperhidrosis, Axillary hyperhidrosis]
    prevalence: uncommon
    disease_symptom:
      usual: [Sweaty palms or armpits]
      occasional: [Anxiety, Social withdrawal]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of months or years]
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
      common: [Itching, Sweating, Truncal rash, Burning skin, Skin redness]
      occasional: [Vesicular rash, Rash in skin folds]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [Skin examination]
    regular_medication:
      alternative: [Topical calamine, Topical hydrocortisone]
    non_drug_treatment:
      first-line: [Trigger avoidance]
    co_department: [Primary care]
