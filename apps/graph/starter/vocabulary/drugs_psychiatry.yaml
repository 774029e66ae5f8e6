# Model-written, not clinician-reviewed.
drug:
  Aripiprazole:
    synonyms: [Abilify]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates, Fluoxetine, Paroxetine]
  Lurasidone:
    synonyms: [Latuda]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates,
      Non-dihydropyridine calcium channel blockers]
  Olanzapine:
    synonyms: [Zyprexa]
    contraindicated_in: [Acute angle-closure glaucoma, Parkinson disease, Dementia with Lewy bodies]
    interacts_with: [Benzodiazepines, Fluvoxamine, Carbamazepine]
  Paliperidone:
    synonyms: [Invega, Xeplion]
    contraindicated_in: [Kidney failure, Long QT syndrome, Parkinson disease,
      Dementia with Lewy bodies]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates, Class III antiarrhythmics,
      Class IA antiarrhythmics]
  Risperidone:
    synonyms: [Risperdal]
    contraindicated_in: [Parkinson disease, Dementia with Lewy bodies]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates, Fluoxetine, Paroxetine]
  Prochlorperazine:
    synonyms: [Compazine, Stemetil, Buccastem]
    contraindicated_in: [Pheochromocytoma, Liver failure, Neutropenia]
  Promethazine:
    synonyms: [Phenergan, Avomine]
    contraindicated_in: [Age under 2]
  Clomipramine:
    synonyms: [Anafranil]
    contraindicated_in: [Long QT syndrome, High-grade heart block, Liver failure]
    interacts_with: [SSRIs, SNRIs, Class III antiarrhythmics]
  Doxepin:
    synonyms: [Silenor, Sinequan]
    contraindicated_in: [Liver failure, Breastfeeding]
  Milnacipran:
    synonyms: [Savella]
    contraindicated_in: [Severe uncontrolled hypertension]
  Buspirone:
    synonyms: [Buspar]
    contraindicated_in: [Liver failure, Kidney failure]
    interacts_with: [Monoamine oxidase inhibitors, Linezolid, Clarithromycin, Itraconazole,
      Ketoconazole, Posaconazole, Voriconazole, Protease inhibitors, Erythromycin, Rifampin]
  Chlordiazepoxide:
    synonyms: [Librium]
  Zolpidem:
    synonyms: [Ambien, Stilnoct]
  Eszopiclone:
    synonyms: [Lunesta]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors]
  Daridorexant:
    synonyms: [Quviviq]
    contraindicated_in: [Narcolepsy, Liver failure]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates, Opioids]
  Melatonin:
    synonyms: [Circadin, Slenyto]
    interacts_with: [Fluvoxamine]
  Zuranolone:
    synonyms: [Zurzuvae]
    contraindicated_in: [Pregnancy]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates, Opioids,
      Benzodiazepines]
  Dextroamphetamine:
    synonyms: [Dexamfetamine, Dexamphetamine, Dexedrine, Amfexa]
  Lisdexamfetamine:
    synonyms: [Vyvanse, Elvanse]
  Methylphenidate:
    synonyms: [Ritalin, Concerta, Medikinet, Equasym, Xaggitin, Metadate, Daytrana, Delmosart]
  Atomoxetine:
    synonyms: [Strattera]
    contraindicated_in: [Pheochromocytoma, Acute angle-closure glaucoma,
      Severe uncontrolled hypertension, Heart failure, Cardiomyopathy, Ventricular arrhythmia]
    interacts_with: [Monoamine oxidase inhibitors, Linezolid, Fluoxetine, Paroxetine, Bupropion]
  Guanfacine:
    synonyms: [Intuniv, Tenex]
    contraindicated_in: [High-grade heart block, Severe bradycardia, Hypotension]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  Lofexidine:
    synonyms: [Lucemyra, BritLofex]
    contraindicated_in: [Long QT syndrome, Severe bradycardia, Hypotension, Acute coronary syndrome]
    interacts_with: [Methadone, Paroxetine, Benzodiazepines]
  Acamprosate:
    synonyms: [Campral]
    contraindicated_in: [Kidney failure]
  Disulfiram:
    synonyms: [Antabuse]
    contraindicated_in: [Pregnancy, Heart failure, Coronary artery disease, Liver failure,
      Acute stroke, Previous stroke, Schizophrenia]
    interacts_with: [Warfarin, Phenytoin, Isoniazid]
  Buprenorphine:
    synonyms: [Subutex, Sublocade, Buvidal, Butrans, Belbuca, Transtec, Temgesic, Espranor]
    interacts_with: [Methadone, Protease inhibitors, Morphine, Oxycodone, Fentanyl, Codeine,
      Tramadol, Hydrocodone, Hydromorphone, Tapentadol]
  Buprenorphine-naloxone:
    synonyms: [Suboxone, Zubsolv]
    is_a: [Buprenorphine]
    contraindicated_in: [Liver failure]
  Naloxone:
    synonyms: [Narcan, Nyxoid, Prenoxad]
  Naltrexone:
    synonyms: [Vivitrol, ReVia]
    contraindicated_in: [Liver failure, Opioid withdrawal]
    interacts_with: [Opioids]
  Trazodone:
    synonyms: [Desyrel, Molipaxin]
    contraindicated_in: [Long QT syndrome, Acute coronary syndrome, Priapism]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Carbamazepine, Class III antiarrhythmics, Class IA antiarrhythmics]
  Vortioxetine:
    synonyms: [Trintellix, Brintellix]
    interacts_with: [Bupropion, Rifampin, NSAIDs, Warfarin, Direct oral anticoagulants]
  Desvenlafaxine:
    synonyms: [Pristiq]
    contraindicated_in: [Severe uncontrolled hypertension]
  Nortriptyline:
    synonyms: [Pamelor, Allegron]
    contraindicated_in: [Long QT syndrome, High-grade heart block, Liver failure]
    interacts_with: [SSRIs]
  Imipramine:
    synonyms: [Tofranil]
    contraindicated_in: [Long QT syndrome, High-grade heart block, Liver failure]
    interacts_with: [SSRIs, SNRIs]
  Tranylcypromine:
    synonyms: [Parnate]
    contraindicated_in: [Liver disease, Heart failure, Pheochromocytoma]
    interacts_with: [Phenelzine, Rasagiline, Selegiline, Opioids, Carbamazepine, Triptans,
      Dopamine precursors, Entacapone, Epinephrine, Droxidopa, Sedating antihistamines]
  Clonazepam:
    synonyms: [Klonopin, Rivotril]
  Temazepam:
    synonyms: [Restoril]
  Oxazepam:
    synonyms: [Serax]
  Zopiclone:
    synonyms: [Zimovane, Imovane]
  Chlorpromazine:
    synonyms: [Thorazine, Largactil]
    interacts_with: [Domperidone, Ondansetron, Haloperidol, Escitalopram, Citalopram,
      Fluoroquinolones, Macrolides]
  Ziprasidone:
    synonyms: [Geodon]
    contraindicated_in: [Long QT syndrome, Acute coronary syndrome,
      Acute cardiogenic pulmonary edema, Parkinson disease, Dementia with Lewy bodies]
    interacts_with: [Chlorpromazine, Domperidone, Ondansetron, Methadone, Haloperidol, Escitalopram,
      Citalopram, Fluoroquinolones, Macrolides, Class IA antiarrhythmics, Class III antiarrhythmics]
  Brexpiprazole:
    synonyms: [Rexulti]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates, Fluoxetine, Paroxetine]
  Cariprazine:
    synonyms: [Vraylar, Reagila]
    contraindicated_in: [Liver failure, Kidney failure]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  Mixed amphetamine salts:
    synonyms: [Adderall, Amphetamine-dextroamphetamine, Mydayis]
  Dexmethylphenidate:
    synonyms: [Focalin]
    is_a: [Methylphenidate]
  Phentermine:
    synonyms: [Adipex-P, Duromine]
    contraindicated_in: [Pregnancy, Breastfeeding, Previous stroke, Pulmonary hypertension,
      Acute stroke]
  Modafinil:
    synonyms: [Provigil]
    contraindicated_in: [Pregnancy, Severe uncontrolled hypertension, Arrhythmia]
    interacts_with: [Combined oral contraceptive, Combined contraceptive patch or ring,
      Progestogen-only pill, Etonogestrel implant, Cyclosporine]
  Varenicline:
    synonyms: [Chantix, Champix]
  Nicotine replacement:
    synonyms: [Nicotine patch, Nicotine gum, Nicorette, NicoDerm]
  St John's wort:
    synonyms: [St Johns wort, Hypericum]
    contraindicated_in: [Serotonin syndrome]
    interacts_with: [SSRIs, SNRIs, Monoamine oxidase inhibitors, Serotonin modulators,
      Tricyclic antidepressants, Triptans, Tramadol, Linezolid, Warfarin,
      Direct oral anticoagulants, Combined oral contraceptive, Combined contraceptive patch or ring,
      Progestogen-only pill, Etonogestrel implant, Calcineurin inhibitors, Sirolimus,
      Protease inhibitors, Integrase inhibitors, NS5A inhibitors, Digoxin, Voriconazole, Methadone,
      Carbamazepine, Phenytoin, Theophylline, Irinotecan]
  Sertraline:
    synonyms: [Zoloft, Lustral, Sertraline hydrochloride]
  Fluoxetine:
    synonyms: [Prozac, Sarafem, Oxactin]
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
    synonyms: [Effexor, Efexor, Vensir, Venlalic]
    contraindicated_in: [Severe uncontrolled hypertension]
  Duloxetine:
    synonyms: [Cymbalta, Yentreve]
    contraindicated_in: [Liver disease, Kidney failure, Severe uncontrolled hypertension]
    interacts_with: [Ciprofloxacin, Tamoxifen]
  Amitriptyline:
    synonyms: [Elavil]
    contraindicated_in: [Long QT syndrome, High-grade heart block, Liver failure, Dementia]
    interacts_with: [SSRIs]
  Mirtazapine:
    synonyms: [Remeron, Zispin]
    contraindicated_in: [Serotonin syndrome]
  Bupropion:
    synonyms: [Wellbutrin, Zyban, Aplenzin, Forfivo]
    contraindicated_in: [Epilepsy, Anorexia nervosa, Bulimia nervosa, Alcohol withdrawal,
      Primary brain tumor, Brain metastases, Severe uncontrolled hypertension,
      Benzodiazepine withdrawal]
  Phenelzine:
    synonyms: [Nardil]
    contraindicated_in: [Liver disease, Heart failure, Pheochromocytoma,
      Severe uncontrolled hypertension]
    interacts_with: [Opioids, Carbamazepine]
  Lithium:
    synonyms: [Lithium carbonate, Priadel, Lithobid, Camcolit, Liskonum]
    contraindicated_in: [Pregnancy, Breastfeeding, Kidney failure, Acute kidney injury,
      Hyponatremia, Heart failure, Brugada syndrome, Dehydration, Adrenal insufficiency,
      Lithium toxicity, Neuroleptic malignant syndrome]
    interacts_with: [Non-aspirin NSAIDs, ACE inhibitors, Angiotensin receptor blockers,
      Thiazide diuretics, Loop diuretics, Mineralocorticoid receptor antagonists, Carbamazepine]
  Haloperidol:
    synonyms: [Haldol, Serenace]
    contraindicated_in: [Long QT syndrome, Parkinson disease, Neuroleptic malignant syndrome,
      Acute dystonic reaction, Drug-induced parkinsonism, Tardive dyskinesia, Dementia]
    interacts_with: [Quetiapine, Lithium, Carbamazepine]
  Quetiapine:
    synonyms: [Seroquel, Biquelle, Sondate]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Hydroxychloroquine, Hydroxyzine, Ziprasidone, Chlorpromazine, Domperidone]
  Clozapine:
    synonyms: [Clozaril, Denzapine, Zaponex]
    contraindicated_in: [Neutropenia, Myocarditis, Liver failure, Bowel obstruction, Epilepsy,
      Breastfeeding]
    interacts_with: [Carbamazepine, Trimethoprim-sulfamethoxazole, Benzodiazepines, Phenytoin,
      Barbiturates]
  Diazepam:
    synonyms: [Valium, Diastat, Stesolid]
  Lorazepam:
    synonyms: [Ativan]
  Alprazolam:
    synonyms: [Xanax]
    interacts_with: [Posaconazole, Voriconazole]
  Midazolam:
    synonyms: [Hypnovel, Buccolam, Epistatus]
  Dosulepin:
    synonyms: [Dothiepin, Prothiaden]
    contraindicated_in: [High-grade heart block, Liver failure, Dementia]
    interacts_with: [SSRIs]
  Lofepramine:
    contraindicated_in: [Long QT syndrome, High-grade heart block, Liver failure]
    interacts_with: [SSRIs, SNRIs]
  Desipramine:
    synonyms: [Norpramin]
    contraindicated_in: [Long QT syndrome, High-grade heart block, Liver failure]
    interacts_with: [SSRIs, SNRIs]
  Vilazodone:
    synonyms: [Viibryd]
    interacts_with: [NSAIDs, Anticoagulants, Clarithromycin, Ketoconazole]
  Moclobemide:
    synonyms: [Manerix]
    contraindicated_in: [Pheochromocytoma, Delirium, Hyperthyroidism]
    interacts_with: [Triptans, Opioids, Cimetidine]
  Amisulpride:
    synonyms: [Solian]
    contraindicated_in: [Parkinson disease, Pheochromocytoma, Dementia with Lewy bodies,
      Prolactinoma, Breast cancer]
    interacts_with: [Dopamine agonists, Dopamine precursors]
  Flupentixol:
    synonyms: [Depixol, Fluanxol]
    contraindicated_in: [Parkinson disease, Dementia, Pheochromocytoma]
    interacts_with: [Dopamine agonists, Dopamine precursors]
  Zuclopenthixol:
    synonyms: [Clopixol]
    contraindicated_in: [Parkinson disease, Dementia, Pheochromocytoma]
    interacts_with: [Dopamine agonists, Dopamine precursors]
  Levomepromazine:
    synonyms: [Nozinan]
  Nitrazepam:
    synonyms: [Mogadon]
  Triazolam:
    synonyms: [Halcion]
    contraindicated_in: [Pregnancy]
    interacts_with: [Clarithromycin, Azole antifungals, Protease inhibitors, Erythromycin]
  Zaleplon:
  Suvorexant:
    synonyms: [Belsomra]
    contraindicated_in: [Narcolepsy, Liver failure]
    interacts_with: [Clarithromycin, Azole antifungals, Protease inhibitors, Opioids, Rifampin,
      Carbamazepine, Phenytoin, Barbiturates]
  Naltrexone-bupropion:
    synonyms: [Contrave, Mysimba]
    is_a: [Naltrexone, Bupropion]
  Pimozide:
    synonyms: [Orap]
    contraindicated_in: [Parkinson disease, Dementia, Arrhythmia, Hypokalemia, Hypomagnesemia,
      Pheochromocytoma]
    interacts_with: [Azole antifungals, Protease inhibitors, SSRIs, Dopamine agonists,
      Dopamine precursors, Tricyclic antidepressants]
  Sulpiride:
    synonyms: [Dolmatil]
    contraindicated_in: [Parkinson disease, Pheochromocytoma, Dementia, Prolactinoma, Breast cancer,
      Acute porphyria]
    interacts_with: [Dopamine agonists, Dopamine precursors]
  Trifluoperazine:
    synonyms: [Stelazine]
  Agomelatine:
    synonyms: [Valdoxan]
    contraindicated_in: [Liver disease]
    interacts_with: [Fluvoxamine, Ciprofloxacin]
  Ramelteon:
    synonyms: [Rozerem]
    contraindicated_in: [Liver failure]
    interacts_with: [Fluvoxamine]
  Lemborexant:
    synonyms: [Dayvigo]
    contraindicated_in: [Narcolepsy, Liver failure]
    interacts_with: [Clarithromycin, Azole antifungals, Protease inhibitors, Opioids, Rifampin,
      Carbamazepine, Phenytoin, Barbiturates]
  Armodafinil:
    synonyms: [Nuvigil]
    is_a: [Modafinil]
