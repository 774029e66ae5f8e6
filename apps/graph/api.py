"""Import and export over REST."""

from typing import Any
from uuid import UUID

from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework import serializers, status
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.graph import tasks
from apps.graph.admin.views import download
from apps.graph.exchange.exporting import FORMATS
from apps.graph.models import Import

DENIED = {
    401: OpenApiResponse(description="The token is missing or invalid."),
    403: OpenApiResponse(description="The user is no curator."),
}
MISSING = {404: OpenApiResponse(description="There is no such thing.")}


class MayCurate(BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        return request.user.has_perm("graph.add_import")


class OutcomeSerializer(serializers.Serializer[Any]):
    added = serializers.IntegerField()
    updated = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    new_entities = serializers.IntegerField()
    updated_entities = serializers.IntegerField()
    left_out = serializers.IntegerField()
    error_count = serializers.IntegerField()
    errors = serializers.ListField(child=serializers.CharField())  # type: ignore[assignment]
    examples = serializers.DictField(child=serializers.ListField(child=serializers.CharField()))
    version = serializers.IntegerField(allow_null=True)


class ImportSerializer(serializers.ModelSerializer[Import]):
    url = serializers.HyperlinkedIdentityField("api-import")
    outcome = OutcomeSerializer(read_only=True, allow_null=True)

    class Meta:
        model = Import
        read_only_fields = ("file_name", "status", "reason", "progress")
        fields = (
            "id",
            "url",
            "file",
            "encoding",
            "entity_type",
            "why",
            "commit",
            *read_only_fields,
            "outcome",
        )
        extra_kwargs = {"file": {"write_only": True}}  # noqa: RUF012


class CuratorView(APIView):
    permission_classes = (MayCurate,)

    def answer(self, job: Import, code: int = status.HTTP_202_ACCEPTED) -> Response:
        data = ImportSerializer(job, context={"request": self.request}).data
        return Response(data, code, headers={"Location": data["url"]})


class ImportUpload(CuratorView):
    parser_classes = (MultiPartParser,)

    @extend_schema(
        request=ImportSerializer,
        responses={202: ImportSerializer, 400: OpenApiResponse(description="The errors, by field.")}
        | DENIED,
    )
    def post(self, request: Any) -> Response:
        """Upload a table, an OBO file or a ZIP of RRF files. It is previewed, unless `commit`."""
        form = ImportSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        return self.answer(tasks.submit(request.user, **form.validated_data))


class ImportDetail(CuratorView):
    @extend_schema(responses={200: ImportSerializer} | MISSING | DENIED)
    def get(self, request: Request, pk: UUID) -> Response:
        """Ask again while its status is `queued` or `running`."""
        return self.answer(get_object_or_404(Import, pk=pk), status.HTTP_200_OK)


class ImportCommit(CuratorView):
    @extend_schema(
        request=None,
        responses={
            202: ImportSerializer,
            409: OpenApiResponse(description="It is no finished preview."),
        }
        | MISSING
        | DENIED,
    )
    def post(self, request: Any, pk: UUID) -> Response:
        """Write what a preview showed."""
        job = get_object_or_404(Import, pk=pk)
        if tasks.confirm(job, request.user):
            return self.answer(job)
        detail = "Only a preview that is done can be committed, and only once."
        return Response({"detail": detail}, status.HTTP_409_CONFLICT)


class Export(CuratorView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)  # the URL has decided

    @extend_schema(
        parameters=[OpenApiParameter("kind", location="path", enum=FORMATS)],
        responses={(200, "application/octet-stream"): OpenApiTypes.BINARY} | MISSING | DENIED,
    )
    def get(self, request: Request, kind: str) -> HttpResponseBase:
        """The whole graph, as a file."""
        return download(request, kind)


urlpatterns = [
    path("imports/", ImportUpload.as_view()),
    path("imports/<uuid:pk>/", ImportDetail.as_view(), name="api-import"),
    path("imports/<uuid:pk>/commit/", ImportCommit.as_view()),
    path("export.<kind>", Export.as_view()),
]
