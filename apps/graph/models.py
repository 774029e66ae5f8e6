from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models, transaction

from ml.graph import schema
from ml.graph.schema import SIGNATURES, EntityType, Relation, Review, entity_id

MAX_NAME = 200


def _choices(values: Iterable[str]) -> list[tuple[str, str]]:
    return [(str(value), value.replace("_", " ").capitalize()) for value in values]


class GraphVersion(models.Model):
    """One row, counting changes. Workers compare it with their snapshot's."""

    number = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return f"Version {self.number}"

    @classmethod
    def current(cls) -> int:
        return cls.objects.values_list("number", flat=True).first() or 0


@contextmanager
def graph_change() -> Iterator[int]:
    """Every write to the graph happens in here: whole, one at a time, and as a new version."""
    with transaction.atomic():
        version, _ = GraphVersion.objects.select_for_update().get_or_create(pk=1)
        version.number += 1
        version.save()
        yield version.number


class Entity(models.Model):
    key = models.TextField("id", unique=True, editable=False)
    type = models.CharField(max_length=16, choices=_choices(EntityType))
    name = models.CharField(max_length=MAX_NAME, db_index=True)
    synonyms = models.TextField(blank=True, help_text="One on each line.")
    codes = models.JSONField(default=dict, blank=True, editable=False)
    prevalence = models.CharField(max_length=16, choices=_choices(schema.PREVALENCE), blank=True)
    dont_miss = models.BooleanField("don't miss", default=False)
    sex = models.CharField(
        "only in", max_length=8, choices=_choices(["female", "male"]), blank=True
    )
    min_age = models.PositiveSmallIntegerField("youngest age", null=True, blank=True)
    max_age = models.PositiveSmallIntegerField("oldest age", null=True, blank=True)

    class Meta:
        verbose_name_plural = "entities"
        ordering = ("name", "pk")

    def __str__(self) -> str:
        return f"{self.name} ({self.get_type_display().lower()})"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.key = self.key or entity_id(self.type, self.name)
        with graph_change():
            super().save(*args, **kwargs)

    def clean(self) -> None:
        same = models.Q(key=entity_id(self.type, self.name)) | models.Q(name__iexact=self.name)
        if other := Entity.objects.filter(same, type=self.type).exclude(pk=self.pk).first():
            raise ValidationError({"name": f"{other} has this name, or had it."})
        if self.max_age is not None and (self.min_age or 0) > self.max_age:
            raise ValidationError({"max_age": "This is below the youngest age."})


class Triple(models.Model):
    head = models.ForeignKey(Entity, models.PROTECT, related_name="outgoing")
    relation = models.CharField(max_length=32, choices=_choices(Relation))
    tail = models.ForeignKey(Entity, models.PROTECT, related_name="incoming")
    strength = models.FloatField(
        default=schema.DEFAULT_STRENGTH,
        validators=[MinValueValidator(0.0), MaxValueValidator(1.0)],
        help_text="From 0 to 1. For a symptom or finding, how often it occurs. "
        "For an inspection or treatment, 1 is first-line and 0.5 is not.",
    )
    source = models.TextField(blank=True, help_text="Where the fact comes from.")
    review = models.CharField(max_length=16, choices=_choices(Review), default="unreviewed")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("head", "relation", "tail"), name="one_triple"),
        )

    def __str__(self) -> str:
        return f"{self.head.name} {SIGNATURES[Relation(self.relation)].phrase} {self.tail.name}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        with graph_change():
            super().save(*args, **kwargs)

    def clean(self) -> None:
        if not (self.head_id and self.tail_id and self.relation in SIGNATURES):
            return  # the fields report that themselves
        if self.head_id == self.tail_id:
            raise ValidationError("The head and the tail are the same entity.")
        if (self.head.type, self.tail.type) not in SIGNATURES[Relation(self.relation)].pairs:
            raise ValidationError(schema.describe(Relation(self.relation)))
