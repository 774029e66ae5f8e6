# Model-written, not clinician-reviewed.
disease:
  Common cold:
    synonyms: [Head cold, Acute coryza, Acute nasopharyngitis, Viral URTI,
      Viral upper respiratory tract infection, Coryza, Acute viral rhinitis, Nasopharyngitis,
      Viral URI, Viral upper respiratory infection, Acute rhinitis, Rhinopharyngitis,
      Acute viral upper respiratory tract infection]
    prevalence: very_common
    is_a: [Upper respiratory tract infection]
    disease_symptom:
      usual: [Runny nose, Nasal obstruction, Sneezing]
      common: [Sore throat, Cough, Headache, Fatigue, Sick contact]
      occasional: [Fever, Hoarseness, Myalgia, Postnasal drip, Ear fullness, Loss of smell or taste,
        Watery eyes, Chills, Loss of appetite, Sinus symptoms, Purulent nasal discharge,
        Productive cough, Pharyngeal erythema, Irritability]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [Throat examination]
      further: [SARS-CoV-2 test]
    regular_medication:
      alternative: [Acetaminophen, Ibuprofen, Intranasal oxymetazoline, Intranasal ipratropium]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Saline nasal irrigation]
    concurrent_disease: [Acute sinusitis, Acute otitis media, Acute bronchitis, Asthma exacerbation,
      COPD exacerbation]
    co_department: [Primary care]

  Acute viral pharyngitis:
    synonyms: [Viral pharyngitis, Viral sore throat, Viral tonsillitis,
      Acute nonstreptococcal pharyngitis]
    prevalence: very_common
    is_a: [Pharyngitis, Upper respiratory tract infection]
    disease_symptom:
      usual: [Sore throat, Pharyngeal erythema]
      common: [Painful swallowing, Runny nose, Cough, Fever, Fatigue, Headache, Nasal obstruction]
      occasional: [Hoarseness, Lymphadenopathy, Enlarged tonsils, Tonsillar exudate, Mouth ulcers,
        Red eye, Sneezing, Sick contact, Myalgia, Loss of appetite, Tender cervical lymph nodes,
        Ear pain, Chills]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [Throat examination, Centor score]
      further: [Rapid streptococcal antigen test, Heterophile antibody test]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Acute otitis media, Dehydration]
    co_department: [Primary care]

  Streptococcal pharyngitis:
    synonyms: [Strep throat, Streptococcal tonsillitis, Group A streptococcal pharyngitis,
      Streptococcal sore throat, Strep pharyngitis, Bacterial pharyngitis, Bacterial tonsillitis,
      Acute streptococcal pharyngitis, Group A strep pharyngitis, GAS pharyngitis]
    prevalence: common
    is_a: [Pharyngitis, Tonsillitis]
    disease_symptom:
      usual: [Sore throat, Fever, Painful swallowing, Pharyngeal erythema, Enlarged tonsils]
      common: [Tonsillar exudate, Tender cervical lymph nodes, Headache, Sick contact, Fatigue,
        Loss of appetite]
      occasional: [Palatal petechiae, Abdominal pain, Vomiting, Halitosis, Sandpaper rash, Chills,
        Nausea, Myalgia, Dysphagia, Neck pain]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of hours, Course of days]
    required_inspection:
      first-line: [Throat examination, Centor score, Rapid streptococcal antigen test]
      further: [Throat culture]
    regular_medication:
      first-line: [Phenoxymethylpenicillin, Amoxicillin, Acetaminophen, Ibuprofen]
      alternative: [Benzathine penicillin G, Cephalexin, Azithromycin, Clarithromycin, Clindamycin]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Tonsillectomy for recurrent infection]
    concurrent_disease: [Peritonsillar abscess, Retropharyngeal abscess, Acute otitis media,
      Scarlet fever, Acute rheumatic fever, Acute glomerulonephritis]
    co_department: [Primary care, Pediatrics]

  Peritonsillar abscess:
    synonyms: [Quinsy, Paratonsillar abscess, Peritonsillar phlegmon]
    prevalence: uncommon
    dont_miss: true
    is_a: [Deep neck infection]
    disease_symptom:
      usual: [Unilateral sore throat, Painful swallowing, Peritonsillar swelling, Fever]
      common: [Trismus, Muffled voice, Uvular deviation, Drooling, Ear pain, Dysphagia,
        Tender cervical lymph nodes, Halitosis, Tonsillar exudate, Recent throat infection, Fatigue]
      occasional: [Neck pain, Chills, Headache, Enlarged tonsils, Loss of appetite]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days]
    required_inspection:
      first-line: [Throat examination, Immediate bedside assessment]
      further: [Intraoral ultrasound, Contrast-enhanced neck CT, Pus culture, Complete blood count,
        Heterophile antibody test]
    regular_medication:
      first-line: [Ampicillin-sulbactam, Amoxicillin-clavulanate]
      alternative: [Clindamycin, Benzylpenicillin, Metronidazole, Dexamethasone, Ibuprofen]
    non_drug_treatment:
      first-line: [Needle aspiration of abscess, Incision and drainage]
      alternative: [Intravenous fluids, Tonsillectomy]
    concurrent_disease: [Retropharyngeal abscess, Mediastinitis, Sepsis, Aspiration pneumonia,
      Dehydration, Upper airway obstruction]
    co_department: [Otolaryngology, Emergency medicine]

  Epiglottitis:
    synonyms: [Acute epiglottitis, Supraglottitis, Acute supraglottitis]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Sore throat, Painful swallowing, Dysphagia]
      common: [Fever, Muffled voice, Drooling, Stridor, Dyspnea, Anterior neck tenderness,
        Tachycardia]
      occasional: [Tripod positioning, Hoarseness, Accessory muscle use, Cyanosis,
        Incomplete vaccination, Anxiety, Restlessness, Irritability, Tachypnea, Chills]
    typical_of: [Course of hours, Course of days]
    required_inspection:
      first-line: [Immediate bedside assessment, Laryngoscopy with airway support on hand,
        Pulse oximetry]
      further: [Lateral neck radiograph, Blood cultures, Complete blood count]
    regular_medication:
      first-line: [Ceftriaxone]
      alternative: [Cefotaxime, Vancomycin, Ampicillin-sulbactam, Dexamethasone,
        Nebulized epinephrine]
    non_drug_treatment:
      first-line: [Airway protection, Upright positioning, Supplemental oxygen,
        Emergency surgical consultation, Intensive care admission]
      alternative: [Emergency surgical airway]
    concurrent_disease: [Respiratory failure, Sepsis, Cardiac arrest, Upper airway obstruction]
    co_department: [Emergency medicine, Otolaryngology, Intensive care]

  Retropharyngeal abscess:
    synonyms: [Retropharyngeal space infection, Retropharyngeal infection]
    prevalence: very_rare
    dont_miss: true
    is_a: [Deep neck infection]
    disease_symptom:
      usual: [Fever, Painful swallowing, Neck pain]
      common: [Sore throat, Neck stiffness, Torticollis, Dysphagia, Drooling, Neck lump,
        Lymphadenopathy, Muffled voice, Reduced neck movement, Poor feeding, Irritability]
      occasional: [Stridor, Trismus, Dyspnea, Recent throat infection, Recent viral illness,
        Fatigue]
    typical_of: [Age under 2, Age 2 to 11, Course of days]
    required_inspection:
      first-line: [Immediate bedside assessment, Contrast-enhanced neck CT, Complete blood count,
        Blood cultures]
      further: [Lateral neck radiograph, C-reactive protein, Pus culture,
        Contrast-enhanced chest CT]
    regular_medication:
      first-line: [Ampicillin-sulbactam]
      alternative: [Clindamycin, Ceftriaxone, Metronidazole, Vancomycin]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Airway monitoring]
      alternative: [Incision and drainage, Airway protection, Intravenous fluids]
    concurrent_disease: [Mediastinitis, Sepsis, Aspiration pneumonia, Respiratory failure,
      Spinal epidural abscess, Upper airway obstruction]
    co_department: [Otolaryngology, Emergency medicine, Pediatrics]

  Acute laryngitis:
    synonyms: [Laryngitis, Viral laryngitis, Acute viral laryngitis]
    prevalence: common
    is_a: [Upper respiratory tract infection]
    disease_symptom:
      usual: [Hoarseness]
      common: [Loss of voice, Sore throat, Dry cough, Throat clearing, Runny nose,
        Recent viral illness]
      occasional: [Fever, Painful swallowing, Globus sensation, Fatigue, Nasal obstruction,
        Heavy voice use, Headache, Postnasal drip]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days]
    required_inspection:
      first-line: [Throat examination]
      further: [Flexible laryngoscopy]
    regular_medication:
      alternative: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Voice rest, Supportive care]
      alternative: [Smoking cessation]
    co_department: [Primary care, Otolaryngology]

  Acute sinusitis:
    synonyms: [Acute rhinosinusitis, Sinusitis, Sinus infection, Acute bacterial rhinosinusitis,
      Rhinosinusitis, Acute bacterial sinusitis, Acute viral rhinosinusitis,
      Acute maxillary sinusitis, Bacterial sinusitis, Maxillary sinusitis, Acute frontal sinusitis]
    prevalence: common
    is_a: [Upper respiratory tract infection]
    disease_symptom:
      usual: [Nasal obstruction, Purulent nasal discharge, Facial pain]
      common: [Headache, Postnasal drip, Loss of smell or taste, Cough, Sinus tenderness, Fatigue,
        Recent viral illness, Facial pain worse on bending forward]
      occasional: [Fever, Toothache, Halitosis, Ear fullness, Worsening after initial improvement,
        Sore throat, Pain behind the eyes, Ear pain, Facial swelling, Bad taste in the mouth]
    typical_of: [Course of days, Course of weeks]
    required_inspection:
      first-line: [Anterior rhinoscopy]
      further: [Nasal endoscopy, Sinus CT]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
      alternative: [Intranasal mometasone, Intranasal fluticasone, Amoxicillin,
        Amoxicillin-clavulanate, Phenoxymethylpenicillin, Doxycycline]
    non_drug_treatment:
      first-line: [Supportive care, Saline nasal irrigation]
    concurrent_disease: [Chronic rhinosinusitis, Orbital cellulitis, Bacterial meningitis,
      Brain abscess, Cerebral venous thrombosis, Osteomyelitis]
    co_department: [Primary care, Otolaryngology]

  Chronic rhinosinusitis:
    synonyms: [Chronic sinusitis, Chronic maxillary sinusitis, Chronic sinus infection]
    prevalence: common
    disease_symptom:
      usual: [Nasal obstruction, Runny nose]
      common: [Facial pain, Postnasal drip, Loss of smell or taste, Headache, Fatigue,
        Purulent nasal discharge, Sinus symptoms]
      occasional: [Chronic cough, Halitosis, Ear fullness, Toothache, Snoring, Growths in the nose,
        Facial pain worse on bending forward, Throat clearing, Sore throat, Unrefreshing sleep,
        Sinus tenderness, Personal or family atopy]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Anterior rhinoscopy, Nasal endoscopy]
      further: [Sinus CT, Skin prick testing, Serum immunoglobulins]
    regular_medication:
      first-line: [Intranasal mometasone, Intranasal fluticasone]
      alternative: [Prednisolone, Dupilumab, Mepolizumab]
    non_drug_treatment:
      first-line: [Saline nasal irrigation]
      alternative: [Endoscopic sinus surgery, Smoking cessation]
    concurrent_disease: [Asthma exacerbation, Otitis media with effusion, Orbital cellulitis]
    co_department: [Primary care, Otolaryngology]

  Allergic rhinitis:
    synonyms: [Hay fever, Hayfever, Seasonal allergic rhinitis, Perennial allergic rhinitis,
      Nasal allergy, Pollinosis, Seasonal allergies, Allergic rhinoconjunctivitis, Atopic rhinitis]
    prevalence: very_common
    is_a: [Rhinitis]
    disease_symptom:
      usual: [Runny nose, Nasal itching, Nasal obstruction, Sneezing]
      common: [Itchy eyes, Watery eyes, Postnasal drip, Symptoms after allergen exposure,
        Personal or family atopy]
      occasional: [Red eye, Cough, Loss of smell or taste, Fatigue, Snoring, Ear fullness, Headache,
        Throat clearing, Sore throat, Insomnia, Sinus symptoms, Ear itching, Eyelid swelling]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days,
      Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Exposure history, Anterior rhinoscopy]
      further: [Skin prick testing, Total and specific IgE]
    regular_medication:
      first-line: [Intranasal fluticasone, Intranasal mometasone, Intranasal azelastine, Cetirizine,
        Loratadine, Fexofenadine]
      alternative: [Intranasal ipratropium, Montelukast]
    non_drug_treatment:
      first-line: [Trigger avoidance]
      alternative: [Saline nasal irrigation, Allergen immunotherapy]
    concurrent_disease: [Asthma, Allergic conjunctivitis, Acute sinusitis,
      Otitis media with effusion]
    co_department: [Primary care, Allergy and immunology, Otolaryngology]

  Epistaxis:
    synonyms: [Nosebleed, Nose bleed, Nasal hemorrhage, Nasal haemorrhage, Anterior epistaxis,
      Posterior epistaxis]
    prevalence: common
    is_a: [Active bleeding]
    disease_symptom:
      usual: [Nosebleed]
      common: [Blood in the back of the throat]
      occasional: [Nasal obstruction, Nausea, Dizziness, Tachycardia, High blood pressure,
        Recent viral illness]
    typical_of: [Course of hours, Course of months or years]
    required_inspection:
      first-line: [Anterior rhinoscopy, Medication review]
      further: [Nasal endoscopy, Complete blood count, Coagulation screen,
        Blood type and crossmatch]
    regular_medication:
      first-line: [Intranasal oxymetazoline]
      alternative: [Topical tranexamic acid]
    non_drug_treatment:
      first-line: [Nasal compression]
      alternative: [Nasal cautery, Nasal packing, Sphenopalatine artery ligation,
        Transcatheter embolization, Correction of coagulopathy]
    concurrent_disease: [Iron deficiency anemia, Shock]
    co_department: [Primary care, Emergency medicine, Otolaryngology]

  Laryngeal cancer:
    synonyms: [Laryngeal carcinoma, Cancer of the larynx, Voice box cancer,
      Laryngeal squamous cell carcinoma, Glottic cancer]
    prevalence: rare
    dont_miss: true
    min_age: 16
    is_a: [Cancer, Head and neck cancer]
    disease_symptom:
      usual: [Persistent hoarseness, Tobacco smoking]
      common: [Sore throat, Dysphagia, Heavy alcohol use]
      occasional: [Neck lump, Painful swallowing, Ear pain, Weight loss, Globus sensation, Stridor,
        Dyspnea, Chronic cough, Hemoptysis, Fatigue, Throat clearing, Halitosis]
    typical_of: [Age 40 to 59, Age 60 and over, Male sex, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Flexible laryngoscopy, Laryngeal biopsy, Contrast-enhanced neck CT]
      further: [Neck MRI, Contrast-enhanced chest CT, PET-CT, Image-guided needle biopsy,
        Swallowing assessment]
    regular_medication:
      alternative: [Cisplatin, Cetuximab, Pembrolizumab]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Radiotherapy, Smoking cessation,
        Transoral laser microsurgery, Alcohol cessation]
      alternative: [Chemoradiotherapy, Laryngectomy, Tracheostomy, Speech and language therapy,
        Palliative care]
    concurrent_disease: [Upper airway obstruction, Aspiration pneumonia, Malnutrition,
      Pulmonary metastases]
    co_department: [Otolaryngology, Oncology]

  Obstructive sleep apnea:
    synonyms: [OSA, Sleep apnea, Sleep apnoea, Obstructive sleep apnoea,
      Obstructive sleep apnea syndrome, OSAS, Obstructive sleep apnea-hypopnea syndrome,
      Sleep apnea syndrome]
    prevalence: common
    is_a: [Sleep disorder]
    disease_symptom:
      usual: [Snoring, Unrefreshing sleep]
      common: [Excessive daytime sleepiness, Witnessed apnea, Nocturnal choking, Fatigue, Nocturia,
        Poor concentration, High blood pressure, Dry mouth, Insomnia, Central obesity]
      occasional: [Headache, Irritability, Low libido, Enlarged tonsils, Headache worst on waking,
        Weight gain, Memory loss, Low mood, Night sweats, Erectile dysfunction]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Sleep study, STOP-Bang questionnaire, Epworth Sleepiness Scale]
      further: [Overnight oximetry, Thyroid function tests]
    regular_medication:
      alternative: [Tirzepatide]
    non_drug_treatment:
      first-line: [Continuous positive airway pressure, Weight management and exercise]
      alternative: [Mandibular advancement device, Positional therapy, Tonsillectomy,
        Hypoglossal nerve stimulation, Bariatric surgery]
    concurrent_disease: [Hypertension, Atrial fibrillation, Pulmonary hypertension, Heart failure,
      Coronary artery disease, Acute ischemic stroke]
    co_department: [Sleep medicine, Pulmonology, Otolaryngology]

  Acute tonsillitis:
    synonyms: [Acute palatine tonsillitis, Exudative tonsillitis, Follicular tonsillitis]
    prevalence: common
    is_a: [Tonsillitis, Upper respiratory tract infection]
    disease_symptom:
      usual: [Sore throat, Enlarged tonsils, Painful swallowing, Fever]
      common: [Tonsillar exudate, Tender cervical lymph nodes, Pharyngeal erythema, Headache,
        Fatigue, Loss of appetite]
      occasional: [Halitosis, Ear pain, Cough, Abdominal pain, Muffled voice, Dysphagia, Chills,
        Myalgia, Vomiting, Sick contact]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of hours, Course of days]
    required_inspection:
      first-line: [Throat examination, Centor score]
      further: [Rapid streptococcal antigen test, Heterophile antibody test]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
      alternative: [Phenoxymethylpenicillin]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Tonsillectomy for recurrent infection]
    concurrent_disease: [Peritonsillar abscess]
    co_department: [Primary care]
