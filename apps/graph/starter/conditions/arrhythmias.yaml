# Model-written, not clinician-reviewed.
disease:
  Atrial fibrillation:
    synonyms: [AF, AFib, A-fib, Auricular fibrillation, Paroxysmal atrial fibrillation,
      Persistent atrial fibrillation, Permanent atrial fibrillation,
      Atrial fibrillation with rapid ventricular response]
    prevalence: common
    is_a: [Arrhythmia]
    finding_site: [Heart]
    disease_finding:
      common: [Cardiomegaly]
      occasional: [Pulmonary venous congestion, Pleural effusion, Left atrial enlargement]
    disease_symptom:
      usual: [Irregular pulse]
      common: [Palpitations, Tachycardia, Fatigue, Exertional dyspnea]
      occasional: [Dizziness, Chest pain, Syncope, Abrupt palpitations, Heavy alcohol use,
        High blood pressure, Presyncope, Anxiety, Chest tightness, Muscle weakness, Sweating]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Electrocardiogram, Echocardiogram, Thyroid function tests,
        Electrolytes and kidney function, Complete blood count, CHA2DS2-VASc score]
      further: [Ambulatory ECG, Chest radiograph, Transesophageal echocardiogram]
    regular_medication:
      first-line: [Metoprolol, Bisoprolol, Apixaban, Rivaroxaban, Edoxaban, Dabigatran]
      alternative: [Diltiazem, Verapamil, Digoxin, Amiodarone, Flecainide, Warfarin]
    non_drug_treatment:
      first-line: [Cardiovascular risk factor control, Alcohol reduction]
      alternative: [Electrical cardioversion, Catheter ablation, Weight management and exercise]
    concurrent_disease: [Heart failure, Acute ischemic stroke, Transient ischemic attack,
      Acute limb ischemia, Acute mesenteric ischemia]
    co_department: [Cardiology, Primary care]

  Atrial flutter:
    synonyms: [AFL, Typical atrial flutter, Auricular flutter]
    prevalence: uncommon
    is_a: [Arrhythmia]
    disease_symptom:
      usual: [Tachycardia]
      common: [Palpitations, Fatigue, Exertional dyspnea]
      occasional: [Irregular pulse, Presyncope, Chest pain, Syncope, Dizziness, Abrupt palpitations,
        Chest tightness, Anxiety]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days, Course of weeks]
    required_inspection:
      first-line: [Electrocardiogram, Echocardiogram, Thyroid function tests,
        Electrolytes and kidney function, Complete blood count, CHA2DS2-VASc score]
      further: [Ambulatory ECG, Transesophageal echocardiogram, Electrophysiology study]
    regular_medication:
      first-line: [Metoprolol, Bisoprolol, Apixaban, Rivaroxaban, Edoxaban, Dabigatran]
      alternative: [Diltiazem, Verapamil, Amiodarone, Warfarin, Digoxin]
    non_drug_treatment:
      first-line: [Electrical cardioversion, Catheter ablation]
      alternative: [Cardiovascular risk factor control]
    concurrent_disease: [Atrial fibrillation, Acute ischemic stroke, Heart failure]
    co_department: [Cardiology, Emergency medicine]

  Ectopic beats:
    synonyms: [Premature ventricular contractions, Premature atrial contractions,
      Ventricular ectopics, Atrial ectopics, Extrasystoles, Premature beats, PVCs,
      Premature ventricular complexes, Ventricular premature beats, Atrial premature beats,
      Ventricular extrasystoles, Premature atrial complexes]
    prevalence: common
    is_a: [Arrhythmia]
    finding_site: [Heart]
    disease_symptom:
      usual: [Palpitations]
      common: [Irregular pulse]
      occasional: [Dizziness, Anxiety, Fatigue, Dyspnea, Chest tightness, Recent stressful event]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Electrocardiogram, Ambulatory ECG, Electrolytes and kidney function,
        Thyroid function tests]
      further: [Echocardiogram, Serum magnesium, Complete blood count, Cardiac MRI]
    regular_medication:
      alternative: [Bisoprolol, Metoprolol, Verapamil]
    non_drug_treatment:
      first-line: [Patient education, Trigger avoidance]
      alternative: [Catheter ablation]
    concurrent_disease: [Cardiomyopathy, Atrial fibrillation]
    co_department: [Primary care, Cardiology]

  Supraventricular tachycardia:
    synonyms: [SVT, Paroxysmal supraventricular tachycardia, PSVT, AVNRT,
      AV nodal reentrant tachycardia, Paroxysmal atrial tachycardia,
      Atrioventricular nodal reentrant tachycardia, Atrioventricular reentrant tachycardia, AVRT]
    prevalence: uncommon
    is_a: [Arrhythmia]
    disease_symptom:
      usual: [Palpitations, Tachycardia, Abrupt palpitations]
      common: [Presyncope, Dyspnea, Chest pain, Anxiety, Dizziness, Chest tightness]
      occasional: [Sweating, Fatigue, Syncope, Nausea, Polyuria, Pallor, Poor feeding]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours,
      Course of months or years]
    required_inspection:
      first-line: [Electrocardiogram]
      further: [Ambulatory ECG, Echocardiogram, Electrolytes and kidney function,
        Thyroid function tests, Electrophysiology study]
    regular_medication:
      first-line: [Adenosine]
      alternative: [Verapamil, Diltiazem, Metoprolol, Flecainide]
    non_drug_treatment:
      first-line: [Vagal maneuvers, Catheter ablation]
      alternative: [Electrical cardioversion]
    concurrent_disease: [Cardiomyopathy]
    co_department: [Emergency medicine, Cardiology]

  Ventricular tachycardia:
    synonyms: [VT, V-tach, VTach, Sustained ventricular tachycardia,
      Monomorphic ventricular tachycardia]
    prevalence: rare
    dont_miss: true
    is_a: [Ventricular arrhythmia]
    disease_finding:
      common: [Cardiomegaly]
      occasional: [Pulmonary venous congestion, Pulmonary edema]
    disease_symptom:
      usual: [Tachycardia, Palpitations]
      common: [Presyncope, Syncope, Dyspnea, Chest pain, Hypotension, Abrupt palpitations,
        Dizziness]
      occasional: [Sweating, Pallor, Confusion, Unresponsiveness, Exertional syncope, Anxiety,
        Nausea, Chest tightness]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours]
    required_inspection:
      first-line: [Electrocardiogram, Electrolytes and kidney function, Serum magnesium, Troponin,
        Echocardiogram]
      further: [Coronary angiography, Cardiac MRI, Ambulatory ECG, Electrophysiology study,
        Medication review]
    regular_medication:
      alternative: [Amiodarone, Procainamide, Lidocaine, Magnesium sulfate, Metoprolol]
    non_drug_treatment:
      first-line: [Electrical cardioversion, Cardiac monitoring, Treatment of the underlying cause]
      alternative: [Implantable defibrillator, Catheter ablation]
    concurrent_disease: [Cardiac arrest, Cardiogenic shock, Acute cardiogenic pulmonary edema]
    co_department: [Emergency medicine, Cardiology]

  High-grade heart block:
    synonyms: [Heart block, AV block, Atrioventricular block, Second-degree heart block,
      Third-degree heart block, Complete heart block, Mobitz II, Mobitz type II,
      Third-degree AV block, Complete AV block, Complete atrioventricular block,
      Third-degree atrioventricular block, Stokes-Adams attack]
    prevalence: rare
    dont_miss: true
    is_a: [Arrhythmia]
    disease_symptom:
      usual: [Bradycardia]
      common: [Presyncope, Syncope, Fatigue, Exertional dyspnea, Dizziness]
      occasional: [Hypotension, Confusion, Chest pain, Palpitations, Falls]
    typical_of: [Age 60 and over, Course of hours, Course of days, Course of weeks]
    required_inspection:
      first-line: [Electrocardiogram, Electrolytes and kidney function, Medication review,
        Echocardiogram]
      further: [Troponin, Ambulatory ECG, Thyroid function tests, Lyme serology, Cardiac MRI]
    regular_medication:
      alternative: [Atropine, Isoproterenol, Epinephrine]
    non_drug_treatment:
      first-line: [Permanent pacemaker, Cardiac monitoring, Treatment of the underlying cause]
      alternative: [Temporary cardiac pacing, Withdrawal of the causative drug]
    concurrent_disease: [Cardiac arrest, Heart failure, Cardiogenic shock, Ventricular arrhythmia]
    co_department: [Cardiology, Emergency medicine]

  Cardiac arrest:
    synonyms: [Sudden cardiac death, Cardiopulmonary arrest, Asystole,
      Pulseless electrical activity, Sudden cardiac arrest, Cardiorespiratory arrest,
      Out-of-hospital cardiac arrest]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Unresponsiveness, No central pulse, Absent or agonal breathing]
      common: [Cyanosis, Pallor, Dilated pupils, Syncope]
      occasional: [Seizure, Chest pain, Sudden dyspnea]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours]
    required_inspection:
      first-line: [Immediate bedside assessment, Defibrillator rhythm check, Waveform capnography]
      further: [Arterial blood gas, Blood glucose, Electrolytes and kidney function,
        Electrocardiogram, Echocardiogram, Coronary angiography, Head CT]
    regular_medication:
      first-line: [Epinephrine]
      alternative: [Amiodarone, Lidocaine]
    non_drug_treatment:
      first-line: [Cardiopulmonary resuscitation, Defibrillation of a shockable rhythm,
        Bag-mask ventilation, Treatment of the underlying cause, Supplemental oxygen]
      alternative: [Airway protection, Temperature control after resuscitation,
        Intensive care admission, Extracorporeal membrane oxygenation,
        Percutaneous coronary intervention]
    concurrent_disease: [Hypoxic-ischemic brain injury, Cardiogenic shock, Acute kidney injury,
      Aspiration pneumonitis, Rib fractures]
    co_department: [Emergency medicine, Intensive care, Cardiology]

  Sinus node dysfunction:
    synonyms: [Sinus node disease, Tachy-brady syndrome, Tachycardia-bradycardia syndrome,
      Sick sinus syndrome]
    prevalence: rare
    is_a: [Severe bradycardia]
    disease_symptom:
      usual: [Bradycardia]
      common: [Dizziness, Presyncope, Syncope, Fatigue, Palpitations, Exertional dyspnea]
      occasional: [Falls, Confusion, Irregular pulse, Chest pain]
    typical_of: [Age 60 and over, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Electrocardiogram, Ambulatory ECG, Medication review]
      further: [Thyroid function tests, Echocardiogram, Electrolytes and kidney function]
    regular_medication:
      alternative: [Atropine]
    non_drug_treatment:
      first-line: [Permanent pacemaker, Withdrawal of the causative drug]
    concurrent_disease: [Atrial fibrillation, Falls]
    co_department: [Cardiology]
