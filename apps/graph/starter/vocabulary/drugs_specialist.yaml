# Model-written, not clinician-reviewed.
drug:
  Praziquantel:
    synonyms: [Biltricide]
    contraindicated_in: [Ocular cysticercosis]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin]
  Penicillamine:
    synonyms: [Cuprimine, Depen, D-penicillamine]
    contraindicated_in: [Kidney failure, Aplastic anemia, Systemic lupus erythematosus,
      Breastfeeding]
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
    contraindicated_in: [Liver disease, Major depressive disorder, Long QT syndrome,
      Parkinson disease]
    interacts_with: [Monoamine oxidase inhibitors]
  Hemin:
    synonyms: [Panhematin, Heme arginate, Normosang]
drug_class:
  Pyrazinoisoquinoline anthelmintics:
    has_member: [Praziquantel]
  Copper-lowering agents:
    has_member: [Penicillamine, Zinc acetate]
  Water-soluble vitamins:
    has_member: [Ascorbic acid, Nicotinamide]
  Oximes:
    has_member: [Pralidoxime]
  VMAT2 inhibitors:
    has_member: [Tetrabenazine]
  Heme preparations:
    has_member: [Hemin]
