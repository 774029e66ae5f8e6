import warnings

from celery import Celery, signals

# Containers often run as root, and the `--uid` option that this advises is not ours to offer.
warnings.filterwarnings("ignore", "You're running the worker with superuser privileges")

app = Celery("clinkg")
app.config_from_object("django.conf:settings", namespace="CELERY")


@signals.setup_logging.connect
def keep_django_logging(**_: object) -> None:
    """A receiver's presence is what stops Celery from installing its own handlers."""
