"""What is not sure to be a new subject stays with the last answer."""

import pytest

from routing.triage.shortlist.excerpts import unwrapped_sentences
from tests.fixtures.content import Talk, add_article

PERSON = "Talk to a person"
NO_MORE = "My answer above is all I have on that."


def after(rules, *texts):
    talk = Talk(rules)
    return [talk.say(text) for text in texts][-1]


@pytest.mark.parametrize("text", ["does that work on a chromebook", "so what now"])
def test_a_follow_up_that_the_article_leaves_open_gets_no_stray_answer(library, text):
    reply = after(library, "E-books", text)

    assert (NO_MORE in reply.reply, reply.choices) == (True, (PERSON,))


def test_a_remark_that_nothing_fits_gets_no_stray_answer_and_keeps_the_subject(library):
    reply = after(library, "Study rooms", "im not on the main site")

    assert (reply.trace.articles, reply.choices) == ((), (PERSON,))
    assert reply.state.subject.in_hand == after(library, "Study rooms").state.subject.in_hand


@pytest.mark.parametrize("text", ["did that, still same", "сделал, всё равно не работает"])
def test_advice_that_failed_is_no_protest_and_offers_a_person(library, text):
    reply = after(library, "Renewing a loan", text)

    assert "tried_in_vain" in [rule.key for rule in reply.trace.rules]
    assert (len(reply.choices), reply.handoff) == (1, None)


def test_advice_that_fails_twice_brings_a_person(library):
    assert after(library, "Renewing a loan", "tried it, no luck", "still not working").handoff


def test_a_follow_up_gets_the_whole_sentence_that_it_asks_about(library):
    add_article(title="Lockers", body="Lockers are in the lobby. A lost key costs\n5 dollars to replace.")

    reply = after(library, "Lockers", "what if I lose the key")

    assert reply.reply.startswith("The article says: “A lost key costs 5 dollars to replace.”")


def test_the_subject_outlasts_thanks(library):
    assert after(library, "Study rooms", "thanks", "and on sundays?").trace.articles == ("Study rooms",)


def test_a_clear_new_question_leaves_it(library):
    assert after(library, "Study rooms", "I lost my library card").trace.articles == ("Lost cards",)


@pytest.mark.parametrize("text", ["ok thanks, will try that", "спасибо, попробую"])
def test_thanks_for_an_article_are_no_follow_up(library, text):
    reply = after(library, "Renewing a loan", text)

    assert (reply.trace.topics, reply.choices) == (("smalltalk",), ())


@pytest.mark.parametrize(
    "text",
    [
        "no use at all, get me a human",
        "бесполезно, дайте человека",
        "the app refuses to renew it. let me speak to someone",
    ],
)
def test_a_call_for_a_person_is_no_follow_up(library, text):
    assert after(library, "Renewing a loan", text).handoff


def test_someone_who_gives_up_and_leaves_is_not_handed_over(library):
    reply = after(library, "do you lend out pianos", "oh well, I'll try the music school. bye")

    assert (reply.trace.topics, reply.handoff) == (("smalltalk",), None)


def test_thanks_before_a_new_trouble_do_not_end_the_talk(library):
    reply = after(library, "Renewing a loan", "thanks but the app shows no loans at all")

    assert reply.trace.topics != ("smalltalk",)


def test_a_remark_on_the_article_is_not_answered_by_quoting_it_again(library):
    reply = after(library, "Renewing a loan", "I renewed the book in the app")

    assert (reply.reply.startswith("All right."), reply.choices[-1]) == (True, PERSON)


def test_a_follow_up_reaches_another_article(library):
    reply = after(library, "Renewing a loan", "and what does it cost if it's already overdue")

    assert "Late returns" in (*reply.trace.articles, *reply.choices[:1])


def test_a_question_put_to_the_choices_is_no_yes(library):
    talk = Talk(library)
    first = talk.say("I still have some books at home, what now").choices[0]

    assert first not in talk.say("ok and printing?").trace.articles


def test_a_topic_is_not_said_again_to_someone_whom_it_failed(shop):
    reply = after(shop, "promo code not working", "still doesn't work")

    assert (reply.reply.count("I'm sorry that didn't work"), reply.choices) == (1, (PERSON,))


def test_a_fact_in_other_words_comes_with_the_admission_that_there_is_no_more(shop):
    reply = after(shop, "есть рассрочка?", "а какой банк?")

    assert ("Других сведений" in reply.reply, reply.choices) == (True, ("Позвать оператора",))


def test_when_after_a_ticket_is_about_the_ticket(shop):
    reply = after(shop, "you charged me twice", "10002 anna@example.com", "when do I get the money back")

    assert (reply.trace.topics, "will answer request" in reply.reply) == (("payment_failed",), True)


def test_a_complaint_of_no_delivery_is_not_taken_for_the_new_address(shop):
    reply = after(shop, "I need to change my delivery address", "10001 anna@example.com", "never got it")

    assert (reply.ticket, "on its way" in reply.reply) == (None, True)


def test_days_told_before_the_case_are_not_asked_again(shop):
    reply = after(
        shop, "I received my order 4 days ago and the size is wrong", "can I exchange", "Check my case"
    )

    assert reply.state.pending.question not in ("", "days")
    assert "4" in reply.state.pending.answers.values()


def test_what_now_after_an_alarm_is_about_the_danger(shop):
    assert "112" in after(shop, "my kettle is smoking and sparking", "so what now").reply


def test_a_number_in_a_shown_products_name_is_no_budget(shop):
    reply = after(shop, "do you have headphones?", "tell me about the 500").reply

    assert reply.startswith("Aurio Beat 500")


@pytest.mark.parametrize("text", ["hang on, is that a bot or a person", "а вы человек или программа"])
def test_asking_who_is_there_is_answered_and_calls_nobody(shop, text):
    reply = after(shop, text)

    assert (reply.trace.triage.asked, reply.handoff) == (("ABOUT_THE_BOT",), None)


def test_a_quoted_sentence_keeps_its_condition_and_its_sign():
    text = "If you cancel within 14 days:\n- We refund the fee. No form is needed.\n\n-18 degrees is right."

    assert unwrapped_sentences(text)[1:] == [
        "If you cancel within 14 days: We refund the fee.",
        "If you cancel within 14 days: No form is needed.",
        "-18 degrees is right.",
    ]


def test_a_plain_question_on_goods_leaves_an_article_about_them(shop):
    reply = after(shop, "How do I descale a kettle?", "what does the glass kettle cost")

    assert reply.trace.given == ("product_question",)
