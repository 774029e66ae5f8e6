# Model-written, not clinician-reviewed.
drug:
  Sumatriptan:
    synonyms: [Imitrex, Imigran]
    contraindicated_in: [Liver failure]
    interacts_with: [Monoamine oxidase inhibitors]
  Subcutaneous sumatriptan:
    synonyms: [Sumatriptan injection]
    is_a: [Sumatriptan]
  Rizatriptan:
    synonyms: [Maxalt]
    contraindicated_in: [Liver failure]
    interacts_with: [Propranolol, Sumatriptan, Intranasal zolmitriptan,
      Monoamine oxidase inhibitors]
  Intranasal zolmitriptan:
    synonyms: [Zolmitriptan, Zomig]
    interacts_with: [Sumatriptan]
  Erenumab:
    synonyms: [Aimovig]
  Galcanezumab:
    synonyms: [Emgality]
  Rimegepant:
    synonyms: [Nurtec, Vydura]
    contraindicated_in: [Liver failure]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  Botulinum toxin:
    synonyms: [Botox, OnabotulinumtoxinA, Dysport, Xeomin]
    contraindicated_in: [Myasthenia gravis, Amyotrophic lateral sclerosis, Botulism,
      Lambert-Eaton myasthenic syndrome]
    interacts_with: [Aminoglycosides]
  Topiramate:
    synonyms: [Topamax]
    contraindicated_in: [Pregnancy, Metabolic acidosis, Acute angle-closure glaucoma]
    interacts_with: [Combined oral contraceptive, Valproate]
  Clobazam:
    synonyms: [Onfi, Frisium]
  Ethosuximide:
    synonyms: [Zarontin]
    contraindicated_in: [Acute porphyria]
  Fosphenytoin:
    synonyms: [Cerebyx, Pro-Epanutin]
    is_a: [Phenytoin]
    contraindicated_in: [Severe bradycardia, Tricyclic antidepressant poisoning]
  Lacosamide:
    synonyms: [Vimpat]
    contraindicated_in: [High-grade heart block]
  Oxcarbazepine:
    synonyms: [Trileptal]
    contraindicated_in: [Hyponatremia, Absence epilepsy]
    interacts_with: [Combined oral contraceptive, Dolutegravir, Phenytoin]
  Phenobarbital:
    synonyms: [Phenobarbitone, Luminal]
  Primidone:
    synonyms: [Mysoline]
  Propofol:
    synonyms: [Diprivan]
    interacts_with: [Opioids, Benzodiazepines]
  Carbidopa-levodopa:
    synonyms: [Co-careldopa, Sinemet, Rytary, Levodopa, L-dopa]
    contraindicated_in: [Acute angle-closure glaucoma]
    interacts_with: [Phenelzine, Linezolid, Haloperidol, Phenothiazines, Risperidone, Paliperidone,
      Olanzapine]
  Pramipexole:
    synonyms: [Mirapex, Mirapexin]
  Ropinirole:
    synonyms: [Requip]
    interacts_with: [Ciprofloxacin, Fluvoxamine]
  Rotigotine:
    synonyms: [Neupro]
  Entacapone:
    synonyms: [Comtan, Comtess]
    contraindicated_in: [Pheochromocytoma, Liver failure, Neuroleptic malignant syndrome]
    interacts_with: [Phenelzine, Epinephrine, Norepinephrine]
  Rasagiline:
    synonyms: [Azilect]
    contraindicated_in: [Liver failure]
    interacts_with: [Phenelzine, Ciprofloxacin]
  Amantadine:
    synonyms: [Symmetrel, Gocovri]
    contraindicated_in: [Kidney failure, Epilepsy, Pregnancy, Acute angle-closure glaucoma]
    interacts_with: [Memantine]
  Memantine:
    synonyms: [Namenda, Ebixa]
  Donepezil:
    synonyms: [Aricept]
    contraindicated_in: [High-grade heart block, Severe bradycardia]
    interacts_with: [Beta blockers, Class III antiarrhythmics]
  Galantamine:
    synonyms: [Razadyne, Reminyl]
    contraindicated_in: [High-grade heart block, Severe bradycardia, Kidney failure, Liver failure]
    interacts_with: [Beta blockers]
  Rivastigmine:
    synonyms: [Exelon]
    contraindicated_in: [High-grade heart block, Severe bradycardia]
    interacts_with: [Beta blockers, Metoclopramide]
  Pyridostigmine:
    synonyms: [Mestinon]
    contraindicated_in: [Bowel obstruction, Acute urinary retention]
  Lecanemab:
    synonyms: [Leqembi]
    contraindicated_in: [Intracranial hemorrhage, Previous intracranial hemorrhage,
      Bleeding disorder, Cerebral amyloid angiopathy]
    interacts_with: [Warfarin, Direct oral anticoagulants, Heparins, Thrombolytics]
  Riluzole:
    synonyms: [Rilutek, Tiglutik, Teglutik]
    contraindicated_in: [Liver disease, Pregnancy, Breastfeeding]
    interacts_with: [Ciprofloxacin, Fluvoxamine]
  Edaravone:
    synonyms: [Radicava]
  Baclofen:
    synonyms: [Lioresal]
    contraindicated_in: [Kidney failure, Acute kidney injury]
    interacts_with: [Opioids]
  Cyclobenzaprine:
    synonyms: [Flexeril, Amrix]
    contraindicated_in: [Acute coronary syndrome, Heart failure, Arrhythmia, Hyperthyroidism,
      Liver failure]
    interacts_with: [Monoamine oxidase inhibitors, Linezolid, SSRIs, SNRIs, Tramadol,
      Tricyclic antidepressants]
  Betahistine:
    synonyms: [Serc]
    contraindicated_in: [Pheochromocytoma]
  Interferon beta:
    synonyms: [Avonex, Rebif, Betaseron, Betaferon]
    contraindicated_in: [Liver failure, Suicide attempt]
  Glatiramer acetate:
    synonyms: [Glatiramer, Copaxone]
  Dimethyl fumarate:
    synonyms: [Tecfidera]
    contraindicated_in: [Progressive multifocal leukoencephalopathy]
  Natalizumab:
    synonyms: [Tysabri]
    contraindicated_in: [Severe immunodeficiency]
    interacts_with: [TNF inhibitors, Azathioprine, Methotrexate, Cyclosporine, Anti-CD20 antibodies]
  Cladribine:
    synonyms: [Mavenclad]
    contraindicated_in: [Pregnancy, Breastfeeding, HIV infection, Active hepatitis B, Tuberculosis,
      Sepsis, Progressive multifocal leukoencephalopathy, Kidney failure, Severe immunodeficiency]
    interacts_with: [Methotrexate, Azathioprine, Cyclophosphamide]
  Eculizumab:
    synonyms: [Soliris]
    contraindicated_in: [Meningococcal sepsis, Bacterial meningitis]
  Efgartigimod:
    synonyms: [Vyvgart, Efgartigimod alfa]
    contraindicated_in: [Sepsis]
    interacts_with: [Intravenous immunoglobulin, Eculizumab]
  Eletriptan:
    synonyms: [Relpax]
    contraindicated_in: [Liver failure]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Erythromycin, Sumatriptan, Rizatriptan, Intranasal zolmitriptan]
  Naratriptan:
    synonyms: [Amerge, Naramig]
    contraindicated_in: [Liver failure, Kidney failure]
    interacts_with: [Sumatriptan, Rizatriptan, Intranasal zolmitriptan, Eletriptan]
  Ubrogepant:
    synonyms: [Ubrelvy]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  Selegiline:
    synonyms: [Eldepryl, Emsam, Zelapar]
    contraindicated_in: [Pheochromocytoma]
    interacts_with: [Phenelzine, Rasagiline, Sumatriptan, Rizatriptan, Intranasal zolmitriptan]
  Benserazide-levodopa:
    synonyms: [Co-beneldopa, Madopar]
    contraindicated_in: [Acute angle-closure glaucoma]
    interacts_with: [Phenelzine, Linezolid, Haloperidol, Phenothiazines, Risperidone, Paliperidone,
      Olanzapine, Metoclopramide, Oral iron]
  Cabergoline:
    synonyms: [Dostinex]
    contraindicated_in: [Valvular heart disease, Pulmonary fibrosis,
      Severe uncontrolled hypertension, Preeclampsia]
    interacts_with: [Clarithromycin, Erythromycin]
  Bromocriptine:
    synonyms: [Parlodel]
    contraindicated_in: [Severe uncontrolled hypertension, Preeclampsia]
  Benztropine:
    synonyms: [Benzatropine, Cogentin]
    contraindicated_in: [Acute angle-closure glaucoma, Acute urinary retention, Bowel obstruction,
      Myasthenia gravis, Tardive dyskinesia, Delirium]
    interacts_with: [Cholinesterase inhibitors]
  Methocarbamol:
    synonyms: [Robaxin]
    contraindicated_in: [Myasthenia gravis]
  Carisoprodol:
    synonyms: [Soma]
    contraindicated_in: [Acute porphyria]
  Dantrolene:
    interacts_with: [Non-dihydropyridine calcium channel blockers]
  Gabapentin:
    synonyms: [Neurontin, Gralise, Horizant]
  Pregabalin:
    synonyms: [Lyrica, Alzain]
    contraindicated_in: [Pregnancy]
  Tizanidine:
    synonyms: [Zanaflex]
    contraindicated_in: [Liver failure, Hypotension]
    interacts_with: [Combined oral contraceptive, Amiodarone, Propafenone, Cimetidine]
  Carbamazepine:
    synonyms: [Tegretol, Carbatrol, Equetro]
    contraindicated_in: [Pregnancy, High-grade heart block, Liver failure, Acute porphyria,
      Hyponatremia, Aplastic anemia, Neutropenia, Stevens-Johnson syndrome, Absence epilepsy]
    interacts_with: [Direct oral anticoagulants, Calcineurin inhibitors, Quetiapine,
      Non-dihydropyridine calcium channel blockers, Doxycycline, Dexamethasone, Lamotrigine,
      Monoamine oxidase inhibitors, Valproate]
  Phenytoin:
    synonyms: [Dilantin, Epanutin]
    contraindicated_in: [Pregnancy, High-grade heart block, Acute porphyria, Severe bradycardia,
      Stevens-Johnson syndrome, Tricyclic antidepressant poisoning, Absence epilepsy]
    interacts_with: [Direct oral anticoagulants, Calcineurin inhibitors, Quetiapine, Doxycycline,
      Dexamethasone, Valproate]
  Valproate:
    synonyms: [Sodium valproate, Valproic acid, Depakote, Epilim, Divalproex, Depakene, Episenta,
      Convulex]
    contraindicated_in: [Pregnancy, Liver disease, Acute pancreatitis, Acute porphyria,
      Severe thrombocytopenia]
    interacts_with: [Carbapenems, Lamotrigine, Warfarin]
  Lamotrigine:
    synonyms: [Lamictal]
    contraindicated_in: [Stevens-Johnson syndrome, Brugada syndrome]
  Levetiracetam:
    synonyms: [Keppra]
    interacts_with: [Methotrexate]
  Zonisamide:
    synonyms: [Zonegran]
    contraindicated_in: [Pregnancy, Metabolic acidosis, Ureteric stone, Breastfeeding]
    interacts_with: [Topiramate, Acetazolamide]
  Brivaracetam:
    synonyms: [Briviact]
  Frovatriptan:
    synonyms: [Frova, Migard]
  Ergotamine:
    synonyms: [Cafergot]
    contraindicated_in: [Pregnancy, Breastfeeding, Coronary artery disease,
      Peripheral artery disease, Hypertension, Acute stroke, Previous stroke,
      Transient ischemic attack, Hemiplegic migraine, Liver failure, Kidney failure, Sepsis,
      Primary Raynaud phenomenon]
    interacts_with: [Triptans, Macrolides, Azole antifungals, Protease inhibitors,
      Non-dihydropyridine calcium channel blockers, Beta blockers]
  Procyclidine:
    synonyms: [Kemadrin]
    contraindicated_in: [Acute angle-closure glaucoma, Acute urinary retention, Bowel obstruction,
      Myasthenia gravis, Tardive dyskinesia, Delirium]
    interacts_with: [Cholinesterase inhibitors]
  Carbidopa-levodopa-entacapone:
    synonyms: [Stalevo, Sastravi]
    is_a: [Carbidopa-levodopa, Entacapone]
  Cinnarizine:
    synonyms: [Stugeron]
    contraindicated_in: [Parkinson disease, Acute porphyria]
  Metaxalone:
    synonyms: [Skelaxin]
    contraindicated_in: [Liver failure, Kidney failure, Serotonin syndrome]
    interacts_with: [Opioids, Benzodiazepines, Monoamine oxidase inhibitors, SSRIs, SNRIs]
  Perampanel:
    synonyms: [Fycompa]
    contraindicated_in: [Liver failure]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Combined oral contraceptive,
      Progestogen-only pill, Etonogestrel implant, Oxcarbazepine]
  Dihydroergotamine:
    synonyms: [Migranal]
    contraindicated_in: [Pregnancy, Breastfeeding, Coronary artery disease,
      Peripheral artery disease, Hypertension, Acute stroke, Previous stroke,
      Transient ischemic attack, Hemiplegic migraine, Liver failure, Kidney failure, Sepsis,
      Primary Raynaud phenomenon]
    interacts_with: [Triptans, Macrolides, Azole antifungals, Protease inhibitors,
      Non-dihydropyridine calcium channel blockers, Beta blockers]
  Nusinersen:
    synonyms: [Spinraza]
  Risdiplam:
    synonyms: [Evrysdi]
    contraindicated_in: [Pregnancy, Breastfeeding]
    interacts_with: [Metformin]
  Onasemnogene abeparvovec:
    synonyms: [Zolgensma]
    contraindicated_in: [Liver failure]
