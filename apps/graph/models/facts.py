"""The graph's tables. `apps.graph.writing` is the only code that writes to them."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import fields
from typing import Any, Self

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse

from apps.graph.models.history import Change
from ml.graph import schema, snapshot
from ml.graph.schema import IN_USE, SIGNATURES, EntityType, Relation, Review, entity_id, fold

MAX_NAME = 200
CODE = re.compile(r"[\w.-]+:[^\s\0]+")
# Text, one item a line, in the table; a tuple in the plain form.
LISTS = ("synonyms", "codes")
COLUMNS = ["key", *(field.name for field in fields(snapshot.Entity)[1:])]


def choices(values: Iterable[str]) -> list[tuple[str, str]]:
    return [(str(value), value.replace("_", " ").capitalize()) for value in values]


def columns_of(entity: snapshot.Entity) -> dict[str, Any]:
    """The plain form as it is stored."""
    columns = {name: getattr(entity, name) for name in COLUMNS[1:]}
    return columns | {"key": entity.id} | {name: "\n".join(columns[name]) for name in LISTS}


def plain_entity(values: Iterable[Any]) -> snapshot.Entity:
    """From the values of `COLUMNS`."""
    key, kind, name, synonyms, codes, *rest = values
    return snapshot.Entity(key, EntityType(kind), name, _lines(synonyms), _lines(codes), *rest)


def _lines(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, text.split("\n"))))) if text else ()


def search_terms(entity: snapshot.Entity) -> str:
    """Each between line breaks, so that one `contains` finds a whole term, its start or a part."""
    return "".join(f"\n{fold(t)}" for t in (entity.name, *entity.synonyms, *entity.codes)) + "\n"


class EntityQuerySet(models.QuerySet["Entity"]):
    def present(self) -> Self:
        return self.filter(withdrawn=False)

    def called(self, name: str) -> Self:
        return self.filter(terms__contains=f"\n{fold(name)}\n")

    def namesakes_of(self, kind: str, name: str) -> Self:
        """Those that have this name, or had it at birth."""
        named = models.Q(terms__startswith=f"\n{fold(name)}\n")
        return self.filter(named | models.Q(key=entity_id(kind, name)), type=kind)

    def matching(self, text: str) -> Self:
        """Those that have every word somewhere in a name, synonym or code."""
        return self.filter(*(models.Q(terms__contains=word) for word in words_of(text)))

    def search(self, text: str) -> Self:
        """The matches, best first: the name itself, a whole synonym or code, a start, the rest."""
        text = " ".join(words_of(text))
        closeness = models.Case(
            models.When(terms__startswith=f"\n{text}\n", then=0),
            models.When(terms__contains=f"\n{text}\n", then=1),
            models.When(terms__startswith=f"\n{text}", then=2),
            models.When(terms__contains=f"\n{text}", then=3),
            default=4,
        )
        return self.matching(text).order_by(closeness, "name", "pk")

    def name_of(self, key: str) -> str:
        stored = self.filter(key=key).values_list("name", flat=True).first()
        return stored or key.partition(":")[2]

    def plain(self) -> Iterator[snapshot.Entity]:
        return map(plain_entity, self.values_list(*COLUMNS).iterator())


def words_of(text: str) -> list[str]:
    return fold(text[:MAX_NAME].replace("\0", " ")).split()


class Entity(models.Model):
    key = models.TextField("id", unique=True, editable=False)
    type = models.CharField(max_length=16, choices=choices(EntityType))
    name = models.CharField(max_length=MAX_NAME, db_index=True)
    synonyms = models.TextField(blank=True, help_text="One on each line.")
    codes = models.TextField(blank=True, help_text="One on each line, as SYSTEM:code.")
    prevalence = models.CharField(max_length=16, choices=choices(schema.PREVALENCE), blank=True)
    dont_miss = models.BooleanField("don't miss", default=False)
    sex = models.CharField("only in", max_length=8, choices=choices(["female", "male"]), blank=True)
    min_age = models.PositiveSmallIntegerField("youngest age", null=True, blank=True)
    max_age = models.PositiveSmallIntegerField("oldest age", null=True, blank=True)
    withdrawn = models.BooleanField(default=False, editable=False)
    merged_into = models.TextField(blank=True, editable=False)
    terms = models.TextField(blank=True, editable=False)
    added_in = models.ForeignKey(Change, models.PROTECT, editable=False, related_name="entities")

    objects = EntityQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "entities"

    def __str__(self) -> str:
        return f"{self.name} ({self.get_type_display().lower()})"

    def get_absolute_url(self) -> str:
        return reverse("entity", args=[self.pk])

    def plain(self) -> snapshot.Entity:
        key = self.key or entity_id(self.type, self.name)
        return plain_entity([key, *(getattr(self, column) for column in COLUMNS[1:])])

    def clean(self) -> None:
        if wrong := [code for code in _lines(self.codes) if not CODE.fullmatch(code)]:
            raise ValidationError({"codes": f"{wrong[0][:40]} is not of the form SYSTEM:code."})
        if "\0" in self.key + self.name + self.synonyms:
            raise ValidationError({"name": "A name or synonym is not text."})
        if self.max_age is not None and (self.min_age or 0) > self.max_age:
            raise ValidationError({"max_age": "This is below the youngest age."})


def _end() -> models.ForeignKey[Entity, Entity]:
    present = {"withdrawn": False}
    return models.ForeignKey(
        Entity, models.PROTECT, related_name="+", db_index=False, limit_choices_to=present
    )


class Statement(models.Model):
    """What a triple and a proposal for one have in common."""

    head = _end()
    relation = models.CharField(max_length=32, choices=choices(Relation))
    tail = _end()
    strength = models.FloatField(
        default=schema.DEFAULT_STRENGTH,
        validators=[MinValueValidator(0.0), MaxValueValidator(1.0)],
        help_text="From 0 to 1. For a symptom or finding, how often it occurs. "
        "For an inspection or treatment, 1 is first-line and 0.5 is not.",
    )
    source = models.TextField(blank=True, help_text="Where the fact comes from.")

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return schema.sentence(self.head.name, self.relation, self.tail.name)

    @property
    def key(self) -> snapshot.TripleKey:
        return self.head.key, self.relation, self.tail.key

    @property
    def phrase(self) -> str:
        return SIGNATURES[Relation(self.relation)].phrase

    @property
    def grade(self) -> str:
        return SIGNATURES[Relation(self.relation)].grade(self.strength)

    def clean(self) -> None:
        if not (self.head_id and self.tail_id and self.relation in SIGNATURES):
            return  # the fields report that themselves
        if self.head_id == self.tail_id:
            raise ValidationError("The head and the tail are the same entity.")
        if (self.head.type, self.tail.type) not in SIGNATURES[Relation(self.relation)].pairs:
            raise ValidationError(schema.describe(Relation(self.relation)))


class TripleQuerySet(models.QuerySet["Triple"]):
    def in_use(self) -> Self:
        return self.filter(review__in=IN_USE)

    def recorded(self) -> Self:
        """Those in use, and the retired ones."""
        return self.exclude(review=Review.WITHDRAWN)

    def touching(self, entities: EntityQuerySet) -> Self:
        return self.filter(models.Q(head__in=entities) | models.Q(tail__in=entities))

    def keys(self) -> Iterator[snapshot.TripleKey]:
        return self.values_list("head__key", "relation", "tail__key").iterator(2000)


class Triple(Statement):
    review = models.CharField(max_length=16, choices=choices(Review), default="unreviewed")
    added_in = models.ForeignKey(Change, models.PROTECT, editable=False, related_name="triples")

    objects = TripleQuerySet.as_manager()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("head", "relation", "tail"), name="one_triple"),
        )
        indexes = (
            models.Index(fields=("tail", "relation")),
            models.Index(fields=("relation", "id")),
        )

    def validate_constraints(self, exclude: Collection[str] | None = None) -> None:
        """A withdrawn twin is no obstacle: it is brought back."""
        same = {"head": self.head_id, "relation": self.relation, "tail": self.tail_id}
        if twin := Triple.objects.recorded().filter(**same).exclude(pk=self.pk).first():
            raise ValidationError(f"This triple already exists, and is {twin.review}.")
