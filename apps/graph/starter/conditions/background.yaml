# Model-written, not clinician-reviewed.
# Parents, complications and contraindication targets. They have no findings or symptoms.
disease:
  Lung disease:
    synonyms: [Pulmonary disease, Respiratory disease]
  Respiratory tract infection:
    synonyms: [Respiratory infection, Chest infection, LRTI, Lower respiratory tract infection]
  Pneumonia:
    synonyms: [Lung infection]
    is_a: [Respiratory tract infection, Lung disease]
  Atypical pneumonia:
    is_a: [Pneumonia]
  Secondary bacterial pneumonia:
    synonyms: [Post-viral pneumonia]
    is_a: [Pneumonia]
  Postobstructive pneumonia:
    synonyms: [Post-obstructive pneumonia]
    is_a: [Pneumonia]
  Fungal lung infection:
    synonyms: [Fungal pneumonia, Pulmonary mycosis]
    is_a: [Respiratory tract infection]
  Tuberculosis:
    synonyms: [TB, Active TB, Active tuberculosis]
  Nontuberculous mycobacterial infection:
    synonyms: [NTM, NTM infection, Atypical mycobacterial infection]
  Obstructive lung disease:
    synonyms: [Obstructive airways disease]
    is_a: [Lung disease]
  Aspirin-exacerbated respiratory disease:
    synonyms: [AERD, Aspirin-sensitive asthma, NSAID-sensitive asthma, Samter's triad]
    is_a: [Asthma]
  Interstitial lung disease:
    synonyms: [ILD, Diffuse parenchymal lung disease]
    is_a: [Lung disease]
  Pulmonary fibrosis:
    synonyms: [Lung fibrosis, Fibrotic lung disease]
    is_a: [Interstitial lung disease]
  Pneumoconiosis:
    synonyms: [Dust lung disease]
    is_a: [Interstitial lung disease]
  Pleural disease:
  Pneumothorax:
    synonyms: [Collapsed lung, PTX, Spontaneous pneumothorax]
    is_a: [Pleural disease]
  Trapped lung:
    synonyms: [Nonexpandable lung]
    is_a: [Pleural disease]
  Respiratory failure:
    synonyms: [Acute respiratory failure, Type 1 respiratory failure, Hypoxemic respiratory failure]
  Hypercapnic respiratory failure:
    synonyms: [Type 2 respiratory failure, T2RF, CO2 retention, Hypercapnia, Respiratory depression]
    is_a: [Respiratory failure]
  Obstructive sleep apnea:
    synonyms: [OSA, Sleep apnea, Sleep apnoea, Obstructive sleep apnoea]
  Central airway obstruction:
    synonyms: [Tracheal stenosis, Tracheal compression]
  Pulmonary hypertension:
    synonyms: [Pulmonary HTN]
  Cor pulmonale:
    synonyms: [Pulmonary heart disease]
    is_a: [Heart disease]
  Mediastinitis:
  Chest trauma:
    synonyms: [Chest injury, Thoracic trauma]
  Cancer:
    synonyms: [Malignancy, Active cancer, Malignant neoplasm]
  Lung cancer:
    synonyms: [Lung carcinoma, Bronchogenic carcinoma, Bronchial carcinoma]
    is_a: [Cancer, Lung disease]
  Lymphoma:
    synonyms: [Hodgkin lymphoma, Non-Hodgkin lymphoma, NHL]
    is_a: [Cancer]
  Breast cancer:
    synonyms: [Breast carcinoma]
    is_a: [Cancer]
  Esophageal cancer:
    synonyms: [Oesophageal cancer]
    is_a: [Cancer]
  Brain metastases:
    synonyms: [Brain mets, Cerebral metastases]
    is_a: [Cancer]
  Bone metastases:
    synonyms: [Bone mets, Skeletal metastases]
    is_a: [Cancer]
  Mediastinal tumor:
    synonyms: [Mediastinal tumour]
  Superior vena cava syndrome:
    synonyms: [SVC syndrome, SVC obstruction, SVCO]
  Heart disease:
    synonyms: [Cardiac disease]
  Heart failure with reduced ejection fraction:
    synonyms: [HFrEF, Systolic heart failure, Left ventricular systolic dysfunction, LVSD]
    is_a: [Heart failure]
  Heart failure with preserved ejection fraction:
    synonyms: [HFpEF, Diastolic heart failure]
    is_a: [Heart failure]
  Coronary artery disease:
    synonyms: [CAD, IHD, Ischemic heart disease, Ischaemic heart disease, Coronary heart disease,
      Angina, Previous MI]
    is_a: [Heart disease]
  Cardiomyopathy:
    is_a: [Heart disease]
  Hypertrophic obstructive cardiomyopathy:
    synonyms: [HOCM]
    is_a: [Cardiomyopathy]
  Valvular heart disease:
    synonyms: [Heart valve disease]
    is_a: [Heart disease]
  Mechanical heart valve:
    synonyms: [Mechanical valve, Metallic heart valve]
    is_a: [Valvular heart disease]
  Congenital heart disease:
    is_a: [Heart disease]
  Pericardial disease:
    is_a: [Heart disease]
  Arrhythmia:
    synonyms: [Cardiac arrhythmia, Dysrhythmia]
    is_a: [Heart disease]
  Ventricular arrhythmia:
    synonyms: [Ventricular tachycardia, VT, Ventricular fibrillation, VF]
    is_a: [Arrhythmia]
  Long QT syndrome:
    synonyms: [LQTS, Long QT, Prolonged QT, QT prolongation, Prolonged QTc, Torsades de pointes]
    is_a: [Arrhythmia]
  High-grade heart block:
    synonyms: [Heart block, AV block, Atrioventricular block, Second-degree heart block,
      Third-degree heart block, Complete heart block]
    is_a: [Arrhythmia]
  Severe bradycardia:
    synonyms: [Bradycardia, Symptomatic bradycardia, Sick sinus syndrome]
    is_a: [Arrhythmia]
  Wolff-Parkinson-White syndrome:
    synonyms: [WPW, Ventricular pre-excitation]
    is_a: [Arrhythmia]
  Cardiac arrest:
    synonyms: [Sudden cardiac death]
  Hypertension:
    synonyms: [HTN, High blood pressure, Essential hypertension]
  Severe uncontrolled hypertension:
    synonyms: [Uncontrolled hypertension, Hypertensive emergency, Malignant hypertension]
    is_a: [Hypertension]
  Hypotension:
    synonyms: [Low blood pressure]
  Shock:
    synonyms: [Circulatory shock]
    is_a: [Hypotension]
  Cardiogenic shock:
    is_a: [Shock]
  Aortic disease:
    synonyms: [Aortopathy]
  Aortic aneurysm:
    synonyms: [Abdominal aortic aneurysm, AAA]
    is_a: [Aortic disease]
  Aortic rupture:
    synonyms: [Ruptured aortic aneurysm]
    is_a: [Aortic disease, Active bleeding]
  Venous thromboembolism:
    synonyms: [VTE]
  Deep vein thrombosis:
    synonyms: [DVT, Deep venous thrombosis]
    is_a: [Venous thromboembolism]
  Antiphospholipid syndrome:
    synonyms: [APS, Hughes syndrome]
  Acute stroke:
    synonyms: [Acute ischemic stroke, Acute ischaemic stroke]
  Previous stroke:
    synonyms: [Stroke, CVA, Cerebrovascular accident, Ischemic stroke, Ischaemic stroke,
      Recent stroke, History of stroke]
  Transient ischemic attack:
    synonyms: [TIA, Transient ischaemic attack, Mini-stroke]
  Active bleeding:
    synonyms: [Bleeding, Hemorrhage, Haemorrhage, Major bleeding]
  Gastrointestinal bleeding:
    synonyms: [GI bleed, GI bleeding, Upper GI bleed, Variceal bleeding]
    is_a: [Active bleeding]
  Intracranial hemorrhage:
    synonyms: [ICH, Brain bleed, Intracranial haemorrhage, Hemorrhagic stroke, Subdural hematoma,
      Subarachnoid hemorrhage]
    is_a: [Active bleeding]
  Previous intracranial hemorrhage:
    synonyms: [Previous ICH, History of intracranial hemorrhage, Previous hemorrhagic stroke]
  Massive hemoptysis:
    synonyms: [Massive haemoptysis, Life-threatening hemoptysis]
    is_a: [Active bleeding]
  Bleeding disorder:
    synonyms: [Coagulopathy, Hemophilia, Haemophilia, Von Willebrand disease]
  Severe thrombocytopenia:
    synonyms: [Thrombocytopenia, Low platelets]
  Heparin-induced thrombocytopenia:
    synonyms: [HITT, Previous HIT, History of HIT]
  Recent major surgery or trauma:
    synonyms: [Recent surgery, Recent major surgery, Recent major trauma, Recent head injury]
  Anemia:
    synonyms: [Anaemia, Iron deficiency anemia]
  Hemolytic anemia:
    synonyms: [Haemolytic anaemia]
    is_a: [Anemia]
  Sickle cell disease:
    synonyms: [Sickle cell anemia, Sickle cell anaemia, Sickle cell, HbSS]
    is_a: [Hemolytic anemia]
  G6PD deficiency:
    synonyms: [G6PD, Glucose-6-phosphate dehydrogenase deficiency, Favism]
  Neutropenia:
    synonyms: [Neutropaenia, Low neutrophils, Agranulocytosis]
  Active hepatitis B:
    synonyms: [Hepatitis B, HBV, Chronic hepatitis B]
    is_a: [Liver disease]
  Sepsis:
    synonyms: [Septicemia, Septicaemia]
  Meningitis:
  Brain abscess:
    synonyms: [Cerebral abscess]
  Peritonitis:
  Anaphylaxis:
    synonyms: [Anaphylactic reaction]
  Angioedema:
    synonyms: [Angio-oedema, Angiooedema, Hereditary angioedema, Previous angioedema]
  Iodinated contrast allergy:
    synonyms: [Contrast allergy, Contrast dye allergy, Previous contrast reaction]
  Pregnancy:
    synonyms: [Pregnant, Gravid, First trimester, Second trimester, Third trimester]
  Breastfeeding:
    synonyms: [Breast-feeding, Breast feeding, Lactation, Lactating]
  Kidney disease:
    synonyms: [Renal disease]
  Chronic kidney disease:
    synonyms: [CKD, Chronic renal insufficiency, Renal impairment, Renal insufficiency,
      Kidney impairment, CKD stage 3, CKD 3]
    is_a: [Kidney disease]
  Kidney failure:
    synonyms: [Renal failure, Chronic renal failure, Severe renal impairment, Advanced CKD,
      CKD stage 4, CKD stage 5, CKD 4, CKD 5, End-stage renal disease, End-stage kidney disease,
      ESRD, ESKD, ESRF, Dialysis, On dialysis]
    is_a: [Chronic kidney disease]
  Acute kidney injury:
    synonyms: [AKI, Acute renal failure, Acute kidney failure]
    is_a: [Kidney disease]
  Bilateral renal artery stenosis:
    synonyms: [Renal artery stenosis]
    is_a: [Kidney disease]
  Liver disease:
    synonyms: [Hepatic disease, Chronic liver disease, Hepatic impairment]
  Cirrhosis:
    synonyms: [Liver cirrhosis, Cirrhotic]
    is_a: [Liver disease]
  Liver failure:
    synonyms: [Hepatic failure, Severe hepatic impairment, Acute liver failure,
      End-stage liver disease, Child-Pugh C]
    is_a: [Liver disease]
  Decompensated cirrhosis:
    synonyms: [Decompensated liver disease, Hepatic encephalopathy]
    is_a: [Cirrhosis, Liver failure]
  Peptic ulcer disease:
    synonyms: [PUD, Peptic ulcer, Stomach ulcer, Gastric ulcer, Duodenal ulcer]
  Gastroesophageal reflux disease:
    synonyms: [GERD, GORD, Acid reflux, Reflux disease]
  Diaphragmatic hernia:
  Bowel obstruction:
    synonyms: [Intestinal obstruction, Paralytic ileus, Ileus]
  Clostridioides difficile infection:
    synonyms: [C diff, C. difficile, Clostridium difficile infection, Pseudomembranous colitis]
  Diabetes mellitus:
    synonyms: [Diabetes, Diabetic, DM]
  Type 1 diabetes:
    synonyms: [T1DM, Type 1 diabetes mellitus]
    is_a: [Diabetes mellitus]
  Type 2 diabetes:
    synonyms: [T2DM, Type 2 diabetes mellitus]
    is_a: [Diabetes mellitus]
  Diabetic ketoacidosis:
    synonyms: [DKA]
    is_a: [Diabetes mellitus]
  Hyperthyroidism:
    synonyms: [Thyrotoxicosis, Overactive thyroid, Graves disease]
  Adrenal insufficiency:
    synonyms: [Addison disease, Addison's disease]
  Obesity:
    synonyms: [Obese]
  Malnutrition:
    synonyms: [Malnourished]
  Hyperkalemia:
    synonyms: [Hyperkalaemia, High potassium]
  Hypokalemia:
    synonyms: [Hypokalaemia, Low potassium]
  Hyponatremia:
    synonyms: [Hyponatraemia, Low sodium]
  Hypercalcemia:
    synonyms: [Hypercalcaemia, High calcium]
  Hypocalcemia:
    synonyms: [Hypocalcaemia, Low calcium]
  Gout:
    synonyms: [Gouty arthritis]
  Connective tissue disease:
    synonyms: [CTD, Collagen vascular disease]
  Systemic lupus erythematosus:
    synonyms: [SLE, Lupus]
    is_a: [Connective tissue disease]
  Rheumatoid arthritis:
    synonyms: [RA]
    is_a: [Connective tissue disease]
  Systemic sclerosis:
    synonyms: [Scleroderma, SSc]
    is_a: [Connective tissue disease]
  Marfan syndrome:
    synonyms: [Marfan's syndrome, Marfan]
  Vasculitis:
    synonyms: [Systemic vasculitis]
  Myasthenia gravis:
    synonyms: [Myasthenia]
  Epilepsy:
    synonyms: [Seizure disorder, Epileptic, Seizures]
  Parkinson disease:
    synonyms: [Parkinson's disease, Parkinson's, Parkinsons]
  Migraine with aura:
  Optic neuritis:
  Alcohol use disorder:
    synonyms: [Alcoholism, Alcohol dependence, Heavy drinking]
