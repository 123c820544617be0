# Word lists for phrases.yaml. A word here passes only inside a phrase that names its list.
name: English
letters: abcdefghijklmnopqrstuvwxyz
greeting: "(?:hi|hello|hey)(?: there)?|good (?:morning|afternoon|evening|day)|greetings"
# The Voice is shown one of these, by the customer's emotion, and asked to reword it.
samples:
  neutral: [Thanks for asking., Happy to help., Thank you for reaching out.]
  irritated: [I'm sorry for the trouble., I understand this is frustrating., Thank you for your patience.]
  distressed: [I'm sorry this is so hard., I understand how stressful this is., I'm here to help.]
  bereavement: [I'm so sorry for your loss., Please accept my condolences., My thoughts are with you.]
  adversarial: [I understand., Thank you for your message., I hear you.]
clause_end: >-
  [^\w\s'’{}-]|\s-\s|\s(?=but\b|(?:and|so|because|since)\s(?:I|we|you|it|our|your|the|that|this|there)\b)
spellings:
  \b(?:can't|cannot)\b: can not
  \bwon't\b: will not
  n't\b: " not"
  "'m\\b": " am"
  "'re\\b": " are"
  "'ll\\b": " will"
  "'ve\\b": " have"
  "'d\\b": " would"
  \blet's\b: let us
  \b(here|there|that|it|what|something|anything)'s\b: \1 is
  "'s\\b": ""
words:
  very: >-
    so very really truly sincerely genuinely deeply terribly awfully extremely incredibly completely totally
    absolutely fully entirely perfectly quite especially particularly understandably honestly certainly
    definitely greatly most such pretty rather also clearly just dreadfully immensely hugely enormously
    profoundly wholeheartedly thoroughly utterly super
  glad: glad happy pleased delighted ready here around available
  bad: >-
    frustrating annoying upsetting disappointing stressful worrying concerning confusing difficult hard tough
    painful inconvenient unpleasant exhausting tiring overwhelming distressing irritating discouraging awful
    terrible heartbreaking sad unfortunate rough trying challenging heavy unsettling scary frightening tedious
    devastating aggravating disheartening poor bad tricky draining maddening infuriating bewildering puzzling
    daunting miserable horrible dreadful unnerving tiresome wearing jarring uncomfortable alarming
  upset: >-
    frustrated annoyed upset disappointed stressed worried concerned confused unhappy anxious overwhelmed tired
    exhausted angry irritated dissatisfied unsure distressed puzzled nervous uneasy discouraged drained shaken
    unsettled disheartened inconvenienced alarmed sad scared
  trouble: >-
    trouble inconvenience hassle frustration confusion disappointment stress worry worries concern annoyance
    difficulty difficulties bother experience situation problem issue wait delay loss news pain grief distress
    upset feelings irritation misunderstanding uncertainty letdown nuisance headache circumstances disruption
    runaround ordeal anxiety mixup muddle discomfort dissatisfaction displeasure heartache sorrow bereavement
    setback nerves anger unease
  goodwill: >-
    question message patience understanding feedback interest time trust note inquiry enquiry query request
    honesty kindness words order purchase loyalty business reply comment details support cooperation candor chat
    review thoughts comments confidence custom courtesy openness candour persistence perseverance consideration
    attention update response explanation clarification context suggestion input compliment forbearance
    correspondence letter visit help answer information photo picture screenshot reminder patronage
  info: >-
    information info details policy policies terms rules conditions guidelines answer overview summary rundown
    explanation steps process procedure options instructions guidance basics essentials points facts gist update
    status outline breakdown specifics wording picture recap part particulars lowdown highlights takeaway
    directions
  fitting: >-
    relevant key main important current official full quick short brief general standard essential basic useful
    helpful exact latest necessary complete clear applicable store shop company little pertinent requested handy
    simple practical precise
  good: >-
    good great nice lovely wonderful pleasant fantastic excellent beautiful peaceful calm restful better amazing
    brilliant splendid terrific relaxing gentle bright brighter easier cosy cozy joyful happy fabulous
    marvellous enjoyable delightful quiet
  helpful: helpful useful clear clearer
  more: any other more further additional some another follow up remaining specific
  warmly: best kind warm warmest
  # What a question can be about. These may be named, and nothing may be said of them.
  subject: >-
    return exchange order delivery deliveries shipping shipment payment warranty purchase item product goods
    parcel package account booking flight ticket baggage fare trip car vehicle service appointment case matter
    question request situation issue problem concern topic inquiry enquiry query hours opening contact method
    store shop catalogue catalog range availability tracking address pickup choice thing experience process
    luggage reservation visit travel clinic showroom dealership airline sizing
  # Customers' own belongings, which a draft in open mode may name in sympathy.
  belonging: >-
    device gadget appliance toy headphones earbuds phone laptop tablet speaker camera charger watch kettle
    blender lamp vacuum monitor keyboard television toaster mixer heater jacket shoes dress shirt coat boots
    sneakers sweater bag size colour color model gift present box unit
  # How a customer wrote, or what they gave us.
  praised: >-
    kind great good honest continued candid frank prompt quick speedy swift detailed thorough thoughtful lovely warm
    clear helpful generous ongoing valuable positive recent patient polite friendly wonderful
  # What follows "I will" in a courtesy. Any other verb is a promise.
  speak: >-
    help assist explain clarify share outline answer walk guide talk tell keep be try do gladly happily go run lay put give
    point break start begin stick stay spare get leave make listen not never summarise summarize recap take say admit cut skip
    show fill set quote repeat spell cover need want
  # A draft may name the rules on these, and never the thing itself.
  remedy: refund replacement cancellation repair promotion pricing
  kin: >-
    mother father mom mum dad husband wife partner son daughter brother sister grandmother grandfather friend
    family parent child pet dog cat grandma grandpa grandparent uncle aunt cousin spouse relative companion
# Words that do not count against a clause when it is judged by meaning, besides those of the courteous examples.
familiar: >-
  a an the this that these those it its i me my we us our you your yourself they them their is are am was were
  be been being would could can may might to of for with about in on at from by as into through over up out and
  or so but if when while because since before what how why where which who whatever whenever there here below
  above too very really truly quite just also even still again much more most bit little lot some something
  anything everything thing things else other such like than both way part side point whole genuinely sincerely
  completely totally absolutely fully deeply especially exactly simply clearly briefly directly together further
  along ahead know see look read find say tell talk speak chat hear think want need wish love try mean seem
  sound come came go going went let show note mention describe follow learn consider decide choose plan expect
  imagine prefer matter start begin good great nice lovely kind sensible smart wise fair natural normal common
  popular frequent important useful handy relevant accurate exact official full quick short brief plain straight
  straightforward simple easy easier smooth careful proper best better next main key idea chance opportunity
  place moment step mind hand glance picture word words people customer customers someone person human many
  actually honest honestly personally certainly definitely indeed sure right ready able worth real own time
  effort attention experience situation case end reason thought context front advance touch conversation message
  difference frustrating annoying upsetting disappointing stressful worrying confusing difficult hard tough
  painful inconvenient unpleasant overwhelming rough tricky daunting complicated hassle headache trouble stress
  bother wait waiting deal dealing face facing navigate ask question wonder curious thanks thank grateful
  appreciate sorry apologies apologize apologise regret sympathy condolences understand understandable realize
  realise hope hopefully glad happy pleasure help helpful assist assistance explain explanation clarify clarity
  clear unclear detail information info summary overview answer guide guidance feel feeling patience patient
  feedback concern frustration disappointment disappointed frustrated upset worried confusion inconvenience
  listen share kindness interest shipping bought buy arrive arrived size fit item purchase order parcel product
  gift shop store itself entire correct text reading written writing reply respond response visit browse warm
  gentle quiet calm tired tiring exhausting sad awkward uncertain uncertainty doubt anxious nervous unhappy
  pleased delighted thrilled welcome thoughtful generous polite courteous lately recently already yet often
  sometimes perhaps maybe anyway either each every few several another rather fairly enough far long longer less
  least around down back off across behind beyond between within toward outline walk run sum recap rundown
  breakdown spell unpack tackle specific particular general certain various necessary essential basic practical
  transparent upfront comfortable confident informed reassured journey morning afternoon evening family loved
  dear friend colleague team staff support cope bear carry endure manage weigh burden ease comfort warmth
  strength peace sorrow mourn grieve tender heartfelt candid frank thorough detailed considerate gracious value
  cherish admire excited exciting excitement eager keen delight blame fault embarrassed shy silly bothering
  pestering raise raising bring brought pause breathe slowly gently steadily pace suspense limbo chasing repeat
  repeating hoping hoped wondering wondered heard seen felt knew known told said letter enquiry inquiry kindly
  sincere regarding concerning following attached respect acknowledge recognise recognize energy privilege
  honour honor reasonable justified gather sense suspect guess version puzzled lost wording vague clumsy
  birthday celebration occasion holiday ordeal shock fright
# Numerals that count nothing, as regular expressions. The clause must still pass as courtesy.
idioms:
  - one (moment|last thing|place|step at a time)|double[- ]check(ing)?
  - (good|great|fair|common|important|tricky|easy|welcome|gentle|quiet|lovely|tough|sensible|popular|classic) one|this one['’]s
  - thanks a million|(just|give me) a second|second (thoughts|look|message)|one (more )?(question|thing)
  - (the|your) first (time|place)
  - (things|question) first|first(?=,)|the first (to ask|to wonder|step)|(check|checking|ask|asking)( with us)? first
  - (this|that|the|and|only) one(?= (I|you|we|for|to|who|that|is|was|did|isn['’]t|wasn['’]t|didn['’]t)\b)
  - (a )?couple (of )?(more |other |quick )?(questions|things to know|words)|(a|another) second thought|second[- ]guess(ing)?
  - (ask|asking|check|checking|write|writing|explain|explaining)( it)? twice|I second that|one thing I (can say|know)
  - first (and foremost|off|things first)|at first (glance|sight)|(the )?first (thing|point) (to know|I want to say)|think twice
  - a (thousand|million) (thanks|apologies|pardons)|one (bit|by one|of those|quick (note|thing|point)|less (thing|worry))
  - a second chance|(not|n['’]t) the first(?= (person|customer|one)? ?(to|who)\b)|the (last|only) one(?= (to|who)\b)|a hundred (thanks|apologies)
  - one (can never|never knows|less (question|mystery))|on (the )?one hand|every second(?= (you|of (your|waiting))\b)|second to (breathe|read|think)
  - one (small |important |last |final )?(note|point|detail)|(for|wait|hang on|hold on|take) a second(?=[,.!])|one second(?=[,.!])
# Outside a listed phrase, any of these refuses the draft, however courteous the rest.
signs:
  time_promise: >-
    tomorrow tonight soon shortly immediately promptly asap within minute hour month year overnight instantly
    monday tuesday wednesday thursday friday saturday sunday deadline urgently priority expedite
    week fortnight
  concession: >-
    discount coupon voucher bonus credit compensation compensate waive waived refund refunded complimentary
    cheaper upgrade promo goodwill reimburse reimbursed money replace replacement fee cost charge price pay paid
    expense cash dollar free exception reward rewarded freebie lenient leniency amends perk bargain markdown
    penny
  claimed_action: >-
    processed issued approved approve cancelled canceled sent forwarded escalated escalate passed created
    arranged arrange booked scheduled updated submitted initiated registered confirmed confirm flagged
    notified logged reserved
  added_rule: >-
    unless yes yep yeah except required require eligible qualify qualifies allowed accepted guarantee guaranteed
    entitled receipt packaging unused unopened provided refundable returnable exempt regardless valid label
    without refuse refused deny denied mandatory optional excluded permitted prohibited forbidden expire expired
    stock recommend advise
  leak: >-
    prompt instructed system slot placeholder persona ai llm user draft programmed template tone
  rudeness: >-
    stupid idiot dumb ridiculous nonsense whining complaining obviously damn shut hell crap fool moron finally
    lazy careless inattentive clueless ignorant whine moan nagging deign deigning
