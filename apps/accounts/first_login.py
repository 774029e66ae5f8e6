import secrets
from itertools import count

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX

from apps.accounts.models import User


def create_first_login() -> tuple[str, str] | None:
    """An admin's username and password, if nobody can log in yet."""
    if User.objects.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exists():
        return None
    names = (f"admin{number or ''}" for number in count())  # `clinkg token` may have taken one
    username = next(name for name in names if not User.objects.filter(username=name).exists())
    password = secrets.token_hex(10)
    User.objects.create_superuser(username, password)
    return username, password
