# Model-written, not clinician-reviewed.
inspection:
  21-hydroxylase antibodies:
  ADAMTS13 activity:
  Anti-CCP antibodies:
    synonyms: [Anti-CCP, ACPA]
  Anti-dsDNA antibodies:
    synonyms: [Anti-dsDNA, Double-stranded DNA antibodies]
  Anti-GM-CSF antibodies:
  Anti-Ro and anti-La antibodies:
    synonyms: [SSA and SSB antibodies]
  Antiganglioside antibodies:
  Aquaporin-4 and MOG antibodies:
    synonyms: [AQP4 antibodies, MOG antibodies]
  Blood group and antibody screen:
    synonyms: [ABO and Rh typing, Rhesus status]
    is_a: [Nonspecific test]
  Blood smear:
    synonyms: [Blood film, Peripheral blood smear]
  C1 inhibitor level and function:
    synonyms: [C1 esterase inhibitor]
  CD4 count:
    is_a: [Staging test]
  Celiac serology:
    synonyms: [Coeliac serology, Tissue transglutaminase antibodies, tTG-IgA]
  Cerebrospinal fluid Alzheimer biomarkers:
    synonyms: [CSF amyloid and tau]
    is_a: [Lumbar puncture]
  Direct antiglobulin test:
    synonyms: [DAT, Direct Coombs test]
  Erythrocyte sedimentation rate:
    synonyms: [ESR, Sed rate]
    is_a: [Nonspecific test]
  Factor VIII activity:
  Fibrinogen:
  Flow cytometry:
    synonyms: [Immunophenotyping]
  G6PD level:
    synonyms: [G6PD assay]
  Haptoglobin:
  Hemoglobin electrophoresis:
    synonyms: [Haemoglobin electrophoresis, Hemoglobinopathy screen]
  HLA-B27:
    synonyms: [HLA-B27 test]
  Intrinsic factor antibodies:
  Islet autoantibodies:
    synonyms: [GAD antibodies]
  JAK2 mutation test:
    synonyms: [JAK2 V617F]
  Kleihauer test:
    synonyms: [Kleihauer-Betke test]
  Liver autoantibodies:
    synonyms: [Autoimmune liver screen, Antimitochondrial antibodies]
  MuSK antibodies:
    synonyms: [Anti-MuSK]
  Myositis antibody panel:
  Neuronal autoantibodies:
    synonyms: [Autoimmune encephalitis panel, NMDA receptor antibodies]
  Reticulocyte count:
    synonyms: [Reticulocytes]
  Rheumatoid factor:
    synonyms: [RF]
  Serum erythropoietin:
    synonyms: [EPO level]
  Serum free light chains:
    synonyms: [Free light chain assay]
  Serum tryptase:
    synonyms: [Mast cell tryptase]
  Thrombophilia screen:
  Thyroid peroxidase antibodies:
    synonyms: [TPO antibodies, Anti-TPO]
  TSH receptor antibodies:
    synonyms: [TRAb]
  Von Willebrand factor assay:
    synonyms: [VWF antigen and activity]
