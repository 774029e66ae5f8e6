import pytest

from apps.assessments.models import Case
from tests.apps.uploading import files, work


class Desk:
    """One clinician's page on one case. Like a browser, it knows the version that it last saw."""

    def __init__(self, client, case):
        self.client, self.url, self.id = client, f"/assessments/cases/{case.pk}/", case.pk
        self.seen = case.version

    @property
    def case(self):
        return Case.objects.get(pk=self.id)

    @property
    def result(self):
        return self.case.latest.result

    def __call__(self, action, status=200, **fields):
        response = self.client.post(self.url + action, {"seen": self.seen} | fields)
        assert response.status_code == status, response.text
        self.seen = self.case.version
        return response

    def decide(self, verdict, key, **options):
        return self("decide", decision=f"{verdict}/{key}", **options)

    def report(self):
        document = self.client.get(self.url + "report").context["document"]
        return {section.heading: section.lines for section in document.sections}


@pytest.fixture
def clinician(browser_of):
    return browser_of("clinician")


@pytest.fixture
def open_case(clinician):
    def submit(*films, **fields):
        clinician.post("/assessments/new/", files(*films) | fields)
        return Desk(clinician, work().case)

    return submit


@pytest.fixture
def colleague_of(browser_of):
    return lambda desk: Desk(browser_of("admin"), desk.case)
