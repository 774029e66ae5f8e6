"""A request for an assessment, checked in one way whether it came by page, API or command."""

from collections.abc import Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import Any

from django.core.files import File
from rest_framework import serializers

from apps.assessments.models import Assessment
from apps.assessments.ordering import open_cases, order
from apps.studies.archive import Entry
from apps.studies.unpacking import Found, uploaded

MAX_TEXT = 10_000
SEXES = {"female": "female", "f": "female", "male": "male", "m": "male"}


class SexField(serializers.ChoiceField):
    def __init__(self) -> None:
        super().__init__(["female", "male"], required=False, allow_blank=True)

    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(SEXES.get(str(data).strip().lower(), data))


def age_field(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(allow_null=True, min_value=0, max_value=130, **options)


def _text(help_text: str) -> serializers.CharField:
    return serializers.CharField(
        required=False, allow_blank=True, max_length=MAX_TEXT, help_text=help_text
    )


def _entries(source: str) -> serializers.ListField:
    entry = serializers.CharField(allow_blank=True, max_length=2000)
    return serializers.ListField(child=entry, source=source, required=False, max_length=100)


def _files(**options: Any) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.FileField(allow_empty_file=True),
        help_text="Chest films, or ZIPs of them.",
        **options,
    )


class Checked(serializers.Serializer[Any]):
    def problem(self) -> str:
        """The first error, as one line."""
        field, errors = next(iter(self.errors.items()))
        while not isinstance(errors, str):  # a list, or a list field's errors by position
            errors = next(iter(errors.values() if isinstance(errors, dict) else errors))
        return errors if field in ("file", "non_field_errors") else f"{field}: {errors}"


class PatientContext(Checked):
    text = _text("Symptoms in plain words, or a whole note.")
    absent = _text("Symptoms that the patient does not have.")
    age = age_field(required=False)
    sex = SexField()
    allergy = _entries("allergies")
    medication = _entries("medications")
    condition = _entries("conditions")


class AssessmentRequest(PatientContext):
    file = _files(required=False)
    folder = serializers.ListField(
        child=serializers.CharField(allow_blank=True, max_length=1000),
        required=False,
        help_text="For each file, in order, the folder that it came from.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not (attrs.get("file") or attrs.get("text")):
            raise serializers.ValidationError("Give a radiograph, or describe the symptoms.")
        return attrs

    def queue(self, user: Any) -> list[Assessment]:
        context = dict(self.validated_data)
        files, folders = context.pop("file", []), context.pop("folder", [])
        if files:
            assessments = order(_unpacked(files, folders), requested_by=user, context=context)
        else:
            assessments = open_cases(Assessment(requested_by=user, context=context))
        for assessment in assessments:
            if assessment.pending:
                assessment.send()
        return assessments


class StudyRequest(AssessmentRequest):
    file = _files(allow_empty=False)

    def to_internal_value(self, data: Any) -> Any:
        """DRF would pass over a misspelt `allergy`, and keep only the last of two `text`s."""
        errors = {}
        for name, values in data.lists():
            if name not in self.fields:
                errors[name] = [f"There is no such field. There are {', '.join(self.fields)}."]
            elif len(values) > 1 and not isinstance(self.fields[name], serializers.ListField):
                errors[name] = ["Give this field only once."]
        if errors:
            raise serializers.ValidationError(errors)
        return super().to_internal_value(data)


class OverrideRequest(serializers.Serializer[Any]):
    reason = serializers.CharField(max_length=500, help_text="Why it should be assessed.")


def _unpacked(files: list[File[bytes]], folders: list[str]) -> Iterator[Found]:
    places = folders if len(folders) == len(files) else [""] * len(files)
    return uploaded(
        [
            Entry(PurePosixPath(folder.strip("/"), file.name or "?"), partial(_rewound, file))
            for folder, file in zip(places, files, strict=True)
        ]
    )


def _rewound(file: File[bytes]) -> Any:
    return file.open("rb")
