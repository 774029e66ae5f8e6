# Model-written, not clinician-reviewed.
disease:
  Cubital tunnel syndrome:
    synonyms: [Ulnar neuropathy, Ulnar nerve entrapment, Ulnar neuropathy at the elbow,
      Ulnar neuritis, Ulnar nerve compression]
    prevalence: uncommon
    is_a: [Entrapment neuropathy]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Ring and little finger numbness]
      common: [Medial elbow pain, Weak grip, Clumsiness, Hand tingling at night]
      occasional: [Muscle wasting, Repetitive strain, Hand pain, Forearm pain]
    required_inspection:
      first-line: [Neurological examination, Elbow examination]
      further: [Nerve conduction studies]
    non_drug_treatment:
      first-line: [Activity modification, Night splint]
      alternative: [Nerve decompression surgery]
    co_department: [Orthopedics, Neurology]

  Radial nerve palsy:
    synonyms: [Radial neuropathy, Saturday night palsy, Radial nerve injury,
      Radial nerve compression, Radial palsy]
    prevalence: rare
    is_a: [Entrapment neuropathy]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours, Course of days,
      Course of weeks]
    disease_symptom:
      usual: [Wrist drop]
      common: [Hand numbness, Weak grip]
      occasional: [Heavy alcohol use, Pain after a fall or blow, Forearm pain, Clumsiness]
    required_inspection:
      first-line: [Neurological examination]
      further: [Nerve conduction studies, Radiograph of the affected part]
    non_drug_treatment:
      first-line: [Cast or splint immobilization, Physiotherapy]
    co_department: [Neurology, Orthopedics]

  Peroneal nerve palsy:
    synonyms: [Common peroneal neuropathy, Fibular neuropathy, Common peroneal nerve palsy,
      Peroneal neuropathy, Fibular nerve palsy]
    prevalence: rare
    is_a: [Entrapment neuropathy]
    typical_of: [Course of days, Course of weeks]
    disease_symptom:
      usual: [Foot drop]
      common: [Leg numbness, Falls, Numbness of the feet]
      occasional: [Weight loss, Recent immobility, Limp, Lateral knee pain, Unsteady gait,
        Pain after a fall or blow]
    required_inspection:
      first-line: [Neurological examination, Nerve conduction studies]
      further: [Spine MRI]
    non_drug_treatment:
      first-line: [Ankle brace, Physiotherapy]
      alternative: [Nerve decompression surgery]
    concurrent_disease: [Falls]
    co_department: [Neurology]

  Meralgia paresthetica:
    synonyms: [Meralgia paraesthetica, Lateral femoral cutaneous nerve entrapment,
      Bernhardt-Roth syndrome, Lateral femoral cutaneous neuropathy]
    prevalence: rare
    is_a: [Entrapment neuropathy]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Outer thigh burning or numbness]
      common: [Thigh pain, Central obesity, Burning skin]
      occasional: [Allodynia, Weight gain, Late pregnancy, Lateral hip pain]
    required_inspection:
      first-line: [Neurological examination]
      further: [Nerve conduction studies]
    regular_medication:
      alternative: [Gabapentin]
    non_drug_treatment:
      first-line: [Weight management and exercise, Activity modification]
      alternative: [Regional nerve block]
    co_department: [Primary care, Neurology]

  Thoracic outlet syndrome:
    synonyms: [Neurogenic thoracic outlet syndrome, Cervical rib syndrome,
      Scalenus anticus syndrome]
    prevalence: rare
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Arm pain, Arm or hand numbness]
      common: [Pain on overhead activity, Neck pain, Shoulder pain, Weak grip,
        Ring and little finger numbness]
      occasional: [Arm swelling, Cold limb, Arm weakness, Occipital headache, Repetitive strain,
        Clumsiness, Hand tingling at night]
    required_inspection:
      first-line: [Neurovascular examination, Chest radiograph]
      further: [Nerve conduction studies, Arterial duplex ultrasound]
    regular_medication:
      alternative: [Ibuprofen]
    non_drug_treatment:
      first-line: [Physiotherapy]
      alternative: [Nerve decompression surgery]
    concurrent_disease: [Deep vein thrombosis]
    co_department: [Vascular surgery, Physiotherapy]

  Cervical myelopathy:
    synonyms: [Degenerative cervical myelopathy, Cervical spondylotic myelopathy,
      Spondylotic myelopathy]
    prevalence: rare
    dont_miss: true
    min_age: 18
    is_a: [Spinal cord compression]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Clumsiness, Hand numbness, Unsteady gait, Hyperreflexia]
      common: [Neck pain, Weak grip, Spasticity, Leg weakness, Neck stiffness, Arm weakness]
      occasional: [Urinary urgency, Lhermitte sign, Falls, Pain radiating down the arm,
        Leg numbness, Urinary incontinence, Muscle wasting, Leg heaviness]
    required_inspection:
      first-line: [Neurological examination, Spine MRI]
    non_drug_treatment:
      first-line: [Spinal decompression surgery]
      alternative: [Observation]
    concurrent_disease: [Spinal cord injury, Falls]
    co_department: [Neurosurgery, Orthopedics]

  Entrapment neuropathy:
    synonyms: [Nerve entrapment, Compression neuropathy, Nerve compression syndrome]

  Tarsal tunnel syndrome:
    synonyms: [Posterior tibial nerve entrapment]
    prevalence: rare
    is_a: [Entrapment neuropathy]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Burning foot pain, Numbness of the feet]
      common: [Ankle pain, Pain on weight bearing, Night pain]
      occasional: [Heel pain, Repetitive strain]
    required_inspection:
      first-line: [Foot and ankle examination]
      further: [Nerve conduction studies, Ankle MRI]
    regular_medication:
      alternative: [Ibuprofen, Gabapentin]
    non_drug_treatment:
      first-line: [Foot orthoses, Footwear modification, Physiotherapy]
      alternative: [Local corticosteroid injection, Nerve decompression surgery]
    co_department: [Orthopedics, Primary care]
