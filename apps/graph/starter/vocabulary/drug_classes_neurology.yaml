# Model-written, not clinician-reviewed.
drug_class:
  Triptans:
    synonyms: [5-HT1 agonists]
    has_member: [Sumatriptan, Rizatriptan, Intranasal zolmitriptan, Eletriptan, Naratriptan,
      Frovatriptan]
    contraindicated_in: [Coronary artery disease, Acute stroke, Previous stroke,
      Transient ischemic attack, Peripheral artery disease, Severe uncontrolled hypertension,
      Wolff-Parkinson-White syndrome, Acute mesenteric ischemia, Hemiplegic migraine,
      Cervical artery dissection, Ischemic colitis, Chronic mesenteric ischemia]
    interacts_with: [Phenelzine, Linezolid]
    is_a: [One-at-a-time class]
  CGRP antibodies:
    has_member: [Erenumab, Galcanezumab]
    contraindicated_in: [Pregnancy]
  Barbiturates:
    has_member: [Phenobarbital, Primidone, Butalbital-acetaminophen-caffeine]
    contraindicated_in: [Pregnancy, Acute porphyria, Liver failure, Hypercapnic respiratory failure]
    interacts_with: [Opioids, Benzodiazepines, Warfarin, Direct oral anticoagulants,
      Combined oral contraceptive, Valproate, Lamotrigine, Calcineurin inhibitors, Sirolimus,
      Protease inhibitors, Dolutegravir, Voriconazole, Itraconazole, Posaconazole, Isavuconazole,
      Ticagrelor, Quetiapine, Elexacaftor-tezacaftor-ivacaftor]
    is_a: [One-at-a-time class]
  Dopamine agonists:
    has_member: [Pramipexole, Ropinirole, Rotigotine, Cabergoline, Bromocriptine]
    interacts_with: [Haloperidol, Phenothiazines, Risperidone, Paliperidone, Olanzapine]
    is_a: [Therapeutic group, One-at-a-time class]
    contraindicated_in: [Breastfeeding]
  Monoamine oxidase inhibitors:
    synonyms: [MAOI, MAOIs, MAO inhibitors]
    has_member: [Phenelzine, Rasagiline, Selegiline, Tranylcypromine, Moclobemide]
    contraindicated_in: [Serotonin syndrome]
    interacts_with: [SSRIs, SNRIs, Tricyclic antidepressants, Mirtazapine, Bupropion, Tramadol,
      Methadone]
    is_a: [Therapeutic group, One-at-a-time class]
  Cholinesterase inhibitors:
    synonyms: [Acetylcholinesterase inhibitors, Anticholinesterases]
    has_member: [Donepezil, Galantamine, Rivastigmine, Pyridostigmine]
    is_a: [Therapeutic group, One-at-a-time class]
  Gepants:
    has_member: [Rimegepant, Ubrogepant]
  Clostridial neurotoxins:
    has_member: [Botulinum toxin]
  Sulfamate anticonvulsants:
    has_member: [Topiramate]
  Succinimide anticonvulsants:
    has_member: [Ethosuximide]
  Functionalized amino acid anticonvulsants:
    has_member: [Lacosamide]
  Fatty acid anticonvulsants:
    has_member: [Valproate]
  Racetams:
    has_member: [Levetiracetam, Brivaracetam]
  Alkylphenol anesthetics:
    has_member: [Propofol]
  Dopamine precursors:
    has_member: [Carbidopa-levodopa, Benserazide-levodopa]
  COMT inhibitors:
    has_member: [Entacapone]
  Adamantanes:
    has_member: [Amantadine, Memantine]
  Anti-amyloid antibodies:
    has_member: [Lecanemab]
  Benzothiazoles:
    has_member: [Riluzole]
  Free radical scavengers:
    has_member: [Edaravone]
  GABA-B agonists:
    has_member: [Baclofen]
  Tricyclic compounds:
    has_member: [Cyclobenzaprine, Tricyclic antidepressants]
  Histamine analogs:
    has_member: [Betahistine]
  Synthetic polypeptide immunomodulators:
    has_member: [Glatiramer acetate]
  Fumarates:
    has_member: [Dimethyl fumarate]
  Purine analogs:
    has_member: [Cladribine]
  Thiopurines:
    has_member: [Azathioprine, Mercaptopurine]
  Complement C5 inhibitors:
    has_member: [Eculizumab]
  Neonatal Fc receptor blockers:
    has_member: [Efgartigimod]
  Carbamate muscle relaxants:
    has_member: [Methocarbamol, Carisoprodol]
    interacts_with: [Opioids, Benzodiazepines]
  Ryanodine receptor antagonists:
    has_member: [Dantrolene]
  Neuromuscular blockers:
    contraindicated_in: [Myasthenia gravis, Lambert-Eaton myasthenic syndrome]
    has_member: [Succinylcholine, Rocuronium]
  SMN2 splicing modifiers:
    is_a: [Therapeutic group]
    has_member: [Nusinersen, Risdiplam]
  Adeno-associated virus gene therapies:
    has_member: [Onasemnogene abeparvovec]
