# Model-written, not clinician-reviewed.
# A contraindication target. It has no findings or symptoms.
disease:
  Pacemaker or other MRI-restricted implant:
    synonyms: [Pacemaker, Cardiac pacemaker, Implanted defibrillator, Cochlear implant,
      Implanted neurostimulator, Metallic intraocular foreign body]
