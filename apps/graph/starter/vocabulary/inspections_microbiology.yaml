# Model-written, not clinician-reviewed.
inspection:
  Adhesive tape test:
    synonyms: [Pinworm tape test]
  Bone marrow culture:
    is_a: [Invasive test]
  Breast milk culture:
  Cerebrospinal fluid PCR:
    synonyms: [CSF PCR, Meningitis-encephalitis panel]
    is_a: [Lumbar puncture]
  Chlamydia and gonorrhea NAAT:
    synonyms: [Chlamydia and gonorrhoea NAAT, Chlamydia test, Gonorrhea test]
  Conjunctival swab:
    synonyms: [Eye swab]
  Corneal scraping and culture:
    synonyms: [Corneal scrape]
  Cryptococcal antigen:
    synonyms: [CrAg]
  Culture of the suspected source:
  Deep tissue culture:
  Dengue NS1 antigen or PCR:
  Dengue serology:
  Ear swab culture:
    synonyms: [Ear swab]
  Enterovirus PCR:
  Epstein-Barr virus serology:
    synonyms: [EBV serology]
  Gonococcal culture:
    synonyms: [Gonorrhea culture, Gonorrhoea culture]
  Group B streptococcus swab:
    synonyms: [GBS swab]
  Helicobacter pylori test:
    synonyms: [H. pylori test, Urea breath test, H. pylori stool antigen]
  Hepatitis A serology:
    synonyms: [Anti-HAV IgM]
  Hepatitis B DNA:
    synonyms: [HBV DNA, Hepatitis B viral load]
  Hepatitis B serology:
    synonyms: [HBsAg, Hepatitis B surface antigen]
  Hepatitis C RNA:
    synonyms: [HCV RNA, Hepatitis C viral load]
  Hepatitis C serology:
    synonyms: [Hepatitis C antibody, Anti-HCV]
  Hepatitis D serology:
    synonyms: [Anti-HDV]
  Herpes simplex PCR:
    synonyms: [Herpes simplex virus PCR, HSV PCR]
  Herpes simplex serology:
    synonyms: [HSV serology]
  Heterophile antibody test:
    synonyms: [Monospot]
  HIV resistance testing:
    synonyms: [HIV genotype]
    is_a: [Staging test]
  HIV viral load:
    synonyms: [HIV RNA]
  Lyme serology:
    synonyms: [Borrelia serology]
  Malaria rapid diagnostic test:
    synonyms: [Malaria RDT, Malaria antigen]
  Measles PCR:
  Measles serology:
  Meningococcal PCR:
  Mumps PCR:
  Mumps serology:
  Mycoplasma genitalium NAAT:
  Nail clipping microscopy:
    synonyms: [Nail clippings]
  Parvovirus B19 serology:
  Pertussis culture:
  Pertussis PCR:
  Pertussis serology:
  Pus culture:
    synonyms: [Abscess aspirate culture, Abscess culture]
    is_a: [Staging test]
  Rapid streptococcal antigen test:
    synonyms: [Rapid strep test]
  Skin scraping microscopy:
    synonyms: [Skin scrapings, KOH preparation]
  Stool Clostridioides difficile test:
    synonyms: [C. difficile toxin, C. diff test]
  Stool culture:
  Stool Giardia antigen:
  Stool microscopy for ova and parasites:
    synonyms: [Stool O&P, "Ova, cysts and parasites"]
  Stool pathogen PCR:
    synonyms: [Stool PCR, Gastrointestinal pathogen panel]
  Streptococcal antibody titers:
    synonyms: [Antistreptolysin O titer, Antistreptolysin O titre, ASO, ASOT, Anti-DNase B]
  Syphilis serology:
    synonyms: [RPR, VDRL, Treponemal antibodies]
  Thick and thin blood films:
    synonyms: [Malaria smear, Malaria film]
  Throat culture:
    synonyms: [Throat swab]
  Treponema pallidum PCR:
    synonyms: [Syphilis PCR]
  Trichomonas NAAT:
  Urine culture:
    synonyms: [Midstream urine culture, MSU]
  Vaginal pH:
    sex: female
  Vaginal swab microscopy:
    synonyms: [Wet mount, High vaginal swab]
    sex: female
  Varicella-zoster virus PCR:
    synonyms: [VZV PCR]
  Wound culture:
    synonyms: [Wound swab]
