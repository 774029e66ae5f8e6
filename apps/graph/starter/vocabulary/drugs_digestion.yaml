# Model-written, not clinician-reviewed.
drug:
  Bisacodyl:
    synonyms: [Dulcolax]
  Senna:
    synonyms: [Senokot, Sennosides]
  Lactulose:
    synonyms: [Duphalac, Enulose]
    contraindicated_in: [Galactosemia]
  Polyethylene glycol:
    synonyms: [Macrogol, MiraLAX, Movicol, Laxido, PEG 3350, CosmoCol]
    contraindicated_in: [Toxic megacolon]
  Psyllium:
    synonyms: [Ispaghula, Ispaghula husk, Metamucil, Fybogel]
    contraindicated_in: [Bowel obstruction, Esophageal stricture]
  Linaclotide:
    synonyms: [Linzess, Constella]
    contraindicated_in: [Bowel obstruction]
  Prucalopride:
    synonyms: [Motegrity, Resolor]
    contraindicated_in: [Bowel obstruction, Perforated viscus, Toxic megacolon,
      Inflammatory bowel disease]
  Loperamide:
    synonyms: [Imodium]
    contraindicated_in: [Bowel obstruction, Clostridioides difficile infection, Toxic megacolon,
      Ulcerative colitis, Bacterial gastroenteritis, Long QT syndrome, Age under 2,
      Hemolytic uremic syndrome, Amebiasis]
  Dicyclomine:
    synonyms: [Dicycloverine, Bentyl, Merbentyl]
    contraindicated_in: [Acute angle-closure glaucoma, Acute urinary retention, Myasthenia gravis,
      Bowel obstruction, Toxic megacolon, Breastfeeding, Ulcerative colitis]
  Glycopyrrolate:
    synonyms: [Glycopyrronium, Robinul, Cuvposa]
    contraindicated_in: [Acute angle-closure glaucoma, Acute urinary retention, Myasthenia gravis,
      Bowel obstruction, Toxic megacolon]
    interacts_with: [Potassium chloride]
  Peppermint oil:
    synonyms: [Colpermin, Mintec, IBgard]
  Domperidone:
    synonyms: [Motilium]
    contraindicated_in: [Long QT syndrome, Liver failure, Heart failure, Bowel obstruction,
      Perforated viscus, Gastrointestinal bleeding, Hypokalemia, Neuroleptic malignant syndrome]
    interacts_with: [Class III antiarrhythmics, Class IA antiarrhythmics, Macrolides, Moxifloxacin,
      Citalopram, Escitalopram, Haloperidol, Methadone, Ondansetron, Itraconazole, Ketoconazole,
      Posaconazole, Voriconazole, Protease inhibitors, Fluconazole,
      Non-dihydropyridine calcium channel blockers, Fluoroquinolones]
  Metoclopramide:
    synonyms: [Reglan, Maxolon]
    contraindicated_in: [Bowel obstruction, Perforated viscus, Gastrointestinal bleeding,
      Pheochromocytoma, Parkinson disease, Epilepsy, Tardive dyskinesia,
      Neuroleptic malignant syndrome, Dementia with Lewy bodies, Restless legs syndrome,
      Age under 2, Acute dystonic reaction, Drug-induced parkinsonism, Prolactinoma]
    interacts_with: [Haloperidol, Phenothiazines, Risperidone, Paliperidone, Olanzapine,
      Carbidopa-levodopa, Dopamine agonists, Monoamine oxidase inhibitors]
  Sodium alginate:
    synonyms: [Gaviscon, Alginate]
  Lactase:
    synonyms: [Lactaid]
  Mesalamine:
    synonyms: [Mesalazine, 5-ASA, Asacol, Pentasa, Lialda, Octasa, Salofalk, Apriso, Mezavant]
    contraindicated_in: [Kidney failure, Liver failure]
    interacts_with: [Azathioprine]
  Rectal mesalamine:
    synonyms: [Rectal mesalazine, Canasa, Rowasa]
    contraindicated_in: [Kidney failure]
  Oral budesonide:
    synonyms: [Entocort, Budenofalk, Cortiment]
    contraindicated_in: [Liver failure]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors]
  Swallowed topical budesonide:
    synonyms: [Jorveza, Eohilia]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors]
  Swallowed topical fluticasone:
    interacts_with: [Protease inhibitors, Itraconazole, Ketoconazole]
  Cholestyramine:
    synonyms: [Colestyramine, Questran]
    contraindicated_in: [Complete biliary obstruction, Bowel obstruction]
    interacts_with: [Warfarin, Digoxin, Levothyroxine, Mycophenolate, Ursodiol, Leflunomide,
      Teriflunomide]
  Ursodiol:
    synonyms: [Ursodeoxycholic acid, UDCA, Actigall, Ursofalk]
    contraindicated_in: [Complete biliary obstruction, Acute cholecystitis, Acute cholangitis]
  Elafibranor:
    synonyms: [Iqirvo]
    contraindicated_in: [Pregnancy]
    interacts_with: [Combined oral contraceptive]
  Seladelpar:
    synonyms: [Livdelzi]
    interacts_with: [Probenecid, Fluconazole, Cyclosporine]
  Resmetirom:
    synonyms: [Rezdiffra]
    contraindicated_in: [Liver failure]
    interacts_with: [Clopidogrel, Cyclosporine, Statins]
  Rabeprazole:
    synonyms: [Aciphex, Pariet]
  Dexlansoprazole:
    synonyms: [Dexilant]
  Cimetidine:
    synonyms: [Tagamet]
    interacts_with: [Warfarin, Phenytoin, Theophylline, Carbamazepine, Lidocaine, Procainamide,
      Citalopram, Metformin]
  Aluminum-magnesium hydroxide:
    synonyms: [Co-magaldrox, Maalox]
    contraindicated_in: [Kidney failure]
    interacts_with: [Tetracyclines, Fluoroquinolones, Levothyroxine, Integrase inhibitors,
      Alendronate, Risedronate]
  Magnesium hydroxide:
    synonyms: [Milk of magnesia]
    contraindicated_in: [Kidney failure, Bowel obstruction]
    interacts_with: [Tetracyclines, Fluoroquinolones, Levothyroxine, Integrase inhibitors,
      Alendronate, Risedronate]
  Docusate:
    synonyms: [Colace, Docusate sodium]
    contraindicated_in: [Bowel obstruction]
  Hyoscine butylbromide:
    synonyms: [Buscopan]
    contraindicated_in: [Acute angle-closure glaucoma, Acute urinary retention, Myasthenia gravis,
      Bowel obstruction, Toxic megacolon]
  Scopolamine:
    synonyms: [Hyoscine hydrobromide, Transderm Scop, Kwells]
    contraindicated_in: [Acute angle-closure glaucoma, Acute urinary retention, Myasthenia gravis,
      Bowel obstruction, Delirium]
    interacts_with: [Cholinesterase inhibitors]
  Omeprazole:
    synonyms: [Prilosec, Losec, Zegerid, Mepradec]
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
  Ranitidine:
    synonyms: [Zantac]
  Bismuth subsalicylate:
    synonyms: [Pepto-Bismol]
    contraindicated_in: [Age under 16, Pregnancy, Breastfeeding, Bleeding disorder,
      Aspirin-exacerbated respiratory disease, Salicylate poisoning, Kidney failure]
    interacts_with: [Tetracyclines, Methotrexate, Anticoagulants, Aspirin, Fluoroquinolones]
  Sucralfate:
    synonyms: [Carafate, Antepsin]
    contraindicated_in: [Kidney failure]
    interacts_with: [Fluoroquinolones, Tetracyclines, Levothyroxine, Digoxin, Phenytoin,
      Vitamin K antagonists, Integrase inhibitors]
  Mebeverine:
    synonyms: [Colofac]
    contraindicated_in: [Paralytic ileus]
  Granisetron:
    synonyms: [Kytril, Sancuso]
  Diphenoxylate-atropine:
    synonyms: [Lomotil, Co-phenotrope]
    contraindicated_in: [Bowel obstruction, Clostridioides difficile infection, Toxic megacolon,
      Ulcerative colitis, Bacterial gastroenteritis, Age under 8, Acute angle-closure glaucoma,
      Liver failure]
    interacts_with: [Monoamine oxidase inhibitors, Opioids, Benzodiazepines]
  Alverine:
    synonyms: [Spasmonal]
    contraindicated_in: [Bowel obstruction]
  Hyoscyamine:
    synonyms: [Levsin]
    contraindicated_in: [Acute angle-closure glaucoma, Acute urinary retention, Myasthenia gravis,
      Bowel obstruction, Toxic megacolon, Breastfeeding, Ulcerative colitis]
  Colesevelam:
    synonyms: [Welchol, Cholestagel]
    contraindicated_in: [Bowel obstruction, Complete biliary obstruction]
    interacts_with: [Levothyroxine, Combined oral contraceptive, Cyclosporine,
      Vitamin K antagonists, Phenytoin, Sulfonylureas]
