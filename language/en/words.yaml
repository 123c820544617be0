# Grammar. These lists are of plain words.
endings: ies/y ied/y es s ed ed/e ing ing/e
irregular: break/broke/broken bring/brought buy/bought burn/burnt catch/caught child/children come/came die/dying
  eat/ate/eaten fall/fell/fallen find/found get/got/gotten give/gave/given go/went/gone/goes/going have/has/had
  hold/held keep/kept lose/lost make/made man/men pay/paid person/people say/said sell/sold send/sent
  speak/spoke/spoken steal/stole/stolen take/took/taken tear/tore/torn tell/told wear/wore/worn woman/women
  write/wrote/written
common: a an the this that these those it its it's they them their there here i i'm i've i'd me my mine we our us
  you your yours he she his her is are am was were be been being do does did don't doesn't didn't can could can't
  cannot will would should may might must have has had get got not no yes and or but if so as than then of in on at
  to from for with without by about into out up over under off what what's which who where when why how much many
  any some something anything all one ones also too very just really still only more most please thanks thank hi
  hello hey dear good morning afternoon evening sorry ok okay tell know let want need like look wonder question
  help possible way able make go thing u pls
# These show that a message is in English. None is common in another language, or in products' names.
telltale: the and you your my it it's this that with what what's where where's when how why which who does did have
  has had can could would should not don't dont can't cant doesn't didn't isn't won't i'm i've i'd please pls plz
  thanks thank thx hello hey yes yeah from about there they need get got any some much still are of to for is be
  been now today tomorrow good morning evening bye goodbye help work works our we just very really too never nothing
  something anyone someone available wrong late again back hours hi
cardinals: zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty thirty forty/fourty fifty sixty seventy eighty ninety
ordinals: last first second third fourth fifth sixth seventh eighth ninth tenth
scales: dozen hundred thousand million billion

# Figures
figure_idioms:
  half (?:the )?(?:price|off): 50 % off
  half an?: "0.5"
  and a half: ½
  (?:a )?couple(?:\sof)?: about 2
  (hundred|thousand) and: \1
  (?:a )?fortnight: 2 weeks
  an? (day|week|month|year|hour|grand(?! total)|(?<=for a )(?:dollar|buck|euro|pound|ro?uble)): 1 \1
  (?:business|working|calendar|full|whole|us) (days?|weeks?|dollars): \1
  per cent: "%"
  (?:extra|more|further) off: "off"
  (?<!-)(\d+[kк]?) ?[-—] ?(\$?\d+[kк]?)(?!-): \1 to \2
  (?<!\d )[xх] ?(\d+)|(\d+) ?[xх×](?! ?\d)|(\d+)(?= more\W*$| of th[eo](?:m|se))|(?<=another )(\d+)$: \1\2\3\4 pcs
  day before yesterday: 2 days ago
  yesterday|last night: 1 day ago
  today|tonight|this morning|same[ -]day: 0 days ago
  day after tomorrow: by 2 days
  tomorrow|overnight|next[ -]day: by 1 day
  next week: by 7 days
  this week: 0 to 7 days ago
  last week: 1 to 13 days ago
  last month: 1 to 61 days ago
  last year: 1 to 730 days ago
  (?:few|several) days: 0 to 7 days
  (?:few|several) months: 2 to 12 months
other_figure: hal(?:f|ve[sd]?), quarters?, twice, thrice, (?:doubl|tripl)(?:e[sd]?|ing)(?!-? ?check), couple,
  fortnights?, per ?cent\w*, (?:dozen|hundred|thousand|million|billion)(?:s|th), tens, thirds, \w+(?:teenth|tieth),
  eleventh, twelfth, (?:two|three|four|five|ten)fold, fiver, tenner, a grand, nil, nought
counts_nothing: (?:this|that|which|any|each|every|right|dear)[ -]one(?=\s*(?:[.,!?]|$|is\b)), first of all,
  (?:no|loved|little)[ -]one, one of (?:our|my|the|your), first(?=\s*(?:[.,!?]|$))
not_a_place: (?:a|at|to) (?:first|second|third|last), \w+ (?:time|night|name|hand|of), (?!(?:the|and|or|vs) )\S+ last(?! one)
option: option, number
ordinal_ending: st, nd, rd, th
short_scale: {thousand: "k, grand", million: mln}
currency:
  USD: \$, usd, dollars?, bucks?
  EUR: €, eur, euros?
  GBP: £, gbp, quid, pounds?
  RUB: ₽, rub, rur, ro?ubles?
  INR: ₹, inr, rs, rupees?
  KZT: ₸, kzt, tenge
  UAH: ₴, uah
  CNY: cny, yuan
period:
  minute: min(?:ute)?s?
  hour: h(?:ou)?rs?
  day: days?
  week: w(?:ee)?ks?
  month: months?
  year: y(?:ea)?rs?
percent: "[%], percents?, pct"
piece: units?, pieces?, pcs?, items, copies
measure: "[gtm]b, [km]?g, grams, m?l, lit(?:re|er)s, [cmk]?m, inch(?:es)?, w, watts, v, volts, hz, mah, lbs?, oz,
  [ap]m, times, stars, degrees, seconds, miles, o'clock, people, persons, adults, children,
  (?:grand)?(?:kids|sons|daughters), dogs, cats, passengers, seats, followers, subscribers"
leading_unit: "[₽₹₸₴], usd, eur, gbp, rub, inr, rs"
filling: maybe, roughly, is, of, about, around, almost, only, just, like, a, the, [:~]
range: to, or, and
ceiling: under, below, max, maximum, budget, within, up to, (?:less|cheaper|not? more) than
at_the_most: max, maximum, tops
floor: (?<!no )(?<!not )more than, over, above, from, least, between
paying: for, at, pay, offer, spend, worth, total
costing: paid, costs?, price, charged
also_of_time: at, within, max
each: each, apiece, per \w+, (?:a|/) (?:unit|piece|item|pc)
buying: buy\w*, bought, order\w*, purchas\w+, take, took, need, want, get, quantity, qty
before_count: for, me, us, and, are, on, say, sell, ship, deliver, send, you (?:have|got)
before_verb: i, i've, we, can, could, to, will, i'll
off: off, less, lower, discount, cashback, voucher, coupon, rebate
reduction: discount(?:ed)?, save, cashback, rebate, voucher, coupon, reduced
discount: disc?o?unt\w*, coupon, promo\w*, voucher, rebate, cheaper, knock, reduc\w+, cashback, sale, sav(?:e[sd]?|ings?)
other_rate: vat, tax, fee, interest, apr, deposit, upfront, prepay\w*, sure
bargaining: g[ai]ve, do, make, take, offer\w*, promis\w+, least, even, minus, deal, price, agreed, settle, approved
offering: ok, okay, fine, then, how, what, and, or, maybe, please, is, possible, can, i, get

# Time
day_of_month: (?:(?:on|by) the |^(?:the )?)\d\d?(?:st|nd|rd|th)(?! one| of)
verb:
  bought: bought, ordered, purchased?, paid, placed, shipped, dispatched, got (?:me|us)
  received: rec(?:ei|ie)ved, arrived, came(?! off| apart), deliver(?:ed|y), brought, collected, picked, (?:turned|showed) up,
    got(?= (?:it|th\w+|an?|my|some|here|\d+|last|on)\b), (?:had|owned)(?= (?:it|th\w+)\b)
  used: opened, unpacked, us(?:ed|ing), tried, broke, (?<!came )(?<!arrived )broken, died, stopped, failed, noticed
arriving: come, arrived?, get, received?, delivered
ago: ago, back, earlier
ahead: within, in, by, next
deadline: {by: "by, until, in time for", before: before}
working_day: working, business
age: olds?, warranty, guarantee
up_to_now: ago, back, been, since, had, owned
bound:
  over: over, (?:more|longer) than, at least, past, missed, and a bit, (?<=\d\+ )\w+
  under: under, less than, within, up to, at most
not_yet: even, been
roughly: about, around, almost, nearly, roughly, maybe, or so
last: last
only: only, just
then: but, then
other_day: by \d+, ^is it, supposed to, should have, was due, must have, short of, before last, days over, after i ordered, nowhere near
taking_back: no wait, wait no, actually, sorry, i meant?, or rather, (?<=[,.] )no(?=,)
around_time: it(?:'?s)?, that, was, is, has(?:n'?t)?, been, an?, the, on, in, at, of, to, i, think, guess, say, like,
  probably, just, only, exactly, more, longer, less, than, least, most, up, not?, even, um, uh, yes, yeah, meant?, or,
  said, told, wrote, already, now, since, also, too, last, bit, morning, evening

# Yes, no and doubt
hesitation: well, oh, um, hm+
no: no+(?! (?:one|idea|problem|worries)\b), nope, nah, never, not (?:really|yet|at all), (?:of course|absolutely|definitely) not, 👎\S*,
  (?:n|i (?:did|have|do) ?n[o']?t)(?=\W*$|,)
yes: yes+, go ahead, yeah?, y[eu]p, sure, ok, okay, correct, exactly, of course, absolutely, definitely, that'?s right, 👍\S*, \+$,
  (?:y|right|i (?:did|have|do))(?=\W*$|,)
negator:
  plain: not, never, cannot, (?:do|does|did|have|has|had|is|are|was|were|wo|would|ca|could)n'?t
  other: without, neither, nor, nothing(?:'?s)?, none, zero, no longer
seen_through: an?, the, any, my, it, is, was, were, been, be, being, even, ever, yet, really, actually, once, at, all,
  want(?:ing)?, need, asking, looking, for, to, have, had
alternative: or
after_plain_no: i(?:'?ve)?, it(?:'?s)?, is, they(?:'?re)?, we, no, has, does, works?, still, all, just, thanks, broken, faulty
denial_idioms:
  ha?ve?n'?t|ain'?t|un|non|(?:nobody|no[ -]?one)(?:'s| has| had)?|yet to be|far from|free of: not
  (\w+)[ -]free(?=\W*$|[,.]): not \1
not_knowing: (?:do ?n'?t|do not|can'?t|cannot) (?:know|remember|recall|tell|find), not sure, no idea, dunno, idk
doubt: maybe, might, (?:may|could|should)(?! i| we| you), would(?:'?ve)?(?! like), possibly, probably, perhaps, supposed,
  guess, hope, wish, almost, nearly, thought, (?:is|are) (?:it|that|this|they), (?:has|have|needs?) to (?:be|say),
  counts? as, mean by, matter if, lying, (?:never|who) sa(?:id|ys), couldn'?t not
doubt_after: (?<!,\s)no(?=,|\W*$), not(?=\W*$), or not, (?:maybe|possibly)(?=\W*$)
retraction: (?:that|i) was wrong, i lied, not any ?more(?=\W*$), (?<=\? )not
ended_before: (?:was|were)(?:\sstill)?, came, arrived, used to(?:\sbe)?, looks?, as good as, hardly, barely, practically,
  no longer, (?:removed|ripped|tore|cut|took|peeled)(?:\soff)?(?:\sthe)?
ended_after: until, till, except, apart from, at first, that (?:it|they), but(?! i\b| (?:it'?s |it is )?too), [\w ]* only,
  (?:it |them )?(?:back|again|for (?:an?|\d+)|off|(?:is|was) (?:gone|off|torn))
by_another: (?:my \w+|he|she|someone) (?:did|has)
condition: only if, unless, in case
before_unreal: to, before, will, [wc]ould, should, (?:can|may) i
all_is_well: no, still (?:in|closed), all (?:good|right), fine, ok, okay, perfect, \w+ touch\w*, it works
not_a_no: wait, but, only, except, once, well, said, yes, won'?t, doesn'?t(?! suit| match), just the, i (?:did|have)(?=\W*$)
but: but, though, except, only

# Turns of phrase
filler: ok, okay, so, oh, well, and, but, then, please, pls, btw, wait, sorry, hmm, hey, hi, actually, thanks, cool, great,
  fine, ah, alright, right, shame, pity, fair, cheers, thx, ugh, lovely, perfect
joining: and, so
question: ^(?:any|anything|what(?:'?s)?|how|when|where(?:'?s)?|which|who|why), how (?:long|much|many|soon), (?:can|do) i,
  ^(?:do|does|can|could|will|would|is|are|am) (?:you|u|i|it|we|they|he|there|the|that|my|our|someone)
open_question: (?<!not )(?<!n't )(?:how|whats?|where|who|when)(?! (?:about|if)\b)
bare_question: how, what(?:'?s)?, when, why, price, cost
around_question: much, long, come, the, is, do, does, will, would, can, should, i, need, for, it, that, this, be, take, now,
  work, arrange, apply, request
what_about: and, (?:what|how) about, (?:what|even) if
preposition: to, in, for, by, on, from, with, at
pronoun: it's, (?:its?|they|them|that|this|those|these|one)(?!')
supposing: if, in case
which: which, the other, of (?:them|these|the two)
when: when(?! (?:they|he)\b), how (?:much )?long(?:er)?, how soon
keeping: keep\w*, kept, h[eo]ld, stay\w*, collect\w*, pick\w*
price_or_stock: how much(?= is| are| was| were| for| does it cost|$), price\w*, costs?, stock, availab\w+, link,
  do (?:you|u) (?:have|sell)
more: more, another, plus
owning: my, mine, our, bought, got, ordered, received, these, this,
  (?:(?:want|like|need) to|wanna)(?! know| ask| check| find| understand| see)
another: the (?:other|second), another (?:one|item)
what_it_is: (?:no )?(?:it'?s|it is|they'?re)(?:\s\w+){1,3}
meant_for: for (?:my|our|his|her)
of_terms: refund, back, return, policy, rules, window, period
conjunction: and, also, plus, but
ticket: request, ticket, case
photo: photo\w*, pictures?, pics?
label: yes, no, a, the, my, its?, is, here, order, number, e, e?mail, address, phone, ago, about, under, on, was, used, with
wishing: go, ahead, let'?s, i(?:'?d|'ll)?, would, like, prefer, want, just, rather, have, take, be, good, do, think, guess
