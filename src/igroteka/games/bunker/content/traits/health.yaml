- id: eternal_cold
  text: {ru: "Насморк с позапрошлой осени", en: "The same cold since the autumn before last"}
  aptitudes: {provisions: -1, gather: -1}
  tags: [contagious, dull_senses]
  excludes: [water_sommelier]
- id: cosmonaut_fit
  text: {ru: "Хоть завтра в космос, есть справка", en: "Fit enough for space, with a doctor’s note to prove it"}
  aptitudes: {gather: 2, defend: 1}
  tags: [strong]
  max_age: 55
  excludes: [fake_certificate, sofa_shaped, question_mark]
- id: weather_knee
  text: {ru: "Колено предсказывает погоду точнее синоптиков", en: "A knee that beats the weather forecast"}
  aptitudes: {gather: 1, defend: -1}
  min_age: 30
- id: snoring
  text: {ru: "Храпит так, что срабатывают сигнализации", en: "Snores hard enough to set off car alarms"}
  aptitudes: {future: -1, defence: -1}
  tags: [loud]
  excludes: [fear_of_oversleeping]
- id: sleepwalker
  text: {ru: "Ходит во сне, обычно к холодильнику", en: "Sleepwalks, usually to the fridge"}
  aptitudes: {provisions: -2}
  tags: [sleepless, glutton]
  excludes: [fear_of_oversleeping]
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
  excludes: [fear_of_expiry]
- id: chickenpox
  text: {ru: "Ветрянка, весь организм в зелёный горошек", en: "Chickenpox, at the polka-dot stage"}
  aptitudes: {medicine: -1, future: -1}
  tags: [contagious]
- id: bad_back
  text: {ru: "Спина: наклониться может, разогнуться — как повезёт", en: "Can bend down; getting back up is a lottery"}
  aptitudes: {repair: -1, fix: -1}
  tags: [frail]
  excludes: [bendy, parade_posture]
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
  text: {ru: "Высыпается за четыре часа", en: "Fully rested on four hours’ sleep"}
  aptitudes: {defence: 2}
  tags: [sleepless]
  excludes: [fear_of_oversleeping]
- id: universal_donor
  text: {ru: "Кровь первая отрицательная, хватит на всех", en: "O negative: has blood for everyone"}
  aptitudes: {medicine: 2}
  excludes: [fear_of_needles]
- id: no_spare_parts
  text: {ru: "Аппендикс, гланды и зубы мудрости уже удалены", en: "Appendix, tonsils and wisdom teeth already out"}
  aptitudes: {medicine: 1}
- id: no_smell
  text: {ru: "Не чувствует запахов. В убежище это дар", en: "No sense of smell. Down here, that is a gift"}
  aptitudes: {repair: 1, provisions: -1}
  tags: [dull_senses]
  excludes: [water_sommelier]
- id: coffee_only
  text: {ru: "Без кофе не включается", en: "Does not start without coffee"}
  aptitudes: {fix: -1, defence: -1}
- id: unknown_rash
  text: {ru: "Сыпь, которую врачи фотографируют на память", en: "A rash that doctors take selfies with"}
  aptitudes: {medicine: -2}
  tags: [contagious]
- id: hangover
  text: {ru: "Похмелье. Конец света принимает на свой счёт", en: "So hungover that the apocalypse feels personal"}
  aptitudes: {fix: -1, defend: -1}
  tags: [frail]
  adult: true
- id: titanium_hip
  text: {ru: "Титановый сустав, гарантия ещё двести лет", en: "A titanium hip with 200 years left on the warranty"}
  aptitudes: {defend: 1}
  min_age: 40
  excludes: [bendy]
- id: fast_metabolism
  text: {ru: "Обмен веществ как у доменной печи", en: "The metabolism of a blast furnace"}
  aptitudes: {provisions: -2}
  tags: [glutton, warm]
- id: faints_standing
  text: {ru: "Если резко встанет, сразу ляжет", en: "Keels over after standing up too fast"}
  aptitudes: {defend: -2}
  tags: [frail]
- id: never_checked
  text: {ru: "Жалоб нет, потому что к врачам не ходит", en: "No known problems: never lets a doctor look"}
  excludes: [lab_rat, fear_of_symptoms]
- id: selective_hearing
  text: {ru: "Слух избирательный: «обед» слышит, «тревога» — нет", en: "Selective hearing: hears “dinner!” but never “help!”"}
  aptitudes: {defence: -2}
  tags: [dull_senses]
- id: colour_wires
  text: {ru: "Не отличает красный провод от зелёного", en: "Cannot tell the red wire from the green"}
  aptitudes: {repair: -1, fix: -2}
  tags: [dull_senses]
  excludes: [sapper, electrician]
- id: cat_allergy
  text: {ru: "Аллергия на кошек, гладит всё равно", en: "Allergic to cats, strokes them anyway"}
  aptitudes: {medicine: -1}
  tags: [allergic]
- id: pollen
  text: {ru: "Аллергия на пыльцу: плачет с апреля по август", en: "Hay fever: in tears from April to August"}
  aptitudes: {gather: -2}
  tags: [allergic]
- id: tinned_allergy
  text: {ru: "Аллергия на тушёнку, гречку и сгущёнку", en: "Allergic to everything that comes in a tin"}
  aptitudes: {provisions: -2}
  tags: [allergic]
- id: work_allergy
  text: {ru: "Покрывается пятнами от физического труда", en: "Comes out in a rash at manual labour"}
  aptitudes: {repair: -2, fix: -1}
  tags: [allergic]
- id: mystery_allergy
  text: {ru: "Аллергия на кого-то из присутствующих", en: "Allergic to someone in this room"}
  aptitudes: {future: -1}
  tags: [allergic]
- id: plaster_allergy
  text: {ru: "Аллергия на таблетки от аллергии", en: "Allergic to allergy pills"}
  aptitudes: {medicine: -1}
  tags: [allergic]
- id: lice
  text: {ru: "Вши. Но немного", en: "Head lice. Only a few"}
  aptitudes: {future: -1, medicine: -1}
  tags: [contagious]
- id: tropical_souvenir
  text: {ru: "Тропическая зараза, на память об отпуске", en: "Caught something tropical on holiday"}
  aptitudes: {medicine: -2, gather: -1}
  tags: [contagious]
- id: kindergarten_bug
  text: {ru: "Свежий вирус из детского сада", en: "This week’s bug from the nursery"}
  aptitudes: {medicine: -1, provisions: -1}
  tags: [contagious]
- id: theatre_cough
  text: {ru: "Кашляет, как партер в тихой сцене", en: "Coughs like a theatre in the quiet bit"}
  aptitudes: {gather: -1, defence: -1}
  tags: [contagious, loud]
- id: yawning
  text: {ru: "Зевает так заразно, что засыпает караул", en: "A yawn so catching it takes out the night watch"}
  aptitudes: {defence: -2}
  tags: [contagious]
- id: quarantine
  text: {ru: "На карантине. Досидеть оставалось один день", en: "Supposed to be in quarantine until tomorrow"}
  aptitudes: {medicine: -1}
  tags: [contagious]
- id: sheep_counted
  text: {ru: "Бессонница, овцы пересчитаны и пронумерованы", en: "Insomnia: the sheep are now counted and catalogued"}
  aptitudes: {defence: 1, fix: -1}
  tags: [sleepless]
- id: jet_lag
  text: {ru: "Не спит ночами: организм живёт по времени Камчатки", en: "Up all night: body clock set to New Zealand"}
  aptitudes: {defence: 1, future: -1}
  tags: [sleepless]
- id: energy_drinks
  text: {ru: "Вместо крови энергетик, слегка вибрирует", en: "Runs on energy drinks, vibrates slightly"}
  aptitudes: {medicine: -2, gather: 1}
  tags: [sleepless]
- id: creaky_joints
  text: {ru: "Хрустит суставами на весь коридор", en: "Joints that can be heard from the next room"}
  aptitudes: {gather: -1}
  tags: [loud]
- id: stomach_whale
  text: {ru: "Живот урчит, как влюблённый кит", en: "A stomach that rumbles like a lovesick whale"}
  aptitudes: {provisions: -1, gather: -1}
  tags: [loud, glutton]
- id: lost_voice
  text: {ru: "Голос сорван, тревогу поднимает шёпотом", en: "Voice gone, raises the alarm in a whisper"}
  aptitudes: {defence: -2}
  excludes: [opera_singer, yellow_belt, barks, fear_of_seaweed, fear_of_moths, screams_asleep, fear_of_silence]
- id: stress_eater
  text: {ru: "Заедает стресс, а стресс теперь всегда", en: "A stress eater, at the end of the world"}
  aptitudes: {provisions: -2}
  tags: [glutton]
- id: tapeworm
  text: {ru: "Ест за двоих: солитёр", en: "Eating for two: it’s a tapeworm"}
  aptitudes: {provisions: -2, medicine: -1}
  tags: [glutton]
- id: hangry
  text: {ru: "Без обеда приравнивается к стихийному бедствию", en: "Becomes a public hazard if lunch is late"}
  aptitudes: {provisions: -1, defend: 1, future: -1}
  tags: [glutton]
- id: stairs
  text: {ru: "Одышка от одного вида лестницы", en: "Out of breath from looking at stairs"}
  aptitudes: {gather: -2}
  tags: [frail]
- id: draught
  text: {ru: "Продувает даже от перелистывания страниц", en: "Catches a chill when someone turns a page"}
  aptitudes: {gather: -1, medicine: -1}
  tags: [frail]
- id: eleven_fractures
  text: {ru: "Одиннадцать переломов, все на ровном месте", en: "Eleven fractures, all on level ground"}
  aptitudes: {defend: -2, medicine: -1}
  tags: [frail]
- id: stiff_neck
  text: {ru: "Шею заклинило, смотрит только влево", en: "Cricked neck, can only look left"}
  aptitudes: {defence: -1, defend: -1}
  excludes: [bendy]
- id: little_toe
  text: {ru: "Воет: мизинец только что встретился с тумбочкой", en: "Has just stubbed a little toe, and is still howling"}
  aptitudes: {gather: -1}
  tags: [loud]
- id: wisdom_tooth
  text: {ru: "Режется зуб мудрости, мудрости не прибавляет", en: "Cutting a wisdom tooth, none the wiser"}
  aptitudes: {future: -1, medicine: -1}
  max_age: 40
- id: fresh_from_spa
  text: {ru: "Только что из санатория, всё прогрето и промыто", en: "Fresh from a spa, fully steamed and rinsed"}
  aptitudes: {medicine: 1, defend: 1}
- id: sunburn
  text: {ru: "Солнечный ожог: не трогать нигде", en: "Sunburnt: do not touch anywhere"}
  aptitudes: {defend: -2}
- id: dilated
  text: {ru: "Окулист закапал глаза и ушёл в другой бункер", en: "All a blur: the sirens went right after the eye drops"}
  aptitudes: {defence: -1, gather: -1}
  tags: [dull_senses]
- id: arm_too_short
  text: {ru: "Читает с вытянутой руки, и руки уже не хватает", en: "Reads at arm’s length, and has run out of arm"}
  aptitudes: {medicine: -1, fix: -1}
  tags: [dull_senses]
  min_age: 44
- id: ring_stuck
  text: {ru: "Палец застрял в гайке. Гайка нужная", en: "Finger stuck in a steel nut. We need that nut"}
  aptitudes: {repair: -1, fix: -1}
- id: no_taste
  text: {ru: "Не различает вкусов, но любит готовить", en: "No sense of taste, loves to cook"}
  aptitudes: {provisions: -2}
  tags: [dull_senses]
  excludes: [water_sommelier]
- id: internet_diagnosis
  text: {ru: "Сорок диагнозов, все из интернета", en: "Forty conditions, all diagnosed online"}
  aptitudes: {medicine: -2}
  tags: [panicky]
- id: magnet_swallowed
  text: {ru: "Где-то внутри магнит: гайки больше не теряются", en: "Swallowed a magnet, never loses a screw"}
  aptitudes: {repair: 1, fix: 1}
- id: burnout
  text: {ru: "Выгорание. Конец света воспринимает как отпуск", en: "Burnt out, treating the apocalypse as time off"}
  aptitudes: {fix: -1, repair: -1}
  tags: [calm]
- id: quit_smoking
  text: {ru: "Второй день не курит. Не подходите", en: "Day two without cigarettes. Keep back"}
  aptitudes: {future: -2, defend: 1}
  adult: true
- id: liver_veteran
  text: {ru: "Печень просит политического убежища", en: "A liver that has applied for asylum"}
  aptitudes: {medicine: -1, gather: -1}
  tags: [frail]
  min_age: 30
  adult: true
- id: goldfish_memory
  text: {ru: "Заходит в комнату и забывает зачем", en: "Walks into rooms and forgets why"}
  aptitudes: {fix: -1, repair: -1}
- id: butterfingers
  text: {ru: "Руки растут не оттуда, подтверждено рентгеном", en: "All thumbs, confirmed by X-ray"}
  aptitudes: {repair: -2, fix: -1}
  excludes: [surgeon, watchmaker, sapper, plastic_surgeon, long_fingers]
- id: static
  text: {ru: "Бьётся током, техника рядом нервничает", en: "Gives off static shocks; appliances flinch"}
  aptitudes: {repair: -1, fix: -1}
- id: leg_day
  text: {ru: "Еле ходит после первой в жизни тренировки", en: "Can barely walk after a first ever trip to the gym"}
  aptitudes: {gather: -2, defend: -1}
- id: post_dentist
  text: {ru: "Отходит от наркоза, всех очень любит", en: "Coming round from anaesthetic, loves you all"}
  aptitudes: {future: 1, fix: -2}
  tags: [calm]
- id: cold_feet
  text: {ru: "Мёрзнет при плюс двадцати пяти", en: "Feels the cold in a heatwave"}
  aptitudes: {gather: -1}
  tags: [frail]
  excludes: [walrus, polar_doctor, reindeer_herder]
- id: pacemaker
  text: {ru: "Сердце на батарейке, надёжнее ваших", en: "Battery-powered heart, more reliable than yours"}
  aptitudes: {defend: 1}
  tags: [gadget]
  min_age: 45
- id: hearing_aid
  text: {ru: "Слуховой аппарат ловит шёпот и такси", en: "A hearing aid that picks up whispers and taxis"}
  aptitudes: {defence: 2}
  tags: [gadget]
  excludes: [dull_senses]
- id: ox_health
  text: {ru: "Здоровье бычье, медкарта в один листок", en: "Strong as an ox, medical file of one page"}
  aptitudes: {defend: 2, repair: 1}
  tags: [strong, immune]
- id: ate_dirt
  text: {ru: "Иммунитет воспитан песочницей и немытыми яблоками", en: "An immune system raised on mud pies"}
  aptitudes: {medicine: 1, gather: 1}
  tags: [immune]
- id: ticks_die
  text: {ru: "Клещи, укусив, сами идут сдавать анализы", en: "Ticks bite, then go and get themselves tested"}
  aptitudes: {gather: 2}
  tags: [immune]
  excludes: [fear_of_ticks]
- id: eagle_eye
  text: {ru: "У окулиста читает нижнюю строчку и адрес типографии", en: "Reads the eye chart down to the printer’s address"}
  aptitudes: {defence: 2, gather: 1}
  excludes: [dull_senses]
- id: bloodhound
  text: {ru: "Нюх: определяет срок годности через банку", en: "Can smell a use-by date through the tin"}
  aptitudes: {provisions: 2, gather: 1}
  excludes: [dull_senses]
- id: heals_fast
  text: {ru: "Всё заживает как на собаке", en: "Heals like a cartoon character"}
  aptitudes: {defend: 2, medicine: 1}
- id: resting_pulse
  text: {ru: "Пульс пятьдесят, даже сейчас", en: "A pulse of fifty, even now"}
  aptitudes: {defend: 1, fix: 1}
  tags: [calm]
- id: steady_hands
  text: {ru: "Руки не дрожат ни при каких новостях", en: "Hands stay steady whatever the news"}
  aptitudes: {medicine: 1, fix: 2}
  excludes: [panicky]
- id: tiny_appetite
  text: {ru: "Наедается одним пельменем", en: "Full after a single dumpling"}
  aptitudes: {provisions: 2}
  excludes: [glutton, winter_ready]
- id: perfect_teeth
  text: {ru: "Все 32 зуба свои, перекусывает проволоку", en: "All 32 teeth, and can strip wire with them"}
  aptitudes: {repair: 1, fix: 1}
- id: human_radiator
  text: {ru: "Тело как печка, можно сушить носки", en: "A human radiator, warm enough to dry socks"}
  aptitudes: {future: 1}
  tags: [warm]
- id: long_livers
  text: {ru: "В роду все живут до ста, назло друг другу", en: "From a family who all reach 100 out of spite"}
  aptitudes: {future: 2}
- id: double_jointed
  text: {ru: "Пальцы гнутся в обе стороны, смотреть неприятно", en: "Fingers bend both ways; handy, but hard to watch"}
  aptitudes: {fix: 2}
- id: lightning
  text: {ru: "После удара молнии чувствует проводку в стенах", en: "Can sense wiring in walls since the lightning strike"}
  aptitudes: {repair: 2}
  tags: [electric]
