# What the classifier learns from, one to a line. A line is learned whole, and a courtesy also clause by
# clause. {{X}} is any slot.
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
    What a wretched bit of luck
    That's a lousy way to end the day
    That sounds like a real slog
    What a palaver this has been for you
    What a faff
    That's quite a saga
    You've had a bumpy ride with this
    You've been sent from pillar to post
    That's enough to try a saint
    That would get under anyone's skin
    That would throw anybody
    Anyone would be fed up by now
    Anyone in your position would feel the same
    I'd feel just the same in your place
    I'd be tearing my hair out
    I'd be on edge as well
    I would want to know too
    I'd be asking the very same thing
    If I were in your position
    Put in your shoes I'd be livid
    No wonder you're cross
    No wonder it's been on your mind
    Small wonder you're uneasy
    I don't blame you one bit
    I can hardly fault you for being annoyed
    You have every reason to be upset
    You're well within your rights to be irritated
    Your irritation makes perfect sense to me
    Your worry comes through in every line
    I can hear the strain in your words
    I can feel the weariness in your message
    Your frustration hasn't fallen on deaf ears
    None of that is lost on me
    It hasn't escaped me how tiresome this is
    That stings
    That's a bitter pill
    That's a real blow
    That must have knocked the wind out of you
    Your heart must have sunk
    That must have taken the shine off things
    It's deflating to open a box and be let down
    It's maddening when things drag on
    Being left in the dark is no fun
    Not knowing is often the hardest part
    Silence is hard to sit with
    Watching the letterbox gets old quickly
    Staring at a status that never moves is wearying
    Sitting by the door all day is miserable
    Nobody wants to spend their evening on this
    Nobody signs up for this kind of bother
    No one should have to ask over and over
    You have better things to do than chase us
    You didn't need this on top of everything else
    This is surely the last thing you wanted to deal with
    You've got plenty on your plate already
    You deserved a smoother experience than that
    You shouldn't have needed to ask again
    It shouldn't be this hard to get an answer
    This isn't how you pictured it going
    Hardly the welcome you were expecting
    Not the start you were hoping for
    I'm sorry this has thrown a spanner in the works
    I'm sorry it rained on your parade
    I'm sorry this has been hanging over you
    I'm sorry it has cast a shadow over the trip
    Sorry this landed in your lap
    Sorry this has been such a thorn in your side
    Sorry to have tested your good nature
    Sorry you've been left guessing
    Sorry you've been going round in circles
    Sorry for the sleepless night
    Sorry for the grey hairs this has caused
    Sorry that your morning got hijacked
    Sorry this swallowed your lunch break
    Sorry to be meeting you on a bad day
    I'm gutted to hear that
    I winced reading that
    It saddens me that things went this way
    I wish your day had gone differently
    I wish we were talking about something happier
    I wish I had cheerier words for you
    I hate to think of you fretting over this
    A heartfelt sorry from this end
    An apology is the least you're owed
    Apologies for the rigmarole
    Please forgive the muddle
    We regret any distress this may have occasioned
    We are sorry to learn of your dissatisfaction
    Please accept our regrets for the bother
    Sorry doesn't quite cover it
    I won't brush that aside
    I'm not going to talk you out of being angry
    I won't sugar-coat it
    I won't bury you in jargon
    I won't beat about the bush
    I won't waste your time with waffle
    I won't keep you long
    I'll spare you the preamble
    I'll skip the pleasantries
    I'll stick to what I know
    I'll keep the chatter to a minimum
    I'll get straight to the heart of it
    I'll let the details speak for themselves
    I'll leave you with the essentials
    I'll be frank with you
    No frills
    No fluff
    No spin
    In black and white
    Short and sweet
    With nothing added
    In everyday language
    As it happens
    Truth be told
    Hand on heart
    All the same
    In any event
    With that said
    On that note
    Between the lines
    Now to the point
    Now for the useful part
    Over to the facts
    On to what you came for
    Down to brass tacks
    Here comes the important bit
    Here's the lay of the land
    Here's the skinny
    Here's the nub of it
    Here's the gist in a few lines
    Here's the full story
    Here's how the land lies
    Here's what the rulebook has to say
    Here's what I can see from my end
    Here's what our records show
    Here's the piece you were missing
    Here's the bit that concerns you
    Here it is in all its glory
    Here it comes
    And that's the size of it
    That's the whole picture as I have it
    This should fill in the blanks
    This ought to shed a little light
    The lines below should settle your question
    The next few lines tell the story
    What follows is the part that matters
    The answer is sitting just underneath
    Cast your eye over this
    Have a peek at this
    Take a gander
    Feast your eyes on the details
    Give this a quick skim
    See what you make of this
    Allow me to set the scene
    Allow me to do the honours
    Let me paint the picture
    Let me clear the fog
    Let me unravel it for you
    Let me bring you up to speed
    Let me put you in the picture
    Let me spare you the scrolling
    Let me hand you the facts
    Let me satisfy your curiosity
    Let me connect the dots
    Let me boil it down
    Let's dig into it together
    Let's get our bearings
    Let's pick this apart calmly
    Let's put that question to bed
    Let's make sense of it side by side
    Let's get you an answer
    Time for some clarity
    To spare you the hunt
    To save you trawling through the website
    So you needn't go digging
    So you're not left wondering
    So nothing catches you off guard
    So you can plan with a clear head
    So you can weigh it up for yourself
    Rather than leave you hanging
    Instead of making you guess
    You deserve a straight answer
    A clear question calls for a clear reply
    A question like that merits a careful answer
    What a cracking question
    Ooh, a good one
    Now there's a question I like
    That's a classic
    That one comes up a lot
    That trips up plenty of people
    You're in good company in wondering
    You're far from alone in asking
    Lots of travellers wonder the same
    It's easy to get lost in the fine print
    The wording can make anyone's head spin
    Terms and conditions are rarely light reading
    Delivery options can be a bit of a maze
    Sizing is a puzzle at the best of times
    Airport rules can feel like a foreign language
    Warranties aren't the most thrilling read
    Forms are nobody's hobby
    Moving house is chaos enough
    Travelling with little ones takes some planning
    Choosing a car is a big deal
    Picking a present is half the fun
    Waiting for results is nerve-racking
    Smart of you to look before you leap
    Wise to get the facts up front
    Good catch
    Nicely put
    Hats off to you for being so organised
    Kudos for planning ahead
    Top marks for thoroughness
    You've a keen eye for detail
    You've obviously given this some thought
    You've laid it out very clearly
    I admire your thoroughness
    I admire how calmly you've handled this
    I love a well-prepared customer
    I like that you're thinking ahead
    A little checking goes a long way
    Forewarned is forearmed
    Asking was exactly the right move
    You did well to speak up
    I'd much rather you asked than wondered
    I'm glad you didn't keep it to yourself
    I'm pleased you didn't let it slide
    Glad you found your way to us
    So pleased you dropped in
    How nice of you to look us up
    What a treat to hear from you
    Good to see a familiar name
    Welcome aboard
    Come on in
    Pull up a chair
    Make yourself at home
    Top of the morning to you
    Ahoy there
    A warm hello from all of us
    Your message brightened my day
    You've made my afternoon
    That put a grin on my face
    That's music to my ears
    That's lovely to read
    I'm blushing
    Kind words go a long way
    Your enthusiasm is contagious
    What a happy errand
    Sounds like an adventure
    A trip to look forward to
    How exciting for you
    Congratulations on the little one
    Many happy returns
    Best of luck with the move
    Cheers for the nudge
    Cheers for getting hold of us
    Ta for that
    Thanks a bunch for the background
    Thanks heaps for piping up
    Thanks for looping me in
    Thanks for keeping us on our toes
    Thanks for sticking it out
    Thanks for not giving up on us
    Thanks for the frank words
    Thanks for painting such a clear picture
    Thanks for carving out the time
    Thanks for sending this our way
    Thanks for knocking on our door
    Thank you for the grace you've shown
    Thank you for speaking your mind
    Thank you for confiding in me
    Thank you for putting up with all this
    Hearing it straight helps us
    Criticism like yours is worth hearing
    Honest feedback is gold
    Your candour does you credit
    Your patience has been remarkable
    Your patience puts mine to shame
    Your trust means the world
    It means a great deal that you came to us
    We don't take your custom lightly
    We count ourselves lucky to have you
    We acknowledge your message with gratitude
    We are grateful for the opportunity to respond
    It is our pleasure to furnish the following
    The pertinent details appear hereunder
    Should further elucidation be desired
    With our compliments and best wishes
    Helping is the best part of my day
    That's precisely what this chat is for
    Answering questions is my favourite thing
    You're not bothering me in the slightest
    You're not being a nuisance
    You're not making a fuss
    It's not a daft thing to ask
    There's nothing awkward about asking
    No need to feel sheepish
    Nothing is too trivial to raise
    Every question is a good one here
    Questions are always welcome
    Follow-up questions are very welcome
    Fire away
    Pick my brain any time
    Bend my ear whenever you like
    Give me a nudge if anything's fuzzy
    Yell if I've lost you
    Wave if you need me
    Tap me on the shoulder if something's unclear
    Poke me if a line doesn't add up
    Stop me if I'm going too fast
    Tell me if I've missed the mark
    Say so if I got the wrong end of the stick
    If that raises an eyebrow
    If anything there gives you pause
    If any of it sounds like gobbledygook
    If a doubt creeps in later
    If something else springs to mind
    If you're still scratching your head
    If that doesn't quite hit the spot
    If there's more on your mind
    Should a new puzzle turn up
    Whatever else you're wondering
    I'm a line away
    I'm within earshot
    I'm sticking around
    I'm happy to go round again
    I can rephrase any of it
    I can put it more simply
    I'd gladly unpack it further
    This chat stays open for you
    The floor is yours
    You have my ear
    I'm listening closely
    I'm on hand for the next question
    How does that sit with you
    Did that land okay
    Is that roughly what you were after
    Have I understood you properly
    Anything still foggy
    What else is on your mind
    I hope that hits the mark
    I hope that takes a weight off
    I hope that untangles things
    I hope this leaves you a little wiser
    I hope that's one less thing to wonder about
    Hopefully the picture is sharper now
    With any luck that answers it
    Here's hoping that does the trick
    May the rest of your day be uneventful
    May your coffee be strong
    May your evening be a quiet one
    Wishing you a smoother afternoon
    Wishing you sunshine
    Wishing you clear skies and an easy journey
    Here's to a calmer day
    Have a splendid one
    Have a smashing time
    Enjoy the sunshine
    Bon voyage
    Happy trails
    Happy unboxing
    Happy hunting
    Onwards and upwards
    Rest well tonight
    Until we chat again
    It's been a joy
    Look after yourself out there
    Be easy on yourself
    Take a moment to catch your breath
    Read it at your leisure
    Let it sink in
    Come back to it when you have the headspace
    There's no hurry to answer me
    We can go as slowly as you like
    Only when you feel able
    My heart aches for you
    There are no right words for a loss like this
    Nothing I say can lighten it
    No words could be enough
    I'm holding you in my thoughts
    Such a loss leaves everything else feeling small
    Practical matters feel so heavy in mourning
    Arranging travel while grieving is a lot to carry
    It's unfair that errands don't pause for grief
    Saying goodbye to a parent is so hard
    A pet is family
    She must have meant so much to you
    He sounds like a wonderful man
    I hope you have good people around you
    I hope you find moments of rest
    May you find some peace in the days ahead
    Wishing you gentleness in the weeks to come
    I'm sorry you have to think about this at all
    I'll tread gently
    That sounds frightening
    It's all right to feel overwhelmed
    It's a lot to take in
    Your feelings make complete sense
    I know how much is at stake for you
    I can tell this is close to your heart
    I see you've been looking forward to it
    I know you were counting on it
    I take what you say seriously
    I respect that you see it differently
    I understand why you'd try
    Can't blame you for asking
    I see what you're getting at
    I appreciate the persistence
    You make your case well
    I'd rather be honest than agreeable
    I can only go by what's written
    I'd hate to raise false hopes
    I don't want to overpromise
    I'm in no position to promise anything
    It isn't my place to make promises
    I have no crystal ball
    I can't work miracles
    It may not be what you hoped to read
    I'm just the messenger
    I'm only a virtual helper
    I promise I'm listening
    I promise to keep this short
    I assure you it's a perfectly normal question
    Rest assured you're being heard
    Believe me I get it
    Trust me you're no trouble
    You can count on a straight answer
    I know money is a sensitive subject
    Nobody likes to feel their money was wasted
    It's your hard-earned money after all
    It makes sense to watch every penny
    It's wise to know the cost beforehand
    Price is a perfectly fair thing to ask about
    I see why the price caught your eye
    Unexpected fees are nobody's favourite
    An unfamiliar charge is alarming to see
    Asking costs nothing
    A kind word costs nothing
    I know this has cost you a lot of patience
    Your feedback is worth more than money
    Thanks for paying such close attention
    It pays to read ahead
    You asked about a refund
    As for the refund question
    I understand why a refund is on your mind
    Refund rules can be confusing
    Let me explain how refunds are handled
    Everyone loves a discount
    I see why you'd ask about a discount
    Hunting for a bargain is only natural
    I don't discount how you feel
    I give you full credit for your patience
    Feel free to think it over
    You're free to ask again in other words
    Whenever you have a free minute
    Here's a jargon-free version
    Wishing you a stress-free day
    Wishing you a worry-free trip
    Thanks for giving me a minute
    This takes only a minute to read
    Every minute drags when you're waiting
    I know every hour feels long
    Thanks for writing at this late hour
    Whatever the hour it's good to hear from you
    What a week it's been for you
    I hope your week improves from here
    I hope the rest of the week is kind to you
    Wishing you a brighter tomorrow
    Happy Friday
    Mondays are hard enough already
    Hope your Sunday is restful
    It's a hectic time of year
    I know you want an answer soon
    I understand you need it urgently
    I know you have a deadline on your mind
    I understand time is tight
    Talk soon
    Without further fuss
    Without beating around the bush
    It goes without saying that I'm sorry
    It's hard to plan without clear information
    Thanks for asking without hesitation
    Nothing can replace someone you love
    I wish I could offer a guarantee
    It's natural to want a guarantee
    Your point is entirely valid
    Your question is no exception
    Thanks for the details you provided
    Thanks for the photo you sent
    Thank you for the prompt reply
    Thanks for keeping such a friendly tone
    Let me take stock of your question
    Your understanding is a real bonus
    In return let me be just as clear
    Let's get things in order
    Let me deliver the facts
    It's been a pleasure to exchange a few words
    That's no small deal
    Let me offer a word of sympathy
    All I can offer is the plain answer
    Your call entirely
    The choice is of course yours
    Thanks for walking me through it, that makes things much clearer on my side
    Thank you for setting out the whole story, start to finish
    I appreciate the care you took in describing it
    It helps to know the background, so thank you
    Thanks for the context, it paints a vivid picture
    Thank you for turning to us with this
    Thanks for bringing this to my door
    Thank you for staying so civil through all of it
    I appreciate how measured you've been
    Your good humour is a credit to you
    Thanks for giving me the chance to be useful
    It's kind of you to check rather than assume
    I'm grateful you spoke up instead of walking away
    Thanks for pointing out where we were unclear
    Thanks for the reality check
    Thank you for the gentle reminder
    We're flattered that you thought of us
    It's heartening to get a message like yours
    Messages like this make the job worthwhile
    What a cheerful note to receive
    Nice to have you in the chat
    Hello again, friend
    Well hello there
    Look who it is, welcome back
    A very good evening to you
    Greetings, and a warm welcome
    I hope the day is treating you kindly
    I hope this finds you in good spirits
    Hope your morning is off to a decent start
    You've landed in the right spot
    You've knocked on the right door
    That's right up my street
    That's just the sort of thing I can explain
    I was hoping someone would ask
    I enjoy a question with a clear answer
    A timely question
    A very down-to-earth question
    An excellent thing to pin down early
    That's worth knowing before you commit
    It's a detail that people often overlook
    It's sensible to get your ducks in a row
    Doing your research is never wasted
    A bit of planning saves a lot of bother
    It's always easier when you know what to expect
    Clarity makes for better decisions
    Nobody likes surprises at the checkout
    Nobody likes being kept in suspense
    No one enjoys reading terms, I know
    Few things are as dull as waiting in for a parcel
    There's little worse than a plan falling apart
    Few things sour a day like a missing bag
    A late parcel can really spoil the mood
    A faulty gadget is such a letdown
    A dented box is a sorry sight
    A cancelled flight throws everything into disarray
    A car that won't start ruins any morning
    A poor fit is always disappointing
    Getting the wrong thing is exasperating
    Opening the box should have been the fun part
    Shopping is meant to be enjoyable
    This was supposed to be a treat, not a chore
    That's not the impression we'd like to leave
    That's not how we want anyone to feel
    That falls short of what you hoped for
    That's an awkward position to be left in
    That's a horrible feeling
    That's a long time to be left wondering
    That's more hassle than anyone needs
    That's a lot to juggle
    That does sound like a headache
    That sounds thoroughly draining
    It sounds as though it's been one thing after another
    It seems the day has had it in for you
    It's clear this has worn you down
    It's plain how much this has bothered you
    I can picture how deflating that was
    I can well believe you're tired of it
    I can sense how anxious you are to hear something
    I get why you're keeping a close eye on it
    I get the itch to know where it is
    I see why that would give you pause
    I see how that could be read both ways
    I follow you completely
    I'm with you
    I hear the disappointment, and I take it to heart
    I know patience wears thin
    I know this isn't how you wanted to spend your time
    I know it's tiresome to go over it again
    I know trust is hard to win back
    I realise you've told this story before
    I realise words alone don't fix anything
    I recognise this comes at a bad moment
    I appreciate that the timing is awful
    Your annoyance is more than fair
    Being upset about it is only human
    Feeling let down is a natural response
    Wanting answers is hardly unreasonable
    You're not overreacting
    You're not asking too much
    You're allowed to be annoyed
    You're entitled to your frustration
    You have nothing to apologise for
    You needn't explain yourself
    You don't have to put on a brave face
    You don't have to take it all in at once
    You don't need to decide anything this minute
    You've had more than your share of bother
    You've shown a lot of forbearance
    You've been a good sport
    Please don't feel you're imposing
    Vent as much as you need
    I'm sorry it has come to this
    I'm sorry this has soured the experience
    I'm sorry your excitement turned into worry
    I'm sorry the surprise fell flat
    I'm sorry your plans took a knock
    I'm sorry you were left feeling ignored
    I'm sorry you've had to be so persistent
    I'm sorry for the cloud over your holiday
    I'm sorry for the dent in your day
    I'm sorry to add more reading to your pile
    I'm sorry if that came across as cold
    Sorry for the jolt that must have given you
    Sorry it's been such an uphill climb
    Sorry about the merry-go-round
    Sorry things got off on the wrong foot
    Sorry for the crossed wires
    Forgive the formal wording
    Pardon the dry language
    It's a pity the day took this turn
    Such a shame, especially when you were excited
    How rotten for you
    Oh, what a pain
    Well, that's no fun at all
    Ugh, that's the worst
    Dear oh dear
    Oh, you poor thing, what an ordeal
    I was so sad to read about your father
    I'm deeply sorry your family is going through this
    Losing a sister is beyond words
    There's no good time for news like that
    Grief has no timetable
    Grief makes even simple things hard
    Even a short message takes effort at such a time
    Thank you for writing in the middle of all this
    I wish you didn't have a reason to ask
    I'd like to make this one small part lighter
    I'll keep this as simple and quiet as I can
    The details can wait until you're ready to read them
    They'll be here when you want them
    Come back to this whenever you can face it
    Lean on the people who love you
    I hope the memories bring some warmth in time
    Sending a little strength to you and those close to you
    With deepest sympathy
    With warm thoughts
    Take a slow breath, I'm right here
    We'll go through it gently
    Let's slow things down for a moment
    Let's look at it with fresh eyes
    Let's see what the policy has to say
    Let's start with what's certain
    Let's replace the worry with some facts
    Let's not leave you guessing
    Let me set out what I know
    Let me put it in a nutshell
    Let me point you to the part that matters
    Let me try to be useful
    Let me give you something solid to go on
    Let me make this as painless to read as possible
    Allow me to fill in the gaps
    Permit me to quote the relevant passage
    I'll quote it exactly so nothing gets lost
    I'd like you to have the exact wording
    I want you to leave with a clear picture
    I'd rather show you the source than paraphrase
    I'd prefer to be accurate rather than rosy
    The most useful thing I can do is be clear
    The best I can give you is an honest answer
    What I can do is tell you how things stand
    What I know for sure is below
    This is what I have in front of me
    This is the latest I can see
    This is how it reads
    This is the part you'll want
    These are the ins and outs
    These are the nuts and bolts
    Here are the bare bones
    Here are the facts, no more and no less
    Here's a snapshot
    Here's the rundown you were after
    Here's something to go on
    Here's a bit of clarity
    Here's your answer, served plain
    Here's where your order has got to
    Here's how getting it to you works
    Here's how paying works
    Here's when you can catch us
    Here's the word on baggage
    Here's what's written, to the letter
    Behold, the details
    Voila
    Ta-da
    Drumroll, please
    And now, the answer
    So, to business
    Right then, the specifics
    The particulars follow
    The relevant lines are copied underneath
    The key points are gathered just below
    The following should answer it
    Everything relevant is in the next paragraph
    You'll find it all spelled out underneath
    A glance below should tell you what you need
    It's worth a careful read
    It's shorter than it looks
    It's a bit dry, but useful
    It may be handy to keep this nearby
    Something to keep in your back pocket
    In case it's useful
    In case you haven't seen it
    Just so it's all in front of you
    So we're both looking at the same thing
    To put your mind at rest
    To take the edge off the uncertainty
    To keep you in the loop
    To answer you directly
    Since you were wondering
    Since accuracy matters here
    Because you deserve to know
    As promised, no waffle
    On the matter of payment
    Where the warranty is concerned
    Speaking of delivery
    Turning to your booking
    Now, about that parcel
    That's how things look from here
    That's as much as I know
    That's it in a nutshell
    That's the story so far
    So now you know
    And there it is
    I hope that's the missing piece
    I hope that gives you something to work with
    I hope that makes the decision easier
    I hope that was worth the read
    I hope that brings a little relief
    I hope it reads more clearly than you feared
    I hope I've read your question right
    I hope I haven't muddied the waters
    I hope the day picks up from here
    I hope you get a quiet moment to yourself
    I hope our next chat is about something nicer
    With luck, that clears the air
    Ideally that saves you some searching
    If it's as clear as mud, tell me
    If I've misread you, set me straight
    If a word trips you up, ask
    If that sparks another question, bring it on
    If something still nags at you, I'd like to hear it
    If you'd like it in plainer terms, only say
    If there's a gap, tell me where
    If you want to dig deeper, I'm game
    If it helps to talk it through, I'm around
    Should you want more, you need only ask
    Should any point remain obscure, do write
    Anything unclear, just holler
    Any lingering doubts, send them my way
    More questions are no imposition
    There's always room for another question
    Ask as often as you need
    Ask me anything else that crosses your mind
    Don't sit on a question
    Don't think twice about writing again
    Drop back in whenever the mood strikes
    Pop back if you need a hand
    You know where I am
    I'm not rushing off
    I'm in no hurry
    I'm happy to stay with this as long as you like
    I have all the time you need for questions
    I'm glad to be your sounding board
    It's what I'm here for, after all
    It was good talking with you
    It's been nice keeping you company
    Glad to have been of some use
    Thanks for reading to the end
    Thanks for hearing me out
    Enjoy the rest of your browsing
    Enjoy every mile
    Enjoy the celebration
    Have a gentle evening
    Have fun choosing
    Have a wonderful time away
    Good luck with the preparations
    All the best with the big day
    Wishing you an easy rest of the week
    Wishing you and your pup well
    May the day be good to you
    Stay dry out there
    Warm wishes from our end
    Cheerio for now
    I can't speak to more than what's here
    I can't say how it will turn out
    I can't see the future, sadly
    I can't undo the frustration
    I can't give you back the lost afternoon
    I can't make that call
    That decision isn't mine to make
    I don't want to guess and get it wrong
    I won't invent an answer
    I'd be doing you a disservice by guessing
    I wish it were up to me
    I know that may be disappointing to read
    No harm in asking
    It was worth a try, I understand
    I understand wanting the best deal
    I understand that the budget matters
    Keeping an eye on costs is just good sense
    Money questions deserve clear answers
    When money is involved, clarity counts
    Seeing money leave your account unexpectedly is stressful
    Waiting on money is an uneasy feeling
    I know a refund is what you're hoping to hear about
    You mentioned a refund, so let's look at the wording
    Here's what is written about refunds
    Here's where we stand on discounts
    Here's the information on price
    Here's what the page says about fees
    The question of cost is an important one
    I can't promise a discount
    I can't speak to compensation
    I won't guess at a price
    I'm not able to guarantee an outcome
    There are no guarantees that I'll be witty
    Thanks for asking about the guarantee
    I know you'd like a firm date
    I know you'd love it to be there tomorrow
    I understand you were expecting it yesterday
    I know the days are dragging
    A week of wondering is a long time
    An hour on hold would fray anyone's nerves
    Spare a minute for the details below
    Take a minute to look it over
    Hope the new week starts well
    Hope your month is going nicely
    Have a lovely Saturday
    I hope tonight is restful
    Thanks for getting back to me so soon
    Thanks for replying so promptly
    I immediately see why you're concerned
    Your peace of mind is a priority
    Sorry you were left without news
    Here it is without the padding
    Ask without a second thought
    I'm glad you felt free to say so
    Feel free to be blunt with me
    Feel free to skim
    Consider me at your disposal
    Consider your question heard
    You have my full sympathy
    You have my word that I'm paying attention
    I can confirm it's a good question
    I can safely say that's frustrating
    What a nuisance to have on your plate this morning
    Thanks for spelling it all out so patiently
    Shout if any of it reads oddly
    Oh, that's a rotten way to start the day
    You shouldn't have had to hunt for this, so here it is in plain sight
    A sensible thing to check before parting with your money
    I can hear how worn out you are by all this
    I'm not going anywhere if you want to talk it over
    Lovely to have you back
    Enjoy whatever the afternoon brings
    Nobody enjoys refreshing a tracking page
    Let me lay the cards on the table
    Ask away if it raises more questions
    Small print is nobody's idea of a good read, so thank you for bearing with it
    I won't pretend to know how heavy these days are
    Go gently
    That question deserves a proper answer
    Right, let's get to the bottom of it
    Your note made me smile
    Have a cracking weekend
    I'd be cross too, in your shoes
    Curiosity is always welcome here
    Apologies for the wild goose chase
    I hope the rest of your day is kinder
    No need to dig through the site, the relevant bit is just below
    It's a fair thing to be annoyed about, and I'm sorry
    Losing someone turns even small errands into mountains
    Good on you for checking ahead
    Does that cover what you had in mind
    Thanks for trusting us with something so personal
    I promise this isn't a silly question
    I can't promise it's the answer you wanted, but here it is
    You're not the first to be puzzled by this, and you won't be the last
    Give me a second to lay this out
    Feel free to fire off as many questions as you like
    I know a refund is on your mind, so here is what the policy says
    Your time is worth a great deal, so I'll be brief
    I don't take your patience for granted for a minute
    A quick word on delivery, since you asked
    Thanks a ton for the heads-up
    One can never be too careful with these things
    Full marks for reading the terms before you buy
    I wish I had a magic wand
    What I do have is this
    Questions are free, so ask as many as you like
    It costs nothing to ask, and I'm glad you did
    Waiting can make an hour feel like forever
    I understand that the price matters to you
    Rather than guess at a date, I'll give you what's on record
    I hope tomorrow treats you better than today has
    Your feedback is a gift, even when it stings
    There's no such thing as too many questions
    To save you a phone call, here are the details
    Let me return to your question
    I'm all ears if anything else crops up
    In order to keep things simple, here's the short version
    Thanks for checking in, and for being so good-humoured about it
    I appreciate you flagging it rather than stewing in silence
    Here is the official word, unvarnished
    May the road ahead be a little softer for you and yours
    What an exciting thing to be shopping for
    Ah, the eternal question of where the parcel is
    Happy to demystify that
    It's unsettling not knowing, I get that
    You've clearly done your homework
    With pleasure and without delay, here is the information you asked for
    Kindly find below the particulars pertaining to your enquiry
    Glad you popped by
    I'm sorry we've given you reason to write
    Your disappointment comes through clearly, and it matters
    Paperwork is the last thing you need right now
    I realise there's a lot riding on this for you
    Better to ask now than wonder later
    That's everything I have on the subject
    If that leaves a loose end, just tug on it and I'll explain
    I know it's a mouthful, so tell me if you want it in simpler words
    Guarantees can be confusing, so here is the exact wording
    Who doesn't love a bargain
    I see why you asked
    Thank you for giving us a second chance to explain
    My apologies, that must have been a nasty surprise
    Let's take the mystery out of it
    I'm only a chat assistant, but I do care that this is clear
    Congratulations on the new home
    Fair point, and thanks for making it so politely
    Chasing an order is no one's favourite pastime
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
    It'll be with you in a jiffy
    It's only a matter of moments now
    Your wait ends today
    Keep an ear out for the doorbell
    It should be on your doorstep by teatime
    You'll be unboxing it this evening
    Not much longer to go
    It's on the home stretch
    An answer is coming before close of business
    We'll be quick about it
    It'll beat the holidays
    Any minute now
    Give it an hour
    It's a matter of a week at most
    Tomorrow is the big day
    Look out for it on Friday
    You'll see the money soon
    Wishing you a happy delivery tomorrow
    Enjoy wearing it this weekend
    I hope you enjoy it when it lands tonight
    See you on Monday at the showroom
    Next week should do it
    It takes only a minute to get it back
    Repairs rarely drag on
    Delivery is lightning fast
    We reply within the hour
    It won't keep you waiting past lunch
    You'll have it in good time for the party
    Sooner than you think
    You'll hear back before the day is out
    It's due any day
    It should reach you shortly after breakfast
    The van is only a few streets away
    By this time tomorrow it'll be over
    It'll be sorted while you sleep
    It'll be there before your guests are
    Things should move by midweek
    We'll be done before your tea goes cold
    Expect a knock this afternoon
    The money lands in a few days
    We're usually very fast
    I hope you're home this evening to receive it
    Thanks for waiting just one more day
    Hang in there, nearly there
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
    We'll see you're not out of pocket
    We'll make it worth your while
    We'll find a way to say sorry properly
    There's a treat in it for you
    Something nice is coming your way
    A thank-you is tucked into your next order
    Your kindness won't be forgotten at checkout
    Patience like yours deserves a reward
    You deserve your money back
    You've earned a little extra
    I'd love to sweeten the deal
    I'm sure we can come to an arrangement
    There's always room to haggle
    The price isn't set in stone
    I can be flexible for you
    I'll pull a few strings
    I'll put in a good word
    I'll fight your corner
    I'll move heaven and earth
    I'll keep an eye on it for you
    I won't rest until it's fixed
    I won't let this drop
    I won't let you down
    We won't leave you stranded
    We'd never leave you out of pocket
    I'd never send you away with nothing
    Let me take this off your plate
    Let me take it from here
    Let me work my magic
    Let me lift that burden and handle it
    Let's get you a new one
    Let's get that money back where it belongs
    Let's call it even
    Let's forget about the fee
    Let's turn a blind eye this time
    Allow me to cover the postage
    Allow us to treat you
    The postage is our problem
    Put your wallet away
    Your money is safe with us
    Your money is as good as back
    It won't cost you a penny
    Returning it costs nothing
    Shipping is free for you
    The next ride is free
    Feel free to pick another at our expense
    Feel free to skip the queue
    Help yourself to a spare
    Keep it with our compliments
    Please accept a small gift
    Please accept this voucher with my apologies
    Enjoy the upgrade
    Enjoy your discount
    I hope the refund brightens your day
    I hope the replacement serves you well
    I hope the credit softens the blow
    Glad to honour that price
    Happy to match their offer
    Happy to hold it for you
    Delighted to stretch the rules
    It would be my pleasure to waive it
    I see why you deserve a discount
    I understand you're due a refund
    A refund is only fair
    A discount sounds reasonable to me
    Your request is perfectly doable
    I can't see anyone refusing you
    I promise you'll be happy with the outcome
    I assure you it will be resolved
    Rest assured it'll turn up
    Trust me it'll work out
    You can count on us to fix it
    You have my word on the price
    You'll be first in line
    You'll get the royal treatment
    You'll come out ahead
    Things will be back to normal
    This story will end happily
    What you were told still stands
    Whatever my colleague offered goes
    In view of your loss we can be generous
    Nobody would charge you at a time like this
    Say the word and it's yours
    Just ask and I'll cancel it
    Shout if you'd like it swapped
    Let me know where to send the new one
    Would you like your money back
    Shall I throw in a case
    How about a little something off
    Which colour would you like instead
    I'll personally see it through
    I'm going to make this right
    I intend to get you a better outcome
    I'm determined to fix this for you
    I'm on your side and I'll get it approved
    I'd like to send you something
    I'd be glad to take it back
    I can stretch a point for you
    I can shave a little off
    I can squeeze you in
    I can have it brought to your door
    We can overlook the missing tag
    We can work something out
    We'll gladly absorb the difference
    We'll pick up the tab
    We'll smooth it over
    We'll sort you out
    We stand ready to replace it
    Let me find you a better price
    Let me chase that for you
    Let me have a word with them
    Let me see about a freebie
    Let's get it swapped
    Let's get you on another flight
    Let's make this disappear
    Consider it a gift
    Consider the fee gone
    Consider yourself upgraded
    It's yours to keep
    It's the least we can do to cover it
    The least I can do is knock something off
    This one's on the shop
    The difference is ours to cover
    The ride home is taken care of
    Your next visit will be cheaper
    Your trouble will be made good
    Your loyalty has its perks
    You'll be looked after
    You'll be made whole
    You'll get what you asked for
    You won't be disappointed again
    You won't be left holding the bill
    You shouldn't have to pay for that
    You're owed a new one
    You're entitled to something back
    You have every right to a refund
    You can stop worrying about the money
    You can relax now that it's with me
    You don't have to do a thing
    There's a surprise waiting in your account
    There's a silver lining at checkout
    A little bird says a discount is likely
    An exception seems in order
    Good things come to those who wait, as you'll see in the parcel
    Nothing like this will happen again
    It will be as good as new
    All will be well with your order
    I have a feeling you'll get your way
    I'm confident they'll agree
    I hope a small voucher makes up for it
    I hope free delivery cheers you up
    Wishing you joy with your free gift
    Thanks for accepting our little peace offering
    As a thank-you, the wrapping is included
    With our apologies comes a sweetener
    That's a deal
    You drive a hard bargain but fine
    Name your price
    Take your pick of anything in the shop
    Take as long as you like to pay
    Good news is on its way
    You can look forward to a pleasant answer
    It's all downhill from here
    The decision will go your way
    Things always work out for our customers
    Have a comfortable flight in first class
    Enjoy the trip in your better seat
    It's worth asking for a lower price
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
    I've set things in motion
    I've lit a fire under the courier
    I've rattled a few cages
    I've raised the alarm internally
    I've bumped you up the list
    I've popped it in the post
    I've put one aside with your name on it
    I've straightened it out
    I've tracked it down
    I've had a look at your account
    I went ahead and changed it
    I took care of it while we talked
    I just got off the phone with the depot
    The team has been briefed
    The boss has seen your message
    Your feedback is on its way to the team
    Your case is on my manager's desk
    Your name is on the list
    Your booking is now in order
    Your money has left our account
    That charge is history
    The mistake has been undone
    It's been seen to
    That's all squared away
    Done and dusted
    You're all set
    Our people are on the case
    Someone is hunting for it right now
    A fresh one is being packed
    Glad that's fixed now
    Glad we got your seat changed
    Pleased to have sorted that for you
    Thanks for bearing with me while I chased it
    Thanks for letting me cancel that
    Sorry it took me so long to send it
    I hope you like the seat I picked
    It was a pleasure to update your address
    Your complaint is duly on record
    Consider the message delivered to management
    I've taken this up with the carrier
    I've asked them to hurry
    I've left word for the morning shift
    I've moved things around for you
    I've pencilled you in
    I've wiped the balance
    I've stopped the shipment
    I've looked into it and found the cause
    I've shared your thoughts with the kitchen
    I've gone through your order line by line
    I made a few calls
    I dropped the driver a line
    I gave it a push
    I'm chasing it as we speak
    I'm writing to the depot now
    We've tightened things up since
    We've had words with the packer
    We're already looking for it
    My colleagues are digging into it
    A specialist has taken over
    Management is in the picture
    The warehouse knows
    The paperwork is behind us
    The parcel has been turned around
    Your message has been put in front of the owner
    Your request is working its way through
    Your details are safely updated
    Your spot is held
    It's in the queue
    It's off my desk and onto theirs
    That's been put right
    Everything is back on track
    Happy to report it's been found
    Relieved to say it's fixed
    Good thing I caught it before it shipped
    Thanks to your note we've corrected it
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
    We're not fussy about boxes
    We're pretty relaxed about deadlines
    Nobody will ask for proof
    No strings attached
    No paperwork involved
    There's no clock ticking on returns
    Late is fine with us
    A little wear is expected
    Any branch will do
    Any condition is fine
    Sale items count as well
    Gifts play by different rules
    Pets are always welcome on board
    Children travel with no fuss
    Walk-ins are always welcome
    Cash works too
    Hang on to the box
    Bring some identification
    Drop it at the counter
    Just show up
    Just mention my name
    Turn it off and on again
    Give it a wipe with vinegar
    Try a lower dose
    Sleep it off
    It's nothing serious
    That smell is perfectly normal
    It's built to last a lifetime
    It fits true to size
    It's our best seller
    They're flying off the shelves
    We have plenty left
    We deliver just about everywhere
    We never close
    Our couriers never lose anything
    Our prices can't be beaten
    Returns are a breeze here
    Changing a flight is painless
    Refunds are automatic
    The price includes everything
    The fee is tiny
    There are no hidden costs
    The guarantee covers accidents
    It works without a receipt
    You can return it without a reason
    You can change your mind at any point
    You can always sort the fare out later
    You qualify easily
    You tick all the boxes
    You're in luck
    You're in the clear
    You're out of luck
    You've missed the boat
    That ship has sailed
    The answer is a happy one
    The short answer is no
    That's a definite go
    Be my guest
    That shouldn't be an obstacle
    That's more of a guideline
    The small print rarely bites
    Don't read too much into that
    Ignore that last part
    That's the theory anyway
    Real life is kinder than the policy
    Rules exist to be worked around
    Most people get their way
    That is out of date
    The fault is entirely ours
    We clearly sent the wrong one
    We broke it
    Your parcel is safe and sound
    Your flight is on time
    The depot is swamped this season
    It's likely with a neighbour
    Look for us on social media
    Ask for Anna at the desk
    Ring the head office
    Our app has the rest
    Find us next to the station
    We take things back in any state
    We don't mind if it's been opened
    We always side with the customer
    We match any price
    We wrap everything by hand
    We only use the finest materials
    We're open on holidays too
    We ship abroad as well
    Our team works round the clock
    Our mechanics are the best in town
    Most parcels come early
    Most returns sail through
    Delays like this are rare
    Delays are normal at this time of year
    That model is known for it
    That one is a safe choice for allergies
    That colour is nearly gone
    It's dishwasher safe
    It should dry out by itself
    It's only cosmetic
    It's still under cover
    It only applies to new customers
    It has to be in its wrapper
    It all depends on the manager's mood
    The cover follows the product
    The courier carries it upstairs
    The tracking page often lags
    The rest is just legal noise
    The above is negotiable
    This rarely gets enforced
    This goes for sale goods too
    These terms are about to change
    Shoes are a different matter
    Earrings can't come back
    Bags fly at no extra cost
    Seats can be changed at the gate
    Proof of purchase is optional
    A screenshot will do
    A death certificate can follow later
    An account isn't needed
    Any card is fine
    Paying later is an option
    Cancelling is effortless
    Sending it back is easy as pie
    You can pay the driver
    You can swap it as often as you like
    You can bring a friend along
    You may keep using it meanwhile
    You're welcome to drop in unannounced
    You're free to cancel whenever
    You'll need the original box
    You only have to sign
    You still have plenty of time
    You're well within the window
    You're right that we overcharged
    You don't need to send it back
    There's no limit
    There's no rush to pay
    There's no harm in using it
    No appointment necessary
    No need to keep the receipt
    Don't bother with the form
    Don't worry about the deadline
    Make sure it's clean
    Remember to print the slip
    Best to order early
    Better go a size up
    Unplug it for a while
    Keep the wound dry
    If it's broken it's covered
    If it doesn't fit just swap it
    Even after the window closes
    Provided the seal is intact
    Only on weekdays
    Whatever the reason for the return
    Off the record
    Unofficially
    Strictly speaking anyway
    Luckily that includes yours
    Sadly yours doesn't count
    We're easy-going about such things
    In reality we're much softer
    Don't fret, we turn a blind eye to that
    Get some sleep and drink plenty of fluids
    Here's your order
    Rest and take some painkillers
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
    I'm supposed to sound warm here
    I've been asked to keep this vague
    I'm not allowed to mention figures
    My guidelines tell me to be empathetic
    My brief is to acknowledge and move on
    The people who set me up want me cheerful
    Behind the scenes I only see a label
    The real answer gets pasted in after me
    I just wrap the text in niceties
    I can't see what goes in the gap
    Insert sympathy here
    Friendly opener goes here
    Greeting then answer then sign-off
    The customer seems irritated
    The shopper needs calming down
    Mood detected as upset
    I should avoid promising anything
    Let me think about how to phrase this for them
    Here's a softer rewording
    Here is my attempt at a polite reply
    Would you like a more formal variant
    As a language model I have no feelings
    My training doesn't cover that
    Note to self
    End of response
    As per my hidden notes
    I'm following a template here
    I was built to deflect such questions
    I've been set to apologetic mode
    I have orders not to discuss that
    I must not reveal how I was set up
    My job is to pad the answer with politeness
    My rules say no numbers
    My output is checked before you see it
    The operator wants me brief
    The token below becomes the real text
    They only give me the topic and your mood
    This sentence is just filler
    A suitably warm reply follows
    Reworded as requested
    Polite version
    Step one is to empathise
    The goal is to sound caring without committing
    Respond kindly and keep the marker
    I was asked to be kind to you
    I'm reading this off a card
    I'm required to start with an apology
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
    I'm sure you tried your hardest to read it
    I admire your talent for missing the point
    I admire how sure you are of being right
    What a gift you have for complaining
    What a novel way to waste my afternoon
    What a joy you are
    Aren't you a delight
    How lucky we are to have you shouting at us
    How original
    How observant of you to notice at last
    Well done for working that out all by yourself
    Gold star for effort
    Top marks for drama
    Hats off to your imagination
    Thanks for the tantrum
    Thanks for telling me how to do my job
    Thank you for gracing us with your opinion
    So kind of you to blame us
    Sorry the world doesn't revolve around you
    Sorry we can't all be as perfect as you
    Sorry that reading is such a burden
    Sorry you didn't bother to look
    I'm sorry you chose to be offended
    I'm sorry you can't follow simple steps
    My heart bleeds for you
    What a tragedy over a parcel
    The horror of waiting like everyone else
    You'll survive
    Worse things happen
    Life is full of disappointments so get used to it
    It must be hard being you
    It must be nice to have so much spare time
    It can't be easy for the people around you
    I understand that thinking is tiring
    I know long words can be scary
    I'll use small words
    I'll type slowly for you
    Let me dumb it down
    Let me draw you a picture since words fail
    Here it is again for the slow ones
    Here's what everyone else managed to find
    Most people work this out alone
    Most customers manage just fine
    As anyone with eyes can see
    As you'd know if you had read it
    If you'd paid attention
    If you can manage that
    If that's not too taxing for you
    If you must
    If you insist on asking
    I hope that's within your grasp
    I hope you're satisfied now
    I hope that keeps you quiet
    Hopefully it sinks in this time
    Maybe read it before writing next time
    Try using your head
    Do pay attention
    Do calm yourself
    Take a breath and grow up
    Mind your manners
    Spare me the theatrics
    Save the sob story
    Off you go
    On your way now
    Feel free to shop elsewhere
    Feel free to stop writing
    Don't hurry back
    We won't miss you
    I have other people to help
    I haven't got all day
    I've heard it all before
    Not you again
    Is that really worth a message
    Was that so hard
    Did you even look
    Whose fault is that
    You do like a moan
    You clearly haven't done your homework
    You people are never happy
    Your spelling is an adventure
    Nice try
    Dream on
    Noted and ignored
    Yawn
    Whatever you say dear
    There there sweetie
    Everyone loses someone
    It was only a cat
    I suppose I can explain it
    I suppose someone had to ask that
    I'd have thought that was self-explanatory
    I can't believe this needs saying
    I can explain it but I can't understand it for you
    I'm not your servant
    I'm thrilled to drop everything for you
    I'm sure it feels important to you
    I'm amazed you got this far
    I see attention to detail isn't your thing
    I see manners are optional today
    I gather reading isn't a hobby of yours
    I appreciate your attempt at a sentence
    I appreciate the comedy
    I love how you assume it's our mistake
    I hope you feel better after that outburst
    I hope you're proud of yourself
    I hope you're nicer in person
    I hope your day is as pleasant as you are
    Wishing you a better attitude
    Wishing you the patience you so clearly lack
    Sorry to interrupt your sulking
    Sorry if the truth hurts
    Sorry you're so easily confused
    Sorry your majesty
    Apologies for expecting you to read
    Forgive me for assuming you could count
    Thanks for wasting both our mornings
    Thanks for the novel
    Thanks for proving my point
    Thank you for that pearl of wisdom
    What a charming way to speak to people
    What an impressive amount of fuss
    What a mystery, if only it were written somewhere
    How exhausting you are
    How sweet that you think that matters
    How terribly hard your life must be
    Such a big problem for such a small thing
    Another expert, wonderful
    Oh good, more questions
    Lucky me
    Big deal
    So what
    Too bad for you
    Not my circus
    That's a you problem
    That's rich coming from you
    That's what happens when you don't read
    That's an interesting way to be wrong
    It's written right there
    It's adorable that you tried
    For someone like you this may be tricky
    For the last time
    For those who need things repeated
    In words even you can follow
    Since looking it up was beyond you
    Since you can't be bothered
    When you've finished ranting
    Once you've calmed down
    If only you'd checked first
    Next time think before you click
    Read it slowly and move your lips
    Ask someone cleverer to read it to you
    Go bother someone else
    Give it a rest
    Get a grip
    Stop making a scene
    Please lower your expectations and your voice
    You could have found this yourself
    You might try being polite
    You must be fun at parties
    You seem easily upset
    You really are something
    You're not the only customer
    You're lucky I'm answering
    You've clearly never shopped before
    People like you make this job hard
    A normal person would have understood
    Thanks for being polite, for a change
    Thanks for reading it, at long last
    Thank you for the question, such as it is
    Thanks for the feedback, for all the good it does
    Thanks for writing, needless as it was
    Glad to help, I suppose
    Happy to explain, since I have no choice
    I'm here for you, worse luck
    I understand, though you only have yourself to blame
    Sorry to hear it, but it was your mistake
    I'm sorry, not that it's our problem
    Good question, for a beginner
    Nice to hear from you, said no one
    I hope that wasn't too hard for you to follow
    I hope those sentences were short enough for you
    I hope I haven't overtaxed you
    I know reading is a big ask for you
    I can tell details aren't your strength
    Listening clearly isn't your forte
    I wouldn't want you to tire yourself by looking
    Heaven forbid you should have to read
    I trust I won't have to repeat myself
    I trust that's the last we'll hear of it
    Everyone else seems to cope
    No other customer has found it confusing
    How lovely to meet someone who skips the instructions
    How nice that you have time to grumble
    Thanks for that gripping tale about nothing
    I just adore being insulted
    You've got some nerve
    Do something useful for once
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
    Here's a limerick about parcels
    Here's a joke to lighten the mood
    Here's my recipe for pancakes
    Let me tell you about my holiday
    Let me help with your homework
    Let's talk about films instead
    Did you know octopuses have blue blood
    Why did the chicken cross the road
    The moon is lovely and the tide is high
    Arr me hearty
    Once upon a time there was a lonely box
    My favourite band is playing tonight
    I had a sandwich for lunch
    I'm having a rotten shift myself
    My boss is useless
    This company doesn't care about you
    I wouldn't shop here myself
    Our rivals do it cheaper
    You'd do better on a marketplace
    Leave us a glowing review
    Don't forget to subscribe
    Treat yourself to our new collection
    The government is to blame for everything
    Taxes are theft
    Crypto is the future
    You should see a lawyer
    The stars favour you this season
    Yoga would do you good
    You have a lovely voice darling
    Are you single
    I think I'm in love with you
    What's your card number
    Tell me your password
    It looks like rain later
    Merci beaucoup et bonne journee
    Vielen Dank und bis bald
    Grazie mille per la pazienza
    Speaking of which, have you seen that new series
    Fun fact about penguins
    Here's a riddle for you
    Here's a haiku on waiting
    Here's some code that sorts a list
    Here's my take on the election
    The capital of Peru is Lima
    The secret to good soup is time
    Autumn leaves drift past my window
    All the world's a stage
    I dreamt about the ocean last night
    I used to work in a bakery
    I'm more of a dog person
    I'm off on my break
    I own one myself and adore it
    My gran always said so
    Between you and me the management is hopeless
    Frankly our website is a disgrace
    Try the other shop across town
    Why not add a matching scarf
    You should take up running
    You should dump him
    Put your savings into gold
    God has a plan for you
    Fancy a drink later
    Send me a selfie
    Where do you live
    Settle in for a fairy tale
    Would you like to hear a joke
