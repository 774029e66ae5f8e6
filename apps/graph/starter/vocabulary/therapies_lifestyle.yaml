# Model-written, not clinician-reviewed.
therapy:
  Activity modification:
    synonyms: [Relative rest]
  Adherence support:
  Advice to stay active:
  Alcohol reduction:
  Anaphylaxis action plan and autoinjector training:
  AREDS2 supplementation:
    synonyms: [AREDS2 vitamins]
  Avoidance of contact sports:
  Avoidance of douching and genital irritants:
  Brief rest then graded return to activity:
  Carbohydrate counting:
    synonyms: [Carb counting]
  Caregiver education:
    synonyms: [Carer education, Parent education]
  Caregiver support:
    synonyms: [Carer support]
  Clear liquid diet:
  Cold application:
    synonyms: [Cold compresses, Ice application, Ice pack]
  Cold avoidance:
  Continued breastfeeding with lactation support:
  Denture hygiene:
  Diabetes self-management education:
    synonyms: [Structured diabetes education]
  Dietary advice:
    synonyms: [Dietary counseling, Dietary counselling, Dietitian referral]
  Exclusive enteral nutrition:
  Eye protection and night taping:
  Eyelid hygiene:
    synonyms: [Lid hygiene]
  Fall prevention:
  Fluid and caffeine advice:
  Food elimination diet:
  Foot care:
    synonyms: [Preventive foot care]
  Gluten-free diet:
  Hand hygiene:
    synonyms: [Handwashing]
  Head injury advice:
  Heat application:
    synonyms: [Local heat, Heat pack]
  High-fiber diet:
    synonyms: [High-fibre diet]
    contraindicated_in: [Bowel obstruction]
  Hot washing of clothes and bedding:
  Hygiene measures:
  Increased fluid intake:
    synonyms: [Adequate fluid intake]
    contraindicated_in: [Acute cardiogenic pulmonary edema, Kidney failure with fluid overload,
      Iatrogenic fluid overload]
  Increased salt and fluid intake:
    contraindicated_in: [Heart failure, Hypertension, Kidney failure, Decompensated cirrhosis]
  Jaw rest and soft diet:
  Keeping the ear dry:
  Ketogenic diet:
    contraindicated_in: [Acute pancreatitis, Liver failure, Acute porphyria, Diabetic ketoacidosis,
      Pregnancy]
  Limb elevation:
    synonyms: [Leg elevation]
    contraindicated_in: [Acute limb ischemia, Acute compartment syndrome]
  Low-fat diet:
  Low-FODMAP diet:
  Low-lactose diet:
    synonyms: [Lactose-free diet]
  Low-potassium diet:
    synonyms: [Potassium restriction]
    contraindicated_in: [Hypokalemia]
  Mouth rinsing after inhaled corticosteroids:
  Natal cleft hygiene and hair removal:
  NSAID avoidance:
  Oral hygiene:
  Oral rehydration:
    synonyms: [Oral rehydration therapy, Oral rehydration solution, ORS]
    contraindicated_in: [Bowel obstruction, Shock, Perforated viscus]
  Patient education:
    synonyms: [Education and reassurance, Reassurance]
  Positional therapy:
  Preventive dental care:
  Regular exercise:
    synonyms: [Physical activity]
  Rest and scrotal support:
  Safer sex counseling:
    synonyms: [Safer sex counselling, Safer sex advice]
  Saline nasal irrigation:
    synonyms: [Saline nasal rinse, Nasal douching]
  Salivary gland massage and sialogogues:
  Seizure first aid:
  Seizure safety and driving advice:
  Sexual abstinence until treated:
  Sitz bath:
  Sleep hygiene:
  Small frequent meals:
  Steroid sick-day education:
    synonyms: [Steroid sick-day rules]
  Stopping contact lens wear:
  Sun protection:
    synonyms: [Photoprotection]
  Vaginal moisturizers and lubricants:
    synonyms: [Vaginal moisturisers and lubricants]
  Voice rest:
  Warm compresses:
  Weight-bearing exercise:
  Retinal detachment warning advice:
  Frequent diaper changes and air exposure:
  Wet combing:
  Checking close contacts for lice:
  Warm soaks and lifting of the nail edge:
