"""The Gate's first half: which whitelisted lookups a message needs."""

from language.cues import asks_which, is_bare_question, only_gives_details, refers_back, speaks_of_own
from routing.gate.answers import goods_in
from routing.gate.context import WEAK_GUESS, Turn
from routing.gate.own_goods import product_guess
from routing.gate.stop_topics import matching_stop_topic
from routing.rulebook.schema import Tool, TopicKind
from routing.state import Awaits, Status
from routing.tools.types import ArticleLookup, Lookup, OrderLookup, ProductLookup

ORDER_TRIES = 3
# A topic with few examples can be confident and wrong, so only a sure one fully outweighs an article.
LEAST_RIVAL, UNSURE_RIVAL = 0.4, 0.6


def name_lookups(turn: Turn) -> tuple[Lookup, ...]:
    live = turn.live
    if (
        turn.triage.harm.is_danger
        or live.paused
        or live.status is Status.OPERATOR
        or matching_stop_topic(turn)
    ):
        return ()
    tools = {tool for topic in turn.topics or [None] for tool in turn.tools(topic)}
    lookups: list[Lookup] = []
    if Tool.ORDER_STATUS in tools and (order := _order_lookup(turn)):
        lookups.append(order)
    wants_products = any(map(turn.shows_products, turn.topics)) or product_guess(turn)
    if wants_products or _may_be_a_bulk_deal(turn) or (Tool.FIND_PRODUCT in tools and _lacks_goods(turn)):
        lookups.append(_product_lookup(turn))
    if (Tool.SEARCH_ARTICLES in tools or _may_be_for_articles(turn)) and (article := _article_lookup(turn)):
        lookups.append(article)
    return tuple(lookups)


def _may_be_for_articles(turn: Turn) -> bool:
    """Triage has never seen them, so what it is not sure of is searched as if it had no topic."""
    is_placed = turn.triage.is_sure or turn.continues or turn.is_follow_up
    return not is_placed and Tool.SEARCH_ARTICLES in turn.tools(None)


def _article_lookup(turn: Turn) -> ArticleLookup | None:
    text = turn.triage.text
    if turn.chosen_article:
        # The question that the title was offered for picks the passage.
        query = turn.state.story or text
        return ArticleLookup(query=query, language=turn.language, chosen_title=turn.chosen_article)
    if not text or turn.is_plain_answer or is_bare_question(text):
        return None
    return ArticleLookup(query=text, language=turn.language, rival=_rival(turn))


def _rival(turn: Turn) -> float:
    other = turn.book.topic_of_kind(TopicKind.OTHER)
    is_toss_up = other in turn.triage.candidates[:2] and turn.triage.confidence < WEAK_GUESS
    if is_toss_up or all(turn.kind(topic) is TopicKind.OTHER for topic in turn.topics[:1]):
        return 0.0
    confidence = turn.triage.confidence
    # Triage has never seen the articles, so a subject of theirs may well look off topic to it.
    is_sure = turn.triage.is_sure and turn.kind(turn.topics[0]) is not TopicKind.OFF_TOPIC
    return confidence if is_sure else min(max(confidence, LEAST_RIVAL), UNSURE_RIVAL)


def _lacks_goods(turn: Turn) -> bool:
    """A case about "my Aurio Wave", which only the catalogue knows to be a speaker."""
    told = f"{turn.continues.request if turn.continues else ''}\n{turn.triage.text}"
    return not (goods_in(turn, told) or turn.order_number or only_gives_details(turn.triage.text))


def _may_be_a_bulk_deal(turn: Turn) -> bool:
    """Only the catalogue's price shows whether "a discount on 300 speakers" is above the deal limit."""
    asks_concession = any(turn.kind(key) is TopicKind.CONCESSION for key in turn.topics)
    has_catalogue = any(map(turn.shows_products, turn.book.topics))
    return bool(asks_concession and turn.triage.mentions.quantity and has_catalogue)


def _order_lookup(turn: Turn) -> OrderLookup | None:
    """None until the customer has shown some proof. Wrong tries use up guessing, never a signed identity."""
    if turn.has_proven_order:
        proof = (turn.state.proven_contact,)
        return OrderLookup(number=turn.order_number, contacts=proof, language=turn.language)
    is_known_miss = turn.proof_mark == turn.state.missed_order
    contacts = () if is_known_miss else turn.contacts[: max(0, ORDER_TRIES - turn.state.order_misses)]
    is_signed_in = bool(turn.live.customer.sub)
    if turn.order_number and (contacts or is_signed_in):
        return OrderLookup(number=turn.order_number, contacts=contacts, language=turn.language)
    if is_signed_in and (
        speaks_of_own(turn.triage.text)
        or goods_in(turn, turn.triage.text)
        or not all(map(turn.table, turn.topics))
    ):
        return OrderLookup(language=turn.language)
    return None


def _product_lookup(turn: Turn) -> ProductLookup:
    mentions, listed = turn.triage.mentions, turn.state.listed_skus
    picked = tuple(listed[place - (place > 0)] for place in mentions.ordinals if abs(place) <= len(listed))
    if not picked and asks_which(turn.triage.text) and set(turn.state.skus) <= set(listed):
        # After "and the second one?", "which is lighter?" is about the whole list again.
        picked = listed
    budget = mentions.budget
    in_our_currency = budget and budget.currency in ("", turn.book.business.currency)
    # A tapped topic title names no product; the message that it explains may.
    explained = turn.continues.request if turn.continues and turn.continues.awaits is Awaits.CHOICE else ""
    leans_back = (turn.is_short or refers_back(turn.triage.text)) and not turn.state.skus
    story = turn.state.story if leans_back else ""
    return ProductLookup(
        query=explained or turn.triage.text,
        language=turn.language,
        budget=budget.amount if budget and in_our_currency else None,
        fallback_skus=picked or turn.state.skus,
        earlier_words="" if picked else turn.state.goods_named or story,
    )
