# Model-written, not clinician-reviewed.
disease:
  Ankle sprain:
    synonyms: [Sprained ankle, Twisted ankle, Rolled ankle, Lateral ankle sprain,
      Ankle ligament sprain, Ankle inversion injury, Ankle ligament injury,
      Anterior talofibular ligament sprain]
    prevalence: common
    is_a: [Ankle injury]
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours,
      Course of days, Pain after a fall or blow, Pain after a twisting injury, Falls,
      Recent major surgery or trauma, Pop at the time of injury, Onset after lifting or exertion]
    disease_symptom:
      usual: [Ankle pain, Swelling of one ankle, Pain after a twisting injury,
        Pain on weight bearing]
      common: [Localized bruising, Limp, Reduced range of motion, Pain on movement]
      occasional: [Inability to bear weight, Ankle giving way, Pop at the time of injury,
        Foot pain, Foot swelling, Pain after a fall or blow, Joint stiffness]
    required_inspection:
      first-line: [Foot and ankle examination, Ottawa ankle rules]
      further: [Ankle radiograph, Ankle MRI]
    regular_medication:
      first-line: [Acetaminophen, Topical diclofenac, Ibuprofen]
      alternative: [Naproxen]
    non_drug_treatment:
      first-line: [Cold application, Limb elevation, Ankle brace, Early mobilization,
        Exercise therapy]
      alternative: [Physiotherapy]
    concurrent_disease: [Osteoarthritis]
    co_department: [Primary care, Emergency medicine, Physiotherapy]

  Meniscal tear:
    synonyms: [Meniscus tear, Torn meniscus, Torn knee cartilage, Meniscal injury,
      Knee meniscus injury, Medial meniscus tear, Lateral meniscus tear, Meniscus injury,
      Bucket-handle tear, Medial meniscal tear]
    prevalence: uncommon
    is_a: [Knee injury]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days,
      Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Knee pain, Knee joint line tenderness]
      common: [Pain after a twisting injury, Knee swelling, Knee locking or catching,
        Positive McMurray test, Reduced range of motion, Limp, Medial knee pain,
        Knee pain on stairs or squatting, Pain on weight bearing, Joint effusion]
      occasional: [Knee giving way, Pop at the time of injury, Lateral knee pain, Joint stiffness,
        Joint crepitus]
    required_inspection:
      first-line: [Knee examination]
      further: [Knee MRI, Knee radiograph]
    regular_medication:
      first-line: [Ibuprofen, Naproxen, Acetaminophen]
    non_drug_treatment:
      first-line: [Physiotherapy, Activity modification]
      alternative: [Arthroscopic meniscal repair, Partial meniscectomy]
    concurrent_disease: [Osteoarthritis]
    co_department: [Orthopedics, Physiotherapy, Primary care]

  Anterior cruciate ligament tear:
    synonyms: [ACL tear, ACL rupture, ACL injury, Torn ACL, Anterior cruciate ligament rupture,
      Anterior cruciate ligament injury, ACL sprain]
    prevalence: rare
    is_a: [Knee ligament injury]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days,
      Course of weeks, Pain after a fall or blow, Pain after a twisting injury, Falls,
      Recent major surgery or trauma, Pop at the time of injury, Onset after lifting or exertion]
    disease_symptom:
      usual: [Knee pain, Knee swelling, Pain after a twisting injury, Knee giving way,
        Positive Lachman test]
      common: [Pop at the time of injury, Inability to bear weight, Reduced range of motion, Limp,
        Joint effusion, Pain on weight bearing]
      occasional: [Pain after a fall or blow]
    required_inspection:
      first-line: [Knee examination, Knee radiograph, Knee MRI]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Physiotherapy, Cold application]
      alternative: [Anterior cruciate ligament reconstruction, Knee brace]
    concurrent_disease: [Meniscal tear, Osteoarthritis]
    co_department: [Orthopedics, Physiotherapy]

  Achilles tendon rupture:
    synonyms: [Ruptured Achilles tendon, Achilles rupture, Torn Achilles, Achilles tendon tear,
      Achilles tear, Calcaneal tendon rupture, Ruptured Achilles]
    prevalence: rare
    is_a: [Ankle injury]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Male sex, Course of hours,
      Course of days]
    disease_symptom:
      usual: [Sudden pain at the back of the ankle, Pop at the time of injury,
        Inability to stand on tiptoe, Positive calf squeeze test, Palpable tendon gap, Limp]
      common: [Calf pain, Swelling of one ankle, Localized bruising,
        Onset after lifting or exertion, Heel pain, Pain on weight bearing]
      occasional: [Inability to bear weight, Leg weakness, Recent antibiotics]
    required_inspection:
      first-line: [Calf squeeze test]
      further: [Musculoskeletal ultrasound, Ankle MRI]
    regular_medication:
      first-line: [Acetaminophen]
    non_drug_treatment:
      first-line: [Equinus boot or cast, Physiotherapy]
      alternative: [Surgical repair]
    concurrent_disease: [Deep vein thrombosis]
    co_department: [Orthopedics, Emergency medicine, Physiotherapy]

  Shoulder dislocation:
    synonyms: [Dislocated shoulder, Glenohumeral dislocation, Anterior shoulder dislocation,
      Glenohumeral joint dislocation]
    prevalence: rare
    is_a: [Shoulder injury, Joint dislocation]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours,
      Pain after a fall or blow, Pain after a twisting injury, Falls,
      Recent major surgery or trauma, Seizure, Pop at the time of injury,
      Onset after lifting or exertion]
    disease_symptom:
      usual: [Shoulder pain, Shoulder deformity, Difficulty raising the arm,
        Pain after a fall or blow, Reduced range of motion]
      common: [Pop at the time of injury, Muscle spasm, Pain on movement]
      occasional: [Arm or hand numbness, Arm weakness, Localized bruising,
        Fall on an outstretched hand, Localized swelling, Arm pain]
    required_inspection:
      first-line: [Shoulder radiograph, Neurovascular examination]
      further: [Shoulder MRI, Shoulder CT, Musculoskeletal ultrasound]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
      alternative: [Fentanyl, Morphine, Intra-articular lidocaine]
    non_drug_treatment:
      first-line: [Closed reduction, Arm sling, Physiotherapy]
      alternative: [Shoulder stabilization surgery]
    concurrent_disease: [Rotator cuff tear, Adhesive capsulitis, Osteoarthritis]
    co_department: [Emergency medicine, Orthopedics]

  Acute compartment syndrome:
    synonyms: [Compartment syndrome, Acute limb compartment syndrome,
      Traumatic compartment syndrome]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours,
      Pain after a fall or blow, Pain after a twisting injury, Falls,
      Recent major surgery or trauma, Bone fracture, Recent surgery, Burn wound, Recent immobility,
      Snake bite, Onset after lifting or exertion]
    disease_symptom:
      usual: [Pain out of proportion, Pain on passive stretch, Tense swollen limb, Limb pain]
      common: [Leg pain, Numbness, Pain after a fall or blow, Unilateral leg swelling]
      occasional: [Forearm pain, Muscle weakness, Foot drop, Pale or mottled limb, Calf pain,
        Arm swelling, Cold limb]
    required_inspection:
      first-line: [Neurovascular examination]
      further: [Compartment pressure measurement, Creatine kinase, Electrolytes and kidney function,
        Radiograph of the affected part]
    regular_medication:
      first-line: [Morphine]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Fasciotomy,
        Release of constricting casts and dressings]
    concurrent_disease: [Rhabdomyolysis, Acute kidney injury, Hyperkalemia]
    co_department: [Orthopedics, Emergency medicine, Trauma surgery]

  Whiplash injury:
    synonyms: [Whiplash, Whiplash-associated disorder, Neck sprain, Cervical sprain,
      Cervical acceleration-deceleration injury, Whiplash syndrome]
    prevalence: common
    is_a: [Neck injury]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours,
      Course of days, Course of weeks, Recent neck injury, Pain after a fall or blow,
      Pain after a twisting injury, Falls, Recent major surgery or trauma, Recent head injury]
    disease_symptom:
      usual: [Neck pain, Recent neck injury]
      common: [Reduced neck movement, Headache, Paraspinal tenderness, Shoulder pain, Muscle spasm,
        Neck stiffness, Occipital headache, Pain on movement]
      occasional: [Dizziness, Arm or hand numbness, Poor concentration, Thoracic back pain,
        Fatigue, Insomnia, Arm pain, Low back pain]
    required_inspection:
      first-line: [Canadian C-spine rule, Spine examination, Neurological examination]
      further: [Cervical spine CT, Spine MRI]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
      alternative: [Naproxen]
    non_drug_treatment:
      first-line: [Advice to stay active, Patient education, Exercise therapy]
      alternative: [Physiotherapy, Cognitive behavioral therapy]
    concurrent_disease: [Nonspecific neck pain, Cervical radiculopathy,
      Post-traumatic stress disorder]
    co_department: [Primary care, Emergency medicine, Physiotherapy]

  Radial head subluxation:
    synonyms: [Pulled elbow, Nursemaid's elbow, Nursemaid elbow, Annular ligament displacement,
      Subluxation of the radial head]
    prevalence: uncommon
    max_age: 7
    is_a: [Joint dislocation]
    typical_of: [Age under 2, Age 2 to 11, Course of hours]
    disease_symptom:
      usual: [Refusal to use an arm]
      common: [Elbow pain, Pain on movement, Pull on the arm, Reduced range of motion]
      occasional: [Wrist pain, Forearm pain, Irritability]
    required_inspection:
      first-line: [Elbow examination, Neurovascular examination]
      further: [Radiograph of the affected part]
    regular_medication:
      alternative: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Closed reduction, Caregiver education]
    co_department: [Emergency medicine, Pediatrics, Primary care]

  Subungual hematoma:
    synonyms: [Subungual haematoma, Nail bed hematoma]
    prevalence: rare
    typical_of: [Course of hours, Course of days, Pain after a fall or blow,
      Pain after a twisting injury, Falls, Recent major surgery or trauma, Repetitive strain]
    disease_symptom:
      usual: [Nail pain, Nail discoloration, Pain after a fall or blow]
      common: [Pain in one finger]
      occasional: [Big toe pain, Localized swelling, Localized bruising]
    required_inspection:
      first-line: [Hand and wrist examination]
      further: [Radiograph of the affected part]
    regular_medication:
      first-line: [Acetaminophen]
    non_drug_treatment:
      first-line: [Nail trephination, Cold application]
    co_department: [Emergency medicine, Primary care]

  Knee injury:
    synonyms: [Knee trauma]

  Knee ligament injury:
    synonyms: [Knee sprain, Sprained knee, Cruciate ligament rupture]
    is_a: [Knee injury]

  Ankle injury:

  Wrist injury:

  Shoulder injury:

  Neck injury:
    synonyms: [Cervical spine injury]

  Joint dislocation:

  Posterior cruciate ligament injury:
    synonyms: [PCL tear, PCL injury, Posterior cruciate ligament tear]
    prevalence: very_rare
    is_a: [Knee ligament injury]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days,
      Course of weeks, Pain after a fall or blow, Pain after a twisting injury]
    disease_symptom:
      usual: [Knee pain, Pain after a fall or blow]
      common: [Knee swelling, Limp, Reduced range of motion, Knee pain on stairs or squatting]
      occasional: [Knee giving way, Pain after a twisting injury, Localized bruising]
    required_inspection:
      first-line: [Knee examination, Knee radiograph, Knee MRI]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Knee brace, Physiotherapy]
      alternative: [Surgical repair]
    concurrent_disease: [Osteoarthritis]
    co_department: [Orthopedics, Physiotherapy]
