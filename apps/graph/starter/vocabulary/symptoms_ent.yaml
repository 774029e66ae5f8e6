# Model-written, not clinician-reviewed.
symptom:
  Ear pain:
    synonyms: [Painful ear, Sore ear, Pain in the ear, Pain in my ear, Ear hurts, Earache, Ear ache,
      Otalgia, Sore ears, Ears hurt]
  Tragal tenderness:
    synonyms: [Tender tragus, Pain on pulling the ear, Pain on moving the pinna]
    is_a: [Ear pain]
  Ear discharge:
    synonyms: [Otorrhea, Otorrhoea, Discharge from the ear, Runny ear, Pus from the ear,
      Ear drainage, Draining ear]
  Ear fullness:
    synonyms: [Aural fullness, Blocked ear, Blocked ears, Ear pressure, Plugged ear, Clogged ear,
      Ear feels full, Ear feels blocked, Ear heaviness, Muffled ear]
  Ear itching:
    synonyms: [Itchy ear, Itchy ears, Itching in the ear]
    is_a: [Itching]
  Ear popping:
    synonyms: [Popping ears, Ears popping, Crackling in the ear, Clicking in the ear]
  Ear tugging:
    synonyms: [Pulling at ear, Pulling at ears, Tugging at ear, Ear pulling, Rubbing the ear,
      Tugging his ear, Grabbing the ear]
  Ear canal swelling:
    synonyms: [Swollen ear canal, Ear canal edema, Ear canal oedema, Narrowed ear canal]
  Wax blocking the ear canal:
    synonyms: [Earwax, Ear wax, Impacted wax, Impacted cerumen, Cerumen impaction]
  Bulging eardrum:
    synonyms: [Bulging tympanic membrane, Bulging ear drum, Bulging TM]
  Red eardrum:
    synonyms: [Red tympanic membrane, Erythematous tympanic membrane, Inflamed eardrum,
      Red ear drum]
  Dull eardrum:
    synonyms: [Dull tympanic membrane, Retracted eardrum, Fluid behind the eardrum,
      Middle ear effusion]
  Mastoid tenderness:
    synonyms: [Tender mastoid, Tender behind the ear, Pain behind the ear, Postauricular tenderness]
  Swelling behind the ear:
    synonyms: [Postauricular swelling, Mastoid swelling, Lump behind the ear]
  Protruding ear:
    synonyms: [Ear sticking out, Ear pushed forward, Displaced pinna]
  Hearing loss:
    synonyms: [Deaf, Deafness, Hard of hearing, Reduced hearing, Decreased hearing, Muffled hearing,
      Loss of hearing, Can't hear, Cannot hear, Trouble hearing, Difficulty hearing,
      Hearing impairment, Hearing change, Turning up the television]
  Sudden hearing loss:
    synonyms: [Sudden deafness, Sudden loss of hearing, Acute hearing loss, Suddenly deaf]
    is_a: [Hearing loss]
  Gradual hearing loss:
    synonyms: [Progressive hearing loss, Hearing getting worse, Worsening hearing]
    is_a: [Hearing loss]
  Unilateral hearing loss:
    synonyms: [Hearing loss in one ear, Deaf in one ear, One-sided hearing loss,
      Asymmetric hearing loss]
    is_a: [Hearing loss]
  Bilateral hearing loss:
    synonyms: [Hearing loss in both ears, Deaf in both ears, Symmetrical hearing loss]
    is_a: [Hearing loss]
  Fluctuating hearing loss:
    synonyms: [Hearing comes and goes, Fluctuating hearing, Intermittent hearing loss]
    is_a: [Hearing loss]
  Difficulty following speech in noise:
    synonyms: [Trouble hearing in noise, Difficulty hearing in background noise,
      Can't hear in crowds, Cannot hear in crowds]
    is_a: [Hearing loss]
  Tinnitus:
    synonyms: [Ringing in the ears, Ringing in the ear, Ringing in my ears, Ringing in ears,
      Ringing ears, Ears ringing, Buzzing in the ears, Buzzing in the ear, Buzzing sound,
      Ringing sound, Hissing in the ear, Roaring in the ear, Humming in the ear, Noise in the ear]
  Pulsatile tinnitus:
    synonyms: [Whooshing in the ears, Whooshing in the ear, Heartbeat in the ear,
      Pulsing in the ear]
    is_a: [Tinnitus]
  Sensitivity to sound:
    synonyms: [Phonophobia, Hyperacusis, Sound sensitivity, Noise sensitivity, Sensitive to noise,
      Sensitive to sound, Sensitivity to noise, Sounds seem too loud, Noise intolerance,
      Bothered by noise, Headache worse with noise]
  Nasal obstruction:
    synonyms: [Blocked nose, Nasal blockage, Blocked nostril, Can't breathe through my nose,
      Cannot breathe through my nose, Mouth breathing, Nasal congestion, Stuffy nose, Congestion,
      Nasal stuffiness, Bunged up]
  Sneezing:
    synonyms: [Sneezes, Sneezing fits]
  Nasal itching:
    synonyms: [Itchy nose, Itching nose, Nasal itch, Nasal pruritus]
    is_a: [Itching]
  Purulent nasal discharge:
    synonyms: [Green nasal discharge, Yellow nasal discharge, Thick nasal discharge, Green snot,
      Yellow snot, Purulent rhinorrhea, Purulent rhinorrhoea, Foul nasal discharge,
      Green nasal mucus, Yellow nasal mucus]
    is_a: [Runny nose]
  Postnasal drip:
    synonyms: [Post-nasal drip, Postnasal drainage, Mucus down the back of the throat, Catarrh]
  Sinus tenderness:
    synonyms: [Tender sinuses, Maxillary tenderness, Frontal sinus tenderness]
    is_a: [Sinus symptoms, Facial pain]
  Singed nasal hair:
    synonyms: [Singed nose hair, Burnt nasal hair, Singed eyebrows]
  Blood in the back of the throat:
    synonyms: [Blood running down the throat, Swallowing blood, Blood in the oropharynx]
  Altered taste:
    synonyms: [Dysgeusia, Taste change, Change in taste, Metallic taste, Food tastes different]
  Bad taste in the mouth:
    synonyms: [Bad taste, Foul taste, Unpleasant taste]
    is_a: [Altered taste]
  Halitosis:
    synonyms: [Bad breath, Foul breath, Smelly breath, Fetor oris, Mouth odor, Breath smells]
  Dry mouth:
    synonyms: [Xerostomia, Mouth dryness, Mouth feels dry, Cotton mouth]
  Drooling:
    synonyms: [Dribbling saliva, Drools, Can't swallow saliva, Cannot swallow saliva,
      Unable to swallow saliva]
  Excessive salivation:
    synonyms: [Hypersalivation, Ptyalism, Sialorrhea, Sialorrhoea, Too much saliva]
  Mouth pain:
    synonyms: [Painful mouth, Sore mouth, Pain in the mouth, Pain in my mouth, Mouth hurts,
      Oral pain, Sore tongue, Tongue pain]
  Burning mouth:
    synonyms: [Burning tongue, Burning in the mouth, Oral burning]
    is_a: [Mouth pain]
  Bleeding from the mouth:
    synonyms: [Oral bleeding, Mouth bleeding, Blood in the mouth]
  Bleeding gums:
    synonyms: [Gum bleeding, Gingival bleeding, Gums bleed]
    is_a: [Bleeding from the mouth]
  Gum swelling:
    synonyms: [Swollen gum, Swollen gums, Gingival swelling, Gum boil, Gumboil]
  Toothache:
    synonyms: [Tooth pain, Dental pain, Tooth ache, Sore tooth, Tooth hurts, Painful tooth,
      Teeth hurt]
  Tooth tenderness to percussion:
    synonyms: [Tender tooth, Tooth tender to tap, Tooth tender to percussion]
    is_a: [Toothache]
  Loose tooth:
    synonyms: [Loose teeth, Wobbly tooth, Tooth mobility]
  Dental decay:
    synonyms: [Tooth decay, Dental caries, Dental cavities, Rotten teeth]
  Dental erosion:
    synonyms: [Enamel erosion, Eroded teeth, Worn enamel]
  Teeth grinding:
    synonyms: [Bruxism, Grinding teeth, Grinds teeth, Jaw clenching, Teeth clenching]
  Pain on chewing:
    synonyms: [Painful chewing, Pain when chewing, Hurts to chew, Pain on biting,
      Mouth pain on eating]
  Jaw pain:
    synonyms: [Jaw ache, Aching jaw, Sore jaw, Pain in the jaw, Pain in my jaw]
  Temporomandibular pain:
    synonyms: [TMJ pain, Jaw joint pain, TMJ tenderness, Pain in front of the ear]
    is_a: [Jaw pain]
  Masticatory muscle tenderness:
    synonyms: [Masseter tenderness, Tender jaw muscles, Sore jaw muscles]
  Jaw clicking:
    synonyms: [Clicking jaw, Jaw popping, Jaw clicks, TMJ clicking]
  Jaw locking:
    synonyms: [Locked jaw, Jaw locks, Jaw gets stuck]
  Trismus:
    synonyms: [Lockjaw, Can't open mouth, Cannot open mouth, Can't open my mouth,
      Cannot open my mouth, Difficulty opening the mouth, Limited mouth opening, Jaw stiffness,
      Jaw spasm]
  Nonhealing mouth ulcer:
    synonyms: [Non-healing mouth ulcer, Persistent mouth ulcer, Mouth ulcer that won't heal,
      Non-healing tongue ulcer]
    is_a: [Mouth ulcers]
  Lump in the mouth:
    synonyms: [Mouth lump, Oral mass, Lump on the tongue, Tongue mass, Tongue lump]
    is_a: [Lump]
  Leukoplakia:
    synonyms: [Leucoplakia, White patch that won't scrape off]
  Red patch in the mouth:
    synonyms: [Erythroplakia, Red patches in the mouth, Red patch on the tongue]
  Glossitis:
    synonyms: [Smooth tongue, Beefy red tongue, Inflamed tongue, Atrophic tongue]
  Strawberry tongue:
    synonyms: [Raspberry tongue]
  Koplik spots:
    synonyms: [Koplik's spots, White spots inside the cheeks]
  Palatal petechiae:
    synonyms: [Petechiae on the palate, Red spots on the roof of the mouth]
  Angular cheilitis:
    synonyms: [Angular stomatitis, Cracks at the corners of the mouth, Cracked mouth corners]
  Red cracked lips:
    synonyms: [Fissured lips, Cracked red lips]
  Lip blisters:
    synonyms: [Cold sore, Fever blister, Blisters on the lip, Blisters on the lips]
    is_a: [Skin blisters]
  Lip tingling:
    synonyms: [Tingling lip, Tingling lips, Tingly lips]
    is_a: [Perioral tingling]
  Lip or tongue swelling:
    synonyms: [Tongue swelling, Swollen tongue, Angioedema, Angio-oedema, Swollen lips and tongue]
  Lip swelling:
    synonyms: [Swollen lip, Swollen lips, Puffy lips, Lip edema, Lip oedema]
    is_a: [Lip or tongue swelling, Facial swelling]
  Salivary gland swelling:
    synonyms: [Swollen salivary gland, Submandibular swelling, Swelling under the jaw]
  Parotid swelling:
    synonyms: [Swollen parotid, Parotid enlargement, Enlarged parotid, Parotitis,
      Swelling in front of the ear]
    is_a: [Salivary gland swelling, Facial swelling]
  Salivary gland tenderness:
    synonyms: [Tender salivary gland, Parotid tenderness, Tender parotid, Submandibular tenderness]
  Salivary pain at mealtimes:
    synonyms: [Salivary colic, Mealtime syndrome, Gland pain when eating]
  Pus from a salivary duct:
    synonyms: [Pus from the parotid duct, Pus from Stensen's duct, Pus from Wharton's duct]
  Unilateral sore throat:
    synonyms: [One-sided sore throat, Sore throat on one side, One-sided throat pain]
    is_a: [Sore throat]
  Pharyngeal erythema:
    synonyms: [Red throat, Inflamed throat, Injected pharynx, Erythematous pharynx, Red tonsils]
  Enlarged tonsils:
    synonyms: [Swollen tonsils, Tonsillar enlargement, Tonsillar swelling, Tonsillar hypertrophy,
      Large tonsils, Big tonsils]
  Tonsillar exudate:
    synonyms: [Pus on the tonsils, Pus on tonsils, White spots on the tonsils,
      White patches on the tonsils, Exudative tonsils, Pharyngeal exudate]
  Peritonsillar swelling:
    synonyms: [Peritonsillar bulge, Bulging soft palate, Swelling beside the tonsil]
  Uvular deviation:
    synonyms: [Deviated uvula, Uvula deviation, Uvula pushed to one side]
  Muffled voice:
    synonyms: [Hot potato voice, Muffled speech]
  Persistent hoarseness:
    synonyms: [Chronic hoarseness, Hoarse for weeks, Hoarse for months, Persistent hoarse voice]
    is_a: [Hoarseness]
  Loss of voice:
    synonyms: [Aphonia, Lost my voice, Lost voice, Lost her voice, Lost his voice, Voice loss]
    is_a: [Hoarseness]
  Throat clearing:
    synonyms: [Clearing the throat, Clearing my throat]
  Throat tightness:
    synonyms: [Tight throat, Throat closing, Throat closing up, Throat swelling, Throat feels tight]
  Globus sensation:
    synonyms: [Globus, Lump in the throat, Lump in my throat, Something stuck in the throat,
      Foreign body sensation in the throat]
  Anterior neck tenderness:
    synonyms: [Tender larynx, Laryngeal tenderness, Anterior neck pain,
      Pain at the front of the neck]
    is_a: [Neck pain]
  Thyroid tenderness:
    synonyms: [Tender thyroid, Painful thyroid, Thyroid pain, Tender goiter, Tender goitre]
    is_a: [Anterior neck tenderness]
  Thyroid nodule:
    synonyms: [Thyroid lump, Thyroid mass, Lump in the thyroid]
    is_a: [Neck lump]
  Visible hole in the eardrum:
    synonyms: [Hole in the eardrum]
  Swelling under the jaw or tongue:
    synonyms: [Floor of mouth swelling, Swelling under the tongue]
