# Model-written, not clinician-reviewed.
disease:
  Upper airway obstruction:

symptom:
  Malleolar tenderness:
    synonyms: [Tender malleolus, Tender ankle bone, Bony ankle tenderness]
    is_a: [Ankle pain]
  Nail fold swelling:
    synonyms: [Swollen nail fold, Swelling around the nail, Swollen cuticle]
    is_a: [Localized swelling]
  Snuffbox tenderness:
    synonyms: [Anatomical snuffbox tenderness, Snuff box tenderness, Scaphoid tenderness]
    is_a: [Wrist pain]

inspection:
  Ankle CT:
  Scaphoid radiographs:
    synonyms: [Scaphoid X-ray, Scaphoid views]
  Tetanus immunization history:
    synonyms: [Tetanus status]
  Wrist MRI:

therapy:
  Direct pressure on the wound:
  Wound closure:
    synonyms: [Suturing, Stitches]

drug:
  # class: Amide local anesthetics
  Lidocaine infiltration:
    synonyms: [Local lidocaine injection, Lignocaine infiltration]
