# Model-written, not clinician-reviewed.
disease:
  Acute cystitis:
    synonyms: [Cystitis, Bladder infection, Lower urinary tract infection, Lower UTI, UTI,
      Urinary tract infection, Urine infection]
    prevalence: very_common
    disease_symptom:
      usual: [Dysuria, Urinary frequency, Urinary urgency]
      common: [Suprapubic pain, Cloudy urine, Foul-smelling urine, Nocturia, Hematuria]
      occasional: [Urinary incontinence]
    required_inspection:
      first-line: [Urinalysis]
      further: [Urine culture, Pregnancy test]
    regular_medication:
      first-line: [Nitrofurantoin, Trimethoprim, Trimethoprim-sulfamethoxazole, Fosfomycin,
        Pivmecillinam]
      alternative: [Cephalexin, Amoxicillin-clavulanate]
    non_drug_treatment:
      first-line: [Increased fluid intake]
    concurrent_disease: [Acute pyelonephritis]
    co_department: [Primary care]

  Acute pyelonephritis:
    synonyms: [Pyelonephritis, Kidney infection, Upper urinary tract infection, Upper UTI]
    prevalence: common
    dont_miss: true
    disease_symptom:
      usual: [Fever, Flank pain, Costovertebral angle tenderness]
      common: [Chills, Nausea, Vomiting, Dysuria, Urinary frequency, Cloudy urine, Tachycardia,
        Back pain]
      occasional: [Hematuria, Suprapubic pain, Confusion, Abdominal pain]
    required_inspection:
      first-line: [Urinalysis, Urine culture]
      further: [Complete blood count, C-reactive protein, Electrolytes and kidney function,
        Pregnancy test, Blood cultures, Kidney ultrasound, CT of the abdomen and pelvis]
    regular_medication:
      first-line: [Ciprofloxacin, Levofloxacin, Ceftriaxone, Cephalexin]
      alternative: [Trimethoprim-sulfamethoxazole, Amoxicillin-clavulanate, Gentamicin,
        Piperacillin-tazobactam, Meropenem]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Intravenous fluids, Decompression of an obstructed kidney]
    concurrent_disease: [Sepsis, Acute kidney injury, Renal abscess]
    co_department: [Primary care, Emergency medicine, General medicine]

  Ureteric stone:
    synonyms: [Ureteral stone, Ureteric calculus, Kidney stone, Kidney stones, Renal colic,
      Ureteric colic, Nephrolithiasis, Urolithiasis]
    prevalence: common
    disease_symptom:
      usual: [Flank pain]
      common: [Pain radiating to the groin, Colicky abdominal pain, Nausea, Vomiting, Restlessness,
        Costovertebral angle tenderness, Hematuria]
      occasional: [Urinary frequency, Urinary urgency, Dysuria, Testicular pain, Sweating,
        Right lower quadrant pain, Left lower quadrant pain, Back pain]
    required_inspection:
      first-line: [Noncontrast CT of the urinary tract, Urinalysis,
        Electrolytes and kidney function]
      further: [Kidney ultrasound, Pregnancy test, Urine culture, Complete blood count,
        Serum calcium, Serum urate, Stone analysis]
    regular_medication:
      first-line: [Diclofenac, Ketorolac, Ibuprofen]
      alternative: [Acetaminophen, Morphine, Tamsulosin, Ondansetron]
    non_drug_treatment:
      first-line: [Observation for passage of a small stone]
      alternative: [Shock wave lithotripsy, Ureteroscopy, Decompression of an obstructed kidney,
        Percutaneous nephrolithotomy, Increased fluid intake]
    concurrent_disease: [Hydronephrosis, Acute pyelonephritis, Sepsis, Acute kidney injury]
    co_department: [Emergency medicine, Urology]

  Acute urinary retention:
    synonyms: [AUR, Urinary retention, Retention of urine]
    prevalence: uncommon
    dont_miss: true
    disease_symptom:
      usual: [Urinary retention, Suprapubic pain, Palpable bladder]
      common: [Urinary urgency, Restlessness, Weak urinary stream, Urinary hesitancy]
      occasional: [Urinary incontinence, Abdominal distension, Confusion]
    required_inspection:
      first-line: [Bladder scan, Urinalysis, Electrolytes and kidney function,
        Digital rectal examination, Neurological examination, Medication review]
      further: [Urine culture, Kidney ultrasound, Spine MRI]
    regular_medication:
      alternative: [Tamsulosin, Alfuzosin]
    non_drug_treatment:
      first-line: [Urinary catheterization, Treatment of the underlying cause]
      alternative: [Suprapubic catheterization, Withdrawal of the causative drug]
    concurrent_disease: [Acute kidney injury, Hydronephrosis, Acute cystitis, Delirium]
    co_department: [Emergency medicine, Urology]

  Benign prostatic hyperplasia:
    synonyms: [BPH, Benign prostatic hypertrophy, Benign prostatic enlargement, Enlarged prostate]
    prevalence: common
    sex: male
    min_age: 30
    disease_symptom:
      usual: [Weak urinary stream, Nocturia, Urinary frequency, Enlarged prostate]
      common: [Urinary hesitancy, Incomplete bladder emptying, Post-void dribbling, Urinary urgency]
      occasional: [Hematuria, Urge incontinence, Urinary retention]
    required_inspection:
      first-line: [International Prostate Symptom Score, Digital rectal examination, Urinalysis]
      further: [Bladder diary, Prostate-specific antigen, Bladder scan, Uroflowmetry,
        Electrolytes and kidney function]
    regular_medication:
      first-line: [Tamsulosin, Alfuzosin]
      alternative: [Finasteride, Dutasteride, Tadalafil, Doxazosin]
    non_drug_treatment:
      first-line: [Fluid and caffeine advice]
      alternative: [Observation, Transurethral resection of the prostate,
        Laser enucleation of the prostate]
    concurrent_disease: [Acute urinary retention, Acute cystitis, Hydronephrosis,
      Chronic kidney disease]
    co_department: [Primary care, Urology]

  Acute bacterial prostatitis:
    synonyms: [Acute prostatitis, Prostate infection]
    prevalence: uncommon
    sex: male
    min_age: 12
    disease_symptom:
      usual: [Fever, Dysuria, Urinary frequency, Tender prostate]
      common: [Perineal pain, Chills, Urinary urgency, Weak urinary stream, Suprapubic pain,
        Low back pain]
      occasional: [Urinary retention, Painful ejaculation, Hematuria, Myalgia]
    required_inspection:
      first-line: [Urinalysis, Urine culture, Digital rectal examination]
      further: [Complete blood count, Blood cultures, Bladder scan, Chlamydia and gonorrhea NAAT,
        Transrectal ultrasound]
    regular_medication:
      first-line: [Ciprofloxacin, Levofloxacin]
      alternative: [Trimethoprim-sulfamethoxazole, Trimethoprim, Ceftriaxone, Gentamicin,
        Piperacillin-tazobactam]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Acute urinary retention, Sepsis, Epididymo-orchitis, Prostatic abscess]
    co_department: [Primary care, Urology]

  Prostate cancer:
    synonyms: [Prostate carcinoma, Prostatic adenocarcinoma, Cancer of the prostate]
    prevalence: uncommon
    dont_miss: true
    sex: male
    min_age: 30
    is_a: [Cancer]
    disease_symptom:
      common: [Hard or nodular prostate, Nocturia, Urinary frequency, Weak urinary stream]
      occasional: [Urinary hesitancy, Hematuria, Erectile dysfunction, Bone pain, Low back pain,
        Weight loss, Urinary retention]
    required_inspection:
      first-line: [Prostate-specific antigen, Digital rectal examination, Prostate MRI]
      further: [Prostate biopsy, PSMA PET, Bone scan, CT of the abdomen and pelvis]
    regular_medication:
      alternative: [Leuprolide, Goserelin, Degarelix, Abiraterone, Enzalutamide, Docetaxel]
    non_drug_treatment:
      first-line: [Active surveillance, Radical prostatectomy, Radiotherapy]
      alternative: [Palliative care]
    concurrent_disease: [Bone metastases, Metastatic spinal cord compression,
      Acute urinary retention, Hydronephrosis]
    co_department: [Urology, Oncology]

  Bladder cancer:
    synonyms: [Bladder carcinoma, Urothelial carcinoma of the bladder,
      Transitional cell carcinoma of the bladder]
    prevalence: rare
    dont_miss: true
    min_age: 16
    is_a: [Cancer]
    disease_symptom:
      usual: [Painless hematuria]
      occasional: [Urinary frequency, Urinary urgency, Dysuria, Suprapubic pain, Flank pain,
        Weight loss]
    required_inspection:
      first-line: [Cystoscopy, Urinalysis, CT urography]
      further: [Urine cytology, Kidney ultrasound, Electrolytes and kidney function, Pelvic MRI,
        Chest CT]
    regular_medication:
      alternative: [Intravesical BCG, Intravesical mitomycin, Cisplatin, Gemcitabine, Pembrolizumab,
        Enfortumab vedotin]
    non_drug_treatment:
      first-line: [Transurethral resection of bladder tumor, Smoking cessation]
      alternative: [Radical cystectomy, Chemoradiotherapy, Palliative care]
    concurrent_disease: [Hydronephrosis, Acute urinary retention, Anemia, Bone metastases,
      Pulmonary metastases]
    co_department: [Urology, Oncology]

  Renal cell carcinoma:
    synonyms: [RCC, Kidney cancer, Renal cancer, Hypernephroma]
    prevalence: rare
    dont_miss: true
    is_a: [Cancer]
    disease_symptom:
      common: [Painless hematuria, Flank pain]
      occasional: [Abdominal mass, Weight loss, Fatigue, Fever, Night sweats, High blood pressure,
        Pallor, Bone pain]
    required_inspection:
      first-line: [CT of the abdomen and pelvis, Urinalysis, Electrolytes and kidney function,
        Complete blood count]
      further: [Kidney ultrasound, Abdominal MRI, Chest CT, Serum calcium,
        Image-guided needle biopsy]
    regular_medication:
      alternative: [Pembrolizumab, Nivolumab, Ipilimumab, Axitinib, Cabozantinib]
    non_drug_treatment:
      first-line: [Partial or radical nephrectomy]
      alternative: [Thermal tumor ablation, Active surveillance, Palliative care]
    concurrent_disease: [Pulmonary metastases, Bone metastases, Brain metastases, Hypercalcemia,
      Anemia, Venous thromboembolism]
    co_department: [Urology, Oncology]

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

  Overactive bladder:
    synonyms: [OAB, Overactive bladder syndrome, Irritable bladder]
    prevalence: common
    min_age: 4
    disease_symptom:
      usual: [Urinary urgency, Urinary frequency, Nocturia]
      common: [Urge incontinence]
    required_inspection:
      first-line: [Urinalysis, Bladder diary]
      further: [Bladder scan, Urine culture, Urodynamic testing, Cystoscopy]
    regular_medication:
      first-line: [Mirabegron, Vibegron, Solifenacin]
      alternative: [Tolterodine, Trospium, Oxybutynin, Vaginal estrogen, Botulinum toxin]
    non_drug_treatment:
      first-line: [Bladder training, Fluid and caffeine advice, Pelvic floor muscle training]
      alternative: [Tibial nerve stimulation, Sacral neuromodulation]
    co_department: [Primary care, Urology, Gynecology]

  Stress urinary incontinence:
    synonyms: [Stress incontinence, SUI]
    prevalence: common
    min_age: 10
    disease_symptom:
      usual: [Urine leakage on coughing or exertion]
      occasional: [Urinary frequency, Urinary urgency, Pelvic pressure, Vaginal bulge]
    required_inspection:
      first-line: [Cough stress test, Urinalysis, Bladder diary, Pelvic examination]
      further: [Bladder scan, Urodynamic testing]
    regular_medication:
      alternative: [Duloxetine]
    non_drug_treatment:
      first-line: [Pelvic floor muscle training, Weight management and exercise]
      alternative: [Vaginal pessary, Urethral sling surgery, Colposuspension,
        Urethral bulking injection, Artificial urinary sphincter]
    concurrent_disease: [Contact dermatitis]
    co_department: [Primary care, Gynecology, Urology]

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
      usual: [Foreskin stuck behind the glans, Penile pain]
      common: [Red or sore glans]
      occasional: [Urinary retention]
    required_inspection:
      first-line: [Genital examination]
    regular_medication:
      first-line: [Topical lidocaine]
      alternative: [Lidocaine infiltration, Acetaminophen]
    non_drug_treatment:
      first-line: [Manual reduction of the foreskin]
      alternative: [Dorsal slit, Circumcision]
    concurrent_disease: [Acute urinary retention]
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
