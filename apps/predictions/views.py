import json
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from apps.graph.admin.base import author_of, why_field
from apps.graph.draft import Conflict
from apps.graph.explorer.forms import EntityField
from apps.graph.store import current_graph
from apps.predictions import discoveries
from apps.registry import active
from apps.registry.models import LinkModel
from ml.graph.schema import SIGNATURES, EntityType, Relation
from ml.reasoning.applications import DISCOVERED, about, predicted

PAGE_SIZE = 50
HEADINGS = {
    # Of a disease, and of the relation's other end
    Relation.REQUIRED_INSPECTION: ("Inspections", "Conditions that it may investigate"),
    Relation.REGULAR_MEDICATION: ("Drugs", "Conditions that it may treat"),
    Relation.NON_DRUG_TREATMENT: ("Other treatments", "Conditions that it may manage"),
    Relation.DISEASE_SYMPTOM: ("Symptoms", "Conditions that may present with it"),
    Relation.DISEASE_FINDING: ("Findings", "Conditions that may show it"),
    Relation.CONCURRENT_DISEASE: ("Complications", ""),
}


class EntityForm(forms.Form):
    entity = EntityField("Condition, drug, symptom or finding")


class VerdictForm(forms.Form):
    verdict = forms.ChoiceField(choices=[(name, name) for name in discoveries.VERDICTS])
    why = why_field(required=False)


def predictions(request: HttpRequest) -> HttpResponse:
    model, form = active.link_model(), EntityForm(request.GET or None, label_suffix="")
    context: dict[str, Any] = {"form": form, "model": model}
    if form.is_valid():
        graph, entity = current_graph(), form.cleaned_data["entity"]
        plain = graph.entities[entity.key]
        links = predicted([plain], DISCOVERED, graph, active.forecast(model, graph))
        end = plain.type != EntityType.DISEASE
        groups = [
            (names[end], [link for link in links if link.relation == relation])
            for relation, names in HEADINGS.items()
            if about(plain, [relation])
        ]
        context |= {"entity": entity, "groups": groups}
    return render(request, "predictions/entity.html", context)


@permission_required(discoveries.PERMISSION, raise_exception=True)
def queue(request: HttpRequest) -> HttpResponse:
    problem = ""
    if request.method == "POST" and not (problem := _decide(request)):
        return redirect(request.get_full_path())
    model, relation = LinkModel.objects.active(), request.GET.get("relation")
    links = [link for link in discoveries.waiting(model) if relation in (link.relation, None, "")]
    page = Paginator(links, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "model": model,
        "page": page,
        "rows": [(json.dumps(link.key), link) for link in page],
        "relations": [(each, SIGNATURES[each].phrase) for each in DISCOVERED],
        "problem": problem,
    }
    return render(request, "predictions/queue.html", context, status=409 if problem else 200)


def _decide(request: HttpRequest) -> str:
    """-> what went wrong"""
    form = VerdictForm(request.POST)
    try:
        keys = [discoveries.KEY.validate_json(text) for text in request.POST.getlist("triple")]
    except ValueError:
        keys = []
    if not keys:
        return "Tick the triples to accept or reject."
    if not form.is_valid():
        return "The reason is too long, or the form was not whole. Nothing was saved."
    try:
        change = discoveries.decide(keys, curator=author_of(request), **form.cleaned_data)
    except Conflict as conflict:
        return str(conflict)
    messages.success(request, f"{change.summary}.")
    return ""
