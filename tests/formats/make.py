"""Writes the newest format's fixtures: `python -m tests.formats.make`.

Once a format is released its files never change, because every later release must open them.
"""

import lzma
from pathlib import Path

from benchmarks.scratch import scratch_install
from tests.conversations.phrases import DANGER, ORDINARY, WANTS_PERSON

FORMATS = (1, 2)
DATABASES = {number: Path(__file__).with_name(f"database-{number}.sqlite3.xz") for number in FORMATS}
EXPORTS = {number: Path(__file__).with_name(f"rules-{number}.yaml.xz") for number in FORMATS}
OPERATOR_REPLY = "Hello, how can I help?"
SECRET_KEY = "encrypts the stored channel's address"
EXAMPLES_KEPT = 12


def shortened(value, key=""):
    """A spread of each list of examples, so that the files are small and train quickly."""
    if isinstance(value, dict):
        return {key: shortened(inner, key) for key, inner in value.items()}
    if key == "examples":
        lines = value.splitlines()
        return "\n".join(lines[:: max(1, len(lines) // EXAMPLES_KEPT)])
    return value


def install_rules():
    from routing.install import start_from_pack
    from routing.packs import load_pack
    from routing.rulebook.schema import Rulebook
    from routing.store import freeze, trained

    book = Rulebook.model_validate(shortened(load_pack("shop").model_dump(mode="json")))
    start_from_pack(None, "shop", book)
    freeze(None, trained(book), "The first release.")
    return book


def hold_conversations():
    from django.contrib.auth.models import User

    from conversations.actions import customer, operator
    from conversations.alerts.models import Channel
    from conversations.answering import answer

    user = User.objects.create_superuser("admin")
    Channel.objects.create(name="Duty chat", url="jsons://example.com/alerts")
    for text in (ORDINARY, "Give me a 30% discount", DANGER, WANTS_PERSON):
        conversation, _token = customer.start_conversation()
        answer(conversation.pk, customer.post_message(conversation, text).pk)
    operator.claim(user, conversation)
    operator.reply(user, conversation, OPERATOR_REPLY)
    operator.close(user, conversation)
    customer.rate(conversation, 5)
    # One is left unanswered, as by a stop for an upgrade.
    customer.post_message(customer.start_conversation()[0], ORDINARY)


def add_content():
    from conversations.channels.telegram.models import TelegramBot
    from policies.knowledge.actions import save_article
    from policies.knowledge.models import Article
    from policies.schema import article_id
    from routing.teaching.actions import add_ways, new_ways
    from routing.teaching.models import WayToAsk

    save_article(article := Article(title="The shed", body="Cycles stand under a roof.", language="en"))
    add_ways(new_ways(article_id(article.pk), ["is there a bicycle rack"], WayToAsk.Source.WRITTEN))
    TelegramBot.objects.create(name="Telegram", token="1:made-up", is_active=False)


def main():
    with scratch_install():
        from django.conf import settings
        from django.db import connection

        from routing.models import Revision
        from routing.rulebook.exchange import to_yaml

        settings.OPENAI_API_KEY = settings.OPENAI_BASE_URL = ""
        settings.SECRET_KEY = SECRET_KEY
        EXPORTS[FORMATS[-1]].write_bytes(lzma.compress(to_yaml(install_rules()).encode()))
        hold_conversations()
        add_content()
        # It is large, and is trained again when missing.
        Revision.objects.update(engine=b"")
        compact = settings.DATA_DIR / "compact.sqlite3"
        connection.cursor().execute("VACUUM INTO %s", [str(compact)])
        DATABASES[FORMATS[-1]].write_bytes(lzma.compress(compact.read_bytes()))


if __name__ == "__main__":
    main()
