# Model-written, not clinician-reviewed.
disease:
  Viral gastroenteritis:
    synonyms: [Stomach flu, Stomach bug, Norovirus infection, Rotavirus infection,
      Winter vomiting bug, Norovirus, Rotavirus, Acute viral gastroenteritis, Gastric flu,
      Viral enteritis, Tummy bug, Norovirus gastroenteritis, Rotavirus gastroenteritis]
    prevalence: very_common
    is_a: [Gastroenteritis]
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Diarrhea, Vomiting, Nausea]
      common: [Colicky abdominal pain, Fever, Loss of appetite, Fatigue, Sick contact]
      occasional: [Myalgia, Headache, Dry mouth, Reduced urine output, Profuse watery diarrhea,
        Chills, Dizziness, Poor feeding, Irritability, Abdominal distension, Dry mucous membranes,
        Excessive thirst, Hyperactive bowel sounds]
    required_inspection:
      first-line: [Hydration assessment]
      further: [Electrolytes and kidney function, Stool pathogen PCR]
    regular_medication:
      alternative: [Ondansetron]
    non_drug_treatment:
      first-line: [Oral rehydration, Hand hygiene]
      alternative: [Intravenous fluids]
    concurrent_disease: [Dehydration, Acute kidney injury, Hypokalemia, Lactose intolerance]
    co_department: [Primary care, Pediatrics]

  Bacterial gastroenteritis:
    synonyms: [Bacterial food poisoning, Campylobacter enteritis, Salmonella gastroenteritis,
      Shigellosis, Bacillary dysentery, Food poisoning, Salmonellosis, Campylobacteriosis,
      Bacterial enteritis, Foodborne illness, Bacterial diarrhea, Dysentery, Infectious colitis,
      Staphylococcal food poisoning, E. coli enteritis]
    prevalence: common
    is_a: [Gastroenteritis]
    typical_of: [Course of hours, Course of days]
    disease_symptom:
      usual: [Diarrhea, Colicky abdominal pain]
      common: [Fever, Nausea, Vomiting, Loss of appetite, Fatigue, Suspect food]
      occasional: [Bloody diarrhea, Mucus in stool, Tenesmus, Chills, Myalgia, Headache,
        Recent travel, Sick contact, Profuse watery diarrhea, Fecal urgency, Dizziness, Dry mouth,
        Lower abdominal pain, Sweating]
    required_inspection:
      first-line: [Hydration assessment, Stool culture, Stool pathogen PCR]
      further: [Electrolytes and kidney function, Complete blood count, Blood cultures]
    regular_medication:
      alternative: [Azithromycin, Ciprofloxacin]
    non_drug_treatment:
      first-line: [Oral rehydration, Hand hygiene]
      alternative: [Intravenous fluids]
    concurrent_disease: [Dehydration, Acute kidney injury, Sepsis, Hemolytic uremic syndrome,
      Reactive arthritis, Guillain-Barre syndrome, Irritable bowel syndrome]
    co_department: [Primary care, Infectious diseases]

  Giardiasis:
    synonyms: [Giardia, Giardia infection, Beaver fever, Lambliasis, Giardia lamblia infection,
      Giardia enteritis]
    prevalence: rare
    is_a: [Parasitic infection]
    typical_of: [Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Diarrhea, Flatulence, Fatigue]
      common: [Abdominal distension, Colicky abdominal pain, Steatorrhea, Nausea, Weight loss,
        Loss of appetite, Chronic diarrhea, Untreated water exposure, Recent travel]
      occasional: [Belching, Vomiting, Recent swimming, Poor weight gain,
        Symptoms after dairy products, Travel to the tropics]
    required_inspection:
      first-line: [Stool Giardia antigen, Stool pathogen PCR]
      further: [Stool microscopy for ova and parasites]
    regular_medication:
      first-line: [Tinidazole, Nitazoxanide, Metronidazole]
      alternative: [Albendazole, Paromomycin]
    non_drug_treatment:
      first-line: [Oral rehydration, Hand hygiene]
    concurrent_disease: [Lactose intolerance, Dehydration, Malnutrition, Irritable bowel syndrome]
    co_department: [Primary care, Infectious diseases]

  Clostridioides difficile infection:
    synonyms: [C diff, C. difficile, Clostridium difficile infection, Pseudomembranous colitis,
      C. difficile colitis, Clostridium difficile colitis, Clostridioides difficile colitis,
      C. diff colitis, C. diff infection, C difficile infection, Antibiotic-associated colitis,
      C. difficile diarrhea]
    prevalence: uncommon
    is_a: [Colitis]
    typical_of: [Age 40 to 59, Age 60 and over, Course of days, Course of weeks]
    disease_symptom:
      usual: [Diarrhea, Recent antibiotics]
      common: [Colicky abdominal pain, Fever, Loss of appetite, Nausea, Recent hospital stay,
        Profuse watery diarrhea, Lower abdominal pain, Fatigue]
      occasional: [Abdominal distension, Mucus in stool, Tachycardia, Hypotension, Confusion,
        Fecal urgency, Bloody diarrhea, Weight loss, Dry mouth]
    required_inspection:
      first-line: [Stool Clostridioides difficile test, Complete blood count,
        Electrolytes and kidney function, Medication review]
      further: [CT of the abdomen and pelvis, Abdominal radiograph, Lactate, Flexible sigmoidoscopy]
    regular_medication:
      first-line: [Fidaxomicin, Oral vancomycin]
      alternative: [Metronidazole]
    non_drug_treatment:
      first-line: [Withdrawal of the causative drug, Contact precautions, Oral rehydration]
      alternative: [Intravenous fluids, Fecal microbiota transplantation, Colectomy]
    concurrent_disease: [Toxic megacolon, Perforated viscus, Sepsis, Dehydration,
      Acute kidney injury]
    co_department: [Infectious diseases, Gastroenterology, General medicine]

  Irritable bowel syndrome:
    synonyms: [IBS, Irritable bowel, Spastic colon, Irritable colon, IBS-D, IBS-C, Mucous colitis,
      Spastic bowel]
    prevalence: very_common
    min_age: 4
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of months or years]
    disease_symptom:
      usual: [Colicky abdominal pain, Abdominal distension, Change in bowel habit]
      common: [Abdominal pain relieved by defecation, Chronic diarrhea, Constipation, Flatulence,
        Incomplete bowel emptying, Fecal urgency, Mucus in stool, Fatigue,
        Alternating diarrhea and constipation, Lower abdominal pain, Recent stressful event]
      occasional: [Nausea, Postprandial abdominal pain, Recent gastroenteritis, Anxiety,
        Straining at stool, Left lower quadrant pain, Belching, Normal tests despite symptoms]
    required_inspection:
      first-line: [Rome criteria, Complete blood count, C-reactive protein, Celiac serology,
        Fecal calprotectin]
      further: [Fecal immunochemical test, Colonoscopy]
    regular_medication:
      first-line: [Psyllium, Peppermint oil, Dicyclomine]
      alternative: [Loperamide, Polyethylene glycol, Linaclotide, Amitriptyline, Rifaximin]
    non_drug_treatment:
      first-line: [Patient education, Dietary advice, Regular exercise]
      alternative: [Low-FODMAP diet, Cognitive behavioral therapy, Gut-directed hypnotherapy]
    co_department: [Primary care, Gastroenterology]

  Functional constipation:
    synonyms: [Chronic idiopathic constipation, Idiopathic constipation, Primary constipation,
      Chronic constipation, Simple constipation, Slow transit constipation, Habitual constipation,
      Childhood constipation]
    prevalence: very_common
    is_a: [Constipation]
    typical_of: [Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Constipation, Straining at stool]
      common: [Incomplete bowel emptying, Abdominal distension, Abdominal pain]
      occasional: [Painful defecation, Flatulence, Fecal incontinence, Loss of appetite, Nausea,
        Rectal bleeding, Colicky abdominal pain, Lower abdominal pain, Irritability]
    required_inspection:
      first-line: [Abdominal examination, Medication review]
      further: [Digital rectal examination, Thyroid function tests, Serum calcium,
        Anorectal manometry, Colonic transit study]
    regular_medication:
      first-line: [Polyethylene glycol, Psyllium]
      alternative: [Senna, Bisacodyl, Lactulose, Linaclotide, Prucalopride]
    non_drug_treatment:
      first-line: [High-fiber diet, Increased fluid intake, Regular exercise]
      alternative: [Pelvic floor biofeedback]
    concurrent_disease: [Hemorrhoids, Anal fissure, Acute urinary retention]
    co_department: [Primary care, Gastroenterology]

  Crohn disease:
    synonyms: [Crohn's disease, Crohn's, Crohns, Regional enteritis, Morbus Crohn, Crohns disease,
      Crohn's colitis, Granulomatous colitis, Regional ileitis]
    prevalence: uncommon
    is_a: [Inflammatory bowel disease]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Colicky abdominal pain, Chronic diarrhea, Fatigue]
      common: [Right lower quadrant pain, Weight loss, Loss of appetite]
      occasional: [Rectal bleeding, Fever, Perianal discharge, Mouth ulcers, Joint pain,
        Erythema nodosum, Abdominal mass, Vomiting, Anal pain, Poor weight gain, Tobacco smoking,
        Bloody diarrhea, Nausea, Abdominal distension, Mucus in stool, Fecal urgency, Night sweats,
        Pallor, Postprandial abdominal pain, Red eye]
    required_inspection:
      first-line: [Colonoscopy, Fecal calprotectin, Complete blood count, C-reactive protein,
        Stool culture, MR enterography, Stool Clostridioides difficile test]
      further: [Pelvic MRI, Capsule endoscopy, Iron studies, Vitamin B12 level]
    regular_medication:
      first-line: [Prednisone, Oral budesonide, Infliximab, Adalimumab]
      alternative: [Ustekinumab, Risankizumab, Vedolizumab, Upadacitinib, Azathioprine,
        Methotrexate]
    non_drug_treatment:
      first-line: [Smoking cessation]
      alternative: [Exclusive enteral nutrition, Bowel resection]
    concurrent_disease: [Small bowel obstruction, Perianal abscess, Anal fistula,
      Iron deficiency anemia, Vitamin B12 deficiency, Malnutrition, Colorectal cancer,
      Anterior uveitis, Osteoporosis, Venous thromboembolism]
    co_department: [Gastroenterology, General surgery]

  Ulcerative colitis:
    synonyms: [UC, Ulcerative proctitis, Colitis ulcerosa, Ulcerative pancolitis,
      Ulcerative proctocolitis]
    prevalence: uncommon
    is_a: [Inflammatory bowel disease, Colitis]
    typical_of: [Age 12 to 17, Age 18 to 39, Age 40 to 59, Age 60 and over, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Bloody diarrhea, Fecal urgency]
      common: [Chronic diarrhea, Mucus in stool, Tenesmus, Colicky abdominal pain, Fatigue,
        Rectal bleeding, Lower abdominal pain]
      occasional: [Weight loss, Fever, Pallor, Joint pain, Fecal incontinence, Erythema nodosum,
        Left lower quadrant pain, Loss of appetite, Nausea, Red eye,
        Abdominal pain relieved by defecation, Nocturnal abdominal pain]
    required_inspection:
      first-line: [Colonoscopy, Fecal calprotectin, Stool culture,
        Stool Clostridioides difficile test, Complete blood count, C-reactive protein]
      further: [Flexible sigmoidoscopy, Abdominal radiograph, Liver function tests, Iron studies]
    regular_medication:
      first-line: [Mesalamine, Rectal mesalamine]
      alternative: [Prednisone, Methylprednisolone, Infliximab, Vedolizumab, Ustekinumab,
        Upadacitinib, Azathioprine]
    non_drug_treatment:
      alternative: [Colectomy]
    concurrent_disease: [Toxic megacolon, Colorectal cancer, Iron deficiency anemia,
      Venous thromboembolism, Clostridioides difficile infection, Anterior uveitis,
      Perforated viscus]
    co_department: [Gastroenterology, General surgery]

  Colorectal cancer:
    synonyms: [Bowel cancer, Colon cancer, Rectal cancer, Colorectal carcinoma, CRC,
      Colon carcinoma, Colonic adenocarcinoma, Colorectal adenocarcinoma, Rectal carcinoma,
      Sigmoid colon cancer, Cancer of the colon, Large bowel cancer, Rectal adenocarcinoma]
    prevalence: uncommon
    dont_miss: true
    min_age: 12
    is_a: [Cancer]
    typical_of: [Age 40 to 59, Age 60 and over, Course of weeks, Course of months or years]
    disease_symptom:
      common: [Change in bowel habit, Rectal bleeding, Abdominal pain, Weight loss, Fatigue]
      occasional: [Constipation, Chronic diarrhea, Tenesmus, Mucus in stool, Pallor,
        Abdominal mass, Rectal mass, Loss of appetite, Narrow stools,
        Alternating diarrhea and constipation, Melena, Incomplete bowel emptying,
        Abdominal distension, Exertional dyspnea, Lower abdominal pain, Nausea, Dizziness]
    required_inspection:
      first-line: [Colonoscopy, Fecal immunochemical test, Digital rectal examination,
        Complete blood count, Iron studies]
      further: [CT of the abdomen and pelvis, Chest CT, Pelvic MRI, Carcinoembryonic antigen,
        CT colonography, Tumor molecular profiling]
    regular_medication:
      alternative: [Fluorouracil, Capecitabine, Oxaliplatin, Irinotecan, Bevacizumab, Pembrolizumab]
    non_drug_treatment:
      first-line: [Multidisciplinary tumor board review, Bowel resection]
      alternative: [Systemic anticancer therapy, Chemoradiotherapy, Endoscopic resection,
        Colonic stenting, Palliative care]
    concurrent_disease: [Iron deficiency anemia, Large bowel obstruction, Perforated viscus,
      Gastrointestinal bleeding, Pulmonary metastases, Venous thromboembolism]
    co_department: [General surgery, Gastroenterology, Oncology]

  Hemorrhoids:
    synonyms: [Haemorrhoids, Piles, Hemorrhoid, Hemorrhoidal disease, Internal hemorrhoids,
      External hemorrhoids, Thrombosed hemorrhoid, Thrombosed external hemorrhoid,
      Prolapsed hemorrhoids]
    prevalence: common
    typical_of: [Age 18 to 39, Age 40 to 59, Age 60 and over, Course of days, Course of weeks,
      Course of months or years]
    disease_symptom:
      usual: [Rectal bleeding]
      common: [Perianal lump, Anal itching, Anal pain, Constipation, Straining at stool]
      occasional: [Perianal discharge, Incomplete bowel emptying, Rectal protrusion,
        Pain on sitting, Painful defecation, Mucus in stool]
    required_inspection:
      first-line: [Perianal inspection, Digital rectal examination, Anoscopy]
      further: [Complete blood count, Flexible sigmoidoscopy, Colonoscopy]
    regular_medication:
      first-line: [Psyllium]
      alternative: [Topical hydrocortisone, Topical lidocaine, Polyethylene glycol]
    non_drug_treatment:
      first-line: [High-fiber diet, Increased fluid intake]
      alternative: [Sitz bath, Rubber band ligation of hemorrhoids, Hemorrhoidectomy]
    concurrent_disease: [Iron deficiency anemia]
    co_department: [Primary care, General surgery]

  Anal fissure:
    synonyms: [Fissure in ano, Anal tear, Fissure-in-ano, Chronic anal fissure, Acute anal fissure]
    prevalence: common
    typical_of: [Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Painful defecation, Anal pain, Rectal bleeding]
      common: [Constipation, Straining at stool]
      occasional: [Anal itching, Perianal lump, Pain on sitting]
    required_inspection:
      first-line: [Perianal inspection]
      further: [Examination under anesthesia]
    regular_medication:
      first-line: [Psyllium, Topical nitroglycerin, Topical diltiazem]
      alternative: [Topical lidocaine, Polyethylene glycol, Botulinum toxin]
    non_drug_treatment:
      first-line: [High-fiber diet, Increased fluid intake, Sitz bath]
      alternative: [Lateral internal sphincterotomy]
    concurrent_disease: [Functional constipation, Anal fistula]
    co_department: [Primary care, General surgery]

  Perianal abscess:
    synonyms: [Anorectal abscess, Anal abscess, Perirectal abscess, Ischiorectal abscess,
      Rectal abscess]
    prevalence: uncommon
    typical_of: [Age 18 to 39, Age 40 to 59, Course of days]
    disease_symptom:
      usual: [Anal pain, Perianal lump]
      common: [Pain on sitting, Painful defecation, Perianal redness, Fluctuant swelling]
      occasional: [Fever, Perianal discharge, Chills, Fatigue, Buttock pain, Constipation]
    required_inspection:
      first-line: [Perianal inspection, Digital rectal examination]
      further: [Examination under anesthesia, Pelvic MRI, Complete blood count, Blood glucose]
    regular_medication:
      alternative: [Amoxicillin-clavulanate, Acetaminophen]
    non_drug_treatment:
      first-line: [Incision and drainage]
      alternative: [Sitz bath]
    concurrent_disease: [Anal fistula, Cellulitis, Necrotizing fasciitis, Sepsis]
    co_department: [General surgery, Emergency medicine]

  Pinworm infection:
    synonyms: [Pinworms, Threadworm, Threadworms, Enterobiasis, Oxyuriasis,
      Enterobius vermicularis infection, Pinworm, Threadworm infection, Pinworm infestation]
    prevalence: uncommon
    is_a: [Helminth infection]
    typical_of: [Age 2 to 11, Course of days, Course of weeks, Course of months or years]
    disease_symptom:
      usual: [Anal itching]
      common: [Visible worms, Insomnia, Nocturnal itching]
      occasional: [Irritability, Perianal redness, Vulvar itching, Abdominal pain,
        Itching in close contacts, Excoriations, Restlessness, Bedwetting, Loss of appetite]
    required_inspection:
      first-line: [Perianal inspection, Adhesive tape test]
    regular_medication:
      first-line: [Mebendazole, Albendazole, Pyrantel]
    non_drug_treatment:
      first-line: [Treatment of household contacts, Hand hygiene,
        Hot washing of clothes and bedding]
    concurrent_disease: [Impetigo]
    co_department: [Primary care, Pediatrics]

  Diverticular bleeding:
    synonyms: [Diverticular bleed, Diverticular hemorrhage, Diverticular haemorrhage,
      Bleeding diverticulosis, Colonic diverticular bleeding]
    prevalence: uncommon
    dont_miss: true
    min_age: 18
    is_a: [Gastrointestinal bleeding]
    typical_of: [Age 60 and over, Course of hours, Course of days]
    disease_symptom:
      usual: [Rectal bleeding]
      common: [Presyncope, Tachycardia, Pallor]
      occasional: [Hypotension, Syncope, Fecal urgency, Colicky abdominal pain, Fatigue,
        Regular NSAID use]
    required_inspection:
      first-line: [Digital rectal examination, Complete blood count, Blood type and crossmatch,
        Coagulation screen, Electrolytes and kidney function, Medication review, Colonoscopy]
      further: [Mesenteric CT angiography, Upper endoscopy]
    non_drug_treatment:
      first-line: [Intravenous fluids, Inpatient monitoring if stable, NSAID avoidance]
      alternative: [Blood transfusion, Correction of coagulopathy, Endoscopic hemostasis,
        Transcatheter embolization, Bowel resection]
    concurrent_disease: [Anemia, Shock, Acute kidney injury]
    co_department: [Emergency medicine, Gastroenterology, General surgery]
