from typing import cast
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from apps.accounts.models import User
from apps.assessments.access import may_edit, may_view
from apps.assessments.layout import LISTS
from apps.assessments.models import Case
from apps.assessments.workspace.actions import ACTIONS, MAX_ENTRY
from apps.assessments.workspace.journal import Declined, record
from apps.assessments.workspace.page import workspace
from apps.assessments.workspace.warming import warm_up
from apps.graph.store import current_graph
from apps.registry import active
from ml.reasoning.completion import complete


@require_POST
@may_edit
def act(request: HttpRequest, pk: UUID, action: str) -> HttpResponse:
    """Do it, and answer with the advice as it now stands, whoever else has changed it."""
    cases = Case.objects.select_related("latest__film__study", "latest__upload")
    if action not in ACTIONS or not cases.filter(pk=pk, latest__status="done").exists():
        raise Http404
    form, problem, before = ACTIONS[action](data=request.POST), "", None
    if not form.is_valid():
        return HttpResponse(form.problem(), "text/plain; charset=utf-8", 400)
    try:
        before = record(pk, cast(User, request.user), form.apply)
    except Declined as declined:
        problem = str(declined)
    case = cases.get(pk=pk)
    case.latest.case = case  # one reading of it, so that the page and its version agree
    context = workspace(case.latest)
    context |= {"problem": problem, "meanwhile": context["entries"][form.value("seen") : before]}
    status = 409 if problem else 200
    response = render(request, "assessments/result.html#advice", context, status=status)
    response["HX-Replace-Url"] = case.get_absolute_url()
    return response


@may_edit
def warm(request: HttpRequest) -> HttpResponse:
    """The page asks for this as it opens, so that no edit waits for the graph or the link model."""
    warm_up(current_graph(), active.link_model())
    return HttpResponse(status=204)


@require_POST  # what is typed says something of the patient, and so stays out of the URL
@may_view
def completions(request: HttpRequest) -> HttpResponse:
    if (kind := request.POST.get("list", "")) not in LISTS:
        raise Http404
    found = complete(request.POST.get("q", "")[:MAX_ENTRY], kind, current_graph())
    return JsonResponse({"completions": [completion._asdict() for completion in found]})
