- id: phlegmatic
  text: {ru: "Флегматик: конец света подождёт", en: "Unhurried: the end of the world can wait"}
- id: choleric
  text: {ru: "Холерик: закипает быстрее чайника", en: "Hot-tempered: boils faster than the kettle"}
- id: sanguine
  text: {ru: "Сангвиник: уже со всеми на «ты»", en: "Already friends with everyone"}
- id: melancholic
  text: {ru: "Меланхолик: скучает даже по пробкам", en: "Wistful: even misses the traffic jams"}
- id: optimist
  text: {ru: "Оптимист: зато завтра не на работу", en: "Optimist: no work tomorrow, at least"}
- id: pessimist
  text: {ru: "Пессимист: наконец-то всё сбылось", en: "Pessimist, vindicated at last"}
- id: introvert
  text: {ru: "Интроверт: в убежище многовато народу", en: "Introvert: finds the shelter a bit busy"}
- id: extrovert
  text: {ru: "Экстраверт: думает исключительно вслух", en: "Extrovert: does all thinking out loud"}
- id: perfectionist
  text: {ru: "Перфекционист: банки — этикеткой вперёд", en: "Perfectionist: tins must face the front"}
- id: dreamer
  text: {ru: "Витает в облаках даже под землёй", en: "Head in the clouds, even underground"}
- id: sceptic
  text: {ru: "Скептик: катастрофу ещё надо доказать", en: "Sceptic: would like a source for the apocalypse"}
- id: stubborn
  text: {ru: "Спорит, даже когда все уже согласились", en: "Keeps arguing after everyone agrees"}
- id: grumbler
  text: {ru: "Ворчит, но делает", en: "Grumbles, but gets it done"}
- id: early_bird
  text: {ru: "Жаворонок, и не скрывает этого с шести утра", en: "A morning person, audibly, from six"}
- id: night_owl
  text: {ru: "Сова: до обеда не человек", en: "Night owl: not a person before noon"}
- id: fatalist
  text: {ru: "Фаталист: чему быть, того не миновать", en: "Fatalist: what will be will be"}
- id: peacemaker
  text: {ru: "Мирит даже тех, кто не ссорился", en: "Reconciles people who haven’t fallen out"}
- id: competitive
  text: {ru: "Соревнуется во всём, включая сон", en: "Competitive about everything, sleep included"}
- id: sentimental
  text: {ru: "Плачет над рекламой корма для собак", en: "Cries at dog food adverts"}
- id: curious
  text: {ru: "Сначала нажмёт, потом спросит", en: "Presses the button first, asks later"}
- id: procrastinator
  text: {ru: "Всё откладывает, даже панику", en: "Puts everything off, even panicking"}
- id: mother_hen
  text: {ru: "Следит, чтобы все были в шапках", en: "Makes sure everyone has a coat on"}
