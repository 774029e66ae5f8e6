from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from apps.graph.admin.base import GraphAdmin, WhyForm, author_of
from apps.graph.draft import Conflict
from apps.graph.models import Change
from apps.graph.reverting import revert


@admin.register(Change)
class ChangeAdmin(GraphAdmin):
    list_display = ("version", "summary", "why", "who", "created_at")
    list_display_links = ("version", "summary")
    list_select_related = ("author",)
    ordering = ("-version",)
    search_fields = ("summary", "why", "author__username")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """What it did, and a form to revert it."""
        if not request.user.has_perm("graph.change_triple"):
            raise PermissionDenied
        if (change := self.get_object(request, object_id)) is None:
            raise Http404
        form = WhyForm(request.POST or None)
        if form.is_valid():
            try:
                undoing = revert(change, author_of(request), form.cleaned_data["why"])
            except Conflict as conflict:
                form.add_error(None, str(conflict))
            else:
                messages.success(request, undoing.summary if undoing else "It was undone already.")
                return redirect("admin:graph_change_changelist")
        edits = change.edits.select_related("entity", "triple__head", "triple__tail").order_by("pk")
        return self.page(
            request,
            "change.html",
            title=f"{change}: {change.summary}",
            change=change,
            edits=Paginator(edits, self.list_per_page).get_page(request.GET.get("page")),
            form=form,
        )
