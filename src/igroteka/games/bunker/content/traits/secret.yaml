- id: bought_diploma
  text: {ru: "Диплом куплен в переходе", en: "The diploma was bought in an underpass"}
  aptitudes: {medicine: -1, repair: -1}
  tags: [liar]
  min_age: 22
- id: built_this_place
  text: {ru: "Знает это убежище: стены клала родная бригада", en: "Was on the crew that built this shelter"}
  aptitudes: {repair: 3, fix: 1}
  tags: [builder]
  min_age: 28
- id: sleeper_agent
  text: {ru: "Агент разведки, о котором забыл центр", en: "A sleeper agent whom HQ forgot to wake"}
  aptitudes: {defence: 3, defend: 1}
  tags: [fighter, sneaky]
  min_age: 30
- id: night_eater
  text: {ru: "Уже знает, какова на вкус общая тушёнка", en: "Has already started on the shared tins"}
  aptitudes: {provisions: -3}
  tags: [glutton]
- id: red_button
  text: {ru: "Кажется, всё началось с той кнопки. Не надо было жать", en: "Pressed a button just before all this started"}
  aptitudes: {future: -2, fix: -1}
- id: something_bit
  text: {ru: "Под рукавом укус. Чей — не говорит", en: "Hiding a bite, and won't say whose"}
  aptitudes: {medicine: -2, defend: -1}
  tags: [contagious]
- id: secret_stash
  text: {ru: "Знает, где закопан вагон сгущёнки", en: "Knows where a truckload of chocolate is buried"}
  aptitudes: {provisions: 3, gather: 1}
  tags: [food]
- id: five_years_med
  text: {ru: "За плечами пять курсов меда, бабушка не в курсе", en: "Five years of medical school, never mentioned"}
  aptitudes: {medicine: 3}
  tags: [medic]
  min_age: 23
- id: door_unlocked
  text: {ru: "Не помнит, закрыта ли за ними дверь", en: "Was last in, and can't remember shutting the door"}
  aptitudes: {defence: -2, defend: -1}
- id: romance_author
  text: {ru: "Пишет любовные романы, которые вы все читали", en: "Writes the romance novels you all deny reading"}
  aptitudes: {future: 3}
  tags: [entertainer]
  min_age: 22
- id: wrong_queue
  text: {ru: "Вообще-то стоит в очереди в поликлинику", en: "Thinks this is the queue for the post office"}
  aptitudes: {gather: -1, defence: -1}
  tags: [calm]
- id: lab_rat
  text: {ru: "Все прививки мира испытаны на этом человеке", en: "Every vaccine going was tried on this person first"}
  aptitudes: {medicine: 2, gather: 1}
  tags: [immune]
- id: masked_wrestler
  text: {ru: "По выходным выходит на ринг в маске Бобра", en: "Wrestles at weekends as the Masked Beaver"}
  aptitudes: {defence: 2, defend: 2}
  tags: [fighter, strong]
  max_age: 60
- id: sold_places
  text: {ru: "Места в этом убежище уже проданы. Дважды", en: "Has sold everyone's place in this shelter. Twice"}
  aptitudes: {defence: -2, future: -1}
  tags: [liar, talker]
- id: breaks_things
  text: {ru: "Любой прибор в этих руках живёт три минуты", en: "No device lasts three minutes in these hands"}
  aptitudes: {repair: -3, fix: -1}
- id: hacker
  text: {ru: "Тот самый хакер из новостей", en: "That hacker from the news"}
  aptitudes: {fix: 2, defence: 1}
  tags: [tech, sneaky]
- id: prepper
  text: {ru: "Готовится к этому дню с детского сада и очень радуется", en: "Has prepped for this since nursery and is thrilled"}
  aptitudes: {provisions: 2, gather: 2}
  tags: [outdoors]
- id: diary
  text: {ru: "Ведёт дневник, где ставит всем оценки", en: "Keeps a diary and gives everyone marks out of ten"}
  aptitudes: {future: -2}
  tags: [teacher]
- id: hamster_pocket
  text: {ru: "В кармане хомяк. Точнее, уже одиннадцать", en: "Has a hamster in one pocket. Make that eleven"}
  aptitudes: {provisions: -2, future: 1}
  tags: [animals]
  excludes: [fears_creatures]
- id: second_key
  text: {ru: "Носит на шее ключ от оружейной", en: "Wears the key to the armoury on a string"}
  aptitudes: {defence: 2, defend: 2}
  tags: [armed]
- id: reality_show
  text: {ru: "Считает, что это реалити-шоу, и играет на камеру", en: "Believes this is reality TV and plays to the cameras"}
  aptitudes: {defend: -2, future: 1}
  tags: [entertainer]
- id: garage_reactor
  text: {ru: "В гараже собран реактор. Работает", en: "Has a reactor in the garage. It works"}
  aptitudes: {repair: 3, fix: 1}
  tags: [scientist, electric]
- id: three_families
  text: {ru: "Три семьи в трёх городах, и все едут сюда", en: "Three families in three towns, all on their way here"}
  aptitudes: {provisions: -2, future: -1}
  tags: [liar]
  min_age: 30
  adult: true
- id: witch_granny
  text: {ru: "Знает бабушкины травы, и они правда работают", en: "Knows Granny's herbal cures, and they really work"}
  aptitudes: {medicine: 2, gather: 1}
  tags: [medic]
- id: screams_asleep
  text: {ru: "Во сне выкрикивает пароли", en: "Shouts out passwords while asleep"}
  aptitudes: {defence: -2}
  tags: [loud]
