# Model-written, not clinician-reviewed.
drug:
  Albuterol:
    synonyms: [Salbutamol, Ventolin, ProAir, Proventil, Salamol, Airomir]
  Salmeterol:
    synonyms: [Serevent]
  Formoterol:
    synonyms: [Foradil, Oxis, Eformoterol]
  Ipratropium:
    synonyms: [Atrovent, Ipratropium bromide]
    interacts_with: [Long-acting muscarinic antagonists]
  Tiotropium:
    synonyms: [Spiriva, Braltus]
  Umeclidinium-vilanterol:
    synonyms: [Anoro]
    is_a: [Umeclidinium]
  Fluticasone-umeclidinium-vilanterol:
    synonyms: [Trelegy]
    is_a: [Fluticasone, Umeclidinium]
  Budesonide-formoterol:
    synonyms: [Symbicort, DuoResp, Breyna, Fobumix]
    is_a: [Budesonide, Formoterol]
  Fluticasone-salmeterol:
    synonyms: [Advair, Seretide, Wixela, AirDuo, Sirdupla]
    is_a: [Fluticasone, Salmeterol]
  Budesonide:
    synonyms: [Pulmicort]
  Beclomethasone:
    synonyms: [Beclometasone, Qvar, Clenil]
  Fluticasone:
    synonyms: [Flovent, Flixotide, Arnuity]
  Montelukast:
    synonyms: [Singulair]
    contraindicated_in: [Suicide attempt]
  Theophylline:
    synonyms: [Uniphyllin, Aminophylline, Theo-24, Phyllocontin, Nuelin]
    contraindicated_in: [Epilepsy]
    interacts_with: [Carbamazepine, Phenytoin, Lithium, Nonselective beta blockers, Barbiturates]
  Roflumilast:
    synonyms: [Daliresp, Daxas]
    contraindicated_in: [Liver failure, Pregnancy, Suicide attempt]
    interacts_with: [Carbamazepine, Phenytoin]
  Mepolizumab:
    synonyms: [Nucala]
  Magnesium sulfate:
    synonyms: [Magnesium sulphate]
    contraindicated_in: [Myasthenia gravis, High-grade heart block, Kidney failure, Botulism,
      Lambert-Eaton myasthenic syndrome]
  Nebulized hypertonic saline:
    synonyms: [Hypertonic saline nebulizer]
  Dornase alfa:
    synonyms: [Pulmozyme]
  Elexacaftor-tezacaftor-ivacaftor:
    synonyms: [Trikafta, Kaftrio]
    contraindicated_in: [Liver failure]
    interacts_with: [Rifamycins, Carbamazepine, Phenytoin, Azole antifungals, Protease inhibitors]
  Pancrelipase:
    synonyms: [Creon, Pancreatin]
  Alpha-1 proteinase inhibitor:
    synonyms: [Prolastin, Zemaira, Respreeza]
  Nintedanib:
    synonyms: [Ofev]
    contraindicated_in: [Pregnancy, Liver failure, Active bleeding, Breastfeeding]
    interacts_with: [Carbamazepine, Phenytoin, Warfarin, Direct oral anticoagulants]
  Pirfenidone:
    synonyms: [Esbriet]
    contraindicated_in: [Pregnancy, Liver failure, Kidney failure]
    interacts_with: [Fluvoxamine]
  Levalbuterol:
    synonyms: [Levosalbutamol, Xopenex]
  Terbutaline:
    synonyms: [Bricanyl]
  Ipratropium-albuterol:
    synonyms: [Combivent, DuoNeb]
    is_a: [Ipratropium, Albuterol]
  Umeclidinium:
    synonyms: [Incruse]
  Tiotropium-olodaterol:
    synonyms: [Stiolto, Spiolto]
    is_a: [Tiotropium]
  Fluticasone-vilanterol:
    synonyms: [Breo, Relvar]
    is_a: [Fluticasone]
  Beclomethasone-formoterol:
    synonyms: [Fostair, Luforbec]
    is_a: [Beclomethasone, Formoterol]
  Mometasone-formoterol:
    synonyms: [Dulera]
    is_a: [Formoterol]
    interacts_with: [Protease inhibitors]
  Budesonide-glycopyrrolate-formoterol:
    synonyms: [Breztri, Trixeo]
    is_a: [Budesonide-formoterol]
  Beclomethasone-formoterol-glycopyrrolate:
    synonyms: [Trimbow]
    is_a: [Beclomethasone-formoterol]
  Aclidinium:
    synonyms: [Tudorza, Eklira]
  Ciclesonide:
    synonyms: [Alvesco]
  Fluticasone-formoterol:
    synonyms: [Flutiform]
    is_a: [Fluticasone, Formoterol]
  Indacaterol-glycopyrrolate:
    synonyms: [Ultibro]
  Carbocisteine:
    synonyms: [Mucodyne]
    contraindicated_in: [Peptic ulcer disease]
  Benzonatate:
    synonyms: [Tessalon]
    contraindicated_in: [Age under 12]
  Poractant alfa:
    synonyms: [Curosurf]
  Beractant:
    synonyms: [Survanta]
