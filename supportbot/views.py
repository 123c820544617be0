from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from routing.store import NotPublished, current_book


@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    """Ready means that the database answers and rules are published."""
    try:
        current_book()
    except NotPublished:
        return JsonResponse({"status": "no rules are published"}, status=503)
    except Error:
        return JsonResponse({"status": "the database does not answer"}, status=503)
    return JsonResponse({"status": "ok"})
