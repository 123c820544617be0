"""Words that any message may hold, and that so say nothing of its subject."""

from functools import cache

from language.inflection import stem
from language.words import stems

_COMMON = """
    a an the this that these those it its it's they them their there here i i'm i've i'd me my mine we our us
    you your yours he she his her is are am was were be been being do does did don't doesn't didn't can could
    can't cannot will would should may might must have has had get got not no yes and or but if so as than
    then of in on at to from for with without by about into out up over under off what what's which who
    where when why how much many any some something anything all one ones also too very just really still
    only more most
    please thanks thank hi hello hey dear good morning afternoon evening sorry ok okay tell know let want need
    like look wonder question help possible way able make go thing u pls
    я мы ты вы он она оно они мой наш ваш твой свой его ее их себя этот это тот такой весь все сам быть есть
    мочь можно нужно нужен надо хотеть хотеться бы ли же ну не ни нет да и а но или если чтобы что как какой
    который кто где куда откуда когда почему зачем сколько в во на с со к ко у о об от до из за по для про при
    без под над через то нибудь либо там тут здесь так тоже также еще уже только очень просто вообще вот один
    пожалуйста спасибо здравствуйте привет добрый день вечер утро извините подсказать сказать рассказать
    знать узнать помочь вопрос интересовать делать сделать
"""


@cache
def _common_stems() -> frozenset[str]:
    return frozenset(stems(_COMMON))


def is_common(word: str) -> bool:
    return stem(word) in _common_stems()


def telling_stems(text: str) -> list[str]:
    return [term for term in dict.fromkeys(stems(text)) if term not in _common_stems()]
