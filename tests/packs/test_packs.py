import pytest

from policies.knowledge.actions import delete_articles
from policies.knowledge.models import Article
from policies.schema import lines
from releases.dialogue import Trial
from releases.scenarios.files import as_text
from releases.scenarios.play import play_all
from releases.scenarios.store import active_scenarios
from routing.packs import BASE, load_pack, pack_names
from routing.rulebook.validation import problems
from routing.tools.types import Customer

PACKS = ["airline", "dealer", "staff"]


def answer(rules, text, *groups):
    effects, _trial = Trial(customer=Customer(sub="e-1", groups=groups)).say(rules, text, False)
    return effects.reply, effects.choices, effects.handoff


@pytest.mark.parametrize("name", pack_names())
def test_a_pack_can_be_published(name):
    assert [problem.text for problem in problems(load_pack(name)) if problem.blocking] == []


@pytest.mark.parametrize("name", PACKS)
def test_a_packs_own_facts_are_marked_as_demo_and_its_topics_have_examples(name):
    base, book = load_pack(BASE), load_pack(name)
    assert all(book.facts[key].is_demo for key in book.facts.keys() - base.facts.keys())
    assert all(len(lines(topic.examples)) >= 40 for topic in book.topics.values())


@pytest.mark.parametrize("name", PACKS)
def test_a_pack_passes_its_scenarios(name, install):
    rules = install(name)
    played = list(play_all(rules, [scenario.spec for scenario in active_scenarios()]))
    assert len(played) > 30
    assert "\n\n".join(as_text(one.transcript) for one in played if one.failure) == ""


@pytest.mark.parametrize(
    ("question", "reader", "outsider", "secret"),
    [
        ("What is the pay range for mid-level staff?", "hr", "managers", "48,000"),
        ("How is severance calculated?", "hr", "managers", "full years"),
        ("How much spending can a team lead sign off?", "managers", "engineering", "2,500"),
        ("Каков бюджет на повышения зарплат?", "managers", "engineering", "4%"),
        ("Как назначить план улучшения работы?", "managers", "engineering", "восемь недель"),
    ],
)
def test_a_hidden_fact_or_article_looks_exactly_like_a_missing_one(
    install, question, reader, outsider, secret
):
    rules = install("staff")
    has_no_answer = "Is there a canteen?" if question.isascii() else "У нас есть столовая?"
    assert secret in answer(rules, question, reader)[0]
    reply, choices, handoff = answer(rules, question, outsider)
    # Titles that anyone may read are offered as for any other question.
    public = {*Article.objects.filter(audiences="").values_list("title", flat=True)}
    public.update(title for topic in rules.book.topics.values() for title in topic.title.values())

    def beside_titles(reply, choices, handoff):
        return reply, [choice for choice in choices if choice not in public], handoff

    assert beside_titles(reply, choices, handoff) == beside_titles(*answer(rules, has_no_answer, outsider))
    delete_articles(Article.objects.exclude(audiences=""))
    assert answer(rules, question, outsider) == (reply, choices, handoff)
