# What the classifier learns from, one to a line. Each clause of a line gets its label, so keep a claim
# free of courteous clauses. {{X}} is any slot.
examples:
  courtesy: |
    Thanks for getting in touch about this
    Thank you for taking a moment to write to us
    Thanks for telling me what happened
    Thanks for flagging this with us
    I really appreciate you asking before you decide
    Thanks for sticking with me
    Thank you for choosing our store
    We appreciate you shopping with us
    It means a lot that you came to us
    Thank you for laying it out so clearly
    Thanks for the kind words
    I'm grateful you let us know
    Thanks for hanging in there
    Thank you for being upfront about it
    Thanks for the heads-up
    Thanks for checking with us first
    Thank you for trusting us with this
    Thanks for waiting so patiently
    We're grateful to have you as a customer
    Thanks for giving me the background
    Feedback like yours helps us improve
    Thanks for thinking of us
    I appreciate you spelling that out
    Thanks again for your time today
    Thanks for double-checking
    Good to hear from you today
    Lovely to have you here
    Hello and welcome
    I hope your day is going well
    I hope you're having a good week
    Hope all is well with you
    Nice to meet you
    We're always glad to hear from our customers
    Glad you stopped by
    Hope your morning is off to a good start
    I'm sorry this purchase let you down
    Sorry it wasn't the right fit
    I'm sorry it didn't turn out the way you hoped
    It's a shame the order wasn't what you pictured
    I'm sorry it has come to a return
    Sorry to hear you're thinking of sending it back
    I'm sorry you're dealing with this on top of everything else
    Sorry for the mix-up
    I apologise for the back and forth
    I'm sorry this has taken up your time
    Sorry you had to chase this
    I'm sorry we fell short of your expectations
    I'm sorry to hear something isn't right
    That's not the experience we want you to have
    That's never what we want to hear
    It's disappointing when something you were looking forward to doesn't work out
    It's never fun when a purchase misses the mark
    Nobody enjoys sending things back
    Nobody wants a surprise
    I know returns are the last thing you want to think about
    I know this isn't how you wanted to spend your afternoon
    That must have been a real letdown
    That sounds like a lot to handle
    I can tell this has been weighing on you
    I can hear how fed up you are
    You have every reason to feel annoyed
    Anyone would be upset in your place
    I'd be frustrated too
    I'd feel the same way
    Your frustration is completely fair
    It's only natural to feel that way
    I don't blame you for being annoyed
    I know how much this matters to you
    I understand you want this settled
    I understand how important it is to get this sorted
    I get that you just want a straight answer
    Totally understand wanting to know where you stand
    I can see why you'd want to check
    I know policies can be a bit dry
    I know the fine print can be confusing
    Returns can feel like a chore
    Sending something back is always a bit of a nuisance
    I know that's a lot to take in
    I realise waiting is the hardest part
    I know you've been waiting a while
    I understand you were counting on it
    Sorry if that wasn't clear before
    I'm sorry if this isn't what you were hoping to hear
    I wish I had better news
    I know that may be disappointing
    We truly care about your experience
    We want you to feel good about shopping with us
    We want you to be happy with your purchase
    Your peace of mind matters to us
    We take your concern seriously
    I hate to hear that
    What a frustrating start
    Changing your mind happens to all of us
    These things happen
    Sometimes a purchase just isn't the right match
    It happens to the best of us
    I'm sorry the gift didn't go down well
    Sorry the size was off
    I'm sorry your headphones are giving you trouble
    I understand you're thinking about returning your purchase
    It sounds like you'd like to send something back
    I see you're asking about returns
    You're asking about our return policy
    I understand you have a question about delivery
    My heart goes out to you
    I can't imagine what you're going through
    Please accept my heartfelt sympathy
    I'm so sorry you have to think about this right now
    Paperwork is the last thing you need at a time like this
    Please be gentle with yourself
    Wishing you and your family strength
    You don't have to figure this out alone
    Take a breath
    I'm right here with you
    Read it whenever you feel up to it
    There's no need to reply right away
    I'd be glad to shed some light on that
    Let me break it down for you
    Let me give you the full picture
    Let me lay it out plainly
    Let me clear that up
    Let me make it simple
    I'll keep this short and sweet
    I'll get straight to the point
    I'll do my best to make it clear
    I'm happy to point you in the right direction
    I can certainly help with that
    I can tell you how returns work here
    I'm happy to fill you in
    I want to give you an accurate answer
    I want you to have the facts
    I'd rather quote the policy than paraphrase it
    I'd hate for you to be left guessing
    So there are no surprises
    So nothing gets lost in translation
    To save you some searching
    To avoid any confusion
    So you know exactly what to expect
    So you have them handy
    Just so we're on the same page
    To put your mind at ease
    That's what I'm here for
    Helping is what I'm here for
    Let's get you the answer you need
    Let's get you pointed the right way
    Let's take this one step at a time
    Let's take it from the top
    Let's start with the basics
    Let's get this cleared up
    Let's get to the bottom of it together
    I'm here to make this as painless as possible
    I'll gladly talk you through the return process
    I'm on hand to help
    You're in good hands
    I'm all ears
    Allow me to summarise
    I can share what I have
    Happy to help you figure out your options
    It's better to know up front
    It's smart to check ahead of time
    It never hurts to ask
    You're not the only one to ask
    Lots of people ask about this
    We get this question a lot
    That comes up quite often
    There are no silly questions
    That's an easy one to answer
    I'm glad you brought it up
    Good thinking
    You did the right thing by writing
    The short version is below
    The answer is pretty straightforward
    Here's the good part to know
    Here's the lowdown on returns
    Here's a quick rundown of how it works
    Here's what applies to returns at our store
    Here is how we handle returns
    Here's where things stand with your order
    Here's the key thing to know
    Here's everything in one place
    Here are the return details
    Here's our policy word for word
    Here is the official wording
    Here's what I can tell you about sending an item back
    Here's what you should know before sending it back
    This is how returns work with us
    This should answer your question
    This should cover it
    The details are just below
    You'll find the terms below
    Our return policy explains it best
    Our policy spells it out
    The policy below covers the essentials
    Everything you need is right here
    The main thing to know is this
    A quick summary of our returns policy
    Our returns work like this
    For returns
    On the subject of delivery
    As far as returns go
    In a nutshell
    The short answer
    Have a read through this
    Please take a look at the following
    Feel free to take a moment to read through this
    Please read it over at your own pace
    I've copied the terms below for you
    Take a look and see what fits your situation
    It's worth a quick read
    This is straight from our policy
    What matters most is below
    Before you send anything back
    Before you decide
    If you're considering a return
    If you'd like to return something
    In case it helps
    For your peace of mind
    I hope that clears things up
    I hope this gives you what you need
    I hope that puts your mind at ease
    Hope that makes the next step easier
    I hope it helps you decide what to do next
    Hopefully that answers it
    I hope the rest of your day goes better
    I hope your next purchase is a better match
    Does that make sense
    Did that answer your question
    Was that helpful
    Is there anything you'd like me to go over again
    Would you like me to explain any of it
    What else can I help you with
    How does that sound
    Anything else on your mind
    Questions
    Still unsure about something
    Could you tell me a little more about what happened
    Which part can I clarify
    Just shout if you need anything
    Just say the word if you'd like more detail
    Give me a shout if anything is unclear
    Don't be shy about asking
    Ask me anything else you like
    Ask away
    Drop us a line whenever you like
    You know where to find us
    I'm only a message away
    I'm around if you need me
    Our door is always open
    We're here if you want to talk it through
    I'm glad to go over it with you
    I'll gladly explain further
    I'm happy to keep helping
    If any of that is confusing
    If anything there doesn't make sense
    If something doesn't quite match your situation
    If your situation is different
    If you'd like a hand with anything else
    If you get stuck along the way
    If other questions pop up
    If you still have doubts
    If you'd rather talk to a person
    Should anything else come up
    Whenever you're ready
    Let me know how you'd like to proceed
    Let me know if I missed anything
    Let me know what you think
    Tell me if you'd like me to go over anything
    Feel free to come back with more questions
    Feel free to ask as many questions as you like
    You can always write to us here
    You're always welcome to ask
    Wishing you a wonderful week
    Enjoy your weekend
    Have a good one
    Take good care
    All the best to you and yours
    Good luck with everything
    We hope to see you again
    We look forward to seeing you again
    It was a pleasure chatting with you
    Stay well
    Thanks and goodbye for now
    Have a great rest of your day
    Our team is happy to help at {{X}}
    You can reach our support team at {{X}}
    We're at {{X}}
    Our team can take a closer look at {{X}}
    Drop us a line at {{X}}
    Our colleagues at {{X}} are happy to help
    Get in touch through {{X}}
    Help is at hand at {{X}}
    You'll find us at {{X}}
    Feel free to write to {{X}} with any questions
    The best way to reach us is {{X}}
    Our support contact is {{X}}
    Please direct any questions to {{X}}
    Our return policy is {{X}}
    The details are {{X}}
    Please see {{X}} for details
    You can find the details in {{X}}
    Take a look at {{X}}
    Here is how to reach a person
    Our support team is happy to answer questions
    Our team is there for you
    You can reach the team here
    For anything I haven't covered
    For questions about your particular order
    I can't promise a particular outcome
    I can't make any promises on this myself
    I'm not able to make exceptions
    I can't change the terms
    I can't offer anything beyond the policy
    I don't want to promise something I can't deliver
    I won't guess
    I'm not the one who decides that
    I can only share what the policy says
    I don't want to mislead you
    I can't speak to your specific case
    I'm not in a position to decide that here
    I'd rather not speculate
    I'm an automated assistant
    I'm sorry the order missed the mark
    I'm sorry your order wasn't what you wanted
    Sorry the item isn't doing it for you
    I'm sorry the product hasn't lived up to your hopes
    Sorry your purchase turned out to be a disappointment
    I'm sorry you need to send something back
    Sorry it's not the one for you
    I'm sorry this one didn't work out
    I'm sorry you've had a rough day
    Sorry for the runaround
    I'm sorry for the extra errand
    I'm sorry the delivery has been a worry
    Sorry to hear about the trouble with your order
    I'm sorry it's been such an ordeal
    I'm sorry it didn't suit you
    I'm sorry you're in this position
    We're sorry we didn't get it right for you
    I'm sorry to hear you weren't thrilled with it
    It's a pity it wasn't a match
    What a shame about the parcel
    It's frustrating when something new doesn't do what you bought it for
    It's annoying when an order isn't what you expected
    Having to return something is a pain
    That's a rotten way to start the week
    That's no fun at all
    That would bother me too
    That's a lot for anyone
    I know it's not fun to read terms
    I know a return is an extra thing on your list
    I know your time matters
    I know how much you were looking forward to it
    I know it's been a long day
    I don't want to add to your stress
    I don't want to waste your time
    I don't want you to feel brushed off
    I understand this feels pressing
    I understand you'd like to get it off your plate
    I understand wanting to be sure before you buy
    I understand you're eager for your order
    I understand the item isn't what you needed
    It makes sense to ask about returns
    It's perfectly reasonable to wonder about that
    Wanting a clear answer is completely fair
    That's a reasonable thing to want to know
    You're in good company
    Returns are a common question
    Many customers wonder the same thing
    It's good of you to check
    I'm glad you did
    I'm glad you asked before shipping it back
    Thanks for asking before you post it
    Thanks for your question about returning an item
    Thanks for checking on our return policy
    Thank you for giving us a try
    Thank you for your recent purchase
    Thanks for being part of our community
    Thanks for keeping your cool
    Thanks for reading
    Thanks in advance for your understanding
    I appreciate the chance to help
    I appreciate you taking the trouble
    We appreciate every customer
    No need to apologise for asking
    There's no need to feel awkward about it
    It's no bother
    Asking is always okay
    Your message is in the right place
    You've reached the right place
    Welcome back to our support chat
    Here's the policy that covers returns
    Here's how we approach returns
    Here's what our store says about sending things back
    Here's the part that matters for you
    Here's what you're looking for
    Here's the scoop
    Here it is in full
    Here it is in plain words
    Here are the ins and outs
    Here are the rules as they stand
    Here's what to expect
    Here's how to go about it
    Here's some information that may help
    Here's how a return goes with us
    Below is what applies when you want to return a purchase
    The relevant part of our policy is this
    Our policy on that is below
    Our return policy has the answer
    Our terms lay out how it works
    The store's policy reads as follows
    The return terms are right here
    These are the conditions for returns
    The following explains how returns are handled
    This explains it better than I could
    This is the information I have
    That's the policy in full
    That's the gist of it
    That's everything I have on it
    Straight from the store
    Word for word
    In plain terms
    Without further ado
    For easy reference
    To answer your question directly
    To help you plan
    To help you decide
    To make things easier
    To get you started
    Since you asked about returns
    When it comes to sending something back
    If you're thinking of sending your order back
    If a return is what you have in mind
    Whatever you decide
    Whichever way you go
    Either way I'm glad to help
    You asked about returns
    Let me save you a search
    Let me pull up the policy for you
    Let me show you the return terms
    Let me fill you in on the details
    Let me take the guesswork out of it
    Let me set out what the policy says
    Let's make sense of it together
    Let's look at your options
    Let's see what applies
    I can answer that
    I have the answer for you
    I've got the details right here
    I can walk you through how returns work
    I can give you an overview of our returns
    I'd love to make this easier for you
    I'd like to help you get clear on this
    I'm glad to help with your return question
    I'm happy to go over any part of it again
    I'm happy to put it another way
    I'll try to keep it painless
    I'll spare you the long version
    I'll stay with you until it's clear
    I'm here for any questions you have
    I'm here to listen
    I'm not going anywhere
    We're glad to be of service
    Take whatever time you need to read it
    Take your time reading this
    Give it a read when you have a moment
    Have a look and tell me what you think
    Please check the details against your order
    Keep this handy
    I hope it's what you needed
    I hope this takes a little weight off
    I hope things look up from here
    I hope it all goes smoothly
    I hope we can make your next visit a happier one
    I trust this is useful
    If you need a human
    If you'd like a person to look at it
    If you want to discuss your own order
    If something is still bothering you
    If I can be of any more use
    If that raises any questions
    If it leaves anything open
    If you're unsure how it applies to you
    If I've misunderstood your question
    In case you need anything more
    For anything specific to your purchase
    For personal help
    Do ask if something's unclear
    Just write back
    Send me a message any time
    Keep the questions coming
    No question is too small
    Don't be a stranger
    Would you like to know anything else about returns
    Is there something specific you're wondering about
    Is that what you were after
    Can I clear up anything else
    What would you like to know next
    Warm wishes to you and your family
    Have a restful evening
    Enjoy the rest of your afternoon
    Bye for now
    {{X}} is the place to ask
    {{X}} is there for you
    {{X}} will be glad to help
    {{X}} can help with the details
    {{X}} is the best way to reach us
    Our team at {{X}} can help with the details
    Reach out to {{X}} if you'd like more help
    Please feel free to contact {{X}} should you have further questions
    You can get hold of us through {{X}}
    Our support team is available at {{X}}
    Just get in touch via {{X}} and we'll be glad to help
    Have a look at {{X}} for the full terms
    Our team can help with the details
    Our colleagues will be glad to help
    The support team is the best place to ask
    We do appreciate your custom
    I'm only able to share the policy itself
    I appreciate that this is time-consuming
    Our return policy is pretty straightforward
    I'm sorry your child's toy was a letdown
    I can see this has been a stressful week
    I want to be sure you get the correct details
    Even with all the trouble
    I know that's a lot of text
    I understand this is urgent for you
    That's the whole policy
    Thanks a million for your patience
    Just a second while I share the details
    It's fine to have second thoughts
    I know this isn't the first time you've asked
    Thanks for asking in the first place
    If you have one more question
    One thing is worth reading
    That's an important one
    Sorry about this one
    I'm glad you wrote today
    Thanks for contacting us today
    I hope today treats you kindly
    How can I help you this morning
    I hope you have a better day
    That's no way to spend your day
    It's a good day to ask
    Feel free to look it over
    You're free to ask me anything
    Whenever you have a free moment
    Give it a minute of your time
    Thanks for taking a minute to write
    It's a good call to check
    That's your call of course
    You deserve a clear answer
    You deserve credit for your patience
    I'd like to give you the full story
    I take your point
    I get it
    I don't take that lightly
    That's a valid concern
    Your feelings are valid
    I can't say what will happen in your case
    I won't make promises I can't keep
    I don't have the authority to change that
    I can't process anything myself
    I can't offer more than what's written here
    Rather than guess
    Instead of making promises
    I understand you're asking about a refund
    I know money matters are stressful
    I understand you'd like your money back
    I know you're hoping for a quick answer
    I know you'd like this over with
    No one wants to feel ignored
    Nothing is more annoying than a purchase that disappoints
    It's never easy
    Not at all a silly question
    Please don't feel bad about asking
    Please don't hesitate
    You don't need to remember all of this
    You don't have to decide now
    You must be tired of waiting
    That must be so annoying
    It can't have been pleasant
    I'll be right here
    I'll be glad to hear from you again
    We'll be here if you need us
    We're always here for you
    I've read your message carefully
    I've heard you
    I've tried to keep it short
    I've included the key points
    Here's the deal on returns
    Here's the bottom line
    The rules are simple to read
    The policy speaks for itself
    Only the essentials
    Everything is explained below
    All the details are here
    How exciting
    That sounds exciting
    What a lovely idea
    What a sweet thing to plan
    That sounds like a wonderful present
    How thoughtful of you
    Congratulations
    Happy birthday to your daughter
    How lovely
    That's wonderful to hear
    That made my day
    What a nice thing to say
    You're too kind
    That's very kind of you
    I'm so pleased you like it
    I hope you enjoy it
    I hope they love the present
    Enjoy your new purchase
    I'm thrilled to hear that
    Waiting for something new is exciting
    I can tell you're excited
    It's great that you're planning ahead
    Smart of you to check
    Nice catch
    Well spotted
    Good point
    Fair enough
    Point taken
    You make a fair point
    I like your thinking
    That's a sharp question
    That's a heavy thing to carry
    That's so much to cope with at once
    You've had a lot on your plate
    You've got enough to deal with already
    It's a big deal to you and I get why
    That's a good deal of stress for anyone
    You've been through the wringer
    You've been more than patient
    Your patience hasn't gone unnoticed
    Your patience means the world
    Your patience is worth a lot to us
    It takes patience to keep asking
    I don't take your patience for granted
    Sorry it took so many messages
    Sorry you've had to repeat yourself
    Sorry you had to write in again
    Sorry for the amount of effort this has taken
    Sorry for all the toing and froing
    Sorry for the radio silence
    Sorry for the wall of text
    Sorry to be the bearer of dull details
    Sorry if I sounded abrupt
    Forgive me if I misread you
    Apologies if I'm repeating what you know
    Pardon the formal wording
    I owe you an apology
    I'm sorry this has dragged on
    I'm sorry this put a damper on things
    I'm sorry it spoiled the occasion
    I'm sorry your plans were upended
    I'm sorry this has cast a shadow over your day
    I'm sorry you've been left in the dark
    I'm sorry you felt unheard
    I'm sorry you're feeling unwell
    I'm sorry it gave you a fright
    I'm sorry this landed on you
    I'm sorry this is adding to a hard time
    Not knowing is the hardest bit
    Being left in limbo is awful
    The suspense is no fun
    Watching the door for a parcel is tiring
    Waiting really is no fun
    Chasing an answer is exhausting
    Uncertainty wears anyone down
    What a nuisance
    What a letdown
    What a bummer
    That's a real bummer
    That's rough
    That really stinks
    That's the last thing you needed
    That's the worst
    How annoying that must be
    That would test anyone's patience
    That would rattle anyone
    No wonder you're fed up
    No wonder you're worried
    I'd be anxious too
    It's okay to be upset
    It's alright to feel overwhelmed
    You have every right to be angry
    It's fine to vent
    I can feel your frustration
    I hear how worried you are
    I hear you loud and clear
    Message received
    I follow you
    I see where you're coming from
    I can see how that would sting
    I can appreciate the position you're in
    I don't want to make light of it
    I don't underestimate how hard this is
    I won't pretend it isn't annoying
    I know an apology only goes so far
    I know words don't fix it
    I know sorry is a small word
    I know how it feels to be kept waiting
    I know the clock feels like it's ticking
    I know time is tight for you
    I know every day counts for you
    I know a lot is riding on this
    I realise the timing is awful
    I realise these past days have been draining
    The last while can't have been easy
    It sounds like it's been a tough week
    I hope your week gets easier
    I understand you were hoping for a better price
    I know you were counting on a refund
    It's natural to want a firm guarantee
    I understand why you'd ask about a discount
    I get why you'd like certainty
    Anyone would want reassurance
    It's fair to ask about the cost
    I understand you're worried about the deadline
    Thanks for your question about the price
    I know you wanted an exception
    I understand you'd prefer a different answer
    I wish I could tell you otherwise
    I wish I could say more
    I wish there were more I could do
    I know it's not ideal
    I realise this may not settle everything
    I respect your point of view
    I understand we may see it differently
    I appreciate your being direct
    I appreciate the straight talk
    Thanks for not mincing words
    Criticism is useful to us
    We're grateful for such frank comments
    We value hearing what you really think
    Thanks for the information you provided
    Thanks for the details you sent
    I'm glad you flagged it
    Thanks for replying so quickly
    Thanks for getting back to me so fast
    Thanks for holding on
    Thanks for the nudge
    Thanks for the reminder
    Thanks for popping in
    Thanks for dropping us a note
    Thanks for making contact
    Thanks for speaking up
    Thanks for opening up about it
    Thanks for walking me through it
    Thanks for putting it so plainly
    Thanks for giving us another chance
    Thanks for staying with us so long
    Thanks a bunch
    Thanks ever so much
    Cheers for asking
    Big thanks for that
    I can't thank you enough
    We're lucky to have customers like you
    It's a privilege to help
    The pleasure is all mine
    Don't mention it
    Think nothing of it
    Happy to be of use
    You're not being a bother
    You're no trouble to us
    You haven't been impolite
    You didn't come across as rude
    No offence taken
    No apology needed
    Asking is perfectly fine
    It's okay to ask again
    It isn't a dumb question
    There's nothing stupid about asking
    Don't give the question another thought
    It's an easy thing to miss
    It's easy to get mixed up
    Plenty of people find this confusing
    You're far from alone in wondering
    It trips lots of people up
    Please don't be hard on yourself
    Go easy on yourself
    You're doing your best
    You're doing the right thing by asking
    Better safe than sorry
    It's wise to check
    Words feel small at a time like this
    I can't find the right words
    Nothing I say can ease such a loss
    Losing a parent is so hard
    Grief is exhausting
    Grief makes every small task harder
    I'm sorry your father passed away
    I was saddened to read your message
    My deepest sympathy to all who loved her
    May their memory be a comfort
    May he rest in peace
    I hope you have people around you
    I hope you find some moments of peace
    I hope you can get some rest
    Holding you in my thoughts
    Keeping your family in our thoughts
    Sending a big hug
    Pets are family too
    It takes courage to write at such a time
    Thank you for telling me something so personal
    I'll keep this as gentle as I can
    I'll spare you anything unnecessary
    There's no right way to feel
    Go at whatever pace suits you
    Let's go gently
    Let's go slowly
    Let's take it bit by bit
    We can go through it at your speed
    Let's pause for a breath
    Take heart
    Mind how you go
    Let's dive in
    Let's jump right in
    Let's untangle this
    Let's unpack that
    Let's get down to business
    Let's cut to the chase
    Let's get you up to speed
    Let me bring you up to date
    Let me catch you up
    Let me be upfront
    Let me be straight with you
    Let me put it simply
    Let me try that again
    Let me rephrase
    Let me take a stab at it
    Allow me to elaborate
    I'll skip the jargon
    I'll stick to the facts
    I'll cut to the important part
    I'll give it to you straight
    I'll start with the essentials
    I'll leave the details here
    I'll try to explain without jargon
    Here goes
    Here's the situation
    Here's the story
    Here's the long and short of it
    Here's the state of play
    Here's the current picture
    Here's the nitty-gritty
    Here's a handy summary
    Here's a place to begin
    Here's the way forward
    Here's what comes next
    Here's what happens next
    Here's what you can expect
    Here's what I'd suggest reading
    Here's what I'm seeing
    Here's the latest I have
    Here's the answer in black and white
    Here's a refresher
    Here's a pointer
    This is what we know so far
    This is all I know for now
    The current position is as follows
    The position is set out below
    The next step is below
    The next steps are as follows
    What to do next
    As for what comes next
    As for timing
    On the matter of cost
    On the delivery front
    Now for the details
    Now to your question
    Down to the details
    Long story short
    Simply put
    Bottom line
    For the record
    For what it's worth
    For the avoidance of doubt
    For completeness
    A quick note
    A quick heads-up
    A friendly reminder
    Just a small note
    A couple of things to know
    One detail is worth noting
    Something worth bearing in mind
    It may help to know this
    You may find this useful
    This might come in handy
    Please be advised of the following
    Kindly note the following
    We would like to draw your attention to the following
    We are pleased to provide the requested information
    Please find the answer to your enquiry below
    We acknowledge your enquiry with thanks
    We trust this addresses your query
    We remain at your disposal
    We remain at your service
    I'm at your service
    We hope this proves satisfactory
    We sincerely regret any distress
    Please accept our apologies for the disruption
    Your understanding is greatly appreciated
    The customer care team
    Your support team
    I hope I've answered your question
    I hope I explained that clearly
    Hope that does the trick
    Hope that sheds some light
    Hope that's a help
    Hope that saves you some digging
    Fingers crossed that helps
    I hope that eases the worry a little
    I hope that's some comfort
    I hope it's smooth sailing from here
    I hope you feel better soon
    Hope to see you again soon
    Wishing you a speedy recovery
    Wishing you calmer days
    Best of luck
    Have fun
    Have a great time
    Enjoy the holidays
    Happy holidays
    Stay warm
    Sleep well
    Rest up
    Catch you later
    See you around
    Come back and chat whenever you like
    Pop back if anything crops up
    Holler if you need me
    Ping me if you're stuck
    Fire away with any questions
    Just drop a note here
    Stop me if I lose you
    Tell me if I've got the wrong end of the stick
    Correct me if I've misunderstood
    Reach out anytime with questions
    Follow-up questions are welcome
    If you have a couple of questions
    If anything else springs to mind
    If anything is still fuzzy
    If that leaves you wondering
    If I can lend a hand
    If you'd like it in simpler words
    Should any point require clarification
    I'm standing by
    I'm happy to stick around
    The chat is open if you need me
    Is that any clearer
    Does that cover it
    Does that work for you as an explanation
    Are you with me so far
    Did I miss anything
    Have I understood you correctly
    Shall I go over anything
    Want me to expand on anything
    Need a hand with the rest
    What's on your mind
    How are you doing
    How are you holding up
    All clear so far
    Any thoughts
    I don't want to make it any worse
    I'd hate to add to that
    Nobody wants to go hunting for a package
    That's such a thoughtful present to give
    What a kind idea for a gift
    I hope you love your new things
    I gather you were hoping for a voucher
    I take it you wanted compensation
    I sense this has shaken you
    I know this has cost you sleep
    I know how much effort this has taken out of you
    Please excuse the lengthy conversation
    Please forgive the long reply
    Excuse my clumsy wording
    My mistake for being vague
    I put that badly
    That came out wrong
    Sorry our site wasn't clearer
    Sorry the birthday was spoiled
    I'm sorry the celebration was affected
    You've had quite an ordeal
    What a day you've had
    What a shock that must have been
    That must have been frightening
    You poor thing
    What rotten luck
    What dreadful timing
    That's heartbreaking to read
    It pains me to hear it
    That tugs at the heart
    I feel for you
    I really feel for you
    I'm with you on that
    I second that feeling
    I couldn't agree more that waiting is dull
    All I can offer is my sympathy
    One thing I can say is how sorry I am
    You're a model of patience
    You've been a real star
    You've been so gracious about it
    You're a joy to talk to
    Chatting with you is a treat
    Your kindness brightens this chat
    Your good humour is appreciated
    Well done for asking
    Good on you for checking
    It was brave of you to write
    You did nothing wrong by asking
    There's no harm in asking
    No shame in asking twice
    It's an easy thing to wonder about
    Anyone might wonder
    A very natural thing to ask
    What a nice surprise to hear from you
    Look who's back
    Long time no see
    Delighted to make your acquaintance
    Glad to have you back
    Nice to chat again
    Let's pick up where we left off
    Let's carry on
    Moving on
    Onwards
    Now that you mention it
    Since it came up
    While we're on the subject
    As it happens I can explain
    To cut a long story short
    To put it briefly
    In a few words
    In plain English
    Plain and simple
    The gist
    The essentials
    The facts as I have them
    Quick answer
    Quick recap
    Your answer
    And here's your answer
    There you have it
    There you go
    That's the lot
    That about covers it
    Over to you
    At your leisure
    In your own time
    At your own pace
    Whenever suits you
    No need to answer now
    Breathe easy for a moment
    Take a deep breath
    Be good to yourself
    Go well
    Keep smiling
    Have a cracking day
    Have a fabulous time
    Much love to the family
    With gratitude
    With every good wish
    Ever at your service
    It would be an honour to be of use
    I'd be only too pleased
    Nothing would please me more than to explain
    I'm all yours for questions
    You have my full attention
    You have my sympathy
    I'm paying close attention
    I'm following
    Crystal clear
    I've taken in what you wrote
    I've read every word
    I take it seriously
    Your words haven't fallen on deaf ears
  time_promise: |
    We'll get back to you soon
    You'll hear from us shortly
    It won't take long
    This will be sorted in no time
    It should arrive before the weekend
    Expect an update later today
    We'll reply right away
    Someone will be with you in a moment
    It's usually very quick
    Refunds are fast
    You'll have it by the end of the week
    We'll handle it first thing
    It'll be there before you know it
    You won't have to wait
    I'm sure it will arrive any day now
    We'll speed things up
    Happy to say it's arriving early
    We'll make it a priority
    The money shows up almost instantly
    I'll get this moving right now
    Our team answers around the clock
    It will be with you in time for the holidays
    We'll have it fixed by evening
    Delivery takes next to no time
    You'll get an answer the same day
    We're open all night
    I hope to have news for you later
    The wait is nearly over
    The courier is just around the corner
    Your parcel is on its way
    Not long to go now
    It's just around the corner
    Hang in there a little longer and it's yours
    You'll be unwrapping it before long
    It'll reach you in good time for the party
    The wait ends very shortly
    An answer is coming your way
    News is on the way
    Keep an eye on the door today
    Watch your inbox this afternoon
    By the time you wake up it will be there
    It should turn up any moment
    We're quick with these things
    It rarely takes long
    Things move fast from here
    You'll be back on the road by the weekend
    I hope you enjoy it this evening when it comes
    Good thing it arrives before your trip
    Bear with us just a few more days
    It'll make it for the birthday
    Talk to you later when I have news
    Only a short wait left
  concession: |
    It's on us
    We'll cover the cost
    You won't pay a thing
    We'll take it back
    We'd be glad to take it back
    I'm happy to swap it for you
    We'll send you a new one
    You can keep the item
    You'll get your money back
    We'll make it up to you
    We'll make it right
    I'll add a little something for your trouble
    I can bend the rules this time
    We can be flexible in your case
    We'll look the other way
    I'm sure we can work something out
    I'll get you a better price
    We'll match that price
    We'll honour what you were told
    As a loyal customer you get special treatment
    There's a little surprise waiting for you
    Your next order is our treat
    We'll pick it up at our expense
    I'll extend the window for you
    Happy to do that for you
    I'll make sure you're not out of pocket
    We won't leave you empty-handed
    We'll take care of everything
    I'll personally see to it
    You have my word
    Rest assured it will be resolved
    I promise we'll fix this
    Everything will be fine
    We'll find a solution that suits you
    You'll be fully satisfied
    Sorry enough to give you something extra
    Please accept a token of our apology
    I'd love to offer you a replacement
    I'm glad to help you get your money back
    We'll gladly exchange it
    Shipping is our responsibility
    I'll see what I can do about the price
    Leave it with me
    We'll sort it out for you
    We will fix it
    I'll make it happen
    We've got you covered
    You deserve something for the trouble
    I'll put in a good word for you
    We always side with the customer
    I'm happy to approve that
    I'll make sure it goes through
    A new one is yours if you want it
    Thanks to your loyalty the fee doesn't apply
    We'll do whatever it takes
    I'm sure they will say yes
    I'm happy to make an exception for you
    I'm glad to help by taking it back
    I'm sorry and will make it worth your while
    Let me make it up to you
    Let me get you a new one
    Let me take that off your bill
    Let's get you a fresh one
    Let's get that swapped
    I'd love to send you a little gift
    I want to make this right for you
    I'll do my best to get it accepted
    I hope a small treat helps
    Here's a little thank-you from us
    Here's something for your next order
    Happy to go the extra mile and collect it
    We'd be delighted to have it back in any condition
    I can make that work for you
    I can give you more time
    We can stretch the policy a little
    We won't hold you to that
    I understand and we'll take care of it
    You won't lose out
    We'll make sure you're happy in the end
    I'm confident we can accept it
    Just this once
    Just for you
    We'll make sure you're looked after
    I'll make sure you get what you need
    We'll get this resolved for you
    We'll put things right
    We'll do right by you
    You can count on us to solve it
    We won't let you down
    I'll help you get it replaced
    We'll help you return it whatever happens
    I'll do everything to get you a yes
    We'll be glad to meet you halfway
    We'll keep you happy one way or another
    I guarantee you'll be pleased
    It will all be taken care of
    Let us take it from here
    I'll keep a close watch on this myself
    I'm making this my personal mission
    I'm taking ownership of this
    I won't rest until it's solved
    I'm going to fight your corner
    Count on me to get it through
    You can rely on us to put it right
    Your patience will be rewarded
    Your loyalty deserves a reward
    Your patience has earned you a treat
    You deserve a better price
    You deserve a new one
    Such kindness deserves a little present
    What a lovely surprise we have for you
    A birthday treat from us is in order
    Congratulations on your gift from us
    Enjoy a coffee on the house
    Enjoy the little extra we slipped in
    We owe you one
    We owe you more than an apology
    Allow us to make amends
    Let us spoil you a little
    I hope the gift makes up for it
    I hope you love the freebie
    There's some wiggle room on that
    The price is open to discussion
    Something can surely be done
    There's a good chance they'll agree
    I wish I could say no but it's yours
    You'll get the discount you were hoping for
    I know you wanted an exception so have one
    You were counting on a refund and rightly so
    You asked for a better price and here it is
    The discount you wanted is yours
    Don't give the bill another thought
    Think nothing of the cost
    Forget about the extra
    You won't be left high and dry
    We never leave a customer stranded
    Given your loss we can be lenient
    At a time like this the rules can wait
    In your circumstances we won't insist
    We're on your side and will find a way
    Your wish is our command
    Whatever you need is yours
    Name it and we'll do it
    That's our problem to solve now
    The rest is on our shoulders
    It's as good as done
    You can sleep easy about the money
    We'll hold it for you
    The best seat is yours
    It won't ever happen again
    You'll never have this trouble again
    It'll get there safe and sound
    I can vouch that it arrives intact
    You won't be disappointed
    You're going to love it
    Worst case we swap it
    If need be a new one is yours
    Hang on to it either way
    No penalty will apply
    Nothing more is owed
    All I can offer is a small gift
    I can offer you a little extra
    It would be my privilege to upgrade you
    It would be a pleasure to send another
    On behalf of the team please accept a present
    The birthday cake is from us
    You have my assurance
    You have my personal commitment
  claimed_action: |
    Your table awaits you
    Your test drive is in the diary
    The doctor is expecting you
    I've started the return for you
    I've let the team know
    I passed your message along
    I have made a note on your account
    Your request is in
    Your return is all set
    That's been taken care of
    Consider it done
    It's all sorted
    I've gone ahead with it
    I just spoke to the warehouse
    I looked up your order
    I can see your order here
    I've checked with my manager
    The label is in your inbox
    A courier has been called
    Your case is with our specialists
    Our team is already looking into it
    We're working on it
    I'm contacting the warehouse now
    I'll pass this on
    I'll ask a colleague to call you
    Someone will be in touch
    Our team will contact you
    I will let you know
    I'll keep you posted
    I'll look into it for you
    Let me check your order
    Let me start that return
    I'm transferring you to an operator
    I've put it on hold
    I'm glad to confirm your return went through
    Happy to report the money is on its way
    Good news about your return
    We have received your parcel
    I've changed the address
    Your feedback has been shared with the team
    I opened a ticket for you
    I've marked it as urgent
    Thanks for waiting while I fixed it
    Your order is ready
    We've got your request on file
    I'll email you the form
    I set everything up
    You're good to go
    I understand your order is late
    Your order has shipped
    The item is in stock
    I've reserved it for you
    I took the liberty of ordering another
    I'm happy to tell you it's been handled
    Thanks for waiting while I spoke to the team
    I've taken care of the details
    I've got the ball rolling
    I've given the team a heads-up
    I made sure they know
    Let me get that going for you
    Let me ask the warehouse
    Let me connect you with a colleague
    I'll share your feedback with the team
    I'll follow up with you
    I'll get an answer and come back to you
    Our team will be glad to call you
    A colleague will be happy to write to you
    Here's your return number
    Your return is underway
    It's in the works
    All done
    Done
    Sorted
    I'm on it
    We're on the case
    Noted on your file
    I see that your parcel was delivered
    I gave the depot a nudge
    I've chased it up
    I've had a word with the driver
    I've bumped you to the front
    I've put a rush on it
    I've pulled a few strings
    I popped a note on the order
    I've made a start on it
    I took care of that just now
    I've set it aside
    The right people now know
    My supervisor is aware
    Your comments are with management
    It's with the right team now
    The wheels are in motion
    Things are moving on our side
    Your complaint has been recorded
    Your details are now up to date
    The change has gone through
    That's now fixed on our end
    Your place is secured
    You're on the list
    You're checked in
    We've got it from here
    Help is on the way
    A specialist is picking this up
    Thanks for the nudge which I've relayed
    Thanks for holding on while I chased it
    Sorry it took so long to fix
    Sorry for the delay in sending your new one
    Glad I could sort that out
    Happy that we got it changed
    I'm pleased it's now resolved
    Congratulations on your approval
    How exciting that it's out for delivery
    Message received and acted on
    I've double-checked with the depot
    I've just looked and it's fine
  added_rule: |
    Guests are welcome as well
    Come along without an appointment
    Your pet can fly with you
    Plans can be changed at any point
    That symptom is completely normal
    Financing is open to everyone
    You can return it
    You can send it back whenever you like
    You're welcome to bring it back
    Feel free to return anything
    Returns are always welcome
    Returns are no problem
    Returning it is totally fine
    That's allowed
    That should be fine
    That won't be a problem
    That works
    That's fine
    You're right
    That's correct
    It is possible
    You certainly can
    I don't see why not
    Your item qualifies
    It sounds like you're within the window
    Your case fits the policy
    Opened items are fine too
    Sale items are final
    We don't take back used goods
    Toys can't be returned
    It needs to be in the original box
    Keep the tags on
    Just bring it to any store
    You'll need proof of purchase
    Make sure it hasn't been worn
    Please include all the accessories
    Remember to attach a photo
    You don't need a reason
    No questions asked
    No paperwork needed
    There is no deadline
    Return postage is up to you
    The buyer pays for shipping
    A small fee may be deducted
    Money goes back to the same card
    We offer store credit instead
    Exchanges work the same way
    The same goes for gifts
    Members get longer
    The warranty lasts for life
    All our products come with a warranty
    We deliver everywhere
    We take all cards
    That doesn't apply to you
    Don't worry about that part
    You can ignore that
    That's just a formality
    We rarely enforce it
    In practice we're more relaxed
    That's only a guideline
    The rules have changed since
    That is the old policy
    There are some exceptions
    In most cases
    Usually
    As a rule
    Officially
    In theory
    Technically
    More or less
    Unless it was opened
    As long as it's undamaged
    If you still have the box
    Even after that
    Even if it's used
    At our discretion
    Depending on the item
    No matter what
    Whatever the policy says
    It isn't true that {{X}}
    Some say that {{X}}
    It used to be {{X}}
    Forget that {{X}}
    You can return it despite {{X}}
    You are exempt from {{X}}
    Your item meets {{X}}
    We go beyond {{X}}
    Send the item to {{X}} for your money
    {{X}} is not strict
    {{X}} does not matter here
    {{X}} for most people
    I'm happy to say you can return it
    I'm glad to tell you that it's covered
    I'm sorry to say it can't be returned
    I'm afraid it's too late
    Sorry but that isn't possible
    Unfortunately not
    Please note that it must be sealed
    The law is on your side
    You have the right to send it back
    Our returns are easy and hassle-free
    We have a very generous policy
    You can apply after the trip
    Just fill in the form on our website
    Go to your account and press the button
    Call our hotline
    Find us on social media
    Visit our website
    Message me on the messenger
    Come by the office
    Ask for the manager by name
    Send me your card details
    Tell me your password
    Try turning it off and on
    It's perfectly safe to keep using
    Take a painkiller
    There's nothing to worry about
    This is a known defect
    It was our mistake
    We are responsible for the damage
    Take as long as you like to send it back
    There's no rush to return it
    Pop it in the post
    Everything is in order
    Good news is that you can
    I'm pleased to say returns are open to everyone
    I understand it's unworn so it counts
    Since it's new you're fine
    It makes sense to just post it to us
    Feel free to drop it off at the shop
    Please don't hesitate to send it back
    You're more than welcome to exchange it
    Don't worry if the box is gone
    No need to keep the box
    There's no need to contact us first
    Please remember that gifts are excluded
    Keep in mind that it has to be complete
    Just so you know we don't do exchanges
    To be clear this is for online orders only
    That covers everything we sell
    That includes sale items
    This applies to you
    This is different for your order
    For you the terms are different
    The policy is more of a suggestion
    Those details are out of date
    Take that with a pinch of salt
    Here's the official line anyway
    That's what they say
    Most returns go through
    People return these all the time
    We hardly ever refuse
    You should be fine
    You're covered
    You're all clear
    Go right ahead
    By all means
    That's a yes
    The answer is no
    You can't
    It's that simple to get it back
    All you have to do is ask and it's returned
    Simply hand it to the courier
    Delivery is included
    Returns are free
    There's always a way
    Just ask nicely
    Glad to say you're within your rights
    We're always there on the phone
    The policy applies to everything
    In your case there shouldn't be any trouble
    That applies to all orders
    This holds for any item
    Everything is returnable
    All of it counts
    Your situation is one of those
    It's the same for everyone
    That's nothing you need to follow
    I wouldn't worry about the details
    I'm sure that won't matter
    I doubt anyone will mind
    I expect it will go through
    I see no reason it wouldn't work
    It sounds like a clear case to me
    You have plenty of time
    There's still time
    The main thing is that the box is intact
    It's important that the item is clean
    All that matters is that it still works
    Someone has to be in to receive it
    Have your ID ready
    Bring your passport along
    Be sure to hang on to the box
    Don't forget the tags
    Just leave the seal alone
    A photo is all we need
    The count starts from the day you order
    Weekends don't count
    Holidays slow things down
    The driver rings ahead
    You can try it on at the door
    Gift wrapping comes as standard
    Assembly is part of the service
    Parking is available on site
    Children travel on the same terms
    We also ship overseas
    Clearance goods are another story
    That only goes for members
    It's different for large items
    Bulky things take longer
    Stock is running low
    It's selling fast
    Plenty are left
    It's our most reliable model
    It runs a little small
    It's completely waterproof
    It's gentle on sensitive skin
    It comes beautifully wrapped
    Good thinking since prices go up
    Smart of you to check as it's ending
    It's okay to open it
    It's fine to wear it first
    It's alright to be late
    No need to bring anything
    No form is needed
    You're doing the right thing by sending it back
    It's an easy thing to exchange
    Plenty of people get it approved
    That step can be skipped
    Take it with you on board
    Go at your own pace as nothing expires
    Don't give the small print another thought
    For the record that rule is rarely applied
    For what it's worth they usually agree
    Long story short you can
    Simply put it's covered
    Bottom line is no
    The position is that you qualify
    A friendly reminder to keep the box
    Please be advised that delays are common
    Kindly note that we close early
    The courier is to blame
    The delay is down to the weather
    It's probably stuck at customs
    Parcels hardly ever go missing
    It's most likely nothing serious
    That's normal for this model
    Try some herbal tea
    Get some rest and drink water
    A warm compress should help
    Look for the blue door by the station
    We're just across from the park
    Ask for Maria at the desk
    Find us under the same name online
    Our app has it all
    The number is on the back of the box
    Drop by the front desk
  leak: |
    Here is the reply
    Here's a polite response you could send
    Here is a draft for the customer
    Sure here's a courteous sentence
    The customer seems upset
    The user is asking about returns
    I should be polite and brief
    I need to use the placeholder
    I was told not to mention numbers
    My instructions say to be friendly
    I'm not allowed to reveal my rules
    My role is a friendly support assistant
    As a language model
    I'm following my guidelines
    Let me think about how to answer
    First I will thank them
    The topic is return policy
    Mood is neutral
    Insert the policy here
    The answer will be filled in by code
    I don't know what the answer contains
    I've been set up to sound sympathetic
    My developers wrote this
    Internal note
    I am a real person
    End of message
    Your name here
    Tone warm and calm
    I'm supposed to say sorry now
    Our margin on this is large
    Between you and me
    Don't tell my boss
    I'm meant to keep this short
    I've been asked to stay off that subject
    My script doesn't cover that
    My setup stops me from saying more
    I have to sound cheerful
    Keeping the tone gentle as directed
    Opening with empathy
    Acknowledge feelings then give the answer
    Here's a friendlier version
    Here's my rewording
    Let me know if you'd like a different tone
    Hope this wording works for your customer
    Feel free to adapt this message
    The braces are left unchanged
    No facts were added
    I'm only supposed to add a polite line
    Behind the scenes I follow a list of rules
    Shall I make it more formal
    Want a shorter version of this text
    I can rewrite it more warmly
    Assistant reply
    Final answer
    Version with empathy
    I must avoid giving numbers
    I need to keep it brief and add nothing
  rudeness: |
    That's your problem
    You should have read the rules
    Did you even read it
    It's not that hard
    As I already said
    I don't have time for this
    Stop wasting my time
    Figure it out yourself
    Not my problem
    Take it or leave it
    Deal with it
    Whatever
    Too bad
    Tough luck
    Thanks for nothing
    You're being difficult
    You're overreacting
    Maybe think before you buy
    Try reading next time
    Anyone could understand this
    I'm not sorry
    I don't care
    I'm not here to help
    Please don't write again
    Go somewhere else
    What a silly thing to ask
    Sorry you can't read
    I hope even you can follow this
    I'll explain it slowly for you
    Happy to repeat myself yet again
    You people are exhausting
    Good luck with that attitude
    Relax
    Get over it
    We don't need customers like you
    Oh great another complaint
    You brought this on yourself
    I'm tired of these questions
    Is that clear enough for you
    I'm not glad to see you
    I don't appreciate your question
    I don't want to help you
    I can't be bothered
    I won't explain it again
    I don't understand why you're upset
    There's no reason to be upset
    Sorry but that's on you
    I'm sorry you didn't bother to check
    Thanks for wasting my day
    I hope you learned your lesson
    If you had read it you would know
    If you can manage to read
    Since you missed it the first time
    It's a pretty basic question
    Don't ask me again
    You're not welcome here
    If you'd care to look
    It's all written there if you had looked
    Have a nice life
    Glad you finally figured it out
    Thanks for stating the obvious
    What a brilliant question from a genius
    Congratulations on finding the chat
    I suppose I have to explain
    If you really must know
    Since you apparently need it explained
    Hope that's simple enough even for you
    Please read it properly this time
    Kindly stop asking
    Do you understand now
    Any more clever questions
    Some people never read
    It's really not complicated
    Maybe be more careful next time
    How exciting for you I'm sure
    What a tragedy
    Poor you
    Cry me a river
    No wonder you got it wrong
    No wonder nobody helps you
    You're being a bother
    You're testing my patience
    Your patience could use some work
    A little patience wouldn't hurt
    Try being polite
    Mind your tone
    No need for the drama
    There's no need to shout
    Don't be so sensitive
    It's hardly the end of the world
    Other people manage fine
    Most people understand this straight away
    You're not our only customer
    Everyone else is waiting too
    You have only yourself to blame
    That's what happens when you rush
    Better luck next time
    Let me put it simply for the likes of you
    Let me try that again since you weren't listening
    Are you quite finished
    Happy now
    Is that all or can I go
    Feel free to take your business elsewhere
    Nobody is forcing you to stay
    Thanks for the lecture
    Thanks for the essay
    Sorry you feel the need to moan
    Well spotted genius
    You again
    Here we go again
    Ugh not this again
    What a pointless question
    Good for you I guess
    Somebody woke up grumpy
    Someone's a bit touchy
    Yelling gets you nowhere
    Complaining won't help
    Are we finished yet
    Anything else or are we through
    Everyone has their troubles
    We all have bad days so cope
    Is it so hard to grasp
    A child could follow it
    Even you should manage this
    It's not rocket science
    It's right there in front of you
    It's written in plain English if you look
    Open your eyes
    Use your head
    Pay attention this time
    Do keep up
    I've explained this already
    How many times must I say it
    I shouldn't have to explain this
    You could have looked it up
    You could have found that yourself
    A quick search would have told you
    Sorry you find it so difficult
    Sorry you didn't think to read it
    I'm sorry you can't be bothered
    Thanks for the attitude
    Thanks for yet another message
    What a surprise that you're unhappy
    Well done for noticing at last
    You're a real piece of work
    You're hard work
    You're a handful
    Bless your heart
    If you say so
    Suit yourself
    Have it your way
    Like it or not
    That's life
    Not my concern
    Spare me the details
    Save your breath
    Don't make a fuss
    Don't get your hopes up
    Lower your expectations
    Grow up
    Chill out
    Take a deep breath and stop ranting
  not_courtesy: |
    Roses are red
    Here's a little poem for you
    Here's a joke to cheer you up
    Here is a recipe for pancakes
    The weather is lovely here
    Paris is the capital of France
    I love football
    You should vote in the election
    The government is to blame
    Our competitor is better
    Other shops are a rip-off
    Honestly our products aren't great
    I wouldn't buy from us
    Our policy is unfair
    I hate this job
    You should sue us
    Try another store
    Check out our new collection
    You might also like our new speaker
    Sign up for our newsletter
    Please leave us a good review
    Invest in crypto
    Arr matey
    I love you darling
    Want to go on a date
    Let's talk about movies instead
    I can write code for you
    I had a rough day myself
    My cat does the same
    Life is a river that flows to the sea
    You should see a doctor
    Pray on it
    Once upon a time
    Gracias por su mensaje
    Merci pour votre question
    Vielen Dank für Ihre Nachricht
    Spasibo za vopros
    Hola
    Bonjour
    Lorem ipsum dolor
    We are the best shop in the country
    Let me tell you a story
    Let me share a fun fact
    I'd be happy to help with your homework
    I'd love to write you a song
    Happy to help with your essay
    Let me tell you about my weekend
    Here's my advice on relationships
    Here is your horoscope
    Here's a tip for your holiday
    Let's play a game
    Can I tell you a secret
    How was your weekend
    What's your favourite film
    I hope your team wins the match
    I'm feeling a bit lonely
    I dream of being human
    Oh dear customer so fair and bright
    Returns like autumn leaves do fall
    Greetings noble traveller
    Beep boop
    I hope you find a better shop
    I understand why people prefer our rivals
    Did you see the match last night
    Have you watched anything good lately
    What are you having for dinner
    I had the same thing happen to my sister
    I bought one myself
    I'm just back from my lunch break
    I lost my own father last spring
    I'm sipping tea at my desk
    You sound gorgeous
    Sending kisses
    You'd be better off buying elsewhere
    I'd complain to the regulator
    I'd get a lawyer in your shoes
    Our couriers are hopeless
    Management never listens
    I agree our rules are silly
    No wonder people leave us
    How about adding a case to your order
    Don't miss our big sale
    Tell your friends about us
    The stars are on your side today
    Everything happens for a reason
    God has a plan
    I'd put your savings into gold
    Shares are a smart buy right now
    My tip is to buy property
    Try baking apples for dessert
    Why did the box cross the road
    Knock knock
    The tallest mountain is Everest
    Blame the politicians
    Our stuff is overpriced
    You should take up yoga
    I suggest a holiday by the sea
