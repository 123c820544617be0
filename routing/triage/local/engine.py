"""Triage with no model call, from the classifiers that `training.train` fits."""

import io
import json
import math
from dataclasses import dataclass, replace
from tempfile import TemporaryFile
from zipfile import ZipFile

from language.detect import FOREIGN, by_dictionary, detect_language
from language.reading import read_mentions
from language.ru.latinised import in_cyrillic
from policies.schema import Harm
from routing.packs.orders import record_names
from routing.rulebook.schema import Rulebook
from routing.triage.danger.check import check_danger, guess_danger
from routing.triage.local.alarm_words import has_alarm_word
from routing.triage.local.classifier import Classifier
from routing.triage.local.cues import find_cues
from routing.triage.local.facts import find_facts
from routing.triage.local.features import plain, read_features
from routing.triage.local.passages import WHOLE, read_passages
from routing.triage.local.report import Report
from routing.triage.local.tone import find_tone
from routing.triage.local.topic_scores import score_topics
from routing.triage.local.topics import find_topics
from routing.triage.result import Triage, urgency_of


@dataclass(frozen=True, eq=False)
class LocalEngine:
    classifiers: dict[str, Classifier]
    # Of each classifier's examples.
    digests: dict[str, str]
    report: Report

    def triage(
        self, book: Rulebook, text: str, last_topic: str | None = None, most_risk: float = math.inf
    ) -> Triage:
        """`most_risk` caps what the danger check finds, once other evidence has spoken against it."""
        respelt = text if by_dictionary(text, book.languages) else in_cyrillic(text, has_alarm_word)
        read = self._read(book, respelt, last_topic, most_risk)
        return read if read.text == text else read.model_copy(update={"latinised": text})

    def _read(self, book: Rulebook, text: str, last_topic: str | None, most_risk: float) -> Triage:
        passages = read_passages(text)
        if not any(map(str.isalpha, passages.texts[WHOLE])):
            return Triage(text=text, mentions=read_mentions(text, record_names(book)))
        language = detect_language(text, book.languages)
        harm = check_danger(self.classifiers["harm"], text, passages, language)
        harm = replace(harm, risk=min(harm.risk, most_risk))
        scores = {
            name: self.classifiers[name].scores(passages.features)
            for name in ("topics", "tone", "facts", "guards")
        }
        scored = score_topics(book, self.classifiers["topics"], scores["topics"], passages)
        tone = find_tone(scores["tone"], passages, language, harm.level.is_danger)
        subject = find_topics(scored, self.report, passages, tone, last_topic)
        if tone.claims_promise:
            subject = subject.with_promise(book)
        if harm.level is not Harm.NONE:
            subject = subject.without_guesses(book)
        kinds = [book.topics[key].kind for key in subject.topics]
        emotion = tone.emotion(kinds)
        facts = dict(zip(self.classifiers["facts"].names, scores["facts"].T, strict=True))
        last = {last_topic: WHOLE} if last_topic in book.topics else {}
        evidence = scores["guards"][[WHOLE, *passages.parts]].max(axis=0)
        return Triage(
            text=text,
            language="" if language == FOREIGN else language,
            foreign=language == FOREIGN,
            topics=tuple(subject.topics),
            candidates=subject.candidates,
            confidence=subject.confidence,
            settled=subject.is_sure and harm.level is Harm.NONE and not harm.is_hinted,
            hints_danger=harm.is_hinted,
            caution=harm.is_caution,
            doubtful_alarm=harm.is_doubtful,
            emotion=emotion,
            harm=harm.level,
            danger=harm.danger,
            urgency=urgency_of(harm.level, emotion),
            asked=find_facts(book, facts, passages, subject.topics),
            asked_of_last=find_facts(book, facts, passages, last),
            asked_within={key: find_facts(book, facts, passages, {key: WHOLE}) for key in subject.candidates},
            abusive=tone.abusive,
            claimed_promise=tone.claims_concession(kinds),
            cues=find_cues(self.classifiers["cues"], passages),
            scores=subject.scores,
            evidence=dict(zip(self.classifiers["guards"].names, evidence.tolist(), strict=True)),
            mentions=read_mentions(text, record_names(book)),
        )

    def topic_scores(self, text: str) -> dict[str, float]:
        topics = self.classifiers["topics"]
        return dict(
            zip(topics.names, topics.scores(read_features([plain(text)]))[WHOLE].tolist(), strict=True)
        )

    def guess_danger(self, text: str) -> float:
        return guess_danger(self.classifiers["harm"], text)

    def dumps(self) -> bytes:
        # A buffer in memory would be copied as it grows.
        with TemporaryFile() as buffer:
            with ZipFile(buffer, "w") as archive:
                archive.writestr("digests", json.dumps(self.digests))
                archive.writestr("report", self.report.model_dump_json())
                for name, classifier in self.classifiers.items():
                    with archive.open(name, "w") as file:
                        classifier.dump(file)
            buffer.seek(0)
            return buffer.read()

    @classmethod
    def loads(cls, data: bytes | memoryview) -> "LocalEngine":
        with ZipFile(io.BytesIO(data)) as archive:
            digests = json.loads(archive.read("digests"))
            classifiers = {name: Classifier.loads(archive.read(name)) for name in digests}
            return cls(classifiers, digests, Report.model_validate_json(archive.read("report")))
