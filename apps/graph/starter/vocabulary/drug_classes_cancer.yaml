# Model-written, not clinician-reviewed.
drug_class:
  Taxanes:
    has_member: [Paclitaxel, Docetaxel]
    contraindicated_in: [Pregnancy, Breastfeeding, Neutropenia, Liver failure]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors]
  Anthracyclines:
    has_member: [Doxorubicin, Daunorubicin]
    contraindicated_in: [Pregnancy, Breastfeeding, Heart failure, Cardiomyopathy,
      Acute coronary syndrome, Liver failure]
    interacts_with: [Trastuzumab]
  Vinca alkaloids:
    has_member: [Vinblastine, Vincristine]
    contraindicated_in: [Pregnancy, Breastfeeding]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Phenytoin]
  Fluoropyrimidines:
    has_member: [Fluorouracil, Capecitabine]
    contraindicated_in: [Pregnancy, Breastfeeding, Dihydropyrimidine dehydrogenase deficiency,
      Neutropenia, Severe thrombocytopenia, Liver failure]
    interacts_with: [Warfarin, Phenytoin]
  Cytidine analogs:
    has_member: [Azacitidine, Cytarabine, Gemcitabine]
    contraindicated_in: [Pregnancy, Breastfeeding]
  Triazenes:
    has_member: [Dacarbazine, Temozolomide]
    contraindicated_in: [Pregnancy, Breastfeeding, Neutropenia, Severe thrombocytopenia]
  Aromatase inhibitors:
    has_member: [Anastrozole, Letrozole, Exemestane]
    contraindicated_in: [Pregnancy, Breastfeeding]
    interacts_with: [Tamoxifen]
  BTK inhibitors:
    synonyms: [Bruton tyrosine kinase inhibitors]
    has_member: [Acalabrutinib, Zanubrutinib, Ibrutinib]
    contraindicated_in: [Pregnancy, Breastfeeding, Active bleeding]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin, Carbamazepine, Phenytoin, Barbiturates, Warfarin,
      Direct oral anticoagulants, P2Y12 inhibitors]
  VEGFR kinase inhibitors:
    has_member: [Axitinib, Cabozantinib, Lenvatinib, Sorafenib]
    contraindicated_in: [Pregnancy, Breastfeeding, Severe uncontrolled hypertension,
      Active bleeding, Perforated viscus]
  PARP inhibitors:
    has_member: [Olaparib, Niraparib]
    contraindicated_in: [Pregnancy, Breastfeeding]
  Proteasome inhibitors:
    has_member: [Bortezomib, Carfilzomib]
    contraindicated_in: [Pregnancy, Breastfeeding]
  VEGF inhibitors:
    synonyms: [Anti-VEGF]
    has_member: [Bevacizumab, Intravitreal VEGF inhibitors]
  Vedotin antibody-drug conjugates:
    has_member: [Brentuximab vedotin, Enfortumab vedotin]
    contraindicated_in: [Pregnancy, Breastfeeding, Liver failure]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors]
  Fluoropyrimidines by any route:
    has_member: [Fluoropyrimidines, Topical fluorouracil]
  Antifolates:
    has_member: [Methotrexate, Pemetrexed]
  Nitrogen mustards:
    has_member: [Cyclophosphamide, Bendamustine, Ifosfamide]
  Cytotoxic glycopeptide antibiotics:
    has_member: [Bleomycin]
  Camptothecins:
    has_member: [Irinotecan, Topotecan]
  Epipodophyllotoxins:
    has_member: [Etoposide]
  Ribonucleotide reductase inhibitors:
    has_member: [Hydroxyurea]
  Live mycobacterial products:
    has_member: [Intravesical BCG]
  Mitomycins:
    has_member: [Intravesical mitomycin]
  CYP17 inhibitors:
    has_member: [Abiraterone]
  Androgen receptor antagonists:
    has_member: [Enzalutamide, Bicalutamide]
  CDK4/6 inhibitors:
    has_member: [Ribociclib, Palbociclib]
  BCL-2 inhibitors:
    has_member: [Venetoclax]
  Angiokinase inhibitors:
    has_member: [Nintedanib]
  EGFR kinase inhibitors:
    has_member: [Osimertinib]
  ALK inhibitors:
    has_member: [Alectinib]
  BRAF inhibitors:
    has_member: [Dabrafenib-trametinib]
  MEK inhibitors:
    has_member: [Dabrafenib-trametinib]
  Hedgehog pathway inhibitors:
    has_member: [Vismodegib]
  Thalidomide analogs:
    has_member: [Lenalidomide]
  EGFR antibodies:
    has_member: [Cetuximab]
  HER2 antibodies:
    has_member: [Trastuzumab]
  Anti-CD38 antibodies:
    has_member: [Daratumumab]
  BCR-ABL inhibitors:
    has_member: [Imatinib]
