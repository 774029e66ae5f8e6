"""The graph's commands, each with its start-up, as the graph grows tenfold and a hundredfold."""

import random
import tempfile
from pathlib import Path

from benchmarks.timing import seconds
from tests.journeys.installation import Installation

RELATIONS = ("disease_symptom", "regular_medication", "required_inspection")
TRIPLES_A_DISEASE = 30


def made_up_table(path: Path, triples: int) -> None:
    choice, diseases = random.Random(0), triples // TRIPLES_A_DISEASE
    rows = (
        f"Disease {at % diseases},{relation},{relation} {choice.randrange(diseases)}\n"
        for at, relation in enumerate(choice.choices(RELATIONS, k=triples))
    )
    path.write_text("".join(rows))


def measure(scratch: Path, triples: int) -> None:
    installation, table = Installation(scratch), scratch / "triples.csv"
    made_up_table(table, triples)
    commands = {
        "first start": ("token", "someone", "--role", "curator"),
        "kg_import": ("kg_import", table),
        "kg_export": ("kg_export",),
        "consult": ("consult", "--text", "fever and cough"),
    }
    taken = seconds(lambda words: installation.run(*words).check_returncode(), commands.values())
    figures = ", ".join(f"{name} {time:.1f} s" for name, time in zip(commands, taken, strict=True))
    print(f"{triples:,} more triples: {figures}")


if __name__ == "__main__":
    for size in (6_000, 60_000, 600_000):
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), size)
