# Model-written, not clinician-reviewed.
disease:
  Hepatitis A:
    synonyms: [Hep A, HAV, Acute hepatitis A, Infectious hepatitis, Hepatitis A infection,
      Viral hepatitis A, Hepatitis A virus infection, Epidemic jaundice]
    prevalence: rare
    is_a: [Liver disease, Viral hepatitis]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days,
      Course of weeks]
    disease_symptom:
      usual: [Fatigue, Loss of appetite, Nausea, Dark urine, Jaundice]
      common: [Fever, Vomiting, Right upper quadrant pain, Hepatomegaly, Pale stools,
        Recent travel]
      occasional: [Itching, Diarrhea, Joint pain, Suspect food, Sick contact,
        Untreated water exposure, Travel to the tropics, Myalgia, Headache, Weight loss]
    required_inspection:
      first-line: [Hepatitis A serology, Liver function tests, Coagulation screen]
      further: [Hepatitis B serology, Hepatitis C serology, Abdominal ultrasound]
    non_drug_treatment:
      first-line: [Supportive care, Alcohol cessation, Hand hygiene, Contact tracing,
        Vaccination of close contacts, Public health notification]
    concurrent_disease: [Acute liver failure, Dehydration]
    co_department: [Primary care, Infectious diseases, Gastroenterology]

  Active hepatitis B:
    synonyms: [Hepatitis B, HBV, Chronic hepatitis B, Acute hepatitis B, Hep B,
      Hepatitis B infection, Viral hepatitis B, Serum hepatitis, Hepatitis B virus infection,
      HBV infection]
    prevalence: rare
    is_a: [Liver disease, Viral hepatitis]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      common: [Fatigue]
      occasional: [Jaundice, Dark urine, Loss of appetite, Nausea, Right upper quadrant pain,
        Hepatomegaly, Joint pain, Fever, New or unprotected sexual contact, Injection drug use,
        Vomiting, Pale stools, Itching, Myalgia, Rash, Weight loss]
    required_inspection:
      first-line: [Hepatitis B serology, Hepatitis B DNA, Liver function tests, Coagulation screen,
        HIV test, Hepatitis C serology, Abdominal ultrasound]
      further: [Liver elastography, Hepatitis D serology, Alpha-fetoprotein, Liver biopsy]
    regular_medication:
      first-line: [Tenofovir, Entecavir]
      alternative: [Peginterferon alfa-2a]
    non_drug_treatment:
      first-line: [Alcohol cessation, Contact tracing, Vaccination of close contacts]
      alternative: [Observation, Liver cancer surveillance]
    concurrent_disease: [Cirrhosis, Hepatocellular carcinoma, Acute liver failure,
      Nephrotic syndrome, Vasculitis]
    co_department: [Gastroenterology, Infectious diseases]

  Chronic hepatitis C:
    synonyms: [Hepatitis C, HCV, Hep C, Hepatitis C infection, Viral hepatitis C,
      Hepatitis C virus infection, HCV infection, Non-A non-B hepatitis]
    prevalence: rare
    is_a: [Liver disease, Viral hepatitis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      common: [Fatigue, Injection drug use]
      occasional: [Joint pain, Myalgia, Right upper quadrant pain, Nausea, Loss of appetite,
        Itching, Hepatomegaly, Jaundice, Poor concentration, Weight loss, Dark urine, Low mood]
    required_inspection:
      first-line: [Hepatitis C serology, Hepatitis C RNA, Liver function tests, FIB-4 score,
        Hepatitis B serology, HIV test]
      further: [Liver elastography, Abdominal ultrasound]
    regular_medication:
      first-line: [Sofosbuvir-velpatasvir, Glecaprevir-pibrentasvir]
      alternative: [Sofosbuvir-velpatasvir-voxilaprevir]
    non_drug_treatment:
      first-line: [Alcohol cessation]
      alternative: [Harm reduction, Liver cancer surveillance]
    concurrent_disease: [Cirrhosis, Hepatocellular carcinoma, Vasculitis, Non-Hodgkin lymphoma]
    co_department: [Gastroenterology, Infectious diseases]

  Alcohol-associated hepatitis:
    synonyms: [Alcoholic hepatitis, Alcohol-related hepatitis, Acute alcoholic hepatitis,
      Alcoholic steatohepatitis]
    prevalence: rare
    dont_miss: true
    min_age: 15
    is_a: [Liver disease, Hepatitis, Alcohol-associated liver disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Heavy alcohol use, Alcohol use disorder]
    disease_symptom:
      usual: [Jaundice, Hepatomegaly, Loss of appetite, Fatigue, Heavy alcohol use]
      common: [Right upper quadrant pain, Abdominal distension, Dark urine, Nausea, Fever,
        Spider angiomas, Tachycardia]
      occasional: [Confusion, Asterixis, Vomiting, Weight loss, Leg swelling, Easy bruising,
        Shifting dullness, Palmar erythema, Itching]
    required_inspection:
      first-line: [Liver function tests, Coagulation screen, Complete blood count,
        Electrolytes and kidney function, Abdominal ultrasound, MELD score, Blood cultures,
        AUDIT questionnaire]
      further: [Ascitic fluid analysis, Hepatitis B serology, Hepatitis C serology, Liver biopsy]
    regular_medication:
      first-line: [Thiamine]
      alternative: [Prednisolone, Acetylcysteine]
    non_drug_treatment:
      first-line: [Alcohol cessation, Nutritional support]
      alternative: [Liver transplantation]
    concurrent_disease: [Liver failure, Cirrhosis, Hepatic encephalopathy, Acute kidney injury,
      Sepsis, Esophageal variceal bleeding, Alcohol withdrawal]
    co_department: [Gastroenterology, Addiction medicine]

  Metabolic dysfunction-associated steatotic liver disease:
    synonyms: [MASLD, NAFLD, MASH, NASH, Nonalcoholic fatty liver disease,
      Non-alcoholic fatty liver disease, Nonalcoholic steatohepatitis, Fatty liver,
      Fatty liver disease, Hepatic steatosis, MAFLD, Non-alcoholic steatohepatitis,
      Steatotic liver disease, Metabolic dysfunction-associated steatohepatitis]
    prevalence: common
    is_a: [Liver disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Central obesity]
      common: [Fatigue]
      occasional: [Right upper quadrant pain, Hepatomegaly, Acanthosis nigricans, Weight gain,
        Abdominal distension]
    required_inspection:
      first-line: [Liver function tests, Abdominal ultrasound, FIB-4 score, HbA1c, Lipid profile]
      further: [Liver elastography, Hepatitis B serology, Hepatitis C serology, Iron studies,
        Liver biopsy]
    regular_medication:
      alternative: [Semaglutide, Resmetirom]
    non_drug_treatment:
      first-line: [Weight management and exercise, Alcohol cessation]
      alternative: [Bariatric surgery]
    concurrent_disease: [Cirrhosis, Hepatocellular carcinoma]
    co_department: [Primary care, Gastroenterology]

  Cirrhosis:
    synonyms: [Liver cirrhosis, Cirrhotic, Hepatic cirrhosis, Cirrhosis of the liver,
      Alcoholic cirrhosis, Compensated cirrhosis, Laennec cirrhosis]
    prevalence: uncommon
    is_a: [Liver disease]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_finding:
      occasional: [Pleural effusion, Elevated hemidiaphragm]
    disease_symptom:
      usual: [Fatigue]
      common: [Abdominal distension, Leg swelling, Jaundice, Spider angiomas, Palmar erythema,
        Splenomegaly, Easy bruising, Loss of appetite, Itching, Heavy alcohol use]
      occasional: [Shifting dullness, Gynecomastia, Confusion, Weight loss, Muscle wasting,
        Muscle cramps, Nausea, Dark urine, Weight gain, Hepatomegaly, Right upper quadrant pain,
        Insomnia, Low libido, Dyspnea, Muscle weakness]
    required_inspection:
      first-line: [Liver function tests, Complete blood count, Coagulation screen, Serum albumin,
        Electrolytes and kidney function, Abdominal ultrasound, Liver elastography,
        Hepatitis B serology, Hepatitis C serology]
      further: [Upper endoscopy, Ascitic fluid analysis, MELD score, Iron studies,
        Liver autoantibodies, Alpha-fetoprotein, Liver biopsy]
    regular_medication:
      alternative: [Carvedilol, Spironolactone, Furosemide, Lactulose]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause, Alcohol cessation, Liver cancer surveillance,
        NSAID avoidance, Vaccination]
      alternative: [Salt restriction, Nutritional support, Therapeutic paracentesis,
        Transjugular intrahepatic portosystemic shunt, Liver transplantation]
    concurrent_disease: [Decompensated cirrhosis, Esophageal variceal bleeding,
      Hepatic encephalopathy, Spontaneous bacterial peritonitis, Hepatocellular carcinoma,
      Acute kidney injury, Hyponatremia, Malnutrition]
    co_department: [Gastroenterology]

  Acute liver failure:
    synonyms: [ALF, Acute hepatic failure, Fulminant hepatic failure, Fulminant liver failure,
      Fulminant hepatitis, Acute hepatic necrosis]
    prevalence: very_rare
    dont_miss: true
    is_a: [Liver failure]
    typical_of: [Course of days, Course of weeks]
    disease_symptom:
      usual: [Jaundice, Confusion, Fatigue]
      common: [Drowsiness, Asterixis, Nausea, Vomiting, Right upper quadrant pain, Dark urine,
        Reduced urine output, Loss of appetite]
      occasional: [Easy bruising, Hypotension, Abdominal distension, Reported overdose,
        Recently started drug, Agitation, Prolonged bleeding, Fetor hepaticus]
    required_inspection:
      first-line: [Coagulation screen, Liver function tests, Blood glucose, Acetaminophen level,
        Arterial blood gas, Lactate, Serum ammonia, Electrolytes and kidney function,
        Hepatitis A serology, Hepatitis B serology, Abdominal ultrasound, Medication review,
        Complete blood count, Pregnancy test]
      further: [Liver autoantibodies, Serum ceruloplasmin, Blood cultures, Head CT]
    regular_medication:
      first-line: [Acetylcysteine]
      alternative: [Glucose, Norepinephrine]
    non_drug_treatment:
      first-line: [Urgent referral to a liver transplant center, Intensive care admission,
        Treatment of the underlying cause]
      alternative: [Liver transplantation, Airway protection, Dialysis, Plasma exchange]
    concurrent_disease: [Hepatic encephalopathy, Hypoglycemia, Acute kidney injury, Sepsis, Shock,
      Cerebral edema, Metabolic acidosis]
    co_department: [Gastroenterology, Intensive care]

  Hepatic encephalopathy:
    synonyms: [Portosystemic encephalopathy, Hepatic coma, Portal-systemic encephalopathy,
      Liver encephalopathy]
    prevalence: rare
    dont_miss: true
    is_a: [Liver failure]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days, Course of weeks,
      Liver disease, Heavy alcohol use, Alcohol use disorder, Jaundice]
    disease_symptom:
      usual: [Confusion, Asterixis]
      common: [Drowsiness, Personality change, Poor concentration, Insomnia, Jaundice,
        Abdominal distension, Spider angiomas, Heavy alcohol use, Memory loss, Slowed thinking,
        Fatigue]
      occasional: [Fetor hepaticus, Agitation, Unsteady gait, Unresponsiveness, Dysarthria,
        Constipation, Tremor, Irritability, Melena]
    required_inspection:
      first-line: [Blood glucose, Electrolytes and kidney function, Liver function tests,
        Complete blood count, Medication review, Urinalysis, Blood cultures, Ascitic fluid analysis]
      further: [Serum ammonia, Head CT, Chest radiograph, Electroencephalogram]
    regular_medication:
      first-line: [Lactulose]
      alternative: [Rifaximin, Polyethylene glycol]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause, Nutritional support]
      alternative: [Airway protection, Liver transplantation]
    concurrent_disease: [Aspiration pneumonia]
    co_department: [Gastroenterology, Emergency medicine]

  Spontaneous bacterial peritonitis:
    synonyms: [SBP, Infected ascites, Primary bacterial peritonitis, Primary peritonitis]
    prevalence: rare
    dont_miss: true
    is_a: [Peritonitis]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days, Liver disease,
      Heavy alcohol use, Alcohol use disorder, Nephrotic syndrome, Shifting dullness]
    disease_symptom:
      usual: [Abdominal distension, Shifting dullness]
      common: [Fever, Abdominal pain, Confusion, Jaundice, Tachycardia, Fatigue]
      occasional: [Diarrhea, Vomiting, Hypotension, Abdominal guarding, Reduced urine output,
        Chills, Nausea, Loss of appetite, Drowsiness, Heavy alcohol use, Leg swelling]
    required_inspection:
      first-line: [Ascitic fluid analysis, Blood cultures, Complete blood count,
        Electrolytes and kidney function, Liver function tests]
      further: [Lactate, Abdominal ultrasound, CT of the abdomen and pelvis]
    regular_medication:
      first-line: [Ceftriaxone, Cefotaxime, Albumin]
      alternative: [Piperacillin-tazobactam, Meropenem, Ciprofloxacin]
    non_drug_treatment:
      first-line: [Withdrawal of nephrotoxic drugs, NSAID avoidance]
    concurrent_disease: [Acute kidney injury, Hepatic encephalopathy, Sepsis]
    co_department: [Gastroenterology, Emergency medicine]

  Hepatocellular carcinoma:
    synonyms: [HCC, Hepatoma, Liver cell carcinoma, Liver cancer, Primary liver cancer,
      Hepatocellular cancer, Hepatocarcinoma, Malignant hepatoma]
    prevalence: rare
    dont_miss: true
    is_a: [Cancer, Liver disease]
    typical_of: [Age 40 to 59, Age 60 and over, Male sex, Course of weeks,
      Course of months or years]
    disease_finding:
      occasional: [Elevated hemidiaphragm]
    disease_symptom:
      common: [Right upper quadrant pain, Weight loss, Fatigue, Loss of appetite, Hepatomegaly,
        Abdominal distension]
      occasional: [Jaundice, Abdominal mass, Early satiety, Leg swelling, Fever, Heavy alcohol use,
        Nausea, Itching, Dark urine, Shifting dullness]
    required_inspection:
      first-line: [Multiphase liver CT, Liver MRI, Abdominal ultrasound, Alpha-fetoprotein,
        Liver function tests, Coagulation screen]
      further: [Liver biopsy, Chest CT, Hepatitis B serology, Hepatitis C serology]
    regular_medication:
      alternative: [Atezolizumab, Bevacizumab, Durvalumab, Lenvatinib, Sorafenib]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Liver resection for early disease,
        Thermal tumor ablation]
      alternative: [Liver transplantation, Transarterial chemoembolization,
        Systemic anticancer therapy, Radiotherapy, Palliative care]
    concurrent_disease: [Liver failure, Esophageal variceal bleeding, Pulmonary metastases,
      Bone metastases]
    co_department: [Gastroenterology, Oncology, Interventional radiology]

  Primary biliary cholangitis:
    synonyms: [PBC, Primary biliary cirrhosis, Chronic nonsuppurative destructive cholangitis]
    prevalence: very_rare
    min_age: 15
    is_a: [Liver disease, Cholestasis]
    typical_of: [Age 40 to 59, Age 60 and over, Female sex, Course of months or years]
    disease_symptom:
      usual: [Fatigue]
      common: [Itching, Dry eyes, Dry mouth]
      occasional: [Jaundice, Right upper quadrant pain, Hepatomegaly, Xanthelasma,
        Skin hyperpigmentation, Joint pain, Excoriations, Dark urine, Steatorrhea,
        Poor concentration, Nocturnal itching]
    required_inspection:
      first-line: [Liver function tests, Liver autoantibodies, Abdominal ultrasound]
      further: [Serum immunoglobulins, Liver elastography, Bone density scan, Liver biopsy,
        Magnetic resonance cholangiopancreatography]
    regular_medication:
      first-line: [Ursodiol]
      alternative: [Elafibranor, Seladelpar, Cholestyramine]
    non_drug_treatment:
      alternative: [Liver transplantation]
    concurrent_disease: [Cirrhosis, Osteoporosis, Vitamin D deficiency, Hepatocellular carcinoma]
    co_department: [Gastroenterology]

  Hereditary hemochromatosis:
    synonyms: [Hemochromatosis, Haemochromatosis, Hereditary haemochromatosis,
      Genetic haemochromatosis, Bronze diabetes, Primary hemochromatosis, Genetic hemochromatosis,
      HFE hemochromatosis]
    prevalence: rare
    is_a: [Iron overload]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      common: [Fatigue, Joint pain]
      occasional: [Skin hyperpigmentation, Low libido, Erectile dysfunction, Hepatomegaly,
        Right upper quadrant pain, Hand joint pain, Weight loss, Excessive thirst, Polyuria,
        Muscle weakness, Exertional dyspnea, Palpitations]
    required_inspection:
      first-line: [Iron studies, Genetic testing, Liver function tests]
      further: [Liver MRI, Liver elastography, HbA1c, Echocardiogram]
    regular_medication:
      alternative: [Deferasirox]
    non_drug_treatment:
      first-line: [Therapeutic phlebotomy, Family screening]
      alternative: [Alcohol cessation, Liver cancer surveillance]
    concurrent_disease: [Cirrhosis, Hepatocellular carcinoma, Diabetes mellitus, Cardiomyopathy,
      Calcium pyrophosphate arthritis, Osteoporosis, Erectile dysfunction]
    co_department: [Gastroenterology, Hematology]

  Hepatitis:
    synonyms: [Liver inflammation]
    is_a: [Liver disease]

  Alcohol-associated liver disease:
    synonyms: [Alcoholic liver disease, Alcohol-related liver disease]
    is_a: [Liver disease]

  Hepatorenal syndrome:
    synonyms: [Hepatorenal failure]
    prevalence: very_rare
    dont_miss: true
    is_a: [Acute kidney injury, Liver failure]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks, Cirrhosis,
      Liver failure, Alcohol-associated hepatitis, Heavy alcohol use, Jaundice]
    disease_symptom:
      usual: [Reduced urine output, Abdominal distension, Fatigue]
      common: [Jaundice, Shifting dullness, Leg swelling, Hypotension, Confusion, Loss of appetite]
      occasional: [Nausea, Spider angiomas, Asterixis, Heavy alcohol use]
    required_inspection:
      first-line: [Electrolytes and kidney function, Urinalysis, Kidney ultrasound,
        Ascitic fluid analysis, Liver function tests]
      further: [Urine electrolytes, Blood cultures]
    regular_medication:
      first-line: [Terlipressin, Albumin]
      alternative: [Norepinephrine]
    non_drug_treatment:
      first-line: [Withdrawal of nephrotoxic drugs, Urgent referral to a liver transplant center]
      alternative: [Dialysis, Liver transplantation]
    concurrent_disease: [Hyperkalemia, Hepatic encephalopathy]
    co_department: [Gastroenterology, Nephrology, Intensive care]

  Liver metastases:
    synonyms: [Hepatic metastases, Liver metastasis, Secondary liver cancer,
      Metastatic liver disease]
    prevalence: rare
    dont_miss: true
    is_a: [Cancer, Liver disease]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      common: [Weight loss, Fatigue, Loss of appetite, Right upper quadrant pain, Hepatomegaly]
      occasional: [Jaundice, Nausea, Abdominal distension, Early satiety, Fever, Night sweats,
        Itching, Abdominal mass]
    required_inspection:
      first-line: [Liver function tests, Abdominal ultrasound, CT of the abdomen and pelvis]
      further: [Liver MRI, Liver biopsy, PET-CT]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Systemic anticancer therapy]
      alternative: [Liver resection for early disease, Thermal tumor ablation, Palliative care]
    concurrent_disease: [Liver failure, Cholestasis]
    co_department: [Oncology, Gastroenterology]
