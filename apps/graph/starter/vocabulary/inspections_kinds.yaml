# Model-written, not clinician-reviewed.
inspection:
  Kind of test:
  Test with ionising radiation:
    synonyms: [Test with ionizing radiation]
    is_a: [Kind of test]
    contraindicated_in: [Pregnancy]
  Test with a radioactive tracer:
    is_a: [Kind of test, Test with ionising radiation]
    contraindicated_in: [Breastfeeding]
  Test with iodinated contrast:
    is_a: [Kind of test]
    contraindicated_in: [Iodinated contrast allergy, Chronic kidney disease, Acute kidney injury,
      Hyperthyroidism]
    interacts_with: [Metformin]
  Test in an MRI scanner:
    is_a: [Kind of test]
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Test with gadolinium:
    is_a: [Kind of test, Test in an MRI scanner]
    contraindicated_in: [Gadolinium allergy, Pregnancy, Kidney failure, Acute kidney injury]
  Invasive test:
    is_a: [Kind of test]
  Test that can cause bleeding:
    is_a: [Kind of test, Invasive test]
    contraindicated_in: [Bleeding disorder, Severe thrombocytopenia]
    interacts_with: [Anticoagulants, P2Y12 inhibitors]
  Nonspecific test:
    is_a: [Kind of test]
  Staging test:
    is_a: [Kind of test]
