# Model-written, not clinician-reviewed.
disease:
  Lumbar disc herniation:
    synonyms: [Herniated lumbar disc, Lumbar disc prolapse, Prolapsed lumbar disc,
      Lumbar disk herniation, Lumbar herniated disc, Lumbar disc protrusion]
    prevalence: uncommon
    is_a: [Herniated disc]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Low back pain, Pain radiating down the leg]
      common: [Positive straight leg raise, Onset after lifting or exertion,
        Pain worse on coughing or straining, Pain on sitting, Leg numbness,
        Reduced spinal mobility, Pain on movement]
      occasional: [Leg weakness, Foot drop, Reduced reflexes, Buttock pain, Muscle spasm,
        Numbness of the feet, Sudden back pain, Limp]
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
    synonyms: [Wry neck, Acute wry neck, Wryneck, Cricked neck]
    prevalence: uncommon
    typical_of: [Age 2 to 11, Age 12 to 17, Age 18 to 39, Course of hours, Course of days]
    disease_symptom:
      usual: [Torticollis, Neck pain, Reduced neck movement]
      common: [Muscle spasm, Neck stiffness, Pain on movement]
      occasional: [Shoulder pain, Headache]
    required_inspection:
      first-line: [Spine examination, Neurological examination, Medication review]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen]
    non_drug_treatment:
      first-line: [Heat application, Advice to stay active]
      alternative: [Physiotherapy]
    co_department: [Primary care]

  Adductor strain:
    synonyms: [Groin strain, Pulled groin, Adductor muscle strain, Groin pull]
    prevalence: uncommon
    is_a: [Muscle strain]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of hours, Course of days, Course of weeks]
    disease_symptom:
      usual: [Groin pain, Onset after lifting or exertion]
      common: [Thigh pain, Pain on movement, Limp]
      occasional: [Localized bruising, Pop at the time of injury, Localized swelling, Hip pain]
    required_inspection:
      first-line: [Hip examination, Groin examination]
      further: [Musculoskeletal ultrasound]
    regular_medication:
      first-line: [Ibuprofen]
    non_drug_treatment:
      first-line: [Activity modification, Exercise therapy]
    co_department: [Physiotherapy]

  Soft tissue contusion:
    synonyms: [Muscle contusion, Bruised muscle]
    prevalence: uncommon
    typical_of: [Course of hours, Course of days, Pain after a fall or blow]
    disease_symptom:
      usual: [Localized bruising, Pain after a fall or blow]
      common: [Localized swelling, Limb pain]
      occasional: [Limp, Pain on movement, Reduced range of motion, Skin pain]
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
    synonyms: [Myofascial pain, Trigger point pain, Myofascial trigger points]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Myalgia, Muscle knots]
      common: [Neck pain, Shoulder pain, Muscle tension, Thoracic back pain]
      occasional: [Headache, Recent stressful event, Repetitive strain, Low back pain,
        Neck stiffness, Insomnia, Fatigue, Reduced range of motion]
    required_inspection:
      first-line: [Spine examination]
    regular_medication:
      alternative: [Ibuprofen, Amitriptyline]
    non_drug_treatment:
      first-line: [Stretching exercises, Physiotherapy, Heat application]
    co_department: [Primary care, Physiotherapy]

  Biceps tendon rupture:
    synonyms: [Ruptured biceps, Torn biceps, Biceps rupture, Biceps tendon tear,
      Distal biceps rupture]
    prevalence: very_rare
    min_age: 12
    typical_of: [Age 40 to 59, Age 60 and over, Male sex, Course of hours, Course of days]
    disease_symptom:
      usual: [Arm pain, Pop at the time of injury, Onset after lifting or exertion]
      common: [Bunched biceps, Localized bruising, Arm weakness]
      occasional: [Front of shoulder pain, Elbow pain, Arm swelling, Pain on movement,
        Muscle cramps]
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
    synonyms: [Pulled muscle, Muscle tear, Strained muscle, Muscular strain, Torn muscle,
      Calf strain]
    prevalence: common
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Myalgia, Pain on movement, Onset after lifting or exertion]
      common: [Muscle spasm]
      occasional: [Localized bruising, Localized swelling, Calf pain, Thigh pain, Groin pain,
        Chest wall tenderness, Thoracic back pain, Pop at the time of injury, Limp,
        Reduced range of motion, Muscle weakness, Shoulder pain]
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
    synonyms: [Pulled hamstring, Hamstring tear, Hamstring injury, Torn hamstring,
      Hamstring muscle strain]
    prevalence: uncommon
    is_a: [Muscle strain]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of hours, Course of days]
    disease_symptom:
      usual: [Back of thigh pain, Onset after lifting or exertion]
      common: [Limp, Localized bruising, Pop at the time of injury, Pain on movement]
      occasional: [Buttock pain, Localized swelling, Leg weakness, Pain on sitting]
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
    synonyms: [Cervical osteoarthritis, Neck arthritis, Cervical degenerative disc disease,
      Cervical spondyloarthrosis, Degenerative cervical spine disease]
    prevalence: uncommon
    min_age: 25
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Neck pain, Reduced neck movement]
      common: [Neck stiffness, Occipital headache, Joint crepitus, Shoulder pain, Pain on movement]
      occasional: [Pain radiating down the arm, Arm or hand numbness, Muscle spasm, Dizziness]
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
    synonyms: [Lumbar spondylolisthesis, Slipped vertebra, Degenerative spondylolisthesis,
      Isthmic spondylolisthesis]
    prevalence: rare
    typical_of: [Age 12 to 17, Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Low back pain]
      common: [Back pain worse on extension, Buttock pain, Pain radiating down the leg]
      occasional: [Neurogenic claudication, Leg numbness, Repetitive strain, Back of thigh pain,
        Leg weakness, Reduced spinal mobility, Muscle spasm]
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
    synonyms: [Sacroiliac joint pain, SI joint dysfunction, Sacroiliac dysfunction,
      Sacroiliac joint syndrome]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Buttock pain, Low back pain]
      common: [Pain on weight bearing, Pain on sitting, Pain on movement]
      occasional: [Groin pain, Thigh pain, Recent childbirth, Hip pain,
        Pain radiating down the leg, Pain lying on the affected side]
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
    synonyms: [Deep gluteal syndrome, Piriformis muscle syndrome]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Buttock pain, Pain on sitting]
      common: [Pain radiating down the leg]
      occasional: [Leg numbness, Repetitive strain, Hip pain, Back of thigh pain, Low back pain,
        Pain on movement]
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
    synonyms: [Coccygodynia, Tailbone pain, Coccygeal pain, Coccyalgia]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Female sex, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Coccygeal tenderness, Pain on sitting]
      common: [Pain after a fall or blow]
      occasional: [Painful defecation, Recent childbirth, Low back pain, Buttock pain,
        Painful intercourse]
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
    synonyms: [Discitis, Spondylodiscitis, Spinal osteomyelitis, Diskitis, Infective spondylitis]
    prevalence: very_rare
    dont_miss: true
    is_a: [Osteomyelitis]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Back pain, Midline spinal tenderness]
      common: [Fever, Night pain, Low back pain, Fatigue]
      occasional: [Injection drug use, Weight loss, Night sweats, Leg weakness, Recent surgery,
        Chills, Loss of appetite, Reduced spinal mobility, Neck pain, Pain radiating down the leg]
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
    typical_of: [Age 2 to 11, Age 12 to 17, Female sex, Course of months or years]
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
    synonyms: [Night cramps, Charley horse, Idiopathic leg cramps]
    prevalence: uncommon
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Muscle cramps]
      common: [Calf pain, Night pain, Insomnia, Muscle spasm]
      occasional: [Foot pain, Calf tightness]
    required_inspection:
      first-line: [Medication review, Neurovascular examination]
      further: [Electrolytes and kidney function, Serum magnesium]
    non_drug_treatment:
      first-line: [Stretching exercises]
    co_department: [Primary care]
