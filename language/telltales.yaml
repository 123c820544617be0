# Words that give another language away in a message too short for statistics. None is English or Russian.
de: danke guten tschüss hilfe ich ist nicht mein meine meinen das und wo wie wann bitte habe
es: hola gracias buenas buenos ayuda necesito quiero donde dónde cuando cuánto cuanto tengo puedo
fr: bonjour bonsoir merci salut je j'ai c'est où est vous combien quand pourquoi veux avec commande
it: buongiorno buonasera grazie vorrei voglio mio sono ordine perché aiuto
kk: сәлем сәлеметсіз рахмет қайда қанша қашан
pl: cześć dziękuję gdzie kiedy proszę chcę zamówienie
pt: olá obrigado obrigada onde meu minha não quero você
tr: merhaba selam teşekkürler nerede istiyorum lütfen nasıl sipariş
uk: привіт вітаю дякую що якщо чи мій моє мені замовлення повернути скільки ласка потрібно буде
