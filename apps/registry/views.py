from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from apps.registry.models import LinkModel
from ml.vision.heads import Card


@login_not_required
def model_card(request: HttpRequest) -> HttpResponse:
    """Public, as every API result links to it. It holds nothing about patients."""
    context = {"card": Card.load(settings.VISION_MODEL), "link_model": LinkModel.objects.active()}
    return render(request, "registry/model_card.html", context)
