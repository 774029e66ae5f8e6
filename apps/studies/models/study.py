import uuid

from django.db import models

from apps.studies.models.patient import Identity, Patient


class Study(Identity):
    """One examination. Its identity is what its headers claim, whoever it is filed under."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    key = models.CharField(max_length=64, unique=True, help_text="Of its UID and identity.")
    uid = models.TextField("Study Instance UID", blank=True)
    accession = models.TextField(blank=True)
    date = models.DateField(null=True)
    time = models.TimeField(null=True)
    age = models.PositiveSmallIntegerField(null=True)
    patient = models.ForeignKey(Patient, models.CASCADE, null=True, related_name="studies")
    held = models.BooleanField(
        default=False, db_index=True, help_text="Its patient id is on record for somebody else."
    )

    class Meta:
        verbose_name_plural = "studies"

    def __str__(self) -> str:
        return f"Study {self.id}"

    def namesakes(self) -> models.QuerySet[Patient]:
        """The patients who have this study's id."""
        return Patient.objects.filter(identifier=self.identifier, issuer=self.issuer).order_by("pk")
