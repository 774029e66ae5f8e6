# Model-written, not clinician-reviewed.
symptom:
  Barking cough:
    synonyms: [Barky cough, Croupy cough, Seal-like cough, Cough like a seal]
    is_a: [Cough]
  Paroxysmal cough:
    synonyms: [Coughing fits, Coughing fit, Fits of coughing, Coughing spells, Coughing bouts,
      Bouts of coughing]
    is_a: [Cough]
  Inspiratory whoop:
    synonyms: [Whoop, Whooping, Whoop after coughing]
  Vomiting after coughing:
    synonyms: [Post-tussive vomiting, Posttussive vomiting, Post-tussive emesis, Posttussive emesis,
      Coughing until sick]
    is_a: [Vomiting, Cough]
  Sooty sputum:
    synonyms: [Carbonaceous sputum, Soot in sputum, Black sputum, Black phlegm, Coughing up soot]
    is_a: [Productive cough]
  Chest retractions:
    synonyms: [Retractions, Intercostal recession, Subcostal recession, Intercostal retractions,
      Subcostal retractions, Chest indrawing, Tracheal tug, Ribs sucking in]
    is_a: [Accessory muscle use]
  Grunting:
    synonyms: [Expiratory grunt, Grunting respirations]
  Tripod positioning:
    synonyms: [Tripoding, Tripod position, Leaning forward to breathe]
  Kussmaul breathing:
    synonyms: [Kussmaul respiration, Kussmaul's breathing, Deep sighing breathing,
      Deep rapid breathing, Acidotic breathing]
  Slow breathing:
    synonyms: [Bradypnea, Bradypnoea, Respiratory depression, Low respiratory rate,
      Breathing slowly, Hypoventilation]
  Witnessed apnea:
    synonyms: [Witnessed apnoea, Apnea, Apnoea, Apneic episodes, Apnoeic episodes,
      Stops breathing at night, Stops breathing in sleep, Pauses in breathing, Breathing pauses,
      Stops breathing]
  Nocturnal choking:
    synonyms: [Choking at night, Choking in sleep, Waking up choking, Wakes up choking,
      Gasping in sleep, Gasping at night]
  Asymmetric chest expansion:
    synonyms: [Asymmetrical chest expansion, Unequal chest expansion, Unequal chest rise,
      Unilateral chest rise, Asymmetric chest rise]
  Endotracheal cuff leak:
    synonyms: [Cuff leak, Air leak around the tube]
  High airway pressure:
    synonyms: [High peak pressure, Raised airway pressure, High peak inspiratory pressure,
      High ventilator pressure]
  Chest pain relieved by rest:
    synonyms: [Chest pain eases with rest, Chest pain better with rest,
      Chest pain goes away with rest, Chest pain relieved by GTN,
      Chest pain relieved by nitroglycerin, Chest pain relieved by nitrates]
    is_a: [Chest pain]
  Parasternal pain:
    synonyms: [Pain beside the breastbone, Costochondral tenderness, Parasternal tenderness,
      Costosternal tenderness]
    is_a: [Chest pain]
  Sternal pain:
    synonyms: [Breastbone pain, Sternum pain, Pain over the sternum, Sternal tenderness,
      Tender sternum]
    is_a: [Chest pain]
  Palpable sternal step:
    synonyms: [Sternal step, Sternal deformity, Step in the sternum]
  Parasternal heave:
    synonyms: [Right ventricular heave, RV heave, Parasternal lift]
  Dilated chest wall veins:
    synonyms: [Distended chest veins, Prominent chest veins, Chest wall collaterals]
  Bradycardia:
    synonyms: [Slow pulse, Bradycardic, Slow heart rate, Slow heartbeat, Low heart rate, Low pulse]
  Relative bradycardia:
    synonyms: [Faget sign, Faget's sign, Pulse-temperature dissociation]
  Postural blood pressure drop:
    synonyms: [Postural drop, Postural hypotension, Orthostatic hypotension, Orthostatic drop,
      Blood pressure drops on standing]
  Postural dizziness:
    synonyms: [Dizzy on standing, Dizziness on standing, Dizzy when standing, Dizzy when I stand up,
      Lightheaded on standing, Lightheaded when standing, Orthostatic dizziness, Head rush,
      Dizzy on getting up, Dizzy on rising]
    is_a: [Dizziness]
  Carotid bruit:
    synonyms: [Neck bruit, Bruit over the carotid]
  Femoral bruit:
    synonyms: [Groin bruit, Bruit over the femoral artery]
  Absent limb pulse:
    synonyms: [Pulseless limb, Pulseless leg, Pulseless foot, Pulseless arm, Absent distal pulses,
      Absent peripheral pulses]
  Weak foot pulses:
    synonyms: [Reduced foot pulses, Absent foot pulses, Weak pedal pulses, Diminished pedal pulses,
      Absent pedal pulses, Weak peripheral pulses]
  Weak or delayed femoral pulses:
    synonyms: [Weak femoral pulses, Absent femoral pulses, Radio-femoral delay, Radiofemoral delay,
      Brachiofemoral delay]
  Cold extremities:
    synonyms: [Cold hands and feet, Cold hands, Cold feet, Cool peripheries, Cold peripheries,
      Cool extremities, Peripherally shut down, Cold fingers, Cold toes]
  Cold limb:
    synonyms: [Cold leg, Cold foot, Cold arm, Cool limb, Cool foot, One cold leg]
    is_a: [Cold extremities]
  Cold skin:
    synonyms: [Cold to touch, Cold to the touch, Cool skin]
  Mottled skin:
    synonyms: [Mottling, Mottled, Skin mottling, Livedo, Livedo reticularis]
  Pale or mottled limb:
    synonyms: [Pale limb, Pale leg, Pale foot, White leg, Mottled limb, Mottled leg, Mottled foot,
      Dusky foot]
  Intermittent claudication:
    synonyms: [Claudication, Calf pain on walking, Calf pain when walking, Leg pain on walking,
      Leg pain when walking, Calf cramps on walking, Leg cramps on walking,
      Calf pain relieved by rest, Leg pain relieved by rest, Leg pain on exertion,
      Calf pain on exertion, Thigh pain on walking, Buttock pain on walking]
    is_a: [Leg pain]
  Sudden limb pain:
    synonyms: [Acute limb pain, Sudden leg pain, Sudden arm pain, Acute leg pain,
      Sudden severe leg pain]
    is_a: [Limb pain]
  Dilated superficial leg veins:
    synonyms: [Prominent leg veins, Distended leg veins, Dilated superficial veins,
      Collateral leg veins]
  Visible varicose veins:
    synonyms: [Varicose veins, Varicosities, Bulging leg veins, Ropy veins, Tortuous veins,
      Twisted veins, Enlarged leg veins, Swollen leg veins]
    is_a: [Dilated superficial leg veins]
  Leg heaviness:
    synonyms: [Heavy legs, Legs feel heavy, Heaviness in the legs, Tired legs]
  Erythromelalgia:
    synonyms: [Red burning hands, Red burning feet, Hot red feet]
  No central pulse:
    synonyms: [No carotid pulse, Pulseless patient]
  Absent or agonal breathing:
    synonyms: [Agonal breathing, Not breathing]
  Slow-rising pulse:
    synonyms: [Pulsus parvus et tardus, Delayed carotid upstroke]
  Wide pulse pressure:
    synonyms: [Widened pulse pressure, Collapsing pulse, Water-hammer pulse]
  Fixed split second heart sound:
    synonyms: [Fixed split S2, Fixed splitting of the second heart sound]
  Tender cord along a vein:
    synonyms: [Palpable venous cord, Hard tender vein, Tender vein]
