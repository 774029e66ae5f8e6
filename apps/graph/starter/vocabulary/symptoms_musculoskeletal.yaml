# Model-written, not clinician-reviewed.
symptom:
  Limb pain:
    synonyms: [Painful limb, Extremity pain]
  Arm pain:
    synonyms: [Painful arm, Sore arm, Pain in the arm, Pain in my arm, Arm hurts, Aching arm,
      Aching arms, Upper limb pain]
    is_a: [Limb pain]
  Left arm pain:
    synonyms: [Pain in the left arm, Pain in my left arm, Left arm ache]
    is_a: [Arm pain]
  Forearm pain:
    synonyms: [Painful forearm, Sore forearm, Pain in the forearm, Pain in my forearm,
      Forearm hurts]
    is_a: [Arm pain]
  Pain radiating down the arm:
    synonyms: [Shooting pain down the arm, Pain down the arm, Pain down my arm, Radicular arm pain,
      Brachialgia, Neck pain radiating to the arm, Neck pain radiating to the hand]
    is_a: [Arm pain]
  Arm swelling:
    synonyms: [Swollen arm, Swollen arms, Arm edema, Arm oedema, Upper limb swelling]
  Hand pain:
    synonyms: [Painful hand, Sore hand, Pain in the hand, Pain in my hand, Hand hurts, Finger pain,
      Painful fingers]
    is_a: [Limb pain]
  Hand joint pain:
    synonyms: [Finger joint pain, Knuckle pain, Painful knuckles, Sore knuckles, Small joint pain,
      MCP joint pain, PIP joint pain, Metacarpophalangeal pain, Interphalangeal pain,
      Painful swollen fingers]
    is_a: [Hand pain, Joint pain]
  Hand swelling:
    synonyms: [Swollen hand, Puffy hands, Hand edema, Hand oedema]
  Puffy fingers:
    synonyms: [Swollen fingers, Finger swelling]
    is_a: [Hand swelling]
  Dactylitis:
    synonyms: [Sausage digit, Sausage finger, Sausage toe, Sausage toes]
  Wrist pain:
    synonyms: [Painful wrist, Sore wrist, Pain in the wrist, Pain in my wrist, Wrist hurts,
      Wrist tenderness, Tender wrist]
    is_a: [Joint pain]
  Wrist swelling:
    synonyms: [Swollen wrist]
    is_a: [Joint swelling]
  Tinel or Phalen sign:
    synonyms: [Tinel sign, Tinel's sign, Phalen sign, Phalen's sign, Positive Phalen's,
      Positive Tinel's]
  Elbow pain:
    synonyms: [Painful elbow, Sore elbow, Pain in the elbow, Pain in my elbow, Elbow hurts]
    is_a: [Joint pain]
  Lateral elbow pain:
    synonyms: [Outer elbow pain, Pain on the outside of the elbow, Lateral epicondyle tenderness]
    is_a: [Elbow pain]
  Pain on gripping:
    synonyms: [Painful grip, Hurts to grip, Pain when gripping, Pain on grasping,
      Pain on shaking hands]
  Pain on resisted wrist extension:
    synonyms: [Positive Cozen test, Positive Cozen's test]
  Bilateral shoulder pain:
    synonyms: [Pain in both shoulders, Both shoulders ache, Shoulder girdle pain]
    is_a: [Shoulder pain]
  Shoulder stiffness:
    synonyms: [Stiff shoulder, Frozen shoulder]
    is_a: [Joint stiffness]
  Shoulder deformity:
    synonyms: [Squared-off shoulder, Deformed shoulder, Shoulder out of place]
    is_a: [Joint deformity]
  Loss of passive shoulder rotation:
    synonyms: [Loss of passive external rotation, Restricted shoulder external rotation,
      Can't rotate shoulder, Cannot rotate shoulder]
    is_a: [Reduced range of motion]
  Difficulty raising the arm:
    synonyms: [Can't raise arm, Cannot raise arm, Can't lift arm, Cannot lift arm,
      Can't lift my arm, Cannot lift my arm, Can't raise my arm, Cannot raise my arm,
      Unable to lift the arm, Limited shoulder abduction, Difficulty lifting the arm,
      Difficulty combing hair, Difficulty reaching overhead]
  Painful arc:
    synonyms: [Painful arc of abduction, Pain on shoulder abduction]
    is_a: [Shoulder pain, Pain on movement]
  Pain on overhead activity:
    synonyms: [Pain reaching overhead, Pain reaching up, Pain lifting the arm, Hurts to reach up,
      Overhead pain, Pain raising the arm, Pain on throwing]
    is_a: [Pain on movement]
  Collarbone pain:
    synonyms: [Painful collarbone, Sore collarbone, Pain in the collarbone, Pain in my collarbone,
      Collarbone hurts, Collar bone pain, Clavicle pain, Clavicular tenderness, Tender clavicle]
  Collarbone deformity:
    synonyms: [Clavicle deformity, Clavicular deformity, Bump on the collarbone]
  Skin tenting over a fracture:
    synonyms: [Tented skin over the bone, Skin tenting over the clavicle, Bone pushing on the skin]
  Low back pain:
    synonyms: [Lower back pain, Lumbar pain, Lumbago, Low backache, Pain in the lower back,
      Pain in my lower back, Sore lower back, Lower back hurts, LBP]
    is_a: [Back pain]
  Thoracic back pain:
    synonyms: [Upper back pain, Mid-back pain, Middle back pain, Thoracic spine pain,
      Interscapular pain, Pain between the shoulder blades]
    is_a: [Back pain]
  Sudden back pain:
    synonyms: [Sudden-onset back pain, Sudden severe back pain]
    is_a: [Back pain]
  Inflammatory back pain:
    synonyms: [Back pain better with exercise, Back pain worse with rest,
      Back pain improves with movement, Morning back stiffness]
    is_a: [Back pain]
  Spinal tenderness:
    synonyms: [Tender spine, Vertebral tenderness, Tenderness over the spine]
  Midline spinal tenderness:
    synonyms: [Spinous process tenderness, Midline back tenderness, Midline bony tenderness]
    is_a: [Spinal tenderness]
  Paraspinal tenderness:
    synonyms: [Paravertebral tenderness, Tender back muscles, Paraspinal muscle tenderness]
    is_a: [Back pain]
  Spinal deformity:
    synonyms: [Curved spine, Curvature of the spine, Spinal curvature, Scoliosis, Crooked back]
  Kyphosis:
    synonyms: [Hunched back, Hunchback, Dowager's hump, Kyphotic, Rounded back]
    is_a: [Spinal deformity]
  Height loss:
    synonyms: [Loss of height, Getting shorter, Lost height]
  Reduced spinal mobility:
    synonyms: [Stiff back, Back stiffness, Spinal stiffness, Limited lumbar flexion,
      Positive Schober test, Can't bend forward, Cannot bend forward, Difficulty bending]
    is_a: [Reduced range of motion]
  Reduced neck movement:
    synonyms: [Limited neck movement, Restricted neck movement, Can't turn head, Cannot turn head,
      Can't turn my head, Cannot turn my head]
    is_a: [Reduced range of motion]
  Torticollis:
    synonyms: [Wry neck, Wryneck, Head tilt, Twisted neck]
  Positive Spurling test:
    synonyms: [Spurling sign, Spurling's sign, Positive Spurling's]
  Positive straight leg raise:
    synonyms: [Straight leg raise positive, Positive SLR, Lasegue sign, Lasègue sign]
  Pain worse on coughing or straining:
    synonyms: [Pain worse on coughing, Pain worse on straining, Pain worse on sneezing,
      Pain worse with coughing]
  Buttock pain:
    synonyms: [Painful buttock, Sore buttock, Pain in the buttock, Pain in my buttock,
      Buttock hurts, Gluteal pain]
  Pain on sitting:
    synonyms: [Hurts to sit, Painful to sit, Pain when sitting, Pain worse sitting]
  Leg pain:
    synonyms: [Painful leg, Sore leg, Pain in the leg, Pain in my leg, Leg hurts, Aching legs,
      Painful legs, Sore legs, Legs ache, Legs hurt, Leg ache, Pain in the legs]
    is_a: [Limb pain]
  Pain radiating down the leg:
    synonyms: [Radiating leg pain, Sciatica, Sciatic pain, Shooting pain down the leg,
      Pain down the leg, Pain down my leg, Radicular leg pain, Radiating down the leg,
      Radiates down the leg, Back pain radiating to the thigh, Back pain radiating to the foot,
      Back pain radiating to the buttock, Back pain radiating to the calf]
    is_a: [Leg pain]
  Neurogenic claudication:
    synonyms: [Pseudoclaudication, Spinal claudication, Leg pain on standing and walking]
    is_a: [Leg pain]
  Leg pain relieved by bending forward:
    synonyms: [Shopping cart sign, Shopping trolley sign, Leg pain better leaning forward,
      Leg pain relieved by sitting]
    is_a: [Leg pain]
  Hip pain:
    synonyms: [Painful hip, Sore hip, Pain in the hip, Pain in my hip, Hip hurts, Sore hips,
      Painful hips, Hip tenderness]
    is_a: [Joint pain]
  Restricted hip movement:
    synonyms: [Limited hip movement, Reduced hip movement, Limited hip internal rotation, Stiff hip,
      Hip stiffness]
    is_a: [Reduced range of motion]
  Thigh pain:
    synonyms: [Painful thigh, Sore thigh, Pain in the thigh, Pain in my thigh, Thigh hurts]
    is_a: [Leg pain]
  Leg shortening:
    synonyms: [Shortened leg, One leg shorter, Leg length discrepancy]
  Externally rotated leg:
    synonyms: [Leg turned outwards, Leg turned out, External rotation of the leg, Out-toeing]
  Shortened externally rotated leg:
    synonyms: [Shortened and externally rotated, Leg shortened and externally rotated,
      Short and externally rotated]
    is_a: [Leg shortening, Externally rotated leg]
  Knee pain:
    synonyms: [Painful knee, Sore knee, Pain in the knee, Pain in my knee, Knee hurts, Aching knees,
      Knee ache]
    is_a: [Joint pain]
  Anterior knee pain:
    synonyms: [Kneecap pain, Pain at the front of the knee, Pain behind the kneecap, Patellar pain]
    is_a: [Knee pain]
  Knee pain after prolonged sitting:
    synonyms: [Knee pain after sitting, Moviegoer's sign, Theater sign, Theatre sign, Cinema sign]
    is_a: [Knee pain]
  Knee pain on stairs or squatting:
    synonyms: [Knee pain on stairs, Knee pain on squatting, Knee pain when squatting,
      Knee pain going downstairs, Knee pain climbing stairs]
    is_a: [Knee pain]
  Knee joint line tenderness:
    synonyms: [Joint line tenderness, Tender joint line, Joint line pain]
    is_a: [Knee pain]
  Knee swelling:
    synonyms: [Swollen knee, Knee effusion, Fluid on the knee, Water on the knee]
    is_a: [Joint swelling]
  Knee giving way:
    synonyms: [Knee gives way, Knee gave way, Knee buckling, Knee buckles, Knee instability,
      Unstable knee, Knee gives out]
  Knee locking or catching:
    synonyms: [Knee locking, Locked knee, Knee locks, Knee catching, Knee gets stuck]
  Positive Lachman test:
    synonyms: [Positive Lachman, Lachman positive, Positive Lachman's]
  Positive McMurray test:
    synonyms: [Positive McMurray, McMurray positive, Positive McMurray's]
  Calf tightness:
    synonyms: [Tight calf, Tight calves]
  Positive calf squeeze test:
    synonyms: [Positive Thompson test, Positive Simmonds test, Thompson test positive]
  Palpable tendon gap:
    synonyms: [Gap in the tendon, Achilles gap, Palpable tendon defect]
  Inability to stand on tiptoe:
    synonyms: [Can't stand on tiptoe, Cannot stand on tiptoe, Unable to stand on tiptoe,
      Can't do a heel raise, Cannot do a heel raise, Weak plantar flexion]
  Ankle pain:
    synonyms: [Painful ankle, Sore ankle, Pain in the ankle, Pain in my ankle, Ankle hurts,
      Ankle tenderness, Tender ankle]
    is_a: [Joint pain]
  Sudden pain at the back of the ankle:
    synonyms: [Sudden Achilles pain, Kicked in the back of the ankle, Snap at the back of the ankle]
    is_a: [Ankle pain]
  Swelling of one ankle:
    synonyms: [Unilateral ankle swelling, One swollen ankle, Swollen left ankle,
      Swollen right ankle, Left ankle swelling, Right ankle swelling]
    is_a: [Joint swelling]
  Ankle giving way:
    synonyms: [Ankle gives way, Ankle instability, Unstable ankle]
  Foot pain:
    synonyms: [Painful foot, Sore foot, Pain in the foot, Pain in my foot, Foot hurts, Sore feet,
      Painful feet, Aching feet, Feet hurt, Toe pain, Pain in the sole, Arch pain]
    is_a: [Limb pain]
  Foot swelling:
    synonyms: [Swollen foot, Swelling of the foot]
  Heel pain:
    synonyms: [Painful heel, Sore heel, Pain in the heel, Pain in my heel, Heel hurts]
    is_a: [Foot pain]
  Plantar heel tenderness:
    synonyms: [Pain under the heel, Plantar heel pain, Medial calcaneal tenderness, Tender heel]
    is_a: [Heel pain]
  Pain on the first steps after rest:
    synonyms: [First-step pain, Pain with the first steps, First steps in the morning,
      Post-static dyskinesia]
  Big toe pain:
    synonyms: [Painful big toe, Sore big toe, Pain in the big toe, Pain in my big toe,
      Big toe hurts, Podagra, Great toe pain, First MTP pain]
    is_a: [Foot pain]
  Limp:
    synonyms: [Limping, Antalgic gait, Hobbling]
  Inability to bear weight:
    synonyms: [Unable to bear weight, Unable to weight bear, Can't bear weight, Cannot bear weight,
      Can't weight bear, Cannot weight bear, Can't put weight on it, Cannot put weight on it,
      Refusing to walk, Won't bear weight, Cannot walk, Unable to walk, Difficulty bearing weight]
  Pain on weight bearing:
    synonyms: [Painful weight bearing, Hurts to walk, Hurts to stand, Pain on walking,
      Pain when walking]
  Pain on movement:
    synonyms: [Pain with movement, Hurts to move, Painful movement, Pain worse on movement,
      Pain worse with movement]
  Pain on passive stretch:
    synonyms: [Pain with passive stretch, Pain on passive extension, Pain on passive dorsiflexion]
  Pain after a fall or blow:
    synonyms: [Pain after a fall, Pain after falling, Pain after an injury, Pain after trauma,
      Direct blow, FOOSH, Recent trauma, Recent injury, Recent fall,
      After a fall, Fell on, Fell from, Fell off, Fell down, Tripped, Car accident,
      Motor vehicle accident, Road traffic accident, Direct trauma]
  Pain after a twisting injury:
    synonyms: [Twisting injury, Twisted ankle, Twisted my ankle, Rolled ankle, Rolled my ankle,
      Twisted knee, Twisted my knee, Inversion injury, Twisted the foot, Inverted the ankle,
      Landed awkwardly, Pivoting injury]
  Pop at the time of injury:
    synonyms: [Heard a pop, Felt a pop, Heard a snap, Felt a snap, Audible pop, Popping sound,
      Popping sensation, Snapping sound]
  Fracture after minor injury:
    synonyms: [Fragility fracture, Low-trauma fracture, Low-impact fracture, Pathological fracture,
      Pathologic fracture, Fracture after a simple fall, Fracture after a minor fall,
      Fracture after minor trauma, Recurrent fractures, Stress fracture]
  Limb deformity:
    synonyms: [Deformed limb, Deformed arm, Deformed leg, Deformed wrist, Wrist deformity,
      Dinner fork deformity]
  Tense swollen limb:
    synonyms: [Tense compartment, Tense calf, Tense forearm, Tight swollen limb]
  Reduced range of motion:
    synonyms: [Limited range of motion, Decreased range of motion, Reduced range of movement,
      Restricted range of movement, Reduced ROM, Limited ROM, Restricted movement, Limited movement,
      Limited mobility, Limitation of movement, Restricted range of motion, Loss of range of motion]
  Joint swelling:
    synonyms: [Swollen joints, Synovitis, Puffy joints]
  Joint effusion:
    synonyms: [Fluid in the joint, Fluid on the joint]
    is_a: [Joint swelling]
  Hot swollen joint:
    synonyms: [Red hot joint, Hot joint, Red swollen joint, Warm swollen joint, Acute monoarthritis,
      Hot swollen knee, Warm joint, Red joint, Warm knee, Hot knee, Red knee, Red big toe,
      Swollen big toe, Hot big toe, Red hot swollen big toe, Hot ankle]
    is_a: [Joint swelling, Joint pain]
  Sudden joint pain:
    synonyms: [Acute joint pain, Sudden-onset joint pain, Sudden severe joint pain]
    is_a: [Joint pain]
  Activity-related joint pain:
    synonyms: [Joint pain worse with activity, Joint pain on exercise, Joint pain worse with use,
      Mechanical joint pain]
    is_a: [Joint pain]
  Migratory joint pain:
    synonyms: [Migratory arthritis, Migratory polyarthritis, Migratory arthralgia,
      Flitting joint pain]
    is_a: [Joint pain]
  Symmetric polyarthritis:
    synonyms: [Symmetrical polyarthritis, Symmetrical joint swelling, Symmetric joint swelling,
      Symmetrical synovitis]
    is_a: [Joint pain, Joint swelling]
  Asymmetric oligoarthritis:
    synonyms: [Asymmetrical oligoarthritis, Oligoarthritis, Asymmetric arthritis]
    is_a: [Joint pain, Joint swelling]
  Joint stiffness:
    synonyms: [Stiff joints, Morning stiffness, Stiff in the morning, Stiff knee, Knee stiffness,
      Stiff hands, Stiff fingers, Stiff wrists, Stiff elbow, Stiff ankle]
  Prolonged morning stiffness:
    synonyms: [Morning stiffness over an hour, Morning stiffness for hours,
      Morning stiffness over 30 minutes, Morning stiffness lasting an hour]
    is_a: [Joint stiffness]
  Brief joint stiffness after rest:
    synonyms: [Stiff after sitting, Stiffness after rest, Joint gelling, Brief morning stiffness,
      Start-up stiffness]
    is_a: [Joint stiffness]
  Joint crepitus:
    synonyms: [Creaking joints, Grinding joints, Clicking joints, Knee crepitus, Crunching knees,
      Crepitus on movement, Grinding knee, Clicking knee, Cracking joints, Cracking in the shoulder,
      Clicking in the shoulder, Grinding in the shoulder]
  Joint deformity:
    synonyms: [Deformed joints, Ulnar deviation, Swan-neck deformity, Boutonniere deformity]
  Bony joint enlargement:
    synonyms: [Heberden's nodes, Bouchard's nodes, Heberden nodes, Knobbly fingers,
      Bony swelling of the joints]
  Tophi:
    synonyms: [Tophus, Gouty tophi, Tophaceous deposits]
    is_a: [Subcutaneous nodules]
  Rheumatoid nodules:
    synonyms: [Nodules on the elbows]
    is_a: [Subcutaneous nodules]
  Muscle cramps:
    synonyms: [Leg cramps, Calf cramps, Night cramps, Cramping muscles, Charley horse, Foot cramps,
      Hand cramps]
  Muscle spasm:
    synonyms: [Back spasm, Neck spasm, Muscles in spasm, Spasms, Muscle contractions]
  Muscle tension:
    synonyms: [Tense muscles, Tight muscles, Tense shoulders, Muscle stiffness, Stiff muscles]
  Muscle swelling:
    synonyms: [Swollen muscles]
  Recent neck injury:
    synonyms: [Neck injury, Neck trauma, Hurt my neck]
  Refusal to use an arm:
    synonyms: [Not using the arm, Won't move the arm]
  Swelling over the elbow tip:
    synonyms: [Olecranon swelling, Lump on the elbow]
    is_a: [Localized swelling]
  Swelling over the kneecap:
    synonyms: [Prepatellar swelling, Swollen kneecap]
    is_a: [Knee swelling]
  Lateral hip pain:
    synonyms: [Outer hip pain, Trochanteric tenderness]
    is_a: [Hip pain]
  Positive Finkelstein test:
    synonyms: [Finkelstein sign]
  Finger locking or catching:
    synonyms: [Finger locks, Finger triggering, Clicking finger]
  Achilles tendon pain:
    synonyms: [Achilles pain, Tender Achilles tendon]
    is_a: [Ankle pain]
  Malleolar tenderness:
    synonyms: [Tender malleolus, Tender ankle bone, Bony ankle tenderness]
    is_a: [Ankle pain]
  Snuffbox tenderness:
    synonyms: [Anatomical snuffbox tenderness, Snuff box tenderness, Scaphoid tenderness]
    is_a: [Wrist pain]
