# Model-written, not clinician-reviewed.
inspection:
  Anorectal manometry:
  Bedside vital capacity:
  Cardiac stress imaging:
    synonyms: [Stress echocardiogram, Myocardial perfusion scan]
    contraindicated_in: [Aortic dissection, Myocarditis, Acute cardiogenic pulmonary edema,
      Severe uncontrolled hypertension, Pulmonary embolism, Acute pericarditis,
      Infective endocarditis]
  Cardiotocography:
    synonyms: [CTG, Fetal heart rate monitoring]
    sex: female
    min_age: 9
  Colonic transit study:
    is_a: [Test with ionising radiation]
  Compartment pressure measurement:
    is_a: [Invasive test]
  Electroencephalogram:
    synonyms: [EEG, Electroencephalography]
  Electromyography:
    synonyms: [EMG]
  Electrophysiology study:
    synonyms: [EP study]
    is_a: [Test with ionising radiation, Invasive test]
  Esophageal pH monitoring:
    synonyms: [Oesophageal pH monitoring, pH-impedance study]
  Hydrogen breath test:
    synonyms: [Lactose breath test]
  Nasogastric aspirate pH:
  Nerve conduction studies:
    synonyms: [NCS]
  Overnight oximetry:
    synonyms: [Nocturnal oximetry]
  Patch testing:
    synonyms: [Patch test]
  Repetitive nerve stimulation:
  Skin prick testing:
    synonyms: [Skin prick test]
    contraindicated_in: [Asthma exacerbation]
  Tilt-table test:
    synonyms: [Tilt test, Head-up tilt test]
  Urodynamic testing:
    synonyms: [Urodynamics]
  Uroflowmetry:
    synonyms: [Urine flow rate]
  Video-EEG monitoring:
    synonyms: [Video telemetry]
    is_a: [Electroencephalogram]
  Visual evoked potentials:
    synonyms: [VEP]
  Waveform capnography:
    synonyms: [Capnography, End-tidal CO2, EtCO2]
  Defibrillator rhythm check:
