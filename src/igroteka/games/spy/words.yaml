two_spies_need_more:
  ru: Для двух шпионов нужно хотя бы {players} игроков.
  en: Two spies need at least {players} players.
topped_up:
  ru: "Локаций маловато: {listed}. Добавим из встроенных наборов ещё {added}."
  en: That is too few locations ({listed}), so {added} more will come from the built-in packs.

spy_catcher: {ru: Гроза шпионов, en: Spycatcher}
spy_catcher_about: {ru: За обвинение точно в цель, en: For pointing at the right coat}
scapegoat: {ru: Подозрительное лицо, en: The Usual Suspect}
scapegoat_about: {ru: За арест без всякой вины, en: For doing someone else’s time}
clairvoyant: {ru: Третий глаз, en: Third Eye}
clairvoyant_about: {ru: За разгаданную локацию, en: For working out the location}
deep_cover: {ru: Свой среди чужих, en: Deep Cover}
deep_cover_about: {ru: За безупречную легенду, en: For a cover that never slipped}
