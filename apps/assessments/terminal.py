"""What `analyze` and `consult` share: the patient's options, and the printed report."""

import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError
from django.template.loader import render_to_string

from apps.assessments.layout import sections
from apps.assessments.models import Assessment
from apps.assessments.request import PatientContext
from apps.command import ClinKGCommand


class AssessingCommand(ClinKGCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--text", action="append", default=[], help="symptoms, in plain words")
        parser.add_argument(
            "--absent", action="append", default=[], help="symptoms that are absent"
        )
        parser.add_argument("--age", metavar="N", help="in years")
        parser.add_argument("--sex", default="", help="female or male")
        for name in ("allergy", "medication", "condition"):
            parser.add_argument(f"--{name}", action="append", default=[], help="may be repeated")
        parser.add_argument("--json", action="store_true", help="print one JSON object a line")

    def context(self, options: dict[str, Any]) -> dict[str, Any]:
        texts = {name: "\n".join(options[name]) for name in ("text", "absent")}
        form = PatientContext(data=options | texts)
        if not form.is_valid():
            raise CommandError(form.problem())
        return dict(form.validated_data)

    def show(self, assessment: Assessment, options: dict[str, Any], **fields: object) -> None:
        report = assessment.report() | fields
        if options["json"]:
            self.stdout.write(json.dumps(report))
        else:
            self.stdout.write(render_to_string("assessments/report.txt", sections(report)))
        self.stdout.flush()
