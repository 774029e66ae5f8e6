import json
from base64 import b64encode
from dataclasses import asdict, replace
from pathlib import Path
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from apps.assessments.access import may_view
from apps.assessments.models import Case
from apps.assessments.reports.document import Document, document
from apps.assessments.workspace.why import film_with_heat
from apps.jobs import Status

PICTURE_SIDE = 900
LAYOUT = Path(__file__).with_name("report.typ")
NO_FONT = (
    "The server has no font for some letters of this report, so it made no PDF. "
    "Print this page to PDF instead."
)


@may_view
def page(request: HttpRequest, pk: UUID, problem: str = "") -> HttpResponse:
    case, report, picture = _report(request, pk)
    context = {
        "case": case,
        "document": report,
        "picture": b64encode(picture).decode(),
        "problem": problem,
    }
    return render(request, "assessments/report.html", context, status=409 if problem else 200)


@may_view
def pdf(request: HttpRequest, pk: UUID) -> HttpResponse:
    import typst  # large, and rarely needed

    case, report, picture = _report(request, pk)
    data = json.dumps(asdict(report) | {"film": list(picture)})
    try:
        # PDF/A is for archives, and it refuses a letter that would be set as an empty box.
        content = typst.compile(
            LAYOUT.read_bytes(), sys_inputs={"report": data}, pdf_standards="a-2b"
        )
    except typst.TypstError as error:
        if "could not be displayed" not in error.message:
            raise
        return page(request, pk, NO_FONT)
    disposition = f'attachment; filename="report-{case.pk}.pdf"'
    return HttpResponse(content, "application/pdf", headers={"Content-Disposition": disposition})


def _report(request: HttpRequest, pk: UUID) -> tuple[Case, Document, bytes]:
    case = get_object_or_404(
        Case.objects.select_related("latest"), pk=pk, latest__status=Status.DONE
    )
    report, assessment = document(case)
    card = f"Model card: {request.build_absolute_uri(reverse('model-card'))}"
    picture = film_with_heat(assessment, report.picture, PICTURE_SIDE) if assessment.film else b""
    return case, replace(report, footer=[*report.footer, card]), picture
