# Model-written, not clinician-reviewed.
symptom:
  Thunderclap headache:
    synonyms: [Sudden severe headache, Worst headache of my life, Worst headache of her life,
      Worst headache of his life, Worst headache ever, Worst-ever headache, Sudden headache,
      Sudden-onset headache, Explosive headache, Worst headache]
    is_a: [Headache]
  Band-like headache:
    synonyms: [Tight band around the head, Pressing headache, Tension headache, Vice-like headache,
      Vise-like headache, Band around the head, Tight headache, Head pressure, Tightening headache,
      Head tightness]
    is_a: [Headache]
  Throbbing headache:
    synonyms: [Pounding headache, Pulsating headache, Pulsatile headache, Head is pounding]
    is_a: [Headache]
  Unilateral headache:
    synonyms: [One-sided headache, Headache on one side, Left-sided headache, Right-sided headache,
      Hemicrania, Half of the head hurts]
    is_a: [Headache]
  Temporal headache:
    synonyms: [Temple pain, Pain in the temple, Headache at the temple, Pain in the temporal area]
    is_a: [Headache]
  Progressive headache:
    synonyms: [Worsening headache, Headache getting worse]
    is_a: [Headache]
  Chronic daily headache:
    synonyms: [Daily headache, Headache every day, Chronic headache]
    is_a: [Headache]
  Pericranial muscle tenderness:
    synonyms: [Pericranial tenderness, Tender head and neck muscles]
  Scalp tenderness:
    synonyms: [Tender scalp, Sore scalp, Scalp pain, Pain combing hair, Hurts to brush hair]
  Tender or thickened temporal artery:
    synonyms: [Temporal artery tenderness, Tender temporal artery, Thickened temporal artery,
      Pulseless temporal artery, Tender temple]
  Jaw claudication:
    synonyms: [Jaw pain on chewing, Jaw pain when chewing, Jaw aches when chewing]
    is_a: [Pain on chewing, Jaw pain]
  Facial pain:
    synonyms: [Face pain, Pain in the face, Face hurts, Cheek pain, Facial pressure, Maxillary pain]
  Electric shock-like facial pain:
    synonyms: [Shooting facial pain, Stabbing facial pain, Lancinating facial pain,
      Electric shocks in the face, Shock-like pain in the cheek, Shock-like pain in the jaw,
      Sharp cheek pain]
    is_a: [Facial pain]
  Facial pain triggered by touch:
    synonyms: [Facial trigger zones, Facial pain when shaving, Facial pain when brushing teeth,
      Pain on touching the face, Facial pain on chewing, Facial pain on talking,
      Facial pain in cold wind]
    is_a: [Facial pain]
  Neck stiffness:
    synonyms: [Stiff neck, Nuchal rigidity, Meningism, Meningismus, Neck rigidity, Neck is stiff]
  Kernig or Brudzinski sign:
    synonyms: [Kernig sign, Kernig's sign, Brudzinski sign, Brudzinski's sign, Positive Kernig's]
  Recent head injury:
    synonyms: [Head injury, Head trauma, Hit my head, Hit his head, Hit her head, Blow to the head,
      Bump to the head, Head strike]
  Seizure:
    synonyms: [Convulsion, Convulsing, Seizing, Had a fit, Having fits, Epileptic fit,
      Tonic-clonic seizure, Grand mal, Having a fit, Tonic-clonic movements, Convulsive episode,
      Whole body jerking]
  Prolonged seizure:
    synonyms: [Continuous seizure, Seizure won't stop, Back-to-back seizures,
      Seizure over 5 minutes, Still seizing]
    is_a: [Seizure]
  Staring spells:
    synonyms: [Blank spells, Vacant episodes, Absence seizures, Staring episodes, Blank stare,
      Staring blankly, Staring into space, Zoning out, Daydreaming]
  Tongue biting:
    synonyms: [Bitten tongue, Tongue bite, Bit his tongue, Bit her tongue, Bit my tongue]
  Deja vu:
    synonyms: [Déjà vu, Jamais vu]
  Myoclonus:
    synonyms: [Myoclonic jerks, Muscle jerks, Limb jerking, Jerking movements, Jerking, Jerks]
  Unresponsiveness:
    synonyms: [Unresponsive, Unconscious, Coma, Comatose, Unrousable, Unarousable, Won't wake up,
      Can't be woken, Cannot be woken, Irresponsive, Not responding, Not responsive]
    is_a: [Drowsiness]
  Fluctuating confusion:
    synonyms: [Fluctuating cognition, Fluctuating attention, Waxing and waning confusion,
      Confusion comes and goes, Sundowning]
    is_a: [Confusion]
  Memory loss:
    synonyms: [Forgetful, Forgetfulness, Poor memory, Memory problems, Memory impairment, Amnesia,
      Forgetting things, Loss of memory, Forgets, Forgetting, Cannot remember, Misplacing things,
      Repeats questions, Cognitive decline, Cognitive impairment]
  Getting lost:
    synonyms: [Gets lost, Got lost, Losing the way, Lost in familiar places]
  Difficulty with daily tasks:
    synonyms: [Functional decline, Difficulty with activities of daily living,
      Struggling with everyday tasks, Needs help with daily tasks, Difficulty managing finances,
      Difficulty paying bills, Difficulty dressing]
  Slowed thinking:
    synonyms: [Slow thinking, Bradyphrenia, Mental slowing, Cognitive slowing]
  Poor concentration:
    synonyms: [Difficulty concentrating, Trouble concentrating, Can't concentrate,
      Cannot concentrate, Can't focus, Cannot focus, Inattention, Inattentive, Easily distracted,
      Brain fog, Short attention span, Distractible, Distracted, Difficulty paying attention,
      Poor attention, Losing focus]
  Speech difficulty:
    synonyms: [Difficulty speaking, Trouble speaking, Speech problems, Speech disturbance,
      Trouble talking, Cannot speak, Unable to speak]
  Aphasia:
    synonyms: [Dysphasia, Aphasic, Dysphasic, Jumbled words, Can't get words out,
      Cannot get words out, Loss of speech, Can't understand speech, Cannot understand speech]
    is_a: [Speech difficulty, Focal neurological deficit]
  Dysarthria:
    synonyms: [Slurred speech, Slurring, Slurring words, Dysarthric, Speech is slurred,
      Garbled speech, Nasal speech, Thick speech]
    is_a: [Speech difficulty, Focal neurological deficit]
  Word-finding difficulty:
    synonyms: [Trouble finding words, Difficulty finding words, Can't find words, Cannot find words,
      Anomia, Word-finding problems]
    is_a: [Speech difficulty]
  Soft voice:
    synonyms: [Hypophonia, Quiet voice, Weak voice, Quieter voice, Softer voice, Low voice,
      Monotonous voice, Monotone speech]
  Transient neurological deficit:
    synonyms: [Transient weakness, Transient focal deficit, Transient speech disturbance,
      Mini-stroke, Stroke symptoms that resolved]
    is_a: [Focal neurological deficit]
  Facial weakness:
    synonyms: [Facial palsy, Facial paralysis, Face weakness, Facial nerve palsy, Facial asymmetry]
    is_a: [Muscle weakness]
  Unilateral facial weakness:
    synonyms: [Face has dropped, Face dropped,
      Facial droop, Face drooping, Drooping face, Droopy face, Drooping mouth,
      One-sided facial weakness, Lopsided smile, Crooked smile, Mouth deviation, Deviated mouth,
      Left facial weakness, Right facial weakness, Cannot smile]
    is_a: [Facial weakness, Focal neurological deficit]
  Bilateral facial weakness:
    synonyms: [Facial diplegia, Bilateral facial palsy]
    is_a: [Facial weakness]
  Forehead weakness:
    synonyms: [Can't raise eyebrow, Cannot raise eyebrow, Can't wrinkle forehead,
      Cannot wrinkle forehead, Forehead involvement, Lower motor neuron facial palsy,
      Lower motor neurone facial palsy]
    is_a: [Facial weakness]
  Incomplete eye closure:
    synonyms: [Lagophthalmos, Can't close eye, Cannot close eye, Can't close my eye,
      Cannot close my eye, Unable to close the eye, Eye won't close]
  Limb weakness:
    synonyms: [Weak limb, Limb paralysis, Weakness of the limbs]
    is_a: [Muscle weakness]
  Arm weakness:
    synonyms: [Weak arm, Weak arms, Weakness in the arm, Upper limb weakness, Arm feels weak]
    is_a: [Limb weakness]
  Leg weakness:
    synonyms: [Weak leg, Weakness in the leg, Lower limb weakness, Leg feels weak]
    is_a: [Limb weakness]
  Bilateral leg weakness:
    synonyms: [Weak legs, Weakness in both legs, Weakness in the legs, Both legs weak, Paraparesis,
      Paraplegia, Can't move legs, Cannot move legs]
    is_a: [Leg weakness]
  Unilateral limb weakness:
    synonyms: [Hemiparesis, Hemiplegia, One-sided weakness, Weakness on one side,
      Left-sided weakness, Right-sided weakness, Unilateral weakness, Arm drift, Pronator drift,
      Left arm weakness, Right arm weakness, Left leg weakness, Right leg weakness,
      Cannot move the left side, Cannot move the right side]
    is_a: [Limb weakness, Focal neurological deficit]
  Ascending weakness:
    synonyms: [Ascending paralysis, Weakness spreading upwards, Weakness spreading up the legs]
    is_a: [Limb weakness]
  Proximal muscle weakness:
    synonyms: [Proximal weakness, Proximal myopathy, Difficulty rising from a chair,
      Difficulty getting out of a chair, Difficulty climbing stairs,
      Difficulty standing from sitting, Thigh weakness, Shoulder weakness, Hip weakness]
    is_a: [Muscle weakness]
  Weakness worsening with use:
    synonyms: [Fatigable weakness, Fatiguable weakness, Muscle fatigability,
      Weakness worse in the evening, Weakness better with rest, Weakness worse with exertion,
      Worse at the end of the day, Worse as the day goes on]
    is_a: [Muscle weakness]
  Chewing fatigue:
    synonyms: [Jaw fatigue, Jaw tires when chewing, Tiring when chewing, Difficulty chewing]
    is_a: [Weakness worsening with use]
  Head drop:
    synonyms: [Dropped head, Neck weakness, Can't hold head up, Cannot hold head up,
      Difficulty holding the head]
    is_a: [Muscle weakness]
  Foot drop:
    synonyms: [Drop foot, Footdrop, Dragging foot, Weak dorsiflexion, Steppage gait]
    is_a: [Leg weakness]
  Weak grip:
    synonyms: [Grip weakness, Reduced grip strength, Hand weakness, Weak hand, Difficulty gripping,
      Difficulty opening jars, Difficulty holding objects, Finger weakness, Thumb weakness]
    is_a: [Limb weakness]
  Muscle wasting:
    synonyms: [Muscle atrophy, Muscle loss, Wasted muscles, Amyotrophy]
  Thenar wasting:
    synonyms: [Thenar atrophy, Wasting at the base of the thumb]
    is_a: [Muscle wasting]
  Muscle twitching:
    synonyms: [Twitching, Muscle twitch, Muscle twitches, Twitchy muscles]
  Fasciculations:
    synonyms: [Fasciculating, Tongue fasciculations, Muscle flickering]
    is_a: [Muscle twitching]
  Muscle rigidity:
    synonyms: [Cogwheel rigidity, Cogwheeling, Lead-pipe rigidity, Rigid muscles, Rigidity,
      Limb rigidity]
  Spasticity:
    synonyms: [Spastic, Increased tone, Hypertonia, Spastic gait]
  Hyperreflexia:
    synonyms: [Brisk reflexes, Increased reflexes, Exaggerated reflexes, Hyper-reflexia]
  Clonus:
    synonyms: [Ankle clonus, Inducible clonus]
    is_a: [Hyperreflexia]
  Reduced reflexes:
    synonyms: [Hyporeflexia, Areflexia, Absent reflexes, Diminished reflexes, Decreased reflexes,
      Absent ankle jerks]
  Slow-relaxing reflexes:
    synonyms: [Delayed reflex relaxation, Hung-up reflexes, Woltman sign]
  Reduced anal tone:
    synonyms: [Lax anal sphincter, Loss of anal tone, Decreased rectal tone, Reduced rectal tone]
  Carpopedal spasm:
    synonyms: [Tetany, Carpal spasm, Trousseau sign, Trousseau's sign]
    is_a: [Muscle spasm]
  Tremor:
    synonyms: [Shaking, Shaky, Shakiness, Trembling, Tremulous, Shaky hands, Hands shaking, Jittery,
      Hand tremor, Tremors of the fingers]
  Resting tremor:
    synonyms: [Rest tremor, Tremor at rest, Pill-rolling tremor]
    is_a: [Tremor]
  Action tremor:
    synonyms: [Postural tremor, Kinetic tremor, Intention tremor, Tremor when writing,
      Tremor holding a cup]
    is_a: [Tremor]
  Head tremor:
    synonyms: [Titubation, Head wobble, Shaky head]
    is_a: [Tremor]
  Voice tremor:
    synonyms: [Vocal tremor, Shaky voice, Quavering voice]
    is_a: [Tremor]
  Tremor relieved by alcohol:
    synonyms: [Tremor better with alcohol, Tremor improves with alcohol, Alcohol-responsive tremor]
    is_a: [Tremor]
  Asterixis:
    synonyms: [Flapping tremor, Liver flap, Hepatic flap]
  Chorea:
    synonyms: [Choreiform movements, Choreoathetosis, Dance-like movements]
  Bradykinesia:
    synonyms: [Slow movements, Slowness of movement, Hypokinesia, Moving slowly,
      Slow walking, Slowed down, Reduced arm swing]
  Reduced facial expression:
    synonyms: [Hypomimia, Masked facies, Mask-like face, Expressionless face]
  Micrographia:
    synonyms: [Small handwriting, Handwriting getting smaller]
  Shuffling gait:
    synonyms: [Shuffling, Festinating gait, Parkinsonian gait, Short shuffling steps, Small steps,
      Stooped posture, Freezing of gait]
  Unsteadiness:
    synonyms: [Unsteady, Off balance, Poor balance, Loss of balance, Balance problems,
      Imbalance of gait, Disequilibrium, Imbalance, Wobbly, Postural instability]
  Unsteady gait:
    synonyms: [Ataxia, Ataxic, Ataxic gait, Staggering, Wide-based gait, Broad-based gait,
      Unsteady walking, Unsteady on feet, Difficulty walking, Gait disturbance, Gait instability,
      Abnormal gait, Stumbling]
    is_a: [Unsteadiness]
  Clumsiness:
    synonyms: [Clumsy, Poor coordination, Incoordination, Loss of coordination, Dropping things,
      Loss of dexterity, Drops objects, Difficulty with buttons, Difficulty writing]
  Vertigo:
    synonyms: [Room spinning, Room is spinning, Room spins, Spinning sensation, Head spinning,
      Vertiginous, Spinning, World spinning, Rotatory dizziness]
    is_a: [Dizziness]
  Continuous vertigo:
    synonyms: [Constant vertigo, Persistent vertigo, Sustained vertigo, Vertigo for days]
    is_a: [Vertigo]
  Episodic vertigo:
    synonyms: [Recurrent vertigo, Vertigo attacks, Attacks of vertigo, Episodes of vertigo]
    is_a: [Vertigo]
  Positional vertigo:
    synonyms: [Vertigo on turning over, Vertigo on head movement, Dizzy rolling over in bed,
      Dizzy turning over in bed, Room spins when I roll over, Dizzy on head movement,
      Dizzy on turning the head, Vertigo on changing position, Dizzy on changing position,
      Vertigo on rolling over, Vertigo on lying down, Vertigo on looking upwards]
    is_a: [Vertigo]
  Nystagmus:
    synonyms: [Jerky eye movements, Flickering eyes]
  Positional nystagmus:
    synonyms: [Positive Dix-Hallpike, Dix-Hallpike positive, Positive Hallpike]
    is_a: [Nystagmus]
  Abnormal head impulse test:
    synonyms: [Positive head impulse test, Positive head thrust test, Corrective saccade,
      Catch-up saccade]
  Unilateral numbness:
    synonyms: [One-sided numbness, Numbness on one side, Numb on one side, Left-sided numbness,
      Right-sided numbness, Hemisensory loss, Hemiparesthesia]
    is_a: [Numbness, Focal neurological deficit]
  Arm or hand numbness:
    synonyms: [Arm numbness, Numb arm, Numb arms, Arm tingling, Tingling in the arm,
      Numbness in the arm]
    is_a: [Numbness]
  Hand numbness:
    synonyms: [Numb hand, Numb fingers, Finger numbness, Hand tingling, Tingling fingers,
      Tingling hands, Tingling in the fingers, Tingling in the hand, Numbness in the hand,
      Thumb numbness, Numb fingertips]
    is_a: [Arm or hand numbness]
  Hand tingling at night:
    synonyms: [Numb hands at night, Hand numbness at night, Waking with numb hands,
      Tingling fingers at night, Nocturnal hand paresthesia, Nocturnal hand paraesthesia]
    is_a: [Hand numbness]
  Leg numbness:
    synonyms: [Numb leg, Numb legs, Leg tingling, Tingling in the leg, Tingling in the legs,
      Numbness in the leg, Numbness in the legs]
    is_a: [Numbness]
  Numbness of the feet:
    synonyms: [Numb feet, Numb foot, Numb toes, Foot numbness, Tingling feet, Tingling in the feet,
      Numbness in the feet, Stocking sensory loss]
    is_a: [Leg numbness]
  Saddle anesthesia:
    synonyms: [Saddle anaesthesia, Saddle numbness, Saddle paresthesia, Saddle paraesthesia,
      Perineal numbness, Perianal numbness, Numb between the legs, Numb around the bottom,
      Numb bottom, Numb buttocks, Numb genitals, Numb when wiping]
    is_a: [Numbness]
  Perioral tingling:
    synonyms: [Perioral numbness, Perioral paresthesia, Perioral paraesthesia,
      Circumoral paresthesia, Circumoral paraesthesia, Tingling around the mouth,
      Numbness around the mouth]
    is_a: [Numbness]
  Sensory level:
    synonyms: [Spinal sensory level, Numb from the waist down, Numb from the chest down]
    is_a: [Numbness]
  Reduced vibration sense:
    synonyms: [Loss of vibration sense, Impaired vibration sense, Absent vibration sense,
      Decreased vibration sense]
  Allodynia:
    synonyms: [Pain on light touch, Light touch hurts, Skin sensitive to touch, Hyperesthesia,
      Hyperaesthesia, Sensitive to touch]
  Burning foot pain:
    synonyms: [Burning feet, Feet burn, Burning soles, Burning in the feet]
    is_a: [Foot pain]
  Dermatomal pain:
    synonyms: [Pain in a dermatome, Band of burning pain, Strip of pain on one side]
  Lhermitte sign:
    synonyms: [Lhermitte's sign, Lhermitte's phenomenon, Electric shock down the spine]
  Lucid interval:
    synonyms: [Deterioration after a lucid interval]
