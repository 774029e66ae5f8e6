# Model-written, not clinician-reviewed.
symptom:
  Chest pain at rest:
    synonyms: [Rest angina, Angina at rest, Chest pressure at rest]
    is_a: [Chest pain]
  Exertional syncope:
    synonyms: [Fainting during exercise, Fainted during exercise, Syncope on exertion,
      Collapsed during exercise, Collapse on exertion, Passed out while running]
    is_a: [Syncope]
  Sudden death in the family:
    synonyms: [Family history of sudden death, Family history of sudden cardiac death,
      Relative died suddenly]
  Abrupt palpitations:
    synonyms: [Sudden palpitations, Sudden onset palpitations, Sudden racing heart,
      Starts and stops suddenly, Paroxysmal palpitations]
    is_a: [Palpitations]
  Racing heart on standing:
    synonyms: [Palpitations on standing, Heart races on standing, Heart races when standing,
      Postural tachycardia, Orthostatic tachycardia]
    is_a: [Palpitations]
  Wheeze or cough with exercise or cold air:
    synonyms: [Exercise-induced wheeze, Wheezing with exercise, Wheezing after exercise,
      Cough with exercise, Cough after running, Triggered by cold air, Worse in cold air]
  Midsystolic click:
    synonyms: [Mid-systolic click, Systolic click]
  Continuous murmur:
    synonyms: [Machinery murmur, Machine-like murmur]
    is_a: [Heart murmur]
  Cyanotic spells:
    synonyms: [Tet spells, Blue spells, Turns blue when crying, Turns blue when feeding,
      Squatting after exertion]
    is_a: [Cyanosis]
  Sweating with feeds:
    synonyms: [Sweats while feeding, Sweating during feeding, Tires during feeds]
    is_a: [Sweating]
  Nonpitting limb swelling:
    synonyms: [Non-pitting edema, Nonpitting edema, Non-pitting oedema, Non-pitting swelling,
      Stemmer sign]
  Salty skin:
    synonyms: [Salty-tasting skin, Salty sweat, Skin tastes salty]
  Drug-resistant high blood pressure:
    synonyms: [Resistant hypertension, Refractory hypertension, Hypertension despite three drugs]
    is_a: [High blood pressure]
