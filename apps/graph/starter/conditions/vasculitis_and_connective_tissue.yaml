# Model-written, not clinician-reviewed.
disease:
  Polymyositis:
    synonyms: [Idiopathic polymyositis]
    prevalence: very_rare
    is_a: [Inflammatory myopathy, Connective tissue disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Proximal muscle weakness, Fatigue]
      common: [Myalgia, Dysphagia, Difficulty raising the arm, Leg weakness]
      occasional: [Joint pain, Exertional dyspnea, Weight loss, Raynaud phenomenon, Falls, Fever,
        Dry cough]
    required_inspection:
      first-line: [Creatine kinase, Myositis antibody panel]
      further: [Muscle biopsy, Electromyography, Muscle MRI]
    regular_medication:
      first-line: [Prednisolone]
      alternative: [Methotrexate, Azathioprine, Intravenous immunoglobulin]
    non_drug_treatment:
      first-line: [Physiotherapy]
    concurrent_disease: [Interstitial lung disease, Aspiration pneumonia]
    co_department: [Rheumatology]

  Behcet disease:
    synonyms: [Behçet's disease, Behcet syndrome, Behcet's syndrome, Behcet's, Behcet's disease,
      Behçet disease, Behçet syndrome, Silk Road disease]
    prevalence: very_rare
    is_a: [Vasculitis]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Mouth ulcers, Painful genital ulcer]
      common: [Red eye, Joint pain, Erythema nodosum, Pustules, Blurred vision]
      occasional: [Eye pain, Headache, Fatigue, Tender cord along a vein, Fever, Photophobia, Acne,
        Abdominal pain, Mouth pain]
    required_inspection:
      first-line: [Oral examination, Eye examination, Genital examination]
      further: [C-reactive protein, Herpes simplex PCR]
    regular_medication:
      first-line: [Colchicine, Triamcinolone dental paste]
      alternative: [Azathioprine, Prednisolone, Apremilast, Infliximab]
    concurrent_disease: [Uveitis, Venous thromboembolism]
    co_department: [Rheumatology]

  Takayasu arteritis:
    synonyms: [Takayasu's arteritis, Pulseless disease, Takayasu disease]
    prevalence: very_rare
    is_a: [Vasculitis]
    typical_of: [Age 12 to 17, Age 18 to 39, Female sex, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Pulse deficit, Fatigue]
      common: [Arm pain, Carotid bruit, High blood pressure, Dizziness, Absent limb pulse]
      occasional: [Fever, Weight loss, Joint pain, Headache, Visual disturbance, Myalgia,
        Night sweats, Syncope, Chest pain, Intermittent claudication, Neck pain, Arm weakness]
    required_inspection:
      first-line: [Four-limb blood pressure, C-reactive protein, CT aortography]
      further: [PET-CT]
    regular_medication:
      first-line: [Prednisolone, Methotrexate]
      alternative: [Tocilizumab, Infliximab]
    non_drug_treatment:
      alternative: [Limb revascularization]
    concurrent_disease: [Acute ischemic stroke, Aortic aneurysm, Hypertension]
    co_department: [Rheumatology]

  Polyarteritis nodosa:
    synonyms: [Periarteritis nodosa, Panarteritis nodosa, Kussmaul-Maier disease]
    prevalence: very_rare
    dont_miss: true
    is_a: [Vasculitis]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Fatigue, Weight loss]
      common: [Fever, Myalgia, Numbness, Joint pain, Abdominal pain, High blood pressure,
        Mottled skin]
      occasional: [Foot drop, Subcutaneous nodules, Testicular pain, Skin ulcer, Palpable purpura,
        Loss of appetite, Night sweats, Muscle weakness, Postprandial abdominal pain]
    required_inspection:
      first-line: [C-reactive protein, Hepatitis B serology, ANCA, Mesenteric CT angiography]
      further: [Skin biopsy, Nerve conduction studies]
    regular_medication:
      first-line: [Prednisolone, Cyclophosphamide]
      alternative: [Azathioprine]
    concurrent_disease: [Acute mesenteric ischemia, Peripheral neuropathy]
    co_department: [Rheumatology]

  Adult-onset Still disease:
    synonyms: [Adult-onset Still's disease, Adult Still's disease, AOSD, Adult Still disease]
    prevalence: very_rare
    min_age: 16
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Prolonged fever, Joint pain, Maculopapular rash]
      common: [Sore throat, Myalgia, Lymphadenopathy, Joint swelling, Fatigue,
        Recurrent attacks of fever]
      occasional: [Splenomegaly, Pleuritic chest pain, Weight loss, Chills, Wrist pain,
        Night sweats]
    required_inspection:
      first-line: [Iron studies, C-reactive protein, Complete blood count, Blood cultures]
      further: [Autoimmune serology]
    regular_medication:
      first-line: [Prednisolone, Anakinra]
      alternative: [Tocilizumab, Methotrexate]
    concurrent_disease: [Acute pericarditis]
    co_department: [Rheumatology]

  Familial Mediterranean fever:
    synonyms: [FMF, Familial paroxysmal polyserositis, Recurrent polyserositis]
    prevalence: very_rare
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of hours, Course of days,
      Course of months or years]
    disease_symptom:
      usual: [Recurrent attacks of fever, Abdominal pain]
      common: [Pleuritic chest pain, Joint pain, Abdominal guarding]
      occasional: [Skin redness, Myalgia, Nausea, Vomiting, Constipation, Joint swelling, Fatigue,
        Chills]
    required_inspection:
      first-line: [C-reactive protein, Genetic testing, Urinalysis]
    regular_medication:
      first-line: [Colchicine]
      alternative: [Anakinra]
    concurrent_disease: [Amyloidosis]
    co_department: [Rheumatology]

  Ehlers-Danlos syndrome:
    synonyms: [Hypermobile Ehlers-Danlos syndrome, Ehlers Danlos syndrome, Cutis hyperelastica]
    prevalence: very_rare
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Joint hypermobility]
      common: [Joint pain, Stretchy skin, Easy bruising, Fatigue]
      occasional: [Poor wound healing, Skin scarring, Postural dizziness, Widespread pain,
        Back pain, Headache, Ankle giving way, Palpitations, Abdominal pain]
    required_inspection:
      first-line: [Beighton score, Skin examination]
      further: [Echocardiogram, Genetic testing]
    regular_medication:
      alternative: [Acetaminophen]
    non_drug_treatment:
      first-line: [Physiotherapy, Activity pacing]
    concurrent_disease: [Shoulder dislocation, Osteoarthritis]
    co_department: [Rheumatology]

  Microscopic polyangiitis:
    synonyms: [Microscopic polyarteritis]
    prevalence: very_rare
    dont_miss: true
    is_a: [Vasculitis]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Fatigue]
      common: [Hematuria, Weight loss, Fever, Myalgia, Joint pain, Palpable purpura, Numbness,
        Dyspnea]
      occasional: [Hemoptysis, Cough, Foot drop, Leg swelling, High blood pressure]
    required_inspection:
      first-line: [ANCA, Urinalysis, Electrolytes and kidney function, C-reactive protein,
        Chest radiograph]
      further: [Kidney biopsy, Chest CT]
    regular_medication:
      first-line: [Prednisolone, Rituximab, Cyclophosphamide]
      alternative: [Azathioprine, Methylprednisolone]
    non_drug_treatment:
      alternative: [Plasma exchange]
    concurrent_disease: [Acute kidney injury, Diffuse alveolar hemorrhage, Peripheral neuropathy]
    co_department: [Rheumatology, Nephrology]
