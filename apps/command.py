from argparse import ArgumentTypeError
from collections.abc import Callable
from typing import Any

from django.core.management import BaseCommand, CommandParser


class ClinKGCommand(BaseCommand):
    """A command that starts quickly, and fails with one line: see `clinkg.cli`."""

    requires_system_checks = ()
    suppressed_base_arguments = {  # noqa: RUF012
        *("--version", "--verbosity", "--settings", "--pythonpath", "--traceback"),
        *("--no-color", "--force-color"),
    }

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        # Both make Django raise `CommandError`, instead of printing a usage text or its own prefix.
        parser.called_from_command_line = False
        parser.set_defaults(traceback=True)
        return parser


def bounded[Number: (int, float)](
    kind: type[Number], low: Number, high: Number
) -> Callable[[str], Number]:
    """An argument type."""

    def number(text: str) -> Number:
        if not low <= (value := kind(text)) <= high:
            raise ArgumentTypeError(f"must be from {low} to {high}")
        return value

    return number
