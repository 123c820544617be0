from django.contrib import admin
from django.http import HttpRequest
from django.urls import URLPattern, path
from unfold.admin import ModelAdmin

from policies.admin_base import SingletonAdmin
from supportbot.second_factor.models import Authenticator, SignInPolicy
from supportbot.second_factor.views import second_factor_page

admin.site.register(SignInPolicy, SingletonAdmin)


@admin.register(Authenticator)
class AuthenticatorAdmin(ModelAdmin):
    """Where an administrator removes the app of someone who has lost their phone."""

    list_display = fields = ["user", "created_at"]
    actions = None

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Authenticator | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Authenticator | None = None) -> bool:
        is_above = obj is not None and obj.user.is_superuser and not request.user.is_superuser
        return not is_above and super().has_delete_permission(request, obj)

    def get_urls(self) -> list[URLPattern]:
        own = path("mine/", self.admin_site.admin_view(second_factor_page), name="second_factor")
        return [own, *super().get_urls()]
