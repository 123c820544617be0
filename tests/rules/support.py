from collections import defaultdict
from html.parser import HTMLParser

from routing.rulebook.links import rule_url
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import Rulebook

GONE = object()


def edited(book, edits):
    """The book with values set at dotted paths."""
    content = book.model_dump(mode="json")
    for path, value in edits.items():
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        owner = content
        for step in steps:
            owner = owner[step]
        if value is GONE:
            del owner[last]
        else:
            owner[last] = value
    return Rulebook.model_validate(content)


def both(text):
    return {"en": text, "ru": text}


def url_of(section, key=""):
    return rule_url(RuleRef(section=section, key=key))


class Controls(HTMLParser):
    """What a browser would send from a page as it stands."""

    def __init__(self):
        super().__init__()
        self.values = defaultdict(list)
        self.open = None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag == "input" and name and (attrs.get("type") not in ("checkbox", "radio") or "checked" in attrs):
            self.values[name].append(attrs.get("value", "on" if "checked" in attrs else ""))
        elif tag in ("textarea", "select"):
            self.open = (tag, name)
            if tag == "textarea":
                self.values[name].append("")
        elif tag == "option" and "selected" in attrs:
            self.values[self.open[1]].append(attrs["value"])

    def handle_data(self, data):
        if self.open and self.open[0] == "textarea":
            self.values[self.open[1]][-1] += data.replace("\n", "\r\n")

    def handle_endtag(self, tag):
        if tag in ("textarea", "select"):
            self.open = None


def form_of(response):
    controls = Controls()
    controls.feed(response.text)
    return dict(controls.values)


def save(client, url, **changes):
    return client.post(url, form_of(client.get(url)) | changes)
