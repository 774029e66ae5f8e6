# Model-written, not clinician-reviewed.
drug_class:
  Anti-CD20 antibodies:
    synonyms: [Anti-CD20]
    has_member: [Rituximab, Obinutuzumab, Ocrelizumab, Ofatumumab]
    contraindicated_in: [Active hepatitis B, Tuberculosis, Sepsis,
      Progressive multifocal leukoencephalopathy]
  Interleukin-23 inhibitors:
    synonyms: [IL-23 inhibitors]
    has_member: [Risankizumab, Ustekinumab]
    contraindicated_in: [Tuberculosis, Sepsis]
  Integrin antagonists:
    has_member: [Natalizumab, Vedolizumab]
    contraindicated_in: [Progressive multifocal leukoencephalopathy]
  JAK inhibitors:
    synonyms: [Janus kinase inhibitors]
    has_member: [Baricitinib, Upadacitinib, Ritlecitinib, Ruxolitinib, Tofacitinib]
    contraindicated_in: [Pregnancy, Breastfeeding, Tuberculosis]
    interacts_with: [TNF inhibitors]
    is_a: [One-at-a-time class]
  Dihydroorotate dehydrogenase inhibitors:
    has_member: [Leflunomide, Teriflunomide]
    contraindicated_in: [Pregnancy, Breastfeeding, Liver disease, Severe immunodeficiency,
      Neutropenia, Sepsis, Tuberculosis]
    interacts_with: [Warfarin, Methotrexate, Rosuvastatin]
  H1 antihistamines:
    synonyms: [Antihistamines]
    has_member: [Sedating antihistamines, Nonsedating antihistamines, Ketotifen eye drops,
      Olopatadine eye drops, Intranasal azelastine]
    is_a: [Therapeutic group]
  Sedating antihistamines:
    synonyms: [First-generation antihistamines]
    has_member: [Promethazine, Chlorpheniramine, Cyclizine, Cyproheptadine, Meclizine,
      Doxylamine-pyridoxine, Diphenhydramine, Hydroxyzine, Dimenhydrinate,
      Acetaminophen-dextromethorphan-doxylamine, Cinnarizine]
    contraindicated_in: [Acute angle-closure glaucoma, Acute urinary retention, Delirium,
      Benign prostatic hyperplasia, Anticholinergic toxicity, Dementia]
    interacts_with: [Phenelzine, Cholinesterase inhibitors]
    is_a: [Therapeutic group, One-at-a-time class]
  Nonsedating antihistamines:
    synonyms: [Non-sedating antihistamines, Second-generation antihistamines]
    has_member: [Cetirizine, Fexofenadine, Loratadine, Levocetirizine, Desloratadine]
    is_a: [Therapeutic group]
  Muscarinic agonists:
    has_member: [Cevimeline, Pilocarpine, Pilocarpine eye drops]
  Locally injected corticosteroids:
    synonyms: [Steroid injection]
    has_member: [Intra-articular triamcinolone, Intralesional triamcinolone,
      Local methylprednisolone injection, Intratympanic dexamethasone]
  Interleukin-1 inhibitors:
    has_member: [Anakinra]
  Interleukin-6 inhibitors:
    has_member: [Sarilumab, Tocilizumab]
  Interleukin-17 inhibitors:
    has_member: [Secukinumab]
  Interferon receptor antagonists:
    has_member: [Anifrolumab]
  BAFF inhibitors:
    has_member: [Belimumab]
  Interleukin-4 receptor antagonists:
    has_member: [Dupilumab]
  Anti-IgE antibodies:
    has_member: [Omalizumab]
  Interleukin-5 inhibitors:
    has_member: [Mepolizumab]
  PDE4 inhibitors:
    has_member: [Apremilast, Roflumilast]
  IMPDH inhibitors:
    has_member: [Mycophenolate]
  mTOR inhibitors:
    has_member: [Sirolimus]
  Calcineurin inhibitors by any route:
    has_member: [Calcineurin inhibitors, Topical calcineurin inhibitors, Cyclosporine eye drops]
  Colchicum alkaloids:
    has_member: [Colchicine]
  Pyridone antifibrotics:
    has_member: [Pirfenidone]
  Leukotriene receptor antagonists:
    has_member: [Montelukast]
  Recombinant deoxyribonucleases:
    has_member: [Dornase alfa]
  CFTR modulators:
    has_member: [Elexacaftor-tezacaftor-ivacaftor]
  Piperazine antihistamines:
    has_member: [Cetirizine, Levocetirizine, Hydroxyzine, Cyclizine, Meclizine, Cinnarizine]
  Piperidine antihistamines:
    has_member: [Loratadine, Desloratadine, Fexofenadine, Cyproheptadine]
  Ethanolamine antihistamines:
    has_member: [Diphenhydramine, Dimenhydrinate, Doxylamine-pyridoxine,
      Acetaminophen-dextromethorphan-doxylamine]
  Lung surfactants:
    has_member: [Poractant alfa, Beractant]
