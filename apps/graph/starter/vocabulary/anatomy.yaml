# Model-written, not clinician-reviewed.
anatomy:
  Thorax:
  Abdomen:
  Lung:
    part_of: [Thorax]
  Upper lobe:
    part_of: [Lung]
  Lower lobe:
    part_of: [Lung]
  Lung parenchyma:
    part_of: [Lung]
  Alveolus:
    synonyms: [Airspace]
    part_of: [Lung parenchyma]
  Pulmonary interstitium:
    part_of: [Lung parenchyma]
  Interlobular septum:
    part_of: [Pulmonary interstitium]
  Bronchus:
    part_of: [Lung]
  Hilum:
    part_of: [Lung]
  Pulmonary vessels:
    part_of: [Lung]
  Pulmonary artery:
    part_of: [Pulmonary vessels]
  Pleura:
    part_of: [Thorax]
  Apical pleura:
    part_of: [Pleura]
  Pleural space:
    part_of: [Pleura]
  Costophrenic angle:
    part_of: [Pleural space]
  Mediastinum:
    part_of: [Thorax]
  Heart:
    part_of: [Mediastinum]
  Left atrium:
    part_of: [Heart]
  Pericardium:
    part_of: [Mediastinum]
  Thoracic aorta:
    part_of: [Mediastinum]
  Aortic arch:
    part_of: [Thoracic aorta]
  Trachea:
    part_of: [Mediastinum]
  Esophagus:
    synonyms: [Oesophagus]
    part_of: [Mediastinum]
  Thoracic lymph nodes:
    part_of: [Mediastinum]
  Diaphragm:
    part_of: [Thorax]
  Chest wall:
    part_of: [Thorax]
  Rib:
    part_of: [Chest wall]
  Chest wall soft tissue:
    part_of: [Chest wall]
  Thoracic spine:
    part_of: [Thorax]
  Peritoneal cavity:
    part_of: [Abdomen]
