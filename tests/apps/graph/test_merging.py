from tests.apps.graph.curating import AMOXICILLIN, PNEUMONIA, content, entity, triple


def test_the_kept_entity_gains_names_codes_and_triples(curator, kg_import):
    curator.add_entity("drug", "Amoxi", synonyms="Pink syrup", codes="LOCAL:7")
    kg_import(
        "head,relation,tail,strength\nGout,regular_medication,Amoxi,0.3\n"
        "Community-acquired pneumonia,regular_medication,Amoxi,0.1\nAmoxi,is_a,Amoxicillin"
    )
    kept = entity("drug:amoxicillin")
    curator.act("merge_duplicates", kept, entity("drug:amoxi"), keep=kept.pk)

    entities, triples, _ = content()
    assert {"Amoxi", "Pink syrup", "Amoxil"} <= set(entities[kept.key].synonyms)
    assert "LOCAL:7" in entities[kept.key].codes
    assert triples["disease:gout", "regular_medication", kept.key].strength == 0.3
    assert triple(*AMOXICILLIN).strength == 1
    assert not [key for key in (*triples, *[(id,) for id in entities]) if "drug:amoxi" in key]
    assert "0 added" in kg_import("Gout,regular_medication,amoxi")
    assert "merged into" in curator.get(entity("drug:amoxi").get_absolute_url()).text


def test_other_types_and_two_trained_findings_are_not_merged(curator):
    def merge(kept, other):
        return curator.act("merge_duplicates", entity(kept), entity(other), keep=entity(kept).pk)

    assert "one type" in merge(PNEUMONIA, "symptom:cough").text
    assert "tells these findings apart" in merge("finding:mass", "finding:nodule").text
    assert "Keep Nodule" in merge("finding:cavitation", "finding:nodule").text
