# Model-written, not clinician-reviewed.
disease:
  Iron deficiency anemia:
    synonyms: [Iron deficiency anaemia, Iron-deficiency anemia, IDA, Iron deficiency,
      Sideropenic anemia, Iron-deficiency anaemia, Iron deficient anemia]
    prevalence: common
    is_a: [Anemia]
    typical_of: [Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Fatigue]
      common: [Exertional dyspnea, Dizziness, Pallor]
      occasional: [Palpitations, Headache, Pica, Urge to move the legs, Hair loss, Glossitis,
        Angular cheilitis, Koilonychia, Heavy menstrual bleeding, Tachycardia, Restricted diet,
        Brittle nails, Cold extremities, Poor concentration, Melena, Regular NSAID use,
        Previous stomach surgery, Muscle weakness, Cold intolerance, Postural dizziness,
        Irritability, Presyncope, Loss of appetite]
    required_inspection:
      first-line: [Complete blood count, Iron studies, Celiac serology]
      further: [Upper endoscopy, Colonoscopy, Urinalysis, Blood smear, Fecal immunochemical test,
        Helicobacter pylori test]
    regular_medication:
      first-line: [Ferrous sulfate, Ferrous fumarate]
      alternative: [Ferric carboxymaltose, Iron sucrose]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause, Dietary advice]
      alternative: [Blood transfusion]
    concurrent_disease: [Restless legs syndrome, Heart failure]
    co_department: [Primary care, Gastroenterology, Hematology]

  Vitamin B12 deficiency:
    synonyms: [B12 deficiency, Cobalamin deficiency, Low B12, Pernicious anemia,
      Pernicious anaemia, Vitamin B12 deficiency anemia, B12 deficiency anaemia, Hypocobalaminemia,
      B12 deficiency anemia, Vitamin B12 deficiency anaemia, Addisonian anemia,
      Cyanocobalamin deficiency]
    prevalence: uncommon
    is_a: [Vitamin deficiency]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Fatigue]
      common: [Numbness, Pallor, Numbness of the feet]
      occasional: [Glossitis, Unsteady gait, Memory loss, Exertional dyspnea, Low mood,
        Mouth ulcers, Muscle weakness, Reduced vibration sense, Poor concentration,
        Restricted diet, Hand numbness, Previous stomach surgery, Dizziness, Palpitations,
        Weight loss, Loss of appetite, Burning mouth, Irritability, Jaundice, Diarrhea, Falls,
        Confusion]
    required_inspection:
      first-line: [Vitamin B12 level, Complete blood count, Folate level]
      further: [Methylmalonic acid, Intrinsic factor antibodies, Blood smear, Celiac serology,
        Medication review]
    regular_medication:
      first-line: [Hydroxocobalamin, Cyanocobalamin]
    non_drug_treatment:
      alternative: [Dietary advice]
    concurrent_disease: [Anemia, Subacute combined degeneration]
    co_department: [Primary care, Hematology]

  Autoimmune hemolytic anemia:
    synonyms: [AIHA, Autoimmune haemolytic anaemia, Warm autoimmune hemolytic anemia,
      Immune hemolytic anemia, Cold agglutinin disease, Coombs-positive hemolytic anemia]
    prevalence: very_rare
    dont_miss: true
    is_a: [Hemolytic anemia]
    typical_of: [Course of days, Course of weeks]
    disease_symptom:
      usual: [Fatigue, Pallor]
      common: [Exertional dyspnea, Jaundice, Dark urine, Splenomegaly, Tachycardia, Dizziness]
      occasional: [Palpitations, Fever, Headache, Muscle weakness, Abdominal pain, Chest pain]
    required_inspection:
      first-line: [Complete blood count, Reticulocyte count, Blood smear, Direct antiglobulin test,
        Lactate dehydrogenase, Haptoglobin, Liver function tests]
      further: [Autoimmune serology, Serum protein electrophoresis, Flow cytometry]
    regular_medication:
      first-line: [Prednisone]
      alternative: [Rituximab, Folic acid, Mycophenolate, Azathioprine]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
      alternative: [Blood transfusion, Splenectomy]
    concurrent_disease: [Venous thromboembolism, Acute kidney injury, Heart failure]
    co_department: [Hematology]

  Sickle cell disease:
    synonyms: [Sickle cell anemia, Sickle cell anaemia, Sickle cell, HbSS, Sickle cell crisis,
      Drepanocytosis, Vaso-occlusive crisis, Sickle cell pain crisis, Sickle cell disorder,
      Hemoglobin SS disease, Sickle crisis]
    prevalence: rare
    dont_miss: true
    is_a: [Hemolytic anemia]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of hours,
      Course of days, Course of months or years]
    disease_finding:
      common: [Cardiomegaly]
    disease_symptom:
      usual: [Bone pain, Fatigue]
      common: [Back pain, Pallor, Jaundice, Joint pain, Chest pain, Abdominal pain, Limb pain]
      occasional: [Fever, Exertional dyspnea, Dactylitis, Priapism, Splenomegaly, Hand swelling,
        Foot swelling, Recurrent infections, Irritability, Leg ulcer, Dark urine]
    required_inspection:
      first-line: [Hemoglobin electrophoresis, Complete blood count, Reticulocyte count]
      further: [Blood smear, Blood type and crossmatch, Electrolytes and kidney function,
        Chest radiograph, Transcranial Doppler ultrasound]
    regular_medication:
      first-line: [Hydroxyurea, Morphine, Acetaminophen, Phenoxymethylpenicillin]
      alternative: [Ibuprofen, Folic acid]
    non_drug_treatment:
      first-line: [Vaccination, Trigger avoidance]
      alternative: [Blood transfusion, Exchange transfusion, Stem cell transplantation]
    concurrent_disease: [Acute chest syndrome, Acute ischemic stroke, Sepsis, Osteomyelitis,
      Pulmonary hypertension, Chronic kidney disease, Venous thromboembolism,
      Avascular necrosis of the femoral head, Priapism, Biliary colic]
    co_department: [Hematology, Emergency medicine]

  Immune thrombocytopenia:
    synonyms: [ITP, Immune thrombocytopenic purpura, Idiopathic thrombocytopenic purpura,
      Autoimmune thrombocytopenia, Primary immune thrombocytopenia,
      Autoimmune thrombocytopenic purpura, Werlhof disease]
    prevalence: rare
    is_a: [Bleeding disorder]
    typical_of: [Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Petechiae, Easy bruising]
      common: [Nosebleed, Fatigue]
      occasional: [Bleeding gums, Heavy menstrual bleeding, Hematuria, Recent viral illness,
        Prolonged bleeding]
    required_inspection:
      first-line: [Complete blood count, Blood smear, HIV test, Hepatitis C serology]
      further: [Coagulation screen, Medication review, Autoimmune serology, Bone marrow biopsy]
    regular_medication:
      first-line: [Prednisone, Dexamethasone]
      alternative: [Intravenous immunoglobulin, Eltrombopag, Romiplostim, Rituximab]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Splenectomy]
    concurrent_disease: [Severe thrombocytopenia, Intracranial hemorrhage,
      Gastrointestinal bleeding]
    co_department: [Hematology]

  Thrombotic thrombocytopenic purpura:
    synonyms: [TTP, Moschcowitz syndrome, Acquired thrombotic thrombocytopenic purpura, Immune TTP]
    prevalence: very_rare
    dont_miss: true
    is_a: [Hemolytic anemia, Severe thrombocytopenia, Thrombotic microangiopathy]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of hours, Course of days]
    disease_symptom:
      usual: [Fatigue]
      common: [Petechiae, Easy bruising, Confusion, Headache, Pallor, Focal neurological deficit,
        Abdominal pain]
      occasional: [Fever, Jaundice, Dark urine, Seizure, Chest pain, Nausea, Vomiting, Hematuria,
        Dyspnea, Dizziness, Reduced urine output, Visual disturbance]
    required_inspection:
      first-line: [Complete blood count, Blood smear, ADAMTS13 activity, Lactate dehydrogenase,
        Haptoglobin, Electrolytes and kidney function, Coagulation screen, Troponin]
      further: [Direct antiglobulin test, HIV test, Pregnancy test, Brain MRI]
    regular_medication:
      first-line: [Methylprednisolone, Caplacizumab, Rituximab]
      alternative: [Prednisone]
    non_drug_treatment:
      first-line: [Plasma exchange]
    concurrent_disease: [Acute ischemic stroke, Acute kidney injury, Acute coronary syndrome]
    co_department: [Hematology, Intensive care, Emergency medicine]

  Von Willebrand disease:
    synonyms: [VWD, Von Willebrand's disease, Von Willebrand factor deficiency,
      Von Willebrands disease]
    prevalence: rare
    is_a: [Bleeding disorder]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of months or years]
    disease_symptom:
      usual: [Easy bruising]
      common: [Nosebleed, Heavy menstrual bleeding, Prolonged bleeding, Bleeding gums]
      occasional: [Fatigue, Heavy bleeding after childbirth, Pallor, Recent dental work]
    required_inspection:
      first-line: [Von Willebrand factor assay, Factor VIII activity, Complete blood count,
        Coagulation screen]
      further: [Iron studies, Genetic testing]
    regular_medication:
      first-line: [Tranexamic acid, Desmopressin, Von Willebrand factor concentrate]
      alternative: [Combined oral contraceptive]
    concurrent_disease: [Iron deficiency anemia, Postpartum hemorrhage, Gastrointestinal bleeding]
    co_department: [Hematology]

  Polycythemia vera:
    synonyms: [Polycythaemia vera, Polycythemia rubra vera, Polycythaemia rubra vera,
      Primary polycythemia, Vaquez disease, Primary polycythaemia, Osler-Vaquez disease]
    prevalence: very_rare
    is_a: [Cancer, Myeloproliferative neoplasm, Polycythemia]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Fatigue]
      common: [Itching, Headache, Facial plethora, Splenomegaly, Dizziness, High blood pressure,
        Itching after a hot bath]
      occasional: [Erythromelalgia, Blurred vision, Night sweats, Early satiety, Tinnitus,
        Weight loss, Numbness, Left upper quadrant pain, Poor concentration, Nosebleed,
        Big toe pain]
    required_inspection:
      first-line: [Complete blood count, JAK2 mutation test, Serum erythropoietin]
      further: [Bone marrow biopsy, Blood smear, Iron studies, Abdominal ultrasound]
    regular_medication:
      first-line: [Aspirin]
      alternative: [Hydroxyurea, Ropeginterferon alfa-2b, Ruxolitinib]
    non_drug_treatment:
      first-line: [Therapeutic phlebotomy, Cardiovascular risk factor control]
    concurrent_disease: [Venous thromboembolism, Acute ischemic stroke, Acute coronary syndrome,
      Gout, Acute leukemia, Myelofibrosis]
    co_department: [Hematology]

  Acute leukemia:
    synonyms: [Acute leukaemia, Acute myeloid leukemia, Acute myeloid leukaemia, AML,
      Acute lymphoblastic leukemia, Acute lymphoblastic leukaemia, Acute myelogenous leukemia,
      Acute lymphocytic leukemia, Acute myeloblastic leukemia, Acute lymphoid leukemia,
      Acute promyelocytic leukemia]
    prevalence: rare
    dont_miss: true
    is_a: [Cancer, Leukemia]
    typical_of: [Course of days, Course of weeks]
    disease_symptom:
      usual: [Fatigue, Pallor]
      common: [Fever, Easy bruising, Petechiae, Exertional dyspnea, Recurrent infections,
        Splenomegaly, Loss of appetite]
      occasional: [Bone pain, Bleeding gums, Nosebleed, Lymphadenopathy, Hepatomegaly, Weight loss,
        Gum swelling, Night sweats, Leg pain, Limp, Joint pain, Sore throat, Dizziness, Headache,
        Heavy menstrual bleeding, Abdominal distension, Prolonged fever]
    required_inspection:
      first-line: [Complete blood count, Blood smear, Bone marrow biopsy, Flow cytometry,
        Coagulation screen, Electrolytes and kidney function, Serum urate,
        Tumor molecular profiling, Lactate dehydrogenase]
      further: [Lumbar puncture, Chest radiograph]
    regular_medication:
      alternative: [Cytarabine, Daunorubicin, Vincristine, Azacitidine, Venetoclax]
    non_drug_treatment:
      first-line: [Systemic anticancer therapy]
      alternative: [Blood transfusion, Platelet transfusion, Stem cell transplantation]
    concurrent_disease: [Febrile neutropenia, Sepsis, Anemia, Severe thrombocytopenia,
      Tumor lysis syndrome, Disseminated intravascular coagulation, Intracranial hemorrhage]
    co_department: [Hematology, Oncology]

  Chronic lymphocytic leukemia:
    synonyms: [CLL, Chronic lymphocytic leukaemia, Chronic lymphoid leukemia,
      Small lymphocytic lymphoma, B-cell chronic lymphocytic leukemia]
    prevalence: rare
    min_age: 18
    is_a: [Cancer, Leukemia]
    typical_of: [Age 60 and over, Course of months or years]
    disease_symptom:
      common: [Lymphadenopathy, Fatigue, Splenomegaly]
      occasional: [Recurrent infections, Night sweats, Weight loss, Hepatomegaly, Pallor,
        Easy bruising, Neck lump, Axillary lump, Early satiety, Fever, Exertional dyspnea,
        Loss of appetite]
    required_inspection:
      first-line: [Complete blood count, Blood smear, Flow cytometry]
      further: [Tumor molecular profiling, Serum immunoglobulins, Direct antiglobulin test,
        Lactate dehydrogenase]
    regular_medication:
      alternative: [Acalabrutinib, Zanubrutinib, Venetoclax, Obinutuzumab]
    non_drug_treatment:
      first-line: [Active surveillance, Vaccination]
      alternative: [Systemic anticancer therapy]
    concurrent_disease: [Autoimmune hemolytic anemia, Immune thrombocytopenia, Pneumonia,
      Herpes zoster, Non-Hodgkin lymphoma]
    co_department: [Hematology]

  Hodgkin lymphoma:
    synonyms: [Hodgkin's lymphoma, Hodgkin disease, Hodgkin's disease, Hodgkins lymphoma,
      Classical Hodgkin lymphoma, Nodular sclerosis Hodgkin lymphoma]
    prevalence: very_rare
    is_a: [Lymphoma]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_finding:
      common: [Widened mediastinum, Mediastinal mass]
      occasional: [Hilar enlargement, Mass, Pleural effusion]
    disease_symptom:
      usual: [Lymphadenopathy]
      common: [Neck lump, Fatigue, Night sweats, Fever, Weight loss]
      occasional: [Itching, Cough, Dyspnea, Splenomegaly, Alcohol-induced lymph node pain,
        Loss of appetite, Axillary lump, Chest pain, Prolonged fever, Recurrent attacks of fever]
    required_inspection:
      first-line: [Lymph node biopsy, PET-CT, Complete blood count, Erythrocyte sedimentation rate]
      further: [Chest radiograph, HIV test, Echocardiogram, Full pulmonary function tests]
    regular_medication:
      first-line: [Doxorubicin, Vinblastine, Dacarbazine]
      alternative: [Bleomycin, Brentuximab vedotin, Nivolumab]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Systemic anticancer therapy]
      alternative: [Radiotherapy, Stem cell transplantation]
    concurrent_disease: [Superior vena cava syndrome, Anemia, Pericardial effusion]
    co_department: [Hematology, Oncology]

  Non-Hodgkin lymphoma:
    synonyms: [NHL, Non-Hodgkin's lymphoma, Diffuse large B-cell lymphoma, DLBCL,
      Follicular lymphoma, Non-Hodgkins lymphoma, B-cell lymphoma, Burkitt lymphoma,
      Mantle cell lymphoma]
    prevalence: rare
    is_a: [Lymphoma]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_finding:
      occasional: [Widened mediastinum, Mediastinal mass, Hilar enlargement, Pleural effusion]
    disease_symptom:
      usual: [Lymphadenopathy]
      common: [Fatigue, Night sweats, Weight loss, Neck lump, Splenomegaly]
      occasional: [Fever, Abdominal pain, Abdominal mass, Loss of appetite, Itching, Hepatomegaly,
        Axillary lump, Inguinal lymphadenopathy, Early satiety, Cough, Dyspnea,
        Abdominal distension, Pallor]
    required_inspection:
      first-line: [Lymph node biopsy, PET-CT, Complete blood count, Lactate dehydrogenase, HIV test,
        Hepatitis B serology]
      further: [Bone marrow biopsy, Flow cytometry, Echocardiogram, Serum urate]
    regular_medication:
      alternative: [Rituximab, Cyclophosphamide, Doxorubicin, Vincristine, Prednisone, Bendamustine]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Systemic anticancer therapy]
      alternative: [Radiotherapy, Active surveillance, Stem cell transplantation,
        CAR T-cell therapy]
    concurrent_disease: [Tumor lysis syndrome, Superior vena cava syndrome,
      Metastatic spinal cord compression, Hypercalcemia, Chylothorax, Autoimmune hemolytic anemia]
    co_department: [Hematology, Oncology]

  Multiple myeloma:
    synonyms: [Myeloma, Plasma cell myeloma, Kahler disease, Myelomatosis, Plasma cell cancer,
      Kahler's disease]
    prevalence: rare
    min_age: 18
    is_a: [Cancer]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_finding:
      common: [Lytic rib lesion]
      occasional: [Rib fracture]
    disease_symptom:
      usual: [Bone pain]
      common: [Back pain, Fatigue, Pallor]
      occasional: [Weight loss, Recurrent infections, Chest wall tenderness, Constipation,
        Excessive thirst, Confusion, Numbness, Fracture after minor injury, Loss of appetite,
        Nausea, Exertional dyspnea, Night pain, Frothy urine, Muscle weakness, Polyuria,
        Height loss, Midline spinal tenderness]
    required_inspection:
      first-line: [Serum protein electrophoresis, Serum free light chains, Complete blood count,
        Serum calcium, Electrolytes and kidney function, Bone marrow biopsy, Whole-body MRI,
        Serum immunoglobulins]
      further: [PET-CT]
    regular_medication:
      first-line: [Bortezomib, Lenalidomide, Dexamethasone, Daratumumab, Zoledronic acid]
      alternative: [Denosumab, Carfilzomib]
    non_drug_treatment:
      first-line: [Systemic anticancer therapy]
      alternative: [Stem cell transplantation, Radiotherapy]
    concurrent_disease: [Hypercalcemia, Acute kidney injury, Chronic kidney disease, Anemia,
      Vertebral compression fracture, Metastatic spinal cord compression, Pneumonia,
      Venous thromboembolism]
    co_department: [Hematology]

  Febrile neutropenia:
    synonyms: [Neutropenic fever, Febrile neutropaenia, Fever with neutropenia]
    prevalence: rare
    dont_miss: true
    is_a: [Neutropenia, Severe immunodeficiency]
    typical_of: [Course of hours, Course of days, Recent chemotherapy, Cancer, Neutropenia,
      Severe immunodeficiency, Recently started drug]
    disease_finding:
      occasional: [Infiltration, Consolidation]
    disease_symptom:
      usual: [Fever, Recent chemotherapy]
      common: [Chills, Fatigue, Tachycardia]
      occasional: [Mouth ulcers, Sore throat, Cough, Diarrhea, Hypotension, Confusion, Sweating,
        Myalgia, Nausea, Dyspnea, Abdominal pain, Dysuria]
    required_inspection:
      first-line: [Complete blood count, Blood cultures, Lactate, Electrolytes and kidney function,
        Liver function tests, Examination for the source of fever]
      further: [Chest radiograph, Urine culture, Respiratory virus PCR, Chest CT, Galactomannan]
    regular_medication:
      first-line: [Piperacillin-tazobactam, Cefepime, Meropenem]
      alternative: [Vancomycin, Caspofungin, Filgrastim]
    non_drug_treatment:
      alternative: [Intravenous fluids, Source control]
    concurrent_disease: [Sepsis, Shock, Pneumonia, Invasive pulmonary aspergillosis]
    co_department: [Emergency medicine, Hematology, Oncology]

  Thrombotic microangiopathy:
    is_a: [Hemolytic anemia]

  Polycythemia:
    synonyms: [Polycythaemia, Erythrocytosis]
