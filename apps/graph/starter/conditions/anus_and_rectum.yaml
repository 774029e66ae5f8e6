# Model-written, not clinician-reviewed.
disease:
  Proctalgia fugax:
    synonyms: [Functional anorectal pain]
    prevalence: rare
    disease_symptom:
      usual: [Anal pain]
      common: [Night pain]
      occasional: [Recent stressful event, Tenesmus, Insomnia]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of hours,
      Course of months or years]
    required_inspection:
      first-line: [Perianal inspection, Digital rectal examination]
    regular_medication:
      alternative: [Topical diltiazem]
    non_drug_treatment:
      first-line: [Patient education, Sitz bath]
      alternative: [Pelvic floor biofeedback]
    co_department: [Primary care]

  Pruritus ani:
    synonyms: [Idiopathic pruritus ani]
    prevalence: rare
    disease_symptom:
      usual: [Anal itching]
      common: [Perianal redness, Nocturnal itching]
      occasional: [Excoriations, Burning skin, Insomnia, Anal pain, Lichenification]
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Perianal inspection]
      further: [Adhesive tape test, Anoscopy]
    regular_medication:
      first-line: [Zinc oxide barrier ointment]
      alternative: [Topical hydrocortisone]
    non_drug_treatment:
      first-line: [Hygiene measures]
    co_department: [Primary care]

  Anal fistula:
    synonyms: [Fistula in ano, Perianal fistula, Anorectal fistula, Fistula-in-ano]
    prevalence: rare
    disease_symptom:
      usual: [Perianal discharge]
      common: [Anal pain, Draining sinus, Perianal lump, Anal itching]
      occasional: [Rectal bleeding, Fever, Pain on sitting, Painful defecation, Perianal redness,
        Purulent skin discharge]
    typical_of: [Age 18 to 39, Age 40 to 59, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Perianal inspection, Digital rectal examination]
      further: [Pelvic MRI, Examination under anesthesia]
    non_drug_treatment:
      first-line: [Fistulotomy or seton]
    concurrent_disease: [Perianal abscess]
    co_department: [General surgery]

  Rectal prolapse:
    synonyms: [Rectal procidentia, Prolapsed rectum, Prolapse of the rectum,
      Full-thickness rectal prolapse]
    prevalence: rare
    disease_symptom:
      usual: [Rectal protrusion]
      common: [Fecal incontinence, Mucus in stool, Straining at stool, Incomplete bowel emptying,
        Constipation]
      occasional: [Rectal bleeding, Anal pain, Tenesmus, Anal itching, Anal discharge,
        Pelvic pressure]
    typical_of: [Age 2 to 11, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    required_inspection:
      first-line: [Perianal inspection, Digital rectal examination]
      further: [Colonoscopy, Anorectal manometry]
    regular_medication:
      alternative: [Polyethylene glycol]
    non_drug_treatment:
      first-line: [Prolapse repair surgery, High-fiber diet]
    co_department: [General surgery]

  Anal cancer:
    synonyms: [Anal carcinoma, Anal squamous cell carcinoma, Cancer of the anus,
      Carcinoma of the anus]
    prevalence: very_rare
    dont_miss: true
    min_age: 18
    is_a: [Cancer]
    disease_symptom:
      common: [Rectal bleeding, Anal pain, Perianal lump, Rectal mass]
      occasional: [Anal itching, Inguinal lymphadenopathy, Fecal incontinence, Weight loss,
        Narrow stools, Change in bowel habit, Anal discharge, Painful defecation, Tenesmus, Fatigue]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Digital rectal examination, Anoscopy, Examination under anesthesia]
      further: [Pelvic MRI, HIV test]
    non_drug_treatment:
      first-line: [Chemoradiotherapy]
      alternative: [Surgical excision]
    concurrent_disease: [Lymph node metastases]
    co_department: [Oncology, General surgery]

  Fecal impaction:
    synonyms: [Faecal impaction, Impacted stool, Fecal loading, Faecal loading, Fecaloma,
      Stool impaction]
    prevalence: uncommon
    disease_symptom:
      usual: [Constipation]
      common: [Abdominal distension, Abdominal pain, Fecal incontinence, Rectal mass,
        Loss of appetite, Straining at stool]
      occasional: [Nausea, Confusion, Urinary retention, Tenesmus, Recent immobility, Diarrhea,
        Anal pain, Vomiting, Incomplete bowel emptying, Lower abdominal pain]
    typical_of: [Age 2 to 11, Age 60 and over, Course of days, Course of weeks]
    required_inspection:
      first-line: [Digital rectal examination, Medication review]
      further: [Abdominal radiograph]
    regular_medication:
      first-line: [Polyethylene glycol]
      alternative: [Bisacodyl]
    non_drug_treatment:
      first-line: [Enema or manual disimpaction]
    concurrent_disease: [Large bowel obstruction, Acute urinary retention]
    co_department: [Primary care, Geriatrics]
