name: {ru: История, en: History}
locations:
  - id: mammoth_hunt
    icon: mammoth
    name: {ru: Охота на мамонта, en: Mammoth hunt}
    roles:
      - {ru: "Вождь, руководит с дерева", en: Chief leading from up a tree}
      - {ru: "Приманка, быстро бегает", en: "Bait, chosen for speed"}
      - {ru: Копатель слишком маленькой ямы, en: Digger of a pit that is too small}
      - {ru: Следопыт с насморком, en: Tracker with a blocked nose}
      - {ru: "Шаман, обещал удачу", en: Shaman who promised good luck}
      - {ru: Первый в мире вегетарианец, en: The world’s first vegetarian}
      - {ru: Новичок с копьём задом наперёд, en: Novice with the spear backwards}
      - {ru: "Повар, заранее развёл костёр", en: Cook who has already lit the fire}
      - {ru: "Портной, уже кроит шубу", en: Tailor sizing up a fur coat}
      - {ru: "Хвастун, всё просидел в кустах", en: Braggart who hid in a bush}
      - {ru: Мамонт не в настроении, en: Mammoth in no mood for this}
  - id: stone_age_cave
    icon: cave-entrance
    name: {ru: Первобытная пещера, en: Stone Age cave}
    roles:
      - {ru: Задремавший хранитель огня, en: Fire keeper who nodded off}
      - {ru: "Художник, умеет только бизонов", en: Artist who can only do bison}
      - {ru: Изобретатель квадратного колеса, en: Inventor of the square wheel}
      - {ru: Старейшина двадцати восьми лет, en: "Village elder, aged 28"}
      - {ru: Испытатель незнакомых ягод, en: Tester of unfamiliar berries}
      - {ru: "Волк, подумывает стать собакой", en: Wolf thinking of becoming a dog}
      - {ru: Модник в леопардовом, en: Trendsetter in leopard skin}
      - {ru: Противник новомодного огня, en: Grump who says fire is a fad}
      - {ru: Автор первого слова, en: Inventor of the first word}
      - {ru: Точильщик камней без двух ногтей, en: Flint chipper with sore thumbs}
      - {ru: "Медведь, вообще-то жил тут первым", en: Bear who lived here first}
  - id: pyramid_site
    icon: great-pyramid
    name: {ru: Стройка пирамиды, en: Building a pyramid}
    roles:
      - {ru: "Фараон, хочет повыше", en: Pharaoh who wants it taller}
      - {ru: "Зодчий, задумывал куб", en: Architect who planned a cube}
      - {ru: Таскатель глыб с больной спиной, en: Block hauler with a bad back}
      - {ru: "Писец, ошибся в птичке", en: Scribe who drew the wrong bird}
      - {ru: "Надсмотрщик, верит в мотивацию", en: Overseer who believes in praise}
      - {ru: "Бальзамировщик, снимает мерки", en: Embalmer taking measurements}
      - {ru: "Грабитель, заранее учит план", en: Tomb robber planning ahead}
      - {ru: Священная кошка, en: Sacred cat}
      - {ru: "Мастер ловушек, забыл, где они", en: Trap maker who lost track of them}
      - {ru: "Скульптор, отбил сфинксу нос", en: Sculptor who chipped the Sphinx}
      - {ru: "Пришелец, совершенно ни при чём", en: Alien with nothing to do with it}
  - id: colosseum
    icon: coliseum
    name: {ru: Колизей, en: Colosseum}
    roles:
      - {ru: "Гладиатор, первый день на работе", en: "Gladiator, first day on the job"}
      - {ru: Император с затёкшим пальцем, en: Emperor with a tired thumb}
      - {ru: "Лев, уже пообедал", en: Lion who has already eaten}
      - {ru: "Зритель, пришёл ради хлеба", en: Spectator here for the bread}
      - {ru: Букмекер в тоге, en: Bookmaker in a toga}
      - {ru: "Тренер, учит красиво падать", en: Coach who teaches dramatic dying}
      - {ru: "Боец, которому досталась сетка", en: Fighter who was issued a net}
      - {ru: Разравниватель песка, en: Raker of the sand}
      - {ru: Торговец оливками, en: Olive seller in the stands}
      - {ru: "Лекарь, завален работой", en: Overworked physician}
      - {ru: Варвар на экскурсии, en: Barbarian on a city break}
  - id: trojan_horse
    icon: trojan-horse
    name: {ru: В Троянском коне, en: In the Trojan Horse}
    roles:
      - {ru: "Одиссей, автор идеи", en: "Odysseus, whose idea this was"}
      - {ru: "Воин, вот-вот чихнёт", en: Soldier about to sneeze}
      - {ru: "Плотник, забыл про вентиляцию", en: Carpenter who forgot air holes}
      - {ru: "Дозорный, смотрит через ноздрю", en: Lookout peering through a nostril}
      - {ru: "Копейщик, всех задевает", en: Spear carrier poking everyone}
      - {ru: Герой с клаустрофобией, en: Claustrophobic hero}
      - {ru: "Обжора, наелся чеснока", en: Comrade who had garlic for lunch}
      - {ru: "Поэт, сочиняет шёпотом", en: Poet composing in a whisper}
      - {ru: Ответственный за люк, en: Person in charge of the hatch}
      - {ru: "Новобранец, сидит под хвостом", en: Recruit seated under the tail}
      - {ru: "Троянец, залез из любопытства", en: Trojan who climbed in for a look}
  - id: ancient_olympics
    icon: discobolus
    name: {ru: Античная Олимпиада, en: Ancient Olympics}
    roles:
      - {ru: "Дискобол, попал в судью", en: Discus thrower who hit a judge}
      - {ru: "Бегун, стесняется дресс-кода", en: Runner shy about the dress code}
      - {ru: "Борец, скользкий от масла", en: Wrestler slick with olive oil}
      - {ru: "Судья, берёт взятки амфорами", en: Judge who takes bribes in wine}
      - {ru: "Спартанец, считает это разминкой", en: Spartan who calls it a warm-up}
      - {ru: "Философ, отрицает движение", en: Philosopher who denies motion}
      - {ru: "Скульптор, просит замереть", en: Sculptor asking all to hold still}
      - {ru: Плетельщик венков, en: Weaver of wreaths}
      - {ru: Возница без колесницы, en: Charioteer minus the chariot}
      - {ru: "Оракул, торгует прогнозами", en: Oracle selling tips}
      - {ru: "Чемпион, надеялся на деньги", en: Champion who expected cash}
  - id: roman_senate
    icon: caesar
    name: {ru: Римский сенат, en: Roman Senate}
    roles:
      - {ru: Цезарь с дурным предчувствием, en: "Caesar, with a bad feeling"}
      - {ru: "Брут, что-то прячет в тоге", en: "Brutus, hiding something"}
      - {ru: "Оратор, говорит четвёртый час", en: Orator four hours into a speech}
      - {ru: "Конь, недавно назначен", en: "Horse, recently appointed"}
      - {ru: "Сенатор, всё сводит к Карфагену", en: Senator obsessed with Carthage}
      - {ru: "Казначей, путает иксы и палочки", en: Treasurer lost in Roman numerals}
      - {ru: Гонец с плохими вестями, en: Messenger with bad news}
      - {ru: Гадатель по курам, en: Reader of sacred chickens}
      - {ru: "Галльский посол, один тут в штанах", en: Gaulish envoy in trousers}
      - {ru: "Новичок, у которого сползает тога", en: Newcomer whose toga keeps slipping}
      - {ru: "Старик, просыпается голосовать", en: Elder who wakes only to vote}
  - id: viking_longship
    icon: drakkar
    name: {ru: Ладья викингов, en: Viking longship}
    roles:
      - {ru: "Ярл, не спрашивает дорогу", en: Chief who never asks the way}
      - {ru: "Гребец, сбивается с ритма", en: Rower who cannot keep time}
      - {ru: "Берсерк, учится владеть собой", en: Berserker in anger management}
      - {ru: "Скальд, привирает в рифму", en: Saga poet who exaggerates}
      - {ru: Вычерпыватель воды шлемом, en: Viking bailing with a helmet}
      - {ru: Штурман с вороном, en: Navigator with a raven}
      - {ru: "Пленный монах, учит всех читать", en: Captive monk teaching the alphabet}
      - {ru: "Повар, сегодня опять селёдка", en: Cook serving herring again}
      - {ru: Воительница с морской болезнью, en: Seasick shield-maiden}
      - {ru: "Резчик, у которого дракон как утка", en: Carver of a duck-like dragon}
      - {ru: "Купец, предлагает просто купить", en: Trader who suggests just paying}
  - id: tournament
    icon: mounted-knight
    name: {ru: Рыцарский турнир, en: Jousting tournament}
    roles:
      - {ru: Рыцарь с заевшим забралом, en: Knight with a jammed visor}
      - {ru: Оруженосец с маслёнкой, en: Squire with an oil can}
      - {ru: "Принцесса, не хочет быть призом", en: Princess who declines to be won}
      - {ru: "Герольд, путает титулы", en: Herald muddling the titles}
      - {ru: "Чёрный рыцарь, просто закоптился", en: "Black Knight, merely sooty"}
      - {ru: "Кузнец, правит вмятины", en: Smith knocking out the dents}
      - {ru: "Конь, против всего этого", en: Horse opposed to the whole idea}
      - {ru: "Король, которому поддаются", en: King everyone lets win}
      - {ru: Дама с запасом платков, en: Lady with spare handkerchiefs}
      - {ru: Крестьянин в чужих латах, en: Peasant in borrowed armour}
      - {ru: Поставщик ломких копий, en: Supplier of snappable lances}
  - id: castle_siege
    icon: catapult
    name: {ru: Осада замка, en: Castle siege}
    roles:
      - {ru: "Барон, которого «нет дома»", en: Baron pretending to be out}
      - {ru: "Наводчик катапульты, опять мажет", en: Catapult gunner who keeps missing}
      - {ru: Кипятильщик смолы, en: Defender boiling the oil}
      - {ru: Лучник с последней стрелой, en: Archer down to one arrow}
      - {ru: Штурмовик с короткой лестницей, en: Attacker with a short ladder}
      - {ru: "Повар, варит суп из ремня", en: Cook making belt soup}
      - {ru: "Землекоп, вылез во рву", en: Tunneller who came up in the moat}
      - {ru: Парламентёр с белой наволочкой, en: Envoy with a white pillowcase}
      - {ru: Мастер оскорблений со стены, en: Shouter of insults from the wall}
      - {ru: "Привратник, ждёт хорошей цены", en: Gatekeeper open to offers}
      - {ru: "Гость, заехал на выходные", en: Guest who came for the weekend}
  - id: alchemist_lab
    icon: round-bottom-flask
    name: {ru: Лаборатория алхимика, en: Alchemist’s laboratory}
    roles:
      - {ru: "Магистр, почти получил золото", en: Master who very nearly has gold}
      - {ru: Подмастерье без бровей, en: Apprentice with no eyebrows}
      - {ru: "Герцог, требует отчёт о вложениях", en: Duke asking about his investment}
      - {ru: Дегустатор эликсира бессмертия, en: Taster of the immortality elixir}
      - {ru: Поставщик свинца, en: Supplier of lead by the ton}
      - {ru: Инквизитор с плановой проверкой, en: Inquisitor on a routine visit}
      - {ru: "Стеклодув, опять несёт колбы", en: Glassblower replacing flasks daily}
      - {ru: "Сосед, жалуется на запах", en: Neighbour here about the smell}
      - {ru: "Астролог, винит Меркурий", en: Astrologer blaming Mercury}
      - {ru: "Уборщик, случайно открыл фарфор", en: Cleaner who invented porcelain}
      - {ru: "Жаба, следующий ингредиент", en: "Toad, next in the recipe"}
  - id: columbus_ship
    icon: caravel
    name: {ru: Корабль Колумба, en: Columbus’s ship}
    roles:
      - {ru: "Адмирал, уверен, что там Индия", en: Admiral sure that it is India}
      - {ru: Близорукий вперёдсмотрящий, en: Short-sighted lookout}
      - {ru: "Матрос, боится края Земли", en: Sailor dreading the world’s edge}
      - {ru: "Картограф, рисует наугад", en: Mapmaker who is guessing}
      - {ru: "Кок, выдаёт сухари с жильцами", en: Cook serving inhabited biscuits}
      - {ru: Ревизор её величества, en: The Queen’s auditor}
      - {ru: "Переводчик, выучил не тот язык", en: Interpreter who studied Japanese}
      - {ru: Зачинщик бунта, en: Organiser of the mutiny}
      - {ru: "Юнга, думал, это на неделю", en: Deckhand who packed for a week}
      - {ru: Купец с пустыми мешками для перца, en: Merchant with empty pepper sacks}
      - {ru: "Крыса, изучает выходы", en: Rat checking the exits}
  - id: leonardo_workshop
    icon: vitruvian-man
    name: {ru: Мастерская Леонардо, en: Leonardo’s workshop}
    roles:
      - {ru: "Гений, ничего не доделывает", en: Genius who finishes nothing}
      - {ru: "Мона Лиза, устала улыбаться", en: "Mona Lisa, tired of smiling"}
      - {ru: Испытатель деревянных крыльев, en: Test pilot of wooden wings}
      - {ru: "Заказчик, ждёт двенадцатый год", en: Patron kept waiting twelve years}
      - {ru: "Ученик, рисует только фон", en: Pupil who only does backgrounds}
      - {ru: "Натурщик, стоит звездой в круге", en: Model doing star jumps in a circle}
      - {ru: Растиратель красок, en: Grinder of pigments}
      - {ru: "Секретарь, читает через зеркало", en: Secretary who reads by mirror}
      - {ru: "Микеланджело, зашёл поязвить", en: "Michelangelo, here to sneer"}
      - {ru: "Генерал, интересуется танком", en: General asking about the tank}
      - {ru: "Горностай, не хочет позировать", en: Ermine refusing to pose}
  - id: versailles
    icon: fleur-de-lys
    name: {ru: Версаль, en: Versailles}
    roles:
      - {ru: "Король, считает себя солнцем", en: King who thinks he is the Sun}
      - {ru: Подаватель левого чулка, en: Bearer of the royal left stocking}
      - {ru: "Маркиза, не проходит в двери", en: Marquise wider than the doors}
      - {ru: Парикмахер со стремянкой, en: Wig maker with a stepladder}
      - {ru: "Садовник, стрижёт по линейке", en: Gardener who trims with a ruler}
      - {ru: "Министр финансов, тихо плачет", en: Finance minister quietly weeping}
      - {ru: "Парфюмер, заменяет всем ванну", en: Perfumer who makes baths optional}
      - {ru: Мушкетёр на скучном посту, en: Musketeer on a dull posting}
      - {ru: "Интриган, запутался в интригах", en: Schemer lost in the schemes}
      - {ru: Протиратель зеркал, en: Polisher of mirrors}
      - {ru: "Пекарь, у которого одни пирожные", en: Baker with cake but no bread}
  - id: saloon
    icon: saloon-doors
    name: {ru: Салун на Диком Западе, en: Wild West saloon}
    roles:
      - {ru: "Шериф, пятый за месяц", en: Fifth sheriff this month}
      - {ru: "Тапёр, просит не стрелять", en: Pianist who asks not to be shot}
      - {ru: "Бармен, вечно трёт один стакан", en: Barkeep wiping the same glass}
      - {ru: Шулер с пятью тузами, en: Card sharp with five aces}
      - {ru: "Ковбой, заказал молоко", en: Cowhand who ordered milk}
      - {ru: "Бандит, недоволен своим портретом", en: Outlaw who hates his wanted poster}
      - {ru: Гробовщик с рулеткой, en: Undertaker with a tape measure}
      - {ru: Звезда канкана, en: Star of the cancan}
      - {ru: "Стекольщик, самый богатый в городе", en: "Glazier, the richest in town"}
      - {ru: Продавец эликсира от всего, en: Snake oil seller}
      - {ru: Самый медленный стрелок Запада, en: Slowest gun in the West}
  - id: gold_rush
    icon: gold-nuggets
    name: {ru: Золотая лихорадка, en: Gold rush}
    roles:
      - {ru: "Старатель, намыл только насморк", en: Prospector who only caught a cold}
      - {ru: "Продавец лопат, уже миллионер", en: "Shovel seller, now a millionaire"}
      - {ru: "Счастливчик, делает грустное лицо", en: Lucky digger trying to look glum}
      - {ru: "Скупщик, пробует всё на зуб", en: Buyer who bites every nugget}
      - {ru: "Подрывник, плохо слышит", en: "Dynamite expert, hard of hearing"}
      - {ru: "Повар, готовит одни бобы", en: Cook with beans for every course}
      - {ru: "Жулик, трижды продал участок", en: Crook who sold one claim thrice}
      - {ru: "Портной, придумал джинсы", en: Tailor who just invented jeans}
      - {ru: Вожак собачьей упряжки, en: Lead dog of the sled team}
      - {ru: "Писатель, собирает сюжеты", en: Writer panning for stories}
      - {ru: Бывший клерк с мозолями, en: Former clerk with blisters}
  - id: pirate_ship
    icon: pirate-flag
    name: {ru: Пиратский корабль, en: Pirate ship}
    roles:
      - {ru: "Капитан, забыл, где зарыл клад", en: Captain who forgot where X is}
      - {ru: "Попугай, настоящий главарь", en: Parrot who is really in charge}
      - {ru: "Боцман, бросает ругаться", en: Bosun giving up swearing}
      - {ru: Канонир с отсыревшим порохом, en: Gunner with damp powder}
      - {ru: "Пленник, за которого не платят", en: Hostage nobody will pay for}
      - {ru: "Плотник, выстругивает ноги", en: Carpenter who also does legs}
      - {ru: "Казначей, делит добычу с дробями", en: Purser splitting loot in fractions}
      - {ru: "Новичок, повязка не на том глазу", en: "Rookie, patch on the wrong eye"}
      - {ru: Кок с крюком-штопором, en: Cook with a corkscrew for a hook}
      - {ru: Вышивальщик черепов на флагах, en: Embroiderer of skulls on flags}
      - {ru: "Врач, умоляет есть лимоны", en: Surgeon begging all to eat limes}
  - id: samurai_school
    icon: samurai-helmet
    name: {ru: Школа самураев, en: Samurai school}
    roles:
      - {ru: "Сэнсэй, отвечает загадками", en: Sensei who answers in riddles}
      - {ru: "Ученик, третий год метёт двор", en: Pupil still sweeping after 3 years}
      - {ru: "Ниндзя, притворяется вазой", en: Ninja posing as a vase}
      - {ru: "Мастер чая, никуда не спешит", en: Tea master in no hurry}
      - {ru: "Кузнец, куёт один меч семь лет", en: Smith seven years into one sword}
      - {ru: "Поэт, говорит трёхстишиями", en: Poet who speaks in haiku}
      - {ru: "Ронин, ищет работу", en: Ronin looking for work}
      - {ru: Сёгун с внезапной проверкой, en: Shogun on a surprise inspection}
      - {ru: "Садовник, причёсывает камни", en: Gardener combing the gravel}
      - {ru: "Новичок, отсидел обе ноги", en: Novice with both legs asleep}
      - {ru: "Лучник, отвлёкся на сакуру", en: Archer distracted by blossom}
  - id: khan_camp
    icon: cavalry
    name: {ru: Ставка Чингисхана, en: Genghis Khan’s camp}
    roles:
      - {ru: "Хан, которому мало места", en: Khan who needs more space}
      - {ru: "Картограф, не успевает чертить", en: Mapmaker who cannot keep up}
      - {ru: Сборщик дани, en: Collector of tribute}
      - {ru: "Князь, приехал с подарками", en: Nervous prince bearing gifts}
      - {ru: Мастер ставить юрту за минуту, en: Speed assembler of yurts}
      - {ru: "Гонец, месяц не слезал с седла", en: Saddle-sore messenger}
      - {ru: Мастер горлового пения, en: Throat singer}
      - {ru: Изготовитель кумыса, en: Brewer of mare’s milk}
      - {ru: Сокольничий без сокола, en: Falconer with no falcon}
      - {ru: "Купец, сбился с Шёлкового пути", en: Trader who lost the Silk Road}
      - {ru: Единственный пеший воин, en: The only warrior without a horse}
  - id: tsar_shipyard
    icon: anchor
    name: {ru: Верфь Петра Первого, en: Tsar Peter’s shipyard}
    roles:
      - {ru: "Царь, притворяется плотником", en: Tsar posing as a carpenter}
      - {ru: "Плотник, «не узнаёт» царя", en: "Carpenter “not noticing” the Tsar"}
      - {ru: "Боярин, мёрзнет без бороды", en: Noble feeling cold with no beard}
      - {ru: Голландский мастер, en: Dutch master shipwright}
      - {ru: "Меншиков, экономит на досках", en: Courtier pocketing the timber fund}
      - {ru: Цирюльник в засаде, en: Barber lying in ambush}
      - {ru: "Адмирал, пока без флота", en: Admiral with no fleet yet}
      - {ru: "Смоловар, ко всему липнет", en: Tar boiler who sticks to things}
      - {ru: "Швед, считает пушки", en: Swede counting the cannons}
      - {ru: "Крестьянин, впервые пьёт кофе", en: Peasant trying coffee by decree}
      - {ru: "Швея, шьёт парус с весны", en: Sailmaker sewing since spring}
  - id: duel
    icon: crossed-pistols
    name: {ru: Дуэль на рассвете, en: Duel at dawn}
    roles:
      - {ru: "Поэт, стреляется каждую неделю", en: Poet who duels once a week}
      - {ru: "Обидчик, не помнит, что сказал", en: Duellist who forgot the insult}
      - {ru: Секундант с огромными шагами, en: Friend pacing it out generously}
      - {ru: "Доктор, не выспался", en: Doctor who wants to be in bed}
      - {ru: "Причина ссоры, под вуалью", en: Veiled lady who caused it all}
      - {ru: "Извозчик, берёт плату вперёд", en: Cab driver who wants paying first}
      - {ru: Знаток кодекса чести, en: Stickler for the code of honour}
      - {ru: "Слуга, спрятал пули", en: Servant who hid the bullets}
      - {ru: "Жандарм, нарочно опаздывает", en: Constable arriving late on purpose}
      - {ru: Грибник на линии огня, en: Rambler in the line of fire}
      - {ru: "Миротворец, зовёт завтракать", en: Peacemaker proposing breakfast}
  - id: imperial_ball
    icon: large-dress
    name: {ru: Дворянский бал, en: 19th-century ball}
    roles:
      - {ru: "Дебютантка, считает раз-два-три", en: Debutante counting one-two-three}
      - {ru: "Гусар, цепляет всех шпорами", en: Hussar snagging hems with spurs}
      - {ru: "Маменька, оценивает женихов", en: Mama pricing up the suitors}
      - {ru: Скучающий денди у колонны, en: Bored dandy by a pillar}
      - {ru: "Генерал, пришёл ради карт", en: General here for the cards}
      - {ru: Дирижёр на сотой мазурке, en: Conductor on the hundredth waltz}
      - {ru: "Лакей, объявляет гостей", en: Footman announcing the guests}
      - {ru: "Графиня, мастер обмороков", en: Countess who faints at will}
      - {ru: "Разорённый князь, ищет приданое", en: Ruined prince seeking a dowry}
      - {ru: Тётушка с лорнетом, en: Aunt with all-seeing opera glasses}
      - {ru: "Писатель, задумал четыре тома", en: Novelist planning four volumes}
  - id: silent_film
    icon: film-projector
    name: {ru: Съёмки немого кино, en: Silent film set}
    roles:
      - {ru: Режиссёр с рупором, en: Director with a megaphone}
      - {ru: "Комик, ловит лицом сороковой торт", en: Comic hit by pie number forty}
      - {ru: Злодей с отклеенным усом, en: Villain with a loose moustache}
      - {ru: Дива с ужасным голосом, en: Diva with a dreadful voice}
      - {ru: "Оператор, крутит ручку", en: Camera operator cranking away}
      - {ru: "Каскадёр, висит на часах", en: Stunt double hanging off a clock}
      - {ru: Автор титров, en: Writer of the title cards}
      - {ru: "Героиня, привязана к рельсам", en: Star tied to the railway tracks}
      - {ru: "Кондитер, поставляет реквизит", en: Baker supplying the ammunition}
      - {ru: "Продюсер, не верит в звук", en: Producer sure sound is a fad}
      - {ru: "Статист, машет в камеру", en: Extra waving at the camera}
  - id: baikonur
    icon: spoutnik
    name: {ru: "Байконур, 1961", en: Gagarin’s launch pad}
    roles:
      - {ru: Космонавт с широкой улыбкой, en: Cosmonaut with a famous smile}
      - {ru: "Дублёр, старается не завидовать", en: Backup trying not to be jealous}
      - {ru: Конструктор с секретной фамилией, en: Designer whose name is classified}
      - {ru: "Врач, у которого пульс выше всех", en: Doctor with the highest pulse here}
      - {ru: "Собака, уже там побывала", en: Dog who has already been up}
      - {ru: "Повар, заправляет борщ в тюбики", en: Cook squeezing borscht into tubes}
      - {ru: Монтажник с лишней гайкой, en: Fitter with one nut left over}
      - {ru: Ответственный за обратный отсчёт, en: Voice of the countdown}
      - {ru: "Особист, засекретил даже обед", en: Officer who classified the lunch}
      - {ru: Математик с линейкой, en: Mathematician with a slide rule}
      - {ru: "Чабан, просто гнал овец", en: Shepherd just passing through}
  - id: speakeasy
    icon: fedora
    name: {ru: Гангстерский бар, en: 1920s speakeasy}
    roles:
      - {ru: "Босс мафии, «торгует мебелью»", en: "Mob boss who “sells furniture”"}
      - {ru: "Вышибала, спрашивает пароль", en: Bouncer asking for the password}
      - {ru: "Бармен, наливает «чай»", en: "Bartender pouring “tea”"}
      - {ru: "Саксофонист, играет при облавах", en: Sax player who plays through raids}
      - {ru: "Полицейский, зашёл за конвертом", en: Cop collecting an envelope}
      - {ru: Чемпион по чарльстону, en: Charleston champion}
      - {ru: "Химик, варит джин в ванне", en: Chemist making bathtub gin}
      - {ru: "Сенатор, голосовал за запрет", en: Senator who voted for the ban}
      - {ru: Гангстер со скрипичным футляром, en: Gangster with a violin case}
      - {ru: "Скрипач, взял не тот футляр", en: Violinist with the wrong case}
      - {ru: Бухгалтер с двумя тетрадями, en: Bookkeeper with two sets of books}
  - id: airship
    icon: zeppelin
    name: {ru: Дирижабль, en: Airship}
    roles:
      - {ru: "Капитан, спорит с ветром", en: Captain arguing with the wind}
      - {ru: "Стюард, отбирает спички", en: Steward confiscating matches}
      - {ru: Миллионер с незажжённой сигарой, en: Tycoon with an unlit cigar}
      - {ru: "Механик, слышит тихое шипение", en: Rigger who hears a faint hiss}
      - {ru: Графиня с сорока чемоданами, en: Countess with forty trunks}
      - {ru: "Весовщик, косится на багаж", en: Loadmaster frowning at the luggage}
      - {ru: Пианист за алюминиевым роялем, en: Pianist at an aluminium piano}
      - {ru: "Репортёр, летит вокруг света", en: Reporter going round the world}
      - {ru: "Инженер, не верит в самолёты", en: Engineer sure planes are a fad}
      - {ru: Повар без открытого огня, en: Chef forbidden to use a flame}
      - {ru: Вышивальщица с острой иголкой, en: Passenger with a very sharp hatpin}
  - id: medieval_fair
    icon: medieval-pavilion
    name: {ru: Средневековая ярмарка, en: Medieval fair}
    roles:
      - {ru: "Жонглёр, уже без одного факела", en: Juggler one torch down}
      - {ru: Зубодёр с клещами, en: Tooth puller with big pliers}
      - {ru: Продавец кота в мешке, en: Seller of a pig in a poke}
      - {ru: "Воришка, отдыхает в колодках", en: Thief resting in the stocks}
      - {ru: Торговец гнилыми овощами, en: Seller of rotten veg for throwing}
      - {ru: "Менестрель, замолкает за деньги", en: Minstrel paid to stop}
      - {ru: "Гадалка, всем обещает чуму", en: Fortune teller predicting plague}
      - {ru: Сборщик налога на всё, en: Collector of the tax on everything}
      - {ru: Крестьянин с рекордной репой, en: Peasant with a record turnip}
      - {ru: "Король, переодет нищим", en: King disguised as a beggar}
      - {ru: Охрипший глашатай, en: Town crier with no voice left}
  - id: sultan_palace
    icon: arabic-door
    name: {ru: Дворец султана, en: Sultan’s palace}
    roles:
      - {ru: "Султан, страдает бессонницей", en: Sultan who cannot sleep}
      - {ru: "Визирь, совсем не метит на трон", en: "Vizier who would “hate” to rule"}
      - {ru: "Сказочница, тянет с концовкой", en: Storyteller stalling the ending}
      - {ru: Опахальщик с уставшей рукой, en: Fan bearer with a tired arm}
      - {ru: "Дегустатор блюд, пока жив", en: "Food taster, fine so far"}
      - {ru: "Мать султана, решает всё", en: "Sultan’s mother, who really rules"}
      - {ru: Янычар у дверей, en: Janissary at the door}
      - {ru: "Посол, ждёт приёма третий год", en: Envoy kept waiting for three years}
      - {ru: Звездочёт с удобным прогнозом, en: Stargazer with agreeable news}
      - {ru: Мастер пахлавы, en: Master of baklava}
      - {ru: "Павлин, орёт по ночам", en: Peacock who screams at night}
  - id: baker_street
    icon: sherlock-holmes
    name: {ru: Квартира Холмса, en: Sherlock Holmes’s flat}
    roles:
      - {ru: "Сыщик, всё понял по ботинкам", en: Detective who reads your boots}
      - {ru: "Доктор, ничего не понял", en: Doctor who understood none of it}
      - {ru: "Хозяйка, считает дырки в стене", en: Landlady counting bullet holes}
      - {ru: "Инспектор, арестовал не того", en: Inspector who got the wrong man}
      - {ru: Клиентка под вуалью, en: Client in a heavy veil}
      - {ru: "Профессор, зашёл поугрожать", en: Professor dropping by with threats}
      - {ru: Беспризорник с донесением, en: Street urchin with a report}
      - {ru: "Сосед, ненавидит скрипку", en: Neighbour who hates the violin}
      - {ru: "Дворецкий, устал от подозрений", en: Butler tired of being suspected}
      - {ru: "Наследник, боится собак", en: Heir with a fear of hounds}
      - {ru: "Старший брат, ещё умнее", en: "Elder brother, even cleverer"}
  - id: stagecoach
    icon: old-wagon
    name: {ru: Почтовый дилижанс, en: Stagecoach}
    roles:
      - {ru: "Кучер, не пропускает ни одной ямы", en: Driver who finds every pothole}
      - {ru: Дама с шестью шляпными коробками, en: Lady with six hatboxes}
      - {ru: Пассажир с местом на крыше, en: Passenger with a seat on the roof}
      - {ru: Очень вежливый разбойник, en: Very polite highwayman}
      - {ru: "Банкир, сидит на сундуке", en: Banker sitting on a strongbox}
      - {ru: "Почтальон, читает чужие письма", en: Postal guard reading the letters}
      - {ru: "Невеста, сбежала из-под венца", en: Runaway bride}
      - {ru: "Гувернантка, едет на новое место", en: Governess off to a new post}
      - {ru: Ревизор инкогнито, en: Inspector travelling incognito}
      - {ru: Фермер с гусем на коленях, en: Farmer with a goose on one knee}
      - {ru: "Лошадь, мечтает о паровозе", en: Horse longing for the railways}
