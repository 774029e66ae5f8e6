# Model-written, not clinician-reviewed.
drug:
  Carbimazole:
    synonyms: [Neo-Mercazole]
    contraindicated_in: [Pregnancy, Liver failure, Acute pancreatitis]
  Methimazole:
    synonyms: [Thiamazole, Tapazole]
    contraindicated_in: [Pregnancy]
  Propylthiouracil:
    synonyms: [PTU]
    contraindicated_in: [Liver failure]
  Insulin with dextrose:
    synonyms: [Insulin-dextrose, Insulin with glucose]
    is_a: [Insulin]
    contraindicated_in: [Hypokalemia]
  Glucose:
    synonyms: [Dextrose, Glucogel]
  Glucagon:
    synonyms: [GlucaGen, Baqsimi, Gvoke]
    contraindicated_in: [Pheochromocytoma, Insulinoma]
  Liraglutide:
    synonyms: [Victoza, Saxenda]
  Semaglutide:
    synonyms: [Ozempic, Wegovy, Rybelsus]
  Tirzepatide:
    synonyms: [Mounjaro, Zepbound]
    interacts_with: [Combined oral contraceptive]
  Sitagliptin:
    synonyms: [Januvia]
    contraindicated_in: [Acute pancreatitis, Diabetic ketoacidosis]
  Orlistat:
    synonyms: [Xenical, Alli]
    contraindicated_in: [Pregnancy, Breastfeeding, Cholestasis, Chronic malabsorption]
    interacts_with: [Cyclosporine, Warfarin, Levothyroxine]
  Fludrocortisone:
    synonyms: [Florinef]
    contraindicated_in: [Heart failure, Severe uncontrolled hypertension, Hypokalemia]
    interacts_with: [Loop diuretics, Thiazide diuretics, Digoxin]
  Metyrapone:
    synonyms: [Metopirone]
    contraindicated_in: [Adrenal insufficiency]
    interacts_with: [Phenytoin]
  Osilodrostat:
    synonyms: [Isturisa]
    contraindicated_in: [Adrenal insufficiency, Pregnancy, Long QT syndrome]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  Calcitonin:
    synonyms: [Salmon calcitonin, Miacalcin]
    contraindicated_in: [Hypocalcemia]
  Cinacalcet:
    synonyms: [Sensipar, Mimpara]
    contraindicated_in: [Hypocalcemia]
    interacts_with: [Tamoxifen, Flecainide, Denosumab]
  Calcitriol:
    synonyms: [Rocaltrol]
    interacts_with: [Thiazide diuretics, Digoxin]
  Cholecalciferol:
    synonyms: [Colecalciferol, Vitamin D3, Fultium-D3, InVita D3, Desunin]
  Ergocalciferol:
    synonyms: [Vitamin D2, Drisdol]
  Calcium carbonate:
    synonyms: [Tums, Calcichew, Os-Cal, Adcal, Rennie, Caltrate]
    interacts_with: [Tetracyclines, Fluoroquinolones, Levothyroxine, Integrase inhibitors,
      Alendronate, Risedronate, Thiazide diuretics]
  Calcium gluconate:
    interacts_with: [Digoxin, Ceftriaxone]
  Risedronate:
    synonyms: [Actonel, Risedronic acid]
    contraindicated_in: [Achalasia, Esophageal stricture]
  Raloxifene:
    synonyms: [Evista]
    contraindicated_in: [Liver failure, Kidney failure]
    interacts_with: [Cholestyramine]
  Teriparatide:
    synonyms: [Forteo, Forsteo]
    contraindicated_in: [Pregnancy, Kidney failure, Hypercalcemia, Primary hyperparathyroidism,
      Bone metastases, Paget disease of bone]
  Romosozumab:
    synonyms: [Evenity]
    contraindicated_in: [Hypocalcemia, Acute coronary syndrome, Acute stroke, Previous stroke]
  Cyanocobalamin:
    synonyms: [Nascobal]
  Hydroxocobalamin:
    synonyms: [Cyanokit]
  Folic acid:
    synonyms: [Folate, Vitamin B9]
    contraindicated_in: [Vitamin B12 deficiency]
    interacts_with: [Capecitabine]
  Thiamine:
    synonyms: [Vitamin B1]
  Intravenous thiamine:
    synonyms: [IV thiamine, Parenteral thiamine]
    is_a: [Thiamine]
  Vitamin A:
    synonyms: [Retinol, Retinyl palmitate]
    interacts_with: [Systemic retinoids]
    contraindicated_in: [Pregnancy]
  Acetazolamide:
    synonyms: [Diamox]
    contraindicated_in: [Pregnancy, Kidney failure, Cirrhosis, Liver failure, Hypokalemia,
      Hyponatremia, Metabolic acidosis, Adrenal insufficiency, Acute kidney injury]
    interacts_with: [Aspirin, Topiramate, Lithium]
  Mannitol:
    synonyms: [Osmitrol]
    contraindicated_in: [Kidney failure, Acute cardiogenic pulmonary edema, Dehydration]
    interacts_with: [Aminoglycosides, Lithium]
  Oral urea:
    synonyms: [Ure-Na]
    contraindicated_in: [Kidney failure, Liver failure]
  Finerenone:
    synonyms: [Kerendia]
    contraindicated_in: [Liver failure]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  Tolvaptan:
    synonyms: [Samsca, Jynarque, Jinarc]
    contraindicated_in: [Pregnancy, Breastfeeding, Liver disease, Dehydration, Hypernatremia,
      Acute urinary retention]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates, Desmopressin,
      Intravenous hypertonic saline]
  Intravenous hypertonic saline:
    synonyms: [IV hypertonic saline, 3% saline]
    contraindicated_in: [Hypernatremia]
  Sodium bicarbonate:
    contraindicated_in: [Metabolic alkalosis, Hypernatremia, Hypocalcemia]
  Patiromer:
    synonyms: [Veltassa]
    interacts_with: [Ciprofloxacin, Levothyroxine, Metformin]
  Sodium zirconium cyclosilicate:
    synonyms: [Lokelma]
  Probenecid:
    synonyms: [Benemid]
    contraindicated_in: [Kidney failure, Ureteric stone]
    interacts_with: [Methotrexate, Ketorolac, Aspirin, Baricitinib, Meropenem]
  Acetylcysteine:
    synonyms: [N-acetylcysteine, NAC, Acetadote, Parvolex]
  Activated charcoal:
    synonyms: [Actidose, Charcodote]
    contraindicated_in: [Bowel obstruction, Perforated viscus, Button battery ingestion]
  Glimepiride:
    synonyms: [Amaryl]
  Canagliflozin:
    synonyms: [Invokana]
    contraindicated_in: [Diabetic foot infection, Chronic limb-threatening ischemia]
  Dulaglutide:
    synonyms: [Trulicity]
  Exenatide:
    synonyms: [Byetta, Bydureon]
    contraindicated_in: [Kidney failure]
  Linagliptin:
    synonyms: [Tradjenta, Trajenta]
    contraindicated_in: [Acute pancreatitis, Diabetic ketoacidosis]
  Saxagliptin:
    synonyms: [Onglyza]
    contraindicated_in: [Acute pancreatitis, Diabetic ketoacidosis, Heart failure]
  Alogliptin:
    synonyms: [Nesina, Vipidia]
    contraindicated_in: [Acute pancreatitis, Diabetic ketoacidosis, Heart failure]
  Sitagliptin-metformin:
    synonyms: [Janumet]
    is_a: [Sitagliptin, Metformin]
  Empagliflozin-metformin:
    synonyms: [Synjardy]
    is_a: [Empagliflozin, Metformin]
  Dapagliflozin-metformin:
    synonyms: [Xigduo]
    is_a: [Dapagliflozin, Metformin]
  Repaglinide:
    synonyms: [Prandin, NovoNorm]
    contraindicated_in: [Type 1 diabetes, Diabetic ketoacidosis, Hypoglycemia, Liver failure]
    interacts_with: [Clopidogrel, Diaminopyrimidines, Cyclosporine, Clarithromycin]
  Liothyronine:
    synonyms: [Cytomel]
    contraindicated_in: [Hyperthyroidism, Adrenal crisis]
    interacts_with: [Warfarin]
  Desiccated thyroid:
    synonyms: [Armour Thyroid, NP Thyroid]
    contraindicated_in: [Hyperthyroidism, Adrenal crisis]
    interacts_with: [Warfarin]
  Ibandronate:
    synonyms: [Ibandronic acid, Boniva, Bonviva]
    contraindicated_in: [Achalasia, Esophageal stricture]
    interacts_with: [Calcium carbonate, Oral iron]
  Alfacalcidol:
    synonyms: [One-Alpha]
    interacts_with: [Thiazide diuretics]
  Magnesium oxide:
    synonyms: [Mag-Ox]
    contraindicated_in: [Kidney failure]
    interacts_with: [Tetracyclines, Fluoroquinolones, Levothyroxine, Integrase inhibitors,
      Alendronate, Risedronate]
  Potassium iodide after a thionamide:
    synonyms: [Potassium iodide, Lugol's iodine]
  Fomepizole:
  Ethanol as an antidote:
    interacts_with: [Disulfiram]
  Pyridoxine:
    synonyms: [Vitamin B6]
  Octreotide:
    synonyms: [Sandostatin]
    interacts_with: [Cyclosporine]
  Zoledronic acid:
    synonyms: [Zometa, Zoledronate, Reclast, Aclasta]
  Alendronate:
    synonyms: [Alendronic acid, Fosamax]
    contraindicated_in: [Achalasia, Esophageal stricture]
  Denosumab:
    synonyms: [Xgeva, Prolia]
    contraindicated_in: [Hypocalcemia, Pregnancy, Kidney failure]
  Potassium chloride:
    synonyms: [Potassium supplement, Klor-Con, Sando-K, K-Dur, Slow-K, K-Tab]
    contraindicated_in: [Hyperkalemia, Kidney failure, Acute kidney injury]
  Dapagliflozin:
    synonyms: [Farxiga, Forxiga]
  Empagliflozin:
    synonyms: [Jardiance]
  Metformin:
    synonyms: [Glucophage, Glumetza, Fortamet, Riomet, Sukkarto]
    contraindicated_in: [Kidney failure, Acute kidney injury, Liver failure, Shock, Sepsis,
      Diabetic ketoacidosis, Respiratory failure, Acute cardiogenic pulmonary edema,
      Metabolic acidosis, Dehydration]
  Gliclazide:
    synonyms: [Diamicron, Zicron]
  Glipizide:
    synonyms: [Glucotrol]
  Glyburide:
    synonyms: [Glibenclamide, DiaBeta, Glynase, Daonil]
    contraindicated_in: [Chronic kidney disease]
  Pioglitazone:
    synonyms: [Actos]
    contraindicated_in: [Heart failure, Liver failure, Bladder cancer, Pregnancy]
    interacts_with: [Insulin]
  Insulin:
    synonyms: [Insulin glargine, Lantus, NovoRapid, Humalog, Insulin lispro, Insulin aspart,
      Insulin detemir, Insulin degludec, NPH insulin, NovoLog, Levemir, Tresiba, Basaglar, Toujeo,
      Humulin, Novolin, Actrapid, Insulatard, NovoMix, Fiasp, Apidra, Abasaglar, Semglee, Admelog,
      Lyumjev, Insuman, Insulin glulisine]
    contraindicated_in: [Hypoglycemia]
    interacts_with: [Nonselective beta blockers]
  Levothyroxine:
    synonyms: [Synthroid, Thyroxine, Eltroxin, Levoxyl, Unithroid, Euthyrox, Tirosint]
    contraindicated_in: [Hyperthyroidism, Adrenal crisis]
  Linagliptin-metformin:
    synonyms: [Jentadueto]
    is_a: [Linagliptin, Metformin]
  Canagliflozin-metformin:
    synonyms: [Invokamet, Vokanamet]
    is_a: [Canagliflozin, Metformin]
  Empagliflozin-linagliptin:
    synonyms: [Glyxambi]
    is_a: [Empagliflozin, Linagliptin]
  Ertugliflozin:
    synonyms: [Steglatro]
  Vildagliptin:
    synonyms: [Galvus]
    contraindicated_in: [Acute pancreatitis, Diabetic ketoacidosis, Liver disease]
  Calcium with vitamin D:
    synonyms: [Adcal-D3, Calcichew-D3, Calceos, Accrete D3]
    is_a: [Calcium carbonate, Cholecalciferol]
  Potassium citrate:
    synonyms: [Urocit-K]
    contraindicated_in: [Kidney failure, Acute kidney injury]
    interacts_with: [Diaminopyrimidines, Calcineurin inhibitors, Bladder antimuscarinics,
      Glycopyrrolate]
  Sevelamer:
    synonyms: [Renvela, Renagel]
    contraindicated_in: [Bowel obstruction]
    interacts_with: [Ciprofloxacin, Levothyroxine, Mycophenolate]
  Acarbose:
    synonyms: [Precose, Glucobay]
    contraindicated_in: [Bowel obstruction, Cirrhosis, Kidney failure, Diabetic ketoacidosis,
      Chronic malabsorption, Inflammatory bowel disease]
  Niacin:
    synonyms: [Nicotinic acid, Niaspan]
    contraindicated_in: [Liver disease, Peptic ulcer disease, Gout]
    interacts_with: [Statins]
  Zinc sulfate:
    synonyms: [Zinc supplement, Solvazinc]
    interacts_with: [Tetracyclines, Fluoroquinolones]
  Ginkgo:
    synonyms: [Ginkgo biloba]
    contraindicated_in: [Epilepsy, Bleeding disorder]
    interacts_with: [Anticoagulants, Antiplatelets]
  Glucosamine:
    interacts_with: [Vitamin K antagonists]
