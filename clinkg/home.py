"""The folder that holds all of an installation's state."""

import os
import secrets
from pathlib import Path

from filelock import FileLock


def open_home() -> Path:
    home = Path(os.environ.get("CLINKG_HOME") or "~/.clinkg").expanduser().resolve()
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    # The folder may have been there already, open to others. Nothing that we put in it will be.
    os.umask(0o077)
    return home


def set_up_lock(home: Path) -> FileLock:
    """Held while an empty home is filled, as several commands may start at once."""
    return FileLock(home / "set-up.lock")


def secret_key(home: Path) -> str:
    path = home / "secret-key"
    with set_up_lock(home):
        if not (path.exists() and path.stat().st_size):
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text()
