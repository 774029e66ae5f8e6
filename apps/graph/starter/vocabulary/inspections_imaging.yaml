# Model-written, not clinician-reviewed.
inspection:
  Abdominal MRI:
    synonyms: [MRI abdomen]
    is_a: [Test in an MRI scanner]
  Abdominal radiograph:
    synonyms: [Abdominal X-ray, AXR]
    is_a: [Test with ionising radiation]
  Adrenal CT:
    synonyms: [CT adrenals]
    is_a: [Test with ionising radiation]
  Amyloid PET:
    is_a: [Test with a radioactive tracer]
  Ankle MRI:
    is_a: [Test in an MRI scanner]
  Ankle radiograph:
    synonyms: [Ankle X-ray]
    is_a: [Test with ionising radiation]
  Arterial duplex ultrasound:
    synonyms: [Arterial duplex, Arterial Doppler]
  Bladder scan:
    synonyms: [Post-void residual, Bladder ultrasound]
  Bone density scan:
    synonyms: [DXA, DEXA, Bone densitometry]
    is_a: [Test with ionising radiation]
  Breast MRI:
    is_a: [Test with gadolinium]
  Breast ultrasound:
  Carotid ultrasound:
    synonyms: [Carotid Doppler, Carotid duplex]
  Catheter cerebral angiography:
    synonyms: [Cerebral angiogram, Cerebral DSA]
    is_a: [Test with ionising radiation, Test with iodinated contrast, Invasive test]
  Cerebral CT or MR venography:
    synonyms: [CT venography, MR venography, MRV]
    is_a: [Test with ionising radiation, Test with iodinated contrast]
  Cervical spine CT:
    synonyms: [C-spine CT]
    is_a: [Test with ionising radiation, Spine CT]
  Clavicle radiograph:
    synonyms: [Clavicle X-ray]
    is_a: [Test with ionising radiation]
  Contrast-enhanced head CT:
    synonyms: [Head CT with contrast]
    is_a: [Test with ionising radiation, Test with iodinated contrast, Head CT]
  Contrast-enhanced neck CT:
    synonyms: [Neck CT with contrast, Neck CT, CT neck]
    is_a: [Test with ionising radiation, Test with iodinated contrast]
  Contrast-enhanced orbital CT:
    synonyms: [Orbital CT, CT orbits]
    is_a: [Test with ionising radiation, Test with iodinated contrast]
  CT angiography of the head and neck:
    synonyms: [CTA head and neck, Cerebral CT angiography]
    is_a: [Test with ionising radiation, Test with iodinated contrast]
  CT colonography:
    synonyms: [Virtual colonoscopy]
    contraindicated_in: [Perforated viscus, Acute diverticulitis, Toxic megacolon, Peritonitis]
    is_a: [Test with ionising radiation]
  CT coronary angiography:
    synonyms: [CTCA, CCTA, Coronary CT angiography]
    is_a: [Test with ionising radiation, Test with iodinated contrast]
  CT myelography:
    synonyms: [CT myelogram]
    contraindicated_in: [Iodinated contrast allergy, Raised intracranial pressure]
    is_a: [Test with ionising radiation, Test that can cause bleeding]
  CT perfusion of the brain:
    synonyms: [CT perfusion]
    is_a: [Test with ionising radiation, Test with iodinated contrast]
  CT urography:
    synonyms: [CT urogram]
    is_a: [Test with ionising radiation, Test with iodinated contrast]
  Dental radiograph:
    synonyms: [Dental X-ray, Orthopantomogram, OPG]
    is_a: [Test with ionising radiation]
  Dopamine transporter scan:
    synonyms: [DaTscan, DAT SPECT]
    is_a: [Test with a radioactive tracer]
  Dual-energy CT:
    synonyms: [DECT]
    is_a: [Test with ionising radiation]
  Foot MRI:
    is_a: [Test in an MRI scanner]
  Foot radiograph:
    synonyms: [Foot X-ray]
    is_a: [Test with ionising radiation]
  Gastric emptying study:
    synonyms: [Gastric emptying scintigraphy]
    is_a: [Test with a radioactive tracer]
  Groin ultrasound:
  Hand and foot radiographs:
    synonyms: [Hand and foot X-rays]
    is_a: [Test with ionising radiation]
  Head CT:
    synonyms: [CT head, Brain CT, CT brain, Non-contrast head CT]
    is_a: [Test with ionising radiation]
  Hepatobiliary scintigraphy:
    synonyms: [HIDA scan, Cholescintigraphy]
    is_a: [Test with a radioactive tracer]
  Hip CT:
    is_a: [Test with ionising radiation]
  Hip MRI:
    is_a: [Test in an MRI scanner]
  Hip radiograph:
    synonyms: [Hip X-ray]
    is_a: [Test with ionising radiation]
  Hip ultrasound:
  Internal auditory canal MRI:
    synonyms: [MRI IAC, MRI IAM, Internal auditory meatus MRI]
    is_a: [Test with gadolinium]
  Intraoral ultrasound:
  Knee MRI:
    is_a: [Test in an MRI scanner]
  Knee radiograph:
    synonyms: [Knee X-ray]
    is_a: [Test with ionising radiation]
  Lateral neck radiograph:
    synonyms: [Lateral neck X-ray]
    is_a: [Test with ionising radiation]
  Lateral sternal radiograph:
    synonyms: [Sternal X-ray]
    is_a: [Test with ionising radiation]
  Limb CT angiography:
    synonyms: [Peripheral CT angiogram]
    is_a: [Test with ionising radiation, Test with iodinated contrast]
  Liver elastography:
    synonyms: [FibroScan, Transient elastography]
  Liver MRI:
    is_a: [Test with gadolinium, Abdominal MRI]
  Lymph node ultrasound:
  Magnetic resonance cholangiopancreatography:
    synonyms: [MRCP]
    is_a: [Test in an MRI scanner]
  Mammography:
    synonyms: [Mammogram]
    is_a: [Test with ionising radiation]
  Mesenteric CT angiography:
    synonyms: [CT mesenteric angiogram]
    is_a: [Test with ionising radiation, Test with iodinated contrast, CT of the abdomen and pelvis]
  MR angiography of the head:
    synonyms: [MRA head, Cerebral MR angiography]
    is_a: [Test in an MRI scanner]
  MR enterography:
    synonyms: [Small bowel MRI]
    is_a: [Test with gadolinium]
  MRI of the affected part:
    is_a: [Test in an MRI scanner]
  Multiphase liver CT:
    synonyms: [Triple-phase liver CT]
    is_a: [Test with ionising radiation, Test with iodinated contrast, CT of the abdomen and pelvis]
  Muscle MRI:
    is_a: [Test in an MRI scanner]
  Musculoskeletal ultrasound:
    synonyms: [MSK ultrasound, Joint ultrasound, Wrist ultrasound]
  Neck MRI:
    is_a: [Test in an MRI scanner]
  Neck ultrasound:
  Noncontrast CT of the urinary tract:
    synonyms: [CT KUB, Stone protocol CT]
    is_a: [Test with ionising radiation]
  Obstetric ultrasound:
    synonyms: [Pregnancy ultrasound, Fetal ultrasound]
    sex: female
    min_age: 9
  Ocular ultrasound:
    synonyms: [B-scan]
    contraindicated_in: [Open globe injury]
  Orbital MRI:
    synonyms: [MRI orbits]
    contraindicated_in: [Open globe injury]
    is_a: [Test with gadolinium]
  Pancreatic protocol CT:
    synonyms: [CT pancreas]
    is_a: [Test with ionising radiation, Test with iodinated contrast, CT of the abdomen and pelvis]
  Pelvic MRI:
    synonyms: [MRI pelvis]
    is_a: [Test in an MRI scanner]
  Pelvic ultrasound:
  Penile Doppler ultrasound:
    sex: male
  Pituitary MRI:
    is_a: [Test with gadolinium]
  Prostate MRI:
    synonyms: [Multiparametric prostate MRI]
    is_a: [Test with gadolinium]
    sex: male
  PSMA PET:
    is_a: [Test with a radioactive tracer, Staging test]
    sex: male
  Radiograph of the affected part:
    synonyms: [X-ray of the affected part]
    is_a: [Test with ionising radiation]
  Sacroiliac joint MRI:
    is_a: [Test in an MRI scanner]
  Sacroiliac joint radiograph:
    synonyms: [Sacroiliac joint X-ray]
    is_a: [Test with ionising radiation]
  Salivary gland ultrasound:
  Sestamibi scan:
    synonyms: [Parathyroid scintigraphy]
    is_a: [Test with a radioactive tracer]
  Shoulder CT:
    is_a: [Test with ionising radiation]
  Shoulder MRI:
    is_a: [Test in an MRI scanner]
  Shoulder radiograph:
    synonyms: [Shoulder X-ray]
    is_a: [Test with ionising radiation]
  Sinus CT:
    synonyms: [CT sinuses]
    is_a: [Test with ionising radiation]
  Soft tissue CT:
    is_a: [Test with ionising radiation]
  Soft tissue ultrasound:
  Spine CT:
    synonyms: [CT spine]
    is_a: [Test with ionising radiation]
  Spine MRI:
    synonyms: [MRI spine, Spinal MRI]
    is_a: [Test in an MRI scanner]
  Spine radiograph:
    synonyms: [Spine X-ray]
    is_a: [Test with ionising radiation]
  Temporal artery ultrasound:
  Temporal bone CT:
    synonyms: [Mastoid CT]
    is_a: [Test with ionising radiation]
  Temporomandibular joint MRI:
    synonyms: [TMJ MRI]
    is_a: [Test in an MRI scanner]
  Thyroid uptake scan:
    synonyms: [Radioiodine uptake scan, Thyroid scintigraphy]
    is_a: [Test with a radioactive tracer]
  Transcranial Doppler ultrasound:
    synonyms: [TCD, Transcranial Doppler]
  Transrectal ultrasound:
    synonyms: [TRUS]
  Transvaginal ultrasound:
    synonyms: [TVUS, Transvaginal scan]
    is_a: [Pelvic ultrasound]
    sex: female
    min_age: 9
  Water-soluble contrast challenge:
    synonyms: [Gastrografin challenge]
    contraindicated_in: [Iodinated contrast allergy]
    is_a: [Test with ionising radiation]
  Whole-body MRI:
    is_a: [Test in an MRI scanner]
  Whole-spine MRI:
    is_a: [Test in an MRI scanner, Spine MRI]
  Wrist CT:
    is_a: [Test with ionising radiation]
  Wrist radiograph:
    synonyms: [Wrist X-ray]
    is_a: [Test with ionising radiation]
  Noncontrast orbital CT:
    is_a: [Test with ionising radiation]
  Upper gastrointestinal contrast study:
    synonyms: [Upper GI series]
    is_a: [Test with ionising radiation]
  Ankle CT:
    is_a: [Test with ionising radiation]
  Scaphoid radiographs:
    synonyms: [Scaphoid X-ray, Scaphoid views]
    is_a: [Test with ionising radiation, Wrist radiograph]
  Wrist MRI:
    is_a: [Test in an MRI scanner]
