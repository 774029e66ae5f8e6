# Model-written, not clinician-reviewed.
inspection:
  Anoscopy:
    synonyms: [Proctoscopy]
  Ascitic fluid analysis:
    synonyms: [Diagnostic paracentesis, Ascitic tap]
  Bone biopsy and culture:
    synonyms: [Bone biopsy]
    is_a: [Invasive test]
  Brain biopsy:
    synonyms: [Stereotactic brain biopsy]
    is_a: [Test that can cause bleeding]
  Breast core biopsy:
    synonyms: [Breast biopsy]
    is_a: [Invasive test]
  Capsule endoscopy:
    synonyms: [Video capsule endoscopy]
    contraindicated_in: [Bowel obstruction]
  Colonoscopy:
    contraindicated_in: [Perforated viscus, Peritonitis, Acute diverticulitis, Toxic megacolon]
    is_a: [Invasive test]
  Colonoscopy after recovery:
    synonyms: [Interval colonoscopy]
    contraindicated_in: [Perforated viscus, Peritonitis]
    is_a: [Invasive test]
  Colposcopy with biopsy:
    synonyms: [Colposcopy]
    is_a: [Invasive test]
    sex: female
    min_age: 9
  Cystoscopy:
    synonyms: [Flexible cystoscopy]
    contraindicated_in: [Acute cystitis, Acute pyelonephritis, Acute bacterial prostatitis]
    is_a: [Invasive test]
  Duodenal biopsy:
    synonyms: [Small bowel biopsy]
    is_a: [Invasive test]
  Endometrial biopsy:
    synonyms: [Endometrial sampling, Pipelle biopsy]
    contraindicated_in: [Pregnancy, Pelvic inflammatory disease]
    is_a: [Invasive test]
    sex: female
    min_age: 9
  Endoscopic ultrasound:
    synonyms: [EUS]
    contraindicated_in: [Esophageal perforation, Perforated viscus]
    is_a: [Invasive test]
  Esophageal biopsy:
    synonyms: [Oesophageal biopsy]
    is_a: [Invasive test]
  Examination under anesthesia:
    synonyms: [EUA, Examination under anaesthesia]
    is_a: [Invasive test]
  Excisional skin biopsy:
    is_a: [Invasive test, Skin biopsy]
  Fine-needle aspiration:
    synonyms: [FNA, FNAC, Fine-needle aspiration cytology]
    is_a: [Invasive test]
  Flexible sigmoidoscopy:
    synonyms: [Sigmoidoscopy]
    contraindicated_in: [Perforated viscus, Peritonitis]
    is_a: [Invasive test]
  Gastric biopsy:
    is_a: [Invasive test]
  Hormone receptor and HER2 testing:
    synonyms: [Breast cancer receptor status]
    is_a: [Staging test]
  Hysteroscopy:
    contraindicated_in: [Pregnancy, Pelvic inflammatory disease]
    is_a: [Invasive test]
    sex: female
    min_age: 9
  Inferior petrosal sinus sampling:
    is_a: [Test with ionising radiation, Test with iodinated contrast, Invasive test]
  Laryngeal biopsy:
    is_a: [Invasive test]
  Liver biopsy:
    is_a: [Test that can cause bleeding]
  Minor salivary gland biopsy:
    synonyms: [Lip biopsy]
    is_a: [Invasive test]
  Muscle biopsy:
    is_a: [Invasive test]
  Oral biopsy:
    is_a: [Invasive test]
  Prostate biopsy:
    contraindicated_in: [Acute bacterial prostatitis]
    is_a: [Test that can cause bleeding]
    sex: male
  Sentinel lymph node biopsy:
    synonyms: [SLNB, Sentinel node biopsy]
    is_a: [Invasive test, Staging test]
  Skin biopsy:
    synonyms: [Punch biopsy]
    is_a: [Invasive test]
  Surgical exploration:
    is_a: [Invasive test]
  Synovial fluid analysis:
    synonyms: [Joint aspiration, Arthrocentesis, Joint fluid analysis]
  Temporal artery biopsy:
    is_a: [Invasive test]
  Bursal aspiration if infection is suspected:
