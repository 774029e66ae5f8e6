from importlib.resources import files

from django.conf import settings
from django.core.files import File
from django.core.files.base import ContentFile

from apps.studies.models import Study

SAMPLE = "RG1_UNCR.dcm"


def too_large() -> str:
    return f"The file is larger than {settings.MAX_UPLOAD_BYTES // 2**20} MB."


def receive(file: "File[bytes]") -> Study:
    """Store the file as it came. A worker decodes it, so a bad one cannot hurt the web server."""
    study = Study(file_name=printable(file.name or "")[-255:])
    study.file.save("original", file)
    return study


def printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def sample() -> "ContentFile[bytes]":
    """A chest film with many masses, from the pydicom-data package."""
    return ContentFile((files("data_store") / "data" / SAMPLE).read_bytes(), SAMPLE)
