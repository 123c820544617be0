"""Russian retyped in Latin letters, as customers do."""

ALPHABET = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
# A dash is a letter that is left out.
SPELLINGS = {
    "everyday": "a b v g d e e zh z i y k l m n o p r s t u f h ts ch sh sch - y - e yu ya",
    "passport": "a b v g d e e zh z i i k l m n o p r s t u f kh ts ch sh shch ie y - e iu ia",
    "forum": "a b v g d e jo zh z i j k l m n o p r s t u f h c ch sh shh ' y ' e ju ja",
    "text message": "a b v g d e e j z i i k l m n o p r s t u f x c 4 w w - i - e u ya",
}


def latinised(text: str, spelling: str) -> str:
    small = dict(zip(ALPHABET, (run.strip("-") for run in SPELLINGS[spelling].split()), strict=True))
    capital = {
        letter.upper(): run.upper() if text.isupper() else run.title() for letter, run in small.items()
    }
    return text.translate(str.maketrans(small | capital))
