import pytest
from django.contrib.auth import authenticate
from django.core.management import CommandError
from django.test import Client

from apps.accounts.first_login import create_first_login
from apps.accounts.models import Token, User

UNKNOWN_STUDY = "/api/v1/studies/00000000-0000-0000-0000-000000000000/"


def status_with(token):
    return Client().get(UNKNOWN_STUDY, headers={"Authorization": f"Token {token}"}).status_code


def test_a_token_works_is_not_stored_and_ends_with_its_user(clinkg):
    token = clinkg("token", "ada", "--role", "clinician").strip()
    assert (status_with(token), status_with(token[::-1])) == (404, 401)
    assert token not in str(list(Token.objects.values()))
    User.objects.update(is_active=False)
    assert status_with(token) == 401


def test_a_token_neither_invents_a_user_nor_changes_a_role(clinkg):
    with pytest.raises(CommandError, match="--role"):
        clinkg("token", "ada")
    clinkg("token", "ada", "--role", "clinician")
    with pytest.raises(CommandError, match="already has the role clinician"):
        clinkg("token", "ada", "--role", "admin")


def test_the_first_login_is_made_once_and_takes_over_no_user(clinkg, rf):
    clinkg("token", "admin", "--role", "clinician")
    username, password = create_first_login()
    assert authenticate(rf.get("/"), username=username, password=password).role == "admin"
    assert User.objects.get(username="admin").role == "clinician"
    assert create_first_login() is None


def test_guessing_passwords_locks_the_login(db, client):
    User.objects.create_user("ada", "right horse", role="clinician")
    for _ in range(10):
        client.post("/login/", {"username": "ada", "password": "wrong"})
    assert client.post("/login/", {"username": "ada", "password": "right horse"}).status_code == 429


def test_an_admin_adds_a_user_who_can_log_in(browser_of, client):
    password = {"password1": "a long phrase 7", "password2": "a long phrase 7"}
    fields = {"username": "ada", "role": "curator", "usable_password": "true"} | password
    browser_of("admin").post("/admin/accounts/user/add/", fields)
    login = {"username": "ada", "password": "a long phrase 7"}
    assert client.post("/login/", login, follow=True).request["PATH_INFO"] == "/admin/"
