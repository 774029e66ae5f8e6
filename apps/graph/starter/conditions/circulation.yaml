# Model-written, not clinician-reviewed.
disease:
  Hypertension:
    synonyms: [HTN, High blood pressure, Essential hypertension, Primary hypertension,
      Arterial hypertension, Systemic hypertension, Essential (primary) hypertension,
      Raised blood pressure, Benign essential hypertension]
    prevalence: very_common
    disease_finding:
      occasional: [Cardiomegaly, Enlarged aortic knob]
    disease_symptom:
      usual: [High blood pressure]
      occasional: [Headache, Dizziness, Central obesity]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Blood pressure measurement, Ambulatory blood pressure monitoring,
        Electrolytes and kidney function, Urine albumin-creatinine ratio, Electrocardiogram,
        Lipid profile, HbA1c, Urinalysis]
      further: [Fundoscopy, Plasma renin and aldosterone, Echocardiogram, Kidney ultrasound]
    regular_medication:
      first-line: [Amlodipine, Lisinopril, Ramipril, Losartan, Candesartan, Chlorthalidone,
        Indapamide]
      alternative: [Hydrochlorothiazide, Spironolactone, Bisoprolol, Doxazosin]
    non_drug_treatment:
      first-line: [Salt restriction, Weight management and exercise, Alcohol reduction]
    concurrent_disease: [Hypertensive heart disease, Coronary artery disease, Acute ischemic stroke,
      Intracerebral hemorrhage, Heart failure, Chronic kidney disease, Atrial fibrillation,
      Aortic dissection, Hypertensive emergency]
    co_department: [Primary care, Cardiology]

  Hypertensive emergency:
    synonyms: [Malignant hypertension, Accelerated hypertension, Hypertensive encephalopathy,
      Hypertensive crisis, Malignant phase hypertension]
    prevalence: rare
    dont_miss: true
    is_a: [Severe uncontrolled hypertension]
    disease_finding:
      common: [Cardiomegaly]
      occasional: [Pulmonary edema, Pulmonary venous congestion]
    disease_symptom:
      usual: [High blood pressure]
      common: [Headache, Dyspnea, Chest pain]
      occasional: [Blurred vision, Confusion, Focal neurological deficit, Vomiting, Papilledema,
        Seizure, Reduced urine output, Retinal hemorrhages, Nausea, Dizziness, Anxiety, Nosebleed,
        Drowsiness]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Blood pressure measurement, Fundoscopy, Electrocardiogram,
        Electrolytes and kidney function, Urinalysis, Complete blood count]
      further: [Troponin, Chest radiograph, Head CT, CT aortography, Pregnancy test]
    regular_medication:
      first-line: [Labetalol, Nicardipine]
      alternative: [Clevidipine, Nitroglycerin, Esmolol, Nitroprusside]
    non_drug_treatment:
      first-line: [Cardiac monitoring, Intensive care admission]
    concurrent_disease: [Intracerebral hemorrhage, Acute ischemic stroke,
      Acute cardiogenic pulmonary edema, Acute coronary syndrome, Aortic dissection,
      Acute kidney injury]
    co_department: [Emergency medicine, Intensive care, Cardiology]

  Stable angina:
    synonyms: [Angina pectoris, Stable angina pectoris, Effort angina, Chronic stable angina,
      Exertional angina, Chronic coronary syndrome, Angina of effort, Stable ischemic heart disease]
    prevalence: common
    min_age: 18
    is_a: [Coronary artery disease]
    disease_symptom:
      usual: [Exertional chest pain, Chest pain relieved by rest, Central chest pressure]
      common: [Exertional dyspnea, Radiating chest pain, Chest tightness]
      occasional: [Fatigue, Left arm pain, Jaw pain, Tobacco smoking, High blood pressure, Sweating,
        Nausea, Neck pain, Shoulder pain, Dizziness]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Electrocardiogram, CT coronary angiography, Lipid profile, HbA1c,
        Complete blood count]
      further: [Echocardiogram, Cardiac stress imaging, Coronary angiography]
    regular_medication:
      first-line: [Nitroglycerin, Bisoprolol, Metoprolol, Amlodipine, Aspirin, Atorvastatin]
      alternative: [Diltiazem, Isosorbide mononitrate, Ranolazine, Clopidogrel]
    non_drug_treatment:
      first-line: [Smoking cessation, Weight management and exercise, Cardiac rehabilitation]
      alternative: [Percutaneous coronary intervention, Coronary artery bypass grafting]
    concurrent_disease: [Acute coronary syndrome, Heart failure]
    co_department: [Cardiology, Primary care]

  Hypertrophic obstructive cardiomyopathy:
    synonyms: [HOCM, Obstructive hypertrophic cardiomyopathy, Obstructive HCM,
      Hypertrophic cardiomyopathy, HCM, Idiopathic hypertrophic subaortic stenosis,
      Asymmetric septal hypertrophy]
    prevalence: rare
    dont_miss: true
    is_a: [Cardiomyopathy]
    disease_finding:
      occasional: [Cardiomegaly, Left atrial enlargement]
    disease_symptom:
      usual: [Systolic murmur, Exertional dyspnea]
      common: [Exertional chest pain, Palpitations, Presyncope, Fatigue, Sudden death in the family,
        Dizziness]
      occasional: [Syncope, Exertional syncope]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours,
      Course of months or years]
    required_inspection:
      first-line: [Echocardiogram, Electrocardiogram, Ambulatory ECG, Cardiac MRI]
      further: [Cardiac stress imaging, Genetic testing]
    regular_medication:
      first-line: [Metoprolol, Bisoprolol]
      alternative: [Verapamil, Disopyramide, Mavacamten]
    non_drug_treatment:
      first-line: [Family screening]
      alternative: [Septal myectomy, Alcohol septal ablation, Implantable defibrillator]
    concurrent_disease: [Cardiac arrest, Ventricular tachycardia, Atrial fibrillation,
      Heart failure, Mitral regurgitation, Acute ischemic stroke]
    co_department: [Cardiology]

  Vasovagal syncope:
    synonyms: [Simple faint, Vasovagal episode, Vasovagal attack, Neurocardiogenic syncope,
      Reflex syncope, Neurally mediated syncope, Common faint, Vasodepressor syncope,
      Vasovagal reaction, Vasovagal faint]
    prevalence: common
    is_a: [Syncope]
    disease_symptom:
      usual: [Syncope, Presyncope, Triggered by standing or distress]
      common: [Nausea, Sweating, Pallor, Blurred vision, Fatigue, Dizziness]
      occasional: [Bradycardia, Hypotension, Vomiting, Flushing, Palpitations, Tinnitus,
        Transient vision loss, Falls, Recent heat exposure]
    typical_of: [Course of hours, Course of months or years]
    required_inspection:
      first-line: [Electrocardiogram, Orthostatic blood pressure]
      further: [Tilt-table test, Ambulatory ECG, Blood glucose, Pregnancy test]
    regular_medication:
      alternative: [Midodrine, Fludrocortisone]
    non_drug_treatment:
      first-line: [Patient education, Trigger avoidance, Physical counterpressure maneuvers,
        Increased salt and fluid intake]
    concurrent_disease: [Concussion, Skin laceration]
    co_department: [Primary care, Emergency medicine]

  Orthostatic hypotension:
    synonyms: [Postural hypotension, Postural drop, Orthostatic syncope]
    prevalence: common
    is_a: [Hypotension]
    disease_symptom:
      usual: [Postural dizziness, Postural blood pressure drop]
      common: [Fatigue, Presyncope]
      occasional: [Syncope, Falls, Blurred vision, Neck pain, Recently started drug,
        Muscle weakness, Unsteadiness, Nausea, Palpitations]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Orthostatic blood pressure, Medication review, Electrocardiogram]
      further: [Complete blood count, Electrolytes and kidney function, Tilt-table test,
        Morning cortisol]
    regular_medication:
      alternative: [Midodrine, Fludrocortisone, Droxidopa]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause, Withdrawal of the causative drug,
        Physical counterpressure maneuvers, Increased salt and fluid intake]
      alternative: [Compression stockings]
    concurrent_disease: [Hip fracture]
    co_department: [Primary care, Geriatrics]

  Deep vein thrombosis:
    synonyms: [DVT, Deep venous thrombosis, Blood clot in the leg, Deep leg vein thrombosis,
      Deep-vein thrombosis, Lower limb deep vein thrombosis]
    prevalence: uncommon
    dont_miss: true
    is_a: [Venous thromboembolism]
    disease_symptom:
      usual: [Unilateral leg swelling, Calf pain]
      common: [Skin warmth, Skin redness, Recent immobility, Recent surgery, Leg pain,
        Calf tightness]
      occasional: [Dilated superficial leg veins, Fever, Estrogen use, Recent travel,
        Recent childbirth, Recent hospital stay, Recent chemotherapy, Leg heaviness, Thigh pain,
        Pain on weight bearing, Foot swelling]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days,
      Course of weeks]
    required_inspection:
      first-line: [Wells score for deep vein thrombosis, D-dimer, Leg vein ultrasound,
        Complete blood count, Electrolytes and kidney function, Coagulation screen]
      further: [Antiphospholipid antibodies]
    regular_medication:
      first-line: [Apixaban, Rivaroxaban]
      alternative: [Enoxaparin, Dalteparin, Edoxaban, Dabigatran, Warfarin, Unfractionated heparin]
    non_drug_treatment:
      first-line: [Early mobilization]
      alternative: [Compression stockings, Catheter-directed thrombolysis,
        Inferior vena cava filter]
    concurrent_disease: [Pulmonary embolism, Post-thrombotic syndrome]
    co_department: [Emergency medicine, General medicine, Hematology]

  Varicose veins:
    synonyms: [Varicose vein, Leg varicosities, Varicosities, Varicose veins of the lower limb]
    prevalence: common
    disease_symptom:
      usual: [Visible varicose veins]
      common: [Leg heaviness, Leg pain, Leg swelling]
      occasional: [Itching, Muscle cramps, Urge to move the legs,
        Brown discoloration of the lower leg, Burning skin]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Leg vein ultrasound]
      further: [Ankle-brachial index]
    non_drug_treatment:
      first-line: [Endovenous ablation, Weight management and exercise, Limb elevation]
      alternative: [Compression stockings, Sclerotherapy, Vein ligation and stripping]
    concurrent_disease: [Venous leg ulcer, Deep vein thrombosis, Superficial thrombophlebitis,
      Chronic venous insufficiency]
    co_department: [Primary care, Vascular surgery]

  Peripheral artery disease:
    synonyms: [PAD, Peripheral arterial disease, Peripheral vascular disease, PVD,
      Peripheral arterial occlusive disease, Arteriosclerosis obliterans,
      Lower extremity arterial disease, Atherosclerosis of the extremities]
    prevalence: common
    min_age: 18
    disease_symptom:
      usual: [Intermittent claudication]
      common: [Calf pain, Cold limb, Tobacco smoking, Weak foot pulses]
      occasional: [Foot pain, Foot ulcer, Poor wound healing, Femoral bruit, Numbness of the feet,
        Absent limb pulse, Erectile dysfunction, Thigh pain, Buttock pain, Muscle cramps,
        Night pain, Leg heaviness, Leg weakness, Pale or mottled limb, High blood pressure]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Ankle-brachial index, Lipid profile, HbA1c]
      further: [Arterial duplex ultrasound, Limb CT angiography, Toe-brachial index]
    regular_medication:
      first-line: [Clopidogrel, Aspirin, Atorvastatin]
      alternative: [Cilostazol, Rivaroxaban]
    non_drug_treatment:
      first-line: [Smoking cessation, Exercise therapy, Cardiovascular risk factor control,
        Foot care]
      alternative: [Limb revascularization]
    concurrent_disease: [Chronic limb-threatening ischemia, Acute limb ischemia]
    co_department: [Vascular surgery, Primary care]

  Acute limb ischemia:
    synonyms: [Acute limb ischaemia, Acute ischemic leg, Acutely ischaemic limb,
      Acute arterial occlusion, Peripheral arterial embolism, Acute lower limb ischemia]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Sudden limb pain, Cold limb, Absent limb pulse, Pale or mottled limb]
      common: [Leg pain, Numbness, Limb weakness]
      occasional: [Calf pain, Irregular pulse, Tobacco smoking, Foot pain,
        Intermittent claudication, Leg numbness, Inability to bear weight]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Handheld Doppler examination, Limb CT angiography, Electrocardiogram,
        Neurovascular examination]
      further: [Arterial duplex ultrasound, Creatine kinase, Electrolytes and kidney function,
        Coagulation screen, Echocardiogram]
    regular_medication:
      first-line: [Unfractionated heparin]
      alternative: [Morphine]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Limb revascularization]
      alternative: [Embolectomy, Catheter-directed thrombolysis, Fasciotomy, Amputation]
    concurrent_disease: [Acute compartment syndrome, Rhabdomyolysis, Hyperkalemia,
      Acute kidney injury]
    co_department: [Vascular surgery, Emergency medicine]

  Abdominal aortic aneurysm:
    synonyms: [AAA, Triple A, Aneurysm of the abdominal aorta]
    prevalence: uncommon
    dont_miss: true
    min_age: 18
    is_a: [Aortic aneurysm]
    disease_symptom:
      common: [Pulsatile abdominal mass, Abdominal pain, Back pain, Tobacco smoking]
      occasional: [Flank pain, Hypotension, Syncope, Sudden severe abdominal pain, Sudden back pain,
        Abdominal pain radiating to the back, High blood pressure, Low back pain, Early satiety]
    typical_of: [Age 60 and over, Male sex, Course of days, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Abdominal ultrasound]
      further: [CT aortography, Blood type and crossmatch]
    regular_medication:
      alternative: [Atorvastatin, Aspirin]
    non_drug_treatment:
      first-line: [Smoking cessation, Ultrasound surveillance of a small aneurysm,
        Cardiovascular risk factor control]
      alternative: [Emergency surgical consultation, Endovascular aortic repair, Open aortic repair]
    concurrent_disease: [Aortic rupture, Shock, Acute limb ischemia]
    co_department: [Vascular surgery, Emergency medicine]

  Cardiogenic shock:
    prevalence: rare
    dont_miss: true
    is_a: [Shock, Heart failure]
    disease_finding:
      common: [Pulmonary edema, Pulmonary venous congestion, Cardiomegaly]
      occasional: [Pleural effusion, Bat-wing opacity, Kerley B lines]
    disease_symptom:
      usual: [Hypotension, Cold extremities, Dyspnea, Tachycardia]
      common: [Reduced urine output, Confusion, Crackles, Raised jugular venous pressure, Sweating,
        Chest pain, Hypoxemia, Mottled skin, Tachypnea, Pallor, Fatigue]
      occasional: [Cyanosis, Third heart sound, Dizziness, Drowsiness, Nausea, Syncope]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days]
    required_inspection:
      first-line: [Electrocardiogram, Echocardiogram, Lactate, Troponin, Arterial blood gas,
        Electrolytes and kidney function]
      further: [Coronary angiography, Right heart catheterization, Chest radiograph,
        Liver function tests]
    regular_medication:
      first-line: [Norepinephrine, Dobutamine]
      alternative: [Milrinone]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause, Cardiac monitoring, Intensive care admission]
      alternative: [Percutaneous coronary intervention, Mechanical circulatory support,
        Supplemental oxygen, Invasive mechanical ventilation]
    concurrent_disease: [Cardiac arrest, Acute kidney injury, Respiratory failure,
      Ventricular arrhythmia, Acute mesenteric ischemia]
    co_department: [Intensive care, Cardiology, Emergency medicine]

  Superficial thrombophlebitis:
    synonyms: [Superficial vein thrombosis, Superficial venous thrombosis, Superficial phlebitis,
      Thrombophlebitis, Phlebitis, Superficial venous thrombophlebitis]
    prevalence: uncommon
    disease_symptom:
      usual: [Tender cord along a vein, Skin redness, Leg pain]
      common: [Skin warmth, Localized swelling, Visible varicose veins]
      occasional: [Unilateral leg swelling, Arm pain, Calf pain, Itching, Fever]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days]
    required_inspection:
      first-line: [Leg vein ultrasound]
      further: [Complete blood count, Electrolytes and kidney function]
    regular_medication:
      first-line: [Fondaparinux]
      alternative: [Rivaroxaban, Enoxaparin, Ibuprofen, Topical diclofenac]
    non_drug_treatment:
      first-line: [Warm compresses, Limb elevation, Advice to stay active]
      alternative: [Compression stockings]
    concurrent_disease: [Deep vein thrombosis, Pulmonary embolism]
    co_department: [Primary care, Vascular surgery]

  Chronic venous insufficiency:
    synonyms: [Venous insufficiency, Chronic venous disease, Chronic venous stasis]
    prevalence: common
    disease_symptom:
      usual: [Leg swelling, Leg heaviness]
      common: [Visible varicose veins, Brown discoloration of the lower leg, Leg pain, Itching]
      occasional: [Unilateral leg swelling, Skin redness, Muscle cramps, Leg ulcer, Dry skin,
        Foot swelling, Skin thickening, Urge to move the legs]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    required_inspection:
      first-line: [Leg vein ultrasound, Ankle-brachial index]
    regular_medication:
      alternative: [Emollient]
    non_drug_treatment:
      first-line: [Compression stockings, Limb elevation, Weight management and exercise]
      alternative: [Endovenous ablation, Sclerotherapy]
    concurrent_disease: [Venous leg ulcer, Cellulitis, Superficial thrombophlebitis]
    co_department: [Primary care, Vascular surgery]
