from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from apps.graph.store import load_starter_once
from clinkg.home import set_up_lock


def prepare() -> None:
    """Bring an empty or older installation up to date. On a current one this changes nothing."""
    with set_up_lock(settings.CLINKG_HOME):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, skip_checks=True)
        load_starter_once()
