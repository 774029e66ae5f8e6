# Model-written, not clinician-reviewed.
symptom:
  Lump:
    synonyms: [Swelling or lump, Palpable mass, Palpable lump]
  Localized swelling:
    synonyms: [Localised swelling, Local swelling, Swollen area, Soft tissue swelling,
      Swelling at the site]
  Fluctuant swelling:
    synonyms: [Fluctuance, Fluctuant mass, Fluctuant lump, Pus-filled lump]
    is_a: [Localized swelling, Lump]
  Axillary lump:
    synonyms: [Armpit lump, Lump in the armpit, Lump under the arm, Axillary mass, Armpit swelling,
      Axillary lymphadenopathy]
    is_a: [Lump]
  Inguinal lymphadenopathy:
    synonyms: [Swollen groin glands, Swollen glands in the groin, Enlarged inguinal nodes]
    is_a: [Lymphadenopathy, Groin lump]
  Preauricular lymphadenopathy:
    synonyms: [Preauricular node, Pre-auricular node, Swollen gland in front of the ear]
    is_a: [Lymphadenopathy]
  Tender cervical lymph nodes:
    synonyms: [Tender neck glands, Sore neck glands, Tender cervical lymphadenopathy,
      Tender cervical nodes, Tender anterior cervical nodes]
    is_a: [Lymphadenopathy]
  Alcohol-induced lymph node pain:
    synonyms: [Lymph node pain after alcohol, Glands hurt after drinking]
  Prolonged fever:
    synonyms: [Persistent fever, Fever for weeks, Fever for five days, Fever for 5 days,
      Fever for a week, Fever of unknown origin, Pyrexia of unknown origin, PUO, FUO,
      Recurrent fever]
    is_a: [Fever]
  Low body temperature:
    synonyms: [Hypothermic, Hypothermia, Low temperature, Low core temperature]
  Cold intolerance:
    synonyms: [Always cold, Feeling the cold, Sensitive to cold, Intolerance to cold,
      Cold all the time, Feels cold, Feeling cold]
  Heat intolerance:
    synonyms: [Always hot, Sensitive to heat, Intolerance to heat, Can't tolerate heat,
      Cannot tolerate heat, Hot all the time, Feeling too warm]
  Symptoms worse with heat:
    synonyms: [Uhthoff phenomenon, Uhthoff's phenomenon, Worse after a hot bath,
      Worse after a hot shower]
  Recent heat exposure:
    synonyms: [Heat exposure, Heatwave, Heat wave, Working in the heat, Exercising in the heat]
  Excessive thirst:
    synonyms: [Polydipsia, Thirst, Thirsty, Increased thirst, Always thirsty,
      Drinking lots of water, Drinking more water, Drinking a lot of water, Increased water intake,
      Increased fluid intake]
  Increased appetite:
    synonyms: [Polyphagia, Hyperphagia, Always hungry, Excessive hunger, Increased hunger,
      Eating more, Eating a lot]
  Food cravings:
    synonyms: [Craving food, Sugar craving, Craving sweets, Carbohydrate craving]
  Salt craving:
    synonyms: [Craving salt, Craves salt, Craving salty food]
  Pica:
    synonyms: [Craving ice, Eating ice, Chewing ice, Pagophagia, Eating dirt, Eating clay]
  Central obesity:
    synonyms: [Truncal obesity, Abdominal obesity, Belly fat, Increased waist circumference,
      Abdominal weight gain]
  Moon face:
    synonyms: [Moon facies, Cushingoid facies, Cushingoid, Rounded face, Round face,
      Facial weight gain, Facial fullness]
    is_a: [Facial swelling]
  Dry mucous membranes:
    synonyms: [Dry mucosa, Dry mucosae, Dry tongue, Dehydrated]
  Reduced skin turgor:
    synonyms: [Poor skin turgor, Decreased skin turgor, Slow skin pinch]
  Sunken eyes:
    synonyms: [Eyes look sunken, Hollow eyes]
  Fruity breath:
    synonyms: [Ketotic breath, Acetone breath, Breath smells of pear drops, Breath smells fruity]
  Recurrent infections:
    synonyms: [Frequent infections, Repeated infections, Keeps getting infections, Frequent colds,
      Recurrent colds, Low immunity, Weak immunity, Frequent URTIs]
  Poor wound healing:
    synonyms: [Slow-healing wounds, Delayed wound healing, Slow-healing cuts, Wound not healing,
      Wound won't heal]
  Bruising:
    synonyms: [Bruise, Bruised, Ecchymosis, Ecchymoses]
  Easy bruising:
    synonyms: [Bruises easily, Bruising easily, Unexplained bruising, Unexplained bruises,
      Spontaneous bruising, Bruising without trauma, Bruising without injury, Multiple bruises]
    is_a: [Bruising]
  Localized bruising:
    synonyms: [Localised bruising, Local bruising, Bruising at the site, Hematoma, Haematoma,
      Contusion]
    is_a: [Bruising]
  Prolonged bleeding:
    synonyms: [Bleeds easily, Easy bleeding, Excessive bleeding, Bleeding won't stop,
      Bleeding tendency, Bleeding after dental extraction, Bleeding from minor cuts]
  Falls:
    synonyms: [Recurrent falls, Frequent falls, Falling over, Fell over, Keeps falling]
  Night pain:
    synonyms: [Pain at night, Nocturnal pain, Night-time pain, Woken by pain, Pain worse at night]
  Widespread pain:
    synonyms: [Pain all over, Hurts all over, Generalized pain, Generalised pain, Pain everywhere,
      Diffuse pain]
  Widespread tenderness:
    synonyms: [Tender all over, Tender points, Multiple tender points]
  Pain out of proportion:
    synonyms: [Pain out of proportion to examination, Disproportionate pain,
      Pain out of proportion to exam]
  Reported overdose:
    synonyms: [Overdose, Overdosed, Took too many pills, Took too many tablets, Self-poisoning,
      Intentional ingestion]
  Yawning:
    synonyms: [Excessive yawning, Frequent yawning]
  Poor feeding:
    synonyms: [Not feeding, Feeding poorly, Off feeds, Refusing feeds, Feeding difficulty,
      Reduced feeding, Won't feed, Refusing to breastfeed, Refusing the bottle, Poor sucking,
      Feeding less]
  Poor weight gain:
    synonyms: [Failure to thrive, Faltering growth, Not gaining weight, Poor growth,
      Growth faltering, Growth retardation]
  Inconsolable crying:
    synonyms: [Inconsolable, Won't stop crying, Constant crying, Excessive crying,
      Screaming episodes, Crying a lot, High-pitched cry]
  Drawing up the legs:
    synonyms: [Drawing up legs, Draws up legs, Pulling legs up, Drawing knees to chest,
      Drawing up the knees]
  Bulging fontanelle:
    synonyms: [Bulging fontanel, Tense fontanelle, Bulging soft spot]
  Sunken fontanelle:
    synonyms: [Sunken fontanel, Depressed fontanelle, Sunken soft spot]
  Speech delay:
    synonyms: [Delayed speech, Language delay, Late talker, Not talking yet]
  Post-exertional malaise:
    synonyms: [Post-exertional symptom exacerbation, Crashing after exertion]
