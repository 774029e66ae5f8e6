from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import FileField, TextField
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from apps.graph import tasks
from apps.graph.admin.base import GraphAdmin, author_of
from apps.graph.exchange.exporting import FORMATS
from apps.graph.models import Import


@admin.register(Import)
class ImportAdmin(GraphAdmin):
    """An upload is previewed first. Its page then has the button that commits it."""

    fields = ("file", "why", "encoding", "entity_type")
    formfield_overrides = {  # noqa: RUF012
        TextField: {"widget": forms.Textarea({"rows": 2, "cols": 60})},
        FileField: {"widget": forms.FileInput},  # the admin's own has a legend, and no label
    }
    list_display = ("file_name", "status", "committed", "author", "created_at", "reason")
    list_select_related = ("author",)
    ordering = ("-created_at",)
    change_list_template = "admin/graph/import_list.html"

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    @admin.display(boolean=True)
    def committed(self, job: Import) -> bool:
        return job.commit and job.status == "done"

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Import and export", "formats": FORMATS})

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Django's own would hold a transaction, and so SQLite's lock, all through the preview."""
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = self.get_form(request)(request.POST or None, request.FILES or None)
        if not form.is_valid():
            return self.page(request, "import_new.html", title="Import a file", form=form)
        return redirect(
            "admin:graph_import_change", tasks.submit(author_of(request), **form.cleaned_data).pk
        )

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        if (job := self.get_object(request, object_id)) is None:
            raise Http404
        if request.method == "POST":
            tasks.confirm(job, author_of(request))
            return redirect(request.path)
        return self.page(request, "import.html", title=f"Import of {job}", job=job)
