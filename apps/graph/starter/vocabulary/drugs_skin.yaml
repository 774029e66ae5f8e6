# Model-written, not clinician-reviewed.
drug:
  Acitretin:
    synonyms: [Soriatane, Neotigason]
    contraindicated_in: [Kidney failure]
    interacts_with: [Methotrexate]
  Isotretinoin:
    synonyms: [Accutane, Roaccutane, Claravis, Absorica, Amnesteem]
  Topical adapalene:
    synonyms: [Adapalene, Differin]
  Topical tretinoin:
    synonyms: [Retin-A, Tretinoin cream]
  Topical betamethasone:
    synonyms: [Betnovate, Diprolene, Diprosone, Betamethasone valerate]
    contraindicated_in: [Diaper dermatitis]
  Topical clobetasol:
    synonyms: [Clobetasol, Dermovate, Temovate, Clobex]
    contraindicated_in: [Diaper dermatitis]
  Topical hydrocortisone:
    synonyms: [Hydrocortisone cream]
  Topical triamcinolone:
    synonyms: [Triamcinolone cream]
  Topical pimecrolimus:
    synonyms: [Pimecrolimus, Elidel]
  Topical tacrolimus:
    synonyms: [Protopic, Tacrolimus ointment]
  Emollient:
    synonyms: [Moisturizer, Moisturiser]
  Topical acyclovir:
    synonyms: [Topical aciclovir, Acyclovir cream, Aciclovir cream]
  Topical amorolfine:
    synonyms: [Amorolfine, Loceryl, Curanail]
  Topical azelaic acid:
    synonyms: [Azelaic acid, Finacea, Skinoren, Azelex]
  Topical benzoyl peroxide:
    synonyms: [Benzoyl peroxide, PanOxyl, Acnecide]
  Topical benzyl benzoate:
    synonyms: [Benzyl benzoate]
  Topical brimonidine:
    synonyms: [Mirvaso]
    interacts_with: [Monoamine oxidase inhibitors]
  Topical calamine:
    synonyms: [Calamine, Calamine lotion]
  Topical calcipotriene:
    synonyms: [Calcipotriene, Calcipotriol, Dovonex]
  Topical cantharidin:
    synonyms: [Cantharidin, Ycanth]
  Topical capsaicin:
    synonyms: [Capsaicin, Qutenza, Zostrix, Axsain]
  Topical ciclopirox:
    synonyms: [Ciclopirox, Loprox, Penlac]
  Topical clindamycin:
    synonyms: [Cleocin T, Dalacin T]
    contraindicated_in: [Clostridioides difficile infection]
  Topical clindamycin-benzoyl peroxide:
    synonyms: [Duac, BenzaClin]
    is_a: [Topical clindamycin, Topical benzoyl peroxide]
  Topical clotrimazole:
    synonyms: [Clotrimazole, Clotrimazole cream, Canesten]
  Topical crotamiton:
    synonyms: [Crotamiton, Eurax]
  Topical diclofenac:
    synonyms: [Diclofenac gel, Voltaren gel, Voltarol gel, Solaraze, Pennsaid]
    contraindicated_in: [Pregnancy, Aspirin-exacerbated respiratory disease]
  Topical diltiazem:
    synonyms: [Diltiazem cream, Anoheal]
  Topical docosanol:
    synonyms: [Docosanol, Abreva]
  Topical efinaconazole:
    synonyms: [Efinaconazole, Jublia]
  Topical fluorouracil:
    synonyms: [Efudex, Efudix, Carac, Fluorouracil cream]
    contraindicated_in: [Pregnancy, Breastfeeding, Dihydropyrimidine dehydrogenase deficiency]
  Topical fusidic acid:
    synonyms: [Fusidic acid cream, Fucidin]
  Topical hydrogen peroxide:
    synonyms: [Hydrogen peroxide cream, Crystacide]
  Topical imiquimod:
    synonyms: [Imiquimod, Aldara, Zyclara]
  Topical ivermectin:
    synonyms: [Soolantra, Ivermectin cream]
  Topical ketoconazole:
    synonyms: [Ketoconazole shampoo, Ketoconazole cream, Nizoral shampoo]
  Topical lidocaine:
    synonyms: [Lidocaine gel, Lidocaine patch, Viscous lidocaine, Lidoderm, Versatis]
  Topical malathion:
    synonyms: [Malathion, Ovide, Derbac-M]
  Topical metronidazole:
    synonyms: [MetroCream, Rozex]
  Topical miconazole:
    synonyms: [Miconazole cream, Micatin]
    interacts_with: [Warfarin]
  Topical minoxidil:
    synonyms: [Rogaine, Regaine]
    contraindicated_in: [Pregnancy, Breastfeeding]
  Topical mupirocin:
    synonyms: [Mupirocin, Bactroban]
  Topical nitroglycerin:
    synonyms: [Rectiv, Rectogesic, GTN ointment]
    contraindicated_in: [Raised intracranial pressure]
  Topical permethrin:
    synonyms: [Permethrin, Elimite, Lyclear]
  Topical podofilox:
    synonyms: [Podofilox, Podophyllotoxin, Condylox, Warticon]
    contraindicated_in: [Pregnancy, Breastfeeding]
  Topical salicylic acid:
    synonyms: [Salicylic acid, Compound W, Bazuka]
    contraindicated_in: [Peripheral artery disease, Diabetic peripheral neuropathy]
  Topical selenium sulfide:
    synonyms: [Selenium sulfide, Selenium sulphide, Selsun]
  Topical silver sulfadiazine:
    synonyms: [Silver sulfadiazine, Silvadene, Flamazine]
    contraindicated_in: [Pregnancy, G6PD deficiency]
  Topical sinecatechins:
    synonyms: [Sinecatechins, Veregen, Catephen]
    contraindicated_in: [Pregnancy]
  Topical terbinafine:
    synonyms: [Terbinafine cream, Lamisil AT]
  Topical tirbanibulin:
    synonyms: [Tirbanibulin, Klisyri]
  Topical trichloroacetic acid:
    synonyms: [Trichloroacetic acid]
  Zinc oxide barrier ointment:
    synonyms: [Zinc oxide]
  Topical dimethicone:
    synonyms: [Dimeticone]
  Lidocaine infiltration:
    synonyms: [Local lidocaine injection, Lignocaine infiltration]
