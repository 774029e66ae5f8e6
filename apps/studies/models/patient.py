import re

from django.db import models

from ml.graph.schema import fold


class Identity(models.Model):
    """Who somebody is said to be. A blank is unknown."""

    identifier = models.TextField("patient id", blank=True)
    issuer = models.TextField(blank=True)
    name = models.TextField(blank=True, help_text="As DICOM writes it: Family^Given.")
    birth_date = models.DateField(null=True)
    sex = models.CharField(max_length=6, blank=True)

    class Meta:
        abstract = True

    @property
    def shown_name(self) -> str:
        """ "Yamada, Tarou (山田, 太郎)", from a name in one script or several."""
        scripts = []
        for script in self.name.split("="):
            family, *rest = (part.strip() for part in script.split("^"))
            scripts.append(", ".join(filter(None, (family, " ".join(filter(None, rest))))))
        first, *others = list(filter(None, scripts)) or [""]
        return first + "".join(f" ({other})" for other in others)

    def spellings(self) -> list[str]:
        """The name in each script, without regard to case or separators."""
        return [re.sub(r"[\W_]", "", fold(script)) for script in self.name.split("=")]

    def contradicts(self, other: Identity) -> bool:
        names = [
            pair for pair in zip(self.spellings(), other.spellings(), strict=False) if all(pair)
        ]
        if self.shown_name and other.shown_name and not names:  # in no script that both have
            return True
        facts = [*names, (self.birth_date, other.birth_date), (self.sex, other.sex)]
        return any(ours and theirs and ours != theirs for ours, theirs in facts)


class Patient(Identity):
    number = models.PositiveSmallIntegerField(
        default=0, help_text="Above 0, a further person who was given the same id."
    )

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("identifier", "issuer", "number"), name="one_patient"),
        )

    def __str__(self) -> str:
        return f"Patient {self.pk}"
