"""Differentials made by hand, so that these tests do not turn on how conditions are scored."""

from hypothesis import strategies as st

from ml.graph.snapshot import Snapshot
from ml.reasoning.differential import Condition
from tests.graphs import graph_of


def listed(graph, **scores):
    diseases = {name: graph.entities[f"disease:{name}"] for name in scores}
    found = [
        Condition(disease.id, disease.name, (), scores[name], disease.dont_miss, (), ())
        for name, disease in diseases.items()
    ]
    return sorted(found, key=lambda condition: -condition.score)


def without(graph, fact):
    key = fact.head_id, fact.relation, fact.tail_id
    return Snapshot(graph.entities.values(), [t for t in graph.triples.values() if t.key != key])


@st.composite
def cases(draw, relation, kind, strengths):
    """A graph of up to four conditions and four tails, and a differential of those conditions."""
    ends = st.tuples(st.sampled_from("abcd"), st.sampled_from("wxyz"))
    links = draw(st.dictionaries(ends, st.sampled_from(strengths), min_size=1))
    names = sorted({head for head, _ in links})
    text = "\n".join(f"disease:{h} {relation} {kind}:{t} {s}" for (h, t), s in links.items())
    graph = graph_of(text, **{name: {"dont_miss": draw(st.booleans())} for name in names})
    scores = draw(st.permutations([0, 0.7, 1.9, 3.2]))
    return graph, listed(graph, **dict(zip(names, scores, strict=False)))
