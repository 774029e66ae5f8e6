from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError

from apps.accounts.models import Role, Token, User
from apps.command import ClinKGCommand


class Command(ClinKGCommand):
    help = "Print a new API token. It is not stored, and cannot be shown again."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("user")
        parser.add_argument("--role", choices=Role.values, help="create the user, with this role")

    def handle(self, *args: str, **options: Any) -> None:
        name, role = options["user"], options["role"]
        user = User.objects.filter(username=name).first()
        if user is None:
            if role is None:
                raise CommandError(f"there is no user {name!r}; add --role to create one")
            try:
                user = User.objects.create_user(name, role=role)
            except ValidationError as error:
                raise CommandError(error.messages[0]) from None
        elif role not in (None, user.role):
            raise CommandError(f"{name} already has the role {user.role}; change it in the admin")
        elif not user.is_active:
            raise CommandError(f"{name} has been deactivated")
        self.stdout.write(Token.objects.issue(user))
