from threading import BoundedSemaphore
from typing import cast
from uuid import UUID

from django.contrib.auth.decorators import permission_required
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from apps.accounts.models import User
from apps.studies.filing import resolve
from apps.studies.models import Film, Study
from ml.imaging.deepening import deepen
from ml.imaging.radiograph import Refusal

SHOWN = 50
DECODERS = BoundedSemaphore(2)  # in each web process: a film, and the one beside it


@permission_required("studies.view_study", raise_exception=True)
def preview(request: HttpRequest, pk: UUID) -> FileResponse:
    return FileResponse(_readable(pk).preview.open("rb"), content_type="image/jpeg")


@permission_required("studies.view_study", raise_exception=True)
def levels(request: HttpRequest, pk: UUID) -> HttpResponseBase:
    film = _readable(pk)
    if not DECODERS.acquire(blocking=False):  # waiting here would use up the server's threads
        return HttpResponse(status=429, headers={"Retry-After": "1"})
    try:
        with film.file.open("rb") as file:
            return FileResponse(deepen(file, film.pose), content_type="application/octet-stream")
    except Refusal as refusal:
        return HttpResponse(str(refusal), "text/plain", status=422)
    finally:
        DECODERS.release()


def _readable(pk: UUID) -> Film:
    return get_object_or_404(Film.objects.exclude(preview=""), pk=pk)


@permission_required("studies.change_study", raise_exception=True)
def held(request: HttpRequest, problem: str = "") -> HttpResponse:
    studies = Study.objects.filter(held=True).order_by("identifier", "date")
    context = {"studies": studies[:SHOWN], "count": studies.count(), "problem": problem}
    return render(request, "studies/held.html", context, status=409 if problem else 200)


@require_POST
@permission_required("studies.change_study", raise_exception=True)
def identify(request: HttpRequest, pk: UUID) -> HttpResponse:
    study = get_object_or_404(Study, pk=pk)
    choices = {str(patient.pk): patient for patient in study.namesakes()} | {"another": None}
    if request.POST.get("patient") not in choices:
        raise Http404
    if not resolve(study, choices[request.POST["patient"]], cast(User, request.user)):
        return held(request, "Somebody else has just filed that study, so nothing was changed.")
    return redirect("held-studies")
