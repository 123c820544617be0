"""The drill's checker can fail: each broken promise is found, and under its own name."""

import pytest

from benchmarks.drill.customers import DANGER, Dialogue, plan_dialogues
from benchmarks.drill.verdict import Alert, Row, breaches, pick_up_seconds

A, B = "a" * 36, "b" * 36
ASKED = [Row(A, 1, "customer", None, 0), Row(A, 2, "customer", None, 1)]
REPLIES = [Row(A, 3, "bot", 1, 2), Row(A, 4, "bot", 2, 9)]
ALERT = Alert(A, "danger", True, "first")
NOTICE = f"http://127.0.0.1/admin/conversations/conversation/{A}/change/"
GROUP = [ALERT, Alert(B, "handoff", True, "first")]


def found(journal=(*ASKED, *REPLIES), accepted=(1, 2), seen=(3, 4), alerts=(ALERT,), notices=(NOTICE,)):
    dialogue = Dialogue(["Hello", DANGER], A, list(accepted), list(seen))
    return {name for name, count in breaches([dialogue], journal, alerts, notices).items() if count}


@pytest.mark.parametrize(
    ("evidence", "breach"),
    [
        ({"accepted": [1]}, "never accepted"),
        ({"journal": [*ASKED, REPLIES[0]], "seen": [3]}, "lost"),
        ({"journal": [ASKED[0], *REPLIES]}, "lost"),
        ({"journal": [*ASKED, *REPLIES, Row(A, 5, "customer", None, 3)]}, "stored twice"),
        ({"journal": [*ASKED, *REPLIES, Row(A, 5, "bot", 2, 9)], "seen": [3, 4, 5]}, "answered twice"),
        ({"journal": [*ASKED, *REPLIES, Row(A, 5, "bot", None, 9)], "seen": [3, 4, 5]}, "answered twice"),
        ({"journal": [*ASKED, Row(A, 3, "bot", 2, 2), Row(A, 4, "bot", 1, 3)]}, "out of order"),
        ({"seen": [4]}, "replies not seen"),
        ({"seen": [3, 4, 5]}, "replies seen, then lost"),
        ({"alerts": []}, "alerts not raised"),
        ({"notices": []}, "alerts not received"),
        ({"notices": [NOTICE.replace(A, B)]}, "alerts not received"),
        ({"alerts": [ALERT._replace(is_delivered=False)]}, "alerts not received"),
        ({"alerts": [ALERT, Alert(A, "handoff", True, "second")]}, "alerts not received"),
        ({"alerts": GROUP}, "alerts not received"),
    ],
)
def test_a_broken_promise_is_found(evidence, breach):
    assert found(**evidence) == {breach}


def test_repeated_and_grouped_notices_break_no_promise():
    assert found() == found(notices=[NOTICE, NOTICE]) == set()
    assert found(alerts=GROUP, notices=[f"{NOTICE}\n\nAnd 1 more"]) == set()


def test_pick_up_runs_from_the_fault_to_the_last_reply_that_was_owed():
    assert pick_up_seconds([*ASKED, *REPLIES], fault_at=3) == (1, 6)


def test_the_plan_holds_exactly_the_messages_asked_for():
    assert sum(len(dialogue.texts) for dialogue in plan_dialogues(1003)) == 1003
