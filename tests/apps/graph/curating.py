"""The admin as a curator uses it, and ways to look at the result."""

from django.forms import model_to_dict

from apps.graph.models import Change, Entity, Triple
from apps.graph.store import read_whole_graph

ADMIN = "/admin/graph/"
PNEUMONIA = "disease:community-acquired pneumonia"
AMOXICILLIN = (PNEUMONIA, "regular_medication", "drug:amoxicillin")


def entity(key):
    return Entity.objects.get(key=key)


def triple(head, relation, tail):
    return Triple.objects.get(head__key=head, relation=relation, tail__key=tail)


def content():
    graph = read_whole_graph()
    return graph.entities, graph.triples, graph.retired


def added_keys():
    return set(Change.objects.latest("version").triples.keys())


def drugs_for_pneumonia(clinkg):
    (report,) = clinkg.json("consult", "--text", "fever, productive cough, pleuritic chest pain")
    return {t["name"] for t in report["treatments"] if t["for"] == "Community-acquired pneumonia"}


class Curator:
    def __init__(self, client):
        self.get, self.post = client.get, client.post

    def add_entity(self, kind, name, **more):
        return self.post(f"{ADMIN}entity/add/", {"type": kind, "name": name} | more)

    def add_triple(self, head, relation, tail, **more):
        ends = {"head": entity(head).pk, "relation": relation, "tail": entity(tail).pk}
        return self.post(f"{ADMIN}triple/add/", ends | {"strength": 1, "review": "approved"} | more)

    def edit(self, row, **changes):
        fields = {name: value for name, value in model_to_dict(row).items() if value is not None}
        url = f"{ADMIN}{row._meta.model_name}/{row.pk}/change/"
        return self.post(url, fields | {"why": "A reason"} | changes)

    def act(self, action, *rows, query="", **more):
        chosen = {"action": action, "_selected_action": [row.pk for row in rows]}
        url = f"{ADMIN}{rows[0]._meta.model_name}/{query}"
        return self.post(url, chosen | {"confirmed": "1", "why": "A reason"} | more)

    def revert(self, version=None):
        version = version or Change.latest_version()
        return self.post(f"{ADMIN}change/{version}/change/", {"why": "A mistake"})
