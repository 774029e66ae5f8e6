from django.contrib import admin

from apps.accounts.record_admin import RecordAdmin
from apps.registry.models import LinkModel


@admin.register(LinkModel)
class LinkModelAdmin(RecordAdmin):
    """A change to the graph starts a training by itself."""

    list_display = ("__str__", "status", "done", "graph_version", "hits", "created_at", "reason")

    @admin.display(description="progress")
    def done(self, model: LinkModel) -> str:
        return f"{model.progress:.0%}"

    @admin.display(description="held-out Hits@10")
    def hits(self, model: LinkModel) -> str | None:
        return None if model.hits_at_10 is None else f"{model.hits_at_10:.3f}"
