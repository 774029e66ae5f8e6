# Model-written, not clinician-reviewed.
drug:
  Benzathine penicillin G:
    synonyms: [Benzathine benzylpenicillin, Penicillin G benzathine, Benzathine penicillin,
      Bicillin L-A]
  Dicloxacillin:
    interacts_with: [Warfarin]
  Pivmecillinam:
    synonyms: [Selexid, Pivya]
    contraindicated_in: [Acute porphyria, Esophageal stricture]
    interacts_with: [Valproate]
  Cefixime:
    synonyms: [Suprax]
  Cefotaxime:
    synonyms: [Claforan]
  Ofloxacin:
    synonyms: [Tarivid]
  Gentamicin with azithromycin:
    is_a: [Gentamicin, Azithromycin]
  Chloramphenicol:
    synonyms: [Chloromycetin]
    contraindicated_in: [Pregnancy, Breastfeeding, Acute porphyria, Aplastic anemia]
    interacts_with: [Warfarin, Phenytoin, Sulfonylureas, Calcineurin inhibitors, Clozapine]
  Fosfomycin:
    synonyms: [Monurol, Monuril, Fosfomycin trometamol, Fosfomycin tromethamine]
    contraindicated_in: [Kidney failure]
  Fidaxomicin:
    synonyms: [Dificid, Dificlir]
  Oral vancomycin:
    synonyms: [Firvanq]
  Rifaximin:
    synonyms: [Xifaxan, Targaxan]
    contraindicated_in: [Bowel obstruction]
    interacts_with: [Cyclosporine]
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
  Minocycline:
    synonyms: [Minocin]
    contraindicated_in: [Systemic lupus erythematosus]
  Lymecycline:
    synonyms: [Tetralysal]
  Cefdinir:
    synonyms: [Omnicef]
    interacts_with: [Oral iron]
  Cefpodoxime:
    synonyms: [Vantin]
  Cefadroxil:
    synonyms: [Duricef]
  Cefaclor:
    synonyms: [Ceclor, Distaclor]
  Ceftazidime:
    synonyms: [Fortaz, Fortum]
  Ertapenem:
    synonyms: [Invanz]
  Nafcillin:
    interacts_with: [Warfarin]
  Inhaled amikacin:
    synonyms: [Arikayce]
  Tobramycin:
    synonyms: [Nebcin]
