# Model-written, not clinician-reviewed.
disease:
  Rotator cuff tear:
    synonyms: [Torn rotator cuff, Supraspinatus tear, Rotator cuff rupture,
      Supraspinatus tendon tear, Full-thickness rotator cuff tear]
    prevalence: uncommon
    min_age: 10
    is_a: [Rotator cuff disorder]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Shoulder pain, Difficulty raising the arm]
      common: [Night pain, Pain on overhead activity, Pain lying on the affected side,
        Pain after a fall or blow, Painful arc, Pain on movement, Reduced range of motion,
        Arm weakness]
      occasional: [Onset after lifting or exertion, Pop at the time of injury, Arm pain,
        Shoulder stiffness, Joint crepitus, Insomnia]
    required_inspection:
      first-line: [Shoulder examination, Musculoskeletal ultrasound]
      further: [Shoulder MRI, Shoulder radiograph]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen]
    non_drug_treatment:
      first-line: [Physiotherapy]
      alternative: [Surgical repair, Local corticosteroid injection]
    concurrent_disease: [Adhesive capsulitis]
    co_department: [Orthopedics]

  Biceps tendinopathy:
    synonyms: [Bicipital tendinitis, Biceps tendinitis, Biceps tendonitis, Bicipital tendonitis,
      Bicipital tenosynovitis, Biceps tendinosis]
    prevalence: rare
    is_a: [Tendinopathy]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Front of shoulder pain]
      common: [Pain on overhead activity, Repetitive strain, Pain on movement]
      occasional: [Night pain, Arm pain, Onset after lifting or exertion, Arm weakness]
    required_inspection:
      first-line: [Shoulder examination]
      further: [Musculoskeletal ultrasound]
    regular_medication:
      first-line: [Ibuprofen]
    non_drug_treatment:
      first-line: [Activity modification, Physiotherapy]
      alternative: [Local corticosteroid injection]
    co_department: [Physiotherapy, Orthopedics]

  Acromioclavicular joint injury:
    synonyms: [Shoulder separation, AC joint sprain, AC separation, AC joint injury,
      Acromioclavicular sprain, Acromioclavicular dislocation, Separated shoulder]
    prevalence: rare
    is_a: [Shoulder injury]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days,
      Pain after a fall or blow]
    disease_symptom:
      usual: [Top of shoulder pain, Pain after a fall or blow]
      common: [Shoulder deformity, Difficulty raising the arm, Localized swelling, Collarbone pain,
        Pain on movement]
      occasional: [Localized bruising, Pain lying on the affected side]
    required_inspection:
      first-line: [Shoulder examination, Shoulder radiograph]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen]
    non_drug_treatment:
      first-line: [Arm sling, Physiotherapy]
      alternative: [Surgical repair]
    concurrent_disease: [Osteoarthritis]
    co_department: [Orthopedics]

  Medial epicondylitis:
    synonyms: [Golfer's elbow, Medial epicondylalgia, Golfers elbow, Medial elbow tendinopathy]
    prevalence: uncommon
    is_a: [Tendinopathy]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Medial elbow pain, Pain on gripping]
      common: [Repetitive strain, Forearm pain, Weak grip, Pain on movement]
      occasional: [Ring and little finger numbness, Joint stiffness]
    required_inspection:
      first-line: [Elbow examination]
      further: [Musculoskeletal ultrasound]
    regular_medication:
      first-line: [Topical diclofenac]
      alternative: [Ibuprofen]
    non_drug_treatment:
      first-line: [Activity modification, Exercise therapy]
      alternative: [Counterforce brace]
    co_department: [Primary care, Physiotherapy]

  Ganglion cyst:
    synonyms: [Wrist ganglion, Bible cyst, Dorsal wrist ganglion, Ganglion of the wrist]
    prevalence: uncommon
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Wrist lump]
      occasional: [Wrist pain, Weak grip, Pain on movement, Wrist swelling, Hand numbness]
    required_inspection:
      first-line: [Hand and wrist examination]
      further: [Musculoskeletal ultrasound]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Needle aspiration, Surgical excision]
    co_department: [Primary care, Orthopedics]

  Dupuytren contracture:
    synonyms: [Dupuytren's contracture, Dupuytren's disease, Palmar fibromatosis,
      Dupuytren disease, Palmar fascial fibromatosis]
    prevalence: uncommon
    min_age: 18
    typical_of: [Age 40 to 59, Age 60 and over, Male sex, Course of months or years]
    disease_symptom:
      usual: [Cord in the palm]
      common: [Reduced range of motion, Joint deformity]
      occasional: [Heavy alcohol use, Hand pain, Subcutaneous nodules, Skin thickening,
        Joint stiffness, Weak grip]
    required_inspection:
      first-line: [Hand and wrist examination]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Palmar fasciectomy or needle fasciotomy]
    co_department: [Orthopedics, Plastic surgery]

  Wrist sprain:
    synonyms: [Sprained wrist, Wrist ligament injury, Wrist strain]
    prevalence: uncommon
    is_a: [Wrist injury]
    typical_of: [Course of hours, Course of days, Pain after a fall or blow,
      Pain after a twisting injury, Onset after lifting or exertion]
    disease_symptom:
      usual: [Wrist pain, Fall on an outstretched hand]
      common: [Wrist swelling, Pain on movement, Pain after a twisting injury,
        Reduced range of motion, Pain on gripping]
      occasional: [Localized bruising, Weak grip]
    required_inspection:
      first-line: [Hand and wrist examination, Wrist radiograph]
      further: [Wrist MRI]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen]
    non_drug_treatment:
      first-line: [Cold application, Cast or splint immobilization]
    co_department: [Primary care, Emergency medicine]

  Mallet finger:
    synonyms: [Baseball finger, Hammer finger, Mallet deformity]
    prevalence: rare
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours,
      Course of days, Course of weeks]
    disease_symptom:
      usual: [Drooping fingertip, Pain in one finger]
      common: [Pain after a fall or blow, Localized swelling]
      occasional: [Localized bruising, Reduced range of motion]
    required_inspection:
      first-line: [Hand and wrist examination, Radiograph of the affected part]
    non_drug_treatment:
      first-line: [Finger splint]
      alternative: [Surgical repair]
    co_department: [Orthopedics]

  Hand fracture:
    synonyms: [Broken hand, Metacarpal fracture, Boxer's fracture, Finger fracture, Broken finger]
    prevalence: uncommon
    is_a: [Bone fracture]
    typical_of: [Course of hours, Course of days, Pain after a fall or blow,
      Pain after a twisting injury]
    disease_symptom:
      usual: [Hand pain, Hand swelling, Pain after a fall or blow]
      common: [Localized bruising, Pain in one finger, Reduced range of motion, Punched something,
        Pain on movement, Pain on gripping]
      occasional: [Limb deformity, Weak grip]
    required_inspection:
      first-line: [Hand and wrist examination, Radiograph of the affected part]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Cast or splint immobilization]
      alternative: [Closed reduction, Surgical fracture fixation]
    co_department: [Emergency medicine, Orthopedics]

  Elbow fracture:
    synonyms: [Broken elbow, Radial head fracture, Olecranon fracture,
      Supracondylar humerus fracture]
    prevalence: rare
    is_a: [Bone fracture]
    typical_of: [Course of hours, Course of days, Pain after a fall or blow]
    disease_symptom:
      usual: [Elbow pain, Reduced range of motion, Pain after a fall or blow]
      common: [Joint swelling, Localized bruising, Refusal to use an arm, Pain on movement,
        Arm pain, Fall on an outstretched hand]
      occasional: [Limb deformity, Hand numbness]
    required_inspection:
      first-line: [Neurovascular examination, Radiograph of the affected part]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Arm sling, Cast or splint immobilization]
      alternative: [Surgical fracture fixation]
    concurrent_disease: [Acute compartment syndrome]
    co_department: [Emergency medicine, Orthopedics]

  Avascular necrosis of the femoral head:
    synonyms: [Osteonecrosis of the femoral head, Avascular necrosis of the hip, Hip osteonecrosis,
      Femoral head osteonecrosis, Aseptic necrosis of the femoral head, Osteonecrosis of the hip,
      AVN of the hip]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Hip pain, Groin pain, Pain on weight bearing]
      common: [Limp, Restricted hip movement, Long-term steroid use]
      occasional: [Heavy alcohol use, Night pain, Thigh pain, Buttock pain, Joint stiffness,
        Knee pain]
    required_inspection:
      first-line: [Hip radiograph, Hip MRI]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Walking aid]
      alternative: [Hip arthroplasty]
    concurrent_disease: [Osteoarthritis]
    co_department: [Orthopedics]

  Femoroacetabular impingement:
    synonyms: [Hip impingement, Femoroacetabular impingement syndrome, Cam impingement]
    prevalence: rare
    min_age: 10
    typical_of: [Age 12 to 17, Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Groin pain, Hip pain]
      common: [Restricted hip movement, Activity-related joint pain, Pain on sitting,
        Joint stiffness]
      occasional: [Joint crepitus, Limp, Buttock pain, Lateral hip pain]
    required_inspection:
      first-line: [Hip examination, Hip radiograph]
      further: [Hip MRI]
    regular_medication:
      first-line: [Ibuprofen]
    non_drug_treatment:
      first-line: [Activity modification, Physiotherapy]
      alternative: [Surgical repair]
    concurrent_disease: [Osteoarthritis]
    co_department: [Orthopedics]

  Rotator cuff disorder:
    synonyms: [Rotator cuff injury, Rotator cuff disease]
