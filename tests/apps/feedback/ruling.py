"""Cases and rulings, written straight into the tables."""

from itertools import count

from apps.accounts.models import User
from apps.assessments.models import Assessment, Entry
from apps.assessments.ordering import open_cases
from apps.graph.merging import merge
from apps.graph.store import current_graph
from apps.studies.intake import receive

VERDICTS = {1: "accepted", 0: "rejected", None: ""}
_serial = count()


def case(film=None, **fields):
    """Its one assessment."""
    film = film or receive(b"film %d" % next(_serial))
    return open_cases(Assessment(film=film, **{"status": "done"} | fields))[0]


def rule(assessment, finding, verdict, *, flagged=True, **fields):
    """In bulk, as the journal does, which sends no signal."""
    entity = current_graph().labelled(finding)
    fields = {"kind": "decision", "section": "findings", "name": finding} | fields
    entry = Entry(
        case=assessment.case,
        assessment=assessment,
        number=next(_serial),
        author=User.objects.get_or_create(username="doctor")[0],
        item=entity.id if entity else f"finding:{finding.lower()}",
        verdict=VERDICTS[verdict],
        suggested=flagged,
        **fields,
    )
    return Entry.objects.bulk_create([entry])[0]


def merge_findings(kept, duplicate):
    graph, curator = current_graph(), User.objects.get_or_create(username="curator")[0]
    merge(graph.labelled(kept), [graph.labelled(duplicate)], curator, "")
