"""Which briefs share a pool, and which are worth a draft before anyone asks."""

import json
from collections.abc import Iterator
from hashlib import blake2s
from itertools import product

from policies.schema import Emotion, Harm
from routing.gate.brief import Brief
from routing.rulebook.schema import Rulebook, TopicKind, VoiceMode
from routing.rulebook.slots import slot_for
from routing.voice.check.grammar import checked_languages


def role_of(book: Rulebook, brief: Brief) -> str:
    persona = book.personas.get(brief.persona)
    return persona.description if persona else ""


def pool_key(book: Rulebook, brief: Brief) -> str:
    """It changes with the persona and with the topics' routes, which is what empties a pool."""
    route_keys = [book.route_for(topic, brief.emotion, Harm.NONE) for topic in brief.topics]
    rules = [book.personas.get(brief.persona), *(book.routes[key] for key in route_keys if key)]
    parts = [
        brief.model_dump_json(exclude={"approved", "mode"}),
        *(json.dumps(rule.model_dump(mode="json"), sort_keys=True) for rule in rules if rule),
    ]
    return blake2s("\n".join(parts).encode(), digest_size=16).hexdigest()


def common_briefs(book: Rulebook) -> Iterator[Brief]:
    """A calm question on each ordinary topic: first as a dialogue's opening, then later in one."""
    languages = [code for code in book.languages if code in checked_languages()]
    topics = [key for key, topic in book.topics.items() if topic.kind is TopicKind.ORDINARY]
    stopped = {stop.topic for stop in book.stop_topics.values() if stop.is_active}
    usual_persona = {persona.emotion: key for key, persona in book.personas.items()}.get(Emotion.NEUTRAL, "")
    for may_greet, topic, language in product((True, False), topics, languages):
        route = book.routes.get(book.route_for(topic, Emotion.NEUTRAL, Harm.NONE) or "")
        if not route or route.voice_mode is VoiceMode.APPROVED or route.handoff_team or topic in stopped:
            continue
        yield Brief(
            language=language,
            persona=route.persona or usual_persona,
            emotion=Emotion.NEUTRAL,
            topics=(topic,),
            mode=VoiceMode.SEALED,
            slots=(slot_for(topic),),
            approved="",
            may_greet=may_greet,
        )
