# Model-written, not clinician-reviewed.
drug:
  Acetaminophen:
    synonyms: [Paracetamol, Tylenol, Panadol, APAP, Calpol, Ofirmev, Perfalgan]
    contraindicated_in: [Liver failure, Acetaminophen overdose]
  Ibuprofen:
    synonyms: [Advil, Motrin, Nurofen, Brufen, Calprofen, Cuprofen]
  Naproxen:
    synonyms: [Aleve, Naprosyn, Anaprox, Naprelan]
  Diclofenac:
    synonyms: [Voltaren, Voltarol, Cataflam, Cambia, Diclomax]
  Indomethacin:
    synonyms: [Indometacin, Indocin]
  Ketorolac:
    synonyms: [Toradol]
  Celecoxib:
    synonyms: [Celebrex]
  Morphine:
    synonyms: [MS Contin, Oramorph, Morphine sulfate, MST Continus, MST, Zomorph, Sevredol, Kadian]
    contraindicated_in: [Kidney failure, Liver failure]
  Oxycodone:
    synonyms: [OxyContin, OxyNorm, Roxicodone, Longtec, Shortec, Xtampza]
    contraindicated_in: [Liver failure]
    interacts_with: [Posaconazole, Carbamazepine, Phenytoin]
  Fentanyl:
    synonyms: [Duragesic, Durogesic, Actiq, Abstral, Matrifen]
    contraindicated_in: [Serotonin syndrome]
    interacts_with: [Monoamine oxidase inhibitors, Carbamazepine, Phenytoin]
  Codeine:
    synonyms: [Codeine phosphate]
    contraindicated_in: [Kidney failure, Liver failure, Breastfeeding, Age under 12]
    interacts_with: [Fluoxetine, Paroxetine, Bupropion]
  Tramadol:
    synonyms: [Ultram, Zydol, Zamadol, ConZip, Marol]
    contraindicated_in: [Epilepsy, Liver failure, Breastfeeding, Serotonin syndrome, Age under 12]
    interacts_with: [SSRIs, SNRIs, Bupropion, Carbamazepine, Mirtazapine, Lithium, Fluoroquinolones]
  Methadone:
    synonyms: [Dolophine, Physeptone, Methadose]
    contraindicated_in: [Long QT syndrome]
    interacts_with: [Citalopram, Escitalopram, Haloperidol, Quetiapine, Ondansetron, Carbamazepine,
      Phenytoin]
  Hydrocodone:
    synonyms: [Hysingla, Zohydro]
    interacts_with: [Clarithromycin, Itraconazole, Ketoconazole, Posaconazole, Voriconazole,
      Protease inhibitors, Rifampin]
  Hydromorphone:
    synonyms: [Dilaudid, Palladone]
  Dihydrocodeine:
    synonyms: [DHC Continus, DF118]
    contraindicated_in: [Kidney failure, Liver failure]
  Tapentadol:
    synonyms: [Nucynta, Palexia]
    contraindicated_in: [Epilepsy, Liver failure, Kidney failure, Serotonin syndrome]
    interacts_with: [Monoamine oxidase inhibitors, Linezolid, SSRIs, SNRIs]
  Meperidine:
    synonyms: [Pethidine, Demerol]
    contraindicated_in: [Epilepsy, Kidney failure, Serotonin syndrome, Breastfeeding]
    interacts_with: [Monoamine oxidase inhibitors, Linezolid, SSRIs, SNRIs, Protease inhibitors]
  Hydrocodone-acetaminophen:
    synonyms: [Norco, Vicodin, Lortab]
    is_a: [Hydrocodone, Acetaminophen]
  Oxycodone-acetaminophen:
    synonyms: [Percocet, Endocet]
    is_a: [Oxycodone, Acetaminophen]
  Codeine-acetaminophen:
    synonyms: [Co-codamol, Tylenol with codeine, Solpadol, Zapain, Kapake, Solpadeine, Tylex,
      Tylenol 3]
    is_a: [Codeine, Acetaminophen]
  Dihydrocodeine-acetaminophen:
    synonyms: [Co-dydramol]
    is_a: [Dihydrocodeine, Acetaminophen]
  Meloxicam:
    synonyms: [Mobic]
  Etoricoxib:
    synonyms: [Arcoxia]
    contraindicated_in: [Severe uncontrolled hypertension]
  Etodolac:
    synonyms: [Lodine]
  Nabumetone:
    synonyms: [Relafen, Relifex]
  Acetaminophen-aspirin-caffeine:
    synonyms: [Excedrin, Anadin Extra, Goody's Powder]
    is_a: [Acetaminophen, Aspirin]
  Butalbital-acetaminophen-caffeine:
    synonyms: [Fioricet, Esgic, Butalbital]
    is_a: [Acetaminophen]
  Tramadol-acetaminophen:
    synonyms: [Ultracet, Tramacet]
    is_a: [Tramadol, Acetaminophen]
  Codeine-ibuprofen:
    synonyms: [Nurofen Plus]
    is_a: [Codeine, Ibuprofen]
  Codeine-aspirin:
    synonyms: [Co-codaprin]
    is_a: [Codeine, Aspirin]
  Acetaminophen-diphenhydramine:
    synonyms: [Tylenol PM, Panadol Night]
    is_a: [Acetaminophen, Diphenhydramine]
  Ibuprofen-diphenhydramine:
    synonyms: [Advil PM]
    is_a: [Ibuprofen, Diphenhydramine]
  Acetaminophen-phenylephrine:
    synonyms: [Lemsip]
    is_a: [Acetaminophen, Oral phenylephrine]
  Acetaminophen-dextromethorphan-phenylephrine:
    synonyms: [DayQuil]
    is_a: [Acetaminophen, Dextromethorphan, Oral phenylephrine]
  Acetaminophen-dextromethorphan-doxylamine:
    synonyms: [NyQuil]
    is_a: [Acetaminophen, Dextromethorphan]
  Naproxen-esomeprazole:
    synonyms: [Vimovo]
    is_a: [Naproxen, Esomeprazole]
  Diclofenac-misoprostol:
    synonyms: [Arthrotec]
    is_a: [Diclofenac, Misoprostol]
  Oxycodone-naloxone:
    synonyms: [Targinact, Targin]
    is_a: [Oxycodone]
  Piroxicam:
    synonyms: [Feldene]
  Ketoprofen:
    synonyms: [Oruvail]
  Sulindac:
    synonyms: [Clinoril]
  Oxymorphone:
    synonyms: [Opana]
    contraindicated_in: [Liver failure]
    interacts_with: [Monoamine oxidase inhibitors]
  Diamorphine:
    synonyms: [Heroin]
    interacts_with: [Monoamine oxidase inhibitors]
  Bupivacaine:
    synonyms: [Marcaine, Marcain]
  Benzocaine:
    synonyms: [Orajel]
    contraindicated_in: [G6PD deficiency, Age under 2]
  Procaine:
    synonyms: [Novocaine, Novocain]
  Nefopam:
    synonyms: [Acupan]
    contraindicated_in: [Epilepsy, Acute urinary retention, Acute angle-closure glaucoma]
    interacts_with: [Monoamine oxidase inhibitors, Tricyclic antidepressants]
  Ketamine:
    synonyms: [Ketalar]
    contraindicated_in: [Severe uncontrolled hypertension, Acute porphyria, Aortic dissection,
      Preeclampsia]
  Succinylcholine:
    synonyms: [Suxamethonium, Anectine]
    contraindicated_in: [Hyperkalemia, Duchenne muscular dystrophy, Myotonic dystrophy,
      Rhabdomyolysis, Thermal burn, Spinal cord injury, Guillain-Barre syndrome,
      Amyotrophic lateral sclerosis, Organophosphate poisoning]
    interacts_with: [Cholinesterase inhibitors]
  Rocuronium:
    synonyms: [Esmeron, Zemuron]
