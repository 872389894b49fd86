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
