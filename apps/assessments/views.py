from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib.auth.decorators import permission_required
from django.core.paginator import Paginator
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.datastructures import MultiValueDict

from apps.assessments.layout import sections
from apps.assessments.models import Assessment
from apps.assessments.request import AssessmentRequest
from apps.studies.intake import sample
from ml.vision.heat_map import overlay_png

PAGE_SIZE = 25

may_view = permission_required("assessments.view_assessment", raise_exception=True)
may_add = permission_required("assessments.add_assessment", raise_exception=True)
without_result = Assessment.objects.select_related("study").defer("result")


@may_view
def worklist(request: HttpRequest, problem: str = "") -> HttpResponse:
    assessments = without_result.select_related("requested_by").order_by("-created_at")
    context = {
        "page": Paginator(assessments, PAGE_SIZE).get_page(request.GET.get("page")),
        "problem": problem,
        "typed": request.POST,
        "max_bytes": settings.MAX_UPLOAD_BYTES,
    }
    return render(request, "assessments/worklist.html", context, status=400 if problem else 200)


@may_add
def submit(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("home")
    data: MultiValueDict[str, Any] = request.POST.copy()
    file = sample() if "sample" in request.POST else request.FILES.get("file")
    data.pop("file", None)  # a file input that was left empty arrives as text
    if file is not None:
        data["file"] = file
    form = AssessmentRequest(data=data)
    if not form.is_valid():
        return worklist(request, form.problem())
    assessment = form.save(requested_by=request.user)
    assessment.send()
    return redirect(assessment)


@may_view
def detail(request: HttpRequest, pk: UUID) -> HttpResponse:
    assessment = get_object_or_404(Assessment.objects.select_related("study"), pk=pk)
    if assessment.result is None:
        return render(request, "assessments/no_result.html", {"assessment": assessment})
    context = {"assessment": assessment, **sections(assessment.report())}
    return render(request, "assessments/result.html", context)


@may_view
def status(request: HttpRequest, pk: UUID) -> HttpResponse:
    return JsonResponse({"pending": get_object_or_404(without_result, pk=pk).pending})


@may_view
def film(request: HttpRequest, pk: UUID) -> FileResponse:
    study = get_object_or_404(without_result, pk=pk).study
    if not (study and study.preview):
        raise Http404
    return FileResponse(study.preview.open("rb"), content_type="image/jpeg")


@may_view
def heat_map(request: HttpRequest, pk: UUID, position: int) -> HttpResponse:
    findings = get_object_or_404(Assessment, pk=pk).report()["findings"]
    if position >= len(findings):
        raise Http404
    return HttpResponse(overlay_png(findings[position]["heat_map"]), content_type="image/png")
