# Model-written, not clinician-reviewed.
inspection:
  Amsler grid:
  Anterior rhinoscopy:
  Audiometry:
    synonyms: [Audiogram, Hearing test, Pure-tone audiometry]
  Color vision test:
    synonyms: [Colour vision test, Ishihara test]
  Corneal confocal microscopy:
  Corneal pachymetry:
    synonyms: [Central corneal thickness]
  Eyelid eversion:
    contraindicated_in: [Open globe injury]
  Flexible laryngoscopy:
    synonyms: [Laryngoscopy, Nasolaryngoscopy]
  Fluorescein angiography:
    synonyms: [Fundus fluorescein angiography, FFA]
  Fluorescein staining:
  Fundoscopy:
    synonyms: [Funduscopy, Ophthalmoscopy, Dilated fundus examination]
  Gonioscopy:
  Laryngoscopy with airway support on hand:
    is_a: [Flexible laryngoscopy]
  Nasal endoscopy:
    synonyms: [Nasendoscopy]
  Ocular biometry:
    is_a: [Staging test]
  Optical coherence tomography:
    synonyms: [OCT]
  Otoscopy:
    synonyms: [Ear examination]
  Retinal photography:
    synonyms: [Fundus photography, Retinal screening, Diabetic eye screening]
    is_a: [Staging test]
  Salivary flow measurement:
    synonyms: [Sialometry]
  Schirmer test:
  Tear breakup time:
    synonyms: [TBUT, Tear break-up time]
  Throat examination:
    synonyms: [Oropharyngeal examination]
    contraindicated_in: [Epiglottitis]
  Tonometry:
    synonyms: [Intraocular pressure, IOP]
    contraindicated_in: [Corneal perforation, Open globe injury]
  Tuning fork tests:
    synonyms: [Rinne and Weber tests]
  Tympanometry:
  Vestibular function tests:
    synonyms: [Caloric test, Videonystagmography]
  Visual acuity test:
    synonyms: [Visual acuity, Snellen chart]
  Visual field test:
    synonyms: [Visual field testing, Perimetry, Visual fields]
  Ocular surface pH:
  Dilated retinal examination within 24 hours:
    is_a: [Fundoscopy]
