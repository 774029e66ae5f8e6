# Model-written, not clinician-reviewed.
disease:
  Hepatitis E:
    synonyms: [Hep E, HEV infection, Acute hepatitis E, Viral hepatitis E,
      Hepatitis E virus infection]
    prevalence: very_rare
    is_a: [Viral hepatitis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    disease_symptom:
      usual: [Fatigue, Nausea, Jaundice]
      common: [Loss of appetite, Dark urine, Fever, Right upper quadrant pain, Vomiting]
      occasional: [Travel to the tropics, Suspect food, Untreated water exposure, Itching,
        Pale stools, Hepatomegaly, Joint pain, Myalgia]
    required_inspection:
      first-line: [Liver function tests, Pathogen-specific serology]
      further: [Pathogen-specific PCR, Pregnancy test]
    non_drug_treatment:
      first-line: [Supportive care, Alcohol cessation]
    concurrent_disease: [Acute liver failure]
    co_department: [Gastroenterology]

  Budd-Chiari syndrome:
    synonyms: [Hepatic vein thrombosis, Hepatic venous outflow obstruction]
    prevalence: very_rare
    dont_miss: true
    is_a: [Liver disease, Venous thromboembolism]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Abdominal distension, Hepatomegaly, Right upper quadrant pain]
      common: [Shifting dullness, Leg swelling]
      occasional: [Jaundice, Estrogen use, Splenomegaly, Nausea, Vomiting, Fatigue, Weight gain]
    required_inspection:
      first-line: [Abdominal ultrasound, Liver function tests]
      further: [Multiphase liver CT, JAK2 mutation test, Thrombophilia screen]
    regular_medication:
      first-line: [Enoxaparin]
    non_drug_treatment:
      alternative: [Transjugular intrahepatic portosystemic shunt, Liver transplantation]
    concurrent_disease: [Cirrhosis, Acute liver failure]
    co_department: [Gastroenterology]

  Gilbert syndrome:
    synonyms: [Gilbert's syndrome, Gilbert's disease, Gilbert disease,
      Familial nonhemolytic jaundice, Gilberts syndrome]
    prevalence: uncommon
    typical_of: [Age 12 to 17, Age 18 to 39, Course of days, Course of months or years]
    disease_symptom:
      usual: [Jaundice with fasting or illness]
      common: [Jaundice]
      occasional: [Fatigue, Recent viral illness, Recent stressful event, Painless jaundice,
        Nausea]
    required_inspection:
      first-line: [Liver function tests, Conjugated bilirubin, Complete blood count]
      further: [Reticulocyte count]
    non_drug_treatment:
      first-line: [Patient education]
    co_department: [Primary care]

  Type 1 autoimmune hepatitis:
    synonyms: [Classic autoimmune hepatitis, Lupoid hepatitis, Autoimmune chronic active hepatitis]
    prevalence: very_rare
    is_a: [Autoimmune hepatitis]
    typical_of: [Female sex, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Fatigue]
      common: [Jaundice, Joint pain, Right upper quadrant pain, Nausea, Loss of appetite,
        Hepatomegaly]
      occasional: [Itching, Dark urine, Amenorrhea, Spider angiomas, Weight loss, Myalgia,
        Pale stools]
    required_inspection:
      first-line: [Liver function tests, Liver autoantibodies, Serum immunoglobulins]
      further: [Liver biopsy, Hepatitis B serology, Hepatitis C serology]
    regular_medication:
      first-line: [Prednisolone, Azathioprine]
      alternative: [Mycophenolate]
    non_drug_treatment:
      alternative: [Liver transplantation]
    concurrent_disease: [Cirrhosis, Acute liver failure]
    co_department: [Gastroenterology]

  Primary sclerosing cholangitis:
    synonyms: [PSC, Sclerosing cholangitis]
    prevalence: very_rare
    is_a: [Liver disease, Cholestasis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      common: [Fatigue, Itching, Jaundice, Right upper quadrant pain]
      occasional: [Fever, Weight loss, Bloody diarrhea, Hepatomegaly, Dark urine, Pale stools,
        Chronic diarrhea, Chills, Loss of appetite, Splenomegaly]
    required_inspection:
      first-line: [Liver function tests, Magnetic resonance cholangiopancreatography]
      further: [Colonoscopy, Liver autoantibodies]
    regular_medication:
      alternative: [Cholestyramine, Ursodiol]
    non_drug_treatment:
      first-line: [Active surveillance]
      alternative: [Liver transplantation, Therapeutic ERCP]
    concurrent_disease: [Cirrhosis, Cholangiocarcinoma, Acute cholangitis, Colorectal cancer]
    co_department: [Gastroenterology]

  Drug-induced liver injury:
    synonyms: [DILI, Drug-induced hepatitis, Toxic hepatitis, Drug hepatotoxicity,
      Toxic liver disease]
    prevalence: rare
    dont_miss: true
    is_a: [Liver disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    disease_symptom:
      usual: [Recently started drug]
      common: [Jaundice, Fatigue, Nausea, Dark urine, Itching, Loss of appetite]
      occasional: [Right upper quadrant pain, Rash, Fever, Recent antibiotics, Vomiting,
        Pale stools, Hepatomegaly]
    required_inspection:
      first-line: [Liver function tests, Medication review, Coagulation screen]
      further: [Acetaminophen level, Abdominal ultrasound, Hepatitis B serology]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug]
      alternative: [Urgent referral to a liver transplant center]
    concurrent_disease: [Acute liver failure]
    co_department: [Gastroenterology]

  Cholangiocarcinoma:
    synonyms: [Bile duct cancer, Bile duct carcinoma, Klatskin tumor]
    prevalence: very_rare
    dont_miss: true
    min_age: 18
    is_a: [Cancer]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Painless jaundice, Weight loss]
      common: [Itching, Dark urine, Pale stools, Fatigue, Right upper quadrant pain,
        Loss of appetite]
      occasional: [Fever, Hepatomegaly, Nausea, Night sweats, Abdominal mass]
    required_inspection:
      first-line: [Liver function tests, Abdominal ultrasound,
        Magnetic resonance cholangiopancreatography]
      further: [CA 19-9, Endoscopic ultrasound]
    regular_medication:
      first-line: [Gemcitabine, Cisplatin, Durvalumab]
    non_drug_treatment:
      first-line: [Liver resection for early disease, Biliary stenting]
      alternative: [Palliative care]
    concurrent_disease: [Acute cholangitis, Complete biliary obstruction]
    co_department: [Oncology, Gastroenterology]

  Liver abscess:
    synonyms: [Hepatic abscess, Pyogenic liver abscess, Amebic liver abscess,
      Amoebic liver abscess]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    disease_symptom:
      usual: [Fever, Right upper quadrant pain]
      common: [Chills, Loss of appetite, Hepatomegaly, Weight loss, Night sweats, Nausea, Fatigue]
      occasional: [Jaundice, Shoulder pain, Travel to the tropics, Cough, Vomiting, Diarrhea,
        Pleuritic chest pain, Prolonged fever]
    required_inspection:
      first-line: [Abdominal ultrasound, Blood cultures, Liver function tests]
      further: [CT of the abdomen and pelvis, Parasite serology]
    regular_medication:
      first-line: [Ceftriaxone, Metronidazole]
      alternative: [Piperacillin-tazobactam]
    non_drug_treatment:
      first-line: [Percutaneous drainage]
    concurrent_disease: [Sepsis, Empyema]
    co_department: [Gastroenterology, Infectious diseases]
