# The closed vocabulary. A comment says what earns the tag. No dossier holds two tags that oppose each other.

# Know-how
medic: {name: {ru: врачевание, en: healing}} # treats people or animals, knows drugs
mechanic: {name: {ru: механика, en: machinery}} # engines, pumps, pipes, locks
electric: {name: {ru: электрика, en: wiring}} # wires, generators, batteries
builder: {name: {ru: строительство, en: building}} # walls, welding, digging, carpentry
farmer: {name: {ru: фермерство, en: farming}} # plants, seeds, mushrooms, livestock
cook: {name: {ru: кулинария, en: cooking}} # cooks, preserves, knows what is edible
scientist: {name: {ru: наука, en: science}} # chemistry, physics, biology, mathematics
tech: {name: {ru: цифровая грамота, en: tech savvy}} # computers, radio, ciphers
fighter: {name: {ru: боевая выучка, en: fighting}} # trained to fight or to guard
outdoors: {name: {ru: походный опыт, en: fieldcraft}} # hikes, hunts, climbs, finds the way
swimmer: {name: {ru: плавание, en: swimming}, opposes: [fears_water]} # swims, dives, sails; a boat
animals: {name: {ru: подход к зверям, en: a way with animals}} # handles or keeps creatures
teacher: {name: {ru: эрудиция, en: learning}} # teaches, remembers, keeps books and records
leader: {name: {ru: умение командовать, en: command}} # organises people
entertainer: {name: {ru: артистизм, en: showmanship}} # music, jokes, games, stories
talker: {name: {ru: дар убеждения, en: negotiation}} # persuades, sells, translates, consoles
sneaky: {name: {ru: скрытность, en: stealth}} # moves unseen, picks locks and pockets

# Things
armed: {name: {ru: оружие, en: a weapon}} # anything that serves as one
tools: {name: {ru: инструмент, en: equipment}} # tools, tape, rope, spare parts
food: {name: {ru: запас еды, en: food}} # food or drink to share
light: {name: {ru: источник света, en: a source of light}} # torches, candles, matches
protected: {name: {ru: защитное снаряжение, en: protective gear}} # masks, helmets, suits, umbrellas
warm: {name: {ru: защита от холода, en: resistance to cold}} # warm things, or a body used to frost
gadget: {name: {ru: электроника, en: electronics}} # carries or depends on a powered device

# Body
strong: {name: {ru: сила, en: strength}, opposes: [frail]} # muscle and stamina
immune: {name: {ru: иммунитет, en: immunity}, opposes: [contagious, allergic]} # nothing infects or poisons them
small: {name: {ru: компактность, en: small size}, opposes: [big]} # fits a vent, eats little
young: {name: {ru: молодость, en: youth}, opposes: [elderly]} # a bio of 25 or under
big: {name: {ru: крупный размер, en: bulk}, flaw: true} # very tall or wide; bulky baggage does not count
elderly: {name: {ru: почтенный возраст, en: old age}, flaw: true} # a bio of 62 or over
frail: {name: {ru: хрупкое здоровье, en: frailty}, flaw: true} # tires, breaks or faints easily
contagious: {name: {ru: заразность, en: contagion}, flaw: true} # others can catch it
allergic: {name: {ru: аллергия, en: allergy}, flaw: true} # allergies, asthma, a sensitive nose
sleepless: {name: {ru: бессонница, en: sleeplessness}, flaw: true} # awake or wandering at night
dull_senses: {name: {ru: слабое восприятие, en: poor perception}, flaw: true} # poor sight, hearing or smell
glutton: {name: {ru: аппетит, en: appetite}, flaw: true} # eats or drinks the store

# Character
calm: {name: {ru: хладнокровие, en: a cool head}, opposes: [panicky]} # hard to frighten
panicky: {name: {ru: тревожность, en: anxiety}, flaw: true} # panics, suspects, checks everything twice
loud: {name: {ru: шумность, en: noise}, flaw: true} # snores, shouts, sings, rattles
liar: {name: {ru: жульничество, en: trickery}, flaw: true} # frauds, fakes, double lives
claustrophobic: {name: {ru: боязнь тесноты, en: fear of tight spaces}, flaw: true} # walls, crowds, locked doors
fears_dark: {name: {ru: боязнь темноты, en: fear of the dark}, flaw: true} # darkness, ghosts, silence
fears_creatures: {name: {ru: боязнь живности, en: fear of creatures}, flaw: true} # beasts, birds, insects, germs
fears_water: {name: {ru: боязнь воды, en: fear of water}, flaw: true} # depth, rain, damp
fears_outside: {name: {ru: боязнь улицы и высоты, en: fear of outdoors and heights}, flaw: true} # also weather, strangers
