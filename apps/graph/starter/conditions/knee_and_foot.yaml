# Model-written, not clinician-reviewed.
disease:
  Iliotibial band syndrome:
    synonyms: [IT band syndrome, ITBS, Iliotibial band friction syndrome, ITB syndrome]
    prevalence: uncommon
    min_age: 10
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Lateral knee pain, Repetitive strain]
      common: [Activity-related joint pain, Knee pain on stairs or squatting]
      occasional: [Lateral hip pain, Thigh pain, Joint crepitus, Limp]
    required_inspection:
      first-line: [Knee examination]
    regular_medication:
      alternative: [Ibuprofen]
    non_drug_treatment:
      first-line: [Activity modification, Exercise therapy]
    co_department: [Physiotherapy]

  Patellar tendinopathy:
    synonyms: [Jumper's knee, Patellar tendinitis, Patellar tendonitis, Patellar tendinosis]
    prevalence: uncommon
    min_age: 10
    is_a: [Tendinopathy]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Pain below the kneecap, Activity-related joint pain]
      common: [Repetitive strain, Knee pain on stairs or squatting]
      occasional: [Knee pain after prolonged sitting, Localized swelling, Joint stiffness]
    required_inspection:
      first-line: [Knee examination]
      further: [Musculoskeletal ultrasound]
    regular_medication:
      alternative: [Ibuprofen]
    non_drug_treatment:
      first-line: [Exercise therapy, Activity modification]
    co_department: [Physiotherapy]

  Osgood-Schlatter disease:
    synonyms: [Tibial tubercle apophysitis, Osgood-Schlatter, Osgood-Schlatter syndrome,
      Tibial tuberosity apophysitis]
    prevalence: uncommon
    min_age: 7
    max_age: 19
    typical_of: [Age 2 to 11, Age 12 to 17, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Tender tibial tubercle, Activity-related joint pain]
      common: [Repetitive strain, Knee pain on stairs or squatting, Localized swelling]
      occasional: [Limp, Lump, Knee swelling]
    required_inspection:
      first-line: [Knee examination]
      further: [Knee radiograph]
    regular_medication:
      alternative: [Ibuprofen]
    non_drug_treatment:
      first-line: [Activity modification, Stretching exercises, Cold application]
    co_department: [Primary care, Pediatrics]

  Medial collateral ligament injury:
    synonyms: [MCL sprain, MCL tear, MCL injury, Medial collateral ligament sprain,
      Medial collateral ligament tear]
    prevalence: uncommon
    is_a: [Knee ligament injury]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days,
      Course of weeks, Pain after a fall or blow, Pain after a twisting injury, Falls,
      Recent major surgery or trauma, Pop at the time of injury]
    disease_symptom:
      usual: [Medial knee pain]
      common: [Pain after a twisting injury, Pain after a fall or blow, Knee swelling,
        Knee giving way, Limp, Pain on weight bearing, Reduced range of motion]
      occasional: [Pop at the time of injury, Localized bruising, Joint stiffness,
        Knee joint line tenderness]
    required_inspection:
      first-line: [Knee examination]
      further: [Knee radiograph, Knee MRI]
    regular_medication:
      first-line: [Ibuprofen]
    non_drug_treatment:
      first-line: [Knee brace, Physiotherapy]
    co_department: [Orthopedics, Physiotherapy]

  Patellar dislocation:
    synonyms: [Dislocated kneecap, Kneecap dislocation, Patella dislocation, Dislocated patella]
    prevalence: rare
    is_a: [Knee injury, Joint dislocation]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of hours, Course of days]
    disease_symptom:
      usual: [Displaced kneecap, Knee pain, Knee swelling]
      common: [Pain after a twisting injury, Knee giving way, Inability to bear weight,
        Pop at the time of injury, Reduced range of motion, Anterior knee pain, Joint deformity]
      occasional: [Pain after a fall or blow]
    required_inspection:
      first-line: [Knee examination, Knee radiograph]
      further: [Knee MRI]
    regular_medication:
      first-line: [Ibuprofen]
    non_drug_treatment:
      first-line: [Closed reduction, Knee brace, Physiotherapy]
      alternative: [Surgical repair]
    concurrent_disease: [Osteoarthritis]
    co_department: [Orthopedics, Emergency medicine]

  Baker cyst:
    synonyms: [Baker's cyst, Popliteal cyst, Bakers cyst, Popliteal synovial cyst]
    prevalence: uncommon
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Swelling behind the knee]
      common: [Knee pain, Joint stiffness, Calf tightness]
      occasional: [Calf pain, Unilateral leg swelling, Reduced range of motion, Lump,
        Joint effusion, Activity-related joint pain]
    required_inspection:
      first-line: [Knee examination, Musculoskeletal ultrasound]
      further: [Leg vein ultrasound]
    regular_medication:
      first-line: [Ibuprofen]
      alternative: [Intra-articular triamcinolone]
    non_drug_treatment:
      first-line: [Treatment of the underlying cause]
      alternative: [Joint aspiration]
    co_department: [Primary care, Orthopedics]

  Medial tibial stress syndrome:
    synonyms: [Shin splints, Tibial periostitis]
    prevalence: uncommon
    min_age: 8
    typical_of: [Age 12 to 17, Age 18 to 39, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Shin pain, Repetitive strain]
      common: [Pain on weight bearing]
      occasional: [Localized swelling, Bone pain, Onset after lifting or exertion, Calf tightness]
    required_inspection:
      first-line: [Foot and ankle examination]
      further: [MRI of the affected part]
    regular_medication:
      alternative: [Ibuprofen]
    non_drug_treatment:
      first-line: [Activity modification, Cold application]
      alternative: [Foot orthoses]
    concurrent_disease: [Stress fracture]
    co_department: [Physiotherapy, Primary care]

  Stress fracture:
    synonyms: [Fatigue fracture, March fracture, Metatarsal stress fracture,
      Tibial stress fracture, Bone stress injury]
    prevalence: rare
    is_a: [Bone fracture]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of days, Course of weeks]
    disease_symptom:
      usual: [Repetitive strain, Pain on weight bearing, Bone pain]
      common: [Forefoot pain, Shin pain, Localized swelling, Limp]
      occasional: [Night pain, Amenorrhea, Foot swelling, Groin pain, Heel pain]
    required_inspection:
      first-line: [Radiograph of the affected part]
      further: [MRI of the affected part, Vitamin D level]
    regular_medication:
      first-line: [Acetaminophen]
    non_drug_treatment:
      first-line: [Activity modification]
      alternative: [Non-weight-bearing, Cast or splint immobilization]
    co_department: [Orthopedics]

  Morton neuroma:
    synonyms: [Morton's neuroma, Interdigital neuroma, Morton's metatarsalgia,
      Intermetatarsal neuroma, Mortons neuroma, Plantar digital neuroma]
    prevalence: uncommon
    min_age: 12
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Forefoot pain]
      common: [Pebble-in-shoe sensation, Burning foot pain, Numbness of the feet,
        Pain on weight bearing]
    required_inspection:
      first-line: [Foot and ankle examination]
      further: [Musculoskeletal ultrasound]
    regular_medication:
      alternative: [Local methylprednisolone injection]
    non_drug_treatment:
      first-line: [Footwear modification, Foot orthoses]
      alternative: [Surgical excision]
    co_department: [Orthopedics, Primary care]

  Hallux valgus:
    synonyms: [Bunion, Bunions, Hallux abducto valgus]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex,
      Course of months or years]
    disease_symptom:
      usual: [Bump at the big toe joint]
      common: [Big toe pain, Joint deformity]
      occasional: [Skin redness, Callus-like lesion on the sole, Forefoot pain,
        Pain on weight bearing, Localized swelling]
    required_inspection:
      first-line: [Foot and ankle examination]
      further: [Foot radiograph]
    regular_medication:
      alternative: [Acetaminophen]
    non_drug_treatment:
      first-line: [Footwear modification]
      alternative: [Foot orthoses, Surgical repair]
    concurrent_disease: [Osteoarthritis]
    co_department: [Orthopedics, Primary care]

  Sever disease:
    synonyms: [Sever's disease, Calcaneal apophysitis, Calcaneal epiphysitis, Severs disease]
    prevalence: rare
    min_age: 6
    max_age: 16
    typical_of: [Age 2 to 11, Age 12 to 17, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Heel pain]
      common: [Repetitive strain, Limp, Calf tightness, Pain on weight bearing]
      occasional: [Toe walking, Achilles tendon pain]
    required_inspection:
      first-line: [Foot and ankle examination]
    regular_medication:
      alternative: [Ibuprofen]
    non_drug_treatment:
      first-line: [Activity modification, Stretching exercises, Foot orthoses]
    co_department: [Primary care, Pediatrics]

  Metatarsalgia:
    synonyms: [Forefoot overload]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Forefoot pain, Pain on weight bearing]
      common: [Repetitive strain, Callus-like lesion on the sole]
      occasional: [Pebble-in-shoe sensation, Burning foot pain, Limp]
    required_inspection:
      first-line: [Foot and ankle examination]
      further: [Foot radiograph]
    regular_medication:
      alternative: [Ibuprofen]
    non_drug_treatment:
      first-line: [Footwear modification, Foot orthoses]
    co_department: [Primary care]
