# Model-written, not clinician-reviewed.
drug_class:
  Fluoroquinolones by any route:
    has_member: [Fluoroquinolones, Moxifloxacin eye drops, Ofloxacin eye drops,
      Ciprofloxacin-dexamethasone ear drops, Ofloxacin ear drops]
  Nucleoside reverse transcriptase inhibitors:
    synonyms: [NRTI, NRTIs, Nucleotide reverse transcriptase inhibitors]
    has_member: [Tenofovir, Entecavir, Lamivudine]
  Integrase inhibitors:
    synonyms: [INSTI, Integrase strand transfer inhibitors]
    has_member: [Dolutegravir, Bictegravir-emtricitabine-tenofovir, Cabotegravir-rilpivirine]
  Non-nucleoside reverse transcriptase inhibitors:
    synonyms: [NNRTI]
    has_member: [Cabotegravir-rilpivirine]
  NS3/4A inhibitors:
    synonyms: [Hepatitis C protease inhibitors]
    has_member: [Glecaprevir-pibrentasvir, Sofosbuvir-velpatasvir-voxilaprevir]
    contraindicated_in: [Liver failure]
    interacts_with: [Combined oral contraceptive, Dabigatran, Cyclosporine, Rosuvastatin,
      Protease inhibitors]
  NS5A inhibitors:
    has_member: [Glecaprevir-pibrentasvir, Sofosbuvir-velpatasvir,
      Sofosbuvir-velpatasvir-voxilaprevir]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  NS5B inhibitors:
    has_member: [Sofosbuvir-velpatasvir, Sofosbuvir-velpatasvir-voxilaprevir]
    interacts_with: [Amiodarone, Rifabutin, Oxcarbazepine]
  Alfa interferons:
    synonyms: [Interferon alfa, Interferon alpha]
    has_member: [Peginterferon alfa-2a, Ropeginterferon alfa-2b]
    contraindicated_in: [Liver failure, Autoimmune hepatitis, Suicide attempt,
      Solid organ transplant]
    interacts_with: [Theophylline]
  Amphenicols:
    has_member: [Chloramphenicol, Chloramphenicol eye drops]
  Phosphonic acid antibiotics:
    has_member: [Fosfomycin]
  Macrolides by any route:
    has_member: [Fidaxomicin, Macrolides, Erythromycin eye ointment]
  Rifamycins by any route:
    has_member: [Rifaximin, Rifamycins]
  Aminoglycosides by any route:
    has_member: [Paromomycin, Aminoglycosides, Tobramycin eye drops,
      Neomycin-polymyxin B-hydrocortisone ear drops, Intratympanic gentamicin]
  Nitroimidazoles:
    has_member: [Tinidazole, Metronidazole, Vaginal metronidazole, Topical metronidazole]
  Thiazolides:
    has_member: [Nitazoxanide]
  Azoles by any route:
    has_member: [Azole antifungals, Vaginal clotrimazole, Vaginal miconazole, Topical clotrimazole,
      Topical efinaconazole, Topical ketoconazole, Topical miconazole, Clotrimazole ear drops,
      Clotrimazole lozenge, Oral topical miconazole]
  Diaminopyrimidines by any route:
    has_member: [Diaminopyrimidines, Trimethoprim-polymyxin B eye drops]
  Lincosamides:
    has_member: [Clindamycin, Vaginal clindamycin, Topical clindamycin]
  Oxazolidinones:
    has_member: [Linezolid]
  Lipopeptide antibiotics:
    has_member: [Daptomycin]
  Nitrofurans:
    has_member: [Nitrofurantoin]
  Hydrazide antimycobacterials:
    has_member: [Isoniazid]
  Pyrazine antimycobacterials:
    has_member: [Pyrazinamide]
  Arabinosyltransferase inhibitors:
    has_member: [Ethambutol]
  Diarylquinolines:
    has_member: [Bedaquiline]
  Nitroimidazooxazines:
    has_member: [Pretomanid]
  Cap-dependent endonuclease inhibitors:
    has_member: [Baloxavir]
  Viral RNA polymerase inhibitors:
    has_member: [Remdesivir]
  Polyene antifungals:
    has_member: [Liposomal amphotericin B, Nystatin, Vaginal nystatin, Natamycin eye drops]
  Hydroxynaphthoquinones:
    has_member: [Atovaquone]
  8-Aminoquinolines:
    has_member: [Primaquine]
  Aromatic diamidines:
    has_member: [Pentamidine]
  Benzimidazole anthelmintics:
    has_member: [Albendazole, Mebendazole]
  4-Aminoquinolines:
    has_member: [Hydroxychloroquine, Chloroquine]
  Guanosine analog antivirals:
    has_member: [Acyclovir, Valacyclovir, Famciclovir, Topical acyclovir]
  Interferons:
    has_member: [Alfa interferons, Interferon beta]
  Echinocandins:
    has_member: [Caspofungin]
  Allylamines:
    has_member: [Terbinafine, Topical terbinafine]
  Artemisinins:
    has_member: [Artemether-lumefantrine, Artesunate]
  Cinchona alkaloids:
    has_member: [Quinine, Quinidine]
  Avermectins:
    has_member: [Ivermectin, Topical ivermectin]
  Tetrahydropyrimidine anthelmintics:
    has_member: [Pyrantel]
  Human immunoglobulins:
    has_member: [Rabies immune globulin, Anti-D immunoglobulin, Intravenous immunoglobulin]
  Toxoid vaccines:
    has_member: [Tetanus vaccine]
  Monobactams:
    has_member: [Aztreonam]
  Beta-lactams with the ceftazidime side chain:
    has_member: [Ceftazidime, Aztreonam]
  Sulfones:
    has_member: [Dapsone]
