# Model-written, not clinician-reviewed.
symptom:
  Low mood:
    synonyms: [Depressed, Depressed mood, Feeling down, Feeling low, Feeling sad, Sadness, Hopeless,
      Hopelessness, Sad, Unhappy, Miserable, Feels down, Felt down, Feels low, Depressive mood,
      Down in the dumps, Dysphoria]
  Anhedonia:
    synonyms: [Loss of interest, Lost interest, Loss of pleasure, No interest in anything,
      Can't enjoy anything, Cannot enjoy anything, Lack of enjoyment, No longer enjoys,
      No longer interested, Not interested in anything, Does not enjoy, No interest, No pleasure,
      Little interest]
  Apathy:
    synonyms: [Apathetic, Lack of motivation, No motivation, Unmotivated, Avolition]
  Guilt or worthlessness:
    synonyms: [Guilt, Feeling guilty, Worthlessness, Feeling worthless, Feels worthless,
      Low self-esteem, Self-blame, Guilty, Worthless, Feels like a failure, Feels like a burden]
  Suicidal thoughts:
    synonyms: [Suicidal, Suicidal ideation, Thoughts of suicide, Thinking about suicide,
      Want to die, Want to kill myself, Better off dead, Thoughts of ending my life,
      Want to end my life, Thoughts of death, Thoughts of dying, Thoughts of self-harm, Death wish,
      Suicide attempt, Life is not worth living]
  Tearfulness:
    synonyms: [Tearful, Crying spells, Weepy, Crying all the time, Cries easily, Crying episodes,
      Frequent crying]
  Psychomotor slowing:
    synonyms: [Psychomotor retardation, Slowed speech and movement]
  Difficulty bonding with the baby:
    synonyms: [Not bonding with the baby, Can't bond with my baby, Cannot bond with my baby,
      Poor bonding, Detached from the baby]
  Anxiety:
    synonyms: [Anxious, Nervousness, Feeling nervous, Feeling on edge, Nervous, On edge,
      Apprehensive, Apprehension, Keyed up]
  Excessive worry:
    synonyms: [Constant worry, Constant worrying, Worrying all the time, Can't stop worrying,
      Cannot stop worrying, Uncontrollable worry, Overthinking, Worries a lot,
      Worried about everything]
    is_a: [Anxiety]
  Panic attacks:
    synonyms: [Panic, Panicky, Anxiety attacks, Panic episodes, Sudden fear, Intense fear,
      Fear of losing control]
    is_a: [Anxiety]
  Fear of social situations:
    synonyms: [Social anxiety, Social phobia, Fear of being judged, Fear of embarrassment,
      Fear of public speaking]
    is_a: [Anxiety]
  Sense of impending doom:
    synonyms: [Impending doom, Feeling of doom, Fear of dying, Angor animi, Going to die,
      About to die]
  Avoidance behavior:
    synonyms: [Avoidance behaviour, Avoiding situations, Avoids situations, Avoiding reminders,
      Avoids going out, Agoraphobia, Avoids crowds, Avoids places, Avoids leaving home]
  Depersonalization:
    synonyms: [Depersonalisation, Derealization, Derealisation, Feeling unreal,
      Feeling detached from myself, Dissociating]
  Intrusive thoughts:
    synonyms: [Obsessions, Obsessive thoughts, Obsessional thoughts, Unwanted thoughts,
      Recurrent thoughts, Fear of contamination, Fear of germs]
  Compulsions:
    synonyms: [Compulsive behavior, Compulsive behaviour, Compulsive checking, Repeated checking,
      Repeated hand washing, Compulsive rituals, Rituals, Washes hands repeatedly,
      Checks repeatedly, Repetitive behavior]
  Flashbacks:
    synonyms: [Reliving the trauma, Intrusive memories, Re-experiencing]
  Hypervigilance:
    synonyms: [Hypervigilant, Easily startled, Exaggerated startle, Hyperarousal, Always on guard]
  Emotional numbing:
    synonyms: [Emotionally numb, Emotional numbness, Feeling empty, Emotional detachment]
  Irritability:
    synonyms: [Irritable, Short-tempered, Cranky, Fussy, Fussiness, Angry outbursts, Easily annoyed,
      Easily angered, Anger, Angry, Grumpy, Snappy, Tantrums]
  Agitation:
    synonyms: [Agitated, Combative, Psychomotor agitation, Aggressive, Aggression]
  Restlessness:
    synonyms: [Restless, Can't sit still, Cannot sit still, Can't keep still, Cannot keep still,
      Fidgety, Fidgeting, Akathisia]
  Hyperactivity:
    synonyms: [Hyperactive, Increased energy, Always on the go, Full of energy, High energy,
      Overactive]
  Impulsivity:
    synonyms: [Impulsive, Reckless behavior, Reckless behaviour, Risk-taking, Spending sprees,
      Acts without thinking, Excessive spending, Overspending, Interrupts others,
      Cannot wait his turn, Risky behavior]
  Disorganization:
    synonyms: [Disorganisation, Disorganized, Disorganised, Poor organization, Poor organisation,
      Losing things, Poor time management]
  Poor school or work performance:
    synonyms: [Poor school performance, Poor work performance, Falling grades, Struggling at school,
      Struggling at work, Poor grades, Poor academic performance]
  Mood swings:
    synonyms: [Moody, Moodiness, Mood changes, Unstable mood]
  Emotional lability:
    synonyms: [Emotionally labile, Labile mood, Pseudobulbar affect,
      Uncontrollable laughing or crying]
    is_a: [Mood swings]
  Elevated mood:
    synonyms: [Euphoria, Euphoric, Elated, Elation, Mania, Manic, Hypomania, Hypomanic]
  Grandiosity:
    synonyms: [Grandiose, Inflated self-esteem, Grandiose ideas]
  Pressured speech:
    synonyms: [Pressure of speech, Rapid speech, Talking very fast, Talking nonstop, Talkative,
      Talking a lot]
  Racing thoughts:
    synonyms: [Flight of ideas, Mind racing, Thoughts racing]
  Reduced need for sleep:
    synonyms: [Decreased need for sleep, Doesn't need sleep, Needs little sleep]
  Hallucinations:
    synonyms: [Hallucinating, Hallucinated, Hallucinates]
  Auditory hallucinations:
    synonyms: [Hearing voices, Hears voices, Hearing things, Voices in my head]
    is_a: [Hallucinations]
  Visual hallucinations:
    synonyms: [Seeing things, Sees things, Seeing people who aren't there]
    is_a: [Hallucinations]
  Delusions:
    synonyms: [Delusional, Paranoia, Paranoid, False beliefs, Persecutory beliefs, Being followed,
      Being watched, Being spied on, Suspicious of others]
  Disorganized speech:
    synonyms: [Disorganised speech, Incoherent speech, Rambling speech, Thought disorder,
      Word salad, Tangential speech, Talking nonsense]
  Flat affect:
    synonyms: [Blunted affect, Flattened affect, Emotionally flat]
  Catatonia:
    synonyms: [Catatonic, Waxy flexibility]
  Personality change:
    synonyms: [Change in personality, Behavior change, Behaviour change, Behavioral change,
      Behavioural change, Change in behavior, Change in behaviour, Out of character, Disinhibition,
      Acting strangely]
  Social withdrawal:
    synonyms: [Socially withdrawn, Social isolation, Avoiding people, Withdrawing from friends,
      Withdrawn, Isolates, Isolating]
  Self-neglect:
    synonyms: [Poor self-care, Poor personal hygiene, Unkempt, Disheveled, Dishevelled,
      Poor hygiene, Neglects hygiene]
  Insomnia:
    synonyms: [Can't sleep, Cannot sleep, Trouble sleeping, Difficulty sleeping, Poor sleep,
      Not sleeping, Sleeplessness, Sleep disturbance, Disturbed sleep, Trouble falling asleep,
      Early morning waking, Unable to sleep, Cannot fall asleep, Restless sleep,
      Frequent awakenings, Multiple awakenings, Wakes early, Interrupted sleep, Broken sleep,
      Sleeping badly, Trouble staying asleep]
  Unrefreshing sleep:
    synonyms: [Non-restorative sleep, Nonrestorative sleep, Waking up tired, Wakes unrefreshed,
      Waking unrefreshed, Unrefreshed, Tired on waking]
  Excessive daytime sleepiness:
    synonyms: [Daytime sleepiness, Daytime somnolence, Hypersomnolence, Sleepy during the day,
      Falling asleep during the day, Falling asleep at the wheel, Hypersomnia, Excessive sleepiness,
      Sleeping too much, Oversleeping, Daytime drowsiness, Daytime naps, Falls asleep driving,
      Falls asleep at work, Falls asleep reading, Falls asleep watching, Tendency to fall asleep,
      Dozing off]
    is_a: [Drowsiness]
  Nightmares:
    synonyms: [Bad dreams, Distressing dreams]
  Dream enactment:
    synonyms: [Acting out dreams, Acts out dreams, REM sleep behavior disorder,
      REM sleep behaviour disorder]
  Urge to move the legs:
    synonyms: [Restless legs, Urge to move legs, Urge to move my legs, Can't keep legs still,
      Cannot keep legs still, Fidgety legs]
  Crawling sensation in the legs:
    synonyms: [Creepy-crawly legs, Crawling feeling in the legs, Creeping sensation in the legs]
  Leg jerks during sleep:
    synonyms: [Periodic limb movements, Kicking in sleep, Legs jerk at night]
  Binge eating:
    synonyms: [Bingeing on food, Eating binges, Food binges, Uncontrolled eating, Binges, Bingeing,
      Overeating, Eats large amounts]
  Food restriction:
    synonyms: [Restricting food, Restrictive eating, Calorie restriction, Extreme dieting,
      Skipping meals, Strict diet, Restricts calories, Avoids eating]
  Self-induced vomiting:
    synonyms: [Purging, Making myself sick, Making herself sick, Making himself sick,
      Makes herself vomit]
    is_a: [Vomiting]
  Laxative misuse:
    synonyms: [Laxative abuse, Laxative overuse]
  Excessive exercise:
    synonyms: [Compulsive exercise, Over-exercising, Overexercising, Intense exercise,
      Exercises for hours, Intensive training]
  Fear of gaining weight:
    synonyms: [Fear of weight gain, Afraid of gaining weight, Fear of being fat,
      Fear of getting fat]
  Distorted body image:
    synonyms: [Body image distortion, Body image disturbance, Feels fat, Body dysmorphia]
  Knuckle calluses:
    synonyms: [Russell sign, Russell's sign, Calluses on the knuckles]
  Heavy alcohol use:
    synonyms: [Heavy drinking, Heavy drinker, Drinks heavily, Drinking heavily, Binge drinking,
      Alcohol excess, Excess alcohol, Alcohol abuse, Alcohol misuse, Alcoholic,
      Heavy alcohol intake, Heavy alcohol consumption, Chronic alcohol use, Drinks daily,
      Drinks every day, Binge drinker, ETOH abuse, Heavy alcohol, Drinks a lot of alcohol,
      Bottle of vodka a day, Bottle of whisky a day, Bottle of spirits a day, Bottle of wine a day]
  Alcohol craving:
    synonyms: [Craving alcohol, Craves alcohol, Urge to drink alcohol]
  Opioid craving:
    synonyms: [Craving opioids, Opiate craving, Craving heroin, Heroin craving]
  Needle track marks:
    synonyms: [Track marks, Needle marks, Injection marks]
