# Model-written, not clinician-reviewed.
symptom:
  Maculopapular rash:
    synonyms: [Morbilliform rash, Measles-like rash, Macular rash, Exanthem, Blotchy rash]
    is_a: [Rash]
  Papular rash:
    synonyms: [Papules, Bumpy rash, Red bumps, Itchy bumps]
    is_a: [Rash]
  Vesicular rash:
    synonyms: [Vesicles, Blistering rash, Blistery rash, Clusters of blisters, Grouped vesicles]
    is_a: [Rash, Skin blisters]
  Skin blisters:
    synonyms: [Blisters, Blistering, Blistered skin, Skin bullae, Bullous rash,
      Fluid-filled lesions, Fluid-filled bumps]
  Pustules:
    synonyms: [Pustular rash, Pus-filled spots, Pus-filled bumps]
    is_a: [Rash]
  Scaly rash:
    synonyms: [Scaly skin, Flaky skin, Flaky rash, Scaly patches, Skin scaling, Scaling rash,
      Scales, Scaling, Scaly plaques, Scaly lesions, Flaking]
    is_a: [Rash]
  Silvery scaly plaques:
    synonyms: [Silvery scales, Silver scales, Silvery plaques, Psoriatic plaques,
      Thick scaly plaques, White scales, Well-demarcated plaques]
    is_a: [Scaly rash]
  Greasy scales:
    synonyms: [Greasy flakes, Yellow greasy scales, Cradle cap]
    is_a: [Scaly rash]
  Scalp scaling:
    synonyms: [Dandruff, Flaky scalp, Scaly scalp]
  Scaling between the toes:
    synonyms: [Peeling between the toes, Cracked skin between the toes, Interdigital scaling,
      Toe web maceration]
  Scaling of the soles:
    synonyms: [Scaly soles, Peeling soles, Scaly feet, Moccasin scaling]
  Diffuse red rash:
    synonyms: [Erythroderma, Sunburn-like rash, Diffuse erythema, Generalized erythema,
      Generalised erythema, Red all over]
    is_a: [Rash, Skin redness]
  Dermatomal rash:
    synonyms: [Rash in a band, Band of blisters, Stripe of blisters, Rash in a dermatome,
      Zosteriform rash, Rash on one side, Band-like rash, Stripe of rash,
      Rash not crossing the midline, Unilateral blisters]
    is_a: [Rash]
  Flexural rash:
    synonyms: [Flexural eczema, Rash in the elbow creases, Rash behind the knees,
      Rash in the skin creases, Antecubital rash, Popliteal rash]
    is_a: [Rash]
  Facial rash:
    synonyms: [Rash on the face, Rash on my face, Face rash, Rash on the cheeks,
      Rash on the forehead]
    is_a: [Rash]
  Malar erythema:
    synonyms: [Malar rash, Butterfly rash, Rash across the cheeks and nose]
    is_a: [Facial rash, Facial redness]
  Heliotrope rash:
    synonyms: [Purple eyelid rash, Violaceous eyelids]
    is_a: [Facial rash]
  Gottron papules:
    synonyms: [Gottron's papules, Gottron sign, Gottron's sign, Rash over the knuckles]
    is_a: [Rash]
  Photosensitive rash:
    synonyms: [Rash in the sun, Rash after sun exposure, Sun-sensitive rash, Sun sensitivity,
      Photodistributed rash, Photosensitivity, Rash in sunlight]
    is_a: [Rash]
  Truncal rash:
    synonyms: [Rash on the trunk, Rash on the torso, Rash on the chest, Rash on the back,
      Rash on the abdomen]
    is_a: [Rash]
  Lacy rash:
    synonyms: [Reticular rash, Lace-like rash, Reticulated rash]
    is_a: [Rash]
  Sandpaper rash:
    synonyms: [Scarlatiniform rash, Sandpaper-like rash, Rash feels like sandpaper]
    is_a: [Rash]
  Ring-shaped rash:
    synonyms: [Annular rash, Circular rash, Annular lesion, Annular plaque, Ring-like rash,
      Round rash, Central clearing, Ring-shaped lesion, Circular lesion, Circular patch,
      Annular patch]
    is_a: [Rash]
  Erythema migrans:
    synonyms: [Bull's-eye rash, Bullseye rash, Expanding red ring, Expanding rash,
      Target-shaped rash]
    is_a: [Ring-shaped rash]
  Erythema marginatum:
    is_a: [Ring-shaped rash]
  Target lesions:
    synonyms: [Targetoid lesions, Iris lesions, Erythema multiforme]
    is_a: [Rash]
  Herald patch:
    synonyms: [Mother patch]
    is_a: [Rash]
  Rose spots:
    is_a: [Rash]
  Palpable purpura:
    synonyms: [Raised purpura, Vasculitic rash, Raised purple spots]
    is_a: [Petechiae]
  Crops of spots at different stages:
    synonyms: [Crops of spots, Crops of blisters, Lesions at different stages,
      Spots at different stages]
    is_a: [Rash]
  Rash after a new drug:
    synonyms: [Drug rash, Rash after antibiotics, Rash after new medication,
      Rash after starting medication, Medication rash]
    is_a: [Rash]
  Rash as the fever resolves:
    synonyms: [Rash after the fever broke, Rash after fever settles, Rash on defervescence]
    is_a: [Rash]
  Rash at a contact site:
    synonyms: [Contact rash, Rash where it touched, Rash under jewelry, Rash under jewellery,
      Rash under the watch strap]
    is_a: [Rash]
  Rash in the finger webs:
    synonyms: [Rash between the fingers, Web space rash, Itchy bumps between the fingers]
    is_a: [Rash]
  Rash on the palms and soles:
    synonyms: [Rash on palms and soles, Palmoplantar rash, Rash on the palms, Rash on the soles,
      Rash on hands and feet, Spots on hands and feet]
    is_a: [Rash]
  Rash on the elbows or knees:
    synonyms: [Extensor rash, Rash on the elbows, Rash on the knees, Plaques on the elbows,
      Rash on elbows and knees]
    is_a: [Rash]
  Keratoderma blennorrhagicum:
    synonyms: [Keratoderma blennorrhagica]
    is_a: [Rash]
  Hives:
    synonyms: [Wheals, Urticaria, Urticarial rash, Welts, Weals, Nettle rash, Raised itchy rash,
      Raised itchy patches]
    is_a: [Rash]
  Dermographism:
    synonyms: [Dermatographism, Dermatographia, Skin writing]
  Acne:
    synonyms: [Pimples, Zits, Acne spots, Acneiform rash]
  Comedones:
    synonyms: [Blackheads, Whiteheads, Comedo, Clogged pores]
    is_a: [Acne]
  Facial papules and pustules:
    synonyms: [Spots on the face, Pimples on the face, Facial pustules, Facial acne]
    is_a: [Facial rash, Pustules]
  Truncal papules and pustules:
    synonyms: [Back acne, Chest acne, Truncal acne, Pimples on the back]
    is_a: [Truncal rash, Pustules]
  Oily skin:
    synonyms: [Greasy skin, Seborrhea, Seborrhoea]
  Dry skin:
    synonyms: [Xerosis, Xeroderma, Skin dryness, Rough skin, Coarse skin]
  Skin fissures:
    synonyms: [Cracked skin, Skin cracks, Split skin]
  Skin peeling:
    synonyms: [Peeling skin, Desquamation, Skin sloughing, Skin detachment]
  Nikolsky sign:
    synonyms: [Nikolsky's sign, Positive Nikolsky]
    is_a: [Skin peeling]
  Lichenification:
    synonyms: [Lichenified, Leathery skin]
  Excoriations:
    synonyms: [Scratch marks, Excoriated, Scratched skin]
  Weeping skin:
    synonyms: [Oozing skin, Weeping rash, Oozing rash, Weepy rash]
  Crusted skin lesion:
    synonyms: [Crusty lesion, Crusted sore, Crusting sore, Scabbing, Crusting, Crusts, Scabs]
  Honey-colored crusts:
    synonyms: [Honey-coloured crusts, Golden crusts, Yellow crusts, Honey crusts]
    is_a: [Crusted skin lesion]
  Skin burrows:
    synonyms: [Scabies burrows, Mite burrows, Burrow tracks]
  Nocturnal itching:
    synonyms: [Itching at night, Itchy at night, Itch worse at night, Itching worse at night,
      Nocturnal pruritus]
    is_a: [Itching]
  Itching in close contacts:
    synonyms: [Family also itching, Partner also itching, Itchy contacts, Household itching]
  Itchy feet:
    synonyms: [Itchy foot, Itchy toes, Itching between the toes]
    is_a: [Itching]
  Skin pain:
    synonyms: [Painful skin, Sore skin, Tender skin, Skin tenderness, Painful rash]
  Burning skin:
    synonyms: [Stinging skin, Skin burns and stings, Burning sensation on the skin, Burning rash]
    is_a: [Skin pain]
  Skin redness:
    synonyms: [Red skin, Erythema, Erythematous skin, Reddened skin, Red leg, Red arm, Red hand,
      Red foot, Red calf, Red thigh, Red ankle, Red finger, Red area of skin]
  Spreading skin redness:
    synonyms: [Spreading redness, Spreading erythema, Redness spreading, Expanding redness]
    is_a: [Skin redness]
  Lymphangitic streaking:
    synonyms: [Red streaks, Red streaking, Lymphangitis, Tracking redness, Red line up the arm]
    is_a: [Skin redness]
  Skin warmth:
    synonyms: [Warm skin, Warm to touch, Warm to the touch, Hot to touch, Hot to the touch,
      Local warmth, Warm leg, Hot leg, Warm calf, Warm arm, Warm foot, Hot skin]
  Hot dry skin:
    synonyms: [Hot and dry skin, Stopped sweating]
    is_a: [Skin warmth]
  Facial redness:
    synonyms: [Red face, Facial erythema, Redness of the face]
    is_a: [Skin redness]
  Red cheeks:
    synonyms: [Slapped cheek, Slapped-cheek rash, Flushed cheeks, Rosy cheeks]
    is_a: [Facial redness]
  Facial plethora:
    synonyms: [Plethoric, Plethoric face, Ruddy complexion]
    is_a: [Facial redness]
  Flushing:
    synonyms: [Flushed, Facial flushing, Flushed face, Blushing]
  Circumoral pallor:
    synonyms: [Perioral pallor, Pale around the mouth]
  Rhinophyma:
    synonyms: [Bulbous nose, Thickened nose]
  Palmar erythema:
    synonyms: [Red palms, Liver palms]
    is_a: [Skin redness]
  Red swollen hands and feet:
    synonyms: [Red and swollen hands and feet, Erythema and edema of the hands and feet,
      Erythema and oedema of the hands and feet]
    is_a: [Hand swelling, Foot swelling, Skin redness]
  Telangiectasia:
    synonyms: [Telangiectases, Thread veins, Broken capillaries, Spider veins,
      Visible blood vessels, Prominent blood vessels, Dilated capillaries]
  Spider angiomas:
    synonyms: [Spider nevi, Spider naevi, Spider nevus, Spider naevus, Spider angiomata]
    is_a: [Telangiectasia]
  Skin hyperpigmentation:
    synonyms: [Hyperpigmentation, Skin darkening, Darkened skin, Bronze skin, Bronzed skin,
      Dark patches on the skin, Increased pigmentation, Tanned skin, Tanning, Brown patches]
  Acanthosis nigricans:
    synonyms: [Dark velvety skin, Dark skin folds, Dark patches on the neck]
    is_a: [Skin hyperpigmentation]
  Brown discoloration of the lower leg:
    synonyms: [Brown discolouration of the lower leg, Hemosiderin staining, Haemosiderin staining,
      Hemosiderin deposition, Haemosiderin deposition, Brown staining of the ankles,
      Stasis pigmentation, Darkening of the leg, Leg discoloration, Leg pigmentation,
      Ankle pigmentation]
    is_a: [Skin hyperpigmentation]
  Purple striae:
    synonyms: [Purple stretch marks, Violaceous striae, Wide striae, Striae, Stretch marks]
  Skin scarring:
    synonyms: [Acne scars, Pitted scars, Scarred skin, Skin scars]
  Itchy palms and soles:
    synonyms: [Itchy palms]
    is_a: [Itching]
  Itchy scalp:
    synonyms: [Scalp itching]
    is_a: [Itching]
  Gooseflesh:
    synonyms: [Piloerection, Goosebumps, Goose bumps]
  Rash in the diaper area:
    synonyms: [Diaper rash, Nappy rash]
    is_a: [Rash]
  Blisters on the forehead or nose:
    synonyms: [Forehead blisters, Blisters on the tip of the nose]
    is_a: [Vesicular rash]
  Blisters in or on the ear:
    synonyms: [Ear blisters, Ear vesicles]
    is_a: [Vesicular rash]
