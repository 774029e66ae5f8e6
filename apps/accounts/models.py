import hashlib
import secrets

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models


class Role(models.TextChoices):
    CLINICIAN = "clinician"
    CURATOR = "curator"
    ADMIN = "admin"


# An admin may do everything. A curator sees no patient data.
PERMISSIONS: dict[str, set[str]] = {
    Role.CLINICIAN: {
        *("assessments.add_assessment", "assessments.view_assessment", "assessments.add_entry"),
        *("studies.view_study", "studies.change_study"),
        "graph.add_proposal",
    },
    Role.CURATOR: {
        *("graph.add_entity", "graph.change_entity", "graph.view_entity"),
        *("graph.add_triple", "graph.change_triple", "graph.view_triple"),
        *("graph.add_proposal", "graph.change_proposal", "graph.view_proposal"),
        *("graph.add_import", "graph.view_import", "graph.view_change"),
        *("registry.view_linkmodel", "registry.view_derivation"),
    },
}


class UserManager(BaseUserManager["User"]):
    def create_user(self, username: str, password: str | None = None, *, role: str) -> User:
        """With no password, the user can only be reached by token."""
        user = self.model(username=username, role=role)
        user.set_password(password)
        user.full_clean()
        user.save()
        return user

    def create_superuser(self, username: str, password: str | None = None) -> User:
        return self.create_user(username, password, role=Role.ADMIN)


class User(AbstractBaseUser):
    username = models.CharField(
        max_length=150, unique=True, validators=[UnicodeUsernameValidator()]
    )
    role = models.CharField(max_length=16, choices=Role, default=Role.CLINICIAN)
    is_active = models.BooleanField("active", default=True)

    objects = UserManager()

    USERNAME_FIELD = "username"

    @property
    def is_staff(self) -> bool:
        return self.role != Role.CLINICIAN

    def has_perm(self, perm: str, obj: object = None) -> bool:
        return self.is_active and (self.role == Role.ADMIN or perm in PERMISSIONS[self.role])

    def has_perms(self, perms: list[str], obj: object = None) -> bool:
        return all(map(self.has_perm, perms))

    def has_module_perms(self, app_label: str) -> bool:
        """The admin goes on to ask about each model, so there is nothing to decide here."""
        return self.is_active


class TokenManager(models.Manager["Token"]):
    def issue(self, user: User) -> str:
        secret = secrets.token_hex(24)
        self.create(user=user, digest=_digest(secret))
        return secret

    def holder(self, secret: str) -> User | None:
        return User.objects.filter(tokens__digest=_digest(secret), is_active=True).first()


class Token(models.Model):
    """Only a digest is kept, so a copy of the database opens no door."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = TokenManager()

    def __str__(self) -> str:
        return f"Token {self.pk} of {self.user}"


class AuditEvent(models.Model):
    """A person's ruling on patient data. It is never changed."""

    class Action(models.TextChoices):
        OVERRIDE = "override", "Overrode the gate"
        IDENTIFY = "identify", "Filed a held study"
        DISMISS = "dismiss", "Dismissed a case that was not assessed"

    at = models.DateTimeField(auto_now_add=True)
    user = models.ForeignKey(User, models.PROTECT)
    action = models.CharField(max_length=16, choices=Action)
    subject = models.CharField(max_length=100, db_index=True)
    detail = models.TextField()

    def __str__(self) -> str:
        return f"Audit event {self.pk}"


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
