# Model-written, not clinician-reviewed.
disease:
  Nonspecific low back pain:
    synonyms: [Non-specific low back pain, Mechanical low back pain, Mechanical back pain, Lumbago,
      Lumbar strain, Back strain, Low back strain, Lumbar sprain, Lumbosacral strain,
      Musculoskeletal back pain]
    prevalence: very_common
    disease_symptom:
      usual: [Low back pain, Pain on movement]
      common: [Paraspinal tenderness, Muscle spasm, Reduced spinal mobility,
        Onset after lifting or exertion]
      occasional: [Buttock pain, Thigh pain]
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
      Lumbar nerve root compression]
    prevalence: common
    disease_symptom:
      usual: [Pain radiating down the leg, Low back pain, Positive straight leg raise]
      common: [Leg numbness, Buttock pain, Pain worse on coughing or straining, Reduced reflexes,
        Reduced spinal mobility, Onset after lifting or exertion, Pain on sitting]
      occasional: [Leg weakness, Foot drop, Limp]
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
    synonyms: [Lumbar stenosis, Lumbar canal stenosis]
    prevalence: uncommon
    is_a: [Spinal stenosis]
    disease_symptom:
      usual: [Neurogenic claudication, Low back pain, Leg pain relieved by bending forward]
      common: [Buttock pain, Leg numbness, Leg heaviness, Leg weakness, Pain radiating down the leg,
        Unsteady gait, Reduced reflexes, Back pain worse on extension]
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
      Trapped nerve in the neck, Brachialgia]
    prevalence: uncommon
    disease_symptom:
      usual: [Pain radiating down the arm, Neck pain, Arm or hand numbness]
      common: [Shoulder pain, Positive Spurling test, Reduced neck movement, Reduced reflexes]
      occasional: [Arm weakness, Weak grip, Headache]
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
      Subacromial impingement, Rotator cuff syndrome]
    prevalence: common
    is_a: [Tendinopathy]
    disease_symptom:
      usual: [Shoulder pain, Pain on overhead activity, Painful arc]
      common: [Night pain, Difficulty raising the arm, Repetitive strain,
        Pain lying on the affected side]
      occasional: [Arm weakness, Joint crepitus]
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
    synonyms: [Frozen shoulder]
    prevalence: uncommon
    disease_symptom:
      usual: [Shoulder pain, Shoulder stiffness, Loss of passive shoulder rotation,
        Difficulty raising the arm, Night pain]
      common: [Insomnia, Reduced range of motion, Pain lying on the affected side]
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
    synonyms: [Tennis elbow, Lateral epicondylalgia, Lateral elbow tendinopathy]
    prevalence: uncommon
    is_a: [Tendinopathy]
    disease_symptom:
      usual: [Lateral elbow pain, Pain on gripping, Pain on resisted wrist extension]
      common: [Weak grip, Forearm pain, Repetitive strain]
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
    synonyms: [Plantar fasciopathy, Plantar heel pain syndrome, Policeman's heel]
    prevalence: common
    disease_symptom:
      usual: [Heel pain, Pain on the first steps after rest, Plantar heel tenderness]
      common: [Pain on weight bearing, Calf tightness, Repetitive strain]
      occasional: [Limp, Central obesity]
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
      Chondromalacia patellae]
    prevalence: common
    disease_symptom:
      usual: [Anterior knee pain, Knee pain on stairs or squatting, Activity-related joint pain]
      common: [Knee pain after prolonged sitting, Joint crepitus, Repetitive strain]
      occasional: [Knee giving way]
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
    synonyms: [Costosternal syndrome, Costosternal chondrodynia, Anterior chest wall syndrome]
    prevalence: common
    disease_symptom:
      usual: [Chest wall tenderness, Parasternal pain, Pain on movement]
      common: [Pleuritic chest pain, Pain worse on coughing or straining]
      occasional: [Onset after lifting or exertion, Recent viral illness]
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
      Infectious arthritis]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Hot swollen joint, Sudden joint pain, Reduced range of motion, Joint effusion]
      common: [Fever, Inability to bear weight, Knee pain, Skin redness, Limp]
      occasional: [Hip pain, Chills, Tachycardia, Shoulder pain, Injection drug use, Recent surgery]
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
    synonyms: [Bone infection, Acute osteomyelitis, Chronic osteomyelitis]
    prevalence: rare
    dont_miss: true
    disease_symptom:
      usual: [Bone pain]
      common: [Fever, Localized swelling, Skin redness, Skin warmth, Limp, Fatigue]
      occasional: [Draining sinus, Nonhealing skin ulcer, Inability to bear weight, Back pain,
        Chills, Night pain, Puncture or dirty wound, Recent surgery, Foot ulcer]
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
    synonyms: [Spinal epidural empyema, Spinal abscess]
    prevalence: very_rare
    dont_miss: true
    disease_symptom:
      usual: [Back pain]
      common: [Fever, Midline spinal tenderness, Leg weakness, Leg numbness, Night pain,
        Injection drug use]
      occasional: [Neck pain, Pain radiating down the leg, Urinary retention, Urinary incontinence,
        Fecal incontinence, Chills, Saddle anesthesia, Sensory level, Recent spinal puncture]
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
      Cervicalgia]
    prevalence: common
    disease_symptom:
      usual: [Neck pain, Pain on movement, Reduced neck movement]
      common: [Paraspinal tenderness, Muscle spasm, Shoulder pain, Neck stiffness]
      occasional: [Headache, Torticollis]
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
    synonyms: [Elbow bursitis, Student's elbow]
    prevalence: uncommon
    is_a: [Bursitis]
    disease_symptom:
      usual: [Swelling over the elbow tip]
      common: [Elbow pain, Fluctuant swelling]
      occasional: [Skin redness, Skin warmth]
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
    synonyms: [Housemaid's knee, Kneecap bursitis]
    prevalence: uncommon
    is_a: [Bursitis]
    disease_symptom:
      usual: [Swelling over the kneecap]
      common: [Anterior knee pain, Fluctuant swelling]
      occasional: [Skin redness, Skin warmth, Limp]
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
    synonyms: [Trochanteric bursitis, Hip bursitis, Gluteal tendinopathy, GTPS]
    prevalence: common
    min_age: 12
    disease_symptom:
      usual: [Lateral hip pain, Pain lying on the affected side]
      common: [Night pain, Pain on weight bearing, Thigh pain]
      occasional: [Limp, Buttock pain]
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
      De Quervain syndrome, De Quervain's tendinitis]
    prevalence: uncommon
    disease_symptom:
      usual: [Wrist pain, Positive Finkelstein test, Thumb base pain]
      common: [Pain on gripping, Wrist swelling, Repetitive strain]
      occasional: [Weak grip, Forearm pain, Recent childbirth]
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
    synonyms: [Trigger thumb, Stenosing flexor tenosynovitis, Stenosing tenosynovitis]
    prevalence: uncommon
    disease_symptom:
      usual: [Finger locking or catching]
      common: [Hand pain, Pain on gripping, Pain in one finger]
      occasional: [Joint stiffness, Repetitive strain]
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
    synonyms: [Achilles tendinitis, Achilles tendonitis]
    prevalence: common
    min_age: 12
    is_a: [Tendinopathy]
    disease_symptom:
      usual: [Achilles tendon pain]
      common: [Heel pain, Pain on the first steps after rest, Calf tightness, Repetitive strain]
      occasional: [Localized swelling, Limp]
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
