"""Load a `train.txt` into our tables with django-import-export, as fast as its manual allows.

It gets bulk mode, no diffs, no look-up of existing rows, and foreign keys from a dictionary. So it
does less than `kg_import`: it matches no synonyms, checks nothing, and fails on a second run.
"""

import sys
from pathlib import Path

import django
from tablib import Dataset

import clinkg  # noqa: F401  (it names the settings)

django.setup()

from import_export.fields import Field  # noqa: E402
from import_export.resources import ModelResource  # noqa: E402

from apps.graph.models import Entity, Triple  # noqa: E402
from ml.graph.schema import SIGNATURES, Relation, entity_id  # noqa: E402

# The library takes the text of every row for its report, and ours would cost it two queries a row.
Triple.__str__ = object.__repr__


class Bulk:
    use_bulk = skip_diff = force_init_instance = True
    batch_size = 5000
    import_id_fields = ()


class Entities(ModelResource):
    added_in = Field("added_in_id")

    class Meta(Bulk):
        model = Entity
        fields = ("key", "type", "name", "added_in")


class Triples(ModelResource):
    head, tail, added_in = Field("head_id"), Field("tail_id"), Field("added_in_id")

    class Meta(Bulk):
        model = Triple
        fields = ("head", "relation", "tail", "added_in")


def main(path: Path) -> None:
    entities, triples = {}, []
    for line in path.read_text().splitlines():
        head, relation, tail = line.split("\t")
        keys = []
        for kind, name in zip(SIGNATURES[Relation(relation)].pairs[0], (head, tail), strict=True):
            keys.append(entity_id(kind, name))
            entities[keys[-1]] = keys[-1], kind, name, 1
        triples.append((keys[0], relation, keys[1]))
    Entities().import_data(
        Dataset(*entities.values(), headers=Entities.Meta.fields), raise_errors=True
    )
    pks = dict(Entity.objects.values_list("key", "pk"))
    rows = [(pks[head], relation, pks[tail], 1) for head, relation, tail in dict.fromkeys(triples)]
    Triples().import_data(Dataset(*rows, headers=Triples.Meta.fields), raise_errors=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
