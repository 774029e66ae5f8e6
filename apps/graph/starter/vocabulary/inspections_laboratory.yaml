# Model-written, not clinician-reviewed.
inspection:
  17-hydroxyprogesterone:
    synonyms: [17-OHP]
  Acetaminophen level:
    synonyms: [Paracetamol level]
  ACTH stimulation test:
    synonyms: [Short Synacthen test, Cosyntropin stimulation test]
  Alkaline phosphatase:
    synonyms: [ALP]
  Alpha-fetoprotein:
    synonyms: [AFP]
  Antiseizure drug levels:
    synonyms: [Antiepileptic drug levels, Anticonvulsant levels]
  Blood alcohol level:
    synonyms: [Ethanol level]
  Blood glucose:
    synonyms: [Glucose, Blood sugar, Plasma glucose, Capillary glucose]
  Blood ketones:
    synonyms: [Beta-hydroxybutyrate]
  C-peptide:
  CA 19-9:
    synonyms: [CA19-9]
  CA-125:
    synonyms: [CA125]
    sex: female
  Capillary blood gas:
    is_a: [Blood gas analysis]
  Carboxyhemoglobin level:
    synonyms: [Carboxyhaemoglobin level, COHb, Co-oximetry]
  Carcinoembryonic antigen:
    synonyms: [CEA]
  Dexamethasone suppression test:
  Fasting serum gastrin:
    synonyms: [Gastrin]
  Fecal calprotectin:
    synonyms: [Faecal calprotectin]
  Fecal immunochemical test:
    synonyms: [FIT, Faecal immunochemical test]
  Fetal fibronectin:
    synonyms: [Foetal fibronectin]
  Folate level:
    synonyms: [Serum folate, Folate]
  HbA1c:
    synonyms: [Hemoglobin A1c, Haemoglobin A1c, A1c, Glycated hemoglobin, Glycated haemoglobin]
  Late-night salivary cortisol:
  Methylmalonic acid:
    synonyms: [MMA]
  Morning cortisol:
    synonyms: [Serum cortisol, 9 am cortisol]
  Oral glucose tolerance test:
    synonyms: [OGTT, Glucose tolerance test]
    contraindicated_in: [Diabetic ketoacidosis]
  Parathyroid hormone:
    synonyms: [PTH]
  Parathyroid hormone-related peptide:
    synonyms: [PTHrP]
  Placental growth factor test:
    synonyms: [PlGF, sFlt-1/PlGF ratio]
  Plasma ACTH:
    synonyms: [ACTH]
  Plasma metanephrines:
    synonyms: [Plasma metadrenalines]
  Plasma renin and aldosterone:
    synonyms: [Aldosterone-renin ratio, ARR]
  Pregnancy test:
    synonyms: [Urine pregnancy test, Urine hCG]
    sex: female
    min_age: 9
    max_age: 60
  Prostate-specific antigen:
    synonyms: [PSA]
    sex: male
  Salicylate level:
    synonyms: [Aspirin level]
  Serum ammonia:
    synonyms: [Ammonia]
  Serum calcitonin:
    synonyms: [Calcitonin]
  Serum ceruloplasmin:
    synonyms: [Ceruloplasmin, Caeruloplasmin]
  Serum FSH and LH:
    synonyms: [FSH, LH, Gonadotropins, Gonadotrophins]
  Serum hCG:
    synonyms: [Quantitative hCG, Beta-hCG]
    is_a: [Pregnancy test]
  Serum insulin:
  Serum magnesium:
    synonyms: [Magnesium]
    is_a: [Nonspecific test]
  Serum osmolality:
    synonyms: [Plasma osmolality]
  Serum phosphate:
    synonyms: [Phosphate, Phosphorus]
    is_a: [Nonspecific test]
  Serum prolactin:
    synonyms: [Prolactin]
  Serum testosterone:
    synonyms: [Testosterone]
  Serum urate:
    synonyms: [Serum uric acid, Uric acid, Urate]
  Stone analysis:
    is_a: [Staging test]
  Thiamine level:
    synonyms: [Vitamin B1 level]
  Urinary free cortisol:
    synonyms: [24-hour urine cortisol]
  Urine albumin-creatinine ratio:
    synonyms: [UACR, ACR, Urine microalbumin]
    is_a: [Nonspecific test]
  Urine calcium:
    synonyms: [24-hour urine calcium]
  Urine cytology:
  Urine drug screen:
    synonyms: [Urine toxicology]
  Urine electrolytes:
    synonyms: [Urine sodium, Urine potassium]
  Urine metanephrines:
    synonyms: [24-hour urine metanephrines]
  Urine microscopy:
    synonyms: [Urine sediment]
  Urine osmolality:
  Urine pH:
  Venous blood gas:
    synonyms: [VBG]
    is_a: [Blood gas analysis]
  Vitamin B12 level:
    synonyms: [Serum vitamin B12, Vitamin B12, B12, Cobalamin]
  Vitamin D level:
    synonyms: [25-hydroxyvitamin D, Serum vitamin D, Vitamin D]
  Serum bile acids:
    synonyms: [Bile acids]
  Cortisol sample without delaying treatment:
    synonyms: [Random cortisol]
  Lithium level:
  Digoxin level:
  Methanol and ethylene glycol levels:
  Cavernosal blood gas:
  Semen analysis:
    sex: male
  Conjugated bilirubin:
    synonyms: [Direct bilirubin, Split bilirubin]
  Neonatal bilirubin measurement:
    synonyms: [Transcutaneous bilirubin]
  Blood gas analysis:
    is_a: [Nonspecific test]
