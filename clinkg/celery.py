from celery import Celery, signals

app = Celery("clinkg")
app.config_from_object("django.conf:settings", namespace="CELERY")


@signals.setup_logging.connect
def keep_django_logging(**_: object) -> None:
    """A receiver's presence is what stops Celery from installing its own handlers."""
