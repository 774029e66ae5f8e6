# Model-written, not clinician-reviewed.
drug_class:
  Therapeutic group:
  One-at-a-time class:
  Anticoagulants:
    synonyms: [Anticoagulant, Anticoagulation, Blood thinner, Blood thinners]
    is_a: [Therapeutic group, One-at-a-time class]
    has_member: [Vitamin K antagonists, Direct oral anticoagulants, Heparins,
      Synthetic pentasaccharides]
    interacts_with: [NSAIDs, P2Y12 inhibitors, Thrombolytics, SSRIs, SNRIs, Mifepristone, Lecanemab,
      Caplacizumab, Dipyridamole]
  Antiplatelets:
    synonyms: [Antiplatelet, Dual antiplatelet therapy, DAPT]
    is_a: [Therapeutic group]
    has_member: [Aspirin, P2Y12 inhibitors, Dipyridamole, Cilostazol]
  QT-prolonging drugs:
    is_a: [Therapeutic group, One-at-a-time class]
    contraindicated_in: [Long QT syndrome]
    has_member: [Macrolides, Fluoroquinolones, Class IA antiarrhythmics, Class III antiarrhythmics,
      4-Aminoquinolines, Flecainide, Citalopram, Escitalopram, Haloperidol, Chlorpromazine,
      Ziprasidone, Quetiapine, Methadone, Ondansetron, Domperidone, Fluconazole, Voriconazole,
      Quinine, Pentamidine, Hydroxyzine, Bedaquiline, Artemether-lumefantrine, Osimertinib,
      Ribociclib, Donepezil, Dosulepin, Amisulpride, Levomepromazine, Granisetron, Pimozide,
      Sulpiride, Posaconazole, Ketoconazole, Ranolazine, Tetrabenazine]
  Antibiotics:
    synonyms: [Antibiotic, Antibacterials]
    is_a: [Therapeutic group]
    has_member: [Beta-lactams, Monobactams, Macrolides, Tetracyclines, Fluoroquinolones,
      Aminoglycosides, Glycopeptides, Diaminopyrimidines, Rifamycins, Lincosamides, Nitroimidazoles,
      Oxazolidinones, Lipopeptide antibiotics, Nitrofurans, Amphenicols,
      Phosphonic acid antibiotics, Fidaxomicin, Rifaximin, Sulfones]
  Antidepressants:
    synonyms: [Antidepressant]
    is_a: [Therapeutic group]
    has_member: [SSRIs, SNRIs, Tricyclic antidepressants, Tetracyclic antidepressants,
      Aminoketone antidepressants, Serotonin modulators, Phenelzine, Tranylcypromine, Moclobemide,
      Agomelatine]
  Antipsychotics:
    synonyms: [Antipsychotic, Neuroleptics]
    is_a: [Therapeutic group, One-at-a-time class]
    has_member: [Atypical antipsychotics, Butyrophenones, Chlorpromazine, Prochlorperazine,
      Flupentixol, Zuclopenthixol, Levomepromazine, Pimozide, Sulpiride, Trifluoperazine]
    contraindicated_in: [Neuroleptic malignant syndrome]
    interacts_with: [Metoclopramide]
  Anticonvulsants:
    synonyms: [Anticonvulsant, Antiepileptics, Antiepileptic drugs, Antiseizure medication]
    is_a: [Therapeutic group]
    has_member: [Aromatic anticonvulsants, Valproate, Levetiracetam, Topiramate, Lacosamide,
      Ethosuximide, Zonisamide, Brivaracetam, Perampanel]
  Diuretics:
    synonyms: [Diuretic, Water tablets, Water pills]
    is_a: [Therapeutic group]
    has_member: [Loop diuretics, Thiazide diuretics, Mineralocorticoid receptor antagonists,
      Epithelial sodium channel blockers]
  Laxatives:
    synonyms: [Laxative]
    is_a: [Therapeutic group]
    has_member: [Stimulant laxatives, Osmotic laxatives, Bulk-forming laxatives, Stool softeners]
  Immunosuppressants:
    synonyms: [Immunosuppressant]
    is_a: [Therapeutic group]
    has_member: [Calcineurin inhibitors, Thiopurines, IMPDH inhibitors, mTOR inhibitors,
      TNF inhibitors, JAK inhibitors, Anti-CD20 antibodies, Dihydroorotate dehydrogenase inhibitors,
      Methotrexate, Cyclophosphamide]
