"""The admin's pages that belong to no one model."""

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from apps.graph import quality
from apps.graph.exchange.exporting import FORMATS, export
from apps.graph.exchange.records import BadFile
from apps.graph.models import Entity
from apps.graph.models.facts import EntityQuerySet

SHOWN = 100

for_curators = permission_required("graph.view_triple", raise_exception=True)


@for_curators
def quality_page(request: HttpRequest) -> HttpResponse:
    context = {
        "title": "Quality of the graph",
        "contradictions": quality.contradictions(),
        "namesakes": quality.namesakes(),
        "lists": [
            ("Conditions without an inspection", *_count_and_first(quality.uninvestigated())),
            ("Orphans, with no triple in use", *_count_and_first(quality.orphans())),
        ],
        "shown": SHOWN,
    }
    return render(request, "admin/graph/quality.html", admin.site.each_context(request) | context)


def _count_and_first(entities: EntityQuerySet) -> tuple[int, EntityQuerySet]:
    """In one pass, as finding them visits every entity."""
    found = sorted(entities.values_list("name", "pk"))
    first = Entity.objects.filter(pk__in=[pk for _, pk in found[:SHOWN]])
    return len(found), first.order_by("name")


@for_curators
def download(request: HttpRequest, kind: str) -> FileResponse | HttpResponse:
    if kind not in FORMATS:
        raise Http404
    try:
        return FileResponse(export(kind), as_attachment=True, filename=f"clinkg-graph.{kind}")
    except BadFile as error:
        return HttpResponse(f"Nothing exported: {error}", "text/plain; charset=utf-8", 409)


urlpatterns = [
    path("quality/", quality_page, name="quality"),
    path("export.<kind>", download, name="export"),
]
