name: {ru: Родные места, en: Life in Russia}
locations:
  - id: dacha
    icon: watering-can
    name: {ru: Дача, en: Dacha}
    roles:
      - {ru: "Бабушка, командует грядками", en: Granny commanding the veg patch}
      - {ru: "Гость, которому обещали отдых", en: Guest who was promised a rest}
      - {ru: "Сосед, раздаёт кабачки", en: Neighbour giving away courgettes}
      - {ru: "Председатель, собирает взносы", en: Chairperson collecting the dues}
      - {ru: "Подросток, ловит сеть на яблоне", en: Teen up a tree for a signal}
      - {ru: "Дед, строит веранду с 1987 года", en: Grandpa fixing the roof since 1987}
      - {ru: Колорадский жук, en: Potato beetle}
      - {ru: Газонокосильщик в семь утра, en: Early riser with a lawnmower}
      - {ru: Закатчик сотой банки огурцов, en: Pickler on jar one hundred}
      - {ru: Оккупант гамака, en: Occupier of the hammock}
      - {ru: Продавец отборного навоза, en: Seller of premium manure}
  - id: suburban_train
    icon: railway
    name: {ru: Электричка, en: Commuter train}
    roles:
      - {ru: "Контролёр, идёт с хвоста", en: Inspector closing in from the rear}
      - {ru: "Заяц, бежит по платформе", en: Fare dodger changing carriages}
      - {ru: Дачник с рассадой на коленях, en: Gardener with a lap of seedlings}
      - {ru: Продавец чудо-овощерезок, en: Pedlar of miracle peelers}
      - {ru: "Баянист, один хит на все вагоны", en: Accordionist with a single hit}
      - {ru: "Машинист, объявляет неразборчиво", en: Driver mumbling the stops}
      - {ru: "Велосипедист, занял весь тамбур", en: Cyclist blocking the doors}
      - {ru: "Соня, едет до конечной", en: Sleepyhead who missed their stop}
      - {ru: "Пассажир, сидит на печке", en: Passenger sitting on the heater}
      - {ru: "Картёжник, каждый день в 7:12", en: "Card player on the daily 7:12"}
      - {ru: "Студент, везёт домой стирку", en: Student taking the laundry home}
  - id: services_centre
    icon: stamper
    name: {ru: МФЦ, en: Paperwork office}
    roles:
      - {ru: Специалист из окна № 14, en: Clerk at window 14}
      - {ru: Посетитель с талоном Ж-248, en: Visitor holding ticket Z-248}
      - {ru: "Хитрец, «мне только спросить»", en: "Sneak with “one quick question”"}
      - {ru: Владелец постиранного паспорта, en: Owner of a laundered passport}
      - {ru: Консультант у терминала, en: Helper at the ticket machine}
      - {ru: "Фотограф, никого не щадит", en: Merciless passport photographer}
      - {ru: Ходок за справкой о справке, en: Seeker of a form to get a form}
      - {ru: Жертва опечатки в фамилии, en: Victim of a misspelt surname}
      - {ru: Пенсионер с папкой на все случаи, en: Pensioner with every paper ever}
      - {ru: "Сисадмин, у которого висит база", en: IT tech whose system is down}
      - {ru: "Подросток, пришёл за паспортом", en: Teenager getting a first ID}
  - id: banya
    icon: full-wood-bucket-handle
    name: {ru: Баня, en: Bathhouse}
    roles:
      - {ru: Банщик с двумя вениками, en: Attendant with two birch whisks}
      - {ru: "Новичок, жмётся поближе к двери", en: Beginner on the bottom bench}
      - {ru: Любитель поддать ещё, en: Fanatic adding yet more steam}
      - {ru: "Иностранец, которому обещали спа", en: Tourist who expected a spa}
      - {ru: Ныряльщик в сугроб, en: Snowdrift diver}
      - {ru: Истопник с охапкой дров, en: Stoker with an armful of logs}
      - {ru: "Начальник, без галстука не узнать", en: "Boss, unrecognisable in a towel"}
      - {ru: Философ в войлочной шапке, en: Philosopher in a felt hat}
      - {ru: Гость в запотевших очках, en: Bather with steamed-up glasses}
      - {ru: Хранитель кваса и раков, en: Keeper of the cold drinks}
      - {ru: Традиционный гость 31 декабря, en: Regular who comes every New Year}
  - id: sleeper_carriage
    icon: sleeping-bag
    name: {ru: Плацкарт, en: Sleeper carriage}
    roles:
      - {ru: Проводник с подстаканниками, en: Attendant with six glasses of tea}
      - {ru: Пассажир с курицей в фольге, en: Passenger with a chicken in foil}
      - {ru: Обитатель боковушки у туалета, en: Holder of the bunk by the toilet}
      - {ru: "Великан, ноги в проходе", en: Giant with feet in the aisle}
      - {ru: "Бабушка, хочет поменяться полками", en: Granny angling to swap bunks}
      - {ru: Дембель с гитарой, en: Homebound soldier with a guitar}
      - {ru: "Попутчик, расскажет всю жизнь", en: Stranger telling a life story}
      - {ru: Тренер с детской командой, en: Coach with twenty young gymnasts}
      - {ru: "Храпун, слышен в трёх вагонах", en: Snorer heard three carriages away}
      - {ru: "Вахтовик, едет шестые сутки", en: Oil worker on day six of the trip}
      - {ru: Добытчик кипятка для лапши, en: Fetcher of water for noodles}
  - id: polyclinic
    icon: stethoscope
    name: {ru: Поликлиника, en: Local clinic}
    roles:
      - {ru: "Терапевт, семь минут на человека", en: GP with seven minutes a patient}
      - {ru: "Регистратор, потерял карточку", en: Receptionist who lost your file}
      - {ru: "Бабушка, в очереди с шести утра", en: Granny in the queue since six}
      - {ru: Пациент сразу в трёх очередях, en: Patient in three queues at once}
      - {ru: "Окулист, устал от «Ш» и «Б»", en: Optician sick of the top row}
      - {ru: "Студент, очень хочет справку", en: Student desperate for a sick note}
      - {ru: "Лаборант, «как комарик укусит»", en: Nurse promising a tiny scratch}
      - {ru: "Гардеробщик, без петельки не берёт", en: Cloakroom tyrant}
      - {ru: Посетитель в одной бахиле, en: Visitor in one shoe cover}
      - {ru: "Аптекарь, расшифровывает почерк", en: Chemist decoding the handwriting}
      - {ru: Здоровяк на диспансеризации, en: Patient in annoyingly good health}
  - id: minibus
    icon: surfer-van
    name: {ru: Маршрутка, en: Shared minibus}
    roles:
      - {ru: "Водитель, рулит и считает сдачу", en: Driver steering and making change}
      - {ru: "Пассажир, передаёт за проезд", en: Passenger passing fares forward}
      - {ru: "Тихоня, стесняется крикнуть", en: Rider too shy to call a stop}
      - {ru: Богач с пятитысячной, en: Rider with only a huge banknote}
      - {ru: "Баскетболист, едет стоя", en: "Basketball player, standing"}
      - {ru: "Болтун, слышный на весь салон", en: Passenger shouting into a phone}
      - {ru: "Новичок, хлопнул дверью", en: Newcomer who slammed the door}
      - {ru: Школьник с виолончелью, en: Pupil with a cello}
      - {ru: "Приезжий, «а до рынка идёт?»", en: Visitor unsure of the route}
      - {ru: "Друг водителя, едет даром", en: Driver’s friend in the front seat}
      - {ru: Пассажир с тремя десятками яиц, en: Shopper holding thirty eggs}
  - id: garages
    icon: home-garage
    name: {ru: Гаражи, en: Lock-up garages}
    roles:
      - {ru: "Мастер, чинит «Волгу» двадцать лет", en: Tinkerer 20 years into one repair}
      - {ru: "Сосед, у которого есть любой ключ", en: Neighbour with every spanner}
      - {ru: Сторож с тремя дворнягами, en: Watchman with three mongrels}
      - {ru: Барабанщик начинающей группы, en: Drummer in a brand-new band}
      - {ru: Хозяин погреба с соленьями, en: Owner of a cellar full of pickles}
      - {ru: "Школьник, прыгает по крышам", en: Kid jumping from roof to roof}
      - {ru: Беглец от генеральной уборки, en: Fugitive from spring cleaning}
      - {ru: "Изобретатель, строит самолёт", en: Inventor building an aeroplane}
      - {ru: Председатель кооператива, en: Head of the owners’ committee}
      - {ru: "Советчик, держит фонарик", en: Adviser holding the torch}
      - {ru: "Чудак, просто ставит машину", en: Oddball who just parks a car}
  - id: shashlik
    icon: barbecue
    name: {ru: Шашлыки на майские, en: May Day barbecue}
    roles:
      - {ru: Главный по мангалу, en: Supreme commander of the grill}
      - {ru: Автор секретного маринада, en: Author of the secret marinade}
      - {ru: Махальщик картонкой, en: Fanner of the coals}
      - {ru: Вегетарианец с шампиньоном, en: Vegetarian with one mushroom}
      - {ru: "Растяпа, забыл мясо дома", en: Friend who left the meat at home}
      - {ru: Диджей из багажника, en: DJ working from a car boot}
      - {ru: "Критик, «уже пора переворачивать»", en: Critic who says it needs turning}
      - {ru: Пёс с самыми грустными глазами, en: Dog with the saddest eyes}
      - {ru: "Бадминтонист, ищет волан", en: Badminton player with no shuttle}
      - {ru: Нарезчик огурцов на коленке, en: Salad maker using a lap as a table}
      - {ru: "Оптимист, «дождь сейчас пройдёт»", en: Optimist sure the rain will pass}
  - id: ice_fishing
    icon: fishing-pole
    name: {ru: Зимняя рыбалка, en: Ice fishing}
    roles:
      - {ru: Ветеран в трёх тулупах, en: Veteran in three sheepskin coats}
      - {ru: "Новичок, поймал больше всех", en: Beginner outfishing everyone}
      - {ru: Бурильщик двадцатой лунки, en: Driller of hole number twenty}
      - {ru: "Хвастун, «вот такая сорвалась!»", en: "Angler whose fish was “this big”"}
      - {ru: "Спасатель, снимает всех со льдины", en: "Rescuer, here again like last week"}
      - {ru: "Рыбак, утопил телефон", en: Angler whose phone went under}
      - {ru: Хранитель термоса, en: Guardian of the flask}
      - {ru: Продавец мотыля, en: Bait seller}
      - {ru: Рыбинспектор на снегоходе, en: Warden on a snowmobile}
      - {ru: "Морж, ищет прорубь пошире", en: Ice swimmer after a wider hole}
      - {ru: "Окунь, смеётся снизу", en: Perch laughing from below}
  - id: mushroom_forest
    icon: mushrooms
    name: {ru: Грибной лес, en: Mushroom picking}
    roles:
      - {ru: "Грибник, скрывает свои места", en: Picker with secret spots}
      - {ru: Новичок с корзиной поганок, en: Novice with a basket of toadstools}
      - {ru: "Потеряшка, кричит «ау»", en: "Straggler shouting “hello?”"}
      - {ru: "Бабушка, видит белые сквозь мох", en: Granny who sees through moss}
      - {ru: Горожанин с определителем, en: Townie with an identification app}
      - {ru: "Клещ, ждёт попутчика", en: Tick waiting for a lift}
      - {ru: "Ребёнок, весь в чернике", en: Child covered in bilberries}
      - {ru: "Лесник, выводит всех к дороге", en: Forester leading everyone out}
      - {ru: Фотограф мухоморов, en: Photographer of fly agarics}
      - {ru: "Конкурент, встал на час раньше", en: Rival who got up an hour earlier}
      - {ru: "Медведь, просто ест малину", en: Bear minding its own raspberries}
  - id: new_year_table
    icon: champagne-cork
    name: {ru: Новогодний стол, en: New Year’s Eve dinner}
    roles:
      - {ru: Нарезчик тазика оливье, en: Chopper of a bucket of salad}
      - {ru: "Страж икры, «это на Новый год»", en: Guard of the caviar till midnight}
      - {ru: Дед Мороз с голосом соседа, en: Santa with the neighbour’s voice}
      - {ru: "Ребёнок, клянётся не уснуть", en: Child sworn to stay awake}
      - {ru: "Кот, идёт на штурм ёлки", en: Cat storming the tree}
      - {ru: Стрелок пробкой по люстре, en: Guest aiming a cork at the lamp}
      - {ru: "Гость, жжёт бумажку с желанием", en: Guest burning a written wish}
      - {ru: Тётя с вопросами о личном, en: Aunt with personal questions}
      - {ru: Чистильщик мандаринов, en: Tangerine peeler}
      - {ru: "Телезритель, ругает все каналы", en: Viewer who hates every channel}
      - {ru: "Гость, перепутал город", en: Guest in the wrong city entirely}
  - id: pickup_point
    icon: cardboard-box-closed
    name: {ru: Пункт выдачи, en: Parcel pick-up point}
    roles:
      - {ru: "Сотрудник, пропал среди коробок", en: Clerk lost among the boxes}
      - {ru: "Модник, примеряет сорок вещей", en: Shopper trying on forty things}
      - {ru: "Клиент, не помнит, что заказывал", en: Customer unsure what they ordered}
      - {ru: Муж со скриншотом кода, en: Spouse sent with a screenshot}
      - {ru: "Водитель, привёз ещё триста", en: Driver with 300 more parcels}
      - {ru: Жертва красивой фотографии, en: Victim of a flattering photo}
      - {ru: Автор отзывов на одну звезду, en: Writer of one-star reviews}
      - {ru: "Клиент, пришёл за байдаркой пешком", en: Customer carrying a kayak home}
      - {ru: Клиент с севшим телефоном, en: Customer with a dead phone}
      - {ru: "Владелец точки, боится штрафов", en: Owner living in fear of fines}
      - {ru: "Ребёнок, лопает пупырку", en: Child popping the bubble wrap}
  - id: residents_meeting
    icon: vote
    name: {ru: Собрание жильцов, en: Residents’ meeting}
    roles:
      - {ru: Старший по дому с папкой, en: Chairperson with a thick folder}
      - {ru: Борец за шлагбаум, en: Campaigner for a car barrier}
      - {ru: Противник вообще всего, en: Opponent of absolutely everything}
      - {ru: Тот самый сосед с перфоратором, en: That neighbour with the drill}
      - {ru: Посланец управляющей компании, en: Envoy of the management company}
      - {ru: "Жилец первого этажа, враг лифта", en: Miser who won’t pay for the lift}
      - {ru: Админ домового чата, en: Admin of the building’s chat}
      - {ru: "Должник, прячется за спинами", en: Debtor hiding at the back}
      - {ru: Создатель лебедей из шин, en: Maker of swans from old tyres}
      - {ru: "Квартирант, пришёл из любопытства", en: Tenant here for the drama}
      - {ru: Покровитель подвальных котов, en: Patron of the basement cats}
  - id: renovation
    icon: paint-roller
    name: {ru: Ремонт в квартире, en: Flat renovation}
    roles:
      - {ru: "Мастер, «кто вам так делал?»", en: "Builder asking “who did this?”"}
      - {ru: "Хозяин, живёт на раскладушке", en: Owner living on a camp bed}
      - {ru: "Дизайнер, хочет снести несущую", en: Designer eyeing a supporting wall}
      - {ru: "Плиточник, пропал с авансом", en: Tiler who vanished with the cash}
      - {ru: "Электрик, проверяет пальцем", en: Electrician testing by finger}
      - {ru: "Сосед снизу, у него капает", en: Dripped-on downstairs neighbour}
      - {ru: "Родственник, клеит обои за еду", en: Relative wallpapering for food}
      - {ru: "Сантехник, перекрыл весь стояк", en: Plumber who shut off all the water}
      - {ru: "Свекровь, выбрала бы другой цвет", en: In-law who prefers another colour}
      - {ru: "Сметчик, умножает на три", en: Estimator multiplying by three}
      - {ru: "Кот, теперь белый", en: Cat who is now white}
  - id: student_dorm
    icon: fast-noodles
    name: {ru: Общага, en: Student dorm}
    roles:
      - {ru: "Вахтёр, после 23:00 не пускает", en: Doorkeeper with an 11 pm curfew}
      - {ru: Первокурсник с маминым вареньем, en: Fresher with jam from home}
      - {ru: "Вечный студент, девятый год тут", en: Undergraduate in their ninth year}
      - {ru: "Комендант, ищет чайники", en: Warden hunting illegal kettles}
      - {ru: "Гость, влез по простыне", en: Guest who climbed in by bedsheet}
      - {ru: "Отличник, даёт списать за еду", en: Swot renting out notes for food}
      - {ru: "Кулинар, жарит на утюге", en: Cook frying on an iron}
      - {ru: "Геймер, не видел утра с сентября", en: Gamer who has given up mornings}
      - {ru: Владелец единственной сковородки, en: Owner of the only frying pan}
      - {ru: "Иностранец, учит не те слова", en: Exchange student learning slang}
      - {ru: "Таракан, местный старожил", en: Cockroach with seniority}
  - id: sanatorium
    icon: water-fountain
    name: {ru: Санаторий, en: Health resort}
    roles:
      - {ru: "Врач, прописывает прогулки", en: Doctor prescribing walks}
      - {ru: "Отдыхающий, весь в лечебной грязи", en: Guest coated in healing mud}
      - {ru: Оператор душа Шарко, en: Operator of the therapy hose}
      - {ru: "Диетолог, выдаёт кефир в девять", en: Dietitian serving kefir at nine}
      - {ru: "Звезда танцев для тех, кому за 60", en: Star of the over-60s dance}
      - {ru: Массовик с баяном, en: Entertainer with an accordion}
      - {ru: "Айтишник, выгорел в 25", en: Coder burnt out at 25}
      - {ru: Ценитель воды с запахом яиц, en: Connoisseur of eggy water}
      - {ru: Герой курортного романа, en: Lead in a holiday romance}
      - {ru: Беглец за чебуреком, en: Escapee in search of fried food}
      - {ru: Ходок с лыжными палками, en: Walker with Nordic poles}
  - id: food_market
    icon: kitchen-scale
    name: {ru: Рынок, en: Street market}
    roles:
      - {ru: Мясник с огромным топором, en: Butcher with a huge cleaver}
      - {ru: Бабушка с пучком укропа, en: Granny with a bunch of dill}
      - {ru: "Покупатель, наелся на пробах", en: Shopper full up on samples}
      - {ru: "Продавец, «вам очень идёт»", en: Seller who swears it suits you}
      - {ru: "Школьник, мерит джинсы на картонке", en: Kid trying on jeans in the open}
      - {ru: "Пасечник, лечит мёдом всё", en: Beekeeper with honey for all ills}
      - {ru: "Грузчик, кричит «дорогу!»", en: "Porter yelling “mind your backs!”"}
      - {ru: Скептик со своим безменом, en: Sceptic with pocket scales}
      - {ru: Торговец арбузами, en: Watermelon seller}
      - {ru: Разносчик чая и беляшей, en: Trolley vendor of tea and pies}
      - {ru: Кот при рыбном ряде, en: Resident cat of the fish stalls}
  - id: canteen
    icon: ladle
    name: {ru: Столовая, en: Canteen}
    roles:
      - {ru: "Повар, хранит тайну котлеты", en: Cook who knows what is in the stew}
      - {ru: "Раздатчик, «вам с подливой?»", en: "Server asking “gravy with that?”"}
      - {ru: "Кассир, видит масло под пюре", en: Cashier who spots hidden butter}
      - {ru: "Студент, берёт хлеб и гарнир", en: Student ordering bread and rice}
      - {ru: "Тугодум, держит всю очередь", en: Ditherer holding up the queue}
      - {ru: Директор завода с подносом, en: Factory boss with a tray}
      - {ru: Ловец фруктов из компота, en: Diner fishing fruit out of a drink}
      - {ru: "Уборщик, «ноги поднимите»", en: "Cleaner saying “lift your feet”"}
      - {ru: Наглец со своим контейнером, en: Rebel with a packed lunch}
      - {ru: "Завсегдатай, ждёт рыбного дня", en: Regular who lives for fish day}
      - {ru: Резчик салфеток на четыре части, en: Cutter of napkins into quarters}
  - id: cleanup_day
    icon: rake
    name: {ru: Субботник, en: Spring clean-up day}
    roles:
      - {ru: Активист с мегафоном, en: Organiser with a megaphone}
      - {ru: "Депутат, держит грабли для фото", en: Councillor posing with a rake}
      - {ru: Доброволец по приказу, en: Volunteer under orders}
      - {ru: "Маляр, белит всё, что стоит", en: Painter whitewashing everything}
      - {ru: "Завхоз, пересчитывает перчатки", en: Storekeeper counting the gloves}
      - {ru: "Ребёнок, прыгает в кучу листьев", en: Child diving into the leaf pile}
      - {ru: "Дворник, впервые отдыхает", en: Caretaker enjoying a day off}
      - {ru: Мастер опираться на лопату, en: Expert at leaning on a shovel}
      - {ru: Садовод с саженцем, en: Gardener with a sapling}
      - {ru: "Счастливчик, нашёл свои ключи", en: Finder of keys lost last autumn}
      - {ru: "Сосед, руководит с балкона", en: Neighbour directing from a balcony}
  - id: maslenitsa
    icon: heraldic-sun
    name: {ru: Масленица, en: Pancake festival}
    roles:
      - {ru: "Пекарь, у которого всё комом", en: Cook whose pancakes all flop}
      - {ru: "Чучело, что-то подозревает", en: Straw effigy growing suspicious}
      - {ru: "Смельчак, лезет на столб", en: Daredevil climbing the icy pole}
      - {ru: Скоморох с бубенцами, en: Jester with bells on}
      - {ru: Едок на тридцатом блине, en: Eater on pancake thirty}
      - {ru: "Пожарный, не любит этот день", en: Firefighter who dreads this day}
      - {ru: Кучер тройки, en: Driver of a three-horse sleigh}
      - {ru: Чемпион по перетягиванию каната, en: Tug-of-war captain}
      - {ru: Заводила хоровода, en: Leader of the circle dance}
      - {ru: Хозяин самовара, en: Keeper of the samovar}
      - {ru: "Худеющий, пришёл понюхать", en: Dieter here just for the smell}
  - id: village_disco
    icon: boombox
    name: {ru: Сельская дискотека, en: Village disco}
    roles:
      - {ru: Диджей с одной кассетой, en: DJ with a single cassette}
      - {ru: "Кавалер, приехал на тракторе", en: Farmhand who came by tractor}
      - {ru: Городской гость в белых кедах, en: City cousin in white trainers}
      - {ru: "Завклубом, выключит свет в десять", en: Caretaker pulling the plug at ten}
      - {ru: Задира из соседнего села, en: Troublemaker from the next village}
      - {ru: "Скромник, подпирает стену", en: Wallflower holding up the wall}
      - {ru: "Участковый, всем родня", en: Constable related to everyone}
      - {ru: "Доярка, ей вставать в четыре", en: Milkmaid who has to be up at four}
      - {ru: "Бабушка, запоминает, кто с кем", en: Granny noting who is with whom}
      - {ru: Король медленного танца, en: Master of the slow dance}
      - {ru: "Коза, зашла на музыку", en: Goat who came for the music}
  - id: state_exam
    icon: checklist
    name: {ru: ЕГЭ, en: Final school exam}
    roles:
      - {ru: "Медалист, забыл своё имя", en: Top pupil who forgot their name}
      - {ru: Выпускник со шпаргалкой в носке, en: Pupil with notes in a sock}
      - {ru: "Наблюдатель, умирает от скуки", en: Invigilator dying of boredom}
      - {ru: Охранник с металлоискателем, en: Guard with a metal detector}
      - {ru: "Родитель, молится у забора", en: Parent praying at the fence}
      - {ru: "Везунчик, отвечает наугад", en: Lucky guesser}
      - {ru: Медик с валерьянкой, en: Nurse with smelling salts}
      - {ru: "Техник, у которого зажевало бланки", en: Technician with a jammed printer}
      - {ru: "Сосед, шуршит шоколадкой", en: Neighbour rustling a chocolate bar}
      - {ru: "Репетитор, волнуется за гонорар", en: Tutor with a reputation at stake}
      - {ru: Владелец ручки не того цвета, en: Owner of the wrong colour of pen}
  - id: parents_evening
    icon: discussion
    name: {ru: Родительское собрание, en: Parents’ evening}
    roles:
      - {ru: Классный руководитель без сил, en: Exhausted form teacher}
      - {ru: "Казначей, собирает на шторы", en: Treasurer collecting for curtains}
      - {ru: "Папа, не уверен, что класс тот", en: Dad unsure it is the right class}
      - {ru: Мама непризнанного гения, en: Mother of a misunderstood genius}
      - {ru: "Родитель хулигана, сидит тихо", en: "Bully’s parent, keeping very quiet"}
      - {ru: "Бабушка, всё конспектирует", en: Granny taking full notes}
      - {ru: "Старший брат, изображает отца", en: Big brother posing as Dad}
      - {ru: "Математик, зашёл пожаловаться", en: Maths teacher here to complain}
      - {ru: Автор голосовых в общем чате, en: Sender of group-chat voice notes}
      - {ru: "Великан, застрял за партой", en: Tall parent wedged in a desk}
      - {ru: Автор поделок из шишек за сына, en: Parent who really did the project}
  - id: communal_flat
    icon: gas-stove
    name: {ru: Коммуналка, en: Communal flat}
    roles:
      - {ru: Составитель графика уборки, en: Author of the cleaning rota}
      - {ru: "Сосед, вешает замок на кастрюлю", en: Neighbour who padlocks the soup}
      - {ru: "Скрипач, репетирует по ночам", en: Violinist who practises at night}
      - {ru: Наследник бывших хозяев дома, en: Heir of the original owners}
      - {ru: "Жилец, час сидит в ванной", en: Lodger an hour into a bath}
      - {ru: Слухач со стаканом у стены, en: Listener with a glass to the wall}
      - {ru: Ребёнок на велосипеде в коридоре, en: Child cycling down the corridor}
      - {ru: "Риелтор, мечтает всех расселить", en: Agent trying to buy everyone out}
      - {ru: "Художник, ценит высокие потолки", en: Artist in love with the ceilings}
      - {ru: "Гость, нажал не тот звонок", en: Guest who rang the wrong doorbell}
      - {ru: "Кот, ест в семи комнатах", en: Cat fed in all seven rooms}
  - id: red_square
    icon: saint-basil-cathedral
    name: {ru: Красная площадь, en: Red Square}
    roles:
      - {ru: "Часовой, очень хочет чихнуть", en: Sentry who badly needs to sneeze}
      - {ru: Двойник Ленина на обеде, en: Lenin lookalike on a lunch break}
      - {ru: Турист в ушанке в июле, en: Tourist in a fur hat in July}
      - {ru: Часовщик при курантах, en: Keeper of the tower clock}
      - {ru: "Модница, застряла в брусчатке", en: Visitor in heels on the cobbles}
      - {ru: Продавец матрёшек, en: Seller of nesting dolls}
      - {ru: "Учитель, пересчитывает класс", en: Teacher counting heads again}
      - {ru: "Москвич, выгуливает родню", en: Muscovite showing relatives round}
      - {ru: Собиратель брошенных монеток, en: Gatherer of lucky coins}
      - {ru: Иностранный репортёр, en: Foreign correspondent}
      - {ru: "Приезжий, у которого час до поезда", en: Traveller with an hour to spare}
  - id: shawarma_stall
    icon: doner-kebab
    name: {ru: Ларёк с шаурмой, en: Kebab stall}
    roles:
      - {ru: "Мастер, заворачивает не глядя", en: Master who wraps without looking}
      - {ru: "Петербуржец, просит шаверму", en: Pedant correcting the spelling}
      - {ru: "Таксист, берёт «как обычно»", en: Cabbie having the usual}
      - {ru: Фитнес-тренер в капюшоне, en: Fitness coach in disguise}
      - {ru: Клиент в белой рубашке, en: Customer in a white shirt}
      - {ru: "Студент, считает мелочь", en: Student counting out coins}
      - {ru: "Герой, попросил поострее", en: Hero who asked for extra hot}
      - {ru: "Санинспектор, взял вторую", en: Health inspector having seconds}
      - {ru: Обзорщик с весами, en: Food vlogger with scales}
      - {ru: "Гость со свадьбы, не наелся", en: "Wedding guest, still hungry"}
      - {ru: "Дворовый пёс, ждёт, что упадёт", en: Stray dog waiting for a spill}
  - id: yard_hockey
    icon: hockey
    name: {ru: Хоккей во дворе, en: Backyard ice hockey}
    roles:
      - {ru: Вратарь в валенках, en: Goalie in felt boots}
      - {ru: Хозяин единственной шайбы, en: Owner of the only puck}
      - {ru: "Ветеран, «чуть не взяли в сборную»", en: Veteran who nearly went pro}
      - {ru: "Дворник, заливает лёд из шланга", en: Caretaker flooding the rink}
      - {ru: "Фигурист, мешает всем", en: Figure skater in everyone’s way}
      - {ru: "Мама, зовёт ужинать из окна", en: Mum yelling that dinner is ready}
      - {ru: "Новичок, тормозит о борт", en: Beginner using the fence to stop}
      - {ru: Нападающий без переднего зуба, en: Forward missing a front tooth}
      - {ru: "Сосед, зря тут припарковался", en: Neighbour who parked too close}
      - {ru: "Младший брат, назначен штангой", en: Little sibling used as a goalpost}
      - {ru: "Судья, подсуживает сыну", en: Referee with a child on the team}
  - id: porch_bench
    icon: park-bench
    name: {ru: Лавочка у подъезда, en: Bench by the doorway}
    roles:
      - {ru: "Бабушка, глава разведки", en: "Granny, head of intelligence"}
      - {ru: "Новый жилец, уже под подозрением", en: "New tenant, already a suspect"}
      - {ru: "Курьер, не знает кода домофона", en: Courier without the door code}
      - {ru: "Участковый, пришёл за сводкой", en: Constable here for a briefing}
      - {ru: "Подросток, опять без шапки", en: Teenager out without a hat again}
      - {ru: Кормилец всех голубей района, en: Feeder of pigeons}
      - {ru: Чемпион по семечкам, en: Sunflower seed champion}
      - {ru: "Ухажёр, ждёт с букетом второй час", en: Suitor with wilting flowers}
      - {ru: "Родитель, качает коляску", en: Parent rocking a pram}
      - {ru: "Растяпа в тапках, захлопнул дверь", en: Resident locked out in slippers}
      - {ru: Расклейщик объявлений, en: Stranger sticking up flyers}
  - id: country_village
    icon: cow
    name: {ru: Деревня у бабушки, en: Granny’s village}
    roles:
      - {ru: "Бабушка, уверена, что вы похудели", en: Granny sure you have lost weight}
      - {ru: "Внук, сослан на всё лето", en: Grandchild exiled for the summer}
      - {ru: "Дед, спит на печке", en: Grandpa asleep on the stove}
      - {ru: "Гусь, держит в страхе улицу", en: Goose who rules the street}
      - {ru: "Пастух, опять недосчитался", en: Cowherd one cow short}
      - {ru: Продавец автолавки, en: Driver of the mobile shop}
      - {ru: "Сосед, знает всё через забор", en: Neighbour peering over the fence}
      - {ru: Петух со сбитым будильником, en: Rooster in the wrong time zone}
      - {ru: "Удалёнщик, ушёл в сыровары", en: Coder turned cheesemaker}
      - {ru: Почтальон на велосипеде, en: Postie on a bicycle}
      - {ru: "Гость, утопил ведро в колодце", en: Guest who lost the well bucket}
