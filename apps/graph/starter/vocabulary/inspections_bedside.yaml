# Model-written, not clinician-reviewed.
inspection:
  Abdominal examination:
  Ankle-brachial index:
    synonyms: [ABI, ABPI, Ankle-brachial pressure index]
  Bladder diary:
    synonyms: [Voiding diary, Frequency-volume chart]
  Blood pressure measurement:
    synonyms: [Blood pressure, BP]
  Body mass index:
    synonyms: [BMI, Body mass index and waist circumference]
    is_a: [Nonspecific test]
  Breast examination:
  Burn size and depth assessment:
    synonyms: [TBSA estimate]
  Calf squeeze test:
    synonyms: [Thompson test, Simmonds test]
  Cancer screening:
    synonyms: [Malignancy screen]
  Chest wall palpation:
  Collateral history:
  Core temperature:
    synonyms: [Rectal temperature]
  Cough stress test:
  Dental examination:
  Dermoscopy:
    synonyms: [Dermatoscopy]
  Diabetic foot examination:
    synonyms: [Monofilament test, Diabetic foot check]
    is_a: [Staging test]
  Digital rectal examination:
    synonyms: [DRE, Rectal examination]
    contraindicated_in: [Neutropenia]
  Dix-Hallpike test:
    synonyms: [Dix-Hallpike maneuver, Dix-Hallpike manoeuvre]
  Elbow examination:
  Examination for the source of fever:
  Foot and ankle examination:
  Four-limb blood pressure:
  Genital examination:
  Groin examination:
  Hand examination with Tinel and Phalen tests:
    synonyms: [Tinel sign, Phalen test]
  Handheld Doppler examination:
  Headache diary:
  HINTS examination:
    synonyms: [HINTS]
  Hip examination:
  Hydration assessment:
    is_a: [Nonspecific test]
  Ice pack test:
  Joint examination:
  Knee examination:
  Lactose exclusion trial:
  Menstrual history:
    sex: female
    min_age: 9
  Menstrual symptom diary:
    sex: female
    min_age: 9
  Nailfold capillaroscopy:
  Neurological examination:
    synonyms: [Neurologic examination, Neuro exam]
  Neuropsychological testing:
    synonyms: [Neuropsychological assessment]
  Neurovascular examination:
  Oral examination:
    synonyms: [Mouth examination]
  Orthostatic blood pressure:
    synonyms: [Lying and standing blood pressure, Postural blood pressure, Orthostatic vital signs]
  Pelvic examination:
    synonyms: [Bimanual examination, Vaginal examination]
    contraindicated_in: [Placenta previa]
    sex: female
    min_age: 9
  Perianal inspection:
    synonyms: [Perianal examination]
  Probe-to-bone test:
  Proton pump inhibitor trial:
    synonyms: [PPI trial]
  Psychiatric assessment:
    synonyms: [Mental state examination, Mental status examination]
  Scrotal examination:
    synonyms: [Testicular examination]
    sex: male
  Shoulder examination:
  Skin examination:
    synonyms: [Skin check]
  Sleep diary:
  Speculum examination:
    sex: female
    min_age: 9
  Spine examination:
    synonyms: [Back examination]
  Spurling test:
  Straight leg raise test:
    synonyms: [SLR, Lasegue test]
  Suicide risk assessment:
  Supine roll test:
  Temporomandibular joint examination:
    synonyms: [TMJ examination]
  Tetanus and rabies risk assessment:
  Toe-brachial index:
    synonyms: [Toe pressures]
  Travel history:
  Wound examination:
  Hand and wrist examination:
  Detection combing:
  Tetanus immunization history:
    synonyms: [Tetanus status]
  Infant examination with growth and feeding review:
    max_age: 2
