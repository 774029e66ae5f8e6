# Model-written, not clinician-reviewed.
symptom:
  Milky nipple discharge:
    synonyms: [Milky discharge from the breasts, Leaking breast milk]
    is_a: [Nipple discharge]
  Bloody nipple discharge:
    synonyms: [Blood from the nipple, Blood-stained nipple discharge, Bleeding nipple]
    is_a: [Nipple discharge]
  Scaly nipple rash:
    synonyms: [Nipple eczema, Crusted nipple, Flaky nipple, Itchy nipple]
  Cyclical breast pain:
    synonyms: [Breast pain before periods, Premenstrual breast tenderness, Cyclic mastalgia]
    is_a: [Breast pain]
  Lumpy breasts:
    synonyms: [Breast nodularity, Nodular breasts, Ropy breasts, Multiple breast lumps]
    is_a: [Breast lump]
  Tender breast lump:
    synonyms: [Painful breast lump, Painful lump in the breast, Fluctuant breast mass]
    is_a: [Breast lump]
  Midcycle pelvic pain:
    synonyms: [Mid-cycle pain, Ovulation pain, Pain between periods, Pain two weeks after a period]
    is_a: [Pelvic pain]
  Frothy yellow-green discharge:
    synonyms: [Frothy discharge, Frothy vaginal discharge, Green vaginal discharge,
      Yellow-green vaginal discharge, Greenish vaginal discharge]
    is_a: [Vaginal discharge]
  White genital patches:
    synonyms: [White patches on the vulva, White vulvar plaques, Porcelain-white patches,
      Thin white vulvar skin]
  Vaginal tightening on penetration:
    synonyms: [Vaginal spasm, Unable to tolerate penetration, Cannot insert a tampon,
      Pain on penetration]
    is_a: [Painful intercourse]
  Periods never started:
    synonyms: [Primary amenorrhea, Primary amenorrhoea, Never had a period, Delayed menarche]
    is_a: [Amenorrhea]
  Delayed puberty:
    synonyms: [Late puberty, Absent breast development, Lack of pubertal development]
  Early puberty:
    synonyms: [Early breast development, Early pubic hair, Premature thelarche]
  Small testes:
    synonyms: [Small testicles, Testicular atrophy, Shrinking testicles]
  Reduced body hair:
    synonyms: [Sparse body hair, Loss of pubic hair, Sparse facial hair, Shaving less often]
  Empty scrotum:
    synonyms: [Missing testicle, Impalpable testis, Testicle absent from the scrotum]
  Tight foreskin:
    synonyms: [Cannot retract the foreskin, Unable to pull back the foreskin,
      Non-retractile foreskin, Ballooning of the foreskin]
  Curved penis:
    synonyms: [Penile curvature, Bent penis, Penile plaque, Curved erection, Bent erection]
  Early ejaculation:
    synonyms: [Premature ejaculation, Ejaculates too quickly, Rapid ejaculation]
  Lump above the testis:
    synonyms: [Lump separate from the testis, Lump behind the testicle, Lump above the testicle]
    is_a: [Scrotal swelling]
  Blue dot sign:
    synonyms: [Blue dot on the scrotum]
  Pain as the bladder fills:
    synonyms: [Pain with a full bladder, Pain relieved by urination, Pain relieved by voiding,
      Pain on bladder filling]
    is_a: [Suprapubic pain]
  Split urinary stream:
    synonyms: [Spraying of urine, Spraying stream, Forked stream]
    is_a: [Weak urinary stream]
  Large volumes of pale urine:
    synonyms: [Dilute urine, Colorless urine, Water-like urine, Very pale urine]
    is_a: [Polyuria]
  Penile lump:
    synonyms: [Lump on the penis, Growth on the penis, Penile mass]
    is_a: [Lump]
