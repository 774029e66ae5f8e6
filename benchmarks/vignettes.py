"""How often the differential holds the right diagnosis, on clinical vignettes.

CLINKG_VIGNETTES is the folder that holds `avey.jsonl`. Every third case is held out: nobody who
works on the method reads it, so only totals are printed.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from scipy.stats import binomtest

from apps.graph.starter import read_starter
from benchmarks.inputs import folder_in
from benchmarks.spelling import plain
from ml.graph.schema import EntityType
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.context import Context
from ml.reasoning.differential import differential
from ml.reasoning.patient import understand

Case = dict[str, str]

HELD_OUT_EVERY = 3
TOLD = "chief_complaints", "presentation", "physical_history", "family_history", "social_history"
HEADINGS = "Complaint", "Presentation", "Past history", "Family history", "Social history"


@dataclass(frozen=True)
class Outcome:
    named: bool
    """Whether the graph has a condition by the diagnosis's name."""
    rank: int | None


def read_cases(path: Path) -> list[Case]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def context_of(case: Case) -> Context:
    """The case as it would be typed into the form."""
    who = case["demographics"].casefold()
    count = re.search(r"(\d+)\W*(month|week|day)?", who)
    per_year = {"month": 12, "week": 52, "day": 365}
    parts = zip(HEADINGS, (case.get(field) or "" for field in TOLD), strict=True)
    return Context(
        text="\n".join(f"{heading}: {text}" for heading, text in parts),
        absent=case.get("absent_findings") or "",
        age=int(count[1]) // per_year.get(count[2], 1) if count else None,
        sex="female" if "female" in who else "male" if "male" in who else "",
    )


def right_answers(diagnosis: str, graph: Snapshot) -> set[Entity]:
    """The conditions that bear its name, and their subtypes."""
    return {
        subtype
        for disease, name in _names(graph)
        if name == plain(diagnosis)
        for subtype in graph.narrower(disease)
    }


def outcome(case: Case, graph: Snapshot) -> Outcome:
    right = {disease.id for disease in right_answers(case["correct_diagnosis"], graph)}
    listed = differential([], understand(context_of(case), graph), graph)
    ranks = (rank for rank, condition in enumerate(listed, 1) if condition.id in right)
    return Outcome(bool(right), next(ranks, None))


def row(label: str, cases: Sequence[Case], graph: Snapshot) -> str:
    outcomes = [outcome(case, graph) for case in cases]
    ranks = [found.rank for found in outcomes if found.rank]
    shares = (_share(sum(rank <= top for rank in ranks), len(cases)) for top in (1, 5, 10))
    unnamed = sum(not found.named for found in outcomes)
    return f"| {label} | {len(cases)} | {' | '.join(shares)} | {unnamed} |"


def _share(hits: int, cases: int) -> str:
    low, high = binomtest(hits, cases).proportion_ci(method="wilson")
    return f"{hits}, {hits / cases:.0%} ({low:.0%} to {high:.0%})"


@cache
def _names(graph: Snapshot) -> list[tuple[Entity, str]]:
    diseases = graph.of_type(EntityType.DISEASE)
    return [(d, plain(name)) for d in diseases for name in (d.name, *d.synonyms)]


def main() -> None:
    cases, graph = read_cases(folder_in("CLINKG_VIGNETTES") / "avey.jsonl"), read_starter()
    print("| Cases | Number | First | In the first five | In the first ten | Not in the graph |")
    print("|---|---|---|---|---|---|")
    print(row("Read", [case for at, case in enumerate(cases) if at % HELD_OUT_EVERY], graph))
    print(row("Held out", cases[::HELD_OUT_EVERY], graph))
    print(row("All", cases, graph))


if __name__ == "__main__":
    main()
