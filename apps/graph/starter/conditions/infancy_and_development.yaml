# Model-written, not clinician-reviewed.
disease:
  Infant gastroesophageal reflux:
    synonyms: [Infant reflux, Infantile reflux, Physiologic reflux of infancy, Posseting,
      Infant regurgitation, Gastroesophageal reflux in infants, Baby reflux]
    prevalence: common
    max_age: 2
    typical_of: [Age under 2, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Spitting up]
      common: [Vomiting, Irritability, Back arching with feeds]
      occasional: [Poor feeding, Cough, Poor weight gain, Hiccups, Inconsolable crying, Choking]
    required_inspection:
      first-line: [Infant examination with growth and feeding review]
    regular_medication:
      alternative: [Sodium alginate, Omeprazole]
    non_drug_treatment:
      first-line: [Patient education, Small frequent meals]
      alternative: [Thickened feeds]
    concurrent_disease: [Esophagitis]
    co_department: [Pediatrics, Primary care]

  Cow's milk protein allergy:
    synonyms: [Cow's milk allergy, CMPA, Milk protein allergy, Cow milk protein allergy,
      Milk allergy, Cow's milk protein intolerance, Allergic proctocolitis]
    prevalence: uncommon
    max_age: 6
    is_a: [Food allergy]
    typical_of: [Age under 2, Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Symptoms after dairy products]
      common: [Vomiting, Diarrhea, Irritability, Rash, Mucus in stool, Rectal bleeding]
      occasional: [Poor weight gain, Hives, Constipation, Inconsolable crying, Spitting up,
        Personal or family atopy, Poor feeding, Flatulence, Colicky abdominal pain, Itching,
        Bloody diarrhea, Wheeze]
    required_inspection:
      first-line: [Infant examination with growth and feeding review]
      further: [Total and specific IgE, Skin prick testing]
    non_drug_treatment:
      first-line: [Cow's milk exclusion, Dietary advice]
    concurrent_disease: [Anaphylaxis, Iron deficiency anemia]
    co_department: [Pediatrics, Allergy and immunology]

  Meckel diverticulum:
    synonyms: [Meckel's diverticulum, Meckel diverticulitis, Meckels diverticulum]
    prevalence: very_rare
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Course of hours, Course of days]
    disease_symptom:
      usual: [Rectal bleeding]
      common: [Pallor]
      occasional: [Red currant jelly stool, Periumbilical pain, Right lower quadrant pain, Melena,
        Vomiting, Fatigue, Dizziness, Tachycardia]
    required_inspection:
      first-line: [Meckel scan, Complete blood count]
      further: [Diagnostic laparoscopy]
    non_drug_treatment:
      first-line: [Surgical excision]
    concurrent_disease: [Intussusception, Small bowel obstruction]
    co_department: [Pediatric surgery, General surgery]

  Mesenteric adenitis:
    synonyms: [Mesenteric lymphadenitis, Acute mesenteric lymphadenitis,
      Nonspecific mesenteric lymphadenitis]
    prevalence: uncommon
    is_a: [Lymphadenitis]
    typical_of: [Age 2 to 11, Age 12 to 17, Course of hours, Course of days]
    disease_symptom:
      usual: [Abdominal pain]
      common: [Right lower quadrant pain, Fever, Recent viral illness, Nausea, Loss of appetite]
      occasional: [Periumbilical pain, Sore throat, Lymphadenopathy, Diarrhea, Vomiting,
        Runny nose, Cough, Fatigue, Headache, Recent throat infection]
    required_inspection:
      first-line: [Serial abdominal examination, Abdominal ultrasound]
      further: [Complete blood count, C-reactive protein, Urinalysis]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Supportive care]
    concurrent_disease: [Intussusception]
    co_department: [Pediatrics]

  Laryngomalacia:
    synonyms: [Congenital laryngeal stridor, Floppy larynx, Congenital laryngomalacia]
    prevalence: rare
    max_age: 3
    typical_of: [Age under 2, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Stridor]
      occasional: [Poor feeding, Spitting up, Chest retractions, Poor weight gain, Witnessed apnea,
        Choking, Snoring, Cough]
    required_inspection:
      first-line: [Flexible laryngoscopy, Infant examination with growth and feeding review]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Transoral laser microsurgery]
    concurrent_disease: [Upper airway obstruction]
    co_department: [Otolaryngology, Pediatrics]

  Teething:
    synonyms: [Teething syndrome, Tooth eruption, Cutting teeth]
    prevalence: uncommon
    max_age: 3
    typical_of: [Age under 2, Course of days, Course of weeks]
    disease_symptom:
      usual: [Drooling, Irritability]
      common: [Gum swelling, Chewing on objects]
      occasional: [Poor feeding, Red cheeks, Ear tugging, Insomnia, Mouth pain, Loss of appetite,
        Rash around the mouth, Inconsolable crying]
    required_inspection:
      first-line: [Oral examination]
      further: [Examination for the source of fever]
    regular_medication:
      alternative: [Acetaminophen]
    non_drug_treatment:
      first-line: [Patient education]
    co_department: [Primary care, Pediatrics]

  Breath-holding spell:
    synonyms: [Breath-holding attack, Breath-holding spells, Cyanotic breath-holding spell]
    prevalence: rare
    max_age: 7
    typical_of: [Age under 2, Age 2 to 11, Course of hours, Course of months or years]
    disease_symptom:
      usual: [Breath-holding when upset]
      common: [Cyanosis, Syncope, Unresponsiveness]
      occasional: [Pallor, Floppiness, Seizure, Witnessed apnea]
    required_inspection:
      first-line: [Collateral history, Electrocardiogram]
      further: [Complete blood count, Iron studies]
    regular_medication:
      alternative: [Ferrous sulfate]
    non_drug_treatment:
      first-line: [Patient education, Caregiver education]
    co_department: [Pediatrics]

  Growing pains:
    synonyms: [Benign nocturnal limb pains of childhood, Benign nocturnal limb pain,
      Recurrent limb pain of childhood]
    prevalence: uncommon
    min_age: 2
    max_age: 14
    typical_of: [Age 2 to 11, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Leg pain, Night pain]
      common: [Calf pain, Shin pain, Thigh pain]
      occasional: [Knee pain, Insomnia, Muscle cramps]
    required_inspection:
      first-line: [Joint examination]
      further: [Complete blood count, C-reactive protein]
    regular_medication:
      alternative: [Acetaminophen]
    non_drug_treatment:
      first-line: [Patient education, Stretching exercises]
    co_department: [Primary care, Pediatrics]

  Developmental dysplasia of the hip:
    synonyms: [DDH, Congenital hip dislocation, Hip dysplasia, Congenital hip dysplasia,
      Congenital dislocation of the hip, Developmental hip dysplasia]
    prevalence: rare
    typical_of: [Age under 2, Age 2 to 11, Female sex, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Restricted hip movement]
      common: [Unstable infant hip, Leg shortening, Limp]
      occasional: [Waddling gait, Hip pain, Toe walking, Groin pain]
    required_inspection:
      first-line: [Hip examination, Hip ultrasound]
      further: [Hip radiograph]
    non_drug_treatment:
      first-line: [Pavlik harness]
      alternative: [Closed reduction, Surgical reduction]
    concurrent_disease: [Osteoarthritis]
    co_department: [Orthopedics, Pediatrics]

  Legg-Calve-Perthes disease:
    synonyms: [Perthes disease, Legg-Perthes disease, Perthes' disease, Legg-Calvé-Perthes disease,
      Coxa plana, Perthes]
    prevalence: rare
    min_age: 2
    max_age: 15
    typical_of: [Age 2 to 11, Male sex, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Limp, Restricted hip movement]
      common: [Hip pain, Groin pain, Knee pain, Thigh pain, Activity-related joint pain]
      occasional: [Leg shortening, Muscle wasting, Joint stiffness]
    required_inspection:
      first-line: [Hip examination, Hip radiograph]
      further: [Hip MRI]
    regular_medication:
      first-line: [Ibuprofen]
    non_drug_treatment:
      first-line: [Activity modification, Physiotherapy]
      alternative: [Femoral osteotomy]
    concurrent_disease: [Osteoarthritis]
    co_department: [Orthopedics]

  Juvenile idiopathic arthritis:
    synonyms: [JIA, Juvenile rheumatoid arthritis, Juvenile chronic arthritis, Juvenile arthritis,
      Systemic juvenile idiopathic arthritis, Childhood arthritis]
    prevalence: rare
    max_age: 18
    is_a: [Arthritis]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Joint swelling, Joint pain, Prolonged morning stiffness]
      common: [Limp, Knee pain, Reduced range of motion, Fatigue, Knee swelling]
      occasional: [Prolonged fever, Rash, Lymphadenopathy, Red eye, Poor weight gain, Ankle pain,
        Wrist pain, Hand joint pain, Hot swollen joint, Loss of appetite, Weight loss,
        Irritability]
    required_inspection:
      first-line: [Joint examination, Erythrocyte sedimentation rate, Complete blood count,
        Eye examination]
      further: [Autoimmune serology, Musculoskeletal ultrasound]
    regular_medication:
      first-line: [Naproxen, Intra-articular triamcinolone, Methotrexate]
      alternative: [Adalimumab, Etanercept, Tocilizumab]
    non_drug_treatment:
      first-line: [Physiotherapy]
    concurrent_disease: [Anterior uveitis]
    co_department: [Rheumatology, Pediatrics]

  Cerebral palsy:
    synonyms: [Spastic diplegia, Spastic cerebral palsy, Infantile cerebral palsy]
    prevalence: rare
    typical_of: [Age under 2, Age 2 to 11, Course of months or years]
    disease_symptom:
      usual: [Developmental delay, Spasticity]
      common: [Hyperreflexia, Unsteady gait, Toe walking, Born prematurely, Speech delay,
        Limb weakness, Clumsiness]
      occasional: [Floppiness, Seizure, Drooling, Poor feeding, Dysphagia, Constipation,
        Misaligned eyes, Falls, Sustained abnormal posture]
    required_inspection:
      first-line: [Neurological examination, Developmental assessment, Brain MRI]
    regular_medication:
      alternative: [Baclofen, Botulinum toxin]
    non_drug_treatment:
      first-line: [Physiotherapy, Occupational therapy, Speech and language therapy]
    concurrent_disease: [Epilepsy, Aspiration pneumonia]
    co_department: [Pediatrics, Neurology]

  Duchenne muscular dystrophy:
    synonyms: [Duchenne, DMD, Duchenne's muscular dystrophy, Pseudohypertrophic muscular dystrophy,
      Duchenne dystrophy]
    prevalence: very_rare
    sex: male
    max_age: 40
    is_a: [Muscular dystrophy]
    typical_of: [Age 2 to 11, Course of months or years]
    disease_symptom:
      usual: [Proximal muscle weakness, Gowers sign, Enlarged calves]
      common: [Waddling gait, Falls, Toe walking, Developmental delay, Clumsiness,
        Bilateral leg weakness]
      occasional: [Speech delay, Fatigue, Calf pain, Spinal deformity,
        Poor school or work performance]
    required_inspection:
      first-line: [Creatine kinase, Genetic testing]
      further: [Muscle biopsy, Echocardiogram]
    regular_medication:
      first-line: [Prednisolone]
    non_drug_treatment:
      first-line: [Physiotherapy, Genetic counseling]
      alternative: [Noninvasive ventilation]
    concurrent_disease: [Dilated cardiomyopathy, Respiratory failure]
    co_department: [Neurology, Pediatrics]

  Hydrocephalus:
    synonyms: [Water on the brain, Obstructive hydrocephalus, Congenital hydrocephalus,
      Communicating hydrocephalus]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      common: [Enlarging head, Vomiting, Headache, Drowsiness, Bulging fontanelle, Irritability]
      occasional: [Poor feeding, Papilledema, Unsteady gait, Developmental delay, Double vision,
        Headache worst on waking, Nausea, Seizure, Blurred vision, Confusion, Urinary incontinence]
    required_inspection:
      first-line: [Head CT, Neurological examination]
      further: [Brain MRI]
    non_drug_treatment:
      first-line: [Cerebrospinal fluid shunt, Emergency neurosurgical consultation]
      alternative: [External ventricular drain]
    concurrent_disease: [Raised intracranial pressure]
    co_department: [Neurosurgery]

  Wilms tumor:
    synonyms: [Wilms tumour, Nephroblastoma, Wilms' tumor, Wilms' tumour]
    prevalence: very_rare
    dont_miss: true
    max_age: 15
    is_a: [Cancer]
    typical_of: [Age under 2, Age 2 to 11, Course of days, Course of weeks]
    disease_symptom:
      usual: [Abdominal mass]
      common: [Abdominal pain, Abdominal distension]
      occasional: [Hematuria, High blood pressure, Fever, Loss of appetite, Vomiting, Weight loss,
        Constipation, Fatigue, Pallor]
    required_inspection:
      first-line: [Abdominal ultrasound, Urinalysis]
      further: [CT of the abdomen and pelvis, Chest CT]
    regular_medication:
      first-line: [Vincristine]
      alternative: [Doxorubicin]
    non_drug_treatment:
      first-line: [Partial or radical nephrectomy, Systemic anticancer therapy]
      alternative: [Radiotherapy]
    concurrent_disease: [Pulmonary metastases]
    co_department: [Oncology, Pediatric surgery]

  Neuroblastoma:
    synonyms: [Adrenal neuroblastoma]
    prevalence: very_rare
    dont_miss: true
    max_age: 15
    is_a: [Cancer]
    typical_of: [Age under 2, Age 2 to 11, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Abdominal mass]
      common: [Weight loss, Bone pain, Fever, Fatigue, Pallor, Irritability, Abdominal pain,
        Abdominal distension, Loss of appetite]
      occasional: [Proptosis, Bruising, High blood pressure, Horner syndrome, Limp, Constipation,
        Diarrhea, Bruising around the eyes or behind the ear, Leg weakness]
    required_inspection:
      first-line: [Abdominal ultrasound, Abdominal MRI, Urine HVA and VMA]
      further: [Image-guided needle biopsy, Bone marrow biopsy]
    non_drug_treatment:
      first-line: [Surgical excision, Systemic anticancer therapy]
      alternative: [Radiotherapy, Stem cell transplantation]
    concurrent_disease: [Bone metastases]
    co_department: [Oncology, Pediatrics]

  Retinoblastoma:
    prevalence: very_rare
    dont_miss: true
    max_age: 10
    is_a: [Cancer]
    typical_of: [Age under 2, Age 2 to 11, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [White pupil]
      common: [Misaligned eyes]
      occasional: [Red eye, Vision loss, Eye pain, Proptosis, Nystagmus]
    required_inspection:
      first-line: [Fundoscopy, Ocular ultrasound, Orbital MRI]
      further: [Genetic testing]
    non_drug_treatment:
      first-line: [Systemic anticancer therapy, Laser therapy, Genetic counseling]
      alternative: [Enucleation of the eye]
    concurrent_disease: [Local tumor invasion]
    co_department: [Ophthalmology, Oncology]

  Infantile spasms:
    synonyms: [West syndrome, Infantile epileptic spasms syndrome, Salaam attacks,
      Epileptic spasms, West's syndrome]
    prevalence: very_rare
    dont_miss: true
    max_age: 3
    is_a: [Epilepsy]
    typical_of: [Age under 2, Course of days, Course of weeks]
    disease_symptom:
      usual: [Clusters of flexor spasms]
      common: [Developmental delay, Irritability]
      occasional: [Floppiness, Myoclonus, Poor feeding, Inconsolable crying]
    required_inspection:
      first-line: [Electroencephalogram, Brain MRI]
      further: [Genetic testing]
    regular_medication:
      first-line: [Prednisolone]
    non_drug_treatment:
      alternative: [Ketogenic diet]
    co_department: [Pediatrics, Neurology]

  Down syndrome:
    synonyms: [Down's syndrome, Trisomy 21]
    prevalence: rare
    typical_of: [Age under 2, Age 2 to 11, Course of months or years]
    disease_symptom:
      usual: [Developmental delay, Floppiness]
      common: [Short stature, Speech delay, Joint hypermobility, Heart murmur, Poor feeding,
        Hearing loss]
      occasional: [Constipation, Recurrent chest infections, Snoring, Misaligned eyes]
    required_inspection:
      first-line: [Karyotype, Echocardiogram, Thyroid function tests, Complete blood count,
        Audiometry, Eye examination, Developmental assessment]
    non_drug_treatment:
      first-line: [Early developmental intervention, Speech and language therapy,
        Genetic counseling]
    concurrent_disease: [Congenital heart disease, Hypothyroidism, Acute leukemia,
      Obstructive sleep apnea, Alzheimer disease]
    co_department: [Pediatrics, Primary care]
