# Model-written, not clinician-reviewed.
disease:
  Testicular torsion:
    synonyms: [Torsion of the testis, Spermatic cord torsion, Twisted testicle, Testis torsion,
      Torsion of testicle, Torsion of the spermatic cord, Torsion of testis]
    prevalence: rare
    dont_miss: true
    sex: male
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of hours]
    disease_symptom:
      usual: [Sudden testicular pain, Absent cremasteric reflex]
      common: [High-riding testis, Nausea, Vomiting, Lower abdominal pain, Scrotal swelling]
      occasional: [Scrotal redness, Groin pain, Onset after lifting or exertion, Sweating]
    required_inspection:
      first-line: [Scrotal examination]
      further: [Testicular ultrasound, Urinalysis]
    non_drug_treatment:
      first-line: [Emergency scrotal exploration and orchidopexy, Emergency surgical consultation]
      alternative: [Manual detorsion while awaiting surgery, Orchiectomy]
    concurrent_disease: [Infertility]
    co_department: [Emergency medicine, Urology, Pediatric surgery]

  Epididymo-orchitis:
    synonyms: [Epididymoorchitis, Epididymitis, Acute epididymitis, Orchitis, Testicular infection,
      Bacterial epididymitis, Acute orchitis]
    prevalence: uncommon
    sex: male
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days]
    disease_symptom:
      usual: [Testicular pain, Scrotal swelling, Epididymal tenderness]
      common: [Scrotal redness, Fever, Dysuria]
      occasional: [Urethral discharge, Urinary frequency, Groin pain, Chills,
        New or unprotected sexual contact, Urinary urgency, Lower abdominal pain,
        Scrotal heaviness, Painful ejaculation, Skin warmth, Nausea]
    required_inspection:
      first-line: [Scrotal examination, Urinalysis, Urine culture, Chlamydia and gonorrhea NAAT]
      further: [Testicular ultrasound, HIV test, Syphilis serology]
    regular_medication:
      first-line: [Ceftriaxone, Doxycycline, Levofloxacin]
      alternative: [Ofloxacin, Amoxicillin-clavulanate, Ibuprofen]
    non_drug_treatment:
      first-line: [Rest and scrotal support]
      alternative: [Partner notification and treatment]
    concurrent_disease: [Sepsis, Infertility]
    co_department: [Primary care, Urology, Sexual health]

  Testicular cancer:
    synonyms: [Testis cancer, Testicular germ cell tumor, Testicular germ cell tumour,
      Testicular seminoma, Testicular tumor, Testicular tumour, Testicular carcinoma, Seminoma,
      Cancer of the testis, Testicular teratoma, Testicular neoplasm]
    prevalence: rare
    dont_miss: true
    sex: male
    is_a: [Cancer]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Testicular lump]
      common: [Scrotal swelling, Scrotal heaviness]
      occasional: [Testicular pain, Back pain, Gynecomastia, Weight loss, Groin pain,
        Lower abdominal pain, Fatigue, Cough]
    required_inspection:
      first-line: [Scrotal examination, Testicular ultrasound, Serum AFP and beta-hCG,
        Lactate dehydrogenase]
      further: [CT of the abdomen and pelvis, Chest CT]
    regular_medication:
      alternative: [Cisplatin, Etoposide, Bleomycin, Carboplatin]
    non_drug_treatment:
      first-line: [Radical inguinal orchiectomy, Sperm banking]
      alternative: [CT surveillance, Retroperitoneal lymph node dissection, Radiotherapy]
    concurrent_disease: [Pulmonary metastases, Brain metastases, Infertility]
    co_department: [Urology, Oncology]

  Erectile dysfunction:
    synonyms: [Impotence, Erectile disorder, Male erectile disorder, Erection problems]
    prevalence: common
    sex: male
    min_age: 14
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Erectile dysfunction]
      common: [Loss of morning erections]
      occasional: [Low libido, Anxiety, Low mood, Recent stressful event, Tobacco smoking]
    required_inspection:
      first-line: [Genital examination, Blood pressure measurement, HbA1c, Lipid profile,
        Serum testosterone, Medication review]
      further: [Serum prolactin, Thyroid function tests, Penile Doppler ultrasound]
    regular_medication:
      first-line: [Sildenafil, Tadalafil]
      alternative: [Alprostadil]
    non_drug_treatment:
      first-line: [Weight management and exercise, Smoking cessation]
      alternative: [Psychosexual counseling, Vacuum erection device, Penile prosthesis]
    concurrent_disease: [Major depressive disorder]
    co_department: [Primary care, Urology]

  Hydrocele:
    synonyms: [Hydrocoele, Testicular hydrocele, Communicating hydrocele]
    prevalence: uncommon
    sex: male
    typical_of: [Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Scrotal swelling, Scrotal transillumination]
      common: [Scrotal heaviness]
      occasional: [Testicular pain]
    required_inspection:
      first-line: [Scrotal examination]
      further: [Testicular ultrasound]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Surgical repair]
    co_department: [Primary care, Urology, Pediatric surgery]

  Balanitis:
    synonyms: [Balanoposthitis, Candidal balanitis, Posthitis, Penile thrush,
      Penile yeast infection]
    prevalence: uncommon
    sex: male
    typical_of: [Course of days, Course of weeks]
    disease_symptom:
      usual: [Red or sore glans]
      common: [Penile itching, Penile pain]
      occasional: [Dysuria, Painful intercourse, Tight foreskin, Penile swelling,
        Urethral discharge, Genital tingling or burning]
    required_inspection:
      first-line: [Genital examination]
      further: [HbA1c, Fungal culture, Chlamydia and gonorrhea NAAT, Herpes simplex PCR,
        Syphilis serology, Skin biopsy]
    regular_medication:
      first-line: [Topical clotrimazole, Topical hydrocortisone]
      alternative: [Fluconazole, Flucloxacillin, Metronidazole]
    non_drug_treatment:
      first-line: [Hygiene measures]
      alternative: [Circumcision]
    concurrent_disease: [Phimosis]
    co_department: [Primary care, Sexual health, Urology]

  Priapism:
    synonyms: [Ischemic priapism, Ischaemic priapism, Low-flow priapism, Prolonged erection]
    prevalence: rare
    dont_miss: true
    sex: male
    typical_of: [Course of hours]
    disease_symptom:
      usual: [Priapism, Penile pain]
      occasional: [Recently started drug, Penile swelling]
    required_inspection:
      first-line: [Genital examination, Cavernosal blood gas, Medication review,
        Complete blood count]
      further: [Penile Doppler ultrasound, Hemoglobin electrophoresis, Urine drug screen]
    regular_medication:
      first-line: [Intracavernosal phenylephrine, Lidocaine infiltration]
      alternative: [Morphine]
    non_drug_treatment:
      first-line: [Corporal aspiration and irrigation, Emergency surgical consultation]
      alternative: [Penile shunt surgery, Penile prosthesis]
    concurrent_disease: [Erectile dysfunction]
    co_department: [Emergency medicine, Urology]

  Paraphimosis:
    synonyms: [Trapped foreskin]
    prevalence: rare
    dont_miss: true
    sex: male
    typical_of: [Course of hours]
    disease_symptom:
      usual: [Foreskin stuck behind the glans, Penile pain, Penile swelling]
      common: [Red or sore glans]
      occasional: [Urinary retention, Dysuria]
    required_inspection:
      first-line: [Genital examination]
    regular_medication:
      first-line: [Topical lidocaine]
      alternative: [Lidocaine infiltration, Acetaminophen]
    non_drug_treatment:
      first-line: [Manual reduction of the foreskin]
      alternative: [Dorsal slit, Circumcision, Emergency surgical consultation]
    concurrent_disease: [Acute urinary retention, Necrosis of the glans]
    co_department: [Emergency medicine, Urology]

  Varicocele:
    synonyms: [Varicocoele, Scrotal varicose veins, Testicular varicocele]
    prevalence: uncommon
    sex: male
    min_age: 9
    typical_of: [Age 12 to 17, Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Dilated scrotal veins]
      common: [Scrotal heaviness, Scrotal swelling, Testicular pain]
      occasional: [Difficulty conceiving, Lump above the testis, Small testes, Groin pain]
    required_inspection:
      first-line: [Scrotal examination]
      further: [Testicular ultrasound, Semen analysis, Kidney ultrasound]
    regular_medication:
      alternative: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Observation, Rest and scrotal support]
      alternative: [Varicocelectomy, Transcatheter embolization]
    concurrent_disease: [Infertility]
    co_department: [Primary care, Urology]

  Spermatocele:
    synonyms: [Epididymal cyst, Spermatocoele, Spermatic cyst]
    prevalence: uncommon
    sex: male
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Lump above the testis]
      common: [Scrotal transillumination, Testicular lump]
      occasional: [Scrotal heaviness, Testicular pain]
    required_inspection:
      first-line: [Scrotal examination, Testicular ultrasound]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Surgical excision]
    co_department: [Urology]

  Torsion of a testicular appendage:
    synonyms: [Torsion of the appendix testis, Torsion of the hydatid of Morgagni,
      Testicular appendage torsion, Appendix testis torsion]
    prevalence: rare
    sex: male
    typical_of: [Age 2 to 11, Age 12 to 17, Course of hours, Course of days]
    disease_symptom:
      usual: [Testicular pain]
      common: [Scrotal swelling, Scrotal redness]
      occasional: [Blue dot sign, Sudden testicular pain, Groin pain]
    required_inspection:
      first-line: [Scrotal examination, Testicular ultrasound]
      further: [Surgical exploration]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen]
    non_drug_treatment:
      first-line: [Rest and scrotal support]
      alternative: [Emergency surgical consultation]
    co_department: [Urology, Pediatric surgery]

  Cryptorchidism:
    synonyms: [Undescended testis, Undescended testicle, Undescended testes, Maldescended testis,
      Cryptorchism]
    prevalence: rare
    sex: male
    typical_of: [Age under 2, Age 2 to 11, Course of months or years]
    disease_symptom:
      usual: [Empty scrotum]
      common: [Groin lump]
      occasional: [Difficulty conceiving]
    required_inspection:
      first-line: [Scrotal examination]
      further: [Diagnostic laparoscopy]
    non_drug_treatment:
      first-line: [Orchidopexy]
    concurrent_disease: [Infertility, Testicular cancer, Testicular torsion]
    co_department: [Pediatric surgery, Urology]

  Phimosis:
    synonyms: [Pathological phimosis, Tight foreskin, Non-retractile foreskin]
    prevalence: uncommon
    sex: male
    typical_of: [Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Tight foreskin]
      common: [Penile pain]
      occasional: [Dysuria, Red or sore glans, Painful intercourse, Weak urinary stream,
        Penile swelling]
    required_inspection:
      first-line: [Genital examination]
    regular_medication:
      first-line: [Topical betamethasone]
    non_drug_treatment:
      first-line: [Hygiene measures]
      alternative: [Circumcision]
    concurrent_disease: [Balanitis, Paraphimosis]
    co_department: [Urology]

  Peyronie disease:
    synonyms: [Peyronie's disease, Induratio penis plastica, Penile fibromatosis,
      Peyronies disease]
    prevalence: rare
    sex: male
    min_age: 16
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Curved penis]
      common: [Penile pain, Erectile dysfunction, Painful intercourse, Penile lump]
      occasional: [Anxiety]
    required_inspection:
      first-line: [Genital examination]
      further: [Penile Doppler ultrasound]
    regular_medication:
      alternative: [Ibuprofen]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Surgical repair, Penile prosthesis]
    concurrent_disease: [Erectile dysfunction]
    co_department: [Urology]

  Premature ejaculation:
    synonyms: [Early ejaculation, Rapid ejaculation]
    prevalence: uncommon
    sex: male
    min_age: 14
    typical_of: [Age 18 to 39, Age 40 to 59, Course of months or years]
    disease_symptom:
      usual: [Early ejaculation]
      common: [Anxiety]
      occasional: [Erectile dysfunction, Avoidance behavior, Low mood]
    required_inspection:
      first-line: [Genital examination, Medication review]
    regular_medication:
      first-line: [Topical lidocaine, Paroxetine]
      alternative: [Sertraline]
    non_drug_treatment:
      first-line: [Psychosexual counseling]
    co_department: [Primary care, Sexual health]

  Chronic prostatitis:
    synonyms: [Chronic pelvic pain syndrome in men, Chronic nonbacterial prostatitis,
      Prostatodynia, Chronic bacterial prostatitis, CP/CPPS, Prostate pain syndrome]
    prevalence: uncommon
    sex: male
    min_age: 15
    is_a: [Prostatitis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Perineal pain]
      common: [Painful ejaculation, Urinary frequency, Dysuria, Suprapubic pain, Testicular pain,
        Pelvic pain]
      occasional: [Urinary hesitancy, Low back pain, Erectile dysfunction, Tender prostate,
        Penile pain, Urinary urgency, Nocturia, Weak urinary stream, Incomplete bladder emptying,
        Pain on sitting, Groin pain]
    required_inspection:
      first-line: [Digital rectal examination, Urine culture]
      further: [Chlamydia and gonorrhea NAAT, Prostate-specific antigen]
    regular_medication:
      first-line: [Tamsulosin, Ibuprofen]
      alternative: [Amitriptyline, Ciprofloxacin]
    non_drug_treatment:
      first-line: [Pelvic floor biofeedback]
      alternative: [Cognitive behavioral therapy]
    concurrent_disease: [Erectile dysfunction]
    co_department: [Urology]

  Male hypogonadism:
    synonyms: [Testosterone deficiency, Low testosterone, Androgen deficiency, Hypogonadism in men,
      Andropause, Late-onset hypogonadism]
    prevalence: uncommon
    sex: male
    min_age: 12
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Low libido]
      common: [Erectile dysfunction, Fatigue, Loss of morning erections, Low mood]
      occasional: [Reduced body hair, Gynecomastia, Small testes, Hot flashes,
        Difficulty conceiving, Muscle wasting, Central obesity, Poor concentration, Weight gain,
        Irritability, Muscle weakness, Insomnia]
    required_inspection:
      first-line: [Serum testosterone, Serum FSH and LH]
      further: [Serum prolactin, Iron studies, Pituitary MRI]
    regular_medication:
      first-line: [Testosterone]
    non_drug_treatment:
      first-line: [Weight management and exercise]
    concurrent_disease: [Osteoporosis, Infertility]
    co_department: [Endocrinology]

  Penile cancer:
    synonyms: [Penile carcinoma, Cancer of the penis, Squamous cell carcinoma of the penis]
    prevalence: very_rare
    dont_miss: true
    sex: male
    min_age: 18
    is_a: [Cancer]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Penile lump]
      common: [Painless genital ulcer, Red or sore glans, Inguinal lymphadenopathy]
      occasional: [Tight foreskin, Bleeding skin lesion, Penile pain, Weight loss,
        Warty genital growths]
    required_inspection:
      first-line: [Genital examination, Skin biopsy]
      further: [Pelvic MRI, Sentinel lymph node biopsy]
    non_drug_treatment:
      first-line: [Wide local excision]
      alternative: [Radiotherapy]
    concurrent_disease: [Lymph node metastases]
    co_department: [Urology, Oncology]
