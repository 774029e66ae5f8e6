# Model-written, not clinician-reviewed.
disease:
  Mallory-Weiss tear:
    synonyms: [Mallory-Weiss syndrome, Gastroesophageal laceration syndrome, Mallory Weiss tear]
    prevalence: rare
    is_a: [Upper gastrointestinal bleeding]
    disease_symptom:
      usual: [Blood after forceful vomiting, Vomiting]
      common: [Heavy alcohol use, Epigastric pain, Nausea]
      occasional: [Melena, Presyncope, Dizziness, Chest pain]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of hours]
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
    synonyms: [Oesophageal stricture, Peptic stricture, Benign esophageal stricture,
      Esophageal stenosis, Peptic esophageal stricture]
    prevalence: rare
    disease_symptom:
      usual: [Progressive dysphagia]
      common: [Heartburn, Food bolus impaction, Regurgitation]
      occasional: [Weight loss, Painful swallowing, Chest pain, Choking, Cough]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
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
    synonyms: [Diffuse esophageal spasm, Distal esophageal spasm, Oesophageal spasm,
      Corkscrew esophagus, Diffuse oesophageal spasm]
    prevalence: very_rare
    is_a: [Esophageal motility disorder]
    disease_symptom:
      usual: [Chest pain, Dysphagia to liquids and solids]
      common: [Regurgitation, Heartburn]
      occasional: [Globus sensation, Painful swallowing, Central chest pressure, Chest pain at rest]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of months or years]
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
    synonyms: [Zenker's diverticulum, Pharyngeal pouch, Hypopharyngeal diverticulum,
      Pharyngoesophageal diverticulum]
    prevalence: very_rare
    min_age: 30
    disease_symptom:
      usual: [Dysphagia, Regurgitation of undigested food]
      common: [Halitosis, Chronic cough, Choking, Globus sensation]
      occasional: [Neck lump, Weight loss, Recurrent chest infections, Hoarseness, Throat clearing]
    typical_of: [Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Barium swallow]
    non_drug_treatment:
      first-line: [Esophageal myotomy]
      alternative: [Observation]
    concurrent_disease: [Aspiration pneumonia]
    co_department: [Otolaryngology, Gastroenterology]

  Esophageal candidiasis:
    synonyms: [Oesophageal candidiasis, Candida esophagitis, Esophageal thrush,
      Candidal esophagitis, Candida oesophagitis]
    prevalence: rare
    is_a: [Esophagitis]
    disease_symptom:
      usual: [Painful swallowing, Dysphagia]
      common: [Oral thrush, Chest pain]
      occasional: [Weight loss, Long-term steroid use, Recent chemotherapy, Nausea, Heartburn,
        Loss of appetite, Recent antibiotics]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    required_inspection:
      first-line: [Oral examination, Upper endoscopy]
      further: [HIV test, HbA1c]
    regular_medication:
      first-line: [Fluconazole]
      alternative: [Itraconazole, Caspofungin]
    concurrent_disease: [Esophageal stricture]
    co_department: [Gastroenterology]

  Cyclic vomiting syndrome:
    synonyms: [Cyclical vomiting syndrome, Cyclical vomiting, Cyclic vomiting]
    prevalence: rare
    disease_symptom:
      usual: [Recurrent bouts of vomiting, Nausea]
      common: [Abdominal pain, Pallor, Fatigue, Loss of appetite]
      occasional: [Headache, Photophobia, Recent stressful event, Sweating, Diarrhea, Dizziness,
        Drowsiness]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of hours, Course of days,
      Course of months or years]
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
    synonyms: [Cannabis hyperemesis syndrome, Cannabinoid hyperemesis]
    prevalence: rare
    min_age: 10
    disease_symptom:
      usual: [Cannabis use, Recurrent bouts of vomiting, Nausea, Relief with hot showers]
      common: [Abdominal pain, Loss of appetite]
      occasional: [Weight loss, Sweating, Epigastric pain, Excessive thirst]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of hours, Course of days,
      Course of months or years, Cannabis use, Cannabis use disorder]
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
    synonyms: [Traveller's diarrhoea, Travelers' diarrhea, Traveller's diarrhea,
      Travellers' diarrhoea, Turista]
    prevalence: uncommon
    is_a: [Gastroenteritis]
    disease_symptom:
      usual: [Diarrhea, Recent travel, Colicky abdominal pain]
      common: [Nausea, Fecal urgency, Travel to the tropics, Suspect food, Loss of appetite,
        Fatigue, Profuse watery diarrhea]
      occasional: [Vomiting, Fever, Abdominal distension, Bloody diarrhea, Flatulence, Headache,
        Untreated water exposure, Tenesmus]
    typical_of: [Course of hours, Course of days, Recent travel]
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
    synonyms: [SIBO, Small bowel bacterial overgrowth, Bacterial overgrowth syndrome,
      Blind loop syndrome]
    prevalence: rare
    disease_symptom:
      usual: [Abdominal distension, Flatulence]
      common: [Chronic diarrhea, Abdominal pain]
      occasional: [Weight loss, Steatorrhea, Belching, Previous abdominal surgery, Fatigue, Nausea,
        Constipation]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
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
    is_a: [Colitis]
    disease_symptom:
      usual: [Chronic diarrhea]
      common: [Fecal urgency, Abdominal pain, Fatigue, Profuse watery diarrhea]
      occasional: [Fecal incontinence, Weight loss, Regular NSAID use, Abdominal distension,
        Flatulence]
    typical_of: [Age 40 to 59, Age 60 and over, Female sex, Course of weeks,
      Course of months or years]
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
    synonyms: [Ischaemic colitis, Colonic ischemia, Colonic ischaemia, Colon ischemia]
    prevalence: rare
    dont_miss: true
    min_age: 18
    is_a: [Colitis]
    disease_symptom:
      usual: [Colicky abdominal pain, Bloody diarrhea]
      common: [Left lower quadrant pain, Rectal bleeding, Fecal urgency]
      occasional: [Nausea, Fever, Abdominal guarding, Vomiting, Abdominal distension,
        Loss of appetite, Sudden severe abdominal pain]
    typical_of: [Age 60 and over, Course of hours, Course of days]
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
    synonyms: [Chronic mesenteric ischaemia, Intestinal angina, Abdominal angina, Mesenteric angina,
      Chronic intestinal ischemia]
    prevalence: very_rare
    min_age: 30
    disease_symptom:
      usual: [Postprandial abdominal pain, Weight loss]
      common: [Food restriction, Tobacco smoking, Epigastric pain]
      occasional: [Nausea, Diarrhea, Early satiety, Abdominal distension, Periumbilical pain,
        Loss of appetite, Vomiting]
    typical_of: [Age 60 and over, Course of months or years]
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
    synonyms: [Diverticulosis, Symptomatic uncomplicated diverticular disease,
      Colonic diverticulosis, Diverticulosis coli]
    prevalence: uncommon
    min_age: 25
    disease_symptom:
      usual: [Left lower quadrant pain]
      common: [Constipation, Abdominal distension, Change in bowel habit]
      occasional: [Rectal bleeding, Flatulence, Abdominal pain relieved by defecation, Diarrhea,
        Colicky abdominal pain, Alternating diarrhea and constipation]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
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
    synonyms: [Crural hernia, Femorocele]
    prevalence: rare
    is_a: [Abdominal wall hernia]
    disease_symptom:
      usual: [Groin lump]
      common: [Groin pain, Bulge on coughing or straining]
      occasional: [Thigh pain, Lower abdominal pain, Onset after lifting or exertion]
    typical_of: [Age 40 to 59, Age 60 and over, Female sex, Course of days, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Groin examination]
      further: [Groin ultrasound]
    non_drug_treatment:
      first-line: [Hernia repair]
    concurrent_disease: [Strangulated hernia, Small bowel obstruction]
    co_department: [General surgery]

  Incisional hernia:
    synonyms: [Ventral incisional hernia, Postoperative hernia]
    prevalence: rare
    is_a: [Abdominal wall hernia]
    disease_symptom:
      usual: [Bulge at a surgical scar, Bulge on coughing or straining, Previous abdominal surgery]
      common: [Abdominal pain]
      occasional: [Central obesity, Onset after lifting or exertion]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years,
      Previous abdominal surgery, Recent surgery, Bulge at a surgical scar]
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
      common: [Itching, Lip swelling, Vomiting, Lip tingling, Personal or family atopy, Nausea]
      occasional: [Abdominal pain, Diarrhea, Wheeze, Throat tightness, Flushing, Facial swelling,
        Cough, Runny nose, Suspect food]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of hours,
      Course of months or years]
    required_inspection:
      first-line: [Total and specific IgE, Skin prick testing]
    regular_medication:
      first-line: [Cetirizine, Intramuscular epinephrine]
    non_drug_treatment:
      first-line: [Trigger avoidance, Anaphylaxis action plan and autoinjector training]
    concurrent_disease: [Anaphylaxis]
    co_department: [Allergy and immunology]

  Dumping syndrome:
    synonyms: [Rapid gastric emptying, Postgastrectomy dumping syndrome]
    prevalence: very_rare
    disease_symptom:
      usual: [Previous stomach surgery]
      common: [Postprandial abdominal pain, Diarrhea, Flushing, Palpitations, Sweating, Dizziness,
        Nausea, Fatigue, Abdominal distension]
      occasional: [Weight loss, Tremor, Presyncope, Vomiting]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years, Previous abdominal surgery, Recent surgery]
    required_inspection:
      first-line: [Oral glucose tolerance test]
      further: [Gastric emptying study]
    regular_medication:
      alternative: [Octreotide]
    non_drug_treatment:
      first-line: [Small frequent meals, Dietary advice]
    concurrent_disease: [Hypoglycemia]
    co_department: [Gastroenterology]

  Pill esophagitis:
    synonyms: [Pill-induced esophagitis, Drug-induced esophagitis, Medication-induced esophagitis]
    prevalence: rare
    is_a: [Esophagitis]
    disease_symptom:
      usual: [Painful swallowing, Chest pain]
      common: [Dysphagia, Recently started drug, Heartburn]
      occasional: [Recent antibiotics, Regular NSAID use, Epigastric pain, Hematemesis]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours,
      Course of days]
    required_inspection:
      first-line: [Medication review]
      further: [Upper endoscopy]
    regular_medication:
      alternative: [Omeprazole, Sucralfate]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug]
    concurrent_disease: [Esophageal stricture, Upper gastrointestinal bleeding]
    co_department: [Gastroenterology, Primary care]
