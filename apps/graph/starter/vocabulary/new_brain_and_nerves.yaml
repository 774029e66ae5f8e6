# Model-written, not clinician-reviewed.
symptom:
  Recent eye injury:
    synonyms: [Eye injury, Eye trauma, Ocular trauma, Poked in the eye, Scratched my eye]
