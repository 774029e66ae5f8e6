# Model-written, not clinician-reviewed.
therapy:
  Acupuncture:
  Ankle brace:
  Arm sling:
    synonyms: [Sling]
  Assistive listening device:
  Auditory rehabilitation:
  Bladder training:
    synonyms: [Bladder retraining]
  Brandt-Daroff exercises:
  Cast or splint immobilization:
    synonyms: [Cast or splint immobilisation, Plaster cast]
  Compression stockings:
    synonyms: [Compression hosiery]
    contraindicated_in: [Acute limb ischemia, Peripheral artery disease,
      Acute cardiogenic pulmonary edema]
  Compression therapy:
    synonyms: [Compression bandaging]
    contraindicated_in: [Acute limb ischemia, Peripheral artery disease,
      Acute cardiogenic pulmonary edema]
  Corrective lenses:
    synonyms: [Glasses, Spectacles]
  Counterforce brace:
  Epley maneuver:
    synonyms: [Epley manoeuvre, Canalith repositioning]
  Equinus boot or cast:
  Exercise therapy:
    synonyms: [Supervised exercise therapy, Therapeutic exercise]
  Extracorporeal shock wave therapy:
    synonyms: [ESWT]
    contraindicated_in: [Bleeding disorder]
  Foot orthoses:
    synonyms: [Insoles, Orthotics]
  Hearing aid:
  Knee brace:
  Low vision rehabilitation:
  Mandibular advancement device:
    synonyms: [Mandibular advancement splint]
  Manual therapy:
    synonyms: [Spinal manipulation]
    contraindicated_in: [Cauda equina syndrome, Metastatic spinal cord compression,
      Vertebral compression fracture, Spinal epidural abscess, Bone metastases, Osteoporosis,
      Cervical artery dissection, Cervical spine fracture]
  Middle ear autoinflation:
  Neurorehabilitation:
    synonyms: [Neurological rehabilitation]
  Night splint:
  Night wrist splint:
    synonyms: [Wrist splint]
  Non-weight-bearing:
  Occlusal splint:
    synonyms: [Bite guard]
  Occupational therapy:
    synonyms: [OT]
  Patellar taping:
  Pelvic floor biofeedback:
  Pelvic floor muscle training:
    synonyms: [Pelvic floor exercises, Kegel exercises]
  Physical counterpressure maneuvers:
    synonyms: [Physical counterpressure manoeuvres]
  Physiotherapy:
    synonyms: [Physical therapy, Physio]
  Pressure offloading:
  Semont maneuver:
    synonyms: [Semont manoeuvre]
  Speech and language therapy:
    synonyms: [Speech therapy]
  Spinal brace:
    synonyms: [Spinal bracing, Back brace]
  Stretching exercises:
  Stroke rehabilitation:
    is_a: [Neurorehabilitation]
  Transcutaneous electrical nerve stimulation:
    synonyms: [TENS]
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Vacuum erection device:
    synonyms: [Vacuum pump]
    contraindicated_in: [Bleeding disorder, Sickle cell disease]
  Vaginal pessary:
    synonyms: [Ring pessary]
  Vestibular rehabilitation:
  Walking aid:
    synonyms: [Mobility aid]
  Wig or hairpiece:
  Thumb spica splint:
  Activity pacing:
    synonyms: [Energy management]
  Breathing retraining:
    synonyms: [Breathing pattern retraining]
