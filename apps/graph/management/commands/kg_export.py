from typing import Any, TextIO, cast

from apps.command import ClinKGCommand
from apps.graph.store import current_graph
from apps.graph.table import write_table


class Command(ClinKGCommand):
    help = "Write every triple, retired ones too, to standard output as CSV."

    def handle(self, *args: str, **options: Any) -> None:
        graph = current_graph()
        write_table((graph.triples | graph.retired).values(), cast(TextIO, self.stdout))
