from django.conf import settings
from django.db import models


class Change(models.Model):
    """One write to the graph. Its number is the version of the graph that it made."""

    version = models.PositiveBigIntegerField(primary_key=True)
    summary = models.TextField("what")
    why = models.TextField(blank=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True)
    created_at = models.DateTimeField("when", auto_now_add=True)
    starter = models.CharField(
        max_length=64, blank=True, help_text="The digest of the starter graph that it loaded."
    )

    def __str__(self) -> str:
        return f"Version {self.version}"

    @property
    def who(self) -> str:
        return str(self.author or ("ClinKG" if self.starter else "command line"))

    @classmethod
    def latest_version(cls) -> int:
        return cls.objects.aggregate(latest=models.Max("version"))["latest"] or 0


class Edit(models.Model):
    """The fields that a change altered in one row. A row that it added just points at it."""

    change = models.ForeignKey(Change, models.PROTECT, related_name="edits")
    entity = models.ForeignKey("Entity", models.PROTECT, null=True, related_name="edits")
    triple = models.ForeignKey("Triple", models.PROTECT, null=True, related_name="edits")
    before = models.JSONField()
    after = models.JSONField()

    def __str__(self) -> str:
        return str(self.entity or self.triple)

    def differences(self) -> list[tuple[str, object, object]]:
        return [
            (name.replace("_", " "), old, self.after[name]) for name, old in self.before.items()
        ]
