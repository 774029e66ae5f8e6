"""The evidence behind one item, which is fetched when "Why?" is opened."""

from io import BytesIO
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from PIL import Image

from apps.assessments.access import may_view
from apps.assessments.items import Item
from apps.assessments.layout import EXPLAINED
from apps.assessments.models import Assessment
from ml.vision.heat_map import overlaid, overlay_png
from ml.vision.reading import Region

THUMBNAIL = 320
SUGGESTED = 3  # conditions, under a finding


def item_at(assessment: Assessment, section: str, position: int) -> Item:
    items = (assessment.result or {}).get(section, []) if section in EXPLAINED else []
    if position >= len(items):
        raise Http404
    return items[position]


@may_view
def why(request: HttpRequest, pk: UUID, section: str, position: int) -> HttpResponse:
    assessment = get_object_or_404(Assessment, pk=pk)
    item, result = item_at(assessment, section, position), assessment.result or {}
    if section == "findings":
        evidence, seen = _bearing_on(item, result["differential"]), {item["id"]}
    else:
        evidence = item["evidence"]
        reasons = [evidence, *(c["evidence"] for c in result["differential"] if _serves(item, c))]
        seen = {_subject(term) for terms in reasons for term in terms if term["weight"] > 0}
    context = {
        "assessment": assessment,
        "section": section,
        "item": item | {"position": position},
        "evidence": evidence,
        "in_favour": [term for term in evidence if term["weight"] >= 0],
        "against": [term for term in evidence if term["weight"] < 0],
        "regions": [
            finding | {"position": at}
            for at, finding in enumerate(result["findings"])
            if finding["id"] in seen
        ],
    }
    return render(request, "assessments/why.html", context)


def _bearing_on(finding: Item, differential: list[Item]) -> list[Item]:
    return [
        term
        | {
            "summary": f"For {condition['name']}"
            if term["weight"] > 0
            else f"Against {condition['name']}"
        }
        for condition in differential
        for term in condition["evidence"]
        if _subject(term) == finding["id"]
    ][:SUGGESTED]


def _serves(item: Item, condition: Item) -> bool:
    return condition["name"] in (item.get("for"), *item.get("conditions", ()))


def _subject(term: Item) -> str | None:
    """The finding that a term rests on, if any."""
    ends = (id for fact in reversed(term["facts"]) for id in (fact["head_id"], fact["tail_id"]))
    return next((id for id in ends if id.startswith("finding:")), None)


@may_view
def heat_map(request: HttpRequest, pk: UUID, position: int) -> HttpResponse:
    finding = item_at(get_object_or_404(Assessment, pk=pk), "findings", position)
    return HttpResponse(overlay_png(finding["heat_map"]), content_type="image/png")


@may_view
def region(request: HttpRequest, pk: UUID, position: int) -> HttpResponse:
    assessment = get_object_or_404(Assessment.objects.select_related("film"), pk=pk)
    return HttpResponse(film_with_heat(assessment, position, THUMBNAIL), content_type="image/jpeg")


def film_with_heat(assessment: Assessment, position: int | None, side: int) -> bytes:
    """A JPEG of the film, under the heat map of the finding at `position`."""
    if not (assessment.film and assessment.result):
        raise Http404
    with assessment.film.preview.open("rb") as file:
        film: Image.Image = Image.open(file)
        film.thumbnail((side, side))
        film.load()
    if position is not None:
        finding = item_at(assessment, "findings", position)
        film = overlaid(film, finding["heat_map"], Region(**assessment.result["region"]))
    film.save(jpeg := BytesIO(), "JPEG", quality=85)
    return jpeg.getvalue()
