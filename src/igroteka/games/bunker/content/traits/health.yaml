- id: eternal_cold
  text: {ru: "Насморк с позапрошлой осени", en: "The same cold since the autumn before last"}
  aptitudes: {provisions: -1, gather: -1}
  tags: [contagious, dull_senses]
- id: cosmonaut_fit
  text: {ru: "Хоть завтра в космос, есть справка", en: "Fit for space, with a note to prove it"}
  aptitudes: {gather: 2, defend: 1}
  tags: [strong]
  max_age: 55
- id: weather_knee
  text: {ru: "Колено предсказывает погоду точнее синоптиков", en: "A knee that beats the weather forecast"}
  aptitudes: {gather: 1, defend: -1}
  min_age: 30
- id: snoring
  text: {ru: "Храпит так, что срабатывают сигнализации", en: "Snores hard enough to set off car alarms"}
  aptitudes: {future: -1, defence: -1}
  tags: [loud]
- id: sleepwalker
  text: {ru: "Ходит во сне, обычно к холодильнику", en: "Sleepwalks, usually to the fridge"}
  aptitudes: {provisions: -2}
  tags: [sleepless, glutton]
- id: dust_allergy
  text: {ru: "Аллергия на пыль, чихает очередями", en: "Allergic to dust, sneezes in bursts"}
  aptitudes: {repair: -1, gather: -1}
  tags: [allergic, loud]
- id: lost_glasses
  text: {ru: "Зрение минус семь, очки остались дома", en: "Very short-sighted, and the glasses are at home"}
  aptitudes: {defence: -2, fix: -1}
  tags: [dull_senses]
- id: station_shawarma
  text: {ru: "Желудок закалён вокзальной шаурмой", en: "A stomach forged by station kebabs"}
  aptitudes: {provisions: 1, gather: 1}
  tags: [immune]
- id: chickenpox
  text: {ru: "Ветрянка, весь организм в зелёный горошек", en: "Chickenpox, at the polka-dot stage"}
  aptitudes: {medicine: -1, future: -1}
  tags: [contagious]
- id: bad_back
  text: {ru: "Спина: наклониться может, разогнуться — как повезёт", en: "Can bend down; getting back up is a lottery"}
  aptitudes: {repair: -1, fix: -1}
  tags: [frail]
- id: thirty_seven
  text: {ru: "Температура 37,1, диктует завещание", en: "Has a slight temperature and is dictating a will"}
  aptitudes: {medicine: -1, defend: -1}
  tags: [panicky]
- id: walrus
  text: {ru: "Купается в проруби, не болеет из принципа", en: "Swims in ice holes and refuses to be ill"}
  aptitudes: {gather: 2}
  tags: [immune, warm, swimmer]
- id: arm_in_cast
  text: {ru: "Рука в гипсе. Бьёт гипсом", en: "Arm in a cast, and knows how to swing it"}
  aptitudes: {repair: -2, fix: -1, defend: 1}
- id: hiccups
  text: {ru: "Икает четвёртый год", en: "Four years into a bout of hiccups"}
  aptitudes: {medicine: -1, fix: -1}
  tags: [loud]
- id: four_hours
  text: {ru: "Высыпается за четыре часа", en: "Fully rested on four hours' sleep"}
  aptitudes: {defence: 2}
  tags: [sleepless]
- id: universal_donor
  text: {ru: "Первая отрицательная: кровь подойдёт всем", en: "O negative: has blood for everyone"}
  aptitudes: {medicine: 2}
- id: no_spare_parts
  text: {ru: "Аппендикс, гланды и зубы мудрости уже удалены", en: "Appendix, tonsils and wisdom teeth already out"}
  aptitudes: {medicine: 1}
- id: no_smell
  text: {ru: "Не чувствует запахов. В убежище это дар", en: "No sense of smell. Down here, that is a gift"}
  aptitudes: {repair: 1, provisions: -1}
  tags: [dull_senses]
- id: coffee_only
  text: {ru: "Без кофе не включается", en: "Does not start without coffee"}
  aptitudes: {fix: -1, defence: -1}
- id: unknown_rash
  text: {ru: "Сыпь, которую врачи фотографируют на память", en: "A rash that doctors take selfies with"}
  aptitudes: {medicine: -2}
  tags: [contagious]
- id: hangover
  text: {ru: "Похмелье. Конец света считает личным", en: "So hungover that the apocalypse feels personal"}
  aptitudes: {fix: -1, defend: -1}
  tags: [frail]
  adult: true
- id: titanium_hip
  text: {ru: "Титановый сустав, гарантия ещё двести лет", en: "A titanium hip with 200 years left on the warranty"}
  aptitudes: {defend: 1}
  min_age: 40
- id: fast_metabolism
  text: {ru: "Обмен веществ как у доменной печи", en: "The metabolism of a blast furnace"}
  aptitudes: {provisions: -2}
  tags: [glutton, warm]
- id: faints_standing
  text: {ru: "Если резко встанет, сразу ляжет", en: "Stands up too fast, lies down at once"}
  aptitudes: {defend: -2}
  tags: [frail]
- id: never_checked
  text: {ru: "Жалоб нет, потому что к врачам не ходит", en: "Nothing wrong, since no doctor has been allowed to look"}
