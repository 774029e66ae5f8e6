# Model-written, not clinician-reviewed.
symptom:
  Post-exertional malaise:
    synonyms: [Post-exertional symptom exacerbation, Crashing after exertion]
inspection:
  CURB-65 score:
    synonyms: [CURB-65, CURB65]
therapy:
  Activity pacing:
    synonyms: [Energy management]
  Back blows and thrusts for choking:
    synonyms: [Choking first aid, Heimlich maneuver, Abdominal thrusts]
  Breathing retraining:
    synonyms: [Breathing pattern retraining]
drug:
  Pyridoxine:
    synonyms: [Vitamin B6]
