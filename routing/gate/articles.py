"""Articles: one that is close enough is quoted, and the doubtful ones are offered by title."""

from dataclasses import replace

from routing.gate.context import Turn
from routing.gate.limits import offers_too_much
from routing.gate.reply import Reply
from routing.rulebook.schema import Tool, TopicKind
from routing.state import fingerprint
from routing.tools.types import Found


def with_named_article(turn: Turn, found: Found) -> Turn:
    """Triage has never seen the articles. Their own questions are theirs, unless it is sure of a request."""
    other = turn.book.topic_of_kind(TopicKind.OTHER)
    if not (other and found.article and found.article.is_named) or turn.continues or turn.is_guarded:
        return turn
    acts = any(turn.takes_request(topic) or turn.reports_order_status(topic) for topic in turn.topics)
    if (acts and turn.triage.is_sure) or turn.live.closed_topics.intersection(turn.topics):
        return turn
    return replace(turn, topics=(other,)) if Tool.SEARCH_ARTICLES in turn.tools(other) else turn


def quote_article(reply: Reply, topic: str | None, found: Found) -> bool:
    article = found.article
    if not article or Tool.SEARCH_ARTICLES not in reply.turn.tools(topic):
        return False
    if offers_too_much(reply.turn, article.passage):
        return False
    quote = f"{article.passage}\n{article.url}".strip()
    if not reply.phrase("article", {"ARTICLE": quote}, once=reply.avoids_repeats):
        return False
    reply.said.append(fingerprint(article.title))
    if topic is None or reply.turn.kind(topic) is not TopicKind.ORDINARY:
        # "Did that, and nothing came" is then read as more for the articles.
        reply.remember(topic=reply.turn.book.topic_of_kind(TopicKind.OTHER))
    return True


def offer_articles(reply: Reply, found: Found) -> None:
    turn = reply.turn
    is_quoted = found.article and fingerprint(found.article.title) in reply.said
    if is_quoted or reply.handoff or reply.ticket or turn.continues or turn.chosen_article:
        return
    titles = tuple(
        title for title in found.article_titles if reply.is_new(title) and not offers_too_much(turn, title)
    )
    reply.remember(offered_articles=titles)
    # An open question's own choices can be picked by their place, so they keep it.
    reply.choices = (*reply.choices, *titles) if reply.pending else (*titles, *reply.choices)
