import socket
from argparse import ArgumentParser
from http.client import HTTPConnection
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from apps.accounts.first_login import create_first_login
from apps.command import ClinKGCommand, bounded
from apps.graph.models import Import
from apps.jobs import Job
from apps.registry.models import LinkModel
from clinkg import processes
from clinkg.supervisor import Supervisor

PARTS = ("web", "studies", "training", "imports")


class Command(ClinKGCommand):
    help = "Run the web server and its workers until interrupted."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=bounded(int, 0, 65535), default=8000, help="0: any free")
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument("--only", choices=PARTS, action="append", help="run just this part")
        parser.add_argument(
            "--processes", type=bounded(int, 1, 64), default=1, help="for the web, and for studies"
        )

    def handle(self, *args: str, **options: Any) -> None:
        wanted, count = options["only"] or PARTS, options["processes"]
        steady = [processes.study_worker(count)] if "studies" in wanted else []
        on_demand: dict[type[Job], processes.Process] = {}
        if "training" in wanted:
            on_demand[LinkModel] = processes.training_worker()
        if "imports" in wanted:
            on_demand[Import] = processes.import_worker()
        listener = _listen(options["host"], options["port"]) if "web" in wanted else None
        if listener:
            steady.append(processes.web_server(listener.fileno(), count))
        with Supervisor(steady, on_demand) as supervisor:
            if listener:
                address = listener.getsockname()[:2]
                supervisor.watch(until=lambda: _answers(address))
                self._greet(*address)
            supervisor.watch()

    def _greet(self, host: str, port: int) -> None:
        lines = [f"ClinKG is at http://{f'[{host}]' if ':' in host else host}:{port}/"]
        if login := create_first_login():
            lines += [f"  username: {login[0]}", f"  password: {login[1]}"]
            lines += ["This password is shown only once."]
        else:
            lines += ["To reset a password: clinkg changepassword USER"]
        self.stdout.write("\n".join([*lines, f"Data is in {settings.CLINKG_HOME}. Ctrl-C stops."]))
        self.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        raise CommandError(f"cannot listen on {host}:{port}: {error.strerror}") from None


def _answers(address: tuple[str, int]) -> bool:
    client = HTTPConnection(*address, timeout=1)
    try:
        client.request("GET", "/healthz", headers={"Host": "localhost"})
        client.getresponse().read()
    except OSError:
        return False
    finally:
        client.close()
    return True
