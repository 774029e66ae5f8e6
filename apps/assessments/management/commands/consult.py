from typing import Any

from django.core.management import CommandError

from apps.assessments.models import Assessment
from apps.assessments.ordering import open_cases
from apps.assessments.terminal import AssessingCommand
from apps.jobs import Status


class Command(AssessingCommand):
    help = "Assess the symptoms given by --text, with no image."

    def handle(self, *args: str, **options: Any) -> None:
        if not "".join(options["text"]).strip():
            raise CommandError("describe the symptoms with --text")
        (assessment,) = open_cases(Assessment(context=self.context(options)))
        assessment.run_here()
        self.show(assessment, options)
        if assessment.status != Status.DONE:
            raise CommandError(assessment.reason)
