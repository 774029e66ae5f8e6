# Model-written, not clinician-reviewed.
disease:
  Rotator cuff tear:
    synonyms: [Torn rotator cuff, Supraspinatus tear, Rotator cuff rupture]
    prevalence: uncommon
    min_age: 10
    disease_symptom:
      usual: [Shoulder pain, Difficulty raising the arm, Arm weakness]
      common: [Night pain, Pain on overhead activity, Pain lying on the affected side,
        Pain after a fall or blow, Painful arc]
      occasional: [Onset after lifting or exertion, Pop at the time of injury]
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
    synonyms: [Bicipital tendinitis, Biceps tendinitis, Biceps tendonitis]
    prevalence: rare
    is_a: [Tendinopathy]
    disease_symptom:
      usual: [Front of shoulder pain]
      common: [Pain on overhead activity, Repetitive strain]
      occasional: [Night pain, Arm pain]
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
    synonyms: [Shoulder separation, AC joint sprain, AC separation]
    prevalence: rare
    disease_symptom:
      usual: [Top of shoulder pain, Pain after a fall or blow]
      common: [Shoulder deformity, Difficulty raising the arm, Localized swelling, Collarbone pain]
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
    synonyms: [Golfer's elbow, Medial epicondylalgia]
    prevalence: uncommon
    is_a: [Tendinopathy]
    disease_symptom:
      usual: [Medial elbow pain, Pain on gripping]
      common: [Repetitive strain, Forearm pain, Weak grip]
      occasional: [Ring and little finger numbness]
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
    synonyms: [Wrist ganglion, Bible cyst]
    prevalence: uncommon
    disease_symptom:
      usual: [Wrist lump]
      occasional: [Wrist pain, Weak grip]
    required_inspection:
      first-line: [Hand and wrist examination]
      further: [Musculoskeletal ultrasound]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Needle aspiration, Surgical excision]
    co_department: [Primary care, Orthopedics]

  Dupuytren contracture:
    synonyms: [Dupuytren's contracture, Dupuytren's disease, Palmar fibromatosis]
    prevalence: uncommon
    min_age: 18
    disease_symptom:
      usual: [Cord in the palm]
      common: [Reduced range of motion]
      occasional: [Heavy alcohol use, Hand pain]
    required_inspection:
      first-line: [Hand and wrist examination]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Palmar fasciectomy or needle fasciotomy]
    co_department: [Orthopedics, Plastic surgery]

  Wrist sprain:
    synonyms: [Sprained wrist]
    prevalence: uncommon
    disease_symptom:
      usual: [Wrist pain, Fall on an outstretched hand]
      common: [Wrist swelling, Pain on movement, Pain after a twisting injury]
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
    synonyms: [Baseball finger]
    prevalence: rare
    disease_symptom:
      usual: [Drooping fingertip, Pain in one finger]
      common: [Pain after a fall or blow, Localized swelling]
    required_inspection:
      first-line: [Hand and wrist examination, Radiograph of the affected part]
    non_drug_treatment:
      first-line: [Finger splint]
      alternative: [Surgical repair]
    co_department: [Orthopedics]

  Hand fracture:
    synonyms: [Broken hand]
    prevalence: uncommon
    is_a: [Bone fracture]
    disease_symptom:
      usual: [Hand pain, Hand swelling, Pain after a fall or blow]
      common: [Localized bruising, Pain in one finger, Reduced range of motion, Punched something]
      occasional: [Limb deformity]
    required_inspection:
      first-line: [Hand and wrist examination, Radiograph of the affected part]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Cast or splint immobilization]
      alternative: [Closed reduction, Surgical fracture fixation]
    co_department: [Emergency medicine, Orthopedics]

  Elbow fracture:
    synonyms: [Broken elbow]
    prevalence: rare
    is_a: [Bone fracture]
    disease_symptom:
      usual: [Elbow pain, Fall on an outstretched hand, Reduced range of motion]
      common: [Joint swelling, Localized bruising, Refusal to use an arm]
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
    synonyms: [Osteonecrosis of the femoral head, Avascular necrosis of the hip, Hip osteonecrosis]
    prevalence: rare
    disease_symptom:
      usual: [Hip pain, Groin pain, Pain on weight bearing]
      common: [Limp, Restricted hip movement, Long-term steroid use]
      occasional: [Heavy alcohol use, Night pain, Thigh pain]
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
    synonyms: [Hip impingement]
    prevalence: rare
    min_age: 10
    disease_symptom:
      usual: [Groin pain, Hip pain]
      common: [Restricted hip movement, Activity-related joint pain, Pain on sitting]
      occasional: [Joint crepitus]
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
