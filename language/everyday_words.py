"""Words that give a language away in a message too short for statistics."""

from language.inflection import vocabulary

# None of these is common in another language that uses the Latin alphabet, or in products' names.
ENGLISH = vocabulary("""
    the and you your my it it's this that with what what's where where's when how why which who does did have
    has had can could would should not don't dont can't cant doesn't didn't isn't won't i'm i've i'd please
    pls plz thanks thank thx hello hey yes yeah from about there they need get got any some much still
    are of to for is be been now today tomorrow good morning evening bye goodbye help work works our we
    just very really too never nothing something anyone someone available wrong late again back hours
    order orders delivery delivered shipping refund return returns warranty price money discount payment pay
    buy cancel track tracking broken damaged missing human customer question complaint address change
""")
# English only as a whole message.
ENGLISH_ALONE = ENGLISH | vocabulary("hi yep nope agent operator manager support cheers sorry great")
# None is English or Russian, or a likely slip in either.
_OTHERS = {
    "de": "danke guten tschüss hilfe ich ist nicht mein meine meinen das und wo wie wann bitte habe",
    "es": "hola gracias buenas buenos ayuda necesito quiero donde dónde cuando cuánto cuanto tengo puedo",
    "fr": "bonjour bonsoir merci salut je j'ai c'est où est vous combien quand pourquoi veux avec commande",
    "it": "buongiorno buonasera grazie vorrei voglio mio sono ordine perché aiuto",
    "kk": "сәлем сәлеметсіз рахмет қайда қанша қашан",
    "pl": "cześć dziękuję gdzie kiedy proszę chcę zamówienie",
    "pt": "olá obrigado obrigada onde meu minha não quero você",
    "tr": "merhaba selam teşekkürler nerede istiyorum lütfen nasıl sipariş",
    "uk": "привіт вітаю дякую що якщо чи мій моє мені замовлення повернути скільки ласка потрібно буде",
}
LANGUAGE_OF = {word: code for code, listed in _OTHERS.items() for word in listed.split()}
