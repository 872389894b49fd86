- id: wardrobe
  text: {ru: "Два метра, в дверь проходит боком", en: "Six foot seven, goes through doors sideways"}
  aptitudes: {defence: 1, defend: 1, provisions: -1}
  tags: [big, strong]
- id: pocket_sized
  text: {ru: "Полтора метра вместе с шапкой", en: "Five foot nothing, hat included"}
  aptitudes: {provisions: 1, defend: -1}
  tags: [small]
- id: vent_sized
  text: {ru: "Пролезает в любую форточку", en: "Fits through any cat flap"}
  aptitudes: {gather: 1, fix: 1}
  tags: [small]
- id: beanpole
  text: {ru: "Меняет лампочки без табуретки", en: "Changes light bulbs without a chair"}
  aptitudes: {repair: 1}
  tags: [big]
- id: wiry
  text: {ru: "Одни жилы, зато стальные", en: "All sinew, and the sinew is steel"}
  aptitudes: {gather: 1}
  tags: [strong]
- id: cuddly
  text: {ru: "Тело мягкое и тёплое: все хотят обнять", en: "Soft, warm and built for hugs"}
  aptitudes: {future: 1}
  tags: [warm]
- id: no_leg_day
  text: {ru: "Плечи атлета, ноги бухгалтера", en: "An athlete’s shoulders on an accountant’s legs"}
  aptitudes: {defend: 1, gather: -1}
  tags: [strong]
- id: windblown
  text: {ru: "Сдувает сквозняком", en: "Blows away in a draught"}
  aptitudes: {defend: -1}
  tags: [frail]
- id: average_build
  text: {ru: "Фигура такая средняя, что свидетели не запоминают", en: "A build so average that witnesses remember nothing"}
  aptitudes: {gather: 1}
  tags: [sneaky]
- id: stocky
  text: {ru: "Как тумбочка: невысоко и не сдвинешь", en: "Built like a bollard"}
  aptitudes: {defend: 1, defence: 1}
- id: was_athletic
  text: {ru: "Фигура спортивная, если верить старым фото", en: "Athletic, going by old photos"}
  min_age: 26
- id: winter_ready
  text: {ru: "Бока с запасом на две зимы", en: "Padded for two winters"}
  aptitudes: {provisions: 1, gather: -1}
  tags: [big, warm]
- id: long_fingers
  text: {ru: "Пальцы пианиста, пролезут в любую щель", en: "A pianist’s fingers that fit any gap"}
  aptitudes: {medicine: 1, fix: 1}
- id: shovel_hands
  text: {ru: "Ладони как совковые лопаты", en: "Hands like shovels"}
  aptitudes: {repair: 1, medicine: -1}
  tags: [strong]
- id: question_mark
  text: {ru: "Осанка вопросительного знака", en: "The posture of a prawn"}
  aptitudes: {defend: -1}
- id: bendy
  text: {ru: "Складывается в чемодан", en: "Folds into a suitcase"}
  aptitudes: {fix: 1}
  tags: [small]
- id: statue
  text: {ru: "Античная статуя, только с руками", en: "A Greek statue, but with arms"}
  aptitudes: {future: 1, defend: 1}
  tags: [strong]
- id: all_elbows
  text: {ru: "Сплошные локти и колени, задевает всё", en: "All knees and elbows, knocks everything over"}
  aptitudes: {repair: -1}
  tags: [loud]
- id: long_legs
  text: {ru: "Один шаг — как три ваших", en: "One stride to your three"}
  aptitudes: {gather: 1}
  tags: [big]
- id: dacha_built
  text: {ru: "Мускулатура дачная: копает и носит", en: "Gardener’s muscles: digs and carries"}
  aptitudes: {provisions: 1}
  tags: [strong]
- id: parade_posture
  text: {ru: "Выправка такая, что рядом все встают", en: "So upright that others stand to attention"}
  aptitudes: {defence: 1}
- id: sofa_shaped
  text: {ru: "Повторяет форму дивана", en: "Has taken the shape of the sofa"}
  aptitudes: {gather: -1}
- id: ant_like
  text: {ru: "Как муравей: с виду мелочь, а тащит холодильник", en: "Ant-like: tiny, and can carry a fridge"}
  aptitudes: {repair: 1}
  tags: [small, strong]
- id: bearlike
  text: {ru: "Фигура как у медведя после спячки", en: "Built like a bear fresh out of hibernation"}
  aptitudes: {defend: 1, provisions: -1}
  tags: [big, glutton]
- id: hidden_in_coat
  text: {ru: "Фигура неизвестна: не снимает пуховик", en: "Build unknown: never takes the parka off"}
  tags: [warm]
- id: porcelain
  text: {ru: "Фарфоровая статуэтка, не кантовать", en: "Made of porcelain: handle with care"}
  aptitudes: {defence: -1}
  tags: [frail]
- id: low_centre
  text: {ru: "Центр тяжести как у неваляшки", en: "Wobbles but won’t fall down"}
  aptitudes: {defend: 1}
- id: swimmer_back
  text: {ru: "За этой спиной прячутся трое", en: "Three people can hide behind that back"}
  aptitudes: {defence: 1, defend: 1}
  tags: [big]
