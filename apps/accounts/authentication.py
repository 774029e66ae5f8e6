from rest_framework import authentication
from rest_framework.exceptions import AuthenticationFailed

from apps.accounts.models import Token, User


class TokenAuthentication(authentication.TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[User, None]:
        if user := Token.objects.holder(key):
            return user, None
        raise AuthenticationFailed("Invalid token.")
