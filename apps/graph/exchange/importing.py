"""Import a file: all of it, or nothing."""

import codecs
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from gzip import BadGzipFile, GzipFile
from io import BytesIO, TextIOWrapper
from pathlib import Path, PurePath
from typing import BinaryIO
from zipfile import BadZipFile
from zlib import error as BadCompression

from apps.accounts.models import User
from apps.graph.draft import Conflict, Draft
from apps.graph.exchange.delimited import read_delimited
from apps.graph.exchange.from_ontology import draft_ontology
from apps.graph.exchange.from_rows import draft_rows
from apps.graph.exchange.outcome import Outcome
from apps.graph.exchange.records import BadFile, Ontology, Row, open_archive
from apps.graph.exchange.resolver import Resolver
from apps.graph.exchange.umls import read_umls
from apps.graph.models import Change
from apps.graph.planning import make_plan
from apps.graph.writing import commit
from ml.graph.schema import EntityType

ROWS_A_REPORT = 25_000


@dataclass
class Importer:
    name: str
    """Its ending says what format the file has."""
    encoding: str = "utf-8"
    entity_type: str = ""
    author: User | None = None
    why: str = ""
    on_progress: Callable[[str], None] = lambda text: None
    _rows: int = 0

    def run(self, source: BinaryIO | Path, *, write: bool) -> Outcome:
        """`source` is an open file, or a folder of RRF files. It may raise `BadFile`."""
        draft, outcome = Draft(f"Imported from {self.name}"), Outcome()
        resolver = Resolver(draft)
        try:
            content = self._read(source)
            if isinstance(content, Ontology):
                if not content.terms:
                    raise BadFile("it has no terms of a type that the graph holds")
                draft_ontology(content, resolver, outcome)
            else:
                draft_rows(self._counted(content), resolver, outcome)
            if not outcome.errors:
                self._conclude(resolver, outcome, write)
        except UnicodeError:
            raise BadFile(
                f"it is not {self.encoding} text; save it as UTF-8, or name its encoding"
            ) from None
        except BadCompression, BadGzipFile, BadZipFile, EOFError:
            raise BadFile("it is damaged") from None
        except Conflict as error:
            raise BadFile(str(error)) from None
        return outcome

    def _read(self, source: BinaryIO | Path) -> Ontology | Iterator[Row]:
        if isinstance(source, Path):
            names = [path.name for path in source.iterdir()]
            return read_umls(names, lambda name: (source / name).open("rb"), self._tick)
        match PurePath(self.name).suffix.lower():
            case ".xlsx" | ".xlsm":
                from apps.graph.exchange.workbook import read_workbook  # slow to import

                return read_workbook(source)
            case ".obo" | ".gz" as ending:
                from apps.graph.exchange.obo import read_obo

                kind = EntityType(self.entity_type) if self.entity_type else None
                file = GzipFile(fileobj=source, mode="rb") if ending == ".gz" else source
                return read_obo(file, self._codec(), kind)
            case ".zip":
                archive = open_archive(source)
                return read_umls(archive.namelist(), archive.open, self._tick)
            case ".rrf":
                raise BadFile("RRF files belong together; give their folder, or a ZIP of it")
            case ".xls" | ".ods" | ".numbers":
                raise BadFile("this kind of spreadsheet is not read; save it as XLSX or CSV")
        return read_delimited(TextIOWrapper(source, self._codec(), newline=""))

    def _codec(self) -> str:
        try:
            name = TextIOWrapper(BytesIO(), self.encoding).encoding
        except LookupError:
            raise BadFile(f"{self.encoding!r} is not an encoding") from None
        return "utf-8-sig" if codecs.lookup(name).name == "utf-8" else name

    def _conclude(self, resolver: Resolver, outcome: Outcome, write: bool) -> None:
        self.on_progress("Comparing with the graph")
        plan = make_plan(resolver.draft)
        outcome.describe(plan, resolver)
        if write and plan:
            self.on_progress(f"Writing {outcome.added + outcome.updated:,} triples")
            change = Change(summary=f"Imported {self.name}", author=self.author, why=self.why)
            outcome.version = commit(plan, change).version

    def _counted(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            self._tick()
            yield row

    def _tick(self) -> None:
        self._rows += 1
        if self._rows % ROWS_A_REPORT == 0:
            self.on_progress(f"Read {self._rows:,} rows")
