- id: door_salesmen
  kind: attack
  title: {ru: "Мародёры с болгаркой", en: "Looters with an angle grinder"}
  story:
    ru: "За дверью представляются проверкой счётчиков. Судя по искрам, проверка будет тщательной."
    en: "They say they have come to read the meter. Judging by the sparks, it will be a thorough reading."
  calls_for: defend
  gauge: safety
  room: defence
  tags: {armed: 2, talker: 1, panicky: -1}
  won:
    ru: "Проверяющие отступают, бросив удлинитель."
    en: "The meter readers retreat, leaving their extension lead."
  lost:
    ru: "В двери теперь есть окошко. Закрыть его нечем."
    en: "The door now has a window, and nothing to shut it with."
  wound:
    ru: "{name} ловит сноп искр и остаётся без бровей."
    en: "{name} catches a shower of sparks and parts with both eyebrows."
  death:
    ru: "{name} выходит поговорить по-хорошему и не возвращается."
    en: "{name} steps out to talk it over and does not come back."
  task:
    choice: gather
    call:
      ru: "Пока гости заняты дверью, их грузовик с тушёнкой стоит без присмотра."
      en: "While the visitors are busy with the door, their lorry of tinned beef stands unguarded."
    done: {ru: "Тушёнка переезжает на склад.", en: "The tinned beef moves into the store."}
    failed:
      ru: "Грузовик уезжает, а ужин приходится брать из неприкосновенного запаса."
      en: "The lorry drives off, and supper comes out of the emergency ration."
