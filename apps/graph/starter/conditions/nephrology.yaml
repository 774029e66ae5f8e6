# Model-written, not clinician-reviewed.
disease:
  Acute kidney injury:
    synonyms: [AKI, Acute renal failure, Acute kidney failure, Acute renal injury,
      Acute renal insufficiency, Prerenal azotemia, Prerenal acute kidney injury,
      Acute tubular necrosis]
    prevalence: common
    dont_miss: true
    is_a: [Kidney disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    disease_finding:
      occasional: [Pulmonary venous congestion, Pulmonary edema, Pleural effusion]
    disease_symptom:
      common: [Reduced urine output, Fatigue, Nausea, Loss of appetite]
      occasional: [Leg swelling, Vomiting, Confusion, Drowsiness, Dyspnea, Dark urine, Hypotension,
        Regular NSAID use, Recently started drug, Recent gastroenteritis, Dizziness,
        Muscle weakness, Dry mucous membranes, Itching, Flank pain, Weight gain, Recent surgery]
    required_inspection:
      first-line: [Electrolytes and kidney function, Urinalysis, Fluid balance review,
        Medication review, Bladder scan, Complete blood count]
      further: [Kidney ultrasound, Electrocardiogram, Venous blood gas, Creatine kinase,
        Urine microscopy, Kidney biopsy]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause, Withdrawal of nephrotoxic drugs]
      alternative: [Intravenous fluids, Urinary catheterization, Dialysis]
    concurrent_disease: [Hyperkalemia, Kidney failure with fluid overload, Chronic kidney disease,
      Metabolic acidosis]
    co_department: [General medicine, Nephrology]

  Chronic kidney disease:
    synonyms: [CKD, Chronic renal insufficiency, Renal impairment, Renal insufficiency,
      Kidney impairment, CKD stage 3, CKD 3, CKD3, CKD 3a, CKD 3b, CKD3a, CKD3b,
      Chronic renal disease, Chronic kidney insufficiency]
    prevalence: common
    is_a: [Kidney disease]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      common: [Fatigue, High blood pressure, Leg swelling]
      occasional: [Itching, Frothy urine, Loss of appetite, Nausea, Muscle cramps, Pallor, Dyspnea,
        Nocturia, Reduced urine output, Poor concentration, Insomnia, Altered taste, Weight loss,
        Vomiting, Dry skin, Urge to move the legs, Eyelid swelling, Muscle weakness]
    required_inspection:
      first-line: [Electrolytes and kidney function, Urine albumin-creatinine ratio, Urinalysis,
        Blood pressure measurement]
      further: [Kidney ultrasound, Complete blood count, HbA1c, Serum calcium, Serum phosphate,
        Parathyroid hormone, Kidney biopsy]
    regular_medication:
      first-line: [Ramipril, Losartan, Dapagliflozin, Empagliflozin, Atorvastatin]
      alternative: [Finerenone, Furosemide, Sodium bicarbonate, Epoetin alfa]
    non_drug_treatment:
      first-line: [Salt restriction, Withdrawal of nephrotoxic drugs, Smoking cessation,
        Weight management and exercise, Blood pressure control]
      alternative: [Dialysis, Kidney transplantation]
    concurrent_disease: [Kidney failure, Acute kidney injury, Hypertension, Anemia, Hyperkalemia,
      Metabolic acidosis, Coronary artery disease, Heart failure, Gout]
    co_department: [Primary care, Nephrology]

  Acute glomerulonephritis:
    synonyms: [Acute nephritic syndrome, Nephritic syndrome, Glomerulonephritis,
      Post-streptococcal glomerulonephritis, Rapidly progressive glomerulonephritis,
      Poststreptococcal glomerulonephritis, Postinfectious glomerulonephritis, PSGN,
      Crescentic glomerulonephritis, Post-infectious glomerulonephritis]
    prevalence: rare
    dont_miss: true
    is_a: [Kidney disease, Nephritis]
    typical_of: [Course of days, Course of weeks]
    disease_finding:
      occasional: [Pulmonary venous congestion, Pulmonary edema, Pleural effusion]
    disease_symptom:
      usual: [Hematuria, High blood pressure]
      common: [Dark urine, Facial swelling, Leg swelling, Reduced urine output, Frothy urine,
        Fatigue, Eyelid swelling, Recent throat infection]
      occasional: [Headache, Flank pain, Dyspnea, Nausea, Weight gain, Loss of appetite, Fever,
        Abdominal pain, Honey-colored crusts]
    required_inspection:
      first-line: [Urinalysis, Urine microscopy, Urine protein-creatinine ratio,
        Electrolytes and kidney function, Complement levels, Blood pressure measurement,
        Complete blood count]
      further: [Streptococcal antibody titers, ANCA, Anti-GBM antibodies, Autoimmune serology,
        Kidney ultrasound, Kidney biopsy]
    regular_medication:
      alternative: [Furosemide, Amlodipine, Methylprednisolone, Prednisolone, Cyclophosphamide,
        Rituximab]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause, Salt restriction, Blood pressure control]
      alternative: [Fluid restriction, Dialysis, Plasma exchange]
    concurrent_disease: [Acute kidney injury, Chronic kidney disease, Hypertensive emergency,
      Hyperkalemia, Nephrotic syndrome]
    co_department: [Nephrology]

  Polycystic kidney disease:
    synonyms: [PKD, ADPKD, Autosomal dominant polycystic kidney disease, Polycystic kidneys,
      Adult polycystic kidney disease, Polycystic renal disease]
    prevalence: rare
    is_a: [Chronic kidney disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of months or years]
    disease_symptom:
      usual: [High blood pressure]
      common: [Flank pain, Hematuria, Abdominal mass, Abdominal pain, Nocturia]
      occasional: [Abdominal distension, Hepatomegaly, Early satiety, Fatigue, Headache,
        Low back pain, Urinary frequency, Polyuria]
    required_inspection:
      first-line: [Kidney ultrasound, Electrolytes and kidney function, Urinalysis,
        Blood pressure measurement]
      further: [Abdominal MRI, Genetic testing, MR angiography of the head]
    regular_medication:
      first-line: [Lisinopril]
      alternative: [Losartan, Tolvaptan]
    non_drug_treatment:
      first-line: [Salt restriction, Increased fluid intake, Genetic counseling,
        Blood pressure control]
      alternative: [Kidney transplantation, Dialysis, Family screening]
    concurrent_disease: [Kidney failure, Hypertension, Ureteric stone, Acute pyelonephritis,
      Subarachnoid hemorrhage]
    co_department: [Nephrology]

  Rhabdomyolysis:
    synonyms: [Rhabdo, Muscle breakdown, Exertional rhabdomyolysis, Crush syndrome]
    prevalence: rare
    dont_miss: true
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Myalgia]
      common: [Muscle weakness, Dark urine, Fatigue, Onset after lifting or exertion]
      occasional: [Muscle swelling, Muscle cramps, Reduced urine output, Nausea, Fever, Confusion,
        Tachycardia, Stimulant drug use, Heavy alcohol use, Recent immobility, Statin use,
        Vomiting, Leg pain, Back pain, Recent heat exposure, Falls, Seizure]
    required_inspection:
      first-line: [Creatine kinase, Electrolytes and kidney function, Urinalysis, Electrocardiogram,
        Medication review]
      further: [Serum calcium, Serum phosphate, Venous blood gas, Coagulation screen]
    non_drug_treatment:
      first-line: [Intravenous fluids, Treatment of the underlying cause,
        Withdrawal of the causative drug]
      alternative: [Dialysis]
    concurrent_disease: [Acute kidney injury, Hyperkalemia, Hypocalcemia,
      Acute compartment syndrome, Disseminated intravascular coagulation]
    co_department: [Emergency medicine, General medicine, Nephrology]

  Dehydration:
    synonyms: [Dehydrated, Volume depletion, Fluid depletion, Hypovolemia, Hypovolaemia]
    prevalence: common
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Excessive thirst, Dry mouth, Dry mucous membranes]
      common: [Reduced urine output, Dark urine, Dizziness, Fatigue, Tachycardia,
        Reduced skin turgor, Postural dizziness]
      occasional: [Sunken eyes, Headache, Hypotension, Confusion, Drowsiness, Syncope,
        Postural blood pressure drop, Sunken fontanelle, Recent heat exposure,
        Recent gastroenteritis, Nausea, Muscle cramps, Muscle weakness, Constipation, Irritability,
        Vomiting, Diarrhea, Poor feeding]
    required_inspection:
      first-line: [Fluid balance review, Orthostatic blood pressure, Hydration assessment]
      further: [Electrolytes and kidney function, Blood glucose, Serum osmolality]
    non_drug_treatment:
      first-line: [Oral rehydration, Treatment of the underlying cause]
      alternative: [Intravenous fluids]
    concurrent_disease: [Acute kidney injury, Orthostatic hypotension, Shock, Delirium,
      Hypernatremia]
    co_department: [Primary care, Emergency medicine, General medicine]

  Hyperkalemia:
    synonyms: [Hyperkalaemia, High potassium, Elevated potassium, Raised potassium]
    prevalence: uncommon
    dont_miss: true
    is_a: [Electrolyte disturbance]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      common: [Fatigue, Muscle weakness]
      occasional: [Palpitations, Bradycardia, Numbness, Nausea, Syncope, Dizziness, Vomiting,
        Muscle cramps, Dyspnea, Reduced urine output, ACE inhibitor use]
    required_inspection:
      first-line: [Electrolytes and kidney function, Electrocardiogram, Venous blood gas,
        Blood glucose, Medication review]
      further: [Creatine kinase, Morning cortisol]
    regular_medication:
      first-line: [Calcium gluconate, Insulin with dextrose]
      alternative: [Albuterol, Sodium zirconium cyclosilicate, Patiromer, Furosemide]
    non_drug_treatment:
      first-line: [Cardiac monitoring, Withdrawal of the causative drug,
        Treatment of the underlying cause]
      alternative: [Low-potassium diet, Dialysis]
    concurrent_disease: [Ventricular arrhythmia, Severe bradycardia, High-grade heart block,
      Cardiac arrest]
    co_department: [Emergency medicine, General medicine, Nephrology]

  Hypokalemia:
    synonyms: [Hypokalaemia, Low potassium, Potassium deficiency, Potassium depletion]
    prevalence: uncommon
    dont_miss: true
    is_a: [Electrolyte disturbance]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    disease_symptom:
      common: [Muscle weakness, Fatigue]
      occasional: [Muscle cramps, Palpitations, Constipation, Myalgia, Numbness, Polyuria,
        Irregular pulse, Nausea, Vomiting, Diarrhea, Bilateral leg weakness, Excessive thirst,
        Abdominal distension, Reduced reflexes, Laxative misuse]
    required_inspection:
      first-line: [Electrolytes and kidney function, Serum magnesium, Electrocardiogram,
        Medication review]
      further: [Venous blood gas, Urine electrolytes, Plasma renin and aldosterone]
    regular_medication:
      first-line: [Potassium chloride]
      alternative: [Magnesium sulfate, Spironolactone]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
      alternative: [Withdrawal of the causative drug, Cardiac monitoring]
    concurrent_disease: [Ventricular arrhythmia, Long QT syndrome, Atrial fibrillation,
      Rhabdomyolysis, Cardiac arrest]
    co_department: [General medicine, Nephrology]

  Hyponatremia:
    synonyms: [Hyponatraemia, Low sodium, Low serum sodium, Water intoxication]
    prevalence: uncommon
    dont_miss: true
    is_a: [Electrolyte disturbance]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days, Course of weeks]
    disease_symptom:
      common: [Fatigue, Nausea, Confusion]
      occasional: [Headache, Vomiting, Drowsiness, Unsteady gait, Falls, Dizziness, Muscle cramps,
        Seizure, Loss of appetite, Muscle weakness, Poor concentration, Irritability,
        Recently started drug]
    required_inspection:
      first-line: [Electrolytes and kidney function, Serum osmolality, Urine osmolality,
        Urine electrolytes, Blood glucose, Fluid balance review, Medication review]
      further: [Morning cortisol, Thyroid function tests, Chest radiograph]
    regular_medication:
      alternative: [Intravenous hypertonic saline, Oral urea, Tolvaptan]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
      alternative: [Withdrawal of the causative drug, Fluid restriction,
        Isotonic saline for hypovolemia]
    concurrent_disease: [Cerebral edema, Delirium, Status epilepticus,
      Osmotic demyelination syndrome]
    co_department: [General medicine, Endocrinology, Nephrology]

  Hypercalcemia:
    synonyms: [Hypercalcaemia, High calcium, Elevated calcium, Raised calcium]
    prevalence: uncommon
    dont_miss: true
    is_a: [Electrolyte disturbance]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      common: [Fatigue, Constipation, Polyuria, Excessive thirst, Nausea, Loss of appetite]
      occasional: [Confusion, Drowsiness, Vomiting, Abdominal pain, Bone pain, Muscle weakness,
        Low mood, Weight loss, Nocturia, Poor concentration, Dry mouth, Flank pain, Memory loss]
    required_inspection:
      first-line: [Serum calcium, Serum albumin, Parathyroid hormone, Serum phosphate,
        Electrolytes and kidney function, Electrocardiogram, Medication review]
      further: [Vitamin D level, Serum protein electrophoresis, Chest radiograph,
        Parathyroid hormone-related peptide, Urine calcium]
    regular_medication:
      alternative: [Zoledronic acid, Calcitonin, Denosumab, Prednisolone, Cinacalcet]
    non_drug_treatment:
      first-line: [Intravenous fluids, Treatment of the underlying cause]
      alternative: [Withdrawal of the causative drug, Dialysis]
    concurrent_disease: [Dehydration, Acute kidney injury, Ureteric stone, Acute pancreatitis,
      Delirium, Arrhythmia]
    co_department: [General medicine, Endocrinology]

  Hypocalcemia:
    synonyms: [Hypocalcaemia, Low calcium, Hypocalcemic tetany, Low serum calcium]
    prevalence: rare
    dont_miss: true
    is_a: [Electrolyte disturbance]
    typical_of: [Course of hours, Course of days, Course of weeks]
    disease_symptom:
      common: [Numbness, Perioral tingling, Muscle cramps, Carpopedal spasm, Muscle twitching,
        Fatigue, Hand numbness]
      occasional: [Seizure, Confusion, Anxiety, Palpitations, Stridor, Recent thyroid surgery,
        Irritability, Muscle weakness, Numbness of the feet, Dry skin, Hyperreflexia]
    required_inspection:
      first-line: [Serum calcium, Serum albumin, Serum magnesium, Serum phosphate,
        Parathyroid hormone, Vitamin D level, Electrolytes and kidney function, Electrocardiogram]
    regular_medication:
      first-line: [Calcium carbonate, Calcium gluconate]
      alternative: [Cholecalciferol, Calcitriol, Magnesium sulfate]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
      alternative: [Cardiac monitoring]
    concurrent_disease: [Long QT syndrome, Ventricular arrhythmia, Heart failure]
    co_department: [General medicine, Endocrinology]

  IgA nephropathy:
    synonyms: [Berger disease, Berger's disease, IgA nephritis, Immunoglobulin A nephropathy,
      IgA glomerulonephritis]
    prevalence: rare
    is_a: [Chronic kidney disease, Nephritis]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days,
      Course of months or years]
    disease_symptom:
      usual: [Hematuria]
      common: [Dark urine, Recent viral illness, Recent throat infection, High blood pressure,
        Painless hematuria]
      occasional: [Flank pain, Frothy urine, Leg swelling, Sore throat, Fatigue, Fever]
    required_inspection:
      first-line: [Urinalysis, Urine protein-creatinine ratio, Electrolytes and kidney function]
      further: [Kidney biopsy]
    regular_medication:
      first-line: [Ramipril, Losartan]
      alternative: [Dapagliflozin, Oral budesonide]
    non_drug_treatment:
      first-line: [Blood pressure control, Salt restriction]
    concurrent_disease: [Kidney failure]
    co_department: [Nephrology]

  Acute interstitial nephritis:
    synonyms: [Acute tubulointerstitial nephritis, Allergic interstitial nephritis,
      Drug-induced interstitial nephritis]
    prevalence: very_rare
    dont_miss: true
    is_a: [Acute kidney injury, Nephritis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    disease_symptom:
      usual: [Recently started drug]
      common: [Fatigue, Reduced urine output, Nausea, Recent antibiotics]
      occasional: [Fever, Maculopapular rash, Joint pain, Flank pain, Hematuria, Regular NSAID use,
        Loss of appetite, Vomiting, Leg swelling, Polyuria]
    required_inspection:
      first-line: [Electrolytes and kidney function, Urine microscopy, Medication review]
      further: [Kidney biopsy]
    regular_medication:
      alternative: [Prednisolone]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug]
      alternative: [Dialysis]
    concurrent_disease: [Chronic kidney disease]
    co_department: [Nephrology]

  Hemolytic uremic syndrome:
    synonyms: [HUS, Haemolytic uraemic syndrome, Hemolytic-uremic syndrome, STEC-HUS,
      Haemolytic-uraemic syndrome]
    prevalence: very_rare
    dont_miss: true
    is_a: [Hemolytic anemia, Acute kidney injury, Severe thrombocytopenia,
      Thrombotic microangiopathy]
    typical_of: [Age under 2, Age 2 to 11, Course of days]
    disease_symptom:
      usual: [Pallor, Reduced urine output, Fatigue]
      common: [Bloody diarrhea, Recent gastroenteritis, Abdominal pain, Vomiting, Hematuria,
        High blood pressure, Fever]
      occasional: [Petechiae, Easy bruising, Leg swelling, Jaundice, Seizure, Suspect food,
        Irritability, Dark urine, Facial swelling, Drowsiness, Loss of appetite, Confusion]
    required_inspection:
      first-line: [Complete blood count, Blood smear, Electrolytes and kidney function,
        Stool pathogen PCR]
      further: [Lactate dehydrogenase, ADAMTS13 activity, Complement levels]
    regular_medication:
      alternative: [Eculizumab]
    non_drug_treatment:
      first-line: [Supportive care, Intravenous fluids]
      alternative: [Dialysis, Blood transfusion]
    concurrent_disease: [Chronic kidney disease, Hyperkalemia]
    co_department: [Nephrology, Pediatrics]

  Anti-GBM disease:
    synonyms: [Goodpasture syndrome, Goodpasture's syndrome, Goodpasture disease,
      Anti-glomerular basement membrane disease, Goodpasture's disease, Anti-GBM nephritis]
    prevalence: very_rare
    dont_miss: true
    is_a: [Vasculitis, Acute kidney injury, Nephritis]
    typical_of: [Course of days, Course of weeks]
    disease_symptom:
      usual: [Hematuria, Fatigue]
      common: [Hemoptysis, Dyspnea, Cough, Reduced urine output, Leg swelling]
      occasional: [Pallor, High blood pressure, Tobacco smoking, Fever, Nausea, Dark urine,
        Frothy urine, Weight loss]
    required_inspection:
      first-line: [Anti-GBM antibodies, Urinalysis, Electrolytes and kidney function,
        Chest radiograph]
      further: [Kidney biopsy, ANCA]
    regular_medication:
      first-line: [Prednisolone, Cyclophosphamide]
    non_drug_treatment:
      first-line: [Plasma exchange]
      alternative: [Dialysis]
    concurrent_disease: [Kidney failure, Diffuse alveolar hemorrhage]
    co_department: [Nephrology]

  Hypernatremia:
    synonyms: [Hypernatraemia, High sodium, Elevated sodium]
    prevalence: rare
    dont_miss: true
    is_a: [Electrolyte disturbance]
    typical_of: [Age under 2, Age 60 and over, Course of days]
    disease_symptom:
      common: [Excessive thirst, Confusion, Drowsiness, Dry mucous membranes, Fatigue]
      occasional: [Irritability, Muscle weakness, Muscle twitching, Polyuria, Reduced skin turgor,
        Seizure, Unresponsiveness, Nausea, Reduced urine output, Fever, Poor feeding, Dry mouth]
    required_inspection:
      first-line: [Electrolytes and kidney function, Blood glucose, Urine osmolality,
        Fluid balance review]
      further: [Serum osmolality, Urine electrolytes, Serum calcium, Medication review]
    non_drug_treatment:
      first-line: [Increased fluid intake, Intravenous fluids, Treatment of the underlying cause]
    concurrent_disease: [Delirium, Acute kidney injury, Intracranial hemorrhage]
    co_department: [General medicine, Nephrology]

  Electrolyte disturbance:
    synonyms: [Electrolyte imbalance, Electrolyte abnormality]

  Nephritis:
    synonyms: [Acute nephritis, Interstitial nephritis, Tubulointerstitial nephritis]
    is_a: [Kidney disease]
