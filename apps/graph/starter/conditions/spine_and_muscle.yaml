# Model-written, not clinician-reviewed.
disease:
  Lumbar disc herniation:
    synonyms: [Herniated lumbar disc, Lumbar disc prolapse, Prolapsed lumbar disc]
    prevalence: uncommon
    is_a: [Herniated disc]
    disease_symptom:
      usual: [Low back pain, Pain radiating down the leg]
      common: [Positive straight leg raise, Onset after lifting or exertion,
        Pain worse on coughing or straining, Pain on sitting, Leg numbness, Reduced spinal mobility]
      occasional: [Leg weakness, Foot drop, Reduced reflexes, Buttock pain]
    required_inspection:
      first-line: [Neurological examination, Straight leg raise test]
      further: [Spine MRI]
    regular_medication:
      first-line: [Naproxen, Ibuprofen]
    non_drug_treatment:
      first-line: [Advice to stay active, Physiotherapy]
      alternative: [Epidural steroid injection, Discectomy]
    concurrent_disease: [Lumbar radiculopathy, Cauda equina syndrome]
    co_department: [Primary care, Orthopedics]

  Acute torticollis:
    synonyms: [Wry neck, Acute wry neck]
    prevalence: uncommon
    disease_symptom:
      usual: [Torticollis, Neck pain, Reduced neck movement]
      common: [Muscle spasm, Neck stiffness]
      occasional: [Shoulder pain]
    required_inspection:
      first-line: [Spine examination, Neurological examination, Medication review]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen]
    non_drug_treatment:
      first-line: [Heat application, Advice to stay active]
      alternative: [Physiotherapy]
    co_department: [Primary care]

  Adductor strain:
    synonyms: [Groin strain, Pulled groin]
    prevalence: uncommon
    is_a: [Muscle strain]
    disease_symptom:
      usual: [Groin pain, Onset after lifting or exertion]
      common: [Thigh pain, Pain on movement, Limp]
      occasional: [Localized bruising]
    required_inspection:
      first-line: [Hip examination, Groin examination]
      further: [Musculoskeletal ultrasound]
    regular_medication:
      first-line: [Ibuprofen]
    non_drug_treatment:
      first-line: [Activity modification, Exercise therapy]
    co_department: [Physiotherapy]

  Soft tissue contusion:
    synonyms: [Muscle contusion]
    prevalence: uncommon
    disease_symptom:
      usual: [Localized bruising, Pain after a fall or blow]
      common: [Localized swelling, Limb pain]
      occasional: [Limp, Pain on movement]
    required_inspection:
      first-line: [Neurovascular examination]
      further: [Radiograph of the affected part]
    regular_medication:
      first-line: [Acetaminophen]
    non_drug_treatment:
      first-line: [Cold application, Limb elevation]
    concurrent_disease: [Acute compartment syndrome]
    co_department: [Primary care]

  Myofascial pain syndrome:
    synonyms: [Myofascial pain]
    prevalence: uncommon
    disease_symptom:
      usual: [Myalgia, Muscle knots]
      common: [Neck pain, Shoulder pain, Muscle tension, Thoracic back pain]
      occasional: [Headache, Recent stressful event, Repetitive strain]
    required_inspection:
      first-line: [Spine examination]
    regular_medication:
      alternative: [Ibuprofen, Amitriptyline]
    non_drug_treatment:
      first-line: [Stretching exercises, Physiotherapy, Heat application]
    co_department: [Primary care, Physiotherapy]

  Biceps tendon rupture:
    synonyms: [Ruptured biceps, Torn biceps]
    prevalence: very_rare
    min_age: 12
    disease_symptom:
      usual: [Arm pain, Pop at the time of injury, Onset after lifting or exertion]
      common: [Bunched biceps, Localized bruising, Arm weakness]
      occasional: [Front of shoulder pain, Elbow pain]
    required_inspection:
      first-line: [Elbow examination, Shoulder examination]
      further: [Musculoskeletal ultrasound]
    regular_medication:
      first-line: [Ibuprofen]
    non_drug_treatment:
      first-line: [Arm sling, Physiotherapy]
      alternative: [Surgical repair]
    co_department: [Orthopedics]

  Muscle strain:
    synonyms: [Pulled muscle, Muscle tear, Strained muscle]
    prevalence: common
    disease_symptom:
      usual: [Myalgia, Pain on movement, Onset after lifting or exertion]
      common: [Muscle spasm]
      occasional: [Localized bruising, Localized swelling, Calf pain, Thigh pain, Groin pain,
        Chest wall tenderness, Thoracic back pain, Pop at the time of injury]
    required_inspection:
      first-line: [Joint examination]
      further: [Musculoskeletal ultrasound]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen]
      alternative: [Topical diclofenac]
    non_drug_treatment:
      first-line: [Cold application, Brief rest then graded return to activity]
      alternative: [Physiotherapy]
    co_department: [Primary care, Physiotherapy]

  Hamstring strain:
    synonyms: [Pulled hamstring, Hamstring tear, Hamstring injury]
    prevalence: uncommon
    is_a: [Muscle strain]
    disease_symptom:
      usual: [Back of thigh pain, Onset after lifting or exertion]
      common: [Limp, Localized bruising, Pop at the time of injury, Pain on movement]
      occasional: [Buttock pain]
    required_inspection:
      first-line: [Hip examination]
      further: [Musculoskeletal ultrasound, MRI of the affected part]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen]
    non_drug_treatment:
      first-line: [Cold application, Exercise therapy]
      alternative: [Surgical repair]
    co_department: [Physiotherapy]

  Cervical spondylosis:
    synonyms: [Cervical osteoarthritis, Neck arthritis, Cervical degenerative disc disease]
    prevalence: uncommon
    min_age: 25
    disease_symptom:
      usual: [Neck pain, Reduced neck movement]
      common: [Neck stiffness, Occipital headache, Joint crepitus, Shoulder pain]
      occasional: [Pain radiating down the arm, Arm or hand numbness]
    required_inspection:
      first-line: [Spine examination, Neurological examination]
      further: [Spine radiograph, Spine MRI]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen]
    non_drug_treatment:
      first-line: [Exercise therapy, Physiotherapy]
    concurrent_disease: [Cervical radiculopathy, Cervical myelopathy]
    co_department: [Primary care, Orthopedics]

  Spondylolisthesis:
    synonyms: [Lumbar spondylolisthesis]
    prevalence: rare
    disease_symptom:
      usual: [Low back pain]
      common: [Back pain worse on extension, Buttock pain, Pain radiating down the leg]
      occasional: [Neurogenic claudication, Leg numbness, Repetitive strain]
    required_inspection:
      first-line: [Spine examination, Spine radiograph]
      further: [Spine MRI]
    regular_medication:
      first-line: [Ibuprofen]
    non_drug_treatment:
      first-line: [Activity modification, Physiotherapy]
      alternative: [Spinal fusion]
    concurrent_disease: [Lumbar spinal stenosis, Lumbar radiculopathy]
    co_department: [Orthopedics]

  Sacroiliac joint dysfunction:
    synonyms: [Sacroiliac joint pain, SI joint dysfunction]
    prevalence: rare
    disease_symptom:
      usual: [Buttock pain, Low back pain]
      common: [Pain on weight bearing, Pain on sitting]
      occasional: [Groin pain, Thigh pain, Recent childbirth]
    required_inspection:
      first-line: [Spine examination]
      further: [Sacroiliac joint MRI]
    regular_medication:
      first-line: [Ibuprofen]
    non_drug_treatment:
      first-line: [Physiotherapy]
      alternative: [Local corticosteroid injection]
    co_department: [Physiotherapy]

  Piriformis syndrome:
    synonyms: [Deep gluteal syndrome]
    prevalence: rare
    disease_symptom:
      usual: [Buttock pain, Pain on sitting]
      common: [Pain radiating down the leg]
      occasional: [Leg numbness, Repetitive strain]
    required_inspection:
      first-line: [Hip examination, Neurological examination]
      further: [Spine MRI]
    regular_medication:
      first-line: [Ibuprofen]
    non_drug_treatment:
      first-line: [Stretching exercises, Physiotherapy]
      alternative: [Local corticosteroid injection]
    co_department: [Physiotherapy]

  Coccydynia:
    synonyms: [Coccygodynia]
    prevalence: rare
    disease_symptom:
      usual: [Coccygeal tenderness, Pain on sitting]
      common: [Pain after a fall or blow]
      occasional: [Painful defecation, Recent childbirth]
    required_inspection:
      first-line: [Spine examination]
      further: [Spine radiograph]
    regular_medication:
      first-line: [Ibuprofen]
    non_drug_treatment:
      first-line: [Pressure offloading]
      alternative: [Local corticosteroid injection]
    co_department: [Primary care]

  Vertebral osteomyelitis:
    synonyms: [Discitis, Spondylodiscitis]
    prevalence: very_rare
    dont_miss: true
    is_a: [Osteomyelitis]
    disease_symptom:
      usual: [Back pain, Midline spinal tenderness]
      common: [Fever, Night pain]
      occasional: [Injection drug use, Weight loss, Night sweats, Leg weakness, Recent surgery]
    required_inspection:
      first-line: [Spine MRI, Blood cultures, C-reactive protein]
      further: [Bone biopsy and culture, Echocardiogram]
    regular_medication:
      first-line: [Flucloxacillin, Vancomycin]
      alternative: [Ceftriaxone]
    non_drug_treatment:
      alternative: [Spinal brace, Surgical debridement]
    concurrent_disease: [Spinal epidural abscess, Sepsis]
    co_department: [Infectious diseases, Orthopedics]

  Idiopathic scoliosis:
    synonyms: [Scoliosis, Adolescent idiopathic scoliosis]
    prevalence: rare
    disease_symptom:
      usual: [Uneven shoulders or hips]
      occasional: [Back pain]
    required_inspection:
      first-line: [Spine examination, Spine radiograph]
      further: [Spine MRI]
    non_drug_treatment:
      first-line: [Observation]
      alternative: [Spinal brace, Spinal fusion]
    concurrent_disease: [Kyphoscoliosis]
    co_department: [Orthopedics]

  Nocturnal leg cramps:
    synonyms: [Night cramps, Charley horse]
    prevalence: uncommon
    disease_symptom:
      usual: [Muscle cramps]
      common: [Calf pain, Night pain, Insomnia]
    required_inspection:
      first-line: [Medication review, Neurovascular examination]
      further: [Electrolytes and kidney function, Serum magnesium]
    non_drug_treatment:
      first-line: [Stretching exercises]
    co_department: [Primary care]
