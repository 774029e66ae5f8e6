"""The embedded Celery broker: kombu's SQLAlchemy transport on a SQLite file of its own."""

import sqlite3
from contextlib import closing
from pathlib import Path

from kombu.transport import sqlalchemy

from clinkg.celery import app


class Transport(sqlalchemy.Transport):
    # This cannot be a transport option, as kombu hands those on to SQLAlchemy's engine.
    polling_interval = 0.05


def create(path: Path) -> None:
    """Make the tables and queues now, so that processes which start together do not race to."""
    with app.connection_for_write() as connection:
        for queue in ("studies", "training", "imports"):
            connection.default_channel.queue_declare(queue)
    with closing(sqlite3.connect(path, timeout=30)) as database:
        # kombu only hides a delivered message, and every poll would pay for all that went before.
        database.executescript(
            """
            PRAGMA journal_mode=WAL;
            CREATE TRIGGER IF NOT EXISTS drop_delivered AFTER UPDATE OF visible ON kombu_message
            WHEN NOT NEW.visible BEGIN DELETE FROM kombu_message WHERE id = NEW.id; END;
            """
        )
