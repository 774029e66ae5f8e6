# Model-written, not clinician-reviewed.
drug:
  Obinutuzumab:
    synonyms: [Gazyva, Gazyvaro]
    contraindicated_in: [Pregnancy]
  Ocrelizumab:
    synonyms: [Ocrevus]
    contraindicated_in: [Severe immunodeficiency]
  Ofatumumab:
    synonyms: [Kesimpta, Arzerra]
    contraindicated_in: [Severe immunodeficiency]
  Etanercept:
    synonyms: [Enbrel, Benepali, Erelzi]
  Anakinra:
    synonyms: [Kineret]
    contraindicated_in: [Neutropenia, Tuberculosis]
    interacts_with: [TNF inhibitors, JAK inhibitors]
  Sarilumab:
    synonyms: [Kevzara]
    contraindicated_in: [Sepsis, Liver failure, Neutropenia, Severe thrombocytopenia,
      Perforated viscus, Tuberculosis, Acute diverticulitis]
    interacts_with: [TNF inhibitors, JAK inhibitors]
  Secukinumab:
    synonyms: [Cosentyx]
    contraindicated_in: [Tuberculosis, Sepsis, Inflammatory bowel disease]
  Risankizumab:
    synonyms: [Skyrizi]
  Ustekinumab:
    synonyms: [Stelara]
  Vedolizumab:
    synonyms: [Entyvio]
    contraindicated_in: [Tuberculosis, Sepsis]
    interacts_with: [Natalizumab]
  Anifrolumab:
    synonyms: [Saphnelo]
    contraindicated_in: [Tuberculosis, Sepsis]
  Belimumab:
    synonyms: [Benlysta]
    contraindicated_in: [Sepsis, Progressive multifocal leukoencephalopathy]
    interacts_with: [Anti-CD20 antibodies]
  Dupilumab:
    synonyms: [Dupixent]
  Omalizumab:
    synonyms: [Xolair]
  Upadacitinib:
    synonyms: [Rinvoq]
    contraindicated_in: [Active hepatitis B, Sepsis, Liver failure, Neutropenia,
      Venous thromboembolism]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates, Azathioprine,
      Calcineurin inhibitors, Tocilizumab]
  Ritlecitinib:
    synonyms: [Litfulo]
    contraindicated_in: [Active hepatitis B, Sepsis, Liver failure, Severe thrombocytopenia]
    interacts_with: [Rifampin, Cyclosporine]
  Ruxolitinib:
    synonyms: [Jakafi, Jakavi]
    contraindicated_in: [Sepsis, Severe thrombocytopenia]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Fluconazole]
  Leflunomide:
    synonyms: [Arava]
    contraindicated_in: [Kidney failure]
    interacts_with: [Teriflunomide]
  Teriflunomide:
    synonyms: [Aubagio]
  Apremilast:
    synonyms: [Otezla]
    contraindicated_in: [Pregnancy]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  Cetirizine:
    synonyms: [Zyrtec, Zirtek]
    contraindicated_in: [Kidney failure]
  Fexofenadine:
    synonyms: [Allegra, Telfast, Allevia]
  Loratadine:
    synonyms: [Claritin, Clarityn]
  Chlorpheniramine:
    synonyms: [Chlorphenamine, Piriton, Chlor-Trimeton]
  Cyclizine:
    synonyms: [Valoid]
    contraindicated_in: [Liver failure]
  Cyproheptadine:
    synonyms: [Periactin]
    contraindicated_in: [Breastfeeding, Gastric outlet obstruction]
  Meclizine:
    synonyms: [Meclozine, Antivert, Bonine]
  Doxylamine-pyridoxine:
    synonyms: [Diclegis, Xonvea, Bonjesta]
    interacts_with: [Monoamine oxidase inhibitors]
  Cevimeline:
    synonyms: [Evoxac]
    contraindicated_in: [Asthma exacerbation, Acute angle-closure glaucoma, Anterior uveitis]
  Pilocarpine:
    synonyms: [Salagen, Oral pilocarpine]
    contraindicated_in: [Asthma exacerbation, Anterior uveitis, Liver failure]
  Intra-articular triamcinolone:
    synonyms: [Triamcinolone joint injection, Zilretta]
    contraindicated_in: [Septic arthritis]
    interacts_with: [Protease inhibitors]
  Intralesional triamcinolone:
  Local methylprednisolone injection:
    synonyms: [Depo-Medrol, Depo-Medrone]
    contraindicated_in: [Septic arthritis, Achilles tendinopathy, Achilles tendon rupture,
      Septic bursitis]
  Intra-articular lidocaine:
    contraindicated_in: [Septic arthritis]
  Diphenhydramine:
    synonyms: [Benadryl, Nytol, ZzzQuil]
  Hydroxyzine:
    synonyms: [Atarax, Vistaril]
    contraindicated_in: [Long QT syndrome, Pregnancy, Acute porphyria]
    interacts_with: [Ziprasidone, Chlorpromazine, Domperidone, Ondansetron, Haloperidol,
      Escitalopram, Citalopram, Fluoroquinolones, Macrolides, Class IA antiarrhythmics,
      Class III antiarrhythmics]
  Dimenhydrinate:
    synonyms: [Gravol]
  Levocetirizine:
    synonyms: [Xyzal]
    contraindicated_in: [Kidney failure]
  Desloratadine:
    synonyms: [Clarinex, Neoclarityn, Aerius]
  Tofacitinib:
    synonyms: [Xeljanz]
    contraindicated_in: [Active hepatitis B, Sepsis, Liver failure, Neutropenia,
      Venous thromboembolism]
    interacts_with: [Ketoconazole, Fluconazole, Rifampin, Carbamazepine, Phenytoin, Barbiturates,
      Azathioprine, Calcineurin inhibitors]
  Certolizumab:
    synonyms: [Certolizumab pegol, Cimzia]
  Golimumab:
    synonyms: [Simponi]
  Mercaptopurine:
    synonyms: [6-MP, Purinethol]
    contraindicated_in: [Neutropenia]
    interacts_with: [Xanthine oxidase inhibitors, Warfarin, Trimethoprim-sulfamethoxazole,
      Azathioprine]
  Prednisone:
    synonyms: [Deltasone, Rayos]
  Prednisolone:
    synonyms: [Deltacortril, Orapred, Prelone]
  Methylprednisolone:
    synonyms: [Solu-Medrol, Medrol, Medrone, Solu-Medrone]
    interacts_with: [Clarithromycin, Protease inhibitors, Voriconazole]
  Hydrocortisone:
    synonyms: [Solu-Cortef, Cortef, Plenadren]
  Dexamethasone:
    synonyms: [Decadron]
  Methotrexate:
    synonyms: [MTX, Trexall, Metoject, Otrexup, Rasuvo, Maxtrex, Nordimet, Zlatal]
    contraindicated_in: [Pregnancy, Breastfeeding, Kidney failure, Acute kidney injury,
      Liver disease, Alcohol use disorder, Neutropenia, Severe thrombocytopenia,
      Drug-induced pneumonitis, Sepsis, Tuberculosis, Severe immunodeficiency]
    interacts_with: [NSAIDs, Penicillins, Proton pump inhibitors, Calcineurin inhibitors, Phenytoin]
  Azathioprine:
    synonyms: [Imuran]
    contraindicated_in: [Neutropenia]
    interacts_with: [Xanthine oxidase inhibitors, Warfarin, Trimethoprim-sulfamethoxazole,
      Mycophenolate]
  Mycophenolate:
    synonyms: [Mycophenolate mofetil, CellCept, Myfortic, MMF]
    contraindicated_in: [Pregnancy, Breastfeeding]
    interacts_with: [Combined oral contraceptive]
  Cyclophosphamide:
    synonyms: [Cytoxan, Endoxan]
    contraindicated_in: [Pregnancy, Breastfeeding, Neutropenia]
  Hydroxychloroquine:
    synonyms: [Plaquenil]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Macrolides, Moxifloxacin, Citalopram, Digoxin, Hydroxyzine, Ziprasidone,
      Chlorpromazine, Domperidone, Ondansetron, Methadone, Haloperidol, Escitalopram,
      Fluoroquinolones]
  Sulfasalazine:
    synonyms: [Sulphasalazine, Azulfidine, Salazopyrin]
    contraindicated_in: [G6PD deficiency, Acute porphyria, Liver failure, Kidney failure]
  Tacrolimus:
    synonyms: [Prograf, Advagraf, Adoport, Envarsus]
    interacts_with: [Cyclosporine]
  Cyclosporine:
    synonyms: [Ciclosporin, Cyclosporin, Neoral, Sandimmune, Sandimmun, Gengraf]
    interacts_with: [Statins, Colchicine, Bosentan, Dabigatran, Ambrisentan, Digoxin]
  Sirolimus:
    synonyms: [Rapamune, Rapamycin]
    contraindicated_in: [Pregnancy, Breastfeeding]
    interacts_with: [Carbamazepine, Phenytoin, Non-dihydropyridine calcium channel blockers]
  Rituximab:
    synonyms: [Rituxan, MabThera]
  Infliximab:
    synonyms: [Remicade, Inflectra, Remsima]
  Adalimumab:
    synonyms: [Humira, Amgevita, Amjevita, Imraldi, Hyrimoz]
  Tocilizumab:
    synonyms: [Actemra, RoActemra]
    contraindicated_in: [Tuberculosis, Liver failure, Neutropenia, Perforated viscus, Sepsis,
      Acute diverticulitis, Severe thrombocytopenia]
    interacts_with: [TNF inhibitors, Baricitinib]
  Baricitinib:
    synonyms: [Olumiant]
    contraindicated_in: [Kidney failure, Liver failure, Neutropenia, Venous thromboembolism,
      Active hepatitis B]
  Colchicine:
    synonyms: [Colcrys, Mitigare]
    contraindicated_in: [Kidney failure, Liver failure]
    interacts_with: [Non-dihydropyridine calcium channel blockers, Statins]
  Allopurinol:
    synonyms: [Zyloprim, Zyloric]
    contraindicated_in: [Stevens-Johnson syndrome,
      Drug reaction with eosinophilia and systemic symptoms]
    interacts_with: [Theophylline, Cyclophosphamide]
  Febuxostat:
    synonyms: [Uloric, Adenuric]
    contraindicated_in: [Coronary artery disease]
