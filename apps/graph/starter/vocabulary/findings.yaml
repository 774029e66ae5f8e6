# Model-written, not clinician-reviewed.
# `resembles` says what a finding looks like on a frontal film, not what it occurs with.
finding:
  # The fourteen with training labels
  Atelectasis:
    codes: {nih: Atelectasis}
    resembles: {partial: [Consolidation, Pleural effusion]}
    finding_site: [Lung parenchyma]
    associated_anatomic_site: [Bronchus, Lower lobe]
  Cardiomegaly:
    synonyms: [Enlarged heart, Enlarged cardiac silhouette]
    codes: {nih: Cardiomegaly}
    finding_site: [Heart]
    associated_anatomic_site: [Pericardium]
  Consolidation:
    codes: {nih: Consolidation}
    is_a: [Airspace opacity]
    resembles: {close: [Infiltration, Pneumonia pattern], partial: [Atelectasis]}
    finding_site: [Alveolus]
  Pulmonary edema:
    synonyms: [Pulmonary oedema, Edema, Oedema]
    codes: {nih: Edema}
    is_a: [Airspace opacity]
    resembles: {close: [Infiltration], partial: [Consolidation, Pneumonia pattern]}
    finding_site: [Alveolus, Pulmonary interstitium]
    associated_anatomic_site: [Pulmonary vessels, Hilum]
  Pleural effusion:
    synonyms: [Effusion, Pleural fluid]
    codes: {nih: Effusion}
    resembles: {partial: [Pleural thickening, Atelectasis]}
    finding_site: [Pleural space]
    associated_anatomic_site: [Costophrenic angle]
  Emphysema:
    synonyms: [Emphysematous change]
    codes: {nih: Emphysema}
    resembles: {partial: [Pneumothorax]}
    finding_site: [Lung parenchyma]
    associated_anatomic_site: [Upper lobe]
  Fibrosis:
    synonyms: [Scarring, Fibrotic change]
    codes: {nih: Fibrosis}
    resembles: {partial: [Infiltration, Pleural thickening]}
    finding_site: [Pulmonary interstitium]
  Hernia:
    synonyms: [Retrocardiac hernia sac]
    codes: {nih: Hernia}
    resembles: {partial: [Mass]}
    finding_site: [Diaphragm]
    associated_anatomic_site: [Esophagus, Mediastinum]
  Infiltration:
    synonyms: [Infiltrate, Patchy opacity]
    codes: {nih: Infiltration}
    is_a: [Airspace opacity]
    resembles: {close: [Consolidation, Pneumonia pattern], partial: [Pulmonary edema]}
    finding_site: [Lung parenchyma]
  Mass:
    synonyms: [Lung mass, Pulmonary mass]
    codes: {nih: Mass}
    resembles: {close: [Nodule], partial: [Consolidation]}
    finding_site: [Lung parenchyma]
    associated_anatomic_site: [Hilum, Mediastinum]
  Nodule:
    synonyms: [Lung nodule, Pulmonary nodule, Coin lesion]
    codes: {nih: Nodule}
    resembles: {close: [Mass]}
    finding_site: [Lung parenchyma]
  Pleural thickening:
    codes: {nih: Pleural_Thickening}
    resembles: {close: [Pleural effusion], partial: [Fibrosis]}
    finding_site: [Pleura]
    associated_anatomic_site: [Costophrenic angle]
  Pneumonia pattern:
    synonyms: [Pneumonic opacity]
    codes: {nih: Pneumonia}
    is_a: [Airspace opacity]
    resembles: {close: [Consolidation, Infiltration]}
    finding_site: [Alveolus]
  Pneumothorax:
    synonyms: [Pleural air]
    codes: {nih: Pneumothorax}
    resembles: {partial: [Emphysema]}
    finding_site: [Pleural space]

  # Zero-shot: no training label, but they look like findings that have one
  Airspace opacity:
    synonyms: [Alveolar opacity]
    resembles: {close: [Consolidation, Infiltration], partial: [Atelectasis]}
    finding_site: [Alveolus]
  Tuberculosis pattern:
    synonyms: [Upper-zone fibronodular opacity]
    resembles: {close: [Infiltration, Fibrosis, Nodule], partial: [Consolidation, Pleural thickening]}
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
    synonyms: [Mediastinal widening]
    resembles: {partial: [Mass, Cardiomegaly]}
    finding_site: [Mediastinum]
    associated_anatomic_site: [Thoracic aorta, Thoracic lymph nodes]
  Hydropneumothorax:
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

  # Like none of the above, so the classifier reports them as not assessed
  Rib fracture: {finding_site: [Rib]}
  Pneumomediastinum: {finding_site: [Mediastinum]}
  Pneumoperitoneum:
    synonyms: [Free air under the diaphragm]
    finding_site: [Peritoneal cavity]
    associated_anatomic_site: [Diaphragm]
  Tracheal deviation:
    synonyms: [Mediastinal shift]
    finding_site: [Trachea]
