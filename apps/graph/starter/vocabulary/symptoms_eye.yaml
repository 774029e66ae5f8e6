# Model-written, not clinician-reviewed.
symptom:
  Vision loss:
    synonyms: [Loss of vision, Visual loss, Sight loss, Loss of sight, Lost vision, Reduced vision,
      Decreased vision, Poor vision, Blindness, Can't see, Cannot see, Visual impairment,
      Vision getting dim, Dim vision, Darkening of vision]
    is_a: [Visual disturbance]
  Visual disturbance:
    synonyms: [Vision changes, Visual changes, Vision problems, Visual symptoms, Trouble seeing,
      Eyesight problems]
  Blurred vision:
    synonyms: [Blurry vision, Blurring of vision, Hazy vision, Cloudy vision, Fuzzy vision,
      Misty vision, Vision is blurry, Reduced visual acuity, Difficulty reading,
      Difficulty focusing the eyes, Difficulty seeing clearly, Cannot see clearly, Unclear vision]
    is_a: [Visual disturbance]
  Sudden vision loss:
    synonyms: [Sudden loss of vision, Sudden visual loss, Acute vision loss, Acute visual loss,
      Sudden blindness, Sudden painless loss of vision]
    is_a: [Vision loss]
  Gradual vision loss:
    synonyms: [Gradual loss of vision, Progressive vision loss, Progressive visual loss,
      Failing eyesight, Worsening eyesight, Gradual blurring of vision, Vision getting worse]
    is_a: [Vision loss]
  Unilateral vision loss:
    synonyms: [Monocular vision loss, Monocular visual loss, Vision loss in one eye,
      Loss of vision in one eye, Blind in one eye, Left eye vision loss, Right eye vision loss]
    is_a: [Vision loss]
  Central vision loss:
    synonyms: [Central scotoma, Loss of central vision, Dark spot in the center of vision,
      Dark spot in the centre of vision]
    is_a: [Vision loss]
  Visual field loss:
    synonyms: [Visual field defect, Hemianopia, Hemianopsia, Quadrantanopia, Field cut, Scotoma,
      Blind spot]
    is_a: [Vision loss]
  Peripheral vision loss:
    synonyms: [Tunnel vision, Loss of peripheral vision, Loss of side vision]
    is_a: [Visual field loss]
  Curtain over vision:
    synonyms: [Curtain across vision, Curtain coming down, Shadow over vision, Shadow in vision,
      Curtain over my eye]
    is_a: [Visual field loss]
  Transient vision loss:
    synonyms: [Temporary vision loss, Temporary loss of vision, Transient visual loss,
      Transient loss of vision]
    is_a: [Vision loss]
  Transient monocular vision loss:
    synonyms: [Amaurosis fugax, Transient monocular blindness, Temporary blindness in one eye]
    is_a: [Transient vision loss, Unilateral vision loss]
  Transient visual obscurations:
    synonyms: [Visual obscurations, Vision grays out, Vision greys out, Vision dims on bending]
    is_a: [Transient vision loss]
  Distorted vision:
    synonyms: [Metamorphopsia, Wavy lines, Straight lines look wavy, Wavy vision]
    is_a: [Visual disturbance]
  Reduced color vision:
    synonyms: [Reduced colour vision, Dyschromatopsia, Colors look faded, Colours look faded,
      Washed-out colors, Washed-out colours, Red desaturation, Loss of color vision,
      Loss of colour vision]
    is_a: [Visual disturbance]
  Yellow-tinted vision:
    synonyms: [Xanthopsia, Yellow vision, Yellow-green vision]
    is_a: [Visual disturbance]
  Poor night vision:
    synonyms: [Night blindness, Nyctalopia, Difficulty seeing at night, Difficulty driving at night]
    is_a: [Visual disturbance]
  Glare:
    synonyms: [Glare from headlights, Dazzled by lights, Glare sensitivity]
    is_a: [Visual disturbance]
  Halos around lights:
    synonyms: [Haloes around lights, Halos, Haloes, Rings around lights]
    is_a: [Visual disturbance]
  Flashes of light:
    synonyms: [Flashing lights, Photopsia, Light flashes, Seeing flashes, Flashes in vision]
    is_a: [Visual disturbance]
  Floaters:
    synonyms: [Spots in vision, Black spots in vision, Cobwebs in vision, Specks in vision,
      Floating spots, Dark spots in vision, Seeing spots]
    is_a: [Visual disturbance]
  Visual aura:
    synonyms: [Zigzag lines, Zig-zag lines, Scintillating scotoma, Fortification spectra,
      Shimmering vision, Migraine aura, Aura, Zigzags, Flickering lights]
    is_a: [Visual disturbance]
  Oscillopsia:
    synonyms: [Bouncing vision, Jumping vision]
    is_a: [Visual disturbance]
  Photophobia:
    synonyms: [Light sensitivity, Sensitivity to light, Sensitive to light, Light hurts my eyes,
      Photophobic, Light intolerance, Bothered by light, Light bothers, Prefers a dark room,
      Eye pain in bright light, Headache worse with light]
  Eye pain:
    synonyms: [Painful eye, Sore eye, Pain in the eye, Pain in my eye, Eye hurts, Sore eyes,
      Painful eyes, Ocular pain, Eye ache, Pain around the eye, Periorbital pain, Orbital pain]
  Painful red eye:
    synonyms: [Red painful eye, Red and painful eye, Sore red eye]
    is_a: [Red eye, Eye pain]
  Pain behind the eyes:
    synonyms: [Pain behind the eye, Retro-orbital pain, Retroorbital pain, Retrobulbar pain,
      Headache behind the eye]
    is_a: [Eye pain]
  Pain on eye movement:
    synonyms: [Painful eye movements, Pain moving the eye, Pain with eye movement,
      Hurts to move my eye]
    is_a: [Eye pain]
  Burning eyes:
    synonyms: [Stinging eyes, Eyes burn, Eyes sting, Burning eye]
  Gritty eyes:
    synonyms: [Gritty eye, Sandy eyes, Scratchy eyes, Foreign body sensation in the eye,
      Something in my eye, Eye irritation, Sand in the eyes, Foreign body sensation, Grittiness]
  Dry eyes:
    synonyms: [Dry eye, Eye dryness, Xerophthalmia, Eyes feel dry]
  Itchy eyes:
    synonyms: [Itchy eye, Itching eyes, Eye itching, Ocular itching, Ocular pruritus]
    is_a: [Itching]
  Watery eyes:
    synonyms: [Watery eye, Watering eyes, Watering eye, Eyes watering, Eye watering, Epiphora,
      Lacrimation, Teary eyes, Excessive tearing, Tearing of the eyes, Runny eyes,
      Watery eye discharge]
  Eye strain:
    synonyms: [Eyestrain, Tired eyes, Asthenopia, Eye fatigue]
  Purulent eye discharge:
    synonyms: [Eye discharge, Sticky eye, Sticky eyes, Pus from the eye, Gunky eyes,
      Eyes stuck together, Discharge from the eye, Eyelids stuck together, Eyelids stuck,
      Eyes glued shut, Matted eyelashes, Yellow eye discharge]
  Difficulty opening the eye:
    synonyms: [Can't open eye, Cannot open eye, Can't open my eye, Cannot open my eye,
      Unable to open the eye, Blepharospasm]
  Eyelid swelling:
    synonyms: [Swollen eyelid, Puffy eyelids, Eyelid edema, Eyelid oedema, Lid swelling,
      Swollen eye, Swollen eyes]
    is_a: [Facial swelling]
  Eyelid redness:
    synonyms: [Red eyelid, Eyelid erythema, Red lid margins]
    is_a: [Skin redness]
  Eyelid pain:
    synonyms: [Painful eyelid, Sore eyelid, Pain in the eyelid, Pain in my eyelid, Eyelid hurts,
      Tender eyelid, Eyelid tenderness]
  Eyelid lump:
    synonyms: [Lump on the eyelid, Bump on the eyelid, Eyelid bump, Eyelid nodule,
      Lump on my eyelid]
    is_a: [Lump]
  Eyelid crusting:
    synonyms: [Crusty eyelids, Crusted eyelashes, Crusty eyes, Flaky eyelids]
  Xanthelasma:
    synonyms: [Xanthelasmata, Yellow patches on the eyelids]
  Chemosis:
    synonyms: [Conjunctival swelling, Conjunctival edema, Conjunctival oedema]
  Subconjunctival hemorrhage:
    synonyms: [Subconjunctival haemorrhage, Burst blood vessel in the eye,
      Blood on the white of the eye]
    is_a: [Red eye]
  Cloudy cornea:
    synonyms: [Hazy cornea, Corneal haze, Corneal clouding, Corneal edema, Corneal oedema]
  White spot on the cornea:
    synonyms: [Corneal infiltrate, Corneal ulcer, White spot on the eye]
  Hypopyon:
    synonyms: [Pus in the anterior chamber]
  Cloudy lens:
    synonyms: [Lens opacity, Lens opacities, Cloudy pupil]
  Reduced red reflex:
    synonyms: [Absent red reflex, Dull red reflex, Loss of red reflex]
  Hard eyeball:
    synonyms: [Hard eye, Firm globe, Rock-hard eye]
  Proptosis:
    synonyms: [Exophthalmos, Bulging eye, Bulging eyes, Protruding eyes, Prominent eyes,
      Staring eyes]
  Ophthalmoplegia:
    synonyms: [Restricted eye movement, Limited eye movement, Gaze palsy, Ophthalmoparesis,
      Eye muscle weakness]
  Dilated pupils:
    synonyms: [Mydriasis, Large pupils, Big pupils, Pupils dilated]
  Pinpoint pupils:
    synonyms: [Miosis, Constricted pupils, Tiny pupils, Pin-point pupils]
  Unequal pupils:
    synonyms: [Anisocoria, Blown pupil, One pupil bigger, Asymmetric pupils]
  Fixed mid-dilated pupil:
    synonyms: [Mid-dilated pupil, Semi-dilated pupil, Fixed oval pupil]
  Small or irregular pupil:
    synonyms: [Irregular pupil, Misshapen pupil, Posterior synechiae]
  Relative afferent pupillary defect:
    synonyms: [RAPD, Marcus Gunn pupil, Afferent pupillary defect]
  Optic disc swelling:
    synonyms: [Swollen optic disc, Optic disc edema, Optic disc oedema, Optic disk swelling,
      Blurred disc margins]
  Papilledema:
    synonyms: [Papilloedema, Bilateral disc swelling]
    is_a: [Optic disc swelling]
  Optic disc cupping:
    synonyms: [Cupped disc, Disc cupping, Increased cup-to-disc ratio]
  Cherry-red spot:
    synonyms: [Macular cherry-red spot]
  Drusen:
    synonyms: [Macular drusen]
  Retinal exudates:
    synonyms: [Hard exudates, Macular exudates]
  Retinal hemorrhages:
    synonyms: [Retinal haemorrhages, Dot and blot hemorrhages, Dot and blot haemorrhages,
      Flame hemorrhages, Flame haemorrhages, Retinal bleeding]
  Chemical splash in the eye:
    synonyms: [Chemical in the eye, Bleach in the eye]
    is_a: [Recent eye injury]
  Recent eye injury:
    synonyms: [Eye injury, Eye trauma, Ocular trauma, Poked in the eye, Scratched my eye]
