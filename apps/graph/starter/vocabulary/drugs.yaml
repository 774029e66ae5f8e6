# Model-written, not clinician-reviewed.
# A contraindication or interaction that holds for a whole class is in drug_classes*.yaml.
drug:
  Amoxicillin:
    synonyms: [Amoxil, Amoxycillin]
    contraindicated_in: [Infectious mononucleosis]
  Amoxicillin-clavulanate:
    synonyms: [Co-amoxiclav, Augmentin, Amoxicillin-clavulanic acid, Amoxicillin/clavulanate]
    contraindicated_in: [Infectious mononucleosis]
  Ampicillin:
    contraindicated_in: [Infectious mononucleosis]
  Ampicillin-sulbactam:
    synonyms: [Unasyn]
    contraindicated_in: [Infectious mononucleosis]
  Benzylpenicillin:
    synonyms: [Penicillin G]
  Phenoxymethylpenicillin:
    synonyms: [Penicillin V, Penicillin VK]
  Flucloxacillin:
    synonyms: [Floxacillin, Floxapen]
    interacts_with: [Warfarin, Voriconazole]
  Piperacillin-tazobactam:
    synonyms: [Zosyn, Tazocin, Pip-tazo]
  Cefazolin:
    synonyms: [Ancef, Cephazolin]
  Cephalexin:
    synonyms: [Cefalexin, Keflex]
  Cefuroxime:
    synonyms: [Zinacef, Ceftin, Zinnat]
  Ceftriaxone:
    synonyms: [Rocephin]
  Cefepime:
    synonyms: [Maxipime]
  Meropenem:
    synonyms: [Merrem, Meronem]
  Azithromycin:
    synonyms: [Zithromax, Z-Pak]
  Clarithromycin:
    synonyms: [Biaxin, Klacid, Klaricid]
    contraindicated_in: [Pregnancy]
    interacts_with: [Simvastatin, Atorvastatin, Colchicine, Warfarin, Digoxin, Ticagrelor,
      Carbamazepine, Theophylline, Calcineurin inhibitors, Sirolimus, Eplerenone,
      Calcium channel blockers, Midazolam, Alprazolam, Fentanyl, Oxycodone, PDE5 inhibitors,
      Salmeterol, Fluticasone-salmeterol, Rifamycins, Sulfonylureas, Rivaroxaban, Dabigatran,
      Elexacaftor-tezacaftor-ivacaftor, Macitentan, Isavuconazole, Protease inhibitors]
  Erythromycin:
    synonyms: [Erythrocin]
    interacts_with: [Simvastatin, Atorvastatin, Colchicine, Warfarin, Digoxin, Carbamazepine,
      Theophylline, Calcineurin inhibitors, Sirolimus, Non-dihydropyridine calcium channel blockers,
      Midazolam, Fentanyl, Eplerenone, Edoxaban]
  Doxycycline:
    synonyms: [Vibramycin]
  Levofloxacin:
    synonyms: [Levaquin, Tavanic]
  Moxifloxacin:
    synonyms: [Avelox]
    contraindicated_in: [Liver failure]
  Ciprofloxacin:
    synonyms: [Cipro, Ciproxin]
    interacts_with: [Theophylline, Pirfenidone, Tizanidine, Clozapine, Methotrexate, Phenytoin,
      Zolpidem, Olanzapine]
  Vancomycin:
    synonyms: [Vancocin]
    interacts_with: [Aminoglycosides, Piperacillin-tazobactam, Liposomal amphotericin B]
  Linezolid:
    synonyms: [Zyvox]
    contraindicated_in: [Severe uncontrolled hypertension, Pheochromocytoma, Serotonin syndrome]
    interacts_with: [SSRIs, SNRIs, Mirtazapine, Tramadol, Methadone, Fentanyl, Bupropion, Rifampin,
      Monoamine oxidase inhibitors, Epinephrine]
  Daptomycin:
    synonyms: [Cubicin]
    contraindicated_in: [Pneumonia]
    interacts_with: [Statins]
  Clindamycin:
    synonyms: [Cleocin, Dalacin]
    contraindicated_in: [Clostridioides difficile infection]
  Metronidazole:
    synonyms: [Flagyl]
    interacts_with: [Warfarin, Lithium, Disulfiram, Phenytoin]
  Gentamicin:
    synonyms: [Garamycin]
  Amikacin:
    synonyms: [Amikin]
  Inhaled tobramycin:
    synonyms: [TOBI]
  Trimethoprim-sulfamethoxazole:
    synonyms: [Co-trimoxazole, Cotrimoxazole, Bactrim, Septra, Septrin, TMP-SMX, Sulfamethoxazole]
    contraindicated_in: [G6PD deficiency, Liver failure, Severe thrombocytopenia,
      Stevens-Johnson syndrome, Acute porphyria, Acute kidney injury]
  Trimethoprim:
  Nitrofurantoin:
    synonyms: [Macrobid, Macrodantin, Furadantin]
    contraindicated_in: [Kidney failure, Acute kidney injury, G6PD deficiency, Pulmonary fibrosis,
      Drug-induced pneumonitis]
  Isoniazid:
    synonyms: [INH]
    contraindicated_in: [Liver failure]
    interacts_with: [Phenytoin, Carbamazepine, Valproate, Warfarin]
  Rifampin:
    synonyms: [Rifampicin, Rifadin]
    contraindicated_in: [Liver failure]
    interacts_with: [Direct oral anticoagulants, Ticagrelor, Clopidogrel, Calcium channel blockers,
      Systemic corticosteroids, Simvastatin, Atorvastatin, Methadone, Oxycodone, Fentanyl,
      Midazolam, Amiodarone, Digoxin, Phenytoin, Lamotrigine, Quetiapine, Haloperidol, Clozapine,
      Theophylline, Roflumilast, Nintedanib, Osimertinib, Macitentan, Bosentan, PDE5 inhibitors,
      Selexipag, Mycophenolate, Sulfonylureas, Dolutegravir, Doxycycline, Moxifloxacin, Pretomanid,
      Levothyroxine]
  Rifabutin:
    synonyms: [Mycobutin]
  Pyrazinamide:
    synonyms: [PZA]
    contraindicated_in: [Liver failure, Gout]
  Ethambutol:
    synonyms: [Myambutol]
    contraindicated_in: [Optic neuritis]
  Bedaquiline:
    synonyms: [Sirturo]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Rifamycins, Macrolides, Fluoroquinolones, Carbamazepine, Phenytoin,
      Protease inhibitors]
  Pretomanid:
    synonyms: [Dovprela]
  Oseltamivir:
    synonyms: [Tamiflu]
  Baloxavir:
    synonyms: [Xofluza, Baloxavir marboxil]
    contraindicated_in: [Pregnancy]
  Zanamivir:
    synonyms: [Relenza]
    contraindicated_in: [Obstructive lung disease]
  Nirmatrelvir-ritonavir:
    synonyms: [Paxlovid, Nirmatrelvir]
    contraindicated_in: [Liver failure]
  Ritonavir:
    synonyms: [Norvir]
    contraindicated_in: [Liver failure]
  Remdesivir:
    synonyms: [Veklury]
    interacts_with: [Hydroxychloroquine]
  Dolutegravir:
    synonyms: [Tivicay]
    interacts_with: [Carbamazepine, Phenytoin, Metformin]
  Fluconazole:
    synonyms: [Diflucan]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Warfarin, Sulfonylureas, Clopidogrel, Simvastatin, Citalopram, Escitalopram,
      Methadone, Quetiapine, Haloperidol, Macrolides, Fluoroquinolones, Ondansetron, Phenytoin,
      Carbamazepine, Fentanyl, Colchicine, Hydroxychloroquine, Hydroxyzine, Ziprasidone,
      Chlorpromazine]
  Itraconazole:
    synonyms: [Sporanox]
    contraindicated_in: [Heart failure, Long QT syndrome]
    interacts_with: [Simvastatin, Atorvastatin, Warfarin, Apixaban, Rivaroxaban, Dabigatran,
      Ticagrelor, Colchicine, Digoxin, Eplerenone, Calcium channel blockers, Methadone, Fentanyl,
      Oxycodone, Quetiapine, Alprazolam, Carbamazepine, Phenytoin, Budesonide,
      Budesonide-formoterol, Fluticasone, Fluticasone-salmeterol,
      Fluticasone-umeclidinium-vilanterol, Salmeterol, Methylprednisolone, PDE5 inhibitors,
      Riociguat, Macitentan, Proton pump inhibitors, Famotidine, Clarithromycin, Erythromycin,
      Protease inhibitors]
  Voriconazole:
    synonyms: [Vfend]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Simvastatin, Atorvastatin, Warfarin, Ticagrelor, Colchicine, Eplerenone,
      Methadone, Fentanyl, Oxycodone, Quetiapine, Haloperidol, Citalopram, Carbamazepine, Phenytoin,
      Sulfonylureas, Protease inhibitors, PDE5 inhibitors, Rivaroxaban, Macrolides,
      Fluoroquinolones]
  Posaconazole:
    synonyms: [Noxafil]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Simvastatin, Atorvastatin, Ticagrelor, Colchicine, Eplerenone, Methadone,
      Fentanyl, Quetiapine, Haloperidol, Carbamazepine, Phenytoin, Digoxin, PDE5 inhibitors,
      Rivaroxaban, Apixaban, Macrolides, Fluoroquinolones]
  Isavuconazole:
    synonyms: [Cresemba, Isavuconazonium]
    interacts_with: [Protease inhibitors, Carbamazepine, Phenytoin]
  Liposomal amphotericin B:
    synonyms: [AmBisome, Amphotericin, Amphotericin B]
    interacts_with: [Aminoglycosides, Calcineurin inhibitors, Pentamidine, Digoxin, Cisplatin]
  Atovaquone:
    synonyms: [Mepron, Wellvone]
    interacts_with: [Rifamycins]
  Primaquine:
    contraindicated_in: [G6PD deficiency, Pregnancy, Long QT syndrome]
  Pentamidine:
    synonyms: [Pentam]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Macrolides, Fluoroquinolones, Aminoglycosides, Class IA antiarrhythmics,
      Flecainide, Chlorpromazine, Domperidone, Fluconazole, Haloperidol, Citalopram, Escitalopram,
      Methadone, Ondansetron, 4-Aminoquinolines]
  Albendazole:
    synonyms: [Albenza, Zentel]
    contraindicated_in: [Pregnancy]
  Albuterol:
    synonyms: [Salbutamol, Ventolin, ProAir, Proventil]
  Salmeterol:
    synonyms: [Serevent]
  Formoterol:
    synonyms: [Foradil, Oxis, Eformoterol]
  Ipratropium:
    synonyms: [Atrovent, Ipratropium bromide]
    interacts_with: [Long-acting muscarinic antagonists]
  Tiotropium:
    synonyms: [Spiriva]
  Umeclidinium-vilanterol:
    synonyms: [Anoro]
  Fluticasone-umeclidinium-vilanterol:
    synonyms: [Trelegy]
  Budesonide-formoterol:
    synonyms: [Symbicort, DuoResp]
  Fluticasone-salmeterol:
    synonyms: [Advair, Seretide]
  Budesonide:
    synonyms: [Pulmicort]
  Beclomethasone:
    synonyms: [Beclometasone, Qvar, Clenil]
  Fluticasone:
    synonyms: [Flovent, Flixotide]
  Montelukast:
    synonyms: [Singulair]
    contraindicated_in: [Suicide attempt]
  Theophylline:
    synonyms: [Uniphyllin, Aminophylline]
    contraindicated_in: [Epilepsy]
    interacts_with: [Carbamazepine, Phenytoin, Lithium, Nonselective beta blockers, Barbiturates]
  Roflumilast:
    synonyms: [Daliresp, Daxas]
    contraindicated_in: [Liver failure, Pregnancy, Suicide attempt]
    interacts_with: [Carbamazepine, Phenytoin]
  Mepolizumab:
    synonyms: [Nucala]
  Magnesium sulfate:
    synonyms: [Magnesium sulphate]
    contraindicated_in: [Myasthenia gravis, High-grade heart block, Kidney failure]
  Nebulized hypertonic saline:
    synonyms: [Hypertonic saline nebulizer]
  Dornase alfa:
    synonyms: [Pulmozyme]
  Elexacaftor-tezacaftor-ivacaftor:
    synonyms: [Trikafta, Kaftrio]
    contraindicated_in: [Liver failure]
    interacts_with: [Rifamycins, Carbamazepine, Phenytoin, Azole antifungals, Protease inhibitors]
  Pancrelipase:
    synonyms: [Creon, Pancreatin]
  Alpha-1 proteinase inhibitor:
    synonyms: [Prolastin, Zemaira, Respreeza]
  Nintedanib:
    synonyms: [Ofev]
    contraindicated_in: [Pregnancy, Liver failure, Active bleeding]
    interacts_with: [Carbamazepine, Phenytoin, Warfarin, Direct oral anticoagulants]
  Pirfenidone:
    synonyms: [Esbriet]
    contraindicated_in: [Pregnancy, Liver failure, Kidney failure]
    interacts_with: [Fluvoxamine]
  Prednisone:
    synonyms: [Deltasone]
  Prednisolone:
    synonyms: [Deltacortril]
  Methylprednisolone:
    synonyms: [Solu-Medrol, Medrol]
    interacts_with: [Clarithromycin, Protease inhibitors, Voriconazole]
  Hydrocortisone:
    synonyms: [Solu-Cortef]
  Dexamethasone:
    synonyms: [Decadron]
  Methotrexate:
    synonyms: [MTX, Trexall, Metoject, Otrexup, Rasuvo]
    contraindicated_in: [Pregnancy, Breastfeeding, Kidney failure, Acute kidney injury,
      Liver disease, Alcohol use disorder, Neutropenia, Severe thrombocytopenia,
      Drug-induced pneumonitis, Sepsis, Tuberculosis, Severe immunodeficiency]
    interacts_with: [NSAIDs, Penicillins, Proton pump inhibitors, Calcineurin inhibitors, Phenytoin]
  Azathioprine:
    synonyms: [Imuran]
    contraindicated_in: [Neutropenia]
    interacts_with: [Xanthine oxidase inhibitors, Warfarin, Trimethoprim-sulfamethoxazole,
      Mycophenolate]
  Mycophenolate:
    synonyms: [Mycophenolate mofetil, CellCept, Myfortic, MMF]
    contraindicated_in: [Pregnancy, Breastfeeding]
    interacts_with: [Combined oral contraceptive]
  Cyclophosphamide:
    synonyms: [Cytoxan, Endoxan]
    contraindicated_in: [Pregnancy, Breastfeeding, Neutropenia]
  Hydroxychloroquine:
    synonyms: [Plaquenil]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Macrolides, Moxifloxacin, Citalopram, Digoxin, Hydroxyzine, Ziprasidone,
      Chlorpromazine, Domperidone, Ondansetron, Methadone, Haloperidol, Escitalopram,
      Fluoroquinolones]
  Sulfasalazine:
    synonyms: [Sulphasalazine, Azulfidine, Salazopyrin]
    contraindicated_in: [G6PD deficiency, Acute porphyria, Liver failure, Kidney failure]
  Tacrolimus:
    synonyms: [Prograf, Advagraf]
    interacts_with: [Cyclosporine]
  Cyclosporine:
    synonyms: [Ciclosporin, Cyclosporin, Neoral]
    interacts_with: [Statins, Colchicine, Bosentan, Dabigatran, Ambrisentan, Digoxin]
  Sirolimus:
    synonyms: [Rapamune, Rapamycin]
    contraindicated_in: [Pregnancy]
    interacts_with: [Carbamazepine, Phenytoin, Non-dihydropyridine calcium channel blockers]
  Rituximab:
    synonyms: [Rituxan, MabThera]
  Infliximab:
    synonyms: [Remicade]
  Adalimumab:
    synonyms: [Humira]
  Tocilizumab:
    synonyms: [Actemra, RoActemra]
    contraindicated_in: [Tuberculosis, Liver failure, Neutropenia, Perforated viscus, Sepsis,
      Acute diverticulitis, Severe thrombocytopenia]
    interacts_with: [TNF inhibitors, Baricitinib]
  Baricitinib:
    synonyms: [Olumiant]
    contraindicated_in: [Kidney failure, Liver failure, Neutropenia, Venous thromboembolism,
      Active hepatitis B]
  Colchicine:
    synonyms: [Colcrys]
    contraindicated_in: [Kidney failure, Liver failure]
    interacts_with: [Non-dihydropyridine calcium channel blockers, Statins]
  Allopurinol:
    synonyms: [Zyloprim, Zyloric]
    contraindicated_in: [Stevens-Johnson syndrome]
    interacts_with: [Theophylline, Cyclophosphamide]
  Febuxostat:
    synonyms: [Uloric, Adenuric]
    contraindicated_in: [Coronary artery disease]
  Cisplatin:
    synonyms: [Platinol]
    contraindicated_in: [Chronic kidney disease, Acute kidney injury]
    interacts_with: [Aminoglycosides]
  Carboplatin:
    synonyms: [Paraplatin]
  Pemetrexed:
    synonyms: [Alimta]
    contraindicated_in: [Pregnancy, Breastfeeding, Kidney failure, Acute kidney injury, Neutropenia]
    interacts_with: [Non-aspirin NSAIDs]
  Paclitaxel:
    synonyms: [Taxol]
  Etoposide:
    synonyms: [VePesid]
    contraindicated_in: [Pregnancy, Breastfeeding, Liver failure, Neutropenia]
    interacts_with: [Warfarin]
  Topotecan:
    synonyms: [Hycamtin]
    contraindicated_in: [Pregnancy, Breastfeeding, Neutropenia]
  Osimertinib:
    synonyms: [Tagrisso]
    contraindicated_in: [Pregnancy, Breastfeeding, Long QT syndrome, Interstitial lung disease]
    interacts_with: [Carbamazepine, Phenytoin, Macrolides, Moxifloxacin]
  Alectinib:
    synonyms: [Alecensa]
    contraindicated_in: [Pregnancy, Breastfeeding, Drug-induced pneumonitis]
  Pembrolizumab:
    synonyms: [Keytruda]
  Nivolumab:
    synonyms: [Opdivo]
  Durvalumab:
    synonyms: [Imfinzi]
  Atezolizumab:
    synonyms: [Tecentriq]
  Ipilimumab:
    synonyms: [Yervoy]
  Octreotide:
    synonyms: [Sandostatin]
    interacts_with: [Cyclosporine]
  Zoledronic acid:
    synonyms: [Zometa, Zoledronate, Reclast]
  Alendronate:
    synonyms: [Alendronic acid, Fosamax]
    contraindicated_in: [Achalasia, Esophageal stricture]
  Denosumab:
    synonyms: [Xgeva, Prolia]
    contraindicated_in: [Hypocalcemia, Pregnancy, Kidney failure]
  Furosemide:
    synonyms: [Frusemide, Lasix]
  Bumetanide:
    synonyms: [Bumex, Burinex]
  Hydrochlorothiazide:
    synonyms: [HCTZ]
  Bendroflumethiazide:
    synonyms: [Bendrofluazide]
  Chlorthalidone:
    synonyms: [Chlortalidone]
  Indapamide:
    synonyms: [Natrilix]
  Spironolactone:
    synonyms: [Aldactone]
  Eplerenone:
    synonyms: [Inspra]
    contraindicated_in: [Liver failure]
  Potassium chloride:
    synonyms: [Potassium supplement, Klor-Con, Sando-K]
    contraindicated_in: [Hyperkalemia, Kidney failure, Acute kidney injury]
  Ramipril:
    synonyms: [Altace, Tritace]
  Lisinopril:
    synonyms: [Zestril, Prinivil]
  Enalapril:
    synonyms: [Vasotec]
  Perindopril:
    synonyms: [Coversyl]
  Losartan:
    synonyms: [Cozaar]
  Candesartan:
    synonyms: [Atacand]
  Valsartan:
    synonyms: [Diovan]
  Sacubitril-valsartan:
    synonyms: [Entresto, Sacubitril/valsartan, Sacubitril]
    contraindicated_in: [Angioedema, Liver failure]
    interacts_with: [Angiotensin receptor blockers]
  Dapagliflozin:
    synonyms: [Farxiga, Forxiga]
  Empagliflozin:
    synonyms: [Jardiance]
  Bisoprolol:
    synonyms: [Cardicor, Concor, Zebeta]
  Metoprolol:
    synonyms: [Lopressor, Toprol-XL, Betaloc, Metoprolol succinate]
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
    synonyms: [Inderal]
  Sotalol:
    synonyms: [Betapace]
    contraindicated_in: [Kidney failure, Hypokalemia, Heart failure with reduced ejection fraction,
      Acute kidney injury]
  Amlodipine:
    synonyms: [Norvasc, Istin]
    interacts_with: [Simvastatin]
  Nifedipine:
    synonyms: [Adalat, Procardia]
    contraindicated_in: [Acute coronary syndrome, Aortic stenosis,
      Heart failure with reduced ejection fraction]
  Diltiazem:
    synonyms: [Cardizem, Tildiem]
  Verapamil:
    synonyms: [Calan, Isoptin]
    interacts_with: [Dabigatran]
  Digoxin:
    synonyms: [Lanoxin]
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
    synonyms: [Glyceryl trinitrate, GTN, Nitrostat, Nitrolingual]
  Isosorbide mononitrate:
    synonyms: [Imdur, ISMN]
  Aspirin:
    synonyms: [Acetylsalicylic acid, ASA, Ecotrin]
    contraindicated_in: [Aortic dissection, Chickenpox, Thyroid storm]
    interacts_with: [Valproate]
  Clopidogrel:
    synonyms: [Plavix]
    interacts_with: [Omeprazole, Esomeprazole, Ticagrelor, Prasugrel]
  Ticagrelor:
    synonyms: [Brilinta, Brilique]
    contraindicated_in: [Previous intracranial hemorrhage]
    interacts_with: [Carbamazepine, Phenytoin, Simvastatin, Prasugrel]
  Prasugrel:
    synonyms: [Effient, Efient]
    contraindicated_in: [Acute stroke, Previous stroke, Transient ischemic attack,
      Previous intracranial hemorrhage]
  Warfarin:
    synonyms: [Coumadin, Jantoven, Marevan]
    contraindicated_in: [Pregnancy, Active bleeding, Bleeding disorder, Severe thrombocytopenia,
      Aortic dissection, Cardiac tamponade, Liver failure, Peptic ulcer disease,
      Severe uncontrolled hypertension]
    interacts_with: [Azithromycin, Tetracyclines, Carbamazepine, Phenytoin,
      Direct oral anticoagulants, Heparins, Fondaparinux, Tramadol, Bosentan, Levothyroxine,
      Allopurinol, Simvastatin, Posaconazole]
  Apixaban:
    synonyms: [Eliquis]
    interacts_with: [Rivaroxaban, Edoxaban, Clarithromycin, Voriconazole]
  Rivaroxaban:
    synonyms: [Xarelto]
    contraindicated_in: [Kidney failure]
    interacts_with: [Edoxaban]
  Edoxaban:
    synonyms: [Savaysa, Lixiana]
    contraindicated_in: [Kidney failure]
  Dabigatran:
    synonyms: [Pradaxa]
    contraindicated_in: [Kidney failure, Acute kidney injury]
    interacts_with: [Direct factor Xa inhibitors]
  Unfractionated heparin:
    synonyms: [UFH, Heparin sodium]
    interacts_with: [Low-molecular-weight heparins]
  Enoxaparin:
    synonyms: [Lovenox, Clexane]
  Dalteparin:
    synonyms: [Fragmin]
  Fondaparinux:
    synonyms: [Arixtra]
    contraindicated_in: [Active bleeding, Bleeding disorder, Kidney failure, Acute kidney injury,
      Aortic dissection, Cardiac tamponade, Infective endocarditis]
    interacts_with: [Direct oral anticoagulants, Heparins]
  Alteplase:
    synonyms: [tPA, Activase, Actilyse]
  Tenecteplase:
    synonyms: [TNKase, Metalyse]
  Tranexamic acid:
    synonyms: [TXA, Cyklokapron, Lysteda]
    contraindicated_in: [Venous thromboembolism, Epilepsy, Kidney failure]
    interacts_with: [Combined oral contraceptive, Thrombolytics]
  Atorvastatin:
    synonyms: [Lipitor]
  Simvastatin:
    synonyms: [Zocor]
  Rosuvastatin:
    synonyms: [Crestor]
    contraindicated_in: [Kidney failure]
    interacts_with: [Warfarin]
  Pravastatin:
    synonyms: [Pravachol]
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
  Acetaminophen:
    synonyms: [Paracetamol, Tylenol, Panadol, APAP]
    contraindicated_in: [Liver failure, Acetaminophen overdose]
  Ibuprofen:
    synonyms: [Advil, Motrin, Nurofen, Brufen]
  Naproxen:
    synonyms: [Aleve, Naprosyn]
  Diclofenac:
    synonyms: [Voltaren, Voltarol]
  Indomethacin:
    synonyms: [Indometacin, Indocin]
  Ketorolac:
    synonyms: [Toradol]
  Celecoxib:
    synonyms: [Celebrex]
  Morphine:
    synonyms: [MS Contin, Oramorph, Morphine sulfate]
    contraindicated_in: [Kidney failure, Liver failure]
  Oxycodone:
    synonyms: [OxyContin, OxyNorm]
    contraindicated_in: [Liver failure]
    interacts_with: [Posaconazole, Carbamazepine, Phenytoin]
  Fentanyl:
    synonyms: [Duragesic, Durogesic]
    contraindicated_in: [Serotonin syndrome]
    interacts_with: [Monoamine oxidase inhibitors, Carbamazepine, Phenytoin]
  Codeine:
    synonyms: [Codeine phosphate]
    contraindicated_in: [Kidney failure, Liver failure, Breastfeeding]
    interacts_with: [Fluoxetine, Paroxetine, Bupropion]
  Tramadol:
    synonyms: [Ultram, Zydol]
    contraindicated_in: [Epilepsy, Liver failure, Breastfeeding, Serotonin syndrome]
    interacts_with: [SSRIs, SNRIs, Bupropion, Carbamazepine, Mirtazapine, Lithium, Fluoroquinolones]
  Methadone:
    synonyms: [Dolophine, Physeptone]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Citalopram, Escitalopram, Haloperidol, Quetiapine, Ondansetron, Carbamazepine,
      Phenytoin]
  Omeprazole:
    synonyms: [Prilosec, Losec]
  Esomeprazole:
    synonyms: [Nexium]
  Lansoprazole:
    synonyms: [Prevacid, Zoton]
  Pantoprazole:
    synonyms: [Protonix]
  Famotidine:
    synonyms: [Pepcid]
  Ondansetron:
    synonyms: [Zofran]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Citalopram, Escitalopram, Haloperidol, Quetiapine]
  Metformin:
    synonyms: [Glucophage]
    contraindicated_in: [Kidney failure, Acute kidney injury, Liver failure, Shock, Sepsis,
      Diabetic ketoacidosis, Respiratory failure, Acute cardiogenic pulmonary edema,
      Metabolic acidosis, Dehydration]
  Gliclazide:
    synonyms: [Diamicron]
  Glipizide:
    synonyms: [Glucotrol]
  Glyburide:
    synonyms: [Glibenclamide]
    contraindicated_in: [Chronic kidney disease]
  Pioglitazone:
    synonyms: [Actos]
    contraindicated_in: [Heart failure, Liver failure, Bladder cancer]
    interacts_with: [Insulin]
  Insulin:
    synonyms: [Insulin glargine, Lantus, NovoRapid, Humalog, Insulin lispro, Insulin aspart,
      Insulin detemir, Insulin degludec, NPH insulin, NovoLog, Levemir, Tresiba, Basaglar, Toujeo,
      Humulin, Novolin]
    contraindicated_in: [Hypoglycemia]
    interacts_with: [Nonselective beta blockers]
  Levothyroxine:
    synonyms: [Synthroid, Thyroxine, Eltroxin]
    contraindicated_in: [Hyperthyroidism]
  Combined oral contraceptive:
    synonyms: [COC, COCP, Combined pill, Contraceptive pill, Birth control pill, Oral contraceptive,
      OCP, Ethinylestradiol, Microgynon, Yasmin, Yaz, Rigevidon, Loestrin, Sprintec]
    contraindicated_in: [Migraine with aura, Hypertension, Pulmonary hypertension,
      Lymphangioleiomyomatosis, Hepatocellular carcinoma, Peripheral artery disease]
    interacts_with: [Carbamazepine, Phenytoin, Lamotrigine]
  Tamsulosin:
    synonyms: [Flomax]
    interacts_with: [Clarithromycin, Itraconazole, Protease inhibitors]
  Sertraline:
    synonyms: [Zoloft, Lustral]
  Fluoxetine:
    synonyms: [Prozac]
  Paroxetine:
    synonyms: [Paxil, Seroxat]
    contraindicated_in: [Pregnancy]
  Fluvoxamine:
    synonyms: [Luvox, Faverin]
    interacts_with: [Theophylline, Tizanidine, Clozapine]
  Citalopram:
    synonyms: [Celexa, Cipramil]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Haloperidol, Quetiapine, Omeprazole, Esomeprazole]
  Escitalopram:
    synonyms: [Lexapro, Cipralex]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Haloperidol, Quetiapine, Citalopram]
  Venlafaxine:
    synonyms: [Effexor]
    contraindicated_in: [Severe uncontrolled hypertension]
  Duloxetine:
    synonyms: [Cymbalta]
    contraindicated_in: [Liver disease, Kidney failure, Severe uncontrolled hypertension]
    interacts_with: [Ciprofloxacin, Tamoxifen]
  Amitriptyline:
    synonyms: [Elavil]
    contraindicated_in: [Long QT syndrome, High-grade heart block, Liver failure, Alzheimer disease,
      Vascular dementia, Dementia with Lewy bodies]
    interacts_with: [SSRIs]
  Mirtazapine:
    synonyms: [Remeron, Zispin]
    contraindicated_in: [Serotonin syndrome]
  Bupropion:
    synonyms: [Wellbutrin, Zyban]
    contraindicated_in: [Epilepsy, Anorexia nervosa, Bulimia nervosa, Alcohol withdrawal,
      Primary brain tumor, Brain metastases, Severe uncontrolled hypertension]
  Phenelzine:
    synonyms: [Nardil]
    contraindicated_in: [Liver disease, Heart failure, Pheochromocytoma,
      Severe uncontrolled hypertension]
    interacts_with: [Opioids, Carbamazepine]
  Lithium:
    synonyms: [Lithium carbonate, Priadel, Lithobid, Camcolit, Liskonum]
    contraindicated_in: [Pregnancy, Breastfeeding, Kidney failure, Acute kidney injury,
      Hyponatremia, Heart failure, Brugada syndrome, Dehydration, Adrenal insufficiency,
      Lithium toxicity]
    interacts_with: [Non-aspirin NSAIDs, ACE inhibitors, Angiotensin receptor blockers,
      Thiazide diuretics, Loop diuretics, Mineralocorticoid receptor antagonists, Carbamazepine]
  Haloperidol:
    synonyms: [Haldol]
    contraindicated_in: [Long QT syndrome, Parkinson disease, Neuroleptic malignant syndrome,
      Dementia with Lewy bodies, Alzheimer disease, Vascular dementia]
    interacts_with: [Quetiapine, Lithium, Carbamazepine]
  Quetiapine:
    synonyms: [Seroquel]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Hydroxychloroquine, Hydroxyzine, Ziprasidone, Chlorpromazine, Domperidone]
  Clozapine:
    synonyms: [Clozaril]
    contraindicated_in: [Neutropenia, Myocarditis, Liver failure, Bowel obstruction, Epilepsy]
    interacts_with: [Carbamazepine, Trimethoprim-sulfamethoxazole, Benzodiazepines, Phenytoin,
      Barbiturates]
  Diazepam:
    synonyms: [Valium]
  Lorazepam:
    synonyms: [Ativan]
  Alprazolam:
    synonyms: [Xanax]
    interacts_with: [Posaconazole, Voriconazole]
  Midazolam:
    synonyms: [Hypnovel]
  Gabapentin:
    synonyms: [Neurontin]
  Pregabalin:
    synonyms: [Lyrica]
    contraindicated_in: [Pregnancy]
  Tizanidine:
    synonyms: [Zanaflex]
    contraindicated_in: [Liver failure, Hypotension]
    interacts_with: [Combined oral contraceptive, Amiodarone, Propafenone, Cimetidine]
  Carbamazepine:
    synonyms: [Tegretol]
    contraindicated_in: [Pregnancy, High-grade heart block, Liver failure, Acute porphyria,
      Hyponatremia, Aplastic anemia, Neutropenia, Stevens-Johnson syndrome]
    interacts_with: [Direct oral anticoagulants, Calcineurin inhibitors, Quetiapine,
      Non-dihydropyridine calcium channel blockers, Doxycycline, Dexamethasone, Lamotrigine,
      Monoamine oxidase inhibitors, Valproate]
  Phenytoin:
    synonyms: [Dilantin, Epanutin]
    contraindicated_in: [Pregnancy, High-grade heart block, Acute porphyria, Severe bradycardia,
      Stevens-Johnson syndrome]
    interacts_with: [Direct oral anticoagulants, Calcineurin inhibitors, Quetiapine, Doxycycline,
      Dexamethasone, Valproate]
  Valproate:
    synonyms: [Sodium valproate, Valproic acid, Depakote, Epilim, Divalproex]
    contraindicated_in: [Pregnancy, Liver disease, Acute pancreatitis, Acute porphyria,
      Severe thrombocytopenia]
    interacts_with: [Carbapenems, Lamotrigine, Warfarin]
  Lamotrigine:
    synonyms: [Lamictal]
    contraindicated_in: [Stevens-Johnson syndrome, Brugada syndrome]
  Levetiracetam:
    synonyms: [Keppra]
    interacts_with: [Methotrexate]
