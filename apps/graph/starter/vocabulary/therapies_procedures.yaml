# Model-written, not clinician-reviewed.
therapy:
  Alcohol septal ablation:
    is_a: [Procedure with iodinated contrast]
  Aortic angioplasty and stenting:
    synonyms: [Coarctation stenting]
    is_a: [Procedure with iodinated contrast]
  Balloon tamponade of the esophagus:
    synonyms: [Sengstaken-Blakemore tube]
    contraindicated_in: [Esophageal perforation, Esophageal stricture]
  Biliary stenting:
    synonyms: [Bile duct stent]
    is_a: [Procedure with ionising radiation]
  Catheter-directed thrombolysis:
    contraindicated_in: [Active bleeding, Previous intracranial hemorrhage, Acute stroke,
      Recent major surgery or trauma, Bleeding disorder, Severe thrombocytopenia, Aortic dissection,
      Primary brain tumor, Brain metastases, Severe uncontrolled hypertension]
    is_a: [Procedure with iodinated contrast]
  Celiac plexus block:
    synonyms: [Coeliac plexus block]
    is_a: [Procedure that can cause bleeding]
  Closed reduction:
  Colonic stenting:
    contraindicated_in: [Perforated viscus, Peritonitis]
  Cryotherapy:
    synonyms: [Liquid nitrogen treatment]
  Curettage and cautery:
    synonyms: [Curettage and electrodesiccation]
  Decompression of an obstructed kidney:
    synonyms: [Nephrostomy, Ureteric stent, Ureteral stent]
  Ear irrigation:
    synonyms: [Ear syringing]
    contraindicated_in: [Acute otitis media, Otitis externa, Mastoiditis,
      Tympanic membrane perforation, Chronic suppurative otitis media, Cholesteatoma]
  Ear microsuction:
    synonyms: [Aural toilet]
  Ear wick insertion:
  Electrocautery:
  Endoscopic detorsion of sigmoid volvulus:
    contraindicated_in: [Perforated viscus, Peritonitis]
  Endoscopic dilation:
    synonyms: [Endoscopic dilatation, Esophageal dilation, Oesophageal dilatation]
    contraindicated_in: [Esophageal perforation]
  Endoscopic hemostasis:
    synonyms: [Endoscopic haemostasis]
    contraindicated_in: [Perforated viscus]
  Endoscopic pyloromyotomy:
    synonyms: [G-POEM]
  Endoscopic resection:
    synonyms: [Endoscopic mucosal resection, Endoscopic submucosal dissection]
  Endoscopic variceal band ligation:
    synonyms: [Variceal banding, EVL]
  Endovascular aneurysm coiling:
    synonyms: [Aneurysm coiling]
    is_a: [Procedure with iodinated contrast]
  Endovenous ablation:
    synonyms: [Endovenous laser ablation, EVLA]
    contraindicated_in: [Deep vein thrombosis, Pregnancy]
  Enema reduction in children:
    synonyms: [Air enema reduction]
    contraindicated_in: [Perforated viscus, Peritonitis, Shock]
  Epidural steroid injection:
    contraindicated_in: [Spinal epidural abscess]
    is_a: [Procedure that can cause bleeding]
  Gastrostomy:
    synonyms: [PEG, Percutaneous endoscopic gastrostomy]
    contraindicated_in: [Peritonitis]
    is_a: [Procedure that can cause bleeding]
  Greater occipital nerve block:
    synonyms: [Occipital nerve block]
  Incision and drainage:
    synonyms: [I&D]
    contraindicated_in: [Herpetic whitlow]
  Intravitreal anti-VEGF therapy for neovascular disease:
    synonyms: [Anti-VEGF injection]
    contraindicated_in: [Bacterial conjunctivitis, Microbial keratitis]
  Joint aspiration:
    synonyms: [Arthrocentesis]
  Laser hair removal:
  Laser peripheral iridotomy:
    synonyms: [Laser iridotomy]
  Laser therapy:
  Local corticosteroid injection:
    synonyms: [Steroid injection, Cortisone injection]
    contraindicated_in: [Septic arthritis, Achilles tendon rupture, Achilles tendinopathy]
  Manipulation under anesthesia:
    synonyms: [MUA, Manipulation under anaesthesia]
  Manual detorsion while awaiting surgery:
  Manual earwax removal:
  Middle meningeal artery embolization:
    synonyms: [Middle meningeal artery embolisation]
    is_a: [Procedure with iodinated contrast]
  Nail avulsion:
  Nasal cautery:
  Nasal packing:
  Needle aspiration of abscess:
    synonyms: [Abscess aspiration]
  Ocular foreign body removal:
    contraindicated_in: [Open globe injury]
  Percutaneous biliary drainage:
    synonyms: [Percutaneous transhepatic biliary drainage, PTBD]
    is_a: [Procedure with ionising radiation]
  Percutaneous cholecystostomy:
    synonyms: [Gallbladder drain]
  Permanent pacemaker:
    synonyms: [Pacemaker, PPM]
  Pneumatic retinopexy:
  Punctal occlusion:
    synonyms: [Punctal plugs]
  Removal of retained placenta:
  Retinal laser photocoagulation:
    synonyms: [Panretinal photocoagulation]
  Root canal treatment:
  Rubber band ligation of hemorrhoids:
    synonyms: [Hemorrhoid banding, Haemorrhoid banding]
    is_a: [Procedure that can cause bleeding]
  Sclerotherapy:
    synonyms: [Foam sclerotherapy]
    contraindicated_in: [Deep vein thrombosis, Pregnancy]
  Selective laser trabeculoplasty:
    synonyms: [Laser trabeculoplasty]
  Shock wave lithotripsy:
    synonyms: [ESWL, Lithotripsy]
    contraindicated_in: [Pregnancy, Abdominal aortic aneurysm, Acute pyelonephritis]
    is_a: [Procedure that can cause bleeding]
  Shoulder hydrodilatation:
    synonyms: [Hydrodistension]
    contraindicated_in: [Septic arthritis]
  Sialendoscopy:
  Superior vena cava stenting:
    synonyms: [SVC stent]
    is_a: [Procedure with iodinated contrast]
  Suprapubic catheterization:
    synonyms: [Suprapubic catheterisation, Suprapubic catheter]
    contraindicated_in: [Bladder cancer]
  Temporary cardiac pacing:
    synonyms: [Transcutaneous pacing, Transvenous pacing]
  Therapeutic ERCP:
    synonyms: [ERCP, Endoscopic retrograde cholangiopancreatography]
    is_a: [Procedure with ionising radiation]
  Therapeutic paracentesis:
    synonyms: [Large-volume paracentesis, Ascitic drain]
  Thermal tumor ablation:
    synonyms: [Thermal tumour ablation, Radiofrequency tumor ablation]
    is_a: [Procedure that can cause bleeding]
  Thrombectomy for large-vessel occlusion:
    synonyms: [Stroke thrombectomy, Mechanical thrombectomy for stroke]
    contraindicated_in: [Intracranial hemorrhage]
    is_a: [Procedure with iodinated contrast]
  Tibial nerve stimulation:
    synonyms: [PTNS]
  Tooth extraction:
  Transarterial chemoembolization:
    synonyms: [TACE, Transarterial chemoembolisation]
    contraindicated_in: [Decompensated cirrhosis, Liver failure]
    is_a: [Procedure with iodinated contrast]
  Ureteroscopy:
    synonyms: [Ureteroscopic stone removal]
  Urethral bulking injection:
  Urinary catheterization:
    synonyms: [Urinary catheterisation, Urethral catheter, Foley catheter]
  Uterine artery embolization:
    synonyms: [Uterine artery embolisation, Uterine fibroid embolization]
    contraindicated_in: [Pelvic inflammatory disease]
    is_a: [Procedure with iodinated contrast]
  Uterine balloon tamponade:
    synonyms: [Bakri balloon]
  Uterine massage:
  Vertebral augmentation:
    synonyms: [Vertebroplasty, Kyphoplasty]
    contraindicated_in: [Spinal epidural abscess]
    is_a: [Procedure with ionising radiation, Procedure that can cause bleeding]
  Whole-lung lavage:
  Needle aspiration of a bursa:
  Corporal aspiration and irrigation:
  Manual reduction of the foreskin:
  Partial nail avulsion with phenolization:
  Emergency endoscopic removal from the esophagus:
  Transcatheter mitral valve repair:
    synonyms: [Mitral edge-to-edge repair, MitraClip]
    is_a: [Procedure with ionising radiation]
  Wound closure:
    synonyms: [Suturing, Stitches]
  Drainage with a Word catheter:
