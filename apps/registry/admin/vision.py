from statistics import fmean
from typing import Any, cast

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from apps.accounts.models import User
from apps.accounts.record_admin import RecordAdmin
from apps.registry import activating
from apps.registry.models import Activation, Classifier, Derivation


class ActivatingAdmin(RecordAdmin):
    def has_activate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("registry.add_activation")

    def activate_one(self, request: HttpRequest, rows: QuerySet[Any], act: Any) -> None:
        if len(rows) != 1:
            messages.error(request, "Choose one.")
            return
        activation = act(rows[0], cast(User, request.user))
        messages.success(request, f"New assessments now use {activation}.")


@admin.register(Classifier)
class ClassifierAdmin(ActivatingAdmin):
    """`clinkg vision_train`, `vision_add` and `vision_calibrate` add versions."""

    list_display = ("model_card", "in_use", "backbone", "findings", "mean_auroc", "created_at")
    actions = ("activate",)

    def model_card(self, version: Classifier) -> str:
        return format_html('<a href="{}">{}</a>', version.get_absolute_url(), version)

    def in_use(self, version: Classifier) -> str:
        if Activation.objects.latest().classifier_id != version.pk:
            return ""
        return format_html('Yes: <a href="{}">move its thresholds</a>', reverse("thresholds"))

    def backbone(self, version: Classifier) -> str:
        return version.card.backbone

    def findings(self, version: Classifier) -> int:
        return len(version.card.calibrations)

    @admin.display(description="mean validation AUROC")
    def mean_auroc(self, version: Classifier) -> str:
        return f"{fmean(head.auroc[0] for head in version.card.calibrations):.3f}"

    @admin.action(description="Activate the selected version", permissions=["activate"])
    def activate(self, request: HttpRequest, rows: QuerySet[Classifier]) -> None:
        self.activate_one(request, rows, activating.activate)


@admin.register(Activation)
class ActivationAdmin(ActivatingAdmin):
    list_display = ("pk", "classifier", "note", "user", "created_at")
    list_select_related = ("classifier", "user")
    actions = ("roll_back",)

    @admin.action(description="Roll back to the selected activation", permissions=["activate"])
    def roll_back(self, request: HttpRequest, rows: QuerySet[Activation]) -> None:
        self.activate_one(request, rows, activating.roll_back_to)


@admin.register(Derivation)
class DerivationAdmin(RecordAdmin):
    """A change to the graph starts one by itself."""

    list_display = ("__str__", "classifier", "status", "graph_version", "findings", "created_at")
    list_select_related = ("classifier",)

    @admin.display(description="zero-shot findings")
    def findings(self, derivation: Derivation) -> str:
        url, count = derivation.classifier.get_absolute_url(), len(derivation.stored_findings)
        return derivation.reason or format_html('<a href="{}#zero-shot">{}</a>', url, count)
