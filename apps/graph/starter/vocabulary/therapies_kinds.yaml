# Model-written, not clinician-reviewed.
therapy:
  Kind of procedure:
  Procedure with ionising radiation:
    synonyms: [Procedure with ionizing radiation]
    is_a: [Kind of procedure]
    contraindicated_in: [Pregnancy]
  Procedure with iodinated contrast:
    is_a: [Kind of procedure, Procedure with ionising radiation]
    contraindicated_in: [Iodinated contrast allergy, Chronic kidney disease, Acute kidney injury,
      Hyperthyroidism]
    interacts_with: [Metformin]
  Procedure that can cause bleeding:
    is_a: [Kind of procedure]
    contraindicated_in: [Bleeding disorder, Severe thrombocytopenia]
    interacts_with: [Anticoagulants, P2Y12 inhibitors]
