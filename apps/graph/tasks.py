from dataclasses import asdict
from datetime import timedelta
from typing import Any, BinaryIO, cast

from django.core.files.uploadedfile import UploadedFile
from django.utils import timezone

from apps.accounts.models import User
from apps.graph.exchange.importing import Importer
from apps.graph.exchange.records import MAX_BYTES, BadFile, refuse_past
from apps.graph.models import Import
from apps.jobs import Status, job_task, lease_end

AT_ONCE = (".csv", ".tsv", ".txt")  # what is compressed may be large, however small its file
AT_ONCE_BYTES = 200_000
LONGEST_STEP = timedelta(minutes=10)


@job_task(Import)
def run_import(job: Import) -> None:
    def report(progress: str) -> None:
        job.update_if_held(progress=progress, stale_at=timezone.now() + LONGEST_STEP)

    report("Reading")
    importer = Importer(job.file_name, job.encoding, job.entity_type, job.author, job.why, report)
    try:
        refuse_past(MAX_BYTES, job.file.size, "bytes")
        with job.file.storage.open(job.file.name) as file:
            outcome = importer.run(cast(BinaryIO, file.file), write=job.commit)
    except BadFile as error:
        job.finish(Status.REFUSED, reason=f"Nothing imported: {error}")
        return
    if outcome.errors:
        reason = f"Nothing imported: {outcome.error_count:,} of its rows cannot be used."
        job.finish(Status.REFUSED, reason=reason, outcome=asdict(outcome))
    else:
        job.finish(outcome=asdict(outcome))


def submit(author: User, file: UploadedFile[bytes], **options: Any) -> Import:
    job = Import.objects.create(author=author, file=file, file_name=file.name or "", **options)
    _start(job)
    return job


def _start(job: Import) -> None:
    """A small table is done before a worker would have started."""
    if job.file.size <= AT_ONCE_BYTES and job.file_name.lower().endswith(AT_ONCE):
        job.run_here()
    else:
        job.send()


def confirm(job: Import, author: User) -> bool:
    """Commit a finished preview, once."""
    previewed = Import.objects.filter(pk=job.pk, status=Status.DONE, commit=False)
    fresh = {"attempts": 0, "progress": "", "outcome": None, "stale_at": lease_end()}
    if confirmed := previewed.update(status=Status.QUEUED, commit=True, author=author, **fresh):
        job.refresh_from_db()
        _start(job)
    return bool(confirmed)
