# Model-written, not clinician-reviewed.
disease:
  Chronic obstructive pulmonary disease:
    synonyms: [COPD, COAD, Chronic obstructive airways disease, Emphysema, Pulmonary emphysema,
      Chronic bronchitis, Chronic obstructive lung disease, Chronic airflow limitation,
      Chronic obstructive airway disease]
    prevalence: common
    min_age: 18
    is_a: [Obstructive lung disease]
    finding_site: [Bronchus, Lung parenchyma]
    disease_finding:
      common: [Hyperinflation, Emphysema]
      occasional: [Bronchial wall thickening, Hilar enlargement, Bulla, Enlarged pulmonary arteries]
    disease_symptom:
      usual: [Exertional dyspnea, Chronic cough, Tobacco smoking]
      common: [Productive cough, Wheeze, Reduced breath sounds, Fatigue]
      occasional: [Barrel chest, Chest tightness, Weight loss, Hypoxemia, Leg swelling,
        Recurrent chest infections, Hyperresonance, Accessory muscle use, Cyanosis, Insomnia,
        Loss of appetite, Purulent sputum]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Spirometry, Chest radiograph, Complete blood count, Pulse oximetry]
      further: [Alpha-1 antitrypsin level, Full pulmonary function tests, Chest CT,
        Arterial blood gas, Six-minute walk test]
    regular_medication:
      first-line: [Umeclidinium-vilanterol, Tiotropium, Albuterol]
      alternative: [Fluticasone-umeclidinium-vilanterol, Salmeterol, Formoterol, Ipratropium,
        Roflumilast, Azithromycin, Dupilumab]
    non_drug_treatment:
      first-line: [Smoking cessation, Pulmonary rehabilitation, Vaccination,
        Inhaler training and action plan]
      alternative: [Long-term oxygen therapy, Lung volume reduction]
    concurrent_disease: [COPD exacerbation, Cor pulmonale, Hypercapnic respiratory failure,
      Secondary spontaneous pneumothorax, Community-acquired pneumonia, Pulmonary hypertension,
      Lung cancer]
    co_department: [Pulmonology, Primary care]

  COPD exacerbation:
    synonyms: [AECOPD, IECOPD, Acute exacerbation of COPD, Exacerbation of COPD, COPD flare,
      Acute COPD exacerbation, Infective exacerbation of COPD,
      Acute exacerbation of chronic obstructive pulmonary disease,
      Acute exacerbation of chronic bronchitis, Chronic obstructive pulmonary disease exacerbation]
    prevalence: common
    min_age: 18
    is_a: [Chronic obstructive pulmonary disease]
    finding_site: [Bronchus]
    disease_finding:
      common: [Hyperinflation, Emphysema]
      occasional: [Bronchial wall thickening, Infiltration, Atelectasis]
    disease_symptom:
      usual: [Dyspnea, Productive cough, Wheeze]
      common: [Purulent sputum, Tachypnea, Hypoxemia, Accessory muscle use, Chest tightness,
        Reduced breath sounds, Tachycardia, Tobacco smoking, Recent viral illness, Fatigue,
        Exertional dyspnea, Chronic cough]
      occasional: [Fever, Confusion, Drowsiness, Cyanosis, Leg swelling, Rhonchi,
        Tripod positioning, Asterixis, Insomnia, Orthopnea, Loss of appetite, Runny nose]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Chest radiograph, Pulse oximetry, Arterial blood gas, Electrocardiogram,
        Complete blood count]
      further: [C-reactive protein, Electrolytes and kidney function, Sputum culture,
        Respiratory virus PCR, Venous blood gas]
    regular_medication:
      first-line: [Albuterol, Ipratropium, Prednisone, Prednisolone]
      alternative: [Amoxicillin-clavulanate, Amoxicillin, Doxycycline, Azithromycin]
    non_drug_treatment:
      first-line: [Controlled oxygen therapy, Smoking cessation]
      alternative: [Noninvasive ventilation, Invasive mechanical ventilation,
        Pulmonary rehabilitation]
    concurrent_disease: [Hypercapnic respiratory failure, Secondary spontaneous pneumothorax,
      Atrial fibrillation, Cor pulmonale, Community-acquired pneumonia]
    co_department: [Emergency medicine, Pulmonology]

  Asthma:
    synonyms: [Bronchial asthma, Asthmatic, Reactive airway disease, Allergic asthma,
      Chronic asthma, Atopic asthma, Extrinsic asthma, Cough-variant asthma]
    prevalence: common
    is_a: [Obstructive lung disease]
    finding_site: [Bronchus]
    disease_finding:
      occasional: [Hyperinflation, Bronchial wall thickening]
    disease_symptom:
      usual: [Wheeze, Dyspnea]
      common: [Dry cough, Chest tightness, Nocturnal cough, Exertional dyspnea,
        Wheeze or cough with exercise or cold air, Personal or family atopy,
        Symptoms after allergen exposure]
      occasional: [Chronic cough, Productive cough, Runny nose, Insomnia, Fatigue,
        Recent viral illness, Sneezing]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Spirometry, Fractional exhaled nitric oxide, Complete blood count]
      further: [Peak expiratory flow, Bronchial challenge test, Total and specific IgE,
        Chest radiograph]
    regular_medication:
      first-line: [Budesonide-formoterol, Budesonide]
      alternative: [Beclomethasone, Fluticasone, Fluticasone-salmeterol, Albuterol, Montelukast,
        Tiotropium, Mepolizumab, Omalizumab, Dupilumab]
    non_drug_treatment:
      first-line: [Inhaler training and action plan, Trigger avoidance]
      alternative: [Smoking cessation]
    concurrent_disease: [Asthma exacerbation, Allergic bronchopulmonary aspergillosis]
    co_department: [Primary care, Pulmonology, Pediatrics]

  Asthma exacerbation:
    synonyms: [Asthma attack, Acute asthma, Acute severe asthma, Status asthmaticus, Asthma flare,
      Acute asthma exacerbation, Exacerbation of asthma, Acute asthma attack,
      Acute exacerbation of asthma, Asthma flare-up]
    prevalence: common
    dont_miss: true
    is_a: [Asthma]
    finding_site: [Bronchus]
    disease_finding:
      common: [Hyperinflation]
      occasional: [Bronchial wall thickening, Atelectasis]
    disease_symptom:
      usual: [Dyspnea, Wheeze, Cough]
      common: [Chest tightness, Tachypnea, Tachycardia, Accessory muscle use, Recent viral illness,
        Personal or family atopy, Dry cough]
      occasional: [Hypoxemia, Pulsus paradoxus, Reduced breath sounds, Runny nose,
        Chest retractions, Drowsiness, Cyanosis, Symptoms after allergen exposure,
        Wheeze or cough with exercise or cold air, Nocturnal cough, Anxiety, Fatigue, Insomnia,
        Productive cough, Sore throat, Nasal obstruction]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours,
      Course of days]
    required_inspection:
      first-line: [Peak expiratory flow, Pulse oximetry]
      further: [Arterial blood gas, Chest radiograph, Electrolytes and kidney function]
    regular_medication:
      first-line: [Albuterol, Prednisone, Prednisolone, Ipratropium]
      alternative: [Hydrocortisone, Magnesium sulfate, Budesonide-formoterol, Dexamethasone]
    non_drug_treatment:
      first-line: [Inhaler training and action plan, Controlled oxygen therapy]
      alternative: [Invasive mechanical ventilation, Intensive care admission]
    concurrent_disease: [Respiratory failure, Secondary spontaneous pneumothorax,
      Spontaneous pneumomediastinum, Mucus plugging, Hypercapnic respiratory failure,
      Cardiac arrest]
    co_department: [Emergency medicine, Pulmonology]

  Bronchiectasis:
    synonyms: [Non-CF bronchiectasis, Bronchiectatic lung disease]
    prevalence: uncommon
    is_a: [Obstructive lung disease]
    finding_site: [Bronchus, Lower lobe]
    disease_finding:
      common: [Bronchial wall thickening, Ring shadows]
      occasional: [Infiltration, Atelectasis, Fibrosis, Hyperinflation, Consolidation,
        Reticular pattern, Finger-in-glove opacity]
    disease_symptom:
      usual: [Chronic cough, Productive cough, Purulent sputum]
      common: [Recurrent chest infections, Dyspnea, Crackles, Fatigue]
      occasional: [Hemoptysis, Wheeze, Finger clubbing, Sinus symptoms, Foul-smelling sputum, Fever,
        Weight loss, Pleuritic chest pain, Rhonchi, Halitosis]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [High-resolution chest CT, Sputum culture, Spirometry, Serum immunoglobulins,
        Total and specific IgE, Complete blood count, Chest radiograph]
      further: [Mycobacterial smear and culture, Sweat chloride test, Bronchoscopy]
    regular_medication:
      alternative: [Azithromycin, Nebulized hypertonic saline, Inhaled tobramycin, Amoxicillin,
        Amoxicillin-clavulanate, Doxycycline, Ciprofloxacin]
    non_drug_treatment:
      first-line: [Airway clearance, Vaccination]
      alternative: [Pulmonary rehabilitation, Bronchial artery embolization]
    concurrent_disease: [Massive hemoptysis, Community-acquired pneumonia, Respiratory failure,
      Mycobacterium avium complex lung disease]
    co_department: [Pulmonology]

  Cystic fibrosis:
    synonyms: [CF, Mucoviscidosis]
    prevalence: very_rare
    is_a: [Obstructive lung disease]
    finding_site: [Bronchus, Upper lobe]
    disease_finding:
      usual: [Bronchial wall thickening, Hyperinflation, Ring shadows]
      common: [Infiltration, Fibrosis]
      occasional: [Atelectasis, Nodule, Consolidation, Hilar enlargement, Finger-in-glove opacity]
    disease_symptom:
      usual: [Chronic cough, Purulent sputum, Recurrent chest infections]
      common: [Dyspnea, Finger clubbing, Crackles, Sinus symptoms, Weight loss, Steatorrhea,
        Poor weight gain, Salty skin, Fatigue]
      occasional: [Hemoptysis, Wheeze, Abdominal pain, Diarrhea, Constipation,
        Difficulty conceiving, Delayed passage of meconium, Growths in the nose,
        Abdominal distension, Flatulence, Nasal obstruction, Increased appetite, Short stature]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of months or years]
    required_inspection:
      first-line: [Sweat chloride test, Genetic testing, Sputum culture, Spirometry]
      further: [High-resolution chest CT, Fecal elastase, Oral glucose tolerance test,
        Liver function tests]
    regular_medication:
      first-line: [Elexacaftor-tezacaftor-ivacaftor, Dornase alfa, Nebulized hypertonic saline,
        Pancrelipase]
      alternative: [Inhaled tobramycin, Azithromycin]
    non_drug_treatment:
      first-line: [Airway clearance, Nutritional support]
      alternative: [Lung transplantation, Genetic counseling]
    concurrent_disease: [Bronchiectasis, Secondary spontaneous pneumothorax, Massive hemoptysis,
      Allergic bronchopulmonary aspergillosis, Diabetes mellitus, Respiratory failure, Malnutrition,
      Chronic rhinosinusitis, Cirrhosis, Bowel obstruction, Infertility, Osteoporosis]
    co_department: [Pulmonology, Pediatrics]

  Allergic bronchopulmonary aspergillosis:
    synonyms: [ABPA, Allergic bronchopulmonary mycosis]
    prevalence: very_rare
    is_a: [Obstructive lung disease, Aspergillosis]
    finding_site: [Bronchus, Upper lobe]
    disease_finding:
      common: [Infiltration, Bronchial wall thickening, Consolidation, Ring shadows,
        Finger-in-glove opacity]
      occasional: [Atelectasis, Lobar collapse, Fibrosis, Mass, Nodule]
    disease_symptom:
      usual: [Wheeze, Productive cough, Dyspnea]
      common: [Fatigue, Personal or family atopy, Chronic cough]
      occasional: [Fever, Hemoptysis, Weight loss, Chest tightness, Pleuritic chest pain,
        Rusty sputum, Recurrent chest infections]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years, Asthma, Cystic fibrosis, Wheeze, Personal or family atopy]
    required_inspection:
      first-line: [Total and specific IgE, Aspergillus IgG, Complete blood count,
        High-resolution chest CT]
      further: [Spirometry, Fungal culture]
    regular_medication:
      first-line: [Prednisone, Itraconazole, Prednisolone]
      alternative: [Voriconazole, Omalizumab]
    non_drug_treatment:
      alternative: [Airway clearance]
    concurrent_disease: [Bronchiectasis, Mucus plugging, Chronic pulmonary aspergillosis,
      Asthma exacerbation]
    co_department: [Pulmonology]

  Alpha-1 antitrypsin deficiency:
    synonyms: [AATD, A1AT deficiency, Alpha-1 deficiency, AAT deficiency,
      Alpha-1-antitrypsin deficiency, Alpha-1 proteinase inhibitor deficiency]
    prevalence: very_rare
    is_a: [Obstructive lung disease]
    finding_site: [Lower lobe, Lung parenchyma]
    disease_finding:
      usual: [Emphysema, Hyperinflation]
      common: [Bulla]
      occasional: [Bronchial wall thickening]
    disease_symptom:
      usual: [Exertional dyspnea]
      common: [Wheeze, Chronic cough, Productive cough, Fatigue]
      occasional: [Barrel chest, Weight loss, Jaundice, Recurrent chest infections, Tobacco smoking]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Alpha-1 antitrypsin level, Genetic testing, Spirometry, Liver function tests]
      further: [Chest CT, Full pulmonary function tests, Abdominal ultrasound, Liver elastography]
    regular_medication:
      alternative: [Umeclidinium-vilanterol, Tiotropium, Albuterol, Alpha-1 proteinase inhibitor]
    non_drug_treatment:
      first-line: [Smoking cessation, Vaccination]
      alternative: [Pulmonary rehabilitation, Lung transplantation, Family screening]
    concurrent_disease: [Chronic obstructive pulmonary disease, Cirrhosis, Bronchiectasis,
      Hepatocellular carcinoma]
    co_department: [Pulmonology]

  Giant bulla:
    synonyms: [Bullous lung disease, Giant bullous emphysema, Vanishing lung syndrome,
      Giant pulmonary bulla]
    prevalence: very_rare
    is_a: [Lung disease]
    finding_site: [Upper lobe]
    disease_finding:
      usual: [Emphysema, Bulla]
      common: [Hyperinflation]
      occasional: [Atelectasis, Pneumothorax, Tracheal deviation]
    disease_symptom:
      common: [Exertional dyspnea, Reduced breath sounds, Tobacco smoking]
      occasional: [Chest pain, Cough, Hyperresonance, Chest tightness]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Chest CT, Full pulmonary function tests]
      further: [Alpha-1 antitrypsin level]
    non_drug_treatment:
      first-line: [Smoking cessation]
      alternative: [Bullectomy, Observation]
    concurrent_disease: [Secondary spontaneous pneumothorax]
    co_department: [Pulmonology, Thoracic surgery]

  Postinfectious cough:
    synonyms: [Post-infectious cough, Postviral cough, Post-viral cough, Post-viral cough syndrome]
    prevalence: common
    finding_site: [Bronchus]
    disease_symptom:
      usual: [Dry cough, Recent viral illness]
      common: [Throat clearing, Nocturnal cough, Chronic cough]
      occasional: [Postnasal drip, Productive cough, Paroxysmal cough, Insomnia, Fatigue,
        Hoarseness]
    typical_of: [Course of weeks]
    required_inspection:
      first-line: [Medication review, Pulse oximetry]
      further: [Chest radiograph, Spirometry, Pertussis serology]
    non_drug_treatment:
      first-line: [Patient education, Observation, Smoking cessation]
    co_department: [Primary care]

  Upper airway cough syndrome:
    synonyms: [Postnasal drip syndrome, UACS, Post-nasal drip syndrome]
    prevalence: uncommon
    disease_symptom:
      usual: [Chronic cough, Postnasal drip]
      common: [Throat clearing, Nasal obstruction, Runny nose, Nocturnal cough]
      occasional: [Hoarseness, Sore throat, Globus sensation, Halitosis, Sneezing, Sinus symptoms]
    typical_of: [Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Anterior rhinoscopy, Chest radiograph]
      further: [Spirometry, Sinus CT]
    regular_medication:
      first-line: [Intranasal fluticasone]
      alternative: [Chlorpheniramine, Intranasal ipratropium]
    non_drug_treatment:
      first-line: [Saline nasal irrigation]
    co_department: [Primary care, Otolaryngology]

  Exercise-induced bronchoconstriction:
    synonyms: [Exercise-induced asthma, Exercise-induced bronchospasm, Exertional asthma]
    prevalence: uncommon
    is_a: [Asthma]
    disease_symptom:
      usual: [Wheeze or cough with exercise or cold air, Exertional dyspnea]
      common: [Wheeze, Chest tightness, Dry cough]
      occasional: [Personal or family atopy, Fatigue]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Spirometry]
      further: [Bronchial challenge test]
    regular_medication:
      first-line: [Albuterol, Budesonide-formoterol]
      alternative: [Montelukast]
    non_drug_treatment:
      first-line: [Inhaler training and action plan]
    concurrent_disease: [Asthma exacerbation]
    co_department: [Primary care, Pulmonology]

  ACE inhibitor-induced cough:
    synonyms: [ACE inhibitor cough, ACE-inhibitor cough,
      Angiotensin-converting enzyme inhibitor cough]
    prevalence: rare
    disease_symptom:
      usual: [Dry cough, Chronic cough, ACE inhibitor use]
      common: [Recently started drug, Throat clearing]
      occasional: [Nocturnal cough, Insomnia]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years,
      ACE inhibitor use, Recently started drug, Hypertension, Heart failure]
    required_inspection:
      first-line: [Medication review]
      further: [Chest radiograph]
    regular_medication:
      alternative: [Losartan]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug]
    co_department: [Primary care]

  Inducible laryngeal obstruction:
    synonyms: [Vocal cord dysfunction, Paradoxical vocal fold motion,
      Paradoxical vocal cord movement, Exercise-induced laryngeal obstruction]
    prevalence: rare
    disease_symptom:
      usual: [Throat tightness, Sudden dyspnea]
      common: [Stridor, Wheeze, Hoarseness, Anxiety, Exertional dyspnea]
      occasional: [Cough, Chest tightness, Choking, Globus sensation, Dizziness]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours,
      Course of months or years]
    required_inspection:
      first-line: [Flexible laryngoscopy, Spirometry]
    non_drug_treatment:
      first-line: [Speech and language therapy, Breathing retraining]
    co_department: [Otolaryngology, Pulmonology]

  Viral-induced wheeze:
    synonyms: [Episodic viral wheeze, Viral wheeze, Preschool wheeze]
    prevalence: common
    max_age: 6
    disease_symptom:
      usual: [Wheeze, Cough, Runny nose]
      common: [Dyspnea, Recent viral illness, Tachypnea, Fever, Chest retractions]
      occasional: [Poor feeding, Nocturnal cough, Hypoxemia, Irritability]
    typical_of: [Age under 2, Age 2 to 11, Course of hours, Course of days]
    required_inspection:
      first-line: [Pulse oximetry]
      further: [Chest radiograph]
    regular_medication:
      first-line: [Albuterol]
      alternative: [Ipratropium]
    non_drug_treatment:
      first-line: [Inhaler training and action plan]
      alternative: [Supplemental oxygen]
    concurrent_disease: [Respiratory failure]
    co_department: [Pediatrics, Primary care]
