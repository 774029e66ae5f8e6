# Model-written, not clinician-reviewed.
drug:
  Amoxicillin:
    synonyms: [Amoxil, Amoxycillin, Moxatag, Trimox]
    contraindicated_in: [Infectious mononucleosis]
  Amoxicillin-clavulanate:
    synonyms: [Co-amoxiclav, Augmentin, Amoxicillin-clavulanic acid, Amoxicillin/clavulanate]
    contraindicated_in: [Infectious mononucleosis]
    is_a: [Amoxicillin]
  Ampicillin:
    contraindicated_in: [Infectious mononucleosis]
  Ampicillin-sulbactam:
    synonyms: [Unasyn]
    contraindicated_in: [Infectious mononucleosis]
    is_a: [Ampicillin]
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
    synonyms: [Zithromax, Z-Pak, Zpak, Z-Pack]
    interacts_with: [Clarithromycin, Erythromycin]
  Clarithromycin:
    synonyms: [Biaxin, Klacid, Klaricid]
    contraindicated_in: [Pregnancy]
    interacts_with: [Simvastatin, Atorvastatin, Colchicine, Warfarin, Digoxin, Ticagrelor,
      Carbamazepine, Theophylline, Calcineurin inhibitors, Sirolimus, Eplerenone,
      Calcium channel blockers, Midazolam, Alprazolam, Fentanyl, Oxycodone, PDE5 inhibitors,
      Salmeterol, Fluticasone-salmeterol, Rifamycins, Sulfonylureas, Rivaroxaban, Dabigatran,
      Elexacaftor-tezacaftor-ivacaftor, Macitentan, Isavuconazole, Protease inhibitors,
      Erythromycin]
  Erythromycin:
    synonyms: [Erythrocin, Ery-Tab, Erythroped]
    interacts_with: [Simvastatin, Atorvastatin, Colchicine, Warfarin, Digoxin, Carbamazepine,
      Theophylline, Calcineurin inhibitors, Sirolimus, Non-dihydropyridine calcium channel blockers,
      Midazolam, Fentanyl, Eplerenone, Edoxaban]
  Doxycycline:
    synonyms: [Vibramycin, Doryx, Oracea, Monodox, Efracea]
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
    synonyms: [Co-trimoxazole, Cotrimoxazole, Bactrim, Septra, Septrin, TMP-SMX, Sulfamethoxazole,
      Sulfatrim]
    contraindicated_in: [G6PD deficiency, Liver failure, Severe thrombocytopenia,
      Stevens-Johnson syndrome, Acute porphyria, Acute kidney injury]
    is_a: [Trimethoprim]
  Trimethoprim:
    synonyms: [Primsol]
  Nitrofurantoin:
    synonyms: [Macrobid, Macrodantin, Furadantin, Aratoin]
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
  Benzathine penicillin G:
    synonyms: [Benzathine benzylpenicillin, Penicillin G benzathine, Benzathine penicillin,
      Bicillin L-A]
  Dicloxacillin:
    interacts_with: [Warfarin]
  Pivmecillinam:
    synonyms: [Selexid, Pivya]
    contraindicated_in: [Acute porphyria, Esophageal stricture]
    interacts_with: [Valproate]
  Cefixime:
    synonyms: [Suprax]
  Cefotaxime:
    synonyms: [Claforan]
  Ofloxacin:
    synonyms: [Tarivid]
  Gentamicin with azithromycin:
    is_a: [Gentamicin, Azithromycin]
  Chloramphenicol:
    synonyms: [Chloromycetin]
    contraindicated_in: [Pregnancy, Breastfeeding, Acute porphyria, Aplastic anemia]
    interacts_with: [Warfarin, Phenytoin, Sulfonylureas, Calcineurin inhibitors, Clozapine]
  Fosfomycin:
    synonyms: [Monurol, Monuril, Fosfomycin trometamol, Fosfomycin tromethamine]
    contraindicated_in: [Kidney failure]
  Fidaxomicin:
    synonyms: [Dificid, Dificlir]
  Oral vancomycin:
    synonyms: [Firvanq]
  Rifaximin:
    synonyms: [Xifaxan, Targaxan]
    contraindicated_in: [Bowel obstruction]
    interacts_with: [Cyclosporine]
  Minocycline:
    synonyms: [Minocin]
    contraindicated_in: [Systemic lupus erythematosus]
  Lymecycline:
    synonyms: [Tetralysal]
  Cefdinir:
    synonyms: [Omnicef]
    interacts_with: [Oral iron]
  Cefpodoxime:
    synonyms: [Vantin]
  Cefadroxil:
    synonyms: [Duricef]
  Cefaclor:
    synonyms: [Ceclor, Distaclor]
  Ceftazidime:
    synonyms: [Fortaz, Fortum]
  Ertapenem:
    synonyms: [Invanz]
  Nafcillin:
    interacts_with: [Warfarin]
  Inhaled amikacin:
    synonyms: [Arikayce]
  Tobramycin:
    synonyms: [Nebcin]
  Aztreonam:
    synonyms: [Azactam]
  Imipenem-cilastatin:
    synonyms: [Primaxin, Imipenem]
    contraindicated_in: [Epilepsy]
  Cefprozil:
    synonyms: [Cefzil]
  Cefradine:
    synonyms: [Cephradine]
  Teicoplanin:
    synonyms: [Targocid]
    interacts_with: [Aminoglycosides, Liposomal amphotericin B]
  Oxytetracycline:
  Dapsone:
    contraindicated_in: [G6PD deficiency, Acute porphyria]
    interacts_with: [Diaminopyrimidines]
  Methenamine:
    synonyms: [Hiprex, Methenamine hippurate]
    contraindicated_in: [Kidney failure, Liver failure, Gout, Dehydration, Metabolic acidosis]
    interacts_with: [Trimethoprim-sulfamethoxazole, Acetazolamide, Potassium citrate]
