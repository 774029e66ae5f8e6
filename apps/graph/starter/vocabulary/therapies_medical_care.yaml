# Model-written, not clinician-reviewed.
therapy:
  Active cooling:
    contraindicated_in: [Hypothermia]
  Active surveillance:
  Advance care planning:
  Airway monitoring:
  Allergen immunotherapy:
    synonyms: [Allergy shots, Desensitization, Desensitisation]
    contraindicated_in: [Asthma exacerbation]
  Antibiotic prophylaxis for close contacts:
  Automated insulin delivery:
    synonyms: [Hybrid closed-loop system]
  Avoidance of digital vaginal examination:
  Bag-mask ventilation:
    synonyms: [Bag-valve-mask ventilation, BVM]
  Blood glucose self-monitoring:
    synonyms: [Home glucose monitoring]
  Blood pressure control:
  Brachytherapy:
    is_a: [Radiotherapy, Procedure with ionising radiation]
  Burn center referral:
    synonyms: [Burns unit referral]
  CAR T-cell therapy:
    synonyms: [CAR-T]
    contraindicated_in: [Pregnancy]
  Cardiovascular risk factor control:
  Cold water immersion:
    synonyms: [Ice water immersion]
    is_a: [Active cooling]
    contraindicated_in: [Hypothermia]
  Contact precautions:
  Continuous glucose monitoring:
    synonyms: [CGM]
  Cooling with running water:
  Descent to lower altitude:
  Emergency neurosurgical consultation:
  Emergency ophthalmology referral:
  Emergency stroke center referral:
  Endotracheal tube repositioning or replacement:
  Expectant management with serial hCG:
  External rewarming:
    contraindicated_in: [Myxedema coma]
  Family screening:
  Fecal microbiota transplantation:
    synonyms: [FMT, Faecal microbiota transplantation]
    contraindicated_in: [Neutropenia]
  Genetic counseling:
    synonyms: [Genetic counselling]
  Glycemic control:
    synonyms: [Glycaemic control, Blood glucose control]
  Helicobacter pylori eradication if infected:
    synonyms: [H. pylori eradication]
  High-concentration oxygen:
    synonyms: [100% oxygen, Non-rebreather mask oxygen]
    contraindicated_in: [Hypercapnic respiratory failure]
  Hyperbaric oxygen therapy:
    synonyms: [HBOT]
    contraindicated_in: [Pneumothorax]
  Inpatient medical stabilization:
    synonyms: [Inpatient medical stabilisation]
  Inpatient monitoring if stable:
  Intensive care admission:
    synonyms: [ICU admission]
  Isotonic saline for hypovolemia:
    synonyms: [Isotonic saline for hypovolaemia]
    is_a: [Intravenous fluids]
  Liver cancer surveillance:
    synonyms: [HCC surveillance]
  Maternal and fetal monitoring:
  Nasal compression:
  Nasal suctioning:
  Nasogastric hydration:
    contraindicated_in: [Bowel obstruction, Skull fracture]
  Nasogastric tube removal or repositioning:
  Negative-pressure wound therapy:
    synonyms: [NPWT, Vacuum-assisted closure]
    contraindicated_in: [Active bleeding]
  Observation for passage of a small stone:
  Orthogeriatric care:
  Partner notification and treatment:
    synonyms: [Partner notification]
  Photodynamic therapy:
    synonyms: [PDT]
  Phototherapy:
    synonyms: [Narrowband UVB]
    contraindicated_in: [Systemic lupus erythematosus, Dermatomyositis, Melanoma]
  Platelet transfusion:
    contraindicated_in: [Thrombotic thrombocytopenic purpura, Heparin-induced thrombocytopenia]
  Poison center consultation:
    synonyms: [Poison control, Poisons centre advice]
  Portable hyperbaric chamber:
    synonyms: [Gamow bag]
  Post-splenectomy vaccination:
  Prenatal care:
    synonyms: [Antenatal care]
  Public health notification:
  Radioiodine therapy:
    synonyms: [Radioactive iodine, RAI, I-131 therapy]
    contraindicated_in: [Breastfeeding, Thyroid eye disease]
    is_a: [Procedure with ionising radiation]
  Release of constricting casts and dressings:
  Removal of any tampon or packing:
  Specialist stroke assessment within 24 hours:
  Sperm banking:
    synonyms: [Sperm cryopreservation]
  Spinal immobilization:
    synonyms: [Spinal immobilisation, Spinal precautions]
  Stem cell transplantation:
    synonyms: [Bone marrow transplant, Stem cell transplant, HSCT]
  Stereotactic radiosurgery:
    synonyms: [SRS, Gamma Knife]
    is_a: [Radiotherapy, Procedure with ionising radiation]
  Stopping feeds and drugs through the tube:
  Stroke unit care:
  Supervised glucocorticoid taper:
  Therapeutic phlebotomy:
    synonyms: [Venesection]
    contraindicated_in: [Anemia]
  Transfer to a unit with neonatal care:
  Treatment of household contacts:
  Ultrasound surveillance of a small aneurysm:
  Urgent referral to a liver transplant center:
  Urine and blood pressure monitoring:
  Vaccination of close contacts:
  Vagal maneuvers:
    synonyms: [Vagal manoeuvres, Valsalva maneuver, Valsalva manoeuvre]
  Warmed intravenous fluids:
    synonyms: [Warmed IV fluids]
    is_a: [Intravenous fluids]
  Wet wrap therapy:
  Withdrawal of nephrotoxic drugs:
  Wound care:
    synonyms: [Wound dressing]
  Wound irrigation:
  Cardiopulmonary resuscitation:
    synonyms: [CPR]
  Defibrillation of a shockable rhythm:
    synonyms: [Defibrillation]
  Temperature control after resuscitation:
    synonyms: [Targeted temperature management]
  Left lateral positioning:
  Delivery once the mother is stable:
  Delivery timed by the bile acid level:
  Passive rewarming:
  Whole-bowel irrigation:
  Immediate eye irrigation:
  Rigid eye shield:
  Same-day dermatology referral:
  Back blows and thrusts for choking:
    synonyms: [Choking first aid, Heimlich maneuver, Abdominal thrusts]
  Direct pressure on the wound:
  Neonatal phototherapy above the treatment threshold:
    synonyms: [Neonatal phototherapy]
