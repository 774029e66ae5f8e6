# Model-written, not clinician-reviewed.
drug_class:
  Atypical antipsychotics:
    synonyms: [Second-generation antipsychotics]
    has_member: [Quetiapine, Clozapine, Aripiprazole, Lurasidone, Olanzapine, Paliperidone,
      Risperidone, Ziprasidone, Brexpiprazole, Cariprazine, Amisulpride]
    contraindicated_in: [Neuroleptic malignant syndrome, Dementia]
    interacts_with: [Metoclopramide]
    is_a: [Therapeutic group]
  Phenothiazines:
    has_member: [Prochlorperazine, Promethazine, Chlorpromazine, Levomepromazine, Trifluoperazine]
    contraindicated_in: [Parkinson disease, Long QT syndrome, Neuroleptic malignant syndrome,
      Acute dystonic reaction, Drug-induced parkinsonism, Tardive dyskinesia, Dementia]
    interacts_with: [Opioids, Class III antiarrhythmics, Class IA antiarrhythmics]
  Tricyclic antidepressants:
    synonyms: [TCA, TCAs, Tricyclics]
    has_member: [Amitriptyline, Clomipramine, Doxepin, Nortriptyline, Imipramine, Dosulepin,
      Lofepramine, Desipramine]
    contraindicated_in: [Acute angle-closure glaucoma, Acute urinary retention,
      Acute coronary syndrome, Serotonin syndrome, Delirium, Brugada syndrome,
      Ventricular arrhythmia, Bipolar disorder, Suicide attempt, Tricyclic antidepressant poisoning,
      Anticholinergic toxicity]
    interacts_with: [Linezolid, Tramadol, Fluoxetine, Paroxetine, Cholinesterase inhibitors,
      Class III antiarrhythmics]
    is_a: [One-at-a-time class]
  Z-drugs:
    synonyms: [Nonbenzodiazepine hypnotics]
    has_member: [Zolpidem, Eszopiclone, Zopiclone, Zaleplon]
    contraindicated_in: [Liver failure, Hypercapnic respiratory failure, Myasthenia gravis,
      Obstructive sleep apnea, Delirium, Non-REM parasomnia]
    interacts_with: [Opioids, Benzodiazepines]
    is_a: [One-at-a-time class]
  Central nervous system stimulants:
    synonyms: [Psychostimulants, CNS stimulants]
    has_member: [Amphetamines, Methylphenidate, Phentermine]
    contraindicated_in: [Severe uncontrolled hypertension, Coronary artery disease, Cardiomyopathy,
      Heart failure, Ventricular arrhythmia, Hyperthyroidism, Pheochromocytoma,
      Acute angle-closure glaucoma, Anorexia nervosa, Stimulant toxicity, Psychotic disorder]
    interacts_with: [Monoamine oxidase inhibitors, Linezolid]
    is_a: [Therapeutic group, One-at-a-time class]
  Amphetamines:
    synonyms: [Amfetamines]
    has_member: [Dextroamphetamine, Lisdexamfetamine, Mixed amphetamine salts]
    interacts_with: [SSRIs, SNRIs]
  Butyrophenones:
    has_member: [Haloperidol]
  Tetracyclic antidepressants:
    has_member: [Mirtazapine]
  Aminoketone antidepressants:
    has_member: [Bupropion]
  Lithium salts:
    has_member: [Lithium]
  Azapirones:
    has_member: [Buspirone]
  Orexin receptor antagonists:
    has_member: [Daridorexant, Suvorexant, Lemborexant]
  Melatonin receptor agonists:
    has_member: [Melatonin, Ramelteon]
  Neurosteroid GABA-A modulators:
    has_member: [Zuranolone]
  Selective norepinephrine reuptake inhibitors:
    has_member: [Atomoxetine]
  Taurine analogs:
    has_member: [Acamprosate]
  Aldehyde dehydrogenase inhibitors:
    has_member: [Disulfiram]
  Opioid antagonists:
    has_member: [Buprenorphine-naloxone, Naloxone, Naltrexone, Oxycodone-naloxone]
  Anilide analgesics:
    has_member: [Acetaminophen]
  NSAIDs by any route:
    has_member: [NSAIDs, Topical diclofenac, Benzydamine mouthwash]
  Serotonin modulators:
    has_member: [Trazodone, Vortioxetine, Vilazodone]
    contraindicated_in: [Serotonin syndrome]
    interacts_with: [Monoamine oxidase inhibitors, Linezolid, SSRIs, SNRIs, Tramadol]
    is_a: [Therapeutic group]
  Eugeroics:
    has_member: [Modafinil]
  Nicotinic agonists:
    has_member: [Varenicline, Nicotine replacement]
    is_a: [Therapeutic group]
  Hypericum extracts:
    has_member: [St John's wort]
  Benzisoxazole antipsychotics:
    has_member: [Risperidone, Paliperidone]
  Quinolinone antipsychotics:
    has_member: [Aripiprazole, Brexpiprazole]
  Ester local anesthetics:
    has_member: [Benzocaine, Procaine, Benzonatate]
