# Model-written, not clinician-reviewed.
symptom:
  Skin nodule:
    synonyms: [Skin lump, Lump on the skin, Skin growth, Skin bump, Cutaneous nodule]
    is_a: [Lump]
  Subcutaneous nodules:
    synonyms: [Lumps under the skin, Nodules under the skin]
    is_a: [Lump]
  Calcinosis:
    synonyms: [Calcinosis cutis, Calcium deposits under the skin]
  Painful skin lump:
    synonyms: [Boil, Furuncle, Carbuncle, Tender nodule, Painful lump, Tender lump,
      Painful red lump]
    is_a: [Skin nodule]
  Recurrent boils in the armpit or groin:
    synonyms: [Recurrent boils, Armpit boils, Groin boils, Boils in the armpit, Boils in the groin,
      Recurrent axillary abscesses]
    is_a: [Painful skin lump]
  Pearly skin nodule:
    synonyms: [Pearly nodule, Pearly papule, Pearly bump, Shiny bump, Rolled edge, Rolled border]
    is_a: [Skin nodule]
  Keratotic skin nodule:
    synonyms: [Keratotic nodule, Hyperkeratotic nodule, Scaly lump, Crusty lump, Cutaneous horn]
    is_a: [Skin nodule]
  Rough scaly patch:
    synonyms: [Rough patch of skin, Rough skin patch, Scaly spot, Sandpapery patch]
  Lesion on sun-exposed skin:
    synonyms: [Sun-exposed lesion, Lesion on sun-damaged skin, Spot on sun-exposed skin]
  Changing mole:
    synonyms: [Mole has changed, Mole changing, Growing mole, Mole getting bigger, Darkening mole,
      Change in a mole, Evolving mole, Mole increasing in size, Mole changing color, Itchy mole,
      Enlarging mole]
  Irregular pigmented lesion:
    synonyms: [Irregular mole, Asymmetric mole, Asymmetrical mole, Mole with irregular borders,
      Multicolored mole, Multicoloured mole, Suspicious mole, Atypical mole, Irregular borders,
      Dark mole, Black mole, Pigmented lesion, Dark skin lesion]
  Bleeding skin lesion:
    synonyms: [Bleeding mole, Mole bleeds, Bleeding spot, Lesion bleeds, Sore that bleeds]
  Warty papule:
    synonyms: [Wart, Verruca, Verrucae, Warty growth, Verrucous papule]
  Black dots in a skin lesion:
    synonyms: [Black dots in a wart, Thrombosed capillaries, Pinpoint black dots]
  Callus-like lesion on the sole:
    synonyms: [Callus on the sole, Hard skin on the sole, Hard lump on the sole]
  Skin ulcer:
    synonyms: [Skin ulceration, Open sore, Ulcerated skin, Ulcerating skin lesion]
  Nonhealing skin ulcer:
    synonyms: [Non-healing ulcer, Nonhealing ulcer, Non-healing sore, Sore that won't heal,
      Non-healing skin ulcer]
    is_a: [Skin ulcer, Poor wound healing]
  Leg ulcer:
    synonyms: [Ulcer on the leg, Ankle ulcer, Open sore on the leg, Leg ulceration]
    is_a: [Skin ulcer]
  Foot ulcer:
    synonyms: [Ulcer on the foot, Toe ulcer, Heel ulcer, Open sore on the foot, Foot wound]
    is_a: [Skin ulcer]
  Fingertip ulcers:
    synonyms: [Digital ulcers, Finger ulcers, Fingertip sores]
    is_a: [Skin ulcer]
  Skin necrosis:
    synonyms: [Necrotic skin, Gangrene, Gangrenous, Blackened skin, Black toe, Black toes, Eschar]
  Soft tissue crepitus:
    synonyms: [Gas in the tissues, Soft tissue gas, Wound crepitus]
  Purulent skin discharge:
    synonyms: [Pus discharge from the skin, Draining pus, Oozing pus, Leaking pus,
      Pus from the skin]
  Purulent wound discharge:
    synonyms: [Pus from the wound, Wound discharge, Wound drainage, Wound oozing pus,
      Infected wound]
    is_a: [Purulent skin discharge]
  Draining sinus:
    synonyms: [Sinus tract, Discharging sinus, Skin tunnels, Draining tract]
  Bleeding wound:
    synonyms: [Bleeding cut, Laceration, Wound bleeding, Gash]
  Bite wound:
    synonyms: [Dog bite, Cat bite, Animal bite, Human bite, Bite mark, Bitten by a dog,
      Bitten by a cat]
  Tick bite:
    synonyms: [Bitten by a tick, Attached tick, Tick exposure, Removed a tick]
  Burn wound:
    synonyms: [Scald, Scalded, Burn injury, Burnt skin, Burned skin, Skin burn, Thermal burn]
  Facial burn:
    synonyms: [Burn to the face, Burnt face, Burned face]
    is_a: [Burn wound]
  White or charred skin:
    synonyms: [Charred skin, Full-thickness burn, Third-degree burn, White leathery burn]
    is_a: [Burn wound]
  Hair loss:
    synonyms: [Alopecia, Losing hair, Hair falling out, Thinning hair, Hair thinning, Hair shedding,
      Balding]
  Patchy hair loss:
    synonyms: [Bald patch, Bald patches, Bald spot, Patches of hair loss, Patchy alopecia,
      Bald areas, Circular hair loss]
    is_a: [Hair loss]
  Eyebrow or eyelash loss:
    synonyms: [Eyebrow loss, Loss of eyebrows, Thinning eyebrows, Madarosis]
    is_a: [Hair loss]
  Eyelash loss:
    synonyms: [Loss of eyelashes, Eyelashes falling out]
    is_a: [Eyebrow or eyelash loss]
  Exclamation mark hairs:
    synonyms: [Exclamation point hairs]
  Hirsutism:
    synonyms: [Excess facial hair, Excess body hair, Excess hair growth, Excessive hair growth,
      Unwanted hair, Hirsute, Facial hair, Hair on the chin, Hair on the upper lip,
      Increased body hair]
  Lanugo:
    synonyms: [Fine downy hair, Downy body hair]
  Nail changes:
    synonyms: [Abnormal nails, Nail dystrophy, Dystrophic nails]
  Brittle nails:
    synonyms: [Crumbly nails, Crumbling nails, Splitting nails, Nails break easily]
    is_a: [Nail changes]
  Thickened nails:
    synonyms: [Thick nails, Thick toenails, Thickened toenails, Nail thickening,
      Subungual hyperkeratosis]
    is_a: [Nail changes]
  Nail discoloration:
    synonyms: [Nail discolouration, Discolored nails, Discoloured nails, Yellow nails,
      Yellow toenails, Discolored toenails, Discoloured toenails]
    is_a: [Nail changes]
  Nail pitting:
    synonyms: [Pitted nails, Pits in the nails]
    is_a: [Nail changes]
  Onycholysis:
    synonyms: [Nail lifting, Nail separation, Nail coming away]
    is_a: [Nail changes]
  Koilonychia:
    synonyms: [Spoon nails, Spoon-shaped nails]
    is_a: [Nail changes]
  Nail pain:
    synonyms: [Painful nail, Sore nail, Pain in the nail, Pain in my nail, Nail hurts, Toenail pain,
      Painful toenail, Sore toenail]
  Punched-out skin erosions:
    synonyms: [Punched-out erosions]
  Visible lice or nits:
    synonyms: [Nits, Lice in the hair]
  Umbilicated papules:
    synonyms: [Dimpled papules, Bumps with a central dimple]
    is_a: [Papular rash]
  Nail edge digging into the skin:
    synonyms: [Ingrown nail edge]
  Janeway lesions or Osler nodes:
    synonyms: [Janeway lesions, Osler nodes, Osler's nodes]
  Nail fold swelling:
    synonyms: [Swollen nail fold, Swelling around the nail, Swollen cuticle]
    is_a: [Localized swelling]
