"""The admin's pages that belong to no one model."""

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from apps.graph import quality
from apps.graph.exchange.exporting import FORMATS, export

SHOWN = 100

for_curators = permission_required("graph.view_triple", raise_exception=True)


@for_curators
def quality_page(request: HttpRequest) -> HttpResponse:
    orphans, uninvestigated = quality.orphans(), quality.uninvestigated()
    context = {
        "title": "Quality of the graph",
        "contradictions": quality.contradictions(),
        "namesakes": quality.namesakes(),
        "lists": [
            (
                "Conditions without an inspection",
                uninvestigated.count(),
                uninvestigated.order_by("name")[:SHOWN],
            ),
            ("Orphans, with no triple in use", orphans.count(), orphans.order_by("name")[:SHOWN]),
        ],
        "shown": SHOWN,
    }
    return render(request, "admin/graph/quality.html", admin.site.each_context(request) | context)


@for_curators
def download(request: HttpRequest, kind: str) -> FileResponse:
    if kind not in FORMATS:
        raise Http404
    return FileResponse(export(kind), as_attachment=True, filename=f"clinkg-graph.{kind}")


urlpatterns = [
    path("quality/", quality_page, name="quality"),
    path("export.<kind>", download, name="export"),
]
