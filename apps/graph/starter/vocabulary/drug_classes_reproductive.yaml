# Model-written, not clinician-reviewed.
drug_class:
  Systemic estrogens:
    has_member: [Combined oral contraceptive, Estradiol with progesterone,
      Relugolix-estradiol-norethindrone, Estradiol, Conjugated estrogens,
      Combined contraceptive patch or ring, Tibolone]
    contraindicated_in: [Pregnancy, Venous thromboembolism, Breast cancer, Endometrial cancer,
      Acute stroke, Previous stroke, Coronary artery disease, Liver failure,
      Undiagnosed vaginal bleeding, Antiphospholipid syndrome, Transient ischemic attack,
      Breastfeeding]
    interacts_with: [Aromatase inhibitors, Tamoxifen]
    is_a: [One-at-a-time class]
    synonyms: [HRT, Hormone replacement therapy]
  Estrogens:
    synonyms: [Oestrogens]
    has_member: [Systemic estrogens, Vaginal estrogen]
  Progestogens:
    synonyms: [Progestins, Progestagens]
    has_member: [Combined oral contraceptive, Estradiol with progesterone, Dienogest,
      Medroxyprogesterone, Norethindrone, Megestrol, Levonorgestrel intrauterine device,
      Relugolix-estradiol-norethindrone, Combined contraceptive patch or ring,
      Progestogen-only pill, Etonogestrel implant, Progesterone]
  GnRH agonists:
    synonyms: [LHRH agonists, GnRH analogs]
    has_member: [Leuprolide, Goserelin]
    contraindicated_in: [Pregnancy, Breastfeeding, Undiagnosed vaginal bleeding]
  GnRH antagonists:
    synonyms: [LHRH antagonists]
    has_member: [Degarelix, Elagolix, Relugolix-estradiol-norethindrone]
    contraindicated_in: [Pregnancy]
  5-alpha-reductase inhibitors:
    has_member: [Finasteride, Dutasteride]
    contraindicated_in: [Pregnancy]
  Bladder antimuscarinics:
    has_member: [Oxybutynin, Solifenacin, Tolterodine, Trospium, Fesoterodine]
    contraindicated_in: [Acute angle-closure glaucoma, Acute urinary retention, Myasthenia gravis,
      Bowel obstruction, Toxic megacolon, Gastroparesis, Delirium, Dementia]
    interacts_with: [Cholinesterase inhibitors, Potassium chloride]
    is_a: [One-at-a-time class]
  Triphenylethylenes:
    has_member: [Clomiphene, Tamoxifen]
  Neurokinin-3 receptor antagonists:
    has_member: [Fezolinetant]
  Oxytocin receptor antagonists:
    has_member: [Atosiban]
  Oxytocin receptor agonists:
    has_member: [Oxytocin]
  Prostaglandin F analogs:
    has_member: [Carboprost, Bimatoprost eye drops, Latanoprost eye drops, Travoprost eye drops]
  Ergot alkaloids:
    has_member: [Methylergonovine, Cabergoline, Bromocriptine, Ergotamine, Dihydroergotamine]
  Progesterone receptor antagonists:
    has_member: [Mifepristone]
  Beta-3 agonists:
    has_member: [Mirabegron, Vibegron]
  Androgens:
    has_member: [Testosterone]
