from hypothesis import given
from hypothesis import strategies as st

from policies.knowledge.joining import OMISSION, joined
from policies.knowledge.passages import sections_of

INTRODUCTION = "This applies to annual plans only."


def passages_of(sizes):
    """Of an article whose sections have so many paragraphs, each with a number of its own."""
    sections = (
        f"## Part {part}\n" + "\n\n".join(f"Rule {part}-{n} holds. {'And so on. ' * 45}" for n in range(size))
        for part, size in enumerate(sizes)
    )
    body = "\n\n".join([INTRODUCTION, *sections])
    return {place: text for section in sections_of(body).values() for place, text in section.items()}


def test_what_passages_depend_on_is_said_once_and_a_gap_is_marked():
    passages = passages_of([1, 1, 1])

    text = joined({0: passages[0], 2: passages[2]})

    assert (text.count(INTRODUCTION), text.count(OMISSION), "Rule 1-0" in text) == (1, 1, False)


def test_passages_that_follow_on_have_no_gap():
    assert OMISSION not in joined(passages_of([3, 2]))


@given(st.lists(st.integers(1, 4), min_size=3, max_size=5), st.data())
def test_joining_loses_nothing_adds_nothing_and_keeps_the_order(sizes, data):
    passages = passages_of(sizes)
    chosen = {
        place: passages[place] for place in data.draw(st.sets(st.sampled_from(list(passages)), min_size=1))
    }

    text = joined(chosen)

    lines = {line for each in chosen.values() for line in each.split("\n")}
    assert [line for line in lines - {OMISSION} if line not in text] == []
    assert set(text.split("\n")) <= lines | {OMISSION, ""}
    starts = [text.index(chosen[place].split("\n")[-1]) for place in sorted(chosen)]
    assert starts == sorted(starts)
