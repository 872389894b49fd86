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
