"""Upgrades and uses the install that the environment names, and prints what it saw."""

import json

import django
from django.core.management import call_command


def main():
    django.setup()
    call_command("migrate", verbosity=0)

    from django.contrib.auth.models import User
    from django.test import Client
    from django.urls import reverse

    from conversations.alerts.models import Channel
    from conversations.answering import answer
    from conversations.models import Conversation, Message
    from routing.rulebook.draft import read_draft
    from routing.rulebook.validation import problems
    from routing.store import current_book

    # Reads every column of every table, which fails if a migration is missing.
    rows = {model._meta.label: len(model._default_manager.all()) for model in django.apps.apps.get_models()}
    owed = Message.objects.get(answered=False)
    answer(owed.conversation_id, owed.pk)
    client = Client(SERVER_NAME="localhost")
    client.force_login(User.objects.get())
    pages = [
        reverse("admin:conversations_conversation_change", args=[row.pk])
        for row in Conversation.objects.all()
    ]
    seen = {
        "rows": rows,
        "pages": [client.get(page).status_code for page in [reverse("admin:index"), *pages]],
        "topic": Message.objects.get(question=owed).trace.topics[0],
        "traces": sum(bool(message.trace) for message in Message.objects.filter(author="customer")),
        "operator": Message.objects.get(author="operator").text,
        "channel": Channel.objects.get().url,
        "greeting": [book.phrases["greeting"].wording["en"] for book in (read_draft(), current_book())],
        "blocking": [problem.text for problem in problems(current_book()) if problem.blocking],
        "pack": current_book().pack,
        "draft_is_published": read_draft() == current_book(),
    }
    print(json.dumps(seen))


if __name__ == "__main__":
    main()
