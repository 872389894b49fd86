- id: blue_tape
  text: {ru: "Ящик синей изоленты", en: "A crate of duct tape"}
  aptitudes: {repair: 1, fix: 2}
  tags: [tools]
- id: buckwheat
  text: {ru: "Мешок гречки с прошлой паники", en: "A sack of rice left over from the last panic"}
  aptitudes: {provisions: 2}
  tags: [food]
- id: granny_pickles
  text: {ru: "Двенадцать банок огурцов. Банки надо вернуть", en: "Twelve jars of Gran's pickles. She wants the jars back"}
  aptitudes: {provisions: 2}
  tags: [food]
- id: bag_of_bags
  text: {ru: "Пакет с пакетами", en: "A bag full of other bags"}
  aptitudes: {gather: 2}
- id: cast_iron_pan
  text: {ru: "Чугунная сковорода двойного назначения", en: "A dual-purpose cast-iron frying pan"}
  aptitudes: {provisions: 1, defend: 2}
  tags: [armed, cook]
- id: car_first_aid
  text: {ru: "Автоаптечка, просрочена всего на девять лет", en: "A first-aid kit, only nine years out of date"}
  aptitudes: {medicine: 1}
  tags: [medic]
- id: granny_pills
  text: {ru: "Бабушкина коробка лекарств с подписями «от всего»", en: "Gran's pill tin, each one labelled “for everything”"}
  aptitudes: {medicine: 2}
  tags: [medic]
- id: neighbours_drill
  text: {ru: "Соседский перфоратор. Наконец-то", en: "The neighbour's hammer drill. At last"}
  aptitudes: {repair: 2, fix: 1}
  tags: [tools, loud]
- id: accordion
  text: {ru: "Баян и твёрдое намерение научиться", en: "An accordion and a firm intention to learn"}
  aptitudes: {future: -1}
  tags: [loud, entertainer]
- id: encyclopedia
  text: {ru: "Энциклопедия, тома от «А» до «Кабачок»", en: "An encyclopaedia, Aardvark to Cabbage"}
  aptitudes: {future: 2}
  tags: [teacher]
- id: guard_goose
  text: {ru: "Сторожевой гусь", en: "A guard goose"}
  aptitudes: {defence: 2, defend: 1}
  tags: [animals, loud]
- id: cat_in_carrier
  text: {ru: "Кот. Без кота не пойдёт", en: "A cat. The cat is not negotiable"}
  aptitudes: {future: 2, provisions: -1}
  tags: [animals]
- id: one_bolt_crossbow
  text: {ru: "Арбалет и одна стрела на верёвочке", en: "A crossbow with one bolt, on a string"}
  aptitudes: {defence: 2, defend: 1}
  tags: [armed]
- id: xmas_lights
  text: {ru: "Гирлянда, работает только в режиме «паника»", en: "Fairy lights stuck on the frantic setting"}
  aptitudes: {future: 1}
  tags: [light, gadget]
- id: gas_masks
  text: {ru: "Два противогаза из кабинета ОБЖ", en: "Two gas masks from a school cupboard"}
  aptitudes: {gather: 2}
  tags: [protected]
- id: felt_boots
  text: {ru: "Валенки на всех, но только левые", en: "Snow boots for everyone, left feet only"}
  aptitudes: {gather: 1}
  tags: [warm]
- id: tomato_seedlings
  text: {ru: "Рассада в стаканчиках из-под сметаны", en: "Tomato seedlings in yoghurt pots"}
  aptitudes: {provisions: 2, future: 1}
  tags: [farmer]
- id: pedal_generator
  text: {ru: "Велотренажёр с генератором", en: "An exercise bike wired to a dynamo"}
  aptitudes: {repair: 2, fix: 1}
  tags: [electric, light]
- id: office_printer
  text: {ru: "Принтер. Чует страх", en: "A printer. It can smell fear"}
  aptitudes: {repair: -1, fix: -1}
  tags: [gadget]
- id: walkie_talkies
  text: {ru: "Радионяня, ловит дальнобойщиков", en: "A baby monitor that picks up lorry drivers"}
  aptitudes: {defence: 1, gather: 1}
  tags: [tech, gadget]
- id: knight_armour
  text: {ru: "Рыцарские латы, надеваются за сорок минут", en: "A suit of armour, forty minutes to put on"}
  aptitudes: {defence: 1, defend: 2, gather: -1}
  tags: [protected, loud]
- id: moonshine_still
  text: {ru: "Самогонный аппарат, строго для дезинфекции", en: "A moonshine still, strictly for disinfectant"}
  aptitudes: {medicine: 2, future: 1, defence: -1}
  tags: [scientist]
  adult: true
- id: wall_carpet
  text: {ru: "Ковёр со стены, с оленями", en: "A big woolly rug with stags on it"}
  aptitudes: {future: 1}
  tags: [warm]
- id: church_candles
  text: {ru: "Триста ароматических свечей «Тыквенный латте»", en: "Three hundred pumpkin spice candles"}
  aptitudes: {fix: 1}
  tags: [light]
- id: monopoly
  text: {ru: "Настольная игра, разрушившая три семьи", en: "The board game that broke up three families"}
  aptitudes: {future: -2}
