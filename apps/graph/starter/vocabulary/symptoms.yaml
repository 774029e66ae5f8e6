# Model-written, not clinician-reviewed.
symptom:
  Cough:
    synonyms: [Coughing, Coughs]
  Dry cough:
    synonyms: [Nonproductive cough, Non-productive cough, Unproductive cough, Tickly cough,
      Hacking cough, Irritating cough]
    is_a: [Cough]
  Productive cough:
    synonyms: [Wet cough, Chesty cough, Sputum, Phlegm, Sputum production, Coughing up phlegm,
      Coughing up mucus, Coughing up sputum, Expectoration, Mucus production, Bringing up phlegm,
      Bringing up mucus, Moist cough, Loose cough]
    is_a: [Cough]
  Purulent sputum:
    synonyms: [Green sputum, Yellow sputum, Green phlegm, Yellow phlegm, Mucopurulent sputum,
      Discolored sputum, Discoloured sputum, Green mucus cough, Yellow mucus cough,
      Green productive cough, Yellow productive cough, Brown sputum, Thick sputum]
    is_a: [Productive cough]
  Foul-smelling sputum:
    synonyms: [Foul sputum, Putrid sputum, Fetid sputum, Foul-smelling phlegm, Smelly phlegm]
    is_a: [Purulent sputum]
  Rusty sputum:
    synonyms: [Rust-colored sputum, Rust-coloured sputum, Rusty phlegm]
    is_a: [Productive cough]
  Frothy sputum:
    synonyms: [Pink frothy sputum, Frothy phlegm, Pink sputum]
    is_a: [Productive cough]
  Chronic cough:
    synonyms: [Persistent cough, Long-standing cough, Longstanding cough, Lingering cough,
      Cough for weeks, Cough for months, Smoker's cough, Ongoing cough, Prolonged cough]
    is_a: [Cough]
  Nocturnal cough:
    synonyms: [Night cough, Night-time cough, Nighttime cough, Cough at night, Coughing at night]
    is_a: [Cough]
  Hemoptysis:
    synonyms: [Haemoptysis, Coughing up blood, Coughing blood, Coughed up blood, Blood in sputum,
      Blood in phlegm, Bloody sputum, Blood-streaked sputum, Blood-stained sputum,
      Blood-tinged sputum, Spitting blood, Bloody cough, Blood in coughed mucus]
  Dyspnea:
    synonyms: [Dyspnoea, Dyspneic, Dyspnoeic, Shortness of breath, Short of breath, SOB, Breathless,
      Breathlessness, Difficulty breathing, Difficulty in breathing, Trouble breathing,
      Breathing difficulty, Hard to breathe, Out of breath, Can't breathe, Air hunger,
      Cannot catch my breath, Cannot get enough air, Gasping for air, Gasping for breath, Winded,
      SOA, DIB, Suffocating, Smothering]
  Exertional dyspnea:
    synonyms: [Exertional dyspnoea, Dyspnea on exertion, Dyspnoea on exertion, SOBOE,
      Exertional breathlessness, Breathless on exertion, Breathlessness on exertion,
      Short of breath on exertion, Shortness of breath on exertion, Breathless on walking,
      Breathless on stairs, Reduced exercise tolerance, Exercise intolerance, DOE,
      Difficulty breathing on exertion, Difficulty breathing on walking,
      Difficulty breathing on stairs, Breathless on climbing, Breathless on running,
      Effort intolerance]
    is_a: [Dyspnea]
  Sudden dyspnea:
    synonyms: [Sudden dyspnoea, Acute dyspnea, Acute dyspnoea, Sudden breathlessness,
      Acute breathlessness, Sudden shortness of breath, Acute shortness of breath,
      Sudden-onset dyspnea, Suddenly breathless, Suddenly short of breath]
    is_a: [Dyspnea]
  Orthopnea:
    synonyms: [Orthopnoea, Breathless lying flat, Breathless when lying down,
      Short of breath lying flat, Can't lie flat, Cannot lie flat, Unable to lie flat,
      Sleeps propped up, Difficulty breathing lying down, Extra pillows, Two pillows, Three pillows,
      Sleeps upright, Sleeps sitting up, Sleeps in a chair]
    is_a: [Dyspnea]
  Paroxysmal nocturnal dyspnea:
    synonyms: [Paroxysmal nocturnal dyspnoea, PND, Waking up breathless, Wakes up breathless,
      Waking up gasping, Breathless at night, Difficulty breathing at night,
      Woken by breathlessness]
    is_a: [Dyspnea]
  Wheeze:
    synonyms: [Wheezing, Wheezes, Wheezy, Whistling breathing, Bronchospasm, Whistling chest,
      Whistling sound when breathing]
  Stridor:
    synonyms: [Stridulous breathing, Noisy breathing, High-pitched breathing,
      High-pitched inspiratory sound]
  Choking:
    synonyms: [Choked, Choking episode, Coughing when eating, Coughing after swallowing,
      Went down the wrong way]
  Hoarseness:
    synonyms: [Hoarse, Hoarse voice, Dysphonia, Voice change, Husky voice, Raspy voice,
      Croaky voice, Rough voice, Harsh voice, Hoarse cry]
  Snoring:
    synonyms: [Snores, Loud snoring]
  Hiccups:
    synonyms: [Hiccup, Hiccoughs, Singultus]
  Recurrent chest infections:
    synonyms: [Recurrent pneumonia, Frequent chest infections, Repeated chest infections,
      Recurrent respiratory infections, Frequent pneumonia, Frequent respiratory infections,
      Recurrent bronchitis]
    is_a: [Recurrent infections]
  Tachypnea:
    synonyms: [Tachypnoea, Tachypneic, Tachypnoeic, Rapid breathing, Fast breathing, Breathing fast,
      Raised respiratory rate, High respiratory rate, Hyperventilation, Hyperventilating,
      Increased respiratory rate, Panting]
  Hypoxemia:
    synonyms: [Hypoxaemia, Hypoxia, Hypoxic, Hypoxemic, Low oxygen, Low oxygen saturation, Low sats,
      Low SpO2, Desaturation, Desaturating]
  Cyanosis:
    synonyms: [Cyanosed, Cyanotic, Blue lips, Bluish skin, Turning blue, Turned blue, Blue fingers,
      Blue face]
  Accessory muscle use:
    synonyms: [Using accessory muscles, Labored breathing, Laboured breathing, Respiratory distress,
      Increased work of breathing, Unable to complete sentences, Nasal flaring,
      Working hard to breathe, Increased WOB, Cannot speak in full sentences,
      Cannot complete full sentences]
    is_a: [Dyspnea]
  Crackles:
    synonyms: [Crepitations, Creps, Rales, Coarse crackles, Basal crackles, Bibasal crackles,
      Bibasilar crackles]
  Fine crackles:
    synonyms: [Velcro crackles, Fine inspiratory crackles, Fine end-inspiratory crackles,
      Fine crepitations]
    is_a: [Crackles]
  Rhonchi:
    synonyms: [Rattly chest, Rattling breathing]
  Bronchial breathing:
    synonyms: [Bronchial breath sounds, Egophony, Aegophony]
  Reduced breath sounds:
    synonyms: [Decreased breath sounds, Diminished breath sounds, Absent breath sounds,
      Reduced air entry, Decreased air entry, Poor air entry, Silent chest]
  Dullness to percussion:
    synonyms: [Dull to percussion, Stony dullness, Stony dull, Dull percussion note,
      Percussion dullness]
  Hyperresonance:
    synonyms: [Hyper-resonance, Hyperresonant, Hyper-resonant]
  Pleural rub:
    synonyms: [Pleural friction rub]
  Barrel chest:
    synonyms: [Barrel-shaped chest, Hyperinflated chest]
  Deviated trachea:
    synonyms: [Tracheal deviation, Tracheal shift]
  Subcutaneous emphysema:
    synonyms: [Surgical emphysema, Subcutaneous crepitus, Neck crepitus, Crackling under the skin]
  Paradoxical chest movement:
    synonyms: [Paradoxical chest wall movement, Paradoxical breathing]
  Finger clubbing:
    synonyms: [Clubbing, Digital clubbing, Nail clubbing, Clubbed fingers]
  Chest pain:
    synonyms: [Chest pains, Chest discomfort, Chest ache, Pain in the chest, Thoracic pain,
      Chest hurts, CP]
  Pleuritic chest pain:
    synonyms: [Pleuritic pain, Pleuritic, Pain on breathing, Pain on inspiration,
      Pain when breathing in, Chest pain on breathing, Hurts to breathe, Painful breathing,
      Sharp chest pain, Stabbing chest pain, Chest pain worse on breathing, Chest pain on coughing,
      Pleurisy]
    is_a: [Chest pain]
  Central chest pressure:
    synonyms: [Chest pressure, Crushing chest pain, Central chest pain, Substernal chest pain,
      Retrosternal chest pain, Chest heaviness, Heavy chest, Squeezing chest pain, Anginal pain,
      Weight on the chest, Elephant on the chest, Pressure-like chest pain, Oppressive chest pain]
    is_a: [Chest pain]
  Radiating chest pain:
    synonyms: [Chest pain radiating to the arm, Chest pain radiating to the jaw,
      Radiating to the left arm, Radiating to the jaw, Chest pain radiating to the neck,
      Chest pain radiating to the shoulder, Chest pain radiating to the left arm,
      Chest pain radiating to the left shoulder]
    is_a: [Chest pain]
  Exertional chest pain:
    synonyms: [Chest pain on exertion, Angina, Exertional angina, Chest pain on walking,
      Chest pain on stairs, Chest pain on climbing, Chest pain on running,
      Chest tightness on exertion, Chest pressure on exertion]
    is_a: [Chest pain]
  Sudden chest pain:
    synonyms: [Sudden-onset chest pain, Acute chest pain, Abrupt chest pain,
      Sudden severe chest pain]
    is_a: [Chest pain]
  Tearing chest pain:
    synonyms: [Tearing pain, Ripping pain, Ripping chest pain]
    is_a: [Chest pain]
  Chest pain radiating to the back:
    synonyms: [Chest pain radiating between the shoulder blades]
    is_a: [Chest pain]
  Positional chest pain:
    synonyms: [Chest pain worse lying down, Chest pain worse lying flat,
      Relieved by sitting forward, Relieved by leaning forward, Better leaning forward,
      Chest pain relieved by sitting, Chest pain on lying down]
    is_a: [Chest pain]
  Chest tightness:
    synonyms: [Tight chest, Tightness in the chest, Chest feels tight]
  Chest wall tenderness:
    synonyms: [Tender chest wall, Rib tenderness, Tender ribs, Rib pain, Sore ribs, Chest wall pain,
      Chest tenderness, Chest pain on palpation, Chest pain on touch, Chest pain on movement,
      Reproducible chest pain, Intercostal pain, Pain along the ribs]
  Chest wall bruising:
    synonyms: [Chest bruising, Bruised chest, Seat belt sign, Chest wall ecchymosis]
    is_a: [Bruising]
  Palpitations:
    synonyms: [Palpitation, Racing heart, Heart racing, Pounding heart, Heart fluttering,
      Skipped beats, Fluttering in the chest, Heart skipping, Awareness of heartbeat,
      Thumping heart, Missed beats, Extra beats, Heart beating fast, Heart pounds]
  Tachycardia:
    synonyms: [Tachycardic, Fast heart rate, Rapid heart rate, Fast pulse, Rapid pulse,
      Increased heart rate, High heart rate, Increased pulse]
  Irregular pulse:
    synonyms: [Irregular heartbeat, Irregularly irregular pulse, Irregular heart rhythm,
      Irregular rhythm]
  Hypotension:
    synonyms: [Hypotensive, Low blood pressure, Low BP]
  High blood pressure:
    synonyms: [Hypertensive, High BP, Raised blood pressure, Elevated blood pressure,
      Uncontrolled blood pressure]
  Raised jugular venous pressure:
    synonyms: [Raised JVP, Elevated JVP, JVD, Jugular venous distension, Jugular venous distention,
      Distended neck veins, Elevated jugular venous pressure, Raised JVD, Engorged neck veins,
      Jugular vein distension]
  Heart murmur:
    synonyms: [Murmur, Cardiac murmur, New murmur]
  Systolic murmur:
    synonyms: [Ejection systolic murmur, Systolic ejection murmur, Pansystolic murmur,
      Holosystolic murmur]
    is_a: [Heart murmur]
  Diastolic murmur:
    synonyms: [Early diastolic murmur, Mid-diastolic murmur, Diastolic rumble]
    is_a: [Heart murmur]
  Third heart sound:
    synonyms: [S3, S3 gallop, Gallop rhythm]
  Loud pulmonary second sound:
    synonyms: [Loud P2, Accentuated P2]
  Muffled heart sounds:
    synonyms: [Distant heart sounds, Quiet heart sounds]
  Pericardial rub:
    synonyms: [Pericardial friction rub]
  Pulsus paradoxus:
    synonyms: [Paradoxical pulse]
  Pulse deficit:
    synonyms: [Unequal pulses, Unequal arm blood pressures, Blood pressure difference between arms,
      Radio-radial delay]
  Leg swelling:
    synonyms: [Swollen legs, Ankle swelling, Swollen ankles, Swollen feet, Peripheral edema,
      Peripheral oedema, Leg edema, Leg oedema, Ankle edema, Ankle oedema, Pedal edema,
      Pedal oedema, Pitting edema, Pitting oedema, Bilateral leg swelling, Edema, Oedema,
      Limb swelling, Swollen extremities, Dependent edema, Fluid retention, Generalized edema,
      Anasarca, Bilateral ankle swelling, Bilateral foot swelling]
  Unilateral leg swelling:
    synonyms: [One swollen leg, Swollen leg, Swollen calf, Calf swelling, Unilateral calf swelling,
      Unilateral leg edema, Left leg swelling, Right leg swelling, Swollen left leg,
      Swollen right leg, Left calf swelling, Right calf swelling, Swollen thigh]
    is_a: [Leg swelling]
  Calf pain:
    synonyms: [Calf tenderness, Tender calf, Painful calf, Sore calf]
    is_a: [Leg pain]
  Syncope:
    synonyms: [Fainting, Fainted, Passed out, Passing out, Blacked out, Loss of consciousness,
      Syncopal episode, Faints, LOC, Lost consciousness, Blackout, Collapsed]
  Dizziness:
    synonyms: [Dizzy, Lightheaded, Light-headed, Lightheadedness, Giddiness, Woozy,
      Light-headedness]
  Presyncope:
    synonyms: [Pre-syncope, Near syncope, Feeling faint, Nearly fainted, Almost passed out,
      Felt faint, Feels faint, About to faint, Going to faint, Near fainting]
    is_a: [Dizziness]
  Fever:
    synonyms: [Fevers, Febrile, Feverish, Pyrexia, Pyrexial, High temperature, Raised temperature,
      Low-grade temp, Low-grade temperature,
      Low-grade fever, High fever, High-grade fever, Increased temperature, Running a temperature,
      Hyperthermia, Burning up, Feels hot, Felt hot]
  Chills:
    synonyms: [Rigors, Rigor, Shivering, Shivers, Shaking chills, Shivery]
  Sweating:
    synonyms: [Sweaty, Sweats, Diaphoresis, Diaphoretic, Clammy, Cold sweat, Excessive sweating,
      Hyperhidrosis, Perspiration, Perspiring]
  Night sweats:
    synonyms: [Night sweat, Sweating at night, Drenching sweats, Nocturnal sweating]
  Fatigue:
    synonyms: [Fatigued, Tired, Tiredness, Lethargy, Lethargic, Malaise, Exhaustion, Exhausted,
      Lack of energy, Low energy, No energy, Generalized weakness, General weakness, Feels weak,
      Feeling weak, Felt weak, Asthenia, Run down, Worn out, Listless, Sluggish, Lassitude, Unwell,
      Fatigability, Easy fatigability, TATT]
  Weight loss:
    synonyms: [Losing weight, Lost weight, Loss of weight, Unintentional weight loss, Cachexia,
      Cachectic, Lost kg, Lost kgs, Lost pounds, Lost lbs, Lost kilos, Lost kilograms,
      Loose clothes, Getting thinner, Underweight, Emaciated, Unexplained weight loss]
  Weight gain:
    synonyms: [Gaining weight, Gained weight, Putting on weight, Gained kg, Gained kgs,
      Gained pounds, Gained lbs, Gained kilos, Gained kilograms, Increased weight]
  Loss of appetite:
    synonyms: [Poor appetite, Reduced appetite, Decreased appetite, Anorexia, Off food, No appetite,
      Anorexic, Not hungry, Low appetite, Eating less, Reduced oral intake, Off his food,
      Off her food, Refusing food, Refusing to eat]
  Pallor:
    synonyms: [Pale skin, Looks pale, Conjunctival pallor, Pale, Paleness, Pale conjunctiva,
      Pale face, Ashen, Pale lips]
  Lymphadenopathy:
    synonyms: [Swollen glands, Swollen lymph nodes, Enlarged lymph nodes, Cervical lymphadenopathy,
      Supraclavicular lymphadenopathy, Adenopathy, Palpable lymph nodes, Enlarged neck nodes,
      Swollen neck glands]
  Myalgia:
    synonyms: [Myalgias, Muscle aches, Muscle pain, Aching muscles, Body aches, Aches and pains,
      Generalized muscle pain, Body pain, Generalized body aches]
  Joint pain:
    synonyms: [Joint pains, Arthralgia, Arthralgias, Aching joints, Painful joints, Polyarthralgia,
      Generalized joint pain]
  Bone pain:
    synonyms: [Bony pain, Aching bones, Bony tenderness]
  Back pain:
    synonyms: [Backache, Sore back, Back ache, Back hurts, Pain in my back,
      Dorsalgia]
  Shoulder pain:
    synonyms: [Shoulder tip pain, Painful shoulder, Sore shoulder, Pain in the shoulder,
      Shoulder hurts, Scapular pain, Shoulder blade pain]
  Neck pain:
    synonyms: [Painful neck, Sore neck, Cervicalgia, Cervical spine pain]
  Muscle weakness:
    synonyms: [Weak muscles, Weakness, Motor weakness, Generalized muscle weakness]
  Headache:
    synonyms: [Headaches, Head pain, Morning headache, Generalized headache, Bilateral headache,
      Frontal headache, Forehead pain, Cephalgia]
  Confusion:
    synonyms: [Confused, Delirium, Delirious, Disoriented, Disorientated, Altered mental status,
      AMS, Disorientation, Impaired mental status, Altered mentation, Altered sensorium,
      Mental status change, Muddled, Not making sense]
  Drowsiness:
    synonyms: [Drowsy, Sleepy, Sleepiness, Somnolence, Reduced consciousness, Obtunded,
      Altered consciousness, Decreased level of consciousness, Hard to wake, Difficult to rouse,
      Stupor, Stuporous, Somnolent, Groggy, Low GCS]
  Focal neurological deficit:
    synonyms: [Focal neurology, Focal deficit, Focal weakness, Neurological deficit, Focal signs,
      Focal neurologic deficit]
  Numbness:
    synonyms: [Tingling, Pins and needles, Paresthesia, Paraesthesia, Peripheral neuropathy, Numb,
      Loss of sensation, Sensory loss]
  Drooping eyelid:
    synonyms: [Ptosis, Droopy eyelid, Drooping eye, Heavy eyelids]
  Horner syndrome:
    synonyms: [Horner's syndrome, Horner's]
  Double vision:
    synonyms: [Diplopia, Seeing double]
    is_a: [Visual disturbance]
  Red eye:
    synonyms: [Red eyes, Uveitis, Scleritis, Bloodshot eye, Bloodshot eyes, Pink eye, Eye redness,
      Conjunctival injection, Red conjunctiva, Injected conjunctiva, Conjunctival redness]
  Loss of smell or taste:
    synonyms: [Anosmia, Ageusia, Loss of smell, Loss of taste, Can't smell, Can't taste, Hyposmia]
  Sore throat:
    synonyms: [Throat pain, Pharyngitis, Scratchy throat, Throat irritation, Itchy throat,
      Raw throat, Burning throat]
  Runny nose:
    synonyms: [Rhinorrhea, Rhinorrhoea, Coryza, Coryzal, Nasal discharge, Running nose, Rhinitis,
      Dripping nose, Watery nose, Sniffles, Snotty, Cold symptoms]
  Sinus symptoms:
    synonyms: [Sinusitis, Sinus pain, Sinus congestion, Nasal crusting, Nasal polyps,
      Sinus pressure]
  Nosebleed:
    synonyms: [Nosebleeds, Nose bleed, Nose bleeds, Epistaxis]
  Mouth ulcers:
    synonyms: [Oral ulcers, Mouth sores, Canker sores, Aphthous ulcers, Oral lesions, Tongue ulcers,
      Mouth blisters]
  Oral thrush:
    synonyms: [Oral candidiasis, White patches in the mouth, White patches on the tongue,
      White coating on the tongue, White plaques in the mouth]
  Facial swelling:
    synonyms: [Swollen face, Puffy face, Facial edema, Facial oedema, Puffy eyes, Periorbital edema,
      Periorbital oedema, Swelling around the eyes, Cheek swelling]
  Neck lump:
    synonyms: [Neck mass, Lump in the neck, Neck swelling, Goiter, Goitre, Enlarged thyroid,
      Thyromegaly, Thyroid swelling, Neck fullness]
    is_a: [Lump]
  Dysphagia:
    synonyms: [Difficulty swallowing, Trouble swallowing, Swallowing difficulty,
      Swallowing problems, Food sticking, Cannot swallow, Food gets stuck, Difficulty with solids]
  Painful swallowing:
    synonyms: [Odynophagia, Pain on swallowing, Hurts to swallow]
  Heartburn:
    synonyms: [Acid reflux, Reflux, Indigestion, Dyspepsia, Pyrosis, Burning chest pain after meals,
      Retrosternal burning, Burning in the chest after eating, Acidity]
  Regurgitation:
    synonyms: [Acid regurgitation, Food coming back up, Water brash, Sour taste, Acid taste,
      Acid in the mouth, Regurgitates]
  Early satiety:
    synonyms: [Feeling full quickly, Postprandial fullness, Full after a few bites,
      Full after small meals, Fullness after eating, Gets full easily]
  Nausea:
    synonyms: [Nauseous, Nauseated, Queasy, Feeling sick, Feels sick, Felt sick, Sick to my stomach,
      Upset stomach]
  Vomiting:
    synonyms: [Vomit, Vomited, Throwing up, Threw up, Emesis, Retching, Being sick, Puking,
      Cannot keep food down, Cannot keep anything down, Cannot keep fluids down]
  Hematemesis:
    synonyms: [Haematemesis, Vomiting blood, Coffee-ground vomit, Coffee-ground emesis]
    is_a: [Vomiting]
  Diarrhea:
    synonyms: [Diarrhoea, Loose stools, Watery stools, Loose motions, Loose bowel movements,
      Watery bowel movements, Runny stools, Liquid stools, Frequent stools,
      Frequent bowel movements]
  Abdominal pain:
    synonyms: [Abdo pain, Stomach pain, Stomach ache, Belly pain, Tummy pain, Abdominal tenderness,
      Tummy ache, Stomachache, Bellyache, Stomach hurts, Abdominal discomfort,
      Generalized abdominal pain, Diffuse abdominal tenderness]
  Epigastric pain:
    synonyms: [Epigastric tenderness, Epigastric discomfort, Epigastric burning,
      Burning stomach pain, Upper central abdominal pain, Gnawing stomach pain]
    is_a: [Abdominal pain, Upper abdominal pain]
  Abdominal guarding:
    synonyms: [Guarding, Rigid abdomen, Abdominal rigidity, Board-like abdomen, Peritonism,
      Rebound tenderness]
  Abdominal distension:
    synonyms: [Abdominal distention, Distended abdomen, Abdominal swelling, Swollen abdomen,
      Swollen belly, Bloating, Bloated, Abdominal fullness, Increased abdominal girth,
      Enlarged abdomen, Bloated abdomen, Distension, Distention]
  Hepatomegaly:
    synonyms: [Enlarged liver]
  Splenomegaly:
    synonyms: [Enlarged spleen]
  Jaundice:
    synonyms: [Jaundiced, Icterus, Icteric, Yellow skin, Yellow eyes, Yellow sclera,
      Scleral icterus, Yellow discoloration of the skin, Turned yellow, Yellow face]
  Hematuria:
    synonyms: [Haematuria, Blood in urine, Blood in the urine, Bloody urine, Red urine, Pink urine,
      Blood when urinating, Clots in the urine, Gross hematuria]
  Frothy urine:
    synonyms: [Foamy urine]
  Reduced urine output:
    synonyms: [Oliguria, Oliguric, Anuria, Low urine output, Decreased urine output,
      Passing less urine, Decreased urination, Decreased urine, Not passing much urine,
      Fewer wet diapers, Fewer wet nappies, Dry diapers]
  Rash:
    synonyms: [Skin rash, Rashes, Skin eruption, Skin lesions, Spots on the skin, Red spots,
      Red patches, Skin patches, Red rash]
  Petechiae:
    synonyms: [Petechial rash, Purpura, Purpuric rash, Non-blanching rash, Purple spots,
      Pinpoint red spots, Purple rash, Non-blanching spots]
    is_a: [Rash]
  Erythema nodosum:
    synonyms: [Tender shin nodules, Red lumps on the shins]
    is_a: [Rash]
  Splinter hemorrhages:
    synonyms: [Splinter haemorrhages]
  Itching:
    synonyms: [Itchy skin, Itchy, Pruritus, Itch, Itchiness, Generalized itching, Pruritis]
  Raynaud phenomenon:
    synonyms: [Raynaud's phenomenon, Raynaud's, Raynauds, Fingers turn white,
      Fingers turn blue in the cold, Fingers change color in the cold]
  Skin thickening:
    synonyms: [Sclerodactyly, Tight skin, Thickened skin]
