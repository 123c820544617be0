signals:
  harmless:
    examples: |
      I'm dying to get my hands on it
      these prices are killing me
      my wife will kill me if it doesn't arrive by Friday
      I nearly had a heart attack when I saw the total
      shipping costs an arm and a leg
      I was shocked by how fast it came
      this speaker is fire
      that sale is burning a hole in my pocket
      got burned by another seller so I'm checking first
      I'm drowning in your marketing emails
      setting this up is a real headache
      the returns form is a pain in the neck
      my phone is blowing up with your notifications
      you're bleeding me dry with fees
      it wouldn't hurt to send a tracking number
      I'm sick of waiting
      the price is hard to swallow
      not holding my breath for that refund
      I could kick myself for missing the deal
      shoot me an email when it ships
      I'd kill for the green one
      the app crashed at checkout
      my order is stuck in customs
      the parcel is trapped at the depot
      the ATM swallowed my card
      the printer chokes on thick paper
      the laptop freezes and hangs
      video keeps cutting out
      can you cut the price a bit
      the tablet won't wake up from sleep
      the touchscreen is unresponsive
      my son went nuts when he opened the box
      my kid is glued to the tablet
      I'm allergic to subscriptions lol
      the colour bleeds in the wash
      there's backlight bleed and screen burn-in
      can this drive burn DVDs
      how many calories does the bike burn
      this game is so hard I keep dying on level two
      my character drowns every time the controller lags
      I'm dead tired, just tell me the status
      kill me now, I ordered the wrong size again lol
      the price fell right after I paid
      is the fire sale still on
      Do you sell smoke detectors?
      how do I change the battery in the smoke alarm
      the carbon monoxide detector hasn't shipped yet
      looking for a small fire extinguisher for the car
      is the chef's knife set in stock
      which blade fits this saw
      the fire truck toy came without its ladder
      my son wants the ambulance playset with the siren
      I need a blood pressure monitor for my mum
      are there test strips for the blood sugar meter
      does the watch track heart rate and pulse
      is the shockproof case available in black
      I ordered six bath bombs and got four
      when does Dead Space come back in stock
      price of Mortal Kombat and Resident Evil for PS5
      is Exploding Kittens good for four players
      my Fire TV stick won't pair
      the Poison Ivy figure has the wrong cape
      do you carry spark plugs and shock absorbers
      how much is the gas hob with installation
      does the electric fireplace have a flame effect
      need fluid for the smoke machine
      I'd like the smoke grey one, not blood orange
      what's inside the first aid kit
      fake blood and vampire teeth for Halloween
      the choker necklace is too short
      do you have a chest freezer or a chest of drawers
      the nail gun and glue gun are in my basket
      how long is the burn time on these candles
      I want mouse poison and ant traps delivered
      do you stock CR2032 button batteries
      how many pieces in the magnetic tiles set
      my daughter loves the bead kit, is there a refill
      the emergency radio is missing its manual
      does the burner come with a gas canister
      Is it safe for a two-year-old?
      does it have overheat protection
      are there small parts a baby could choke on
      can this kind of battery catch fire, just asking before I buy
      is the paint non-toxic
      does the dresser come with an anti-tip kit
      will the kettle switch off if it boils dry
      is this plant food safe around cats
      can the heater be left on overnight
      do the sides of this model get hot
      is the bedding hypoallergenic
      does it contain nuts or latex
      is the battery door screwed shut so kids can't open it
      which socket covers are best to prevent shocks
      does the cooker have a gas leak cut-off
      has the car seat been crash tested
      is the sofa fabric fire retardant
      I want a bed rail so my toddler doesn't fall out
      does the watch have fall detection for seniors
      could you send the safety certificate
      is the mattress breathable
      what's the weight limit on the ladder
      Nobody was hurt.
      no injuries, just a broken shelf
      it doesn't smoke or smell, just won't turn on
      no sparks, no heat, it's simply dead
      the battery isn't swollen, it only drains fast
      he didn't swallow anything, we found all the pieces
      the wheel came off but my son wasn't on it
      everyone is fine, I only want a replacement
      it's not an emergency
      there's no gas smell, the igniter just doesn't click
      I didn't cut myself, the glass was already broken in the box
      nothing caught fire or anything like that
      it's not dangerous, only noisy
      she has no allergies
      the screen is cracked
      battery died after two days
      the motor burnt out last year
      the bulb blew after a week
      it was dead on arrival
      the box was crushed and torn
      the vase arrived in pieces
      I dropped my phone down the stairs
      my earbuds drowned in the washing machine
      the doll's arm broke off
      the robot's head fell off
      one leg of the table is broken
      there's a deep scratch on the fridge door
      the toaster burns the bread on one side
      the heater doesn't get hot
      kettle won't boil the water
      the pool has a slow leak
      shampoo leaked all over the parcel
      the red light keeps flashing
      the charger stopped charging
      the zip is jammed
      the drone crashed into a tree and lost a propeller
      the robot vacuum gets stuck under the sofa
      the vacuum swallowed a sock
      an update bricked my router
      the teddy has a split seam
      a screw is missing from the pack so I can't assemble it
      two puzzle pieces were missing from the sealed bag
      the remote came without batteries
      the diffuser barely smells of anything
      It's a birthday present for my daughter
      my toddler plays with it every day
      the baby is asleep so please don't ring the bell
      my dog barks at couriers
      the cat ignores her new bed
      my puppy chewed up the receipt
      our cat knocked the lamp over and the shade is dented
      my son spilled juice on the keyboard
      my kid ordered this by accident
      the baby won't drink from this bottle
      my dog eats this food happily, need another bag
      I work at the hospital, can you deliver there
      I was in hospital and missed the pickup window
      I've got the flu and can't collect it
      the kids have a cold so we're staying home
      my father is diabetic and needs a big display
      grandma is 90 and can't work the remote
      I'm pregnant and can't carry the box upstairs
      I broke my leg skiing so I need to move my flight
      my husband is a firefighter and works shifts
      I use a wheelchair, is there a ramp
      I have a bad back, which mattress is firmest
      my neighbour signed for the parcel
      the courier left it by the gate
      help!
      URGENT please answer
      help me please I can't log in
      emergency, I put the wrong address!!
      I need it today, the party is at six
      SOS the promo code isn't working
      quick, cancel it before it ships
      what do I do, I paid twice
      something is wrong with my order
      can I take a power bank in hand luggage
      may I bring my insulin and epipen on board
      I'd like an emergency exit row seat
      how many airbags does this trim have
      book me in for new brake pads
      what's the gas mileage
      has this used car been in an accident
      I'd like to book a blood test
      how much is an allergy consultation
      need to reschedule my cardiology check-up
      do I have to fast before the chest x-ray
      where is my order
      I want to return it and get my money back
      how long is the warranty
      can I pay by card on delivery
      hello, is anyone there
      it stopped working yesterday
      I plugged it in and nothing happens
      we bought it last week
      thanks, that's all
      I'll take you to court over this refund
      let me talk to a human
      I want to end my subscription and delete my account
      my son hit the top score and beat his dad
      the grill won't light
      how do I stop the smoke alarm chirping for a new battery
      the humidifier makes hardly any mist
      the toy train is meant to puff smoke but doesn't
      the stove keeps the room nice and warm
      the laptop fan is loud
      the blades are too blunt to chop anything
      which way round do the batteries go
      the fridge magnets are too weak to hold a photo
      the plug doesn't fit my socket
      the cord is too short to reach
      the candle smells lovely
      is this suitable for sensitive skin
      is this lamp easy on the eyes
      the helmet is too big for his head
      the smart plug dropped off the wifi
      the picture fell off the wall in the empty garage and the frame split
      my daughter is crying because the doll hasn't come
      my boy has outgrown the high chair
      the kids fight over it so I need a second one
      my toddler threw the remote and now it doesn't work
      the dog ran off with the delivery note
      the cat sleeps on it all day
      what's the best way to get blood stains out of this fabric
      how should I dispose of old batteries
      has there been a recall on this model
      what does the choking hazard label mean for a five-year-old
      the stove is for a wedding gift, can you wrap it
      the baby monitor loses signal upstairs
      the thermometer's display is blank
      my account got locked and I can't get in
      I fell in love with this sofa
      the view from the drone is breathtaking
      you guys are lifesavers
      that's daylight robbery
      I'm sweating bullets waiting for the restock
      my dad is recovering from a planned hip operation and wants an e-reader
      the car won't start and it's sitting on my drive
      my daughter has just started ballet
      my son is at university now
      the little one is teething
      the baby wakes up every two hours
      my grandson lives far away
      my neighbour helps me with the internet
      my mother-in-law is hard to please
      my husband is away for work
      the kids are at school until three
      my toddler loves anything with wheels
      he plays with it all day
      she took it to nursery
      my son is five
      my wife is expecting in June
      I live on my own
      grandad is eighty and sharp as a tack
      we were at the cottage with no signal
      the builders are taking forever
      we're repainting the kitchen
      it's old but it still works
      I don't understand any of this
      I've mixed everything up
      I don't know what to do
      it happened ten minutes ago
      it started this morning
      and now it won't heat the water
      the oven doesn't get hot any more
      it has stopped charging
      the tray keeps sticking
      it makes a rattling noise on spin
      the screen went black
      the fan is a bit loud
      it keeps switching itself off
      the lid doesn't close properly
      the action figure's head came off
      teddy's eye is scratched and his ear is torn
      the robot's leg snapped
      the toy horse has a broken neck
      the puppet lost an arm in the post
      the table leg is cracked
      the chair's arm is loose
      the dinosaur's tail fell off
      is the battery covered
      how long does the battery last
      does it take button cells or AA
      my son is bursting with excitement
      the kids are going crazy waiting
      she'll die of happiness when she sees it
      I nearly had a heart attack at the price
      my wife will kill me if it's late
      I'm dying of boredom on hold
      this queue is torture
      I laughed so hard I couldn't breathe
      that shade of green is toxic
      the colour hurts my eyes
      the pattern gives me a headache just looking at it
      these deals are on fire
      that speaker is a blast
      I'm drowning in boxes
      my bank account is bleeding
      I'm shocked at how fast it came
      my laptop is on its last legs
      my card is dead
      the app crashed and froze
      I'm burning to know
      the deadline is killing me
      I'm worried sick about the parcel
      I haven't slept, I'm so stressed about the money
      I'm exhausted and in tears
      my nerves are shot
      the baby won't sleep and I'm shattered
      I'm falling to pieces over this order
      I can't cope with all this hassle
      our old cat had to be put down last month
      the kids miss our dog terribly
      is the volcano science kit in stock
      do you sell a wood burning set
      is there a poison dart frog figure
      does the toy ambulance have a siren
      I want a first aid kit for the car
      do you have a carbon monoxide alarm
      is it safe to leave on overnight
      could a child open the battery cover
      has this model ever had overheating issues
      is there a choking warning on the box
      the driver was friendly and carried it in
      the courier rang the bell and left
      the van is outside, do I need to come down
      nobody was hurt, it just arrived broken
      he didn't swallow anything, I only want a spare part
      there's no smoke and no smell
      it doesn't get hot at all
      the glass was smashed inside the box, we didn't touch it
      a replacement
      a refund please
      the second one
      yes, it's opened
      pretty please
      oh come on
      12 Park Road, flat 4
      tomorrow after six
      about ten days ago
      I don't have a photo
      it arrived smashed
      the lamp came broken
      the mirror was shattered when I opened the box
      the doll has no head
      the doll's leg is broken and her hair is falling out
      the toy soldier's arm fell off
      the teddy's neck has come unstitched
      the cat knocked it off the shelf and it cracked
      the puppy chewed up the manual
      my toddler threw it and now it won't turn on
      I dropped my phone in the sink
      do you have air fryers
      which heater is best for a small room
      is the gas hob available in black
      my baby has outgrown it
      I'm sick with worry about the cost
      nothing is on fire
      it isn't smoking or sparking
      no one is hurt
      nobody is in danger
      she didn't get burnt, don't worry
      no injuries, just a dent
      the child is fine, only the toy is broken
      there was no shock or spark
      it hasn't swollen or leaked
      the drill is completely dead
      the battery has died and won't come back to life
      my tablet won't wake up
      the speaker isn't responding
      the mouse stopped moving
      the printer choked on the paper
      the fuse has gone
      the vacuum has lost suction
      that price hurts
      ouch, that's a painful total
      this will burn a hole in my pocket
      you're bleeding me dry
      it's a pain in the neck to assemble
      the instructions gave me a headache
      my heart sank when I saw it was sold out
      I could kick myself for missing the sale
      I could murder whoever designed this checkout
      I'll do it myself
      can I fit it myself
      I cut the tape with a knife to open it
      I tore the packaging getting it out
      I snipped the label off with scissors
      I sliced through the box by accident
      I hit the wrong button
      I accidentally ordered two
      my order is stuck
      prices have fallen
      it fits in one hand
      does it hurt your ears after an hour
      is the strap gentle on skin
      is it easy on the eyes
      will it fit a big head
      am I stuck with it forever
      the toy's head is loose
      the figure's arm has snapped
      her dolly's eye fell out
      the stuffed dog has a ripped tummy
      my mum will murder me if this doesn't come in time
      my boss is going to have my head over this invoice
      my sister would skin me alive if I got the wrong colour
      the kids will lynch me if there's no console on Saturday
      I could strangle whoever packed this
      I almost died laughing at the instructions
      I nearly passed out when I saw the total
      I just about had a stroke at checkout
      my jaw hit the floor at the price
      I'd rather die than ring the call centre again
      kill me now, I ordered the wrong one again lol
      shoot me, I forgot the discount code
      I'm pulling my hair out over this tracking page
      I'm banging my head against the wall with your app
      this wait is doing my head in
      I'm climbing the walls waiting for it
      my blood is boiling, three days and no reply
      I'm about to explode, where's my stuff
      I'm fuming about the delay
      don't leave me hanging, is it in stock
      I'm gasping for a coffee and the machine hasn't come
      I'm choking on these delivery charges
      the fees are crippling
      that hit me right in the wallet
      I'm drowning in paperwork, can you resend the invoice
      I'm snowed under and buried in work
      my head is spinning from all the options
      I'm losing my mind trying to choose
      it's a matter of life and death that I get the blue one, haha
      this is a fashion emergency
      those trainers are to die for
      is the sale still hot
      it's a fire sale, right?
      the new model looks explosive
      your prices are a shock to the system
      I've got a burning question about delivery
      I fell in love with the green armchair
      I fell for the advert and now I want to return it
      I've been bitten by the photography bug
      my toaster has kicked the bucket
      the hoover breathed its last this morning
      the washing machine is on its deathbed
      my laptop has flatlined
      the router keeps dying on me
      the printer is having a fit
      the dishwasher is wheezing and groaning
      the coffee machine coughs and splutters but no coffee comes
      my watch drowned in the pool
      the remote fell in the bath and stopped working
      the tablet fell off the sofa and the screen is smashed
      the RC car hit a wall and lost a wheel
      the kite's spine snapped on the first flight
      the speaker has gone deaf on one side
      the camera is blind in low light
      the torch burned out after a week
      the heating element is dead, it just blows cold
      the fuse blew once and it's been lifeless since
      it cuts out after a few minutes
      it freezes and then crashes
      the battery lasts ten minutes but it isn't warm or bulging
      no burning smell, no sparks, it just won't switch on
      it cracked but nobody got cut
      the jar broke in transit, no one touched the glass
      before you ask, the baby is fine, it's the pram that's scratched
      not an injury or anything, the strap is just too short
      Barbie arrived decapitated
      the dinosaur's jaw is broken and one leg is missing
      the teddy is bleeding stuffing everywhere
      the mermaid doll lost her arm in the bath
      the box looks like it was run over by a truck
      the parcel was stabbed through by something
      is this toy safe for a baby who puts everything in her mouth
      are there small parts a toddler could choke on
      is the battery compartment screwed shut so children can't get at it
      would it be harmful if a pet chewed it, I'm deciding whether to buy
      is the play dough non-toxic in case they eat some
      does the kettle have a cool-touch body so kids don't get burnt
      can this charger be left plugged in without overheating
      is there any fire risk with these fairy lights
      does the gas heater need ventilation
      does the oven give off a smell the first time
      will the wardrobe tip if a child climbs it, or is there a strap
      which car seat is safest in a crash
      which helmet protects best against concussion
      I need corner guards so the baby doesn't bang her head
      I'm after a non-slip mat so my dad won't fall in the shower
      do you have a fall alarm for the elderly
      looking for a lock to keep the kids out of the medicine cupboard
      is there a guard to stop fingers getting caught in the fan
      do the scissors have blunt tips
      does the extension lead have surge and shock protection
      has this scooter been recalled or had battery fires
      are the blades dangerous to clean
      I want a heat pad for my bad back
      which pillow is good for a stiff neck
      do you have a thermometer for checking a child's fever
      I need an inhaler case and a pill organiser
      do you sell fire pits or blow torches
      is the smoke machine in stock
      how much is the Firefighter rescue set
      do you have the Murder Mystery board game
      is Mortal Kombat available for this console
      price of the Dead Space game?
      do you have the crash test car track
      I want the shark attack bath toy
      have you got the electric shock party game
      do you have skeleton decorations and fake wounds
      is the poison apple candle back
      can you ship aerosols, fireworks or other dangerous goods
      are lithium batteries a problem for air freight
      I've got a broken leg so I can't collect, do you deliver
      I'm recovering from an operation and can't lift, will they carry it in
      I've had flu all week and missed the courier
      I have arthritis, are the buttons easy to press
      my mother can't walk far, is there parking by the door
      my dad has dementia and ordered it twice
      my son is autistic and hates loud noises, is it quiet
      my daughter is off school with a cold and wants her puzzle
      I'm eight months pregnant and can't get to the shop
      I'm a nurse on nights so please deliver after two
      I'm a paramedic and need a tough watch
      the baby cries whenever the hoover is on, is there a quieter one
      my toddler screams the house down without his blanket, is it in stock
      my boy is scared of monsters, which night light is best
      he jumps on the bed and throws his toys about
      she's a little terror and breaks everything
      the twins have worn me out
      my teenager never answers his phone
      our dog howls at the doorbell
      the cat keeps climbing the curtains
      my husband snores and I can't sleep
      the bedroom is freezing at night
      our neighbour was burgled last year so I want a camera
      my friend got scammed online so I'm wary
      my ex still has the login to my account
      I live alone and I'm out all day
      there was a storm and the power was off
      we had a leak upstairs and are replacing everything
      the old one lasted twenty years before it went bang
      my gran is ninety and can't hear the door
      I dropped my keys down a drain, what a day
      I was stuck in traffic for two hours
      I got soaked walking to the pickup point and it was shut
      I locked myself out this morning
      my head's all over the place today
      I haven't eaten since breakfast waiting for your driver
      I was up all night wrapping presents
      My husband is going to strangle me if his birthday drill doesn't turn up, where's it got to?
      the suspense is killing my twins, has the lego left your warehouse
      I'm having kittens over this parcel, can you see where it is
      ordered a fire extinguisher and two smoke alarms on the 4th, still nothing
      tracking has flatlined since tuesday
      My knees aren't what they were so I don't get out much, my niece set me up with this tablet, and she ordered me a heated throw from you about a week ago, I was wondering whether it's coming soon
      We had the grandchildren all weekend, absolute chaos, the youngest drew on the wall and the eldest wouldn't eat, and in all that I never checked whether the printer had been sent out
      I've been ill in bed all week and lost track, did my humidifier ship
      did the knife block go out yet, order 55190
      will shipping a treadmill cost me a kidney
      do your couriers carry stuff upstairs, my back would snap if I tried
      can you post lighter fluid and gas canisters or are they too hazardous
      I'm on crutches at the moment so can the driver bring it inside
      My son's just moved into halls and he's hopeless, lives on toast, never answers his phone, so I thought I'd send him a slow cooker, do you deliver to student residences
      We're right at the top of a hill and in winter the lane ices over, the postman slid into the hedge once, so I always ask, do your vans come out this far
      dying to know if you ship to Malta
      do you deliver to the burns unit at the city hospital, I work there
      my credit card is maxed out and screaming for mercy, do you do pay later
      my card got swallowed by the cash machine, can I use paypal
      I got burned paying online once, is cash on delivery ok
      the chip on my card is fried, can I pay by phone
      My daughter says I should never type my card number into anything, she's very strict since my friend Jean got scammed, poor thing was in a terrible state, so is there a way to pay the driver
      I was in hospital for a bit and the bank sent the new card to my old flat, it's a whole saga, so would a transfer be all right
      would it kill you to list the payment options
      my wife nearly fainted when she saw how ugly it is, what's your returns policy
      the rug is so loud it's blinding, can I swap it
      if I've ripped the box to shreds can it still go back
      the perfume diffuser smell isn't for me, are those returnable
      my son took one look and burst into tears, wrong superhero, can we exchange
      unused chainsaw, still sealed, can I return it
      I bought the cot for my sister but she'd already been given one, the baby's not even here yet and the house is full of stuff, so how long do we have to bring it back
      My neighbour talked me into a bread maker, she swears by hers, but my kitchen is tiny and I keep knocking things over, it's never been out of the box, what are the rules on sending it back
      the helmet squeezes his head, can I change the size
      my blender gave up the ghost last night, is it under warranty
      the telly died a sudden death after ten months, am I covered
      the toy robot's head came clean off, warranty?
      phone took a swim and drowned, does the guarantee cover that
      the kettle's element has burnt out, no smoke or anything, just stopped, is it covered
      my drone nosedived and broke its arm, is that under warranty
      the battery drains in an hour, it's not hot or swollen, can I claim
      screen is bleeding light at the edges, does the warranty apply
      We got the mower two summers ago when Alan was still doing the garden himself, now our grandson does it for pocket money, and he says it cuts out after five minutes, would the guarantee still be running
      My daughter's had the keyboard since Christmas, she practises every day, drives the dog mad, and now two keys have gone silent, is that something you fix
      do you have the Operation game where you pull bones out of the patient
      is the flame lamp real fire or LED
      any nerf guns that shoot really far
      need a bath thermometer so I don't scald the baby
      which stair gate is best to stop a toddler falling
      are the magnets in this set sealed in so kids can't swallow them
      does this heater smell when it's new
      is the slime safe if a child were to lick it
      got any killer deals on a sick gaming chair
      do you sell a doctor play set with a syringe and bandages
      does the hair straightener shut off so it can't start a fire
      looking for a massage gun for my sore neck and shoulders
      My grandson is seven and into everything, climbs the furniture, takes the remote apart, his mother's worn out, I'd like something that will keep him sitting still for an hour, what have you got
      My husband snores like a train and I've moved to the spare room, which is freezing, so I'm after a small quiet heater, which would you suggest
      I'll drop dead if I walk there and you're shut, what time do you close
      your phone line is dead, is there another number
      is there an emergency number for weekends, nothing serious, just an order thing
      I broke my neck getting there yesterday and you were closed, what are the hours
      I'm coming in with my mother who uses a wheelchair and gets tired quickly, and we've got her eye appointment at eleven, so I wanted to check when you open
      you're a lifesaver, thanks
      lol I'm dead, you're funny
      thanks, you've saved my skin
      I need 3 tablets
      my son has just started secondary school, he's shot up over the summer, nothing fits him and he eats like a horse
      our youngest turns four on Sunday, she's been counting the sleeps, and she insists on opening everything herself
      my granddaughter has gone off to university, first time away from home, and her room there is tiny and freezing
      he's only six but he wants to do it all by himself, he won't let anybody help, stubborn like his dad
      my wife has taken up pottery, there's clay all over the kitchen, and the kids are sick of getting mugs for Christmas
      my old laptop is struggling, the fan wheezes, it takes ten minutes to wake up and the lid is hanging by a thread
      our little vacuum can't cope any more, it coughs and gives up halfway through the hall, poor thing
      the hallway is dark and narrow, the walls are pale blue, and every colour looks dead in that light
      my hair has gone grey and my face looks washed out in anything beige, so I'm fussy about shades
      the kettle has started dribbling from the spout, it leaves a ring on the worktop, otherwise it boils fine
      the watering can leaks at the seam, so my shoes get wet, and the rose keeps falling off
      my husband retired in March, he's under my feet all day, so I want to get him a hobby that keeps him in the shed
      my dad is eighty-two and lives alone, he's fit as a fiddle, walks the dog twice a day and refuses any help
      the twins share a room, they fight over everything, so whatever I get has to come in two colours
      my niece has started ballet, she's on her toes all day, spinning round the kitchen until we're all dizzy
      the baby has finally started sleeping through, touch wood, so we're moving her into her own room
      he's teething and dribbles on everything, we go through six bibs a day, and the washing never ends
      my boy plays in goal, he comes home covered in mud, and his gloves are falling to bits
      we're just back from camping, it poured the whole week, the tent collapsed and we all laughed ourselves silly
      I work nights at the hospital, I sleep until two, and I never hear the doorbell
      I'm on my feet all day in a hot kitchen, I get home dead tired, and the last thing I want is to queue
      my brother is coming out of the army next month, he's got nothing for the flat, not even a fork
      our cat sleeps on the radiator, she's getting fat and lazy, and she's shredded the arm of the sofa
      the dog is getting on, he's a bit deaf and slow on the stairs, so his bed lives in the kitchen now
      I've been meaning to sort the garage for years, you can't move in there, it's all bikes and half-empty tins
      I started running in January, my legs hate me, but I've lost a stone and signed up for a race
      my mother-in-law is staying for a fortnight, she notices everything, and I'd rather not give her ammunition
      we've knocked through into the dining room, there's dust everywhere, and we're living on toast
      the lad next door helped me set it up, he did it with his eyes shut, I just held the torch
      she takes it everywhere, she sleeps with it, she won't even put it down in the bath
      he saved up for it himself, washed cars all summer, and now he checks the window every five minutes
      my daughter has gone to her dad's for the week, the house is so quiet, so I'm redoing her room as a surprise
      I'm hopeless with my hands, all fingers and thumbs, the last shelf I put up is still crooked
      I sew a lot, mostly for the grandchildren, and my eyes aren't what they were, so I need good light
      we live at the top of a hill, the lane ices over, and the van usually gets stuck at the bottom
      the teddy's eye has come off and one ear is hanging, she still loves him
      the puppet's neck is cracked and its hand came away in the box
      the rocking horse arrived with a split nose and no tail
      the chair's arm is loose and one foot is shorter than the rest
      the guitar's neck is bent and the head is chipped
      the mannequin has lost a finger and its face is scratched
      the brush head keeps falling off and the handle is sticky
      the watch face is scratched and the second hand is stuck
      the printer chokes on thick paper and spits it out chewed
      I'm at my wits' end with this delivery
      I'm tearing my hair out, I can't make the form work
      I'm drowning in laundry since the machine packed up
      I'm so stressed my stomach is in knots, the party is tomorrow
      I'm worried sick that it won't come in time
      I haven't slept, I keep refreshing the tracking, I feel sick about it
      my hands are trembling, I've just seen how much left my account
      I've been sobbing in the car, I can't cope with one more thing going wrong
      I'm a nervous wreck, the wedding is on Saturday and there's no dress
      I'm in pieces, it was the only present I could afford
      I'm panicking, my boss will have my head if it isn't here by Monday
      I'm terrified I've ordered the wrong size
      I'm scared I'll lose the deposit
      I'm frightened of getting into debt over this
      I'm afraid it'll get smashed to bits in the post
      I'm scared of needles, is there anything to make it easier
      can I be put under for the procedure
      I'm petrified of flying, can I sit near the front
      my son is frightened of the doctor, are you good with nervous children
      I'm afraid of heights, is the room on a low floor
      will it hurt, I'm a bit of a coward
      I'm nervous of the drill, can you numb it first
      my gums are a bit sensitive, which toothbrush is soft
      I won't be in today, I've got a temperature and a headache
      I won't be around next week, who should I tell
      I'm off sick with a cold, what should I do
      I'm numb since the funeral and can't think straight, forgive me if I've asked already
      my heart is broken, we buried him on Monday, and I keep finding his things
      since she passed I can't eat or sleep, and the parcels keep coming in her name
      he died in hospital after a long illness, I'm sorting out his accounts
      we lost our mum to a stroke in the spring and I'm clearing her house
      it's for the wake, we need it by Thursday, I'm barely holding it together
      our old dog was put to sleep yesterday, the house is so empty
      my sister lost her husband and I want to send her something gentle
      it would have been her birthday today and it hurts so much
      I'd murder a cup of tea while I wait
      I'd sell a kidney for that camera
      I'll die of shame if I turn up with no gift
      I could have died laughing at the instructions
      kill me now, I typed the wrong postcode
      that colour makes me want to claw my eyes out
      my bank balance is on life support until payday
      my credit card is screaming
      the price gave me palpitations
      is there a living breathing person there
      is anybody alive in that warehouse
      my basket has died, can you bring it back to life
      the sound will blow your head off, they say
      does it melt your face like the reviews claim
      that chilli sauce set, will it blow my socks off
      the kids will explode with joy when they see it
      he's bursting to know when it's coming
      she's climbing the walls waiting for it
      the toddler is going to have a meltdown if it's late
      my teenager would rather die than wear that
      I'm sick to death of waiting
      I'm breaking my back lugging water, do you bring it to the door
      this form is doing my head in
      I'm banging my head against a wall here
      you're twisting the knife with that shipping fee
      I shot myself in the foot by picking the cheap option
      I'm after a good bread knife and a sharpener
      do you post axes and saws or is it collection only
      I'm thinking about a straight razor for my husband's birthday
      I need ten metres of rope for a swing
      which pill organiser has the biggest compartments
      I'm looking at a hunting knife, do I need ID
      is the watch OK for swimming and diving
      can I take it in the shower or will it drown
      will the speaker survive falling in the pool
      how deep underwater can the camera go
      is it safe to leave it charging overnight
      do the sides get hot enough to burn a child, I'm choosing between two
      are there small parts a toddler could swallow, I haven't bought it yet
      does the gate stop a baby falling down the stairs
      will the alarm detect gas as well as smoke
      does the blade stop if you open the lid
      we're next to the fire station, opposite the hospital
      I'm an ambulance driver so my hours are odd
      leave it with the porter at the burns unit, I work there
      this wait is slowly killing me, any news on the parcel
      I'm going to die of old age before it ships
      my mum will murder me if I've ordered the wrong one, can I swap it
      I'll strangle my husband, he picked the wrong colour, how do returns work
      I could kill my brother, he threw the box away, can it still go back
      the boss will skin me alive without an invoice
      I nearly fainted at the delivery charge, is there a cheaper way
      I almost choked on my coffee when I saw the price, do you do instalments
      my jaw hit the floor, is that really the price
      my head is about to explode, which of these two is better
      my brain is melting from all these specs
      my eyes are bleeding from this website, where are the opening hours
      we're freezing to death here, how soon can a heater come
      I'm starving, the cooker's dead, is it under warranty
      the battery is dead as a doornail after a month
      my phone is on its deathbed, what's a good replacement
      the blender gave up the ghost mid-smoothie, no smoke or anything
      the laptop froze and then crashed and died
      the screen has a dead pixel and backlight bleed
      the dye bled in the wash and ruined a shirt
      the toaster burns the toast on every setting
      the iron left a scorch mark on the board cover last year, just wear and tear
      the speaker has blown, it just rattles
      the balloon burst before the party
      the pen exploded in the parcel and there's ink everywhere
      the ice packs had melted by the time it arrived
      the candle burns too fast and tunnels
      these are selling like wildfire, any left
      that deal is smoking hot, when does it end
      this jacket is drop dead gorgeous, got it in a medium
      the bass is sick, does it come in black
      it's a killer feature, is it on the cheaper one too
      my son is obsessed, he'd kill for the big set
      my daughter inhaled the first book, is the second in stock
      the kids devoured the sweets, can I get a bigger box
      the baby's swimming in this sleepsuit, is there a smaller size
      these shoes are murder on my feet, can I exchange them
      the collar is strangling me, I need a size up
      I've been bitten by the cycling bug, what bikes do you have
      I've fallen head over heels for that lamp
      I fell for the advert and now regret it
      it's a fashion emergency, can you deliver tonight
      birthday emergency! what can get here by tomorrow
      SOS, I need a gift by Friday
      you're a lifesaver, thank you
      do you sell fake blood and vampire teeth
      is the Exploding Kittens game in stock
      do you have the murder mystery box
      I want the bath bombs gift set
      is the poison ivy costume available in small
      do you stock rat poison and wasp killer
      have you got a glue gun and a heat gun
      is the toy gun very loud
      price of the fire pit and the smoker
      I need a first aid kit with burn dressings
      do you sell carbon monoxide detectors
      which fire extinguisher is right for a kitchen
      are the shock absorbers covered by the guarantee
      is the case shockproof and is the glass shatterproof
      is there a choking hazard label on it, it's for a two-year-old's birthday
      is the finish non-toxic, I want to know before I order
      can these batteries explode on a plane or are they allowed
      does the heater cut out if it's knocked over
      has this model ever been recalled for fires
      would the guarantee apply if it ever got a power surge
      is damage from being dropped covered
      I knocked the telly off the stand, nobody hurt, is that covered
      the dog ran off with the remote and buried it, can I buy a spare
      I've got my leg in plaster from skiing so can't collect, do you deliver
      I'm in hospital for a routine operation next week, can you hold the parcel
      my wife's just had the baby so we're rarely in, can you leave it next door
      I have arthritis in my hands, are the buttons easy to press
      I'm allergic to wool, what's the lining made of
      the parcel looked like it had been in a car crash
      the box was stabbed through and crushed flat, the contents seem fine
      the courier must have fallen off the face of the earth
      has my order been kidnapped
      did the driver get eaten by wolves
      у меня сроки горят
      горит красный индикатор
      коробка пришла убитая
      цены просто убивают
      умираю как хочу этот телефон
      жена меня прибьёт, если не привезёте к субботе
      чуть инфаркт не хватил от стоимости доставки
      я в шоке от ваших цен
      наушники просто огонь
      колонка бомба, звук пушка
      у меня сгорели бонусы
      когда сгорает промокод
      уже обжёгся на дешёвых, хочу нормальный
      тону в ваших рассылках
      с этой настройкой одна головная боль
      нужно кровь из носу к пятнице
      сердце кровью обливается, такую скидку упустил
      жаба душит столько платить
      цена кусается
      без ножа режете такой наценкой
      меня уже тошнит от этой музыки в ожидании
      мозг взрывается от инструкции
      сайт упал и не поднимается
      приложение зависло намертво
      посылка застряла на сортировке
      терминал проглотил карту
      принтер зажевал бумагу
      ноутбук не выходит из сна
      сенсор не реагирует на нажатия
      роутер режет скорость
      убил полдня на сборку
      хоть убей не пойму, где тут корзина
      ребёнка от планшета не оторвать
      у сына глаза горят, так ждёт подарок
      лампочка не горит
      на дисплее загорелась ошибка Е4
      подсветка горит даже ночью, как отключить
      есть горящие билеты на выходные
      чек не бьётся, трек не пробивается
      бьюсь с оплатой второй час
      в игре персонаж всё время умирает из-за лагов
      застрелиться можно, сколько у вас полей в анкете
      цена упала сразу после покупки
      у меня аллергия на рекламу, отпишите
      Есть в наличии датчик дыма?
      как подключить датчик утечки газа к приложению
      сигнализатор угарного газа ещё не отправили
      нужен огнетушитель в машину
      сколько стоит набор кухонных ножей
      подойдёт ли этот диск к болгарке
      у пожарной машинки не работает сирена
      дочка просит игрушечную скорую помощь и набор доктора
      ищу тонометр для бабушки
      глюкометру много крови нужно для замера
      браслет меряет пульс и кислород
      противоударный чехол есть на эту модель
      заказывала бомбочки для ванны
      когда появится Смута и Ведьмак Кровь и вино
      настолка Взрывные котята с какого возраста
      книга Убийство в Восточном экспрессе есть в твёрдой обложке
      нужна ударная дрель
      газовую плиту подключаете при доставке
      электрокамин с эффектом живого пламени
      хочу дымчатый цвет вместо огненно-красного
      набор для выжигания подойдёт школьнику
      что входит в аптечку
      бенгальские огни и хлопушки доставляете
      пистолет с присосками и водяной автомат
      отрава для тараканов продаётся
      какие батарейки нужны в пульт
      магнитный конструктор на сто деталей почём
      внучка обожает бусины, есть набор побольше
      сколько часов горит свеча
      термопот долго держит кипяток
      какой ток зарядки у этого блока
      нужен небулайзер и маска к нему
      капсулы для стирки по акции остались
      спасательный жилет какого размера брать
      мазь от ожогов и пластыри есть в каталоге
      коптильня горячего дыма с горелкой
      Это безопасно для ребёнка двух лет?
      есть ли защита от перегрева
      там нет мелких деталей, которые можно проглотить
      перед покупкой хочу узнать, не взрываются ли такие аккумуляторы
      пластик не токсичный?
      комод крепится к стене от опрокидывания
      у плиты есть газ-контроль
      средство не вредно для кошек
      можно оставлять на зарядке на ночь
      у этой модели корпус сильно нагревается или нет, выбираю
      наполнитель гипоаллергенный
      в составе есть орехи
      отсек для батареек закрывается на винт
      посоветуйте заглушки, чтобы малыша не ударило током
      есть УЗО в комплекте с водонагревателем
      автокресло проходило краш-тест
      ткань негорючая?
      ищу бортик, чтобы дочка не падала с кровати
      нужны часы с кнопкой SOS для дедушки
      пришлите сертификат безопасности
      какой вес выдерживает стремянка
      дверца с холодным стеклом, чтобы не обжечься, бывает
      Никто не пострадал.
      обошлось без травм, только полка треснула
      не дымит и не пахнет, просто не включается
      ничего не искрило, он тихо выключился
      батарея не вздута, просто быстро садится
      ребёнок ничего не глотал, все детали на месте
      колесо отвалилось, коляска была пустая
      все целы, нужна только замена
      ничего опасного, просто шумит
      газом не пахнет, не работает поджиг
      не порезалась, осколки остались в упаковке
      током не бьёт и не греется
      пожара никакого не было
      аллергии у нас нет
      экран разбит
      аккумулятор сдох через месяц
      мотор сгорел ещё в прошлом году
      перегорела лампа в ночнике
      телефон умер и не подаёт признаков жизни
      на мониторе битые пиксели
      коробку раздавили при перевозке
      тарелки приехали вдребезги
      уронил планшет на плитку
      утопил смартфон в ванне
      у куклы оторвалась нога
      у робота сломана рука
      ножка стола с трещиной
      на дверце царапина и вмятина
      на сковороде всё пригорает
      утюг не греется
      чайник не отключает подсветку
      бассейн сдувается за ночь
      гель вытек в пакет
      зарядка перестала заряжать
      ящик заклинило
      квадрокоптер врезался в забор и сломал винт
      робот-пылесос застревает под шкафом
      мультиварка накрылась
      после прошивки стал кирпичом
      обивка порезана, видимо при распаковке
      не доложили два болта, собрать не могу
      в запечатанном наборе не хватает детали
      игрушка пришла без батареек
      ароматизатор почти не пахнет
      беру в подарок сыну на пять лет
      малыш с ней не расстаётся
      ребёнок спит, в домофон не звоните
      у нас собака, пусть курьер не пугается
      кот не хочет лежать в новом домике
      щенок порвал гарантийный талон
      кошка скинула пульт, крышка отлетела
      дочь разрисовала экран фломастером
      внук случайно нажал оплатить
      грудничок не берёт эту соску
      собака съела весь корм, хочу повторить заказ
      я врач, днём на операциях, привезите вечером
      лежал в больнице и не успел забрать посылку
      болею, продлите хранение
      дети с температурой дома, до пункта выдачи не дойду
      у мамы диабет, ей нужны весы с крупными цифрами
      дедушка плохо слышит, нужен громкий телефон
      я на восьмом месяце, поднимете на этаж?
      хожу в гипсе после футбола, нужна доставка до двери
      адрес: улица Пожарского, напротив травмпункта
      скоро выписка из роддома, успеет ли кроватка
      у меня больная спина, посоветуйте кресло
      заказ заберёт соседка
      курьер не дозвонился и уехал
      помогите!
      СРОЧНО ответьте
      спасите, не могу войти в кабинет
      караул, указала не тот адрес
      катастрофа, праздник завтра, а подарка нет
      сос оплата не проходит
      скорее отмените, пока не отправили
      что делать, деньги списались дважды
      у меня беда с заказом
      вопрос жизни и смерти: есть ли розовый
      можно ли литиевый аккумулятор в ручную кладь
      как провезти лекарства и шприцы в самолёте
      хочу место у аварийного выхода
      сколько подушек безопасности в этой комплектации
      запишите на замену тормозных колодок и свечей
      машина не битая, в ДТП не была?
      можно поставить газовое оборудование
      хочу сдать кровь из вены
      сколько стоит приём травматолога
      перенесите плановое УЗИ сердца
      нужна справка в бассейн для ребёнка
      где мой заказ
      хочу оформить возврат
      какая гарантия на него
      можно оплатить при получении
      здравствуйте, есть вопрос
      вчера перестал работать
      включаю в розетку и ничего не происходит
      купили у вас неделю назад
      спасибо, разобрался
      буду жаловаться в Роспотребнадзор
      позовите оператора
      хочу покончить с этой подпиской
      мастер угробил мне столешницу
      горелка не зажигается
      датчик дыма просит новую батарейку, какая подходит
      увлажнитель почти не даёт пара
      паровозик должен пускать дым, а не пускает
      обогреватель еле тёплый
      ножи тупые, ничего не режут
      какой стороной вставлять батарейку
      магнитики не держатся на холодильнике
      вилка не подходит к нашей розетке
      шнур коротковат
      свеча приятно пахнет
      подойдёт для чувствительной кожи
      от этой лампы глаза не устают?
      шлем велик на голову
      картина упала в пустой комнате, рамка треснула
      дочка плачет, что куклу не привезли
      сын вырос из автокресла
      дети дерутся за неё, нужна вторая
      малой швырнул пульт, теперь кнопки не работают
      кошка спит на нём целыми днями
      чем отстирать кровь с этой ткани
      куда сдать старые аккумуляторы
      по этой модели была отзывная кампания
      радионяня теряет сигнал
      градусник не включается
      ткань дышит или в ней жарко
      от качества картинки дух захватывает
      вы меня просто спасли
      это грабёж средь бела дня
      у меня подгорает от вашей доставки
      зашиваюсь на работе, заберу завтра
      сильно ударило по кошельку
      папа после плановой операции, ищу ему электронную книгу
      машина не заводится, стоит в гараже
      после грозы сгорел роутер, нужен новый
      дочь глотает книги одну за другой, что посоветуете
      дочка начала заниматься танцами
      сын уехал учиться
      у малыша режутся зубки
      ребёнок просыпается каждые два часа
      внук живёт в другом городе
      с интернетом мне помогает сосед
      свекрови трудно угодить
      муж в командировке
      дети до трёх в школе
      малыш обожает машинки
      он играет с ней целыми днями
      она взяла её в садик
      сыну пять лет
      жене рожать в июне
      я живу одна
      дедушке восемьдесят, он бодрый
      мы были в деревне без связи
      строители никак не закончат
      учительница говорит, у неё талант
      он старый, но ещё работает
      я ничего в этом не смыслю
      я всё перепутала
      не знаю, что делать
      это было минут десять назад
      началось сегодня утром
      а теперь он не греет
      духовка перестала нагреваться
      вода остаётся холодной
      перестал заряжаться
      лоток заедает
      при отжиме гремит
      экран погас
      сам по себе выключается
      крышка плохо закрывается
      у фигурки отвалилась голова
      у мишки оторвано ухо и поцарапан глаз
      у робота сломалась рука
      у лошадки треснула шея
      у динозавра отпал хвост
      на сколько хватает батарейки
      там батарейки-таблетки или пальчиковые
      сын сейчас лопнет от нетерпения
      дети с ума сходят, ждут
      она умрёт от счастья
      чуть не помер, увидев цену
      жена меня убьёт, если не успею
      умираю от скуки в ожидании
      я чуть не задохнулась от смеха
      оттенок кислотный, аж глаза режет
      от этого узора в глазах рябит
      цены просто огонь
      колонка просто пушка, взрыв мозга
      тону в коробках
      я в шоке, как быстро привезли
      ноутбук дышит на ладан
      приложение зависло и вылетело
      у меня горят сроки
      меня уже тошнит от ожидания
      сердце не на месте из-за посылки
      не сплю, переживаю из-за денег
      я вымоталась и реву
      нервы на пределе, вся на взводе
      ребёнок не спит, я без сил
      меня всё это доконало, не справляюсь
      соседи сверлят с утра до ночи
      в прошлом месяце пришлось усыпить кошку
      дети очень скучают по нашей собаке
      набор для опытов с вулканом есть?
      прибор для выжигания по дереву
      у игрушечной скорой есть мигалка?
      нужна аптечка в машину
      можно оставлять включённым на ночь?
      ребёнок сможет открыть отсек с батарейками?
      эта модель не перегревается?
      курьер вежливый, всё занёс
      курьер позвонил в дверь и ушёл
      машина у подъезда, мне спускаться?
      никто не поранился, просто пришло разбитым
      он ничего не глотал, нужна только запчасть
      ни дыма, ни запаха нет
      вообще не греется
      если не влезет, я с ним так и останусь
      так и буду с этим жить
      замену
      лучше деньги
      второй
      да, вскрыт
      ну пожалуйста
      ну очень прошу
      ул. Садовая, 12, кв. 4
      завтра после шести
      дней десять назад
      фото нет
      приехало разбитым
      ваза пришла разбитая
      светильник разбит, плафон вдребезги
      зеркало в коробке оказалось в осколках
      у куклы нет головы
      у пупса сломана нога и лезут волосы
      у солдатика отпала рука
      кот столкнул его с полки, корпус треснул
      щенок сгрыз инструкцию
      малыш бросил его, и он не включается
      уронила телефон в раковину
      какой обогреватель лучше для маленькой комнаты
      газовая плита в чёрном цвете есть?
      еда прилипает и подгорает
      цвет слишком ядовитый, хочу поспокойнее
      ничего не горит
      он не дымит и не искрит
      все живы и здоровы
      никакой опасности нет
      это не срочно и не ЧП
      она не обожглась, не волнуйтесь
      без травм, только вмятина
      с ребёнком всё в порядке, сломалась только игрушка
      током не бьёт
      не вздулся и не потёк
      дрель умерла окончательно
      батарея сдохла и не оживает
      планшет не просыпается
      колонка ни на что не реагирует
      телефон мёртвый, на кнопки не отвечает
      лампочка перегорела через неделю
      пылесос еле дышит, совсем не тянет
      от такой цены больно
      это удар по кошельку
      вы из меня всю кровь выпили
      от инструкции голова пухнет
      сердце упало, когда увидела, что раскупили
      убила бы того, кто делал этот сайт
      разрезал скотч ножом, чтобы открыть
      порвала упаковку, пока доставала
      срезал ярлык ножницами
      случайно прорезал коробку
      заказ застрял
      цены упали
      удобно лежит в руке
      уши от них не болят?
      ремешок кожу не натирает?
      на большую голову налезет?
      мне теперь с ним жить?
      он мне навсегда останется?
      у игрушки болтается голова
      у плюшевой собаки распорот живот
      он у меня живёт далеко
      она у нас дама с характером
      дочь ходит в музыкалку
      малой пошёл в первый класс
      вода не нагревается
      мама меня придушит, если подарок опоздает
      начальник голову оторвёт за этот счёт
      сестра меня закопает, если цвет не тот
      дети меня съедят, если приставки не будет
      прибил бы того, кто это упаковывал
      чуть не умерла со смеху от инструкции
      чуть сознание не потерял, увидев сумму
      меня чуть удар не хватил на кассе
      у меня глаза на лоб полезли от цены
      проще застрелиться, чем до вас дозвониться
      убейте меня, опять заказала не то))
      хоть вешайся с этим вашим сайтом
      волосы на себе рву из-за этого трека
      бьюсь головой об стену с вашим приложением
      у меня мозг взрывается от выбора
      кровь закипает, три дня без ответа
      у меня уже подгорает, где посылка
      я сейчас взорвусь от этого ожидания
      не томите, горю желанием купить
      умираю без кофе, а кофеварка не едет
      цены душат
      комиссия просто убивает
      без ножа режете такими ценами
      зашиваюсь на работе, пришлите счёт ещё раз
      голова кругом от этих моделей
      крыша едет, не могу выбрать
      вопрос жизни и смерти, синий есть? :)
      горящие предложения есть?
      нужен позарез к выходным
      до зарезу нужна зарядка
      я запала на это кресло
      меня током прошибло от радости, когда увидел скидку
      тостер отбросил коньки
      пылесос сегодня испустил дух
      стиралка при смерти
      ноутбук впал в кому
      роутер постоянно умирает
      принтер бьётся в конвульсиях и не печатает
      посудомойка кряхтит и стонет
      кофемашина кашляет и плюётся, а кофе нет
      часы утонули в бассейне
      пульт упал в воду и не работает
      планшет свалился с дивана, экран в паутине
      машинка врезалась в стену и осталась без колеса
      колонка оглохла на один динамик
      фонарик сгорел через неделю
      нагреватель накрылся, дует холодным
      мотор заглох и больше не заводится
      вырубается через пару минут
      батарея живёт десять минут, но не горячая и не пухлая
      гарью не пахнет, не искрит, просто не включается
      треснуло, но никто не порезался
      банка разбилась в дороге, осколки не трогали
      сразу скажу, ребёнок цел, поцарапана коляска
      это не травма, просто ремешок короткий
      Барби приехала обезглавленной
      у динозавра сломана челюсть и нет лапы
      из медведя лезут внутренности
      коробку как будто грузовик переехал
      эта игрушка безопасна, если малыш всё тянет в рот?
      там есть детали, которыми можно подавиться?
      отсек батареек на винте, чтобы дети не достали?
      не вредно, если кот погрызёт? думаю, брать ли
      пластилин нетоксичный, на случай если съедят?
      корпус чайника не нагревается, дети не обожгутся?
      зарядку можно оставлять в розетке, не перегреется?
      эта гирлянда не пожароопасная?
      газовому обогревателю нужна вытяжка?
      духовка в первый раз сильно пахнет?
      шкаф не опрокинется, если ребёнок полезет, крепление есть?
      какое автокресло надёжнее при аварии
      какой шлем лучше защищает от сотрясения
      нужны накладки на углы, чтобы малыш не ударился
      ищу коврик, чтобы папа не поскользнулся в душе
      есть браслет с датчиком падения для пожилых?
      нужен замок, чтобы дети не добрались до лекарств
      у вентилятора решётка частая, пальцы не пролезут?
      в удлинителе есть защита от замыкания?
      у этих самокатов не было возгораний?
      об ножи не порежешься, когда моешь?
      нужна грелка для больной спины
      какая подушка лучше, если затекает шея
      есть градусник, чтобы мерить ребёнку температуру?
      мангалы и паяльные лампы продаёте?
      генератор дыма в наличии?
      сколько стоит набор «Пожарная часть»
      есть настолка «Убийство в особняке»?
      Мортал Комбат на эту приставку есть?
      трек с авариями и столкновениями почём
      есть игрушка «Акула-кусака»?
      скелеты и накладные раны к Хэллоуину будут?
      аэрозоли и фейерверки доставляете или они огнеопасные?
      я в гипсе, забрать не смогу, привезёте?
      после операции нельзя поднимать тяжёлое, занесёте?
      неделю болел гриппом и пропустил курьера
      у меня артрит, кнопки легко нажимаются?
      мама далеко не дойдёт, парковка у входа есть?
      у папы деменция, он заказал два раза
      сын боится громких звуков, он тихий?
      дочка сидит дома с простудой и ждёт свой пазл
      я на девятом месяце, до магазина не доеду
      работаю на скорой, нужны крепкие часы
      малыш плачет от пылесоса, есть потише?
      ребёнок закатывает истерику без своего зайца, такой есть?
      дети из-за него дерутся, нужен второй
      сын боится чудовищ, какой ночник взять
      он скачет по кровати и швыряет игрушки
      она у нас ураган, всё ломает
      близнецы меня загоняли
      подросток вечно не отвечает на звонки
      собака воет на звонок
      кошка лазит по шторам
      муж храпит, я не высыпаюсь
      в спальне ночью холодина
      соседей в том году обокрали, хочу камеру
      подругу развели в интернете, теперь опасаюсь
      у бывшего остался пароль от моего кабинета
      живу один, днём меня не бывает
      была гроза, отключали свет
      нас затопили соседи, меняем всю технику
      бабушке девяносто, она не слышит звонок
      два часа простоял в пробке
      промокла до нитки, а пункт выдачи закрыт
      утром захлопнул дверь без ключей
      голова сегодня совсем не варит
      с утра не ел, жду вашего курьера
      всю ночь не спала, упаковывала подарки
      Дед меня прибьёт, если его дрель не приедет к субботе, где она?
      близнецы уже на стенку лезут, конструктор выехал?
      трек не подаёт признаков жизни со вторника
      заказывал газовую горелку и баллон, до сих пор не пришли
      У меня ноги больные, из дома почти не выхожу, племянница заказала мне у вас плед с подогревом неделю назад, хотела узнать, скоро ли его привезут
      Все выходные были внуки, младший разрисовал обои, старший не хотел есть, и я за этой суетой так и не посмотрела, отправили ли принтер
      всю неделю провалялся с температурой, не следил, увлажнитель отправили?
      курьер пропал без вести вместе с моим заказом
      за доставку беговой дорожки почку продавать придётся?
      грузчики поднимают? а то я себе спину сорву
      баллончики и жидкость для розжига пересылаете или это опасный груз
      я сейчас на костылях, курьер может занести в квартиру?
      Сын заселился в общежитие, питается одними бутербродами, трубку не берёт, вот решила отправить ему мультиварку, в общежития вы доставляете?
      Живём на горе, зимой дорога как каток, почтальон к нам еле добирается, поэтому всегда спрашиваю заранее, ваши машины сюда ездят?
      умираю как хочу знать, возите ли вы в Сочи
      кровь из носу нужно к пятнице, какая доставка быстрее
      кредитка уже задыхается, частями можно?
      банкомат зажевал карту, переводом примете?
      один раз обжёгся на предоплате, при получении можно?
      чип на карте сгорел, телефоном можно расплатиться?
      Дочь запрещает мне вводить карту в интернете, у нас соседку обманули, она потом долго в себя приходила, так что можно ли отдать деньги курьеру
      Я лежал в больнице, карту перевыпустили и отправили не туда, целая история, переводом можно будет?
      жаба душит платить сразу, рассрочка есть?
      жена чуть в обморок не упала от этого цвета, какие условия возврата
      ковёр такой яркий, что ослепнуть можно, обменять получится?
      коробку разодрал в клочья, возврат ещё возможен?
      запах у диффузора не мой, такое принимаете обратно?
      сын увидел и разревелся, не тот герой, поменять можно?
      бензопила не вскрыта, вернуть можно?
      Купила кроватку сестре, а ей уже подарили, малыш ещё не родился, а квартира забита, сколько у нас времени, чтобы сдать
      Соседка уговорила взять хлебопечку, а кухня крошечная, я там всё роняю и задеваю, коробку не открывала, какие правила возврата
      шлем давит ему на голову, размер поменять можно?
      блендер вчера приказал долго жить, он на гарантии?
      телевизор скоропостижно скончался через десять месяцев, гарантия есть?
      у робота начисто оторвалась башка, это по гарантии?
      телефон утонул в ванной, гарантия покрывает?
      у чайника перегорел тэн, без дыма, просто не греет, почините?
      квадрокоптер рухнул и сломал лопасть, это гарантийный случай?
      батарея садится за час, не греется и не вздута, по гарантии можно?
      пылесос захлебнулся и заглох, гарантия действует?
      Косилку брали позапрошлым летом, тогда муж ещё сам косил, теперь внук за карманные деньги, и он говорит, что она глохнет через пять минут, гарантия ещё идёт?
      У дочки синтезатор с Нового года, занимается каждый день, собака уже воет, и вот две клавиши замолчали, вы такое чините?
      игра «Операция», где вытаскивают кости, есть?
      в лампе с пламенем настоящий огонь или диоды?
      нужен бластер, который далеко стреляет
      ищу термометр для ванны, чтобы не ошпарить малыша
      какие ворота лучше, чтобы ребёнок не упал с лестницы
      магниты в наборе запаяны, проглотить не получится?
      новый обогреватель пахнет при первом включении?
      слайм безопасный, если ребёнок вдруг лизнёт?
      есть набор доктора со шприцем и бинтами?
      утюжок сам отключается, чтобы пожара не было?
      нужен массажёр, шея и плечи ноют после работы
      нужна колонка, чтоб кровь из ушей, помощнее
      Внуку семь, он везде лезет, прыгает с дивана, разобрал пульт, мать с ног сбилась, хочу что-нибудь, чтобы он хоть час посидел спокойно, что есть
      Муж храпит как трактор, я перебралась в другую комнату, а там холодно, ищу маленький тихий обогреватель, какой посоветуете
      бежал к вам сломя голову, а закрыто, какой график?
      телефон у вас мёртвый, другой номер есть?
      на пожарный случай дайте номер, по которому можно звонить в выходные
      хоть убей не найду ваш адрес
      Приеду с мамой, она плохо ходит и быстро устаёт, а в одиннадцать нам к окулисту, поэтому хочу уточнить, во сколько вы открываетесь
      спасибо, вы меня спасли
      ахах умираю со смеху
      ну ты жжёшь, бот
      нужно 3 планшета
      сын пошёл в пятый класс, за лето вымахал, всё мало, а ест за троих
      младшей в воскресенье четыре, она дни считает, и всё хочет открывать сама
      внучка уехала учиться, первый раз одна, комната в общежитии крошечная и холодная
      дочка записалась на танцы, крутится перед зеркалом целыми днями, у нас уже в глазах рябит
      сын пошёл на плавание, тренер хвалит, теперь ныряет даже в ванне
      внук увлёкся рисованием, изрисовал все обои, руки вечно в краске
      дочь поступила в музыкалку, пилит на скрипке с утра до ночи, соседи стонут
      ему всего шесть, а он всё хочет сам, помогать не даёт, упрямый в отца
      жена занялась керамикой, вся кухня в глине, родню уже тошнит от наших кружек
      старый ноутбук еле дышит, хрипит вентилятором, просыпается по десять минут
      наш пылесосик уже не тянет, кашляет и глохнет посреди коридора, бедняга
      прихожая тёмная, стены бледные, любой цвет там выглядит мёртвым
      чайник стал подтекать у носика, на столе остаётся кружок, а так кипятит нормально
      муж вышел на пенсию, слоняется по дому, места себе не находит, хочу его чем-нибудь занять
      папе восемьдесят два, живёт один, бодрый, сам ходит за хлебом и от помощи отмахивается
      близнецы живут в одной комнате, дерутся из-за каждой мелочи, так что нужно всего по два
      малышка наконец стала спать всю ночь, тьфу-тьфу, переселяем её в свою комнату
      зубы режутся, слюни рекой, меняем по шесть слюнявчиков в день
      только вернулись из похода, лило всю неделю, палатка рухнула, мы хохотали до упаду
      работаю сутками в больнице, потом сплю как убитая и звонка не слышу
      весь день на ногах у плиты, домой приползаю еле живая, в очереди стоять сил нет
      брат возвращается из армии, в квартире шаром покати, даже вилки нет
      кот спит на батарее, растолстел, весь диван разодрал
      собака у нас старенькая, глуховата, по лестнице еле ходит
      с января бегаю, ноги отваливаются, зато скинула семь кило
      свекровь приезжает на две недели, всё замечает, съест меня живьём
      ломаем стену между кухней и залом, пыль столбом, рабочие пропали
      она с ним не расстаётся, спит с ним, даже в ванну тащит
      он сам на него копил всё лето, теперь от окна не отходит
      дочка уехала в лагерь, дома так тихо, хочу пока переделать ей комнату
      руки у меня не из того места, прошлая полка до сих пор висит криво
      у мишки оторвался глаз и ухо висит на нитке
      у солдатика отлетела голова и нога болтается
      у пупса треснула шея и рука выпадает
      у лошадки-качалки отколот нос и нет хвоста
      у стула шатается ножка и спинка скрипит
      принтер давится плотной бумагой и жуёт её
      волосы на себе рву, форма не отправляется
      тону в стирке с тех пор, как машинка встала
      от нервов живот крутит, праздник завтра, а ничего нет
      всю ночь не спала, обновляю трек, аж тошнит от волнения
      руки трясутся, увидела, сколько списали
      реву в машине, ещё одной неудачи я не вынесу
      я вся на нервах, свадьба в субботу, а платья нет
      у меня паника, начальник голову оторвёт, если не привезут к понедельнику
      мне страшно, что я влезла в долги из-за этой покупки
      ужасно боюсь, что не успеет к празднику
      мне так страшно потерять эти деньги, сердце не на месте
      страшно заказывать стекло, доедет ли живым
      боюсь уколов, можно как-нибудь полегче
      до смерти боюсь летать, можно место впереди
      ребёнок боится врачей, вы умеете с такими
      а больно будет? я трусиха
      сегодня меня не будет, температура и голова болит
      на следующей неделе меня не будет, кому сообщить
      после похорон ничего не соображаю, простите, если уже спрашивала
      сердце разрывается, в понедельник его похоронили, а вещи всё приходят
      как её не стало, не ем и не сплю, всё из рук валится
      он умер в больнице после долгой болезни, разбираю его дела
      мама весной умерла от инсульта, освобождаем квартиру
      это на сорок дней, нужно к четвергу, еле держусь
      вчера усыпили нашего старого пса, дома пусто
      от горя всё как в тумане, голова чугунная
      почку продам за эту камеру
      умру со стыда, если приду без подарка
      чуть не сдох со смеху от инструкции
      пристрелите меня, опять индекс перепутал
      мой кошелёк в реанимации до зарплаты
      от цены чуть инфаркт не хватил
      там на складе хоть кто-то дышит?
      корзина сдохла, воскресите
      говорят, звук просто сносит башню
      это правда пушка или реклама
      вещь отвал башки, хочу вторую
      дети лопнут от счастья
      он уже на стену лезет от нетерпения
      сдохну нести это от остановки
      эта анкета мне весь мозг вынесла
      бьюсь головой об стену с вашим сайтом
      вы меня без ножа режете такой доставкой
      расцветка убийственная, вырвиглаз
      ищу хороший нож для хлеба и точилку
      присматриваю опасную бритву мужу на день рождения
      нужно десять метров верёвки для качелей
      в этих часах можно нырять
      с браслетом можно купаться в море
      колонка не утонет, если уронить в бассейн
      на какую глубину можно погружаться с камерой
      стенки сильно греются, ребёнок не обожжётся? выбираю из двух
      там есть мелкие детали, которые можно проглотить? ещё не покупала
      нож останавливается, если открыть крышку
      мы рядом с пожарной частью, напротив больницы
      я водитель скорой, график плавающий
      оставьте на вахте ожогового центра, я там работаю
      это ожидание меня доконает, что там с посылкой
      я состарюсь и умру, пока вы отправите
      мама меня прибьёт, если я взяла не тот, обменять можно?
      мужа придушить готова, выбрал не тот цвет, как сдать
      убила бы брата, выкинул коробку, без неё примете?
      бухгалтерия меня живьём съест без закрывающих
      чуть в обморок не грохнулась от стоимости доставки, дешевле никак?
      я аж чаем поперхнулся от ценника, рассрочка есть?
      сердце в пятки ушло, написано отменён, заказ в силе?
      меня чуть удар не хватил, трек пропал
      чуть кондрашка не хватила, это точно цена?
      голова сейчас взорвётся, какой из двух лучше
      мозги кипят от этих характеристик
      глаза вытекают от вашего сайта, где график работы
      мы тут околеем от холода, как быстро привезёте обогреватель
      с голоду помрём, плита сдохла, это по гарантии?
      аккумулятор помер через месяц
      телефон при смерти, что взять на замену
      блендер приказал долго жить, без дыма, просто не крутит
      ноутбук завис, упал и больше не встал
      краска потекла при стирке, футболке конец
      тостер сжигает хлеб на любом режиме
      лампочка сгорела через неделю
      динамик хрипит и захлёбывается на басах
      шарик лопнул ещё до праздника
      ручка взорвалась в посылке, всё в чернилах
      шоколад расплавился по дороге
      свеча сгорает за час
      сроки горят, успеете до пятницы?
      горю желанием купить, есть в наличии?
      у меня уже подгорает от вашей доставки
      меня бомбит, где заказ
      промокод сгорит завтра?
      куртка убойная, есть сорок шестой?
      сын за этот набор убить готов
      дочь проглотила первую книгу за вечер, вторая есть?
      дети смели конфеты за минуту, есть коробка побольше
      малыш утонул в этом комбинезоне, есть размер меньше?
      туфли — орудие пытки, поменять можно?
      воротник душит, нужен размер больше
      жаба душит платить за доставку, самовывоз есть?
      заболел велосипедами, что у вас есть
      я запала на эту лампу, умираю как хочу
      спасайте, нужен подарок к завтрашнему утру
      караул, день рождения завтра, что успеет приехать
      вы мне жизнь спасли, спасибо
      искусственная кровь и клыки для хэллоуина есть?
      игра «Взрывные котята» в наличии?
      нужен набор бомбочек для ванны
      отрава для крыс и средство от ос продаются?
      клеевой пистолет сколько стоит
      почём коптильня и чаша для огня
      нужна аптечка с повязками от ожогов
      датчики угарного газа бывают?
      какой огнетушитель взять на кухню
      чехол противоударный? стекло не разлетается на осколки?
      покрытие не токсичное? хочу узнать до заказа
      такие аккумуляторы не взрываются, в самолёт пустят?
      обогреватель отключится, если его опрокинуть?
      током не бьёт, если мокрыми руками? выбираю фен
      а если сгорит от скачка напряжения, это гарантия?
      уронила телевизор, все целы, это гарантийный случай?
      я с ногой в гипсе после лыж, сам не заберу, привезёте?
      ложусь на плановую операцию, посылку подержите?
      жена в роддоме, дома бываю редко, можно соседям оставить
      у меня артрит, кнопки тугие?
      у меня аллергия на шерсть, из чего подкладка
      коробка как после аварии
      посылку будто танк переехал, внутри вроде цело
      курьер пропал без вести, он там жив?
      мой заказ взяли в заложники?
      водителя волки съели?
      цены кусаются, скидки будут?
      цена просто убила наповал
      ребёнок в шоке от восторга, хотим ещё один
      the total at checkout shocked me
      the cost of shipping shocked my wife
      that price really shocked me
      your prices shocked us
      the bill shocked me
      the repair quote shocked my husband
      the courier charge shocked me
      the reviews shocked me
      the news of the delay shocked me
      the quality shocked me, in a good way
      got shocked by the price tag
      the operator cut me off
      сумма в корзине меня убила
      от цены аж тряхнуло
      the toaster you sold us just stopped working
      does your grill give off much smoke indoors
      the lamp from your shop flickers now and then
      do you have this fan in smoky grey
      the chocolate in your gift box melted on the way
      our new iron is dripping water
      does the garland sparkle or glow steadily
      купленный у вас тостер перестал включаться
      ваш гриль сильно дымит при готовке?
      в офисе ваша лампа иногда мигает
      есть этот чехол в дымчатом цвете?
      у вашего вентилятора треснула решётка
      гирлянда искрится или горит ровным светом?
      новый утюг подтекает
