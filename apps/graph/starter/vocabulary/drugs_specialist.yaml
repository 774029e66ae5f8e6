# Model-written, not clinician-reviewed.
drug:
  Praziquantel:
    synonyms: [Biltricide]
    contraindicated_in: [Ocular cysticercosis]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates, Dexamethasone]
  Penicillamine:
    synonyms: [Cuprimine, Depen, D-penicillamine]
    contraindicated_in: [Kidney failure, Aplastic anemia, Systemic lupus erythematosus,
      Breastfeeding, Neutropenia, Severe thrombocytopenia, Myasthenia gravis]
    interacts_with: [Oral iron, Clozapine]
  Zinc acetate:
    synonyms: [Galzin, Wilzin]
    interacts_with: [Tetracyclines, Fluoroquinolones, Penicillamine]
  Ascorbic acid:
    synonyms: [Vitamin C]
    contraindicated_in: [Iron overload]
  Nicotinamide:
    synonyms: [Niacinamide]
  Pralidoxime:
    synonyms: [Protopam, 2-PAM]
  Tetrabenazine:
    synonyms: [Xenazine]
    contraindicated_in: [Liver disease, Major depressive disorder, Parkinson disease,
      Suicide attempt, Neuroleptic malignant syndrome, Breastfeeding]
    interacts_with: [Monoamine oxidase inhibitors, Antipsychotics, Metoclopramide,
      Dopamine precursors, Fluoxetine, Paroxetine]
  Hemin:
    synonyms: [Panhematin, Heme arginate, Normosang]
  Valbenazine:
    synonyms: [Ingrezza]
    contraindicated_in: [Long QT syndrome, Neuroleptic malignant syndrome]
    interacts_with: [Monoamine oxidase inhibitors, Rifampin, Carbamazepine, Phenytoin,
      Clarithromycin, Itraconazole, Ketoconazole, Fluoxetine, Paroxetine, Digoxin]
  Diazoxide:
    synonyms: [Proglycem, Eudemine]
    contraindicated_in: [Heart failure, Pulmonary hypertension, Pregnancy]
    interacts_with: [Thiazide diuretics, Phenytoin]
drug_class:
  Pyrazinoisoquinoline anthelmintics:
    has_member: [Praziquantel]
  Copper-lowering agents:
    is_a: [Therapeutic group]
    has_member: [Penicillamine, Zinc acetate]
  Water-soluble vitamins:
    is_a: [Therapeutic group]
    has_member: [Ascorbic acid, Nicotinamide]
  Oximes:
    has_member: [Pralidoxime]
  VMAT2 inhibitors:
    is_a: [One-at-a-time class]
    has_member: [Tetrabenazine, Valbenazine]
  Heme preparations:
    has_member: [Hemin]
