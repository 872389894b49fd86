- id: bought_diploma
  text: {ru: "Диплом куплен в переходе", en: "Bought a diploma from a man in an underpass"}
  aptitudes: {medicine: -1, repair: -1}
  tags: [liar]
  min_age: 22
- id: built_this_place
  text: {ru: "Помнит, где в этом убежище схалтурила родная бригада", en: "Helped build this shelter, knows which corners were cut"}
  aptitudes: {repair: 3, fix: 1}
  tags: [builder]
  min_age: 28
- id: sleeper_agent
  text: {ru: "Агент разведки, о котором забыл центр", en: "A sleeper agent whom HQ forgot to wake"}
  aptitudes: {defence: 3, defend: 1}
  tags: [fighter, sneaky]
  min_age: 30
- id: night_eater
  text: {ru: "Уже тайком подъедает общую тушёнку", en: "Has already started on the shared tins"}
  aptitudes: {provisions: -3}
  tags: [glutton]
- id: red_button
  text: {ru: "Любит нажимать кнопки. После последней всё и началось", en: "Likes pressing buttons. The last one started all this"}
  aptitudes: {future: -2, fix: -1}
  excludes: [fear_of_buttons]
- id: something_bit
  text: {ru: "Прячет под рукавом укус. Чей — не говорит", en: "Has been bitten, and won’t say by what"}
  aptitudes: {medicine: -2, defend: -1}
  tags: [contagious]
- id: secret_stash
  text: {ru: "Знает, где закопан вагон сгущёнки", en: "Knows where a truckload of chocolate is buried"}
  aptitudes: {provisions: 3, gather: 1}
  tags: [food]
- id: five_years_med
  text: {ru: "Скрывает пять курсов медвуза, а то все покажут родинки", en: "Keeps medical school quiet, to avoid being shown rashes"}
  aptitudes: {medicine: 3}
  tags: [medic]
  min_age: 23
  excludes: [surgeon, plastic_surgeon, ambulance_doctor, pathologist, dentist, anaesthetist, army_medic, polar_doctor, cruise_doctor, ski_traumatologist, toxicologist, med_student]
- id: door_unlocked
  text: {ru: "Поручали запереть вход. Заперт ли — не помнит", en: "Was last in, and can’t remember shutting the door"}
  aptitudes: {defence: -2, defend: -1}
- id: romance_author
  text: {ru: "Пишет любовные романы, которые вы все читали", en: "Writes the romance novels you all deny reading"}
  aptitudes: {future: 3}
  tags: [entertainer]
  min_age: 22
- id: wrong_queue
  text: {ru: "Думает, что это очередь в поликлинику", en: "Thinks this is the queue for the post office"}
  aptitudes: {gather: -1, defence: -1}
  tags: [calm]
- id: lab_rat
  text: {ru: "Испытывает на себе вакцины: прививки уже от всего", en: "Moonlights as a test subject, vaccinated from A to Z"}
  aptitudes: {medicine: 2, gather: 1}
  tags: [immune]
- id: masked_wrestler
  text: {ru: "По выходным выходит на ринг в маске бобра", en: "Wrestles at weekends as the Masked Beaver"}
  aptitudes: {defence: 2, defend: 2}
  tags: [fighter, strong]
  max_age: 60
- id: sold_places
  text: {ru: "Продаёт места в этом убежище. Ваше ушло дважды", en: "Sells places in this shelter. Yours has gone twice"}
  aptitudes: {defence: -2, future: -1}
  tags: [liar, talker]
- id: breaks_things
  text: {ru: "Любой прибор в этих руках живёт три минуты", en: "No device lasts three minutes in these hands"}
  aptitudes: {repair: -3, fix: -1}
- id: hacker
  text: {ru: "Взлом из вчерашних новостей — вот этих рук дело", en: "Is the hacker from last night’s news"}
  aptitudes: {fix: 2, defence: 1}
  tags: [tech, sneaky]
- id: prepper
  text: {ru: "Ждёт этого дня с детского сада и еле скрывает радость", en: "Has prepped for this since nursery and is thrilled"}
  aptitudes: {provisions: 2, gather: 2}
  tags: [outdoors]
- id: diary
  text: {ru: "Ведёт дневник, где ставит всем оценки", en: "Keeps a diary and gives everyone marks out of ten"}
  aptitudes: {future: -2}
  tags: [teacher]
- id: hamster_pocket
  text: {ru: "В кармане хомяк. Точнее, уже одиннадцать", en: "Has a hamster in one pocket. Make that eleven hamsters"}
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
  text: {ru: "Знает бабушкины травы, и они правда работают", en: "Knows Granny’s herbal cures, and they really work"}
  aptitudes: {medicine: 2, gather: 1}
  tags: [medic]
- id: screams_asleep
  text: {ru: "Во сне выкрикивает пароли", en: "Shouts out passwords while asleep"}
  aptitudes: {defence: -2}
  tags: [loud]
  excludes: [fear_of_oversleeping]
- id: spare_exit
  text: {ru: "Знает, где здесь второй выход", en: "Knows where the other exit is"}
  aptitudes: {gather: 3}
  tags: [sneaky]
- id: lining_chocolate
  text: {ru: "В подкладку зашито сорок шоколадок", en: "Has forty chocolate bars sewn into the coat"}
  aptitudes: {provisions: 2}
  tags: [food]
- id: warehouse_owner
  text: {ru: "Владеет продуктовым складом через дорогу", en: "Owns the grocery warehouse across the road"}
  aptitudes: {provisions: 3, gather: 1}
  tags: [food]
  min_age: 25
- id: cooking_show
  text: {ru: "Выигрывает кулинарные шоу под чужими именами", en: "Wins TV cooking contests under false names"}
  aptitudes: {provisions: 3}
  tags: [cook]
- id: mars_rover
  text: {ru: "Марсоход в гараже — не макет, а запасной", en: "Keeps a Mars rover in the shed. A real one, NASA’s spare"}
  aptitudes: {repair: 2, fix: 2}
  tags: [mechanic, tech]
- id: seed_vault
  text: {ru: "В каблуке — семена из Всемирного хранилища", en: "Has seeds from the world vault in a hollow heel"}
  aptitudes: {provisions: 2, future: 2}
  tags: [farmer]
- id: poacher
  text: {ru: "Браконьер, лес знает лучше егеря", en: "A poacher who knows the woods better than the warden"}
  aptitudes: {provisions: 1, gather: 2}
  tags: [outdoors, sneaky]
- id: mob_doctor
  text: {ru: "По ночам штопает людей, которым нельзя в больницу", en: "Stitches up people who can’t go to hospital"}
  aptitudes: {medicine: 3}
  tags: [medic, sneaky]
  min_age: 25
- id: antidote
  text: {ru: "В зубной пломбе — капсула с противоядием от всего", en: "Has a universal antidote hidden in a filling"}
  aptitudes: {medicine: 3}
  tags: [immune]
- id: pill_smuggler
  text: {ru: "В плюшевом мишке — три кило антибиотиков", en: "That teddy bear is stuffed with antibiotics"}
  aptitudes: {medicine: 2}
  tags: [sneaky]
- id: secret_lab
  text: {ru: "Работа «в архиве» была в секретной лаборатории", en: "The “filing job” was in a secret laboratory"}
  aptitudes: {medicine: 2, fix: 1}
  tags: [scientist]
  min_age: 24
- id: forum_doctor
  text: {ru: "Даёт медицинские советы на форумах, и они помогают", en: "Gives medical advice online, and is somehow always right"}
  aptitudes: {medicine: 2}
  tags: [medic]
- id: night_repairs
  text: {ru: "По ночам тайком чинит всё в подъезде", en: "Secretly fixes things around the block at night"}
  aptitudes: {repair: 2, fix: 2}
  tags: [mechanic, sleepless]
  excludes: [butterfingers]
- id: blueprints
  text: {ru: "На спине татуировка с чертежами убежища", en: "Has the shelter’s blueprints as a back tattoo"}
  aptitudes: {repair: 2, fix: 2}
- id: tunnel_escape
  text: {ru: "В прошлом — побег через тоннель, вырытый ложкой", en: "Once tunnelled out of prison with a spoon"}
  aptitudes: {repair: 2, gather: 1}
  tags: [builder, sneaky]
  min_age: 30
  excludes: [claustrophobic]
- id: spare_generator
  text: {ru: "В соседнем подвале припрятан запасной генератор", en: "Has a spare generator stashed in the cellar next door"}
  aptitudes: {repair: 3, fix: 1}
  tags: [electric]
- id: meter_genius
  text: {ru: "Дома электросчётчик десятый год крутится назад", en: "The electricity meter at home has run backwards for years"}
  aptitudes: {repair: 2, fix: 1}
  tags: [electric, liar]
  min_age: 28
- id: admin_password
  text: {ru: "Знает пароль от всех систем убежища: 1234", en: "Knows the shelter’s master password: 1234"}
  aptitudes: {fix: 2, defence: 1}
  tags: [tech]
- id: retired_hitman
  text: {ru: "Киллер на пенсии, теперь разводит фиалки", en: "A retired assassin who now grows violets"}
  aptitudes: {defence: 3, defend: 2}
  tags: [fighter, calm]
  min_age: 45
- id: vigilante
  text: {ru: "По ночам в плаще наказывает тех, кто паркуется на газоне", en: "Wears a cape by night and punishes bad parking"}
  aptitudes: {defence: 2, defend: 1}
  tags: [fighter, sleepless]
  excludes: [fears_dark]
- id: umbrella_sword
  text: {ru: "В зонтике — шпага", en: "The umbrella is a sword"}
  aptitudes: {defence: 1, defend: 2}
  tags: [armed]
- id: raider_homework
  text: {ru: "Главарь мародёров — одноклассник, и за ним должок", en: "Is owed a favour by the raiders’ boss, an old classmate"}
  aptitudes: {defence: 3}
  tags: [talker]
  min_age: 22
- id: shaolin
  text: {ru: "«Год в деревне» на самом деле прошёл в Шаолине", en: "That “gap year” was spent in a kung fu monastery"}
  aptitudes: {defence: 1, defend: 3}
  tags: [fighter, calm]
  min_age: 20
- id: wolves
  text: {ru: "Первые пять лет жизни — в волчьей стае. Связи остались", en: "Raised by wolves, and still in touch"}
  aptitudes: {gather: 2, defend: 2}
  tags: [animals, outdoors]
  excludes: [fears_creatures, man_31, man_25, woman_26, woman_21]
- id: time_traveller
  text: {ru: "Из будущего. Говорит, что шансы есть", en: "From the future, and says there’s a chance"}
  aptitudes: {future: 3, defend: 1}
  tags: [calm]
- id: photographic
  text: {ru: "Помнит наизусть всё прочитанное, но стесняется", en: "Remembers every page ever read, too shy to say"}
  aptitudes: {future: 3, fix: 1}
  tags: [teacher]
  excludes: [goldfish_memory]
- id: anonymous_donor
  text: {ru: "Тайно содержит три детских дома", en: "Quietly funds three children’s homes"}
  aptitudes: {future: 2}
  tags: [leader]
  min_age: 28
- id: cartoon_voice
  text: {ru: "Этим голосом говорит ваш любимый мультгерой", en: "Is the voice of your favourite cartoon character"}
  aptitudes: {future: 2}
  tags: [entertainer]
- id: royal_heir
  text: {ru: "Наследует престол, если не станет ещё 412 человек", en: "413th in line to a throne, and suddenly hopeful"}
  aptitudes: {future: 1}
  tags: [leader]
- id: in_love
  text: {ru: "Здесь только потому, что любит кого-то из вас", en: "Only came because of a crush on one of you"}
  aptitudes: {defend: 2, future: 1}
- id: radio_friend
  text: {ru: "Каждую ночь болтает по рации с другим бункером", en: "Chats to another bunker on the radio every night"}
  aptitudes: {future: 1, gather: 2}
  tags: [tech]
- id: cursed_ships
  text: {ru: "На счету три кораблекрушения. Выплывает всегда", en: "Has been in three shipwrecks and always bobs up"}
  aptitudes: {gather: 2, defence: -1}
  tags: [swimmer]
  min_age: 22
- id: patient_zero
  text: {ru: "Нулевой пациент. Чего — скоро узнаем", en: "Patient zero. Of what, we shall see"}
  aptitudes: {medicine: -3}
  tags: [contagious]
- id: fake_certificate
  text: {ru: "Справка о здоровье нарисована фломастером", en: "The health certificate was done in felt-tip"}
  aptitudes: {medicine: -2}
  tags: [liar]
- id: swapped_pills
  text: {ru: "Меняет таблетки в аптечке на мятные драже", en: "Swaps the pills in first-aid kits for mints"}
  aptitudes: {medicine: -3}
  tags: [sneaky]
- id: never_washes
  text: {ru: "Не моет руки. Принципиально", en: "Never washes hands, on principle"}
  aptitudes: {medicine: -2, provisions: -1}
  tags: [contagious]
  excludes: [fear_of_germs]
- id: office_yoghurt
  text: {ru: "Ест чужие йогурты из общего холодильника. Подписанные", en: "Takes lunches from the shared fridge. Labelled ones"}
  aptitudes: {provisions: -2}
  tags: [glutton, sneaky]
- id: label_peeler
  text: {ru: "На нервах сдирает этикетки с консервов", en: "Peels the labels off tins when nervous"}
  aptitudes: {provisions: -2}
  tags: [panicky]
- id: relative_in_case
  text: {ru: "В чемодане прячет тётю", en: "Has an aunt hidden in the suitcase"}
  aptitudes: {provisions: -2, future: 1}
  tags: [liar]
- id: feeds_outside
  text: {ru: "Подкармливает то, что скребётся снаружи", en: "Has been feeding the thing that scratches at the door"}
  aptitudes: {provisions: -1, defence: -2}
  tags: [animals]
  excludes: [fears_creatures]
- id: cement_thief
  text: {ru: "Дача построена из цемента, украденного у этого убежища", en: "Stole this shelter’s cement to build a holiday home"}
  aptitudes: {repair: -3}
  tags: [liar]
  min_age: 28
- id: souvenir_bolt
  text: {ru: "В кармане болт от чего-то важного", en: "Pocketed a bolt from something important"}
  aptitudes: {repair: -2, fix: -1}
- id: pyromaniac
  text: {ru: "Слишком любит смотреть на огонь", en: "Enjoys watching things burn a little too much"}
  aptitudes: {repair: -2, defence: -1}
  tags: [light]
- id: miner
  text: {ru: "Майнит крипту от генератора убежища", en: "Is mining crypto off the shelter’s generator"}
  aptitudes: {repair: -2, fix: -1}
  tags: [gadget, tech]
- id: signed_off
  text: {ru: "Акт приёмки убежища подписан не глядя. Этой рукой", en: "Signed off this shelter without looking at it"}
  aptitudes: {repair: -2}
  tags: [liar]
  min_age: 26
- id: geotag
  text: {ru: "Фото убежища уже в соцсетях, с геометкой", en: "Has posted a selfie from the shelter, with location"}
  aptitudes: {defence: -3}
  tags: [gadget]
- id: rival_spy
  text: {ru: "Шпионит на соседний бункер за банку сгущёнки", en: "Spies for the bunker next door, paid in biscuits"}
  aptitudes: {defence: -3, gather: 1}
  tags: [liar, sneaky]
- id: opens_to_anyone
  text: {ru: "Открывает дверь каждому, кто скажет «свои»", en: "Opens the door to anyone who says “it’s me”"}
  aptitudes: {defence: -2, defend: -1}
  excludes: [fear_of_doorbell]
- id: key_copies
  text: {ru: "Запасной ключ от убежища — под ковриком", en: "Left the shelter’s spare key under the mat"}
  aptitudes: {defence: -2}
- id: hides_first
  text: {ru: "При любой тревоге запирается в туалете", en: "Hides in the toilet at the first sound of an alarm"}
  aptitudes: {defend: -3}
  tags: [panicky]
- id: cult_leader
  text: {ru: "Возглавляет секту, и в ней как раз недобор", en: "Runs a cult, and it has vacancies"}
  aptitudes: {future: -2, defence: 1}
  tags: [leader, liar]
  min_age: 23
- id: troll
  text: {ru: "Пишет гадости в комментариях. И вам тоже", en: "Writes nasty comments online. Yes, those ones"}
  aptitudes: {future: -2}
  tags: [tech]
- id: upstairs_neighbour
  text: {ru: "Живёт над вами. Да, катает шары и сверлит по ночам", en: "Is your upstairs neighbour. Yes, that noise was bowling"}
  aptitudes: {future: -2, repair: 1}
  tags: [loud]
- id: bet_against
  text: {ru: "Ставит у букмекера на то, что вы не выживете", en: "Has bet everything on you lot not making it"}
  aptitudes: {future: -2, defend: -2}
- id: made_a_wish
  text: {ru: "На день рождения было загадано «пропади оно всё»", en: "Blew out the candles and wished it would all go away"}
  aptitudes: {future: -1}
- id: wrong_twin
  text: {ru: "Выдаёт себя за своего близнеца", en: "Is here under a twin’s name"}
  aptitudes: {fix: -1, medicine: -1, repair: -1}
  tags: [liar]
- id: jinx
  text: {ru: "Все прошлые места работы сгорели, затонули или рухнули", en: "Every past workplace burned, sank or fell down"}
  aptitudes: {fix: -2, gather: -1}
  min_age: 23
- id: tracks_mud
  text: {ru: "С каждой прогулки приводит кого-нибудь на хвосте", en: "Always gets followed home"}
  aptitudes: {gather: -2, defence: -1}
- id: no_secret
  text: {ru: "Секрета нет, и за это очень стыдно", en: "Has no secret, and is deeply ashamed of it"}
  excludes: [liar]
- id: human_shield
  text: {ru: "Изображает эгоизм, а на деле закроет собой любого", en: "Acts selfish, but would take a bullet for any of you"}
  aptitudes: {defend: 3}
- id: werehamster
  text: {ru: "В полнолуние превращается в хомяка", en: "Turns into a hamster at full moon"}
  aptitudes: {provisions: -1, gather: 1}
  tags: [sleepless]
- id: ex_of_all
  text: {ru: "Крутит сразу два романа в этом убежище", en: "Is dating two people here. Neither knows"}
  aptitudes: {future: -3}
  tags: [liar]
  adult: true
- id: flask
  text: {ru: "В грелке коньяк, и он заканчивается", en: "The hot-water bottle is full of gin, and running low"}
  aptitudes: {defence: -1, fix: -1}
  tags: [glutton]
  adult: true
- id: adult_films
  text: {ru: "Знает сантехнику по ролям в кино для взрослых", en: "Picked up some plumbing while acting in adult films"}
  aptitudes: {repair: 1, future: 1}
  tags: [entertainer]
  min_age: 23
  adult: true
