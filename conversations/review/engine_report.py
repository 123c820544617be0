"""How well the published local engine tells the topics apart."""

from conversations.desk.titles import topic_title
from conversations.review.rechecks import recheck_counts
from routing.provider.client import is_configured
from routing.provider.doubts import doubted_topics
from routing.rulebook.links import rule_url
from routing.rulebook.refs import RuleRef
from routing.store import current


def engine_report() -> dict[str, object]:
    rules = current()
    report, rechecks, doubted = rules.engine.report, recheck_counts(rules.revision or 0), doubted_topics()
    topics = {
        key: {
            "title": topic_title(rules.book, key),
            "url": rule_url(RuleRef(section="topics", key=key)),
            "threshold": report.thresholds.get(key),
            "rechecks": rechecks.get(key),
            "is_doubted": key in doubted,
        }
        for key in rules.book.topics
    }
    return {
        "report": report,
        "learned": len(rules.learned_ids),
        "has_model": is_configured(),
        "topics": list(topics.values()),
        "confusions": [(topics[pair.topic], topics[pair.taken_for], pair.count) for pair in report.confused],
    }
