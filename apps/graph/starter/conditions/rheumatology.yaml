# Model-written, not clinician-reviewed.
disease:
  Rheumatoid arthritis:
    synonyms: [RA, Rheumatoid disease, Seropositive rheumatoid arthritis,
      Seronegative rheumatoid arthritis, Rheumatoid polyarthritis]
    prevalence: uncommon
    is_a: [Connective tissue disease, Arthritis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Symmetric polyarthritis, Hand joint pain, Prolonged morning stiffness, Fatigue]
      common: [Wrist pain, Foot pain, Knee pain, Weak grip, Hand swelling]
      occasional: [Rheumatoid nodules, Joint deformity, Weight loss, Dry eyes, Fever,
        Shoulder pain, Ankle pain, Wrist swelling, Loss of appetite, Myalgia, Elbow pain,
        Night pain, Difficulty with daily tasks]
    required_inspection:
      first-line: [Rheumatoid factor, Anti-CCP antibodies, C-reactive protein,
        Erythrocyte sedimentation rate, Hand and foot radiographs, Complete blood count,
        Joint examination]
      further: [Musculoskeletal ultrasound, Autoimmune serology, Chest radiograph]
    regular_medication:
      first-line: [Methotrexate]
      alternative: [Leflunomide, Sulfasalazine, Hydroxychloroquine, Prednisolone, Naproxen,
        Adalimumab, Etanercept, Tocilizumab, Rituximab, Baricitinib]
    non_drug_treatment:
      first-line: [Physiotherapy, Occupational therapy, Smoking cessation]
      alternative: [Joint replacement]
    concurrent_disease: [Rheumatoid pleuropulmonary disease,
      Connective tissue disease-associated interstitial lung disease, Osteoporosis,
      Carpal tunnel syndrome, Septic arthritis, Coronary artery disease, Anemia, Sjogren syndrome]
    co_department: [Rheumatology]

  Osteoarthritis:
    synonyms: [OA, Osteoarthrosis, Degenerative joint disease, Wear-and-tear arthritis,
      Degenerative arthritis, Arthrosis, Knee osteoarthritis, Hip osteoarthritis,
      Hand osteoarthritis, Osteoarthritis of the knee, Osteoarthritis of the hip, Gonarthrosis,
      Coxarthrosis]
    prevalence: very_common
    is_a: [Arthritis]
    typical_of: [Age 40 to 59, Age 60 and over, Course of months or years]
    disease_symptom:
      usual: [Activity-related joint pain, Brief joint stiffness after rest]
      common: [Knee pain, Hip pain, Hand joint pain, Joint crepitus, Reduced range of motion,
        Bony joint enlargement, Pain on weight bearing, Pain on movement]
      occasional: [Joint effusion, Limp, Knee giving way, Joint deformity, Groin pain,
        Thumb base pain, Medial knee pain, Knee pain on stairs or squatting, Knee swelling,
        Central obesity, Night pain, Restricted hip movement, Weak grip, Pain on gripping]
    required_inspection:
      first-line: [Joint examination]
      further: [Radiograph of the affected part]
    regular_medication:
      first-line: [Topical diclofenac]
      alternative: [Naproxen, Ibuprofen, Celecoxib, Acetaminophen, Duloxetine,
        Intra-articular triamcinolone]
    non_drug_treatment:
      first-line: [Exercise therapy, Weight management and exercise, Physiotherapy]
      alternative: [Walking aid, Joint replacement]
    concurrent_disease: [Lumbar spinal stenosis, Meniscal tear]
    co_department: [Primary care, Physiotherapy, Orthopedics]

  Gout:
    synonyms: [Gouty arthritis, Gout flare, Podagra, Acute gout, Gout attack,
      Acute gouty arthritis, Tophaceous gout, Chronic gout, Urate arthropathy]
    prevalence: common
    is_a: [Crystal arthritis]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Male sex, Course of hours,
      Course of days]
    disease_symptom:
      usual: [Hot swollen joint, Sudden joint pain, Skin redness]
      common: [Big toe pain, Ankle pain, Limp, Reduced range of motion, Foot pain, Skin warmth,
        Pain on weight bearing, Foot swelling]
      occasional: [Knee pain, Tophi, Fever, Wrist pain, Heavy alcohol use, Night pain,
        Central obesity, Inability to bear weight, Knee swelling, Swelling of one ankle,
        Elbow pain]
    required_inspection:
      first-line: [Joint examination, Serum urate, Electrolytes and kidney function]
      further: [Synovial fluid analysis, Musculoskeletal ultrasound, Dual-energy CT,
        Radiograph of the affected part]
    regular_medication:
      first-line: [Naproxen, Colchicine, Prednisolone, Allopurinol]
      alternative: [Febuxostat, Indomethacin, Intra-articular triamcinolone, Probenecid, Anakinra]
    non_drug_treatment:
      first-line: [Cold application, Weight management and exercise, Alcohol reduction]
    concurrent_disease: [Ureteric stone, Chronic kidney disease, Osteoarthritis]
    co_department: [Primary care, Rheumatology]

  Calcium pyrophosphate arthritis:
    synonyms: [Pseudogout, CPPD, Calcium pyrophosphate deposition disease,
      Acute CPP crystal arthritis, Pyrophosphate arthropathy, Pseudo-gout]
    prevalence: rare
    min_age: 18
    is_a: [Crystal arthritis]
    typical_of: [Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      usual: [Hot swollen joint, Sudden joint pain, Joint effusion, Reduced range of motion]
      common: [Knee pain, Wrist pain, Skin redness, Knee swelling, Joint stiffness, Skin warmth]
      occasional: [Fever, Shoulder pain, Ankle pain, Limp, Wrist swelling, Pain on weight bearing]
    required_inspection:
      first-line: [Synovial fluid analysis, Radiograph of the affected part]
      further: [Musculoskeletal ultrasound, Serum calcium, Serum magnesium, Parathyroid hormone,
        Iron studies]
    regular_medication:
      first-line: [Intra-articular triamcinolone, Prednisolone, Colchicine]
      alternative: [Naproxen, Anakinra]
    non_drug_treatment:
      first-line: [Joint aspiration, Cold application]
    concurrent_disease: [Osteoarthritis]
    co_department: [Rheumatology, Primary care]

  Psoriatic arthritis:
    synonyms: [Psoriatic arthropathy, Arthropathic psoriasis, Psoriasis arthropathica]
    prevalence: rare
    is_a: [Spondyloarthritis]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Hand joint pain, Silvery scaly plaques, Prolonged morning stiffness]
      common: [Dactylitis, Nail pitting, Onycholysis, Asymmetric oligoarthritis, Heel pain,
        Knee pain, Fatigue, Joint swelling]
      occasional: [Inflammatory back pain, Symmetric polyarthritis, Red eye, Foot pain, Wrist pain,
        Ankle pain, Achilles tendon pain, Scalp scaling, Itching]
    required_inspection:
      first-line: [Joint examination, Skin examination, C-reactive protein, Rheumatoid factor,
        Hand and foot radiographs]
      further: [Musculoskeletal ultrasound, Anti-CCP antibodies, Sacroiliac joint MRI]
    regular_medication:
      first-line: [Methotrexate]
      alternative: [Naproxen, Sulfasalazine, Leflunomide, Adalimumab, Etanercept, Secukinumab,
        Ustekinumab, Apremilast, Upadacitinib]
    non_drug_treatment:
      first-line: [Physiotherapy, Weight management and exercise]
      alternative: [Occupational therapy]
    concurrent_disease: [Anterior uveitis, Coronary artery disease]
    co_department: [Rheumatology, Dermatology]

  Axial spondyloarthritis:
    synonyms: [axSpA, Ankylosing spondylitis, Axial SpA, Bechterew disease, Bechterew's disease,
      Marie-Strumpell disease, Axial spondyloarthropathy, Non-radiographic axial spondyloarthritis]
    prevalence: rare
    is_a: [Spondyloarthritis]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of months or years]
    disease_symptom:
      usual: [Inflammatory back pain, Low back pain, Prolonged morning stiffness]
      common: [Buttock pain, Night pain, Reduced spinal mobility, Fatigue, Neck pain]
      occasional: [Heel pain, Hip pain, Asymmetric oligoarthritis, Red eye, Chest wall tenderness,
        Dactylitis, Insomnia, Thoracic back pain, Neck stiffness, Shoulder pain, Eye pain,
        Weight loss]
    required_inspection:
      first-line: [Sacroiliac joint radiograph, HLA-B27, C-reactive protein, Spine examination]
      further: [Sacroiliac joint MRI, Spine MRI, Erythrocyte sedimentation rate]
    regular_medication:
      first-line: [Naproxen, Celecoxib]
      alternative: [Adalimumab, Etanercept, Infliximab, Secukinumab, Upadacitinib]
    non_drug_treatment:
      first-line: [Exercise therapy, Physiotherapy, Smoking cessation]
    concurrent_disease: [Anterior uveitis, Osteoporosis, Vertebral compression fracture,
      Aortic regurgitation]
    co_department: [Rheumatology, Physiotherapy]

  Reactive arthritis:
    synonyms: [Reiter syndrome, Reiter's syndrome, Sexually acquired reactive arthritis,
      Post-infectious arthritis, Postdysenteric arthritis, Reiter's disease]
    prevalence: very_rare
    is_a: [Spondyloarthritis]
    typical_of: [Age 12 to 17, Age 18 to 39, Course of days, Course of weeks]
    disease_symptom:
      usual: [Asymmetric oligoarthritis, Knee pain]
      common: [Ankle pain, Joint effusion, Heel pain, Low back pain, Red eye, Dysuria, Fatigue,
        Recent gastroenteritis, New or unprotected sexual contact, Knee swelling, Joint stiffness]
      occasional: [Dactylitis, Diarrhea, Fever, Mouth ulcers, Keratoderma blennorrhagicum,
        Urethral discharge, Limp, Swelling of one ankle, Achilles tendon pain, Red or sore glans,
        Eye pain]
    required_inspection:
      first-line: [Joint examination, C-reactive protein, Chlamydia and gonorrhea NAAT,
        Synovial fluid analysis]
      further: [Stool culture, HLA-B27, HIV test, Eye examination]
    regular_medication:
      first-line: [Naproxen]
      alternative: [Indomethacin, Intra-articular triamcinolone, Prednisolone, Sulfasalazine,
        Methotrexate]
    non_drug_treatment:
      first-line: [Physiotherapy, Treatment of the underlying cause]
    concurrent_disease: [Anterior uveitis, Axial spondyloarthritis]
    co_department: [Rheumatology, Sexual health]

  Systemic lupus erythematosus:
    synonyms: [SLE, Lupus, Systemic lupus, Lupus erythematosus, Disseminated lupus erythematosus]
    prevalence: rare
    is_a: [Connective tissue disease]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Female sex, Course of weeks,
      Course of months or years]
    disease_finding:
      occasional: [Pleural effusion]
    disease_symptom:
      usual: [Fatigue, Joint pain]
      common: [Malar erythema, Photosensitive rash, Mouth ulcers, Hair loss, Fever,
        Raynaud phenomenon, Myalgia, Symmetric polyarthritis, Hand joint pain]
      occasional: [Pleuritic chest pain, Lymphadenopathy, Weight loss, Leg swelling, Frothy urine,
        Headache, Loss of appetite, Prolonged morning stiffness, Dyspnea, Poor concentration,
        Dry eyes, Low mood]
    required_inspection:
      first-line: [Autoimmune serology, Anti-dsDNA antibodies, Complement levels,
        Complete blood count, Urinalysis, Electrolytes and kidney function,
        Antiphospholipid antibodies, Urine protein-creatinine ratio]
      further: [Erythrocyte sedimentation rate, Kidney biopsy, Skin biopsy]
    regular_medication:
      first-line: [Hydroxychloroquine]
      alternative: [Prednisolone, Mycophenolate, Azathioprine, Methotrexate, Belimumab, Anifrolumab,
        Cyclophosphamide, Rituximab]
    non_drug_treatment:
      first-line: [Sun protection, Smoking cessation]
    concurrent_disease: [Acute glomerulonephritis, Nephrotic syndrome, Chronic kidney disease,
      Lupus pleuritis, Acute pericarditis, Antiphospholipid syndrome, Autoimmune hemolytic anemia,
      Immune thrombocytopenia, Coronary artery disease]
    co_department: [Rheumatology, Nephrology, Dermatology]

  Systemic sclerosis:
    synonyms: [Scleroderma, SSc, CREST syndrome, Progressive systemic sclerosis,
      Limited cutaneous systemic sclerosis, Diffuse cutaneous systemic sclerosis]
    prevalence: very_rare
    is_a: [Connective tissue disease]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Female sex,
      Course of months or years]
    disease_finding:
      common: [Reticular pattern]
      occasional: [Fibrosis, Dilated esophagus]
    disease_symptom:
      usual: [Raynaud phenomenon, Skin thickening, Heartburn, Fatigue]
      common: [Puffy fingers, Fingertip ulcers, Telangiectasia, Dysphagia, Joint pain,
        Exertional dyspnea, Joint stiffness]
      occasional: [Calcinosis, Dry cough, Fine crackles, Weight loss, Itching,
        Abdominal distension, Skin hyperpigmentation, Hand pain, Myalgia]
    required_inspection:
      first-line: [Autoimmune serology, Nailfold capillaroscopy, Full pulmonary function tests,
        High-resolution chest CT, Echocardiogram, Electrolytes and kidney function,
        Blood pressure measurement]
      further: [Natriuretic peptide, Right heart catheterization, Esophageal manometry,
        Upper endoscopy]
    regular_medication:
      first-line: [Mycophenolate, Nifedipine, Omeprazole]
      alternative: [Methotrexate, Sildenafil, Iloprost, Bosentan, Rituximab, Tocilizumab,
        Cyclophosphamide, Nintedanib]
    non_drug_treatment:
      first-line: [Cold avoidance, Smoking cessation, Physiotherapy]
      alternative: [Stem cell transplantation]
    concurrent_disease: [Connective tissue disease-associated interstitial lung disease,
      Pulmonary arterial hypertension, Gastroesophageal reflux disease, Acute kidney injury,
      Hypertensive emergency, Gastroparesis]
    co_department: [Rheumatology, Pulmonology]

  Sjogren syndrome:
    synonyms: [Sjogren's syndrome, Sjögren syndrome, Sjögren's syndrome, Sjogren disease,
      Sjogren's, Sjogrens, Sicca syndrome, Sjogren's disease, Primary Sjogren syndrome]
    prevalence: rare
    is_a: [Connective tissue disease]
    typical_of: [Age 40 to 59, Age 60 and over, Female sex, Course of months or years]
    disease_symptom:
      usual: [Dry eyes, Dry mouth, Fatigue]
      common: [Gritty eyes, Joint pain, Parotid swelling, Dry skin, Vaginal dryness, Dental decay]
      occasional: [Raynaud phenomenon, Dysphagia, Dry cough, Numbness, Burning eyes, Myalgia,
        Blurred vision, Hoarseness, Altered taste, Painful intercourse, Excessive thirst]
    required_inspection:
      first-line: [Anti-Ro and anti-La antibodies, Autoimmune serology, Schirmer test,
        Salivary flow measurement]
      further: [Minor salivary gland biopsy, Salivary gland ultrasound, Eye examination,
        Serum immunoglobulins, Complement levels]
    regular_medication:
      first-line: [Artificial tears, Artificial saliva]
      alternative: [Pilocarpine, Cevimeline, Cyclosporine eye drops, Hydroxychloroquine]
    non_drug_treatment:
      first-line: [Preventive dental care]
      alternative: [Punctal occlusion]
    concurrent_disease: [Dry eye disease, Oral candidiasis, Sialadenitis, Non-Hodgkin lymphoma,
      Connective tissue disease-associated interstitial lung disease]
    co_department: [Rheumatology, Ophthalmology, Dentistry]

  Dermatomyositis:
    synonyms: [Juvenile dermatomyositis, Dermatopolymyositis]
    prevalence: very_rare
    is_a: [Connective tissue disease, Inflammatory myopathy]
    typical_of: [Age 2 to 11, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_finding:
      occasional: [Reticular pattern, Ground-glass opacity]
    disease_symptom:
      usual: [Proximal muscle weakness, Gottron papules, Fatigue]
      common: [Heliotrope rash, Photosensitive rash, Myalgia, Itching, Dysphagia, Joint pain,
        Difficulty raising the arm, Leg weakness]
      occasional: [Exertional dyspnea, Raynaud phenomenon, Weight loss, Fever, Calcinosis,
        Eyelid swelling, Truncal rash, Dry cough, Scaly rash]
    required_inspection:
      first-line: [Creatine kinase, Myositis antibody panel, Autoimmune serology, Cancer screening]
      further: [Muscle MRI, Electromyography, Muscle biopsy, Skin biopsy, High-resolution chest CT,
        Full pulmonary function tests, Swallowing assessment]
    regular_medication:
      first-line: [Prednisolone, Methotrexate]
      alternative: [Azathioprine, Mycophenolate, Intravenous immunoglobulin, Rituximab, Tacrolimus,
        Hydroxychloroquine]
    non_drug_treatment:
      first-line: [Physiotherapy, Sun protection]
    concurrent_disease: [Connective tissue disease-associated interstitial lung disease,
      Aspiration pneumonia, Myocarditis, Cancer]
    co_department: [Rheumatology, Dermatology, Neurology]

  Polymyalgia rheumatica:
    synonyms: [PMR, Polymyalgia, Rhizomelic pseudopolyarthritis]
    prevalence: uncommon
    min_age: 40
    typical_of: [Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Bilateral shoulder pain, Prolonged morning stiffness, Myalgia]
      common: [Hip pain, Neck pain, Difficulty raising the arm, Fatigue, Night pain,
        Shoulder stiffness, Thigh pain]
      occasional: [Weight loss, Fever, Loss of appetite, Low mood, Insomnia, Arm pain,
        Buttock pain, Neck stiffness, Night sweats, Difficulty with daily tasks]
    required_inspection:
      first-line: [Erythrocyte sedimentation rate, C-reactive protein, Complete blood count,
        Creatine kinase, Rheumatoid factor, Thyroid function tests]
      further: [Musculoskeletal ultrasound, Anti-CCP antibodies, Serum protein electrophoresis,
        Bone density scan]
    regular_medication:
      first-line: [Prednisolone, Prednisone]
      alternative: [Methotrexate, Sarilumab, Tocilizumab]
    non_drug_treatment:
      first-line: [Supervised glucocorticoid taper]
      alternative: [Exercise therapy]
    concurrent_disease: [Giant cell arteritis]
    co_department: [Primary care, Rheumatology]

  Giant cell arteritis:
    synonyms: [GCA, Temporal arteritis, Cranial arteritis, Horton disease, Horton's arteritis,
      Giant-cell arteritis]
    prevalence: rare
    dont_miss: true
    min_age: 40
    is_a: [Vasculitis]
    typical_of: [Age 60 and over, Course of days, Course of weeks]
    disease_symptom:
      usual: [Temporal headache]
      common: [Scalp tenderness, Jaw claudication, Tender or thickened temporal artery, Fatigue,
        Weight loss, Fever, Bilateral shoulder pain, Prolonged morning stiffness, Loss of appetite,
        Unilateral headache, Myalgia]
      occasional: [Sudden vision loss, Transient vision loss, Blurred vision, Double vision,
        Night sweats, Unilateral vision loss, Neck pain, Facial pain]
    required_inspection:
      first-line: [Erythrocyte sedimentation rate, C-reactive protein, Complete blood count,
        Temporal artery ultrasound, Temporal artery biopsy, Eye examination]
      further: [PET-CT, CT aortography]
    regular_medication:
      first-line: [Prednisolone, Prednisone, Tocilizumab]
      alternative: [Methylprednisolone, Methotrexate, Upadacitinib]
    non_drug_treatment:
      first-line: [Supervised glucocorticoid taper]
      alternative: [Emergency ophthalmology referral]
    concurrent_disease: [Anterior ischemic optic neuropathy, Central retinal artery occlusion,
      Acute ischemic stroke, Thoracic aortic aneurysm, Aortic dissection, Polymyalgia rheumatica]
    co_department: [Rheumatology, Ophthalmology, Emergency medicine]

  Fibromyalgia:
    synonyms: [Fibromyalgia syndrome, Fibrositis, Fibromyositis, Fibromyalgic syndrome]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Female sex, Course of months or years]
    disease_symptom:
      usual: [Widespread pain, Myalgia, Fatigue, Unrefreshing sleep, Poor concentration,
        Widespread tenderness]
      common: [Headache, Joint pain, Insomnia, Numbness, Low mood, Anxiety, Back pain,
        Abdominal pain, Neck pain, Joint stiffness]
      occasional: [Memory loss, Shoulder pain, Dizziness, Normal tests despite symptoms,
        Alternating diarrhea and constipation, Post-exertional malaise]
    required_inspection:
      first-line: [Widespread pain index and symptom severity scale]
      further: [Complete blood count, C-reactive protein, Thyroid function tests, Creatine kinase]
    regular_medication:
      alternative: [Amitriptyline, Duloxetine, Pregabalin, Milnacipran]
    non_drug_treatment:
      first-line: [Exercise therapy, Patient education, Cognitive behavioral therapy]
      alternative: [Sleep hygiene, Acupuncture]
    concurrent_disease: [Major depressive disorder, Insomnia disorder]
    co_department: [Primary care, Rheumatology, Physiotherapy]

  Osteoporosis:
    synonyms: [Osteoporotic, Postmenopausal osteoporosis, Thinning bones, Senile osteoporosis,
      Age-related osteoporosis]
    prevalence: uncommon
    typical_of: [Age 40 to 59, Age 60 and over, Female sex, Course of months or years]
    disease_symptom:
      common: [Height loss, Fracture after minor injury]
      occasional: [Kyphosis, Back pain, Long-term steroid use, Tobacco smoking]
    required_inspection:
      first-line: [Bone density scan, FRAX score, Serum calcium, Vitamin D level,
        Electrolytes and kidney function]
      further: [Spine radiograph, Thyroid function tests, Parathyroid hormone,
        Serum protein electrophoresis, Celiac serology]
    regular_medication:
      first-line: [Alendronate, Risedronate, Zoledronic acid]
      alternative: [Denosumab, Teriparatide, Romosozumab, Raloxifene, Cholecalciferol,
        Calcium carbonate]
    non_drug_treatment:
      first-line: [Weight-bearing exercise, Fall prevention, Smoking cessation]
    concurrent_disease: [Hip fracture, Vertebral compression fracture, Distal radius fracture,
      Rib fractures]
    co_department: [Primary care, Rheumatology, Endocrinology]

  Arthritis:

  Crystal arthritis:
    synonyms: [Crystal arthropathy]
    is_a: [Arthritis]
