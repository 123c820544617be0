import io
import json
import sys

import pytest
from django.core.management import CommandError, call_command

EXAMPLES = "text,topic\nI lost my card,card_lost\nstolen card,card_lost\neuro rate,exchange_rate\n"


def classify(monkeypatch, path, *texts):
    lines = "".join(json.dumps({"text": text}) + "\n" for text in texts)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
    output = io.StringIO()
    call_command("classify", "--examples", str(path), stdout=output)
    return [json.loads(line) for line in output.getvalue().splitlines()]


def test_each_line_gets_a_topic_with_no_database(tmp_path, monkeypatch, own_cache):
    (path := tmp_path / "examples.csv").write_text(EXAMPLES)
    answers = classify(monkeypatch, path, "потерял карту", "how many dollars for a pound", "")
    assert [answer["topic"] for answer in answers] == ["card_lost", "exchange_rate", None]
    assert 0.5 < answers[0]["confidence"] <= 1


@pytest.mark.parametrize(
    ("content", "advice"),
    [(None, "No such file"), ("text,label\nhi,a\n", "topic"), ("text,topic\nhi,a\n", "at least two topics")],
)
def test_a_bad_file_is_explained(tmp_path, monkeypatch, content, advice):
    path = tmp_path / "examples.csv"
    if content:
        path.write_text(content)
    with pytest.raises(CommandError, match=advice):
        classify(monkeypatch, path, "hello")
