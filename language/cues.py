"""Turns of phrase that show how a message hangs on the ones before it. They name no subject."""

import re

from language.contacts import EMAIL
from language.inflection import vocabulary
from language.numerals import cardinals
from language.units import is_unit
from language.words import fold, words

_FILLERS = vocabulary("""
    ok okay so oh well and but then please pls btw wait sorry hmm hey hi actually thanks cool great fine
    ah alright right shame pity fair cheers thx ugh lovely perfect
    эх ясненько жалко понял поняла спс ага окей отлично супер
    а и но ну ок ладно хорошо тогда ой кстати пожалуйста спасибо хотя жаль понятно ясно извините стоп
""")
_ACKNOWLEDGING = re.compile(
    r"(?:one |just a |a )?(?:sec|second|moment|minute)|hold on|hang on"
    r"|сейчас|щас|секунду|минуту|минутку|момент|"
)
_QUESTION = re.compile(
    r"(?:any|anything|what|whats|what's|how|when|where|wheres|where's|which|who|why"
    r"|(?:do|does|can|could|will|is|are) "
    r"(?:you|u|i|it|we|they|there|the)|как\w{0,3}|когда|где|куда|сколько|почему|можно)\b"
    r"|.*\b(?:ли|почем|скольк[ои]|куда)\b|.*\b(?:когда|как\w{0,2}|где)$"
)
_ELLIPTICAL = re.compile(r"\W*(?:\w+\W+)?(?:and|what about|how about|what if|even if|а|и)\b")
_PREPOSITIONS = vocabulary("to in for by on from with at в во на по до для из с со за")
_PRONOUNS = vocabulary("""
    it its it's they them that this those these one он она оно они его ее их него нее них нем это этот эта эти
""")
_BARE_QUESTION = re.compile(
    r"(?:how (?:much|long)|what'?s the (?:price|cost)|price|cost|when)"
    r"(?: (?:is|does|will|would|it|that|be|cost|take))*"
    r"|(?:(?:это|он|она|они|какая|будет|по) )?(?:сколько|стоит|стоят|цена|стоимость|почем|долго|когда)"
    r"(?: (?:это|он|она|они|какая|будет|сколько|стоит|стоят|стоить|по|времени|деньгам))*"
    r"|why|how come|почему|из за чего"
    r"|what (?:(?:do|should|can) i do(?: now)?|now)|(?:что|как)(?: (?:же|мне|нам|теперь))* (?:делать|быть)"
)
_EMPTY_WORDS = vocabulary("""
    how what do does can should i need for that it this work arrange
    как что мне для это этого нужно надо сделать делать оформить работает
""")
_DOUBT = re.compile(
    r"\b(?:(?:do ?n'?t|do not|can'?t|cannot) (?:know|remember|recall|tell|find)|not sure|no idea|dunno|idk"
    r"|не (?:знаю|помню|уверен\w?|могу найти)|без понятия)\b"
)
_WITHDRAWAL = re.compile(
    r"never ?mind|nvm|forget (?:it|that|about it)|no need|leave it|(?:do ?n'?t|do not) (?:bother|cancel.*)"
    r"|(?:i'?ll|i will) keep (?:it|them|the order)|it'?s (?:sorted|resolved)(?: now)?"
    r"|(?:нет )?(?:уже |ничего )?не (?:надо|нужно|актуально)|отбой|забудьте|не отменяйте.*"
    r"|(?:я )?передумала? (?:отменять|менять).*|оставьте как есть|(?:все |уже )+решилось"
)
_CORRECTION = re.compile(r"\b(?:instead|rather|вместо)\b|^\W*(?:no\W+|нет\W+)?(?:actually|лучше)\b")
_WHAT_IT_IS = re.compile(r"(?:(?:no|нет|вообще то|вообще-то) )?(?:it'?s|it is|they'?re|это)(?: \w+){1,3}")
_PRICE_OR_STOCK = re.compile(
    r"\b(?:how much(?= is| are| was| were| for| does it cost|\W*$)|price\w*|costs?|stock|availab\w+"
    r"|link|ссылк\w+|do (?:you|u) (?:have|sell)"
    r"|цен[аыуе]|сто(?:ит|ят|имость)|почем|наличи\w+|^есть(?! ли у))\b"
)
_CHEAPER_ONE = re.compile(
    r"\b(?:(?:any|some)(?:thing)? cheaper|cheaper (?:one|option|model)s?|попроще|а подешевле\W*$"
    r"|(?:есть|что|вариант\w*|модел\w+)\b.{0,15}дешевле|\w*дешевле\b.{0,10}\b(?:есть|что|нет))\b"
)
_WHEN = re.compile(r"\b(?:when|how (?:much )?long(?:er)?|how soon|когда|долго|сколько (?:\w+ ){0,2}ждать)\b")
_KEEPING = re.compile(r"\b(?:keep|kept|hold|held|stay|collect|pick|хран|(?:про|по)?леж|забрать)")
_REPLYING = re.compile(
    r"\b(?:repl[yi]|answer|respon|hear|get back to|contact me|in touch|that take|confirm"
    r"|подтверд|отве[тч]|свяж|рассмотр|напиш)"
)
_WILL_THEY = re.compile(r"\bwill (?:someone|somebody|anyone|they|i)\b|\b(?:ответят|свяжутся|напишут)\b")
_LACKING = re.compile(
    r"\b(?:(?:do ?n'?t|do not) have|have ?n'?t got|lost|no (?:order )?number"
    r"|нет номера|номера (?:\w+ )?нет|потерял\w?)\b"
)
_LABELS = vocabulary("""
    yes no a the my its it is here order number e mail email address phone ago about under on was used with
    да нет мой моя вот это заказ заказа номер почта почту адрес телефон емейл назад около на оформлен
""")
_WISHING = vocabulary("""
    i i'd id i'll would like prefer want just rather have take be good do think guess
    я бы хочу хотел хотела хотелось лучше просто давайте наверное мне оформите
""")
_BARGAINS = re.compile(
    r"\b(?:(?:can|could|would|will) (?:you|u) (?:do|sell|give|make|let)\b.{0,40}\bfor"
    r"|(?:would|will) (?:you|u) take|(?:отда|прода)(?:дите|йте|шь)|сделаете.{0,40}\bза|давайте за)\b"
)
_MORE = re.compile(r"\b(?:more|another|plus|еще|плюс)\b")
_WHAT_IT_IS_FOR = re.compile(
    r"\b(?!(?:refund|back|return|policy|rules|window|period|возврата?|правила|срок)\b)"
    r"(\w+) (?:for (?:my|our|his|her)|для)(?: \w+)",
    re.IGNORECASE,
)
_OPEN_QUESTION = re.compile(
    r"\b(?:how|what|whats|where|who|when)\b(?! (?:about|if)\b)"
    r"|\b(?:(?<!так )как(?! раз)|как(?:ой|ая|ие|ов\w?)|где|куда|кто|когда|сколько)\b(?!-)"
)
_WHICH = re.compile(
    r"\b(?:which|of (?:them|these|the two)|из них|у (?:кого|как\w+)|сам(?:ый|ая|ые)"
    r"|(?:как(?:ой|ая|ие|ое)|где|что|кто) (?:\w+ )?\w+(?:ее|[шчж]е))\b"
)
_SUPPOSING = re.compile(r"\b(?:if|in case|если|вдруг)\b")
_OWNING = re.compile(
    r"\b(?:my|mine|our|bought|got|ordered|received|these|this|мо[йяиюе]|наш\w?|ваш\w?|у (?:меня|нас)|хочу"
    r"|(?:купи|покупа|бра|взя|заказыва|заказа|получи|подари)л\w?)\b"
)
_ANOTHER = re.compile(r"\b(?:other|another|second|друг\w+|втор\w+)\b")
_TRACKING = re.compile(r"\b(?:track|тр[еэ]к|отсле[дж])")
_PHOTO = re.compile(r"\b(?:photo|picture|pics?\b|с?фот|сним[ок])")
_LEAVE = re.compile(r"(?:that'?s (?:all|it)|nothing else|(?:good)?bye|это все|на этом все|до свидания)")
_BUT = vocabulary("but though except only но только правда")
_CLAUSE = re.compile(r"[^,;.!?\n]+")


def _core(text: str) -> str:
    """Without the small words around it: "ok, so how much then?" is "how much"."""
    said = words(text)
    telling = [place for place, word in enumerate(said) if word not in _FILLERS]
    return " ".join(said[telling[0] : telling[-1] + 1]) if telling else ""


def is_question(text: str) -> bool:
    return "?" in text or bool(_QUESTION.match(_core(text)))


def asks_openly(text: str) -> bool:
    """For more than a yes or a no."""
    return bool(_OPEN_QUESTION.search(fold(text)))


def asks_which(text: str) -> bool:
    return bool(_WHICH.search(fold(text)))


def supposes(text: str) -> bool:
    return bool(_SUPPOSING.search(fold(text)))


def speaks_of_own(text: str) -> bool:
    """Of a thing that they have, and not of things in general."""
    return bool(_OWNING.search(fold(text)))


def names_another(text: str) -> bool:
    return bool(_ANOTHER.search(fold(text)))


def asks_for_tracking(text: str) -> bool:
    return bool(_TRACKING.search(fold(text)))


def speaks_of_photo(text: str) -> bool:
    return bool(_PHOTO.search(fold(text)))


def takes_leave(text: str) -> bool:
    return any(_LEAVE.fullmatch(_core(clause)) for clause in _CLAUSE.findall(text))


def is_bare_question(text: str) -> bool:
    """As "how much?" is, which does not say for what."""
    core = _core(text)
    says_nothing_new = is_question(core) and refers_back(core) and _EMPTY_WORDS.issuperset(core.split())
    return says_nothing_new or bool(_BARE_QUESTION.fullmatch(core))


def is_elliptical(text: str) -> bool:
    """As "and to Kazan?" is, which leaves the rest of the question to the last one."""
    core = _core(text)
    return bool(core and _ELLIPTICAL.match(fold(text))) or core.partition(" ")[0] in _PREPOSITIONS


def asks_when(text: str) -> bool:
    """Until something happens, and not for how long a thing is kept."""
    return bool(_WHEN.search(fold(text))) and not _KEEPING.search(fold(text))


def asks_when_answered(text: str) -> bool:
    return (asks_when(text) or bool(_WILL_THEY.search(fold(text)))) and bool(_REPLYING.search(fold(text)))


def lacks(text: str) -> bool:
    """The customer does not have what was asked for."""
    return bool(_LACKING.search(fold(text)))


def refers_back(text: str) -> bool:
    return not _PRONOUNS.isdisjoint(words(text))


def only_acknowledges(text: str) -> bool:
    """As "ok" and "one moment" do, which answer no question."""
    return bool(words(text) and _ACKNOWLEDGING.fullmatch(_core(text)))


def only_gives_details(text: str) -> bool:
    """As "yes", "two weeks ago" and "order 10023, my e-mail is kim@example.com" do."""
    rest = (word for word in words(EMAIL.sub(" ", text)) if word.isalpha())
    return all(word in _FILLERS | _LABELS or word in cardinals() or is_unit(word) for word in rest)


def only_states_a_wish(text: str) -> bool:
    """The words around a choice, as in "I'd just like a ..., please"."""
    return only_gives_details(" ".join(word for word in words(text) if word not in _WISHING))


def offers_a_price(text: str) -> bool:
    """Given that it names a sum: "can you do it for 200?"."""
    return bool(_BARGAINS.search(fold(text)))


def doubts(text: str) -> bool:
    return bool(_DOUBT.search(fold(text)))


def without_doubts(text: str) -> str:
    """Leaves out each clause like "not sure if it was opened", which states nothing."""
    return _CLAUSE.sub(lambda clause: "" if doubts(clause[0]) else clause[0], text)


def without_talk_of_photo(text: str) -> str:
    return _CLAUSE.sub(lambda clause: "" if speaks_of_photo(clause[0]) else clause[0], text)


def without_what_it_is_for(text: str) -> str:
    """ "A sleeve for my laptop" is no laptop."""
    return _WHAT_IT_IS_FOR.sub(r"\1", text)


def withdraws(text: str) -> bool:
    return any(_WITHDRAWAL.fullmatch(_core(clause)) for clause in _CLAUSE.findall(text))


def says_only(text: str, phrase: str) -> bool:
    """The phrase is a clause of its own, and no "but" takes it back."""
    clauses = (_core(clause).removeprefix("no ").removeprefix("нет ") for clause in _CLAUSE.findall(text))
    return _BUT.isdisjoint(words(text)) and " ".join(words(phrase)) in clauses


def corrects(text: str) -> bool:
    """The request takes the place of the last one."""
    return bool(_CORRECTION.search(fold(text)))


def says_what_it_is(text: str) -> bool:
    """As "actually it's a shaver" does: the same thing, better named."""
    return bool(_WHAT_IT_IS.fullmatch(_core(text)))


def adds(text: str) -> bool:
    """The figure comes on top of the last one: "and 30 more"."""
    return bool(_MORE.search(fold(text)))


def asks_price_or_stock(text: str) -> bool:
    return bool(_PRICE_OR_STOCK.search(_core(text)))


def asks_for_cheaper_one(text: str) -> bool:
    """Another thing, not a lower price for this one."""
    return bool(_CHEAPER_ONE.search(fold(text)))
