# Model-written, not clinician-reviewed.
drug_class:
  Stimulant laxatives:
    has_member: [Bisacodyl, Senna]
    contraindicated_in: [Bowel obstruction, Perforated viscus, Acute appendicitis, Toxic megacolon,
      Dehydration]
    is_a: [Therapeutic group]
  Osmotic laxatives:
    has_member: [Lactulose, Polyethylene glycol]
    contraindicated_in: [Bowel obstruction, Perforated viscus]
    is_a: [Therapeutic group]
  H2 receptor antagonists:
    synonyms: [H2 blocker, H2RA]
    has_member: [Famotidine, Cimetidine, Ranitidine]
  Aminosalicylates:
    has_member: [Mesalamine, Rectal mesalamine, Sulfasalazine]
  PPAR-delta agonists:
    has_member: [Elafibranor, Seladelpar]
    contraindicated_in: [Liver failure, Complete biliary obstruction]
    interacts_with: [Rifampin]
  Bulk-forming laxatives:
    has_member: [Psyllium]
  Guanylate cyclase-C agonists:
    has_member: [Linaclotide]
  5-HT4 agonists:
    has_member: [Prucalopride]
  Peripheral opioid antidiarrheals:
    has_member: [Loperamide, Diphenoxylate-atropine]
  Peripheral dopamine antagonists:
    has_member: [Domperidone]
  Benzamide dopamine antagonists:
    has_member: [Metoclopramide]
  Digestive enzymes:
    has_member: [Lactase, Pancrelipase]
    is_a: [Therapeutic group]
  5-HT3 antagonists:
    has_member: [Ondansetron, Granisetron]
  Salicylates:
    has_member: [Aminosalicylates, Aspirin, Topical salicylic acid, Bismuth subsalicylate]
  Bile acid sequestrants:
    has_member: [Cholestyramine, Colesevelam]
  Bile acids:
    has_member: [Ursodiol]
  Thyroid hormone receptor-beta agonists:
    has_member: [Resmetirom]
  Aluminum and magnesium antacids:
    synonyms: [Antacid]
    has_member: [Aluminum-magnesium hydroxide, Magnesium hydroxide]
  Stool softeners:
    has_member: [Docusate]
