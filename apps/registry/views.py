from typing import cast

from django import forms
from django.contrib.auth.decorators import login_not_required, permission_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from apps.accounts.models import User
from apps.registry.activating import move_thresholds
from apps.registry.models import Activation, Classifier, LinkModel
from apps.registry.plots import Plots
from ml.vision.data import nih


@login_not_required
def model_card(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    """Public, as every API result links to it. It holds nothing about patients."""
    current = Activation.objects.latest()
    classifier = get_object_or_404(Classifier, pk=current.classifier_id if pk is None else pk)
    derivation = classifier.latest_derivation()
    validated = [head.zero_shot for head in classifier.card.calibrations if head.zero_shot]
    derived = {head.entity_id: head for head in (derivation.findings() if derivation else [])}
    context = {
        "classifier": classifier,
        "in_use": classifier.pk == current.classifier_id,
        "from_nih": nih.NAME in classifier.card.trained_on,
        "plots": _plots(classifier.last_activation()),
        "zero_shot": (derived | {head.entity_id: head for head in validated}).values(),
        "link_model": LinkModel.objects.active(),
    }
    return render(request, "registry/model_card.html", context)


@permission_required("registry.add_activation", raise_exception=True)
def thresholds(request: HttpRequest) -> HttpResponse:
    problem = ""
    if request.method == "POST":
        with transaction.atomic():
            if not (problem := _move(request, Activation.objects.select_for_update().latest())):
                return redirect("model-card")
    current = Activation.objects.latest()
    context = {"activation": current, "plots": _plots(current), "problem": problem}
    return render(request, "registry/thresholds.html", context, status=409 if problem else 200)


def _move(request: HttpRequest, current: Activation) -> str:
    if request.POST.get("activation") != str(current.pk):
        return "The classifier or its thresholds changed meanwhile, so nothing was saved."
    form = forms.Form(request.POST)
    labels = {}
    for at, plot in enumerate(_plots(current)):
        if plot.head.beats_chance:
            form.fields[f"place-{at}"] = forms.IntegerField(min_value=0, max_value=plot.last_place)
            labels[f"place-{at}"] = plot.head.label
    if not form.is_valid():
        return "A threshold was not on its curve, so nothing was saved."
    points = {labels[name]: place for name, place in form.cleaned_data.items()}
    move_thresholds(current, points, cast(User, request.user))
    return ""


def _plots(activation: Activation) -> list[Plots]:
    heads = activation.classifier.card.calibrations
    return [Plots(head, activation.place(head)) for head in heads]
