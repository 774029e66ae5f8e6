# Model-written, not clinician-reviewed.
# Umbrella terms, which are parents only. They have no findings or symptoms.
disease:
  Upper respiratory tract infection:
    synonyms: [URTI, URI, Upper respiratory infection, Acute upper respiratory infection]
    is_a: [Respiratory tract infection]
  Pharyngitis:
    synonyms: [Acute pharyngitis, Throat infection]
    is_a: [Upper respiratory tract infection]
  Tonsillitis:
    synonyms: [Tonsillopharyngitis, Pharyngotonsillitis]
    is_a: [Upper respiratory tract infection]
  Otitis media:
    is_a: [Ear infection]
  Rhinitis:
  Conjunctivitis:
    synonyms: [Pink eye, Pinkeye, Acute conjunctivitis]
  Keratitis:
    synonyms: [Corneal inflammation]
  Uveitis:
  Glaucoma:
  Gastroenteritis:
    synonyms: [Acute gastroenteritis, Infectious gastroenteritis, Infectious diarrhea,
      Infectious diarrhoea, Infective gastroenteritis]
  Inflammatory bowel disease:
    synonyms: [IBD]
  Gallstone disease:
    synonyms: [Gallstones, Cholelithiasis]
  Viral hepatitis:
    synonyms: [Acute viral hepatitis]
    is_a: [Liver disease, Hepatitis]
  Abdominal wall hernia:
    is_a: [Hernia]
  Esophagitis:
    synonyms: [Oesophagitis]
  Dementia:
    synonyms: [Major neurocognitive disorder]
  Anxiety disorder:
  Depressive disorder:
  Eating disorder:
  Psychotic disorder:
    synonyms: [Psychosis]
  Substance use disorder:
    synonyms: [Drug addiction, Drug dependence, Substance abuse]
  Sexually transmitted infection:
    synonyms: [STI, STD, Sexually transmitted disease, Venereal disease]
  Vaginitis:
    synonyms: [Vulvovaginitis]
  Dermatitis:
  Dermatophytosis:
    synonyms: [Tinea, Dermatophyte infection]
    is_a: [Skin infection]
  Skin cancer:
    is_a: [Cancer]
  Leukemia:
    synonyms: [Leukaemia]
    is_a: [Cancer]
  Herniated disc:
    synonyms: [Disc herniation, Slipped disc, Prolapsed disc, Herniated disk,
      Prolapsed intervertebral disc, Herniated nucleus pulposus, Disc prolapse]
  Tendinopathy:
    synonyms: [Tendinitis, Tendonitis]
  Bone fracture:
    synonyms: [Fracture, Broken bone]
  Spondyloarthritis:
    synonyms: [Spondyloarthropathy, Seronegative spondyloarthropathy]
    is_a: [Arthritis]
  Inflammatory myopathy:
    synonyms: [Myositis, Idiopathic inflammatory myopathy]
    is_a: [Myopathy]
  Thyroiditis:
    is_a: [Thyroid disease]
  Prostatitis:
  Megaloblastic anemia:
    synonyms: [Megaloblastic anaemia]
    is_a: [Anemia]
  Myeloproliferative neoplasm:
    synonyms: [Myeloproliferative disorder]
    is_a: [Cancer]
  Head and neck cancer:
    is_a: [Cancer]
  Herpes simplex infection:
    synonyms: [Herpes simplex, HSV infection]
  Hyperprolactinemia:
    synonyms: [Hyperprolactinaemia]
  Pleurisy:
    synonyms: [Pleuritis]
    is_a: [Pleural disease]
  Dyspepsia:
    synonyms: [Indigestion]
  Spinal stenosis:
  Constipation:
  Bronchitis:
  Hyperlipidemia:
    synonyms: [Hyperlipidaemia, Dyslipidemia, Hypercholesterolemia, High cholesterol]
  Personality disorder:
  Tic disorder:
  Traumatic brain injury:
    synonyms: [TBI]
    is_a: [Head injury]
  Benign breast disease:
  High-altitude illness:
    synonyms: [Altitude illness]
  Syncope:
    synonyms: [Fainting]
  Alopecia:
    synonyms: [Hair loss]
  Deep neck infection:
    synonyms: [Deep neck space infection]
  Facial fracture:
    is_a: [Bone fracture]
  Thyroid disease:
    synonyms: [Thyroid disorder]
  Heat-related illness:
    synonyms: [Heat illness]
  Poisoning:
  Esophageal motility disorder:
  Colitis:
  Eye injury:
    synonyms: [Ocular trauma, Eye trauma]
  Volvulus:
  Hernia:
  Ear infection:
  Hyperparathyroidism:
  Head injury:
    synonyms: [Minor head injury, Mild head injury]
  Hearing loss:
