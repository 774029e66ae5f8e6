# Model-written, not clinician-reviewed.
symptom:
  Medial elbow pain:
    synonyms: [Inner elbow pain, Pain on the inside of the elbow, Medial epicondyle tenderness]
    is_a: [Elbow pain]
  Front of shoulder pain:
    synonyms: [Anterior shoulder pain, Pain at the front of the shoulder,
      Bicipital groove tenderness]
    is_a: [Shoulder pain]
  Top of shoulder pain:
    synonyms: [Pain on top of the shoulder, AC joint tenderness, Acromioclavicular tenderness]
    is_a: [Shoulder pain]
  Pain lying on the affected side:
    synonyms: [Cannot lie on that side, Pain when lying on that side, Worse lying on that side,
      Unable to sleep on that side]
  Thumb base pain:
    synonyms: [Pain at the base of the thumb, Thumb pain, Pain on the thumb side of the wrist,
      Radial wrist pain]
    is_a: [Hand pain]
  Pain in one finger:
    synonyms: [Sore finger, Jammed finger, Fingertip pain]
    is_a: [Hand pain]
  Drooping fingertip:
    synonyms: [Cannot straighten the fingertip, Unable to extend the fingertip, Bent fingertip]
  Cord in the palm:
    synonyms: [Palmar cord, Nodule in the palm, Lump in the palm, Thickening of the palm,
      Fingers curling into the palm, Finger contracture]
  Wrist lump:
    synonyms: [Lump on the wrist, Bump on the wrist, Cyst on the wrist,
      Lump on the back of the hand]
    is_a: [Lump]
  Fall on an outstretched hand:
    synonyms: [Fell on an outstretched hand, Fell onto an outstretched hand,
      Fell on an outstretched arm]
    is_a: [Pain after a fall or blow]
  Pull on the arm:
    synonyms: [Pulled by the arm, Swung by the arms, Lifted by the arm, Arm was yanked]
  Lateral knee pain:
    synonyms: [Outer knee pain, Pain on the outside of the knee]
    is_a: [Knee pain]
  Medial knee pain:
    synonyms: [Inner knee pain, Pain on the inside of the knee]
    is_a: [Knee pain]
  Pain below the kneecap:
    synonyms: [Pain just below the kneecap, Infrapatellar pain, Patellar tendon tenderness]
    is_a: [Anterior knee pain]
  Tender tibial tubercle:
    synonyms: [Tibial tuberosity tenderness, Bump below the knee, Lump below the kneecap,
      Swollen tibial tuberosity]
    is_a: [Pain below the kneecap]
  Swelling behind the knee:
    synonyms: [Lump behind the knee, Popliteal swelling, Popliteal mass, Fullness behind the knee,
      Bulge behind the knee]
    is_a: [Knee swelling]
  Displaced kneecap:
    synonyms: [Kneecap popped out, Kneecap slipped, Kneecap out of place]
  Shin pain:
    synonyms: [Pain in the shins, Sore shins, Pain along the shin, Tibial pain]
    is_a: [Leg pain]
  Back of thigh pain:
    synonyms: [Posterior thigh pain, Hamstring pain, Pain in the back of the thigh]
    is_a: [Thigh pain]
  Forefoot pain:
    synonyms: [Pain in the ball of the foot, Ball of foot pain, Metatarsal pain,
      Pain between the toes]
    is_a: [Foot pain]
  Pebble-in-shoe sensation:
    synonyms: [Walking on a pebble, Pebble in the shoe, Stone in the shoe, Walking on a marble]
  Bump at the big toe joint:
    synonyms: [Bump on the side of the big toe, Big toe turning inward, Crooked big toe,
      Deviated big toe]
  Coccygeal tenderness:
    synonyms: [Coccyx pain, Coccygeal pain, Pain in the tailbone, Sore tailbone]
    is_a: [Natal cleft pain]
  Uneven shoulders or hips:
    synonyms: [Uneven shoulders, Uneven hips, Rib hump, Prominent shoulder blade, Uneven waist]
    is_a: [Spinal deformity]
  Bowed legs:
    synonyms: [Bow legs, Bowlegged, Bowing of the legs, Genu varum]
    is_a: [Limb deformity]
  Unstable infant hip:
    synonyms: [Hip clunk, Clicky hip, Positive Ortolani, Positive Barlow, Asymmetric thigh creases]
  Joint hypermobility:
    synonyms: [Double-jointed, Hypermobile joints, Loose joints, Recurrent dislocations,
      Very flexible joints]
  Stretchy skin:
    synonyms: [Skin hyperextensibility, Hyperelastic skin, Velvety skin]
  Bleeding into joints:
    synonyms: [Hemarthrosis, Haemarthrosis, Joint bleeds]
    is_a: [Joint swelling]
  Enlarging hands and feet:
    synonyms: [Increased shoe size, Bigger shoe size, Increased ring size, Rings getting tight,
      Large hands and feet, Enlarged hands]
  Coarse facial features:
    synonyms: [Coarsening of facial features, Prominent jaw, Prognathism, Frontal bossing,
      Widening gaps between the teeth, Enlarged tongue, Macroglossia]
  Short stature:
    synonyms: [Short for age, Slow growth, Growth failure, Growth delay, Shortest in the class]
  Webbed neck:
    synonyms: [Neck webbing, Widely spaced nipples, Shield chest]
  Fat pad at the back of the neck:
    synonyms: [Buffalo hump, Dorsocervical fat pad]
  Back pain worse on extension:
    synonyms: [Pain on arching the back, Worse on bending backward, Pain with lumbar extension]
    is_a: [Back pain]
  Enlarging deep lump:
    synonyms: [Enlarging mass, Growing lump, Firm deep mass, Lump that is getting bigger]
    is_a: [Lump]
  Muscle knots:
    synonyms: [Trigger points, Knot in the muscle, Taut bands]
  Bunched biceps:
    synonyms: [Popeye sign, Popeye deformity, Bulge in the upper arm]
  Tendon xanthomas:
    synonyms: [Xanthomas, Xanthomata, Cholesterol deposits on tendons]
