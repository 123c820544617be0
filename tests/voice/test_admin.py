import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.urls import reverse

from routing.voice.models import Draft
from tests.voice.briefs import APPROVED, THANKS, speak

LIST = "admin:voice_draft_changelist"


@pytest.fixture
def draft(shop_rules, provider):
    provider.script(THANKS)
    return Draft.objects.get(pk=speak(shop_rules.book).pooled_draft_id)


def test_staff_see_a_draft_and_ban_it_from_its_page(admin_client, draft, shop_rules):
    ban = reverse("admin:voice_draft_ban", args=[draft.pk])
    for url in (reverse(LIST), reverse("admin:voice_draft_change", args=[draft.pk])):
        page = admin_client.get(url).text
        assert THANKS in page
        assert ban in page
    assert admin_client.get(ban).status_code == 405
    assert admin_client.post(ban, headers={"Referer": "https://example.com/"}).url == reverse(LIST)
    assert speak(shop_rules.book).text == APPROVED
    assert LogEntry.objects.get().change_message == "Banned."


def test_selected_drafts_are_approved_together(admin_client, draft):
    admin_client.post(reverse(LIST), {"action": "approve_selected", "_selected_action": [draft.pk]})
    assert Draft.objects.get().status == Draft.Status.APPROVED


def test_someone_who_may_only_look_cannot_review(client, django_user_model, draft):
    viewer = django_user_model.objects.create(username="viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_draft"))
    client.force_login(viewer)
    approve = reverse("admin:voice_draft_approve", args=[draft.pk])
    assert approve not in client.get(reverse(LIST)).text
    assert client.post(approve).status_code == 403
    client.post(reverse(LIST), {"action": "ban_selected", "_selected_action": [draft.pk]})
    assert Draft.objects.get().status == Draft.Status.NEW
