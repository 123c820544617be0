"""One page adds a user's authenticator app, asks for its code, or removes it."""

import segno
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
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
    is_verified = app is not None and request.session.get(VERIFIED) == app.pk
    secret = "" if app else request.session.setdefault(OFFERED, actions.new_secret())
    if request.method == "POST":
        code = request.POST.get("code", "")
        if (
            accepted := actions.accept_code(user, code)
            if app
            else actions.add_authenticator(user, secret, code)
        ):
            if is_verified and "remove" in request.POST:
                actions.remove_authenticator(user, accepted)
                messages.success(request, _("The authenticator app is removed."))
            else:
                request.session.cycle_key()
                request.session[VERIFIED] = accepted.pk
                request.session.pop(OFFERED, None)
            wanted = request.GET.get("next", "")
            is_own_page = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
            return redirect(wanted if is_own_page else "admin:index")
    context = {
        "title": _("Second factor"),
        "is_verified": is_verified,
        "is_refused": request.method == "POST",
        "secret": secret,
        "qr_code": _qr_code(user, secret) if secret else "",
    }
    return render(request, "second_factor/page.html", admin.site.each_context(request) | context)


def _qr_code(user: User, secret: str) -> str:
    address = actions.codes_of(secret).get_provisioning_uri(user.username, "Supportbot")
    return segno.make(address).svg_data_uri(scale=4, light="white")
