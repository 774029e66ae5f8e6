# Model-written, not clinician-reviewed.
anatomy:
  Thorax:
  Abdomen:
  Lung: {part_of: [Thorax]}
  Upper lobe: {part_of: [Lung]}
  Lower lobe: {part_of: [Lung]}
  Lung parenchyma: {part_of: [Lung]}
  Alveolus: {synonyms: [Airspace], part_of: [Lung parenchyma]}
  Pulmonary interstitium: {part_of: [Lung parenchyma]}
  Bronchus: {part_of: [Lung]}
  Hilum: {part_of: [Lung]}
  Pulmonary vessels: {part_of: [Lung]}
  Pleura: {part_of: [Thorax]}
  Pleural space: {part_of: [Pleura]}
  Costophrenic angle: {part_of: [Pleural space]}
  Mediastinum: {part_of: [Thorax]}
  Heart: {part_of: [Mediastinum]}
  Pericardium: {part_of: [Mediastinum]}
  Thoracic aorta: {part_of: [Mediastinum]}
  Trachea: {part_of: [Mediastinum]}
  Esophagus: {synonyms: [Oesophagus], part_of: [Mediastinum]}
  Thoracic lymph nodes: {part_of: [Mediastinum]}
  Diaphragm: {part_of: [Thorax]}
  Chest wall: {part_of: [Thorax]}
  Rib: {part_of: [Chest wall]}
  Peritoneal cavity: {part_of: [Abdomen]}
