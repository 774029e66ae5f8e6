import uuid
from io import BytesIO

from django.core.files.base import ContentFile
from django.db import models
from PIL import Image

from ml.imaging.radiograph import Grey

PREVIEW_SIDE = 1280


def stored_name(study: "Study", filename: str) -> str:
    """Not the uploaded name, which may be the patient's."""
    return f"studies/{study.id.hex[:2]}/{study.id}/{filename}"


class Study(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    file_name = models.CharField(max_length=255)
    file = models.FileField(upload_to=stored_name)
    preview = models.FileField(upload_to=stored_name, blank=True)

    class Meta:
        verbose_name_plural = "studies"

    def __str__(self) -> str:
        return f"Study {self.id}"

    def data(self) -> bytes:
        with self.file.open("rb") as file:
            return file.read()

    def keep_preview(self, pixels: Grey) -> None:
        """The picture that the model was given, in a form that browsers show."""
        if self.preview:
            return
        image, file = Image.fromarray(pixels), BytesIO()
        image.thumbnail((PREVIEW_SIDE, PREVIEW_SIDE), Image.Resampling.BILINEAR)
        image.save(file, "JPEG", quality=92)
        self.preview.save("preview.jpg", ContentFile(file.getvalue()))
