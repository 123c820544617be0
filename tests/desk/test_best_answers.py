from playwright.sync_api import expect

from conversations.actions.customer import post_message, start_conversation
from conversations.desk.best_answers import best_answers
from conversations.tasks import answer_message
from policies.knowledge.actions import save_article
from tests.conversations.phrases import ORDINARY, WANTS_PERSON
from tests.desk.pages import url
from tests.fixtures.content import add_article


def asking(*texts):
    conversation, _token = start_conversation()
    for text in texts:
        answer_message(str(conversation.pk), post_message(conversation, text).pk)
    return conversation


def test_an_article_is_offered_with_its_link_only_if_the_customer_may_read_it(shop):
    article = add_article(title="Oiling a loom", body="Use mineral oil.", url="https://example.com/loom")
    conversation = asking("How should I oil my loom?")
    assert best_answers(shop, conversation)[0] == (article.title, f"{article.body}\n{article.url}")
    article.audiences = "staff"
    save_article(article)
    assert "mineral" not in str(best_answers(shop, conversation))


def test_one_key_inserts_the_answer_to_the_question_before_the_handoff(shop, site, staff_client, new_page):
    conversation = asking(ORDINARY, WANTS_PERSON)
    page = new_page(staff_client("Operator"))
    page.goto(site + url("conversation_change", conversation.pk))
    first = page.locator(".best-answers button").first
    expect(first).to_contain_text("Ways to pay")
    page.keyboard.press("1")
    expect(page.locator("#composer textarea")).to_have_value(first.get_attribute("value"))
