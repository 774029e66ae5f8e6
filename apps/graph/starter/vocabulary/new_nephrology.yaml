# Model-written, not clinician-reviewed.
symptom:
  Scrotal transillumination:
    synonyms: [Transilluminates, Transilluminating scrotal swelling]
  Red or sore glans:
    synonyms: [Red glans, Sore glans, Sore penis, Red penis, Penile redness, Penile soreness,
      Sore foreskin, Red foreskin]
  Penile itching:
    synonyms: [Itchy penis, Itchy glans, Itchy foreskin]
    is_a: [Itching]
  Vulvar lump:
    synonyms: [Vulval lump, Vulvar swelling, Vulval swelling, Labial lump, Labial swelling,
      Swollen labia]
    is_a: [Lump]
therapy:
  Percutaneous nephrolithotomy:
    synonyms: [PCNL]
    contraindicated_in: [Pregnancy, Bleeding disorder]
  Circumcision:
  Drainage with a Word catheter:
  Marsupialization:
    synonyms: [Marsupialisation]
