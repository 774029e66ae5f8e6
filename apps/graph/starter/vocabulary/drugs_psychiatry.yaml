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
    synonyms: [Phenergan]
  Clomipramine:
    synonyms: [Anafranil]
    contraindicated_in: [Long QT syndrome, High-grade heart block, Liver failure]
    interacts_with: [SSRIs, SNRIs, Class III antiarrhythmics]
  Doxepin:
    synonyms: [Silenor, Sinequan]
    contraindicated_in: [Liver failure]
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
    synonyms: [Ritalin, Concerta, Medikinet, Equasym]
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
    synonyms: [Subutex, Sublocade, Buvidal, Butrans]
    interacts_with: [Methadone, Protease inhibitors]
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
