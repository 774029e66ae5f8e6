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
  Clevidipine:
    synonyms: [Cleviprex]
    contraindicated_in: [Aortic stenosis]
  Nicardipine:
    synonyms: [Cardene]
    contraindicated_in: [Aortic stenosis]
    interacts_with: [Calcineurin inhibitors]
  Nimodipine:
    synonyms: [Nimotop, Nymalize]
    interacts_with: [Posaconazole, Voriconazole, Carbamazepine, Phenytoin, Barbiturates]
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
  Doxazosin:
    synonyms: [Cardura]
  Prazosin:
    synonyms: [Minipress, Hypovase]
  Alfuzosin:
    synonyms: [Uroxatral, Xatral]
    contraindicated_in: [Liver failure]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors]
  Phenoxybenzamine:
    synonyms: [Dibenzyline]
  Phentolamine:
    synonyms: [Regitine, Rogitine]
    contraindicated_in: [Coronary artery disease]
  Hydralazine:
    synonyms: [Apresoline]
    contraindicated_in: [Coronary artery disease, Systemic lupus erythematosus, Aortic dissection,
      Mitral stenosis]
  Methyldopa:
    synonyms: [Aldomet]
    contraindicated_in: [Liver disease, Pheochromocytoma, Major depressive disorder,
      Acute porphyria, Autoimmune hemolytic anemia]
    interacts_with: [Monoamine oxidase inhibitors, Lithium]
  Nitroprusside:
    synonyms: [Sodium nitroprusside, Nipride, Nitropress]
    contraindicated_in: [Hypotension, Coarctation of the aorta, Vitamin B12 deficiency,
      Liver failure]
    interacts_with: [PDE5 inhibitors, Riociguat]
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
    synonyms: [Tricor, Lipantil]
    contraindicated_in: [Kidney failure, Liver failure, Breastfeeding, Primary biliary cholangitis,
      Biliary colic, Acute cholecystitis]
    interacts_with: [Warfarin, Statins, Colchicine, Cyclosporine]
  Terlipressin:
    synonyms: [Glypressin, Terlivaz]
    contraindicated_in: [Pregnancy, Acute coronary syndrome, Acute mesenteric ischemia,
      Acute limb ischemia, Respiratory failure, Coronary artery disease, Peripheral artery disease]
  Desmopressin:
    synonyms: [DDAVP, Stimate, DesmoMelt]
    contraindicated_in: [Hyponatremia, Kidney failure, Heart failure, Acute coronary syndrome]
    interacts_with: [Loop diuretics, Thiazide diuretics, Carbamazepine, SSRIs]
  Prothrombin complex concentrate:
    synonyms: [PCC, Kcentra, Beriplex, Octaplex]
    contraindicated_in: [Disseminated intravascular coagulation, Heparin-induced thrombocytopenia]
  Von Willebrand factor concentrate:
    synonyms: [Humate-P, Wilate, Vonvendi, Voncento]
  Caplacizumab:
    synonyms: [Cablivi]
    contraindicated_in: [Active bleeding]
    interacts_with: [Warfarin, Direct oral anticoagulants, Heparins, P2Y12 inhibitors]
  Eltrombopag:
    synonyms: [Promacta, Revolade]
    contraindicated_in: [Pregnancy, Liver failure]
    interacts_with: [Oral iron, Calcium carbonate, Rosuvastatin]
  Romiplostim:
    synonyms: [Nplate]
  Epoetin alfa:
    synonyms: [Epogen, Procrit, Eprex, Erythropoietin]
    contraindicated_in: [Severe uncontrolled hypertension]
  Filgrastim:
    synonyms: [Neupogen, Zarxio, Zarzio, G-CSF]
    contraindicated_in: [Sickle cell disease]
  Inhaled sargramostim:
    synonyms: [Inhaled GM-CSF]
  Ferrous sulfate:
    synonyms: [Ferrous sulphate, Feosol]
  Ferrous fumarate:
    synonyms: [Galfer, Fersamal]
  Ferric carboxymaltose:
    synonyms: [Injectafer, Ferinject]
  Iron sucrose:
    synonyms: [Venofer]
  Deferasirox:
    synonyms: [Exjade, Jadenu]
    contraindicated_in: [Kidney failure, Acute kidney injury, Liver failure,
      Severe thrombocytopenia, Pregnancy]
    interacts_with: [NSAIDs, Warfarin, Theophylline, Rifampin]
  Albumin:
    synonyms: [Human albumin, Human albumin solution]
    contraindicated_in: [Acute cardiogenic pulmonary edema, Iatrogenic fluid overload]
  Anti-D immunoglobulin:
    synonyms: [Anti-D, Rho(D) immune globulin, RhoGAM, Rhophylac]
  Intravenous immunoglobulin:
    synonyms: [IVIG, Intravenous immune globulin, Privigen, Gamunex, Octagam]
  C1 esterase inhibitor:
    synonyms: [C1 inhibitor concentrate, Berinert, Cinryze]
  Icatibant:
    synonyms: [Firazyr]
  Irbesartan:
    synonyms: [Avapro, Aprovel]
  Olmesartan:
    synonyms: [Benicar, Olmetec]
  Telmisartan:
    synonyms: [Micardis]
    contraindicated_in: [Complete biliary obstruction]
    interacts_with: [Digoxin]
  Benazepril:
    synonyms: [Lotensin]
  Captopril:
    synonyms: [Capoten]
  Quinapril:
    synonyms: [Accupril, Accupro]
  Lisinopril-hydrochlorothiazide:
    synonyms: [Zestoretic]
    is_a: [Lisinopril, Hydrochlorothiazide]
  Losartan-hydrochlorothiazide:
    synonyms: [Hyzaar]
    is_a: [Losartan, Hydrochlorothiazide]
  Valsartan-hydrochlorothiazide:
    synonyms: [Diovan HCT, Co-Diovan]
    is_a: [Valsartan, Hydrochlorothiazide]
  Amlodipine-benazepril:
    synonyms: [Lotrel]
    is_a: [Amlodipine, Benazepril]
  Amlodipine-valsartan:
    synonyms: [Exforge]
    is_a: [Amlodipine, Valsartan]
  Nebivolol:
    synonyms: [Bystolic, Nebilet]
    contraindicated_in: [Liver failure]
    interacts_with: [Fluoxetine, Paroxetine]
  Nadolol:
    synonyms: [Corgard]
  Felodipine:
    synonyms: [Plendil]
    contraindicated_in: [Acute coronary syndrome, Aortic stenosis]
  Lercanidipine:
    synonyms: [Zanidip]
    contraindicated_in: [Acute coronary syndrome, Aortic stenosis, Kidney failure, Liver failure]
    interacts_with: [Cyclosporine]
  Torsemide:
    synonyms: [Torasemide, Demadex]
  Metolazone:
    synonyms: [Zaroxolyn]
    interacts_with: [Loop diuretics]
  Amiloride:
    synonyms: [Midamor]
  Triamterene:
    synonyms: [Dyrenium]
    contraindicated_in: [Liver failure]
    interacts_with: [Methotrexate]
  Triamterene-hydrochlorothiazide:
    synonyms: [Dyazide, Maxzide]
    is_a: [Triamterene, Hydrochlorothiazide]
  Clonidine:
    synonyms: [Catapres]
    contraindicated_in: [Severe bradycardia, High-grade heart block, Hypotension]
    interacts_with: [Beta blockers, Non-dihydropyridine calcium channel blockers,
      Tricyclic antidepressants, Mirtazapine]
  Terazosin:
    synonyms: [Hytrin]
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
  Dipyridamole:
    synonyms: [Persantine, Persantin]
    contraindicated_in: [Active bleeding]
    interacts_with: [Adenosine, Warfarin, Direct oral anticoagulants, Heparins]
  Tinzaparin:
    synonyms: [Innohep]
  Ferrous gluconate:
    synonyms: [Fergon]
  Vardenafil:
    synonyms: [Levitra]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Class III antiarrhythmics, Class IA antiarrhythmics]
  Digoxin immune Fab:
    synonyms: [DigiFab, Digoxin-specific antibody fragments]
  Intracavernosal phenylephrine:
    interacts_with: [Monoamine oxidase inhibitors]
