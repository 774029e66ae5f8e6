# Model-written, not clinician-reviewed.
symptom:
  Tobacco smoking:
    synonyms: [Smoker, Smokes, Smoking, Heavy smoker, Ex-smoker, Former smoker, Pack-years,
      Pack a day, Cigarettes a day, Smoking history, Tobacco use, Chain smoker]
  Recent travel:
    synonyms: [Recently travelled, Recently traveled, Travelled abroad, Traveled abroad,
      Foreign travel, Returned from abroad, Trip abroad, Holiday abroad, Vacation abroad,
      Overseas trip, Returning traveler, Returning traveller, Backpacking, Recent trip]
  Travel to the tropics:
    synonyms: [Tropical travel, Travel to Africa, Trip to Africa, Returned from Africa,
      Sub-Saharan Africa, West Africa, East Africa, Southeast Asia, South Asia, Travel to India,
      Trip to India, Returned from India, Trip to Thailand, Trip to South America,
      Malaria-endemic area, Safari]
    is_a: [Recent travel]
  Sick contact:
    synonyms: [Ill contacts, Contact with a sick person, Family members with similar symptoms,
      Others at home are sick, Others have the same symptoms, Classmates are sick,
      Coworkers are sick, Outbreak at school, Outbreak at daycare, Friends with similar symptoms]
  Tuberculosis contact:
    synonyms: [TB contact, TB exposure, Exposure to tuberculosis, Contact with tuberculosis,
      Exposed to TB]
    is_a: [Sick contact]
  New or unprotected sexual contact:
    synonyms: [New sexual partner, Unprotected sex, Unprotected intercourse,
      Unprotected sexual intercourse, Multiple sexual partners, Multiple partners, Casual sex,
      Sex without a condom, Condomless sex, Inconsistent condom use, One-night stand]
  Recent surgery:
    synonyms: [Recent operation, Postoperative, Post-op, After surgery, After an operation,
      Recent hip replacement, Recent knee replacement]
  Recent immobility:
    synonyms: [Immobility, Immobilized, Bedridden, Bedbound, Bed rest, Long flight,
      Long-haul flight, Long plane journey, Long car journey, Long car ride, Long drive,
      Prolonged travel, Leg in a cast]
  Recent hospital stay:
    synonyms: [Recently hospitalized, Recently hospitalised, Recent hospitalization,
      Recent hospital admission, Recently discharged]
  Recent antibiotics:
    synonyms: [Recent antibiotic use, Course of antibiotics, After antibiotics, Took antibiotics,
      Finished antibiotics, Treated with antibiotics, Antibiotic course]
  Regular NSAID use:
    synonyms: [NSAID use, Takes NSAIDs, Taking NSAIDs, Daily ibuprofen, Regular ibuprofen,
      Takes ibuprofen regularly, Daily naproxen, Frequent anti-inflammatories]
  Frequent painkiller use:
    synonyms: [Daily painkillers, Painkillers every day, Painkillers most days, Analgesic overuse,
      Overuse of painkillers, Triptan overuse]
  Long-term steroid use:
    synonyms: [Long-term steroids, Long-term corticosteroids, Chronic steroid use,
      Long-term prednisone, Long-term prednisolone]
  Estrogen use:
    synonyms: [On OCP, On COCP, Takes OCP, Taking OCP,
      On the pill, Birth control pills, Contraceptive pill, Oral contraceptives,
      Hormone replacement therapy, Oestrogen use]
  Recently started drug:
    synonyms: [New medication, New medicine, Started a new drug, Recent medication change,
      Dose was increased, Recent dose increase]
  Antipsychotic or antiemetic use:
    synonyms: [Started an antipsychotic, Taking antipsychotics, On antipsychotics,
      Started haloperidol, Given haloperidol, Given metoclopramide, Neuroleptic use]
  Injection drug use:
    synonyms: [IV drug use, IV drug user, Intravenous drug use, Intravenous drug user,
      Injects drugs, Injects heroin, IVDU, Shared needles, Sharing needles]
  Stimulant drug use:
    synonyms: [Cocaine, Crack cocaine, Methamphetamine, Crystal meth, Ecstasy, MDMA,
      Amphetamine use]
  Cannabis use:
    synonyms: [Cannabis, Marijuana, Smokes cannabis, Smokes marijuana, Smokes weed, Smoking weed]
  Recently stopped drinking:
    synonyms: [Stopped drinking, Last drink, Quit drinking, Stopped alcohol]
  Recent viral illness:
    synonyms: [Recent cold, After a cold, Following a cold, Had a cold, Recent flu, After the flu,
      Recent URI, Recent URTI, Recent upper respiratory infection,
      Recent upper respiratory tract infection, Recent respiratory infection,
      Recent viral infection, After a viral infection, Preceding viral illness]
  Recent throat infection:
    synonyms: [Recent strep throat, Recent sore throat, Recent tonsillitis, Recent pharyngitis,
      After a sore throat, Recent streptococcal infection, Sore throat weeks ago]
  Recent gastroenteritis:
    synonyms: [Recent diarrheal illness, Recent diarrhoeal illness, Recent stomach bug,
      After a stomach bug, Recent food poisoning, After gastroenteritis]
  Suspect food:
    synonyms: [Undercooked chicken, Undercooked meat, Undercooked hamburger, Raw eggs, Raw seafood,
      Raw oysters, Street food, Reheated rice, Spoiled food, Ate leftovers, Unpasteurized milk,
      Unpasteurised milk, Home-canned food, Ate at a barbecue, Ate at a picnic]
  Untreated water exposure:
    synonyms: [Drank stream water, Drank from a stream, Untreated water, Contaminated water,
      Well water, Lake water, River water, Flood water, Swam in a lake, Freshwater swimming]
  Recent swimming:
    synonyms: [Went swimming, After swimming, Been swimming, Swimmer, Swam, Water in the ear,
      Surfing]
  Animal contact:
    synonyms: [Farm animals, Livestock, Contact with animals, Cattle, Sheep, Goats, Abattoir,
      Slaughterhouse, Rats, Rodents]
  Bird or mold exposure:
    synonyms: [Keeps birds, Pet birds, Parrot, Pigeons, Budgerigar, Moldy hay, Mouldy hay,
      Bird droppings, Mold exposure]
  Cat scratch:
    synonyms: [Scratched by a cat, Scratched by a kitten, New kitten, Kitten scratch]
    is_a: [Animal contact]
  Insect bite or sting:
    synonyms: [Insect bite, Bug bite, Bee sting, Wasp sting, Insect sting, Stung, Spider bite,
      Bitten by an insect, Flea bites, Bed bug bites]
  Mosquito bites:
    synonyms: [Bitten by mosquitoes, Mosquito exposure]
    is_a: [Insect bite or sting]
  Snake bite:
    synonyms: [Snakebite, Bitten by a snake, Fang marks]
    is_a: [Bite wound]
  Puncture or dirty wound:
    synonyms: [Puncture wound, Stepped on a nail, Rusty nail, Dirty wound, Contaminated wound]
  Asbestos exposure:
    synonyms: [Asbestos, Shipyard, Insulation worker, Pipe lagger]
  Mineral dust exposure:
    synonyms: [Coal miner, Coal mine, Miner, Sandblasting, Sandblaster, Stonemason, Quarry worker,
      Silica dust, Stone cutting]
  Fume exposure:
    synonyms: [Faulty heater, Faulty boiler, Gas heater, Kerosene heater, Exhaust fumes,
      Generator indoors, House fire, Inhaled smoke]
  Pesticide exposure:
    synonyms: [Pesticide, Insecticide, Crop spraying]
  Lead exposure:
    synonyms: [Lead paint, Peeling paint, Paint chips, Lead pipes, Battery factory]
  Recent ascent to altitude:
    synonyms: [High altitude, Mountain climbing, Rapid ascent, Mountaineering]
  Recent cold exposure:
    synonyms: [Exposure to cold, Out in the cold, Freezing weather, Found in the snow,
      Fell into cold water]
  Recent sun exposure:
    synonyms: [Sunbathing, Day at the beach, Out in the sun, Tanning bed, Sunbed]
  Loud noise exposure:
    synonyms: [Loud noise, Noise exposure, Loud music, Noisy workplace, Loud machinery]
  Contact lens wear:
    synonyms: [Contact lenses, Wears contacts, Slept in contacts]
  Incomplete vaccination:
    synonyms: [Unvaccinated, Unimmunized, Unimmunised, Missed vaccinations, Missed vaccines,
      Behind on vaccines]
  Personal or family atopy:
    synonyms: [Atopy, Atopic, History of eczema, History of hay fever, History of allergies,
      Family history of asthma, Family history of eczema, Seasonal allergies]
  Symptoms after allergen exposure:
    synonyms: [After eating peanuts, After eating nuts, After eating shellfish, Ate peanuts,
      Ate shellfish, Ate shrimp, Around cats, Pollen, Dust mites, Worse in spring, Every spring,
      Seasonal symptoms, Pet dander]
  New skin product or contact:
    synonyms: [New soap, New detergent, New laundry detergent, New cosmetics, New lotion,
      New perfume, Hair dye, Nickel, New jewelry, Latex gloves, Poison ivy, Poison oak]
  Repetitive strain:
    synonyms: [Overuse, Repetitive movements, Repetitive motion, Repetitive use, Repetitive work,
      Increased training, Marathon training, Long-distance running]
  Onset after lifting or exertion:
    synonyms: [Heavy lifting, After lifting, While lifting, Lifted a heavy, Lifting heavy,
      Lifting weights, Weightlifting, Moving furniture, After a workout, Intense workout,
      Strenuous exercise, While sprinting]
  Recent stressful event:
    synonyms: [Stressful event, Under stress, Under a lot of stress, Stress at work, Work stress,
      Stressed, Emotional stress, Lost job, Job loss, Recent divorce, Recent breakup]
  Past traumatic event:
    synonyms: [Traumatic event, Traumatic experience, Combat veteran, Combat exposure,
      Sexual assault, Was assaulted, Witnessed a death, Childhood abuse]
  Restricted diet:
    synonyms: [Vegan, Vegetarian, Poor diet, Poor nutrition, Tea and toast diet, Limited diet]
  Missed meal or excess insulin:
    synonyms: [Skipped a meal, Missed a meal, Skipped breakfast, Skipped lunch, Too much insulin,
      Extra insulin]
  Missed insulin:
    synonyms: [Skipped insulin, Ran out of insulin, Stopped insulin, Stopped taking insulin]
  Tampon use:
    synonyms: [Using tampons, Uses tampons, Retained tampon, Menstrual cup]
  Currently breastfeeding:
    synonyms: [Breastfeeding, Breast-feeding, Lactating, Nursing mother]
  Late pregnancy:
    synonyms: [Third trimester, Second half of pregnancy, Heavily pregnant, Late in pregnancy]
  Early pregnancy:
    synonyms: [First trimester, Positive pregnancy test, Pregnancy test was positive,
      Newly pregnant]
  Recent chemotherapy:
    synonyms: [Chemotherapy, Chemo, On chemotherapy]
  Previous abdominal surgery:
    synonyms: [Prior abdominal surgery, Previous laparotomy, Abdominal adhesions, Laparotomy scar]
  Tall thin build:
    synonyms: [Tall and thin, Tall thin, Tall and slim, Marfanoid, Long limbs]
  Recent dental work:
    synonyms: [Dental procedure, Tooth extraction, Tooth pulled, Dental extraction,
      Wisdom tooth removed]
  Triggered by standing or distress:
    synonyms: [Prolonged standing, Standing for a long time, Sight of blood, During a blood draw,
      Hot crowded room]
  Recent fertility treatment:
    synonyms: [IVF treatment, IVF cycle, In vitro fertilization, Ovarian stimulation, Egg retrieval,
      Fertility injections]
  Born prematurely:
    synonyms: [Premature baby, Preterm infant, Premature infant, Born preterm, Prematurity]
  Hot tub or hotel water exposure:
    synonyms: [Hot tub, Jacuzzi, Whirlpool spa, Cooling tower, Hotel air conditioning]
  Normal tests despite symptoms:
    synonyms: [Extensive negative workup, Medically unexplained symptoms, Seen many doctors,
      Multiple negative tests]
  Recently stopped a sedative:
    synonyms: [Stopped benzodiazepines, Ran out of alprazolam, Stopped diazepam, Stopped Xanax,
      Stopped sleeping pills]
  Recent spinal puncture:
    synonyms: [After a lumbar puncture, After an epidural, After a spinal tap,
      After spinal anesthesia]
  Recent shingles:
    synonyms: [Had shingles, After shingles, Healed shingles rash, Previous shingles]
  Recent thyroid surgery:
    synonyms: [After thyroidectomy, Recent thyroidectomy, Recent neck surgery]
    is_a: [Recent surgery]
  Ate fava beans:
    synonyms: [Fava beans, Broad beans]
  Punched something:
    synonyms: [Punched a wall, Threw a punch]
    is_a: [Pain after a fall or blow]
  Recurrent attacks of fever:
    synonyms: [Periodic fever, Cyclical fever, Fever every other day, Fever every third day,
      Episodic fever]
    is_a: [Fever]
  ACE inhibitor use:
    synonyms: [On an ACE inhibitor, Started an ACE inhibitor, Started lisinopril, Started ramipril,
      Started enalapril, Takes lisinopril, Takes ramipril]
  Statin use:
    synonyms: [On a statin, Started a statin, Takes a statin, Started atorvastatin,
      Started simvastatin, Takes atorvastatin, Takes simvastatin]
  Decongestant spray overuse:
    synonyms: [Daily decongestant spray, Nasal spray overuse, Uses oxymetazoline daily,
      Uses Afrin daily]
  Recently stopped an antidepressant:
    synonyms: [Stopped antidepressants, Stopped sertraline, Stopped paroxetine, Stopped venlafaxine,
      Ran out of antidepressants]
  Previous stomach surgery:
    synonyms: [Gastric bypass, Gastrectomy, Bariatric surgery]
    is_a: [Previous abdominal surgery]
  Recent diving:
    synonyms: [Scuba diving, Scuba dive, After a dive, Deep dive]
