from django.core.files.uploadedfile import SimpleUploadedFile

from apps.assessments.models import Assessment


def files(*contents, **named):
    pairs = [*((f"film{n}", data) for n, data in enumerate(contents)), *named.items()]
    return {"file": [SimpleUploadedFile(name, data) for name, data in pairs]}


def work():
    """Do what a worker would, and return the latest assessment."""
    for assessment in Assessment.objects.in_order():
        assessment.run_here()
    return assessment


def assessed(api, *contents, **fields):
    url = api.post("/api/v1/studies/", files(*contents) | fields).json()["url"]
    work()
    return api.get(url).json()
