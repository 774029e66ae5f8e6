# Model-written, not clinician-reviewed.
symptom:
  Abdominal pain radiating to the back:
    synonyms: [Epigastric pain radiating to the back, Pain boring through to the back,
      Stomach pain going through to the back, Abdominal pain that radiates to the back,
      Epigastric pain that radiates to the back]
    is_a: [Abdominal pain]
  Pain triggered by fatty food:
    synonyms: [After a fatty meal, After fatty food, Worse after fatty foods, After greasy food,
      After fried food, Fatty food intolerance]
    is_a: [Postprandial abdominal pain]
  Pain radiating to the right shoulder:
    synonyms: [Radiates to the right shoulder, Radiating to the right shoulder,
      Right shoulder blade pain, Radiating to the right scapula, Radiates to the right scapula]
  Pain relieved by food:
    synonyms: [Relieved by eating, Better after eating, Improves with food,
      Pain on an empty stomach, Hunger pain, Worse when hungry]
  Relief with antacids:
    synonyms: [Relieved by antacids, Better with antacids, Antacids help, Improves with antacids]
  Symptoms after spicy food:
    synonyms: [After spicy food, Worse with spicy food, Spicy foods, Worse with coffee]
  Symptoms after gluten:
    synonyms: [After eating bread, After eating pasta, After eating wheat, Worse with gluten,
      Gluten intolerance]
  Alternating diarrhea and constipation:
    synonyms: [Alternating constipation and diarrhea, Alternating diarrhoea and constipation,
      Alternating constipation and diarrhoea]
    is_a: [Change in bowel habit]
  Profuse watery diarrhea:
    synonyms: [Rice-water stools, Rice-water diarrhea, Profuse watery diarrhoea, Profuse diarrhea]
    is_a: [Diarrhea]
  Narrow stools:
    synonyms: [Pencil-thin stools, Thin stools, Ribbon-like stools, Reduced stool caliber]
    is_a: [Change in bowel habit]
  Progressive dysphagia:
    synonyms: [Worsening dysphagia, Progressive difficulty swallowing, Solids then liquids,
      Dysphagia to solids, Difficulty swallowing solids]
    is_a: [Dysphagia]
  Dysphagia to liquids and solids:
    synonyms: [Dysphagia to solids and liquids, Both solids and liquids,
      Difficulty swallowing liquids, Difficulty swallowing solids and liquids]
    is_a: [Dysphagia]
  Regurgitation of undigested food:
    synonyms: [Undigested food, Bringing up undigested food, Regurgitating undigested food]
    is_a: [Regurgitation]
  Blood after forceful vomiting:
    synonyms: [Blood after retching, Blood-streaked vomit, Streaks of blood in vomit,
      Hematemesis after retching]
    is_a: [Hematemesis]
  Recurrent bouts of vomiting:
    synonyms: [Cyclic vomiting, Cyclical vomiting, Recurrent vomiting episodes]
    is_a: [Vomiting]
  Relief with hot showers:
    synonyms: [Relieved by hot showers, Hot showers help, Compulsive hot bathing,
      Better with hot baths]
  Painless jaundice:
    synonyms: [Jaundice without pain, Painless yellowing]
    is_a: [Jaundice]
  Rectal protrusion:
    synonyms: [Rectum coming out, Tissue protruding from the anus, Mass protruding from the anus,
      Something coming out of the anus]
    is_a: [Perianal lump]
  Bulge at a surgical scar:
    synonyms: [Lump at the scar, Bulge at the incision, Swelling under the scar]
    is_a: [Abdominal mass]
  Delayed passage of meconium:
    synonyms: [Failure to pass meconium, Delayed meconium]
  Spitting up:
    synonyms: [Spits up, Posseting, Possetting, Brings up milk, Milk regurgitation]
    is_a: [Regurgitation]
  Back arching with feeds:
    synonyms: [Arching the back, Arches back, Back arching]
  Kayser-Fleischer rings:
    synonyms: [Copper rings in the eyes, Brown ring around the iris]
  Jaundice with fasting or illness:
    synonyms: [Intermittent jaundice, Recurrent mild jaundice, Yellow eyes when fasting,
      Yellow eyes when stressed]
    is_a: [Jaundice]
