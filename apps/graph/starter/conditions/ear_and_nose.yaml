# Model-written, not clinician-reviewed.
disease:
  Labyrinthitis:
    synonyms: [Acute labyrinthitis, Viral labyrinthitis, Otitis interna, Inner ear infection,
      Serous labyrinthitis]
    prevalence: rare
    disease_symptom:
      usual: [Continuous vertigo, Hearing loss, Nausea, Unsteadiness]
      common: [Tinnitus, Vomiting, Nystagmus, Recent viral illness, Unilateral hearing loss,
        Unsteady gait]
      occasional: [Ear fullness, Ear pain, Fever, Headache, Fatigue]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [HINTS examination, Otoscopy, Audiometry]
      further: [Brain MRI]
    regular_medication:
      first-line: [Prochlorperazine, Meclizine]
      alternative: [Prednisolone]
    non_drug_treatment:
      first-line: [Vestibular rehabilitation]
    concurrent_disease: [Sensorineural hearing loss]
    co_department: [Otolaryngology, Primary care]

  Vestibular schwannoma:
    synonyms: [Acoustic neuroma, Acoustic neurinoma, Acoustic schwannoma, Acoustic neurilemmoma]
    prevalence: rare
    disease_symptom:
      usual: [Unilateral hearing loss, Gradual hearing loss]
      common: [Unilateral tinnitus, Unsteadiness]
      occasional: [Vertigo, Facial numbness, Ear fullness, Headache, Unilateral facial weakness,
        Dizziness, Difficulty following speech in noise]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Audiometry, Internal auditory canal MRI]
    non_drug_treatment:
      first-line: [Active surveillance]
      alternative: [Stereotactic radiosurgery, Surgical excision]
    concurrent_disease: [Sensorineural hearing loss, Hydrocephalus]
    co_department: [Otolaryngology, Neurosurgery]

  Cholesteatoma:
    synonyms: [Middle ear cholesteatoma, Acquired cholesteatoma]
    prevalence: rare
    disease_symptom:
      usual: [Foul ear discharge, Unilateral hearing loss]
      common: [Ear fullness, Visible hole in the eardrum]
      occasional: [Ear pain, Vertigo, Tinnitus, Unilateral facial weakness, Headache, Dizziness]
    typical_of: [Course of months or years]
    required_inspection:
      first-line: [Otoscopy, Audiometry]
      further: [Temporal bone CT]
    non_drug_treatment:
      first-line: [Mastoidectomy, Keeping the ear dry]
      alternative: [Tympanoplasty]
    concurrent_disease: [Mastoiditis, Brain abscess, Meningitis]
    co_department: [Otolaryngology]

  Chronic suppurative otitis media:
    synonyms: [CSOM, Chronic otitis media, Chronic middle ear infection]
    prevalence: rare
    is_a: [Otitis media]
    disease_symptom:
      usual: [Ear discharge, Visible hole in the eardrum, Hearing loss]
      common: [Foul ear discharge]
      occasional: [Tinnitus, Ear fullness, Ear pain, Ear itching]
    typical_of: [Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Otoscopy, Audiometry]
      further: [Ear swab culture, Temporal bone CT]
    regular_medication:
      first-line: [Ofloxacin ear drops]
      alternative: [Ciprofloxacin-dexamethasone ear drops]
    non_drug_treatment:
      first-line: [Ear microsuction, Keeping the ear dry]
      alternative: [Tympanoplasty]
    concurrent_disease: [Cholesteatoma, Mastoiditis]
    co_department: [Otolaryngology]

  Otosclerosis:
    synonyms: [Otospongiosis, Stapedial otosclerosis]
    prevalence: rare
    min_age: 10
    is_a: [Hearing loss]
    disease_symptom:
      usual: [Gradual hearing loss]
      common: [Bilateral hearing loss, Tinnitus, Hears better in noise]
      occasional: [Unilateral hearing loss, Dizziness]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of months or years]
    required_inspection:
      first-line: [Otoscopy, Tuning fork tests, Audiometry]
      further: [Tympanometry, Temporal bone CT]
    non_drug_treatment:
      first-line: [Hearing aid, Stapedotomy]
    co_department: [Otolaryngology]

  Noise-induced hearing loss:
    synonyms: [Acoustic trauma, Occupational hearing loss, NIHL, Noise-induced deafness]
    prevalence: uncommon
    is_a: [Sensorineural hearing loss]
    disease_symptom:
      usual: [Loud noise exposure, Hearing loss, Tinnitus]
      common: [Bilateral hearing loss, Gradual hearing loss, Difficulty following speech in noise]
      occasional: [Sensitivity to sound, Ear fullness]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years,
      Loud noise exposure]
    required_inspection:
      first-line: [Audiometry, Otoscopy, Exposure history]
    non_drug_treatment:
      first-line: [Removal from exposure, Hearing aid]
    co_department: [Otolaryngology, Occupational medicine]

  Primary tinnitus:
    synonyms: [Idiopathic tinnitus, Subjective tinnitus]
    prevalence: uncommon
    disease_symptom:
      usual: [Tinnitus]
      common: [Hearing loss]
      occasional: [Insomnia, Poor concentration, Anxiety, Loud noise exposure, Sensitivity to sound,
        Irritability, Low mood]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Otoscopy, Audiometry, Medication review]
      further: [Internal auditory canal MRI]
    non_drug_treatment:
      first-line: [Patient education, Cognitive behavioral therapy]
      alternative: [Hearing aid]
    concurrent_disease: [Insomnia disorder]
    co_department: [Otolaryngology, Primary care]

  Eustachian tube dysfunction:
    synonyms: [Blocked eustachian tube, Eustachian tube obstruction, Eustachian salpingitis]
    prevalence: uncommon
    disease_symptom:
      usual: [Ear fullness, Ear popping]
      common: [Hearing loss, Recent viral illness, Nasal obstruction,
        Ear symptoms with pressure change]
      occasional: [Ear pain, Tinnitus, Dull eardrum, Runny nose, Dizziness]
    typical_of: [Course of days, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Otoscopy, Tympanometry]
      further: [Nasal endoscopy, Audiometry]
    regular_medication:
      alternative: [Intranasal fluticasone]
    non_drug_treatment:
      first-line: [Middle ear autoinflation, Observation]
      alternative: [Tympanostomy tube insertion]
    concurrent_disease: [Otitis media with effusion]
    co_department: [Primary care, Otolaryngology]

  Ear barotrauma:
    synonyms: [Otic barotrauma, Barotitis media, Airplane ear, Otitic barotrauma,
      Middle ear barotrauma, Aerotitis media]
    prevalence: rare
    disease_symptom:
      usual: [Ear symptoms with pressure change, Ear pain]
      common: [Ear fullness, Hearing loss, Recent diving]
      occasional: [Tinnitus, Vertigo, Red eardrum, Ear popping, Nasal obstruction, Recent travel]
    typical_of: [Course of hours, Course of days, Ear symptoms with pressure change, Recent diving,
      Recent travel, Recent ascent to altitude]
    required_inspection:
      first-line: [Otoscopy]
      further: [Audiometry]
    regular_medication:
      first-line: [Ibuprofen]
      alternative: [Pseudoephedrine]
    non_drug_treatment:
      first-line: [Observation]
    concurrent_disease: [Tympanic membrane perforation]
    co_department: [Primary care, Otolaryngology]

  Ear foreign body:
    synonyms: [Foreign body in the ear, Aural foreign body, Foreign body in ear]
    prevalence: rare
    disease_symptom:
      usual: [Object in the ear or nose]
      common: [Ear pain, Ear fullness]
      occasional: [Ear discharge, Unilateral hearing loss, Ear itching, Ear tugging, Tinnitus]
    typical_of: [Age under 2, Age 2 to 11, Course of hours, Course of days]
    required_inspection:
      first-line: [Otoscopy]
    non_drug_treatment:
      first-line: [Foreign body removal]
    concurrent_disease: [Otitis externa, Tympanic membrane perforation]
    co_department: [Emergency medicine, Otolaryngology]

  Nasal foreign body:
    synonyms: [Foreign body in the nose, Foreign body in nostril]
    prevalence: rare
    disease_symptom:
      usual: [One-sided foul nasal discharge]
      common: [Object in the ear or nose, One-sided nasal obstruction]
      occasional: [Nosebleed, Halitosis, Sneezing]
    typical_of: [Age under 2, Age 2 to 11, Course of hours, Course of days, Course of weeks]
    required_inspection:
      first-line: [Anterior rhinoscopy]
      further: [Nasal endoscopy]
    non_drug_treatment:
      first-line: [Foreign body removal]
    concurrent_disease: [Acute sinusitis, Foreign body aspiration]
    co_department: [Emergency medicine, Otolaryngology]

  Nasal polyps:
    synonyms: [Nasal polyposis, Sinonasal polyposis, Nasal polyp,
      Chronic rhinosinusitis with nasal polyps]
    prevalence: uncommon
    disease_symptom:
      usual: [Nasal obstruction, Loss of smell or taste]
      common: [Growths in the nose, Runny nose, Postnasal drip, Snoring, Sinus symptoms]
      occasional: [Facial pain, Headache, Wheeze, Sneezing, Personal or family atopy, Dry mouth]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Anterior rhinoscopy, Nasal endoscopy]
      further: [Sinus CT]
    regular_medication:
      first-line: [Intranasal mometasone]
      alternative: [Prednisolone, Dupilumab]
    non_drug_treatment:
      first-line: [Saline nasal irrigation]
      alternative: [Endoscopic sinus surgery]
    concurrent_disease: [Chronic rhinosinusitis]
    co_department: [Otolaryngology]

  Deviated nasal septum:
    synonyms: [Deviated septum, Septal deviation, Nasal septal deviation]
    prevalence: uncommon
    disease_symptom:
      usual: [One-sided nasal obstruction]
      common: [Snoring]
      occasional: [Nosebleed, Nasal deformity, Facial pain, Dry mouth, Headache, Postnasal drip,
        Sinus symptoms]
    typical_of: [Course of months or years]
    required_inspection:
      first-line: [Anterior rhinoscopy]
      further: [Nasal endoscopy]
    regular_medication:
      alternative: [Intranasal fluticasone]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Septoplasty]
    concurrent_disease: [Chronic rhinosinusitis]
    co_department: [Otolaryngology]

  Nonallergic rhinitis:
    synonyms: [Non-allergic rhinitis, Vasomotor rhinitis, Idiopathic rhinitis, Gustatory rhinitis]
    prevalence: uncommon
    is_a: [Rhinitis]
    disease_symptom:
      usual: [Runny nose, Nasal obstruction]
      common: [Postnasal drip]
      occasional: [Sneezing, Throat clearing, Cough, Headache, Sinus symptoms,
        Symptoms after spicy food]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Anterior rhinoscopy, Medication review]
      further: [Skin prick testing]
    regular_medication:
      first-line: [Intranasal azelastine, Intranasal fluticasone]
      alternative: [Intranasal ipratropium]
    non_drug_treatment:
      first-line: [Trigger avoidance, Saline nasal irrigation]
    co_department: [Primary care, Otolaryngology]

  Nasal fracture:
    synonyms: [Broken nose, Nasal bone fracture, Fractured nose, Fracture of the nasal bones]
    prevalence: rare
    is_a: [Bone fracture, Facial fracture]
    disease_symptom:
      usual: [Nasal deformity, Pain after a fall or blow, Nosebleed]
      common: [Facial pain, Nasal obstruction, Localized bruising, Facial swelling]
      occasional: [Headache, Recent head injury]
    typical_of: [Course of hours, Course of days, Pain after a fall or blow, Recent head injury,
      Falls]
    required_inspection:
      first-line: [Anterior rhinoscopy]
      further: [Facial bone CT]
    regular_medication:
      first-line: [Acetaminophen]
    non_drug_treatment:
      first-line: [Cold application]
      alternative: [Closed reduction]
    concurrent_disease: [Deviated nasal septum]
    co_department: [Emergency medicine, Otolaryngology]

  Adenoid hypertrophy:
    synonyms: [Enlarged adenoids, Adenotonsillar hypertrophy, Adenoidal hypertrophy]
    prevalence: uncommon
    max_age: 18
    disease_symptom:
      usual: [Snoring, Nasal obstruction]
      common: [Enlarged tonsils, Runny nose, Witnessed apnea]
      occasional: [Hearing loss, Unrefreshing sleep, Muffled voice, Dry mouth, Halitosis,
        Excessive daytime sleepiness, Postnasal drip, Poor concentration]
    typical_of: [Age 2 to 11, Course of months or years]
    required_inspection:
      first-line: [Throat examination, Nasal endoscopy]
      further: [Sleep study, Tympanometry]
    regular_medication:
      alternative: [Intranasal mometasone]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Adenoidectomy, Tonsillectomy]
    concurrent_disease: [Obstructive sleep apnea, Otitis media with effusion]
    co_department: [Otolaryngology]

  Nasopharyngeal carcinoma:
    synonyms: [Nasopharyngeal cancer, Cancer of the nasopharynx]
    prevalence: very_rare
    dont_miss: true
    is_a: [Head and neck cancer]
    disease_symptom:
      usual: [Neck lump]
      common: [One-sided nasal obstruction, Nosebleed, Unilateral hearing loss, Ear fullness,
        Lymphadenopathy]
      occasional: [Headache, Double vision, Weight loss, Tinnitus, Facial numbness, Ear pain,
        Facial pain]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Nasal endoscopy, Neck MRI]
      further: [Fine-needle aspiration, PET-CT]
    regular_medication:
      alternative: [Cisplatin]
    non_drug_treatment:
      first-line: [Chemoradiotherapy]
    concurrent_disease: [Lymph node metastases]
    co_department: [Otolaryngology, Oncology]

  Motion sickness:
    synonyms: [Travel sickness, Seasickness, Car sickness, Kinetosis, Sea sickness, Airsickness]
    prevalence: uncommon
    disease_symptom:
      usual: [Symptoms during travel, Nausea]
      common: [Dizziness, Vomiting, Sweating, Pallor]
      occasional: [Headache, Drowsiness, Excessive salivation, Fatigue, Yawning]
    typical_of: [Course of hours, Course of months or years, Symptoms during travel, Recent travel]
    required_inspection:
      first-line: [Neurological examination]
    regular_medication:
      first-line: [Meclizine, Scopolamine]
      alternative: [Dimenhydrinate, Promethazine]
    non_drug_treatment:
      first-line: [Trigger avoidance]
    concurrent_disease: [Dehydration]
    co_department: [Primary care]

  Rhinitis medicamentosa:
    synonyms: [Rebound nasal congestion, Rebound rhinitis]
    prevalence: rare
    is_a: [Rhinitis]
    disease_symptom:
      usual: [Nasal obstruction, Decongestant spray overuse]
      occasional: [Runny nose, Nosebleed, Snoring, Insomnia, Dry mouth]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years, Decongestant spray overuse]
    required_inspection:
      first-line: [Medication review, Anterior rhinoscopy]
    regular_medication:
      first-line: [Intranasal fluticasone]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Saline nasal irrigation]
    co_department: [Primary care]

  Auricular perichondritis:
    synonyms: [Perichondritis of the ear, Pinna perichondritis, Perichondritis]
    prevalence: rare
    disease_symptom:
      usual: [Ear pain, Red swollen pinna]
      common: [Skin warmth]
      occasional: [Fever, Purulent skin discharge, Puncture or dirty wound]
    typical_of: [Course of days]
    required_inspection:
      first-line: [Otoscopy]
      further: [Pus culture]
    regular_medication:
      first-line: [Ciprofloxacin]
    non_drug_treatment:
      alternative: [Incision and drainage]
    concurrent_disease: [Cellulitis]
    co_department: [Otolaryngology]
