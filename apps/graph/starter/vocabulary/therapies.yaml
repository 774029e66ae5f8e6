# Model-written, not clinician-reviewed.
therapy:
  Observation:
    synonyms: [Watchful waiting, Conservative management, Expectant management]
  Supportive care:
    synonyms: [Symptomatic care]
  Treatment of the underlying cause:
  Palliative care:
  CT surveillance:
    synonyms: [Interval CT]
    is_a: [Procedure with ionising radiation]
  Echocardiographic surveillance:
  Cardiac monitoring:
    synonyms: [Telemetry]
  Emergency surgical consultation:
  Multidisciplinary tumor board review:
    synonyms: [Cancer MDT]
  Referral to a pulmonary hypertension center:
  Smoking cessation:
    synonyms: [Stopping smoking]
  Alcohol cessation:
    synonyms: [Alcohol abstinence]
  Vaccination:
    synonyms: [Influenza and pneumococcal vaccination]
  Weight management and exercise:
    contraindicated_in: [Anorexia nervosa]
  Salt restriction:
    synonyms: [Sodium restriction, Low-salt diet]
  Fluid restriction:
    contraindicated_in: [Dehydration, Subarachnoid hemorrhage]
  Exercise restriction:
  Reflux lifestyle measures:
  Trigger avoidance:
  Removal from exposure:
    synonyms: [Antigen avoidance]
  Withdrawal of the causative drug:
  Reduction of immunosuppression:
  Inhaler training and action plan:
  Heart failure self-care education:
  Pulmonary rehabilitation:
  Cardiac rehabilitation:
  Airway clearance:
    synonyms: [Chest physiotherapy]
  Airway suctioning:
  Deep breathing exercises:
    synonyms: [Incentive spirometry]
  Early mobilization:
  Upright positioning:
  Swallowing therapy and aspiration precautions:
  Nutritional support:
    synonyms: [Enteral nutrition]
  Low-fat diet with medium-chain triglycerides:
    synonyms: [MCT diet]
  Nothing by mouth:
    synonyms: [Nil by mouth, NPO]
  Airborne isolation:
  Droplet precautions:
  Contact tracing:
  Directly observed therapy:
  Supplemental oxygen:
    synonyms: [Oxygen, Oxygen therapy]
  Controlled oxygen therapy:
    synonyms: [Titrated oxygen, Venturi mask oxygen]
  High-flow nasal oxygen:
    synonyms: [HFNO, HFNC]
  Long-term oxygen therapy:
    synonyms: [LTOT, Home oxygen]
  Continuous positive airway pressure:
    synonyms: [CPAP]
    contraindicated_in: [Pneumothorax, Esophageal perforation, Tracheobronchial injury]
  Noninvasive ventilation:
    synonyms: [NIV, BiPAP, Non-invasive ventilation]
    contraindicated_in: [Pneumothorax, Esophageal perforation, Tracheobronchial injury]
  Airway protection:
    synonyms: [Securing the airway]
  Invasive mechanical ventilation:
    synonyms: [Mechanical ventilation, Intubation and ventilation]
  Lung-protective ventilation:
    synonyms: [Low tidal volume ventilation]
    is_a: [Invasive mechanical ventilation]
  Prone positioning:
    synonyms: [Proning]
    contraindicated_in: [Raised intracranial pressure]
  Extracorporeal membrane oxygenation:
    synonyms: [ECMO]
  Intravenous fluids:
    synonyms: [IV fluids, Fluid resuscitation]
    contraindicated_in: [Acute cardiogenic pulmonary edema, Kidney failure with fluid overload,
      Iatrogenic fluid overload]
  Conservative fluid management:
  Stopping the infusion or transfusion:
  Blood transfusion:
  Exchange transfusion:
  Correction of coagulopathy:
    synonyms: [Anticoagulant reversal]
  Plasma exchange:
    synonyms: [Plasmapheresis]
  Dialysis:
    synonyms: [Hemodialysis, Renal replacement therapy]
  Immediate chest decompression:
    synonyms: [Needle decompression, Finger thoracostomy]
  Needle aspiration:
    synonyms: [Pneumothorax aspiration]
  Ambulatory pleural device:
    synonyms: [Heimlich valve]
  Chest drain:
    synonyms: [Chest tube, Tube thoracostomy, Intercostal drain]
    contraindicated_in: [Cirrhosis with hepatic hydrothorax]
  Therapeutic thoracentesis:
    synonyms: [Pleural aspiration]
  Indwelling pleural catheter:
    synonyms: [Tunneled pleural catheter]
  Pleurodesis:
    synonyms: [Talc pleurodesis]
    contraindicated_in: [Trapped lung]
  Intrapleural enzyme therapy:
    synonyms: [Intrapleural alteplase and dornase alfa]
    contraindicated_in: [Active bleeding, Bronchopleural fistula]
    interacts_with: [Anticoagulants]
  Percutaneous drainage:
  Source control:
  Regional nerve block:
    synonyms: [Serratus anterior block, Paravertebral block]
    is_a: [Procedure that can cause bleeding]
  Therapeutic bronchoscopy:
  Bronchoscopic foreign body removal:
  Bronchial artery embolization:
    is_a: [Procedure with iodinated contrast]
  Transcatheter embolization:
    is_a: [Procedure with iodinated contrast]
  Thoracic duct embolization or ligation:
  Thoracoscopic surgery:
    synonyms: [VATS, Video-assisted thoracoscopic surgery]
  Thoracotomy:
  Decortication:
  Bullectomy:
  Lung resection:
    synonyms: [Lobectomy, Wedge resection]
  Curative resection of early-stage lung cancer:
    is_a: [Lung resection]
  Lung volume reduction:
    synonyms: [LVRS, Endobronchial valves]
  Lung transplantation:
    synonyms: [Lung transplant]
  Diaphragm plication:
  Surgical rib fixation:
    synonyms: [Rib plating]
  Surgical excision:
  Surgical repair:
  Thyroidectomy:
  Systemic anticancer therapy:
    synonyms: [Chemotherapy]
    contraindicated_in: [Pregnancy, Breastfeeding]
  Radiotherapy:
    synonyms: [Radiation therapy]
    is_a: [Procedure with ionising radiation]
  Chemoradiotherapy:
    synonyms: [Chemoradiation]
    contraindicated_in: [Breastfeeding]
    is_a: [Procedure with ionising radiation]
  Percutaneous coronary intervention:
    synonyms: [PCI, Coronary stenting]
    is_a: [Procedure with iodinated contrast]
  Coronary artery bypass grafting:
    synonyms: [CABG]
  Electrical cardioversion:
    synonyms: [DC cardioversion]
    contraindicated_in: [Digoxin toxicity]
  Catheter ablation:
    is_a: [Procedure with ionising radiation]
  Cardiac resynchronization therapy:
    synonyms: [CRT]
    is_a: [Procedure with ionising radiation]
  Implantable defibrillator:
    synonyms: [ICD]
  Mechanical circulatory support:
    synonyms: [Ventricular assist device]
  Heart transplantation:
    synonyms: [Heart transplant]
  Valve repair or replacement:
    synonyms: [Valve surgery]
  Mitral valve surgery for severe disease:
    synonyms: [Mitral valve repair, Mitral valve replacement]
    is_a: [Valve repair or replacement]
  Aortic valve replacement for severe disease:
    synonyms: [Aortic valve replacement, AVR, TAVI, TAVR]
    is_a: [Valve repair or replacement]
  Balloon commissurotomy for severe mitral stenosis:
    synonyms: [Balloon mitral commissurotomy, Mitral valvuloplasty]
    is_a: [Procedure with ionising radiation]
  Septal defect closure:
  Pericardiocentesis:
    contraindicated_in: [Aortic dissection]
  Pericardial window:
  Pericardiectomy:
  Open aortic repair:
  Emergency open repair of type A dissection:
    is_a: [Open aortic repair]
  Endovascular aortic repair:
    synonyms: [TEVAR]
    is_a: [Procedure with iodinated contrast]
  Embolectomy:
    synonyms: [Catheter thrombectomy, Surgical embolectomy]
    is_a: [Procedure with iodinated contrast]
  Inferior vena cava filter:
    synonyms: [IVC filter]
    is_a: [Procedure with iodinated contrast]
  Pulmonary endarterectomy:
  Balloon pulmonary angioplasty:
    is_a: [Procedure with iodinated contrast]
  Nasogastric decompression:
    contraindicated_in: [Skull fracture]
  Hernia repair:
  Esophageal stenting:
  Esophageal myotomy:
    synonyms: [Heller myotomy, Peroral endoscopic myotomy]
  Pneumatic dilation:
    contraindicated_in: [Esophageal perforation]
  Transjugular intrahepatic portosystemic shunt:
    synonyms: [TIPS procedure, TIPSS]
    contraindicated_in: [Heart failure, Pulmonary hypertension, Hepatic encephalopathy, Sepsis]
    is_a: [Procedure with iodinated contrast]
  Liver transplantation:
    synonyms: [Liver transplant]
  Bariatric surgery:
    contraindicated_in: [Pregnancy]
