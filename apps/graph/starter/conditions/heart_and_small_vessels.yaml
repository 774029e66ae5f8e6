# Model-written, not clinician-reviewed.
disease:
  Vasospastic angina:
    synonyms: [Prinzmetal angina, Prinzmetal's angina, Variant angina, Coronary vasospasm,
      Coronary artery spasm, Coronary spasm]
    prevalence: very_rare
    dont_miss: true
    min_age: 15
    is_a: [Coronary artery disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Chest pain at rest, Central chest pressure]
      common: [Tobacco smoking, Radiating chest pain, Night pain, Chest tightness]
      occasional: [Palpitations, Syncope, Sweating, Stimulant drug use, Dyspnea, Nausea,
        Left arm pain, Jaw pain]
    required_inspection:
      first-line: [Electrocardiogram, Troponin, Coronary angiography]
      further: [Ambulatory ECG]
    regular_medication:
      first-line: [Amlodipine, Diltiazem, Nitroglycerin]
      alternative: [Isosorbide mononitrate]
    non_drug_treatment:
      first-line: [Smoking cessation]
    concurrent_disease: [Acute coronary syndrome, Ventricular arrhythmia]
    co_department: [Cardiology]

  Takotsubo cardiomyopathy:
    synonyms: [Takotsubo syndrome, Stress cardiomyopathy, Broken heart syndrome,
      Apical ballooning syndrome, Stress-induced cardiomyopathy]
    prevalence: very_rare
    dont_miss: true
    min_age: 18
    is_a: [Cardiomyopathy]
    typical_of: [Age 40 to 59, Age 60 and over, Female sex, Course of hours]
    disease_symptom:
      usual: [Sudden chest pain]
      common: [Recent stressful event, Dyspnea, Central chest pressure]
      occasional: [Syncope, Palpitations, Hypotension, Sweating, Nausea, Anxiety, Tachycardia,
        Radiating chest pain, Grief]
    required_inspection:
      first-line: [Electrocardiogram, Troponin, Echocardiogram, Coronary angiography]
      further: [Cardiac MRI]
    regular_medication:
      alternative: [Bisoprolol, Ramipril]
    non_drug_treatment:
      first-line: [Cardiac monitoring, Supportive care]
    concurrent_disease: [Cardiogenic shock, Heart failure, Ventricular arrhythmia]
    co_department: [Cardiology]

  Mitral valve prolapse:
    synonyms: [Barlow syndrome, Floppy mitral valve, MVP, Click-murmur syndrome, Mitral prolapse,
      Myxomatous mitral valve disease]
    prevalence: rare
    is_a: [Valvular heart disease]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of months or years]
    disease_symptom:
      usual: [Midsystolic click]
      common: [Palpitations, Systolic murmur]
      occasional: [Chest pain, Fatigue, Dizziness, Anxiety, Exertional dyspnea, Presyncope,
        Tall thin build]
    required_inspection:
      first-line: [Echocardiogram]
      further: [Electrocardiogram, Ambulatory ECG]
    regular_medication:
      alternative: [Bisoprolol]
    non_drug_treatment:
      first-line: [Echocardiographic surveillance]
      alternative: [Mitral valve surgery for severe disease]
    concurrent_disease: [Mitral regurgitation, Infective endocarditis]
    co_department: [Cardiology]

  Wolff-Parkinson-White syndrome:
    synonyms: [WPW, Ventricular pre-excitation, WPW syndrome, Wolff-Parkinson-White,
      Pre-excitation syndrome, Preexcitation syndrome]
    prevalence: rare
    dont_miss: true
    is_a: [Arrhythmia]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours,
      Course of months or years]
    disease_symptom:
      usual: [Abrupt palpitations]
      common: [Tachycardia, Dizziness, Presyncope]
      occasional: [Syncope, Chest pain, Dyspnea, Anxiety, Sweating, Fatigue, Chest tightness,
        Exertional syncope]
    required_inspection:
      first-line: [Electrocardiogram]
      further: [Electrophysiology study, Ambulatory ECG, Echocardiogram]
    regular_medication:
      alternative: [Flecainide, Procainamide]
    non_drug_treatment:
      first-line: [Catheter ablation, Vagal maneuvers]
      alternative: [Electrical cardioversion]
    concurrent_disease: [Supraventricular tachycardia, Atrial fibrillation, Cardiac arrest]
    co_department: [Cardiology]

  Long QT syndrome:
    synonyms: [LQTS, Long QT, Prolonged QT, QT prolongation, Prolonged QTc, Torsades de pointes,
      Congenital long QT syndrome, Acquired long QT syndrome, Romano-Ward syndrome,
      Prolonged QT syndrome]
    prevalence: very_rare
    dont_miss: true
    is_a: [Arrhythmia]
    typical_of: [Course of hours, Course of months or years]
    disease_symptom:
      usual: [Syncope]
      common: [Palpitations, Exertional syncope, Sudden death in the family]
      occasional: [Seizure, Presyncope, Recently started drug]
    required_inspection:
      first-line: [Electrocardiogram, Medication review, Electrolytes and kidney function,
        Serum magnesium]
      further: [Genetic testing, Ambulatory ECG]
    regular_medication:
      first-line: [Nadolol, Propranolol]
      alternative: [Magnesium sulfate]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Family screening]
      alternative: [Implantable defibrillator]
    concurrent_disease: [Cardiac arrest]
    co_department: [Cardiology]

  Postural orthostatic tachycardia syndrome:
    synonyms: [POTS syndrome, Postural tachycardia syndrome, Postural orthostatic tachycardia]
    prevalence: rare
    min_age: 8
    typical_of: [Age 12 to 17, Age 18 to 39, Female sex, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Racing heart on standing, Postural dizziness, Fatigue]
      common: [Presyncope, Poor concentration, Headache, Tremor]
      occasional: [Syncope, Nausea, Recent viral illness, Blurred vision, Joint hypermobility,
        Dyspnea, Chest pain, Sweating, Anxiety, Insomnia, Abdominal distension]
    required_inspection:
      first-line: [Orthostatic blood pressure, Electrocardiogram]
      further: [Tilt-table test, Thyroid function tests, Complete blood count]
    regular_medication:
      alternative: [Propranolol, Ivabradine, Midodrine, Fludrocortisone]
    non_drug_treatment:
      first-line: [Increased salt and fluid intake, Compression stockings, Exercise therapy]
    co_department: [Cardiology]

  Primary Raynaud phenomenon:
    synonyms: [Raynaud disease, Raynaud's disease, Raynaud's phenomenon, Raynaud's,
      Raynaud syndrome, Raynaud's syndrome, Raynaud phenomenon, Primary Raynaud's,
      Primary Raynaud's phenomenon, Raynauds]
    prevalence: uncommon
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Female sex, Course of months or years]
    disease_symptom:
      usual: [Raynaud phenomenon]
      common: [Cold extremities, Hand numbness, Recent cold exposure, Pale or mottled limb]
      occasional: [Hand pain, Cyanosis, Tobacco smoking, Numbness of the feet,
        Recent stressful event]
    required_inspection:
      first-line: [Neurovascular examination, Autoimmune serology]
      further: [Nailfold capillaroscopy]
    regular_medication:
      first-line: [Nifedipine]
      alternative: [Amlodipine, Sildenafil]
    non_drug_treatment:
      first-line: [Cold avoidance, Smoking cessation]
    co_department: [Primary care, Rheumatology]

  Thromboangiitis obliterans:
    synonyms: [Buerger disease, Buerger's disease, Buergers disease]
    prevalence: very_rare
    min_age: 15
    is_a: [Peripheral artery disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Male sex, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Tobacco smoking, Foot pain]
      common: [Intermittent claudication, Fingertip ulcers, Raynaud phenomenon, Weak foot pulses,
        Cold limb, Foot ulcer, Hand pain, Night pain, Pale or mottled limb]
      occasional: [Skin necrosis, Tender cord along a vein, Numbness, Calf pain]
    required_inspection:
      first-line: [Ankle-brachial index, Arterial duplex ultrasound]
      further: [Limb CT angiography, Autoimmune serology]
    regular_medication:
      alternative: [Iloprost]
    non_drug_treatment:
      first-line: [Smoking cessation, Wound care]
      alternative: [Amputation]
    concurrent_disease: [Chronic limb-threatening ischemia]
    co_department: [Vascular surgery]

  Lymphedema:
    synonyms: [Lymphoedema, Lymphatic edema, Primary lymphedema, Secondary lymphedema]
    prevalence: rare
    typical_of: [Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Nonpitting limb swelling]
      common: [Unilateral leg swelling, Arm swelling, Leg heaviness, Skin thickening, Leg swelling]
      occasional: [Recent surgery, Foot swelling, Hand swelling, Limb pain,
        Reduced range of motion]
    required_inspection:
      first-line: [Skin examination]
      further: [Leg vein ultrasound, Lymphangiography]
    regular_medication:
      first-line: [Emollient]
    non_drug_treatment:
      first-line: [Compression therapy, Exercise therapy, Limb elevation]
    concurrent_disease: [Cellulitis]
    co_department: [Vascular surgery, Physiotherapy]

  Marfan syndrome:
    synonyms: [Marfan's syndrome, Marfan, Marfans syndrome]
    prevalence: very_rare
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Tall thin build]
      common: [Joint hypermobility, Difficulty seeing far, Spinal deformity]
      occasional: [Heart murmur, Midsystolic click, Sudden death in the family, Back pain,
        Joint pain, Fatigue, Palpitations, Diastolic murmur, Exertional dyspnea]
    required_inspection:
      first-line: [Echocardiogram, Eye examination, Genetic testing]
    regular_medication:
      first-line: [Losartan, Atenolol]
    non_drug_treatment:
      first-line: [Echocardiographic surveillance, Exercise restriction, Genetic counseling]
      alternative: [Open aortic repair]
    concurrent_disease: [Aortic dissection, Thoracic aortic aneurysm, Pneumothorax,
      Mitral valve prolapse]
    co_department: [Cardiology]

  Ruptured abdominal aortic aneurysm:
    synonyms: [Ruptured AAA, Leaking abdominal aortic aneurysm, AAA rupture,
      Abdominal aortic aneurysm rupture, Leaking AAA]
    prevalence: rare
    dont_miss: true
    min_age: 30
    is_a: [Abdominal aortic aneurysm, Aortic rupture]
    typical_of: [Age 60 and over, Male sex, Course of hours]
    disease_symptom:
      usual: [Sudden severe abdominal pain]
      common: [Sudden back pain, Hypotension, Pulsatile abdominal mass,
        Abdominal pain radiating to the back, Flank pain, Syncope, Tachycardia, Pallor, Sweating,
        Tobacco smoking, Dizziness, Low back pain]
      occasional: [Pain radiating to the groin, Cold extremities, Nausea, Vomiting,
        Abdominal distension, Confusion, High blood pressure]
    required_inspection:
      first-line: [Immediate bedside assessment, Abdominal ultrasound, Blood type and crossmatch,
        CT aortography]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Blood transfusion, Endovascular aortic repair]
      alternative: [Open aortic repair]
    concurrent_disease: [Shock, Acute kidney injury, Cardiac arrest]
    co_department: [Vascular surgery, Emergency medicine]

  Tricuspid regurgitation:
    synonyms: [Tricuspid insufficiency, Tricuspid incompetence, Tricuspid valve regurgitation,
      Leaky tricuspid valve]
    prevalence: rare
    is_a: [Valvular heart disease]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Systolic murmur]
      common: [Leg swelling, Raised jugular venous pressure, Fatigue, Hepatomegaly]
      occasional: [Abdominal distension, Exertional dyspnea, Irregular pulse, Loss of appetite,
        Right upper quadrant pain, Weight gain, Palpitations]
    required_inspection:
      first-line: [Echocardiogram]
      further: [Right heart catheterization]
    regular_medication:
      first-line: [Furosemide]
      alternative: [Spironolactone]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
      alternative: [Valve repair or replacement]
    concurrent_disease: [Heart failure]
    co_department: [Cardiology]

  Familial hypercholesterolemia:
    synonyms: [Familial hypercholesterolaemia, Heterozygous familial hypercholesterolemia,
      Type IIa hyperlipoproteinemia]
    prevalence: rare
    is_a: [Hyperlipidemia]
    typical_of: [Course of months or years]
    disease_symptom:
      common: [Xanthelasma, Tendon xanthomas]
      occasional: [Sudden death in the family, Exertional chest pain]
    required_inspection:
      first-line: [Lipid profile]
      further: [Genetic testing, Thyroid function tests]
    regular_medication:
      first-line: [Atorvastatin, Rosuvastatin]
      alternative: [Ezetimibe, Evolocumab]
    non_drug_treatment:
      first-line: [Dietary advice, Family screening]
    concurrent_disease: [Coronary artery disease]
    co_department: [Cardiology, Primary care]
