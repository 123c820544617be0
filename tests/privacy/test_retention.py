from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from conversations.models import Conversation, Ticket
from conversations.privacy import purging
from conversations.privacy.erasing import erase
from conversations.privacy.finding import by_customer_id
from conversations.privacy.tasks import purge_old_conversations
from releases.models import Scenario
from releases.scenarios.from_dialogue import add_to_regression_set
from releases.scenarios.schema import TurnSpec
from routing.models import LearnedExample
from tests.privacy.support import learn, say, tables_holding


def age(days, *chats):
    then = timezone.now() - timedelta(days=days)
    Conversation.objects.filter(pk__in=[chat.id for chat in chats]).update(updated_at=then)


def left():
    return {str(pk) for pk in Conversation.objects.values_list("pk", flat=True)}


def test_a_year_old_conversation_goes_unless_someone_still_owes_an_answer(
    start_chat, send_photo, settings, monkeypatch
):
    monkeypatch.setattr(purging, "BATCH", 1)
    old, older, recent, waiting, ticketed, just_resolved = (start_chat() for _ in range(6))
    send_photo(old)
    say(waiting, "Let me talk to a real person.")
    Ticket.objects.create(number=1, conversation=ticketed.conversation)
    Ticket.objects.create(number=2, conversation=just_resolved.conversation, resolved_at=timezone.now())
    age(366, old, older, waiting, ticketed, just_resolved)
    age(364, recent)

    purge_old_conversations()

    assert left() == {recent.id, waiting.id, ticketed.id, just_resolved.id}
    assert not list(settings.MEDIA_ROOT.rglob("*.jpg"))


def test_staff_set_the_period_or_keep_everything(start_chat, staff_client):
    boss, chat = staff_client("Administrator"), start_chat()
    page = reverse("admin:privacy_retention_changelist")
    age(400, chat)
    assert boss.post(page, {"days": 0}).context["errors"]
    for days, expected in (("", {chat.id}), (500, {chat.id}), (30, set())):
        assert boss.post(page, {"days": days}).status_code == 302
        purge_old_conversations()
        assert left() == expected


def test_what_staff_chose_to_keep_outlives_the_purge_and_can_still_be_erased(signed_chat):
    tested, taught = signed_chat("ann"), signed_chat("bob")
    scenario = add_to_regression_set(None, say(tested, "Give me a discount, zqxjkvw"), TurnSpec())
    learn(None, say(taught, "Do you ship to wvkjxqz?"))
    say(taught, "Thanks, jkvwzqx")
    age(400, tested, taught)

    purge_old_conversations()

    def holding(marker):
        # The search index's own files keep dead words until its daily compaction.
        return {table for table in tables_holding(marker) if not table.startswith("desk_searchentry_d")}

    assert holding("zqxjkvw") == {"releases_scenario", "releases_turn"}
    assert holding("wvkjxqz") == {"routing_learnedexample"}
    assert holding("jkvwzqx") == set()
    assert tested.post("messages/", text="hello").status_code == 404
    assert purging.purge_batch() == 0

    erase(None, by_customer_id("ann"))
    assert not Scenario.objects.filter(pk=scenario.pk).exists()
    LearnedExample.objects.all().delete()
    purge_old_conversations()
    assert left() == set()
