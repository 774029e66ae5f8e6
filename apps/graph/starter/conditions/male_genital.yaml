# Model-written, not clinician-reviewed.
disease:
  Testicular torsion:
    synonyms: [Torsion of the testis, Spermatic cord torsion, Twisted testicle]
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
      occasional: [Urethral discharge, Urinary frequency, Groin pain, Chills]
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
      Testicular seminoma]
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
      occasional: [Dysuria, Painful intercourse]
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
