# Model-written, not clinician-reviewed.
disease:
  Vasospastic angina:
    synonyms: [Prinzmetal angina, Prinzmetal's angina, Variant angina, Coronary vasospasm]
    prevalence: very_rare
    dont_miss: true
    min_age: 15
    is_a: [Coronary artery disease]
    disease_symptom:
      usual: [Chest pain at rest, Central chest pressure]
      common: [Tobacco smoking, Radiating chest pain, Night pain]
      occasional: [Palpitations, Syncope, Sweating, Stimulant drug use]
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
    synonyms: [Takotsubo syndrome, Stress cardiomyopathy, Broken heart syndrome]
    prevalence: very_rare
    dont_miss: true
    min_age: 18
    is_a: [Cardiomyopathy]
    disease_symptom:
      usual: [Sudden chest pain]
      common: [Recent stressful event, Dyspnea, Central chest pressure]
      occasional: [Syncope, Palpitations, Hypotension]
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
    synonyms: [Barlow syndrome, Floppy mitral valve, MVP]
    prevalence: rare
    is_a: [Valvular heart disease]
    disease_symptom:
      usual: [Midsystolic click]
      common: [Palpitations, Systolic murmur]
      occasional: [Chest pain, Fatigue, Dizziness, Anxiety, Exertional dyspnea]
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
    synonyms: [WPW, Ventricular pre-excitation, WPW syndrome]
    prevalence: rare
    dont_miss: true
    is_a: [Arrhythmia]
    disease_symptom:
      usual: [Abrupt palpitations]
      common: [Tachycardia, Dizziness, Presyncope]
      occasional: [Syncope, Chest pain, Dyspnea]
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
    synonyms: [LQTS, Long QT, Prolonged QT, QT prolongation, Prolonged QTc, Torsades de pointes]
    prevalence: very_rare
    dont_miss: true
    is_a: [Arrhythmia]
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
    synonyms: [POTS syndrome, Postural tachycardia syndrome]
    prevalence: rare
    min_age: 8
    disease_symptom:
      usual: [Racing heart on standing, Postural dizziness, Fatigue]
      common: [Presyncope, Poor concentration, Headache, Tremor]
      occasional: [Syncope, Nausea, Recent viral illness, Blurred vision, Joint hypermobility]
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
      Raynaud syndrome, Raynaud's syndrome]
    prevalence: uncommon
    disease_symptom:
      usual: [Raynaud phenomenon]
      common: [Cold extremities, Hand numbness, Recent cold exposure]
      occasional: [Hand pain, Cyanosis, Tobacco smoking]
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
    synonyms: [Buerger disease, Buerger's disease]
    prevalence: very_rare
    min_age: 15
    is_a: [Peripheral artery disease]
    disease_symptom:
      usual: [Tobacco smoking, Foot pain]
      common: [Intermittent claudication, Fingertip ulcers, Raynaud phenomenon, Weak foot pulses,
        Cold limb, Foot ulcer]
      occasional: [Skin necrosis, Tender cord along a vein]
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
    synonyms: [Lymphoedema]
    prevalence: rare
    disease_symptom:
      usual: [Nonpitting limb swelling]
      common: [Unilateral leg swelling, Arm swelling, Leg heaviness, Skin thickening, Leg swelling]
      occasional: [Recent surgery]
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
    synonyms: [Marfan's syndrome, Marfan]
    prevalence: very_rare
    disease_symptom:
      usual: [Tall thin build]
      common: [Joint hypermobility, Difficulty seeing far, Spinal deformity]
      occasional: [Heart murmur, Midsystolic click, Sudden death in the family, Back pain]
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
    synonyms: [Ruptured AAA, Leaking abdominal aortic aneurysm]
    prevalence: rare
    dont_miss: true
    min_age: 30
    is_a: [Abdominal aortic aneurysm, Aortic rupture]
    disease_symptom:
      usual: [Sudden severe abdominal pain]
      common: [Sudden back pain, Hypotension, Pulsatile abdominal mass,
        Abdominal pain radiating to the back, Flank pain, Syncope, Tachycardia, Pallor, Sweating,
        Tobacco smoking]
      occasional: [Pain radiating to the groin, Cold extremities]
    required_inspection:
      first-line: [Immediate bedside assessment, Abdominal ultrasound, Blood type and crossmatch,
        CT aortography]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Blood transfusion, Endovascular aortic repair]
      alternative: [Open aortic repair]
    concurrent_disease: [Shock, Acute kidney injury, Cardiac arrest]
    co_department: [Vascular surgery, Emergency medicine]

  Tricuspid regurgitation:
    synonyms: [Tricuspid insufficiency, Tricuspid incompetence]
    prevalence: rare
    is_a: [Valvular heart disease]
    disease_symptom:
      usual: [Systolic murmur]
      common: [Leg swelling, Raised jugular venous pressure, Fatigue, Hepatomegaly]
      occasional: [Abdominal distension, Exertional dyspnea, Irregular pulse]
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
    synonyms: [Familial hypercholesterolaemia]
    prevalence: rare
    is_a: [Hyperlipidemia]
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
