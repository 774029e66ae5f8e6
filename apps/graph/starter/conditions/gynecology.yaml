# Model-written, not clinician-reviewed.
disease:
  Primary dysmenorrhea:
    synonyms: [Primary dysmenorrhoea, Dysmenorrhea, Dysmenorrhoea, Menstrual cramps, Period pain,
      Spasmodic dysmenorrhea]
    prevalence: common
    sex: female
    min_age: 8
    max_age: 58
    disease_symptom:
      usual: [Painful periods, Lower abdominal pain]
      common: [Low back pain, Nausea, Fatigue, Headache, Pelvic pain, Colicky abdominal pain]
      occasional: [Diarrhea, Vomiting, Dizziness, Abdominal distension, Thigh pain, Irritability]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of hours, Course of days,
      Course of months or years]
    required_inspection:
      first-line: [Menstrual history]
      further: [Pregnancy test, Pelvic examination, Pelvic ultrasound]
    regular_medication:
      first-line: [Ibuprofen, Naproxen, Mefenamic acid, Combined oral contraceptive]
      alternative: [Acetaminophen, Levonorgestrel intrauterine device]
    non_drug_treatment:
      first-line: [Heat application, Regular exercise]
      alternative: [Transcutaneous electrical nerve stimulation]
    co_department: [Primary care, Gynecology]

  Endometriosis:
    synonyms: [Pelvic endometriosis, Endometrioma, Ovarian endometriosis]
    prevalence: uncommon
    sex: female
    min_age: 8
    disease_symptom:
      usual: [Painful periods, Pelvic pain]
      common: [Painful intercourse, Difficulty conceiving, Heavy menstrual bleeding,
        Painful defecation, Fatigue, Low back pain, Abdominal distension, Lower abdominal pain]
      occasional: [Dysuria, Intermenstrual bleeding, Pelvic mass, Nausea, Constipation, Diarrhea,
        Symptoms before periods]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of months or years]
    required_inspection:
      first-line: [Pelvic examination, Transvaginal ultrasound]
      further: [Pelvic MRI, Diagnostic laparoscopy]
    regular_medication:
      first-line: [Combined oral contraceptive, Norethindrone, Dienogest,
        Levonorgestrel intrauterine device, Naproxen, Ibuprofen]
      alternative: [Medroxyprogesterone, Leuprolide, Elagolix]
    non_drug_treatment:
      alternative: [Laparoscopic excision or ablation of endometriosis, Hysterectomy]
    concurrent_disease: [Infertility, Ectopic pregnancy, Ruptured ovarian cyst, Hydronephrosis]
    co_department: [Gynecology]

  Uterine fibroids:
    synonyms: [Fibroids, Fibroid uterus, Uterine leiomyoma, Uterine myoma, Leiomyoma of the uterus,
      Uterine leiomyomata, Uterine fibromyoma, Uterine fibroid, Leiomyoma of uterus]
    prevalence: common
    sex: female
    min_age: 12
    disease_symptom:
      usual: [Heavy menstrual bleeding]
      common: [Enlarged uterus, Pelvic pressure, Painful periods, Pelvic pain, Urinary frequency]
      occasional: [Abdominal distension, Intermenstrual bleeding, Painful intercourse, Constipation,
        Fatigue, Difficulty conceiving, Pelvic mass, Passing clots or tissue vaginally,
        Low back pain, Pallor, Dizziness, Irregular periods]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of months or years]
    required_inspection:
      first-line: [Pelvic examination, Pelvic ultrasound, Complete blood count]
      further: [Iron studies, Hysteroscopy, Pelvic MRI]
    regular_medication:
      first-line: [Tranexamic acid, Levonorgestrel intrauterine device]
      alternative: [Mefenamic acid, Combined oral contraceptive, Relugolix-estradiol-norethindrone,
        Leuprolide]
    non_drug_treatment:
      alternative: [Observation, Myomectomy, Uterine artery embolization, Hysterectomy]
    concurrent_disease: [Iron deficiency anemia, Infertility, Acute urinary retention]
    co_department: [Primary care, Gynecology]

  Polycystic ovary syndrome:
    synonyms: [PCOS, Polycystic ovarian syndrome, Stein-Leventhal syndrome,
      Polycystic ovarian disease, PCOD, Polycystic ovary disease]
    prevalence: common
    sex: female
    min_age: 9
    disease_symptom:
      usual: [Irregular periods, Hirsutism]
      common: [Acne, Weight gain, Difficulty conceiving, Missed period, Central obesity]
      occasional: [Hair loss, Acanthosis nigricans, Heavy menstrual bleeding, Low mood, Amenorrhea,
        Oily skin, Patterned hair thinning, Fatigue, Anxiety]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of months or years]
    required_inspection:
      first-line: [Serum testosterone, Thyroid function tests, Serum prolactin, Serum FSH and LH,
        17-hydroxyprogesterone, Pregnancy test]
      further: [Pelvic ultrasound, Oral glucose tolerance test, HbA1c, Lipid profile]
    regular_medication:
      first-line: [Combined oral contraceptive]
      alternative: [Metformin, Spironolactone, Letrozole, Clomiphene, Medroxyprogesterone]
    non_drug_treatment:
      first-line: [Weight management and exercise]
      alternative: [Laser hair removal]
    concurrent_disease: [Infertility, Type 2 diabetes, Gestational diabetes, Endometrial cancer,
      Obstructive sleep apnea, Metabolic dysfunction-associated steatotic liver disease]
    co_department: [Primary care, Gynecology, Endocrinology]

  Premenstrual syndrome:
    synonyms: [PMS, Premenstrual tension, PMT, Premenstrual dysphoric disorder, PMDD,
      Premenstrual tension syndrome]
    prevalence: common
    sex: female
    min_age: 8
    max_age: 58
    disease_symptom:
      usual: [Symptoms before periods, Irritability, Mood swings, Abdominal distension]
      common: [Breast pain, Low mood, Anxiety, Fatigue, Headache, Food cravings,
        Cyclical breast pain, Tearfulness]
      occasional: [Insomnia, Poor concentration, Weight gain, Increased appetite, Acne,
        Lower abdominal pain, Low back pain, Breast swelling]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days,
      Course of months or years]
    required_inspection:
      first-line: [Menstrual symptom diary]
    regular_medication:
      first-line: [Sertraline, Fluoxetine, Combined oral contraceptive]
      alternative: [Escitalopram, Leuprolide]
    non_drug_treatment:
      first-line: [Regular exercise, Cognitive behavioral therapy]
    co_department: [Primary care, Gynecology]

  Menopausal syndrome:
    synonyms: [Menopause, Perimenopause, Menopausal symptoms, Climacteric syndrome,
      Menopausal transition, Perimenopausal symptoms, Climacteric]
    prevalence: common
    sex: female
    min_age: 25
    disease_symptom:
      usual: [Hot flashes]
      common: [Night sweats, Irregular periods, Missed period, Vaginal dryness, Insomnia,
        Mood swings, Fatigue, Low libido, Joint pain, Poor concentration, Amenorrhea, Irritability,
        Sweating]
      occasional: [Painful intercourse, Palpitations, Low mood, Anxiety, Weight gain, Headache,
        Memory loss, Flushing, Heat intolerance]
    typical_of: [Age 40 to 59, Course of months or years]
    required_inspection:
      first-line: [Menstrual history]
      further: [Serum FSH and LH, Thyroid function tests, Pregnancy test]
    regular_medication:
      first-line: [Estradiol with progesterone]
      alternative: [Vaginal estrogen, Venlafaxine, Paroxetine, Gabapentin, Fezolinetant]
    non_drug_treatment:
      first-line: [Weight management and exercise]
      alternative: [Cognitive behavioral therapy, Vaginal moisturizers and lubricants]
    concurrent_disease: [Osteoporosis, Insomnia disorder, Genitourinary syndrome of menopause]
    co_department: [Primary care, Gynecology]

  Ovarian torsion:
    synonyms: [Adnexal torsion, Twisted ovary, Torted ovarian cyst, Torsion of the ovary,
      Ovarian cyst torsion]
    prevalence: rare
    dont_miss: true
    sex: female
    disease_symptom:
      usual: [Sudden pelvic pain, Adnexal tenderness, Nausea]
      common: [Vomiting, Pelvic mass, Right lower quadrant pain, Left lower quadrant pain]
      occasional: [Flank pain, Abdominal guarding, Fever, Tachycardia, Low back pain,
        Loss of appetite, Colicky abdominal pain, Pain radiating to the groin]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days]
    required_inspection:
      first-line: [Pelvic ultrasound, Pregnancy test, Pelvic examination]
      further: [Diagnostic laparoscopy, Complete blood count, Urinalysis]
    non_drug_treatment:
      first-line: [Emergency laparoscopic detorsion]
      alternative: [Ovarian cystectomy, Salpingo-oophorectomy]
    concurrent_disease: [Peritonitis, Infertility]
    co_department: [Emergency medicine, Gynecology]

  Ruptured ovarian cyst:
    synonyms: [Ovarian cyst rupture, Burst ovarian cyst, Ruptured corpus luteum,
      Ruptured hemorrhagic ovarian cyst]
    prevalence: uncommon
    sex: female
    min_age: 8
    disease_symptom:
      usual: [Sudden pelvic pain, Adnexal tenderness]
      common: [Right lower quadrant pain, Left lower quadrant pain, Nausea]
      occasional: [Vaginal bleeding, Vomiting, Abdominal guarding, Shoulder pain, Dizziness,
        Tachycardia, Midcycle pelvic pain, Abdominal distension, Painful intercourse, Presyncope]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days]
    required_inspection:
      first-line: [Pregnancy test, Pelvic ultrasound, Pelvic examination, Complete blood count]
      further: [Urinalysis, Blood type and crossmatch, Diagnostic laparoscopy]
    regular_medication:
      first-line: [Acetaminophen]
      alternative: [Ibuprofen, Morphine]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Laparoscopic control of bleeding, Blood transfusion]
    concurrent_disease: [Anemia, Shock, Peritonitis]
    co_department: [Emergency medicine, Gynecology]

  Pelvic organ prolapse:
    synonyms: [Vaginal prolapse, Uterine prolapse, Uterovaginal prolapse, Prolapsed womb, Cystocele,
      Rectocele, Genital prolapse, Prolapsed uterus]
    prevalence: uncommon
    sex: female
    min_age: 15
    disease_symptom:
      usual: [Vaginal bulge, Pelvic pressure]
      common: [Urine leakage on coughing or exertion, Incomplete bladder emptying,
        Urinary frequency, Urinary urgency, Constipation]
      occasional: [Low back pain, Painful intercourse, Vaginal bleeding, Straining at stool,
        Pelvic pain, Urinary hesitancy, Incomplete bowel emptying]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Pelvic examination]
      further: [Bladder scan, Urinalysis, Urodynamic testing]
    regular_medication:
      alternative: [Vaginal estrogen]
    non_drug_treatment:
      first-line: [Pelvic floor muscle training, Vaginal pessary]
      alternative: [Observation, Prolapse repair surgery]
    concurrent_disease: [Acute cystitis, Acute urinary retention, Hydronephrosis]
    co_department: [Primary care, Gynecology]

  Ovarian cancer:
    synonyms: [Ovarian carcinoma, Epithelial ovarian cancer, Cancer of the ovary,
      Ovarian malignancy, Malignant ovarian tumor, Carcinoma of the ovary]
    prevalence: rare
    dont_miss: true
    sex: female
    is_a: [Cancer]
    disease_finding:
      occasional: [Pleural effusion]
    disease_symptom:
      usual: [Abdominal distension]
      common: [Pelvic pain, Pelvic mass, Early satiety, Loss of appetite, Fatigue,
        Urinary frequency, Abdominal pain, Shifting dullness]
      occasional: [Weight loss, Constipation, Urinary urgency, Postmenopausal bleeding, Nausea,
        Dyspnea, Change in bowel habit, Low back pain, Pelvic pressure, Weight gain, Heartburn]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Pelvic examination, CA-125, Transvaginal ultrasound]
      further: [CT of the abdomen and pelvis, Pelvic MRI, Image-guided needle biopsy,
        Serum AFP and beta-hCG, Genetic testing]
    regular_medication:
      first-line: [Carboplatin, Paclitaxel]
      alternative: [Bevacizumab, Olaparib, Niraparib]
    non_drug_treatment:
      first-line: [Staging and cytoreductive surgery, Multidisciplinary tumor board review]
      alternative: [Therapeutic paracentesis, Palliative care]
    concurrent_disease: [Bowel obstruction, Malignant pleural effusion, Venous thromboembolism,
      Hydronephrosis]
    co_department: [Gynecology, Oncology]

  Endometrial cancer:
    synonyms: [Endometrial carcinoma, Uterine cancer, Womb cancer, Endometrial adenocarcinoma,
      Cancer of the uterus, Carcinoma of the endometrium, Cancer of the endometrium]
    prevalence: rare
    dont_miss: true
    sex: female
    min_age: 18
    is_a: [Cancer]
    disease_symptom:
      usual: [Postmenopausal bleeding]
      common: [Central obesity]
      occasional: [Intermenstrual bleeding, Heavy menstrual bleeding, Vaginal discharge,
        Pelvic pain, Enlarged uterus, Weight loss, Fatigue, Irregular periods]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Pelvic examination, Transvaginal ultrasound, Endometrial biopsy]
      further: [Hysteroscopy, Pelvic MRI, CT of the abdomen and pelvis, Complete blood count,
        Tumor molecular profiling]
    regular_medication:
      alternative: [Carboplatin, Paclitaxel, Pembrolizumab, Megestrol]
    non_drug_treatment:
      first-line: [Hysterectomy with bilateral salpingo-oophorectomy]
      alternative: [Radiotherapy, Brachytherapy, Palliative care]
    concurrent_disease: [Iron deficiency anemia, Venous thromboembolism, Pulmonary metastases]
    co_department: [Gynecology, Oncology]

  Cervical cancer:
    synonyms: [Cervical carcinoma, Cancer of the cervix, Carcinoma of the cervix,
      Invasive cervical cancer, Squamous cell carcinoma of the cervix]
    prevalence: rare
    dont_miss: true
    sex: female
    min_age: 15
    is_a: [Cancer]
    disease_symptom:
      usual: [Abnormal-looking cervix]
      common: [Postcoital bleeding, Intermenstrual bleeding, Postmenopausal bleeding,
        Vaginal discharge]
      occasional: [Pelvic pain, Painful intercourse, Low back pain, Weight loss, Hematuria,
        Vaginal odor, Tobacco smoking, Fatigue, Heavy menstrual bleeding, Loss of appetite]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Speculum examination, Colposcopy with biopsy]
      further: [Pelvic MRI, PET-CT, Complete blood count, Electrolytes and kidney function,
        HIV test]
    regular_medication:
      alternative: [Cisplatin, Carboplatin, Paclitaxel, Bevacizumab, Pembrolizumab]
    non_drug_treatment:
      first-line: [Radical hysterectomy for early-stage disease, Chemoradiotherapy, Brachytherapy]
      alternative: [Cone biopsy or trachelectomy, Palliative care]
    concurrent_disease: [Hydronephrosis, Acute kidney injury, Anemia, Venous thromboembolism,
      Pulmonary metastases]
    co_department: [Gynecology, Oncology]

  Breast cancer:
    synonyms: [Breast carcinoma, Cancer of the breast, Mammary carcinoma, Carcinoma of the breast,
      Invasive ductal carcinoma, Malignant neoplasm of the breast, Invasive breast cancer]
    prevalence: uncommon
    dont_miss: true
    min_age: 15
    is_a: [Cancer]
    disease_symptom:
      usual: [Hard breast lump]
      occasional: [Axillary lump, Nipple retraction, Breast skin dimpling, Nipple discharge,
        Breast pain, Breast swelling, Bone pain, Weight loss, Breast redness,
        Bloody nipple discharge, Fatigue]
    typical_of: [Age 40 to 59, Age 60 and over, Female sex, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Breast examination, Mammography, Breast ultrasound, Breast core biopsy]
      further: [Hormone receptor and HER2 testing, Sentinel lymph node biopsy, Breast MRI,
        CT of the abdomen and pelvis, Chest CT, Bone scan, Genetic testing]
    regular_medication:
      alternative: [Tamoxifen, Anastrozole, Letrozole, Trastuzumab, Paclitaxel, Doxorubicin,
        Cyclophosphamide, Ribociclib]
    non_drug_treatment:
      first-line: [Breast-conserving surgery, Radiotherapy, Multidisciplinary tumor board review]
      alternative: [Mastectomy, Palliative care]
    concurrent_disease: [Bone metastases, Pulmonary metastases, Brain metastases,
      Malignant pleural effusion, Lymphangitic carcinomatosis, Hypercalcemia,
      Metastatic spinal cord compression]
    co_department: [Breast surgery, Oncology]

  Breast fibroadenoma:
    synonyms: [Fibroadenoma, Breast mouse, Fibroadenoma of the breast]
    prevalence: uncommon
    sex: female
    min_age: 8
    is_a: [Benign breast disease]
    disease_symptom:
      usual: [Smooth mobile breast lump]
      occasional: [Breast pain]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Breast examination, Breast ultrasound]
      further: [Mammography, Breast core biopsy]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Surgical excision]
    co_department: [Primary care, Breast surgery]

  Genitourinary syndrome of menopause:
    synonyms: [Atrophic vaginitis, Vulvovaginal atrophy, Vaginal atrophy, Urogenital atrophy,
      Senile vaginitis, Postmenopausal atrophic vaginitis, Atrophic vulvovaginitis]
    prevalence: common
    sex: female
    min_age: 25
    disease_symptom:
      usual: [Vaginal dryness]
      common: [Painful intercourse, Vulvar soreness, Vulvar itching]
      occasional: [Dysuria, Urinary urgency, Urinary frequency, Vaginal discharge,
        Postcoital bleeding, Postmenopausal bleeding, Low libido, Hot flashes,
        Genital tingling or burning]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Pelvic examination]
      further: [Urinalysis, Vaginal pH, Vaginal swab microscopy, Transvaginal ultrasound]
    regular_medication:
      first-line: [Vaginal estrogen]
    non_drug_treatment:
      first-line: [Vaginal moisturizers and lubricants, Avoidance of douching and genital irritants]
    concurrent_disease: [Acute cystitis]
    co_department: [Primary care, Gynecology]

  Bartholin abscess:
    synonyms: [Bartholin's abscess, Bartholin gland abscess, Infected Bartholin cyst,
      Bartholin's gland abscess, Bartholinitis]
    prevalence: uncommon
    sex: female
    disease_symptom:
      usual: [Vulvar lump, Vulvar soreness]
      common: [Vulvar redness, Fluctuant swelling, Pain on sitting, Painful intercourse,
        Pain on movement]
      occasional: [Fever, Vaginal discharge, Dysuria, Perineal pain]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of days]
    required_inspection:
      first-line: [Genital examination]
      further: [Pus culture, Chlamydia and gonorrhea NAAT]
    regular_medication:
      alternative: [Ibuprofen, Amoxicillin-clavulanate, Trimethoprim-sulfamethoxazole]
    non_drug_treatment:
      first-line: [Drainage with a Word catheter, Sitz bath]
      alternative: [Marsupialization]
    concurrent_disease: [Cellulitis]
    co_department: [Gynecology, Emergency medicine]
