"""Admin forms that write through a draft, so that each save is checked and has its history."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from apps.graph.admin.base import GraphAdmin, author_of, why_field
from apps.graph.draft import Conflict, Draft
from apps.graph.models import Change
from apps.graph.planning import make_plan
from apps.graph.writing import Overtaken, commit


class DraftForm(forms.ModelForm[Any]):
    why = why_field(required=False)
    seen = forms.IntegerField(
        required=False, initial=Change.latest_version, widget=forms.HiddenInput
    )
    author = ""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["why"].required = self.instance.pk is not None

    def fill(self, draft: Draft) -> None:
        """Put what `self.instance` now says into the draft."""
        raise NotImplementedError

    def full_clean(self) -> None:
        draft = Draft(f"Entered by {self.author}")
        super().full_clean()
        if self.is_bound and not self.errors:
            try:
                self._check_unseen_edits()
                self.fill(draft)
                self.plan = make_plan(draft)
            except Conflict as conflict:
                self.add_error(None, str(conflict))

    def _check_unseen_edits(self) -> None:
        seen = self.cleaned_data["seen"]
        if self.instance.pk and seen and self.instance.edits.filter(change__gt=seen).exists():
            raise Conflict("Someone has changed this since you opened it. Open it again.")


class EditingAdmin(GraphAdmin):
    def stored(self, row: Any) -> Any:
        """The row that now holds what `row` says."""
        raise NotImplementedError

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, *args, **kwargs)  # a new class at every call
        form.author = str(request.user)
        return form

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if form.plan:
            summary = f"{'Edited' if change else 'Added'} “{obj}”"
            why = form.cleaned_data["why"]
            commit(form.plan, Change(summary=summary, author=author_of(request), why=why))
        obj.pk = self.stored(obj).pk

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().changeform_view(request, *args, **kwargs)
        except Overtaken as error:
            messages.error(request, str(error))
            return redirect(request.get_full_path())

    def history_view(self, request: HttpRequest, object_id: str, *args: Any) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        row = get_object_or_404(self.model, pk=int(object_id) if object_id.isdecimal() else 0)
        edits = row.edits.select_related("change__author").order_by("-change")
        return self.page(request, "history.html", title=f"History of “{row}”", row=row, edits=edits)
