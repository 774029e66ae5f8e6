# Model-written, not clinician-reviewed.
symptom:
  Slow-rising pulse:
    synonyms: [Pulsus parvus et tardus, Delayed carotid upstroke]
  Wide pulse pressure:
    synonyms: [Widened pulse pressure, Collapsing pulse, Water-hammer pulse]
  Fixed split second heart sound:
    synonyms: [Fixed split S2, Fixed splitting of the second heart sound]
  Janeway lesions or Osler nodes:
    synonyms: [Janeway lesions, Osler nodes, Osler's nodes]
  Tender cord along a vein:
    synonyms: [Palpable venous cord, Hard tender vein, Tender vein]
inspection:
  CHA2DS2-VASc score:
    synonyms: [CHA2DS2-VASc, CHADS-VASc]
therapy:
  Transcatheter mitral valve repair:
    synonyms: [Mitral edge-to-edge repair, MitraClip]
disease:
  Subacute combined degeneration:
    synonyms: [Subacute combined degeneration of the spinal cord]
  Osteomalacia:
  Myelofibrosis:
    is_a: [Cancer]
