# Model-written, not clinician-reviewed.
disease:
  Folate deficiency:
    synonyms: [Folic acid deficiency, Folate deficiency anemia, Folate deficiency anaemia,
      Vitamin B9 deficiency, Low folate, Folic acid deficiency anemia]
    prevalence: uncommon
    is_a: [Megaloblastic anemia, Vitamin deficiency]
    typical_of: [Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Fatigue]
      common: [Pallor, Glossitis, Restricted diet, Exertional dyspnea]
      occasional: [Mouth ulcers, Heavy alcohol use, Palpitations, Diarrhea, Irritability,
        Angular cheilitis, Dizziness, Loss of appetite, Weight loss, Headache, Poor concentration,
        Muscle weakness, Low mood]
    required_inspection:
      first-line: [Complete blood count, Folate level, Vitamin B12 level]
      further: [Blood smear, Celiac serology]
    regular_medication:
      first-line: [Folic acid]
    non_drug_treatment:
      first-line: [Dietary advice]
    co_department: [Primary care, Hematology]

  Scurvy:
    synonyms: [Vitamin C deficiency, Ascorbic acid deficiency]
    prevalence: very_rare
    is_a: [Vitamin deficiency]
    typical_of: [Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Bleeding gums, Easy bruising, Fatigue, Restricted diet]
      common: [Corkscrew hairs, Gum swelling, Petechiae, Joint pain, Poor wound healing, Leg pain]
      occasional: [Loose tooth, Limp, Irritability, Loss of appetite, Myalgia, Leg swelling,
        Pallor, Weight loss, Heavy alcohol use]
    required_inspection:
      first-line: [Vitamin C level, Complete blood count]
      further: [Coagulation screen]
    regular_medication:
      first-line: [Ascorbic acid]
    non_drug_treatment:
      first-line: [Dietary advice]
    concurrent_disease: [Anemia]
    co_department: [General medicine]

  Pellagra:
    synonyms: [Niacin deficiency, Vitamin B3 deficiency, Nicotinic acid deficiency]
    prevalence: very_rare
    is_a: [Vitamin deficiency]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Photosensitive rash, Diarrhea]
      common: [Confusion, Glossitis, Memory loss, Restricted diet, Heavy alcohol use,
        Skin hyperpigmentation, Fatigue, Loss of appetite, Scaly rash]
      occasional: [Low mood, Weight loss, Irritability, Insomnia, Mouth pain, Nausea]
    required_inspection:
      first-line: [Skin examination, Medication review]
      further: [Serum albumin]
    regular_medication:
      first-line: [Nicotinamide]
    non_drug_treatment:
      first-line: [Nutritional support, Alcohol cessation]
    concurrent_disease: [Dementia]
    co_department: [General medicine]

  Beriberi:
    synonyms: [Thiamine deficiency, Vitamin B1 deficiency, Wet beriberi, Dry beriberi,
      Thiamin deficiency]
    prevalence: very_rare
    dont_miss: true
    is_a: [Vitamin deficiency]
    typical_of: [Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Fatigue, Numbness of the feet]
      common: [Leg weakness, Reduced reflexes, Heavy alcohol use, Restricted diet,
        Burning foot pain]
      occasional: [Leg swelling, Dyspnea, Tachycardia, Confusion, Loss of appetite, Calf pain,
        Unsteady gait, Palpitations, Weight loss]
    required_inspection:
      first-line: [Neurological examination, Thiamine level]
      further: [Echocardiogram]
    regular_medication:
      first-line: [Intravenous thiamine, Thiamine]
    non_drug_treatment:
      first-line: [Nutritional support, Alcohol cessation]
    concurrent_disease: [Wernicke encephalopathy, Heart failure]
    co_department: [General medicine]

  Vitamin A deficiency:
    synonyms: [Hypovitaminosis A, Retinol deficiency]
    prevalence: very_rare
    is_a: [Vitamin deficiency]
    typical_of: [Course of months or years]
    disease_symptom:
      usual: [Poor night vision]
      common: [Dry eyes, Dry skin, Restricted diet]
      occasional: [Recurrent infections, Cloudy cornea, Steatorrhea, Gritty eyes, Poor weight gain,
        Rough bumps on the arms or thighs]
    required_inspection:
      first-line: [Vitamin A level, Eye examination]
    regular_medication:
      first-line: [Vitamin A]
    non_drug_treatment:
      first-line: [Dietary advice]
    concurrent_disease: [Corneal perforation]
    co_department: [Ophthalmology, General medicine]

  Rickets:
    synonyms: [Nutritional rickets, Vitamin D deficiency rickets, Rachitis]
    prevalence: very_rare
    max_age: 18
    typical_of: [Age under 2, Age 2 to 11, Course of months or years]
    disease_symptom:
      usual: [Bowed legs]
      common: [Bone pain, Short stature, Developmental delay, Waddling gait, Wrist swelling]
      occasional: [Floppiness, Seizure, Dental decay, Restricted diet, Leg pain, Irritability,
        Poor weight gain, Muscle weakness]
    required_inspection:
      first-line: [Vitamin D level, Alkaline phosphatase, Serum calcium, Serum phosphate,
        Wrist radiograph]
      further: [Parathyroid hormone]
    regular_medication:
      first-line: [Cholecalciferol, Calcium carbonate]
    non_drug_treatment:
      first-line: [Dietary advice]
    concurrent_disease: [Hypocalcemia, Bone fracture]
    co_department: [Pediatrics]

  Osteomalacia:
    synonyms: [Adult rickets, Vitamin D deficiency osteomalacia]
    prevalence: rare
    min_age: 12
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Bone pain]
      common: [Proximal muscle weakness, Myalgia, Fatigue, Waddling gait, Low back pain]
      occasional: [Fracture after minor injury, Hip pain, Muscle cramps, Widespread pain, Falls,
        Leg pain, Chest wall tenderness]
    required_inspection:
      first-line: [Vitamin D level, Alkaline phosphatase, Serum calcium, Serum phosphate,
        Parathyroid hormone]
      further: [Radiograph of the affected part, Celiac serology]
    regular_medication:
      first-line: [Cholecalciferol, Calcium carbonate]
    non_drug_treatment:
      first-line: [Dietary advice]
    concurrent_disease: [Bone fracture, Hypocalcemia]
    co_department: [Endocrinology]

  Malnutrition:
    synonyms: [Malnourished, Undernutrition, Protein-energy malnutrition,
      Protein-calorie malnutrition, Kwashiorkor, Marasmus, Severe acute malnutrition]
    prevalence: rare
    typical_of: [Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Weight loss, Fatigue]
      common: [Muscle wasting, Restricted diet, Poor weight gain, Loss of appetite,
        Muscle weakness]
      occasional: [Leg swelling, Hair loss, Poor wound healing, Recurrent infections,
        Abdominal distension, Apathy, Dry skin, Pallor, Irritability, Cold intolerance, Diarrhea,
        Dizziness]
    required_inspection:
      first-line: [Body mass index, Electrolytes and kidney function, Serum phosphate,
        Complete blood count]
      further: [Serum magnesium, Celiac serology]
    regular_medication:
      alternative: [Thiamine]
    non_drug_treatment:
      first-line: [Nutritional support, Treatment of the underlying cause]
    concurrent_disease: [Refeeding syndrome, Pressure ulcer]
    co_department: [General medicine, Pediatrics]

  Acute porphyric attack:
    synonyms: [Acute porphyria attack, Porphyric crisis, Acute intermittent porphyria attack]
    prevalence: very_rare
    dont_miss: true
    is_a: [Acute porphyria]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Female sex, Course of hours,
      Course of days]
    disease_symptom:
      usual: [Abdominal pain, Tachycardia]
      common: [Dark urine, Vomiting, Constipation, Muscle weakness, Anxiety, High blood pressure,
        Nausea]
      occasional: [Confusion, Seizure, Hallucinations, Numbness, Recently started drug, Back pain,
        Limb pain, Insomnia, Agitation, Abdominal distension, Symptoms before periods]
    required_inspection:
      first-line: [Urine porphobilinogen, Electrolytes and kidney function, Medication review]
      further: [Genetic testing]
    regular_medication:
      first-line: [Hemin]
      alternative: [Glucose, Morphine]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Supportive care]
    concurrent_disease: [Hyponatremia, Respiratory failure]
    co_department: [General medicine, Emergency medicine]

  Wilson disease:
    synonyms: [Wilson's disease, Hepatolenticular degeneration, Wilsons disease,
      Copper storage disease]
    prevalence: very_rare
    dont_miss: true
    is_a: [Liver disease]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of weeks,
      Course of months or years]
    disease_symptom:
      common: [Tremor, Kayser-Fleischer rings, Jaundice, Dysarthria, Personality change, Fatigue]
      occasional: [Hepatomegaly, Sustained abnormal posture, Drooling, Clumsiness, Low mood,
        Poor school or work performance, Unsteady gait, Dysphagia, Abdominal pain,
        Abdominal distension, Irritability, Muscle rigidity, Splenomegaly]
    required_inspection:
      first-line: [Serum ceruloplasmin, Urinary copper, Liver function tests, Eye examination]
      further: [Genetic testing, Liver biopsy, Brain MRI]
    regular_medication:
      first-line: [Penicillamine]
      alternative: [Zinc acetate]
    non_drug_treatment:
      first-line: [Family screening]
      alternative: [Liver transplantation]
    concurrent_disease: [Cirrhosis, Acute liver failure]
    co_department: [Gastroenterology, Neurology]

  Amyloidosis:
    synonyms: [Systemic amyloidosis, AL amyloidosis, Primary amyloidosis,
      Transthyretin amyloidosis, AA amyloidosis]
    prevalence: very_rare
    min_age: 18
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Fatigue]
      common: [Leg swelling, Weight loss, Exertional dyspnea, Frothy urine, Numbness of the feet]
      occasional: [Easy bruising, Postural dizziness, Hepatomegaly, Hand numbness,
        Chronic diarrhea, Lip or tongue swelling, Early satiety, Orthopnea, Syncope,
        Loss of appetite]
    required_inspection:
      first-line: [Serum free light chains, Serum protein electrophoresis,
        Tissue biopsy with Congo red stain, Echocardiogram]
      further: [Cardiac MRI, Bone scan]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause, Supportive care]
      alternative: [Systemic anticancer therapy, Stem cell transplantation]
    concurrent_disease: [Heart failure, Nephrotic syndrome, Peripheral neuropathy]
    co_department: [Hematology, Cardiology]

  Hypomagnesemia:
    synonyms: [Hypomagnesaemia, Magnesium deficiency, Low magnesium, Magnesium depletion]
    prevalence: rare
    dont_miss: true
    is_a: [Electrolyte disturbance]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    disease_symptom:
      common: [Muscle cramps, Muscle twitching, Fatigue, Tremor, Muscle weakness]
      occasional: [Palpitations, Numbness, Seizure, Heavy alcohol use, Carpopedal spasm, Nausea,
        Loss of appetite, Confusion, Diarrhea, Irritability]
    required_inspection:
      first-line: [Serum magnesium, Serum calcium, Electrolytes and kidney function,
        Electrocardiogram]
      further: [Medication review]
    regular_medication:
      first-line: [Magnesium oxide, Magnesium sulfate]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
    concurrent_disease: [Hypokalemia, Hypocalcemia, Ventricular arrhythmia]
    co_department: [General medicine]

  Paget disease of bone:
    synonyms: [Paget's disease of bone, Osteitis deformans, Paget's disease of the bone,
      Paget disease of the bone]
    prevalence: rare
    min_age: 30
    typical_of: [Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Bone pain]
      common: [Night pain, Joint pain]
      occasional: [Hip pain, Low back pain, Bowed legs, Enlarging head, Hearing loss, Headache,
        Skin warmth, Fracture after minor injury, Leg pain, Limp, Kyphosis, Tinnitus]
    required_inspection:
      first-line: [Alkaline phosphatase, Radiograph of the affected part]
      further: [Bone scan, Serum calcium, Vitamin D level, Liver function tests]
    regular_medication:
      first-line: [Zoledronic acid]
      alternative: [Risedronate, Calcitonin, Acetaminophen]
    non_drug_treatment:
      alternative: [Observation, Physiotherapy, Joint replacement]
    concurrent_disease: [Bone fracture, Osteoarthritis, Spinal stenosis, Osteosarcoma]
    co_department: [Endocrinology, Rheumatology, Orthopedics]

  Vitamin deficiency:
    synonyms: [Hypovitaminosis, Avitaminosis]
