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
