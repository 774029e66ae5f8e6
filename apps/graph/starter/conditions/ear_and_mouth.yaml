# Model-written, not clinician-reviewed.
disease:
  Acute otitis media:
    synonyms: [AOM, Middle ear infection, Acute suppurative otitis media,
      Acute middle ear infection, Acute purulent otitis media, Acute bacterial otitis media]
    prevalence: very_common
    is_a: [Otitis media]
    disease_symptom:
      usual: [Ear pain, Bulging eardrum, Red eardrum]
      common: [Fever, Hearing loss, Irritability, Ear tugging, Runny nose, Cough, Ear fullness,
        Recent viral illness, Nasal obstruction, Insomnia]
      occasional: [Ear discharge, Poor feeding, Vomiting, Loss of appetite, Headache,
        Inconsolable crying, Sore throat, Fatigue]
    typical_of: [Age under 2, Age 2 to 11, Course of hours, Course of days]
    required_inspection:
      first-line: [Otoscopy]
      further: [Tympanometry]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen, Amoxicillin]
      alternative: [Amoxicillin-clavulanate, Cefuroxime, Ceftriaxone, Clarithromycin]
    non_drug_treatment:
      first-line: [Supportive care, Observation]
      alternative: [Tympanostomy tube insertion]
    concurrent_disease: [Otitis media with effusion, Tympanic membrane perforation, Mastoiditis,
      Bacterial meningitis, Brain abscess, Febrile seizure]
    co_department: [Primary care, Pediatrics, Otolaryngology]

  Otitis media with effusion:
    synonyms: [OME, Glue ear, Serous otitis media, Secretory otitis media, Middle ear effusion,
      Nonsuppurative otitis media]
    prevalence: common
    is_a: [Otitis media]
    disease_symptom:
      usual: [Hearing loss, Dull eardrum]
      common: [Ear fullness, Ear popping, Recent viral illness]
      occasional: [Ear pain, Speech delay, Tinnitus, Unsteadiness, Poor concentration,
        Nasal obstruction, Poor school or work performance, Ear tugging, Snoring, Irritability]
    typical_of: [Age under 2, Age 2 to 11, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Otoscopy, Tympanometry, Audiometry]
      further: [Nasal endoscopy]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Middle ear autoinflation, Tympanostomy tube insertion, Adenoidectomy,
        Hearing aid]
    concurrent_disease: [Acute otitis media]
    co_department: [Primary care, Otolaryngology, Pediatrics]

  Otitis externa:
    synonyms: [Swimmer's ear, Acute otitis externa, External otitis, Outer ear infection,
      Diffuse otitis externa, Ear canal infection]
    prevalence: common
    is_a: [Ear infection]
    disease_symptom:
      usual: [Ear pain, Tragal tenderness, Ear canal swelling]
      common: [Ear itching, Ear discharge, Ear fullness, Hearing loss, Recent swimming]
      occasional: [Pain on chewing, Lymphadenopathy, Fever, Jaw pain, Tinnitus, Red swollen pinna,
        Foul ear discharge]
    typical_of: [Course of days, Course of weeks]
    required_inspection:
      first-line: [Otoscopy]
      further: [Ear swab culture]
    regular_medication:
      first-line: [Ciprofloxacin-dexamethasone ear drops, Ofloxacin ear drops, Acetaminophen,
        Ibuprofen]
      alternative: [Acetic acid ear drops, Neomycin-polymyxin B-hydrocortisone ear drops,
        Clotrimazole ear drops]
    non_drug_treatment:
      first-line: [Keeping the ear dry]
      alternative: [Ear microsuction, Ear wick insertion]
    concurrent_disease: [Cellulitis, Necrotizing otitis externa]
    co_department: [Primary care, Otolaryngology]

  Mastoiditis:
    synonyms: [Acute mastoiditis, Mastoid infection, Acute coalescent mastoiditis]
    prevalence: rare
    dont_miss: true
    is_a: [Ear infection]
    disease_symptom:
      usual: [Ear pain, Mastoid tenderness, Swelling behind the ear, Fever, Protruding ear]
      common: [Ear discharge, Bulging eardrum, Red eardrum, Hearing loss, Irritability, Fatigue,
        Skin redness]
      occasional: [Headache, Poor feeding, Recent antibiotics, Loss of appetite,
        Recent viral illness]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Course of days, Course of weeks]
    required_inspection:
      first-line: [Otoscopy, Complete blood count, C-reactive protein]
      further: [Temporal bone CT, Brain MRI, Pus culture, Blood cultures, Audiometry]
    regular_medication:
      first-line: [Ceftriaxone, Ampicillin-sulbactam]
      alternative: [Vancomycin, Metronidazole, Piperacillin-tazobactam, Cefepime]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Myringotomy]
      alternative: [Tympanostomy tube insertion, Mastoidectomy, Incision and drainage]
    concurrent_disease: [Bacterial meningitis, Brain abscess, Cerebral venous thrombosis,
      Osteomyelitis, Sepsis]
    co_department: [Otolaryngology, Emergency medicine, Pediatrics]

  Earwax impaction:
    synonyms: [Cerumen impaction, Impacted cerumen, Impacted earwax, Earwax buildup,
      Ear wax impaction, Earwax blockage, Impacted ear wax, Wax impaction, Ceruminosis]
    prevalence: common
    disease_symptom:
      usual: [Wax blocking the ear canal, Hearing loss, Ear fullness]
      common: [Unilateral hearing loss]
      occasional: [Ear pain, Tinnitus, Ear itching, Dizziness]
    typical_of: [Course of days, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Otoscopy]
      further: [Audiometry]
    regular_medication:
      first-line: [Olive oil ear drops, Sodium bicarbonate ear drops, Carbamide peroxide ear drops]
    non_drug_treatment:
      first-line: [Ear microsuction]
      alternative: [Ear irrigation, Manual earwax removal]
    concurrent_disease: [Otitis externa]
    co_department: [Primary care, Otolaryngology]

  Sudden sensorineural hearing loss:
    synonyms: [SSNHL, Sudden deafness, Idiopathic sudden sensorineural hearing loss,
      Sudden idiopathic hearing loss]
    prevalence: rare
    dont_miss: true
    is_a: [Sensorineural hearing loss]
    disease_symptom:
      usual: [Sudden hearing loss, Unilateral hearing loss, Tinnitus]
      common: [Ear fullness, Vertigo, Unilateral tinnitus]
      occasional: [Unsteadiness, Nausea, Recent viral illness, Dizziness]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Otoscopy, Tuning fork tests, Audiometry, Neurological examination,
        Internal auditory canal MRI]
    regular_medication:
      first-line: [Prednisone, Prednisolone]
      alternative: [Intratympanic dexamethasone]
    non_drug_treatment:
      alternative: [Hyperbaric oxygen therapy, Hearing aid, Cochlear implantation]
    concurrent_disease: [Sensorineural hearing loss]
    co_department: [Otolaryngology, Emergency medicine]

  Age-related hearing loss:
    synonyms: [Presbycusis, Presbyacusis, Senile deafness, Age-related deafness]
    prevalence: common
    min_age: 35
    is_a: [Sensorineural hearing loss]
    disease_symptom:
      usual: [Gradual hearing loss, Bilateral hearing loss, Difficulty following speech in noise]
      common: [Tinnitus]
      occasional: [Sensitivity to sound, Social withdrawal]
    typical_of: [Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Otoscopy, Audiometry]
      further: [Tuning fork tests, Tympanometry]
    non_drug_treatment:
      first-line: [Hearing aid]
      alternative: [Assistive listening device, Auditory rehabilitation, Cochlear implantation]
    concurrent_disease: [Major depressive disorder]
    co_department: [Primary care, Otolaryngology, Geriatrics]

  Benign paroxysmal positional vertigo:
    synonyms: [BPPV, Benign positional vertigo, Benign paroxysmal positioning vertigo,
      Canalithiasis, Benign postural vertigo]
    prevalence: common
    disease_symptom:
      usual: [Positional vertigo, Positional nystagmus]
      common: [Nausea, Unsteadiness, Dizziness, Episodic vertigo]
      occasional: [Vomiting, Falls, Recent head injury, Sweating, Anxiety]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Dix-Hallpike test]
      further: [Supine roll test, Neurological examination]
    non_drug_treatment:
      first-line: [Epley maneuver]
      alternative: [Semont maneuver, Brandt-Daroff exercises, Vestibular rehabilitation,
        Observation]
    concurrent_disease: [Falls]
    co_department: [Primary care, Otolaryngology, Physiotherapy]

  Vestibular neuritis:
    synonyms: [Vestibular neuronitis, Acute unilateral vestibulopathy, Acute vestibular neuritis,
      Acute peripheral vestibulopathy]
    prevalence: uncommon
    disease_symptom:
      usual: [Continuous vertigo, Nausea, Unsteadiness, Nystagmus, Abnormal head impulse test]
      common: [Vomiting, Dizziness, Recent viral illness, Unsteady gait]
      occasional: [Oscillopsia, Sweating, Pallor, Blurred vision, Fatigue]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [HINTS examination, Neurological examination, Otoscopy]
      further: [Brain MRI, Audiometry, Vestibular function tests]
    regular_medication:
      alternative: [Prochlorperazine, Meclizine, Promethazine, Ondansetron, Prednisone]
    non_drug_treatment:
      first-line: [Vestibular rehabilitation, Early mobilization]
      alternative: [Intravenous fluids]
    concurrent_disease: [Benign paroxysmal positional vertigo, Dehydration]
    co_department: [Primary care, Otolaryngology, Neurology]

  Meniere disease:
    synonyms: [Meniere's disease, Ménière's disease, Ménière disease, Menieres, Meniere syndrome,
      Meniere's syndrome, Endolymphatic hydrops, Idiopathic endolymphatic hydrops]
    prevalence: rare
    disease_symptom:
      usual: [Episodic vertigo, Fluctuating hearing loss, Unilateral hearing loss, Tinnitus,
        Ear fullness, Nausea]
      common: [Vomiting, Unsteadiness, Nystagmus, Dizziness, Unilateral tinnitus]
      occasional: [Sensitivity to sound, Falls, Sweating, Fatigue, Headache, Anxiety]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours,
      Course of months or years]
    required_inspection:
      first-line: [Audiometry, Otoscopy]
      further: [Internal auditory canal MRI, Vestibular function tests]
    regular_medication:
      alternative: [Betahistine, Prochlorperazine, Meclizine, Hydrochlorothiazide,
        Intratympanic dexamethasone, Intratympanic gentamicin]
    non_drug_treatment:
      first-line: [Salt restriction, Trigger avoidance]
      alternative: [Vestibular rehabilitation, Hearing aid, Endolymphatic sac surgery,
        Labyrinthectomy]
    concurrent_disease: [Benign paroxysmal positional vertigo, Major depressive disorder]
    co_department: [Otolaryngology]

  Dental abscess:
    synonyms: [Tooth abscess, Periapical abscess, Dentoalveolar abscess, Abscessed tooth,
      Tooth infection, Odontogenic abscess, Apical abscess, Acute apical abscess]
    prevalence: common
    disease_symptom:
      usual: [Toothache, Tooth tenderness to percussion, Pain on chewing]
      common: [Gum swelling, Facial swelling, Facial pain, Bad taste in the mouth, Halitosis,
        Dental decay, Jaw pain, Mouth pain]
      occasional: [Fever, Tender cervical lymph nodes, Trismus, Loose tooth, Ear pain,
        Tooth sensitivity, Headache, Insomnia, Fatigue, Lump in the mouth]
    typical_of: [Course of days]
    required_inspection:
      first-line: [Oral examination, Dental radiograph]
      further: [Contrast-enhanced neck CT]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen]
      alternative: [Amoxicillin, Phenoxymethylpenicillin, Metronidazole, Amoxicillin-clavulanate]
    non_drug_treatment:
      first-line: [Incision and drainage, Root canal treatment, Tooth extraction]
    concurrent_disease: [Ludwig angina, Cellulitis, Osteomyelitis, Acute sinusitis,
      Retropharyngeal abscess, Mediastinitis, Sepsis]
    co_department: [Dentistry, Emergency medicine]

  Oral candidiasis:
    synonyms: [Oral thrush, Oropharyngeal candidiasis, Oral candidosis, Oral moniliasis,
      Candidal stomatitis, Pseudomembranous candidiasis]
    prevalence: uncommon
    disease_symptom:
      usual: [Oral thrush]
      common: [Mouth pain, Red patch in the mouth, Altered taste, Burning mouth]
      occasional: [Angular cheilitis, Dry mouth, Sore throat, Painful swallowing, Poor feeding,
        Recent antibiotics, Long-term steroid use, Glossitis, Loss of appetite, Recent chemotherapy,
        Dysphagia]
    typical_of: [Course of days, Course of weeks]
    required_inspection:
      first-line: [Oral examination, Medication review]
      further: [Fungal culture, HbA1c, HIV test, Complete blood count]
    regular_medication:
      first-line: [Nystatin, Oral topical miconazole, Clotrimazole lozenge]
      alternative: [Fluconazole, Itraconazole]
    non_drug_treatment:
      first-line: [Oral hygiene, Treatment of the underlying cause]
      alternative: [Denture hygiene, Mouth rinsing after inhaled corticosteroids]
    concurrent_disease: [Esophageal candidiasis]
    co_department: [Primary care, Dentistry]

  Aphthous stomatitis:
    synonyms: [Canker sore, Aphthous ulcer, Recurrent aphthous stomatitis, Aphthae,
      Recurrent aphthous ulcers, Canker sores, Aphthous ulcers, Aphthous ulceration]
    prevalence: common
    disease_symptom:
      usual: [Mouth ulcers, Mouth pain]
      common: [Pain on chewing, Burning mouth]
      occasional: [Painful swallowing, Recent stressful event]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days,
      Course of months or years]
    required_inspection:
      first-line: [Oral examination]
      further: [Complete blood count, Iron studies, Vitamin B12 level, Folate level,
        Celiac serology]
    regular_medication:
      first-line: [Triamcinolone dental paste]
      alternative: [Chlorhexidine mouthwash, Benzydamine mouthwash, Dexamethasone mouthwash,
        Topical lidocaine, Prednisolone, Colchicine]
    non_drug_treatment:
      first-line: [Trigger avoidance, Supportive care]
    co_department: [Primary care, Dentistry]

  Temporomandibular disorder:
    synonyms: [TMD, TMJ disorder, TMJ dysfunction, Temporomandibular joint dysfunction,
      Temporomandibular joint disorder, TMJ syndrome, Temporomandibular joint syndrome,
      Costen syndrome, Temporomandibular dysfunction]
    prevalence: common
    disease_symptom:
      usual: [Temporomandibular pain, Pain on chewing, Masticatory muscle tenderness]
      common: [Jaw clicking, Facial pain, Ear pain, Headache, Teeth grinding, Neck pain]
      occasional: [Trismus, Jaw locking, Tinnitus, Ear fullness, Temporal headache,
        Recent stressful event, Toothache]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Temporomandibular joint examination, Oral examination]
      further: [Dental radiograph, Temporomandibular joint MRI]
    regular_medication:
      first-line: [Ibuprofen, Naproxen]
      alternative: [Acetaminophen, Amitriptyline, Cyclobenzaprine]
    non_drug_treatment:
      first-line: [Jaw rest and soft diet, Physiotherapy]
      alternative: [Cognitive behavioral therapy, Occlusal splint]
    co_department: [Primary care, Dentistry]

  Sialadenitis:
    synonyms: [Salivary gland infection, Sialoadenitis, Bacterial parotitis,
      Acute suppurative sialadenitis, Acute sialadenitis, Submandibular sialadenitis,
      Suppurative parotitis]
    prevalence: rare
    disease_symptom:
      usual: [Salivary gland swelling, Salivary gland tenderness]
      common: [Salivary pain at mealtimes, Pus from a salivary duct, Fever, Dry mouth,
        Facial swelling, Neck lump, Parotid swelling, Pain on chewing]
      occasional: [Trismus, Bad taste in the mouth, Tender cervical lymph nodes,
        Swelling under the jaw or tongue, Jaw pain, Skin redness, Chills]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Oral examination]
      further: [Salivary gland ultrasound, Pus culture, Contrast-enhanced neck CT,
        Complete blood count]
    regular_medication:
      first-line: [Amoxicillin-clavulanate]
      alternative: [Flucloxacillin, Clindamycin, Ampicillin-sulbactam, Vancomycin, Acetaminophen]
    non_drug_treatment:
      first-line: [Oral rehydration, Warm compresses, Salivary gland massage and sialogogues,
        Oral hygiene]
      alternative: [Sialendoscopy, Incision and drainage]
    concurrent_disease: [Cellulitis, Ludwig angina, Sepsis]
    co_department: [Primary care, Otolaryngology]

  Oral cancer:
    synonyms: [Mouth cancer, Oral cavity cancer, Oral squamous cell carcinoma, Tongue cancer,
      Oral carcinoma, Carcinoma of the tongue, Cancer of the mouth]
    prevalence: rare
    dont_miss: true
    min_age: 12
    is_a: [Cancer, Head and neck cancer]
    disease_symptom:
      common: [Nonhealing mouth ulcer, Lump in the mouth, Mouth pain, Red patch in the mouth,
        Neck lump, Tobacco smoking, Heavy alcohol use]
      occasional: [Leukoplakia, Bleeding from the mouth, Loose tooth, Dysphagia, Painful swallowing,
        Ear pain, Weight loss, Trismus, Pain on chewing, Halitosis, Speech difficulty]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Oral examination, Oral biopsy, Contrast-enhanced neck CT]
      further: [Neck MRI, Image-guided needle biopsy, Chest CT, PET-CT, Dental radiograph]
    regular_medication:
      alternative: [Cisplatin, Cetuximab, Pembrolizumab]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Surgical excision, Smoking cessation,
        Alcohol cessation]
      alternative: [Neck dissection, Radiotherapy, Chemoradiotherapy, Nutritional support,
        Palliative care]
    concurrent_disease: [Malnutrition, Aspiration pneumonia, Pulmonary metastases]
    co_department: [Otolaryngology, Oncology, Dentistry]

  Tympanic membrane perforation:
    synonyms: [Perforated eardrum, Ruptured eardrum, Burst eardrum, Eardrum perforation,
      Perforated tympanic membrane, Tympanic membrane rupture, Ruptured tympanic membrane]
    prevalence: uncommon
    disease_symptom:
      usual: [Visible hole in the eardrum]
      common: [Unilateral hearing loss, Ear discharge, Ear pain]
      occasional: [Tinnitus, Ear fullness, Vertigo, Ear symptoms with pressure change,
        Pain after a fall or blow, Object in the ear or nose, Loud noise exposure, Recent diving]
    typical_of: [Course of hours, Course of days, Course of weeks]
    required_inspection:
      first-line: [Otoscopy, Tuning fork tests]
      further: [Audiometry, Tympanometry]
    regular_medication:
      alternative: [Acetaminophen, Ofloxacin ear drops]
    non_drug_treatment:
      first-line: [Keeping the ear dry, Observation]
      alternative: [Tympanoplasty]
    concurrent_disease: [Acute otitis media, Mastoiditis]
    co_department: [Primary care, Otolaryngology]

  Ludwig angina:
    synonyms: [Ludwig's angina, Submandibular space infection, Floor of mouth cellulitis]
    prevalence: very_rare
    dont_miss: true
    is_a: [Deep neck infection]
    disease_symptom:
      usual: [Swelling under the jaw or tongue, Fever, Mouth pain]
      common: [Toothache, Dysphagia, Drooling, Muffled voice, Neck pain, Trismus,
        Painful swallowing, Facial swelling]
      occasional: [Stridor, Dyspnea, Tripod positioning, Recent dental work, Chills, Sore throat,
        Fatigue, Halitosis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Immediate bedside assessment, Oral examination, Complete blood count,
        Blood cultures]
      further: [Contrast-enhanced neck CT, Laryngoscopy with airway support on hand, Lactate,
        Pus culture]
    regular_medication:
      first-line: [Ampicillin-sulbactam]
      alternative: [Piperacillin-tazobactam, Meropenem, Clindamycin, Dexamethasone, Ceftriaxone,
        Metronidazole, Vancomycin]
    non_drug_treatment:
      first-line: [Airway protection, Upright positioning, Emergency surgical consultation]
      alternative: [Incision and drainage, Emergency surgical airway, Tooth extraction]
    concurrent_disease: [Upper airway obstruction, Mediastinitis, Sepsis, Necrotizing fasciitis]
    co_department: [Emergency medicine, Otolaryngology, Intensive care]
