import logging
import traceback
from typing import Any


class DiscreetFormatter(logging.Formatter):
    """Logs where an exception arose and its type, but not its text, which may be patient data."""

    def formatException(self, exc_info: Any) -> str:
        kind, _, trace = exc_info
        return "".join(traceback.format_tb(trace)) + getattr(kind, "__qualname__", "")
