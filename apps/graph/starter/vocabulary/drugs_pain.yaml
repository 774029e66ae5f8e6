# Model-written, not clinician-reviewed.
drug:
  Acetaminophen:
    synonyms: [Paracetamol, Tylenol, Panadol, APAP]
    contraindicated_in: [Liver failure, Acetaminophen overdose]
  Ibuprofen:
    synonyms: [Advil, Motrin, Nurofen, Brufen]
  Naproxen:
    synonyms: [Aleve, Naprosyn]
  Diclofenac:
    synonyms: [Voltaren, Voltarol]
  Indomethacin:
    synonyms: [Indometacin, Indocin]
  Ketorolac:
    synonyms: [Toradol]
  Celecoxib:
    synonyms: [Celebrex]
  Morphine:
    synonyms: [MS Contin, Oramorph, Morphine sulfate]
    contraindicated_in: [Kidney failure, Liver failure]
  Oxycodone:
    synonyms: [OxyContin, OxyNorm]
    contraindicated_in: [Liver failure]
    interacts_with: [Posaconazole, Carbamazepine, Phenytoin]
  Fentanyl:
    synonyms: [Duragesic, Durogesic]
    contraindicated_in: [Serotonin syndrome]
    interacts_with: [Monoamine oxidase inhibitors, Carbamazepine, Phenytoin]
  Codeine:
    synonyms: [Codeine phosphate]
    contraindicated_in: [Kidney failure, Liver failure, Breastfeeding, Age under 12]
    interacts_with: [Fluoxetine, Paroxetine, Bupropion]
  Tramadol:
    synonyms: [Ultram, Zydol]
    contraindicated_in: [Epilepsy, Liver failure, Breastfeeding, Serotonin syndrome, Age under 12]
    interacts_with: [SSRIs, SNRIs, Bupropion, Carbamazepine, Mirtazapine, Lithium, Fluoroquinolones]
  Methadone:
    synonyms: [Dolophine, Physeptone]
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
    synonyms: [DHC Continus]
    contraindicated_in: [Kidney failure, Liver failure]
  Tapentadol:
    synonyms: [Nucynta, Palexia]
    contraindicated_in: [Epilepsy, Liver failure, Kidney failure, Serotonin syndrome]
    interacts_with: [Monoamine oxidase inhibitors, Linezolid, SSRIs, SNRIs]
  Meperidine:
    synonyms: [Pethidine, Demerol]
    contraindicated_in: [Epilepsy, Kidney failure, Serotonin syndrome]
    interacts_with: [Monoamine oxidase inhibitors, Linezolid, SSRIs, SNRIs, Protease inhibitors]
  Hydrocodone-acetaminophen:
    synonyms: [Norco, Vicodin, Lortab]
    is_a: [Hydrocodone, Acetaminophen]
    interacts_with: [Acetaminophen]
  Oxycodone-acetaminophen:
    synonyms: [Percocet, Endocet]
    is_a: [Oxycodone, Acetaminophen]
    interacts_with: [Acetaminophen]
  Codeine-acetaminophen:
    synonyms: [Co-codamol, Tylenol with codeine, Solpadol, Zapain]
    is_a: [Codeine, Acetaminophen]
    interacts_with: [Acetaminophen]
  Dihydrocodeine-acetaminophen:
    synonyms: [Co-dydramol]
    is_a: [Dihydrocodeine, Acetaminophen]
    interacts_with: [Acetaminophen]
  Meloxicam:
    synonyms: [Mobic]
  Etoricoxib:
    synonyms: [Arcoxia]
    contraindicated_in: [Severe uncontrolled hypertension]
  Etodolac:
    synonyms: [Lodine]
  Nabumetone:
    synonyms: [Relafen, Relifex]
