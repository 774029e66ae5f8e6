# Model-written, not clinician-reviewed.
therapy:
  Behavioral activation:
    synonyms: [Behavioural activation]
  Behavioral parent training:
    synonyms: [Behavioural parent training]
  Cognitive behavioral therapy:
    synonyms: [CBT, Cognitive behavioural therapy]
  Cognitive behavioral therapy for insomnia:
    synonyms: [CBT-I, Cognitive behavioural therapy for insomnia]
    is_a: [Cognitive behavioral therapy]
  Cognitive stimulation therapy:
  Contingency management:
  Early intervention in psychosis service:
  Electroconvulsive therapy:
    synonyms: [ECT]
    contraindicated_in: [Pheochromocytoma, Intracranial hemorrhage, Raised intracranial pressure,
      Acute coronary syndrome, Acute stroke]
  Exposure and response prevention:
    synonyms: [ERP]
    is_a: [Cognitive behavioral therapy]
  Eye movement desensitization and reprocessing:
    synonyms: [EMDR, Eye movement desensitisation and reprocessing]
  Family therapy:
  Guided self-help:
  Gut-directed hypnotherapy:
  Harm reduction:
    synonyms: [Needle and syringe program, Needle and syringe programme]
  Harm reduction with take-home naloxone:
    synonyms: [Take-home naloxone]
    is_a: [Harm reduction]
  Interpersonal therapy:
    synonyms: [IPT, Interpersonal psychotherapy]
  Medically supervised withdrawal:
    synonyms: [Detoxification, Detox]
  Motivational interviewing:
  Peer support:
    synonyms: [Support group]
  Psychodynamic psychotherapy:
  Psychoeducation:
  Psychological support:
    synonyms: [Counseling, Counselling]
  Psychosexual counseling:
    synonyms: [Psychosexual counselling, Sex therapy]
  Relaxation training:
  Reorientation and a calm environment:
  Residential rehabilitation:
  School or workplace adjustments:
  Supervised weight restoration:
  Supported employment:
  Transcranial magnetic stimulation:
    synonyms: [TMS, rTMS]
    contraindicated_in: [Epilepsy, Pacemaker or other MRI-restricted implant]
  Trauma-focused cognitive behavioral therapy:
    synonyms: [Trauma-focused CBT, Trauma-focused cognitive behavioural therapy]
    is_a: [Cognitive behavioral therapy]
