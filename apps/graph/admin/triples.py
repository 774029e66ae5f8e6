from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from apps.graph.admin.base import author_of, counted
from apps.graph.admin.editing import DraftForm, EditingAdmin
from apps.graph.draft import DETAILS, Draft
from apps.graph.models import Change, Entity, Triple
from apps.graph.models.facts import choices, words_of
from apps.graph.writing import save
from ml.graph.schema import IN_USE, Review

MOST_WORDS = 8


class TripleForm(DraftForm):
    source = forms.CharField(
        required=False,
        widget=forms.TextInput({"class": "vLargeTextField"}),
        help_text="Where the fact comes from. If you name none, or change the fact, you are.",
    )
    review = forms.ChoiceField(choices=choices([*IN_USE, Review.RETIRED]), initial=Review.APPROVED)

    def fill(self, draft: Draft) -> None:
        triple = self.instance
        moved = triple.pk and {"head", "relation", "tail"} & set(self.changed_data)
        if moved:
            draft.triples[Triple.objects.get(pk=triple.pk).key] = {"review": Review.WITHDRAWN}
        if not triple.source or (moved and "source" not in self.changed_data):
            triple.source = draft.source
        draft.triples[triple.key] = {name: getattr(triple, name) for name in DETAILS}


@admin.register(Triple)
class TripleAdmin(EditingAdmin):
    form = TripleForm
    fields = ("head", "relation", "tail", "strength", "source", "review", "why", "seen")
    list_display = ("head", "relation", "tail", "strength", "review", "source")
    list_filter = ("review", "relation")
    sortable_by = ()
    search_fields = ("head__terms",)
    search_help_text = "By the name, synonym or code of the head, the tail, or both."
    autocomplete_fields = ("head", "tail")
    actions = ("approve", "retire", "reopen")

    def stored(self, row: Triple) -> Triple:
        return Triple.objects.get(head=row.head, relation=row.relation, tail=row.tail)

    def get_queryset(self, request: HttpRequest) -> Any:
        # A join would be paid for on every row that a late page skips.
        return Triple.objects.prefetch_related("head", "tail")

    def get_list_select_related(self, request: HttpRequest) -> tuple[()]:
        return ()

    def get_search_results(self, request: HttpRequest, triples: Any, text: str) -> tuple[Any, bool]:
        for word in words_of(text)[:MOST_WORDS]:
            triples = triples.touching(Entity.objects.matching(word))
        return triples, False

    @admin.action(description="Approve the selected triples", permissions=["change"])
    def approve(self, request: HttpRequest, triples: Any) -> HttpResponse:
        return self._review(request, triples, Review.APPROVED)

    @admin.action(description="Retire the selected triples", permissions=["change"])
    def retire(self, request: HttpRequest, triples: Any) -> HttpResponse:
        return self._review(request, triples, Review.RETIRED)

    @admin.action(description="Mark the selected triples as unreviewed", permissions=["change"])
    def reopen(self, request: HttpRequest, triples: Any) -> HttpResponse:
        return self._review(request, triples, Review.UNREVIEWED)

    def _review(self, request: HttpRequest, triples: Any, review: Review) -> HttpResponse:
        # "Select all" must not bring back what was undone, unless that is what the list shows.
        if request.GET.get("review__exact") != Review.WITHDRAWN:
            triples = triples.recorded()
            if request.POST.get("select_across") == "1" and "review__exact" not in request.GET:
                triples = triples.in_use()

        def act(why: str) -> Change | None:
            draft = Draft()
            draft.mark(triples.exclude(review=review).keys(), review)
            summary = f"Marked {counted(len(draft.triples), 'triple', 'triples')} as {review}"
            return save(draft, summary, author_of(request), why)

        return self.confirm(request, f"Mark these triples as {review}", triples, act)
