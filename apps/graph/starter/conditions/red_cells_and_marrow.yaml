# Model-written, not clinician-reviewed.
disease:
  Thalassemia:
    synonyms: [Thalassaemia, Beta thalassemia, Alpha thalassemia, Mediterranean anemia,
      Beta thalassaemia, Alpha thalassaemia, Thalassemia major, Cooley anemia, Cooley's anemia]
    prevalence: rare
    is_a: [Hemolytic anemia]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Fatigue, Pallor]
      common: [Splenomegaly, Jaundice]
      occasional: [Poor weight gain, Short stature, Hepatomegaly, Exertional dyspnea, Dark urine,
        Dizziness, Poor feeding, Abdominal distension, Delayed puberty, Irritability, Palpitations]
    required_inspection:
      first-line: [Complete blood count, Hemoglobin electrophoresis, Iron studies]
      further: [Blood smear, Genetic testing]
    regular_medication:
      first-line: [Folic acid]
      alternative: [Deferasirox]
    non_drug_treatment:
      first-line: [Genetic counseling]
      alternative: [Blood transfusion, Stem cell transplantation]
    concurrent_disease: [Iron overload, Gallstone disease, Osteoporosis]
    co_department: [Hematology]

  Hemophilia:
    synonyms: [Haemophilia, Hemophilia A, Hemophilia B, Haemophilia A, Haemophilia B,
      Christmas disease, Factor VIII deficiency, Factor IX deficiency, Classic hemophilia,
      Hemophiliac, Haemophiliac]
    prevalence: very_rare
    dont_miss: true
    is_a: [Bleeding disorder]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Male sex, Course of hours,
      Course of days, Course of months or years]
    disease_symptom:
      usual: [Prolonged bleeding, Easy bruising]
      common: [Joint pain, Muscle swelling, Joint swelling, Bleeding into joints]
      occasional: [Nosebleed, Hematuria, Bleeding gums, Knee pain, Limp, Reduced range of motion,
        Hot swollen joint]
    required_inspection:
      first-line: [Coagulation screen, Factor VIII activity, Complete blood count]
      further: [Von Willebrand factor assay, Genetic testing]
    regular_medication:
      alternative: [Tranexamic acid, Desmopressin]
    non_drug_treatment:
      first-line: [Clotting factor replacement, NSAID avoidance, Genetic counseling]
    concurrent_disease: [Intracranial hemorrhage, Osteoarthritis]
    co_department: [Hematology]

  G6PD deficiency:
    synonyms: [G6PD, Glucose-6-phosphate dehydrogenase deficiency, Favism,
      Glucose 6 phosphate dehydrogenase deficiency, G6PD deficiency anemia]
    prevalence: rare
    typical_of: [Male sex, Course of hours, Course of days]
    disease_symptom:
      common: [Jaundice, Dark urine, Pallor, Fatigue, Recently started drug]
      occasional: [Ate fava beans, Back pain, Abdominal pain, Dyspnea, Tachycardia, Splenomegaly,
        Recent antibiotics, Fever, Dizziness, Nausea, Palpitations, Headache]
    required_inspection:
      first-line: [Complete blood count, Blood smear, Reticulocyte count, G6PD level]
      further: [Haptoglobin, Direct antiglobulin test]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Trigger avoidance]
      alternative: [Blood transfusion]
    concurrent_disease: [Hemolytic anemia, Neonatal jaundice, Acute kidney injury]
    co_department: [Hematology]

  Hereditary spherocytosis:
    synonyms: [Congenital spherocytosis, Minkowski-Chauffard syndrome]
    prevalence: very_rare
    is_a: [Hemolytic anemia]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of days,
      Course of months or years]
    disease_symptom:
      usual: [Splenomegaly, Pallor]
      common: [Jaundice, Fatigue]
      occasional: [Right upper quadrant pain, Dark urine, Exertional dyspnea,
        Left upper quadrant pain, Dizziness]
    required_inspection:
      first-line: [Complete blood count, Blood smear, Reticulocyte count, Direct antiglobulin test]
      further: [Flow cytometry]
    regular_medication:
      first-line: [Folic acid]
    non_drug_treatment:
      alternative: [Splenectomy, Blood transfusion]
    concurrent_disease: [Gallstone disease]
    co_department: [Hematology]

  Anemia of chronic disease:
    synonyms: [Anaemia of chronic disease, Anemia of inflammation, Anaemia of inflammation,
      Anemia of chronic inflammation, Anemia of chronic illness]
    prevalence: uncommon
    is_a: [Anemia]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Fatigue]
      common: [Pallor]
      occasional: [Exertional dyspnea, Dizziness, Muscle weakness, Palpitations, Loss of appetite,
        Headache]
    required_inspection:
      first-line: [Complete blood count, Iron studies, C-reactive protein]
      further: [Electrolytes and kidney function, Reticulocyte count]
    regular_medication:
      alternative: [Epoetin alfa]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
      alternative: [Blood transfusion]
    co_department: [General medicine, Hematology]

  Acquired aplastic anemia:
    synonyms: [Idiopathic aplastic anemia, Acquired aplastic anaemia, Idiopathic aplastic anaemia,
      Immune aplastic anemia]
    prevalence: very_rare
    dont_miss: true
    is_a: [Aplastic anemia, Neutropenia, Severe thrombocytopenia]
    typical_of: [Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Fatigue, Pallor, Easy bruising]
      common: [Petechiae, Recurrent infections, Bleeding gums, Nosebleed, Exertional dyspnea]
      occasional: [Fever, Heavy menstrual bleeding, Dizziness, Palpitations, Headache,
        Mouth ulcers, Sore throat, Tachycardia]
    required_inspection:
      first-line: [Complete blood count, Reticulocyte count, Bone marrow biopsy]
      further: [Flow cytometry, Medication review]
    regular_medication:
      first-line: [Cyclosporine, Eltrombopag]
    non_drug_treatment:
      first-line: [Stem cell transplantation, Blood transfusion, Platelet transfusion]
    concurrent_disease: [Febrile neutropenia, Myelodysplastic syndrome]
    co_department: [Hematology]

  Chronic myeloid leukemia:
    synonyms: [CML, Chronic myeloid leukaemia, Chronic myelogenous leukemia,
      Chronic granulocytic leukemia, Chronic myelocytic leukemia, Chronic myelogenous leukaemia]
    prevalence: very_rare
    dont_miss: true
    is_a: [Leukemia, Myeloproliferative neoplasm]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Fatigue, Splenomegaly]
      common: [Weight loss, Night sweats, Early satiety, Left upper quadrant pain]
      occasional: [Pallor, Easy bruising, Bone pain, Fever, Loss of appetite, Abdominal distension,
        Exertional dyspnea, Hepatomegaly]
    required_inspection:
      first-line: [Complete blood count, Blood smear, BCR-ABL1 test]
      further: [Bone marrow biopsy]
    regular_medication:
      first-line: [Imatinib]
      alternative: [Hydroxyurea]
    non_drug_treatment:
      alternative: [Stem cell transplantation]
    concurrent_disease: [Acute leukemia]
    co_department: [Hematology]

  Myelodysplastic syndrome:
    synonyms: [Myelodysplasia, MDS, Myelodysplastic neoplasm, Myelodysplastic syndromes,
      Preleukemia]
    prevalence: very_rare
    is_a: [Cancer]
    typical_of: [Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Fatigue, Pallor]
      common: [Exertional dyspnea, Easy bruising, Recurrent infections]
      occasional: [Petechiae, Weight loss, Dizziness, Nosebleed, Fever, Loss of appetite,
        Palpitations, Bleeding gums]
    required_inspection:
      first-line: [Complete blood count, Blood smear, Bone marrow biopsy]
      further: [Vitamin B12 level]
    regular_medication:
      alternative: [Azacitidine, Epoetin alfa, Lenalidomide]
    non_drug_treatment:
      first-line: [Blood transfusion, Active surveillance]
      alternative: [Stem cell transplantation]
    concurrent_disease: [Acute leukemia, Iron overload]
    co_department: [Hematology]

  Essential thrombocythemia:
    synonyms: [Essential thrombocythaemia, Essential thrombocytosis, Primary thrombocythemia,
      Primary thrombocytosis]
    prevalence: very_rare
    is_a: [Myeloproliferative neoplasm]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      common: [Headache, Fatigue, Erythromelalgia]
      occasional: [Dizziness, Visual disturbance, Easy bruising, Splenomegaly, Numbness,
        Burning foot pain, Nosebleed, Itching, Night sweats]
    required_inspection:
      first-line: [Complete blood count, JAK2 mutation test, Iron studies]
      further: [Bone marrow biopsy]
    regular_medication:
      first-line: [Aspirin]
      alternative: [Hydroxyurea]
    non_drug_treatment:
      first-line: [Cardiovascular risk factor control]
    concurrent_disease: [Venous thromboembolism, Acute ischemic stroke, Myelofibrosis]
    co_department: [Hematology]
