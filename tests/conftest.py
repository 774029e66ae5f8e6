import json
from io import StringIO

import pytest
from django.core.files.base import ContentFile
from django.core.management import call_command
from django.test import Client
from django.utils import timezone
from hypothesis import settings as hypothesis_settings

from apps.accounts.models import Token, User
from apps.graph import store
from apps.graph.seeding import keep_starter_current
from apps.graph.starter import read_starter
from apps.registry import active
from apps.registry.activating import keep_shipped_current
from apps.registry.models import LinkModel
from ml.ahtm import clinical
from ml.ahtm.training import course
from ml.graph.snapshot import Snapshot
from ml.heterokg.zero_shot import derive
from ml.linkpred.pacing import Clock
from ml.vision import SHIPPED
from ml.vision.bundle import Bundle
from ml.vision.model import VisionModel
from tests.links import shorten_training

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(scope="session")
def starter():
    return read_starter()


@pytest.fixture(scope="session")
def vision(starter):
    bundle = Bundle.load(SHIPPED)
    return VisionModel(bundle, derive(bundle.card, bundle.reference.logits, starter))


@pytest.fixture(scope="session")
def stored_link_model(starter):
    with pytest.MonkeyPatch.context() as patch:
        shorten_training(patch)
        return course.train(clinical.triple_set(starter), Clock(1e9)).stored


@pytest.fixture(scope="session")
def gate():
    return active.gate()


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        keep_starter_current()
        keep_shipped_current()


@pytest.fixture(scope="session")
def seeded(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        return store.read_whole_graph()


@pytest.fixture(autouse=True)
def forget_the_graph(request, monkeypatch):
    """A test's rollback takes the version number back, which nothing does in service."""
    # The graph's own tests empty its tables. The rest need not read it, and index it, each time.
    reusable = "db" in request.fixturenames and "graph" not in request.path.parts[-4:]
    graph = request.getfixturevalue("seeded") if reusable else Snapshot((), ())
    monkeypatch.setattr(store, "_latest", graph)
    active._loaded.cache_clear()
    active.weights.cache_clear()


@pytest.fixture
def link_model(db, stored_link_model):
    """In use, as if `serve` had trained it."""
    file = ContentFile(stored_link_model, "link-model")
    done = {"status": "done", "finished_at": timezone.now(), "graph_version": 1}
    return LinkModel.objects.create(minutes=1, file=file, **done)


@pytest.fixture
def browser_of(db):
    def log_in(role):
        client = Client()
        user = User.objects.create_user(f"{role}-at-page", role=role)
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        return client

    return log_in


@pytest.fixture
def api_of(db):
    def with_token(role):
        token = Token.objects.issue(User.objects.create_user(f"{role}-at-api", role=role))
        return Client(headers={"Authorization": f"Token {token}"})

    return with_token


class Commands:
    """Runs our commands in this process. `output` outlasts a command that fails."""

    def __call__(self, *arguments):
        self.output = StringIO()
        call_command(*map(str, arguments), stdout=self.output)
        return self.output.getvalue()

    def objects(self):
        return [json.loads(line) for line in self.output.getvalue().splitlines()]

    def json(self, *arguments):
        self(*arguments, "--json")
        return self.objects()


@pytest.fixture
def clinkg(db):
    return Commands()
