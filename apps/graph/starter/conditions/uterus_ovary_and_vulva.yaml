# Model-written, not clinician-reviewed.
disease:
  Adenomyosis:
    synonyms: [Uterine adenomyosis, Endometriosis interna, Adenomyosis uteri]
    prevalence: uncommon
    sex: female
    min_age: 15
    typical_of: [Age 18 to 39, Age 40 to 59, Course of months or years]
    disease_symptom:
      usual: [Painful periods, Heavy menstrual bleeding]
      common: [Pelvic pain, Enlarged uterus, Painful intercourse, Uterine tenderness]
      occasional: [Intermenstrual bleeding, Pelvic pressure, Difficulty conceiving, Fatigue,
        Passing clots or tissue vaginally, Abdominal distension, Low back pain]
    required_inspection:
      first-line: [Pelvic examination, Transvaginal ultrasound]
      further: [Pelvic MRI, Complete blood count]
    regular_medication:
      first-line: [Levonorgestrel intrauterine device, Naproxen, Tranexamic acid]
      alternative: [Combined oral contraceptive, Dienogest, Leuprolide]
    non_drug_treatment:
      alternative: [Hysterectomy, Uterine artery embolization]
    concurrent_disease: [Iron deficiency anemia, Infertility]
    co_department: [Gynecology]

  Abnormal uterine bleeding:
    synonyms: [Dysfunctional uterine bleeding, AUB, Anovulatory bleeding, Menorrhagia,
      Heavy menstrual bleeding, Ovulatory dysfunction bleeding]
    prevalence: common
    sex: female
    min_age: 8
    max_age: 60
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Heavy menstrual bleeding]
      common: [Irregular periods, Intermenstrual bleeding, Passing clots or tissue vaginally,
        Fatigue]
      occasional: [Pallor, Dizziness, Painful periods, Exertional dyspnea, Pelvic pain]
    required_inspection:
      first-line: [Pregnancy test, Complete blood count, Menstrual history]
      further: [Transvaginal ultrasound, Endometrial biopsy, Thyroid function tests,
        Coagulation screen]
    regular_medication:
      first-line: [Levonorgestrel intrauterine device, Tranexamic acid]
      alternative: [Combined oral contraceptive, Mefenamic acid, Norethindrone]
    non_drug_treatment:
      alternative: [Endometrial ablation, Hysterectomy]
    concurrent_disease: [Iron deficiency anemia]
    co_department: [Primary care, Gynecology]

  Endometrial polyp:
    synonyms: [Uterine polyp, Endometrial polyps]
    prevalence: uncommon
    sex: female
    min_age: 15
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Intermenstrual bleeding]
      common: [Heavy menstrual bleeding, Postmenopausal bleeding]
      occasional: [Postcoital bleeding, Difficulty conceiving, Irregular periods,
        Vaginal discharge]
    required_inspection:
      first-line: [Transvaginal ultrasound, Pregnancy test]
      further: [Hysteroscopy, Endometrial biopsy]
    non_drug_treatment:
      first-line: [Hysteroscopic polypectomy]
      alternative: [Observation]
    concurrent_disease: [Iron deficiency anemia, Infertility]
    co_department: [Gynecology]

  Endometrial hyperplasia:
    synonyms: [Atypical endometrial hyperplasia, Endometrial intraepithelial neoplasia]
    prevalence: rare
    sex: female
    min_age: 18
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Vaginal bleeding]
      common: [Postmenopausal bleeding, Heavy menstrual bleeding, Intermenstrual bleeding,
        Irregular periods, Central obesity]
      occasional: [Fatigue, Vaginal discharge]
    required_inspection:
      first-line: [Transvaginal ultrasound, Endometrial biopsy]
      further: [Hysteroscopy]
    regular_medication:
      first-line: [Levonorgestrel intrauterine device]
      alternative: [Medroxyprogesterone]
    non_drug_treatment:
      first-line: [Weight management and exercise]
      alternative: [Hysterectomy]
    concurrent_disease: [Endometrial cancer]
    co_department: [Gynecology]

  Ovarian cyst:
    synonyms: [Functional ovarian cyst, Benign ovarian cyst, Follicular cyst of the ovary,
      Corpus luteum cyst, Simple ovarian cyst, Ovarian cysts]
    prevalence: common
    sex: female
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      common: [Pelvic pressure, Abdominal distension, Pelvic mass, Adnexal tenderness, Pelvic pain]
      occasional: [Painful intercourse, Irregular periods, Urinary frequency,
        Right lower quadrant pain, Left lower quadrant pain, Nausea, Low back pain,
        Painful periods, Early satiety]
    required_inspection:
      first-line: [Pregnancy test, Transvaginal ultrasound]
      further: [CA-125, Pelvic MRI]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Ovarian cystectomy]
    concurrent_disease: [Ovarian torsion, Ruptured ovarian cyst]
    co_department: [Gynecology]

  Mittelschmerz:
    synonyms: [Ovulation pain, Ovulatory pain]
    prevalence: uncommon
    sex: female
    min_age: 9
    max_age: 55
    typical_of: [Age 12 to 17, Age 18 to 39, Course of hours, Course of days,
      Course of months or years]
    disease_symptom:
      usual: [Midcycle pelvic pain]
      common: [Right lower quadrant pain, Left lower quadrant pain]
      occasional: [Intermenstrual bleeding, Nausea, Abdominal distension, Vaginal discharge]
    required_inspection:
      first-line: [Menstrual history, Pregnancy test]
      further: [Pelvic ultrasound]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen]
      alternative: [Combined oral contraceptive]
    non_drug_treatment:
      first-line: [Patient education, Heat application]
    co_department: [Primary care, Gynecology]

  Primary ovarian insufficiency:
    synonyms: [Premature ovarian insufficiency, Premature ovarian failure, Premature menopause,
      Primary ovarian failure]
    prevalence: rare
    sex: female
    min_age: 10
    max_age: 45
    typical_of: [Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Amenorrhea, Missed period]
      common: [Hot flashes, Irregular periods, Night sweats, Vaginal dryness,
        Difficulty conceiving]
      occasional: [Low libido, Insomnia, Mood swings, Painful intercourse, Fatigue, Low mood,
        Poor concentration, Irritability]
    required_inspection:
      first-line: [Pregnancy test, Serum FSH and LH]
      further: [Thyroid function tests, Serum prolactin, Karyotype, Bone density scan]
    regular_medication:
      first-line: [Estradiol with progesterone]
      alternative: [Combined oral contraceptive]
    non_drug_treatment:
      first-line: [Psychological support, Weight-bearing exercise]
    concurrent_disease: [Osteoporosis, Infertility]
    co_department: [Gynecology, Endocrinology]

  Functional hypothalamic amenorrhea:
    synonyms: [Hypothalamic amenorrhea, Hypothalamic amenorrhoea, Athletic amenorrhea,
      Exercise-induced amenorrhea, Stress amenorrhea]
    prevalence: rare
    sex: female
    min_age: 10
    max_age: 55
    typical_of: [Age 12 to 17, Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Amenorrhea, Missed period]
      common: [Excessive exercise, Weight loss, Food restriction, Recent stressful event]
      occasional: [Fatigue, Difficulty conceiving, Cold intolerance, Irregular periods, Low libido,
        Anxiety, Vaginal dryness]
    required_inspection:
      first-line: [Pregnancy test, Serum FSH and LH, Serum prolactin, Thyroid function tests]
      further: [Bone density scan, Pituitary MRI]
    regular_medication:
      alternative: [Estradiol with progesterone]
    non_drug_treatment:
      first-line: [Nutritional support, Activity modification]
      alternative: [Cognitive behavioral therapy]
    concurrent_disease: [Osteoporosis, Infertility]
    co_department: [Gynecology, Endocrinology]

  Cervicitis:
    synonyms: [Acute cervicitis, Mucopurulent cervicitis, Endocervicitis]
    prevalence: uncommon
    sex: female
    min_age: 10
    typical_of: [Age 12 to 17, Age 18 to 39, Course of days, Course of weeks]
    disease_symptom:
      usual: [Vaginal discharge]
      common: [Postcoital bleeding, Intermenstrual bleeding, Painful intercourse,
        New or unprotected sexual contact, Abnormal-looking cervix]
      occasional: [Dysuria, Pelvic pain, Vulvar soreness, Vaginal odor]
    required_inspection:
      first-line: [Speculum examination, Chlamydia and gonorrhea NAAT]
      further: [Trichomonas NAAT, Mycoplasma genitalium NAAT, Pregnancy test]
    regular_medication:
      first-line: [Doxycycline]
      alternative: [Azithromycin, Ceftriaxone]
    non_drug_treatment:
      first-line: [Partner notification and treatment, Safer sex counseling]
    concurrent_disease: [Pelvic inflammatory disease]
    co_department: [Sexual health, Gynecology]

  Cervical ectropion:
    synonyms: [Cervical erosion, Cervical ectopy, Cervical eversion]
    prevalence: uncommon
    sex: female
    min_age: 10
    typical_of: [Age 12 to 17, Age 18 to 39, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Postcoital bleeding]
      common: [Vaginal discharge, Abnormal-looking cervix, Estrogen use]
      occasional: [Intermenstrual bleeding, Painful intercourse]
    required_inspection:
      first-line: [Speculum examination, Chlamydia and gonorrhea NAAT]
      further: [Colposcopy with biopsy]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Cryotherapy, Electrocautery]
    co_department: [Gynecology]

  Cervical polyp:
    synonyms: [Endocervical polyp, Cervical polyps]
    prevalence: rare
    sex: female
    min_age: 15
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Vaginal bleeding]
      common: [Postcoital bleeding, Intermenstrual bleeding, Abnormal-looking cervix]
      occasional: [Vaginal discharge, Postmenopausal bleeding, Heavy menstrual bleeding]
    required_inspection:
      first-line: [Speculum examination]
      further: [Transvaginal ultrasound]
    non_drug_treatment:
      first-line: [Surgical excision]
    co_department: [Gynecology]

  Bartholin cyst:
    synonyms: [Bartholin's cyst, Bartholin gland cyst, Bartholin duct cyst, Bartholin's gland cyst]
    prevalence: uncommon
    sex: female
    min_age: 10
    typical_of: [Age 18 to 39, Age 40 to 59, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Vulvar lump]
      occasional: [Painful intercourse, Pain on sitting, Vulvar soreness, Localized swelling]
    required_inspection:
      first-line: [Genital examination]
    non_drug_treatment:
      first-line: [Sitz bath, Observation]
      alternative: [Drainage with a Word catheter, Marsupialization]
    concurrent_disease: [Bartholin abscess]
    co_department: [Gynecology]

  Lichen sclerosus:
    synonyms: [Lichen sclerosus et atrophicus, Vulvar lichen sclerosus,
      Balanitis xerotica obliterans, Lichen sclerosis, Kraurosis vulvae]
    prevalence: rare
    typical_of: [Age 2 to 11, Age 40 to 59, Age 60 and over, Female sex, Course of months or years]
    disease_symptom:
      usual: [White genital patches, Vulvar itching]
      common: [Vulvar soreness, Painful intercourse, Skin fissures, White skin patches]
      occasional: [Dysuria, Anal itching, Tight foreskin, Penile itching, Nocturnal itching,
        Painful defecation, Vulvar redness]
    required_inspection:
      first-line: [Genital examination]
      further: [Skin biopsy]
    regular_medication:
      first-line: [Topical clobetasol, Emollient]
      alternative: [Topical tacrolimus]
    non_drug_treatment:
      first-line: [Avoidance of douching and genital irritants]
      alternative: [Circumcision]
    concurrent_disease: [Vulvar cancer, Phimosis]
    co_department: [Dermatology, Gynecology]

  Vulvar cancer:
    synonyms: [Vulval cancer, Vulvar carcinoma, Carcinoma of the vulva, Vulval carcinoma]
    prevalence: very_rare
    dont_miss: true
    sex: female
    min_age: 18
    is_a: [Cancer]
    typical_of: [Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Vulvar lump]
      common: [Vulvar itching, Vulvar soreness, Genital ulcer]
      occasional: [Vaginal bleeding, Inguinal lymphadenopathy, Dysuria, White genital patches,
        Bleeding skin lesion, Painful intercourse, Weight loss]
    required_inspection:
      first-line: [Genital examination, Skin biopsy]
      further: [Pelvic MRI, Sentinel lymph node biopsy]
    non_drug_treatment:
      first-line: [Wide local excision]
      alternative: [Chemoradiotherapy]
    concurrent_disease: [Lymph node metastases]
    co_department: [Gynecology, Oncology]

  Vulvodynia:
    synonyms: [Vestibulodynia, Vulvar vestibulitis, Provoked vestibulodynia, Vulval pain syndrome]
    prevalence: rare
    sex: female
    min_age: 10
    typical_of: [Age 18 to 39, Age 40 to 59, Course of months or years]
    disease_symptom:
      usual: [Vulvar soreness, Painful intercourse]
      common: [Genital tingling or burning, Pain on sitting]
      occasional: [Dysuria, Low mood, Anxiety, Low libido, Allodynia]
    required_inspection:
      first-line: [Genital examination]
      further: [Vaginal swab microscopy]
    regular_medication:
      first-line: [Topical lidocaine]
      alternative: [Amitriptyline, Gabapentin]
    non_drug_treatment:
      first-line: [Pelvic floor biofeedback, Avoidance of douching and genital irritants]
      alternative: [Cognitive behavioral therapy]
    co_department: [Gynecology]

  Vaginismus:
    synonyms: [Genito-pelvic pain/penetration disorder, Vaginism]
    prevalence: rare
    sex: female
    min_age: 12
    typical_of: [Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Vaginal tightening on penetration]
      common: [Anxiety, Avoidance behavior, Painful intercourse]
      occasional: [Low libido]
    required_inspection:
      first-line: [Genital examination]
    non_drug_treatment:
      first-line: [Vaginal dilator therapy, Psychosexual counseling, Pelvic floor biofeedback]
    co_department: [Gynecology, Sexual health]
