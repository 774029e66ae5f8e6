# Model-written, not clinician-reviewed.
# A meaning, then its wordings. Inflections and British spellings need no entry. The longest wording
# wins, so an idiom is listed to keep its words from being read singly. A meaning of two words is
# the same as those two words.
(none): a, an, the, my, his, her, their, its, your, any, some, this, that, these, those, there, i,
  he, she, it, they, we, him, me, them, himself, herself, myself, patient, pt, is, are, was, were,
  be, been, being, am, has, have, had, having, do, does, did, get, got, gets, getting, become, became,
  seem, appear, look, looks, of, in, on, at, to, from, by, for, into, onto, upon, over, across, along,
  through, throughout, within, when, whenever, while, whilst, during, since, as, like, about,
  around the time, feel, felt, feeling, sensation of, sense of, very, quite, rather, somewhat,
  slight, mild, moderate, vague, marked, significant, obvious, noticeable, bit, also, too,
  just, only, even, mostly, mainly, especially, usually, typically, sometimes, some times,
  occasional, onset, start, began, begin, begun, develop, notice, note, describe, mention, state,
  say, said, report, complain, complaint, present, presentation, presence, experience, suffer,
  locate, localized to, situated, associated, accompanied, coupled, region, area, part, symptom,
  sign of, nature, character, quality, type, kind, sort, occur, happen, comes on, came on, trigger,
  induce, provoke, brought on, cause, due, history, ago, past, last, hour, hr, minute, min, day,
  week, wk, month, year, yr, old, today, yesterday, now, currently, recent, lately, new, then, so,
  own, go, goes, going, went, come, came, try, tries, attempt, take, took, make, made, episode of,
  clinic, office, hospital, emergency department, department, doctor, physician, examination, exam,
  man, woman, lady, gentleman, male, female, boy, girl, known, well, otherwise, yes, positive for,
  left untreated, right now, right away, all right, as well as, other, similar, same, first time

# What is felt or seen
pain: painful, ache, achy, hurt, sore, soreness, tender, discomfort, uncomfortable, agony, agonizing
head pain: headache, head ache, cephalgia, cephalalgia
back pain: backache
ear pain: earache, otalgia
tooth pain: toothache
abdomen pain: stomachache, bellyache, tummyache
muscle pain: myalgia
joint pain: arthralgia
breast pain: mastalgia
swelling: swollen, swelled, edema, edematous, puffy, puffiness, puffed up
enlarged: enlargement, bigger, larger, hypertrophy
lump: mass, bump, nodule, swollen lump, tumor mass
red: redness, reddened, reddish, reddening, erythema, erythematous, inflamed, bloodshot, hyperemia
itch: itchy, itchiness, pruritus, pruritic, pruritis
burning: burn, burns, sting, stinging
burnt: burned, burn injury, burn wound, skin burn, thermal burn, facial burn, burn to the
numb: numbness, tingling, tingly, paresthesia, pins and needles, prickling, loss of sensation,
  loss of feeling, reduced sensation, decreased sensation, sensory loss, hypoesthesia
weak: weakness, weakened, paresis, paralysis, paralyzed, paralysed, loss of strength, loss of power,
  reduced power
stiff: stiffness, rigid, rigidity
tight: tightness, constricting, constriction
heavy: heaviness, heavier, profuse
pressure: pressing, squeezing, crushing
cramp: crampy, colic, colicky
sharp: stabbing, knife like, piercing
throbbing: pounding, pulsating, pulsatile
tearing: ripping
shock: electric shock, electric
spot: spots
blood: bleed, bled, bloody, hemorrhage, blood stained, blood streaked, blood tinged, spotting
discharge: secretion, drainage, draining, oozing
discharged: discharge home, discharged from, discharge summary
pus: purulent, mucopurulent
mucus: mucous, mucoid, slime, slimy
foul: smelly, malodorous, malodor, foul smelling, bad smelling, offensive, fetid, putrid, stinky,
  bad smell, bad odor, foul odor, foul smell, unpleasant smell, unpleasant odor, strong smelling
rash: eruption, breakout
blister: vesicle, vesicular, bulla, bullae, bullous
ulcer: ulceration, ulcerated, sores, open sore, sore on the, sore that, sore on my, sore on his,
  sore on her, erosion
scale: scaly, scaling, flaky, flake, flaking
crust: crusty, scab
papule: papular
pustule: pustular, pustulation
bruise: ecchymosis, ecchymoses
dry: dryness
frothy: foamy, froth, foam, bubbly
blurred: blurry, hazy, fuzzy, foggy, out of focus
blocked: blockage, obstruction, obstructed, congested, congestion, stuffy, stuffed, clogged, plugged
full: fullness
tremor: shake, shaky, tremble, tremulous
spasm: spasmodic
droop: droopy, sagging
deformity: deformed, misshapen
injury: trauma, injured
distension: distention, distended
yellow: yellowish, yellowing
green: greenish
white: whitish
gray: grey, grayish, greyish
blue: bluish
dark: darker, darkened
pale: pallor, paler
warm: warmth
fever: febrile, feverish, pyrexia
sweat: sweaty, perspiration, perspire, diaphoresis, diaphoretic
vomit: emesis, throw up, threw up, thrown up, puke, being sick
nausea: nauseous, nauseated, queasy, feel sick, felt sick
cough: cough up, cough out
sputum: phlegm, expectoration, expectorate
dyspnea: dyspneic, breathless, short of breath, shortness of breath, shortness of air, out of breath, sob,
  winded
wind: windy
dizzy: dizziness, lightheaded, light headed, giddy, woozy
syncope: pass out, black out, blackout
fatigue: tired, exhausted, exhaustion, worn out, weary
seizure: convulsion
thirst: thirsty
hunger: hungry
anxiety: anxious, nervous
worry: worried, worries
fear: afraid, scared, frightened, fearful, terrified

# More, less and how
loss: lose, losing, lost, reduced, reduction, decreased, diminished, poor, impaired, impairment, less,
  lack, lacking, decline, deterioration, deteriorate, subsided, dropped, affected
increased: excess, excessive, a lot, too much, lots, raised, elevated, more than usual, extreme
frequent: frequency, often, more often, more frequent
gain: put on
change: altered, alteration, different, disturbance, disturbed
difficulty: difficult, difficulties, trouble, problem, struggle, hard to, hard time, harder to
cannot: unable, inability, can not, not able, could not, can no longer, no longer able
sudden: abrupt, acute, all of a sudden, out of the blue, instant
gradual: progressive, insidious, progress, slowly progressive, getting worse
chronic: persistent, longstanding, long standing, long term, long time, lingering
constant: continuous, all the time, always, steady, unremitting, nonstop
recurrent: recur, repeated, intermittent, episodic, on and off, off and on, comes and goes,
  come back, came back, keeps coming back, episodes of, bouts of, attacks of
transient: temporary, brief, momentary, fleeting
severe: excruciating, intense, unbearable, terrible, awful
worse: worsen, more marked, most marked, more severe, more pronounced,
  aggravate, exacerbate, increases with, increases on, increases by, increases when
relief: relieve, better, improve, ease, alleviate, resolves with, settles with, goes away, helped by
radiate: radiation, spread, shoot, travel to, travels down, extend, referred, goes to, going to,
  goes down, going down, goes into, runs down, running down, goes through to, going through to,
  through to
migrate: migration, migratory, moved to, moves to, shifted to, shifts to
unilateral: one side, on one side, one sided, asymmetric, asymmetrical
bilateral: both, both sides
symmetric: symmetrical
generalized: generalised, diffuse, widespread, all over, everywhere, whole body
irregular: irregularity, irregularities, erratic, unpredictable
fast: rapid, racing, quick
involuntary: uncontrollable, uncontrolled
painless: pain free, not painful, non tender, nontender, non painful, not tender
sensitive: sensitivity
intolerance: intolerant, cannot tolerate, cannot stand the, cannot bear the
after: following, post

# When
night: nocturnal, nighttime, night time, overnight, bedtime
daytime: day time, during the day, in the day, throughout the day
morning: on waking, upon waking, on awakening, upon awakening, upon wakening
evening: end of the day
lastnight: last night
thismorning: this morning, this evening
exertion: exertional, exercise, activity, activities, effort, physical activity, exert
stairs: upstairs, downstairs, flight of stairs, uphill
walk: ambulation, ambulate, gait
move: movement, motion
lying: lie, lay, lying down, lie down, lying flat, lie flat, supine, recumbent
stand: stand up, stood, stood up, getting up, orthostatic, postural
lean: bend, bent
eat: ate, meal, dinner, lunch, breakfast, supper, food
after eat: postprandial
swallow: deglutition
chew: mastication
breath: breathe, inspiration, inspiratory, inhale, inhalation, respiration, deep breath, breathe in
sleep: asleep, slept
fallasleep: fall asleep, fell asleep, doze off, nod off, dozing
wake: wake up, woke, woke up, woken, awaken, awake, wakening
urinate: urination, pee, peeing, wee, weeing, void, micturition, pass urine, pass water
defecate: defecation, bowel movement, bowel motion, pass stool, open bowels, pooping, pooing
intercourse: sex, sexual intercourse, coitus, coital, sexual activity
period: menses, menstruation, menstrual, menstrual period, menstrual cycle, menstruate, cycle
timespan: period of, for long periods, for prolonged periods, for short periods,
  periods of time
speech: speak, spoke, talk
vision: visual, sight, eyesight, visual acuity
hearing: hear, auditory
concentration: concentrate, focus
memory: remember
smell: odor
sound: noise
light: bright light

# Where
abdomen: abdominal, abdo, abd, belly, tummy, stomach
epigastric: epigastrium, mid epigastric, midepigastric, pit of the stomach
right upper quadrant: ruq, right hypochondrium, right hypochondrial
left upper quadrant: luq, left hypochondrium, left hypochondrial
right lower quadrant: rlq, rif, right iliac fossa
left lower quadrant: llq, lif, left iliac fossa
umbilical: umbilicus, navel, belly button, periumbilical, peri umbilical
suprapubic: supra pubic, hypogastric, hypogastrium
central: center, centre, middle, mid
central chest: substernal, retrosternal, behind the sternum, behind the breastbone
chest: precordial, thorax
sternum: sternal, breastbone
flank: loin, in my side, in his side, in her side, in the side
groin: inguinal
pelvis: pelvic
lower back: low back, lumbar, lumbosacral
backof: back of
spine: spinal, vertebral
face: facial
eye: ocular, eyeball
eyelid: lid, eye lid
around eye: periorbital, peri orbital
ear: aural
eardrum: ear drum, tympanic membrane
nose: nasal, nostril
mouth: oral, buccal
throat: pharynx, pharyngeal, oropharynx
tonsil: tonsillar
tooth: teeth, dental
gum: gingiva, gingival
jaw: mandible, mandibular
armpit: axilla, axillae, axillary, underarm
arm: upper limb, upper extremity, upper extremities
leg: lower limb, lower extremity, lower extremities, lower leg, shin
limb: extremity, extremities
hand: hands
foot: feet, pedal
calf: calves
big toe: great toe, hallux, first toe, first metatarsophalangeal
kneecap: patella, patellar
collarbone: clavicle, clavicular, collar bone
buttock: gluteal
trunk: torso, truncal
muscle: muscular
bone: bony
skin: cutaneous
node: lymph node, gland, lymph gland
anus: anal, perianal, peri anal, back passage
rectum: rectal
stool: feces, fecal, poo, poop
urine: urinary
vagina: vaginal
vulva: vulvar, vulvovaginal, vulval, labia, labial
uterus: uterine, womb
testicle: testicular, testis, testes, my balls, his balls
scrotum: scrotal
penis: penile
genital: genitalia
heart: cardiac, heartbeat, heart beat

# Idioms
bloodpressure: blood pressure, bp
bloodtest: blood test, blood work, blood count, blood culture, blood gas, bloods, blood thinner,
  blood transfusion, blood group, blood clot
bloodsugar: blood sugar, blood glucose
coldsore: cold sore
malebreast: male breast
commoncold: a cold, head cold, chest cold, common cold
heartburn: heart burn
heartattack: heart attack
heavysmoker: heavy smoker, heavy smoking
heavylifting: heavy lifting, heavy weight, heavy object
weightbearing: weight bearing, bear weight, weight bear, put weight
backagain: back to work, back home, back to normal, back to school, get back, go back, went back,
  years back, months back, weeks back, days back
painkiller: pain killer, pain relief, pain medication, pain score, pain scale,
  point scale, scale of
bumpinto: bump into
acutedistress: acute distress
