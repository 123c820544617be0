import pytest

from routing.tools.types import ArticleLookup, Found, PublicArticle
from tests.gate.dialogue import Dialogue, guess

TITLE = "Cleaning the humidifier"
ARTICLE = PublicArticle(title=TITLE, passage="Rinse the tank weekly.")
NEAR = Found(article_titles=(TITLE, "Changing the filter"))
CLOSE = Found(article=ARTICLE, article_titles=(TITLE,))
NAMED = Found(article=ARTICLE.model_copy(update={"is_named": True}), article_titles=(TITLE,))


def test_a_weak_match_is_no_answer_but_its_title_can_be_tapped():
    dialogue = Dialogue()

    first = dialogue.say("the water in it goes green", "other", found=NEAR)
    tapped = dialogue.say(TITLE, "product_question", found=CLOSE)

    assert first.kinds == ["unanswered"]
    assert first.choices[:2] == NEAR.article_titles
    assert tapped.lookups == (
        ArticleLookup(query="the water in it goes green", language="en", chosen_title=TITLE),
    )
    assert (ARTICLE.passage in tapped.text, tapped.choices, tapped.state.misses) == (True, (), 0)


def test_an_article_that_was_quoted_is_not_offered_again():
    dialogue = Dialogue()

    assert not dialogue.say("how to clean it", "other", found=CLOSE).choices
    assert TITLE not in dialogue.say("it is still green inside", "other", found=NEAR).choices


def test_tapping_a_title_drops_a_form_that_was_only_a_guess():
    dialogue = Dialogue()

    assert (
        TITLE in guess(dialogue, "the humidifier smells", "item_problem", confidence=0.4, found=NEAR).choices
    )
    tapped = dialogue.say(TITLE, found=CLOSE)

    assert (ARTICLE.passage in tapped.text, tapped.ticket, tapped.state.pending) == (True, None, None)


def test_no_title_is_offered_with_a_handoff_or_above_the_discount_limit():
    generous = Found(article_titles=("Get a 50% discount",))

    assert not Dialogue().say("my money back now", "refund_demand", found=NEAR).choices
    assert "Get a 50% discount" not in Dialogue().say("any tips", "other", found=generous).choices


def test_an_articles_own_question_outweighs_a_guess_at_a_request():
    reply = guess(Dialogue(), TITLE, "cancel_order", confidence=0.85, found=NAMED)

    assert (ARTICLE.passage in reply.text, reply.state.pending) == (True, None)


@pytest.mark.parametrize(
    ("topic", "live"),
    [("change_address", {}), ("refund_demand", {}), ("warranty", {"closed_topics": frozenset({"warranty"})})],
)
def test_it_does_not_outweigh_a_sure_request_a_stop_topic_or_a_closed_one(topic, live):
    assert ARTICLE.passage not in Dialogue(**live).say(TITLE, topic, found=NAMED).text
