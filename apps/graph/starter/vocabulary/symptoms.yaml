# Model-written, not clinician-reviewed.
symptom:
  Cough:
    synonyms: [Coughing, Coughs]
  Dry cough:
    synonyms: [Nonproductive cough, Non-productive cough, Unproductive cough, Tickly cough,
      Hacking cough]
    is_a: [Cough]
  Productive cough:
    synonyms: [Wet cough, Chesty cough, Sputum, Phlegm, Sputum production, Coughing up phlegm,
      Coughing up mucus, Coughing up sputum, Expectoration]
    is_a: [Cough]
  Purulent sputum:
    synonyms: [Green sputum, Yellow sputum, Green phlegm, Yellow phlegm, Mucopurulent sputum,
      Discolored sputum, Discoloured sputum]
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
      Cough for weeks, Cough for months, Smoker's cough]
    is_a: [Cough]
  Nocturnal cough:
    synonyms: [Night cough, Night-time cough, Nighttime cough, Cough at night, Coughing at night]
    is_a: [Cough]
  Hemoptysis:
    synonyms: [Haemoptysis, Coughing up blood, Coughing blood, Coughed up blood, Blood in sputum,
      Blood in phlegm, Bloody sputum, Blood-streaked sputum, Blood-stained sputum,
      Blood-tinged sputum, Spitting blood]
  Dyspnea:
    synonyms: [Dyspnoea, Dyspneic, Dyspnoeic, Shortness of breath, Short of breath, SOB, Breathless,
      Breathlessness, Difficulty breathing, Difficulty in breathing, Trouble breathing,
      Breathing difficulty, Hard to breathe, Out of breath, Can't breathe, Air hunger]
  Exertional dyspnea:
    synonyms: [Exertional dyspnoea, Dyspnea on exertion, Dyspnoea on exertion, SOBOE,
      Exertional breathlessness, Breathless on exertion, Breathlessness on exertion,
      Short of breath on exertion, Shortness of breath on exertion, Breathless on walking,
      Breathless on stairs, Reduced exercise tolerance, Exercise intolerance]
    is_a: [Dyspnea]
  Sudden dyspnea:
    synonyms: [Sudden dyspnoea, Acute dyspnea, Acute dyspnoea, Sudden breathlessness,
      Acute breathlessness, Sudden shortness of breath, Acute shortness of breath,
      Sudden-onset dyspnea, Suddenly breathless, Suddenly short of breath]
    is_a: [Dyspnea]
  Orthopnea:
    synonyms: [Orthopnoea, Breathless lying flat, Breathless when lying down,
      Short of breath lying flat, Can't lie flat, Cannot lie flat, Unable to lie flat,
      Sleeps propped up]
    is_a: [Dyspnea]
  Paroxysmal nocturnal dyspnea:
    synonyms: [Paroxysmal nocturnal dyspnoea, PND, Waking up breathless, Wakes up breathless,
      Waking up gasping, Breathless at night]
    is_a: [Dyspnea]
  Wheeze:
    synonyms: [Wheezing, Wheezes, Wheezy, Whistling breathing, Bronchospasm]
  Stridor:
    synonyms: [Stridulous breathing]
  Choking:
    synonyms: [Choked, Choking episode, Coughing when eating, Coughing after swallowing,
      Went down the wrong way]
  Hoarseness:
    synonyms: [Hoarse, Hoarse voice, Dysphonia, Voice change, Husky voice]
  Snoring:
    synonyms: [Snores, Loud snoring]
  Hiccups:
    synonyms: [Hiccup, Hiccoughs, Singultus]
  Recurrent chest infections:
    synonyms: [Recurrent pneumonia, Frequent chest infections, Repeated chest infections,
      Recurrent respiratory infections]
    is_a: [Recurrent infections]
  Tachypnea:
    synonyms: [Tachypnoea, Tachypneic, Tachypnoeic, Rapid breathing, Fast breathing, Breathing fast,
      Raised respiratory rate, High respiratory rate]
  Hypoxemia:
    synonyms: [Hypoxaemia, Hypoxia, Hypoxic, Hypoxemic, Low oxygen, Low oxygen saturation, Low sats,
      Low SpO2, Desaturation, Desaturating]
  Cyanosis:
    synonyms: [Cyanosed, Cyanotic, Blue lips, Bluish skin]
  Accessory muscle use:
    synonyms: [Using accessory muscles, Labored breathing, Laboured breathing, Respiratory distress,
      Increased work of breathing, Unable to complete sentences]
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
      Chest hurts]
  Pleuritic chest pain:
    synonyms: [Pleuritic pain, Pleuritic, Pain on breathing, Pain on inspiration,
      Pain when breathing in, Chest pain on breathing, Hurts to breathe, Painful breathing,
      Sharp chest pain, Stabbing chest pain]
    is_a: [Chest pain]
  Central chest pressure:
    synonyms: [Chest pressure, Crushing chest pain, Central chest pain, Substernal chest pain,
      Retrosternal chest pain, Chest heaviness, Heavy chest, Squeezing chest pain, Anginal pain]
    is_a: [Chest pain]
  Radiating chest pain:
    synonyms: [Chest pain radiating to the arm, Chest pain radiating to the jaw,
      Radiating to the left arm, Radiating to the jaw]
    is_a: [Chest pain]
  Exertional chest pain:
    synonyms: [Chest pain on exertion, Angina, Exertional angina]
    is_a: [Chest pain]
  Sudden chest pain:
    synonyms: [Sudden-onset chest pain, Acute chest pain, Abrupt chest pain,
      Sudden severe chest pain]
    is_a: [Chest pain]
  Tearing chest pain:
    synonyms: [Tearing pain, Ripping pain, Ripping chest pain, Chest pain radiating to the back]
    is_a: [Chest pain]
  Positional chest pain:
    synonyms: [Chest pain worse lying down, Chest pain worse lying flat,
      Relieved by sitting forward, Relieved by leaning forward, Better leaning forward]
    is_a: [Chest pain]
  Chest tightness:
    synonyms: [Tight chest, Tightness in the chest, Chest feels tight]
  Chest wall tenderness:
    synonyms: [Tender chest wall, Rib tenderness, Tender ribs, Rib pain, Sore ribs, Chest wall pain]
  Chest wall bruising:
    synonyms: [Chest bruising, Bruised chest, Seat belt sign, Chest wall ecchymosis]
    is_a: [Bruising]
  Palpitations:
    synonyms: [Palpitation, Racing heart, Heart racing, Pounding heart, Heart fluttering,
      Skipped beats]
  Tachycardia:
    synonyms: [Tachycardic, Fast heart rate, Rapid heart rate, Fast pulse, Rapid pulse]
  Irregular pulse:
    synonyms: [Irregular heartbeat, Irregularly irregular pulse, Irregular heart rhythm]
  Hypotension:
    synonyms: [Hypotensive, Low blood pressure, Low BP]
  High blood pressure:
    synonyms: [Hypertensive, High BP, Raised blood pressure, Elevated blood pressure]
  Raised jugular venous pressure:
    synonyms: [Raised JVP, Elevated JVP, JVD, Jugular venous distension, Jugular venous distention,
      Distended neck veins, Elevated jugular venous pressure]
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
      Pedal oedema, Pitting edema, Pitting oedema, Bilateral leg swelling]
  Unilateral leg swelling:
    synonyms: [One swollen leg, Swollen leg, Swollen calf, Calf swelling, Unilateral calf swelling,
      Unilateral leg edema, Left leg swelling, Right leg swelling, Swollen left leg,
      Swollen right leg]
    is_a: [Leg swelling]
  Calf pain:
    synonyms: [Calf tenderness, Tender calf, Painful calf, Sore calf]
    is_a: [Leg pain]
  Syncope:
    synonyms: [Fainting, Fainted, Passed out, Passing out, Blacked out, Loss of consciousness,
      Syncopal episode]
  Dizziness:
    synonyms: [Dizzy, Lightheaded, Light-headed, Lightheadedness, Giddiness]
  Presyncope:
    synonyms: [Pre-syncope, Near syncope, Feeling faint, Nearly fainted, Almost passed out]
    is_a: [Dizziness]
  Fever:
    synonyms: [Fevers, Febrile, Feverish, Pyrexia, Pyrexial, High temperature, Raised temperature,
      Low-grade fever]
  Chills:
    synonyms: [Rigors, Rigor, Shivering, Shivers, Shaking chills]
  Sweating:
    synonyms: [Sweaty, Sweats, Diaphoresis, Diaphoretic, Clammy, Cold sweat]
  Night sweats:
    synonyms: [Night sweat, Sweating at night, Drenching sweats, Nocturnal sweating]
  Fatigue:
    synonyms: [Fatigued, Tired, Tiredness, Lethargy, Lethargic, Malaise, Exhaustion, Exhausted,
      Lack of energy, Low energy, No energy]
  Weight loss:
    synonyms: [Losing weight, Lost weight, Loss of weight, Unintentional weight loss, Cachexia,
      Cachectic]
  Weight gain:
    synonyms: [Gaining weight, Gained weight, Putting on weight]
  Loss of appetite:
    synonyms: [Poor appetite, Reduced appetite, Decreased appetite, Anorexia, Off food, No appetite]
  Pallor:
    synonyms: [Pale skin, Looks pale, Conjunctival pallor]
  Lymphadenopathy:
    synonyms: [Swollen glands, Swollen lymph nodes, Enlarged lymph nodes, Cervical lymphadenopathy,
      Supraclavicular lymphadenopathy]
  Myalgia:
    synonyms: [Myalgias, Muscle aches, Muscle pain, Aching muscles, Body aches, Aches and pains]
  Joint pain:
    synonyms: [Joint pains, Arthralgia, Arthralgias, Aching joints, Painful joints]
  Bone pain:
    synonyms: [Bony pain, Aching bones, Bony tenderness]
  Back pain:
    synonyms: [Backache, Sore back, Back ache, Back hurts, Pain in my back]
  Shoulder pain:
    synonyms: [Shoulder tip pain, Painful shoulder, Sore shoulder, Pain in the shoulder,
      Shoulder hurts]
  Neck pain:
    synonyms: [Painful neck, Sore neck]
  Muscle weakness:
    synonyms: [Weak muscles]
  Headache:
    synonyms: [Headaches, Head pain, Morning headache]
  Confusion:
    synonyms: [Confused, Delirium, Delirious, Disoriented, Disorientated, Altered mental status,
      AMS]
  Drowsiness:
    synonyms: [Drowsy, Sleepy, Sleepiness, Somnolence, Reduced consciousness, Obtunded]
  Focal neurological deficit:
    synonyms: [Focal neurology]
  Numbness:
    synonyms: [Tingling, Pins and needles, Paresthesia, Paraesthesia, Peripheral neuropathy, Numb,
      Loss of sensation, Sensory loss]
  Drooping eyelid:
    synonyms: [Ptosis, Droopy eyelid]
  Horner syndrome:
    synonyms: [Horner's syndrome, Horner's]
  Double vision:
    synonyms: [Diplopia, Seeing double]
    is_a: [Visual disturbance]
  Red eye:
    synonyms: [Red eyes, Uveitis, Scleritis, Bloodshot eye, Bloodshot eyes, Pink eye, Eye redness,
      Conjunctival injection]
  Loss of smell or taste:
    synonyms: [Anosmia, Ageusia, Loss of smell, Loss of taste, Can't smell, Can't taste]
  Sore throat:
    synonyms: [Throat pain, Pharyngitis, Scratchy throat]
  Runny nose:
    synonyms: [Rhinorrhea, Rhinorrhoea, Coryza, Coryzal]
  Sinus symptoms:
    synonyms: [Sinusitis, Sinus pain, Sinus congestion, Nasal crusting, Nasal polyps]
  Nosebleed:
    synonyms: [Nosebleeds, Nose bleed, Nose bleeds, Epistaxis]
  Mouth ulcers:
    synonyms: [Oral ulcers, Mouth sores]
  Oral thrush:
    synonyms: [Oral candidiasis, White patches in the mouth]
  Facial swelling:
    synonyms: [Swollen face, Puffy face, Facial edema, Facial oedema, Puffy eyes, Periorbital edema,
      Periorbital oedema]
  Neck lump:
    synonyms: [Neck mass, Lump in the neck, Neck swelling, Goiter, Goitre]
    is_a: [Lump]
  Dysphagia:
    synonyms: [Difficulty swallowing, Trouble swallowing, Swallowing difficulty,
      Swallowing problems, Food sticking]
  Painful swallowing:
    synonyms: [Odynophagia, Pain on swallowing, Hurts to swallow]
  Heartburn:
    synonyms: [Acid reflux, Reflux, Indigestion, Dyspepsia, Pyrosis]
  Regurgitation:
    synonyms: [Acid regurgitation, Food coming back up, Water brash]
  Early satiety:
    synonyms: [Feeling full quickly, Postprandial fullness]
  Nausea:
    synonyms: [Nauseous, Nauseated, Queasy]
  Vomiting:
    synonyms: [Vomit, Vomited, Throwing up, Threw up, Emesis, Retching]
  Hematemesis:
    synonyms: [Haematemesis, Vomiting blood, Coffee-ground vomit]
    is_a: [Vomiting]
  Diarrhea:
    synonyms: [Diarrhoea, Loose stools, Watery stools]
  Abdominal pain:
    synonyms: [Abdo pain, Stomach pain, Stomach ache, Belly pain, Tummy pain, Abdominal tenderness,
      Tummy ache, Stomachache, Bellyache, Stomach hurts, Abdominal discomfort]
  Epigastric pain:
    synonyms: [Epigastric tenderness, Epigastric discomfort]
    is_a: [Abdominal pain, Upper abdominal pain]
  Abdominal guarding:
    synonyms: [Guarding, Rigid abdomen, Abdominal rigidity, Board-like abdomen, Peritonism,
      Rebound tenderness]
  Abdominal distension:
    synonyms: [Abdominal distention, Distended abdomen, Abdominal swelling, Swollen abdomen,
      Swollen belly, Bloating, Bloated]
  Hepatomegaly:
    synonyms: [Enlarged liver]
  Splenomegaly:
    synonyms: [Enlarged spleen]
  Jaundice:
    synonyms: [Jaundiced, Icterus, Icteric, Yellow skin, Yellow eyes]
  Hematuria:
    synonyms: [Haematuria, Blood in urine, Blood in the urine, Bloody urine]
  Frothy urine:
    synonyms: [Foamy urine]
  Reduced urine output:
    synonyms: [Oliguria, Oliguric, Anuria, Low urine output, Decreased urine output,
      Passing less urine]
  Rash:
    synonyms: [Skin rash, Rashes, Skin eruption]
  Petechiae:
    synonyms: [Petechial rash, Purpura, Purpuric rash, Non-blanching rash]
    is_a: [Rash]
  Erythema nodosum:
    synonyms: [Tender shin nodules, Red lumps on the shins]
    is_a: [Rash]
  Splinter hemorrhages:
    synonyms: [Splinter haemorrhages]
  Itching:
    synonyms: [Itchy skin, Itchy, Pruritus, Itch, Itchiness]
  Raynaud phenomenon:
    synonyms: [Raynaud's phenomenon, Raynaud's, Raynauds]
  Skin thickening:
    synonyms: [Sclerodactyly, Tight skin, Thickened skin]
