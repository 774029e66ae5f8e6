# Model-written, not clinician-reviewed.
symptom:
  Umbilical lump:
    synonyms: [Umbilical bulge, Umbilical swelling, Belly button lump, Belly button bulge]
    is_a: [Lump]
inspection:
  Conjugated bilirubin:
    synonyms: [Direct bilirubin, Split bilirubin]
  Infant examination with growth and feeding review:
  Neonatal bilirubin measurement:
    synonyms: [Transcutaneous bilirubin]
therapy:
  Neonatal phototherapy above the treatment threshold:
    synonyms: [Neonatal phototherapy]
disease:
  Kernicterus:
    synonyms: [Bilirubin encephalopathy]
