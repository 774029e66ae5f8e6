from typing import Any, cast
from uuid import UUID

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.datastructures import MultiValueDict
from django.views.decorators.http import require_POST

from apps.accounts.models import User
from apps.assessments.access import may_add, may_view
from apps.assessments.layout import PATIENT, labelled, sections
from apps.assessments.models import Assessment, Case, Priority, Upload
from apps.assessments.ordering import dismiss, override, try_again
from apps.assessments.request import AssessmentRequest, OverrideRequest
from apps.assessments.worklist import Filters, to_review, urgent_count
from apps.assessments.workspace.page import workspace
from apps.jobs import PENDING, Status
from apps.studies.intake import sample
from apps.studies.models import Study


@may_view
def worklist(request: HttpRequest) -> HttpResponse:
    """A POST gets the list alone. A search is always one, so that no name gets into a URL."""
    searching = request.method == "POST"
    filters = Filters(request.POST if searching else request.GET.dict() | {"q": ""})
    context = {
        "filters": filters,
        "page": filters.shown(),
        "urgent": urgent_count(),
        "held": Study.objects.filter(held=True).count(),
        "max_bytes": settings.MAX_UPLOAD_BYTES,
        "max_files": settings.DATA_UPLOAD_MAX_NUMBER_FILES,
    }
    return render(request, "assessments/worklist.html" + "#cases" * searching, context)


@may_view
def next_case(request: HttpRequest) -> HttpResponse:
    ready = to_review().exclude(priority__in=(Priority.UNKNOWN, Priority.REFUSED))
    return redirect(ready.first() or "home")


@may_add
def submit(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("home")
    data: MultiValueDict[str, Any] = request.POST.copy()
    # This also drops the text that a file input sends when it was left empty.
    data.setlist("file", [sample()] if "sample" in request.POST else request.FILES.getlist("file"))
    form = AssessmentRequest(data=data)
    if not form.is_valid():
        return HttpResponse(form.problem(), "text/plain; charset=utf-8", 400)
    first, *others = form.queue(request.user)
    return redirect(first.upload if first.upload and others else first)


@may_view
def upload(request: HttpRequest, pk: UUID) -> HttpResponse:
    found = get_object_or_404(Upload, pk=pk)
    brought = Case.objects.filter(pk__in=found.assessments.values("case")).listed()
    cases = list(brought.as_rows().order_by("-priority", "created_at"))
    pending = sum(case.latest.pending for case in cases)
    polling = "HX-Request" in request.headers
    if len(cases) == 1 and not pending:
        page = cases[0].get_absolute_url()
        return HttpResponse(headers={"HX-Redirect": page}) if polling else redirect(page)
    context = {"upload": found, "cases": cases, "pending": pending, "done": len(cases) - pending}
    return render(request, "assessments/upload.html" + "#progress" * polling, context)


@may_view
def detail(request: HttpRequest, pk: UUID, problem: str = "") -> HttpResponse:
    related = Assessment.objects.select_related("film__study", "case", "upload")
    assessment = get_object_or_404(related, pk=pk)
    if assessment.result:
        return render(request, "assessments/result.html", workspace(assessment))
    context = {"assessment": assessment, "problem": problem, **sections(assessment.report())}
    context["given"] = list(labelled(assessment.context, {"text": "History", **PATIENT}))
    return render(request, "assessments/no_result.html", context, status=400 if problem else 200)


@may_view
def status(request: HttpRequest, pk: UUID) -> HttpResponse:
    return JsonResponse({"pending": Assessment.objects.filter(pk=pk, status__in=PENDING).exists()})


@require_POST
@may_add
def override_gate(request: HttpRequest, pk: UUID) -> HttpResponse:
    refused = get_object_or_404(Assessment, pk=pk, overridable=True)
    form = OverrideRequest(data=request.POST)
    if not form.is_valid():
        return detail(request, pk, "Give a reason, in at most 500 characters.")
    return redirect(override(refused, cast(User, request.user), form.validated_data["reason"]))


@require_POST
@may_add
def follow_up(request: HttpRequest, pk: UUID) -> HttpResponse:
    """What becomes of a case that was refused, or that failed."""
    assessment = get_object_or_404(Assessment, pk=pk, status__in=(Status.REFUSED, Status.FAILED))
    user = cast(User, request.user)
    match request.POST.get("then"):
        case "dismiss":
            dismiss(assessment, user)
            return redirect("home")
        case "retry" if assessment.status == Status.FAILED:
            try_again(assessment, user, with_film=True)
        case "consult" if assessment.context.get("text"):
            try_again(assessment, user, with_film=False)
        case _:
            raise Http404
    return redirect(Case.objects.get(pk=assessment.case_id))
