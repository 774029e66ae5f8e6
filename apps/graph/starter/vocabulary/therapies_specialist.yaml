# Model-written, not clinician-reviewed.
therapy:
  Early developmental intervention:
    synonyms: [Early intervention program]
  Dialectical behavior therapy:
    synonyms: [DBT, Dialectical behaviour therapy]
  Graded exposure therapy:
    synonyms: [Exposure therapy]
  Habit reversal training:
    synonyms: [Comprehensive behavioral intervention for tics]
  Bright light therapy:
    synonyms: [Light box]
    contraindicated_in: [Bipolar disorder]
  Enuresis alarm:
    synonyms: [Bedwetting alarm]
  Eye patching:
    synonyms: [Occlusion therapy]
  Strabismus surgery:
    synonyms: [Squint surgery]
  Eyelid surgery:
  Dacryocystorhinostomy:
  Lacrimal sac massage:
  Foreign body removal:
  Dental filling:
    synonyms: [Dental restoration]
  Scaling and root planing:
    synonyms: [Periodontal debridement]
  Septoplasty:
  Stapedotomy:
    synonyms: [Stapedectomy]
  Epidural blood patch:
    synonyms: [Blood patch]
    is_a: [Procedure that can cause bleeding]
    contraindicated_in: [Sepsis, Raised intracranial pressure]
  Pavlik harness:
    synonyms: [Hip abduction harness]
  Finger splint:
  Footwear modification:
    synonyms: [Wide shoes]
  Orchidopexy:
    synonyms: [Orchiopexy]
  Urethral dilation or urethroplasty:
  Vaginal dilator therapy:
  Supportive bra:
  Endometrial ablation:
    contraindicated_in: [Pregnancy, Endometrial cancer, Endometrial hyperplasia,
      Pelvic inflammatory disease]
  Hysteroscopic polypectomy:
    contraindicated_in: [Pregnancy, Pelvic inflammatory disease]
  Enucleation of the eye:
  Antivenom:
  Specific antitoxin:
  Tetanus immune globulin therapy:
  Clotting factor replacement:
  Growth hormone replacement:
    contraindicated_in: [Cancer, Diabetic retinopathy]
  Lead chelation:
  Skin decontamination:
  Rapid rewarming in warm water:
  Aluminum chloride antiperspirant:
  Iontophoresis:
    contraindicated_in: [Pregnancy, Pacemaker or other MRI-restricted implant]
  Thickened feeds:
  Cow's milk exclusion:
  Endoscopic stone removal:
    synonyms: [Cystolitholapaxy]
  Intravitreal antibiotic injection:
  Corneal cross-linking:
  Nerve decompression surgery:
  Enema or manual disimpaction:
    contraindicated_in: [Perforated viscus, Toxic megacolon, Neutropenia]
  Fistulotomy or seton:
  Palmar fasciectomy or needle fasciotomy:
  Nail trephination:
  Gradual taper of the drug:
  Emergency psychiatric admission:
  Balloon atrial septostomy:
  Manual reduction of a hernia:
    contraindicated_in: [Strangulated hernia, Peritonitis]
