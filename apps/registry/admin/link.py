from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html

from apps.accounts.record_admin import RecordAdmin
from apps.jobs import PENDING, Status
from apps.registry.models import LinkModel


@admin.register(LinkModel)
class LinkModelAdmin(RecordAdmin):
    """A change to the graph starts a training by itself."""

    list_display = ("__str__", "state", "done", "hits", "reciprocal_rank", "created_at", "reason")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        response = super().changelist_view(request, extra_context)
        if LinkModel.objects.filter(status__in=PENDING).exists():
            response["Refresh"] = "3"
        return response

    @admin.display(description="status")
    def state(self, model: LinkModel) -> str:
        in_use = model.status == Status.DONE and model == LinkModel.objects.active()
        return "In use" if in_use else model.get_status_display()

    @admin.display(description="progress")
    def done(self, model: LinkModel) -> str:
        return format_html(
            '<progress value="{}"></progress> {}', model.progress, f"{model.progress:.0%}"
        )

    @admin.display(description="held-out Hits@10")
    def hits(self, model: LinkModel) -> str | None:
        return None if model.hits_at_10 is None else f"{model.hits_at_10:.3f}"

    @admin.display(description="held-out MRR")
    def reciprocal_rank(self, model: LinkModel) -> str | None:
        return None if model.mrr is None else f"{model.mrr:.4f}"
