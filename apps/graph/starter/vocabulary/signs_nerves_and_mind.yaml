# Model-written, not clinician-reviewed.
symptom:
  Cataplexy:
    synonyms: [Weakness when laughing, Collapses when laughing, Knees buckle when laughing,
      Sudden weakness with emotion]
  Sleep attacks:
    synonyms: [Falls asleep suddenly, Suddenly falling asleep, Irresistible sleepiness]
    is_a: [Excessive daytime sleepiness]
  Sleep paralysis:
    synonyms: [Unable to move on waking, Paralyzed on waking]
  Episodes arising from sleep:
    synonyms: [Sleepwalking, Sleepwalks, Night terrors, Screaming in sleep, Sleep terrors]
  Tics:
    synonyms: [Motor tics, Vocal tics, Facial tics, Repetitive blinking, Involuntary noises,
      Coprolalia]
  Sustained abnormal posture:
    synonyms: [Dystonia, Dystonic posturing, Oculogyric crisis, Head pulls to one side,
      Involuntary neck twisting]
    is_a: [Muscle spasm]
  Painful generalized spasms:
    synonyms: [Opisthotonus, Risus sardonicus, Whole-body spasms, Spasms triggered by noise]
    is_a: [Muscle spasm]
  Fear of water:
    synonyms: [Hydrophobia, Aerophobia, Throat spasms when drinking]
  Descending weakness:
    synonyms: [Descending paralysis, Weakness spreading downward]
    is_a: [Muscle weakness]
  Magnetic gait:
    synonyms: [Feet stuck to the floor, Feet glued to the floor, Gait apraxia]
    is_a: [Unsteady gait]
  Disinhibited behavior:
    synonyms: [Socially inappropriate behavior, Inappropriate behaviour, Inappropriate comments,
      Loss of empathy]
    is_a: [Personality change]
  Sudden inability to form memories:
    synonyms: [Sudden memory loss, Sudden amnesia, Anterograde amnesia]
    is_a: [Memory loss]
  Confusion after a seizure:
    synonyms: [Postictal, Post-ictal, Postictal confusion, Confused afterwards]
    is_a: [Confusion]
  Automatisms:
    synonyms: [Lip smacking, Eyelid fluttering, Fumbling movements]
  Seizure with eyes closed:
    synonyms: [Eyes closed during the seizure, Side-to-side head shaking, Pelvic thrusting]
    is_a: [Seizure]
  Ring and little finger numbness:
    synonyms: [Numb little finger, Tingling in the little finger,
      Numbness in the ring and little fingers, Tingling in the ring and little fingers,
      Pinky numbness, Fourth and fifth fingers]
    is_a: [Hand numbness]
  Thumb and index finger numbness:
    synonyms: [Numbness in the thumb and index finger, Tingling in the thumb, First three fingers,
      Thumb index and middle fingers, Median nerve distribution]
    is_a: [Hand numbness]
  Relief by shaking the hand:
    synonyms: [Shaking the hand helps, Relieved by shaking the hand, Flick sign, Shakes hands out]
  Wrist drop:
    synonyms: [Unable to extend the wrist, Cannot lift the wrist, Dropped wrist]
    is_a: [Arm weakness]
  Outer thigh burning or numbness:
    synonyms: [Numbness of the outer thigh, Burning on the outer thigh, Lateral thigh numbness,
      Tingling in the outer thigh]
    is_a: [Leg numbness]
  Developmental delay:
    synonyms: [Delayed milestones, Missed milestones, Late walking, Delayed walking, Motor delay]
  Floppiness:
    synonyms: [Hypotonia, Floppy baby, Floppy infant, Low muscle tone]
  Gowers sign:
    synonyms: [Uses hands to get up from the floor, Climbs up the legs to stand, Gower's sign]
    is_a: [Proximal muscle weakness]
  Enlarged calves:
    synonyms: [Calf pseudohypertrophy, Calf hypertrophy, Large calves]
  Toe walking:
    synonyms: [Walks on tiptoes, Walks on toes]
  Waddling gait:
    synonyms: [Waddles, Waddling, Trendelenburg gait]
  Enlarging head:
    synonyms: [Macrocephaly, Increasing head circumference, Large head, Sunsetting eyes]
  Poor social communication:
    synonyms: [Poor eye contact, Avoids eye contact, Ignores own name, Plays alone,
      Difficulty with social cues, Difficulty making friends]
  Repetitive behavior and fixed routines:
    synonyms: [Hand flapping, Lines up toys, Lining up toys, Insistence on sameness, Rigid routines,
      Restricted interests, Echolalia, Upset by changes in routine]
  Defiant behavior:
    synonyms: [Defiant, Argues with adults, Temper tantrums, Refuses to follow rules, Disobedient]
  Aggressive or antisocial acts:
    synonyms: [Bullying others, Cruelty to animals, Stealing, Truancy, Fire setting, Vandalism,
      Gets into fights]
  Self-harm:
    synonyms: [Self-injury, Cutting herself, Cutting himself, Cutting myself, Self-mutilation]
  Unstable relationships:
    synonyms: [Fear of abandonment, Intense relationships, Stormy relationships, Chronic emptiness,
      Unstable self-image]
  Preoccupation with illness:
    synonyms: [Health anxiety, Fear of having a serious illness, Convinced of a serious disease,
      Repeated doctor visits, Seeks constant reassurance]
    is_a: [Anxiety]
  Fear of a specific object or situation:
    synonyms: [Fear of flying, Fear of heights, Fear of spiders, Fear of needles, Fear of dogs,
      Claustrophobia]
    is_a: [Anxiety]
  Fear of crowds or leaving home:
    synonyms: [Afraid to leave the house, Fear of crowds, Fear of open spaces,
      Fear of public transport, Avoids crowded places]
    is_a: [Anxiety]
  Preoccupation with appearance:
    synonyms: [Mirror checking, Preoccupied with a perceived flaw, Obsessed with appearance]
    is_a: [Distorted body image]
  Low mood in winter:
    synonyms: [Winter depression, Depressed every winter, Winter blues]
    is_a: [Low mood]
  Symptoms during travel:
    synonyms: [Car sick, Carsick, Seasick, Airsick, Sick in the car, Sick on boats]
  Breath-holding when upset:
    synonyms: [Holds breath when crying, Breath holding, Stops breathing when crying]
  Facial numbness:
    synonyms: [Numb face, Numbness of the face, Numb cheek, Facial tingling]
    is_a: [Numbness]
  Low mood for years:
    synonyms: [Depressed for years, Chronic low mood, Always felt depressed]
    is_a: [Low mood]
  Shooting scalp pain:
    synonyms: [Shooting pain in the scalp, Electric pain in the scalp,
      Stabbing pain at the back of the head]
    is_a: [Headache]
  Rapid cognitive decline:
    synonyms: [Rapidly progressive dementia, Rapidly worsening memory]
    is_a: [Memory loss]
  Distress at separation:
    synonyms: [Clingy, School refusal, Refuses to go to school, Afraid to be away from parents]
    is_a: [Anxiety]
  Grief:
    synonyms: [Mourning, Grieving, Bereavement, Yearning for the deceased]
    is_a: [Recent stressful event]
  Brain zaps:
    synonyms: [Electric shocks in the head, Head zaps]
  Difficulty releasing a grip:
    synonyms: [Myotonia, Grip myotonia, Cannot let go of objects]
  Clusters of flexor spasms:
    synonyms: [Jackknife spasms, Salaam attacks, Flexor spasms]
    is_a: [Seizure]
