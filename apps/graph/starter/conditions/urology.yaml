# Model-written, not clinician-reviewed.
disease:
  Acute cystitis:
    synonyms: [Cystitis, Bladder infection, Lower urinary tract infection, Lower UTI, UTI,
      Urinary tract infection, Urine infection, Acute uncomplicated cystitis, Uncomplicated UTI,
      Bacterial cystitis, Acute bacterial cystitis, Uncomplicated urinary tract infection,
      Simple cystitis]
    prevalence: very_common
    typical_of: [Female sex, Course of hours, Course of days]
    disease_symptom:
      usual: [Dysuria, Urinary frequency, Urinary urgency]
      common: [Suprapubic pain, Cloudy urine, Foul-smelling urine, Nocturia, Hematuria,
        Lower abdominal pain]
      occasional: [Urinary incontinence, Incomplete bladder emptying, Fatigue, Low back pain,
        Pelvic pressure, Dark urine]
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
    synonyms: [Pyelonephritis, Kidney infection, Upper urinary tract infection, Upper UTI,
      Renal infection, Febrile urinary tract infection, Pyelitis]
    prevalence: common
    dont_miss: true
    typical_of: [Female sex, Course of hours, Course of days]
    disease_symptom:
      usual: [Fever, Flank pain, Costovertebral angle tenderness]
      common: [Chills, Nausea, Vomiting, Dysuria, Urinary frequency, Cloudy urine, Tachycardia,
        Back pain, Fatigue, Urinary urgency, Loss of appetite]
      occasional: [Hematuria, Suprapubic pain, Confusion, Abdominal pain, Foul-smelling urine,
        Myalgia, Headache, Sweating]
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
      Ureteric colic, Nephrolithiasis, Urolithiasis, Renal calculus, Renal calculi, Renal stone,
      Ureterolithiasis, Ureteral calculus, Urinary stone, Urinary calculus, Ureteral colic,
      Urinary tract stone, Renal stones]
    prevalence: common
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      usual: [Flank pain]
      common: [Pain radiating to the groin, Colicky abdominal pain, Nausea, Vomiting, Restlessness,
        Costovertebral angle tenderness, Hematuria, Sudden severe abdominal pain]
      occasional: [Urinary frequency, Urinary urgency, Dysuria, Testicular pain, Sweating,
        Right lower quadrant pain, Left lower quadrant pain, Back pain, Groin pain, Dark urine,
        Tachycardia]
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
    synonyms: [AUR, Urinary retention, Retention of urine, Acute retention of urine,
      Acute retention]
    prevalence: uncommon
    dont_miss: true
    typical_of: [Age 40 to 59, Age 60 and over, Male sex, Course of hours]
    disease_symptom:
      usual: [Urinary retention, Suprapubic pain, Palpable bladder]
      common: [Urinary urgency, Restlessness, Weak urinary stream, Urinary hesitancy,
        Reduced urine output]
      occasional: [Urinary incontinence, Abdominal distension, Confusion,
        Incomplete bladder emptying, Constipation, Enlarged prostate, Recent surgery,
        Recently started drug]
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
    synonyms: [BPH, Benign prostatic hypertrophy, Benign prostatic enlargement, Enlarged prostate,
      Prostatic hyperplasia, Prostate enlargement, Prostatism, Prostatic hypertrophy,
      Benign prostatic obstruction]
    prevalence: common
    sex: male
    min_age: 30
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Weak urinary stream, Nocturia, Urinary frequency, Enlarged prostate]
      common: [Urinary hesitancy, Incomplete bladder emptying, Post-void dribbling,
        Urinary urgency]
      occasional: [Hematuria, Urge incontinence, Urinary retention, Insomnia, Dysuria]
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
    synonyms: [Acute prostatitis, Prostate infection, Bacterial prostatitis]
    prevalence: uncommon
    sex: male
    min_age: 12
    is_a: [Prostatitis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      usual: [Fever, Dysuria, Urinary frequency, Tender prostate]
      common: [Perineal pain, Chills, Urinary urgency, Weak urinary stream, Suprapubic pain,
        Low back pain, Fatigue]
      occasional: [Urinary retention, Painful ejaculation, Hematuria, Myalgia, Cloudy urine,
        Urinary hesitancy, Testicular pain, Nausea, Painful defecation, Nocturia]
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
    synonyms: [Prostate carcinoma, Prostatic adenocarcinoma, Cancer of the prostate,
      Prostatic carcinoma, Prostatic cancer, Carcinoma of the prostate, Prostate adenocarcinoma,
      Adenocarcinoma of the prostate]
    prevalence: uncommon
    dont_miss: true
    sex: male
    min_age: 30
    is_a: [Cancer]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      common: [Hard or nodular prostate, Nocturia, Urinary frequency, Weak urinary stream]
      occasional: [Urinary hesitancy, Hematuria, Erectile dysfunction, Bone pain, Low back pain,
        Weight loss, Urinary retention, Fatigue, Incomplete bladder emptying, Urinary urgency,
        Enlarged prostate, Hip pain]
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
      Transitional cell carcinoma of the bladder, Urinary bladder cancer, Bladder tumor,
      Bladder tumour, Carcinoma of the bladder]
    prevalence: rare
    dont_miss: true
    min_age: 16
    is_a: [Cancer]
    typical_of: [Age 40 to 59, Age 60 and over, Male sex, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Painless hematuria]
      common: [Tobacco smoking]
      occasional: [Urinary frequency, Urinary urgency, Dysuria, Suprapubic pain, Flank pain,
        Weight loss, Fatigue, Nocturia, Dark urine]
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
    synonyms: [RCC, Kidney cancer, Renal cancer, Hypernephroma, Grawitz tumor, Renal cell cancer,
      Renal adenocarcinoma, Renal carcinoma, Clear cell renal carcinoma]
    prevalence: rare
    dont_miss: true
    is_a: [Cancer]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      common: [Painless hematuria, Flank pain]
      occasional: [Abdominal mass, Weight loss, Fatigue, Fever, Night sweats, High blood pressure,
        Pallor, Bone pain, Tobacco smoking, Loss of appetite, Back pain, Dilated scrotal veins]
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

  Overactive bladder:
    synonyms: [OAB, Overactive bladder syndrome, Irritable bladder, Detrusor overactivity,
      Urge urinary incontinence, Detrusor instability, Unstable bladder, Urgency incontinence]
    prevalence: common
    min_age: 4
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Urinary urgency, Urinary frequency]
      common: [Urge incontinence, Nocturia]
      occasional: [Insomnia]
    required_inspection:
      first-line: [Urinalysis, Bladder diary]
      further: [Bladder scan, Urine culture, Urodynamic testing, Cystoscopy]
    regular_medication:
      first-line: [Mirabegron, Vibegron, Solifenacin]
      alternative: [Tolterodine, Trospium, Oxybutynin, Vaginal estrogen, Botulinum toxin]
    non_drug_treatment:
      first-line: [Bladder training, Fluid and caffeine advice, Pelvic floor muscle training]
      alternative: [Tibial nerve stimulation, Sacral neuromodulation]
    concurrent_disease: [Falls]
    co_department: [Primary care, Urology, Gynecology]

  Stress urinary incontinence:
    synonyms: [Stress incontinence, SUI, Genuine stress incontinence,
      Urodynamic stress incontinence]
    prevalence: common
    min_age: 10
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex,
      Course of months or years]
    disease_symptom:
      usual: [Urine leakage on coughing or exertion]
      occasional: [Urinary frequency, Urinary urgency, Pelvic pressure, Vaginal bulge,
        Recent childbirth, Central obesity]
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

  Interstitial cystitis:
    synonyms: [Bladder pain syndrome, Painful bladder syndrome, Chronic interstitial cystitis]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex,
      Course of months or years]
    disease_symptom:
      usual: [Pain as the bladder fills, Urinary frequency, Urinary urgency]
      common: [Pelvic pain, Nocturia, Painful intercourse]
      occasional: [Dysuria, Pelvic pressure, Perineal pain, Normal tests despite symptoms,
        Insomnia]
    required_inspection:
      first-line: [Urinalysis, Urine culture, Bladder diary]
      further: [Cystoscopy]
    regular_medication:
      first-line: [Amitriptyline]
      alternative: [Hydroxyzine, Cimetidine]
    non_drug_treatment:
      first-line: [Bladder training, Fluid and caffeine advice]
      alternative: [Pelvic floor biofeedback]
    concurrent_disease: [Major depressive disorder]
    co_department: [Urology]

  Urethral stricture:
    synonyms: [Urethral stenosis, Stricture of the urethra]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Male sex, Course of months or years]
    disease_symptom:
      usual: [Weak urinary stream]
      common: [Split urinary stream, Incomplete bladder emptying, Urinary hesitancy,
        Post-void dribbling]
      occasional: [Dysuria, Urinary retention, Urinary frequency, Hematuria, Nocturia,
        Urinary urgency]
    required_inspection:
      first-line: [Uroflowmetry, Bladder scan]
      further: [Retrograde urethrogram, Cystoscopy]
    non_drug_treatment:
      first-line: [Urethral dilation or urethroplasty]
    concurrent_disease: [Acute urinary retention, Acute cystitis]
    co_department: [Urology]

  Bladder stone:
    synonyms: [Bladder calculus, Vesical calculus, Cystolithiasis, Bladder stones, Bladder calculi]
    prevalence: rare
    typical_of: [Age 40 to 59, Age 60 and over, Male sex, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Suprapubic pain]
      common: [Hematuria, Dysuria, Urinary frequency, Weak urinary stream]
      occasional: [Urinary retention, Penile pain, Urinary urgency, Nocturia,
        Incomplete bladder emptying, Cloudy urine]
    required_inspection:
      first-line: [Urinalysis, Kidney ultrasound]
      further: [Cystoscopy, Noncontrast CT of the urinary tract]
    non_drug_treatment:
      first-line: [Endoscopic stone removal, Treatment of the underlying cause]
    concurrent_disease: [Acute cystitis, Acute urinary retention]
    co_department: [Urology]

  Nocturnal enuresis:
    synonyms: [Enuresis, Primary nocturnal enuresis, Bedwetting, Bed-wetting,
      Monosymptomatic enuresis]
    prevalence: uncommon
    min_age: 5
    typical_of: [Age 2 to 11, Age 12 to 17, Course of months or years]
    disease_symptom:
      usual: [Bedwetting]
      occasional: [Constipation, Urinary urgency, Snoring]
    required_inspection:
      first-line: [Urinalysis, Bladder diary]
    regular_medication:
      alternative: [Desmopressin]
    non_drug_treatment:
      first-line: [Enuresis alarm, Fluid and caffeine advice, Patient education]
    co_department: [Pediatrics, Primary care]
