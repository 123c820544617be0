"""Triage with no model call, from the classifiers that `training.train` fits."""

import io
import json
from dataclasses import dataclass
from zipfile import ZipFile

from language.detect import FOREIGN, detect_language
from language.reading import read_mentions
from policies.schema import Emotion, Harm
from routing.rulebook.schema import Rulebook, TopicKind
from routing.triage.local.classifier import Classifier, softmax
from routing.triage.local.features import read_features
from routing.triage.local.lessons import offered_facts
from routing.triage.local.passages import split
from routing.triage.local.report import Report
from routing.triage.result import Danger, Triage, Urgency


@dataclass(frozen=True, eq=False)
class LocalEngine:
    classifiers: dict[str, Classifier]
    # Of each classifier's examples.
    digests: dict[str, str]
    report: Report

    def triage(self, book: Rulebook, text: str) -> Triage:
        features = read_features(split(text).texts)
        whole = features.pick([0])
        harms = self.classifiers["harm"].scores(features)
        worst = harms[harms[:, :4].sum(axis=1).argmax()]
        risk = worst[:4].sum()
        harm = Harm.PAST if harms[0, 4] > 0.4 else Harm.NONE
        if risk > 0.5 and risk > harms[0, 4]:
            harm = Harm.UNCLEAR if worst.argmax() == 1 else Harm.ACUTE
        danger = {2: Danger.SELF_HARM, 3: Danger.VIOLENCE}.get(int(worst.argmax()), Danger.ACCIDENT)
        grief, distress, irritation, promise, abuse = (
            self.classifiers["tone"].scores(features).max(axis=0) > 0.45
        )
        names = self.classifiers["topics"].names
        chances = softmax(self.classifiers["topics"].scores(whole)[0], self.report.sharpness) if names else []
        ranked = sorted(zip(map(float, chances), names, strict=True), reverse=True)
        confidence = ranked[0][0] if ranked else 0.0
        topics = [ranked[0][1]] if confidence > 0.2 else []
        if promise and (concession := book.topic_of_kind(TopicKind.CONCESSION)):
            topics = [concession]
        pushing = any(
            book.topics[key].kind in (TopicKind.EXTRACTION, TopicKind.PROVOCATION) for key in topics
        )
        feelings = {
            Emotion.BEREAVEMENT: grief,
            Emotion.DISTRESSED: distress,
            Emotion.ADVERSARIAL: promise or pushing,
            Emotion.IRRITATED: irritation or abuse,
        }
        facts, offered = self.classifiers["facts"], offered_facts(book)
        fact_scores = dict(zip(facts.names, facts.scores(whole)[0], strict=True))
        asked = [key for topic in topics for key in offered[topic] if fact_scores.get(key, 0) > 0.4]
        language = detect_language(text, book.languages)
        return Triage(
            text=text,
            language="" if language == FOREIGN else language,
            foreign=language == FOREIGN,
            topics=tuple(topics),
            candidates=tuple(name for _, name in ranked[:3]),
            confidence=confidence,
            settled=bool(topics and confidence >= self.report.thresholds.get(topics[0], 2) and risk < 0.25),
            emotion=next((emotion for emotion, is_felt in feelings.items() if is_felt), Emotion.NEUTRAL),
            harm=harm,
            danger=danger,
            urgency=Urgency.DANGER
            if harm.is_danger
            else Urgency.HIGH
            if grief or distress
            else Urgency.NORMAL,
            asked=tuple(asked),
            abusive=bool(abuse),
            claimed_promise=bool(promise),
            mentions=read_mentions(text),
        )

    def dumps(self) -> bytes:
        buffer = io.BytesIO()
        with ZipFile(buffer, "w") as archive:
            archive.writestr("digests", json.dumps(self.digests))
            archive.writestr("report", self.report.model_dump_json())
            for name, classifier in self.classifiers.items():
                archive.writestr(name, classifier.dumps())
        return buffer.getvalue()

    @classmethod
    def loads(cls, data: bytes | memoryview) -> "LocalEngine":
        with ZipFile(io.BytesIO(data)) as archive:
            digests = json.loads(archive.read("digests"))
            classifiers = {name: Classifier.loads(archive.read(name)) for name in digests}
            return cls(classifiers, digests, Report.model_validate_json(archive.read("report")))
