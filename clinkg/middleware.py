from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

from apps.studies.intake import too_large

Handler = Callable[[HttpRequest], HttpResponse]

FORM_BYTES = 2**20  # for the fields that travel beside a file


def limit_request_size(get_response: Handler) -> Handler:
    """Refuse on the Content-Length header, before the body is spooled to disk."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.headers.get("Content-Length", "")
        if not length.isdecimal() or int(length) <= settings.MAX_UPLOAD_BYTES + FORM_BYTES:
            return get_response(request)
        if request.path.startswith("/api/"):
            return JsonResponse({"detail": too_large()}, status=413)
        return render(request, "413.html", {"reason": too_large()}, status=413)

    return middleware


def never_store(get_response: Handler) -> Handler:
    """Keep films and results out of the caches of shared workstations and proxies."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        add_never_cache_headers(response)
        return response

    return middleware
