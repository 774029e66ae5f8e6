"""`clinkg X`, which is also `python manage.py X`."""

import os
import signal
import sys
from io import TextIOWrapper
from typing import NoReturn, cast

import django
from django.core.management import CommandError, execute_from_command_line, get_commands
from django.db import OperationalError

from clinkg import __version__

USAGE = """\
usage: clinkg COMMAND [options]

  serve             run the web server and its workers
  analyze           assess chest radiographs
  consult           assess symptoms, with no image
  token             print a new API token
  changepassword    set a user's password
  kg_import         add to the graph from a table, an ontology or UMLS
  kg_export         write the graph as a table or an ontology
  kg_train          train the link-prediction model
  kg_predict        rank tails with a trained link model
  vision_train      train an image classifier on labelled films
  vision_add        register a classifier that was trained elsewhere
  vision_calibrate  validate and calibrate findings on your own films
  vision_evaluate   measure a classifier on test films
  vision_benchmark  reproduce the HeteroKG paper's table
  vision_gate       train the frontal-chest gate
  labels_export     write clinicians' rulings as training labels

`clinkg COMMAND --help` describes one. Django's own commands work too: see `clinkg help`."""

# These must see the database as it is.
UNPREPARED = {"help", "check", "makemigrations", "migrate", "showmigrations", "sqlmigrate"}


def main() -> None:
    command, *arguments = sys.argv[1:] or ["--help"]
    cast(TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8")  # JSON and CSV, in any locale
    try:
        if command in ("-h", "--help"):
            print(USAGE)
        elif command in ("--version", "version"):
            print(__version__)
        else:
            _run(command, arguments)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(128 + signal.SIGPIPE)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except OperationalError as error:
        _fail(f"the database cannot be used: {error}")
    except (CommandError, OSError) as error:
        _fail(str(error).removeprefix("Error: "))


def _run(command: str, arguments: list[str]) -> None:
    django.setup()
    if command != "help" and command not in get_commands():
        raise CommandError(f"there is no command {command!r}; `clinkg --help` lists them")
    if command not in UNPREPARED and not {"-h", "--help"}.intersection(arguments):
        from clinkg.prepare import prepare  # needs the apps loaded

        prepare()
    execute_from_command_line(["clinkg", command, *arguments])


def _fail(message: str) -> NoReturn:
    sys.exit(f"clinkg: {' '.join(message.split())}")
