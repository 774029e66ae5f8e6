# Model-written, not clinician-reviewed.
# `resembles` says what a finding looks like on a frontal film, not what it occurs with.
# `dont_miss` makes a finding urgent on the worklist.
finding:
  # The fourteen with training labels
  Atelectasis:
    codes: ["NIH:Atelectasis"]
    resembles: {partial: [Consolidation, Pleural effusion]}
    finding_site: [Lung parenchyma]
    associated_anatomic_site: [Bronchus, Lower lobe]
  Cardiomegaly:
    synonyms: [Enlarged heart, Enlarged cardiac silhouette]
    codes: ["NIH:Cardiomegaly"]
    finding_site: [Heart]
    associated_anatomic_site: [Pericardium]
  Consolidation:
    codes: ["NIH:Consolidation"]
    is_a: [Airspace opacity]
    resembles: {close: [Infiltration, Pneumonia pattern], partial: [Atelectasis]}
    finding_site: [Alveolus]
  Pulmonary edema:
    dont_miss: true
    synonyms: [Pulmonary oedema, Edema, Oedema]
    codes: ["NIH:Edema"]
    is_a: [Airspace opacity]
    resembles: {close: [Infiltration], partial: [Consolidation, Pneumonia pattern]}
    finding_site: [Alveolus, Pulmonary interstitium]
    associated_anatomic_site: [Pulmonary vessels, Hilum]
  Pleural effusion:
    synonyms: [Effusion, Pleural fluid]
    codes: ["NIH:Effusion"]
    resembles: {partial: [Pleural thickening, Atelectasis]}
    finding_site: [Pleural space]
    associated_anatomic_site: [Costophrenic angle]
  Emphysema:
    synonyms: [Emphysematous change]
    codes: ["NIH:Emphysema"]
    resembles: {partial: [Pneumothorax]}
    finding_site: [Lung parenchyma]
    associated_anatomic_site: [Upper lobe]
  Fibrosis:
    synonyms: [Scarring, Fibrotic change]
    codes: ["NIH:Fibrosis"]
    resembles: {partial: [Infiltration, Pleural thickening]}
    finding_site: [Pulmonary interstitium]
  Hernia:
    synonyms: [Retrocardiac hernia sac]
    codes: ["NIH:Hernia"]
    resembles: {partial: [Mass]}
    finding_site: [Diaphragm]
    associated_anatomic_site: [Esophagus, Mediastinum]
  Infiltration:
    synonyms: [Infiltrate, Patchy opacity]
    codes: ["NIH:Infiltration"]
    is_a: [Airspace opacity]
    resembles: {close: [Consolidation, Pneumonia pattern], partial: [Pulmonary edema]}
    finding_site: [Lung parenchyma]
  Mass:
    synonyms: [Lung mass, Pulmonary mass]
    codes: ["NIH:Mass"]
    resembles: {close: [Nodule], partial: [Consolidation]}
    finding_site: [Lung parenchyma]
    associated_anatomic_site: [Hilum, Mediastinum]
  Nodule:
    synonyms: [Lung nodule, Pulmonary nodule, Coin lesion]
    codes: ["NIH:Nodule"]
    resembles: {close: [Mass]}
    finding_site: [Lung parenchyma]
  Pleural thickening:
    codes: ["NIH:Pleural_Thickening"]
    resembles: {close: [Pleural effusion], partial: [Fibrosis]}
    finding_site: [Pleura]
    associated_anatomic_site: [Costophrenic angle]
  Pneumonia pattern:
    synonyms: [Pneumonic opacity]
    codes: ["NIH:Pneumonia"]
    is_a: [Airspace opacity]
    resembles: {close: [Consolidation, Infiltration]}
    finding_site: [Alveolus]
  Pneumothorax:
    dont_miss: true
    synonyms: [Pleural air]
    codes: ["NIH:Pneumothorax"]
    resembles: {partial: [Emphysema]}
    finding_site: [Pleural space]

  # Zero-shot: no training label, but they look like findings that have one
  Airspace opacity:
    synonyms: [Alveolar opacity]
    resembles: {close: [Consolidation, Infiltration], partial: [Atelectasis]}
    finding_site: [Alveolus]
  Tuberculosis pattern:
    synonyms: [Upper-zone fibronodular opacity]
    resembles:
      close: [Infiltration, Fibrosis, Nodule]
      partial: [Consolidation, Pleural thickening]
    finding_site: [Upper lobe, Lung parenchyma]
    associated_anatomic_site: [Thoracic lymph nodes]
  Cavitation:
    synonyms: [Cavity, Cavitary lesion]
    resembles: {close: [Mass], partial: [Consolidation, Nodule]}
    finding_site: [Lung parenchyma]
  Miliary pattern:
    synonyms: [Diffuse micronodules]
    resembles: {close: [Nodule, Infiltration]}
    finding_site: [Pulmonary interstitium]
  Ground-glass opacity:
    synonyms: [Hazy opacity]
    is_a: [Airspace opacity]
    resembles: {close: [Infiltration, Pulmonary edema], partial: [Pneumonia pattern]}
    finding_site: [Alveolus, Pulmonary interstitium]
  Reticular pattern:
    synonyms: [Interstitial pattern, Reticulation]
    resembles: {close: [Fibrosis], partial: [Pulmonary edema, Infiltration]}
    finding_site: [Pulmonary interstitium]
  Bronchial wall thickening:
    synonyms: [Tram tracks, Peribronchial cuffing]
    resembles: {partial: [Fibrosis, Infiltration]}
    finding_site: [Bronchus]
  Lobar collapse:
    is_a: [Atelectasis]
    resembles: {close: [Atelectasis], partial: [Consolidation]}
    finding_site: [Lung parenchyma]
    associated_anatomic_site: [Bronchus]
  Pulmonary venous congestion:
    synonyms: [Upper lobe diversion, Vascular congestion]
    resembles: {close: [Pulmonary edema], partial: [Infiltration]}
    finding_site: [Pulmonary vessels]
    associated_anatomic_site: [Heart, Hilum]
  Hilar enlargement:
    synonyms: [Hilar lymphadenopathy, Prominent hila]
    resembles: {close: [Mass], partial: [Nodule]}
    finding_site: [Hilum]
    associated_anatomic_site: [Thoracic lymph nodes, Pulmonary vessels]
  Widened mediastinum:
    dont_miss: true
    synonyms: [Mediastinal widening]
    resembles: {partial: [Mass, Cardiomegaly]}
    finding_site: [Mediastinum]
    associated_anatomic_site: [Thoracic aorta, Thoracic lymph nodes]
  Hydropneumothorax:
    dont_miss: true
    resembles: {close: [Pneumothorax, Pleural effusion]}
    finding_site: [Pleural space]
  Loculated effusion:
    is_a: [Pleural effusion]
    resembles: {close: [Pleural effusion, Pleural thickening], partial: [Mass]}
    finding_site: [Pleural space]
  Pleural plaque:
    is_a: [Pleural thickening]
    resembles: {close: [Pleural thickening], partial: [Nodule]}
    finding_site: [Pleura]
    associated_anatomic_site: [Diaphragm]
  Hyperinflation:
    synonyms: [Hyperexpansion, Flattened diaphragms]
    resembles: {close: [Emphysema]}
    finding_site: [Lung]
    associated_anatomic_site: [Diaphragm]
  Elevated hemidiaphragm:
    synonyms: [Raised hemidiaphragm]
    resembles: {partial: [Atelectasis, Pleural effusion]}
    finding_site: [Diaphragm]
  Multiple pulmonary nodules:
    synonyms: [Multiple lung nodules, Multiple nodules]
    resembles: {close: [Nodule], partial: [Mass]}
    finding_site: [Lung parenchyma]
  Honeycombing:
    synonyms: [Honeycomb lung, Honeycomb pattern]
    resembles: {close: [Fibrosis]}
    finding_site: [Pulmonary interstitium]
    associated_anatomic_site: [Lower lobe]
  Bat-wing opacity:
    dont_miss: true
    synonyms: [Butterfly pattern, Bilateral perihilar opacity]
    is_a: [Airspace opacity]
    resembles: {close: [Pulmonary edema], partial: [Infiltration, Consolidation]}
    finding_site: [Alveolus]
    associated_anatomic_site: [Hilum]
  Linear atelectasis:
    synonyms: [Plate atelectasis, Discoid atelectasis, Band atelectasis]
    is_a: [Atelectasis]
    resembles: {close: [Atelectasis], partial: [Fibrosis]}
    finding_site: [Lung parenchyma]
    associated_anatomic_site: [Lower lobe]
  Opacified hemithorax:
    dont_miss: true
    synonyms: [White-out, Opaque hemithorax]
    resembles: {close: [Pleural effusion], partial: [Atelectasis, Consolidation]}
    finding_site: [Pleural space, Lung]
  Bulla:
    synonyms: [Bullae, Bullous change]
    resembles: {close: [Emphysema], partial: [Pneumothorax]}
    finding_site: [Lung parenchyma]
    associated_anatomic_site: [Upper lobe]
  Mediastinal mass:
    resembles: {close: [Mass]}
    finding_site: [Mediastinum]
    associated_anatomic_site: [Thoracic lymph nodes]
  Apical cap:
    synonyms: [Apical pleural cap, Apical pleural thickening]
    resembles: {close: [Pleural thickening], partial: [Fibrosis]}
    finding_site: [Apical pleura]
    associated_anatomic_site: [Upper lobe]

  # Like none of the above, so the classifier reports them as not assessed
  Rib fracture: {finding_site: [Rib]}
  Pneumomediastinum:
    dont_miss: true
    finding_site: [Mediastinum]
  Pneumoperitoneum:
    dont_miss: true
    synonyms: [Free air under the diaphragm]
    finding_site: [Peritoneal cavity]
    associated_anatomic_site: [Diaphragm]
  Tracheal deviation:
    synonyms: [Mediastinal shift]
    finding_site: [Trachea]
  Air-fluid level:
    synonyms: [Gas-fluid level]
    finding_site: [Thorax]
    associated_anatomic_site: [Lung parenchyma, Pleural space, Esophagus]
  Subcutaneous emphysema:
    synonyms: [Surgical emphysema, Subcutaneous air]
    finding_site: [Chest wall soft tissue]
  Low lung volumes:
    synonyms: [Small lung volumes, Hypoinflation]
    finding_site: [Lung]
    associated_anatomic_site: [Diaphragm]
  Pulmonary plethora:
    synonyms: [Shunt vascularity, Pulmonary overcirculation]
    finding_site: [Pulmonary vessels]
  Enlarged pulmonary arteries:
    synonyms: [Pulmonary artery enlargement, Prominent pulmonary arteries]
    finding_site: [Pulmonary artery]
    associated_anatomic_site: [Hilum]
  Enlarged aortic knob:
    synonyms: [Prominent aortic knob, Prominent aortic knuckle]
    finding_site: [Aortic arch]
  Dilated esophagus:
    synonyms: [Dilated oesophagus, Megaesophagus]
    finding_site: [Esophagus]
  Rib notching:
    synonyms: [Inferior rib notching, Roesler sign]
    finding_site: [Rib]
  Lytic rib lesion:
    synonyms: [Rib destruction, Osteolytic rib lesion]
    finding_site: [Rib]
  Scoliosis:
    synonyms: [Lateral spinal curvature]
    finding_site: [Thoracic spine]
  Endotracheal tube tip out of position:
    dont_miss: true
    synonyms: [Malpositioned endotracheal tube]
    finding_site: [Trachea]
    associated_anatomic_site: [Bronchus]
  Nasogastric tube tip out of position:
    dont_miss: true
    synonyms: [Malpositioned nasogastric tube]
    finding_site: [Esophagus, Bronchus]

  # Also not assessed. What sets each apart is lost at 224 px, or is nothing a classifier learned:
  # a link to a labelled finding would, say, report every nodule as calcified.
  Kerley B lines:
    synonyms: [Septal lines]
    finding_site: [Interlobular septum]
    associated_anatomic_site: [Lower lobe]
  Air bronchogram:
    finding_site: [Bronchus]
    associated_anatomic_site: [Alveolus]
  Air crescent sign:
    synonyms: [Air crescent, Monod sign]
    finding_site: [Lung parenchyma]
  Ring shadows:
    synonyms: [Ring opacities]
    finding_site: [Bronchus]
  Finger-in-glove opacity:
    synonyms: [Finger-in-glove sign, Mucoid impaction]
    finding_site: [Bronchus]
  Calcified nodule:
    synonyms: [Calcified lung nodule, Calcified granuloma]
    finding_site: [Lung parenchyma]
  Calcified lymph nodes:
    synonyms: [Nodal calcification, Eggshell calcification]
    finding_site: [Thoracic lymph nodes]
    associated_anatomic_site: [Hilum]
  Hampton hump:
    synonyms: [Hampton's hump, Peripheral wedge-shaped opacity]
    finding_site: [Lung parenchyma]
    associated_anatomic_site: [Pleura]
  Regional oligemia:
    synonyms: [Regional oligaemia, Focal oligemia, Westermark sign]
    finding_site: [Pulmonary vessels]
  Left atrial enlargement:
    synonyms: [Enlarged left atrium, Double right heart border]
    finding_site: [Left atrium]
  Pericardial calcification:
    synonyms: [Calcified pericardium]
    finding_site: [Pericardium]
  Deep sulcus sign:
    dont_miss: true
    finding_site: [Costophrenic angle]
