- id: surgeon
  text: {ru: "Хирург", en: "Surgeon"}
  aptitudes: {medicine: 4, fix: 1}
  tags: [medic]
  min_age: 27
- id: actor
  text: {ru: "Актёр", en: "Actor"}
  aptitudes: {future: 2, medicine: -1}
  tags: [entertainer]
- id: parrot_vet
  text: {ru: "Ветеринар, лечит только попугаев", en: "Vet who treats only parrots"}
  aptitudes: {medicine: 2, provisions: 1}
  tags: [medic, animals]
  min_age: 24
  excludes: [fears_creatures]
- id: lift_mechanic
  text: {ru: "Механик по лифтам, тридцать лет между этажами", en: "Lift mechanic, thirty years between floors"}
  aptitudes: {repair: 3, fix: 2}
  tags: [mechanic]
  min_age: 48
  excludes: [claustrophobic]
- id: village_paramedic
  text: {ru: "Сельский фельдшер: семь деревень, один велосипед", en: "Country medic: seven villages, one bicycle"}
  aptitudes: {medicine: 3, gather: 2}
  tags: [medic, outdoors]
  min_age: 21
  excludes: [fear_of_blood]
- id: pathologist
  text: {ru: "Патологоанатом, жалоб от пациентов нет", en: "Pathologist, no patient has ever complained"}
  aptitudes: {medicine: 2, future: -1, defend: 1}
  tags: [medic, calm]
  min_age: 26
- id: school_cook
  text: {ru: "Повар школьной столовой", en: "School dinner cook"}
  aptitudes: {provisions: 3, future: -1, defend: 1}
  tags: [cook]
  min_age: 21
- id: submarine_cook
  text: {ru: "Кок с подводной лодки", en: "Cook on a submarine"}
  aptitudes: {provisions: 3, fix: 1}
  tags: [cook, calm]
  min_age: 21
  excludes: [claustrophobic, fears_water]
- id: beekeeper
  text: {ru: "Пасечник, укусов уже не замечает", en: "Beekeeper who no longer notices the stings"}
  aptitudes: {provisions: 3, gather: 1}
  tags: [farmer, animals]
  min_age: 21
  excludes: [allergic, fears_creatures]
- id: mars_agronomist
  text: {ru: "Агроном, выводит картошку для Марса", en: "Agronomist, breeding potatoes for Mars"}
  aptitudes: {provisions: 3, future: 1}
  tags: [farmer, scientist]
  min_age: 23
- id: plumber
  text: {ru: "Сантехник, будет с девяти до восемнадцати", en: "Plumber, due some time between nine and six"}
  aptitudes: {repair: 3, fix: 1}
  tags: [mechanic]
  min_age: 21
- id: electrician
  text: {ru: "Электрик, фазу находит пальцем", en: "Electrician who tests wires by touch"}
  aptitudes: {repair: 3, fix: 2, medicine: -1}
  tags: [electric]
  min_age: 21
- id: underwater_welder
  text: {ru: "Сварщик-водолаз", en: "Underwater welder"}
  aptitudes: {repair: 3, fix: 2}
  tags: [builder, swimmer]
  min_age: 22
  max_age: 66
- id: dorm_warden
  text: {ru: "Вахтёр общежития: после одиннадцати никто не войдёт", en: "Dorm porter: nobody gets in after eleven"}
  aptitudes: {defence: 3, defend: 2, future: -1}
  tags: [sleepless]
  min_age: 21
- id: karaoke_bouncer
  text: {ru: "Вышибала в караоке-баре", en: "Bouncer at a karaoke bar"}
  aptitudes: {defence: 3, defend: 2}
  tags: [fighter]
  min_age: 21
  max_age: 66
- id: biathlete
  text: {ru: "Биатлонист, стабильно четыре из пяти", en: "Biathlete, reliably hits four out of five"}
  aptitudes: {defence: 3, gather: 2}
  tags: [outdoors, warm]
  max_age: 45
  excludes: [frail, lost_glasses]
- id: sapper
  text: {ru: "Сапёр, пока без ошибок", en: "Bomb disposal expert, no mistakes so far"}
  aptitudes: {defence: 3, fix: 2}
  tags: [calm, mechanic]
  min_age: 22
  max_age: 66
  excludes: [energy_drinks]
- id: kindergarten
  text: {ru: "Воспитатель, укладывает спать тридцать детей разом", en: "Nursery teacher, gets thirty children to nap at once"}
  aptitudes: {future: 3, defend: 1}
  tags: [teacher, leader]
  min_age: 20
- id: toastmaster
  text: {ru: "Тамада, и конкурсы интересные", en: "Wedding host, has a game for every occasion"}
  aptitudes: {future: 2, defence: -1}
  tags: [entertainer, loud]
- id: physics_teacher
  text: {ru: "Учитель физики, временно без бровей", en: "Physics teacher, currently without eyebrows"}
  aptitudes: {future: 2, repair: 1, fix: 1}
  tags: [teacher, scientist]
  min_age: 22
- id: success_coach
  text: {ru: "Коуч, выводит из зоны комфорта", en: "Life coach, will get you out of your comfort zone"}
  aptitudes: {future: -1, gather: 1}
  tags: [talker]
- id: mattress_tester
  text: {ru: "Испытатель матрасов", en: "Mattress tester"}
  aptitudes: {defence: -1}
  tags: [calm]
  excludes: [sleepless]
- id: astrologer
  text: {ru: "Астролог, на сегодня в прогнозе была удача", en: "Astrologer, said today would be a lucky day"}
  aptitudes: {future: 1, medicine: -1}
  tags: [liar]
- id: courier
  text: {ru: "Курьер, найдёт корпус 3, строение 7Б", en: "Courier who can actually find Block 3, Unit 7B"}
  aptitudes: {provisions: 2, gather: 2}
  tags: [outdoors]
- id: heist_locksmith
  text: {ru: "Слесарь, вскрывает замки по вызову, иногда без вызова", en: "Locksmith, comes when called and sometimes when not"}
  aptitudes: {repair: 2, gather: 2}
  tags: [mechanic, sneaky]
- id: sysadmin
  text: {ru: "Сисадмин, и так уже десять лет живёт в подвале", en: "Sysadmin, ten years in a basement already"}
  aptitudes: {repair: 2, fix: 2, gather: -1}
  tags: [tech, electric]
  min_age: 28
  excludes: [claustrophobic]
- id: ambulance_doctor
  text: {ru: "Врач скорой, удивить уже нечем", en: "Ambulance doctor, beyond all surprise"}
  aptitudes: {medicine: 3, defend: 1}
  tags: [medic, calm]
  min_age: 25
- id: dentist
  text: {ru: "Стоматолог, задаёт вопросы, когда у вас открыт рот", en: "Dentist, only chats when your mouth is full"}
  aptitudes: {medicine: 2, repair: 1}
  tags: [medic]
  min_age: 24
- id: anaesthetist
  text: {ru: "Анестезиолог: усыпит любого, разбудит почти любого", en: "Anaesthetist: puts anyone under, brings most back"}
  aptitudes: {medicine: 3, defend: 1}
  tags: [medic]
  min_age: 27
- id: midwife
  text: {ru: "Акушер, принимает роды в такси и лифтах", en: "Midwife, delivers in taxis and lifts"}
  aptitudes: {medicine: 3, future: 2}
  tags: [medic]
  min_age: 22
- id: plastic_surgeon
  text: {ru: "Пластический хирург, всем делает один и тот же нос", en: "Plastic surgeon who gives everyone the same nose"}
  aptitudes: {medicine: 3, fix: 1}
  tags: [medic]
  min_age: 30
- id: pharmacist
  text: {ru: "Фармацевт, знает аналог в десять раз дешевле", en: "Pharmacist who knows the cheaper version of everything"}
  aptitudes: {medicine: 3, gather: 1}
  tags: [medic, scientist]
  min_age: 22
- id: school_nurse
  text: {ru: "Школьный медик, всё лечит зелёнкой", en: "School nurse, treats everything with a wet paper towel"}
  aptitudes: {medicine: 2, future: 1}
  tags: [medic]
  min_age: 20
- id: virologist
  text: {ru: "Вирусолог, просит ни о чём не спрашивать", en: "Virologist, would rather not take questions"}
  aptitudes: {medicine: 3, future: -1}
  tags: [scientist, protected]
  min_age: 25
- id: ski_traumatologist
  text: {ru: "Травматолог, работает на горнолыжном курорте", en: "Bone-setter at a ski resort"}
  aptitudes: {medicine: 3, fix: 1}
  tags: [medic, warm]
  min_age: 26
- id: masseur
  text: {ru: "Массажист, на третьей минуте клиенты во всём сознаются", en: "Massage therapist: three minutes in, clients confess"}
  aptitudes: {medicine: 2, defend: 1}
  tags: [strong]
- id: med_student
  text: {ru: "Студент-медик, анатомия сдана до пояса", en: "Medical student, knows anatomy from the waist up"}
  aptitudes: {medicine: 2, fix: -1}
  tags: [medic, sleepless]
  max_age: 26
- id: tv_doctor
  text: {ru: "Врач в сериале, четырнадцать сезонов стажа", en: "Doctor in a soap opera, fourteen seasons’ experience"}
  aptitudes: {medicine: 1, future: 1}
  tags: [entertainer]
  min_age: 33
- id: zoo_dentist
  text: {ru: "Зубной врач в зоопарке, пальцев пока девять", en: "Zoo dentist, nine fingers and counting"}
  aptitudes: {medicine: 2, defend: 2}
  tags: [medic, animals]
  min_age: 25
  excludes: [fears_creatures]
- id: herbalist
  text: {ru: "Травник, на всё один ответ: подорожник", en: "Herbalist: the answer to everything is nettle tea"}
  aptitudes: {medicine: 1, gather: 2}
  tags: [farmer, outdoors]
- id: epidemiologist
  text: {ru: "Санинспектор, это убежище уже хочет закрыть", en: "Health inspector, already wants this shelter closed"}
  aptitudes: {medicine: 2, provisions: 1, future: -1}
  tags: [protected]
  min_age: 23
- id: psychotherapist
  text: {ru: "Психотерапевт: а что вы чувствуете, когда всё горит?", en: "Therapist: and how does the apocalypse make you feel?"}
  aptitudes: {future: 2, medicine: 1}
  tags: [talker, calm]
  min_age: 25
- id: lifeguard
  text: {ru: "Спасатель в аквапарке", en: "Lifeguard at a water park"}
  aptitudes: {medicine: 2, defend: 1}
  tags: [swimmer, medic]
  max_age: 66
- id: lab_assistant
  text: {ru: "Лаборант, попадает в вену с закрытыми глазами", en: "Phlebotomist, could find a vein in a turnip"}
  aptitudes: {medicine: 2, fix: 1}
  tags: [medic]
  min_age: 20
- id: army_medic
  text: {ru: "Полевой врач, оперирует перочинным ножом", en: "Field medic, can operate with a penknife"}
  aptitudes: {medicine: 3, defend: 2}
  tags: [medic]
  min_age: 26
  max_age: 66
- id: nutritionist
  text: {ru: "Диетолог, и так собирается всех урезать", en: "Dietitian, was going to cut your rations anyway"}
  aptitudes: {provisions: 2, medicine: 1, future: -1}
  min_age: 22
- id: taxidermist
  text: {ru: "Таксидермист: зашьёт красиво, но поздно", en: "Taxidermist: lovely stitching, a little late"}
  aptitudes: {medicine: 1, fix: 1}
- id: polar_doctor
  text: {ru: "Врач-полярник, свой аппендикс хранит как трофей", en: "Antarctic doctor, took out their own appendix"}
  aptitudes: {medicine: 3, gather: 1}
  tags: [medic, warm]
  min_age: 29
- id: mountain_rescuer
  text: {ru: "Горный спасатель, на работу ходит вертикально", en: "Mountain rescuer, has a vertical commute"}
  aptitudes: {medicine: 2, gather: 2}
  tags: [outdoors, strong, medic]
  min_age: 21
  max_age: 66
  excludes: [fears_outside]
- id: carer
  text: {ru: "Сиделка, терпит очень вредного миллионера", en: "Carer, looks after a very difficult millionaire"}
  aptitudes: {medicine: 2, future: 1}
  tags: [calm]
- id: toxicologist
  text: {ru: "Токсиколог, в гостях ничего не ест", en: "Toxicologist, never eats at other people’s houses"}
  aptitudes: {medicine: 3, provisions: 1}
  tags: [scientist, medic]
  min_age: 26
- id: hypnotist
  text: {ru: "Гипнотизёр, заменяет наркоз через раз", en: "Hypnotist, as good as anaesthetic half the time"}
  aptitudes: {medicine: 1, future: 1}
  tags: [talker]
  min_age: 21
- id: healer_online
  text: {ru: "Целитель, заряжает воду по видеосвязи", en: "Healer, energises your tap water over video call"}
  aptitudes: {medicine: -3, future: 1}
  tags: [liar]
- id: michelin_chef
  text: {ru: "Шеф-повар: порции с ноготь, зато с дымком", en: "Fine-dining chef: portions the size of a thumbnail"}
  aptitudes: {provisions: 3, fix: 1}
  tags: [cook]
  min_age: 25
- id: shawarma_master
  text: {ru: "Мастер шаурмы, о составе не распространяется", en: "Kebab chef, does not discuss ingredients"}
  aptitudes: {provisions: 3, gather: 1, medicine: -1}
  tags: [cook]
- id: baker
  text: {ru: "Пекарь, встаёт в три и всех будит", en: "Baker, up at three and not quiet about it"}
  aptitudes: {provisions: 3, defence: 1}
  tags: [cook, sleepless]
- id: cheesemaker
  text: {ru: "Сыровар, с плесенью в рабочих отношениях", en: "Cheesemaker, on professional terms with mould"}
  aptitudes: {provisions: 2, medicine: 1}
  tags: [cook]
  excludes: [fear_of_germs]
- id: mushroom_farmer
  text: {ru: "Грибовод, разводит шампиньоны в подвале", en: "Mushroom farmer, works in a cellar"}
  aptitudes: {provisions: 3, fix: 1}
  tags: [farmer]
  excludes: [claustrophobic, fears_dark]
- id: cricket_farmer
  text: {ru: "Фермер, разводит съедобных сверчков", en: "Farmer of edible crickets"}
  aptitudes: {provisions: 3, future: -1}
  tags: [farmer, animals]
  excludes: [fears_creatures]
- id: quartermaster
  text: {ru: "Прапорщик со склада: всё есть, но не для вас", en: "Quartermaster: it’s all in stock, just not for you"}
  aptitudes: {provisions: 3, defence: 1}
  tags: [sneaky]
  min_age: 27
- id: cannery
  text: {ru: "Технолог консервного завода, свою тушёнку не ест", en: "Cannery manager who won’t touch the product"}
  aptitudes: {provisions: 3, fix: 1}
  tags: [cook]
  min_age: 23
- id: reindeer_herder
  text: {ru: "Оленевод, до соседа триста километров", en: "Reindeer herder, nearest neighbour 200 miles"}
  aptitudes: {provisions: 2, gather: 2}
  tags: [animals, warm, outdoors]
  excludes: [fears_creatures, fears_outside]
- id: trawler
  text: {ru: "Рыбак с траулера, на суше укачивает", en: "Trawler hand, gets landsick"}
  aptitudes: {provisions: 2, gather: 2}
  tags: [swimmer, strong]
  max_age: 66
- id: butcher
  text: {ru: "Мясник, на людей смотрит профессионально", en: "Butcher, sizes people up out of habit"}
  aptitudes: {provisions: 2, defend: 2}
  tags: [cook]
- id: gamekeeper
  text: {ru: "Егерь, всех лосей знает в лицо", en: "Gamekeeper, knows every moose by sight"}
  aptitudes: {provisions: 2, defence: 1, gather: 2}
  tags: [outdoors, animals]
  min_age: 21
  excludes: [fears_creatures, fears_outside]
- id: cruise_doctor
  text: {ru: "Врач круизного лайнера, две тысячи отравлений за рейс", en: "Cruise ship doctor, veteran of the seafood buffet"}
  aptitudes: {medicine: 3, fix: 1}
  tags: [medic]
  min_age: 26
  excludes: [fears_water]
- id: pastry_chef
  text: {ru: "Кондитер, делает торты в виде других предметов", en: "Pastry chef, makes cakes that look like other things"}
  aptitudes: {provisions: 2, future: 1}
  tags: [cook]
- id: water_sommelier
  text: {ru: "Сомелье по минеральной воде", en: "Mineral water sommelier"}
  aptitudes: {provisions: 1}
- id: restaurant_critic
  text: {ru: "Ресторанный критик: съест всё и будет ругаться", en: "Food critic: will eat it all and then complain"}
  aptitudes: {provisions: -2, future: -1}
  tags: [glutton]
- id: pet_food_taster
  text: {ru: "Дегустатор собачьего корма", en: "Dog food taster"}
  aptitudes: {provisions: 1, gather: 1}
  tags: [immune]
- id: train_attendant
  text: {ru: "Проводник плацкарта, семь суток держит порядок", en: "Sleeper-train attendant, keeps order for a week straight"}
  aptitudes: {provisions: 2, defend: 1}
  tags: [leader]
  excludes: [claustrophobic]
- id: combine_driver
  text: {ru: "Комбайнёр, меняет колесо, не прерывая жатвы", en: "Combine driver, does repairs without stopping"}
  aptitudes: {provisions: 2, repair: 1, fix: 1}
  tags: [farmer, mechanic]
- id: goat_farmer
  text: {ru: "Фермер: сорок коз, и все с характером", en: "Farmer: forty goats, all of them difficult"}
  aptitudes: {provisions: 3, defend: 1}
  tags: [farmer, animals]
  excludes: [fears_creatures]
- id: hydroponics
  text: {ru: "Садовод, растит в шкафу «помидоры» на продажу", en: "Gardener, grows “tomatoes” in a wardrobe for cash"}
  aptitudes: {provisions: 3, repair: 1}
  tags: [farmer, sneaky]
  adult: true
- id: brewer
  text: {ru: "Пивовар, сбродит даже табуретку", en: "Brewer, could ferment a footstool"}
  aptitudes: {provisions: 2, future: 1}
  tags: [cook, scientist]
  min_age: 21
  adult: true
- id: mycologist
  text: {ru: "Миколог, грибы любит больше людей", en: "Mycologist, prefers fungi to people"}
  aptitudes: {provisions: 2, gather: 2}
  tags: [scientist, farmer]
  min_age: 23
- id: supply_manager
  text: {ru: "Снабженец, достанет что угодно за шоколадку", en: "Fixer, can get you anything for a box of chocolates"}
  aptitudes: {provisions: 2, gather: 2}
  tags: [talker]
  min_age: 21
- id: florist
  text: {ru: "Флорист, знает, какие букеты съедобны", en: "Florist, knows which bouquets are edible"}
  aptitudes: {provisions: 1, future: 1}
  tags: [farmer]
  excludes: [pollen]
- id: food_stylist
  text: {ru: "Фуд-стилист: красиво, но там клей", en: "Food stylist: it looks delicious, but that’s glue"}
  aptitudes: {provisions: -2, fix: 1}
- id: camp_cook
  text: {ru: "Повар геологической партии, готовит на лопате", en: "Expedition cook, fries on a shovel"}
  aptitudes: {provisions: 3, gather: 1}
  tags: [cook, outdoors]
  min_age: 21
- id: car_mechanic
  text: {ru: "Автослесарь, найдёт ещё три поломки", en: "Car mechanic, will find three more things wrong"}
  aptitudes: {repair: 3, fix: 2}
  tags: [mechanic]
- id: metro_builder
  text: {ru: "Метростроевец, под землёй как дома", en: "Tunnel digger, feels odd above ground"}
  aptitudes: {repair: 3, fix: 1}
  tags: [builder]
  min_age: 21
  excludes: [claustrophobic, fears_dark]
- id: foreman
  text: {ru: "Прораб, всё будет готово через две недели", en: "Site foreman: it’ll all be done in two weeks"}
  aptitudes: {repair: 2, fix: -1}
  tags: [builder, leader]
  min_age: 27
- id: watchmaker
  text: {ru: "Часовщик, чинит всё, что меньше блюдца", en: "Watchmaker, fixes anything smaller than a saucer"}
  aptitudes: {repair: 2, fix: 2}
  tags: [mechanic]
  min_age: 21
- id: nuclear_engineer
  text: {ru: "Инженер АЭС, никогда не говорит «ой»", en: "Nuclear engineer, trained never to say “oops”"}
  aptitudes: {repair: 3, fix: 2}
  tags: [electric, scientist, calm]
  min_age: 24
- id: vent_fitter
  text: {ru: "Монтажник вентиляции: ползать по ней, как в кино, нельзя", en: "Air duct fitter: no, you can’t crawl through them"}
  aptitudes: {repair: 3, fix: 1}
  tags: [mechanic]
  excludes: [claustrophobic]
- id: handyman
  text: {ru: "Мастер на час, уходит ровно через час", en: "Handyman by the hour, leaves on the dot"}
  aptitudes: {repair: 2, fix: 2}
  tags: [builder]
  excludes: [fear_of_hammers]
- id: stove_builder
  text: {ru: "Печник в пятом поколении", en: "Stove builder, fifth generation"}
  aptitudes: {repair: 3, provisions: 1}
  tags: [builder, warm]
  min_age: 21
- id: tram_depot
  text: {ru: "Слесарь трамвайного депо, из двух трамваев собирает три", en: "Depot fitter, makes three trams out of any two"}
  aptitudes: {repair: 3, fix: 2}
  tags: [mechanic]
  min_age: 21
- id: phone_repair
  text: {ru: "Мастер по телефонам, чинит их в ларьке у метро", en: "Phone repairer, has a kiosk by the station"}
  aptitudes: {repair: 2, fix: 2}
  tags: [electric, tech]
- id: ship_engineer
  text: {ru: "Механик ледокола", en: "Engineer on an icebreaker"}
  aptitudes: {repair: 3, fix: 2}
  tags: [mechanic, warm]
  min_age: 24
- id: rollercoaster
  text: {ru: "Наладчик американских горок, кататься отказывается", en: "Roller coaster mechanic who refuses to ride them"}
  aptitudes: {repair: 3, fix: 2}
  tags: [mechanic]
- id: architect
  text: {ru: "Архитектор: ни одной постройки, зато какие макеты", en: "Architect: nothing built yet, but lovely models"}
  aptitudes: {repair: 1, future: 1}
  tags: [builder]
  min_age: 24
- id: demolition
  text: {ru: "Специалист по сносу, в обратную сторону не работает", en: "Demolition expert, does not work in reverse"}
  aptitudes: {repair: -1, defence: 2, defend: 1}
  tags: [builder, loud]
  min_age: 21
- id: piano_tuner
  text: {ru: "Настройщик роялей, поломку слышит за неделю", en: "Piano tuner, hears a breakdown a week early"}
  aptitudes: {repair: 2, fix: 1}
  min_age: 21
  excludes: [selective_hearing]
- id: prop_maker
  text: {ru: "Бутафор: починит так, что из зала не видно", en: "Prop maker: repairs look perfect from row five"}
  aptitudes: {repair: 1, fix: 2}
  tags: [builder]
- id: cobbler
  text: {ru: "Сапожник, заодно делает ключи", en: "Cobbler, also cuts keys while you wait"}
  aptitudes: {repair: 2, fix: 1}
  tags: [mechanic]
- id: shop_teacher
  text: {ru: "Учитель труда, из всего получается табуретка", en: "Woodwork teacher, everything turns into a stool"}
  aptitudes: {repair: 2, future: 1, fix: 1}
  tags: [builder, teacher]
  min_age: 23
- id: cosmonaut_backup
  text: {ru: "Космонавт-дублёр, двадцать лет наготове", en: "Backup astronaut, twenty years on standby"}
  aptitudes: {repair: 2, fix: 2, medicine: 1}
  tags: [tech, calm]
  min_age: 44
  max_age: 66
  excludes: [claustrophobic, frail]
- id: well_digger
  text: {ru: "Бурит скважины, иногда попадает в метро", en: "Well driller, has only hit the subway twice"}
  aptitudes: {repair: 2, provisions: 1}
  tags: [builder]
  min_age: 21
- id: rope_access
  text: {ru: "Промышленный альпинист, входит через окно", en: "Skyscraper window cleaner, rarely uses doors"}
  aptitudes: {repair: 2, gather: 2}
  tags: [outdoors]
  max_age: 66
  excludes: [fears_outside]
- id: tech_support
  text: {ru: "Техподдержка: выключить и включить пробовали?", en: "Tech support: tried turning the world off and on?"}
  aptitudes: {repair: 1, fix: 2}
  tags: [tech]
- id: software_tester
  text: {ru: "Тестировщик, ломает всё, к чему прикоснётся", en: "Software tester, breaks things for a living"}
  aptitudes: {repair: -2, fix: 1}
  tags: [tech]
- id: hot_water
  text: {ru: "Коммунальщик, отключает горячую воду. Умеет и включать", en: "Water engineer, cuts off your supply. Can also restore it"}
  aptitudes: {repair: 3, fix: 1}
  tags: [mechanic]
  min_age: 21
- id: lighthouse
  text: {ru: "Смотритель маяка, раз в минуту оборачивается", en: "Lighthouse keeper, turns round once a minute"}
  aptitudes: {repair: 2, fix: 2, defence: 1}
  tags: [electric, sleepless]
  min_age: 23
- id: inventor
  text: {ru: "Изобретатель: сорок патентов, три пожара", en: "Inventor: forty patents, three fires"}
  aptitudes: {repair: 2, fix: 2, defence: -1}
  tags: [electric, scientist]
  min_age: 26
- id: interior_designer
  text: {ru: "Дизайнер интерьеров, хочет снести вот эту стену", en: "Interior designer, wants to take that wall out"}
  aptitudes: {repair: -2, future: 1}
- id: tailor
  text: {ru: "Портной, шов держит и на брюках, и на людях", en: "Tailor, stitches up trousers and people alike"}
  aptitudes: {repair: 1, medicine: 1, fix: 1}
- id: escape_room
  text: {ru: "Строитель квестов: ещё никто не выбрался", en: "Escape room builder: nobody has got out yet"}
  aptitudes: {defence: 2, repair: 1, fix: 1}
  tags: [mechanic]
  excludes: [claustrophobic]
- id: bodyguard
  text: {ru: "Телохранитель, всё время ищет, кого заслонить", en: "Bodyguard, keeps diving in front of people"}
  aptitudes: {defence: 3, defend: 2}
  tags: [fighter]
  min_age: 22
  max_age: 66
  excludes: [frail]
- id: mall_guard
  text: {ru: "Охранник в супермаркете, гроза сканвордов", en: "Supermarket guard, terror of the crossword"}
  aptitudes: {defence: 1, defend: 1}
- id: district_cop
  text: {ru: "Участковый, заранее знает, кто это сделал", en: "Local cop, knows who did it before it’s done"}
  aptitudes: {defence: 3, defend: 1}
  tags: [fighter, talker]
  min_age: 22
  max_age: 66
- id: firefighter
  text: {ru: "Пожарный, специализация — коты на деревьях", en: "Firefighter, specialises in cats up trees"}
  aptitudes: {defence: 2, defend: 2, gather: 1}
  tags: [strong, animals]
  min_age: 21
  max_age: 66
  excludes: [fears_outside, fears_creatures, stairs, frail]
- id: tiger_tamer
  text: {ru: "Укротитель тигров, дома слушается кота", en: "Lion tamer, bullied at home by the cat"}
  aptitudes: {defence: 2, defend: 2}
  tags: [animals, calm]
  min_age: 21
  excludes: [fears_creatures, cat_allergy]
- id: dog_handler
  text: {ru: "Кинолог, командует всеми одинаково", en: "Dog trainer, uses the same commands on people"}
  aptitudes: {defence: 3, defend: 1}
  tags: [animals, leader]
  excludes: [fears_creatures]
- id: cloakroom
  text: {ru: "Гардеробщик, в одиночку сдерживает тысячу человек", en: "Cloakroom attendant, holds off a thousand people nightly"}
  aptitudes: {defence: 2, defend: 2}
- id: stunt_double
  text: {ru: "Каскадёр, горит по вторникам", en: "Stunt double, on fire most Tuesdays"}
  aptitudes: {defence: 1, defend: 2, gather: 1}
  tags: [fighter, calm]
  min_age: 21
  max_age: 66
- id: boxing_coach
  text: {ru: "Тренер по боксу, ведёт группу «кому за семьдесят»", en: "Boxing coach, trains the over-seventies"}
  aptitudes: {defence: 2, defend: 2}
  tags: [fighter]
  min_age: 23
- id: hockey_goalie
  text: {ru: "Хоккейный вратарь, ловит всё, в основном лицом", en: "Ice hockey goalie, stops most things with the face"}
  aptitudes: {defence: 2, defend: 2}
  tags: [protected, warm]
  max_age: 45
- id: reenactor
  text: {ru: "Реконструктор, воюет по правилам 1242 года", en: "Re-enactor, fully ready for a siege in 1242"}
  aptitudes: {defence: 2, defend: 1}
  tags: [fighter, teacher]
- id: customs
  text: {ru: "Таможенник, видит вашу колбасу насквозь", en: "Customs officer, knows about the sausage in your bag"}
  aptitudes: {defence: 2, provisions: 1, gather: 1}
  min_age: 22
- id: museum_attendant
  text: {ru: "Смотритель музея: руками не трогать", en: "Museum attendant: do not touch"}
  aptitudes: {defence: 2, future: 1, fix: -1}
  min_age: 40
- id: ticket_inspector
  text: {ru: "Контролёр в электричке, догонит любого", en: "Ticket inspector, has never been outrun"}
  aptitudes: {defence: 2, defend: 1, gather: 1}
- id: debt_collector
  text: {ru: "Коллектор, найдёт вас и после конца света", en: "Debt collector: apocalypse or not, you still owe"}
  aptitudes: {defence: 2, gather: 2, future: -2}
  tags: [talker]
  min_age: 21
  excludes: [fear_of_conflict]
- id: retired_general
  text: {ru: "Генерал в отставке, муштрует голубей в парке", en: "Retired general, drills the pigeons in the park"}
  aptitudes: {defence: 3, defend: 1}
  tags: [leader, loud]
  min_age: 55
- id: night_watch
  text: {ru: "Ночной сторож на кладбище, происшествий не было", en: "Cemetery night guard, nothing to report"}
  aptitudes: {defence: 2, defend: 1}
  tags: [sleepless, calm]
  excludes: [fears_dark]
- id: detective
  text: {ru: "Частный детектив, в основном по неверным супругам", en: "Private eye, mostly straying spouses"}
  aptitudes: {defence: 2, gather: 2}
  tags: [sneaky]
  min_age: 23
- id: hockey_mascot
  text: {ru: "Талисман хоккейной команды, дерётся в костюме моржа", en: "Hockey mascot, fights in a walrus suit"}
  aptitudes: {defence: 2, defend: 2}
  tags: [fighter, warm]
  max_age: 55
- id: clinic_reception
  text: {ru: "Регистратор в поликлинике: без талона не пройдёт никто", en: "Doctor’s receptionist: none shall pass"}
  aptitudes: {defence: 3, medicine: 1, future: -1}
- id: fencing_master
  text: {ru: "Учитель фехтования, в крайнем случае — на швабрах", en: "Fencing coach, will use a mop if pressed"}
  aptitudes: {defence: 2, defend: 2}
  tags: [fighter]
  min_age: 22
- id: exterminator
  text: {ru: "Дезинсектор, с тараканами это уже личное", en: "Pest controller. With cockroaches, it’s personal"}
  aptitudes: {defence: 2, provisions: 1, defend: 1}
  tags: [protected]
  excludes: [fears_creatures]
- id: football_ref
  text: {ru: "Футбольный судья, угрозы не действуют", en: "Football referee, immune to threats"}
  aptitudes: {defence: 1, defend: 2}
  tags: [calm, loud]
  min_age: 21
  max_age: 66
- id: negotiator
  text: {ru: "Переговорщик, может уговорить даже будильник", en: "Hostage negotiator, can talk down an alarm clock"}
  aptitudes: {defence: 2, future: 1, defend: 1}
  tags: [talker, calm]
  min_age: 26
- id: pe_teacher
  text: {ru: "Физрук, освобождений не признаёт", en: "PE teacher, does not accept sick notes"}
  aptitudes: {defence: 2, defend: 1, medicine: -1}
  tags: [leader, loud]
  min_age: 22
- id: air_traffic
  text: {ru: "Авиадиспетчер, не моргает", en: "Air traffic controller, does not blink"}
  aptitudes: {defence: 2, fix: 1}
  tags: [tech, calm]
  min_age: 23
  max_age: 66
  excludes: [energy_drinks, lost_glasses, fear_of_responsibility]
- id: storm_chaser
  text: {ru: "Охотник за торнадо, бежит не в ту сторону", en: "Storm chaser, runs the wrong way by instinct"}
  aptitudes: {gather: 2, defend: 1, defence: -1}
  tags: [outdoors]
  excludes: [fears_outside]
- id: village_teacher
  text: {ru: "Сельский учитель, ведёт все предметы сразу", en: "Village teacher who takes every subject"}
  aptitudes: {future: 3, fix: 1}
  tags: [teacher]
  min_age: 22
- id: librarian
  text: {ru: "Библиотекарь, помнит книги и всех, кто их не вернул", en: "Librarian, remembers every book and who still has it"}
  aptitudes: {future: 3, defence: 1}
  tags: [teacher]
  min_age: 21
- id: historian
  text: {ru: "Историк: такое уже было, и кончилось плохо", en: "Historian: this has happened before, and it went badly"}
  aptitudes: {future: 2, defence: 1}
  tags: [teacher]
  min_age: 23
- id: geneticist
  text: {ru: "Генетик, уже прикидывает, кого с кем", en: "Geneticist, already pairing you all off"}
  aptitudes: {future: 3, medicine: 1}
  tags: [scientist]
  min_age: 25
- id: camp_counsellor
  text: {ru: "Вожатый, всегда привозит столько детей, сколько выдали", en: "Camp counsellor, always returns the same number of children"}
  aptitudes: {future: 3, defend: 1}
  tags: [leader, entertainer]
  min_age: 22
- id: kids_animator
  text: {ru: "Аниматор в костюме белки, костюм заело", en: "Children’s entertainer, stuck in the squirrel suit"}
  aptitudes: {future: 2, fix: -1}
  tags: [entertainer, warm]
- id: standup
  text: {ru: "Стендапер, всё это пойдёт в программу", en: "Stand-up comic, this is all going in the act"}
  aptitudes: {future: 2, defend: -1}
  tags: [entertainer]
  excludes: [fear_of_toasts]
- id: opera_singer
  text: {ru: "Поёт в опере, умирает по три раза в неделю", en: "Opera singer, dies three times a week"}
  aptitudes: {future: 2, defend: 1}
  tags: [entertainer, loud]
  min_age: 23
- id: interpreter
  text: {ru: "Синхронист, заканчивает за вас фразы", en: "Interpreter, finishes your sentences in six languages"}
  aptitudes: {future: 2, gather: 1}
  tags: [talker, teacher]
  min_age: 22
- id: judge
  text: {ru: "Мировой судья, делит даже кастрюли", en: "Divorce judge, can split anything down the middle"}
  aptitudes: {future: 2, provisions: 1}
  tags: [leader]
  min_age: 30
- id: village_mayor
  text: {ru: "Мэр посёлка, население — одиннадцать человек", en: "Village mayor, population eleven"}
  aptitudes: {future: 3, repair: 1}
  tags: [leader, talker]
  min_age: 25
- id: registrar
  text: {ru: "Регистратор в загсе, любую фразу делает торжественной", en: "Wedding registrar, makes any sentence sound binding"}
  aptitudes: {future: 2}
  tags: [talker]
  min_age: 23
- id: santa
  text: {ru: "Дед Мороз по вызову, одиннадцать месяцев в простое", en: "Professional Santa, free eleven months a year"}
  aptitudes: {future: 2, gather: 1}
  tags: [entertainer, warm]
- id: sci_fi_writer
  text: {ru: "Писатель-фантаст, всё это было в третьем томе", en: "Sci-fi author, covered all this in book three"}
  aptitudes: {future: 2, fix: 1}
  tags: [teacher]
  min_age: 22
- id: archaeologist
  text: {ru: "Археолог, знает, что от нас останется", en: "Archaeologist, knows exactly what will be left of us"}
  aptitudes: {future: 2, gather: 2}
  tags: [teacher, outdoors]
  min_age: 23
- id: astronomer
  text: {ru: "Астроном, предупреждения ушли в спам", en: "Astronomer, whose warnings went to spam"}
  aptitudes: {future: 2, defence: 1}
  tags: [scientist, sleepless]
  min_age: 23
- id: choir_leader
  text: {ru: "Хормейстер, споются даже эти", en: "Choir leader, could get even this lot in harmony"}
  aptitudes: {future: 3}
  tags: [leader, entertainer]
  min_age: 22
- id: puppeteer
  text: {ru: "Кукловод, о важном говорит через носок", en: "Puppeteer, has difficult conversations via a sock"}
  aptitudes: {future: 2, fix: 1}
  tags: [entertainer]
- id: stagehand
  text: {ru: "Монтировщик сцены: строит дворец за антракт, в темноте", en: "Stagehand: builds a palace in the interval, in the dark"}
  aptitudes: {repair: 2, fix: 2}
  tags: [builder, sneaky]
  excludes: [fears_dark, fear_of_hammers]
- id: maths_tutor
  text: {ru: "Репетитор, объяснит логарифмы даже коту", en: "Maths tutor, could get a cat through algebra"}
  aptitudes: {future: 3}
  tags: [teacher, scientist]
- id: tour_guide
  text: {ru: "Экскурсовод: посмотрите направо, там был город", en: "Tour guide: on your right, there used to be a city"}
  aptitudes: {future: 2, gather: 1}
  tags: [teacher, talker]
- id: appliance_repair
  text: {ru: "Мастер по стиралкам, знает, куда деваются носки", en: "Washing machine repairer, knows where the socks go"}
  aptitudes: {repair: 2, fix: 2}
  tags: [mechanic, electric]
- id: magician
  text: {ru: "Фокусник, вокруг пропадают вещи", en: "Magician. Things go missing"}
  aptitudes: {future: 2, gather: 1, provisions: -1}
  tags: [entertainer, sneaky]
- id: philosopher
  text: {ru: "Философ: а что, собственно, значит «выжить»?", en: "Philosopher: but what do we mean by “survive”?"}
  aptitudes: {future: 1, defend: -1, fix: -1}
  tags: [teacher]
  min_age: 23
- id: flight_attendant
  text: {ru: "Бортпроводник, улыбается при любом крене", en: "Flight attendant, smiles at any angle of descent"}
  aptitudes: {future: 1, medicine: 1, provisions: 1}
  tags: [calm]
  max_age: 66
  excludes: [fears_outside]
- id: cartographer
  text: {ru: "Картограф, все карты только что устарели", en: "Cartographer: every map has just gone out of date"}
  aptitudes: {future: 1, gather: 2}
  tags: [outdoors]
  min_age: 22
- id: speleologist
  text: {ru: "Спелеолог, считает убежище просторным", en: "Caver, finds the shelter roomy"}
  aptitudes: {gather: 2, repair: 1}
  tags: [outdoors]
  excludes: [claustrophobic, fears_dark]
- id: scrap_dealer
  text: {ru: "Приёмщик металлолома, уже оценивает дверь", en: "Scrap dealer, has already priced the blast door"}
  aptitudes: {repair: 1, gather: 2}
  tags: [mechanic]
- id: taxi_driver
  text: {ru: "Таксист, но это для души, а так-то свой бизнес", en: "Cab driver: “You’ll never guess who I had in the back”"}
  aptitudes: {gather: 2, fix: 1}
  tags: [talker]
  min_age: 21
- id: crash_tester
  text: {ru: "Испытатель шлемов, повторите вопрос", en: "Helmet tester. Sorry, what was the question?"}
  aptitudes: {defend: 2, future: -1}
  tags: [protected]
- id: accountant
  text: {ru: "Главбух: сходится даже то, чего нет", en: "Accountant who can balance things that don’t exist"}
  aptitudes: {provisions: 2, fix: 1}
  tags: [liar]
  min_age: 28
- id: unboxing_blogger
  text: {ru: "Блогер-распаковщик, уже поглядывает на склад", en: "Unboxing influencer, already eyeing the stores"}
  aptitudes: {provisions: -1, gather: 1}
  tags: [gadget]
  max_age: 45
- id: crypto_investor
  text: {ru: "Криптоинвестор, на бумаге всё ещё миллионер", en: "Crypto investor, still a millionaire in theory"}
  aptitudes: {provisions: -1, fix: -1}
  tags: [gadget]
- id: scrum_master
  text: {ru: "Скрам-мастер, предлагает начать с созвона", en: "Scrum master, suggests we start with a quick call"}
  aptitudes: {fix: -2, future: 1}
  tags: [leader]
- id: deputy_assistant
  text: {ru: "Чиновник, заместитель заместителя по общим вопросам", en: "Official, Deputy to the Deputy Head of General Matters"}
  aptitudes: {repair: -1, fix: -1}
  min_age: 26
- id: hand_model
  text: {ru: "Модель рук, ничего тяжелее кольца не поднимает", en: "Hand model, lifts nothing heavier than a ring"}
  aptitudes: {repair: -2, defend: -1}
- id: living_statue
  text: {ru: "Живая статуя, стоит на пешеходной улице", en: "Living statue"}
  aptitudes: {defence: 1, gather: 1}
  tags: [sneaky, calm]
- id: paint_namer
  text: {ru: "Копирайтер, придумывает названия оттенкам краски", en: "Copywriter, thinks up names for shades of paint"}
- id: realtor
  text: {ru: "Риелтор: это не бункер, а уютный лофт без окон", en: "Estate agent: it’s not a bunker, it’s a snug retreat"}
  aptitudes: {future: 1, repair: -1}
  tags: [talker, liar]
  min_age: 21
- id: forecaster
  text: {ru: "Синоптик, на сегодня обещано «без осадков»", en: "Weather presenter who promised a quiet weekend"}
  aptitudes: {gather: -1, future: 1}
  tags: [scientist]
  min_age: 21
- id: queue_stander
  text: {ru: "Стоит в очередях, причём профессионально", en: "Professional queuer"}
  aptitudes: {gather: 1}
  tags: [calm]
- id: heir
  text: {ru: "Рантье в третьем поколении, о работе знает из книг", en: "Third-generation heir, has read about jobs"}
  aptitudes: {provisions: -2, repair: -1}
  excludes: [jinx, secret_lab, built_this_place, signed_off, sleeper_agent, burnout, woman_62, man_22]
- id: bank_caller
  text: {ru: "Мошенник, звонит из «службы безопасности банка»", en: "Phone scammer, calling from “your bank’s fraud department”"}
  aptitudes: {defence: -1, future: -2}
  tags: [liar, talker]
  excludes: [fear_of_calls]
- id: esports
  text: {ru: "Киберспортсмен, тысяча апокалипсисов за плечами", en: "Pro gamer, has survived a thousand apocalypses"}
  aptitudes: {defend: 1, gather: -1}
  tags: [tech, sleepless]
  max_age: 33
  excludes: [fear_of_buttons]
- id: stripper
  text: {ru: "Стриптизёр, выступает в костюме пожарного", en: "Stripper, owns most of a firefighter’s uniform"}
  aptitudes: {future: 1, defend: 1}
  tags: [entertainer, strong]
  max_age: 50
  adult: true
  excludes: [fear_of_nudity]
- id: sexologist
  text: {ru: "Сексолог, есть план возрождения человечества", en: "Sex therapist, has a plan for repopulation"}
  aptitudes: {future: 3, medicine: 1}
  tags: [talker]
  min_age: 26
  adult: true
- id: bartender
  text: {ru: "Бармен, смешает коктейль из аптечки", en: "Bartender, can mix a cocktail from a first-aid kit"}
  aptitudes: {future: 2, provisions: 1, medicine: -1}
  tags: [talker]
  adult: true
