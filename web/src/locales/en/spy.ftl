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
