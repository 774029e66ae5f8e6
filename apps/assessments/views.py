from typing import Any, cast
from uuid import UUID

from django.conf import settings
from django.contrib.auth.decorators import permission_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.datastructures import MultiValueDict
from django.views.decorators.http import require_POST

from apps.accounts.models import User
from apps.assessments.layout import sections
from apps.assessments.models import Assessment, Upload
from apps.assessments.ordering import override
from apps.assessments.request import AssessmentRequest, OverrideRequest
from apps.jobs import PENDING
from apps.studies.intake import sample
from apps.studies.models import Study
from ml.vision.heat_map import overlay_png

PAGE_SIZE = 25

may_view = permission_required("assessments.view_assessment", raise_exception=True)
may_add = permission_required("assessments.add_assessment", raise_exception=True)


@may_view
def worklist(request: HttpRequest, problem: str = "") -> HttpResponse:
    assessments = Assessment.objects.brief().order_by("-created_at")
    context = {
        "page": Paginator(assessments, PAGE_SIZE).get_page(request.GET.get("page")),
        "held": Study.objects.filter(held=True).count(),
        "problem": problem,
        "typed": request.POST,
        "max_bytes": settings.MAX_UPLOAD_BYTES,
        "max_files": settings.DATA_UPLOAD_MAX_NUMBER_FILES,
    }
    return render(request, "assessments/worklist.html", context, status=400 if problem else 200)


@may_add
def submit(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("home")
    data: MultiValueDict[str, Any] = request.POST.copy()
    # This also drops the text that a file input sends when it was left empty.
    data.setlist("file", [sample()] if "sample" in request.POST else request.FILES.getlist("file"))
    form = AssessmentRequest(data=data)
    if not form.is_valid():
        return worklist(request, form.problem())
    first, *others = form.queue(request.user)
    return redirect(first.upload if first.upload and others else first)


@may_view
def upload(request: HttpRequest, pk: UUID) -> HttpResponse:
    found = get_object_or_404(Upload, pk=pk)
    pending = _pending(pk)
    assessments = list(found.assessments.brief().in_order())
    if len(assessments) == 1 and not pending:
        return redirect(assessments[0])
    context = {"upload": found, "assessments": assessments, "pending": pending}
    return render(request, "assessments/upload.html", context)


@may_view
def upload_status(request: HttpRequest, pk: UUID) -> HttpResponse:
    return JsonResponse({"pending": _pending(pk)})


def _pending(upload: UUID) -> int:
    return Assessment.objects.filter(upload=upload, status__in=PENDING).count()


@may_view
def detail(request: HttpRequest, pk: UUID, problem: str = "") -> HttpResponse:
    assessment = get_object_or_404(Assessment.objects.select_related("film__study"), pk=pk)
    template = "assessments/result.html" if assessment.result else "assessments/no_result.html"
    context = {"assessment": assessment, "problem": problem, **sections(assessment.report())}
    return render(request, template, context, status=400 if problem else 200)


@may_view
def status(request: HttpRequest, pk: UUID) -> HttpResponse:
    return JsonResponse(
        {"pending": int(get_object_or_404(Assessment.objects.brief(), pk=pk).pending)}
    )


@require_POST
@may_add
def override_gate(request: HttpRequest, pk: UUID) -> HttpResponse:
    refused = get_object_or_404(Assessment, pk=pk, overridable=True)
    form = OverrideRequest(data=request.POST)
    if not form.is_valid():
        return detail(request, pk, "Give a reason, in at most 500 characters.")
    return redirect(override(refused, cast(User, request.user), form.validated_data["reason"]))


def finding_at(assessment: Assessment, position: int) -> dict[str, Any]:
    findings = (assessment.result or {}).get("findings", [])
    if position >= len(findings):
        raise Http404
    return findings[position]


@may_view
def heat_map(request: HttpRequest, pk: UUID, position: int) -> HttpResponse:
    finding = finding_at(get_object_or_404(Assessment, pk=pk), position)
    return HttpResponse(overlay_png(finding["heat_map"]), content_type="image/png")
