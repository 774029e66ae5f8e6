# Model-written, not clinician-reviewed.
drug:
  Furosemide:
    synonyms: [Frusemide, Lasix]
  Bumetanide:
    synonyms: [Bumex, Burinex]
  Hydrochlorothiazide:
    synonyms: [HCTZ, Microzide]
  Bendroflumethiazide:
    synonyms: [Bendrofluazide, Aprinox]
  Chlorthalidone:
    synonyms: [Chlortalidone, Thalitone, Hygroton]
  Indapamide:
    synonyms: [Natrilix, Lozol]
  Spironolactone:
    synonyms: [Aldactone]
  Eplerenone:
    synonyms: [Inspra]
    contraindicated_in: [Liver failure]
  Ramipril:
    synonyms: [Altace, Tritace]
  Lisinopril:
    synonyms: [Zestril, Prinivil]
  Enalapril:
    synonyms: [Vasotec, Innovace]
  Perindopril:
    synonyms: [Coversyl, Aceon]
  Losartan:
    synonyms: [Cozaar]
  Candesartan:
    synonyms: [Atacand, Amias]
  Valsartan:
    synonyms: [Diovan]
  Sacubitril-valsartan:
    synonyms: [Entresto, Sacubitril/valsartan, Sacubitril]
    contraindicated_in: [Angioedema, Liver failure]
    interacts_with: [Angiotensin receptor blockers]
    is_a: [Valsartan]
  Bisoprolol:
    synonyms: [Cardicor, Concor, Zebeta, Emcor]
  Metoprolol:
    synonyms: [Lopressor, Toprol-XL, Betaloc, Metoprolol succinate, Toprol, Metoprolol tartrate]
    interacts_with: [Fluoxetine, Paroxetine]
  Atenolol:
    synonyms: [Tenormin]
    contraindicated_in: [Pregnancy]
  Esmolol:
    synonyms: [Brevibloc]
  Carvedilol:
    synonyms: [Coreg]
    contraindicated_in: [Liver failure]
  Labetalol:
    synonyms: [Trandate]
  Propranolol:
    synonyms: [Inderal, InnoPran, Bedranol]
  Sotalol:
    synonyms: [Betapace, Sotacor]
    contraindicated_in: [Kidney failure, Hypokalemia, Heart failure with reduced ejection fraction,
      Acute kidney injury]
  Amlodipine:
    synonyms: [Norvasc, Istin]
    interacts_with: [Simvastatin]
  Nifedipine:
    synonyms: [Adalat, Procardia, Coracten, Adipine]
    contraindicated_in: [Acute coronary syndrome, Aortic stenosis,
      Heart failure with reduced ejection fraction]
  Diltiazem:
    synonyms: [Cardizem, Tildiem, Tiazac, Adizem, Slozem, Dilzem, Viazem, Zemtard, Angitil,
      Cartia XT]
  Verapamil:
    synonyms: [Calan, Isoptin, Securon, Verelan]
    interacts_with: [Dabigatran]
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
  Trandolapril:
    synonyms: [Mavik]
  Fosinopril:
    synonyms: [Monopril]
  Azilsartan:
    synonyms: [Edarbi]
  Lacidipine:
    synonyms: [Motens]
  Moxonidine:
    synonyms: [Physiotens]
    contraindicated_in: [High-grade heart block, Severe bradycardia, Heart failure]
    interacts_with: [Beta blockers]
  Co-amilofruse:
    synonyms: [Frumil]
    is_a: [Amiloride, Furosemide]
  Co-amilozide:
    synonyms: [Moduretic]
    is_a: [Amiloride, Hydrochlorothiazide]
  Atenolol-chlorthalidone:
    synonyms: [Co-tenidone, Tenoretic]
    is_a: [Atenolol, Chlorthalidone]
  Bisoprolol-hydrochlorothiazide:
    synonyms: [Ziac]
    is_a: [Bisoprolol, Hydrochlorothiazide]
  Irbesartan-hydrochlorothiazide:
    synonyms: [Avalide, CoAprovel]
    is_a: [Irbesartan, Hydrochlorothiazide]
  Olmesartan-hydrochlorothiazide:
    synonyms: [Benicar HCT]
    is_a: [Olmesartan, Hydrochlorothiazide]
  Amlodipine-olmesartan:
    synonyms: [Azor, Sevikar]
    is_a: [Amlodipine, Olmesartan]
  Amlodipine-atorvastatin:
    synonyms: [Caduet]
    is_a: [Amlodipine, Atorvastatin]
  Perindopril-indapamide:
    synonyms: [Coversyl Plus]
    is_a: [Perindopril, Indapamide]
  Silodosin:
    synonyms: [Rapaflo]
    contraindicated_in: [Kidney failure, Liver failure]
    interacts_with: [Clarithromycin, Itraconazole, Protease inhibitors, Ketoconazole]
  Aliskiren:
    synonyms: [Tekturna, Rasilez]
    contraindicated_in: [Pregnancy, Hyperkalemia, Angioedema, Bilateral renal artery stenosis,
      Acute kidney injury, Hypotension]
    interacts_with: [ACE inhibitors, Angiotensin receptor blockers, Cyclosporine, Itraconazole,
      Potassium salts, Mineralocorticoid receptor antagonists, Non-aspirin NSAIDs]
