from types import SimpleNamespace
from typing import Any, cast
from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import serializers, status
from rest_framework.generics import get_object_or_404
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.throttling import UserRateThrottle
from rest_framework.views import APIView

from apps.accounts.models import User
from apps.assessments.models import Assessment, Upload
from apps.assessments.ordering import override
from apps.assessments.request import OverrideRequest, StudyRequest
from apps.assessments.result import Report

DENIED = {
    401: OpenApiResponse(description="The token is missing or invalid."),
    403: OpenApiResponse(description="The user's role may not see patient data."),
}

MISSING = {404: OpenApiResponse(description="No such study.")}


class MayAssess(BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        action = "add" if request.method == "POST" else "view"
        return request.user.has_perm(f"assessments.{action}_assessment")


class Link(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    url = serializers.HyperlinkedIdentityField("api-study", lookup_field="id")


class Queued(Link):
    file = serializers.CharField(source="file_name")


class Accepted(Link):
    images = Queued(many=True)
    skipped = serializers.ListField(child=serializers.CharField())


def accepted(answer: Link) -> Response:
    return Response(answer.data, status.HTTP_202_ACCEPTED, headers={"Location": answer.data["url"]})


class StudyUpload(APIView):
    permission_classes = (MayAssess,)
    parser_classes = (MultiPartParser,)
    throttle_classes = (UserRateThrottle,)

    @extend_schema(
        request=StudyRequest,
        responses={
            202: Accepted,
            400: OpenApiResponse(description="The errors, by field."),
            413: OpenApiResponse(description="The upload is too large."),
            429: OpenApiResponse(description="Too many uploads; see Retry-After."),
        }
        | DENIED,
    )
    def post(self, request: Request) -> Response:
        """Upload radiographs, with what is known of the patient, and queue their assessments."""
        form = StudyRequest(data=request.data)
        form.is_valid(raise_exception=True)
        images = form.queue(request.user)
        upload = cast(Upload, images[0].upload)
        lead = upload if len(images) > 1 else images[0]
        answer = SimpleNamespace(id=lead.id, images=images, skipped=upload.skipped)
        return accepted(Accepted(answer, context={"request": request}))


class StudyDetail(APIView):
    permission_classes = (MayAssess,)

    @extend_schema(responses={200: Report} | MISSING | DENIED)
    def get(self, request: Request, id: UUID) -> Response:
        """The study's assessment. Ask again while its status is `queued` or `running`."""
        assessment = Assessment.objects.select_related("film__study").filter(pk=id).first()
        if assessment is None:
            uploads = Upload.objects.filter(assessments__isnull=False).distinct()
            assessment = get_object_or_404(uploads, pk=id).lead()
        report = assessment.report()
        links = {name: request.build_absolute_uri(report[name]) for name in ("page", "model_card")}
        return Response(report | links)


class StudyOverride(APIView):
    permission_classes = (MayAssess,)

    @extend_schema(
        request=OverrideRequest,
        responses={
            202: Queued,
            400: OpenApiResponse(description="The errors, by field."),
            409: OpenApiResponse(description="It was not the gate that refused it."),
        }
        | MISSING
        | DENIED,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Assess a film that the gate refused. This is audited, and shown on the result."""
        refused = get_object_or_404(Assessment, pk=id)
        form = OverrideRequest(data=request.data)
        form.is_valid(raise_exception=True)
        if not refused.overridable:
            detail = "Only a refusal by the gate can be overridden."
            return Response({"detail": detail}, status.HTTP_409_CONFLICT)
        assessment = override(refused, cast(User, request.user), form.validated_data["reason"])
        return accepted(Queued(assessment, context={"request": request}))
