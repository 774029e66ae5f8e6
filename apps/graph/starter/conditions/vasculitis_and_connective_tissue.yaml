# Model-written, not clinician-reviewed.
disease:
  Polymyositis:
    prevalence: very_rare
    is_a: [Inflammatory myopathy, Connective tissue disease]
    disease_symptom:
      usual: [Proximal muscle weakness, Fatigue]
      common: [Myalgia, Dysphagia, Difficulty raising the arm]
      occasional: [Joint pain, Exertional dyspnea, Weight loss, Raynaud phenomenon]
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
    synonyms: [Behçet's disease, Behcet syndrome, Behcet's syndrome, Behcet's]
    prevalence: very_rare
    is_a: [Vasculitis]
    disease_symptom:
      usual: [Mouth ulcers, Painful genital ulcer]
      common: [Red eye, Joint pain, Erythema nodosum, Pustules, Blurred vision]
      occasional: [Eye pain, Headache, Fatigue, Tender cord along a vein]
    required_inspection:
      first-line: [Oral examination, Eye examination, Genital examination]
      further: [C-reactive protein, Herpes simplex PCR]
    regular_medication:
      first-line: [Colchicine, Triamcinolone dental paste]
      alternative: [Azathioprine, Prednisolone, Apremilast, Infliximab]
    concurrent_disease: [Uveitis, Venous thromboembolism]
    co_department: [Rheumatology]

  Takayasu arteritis:
    synonyms: [Takayasu's arteritis, Pulseless disease]
    prevalence: very_rare
    is_a: [Vasculitis]
    disease_symptom:
      usual: [Pulse deficit, Fatigue]
      common: [Arm pain, Carotid bruit, High blood pressure, Dizziness, Absent limb pulse]
      occasional: [Fever, Weight loss, Joint pain, Headache, Visual disturbance]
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
    synonyms: [Periarteritis nodosa]
    prevalence: very_rare
    dont_miss: true
    is_a: [Vasculitis]
    disease_symptom:
      usual: [Fatigue, Weight loss]
      common: [Fever, Myalgia, Numbness, Joint pain, Abdominal pain, High blood pressure,
        Mottled skin]
      occasional: [Foot drop, Subcutaneous nodules, Testicular pain, Skin ulcer, Palpable purpura]
    required_inspection:
      first-line: [C-reactive protein, Hepatitis B serology, ANCA, Mesenteric CT angiography]
      further: [Skin biopsy, Nerve conduction studies]
    regular_medication:
      first-line: [Prednisolone, Cyclophosphamide]
      alternative: [Azathioprine]
    concurrent_disease: [Acute mesenteric ischemia, Peripheral neuropathy]
    co_department: [Rheumatology]

  Adult-onset Still disease:
    synonyms: [Adult-onset Still's disease, Adult Still's disease, AOSD]
    prevalence: very_rare
    min_age: 16
    disease_symptom:
      usual: [Prolonged fever, Joint pain, Maculopapular rash]
      common: [Sore throat, Myalgia, Lymphadenopathy, Joint swelling]
      occasional: [Splenomegaly, Pleuritic chest pain, Weight loss]
    required_inspection:
      first-line: [Iron studies, C-reactive protein, Complete blood count, Blood cultures]
      further: [Autoimmune serology]
    regular_medication:
      first-line: [Prednisolone, Anakinra]
      alternative: [Tocilizumab, Methotrexate]
    concurrent_disease: [Acute pericarditis]
    co_department: [Rheumatology]

  Familial Mediterranean fever:
    synonyms: [FMF]
    prevalence: very_rare
    disease_symptom:
      usual: [Recurrent attacks of fever, Abdominal pain]
      common: [Pleuritic chest pain, Joint pain, Abdominal guarding]
      occasional: [Skin redness, Myalgia]
    required_inspection:
      first-line: [C-reactive protein, Genetic testing, Urinalysis]
    regular_medication:
      first-line: [Colchicine]
      alternative: [Anakinra]
    concurrent_disease: [Amyloidosis]
    co_department: [Rheumatology]

  Ehlers-Danlos syndrome:
    synonyms: [Hypermobile Ehlers-Danlos syndrome]
    prevalence: very_rare
    disease_symptom:
      usual: [Joint hypermobility]
      common: [Joint pain, Stretchy skin, Easy bruising, Fatigue]
      occasional: [Poor wound healing, Skin scarring, Postural dizziness]
    required_inspection:
      first-line: [Beighton score, Skin examination]
      further: [Echocardiogram, Genetic testing]
    regular_medication:
      alternative: [Acetaminophen]
    non_drug_treatment:
      first-line: [Physiotherapy, Activity pacing]
    concurrent_disease: [Shoulder dislocation, Osteoarthritis]
    co_department: [Rheumatology]
