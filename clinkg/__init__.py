"""The Django project: settings, URLs, the Celery app and the `clinkg` command."""

import os

__version__ = "0.1.0"

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "clinkg.settings")
