"""Put a film in its study, and the study under its patient, as the header says."""

import hashlib

from django.db import transaction
from django.db.models import Max

from apps.accounts.models import AuditEvent, User
from apps.studies.models import Film, Identity, Patient, Study
from ml.imaging.radiograph import Header

IDENTITY = tuple(field.name for field in Identity._meta.fields)
DETAILS = ("uid", "accession", "date", "time", "age")


@transaction.atomic
def file_film(film: Film, header: Header) -> None:
    study = Study(
        identifier=header.patient_id,
        issuer=header.issuer,
        name=header.name,
        birth_date=header.birth_date,
        sex=header.sex,
        uid=header.study_uid,
        accession=header.accession,
        date=header.study_date,
        time=header.study_time,
        age=header.age,
    )
    # The UID is not enough, as anonymisers give many people's films one UID.
    key = repr((study.uid or film.digest, study.date, study.accession, *_claim(study)))
    fields = {name: getattr(study, name) for name in (*IDENTITY, *DETAILS)}
    study, new = Study.objects.get_or_create(fields, key=hashlib.sha256(key.encode()).hexdigest())
    if new and study.identifier:
        _file_study(study)
    film.study, film.view = study, header.view
    film.save(update_fields=["study", "view"])


@transaction.atomic
def resolve(study: Study, patient: Patient | None, user: User) -> bool:
    """File a held study under `patient`, or else under a new one. False if it is no longer held."""
    namesakes = list(study.namesakes().select_for_update())
    if not Study.objects.filter(pk=study.pk, held=True).exists():
        return False
    decision = f"The same person as {patient}" if patient else "Another person"
    if patient is None:
        number = study.namesakes().aggregate(last=Max("number"))["last"] + 1 if namesakes else 0
        patient = Patient.objects.create(number=number, **_identity(study))
    for held in Study.objects.filter(held=True, identifier=study.identifier):
        if _claim(held) == _claim(study):
            _file_under(held, patient)
            AuditEvent.objects.create(
                user=user, action=AuditEvent.Action.IDENTIFY, subject=str(held), detail=decision
            )
    return True


def _file_study(study: Study) -> None:
    identity = _identity(study)
    Patient.objects.get_or_create(
        identity, identifier=study.identifier, issuer=study.issuer, number=0
    )
    namesakes = list(study.namesakes().select_for_update())
    fitting = [patient for patient in namesakes if not patient.contradicts(study)]
    if len(fitting) != 1:  # unless a person has ruled on these very details before
        filed = Study.objects.filter(patient__in=namesakes, birth_date=study.birth_date)
        ruled = {other.patient_id for other in filed if _claim(other) == _claim(study)}
        fitting = [patient for patient in namesakes if patient.pk in ruled]
    _file_under(study, fitting[0] if len(fitting) == 1 else None)


def _file_under(study: Study, patient: Patient | None) -> None:
    study.patient, study.held = patient, patient is None
    study.save(update_fields=["patient", "held"])
    if patient:  # what was unknown is known now, and the next study must agree with it
        for name, value in _identity(study).items():
            setattr(patient, name, getattr(patient, name) or value)
        patient.save()


def _identity(study: Study) -> dict[str, object]:
    return {name: getattr(study, name) for name in IDENTITY}


def _claim(study: Study) -> tuple[object, ...]:
    name = "=".join(study.spellings()).rstrip("=")
    return study.identifier, study.issuer, name, study.birth_date, study.sex
