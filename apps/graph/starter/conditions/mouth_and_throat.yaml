# Model-written, not clinician-reviewed.
disease:
  Dental caries:
    synonyms: [Tooth decay, Dental cavities, Caries, Tooth cavity, Dental decay]
    prevalence: common
    typical_of: [Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Dental decay]
      common: [Toothache, Tooth sensitivity]
      occasional: [Pain on chewing, Halitosis, Bad taste in the mouth]
    required_inspection:
      first-line: [Dental examination]
      further: [Dental radiograph]
    regular_medication:
      alternative: [Ibuprofen, Acetaminophen]
    non_drug_treatment:
      first-line: [Dental filling, Oral hygiene, Dietary advice]
    concurrent_disease: [Pulpitis, Dental abscess]
    co_department: [Dentistry]

  Pulpitis:
    synonyms: [Irreversible pulpitis, Acute pulpitis, Reversible pulpitis,
      Dental pulp inflammation]
    prevalence: uncommon
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days,
      Course of weeks]
    disease_symptom:
      usual: [Toothache, Tooth sensitivity]
      common: [Dental decay, Night pain, Jaw pain]
      occasional: [Pain on chewing, Ear pain, Insomnia, Facial pain, Headache,
        Tooth tenderness to percussion]
    required_inspection:
      first-line: [Dental examination, Dental radiograph]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen]
    non_drug_treatment:
      first-line: [Root canal treatment]
      alternative: [Tooth extraction, Dental filling]
    concurrent_disease: [Dental abscess]
    co_department: [Dentistry]

  Gingivitis:
    synonyms: [Gum inflammation, Plaque-induced gingivitis]
    prevalence: common
    typical_of: [Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Bleeding gums, Gum swelling]
      common: [Halitosis]
      occasional: [Mouth pain, Bad taste in the mouth]
    required_inspection:
      first-line: [Dental examination]
    regular_medication:
      alternative: [Chlorhexidine mouthwash]
    non_drug_treatment:
      first-line: [Oral hygiene, Preventive dental care]
    concurrent_disease: [Periodontitis]
    co_department: [Dentistry]

  Periodontitis:
    synonyms: [Periodontal disease, Gum disease, Pyorrhea, Chronic periodontitis, Pyorrhoea]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Bleeding gums, Receding gums]
      common: [Loose tooth, Halitosis, Gum swelling, Tobacco smoking]
      occasional: [Pain on chewing, Tooth sensitivity, Bad taste in the mouth, Mouth pain]
    required_inspection:
      first-line: [Dental examination, Dental radiograph]
      further: [HbA1c]
    regular_medication:
      alternative: [Chlorhexidine mouthwash]
    non_drug_treatment:
      first-line: [Scaling and root planing, Oral hygiene, Smoking cessation]
      alternative: [Tooth extraction]
    concurrent_disease: [Dental abscess]
    co_department: [Dentistry]

  Pericoronitis:
    synonyms: [Wisdom tooth infection, Operculitis, Infected wisdom tooth]
    prevalence: rare
    min_age: 12
    typical_of: [Age 12 to 17, Age 18 to 39, Course of days]
    disease_symptom:
      usual: [Toothache, Gum swelling, Pain around a wisdom tooth]
      common: [Jaw pain, Pain on chewing, Bad taste in the mouth, Trismus]
      occasional: [Fever, Facial swelling, Halitosis, Tender cervical lymph nodes, Ear pain,
        Painful swallowing]
    required_inspection:
      first-line: [Dental examination]
      further: [Dental radiograph]
    regular_medication:
      first-line: [Ibuprofen, Chlorhexidine mouthwash]
      alternative: [Metronidazole, Amoxicillin]
    non_drug_treatment:
      first-line: [Oral hygiene]
      alternative: [Tooth extraction]
    concurrent_disease: [Ludwig angina]
    co_department: [Dentistry]

  Alveolar osteitis:
    synonyms: [Dry socket, Fibrinolytic alveolitis, Post-extraction alveolitis]
    prevalence: rare
    typical_of: [Course of days, Recent dental work, Recent surgery]
    disease_symptom:
      usual: [Recent dental work, Toothache]
      common: [Jaw pain, Halitosis, Bad taste in the mouth]
      occasional: [Ear pain, Facial pain, Headache, Insomnia, Pain on chewing]
    required_inspection:
      first-line: [Dental examination]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen]
    non_drug_treatment:
      first-line: [Wound irrigation, Wound care]
    co_department: [Dentistry]

  Sialolithiasis:
    synonyms: [Salivary stone, Salivary gland stone, Salivary calculus, Salivary duct stone,
      Sialolith, Submandibular stone, Salivary gland calculus]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Salivary pain at mealtimes, Salivary gland swelling]
      common: [Salivary gland tenderness, Swelling under the jaw or tongue]
      occasional: [Dry mouth, Lump in the mouth, Jaw pain, Parotid swelling,
        Bad taste in the mouth, Neck lump]
    required_inspection:
      first-line: [Oral examination, Salivary gland ultrasound]
      further: [Contrast-enhanced neck CT]
    regular_medication:
      first-line: [Ibuprofen]
    non_drug_treatment:
      first-line: [Salivary gland massage and sialogogues, Increased fluid intake]
      alternative: [Sialendoscopy]
    concurrent_disease: [Sialadenitis]
    co_department: [Otolaryngology]

  Salivary gland tumor:
    synonyms: [Salivary gland tumour, Parotid tumor, Parotid tumour, Pleomorphic adenoma,
      Warthin tumor, Salivary gland neoplasm]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Salivary gland swelling]
      common: [Parotid swelling, Neck lump]
      occasional: [Unilateral facial weakness, Facial pain, Lump in the mouth,
        Swelling under the jaw or tongue, Facial numbness]
    required_inspection:
      first-line: [Salivary gland ultrasound, Fine-needle aspiration]
      further: [Neck MRI]
    non_drug_treatment:
      first-line: [Surgical excision]
      alternative: [Radiotherapy]
    concurrent_disease: [Local tumor invasion]
    co_department: [Otolaryngology]

  Vocal cord nodules:
    synonyms: [Vocal fold nodules, Singer's nodules, Vocal nodules, Singer's nodes,
      Vocal cord nodule]
    prevalence: rare
    typical_of: [Age 2 to 11, Age 18 to 39, Age 40 to 59, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Persistent hoarseness, Heavy voice use]
      common: [Throat clearing]
      occasional: [Loss of voice, Globus sensation, Sore throat, Soft voice]
    required_inspection:
      first-line: [Flexible laryngoscopy]
    non_drug_treatment:
      first-line: [Speech and language therapy, Voice rest]
      alternative: [Transoral laser microsurgery]
    co_department: [Otolaryngology]

  Laryngopharyngeal reflux:
    synonyms: [Silent reflux, Reflux laryngitis, Extraesophageal reflux,
      Laryngopharyngeal reflux disease]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Throat clearing, Globus sensation]
      common: [Hoarseness, Chronic cough, Sore throat, Postnasal drip]
      occasional: [Heartburn, Bad taste in the mouth, Regurgitation, Dysphagia, Halitosis,
        Nocturnal cough, Belching]
    required_inspection:
      first-line: [Flexible laryngoscopy]
      further: [Esophageal pH monitoring]
    regular_medication:
      first-line: [Sodium alginate]
      alternative: [Omeprazole]
    non_drug_treatment:
      first-line: [Reflux lifestyle measures]
    co_department: [Otolaryngology, Primary care]

  Oropharyngeal cancer:
    synonyms: [Oropharyngeal carcinoma, Tonsil cancer, Oropharyngeal squamous cell carcinoma,
      Tonsillar carcinoma, Base of tongue cancer]
    prevalence: very_rare
    dont_miss: true
    min_age: 18
    is_a: [Head and neck cancer]
    typical_of: [Age 40 to 59, Age 60 and over, Male sex, Course of weeks,
      Course of months or years]
    disease_symptom:
      common: [Neck lump, Unilateral sore throat, Dysphagia, Painful swallowing, Tobacco smoking,
        Ear pain, Lymphadenopathy]
      occasional: [Weight loss, Heavy alcohol use, Muffled voice, Bleeding from the mouth, Trismus,
        Globus sensation, Enlarged tonsils, Halitosis, Fatigue, Hoarseness]
    required_inspection:
      first-line: [Flexible laryngoscopy, Oral biopsy, Neck MRI]
      further: [Fine-needle aspiration, PET-CT]
    regular_medication:
      alternative: [Cisplatin]
    non_drug_treatment:
      first-line: [Chemoradiotherapy]
      alternative: [Surgical excision, Neck dissection]
    concurrent_disease: [Lymph node metastases]
    co_department: [Otolaryngology, Oncology]

  Thyroglossal duct cyst:
    synonyms: [Thyroglossal cyst, Thyroglossal tract cyst]
    prevalence: rare
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Midline neck lump]
      occasional: [Neck pain, Dysphagia, Draining sinus, Recent viral illness, Fluctuant swelling,
        Globus sensation]
    required_inspection:
      first-line: [Neck ultrasound]
      further: [Thyroid function tests]
    non_drug_treatment:
      first-line: [Surgical excision]
    concurrent_disease: [Skin abscess]
    co_department: [Otolaryngology, Pediatric surgery]

  Branchial cleft cyst:
    synonyms: [Branchial cyst, Lateral cervical cyst]
    prevalence: very_rare
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Neck lump]
      common: [Recent viral illness, Fluctuant swelling]
      occasional: [Neck pain, Draining sinus, Dysphagia, Skin redness]
    required_inspection:
      first-line: [Neck ultrasound]
      further: [Fine-needle aspiration, Neck MRI]
    non_drug_treatment:
      first-line: [Surgical excision]
    concurrent_disease: [Skin abscess]
    co_department: [Otolaryngology]

  Vocal cord paralysis:
    synonyms: [Vocal fold paralysis, Recurrent laryngeal nerve palsy, Vocal cord palsy,
      Vocal cord paresis, Laryngeal paralysis, Vocal fold palsy]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Persistent hoarseness]
      common: [Soft voice, Choking]
      occasional: [Recent thyroid surgery, Dysphagia, Stridor, Exertional dyspnea, Cough,
        Loss of voice, Throat clearing]
    required_inspection:
      first-line: [Flexible laryngoscopy]
      further: [Contrast-enhanced neck CT, Contrast-enhanced chest CT]
    non_drug_treatment:
      first-line: [Speech and language therapy, Treatment of the underlying cause]
    concurrent_disease: [Aspiration pneumonia]
    co_department: [Otolaryngology]

  Globus pharyngeus:
    synonyms: [Globus hystericus, Globus syndrome, Globus pharyngis]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Globus sensation]
      common: [Throat clearing, Anxiety]
      occasional: [Recent stressful event, Heartburn, Throat tightness, Dry mouth, Postnasal drip]
    required_inspection:
      first-line: [Throat examination]
      further: [Flexible laryngoscopy]
    regular_medication:
      alternative: [Omeprazole]
    non_drug_treatment:
      first-line: [Patient education]
      alternative: [Speech and language therapy]
    co_department: [Primary care, Otolaryngology]

  Angular cheilitis:
    synonyms: [Angular stomatitis, Perleche, Cheilosis, Angular cheilosis]
    prevalence: rare
    typical_of: [Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Angular cheilitis]
      common: [Mouth pain]
      occasional: [Oral thrush, Red cracked lips, Skin fissures, Crusted skin lesion, Glossitis]
    required_inspection:
      first-line: [Oral examination]
      further: [Iron studies, Vitamin B12 level]
    regular_medication:
      first-line: [Topical miconazole]
      alternative: [Topical fusidic acid]
    non_drug_treatment:
      first-line: [Denture hygiene]
    co_department: [Primary care, Dentistry]

  Burning mouth syndrome:
    synonyms: [Glossodynia, Stomatodynia, Glossopyrosis]
    prevalence: rare
    min_age: 18
    typical_of: [Age 40 to 59, Age 60 and over, Female sex, Course of months or years]
    disease_symptom:
      usual: [Burning mouth]
      common: [Dry mouth, Altered taste]
      occasional: [Anxiety, Low mood, Insomnia, Bad taste in the mouth]
    required_inspection:
      first-line: [Oral examination, Iron studies, Vitamin B12 level]
      further: [HbA1c]
    regular_medication:
      alternative: [Clonazepam, Amitriptyline]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy]
    co_department: [Dentistry]

  Oral leukoplakia:
    synonyms: [Leukoplakia, Oral leucoplakia]
    prevalence: rare
    min_age: 15
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Leukoplakia]
      common: [Tobacco smoking]
      occasional: [Heavy alcohol use, Red patch in the mouth]
    required_inspection:
      first-line: [Oral examination, Oral biopsy]
    non_drug_treatment:
      first-line: [Smoking cessation, Active surveillance]
      alternative: [Surgical excision]
    concurrent_disease: [Oral cancer]
    co_department: [Dentistry, Otolaryngology]

  Bacterial tracheitis:
    synonyms: [Membranous croup, Pseudomembranous croup, Bacterial laryngotracheobronchitis]
    prevalence: very_rare
    dont_miss: true
    is_a: [Respiratory tract infection]
    typical_of: [Age under 2, Age 2 to 11, Course of hours, Course of days]
    disease_symptom:
      usual: [Stridor, Fever, Barking cough]
      common: [Dyspnea, Chest retractions, Recent viral illness, Purulent sputum, Hoarseness,
        Tachypnea]
      occasional: [Worsening after initial improvement, Cyanosis, Sore throat, Runny nose,
        Drowsiness, Poor feeding]
    required_inspection:
      first-line: [Laryngoscopy with airway support on hand]
      further: [Lateral neck radiograph, Sputum culture]
    regular_medication:
      first-line: [Ceftriaxone, Vancomycin]
    non_drug_treatment:
      first-line: [Airway protection, Intensive care admission]
    concurrent_disease: [Upper airway obstruction, Sepsis]
    co_department: [Emergency medicine, Pediatrics]
