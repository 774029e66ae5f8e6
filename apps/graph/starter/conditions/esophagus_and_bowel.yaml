# Model-written, not clinician-reviewed.
disease:
  Mallory-Weiss tear:
    synonyms: [Mallory-Weiss syndrome]
    prevalence: rare
    is_a: [Upper gastrointestinal bleeding]
    disease_symptom:
      usual: [Blood after forceful vomiting, Vomiting]
      common: [Heavy alcohol use, Epigastric pain]
      occasional: [Melena, Presyncope]
    required_inspection:
      first-line: [Complete blood count, Glasgow-Blatchford score, Upper endoscopy]
    regular_medication:
      first-line: [Omeprazole, Ondansetron]
    non_drug_treatment:
      first-line: [Supportive care]
      alternative: [Endoscopic hemostasis]
    concurrent_disease: [Anemia]
    co_department: [Gastroenterology, Emergency medicine]

  Esophageal stricture:
    synonyms: [Oesophageal stricture, Peptic stricture, Benign esophageal stricture]
    prevalence: rare
    disease_symptom:
      usual: [Progressive dysphagia]
      common: [Heartburn, Food bolus impaction, Regurgitation]
      occasional: [Weight loss, Painful swallowing, Chest pain]
    required_inspection:
      first-line: [Upper endoscopy, Esophageal biopsy]
      further: [Barium swallow]
    regular_medication:
      first-line: [Omeprazole]
    non_drug_treatment:
      first-line: [Endoscopic dilation]
    concurrent_disease: [Aspiration pneumonia]
    co_department: [Gastroenterology]

  Esophageal spasm:
    synonyms: [Diffuse esophageal spasm, Distal esophageal spasm, Oesophageal spasm]
    prevalence: very_rare
    disease_symptom:
      usual: [Chest pain, Dysphagia to liquids and solids]
      common: [Regurgitation, Heartburn]
      occasional: [Globus sensation]
    required_inspection:
      first-line: [Electrocardiogram, Upper endoscopy, Esophageal manometry]
      further: [Barium swallow]
    regular_medication:
      first-line: [Diltiazem, Omeprazole]
      alternative: [Peppermint oil, Botulinum toxin]
    non_drug_treatment:
      alternative: [Esophageal myotomy]
    co_department: [Gastroenterology]

  Zenker diverticulum:
    synonyms: [Zenker's diverticulum, Pharyngeal pouch]
    prevalence: very_rare
    min_age: 30
    disease_symptom:
      usual: [Dysphagia, Regurgitation of undigested food]
      common: [Halitosis, Chronic cough, Choking, Globus sensation]
      occasional: [Neck lump, Weight loss, Recurrent chest infections]
    required_inspection:
      first-line: [Barium swallow]
    non_drug_treatment:
      first-line: [Esophageal myotomy]
      alternative: [Observation]
    concurrent_disease: [Aspiration pneumonia]
    co_department: [Otolaryngology, Gastroenterology]

  Esophageal candidiasis:
    synonyms: [Oesophageal candidiasis, Candida esophagitis, Esophageal thrush]
    prevalence: rare
    is_a: [Esophagitis]
    disease_symptom:
      usual: [Painful swallowing, Dysphagia]
      common: [Oral thrush, Chest pain]
      occasional: [Weight loss, Long-term steroid use, Recent chemotherapy]
    required_inspection:
      first-line: [Oral examination, Upper endoscopy]
      further: [HIV test, HbA1c]
    regular_medication:
      first-line: [Fluconazole]
      alternative: [Itraconazole, Caspofungin]
    concurrent_disease: [Esophageal stricture]
    co_department: [Gastroenterology]

  Cyclic vomiting syndrome:
    synonyms: [Cyclical vomiting syndrome]
    prevalence: rare
    disease_symptom:
      usual: [Recurrent bouts of vomiting, Nausea]
      common: [Abdominal pain, Pallor, Fatigue]
      occasional: [Headache, Photophobia, Recent stressful event]
    required_inspection:
      first-line: [Electrolytes and kidney function, Blood glucose]
      further: [Upper endoscopy, Abdominal ultrasound, Pregnancy test]
    regular_medication:
      first-line: [Ondansetron, Amitriptyline]
      alternative: [Sumatriptan, Topiramate]
    non_drug_treatment:
      first-line: [Trigger avoidance, Oral rehydration]
      alternative: [Intravenous fluids]
    concurrent_disease: [Dehydration, Mallory-Weiss tear]
    co_department: [Gastroenterology, Pediatrics]

  Cannabinoid hyperemesis syndrome:
    synonyms: [Cannabis hyperemesis syndrome]
    prevalence: rare
    min_age: 10
    disease_symptom:
      usual: [Cannabis use, Recurrent bouts of vomiting, Nausea, Relief with hot showers]
      common: [Abdominal pain]
      occasional: [Weight loss, Sweating]
    required_inspection:
      first-line: [Electrolytes and kidney function]
      further: [Urine drug screen, Pregnancy test, Electrocardiogram]
    regular_medication:
      first-line: [Topical capsaicin, Haloperidol]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Intravenous fluids]
    concurrent_disease: [Dehydration, Acute kidney injury]
    co_department: [Emergency medicine, Gastroenterology]

  Traveler's diarrhea:
    synonyms: [Traveller's diarrhoea, Travelers' diarrhea, Traveller's diarrhea]
    prevalence: uncommon
    is_a: [Gastroenteritis]
    disease_symptom:
      usual: [Diarrhea, Recent travel, Colicky abdominal pain]
      common: [Nausea, Fecal urgency, Travel to the tropics, Suspect food]
      occasional: [Vomiting, Fever, Abdominal distension, Bloody diarrhea]
    required_inspection:
      first-line: [Travel history, Hydration assessment]
      further: [Stool pathogen PCR, Stool microscopy for ova and parasites]
    regular_medication:
      alternative: [Azithromycin, Loperamide, Rifaximin]
    non_drug_treatment:
      first-line: [Oral rehydration]
    concurrent_disease: [Dehydration, Irritable bowel syndrome, Reactive arthritis]
    co_department: [Primary care]

  Small intestinal bacterial overgrowth:
    synonyms: [SIBO, Small bowel bacterial overgrowth]
    prevalence: rare
    disease_symptom:
      usual: [Abdominal distension, Flatulence]
      common: [Chronic diarrhea, Abdominal pain]
      occasional: [Weight loss, Steatorrhea, Belching, Previous abdominal surgery]
    required_inspection:
      first-line: [Hydrogen breath test]
      further: [Celiac serology, Vitamin B12 level]
    regular_medication:
      first-line: [Rifaximin]
      alternative: [Metronidazole]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
      alternative: [Low-FODMAP diet]
    concurrent_disease: [Vitamin B12 deficiency]
    co_department: [Gastroenterology]

  Microscopic colitis:
    synonyms: [Collagenous colitis, Lymphocytic colitis]
    prevalence: rare
    min_age: 18
    disease_symptom:
      usual: [Chronic diarrhea]
      common: [Fecal urgency, Abdominal pain, Fatigue]
      occasional: [Fecal incontinence, Weight loss, Regular NSAID use]
    required_inspection:
      first-line: [Colonoscopy, Medication review]
      further: [Celiac serology]
    regular_medication:
      first-line: [Oral budesonide]
      alternative: [Loperamide, Cholestyramine]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Smoking cessation]
    concurrent_disease: [Dehydration]
    co_department: [Gastroenterology]

  Ischemic colitis:
    synonyms: [Ischaemic colitis, Colonic ischemia]
    prevalence: rare
    dont_miss: true
    min_age: 18
    disease_symptom:
      usual: [Colicky abdominal pain, Bloody diarrhea]
      common: [Left lower quadrant pain, Rectal bleeding, Fecal urgency]
      occasional: [Nausea, Fever, Abdominal guarding]
    required_inspection:
      first-line: [CT of the abdomen and pelvis, Lactate, Complete blood count]
      further: [Colonoscopy, Stool culture]
    regular_medication:
      alternative: [Piperacillin-tazobactam]
    non_drug_treatment:
      first-line: [Intravenous fluids, Nothing by mouth]
      alternative: [Bowel resection]
    concurrent_disease: [Perforated viscus, Sepsis]
    co_department: [Gastroenterology, General surgery]

  Chronic mesenteric ischemia:
    synonyms: [Chronic mesenteric ischaemia, Intestinal angina, Abdominal angina]
    prevalence: very_rare
    min_age: 30
    disease_symptom:
      usual: [Postprandial abdominal pain, Weight loss]
      common: [Food restriction, Tobacco smoking, Epigastric pain]
      occasional: [Nausea, Diarrhea, Early satiety]
    required_inspection:
      first-line: [Mesenteric CT angiography]
      further: [Arterial duplex ultrasound]
    regular_medication:
      first-line: [Aspirin, Atorvastatin]
    non_drug_treatment:
      first-line: [Mesenteric revascularization, Smoking cessation]
    concurrent_disease: [Acute mesenteric ischemia, Malnutrition]
    co_department: [Vascular surgery]

  Diverticular disease:
    synonyms: [Diverticulosis, Symptomatic uncomplicated diverticular disease]
    prevalence: uncommon
    min_age: 25
    disease_symptom:
      usual: [Left lower quadrant pain]
      common: [Constipation, Abdominal distension, Change in bowel habit]
      occasional: [Rectal bleeding, Flatulence, Abdominal pain relieved by defecation]
    required_inspection:
      first-line: [Abdominal examination, C-reactive protein]
      further: [Colonoscopy, CT colonography]
    regular_medication:
      alternative: [Psyllium, Acetaminophen]
    non_drug_treatment:
      first-line: [High-fiber diet]
    concurrent_disease: [Acute diverticulitis, Diverticular bleeding]
    co_department: [Primary care, Gastroenterology]

  Femoral hernia:
    synonyms: [Crural hernia]
    prevalence: rare
    is_a: [Abdominal wall hernia]
    disease_symptom:
      usual: [Groin lump]
      common: [Groin pain, Bulge on coughing or straining]
      occasional: [Thigh pain, Lower abdominal pain]
    required_inspection:
      first-line: [Groin examination]
      further: [Groin ultrasound]
    non_drug_treatment:
      first-line: [Hernia repair]
    concurrent_disease: [Strangulated hernia, Small bowel obstruction]
    co_department: [General surgery]

  Incisional hernia:
    synonyms: [Ventral incisional hernia]
    prevalence: rare
    is_a: [Abdominal wall hernia]
    disease_symptom:
      usual: [Bulge at a surgical scar, Bulge on coughing or straining, Previous abdominal surgery]
      common: [Abdominal pain]
      occasional: [Central obesity]
    required_inspection:
      first-line: [Abdominal examination]
      further: [CT of the abdomen and pelvis]
    non_drug_treatment:
      first-line: [Hernia repair]
      alternative: [Weight management and exercise, Observation]
    concurrent_disease: [Strangulated hernia]
    co_department: [General surgery]

  Food allergy:
    synonyms: [Food hypersensitivity, IgE-mediated food allergy]
    prevalence: uncommon
    disease_symptom:
      usual: [Symptoms after allergen exposure, Hives]
      common: [Itching, Lip swelling, Vomiting, Lip tingling, Personal or family atopy]
      occasional: [Abdominal pain, Diarrhea, Wheeze, Throat tightness, Flushing]
    required_inspection:
      first-line: [Total and specific IgE, Skin prick testing]
    regular_medication:
      first-line: [Cetirizine, Intramuscular epinephrine]
    non_drug_treatment:
      first-line: [Trigger avoidance, Anaphylaxis action plan and autoinjector training]
    concurrent_disease: [Anaphylaxis]
    co_department: [Allergy and immunology]

  Dumping syndrome:
    synonyms: [Rapid gastric emptying]
    prevalence: very_rare
    disease_symptom:
      usual: [Previous stomach surgery]
      common: [Postprandial abdominal pain, Diarrhea, Flushing, Palpitations, Sweating, Dizziness,
        Nausea]
    required_inspection:
      first-line: [Oral glucose tolerance test]
      further: [Gastric emptying study]
    regular_medication:
      alternative: [Octreotide]
    non_drug_treatment:
      first-line: [Small frequent meals, Dietary advice]
    concurrent_disease: [Hypoglycemia]
    co_department: [Gastroenterology]
