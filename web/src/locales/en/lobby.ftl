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
