# Model-written, not clinician-reviewed.
drug:
  Albuterol:
    synonyms: [Salbutamol, Ventolin, ProAir, Proventil]
  Salmeterol:
    synonyms: [Serevent]
  Formoterol:
    synonyms: [Foradil, Oxis, Eformoterol]
  Ipratropium:
    synonyms: [Atrovent, Ipratropium bromide]
    interacts_with: [Long-acting muscarinic antagonists]
  Tiotropium:
    synonyms: [Spiriva]
  Umeclidinium-vilanterol:
    synonyms: [Anoro]
  Fluticasone-umeclidinium-vilanterol:
    synonyms: [Trelegy]
  Budesonide-formoterol:
    synonyms: [Symbicort, DuoResp]
  Fluticasone-salmeterol:
    synonyms: [Advair, Seretide]
  Budesonide:
    synonyms: [Pulmicort]
  Beclomethasone:
    synonyms: [Beclometasone, Qvar, Clenil]
  Fluticasone:
    synonyms: [Flovent, Flixotide]
  Montelukast:
    synonyms: [Singulair]
    contraindicated_in: [Suicide attempt]
  Theophylline:
    synonyms: [Uniphyllin, Aminophylline]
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
    contraindicated_in: [Myasthenia gravis, High-grade heart block, Kidney failure]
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
    contraindicated_in: [Pregnancy, Liver failure, Active bleeding]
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
    synonyms: [Fostair]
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
