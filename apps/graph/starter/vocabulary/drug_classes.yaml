# Model-written, not clinician-reviewed.
# A contraindication or interaction that holds for a whole class is written on the class.
# The allergy check warns about every drug that shares a class with the allergen, so only
# chemical or pharmacological classes belong here. Aspirin sits apart from the other NSAIDs
# because it shares their allergy but not their heart, kidney and pregnancy restrictions.
# A class named "... by any route" joins a systemic class to its local or unabsorbed forms for
# the same reason: it carries the allergy and nothing else.
drug_class:
  Beta-lactams:
    synonyms: [Beta-lactam, Beta lactam, Beta-lactam antibiotics]
    has_member: [Penicillins, Cephalosporins, Carbapenems]
  Penicillins:
    synonyms: [Penicillin, PCN]
    has_member: [Amoxicillin, Amoxicillin-clavulanate, Ampicillin, Ampicillin-sulbactam,
      Benzylpenicillin, Phenoxymethylpenicillin, Flucloxacillin, Piperacillin-tazobactam,
      Benzathine penicillin G, Dicloxacillin, Pivmecillinam, Nafcillin]
  Cephalosporins:
    synonyms: [Cephalosporin]
    has_member: [Cefazolin, Cephalexin, Cefuroxime, Ceftriaxone, Cefepime, Cefixime, Cefotaxime,
      Cefdinir, Cefpodoxime, Cefadroxil, Cefaclor, Ceftazidime, Cefprozil, Cefradine]
  Carbapenems:
    synonyms: [Carbapenem]
    has_member: [Meropenem, Ertapenem, Imipenem-cilastatin]
  Beta-lactamase inhibitors:
    synonyms: [Beta-lactamase inhibitor, Clavulanate, Clavulanic acid]
    has_member: [Amoxicillin-clavulanate, Ampicillin-sulbactam, Piperacillin-tazobactam]
  Macrolides:
    synonyms: [Macrolide, Macrolide antibiotics]
    has_member: [Azithromycin, Clarithromycin, Erythromycin]
    contraindicated_in: [Long QT syndrome, Myasthenia gravis]
    interacts_with: [Fluoroquinolones, Citalopram, Escitalopram, Haloperidol, Quetiapine, Methadone,
      Ondansetron, Flecainide]
  Tetracyclines:
    synonyms: [Tetracycline]
    has_member: [Doxycycline, Minocycline, Lymecycline, Oxytetracycline]
    contraindicated_in: [Pregnancy, Idiopathic intracranial hypertension, Age under 8]
  Fluoroquinolones:
    synonyms: [Fluoroquinolone, Quinolones, Quinolone]
    has_member: [Levofloxacin, Moxifloxacin, Ciprofloxacin, Ofloxacin]
    contraindicated_in: [Pregnancy, Long QT syndrome, Myasthenia gravis, Aortic aneurysm,
      Aortic dissection, Marfan syndrome, Epilepsy, G6PD deficiency, Achilles tendon rupture,
      Achilles tendinopathy, Age under 18, Ehlers-Danlos syndrome]
    interacts_with: [Warfarin, Systemic corticosteroids, Sulfonylureas, Insulin, Citalopram,
      Escitalopram, Haloperidol, Quetiapine, Methadone, Ondansetron, Flecainide]
  Aminoglycosides:
    synonyms: [Aminoglycoside]
    has_member: [Gentamicin, Amikacin, Inhaled tobramycin, Inhaled amikacin, Tobramycin]
    contraindicated_in: [Pregnancy, Myasthenia gravis, Kidney failure, Acute kidney injury,
      Sensorineural hearing loss, Botulism, Lambert-Eaton myasthenic syndrome]
    interacts_with: [Loop diuretics, Calcineurin inhibitors]
    is_a: [One-at-a-time class]
  Glycopeptides:
    synonyms: [Glycopeptide]
    has_member: [Vancomycin, Oral vancomycin, Vancomycin eye drops, Teicoplanin]
  Sulfonamide antibiotics:
    synonyms: [Sulfa, Sulpha, Sulfa drugs, Sulpha drugs, Sulfonamide, Sulfonamides, Sulphonamide,
      Sulphonamides, Sulfa antibiotics]
    has_member: [Trimethoprim-sulfamethoxazole, Sulfasalazine, Topical silver sulfadiazine]
    contraindicated_in: [G6PD deficiency]
  Diaminopyrimidines:
    synonyms: [Diaminopyrimidine]
    has_member: [Trimethoprim, Trimethoprim-sulfamethoxazole]
    contraindicated_in: [Pregnancy, Hyperkalemia, Kidney failure]
    interacts_with: [Methotrexate, Warfarin, ACE inhibitors, Angiotensin receptor blockers,
      Mineralocorticoid receptor antagonists, Potassium chloride, Phenytoin, Sulfonylureas, Digoxin]
  Rifamycins:
    synonyms: [Rifamycin]
    has_member: [Rifampin, Rifabutin]
    interacts_with: [Warfarin, Combined oral contraceptive, Calcineurin inhibitors, Sirolimus,
      Azole antifungals, Protease inhibitors]
  Azole antifungals:
    synonyms: [Azole, Azoles, Triazoles, Triazole antifungals]
    has_member: [Fluconazole, Itraconazole, Voriconazole, Posaconazole, Isavuconazole, Ketoconazole]
    contraindicated_in: [Pregnancy]
    interacts_with: [Calcineurin inhibitors, Sirolimus, Midazolam]
  Neuraminidase inhibitors:
    synonyms: [Neuraminidase inhibitor]
    has_member: [Oseltamivir, Zanamivir]
  Protease inhibitors:
    synonyms: [Protease inhibitor, Ritonavir-boosted protease inhibitors]
    has_member: [Ritonavir, Nirmatrelvir-ritonavir, Darunavir]
    interacts_with: [Simvastatin, Atorvastatin, Rosuvastatin, Flecainide, Digoxin, Colchicine,
      Eplerenone, Apixaban, Rivaroxaban, Dabigatran, Warfarin, Ticagrelor, Clopidogrel,
      Calcium channel blockers, PDE5 inhibitors, Bosentan, Macitentan, Calcineurin inhibitors,
      Sirolimus, Carbamazepine, Phenytoin, Midazolam, Alprazolam, Diazepam, Fentanyl, Oxycodone,
      Quetiapine, Clozapine, Salmeterol, Fluticasone-salmeterol, Fluticasone,
      Fluticasone-umeclidinium-vilanterol, Budesonide, Budesonide-formoterol,
      Combined oral contraceptive]
  Beta-2 agonists:
    synonyms: [Beta agonist, Beta agonists, Beta-2 agonist]
    has_member: [Short-acting beta agonists, Long-acting beta agonists]
    interacts_with: [Nonselective beta blockers]
  Short-acting beta agonists:
    synonyms: [SABA, SABAs]
    has_member: [Albuterol, Levalbuterol, Terbutaline]
  Long-acting beta agonists:
    synonyms: [LABA, LABAs]
    has_member: [Salmeterol, Formoterol, Umeclidinium-vilanterol,
      Fluticasone-umeclidinium-vilanterol, Budesonide-formoterol, Fluticasone-salmeterol,
      Tiotropium-olodaterol, Fluticasone-vilanterol, Indacaterol-glycopyrrolate]
    is_a: [One-at-a-time class]
  Inhaled antimuscarinics:
    synonyms: [Inhaled anticholinergics, Muscarinic antagonists]
    has_member: [Ipratropium, Long-acting muscarinic antagonists]
  Long-acting muscarinic antagonists:
    synonyms: [LAMA, LAMAs]
    has_member: [Tiotropium, Umeclidinium-vilanterol, Fluticasone-umeclidinium-vilanterol,
      Umeclidinium, Budesonide-glycopyrrolate-formoterol, Beclomethasone-formoterol-glycopyrrolate,
      Aclidinium, Indacaterol-glycopyrrolate]
    is_a: [One-at-a-time class]
  Corticosteroids:
    synonyms: [Corticosteroid, Steroid, Steroids, Glucocorticoid, Glucocorticoids]
    has_member: [Systemic corticosteroids, Inhaled corticosteroids, Fludrocortisone,
      Oral budesonide, Swallowed topical budesonide, Swallowed topical fluticasone,
      Locally injected corticosteroids, Topical corticosteroids, Ophthalmic corticosteroids,
      Ciprofloxacin-dexamethasone ear drops, Neomycin-polymyxin B-hydrocortisone ear drops,
      Intranasal corticosteroids, Dexamethasone mouthwash, Triamcinolone dental paste]
  Systemic corticosteroids:
    synonyms: [Oral steroids, Oral corticosteroids, Systemic steroids]
    has_member: [Prednisone, Prednisolone, Methylprednisolone, Hydrocortisone, Dexamethasone,
      Antenatal betamethasone]
    contraindicated_in: [Invasive pulmonary aspergillosis, Amebiasis]
    interacts_with: [NSAIDs, Warfarin, Desmopressin, Carbamazepine, Phenytoin, Barbiturates]
  Inhaled corticosteroids:
    synonyms: [ICS, Inhaled steroid, Inhaled steroids, Steroid inhaler]
    has_member: [Budesonide, Beclomethasone, Fluticasone, Budesonide-formoterol,
      Fluticasone-salmeterol, Fluticasone-umeclidinium-vilanterol, Mometasone-formoterol,
      Ciclesonide]
  Calcineurin inhibitors:
    synonyms: [Calcineurin inhibitor]
    has_member: [Tacrolimus, Cyclosporine]
    interacts_with: [Non-aspirin NSAIDs, Mineralocorticoid receptor antagonists,
      Non-dihydropyridine calcium channel blockers, Potassium chloride]
    is_a: [One-at-a-time class]
  TNF inhibitors:
    synonyms: [TNF inhibitor, Anti-TNF, TNF blockers]
    has_member: [Infliximab, Adalimumab, Etanercept, Certolizumab, Golimumab]
    contraindicated_in: [Tuberculosis, Heart failure, Sepsis, Pneumonia, Fungal lung infection,
      Active hepatitis B, Multiple sclerosis, Optic neuritis, Septic arthritis]
    interacts_with: [Anti-CD20 antibodies]
    is_a: [One-at-a-time class]
  Xanthine oxidase inhibitors:
    synonyms: [Xanthine oxidase inhibitor]
    has_member: [Allopurinol, Febuxostat]
    is_a: [One-at-a-time class]
  Platinum compounds:
    synonyms: [Platinum, Platinum chemotherapy]
    has_member: [Cisplatin, Carboplatin, Oxaliplatin]
    contraindicated_in: [Pregnancy, Breastfeeding, Neutropenia, Severe thrombocytopenia]
  Immune checkpoint inhibitors:
    synonyms: [Checkpoint inhibitor, Checkpoint inhibitors]
    has_member: [Pembrolizumab, Nivolumab, Durvalumab, Atezolizumab, Ipilimumab, Cemiplimab]
    contraindicated_in: [Pregnancy, Breastfeeding, Drug-induced pneumonitis, Myocarditis,
      Myasthenia gravis, Solid organ transplant]
  Bisphosphonates:
    synonyms: [Bisphosphonate]
    has_member: [Zoledronic acid, Alendronate, Risedronate, Ibandronate]
    contraindicated_in: [Pregnancy, Kidney failure, Acute kidney injury, Hypocalcemia]
    is_a: [One-at-a-time class]
  Loop diuretics:
    synonyms: [Loop diuretic]
    has_member: [Furosemide, Bumetanide, Torsemide]
    contraindicated_in: [Hypokalemia, Cardiac tamponade, Dehydration]
    interacts_with: [Non-aspirin NSAIDs, Digoxin, Sotalol, Class III antiarrhythmics]
  Thiazide diuretics:
    synonyms: [Thiazide, Thiazides, Thiazide diuretic, Thiazide-like diuretics]
    has_member: [Hydrochlorothiazide, Bendroflumethiazide, Chlorthalidone, Indapamide, Metolazone]
    contraindicated_in: [Hyponatremia, Hypokalemia, Hypercalcemia, Gout, Acute kidney injury,
      Liver failure, Dehydration, Lithium toxicity]
    interacts_with: [Digoxin, Sotalol, Non-aspirin NSAIDs]
    is_a: [One-at-a-time class]
  Mineralocorticoid receptor antagonists:
    synonyms: [MRA, MRAs, Aldosterone antagonist, Aldosterone antagonists]
    has_member: [Spironolactone, Eplerenone, Finerenone]
    contraindicated_in: [Hyperkalemia, Kidney failure, Acute kidney injury, Adrenal insufficiency,
      Pregnancy]
    interacts_with: [Potassium chloride, ACE inhibitors, Angiotensin receptor blockers,
      Non-aspirin NSAIDs]
    is_a: [One-at-a-time class]
  ACE inhibitors:
    synonyms: [ACE inhibitor, ACEi, ACE-I, Angiotensin-converting enzyme inhibitors]
    has_member: [Ramipril, Lisinopril, Enalapril, Perindopril, Benazepril, Captopril, Quinapril,
      Trandolapril, Fosinopril]
    contraindicated_in: [Pregnancy, Angioedema, Hyperkalemia, Acute kidney injury,
      Bilateral renal artery stenosis, Hypotension, Decompensated cirrhosis, Dehydration,
      Lithium toxicity, ACE inhibitor-induced cough]
    interacts_with: [Angiotensin receptor blockers, Potassium chloride, Non-aspirin NSAIDs,
      Sirolimus]
    is_a: [One-at-a-time class]
  Angiotensin receptor blockers:
    synonyms: [ARB, ARBs, Angiotensin receptor blocker, Angiotensin II receptor antagonists,
      Sartans]
    has_member: [Losartan, Candesartan, Valsartan, Sacubitril-valsartan, Irbesartan, Olmesartan,
      Telmisartan, Azilsartan]
    contraindicated_in: [Pregnancy, Hyperkalemia, Acute kidney injury,
      Bilateral renal artery stenosis, Hypotension, Decompensated cirrhosis, Dehydration,
      Lithium toxicity]
    interacts_with: [Potassium chloride, Non-aspirin NSAIDs]
    is_a: [One-at-a-time class]
  Neprilysin inhibitors:
    synonyms: [Neprilysin inhibitor, ARNI]
    has_member: [Sacubitril-valsartan]
    interacts_with: [ACE inhibitors]
  SGLT2 inhibitors:
    synonyms: [SGLT2 inhibitor, SGLT2i, Gliflozins]
    has_member: [Dapagliflozin, Empagliflozin, Canagliflozin, Ertugliflozin]
    contraindicated_in: [Pregnancy, Breastfeeding, Type 1 diabetes, Diabetic ketoacidosis, Sepsis,
      Shock, Dehydration, Acute kidney injury, Necrotizing fasciitis,
      Hyperosmolar hyperglycemic state]
    interacts_with: [Sulfonylureas, Insulin]
    is_a: [One-at-a-time class]
  Beta blockers:
    synonyms: [Beta blocker, Beta-blocker, Beta-blockers, Betablocker]
    has_member: [Cardioselective beta blockers, Nonselective beta blockers]
    contraindicated_in: [Asthma, High-grade heart block, Severe bradycardia, Hypotension,
      Acute cardiogenic pulmonary edema, Cardiac tamponade, Pheochromocytoma, Stimulant toxicity,
      Tricyclic antidepressant poisoning, Digoxin toxicity]
    interacts_with: [Non-dihydropyridine calcium channel blockers, Digoxin]
    is_a: [One-at-a-time class]
  Cardioselective beta blockers:
    synonyms: [Beta-1 selective blockers]
    has_member: [Bisoprolol, Metoprolol, Atenolol, Esmolol, Nebivolol]
  Nonselective beta blockers:
    synonyms: [Non-selective beta blockers]
    has_member: [Carvedilol, Labetalol, Propranolol, Sotalol, Nadolol]
    contraindicated_in: [Chronic obstructive pulmonary disease, Vasospastic angina]
  Calcium channel blockers:
    synonyms: [Calcium channel blocker, CCB, CCBs, Calcium antagonists]
    has_member: [Dihydropyridines, Non-dihydropyridine calcium channel blockers]
    contraindicated_in: [Hypotension]
    interacts_with: [Posaconazole, Voriconazole, Carbamazepine, Phenytoin, Barbiturates]
  Dihydropyridines:
    synonyms: [Dihydropyridine]
    has_member: [Amlodipine, Nifedipine, Clevidipine, Nicardipine, Nimodipine, Felodipine,
      Lercanidipine, Lacidipine]
    is_a: [One-at-a-time class]
  Non-dihydropyridine calcium channel blockers:
    synonyms: [Rate-limiting calcium channel blockers]
    has_member: [Diltiazem, Verapamil]
    contraindicated_in: [Heart failure, High-grade heart block, Severe bradycardia,
      Wolff-Parkinson-White syndrome, Ventricular tachycardia, Digoxin toxicity]
    interacts_with: [Digoxin, Simvastatin, Eplerenone, Class IC antiarrhythmics, Lithium]
    is_a: [One-at-a-time class]
  Class III antiarrhythmics:
    synonyms: [Class III antiarrhythmic]
    has_member: [Amiodarone, Sotalol, Dronedarone, Dofetilide]
    contraindicated_in: [Long QT syndrome, Tricyclic antidepressant poisoning]
    interacts_with: [Macrolides, Fluoroquinolones, Fluconazole, Itraconazole, Voriconazole,
      Posaconazole, Citalopram, Escitalopram, Amitriptyline, Haloperidol, Quetiapine, Methadone,
      Ondansetron, Hydroxychloroquine, Pentamidine, Bedaquiline, Osimertinib, Primaquine,
      Trimethoprim-sulfamethoxazole]
    is_a: [Therapeutic group]
  Nitrates:
    synonyms: [Nitrate]
    has_member: [Nitroglycerin, Isosorbide mononitrate, Topical nitroglycerin, Isosorbide dinitrate,
      Nicorandil]
    contraindicated_in: [Hypotension, Aortic stenosis, Hypertrophic obstructive cardiomyopathy,
      Cardiac tamponade, Constrictive pericarditis, Raised intracranial pressure]
    interacts_with: [PDE5 inhibitors]
  PDE5 inhibitors:
    synonyms: [PDE5 inhibitor, Phosphodiesterase-5 inhibitors]
    has_member: [Sildenafil, Tadalafil, Vardenafil, Avanafil]
    contraindicated_in: [Hypotension, Acute coronary syndrome, Liver failure,
      Anterior ischemic optic neuropathy, Acute stroke, Priapism]
    is_a: [One-at-a-time class]
  Endothelin receptor antagonists:
    synonyms: [Endothelin receptor antagonist, Endothelin antagonists]
    has_member: [Ambrisentan, Macitentan, Bosentan]
    contraindicated_in: [Pregnancy, Breastfeeding, Liver failure]
  Statins:
    synonyms: [Statin, HMG-CoA reductase inhibitors]
    has_member: [Atorvastatin, Simvastatin, Rosuvastatin, Pravastatin, Lovastatin, Pitavastatin,
      Fluvastatin]
    contraindicated_in: [Pregnancy, Breastfeeding, Liver failure, Rhabdomyolysis,
      Statin-associated myopathy]
    is_a: [One-at-a-time class]
  P2Y12 inhibitors:
    synonyms: [P2Y12 inhibitor]
    has_member: [Clopidogrel, Ticagrelor, Prasugrel]
    contraindicated_in: [Active bleeding, Bleeding disorder, Severe thrombocytopenia,
      Aortic dissection, Liver failure]
    interacts_with: [Warfarin, Direct oral anticoagulants, Heparins, Fondaparinux,
      Non-aspirin NSAIDs, SSRIs, SNRIs]
    is_a: [One-at-a-time class]
  Heparins:
    synonyms: [Heparin]
    has_member: [Unfractionated heparin, Low-molecular-weight heparins]
    contraindicated_in: [Active bleeding, Bleeding disorder, Heparin-induced thrombocytopenia,
      Severe thrombocytopenia, Aortic dissection, Cardiac tamponade]
  Low-molecular-weight heparins:
    synonyms: [LMWH, Low-molecular-weight heparin, Low molecular weight heparin]
    has_member: [Enoxaparin, Dalteparin, Tinzaparin]
    contraindicated_in: [Kidney failure]
  Direct oral anticoagulants:
    synonyms: [DOAC, DOACs, NOAC, NOACs, Direct oral anticoagulant]
    has_member: [Direct factor Xa inhibitors, Dabigatran]
    contraindicated_in: [Pregnancy, Breastfeeding, Active bleeding, Bleeding disorder,
      Severe thrombocytopenia, Aortic dissection, Cardiac tamponade, Peptic ulcer disease,
      Liver failure, Mechanical heart valve, Mitral stenosis, Antiphospholipid syndrome]
    interacts_with: [Heparins]
    is_a: [Therapeutic group]
  Direct factor Xa inhibitors:
    synonyms: [Factor Xa inhibitor, Factor Xa inhibitors, Xabans]
    has_member: [Apixaban, Rivaroxaban, Edoxaban]
  Thrombolytics:
    synonyms: [Thrombolytic, Fibrinolytic, Fibrinolytics]
    has_member: [Alteplase, Tenecteplase]
    contraindicated_in: [Active bleeding, Bleeding disorder, Severe thrombocytopenia,
      Previous intracranial hemorrhage, Previous stroke, Brain metastases, Aortic dissection,
      Recent major surgery or trauma, Chest trauma, Severe uncontrolled hypertension,
      Peptic ulcer disease, Infective endocarditis, Acute pericarditis, Cardiac tamponade,
      Liver failure, Primary brain tumor]
    interacts_with: [Warfarin, Direct oral anticoagulants, Heparins, Fondaparinux, P2Y12 inhibitors]
  NSAIDs:
    synonyms: [NSAID, Nonsteroidal anti-inflammatory drugs, Non-steroidal anti-inflammatory drugs,
      Anti-inflammatories]
    has_member: [Aspirin, Non-aspirin NSAIDs]
    contraindicated_in: [Active bleeding, Bleeding disorder, Severe thrombocytopenia,
      Peptic ulcer disease, Aspirin-exacerbated respiratory disease, Liver failure,
      Perforated viscus, Dengue, Salicylate poisoning, Yellow fever]
    interacts_with: [Warfarin, Direct oral anticoagulants, Heparins, Fondaparinux, SSRIs, SNRIs]
  Non-aspirin NSAIDs:
    synonyms: [Non-aspirin NSAID]
    has_member: [Ibuprofen, Naproxen, Diclofenac, Indomethacin, Ketorolac, Celecoxib,
      Mefenamic acid, Meloxicam, Etoricoxib, Etodolac, Nabumetone, Piroxicam, Ketoprofen, Sulindac]
    contraindicated_in: [Pregnancy, Heart failure, Coronary artery disease, Chronic kidney disease,
      Acute kidney injury, Cirrhosis, Nephrotic syndrome, Dehydration, Previous stroke,
      Acute stroke, Chickenpox, Severe uncontrolled hypertension, Lithium toxicity,
      Inflammatory bowel disease]
    interacts_with: [Aspirin, NSAIDs]
  Opioids:
    synonyms: [Opioid, Opiate, Opiates, Narcotics]
    has_member: [Morphine, Oxycodone, Fentanyl, Codeine, Tramadol, Methadone, Buprenorphine,
      Hydrocodone, Hydromorphone, Dihydrocodeine, Tapentadol, Meperidine, Oxymorphone, Diamorphine]
    contraindicated_in: [Hypercapnic respiratory failure, Asthma exacerbation, Opioid overdose,
      Myxedema coma, Paralytic ileus]
    interacts_with: [Benzodiazepines, Gabapentinoids, Cyclobenzaprine, Tizanidine,
      Sedating antihistamines]
    is_a: [One-at-a-time class]
  Benzodiazepines:
    synonyms: [Benzodiazepine, Benzos]
    has_member: [Diazepam, Lorazepam, Alprazolam, Midazolam, Clobazam, Chlordiazepoxide, Clonazepam,
      Temazepam, Oxazepam, Nitrazepam, Triazolam]
    contraindicated_in: [Hypercapnic respiratory failure, Asthma exacerbation, COPD exacerbation,
      Obstructive sleep apnea, Myasthenia gravis, Liver failure, Opioid overdose, Myxedema coma]
    interacts_with: [Gabapentinoids]
    is_a: [One-at-a-time class]
  Gabapentinoids:
    synonyms: [Gabapentinoid]
    has_member: [Gabapentin, Pregabalin]
    contraindicated_in: [Hypercapnic respiratory failure]
    is_a: [One-at-a-time class]
  Proton pump inhibitors:
    synonyms: [Proton pump inhibitor, PPI, PPIs]
    has_member: [Omeprazole, Esomeprazole, Lansoprazole, Pantoprazole, Rabeprazole, Dexlansoprazole]
    is_a: [One-at-a-time class]
  Sulfonylureas:
    synonyms: [Sulfonylurea, Sulphonylurea, Sulphonylureas]
    has_member: [Gliclazide, Glipizide, Glyburide, Glimepiride]
    contraindicated_in: [Liver failure, Type 1 diabetes, Diabetic ketoacidosis, G6PD deficiency,
      Hypoglycemia, Acute kidney injury]
    interacts_with: [Insulin, Nonselective beta blockers]
    is_a: [One-at-a-time class]
  SSRIs:
    synonyms: [SSRI, Selective serotonin reuptake inhibitors]
    has_member: [Sertraline, Fluoxetine, Paroxetine, Fluvoxamine, Citalopram, Escitalopram]
    contraindicated_in: [Serotonin syndrome, Hyponatremia]
    interacts_with: [Warfarin, Direct oral anticoagulants, SNRIs, Lithium]
    is_a: [One-at-a-time class]
  SNRIs:
    synonyms: [SNRI, Serotonin-norepinephrine reuptake inhibitors]
    has_member: [Venlafaxine, Duloxetine, Milnacipran, Desvenlafaxine]
    contraindicated_in: [Serotonin syndrome, Hyponatremia]
    interacts_with: [Warfarin, Direct oral anticoagulants, Lithium]
    is_a: [One-at-a-time class]
  Aromatic anticonvulsants:
    synonyms: [Aromatic antiepileptics]
    has_member: [Carbamazepine, Phenytoin, Lamotrigine, Oxcarbazepine, Barbiturates]
    contraindicated_in: [Drug reaction with eosinophilia and systemic symptoms]
