"""The paper's four applications over REST."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.urls import path, reverse
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from pydantic import BaseModel
from rest_framework import serializers, status
from rest_framework.exceptions import ValidationError
from rest_framework.parsers import JSONParser
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.graph.api import DENIED
from apps.graph.draft import Conflict
from apps.graph.explorer.forms import EntityField
from apps.graph.store import current_graph
from apps.predictions import discoveries
from apps.registry import active
from apps.registry.notice import NOTICE
from ml.graph.schema import EntityType, Relation
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.applications import CARE, explaining, predicted
from ml.reasoning.differential import differential
from ml.reasoning.hypotheses import Hypothesis
from ml.reasoning.patient import Patient

MOST_SIGNS = 50
MOST_VERDICTS = 1000


class Predictions(BaseModel):
    predictions: Sequence[Hypothesis]
    """Surest first."""
    link_model: str | None
    """None until a first training has finished; nothing is predicted before then."""
    graph_version: int
    notice: str = NOTICE
    model_card: str


class SignsSerializer(serializers.Serializer[Any]):
    signs = serializers.ListField(
        child=serializers.CharField(), min_length=1, max_length=MOST_SIGNS
    )


class TripleSerializer(serializers.Serializer[Any]):
    head = serializers.CharField()
    relation = serializers.CharField()
    tail = serializers.CharField()


class VerdictSerializer(serializers.Serializer[Any]):
    triples = TripleSerializer(many=True, allow_empty=False, max_length=MOST_VERDICTS)  # type: ignore[call-arg]
    verdict = serializers.ChoiceField(list(discoveries.VERDICTS))
    why = serializers.CharField(default="", allow_blank=True, max_length=2000)


class DecidedSerializer(serializers.Serializer[Any]):
    version = serializers.IntegerField()
    summary = serializers.CharField()


INVALID = {400: OpenApiResponse(description="The errors, by field."), 401: DENIED[401]}
ANSWERED = {200: Predictions} | INVALID


class MayDecide(BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        return request.user.has_perm(discoveries.PERMISSION)


class PredictionView(APIView):
    parser_classes = (JSONParser,)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.model, self.graph = active.link_model(), current_graph()

    def answer(self, links: list[Hypothesis]) -> Response:
        name = str(self.model) if self.model else None
        card = self.request.build_absolute_uri(reverse("model-card"))
        body = Predictions(
            predictions=links, link_model=name, graph_version=self.graph.version, model_card=card
        )
        return Response(body.model_dump(mode="json"))

    def about(self, kind: EntityType, relations: tuple[Relation, ...]) -> Response:
        entity = _named(self.request.query_params.get(kind, ""), kind, (kind,), self.graph)
        predict = active.forecast(self.model, self.graph)
        return self.answer(predicted([entity], relations, self.graph, predict))


class Diagnoses(PredictionView):
    @extend_schema(request=SignsSerializer, responses=ANSWERED)
    def post(self, request: Request) -> Response:
        """Conditions that may have these symptoms or findings. A body keeps them out of URLs."""
        form = SignsSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        graph, kinds = self.graph, (EntityType.SYMPTOM, EntityType.FINDING)
        signs = [_named(name, "signs", kinds, graph) for name in form.validated_data["signs"]]
        symptoms = tuple(sign for sign in signs if sign.type == EntityType.SYMPTOM)
        suspected = [
            graph.entities[c.id] for c in differential([], Patient(present=symptoms), graph)
        ]
        return self.answer(explaining(signs, suspected, graph, active.forecast(self.model, graph)))


class Recommendations(PredictionView):
    @extend_schema(parameters=[OpenApiParameter("disease", required=True)], responses=ANSWERED)
    def get(self, request: Request) -> Response:
        """Inspections and treatments that the graph does not record for a disease."""
        return self.about(EntityType.DISEASE, CARE)


class Repurposing(PredictionView):
    @extend_schema(parameters=[OpenApiParameter("drug", required=True)], responses=ANSWERED)
    def get(self, request: Request) -> Response:
        """Diseases that a drug may treat, and is neither recorded nor contraindicated for."""
        return self.about(EntityType.DRUG, (Relation.REGULAR_MEDICATION,))


class Discoveries(PredictionView):
    permission_classes = (MayDecide,)

    @extend_schema(responses={200: Predictions} | DENIED)
    def get(self, request: Request) -> Response:
        """The curators' queue of triples that the graph may lack."""
        return self.answer(discoveries.waiting(self.model))

    @extend_schema(
        request=VerdictSerializer,
        responses={200: DecidedSerializer, 409: OpenApiResponse(description="One is not waiting.")}
        | INVALID
        | DENIED,
    )
    def post(self, request: Any) -> Response:
        """Accept or reject triples of the queue, by their ends' ids: all of them, or none."""
        form = VerdictSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        data = form.validated_data
        keys = [(each["head"], each["relation"], each["tail"]) for each in data["triples"]]
        try:
            change = discoveries.decide(keys, data["verdict"], request.user, data["why"])
        except Conflict as conflict:
            return Response({"detail": str(conflict)}, status.HTTP_409_CONFLICT)
        return Response(DecidedSerializer(change).data)


def _named(text: str, field: str, kinds: tuple[EntityType, ...], graph: Snapshot) -> Entity:
    """By id, name, synonym or code."""
    entity = graph.entities.get(text)
    if entity and entity.type in kinds:
        return entity
    try:
        return graph.entities[EntityField(field, kinds).clean(text).key]
    except forms.ValidationError as error:
        raise ValidationError({field: [f"{text[:80]!r}: {error.messages[0]}"]}) from None


urlpatterns = [
    path("diagnoses/", Diagnoses.as_view()),
    path("recommendations/", Recommendations.as_view()),
    path("repurposing/", Repurposing.as_view()),
    path("discoveries/", Discoveries.as_view()),
]
