# Model-written, not clinician-reviewed.
drug_class:
  Thionamides:
    synonyms: [Antithyroid drugs]
    has_member: [Carbimazole, Methimazole, Propylthiouracil]
    contraindicated_in: [Neutropenia]
    interacts_with: [Warfarin, Clozapine]
    is_a: [One-at-a-time class]
  GLP-1 receptor agonists:
    synonyms: [GLP-1 agonist, GLP-1 RA, GLP-1 analog]
    has_member: [Liraglutide, Semaglutide, Tirzepatide, Dulaglutide, Exenatide]
    contraindicated_in: [Pregnancy, Medullary thyroid cancer, Multiple endocrine neoplasia type 2,
      Acute pancreatitis, Gastroparesis, Diabetic ketoacidosis, Breastfeeding]
    interacts_with: [Sulfonylureas, Insulin]
    is_a: [One-at-a-time class]
  DPP-4 inhibitors:
    synonyms: [Gliptins]
    has_member: [Sitagliptin, Linagliptin, Saxagliptin, Alogliptin, Vildagliptin]
    interacts_with: [GLP-1 receptor agonists]
    is_a: [One-at-a-time class]
  Vitamin D compounds:
    synonyms: [Vitamin D]
    has_member: [Calcitriol, Cholecalciferol, Ergocalciferol, Topical calcipotriene, Alfacalcidol]
    contraindicated_in: [Hypercalcemia]
  Calcium salts:
    has_member: [Calcium carbonate, Calcium gluconate]
    contraindicated_in: [Hypercalcemia]
  Selective estrogen receptor modulators:
    synonyms: [SERM]
    has_member: [Raloxifene, Tamoxifen]
    contraindicated_in: [Pregnancy, Breastfeeding, Venous thromboembolism]
  Cobalamins:
    synonyms: [Vitamin B12, B12]
    has_member: [Cyanocobalamin, Hydroxocobalamin]
  Potassium binders:
    has_member: [Patiromer, Sodium zirconium cyclosilicate]
    contraindicated_in: [Hypokalemia, Bowel obstruction]
    is_a: [Therapeutic group]
  Thyroid hormones:
    has_member: [Levothyroxine, Liothyronine, Desiccated thyroid]
  Biguanides:
    has_member: [Metformin]
  Thiazolidinediones:
    has_member: [Pioglitazone]
  Insulin preparations:
    has_member: [Insulin]
  Somatostatin analogs:
    has_member: [Octreotide]
  RANK ligand inhibitors:
    has_member: [Denosumab]
  Glucagon receptor agonists:
    has_member: [Glucagon]
  Lipase inhibitors:
    has_member: [Orlistat]
  11-beta-hydroxylase inhibitors:
    has_member: [Metyrapone, Osilodrostat]
  Calcitonin receptor agonists:
    has_member: [Calcitonin]
  Calcimimetics:
    has_member: [Cinacalcet]
  Parathyroid hormone analogs:
    has_member: [Teriparatide]
  Sclerostin inhibitors:
    has_member: [Romosozumab]
  Retinoids:
    has_member: [Vitamin A, Systemic retinoids, Topical retinoids]
  Carbonic anhydrase inhibitors:
    has_member: [Acetazolamide, Dorzolamide eye drops]
  Osmotic diuretics:
    has_member: [Mannitol, Oral urea]
    is_a: [Therapeutic group]
  Vasopressin receptor antagonists:
    has_member: [Tolvaptan]
  Alkalinizing agents:
    has_member: [Sodium bicarbonate]
  Potassium salts:
    has_member: [Potassium chloride, Potassium citrate]
    contraindicated_in: [Hyperkalemia]
    interacts_with: [Mineralocorticoid receptor antagonists, ACE inhibitors,
      Angiotensin receptor blockers]
  Magnesium salts:
    has_member: [Magnesium sulfate, Magnesium oxide]
  Uricosurics:
    has_member: [Probenecid]
  Thiol compounds:
    has_member: [Acetylcysteine]
  Intestinal adsorbents:
    has_member: [Activated charcoal]
  Meglitinides:
    has_member: [Repaglinide]
  Iodides:
    has_member: [Potassium iodide after a thionamide]
    contraindicated_in: [Pregnancy, Breastfeeding]
  Alcohol dehydrogenase inhibitors:
    has_member: [Fomepizole]
  Aliphatic alcohols:
    has_member: [Ethanol as an antidote]
