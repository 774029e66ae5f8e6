"""The NIH ChestX-ray14 data set (Wang et al., CVPR 2017)."""

NAME = "NIH ChestX-ray14"
LABEL_FILES = "Data_Entry_2017*.csv"
BOX_FILE, BOX_SIDE = "BBox_List_2017.csv", 1024
RADIOLOGISTS_FILE = "radiologist_labels.csv"

# What Hayat et al. (MLHC 2021), and so HeteroKG, keep from the classifier.
UNSEEN = ("Edema", "Pneumonia", "Emphysema", "Fibrosis")

# The share of the full set's 112,120 films that carries each label.
PREVALENCE = {
    "Atelectasis": 0.103,
    "Cardiomegaly": 0.025,
    "Consolidation": 0.042,
    "Edema": 0.021,
    "Effusion": 0.119,
    "Emphysema": 0.022,
    "Fibrosis": 0.015,
    "Hernia": 0.002,
    "Infiltration": 0.177,
    "Mass": 0.052,
    "Nodule": 0.056,
    "Pleural_Thickening": 0.030,
    "Pneumonia": 0.013,
    "Pneumothorax": 0.047,
}

# Each label's term in the Human Phenotype Ontology. The NIH's hernias are hiatal.
HPO = {
    "Atelectasis": "HP:0100750",
    "Cardiomegaly": "HP:0001640",
    "Consolidation": "HP:0032177",
    "Edema": "HP:0100598",
    "Effusion": "HP:0002202",
    "Emphysema": "HP:0002097",
    "Fibrosis": "HP:0002206",
    "Hernia": "HP:0002036",
    "Infiltration": "HP:0002113",
    "Mass": "HP:0033821",
    "Nodule": "HP:0033608",
    "Pleural_Thickening": "HP:0031944",
    "Pneumonia": "HP:0002090",
    "Pneumothorax": "HP:0002107",
}
