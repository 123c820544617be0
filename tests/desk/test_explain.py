from django.template.loader import render_to_string

from conversations.desk.explain import explain
from conversations.desk.faults import FAULTS
from routing.effects import Trace, Worded
from routing.provider.usage import ModelCall
from routing.rulebook.links import rule_url
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import Rulebook
from routing.triage.result import Triage
from routing.voice.check.faults import Fault
from tests.desk.pages import url


def explained(**fields):
    trace = Trace(**{"revision": 3, "triage": Triage(text=""), **fields})
    return render_to_string("desk/explanation.html", {"stages": explain(trace, Rulebook())})


def test_a_reply_links_to_every_rule_and_fact_behind_it(start_chat, operator):
    chat = start_chat()
    chat.say("What is your return policy?")
    reply = chat.conversation.messages.get(author="bot")
    page = operator.get(url("message_why", reply.pk)).text
    assert {"routes", "facts"} <= {rule.section for rule in reply.trace.rules}
    for rule in reply.trace.rules:
        assert f'href="{rule_url(rule)}"' in page
        assert operator.get(rule_url(rule)).status_code == 200


def test_a_rejected_draft_is_shown_as_text_with_the_reason_in_plain_words():
    voice = Worded(text="{{ANSWER}}", rejected_draft="<b>Free</b> today", rejected_for=tuple(Fault))
    page = explained(voice=voice)
    assert "&lt;b&gt;Free&lt;/b&gt; today" in page
    assert "it promised a time; it offered a concession" in page
    assert set(FAULTS) == set(Fault)


def test_a_failed_model_call_is_named():
    call = ModelCall(purpose="triage", model="tiny", milliseconds=6500, error="timeout")
    assert "tiny failed after 6500 ms: timeout" in explained(model_calls=(call,))


def test_a_rule_deleted_since_goes_by_its_key():
    assert ">gift_wrap</a>" in explained(rules=(RuleRef(section="routes", key="gift_wrap"),))
