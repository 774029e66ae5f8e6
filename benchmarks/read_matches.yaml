# Exceptions to matching name with name, decided by a model that read each match; no clinician has.
# All are the starter graph's own words. docs/starter-graph.md gives the rule.

# Names and synonyms of ours that may match a name or an exact synonym in that system.
accepted:
  DOID: [Valvular heart disease, Gastric cancer, Bladder cancer, Systolic heart failure,
    Diastolic heart failure, Intestinal obstruction, Malignant otitis externa, Lewy body dementia,
    Medullary thyroid carcinoma, Congestive heart failure, Aortic valve stenosis,
    Mitral valve stenosis, Acne, Vestibular neuronitis, Oral cavity cancer,
    Type 1 diabetes mellitus, Type 2 diabetes mellitus, Hiatus hernia, Premenstrual tension,
    Alcoholic hepatitis, Liver cirrhosis, Pleural tuberculosis, Extrinsic allergic alveolitis,
    Hemorrhoid, Enterobiasis, Acute kidney failure, Pseudotumor cerebri, Pre-eclampsia,
    Malignant pleural mesothelioma, Substernal goiter, Dry eye syndrome, Hordeolum,
    Acute closed-angle glaucoma, Frozen shoulder, Patellofemoral pain syndrome, Pleural empyema,
    Social phobia, Temporal arteritis, Chlamydia, Tinea unguium, Churg-Strauss syndrome,
    Rheumatic fever, Spermatic cord torsion, Impotence, Overactive bladder syndrome]
  DrugCentral: [Floxacillin, Cefalexin, Rifampicin, Salbutamol, Ciclosporin, Alendronic acid,
    Chlortalidone, Glyceryl trinitrate, Acetylsalicylic acid, Paracetamol, Glibenclamide,
    Valproic acid, Hydroxycarbamide, Isoprenaline, Sennosides, Macrogol, Dicycloverine, Mesalazine,
    Chlorphenamine, Meclozine, Benzathine benzylpenicillin, Aciclovir, Valaciclovir, Thiamazole,
    Colecalciferol, Risedronic acid, Retinol, Dexamfetamine, Norethisterone, Leuprorelin,
    Clomifene, Methylergometrine, Lithium carbonate, Abiraterone acetate, Megestrol acetate]
  HP: [Elevated hemidiaphragm, Honeycombing, Pulmonary mass, Pulmonary nodule, Dry cough,
    Hoarseness, Recurrent chest infections, Barrel chest, Finger clubbing, Loss of appetite,
    Joint pain, Numbness, Double vision, Sore throat, Runny nose, Nosebleed, Facial swelling,
    Painful swallowing, Abdominal distension, Frothy urine, Itching, Murphy sign, Fecal urgency,
    Fecal incontinence, Rectal bleeding, Nasal obstruction, Dry mouth, Bleeding gums,
    Teeth grinding, Lip swelling, Vision loss, Poor night vision, Eye pain, Itchy eyes,
    Watery eyes, Eye strain, Relative afferent pupillary defect, Retinal exudates,
    Retinal hemorrhages, Central obesity, Moon face, Easy bruising, Poor feeding, Speech delay,
    Irregular periods, Intermenstrual bleeding, Reduced fetal movements, Breast lump, Breast pain,
    Mood swings, Visual hallucinations, Delusions, Personality change,
    Excessive daytime sleepiness, Leg pain, Neck stiffness, Memory loss, Slowed thinking,
    Poor concentration, Soft voice, Facial weakness, Unilateral facial weakness,
    Bilateral facial weakness, Limb weakness, Leg weakness, Foot drop, Muscle wasting,
    Muscle rigidity, Pustules, Hives, Dermographism, Itchy feet, Skin hyperpigmentation,
    Skin necrosis, Hair loss, Brittle nails, Nail pitting, Koilonychia, Absent cremasteric reflex,
    Wheezing, Diminished breath sounds, Elevated jugular venous pressure, Pericardial friction rub,
    Ptosis, Decreased urine output, Skin rash, Thickened skin, Posttussive emesis,
    Orthostatic hypotension, Varicose veins, Hypoactive bowel sounds, Bilious emesis,
    Acholic stools, Perianal erythema, Impacted cerumen, Hearing impairment, Oral bleeding,
    Visual field defect, Amaurosis fugax]
  SYMP: [Productive cough, Crackles, Myalgia, Back pain, Numbness, Red eye, Sore throat, Runny nose,
    Nosebleed, Facial swelling, Heartburn, Rectal bleeding, Proptosis, Dry mucous membranes,
    Bruising, Low back pain, Hives, Acute dyspnea, Wheezing, Palpitation, Ptosis,
    Abdominal distention, Bradypnea, Earache, Postnasal drainage, Mouth bleeding, Gum bleeding,
    Aphonia, Loss of vision, Amaurosis fugax, Excessive tearing, Mydriasis, Miosis, Anisocoria,
    Hypothermia, Polydipsia, Menorrhagia, Metrorrhagia, Dyspareunia, Loss of height]
  RadLex: [Thoracic spine]

# Entities whose name means something else in the sources.
homonyms:
  - finding:hernia # ours is one seen in the chest
  - symptom:calcinosis # ours is in the skin
  - symptom:protruding ear # theirs is congenital

# Diseases whose DOID is right, but has a cross-reference to something else: placental abruption's
# is threatened abortion. One wrong makes the rest suspect, so none is taken.
misreferenced: [Acute porphyria, Acute stress disorder, Adjustment disorder, Alcohol use disorder,
  Arthritis, Bacterial conjunctivitis, Basal cell carcinoma, Bone cancer, Breast fibroadenoma,
  Cataract, Cerebral amyloid angiopathy, Cervical polyp, Chlamydia infection,
  Chronic kidney disease, Congenital diaphragmatic hernia, Dementia, Dental abscess,
  Depressive disorder, Dermatomyositis, Diphtheria, Frontotemporal dementia, Hepatitis, Influenza,
  Legg-Calve-Perthes disease, Lymphangitis, Oral candidiasis, Osteoporosis, Otitis externa,
  Otosclerosis, Personality disorder, Pertussis, Pinworm infection, Placental abruption, Pleurisy,
  Pneumothorax, Post-thrombotic syndrome, Postural orthostatic tachycardia syndrome,
  Psychotic disorder, Pulmonary tuberculosis, Pyloric stenosis, Respiratory failure,
  Retinal detachment, Sarcoma, Schistosomiasis, Sickle cell disease, Sleep disorder, Strabismus,
  Substance-induced psychosis, Syphilis, Tonsillitis, Tuberculosis, Urethral stricture, Urethritis,
  Varicose veins, Viral exanthem, Viral hepatitis]
