from importlib import import_module

from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class ProjectConfig(AppConfig):
    name = "clinkg"

    def ready(self) -> None:
        import_module("clinkg.celery")  # so that every process sends tasks through our app
        autodiscover_modules("tasks")
