from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import F, OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html

from apps.graph.admin.base import GraphAdmin, WhyForm, author_of, counted, why_field
from apps.graph.deciding import decide
from apps.graph.models import Proposal, Triple


class OptionalWhyForm(forms.Form):
    why = why_field(required=False)


@admin.register(Proposal)
class ProposalAdmin(GraphAdmin):
    """Clinicians propose in the explorer. Here, curators answer."""

    list_display = ("proposal", "strength", "now", "why", "source", "author", "status", "answer")
    list_display_links = None
    list_filter = ("status",)
    list_select_related = ("head", "tail", "author")
    actions = ("approve", "reject")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return obj is None and super().has_change_permission(request)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Proposal]:
        same = Triple.objects.recorded().filter(
            **{n: OuterRef(n) for n in ("head", "relation", "tail")}
        )
        return Proposal.objects.annotate(
            old_review=Subquery(same.values("review")),
            old_strength=Subquery(same.values("strength")),
        ).order_by(F("decided_by").asc(nulls_first=True), "-pk")

    def proposal(self, proposal: Proposal) -> str:
        return format_html('<a href="{}">{}</a>', proposal.head.get_absolute_url(), proposal)

    @admin.display(description="in the graph")
    def now(self, row: Any) -> str:
        return f"{row.old_review}, strength {row.old_strength}" if row.old_review else "no"

    @admin.action(description="Approve the selected proposals", permissions=["change"])
    def approve(self, request: HttpRequest, proposals: QuerySet[Proposal]) -> HttpResponse:
        return self._decide(request, proposals, Proposal.Status.APPROVED, OptionalWhyForm)

    @admin.action(description="Reject the selected proposals", permissions=["change"])
    def reject(self, request: HttpRequest, proposals: QuerySet[Proposal]) -> HttpResponse:
        return self._decide(request, proposals, Proposal.Status.REJECTED, WhyForm)

    def _decide(
        self,
        request: HttpRequest,
        proposals: QuerySet[Proposal],
        status: str,
        form: type[forms.Form],
    ) -> HttpResponse:
        proposals = proposals.filter(status=Proposal.Status.OPEN)

        def act(why: str) -> str:
            count = decide(proposals, status, author_of(request), why)
            return f"Marked {counted(count, 'proposal', 'proposals')} as {status}."

        title = f"Mark these proposals as {status}. Their authors see your answer"
        return self.confirm(request, title, proposals, act, form)
