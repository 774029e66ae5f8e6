# Model-written, not clinician-reviewed.
disease:
  Bacterial vaginosis:
    synonyms: [BV, Gardnerella vaginitis, Nonspecific vaginitis, Anaerobic vaginosis,
      Vaginal bacteriosis]
    prevalence: common
    sex: female
    min_age: 8
    is_a: [Vaginitis]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of days, Course of weeks]
    disease_symptom:
      usual: [Thin gray vaginal discharge, Vaginal odor]
      occasional: [Vulvar itching, Vulvar soreness, Dysuria, New or unprotected sexual contact]
    required_inspection:
      first-line: [Speculum examination, Vaginal pH, Vaginal swab microscopy]
      further: [Chlamydia and gonorrhea NAAT, Trichomonas NAAT]
    regular_medication:
      first-line: [Metronidazole, Vaginal metronidazole, Vaginal clindamycin]
      alternative: [Clindamycin, Tinidazole]
    non_drug_treatment:
      first-line: [Avoidance of douching and genital irritants]
    concurrent_disease: [Pelvic inflammatory disease, Preterm labor]
    co_department: [Primary care, Sexual health]

  Vulvovaginal candidiasis:
    synonyms: [Vaginal thrush, Vaginal yeast infection, Vaginal candidiasis, Candida vaginitis,
      Candidal vulvovaginitis, Vaginal candidosis, Candida vulvovaginitis, Monilial vaginitis,
      Vulvovaginal thrush, Candidal vaginitis]
    prevalence: common
    sex: female
    is_a: [Vaginitis]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days]
    disease_symptom:
      usual: [Vulvar itching, Thick white vaginal discharge]
      common: [Vulvar soreness, Vulvar redness, Painful intercourse, Dysuria,
        Genital tingling or burning]
      occasional: [Recent antibiotics, Skin fissures]
    required_inspection:
      first-line: [Speculum examination, Vaginal pH, Vaginal swab microscopy]
      further: [Fungal culture, HbA1c]
    regular_medication:
      first-line: [Fluconazole, Vaginal clotrimazole, Vaginal miconazole]
      alternative: [Itraconazole, Vaginal nystatin]
    non_drug_treatment:
      first-line: [Avoidance of douching and genital irritants]
    co_department: [Primary care, Sexual health]

  Trichomoniasis:
    synonyms: [Trichomonas, Trichomonas vaginalis infection, Trich, Trichomonas vaginitis,
      Trichomonal vaginitis, Trichomonosis]
    prevalence: uncommon
    is_a: [Sexually transmitted infection, Vaginitis, Parasitic infection]
    typical_of: [Age 18 to 39, Age 40 to 59, Female sex, Course of days, Course of weeks]
    disease_symptom:
      common: [Vaginal discharge, Vaginal odor, Vulvar itching, Dysuria,
        Frothy yellow-green discharge, New or unprotected sexual contact]
      occasional: [Vulvar soreness, Vulvar redness, Painful intercourse, Urethral discharge,
        Strawberry cervix, Postcoital bleeding, Lower abdominal pain, Urinary frequency,
        Genital tingling or burning]
    required_inspection:
      first-line: [Trichomonas NAAT]
      further: [Vaginal swab microscopy, Vaginal pH, Chlamydia and gonorrhea NAAT, HIV test,
        Syphilis serology]
    regular_medication:
      first-line: [Metronidazole]
      alternative: [Tinidazole]
    non_drug_treatment:
      first-line: [Partner notification and treatment, Sexual abstinence until treated,
        Safer sex counseling]
    concurrent_disease: [Preterm labor]
    co_department: [Sexual health, Primary care]

  Chlamydia infection:
    synonyms: [Chlamydia, Genital chlamydia, Chlamydia trachomatis infection, Chlamydial infection,
      Chlamydial urethritis, Chlamydial cervicitis, Urogenital chlamydia]
    prevalence: common
    is_a: [Sexually transmitted infection]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of days, Course of weeks]
    disease_symptom:
      common: [Dysuria, Vaginal discharge, Urethral discharge, New or unprotected sexual contact]
      occasional: [Postcoital bleeding, Intermenstrual bleeding, Pelvic pain, Painful intercourse,
        Testicular pain, Anal pain, Urinary frequency, Penile itching, Lower abdominal pain]
    required_inspection:
      first-line: [Chlamydia and gonorrhea NAAT]
      further: [HIV test, Syphilis serology, Pregnancy test]
    regular_medication:
      first-line: [Doxycycline]
      alternative: [Azithromycin, Levofloxacin]
    non_drug_treatment:
      first-line: [Partner notification and treatment, Sexual abstinence until treated,
        Safer sex counseling]
    concurrent_disease: [Pelvic inflammatory disease, Epididymo-orchitis, Reactive arthritis,
      Ectopic pregnancy, Infertility]
    co_department: [Sexual health, Primary care]

  Gonorrhea:
    synonyms: [Gonorrhoea, Gonococcal infection, The clap, Gonococcal urethritis,
      Neisseria gonorrhoeae infection, Gonococcal cervicitis]
    prevalence: uncommon
    is_a: [Sexually transmitted infection]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of days]
    disease_symptom:
      common: [Dysuria, Vaginal discharge, Urethral discharge, New or unprotected sexual contact]
      occasional: [Pelvic pain, Intermenstrual bleeding, Testicular pain, Anal pain,
        Anal discharge, Sore throat, Urinary frequency, Penile pain, Fever, Painful intercourse,
        Red or sore glans]
    required_inspection:
      first-line: [Chlamydia and gonorrhea NAAT, Gonococcal culture]
      further: [HIV test, Syphilis serology, Pregnancy test]
    regular_medication:
      first-line: [Ceftriaxone]
      alternative: [Cefixime, Gentamicin with azithromycin]
    non_drug_treatment:
      first-line: [Partner notification and treatment, Sexual abstinence until treated,
        Safer sex counseling]
    concurrent_disease: [Pelvic inflammatory disease, Epididymo-orchitis, Septic arthritis,
      Bacterial conjunctivitis, Ectopic pregnancy, Infertility]
    co_department: [Sexual health]

  Syphilis:
    synonyms: [Treponema pallidum infection, Primary syphilis, Secondary syphilis, Lues,
      Early syphilis, Syphilitic chancre]
    prevalence: rare
    dont_miss: true
    is_a: [Sexually transmitted infection]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      common: [Painless genital ulcer, Lymphadenopathy, Maculopapular rash,
        Rash on the palms and soles, Inguinal lymphadenopathy, New or unprotected sexual contact]
      occasional: [Fever, Fatigue, Sore throat, Mouth ulcers, Hair loss, Headache,
        Condylomata lata, Blurred vision, Myalgia, Truncal rash, Weight loss, Joint pain,
        Patchy hair loss]
    required_inspection:
      first-line: [Syphilis serology, HIV test]
      further: [Treponema pallidum PCR, Chlamydia and gonorrhea NAAT, Pregnancy test,
        Lumbar puncture, Eye examination]
    regular_medication:
      first-line: [Benzathine penicillin G]
      alternative: [Doxycycline, Ceftriaxone, Benzylpenicillin]
    non_drug_treatment:
      first-line: [Partner notification and treatment, Sexual abstinence until treated,
        Safer sex counseling]
    concurrent_disease: [Meningitis, Anterior uveitis, Thoracic aortic aneurysm,
      Aortic regurgitation, Acute ischemic stroke, Miscarriage, Neurosyphilis, Stillbirth]
    co_department: [Sexual health, Infectious diseases]

  Genital herpes:
    synonyms: [Herpes genitalis, Genital HSV infection, Anogenital herpes, Genital herpes simplex,
      Herpetic vulvovaginitis]
    prevalence: uncommon
    is_a: [Sexually transmitted infection, Herpes simplex infection]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days]
    disease_symptom:
      usual: [Painful genital ulcer, Genital blisters]
      common: [Dysuria, Genital tingling or burning, Inguinal lymphadenopathy, Fever, Myalgia,
        New or unprotected sexual contact, Vulvar soreness]
      occasional: [Headache, Vaginal discharge, Urethral discharge, Anal pain, Fatigue,
        Penile pain, Vulvar itching, Painful intercourse, Urinary retention]
    required_inspection:
      first-line: [Genital examination, Herpes simplex PCR]
      further: [Syphilis serology, HIV test, Chlamydia and gonorrhea NAAT, Herpes simplex serology]
    regular_medication:
      first-line: [Acyclovir, Valacyclovir]
      alternative: [Famciclovir, Topical lidocaine]
    non_drug_treatment:
      first-line: [Supportive care, Safer sex counseling]
    concurrent_disease: [Acute urinary retention, Viral meningitis]
    co_department: [Sexual health, Primary care]

  Anogenital warts:
    synonyms: [Genital warts, Anal warts, Condyloma acuminatum, Condylomata acuminata,
      Venereal warts]
    prevalence: uncommon
    is_a: [Sexually transmitted infection]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Warty genital growths]
      common: [New or unprotected sexual contact]
      occasional: [Vulvar itching, Anal itching, Perianal lump, Penile itching, Vulvar lump,
        Penile lump, Bleeding skin lesion]
    required_inspection:
      first-line: [Genital examination]
      further: [Syphilis serology, HIV test, Chlamydia and gonorrhea NAAT, Speculum examination,
        Skin biopsy]
    regular_medication:
      first-line: [Topical imiquimod, Topical podofilox]
      alternative: [Topical sinecatechins, Topical trichloroacetic acid]
    non_drug_treatment:
      first-line: [Cryotherapy, Safer sex counseling]
      alternative: [Surgical excision, Electrocautery, Observation]
    co_department: [Sexual health, Dermatology]

  Pelvic inflammatory disease:
    synonyms: [PID, Salpingitis, Adnexitis, Acute salpingitis, Salpingo-oophoritis,
      Pelvic infection]
    prevalence: uncommon
    dont_miss: true
    sex: female
    min_age: 9
    typical_of: [Age 12 to 17, Age 18 to 39, Course of days, Course of weeks]
    disease_symptom:
      usual: [Pelvic pain, Cervical motion tenderness, Adnexal tenderness, Lower abdominal pain]
      common: [Vaginal discharge, Painful intercourse, Uterine tenderness, Intermenstrual bleeding,
        Fever, New or unprotected sexual contact]
      occasional: [Postcoital bleeding, Dysuria, Nausea, Right upper quadrant pain,
        Abdominal guarding, Vaginal odor, Vomiting, Chills, Low back pain, Fatigue,
        Heavy menstrual bleeding, Painful periods]
    required_inspection:
      first-line: [Pelvic examination, Pregnancy test, Chlamydia and gonorrhea NAAT,
        Vaginal swab microscopy]
      further: [Mycoplasma genitalium NAAT, C-reactive protein, Complete blood count, HIV test,
        Syphilis serology, Transvaginal ultrasound, Diagnostic laparoscopy]
    regular_medication:
      first-line: [Ceftriaxone, Doxycycline, Metronidazole]
      alternative: [Moxifloxacin, Clindamycin, Gentamicin, Ibuprofen]
    non_drug_treatment:
      first-line: [Partner notification and treatment, Sexual abstinence until treated]
      alternative: [Drainage of a tubo-ovarian abscess]
    concurrent_disease: [Infertility, Ectopic pregnancy, Peritonitis, Sepsis, Tubo-ovarian abscess]
    co_department: [Gynecology, Sexual health, Primary care]

  Nongonococcal urethritis:
    synonyms: [Non-gonococcal urethritis, Nonspecific urethritis, NGU, Non-specific urethritis]
    prevalence: uncommon
    min_age: 10
    is_a: [Sexually transmitted infection, Urethritis]
    typical_of: [Age 18 to 39, Age 40 to 59, Male sex, Course of days, Course of weeks]
    disease_symptom:
      usual: [Dysuria, Urethral discharge]
      common: [New or unprotected sexual contact, Penile itching]
      occasional: [Urinary frequency, Testicular pain, Penile pain, Red or sore glans,
        Genital tingling or burning]
    required_inspection:
      first-line: [Chlamydia and gonorrhea NAAT, Genital examination]
      further: [Mycoplasma genitalium NAAT, HIV test, Syphilis serology]
    regular_medication:
      first-line: [Doxycycline]
      alternative: [Azithromycin]
    non_drug_treatment:
      first-line: [Partner notification and treatment, Sexual abstinence until treated]
    concurrent_disease: [Epididymo-orchitis, Reactive arthritis]
    co_department: [Sexual health]

  Chancroid:
    synonyms: [Soft chancre, Haemophilus ducreyi infection, Ulcus molle]
    prevalence: very_rare
    is_a: [Sexually transmitted infection]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of days, Course of weeks]
    disease_symptom:
      usual: [Painful genital ulcer, New or unprotected sexual contact]
      common: [Inguinal lymphadenopathy, Travel to the tropics]
      occasional: [Dysuria, Groin pain, Penile pain, Painful intercourse]
    required_inspection:
      first-line: [Genital examination, Herpes simplex PCR, Syphilis serology]
      further: [Pathogen-specific PCR, HIV test]
    regular_medication:
      first-line: [Azithromycin, Ceftriaxone]
      alternative: [Ciprofloxacin]
    non_drug_treatment:
      first-line: [Partner notification and treatment]
    concurrent_disease: [Phimosis]
    co_department: [Sexual health]

  Lymphogranuloma venereum:
    synonyms: [LGV, Lymphogranuloma inguinale, Nicolas-Favre disease]
    prevalence: very_rare
    is_a: [Sexually transmitted infection]
    typical_of: [Age 18 to 39, Age 40 to 59, Male sex, Course of days, Course of weeks]
    disease_symptom:
      usual: [New or unprotected sexual contact]
      common: [Inguinal lymphadenopathy, Anal pain, Anal discharge, Tenesmus, Rectal bleeding]
      occasional: [Painless genital ulcer, Fever, Groin pain, Fatigue, Constipation, Myalgia]
    required_inspection:
      first-line: [Chlamydia and gonorrhea NAAT]
      further: [HIV test, Syphilis serology, Anoscopy]
    regular_medication:
      first-line: [Doxycycline]
      alternative: [Azithromycin]
    non_drug_treatment:
      first-line: [Partner notification and treatment]
    concurrent_disease: [Anal fistula, Lymphedema]
    co_department: [Sexual health]

  Pubic lice:
    synonyms: [Pediculosis pubis, Crab lice, Phthiriasis, Phthirus pubis infestation,
      Pubic louse infestation]
    prevalence: rare
    is_a: [Pediculosis]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of days, Course of weeks]
    disease_symptom:
      usual: [Itching, Visible lice or nits]
      common: [Vulvar itching, Penile itching, Nocturnal itching,
        New or unprotected sexual contact, Groin rash]
      occasional: [Excoriations, Anal itching, Papular rash]
    required_inspection:
      first-line: [Genital examination]
      further: [Chlamydia and gonorrhea NAAT]
    regular_medication:
      first-line: [Topical permethrin]
      alternative: [Topical malathion, Ivermectin]
    non_drug_treatment:
      first-line: [Hot washing of clothes and bedding, Partner notification and treatment]
    co_department: [Sexual health]

  Urethritis:
