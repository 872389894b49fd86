example_profession: {ru: "Наш сисадмин, чинит всё перезагрузкой", en: "Our sysadmin, who fixes everything with a restart"}
example_health: {ru: Засыпает на любом совещании, en: Falls asleep in any meeting}
example_skill: {ru: Готовит обед из забытого в холодильнике, en: Makes lunch from whatever the fridge forgot}
example_phobia: {ru: Боится кнопки «Ответить всем», en: Afraid of Reply All}
example_baggage: {ru: Фикус из приёмной, en: The rubber plant from reception}
example_secret: {ru: "Знает, кто съел чужой йогурт", en: Knows who ate the yoghurt}

# These follow a row's number. A mistake's key is the error's code.
unknown_trait:
  ru: "характеристики «{text}» в игре нет. Выберите одну из этих: {known}."
  en: "the game has no trait called “{text}”. Choose one of these: {known}."
no_trait:
  ru: "не сказано, к какой характеристике относится «{text}». Напишите выше заголовок: {known}."
  en: "nothing says which trait “{text}” belongs to. Put a heading above it: {known}."
unknown_duty:
  ru: "обязанности «{text}» в игре нет. Выберите из этих: {known}."
  en: "the game has no duty called “{text}”. Choose from these: {known}."
no_card_text:
  ru: обязанности есть, а текста карты нет. Впишите его или удалите строку.
  en: there are duties but no card. Type its text or delete the row.
helps_and_hurts:
  ru: «{text}» и помогает, и мешает одной и той же обязанности. Оставьте что-то одно.
  en: “{text}” both helps and hurts the same duty. Keep one or the other.
card_has_no_duties:
  ru: ориентация и темперамент на обязанности не влияют. Уберите их у карты «{text}».
  en: orientation and temperament never affect a duty. Remove the duties from “{text}”.
split_at_commas:
  ru: каждая запятая здесь начинает новую карту. Если запятая нужна внутри карты, разделяйте карты точкой с запятой.
  en: each comma here starts a new card. If a card has a comma of its own, put semicolons between the cards.
