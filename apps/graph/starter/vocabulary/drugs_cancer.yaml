# Model-written, not clinician-reviewed.
drug:
  Docetaxel:
    synonyms: [Taxotere]
  Oxaliplatin:
    synonyms: [Eloxatin]
  Doxorubicin:
    synonyms: [Adriamycin]
    contraindicated_in: [Neutropenia]
    interacts_with: [Cyclosporine, Verapamil]
  Daunorubicin:
    synonyms: [Cerubidine]
  Vinblastine:
    synonyms: [Velbe, Velban]
    contraindicated_in: [Neutropenia]
  Vincristine:
    synonyms: [Oncovin]
    contraindicated_in: [Charcot-Marie-Tooth disease]
  Fluorouracil:
    synonyms: [5-FU, 5-fluorouracil, Adrucil]
    interacts_with: [Metronidazole]
  Capecitabine:
    synonyms: [Xeloda]
    contraindicated_in: [Kidney failure]
    interacts_with: [Allopurinol]
  Azacitidine:
    synonyms: [Vidaza, Onureg]
    contraindicated_in: [Hepatocellular carcinoma]
  Cytarabine:
    synonyms: [Ara-C, Cytosine arabinoside]
  Gemcitabine:
    synonyms: [Gemzar]
    interacts_with: [Warfarin]
  Bendamustine:
    synonyms: [Treanda, Bendeka, Levact]
    contraindicated_in: [Pregnancy, Breastfeeding, Liver failure, Neutropenia]
    interacts_with: [Allopurinol]
  Dacarbazine:
    synonyms: [DTIC]
    contraindicated_in: [Liver failure, Kidney failure]
  Temozolomide:
    synonyms: [Temodar, Temodal]
  Bleomycin:
    synonyms: [Blenoxane]
    contraindicated_in: [Pregnancy, Breastfeeding, Interstitial lung disease]
    interacts_with: [Brentuximab vedotin, Cisplatin]
  Irinotecan:
    synonyms: [Camptosar, Campto]
    contraindicated_in: [Pregnancy, Breastfeeding, Bowel obstruction, Liver failure, Neutropenia,
      Inflammatory bowel disease]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates, Erythromycin,
      Fluconazole, Non-dihydropyridine calcium channel blockers]
  Hydroxyurea:
    synonyms: [Hydroxycarbamide, Hydrea, Droxia, Siklos]
    contraindicated_in: [Pregnancy, Breastfeeding, Neutropenia, Severe thrombocytopenia]
  Intravesical BCG:
    synonyms: [OncoTICE, TICE BCG, BCG instillation]
    contraindicated_in: [Pregnancy, Breastfeeding, Tuberculosis, Severe immunodeficiency,
      HIV infection, Acute cystitis, Solid organ transplant]
    interacts_with: [TNF inhibitors, Systemic corticosteroids, Calcineurin inhibitors, Methotrexate,
      Azathioprine, Mycophenolate, JAK inhibitors, Anti-CD20 antibodies, Isoniazid, Rifampin,
      Fluoroquinolones]
  Intravesical mitomycin:
    synonyms: [Intravesical mitomycin C]
    contraindicated_in: [Pregnancy, Breastfeeding, Acute cystitis, Bladder perforation]
  Abiraterone:
    synonyms: [Zytiga, Abiraterone acetate]
    contraindicated_in: [Pregnancy, Liver failure]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates, Spironolactone]
  Enzalutamide:
    synonyms: [Xtandi]
    contraindicated_in: [Pregnancy, Epilepsy]
    interacts_with: [Warfarin, Direct oral anticoagulants, Rifampin, Ticagrelor, Clopidogrel,
      Calcineurin inhibitors, Fentanyl, Oxycodone, Midazolam, Phenytoin, Protease inhibitors]
  Anastrozole:
    synonyms: [Arimidex]
  Letrozole:
    synonyms: [Femara]
  Tamoxifen:
    synonyms: [Nolvadex, Soltamox]
    interacts_with: [Warfarin, Paroxetine, Fluoxetine, Bupropion, Rifampin]
  Ribociclib:
    synonyms: [Kisqali]
    contraindicated_in: [Pregnancy, Breastfeeding, Long QT syndrome]
    interacts_with: [Itraconazole, Ketoconazole, Posaconazole, Voriconazole, Protease inhibitors,
      Rifampin, Carbamazepine, Phenytoin, Barbiturates, Class III antiarrhythmics,
      Class IA antiarrhythmics, Macrolides, Moxifloxacin, Citalopram, Escitalopram, Haloperidol,
      Methadone, Ondansetron, Tamoxifen, Simvastatin]
  Acalabrutinib:
    synonyms: [Calquence]
    contraindicated_in: [Liver failure]
  Zanubrutinib:
    synonyms: [Brukinsa]
  Venetoclax:
    synonyms: [Venclexta, Venclyxto]
    contraindicated_in: [Pregnancy, Breastfeeding]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates, Fluconazole,
      Erythromycin, Ciprofloxacin, Non-dihydropyridine calcium channel blockers, Warfarin]
  Axitinib:
    synonyms: [Inlyta]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  Cabozantinib:
    synonyms: [Cabometyx, Cometriq]
    contraindicated_in: [Liver failure]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  Lenvatinib:
    synonyms: [Lenvima, Kisplyx]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Class III antiarrhythmics, Class IA antiarrhythmics]
  Sorafenib:
    synonyms: [Nexavar]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates, Warfarin,
      Class III antiarrhythmics, Class IA antiarrhythmics]
  Dabrafenib-trametinib:
    synonyms: [Tafinlar with Mekinist]
    contraindicated_in: [Pregnancy, Breastfeeding]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates,
      Combined oral contraceptive, Warfarin]
  Olaparib:
    synonyms: [Lynparza]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates, Fluconazole,
      Erythromycin, Non-dihydropyridine calcium channel blockers]
  Niraparib:
    synonyms: [Zejula]
    contraindicated_in: [Severe uncontrolled hypertension, Severe thrombocytopenia]
  Vismodegib:
    synonyms: [Erivedge]
    contraindicated_in: [Pregnancy, Breastfeeding]
  Bortezomib:
    synonyms: [Velcade]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  Carfilzomib:
    synonyms: [Kyprolis]
    contraindicated_in: [Acute cardiogenic pulmonary edema]
  Lenalidomide:
    synonyms: [Revlimid]
    contraindicated_in: [Pregnancy, Breastfeeding]
    interacts_with: [Systemic estrogens, Epoetin alfa]
  Bevacizumab:
    synonyms: [Avastin, Mvasi, Zirabev]
    contraindicated_in: [Pregnancy, Breastfeeding, Active bleeding, Perforated viscus,
      Severe uncontrolled hypertension, Recent major surgery or trauma]
  Cetuximab:
    synonyms: [Erbitux]
    contraindicated_in: [Pregnancy, Breastfeeding]
  Trastuzumab:
    synonyms: [Herceptin, Herzuma, Kanjinti]
    contraindicated_in: [Pregnancy, Heart failure with reduced ejection fraction, Breastfeeding]
  Cemiplimab:
    synonyms: [Libtayo]
  Daratumumab:
    synonyms: [Darzalex]
    contraindicated_in: [Pregnancy]
  Brentuximab vedotin:
    synonyms: [Adcetris, Brentuximab]
    contraindicated_in: [Kidney failure, Progressive multifocal leukoencephalopathy]
  Enfortumab vedotin:
    synonyms: [Padcev, Enfortumab]
    contraindicated_in: [Stevens-Johnson syndrome]
  Exemestane:
    synonyms: [Aromasin]
    interacts_with: [Rifampin]
  Bicalutamide:
    synonyms: [Casodex]
    contraindicated_in: [Pregnancy]
    interacts_with: [Warfarin]
  Ibrutinib:
    synonyms: [Imbruvica]
    contraindicated_in: [Liver failure]
    interacts_with: [Fluconazole, Erythromycin, Non-dihydropyridine calcium channel blockers]
  Palbociclib:
    synonyms: [Ibrance]
    contraindicated_in: [Pregnancy, Breastfeeding]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  Imatinib:
    synonyms: [Gleevec, Glivec]
    contraindicated_in: [Pregnancy, Breastfeeding]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates, Warfarin, Simvastatin,
      Calcineurin inhibitors]
  Cisplatin:
    synonyms: [Platinol]
    contraindicated_in: [Chronic kidney disease, Acute kidney injury]
    interacts_with: [Aminoglycosides]
  Carboplatin:
    synonyms: [Paraplatin]
  Pemetrexed:
    synonyms: [Alimta]
    contraindicated_in: [Pregnancy, Breastfeeding, Kidney failure, Acute kidney injury, Neutropenia]
    interacts_with: [Non-aspirin NSAIDs]
  Paclitaxel:
    synonyms: [Taxol]
  Etoposide:
    synonyms: [VePesid]
    contraindicated_in: [Pregnancy, Breastfeeding, Liver failure, Neutropenia]
    interacts_with: [Warfarin]
  Topotecan:
    synonyms: [Hycamtin]
    contraindicated_in: [Pregnancy, Breastfeeding, Neutropenia]
  Osimertinib:
    synonyms: [Tagrisso]
    contraindicated_in: [Pregnancy, Breastfeeding, Long QT syndrome, Interstitial lung disease]
    interacts_with: [Carbamazepine, Phenytoin, Macrolides, Moxifloxacin]
  Alectinib:
    synonyms: [Alecensa]
    contraindicated_in: [Pregnancy, Breastfeeding, Drug-induced pneumonitis]
  Pembrolizumab:
    synonyms: [Keytruda]
  Nivolumab:
    synonyms: [Opdivo]
  Durvalumab:
    synonyms: [Imfinzi]
  Atezolizumab:
    synonyms: [Tecentriq]
  Ipilimumab:
    synonyms: [Yervoy]
  Ifosfamide:
    synonyms: [Ifex]
    contraindicated_in: [Pregnancy, Breastfeeding, Neutropenia, Severe thrombocytopenia,
      Kidney failure, Liver failure, Acute urinary retention, Acute cystitis]
    interacts_with: [Warfarin]
