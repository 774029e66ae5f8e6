# Model-written, not clinician-reviewed.
symptom:
  Upper abdominal pain:
    synonyms: [Upper abdo pain, Upper stomach pain, Upper belly pain, Pain in the upper abdomen,
      Upper abdominal discomfort]
    is_a: [Abdominal pain]
  Lower abdominal pain:
    synonyms: [Lower abdo pain, Lower stomach pain, Lower belly pain, Lower tummy pain,
      Pain in the lower abdomen, Lower abdominal tenderness]
    is_a: [Abdominal pain]
  Right upper quadrant pain:
    synonyms: [RUQ pain, RUQ tenderness, Right upper quadrant tenderness,
      Right upper abdominal pain, Upper right abdominal pain, Right hypochondrial pain,
      Pain under the right ribs, Right subcostal pain]
    is_a: [Upper abdominal pain]
  Left upper quadrant pain:
    synonyms: [LUQ pain, LUQ tenderness, Left upper quadrant tenderness, Left upper abdominal pain,
      Upper left abdominal pain, Pain under the left ribs]
    is_a: [Upper abdominal pain]
  Right lower quadrant pain:
    synonyms: [RLQ pain, RLQ tenderness, RIF pain, RIF tenderness, Right iliac fossa pain,
      Right iliac fossa tenderness, Right lower quadrant tenderness, Right lower abdominal pain,
      Lower right abdominal pain, Pain in the lower right abdomen, McBurney's point tenderness]
    is_a: [Lower abdominal pain]
  Left lower quadrant pain:
    synonyms: [LLQ pain, LLQ tenderness, LIF pain, LIF tenderness, Left iliac fossa pain,
      Left iliac fossa tenderness, Left lower quadrant tenderness, Left lower abdominal pain,
      Lower left abdominal pain, Pain in the lower left abdomen]
    is_a: [Lower abdominal pain]
  Pain migrating to the right lower quadrant:
    synonyms: [Pain migrating to the RLQ, Pain migrating to the right iliac fossa,
      Pain moved to the right lower quadrant, Pain moved to the right iliac fossa,
      Pain moved to the lower right, Migratory right iliac fossa pain,
      Pain migrating to the right lower abdomen]
    is_a: [Right lower quadrant pain]
  Periumbilical pain:
    synonyms: [Central abdominal pain, Umbilical pain, Pain around the belly button,
      Pain around the navel, Periumbilical abdominal pain]
    is_a: [Abdominal pain]
  Colicky abdominal pain:
    synonyms: [Abdominal cramps, Abdominal cramping, Stomach cramps, Tummy cramps,
      Crampy abdominal pain, Cramping abdominal pain, Colicky pain, Abdominal colic, Griping pain]
    is_a: [Abdominal pain]
  Sudden severe abdominal pain:
    synonyms: [Sudden abdominal pain, Sudden-onset abdominal pain, Sudden severe stomach pain,
      Acute abdomen, Sudden epigastric pain]
    is_a: [Abdominal pain]
  Postprandial abdominal pain:
    synonyms: [Abdominal pain after eating, Stomach pain after eating, Pain after eating,
      Pain after meals, Pain after fatty food, Pain after fatty meals, Postprandial pain,
      Abdominal pain worse with eating, Abdominal pain on eating, Abdominal pain with fatty food]
    is_a: [Abdominal pain]
  Nocturnal abdominal pain:
    synonyms: [Abdominal pain at night, Stomach pain at night, Woken by abdominal pain]
    is_a: [Abdominal pain]
  Abdominal pain relieved by defecation:
    synonyms: [Abdominal pain relieved by defaecation, Pain relieved by defecation,
      Pain relieved by defaecation, Pain relieved by opening bowels,
      Pain better after a bowel movement, Pain relieved by bowel movements, Relief after defecation,
      Pain relieved by passing gas]
    is_a: [Abdominal pain]
  Murphy sign:
    synonyms: [Murphy's sign, Positive Murphy's, Murphy's positive]
  Rovsing sign:
    synonyms: [Rovsing's sign, Positive Rovsing's, Rovsing's positive]
  Psoas sign:
    synonyms: [Iliopsoas sign, Positive psoas test]
  Abdominal mass:
    synonyms: [Abdominal lump, Lump in the abdomen, Mass in the abdomen, Lump in the belly,
      Lump in the tummy]
    is_a: [Lump]
  Pulsatile abdominal mass:
    synonyms: [Pulsatile mass, Expansile mass, Pulsating abdominal mass,
      Pulsating lump in the abdomen]
    is_a: [Abdominal mass]
  Olive-shaped epigastric mass:
    synonyms: [Olive-shaped mass, Palpable olive, Pyloric mass]
    is_a: [Abdominal mass]
  Groin lump:
    synonyms: [Lump in the groin, Groin swelling, Groin bulge, Bulge in the groin, Groin mass,
      Inguinal mass, Inguinal swelling, Inguinal bulge]
    is_a: [Lump]
  Groin pain:
    synonyms: [Painful groin, Sore groin, Pain in the groin, Pain in my groin, Groin hurts,
      Inguinal pain, Groin ache, Groin discomfort]
  Bulge on coughing or straining:
    synonyms: [Cough impulse, Bulge on coughing, Bulge on straining, Bulge when lifting,
      Reducible lump, Lump disappears lying down, Lump on straining, Lump on coughing,
      Lump on standing, Lump on lifting, Bulge on standing, Swelling on straining,
      Reducible swelling, Reducible bulge]
    is_a: [Lump]
  Tender irreducible lump:
    synonyms: [Irreducible lump, Irreducible hernia, Incarcerated hernia, Tender hernia,
      Lump won't go back in]
    is_a: [Lump]
  Shifting dullness:
    synonyms: [Fluid thrill, Fluid wave, Flank dullness, Ascites]
    is_a: [Abdominal distension]
  Succussion splash:
    synonyms: [Gastric splash]
  Visible peristalsis:
    synonyms: [Peristaltic waves, Visible gastric peristalsis]
  Hyperactive bowel sounds:
    synonyms: [Tinkling bowel sounds, High-pitched bowel sounds, Increased bowel sounds]
  Reduced bowel sounds:
    synonyms: [Absent bowel sounds, No bowel sounds, Decreased bowel sounds,
      Hypoactive bowel sounds, Silent abdomen]
  Bilious vomiting:
    synonyms: [Green vomit, Vomiting bile, Bile-stained vomit, Bilious emesis, Throwing up bile]
    is_a: [Vomiting]
  Projectile vomiting:
    synonyms: [Forceful vomiting, Projectile vomit, Projectile emesis]
    is_a: [Vomiting]
  Hunger after vomiting:
    synonyms: [Hungry after vomiting, Hungry vomiter]
    is_a: [Vomiting]
  Belching:
    synonyms: [Burping, Burps, Eructation]
  Flatulence:
    synonyms: [Farting, Excess gas, Excessive gas, Excessive wind, Gassy, Flatulent, Gassiness,
      Passing a lot of gas, Increased flatus]
  Food bolus impaction:
    synonyms: [Food impaction, Food bolus, Food stuck in the throat, Food stuck in the esophagus,
      Food stuck in the oesophagus]
    is_a: [Dysphagia]
  Symptoms after dairy products:
    synonyms: [Worse after dairy, Worse after milk, After drinking milk, After eating dairy,
      Milk intolerance, Dairy intolerance, After milk, After dairy, After ice cream, After cheese,
      Related to milk, Related to dairy, Milk intake, Dairy intake]
  Change in bowel habit:
    synonyms: [Altered bowel habit, Changed bowel habit, Change in bowel movements,
      Alternating bowel habit]
  Constipation:
    synonyms: [Constipated, Hard stools, Hard poo, Infrequent stools, Infrequent bowel movements,
      Can't poo, Cannot poo, Can't poop, Cannot poop, Difficulty passing stool, Lumpy stools,
      Pellet stools, Hard bowel movements, Days without a bowel movement]
  Inability to pass stool or gas:
    synonyms: [Obstipation, Absolute constipation, Not passing gas, Not passing wind,
      Not passing flatus, No flatus, Unable to pass gas, Unable to pass wind, Can't pass gas,
      Cannot pass gas, Cannot pass flatus, Cannot pass stool, Not passed gas, Not passed flatus,
      Not passed stool, No bowel movements, Not passed wind]
    is_a: [Constipation]
  Straining at stool:
    synonyms: [Straining to poo, Straining to poop, Straining on the toilet,
      Straining with bowel movements, Straining to pass stool]
  Incomplete bowel emptying:
    synonyms: [Incomplete evacuation, Incomplete defecation, Incomplete defaecation,
      Bowel doesn't feel empty]
  Tenesmus:
    synonyms: [Rectal tenesmus, Constant urge to poo, Constant urge to defecate,
      Constant urge to defaecate]
  Fecal urgency:
    synonyms: [Faecal urgency, Bowel urgency, Stool urgency, Urgent bowel movements, Rectal urgency]
  Fecal incontinence:
    synonyms: [Faecal incontinence, Bowel incontinence, Stool incontinence, Loss of bowel control,
      Soiling, Encopresis, Leaking stool, Incontinent of feces, Incontinent of faeces]
  Chronic diarrhea:
    synonyms: [Chronic diarrhoea, Persistent diarrhea, Persistent diarrhoea, Long-standing diarrhea,
      Long-standing diarrhoea, Diarrhea for weeks, Diarrhoea for weeks, Diarrhea for months,
      Diarrhoea for months]
    is_a: [Diarrhea]
  Bloody diarrhea:
    synonyms: [Bloody diarrhoea, Diarrhea with blood, Diarrhoea with blood, Blood in diarrhea,
      Blood in diarrhoea, Dysentery]
    is_a: [Diarrhea, Rectal bleeding]
  Rectal bleeding:
    synonyms: [Blood in stool, Blood in the stool, Blood in my stool, Bloody stool, Blood in poo,
      Blood in poop, Hematochezia, Haematochezia, PR bleeding, PR bleed, Bleeding per rectum,
      Bright red blood per rectum, BRBPR, Blood on toilet paper, Blood on wiping, Anal bleeding,
      Bright red blood in stool, Blood with bowel movements, Blood on defecation,
      Blood in the toilet, Maroon stools, Red stools, Bright red blood on wiping]
  Red currant jelly stool:
    synonyms: [Redcurrant jelly stool, Currant jelly stool]
    is_a: [Rectal bleeding, Mucus in stool]
  Melena:
    synonyms: [Melaena, Black stools, Tarry stools, Black tarry stools, Black poo, Black poop,
      Dark stools, Black bowel movements]
  Mucus in stool:
    synonyms: [Mucus in the stool, Mucus in poo, Mucoid stools, Slimy stools, Passing mucus]
  Pale stools:
    synonyms: [Clay-colored stools, Clay-coloured stools, Acholic stools, Light-colored stools,
      Light-coloured stools, Pale poo, Pale poop, White stools]
  Steatorrhea:
    synonyms: [Steatorrhoea, Fatty stools, Greasy stools, Oily stools, Floating stools,
      Stools hard to flush, Foul-smelling stools, Bulky stools]
  Visible worms:
    synonyms: [Worms in stool, Worms in the stool, Worms in poo, Threadworms, Pinworms,
      Worms around the anus]
  Anal pain:
    synonyms: [Rectal pain, Perianal pain, Anorectal pain, Proctalgia, Sore anus, Pain in the anus,
      Pain in the back passage]
  Painful defecation:
    synonyms: [Painful defaecation, Dyschezia, Painful bowel movements, Pain on defecation,
      Pain on defaecation, Pain passing stool, Pain when pooing, Hurts to poo, Hurts to poop]
  Anal itching:
    synonyms: [Pruritus ani, Itchy anus, Itchy bottom, Itchy bum, Perianal itching, Perianal itch]
    is_a: [Itching]
  Anal discharge:
    synonyms: [Rectal discharge, Discharge from the anus, Pus from the anus]
  Perianal discharge:
    synonyms: [Perianal drainage, Pus near the anus, Discharge around the anus]
  Perianal lump:
    synonyms: [Anal lump, Lump near the anus, Lump at the anus, Perianal swelling, Perianal mass,
      Anal bulge, Protruding anal mass]
    is_a: [Lump]
  Perianal redness:
    synonyms: [Perianal erythema, Redness around the anus]
    is_a: [Skin redness]
  Rectal mass:
    synonyms: [Mass on rectal examination, Mass in the rectum, Rectal lump]
    is_a: [Lump]
  Natal cleft lump or pit:
    synonyms: [Natal cleft lump, Natal cleft pit, Natal cleft swelling, Lump near the tailbone,
      Tailbone lump, Lump at the top of the buttocks]
  Natal cleft pain:
    synonyms: [Tailbone pain, Pain at the top of the buttocks, Gluteal cleft pain,
      Sacrococcygeal pain]
  Fetor hepaticus:
    synonyms: [Foetor hepaticus, Hepatic fetor, Musty breath]
  Swallowed object:
    synonyms: [Swallowed something, Swallowed a battery, Foreign body ingestion]
  Umbilical lump:
    synonyms: [Umbilical bulge, Umbilical swelling, Belly button lump, Belly button bulge]
    is_a: [Lump]
