from django.urls import reverse


def url(name, *args):
    return reverse(f"admin:conversations_{name}", args=args)


def do(client, conversation, verb, **fields):
    return client.post(url("conversation_do", conversation.pk, verb), fields)


def screen(client, conversation):
    return client.get(url("conversation_change", conversation.pk))


def listed(client, journal, **query):
    response = client.get(url(f"{journal}_changelist"), query)
    assert response.status_code == 200
    return list(response.context["cl"].result_list)
