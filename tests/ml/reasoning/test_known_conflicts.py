"""Textbook conflicts, and textbook safe pairs. Model-written, not clinician-reviewed."""

import pytest

from ml.graph.schema import EntityType, fold
from ml.reasoning.checks import Checks
from ml.reasoning.context import Context
from ml.reasoning.patient import understand

# What is offered: what the patient is allergic to, has or takes, or how old they are.
MUST_WARN = """
Amoxicillin: allergies penicillin; allergies Augmentin; allergies Keflex; medications methotrexate
Piperacillin-tazobactam: allergies amoxicillin
Cefalexin: allergies penicillin; allergies Amoxil
Ceftriaxone: allergies Zinnat
Ibuprofen: allergies aspirin; allergies Voltarol; conditions peptic ulcer; conditions CKD
Ibuprofen: conditions pregnancy; conditions heart failure; medications Coumadin; medications Aleve
Ibuprofen: medications lithium; medications Advil; conditions cirrhosis; medications Eliquis
Aspirin: allergies Nurofen; age 8; conditions hemophilia; conditions breastfeeding
Aspirin: allergies Excedrin
Trimethoprim-sulfamethoxazole: allergies sulfa; allergies trimethoprim; medications warfarin
Trimethoprim-sulfamethoxazole: medications Aldactone; conditions G6PD deficiency
Trimethoprim: allergies Bactrim; medications methotrexate; conditions pregnant
Sulfasalazine: allergies Septrin; allergies aspirin
Morphine: allergies codeine; medications Xanax; medications OxyContin; allergies co-codamol
Paracetamol: allergies Tylenol; medications co-codamol; medications Percocet
Codeine: conditions breastfeeding; age 6
Tramadol: medications Zoloft; conditions epilepsy; medications Nardil
Clarithromycin: medications Zocor; medications Lipitor; conditions long QT; allergies Zithromax
Clarithromycin: medications colchicine; medications Tegretol; medications Seroquel
Ciprofloxacin: medications Zanaflex; medications theophylline; conditions myasthenia gravis
Ciprofloxacin: allergies Levaquin; conditions pregnancy; medications Cordarone
Doxycycline: conditions pregnancy; age 5; medications Roaccutane; conditions preeclampsia
Metronidazole: medications warfarin; medications Antabuse
Nitrofurantoin: conditions renal failure; conditions G6PD deficiency
Gentamicin: conditions myasthenia gravis; medications Lasix
Rifampicin: medications Microgynon; medications Xarelto
Fluconazole: medications warfarin; conditions pregnancy
Linezolid: medications Prozac
Nitroglycerin: medications Viagra; medications Cialis; conditions aortic stenosis
Propranolol: conditions asthma; medications verapamil; medications Tenormin
Bisoprolol: conditions complete heart block; medications Cardizem
Ramipril: conditions pregnancy; allergies lisinopril; medications Entresto; medications Cozaar
Ramipril: conditions hyperkalemia; medications Zestril; conditions angioedema
Losartan: conditions gestational diabetes; conditions hyperemesis gravidarum
Spironolactone: conditions hyperkalemia; medications potassium chloride; conditions Addison disease
Amiodarone: medications Lanoxin; medications warfarin; conditions breastfeeding
Apixaban: medications warfarin; medications Pradaxa; conditions mechanical heart valve
Enoxaparin: conditions heparin-induced thrombocytopenia; allergies heparin; medications Xarelto
Warfarin: conditions pregnancy; medications St John's wort; conditions GI bleed
Alteplase: conditions intracranial hemorrhage; medications Eliquis
Clopidogrel: medications Prilosec; medications Brilinta
Atorvastatin: conditions pregnancy; medications Crestor
Metformin: conditions ESRD; medications Janumet
Methotrexate: conditions breastfeeding; conditions pregnancy; medications Bactrim
Allopurinol: medications Imuran
Sumatriptan: conditions coronary artery disease; conditions previous stroke
Metoclopramide: conditions Parkinson's disease; conditions bowel obstruction; medications Sinemet
Haloperidol: conditions Parkinson's disease; conditions Lewy body dementia
Sertraline: medications phenelzine; medications Lexapro
Lithium: medications hydrochlorothiazide; conditions breastfeeding; medications Zestoretic
Valproate: conditions pregnancy; medications meropenem; conditions liver disease
Carbamazepine: allergies phenytoin; medications Yasmin
Lorazepam: medications methadone; medications Valium; medications Suboxone
Oxybutynin: conditions angle-closure glaucoma
CT pulmonary angiography: allergies contrast; allergies Omnipaque; conditions CKD
CT pulmonary angiography: conditions pregnancy; medications Glucophage
Coronary angiography: allergies iodinated contrast; conditions acute kidney injury
CT of the abdomen and pelvis: conditions pregnancy; conditions placenta previa
PET-CT: conditions pregnancy; conditions breastfeeding
Cardiac MRI: conditions pacemaker; allergies gadolinium; conditions dialysis; conditions pregnancy
"""
MUST_NOT = """
Azithromycin: allergies penicillin
Doxycycline: allergies amoxicillin; allergies erythromycin; age 30
Ciprofloxacin: allergies penicillin
Nitrofurantoin: allergies sulfa
Vancomycin: allergies gentamicin
Aztreonam: allergies penicillin
Amoxicillin: conditions pregnancy; conditions breastfeeding; allergies Bactrim; medications Lipitor
Cefalexin: conditions pregnancy
Paracetamol: allergies aspirin; allergies codeine; conditions pregnancy; medications ramipril
Ibuprofen: allergies paracetamol; conditions breastfeeding; allergies morphine
Furosemide: allergies sulfamethoxazole; allergies spironolactone; medications bisoprolol
Apixaban: allergies warfarin; allergies heparin
Enoxaparin: conditions pregnancy; allergies warfarin
Clopidogrel: allergies aspirin
Amlodipine: allergies ramipril; medications ramipril; conditions asthma
Labetalol: conditions pregnancy
Levetiracetam: allergies phenytoin; allergies carbamazepine
Sertraline: allergies amitriptyline
Ondansetron: allergies metoclopramide
Haloperidol: allergies quetiapine
Salbutamol: conditions pregnancy; medications Seretide
Metformin: allergies gliclazide; medications Januvia
Lidocaine: allergies benzocaine
Fluconazole: allergies nystatin
Warfarin: conditions breastfeeding
CT pulmonary angiography: allergies shellfish; allergies gadolinium; allergies penicillin
CT head: allergies contrast; conditions CKD; medications metformin
Echocardiogram: conditions pregnancy; allergies contrast
Abdominal ultrasound: conditions pregnancy
Cardiac MRI: allergies iodinated contrast
"""


def pairs(table):
    rows = (line.split(": ") for line in table.strip().splitlines())
    return [(item, *fact.split(" ", 1)) for item, facts in rows for fact in facts.split("; ")]


@pytest.fixture(scope="module")
def warnings(starter):
    offered = (EntityType.DRUG, EntityType.INSPECTION, EntityType.THERAPY)
    items = {
        fold(name): item
        for kind in offered
        for item in starter.of_type(kind)
        for name in (item.name, *item.synonyms)
    }

    def check(item, field, words):
        context = Context(**{field: int(words) if field == "age" else (words,)})
        return Checks(understand(context, starter), starter).of(items[fold(item)]).warnings

    return check


@pytest.mark.parametrize(("item", "field", "words"), pairs(MUST_WARN))
def test_a_well_known_conflict_is_warned_of(warnings, item, field, words):
    assert warnings(item, field, words)


@pytest.mark.parametrize(("item", "field", "words"), pairs(MUST_NOT))
def test_a_well_known_safe_pair_raises_no_warning(warnings, item, field, words):
    assert [warning.summary for warning in warnings(item, field, words)] == []
