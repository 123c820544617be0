import re

import pytest
from django.contrib import admin
from django.contrib.auth.models import Group, Permission, User
from django.contrib.contenttypes.models import ContentType
from django.urls import NoReverseMatch, reverse

from conversations.actions.journal import add_message, record_event
from conversations.models import Ticket
from conversations.service_accounts import service_account
from policies.audit import command_line_user
from policies.catalogue.models import ApiKey
from routing.gate.events import EventKind
from supportbot.roles import ROLES, sync_roles
from tests.desk.pages import url

OPERATOR, EDITOR, PUBLISHER, ADMINISTRATOR = ROLES
NO_ROLE = "No role"
OPERATORS = {OPERATOR, ADMINISTRATOR}
EDITORS = {EDITOR, PUBLISHER, ADMINISTRATOR}
PUBLISHERS = {PUBLISHER, ADMINISTRATOR}
EVERYONE = set(ROLES)

# Who opens a model's list and who adds to it: by model, else by app, else the administrator alone.
ACCESS = {
    "conversations": (EVERYONE, set()),
    "desk": (EVERYONE, EVERYONE),
    "policies": (EVERYONE, EDITORS),
    "routing": (EVERYONE, EDITORS),
    "knowledge": (EVERYONE, EDITORS),
    "catalogue.order": (EVERYONE, EDITORS),
    "catalogue.record": (EVERYONE, EDITORS),
    "records": (EVERYONE, EDITORS),
    "catalogue.product": (EDITORS, EDITORS),
    "alerts.delivery": (EVERYONE, set()),
    "help_sites": (EDITORS, EDITORS),
    "teaching": (EDITORS, set()),
    "voice": (EDITORS, EDITORS),
    "releases": (EDITORS, EDITORS),
    "review": (EDITORS, EDITORS),
    "insights": (EDITORS, set()),
    "provider": (PUBLISHERS, {ADMINISTRATOR}),
    "operations": (PUBLISHERS, set()),
    "channels": ({ADMINISTRATOR}, set()),
    "widget": (PUBLISHERS, PUBLISHERS),
}


@pytest.mark.parametrize("role", [*ROLES, NO_ROLE])
def test_every_registered_page_opens_only_for_its_roles(shop, staff_client, role):
    client = staff_client(role)
    assert client.get(reverse("admin:index")).status_code == 200
    for model, model_admin in admin.site._registry.items():
        options = model._meta
        if not any(str(pattern.name).endswith("_changelist") for pattern in model_admin.urls):
            continue
        default = ACCESS.get(options.app_label, ({ADMINISTRATOR}, {ADMINISTRATOR}))
        readers, writers = ACCESS.get(options.label_lower, default)
        page = f"admin:{options.app_label}_{options.model_name}"
        response = client.get(reverse(f"{page}_changelist"), follow=True)
        assert response.status_code == (200 if role in readers else 403), page
        if role not in writers:
            assert client.post(reverse(f"{page}_changelist") + "add/").status_code in (403, 404), page


def test_no_page_of_any_model_admin_answers_staff_who_have_no_role(shop, staff_client, dialogue):
    client, conversation = staff_client(NO_ROLE), dialogue()
    samples = {"pk": [1, conversation.pk], "kind": ["csv"]}
    opened = []
    for model_admin in admin.site._registry.values():
        for pattern in (pattern for pattern in model_admin.urls if pattern.name):
            names = re.compile(pattern.pattern.regex).groupindex
            for attempt in (0, -1):
                try:
                    values = {name: samples.get(name, [1])[attempt] for name in names}
                    page = reverse(f"admin:{pattern.name}", kwargs=values)
                except NoReverseMatch:
                    continue
                opened += [page for send in (client.get, client.post) if send(page).status_code < 300]
                break
    # The sample import files are the same in every install.
    assert [page for page in opened if not page.endswith(("/sample/", "/authenticator/mine/"))] == []


@pytest.mark.parametrize("role", [*ROLES, NO_ROLE])
def test_every_action_of_the_desk_is_only_for_its_roles(staff_client, dialogue, role):
    client, conversation = staff_client(role), dialogue("help", "support")
    suggestion = add_message(conversation, "bot", kind="suggestion", text="Hello")
    event = record_event(conversation, EventKind.PROVOCATION)
    Ticket.objects.create(number=1, conversation=conversation)
    verbs = ["claim", "take_over", "reply", "note", "transfer", "give_back", "close"]
    at_the_desk = [url("conversation_do", conversation.pk, verb) for verb in verbs]
    at_the_desk += [url("message_approve", suggestion.pk), url("message_discard", suggestion.pk)]
    posts = dict.fromkeys([*at_the_desk, url("ticket_resolve", 1)], OPERATORS)
    posts |= {url("event_review", event.pk): EVERYONE}
    posts |= dict.fromkeys([url("handoff_switch"), url("handoff_reopen_topic")], PUBLISHERS)
    for page, allowed in posts.items():
        assert client.get(page).status_code == 405, page
        assert client.post(page).status_code in ((204, 409) if role in allowed else (403,)), page
    reads = {
        url(f"conversation_{name}", conversation.pk): EVERYONE
        for name in ("change", "live", "orders", "saved_replies")
    }
    reads |= {url("handoff_live"): EVERYONE, url("message_export", "csv"): PUBLISHERS}
    for page, allowed in reads.items():
        assert client.get(page).status_code == (200 if role in allowed else 403), page


@pytest.mark.parametrize(
    ("permission", "roles"),
    [
        ("releases.publish_rules", PUBLISHERS),
        ("releases.override_checks", PUBLISHERS),
        ("routing.change_switches", PUBLISHERS),
        ("routing.add_closedtopic", EDITORS),
        ("routing.change_latermodel", EDITORS),
        ("routing.some_later_power", {ADMINISTRATOR}),
        ("privacy.view_latermodel", {ADMINISTRATOR}),
    ],
)
def test_a_permission_goes_to_its_roles_whenever_it_appears(db, permission, roles):
    label, codename = permission.split(".")
    content_type = ContentType.objects.create(app_label=label, model="latermodel")
    made = Permission.objects.create(content_type=content_type, codename=codename)
    sync_roles()
    assert {group.name for group in made.group_set.all()} == roles


def test_a_new_account_can_sign_in_to_the_desk_at_once(staff_client, client):
    password = "correct-horse-42"
    fields = {"username": "new", "password1": password, "password2": password}
    role = Group.objects.get(name=OPERATOR)
    staff_client(ADMINISTRATOR).post(reverse("admin:auth_user_add"), {**fields, "groups": [role.pk]})
    client.post(reverse("admin:login"), {"username": "new", "password": password})
    assert client.get(url("handoff_changelist")).status_code == 200


def test_an_administrator_cannot_lock_themselves_out_or_touch_the_owner(staff_client, admin_user):
    boss = staff_client(ADMINISTRATOR)
    own_page = reverse("admin:auth_user_change", args=[boss.user.pk])
    assert "lock you out" in boss.post(own_page, {"username": "boss", "is_active": "on"}).text
    assert boss.get(reverse("admin:auth_user_password_change", args=[admin_user.pk])).status_code == 403
    assert User.objects.get(pk=boss.user.pk).groups.get().name == ADMINISTRATOR


def test_the_staff_list_holds_only_people(admin_client, admin_user):
    for account in (service_account(ApiKey(pk=1), "Helpdesk"), command_line_user()):
        page = reverse("admin:auth_user_password_change", args=[account.pk])
        assert admin_client.get(page).status_code == 404
    listed = admin_client.get(reverse("admin:auth_user_changelist")).context["cl"].result_list
    assert list(listed) == [admin_user]


def test_a_built_in_role_cannot_be_edited(admin_client):
    page = reverse("admin:auth_group_change", args=[Group.objects.get(name=OPERATOR).pk])
    assert admin_client.post(page, {"name": OPERATOR}).status_code == 403
