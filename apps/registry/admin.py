from django.contrib import admin
from django.http import HttpRequest

from apps.registry.models import LinkModel


@admin.register(LinkModel)
class LinkModelAdmin(admin.ModelAdmin[LinkModel]):
    """A record only: a change to the graph starts a training by itself."""

    list_display = ("__str__", "status", "done", "graph_version", "hits", "created_at", "reason")
    list_display_links = None

    @admin.display(description="progress")
    def done(self, model: LinkModel) -> str:
        return f"{model.progress:.0%}"

    @admin.display(description="held-out Hits@10")
    def hits(self, model: LinkModel) -> str | None:
        return None if model.hits_at_10 is None else f"{model.hits_at_10:.3f}"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False
