# Model-written, not clinician-reviewed.
drug:
  Adenosine:
    synonyms: [Adenocard, Adenocor]
    contraindicated_in: [Asthma, High-grade heart block, Severe bradycardia, Long QT syndrome,
      Hypotension]
    interacts_with: [Theophylline, Carbamazepine]
  Atropine:
    synonyms: [Atropine sulfate]
  Alprostadil:
    synonyms: [Prostaglandin E1, Caverject, Prostin VR]
    contraindicated_in: [Priapism]
  Cilostazol:
    synonyms: [Pletal]
    contraindicated_in: [Heart failure, Active bleeding, Pregnancy, Liver failure,
      Ventricular arrhythmia]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Erythromycin, Diltiazem, Omeprazole, Warfarin,
      Direct oral anticoagulants]
  Milrinone:
    synonyms: [Primacor]
    contraindicated_in: [Aortic stenosis, Hypertrophic obstructive cardiomyopathy]
  Disopyramide:
    synonyms: [Norpace, Rythmodan]
    contraindicated_in: [Heart failure with reduced ejection fraction, Cardiogenic shock,
      Acute angle-closure glaucoma, Acute urinary retention]
    interacts_with: [Verapamil, Itraconazole, Posaconazole, Voriconazole, Protease inhibitors,
      Procainamide]
  Procainamide:
    synonyms: [Pronestyl]
    contraindicated_in: [Systemic lupus erythematosus]
    interacts_with: [Trimethoprim]
  Lidocaine:
    synonyms: [Lignocaine, Xylocaine, Intravenous lidocaine]
    contraindicated_in: [High-grade heart block, Wolff-Parkinson-White syndrome]
    interacts_with: [Amiodarone]
  Dobutamine:
    synonyms: [Dobutrex]
    contraindicated_in: [Hypertrophic obstructive cardiomyopathy, Pheochromocytoma]
    interacts_with: [Beta blockers]
  Epinephrine:
    synonyms: [Adrenaline]
    interacts_with: [Nonselective beta blockers, Phenelzine, Tricyclic antidepressants]
  Intramuscular epinephrine:
    synonyms: [IM epinephrine, Intramuscular adrenaline, IM adrenaline, EpiPen, Jext, Auvi-Q]
    is_a: [Epinephrine]
  Nebulized epinephrine:
    synonyms: [Nebulised adrenaline, Racemic epinephrine, Racepinephrine]
  Norepinephrine:
    synonyms: [Noradrenaline, Levophed]
    interacts_with: [Monoamine oxidase inhibitors, Linezolid, Tricyclic antidepressants]
  Isoproterenol:
    synonyms: [Isoprenaline, Isuprel]
    contraindicated_in: [Acute coronary syndrome]
    interacts_with: [Beta blockers]
  Droxidopa:
    synonyms: [Northera]
    contraindicated_in: [Severe uncontrolled hypertension]
    interacts_with: [Phenelzine, Midodrine]
  Midodrine:
    synonyms: [ProAmatine, Bramox]
    contraindicated_in: [Severe uncontrolled hypertension, Acute urinary retention,
      Pheochromocytoma, Hyperthyroidism, Kidney failure, Acute kidney injury, Heart failure]
    interacts_with: [Monoamine oxidase inhibitors, Linezolid, Alpha blockers, Digoxin]
  Mavacamten:
    synonyms: [Camzyos]
    contraindicated_in: [Pregnancy, Heart failure with reduced ejection fraction]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates, Fluconazole,
      Fluvoxamine, Fluoxetine, Omeprazole, Esomeprazole,
      Non-dihydropyridine calcium channel blockers, Disopyramide, Ranolazine]
  Ranolazine:
    synonyms: [Ranexa]
    contraindicated_in: [Cirrhosis, Liver failure, Kidney failure, Long QT syndrome]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates, Simvastatin,
      Non-dihydropyridine calcium channel blockers, Digoxin, Class III antiarrhythmics,
      Class IA antiarrhythmics]
  Iloprost:
    synonyms: [Ventavis, Aurlumyn]
    contraindicated_in: [Active bleeding, Acute coronary syndrome,
      Acute cardiogenic pulmonary edema, Hypotension]
  Pentoxifylline:
    synonyms: [Trental, Oxpentifylline]
    contraindicated_in: [Intracranial hemorrhage, Vitreous hemorrhage, Acute coronary syndrome]
    interacts_with: [Theophylline, Warfarin, Ketorolac]
  Fenofibrate:
    synonyms: [Tricor, Lipantil, Trilipix, Supralip]
    contraindicated_in: [Kidney failure, Liver failure, Breastfeeding, Primary biliary cholangitis,
      Biliary colic, Acute cholecystitis]
    interacts_with: [Warfarin, Statins, Colchicine, Cyclosporine]
  Terlipressin:
    synonyms: [Glypressin, Terlivaz]
    contraindicated_in: [Pregnancy, Acute coronary syndrome, Acute mesenteric ischemia,
      Acute limb ischemia, Respiratory failure, Coronary artery disease, Peripheral artery disease]
  Isosorbide dinitrate:
    synonyms: [Isordil, ISDN]
  Dronedarone:
    synonyms: [Multaq]
    contraindicated_in: [Pregnancy, Breastfeeding, Heart failure, Liver failure,
      High-grade heart block, Severe bradycardia]
    interacts_with: [Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates,
      Dabigatran, Digoxin, Simvastatin, Warfarin, Beta blockers,
      Non-dihydropyridine calcium channel blockers, Cyclosporine, Amiodarone,
      Class IC antiarrhythmics]
  Dofetilide:
    synonyms: [Tikosyn]
    contraindicated_in: [Kidney failure, Acute kidney injury, Hypokalemia]
    interacts_with: [Verapamil, Diaminopyrimidines, Thiazide diuretics, Loop diuretics, Cimetidine,
      Dolutegravir, Bictegravir-emtricitabine-tenofovir, Megestrol, Amiodarone, Sotalol,
      Dronedarone, Class IC antiarrhythmics]
  Propafenone:
    synonyms: [Rythmol, Arythmol]
    contraindicated_in: [Heart failure, Coronary artery disease, Cardiomyopathy,
      High-grade heart block, Severe bradycardia, Brugada syndrome, Long QT syndrome, Asthma,
      Myasthenia gravis]
    interacts_with: [Warfarin, Digoxin, Beta blockers, Class III antiarrhythmics,
      Class IA antiarrhythmics, Flecainide, Protease inhibitors, Fluoxetine, Paroxetine, Rifampin]
  Ivabradine:
    synonyms: [Corlanor, Procoralan]
    contraindicated_in: [Pregnancy, Breastfeeding, Severe bradycardia, High-grade heart block,
      Hypotension, Acute cardiogenic pulmonary edema, Acute coronary syndrome, Atrial fibrillation,
      Liver failure, Long QT syndrome]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates, Erythromycin,
      Non-dihydropyridine calcium channel blockers]
  Lovastatin:
    synonyms: [Mevacor, Altoprev]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Erythromycin, Fluconazole, Amiodarone, Dronedarone,
      Non-dihydropyridine calcium channel blockers]
  Pitavastatin:
    synonyms: [Livalo]
    interacts_with: [Erythromycin, Rifampin]
  Gemfibrozil:
    synonyms: [Lopid]
    contraindicated_in: [Kidney failure, Liver failure, Primary biliary cholangitis, Biliary colic,
      Acute cholecystitis]
    interacts_with: [Statins, Warfarin, Colchicine, Repaglinide, Selexipag, Pioglitazone,
      Enzalutamide]
  Ezetimibe:
    synonyms: [Zetia, Ezetrol]
    interacts_with: [Cyclosporine]
  Evolocumab:
    synonyms: [Repatha]
  Alirocumab:
    synonyms: [Praluent]
  Vardenafil:
    synonyms: [Levitra]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Class III antiarrhythmics, Class IA antiarrhythmics]
  Digoxin immune Fab:
    synonyms: [DigiFab, Digoxin-specific antibody fragments]
  Intracavernosal phenylephrine:
    interacts_with: [Monoamine oxidase inhibitors]
  Digoxin:
    synonyms: [Lanoxin, Digitek]
    contraindicated_in: [High-grade heart block, Severe bradycardia, Wolff-Parkinson-White syndrome,
      Hypertrophic obstructive cardiomyopathy, Hypokalemia, Ventricular arrhythmia, Hypercalcemia,
      Acute kidney injury, Kidney failure, Digoxin toxicity]
    interacts_with: [Spironolactone, Macrolides]
  Amiodarone:
    synonyms: [Cordarone, Pacerone]
    contraindicated_in: [Pregnancy, Breastfeeding, Interstitial lung disease, Hyperthyroidism,
      High-grade heart block, Severe bradycardia]
    interacts_with: [Warfarin, Digoxin, Simvastatin, Beta blockers,
      Non-dihydropyridine calcium channel blockers, Flecainide, Dabigatran, Colchicine, Phenytoin,
      Calcineurin inhibitors, Protease inhibitors]
  Flecainide:
    synonyms: [Tambocor]
    contraindicated_in: [Heart failure, Coronary artery disease, Cardiomyopathy,
      High-grade heart block, Long QT syndrome, Brugada syndrome]
    interacts_with: [Verapamil, Sotalol, Chlorpromazine, Domperidone, Fluconazole, Haloperidol,
      Citalopram, Escitalopram, Methadone, Ondansetron, 4-Aminoquinolines]
  Nitroglycerin:
    synonyms: [Glyceryl trinitrate, GTN, Nitrostat, Nitrolingual, Nitro-Dur, Nitro-Bid, Nitromin,
      Transiderm-Nitro, NTG]
  Isosorbide mononitrate:
    synonyms: [Imdur, ISMN, Monoket, Monomil, Elantan, Chemydur, Isotard]
  Atorvastatin:
    synonyms: [Lipitor]
  Simvastatin:
    synonyms: [Zocor]
  Rosuvastatin:
    synonyms: [Crestor]
    contraindicated_in: [Kidney failure]
    interacts_with: [Warfarin]
  Pravastatin:
    synonyms: [Pravachol, Lipostat]
  Sildenafil:
    synonyms: [Viagra, Revatio]
  Tadalafil:
    synonyms: [Cialis, Adcirca]
  Riociguat:
    synonyms: [Adempas]
    contraindicated_in: [Pregnancy, Liver failure, Hypotension, Idiopathic pulmonary fibrosis]
    interacts_with: [Nitrates, PDE5 inhibitors]
  Ambrisentan:
    synonyms: [Letairis, Volibris]
    contraindicated_in: [Idiopathic pulmonary fibrosis]
  Macitentan:
    synonyms: [Opsumit]
  Bosentan:
    synonyms: [Tracleer]
    interacts_with: [Combined oral contraceptive, Glyburide, Tacrolimus]
  Selexipag:
    synonyms: [Uptravi]
    contraindicated_in: [Liver failure]
    interacts_with: [Clopidogrel]
  Epoprostenol:
    synonyms: [Flolan, Veletri]
    contraindicated_in: [Heart failure with reduced ejection fraction]
  Ezetimibe-simvastatin:
    synonyms: [Vytorin, Inegy]
    is_a: [Ezetimibe, Simvastatin]
  Fluvastatin:
    synonyms: [Lescol]
    interacts_with: [Vitamin K antagonists, Fluconazole]
  Bezafibrate:
    synonyms: [Bezalip]
    contraindicated_in: [Kidney failure, Liver failure, Primary biliary cholangitis, Biliary colic,
      Acute cholecystitis]
    interacts_with: [Statins, Warfarin, Colchicine, Cyclosporine]
  Nicorandil:
    synonyms: [Ikorel]
  Bempedoic acid:
    synonyms: [Nexletol, Nilemdo]
    contraindicated_in: [Pregnancy, Breastfeeding, Gout]
    interacts_with: [Simvastatin, Pravastatin]
  Omega-3 fatty acids:
    synonyms: [Fish oil, Lovaza, Omacor, Vascepa, Icosapent ethyl]
  Avanafil:
    synonyms: [Stendra, Spedra]
    contraindicated_in: [Kidney failure]
  Quinidine:
    contraindicated_in: [G6PD deficiency, Immune thrombocytopenia,
      Thrombotic thrombocytopenic purpura, Digoxin toxicity]
    interacts_with: [Digoxin, Warfarin, Protease inhibitors, Azole antifungals, Verapamil, Rifampin]
  Vasopressin:
    synonyms: [Argipressin, Vasostrict, Pitressin]
