# Model-written, not clinician-reviewed.
drug:
  Dexamethasone eye drops:
    synonyms: [Maxidex]
  Prednisolone eye drops:
    synonyms: [Pred Forte]
  Intravitreal dexamethasone:
    synonyms: [Ozurdex]
    contraindicated_in: [Endophthalmitis, Bacterial conjunctivitis, Orbital cellulitis]
  Intravitreal aflibercept:
    synonyms: [Eylea]
  Intravitreal bevacizumab:
  Intravitreal faricimab:
    synonyms: [Faricimab, Vabysmo]
  Intravitreal ranibizumab:
    synonyms: [Ranibizumab, Lucentis]
  Apraclonidine eye drops:
    synonyms: [Apraclonidine, Iopidine]
    interacts_with: [Monoamine oxidase inhibitors, Tricyclic antidepressants]
  Brimonidine eye drops:
    synonyms: [Alphagan]
    interacts_with: [Monoamine oxidase inhibitors, Tricyclic antidepressants]
  Bimatoprost eye drops:
    synonyms: [Bimatoprost, Lumigan]
    contraindicated_in: [Pregnancy]
  Latanoprost eye drops:
    synonyms: [Latanoprost, Xalatan, Monopost]
    contraindicated_in: [Pregnancy, Herpes simplex keratitis]
  Dorzolamide eye drops:
    synonyms: [Dorzolamide, Trusopt]
    contraindicated_in: [Kidney failure]
  Timolol eye drops:
    synonyms: [Timolol, Timoptic, Timoptol]
    contraindicated_in: [Asthma, Chronic obstructive pulmonary disease, High-grade heart block,
      Severe bradycardia, Cardiogenic shock, Acute cardiogenic pulmonary edema]
    interacts_with: [Non-dihydropyridine calcium channel blockers, Beta blockers]
  Pilocarpine eye drops:
    synonyms: [Isopto Carpine]
    contraindicated_in: [Anterior uveitis]
  Cyclopentolate eye drops:
    synonyms: [Cyclopentolate, Cyclogyl, Mydrilate]
    contraindicated_in: [Acute angle-closure glaucoma]
  Artificial tears:
    synonyms: [Lubricating eye drops, Hypromellose eye drops, Carmellose eye drops, Systane]
  Cyclosporine eye drops:
    synonyms: [Ciclosporin eye drops, Restasis, Ikervis, Cequa]
    contraindicated_in: [Microbial keratitis, Herpes simplex keratitis]
  Lifitegrast eye drops:
    synonyms: [Lifitegrast, Xiidra]
  Cromolyn eye drops:
    synonyms: [Sodium cromoglicate eye drops, Opticrom]
  Ketotifen eye drops:
    synonyms: [Zaditor, Alaway]
  Olopatadine eye drops:
    synonyms: [Pataday, Patanol, Opatanol]
  Chloramphenicol eye drops:
    synonyms: [Chloramphenicol eye ointment]
    contraindicated_in: [Aplastic anemia]
  Erythromycin eye ointment:
    synonyms: [Erythromycin ophthalmic ointment]
  Moxifloxacin eye drops:
    synonyms: [Vigamox, Moxivig]
  Ofloxacin eye drops:
    synonyms: [Ocuflox, Exocin]
  Natamycin eye drops:
    synonyms: [Natamycin, Natacyn]
  Tobramycin eye drops:
    synonyms: [Tobrex]
  Trimethoprim-polymyxin B eye drops:
    synonyms: [Polytrim]
  Vancomycin eye drops:
  Acetic acid ear drops:
    synonyms: [EarCalm, VoSol]
    contraindicated_in: [Tympanic membrane perforation]
  Carbamide peroxide ear drops:
    synonyms: [Debrox, Otex, Urea hydrogen peroxide ear drops]
    contraindicated_in: [Tympanic membrane perforation]
  Olive oil ear drops:
    synonyms: [Earol]
    contraindicated_in: [Tympanic membrane perforation]
  Sodium bicarbonate ear drops:
    contraindicated_in: [Tympanic membrane perforation]
  Ciprofloxacin-dexamethasone ear drops:
    synonyms: [Ciprodex, Cilodex]
  Ofloxacin ear drops:
    synonyms: [Floxin Otic]
  Clotrimazole ear drops:
  Neomycin-polymyxin B-hydrocortisone ear drops:
    synonyms: [Cortisporin Otic, Otosporin]
    contraindicated_in: [Tympanic membrane perforation]
  Intratympanic dexamethasone:
  Intratympanic gentamicin:
    contraindicated_in: [Pregnancy, Myasthenia gravis, Acute otitis media]
  Intranasal fluticasone:
    synonyms: [Fluticasone nasal spray, Flonase, Flixonase, Avamys]
    interacts_with: [Protease inhibitors]
  Intranasal mometasone:
    synonyms: [Mometasone nasal spray, Nasonex]
  Intranasal azelastine:
    synonyms: [Azelastine, Astelin, Astepro, Rhinolast]
  Intranasal ipratropium:
    synonyms: [Ipratropium nasal spray, Rinatec]
  Intranasal oxymetazoline:
    synonyms: [Oxymetazoline, Afrin]
    contraindicated_in: [Acute angle-closure glaucoma, Pheochromocytoma, Rhinitis medicamentosa]
    interacts_with: [Monoamine oxidase inhibitors]
  Topical tranexamic acid:
  Artificial saliva:
    synonyms: [Saliva substitute, Glandosane]
  Benzydamine mouthwash:
    synonyms: [Benzydamine, Difflam]
  Chlorhexidine mouthwash:
    synonyms: [Chlorhexidine, Corsodyl, Peridex]
  Clotrimazole lozenge:
    synonyms: [Clotrimazole troche, Mycelex Troche]
    interacts_with: [Tacrolimus]
  Oral topical miconazole:
    synonyms: [Miconazole oral gel, Daktarin oral gel, Oravig]
    contraindicated_in: [Liver failure]
    interacts_with: [Warfarin, Simvastatin, Sulfonylureas, Phenytoin, Calcineurin inhibitors,
      Midazolam]
  Dexamethasone mouthwash:
    contraindicated_in: [Oral candidiasis]
  Triamcinolone dental paste:
    synonyms: [Kenalog in Orabase, Oralone]
    contraindicated_in: [Oral candidiasis]
  Pseudoephedrine:
    synonyms: [Sudafed]
    contraindicated_in: [Kidney failure]
  Oral phenylephrine:
    synonyms: [Sudafed PE]
  Dextromethorphan:
    synonyms: [Delsym]
    contraindicated_in: [Serotonin syndrome]
    interacts_with: [Monoamine oxidase inhibitors, Linezolid, SSRIs, SNRIs]
  Guaifenesin:
    synonyms: [Mucinex]
  Dorzolamide-timolol eye drops:
    synonyms: [Cosopt]
    is_a: [Dorzolamide eye drops, Timolol eye drops]
  Brimonidine-timolol eye drops:
    synonyms: [Combigan]
    is_a: [Brimonidine eye drops, Timolol eye drops]
  Travoprost eye drops:
    synonyms: [Travoprost, Travatan]
    contraindicated_in: [Pregnancy]
