# Model-written, not clinician-reviewed.
therapy:
  Adenoidectomy:
  Adhesiolysis:
  Adrenalectomy:
  Amputation:
  Anterior cruciate ligament reconstruction:
    synonyms: [ACL reconstruction]
  Appendectomy:
    synonyms: [Appendicectomy]
  Arthroscopic capsular release:
  Arthroscopic meniscal repair:
    synonyms: [Meniscal repair]
  Artificial urinary sphincter:
  Bowel resection:
  Breast-conserving surgery:
    synonyms: [Lumpectomy]
  Burr hole drainage:
  Carotid endarterectomy:
  Carpal tunnel release:
    synonyms: [Carpal tunnel decompression]
  Cataract surgery:
    synonyms: [Phacoemulsification, Lens extraction]
  Cerebrospinal fluid shunt:
    synonyms: [CSF shunt, Ventriculoperitoneal shunt, VP shunt]
    contraindicated_in: [Meningitis]
  Cesarean delivery:
    synonyms: [Caesarean delivery, Cesarean section, Caesarean section, C-section]
  Cholecystectomy:
    synonyms: [Gallbladder removal, Laparoscopic cholecystectomy]
  Cochlear implantation:
    synonyms: [Cochlear implant]
  Colectomy:
    is_a: [Bowel resection]
  Colposuspension:
  Cone biopsy or trachelectomy:
  Corneal transplantation:
    synonyms: [Keratoplasty, Corneal graft]
  Decompressive craniectomy:
  Deep brain stimulation:
    synonyms: [DBS]
  Deroofing of skin tunnels:
  Discectomy:
    synonyms: [Microdiscectomy]
  Diverting stoma:
    synonyms: [Defunctioning stoma]
  Drainage of a tubo-ovarian abscess:
  Emergency delivery for maternal or fetal compromise:
  Emergency laparoscopic detorsion:
  Emergency scrotal exploration and orchidopexy:
    synonyms: [Scrotal exploration]
  Emergency spinal decompression:
    is_a: [Spinal decompression surgery]
  Emergency surgical airway:
    synonyms: [Cricothyroidotomy, Cricothyrotomy, Front-of-neck access]
  Endolymphatic sac surgery:
  Endoscopic sinus surgery:
    synonyms: [FESS]
  Epilepsy surgery:
  Escharotomy:
  Esophagectomy for resectable disease:
    synonyms: [Esophagectomy, Oesophagectomy]
  External ventricular drain:
    synonyms: [EVD]
  Fasciotomy:
  Femoral osteotomy:
  Focused ultrasound thalamotomy:
  Fundoplication:
    synonyms: [Nissen fundoplication, Antireflux surgery]
  Gastrectomy for resectable disease:
    synonyms: [Gastrectomy]
  Glaucoma drainage implant:
    synonyms: [Glaucoma tube shunt]
  Hemorrhoidectomy:
    synonyms: [Haemorrhoidectomy]
  Hip arthroplasty:
    synonyms: [Hip replacement, Hip hemiarthroplasty]
    is_a: [Joint replacement]
    contraindicated_in: [Septic arthritis]
  Hypoglossal nerve stimulation:
  Hysterectomy:
  Hysterectomy with bilateral salpingo-oophorectomy:
    synonyms: [TAH-BSO]
    is_a: [Hysterectomy]
  In situ screw fixation:
  Joint replacement:
    synonyms: [Arthroplasty]
    contraindicated_in: [Septic arthritis]
  Joint washout:
    synonyms: [Joint lavage]
  Kidney transplantation:
    synonyms: [Kidney transplant, Renal transplant]
  Labyrinthectomy:
  Laparoscopic control of bleeding:
  Laparoscopic excision or ablation of endometriosis:
  Laryngectomy:
  Laser enucleation of the prostate:
    synonyms: [HoLEP]
  Lateral internal sphincterotomy:
  Limb revascularization:
    synonyms: [Limb revascularisation, Peripheral angioplasty or bypass]
  Liver resection for early disease:
    synonyms: [Liver resection, Hepatectomy]
    contraindicated_in: [Decompensated cirrhosis, Liver failure]
  Mastectomy:
  Mastoidectomy:
  Mesenteric revascularization:
    synonyms: [Mesenteric revascularisation]
  Microvascular decompression:
  Mohs surgery:
    synonyms: [Mohs micrographic surgery]
  Myomectomy:
  Myringotomy:
  Neck dissection:
  Neurosurgical abscess aspiration:
  Optic nerve sheath fenestration:
  Orchiectomy:
    synonyms: [Orchidectomy]
  Ovarian cystectomy:
  Pancreatectomy for resectable disease:
    synonyms: [Pancreatectomy, Whipple procedure]
  Pancreatic duct drainage surgery:
  Parathyroidectomy:
  Partial meniscectomy:
  Partial or radical nephrectomy:
    synonyms: [Nephrectomy]
  Penile prosthesis:
    synonyms: [Penile implant]
  Percutaneous trigeminal rhizotomy:
  Planned delivery:
  Prolapse repair surgery:
  Pyloromyotomy:
  Radical cystectomy:
  Radical hysterectomy for early-stage disease:
    synonyms: [Radical hysterectomy]
    is_a: [Hysterectomy]
  Radical inguinal orchiectomy:
    synonyms: [Radical inguinal orchidectomy]
    is_a: [Orchiectomy]
  Radical prostatectomy:
  Retroperitoneal lymph node dissection:
    synonyms: [RPLND]
  Sacral neuromodulation:
    synonyms: [Sacral nerve stimulation]
  Salpingectomy:
  Salpingo-oophorectomy:
  Salpingotomy:
    synonyms: [Salpingostomy]
  Scleral buckling:
  Septal myectomy:
  Shoulder stabilization surgery:
    synonyms: [Shoulder stabilisation surgery, Bankart repair]
  Skin grafting:
    synonyms: [Skin graft]
  Sphenopalatine artery ligation:
  Spinal decompression surgery:
    synonyms: [Laminectomy]
  Spinal fusion:
  Splenectomy:
  Splenectomy if unstable:
    synonyms: [Emergency splenectomy]
    is_a: [Splenectomy]
  Staging and cytoreductive surgery:
    synonyms: [Debulking surgery]
  Surgical aneurysm clipping:
    synonyms: [Aneurysm clipping]
  Surgical debridement:
    synonyms: [Debridement]
    contraindicated_in: [Pyoderma gangrenosum]
  Surgical fracture fixation:
    synonyms: [ORIF, Open reduction and internal fixation]
  Surgical hematoma evacuation:
    synonyms: [Surgical haematoma evacuation]
  Surgical reduction:
  Thymectomy:
  Tonsillectomy:
  Tonsillectomy for recurrent infection:
    is_a: [Tonsillectomy]
  Trabeculectomy:
  Tracheostomy:
    synonyms: [Tracheotomy]
  Transoral laser microsurgery:
  Transsphenoidal surgery:
    synonyms: [Pituitary surgery]
  Transurethral resection of bladder tumor:
    synonyms: [TURBT, Transurethral resection of bladder tumour]
  Transurethral resection of the prostate:
    synonyms: [TURP]
  Tympanostomy tube insertion:
    synonyms: [Grommets, Ear tubes]
  Urethral sling surgery:
    synonyms: [Midurethral sling]
    contraindicated_in: [Pregnancy]
  Uterine evacuation:
    synonyms: [Vacuum aspiration, Dilation and curettage, D&C]
  Vagus nerve stimulation:
    synonyms: [VNS]
  Vein ligation and stripping:
    synonyms: [Vein stripping]
    contraindicated_in: [Deep vein thrombosis, Pregnancy]
  Vitrectomy:
  Wide local excision:
  Tendon sheath release:
  Penile shunt surgery:
  Dorsal slit:
  Varicocelectomy:
  Tympanoplasty:
    synonyms: [Myringoplasty]
  Ladd procedure:
  Percutaneous nephrolithotomy:
    synonyms: [PCNL]
    contraindicated_in: [Pregnancy]
    is_a: [Procedure that can cause bleeding]
  Circumcision:
  Marsupialization:
    synonyms: [Marsupialisation]
