import asyncio

from hypothesis import given
from hypothesis import strategies as st

from conversations.channels.web.api import admission
from conversations.channels.web.api.admission import Lane
from conversations.express import alarm_rank
from tests.conversations.phrases import DANGER, ORDINARY


@given(st.lists(st.tuples(st.integers(), st.booleans()), max_size=12, unique_by=lambda post: post[0]))
def test_the_lane_serves_its_highest_ranks_in_order_and_outlives_any_disconnect(posts):
    async def rush():
        lane, served = Lane(), []

        async def post(rank):
            async with lane.turn(rank) as has_turn:
                if has_turn:
                    served.append(rank)

        async with lane.turn(0):
            tasks = [asyncio.create_task(post(rank)) for rank, _leaves in posts]
            await asyncio.sleep(0)
        for task, (_rank, leaves) in zip(tasks, posts, strict=True):
            if leaves:
                task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        async with lane.turn(0) as is_free:
            return served, is_free

    placed = sorted(posts, reverse=True)[: admission.LANE_PLACES]
    assert asyncio.run(rush()) == ([rank for rank, leaves in placed if not leaves], True)


def test_a_post_whose_turn_does_not_come_is_turned_away(monkeypatch):
    async def behind_a_slow_check():
        lane = Lane()
        async with lane.turn(0), lane.turn(1) as has_turn:
            return has_turn

    monkeypatch.setattr(admission, "LANE_SECONDS", 0)
    assert asyncio.run(behind_a_slow_check()) is False


def test_danger_outranks_an_alarming_way_of_speaking_and_that_outranks_the_rest(shop):
    ranks = [alarm_rank(text) for text in (DANGER, "How long does this candle burn?", ORDINARY)]
    assert ranks[0] > ranks[1] > ranks[2]
