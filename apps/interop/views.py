from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from PIL import Image

from apps.assessments.access import may_view
from apps.assessments.models import Assessment
from apps.assessments.workspace.why import item_at


@may_view
def heat_map_dicom(request: HttpRequest, pk: UUID, position: int) -> HttpResponse:
    from apps.interop.heat_map_image import heat_map_image  # highdicom is large, and rarely needed

    assessment = get_object_or_404(Assessment, pk=pk)
    item_at(assessment, "findings", position)
    if not ((film := assessment.film) and film.study):
        raise Http404
    with film.preview.open("rb") as file:
        data = heat_map_image(assessment, film.study, position, Image.open(file))
    disposition = f'attachment; filename="heat-map-{pk}-{position}.dcm"'
    return HttpResponse(data, "application/dicom", headers={"Content-Disposition": disposition})
