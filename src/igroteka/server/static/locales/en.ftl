bunker-phone-tab-now = Now
bunker-phone-tab-dossier = Dossier
bunker-phone-tab-table = Table
bunker-phone-tab-shelter = Shelter
bunker-phone-tab-chronicle = Chronicle

## The sentence on top

bunker-phone-do-briefing = This is your dossier. Read it, and show nobody
bunker-phone-do-duties = Share out the duties, then confirm
bunker-phone-do-reveal = Your turn: open one card
bunker-phone-do-listen = Hear them out, then open one card
bunker-phone-do-speak = Make your case! Next up: { $names }
bunker-phone-do-last-word = Yours is the circle’s last word!
bunker-phone-do-vote = Talk it over: who should go?
bunker-phone-do-voice = Who should join you outside?
bunker-phone-do-close = You are the last: your vote closes the ballot
bunker-phone-do-consent = There is a proposal. Do you agree?
bunker-phone-do-leave = You are out, but your game is not over
bunker-phone-do-act = Your turn: what will you do tonight?
bunker-phone-do-line = Will you help, harm or seek?
bunker-phone-do-scout = While they argue, go scouting
bunker-phone-do-job = What is your job tonight?
bunker-phone-do-plan = Pick tonight’s plan
bunker-phone-do-pay = Council: how do we repay them?
bunker-phone-do-thank = Council: we have nothing to give
bunker-phone-do-adjourn = The council waits for you alone: choose and confirm
bunker-phone-do-answer = Council: what about the finding?
bunker-phone-do-lived = You lived to see the dawn. You win!
bunker-phone-do-avenged = The shelter fell, just as you wished. You win!
bunker-phone-do-died = Dawn came without you
bunker-phone-turn-reveal = { $names } is opening a card
bunker-phone-turn-after = Listen. Next up: { $names }
bunker-phone-turn-night = { $names } is choosing
bunker-phone-wait-briefing = Dossiers are being read. Waiting for { $names }
bunker-phone-wait-ballot = The ballot is open. Waiting for { $names }
bunker-phone-wait-duties = Duties are being shared. Waiting for { $names }
bunker-phone-wait-night = The exiles are deciding. Waiting for { $names }
bunker-phone-wait-council = The council sits. Waiting for { $names }
bunker-phone-wait-payment = { $options ->
    [1] The council has only thanks for you. Waiting for { $names }
   *[other] The council weighs your reward. Waiting for { $names }
}
bunker-phone-idle-dead = You are a ghost now
bunker-phone-idle-dead-hint = Haunt away: the chat works.
bunker-phone-idle-watching = You are watching
bunker-phone-idle-watching-hint = You can play next time.

bunker-phone-moment-sirens = The sirens sound
bunker-phone-moment-circle = A new circle
bunker-phone-moment-revealed = A card is on the table
bunker-phone-moment-passed = Moving on
bunker-phone-moment-motion = The table has spoken
bunker-phone-moment-ballot = Time to vote
bunker-phone-moment-power = A power is played
bunker-phone-moment-finding = Nobody knew about this
bunker-phone-moment-tally = Counting the votes
bunker-phone-moment-exiled = The whole dossier opens
bunker-phone-moment-sealed = The selection is over
bunker-phone-moment-night_fell = Night falls
bunker-phone-moment-acted = How the night went
bunker-phone-moment-upshot = What the night brought
bunker-phone-moment-decided = The council decides
bunker-phone-moment-dawned = Day is breaking
bunker-phone-moment-refuge = Meanwhile, among the exiles
bunker-phone-moment-fate = Who sees the morning

## Moves

bunker-phone-ready-briefing = Got it, let’s begin
bunker-phone-ready-duties = That suits me
bunker-phone-pick-reveal = Pick a card
bunker-phone-pick-vote = Who should go?
bunker-phone-pick-voice = Who should go?
bunker-phone-pick-act = Pick a move
bunker-phone-pick-line = Pick a line of conduct
bunker-phone-pick-job = Pick a job
bunker-phone-pick-plan = Pick a plan
bunker-phone-pick-scout = Go scouting
bunker-phone-pick-council = Pick an answer
bunker-phone-change-vote = Change my vote
bunker-phone-change-voice = Change my vote
bunker-phone-change-job = Change job
bunker-phone-change-plan = Change plan
bunker-phone-change-council = Change my vote
bunker-phone-tap-reveal = Tap a card
bunker-phone-tap-vote = Tap a player
bunker-phone-tap-voice = Tap a player
bunker-phone-tap-act = Tap a move
bunker-phone-tap-line = Tap one of the three
bunker-phone-tap-council = Tap an answer
bunker-phone-send-reveal = Open: { $trait }
bunker-phone-send-vote = Final, against:
bunker-phone-send-act = My move: { $choice }
bunker-phone-send-line = Make it final
bunker-phone-send-council = Final: cast my vote
bunker-phone-thank-for-all = Say thank you for us all

## Cards and the table

bunker-phone-dossier = Dossier: { $name }
bunker-phone-card-tonight = And tonight:
bunker-phone-card-open = Open to all
bunker-phone-card-hidden = Only you see it
bunker-phone-new-card = You have a new card
bunker-phone-new-card-seen = So be it
bunker-phone-card-was = Before
bunker-phone-card-now = Now
bunker-phone-legend = What the numbers mean
bunker-phone-legend-points = Each point moves a chance by { $point }%. Hidden cards count just as much as open ones.
bunker-phone-legend-duties = The shelter’s five duties. Each needs someone fit for it, and that is your case for a place.
bunker-phone-legend-choices = The three moves of a night: mend, go out for supplies, meet the threat. A failure can cost a life.
bunker-phone-legend-tags = marks a quality that is prized, or a burden, in this very game. On two of your cards it counts once. A finding can turn it around.
bunker-phone-by-players = By player
bunker-phone-by-traits = By trait
bunker-phone-by-duties = By duty
bunker-phone-group-inside = Inside: { $count } · places: { $places }
bunker-phone-group-outside = Outside: { $count }
bunker-phone-group-dead = Dead: { $count }
bunker-phone-table-hint = Tap a player for details and your own notes.
bunker-phone-fitness-hint = Going by open cards. A second expert at a duty is worth far less than the first.
bunker-phone-nobody-fit = Nobody looks fit for it yet
bunker-phone-face-down = Still keeping this card face down:
bunker-phone-nothing-open = No card is open yet
bunker-phone-more-cards = { $count ->
    [one] One more card
   *[other] { $count } more cards
}
bunker-phone-in-all = In all:
bunker-phone-exiles-against = Picked by { $names }
bunker-phone-hidden-count = Face down: { $count }
bunker-phone-qualities = Qualities in all
bunker-phone-peeked = You peeked at
bunker-phone-peeked-card = Peeked
bunker-phone-peeked-hint = Only you see this. If a card is replaced later, the old one stays here.
bunker-phone-note = Note
bunker-phone-note-hint = It stays on this phone
bunker-phone-mark = A mark for yourself
bunker-phone-mark-none = None
bunker-phone-mark-keep = Keep
bunker-phone-mark-drop = Drop
bunker-phone-is-wounded = Wounded
bunker-phone-is-admitted = Let back in
bunker-phone-is-megaphone = Double vote
bunker-phone-is-protected = Protected

## The shelter

bunker-phone-catastrophe = The catastrophe
bunker-phone-places = Places: { $places } · people: { $inside }
bunker-phone-briefing = { $inside } people, { $places } places. The full story is below your cards.
bunker-phone-vital = Counts double at dawn
bunker-phone-vital-duty = The vital duty: { $duty }. It counts double at dawn.
bunker-phone-counts = What is prized now, and what is a burden
bunker-phone-counts-now = What counts now:
bunker-phone-gauges-explained = Each level adds { $level }% to the chance of holding at dawn. Duties and cards can outweigh all three gauges.
bunker-phone-forecast-poor = The outlook for dawn is bad, but hidden cards may yet save you
bunker-phone-forecast-even = The outlook for dawn is middling: hidden cards will matter
bunker-phone-forecast-good = The outlook for dawn is good so far, but hidden cards can change it
bunker-phone-forecast-hint = The chance of holding if day broke now. Hidden cards are left out, and they can move it by tens of points.
bunker-phone-fallen = Nobody is left inside, so the shelter cannot hold.
bunker-phone-finding-open = The council will deal with it after a night.
bunker-phone-finding-settled = This matter is closed.
bunker-phone-search = It may be found as any night ends
bunker-phone-news = The story so far

## Selection

bunker-phone-circle-explained = In turn, everyone opens one card and says what good it is.
bunker-phone-circle-advice = Don’t spend all your best at once.
bunker-phone-lacking = The table still lacks: { $duties }.
bunker-phone-queue = Still to open in this circle
bunker-phone-places-left = Places: { $places } · must leave: { $leaving }
bunker-phone-next-ballot = We vote after circle { $circle }.
bunker-phone-hint-vote = Tap who should go. You can change your vote, and the tally shows it to everyone.
bunker-phone-hint-close = Your vote is final: the tally starts at once, and shows it to everyone.
bunker-phone-my-vote = You voted against { $name }. To change your mind, tap someone else.
bunker-phone-hint-voice = { $exiles ->
    [1] You have one vote from outside. Tap whom it goes against.
   *[other] The exiles share one vote: the majority aims it, and a tie wastes it.
}
bunker-phone-last-ballot = The last ballot
bunker-phone-with-voice = The exiles add one vote.
bunker-phone-ties = { $ties ->
    [1] Last time it was a tie, so we vote again.
   *[other] That makes { $ties } ties in a row. After three, anyone may propose drawing lots.
}
bunker-phone-open-cards = What is known of each
bunker-phone-yet-to-vote = Still thinking
bunker-phone-sealed = The door is sealed

bunker-phone-last-tally = The last tally
bunker-phone-counting = The box is open…
bunker-phone-summing-up = The council sums up…
bunker-phone-leaves = Is shown the door
bunker-phone-tie = A tie
bunker-phone-nobody-leaves = Nobody leaves
bunker-phone-tally-cancel = { $by } cancels { $target }’s vote.
bunker-phone-void-cancelled = cancelled
bunker-phone-void-shield = void

bunker-phone-propose-hint = Everyone inside must agree. You may propose once a circle.
bunker-phone-motion-vote = Propose to vote now
bunker-phone-motion-circle = Propose one more circle
bunker-phone-motion-lot = Propose drawing lots
bunker-phone-proposes-vote = { $name }: shall we vote early?
bunker-phone-proposes-circle = { $name }: one more circle?
bunker-phone-proposes-lot = { $name }: shall we draw lots?
bunker-phone-agree = Yes
bunker-phone-refuse = No

bunker-phone-powers = Powers
bunker-phone-powers-short = Powers
bunker-phone-powers-count = Powers: { $count }
bunker-phone-power-pick = Pick
bunker-phone-power-ask = Use this power?
bunker-phone-power-whom = It works once. On whom?
bunker-phone-power-what = It works once. On which card?
bunker-phone-power-which = Which hidden card?
bunker-phone-power-once = It works once, and cannot be taken back.
bunker-phone-power-yes = Use it
bunker-phone-armed-shield = Shield up. Your vote is void, but the tally waits for it
bunker-phone-armed-cancel = You cancel { $name }’s vote

## Duties and nights

bunker-phone-duties-explained = Each room shows its odds of coping with a night, by open cards.
bunker-phone-duties-step-in = The odds go by open cards. If you know better, step in.
bunker-phone-rearranged = { $name } changes the split. Everyone must confirm again.
bunker-phone-rearranged-left = { $name } has left, and others take the duties on. Confirm again.
bunker-phone-gear = Gear from scouting: { $count }
bunker-phone-my-chance = With you: { $chance }%
bunker-phone-true-chance = By your cards: { $chance }%
bunker-phone-my-chance-hint = Your hidden cards included. The more duties you hold, the worse each one goes.
bunker-phone-duty-strain = your other duties { $percent }%
bunker-phone-duty-take = Join
bunker-phone-duty-leave = Leave
bunker-phone-duty-alone = Yours alone
bunker-phone-room-hit = The { $room } room is damaged
bunker-phone-damage = { $damage ->
    [1] The room is damaged
   *[other] The room is wrecked
}
bunker-phone-chance = odds
bunker-phone-odds-total = In all
bunker-phone-risk-wound = wound { $percent }%
bunker-phone-risk-death = death { $percent }%
bunker-phone-use-event =
    Called for
    { $needed } must succeed
bunker-phone-use-task =
    Common task
    { $needed ->
        [0] enough are going
       *[other] { $needed } more must go
    }
bunker-phone-use-task-first =
    Common task
    { $needed } must go
bunker-phone-use-other =
    Out of place
    odds { $misfit }%
bunker-phone-calls-for = The night calls for: { $choice }
bunker-phone-volunteering = For the common task it is enough to volunteer: you need not succeed.
bunker-phone-moves = Who chose what
bunker-phone-thinking = thinking…
bunker-phone-last-night = How the night went
bunker-phone-good = Success
bunker-phone-bad = Failure
bunker-phone-wound = Wounded
bunker-phone-death = Killed
bunker-phone-helpers = Who helped
bunker-phone-who-helped = Who helped: { $names }
bunker-phone-cost = The price
bunker-phone-to-someone = someone inside
bunker-phone-gain = In return
bunker-phone-gain-wasted = Already full
bunker-phone-duty-lifted = odds { $before } → { $after }%
bunker-phone-agreed = Carried
bunker-phone-backed = Votes for “{ $answer }”
bunker-phone-not-agreed = Nothing changes
bunker-phone-questions-left = { $count ->
    [one] One more question follows.
   *[other] { $count } more questions follow.
}

## Exiles

bunker-phone-exile-explained = Your game goes on: you can help, harm, or seek a shelter.
bunker-phone-meanwhile = Meanwhile, inside
bunker-phone-camp = The exiles’ camp
bunker-phone-camp-open = Who is up to what
bunker-phone-camp-news = Tap to see how your night went
bunker-phone-my-night = Your last night’s work
bunker-phone-camp-hint = Only exiles see this, so shield your screen. You have a chat of your own, too.
bunker-phone-camp-stores = Stock: { $stock }. The second shelter’s comfort: { $comfort }.
bunker-phone-camp-survival = Your chance of surviving there: { $chance }%
bunker-phone-no-line = No line yet
bunker-phone-hint-line = This is final. You can live only if you are let back in, or a second shelter is found.
bunker-phone-hint-line-secret = Those inside learn only who helps.
bunker-phone-hint-line-later = You have until the first night.
bunker-phone-hint-job-in-vain = { $seekers ->
    [0] Pick the safest.
   *[other] Pick the safest. Your vote on the plan can still help the others.
}
bunker-phone-prospect = job odds { $chance }%
bunker-phone-hint-plan = { $exiles ->
    [1] You are alone out here, so the plan is yours.
   *[other] The majority decides. A tie helps nobody.
}
bunker-phone-hint-scout = With luck you gain { $point }% on similar jobs at night. The game does not wait: go before { $phase ->
    [duties] night falls
   *[other] the next tally
}.
bunker-phone-search-step = Search: up to +{ $percent }%.

## Dawn

bunker-phone-dawn-counting = Will the shelter hold? Adding up…
bunker-phone-dawn-why = Why it had { $chance }% odds of holding
bunker-phone-dawn-why-hint = Duties are judged by their odds, not by how the nights went. The rest was luck.
bunker-phone-fates = Fates
bunker-phone-fate-lived-shelter = Sees the dawn in the shelter
bunker-phone-fate-lived-refuge = Sees the dawn in the second shelter
bunker-phone-fate-died-shelter = Dies in the shelter
bunker-phone-fate-died-wounded = Dies of a wound
bunker-phone-fate-died-night = Dies in the night
bunker-phone-fate-died-refuge = Dies in the second shelter
bunker-phone-fate-died-outside = Dies outside
bunker-phone-fate-won = Wins
bunker-phone-fate-avenged = Wins even so: the shelter fell
bunker-phone-fate-chance = { $where ->
    [shelter] The chance to survive the wound was { $chance }%
   *[refuge] The chance of survival was { $chance }%
}
bunker-phone-fate-causes = { $signs ->
    [plus] What helped:
    [minus] What got in the way:
    [fatal] { bunker-fatal-causes }
   *[both] What weighed for and against:
}
bunker-phone-fate-qualities = A quality has one worth for everyone: what the catastrophe, the shelter and the findings set holds outside too.
bunker-phone-secretly = In secret
bunker-phone-last-chronicle = Chronicle: { $catastrophe }
bunker-phone-save = Save the chronicle

bs-sirens = Attention, everyone!
bs-shelter = Shelter
bs-vital = Counts double at dawn: { $duty }
bs-places-for = places
bs-players = for { $players } of you
bs-counts = What counts
bs-and-more = and another
bs-out-of = { $count } of { $of }

bs-hint-briefing = Read the dossier on your phone, then say you are ready
bs-hint-reveal = Take turns to open one card, and say why the shelter needs you
bs-hint-ballot = { $inARow ->
    [1] Argue, then vote on your phone. Whoever gets the most votes leaves
   *[other] { $inARow } ballots in a row. In each, whoever gets the most votes leaves
}
bs-hint-tie = Last time it was a tie. Settle who leaves, and vote again
bs-hint-voice = One more leaves, and the door shuts. The exiles add one vote between them
bs-hint-tally = First the votes, then the cancels and shields
bs-hint-exile = Exiles keep playing outside
bs-hint-off-duty = A sleeper has no duty and is no help to the room. Share out, then confirm.
bs-hint-duties = Share out the duties and confirm. These odds count by night and at dawn.
bs-hint-night = Move in turn. Which matters more: the night’s event or the common task?
bs-hint-exiles = Those inside have moved. Outside they are still deciding
bs-hint-deserted = Outside they are picking their jobs and a plan
bs-hint-report = Here is how the night goes
bs-hint-payment = Help came from outside tonight. They are waiting at the door
bs-hint-decided = The council sums up
bs-hint-neglect = Dawn is near, and what was left undecided has to be paid for
bs-hint-council = Votes are open, and every answer has its price

bs-last-ballot = The last ballot
bs-schedule = Circles and ballots until the door shuts
bs-places = Places
bs-too-many = Too many
bs-outside = Outside
bs-turn = To move
bs-voted = Has voted
bs-best = Best so far: { $duty }
bs-megaphone = Double vote
bs-protected = Protected
bs-for-cards = for { $count } cards
bs-more-cards = More cards:
bs-until-ballot = { $circles ->
    [1] Then comes a ballot
   *[other] { $circles } circles until the ballot
}
bs-starts = First to open
bs-picks = Is picking a card
bs-opens = Opens a card
bs-speaks = Has the floor
bs-next = Next
bs-ballot-next = One last speech, then the vote
bs-proposes-vote = { $name } proposes an early vote.
bs-proposes-circle = { $name } proposes one more circle.
bs-proposes-lot = { $name } proposes drawing lots.
bs-unanswered = Yet to answer
bs-power = A power
bs-from-now-on = What this changes
bs-finding-later = The council will take this up later

bs-tally = The tally
bs-votes-against = { $weight ->
    [1] { $name }:
   *[other] { $name }, by megaphone:
} “{ $target } should go”
bs-cancels = { $name } cancels { $target }’s vote
bs-void = Void
bs-verdict-exile = It is settled: { $name } leaves
bs-verdict-tie = A tie: nobody leaves. We vote again
bs-verdict-circle = A tie: nobody leaves. One more circle, then a new vote
bs-exile = Exiled
bs-by-lot = By lot
bs-sealed = The door is sealed
bs-nights-ahead = Three nights until dawn

bs-search = Search: { $percent }%
bs-refuge-found = Shelter found
bs-threatened = At risk
bs-damage = { $damage ->
    [1] Damaged
   *[other] Wrecked
}
bs-patched = Patched up
bs-duty-chance = odds
bs-off-duty = Off duty
bs-order = The order of moves
bs-calls-for = The night calls for:
bs-event = Event: { $kind }
bs-volunteers = { $count ->
    [0] Enough volunteers
    [1] One volunteer wanted
   *[other] { $count } volunteers wanted
}
bs-third-choice = Not called for: odds { $percent }%. A success gives
bs-volunteer = volunteer
bs-attempt-fix = { $turn ->
    [1] Now, this part looks like a spare…
    [2] The tape is ready. Everyone steps well back…
    [3] The manual has been read. Well, skimmed…
    [4] The red wire or the blue?
    [5] It needs a thump. But where?
    [6] The hands remember. Just not this…
   *[other] The spanner creaks, the pipes groan…
}
bs-attempt-gather = { $turn ->
    [1] The sack is empty, the torch flickers…
    [2] One step outside, and another. Quiet so far…
    [3] String bag at the ready…
    [4] It was around here somewhere…
    [5] Above all, no rustling…
    [6] There and straight back…
   *[other] There is something in the dark. Edible, with luck…
}
bs-attempt-defend = { $turn ->
    [1] Sleeves rolled up, and nowhere to retreat…
    [2] A deep breath, a fierce look…
    [3] Mop at the ready…
    [4] Knees knocking, but in step…
    [5] Above all, no blinking…
    [6] On the count of three. Two and a half…
   *[other] Someone is coming. Probably not about a cup of sugar…
}
bs-success = Success
bs-failure = Failure
bs-wound = Wounded
bs-death = Killed
bs-moved-on = Moving on

bs-how-to-pay = { $options ->
    [1] We have nothing to give
   *[other] How do we repay the help?
}
bs-admit = Admit
bs-pay-admit = One person, into the free place
bs-pay-supplies = The exiles will stand a better chance
bs-pay-nothing = A kind word through the door, free
bs-carried = Carried
bs-full = already full
bs-duty-odds = { $duty } odds
bs-no-agreement = No agreement

bs-reckoning = Will the shelter hold?
bs-still-counting = Adding up…
bs-other-reasons = { $count } more reasons, in all
bs-chance-to-hold = Chance of holding
bs-chance-was = { $percent }% chance
bs-odds-were = The shelter’s odds were { $percent }%
bs-hint-dawn = The whole story is on your phone
bs-where-shelter = In the shelter
bs-where-night = Before the morning
bs-where-refuge = In the second shelter
bs-where-outside = In the open
bs-lived = Sees the morning
bs-won = Wins
bs-won-anyway = Still wins
bs-won-dead = Posthumously, for sabotage

bunker-title = Bunker
bunker-about = The world has ended and the shelter is short of beds. Prove that you are needed, then live to see the dawn.
bunker-howto-1-title = Show your cards
bunker-howto-1 = Your dossier has nine cards. Open one at a time and argue that the shelter needs you.
bunker-howto-2-title = Few places
bunker-howto-2 = Vote on who stays outside. The exiles keep playing.
bunker-howto-3-title = Three nights
bunker-howto-3 = Those inside keep the shelter going while those outside make plans. Dawn tells who lived.

bunker-profession = Profession
bunker-health = Health
bunker-skill = Skill
bunker-phobia = Phobia
bunker-baggage = Baggage
bunker-secret = Secret
bunker-bio = Bio
bunker-build = Build
bunker-orientation = Orientation
bunker-temperament = Temperament

bunker-provisions = Provisions
bunker-repair = Repair
bunker-medicine = Medicine
bunker-defence = Defence
bunker-future = Future

bunker-fix = Fix
bunker-gather = Gather
bunker-defend = Fight

bunker-supplies = Supplies
bunker-safety = Safety
bunker-morale = Morale
bunker-gauge-level = { $gauge }: { $level } of { $top }

bunker-help = Help
bunker-harm = Harm
bunker-seek = Seek
bunker-line-help = Line: help
bunker-line-harm = Line: harm
bunker-line-seek = Line: seek

bunker-kind-attack = Attack
bunker-kind-breakdown = Breakdown
bunker-kind-find = A find

bunker-grade-triumph = A new world
bunker-grade-held = The shelter holds
bunker-grade-barely = By a thread
bunker-grade-fell = The shelter falls
bunker-grade-ruin = The shelter is no more

bunker-phase-briefing = Briefing
bunker-phase-reveal = Circle { $circle }
bunker-phase-ballot = Ballot
bunker-phase-duties = Duties
bunker-phase-night = Night { $night }
bunker-phase-council = Council
bunker-phase-dawn = Dawn

bunker-voice = The voice from outside
bunker-finding = Finding
bunker-scarlet = Scarlet card
bunker-task = Common task
bunker-refuge = Second shelter
bunker-silence = Silence
bunker-deserted = Nobody is left inside. The night belongs to the exiles
bunker-nobody-left = Nobody is left inside
bunker-base-and-the-rest = The starting chance, and the rest
bunker-shielded = { $name } is shielded: no vote against them counts, nor does their own
bunker-protected = { $name } is protected: votes against are void
bunker-odds-floor = The chance never falls below { $chance }%
bunker-odds-ceiling = It never rises above { $chance }%
bunker-odds-base = Starting chance
bunker-fatal-causes = What lowered the chance of success that night:
bunker-helped = helped
bunker-hindered = hindered
bunker-all-the-rest = Everything else
bunker-winners = { $count ->
    [0] Nobody wins
    [1] The winner
   *[other] The winners
}

bunker-topic-event = The night’s event
bunker-topic-task = { bunker-task }
bunker-topic-haul = What the work brought
bunker-topic-duty = Duties
bunker-topic-help = Help from outside
bunker-topic-sabotage = Sabotage
bunker-topic-search = The search
bunker-topic-quiet = News from outside
bunker-topic-refuge = { bunker-refuge }
bunker-topic-neglect = Unanswered finding

bunker-auto = Auto
bunker-set-places = Places inside
bunker-set-places-hint = Auto is half the players
bunker-set-pace = Selection
bunker-set-pace-auto-hint = Up to seven circles, or four from ten players
bunker-set-pace-full = Full
bunker-set-pace-full-hint = Up to seven circles, with time to argue
bunker-set-pace-short = Short
bunker-set-pace-short-hint = Four circles: more secrets, fewer speeches
bunker-set-speech = Speech clock
bunker-set-speech-hint = Auto is no clock, or 20 seconds from ten players. It only prompts
bunker-set-speech-seconds = { $seconds ->
    [0] Off
   *[other] { $seconds } s
}
bunker-set-gentle = Gentle game
bunker-set-gentle-hint = For children and colleagues: no adult cards, and a temperament in place of orientation

bunker-successes = { $count ->
    [one] Needs { $count } success, otherwise:
   *[other] Needs { $count } successes, otherwise:
}
bunker-if-enough = If enough:
bunker-if-enough-volunteer = If enough volunteer:
bunker-or-else = Or else:
bunker-cost-passed-on = With { $gauge } at zero, the cost falls on { $payer }.
bunker-cost-evens-out = This answer gives as much back, so nothing changes.
bunker-cost-in-blood = Every gauge is at zero: the cost is a wound.
bunker-and-room = and damage to the { $room } room

app-name = Igroteka
other-language = Русский
close = Close
cancel = Cancel
less = Less
more = More
list-and = { $first } and { $last }
list-more = { $first } and { $count } more
no-connection = The game is out of reach. Check the Wi-Fi.
reconnecting = Connection lost. Reconnecting…
awaited = Waiting for
waiting-for = Waiting for { $names }
howto = Rules in brief
howto-skip = Skip
howto-next = Next
howto-again = Start over
howto-done = Got it
rules = Rules in full

motto = One screen, your phones and good company
credits = Icons: game-icons.net, CC BY 3.0
new-room = Make a room
new-room-phone = Play with no shared screen
new-room-screen = Use this device as the screen
resume-room = Back to { $code }
join-title = Got a code?
join-code = Room code
join-name = Your name
join = Join
just-watch = Just watch
claim-seat = That’s me: get my seat back
code-is-six-digits = A room’s code has six digits. It is on the shared screen and on the host’s phone.

play-here = Play here
sound-on = Turn sound on
test-sound = Test the sound
full-screen = Full screen
lobby-empty = Phones out: the first one in is the host
lobby-choosing = { $name } is choosing a game
lobby-starting = It is up to { $name } to start
lobby-claim = { $name } is knocking from another phone
lobby-host-choose = You are the host. Pick a game
lobby-host-ready = { $game } is on the table. Everyone here?
lobby-hint-host = Tap a box
lobby-hint-guest = Tap a box to see what is inside
your-pawn = Your piece for the evening
games = Games
picked = Picked
start = Start the game
game-settings = Game settings
packs = Packs
box-players = { $least }–{ $most } players
box-minutes = about { $minutes } min
pack-size = { $size } { $size ->
    [one] card
   *[other] cards
}

help-title = Trouble joining?
help-network = The phone and this computer need the same Wi-Fi.
help-mobile = Turn off mobile data on the phone.
help-vpn = Turn off the phone’s VPN.
help-guest = Guest Wi-Fi will not do. Use a phone’s hotspot.
help-firewall = Allow Python through this computer’s firewall.
help-address = See “Another address” under the code? Try it.

evening = Evening
evening-title = Tonight: { $games } { $games ->
    [one] game
   *[other] games
}
evening-played = { $played } { $played ->
    [one] game
   *[other] games
}
award-counted = { $about } ({ $count } times)
evening-wins = Wins
evening-won = { $games }, won { $won }
evening-won-at = { $count ->
    [1] { $game }
   *[other] { $game } ×{ $count }
}

own-pack = Your own pack
own-list = The list
own-file = From a file
own-template = Template
own-check = Check it
own-back = Back
own-add = Add
own-name = Name
own-default-name = Our pack
own-use = Play it
own-mixed = Mixed in
own-mixed-hint = Together with the packs that are already on
own-alone = On its own
own-alone-hint = Whatever is lacking comes out of the box
own-download = Download
own-delete = Delete
own-delete-title = Delete “{ $name }”?
own-delete-text = If you may want it again, download it first.

own-spy-hint = Paste a list: a location on each line, and its roles after a colon. Or choose a text, CSV or Excel file. Where there are no roles, all but the spy are plain civilians.
own-spy-example =
    Our office: boss, accountant, intern
    The pub: landlord, quizmaster, cat
    The lift
own-spy-size = { $size } { $size ->
        [one] location
       *[other] locations
    }

own-bunker-hint = Paste a list: a heading such as “Profession”, then its cards, one on each line. Or choose a text, CSV or Excel file.
own-bunker-example =
    Profession:
    Our sysadmin
    The barista downstairs
    Baggage:
    The plant from reception
own-bunker-size = { $size } { $size ->
        [one] card
       *[other] cards
    }
bunker-own-hint = Any card can win an argument, but only marked ones change the odds. Tap a card to mark the duties that it helps or hurts.
bunker-own-duties = Duties
bunker-own-no-duties = Not marked: for argument only
bunker-own-hurts = Hurts
bunker-own-neutral = Neither
bunker-own-helps = Helps
bunker-own-done = Done

guest = A guest
guests = Guests
host = host
bot = bot
offline = offline
sitting-out = sitting out
spectator = Spectator
room-code = Room { $code }
menu = Menu
settings = Settings
room-gone = That room is gone. Join another, or make your own.
seat-gone = That seat is no longer yours: it was given up, or taken back on another phone.

pause = Pause
resume = Resume
paused-prompt = Paused. The clocks have stopped
paused-why = Clocks stopped. Put the kettle on.
paused-host = can resume the game from their phone
host-absent = The host is away. Take over from your phone
host-missing = Offline: { $names }. They can rejoin from any phone under the same name
awaited-offline = { $count ->
    [1] Waiting for { $names }, whose phone is offline
   *[other] Waiting for { $names }, whose phones are offline
}
latecomer = { $name } has joined us. Welcome!
skip-beat = Skip the scene
move-on = Move on
move-on-ask = Move on without waiting?
move-on-why = The table is waiting for { $names }.
move-on-yes = Move on
play-again = Play again
host-decides = { $name } picks what to play next
to-lobby = Other games
to-lobby-ask = End this game?
to-lobby-why = This game will be lost. Everyone keeps their seat.
to-lobby-yes = End game

take-over = Take over as host
take-over-ask = Take over as host?
take-over-why = The host’s phone has been silent for a while. You will run the room instead.
take-over-yes = Take over
manage = Manage { $name }
add-bot = Add a bot
hand-over = Make host
hand-over-ask = Hand the room over?
hand-over-why = { $name } will be the host. You stay on as a player.
hand-over-yes = Hand over
remove = Remove from the room
remove-ask = Remove this player?
remove-why = { $name } will lose their seat and leave the game.
remove-yes = Remove
sit-out = Sit this one out
sit-out-hint = You keep your seat
sit-out-ask = Drop out of this game?
sit-out-why = Your cards leave the game. Your seat in the room stays.
leave = Leave the room
leave-ask = Leave for good?
leave-why = Your seat at the table will be given up.
leave-yes = Leave
take-a-seat = Take a seat

claim-title = Who is there?
claim-asks = Is { $name } back on another phone? Check that it shows this number:
claim-yours = Another phone is asking for your seat. If that is not you, say no.
claim-approve = Let in
claim-deny = Say no
claim-waiting = Waiting for approval
claim-denied = The seat was not given back. Ask again, or join under another name.

screen-sound = The shared screen
sound = Sound
volume = Volume
narration = Narration
narration-hint = If the screen’s browser has a voice
sound-needs-click = Click for sound
door = The door
lock = Lock the room
lock-hint = Nobody new can join
hide-code = Hide the code
hide-code-hint = For streams and prying eyes

invite = Invite guests
invite-title = Invite your guests
invite-qr = QR code for joining the room
invite-or = Scan it, or go to
way-in = code
invite-other = Another address
invite-locked = The room is locked
invite-hidden = The code is hidden
invite-ask-host = Want to join? Ask the host.
invite-screen = Have a television or a laptop? Open { $address } on it.

chat = Chat
chat-empty = It is quiet. Suspiciously quiet.
chat-message = Message
chat-message-all = Message everyone
chat-message-exiles = Message the exiles
chat-send = Send
chat-to = To
channel-all = Everyone
channel-exiles = Exiles

reactions = Reactions
reaction-laugh = Funny
reaction-applause = Bravo
reaction-love = Love
reaction-shock = Horror
reaction-doubt = I doubt it
reaction-boo = Boo

spy-title = Spy
spy-if-someone-leaves = When a player leaves, an unfinished round is dealt again, with no points.
spy-about = Everyone knows where they are, except one. Ask questions and find out who is bluffing.
spy-howto-1-title = One is in the dark
spy-howto-1 = Every card but the spy’s shows the same location, and a role.
spy-howto-2-title = Ask around
spy-howto-2 = Take turns asking questions. Answer so that the others get it and the spy does not.
spy-howto-3-title = Catch or be caught
spy-howto-3 = Civilians must convict the spy unanimously. The spy must stay hidden or name the location.

spy-set-rounds = Rounds
spy-set-length = Round length
spy-set-length-hint = “Auto” means 5 to 8 minutes, by the size of the table
spy-set-length-auto = Auto
spy-set-two = Two spies
spy-set-two-hint = A house rule for 7 or more. They do not know each other
spy-house-rule = House rule: two spies

spy-spy = Spy
spy-spies = { $spies ->
    [1] The spy
   *[other] The spies
}
spy-civilian = Civilian
spy-location = Location
spy-locations = Locations
spy-role = Role
spy-top-secret = Top secret
spy-stand-in = silent stand-in
spy-round = Round { $round }
spy-round-of = Round { $round } of { $rounds }
spy-total = Total:
spy-points = { $points } { $points ->
    [one] point
   *[other] points
}
spy-points-each = { $points } { $points ->
    [one] point
   *[other] points
} each

## Phases, and the line that explains each

spy-phase-deal = Briefing
spy-phase-short = On hold
spy-phase-talk = Questioning
spy-phase-vote = Accusation
spy-phase-final = Final search
spy-phase-result = Debrief
spy-phase-over = Case closed
spy-line-deal = Read the card on your phone, and keep it from your neighbour.
spy-line-short = { $needed ->
    [1] One more player is needed: two cannot hunt a spy.
   *[other] { $needed } more players are needed: it takes three.
}
spy-line-opening = { $asker } asks first, then go by the numbers.
spy-line-talk = Keep the questions going round. You may each accuse once.
spy-line-hurry = The last seconds! Accuse now, or wait for the final search.
spy-line-vote = { $against ->
    [1] If all say yes, it is an arrest. One no, and play goes on.
   *[other] Two noes, and play goes on. Otherwise it is an arrest.
}
spy-line-final = In turn, accuse or pass. The spy can still guess.
spy-line-again = All have had a turn. Accuse, or the host can end the search.
spy-line-result = Declassified: the roles, this round’s points and the totals.
spy-line-over = { $count ->
    [1] { $names } wins
   *[other] { $names } share the win
}

spy-short-stamp = Agents wanted
spy-short-how = Bring in a friend or a bot, and play goes on. All points are kept.
spy-wanted = { $spies ->
    [1] Wanted: one spy
   *[other] Wanted: two spies
}
spy-is-ready = has read the card
spy-first-question = First question
spy-spent = accusation used
spy-names-suspect = Has the floor
spy-accuser = Accuser
spy-suspect = Suspect
spy-is-it = Is this a spy?
spy-clock-stopped = The clock is stopped
spy-vote-in_favour = Yes
spy-vote-against = No
spy-vote-passed = Skipped
spy-vote-awaited = thinking…

## Beats

spy-dealt = Envelopes from headquarters
spy-dealt-again = The table changed: a new deal, no points
spy-talk-began = The seals are broken
spy-clock-runs = The clock is running
spy-time-up = Time is up
spy-among-us = Still among us
spy-moved-on = { $host } moves things on
spy-moved-on-stamp = Moving on
spy-not-awaited = Not waiting for
spy-still-in = Nobody is out of the game
spy-search-ended = The search is called off
spy-signed = Signed by the host
spy-without-turn = { $count ->
    [0] Everyone has had a turn.
    [one] One player has had no turn.
   *[other] { $count } players have had no turn.
}
spy-at-large = Free to go
spy-nobody-caught = No arrests
spy-accused = Nobody move
spy-to-the-vote = To the vote
spy-counting = Counting the votes
spy-acquitted = Charge dropped
spy-arrested = Warrant signed
spy-too-few-voters = Too few left to vote
spy-withdrawn = Charge withdrawn
spy-refunded = May try again
spy-guessed = The spy breaks cover
spy-guess = The spy’s guess
spy-checking = All or nothing
spy-comparing = Checking against the file
spy-unmasked = Opening the file
spy-prisoner = Under arrest
spy-spy-at-large = Spy at large
spy-match-over = Headquarters does the sums

## The result

spy-ending-caught = Spy caught
spy-ending-wrong_guess = Wrong guess
spy-ending-guessed = Location blown
spy-ending-framed = Wrong suspect
spy-ending-escaped = { $spies ->
    [1] The spy got away
   *[other] The spies got away
}
spy-won-civilians = Civilians win
spy-won-spy = { $spies ->
    [1] The spy wins
   *[other] The spies win
}
spy-why-caught = A good hunch: a spy is under arrest.
spy-why-wrong_guess = “{ $guess }” turned out to be a false lead.
spy-why-guessed = Somebody talked too much.
spy-why-framed = { $suspect } is under arrest for nothing.
spy-why-escaped = The search is over and the cells are empty.
spy-for-caught = to each civilian for the catch
spy-for-began_vote = to { $name } for accusing
spy-for-wrong_guess = to each civilian: the secret held
spy-for-guessed = { spy-to-spies } for the location
spy-for-framed = { spy-to-spies } for the frame-up
spy-for-escaped = { spy-to-spies } for keeping cool
spy-to-spies = { $spies ->
    [1] to the spy
   *[other] to each spy
}
spy-winners = Winner
spy-agents = { $count } agents

## The phone

spy-tab-case = Case
spy-tab-players = Players
spy-tab-notebook = Notebook
spy-prompt-look = Read your card, and show it to nobody
spy-prompt-talk = Ask aloud, and listen to the answers
spy-prompt-hurry = Time is running out. Act now!
spy-prompt-watch = They are asking questions. Try to spot the spy
spy-prompt-suspect = You stand accused. Now is the time to explain
spy-prompt-vote = Is { $suspect } a spy? Vote
spy-prompt-turn = Time is up. Your turn: accuse someone or pass
spy-prompt-search = Time is up. { $name } has the floor
spy-prompt-again-turn = Your turn again: accuse someone or pass
spy-prompt-again-host = All have had a turn: you can end the search. Now: { $name }
spy-prompt-again-other = Another lap of accusations. { $name } has the floor
spy-my-gain = { $gain ->
    [0] Round over.
   *[other] +{ $gain } to you.
}
spy-prompt-next = { spy-my-gain } Go on when all are ready
spy-prompt-result = { spy-my-gain } { $name } will move us on
spy-prompt-joining = Round over. You play in the next one
spy-prompt-no-seat = Round over. There is no free seat yet
spy-prompt-won = { $count ->
    [1] You win! Headquarters is proud of you
   *[other] You share the win! Headquarters is proud of you
}
spy-prompt-beat = Attention: urgent dispatch
spy-latecomer = This round goes on without you. You get a card at the next deal, if there is room.
spy-latecomer-last = This is the last round, and it goes on without you. You can play in the next game.
spy-spectator = You are watching from the wings. You learn the location and the spy when everyone does.

spy-card-hold = Hold to read
spy-card-eat = Eat after reading
spy-card-speak = Speak my card: best with headphones
spy-card-spoken = Location: { $place }. Role: { $role }.
spy-card-no-place = Not disclosed
spy-card-spy = Spy pretending to know
spy-card-no-role = Civilian here on business

spy-cross-locations = Tap to cross out. Only you see it.
spy-cross-players = Questions go by the numbers. Cross out those you trust: only you see it.
spy-idea = Something to ask
spy-idea-next = Another question
spy-notes = Notes
spy-notes-hint = Notes. Only you see them

spy-ready = Ready
spy-pass = Pass
spy-next-round = Next round
spy-to-podium = To the podium
spy-accuse = Accuse
spy-accuse-whom = Who is the spy?
spy-accuse-why = The clock stops. You may accuse once before time is up.
spy-accuse-final = Arresting a civilian hands the round to the spy.
spy-accuse-yes = I accuse
spy-name-it = Name the location
spy-name-if-spy = if you are the spy
spy-name-where = Where are we?
spy-name-hint = The spy’s move: one guess, and the round ends. Everyone has the button, as cover.
spy-name-yes = Name it
spy-name-not-yours = That is the spy’s move. Nobody noticed a thing.
spy-end-search = End the search
spy-end-search-ask = End the search?
spy-end-search-why = The round goes to the spy.
spy-end-search-yes = End it
