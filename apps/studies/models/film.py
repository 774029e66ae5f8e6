import uuid
from io import BytesIO

from django.core.files.base import ContentFile
from django.db import models
from PIL import Image

from apps.studies.models.study import Study
from ml.imaging.radiograph import Grey

PREVIEW_SIDE = 1280


def stored_name(film: Film, filename: str) -> str:
    """Not the uploaded name, which may be the patient's."""
    return f"films/{film.id.hex[:2]}/{film.id}/{filename}"


class Film(models.Model):
    """One image file, kept as it came, and once however often it comes."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    digest = models.CharField(max_length=64, unique=True)
    file = models.FileField(upload_to=stored_name)
    study = models.ForeignKey(Study, models.CASCADE, null=True, related_name="films")
    view = models.TextField(blank=True)
    preview = models.FileField(upload_to=stored_name, blank=True)
    pose = models.PositiveSmallIntegerField(default=0, help_text="That it was put right from.")

    def __str__(self) -> str:
        return f"Film {self.id}"

    def data(self) -> bytes:
        with self.file.open("rb") as file:
            return file.read()

    def keep_preview(self, pixels: Grey, pose: int) -> None:
        """The picture as it was assessed, in a form that browsers show."""
        if self.preview:
            return
        image, file = Image.fromarray(pixels), BytesIO()
        image.thumbnail((PREVIEW_SIDE, PREVIEW_SIDE), Image.Resampling.BILINEAR)
        image.save(file, "JPEG", quality=92)
        self.preview.save("preview.jpg", ContentFile(file.getvalue()), save=False)
        self.pose = pose
        self.save(update_fields=["preview", "pose"])
