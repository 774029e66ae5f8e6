# Model-written, not clinician-reviewed.
disease:
  Folate deficiency:
    synonyms: [Folic acid deficiency, Folate deficiency anemia, Folate deficiency anaemia,
      Vitamin B9 deficiency]
    prevalence: uncommon
    is_a: [Megaloblastic anemia]
    disease_symptom:
      usual: [Fatigue]
      common: [Pallor, Glossitis, Restricted diet, Exertional dyspnea]
      occasional: [Mouth ulcers, Heavy alcohol use, Palpitations, Diarrhea, Irritability,
        Angular cheilitis]
    required_inspection:
      first-line: [Complete blood count, Folate level, Vitamin B12 level]
      further: [Blood smear, Celiac serology]
    regular_medication:
      first-line: [Folic acid]
    non_drug_treatment:
      first-line: [Dietary advice]
    co_department: [Primary care, Hematology]

  Scurvy:
    synonyms: [Vitamin C deficiency]
    prevalence: very_rare
    disease_symptom:
      usual: [Bleeding gums, Easy bruising, Fatigue, Restricted diet]
      common: [Corkscrew hairs, Gum swelling, Petechiae, Joint pain, Poor wound healing, Leg pain]
      occasional: [Loose tooth, Limp]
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
    synonyms: [Niacin deficiency, Vitamin B3 deficiency]
    prevalence: very_rare
    disease_symptom:
      usual: [Photosensitive rash, Diarrhea]
      common: [Confusion, Glossitis, Memory loss, Restricted diet, Heavy alcohol use,
        Skin hyperpigmentation]
      occasional: [Low mood, Weight loss]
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
    synonyms: [Thiamine deficiency, Vitamin B1 deficiency]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Fatigue, Numbness of the feet]
      common: [Leg weakness, Reduced reflexes, Heavy alcohol use, Restricted diet,
        Burning foot pain]
      occasional: [Leg swelling, Dyspnea, Tachycardia, Confusion]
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
    synonyms: [Hypovitaminosis A]
    prevalence: very_rare
    disease_symptom:
      usual: [Poor night vision]
      common: [Dry eyes, Dry skin, Restricted diet]
      occasional: [Recurrent infections, Cloudy cornea, Steatorrhea]
    required_inspection:
      first-line: [Vitamin A level, Eye examination]
    regular_medication:
      first-line: [Vitamin A]
    non_drug_treatment:
      first-line: [Dietary advice]
    concurrent_disease: [Corneal perforation]
    co_department: [Ophthalmology, General medicine]

  Rickets:
    synonyms: [Nutritional rickets]
    prevalence: very_rare
    max_age: 18
    disease_symptom:
      usual: [Bowed legs]
      common: [Bone pain, Short stature, Developmental delay, Waddling gait, Wrist swelling]
      occasional: [Floppiness, Seizure, Dental decay, Restricted diet]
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
    synonyms: [Adult rickets]
    prevalence: rare
    min_age: 12
    disease_symptom:
      usual: [Bone pain]
      common: [Proximal muscle weakness, Myalgia, Fatigue, Waddling gait, Low back pain]
      occasional: [Fracture after minor injury, Hip pain, Muscle cramps]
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
      Protein-calorie malnutrition]
    prevalence: rare
    disease_symptom:
      usual: [Weight loss, Fatigue]
      common: [Muscle wasting, Restricted diet, Poor weight gain, Loss of appetite]
      occasional: [Leg swelling, Hair loss, Poor wound healing, Recurrent infections,
        Abdominal distension, Apathy]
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
    synonyms: [Acute porphyria attack, Porphyric crisis]
    prevalence: very_rare
    dont_miss: true
    is_a: [Acute porphyria]
    disease_symptom:
      usual: [Abdominal pain, Tachycardia]
      common: [Dark urine, Vomiting, Constipation, Muscle weakness, Anxiety, High blood pressure]
      occasional: [Confusion, Seizure, Hallucinations, Numbness, Recently started drug]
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
    synonyms: [Wilson's disease, Hepatolenticular degeneration]
    prevalence: very_rare
    dont_miss: true
    is_a: [Liver disease]
    disease_symptom:
      common: [Tremor, Kayser-Fleischer rings, Jaundice, Dysarthria, Personality change, Fatigue]
      occasional: [Hepatomegaly, Sustained abnormal posture, Drooling, Clumsiness, Low mood,
        Poor school or work performance]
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
    synonyms: [Systemic amyloidosis]
    prevalence: very_rare
    min_age: 18
    disease_symptom:
      usual: [Fatigue]
      common: [Leg swelling, Weight loss, Exertional dyspnea, Frothy urine, Numbness of the feet]
      occasional: [Easy bruising, Postural dizziness, Hepatomegaly, Hand numbness, Chronic diarrhea]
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
    synonyms: [Hypomagnesaemia, Magnesium deficiency, Low magnesium]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      common: [Muscle cramps, Muscle twitching, Fatigue, Tremor]
      occasional: [Palpitations, Numbness, Seizure, Heavy alcohol use, Carpopedal spasm]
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
    synonyms: [Paget's disease of bone, Osteitis deformans]
    prevalence: rare
    min_age: 30
    disease_symptom:
      usual: [Bone pain]
      common: [Night pain, Joint pain]
      occasional: [Hip pain, Low back pain, Bowed legs, Enlarging head, Hearing loss, Headache,
        Skin warmth, Fracture after minor injury]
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
