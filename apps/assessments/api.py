from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import serializers, status
from rest_framework.exceptions import NotFound
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse
from rest_framework.throttling import UserRateThrottle
from rest_framework.views import APIView

from apps.assessments.models import Assessment
from apps.assessments.request import StudyRequest
from apps.assessments.result import Report

DENIED = {
    401: OpenApiResponse(description="The token is missing or invalid."),
    403: OpenApiResponse(description="The user's role may not see patient data."),
}


class MayAssess(BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        action = "add" if request.method == "POST" else "view"
        return request.user.has_perm(f"assessments.{action}_assessment")


class Accepted(serializers.Serializer[dict[str, object]]):
    id = serializers.UUIDField()
    url = serializers.URLField()


class StudyUpload(APIView):
    permission_classes = (MayAssess,)
    parser_classes = (MultiPartParser,)
    throttle_classes = (UserRateThrottle,)

    @extend_schema(
        request=StudyRequest,
        responses={
            202: Accepted,
            400: OpenApiResponse(description="The errors, by field."),
            413: OpenApiResponse(description="The file is too large."),
            429: OpenApiResponse(description="Too many uploads; see Retry-After."),
        }
        | DENIED,
    )
    def post(self, request: Request) -> Response:
        """Upload a radiograph, with what is known of the patient, and queue its assessment."""
        form = StudyRequest(data=request.data)
        form.is_valid(raise_exception=True)
        assessment = form.save(requested_by=request.user)
        assessment.send()
        url = reverse("api-study", [assessment.study_id], request=request)
        accepted = Accepted({"id": assessment.study_id, "url": url})
        return Response(accepted.data, status.HTTP_202_ACCEPTED, headers={"Location": url})


class StudyDetail(APIView):
    permission_classes = (MayAssess,)

    @extend_schema(
        responses={200: Report, 404: OpenApiResponse(description="No such study.")} | DENIED
    )
    def get(self, request: Request, id: UUID) -> Response:
        """The study's assessment. Ask again while its status is `queued` or `running`."""
        assessments = Assessment.objects.filter(study=id).select_related("study")
        assessment = assessments.order_by("created_at").last()
        if assessment is None:
            raise NotFound
        report = assessment.report()
        links = {name: request.build_absolute_uri(report[name]) for name in ("page", "model_card")}
        return Response(report | links)
