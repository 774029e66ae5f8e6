from typing import Any

from django.contrib.auth.decorators import permission_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render

from apps.graph.explorer import neighbourhood, picture
from apps.graph.explorer.forms import PathForm, ProposalForm
from apps.graph.explorer.paths import TooFar, paths
from apps.graph.models import Entity, Triple
from ml.graph.schema import EntityType, Relation

PAGE_SIZE = 50
SUGGESTIONS = 12


def search(request: HttpRequest) -> HttpResponse:
    text, kind = request.GET.get("q", "").strip(), request.GET.get("type", "")
    entities = Entity.objects.present()
    if kind in set(EntityType):
        entities = entities.filter(type=kind)
    found = entities.search(text) if text else entities.order_by("name", "pk")
    context = {
        "page": Paginator(found, PAGE_SIZE).get_page(request.GET.get("page")),
        "types": Entity._meta.get_field("type").choices,
    }
    return render(request, "graph/search.html", context)


def suggestions(request: HttpRequest) -> HttpResponse:
    found = Entity.objects.present().search(request.GET.get("q", ""))[:SUGGESTIONS]
    return JsonResponse({"names": list(map(str, found))})


def by_id(request: HttpRequest) -> HttpResponse:
    """For links from assessments, which know an entity by its id."""
    return redirect(get_object_or_404(Entity, key=request.GET.get("id", "").replace("\0", "")))


def entity_page(request: HttpRequest, pk: int) -> HttpResponse:
    entity = get_object_or_404(Entity, pk=pk)
    groups = neighbourhood.groups(entity, PAGE_SIZE)
    context = {
        "entity": entity,
        "heir": Entity.objects.filter(key=entity.merged_into).first(),
        "groups": groups,
        "inherited": neighbourhood.inherited(entity)[: 4 * PAGE_SIZE],
        "elements": picture.around(entity, groups),
    }
    return render(request, "graph/entity.html", context)


def entity_picture(request: HttpRequest, pk: int) -> HttpResponse:
    entity = get_object_or_404(Entity, pk=pk)
    groups = neighbourhood.groups(entity, picture.OF_EACH_RELATION)
    return JsonResponse({"elements": picture.around(entity, groups)})


def entity_facts(request: HttpRequest, pk: int, end: str, relation: str) -> HttpResponse:
    if end not in neighbourhood.ENDS or relation not in set(Relation):
        raise Http404
    entity = get_object_or_404(Entity, pk=pk)
    triples = neighbourhood.facts_of(entity, end).filter(relation=relation)
    pages = Paginator(triples.prefetch_related(*neighbourhood.ENDS), 2 * PAGE_SIZE)
    context = {"entity": entity, "page": pages.get_page(request.GET.get("page"))}
    return render(request, "graph/facts.html", context)


def path_page(request: HttpRequest) -> HttpResponse:
    form = PathForm(request.GET if "goal" in request.GET else None, initial=request.GET.dict())
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        ends = [form.cleaned_data["start"], form.cleaned_data["goal"]]
        try:
            found = paths(*ends)
        except TooFar as error:
            form.add_error(None, str(error))
        else:
            triples = (triple for path in found for triple in path)
            context |= {"paths": found, "elements": picture.elements(ends, triples)}
    return render(request, "graph/paths.html", context)


def _disputed(query: QueryDict) -> Triple | None:
    """By its number, or as an assessment knows it: by its ends' ids."""
    if (number := query.get("triple", "")).isdecimal():
        return Triple.objects.filter(pk=int(number[:18])).first()
    head, relation, tail = (query.get(name, "").replace("\0", "") for name in ("h", "r", "t"))
    return Triple.objects.filter(head__key=head, relation=relation, tail__key=tail).first()


@permission_required("graph.add_proposal", raise_exception=True)
def propose(request: Any) -> HttpResponse:
    initial = {"head": request.GET.get("head", "")}
    if triple := _disputed(request.GET):
        initial = {"head": str(triple.head), "relation": triple.relation, "tail": str(triple.tail)}
    initial["strength"] = ""
    form = ProposalForm(request.POST or None, initial=initial)
    if form.is_valid():
        form.instance.author = request.user
        form.save()
        return redirect("propose")
    own = request.user.proposals.select_related("head", "tail", "decided_by").order_by("-pk")
    return render(request, "graph/propose.html", {"form": form, "proposals": own[:PAGE_SIZE]})
