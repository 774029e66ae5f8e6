# Model-written, not clinician-reviewed.
drug_class:
  Systemic retinoids:
    synonyms: [Oral retinoids]
    has_member: [Acitretin, Isotretinoin]
    contraindicated_in: [Pregnancy, Breastfeeding, Liver failure,
      Idiopathic intracranial hypertension]
    interacts_with: [Tetracyclines, Methotrexate]
    is_a: [One-at-a-time class]
  Topical retinoids:
    has_member: [Topical adapalene, Topical tretinoin]
    contraindicated_in: [Pregnancy]
  Topical corticosteroids:
    synonyms: [Topical steroids, Steroid cream]
    has_member: [Topical betamethasone, Topical clobetasol, Topical hydrocortisone,
      Topical triamcinolone]
    contraindicated_in: [Rosacea, Impetigo, Eczema herpeticum, Perioral dermatitis, Dermatophytosis]
  Topical calcineurin inhibitors:
    has_member: [Topical pimecrolimus, Topical tacrolimus]
    contraindicated_in: [Eczema herpeticum]
  Morpholine antifungals:
    has_member: [Topical amorolfine]
  Dicarboxylic acids:
    has_member: [Topical azelaic acid]
  Organic peroxides:
    has_member: [Topical benzoyl peroxide]
  Benzoate esters:
    has_member: [Topical benzyl benzoate]
  Vesicants:
    has_member: [Topical cantharidin]
  TRPV1 agonists:
    has_member: [Topical capsaicin]
  Hydroxypyridone antifungals:
    has_member: [Topical ciclopirox]
  Calcium channel blockers by any route:
    has_member: [Topical diltiazem, Calcium channel blockers]
  Fusidane antibiotics:
    has_member: [Topical fusidic acid]
  Peroxide antiseptics:
    has_member: [Topical hydrogen peroxide, Carbamide peroxide ear drops]
  Imidazoquinolines:
    has_member: [Topical imiquimod]
  Organophosphate insecticides:
    has_member: [Topical malathion]
  Potassium channel openers:
    has_member: [Topical minoxidil]
  Pseudomonic acid antibiotics:
    has_member: [Topical mupirocin]
  Pyrethroids:
    has_member: [Topical permethrin]
  Podophyllum lignans:
    has_member: [Topical podofilox]
  Catechins:
    has_member: [Topical sinecatechins]
  Topical microtubule inhibitors:
    has_member: [Topical tirbanibulin]
  Caustic acids:
    has_member: [Topical trichloroacetic acid]
  Zinc compounds:
    has_member: [Zinc oxide barrier ointment]
  Silicones:
    has_member: [Topical dimethicone]
