# Model-written, not clinician-reviewed.
# Named only as complications. They have no findings or symptoms.
disease:
  Local tumor invasion:
  Lymph node metastases:
  Falls:
  Optic atrophy:
  Neuropathic foot ulcer:
  Preterm birth:
  Permanent median nerve damage:
