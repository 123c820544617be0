from collections.abc import Callable

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse

from supportbot.second_factor.models import Authenticator, SignInPolicy

# The session's key for the authenticator whose code was given in it.
VERIFIED = "verified_authenticator"


def second_factor(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    """Checked on every staff page, so a new requirement reaches those who are already signed in."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path.startswith("/admin/") and _owes_code(request):
            page = reverse("admin:second_factor")
            if request.path not in (page, reverse("admin:logout"), reverse("admin:login")):
                return redirect_to_login(request.get_full_path(), page)
        return get_response(request)

    return middleware


def _owes_code(request: HttpRequest) -> bool:
    if not request.user.is_authenticated:
        return False
    if app := Authenticator.objects.filter(user=request.user).values_list("pk", flat=True).first():
        return request.session.get(VERIFIED) != app
    return SignInPolicy.load().requires_second_factor
