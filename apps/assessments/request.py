"""A request for an assessment, checked in one way whether it came by page, API or command."""

from typing import Any

from django.conf import settings
from rest_framework import serializers

from apps.assessments.models import Assessment
from apps.studies.intake import receive, too_large

SEXES = {"female": "female", "f": "female", "male": "male", "m": "male"}


class SexField(serializers.ChoiceField):
    def __init__(self) -> None:
        super().__init__(["female", "male"], required=False, allow_blank=True)

    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(SEXES.get(str(data).strip().lower(), data))


def _text(help_text: str) -> serializers.CharField:
    return serializers.CharField(
        required=False, allow_blank=True, max_length=10_000, help_text=help_text
    )


def _entries(source: str) -> serializers.ListField:
    entry = serializers.CharField(allow_blank=True, max_length=2000)
    return serializers.ListField(child=entry, source=source, required=False, max_length=100)


class AssessmentRequest(serializers.Serializer[Assessment]):
    """Saving it stores the file and a queued assessment. The caller sends or runs that."""

    file = serializers.FileField(required=False, allow_empty_file=True)
    text = _text("Symptoms, in plain words.")
    absent = _text("Symptoms that the patient does not have.")
    age = serializers.IntegerField(required=False, allow_null=True, min_value=0, max_value=130)
    sex = SexField()
    allergy = _entries("allergies")
    medication = _entries("medications")
    condition = _entries("conditions")

    def validate_file(self, file: Any) -> Any:
        if file.size > settings.MAX_UPLOAD_BYTES:
            raise serializers.ValidationError(too_large())
        return file

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "file" not in attrs and not attrs.get("text"):
            raise serializers.ValidationError("Give a radiograph, or describe the symptoms.")
        return attrs

    def create(self, validated_data: dict[str, Any]) -> Assessment:
        file, user = validated_data.pop("file", None), validated_data.pop("requested_by", None)
        study = None if file is None else receive(file)
        return Assessment.objects.create(study=study, requested_by=user, context=validated_data)

    def problem(self) -> str:
        """The first error, as one line."""
        field, errors = next(iter(self.errors.items()))
        while not isinstance(errors, str):  # a list, or a list field's errors by position
            errors = next(iter(errors.values() if isinstance(errors, dict) else errors))
        return errors if field in ("file", "non_field_errors") else f"{field}: {errors}"


class StudyRequest(AssessmentRequest):
    file = serializers.FileField(
        allow_empty_file=True, help_text="A DICOM, PNG or JPEG chest film."
    )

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
