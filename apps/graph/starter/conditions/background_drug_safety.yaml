# Model-written, not clinician-reviewed.
# Contraindication targets. They have no findings or symptoms.
disease:
  Acute porphyria:
    synonyms: [Porphyria, Acute intermittent porphyria]
  Aplastic anemia:
    synonyms: [Aplastic anaemia]
    is_a: [Anemia]
  Autoimmune hepatitis:
    is_a: [Liver disease, Hepatitis]
  Bladder perforation:
    synonyms: [Bladder rupture]
  Brugada syndrome:
    is_a: [Arrhythmia]
  Cerebral amyloid angiopathy:
  Charcot-Marie-Tooth disease:
    synonyms: [Hereditary motor and sensory neuropathy]
  Cholestasis:
  Chronic malabsorption:
    synonyms: [Malabsorption, Malabsorption syndrome]
  Complete biliary obstruction:
    synonyms: [Biliary obstruction, Bile duct obstruction]
    is_a: [Cholestasis]
  Dihydropyrimidine dehydrogenase deficiency:
    synonyms: [DPD deficiency]
  Galactosemia:
    synonyms: [Galactosaemia]
  Hemiplegic migraine:
    is_a: [Migraine with aura]
  Herpes simplex keratitis:
    synonyms: [Herpetic keratitis, Dendritic ulcer]
    is_a: [Keratitis, Herpes simplex infection]
  Iron overload:
    synonyms: [Hemosiderosis, Haemosiderosis]
  Medullary thyroid cancer:
    synonyms: [Medullary thyroid carcinoma]
    is_a: [Thyroid cancer]
  Metabolic alkalosis:
  Multiple endocrine neoplasia type 2:
    synonyms: [MEN2, MEN 2]
  Narcolepsy:
    is_a: [Sleep disorder]
  Progressive multifocal leukoencephalopathy:
    synonyms: [PML]
  Severe immunodeficiency:
    synonyms: [Severe immunosuppression, Severely immunocompromised, Immunocompromised,
      Immunosuppressed]
  Solid organ transplant:
    synonyms: [Organ transplant, Transplant recipient, Kidney transplant, Renal transplant,
      Liver transplant, Heart transplant, Lung transplant]
  Undiagnosed vaginal bleeding:
    synonyms: [Unexplained vaginal bleeding]
  Pacemaker or other MRI-restricted implant:
    synonyms: [Pacemaker, Cardiac pacemaker, Implanted defibrillator, Cochlear implant,
      Implanted neurostimulator, Metallic intraocular foreign body]
  Gadolinium allergy:
    synonyms: [Gadolinium contrast allergy, MRI contrast allergy, MRI dye allergy, Gadovist allergy,
      Gadavist allergy, Dotarem allergy, Clariscan allergy, Magnevist allergy, MultiHance allergy,
      ProHance allergy]
  Nonionic contrast allergy:
    synonyms: [Iohexol allergy, Omnipaque allergy, Iodixanol allergy, Visipaque allergy,
      Iopamidol allergy, Isovue allergy, Niopam allergy, Iopromide allergy, Ultravist allergy,
      Ioversol allergy, Optiray allergy, CT contrast allergy, CT dye allergy, IV dye allergy,
      X-ray dye allergy, Radiocontrast allergy, Iodine contrast allergy]
    is_a: [Iodinated contrast allergy]
  Diatrizoate allergy:
    synonyms: [Gastrografin allergy]
    is_a: [Iodinated contrast allergy]
