# Model-written, not clinician-reviewed.
drug:
  Paromomycin:
    synonyms: [Humatin]
    contraindicated_in: [Bowel obstruction]
  Tinidazole:
    synonyms: [Tindamax, Fasigyn]
    contraindicated_in: [Pregnancy, Breastfeeding]
    interacts_with: [Warfarin, Disulfiram]
  Nitazoxanide:
    synonyms: [Alinia]
  Acyclovir:
    synonyms: [Aciclovir, Zovirax]
    interacts_with: [Tizanidine]
  Intravenous acyclovir:
    synonyms: [IV acyclovir, Intravenous aciclovir, IV aciclovir]
    is_a: [Acyclovir]
  Valacyclovir:
    synonyms: [Valaciclovir, Valtrex]
  Famciclovir:
    synonyms: [Famvir]
  Tenofovir:
    synonyms: [Tenofovir disoproxil, Tenofovir alafenamide, Viread, Vemlidy]
    interacts_with: [Aminoglycosides, Non-aspirin NSAIDs]
  Entecavir:
    synonyms: [Baraclude]
  Lamivudine:
    synonyms: [Epivir, Zeffix, 3TC]
    interacts_with: [Emtricitabine-tenofovir, Cladribine]
  Emtricitabine-tenofovir:
    synonyms: [Truvada, Descovy]
    is_a: [Tenofovir]
    contraindicated_in: [Kidney failure]
  Bictegravir-emtricitabine-tenofovir:
    synonyms: [Biktarvy]
    is_a: [Emtricitabine-tenofovir]
    contraindicated_in: [Liver failure]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates, Rifabutin]
  Cabotegravir-rilpivirine:
    synonyms: [Cabenuva]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates, Rifabutin, Oxcarbazepine,
      Dexamethasone]
  Darunavir:
    synonyms: [Prezista]
    contraindicated_in: [Liver failure]
  Glecaprevir-pibrentasvir:
    synonyms: [Mavyret, Maviret]
    interacts_with: [Simvastatin, Atorvastatin, Digoxin]
  Sofosbuvir-velpatasvir:
    synonyms: [Epclusa]
    interacts_with: [Proton pump inhibitors]
  Sofosbuvir-velpatasvir-voxilaprevir:
    synonyms: [Vosevi]
  Peginterferon alfa-2a:
    synonyms: [Pegasys]
  Ropeginterferon alfa-2b:
    synonyms: [Besremi]
  Caspofungin:
    synonyms: [Cancidas]
    interacts_with: [Cyclosporine, Rifampin]
  Ketoconazole:
    synonyms: [Oral ketoconazole]
    contraindicated_in: [Liver disease, Long QT syndrome, Breastfeeding, Adrenal insufficiency]
    interacts_with: [Class III antiarrhythmics, Class IA antiarrhythmics, Macrolides, Moxifloxacin,
      Citalopram, Escitalopram, Haloperidol, Methadone, Ondansetron, Simvastatin, Atorvastatin,
      Warfarin, Apixaban, Rivaroxaban, Dabigatran, Ticagrelor, Colchicine, Eplerenone,
      Calcium channel blockers, Fentanyl, Oxycodone, Quetiapine, Alprazolam, Salmeterol,
      PDE5 inhibitors, Tamsulosin, Carbamazepine, Phenytoin, Proton pump inhibitors]
  Terbinafine:
    synonyms: [Lamisil]
    contraindicated_in: [Liver disease, Kidney failure]
    interacts_with: [Tamoxifen, Tricyclic antidepressants]
  Nystatin:
    synonyms: [Nystan, Mycostatin]
  Artemether-lumefantrine:
    synonyms: [Coartem, Riamet]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates, Class III antiarrhythmics,
      Class IA antiarrhythmics, Macrolides, Moxifloxacin, Citalopram, Escitalopram, Haloperidol,
      Methadone, Ondansetron, Quinine]
  Artesunate:
  Atovaquone-proguanil:
    synonyms: [Malarone]
    is_a: [Atovaquone]
    contraindicated_in: [Kidney failure]
    interacts_with: [Warfarin]
  Chloroquine:
    synonyms: [Aralen, Avloclor]
    contraindicated_in: [Long QT syndrome, Epilepsy, Myasthenia gravis]
    interacts_with: [Class III antiarrhythmics, Class IA antiarrhythmics, Macrolides, Moxifloxacin,
      Citalopram, Escitalopram, Haloperidol, Methadone, Ondansetron, Levofloxacin, Ciprofloxacin,
      Chlorpromazine, Domperidone, Fluconazole]
  Quinine:
    synonyms: [Qualaquin, Quinine sulfate]
    contraindicated_in: [Long QT syndrome, Myasthenia gravis, Optic neuritis, G6PD deficiency,
      Immune thrombocytopenia, Thrombotic thrombocytopenic purpura]
    interacts_with: [Class III antiarrhythmics, Class IA antiarrhythmics, Macrolides, Moxifloxacin,
      Citalopram, Escitalopram, Haloperidol, Methadone, Ondansetron, Rifampin, Digoxin, Warfarin,
      Ritonavir]
  Ivermectin:
    synonyms: [Stromectol]
    contraindicated_in: [Pregnancy]
  Mebendazole:
    synonyms: [Vermox, Emverm, Ovex]
    contraindicated_in: [Pregnancy]
    interacts_with: [Metronidazole]
  Pyrantel:
    synonyms: [Pyrantel pamoate, Pyrantel embonate]
  Rabies immune globulin:
    synonyms: [Rabies immunoglobulin, HRIG, HyperRAB]
  Rabies vaccine:
    synonyms: [RabAvert, Rabipur, Imovax Rabies]
  Tetanus vaccine:
    synonyms: [Tetanus toxoid, Tetanus booster, Tdap, Revaxis]
  Oseltamivir:
    synonyms: [Tamiflu]
  Baloxavir:
    synonyms: [Xofluza, Baloxavir marboxil]
    contraindicated_in: [Pregnancy]
  Zanamivir:
    synonyms: [Relenza]
    contraindicated_in: [Obstructive lung disease]
  Nirmatrelvir-ritonavir:
    synonyms: [Paxlovid, Nirmatrelvir]
    contraindicated_in: [Liver failure]
    is_a: [Ritonavir]
  Ritonavir:
    synonyms: [Norvir]
    contraindicated_in: [Liver failure]
  Remdesivir:
    synonyms: [Veklury]
    interacts_with: [Hydroxychloroquine]
  Dolutegravir:
    synonyms: [Tivicay]
    interacts_with: [Carbamazepine, Phenytoin, Metformin]
  Fluconazole:
    synonyms: [Diflucan]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Warfarin, Sulfonylureas, Clopidogrel, Simvastatin, Citalopram, Escitalopram,
      Methadone, Quetiapine, Haloperidol, Macrolides, Fluoroquinolones, Ondansetron, Phenytoin,
      Carbamazepine, Fentanyl, Colchicine, Hydroxychloroquine, Hydroxyzine, Ziprasidone,
      Chlorpromazine]
  Itraconazole:
    synonyms: [Sporanox]
    contraindicated_in: [Heart failure, Long QT syndrome]
    interacts_with: [Simvastatin, Atorvastatin, Warfarin, Apixaban, Rivaroxaban, Dabigatran,
      Ticagrelor, Colchicine, Digoxin, Eplerenone, Calcium channel blockers, Methadone, Fentanyl,
      Oxycodone, Quetiapine, Alprazolam, Carbamazepine, Phenytoin, Budesonide,
      Budesonide-formoterol, Fluticasone, Fluticasone-salmeterol,
      Fluticasone-umeclidinium-vilanterol, Salmeterol, Methylprednisolone, PDE5 inhibitors,
      Riociguat, Macitentan, Proton pump inhibitors, Famotidine, Clarithromycin, Erythromycin,
      Protease inhibitors]
  Voriconazole:
    synonyms: [Vfend]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Simvastatin, Atorvastatin, Warfarin, Ticagrelor, Colchicine, Eplerenone,
      Methadone, Fentanyl, Oxycodone, Quetiapine, Haloperidol, Citalopram, Carbamazepine, Phenytoin,
      Sulfonylureas, Protease inhibitors, PDE5 inhibitors, Rivaroxaban, Macrolides,
      Fluoroquinolones]
  Posaconazole:
    synonyms: [Noxafil]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Simvastatin, Atorvastatin, Ticagrelor, Colchicine, Eplerenone, Methadone,
      Fentanyl, Quetiapine, Haloperidol, Carbamazepine, Phenytoin, Digoxin, PDE5 inhibitors,
      Rivaroxaban, Apixaban, Macrolides, Fluoroquinolones]
  Isavuconazole:
    synonyms: [Cresemba, Isavuconazonium]
    interacts_with: [Protease inhibitors, Carbamazepine, Phenytoin]
  Liposomal amphotericin B:
    synonyms: [AmBisome, Amphotericin, Amphotericin B]
    interacts_with: [Aminoglycosides, Calcineurin inhibitors, Pentamidine, Digoxin, Cisplatin]
  Atovaquone:
    synonyms: [Mepron, Wellvone]
    interacts_with: [Rifamycins]
  Primaquine:
    contraindicated_in: [G6PD deficiency, Pregnancy, Long QT syndrome]
  Pentamidine:
    synonyms: [Pentam]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Macrolides, Fluoroquinolones, Aminoglycosides, Class IA antiarrhythmics,
      Flecainide, Chlorpromazine, Domperidone, Fluconazole, Haloperidol, Citalopram, Escitalopram,
      Methadone, Ondansetron, 4-Aminoquinolines]
  Albendazole:
    synonyms: [Albenza, Zentel]
    contraindicated_in: [Pregnancy]
