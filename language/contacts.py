"""E-mail addresses, phone numbers, links and handles."""

import re

from language.folding import clean

EMAIL = re.compile(
    r"(?<![\w.+%-])[\w.+%-](?:[\w.+%-]|(?<=\w)'(?=\w)){0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,4}\.[^\W\d_]{2,24}"
)
LINK = re.compile(r"\b(?:[a-z]{2,10}://|www\.|mailto:|tel:)\S+", re.IGNORECASE)
PHONE = re.compile(
    r"""(?<![\w+#])(?<!\w-)(?:
        (?:\+\ ?7|[78])[ -]?\(?\d{3}\)?[ -]{0,2}\d(?:[ -]?\d){6}                 # Russian
      | (?:\+?1[ .-]?)?(?:\(\d{3}\)|[2-9]\d\d)[ .-]?\d{3}[ .-]?\d\d[ -]?\d\d     # ten digits
      | (?:\+|00(?=[1-9]\d?\d?\ ))\d{1,3}(?:[ .()-]{0,2}\d){7,11}                # international
      | \(?0[1-9]\d{1,3}\)?[ -]?\d{3,4}[ -]?\d{4} | 0[1-9]\d{3}[ -]\d{6}         # with a trunk zero
      | \(?0[1-9](?:\)?[ -]?\d){7,9} | 0[1-9](?:\.\d\d){4}
      | \d{3}-\d\d-\d\d | [2-9]\d\d-(?!\d\d00)\d{4}                              # local
    )(?!\w|-\d)""",
    re.VERBOSE,
)

_ZONES = "com|net|org|ru|su|io|info|biz|shop|store|co|uk|рф|ру|ком"
_DOT = r"(?:\s?[\[({<]\s?(?:dot|точка|\.)\s?[\])}>]\s?|\s(?:dot|точка)\s)"
# Looser than the patterns above: these would rather take courtesy for a contact than miss one.
_ANY_CONTACT = re.compile(
    "|".join(
        (
            EMAIL.pattern,
            LINK.pattern,
            r"(?<![\w.-])[\w.-]{0,64}\s?@\s?\w[\w.-]*",
            r"\b\w{1,64}\s?[\[({<]\s?(?:at|собака)\s?[\])}>]\s?\w[\w.-]*",
            r"\b\w{1,64}\s(?:собака|собачка)\s[a-z][\w.-]*",
            r"\b\w{1,64}\sat\s(?:gmail|yahoo|outlook|hotmail|yandex)\b",
            rf"\b\w{{1,64}}{_DOT}\w+",
            rf"\b\w{{1,64}}\s\.\s?(?:{_ZONES})\b",
            r"\b\w{1,64}\.\s(?-i:com|net|org|ru|рф)\b",
            r"\b\w[\w-]{0,62}[.。](?:[a-z]{2,24}|рф|рус|ру|ком|онлайн|сайт|москва)\b(?:[./]\w+){0,9}",
            r"(?<!\w)\+?(?:\d[ .-])?\(?\d{3}\)?(?:[ .-](?:\d{2,4}\b|(?-i:[A-ZА-Я]{2,10}))){1,3}(?!\w)(?<!\d)",
            r"\b\d-\d{3}(?:-\w{2,10}){1,3}",
            r"(?<!\w)\+?\(?\d(?:[ .()-]{0,2}\d){6,}",
        )
    ),
    re.IGNORECASE,
)


def find_contacts(text: str) -> list[str]:
    """Anything that a reader could write to, ring or open, even in disguise."""
    return [match[0].strip() for match in _ANY_CONTACT.finditer(clean(text))]
