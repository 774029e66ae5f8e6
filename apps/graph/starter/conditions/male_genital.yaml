# Model-written, not clinician-reviewed.
disease:
  Testicular torsion:
    synonyms: [Torsion of the testis, Spermatic cord torsion, Twisted testicle, Testis torsion]
    prevalence: rare
    dont_miss: true
    sex: male
    disease_symptom:
      usual: [Sudden testicular pain, Absent cremasteric reflex]
      common: [High-riding testis, Nausea, Vomiting, Lower abdominal pain, Scrotal swelling]
      occasional: [Scrotal redness, Groin pain]
    required_inspection:
      first-line: [Scrotal examination]
      further: [Testicular ultrasound, Urinalysis]
    non_drug_treatment:
      first-line: [Emergency scrotal exploration and orchidopexy, Emergency surgical consultation]
      alternative: [Manual detorsion while awaiting surgery, Orchiectomy]
    concurrent_disease: [Infertility]
    co_department: [Emergency medicine, Urology, Pediatric surgery]

  Epididymo-orchitis:
    synonyms: [Epididymoorchitis, Epididymitis, Acute epididymitis, Orchitis]
    prevalence: uncommon
    sex: male
    disease_symptom:
      usual: [Testicular pain, Scrotal swelling, Epididymal tenderness]
      common: [Scrotal redness, Fever, Dysuria]
      occasional: [Urethral discharge, Urinary frequency, Groin pain, Chills,
        New or unprotected sexual contact]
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
      Testicular seminoma, Testicular tumor, Testicular tumour, Testicular carcinoma]
    prevalence: rare
    dont_miss: true
    sex: male
    is_a: [Cancer]
    disease_symptom:
      usual: [Testicular lump]
      common: [Scrotal swelling, Scrotal heaviness]
      occasional: [Testicular pain, Back pain, Gynecomastia, Weight loss]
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
    synonyms: [Impotence, Erectile disorder]
    prevalence: common
    sex: male
    min_age: 14
    disease_symptom:
      usual: [Erectile dysfunction]
      common: [Loss of morning erections]
      occasional: [Low libido]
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
    synonyms: [Hydrocoele]
    prevalence: uncommon
    sex: male
    disease_symptom:
      usual: [Scrotal swelling, Scrotal transillumination]
      common: [Scrotal heaviness]
    required_inspection:
      first-line: [Scrotal examination]
      further: [Testicular ultrasound]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Surgical repair]
    co_department: [Primary care, Urology, Pediatric surgery]

  Balanitis:
    synonyms: [Balanoposthitis, Candidal balanitis]
    prevalence: uncommon
    sex: male
    disease_symptom:
      usual: [Red or sore glans]
      common: [Penile itching]
      occasional: [Dysuria, Painful intercourse, Tight foreskin]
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
    synonyms: [Ischemic priapism, Ischaemic priapism]
    prevalence: rare
    dont_miss: true
    sex: male
    disease_symptom:
      usual: [Priapism, Penile pain]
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
    disease_symptom:
      usual: [Foreskin stuck behind the glans, Penile pain, Penile swelling]
      common: [Red or sore glans]
      occasional: [Urinary retention]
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
    synonyms: [Varicocoele, Scrotal varicose veins]
    prevalence: uncommon
    sex: male
    min_age: 9
    disease_symptom:
      usual: [Dilated scrotal veins]
      common: [Scrotal heaviness, Scrotal swelling]
      occasional: [Testicular pain, Difficulty conceiving]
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
    synonyms: [Epididymal cyst, Spermatocoele]
    prevalence: uncommon
    sex: male
    disease_symptom:
      usual: [Lump above the testis]
      common: [Scrotal transillumination, Testicular lump]
      occasional: [Scrotal heaviness]
    required_inspection:
      first-line: [Scrotal examination, Testicular ultrasound]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Surgical excision]
    co_department: [Urology]

  Torsion of a testicular appendage:
    synonyms: [Torsion of the appendix testis, Torsion of the hydatid of Morgagni]
    prevalence: rare
    sex: male
    disease_symptom:
      usual: [Testicular pain]
      common: [Scrotal swelling, Scrotal redness]
      occasional: [Blue dot sign, Sudden testicular pain]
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
    synonyms: [Undescended testis, Undescended testicle, Undescended testes]
    prevalence: rare
    sex: male
    disease_symptom:
      usual: [Empty scrotum]
      common: [Groin lump]
    required_inspection:
      first-line: [Scrotal examination]
      further: [Diagnostic laparoscopy]
    non_drug_treatment:
      first-line: [Orchidopexy]
    concurrent_disease: [Infertility, Testicular cancer, Testicular torsion]
    co_department: [Pediatric surgery, Urology]

  Phimosis:
    synonyms: [Pathological phimosis]
    prevalence: uncommon
    sex: male
    disease_symptom:
      usual: [Tight foreskin]
      common: [Penile pain]
      occasional: [Dysuria, Red or sore glans, Painful intercourse, Weak urinary stream]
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
    synonyms: [Peyronie's disease, Induratio penis plastica]
    prevalence: rare
    sex: male
    min_age: 16
    disease_symptom:
      usual: [Curved penis]
      common: [Penile pain, Erectile dysfunction, Painful intercourse]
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
    synonyms: [Early ejaculation]
    prevalence: uncommon
    sex: male
    min_age: 14
    disease_symptom:
      usual: [Early ejaculation]
      common: [Anxiety]
      occasional: [Erectile dysfunction]
    required_inspection:
      first-line: [Genital examination, Medication review]
    regular_medication:
      first-line: [Topical lidocaine, Paroxetine]
      alternative: [Sertraline]
    non_drug_treatment:
      first-line: [Psychosexual counseling]
    co_department: [Primary care, Sexual health]

  Chronic prostatitis:
    synonyms: [Chronic pelvic pain syndrome in men, Chronic nonbacterial prostatitis, Prostatodynia]
    prevalence: uncommon
    sex: male
    min_age: 15
    is_a: [Prostatitis]
    disease_symptom:
      usual: [Perineal pain]
      common: [Painful ejaculation, Urinary frequency, Dysuria, Suprapubic pain, Testicular pain,
        Pelvic pain]
      occasional: [Urinary hesitancy, Low back pain, Erectile dysfunction, Tender prostate,
        Penile pain]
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
    synonyms: [Testosterone deficiency, Low testosterone, Androgen deficiency]
    prevalence: uncommon
    sex: male
    min_age: 12
    disease_symptom:
      usual: [Low libido]
      common: [Erectile dysfunction, Fatigue, Loss of morning erections, Low mood]
      occasional: [Reduced body hair, Gynecomastia, Small testes, Hot flashes,
        Difficulty conceiving, Muscle wasting, Central obesity]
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
    synonyms: [Penile carcinoma, Cancer of the penis]
    prevalence: very_rare
    dont_miss: true
    sex: male
    min_age: 18
    is_a: [Cancer]
    disease_symptom:
      usual: [Penile lump]
      common: [Painless genital ulcer, Red or sore glans, Inguinal lymphadenopathy]
      occasional: [Tight foreskin, Bleeding skin lesion]
    required_inspection:
      first-line: [Genital examination, Skin biopsy]
      further: [Pelvic MRI, Sentinel lymph node biopsy]
    non_drug_treatment:
      first-line: [Wide local excision]
      alternative: [Radiotherapy]
    concurrent_disease: [Lymph node metastases]
    co_department: [Urology, Oncology]
