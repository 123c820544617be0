"""What monitors read. Both addresses exist only while SUPPORTBOT_METRICS_TOKEN is set."""

from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from supportbot.operations.findings import Finding, Level, worst
from supportbot.operations.health import examine
from supportbot.operations.metrics import InstallCollector
from supportbot.operations.readings import take_readings

View = Callable[[HttpRequest], HttpResponse]

NO_DATABASE = Finding(
    "database", "Database", "It does not answer.", Level.FAILING, "Start it, or correct DATABASE_URL."
)


def for_monitors(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if not settings.METRICS_TOKEN:
            raise Http404
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not constant_time_compare(token, settings.METRICS_TOKEN):
            detail = "Send SUPPORTBOT_METRICS_TOKEN as `Authorization: Bearer`."
            return JsonResponse({"detail": detail}, status=401, headers={"WWW-Authenticate": "Bearer"})
        try:
            return view(request)
        except (OperationalError, InterfaceError):
            return _report([NO_DATABASE])

    return never_cache(require_safe(guarded))


@for_monitors
def metrics(request: HttpRequest) -> HttpResponse:
    return HttpResponse(generate_latest(InstallCollector()), content_type=CONTENT_TYPE_PLAIN_0_0_4)


@for_monitors
def health(request: HttpRequest) -> HttpResponse:
    return _report(examine(take_readings()))


def _report(findings: list[Finding]) -> JsonResponse:
    checks = {
        finding.key: {"status": finding.level, "detail": finding.detail, "advice": finding.advice}
        for finding in findings
    }
    level = worst(findings)
    return JsonResponse({"status": level, "checks": checks}, status=503 if level is Level.FAILING else 200)
