# Model-written, not clinician-reviewed.
drug_class:
  Systemic antimuscarinics:
    has_member: [Atropine, Dicyclomine, Glycopyrrolate, Bladder antimuscarinics,
      Hyoscine butylbromide, Scopolamine, Benztropine, Procyclidine, Hyoscyamine]
    contraindicated_in: [Anticholinergic toxicity]
  Class IA antiarrhythmics:
    has_member: [Disopyramide, Procainamide, Quinidine]
    contraindicated_in: [Long QT syndrome, High-grade heart block, Myasthenia gravis, Hypokalemia,
      Tricyclic antidepressant poisoning]
    interacts_with: [Class III antiarrhythmics, Macrolides, Citalopram, Escitalopram, Haloperidol,
      Methadone, Ondansetron, Fluoroquinolones, Fluconazole, Quetiapine, Tricyclic antidepressants,
      Flecainide, Hydroxychloroquine]
    is_a: [Therapeutic group]
  Alpha blockers:
    synonyms: [Alpha-adrenergic blockers]
    has_member: [Tamsulosin, Doxazosin, Prazosin, Alfuzosin, Phenoxybenzamine, Phentolamine,
      Terazosin, Silodosin]
    contraindicated_in: [Hypotension, Orthostatic hypotension]
    interacts_with: [PDE5 inhibitors]
    is_a: [One-at-a-time class]
  Iron preparations:
    has_member: [Oral iron, Intravenous iron]
    contraindicated_in: [Iron overload, Hereditary hemochromatosis]
  Oral iron:
    synonyms: [Iron tablets, Iron supplement, Iron]
    has_member: [Ferrous sulfate, Ferrous fumarate, Ferrous gluconate]
    interacts_with: [Tetracyclines, Fluoroquinolones, Levothyroxine, Integrase inhibitors,
      Carbidopa-levodopa, Alendronate, Risedronate, Methyldopa]
  Intravenous iron:
    synonyms: [IV iron, Parenteral iron, Iron infusion]
    has_member: [Ferric carboxymaltose, Iron sucrose]
    contraindicated_in: [Sepsis]
  Adenosine receptor agonists:
    has_member: [Adenosine]
  Antimuscarinics by any route:
    has_member: [Systemic antimuscarinics, Inhaled antimuscarinics, Cyclopentolate eye drops,
      Intranasal ipratropium]
  Prostaglandin E analogs:
    has_member: [Alprostadil, Misoprostol]
  PDE3 inhibitors:
    has_member: [Cilostazol, Milrinone]
    is_a: [Therapeutic group]
  Amide local anesthetics:
    has_member: [Lidocaine, Intra-articular lidocaine, Topical lidocaine, Lidocaine infiltration,
      Bupivacaine]
  Class IC antiarrhythmics:
    has_member: [Flecainide, Propafenone]
    interacts_with: [Fluoxetine, Paroxetine, Bupropion]
    contraindicated_in: [Tricyclic antidepressant poisoning]
  Cardiac glycosides:
    has_member: [Digoxin]
  Catecholamines:
    has_member: [Dobutamine, Epinephrine, Nebulized epinephrine, Norepinephrine, Isoproterenol]
  Norepinephrine precursors:
    has_member: [Droxidopa]
  Alpha-1 agonists:
    has_member: [Midodrine, Intracavernosal phenylephrine]
  Hydrazinophthalazines:
    has_member: [Hydralazine]
  Alpha-2 agonists:
    has_member: [Methyldopa, Tizanidine, Guanfacine, Lofexidine, Topical brimonidine,
      Apraclonidine eye drops, Brimonidine eye drops, Clonidine, Moxonidine]
  Nitric oxide donors:
    has_member: [Nitroprusside]
  Cardiac myosin inhibitors:
    has_member: [Mavacamten]
  Late sodium current inhibitors:
    has_member: [Ranolazine]
  Prostacyclin receptor agonists:
    has_member: [Iloprost, Epoprostenol, Selexipag]
  Guanylate cyclase stimulators:
    has_member: [Riociguat]
  Methylxanthines:
    has_member: [Pentoxifylline, Theophylline]
  Fibrates:
    has_member: [Fenofibrate, Gemfibrozil, Bezafibrate]
    contraindicated_in: [Rhabdomyolysis, Pregnancy, Breastfeeding]
    is_a: [One-at-a-time class]
  Vasopressin analogs:
    has_member: [Terlipressin, Desmopressin, Vasopressin]
  Vitamin K antagonists:
    has_member: [Warfarin, Acenocoumarol]
    contraindicated_in: [Pregnancy, Active bleeding]
    interacts_with: [Azole antifungals, Macrolides, Fluoroquinolones, Diaminopyrimidines,
      Rifamycins, Amiodarone, Carbamazepine, Metronidazole]
  Synthetic pentasaccharides:
    has_member: [Fondaparinux]
  Antifibrinolytics:
    has_member: [Tranexamic acid, Topical tranexamic acid]
  Clotting factor concentrates:
    has_member: [Prothrombin complex concentrate, Von Willebrand factor concentrate]
  Von Willebrand factor inhibitors:
    has_member: [Caplacizumab]
  Thrombopoietin receptor agonists:
    has_member: [Eltrombopag, Romiplostim]
  Erythropoiesis-stimulating agents:
    has_member: [Epoetin alfa]
  Colony-stimulating factors:
    has_member: [Filgrastim, Inhaled sargramostim]
  Iron chelators:
    has_member: [Deferasirox]
  Plasma protein colloids:
    has_member: [Albumin]
  Plasma-derived serpins:
    has_member: [C1 esterase inhibitor, Alpha-1 proteinase inhibitor]
  Bradykinin receptor antagonists:
    has_member: [Icatibant]
  Epithelial sodium channel blockers:
    has_member: [Amiloride, Triamterene]
    contraindicated_in: [Hyperkalemia, Kidney failure, Acute kidney injury, Adrenal insufficiency]
    interacts_with: [Potassium salts, Mineralocorticoid receptor antagonists, ACE inhibitors,
      Angiotensin receptor blockers, Diaminopyrimidines, Calcineurin inhibitors, Non-aspirin NSAIDs,
      Lithium]
  Funny current inhibitors:
    has_member: [Ivabradine]
  Cholesterol absorption inhibitors:
    has_member: [Ezetimibe]
  PCSK9 inhibitors:
    has_member: [Evolocumab, Alirocumab]
  Adenosine reuptake inhibitors:
    has_member: [Dipyridamole]
  Ovine antibody fragments:
    has_member: [Digoxin immune Fab]
  Marine oils:
    has_member: [Omega-3 fatty acids]
