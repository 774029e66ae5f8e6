from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.http import HttpRequest

from apps.accounts.models import AuditEvent, Token, User
from apps.accounts.record_admin import RecordAdmin

admin.site.unregister(Group)  # a user's role decides everything


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin):  # type: ignore[type-arg]
    list_display = ("username", "role", "is_active", "last_login")
    list_filter = ("role", "is_active")
    search_fields = ("username",)
    filter_horizontal = ()
    fieldsets = ((None, {"fields": ("username", "password", "role", "is_active")}),)
    add_fieldsets = (
        (None, {"fields": ("username", "role", "usable_password", "password1", "password2")}),
    )


@admin.register(Token)
class TokenAdmin(admin.ModelAdmin[Token]):
    """`clinkg token` makes a token. Deleting it here revokes it."""

    list_display = ("__str__", "created_at")
    list_select_related = ("user",)
    readonly_fields = ("user", "created_at")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(AuditEvent)
class AuditEventAdmin(RecordAdmin):
    list_display = ("at", "user", "action", "subject", "detail")
    list_filter = ("action",)
    list_select_related = ("user",)
