# Model-written, not clinician-reviewed.
symptom:
  White skin patches:
    synonyms: [Depigmented patches, Depigmentation, Loss of skin color, Loss of skin colour,
      Loss of pigment, Milky white patches, White patches on the skin]
  Pale or tan scaly patches:
    synonyms: [Hypopigmented patches, Light patches on the back, Discolored patches on the trunk,
      Patches that fail to tan, Hypopigmented macules, Lighter patches of skin]
    is_a: [Scaly rash]
  Brown facial patches:
    synonyms: [Dark patches on the face, Brown patches on the cheeks, Brown patches on the face,
      Facial hyperpigmentation]
    is_a: [Skin hyperpigmentation]
  Purple flat-topped papules:
    synonyms: [Violaceous papules, Purple bumps, Shiny purple bumps, Polygonal papules,
      Flat-topped bumps]
    is_a: [Papular rash]
  Drop-like scaly spots:
    synonyms: [Guttate lesions, Teardrop spots, Raindrop rash, Small scaly spots]
    is_a: [Scaly rash]
  Coin-shaped patches:
    synonyms: [Coin-shaped lesions, Coin-shaped rash, Discoid patches, Nummular plaques]
    is_a: [Rash]
  Tiny blisters on the hands or feet:
    synonyms: [Blisters on the sides of the fingers, Tapioca-like blisters,
      Small blisters on the palms, Itchy blisters on the hands]
    is_a: [Vesicular rash]
  Tense blisters:
    synonyms: [Tense bullae, Large firm blisters]
    is_a: [Skin blisters]
  Fragile blisters:
    synonyms: [Flaccid blisters, Flaccid bullae, Blisters that break easily]
    is_a: [Skin blisters]
  Rash around the mouth:
    synonyms: [Bumps around the mouth, Perioral rash, Sores around the mouth]
    is_a: [Facial rash]
  Groin rash:
    synonyms: [Rash in the groin, Itchy groin, Rash on the inner thighs, Inguinal rash]
    is_a: [Rash]
  Rash in skin folds:
    synonyms: [Rash under the breasts, Redness in skin folds, Intertriginous rash,
      Satellite lesions]
    is_a: [Rash]
  Pustules around hairs:
    synonyms: [Follicular pustules, Bumps around hair follicles, Razor bumps, Pimples after shaving,
      Ingrown hairs]
    is_a: [Pustules]
  Rough bumps on the arms or thighs:
    synonyms: [Chicken skin, Rough bumps on the upper arms, Follicular keratotic papules]
    is_a: [Papular rash]
  Rash starting on the face:
    synonyms: [Rash spreading from the face, Rash began on the face, Rash started on the face,
      Rash behind the ears, Rash spreading downward]
    is_a: [Rash]
  Rash starting on the wrists and ankles:
    synonyms: [Rash on the wrists and ankles, Rash spreading inward]
    is_a: [Rash]
  Christmas tree rash:
    synonyms: [Christmas tree pattern, Fir tree pattern, Oval patches on the trunk]
    is_a: [Truncal rash]
  Winding skin track:
    synonyms: [Serpiginous rash, Serpiginous track, Snake-like rash, Creeping rash]
    is_a: [Rash]
  Stuck-on waxy lesion:
    synonyms: [Stuck-on appearance, Stuck-on lesion, Waxy brown growth, Warty brown plaque]
  Stable even mole:
    synonyms: [Unchanged mole, Symmetrical mole, Evenly colored mole, Mole with regular borders]
  Soft mobile lump under the skin:
    synonyms: [Soft lump, Doughy lump, Soft painless lump, Soft movable lump, Fatty lump]
    is_a: [Lump]
  Lump with a central punctum:
    synonyms: [Central punctum, Cheesy discharge, Lump with a blackhead, Cheese-like material]
    is_a: [Skin nodule]
  Soft stalked growth:
    synonyms: [Pedunculated growth, Flap of skin, Hanging piece of skin, Pedunculated papule]
  Raised overgrown scar:
    synonyms: [Raised scar, Thick scar, Scar that keeps growing, Overgrown scar]
    is_a: [Skin scarring]
  Bright red skin growth:
    synonyms: [Strawberry mark, Red birthmark, Raised red growth, Red bump that bleeds easily]
    is_a: [Skin nodule]
  Purple skin plaques:
    synonyms: [Purple skin lesions, Violaceous plaques, Purple nodules, Purple blotches]
  Sore over a pressure point:
    synonyms: [Sacral sore, Sacral ulcer, Heel sore, Sore on the buttock,
      Non-blanching redness over the sacrum]
    is_a: [Skin ulcer]
  Patterned hair thinning:
    synonyms: [Receding hairline, Thinning at the crown, Widening part, Thinning on top]
    is_a: [Hair loss]
  Diffuse hair shedding:
    synonyms: [Hair falling out in clumps, Handfuls of hair, Hair in the shower drain]
    is_a: [Hair loss]
  Sweaty palms or armpits:
    synonyms: [Sweaty palms, Sweaty hands, Sweaty feet, Underarm sweating, Sweaty armpits]
    is_a: [Sweating]
  Itching after a hot bath:
    synonyms: [Aquagenic pruritus, Itching after a shower, Itchy after showering,
      Itching after a hot shower, Itching after bathing]
    is_a: [Itching]
  Cafe-au-lait spots:
    synonyms: [Café-au-lait spots, Cafe au lait macules, Coffee-colored patches, Axillary freckling]
  Corkscrew hairs:
    synonyms: [Perifollicular hemorrhage, Coiled hairs]
  Red or purple toes after cold:
    synonyms: [Purple toes, Itchy red toes]
  Sharply bordered raised redness:
    synonyms: [Sharply demarcated redness, Well-demarcated erythema, Raised red border,
      Sharply demarcated erythema]
    is_a: [Skin redness]
  Black scab at a bite:
    synonyms: [Black eschar, Black scab]
    is_a: [Crusted skin lesion]
