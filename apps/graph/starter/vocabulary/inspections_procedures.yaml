# Model-written, not clinician-reviewed.
inspection:
  Anoscopy:
    synonyms: [Proctoscopy]
  Ascitic fluid analysis:
    synonyms: [Diagnostic paracentesis, Ascitic tap]
  Bone biopsy and culture:
    synonyms: [Bone biopsy]
  Brain biopsy:
    synonyms: [Stereotactic brain biopsy]
    contraindicated_in: [Bleeding disorder, Severe thrombocytopenia]
  Breast core biopsy:
    synonyms: [Breast biopsy]
  Capsule endoscopy:
    synonyms: [Video capsule endoscopy]
    contraindicated_in: [Bowel obstruction]
  Colonoscopy:
    contraindicated_in: [Perforated viscus, Peritonitis, Acute diverticulitis, Toxic megacolon]
  Colonoscopy after recovery:
    synonyms: [Interval colonoscopy]
    contraindicated_in: [Perforated viscus, Peritonitis]
  Colposcopy with biopsy:
    synonyms: [Colposcopy]
  Cystoscopy:
    synonyms: [Flexible cystoscopy]
    contraindicated_in: [Acute cystitis, Acute pyelonephritis, Acute bacterial prostatitis]
  Duodenal biopsy:
    synonyms: [Small bowel biopsy]
  Endometrial biopsy:
    synonyms: [Endometrial sampling, Pipelle biopsy]
    contraindicated_in: [Pregnancy, Pelvic inflammatory disease]
  Endoscopic ultrasound:
    synonyms: [EUS]
    contraindicated_in: [Esophageal perforation, Perforated viscus]
  Esophageal biopsy:
    synonyms: [Oesophageal biopsy]
  Examination under anesthesia:
    synonyms: [EUA, Examination under anaesthesia]
  Excisional skin biopsy:
  Fine-needle aspiration:
    synonyms: [FNA, FNAC, Fine-needle aspiration cytology]
  Flexible sigmoidoscopy:
    synonyms: [Sigmoidoscopy]
    contraindicated_in: [Perforated viscus, Peritonitis]
  Gastric biopsy:
  Hormone receptor and HER2 testing:
    synonyms: [Breast cancer receptor status]
  Hysteroscopy:
    contraindicated_in: [Pregnancy, Pelvic inflammatory disease]
  Inferior petrosal sinus sampling:
    contraindicated_in: [Iodinated contrast allergy]
  Laryngeal biopsy:
  Liver biopsy:
    contraindicated_in: [Bleeding disorder, Severe thrombocytopenia]
  Minor salivary gland biopsy:
    synonyms: [Lip biopsy]
  Muscle biopsy:
  Oral biopsy:
  Prostate biopsy:
    contraindicated_in: [Bleeding disorder, Severe thrombocytopenia, Acute bacterial prostatitis]
  Sentinel lymph node biopsy:
    synonyms: [SLNB, Sentinel node biopsy]
  Skin biopsy:
    synonyms: [Punch biopsy]
  Surgical exploration:
  Synovial fluid analysis:
    synonyms: [Joint aspiration, Arthrocentesis, Joint fluid analysis]
  Temporal artery biopsy:
  Bursal aspiration if infection is suspected:
