name: {ru: Будни, en: Everyday}
locations:
  - id: hospital
    icon: hospital
    name: {ru: Больница, en: Hospital}
    roles:
      - {ru: Хирург после ночной смены, en: Surgeon after a night shift}
      - {ru: Пациент с диагнозом из интернета, en: Patient who looked it up online}
      - {ru: "Интерн, боится крови", en: Junior doctor scared of blood}
      - {ru: Посетитель с апельсинами, en: Visitor eating the grapes}
      - {ru: "Анестезиолог, всё время зевает", en: Yawning anaesthetist}
      - {ru: Старожил шестой палаты, en: Longest resident of Ward Six}
      - {ru: Главврач перед проверкой, en: Chief doctor before an inspection}
      - {ru: "Повар, варит всё без соли", en: Cook who never salts anything}
      - {ru: "Симулянт, прячется от отчёта", en: Malingerer dodging a deadline}
      - {ru: "Рентгенолог, видит всех насквозь", en: Radiologist who sees through you}
      - {ru: Гонщик на каталке, en: Porter who races the trolleys}
  - id: school
    icon: teacher
    name: {ru: Школа, en: School}
    roles:
      - {ru: "Физрук, заменяет химию", en: PE teacher covering chemistry}
      - {ru: Отличник с первой четвёркой, en: Top pupil facing a first B}
      - {ru: Двоечник с отличной легендой, en: Pupil whose dog eats homework}
      - {ru: "Завуч, слышит сквозь стены", en: Deputy head who hears everything}
      - {ru: "Первоклассник, уже хочет на пенсию", en: First-year who wants to retire}
      - {ru: "Родитель, вызван к директору", en: Parent summoned by the head}
      - {ru: Охранник со сканвордом, en: Guard with a crossword}
      - {ru: "Трудовик, чинит всё", en: Woodwork teacher who fixes it all}
      - {ru: "Практикант, похож на ученика", en: Trainee mistaken for a pupil}
      - {ru: Новенький без сменки, en: New kid in the wrong shoes}
      - {ru: "Повар, автор той самой запеканки", en: Cook behind the mystery pie}
  - id: supermarket
    icon: shopping-cart
    name: {ru: Супермаркет, en: Supermarket}
    roles:
      - {ru: "Кассир, ждёт отмену", en: Cashier waiting for a supervisor}
      - {ru: Охотник за жёлтыми ценниками, en: Yellow-sticker hunter}
      - {ru: "Покупатель «только за хлебом»", en: Shopper who only came for bread}
      - {ru: "Ребёнок, лежит на полу", en: Toddler lying on the floor}
      - {ru: "Охранник, подозревает всех", en: Guard who suspects everyone}
      - {ru: Промоутер с сыром на шпажках, en: Giver of free cheese cubes}
      - {ru: Грузчик с башней из коробок, en: Stacker with a tower of boxes}
      - {ru: Тайный покупатель, en: Mystery shopper}
      - {ru: Жертва кассы самообслуживания, en: Victim of the self-checkout}
      - {ru: Читатель составов с лупой, en: Reader of every label}
      - {ru: Эксперт по стуку арбузов, en: Expert melon tapper}
  - id: office
    icon: office-chair
    name: {ru: Офис, en: Office}
    roles:
      - {ru: Начальник с идеей на пятницу, en: Boss with a Friday-evening idea}
      - {ru: "Стажёр, работает за опыт", en: Intern paid in experience}
      - {ru: "Сисадмин, советует перезагрузить", en: IT tech who says to restart it}
      - {ru: Бухгалтер в конце квартала, en: Accountant at quarter’s end}
      - {ru: Похититель чужих йогуртов, en: Thief of other people’s yoghurt}
      - {ru: "Кадровик, затевает тимбилдинг", en: HR plotting an away day}
      - {ru: "Удалёнщик, впервые на месте", en: Remote worker on a first visit}
      - {ru: Хранитель пульта от кондиционера, en: Keeper of the air-con remote}
      - {ru: Коллега с рыбой в микроволновке, en: Colleague who microwaves fish}
      - {ru: "Курьер, ищет какую-то Лену", en: Courier looking for someone’s desk}
      - {ru: Сотрудник за день до отпуска, en: Employee one day from a holiday}
  - id: gym
    icon: weight-lifting-up
    name: {ru: Спортзал, en: Gym}
    roles:
      - {ru: "Тренер, «ещё два разочка»", en: "Trainer who says “just two more”"}
      - {ru: Новичок с новогодним обещанием, en: Beginner with a resolution}
      - {ru: "Качок, пропускает день ног", en: Lifter who skips leg day}
      - {ru: Блогер у зеркала, en: Influencer at the mirror}
      - {ru: "Пенсионер, сильнее всех", en: Pensioner who outlifts everyone}
      - {ru: Продавец годовых абонементов, en: Seller of annual memberships}
      - {ru: "Клиент, ходит только в душ", en: Member who only uses the shower}
      - {ru: "Советчик, которого не просили", en: Giver of unwanted advice}
      - {ru: "Бегун, смотрит третью серию", en: Runner on episode three}
      - {ru: "Атлет, кричит на весь этаж", en: Athlete who grunts very loudly}
      - {ru: "Уборщик, двигает гири одной левой", en: Cleaner who shifts the big weights}
  - id: hair_salon
    icon: scissors
    name: {ru: Парикмахерская, en: Hair salon}
    roles:
      - {ru: "Мастер, знает все сплетни", en: Stylist who knows all the gossip}
      - {ru: "Клиент, просит «только кончики»", en: Client who wants just a trim}
      - {ru: Ученик с первой машинкой, en: Trainee with brand-new clippers}
      - {ru: "Колорист, скрывает панику", en: Colourist hiding the panic}
      - {ru: Жертва домашней чёлки, en: Victim of a home-made fringe}
      - {ru: Ребёнок со жвачкой в волосах, en: Child with gum in their hair}
      - {ru: "Клиент в фольге, забыт на час", en: Client forgotten under the dryer}
      - {ru: "Администратор, «всё занято до мая»", en: Receptionist with no free slots}
      - {ru: Лысый завсегдатай, en: Bald regular}
      - {ru: Мастер маникюра и психолог, en: Manicurist and therapist}
      - {ru: Гость с фото кинозвезды, en: Walk-in with a film star’s photo}
  - id: cinema
    icon: popcorn
    name: {ru: Кинотеатр, en: Cinema}
    roles:
      - {ru: "Зритель, знает концовку", en: Viewer who knows the ending}
      - {ru: Продавец золотого попкорна, en: Seller of gold-priced popcorn}
      - {ru: Романтик с последнего ряда, en: Romantic in the back row}
      - {ru: "Критик, заранее недоволен", en: Critic who already hates it}
      - {ru: Опоздавший с местом в центре, en: Latecomer with a middle seat}
      - {ru: "Киномеханик, видит это в сотый раз", en: Projectionist on viewing no. 100}
      - {ru: Контрабандист с курицей в сумке, en: Smuggler of a whole roast chicken}
      - {ru: "Родитель, спит на мультике", en: Parent asleep at the cartoon}
      - {ru: Билетёр с фонариком, en: Usher with a torch}
      - {ru: "Фанат, ждёт сцену после титров", en: Fan sitting through the credits}
      - {ru: Двухметровый зритель впереди, en: Very tall person in front}
  - id: coffee_shop
    icon: coffee-cup
    name: {ru: Кофейня, en: Coffee shop}
    roles:
      - {ru: "Бариста, путает все имена", en: Barista who misspells every name}
      - {ru: Фрилансер с одной чашкой на день, en: Freelancer on one cup all day}
      - {ru: "Гость, хочет «просто кофе»", en: "Customer who wants “just a coffee”"}
      - {ru: Стартапер в поисках инвестора, en: Founder hunting for an investor}
      - {ru: Писатель на первой странице, en: Novelist still on page one}
      - {ru: Охотник за розеткой, en: Hunter for a free socket}
      - {ru: "Гурман, чует нотки чернослива", en: Snob detecting notes of prune}
      - {ru: Жертва свидания вслепую, en: Half of a blind date}
      - {ru: "Кондитер, встаёт в четыре утра", en: Baker who gets up at four}
      - {ru: "Прохожий, пережидает дождь", en: Passer-by waiting out the rain}
      - {ru: Фотограф остывшего капучино, en: Photographer of cold cappuccino}
  - id: wedding
    icon: linked-rings
    name: {ru: Свадьба, en: Wedding}
    roles:
      - {ru: Тамада с конкурсами, en: Host with party games}
      - {ru: Невеста с планом по минутам, en: Bride with a spreadsheet}
      - {ru: "Жених, учит имена родни", en: Groom learning the in-laws’ names}
      - {ru: "Свидетель, не может найти кольца", en: Witness who cannot find the rings}
      - {ru: "Тёща, пока держится", en: "Mother-in-law, holding it together"}
      - {ru: "Фотограф, командует всеми", en: Photographer bossing everyone}
      - {ru: "Гость, которого никто не знает", en: Guest nobody recognises}
      - {ru: Родственник с тостом в стихах, en: Relative with a rhyming speech}
      - {ru: Ловец букета со стажем, en: Veteran bouquet catcher}
      - {ru: Ребёнок под столом, en: Child under the table}
      - {ru: "Кондитер, не дышит на торт", en: Baker guarding five tiers}
  - id: traffic_jam
    icon: traffic-lights-red
    name: {ru: Пробка, en: Traffic jam}
    roles:
      - {ru: "Таксист, вообще-то бизнесмен", en: Cabbie with a business on the side}
      - {ru: "Пассажир, опаздывает на рейс", en: Passenger missing a flight}
      - {ru: "Водитель, поёт во весь голос", en: Driver singing at full volume}
      - {ru: "Ребёнок, «а мы скоро приедем?»", en: "Child asking “are we there yet?”"}
      - {ru: Хитрец на обочине, en: Sneak on the hard shoulder}
      - {ru: "Регулировщик, машет от отчаяния", en: Traffic officer waving in despair}
      - {ru: Злорадный велосипедист, en: Gloating cyclist}
      - {ru: Курьер с тающим мороженым, en: Courier with melting ice cream}
      - {ru: "Дальнобойщик, варит суп", en: Trucker making soup}
      - {ru: "Дорожный рабочий, причина всего", en: Road worker who caused it all}
      - {ru: "Новичок, заглох в левом ряду", en: Learner stalled in the fast lane}
  - id: stuck_lift
    icon: elevator
    name: {ru: Застрявший лифт, en: Stuck lift}
    roles:
      - {ru: Курьер с горячей пиццей, en: Courier with a hot pizza}
      - {ru: Сосед с мусорным пакетом, en: Neighbour taking out the rubbish}
      - {ru: "Паникёр, экономит воздух", en: Panicker rationing the air}
      - {ru: Диспетчер на обеде, en: Operator on a lunch break}
      - {ru: "Подросток, любит прыгать", en: Teenager who likes to jump}
      - {ru: Грузчик с половиной дивана, en: Mover with half a sofa}
      - {ru: "Собачник, не успел на прогулку", en: Owner of a dog that needs to go}
      - {ru: "Механик, «уже выезжаю»", en: "Engineer who is “on the way”"}
      - {ru: Жилец со второго этажа, en: Resident only going up one floor}
      - {ru: "Психолог, собрал всех в круг", en: Therapist starting a group session}
      - {ru: Оптимист с гитарой, en: Optimist with a guitar}
  - id: vet_clinic
    icon: sitting-dog
    name: {ru: Ветклиника, en: Vet’s surgery}
    roles:
      - {ru: Ветеринар в свежих царапинах, en: Freshly scratched vet}
      - {ru: "Хозяин, дрожит сильнее пса", en: Owner more scared than the dog}
      - {ru: "Кот, которому обещали дачу", en: Cat who was promised a picnic}
      - {ru: "Лабрадор, съел носок", en: Labrador who ate a sock}
      - {ru: "Попугай, выдаёт семейные тайны", en: Parrot spilling family secrets}
      - {ru: "Ассистент, держит задние лапы", en: Assistant holding the back end}
      - {ru: Ребёнок с хомяком в банке, en: Child with a hamster in a box}
      - {ru: Владелец удава без удава, en: "Python owner, minus the python"}
      - {ru: Стоматолог для кроликов, en: Rabbit dentist}
      - {ru: Администратор с аллергией, en: Receptionist with allergies}
      - {ru: Черепаха с талоном на вчера, en: Tortoise here for yesterday’s slot}
  - id: dentist
    icon: tooth
    name: {ru: Стоматология, en: Dentist’s}
    roles:
      - {ru: "Врач, задаёт вопросы и сверлит", en: Dentist who expects answers}
      - {ru: Пациент с ватой за щекой, en: Patient full of cotton wool}
      - {ru: Ассистент со слюноотсосом, en: Assistant on suction}
      - {ru: "Трус, пропускает всех вперёд", en: Coward letting everyone go first}
      - {ru: "Подросток, снимает брекеты", en: Teenager losing the braces today}
      - {ru: "Хоккеист, постоянный клиент", en: Hockey player with a loyalty card}
      - {ru: "Администратор, оглашает счёт", en: Receptionist announcing the bill}
      - {ru: Любитель ирисок, en: Toffee enthusiast}
      - {ru: "Гигиенист, проповедует зубную нить", en: Hygienist who doubts you floss}
      - {ru: "Техник, лепит улыбки", en: Technician who builds smiles}
      - {ru: "Зубная фея, берёт оптом", en: Tooth fairy buying wholesale}
  - id: library
    icon: bookshelf
    name: {ru: Библиотека, en: Library}
    roles:
      - {ru: "Библиотекарь, кричит шёпотом", en: Librarian who shouts in whispers}
      - {ru: Должник с 1998 года, en: Borrower overdue since 1998}
      - {ru: Студент за ночь до экзамена, en: Student with an exam tomorrow}
      - {ru: "Поэт, подкладывает свой сборник", en: Poet planting their own book}
      - {ru: Читатель с хрустящими чипсами, en: Reader with very loud crisps}
      - {ru: "Профессор, спит над томом", en: Professor asleep on volume three}
      - {ru: Реставратор с клеем, en: Book mender with a glue pot}
      - {ru: "Школьник, ищет книгу потоньше", en: Pupil who wants the thinnest book}
      - {ru: Любитель бесплатного вайфая, en: Visitor here for the Wi-Fi}
      - {ru: "Вредитель, подчёркивает убийцу", en: Vandal who underlines the killer}
      - {ru: Глава и весь состав книжного клуба, en: Chair of a book club of two}
  - id: post_office
    icon: envelope
    name: {ru: Почта, en: Post office}
    roles:
      - {ru: Оператор единственного окна, en: Clerk at the only open window}
      - {ru: "Почтальон, знает всех собак", en: Postal worker who knows every dog}
      - {ru: Получатель без паспорта, en: Customer with no ID}
      - {ru: "Бабушка, шлёт внуку варенье", en: Granny posting jam}
      - {ru: Филателист на охоте, en: Stamp collector on the prowl}
      - {ru: "Грузчик, не верит в «хрупкое»", en: "Loader who laughs at “fragile”"}
      - {ru: "Клиент, заполняет пятый бланк", en: Customer on a fifth form}
      - {ru: Ребёнок с письмом Деду Морозу, en: Child with a letter to Santa}
      - {ru: "Сортировщик, читает любой почерк", en: Sorter who reads any handwriting}
      - {ru: Продавец с сорока посылками, en: Online seller with forty parcels}
      - {ru: "Романтик, пишет от руки", en: Romantic who still writes letters}
  - id: bank
    icon: bank
    name: {ru: Банк, en: Bank}
    roles:
      - {ru: "Кассир, считает чужие миллионы", en: Teller counting others’ millions}
      - {ru: Заёмщик на тридцать лет, en: Borrower signing up for 30 years}
      - {ru: Инкассатор с больной спиной, en: Cash courier with a bad back}
      - {ru: Клиент с ведром мелочи, en: Customer with a bucket of coins}
      - {ru: "Грабитель, взял талончик", en: Robber politely waiting in line}
      - {ru: Автор мелкого шрифта, en: Author of the small print}
      - {ru: "Пенсионер, не верит банкомату", en: Pensioner who distrusts the ATM}
      - {ru: "Управляющий, забыл код от сейфа", en: Manager who forgot the vault code}
      - {ru: Миллионер в трениках, en: Millionaire in a tracksuit}
      - {ru: Консультант с планом по кредиткам, en: Adviser pushing credit cards}
      - {ru: Ребёнок с разбитой копилкой, en: Child with a smashed piggy bank}
  - id: building_site
    icon: crane
    name: {ru: Стройка, en: Building site}
    roles:
      - {ru: "Прораб, обещает сдать к весне", en: Site boss promising it by spring}
      - {ru: "Крановщик, видит всё сверху", en: Crane driver who sees everything}
      - {ru: "Архитектор, не узнаёт проект", en: Architect who drew something else}
      - {ru: Сварщик с зайчиками в глазах, en: Welder seeing spots}
      - {ru: "Дольщик, навещает свой этаж", en: Buyer visiting a future flat}
      - {ru: Инспектор в чистой каске, en: Inspector in a spotless hard hat}
      - {ru: Каменщик с кривым глазомером, en: Bricklayer who does it by eye}
      - {ru: "Сторож, торгует цементом", en: Night guard selling the cement}
      - {ru: "Археолог, остановил все работы", en: Archaeologist halting all work}
      - {ru: "Сосед, не спит с прошлого года", en: Neighbour awake since last year}
      - {ru: "Кот, оставил след в бетоне", en: Cat who walked on the wet concrete}
  - id: car_repair
    icon: auto-repair
    name: {ru: Автосервис, en: Car repair shop}
    roles:
      - {ru: "Механик, цокает языком", en: "Mechanic with a long, sad sigh"}
      - {ru: "Клиент, изображает стук", en: Customer imitating the noise}
      - {ru: "Электрик, ищет один проводок", en: Electrician hunting one wire}
      - {ru: Ученик с лишними деталями, en: Apprentice with parts left over}
      - {ru: "Приёмщик, округляет вверх", en: Manager who always rounds up}
      - {ru: Владелец любимой развалюхи, en: Owner of a beloved wreck}
      - {ru: "Маляр, почти попал в цвет", en: Painter who nearly matched it}
      - {ru: Шиномонтажник в первый снег, en: Tyre fitter on the first snow day}
      - {ru: "Знаток, стоит над душой", en: Know-all watching every move}
      - {ru: Водитель эвакуатора, en: Tow-truck driver}
      - {ru: "Перекупщик, молодит пробег", en: Dealer winding back the mileage}
  - id: swimming_pool
    icon: pool-dive
    name: {ru: Бассейн, en: Swimming pool}
    roles:
      - {ru: "Тренер, никогда не мокнет", en: Coach who never gets wet}
      - {ru: "Спасатель, мечтает о подвиге", en: Lifeguard longing for a rescue}
      - {ru: "Пловец, бережёт причёску", en: Swimmer keeping their hair dry}
      - {ru: Новичок на краю вышки, en: Beginner frozen on the high board}
      - {ru: Звезда аквааэробики, en: Star of aqua aerobics}
      - {ru: Ребёнок в нарукавниках, en: Child in armbands}
      - {ru: Чемпион на медленной дорожке, en: Champion in the slow lane}
      - {ru: "Медик, требует справку", en: Nurse checking everybody’s feet}
      - {ru: Синхронист без пары, en: "Synchronised swimmer, solo"}
      - {ru: "Техник, щедрый на хлорку", en: Caretaker generous with chlorine}
      - {ru: Растяпа без ключа от шкафчика, en: Swimmer who lost the locker key}
  - id: karaoke
    icon: microphone
    name: {ru: Караоке, en: Karaoke bar}
    roles:
      - {ru: "Солист без слуха, но с душой", en: Tone-deaf singer with real feeling}
      - {ru: Звукорежиссёр в берушах, en: Sound engineer in earplugs}
      - {ru: "Гость, «я вообще не пою»", en: "Guest who “really doesn’t sing”"}
      - {ru: Захватчик микрофона, en: Microphone hog}
      - {ru: "Бухгалтер, в душе рок-звезда", en: Accountant with a rock star’s soul}
      - {ru: "Бармен, знает все припевы", en: Bartender who knows every chorus}
      - {ru: Оперный певец инкогнито, en: Opera singer in disguise}
      - {ru: "Страдалец, поёт про бывших", en: Wreck singing about an ex}
      - {ru: Именинник с бубном, en: Birthday guest on tambourine}
      - {ru: "Бэк-вокалист, спасает всех", en: Backing singer saving everyone}
      - {ru: Сосед сверху в тапочках, en: Upstairs neighbour in slippers}
  - id: football_match
    icon: soccer-ball
    name: {ru: Футбольный матч, en: Football match}
    roles:
      - {ru: "Вратарь, скучает с первого тайма", en: Goalkeeper with nothing to do}
      - {ru: Судья без очков, en: Referee who forgot their glasses}
      - {ru: "Форвард, красиво падает", en: Striker who falls beautifully}
      - {ru: Тренер за день до отставки, en: Manager one loss from the sack}
      - {ru: "Комментатор, путает фамилии", en: Commentator muddling the names}
      - {ru: Фанат не на той трибуне, en: Fan in the wrong stand}
      - {ru: Вечный запасной, en: Permanent substitute}
      - {ru: Талисман в жарком костюме, en: Mascot melting in the costume}
      - {ru: "Зритель, спрашивает, где наши", en: Guest asking which team is ours}
      - {ru: Врач с волшебной заморозкой, en: Physio with the magic spray}
      - {ru: "Стюард, весь матч спиной к полю", en: Steward facing away all game}
  - id: theatre
    icon: drama-masks
    name: {ru: Театр, en: Theatre}
    roles:
      - {ru: "Прима, не уступает роль с 1985-го", en: Star playing teens since 1985}
      - {ru: "Суфлёр, потерял страницу", en: Prompter who lost the page}
      - {ru: "Режиссёр, кричит «Не верю!»", en: Director who wants more feeling}
      - {ru: Актёр в роли второго дерева, en: Actor playing Second Tree}
      - {ru: "Зритель, пришёл ради буфета", en: Patron here for the interval}
      - {ru: Гардеробщик с биноклями, en: Cloakroom attendant}
      - {ru: "Дублёр, ждёт чужой простуды", en: Understudy praying for flu}
      - {ru: "Осветитель, мстит темнотой", en: Lighting tech with a grudge}
      - {ru: Владелец звонящего телефона, en: Owner of the ringing phone}
      - {ru: Поклонник с огромным букетом, en: Admirer with a huge bouquet}
      - {ru: "Реквизитор, повесил ружьё", en: Props master missing a dagger}
  - id: courtroom
    icon: gavel
    name: {ru: Зал суда, en: Courtroom}
    roles:
      - {ru: "Судья, хочет на обед", en: Judge thinking about lunch}
      - {ru: "Адвокат, перепутал папки", en: Lawyer with the wrong file}
      - {ru: Прокурор с театральным прошлым, en: Prosecutor who used to be an actor}
      - {ru: Подсудимый с честными глазами, en: Defendant with an honest face}
      - {ru: "Свидетель, ничего не видел", en: Witness who saw nothing}
      - {ru: "Присяжный, фанат детективов", en: Juror who reads too many whodunits}
      - {ru: "Секретарь, не успевает печатать", en: Clerk three sentences behind}
      - {ru: "Истец, залитый соседями", en: Plaintiff flooded from upstairs}
      - {ru: "Пристав, будит публику", en: Bailiff waking the gallery}
      - {ru: "Художник, всем льстит", en: Sketch artist who flatters}
      - {ru: Эксперт по почерку, en: Handwriting expert}
  - id: metro
    icon: subway-train
    name: {ru: Метро в час пик, en: Rush-hour metro}
    roles:
      - {ru: "Машинист, скучает по солнцу", en: Driver who misses the sun}
      - {ru: Дежурный у эскалатора, en: Escalator attendant}
      - {ru: "Пассажир, спит стоя", en: Commuter asleep standing up}
      - {ru: Турист со схемой вверх ногами, en: Tourist with the map upside down}
      - {ru: Музыкант с тремя аккордами, en: Busker with three chords}
      - {ru: Студент с огромным рюкзаком, en: Student with an enormous backpack}
      - {ru: Читатель чужих переписок, en: Reader of other people’s texts}
      - {ru: Бабушка с тележкой-тараном, en: Granny ramming you with a trolley}
      - {ru: "Заяц, прыгает через турникет", en: Fare dodger vaulting the gate}
      - {ru: "Курьер, спасает торт", en: Courier protecting a cake}
      - {ru: "Пассажир, вынесенный толпой", en: Rider swept off at the wrong stop}
  - id: furniture_store
    icon: sofa
    name: {ru: Мебельный магазин, en: Furniture store}
    roles:
      - {ru: "Консультант, прячется в шкафу", en: Assistant hiding in a wardrobe}
      - {ru: Новосёл с рулеткой, en: New homeowner with a tape measure}
      - {ru: Испытатель матрасов, en: Dedicated mattress tester}
      - {ru: "Супруг, согласен на любой цвет", en: Spouse fine with any colour}
      - {ru: Знаток сорока оттенков бежевого, en: Expert in forty shades of beige}
      - {ru: "Сборщик, презирает инструкции", en: Assembler who scorns instructions}
      - {ru: "Покупатель, третий час ищет выход", en: Shopper still seeking the exit}
      - {ru: "Ребёнок, скачет по диванам", en: Child bouncing on the sofas}
      - {ru: "Грузчик, надеется на лифт", en: Mover dreading the ninth floor}
      - {ru: Клиент без одного винтика, en: Customer who is one screw short}
      - {ru: Автор названий для табуреток, en: Person who names the stools}
  - id: restaurant_kitchen
    icon: chef-toque
    name: {ru: Кухня ресторана, en: Restaurant kitchen}
    roles:
      - {ru: "Шеф, общается только криком", en: Head chef who only shouts}
      - {ru: "Сушеф, метит в шефы", en: Sous-chef plotting a coup}
      - {ru: Стажёр над мешком лука, en: Trainee with a sack of onions}
      - {ru: Кондитер на диете, en: Pastry chef on a diet}
      - {ru: "Официант, перепутал заказы", en: Waiter with the wrong order}
      - {ru: Посудомойщик-философ, en: Philosophical dishwasher}
      - {ru: Санинспектор в белых перчатках, en: Health inspector in white gloves}
      - {ru: "Поставщик «почти свежей» рыбы", en: Supplier of nearly fresh fish}
      - {ru: "Владелец, считает креветки", en: Owner counting the prawns}
      - {ru: "Повар у гриля, уже без бровей", en: Grill cook with no eyebrows}
      - {ru: "Омар, готовит побег", en: Lobster planning an escape}
  - id: rock_concert
    icon: guitar
    name: {ru: Рок-концерт, en: Rock concert}
    roles:
      - {ru: "Вокалист, забыл, какой это город", en: Singer unsure which city this is}
      - {ru: Барабанщик без запасных палочек, en: Drummer out of spare sticks}
      - {ru: "Басист, которого не узнают", en: Bassist nobody recognises}
      - {ru: Фанат с сорванным голосом, en: Fan with no voice left}
      - {ru: "Охранник, любит Чайковского", en: Bouncer who prefers Mozart}
      - {ru: "Родитель, сопровождает подростка", en: Parent chaperoning a teenager}
      - {ru: "Техник, «раз-раз, проверка»", en: "Roadie saying “one-two, one-two”"}
      - {ru: "Зритель, плывёт по рукам", en: Crowd surfer}
      - {ru: Продавец футболок, en: T-shirt seller}
      - {ru: Гитарист с бесконечным соло, en: Guitarist on an endless solo}
      - {ru: "Пиротехник, слегка переборщил", en: Pyrotechnician who overdid it}
  - id: police_station
    icon: police-officer-head
    name: {ru: Отделение полиции, en: Police station}
    roles:
      - {ru: "Дежурный, слышал уже всё", en: Desk sergeant who has heard it all}
      - {ru: Следователь за день до пенсии, en: Detective a day from retirement}
      - {ru: Добрый полицейский, en: Good cop}
      - {ru: "Злой полицейский, в душе добрый", en: Bad cop with a soft heart}
      - {ru: "Карманник, тут как дома", en: Pickpocket who feels at home}
      - {ru: Бдительный сосед с тетрадкой, en: Nosy neighbour with a notebook}
      - {ru: Автор непохожих фотороботов, en: Sketch artist who cannot do faces}
      - {ru: Овчарка с тремя медалями, en: Sniffer dog with three medals}
      - {ru: Статист на опознании, en: Passer-by roped into a line-up}
      - {ru: Потерпевший без велосипеда, en: Former owner of a bicycle}
      - {ru: "Эксперт, весь в порошке", en: Fingerprint expert covered in dust}
  - id: tv_studio
    icon: video-camera
    name: {ru: Телестудия, en: TV studio}
    roles:
      - {ru: Ведущий в пиджаке и шортах, en: Anchor in a jacket and shorts}
      - {ru: Синоптик у зелёной стены, en: Forecaster pointing at nothing}
      - {ru: Эксперт по всем вопросам, en: Expert on absolutely everything}
      - {ru: "Зритель, хлопает по команде", en: Audience member clapping on cue}
      - {ru: "Оператор, запутался в проводах", en: Camera operator tangled in cables}
      - {ru: Гримёр с ведром пудры, en: Make-up artist with a powder tub}
      - {ru: "Продюсер, молится на рейтинг", en: Producer praying for ratings}
      - {ru: "Гость, передаёт привет маме", en: Guest saying hello to Mum}
      - {ru: "Редактор, голос в ухе", en: The voice in the earpiece}
      - {ru: "Звукач, запикивает слова", en: Sound tech on the bleep button}
      - {ru: Финалист викторины, en: Quiz show finalist}
  - id: driving_school
    icon: traffic-cone
    name: {ru: Автошкола, en: Driving school}
    roles:
      - {ru: "Инструктор, седой в тридцать", en: Instructor gone grey at thirty}
      - {ru: Ученик на седьмой пересдаче, en: Learner on a seventh attempt}
      - {ru: Экзаменатор без эмоций, en: Examiner with no expression}
      - {ru: "Курсант, путает лево и право", en: Learner unsure of left and right}
      - {ru: "Гонщик, учился по видеоиграм", en: Racer trained on video games}
      - {ru: "Отличник, но только в теории", en: "Top student, in theory only"}
      - {ru: "Механик, меняет сцепление", en: Mechanic on the fifth clutch}
      - {ru: "Пенсионер, наконец решился", en: Pensioner finally having a go}
      - {ru: Расстановщик сбитых конусов, en: Picker-up of flattened cones}
      - {ru: Лектор с игрушечными машинками, en: Teacher with toy cars}
      - {ru: "Пешеход, очень быстро бегает", en: Pedestrian with great reflexes}
