# Model-written, not clinician-reviewed.
disease:
  Hip fracture:
    synonyms: [Broken hip, Fractured hip, Fractured neck of femur, Femoral neck fracture,
      Proximal femoral fracture, Intertrochanteric fracture, Neck of femur fracture,
      Fracture of the femoral neck, Subcapital fracture, Fractured NOF, Pertrochanteric fracture]
    prevalence: uncommon
    dont_miss: true
    is_a: [Recent major surgery or trauma, Bone fracture]
    typical_of: [Age 60 and over, Course of hours, Course of days, Pain after a fall or blow,
      Pain after a twisting injury, Falls, Recent major surgery or trauma,
      Fracture after minor injury, Osteoporosis]
    disease_symptom:
      usual: [Hip pain, Pain after a fall or blow, Inability to bear weight, Pain on movement]
      common: [Groin pain, Thigh pain, Reduced range of motion, Falls,
        Shortened externally rotated leg]
      occasional: [Localized bruising, Confusion, Knee pain, Fracture after minor injury,
        Localized swelling]
    required_inspection:
      first-line: [Hip radiograph, Complete blood count, Electrolytes and kidney function,
        Blood type and crossmatch, Electrocardiogram]
      further: [Hip MRI, Hip CT, Bone density scan]
    regular_medication:
      first-line: [Acetaminophen, Morphine, Enoxaparin]
      alternative: [Oxycodone, Zoledronic acid]
    non_drug_treatment:
      first-line: [Surgical fracture fixation, Hip arthroplasty, Regional nerve block,
        Orthogeriatric care, Physiotherapy, Fall prevention, Early mobilization]
    concurrent_disease: [Delirium, Deep vein thrombosis, Pulmonary embolism,
      Hospital-acquired pneumonia, Anemia, Fat embolism syndrome,
      Avascular necrosis of the femoral head]
    co_department: [Orthopedics, Emergency medicine, Geriatrics]

  Distal radius fracture:
    synonyms: [Broken wrist, Wrist fracture, Colles fracture, Colles' fracture,
      Distal radial fracture, Fractured wrist, Smith fracture, Fracture of the distal radius,
      Distal forearm fracture]
    prevalence: uncommon
    is_a: [Bone fracture, Wrist injury]
    typical_of: [Course of hours, Course of days, Pain after a fall or blow,
      Pain after a twisting injury, Falls, Recent major surgery or trauma]
    disease_symptom:
      usual: [Wrist pain, Wrist swelling, Pain after a fall or blow, Bone pain,
        Reduced range of motion, Fall on an outstretched hand]
      common: [Limb deformity, Localized bruising, Weak grip, Pain on movement, Forearm pain]
      occasional: [Arm or hand numbness, Falls, Hand swelling, Hand pain]
    required_inspection:
      first-line: [Wrist radiograph, Neurovascular examination]
      further: [Wrist CT, Bone density scan]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
      alternative: [Morphine]
    non_drug_treatment:
      first-line: [Cast or splint immobilization]
      alternative: [Closed reduction, Surgical fracture fixation, Physiotherapy]
    concurrent_disease: [Carpal tunnel syndrome, Acute compartment syndrome, Osteoarthritis,
      Complex regional pain syndrome]
    co_department: [Emergency medicine, Orthopedics]

  Clavicle fracture:
    synonyms: [Broken collarbone, Collarbone fracture, Fractured clavicle, Clavicular fracture,
      Fractured collarbone, Broken clavicle]
    prevalence: rare
    is_a: [Bone fracture, Shoulder injury]
    typical_of: [Course of hours, Course of days, Pain after a fall or blow,
      Pain after a twisting injury, Falls, Recent major surgery or trauma]
    disease_symptom:
      usual: [Collarbone pain, Pain after a fall or blow, Difficulty raising the arm,
        Localized swelling]
      common: [Shoulder pain, Collarbone deformity, Localized bruising, Pain on movement]
      occasional: [Skin tenting over a fracture, Fall on an outstretched hand,
        Refusal to use an arm, Pop at the time of injury]
    required_inspection:
      first-line: [Clavicle radiograph, Neurovascular examination]
      further: [Chest radiograph, Chest CT]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
      alternative: [Oxycodone]
    non_drug_treatment:
      first-line: [Arm sling]
      alternative: [Surgical fracture fixation, Physiotherapy]
    concurrent_disease: [Traumatic pneumothorax]
    co_department: [Emergency medicine, Orthopedics]

  Sternal fracture:
    synonyms: [Sternum fracture, Fractured sternum, Broken breastbone, Broken sternum,
      Fracture of the sternum]
    prevalence: rare
    is_a: [Chest trauma, Bone fracture]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days,
      Pain after a fall or blow, Pain after a twisting injury, Falls,
      Recent major surgery or trauma, Chest trauma]
    disease_symptom:
      usual: [Sternal pain, Chest wall tenderness, Pain after a fall or blow, Pleuritic chest pain]
      common: [Chest wall bruising, Localized swelling, Pain on movement,
        Pain worse on coughing or straining]
      occasional: [Dyspnea, Palpable sternal step]
    required_inspection:
      first-line: [Chest CT, Electrocardiogram, Troponin, Chest radiograph]
      further: [Lateral sternal radiograph, Echocardiogram, Contrast-enhanced trauma CT]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
      alternative: [Morphine, Oxycodone]
    non_drug_treatment:
      first-line: [Deep breathing exercises]
      alternative: [Cardiac monitoring, Regional nerve block, Surgical fracture fixation]
    concurrent_disease: [Arrhythmia, Pulmonary contusion, Cardiac tamponade, Pneumonia]
    co_department: [Emergency medicine, Trauma surgery]

  Vertebral compression fracture:
    synonyms: [Osteoporotic vertebral fracture, Vertebral wedge fracture, Vertebral crush fracture,
      Spinal compression fracture, Collapsed vertebra, Vertebral fracture, Compression fracture,
      Vertebral collapse, Lumbar compression fracture, Thoracic compression fracture]
    prevalence: uncommon
    is_a: [Bone fracture]
    typical_of: [Age 60 and over, Course of hours, Course of days, Course of weeks]
    disease_symptom:
      usual: [Sudden back pain, Midline spinal tenderness, Pain on movement]
      common: [Low back pain, Thoracic back pain, Pain after a fall or blow, Height loss, Kyphosis,
        Reduced spinal mobility]
      occasional: [Muscle spasm, Night pain, Long-term steroid use,
        Onset after lifting or exertion, Fracture after minor injury, Falls,
        Pain worse on coughing or straining, Pain on weight bearing]
    required_inspection:
      first-line: [Spine radiograph, Neurological examination]
      further: [Spine MRI, Spine CT, Bone density scan, Serum calcium,
        Serum protein electrophoresis]
    regular_medication:
      first-line: [Acetaminophen]
      alternative: [Naproxen, Oxycodone, Calcitonin, Alendronate, Zoledronic acid, Teriparatide]
    non_drug_treatment:
      first-line: [Early mobilization, Physiotherapy, Fall prevention]
      alternative: [Spinal brace, Vertebral augmentation]
    concurrent_disease: [Deep vein thrombosis, Lumbar radiculopathy]
    co_department: [Orthopedics, Primary care, Geriatrics]

  Ankle fracture:
    synonyms: [Broken ankle, Fractured ankle, Malleolar fracture, Lateral malleolus fracture,
      Bimalleolar fracture, Trimalleolar fracture, Distal fibula fracture, Pott fracture]
    prevalence: uncommon
    is_a: [Bone fracture, Ankle injury]
    typical_of: [Course of hours, Course of days, Pain after a fall or blow,
      Pain after a twisting injury, Falls, Recent major surgery or trauma]
    disease_symptom:
      usual: [Ankle pain, Swelling of one ankle, Malleolar tenderness, Inability to bear weight,
        Pain on weight bearing]
      common: [Pain after a twisting injury, Pain after a fall or blow, Localized bruising,
        Reduced range of motion, Bone pain, Pain on movement]
      occasional: [Limb deformity, Pop at the time of injury, Skin tenting over a fracture,
        Foot swelling, Limp]
    required_inspection:
      first-line: [Foot and ankle examination, Ottawa ankle rules, Ankle radiograph,
        Neurovascular examination]
      further: [Ankle CT]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
      alternative: [Morphine]
    non_drug_treatment:
      first-line: [Cast or splint immobilization, Limb elevation]
      alternative: [Closed reduction, Surgical fracture fixation, Non-weight-bearing, Physiotherapy]
    concurrent_disease: [Osteoarthritis, Deep vein thrombosis, Acute compartment syndrome,
      Complex regional pain syndrome]
    co_department: [Emergency medicine, Orthopedics]

  Scaphoid fracture:
    synonyms: [Fractured scaphoid, Broken scaphoid, Carpal scaphoid fracture,
      Scaphoid bone fracture]
    prevalence: rare
    dont_miss: true
    is_a: [Bone fracture, Wrist injury]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days,
      Course of weeks, Pain after a fall or blow, Pain after a twisting injury, Falls,
      Recent major surgery or trauma]
    disease_symptom:
      usual: [Wrist pain, Snuffbox tenderness, Pain after a fall or blow,
        Fall on an outstretched hand]
      common: [Wrist swelling, Pain on gripping, Weak grip, Reduced range of motion,
        Thumb base pain, Pain on movement]
      occasional: [Localized bruising]
    required_inspection:
      first-line: [Joint examination, Scaphoid radiographs, Wrist MRI]
      further: [Wrist CT]
    regular_medication:
      first-line: [Acetaminophen]
      alternative: [Ibuprofen]
    non_drug_treatment:
      first-line: [Cast or splint immobilization]
      alternative: [Surgical fracture fixation, Physiotherapy]
    concurrent_disease: [Osteoarthritis, Complex regional pain syndrome]
    co_department: [Emergency medicine, Orthopedics]

  Cervical spine fracture:
    synonyms: [Broken neck, C-spine fracture, Neck fracture, Cervical fracture,
      Cervical vertebral fracture, Odontoid fracture]
    prevalence: rare
    dont_miss: true
    is_a: [Bone fracture, Neck injury]
    typical_of: [Course of hours, Course of days, Recent neck injury, Pain after a fall or blow,
      Pain after a twisting injury, Falls, Recent major surgery or trauma, Recent head injury]
    disease_symptom:
      usual: [Neck pain, Recent neck injury, Midline spinal tenderness]
      common: [Reduced neck movement, Recent head injury, Pain after a fall or blow,
        Pain on movement, Neck stiffness]
      occasional: [Limb weakness, Arm or hand numbness, Sensory level, Urinary retention,
        Hypotension, Occipital headache, Pain radiating down the arm]
    required_inspection:
      first-line: [Immediate bedside assessment, Neurological examination, Cervical spine CT,
        Canadian C-spine rule]
      further: [Spine MRI, CT angiography of the head and neck, Head CT]
    regular_medication:
      first-line: [Acetaminophen, Morphine]
    non_drug_treatment:
      first-line: [Spinal immobilization, Emergency neurosurgical consultation]
      alternative: [Spinal brace, Spinal fusion, Emergency spinal decompression, Airway protection]
    concurrent_disease: [Spinal cord injury, Cervical artery dissection, Respiratory failure]
    co_department: [Emergency medicine, Neurosurgery, Trauma surgery]

  Proximal humerus fracture:
    synonyms: [Proximal humeral fracture, Broken shoulder, Humeral neck fracture,
      Surgical neck of humerus fracture]
    prevalence: rare
    is_a: [Bone fracture, Shoulder injury]
    typical_of: [Age 40 to 59, Age 60 and over, Course of hours, Course of days,
      Pain after a fall or blow, Pain after a twisting injury, Falls,
      Recent major surgery or trauma]
    disease_symptom:
      usual: [Shoulder pain, Pain after a fall or blow, Difficulty raising the arm]
      common: [Localized bruising, Localized swelling, Arm pain, Fall on an outstretched hand,
        Pain on movement, Reduced range of motion, Bone pain]
      occasional: [Arm or hand numbness, Falls]
    required_inspection:
      first-line: [Shoulder radiograph, Neurovascular examination]
      further: [Shoulder CT]
    regular_medication:
      first-line: [Acetaminophen]
      alternative: [Morphine]
    non_drug_treatment:
      first-line: [Arm sling, Physiotherapy]
      alternative: [Surgical fracture fixation]
    concurrent_disease: [Adhesive capsulitis]
    co_department: [Orthopedics, Emergency medicine]

  Foot fracture:
    synonyms: [Broken foot, Metatarsal fracture, Fifth metatarsal fracture, Jones fracture,
      Toe fracture, Broken toe]
    prevalence: uncommon
    is_a: [Bone fracture]
    typical_of: [Course of hours, Course of days, Pain after a fall or blow,
      Pain after a twisting injury, Falls, Recent major surgery or trauma]
    disease_symptom:
      usual: [Foot pain, Foot swelling, Pain on weight bearing]
      common: [Pain after a fall or blow, Pain after a twisting injury, Localized bruising,
        Inability to bear weight, Forefoot pain, Limp, Bone pain]
      occasional: [Big toe pain, Heel pain]
    required_inspection:
      first-line: [Ottawa ankle rules, Foot radiograph]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Cast or splint immobilization, Limb elevation]
      alternative: [Surgical fracture fixation]
    co_department: [Orthopedics, Emergency medicine]

  Skull fracture:
    synonyms: [Cranial fracture, Fractured skull, Basilar skull fracture, Basal skull fracture,
      Base of skull fracture, Depressed skull fracture]
    prevalence: very_rare
    dont_miss: true
    is_a: [Bone fracture, Recent major surgery or trauma, Head injury]
    typical_of: [Course of hours, Course of days, Recent head injury, Pain after a fall or blow,
      Pain after a twisting injury, Falls, Recent major surgery or trauma]
    disease_symptom:
      usual: [Recent head injury, Headache]
      common: [Bruising around the eyes or behind the ear, Vomiting, Confusion, Drowsiness,
        Scalp tenderness, Localized swelling, Pain after a fall or blow, Nausea]
      occasional: [Ear discharge, Hearing loss, Unilateral facial weakness, Seizure,
        Bleeding wound, Runny nose, Dizziness, Memory loss, Unresponsiveness]
    required_inspection:
      first-line: [Head CT, Glasgow Coma Scale]
      further: [Cervical spine CT]
    regular_medication:
      first-line: [Acetaminophen]
    non_drug_treatment:
      first-line: [Emergency neurosurgical consultation, Observation]
    concurrent_disease: [Epidural hematoma, Meningitis]
    co_department: [Neurosurgery, Emergency medicine]

  Tibial shaft fracture:
    synonyms: [Tibia fracture, Tibial fracture, Broken shin, Toddler's fracture]
    prevalence: rare
    dont_miss: true
    is_a: [Bone fracture]
    typical_of: [Course of hours, Course of days, Pain after a fall or blow,
      Pain after a twisting injury, Falls, Recent major surgery or trauma]
    disease_symptom:
      usual: [Shin pain, Inability to bear weight, Bone pain, Localized swelling]
      common: [Pain after a fall or blow, Limb deformity, Localized bruising, Pain on movement]
      occasional: [Pain after a twisting injury, Bleeding wound, Limp,
        Skin tenting over a fracture]
    required_inspection:
      first-line: [Radiograph of the affected part, Neurovascular examination]
      further: [Compartment pressure measurement]
    regular_medication:
      first-line: [Acetaminophen, Morphine]
    non_drug_treatment:
      first-line: [Cast or splint immobilization, Surgical fracture fixation]
    concurrent_disease: [Acute compartment syndrome, Deep vein thrombosis, Osteomyelitis,
      Fat embolism syndrome]
    co_department: [Orthopedics, Emergency medicine]

  Femoral shaft fracture:
    synonyms: [Femur fracture, Fractured femur, Broken thigh bone]
    prevalence: rare
    dont_miss: true
    is_a: [Bone fracture, Recent major surgery or trauma]
    typical_of: [Course of hours, Pain after a fall or blow, Falls, Fracture after minor injury,
      Recent major surgery or trauma]
    disease_symptom:
      usual: [Thigh pain, Inability to bear weight, Pain after a fall or blow, Localized swelling]
      common: [Limb deformity, Leg shortening, Bone pain, Pain on movement, Tachycardia]
      occasional: [Hypotension, Localized bruising, Bleeding wound, Pallor]
    required_inspection:
      first-line: [Radiograph of the affected part, Neurovascular examination,
        Complete blood count, Blood type and crossmatch]
    regular_medication:
      first-line: [Morphine, Acetaminophen]
    non_drug_treatment:
      first-line: [Cast or splint immobilization, Regional nerve block, Surgical fracture fixation]
      alternative: [Blood transfusion]
    concurrent_disease: [Shock, Fat embolism syndrome, Deep vein thrombosis,
      Acute compartment syndrome]
    co_department: [Orthopedics, Emergency medicine, Trauma surgery]
