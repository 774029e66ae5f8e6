# Model-written, not clinician-reviewed.
drug_class:
  Ophthalmic corticosteroids:
    synonyms: [Steroid eye drops]
    has_member: [Dexamethasone eye drops, Prednisolone eye drops, Intravitreal dexamethasone]
    contraindicated_in: [Herpes simplex keratitis, Microbial keratitis]
  Intravitreal VEGF inhibitors:
    synonyms: [Intravitreal anti-VEGF]
    has_member: [Intravitreal aflibercept, Intravitreal bevacizumab, Intravitreal faricimab,
      Intravitreal ranibizumab]
    contraindicated_in: [Pregnancy, Endophthalmitis, Bacterial conjunctivitis, Orbital cellulitis,
      Anterior uveitis, Microbial keratitis]
  Intranasal corticosteroids:
    synonyms: [Nasal steroids, Steroid nasal spray]
    has_member: [Intranasal fluticasone, Intranasal mometasone]
  Beta blockers by any route:
    has_member: [Timolol eye drops, Beta blockers]
  LFA-1 antagonists:
    has_member: [Lifitegrast eye drops]
  Cromones:
    has_member: [Cromolyn eye drops]
  Polymyxins:
    has_member: [Trimethoprim-polymyxin B eye drops, Neomycin-polymyxin B-hydrocortisone ear drops]
  Imidazoline decongestants:
    has_member: [Intranasal oxymetazoline]
  Bisbiguanide antiseptics:
    has_member: [Chlorhexidine mouthwash]
  Oral decongestants:
    has_member: [Pseudoephedrine, Oral phenylephrine]
    contraindicated_in: [Severe uncontrolled hypertension, Coronary artery disease, Hyperthyroidism,
      Pheochromocytoma, Acute angle-closure glaucoma, Acute urinary retention]
    interacts_with: [Monoamine oxidase inhibitors, Linezolid]
  Morphinan antitussives:
    has_member: [Dextromethorphan]
  Expectorants:
    has_member: [Guaifenesin]
