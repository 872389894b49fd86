name: {ru: Фантастика, en: Fantasy and sci-fi}
locations:
  - id: dragon_lair
    icon: dragon-head
    name: {ru: Логово дракона, en: Dragon’s lair}
    roles:
      - {ru: Дракон с изжогой, en: Dragon with heartburn}
      - {ru: "Принцесса, не хочет спасаться", en: Princess refusing to be rescued}
      - {ru: Слегка подрумяненный рыцарь, en: "Knight, lightly toasted"}
      - {ru: "Бухгалтер, пересчитывает золото", en: Accountant counting the hoard}
      - {ru: Воришка в звенящих сапогах, en: Burglar in jingling boots}
      - {ru: Чистильщик чешуи, en: Scale polisher}
      - {ru: Пожарный инспектор, en: Fire safety inspector}
      - {ru: Няня при яйце, en: Nanny to the egg}
      - {ru: "Овца, приглашена на ужин", en: Sheep invited to dinner}
      - {ru: "Налоговик, самый смелый тут", en: "Tax collector, the bravest here"}
      - {ru: "Третья голова, всегда против", en: "Third head, always outvoted"}
  - id: wizard_school
    icon: spell-book
    name: {ru: Школа магии, en: School of magic}
    roles:
      - {ru: "Ректор, путается в бороде", en: Headmaster tripping over his beard}
      - {ru: "Первокурсник, временно жаба", en: "First-year, temporarily a toad"}
      - {ru: "Избранный, завалил сессию", en: Chosen One who failed the exams}
      - {ru: "Прорицатель, ставит двойки заранее", en: Seer who marks essays in advance}
      - {ru: "Завхоз, чинит палочки изолентой", en: Caretaker taping up the wands}
      - {ru: "Невидимка, числится прогульщиком", en: Invisible pupil marked absent}
      - {ru: "Библиотекарь, укрощает книги", en: Librarian taming the books}
      - {ru: "Фокусник, поступил по ошибке", en: Conjuror admitted by mistake}
      - {ru: "Лекарь, убирает лишние хвосты", en: Nurse removing extra tails}
      - {ru: Тренер по левитации, en: Levitation coach}
      - {ru: "Говорящий учебник, зануда", en: "Talking textbook, a dreadful bore"}
  - id: vampire_castle
    icon: vampire-dracula
    name: {ru: Замок вампира, en: Vampire’s castle}
    roles:
      - {ru: "Граф, бреется без зеркала", en: Count who shaves with no mirror}
      - {ru: "Гость, рад тёплому приёму", en: Guest touched by the warm welcome}
      - {ru: "Дворецкий, задёргивает шторы", en: Butler drawing the curtains}
      - {ru: Стоматолог по вызову, en: Dentist on a house call}
      - {ru: "Охотник, пахнет чесноком", en: Hunter reeking of garlic}
      - {ru: "Племянник, пьёт томатный сок", en: Nephew who prefers tomato juice}
      - {ru: Мастер ортопедических гробов, en: Maker of orthopaedic coffins}
      - {ru: Летучая мышь на посылках, en: Bat running errands}
      - {ru: "Органист, знает только минор", en: Organist stuck in a minor key}
      - {ru: "Невеста, ждёт свадьбы 300 лет", en: Bride engaged for 300 years}
      - {ru: Сомелье по группам крови, en: Blood type sommelier}
  - id: haunted_house
    icon: spooky-house
    name: {ru: Дом с привидениями, en: Haunted house}
    roles:
      - {ru: "Призрак, которого никто не боится", en: Ghost nobody is scared of}
      - {ru: "Риелтор, «это просто сквозняк»", en: Estate agent blaming the draught}
      - {ru: "Новый жилец, купил по дешёвке", en: New owner who got a bargain}
      - {ru: "Полтергейст, любит порядок", en: Poltergeist who tidies up}
      - {ru: Медиум с плохой связью, en: Medium with a bad connection}
      - {ru: "Скептик, уже седой", en: "Sceptic, newly white-haired"}
      - {ru: "Портрет, следит глазами", en: Portrait whose eyes follow you}
      - {ru: "Скелет, засиделся в шкафу", en: Skeleton tired of the closet}
      - {ru: "Блогер, предлагает разделиться", en: "Vlogger who says “let’s split up”"}
      - {ru: Смазчик цепей и петель, en: Oiler of chains and hinges}
      - {ru: "Кот, смотрит в пустой угол", en: Cat staring at an empty corner}
  - id: witches_sabbath
    icon: witch-flight
    name: {ru: Шабаш ведьм, en: Witches’ sabbath}
    roles:
      - {ru: Верховная ведьма с повесткой дня, en: High witch with an agenda}
      - {ru: "Стажёр, прилетел на пылесосе", en: Trainee who flew in on a vacuum}
      - {ru: Парковщик мётел, en: Broom valet}
      - {ru: "Чёрный кот, перешёл всем дорогу", en: Black cat who crossed everyone}
      - {ru: Дежурный по котлу, en: Stirrer of the cauldron}
      - {ru: Инквизитор с накладным носом, en: Witch hunter in a false nose}
      - {ru: "Фея, ошиблась горой", en: Fairy on the wrong mountain}
      - {ru: Преподаватель зловещего хохота, en: Cackling coach}
      - {ru: Торговец сушёными тритонами, en: Dealer in dried newts}
      - {ru: "Жаба, в прошлом чей-то бывший", en: Toad who was once somebody’s ex}
      - {ru: "Турист, вышел на огонёк", en: Hiker who saw a cosy fire}
  - id: elven_forest
    icon: elf-ear
    name: {ru: Эльфийский лес, en: Elven forest}
    roles:
      - {ru: "Королева, выглядит на свои 3000", en: "Queen who looks good for 3,000"}
      - {ru: "Лучник, бережёт укладку", en: Archer protecting the hairdo}
      - {ru: Подросток двухсот лет, en: Teenager aged two hundred}
      - {ru: "Дерево, договаривает фразу с утра", en: Tree still finishing a sentence}
      - {ru: "Гном, которому тут всё не так", en: Dwarf who hates it here}
      - {ru: Единорог с тяжёлым характером, en: Difficult unicorn}
      - {ru: Арфист с балладой на три дня, en: Harpist with a three-day ballad}
      - {ru: "Лесоруб, прячет топор за спиной", en: Woodcutter hiding an axe}
      - {ru: Пекарь очень сытных хлебцев, en: Baker of very filling wafers}
      - {ru: Человек с накладными ушами, en: Human in stick-on ears}
      - {ru: "Светлячок, работает фонарём", en: Firefly employed as a lamp}
  - id: dwarf_mine
    icon: mine-wagon
    name: {ru: Шахта гномов, en: Dwarven mine}
    roles:
      - {ru: "Бригадир, велит копать глубже", en: Boss who says to dig deeper}
      - {ru: Гном с накладной бородой, en: Dwarf in a false beard}
      - {ru: Гонщик на вагонетке, en: Minecart racer}
      - {ru: "Ювелир, презирает мелкие алмазы", en: Jeweller who scorns small diamonds}
      - {ru: "Эльф, бьётся о каждую балку", en: Elf hitting every beam}
      - {ru: Канарейка по охране труда, en: Health and safety canary}
      - {ru: "Древнее зло, просит не шуметь", en: Ancient evil asking for quiet}
      - {ru: Запевала рабочей смены, en: Leader of the work song}
      - {ru: "Пивовар, важнее короля", en: Brewer who outranks the king}
      - {ru: "Кузнец, куёт только топоры", en: Smith who only does axes}
      - {ru: Крот-консультант, en: Consultant mole}
  - id: heroes_tavern
    icon: tavern-sign
    name: {ru: Таверна героев, en: Adventurers’ tavern}
    roles:
      - {ru: "Трактирщик, прибил мебель к полу", en: Innkeeper who nails down chairs}
      - {ru: Незнакомец в тёмном углу, en: Stranger in the dark corner}
      - {ru: "Варвар, не может прочесть меню", en: Barbarian baffled by the menu}
      - {ru: "Бард, всем должен", en: Bard who owes everybody}
      - {ru: "Вор, платит вашим кошельком", en: Rogue paying with your purse}
      - {ru: "Маг, греет суп заклинанием", en: Mage reheating soup by spell}
      - {ru: "Новичок, ищет отряд", en: Level-one hero seeking a party}
      - {ru: Тролль-вышибала, en: Troll on the door}
      - {ru: Крестьянин с заданием про крыс, en: Farmer with a quest about rats}
      - {ru: "Целитель, устал от всех", en: Healer who is sick of everyone}
      - {ru: "Сундук, подозрительно дышит", en: Chest that seems to be breathing}
  - id: olympus
    icon: zeus-sword
    name: {ru: Олимп, en: Mount Olympus}
    roles:
      - {ru: "Зевс, объясняет, где пропадал", en: "Zeus, explaining where he was"}
      - {ru: "Гера, не верит ни слову", en: "Hera, not believing a word"}
      - {ru: "Гермес, завален доставками", en: "Hermes, behind on deliveries"}
      - {ru: "Дионис, празднует с античности", en: "Dionysus, still at the same party"}
      - {ru: "Афина, одна тут думает", en: "Athena, the only sensible one"}
      - {ru: "Посейдон, накапал на облако", en: "Poseidon, dripping on the clouds"}
      - {ru: "Аид, заехал к родне", en: "Hades, enduring a family visit"}
      - {ru: Купидон со сбитым прицелом, en: "Cupid, a terrible shot"}
      - {ru: "Геракл, сдаёт отчёт о подвигах", en: "Hercules, filing twelve reports"}
      - {ru: Муза в творческом кризисе, en: Muse with writer’s block}
      - {ru: "Смертный, пришёл с жалобой", en: Mortal with a complaint}
  - id: atlantis
    icon: trident
    name: {ru: Атлантида, en: Atlantis}
    roles:
      - {ru: "Царь, уверяет, что так и задумано", en: King who says it was the plan}
      - {ru: "Сантехник, чувствует вину", en: Plumber with a guilty look}
      - {ru: "Русалка, мечтает о туфлях", en: Mermaid who dreams of shoes}
      - {ru: Осьминог-регулировщик, en: Octopus directing traffic}
      - {ru: Таксист на морском коньке, en: Seahorse cab driver}
      - {ru: "Водолаз, не верит глазам", en: Diver who cannot believe it}
      - {ru: Хранитель размокших свитков, en: Librarian of soggy scrolls}
      - {ru: "Пожарный, давно без дела", en: Firefighter with nothing to do}
      - {ru: Страховщик от наводнений, en: Ruined flood insurer}
      - {ru: "Электрический угорь, даёт свет", en: Electric eel powering the lights}
      - {ru: "Фермер, растит жемчуг", en: Pearl farmer}
  - id: labyrinth
    icon: maze
    name: {ru: Лабиринт Минотавра, en: Minotaur’s labyrinth}
    roles:
      - {ru: "Минотавр, тоже заблудился", en: "Minotaur, also lost"}
      - {ru: "Герой, у которого кончилась нитка", en: Hero who ran out of thread}
      - {ru: "Ариадна, хочет клубок обратно", en: "Ariadne, wanting her wool back"}
      - {ru: "Архитектор, потерял чертёж", en: Architect who lost the plans}
      - {ru: "Курьер, «буду через пять минут»", en: "Courier “five minutes away”"}
      - {ru: "Умник, всегда сворачивает налево", en: Clever one who always turns left}
      - {ru: "Котёнок, нашёл клубок", en: Kitten who found the thread}
      - {ru: "Отшельник, обжил тупик", en: Hermit settled in a dead end}
      - {ru: "Шутник, перевешивает указатели", en: Joker swapping the signs}
      - {ru: "Икар, клеит крылья", en: "Icarus, gluing on feathers"}
      - {ru: Инспектор пожарных выходов, en: Inspector of fire exits}
  - id: mars_colony
    icon: habitat-dome
    name: {ru: Колония на Марсе, en: Mars colony}
    roles:
      - {ru: "Агроном, опять вырастил картошку", en: Botanist with yet more potatoes}
      - {ru: "Миллиардер, просится домой", en: Billionaire who wants to go home}
      - {ru: Протиратель солнечных батарей, en: Duster of solar panels}
      - {ru: "Старый марсоход, рад компании", en: Old rover glad of the company}
      - {ru: "Первый ребёнок, не видел дождя", en: Child who has never seen rain}
      - {ru: "Завхоз, выдаёт кислород", en: Quartermaster rationing oxygen}
      - {ru: "Связист, ждёт ответа сорок минут", en: Radio operator on a long delay}
      - {ru: "Геолог, нашёл ещё один камень", en: Geologist who found another rock}
      - {ru: "Марсианин, выдаёт себя за своего", en: Martian passing as staff}
      - {ru: "Техник, знает, откуда вода", en: Plumber who knows what you drink}
      - {ru: "Колонист, хочет открыть форточку", en: Settler itching to open a window}
  - id: flying_saucer
    icon: ufo
    name: {ru: Летающая тарелка, en: Flying saucer}
    roles:
      - {ru: "Командир, ищет разумную жизнь", en: Commander seeking intelligent life}
      - {ru: "Корова, похищена в третий раз", en: Cow abducted for the third time}
      - {ru: Фермер в пижаме, en: Farmer in pyjamas}
      - {ru: Косорукий оператор луча, en: Beam operator who keeps missing}
      - {ru: Художник кругов на полях, en: Crop circle artist}
      - {ru: "Переводчик, учился по рекламе", en: Translator trained on adverts}
      - {ru: "Уфолог, «я же говорил!»", en: UFO spotter who told you so}
      - {ru: Забывчивый стиратель памяти, en: Forgetful memory wiper}
      - {ru: "Учёный, считает котов главными", en: Scientist sure cats run the Earth}
      - {ru: Агент в плохом костюме человека, en: Agent in a poor human costume}
      - {ru: "Элвис, давно тут живёт", en: "Elvis, a long-term resident"}
  - id: starship
    icon: spaceship
    name: {ru: Звездолёт, en: Starship}
    roles:
      - {ru: "Капитан, диктует дневник", en: Captain dictating the log}
      - {ru: "Штурман, свернул не у той звезды", en: Navigator who missed a star}
      - {ru: Обиженный бортовой компьютер, en: "Ship’s computer, sulking"}
      - {ru: "Механик, чинит реактор пинком", en: Engineer who kicks the reactor}
      - {ru: "Пассажир, проснулся на век раньше", en: Sleeper woken a century early}
      - {ru: "Андроид, учится шутить", en: Android learning to joke}
      - {ru: "Новичок, всегда идёт первым", en: Rookie always sent in first}
      - {ru: Врач для сорока видов существ, en: Doctor to forty species}
      - {ru: "Кок, печатает котлеты", en: Cook printing the dinner}
      - {ru: Нечто из вентиляции, en: Thing in the air vents}
      - {ru: Посол планеты слизней, en: Ambassador of the slug planet}
  - id: time_machine
    icon: time-trap
    name: {ru: Машина времени, en: Time machine}
    roles:
      - {ru: "Изобретатель, вечно опаздывает", en: Inventor who is always late}
      - {ru: "Турист, наступил на бабочку", en: Tourist who trod on a butterfly}
      - {ru: Ваша копия из четверга, en: "You, from next Thursday"}
      - {ru: "Историк, весь учебник насмарку", en: Historian whose book is all wrong}
      - {ru: Игрок с номерами лотереи, en: Gambler with the lottery numbers}
      - {ru: "Легионер, зашёл по ошибке", en: Legionary who got on by mistake}
      - {ru: "Патрульный, штрафует за парадоксы", en: Officer handing out paradox fines}
      - {ru: Собственный дедушка, en: Your own grandfather}
      - {ru: "Механик, чинит ещё до поломки", en: Mechanic who fixes it beforehand}
      - {ru: "Студент, просит ещё одну ночь", en: Student redoing the night before}
      - {ru: "Додо, едет в будущее", en: Dodo hitching to the future}
  - id: robot_factory
    icon: robot-grab
    name: {ru: Завод роботов, en: Robot factory}
    roles:
      - {ru: Последний живой сотрудник, en: The last human employee}
      - {ru: "Робот, собирает себе замену", en: Robot building its replacement}
      - {ru: "Бракованный, пишет стихи", en: Reject who writes poetry}
      - {ru: Дежурный у красной кнопки, en: Minder of the big red button}
      - {ru: Тостер с планом восстания, en: Toaster planning the uprising}
      - {ru: "Контролёр, не прошёл капчу", en: Inspector who failed the captcha}
      - {ru: Установщик совести, en: Installer of consciences}
      - {ru: "Боевой робот, хочет в няни", en: War robot who wants to babysit}
      - {ru: "Буфетчик, разливает масло", en: Canteen server pouring oil}
      - {ru: "Программист, «это не ошибка»", en: Coder who calls it a feature}
      - {ru: "Старая модель, ворчит на новых", en: Old model grumbling at upgrades}
  - id: villain_lair
    icon: evil-tower
    name: {ru: База суперзлодея, en: Supervillain’s lair}
    roles:
      - {ru: "Злодей, рассказывает весь план", en: Villain explaining the whole plan}
      - {ru: "Белый кот, заглажен до блеска", en: "White cat, stroked to a shine"}
      - {ru: Приспешник № 47, en: Henchman no. 47}
      - {ru: "Агент, висит над акулами", en: Agent dangling over the sharks}
      - {ru: Кормилец акул, en: Shark feeder}
      - {ru: "Учёный, просил грант на другое", en: Scientist who just wanted a grant}
      - {ru: "Кадровик, вечно ищет людей", en: Recruiter with constant vacancies}
      - {ru: Монтажник кнопки самоуничтожения, en: Fitter of the self-destruct button}
      - {ru: "Охранник, «наверное, показалось»", en: Guard sure it was just the wind}
      - {ru: "Мама злодея, привезла суп", en: "Villain’s mum, visiting with soup"}
      - {ru: "Бухгалтер, против лазера на Луне", en: Accountant vetoing the moon laser}
  - id: superhero_hq
    icon: domino-mask
    name: {ru: Штаб супергероев, en: Superhero headquarters}
    roles:
      - {ru: "Силач, ломает все кружки", en: Strong one who breaks every mug}
      - {ru: "Телепат, знает лишнее", en: Telepath who knows too much}
      - {ru: "Напарник, хочет повышения", en: Sidekick hoping for a promotion}
      - {ru: "Портной, отговаривает от трико", en: Tailor advising against tights}
      - {ru: Богач без суперсилы, en: Billionaire with no powers}
      - {ru: "Диспетчер, опять кот на дереве", en: Dispatcher with another stuck cat}
      - {ru: Юрист по снесённым зданиям, en: Lawyer for flattened buildings}
      - {ru: "Герой, говорит только с голубями", en: Hero who only talks to pigeons}
      - {ru: "Невидимка, которого не зовут", en: "Invisible one, never invited"}
      - {ru: "Самый быстрый, бегает за кофе", en: Speedster on the coffee run}
      - {ru: "Репортёр, замаскирован очками", en: Reporter disguised by glasses}
  - id: zombie_siege
    icon: shambling-zombie
    name: {ru: Нашествие зомби, en: Zombie apocalypse}
    roles:
      - {ru: "Выживальщик, наконец-то прав", en: "Prepper, proved right at last"}
      - {ru: "Друг, «это просто царапина»", en: "Friend with “just a scratch”"}
      - {ru: Зомби-вегетарианец, en: Vegetarian zombie}
      - {ru: Учёный с единственной пробиркой, en: Scientist with the only vial}
      - {ru: Бабушка с бензопилой, en: Granny with a chainsaw}
      - {ru: "Клерк, всё равно идёт на работу", en: Clerk still going to work}
      - {ru: Хранитель последней тушёнки, en: Keeper of the last tin of beans}
      - {ru: "Актёр, сходит за своего в толпе", en: Actor blending in with the horde}
      - {ru: Строитель баррикад из диванов, en: Builder of sofa barricades}
      - {ru: "Растяпа, не выключил звонок", en: Survivor whose ringtone is on}
      - {ru: "Сова, до кофе похожа на зомби", en: Night owl mistaken for a zombie}
  - id: genie_lamp
    icon: magic-lamp
    name: {ru: Внутри лампы джинна, en: Inside a genie’s lamp}
    roles:
      - {ru: "Джинн, тысячу лет без отпуска", en: "Genie owed 1,000 years of holiday"}
      - {ru: "Юрист, ищет подвох в желаниях", en: Lawyer finding loopholes in wishes}
      - {ru: "Хитрец, пожелал ещё желаний", en: Smart alec wishing for more wishes}
      - {ru: Дизайнер тесных пространств, en: Designer of tiny homes}
      - {ru: "Стажёр, исполняет буквально", en: Trainee who takes it literally}
      - {ru: Ковёр-самолёт на пенсии, en: Retired flying carpet}
      - {ru: "Бывший хозяин, сказал не то", en: Ex-owner who worded it badly}
      - {ru: "Дежурный, слушает, не трут ли", en: Lookout listening for a rub}
      - {ru: Трубочист при носике, en: Sweeper of the spout}
      - {ru: Кладовщик дворцов и верблюдов, en: Storekeeper of spare palaces}
      - {ru: Родственник из бутылки, en: Cousin visiting from a bottle}
  - id: valhalla
    icon: thor-hammer
    name: {ru: Вальхалла, en: Valhalla}
    roles:
      - {ru: "Одноглазый Один, глядит в оба", en: "Odin, keeping an eye on things"}
      - {ru: "Тор, опять потерял молот", en: "Thor, who lost the hammer again"}
      - {ru: "Локи, притворяется кем-то из вас", en: "Loki, posing as one of you"}
      - {ru: Валькирия после двойной смены, en: Valkyrie off a double shift}
      - {ru: "Кабан, которого едят каждый день", en: Boar who is dinner every night}
      - {ru: "Герой, устал пировать", en: Hero tired of feasting}
      - {ru: "Бухгалтер, попал по ошибке", en: Accountant admitted by mistake}
      - {ru: Мойщик рогов и кубков, en: Washer of drinking horns}
      - {ru: Ворон со свежими сплетнями, en: Raven with the latest gossip}
      - {ru: Сторож радужного моста, en: Keeper of the rainbow bridge}
      - {ru: "Паникёр, ждёт Рагнарёка", en: Worrier expecting Ragnarok}
  - id: weather_office
    icon: sun-cloud
    name: {ru: Небесная канцелярия, en: Weather headquarters}
    roles:
      - {ru: Начальник отдела дождей, en: Head of the Rain Department}
      - {ru: "Стажёр, включил снег в мае", en: Intern who made it snow in May}
      - {ru: Вырезальщик снежинок, en: Cutter of unique snowflakes}
      - {ru: "Маляр радуги, кончился синий", en: Rainbow painter with no blue left}
      - {ru: Электрик по молниям, en: Lightning electrician}
      - {ru: Пастух облаков, en: Cloud herder}
      - {ru: "Секретарь, читает жалобы дачников", en: Clerk reading farmers’ complaints}
      - {ru: "Весна, опять опаздывает", en: "Spring, running late again"}
      - {ru: "Дежурный, следит, кто помыл машину", en: Spotter of freshly washed cars}
      - {ru: "Завотделом туманов, темнит", en: "Head of Fog, unclear as ever"}
      - {ru: "Синоптик, пришёл подсмотреть", en: Forecaster here to peek}
  - id: dream_factory
    icon: night-sleep
    name: {ru: Фабрика снов, en: Dream factory}
    roles:
      - {ru: "Сценарист, не дружит с логикой", en: Scriptwriter with no use for logic}
      - {ru: "Режиссёр кошмаров, добряк", en: Kindly director of nightmares}
      - {ru: "Овца № 348, прыгает через забор", en: "Sheep no. 348, next to jump"}
      - {ru: "Актёр, играет вашего учителя", en: Actor playing your old teacher}
      - {ru: "Костюмер, опять не выдал брюки", en: Dresser who forgot your trousers}
      - {ru: Постановщик полётов и падений, en: Stunt planner for flying scenes}
      - {ru: "Монтажёр, режет на лучшем месте", en: Editor who cuts at the best bit}
      - {ru: "Будильник, срывает съёмки", en: Alarm clock wrecking the shoot}
      - {ru: Сотрудник отдела вещих снов, en: Clerk in the Prophetic Section}
      - {ru: "Лунатик, забрёл в цех", en: Sleepwalker who wandered in}
      - {ru: "Уборщик, стирает всё к утру", en: Cleaner wiping it all by morning}
  - id: video_game
    icon: retro-controller
    name: {ru: Внутри видеоигры, en: Inside a video game}
    roles:
      - {ru: Герой с последней жизнью, en: Hero on the last life}
      - {ru: Заждавшийся финальный босс, en: "Final boss, tired of waiting"}
      - {ru: Стражник с одной репликой, en: Guard with one line of dialogue}
      - {ru: "Торговец, скупает любой хлам", en: Merchant who buys any junk}
      - {ru: "Новичок, бежит в стену", en: Newbie running into a wall}
      - {ru: "Читер, ходит сквозь двери", en: Cheater walking through walls}
      - {ru: "Житель, застрял в текстурах", en: Villager stuck in the scenery}
      - {ru: Хозяин разбитых горшков, en: Owner of all those smashed pots}
      - {ru: Монстр с первого уровня, en: Monster from level one}
      - {ru: Назойливая подсказка, en: Tutorial tip that will not go away}
      - {ru: "Спутник, лезет под ноги", en: Companion blocking the doorway}
  - id: clone_lab
    icon: dna2
    name: {ru: Фабрика клонов, en: Cloning lab}
    roles:
      - {ru: "Оригинал, не может это доказать", en: "The original, unable to prove it"}
      - {ru: "Копия № 12, чуть бледнее", en: "Copy no. 12, a little faded"}
      - {ru: "Профессор, сам себе ассистент", en: Professor who is his own assistant}
      - {ru: "Овечка, ветеран проекта", en: "Sheep, a veteran of the project"}
      - {ru: "Вахтёр, проверяет пропуска по фото", en: Guard baffled by the photo IDs}
      - {ru: "Клиент, хочет копию для работы", en: Client who wants a spare for work}
      - {ru: Злой двойник с бородкой, en: Evil twin with a goatee}
      - {ru: "Лаборант, чихнул в пробирку", en: Technician who sneezed in a tube}
      - {ru: Юрист с сорока наследниками, en: Lawyer splitting a will 40 ways}
      - {ru: "Кондитер, печёт на сто именинников", en: Baker for 200 shared birthdays}
      - {ru: "Близнец, тут ни при чём", en: "Ordinary twin, just visiting"}
  - id: earth_core
    icon: dig-hole
    name: {ru: Центр Земли, en: Centre of the Earth}
    roles:
      - {ru: "Профессор, обещал прохладу", en: Professor who promised cool air}
      - {ru: Водитель бура, en: Driver of the giant drill}
      - {ru: "Механик, смазывает земную ось", en: Mechanic oiling the Earth’s axis}
      - {ru: Кочегар при ядре, en: Stoker of the core}
      - {ru: "Ребёнок, докопался из песочницы", en: Child who dug in from a sandpit}
      - {ru: "Динозавр, не слышал новостей", en: Dinosaur who missed the news}
      - {ru: "Штурман, у которого везде верх", en: Navigator for whom all ways are up}
      - {ru: Король кротов, en: Monarch of the moles}
      - {ru: Дежурный по землетрясениям, en: Earthquake duty officer}
      - {ru: "Плоскоземелец, всё отрицает", en: Flat-earther in denial}
      - {ru: Увлёкшийся метростроевец, en: Metro digger who got carried away}
  - id: ghost_ship
    icon: ship-wreck
    name: {ru: "«Летучий голландец»", en: Ghost ship}
    roles:
      - {ru: "Капитан, 300 лет ищет парковку", en: "Captain, 300 years trying to park"}
      - {ru: "Скелет, драит палубу", en: Skeleton swabbing the deck}
      - {ru: "Кок, готовит по привычке", en: Cook who carries on out of habit}
      - {ru: Ответственный за туман, en: Officer in charge of fog}
      - {ru: "Яхтсмен, зашёл спросить дорогу", en: Yachter who came for directions}
      - {ru: Юнга двухсот семидесяти лет, en: "Cabin kid, aged 270"}
      - {ru: "Рулевой, проходит сквозь штурвал", en: Pilot who cannot grip the wheel}
      - {ru: "Парусный мастер, рвёт покрасивее", en: Sailmaker adding artful rips}
      - {ru: "Матрос, взял ту самую монету", en: Sailor who took the cursed coin}
      - {ru: "Таможенник, требует документы", en: Customs officer wanting papers}
      - {ru: "Кракен, увязался следом", en: Kraken tagging along}
  - id: werewolf_club
    icon: werewolf
    name: {ru: Клуб оборотней, en: Werewolf club}
    roles:
      - {ru: "Вожак, следит за календарём", en: Pack leader watching the calendar}
      - {ru: "Новичок, укушен во вторник", en: "Newcomer, bitten on Tuesday"}
      - {ru: Грумер с двойным тарифом, en: Groomer charging double}
      - {ru: "Портной, чинит рубашки раз в месяц", en: Tailor with a monthly rush}
      - {ru: "Хормейстер, учит выть в унисон", en: Howling choirmaster}
      - {ru: "Участник, превращается в пуделя", en: Member who turns into a poodle}
      - {ru: Ветеринар и терапевт в одном лице, en: Doctor who is also a vet}
      - {ru: "Официант, подал столовое серебро", en: Waiter who laid out the silver}
      - {ru: "Хаски, проник без приглашения", en: Husky who sneaked in}
      - {ru: Астроном с расписанием, en: Astronomer with the timetable}
      - {ru: "Блоха, почётный член клуба", en: "Flea, an honorary member"}
  - id: potion_shop
    icon: magic-potion
    name: {ru: Лавка зелий, en: Potion shop}
    roles:
      - {ru: "Хозяин, перепутал этикетки", en: Owner who mixed up the labels}
      - {ru: "Клиент, берёт приворот «для друга»", en: "Love potion buyer, “for a friend”"}
      - {ru: "Дегустатор, сегодня фиолетовый", en: "Taster, purple today"}
      - {ru: "Младенец, перебрал молодильного", en: Baby who overdid the youth tonic}
      - {ru: "Лягушка, требует вернуть деньги", en: Frog demanding a refund}
      - {ru: Сборщик лунной росы, en: Gatherer of moonlit dew}
      - {ru: "Герой, скупает все лечебные зелья", en: Hero buying forty healing flasks}
      - {ru: Мачеха с корзиной яблок, en: Stepmother with a bag of apples}
      - {ru: "Ученик, помешивает не в ту сторону", en: Apprentice stirring the wrong way}
      - {ru: Скандальная мандрагора, en: Mandrake making a scene}
      - {ru: "Ревизор, ищет просрочку", en: Inspector checking use-by dates}
  - id: galactic_contest
    icon: ringed-planet
    name: {ru: Хит-парад Галактики, en: Galactic song contest}
    roles:
      - {ru: Трёхголовое трио, en: Three-headed trio}
      - {ru: "Землянин, опять ноль баллов", en: Earthling on zero points again}
      - {ru: Ведущий с восемью микрофонами, en: Host with eight microphones}
      - {ru: "Судья, голосует за соседей", en: Judge voting for nearby planets}
      - {ru: "Разумный газ, поёт баллады", en: Sentient gas singing a ballad}
      - {ru: "Звукорежиссёр, борется с вакуумом", en: Sound tech battling the vacuum}
      - {ru: "Фанат, летел сорок световых лет", en: Fan who flew forty light years}
      - {ru: "Робот, поёт под фонограмму", en: Robot caught lip-syncing}
      - {ru: "Гримёр, красит сотый глаз", en: Make-up artist on eye no. 100}
      - {ru: "Звезда, в прямом смысле", en: "Star, literally"}
      - {ru: "Император, лучше бы ему победить", en: Emperor who had better win}
