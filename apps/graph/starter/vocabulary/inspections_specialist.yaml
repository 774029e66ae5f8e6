# Model-written, not clinician-reviewed.
inspection:
  Refraction:
    synonyms: [Refraction test, Sight test]
  Cover test:
    synonyms: [Cover-uncover test]
  Wood lamp examination:
    synonyms: [Wood's lamp examination]
  Direct immunofluorescence of skin:
  Developmental assessment:
    synonyms: [Developmental screening]
  Autism diagnostic assessment:
  Growth chart review:
    synonyms: [Growth charts]
  Bone age radiograph:
    synonyms: [Bone age]
    is_a: [Test with ionising radiation]
  Karyotype:
    synonyms: [Chromosome analysis]
  Serum IGF-1:
    synonyms: [IGF-1, Insulin-like growth factor 1]
  Water deprivation test:
    synonyms: [Fluid deprivation test]
    contraindicated_in: [Hypernatremia, Dehydration]
  Urinary 5-HIAA:
    synonyms: [5-HIAA]
  Urine porphobilinogen:
    synonyms: [Urinary porphobilinogen]
  Urinary copper:
    synonyms: [24-hour urine copper]
  Blood lead level:
    synonyms: [Lead level]
  Vitamin C level:
    synonyms: [Ascorbic acid level]
  Vitamin A level:
    synonyms: [Serum retinol]
  Cholinesterase activity:
    synonyms: [Red cell cholinesterase]
  Multiple sleep latency test:
    synonyms: [MSLT]
  Pathogen-specific serology:
  Pathogen-specific PCR:
  Botulinum toxin assay:
  Rectal suction biopsy:
    is_a: [Test that can cause bleeding]
  Meckel scan:
    synonyms: [Technetium pertechnetate scan]
    is_a: [Test with a radioactive tracer]
  Retrograde urethrogram:
    is_a: [Test with ionising radiation, Invasive test]
    contraindicated_in: [Iodinated contrast allergy]
  Facial bone CT:
    is_a: [Test with ionising radiation]
  Beighton score:
  BCR-ABL1 test:
    synonyms: [Philadelphia chromosome test]
  Tissue biopsy with Congo red stain:
    is_a: [Test that can cause bleeding]
  Supervised 72-hour fast:
    synonyms: [72-hour fast]
  Urine HVA and VMA:
    synonyms: [Urinary homovanillic and vanillylmandelic acid]
