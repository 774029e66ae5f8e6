# Model-written, not clinician-reviewed.
inspection:
  Abdominal MRI:
    synonyms: [MRI abdomen]
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Abdominal radiograph:
    synonyms: [Abdominal X-ray, AXR]
  Adrenal CT:
    synonyms: [CT adrenals]
  Amyloid PET:
    contraindicated_in: [Pregnancy]
  Ankle MRI:
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Ankle radiograph:
    synonyms: [Ankle X-ray]
  Arterial duplex ultrasound:
    synonyms: [Arterial duplex, Arterial Doppler]
  Bladder scan:
    synonyms: [Post-void residual, Bladder ultrasound]
  Bone density scan:
    synonyms: [DXA, DEXA, Bone densitometry]
    contraindicated_in: [Pregnancy]
  Breast MRI:
    contraindicated_in: [Kidney failure, Pregnancy, Pacemaker or other MRI-restricted implant]
  Breast ultrasound:
  Carotid ultrasound:
    synonyms: [Carotid Doppler, Carotid duplex]
  Catheter cerebral angiography:
    synonyms: [Cerebral angiogram, Cerebral DSA]
    contraindicated_in: [Iodinated contrast allergy]
  Cerebral CT or MR venography:
    synonyms: [CT venography, MR venography, MRV]
  Cervical spine CT:
    synonyms: [C-spine CT]
  Clavicle radiograph:
    synonyms: [Clavicle X-ray]
  Contrast-enhanced head CT:
    synonyms: [Head CT with contrast]
    contraindicated_in: [Iodinated contrast allergy, Kidney failure, Acute kidney injury]
  Contrast-enhanced neck CT:
    synonyms: [Neck CT with contrast, Neck CT, CT neck]
    contraindicated_in: [Iodinated contrast allergy]
  Contrast-enhanced orbital CT:
    synonyms: [Orbital CT, CT orbits]
    contraindicated_in: [Iodinated contrast allergy]
  CT angiography of the head and neck:
    synonyms: [CTA head and neck, Cerebral CT angiography]
    contraindicated_in: [Iodinated contrast allergy]
  CT colonography:
    synonyms: [Virtual colonoscopy]
    contraindicated_in: [Pregnancy, Perforated viscus, Acute diverticulitis, Toxic megacolon,
      Peritonitis]
  CT coronary angiography:
    synonyms: [CTCA, CCTA, Coronary CT angiography]
    contraindicated_in: [Iodinated contrast allergy, Kidney failure, Acute kidney injury]
  CT myelography:
    synonyms: [CT myelogram]
    contraindicated_in: [Iodinated contrast allergy, Bleeding disorder, Severe thrombocytopenia,
      Raised intracranial pressure]
  CT perfusion of the brain:
    synonyms: [CT perfusion]
    contraindicated_in: [Iodinated contrast allergy]
  CT urography:
    synonyms: [CT urogram]
    contraindicated_in: [Iodinated contrast allergy, Kidney failure, Acute kidney injury, Pregnancy]
  Dental radiograph:
    synonyms: [Dental X-ray, Orthopantomogram, OPG]
  Dopamine transporter scan:
    synonyms: [DaTscan, DAT SPECT]
    contraindicated_in: [Pregnancy]
  Dual-energy CT:
    synonyms: [DECT]
  Foot MRI:
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Foot radiograph:
    synonyms: [Foot X-ray]
  Gastric emptying study:
    synonyms: [Gastric emptying scintigraphy]
    contraindicated_in: [Pregnancy]
  Groin ultrasound:
  Hand and foot radiographs:
    synonyms: [Hand and foot X-rays]
  Head CT:
    synonyms: [CT head, Brain CT, CT brain, Non-contrast head CT]
  Hepatobiliary scintigraphy:
    synonyms: [HIDA scan, Cholescintigraphy]
  Hip CT:
  Hip MRI:
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Hip radiograph:
    synonyms: [Hip X-ray]
  Hip ultrasound:
  Internal auditory canal MRI:
    synonyms: [MRI IAC, MRI IAM, Internal auditory meatus MRI]
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Intraoral ultrasound:
  Knee MRI:
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Knee radiograph:
    synonyms: [Knee X-ray]
  Lateral neck radiograph:
    synonyms: [Lateral neck X-ray]
  Lateral sternal radiograph:
    synonyms: [Sternal X-ray]
  Limb CT angiography:
    synonyms: [Peripheral CT angiogram]
    contraindicated_in: [Iodinated contrast allergy]
  Liver elastography:
    synonyms: [FibroScan, Transient elastography]
  Liver MRI:
    contraindicated_in: [Kidney failure, Pacemaker or other MRI-restricted implant]
  Lymph node ultrasound:
  Magnetic resonance cholangiopancreatography:
    synonyms: [MRCP]
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Mammography:
    synonyms: [Mammogram]
  Mesenteric CT angiography:
    synonyms: [CT mesenteric angiogram]
    contraindicated_in: [Iodinated contrast allergy]
  MR angiography of the head:
    synonyms: [MRA head, Cerebral MR angiography]
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  MR enterography:
    synonyms: [Small bowel MRI]
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  MRI of the affected part:
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Multiphase liver CT:
    synonyms: [Triple-phase liver CT]
    contraindicated_in: [Iodinated contrast allergy, Kidney failure, Acute kidney injury]
  Muscle MRI:
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Musculoskeletal ultrasound:
    synonyms: [MSK ultrasound, Joint ultrasound, Wrist ultrasound]
  Neck MRI:
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Neck ultrasound:
  Noncontrast CT of the urinary tract:
    synonyms: [CT KUB, Stone protocol CT]
    contraindicated_in: [Pregnancy]
  Obstetric ultrasound:
    synonyms: [Pregnancy ultrasound, Fetal ultrasound]
  Ocular ultrasound:
    synonyms: [B-scan]
    contraindicated_in: [Open globe injury]
  Orbital MRI:
    synonyms: [MRI orbits]
    contraindicated_in: [Pacemaker or other MRI-restricted implant, Open globe injury]
  Pancreatic protocol CT:
    synonyms: [CT pancreas]
    contraindicated_in: [Iodinated contrast allergy, Kidney failure, Acute kidney injury]
  Pelvic MRI:
    synonyms: [MRI pelvis]
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Pelvic ultrasound:
  Penile Doppler ultrasound:
  Pituitary MRI:
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Prostate MRI:
    synonyms: [Multiparametric prostate MRI]
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  PSMA PET:
  Radiograph of the affected part:
    synonyms: [X-ray of the affected part]
  Sacroiliac joint MRI:
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Sacroiliac joint radiograph:
    synonyms: [Sacroiliac joint X-ray]
  Salivary gland ultrasound:
  Sestamibi scan:
    synonyms: [Parathyroid scintigraphy]
    contraindicated_in: [Pregnancy]
  Shoulder CT:
  Shoulder MRI:
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Shoulder radiograph:
    synonyms: [Shoulder X-ray]
  Sinus CT:
    synonyms: [CT sinuses]
  Soft tissue CT:
  Soft tissue ultrasound:
  Spine CT:
    synonyms: [CT spine]
  Spine MRI:
    synonyms: [MRI spine, Spinal MRI]
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Spine radiograph:
    synonyms: [Spine X-ray]
  Temporal artery ultrasound:
  Temporal bone CT:
    synonyms: [Mastoid CT]
  Temporomandibular joint MRI:
    synonyms: [TMJ MRI]
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Thyroid uptake scan:
    synonyms: [Radioiodine uptake scan, Thyroid scintigraphy]
    contraindicated_in: [Pregnancy, Breastfeeding]
  Transcranial Doppler ultrasound:
    synonyms: [TCD, Transcranial Doppler]
  Transrectal ultrasound:
    synonyms: [TRUS]
  Transvaginal ultrasound:
    synonyms: [TVUS, Transvaginal scan]
  Water-soluble contrast challenge:
    synonyms: [Gastrografin challenge]
    contraindicated_in: [Iodinated contrast allergy]
  Whole-body MRI:
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Whole-spine MRI:
    contraindicated_in: [Pacemaker or other MRI-restricted implant]
  Wrist CT:
  Wrist radiograph:
    synonyms: [Wrist X-ray]
  Noncontrast orbital CT:
  Upper gastrointestinal contrast study:
    synonyms: [Upper GI series]
  Ankle CT:
  Scaphoid radiographs:
    synonyms: [Scaphoid X-ray, Scaphoid views]
  Wrist MRI:
