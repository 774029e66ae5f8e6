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
  Perforated peptic ulcer:
    synonyms: [Perforated ulcer, Perforated duodenal ulcer, Perforated gastric ulcer,
      Peptic ulcer perforation]
    is_a: [Perforated viscus, Peptic ulcer disease]
  Neutropenic sepsis:
    synonyms: [Neutropaenic sepsis]
    is_a: [Febrile neutropenia, Sepsis]
