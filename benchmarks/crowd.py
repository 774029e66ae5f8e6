"""Fill an installation with copies of its cases, each as another study with a result of its own.

Run as `python -m benchmarks.crowd COUNT`, with CLINKG_HOME set.
"""

import os
import random
import sys
import uuid
from datetime import timedelta
from itertools import batched

import django

SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
STUDIES_A_PATIENT = 3
SIGNED = 0.8
DAYS = 365


def crowd(count: int) -> None:
    from django.db import transaction
    from django.db.models import Subquery
    from django.utils import timezone

    from apps.assessments.models import Assessment, Case
    from apps.assessments.triage import searchable
    from apps.studies.models import Film, Patient, Study

    draw, now = random.Random(0), timezone.now()
    originals = list(Case.objects.as_rows().exclude(latest__film=None))

    def word() -> str:
        return "".join(draw.choices(SYLLABLES, k=3)).title()

    patients = Patient.objects.bulk_create(
        Patient(identifier=f"P{number:07}", name=f"{word()}^{word()}")
        for number in range(count // STUDIES_A_PATIENT)
    )

    def rows(number: int) -> tuple[Study, Film, Case, Assessment]:
        original, patient = draw.choice(originals), draw.choice(patients)
        old, when = original.latest, now - timedelta(DAYS * (1 - number / count))
        identity = {"identifier": patient.identifier, "name": patient.name}
        accession, id = f"A{number:08}", uuid.uuid4()
        study = Study(
            key=id.hex, patient=patient, accession=accession, date=when.date(), **identity
        )
        film = Film(digest=id.hex, study=study, file=old.film.file, preview=old.film.preview)
        case = Case(
            latest_id=id,
            created_at=when,
            signed=draw.random() < SIGNED,
            priority=original.priority,
            headline=original.headline,
            words=searchable(f"{patient.name} {patient.identifier} {accession} {original.words}"),
        )
        same = {name: getattr(old, name) for name in ("status", "file_name", "overridable")}
        result = Subquery(Assessment.objects.filter(pk=old.pk).values("result"))
        assessment = Assessment(id=id, case=case, film=film, created_at=when, result=result, **same)
        return study, film, case, assessment

    for numbers in batched(range(count), 1000, strict=False):
        with transaction.atomic():
            for table in zip(*map(rows, numbers), strict=True):
                type(table[0]).objects.bulk_create(table)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "clinkg.settings"
    django.setup()
    crowd(int(sys.argv[1]))
