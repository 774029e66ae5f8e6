# Model-written, not clinician-reviewed.
disease:
  Nonspecific low back pain:
    synonyms: [Non-specific low back pain, Mechanical low back pain, Mechanical back pain, Lumbago,
      Lumbar strain, Back strain, Low back strain, Lumbar sprain, Lumbosacral strain,
      Musculoskeletal back pain, Acute mechanical low back pain, Lumbar muscle strain, Back sprain,
      Musculoskeletal low back pain]
    prevalence: very_common
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours,
      Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Low back pain, Pain on movement]
      common: [Paraspinal tenderness, Muscle spasm, Reduced spinal mobility,
        Onset after lifting or exertion]
      occasional: [Buttock pain, Thigh pain, Pain on sitting, Brief joint stiffness after rest,
        Repetitive strain, Sudden back pain, Insomnia, Pain after a twisting injury]
    required_inspection:
      first-line: [Spine examination, Neurological examination]
      further: [STarT Back screening tool]
    regular_medication:
      first-line: [Ibuprofen, Naproxen]
      alternative: [Cyclobenzaprine, Duloxetine]
    non_drug_treatment:
      first-line: [Advice to stay active, Exercise therapy, Heat application]
      alternative: [Physiotherapy, Manual therapy, Cognitive behavioral therapy]
    co_department: [Primary care, Physiotherapy]

  Lumbar radiculopathy:
    synonyms: [Sciatica, Lumbosacral radiculopathy, Lumbar radicular pain,
      Lumbar nerve root compression, Lumbar radiculitis, L5 radiculopathy, S1 radiculopathy]
    prevalence: common
    is_a: [Radiculopathy]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Pain radiating down the leg, Low back pain, Positive straight leg raise]
      common: [Leg numbness, Buttock pain, Pain worse on coughing or straining, Reduced reflexes,
        Reduced spinal mobility, Onset after lifting or exertion, Pain on sitting,
        Pain on movement]
      occasional: [Leg weakness, Foot drop, Limp, Numbness of the feet, Muscle spasm, Calf pain,
        Back of thigh pain, Insomnia]
    required_inspection:
      first-line: [Neurological examination, Straight leg raise test]
      further: [Spine MRI, Electromyography]
    regular_medication:
      alternative: [Naproxen, Ibuprofen]
    non_drug_treatment:
      first-line: [Advice to stay active, Physiotherapy]
      alternative: [Epidural steroid injection, Discectomy]
    concurrent_disease: [Cauda equina syndrome]
    co_department: [Primary care, Physiotherapy, Neurosurgery]

  Lumbar spinal stenosis:
    synonyms: [Lumbar stenosis, Lumbar canal stenosis, Lumbar spinal canal stenosis,
      Spinal claudication]
    prevalence: uncommon
    is_a: [Spinal stenosis]
    typical_of: [Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Neurogenic claudication, Low back pain, Leg pain relieved by bending forward]
      common: [Buttock pain, Leg numbness, Leg heaviness, Leg weakness,
        Pain radiating down the leg, Unsteady gait, Reduced reflexes, Back pain worse on extension]
      occasional: [Muscle cramps, Thigh pain, Calf pain, Numbness of the feet]
    required_inspection:
      first-line: [Neurological examination, Spine MRI]
      further: [Spine radiograph, Spine CT, Ankle-brachial index, Electromyography]
    regular_medication:
      alternative: [Naproxen, Duloxetine]
    non_drug_treatment:
      first-line: [Physiotherapy, Exercise therapy]
      alternative: [Spinal decompression surgery, Walking aid]
    concurrent_disease: [Lumbar radiculopathy, Cauda equina syndrome]
    co_department: [Orthopedics, Neurosurgery, Physiotherapy]

  Cervical radiculopathy:
    synonyms: [Cervical nerve root compression, Pinched nerve in the neck,
      Trapped nerve in the neck, Brachialgia, Cervical radiculitis, Cervical radicular pain,
      C6 radiculopathy, C7 radiculopathy]
    prevalence: uncommon
    is_a: [Radiculopathy]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Pain radiating down the arm, Neck pain, Arm or hand numbness]
      common: [Shoulder pain, Positive Spurling test, Reduced neck movement, Reduced reflexes,
        Neck stiffness, Pain on movement, Hand numbness]
      occasional: [Arm weakness, Weak grip, Headache, Thoracic back pain, Muscle spasm, Night pain,
        Thumb and index finger numbness, Pain worse on coughing or straining]
    required_inspection:
      first-line: [Neurological examination, Spurling test]
      further: [Spine MRI, Electromyography, Nerve conduction studies]
    regular_medication:
      first-line: [Naproxen, Ibuprofen]
      alternative: [Amitriptyline, Gabapentin, Prednisone]
    non_drug_treatment:
      first-line: [Physiotherapy, Advice to stay active]
      alternative: [Epidural steroid injection, Spinal decompression surgery]
    concurrent_disease: [Cervical myelopathy]
    co_department: [Primary care, Physiotherapy, Neurosurgery]

  Rotator cuff tendinopathy:
    synonyms: [Rotator cuff tendinitis, Rotator cuff tendonitis, Subacromial pain syndrome,
      Shoulder impingement, Supraspinatus tendinitis, Shoulder impingement syndrome,
      Subacromial impingement, Rotator cuff syndrome, Subacromial bursitis,
      Supraspinatus tendinopathy, Shoulder tendinitis, Subacromial impingement syndrome]
    prevalence: common
    is_a: [Tendinopathy, Rotator cuff disorder]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Shoulder pain, Pain on overhead activity, Painful arc]
      common: [Night pain, Difficulty raising the arm, Repetitive strain,
        Pain lying on the affected side, Arm pain]
      occasional: [Arm weakness, Joint crepitus, Reduced range of motion, Shoulder stiffness,
        Insomnia, Front of shoulder pain]
    required_inspection:
      first-line: [Shoulder examination]
      further: [Shoulder radiograph, Musculoskeletal ultrasound, Shoulder MRI]
    regular_medication:
      first-line: [Ibuprofen, Naproxen]
      alternative: [Acetaminophen, Topical diclofenac]
    non_drug_treatment:
      first-line: [Physiotherapy, Activity modification]
      alternative: [Local corticosteroid injection]
    concurrent_disease: [Rotator cuff tear, Adhesive capsulitis]
    co_department: [Primary care, Physiotherapy, Orthopedics]

  Adhesive capsulitis:
    synonyms: [Frozen shoulder, Adhesive capsulitis of the shoulder, Shoulder periarthritis]
    prevalence: uncommon
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Shoulder pain, Shoulder stiffness, Loss of passive shoulder rotation,
        Difficulty raising the arm, Night pain]
      common: [Insomnia, Reduced range of motion, Pain lying on the affected side,
        Pain on movement, Arm pain]
      occasional: [Difficulty with daily tasks]
    required_inspection:
      first-line: [Shoulder examination]
      further: [Shoulder radiograph, HbA1c]
    regular_medication:
      first-line: [Intra-articular triamcinolone, Acetaminophen, Naproxen]
    non_drug_treatment:
      first-line: [Physiotherapy]
      alternative: [Shoulder hydrodilatation, Manipulation under anesthesia,
        Arthroscopic capsular release]
    co_department: [Primary care, Physiotherapy, Orthopedics]

  Lateral epicondylitis:
    synonyms: [Tennis elbow, Lateral epicondylalgia, Lateral elbow tendinopathy,
      Lateral epicondylosis, Common extensor tendinopathy]
    prevalence: uncommon
    is_a: [Tendinopathy]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Lateral elbow pain, Pain on gripping, Pain on resisted wrist extension]
      common: [Weak grip, Forearm pain, Repetitive strain, Pain on movement]
      occasional: [Joint stiffness]
    required_inspection:
      first-line: [Elbow examination]
      further: [Musculoskeletal ultrasound]
    regular_medication:
      first-line: [Topical diclofenac]
      alternative: [Acetaminophen, Ibuprofen, Naproxen]
    non_drug_treatment:
      first-line: [Activity modification, Physiotherapy]
      alternative: [Counterforce brace]
    co_department: [Primary care, Physiotherapy]

  Plantar fasciitis:
    synonyms: [Plantar fasciopathy, Plantar heel pain syndrome, Policeman's heel,
      Plantar fasciosis, Heel spur syndrome]
    prevalence: common
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Heel pain, Pain on the first steps after rest, Plantar heel tenderness]
      common: [Pain on weight bearing, Calf tightness, Repetitive strain]
      occasional: [Limp, Central obesity, Brief joint stiffness after rest]
    required_inspection:
      first-line: [Foot and ankle examination]
      further: [Musculoskeletal ultrasound, Foot radiograph]
    regular_medication:
      alternative: [Ibuprofen, Naproxen, Acetaminophen]
    non_drug_treatment:
      first-line: [Stretching exercises, Activity modification, Foot orthoses]
      alternative: [Physiotherapy, Night splint, Extracorporeal shock wave therapy,
        Local corticosteroid injection]
    co_department: [Primary care, Physiotherapy]

  Patellofemoral pain:
    synonyms: [Patellofemoral pain syndrome, PFPS, Runner's knee, Anterior knee pain syndrome,
      Chondromalacia patellae, Patellofemoral syndrome, Chondromalacia patella]
    prevalence: common
    typical_of: [Age 12 to 17, Age 18 to 39, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Anterior knee pain, Knee pain on stairs or squatting, Activity-related joint pain]
      common: [Knee pain after prolonged sitting, Joint crepitus, Repetitive strain]
      occasional: [Knee giving way, Knee swelling, Joint stiffness]
    required_inspection:
      first-line: [Knee examination]
      further: [Knee radiograph]
    regular_medication:
      alternative: [Ibuprofen, Naproxen]
    non_drug_treatment:
      first-line: [Exercise therapy, Physiotherapy, Activity modification]
      alternative: [Patellar taping, Foot orthoses]
    co_department: [Primary care, Physiotherapy]

  Costochondritis:
    synonyms: [Costosternal syndrome, Costosternal chondrodynia, Anterior chest wall syndrome,
      Tietze syndrome]
    prevalence: common
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days,
      Course of weeks]
    disease_symptom:
      usual: [Chest wall tenderness, Parasternal pain, Pain on movement]
      common: [Pleuritic chest pain, Pain worse on coughing or straining, Sternal pain,
        Positional chest pain]
      occasional: [Onset after lifting or exertion, Recent viral illness, Chest tightness, Cough,
        Anxiety, Repetitive strain]
    required_inspection:
      first-line: [Chest wall palpation, Electrocardiogram]
      further: [Chest radiograph]
    regular_medication:
      first-line: [Ibuprofen, Naproxen]
      alternative: [Acetaminophen, Topical diclofenac]
    non_drug_treatment:
      first-line: [Activity modification, Heat application]
      alternative: [Stretching exercises, Local corticosteroid injection]
    co_department: [Primary care]

  Septic arthritis:
    synonyms: [Septic joint, Bacterial arthritis, Pyogenic arthritis, Joint infection,
      Infectious arthritis, Suppurative arthritis, Acute septic arthritis, Septic knee, Septic hip]
    prevalence: rare
    dont_miss: true
    is_a: [Arthritis]
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Hot swollen joint, Sudden joint pain, Reduced range of motion, Joint effusion,
        Pain on movement]
      common: [Fever, Inability to bear weight, Knee pain, Skin redness, Limp, Knee swelling,
        Skin warmth, Fatigue]
      occasional: [Hip pain, Chills, Tachycardia, Shoulder pain, Injection drug use,
        Recent surgery, Restricted hip movement, Irritability, Ankle pain, Puncture or dirty wound,
        Loss of appetite]
    required_inspection:
      first-line: [Synovial fluid analysis, Blood cultures, Complete blood count,
        C-reactive protein, Erythrocyte sedimentation rate, Radiograph of the affected part]
      further: [Musculoskeletal ultrasound, MRI of the affected part, Chlamydia and gonorrhea NAAT,
        Echocardiogram]
    regular_medication:
      first-line: [Vancomycin, Flucloxacillin, Cefazolin]
      alternative: [Ceftriaxone, Cefepime, Clindamycin, Daptomycin]
    non_drug_treatment:
      first-line: [Emergency surgical consultation, Joint washout, Joint aspiration]
      alternative: [Physiotherapy]
    concurrent_disease: [Sepsis, Osteomyelitis, Osteoarthritis]
    co_department: [Orthopedics, Emergency medicine, Infectious diseases]

  Osteomyelitis:
    synonyms: [Bone infection, Acute osteomyelitis, Chronic osteomyelitis,
      Hematogenous osteomyelitis, Acute hematogenous osteomyelitis]
    prevalence: rare
    dont_miss: true
    typical_of: [Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Bone pain]
      common: [Fever, Localized swelling, Skin redness, Skin warmth, Limp, Fatigue, Limb pain]
      occasional: [Draining sinus, Nonhealing skin ulcer, Inability to bear weight, Back pain,
        Chills, Night pain, Puncture or dirty wound, Recent surgery, Foot ulcer, Leg pain,
        Foot pain, Reduced range of motion, Irritability, Loss of appetite,
        Purulent wound discharge, Night sweats]
    required_inspection:
      first-line: [Radiograph of the affected part, MRI of the affected part, C-reactive protein,
        Erythrocyte sedimentation rate, Complete blood count, Blood cultures,
        Bone biopsy and culture]
      further: [Probe-to-bone test, Bone scan]
    regular_medication:
      first-line: [Flucloxacillin, Cefazolin, Vancomycin]
      alternative: [Ceftriaxone, Clindamycin, Ciprofloxacin, Daptomycin, Linezolid]
    non_drug_treatment:
      alternative: [Surgical debridement, Amputation]
    concurrent_disease: [Sepsis, Septic arthritis, Spinal epidural abscess, Skin abscess]
    co_department: [Orthopedics, Infectious diseases]

  Spinal epidural abscess:
    synonyms: [Spinal epidural empyema, Spinal abscess, Epidural spinal abscess]
    prevalence: very_rare
    dont_miss: true
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    disease_symptom:
      usual: [Back pain]
      common: [Fever, Midline spinal tenderness, Leg weakness, Leg numbness, Night pain,
        Injection drug use]
      occasional: [Neck pain, Pain radiating down the leg, Urinary retention, Urinary incontinence,
        Fecal incontinence, Chills, Saddle anesthesia, Sensory level, Recent spinal puncture,
        Fatigue, Night sweats, Low back pain, Thoracic back pain, Unsteady gait, Recent surgery]
    required_inspection:
      first-line: [Spine MRI, Neurological examination, Blood cultures, C-reactive protein,
        Erythrocyte sedimentation rate, Complete blood count]
      further: [Image-guided needle biopsy, Echocardiogram, Bladder scan]
    regular_medication:
      first-line: [Vancomycin, Ceftriaxone]
      alternative: [Cefepime, Meropenem, Flucloxacillin, Cefazolin]
    non_drug_treatment:
      first-line: [Emergency neurosurgical consultation, Emergency spinal decompression]
      alternative: [Percutaneous drainage]
    concurrent_disease: [Cauda equina syndrome, Sepsis, Bacterial meningitis, Osteomyelitis,
      Acute urinary retention]
    co_department: [Neurosurgery, Infectious diseases, Emergency medicine]

  Nonspecific neck pain:
    synonyms: [Non-specific neck pain, Mechanical neck pain, Neck strain, Cervical strain,
      Cervicalgia, Neck muscle strain, Musculoskeletal neck pain, Postural neck pain]
    prevalence: common
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days,
      Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Neck pain, Pain on movement, Reduced neck movement]
      common: [Paraspinal tenderness, Muscle spasm, Shoulder pain, Neck stiffness]
      occasional: [Headache, Torticollis, Repetitive strain, Thoracic back pain, Muscle knots,
        Occipital headache]
    required_inspection:
      first-line: [Spine examination, Neurological examination]
    regular_medication:
      first-line: [Ibuprofen, Naproxen, Acetaminophen]
      alternative: [Topical diclofenac, Cyclobenzaprine]
    non_drug_treatment:
      first-line: [Advice to stay active, Exercise therapy]
      alternative: [Physiotherapy, Heat application, Manual therapy]
    co_department: [Primary care, Physiotherapy]

  Olecranon bursitis:
    synonyms: [Elbow bursitis, Student's elbow, Popeye elbow, Miner's elbow]
    prevalence: uncommon
    is_a: [Bursitis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Male sex, Course of days,
      Course of weeks]
    disease_symptom:
      usual: [Swelling over the elbow tip]
      common: [Elbow pain, Fluctuant swelling]
      occasional: [Skin redness, Skin warmth, Pain after a fall or blow, Repetitive strain,
        Pain on movement, Fever]
    required_inspection:
      first-line: [Elbow examination]
      further: [Bursal aspiration if infection is suspected, C-reactive protein, Serum urate,
        Radiograph of the affected part]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen]
      alternative: [Naproxen, Topical diclofenac]
    non_drug_treatment:
      first-line: [Activity modification, Cold application, Compression therapy]
      alternative: [Needle aspiration of a bursa, Surgical excision]
    concurrent_disease: [Septic bursitis, Cellulitis]
    co_department: [Primary care, Orthopedics]

  Prepatellar bursitis:
    synonyms: [Housemaid's knee, Kneecap bursitis, Carpenter's knee, Pre-patellar bursitis]
    prevalence: uncommon
    is_a: [Bursitis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    disease_symptom:
      usual: [Swelling over the kneecap]
      common: [Anterior knee pain, Fluctuant swelling, Repetitive strain]
      occasional: [Skin redness, Skin warmth, Limp, Pain on movement, Pain after a fall or blow,
        Fever]
    required_inspection:
      first-line: [Knee examination]
      further: [Bursal aspiration if infection is suspected, C-reactive protein, Serum urate,
        Knee radiograph]
    regular_medication:
      first-line: [Ibuprofen, Acetaminophen]
      alternative: [Naproxen, Topical diclofenac]
    non_drug_treatment:
      first-line: [Activity modification, Cold application]
      alternative: [Needle aspiration of a bursa, Surgical excision]
    concurrent_disease: [Septic bursitis, Cellulitis]
    co_department: [Primary care, Orthopedics]

  Greater trochanteric pain syndrome:
    synonyms: [Trochanteric bursitis, Hip bursitis, Gluteal tendinopathy, GTPS,
      Greater trochanteric bursitis, Gluteus medius tendinopathy]
    prevalence: common
    min_age: 12
    typical_of: [Age 40 to 59, Age 60 and over, Female sex, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Lateral hip pain, Pain lying on the affected side]
      common: [Night pain, Pain on weight bearing, Thigh pain, Activity-related joint pain]
      occasional: [Limp, Buttock pain, Insomnia, Repetitive strain]
    required_inspection:
      first-line: [Hip examination]
      further: [Hip radiograph, Hip ultrasound, Hip MRI]
    regular_medication:
      first-line: [Acetaminophen, Ibuprofen]
      alternative: [Local methylprednisolone injection]
    non_drug_treatment:
      first-line: [Exercise therapy, Activity modification, Patient education]
      alternative: [Weight management and exercise, Extracorporeal shock wave therapy]
    co_department: [Primary care, Physiotherapy, Orthopedics]

  De Quervain tenosynovitis:
    synonyms: [De Quervain's tenosynovitis, De Quervain's, Radial styloid tenosynovitis,
      De Quervain syndrome, De Quervain's tendinitis, De Quervain tendinopathy,
      De Quervain's disease]
    prevalence: uncommon
    is_a: [Tenosynovitis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Wrist pain, Positive Finkelstein test, Thumb base pain]
      common: [Pain on gripping, Wrist swelling, Repetitive strain, Pain on movement]
      occasional: [Weak grip, Forearm pain, Recent childbirth, Joint crepitus]
    required_inspection:
      first-line: [Hand and wrist examination]
      further: [Musculoskeletal ultrasound, Wrist radiograph]
    regular_medication:
      first-line: [Local methylprednisolone injection]
      alternative: [Topical diclofenac, Ibuprofen]
    non_drug_treatment:
      first-line: [Thumb spica splint, Activity modification]
      alternative: [Physiotherapy, Tendon sheath release]
    co_department: [Primary care, Orthopedics]

  Trigger finger:
    synonyms: [Trigger thumb, Stenosing flexor tenosynovitis, Stenosing tenosynovitis,
      Trigger digit]
    prevalence: uncommon
    is_a: [Tenosynovitis]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Finger locking or catching]
      common: [Hand pain, Pain on gripping, Pain in one finger]
      occasional: [Joint stiffness, Repetitive strain, Lump, Reduced range of motion,
        Hand swelling]
    required_inspection:
      first-line: [Hand and wrist examination]
      further: [HbA1c, Musculoskeletal ultrasound]
    regular_medication:
      first-line: [Local methylprednisolone injection]
      alternative: [Ibuprofen]
    non_drug_treatment:
      first-line: [Activity modification, Night splint]
      alternative: [Tendon sheath release]
    co_department: [Primary care, Orthopedics]

  Achilles tendinopathy:
    synonyms: [Achilles tendinitis, Achilles tendonitis, Achilles tendinosis,
      Insertional Achilles tendinopathy]
    prevalence: common
    min_age: 12
    is_a: [Tendinopathy]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Achilles tendon pain]
      common: [Heel pain, Pain on the first steps after rest, Calf tightness, Repetitive strain,
        Activity-related joint pain, Brief joint stiffness after rest]
      occasional: [Localized swelling, Limp, Calf pain, Pain on weight bearing]
    required_inspection:
      first-line: [Foot and ankle examination, Calf squeeze test, Medication review]
      further: [Musculoskeletal ultrasound, Ankle MRI]
    regular_medication:
      alternative: [Acetaminophen, Ibuprofen]
    non_drug_treatment:
      first-line: [Exercise therapy, Activity modification]
      alternative: [Physiotherapy, Foot orthoses, Extracorporeal shock wave therapy]
    concurrent_disease: [Achilles tendon rupture]
    co_department: [Primary care, Physiotherapy]

  Radiculopathy:
    synonyms: [Nerve root compression, Pinched nerve, Radiculitis]

  Tenosynovitis:
