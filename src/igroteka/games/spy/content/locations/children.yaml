name: {ru: Для детей, en: For children}
locations:
  - id: zoo
    icon: elephant
    name: {ru: Зоопарк, en: Zoo}
    roles:
      - {ru: "Жираф, у которого болит горло", en: Giraffe with a sore throat}
      - {ru: "Обезьяна, дразнит гостей", en: Monkey copying the visitors}
      - {ru: Смотритель с ведром рыбы, en: Keeper with a bucket of fish}
      - {ru: "Ленивец, только проснулся", en: Sloth who just woke up}
      - {ru: "Малыш, смотрит только на голубей", en: Toddler who only likes the pigeons}
      - {ru: Мойщик слона, en: Elephant washer}
      - {ru: "Пингвин, задумал побег", en: Penguin digging a tunnel}
      - {ru: Продавец сладкой ваты, en: Candyfloss seller}
      - {ru: Папа с ребёнком на плечах, en: Dad with a child on his shoulders}
      - {ru: "Верблюд, метко плюётся", en: Camel with very good aim}
      - {ru: "Хамелеон, которого не могут найти", en: Chameleon nobody can find}
  - id: circus
    icon: juggler
    name: {ru: Цирк, en: Circus}
    roles:
      - {ru: "Клоун, потерял нос", en: Clown with a missing nose}
      - {ru: Фокусник без кролика, en: Magician with no rabbit}
      - {ru: "Кролик, спрятался в шляпе", en: Rabbit hiding in the hat}
      - {ru: Силач с надувной гирей, en: Weightlifter with blow-up weights}
      - {ru: "Канатоходец, у которого икота", en: Tightrope walker with hiccups}
      - {ru: "Укротитель, боится мышей", en: Lion tamer scared of mice}
      - {ru: Жонглёр сырыми яйцами, en: Juggler of raw eggs}
      - {ru: "Пудель, умеет считать", en: Poodle who can count}
      - {ru: "Зритель, которого вызвали помочь", en: Volunteer from the front row}
      - {ru: "Акробат, летает из пушки", en: Human cannonball}
      - {ru: Ведущий с громким голосом, en: Ringmaster with a booming voice}
  - id: playground
    icon: kid-slide
    name: {ru: Детская площадка, en: Playground}
    roles:
      - {ru: Пекарь песочных куличиков, en: Baker of mud pies}
      - {ru: Чемпион по качелям, en: Champion of the swings}
      - {ru: "Смельчак, лезет на горку снизу", en: Daredevil climbing up the slide}
      - {ru: Бабушка с запасной кофтой, en: Granny with a spare jumper}
      - {ru: "Папа, застрял в трубе", en: Dad stuck in the tunnel}
      - {ru: Жадина с новой лопаткой, en: Toddler who will not share a spade}
      - {ru: "Водящий, считает до ста", en: Seeker counting to a hundred}
      - {ru: Художник с мелками, en: Artist with a box of chalk}
      - {ru: Измеритель луж, en: Measurer of puddles}
      - {ru: "Голубь, ждёт печенья", en: Pigeon hoping for a biscuit}
      - {ru: "Ребёнок, «ещё пять минуточек»", en: Child who wants five more minutes}
  - id: birthday_party
    icon: party-hat
    name: {ru: День рождения, en: Birthday party}
    roles:
      - {ru: "Именинник, загадывает желание", en: Birthday child making a wish}
      - {ru: "Гость, не хочет отдавать подарок", en: Guest who wants the present back}
      - {ru: Аниматор в костюме пирата, en: Entertainer dressed as a pirate}
      - {ru: "Сладкоежка, караулит торт", en: Sweet tooth guarding the cake}
      - {ru: "Папа, надул сто шариков", en: Dad who blew up 100 balloons}
      - {ru: "Бабушка, дарит носки", en: Granny giving socks}
      - {ru: "Младший брат, задул чужие свечи", en: Toddler who blew the candles out}
      - {ru: Собака в колпаке, en: Dog in a party hat}
      - {ru: "Мама, всех фотографирует", en: Mum taking photos of everything}
      - {ru: Победитель всех конкурсов, en: Winner of every party game}
      - {ru: "Сосед, пришёл на шум", en: Neighbour here about the noise}
  - id: kindergarten
    icon: cubes
    name: {ru: Детский сад, en: Nursery school}
    roles:
      - {ru: "Воспитатель, мечтает о тихом часе", en: Teacher longing for nap time}
      - {ru: "Малыш, который никогда не спит", en: Child who never naps}
      - {ru: "Повар, варит кашу с комочками", en: Cook of lumpy porridge}
      - {ru: "Ябеда, всё видит", en: Telltale who sees everything}
      - {ru: "Новенький, хочет к маме", en: New child who wants Mummy}
      - {ru: Строитель башни из кубиков, en: Builder of a block tower}
      - {ru: Разрушитель башен, en: Knocker-down of towers}
      - {ru: Снежинка с утренника, en: Snowflake in the school play}
      - {ru: "Няня, ищет двадцать варежек", en: Helper hunting twenty mittens}
      - {ru: "Папа, забрал чужую куртку", en: Dad with the wrong coat}
      - {ru: Хомяк из живого уголка, en: Class hamster}
  - id: toy_shop
    icon: spinning-top
    name: {ru: Магазин игрушек, en: Toy shop}
    roles:
      - {ru: Плюшевый мишка с верхней полки, en: Teddy on the top shelf}
      - {ru: "Ребёнок, хочет вообще всё", en: Child who wants everything}
      - {ru: "Мама, «мы только посмотреть»", en: "Mum who is “only looking”"}
      - {ru: "Папа, выбирает поезд себе", en: Dad choosing a train for himself}
      - {ru: "Кукла, знает одно слово", en: Doll who knows one word}
      - {ru: Робот с севшей батарейкой, en: Robot with a flat battery}
      - {ru: "Продавец, наступил на детальку", en: Assistant who trod on a brick}
      - {ru: "Упаковщик, весь в скотче", en: Gift wrapper covered in tape}
      - {ru: "Солдатик, охраняет кассу", en: Toy soldier guarding the till}
      - {ru: Покупатель с копилкой, en: Shopper with a piggy bank}
      - {ru: "Сторож, видел, как игрушки оживают", en: Guard who sees them come alive}
  - id: sweet_factory
    icon: wrapped-sweet
    name: {ru: Конфетная фабрика, en: Sweet factory}
    roles:
      - {ru: "Дегустатор, мечтает о супе", en: Taster who dreams of soup}
      - {ru: Заворачиватель фантиков, en: Wrapper twister}
      - {ru: Изобретатель конфет с луком, en: Inventor of onion toffee}
      - {ru: "Директор, прилип к стулу", en: Boss stuck to the chair}
      - {ru: Школьник с полными карманами, en: Visitor with bulging pockets}
      - {ru: Зубной врач в ужасе, en: Horrified dentist}
      - {ru: "Белка, колет орехи", en: Squirrel cracking the nuts}
      - {ru: "Шоколадный заяц, боится жары", en: Chocolate bunny scared of heat}
      - {ru: Рисовальщик полосок на леденцах, en: Painter of stripes on lollipops}
      - {ru: Водитель цистерны со сгущёнкой, en: Driver of the caramel tanker}
      - {ru: "Оса, попала в рай", en: Wasp having the best day ever}
  - id: farm
    icon: barn
    name: {ru: Ферма, en: Farm}
    roles:
      - {ru: "Фермер, встаёт раньше солнца", en: Farmer up before the sun}
      - {ru: "Петух, который проспал", en: Rooster who overslept}
      - {ru: "Корова, не любит холодные руки", en: Cow who hates cold hands}
      - {ru: "Поросёнок, принимает ванну", en: Piglet having a mud bath}
      - {ru: "Пугало, дружит с воронами", en: Scarecrow who likes the crows}
      - {ru: "Тракторист, застрял в грязи", en: Tractor driver stuck in the mud}
      - {ru: "Курица, считает цыплят", en: Hen counting her chicks}
      - {ru: "Коза, съела чью-то шляпу", en: Goat who ate somebody’s hat}
      - {ru: Овечка после стрижки, en: Sheep with a new haircut}
      - {ru: "Лиса, «просто мимо шла»", en: "Fox who is “just passing”"}
      - {ru: "Городской гость, зажал нос", en: City visitor holding their nose}
  - id: water_park
    icon: water-splash
    name: {ru: Аквапарк, en: Water park}
    roles:
      - {ru: Спасатель со свистком, en: Lifeguard with a whistle}
      - {ru: Смельчак на самой высокой горке, en: Daredevil on the tallest slide}
      - {ru: "Трусишка, спускается по лестнице", en: Rider taking the stairs back down}
      - {ru: "Папа, визжит громче всех", en: Dad who screams the loudest}
      - {ru: Мама с сухой причёской, en: Mum trying to keep her hair dry}
      - {ru: Включатель волн, en: Switcher-on of the waves}
      - {ru: Надувной фламинго, en: Inflatable flamingo}
      - {ru: Малыш с водяным пистолетом, en: Toddler with a water pistol}
      - {ru: "Дедушка, уснул на круге", en: Grandpa asleep in a rubber ring}
      - {ru: Ныряльщик за потерянными очками, en: Diver for lost goggles}
      - {ru: Мастер прыжка бомбочкой, en: Cannonball champion}
  - id: funfair
    icon: carousel
    name: {ru: Парк аттракционов, en: Funfair}
    roles:
      - {ru: Билетёр с ростомером, en: Attendant measuring your height}
      - {ru: "Малыш, стоит на цыпочках", en: Child standing on tiptoe}
      - {ru: Скелет из комнаты страха, en: Skeleton from the ghost train}
      - {ru: Гонщик на автодроме, en: Bumper car racer}
      - {ru: "Папа, позеленел на карусели", en: Dad who has turned green}
      - {ru: "Бабушка, хочет на горки ещё раз", en: Granny who wants another go}
      - {ru: "Продавец шариков, почти взлетает", en: Balloon seller about to lift off}
      - {ru: "Стрелок, выиграл огромного мишку", en: Winner of a giant teddy}
      - {ru: Пассажир на самом верху колеса, en: Rider at the top of the big wheel}
      - {ru: Карусельная лошадка, en: Merry-go-round horse}
      - {ru: "Механик, собирает упавшие кепки", en: Mechanic collecting fallen hats}
  - id: summer_camp
    icon: campfire
    name: {ru: Летний лагерь, en: Summer camp}
    roles:
      - {ru: "Вожатый, не спит с июня", en: Leader awake since June}
      - {ru: Ночной художник зубной пастой, en: Midnight toothpaste artist}
      - {ru: "Горнист, будит всех", en: Bugler who wakes everybody}
      - {ru: "Новичок, пишет «заберите меня»", en: "Camper writing “take me home”"}
      - {ru: Хозяин тайника с печеньем, en: Owner of a secret biscuit stash}
      - {ru: Знаток страшных историй, en: Expert in spooky stories}
      - {ru: "Врач, всё лечит зелёнкой", en: Nurse with a plaster for anything}
      - {ru: "Физрук, зовёт на зарядку", en: Coach calling morning exercises}
      - {ru: "Повар, даёт добавку", en: Cook who gives seconds}
      - {ru: Родитель с сумкой черешни, en: Parent visiting with treats}
      - {ru: Комар из третьего отряда, en: Mosquito in Cabin Three}
  - id: ice_rink
    icon: ice-skate
    name: {ru: Каток, en: Ice rink}
    roles:
      - {ru: "Новичок, держится за бортик", en: Beginner hugging the rail}
      - {ru: "Фигурист, кружится без остановки", en: Skater who cannot stop spinning}
      - {ru: "Хоккеист, не умеет тормозить", en: Hockey player with no brakes}
      - {ru: Водитель машины для льда, en: Driver of the ice machine}
      - {ru: Малыш с пингвином-помощником, en: Toddler pushing a plastic penguin}
      - {ru: Продавец горячего какао, en: Hot chocolate seller}
      - {ru: Точильщик коньков, en: Skate sharpener}
      - {ru: "Мама, завязывает шнурки", en: Mum tying everyone’s laces}
      - {ru: "Дедушка, едет задом наперёд", en: Grandpa skating backwards}
      - {ru: "Тренер, учит падать", en: Coach who teaches falling over}
      - {ru: Чемпион по синякам, en: Champion bruise collector}
  - id: fire_station
    icon: fire-extinguisher
    name: {ru: Пожарная часть, en: Fire station}
    roles:
      - {ru: "Пожарный, одевается за 20 секунд", en: Firefighter dressed in 20 seconds}
      - {ru: "Водитель, обожает сирену", en: Driver who loves the siren}
      - {ru: "Новичок, боится съезжать по шесту", en: Rookie scared of the pole}
      - {ru: Диспетчер с тремя телефонами, en: Dispatcher with three phones}
      - {ru: "Котёнок, спасён в пятый раз", en: Kitten rescued for the fifth time}
      - {ru: "Повар, у которого всё подгорает", en: Cook who burns everything}
      - {ru: Распутыватель шлангов, en: Untangler of hoses}
      - {ru: "Пятнистый пёс, талисман команды", en: "Spotty dog, the team mascot"}
      - {ru: Командир в блестящей каске, en: Chief in a shiny helmet}
      - {ru: "Школьник, примеряет сапоги", en: Pupil trying on the big boots}
      - {ru: "Дракончик, пришёл извиниться", en: Little dragon here to say sorry}
  - id: santa_workshop
    icon: santa-hat
    name: {ru: Дом Деда Мороза, en: Santa’s workshop}
    roles:
      - {ru: "Дед Мороз, потерял очки", en: "Santa, who has lost his glasses"}
      - {ru: "Снегурочка, тут главная", en: "Mrs Claus, who is really in charge"}
      - {ru: "Снеговик, обходит печку", en: Snowman avoiding the stove}
      - {ru: Почтальон с миллионом писем, en: Postie with a million letters}
      - {ru: "Олень, разминается перед дорогой", en: Reindeer warming up}
      - {ru: "Помощник, перепутал подарки", en: Elf who mixed up the presents}
      - {ru: Испытатель игрушек, en: Toy tester}
      - {ru: "Механик, чинит сани", en: Sleigh mechanic}
      - {ru: "Хулиган, пришёл исправляться", en: Naughty child promising to be good}
      - {ru: Парикмахер для бороды, en: Beard comber}
      - {ru: "Заяц, распутывает гирлянду", en: Hare untangling the fairy lights}
  - id: treehouse
    icon: treehouse
    name: {ru: Домик на дереве, en: Treehouse}
    roles:
      - {ru: Глава тайного клуба, en: Leader of the secret club}
      - {ru: "Часовой, спрашивает пароль", en: Guard who wants the password}
      - {ru: "Друг, забыл пароль", en: Friend who forgot the password}
      - {ru: "Младшая сестра, тоже хочет", en: Little sister who wants to join}
      - {ru: Папа с молотком и пластырем, en: Dad with a hammer and a sore thumb}
      - {ru: "Белка, жила тут первой", en: Squirrel who lived here first}
      - {ru: Дозорный с биноклем, en: Lookout with binoculars}
      - {ru: Подниматель бутербродов в ведре, en: Hauler of the sandwich bucket}
      - {ru: "Гость, боится слезать", en: Guest too scared to climb down}
      - {ru: "Дятел, шумный сосед", en: "Woodpecker, the noisy neighbour"}
      - {ru: Хранитель коробки с сокровищами, en: Keeper of the treasure tin}
  - id: baba_yaga_hut
    icon: hut
    name: {ru: Избушка Бабы-яги, en: Baba Yaga’s hut}
    roles:
      - {ru: "Баба-яга, сегодня добрая", en: "Baba Yaga, in a good mood today"}
      - {ru: "Куриная нога, устала вертеться", en: Chicken leg tired of turning round}
      - {ru: "Иванушка, не лезет в печку", en: Child who will not fit in the oven}
      - {ru: "Кощей, зашёл на чай", en: "Bony old wizard, here for tea"}
      - {ru: "Чёрный кот, знает сказки", en: Black cat who tells stories}
      - {ru: Леший с мухоморами, en: Forest spirit bringing toadstools}
      - {ru: "Гусь-лебедь, работает в доставке", en: Goose who does the deliveries}
      - {ru: "Метла, хочет просто подметать", en: Broom who just wants to sweep}
      - {ru: "Царевич, спрашивает дорогу", en: Prince asking for directions}
      - {ru: Запутавшийся волшебный клубок, en: Magic ball of wool in a tangle}
      - {ru: "Домовой, которого укачало", en: House spirit feeling travel-sick}
  - id: anthill
    icon: ants
    name: {ru: Муравейник, en: Anthill}
    roles:
      - {ru: "Королева, путает имена детей", en: Queen with a million children}
      - {ru: "Силач, тащит целую крошку", en: Strong ant carrying a whole crumb}
      - {ru: "Разведчик, нашёл пикник", en: Scout who found a picnic}
      - {ru: Солдат у входа, en: Soldier at the entrance}
      - {ru: Единственный лентяй, en: The only lazy ant}
      - {ru: Няня тысячи малышей, en: Nanny to a thousand babies}
      - {ru: Строитель с хвоинкой, en: Builder with a pine needle}
      - {ru: Пастух тли, en: Greenfly farmer}
      - {ru: "Стрекоза, просится на зиму", en: Grasshopper asking to stay over}
      - {ru: "Червяк, ошибся туннелем", en: Worm in the wrong tunnel}
      - {ru: "Сапожник, шьёт всем по три пары", en: Cobbler making six shoes per ant}
  - id: beehive
    icon: beehive
    name: {ru: Пчелиный улей, en: Beehive}
    roles:
      - {ru: Королева пчёл, en: Queen bee}
      - {ru: "Разведчица, объясняет танцем", en: Scout who explains by dancing}
      - {ru: "Трутень, лежит на диване", en: Drone lying on the sofa}
      - {ru: Пчела с аллергией на пыльцу, en: Bee with hay fever}
      - {ru: "Строитель, любит шестиугольники", en: Builder who loves hexagons}
      - {ru: "Медведь, сунул лапу в дверь", en: Bear with a paw in the door}
      - {ru: Пасечник в шляпе с сеткой, en: Beekeeper in a veiled hat}
      - {ru: "Оса, выдаёт себя за свою", en: Wasp pretending to be a bee}
      - {ru: "Повар, весь липкий", en: Very sticky cook}
      - {ru: Учитель жужжания, en: Teacher of buzzing}
      - {ru: "Шмель, застрял в дверях", en: Bumblebee stuck in the doorway}
  - id: fridge
    icon: fridge
    name: {ru: В холодильнике, en: Inside the fridge}
    roles:
      - {ru: "Суп, стоит тут с понедельника", en: Soup that has been here all week}
      - {ru: "Сыр, от которого все отодвинулись", en: Cheese nobody will sit next to}
      - {ru: Последний кусок торта, en: The last slice of cake}
      - {ru: "Брокколи, которую никто не любит", en: Broccoli nobody loves}
      - {ru: Молоко с кислым настроением, en: Milk in a sour mood}
      - {ru: "Яйцо, боится упасть", en: Egg scared of falling}
      - {ru: "Лампочка, спит, пока закрыто", en: Light that naps with the door shut}
      - {ru: Мороженое с верхнего этажа, en: Ice cream from upstairs}
      - {ru: "Сосиска, прячется от кота", en: Sausage hiding from the cat}
      - {ru: Забытая половинка лимона, en: Forgotten half of a lemon}
      - {ru: "Кетчуп, стоит на голове", en: Ketchup standing on its head}
  - id: fish_tank
    icon: aquarium
    name: {ru: Аквариум, en: Fish tank}
    roles:
      - {ru: "Золотая рыбка, всё забывает", en: Goldfish who forgets everything}
      - {ru: "Улитка, моет стёкла", en: Snail cleaning the windows}
      - {ru: "Сомик, лежит на дне", en: Catfish lying on the bottom}
      - {ru: "Кот, просто смотрит", en: Cat who is only watching}
      - {ru: Пластмассовый водолаз, en: Plastic diver}
      - {ru: "Краб, хозяин замка", en: Crab who owns the castle}
      - {ru: "Малёк, считает себя акулой", en: Tiddler who thinks it is a shark}
      - {ru: "Ребёнок, стучит по стеклу", en: Child tapping on the glass}
      - {ru: Хозяин с сачком, en: Owner with a little net}
      - {ru: Новенькая рыбка из пакета, en: "New fish, fresh out of the bag"}
      - {ru: "Черепашка, мечтает о море", en: Turtle dreaming of the sea}
  - id: pillow_fort
    icon: pillow
    name: {ru: Крепость из подушек, en: Pillow fort}
    roles:
      - {ru: Король в одеяле, en: Ruler in a blanket cape}
      - {ru: "Строитель, держит крышу головой", en: Builder holding up the roof}
      - {ru: Хранитель фонарика, en: Keeper of the torch}
      - {ru: "Кот, прыгает сверху", en: Cat jumping on the roof}
      - {ru: "Папа, ноги торчат наружу", en: Dad whose feet stick out}
      - {ru: "Мама, ищет, куда делся диван", en: Mum wondering where the sofa went}
      - {ru: Плюшевый заяц на посту, en: Toy rabbit on guard duty}
      - {ru: "Гость, крошит печеньем", en: Guest dropping biscuit crumbs}
      - {ru: "Младший брат, идёт на штурм", en: Little brother on the attack}
      - {ru: "Часовой, уснул на мягком", en: Sentry who got too comfy}
      - {ru: "Робот-пылесос, таранит стену", en: Robot vacuum ramming the wall}
  - id: cinderella_ball
    icon: high-heel
    name: {ru: Бал Золушки, en: Cinderella’s ball}
    roles:
      - {ru: "Золушка, смотрит на часы", en: "Cinderella, watching the clock"}
      - {ru: "Принц, плохо запоминает лица", en: Prince who is bad with faces}
      - {ru: Фея с уставшей палочкой, en: Fairy with a worn-out wand}
      - {ru: "Кучер, ещё утром был крысой", en: Coach driver who used to be a rat}
      - {ru: "Мачеха, всем недовольна", en: Stepmother who likes nothing}
      - {ru: Сестра в тесных туфлях, en: Stepsister in tight shoes}
      - {ru: "Король, хочет спать", en: King who wants to go to bed}
      - {ru: "Часовщик, может всё задержать", en: Clock keeper holding back midnight}
      - {ru: "Повар, присматривается к карете", en: Cook eyeing up the pumpkin}
      - {ru: "Музыкант, играет вальс", en: Musician playing the waltz}
      - {ru: "Стражник, нашёл туфельку", en: Guard who found a slipper}
  - id: pizzeria
    icon: full-pizza
    name: {ru: Пиццерия, en: Pizzeria}
    roles:
      - {ru: "Повар, запустил тесто в потолок", en: Chef with dough on the ceiling}
      - {ru: Курьер на самокате, en: Courier on a scooter}
      - {ru: Любитель ананасов, en: Pineapple fan}
      - {ru: "Привереда, выковыривает оливки", en: Fussy eater picking off olives}
      - {ru: Главный по тёрке для сыра, en: Cheese grater in chief}
      - {ru: Официант с пятью тарелками, en: Waiter carrying five plates}
      - {ru: "Папа, доедает корочки", en: Dad finishing the crusts}
      - {ru: "Математик, делит на семерых", en: Maths whizz slicing for seven}
      - {ru: "Помощник, плачет от лука", en: Helper crying over onions}
      - {ru: "Торопыга, обжёг язык", en: Hasty eater with a burnt tongue}
      - {ru: "Мышонок, пришёл на запах", en: Mouse who followed the smell}
  - id: snowball_fight
    icon: snowman
    name: {ru: Битва снежками, en: Snowball fight}
    roles:
      - {ru: Командир снежной крепости, en: Commander of the snow fort}
      - {ru: Лепщик снарядов, en: Maker of the ammunition}
      - {ru: Снайпер в мокрых варежках, en: Sharpshooter in soggy mittens}
      - {ru: "Снеговик, ни за кого не играет", en: Snowman who is not taking sides}
      - {ru: "Прохожий, получил по шапке", en: Passer-by hit on the hat}
      - {ru: "Пёс, ловит всё на лету", en: Dog catching every throw}
      - {ru: "Малыш, ест боеприпасы", en: Toddler eating the ammunition}
      - {ru: Разведчик в сугробе, en: Scout hiding in a snowdrift}
      - {ru: Дворник с большой лопатой, en: Neighbour with a big shovel}
      - {ru: Боец со снегом за шиворотом, en: Fighter with snow down the neck}
      - {ru: "Бабушка, бросает лучше всех", en: Granny with the best aim}
  - id: school_bag
    icon: school-bag
    name: {ru: В школьном рюкзаке, en: Inside a school bag}
    roles:
      - {ru: "Дневник, хранит страшную тайну", en: Report card with a dark secret}
      - {ru: "Бутерброд, лежит с сентября", en: "Sandwich, here since September"}
      - {ru: "Ластик, весь покусанный", en: Eraser covered in bite marks}
      - {ru: "Ручка, которая потекла", en: Pen that has sprung a leak}
      - {ru: Самый тяжёлый учебник, en: The heaviest textbook}
      - {ru: "Домашка, так и не сделанная", en: Homework that never got done}
      - {ru: Одинокий кед, en: Lonely gym shoe}
      - {ru: "Циркуль, всех колет", en: Compass that pricks everyone}
      - {ru: "Ключи, прячутся на самом дне", en: Keys hiding at the very bottom}
      - {ru: Записка для родителей, en: Crumpled letter for the parents}
      - {ru: Жук в спичечном коробке, en: Beetle in a matchbox}
  - id: moon_trip
    icon: moon
    name: {ru: Полёт на Луну, en: Trip to the Moon}
    roles:
      - {ru: "Капитан, считает задом наперёд", en: Captain who counts backwards}
      - {ru: "Космонавт, у которого чешется нос", en: Astronaut with an itchy nose}
      - {ru: "Повар, ловит летающий суп", en: Cook chasing the floating soup}
      - {ru: Собака в скафандре, en: Dog in a spacesuit}
      - {ru: "Мышь, надеется на сыр", en: Mouse hoping it is made of cheese}
      - {ru: Водитель лунохода, en: Moon buggy driver}
      - {ru: Робот-помощник, en: Helpful robot}
      - {ru: "Учёный, собирает камешки", en: Scientist collecting pebbles}
      - {ru: "Инопланетянин, машет в окно", en: Alien waving at the window}
      - {ru: "Турист, прыгает выше всех", en: Tourist jumping the highest}
      - {ru: "Растяпа, забыл флаг дома", en: Explorer who left the flag at home}
  - id: dinosaur_valley
    icon: diplodocus
    name: {ru: Долина динозавров, en: Dinosaur valley}
    roles:
      - {ru: "Тираннозавр, не может почесаться", en: T. rex who cannot reach an itch}
      - {ru: "Диплодок, ест верхушки деревьев", en: Diplodocus eating the treetops}
      - {ru: "Птеродактиль, учится летать", en: Pterodactyl learning to fly}
      - {ru: "Малыш, только что из яйца", en: Baby just out of the egg}
      - {ru: "Трицератопс, застрял рогами", en: Triceratops with its horns stuck}
      - {ru: Учёный из будущего, en: Scientist from the future}
      - {ru: "Раптор, играет в догонялки", en: Raptor who wants to play tag}
      - {ru: "Стегозавр, долго думает", en: Stegosaurus thinking very slowly}
      - {ru: "Мама, сторожит гнездо", en: Mum guarding the nest}
      - {ru: Стрекоза размером с кошку, en: Dragonfly as big as a cat}
      - {ru: "Черепаха, переживёт всех", en: Turtle who will outlast them all}
  - id: bathtub
    icon: bathtub
    name: {ru: Ванна с пеной, en: Bubble bath}
    roles:
      - {ru: "Резиновый утёнок, тут главный", en: Rubber duck in command}
      - {ru: "Мыло, всё время убегает", en: Soap that keeps escaping}
      - {ru: "Грязнуля, не хочет мыться", en: Grubby child who will not wash}
      - {ru: "Шампунь, обещал не щипать", en: Shampoo that promised not to sting}
      - {ru: "Мама, вся в брызгах", en: "Mum, splashed all over"}
      - {ru: Капитан игрушечного кораблика, en: Captain of the toy boat}
      - {ru: "Мочалка, любит щекотаться", en: Sponge who loves to tickle}
      - {ru: "Пробка, держится из последних сил", en: Plug holding on for dear life}
      - {ru: "Кот, поскользнулся на бортике", en: Cat who slipped off the edge}
      - {ru: Ныряльщик с бородой из пены, en: Diver with a bubble beard}
      - {ru: "Полотенце, ждёт обнимашек", en: Towel waiting for a hug}
  - id: dog_show
    icon: labrador-head
    name: {ru: Выставка собак, en: Dog show}
    roles:
      - {ru: Пудель с новой причёской, en: Poodle with a new hairdo}
      - {ru: Судья с сосиской в кармане, en: Judge with a sausage in a pocket}
      - {ru: "Такса, не берёт барьер", en: Dachshund facing a high jump}
      - {ru: "Хозяин, похож на своего бульдога", en: Owner who looks like the bulldog}
      - {ru: "Кот, переодетый собакой", en: Cat dressed up as a dog}
      - {ru: "Щенок, сгрыз медаль", en: Puppy who chewed the medal}
      - {ru: "Парикмахер, весь в шерсти", en: Groomer covered in fur}
      - {ru: "Дворняжка, умнее всех", en: Mongrel who is the cleverest here}
      - {ru: "Ребёнок, выпрашивает щенка", en: Child begging for a puppy}
      - {ru: "Огромный дог, всего боится", en: Great Dane scared of everything}
      - {ru: Фотограф с пищалкой, en: Photographer with a squeaky toy}
  - id: frog_pond
    icon: frog
    name: {ru: Лягушачий пруд, en: Frog pond}
    roles:
      - {ru: "Лягушка, ждёт принца", en: Frog waiting for a prince}
      - {ru: "Головастик, отрастил первую лапку", en: Tadpole with a brand-new leg}
      - {ru: "Цапля, притворяется камышом", en: Heron pretending to be a reed}
      - {ru: "Утка, пересчитывает утят", en: Duck counting her ducklings}
      - {ru: Подозрительно большой утёнок, en: Suspiciously large duckling}
      - {ru: "Рыбак, поймал сапог", en: Angler who caught a boot}
      - {ru: "Карась, ворует червяков", en: Fish who steals the bait}
      - {ru: Дирижёр вечернего кваканья, en: Conductor of the evening croaking}
      - {ru: "Комар, которого все ждут к обеду", en: Mosquito everyone wants for lunch}
      - {ru: "Бобр, строит плотину", en: Beaver building a dam}
      - {ru: "Ребёнок, пускает кораблик", en: Child sailing a paper boat}
