import numpy as np
import pytest

from routing.rulebook.schema import Route, Rulebook, Topic
from routing.triage.local import cache, fitting, learning, solving
from routing.triage.local.classifier import centred, closeness, from_bytes
from routing.triage.local.engine import LocalEngine
from routing.triage.local.features import read_features
from routing.triage.local.learning import TrainingSet
from routing.triage.local.report import TYPED_MISS, cross_validate
from routing.triage.local.training import train
from routing.triage.local.training_sets import topic_training_set

EXAMPLES = {
    "booking": "book a table for two\nreserve a table tonight\nany tables on Friday\nзабронировать столик",
    "menu": "do you have vegan dishes\nwhat soup is there today\nshow me the menu\nчто есть из десертов",
}
CAFE = Rulebook(topics={key: Topic(title={"en": key}, examples=text) for key, text in EXAMPLES.items()})
PARKING = CAFE.model_copy(update={"topics": CAFE.topics | {"parking": Topic(title={})}})
LEARNED = [
    ("where can Zebediah leave his car", "parking"),
    ("is there a car park", "parking"),
    ("hi", "gone"),
]

pytestmark = pytest.mark.usefixtures("own_cache")


def test_a_few_examples_answer_but_settle_nothing():
    found = train(CAFE).triage(CAFE, "I'd like a table for four")
    assert (found.topics, found.settled) == (("booking",), False)


def test_a_rulebook_with_no_examples_is_unsure():
    assert train(Rulebook()).triage(Rulebook(), "hello there").topics == ()


def test_a_topic_dropped_since_training_is_never_named():
    book = Rulebook(topics={"menu": CAFE.topics["menu"]})
    assert train(CAFE).triage(book, "book a table for two").candidates == ("menu",)


def test_a_stored_engine_answers_the_same():
    engine = train(CAFE)
    loaded = LocalEngine.loads(engine.dumps())
    assert loaded.triage(CAFE, "any cake?") == engine.triage(CAFE, "any cake?")
    assert loaded.report == engine.report


def test_scores_worked_out_in_bytes_are_those_of_floats():
    topics = train(CAFE).classifiers["topics"]
    features = read_features(["any cake?", "a table by the window", "есть ли суп"])
    cosines = centred(features.vectors, topics.centre) @ from_bytes(topics.examples).T
    exact = closeness(cosines) @ topics.example_weights + list(map(topics.spelling_scores, features.grams))
    assert topics.scores(features) == pytest.approx(exact, abs=0.01)


def test_learned_examples_teach_but_leave_no_text_and_nothing_in_the_cache(own_cache):
    before = train(PARKING)
    cached = {path: path.read_bytes() for path in own_cache.iterdir()}
    engine = train(PARKING, LEARNED, previous=before)
    assert engine.triage(PARKING, "where do I park my car").topics == ("parking",)
    assert {path: path.read_bytes() for path in own_cache.iterdir()} == cached
    assert not any("zebediah".encode(code) in engine.dumps().lower() for code in ("utf-8", "utf-32-le"))


def test_only_what_changed_is_worked_out_again(monkeypatch):
    first = train(PARKING, LEARNED)
    train(CAFE)
    embedded, embed = [], cache.embed
    monkeypatch.setattr(cache, "embed", lambda texts: embedded.extend(texts) or embed(texts))
    train(Rulebook(topics=CAFE.topics | {"wine": Topic(title={}, examples="a glass of red")}))
    assert "a glass of red" in embedded
    assert "show me the menu" not in embedded

    monkeypatch.setattr(learning, "_fit", lambda training_set: pytest.fail("Fitted again."))
    train(CAFE)
    train(PARKING, LEARNED, previous=first)


def test_a_damaged_cached_classifier_is_fitted_again(own_cache):
    expected = train(CAFE).report
    for path in own_cache.glob("*.npz"):
        path.write_bytes(path.read_bytes()[:100])
    assert train(CAFE).report == expected


def test_a_set_too_large_for_one_fit_is_fitted_in_shares(monkeypatch):
    monkeypatch.setattr(fitting, "SHARE_SIZE", 4)
    training_set = topic_training_set(CAFE, ())
    classifier = fitting.fit(
        read_features([text for text, _ in training_set.examples]), training_set.labels, training_set.targets
    )
    assert list(classifier.scores(read_features(["a table for six", "any vegan soup"])).argmax(axis=1)) == [
        0,
        1,
    ]


@pytest.mark.parametrize("strip_rows", [1, 2, 4, 100])
def test_the_fit_is_exact_and_held_out_scores_are_those_without_the_example(monkeypatch, strip_rows):
    monkeypatch.setattr(solving, "STRIP_ROWS", strip_rows)
    points = np.random.default_rng(0).normal(size=(6, 4)).astype(np.float32)
    kernel, regularisation, targets = points @ points.T, np.full(6, 0.5, np.float32), points[:, :2] ** 2
    refit = kernel[0, 1:] @ np.linalg.solve(kernel[1:, 1:] + np.diag(regularisation[1:]), targets[1:])
    weights, held_out = solving.solve(lambda rows: kernel[rows, : rows.stop], regularisation, targets)
    assert weights == pytest.approx(np.linalg.solve(kernel + np.diag(regularisation), targets), abs=1e-3)
    assert held_out[0] == pytest.approx(refit, abs=1e-3)


def test_a_labelled_message_in_latin_letters_is_learned_as_it_will_be_read():
    assert topic_training_set(CAFE, [("skolko stoit sup", "menu")]).learned == [("сколько стоит суп", "menu")]


def test_thresholds_keep_the_held_out_answers_precise_and_mix_ups_are_named(shop_rules):
    classifier, targets = (
        shop_rules.engine.classifiers["topics"],
        topic_training_set(shop_rules.book, ()).targets,
    )
    report = shop_rules.engine.report
    odds = np.exp(report.sharpness * classifier.held_out.astype(float))
    guess = odds.argmax(axis=1)
    is_settled = odds.max(axis=1) / odds.sum(axis=1) >= [
        report.thresholds.get(classifier.names[g], 2) for g in guess
    ]
    assert is_settled.mean() > 0.3
    assert (guess != targets.argmax(axis=1))[is_settled].mean() * TYPED_MISS <= 0.025

    warranty, legal = classifier.names.index("warranty"), classifier.names.index("legal")
    targets[:, [warranty, legal]] = targets[:, [legal, warranty]]
    swapped = cross_validate(classifier, targets, {})
    assert {swapped.confused[0].topic, swapped.confused[0].taken_for} == {"warranty", "legal"}
    assert "warranty" not in swapped.thresholds


def test_a_handful_of_own_examples_is_not_drowned_by_the_built_in_topics(shop_rules):
    book = Rulebook(topics=CAFE.topics | {"off_topic": shop_rules.book.topics["off_topic"]})
    engine = train(book)
    assert engine.triage(book, "any vegetarian soups?").topics == ("menu",)
    assert engine.triage(book, "which desserts are nut free").candidates[0] == "menu"
    assert not set(CAFE.topics) & set(engine.triage(book, "do you have wheelchair access").topics)
    assert engine.triage(book, "who will win the election").topics == ("off_topic",)


def test_a_small_topic_learns_from_its_own_answer():
    route = Route(title="Menu", topic="menu", wording={"en": "Corkage is five pounds a bottle."})
    book = CAFE.model_copy(update={"routes": {"menu": route}})
    assert (route.wording["en"], "menu") in topic_training_set(book, ()).examples
    assert train(book).triage(book, "how much is corkage").topics == ("menu",)


def test_an_example_under_two_topics_is_ambiguous():
    training_set = TrainingSet(("a", "b"), [("where to?", "a"), ("how much?", "a"), ("where to?", "b")])

    assert training_set.ambiguous_rows == [0, 2]


def test_of_too_many_spare_texts_the_most_misleading_are_learned(monkeypatch):
    monkeypatch.setattr(learning, "FILLED_SIZE", 0)
    monkeypatch.setattr(learning, "LEAST_SPARE", 1)
    examples = [("it is on fire", "harm"), ("it caught fire", "harm"), ("hello", ""), ("thanks", "")]
    training_set = TrainingSet(
        ["harm"], examples, spare=["good morning", "is the fire pit in stock", "pay by card"]
    )
    assert learning._with_hardest_spare(training_set).examples == [
        *examples,
        ("is the fire pit in stock", ""),
    ]
