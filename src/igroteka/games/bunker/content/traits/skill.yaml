- id: soup_from_nothing
  text: {ru: "Варит суп из чего угодно", en: "Can make soup out of anything"}
  aptitudes: {provisions: 2, gather: 1}
  tags: [cook]
- id: percussive_repair
  text: {ru: "Чинит технику одним точным ударом", en: "Fixes machines with one well-placed thump"}
  aptitudes: {repair: 1, fix: 2}
  tags: [mechanic]
- id: mushrooms
  text: {ru: "Различает грибы, в девяти случаях из десяти", en: "Gets mushrooms right nine times out of ten"}
  aptitudes: {provisions: 1, gather: 2, medicine: -1}
  tags: [outdoors]
- id: doctors_hand
  text: {ru: "Разбирает почерк врачей", en: "Can read doctors' handwriting"}
  aptitudes: {medicine: 2}
- id: cat_pill
  text: {ru: "Может дать таблетку коту", en: "Can get a pill into a cat"}
  aptitudes: {medicine: 2, defend: 1}
  tags: [animals]
  excludes: [fears_creatures]
- id: slipper_sniper
  text: {ru: "Попадает тапком в цель с десяти метров", en: "Deadly with a slipper at ten paces"}
  aptitudes: {defence: 1, defend: 2}
- id: yellow_belt
  text: {ru: "Карате: жёлтый пояс и очень громкий крик", en: "Karate: a yellow belt and a black-belt scream"}
  aptitudes: {defence: 1, defend: 1}
  tags: [fighter, loud]
- id: three_chords
  text: {ru: "Знает три аккорда и четыреста песен на них", en: "Knows three chords and four hundred songs that use them"}
  aptitudes: {future: 2}
  tags: [entertainer]
- id: retells_series
  text: {ru: "Пересказывает сериалы лучше, чем они сняты", en: "Retells TV shows better than they were made"}
  aptitudes: {future: 2}
  tags: [entertainer]
- id: flatpack
  text: {ru: "Собирает шкаф без лишних деталей", en: "Builds flat-pack with no screws left over"}
  aptitudes: {repair: 2, fix: 1}
  tags: [builder]
- id: haggles
  text: {ru: "Торгуется даже с банкоматом", en: "Haggles even with cash machines"}
  aptitudes: {provisions: 1, gather: 1}
  tags: [talker]
- id: silent_fridge
  text: {ru: "Бесшумно открывает чипсы", en: "Opens crisps without a sound"}
  aptitudes: {gather: 2}
  tags: [sneaky]
- id: morse
  text: {ru: "Знает морзянку, ругается с соседями по батарее", en: "Knows Morse, argues with the neighbours by radiator"}
  aptitudes: {defence: 1, fix: 1}
  tags: [tech]
- id: one_match
  text: {ru: "Разводит костёр с одной спички, под дождём", en: "Lights a fire with one match, in the rain"}
  aptitudes: {gather: 1, provisions: 1}
  tags: [outdoors, light]
- id: knits
  text: {ru: "Вяжет свитер за ночь, из чего — не спрашивайте", en: "Knits a jumper overnight; don't ask what from"}
  aptitudes: {repair: 1, future: 1}
  tags: [warm]
- id: avocado
  text: {ru: "Выращивает урожай на любом подоконнике", en: "Gets a harvest out of any windowsill"}
  aptitudes: {provisions: 2}
  tags: [farmer]
- id: ear_wiggle
  text: {ru: "Шевелит ушами по отдельности", en: "Wiggles each ear separately"}
- id: teacher_stare
  text: {ru: "Останавливает драку одним взглядом", en: "Stops a fight with one look"}
  aptitudes: {defence: 2, defend: 1}
  tags: [leader]
- id: injections
  text: {ru: "Делает уколы так, что просят ещё", en: "Gives injections so well that people ask for seconds"}
  aptitudes: {medicine: 2}
  tags: [medic]
- id: solders
  text: {ru: "Паяет гвоздём и зажигалкой", en: "Solders with a nail and a lighter"}
  aptitudes: {repair: 2, fix: 1}
  tags: [electric]
- id: holds_breath
  text: {ru: "Не дышит четыре минуты, если надо", en: "Can go four minutes without breathing"}
  aptitudes: {gather: 1, fix: 1}
  tags: [swimmer]
- id: sleeps_anywhere
  text: {ru: "Засыпает где угодно, особенно на посту", en: "Can sleep anywhere, especially on watch"}
  aptitudes: {defence: -2}
  tags: [calm]
  excludes: [sleepless]
- id: periodic_table
  text: {ru: "Помнит школьную химию, особенно что взрывается", en: "Remembers school chemistry, mainly what explodes"}
  aptitudes: {defence: 1, medicine: 1}
  tags: [scientist]
- id: looks_busy
  text: {ru: "Виртуозно изображает занятость", en: "A virtuoso at looking busy"}
  aptitudes: {repair: -1, fix: -1}
  tags: [liar]
- id: dog_talk
  text: {ru: "Договаривается с любой собакой", en: "Can come to terms with any dog"}
  aptitudes: {gather: 1, defend: 1}
  tags: [animals]
  excludes: [fears_creatures]
