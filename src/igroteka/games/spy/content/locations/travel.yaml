name: {ru: Путешествия, en: Travel}
locations:
  - id: airport
    icon: airplane-departure
    name: {ru: Аэропорт, en: Airport}
    roles:
      - {ru: "Пилот, ищет свой самолёт", en: Pilot looking for the right plane}
      - {ru: Пассажир в трёх куртках, en: Passenger wearing three coats}
      - {ru: "Досмотрщик, отбирает воду", en: Officer confiscating water}
      - {ru: "Грузчик, метатель чемоданов", en: Champion suitcase thrower}
      - {ru: "Паникёр, приехал за семь часов", en: Worrier who came seven hours early}
      - {ru: "Диктор, объявляет задержки", en: Announcer of delays}
      - {ru: "Пассажир, третий день ждёт рейса", en: Traveller on day three of a delay}
      - {ru: Продавец самых дорогих бутербродов, en: Seller of record-priced sandwiches}
      - {ru: Встречающий с табличкой, en: Driver holding a name card}
      - {ru: "Аэрофоб, изучил статистику", en: Nervous flyer who knows the odds}
      - {ru: "Спринтер, бежит к выходу 47", en: Sprinter bound for Gate 47}
  - id: beach
    icon: beach-ball
    name: {ru: Пляж, en: Beach}
    roles:
      - {ru: Продавец горячей кукурузы, en: Ice-cream seller racing the sun}
      - {ru: Турист цвета варёного рака, en: Tourist the colour of a lobster}
      - {ru: "Спасатель, любуется собой", en: Lifeguard striking a pose}
      - {ru: Архитектор песочных замков, en: Sandcastle architect}
      - {ru: "Папа, закопанный по шею", en: Dad buried up to the neck}
      - {ru: "Чайка, специалист по грабежам", en: Seagull planning a robbery}
      - {ru: Кладоискатель с горстью пробок, en: Treasure hunter finding ring pulls}
      - {ru: "Купальщик, заходит уже полчаса", en: Bather taking ages to get in}
      - {ru: Капитан надувного банана, en: Captain of the banana boat}
      - {ru: "Синий ребёнок, «мне не холодно»", en: "Blue child who is “not cold”"}
      - {ru: Сторож чужих полотенец, en: Friend left to watch the towels}
  - id: resort_hotel
    icon: palm-tree
    name: {ru: "Отель «всё включено»", en: All-inclusive resort}
    roles:
      - {ru: "Аниматор, улыбается с мая", en: Entertainer smiling since May}
      - {ru: "Гость, занимает лежак в пять утра", en: Guest claiming a lounger at dawn}
      - {ru: "Обжора, ест на всю цену путёвки", en: Diner getting their money’s worth}
      - {ru: "Повар, жарит трёхсотый омлет", en: Cook at the omelette station}
      - {ru: Скульптор лебедей из полотенец, en: Sculptor of towel swans}
      - {ru: Жалобщик с видом на парковку, en: Complainer with a car-park view}
      - {ru: "Бармен, щедрый на лёд", en: Bartender generous with the ice}
      - {ru: Продавец экскурсий, en: Rep pushing excursions}
      - {ru: Чужак без браслета, en: Intruder with no wristband}
      - {ru: "Родитель, сдал детей в мини-клуб", en: Parent grateful for the kids’ club}
      - {ru: Коллекционер шампуней и тапочек, en: Collector of tiny shampoos}
  - id: cruise_ship
    icon: ship-wheel
    name: {ru: Круизный лайнер, en: Cruise ship}
    roles:
      - {ru: "Капитан, в основном позирует", en: Captain who mostly poses}
      - {ru: Пассажир зелёного цвета, en: Passenger turning green}
      - {ru: Пенсионер в сороковом круизе, en: Pensioner on a fortieth cruise}
      - {ru: Фокусник с одной программой, en: Magician with only one act}
      - {ru: Жилец каюты без окна, en: Guest in a windowless cabin}
      - {ru: "Механик, ни разу не видел моря", en: Engineer who never sees the sea}
      - {ru: "Романтик, раскинул руки на носу", en: "Romantic, arms out at the bow"}
      - {ru: Стюард с подносом в качку, en: Waiter with a tray in rough seas}
      - {ru: "Паникёр, пересчитывает шлюпки", en: Worrier counting the lifeboats}
      - {ru: Учитель танго, en: Tango teacher}
      - {ru: Безбилетник в смокинге, en: Stowaway in evening dress}
  - id: ski_resort
    icon: skier
    name: {ru: Горнолыжный курорт, en: Ski resort}
    roles:
      - {ru: Инструктор с загаром панды, en: Instructor with a goggle tan}
      - {ru: Новичок на чёрной трассе, en: Beginner on the black run}
      - {ru: "Сноубордист, сидит посреди склона", en: Snowboarder sitting mid-slope}
      - {ru: "Модник, катается только на фото", en: Poser who only skis in photos}
      - {ru: "Травматолог, строит третий дом", en: Bone doctor buying a third house}
      - {ru: Оператор подъёмника, en: Chairlift operator}
      - {ru: "Дошкольник, обгоняет всех", en: Five-year-old overtaking everyone}
      - {ru: Продавец глинтвейна, en: Mulled wine seller}
      - {ru: Сенбернар на дежурстве, en: St Bernard on duty}
      - {ru: "Прокатчик, «жмут — значит, впору»", en: Boot fitter who says pain is good}
      - {ru: Обладатель одной лыжи, en: Owner of one remaining ski}
  - id: hostel
    icon: bunk-beds
    name: {ru: Хостел, en: Hostel}
    roles:
      - {ru: Храпун с верхней койки, en: Snorer on the top bunk}
      - {ru: "Гость на одну ночь, живёт с марта", en: "One-night guest, here since March"}
      - {ru: "Администратор, работает за койку", en: Receptionist paid in free nights}
      - {ru: Шуршатель пакетами в пять утра, en: Bag rustler at five in the morning}
      - {ru: Гитарист с одной песней, en: Guitarist who knows one song}
      - {ru: "Автостопщик, повидал 60 стран", en: Hitchhiker on their 60th country}
      - {ru: "Бизнесмен, рассчитывал на отель", en: Executive who expected a hotel}
      - {ru: "Студент, подписывает каждое яйцо", en: Student who labels every egg}
      - {ru: "Программист, работает из-под пледа", en: Coder working under a blanket}
      - {ru: Оккупант единственного душа, en: Occupier of the only shower}
      - {ru: "Иностранец, говорит жестами", en: Guest getting by on gestures}
  - id: campsite
    icon: camping-tent
    name: {ru: Палаточный лагерь, en: Campsite}
    roles:
      - {ru: Бывалый турист с одной спичкой, en: Veteran who needs only one match}
      - {ru: "Горожанин, ищет розетку", en: City dweller looking for a socket}
      - {ru: Дежурный по котелку, en: Cook in charge of the pot}
      - {ru: "Бард, знает ещё сорок куплетов", en: Singer with forty verses to go}
      - {ru: Любимец всех комаров, en: The mosquitoes’ favourite}
      - {ru: "Завхоз, забыл открывалку", en: Packer who forgot the tin opener}
      - {ru: "Штурман, «тут напрямик»", en: Map reader who knows a shortcut}
      - {ru: Хозяин сдувшегося матраса, en: Owner of a leaking airbed}
      - {ru: Рассказчик страшилок, en: Teller of ghost stories}
      - {ru: Лесник с квитанциями, en: Ranger with a book of fines}
      - {ru: "Енот, проверяет рюкзаки", en: Raccoon inspecting the backpacks}
  - id: safari
    icon: lion
    name: {ru: Сафари, en: Safari}
    roles:
      - {ru: "Гид, читает следы и помёт", en: Guide who reads tracks and dung}
      - {ru: Фотограф с метровым объективом, en: Photographer with a huge lens}
      - {ru: Водитель заглохшего джипа, en: Driver of a stalled jeep}
      - {ru: "Турист, хочет погладить котика", en: Tourist keen to pet the big kitty}
      - {ru: "Лев, устал позировать", en: Lion tired of posing}
      - {ru: "Зоолог, знает слонов по именам", en: Zoologist who names the elephants}
      - {ru: "Диктор, шепчет из кустов", en: Narrator whispering in a bush}
      - {ru: Бабуин с чужим паспортом, en: Baboon with somebody’s passport}
      - {ru: "Рейнджер, ловит браконьеров", en: Ranger tracking poachers}
      - {ru: "Орнитолог, равнодушен ко львам", en: Birdwatcher bored by lions}
      - {ru: Модник в костюме под зебру, en: Visitor regretting the zebra print}
  - id: bazaar
    icon: amphora
    name: {ru: Восточный базар, en: Grand bazaar}
    roles:
      - {ru: "Торговец коврами, ваш лучший друг", en: Carpet seller and your best friend}
      - {ru: "Турист, не умеет торговаться", en: Tourist who cannot haggle}
      - {ru: "Продавец специй, чихает с детства", en: "Spice merchant, forever sneezing"}
      - {ru: Разносчик чая, en: Tea runner with a swinging tray}
      - {ru: Заклинатель сонной кобры, en: Charmer of a sleepy cobra}
      - {ru: Мастер свежего антиквариата, en: Maker of brand-new antiques}
      - {ru: "Покупатель, уходит в третий раз", en: Buyer walking away a third time}
      - {ru: Меняла со своим курсом, en: Money changer with a special rate}
      - {ru: "Дегустатор, обедает лукумом", en: Shopper lunching on free samples}
      - {ru: Зазывала на двенадцати языках, en: Tout fluent in twelve languages}
      - {ru: "Ослик, перегородил весь ряд", en: Donkey blocking the alley}
  - id: venice
    icon: rialto-bridge
    name: {ru: Венеция, en: Venice}
    roles:
      - {ru: "Гондольер, поёт за доплату", en: Gondolier who charges for singing}
      - {ru: Турист с чемоданом на сотом мосту, en: Tourist lugging a case up bridges}
      - {ru: Мастер карнавальных масок, en: Mask maker}
      - {ru: Голубь с площади Сан-Марко, en: Pigeon of St Mark’s Square}
      - {ru: Последний местный житель, en: The last actual local}
      - {ru: Стеклодув с одышкой, en: Glassblower out of breath}
      - {ru: "Романтик, уронил кольцо в канал", en: Romantic whose ring just sank}
      - {ru: Продавец резиновых сапог, en: Seller of rubber boots}
      - {ru: "Официант, берёт деньги за стул", en: Waiter who charges for the chair}
      - {ru: "Инженер, следит, как всё тонет", en: Engineer measuring the sinking}
      - {ru: "Художник, рисует один и тот же вид", en: Painter of the same view daily}
  - id: everest
    icon: mountain-climbing
    name: {ru: Эверест, en: Mount Everest}
    roles:
      - {ru: "Проводник, тут в двадцатый раз", en: Guide on a twentieth ascent}
      - {ru: "Миллионер, которого почти несут", en: Millionaire practically carried}
      - {ru: Альпинист с боязнью высоты, en: Climber afraid of heights}
      - {ru: Врач с кислородным баллоном, en: Doctor with the oxygen}
      - {ru: "Повар, у которого всё стынет", en: Cook whose soup keeps freezing}
      - {ru: "Блогер, ловит сеть", en: Vlogger searching for a signal}
      - {ru: "Як, несёт всё это", en: Yak carrying it all}
      - {ru: "Знаменосец, забыл флаг внизу", en: Flag bearer who forgot the flag}
      - {ru: Метеоролог с плохими новостями, en: Forecaster with bad news}
      - {ru: Последний в очереди на вершину, en: Last in the queue for the summit}
      - {ru: "Йети, просит не снимать", en: Yeti asking for no photos}
  - id: hot_air_balloon
    icon: air-balloon
    name: {ru: Воздушный шар, en: Hot-air balloon}
    roles:
      - {ru: "Пилот, летит куда подует", en: Pilot who steers by hope}
      - {ru: "Пассажир, сидит на дне корзины", en: Passenger on the basket floor}
      - {ru: Романтик с кольцом в кармане, en: Romantic with a ring in a pocket}
      - {ru: "Возлюбленная, ответит «нет»", en: Date who is going to say no}
      - {ru: Ответственный за балласт, en: Person in charge of the sandbags}
      - {ru: "Фотограф, свесился за борт", en: Photographer leaning too far out}
      - {ru: "Юбиляр, просил просто торт", en: Birthday guest who wanted a cake}
      - {ru: "Великан, греет макушку горелкой", en: Tall guest too near the burner}
      - {ru: "Стажёр, не отпустил верёвку", en: Trainee who held on to the rope}
      - {ru: "Физик, объясняет, почему летим", en: Physicist explaining why it flies}
      - {ru: "Ворона, едет зайцем", en: Crow hitching a ride}
  - id: desert_caravan
    icon: camel
    name: {ru: Караван в пустыне, en: Desert caravan}
    roles:
      - {ru: "Проводник, сверяется со звёздами", en: Guide who steers by the stars}
      - {ru: Верблюд с характером, en: Camel with an attitude}
      - {ru: "Турист, выпил всю воду к обеду", en: Tourist out of water by noon}
      - {ru: Хранитель последней фляги, en: Keeper of the last flask}
      - {ru: "Оптимист, верит каждому миражу", en: Optimist who trusts every mirage}
      - {ru: Купец с грузом шоколада, en: Merchant with a cargo of chocolate}
      - {ru: "Повар, у которого всё хрустит", en: Cook who gets sand in everything}
      - {ru: "Гонщик, отстал от ралли", en: Rally driver who took a wrong turn}
      - {ru: Археолог с кисточкой, en: Archaeologist with a tiny brush}
      - {ru: Наездник с морской болезнью, en: Rider seasick since the first dune}
      - {ru: Скорпион в чужом ботинке, en: Scorpion in somebody’s boot}
  - id: coral_reef
    icon: scuba-mask
    name: {ru: Коралловый риф, en: Coral reef}
    roles:
      - {ru: "Инструктор, ругается жестами", en: Instructor scolding in gestures}
      - {ru: Новичок с запотевшей маской, en: Beginner in a fogged-up mask}
      - {ru: "Акула, просто любопытная", en: Shark who is only curious}
      - {ru: "Биолог, пересчитывает рыб", en: Biologist counting the fish}
      - {ru: "Фотограф, снимает одни хвосты", en: Photographer who only gets tails}
      - {ru: "Дайвер, у которого чешется нос", en: Diver with an itchy nose}
      - {ru: Искатель затонувших сокровищ, en: Sunken treasure hunter}
      - {ru: "Турист, трогает всё ядовитое", en: Tourist poking things that sting}
      - {ru: Осьминог с краденой камерой, en: Octopus with a stolen camera}
      - {ru: "Лодочник, считает пузыри", en: Skipper counting the bubbles}
      - {ru: Ныряльщик на одном вдохе, en: Freediver on a single breath}
  - id: art_museum
    icon: mona-lisa
    name: {ru: Картинная галерея, en: Art gallery}
    roles:
      - {ru: "Смотритель, дремлет на стуле", en: Attendant asleep with eyes open}
      - {ru: "Экскурсовод, теряет группу", en: Guide losing the group}
      - {ru: "Скептик, «я тоже так могу»", en: "Sceptic who “could paint that”"}
      - {ru: "Знаток, любуется огнетушителем", en: Expert admiring a fire alarm}
      - {ru: Студент с мольбертом, en: Student with an easel}
      - {ru: "Вор, прикидывает размер рамы", en: Thief sizing up a frame}
      - {ru: "Школьник, хихикает у статуй", en: Pupil giggling at the statues}
      - {ru: "Реставратор, слегка дорисовал", en: Restorer who added a little}
      - {ru: "Турист, сорок залов за час", en: Tourist doing 40 rooms in an hour}
      - {ru: "Автор подделки, навещает её", en: Forger visiting their own work}
      - {ru: "Посетитель, ищет скамейку", en: Visitor in search of a bench}
  - id: tour_bus
    icon: bus
    name: {ru: Автобусный тур, en: Coach tour}
    roles:
      - {ru: "Гид, «посмотрите направо»", en: "Guide saying “on your right”"}
      - {ru: "Пассажир, сидит слева", en: Passenger seated on the left}
      - {ru: "Водитель, пять стран без обеда", en: Driver with no lunch since Belgium}
      - {ru: "Тот, кого всегда ждут", en: The one everybody waits for}
      - {ru: "Всезнайка, поправляет гида", en: Know-all correcting the guide}
      - {ru: "Соня, пропускает уже третью страну", en: Tourist asleep for three countries}
      - {ru: "Сосед, откинул кресло до упора", en: Passenger reclining into your lap}
      - {ru: Скупщик магнитиков, en: Bulk buyer of fridge magnets}
      - {ru: Запевала с заднего ряда, en: Back-row singalong leader}
      - {ru: Турист из другой группы, en: Tourist from a different group}
      - {ru: "Страдалец, ждёт остановки", en: Sufferer praying for a rest stop}
  - id: customs
    icon: passport
    name: {ru: Таможня, en: Customs}
    roles:
      - {ru: Инспектор со взглядом-рентгеном, en: Officer with an X-ray stare}
      - {ru: "Турист, не похож на своё фото", en: Tourist nothing like their photo}
      - {ru: Контрабандист с головкой сыра, en: Smuggler with a wheel of cheese}
      - {ru: "Спаниель, нюхает за зарплату", en: Spaniel who sniffs for a living}
      - {ru: "Дипломат, идёт без очереди", en: Diplomat skipping the queue}
      - {ru: "Честный человек, но очень потеет", en: Innocent who is sweating anyway}
      - {ru: Стажёр с новеньким штампом, en: Trainee with a brand-new stamp}
      - {ru: "Челнок, «это всё для себя»", en: "Trader with 50 “personal” phones"}
      - {ru: "Переводчик, сглаживает углы", en: Interpreter softening the answers}
      - {ru: Турист с игуаной под курткой, en: Traveller with a hidden iguana}
      - {ru: Заведующий складом изъятого, en: Keeper of confiscated things}
  - id: vineyard
    icon: grapes
    name: {ru: Винодельня, en: Vineyard}
    roles:
      - {ru: Винодел в седьмом поколении, en: Seventh-generation winemaker}
      - {ru: "Сомелье, чует мокрый камень", en: Sommelier detecting wet stone}
      - {ru: "Гость, который не выплёвывает", en: Taster who never spits}
      - {ru: "Водитель, пьёт виноградный сок", en: Designated driver on grape juice}
      - {ru: Давильщик с лиловыми ногами, en: Grape treader with purple feet}
      - {ru: "Сборщик, ест каждую вторую гроздь", en: Picker eating every other bunch}
      - {ru: "Бондарь, стучит по бочкам", en: Cooper knocking on barrels}
      - {ru: "Коллекционер, ничего не открывает", en: Collector who never opens a bottle}
      - {ru: "Самозванец, кивает с умным видом", en: Bluffer nodding wisely}
      - {ru: Хранитель погреба, en: Keeper of the cellar}
      - {ru: "Агроном, боится града", en: Grower dreading hail}
  - id: rio_carnival
    icon: carnival-mask
    name: {ru: Карнавал в Рио, en: Rio Carnival}
    roles:
      - {ru: Танцор в двадцати кило перьев, en: Dancer in 20 kilos of feathers}
      - {ru: "Барабанщик, не спит четвёртый день", en: Drummer who has been up for days}
      - {ru: Водитель гигантского попугая, en: Driver of a giant parrot float}
      - {ru: "Турист, случайно возглавил парад", en: Tourist now leading the parade}
      - {ru: Костюмер с клеем и блёстками, en: Costumier with glue and sequins}
      - {ru: Судья школ самбы, en: Judge of the samba schools}
      - {ru: Пританцовывающий полицейский, en: Police officer swaying a little}
      - {ru: "Дворник, ненавидит конфетти", en: Sweeper who hates confetti}
      - {ru: Продавец кокосов, en: Coconut seller}
      - {ru: Король праздника, en: Monarch of the parade}
      - {ru: "Местный, просто идёт за хлебом", en: Local just trying to buy bread}
  - id: eiffel_tower
    icon: croissant
    name: {ru: Эйфелева башня, en: Eiffel Tower}
    roles:
      - {ru: "Продавец брелоков, пять за евро", en: "Keyring seller, five for a euro"}
      - {ru: "Турист, пошёл пешком и жалеет", en: Tourist regretting the stairs}
      - {ru: "Лифтёр, вечно между этажами", en: Lift operator with ups and downs}
      - {ru: "Маляр, красит седьмой год", en: Painter in year seven of the job}
      - {ru: Сотый за день романтик с кольцом, en: "Romantic, 100th to propose today"}
      - {ru: Мим в невидимой коробке, en: Mime in an invisible box}
      - {ru: "Парижанин, тут впервые", en: Parisian on a first visit}
      - {ru: "Электрик, меняет 20 000 лампочек", en: "Electrician with 20,000 bulbs"}
      - {ru: "Мошенник, продаёт всё на лом", en: Con artist selling it for scrap}
      - {ru: "Официант, не понимает ваш акцент", en: Waiter pained by your French}
      - {ru: "Фотограф, ловит улетевший берет", en: Photographer chasing a beret}
  - id: great_wall
    icon: defensive-wall
    name: {ru: Китайская стена, en: Great Wall of China}
    roles:
      - {ru: "Турист, считает ступени", en: Tourist counting the steps}
      - {ru: Гид с флажком, en: Guide with a little flag}
      - {ru: "Каменщик, обновляет древность", en: Mason renewing the ancient bits}
      - {ru: "Марафонец, не рассчитал силы", en: Marathon runner with regrets}
      - {ru: Продавец воды по горным ценам, en: Water seller charging by altitude}
      - {ru: Стражник в доспехах напрокат, en: Sentry in rented armour}
      - {ru: "Вандал, пишет «здесь был я»", en: "Vandal carving “I was here”"}
      - {ru: "Пенсионер, занимается тайцзи", en: Pensioner doing tai chi}
      - {ru: "Историк, развенчивает мифы", en: Historian spoiling every myth}
      - {ru: "Упрямец, хочет дойти до конца", en: Walker set on reaching the end}
      - {ru: Оператор канатной дороги, en: Cable car operator}
  - id: antarctica
    icon: penguin
    name: {ru: Антарктида, en: Antarctica}
    roles:
      - {ru: Полярник на третьей зимовке, en: Researcher on a third winter}
      - {ru: "Пингвин, изучает людей", en: Penguin studying the humans}
      - {ru: "Повар, прячет последний лимон", en: Cook hiding the last lemon}
      - {ru: "Радист, скучает по спаму", en: Radio operator who misses spam}
      - {ru: "Учёный, бурит древний лёд", en: Scientist drilling ancient ice}
      - {ru: "Турист, ищет белых медведей", en: Tourist looking for polar bears}
      - {ru: "Механик, отогревает вездеход", en: Mechanic thawing the snowcat}
      - {ru: "Врач, скучает без пациентов", en: Doctor with nobody to treat}
      - {ru: Капитан застрявшего ледокола, en: Captain of a stuck icebreaker}
      - {ru: "Метеоролог, опять минус", en: Forecaster predicting cold again}
      - {ru: "Новичок, лизнул флагшток", en: Newcomer who licked the flagpole}
  - id: amazon_jungle
    icon: jungle
    name: {ru: Джунгли Амазонки, en: Amazon jungle}
    roles:
      - {ru: Проводник с тупым мачете, en: Guide with a blunt machete}
      - {ru: "Энтомолог, рад каждому укусу", en: Bug expert thrilled by every bite}
      - {ru: Ведущий шоу о выживании, en: Survival show host with snacks}
      - {ru: Искатель золотого города, en: Seeker of the golden city}
      - {ru: "Ленивец, спешит как может", en: Sloth hurrying as best it can}
      - {ru: "Лодочник, не советует купаться", en: Boat pilot advising against a swim}
      - {ru: "Ботаник, пробует всё на вкус", en: Botanist who tastes everything}
      - {ru: Турист в белых брюках, en: Tourist in white trousers}
      - {ru: Картограф с размокшей картой, en: Mapmaker with a soggy map}
      - {ru: "Анаконда, любит обниматься", en: Anaconda who loves a hug}
      - {ru: Врач с ящиком противоядий, en: Medic with a crate of antidotes}
  - id: volcano_crater
    icon: volcano
    name: {ru: Кратер вулкана, en: Volcano crater}
    roles:
      - {ru: "Вулканолог, тихо пятится", en: Volcanologist edging away}
      - {ru: "Гид, уверяет, что всё потухло", en: Guide insisting it is dormant}
      - {ru: Турист с оплавленной подошвой, en: Tourist with melting soles}
      - {ru: "Повар, жарит на лаве", en: Cook grilling over lava}
      - {ru: "Блогер, пятится ради кадра", en: Influencer backing up for a selfie}
      - {ru: "Пилот вертолёта, не глушит мотор", en: "Helicopter pilot, engine running"}
      - {ru: Добытчик серы, en: Sulphur miner}
      - {ru: Сейсмолог с дрожащей стрелкой, en: Seismologist with a jumpy needle}
      - {ru: Продавец свежей пемзы, en: Seller of fresh pumice}
      - {ru: Страховой агент в ужасе, en: Horrified insurance agent}
      - {ru: "Фанат фэнтези, принёс кольцо", en: Fantasy fan who brought a ring}
  - id: desert_island
    icon: island
    name: {ru: Необитаемый остров, en: Desert island}
    roles:
      - {ru: "Капитан, «это не моя вина»", en: Captain who denies all blame}
      - {ru: "Старожил, дружит с кокосом", en: Old-timer befriending a coconut}
      - {ru: Строитель четвёртого плота, en: Builder of raft number four}
      - {ru: Хранитель сигнального костра, en: Keeper of the signal fire}
      - {ru: Автор писем в бутылках, en: Writer of messages in bottles}
      - {ru: "Менеджер, проводит планёрки", en: Manager holding daily stand-ups}
      - {ru: "Интроверт, наконец счастлив", en: "Introvert, happy at last"}
      - {ru: "Повар, знает сто блюд из краба", en: Cook with 100 ways to serve crab}
      - {ru: "Оптимист, уверен, что это шоу", en: Optimist sure it is a TV show}
      - {ru: "Спасатель, тоже застрял", en: Rescuer who is now stuck too}
      - {ru: "Летописец, ведёт счёт зарубками", en: Castaway notching up the days}
  - id: yoga_retreat
    icon: meditation
    name: {ru: Йога-ретрит, en: Yoga retreat}
    roles:
      - {ru: Гуру с дорогими часами, en: Guru with an expensive watch}
      - {ru: "Новичок, застрял в позе лотоса", en: Beginner stuck in the lotus pose}
      - {ru: "Директор, тайком читает почту", en: CEO sneaking a look at email}
      - {ru: "Болтун, давший обет молчания", en: Chatterbox on a vow of silence}
      - {ru: "Повар, проращивает гречку", en: Cook who sprouts everything}
      - {ru: Подпольный торговец колбасой, en: Black-market sausage dealer}
      - {ru: Мастер поющих чаш, en: Player of singing bowls}
      - {ru: "Ученик, храпит на медитации", en: Student who snores in meditation}
      - {ru: "Скептик, приехал за компанию", en: Sceptic dragged along by a friend}
      - {ru: Просветлённый со вторника, en: Enlightened since Tuesday}
      - {ru: "Обезьяна, ворует коврики", en: Monkey stealing the mats}
  - id: petrol_station
    icon: gas-pump
    name: {ru: Заправка на трассе, en: Motorway services}
    roles:
      - {ru: "Кассир, предлагает кофе и пирожок", en: Cashier pushing a meal deal}
      - {ru: "Водитель, забыл, где у него бак", en: Driver unsure which side to fill}
      - {ru: Дальнобойщик с термосом, en: Long-haul driver with a flask}
      - {ru: Автостопщик с картонкой, en: Hitchhiker with a cardboard sign}
      - {ru: "Байкер, пьёт какао", en: Biker sipping cocoa}
      - {ru: Пешеход с канистрой, en: Pedestrian with a fuel can}
      - {ru: "Хозяин электрокара, ждёт час", en: Electric car owner killing an hour}
      - {ru: "Пассажир, забытый автобусом", en: Passenger the coach left behind}
      - {ru: Хранитель ключа от туалета, en: Keeper of the toilet key}
      - {ru: "Смельчак, взял вчерашний хот-дог", en: Daredevil eating an old hot dog}
      - {ru: "Растяпа, уезжает со шлангом", en: Driver leaving with the hose}
  - id: las_vegas
    icon: slot-machine
    name: {ru: Лас-Вегас, en: Las Vegas}
    roles:
      - {ru: Крупье с каменным лицом, en: Stone-faced croupier}
      - {ru: Игрок с верной системой, en: Gambler with a foolproof system}
      - {ru: "Двойник Элвиса, женит всех", en: Elvis lookalike doing weddings}
      - {ru: "Новобрачный, ничего не помнит", en: Newlywed with no memory of it}
      - {ru: "Бабушка, приросла к автомату", en: Granny fused to a slot machine}
      - {ru: "Математик, считает карты", en: Mathematician counting cards}
      - {ru: "Иллюзионист, потерял тигра", en: Illusionist missing a tiger}
      - {ru: Водитель розового лимузина, en: Driver of a pink limousine}
      - {ru: "Новичок, сорвал джекпот", en: Beginner who hit the jackpot}
      - {ru: Оценщик в ломбарде, en: Pawnbroker having a great night}
      - {ru: Охранник у ста мониторов, en: Guard watching a hundred screens}
  - id: lighthouse
    icon: lighthouse
    name: {ru: Маяк, en: Lighthouse}
    roles:
      - {ru: "Смотритель, отвык от людей", en: Keeper no longer used to people}
      - {ru: "Электрик, несёт лампочку наверх", en: Electrician carrying up the bulb}
      - {ru: "Писатель, приехал за тишиной", en: Writer who came for the quiet}
      - {ru: Настройщик туманной сирены, en: Foghorn tuner}
      - {ru: Лодочник с едой на месяц, en: Skipper with a month of groceries}
      - {ru: Турист на трёхсотой ступеньке, en: Tourist dizzy from the stairs}
      - {ru: "Капитан, пришёл с претензией", en: Wrecked captain with a complaint}
      - {ru: "Мойщик стёкол, враг чаек", en: Window cleaner at war with gulls}
      - {ru: "Фотограф, ждёт шторма", en: Photographer hoping for a storm}
      - {ru: "Радист, болтает с кораблями", en: Radio operator chatting to ships}
      - {ru: "Мотылёк, нашёл смысл жизни", en: Moth who has found its purpose}
  - id: river_rafting
    icon: canoe
    name: {ru: Сплав по реке, en: River rafting}
    roles:
      - {ru: "Инструктор, «порог пустяковый»", en: Guide who calls this a ripple}
      - {ru: "Гребец, только изображает греблю", en: Paddler who is only pretending}
      - {ru: "Новичок, чаще в воде, чем в лодке", en: Beginner mostly out of the boat}
      - {ru: Хранитель сухих спичек, en: Keeper of the dry matches}
      - {ru: "Рулевой, кричит «другое лево!»", en: "Captain yelling “your other left!”"}
      - {ru: "Начальник, сплачивает отдел", en: Boss bonding with the team}
      - {ru: "Растяпа, упустил весло", en: Rafter whose paddle went on ahead}
      - {ru: Мастер заплаток, en: Patcher of punctures}
      - {ru: "Штурман, слышит водопад", en: Navigator who hears a waterfall}
      - {ru: "Рыбак, которому всё распугали", en: Angler whose peace is ruined}
      - {ru: "Бобр, перекрыл маршрут", en: Beaver who closed the route}
