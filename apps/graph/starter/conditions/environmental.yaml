# Model-written, not clinician-reviewed.
disease:
  Heat exhaustion:
    synonyms: [Heat prostration]
    prevalence: uncommon
    is_a: [Heat-related illness]
    disease_symptom:
      usual: [Recent heat exposure, Fatigue, Sweating]
      common: [Dizziness, Headache, Nausea, Muscle cramps, Excessive thirst, Tachycardia,
        Muscle weakness]
      occasional: [Vomiting, Syncope, Fever, Pallor, Dark urine, Presyncope, Irritability]
    typical_of: [Course of hours, Recent heat exposure, Recent sun exposure,
      Onset after lifting or exertion, Excessive exercise]
    required_inspection:
      first-line: [Core temperature, Hydration assessment, Neurological examination]
      further: [Electrolytes and kidney function, Creatine kinase]
    non_drug_treatment:
      first-line: [Active cooling, Oral rehydration]
      alternative: [Intravenous fluids]
    concurrent_disease: [Heat stroke, Dehydration]
    co_department: [Emergency medicine]

  Frostbite:
    synonyms: [Freezing cold injury]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Recent cold exposure, Numbness, Cold limb]
      common: [Pale or mottled limb, Skin blisters, Skin pain]
      occasional: [Skin necrosis, Localized swelling, Hand pain, Foot pain, Burning skin,
        Red or purple toes after cold]
    typical_of: [Course of hours, Course of days, Recent cold exposure]
    required_inspection:
      first-line: [Neurovascular examination, Core temperature]
      further: [Bone scan]
    regular_medication:
      first-line: [Ibuprofen]
      alternative: [Iloprost]
    non_drug_treatment:
      first-line: [Rapid rewarming in warm water, Wound care]
      alternative: [Amputation]
    concurrent_disease: [Acute compartment syndrome]
    co_department: [Emergency medicine, Plastic surgery]

  Acute mountain sickness:
    synonyms: [Altitude sickness, Mountain sickness, Acute altitude sickness]
    prevalence: rare
    is_a: [High-altitude illness]
    disease_symptom:
      usual: [Recent ascent to altitude, Headache]
      common: [Nausea, Fatigue, Dizziness, Insomnia, Loss of appetite]
      occasional: [Vomiting, Exertional dyspnea, Muscle weakness, Palpitations]
    typical_of: [Course of hours, Course of days, Recent ascent to altitude]
    required_inspection:
      first-line: [Neurological examination, Pulse oximetry]
    regular_medication:
      first-line: [Ibuprofen, Acetazolamide]
      alternative: [Dexamethasone]
    non_drug_treatment:
      first-line: [Descent to lower altitude]
      alternative: [Supplemental oxygen]
    concurrent_disease: [Cerebral edema, High-altitude pulmonary edema]
    co_department: [Emergency medicine]

  Snake envenomation:
    synonyms: [Snakebite, Snake bite, Snakebite envenoming, Venomous snake bite,
      Snakebite envenomation]
    prevalence: very_rare
    dont_miss: true
    is_a: [Poisoning]
    disease_symptom:
      usual: [Snake bite, Localized swelling, Limb pain]
      common: [Localized bruising, Nausea, Vomiting]
      occasional: [Drooping eyelid, Bleeding gums, Hypotension, Muscle weakness, Skin blisters,
        Dizziness, Sweating, Numbness, Abdominal pain, Blurred vision, Skin redness]
    typical_of: [Course of hours, Bite wound, Puncture or dirty wound]
    required_inspection:
      first-line: [Coagulation screen, Complete blood count, Creatine kinase,
        Neurovascular examination]
      further: [Electrocardiogram]
    regular_medication:
      first-line: [Acetaminophen]
      alternative: [Tetanus vaccine]
    non_drug_treatment:
      first-line: [Poison center consultation, Antivenom, Cast or splint immobilization]
    concurrent_disease: [Disseminated intravascular coagulation, Acute kidney injury,
      Respiratory failure]
    co_department: [Emergency medicine, Toxicology]

  Lead poisoning:
    synonyms: [Plumbism, Lead toxicity, Saturnism, Lead intoxication, Chronic lead poisoning]
    prevalence: very_rare
    dont_miss: true
    is_a: [Poisoning]
    disease_symptom:
      common: [Colicky abdominal pain, Constipation, Fatigue, Irritability, Pallor, Lead exposure,
        Loss of appetite]
      occasional: [Developmental delay, Pica, Headache, Wrist drop, Poor concentration, Seizure,
        Vomiting, Nausea, Joint pain, Myalgia, Memory loss, Weight loss]
    typical_of: [Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Blood lead level, Complete blood count]
      further: [Blood smear, Abdominal radiograph]
    non_drug_treatment:
      first-line: [Removal from exposure, Public health notification]
      alternative: [Lead chelation]
    concurrent_disease: [Anemia, Peripheral neuropathy, Chronic kidney disease]
    co_department: [Toxicology, Pediatrics]

  Organophosphate poisoning:
    synonyms: [Organophosphate toxicity, Cholinergic toxidrome, Organophosphorus poisoning]
    prevalence: very_rare
    dont_miss: true
    is_a: [Poisoning]
    disease_symptom:
      usual: [Pesticide exposure, Pinpoint pupils, Excessive salivation, Sweating]
      common: [Vomiting, Diarrhea, Watery eyes, Fasciculations, Dyspnea, Bradycardia, Wheeze,
        Nausea, Colicky abdominal pain]
      occasional: [Confusion, Seizure, Urinary incontinence, Muscle weakness, Blurred vision,
        Headache, Dizziness, Runny nose]
    typical_of: [Course of hours, Pesticide exposure, Reported overdose]
    required_inspection:
      first-line: [Immediate bedside assessment, Electrocardiogram]
      further: [Cholinesterase activity]
    regular_medication:
      first-line: [Atropine, Pralidoxime]
      alternative: [Diazepam]
    non_drug_treatment:
      first-line: [Airway protection, Skin decontamination, Poison center consultation]
    concurrent_disease: [Respiratory failure]
    co_department: [Toxicology, Emergency medicine]

  Anticholinergic toxicity:
    synonyms: [Anticholinergic poisoning, Anticholinergic syndrome, Anticholinergic toxidrome,
      Antimuscarinic toxicity, Atropine poisoning]
    prevalence: very_rare
    dont_miss: true
    is_a: [Poisoning]
    disease_symptom:
      usual: [Confusion, Dilated pupils, Dry mouth, Tachycardia]
      common: [Hot dry skin, Flushing, Urinary retention, Agitation, Hallucinations, Fever,
        Blurred vision]
      occasional: [Reported overdose, Seizure, Reduced bowel sounds, Recently started drug,
        Drowsiness, Constipation, Palpitations]
    typical_of: [Course of hours]
    required_inspection:
      first-line: [Electrocardiogram, Medication review, Core temperature]
      further: [Bladder scan, Acetaminophen level]
    regular_medication:
      first-line: [Lorazepam]
    non_drug_treatment:
      first-line: [Supportive care, Poison center consultation, Cardiac monitoring]
      alternative: [Active cooling]
    concurrent_disease: [Rhabdomyolysis, Ventricular arrhythmia]
    co_department: [Toxicology, Emergency medicine]

  Decompression sickness:
    synonyms: [Caisson disease, Decompression illness]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Recent diving]
      common: [Joint pain, Numbness, Fatigue]
      occasional: [Mottled skin, Vertigo, Limb weakness, Dyspnea, Confusion, Itching, Headache,
        Dizziness, Rash, Chest pain, Shoulder pain]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days,
      Recent diving]
    required_inspection:
      first-line: [Neurological examination, Exposure history]
      further: [Chest radiograph]
    non_drug_treatment:
      first-line: [High-concentration oxygen, Hyperbaric oxygen therapy, Intravenous fluids]
    concurrent_disease: [Spinal cord injury]
    co_department: [Emergency medicine]
