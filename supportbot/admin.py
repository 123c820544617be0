"""Staff accounts and their roles."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin
from unfold.forms import AdminPasswordChangeForm, UserChangeForm, UserCreationForm
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from conversations import service_accounts
from policies.audit import COMMAND_LINE
from supportbot.roles import ROLES

admin.site.unregister([User, Group])


def role_name(group: Group) -> str:
    return gettext(group.name) if group.name in ROLES else group.name


def role_description(group: Group) -> str:
    return str(ROLES[group.name].description) if group.name in ROLES else ""


class RolesField(forms.ModelMultipleChoiceField[Group]):
    def label_from_instance(self, obj: Group) -> str:
        return format_html("<b>{}.</b> {}", role_name(obj), role_description(obj))


class StaffForm(UserChangeForm):
    is_own_account = False

    def clean(self) -> dict[str, Any]:
        values: dict[str, Any] = super().clean()
        if self.is_own_account and "groups" in values:
            manages_staff = values["groups"].filter(permissions__codename="change_user").exists()
            if not (values["is_active"] and (manages_staff or self.instance.is_superuser)):
                raise ValidationError(_("This would lock you out. Ask another administrator to do it."))
        return values


@admin.register(User)
class StaffAdmin(auth_admin.UserAdmin, ModelAdmin):  # type: ignore[type-arg]
    """Every account is staff, and gets its rights from roles alone."""

    form = StaffForm
    add_form = UserCreationForm
    change_password_form = AdminPasswordChangeForm
    fieldsets = [
        (None, {"fields": ["username", "password", "first_name", "last_name", "email"]}),
        (_("Access"), {"fields": ["groups", "is_active"]}),
    ]
    add_fieldsets = [
        (None, {"fields": ["username", "password1", "password2", "first_name", "last_name", "email"]}),
        (_("Access"), {"fields": ["groups"]}),
    ]
    list_display = ["username", "first_name", "last_name", "roles", "is_active", "last_login"]
    list_filter = ["groups", "is_active"]
    filter_horizontal = ()
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        people = User.objects.exclude(username__startswith=service_accounts.PREFIX).exclude(
            username=COMMAND_LINE
        )
        return people.prefetch_related("groups")

    def get_form(self, request: HttpRequest, obj: User | None = None, **kwargs: Any) -> Any:  # type: ignore[override]
        form: Any = super().get_form(request, obj, **kwargs)
        form.is_own_account = obj == request.user
        return form

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "groups":
            roles = Group.objects.order_by("pk")
            widget = UnfoldAdminCheckboxSelectMultipleWidget
            return RolesField(roles, label=_("Roles"), required=False, widget=widget)
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        is_above = obj is not None and obj.is_superuser and not request.user.is_superuser
        return not is_above and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """Deleting an account would delete its audit trail. Switch it off instead."""
        return False

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff = True
        super().save_model(request, obj, form, change)

    @admin.display(description=_("roles"))
    def roles(self, user: User) -> str:
        return gettext("Owner") if user.is_superuser else ", ".join(map(role_name, user.groups.all()))


@admin.register(Group)
class RoleAdmin(auth_admin.GroupAdmin, ModelAdmin):
    """The built-in roles are set anew at every start, so only staff's own can be edited."""

    list_display = ["role", "description"]
    ordering = ["pk"]
    actions = None

    def has_change_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return not (obj and obj.name in ROLES) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return not (obj and obj.name in ROLES) and super().has_delete_permission(request, obj)

    @admin.display(description=_("role"))
    def role(self, group: Group) -> str:
        return role_name(group)

    @admin.display(description=_("what it can do"))
    def description(self, group: Group) -> str:
        return role_description(group)
