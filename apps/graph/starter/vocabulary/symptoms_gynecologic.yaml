# Model-written, not clinician-reviewed.
symptom:
  Pelvic pain:
    synonyms: [Pain in the pelvis, Pelvic ache, Pelvic discomfort, Pelvic cramps, Pelvic cramping,
      Ovary pain]
    is_a: [Lower abdominal pain]
  Sudden pelvic pain:
    synonyms: [Acute pelvic pain, Sudden-onset pelvic pain, Sudden severe pelvic pain]
    is_a: [Pelvic pain, Sudden severe abdominal pain]
  Pelvic pressure:
    synonyms: [Pelvic heaviness, Vaginal pressure, Vaginal heaviness, Dragging in the pelvis]
  Pelvic mass:
    synonyms: [Adnexal mass, Ovarian mass, Pelvic lump]
    is_a: [Abdominal mass]
  Adnexal tenderness:
    synonyms: [Tender adnexa, Adnexal pain]
    is_a: [Pelvic pain]
  Cervical motion tenderness:
    synonyms: [Cervical excitation, Chandelier sign]
  Uterine tenderness:
    synonyms: [Tender uterus, Fundal tenderness, Tender womb]
  Enlarged uterus:
    synonyms: [Bulky uterus, Uterine enlargement, Enlarged womb]
  Abnormal-looking cervix:
    synonyms: [Abnormal cervix, Friable cervix, Suspicious cervix, Mass on the cervix]
  Strawberry cervix:
    synonyms: [Colpitis macularis]
    is_a: [Abnormal-looking cervix]
  Painful periods:
    synonyms: [Dysmenorrhea, Dysmenorrhoea, Period pain, Period cramps, Menstrual cramps,
      Menstrual pain, Painful menstruation, Abdominal pain during periods,
      Pelvic pain during periods, Cyclical pelvic pain, Cyclic pelvic pain]
  Heavy menstrual bleeding:
    synonyms: [Heavy periods, Menorrhagia, Heavy menses, Heavy menstrual flow, Prolonged periods,
      Long periods, Clots with periods, Excessive menstrual bleeding]
    is_a: [Vaginal bleeding]
  Irregular periods:
    synonyms: [Irregular menses, Irregular menstruation, Irregular cycles, Menstrual irregularity,
      Oligomenorrhea, Oligomenorrhoea, Infrequent periods, Menstrual changes, Menstrual problems,
      Skipping periods]
  Missed period:
    synonyms: [Late period, Period is late, Missed my period, Missed her period, Missed a period,
      Skipped period, Missed menses, Delayed period, Overdue period]
  Amenorrhea:
    synonyms: [Amenorrhoea, No periods, Absent periods, Periods stopped, Periods have stopped,
      Loss of periods, Not having periods, No period, No menses, No menstruation, Not menstruating,
      Absence of periods, Absence of menses, Absence of menstruation, Cessation of menses,
      Not had a period]
    is_a: [Missed period]
  Symptoms before periods:
    synonyms: [Premenstrual symptoms, Premenstrual, PMS, Worse before periods, Before my period,
      Before her period]
  Vaginal bleeding:
    synonyms: [PV bleeding, PV bleed, Bleeding from the vagina, Vaginal spotting,
      Abnormal uterine bleeding, Spotting, Uterine bleeding]
  Intermenstrual bleeding:
    synonyms: [Bleeding between periods, Spotting between periods, Metrorrhagia,
      Breakthrough bleeding]
    is_a: [Vaginal bleeding]
  Postcoital bleeding:
    synonyms: [Post-coital bleeding, Bleeding after sex, Bleeding after intercourse,
      Spotting after sex]
    is_a: [Vaginal bleeding]
  Postmenopausal bleeding:
    synonyms: [Post-menopausal bleeding, Bleeding after menopause, Bleeding after the menopause,
      PMB]
    is_a: [Vaginal bleeding]
  Vaginal bleeding in pregnancy:
    synonyms: [Bleeding in pregnancy, Bleeding during pregnancy, Bleeding while pregnant,
      Bleeding in early pregnancy, Spotting in pregnancy, Antepartum hemorrhage,
      Antepartum haemorrhage]
    is_a: [Vaginal bleeding]
  Painless vaginal bleeding in pregnancy:
    synonyms: [Painless bleeding in pregnancy, Painless antepartum hemorrhage,
      Painless antepartum haemorrhage, Painless third-trimester bleeding]
    is_a: [Vaginal bleeding in pregnancy]
  Passing clots or tissue vaginally:
    synonyms: [Passing tissue, Passed tissue, Vaginal clots, Passing products of conception]
    is_a: [Vaginal bleeding]
  Heavy bleeding after childbirth:
    synonyms: [Postpartum bleeding, Postpartum hemorrhage, Postpartum haemorrhage, PPH,
      Heavy bleeding after delivery, Heavy bleeding after birth, Heavy lochia]
    is_a: [Vaginal bleeding]
  Vaginal discharge:
    synonyms: [PV discharge, Discharge from the vagina, Leukorrhea, Leukorrhoea, Leucorrhoea]
  Thick white vaginal discharge:
    synonyms: [Cottage cheese discharge, Curd-like discharge, Curdy discharge,
      Thick white discharge, White vaginal discharge]
    is_a: [Vaginal discharge]
  Thin gray vaginal discharge:
    synonyms: [Thin grey vaginal discharge, Gray vaginal discharge, Grey vaginal discharge,
      Thin gray discharge, Thin grey discharge, Gray-white discharge, Grey-white discharge]
    is_a: [Vaginal discharge]
  Vaginal odor:
    synonyms: [Vaginal odour, Fishy odor, Fishy odour, Fishy smell, Fishy discharge,
      Smelly vaginal discharge, Foul-smelling vaginal discharge, Offensive vaginal discharge,
      Foul vaginal smell, Vaginal smell]
  Vaginal dryness:
    synonyms: [Dry vagina, Vaginal atrophy, Dryness during intercourse]
  Vaginal bulge:
    synonyms: [Vaginal lump, Lump in the vagina, Bulge in the vagina, Something coming down,
      Vaginal prolapse]
  Vulvar itching:
    synonyms: [Vulval itching, Vaginal itching, Vaginal itch, Vulvar itch, Vulval itch, Itchy vulva,
      Itchy vagina, Pruritus vulvae, Genital itching]
    is_a: [Itching]
  Vulvar redness:
    synonyms: [Vulval redness, Vulvar erythema, Vulval erythema, Red vulva]
    is_a: [Skin redness]
  Vulvar soreness:
    synonyms: [Vulval soreness, Vulvar pain, Vulval pain, Vulvar burning, Vulval burning,
      Vulvar irritation, Vulval irritation, Vaginal soreness, Vaginal burning, Vaginal irritation,
      Sore vulva]
  Painful intercourse:
    synonyms: [Dyspareunia, Painful sex, Pain during sex, Pain during intercourse, Pain with sex,
      Sex hurts]
  Difficulty conceiving:
    synonyms: [Infertility, Subfertility, Can't get pregnant, Cannot get pregnant,
      Trouble getting pregnant, Unable to conceive, Trying to conceive, Failure to conceive,
      Not able to conceive]
  Hot flashes:
    synonyms: [Hot flash, Hot flushes, Hot flush, Vasomotor symptoms, Episodes of feeling hot,
      Waves of heat]
  Uterine contractions:
    synonyms: [Having contractions, Regular contractions, Painful contractions, Labor pains,
      Labour pains, Uterine tightenings, Regular tightenings, Contractions every few minutes]
  Leaking amniotic fluid:
    synonyms: [Waters broke, Waters broken, Ruptured membranes, Rupture of membranes, Gush of fluid,
      Water broke, Leaking fluid from the vagina]
  Reduced fetal movements:
    synonyms: [Reduced foetal movements, Decreased fetal movements, Decreased foetal movements,
      Absent fetal movements, Absent foetal movements, No fetal movements, No foetal movements,
      Baby moving less, Baby not kicking]
  Fetal malpresentation:
    synonyms: [Foetal malpresentation, Malpresentation, Breech, Breech presentation, Transverse lie,
      Oblique lie]
  Uterus large for dates:
    synonyms: [Large for dates, Increased fundal height, Large for gestational age]
    is_a: [Enlarged uterus]
  Rigid uterus:
    synonyms: [Woody uterus, Hard uterus, Tense uterus, Hypertonic uterus]
  Boggy uterus:
    synonyms: [Uterine atony, Atonic uterus, Soft uterus]
  Open cervical os:
    synonyms: [Open os, Dilated cervix, Open cervix, Cervical dilation, Cervical dilatation]
  Recent childbirth:
    synonyms: [Postpartum, Post-partum, Postnatal, Recently gave birth, Just had a baby,
      After giving birth, Recent delivery, Gave birth, After delivery, Puerperium, Since delivery]
  Breast lump:
    synonyms: [Breast mass, Lump in the breast, Lump in my breast, Lump in her breast,
      Breast nodule]
    is_a: [Lump]
  Hard breast lump:
    synonyms: [Fixed breast lump, Irregular breast lump, Hard breast mass, Hard lump in the breast,
      Firm breast lump, Immobile breast lump]
    is_a: [Breast lump]
  Smooth mobile breast lump:
    synonyms: [Mobile breast lump, Rubbery breast lump, Smooth breast lump, Mobile breast mass,
      Breast mouse, Movable breast lump, Soft breast lump]
    is_a: [Breast lump]
  Breast pain:
    synonyms: [Painful breast, Sore breast, Pain in the breast, Pain in my breast, Breast hurts,
      Mastalgia, Mastodynia, Breast tenderness, Tender breasts, Nipple pain]
  Breast redness:
    synonyms: [Red breast, Breast erythema, Red patch on the breast]
    is_a: [Skin redness]
  Breast swelling:
    synonyms: [Swollen breast, Breast engorgement, Engorged breast, Breast fullness,
      Breast heaviness]
  Breast skin dimpling:
    synonyms: [Peau d'orange, Breast dimpling, Breast puckering, Breast skin tethering,
      Orange peel skin, Breast skin changes]
  Nipple discharge:
    synonyms: [Discharge from the nipple, Leaking nipple, Bleeding from the nipple, Galactorrhea,
      Galactorrhoea]
  Nipple retraction:
    synonyms: [Inverted nipple, Nipple inversion, Retracted nipple]
  Cracked nipple:
    synonyms: [Nipple fissure, Nipple cracks, Damaged nipple]
  Gynecomastia:
    synonyms: [Gynaecomastia, Male breast enlargement, Enlarged male breasts, Man boobs]
  Vulvar lump:
    synonyms: [Vulval lump, Vulvar swelling, Vulval swelling, Labial lump, Labial swelling,
      Swollen labia]
    is_a: [Lump]
