import hashlib
from importlib.resources import files

from django.conf import settings
from django.core.files.base import ContentFile
from django.db import IntegrityError, transaction

from apps.studies.models import Film

SAMPLE = "RG1_UNCR.dcm"


def too_large() -> str:
    return f"The upload is larger than {settings.MAX_UPLOAD_BYTES // 2**20:,} MB."


def receive(data: bytes) -> Film:
    """Store the file as it came. A worker decodes it, so a bad one cannot hurt the web server."""
    digest = hashlib.sha256(data).hexdigest()
    if known := Film.objects.filter(digest=digest).first():
        return known
    film = Film(digest=digest)
    film.file.save("original", ContentFile(data), save=False)
    try:
        with transaction.atomic():
            film.save(force_insert=True)
    except IntegrityError:  # another request brought the same file meanwhile
        film.file.delete(save=False)
        return Film.objects.get(digest=digest)
    return film


def printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def sample() -> ContentFile[bytes]:
    """A chest film with many masses, from the pydicom-data package."""
    return ContentFile((files("data_store") / "data" / SAMPLE).read_bytes(), SAMPLE)
