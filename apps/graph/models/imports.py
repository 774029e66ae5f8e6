import uuid

from django.conf import settings
from django.db import models

from apps.graph.models.facts import choices
from apps.jobs import Job
from ml.graph.schema import EntityType


def stored_name(job: Import, filename: str) -> str:
    return f"imports/{job.id}"


class Import(Job):
    """An uploaded file. It runs once as a preview, and again when it is committed."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    file = models.FileField(
        upload_to=stored_name,
        max_length=255,
        help_text="A table (CSV, TSV, XLSX or train.txt) with the columns head, relation and tail; "
        "an OBO file; or a ZIP of UMLS RRF files.",
    )
    file_name = models.CharField(max_length=255)
    encoding = models.CharField(
        max_length=32, default="utf-8", help_text="For a text table or an OBO file."
    )
    entity_type = models.CharField(
        "type of the terms",
        max_length=16,
        choices=choices(EntityType),
        blank=True,
        help_text="For an OBO file other than HPO, Disease Ontology and Symptom Ontology.",
    )
    why = models.TextField(blank=True, help_text="For the history.")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT)
    commit = models.BooleanField(default=False, help_text="Otherwise it is only previewed.")
    progress = models.TextField(blank=True)
    outcome = models.JSONField(null=True)

    def __str__(self) -> str:
        return self.file_name
