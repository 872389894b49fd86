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
