# Model-written, not clinician-reviewed.
drug:
  Estradiol with progesterone:
    synonyms: [Combined HRT, Bijuva, Bijuve, Evorel Conti, Evorel Sequi, Femoston, Kliovance,
      Prempro]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  Vaginal estrogen:
    synonyms: [Vaginal oestrogen, Vaginal estradiol, Vagifem, Estring, Ovestin]
    contraindicated_in: [Pregnancy, Undiagnosed vaginal bleeding, Breast cancer, Endometrial cancer]
  Dienogest:
    synonyms: [Visanne]
    contraindicated_in: [Pregnancy, Venous thromboembolism, Breast cancer, Liver failure,
      Undiagnosed vaginal bleeding]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  Medroxyprogesterone:
    synonyms: [Provera, Depo-Provera, Medroxyprogesterone acetate, Sayana Press]
    contraindicated_in: [Pregnancy, Venous thromboembolism, Breast cancer, Liver failure,
      Undiagnosed vaginal bleeding, Acute stroke, Previous stroke]
  Norethindrone:
    synonyms: [Norethisterone, Aygestin, Primolut N]
    contraindicated_in: [Pregnancy, Venous thromboembolism, Breast cancer, Liver failure,
      Undiagnosed vaginal bleeding]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  Megestrol:
    synonyms: [Megace, Megestrol acetate]
    contraindicated_in: [Pregnancy, Breastfeeding, Venous thromboembolism]
    interacts_with: [Warfarin]
  Levonorgestrel intrauterine device:
    synonyms: [Mirena, Kyleena, Liletta, Hormonal IUD, LNG-IUS]
    contraindicated_in: [Pregnancy, Breast cancer, Cervical cancer, Pelvic inflammatory disease,
      Undiagnosed vaginal bleeding, Liver failure, Chlamydia infection, Gonorrhea,
      Ectopic pregnancy]
  Leuprolide:
    synonyms: [Leuprorelin, Lupron, Eligard, Prostap]
  Goserelin:
    synonyms: [Zoladex]
  Degarelix:
    synonyms: [Firmagon]
  Elagolix:
    synonyms: [Orilissa]
    contraindicated_in: [Osteoporosis, Liver failure]
    interacts_with: [Cyclosporine, Rifampin, Clarithromycin, Itraconazole, Ketoconazole,
      Posaconazole, Voriconazole, Protease inhibitors]
  Relugolix-estradiol-norethindrone:
    synonyms: [Myfembree, Ryeqo]
    contraindicated_in: [Osteoporosis, Migraine with aura, Severe uncontrolled hypertension]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates, Erythromycin, Clarithromycin]
  Clomiphene:
    synonyms: [Clomifene, Clomid]
    contraindicated_in: [Pregnancy, Liver failure, Undiagnosed vaginal bleeding, Endometrial cancer]
  Fezolinetant:
    synonyms: [Veozah, Veoza]
    contraindicated_in: [Pregnancy, Kidney failure, Cirrhosis, Liver failure]
    interacts_with: [Fluvoxamine, Ciprofloxacin, Combined oral contraceptive]
  Mefenamic acid:
    synonyms: [Ponstan, Ponstel]
    contraindicated_in: [Inflammatory bowel disease]
  Antenatal betamethasone:
    synonyms: [Celestone, Celestone Soluspan]
  Atosiban:
    synonyms: [Tractocile]
    contraindicated_in: [Placental abruption, Placenta previa, Eclampsia]
  Oxytocin:
    synonyms: [Pitocin, Syntocinon]
    contraindicated_in: [Placenta previa]
  Carboprost:
    synonyms: [Hemabate]
    contraindicated_in: [Pregnancy, Asthma, Pelvic inflammatory disease, Pulmonary hypertension,
      Heart failure, Liver failure, Kidney failure]
  Methylergonovine:
    synonyms: [Methylergometrine, Methergine]
    contraindicated_in: [Pregnancy, Hypertension, Preeclampsia, Eclampsia, Coronary artery disease,
      Peripheral artery disease]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Erythromycin, Triptans, Fluconazole,
      Non-dihydropyridine calcium channel blockers]
  Misoprostol:
    synonyms: [Cytotec]
    contraindicated_in: [Pregnancy, Ectopic pregnancy]
  Mifepristone:
    synonyms: [Mifeprex, Mifegyne]
    contraindicated_in: [Pregnancy, Ectopic pregnancy, Adrenal insufficiency, Bleeding disorder,
      Acute porphyria]
    interacts_with: [Systemic corticosteroids, Warfarin, Direct oral anticoagulants, Heparins]
  Finasteride:
    synonyms: [Proscar, Propecia]
  Dutasteride:
    synonyms: [Avodart]
    contraindicated_in: [Liver failure]
  Oxybutynin:
    synonyms: [Ditropan, Oxytrol, Kentera, Lyrinel]
  Solifenacin:
    synonyms: [Vesicare]
    contraindicated_in: [Liver failure, Long QT syndrome]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors]
  Tolterodine:
    synonyms: [Detrol, Detrusitol]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors]
  Trospium:
    synonyms: [Sanctura, Regurin]
  Mirabegron:
    synonyms: [Myrbetriq, Betmiga]
    contraindicated_in: [Severe uncontrolled hypertension, Liver failure]
    interacts_with: [Digoxin, Flecainide]
  Vibegron:
    synonyms: [Gemtesa, Obgemsa]
    interacts_with: [Digoxin]
  Vaginal clindamycin:
    synonyms: [Clindesse, Clindamycin vaginal cream]
    contraindicated_in: [Clostridioides difficile infection]
  Vaginal clotrimazole:
    synonyms: [Clotrimazole pessary, Gyne-Lotrimin]
  Vaginal miconazole:
    synonyms: [Monistat, Gyno-Daktarin]
    interacts_with: [Warfarin]
  Vaginal metronidazole:
    synonyms: [MetroGel-Vaginal, Vandazole, Zidoval]
    interacts_with: [Disulfiram]
  Vaginal nystatin:
    synonyms: [Nystatin pessary]
  Estradiol:
    synonyms: [Oestradiol, Estradiol patch, Estradiol gel, Vivelle-Dot, Climara, Estradot,
      Oestrogel, Estrace, Evorel, Elleste Solo, Sandrena, Lenzetto]
    contraindicated_in: [Endometrial hyperplasia]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  Conjugated estrogens:
    synonyms: [Premarin]
    contraindicated_in: [Endometrial hyperplasia]
    interacts_with: [Rifampin, Carbamazepine, Phenytoin, Barbiturates]
  Combined contraceptive patch or ring:
    synonyms: [Contraceptive patch, Contraceptive ring, NuvaRing, Xulane, Evra]
    contraindicated_in: [Migraine with aura, Hypertension, Pulmonary hypertension,
      Hepatocellular carcinoma]
    interacts_with: [Lamotrigine, Tranexamic acid, NS3/4A inhibitors, Protease inhibitors,
      Rifamycins, Carbamazepine, Phenytoin, Barbiturates, Oxcarbazepine, Topiramate, Bosentan]
  Progestogen-only pill:
    synonyms: [Progestin-only pill, Minipill, Desogestrel, Cerazette, Cerelle, Micronor, Slynd,
      Noriday, Norgeston, Opill]
    contraindicated_in: [Breast cancer, Liver failure]
    interacts_with: [Rifamycins, Carbamazepine, Phenytoin, Barbiturates, Oxcarbazepine, Topiramate,
      Bosentan]
  Etonogestrel implant:
    synonyms: [Contraceptive implant, Nexplanon, Implanon]
    contraindicated_in: [Pregnancy, Breast cancer, Liver failure, Undiagnosed vaginal bleeding]
    interacts_with: [Rifamycins, Carbamazepine, Phenytoin, Barbiturates, Oxcarbazepine, Topiramate,
      Bosentan]
  Progesterone:
    synonyms: [Micronized progesterone, Prometrium, Utrogestan]
    contraindicated_in: [Breast cancer, Liver failure]
  Testosterone:
    synonyms: [AndroGel, Testogel, Nebido, Sustanon, Depo-Testosterone]
    contraindicated_in: [Pregnancy, Breastfeeding, Prostate cancer, Breast cancer,
      Polycythemia vera]
    interacts_with: [Warfarin]
  Combined oral contraceptive:
    synonyms: [COC, COCP, Combined pill, Contraceptive pill, Birth control pill, Oral contraceptive,
      OCP, Ethinylestradiol, Microgynon, Yasmin, Yaz, Rigevidon, Loestrin, Sprintec, Marvelon,
      Cilest, Gedarel, Levest, Ovranette, Ortho Tri-Cyclen, Junel, Lo Loestrin, Seasonique,
      Dianette]
    contraindicated_in: [Migraine with aura, Hypertension, Pulmonary hypertension,
      Lymphangioleiomyomatosis, Hepatocellular carcinoma, Peripheral artery disease]
    interacts_with: [Carbamazepine, Phenytoin, Lamotrigine]
  Tamsulosin:
    synonyms: [Flomax, Flomaxtra, Contiflo]
    interacts_with: [Clarithromycin, Itraconazole, Protease inhibitors]
  Dutasteride-tamsulosin:
    synonyms: [Jalyn, Combodart]
    is_a: [Dutasteride, Tamsulosin]
  Fesoterodine:
    synonyms: [Toviaz]
    contraindicated_in: [Liver failure]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Protease inhibitors]
  Tibolone:
    synonyms: [Livial]
    contraindicated_in: [Endometrial hyperplasia]
  Phenazopyridine:
    synonyms: [Pyridium]
    contraindicated_in: [G6PD deficiency, Kidney failure, Liver failure]
