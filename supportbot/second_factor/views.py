"""One page adds a user's authenticator app, asks for its code, or removes it."""

import segno
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from supportbot.second_factor import actions
from supportbot.second_factor.middleware import VERIFIED
from supportbot.second_factor.models import Authenticator

# The session's key for a secret that no code has confirmed yet.
OFFERED = "offered_authenticator_secret"


def second_factor_page(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    app = Authenticator.objects.filter(user=user).first()
    return _ask_for_code(request, user, app) if app else _add_app(request, user)


def _add_app(request: HttpRequest, user: User) -> HttpResponse:
    secret = request.session.setdefault(OFFERED, actions.new_secret())
    is_posted = request.method == "POST"
    if is_posted and (app := actions.add_authenticator(user, secret, request.POST.get("code", ""))):
        _mark_verified(request, app)
        codes = actions.issue_recovery_codes(app)
        return _page(request, "recovery_codes", codes=codes, next=_next_page(request))
    return _page(request, "page", is_refused=is_posted, secret=secret, qr_code=_qr_code(user, secret))


def _ask_for_code(request: HttpRequest, user: User, app: Authenticator) -> HttpResponse:
    is_posted, is_verified = request.method == "POST", request.session.get(VERIFIED) == app.pk
    if is_posted and (accepted := actions.accept_code(user, request.POST.get("code", ""))):
        if is_verified and "remove" in request.POST:
            actions.remove_authenticator(user, accepted)
            messages.success(request, _("The authenticator app is removed."))
        else:
            _mark_verified(request, accepted)
        return redirect(_next_page(request))
    return _page(
        request, "page", is_refused=is_posted, is_verified=is_verified, codes_left=len(app.recovery_digests)
    )


def _mark_verified(request: HttpRequest, app: Authenticator) -> None:
    request.session.cycle_key()
    request.session[VERIFIED] = app.pk
    request.session.pop(OFFERED, None)


def _next_page(request: HttpRequest) -> str:
    wanted = request.GET.get("next", "")
    is_own_page = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
    return wanted if is_own_page else reverse("admin:index")


def _page(request: HttpRequest, template: str, **context: object) -> HttpResponse:
    frame = {**admin.site.each_context(request), "title": _("Second factor")}
    return render(request, f"second_factor/{template}.html", frame | context)


def _qr_code(user: User, secret: str) -> str:
    address = actions.codes_of(secret).get_provisioning_uri(user.username, "Supportbot")
    return segno.make(address).svg_data_uri(scale=4, light="white")
