two_spies_need_more:
  ru: Для двух шпионов нужно хотя бы {players} игроков.
  en: Two spies need at least {players} players.
topped_up:
  ru: "Локаций маловато: {listed}. Добавим из встроенных наборов ещё {added}."
  en: That is too few locations ({listed}), so {added} more will come from the built-in packs.

spy_catcher: {ru: Гроза шпионов, en: Spycatcher}
spy_catcher_about: {ru: Обвинений точно в цель, en: Accusations on target}
scapegoat: {ru: Подозрительное лицо, en: The Usual Suspect}
scapegoat_about: {ru: Приговоров без вины, en: Wrongful convictions}
clairvoyant: {ru: Третий глаз, en: Third Eye}
clairvoyant_about: {ru: Угаданных локаций, en: Locations guessed}
deep_cover: {ru: Свой среди чужих, en: Deep Cover}
deep_cover_about: {ru: Раундов без разоблачения, en: Rounds never unmasked}
