from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from apps.graph.seeding import keep_starter_current
from apps.registry.activating import keep_shipped_current
from clinkg.home import set_up_lock


def prepare() -> None:
    """Bring an empty or older installation up to date. On a current one this changes nothing."""
    with set_up_lock(settings.CLINKG_HOME):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, skip_checks=True)
        keep_starter_current()
        keep_shipped_current()
