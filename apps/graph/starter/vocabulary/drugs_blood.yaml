# Model-written, not clinician-reviewed.
drug:
  Aspirin:
    synonyms: [Acetylsalicylic acid, ASA, Ecotrin, Bayer aspirin, Disprin, Nu-Seals, Bufferin,
      Alka-Seltzer]
    contraindicated_in: [Aortic dissection, Chickenpox, Thyroid storm, Age under 16, Breastfeeding,
      Reye syndrome]
    interacts_with: [Valproate]
  Clopidogrel:
    synonyms: [Plavix]
    interacts_with: [Omeprazole, Esomeprazole, Ticagrelor, Prasugrel]
  Ticagrelor:
    synonyms: [Brilinta, Brilique]
    contraindicated_in: [Previous intracranial hemorrhage]
    interacts_with: [Carbamazepine, Phenytoin, Simvastatin, Prasugrel]
  Prasugrel:
    synonyms: [Effient, Efient]
    contraindicated_in: [Acute stroke, Previous stroke, Transient ischemic attack,
      Previous intracranial hemorrhage]
  Warfarin:
    synonyms: [Coumadin, Jantoven, Marevan]
    contraindicated_in: [Pregnancy, Active bleeding, Bleeding disorder, Severe thrombocytopenia,
      Aortic dissection, Cardiac tamponade, Liver failure, Peptic ulcer disease,
      Severe uncontrolled hypertension]
    interacts_with: [Azithromycin, Tetracyclines, Carbamazepine, Phenytoin,
      Direct oral anticoagulants, Heparins, Fondaparinux, Tramadol, Bosentan, Levothyroxine,
      Allopurinol, Simvastatin, Posaconazole]
  Apixaban:
    synonyms: [Eliquis]
    interacts_with: [Rivaroxaban, Edoxaban, Clarithromycin, Voriconazole]
  Rivaroxaban:
    synonyms: [Xarelto]
    contraindicated_in: [Kidney failure]
    interacts_with: [Edoxaban]
  Edoxaban:
    synonyms: [Savaysa, Lixiana]
    contraindicated_in: [Kidney failure]
  Dabigatran:
    synonyms: [Pradaxa]
    contraindicated_in: [Kidney failure, Acute kidney injury]
    interacts_with: [Direct factor Xa inhibitors]
  Unfractionated heparin:
    synonyms: [UFH, Heparin sodium]
    interacts_with: [Low-molecular-weight heparins]
  Enoxaparin:
    synonyms: [Lovenox, Clexane, Inhixa]
  Dalteparin:
    synonyms: [Fragmin]
  Fondaparinux:
    synonyms: [Arixtra]
    contraindicated_in: [Active bleeding, Bleeding disorder, Kidney failure, Acute kidney injury,
      Aortic dissection, Cardiac tamponade, Infective endocarditis]
    interacts_with: [Direct oral anticoagulants, Heparins]
  Alteplase:
    synonyms: [tPA, Activase, Actilyse]
  Tenecteplase:
    synonyms: [TNKase, Metalyse]
  Tranexamic acid:
    synonyms: [TXA, Cyklokapron, Lysteda]
    contraindicated_in: [Venous thromboembolism, Epilepsy, Kidney failure]
    interacts_with: [Combined oral contraceptive, Thrombolytics]
  Desmopressin:
    synonyms: [DDAVP, Stimate, DesmoMelt]
    contraindicated_in: [Hyponatremia, Kidney failure, Heart failure, Acute coronary syndrome]
    interacts_with: [Loop diuretics, Thiazide diuretics, Carbamazepine, SSRIs]
  Prothrombin complex concentrate:
    synonyms: [PCC, Kcentra, Beriplex, Octaplex]
    contraindicated_in: [Disseminated intravascular coagulation, Heparin-induced thrombocytopenia]
  Von Willebrand factor concentrate:
    synonyms: [Humate-P, Wilate, Vonvendi, Voncento]
  Caplacizumab:
    synonyms: [Cablivi]
    contraindicated_in: [Active bleeding]
    interacts_with: [Warfarin, Direct oral anticoagulants, Heparins, P2Y12 inhibitors]
  Eltrombopag:
    synonyms: [Promacta, Revolade]
    contraindicated_in: [Pregnancy, Liver failure]
    interacts_with: [Oral iron, Calcium carbonate, Rosuvastatin]
  Romiplostim:
    synonyms: [Nplate]
  Epoetin alfa:
    synonyms: [Epogen, Procrit, Eprex, Erythropoietin]
    contraindicated_in: [Severe uncontrolled hypertension]
  Filgrastim:
    synonyms: [Neupogen, Zarxio, Zarzio, G-CSF]
    contraindicated_in: [Sickle cell disease]
  Inhaled sargramostim:
    synonyms: [Inhaled GM-CSF]
  Ferrous sulfate:
    synonyms: [Ferrous sulphate, Feosol, Ferrograd, Slow Fe]
  Ferrous fumarate:
    synonyms: [Galfer, Fersamal]
  Ferric carboxymaltose:
    synonyms: [Injectafer, Ferinject]
  Iron sucrose:
    synonyms: [Venofer]
  Deferasirox:
    synonyms: [Exjade, Jadenu]
    contraindicated_in: [Kidney failure, Acute kidney injury, Liver failure,
      Severe thrombocytopenia, Pregnancy]
    interacts_with: [NSAIDs, Warfarin, Theophylline, Rifampin]
  Albumin:
    synonyms: [Human albumin, Human albumin solution]
    contraindicated_in: [Acute cardiogenic pulmonary edema, Iatrogenic fluid overload]
  Anti-D immunoglobulin:
    synonyms: [Anti-D, Rho(D) immune globulin, RhoGAM, Rhophylac]
  Intravenous immunoglobulin:
    synonyms: [IVIG, Intravenous immune globulin, Privigen, Gamunex, Octagam]
  C1 esterase inhibitor:
    synonyms: [C1 inhibitor concentrate, Berinert, Cinryze]
  Icatibant:
    synonyms: [Firazyr]
  Dipyridamole:
    synonyms: [Persantine, Persantin]
    contraindicated_in: [Active bleeding]
    interacts_with: [Adenosine, Warfarin, Direct oral anticoagulants, Heparins]
  Tinzaparin:
    synonyms: [Innohep]
  Ferrous gluconate:
    synonyms: [Fergon]
  Acenocoumarol:
    synonyms: [Sinthrome, Sintrom]
    contraindicated_in: [Bleeding disorder, Severe thrombocytopenia, Aortic dissection,
      Cardiac tamponade, Liver failure, Peptic ulcer disease, Severe uncontrolled hypertension]
    interacts_with: [Tetracyclines, Phenytoin, Direct oral anticoagulants, Heparins, Fondaparinux,
      Tramadol, Bosentan, Levothyroxine, Allopurinol, Simvastatin, Protease inhibitors,
      Systemic corticosteroids, Fluoropyrimidines, BTK inhibitors,
      Dihydroorotate dehydrogenase inhibitors, Thionamides, Barbiturates, Flucloxacillin, Isoniazid,
      Dicloxacillin, Chloramphenicol, Nafcillin, Tinidazole, Atovaquone-proguanil, Quinine,
      Deferasirox, Gemcitabine, Enzalutamide, Tamoxifen, Venetoclax, Sorafenib,
      Dabrafenib-trametinib, Bicalutamide, Imatinib, Etoposide, Cilostazol, Pentoxifylline,
      Fenofibrate, Dronedarone, Propafenone, Gemfibrozil, Rosuvastatin, Bezafibrate, Quinidine,
      Cholestyramine, Cimetidine, Bismuth subsalicylate, Oral topical miconazole, Mercaptopurine,
      Azathioprine, Orlistat, Liothyronine, Desiccated thyroid, Valproate, Disulfiram, Vortioxetine,
      St John's wort, Megestrol, Vaginal miconazole, Testosterone, Nintedanib, Topical miconazole]
  Aspirin-dipyridamole:
    synonyms: [Aggrenox, Asasantin]
    is_a: [Aspirin, Dipyridamole]
  Phytonadione:
    synonyms: [Vitamin K, Phytomenadione, Konakion, Mephyton]
    interacts_with: [Vitamin K antagonists]
