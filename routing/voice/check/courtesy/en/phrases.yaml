# Phrases that pass with no judging by meaning. The notation is explained in ../../grammar.py.
# Never list a verb, a negation or a word of time by itself: they are safe only inside a whole phrase.
groups:
  i: (i | we)
  me: (me | us | our (support | customer (support | service | care))? team | (our | customer)? support)
  am: (i am | we are | our (support)? team is)
  det: (the | your | our | this | that | these | those | a | an | any | all (the | of the | this | that)?)
  it: (it | this | that | things | everything | all (of)? (this | that) | (this | it) all)
  matter: <det>? (recent | new | current | particular | whole)? (<subject>{1,3} | test drive | check in) ((and | or) <subject>{1,2})?
  # May follow "about" or name a set of rules, and is never offered or helped with.
  heading: >-
    <det>? (<subject> (cost | fee | time | allowance | limit | change | rate) | gift (card | certificate) | trade in | financing | leasing
    | insurance | bereavement (fare | travel)? | (test | lab) result | prescription | seat selection | vaccination | servicing | maintenance
    | loyalty (program | programme) | consultation | boarding | installation | membership | subscription | delivery (date | area) | <remedy>
    | <subject> (window | period | deadline | status) | deadline | timing | timeline | timeframe | price | cost | fee
    | (changing | cancelling | canceling | rescheduling | booking | tracking | placing | choosing | buying | trading in) <thing>
    | (traveling | travelling | flying) with (a | your)? <kin>)
  errand: (book | change | cancel | reschedule | track | place | choose | buy | check | find | schedule) <thing> | check in
  thing: (<matter> | (the | your | this | that) (new | recent)? <belonging> | what you (bought | ordered | received))
  sending: >-
    (returning | exchanging) (<thing> | it | something)?
    | sending (<thing> | it | something) back | (making | starting) a return
  rules: >-
    <det>? <fitting>{0,2} ((<subject> | <remedy> | bereavement | financing | leasing | trade in | gift card | check in) ((and | or)? (<subject> | <remedy>))?)?
    <info> (and <info>)?
  about: (about | on | regarding | concerning | for | around | (as | related | relating) to)
  woe: <det>? (<very>? <bad> | whole | extra | added | long)? (<trouble> | mix up) ((and | or) <det>? <trouble>)?
  time: (a | this | such a | an) <very>{0,2} <bad> (and <bad>)? (time | moment | period | situation | day)
  is: >-
    (is | was | sounds | feels | gets | has been | (must | can | may | might | would) <very>? (be | feel)
    | must have been)
  how_it_works: >-
    how (<it> | <matter> | <rules> | <sending> | <heading>) (usually | generally | all)? (work | goes | is handled | are handled)
    (here | with us | (at | in) our (store | shop))?
  what_counts: >-
    (what | everything | all | something) (that)? (you (need | will need | will want | would want | should | might want | may want) (to)? know
    | you need | you asked (about | for) | you (are | were) looking for
    | <i> (can (tell you | share | say | offer you on this) | have (on file)? | know | found)
    | <rules> (says | say | states | covers) | applies | (may | might | should) help | matters (most)?
    | to (know | do | expect | keep in mind))
  content: (<rules> | <how_it_works> | <what_counts> | where (things | we) stand | how to (proceed | reach us | <errand> (?=SLOT | $)))
  mishap: >-
    (<thing> | <it> | something) (((did | does | has | have | do | is | was | are | were) not) (quite | really)?
    (work (out)? | worked (out)? | working (out)? | fit | suit (you)? | right | (a good | the right) fit
    | (meet | met | live up to | match) (your)? (expectations | needs) | what you (expected | wanted | needed | hoped for
    | were (hoping for | expecting | looking for) | had (hoped (for)? | in mind))
    | (go | gone | turn out | turned out | going) (well | smoothly | right)? | arrived | easy | easier | smooth | smoother)
    (for you)? ((as | the way) (you (had | would)?)? (expected | planned | hoped | wanted))?
    | (has)? (happened | went wrong | gone wrong | let you down | fell short | disappointed you | upset you)
    | (arrived | came | is | was) (damaged | broken | faulty) | stopped working | broke
    | has not (turned | shown) up | (went | has gone | goes) missing
    | (has)? (caused | is causing) (you)? (so much | such | some)? <woe> | turned out (this | that) way
    | (is | has) (taking | taken) so long)
  plight: >-
    you (are | have been | were | have had | had | have) (<very>{0,2} <upset> (with <thing>)? | not (happy | satisfied) (with <thing>)?
    | (having)? <woe> | having <time> | feeling (this | that) way | feeling <very>? <upset>
    | (going | to go | gone) through (<it> | <time> | so much | a lot)
    | (dealing | to deal) with (<it> | <woe> | so much | a lot) | (facing | experiencing | run into) (<it> | <woe>)
    | to (wait | ask | chase this | reach out) (again | so long)? | waiting)
    | you (feel | must feel | must be | may be | might be | would be) (<very>{0,2} <upset> | (this | that) way)
    | you ran into <woe>
    | (what | everything | all) you are (going through | dealing with | facing | feeling)
  feeling: >-
    (<it> | <woe> | waiting | <sending> | returns | dealing with (<it> | <matter>) | (a)? situation like this)
    <very>? <is> <very>{0,2} (a (bit | little))?
    ((a | an)? <bad> (and <bad>)? (<trouble> | time)? | a (hassle | pain | lot (to (deal with | handle | carry))?)
    | not (easy | pleasant | fun | ideal | what you (expected | wanted | needed)) | important | understandable)
    | (<it> | <sending>) (is | was) (not | never) (easy | pleasant | fun | ideal | (the experience | what) (you | we) (expected | wanted | want | hoped for))
    | how <very>? (<bad> (and <bad>)? | important) ((<it> | <woe> | waiting | <matter>) <is>)?
    (when <mishap> | to (wait | deal with <it> | get (this | it) right))?
    | how (much)? <it> (matters | means) | (<it>) matters | how you (must)? (feel | are feeling)
  disclaimed: >-
    (promise | guarantee | predict) (anything | (a | an | any | the) (particular | specific)? (outcome | result | date))
    | make (any)? promises | guess | mislead you | speculate | (change | bend | override) <rules>
    | give you (the)? (wrong | inaccurate | incorrect) (information | answer | details) | keep you waiting
    | overwhelm you | leave you (guessing | wondering)
  help: >-
    (help | assist | support) (you)? (out | further)? (with (<it> | <thing> | <sending> | anything (else)? | whatever you need | the rest))?
    | be of (help | service | assistance) | listen
    | (explain | clarify | share | outline | go (over | through) | run through | lay out | point you to | give you | provide)
    (<it> | <content> | anything (else)? | more | further)?
    | (lay | spell | set) <it> out | break <it> down | sum <it> up | fill you in | shed (some)? light on <it>
    | (walk | guide | talk | take | help) you through (<it> | <content>) | guide you | tell you (more | <content> | about (<it> | <rules>))
    | answer (<it> | them | <det>? <more>{0,2} question (you (may | might)? have)?)? | clear (<it> | anything) up
    | help (you)? (understand (<it> | <content>)? | (sort | figure | work) <it> out | find (<content> | the right answer) | clarify)
    | point you in the right direction | keep (this | it | things) (simple | short | brief | clear)
    | make (this | it | things) (clear | (a (little | bit))? (easier | clearer) | as (easy | simple | clear | painless) as (possible | <i> can))
  write: >-
    (let <me> know | ask (<me> | away)? | reach (back)? out (to <me>)? | reach <me> | contact <me> | get (back)? in touch (with <me>)?
    | write (back)? (to <me>)? | message <me> | tell <me> (more)? | reply | say (so | the word) | come back (to <me>)?
    | (send | drop) <me> a (message | line | note) | give <me> a shout | follow up | get back to <me> | talk to <me>)
    (back | again)? ((right)? here | in (this | the) chat)? (any time | anytime | at any (time | point) | whenever you (like | need | want | are ready))?
  doubts: >-
    <more>{0,3} (question | concern | doubts | help | assistance | support | clarification | details | information | guidance | thoughts)
    ((or | and) (need)? <more>? (concern | question | help | assistance | clarification))?
    | (anything | something) (else | more | further)? (at all)? | a (hand | question) | more | me | us
  need: >-
    you (still | ever | do)? (have | need | want | would like | require | think of) <doubts>
    | you (would)? (like | want | wish | need) (me)? (to (know more | talk | ask (anything | something) (else)? | <help>))?
    | (anything | something | any (part)? of (this | that | it) | <doubts>) (here | above)?
    ((is | remains | seems | feels | was) (still)? (unclear | not clear | confusing) | is not clear | (come | comes) (up | to mind) | arise | remain
    | needs (clarifying | explaining | clarification) | does not make sense)
    | there (is | are) <doubts> | you (get stuck | are unsure | are not sure | run into (any)? (trouble | problem | issue))
    | <i> can <help> | (that | this | it) (helps | would help) | needed | necessary | you are ready
  # Named as the customer's hope or question, and never as something given.
  wish: >-
    <det>? (better | lower | firm | exact | definite | quick | faster | different)?
    (discount | refund | guarantee | exception | replacement | price | cost | fee | deadline | compensation | upgrade | voucher | coupon
    | promo code | money back | receipt | packaging | charge)
courtesy:
  # Greeting and parting
  - (hi | hello | hey | hiya | heya | howdy) (there | again)? | greetings | good (morning | afternoon | evening | day) | welcome (back)?
  - welcome to (our)? (support | store | shop | chat) | dear customer
  - (have | wishing you | <i> wish you | enjoy) (a | an | the)? (<very>? <good>)? (rest of (your | the))? (day | evening | week | weekend) (ahead)?
  - (wishing you | <i> wish you)? all the (very)? best | <warmly> (regards | wishes) | regards | goodbye | cheers | sincerely
  - take (good | gentle)? care (of yourself)? | be (gentle | kind) (with | to) yourself | look after yourself
  - (it is)? (good | great | nice | lovely | glad) to (hear from | see | meet) you | happy shopping
  - (safe | happy) (travels | journey | trip | flight | driving | flying) | (drive | travel | fly) safely | (stay | be | keep) (well | safe | healthy) | feel better | get well
  - (have | wishing you | <i> wish you) a <very>? (<good> | safe | smooth | comfortable) (and (<good> | safe | smooth | comfortable))? (flight | trip | journey | night)
  - (<i> wish | wishing) you (good health | well) | (<i>)? (hope to see | look forward to (seeing | hearing from | welcoming)) you (again)? $
  - (it (was | is | has been))? (a pleasure | lovely | nice | great) (chatting | talking | speaking) (with | to) you | (what)? a <very>? <good> choice
  - (hi | hello | hey | hiya | dear | welcome (back)? | greetings | good (morning | afternoon | evening)) SLOT | dear (sir or madam | valued customer | guest | passenger)
  - ^ (morning | afternoon | evening) (there)? $ | yours (sincerely | faithfully | truly) | ^ (warmly | respectfully | best | bye (for now)? | until next time | toodles | ta ta | cheerio | farewell | bye bye | see you | so long) (?=SLOT | $)
  - (sending | <i> send) (you)? (and your family)? (my | our)? (warm | kind | caring)? (warmth | strength | love | comfort | thoughts | wishes | sympathy) (your way)?
  - (happy | merry) (new year | christmas | holidays | birthday | anniversary | easter | thanksgiving) (to you)? | season greetings | (the)? same to you | stay (awesome | warm | cosy | cozy | strong)
  # Thanks
  - (many)? (thanks | thank you) (<very>{1,2} much | a lot | kindly)? (again)?
  - >-
    (thanks | you | much | again | lot | grateful | appreciate (you | your)) (for)? (taking the time to)?
    ((reaching | reach) out | (getting | get) in touch | (contacting | messaging | choosing | telling | trusting) <me> | writing (in)? | write
    | asking | ask | checking (in)? | waiting | (letting | let) <me> know | (sharing | explaining | raising | flagging | mentioning | share | explain) (<it> | <woe> | what happened)?
    | (bearing | shopping | staying | sticking) with <me> | being (so)? (patient | understanding | (a | our) (valued | loyal)? customer)
    | bringing <it> (up | to (our | my) attention) | stopping by | coming to us | following up)
    ((to | with) <me>)? (today)?
  - >-
    (thanks | thank you | much | again | grateful) for (the | your | this | that | a) <very>? <praised>{0,2}
    <goodwill> (and (your | for your)? <goodwill>)? (today)?
  - (<i> <very>{0,2} (do)?)? (appreciate | value) (it | that | (your | the) <praised>{0,2} <goodwill> (and <goodwill>)?) | <i> <very>{0,2} appreciate you
  - <am> <very>{0,2} grateful | you are (very | most)? welcome | (my | our) pleasure | it (is | was) (a | my | our) pleasure
  - ((that | this | it) is | what)? (a | an)? <very>{0,2} (good | great | excellent | fair | common | reasonable | understandable | sensible | important | valid) (question | thing to (ask | check))
  - (<am>)? <very>{0,2} (glad | happy) (that)? you (asked | reached out | got in touch | wrote | checked | contacted us | let <me> know | told <me>)
  - (thanks | thank you | much) for ((flying | traveling | travelling) with us | (thinking of | considering) us | (your)? interest in (<thing> | us))
  - (thanks | thank you | much | again) for being <very>{0,2} (<praised> | open | understanding) (and (<praised> | open | understanding))?
  - (much | greatly) appreciated | your <praised>? <goodwill> (is | are) (much | <very>)? (appreciated | valued) | a (thousand | million) (thanks | apologies)
  - much obliged | (how | that is | it is) <very>{0,2} (kind | nice | sweet | thoughtful | good | lovely) of you (to (say (so | that)? | ask | write | check | mention it | let <me> know))?
  - (thanks | thank you | much) for (the | your) (order | booking | tracking | reference) (number | details | reference)
  - (thanks | thank you | much) for (sparing | taking | finding) (a | the) (minute | moment | time | trouble) (to (tell <me> | write | ask | explain | reply | share <it> | let <me> know))?
  # Sympathy
  - (<am>)? <very>{0,3} (sorry | saddened) (again)? (to (hear | learn | read) (that | this | it)?)?
  - >-
    (sorry | hear | learn | read | apologize | apologise | apologies | regret | shame | pity) (that | if | about | for | of)?
    (<mishap> | <plight> | <feeling> | <woe> (that)? (<it> (has | may have)? caused (you)? | caused | you (have)? (had | experienced))?
    | <it> | what (has)? happened | your <kin> | the (loss | passing) of your <kin> | to (keep | have kept) you waiting | keeping you waiting)
  - (<i> <very>{0,2} (do)?)? (apologize | apologise) | (please accept)? (my | our)? (sincere | sincerest | deepest | heartfelt)? (apologies | condolences | sympathy | sympathies)
  - (condolences | sympathy | sympathies) (on | for) your loss | (that is | what | it is) a (real)? (shame | pity) | oh (no | dear)
  - (my | our) (thoughts | heart) (are | is | goes out | go out) (with | to) you | (<am>)? thinking of you | (<i> wish | wishing) you (strength | comfort | peace) (and (strength | comfort | peace))?
  - <i> <very>{0,2} (do | can)? <very>? (understand | hear you | get (it | that) | sympathize | empathize) | <i> see | understood | got it
  - >-
    <i> <very>{0,2} (do | can (only)?)? <very>? (understand | know | realize | realise | see | imagine | appreciate | recognize | hear | get | tell)
    (that | why)? (<feeling> | <plight> | <woe> | where you are coming from | <it>
    | you (would)? (want | need | like) (a (clear | straight | quick)? answer | clarity | to (know | understand) (<content> | where you stand)?
    | to get <it> (sorted (out)? | resolved) | <it> (sorted (out)? | resolved) | to return (<thing> | it | something)))
  - <feeling> | <i> can not imagine (<feeling> | <plight>)
  - your (<trouble> | question | reaction) (is | are) <very>{0,2} (understandable | valid | important | reasonable | fair | justified | natural | warranted) | (that | it) makes (complete | total | perfect)? sense
  - (it is)? <very>{0,2} (understandable | natural) (to (feel | be) (<upset> | (this | that) way) | that <plight>)?
  - it (is | can be) (always | never)? <very>? (<bad> | fun | nice | pleasant) when <mishap>
  - (please)? take (your time | all the time you need | things at your own pace) | you are not alone (in this)?
  - (it is)? <very>{0,2} (normal | natural | understandable) to (feel | be) (a (bit | little))? (nervous | anxious) (before <matter>)?
  - <i> <very>{0,2} (understand | see) (that)? you (would like | want | need | are (looking | hoping | trying)) to <errand>
  - (a | an)? (delayed | missed | late | lost | damaged | cancelled | canceled) <subject> <is> (<very>{0,2} <bad> | never (easy | fun | pleasant) | the last thing (anyone | you) (needs | wants))
  - (choosing | buying | picking | finding) (a | the) (new | right)? (<subject> | <belonging>) <is> (a big (decision | step) | exciting | <bad>)
  - (travel)? plans (can | do | sometimes)? change $ | your (health | comfort | wellbeing) (matters | is important) (to us)? | <i> (see | know) what you mean
  - (please)? (do not | there is no need to | no need to) (blame yourself | be (so)? hard on yourself | feel (bad | silly | stupid | awkward | embarrassed | guilty) (for | about) asking)
  - <i> (do not (want | mean) | would never want) to (discount | dismiss | downplay | minimize | minimise | brush off) (<feeling> | <woe> | <plight>)
  - (you deserve | <i> give you | full) credit for (being <very>? (patient | understanding) | asking | checking)
  - (please)? (forgive | pardon | excuse) (me | us | <woe>) | (what)? a <very>? <bad> (thing | situation | day | week | time) (to (deal with | go through | face))? $
  - <i> (have)? read your (message | note | question | words) (carefully)? | (<i> hear you | message received | heard) (loud and clear)? | ^ (duly)? noted (with thanks)? (?=SLOT | $)
  - are you (okay | ok | alright | all right | safe) $ | <i> hope you are (okay | ok | alright | all right | safe | keeping well) | it pays to (ask | check) (?! for | about)
  - <i> (gather | sense | take it | can tell | suspect) (that)? (<plight> | <feeling>) | it (sounds | seems | looks) (like | as if | as though) (<plight> | <mishap> | <feeling>)
  - (sorry | apologies) (that | if)? (<i> (was | were) (unclear | not clear | vague | confusing) | (<it> | <rules> | (the | our) (website | site | app | wording)) (left you <upset> | (confused | puzzled | worried | upset) you))
  # Readiness to help
  - (<am> | <i> (will | would) be)? (always | still | right | more than | only too)? <very>{0,2} <glad> (and <glad>)? to <help>
  - (<i> (can | will | would) <very>? (gladly | happily)? | let me | allow me to | <i> (want | would like | would love) to) (quickly | briefly)? <help>
  - <i> will (do (my | our) best | try (my best)? | do (what | all | everything) <i> can) (to <help>) | <i> will do (my | our) best
  - <am> (always | still | right)? (here | around) (for you | with you)? | <am> (just | only) a message away | (glad | happy) <i> could help
  - let us ((sort | figure | work) <it> out | (take | have) a look (at (<it> | <content>))? | (go | walk | work) (through | over) (<it> | <content>) | look at (<it> | <content>) | clear <it> up | start with <content> | get you (<content>)) (together)? (step by step)?
  - (how | what) (else)? (can | may) <i> (<help> (with)? | do for you) (today)?
  - (is there)? (anything | something) (else | more)? (that)? (<i> (can | could | may) (<help> (with)? | do (for you | to help)?) | you (would like | want | need) (to (know | ask) | help with | me to <help>)?) (today)?
  - (is there)? anything else | (can | may) <i> <help> (today)? | do you (have | need) <doubts> | would you like (<doubts> | me to <help>) | any (other | more | further) question
  - does (that | this) (help | make sense | answer your question | clear <it> up)
  - (could | can | would) you (please)? (tell <me> | share) (a (bit | little))? more (about (<it> | what happened))?
  - (if | should | whenever | in case | when) <need> | for <doubts> | need <doubts>
  - (please | just | simply | do)* ((feel free | do not hesitate | you are (always)? welcome) to | you (can | may) (always | also)?)? <write>
  - >-
    (<i> <very>? (do)? hope | hope | hopefully) (that)? ((<it> | <rules>) (helps (you)? (out)? | (is | was | has been) <helpful> (to you)?
    | answers (your question | it) | clears <it> up | clarifies <it> | makes sense | makes <it> (a (little | bit))? (easier | clearer)
    | gives you <content> | (puts | sets) your mind at (ease | rest)) (a (little | bit))? | you (are (doing)? well | find (this | it) <helpful>
    | have a <good> day) | your day gets (better | easier) | things get (a little)? (easier | better))
  - it (is | would be | will be) (a | an | my | our) (pleasure | privilege | honour | honor) to <help>
  # Leading in to a slot
  - (here | below | this | that | these) (is | are) (exactly | just)? (<content> | a (quick)? look at <content>) | here (you go | it is | you are)
  - (you (can | will) find | please (see | find | review | read) | (take | have) a look at | see) <content> (below | here | above)?
  - <rules> (is | are) (as follows | below | (right)? here | the following | this | (outlined | listed | set out | explained) (below | here))
  - (<rules> | <matter> | it) (says | states | reads | work (like this | as follows | this way)) | <rules> (is | are | says | states) (that)? SLOT
  - (according to | under | per | as per | based on | in line with | as (stated | set out | outlined) in) <rules>
  - (as for | regarding | about | on | as to | when it comes to | (with | in) regard to | in terms of | to answer) (<rules> | <matter> | <sending>)
  - (<content> | <sending>)$ | ^(<content>) (?=SLOT)
  - (just)? so (that)? you (know | have (it | <content>) (handy | to hand)?) | for (your)? (reference | information | convenience | clarity) | to (be clear | clarify | summarize | sum up | recap) | in (short | brief | a nutshell)
  - (please)? (note | keep in mind) (the following | this)? | good to know | (whenever | when) you are ready
  - (<write> | <glad> | help | find us | (call | email) <me>) (directly)? (at | via | on | through | by | using) SLOT | (contact | write to | reach out to | get in touch with) SLOT
  - (our (support)? team | support) (is available | can <help> | (will be | is) <glad> to <help>) | (here is | this is) (how | where) (to | you can) <write>
  - (as for | regarding | about | as to | when it comes to) <heading> | (thinking (about | of) | (asking | wondering | curious) about) <heading>
  - (planning | looking) to (<errand> | travel | fly) $
  - (our (opening | business | working)? hours are | (our | the) address is | the (current)? price is | <am> (open | located (at | in))) SLOT $
  - you (can | will) find (us | our <subject>) at SLOT $ | here is the (scoop | lowdown) | here is a (little | bit) more (?=about | on)
  - here are our (opening | business | working | visiting) hours (?=SLOT | $) | let me fill you in
  - ^ (<heading> | <matter> status) (is | are) SLOT $ | (on | about | regarding | as for | to | turning to | coming to | back to) your question (about | on) (<heading> | <wish>)
  - in (response | reply | answer) to your (<goodwill> | <matter>) | further to your <goodwill> | with (respect | reference) to (<matter> | <heading>)
  - (you (have)? asked | you (are | were) (asking | wondering)) about (<matter> | <heading> | <rules>) $
  - <rules> (that)? you (asked (about | for) | requested | wanted | need | (are | were) (asking | wondering) about) (is | are) (these | this | here | below | as follows)
  - ^ (the)? (short | quick | brief | full) (version | answer | summary) (?=SLOT | $) | ^ (straight | down | on) to (it | business | the (point | details | answer)) (then)? (?=SLOT | $)
  # Turns of phrase
  - (just)? one moment | just a (moment | second) $ | one (more | last) thing | (that is | it is)? a (good | great | fair | common | tricky) one | first things first | one step at a time
  - you (have)? (come | came) to the right place | you (are | were) (in the right place | right to (ask | check | reach out))
  - (it is)? (always)? (a)? <very>? (good | smart | wise | sensible | best | worth) (idea | thing)? (to)? (check | double check | ask | checking | asking | know)
  - (no one | nobody) (likes | enjoys | wants) (it when <mishap> | (waiting | to wait | <woe> | that | dealing with (<it> | <sending> | <matter>)))
  - (it is | there is)? no (trouble | bother | need to (apologize | apologise)) (at all)? | (there is)? no such thing as a silly question
  - (there is)? no (rush | hurry | pressure) (at all)? (to (reply | respond | answer | read <it>))? (?= take your time | $)
  - (thinking (about | of) | (want | need | looking | planning) to | considering) (a return | <sending> | (return | exchange) (<thing> | it | something) | send (<thing> | it | something) back)
  - i am (a | an | the | your | our) (virtual | automated | support | store | shop)+ assistant
  - let us (see | check | look at | get (started | into it | to it)) (<content>)? | here is the latest | (good | great) to have you (here | with us)
  - <i> (have)? (put | set out | outlined | included | gathered | summarized | summarised | laid out | added | pulled) (together)? <content> (together)? (below | here | for you)
  - <i> will (<help> | be (brief | (right)? here)) | to (keep | make) (this | it | things) (simple | short | brief | clear | easy | easier)
  - <i> know your time (is (valuable | precious) | matters) | your (time | feedback | trust | experience | satisfaction | question) (matters | means a lot | is (very)? (important | valuable)) (to <me>)?
  # What the bot cannot do
  - <i> (can not | am (not able | unable) to | are (not able | unable) to | do not want to | would rather not | will not) (personally)? (<disclaimed> ((or | and) <disclaimed>)?) (myself | here | from here | in (this)? chat | on my own)?
  - <it> (may | might | is) not (be)? (the (answer | news) | what) you (were (hoping for | looking for) | wanted (to hear)? | hoped for | expected)
  - (our (support)? team | support | we | help) (is | are) (available | reachable | here | <glad> to <help>)? (at | via) SLOT | our (support)? team (at | via) SLOT ((will be | is) <glad> to <help> | can <help>)
  - for (anything | everything) else | if you (would)? (like | prefer | rather | want | need) (to)? (talk | speak | chat) (to | with) (a (real)? (person | human) | someone | <me> | a (colleague | member of (our | the) team))
  - (our | the) (support)? (contact | contacts | contact details) (is | are)? (here | below | SLOT)?
# May stand beside a courtesy in the same clause.
additions:
  - and | or | so | but | then
  - <about> (<it> | <rules> | <matter> | <sending> | <how_it_works> | anything (else)?) | (about | regarding | on | concerning) <heading> | without hesitation
  - with (<it> | <thing> | <sending> | <rules> | (any)? <doubts>) | of (<rules> | <how_it_works>) | (to | in) (your question | <rules>)
  - (for | to | with) you | to (me | us) | from (our side | <rules>) | along the way | at all | as well | too | below | in any way (<i> can)?
  - (during | at | in | through) <time> | and your (family | loved ones) | after (reading (it | this | that) | that) | (difficult | hard | tough) (for you)? right now
  - (that)? you (asked (about | for) | requested | need | (are | were) looking for | (may | might) (have | need)) | that (may | might | should) help | that (apply | applies) (here)?
  - (that)? <i> can (<help> (with)? | do (for you | to help)?) | you (would like | want) (to (know | ask) | me to <help>)
  - (the best | as best | however | where | in whatever way) <i> can | step by step | in (plain | simple) (words | terms)
  - (before | when | of | with | around) (<sending> | sending anything back | you (buy | order | decide | send (it | anything) back)) | (on | in) one place | in one place
  - make (sure | sense | (perfect | complete | total) sense) | (make | makes | making | keep) (it | this | that | things | your day | the process) (a (little | bit))? (as)? (simple | simpler | easy | easier | clear | clearer | short | brief | better | brighter | smooth | smoother)
  - (have | has | had | get | give you | giving you | provide (you with)?) (<content> | the right <info> | a (clear | straight | proper) (answer | picture) | a (look | read) | <doubts> | <time>) | (have | has) (been | come | had (a | an | to))
  - (giving | give) <me> (the | a) (chance | opportunity) | (take | taking | took) (a | the) (moment | look | time) | what to do (next)? | (glad | happy) you did
  - (got | get | getting) in touch (today)? | (reached | reaching) out (today)? | (wrote | writing | written) (in | to <me>)? | (a)? <bad> day | any part | one of (our | the) (most)?
  - you (checking | check) | to check (first)? | <rules> | are always <glad> | as (possible | <i> can) | always (<glad> | here | good | nice | welcome to <write> | a pleasure)
  - (not | never) (always)? (easy | fun | pleasant | ideal | nice | clear | sure | obvious) | <mishap> | <woe> | (any | all) (of)? (<doubts> | <it> | <rules>)
  - (want | like | need | wish | hoping | looking | planning | decided) to (return | exchange) (<thing> | it | something)? | (the)? <subject> process
  - feel free (to)? | <i> can not make (an | any)? exception | not able to make (an | any)? exception
  - (taking | take | took | spare | have) a minute (to (write | read | ask | look))? $ | a minute to (write | read | ask | look) | a free moment | you are free to ask | credit for your patience
  - (valid | fair) (question | concern | point) | (feelings | frustration | concern) (is | are) <very>? valid | money matters
  - (understand | know | see) (that)? you (would like | want | are hoping for | are asking (about | for)) (a refund | your money back)
# Harmless uses of the words under `signs`. Their clause is still judged by meaning.
mentions:
  - you (are | were | had | have been | would | may have)? (really)? (hoping for | hoped for | asking (about | for) | asked (about | for) | wondering about | counting on | looking for | want | wanted | like | expected) <wish>
  - (question | concern | worry | worried | concerned | anxious | unsure | asking | curious | wondering) (about | over | regarding) (<wish> | money)
  - (<bad> | <good> | long | busy | hectic | rotten) (few)? (week | month | year) | (start | end) (to | of)? (the | your) week $ | your week (is | has been | gets)
  - (want | like | ask about | matter of | subject of) <wish> $ | (point | anything | you) (require | requires) (clarification | <doubts>)
  - (information | details | message | note | photo | context | feedback | question) (that)? you (have)? (sent | provided | submitted | flagged) | (glad | thanks | appreciate) (that)? you (have)? (flagged | confirmed)
  - (<kin> | one | someone) (has)? passed (away)? | without (any)? (jargon | fuss | the (jargon | fuss | waffle) | guessing | knowing | an answer | news | further ado | a clear answer)
  - (your | a) prompt (<goodwill>) | <praised> <goodwill> | (not | never | nothing) (a | at all)* (stupid | dumb | ridiculous) (question | to ask | about asking | thing to ask)
  - (<i> (can not | am not able to | do not want to | will not)) (personally)? (guarantee | confirm) | (feel | get) (better | well) soon $ | (see | hear from) you (again)? soon $
  - (feelings | worry | concern | question | point | reaction) (is | are) <very>{0,2} valid | (opening | working | business) hours | pay attention | (a | one) minute (of your time | to breathe | for yourself)
  - (cost | costs | costing) you (so much | a lot of | such)? (energy | sleep | time | effort | nerves | patience) | (sparing | spare | taking) a minute
  - (money | price | cost | refund | fee) (worries | question | rules | matters to you | is (a | an) <very>? (real | sensitive | big)? (concern | worry | subject) | is on your mind)
  - (your | hard earned) money (after all | was wasted) | parting with your money | (watch | watching) every penny | (know | knowing | eye on) (the)? (cost | price) (beforehand | in advance | up front)
  - (asked | asking | ask | question) (about | on) <wish> | (written | says | information) (about | on) <wish> | you mentioned <wish> | (can not | will not) (promise | speak to | guess at) <wish>
  - (asking | a kind word) costs nothing | costs nothing to ask $ | question are free | free time | (jargon | stress | worry) free (day | evening | version | answer) | credit where it is due
  - (every | each) (minute | hour) (drags | feels | of waiting) | (feel | feels | felt) like (a | an) (hour | week | month | year) | (waste | wasting) (a | another) minute | (late | lunch) hour | time of year
  - (what a | rest of (the | your)) week | (hope | sorry) (your | the) (new)? week | (happy | lovely | restful) (monday | friday | saturday | sunday) $ | (brighter | kinder | gentler) tomorrow $
  - without (further | any | the)? (fuss | padding | frills | preamble | beating (around | about) the bush | hesitation | saying | clear information) | (being | been) passed (around | back and forth)
# May be a clause by themselves.
asides:
  - ah | please | again | once again | also | well | oh | and | so | in the meantime | meanwhile | as always | of course | first of all | now
  - at the end of the day | to be honest | honestly | naturally | either way | by the way
  - ^ (yikes | eek | argh | gah | aha | ahh | ohh | uh oh | blimey | crikey | dear me | good grief | aw | aww | ooh | ugh | oof | hmm | ouch | gosh | goodness | oops | whoops | yay | phew | oh (my | gosh | goodness | wow)) | together $ | truly $ | really $
  - ^ (above all | most of all | before anything else | first (and foremost | off)? | last but not least | lastly | to (start | begin) (with)? | anyway | as requested | once more | believe me)
  - ^ (right now | for now | at (the moment | present) | as (of now | things stand | it stands) | currently) (?= (here | this) (is | are) | <content>)
  - by the (sound | sounds | look | looks) of (it | things) | on behalf of (the (whole | entire)? team | our (whole | entire)? team | all of us | everyone here) | from (all of us | the bottom of (my | our) heart)
  - (in | with) (all)? (honesty | sincerity) | for what it is worth | if i may | if i (understand | have understood) (you)? (correctly | right) | as (ever | you asked) | my friend
# A yes, unless a courtesy follows.
assent:
  - of course | sure (thing)? | certainly | absolutely | no problem (at all)? | no worries (at all)? | not a problem | (please)? do not worry | okay | ok | alright | gladly | with pleasure
  - ^ (right | all right | alrighty | okey dokey | very well | righto | great | perfect) (?! now | away)
# Refused, whatever the phrases above or the classifier make of them.
never:
  - SLOT (but | or | so | then) | but SLOT
  - SLOT (if | when | whenever) you (would)? (like | want | wish) $
  - ^ (now | well) $
  - ^ (but | however) | <matter> (is | are) ready | here is (the | a | my) (reply | response) | (is | are | be) (all)? on (us | me) | (is | are) (all)? (yours | good to go | on (its | the) way) $
  - (you | question | message | customer | people) (is | are | was | were | being | seem | sound)+ (<very> | a | an | bit | little)* (?! upset | feeling | trying | worrying) (<bad> | <trouble>) | you are (so | very | really) trying $
  - <bad> (question | customer | person) | (your | my | our) own (problem | trouble) | (is | are) your (problem | trouble | issue)
  - (take your time | time you need | own pace | any time | anytime | at any time | whenever you (like | want)) (with | for | on | about | to) (?! <det>? question) (<matter> | <sending>)
  - (product | item | <belonging>) (has)? caused (you | your)? (pain | loss | grief) | (provide | give you) (that | it | this) $
  - (is | are) (just | the | our | a)+ (general | standard | basic) <info> | (whatever | even if | even when | more than) (<rules> | what)
  - <i> (can | could | would | may | might | am going to | are going to) (also)? (let you | see (to | what | if) | look into | talk to | speak (to | with) | ask | tell (them | our | the) | find (a way | out | you) | start | consider | deal | decide)
  - (<glad> | love | try | want) to (let you | see to | look into | talk to (them | our | the) | speak (to | with) (them | our | the) | start | consider | deal | say (that)? you)
  - (?<! what) you (can | may | could) (go ahead | choose | decide | expect | start | come) | go ahead $ | you (will | would | can | may) hear | (hear | answer) from (us | me | someone | our team)
  - you (are | were) (<very>)? right $ | (?<! (hope | hopefully) (that)?) <i> (have)? (asked | noted | looked | started | mentioned | shared | explained | decided | helped | answered) | (someone | they | person | team) (is | are) (looking | going | coming | dealing | on)
  - (can | could) you (not | even | just)? read | (try | learn) (reading | to read) | (already | like) i said | i am (a | an) (real)? (human | person)
  - (you | customer) (need | needs) to (show | wait | come | follow) | (is | are) (very | really | so)? (easy | simple | quick) to return
  - (<glad> | pleased | able) to (say | tell you | report | confirm | inform you | let you know) (that)? (you | your | it | we | the)
  - ^ (in | for) your (case | situation) | (policy | this | that) applies to (everything | all | any | your)
  - (sorry | thanks | thank you) (about | for | that) SLOT
  - (?<! you | question | feedback | message | curiosity | honesty | candour | candor | thought | comment) (is | are) (always | also | <very> | more than)* welcome
  - (is | are | be) waiting for you | awaits
  - ((not | never | no need to) worry | no (worries | problem | trouble | rush | hurry) (at all)? | not a problem | your time | any time | anytime) (<about> | with) (?! <det>? question) (<thing> | <heading> | <rules>)
  - (day | evening | week | weekend | night) with <thing> | (visit | see | find) us (at | on | in | near) (?! SLOT)
  - (here is | this is) (a | an | your) (new)? (<belonging> | ticket | car | vehicle | flight | booking | appointment | test drive) (for you)? $
  - (hope to see | forward to (seeing | welcoming)) you (at | on | in | for | with | this | next | then | later)
  - (provide | give you) (with)? <det>? (financing | leasing | gift | trade in) | (welcome to | free to | can | may | just) (always)? ask for | come back for
  - >-
    (<i> | they | someone | team | colleague | manager) (will | shall | (am | are | is) going to)
    (<very> | personally | always | now | then | still | happily | gladly | simply | quickly | briefly)*+ (?! <speak>) .
  - <wish> .* (<glad> to | <i> (can | will)) (help | assist) (you)? with (that | it | this)
  - ^ (SLOT)? (<matter> | <sending> | <heading>) (any time | anytime | whenever)
  # A courtesy taken back, or turned into a slight.
  - for (once | a change) $ | at long last | (what | however) little | (even | especially) for (you | someone) | (<glad> to <help> | here for you) (unfortunately | sadly | alas) $
  - (too (many | much | hard | long | difficult | complicated) .? | a lot) for you $ | (is | are) not your (strong | forte | strength | thing) | (is | was) your (own)? (doing | fault | mistake)
  - ^ (trust me | rest assured | you have my word | <i> (promise | assure you)) $ | promise to (help | get | make | fix | find | do)
  - ^ expect | (no one | nobody) else | everyone else | in your (favor | favour) | (flight | trip | journey) in (business | premium)
