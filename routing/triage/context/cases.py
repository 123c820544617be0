"""Which thing a message tells of, for a condition table to judge."""

from language import cues
from language.words import words
from routing.rulebook.schema import OrderField
from routing.state import Awaits, Item, Pending
from routing.triage.context.utterance import Utterance
from routing.triage.context.values import goods_in, told_values
from routing.triage.reading import ToldCase

# As "the kettle" in "the headphones and the kettle".
BARE_NAME_WORDS = 2


def told_case(message: Utterance) -> tuple[dict[str, str], ToldCase]:
    """With the values that the message before gave for the same thing."""
    text, topic = message.triage.text, next(filter(message.table, message.topics), None)
    if not topic:
        return {}, ToldCase(goods=frozenset(goods_in(message, text)))
    pending, questions = message.continues, message.questions(topic)
    if pending and (pending.awaits, pending.topic) != (Awaits.CONDITION, topic):
        pending = None
    said = {} if pending and text in pending.choices else told_values(message, questions)
    if pending and not _is_about_other_goods(message, pending, said):
        is_new, story, note = False, "", pending.request
    else:
        is_new, story = True, "" if message.state.topic == topic else _story(message)
        note = f"{story}\n{text}".strip()
    note = text if goods_in(message, text) else note
    return told_values(message, questions, story) if story else {}, ToldCase(
        is_new=is_new,
        goods=frozenset(goods_in(message, note)),
        is_own=cues.speaks_of_own(f"{note}\n{text}"),
        asks_yes_or_no=not (cues.asks_openly(text) or cues.supposes(text) or message.is_follow_up),
        note=note,
        items=_items(message, questions),
    )


def _items(message: Utterance, questions: tuple[str, ...]) -> tuple[Item, ...]:
    """What is said of each thing, where several are named. A part belongs to the thing named last."""
    if len(goods_in(message, message.triage.text)) < 2:
        return ()

    def tells_more(text: str) -> bool:
        told = told_values(message, questions, text)
        return any(message.book.questions[key].order_field is not OrderField.CATEGORY for key in told)

    stories: dict[frozenset[str], list[str]] = {}
    # More than one in "the kettle and the lamp, both sealed".
    current: list[frozenset[str]] = []
    opening: list[str] = []
    for part in cues.conjuncts(message.triage.text):
        if goods := frozenset(goods_in(message, part)):
            thing = next((known for known in stories if known & goods), goods)
            is_bare = not any(tells_more(" ".join(stories[each])) for each in current) and not tells_more(
                part
            )
            current = [*current, thing] if is_bare else [thing]
            stories.setdefault(thing, [] if stories else opening).append(part)
        elif current:
            for thing in current:
                stories[thing].append(part)
        else:
            opening.append(part)
    texts = {thing: ", ".join(parts) for thing, parts in stories.items()}
    items = tuple(
        Item(
            name=max(sorted(thing), key=len),
            goods=tuple(sorted(thing)),
            answers=told_values(message, questions, text),
        )
        for place, (thing, text) in enumerate(texts.items())
        # In "return the kettle and buy a new lamp", nothing is asked of the lamp.
        if not place
        or tells_more(text)
        or goods_in(message, " ".join(words(stories[thing][0])[:BARE_NAME_WORDS]))
    )
    return items if len(items) > 1 else ()


def _story(message: Utterance) -> str:
    """The message before, if it told of the goods that "can I return it?" now asks about."""
    story, now = message.state.talk.story, goods_in(message, message.triage.text)
    before = goods_in(message, story)
    is_same_thing = len(before) <= 1 and (now <= before or not before)
    is_told = cues.speaks_of_own(story) or (before and not cues.is_question(story))
    return story if is_same_thing and is_told else ""


def _is_about_other_goods(message: Utterance, pending: Pending, said: dict[str, str]) -> bool:
    """After a verdict, any thing but the one named before is another, even of the same kind."""
    text = message.triage.text
    names_other_order = message.triage.mentions.order_number not in ("", pending.order_number)
    if pending.has_verdict and (names_other_order or cues.names_another(text)):
        return True
    is_same_thing = goods_in(message, text) == goods_in(message, pending.request) and not cues.is_elliptical(
        text
    )
    return not (is_same_thing or cues.says_what_it_is(text)) and any(
        pending.has_verdict or pending.answers.get(key, value) != value
        for key, value in said.items()
        if message.book.questions[key].order_field is OrderField.CATEGORY
    )
