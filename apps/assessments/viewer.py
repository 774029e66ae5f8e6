"""What the viewer fetches on demand."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from apps.assessments.access import may_view
from apps.assessments.comparison import cautions, changes, earlier_films
from apps.assessments.models import Case


@may_view
def comparison(request: HttpRequest, pk: UUID) -> HttpResponse:
    """With the film named by `?film=`, or else the most recent earlier one."""
    cases = Case.objects.select_related("latest__film__study")
    latest = get_object_or_404(cases, assessments=pk).latest
    if not (latest.film and latest.result):
        raise Http404
    choices, wanted = earlier_films(latest.film), request.GET.get("film")
    earlier = next((one for one in choices if wanted in (None, str(one.film.pk))), None)
    if not (earlier and (before := earlier.assessment.result)):
        raise Http404
    context = {
        "latest": latest,
        "earlier": earlier,
        "choices": choices,
        "before": before,
        "changes": changes(latest.result, before, earlier.order_known),
        "cautions": list(cautions(latest.film, latest.result, earlier, before)),
    }
    return render(request, "assessments/viewer/comparison.html", context)
