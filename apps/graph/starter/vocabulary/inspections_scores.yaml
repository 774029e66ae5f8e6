# Model-written, not clinician-reviewed.
inspection:
  ADHD rating scale:
  AUDIT questionnaire:
    synonyms: [AUDIT, Alcohol Use Disorders Identification Test]
  Centor score:
    synonyms: [Centor criteria, McIsaac score]
    min_age: 3
  CIWA-Ar score:
    synonyms: [CIWA]
  Clinical Opiate Withdrawal Scale:
    synonyms: [COWS]
  Cognitive screening test:
    synonyms: [MMSE, MoCA, Mini-Mental State Examination, Montreal Cognitive Assessment]
  Concussion assessment tool:
    synonyms: [SCAT]
  Delirium screening test:
    synonyms: [4AT, Confusion Assessment Method]
  Edinburgh Postnatal Depression Scale:
    synonyms: [EPDS]
  Epworth Sleepiness Scale:
    synonyms: [Epworth score]
  FIB-4 score:
    synonyms: [FIB-4, Fibrosis-4 index]
  FRAX score:
    synonyms: [FRAX, Fracture risk assessment]
    min_age: 16
  GAD-7:
  Glasgow Coma Scale:
    synonyms: [GCS]
    is_a: [Nonspecific test]
  Glasgow-Blatchford score:
    synonyms: [Blatchford score]
    is_a: [Staging test]
  Hunter serotonin toxicity criteria:
    synonyms: [Hunter criteria]
  Insomnia Severity Index:
  International Prostate Symptom Score:
    synonyms: [IPSS]
    sex: male
  Jones criteria:
  Kocher criteria:
  MELD score:
    synonyms: [MELD, Model for End-Stage Liver Disease]
    is_a: [Staging test]
  NIH Stroke Scale:
    synonyms: [NIHSS]
    is_a: [Staging test]
  Ottawa ankle rules:
  PHQ-9:
    synonyms: [Patient Health Questionnaire-9]
  Psoriasis Epidemiology Screening Tool:
  PTSD Checklist:
    synonyms: [PCL-5]
  Rome criteria:
    synonyms: [Rome IV criteria]
  SCORTEN score:
    synonyms: [SCORTEN]
    is_a: [Staging test]
  Social Phobia Inventory:
  STarT Back screening tool:
    is_a: [Staging test]
  STOP-Bang questionnaire:
    synonyms: [STOP-Bang]
  Wells score for deep vein thrombosis:
    synonyms: [DVT Wells score]
  Westley croup score:
  Widespread pain index and symptom severity scale:
  Yale-Brown Obsessive Compulsive Scale:
    synonyms: [Y-BOCS]
  Burch-Wartofsky score:
  Canadian C-spine rule:
  CURB-65 score:
    synonyms: [CURB-65, CURB65]
    is_a: [Staging test]
    min_age: 16
  CHA2DS2-VASc score:
    synonyms: [CHA2DS2-VASc, CHADS-VASc]
    min_age: 16
    is_a: [Staging test]
