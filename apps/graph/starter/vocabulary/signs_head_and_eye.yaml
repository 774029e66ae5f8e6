# Model-written, not clinician-reviewed.
symptom:
  Headache worst on waking:
    synonyms: [Headache on waking, Headache worse in the morning, Wakes with a headache,
      Early morning headache, Headache worse lying down]
    is_a: [Headache]
  Headache worse upright:
    synonyms: [Postural headache, Orthostatic headache, Headache worse on standing,
      Headache relieved by lying flat]
    is_a: [Headache]
  Occipital headache:
    synonyms: [Pain at the back of the head, Headache at the back of the head,
      Pain at the base of the skull, Occipital pain]
    is_a: [Headache]
  Headaches in clusters:
    synonyms: [Headache at the same time each night, Headache at the same time every day,
      Bouts of headache, Clusters of headaches]
    is_a: [Headache]
  Relief in a dark quiet room:
    synonyms: [Lies in a dark room, Lie down in a dark room, Dark quiet room, Better in a dark room]
  Facial pain worse on bending forward:
    synonyms: [Facial pressure worse bending forward, Headache worse bending forward,
      Pressure worse when bending over]
    is_a: [Facial pain]
  Worsening after initial improvement:
    synonyms: [Double sickening, Got better then worse, Initially improved then worsened]
  Tooth sensitivity:
    synonyms: [Sensitive teeth, Tooth sensitive to cold, Pain with hot or cold drinks,
      Sensitivity to hot and cold, Pain with sweets]
    is_a: [Toothache]
  Receding gums:
    synonyms: [Gum recession, Gums pulling away, Teeth look longer]
  Foul ear discharge:
    synonyms: [Foul-smelling ear discharge, Smelly ear discharge, Chronic ear discharge,
      Persistent ear discharge]
    is_a: [Ear discharge]
  Unilateral tinnitus:
    synonyms: [Ringing in one ear, Tinnitus in one ear, One-sided tinnitus]
    is_a: [Tinnitus]
  Ear symptoms with pressure change:
    synonyms: [Ear pain when flying, Ear pain after a flight, Ear pain after diving,
      Ear pain on descent]
  Object in the ear or nose:
    synonyms: [Bead in the nose, Bead in the ear, Something stuck in the ear,
      Something stuck in the nose, Insect in the ear, Put something up the nose]
  One-sided nasal obstruction:
    synonyms: [Unilateral nasal obstruction, One blocked nostril, Blocked on one side of the nose]
    is_a: [Nasal obstruction]
  One-sided foul nasal discharge:
    synonyms: [Unilateral nasal discharge, Foul-smelling nasal discharge,
      Discharge from one nostril]
    is_a: [Purulent nasal discharge]
  Growths in the nose:
    synonyms: [Grape-like growths in the nose, Nasal mass]
  Nasal deformity:
    synonyms: [Crooked nose, Bent nose, Swollen nose]
  Heavy voice use:
    synonyms: [Singer, Voice overuse, Vocal strain]
  Midline neck lump:
    synonyms: [Midline neck mass, Midline neck swelling, Lump that moves on sticking out the tongue]
    is_a: [Neck lump]
  Gray throat membrane:
    synonyms: [Grey membrane, Gray membrane, Pseudomembrane, Grey throat membrane]
    is_a: [Tonsillar exudate]
  Lacy white mouth patches:
    synonyms: [Wickham striae, White lacy patches, Lacy white lines in the mouth]
  Swelling at the inner corner of the eye:
    synonyms: [Swelling over the tear sac, Medial canthal swelling,
      Lump between the eye and the nose]
    is_a: [Eyelid swelling]
  Growth on the eye surface:
    synonyms: [Fleshy growth on the eye, Growth on the white of the eye, Wing-shaped growth,
      Triangular growth on the eye]
  Sectoral eye redness:
    synonyms: [Localized eye redness, Red patch on the white of the eye, Sectoral redness]
    is_a: [Red eye]
  Misaligned eyes:
    synonyms: [Crossed eyes, Cross-eyed, Eye turns in, Eye turns out, Wandering eye, Eye deviation,
      Down and out eye]
  White pupil:
    synonyms: [Leukocoria, Leucocoria, White reflex, White glow in the pupil]
    is_a: [Reduced red reflex]
  Difficulty seeing near:
    synonyms: [Blurred near vision, Difficulty reading small print, Holding books farther away,
      Trouble reading up close]
    is_a: [Blurred vision]
  Difficulty seeing far:
    synonyms: [Blurred distance vision, Trouble seeing the board, Difficulty seeing distant objects,
      Squinting to see]
    is_a: [Blurred vision]
  Turned eyelid:
    synonyms: [Eyelid turning in, Eyelid turning out, Lashes rubbing the eye, Inturned lashes,
      Sagging lower eyelid]
  Ultraviolet eye exposure:
    synonyms: [Welding, Welder, Arc flash, Snow glare]
  Loss of the outer visual fields:
    synonyms: [Bitemporal hemianopia, Bitemporal hemianopsia, Bitemporal field loss]
    is_a: [Peripheral vision loss]
  Chewing on objects:
    synonyms: [Gnawing on toys, Chews on everything, Biting on toys]
  Hears better in noise:
    synonyms: [Paracusis, Hearing better in noisy places]
  Pain around a wisdom tooth:
    synonyms: [Wisdom tooth pain, Erupting wisdom tooth, Impacted wisdom tooth,
      Pain behind the last molar]
    is_a: [Toothache]
  Red swollen pinna:
    synonyms: [Swollen outer ear, Red swollen ear, Infected ear piercing]
  Blood in front of the iris:
    synonyms: [Blood in the anterior chamber, Blood level in the eye]
  Bruising around the eyes or behind the ear:
    synonyms: [Raccoon eyes, Panda eyes, Battle sign, Battle's sign]
    is_a: [Localized bruising]
