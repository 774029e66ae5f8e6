# Model-written, not clinician-reviewed.
# Parents, complications and contraindication targets. They have no findings or symptoms.
disease:
  Lung disease:
    synonyms: [Pulmonary disease, Respiratory disease]
  Respiratory tract infection:
    synonyms: [Respiratory infection]
  Lower respiratory tract infection:
    synonyms: [LRTI, Chest infection]
    is_a: [Respiratory tract infection]
  Pneumonia:
    synonyms: [Lung infection, Bacterial pneumonia]
    is_a: [Lower respiratory tract infection, Lung disease]
  Atypical pneumonia:
    is_a: [Pneumonia]
  Secondary bacterial pneumonia:
    synonyms: [Post-viral pneumonia]
    is_a: [Pneumonia]
  Fungal lung infection:
    synonyms: [Fungal pneumonia, Pulmonary mycosis]
    is_a: [Lower respiratory tract infection, Lung disease]
  Tuberculosis:
    synonyms: [TB, Active TB, Active tuberculosis]
  Nontuberculous mycobacterial infection:
    synonyms: [NTM, NTM infection, Atypical mycobacterial infection,
      Mycobacterium avium-intracellulare infection, Mycobacterium avium complex infection]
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
    synonyms: [Lung fibrosis, Fibrotic lung disease, Usual interstitial pneumonia]
    is_a: [Interstitial lung disease]
  Pneumoconiosis:
    synonyms: [Dust lung disease]
    is_a: [Interstitial lung disease]
  Pleural disease:
  Pneumothorax:
    synonyms: [Collapsed lung, PTX, Spontaneous pneumothorax, Simple pneumothorax]
    is_a: [Pleural disease]
  Trapped lung:
    synonyms: [Nonexpandable lung]
    is_a: [Pleural disease]
  Respiratory failure:
    synonyms: [Acute respiratory failure, Type 1 respiratory failure, Hypoxemic respiratory failure]
  Hypercapnic respiratory failure:
    synonyms: [Type 2 respiratory failure, T2RF, CO2 retention, Hypercapnia, Respiratory depression]
    is_a: [Respiratory failure]
  Central airway obstruction:
    synonyms: [Tracheal stenosis, Tracheal compression]
  Pulmonary hypertension:
    synonyms: [Pulmonary HTN]
  Chest trauma:
    synonyms: [Chest injury, Thoracic trauma]
  Cancer:
    synonyms: [Malignancy, Active cancer, Malignant neoplasm]
  Lung cancer:
    synonyms: [Lung carcinoma, Bronchogenic carcinoma, Bronchial carcinoma]
    is_a: [Cancer, Lung disease]
  Lymphoma:
    is_a: [Cancer]
  Bone metastases:
    synonyms: [Bone mets, Skeletal metastases]
    is_a: [Cancer]
  Mediastinal tumor:
    synonyms: [Mediastinal tumour]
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
      Angina, Previous MI, Previous myocardial infarction, Previous heart attack, Old MI]
    is_a: [Heart disease]
  Cardiomyopathy:
    is_a: [Heart disease]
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
    synonyms: [Ventricular fibrillation, VF]
    is_a: [Arrhythmia]
  Severe bradycardia:
    synonyms: [Bradycardia, Symptomatic bradycardia]
    is_a: [Arrhythmia]
  Severe uncontrolled hypertension:
    synonyms: [Uncontrolled hypertension]
    is_a: [Hypertension]
  Hypotension:
    synonyms: [Low blood pressure]
  Shock:
    synonyms: [Circulatory shock]
    is_a: [Hypotension]
  Aortic disease:
    synonyms: [Aortopathy]
  Aortic aneurysm:
    is_a: [Aortic disease]
  Aortic rupture:
    synonyms: [Ruptured aortic aneurysm]
    is_a: [Aortic disease, Active bleeding]
  Venous thromboembolism:
    synonyms: [VTE]
  Antiphospholipid syndrome:
    synonyms: [APS, Hughes syndrome]
  Acute stroke:
  Previous stroke:
    synonyms: [Stroke, CVA, Cerebrovascular accident, Recent stroke, History of stroke,
      Previous ischemic stroke, Previous ischaemic stroke, Ischemic stroke, Ischaemic stroke]
  Active bleeding:
    synonyms: [Bleeding, Hemorrhage, Haemorrhage, Major bleeding]
  Gastrointestinal bleeding:
    synonyms: [GI bleed, GI bleeding]
    is_a: [Active bleeding]
  Intracranial hemorrhage:
    synonyms: [ICH, Brain bleed, Intracranial haemorrhage, Hemorrhagic stroke]
    is_a: [Active bleeding]
  Previous intracranial hemorrhage:
    synonyms: [Previous ICH, History of intracranial hemorrhage, Previous hemorrhagic stroke]
  Massive hemoptysis:
    synonyms: [Massive haemoptysis, Life-threatening hemoptysis]
    is_a: [Active bleeding]
  Bleeding disorder:
    synonyms: [Coagulopathy]
  Severe thrombocytopenia:
    synonyms: [Thrombocytopenia, Low platelets]
  Heparin-induced thrombocytopenia:
    synonyms: [HITT, Previous HIT, History of HIT]
  Recent major surgery or trauma:
    synonyms: [Recent surgery, Recent major surgery, Recent major trauma, Recent head injury]
  Anemia:
    synonyms: [Anaemia]
  Hemolytic anemia:
    synonyms: [Haemolytic anaemia, Microangiopathic hemolytic anemia]
    is_a: [Anemia]
  Neutropenia:
    synonyms: [Neutropaenia, Low neutrophils, Agranulocytosis]
  Meningitis:
    synonyms: [Lymphocytic meningitis]
  Iodinated contrast allergy:
    synonyms: [Contrast allergy, Contrast dye allergy, Previous contrast reaction, Iodine allergy]
  Breastfeeding:
    synonyms: [Breast-feeding, Breast feeding, Lactation, Lactating]
  Kidney disease:
    synonyms: [Renal disease]
  Kidney failure:
    synonyms: [Renal failure, Chronic renal failure, Severe renal impairment, Advanced CKD,
      CKD stage 4, CKD stage 5, CKD 4, CKD 5, End-stage renal disease, End-stage kidney disease,
      ESRD, ESKD, ESRF, Dialysis, On dialysis, Hemodialysis, Haemodialysis, Peritoneal dialysis,
      CKD4, CKD5, Stage 4 CKD, Stage 5 CKD, Chronic kidney disease stage 4,
      Chronic kidney disease stage 5, Stage 4 chronic kidney disease,
      Stage 5 chronic kidney disease]
    is_a: [Chronic kidney disease]
  Bilateral renal artery stenosis:
    synonyms: [Renal artery stenosis]
    is_a: [Kidney disease]
  Liver disease:
    synonyms: [Hepatic disease, Chronic liver disease, Hepatic impairment]
  Liver failure:
    synonyms: [Hepatic failure, Severe hepatic impairment, End-stage liver disease, Child-Pugh C]
    is_a: [Liver disease]
  Decompensated cirrhosis:
    synonyms: [Decompensated liver disease]
    is_a: [Cirrhosis, Liver failure]
  Diaphragmatic hernia:
    is_a: [Hernia]
  Bowel obstruction:
    synonyms: [Intestinal obstruction]
  Paralytic ileus:
    synonyms: [Ileus, Adynamic ileus, Functional bowel obstruction]
    is_a: [Bowel obstruction]
  Diabetes mellitus:
    synonyms: [Diabetes, Diabetic, DM]
  Connective tissue disease:
    synonyms: [CTD, Collagen vascular disease]
  Vasculitis:
    synonyms: [Systemic vasculitis]
  Complicated pregnancy:
    synonyms: [Threatened miscarriage, Threatened abortion]
    is_a: [Pregnancy]
  Complicated breastfeeding:
    is_a: [Breastfeeding]
  Complicated diabetes:
    synonyms: [Diabetes with complications]
    is_a: [Diabetes mellitus]
  Metabolic acidosis:
    synonyms: [Lactic acidosis]
  Refeeding syndrome:
  Tumor lysis syndrome:
    synonyms: [Tumour lysis syndrome]
  Disseminated intravascular coagulation:
    synonyms: [DIC]
    is_a: [Bleeding disorder]
  Hydronephrosis:
    is_a: [Kidney disease]
  Renal abscess:
    synonyms: [Kidney abscess]
    is_a: [Kidney disease]
  Infertility:
    synonyms: [Subfertility]
  Barrett esophagus:
    synonyms: [Barrett's esophagus, Barrett's oesophagus]
  Gastric outlet obstruction:
  Toxic megacolon:
  Coronary artery aneurysm:
    is_a: [Heart disease]
  Chronic limb-threatening ischemia:
    synonyms: [CLTI, Critical limb ischemia, Critical limb ischaemia]
    is_a: [Peripheral artery disease]
  Post-thrombotic syndrome:
    synonyms: [Postphlebitic syndrome]
  Raised intracranial pressure:
    synonyms: [Raised ICP, Increased intracranial pressure, Elevated intracranial pressure]
  Cerebral edema:
    synonyms: [Cerebral oedema, Brain swelling]
  Korsakoff syndrome:
    synonyms: [Korsakoff's syndrome, Korsakoff psychosis]
  Suicide attempt:
    synonyms: [Attempted suicide]
  Anterior ischemic optic neuropathy:
    synonyms: [AION, Anterior ischaemic optic neuropathy]
  Corneal perforation:
  Sensorineural hearing loss:
    synonyms: [SNHL, Sensorineural deafness]
    is_a: [Hearing loss]
  Necrotizing otitis externa:
    synonyms: [Necrotising otitis externa, Malignant otitis externa]
    is_a: [Otitis externa]
  Erythroderma:
    synonyms: [Exfoliative dermatitis]
  Osmotic demyelination syndrome:
    synonyms: [Central pontine myelinolysis]
  Prostatic abscess:
  Tubo-ovarian abscess:
    is_a: [Pelvic inflammatory disease]
  Neurosyphilis:
    is_a: [Syphilis]
  Fetal growth restriction:
    synonyms: [Intrauterine growth restriction, IUGR]
  Stillbirth:
    synonyms: [Intrauterine fetal death]
  Bursitis:
  Septic bursitis:
    synonyms: [Infected bursitis]
    is_a: [Bursitis]
  Hypoxic-ischemic brain injury:
    synonyms: [Anoxic brain injury]
  Spinal cord injury:
  Subacute combined degeneration:
    synonyms: [Subacute combined degeneration of the spinal cord]
  Myelofibrosis:
    is_a: [Myeloproliferative neoplasm]
  Upper airway obstruction:
  Kernicterus:
    synonyms: [Bilirubin encephalopathy]
  Liver hematoma or rupture:
    synonyms: [Subcapsular liver hematoma, Hepatic rupture]
    is_a: [Active bleeding]
  Short bowel syndrome:
    is_a: [Chronic malabsorption]
  Tracheoesophageal fistula:
    synonyms: [Tracheo-oesophageal fistula]
  Aortoesophageal fistula:
    synonyms: [Aorto-oesophageal fistula]
  Retinal tear:
  Secondary glaucoma:
    is_a: [Glaucoma]
  Zoster keratitis:
    is_a: [Keratitis]
  Acute retinal necrosis:
  Toxic optic neuropathy:
  Necrosis of the glans:
  Ocular cysticercosis:
    is_a: [Helminth infection]
