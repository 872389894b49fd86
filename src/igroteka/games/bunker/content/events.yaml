- id: door_salesmen
  icon: circular-saw
  kind: attack
  title: {ru: "Мародёры с болгаркой", en: "Looters with an angle grinder"}
  story:
    ru: "За дверью представляются проверкой счётчиков. Судя по искрам, проверка будет тщательной."
    en: "They say they have come to read the meter. Judging by the sparks, it will be a thorough reading."
  calls_for: defend
  gauge: safety
  room: defence
  tags: {armed: 2, talker: 1, panicky: -2}
  won: {ru: "Проверяющие отступают, бросив удлинитель.", en: "The meter readers retreat, leaving their extension lead."}
  lost:
    ru: "В двери теперь есть окошко. Закрыть его нечем."
    en: "The door now has a window, and nothing to shut it with."
  wound:
    ru: "{name} ловит сноп искр от болгарки и ещё долго дымится."
    en: "{name} catches a shower of sparks from the grinder and smoulders for some time."
  death:
    ru: "{name} выходит поговорить с мародёрами по-хорошему и не возвращается."
    en: "{name} steps out to reason with the looters and does not come back."
  task:
    choice: gather
    call:
      ru: "Пока мародёры пилят дверь, их тележка с тушёнкой стоит без присмотра. Укатите её."
      en: "While the looters are busy with the door, their trolley of tinned beef stands unguarded. Wheel it in."
    done: {ru: "Тушёнка переезжает на склад.", en: "The tinned beef moves into the store."}
    failed:
      ru: "Тележка уезжает полнее, чем была: в суматохе тушёнку грузили не в ту сторону."
      en: "The trolley leaves fuller than it came: in the confusion, the tins went the wrong way."

- id: rat_column
  icon: rat
  kind: attack
  title: {ru: "Крысы идут строем", en: "Rats in formation"}
  story:
    ru: "Из стока выходят крысы. Колонной по четыре, с разведкой и обозом. Направление — склад."
    en: "Rats are coming out of the drain, four abreast, with scouts and a baggage train. They are making for the store."
  calls_for: defend
  gauge: supplies
  room: provisions
  tags: {animals: 2, armed: 1, fears_creatures: -2}
  won:
    ru: "Крысы отходят, сохраняя порядок и унося раненых."
    en: "The rats withdraw in good order, carrying their wounded."
  lost:
    ru: "Крысы выносят крупу и, что особенно обидно, мышеловки."
    en: "The rats carry off the rice and, to make a point, the traps."
  wound:
    ru: "{name} лично знакомится с командиром крыс. Четыре шва."
    en: "{name} meets the rats’ commanding officer. Four stitches."
  death:
    ru: "{name} бросается в погоню по трубе. Обратно выкатывается фонарик."
    en: "{name} gives chase down the pipe. A torch rolls back out."
  task:
    choice: fix
    call:
      ru: "Крысы перегрызли трос подъёмника, и ящик с сыром застрял между этажами. Надо чинить."
      en: "The rats have gnawed through the hoist, stranding a crate of cheese between floors. It needs mending."
    done:
      ru: "Подъёмник скрипит и привозит сыр. Дырки в нём заводские."
      en: "The hoist creaks up with the cheese. The holes are the original ones."
    failed: {ru: "Сыр достаётся крысиному обозу.", en: "The cheese goes to the rats’ baggage train."}

- id: debt_collectors
  icon: baseball-bat
  kind: attack
  title: {ru: "Коллекторы", en: "The debt collectors"}
  story:
    ru: "Цивилизация рухнула, но долг прежнего жильца — нет. За дверью трое с битами. Их можно выгнать, уболтать или обмануть, главное — не дрогнуть."
    en: "Civilisation has been written off, but the last tenant’s loan has not. Three men with bats are at the door. Fight them, charm them or lie, but do not flinch."
  calls_for: defend
  gauge: morale
  room: future
  tags: {liar: 1, talker: 1, fighter: 1, panicky: -2}
  won: {ru: "Коллекторы уходят и почему-то остаются должны сами.", en: "The collectors leave, somehow owing you money."}
  lost:
    ru: "В счёт процентов коллекторы уносят гитару, шахматы и веру в то, что хоть долги сгорели."
    en: "The collectors take the guitar, the chess set and the comforting thought that debt had ended with the world."
  wound:
    ru: "{name} получает от коллекторов первое предупреждение. Битой."
    en: "{name} receives a first reminder from the collectors, by bat."
  death:
    ru: "{name} называет себя поручителем. Взыскание обращают немедленно."
    en: "{name} claims to be the guarantor, and is collected in full."
  task:
    choice: gather
    call:
      ru: "За углом сложена еда, которую коллекторы изъяли у соседей. Изымите её обратно."
      en: "The food the debt collectors seized next door is stacked round the corner. Go and repossess it."
    done:
      ru: "Три окорока и мешок сахара реструктурированы в вашу пользу."
      en: "Three hams and a sack of sugar are restructured in your favour."
    failed:
      ru: "Изъятое вернуть не удалось, и голодные соседи ужинают у вас. В долг."
      en: "Nothing is repossessed, so the hungry neighbours dine at yours. On credit."

- id: goose
  icon: goose
  kind: attack
  title: {ru: "Гусь", en: "The goose"}
  story:
    ru: "В убежище проник гусь. Обычный, не мутант. Он пережил конец света и не намерен на этом останавливаться."
    en: "A goose has got in. Not a mutant, just a goose. It has survived the end of the world and does not intend to stop there."
  calls_for: defend
  gauge: morale
  room: medicine
  tags: {animals: 2, protected: 1, fears_creatures: -2}
  won:
    ru: "Гусь выдворен. Уходя, он всех запоминает."
    en: "The goose is shown out. It memorises every face as it goes."
  lost:
    ru: "Гусь занимает медпункт. Человек, венец творения, ночует на шкафу."
    en: "The goose takes the infirmary. Humanity, the pinnacle of evolution, sleeps on top of a wardrobe."
  wound:
    ru: "{name} на секунду поворачивается к гусю спиной. Гусю хватает."
    en: "{name} turns away from the goose for one second. The goose needs only one."
  death:
    ru: "{name} пятится от гуся до самой шахты лифта. Гусь долго смотрит вниз."
    en: "{name} backs away from the goose as far as the lift shaft. The goose looks down for a long time."
  task:
    choice: gather
    call:
      ru: "Пока гусь здесь, он не сторожит разбитую фуру с зерном. Самое время принести пару мешков."
      en: "While the goose is in here, it is not guarding the wrecked grain lorry. Go and fetch a few sacks."
    done: {ru: "Два мешка зерна добыты без единого щипка.", en: "Two sacks of grain are fetched without a single peck."}
    failed:
      ru: "Зерна нет. Хлеба тоже: гусь первым делом заглянул на кухню."
      en: "No grain. No bread either: the goose called at the kitchen first."

- id: tunnel_neighbours
  icon: miner
  kind: attack
  title: {ru: "Подкоп", en: "The tunnellers"}
  story:
    ru: "Кто-то роет к вам ход и тихо ругается на грунт. Драться пока не с кем: надо на слух найти место и укрепить стену раньше, чем в ней появится лопата."
    en: "Someone is digging towards you and quietly cursing the soil. There is nobody to fight yet: find the spot by ear and shore up the wall before a spade comes through."
  calls_for: fix
  gauge: safety
  room: repair
  tags: {builder: 2, tools: 1, dull_senses: -2}
  won:
    ru: "Лопата звякает о свежий бетон. За стеной землекопы долго выясняют, кто держал карту."
    en: "A spade clangs on fresh concrete. The diggers start a long argument about who had the map."
  lost:
    ru: "Стена мастерской рушится. Землекопы извиняются и уходят с вашей дрелью."
    en: "The workshop wall caves in. The diggers apologise and leave with your drill."
  wound:
    ru: "{name} прислоняется к стене ровно там, куда бьёт кирка."
    en: "{name} leans on the wall at the exact spot chosen by the pickaxe."
  death:
    ru: "{name} держит свод в ожидании подпорки. Подпорка опаздывает."
    en: "{name} holds up the roof and waits for a prop. The prop is late."
  task:
    choice: defend
    call:
      ru: "Второй подкоп ведёт прямо под склад. Устройте там засаду, и землекопы побросают свои пайки."
      en: "A second tunnel leads under the store. Ambush the diggers there and they will drop their packed lunches."
    done:
      ru: "Бригада из второго подкопа бежит, оставив термосы и бутерброды."
      en: "The gang in the second tunnel flees, leaving its flasks and sandwiches."
    failed: {ru: "Мешок картошки медленно уходит под пол.", en: "A sack of potatoes sinks slowly through the floor."}

- id: happy_cult
  icon: sun-priest
  kind: attack
  title: {ru: "Свидетели конца света", en: "The Told-You-So Brethren"}
  story:
    ru: "Пришли люди в простынях: они предупреждали. Теперь они поют, ломают дверь и зовут всех наружу, радоваться. Хорошо тому, кто невозмутим или туг на ухо."
    en: "People in bedsheets have arrived to point out that they did warn you. They are chanting, forcing the door and calling everyone out to rejoice. It helps to be unflappable, or deaf."
  calls_for: defend
  gauge: morale
  room: future
  tags: {calm: 2, dull_senses: 1, panicky: -2}
  won:
    ru: "Сектантов спрашивают, что у них по плану после конца света. Они расходятся в глубоком кризисе."
    en: "The Brethren are asked what comes after the end of the world. They drift off in deep crisis."
  lost:
    ru: "Сектанты всю ночь проповедуют в красном уголке. Хуже всего, что звучит убедительно."
    en: "The Brethren preach in the common room all night. The worst of it is that they have a point."
  wound: {ru: "{name} получает благую весть в твёрдом переплёте.", en: "{name} receives the good news, in hardback."}
  death:
    ru: "{name} слушает сектантов, светлеет лицом и уходит с ними навстречу катастрофе."
    en: "{name} listens to the Brethren, begins to smile, and walks out with them to meet the catastrophe."
  task:
    choice: fix
    call:
      ru: "Сектанты всю жизнь запасали гречку. Почините им колокол, и они поделятся."
      en: "The Brethren have been stockpiling lentils all their lives. Mend their bell and they will share."
    done:
      ru: "Колокол звонит. Гречка ваша: сектантам она, по их расчётам, уже не понадобится."
      en: "The bell rings and the lentils are yours. The Brethren do not expect to need them."
    failed:
      ru: "Колокол молчит. Вам так неловко, что вы жертвуете на новый. Продуктами."
      en: "The bell stays silent. You feel so bad that you donate towards a new one, in tins."

- id: relatives_visit
  icon: slippers
  kind: attack
  title: {ru: "Родня из области", en: "The relatives"}
  story:
    ru: "Приехала чья-то родня: четырнадцать человек, буквально на пару дней. Они уже разуваются. Спасёт карантин, настоящий или выдуманный. Главное, чтобы не учуяли еду."
    en: "Somebody’s relatives have come, fourteen of them, just for a couple of days. They are taking their shoes off. A quarantine would stop them, real or invented. Do not let them smell food."
  calls_for: defend
  gauge: supplies
  room: provisions
  tags: {contagious: 2, liar: 1, food: -2}
  won:
    ru: "Родня смертельно обижена и больше не приедет. Полная победа."
    en: "The relatives are mortally offended and will never visit again. Total victory."
  lost:
    ru: "Родня плотно ужинает на складе, критикует ремонт и обещает заглянуть на обратном пути."
    en: "The relatives help themselves to the store, criticise the decor and promise to call in on the way back."
  wound: {ru: "{name} попадает в объятия тёти. Слышен хруст.", en: "{name} is hugged by an aunt. Something cracks."}
  death:
    ru: "{name} встаёт между роднёй и столом. Родня проходит, не заметив препятствия."
    en: "{name} stands between the relatives and the table. The stampede does not notice."
  task:
    choice: fix
    call:
      ru: "У родни сломался прицеп с соленьями. Если починить, часть банок достанется вам."
      en: "The relatives’ trailer of home-made jam has broken down. Mend it and some jars are yours."
    done: {ru: "Соленья ваши. Банки велено вернуть.", en: "The jam is yours. The relatives want the jars back."}
    failed:
      ru: "Прицеп так и не починили, и еду в дорогу родня берёт у вас."
      en: "The trailer stays broken, and you have to pack the relatives something for the journey."

- id: fire_inspector
  icon: crowbar
  kind: attack
  title: {ru: "Пожарный инспектор", en: "The fire inspector"}
  story:
    ru: "Он пережил всё и пришёл с плановой проверкой. У него бланки, лом и право снять вашу дверь как препятствие для эвакуации. Спорьте, цитируйте нормы и спрячьте спички."
    en: "He has survived everything and is here for the annual visit. He has a crowbar and the power to remove your door as an obstruction. Argue, quote the regulations and hide the matches."
  calls_for: defend
  gauge: safety
  room: defence
  tags: {talker: 2, teacher: 1, light: -2}
  won:
    ru: "Дверь остаётся. Инспектор предупреждает: следующий конец света согласовать заранее."
    en: "The door stays. The inspector warns that the next apocalypse must be notified in advance."
  lost:
    ru: "Инспектор срезает и увозит засовы. Эвакуироваться теперь очень удобно."
    en: "The inspector cuts off the bolts and takes them away. Evacuation is now extremely easy."
  wound:
    ru: "{name} участвует в проверке огнетушителя. В роли очага."
    en: "{name} assists with the extinguisher test, as the fire."
  death:
    ru: "{name} доказывает, что пожарная лестница исправна. Инспектор записывает: «Нет»."
    en: "{name} demonstrates that the fire escape is sound. The inspector writes, “No.”"
  task:
    choice: fix
    call:
      ru: "Пожарный инспектор опечатал кухню. Почините там проводку, и арестованную еду вернут."
      en: "The fire inspector has sealed the kitchen. Fix the wiring and he will release the impounded food."
    done:
      ru: "Пломба снята. Еда возвращается, а с ней и конфискованная у соседей."
      en: "The seal comes off. The food is returned, plus some that was seized next door."
    failed:
      ru: "Еду увозят на экспертизу. Слышно, как экспертиза чавкает."
      en: "The food is taken away for testing. You can hear the testers chewing."

- id: bear_tenant
  icon: bear-head
  kind: attack
  title: {ru: "Медведь по прописке", en: "The bear lives here"}
  story:
    ru: "Пришёл медведь. Оказывается, он зимовал тут последние шесть лет. Памятка советует орать, казаться крупнее и не пахнуть колбасой."
    en: "A bear has arrived. It turns out he has slept here for the last six winters. The leaflet says to shout, look big and not smell of sausage."
  calls_for: defend
  gauge: supplies
  room: provisions
  tags: {loud: 2, big: 1, food: -2}
  won:
    ru: "Медведь решает, что район испортился, и съезжает."
    en: "The bear decides the area has gone downhill, and moves out."
  lost:
    ru: "Медведь проверяет, кто ел из его миски, и заодно ест из ваших."
    en: "The bear asks who has been eating his porridge, and starts on yours."
  wound:
    ru: "{name} получает от медведя дружеский хлопок и пролетает весь коридор."
    en: "{name} gets a friendly pat from the bear and travels the length of the corridor."
  death:
    ru: "{name} притворяется трупом. Медведь помогает войти в роль."
    en: "{name} plays dead. The bear helps with the role."
  task:
    choice: gather
    call:
      ru: "По следам видно, что медведь шёл с пасеки. Сходите туда: мёд ещё остался."
      en: "The tracks show that the bear came from some beehives. Go and fetch whatever honey is left."
    done:
      ru: "Принесли флягу мёда. Пчёлы были дома, так что добытчиков узнают только по голосу."
      en: "The volunteers bring back a churn of honey, so badly stung that you know them only by their voices."
    failed:
      ru: "Мёда нет, а вашу сгущёнку медведь нашёл ещё с вечера."
      en: "No honey, and the bear found your golden syrup hours ago."

- id: summer_camp
  icon: trumpet
  kind: attack
  title: {ru: "Пятый отряд", en: "The feral scouts"}
  story:
    ru: "Детский лагерь одичал за одни сутки. У них копья, горн и ни одного вожатого. Они идут мазать вас пастой, и это в лучшем случае. Нужен командный голос."
    en: "It took the scout camp one day to go feral. They have spears, a bugle and no adults, and they are coming for their Siege badge. This needs a voice of authority."
  calls_for: defend
  gauge: morale
  room: future
  tags: {leader: 2, teacher: 1, frail: -2}
  won:
    ru: "Звучит слово «отбой». Отряд ворчит, строится парами и уходит."
    en: "Someone says, “Bedtime.” The scouts grumble, form pairs and leave."
  lost:
    ru: "Отряд берёт красный уголок и проводит в нём дискотеку. Уцелела только люстра, потому что её унесли."
    en: "The campers take the common room and hold a disco. Only the lampshade survives, and they take that."
  wound:
    ru: "{name} говорит: «Ну что вы мне сделаете?» Дети показывают."
    en: "{name} asks the scouts, “And what are you going to do about it?” They demonstrate."
  death:
    ru: "{name} соглашается сыграть с детьми в прятки. Прячут дети очень хорошо."
    en: "{name} agrees to a game of hide-and-seek, and is hidden extremely well."
  task:
    choice: fix
    call:
      ru: "Одичавшие дети бросили полевую кухню без колеса. Почините её, пока каша тёплая."
      en: "The scouts have abandoned a field kitchen with a wheel off. Mend it while the beans are still warm."
    done:
      ru: "Кухня прикатилась. В ней каша и какао с пенкой."
      en: "The kitchen rolls in, with beans and a vat of cocoa with skin on."
    failed:
      ru: "Отряд возвращается за кухней и берёт с вас полдник."
      en: "The campers come back for the kitchen and requisition your biscuits."

- id: wheelie_raiders
  icon: kick-scooter
  kind: attack
  title: {ru: "Воины пустошей", en: "Warriors of the wasteland"}
  story:
    ru: "Банда в шипах и коже штурмует вход. Бензин кончился, поэтому они на самокатах, но таран настоящий. Дверь придётся держать плечом."
    en: "A gang in spikes and leather is storming the entrance. The petrol ran out, so they are on scooters, but the battering ram is real. The door will need shoulders behind it."
  calls_for: defend
  gauge: safety
  room: defence
  tags: {armed: 1, strong: 2, small: -2}
  won:
    ru: "Банда отступает на самокатах, яростно отталкиваясь одной ногой."
    en: "The gang retreats by scooter, pushing off furiously with one foot."
  lost:
    ru: "Дверь выбита. Самокаты брошены поперёк прохода, как в старые времена."
    en: "The door is down. Scooters are left all over the entrance, just like the old days."
  wound:
    ru: "{name} попадает под боевой самокат. Крик слышен в соседней области."
    en: "{name} is run down by a war scooter. The scream carries to the next county."
  death:
    ru: "{name} открывает дверь посмотреть, почему стихло. Банда брала разгон с тараном."
    en: "{name} opens the door to see why it has gone quiet. The battering ram was taking a run-up."
  task:
    choice: gather
    call:
      ru: "В лагере банды остались только стажёр и запас протеиновых батончиков. Принесите батончики."
      en: "The gang has left only an intern to guard its camp and its protein bars. Go and get the bars."
    done:
      ru: "Стажёр сам помогает донести батончики: банда ему всё равно не платит."
      en: "The intern helps carry the protein bars. The gang was not paying him anyway."
    failed:
      ru: "Батончиков нет. Стажёр сам обчистил ваш склад и принят в штат."
      en: "No bars. The intern has raided your store instead, and been taken on full-time."

- id: moth_cloud
  icon: fly
  kind: attack
  title: {ru: "Моль", en: "The moths"}
  story:
    ru: "Моль доела все шубы на свете, выросла с собаку и ищет ещё. Она летит на свет и на шерсть. Хлопать в ладоши бесполезно: надевайте каски и бейте всерьёз."
    en: "The moths have finished every fur coat on Earth, grown to the size of spaniels and want more. They make for light and wool. Clapping will not do it. Helmets on, fists up."
  calls_for: defend
  gauge: supplies
  room: provisions
  tags: {fighter: 1, protected: 2, warm: -1, light: -1}
  won:
    ru: "Моль отбита тапками. Из самой крупной выйдет коврик."
    en: "The moths are beaten off with slippers. The biggest will make a nice rug."
  lost:
    ru: "Моль съедает одеяла и мешки. Крупа теперь хранится на полу."
    en: "The moths eat the blankets and the sacks. The rice is now stored on the floor."
  wound:
    ru: "{name} не успевает снять свитер, прежде чем за него берётся моль."
    en: "{name} is still inside the jumper when the moths start on it."
  death:
    ru: "{name} не отдаёт моли последнее одеяло и улетает вместе с ним."
    en: "{name} will not let the moths have the last blanket, and is flown away with it."
  task:
    choice: fix
    call:
      ru: "Моль пробила дверцу морозилки. Если заделать, пельмени доживут до утра."
      en: "A moth has gone through the freezer door. Patch it and the dumplings will last."
    done:
      ru: "Морозилка цела. Подо льдом нашлась ещё и забытая курица."
      en: "The freezer is patched, and a forgotten chicken turns up under the frost."
    failed:
      ru: "Пельмени тают и становятся одним пельменем. Его приходится выбросить."
      en: "The dumplings thaw into one dumpling. It has to be put down."

- id: false_rescuers
  icon: life-buoy
  kind: attack
  title: {ru: "Спасатели", en: "The rescue team"}
  story:
    ru: "За дверью говорят, что всё закончилось и можно выходить с ценными вещами. На форме написано «Спосатели». Тут нужны подозрительность и хорошее зрение."
    en: "Voices outside say it is all over and you can come out, bringing any valuables. Their jackets say RESKUE. This calls for a suspicious mind and good eyesight."
  calls_for: defend
  gauge: safety
  room: defence
  tags: {panicky: 2, liar: 1, dull_senses: -2}
  won:
    ru: "У спасателей просят удостоверение. Они уходят его рисовать."
    en: "The rescuers are asked for identification. They go away to draw some."
  lost:
    ru: "Дверь приоткрыли на цепочку. Самозванцы спасают цепочку, замок и всё, что было в тамбуре."
    en: "The door is opened on the chain. The impostors rescue the chain, the lock and everything in the porch."
  wound:
    ru: "{name} высовывает голову и получает первую помощь. Монтировкой."
    en: "{name} looks out and receives first aid, with a tyre iron."
  death:
    ru: "{name} верит в лучшее и садится в фургон к самозванцам."
    en: "{name} hopes for the best and gets into the impostors’ van."
  task:
    choice: gather
    call:
      ru: "Для убедительности самозванцы выставили котёл с кашей. Надо его унести."
      en: "To look convincing, the impostors have put out a pot of real soup. Fetch it."
    done:
      ru: "Котёл ваш. Каша — единственное, в чём самозванцы не соврали."
      en: "The pot is yours. The soup was the only genuine thing about the impostors."
    failed:
      ru: "Котёл не добыли, а кашей пахло так, что пришлось ужинать дважды."
      en: "No pot, and the soup smelled so good that you had supper twice."

- id: vent_thief
  icon: ninja-head
  kind: attack
  title: {ru: "Кто-то ходит по ночам", en: "The night visitor"}
  story:
    ru: "Перед рассветом кто-то бесшумный спускается с потолка и выносит по банке. Сегодня он оставил записку: «Приду с рюкзаком». Надо не спать и сидеть в засаде."
    en: "Before dawn someone silent drops from the ceiling and takes a tin. Today he left a note: “Bringing a rucksack.” You will have to stay awake and lie in wait."
  calls_for: defend
  gauge: supplies
  room: medicine
  tags: {sleepless: 2, sneaky: 1, dull_senses: -2}
  won:
    ru: "Вор пойман простынёй. Это бывший гимнаст, и ему очень стыдно."
    en: "The thief is caught in a sheet. He used to be a gymnast and is very ashamed."
  lost:
    ru: "Засада моргнула, и вор успел укрыть её одеялом. На полках и в аптечке недостача."
    en: "The guards blink, and find themselves tucked in. The thief has been through the store and the infirmary."
  wound:
    ru: "{name} сидит в засаде точно под вором, когда тот роняет трёхлитровую банку."
    en: "{name} lies in wait right under the thief, who drops a gallon jar."
  death:
    ru: "{name} хватается за верёвку вора и узнаёт, что она рассчитана на одного."
    en: "{name} climbs after the thief and learns that the rope is rated for one."
  task:
    choice: gather
    call:
      ru: "Пока вор на работе, наведайтесь в его нору снаружи и принесите краденое."
      en: "While the thief is at work, call at his den and bring back the stolen food."
    done:
      ru: "В норе у вора ваши банки и много чужих, всё по алфавиту."
      en: "The thief’s den has your tins and plenty of others, in alphabetical order."
    failed:
      ru: "Нору не нашли. А ведь там со вчерашнего дня весь ваш сахар."
      en: "The den is not found. All your sugar has been in it since yesterday."

- id: rival_shelter
  icon: brodie-helmet
  kind: attack
  title: {ru: "Образцовое убежище", en: "The shelter next door"}
  story:
    ru: "Соседи отобрали к себе одних спецназовцев и забыли взять повара. Теперь они очень организованно идут за вашей едой. Встречать придётся в узком коридоре."
    en: "Next door voted to keep only commandos, and forgot about a cook. They are now coming for your food in a highly organised manner. You will have to meet them in the narrow passage."
  calls_for: defend
  gauge: safety
  room: repair
  tags: {fighter: 2, leader: 1, claustrophobic: -2}
  won:
    ru: "Голодный спецназ отбит. Вслед ему кидают рецепт гречки."
    en: "The hungry commandos are driven off. Someone throws a recipe after them."
  lost:
    ru: "Соседи входят через стену мастерской, хотя дверь была рядом. Иначе они не умеют."
    en: "The neighbours enter through the workshop wall, right beside the door. It is the only way they know."
  wound:
    ru: "{name} узнаёт, что такое болевой приём, и сразу три его разновидности."
    en: "{name} learns what an armlock is, and three regional variants."
  death:
    ru: "{name} накрывает собой гранату. Она учебная, а вот спецназ, пробежавший сверху, настоящий."
    en: "{name} dives on a grenade. It is only a dummy, but the nine commandos who trample past are real."
  task:
    choice: fix
    call:
      ru: "У соседей-спецназовцев сломалась открывалка. Почините её и получите ящик консервов."
      en: "The commandos next door have broken their tin opener. Mend it and earn a crate of tins."
    done: {ru: "Открывалка работает. Суровые люди плачут и делятся.", en: "The opener works. Hard men weep, and share."}
    failed:
      ru: "Свои банки соседям не открыть. Ваши, с колечком, их разведка вынесла заранее."
      en: "The commandos cannot open their own tins. Their advance party already has yours, the ones with ring pulls."

- id: lap_dogs
  icon: sitting-dog
  kind: attack
  title: {ru: "Стая", en: "The pack"}
  story:
    ru: "Одичавшие собаки сбились в стаю. Все — чихуахуа. Их четыреста, они дрожат от ненависти и давно этого ждали. Берегите щиколотки, а кто невысок — берегите всё."
    en: "The strays have formed a pack. They are all chihuahuas. There are four hundred, trembling with hatred, and they have waited years for this. Guard your ankles. If short, guard everything."
  calls_for: defend
  gauge: morale
  room: medicine
  tags: {protected: 1, animals: 2, small: -1, fears_creatures: -1}
  won:
    ru: "Вожака чихуахуа сажают в сумочку, и он по привычке затихает. Стая расходится."
    en: "The top chihuahua is put in a handbag and goes quiet out of habit. The pack disperses."
  lost:
    ru: "Стая берёт медпункт и лает там до утра. На одной ноте."
    en: "The pack takes the infirmary and yaps there until morning, on one note."
  wound:
    ru: "{name} получает девяносто укусов, мелких и очень обидных."
    en: "{name} sustains ninety bites, small and very personal."
  death:
    ru: "{name} наклоняется к стае: «Кто это у нас такой маленький?» Это последние слова."
    en: "{name} bends down to the pack and says, “Who’s a little sweetie, then?” Famous last words."
  task:
    choice: gather
    call:
      ru: "Стая ушла из зоомагазина. Принесите оттуда собачий паштет: состав лучше, чем у вашего."
      en: "The pack has left the pet shop unguarded. Fetch the dog food: it has better ingredients than yours."
    done:
      ru: "Собачий паштет принят на довольствие. У всех заблестела шерсть."
      en: "The dog food goes on the menu. Everyone’s coat is glossier."
    failed:
      ru: "Паштета нет. Сосисок тоже: пара чихуахуа под шумок побывала на кухне."
      en: "No dog food. No sausages either: two chihuahuas slipped into the kitchen."

- id: evening_doubles
  icon: two-shadows
  kind: attack
  title: {ru: "Двойники", en: "The doubles"}
  story:
    ru: "За дверью стоите вы. В полном составе, только выспавшиеся, и требуют освободить помещение. Победит тот, кто лучше помнит свою биографию. Врунам будет трудно."
    en: "You are at the door. All of you, only better rested, demanding that the premises be vacated. Whoever knows their own life story best will win. Awkward, if you made yours up."
  calls_for: defend
  gauge: morale
  room: future
  tags: {teacher: 2, calm: 1, liar: -2}
  won:
    ru: "Двойники прокалываются: они слишком хорошо друг к другу относятся."
    en: "The doubles give themselves away by being nice to each other."
  lost:
    ru: "Двойники громят красный уголок и уходят. Во всяком случае, кто-то уходит."
    en: "The doubles wreck the common room and leave. Well, somebody leaves."
  wound:
    ru: "{name} вступает в борьбу с собой и, как обычно, проигрывает."
    en: "{name} is locked in a struggle with the double, and loses to a better-rested self."
  death:
    ru: "{name} хватает своего двойника и кричит: «Бейте нас обоих!» Просьбу выполняют."
    en: "{name} grabs the double and shouts, “Get us both, it’s the only way!” There were, in fact, other ways."
  task:
    choice: fix
    call:
      ru: "Двойники принесли точную копию вашего холодильника, тоже сломанную. Почините, и он ваш."
      en: "The doubles have brought an exact copy of your fridge, jammed shut. Get it open and it is yours."
    done:
      ru: "В холодильнике та же еда, только никем не надкусанная."
      en: "The fridge holds the same food as yours, without the bites out of it."
    failed:
      ru: "Двойники путают холодильники и уносят ваш."
      en: "The doubles mix up the fridges and leave with yours."

- id: residents_chair
  icon: spectacles
  kind: attack
  title: {ru: "Старшая по подъезду", en: "The residents’ association"}
  story:
    ru: "Она пережила три реформы и конец света. Она считает, что у вас притон, и пришла с клюкой и подругами. Молодым лучше не высовываться. Слушать она станет только ровесников, и то если орать."
    en: "The chairwoman has outlived the world. She believes you young people are running a den of vice, and has brought a stick and friends. She only hears people her own age, shouting."
  calls_for: defend
  gauge: morale
  room: future
  tags: {elderly: 2, loud: 1, young: -2}
  won:
    ru: "Старшую по подъезду удаётся перекричать. Она уважительно кивает и оставляет квитанцию."
    en: "The chairwoman is outshouted. She nods with respect and leaves a newsletter."
  lost:
    ru: "Старшая по подъезду проходит внутрь и каждому объясняет, кто он такой. Возразить нечего."
    en: "The chairwoman gets in and tells each of you exactly what you are. It is all accurate."
  wound:
    ru: "{name} произносит «женщина, успокойтесь». Клюка оказывается со свинцом."
    en: "{name} says, “Calm down, madam.” The chairwoman’s stick turns out to be weighted."
  death:
    ru: "{name} называет старшую по подъезду бабулей. Свидетели ничего не видели."
    en: "{name} calls the chairwoman “dear”. The witnesses saw nothing."
  task:
    choice: gather
    call:
      ru: "Старшая по подъезду с подругами оставила у лавочки сумки на колёсиках. Прикатите их: там весь сахар района."
      en: "The chairwoman’s friends have left their trolleys by a bench, with all the sugar in the district. Wheel them in."
    done:
      ru: "Сахар у вас. Этого вам не забудут, но чай сладкий."
      en: "You have the sugar. You will never be forgiven, but the tea is sweet."
    failed:
      ru: "Старушки укатывают свои сумки, прихватив вашу крупу как взнос за домофон."
      en: "The ladies wheel their trolleys away, with some of your food as the residents’ subscription."

- id: smoke_out
  icon: smoke-bomb
  kind: attack
  title: {ru: "Выкуривают", en: "Smoked out"}
  story:
    ru: "Кто-то развёл у воздухозабора костёр из покрышек и ждёт, когда вы выбежите. Не дождётся: надо лезть в дым и разворачивать вентилятор."
    en: "Someone has lit a heap of tyres by the air intake and is waiting for you to run out. Let them wait. Somebody has to go into the smoke and reverse the fan."
  calls_for: fix
  gauge: safety
  room: medicine
  tags: {protected: 2, tools: 1, allergic: -2}
  won:
    ru: "Вентилятор дует обратно. Снаружи кашляют и просят прекратить."
    en: "The fan blows the other way. There is coughing outside, and a request to stop."
  lost:
    ru: "Фильтры забиты сажей. Медпункт прокоптился до последнего клочка ваты."
    en: "The filters are choked with soot. The infirmary is smoked through, right down to the cotton wool."
  wound:
    ru: "{name} в дыму делает глубокий вдох, чтобы успокоиться."
    en: "{name} stands in the smoke and takes a deep, calming breath."
  death:
    ru: "{name} пробует заткнуть трубу собой. Дым находит щель, а второй попытки не будет."
    en: "{name} tries to plug the duct in person. The smoke finds a gap, and there is no second try."
  task:
    choice: defend
    call:
      ru: "Поджигатели заодно жарят шашлык. Если отбить мангал, ночь пройдёт не зря."
      en: "The besiegers are having a barbecue while they wait. Storm it, and the night is not wasted."
    done:
      ru: "Мангал взят. Шашлык отдаёт резиной и победой."
      en: "The barbecue is taken. It tastes of rubber and victory."
    failed:
      ru: "Шашлык съедают без вас, а ваш хлеб пропах покрышками."
      en: "The barbecue is eaten without you, and your bread now tastes of tyres."

- id: schoolboy_hacker
  icon: laptop
  kind: attack
  title: {ru: "Вас взломали", en: "You have been hacked"}
  story:
    ru: "Замки щёлкают, свет мигает, из динамика ломкий голос требует выкуп чипсами. Он уже в каждом вашем приборе. Пароль от убежища был «убежище»."
    en: "The locks are clicking, the lights are flashing and a breaking voice demands a ransom in crisps. He is in every device you own. The shelter’s password was “shelter”."
  calls_for: fix
  gauge: safety
  room: defence
  tags: {tech: 2, young: 1, gadget: -2}
  won:
    ru: "Пароль сменён на «убежище1». Противник бессилен."
    en: "The password is changed to “shelter1”. The enemy is powerless."
  lost:
    ru: "Все двери открываются и закрываются под музыку, пока не сгорают моторы."
    en: "Every door opens and shuts in time to music until the motors burn out."
  wound:
    ru: "{name} тянется к кабелю через автоматическую дверь. Взломщик только этого и ждёт."
    en: "{name} reaches through an automatic door for the cable. The hacker has been waiting for that."
  death:
    ru: "{name} нажимает «Принять все условия». Там был пункт про лифт."
    en: "{name} clicks “Accept all”. There was a clause about the lift."
  task:
    choice: defend
    call:
      ru: "За выкупом придёт младший брат взломщика с тележкой чужих чипсов. Устройте засаду."
      en: "The hacker’s little brother is coming for the ransom, with a cart of other people’s crisps. Ambush him."
    done:
      ru: "Брат взломщика сдаётся сразу. Тележка чипсов ваша."
      en: "The hacker’s brother surrenders at once. The cartload of crisps is yours."
    failed:
      ru: "Брат взломщика выпрашивает и ваши чипсы. Маленьким не отказывают."
      en: "The hacker’s brother begs your crisps too. Well, he is only little."

- id: catapult_siege
  icon: trebuchet
  kind: attack
  title: {ru: "Реконструкторы", en: "The re-enactors"}
  story:
    ru: "Клуб исторической реконструкции дождался своего часа и собрал катапульту. За дверью не отсидеться. Надо тихо выйти, обойти лагерь и утащить у них противовес."
    en: "The medieval re-enactment society’s hour has come, and it has built a trebuchet. The door will not save you. Somebody must slip out, circle the camp and make off with the counterweight."
  calls_for: gather
  gauge: safety
  room: repair
  tags: {sneaky: 2, outdoors: 1, loud: -2}
  won:
    ru: "Катапульта осталась без противовеса. Рыцари до утра спорят, было ли так в четырнадцатом веке."
    en: "The trebuchet has lost its counterweight. The knights argue until morning about whether that is period-accurate."
  lost:
    ru: "Из катапульты в мастерскую прилетает стиральная машина. Исторически недостоверно, но очень метко."
    en: "The trebuchet lands a washing machine on the workshop. It is not authentic, but it is accurate."
  wound:
    ru: "{name} выясняет, что мечи у рыцарей тупые, зато тяжёлые."
    en: "{name} establishes that the swords are blunt but heavy."
  death:
    ru: "{name} прячется в большом удобном ковше катапульты. Возвращается по воздуху."
    en: "{name} hides in the trebuchet’s large, comfortable sling, and comes home by air."
  task:
    choice: defend
    call:
      ru: "Пристреливать катапульту будут тыквами. Встаньте со щитами и ловите."
      en: "The trebuchet will be finding its range with pumpkins. Stand by with shields and catch them."
    done:
      ru: "За пристрелку принято девятнадцать тыкв. Противник снабжает вас лучше государства."
      en: "The ranging shots yielded nineteen pumpkins. The enemy is your most reliable supplier."
    failed:
      ru: "Ещё на пристрелке тыква угодила в склад и снесла полку с банками."
      en: "One of the first pumpkins hit the store and brought down a shelf of jars."

- id: water_blockade
  icon: beaver
  kind: attack
  title: {ru: "Бобры", en: "The beavers"}
  story:
    ru: "Бобры перекрыли ваш подземный ручей и, судя по размаху, взяли подряд. Это осада: штурма не будет. Придётся идти к ним, нырять и растаскивать плотину."
    en: "Beavers have dammed your underground stream, on a scale that suggests a government contract. It is a siege, not an assault. You must go out, dive in and haul the dam apart."
  calls_for: gather
  gauge: supplies
  room: provisions
  tags: {swimmer: 2, strong: 1, fears_water: -2}
  won:
    ru: "Вода пошла. Бобры молча достают смету на новую плотину."
    en: "The water flows. The beavers silently begin costing a new dam."
  lost:
    ru: "Плотина выросла на этаж. Воды нет, и суп грызут из пакетика."
    en: "The dam gains a storey. The kitchen runs dry, and the soup is eaten as powder."
  wound:
    ru: "{name} получает от бобров официальный отказ. Хвостом."
    en: "{name} receives a formal refusal from the beavers, by tail."
  death:
    ru: "{name} ныряет под плотину и становится её частью. Бобры довольны материалом."
    en: "{name} dives under the dam and is incorporated. The beavers are pleased with the material."
  task:
    choice: defend
    call:
      ru: "У плотины скопилась рыба, и к ней уже подбираются чужие. Надо постеречь."
      en: "Fish have collected by the dam, and poachers are closing in. Stand guard."
    done:
      ru: "Два ведра карасей. В рассказах они уже сомы."
      en: "Two buckets of perch. In the telling they are already pike."
    failed:
      ru: "Рыбу вычерпали чужие, причём вашей кастрюлей с ужином."
      en: "Others scoop up the fish, using the pan that had your supper in it."

- id: press_gang
  icon: great-pyramid
  kind: attack
  title: {ru: "Набор на стройку века", en: "The press gang"}
  story:
    ru: "Местный царёк строит себе пирамиду, и его люди пришли за работниками. Крепких уводят сразу. Встречать гостей лучше тем, кто бледен, кашляет и держится за стенку."
    en: "A local warlord is building himself a pyramid, and his men have come for labour. Anyone sturdy is taken on sight. The door is best answered by someone pale, coughing and holding the wall."
  calls_for: defend
  gauge: safety
  room: repair
  tags: {frail: 2, contagious: 1, strong: -2}
  won:
    ru: "Вербовщики осматривают вас, вздыхают и оставляют немного своих витаминов."
    en: "The recruiters look you over, sigh, and leave some of their own vitamins."
  lost:
    ru: "Вербовщики добирают до плана: на стройку уходят верстак и кусок стены."
    en: "To make up the quota, the workbench and part of a wall are conscripted."
  wound:
    ru: "{name} так убедительно падает в обморок, что без перевязки не обойтись."
    en: "{name} faints so convincingly that it takes two bandages."
  death:
    ru: "{name} машинально помогает вербовщикам поднять ящик. С этой стройки не возвращаются."
    en: "{name} absent-mindedly lifts a crate for the recruiters, and is hired. Nobody comes back from the pyramid."
  task:
    choice: fix
    call:
      ru: "У вербовщиков сломалась телега с провиантом. Почините ось и получите мешок чечевицы."
      en: "The press gang’s ration cart has a broken axle. Mend it and earn a sack of lentils."
    done:
      ru: "Телега едет, чечевица ваша. Зарплату на стройке века выдали впервые."
      en: "The cart rolls and the lentils are yours: the first wages the press gang has ever paid."
    failed:
      ru: "Телега стоит, и вся бригада остаётся у вас ужинать."
      en: "The cart stays put, and the whole gang stays for supper."

- id: generator_cough
  icon: power-generator
  kind: breakdown
  title: {ru: "Генератор кашляет", en: "The generator has a cough"}
  story:
    ru: "Генератор чихает, делает долгую театральную паузу и гаснет. Без него не работают свет, замки и оптимизм."
    en: "The generator splutters, takes a long theatrical pause and dies. It powered the lights, the locks and the optimism."
  calls_for: fix
  gauge: safety
  room: repair
  tags: {electric: 2, mechanic: 1, fears_dark: -2}
  won:
    ru: "Генератор заводится с восьмого рывка и одного доброго слова."
    en: "The generator starts on the eighth pull and the first kind word."
  lost:
    ru: "Генератор выбрасывает поршень в стену. Замки теперь на честном слове."
    en: "The generator throws a piston through the wall. The locks now run on the honour system."
  wound: {ru: "{name} на ощупь находит фазу.", en: "{name} finds the live wire by touch."}
  death:
    ru: "{name} наклоняется послушать маховик, не сняв шарфа. Маховик как раз оживает."
    en: "{name} leans in to listen to the flywheel, scarf and all. Just then it comes to life."
  task:
    choice: gather
    call:
      ru: "Пока прожектор не горит, незаметно проберитесь к разбитому ларьку и принесите еды."
      en: "While the floodlight is out, slip over to the wrecked kiosk and bring back some food."
    done:
      ru: "Из ларька приносят сухарики со вкусом всего, что исчезло с лица земли."
      en: "The kiosk yields crisps in the flavour of everything now extinct."
    failed:
      ru: "До ларька никто не дошёл, а в темноте кто-то дошёл до склада."
      en: "Nobody reaches the kiosk. In the dark, somebody reaches the store."

- id: sewer_return
  icon: plunger
  kind: breakdown
  title: {ru: "Канализация передумала", en: "The drains have second thoughts"}
  story:
    ru: "Всё, что человечество смыло за последние годы, решило вернуться. Трубы гудят. Счастлив тот, у кого нет обоняния."
    en: "Everything humanity ever flushed has decided to come home. The pipes are humming. Blessed are those with no sense of smell."
  calls_for: fix
  gauge: morale
  room: medicine
  tags: {mechanic: 2, dull_senses: 1, allergic: -1, fears_water: -1}
  won:
    ru: "Задвижка закрыта. Героев благодарят издалека."
    en: "The valve is shut. The heroes are thanked from a distance."
  lost:
    ru: "Канализация добралась до медпункта. Об этой ночи договариваются никогда не вспоминать."
    en: "The drains get the better of the infirmary. It is agreed that this night will never be mentioned."
  wound:
    ru: "{name} заглядывает в трубу в самый неподходящий момент."
    en: "{name} looks into the pipe at precisely the wrong moment."
  death:
    ru: "{name} ныряет в канализацию, к задвижке. В летописи напишут: «в морской пучине»."
    en: "{name} dives into the sewer for the valve. The chronicle will say “lost at sea”."
  task:
    choice: defend
    call:
      ru: "Еду вынесли от греха на крыльцо. Её надо сторожить: вокруг уже ходят."
      en: "The food has been moved to the porch for safety. It needs guarding: something is circling."
    done:
      ru: "Еда цела, а спугнутый вор оставил собственный мешок."
      en: "The food is safe, and a startled thief has left his own sack behind."
    failed:
      ru: "Еду с крыльца уносят. Аппетита, правда, всё равно ни у кого нет."
      en: "The food vanishes from the porch. Not that anyone has an appetite."

- id: vent_slipper
  icon: computer-fan
  kind: breakdown
  title: {ru: "Вентиляция встала", en: "The fan has stopped"}
  story:
    ru: "В самой глубине узкой трубы что-то заклинило вентилятор. Воздуха хватит до утра, если не вздыхать."
    en: "Far down a narrow duct, something has jammed the fan. There is air until morning, provided nobody sighs."
  calls_for: fix
  gauge: safety
  room: medicine
  tags: {small: 2, mechanic: 1, big: -1, claustrophobic: -1}
  won:
    ru: "Из вентилятора извлечён тапок. Чей — выясняет следствие."
    en: "A slipper is removed from the fan. Inquiries continue as to whose."
  lost:
    ru: "Мотор сгорел. Дышать приходится через приоткрытую дверь, медпункт полон дыма."
    en: "The motor burns out. The infirmary is full of smoke, and the door has to be left ajar."
  wound:
    ru: "{name} застревает в трубе и после спасения оказывается немного длиннее."
    en: "{name} gets stuck in the duct and is pulled out slightly longer."
  death:
    ru: "{name} залезает в вентилятор целиком, и тот как раз делает один оборот."
    en: "{name} climbs right inside the fan, just as it makes a single turn."
  task:
    choice: gather
    call:
      ru: "Чем меньше народу дышит внутри, тем лучше. Сходите за едой в брошенную столовую."
      en: "The fewer people breathing in here, the better. Go and fetch food from the abandoned canteen."
    done:
      ru: "Из столовой приносят бак компота и котлеты, которым ничто не страшно."
      en: "The canteen yields an urn of custard and some indestructible meatballs."
    failed:
      ru: "До столовой не добрались, а в духоте прокисает суп."
      en: "Nobody reaches the canteen, and the soup goes sour in the stale air."

- id: kitchen_fire
  icon: gas-stove
  kind: breakdown
  title: {ru: "Пожар на кухне", en: "Fire in the kitchen"}
  story:
    ru: "Кто-то поставил кашу и отошёл на минутку. Горит плита, горит проводка, всё в дыму. Огнетушитель надо сначала починить."
    en: "Someone put the porridge on and stepped away for a second. The cooker is alight, so is the wiring, and the smoke is thick. The extinguisher needs mending first."
  calls_for: fix
  gauge: supplies
  room: provisions
  tags: {protected: 2, cook: 1, panicky: -1, allergic: -1}
  won:
    ru: "Огонь потушен. Каша, что удивительно, сырая."
    en: "The fire is out. The porridge, remarkably, is still raw."
  lost:
    ru: "Кухня выгорела. Все запасы теперь с дымком, а от некоторых только дымок и остался."
    en: "The kitchen is gutted. All the food is now smoky, and some of it is just smoke."
  wound:
    ru: "{name} хватает кастрюлю без прихватки и из принципа не бросает."
    en: "{name} grabs the pan without a glove and, on principle, does not let go."
  death:
    ru: "{name} заливает огонь из канистры с надписью «Вода». Надпись старая."
    en: "{name} douses the fire from a can marked “Water”. It is an old label."
  task:
    choice: gather
    call:
      ru: "Ужин пропал. Неподалёку опрокинулся хлебный фургон: принесите, что уцелело."
      en: "Supper is ruined, but a bread van has overturned nearby. Bring back what you can."
    done: {ru: "Батоны чёрствые, зато не горят.", en: "The loaves are stale, but they are not on fire."}
    failed: {ru: "Второй ужин варят из завтрашнего обеда.", en: "A second supper is made out of tomorrow’s lunch."}

- id: door_wide_open
  icon: open-gate
  kind: breakdown
  title: {ru: "День открытых дверей", en: "Open house"}
  story:
    ru: "Автоматика распахнула главную дверь и до утра ушла в перезагрузку. Чинить нечего: придётся встать в проёме и не пускать то, что снаружи."
    en: "The system has flung the main door open and is rebooting until morning. There is nothing to mend: someone must stand in the gap and keep the outside out."
  calls_for: defend
  gauge: safety
  room: defence
  tags: {big: 1, fighter: 2, fears_outside: -2}
  won:
    ru: "До утра никто не прошёл. Дверь закрывается и желает хорошего дня."
    en: "Nothing gets past. The door closes and wishes everyone a nice day."
  lost:
    ru: "За ночь через пост охраны прошли все, кому не лень. Кто-то, кажется, ещё здесь."
    en: "All sorts of things have wandered in through the guard post. Some of them may still be here."
  wound:
    ru: "{name} спрашивает темноту: «Вы к кому?» Темнота отвечает пинком."
    en: "{name} asks the darkness if it has an appointment. The darkness answers with a boot."
  death:
    ru: "{name} стоит в проёме до конца. Дверь для проверки разок захлопывается."
    en: "{name} stands firm in the doorway. The door slams once, as a test."
  task:
    choice: fix
    call:
      ru: "Отключился замок резервной кладовой. Перепаяйте его, пока не ожил, и кладовая останется открытой."
      en: "The lock on the reserve pantry is down. Rewire it before it wakes up, and the pantry stays open."
    done:
      ru: "Кладовая открыта навсегда. В ней горошек на сто лет оливье."
      en: "The pantry is open for good. It holds peas, floor to ceiling."
    failed:
      ru: "Замок оживает и за компанию запирает ещё один шкаф с едой."
      en: "The lock wakes up and, for good measure, locks another food cupboard."

- id: water_filter
  icon: tap
  kind: breakdown
  title: {ru: "Вода цвета чая", en: "Tea-coloured water"}
  story:
    ru: "Из крана течёт коричневое, и оно шевелится. Фильтр не починить: нужны уголь и песок, а они снаружи, далеко. Пробовать результат придётся на себе."
    en: "The tap is running brown, and the brown is moving. The filter is past mending: it needs charcoal and sand, a long walk away. The result must be tested by mouth."
  calls_for: gather
  gauge: supplies
  room: medicine
  tags: {scientist: 1, outdoors: 1, immune: 1, frail: -2}
  won:
    ru: "Новый фильтр собран в ведре. Вода прозрачная и лежит смирно."
    en: "A new filter is built in a bucket. The water is clear and keeps still."
  lost:
    ru: "Из крана по-прежнему течёт бурое. В медпункте очередь из тех, кто рискнул попробовать."
    en: "The tap is still running brown. Those who risked a sip are queuing at the infirmary."
  wound:
    ru: "{name} пробует воду из найденной бочки и узнаёт о себе много нового."
    en: "{name} samples a barrel on the way and goes on a journey of self-discovery."
  death:
    ru: "{name} находит для фильтра отличный песок. Зыбучий."
    en: "{name} finds excellent sand for the filter. It is quicksand."
  task:
    choice: fix
    call:
      ru: "В углу стоит мёртвый автомат с газировкой. Внутри булькает, надо только оживить."
      en: "There is a dead drinks machine in the corner. It sloshes. It only needs reviving."
    done:
      ru: "Автомат выдаёт всю газировку, которую задолжал людям за тридцать лет."
      en: "The machine pays out every drink it has owed people for thirty years."
    failed:
      ru: "Автомат с газировкой не оживает, зато протекает. Прямо в сухари."
      en: "The drinks machine stays dead, but manages to leak into the crackers."

- id: boiler_out
  icon: thermometer-cold
  kind: breakdown
  title: {ru: "Котёл ушёл в себя", en: "The boiler has withdrawn"}
  story:
    ru: "Отопление переключилось на охлаждение и вошло во вкус. На стенах иней, чай приходится грызть. В котельной минус тридцать, а работы там на всю ночь."
    en: "The heating has switched to cooling and found its vocation. There is frost on the walls and the tea has to be chewed. It is thirty below in the boiler room, and this is an all-night job."
  calls_for: fix
  gauge: morale
  room: medicine
  tags: {warm: 2, mechanic: 1, frail: -2}
  won:
    ru: "Батареи теплеют. Кто-то тут же просит открыть форточку."
    en: "The radiators warm up. Someone immediately asks to open a window."
  lost:
    ru: "В медпункте от мороза лопаются трубы. Греются кучей, с краю — по жребию."
    en: "The frost cracks the infirmary pipes. Everyone huddles in a heap, drawing lots for the edges."
  wound:
    ru: "{name} примерзает к котлу и отдирается в три приёма."
    en: "{name} freezes to the boiler and peels free on the third attempt."
  death:
    ru: "{name} садится у ледяного котла передохнуть и замечает, что стало тепло. Тепло не стало."
    en: "{name} sits down by the frozen boiler for a moment and notices it has got warm. It has not."
  task:
    choice: gather
    call:
      ru: "Раз уж вы живёте в холодильнике, глупо не сходить за мясом на брошенную базу."
      en: "Since you now live in a freezer, it would be silly not to fetch meat from the abandoned depot."
    done:
      ru: "Полтуши доставлено. Заносили боком, как диван."
      en: "Half a cow is hauled back. It goes in sideways, like a sofa."
    failed: {ru: "Мяса нет, а картошка замёрзла и пропала.", en: "No meat, and the potatoes have frozen to mush."}

- id: siren_stuck
  icon: ringing-alarm
  kind: breakdown
  title: {ru: "Сирена заела", en: "The siren is stuck"}
  story:
    ru: "Система оповещения наконец заметила катастрофу и теперь не может остановиться. Сто тридцать децибел. Лезть к ней лучше тому, кто и так ничего не слышит."
    en: "The warning system has finally noticed the catastrophe and cannot get over it. A hundred and thirty decibels. This is a job for someone who cannot hear much anyway."
  calls_for: fix
  gauge: morale
  room: defence
  tags: {dull_senses: 2, electric: 1, panicky: -2}
  won: {ru: "Сирена смолкла. «ЧТО?» — радостно спрашивают все.", en: "The siren stops. “WHAT?” says everyone, happily."}
  lost:
    ru: "Сирена воет до утра и разносит пост охраны. Теперь она звучит у каждого в голове."
    en: "The siren howls till morning and shakes the guard post apart. It now plays inside everyone’s head."
  wound:
    ru: "{name} заглядывает в рупор, когда сирена берёт паузу. Это был вдох."
    en: "{name} leans into the horn when the siren pauses. It was only breathing in."
  death:
    ru: "{name} из-за сирены не слышит, как трещит лестница. А трещит она долго."
    en: "{name} cannot hear the ladder cracking over the siren. It gives plenty of warning."
  task:
    choice: defend
    call:
      ru: "На вой сирены сходятся бродяги: думают, зовут обедать. Не пускайте их, и они бросят свои узелки."
      en: "Scavengers have taken the siren for a dinner bell. Hold the porch and they will drop their bundles."
    done:
      ru: "Бродяги сбежали, зажав уши. Узелки с едой держать было нечем, и они достались вам."
      en: "The scavengers needed both hands for their ears, and fled without their bundles of food."
    failed:
      ru: "Раз уж сирена позвала бродяг, приходится их кормить."
      en: "Well, your siren did call the scavengers. They have to be fed."

- id: ceiling_sags
  icon: i-beam
  kind: breakdown
  title: {ru: "Потолок хочет прилечь", en: "The ceiling wants a lie-down"}
  story:
    ru: "Балка над красным уголком прогнулась и потрескивает. Нужна подпорка, а пока её ставят — кто-нибудь высокий."
    en: "The beam over the common room is sagging and creaking. It needs a prop and, until the prop is in, somebody tall."
  calls_for: fix
  gauge: safety
  room: future
  tags: {builder: 2, big: 1, claustrophobic: -2}
  won:
    ru: "Потолок подпёрт. Колонна вышла кривая, но с характером."
    en: "The ceiling is propped. The pillar is crooked, but it has character."
  lost:
    ru: "Потолок в красном уголке трещит и осыпается. Культурно отдыхать там можно только в каске."
    en: "The common room ceiling is cracked and crumbling. Relaxing there now requires a helmet."
  wound:
    ru: "{name} на минуту заменяет колонну и становится на три сантиметра ниже."
    en: "{name} stands in for the pillar and comes out an inch shorter."
  death:
    ru: "{name} хлопает по подпорке: «Сто лет простоит». Потолок другого мнения."
    en: "{name} slaps the prop and says, “That’s not going anywhere.” The ceiling disagrees."
  task:
    choice: gather
    call:
      ru: "Потолок просел неспроста: сверху на нём стоит фургон с пряниками. Надо разгрузить."
      en: "There is a reason for the sag: a biscuit van is parked on top. It needs unloading."
    done:
      ru: "Пряники на складе. Парой штук заодно заклинили трещину."
      en: "The biscuits are in. A couple of the harder ones are used as wedges."
    failed:
      ru: "Фургон съезжает в овраг, раздавив по пути ваш ларь с мукой."
      en: "The van rolls off into a ditch, by way of your flour bin."

- id: pipe_fountain
  icon: water-fountain
  kind: breakdown
  title: {ru: "Прорвало", en: "Burst main"}
  story:
    ru: "На складе бьёт фонтан, каких в городе не было и по праздникам. Вентиль уже под водой. Мимо проплывает завтрак."
    en: "The store has a finer fountain than the town ever did. The stopcock is already under water. Breakfast has just floated past."
  calls_for: fix
  gauge: supplies
  room: provisions
  tags: {swimmer: 2, tools: 1, fears_water: -2}
  won:
    ru: "Течь замотана. Временно, то есть навсегда."
    en: "The leak is taped up temporarily, which is to say for ever."
  lost:
    ru: "Вода сошла, оставив на складе трещины и мешок холодной каши. Вчера это была крупа."
    en: "The water drains away, leaving cracks in the store and a sack of cold porridge. Yesterday it was oats."
  wound:
    ru: "{name} встаёт на пути у струи и близко знакомится с дальней стеной."
    en: "{name} meets the jet head on, and then the far wall."
  death:
    ru: "{name} ныряет к вентилю и до последнего крутит не в ту сторону."
    en: "{name} dives for the stopcock and turns it the wrong way to the very end."
  task:
    choice: gather
    call:
      ru: "Через сток наружу вымыло ящики с консервами, ваши и чужие. Надо догнать."
      en: "Crates of tins, yours and other people’s, have been washed out through the drain. Go after them."
    done:
      ru: "Банки выловлены. Этикетки смыло, так что каждый обед теперь сюрприз."
      en: "The tins are recovered. The labels are not, so every meal is a surprise."
    failed: {ru: "Консервы уплывают к новой жизни.", en: "The tins sail away to a new life."}

- id: self_destruct
  icon: time-bomb
  kind: breakdown
  title: {ru: "Обратный отсчёт", en: "The countdown"}
  story:
    ru: "Кто-то искал выключатель в туалете. Приятный женский голос сообщает, что до самоуничтожения десять минут и ваше мнение очень важно для нас."
    en: "Someone was looking for the bathroom light. A pleasant voice announces that self-destruction is in ten minutes, and that your custom is important to us."
  calls_for: fix
  gauge: safety
  room: defence
  tags: {calm: 2, tech: 1, panicky: -2}
  won:
    ru: "Отсчёт замирает на семи минутах. Не так эффектно, как в кино, зато надёжно."
    en: "The countdown stops with seven minutes to go. Less stylish than in films, but more relaxing."
  lost:
    ru: "Заряд отсырел, и самоуничтожился только пост охраны. Голос просит оценить взрыв."
    en: "The charge is damp, and only the guard post self-destructs. The voice asks you to rate the blast."
  wound:
    ru: "{name} выдёргивает запал и не сразу соображает, что его надо бросить."
    en: "{name} pulls out the detonator and is slow to think of throwing it."
  death:
    ru: "{name} находит запасной заряд и уносит подальше. От убежища, но не от себя."
    en: "{name} finds a spare charge and carries it well away from the shelter, but keeps hold of it."
  task:
    choice: gather
    call:
      ru: "По тревоге снаружи открылся эвакуационный ящик с пайками. Заберите их, пока он не захлопнулся."
      en: "The alarm has opened an evacuation locker outside. Fetch the rations before it shuts."
    done:
      ru: "Пайки принесены. На каждом написано «Приятного спасения»."
      en: "The rations are in. Each is marked “Enjoy your escape”."
    failed:
      ru: "Ящик с пайками захлопнулся. А свой шоколад вы уже съели, решив, что терять нечего."
      en: "The ration locker shuts. You have already eaten your chocolate, thinking there was nothing to lose."

- id: fridge_life
  icon: fridge
  kind: breakdown
  title: {ru: "В холодильнике жизнь", en: "Life in the fridge"}
  story:
    ru: "Холодильник, оказывается, не работает третий день. Забытый суп развился и вот-вот изобретёт колесо. Чтобы добраться до мотора, надо лезть внутрь."
    en: "The fridge has been off for three days. A forgotten soup has evolved and is close to inventing the wheel. The motor is right at the back."
  calls_for: fix
  gauge: supplies
  room: provisions
  tags: {immune: 2, cook: 1, allergic: -2}
  won:
    ru: "Холодильник заработал. Для ожившего супа наступает ледниковый период."
    en: "The fridge starts up. The evolving soup enters an ice age."
  lost:
    ru: "Суп выходит на сушу и заселяет соседние полки."
    en: "The soup crawls onto land and colonises the other shelves."
  wound:
    ru: "{name} нюхает кастрюлю, чтобы понять, можно ли это ещё есть."
    en: "{name} sniffs the pan to see if it is still all right."
  death:
    ru: "{name} пробует оживший суп: «Если прокипятить, то нормально»."
    en: "{name} tastes the living soup and says, “It’ll be fine if you boil it.”"
  task:
    choice: defend
    call:
      ru: "На запах из холодильника лезут хорьки. Отбейтесь от них, и вам достанется их заначка."
      en: "The smell of the fridge is drawing ferrets from every crack. Beat them back and their hoard is yours."
    done:
      ru: "Хорьки бегут. В их норе полмешка ваших же сухарей и чужая колбаса."
      en: "The ferrets flee. Their hole has half a sack of your crackers and someone else’s salami."
    failed: {ru: "Хорьки выносят всё, что ещё не ожило.", en: "The ferrets take everything that is not yet alive."}

- id: wiring_grandpa
  icon: plug
  kind: breakdown
  title: {ru: "Проводка с историей", en: "Heritage wiring"}
  story:
    ru: "Кто-то поставил телефон на зарядку, и щиток запел. Внутри алюминий, гвоздь вместо пробки и записка «Не трогай, работает. Коля, 1974». Так уже давно не делают."
    en: "Someone plugged in a charger and the fuse box began to sing. Inside are cloth wires, a nail for a fuse and a note: “Don’t touch, it works. Ken, 1974.” They do not do it like this any more."
  calls_for: fix
  gauge: safety
  room: repair
  tags: {electric: 2, elderly: 1, gadget: -2}
  won:
    ru: "Гвоздь в щитке заменён на гвоздь потолще. Прежний электрик бы одобрил."
    en: "The nail in the fuse box is replaced with a thicker nail. The old electrician would approve."
  lost:
    ru: "Щиток выгорает. Выключатель в мастерской теперь открывает входную дверь."
    en: "The fuse box burns out. The workshop light switch now opens the front door."
  wound:
    ru: "{name} трогает щиток. А ведь было написано: «Не трогай»."
    en: "{name} touches the fuse box. The note did say not to."
  death:
    ru: "{name} вынимает из щитка гвоздь и на секунду становится самой яркой личностью в убежище."
    en: "{name} pulls the nail from the fuse box, and for a second is the brightest person in the shelter."
  task:
    choice: gather
    call:
      ru: "Прежний электрик отметил на схеме свою заначку: снаружи, у трансформатора. Сходите за ней."
      en: "The old electrician marked his food stash on the wiring diagram. It is outside, by the substation. Fetch it."
    done:
      ru: "В заначке тушёнка 1974 года. Тогда её делали из мяса."
      en: "The stash is corned beef from 1974, when they made it out of beef."
    failed:
      ru: "Заначку не нашли, а без плиты пропало тесто."
      en: "The stash is not found, and with the cooker off the dough is wasted."

- id: lamp_farm
  icon: light-bulb
  kind: breakdown
  title: {ru: "Грядка гаснет", en: "Lights out on the seedbed"}
  story:
    ru: "Над рассадой перегорели лампы, а полив решил работать за двоих. В полной темноте надо починить одно, унять другое и не наступить на урожай."
    en: "The lamps over the seedlings have blown, and the sprinkler is overcompensating. In pitch darkness, you must mend one, calm the other and not tread on the harvest."
  calls_for: fix
  gauge: supplies
  room: future
  tags: {farmer: 2, light: 1, fears_dark: -2}
  won:
    ru: "Свет горит. Редиска делает вид, что ничего не было."
    en: "The lamps are on. The radishes act as though nothing happened."
  lost:
    ru: "Рассада легла. Будущее общины придётся начинать с луковицы."
    en: "The seedlings are flat. The community’s future is back to one onion."
  wound: {ru: "{name} находит в темноте грабли. Дважды.", en: "{name} finds the rake in the dark. Twice."}
  death:
    ru: "{name} вкручивает лампочку, стоя по колено в поливе."
    en: "{name} changes the bulb while knee-deep in irrigation."
  task:
    choice: defend
    call:
      ru: "В темноте на грядку пошли слизни. Надо держать оборону, пока собирают спелое."
      en: "Slugs are advancing under cover of dark. Hold the line while the ripe stuff is picked."
    done:
      ru: "Слизни остановлены. Бой шёл медленно, но кабачки спасены."
      en: "The slugs are halted. It was a slow battle, but the marrows are saved."
    failed:
      ru: "Слизни совершают стремительный, по их меркам, налёт на капусту."
      en: "The slugs make what is, by their standards, a lightning raid on the cabbages."

- id: freight_lift
  icon: pulley-hook
  kind: breakdown
  title: {ru: "Подъёмник завис", en: "The hoist is hanging"}
  story:
    ru: "Грузовой подъёмник с недельным запасом воды застрял над шахтой. Трос лопается по ниточке. Чинить придётся на высоте, и крупных трос не выдержит."
    en: "The hoist has stuck high over the shaft with a week’s water aboard. The cable is going one strand at a time. It must be mended in mid-air, by someone it can bear."
  calls_for: fix
  gauge: supplies
  room: repair
  tags: {mechanic: 2, strong: 1, fears_outside: -1, big: -1}
  won:
    ru: "Подъёмник доезжает и невозмутимо говорит «дзынь»."
    en: "The hoist arrives and, with a straight face, goes “ping”."
  lost:
    ru: "Подъёмник прибывает в мастерскую. Очень быстро и через потолок."
    en: "The hoist arrives in the workshop, very quickly, through the ceiling."
  wound:
    ru: "{name} придерживает трос. Трос оказывается сильнее."
    en: "{name} tries to hold the cable still. The cable wins."
  death:
    ru: "{name} отпускает трос, чтобы показать большой палец."
    en: "{name} lets go of the cable to give a thumbs up."
  task:
    choice: gather
    call:
      ru: "Запас воды висит на волоске. Принесите бутыли из кулеров в соседнем офисе."
      en: "Your water is hanging by a thread. Fetch the bottles from the coolers in the office nearby."
    done:
      ru: "Принесли шесть бутылей и чьё-то подписанное печенье."
      en: "The volunteers bring back six bottles and some biscuits with a name on."
    failed:
      ru: "Бутылей нет, а за ночь на нервах выпит компот, отложенный на чёрный день."
      en: "No bottles, and the suspense has cost you the juice you were saving for an emergency."

- id: one_song
  icon: musical-notes
  kind: breakdown
  title: {ru: "Одна и та же песня", en: "The same song"}
  story:
    ru: "Система поднятия духа заела на детской песенке. Идёт девятый час. Чтобы попасть в меню, надо спеть её целиком, чисто и с чувством. Кто не выспался, уже ищет топор."
    en: "The morale system is stuck on one nursery rhyme. This is hour nine. To reach the menu, someone must sing it right through, in tune, with feeling. The sleep-deprived are looking for an axe."
  calls_for: fix
  gauge: morale
  room: future
  tags: {entertainer: 2, tech: 1, sleepless: -2}
  won:
    ru: "Песня смолкает. Через минуту кто-то начинает её насвистывать."
    en: "The song stops. A minute later, someone starts whistling it."
  lost:
    ru: "Динамики разбиты вместе с красным уголком. Песня продолжает играть из вентиляции."
    en: "The speakers are smashed, and the common room with them. The song carries on from the vents."
  wound:
    ru: "{name} берёт верхнюю ноту и падает с ней со стула."
    en: "{name} reaches for the high note and falls off the chair."
  death:
    ru: "{name} на трёхсотом припеве бросается на усилитель с ведром воды."
    en: "{name} cracks at the three hundredth chorus and takes a bucket of water to the amplifier."
  task:
    choice: gather
    call:
      ru: "Есть уважительная причина уйти от песни: принесите с почты невостребованные посылки."
      en: "Here is an excuse to get away from the song: fetch the unclaimed parcels from the post office."
    done:
      ru: "В посылках сало, варенье и носки. Спасибо чужим бабушкам."
      en: "The parcels hold cake, jam and socks. Thank you, other people’s grandmothers."
    failed:
      ru: "Посылок нет, а хлеб ушёл на затычки для ушей. Много хлеба."
      en: "No parcels, and the bread has gone on earplugs. It took a lot of bread."

- id: lab_spill
  icon: fizzing-flask
  kind: breakdown
  title: {ru: "Полка с реактивами", en: "The chemical shelf"}
  story:
    ru: "В медпункте рухнула полка, и всё, что нельзя смешивать, смешалось. Лужа шипит, растёт и аппетитно пахнет миндальным печеньем. Нужен тот, кто знает, чем это гасят."
    en: "A shelf has come down in the infirmary, and everything that must not be mixed has. The puddle is hissing, spreading and smells deliciously of marzipan. Someone has to know what stops it."
  calls_for: fix
  gauge: safety
  room: medicine
  tags: {scientist: 2, medic: 1, glutton: -2}
  won:
    ru: "Лужа реактивов нейтрализована. Пол в этом месте впервые чистый."
    en: "The chemical spill is neutralised. That patch of floor is clean for the first time."
  lost:
    ru: "Лужа реактивов проедает пол медпункта и уходит вниз по своим делам, прихватив кушетку."
    en: "The chemical spill eats through the infirmary floor and goes about its business, taking the couch."
  wound:
    ru: "{name} льёт воду в кислоту. А ведь в школе учили наоборот."
    en: "{name} adds water to acid. At school it was the other way round."
  death:
    ru: "{name} определяет состав на вкус. Определяет верно."
    en: "{name} identifies the substance by taste. Correctly."
  task:
    choice: defend
    call:
      ru: "Реактивы пахнут печеньем, и на запах идут мародёры с мешками. Прогоните их, а мешки оставьте."
      en: "The spill smells of marzipan and is attracting looters with bags. See them off, and keep the bags."
    done:
      ru: "Мародёры уходят налегке. В брошенных мешках макароны."
      en: "The looters leave without their bags, which are full of pasta."
    failed:
      ru: "Не найдя печенья, мародёры берут вареньем."
      en: "Finding no marzipan, the looters settle for your jam."

- id: sanitary_mode
  icon: spray
  kind: breakdown
  title: {ru: "Режим дезинфекции", en: "Deep clean"}
  story:
    ru: "Санитарная система нашла микроб и потеряла голову. Она обдаёт хлоркой всё, что шевелится, а особенно всё, что кашляет. К рубильнику придётся красться."
    en: "The sanitation system has found a germ and lost its mind. It is hosing bleach at anything that moves, and above all anything that coughs. The off switch must be crept up on."
  calls_for: fix
  gauge: morale
  room: medicine
  tags: {medic: 1, sneaky: 2, contagious: -2}
  won:
    ru: "Дезинфекция выключена. Микроб жив и всем благодарен."
    en: "The deep clean is switched off. The germ is alive and would like to thank everyone."
  lost:
    ru: "Медпункт отмыт хлоркой до арматуры. Микроб не пострадал."
    en: "The infirmary is bleached down to the girders. The germ is unharmed."
  wound:
    ru: "{name} чихает в двух шагах от рубильника и получает всю хлорку разом."
    en: "{name} sneezes two steps from the switch and gets all the bleach at once."
  death:
    ru: "{name} попадает под дезинфекцию. Средство убивает 99,9% всего живого. Реклама не врала."
    en: "{name} meets the disinfectant that kills 99.9% of everything, and is in the majority."
  task:
    choice: gather
    call:
      ru: "Снаружи хотя бы нет хлорки. Поищите еду в брошенных вагончиках строителей."
      en: "At least there is no bleach outside. Search the abandoned builders’ huts for food."
    done:
      ru: "Добыт мешок быстрой лапши, которой не страшна и хлорка."
      en: "The haul is a sack of instant noodles, which even bleach cannot harm."
    failed:
      ru: "Еды не нашли, а кефир дезинфекция успела уничтожить как рассадник микробов."
      en: "No food is found, and the deep clean has already destroyed the yoghurt for harbouring bacteria."

- id: hatch_gasket
  icon: whistle
  kind: breakdown
  title: {ru: "Люк свистит", en: "The hatch is whistling"}
  story:
    ru: "Лопнул уплотнитель верхнего люка, и катастрофа понемногу сочится внутрь. Лезть высоко. Запчастей нет, так что сгодится всё: скотч, верёвка, плавленый сырок."
    en: "The seal on the top hatch has split, and the catastrophe is seeping in. It is a long way up. There are no spares, so anything will do: tape, string, processed cheese."
  calls_for: fix
  gauge: safety
  room: defence
  tags: {tools: 2, food: 1, fears_outside: -2}
  won:
    ru: "Щель заделана. Что именно держит, лучше не знать, но держит."
    en: "The gap is sealed. Best not to ask with what, but it holds."
  lost:
    ru: "Люк срывает. На посту охраны теперь та же обстановка, что и во всём мире."
    en: "The hatch blows. Conditions in the guard post now match the rest of the world."
  wound:
    ru: "{name} проверяет щель на ощупь. Люк выбирает этот момент, чтобы сесть на место."
    en: "{name} reaches into the gap to check it. The hatch chooses that moment to settle."
  death:
    ru: "{name} отступает на шаг полюбоваться работой. На стремянке."
    en: "{name} steps back to admire the work. On a ladder."
  task:
    choice: gather
    call:
      ru: "В щель видно, что к люку принесло торговый автомат. Надо выйти и потрясти."
      en: "A vending machine has ended up beside the hatch. Go out and shake it."
    done:
      ru: "Автомат сдаётся и отдаёт все шоколадки, даже застрявшую."
      en: "The machine gives up every chocolate bar, even the stuck one."
    failed:
      ru: "Торговый автомат унесло ветром, а в щель люка успело вытянуть вашу муку."
      en: "The vending machine has blown away, and the draught from the hatch has had your flour."

- id: rogue_loader
  icon: washing-machine
  kind: breakdown
  title: {ru: "Стиральная машина пошла", en: "The washing machine is loose"}
  story:
    ru: "На отжиме она сорвалась с места и скачет к складу, снося всё на пути. Шнур вырван, но её это не остановило. Чинить поздно: её надо опрокинуть."
    en: "It broke free on the spin cycle and is galloping towards the store. The plug came out some time ago. It is too late for repairs: it has to be brought down."
  calls_for: defend
  gauge: supplies
  room: provisions
  tags: {strong: 2, armed: 1, frail: -1, elderly: -1}
  won:
    ru: "Стиральная машина повержена. Из неё выпадают все носки, пропавшие с начала времён."
    en: "The washing machine is felled. Out come all the socks lost since the dawn of time."
  lost:
    ru: "Стиральная машина топчет припасы ещё полчаса, хотя на табло оставалась одна минута."
    en: "The washing machine tramples the provisions for half an hour, with one minute showing on the display."
  wound:
    ru: "{name} седлает стиральную машину и держится восемь секунд."
    en: "{name} mounts the washing machine and stays on for eight seconds."
  death:
    ru: "{name} встаёт на пути у стиральной машины. Режим был не деликатный."
    en: "{name} stands in the washing machine’s way. It is not set to delicates."
  task:
    choice: fix
    call:
      ru: "Стиральная машина своротила мукомолку. Наладьте мукомолку, и мешок зерна станет хлебом."
      en: "The washing machine has trampled the flour mill. Mend the mill and a sack of grain becomes bread."
    done:
      ru: "Мукомолка крутится. К утру пахнет хлебом и немного кондиционером."
      en: "The mill turns. By morning there is a smell of bread, with a hint of fabric softener."
    failed:
      ru: "Зерно рассыпано и выстирано при девяноста градусах."
      en: "The grain is spilt, and washed at ninety degrees."

- id: fence_down
  icon: cctv-camera
  kind: breakdown
  title: {ru: "Сигнализация уволилась", en: "The alarm has resigned"}
  story:
    ru: "Охранная система написала «С меня хватит» и погасла вместе с прожектором. Ремонту не подлежит. Кому-то придётся всю ночь стоять в темноте и не моргать."
    en: "The security system has displayed “I can’t do this any more” and gone dark, floodlight and all. It is beyond repair. Someone must stand out there all night without blinking."
  calls_for: defend
  gauge: safety
  room: defence
  tags: {sleepless: 2, light: 1, fears_dark: -2}
  won:
    ru: "Всё, что подкрадывалось, встретило немигающий взгляд и передумало."
    en: "Everything that crept up met an unblinking stare and thought better of it."
  lost:
    ru: "Пока часовые моргали, кто-то унёс будку, забор и засов."
    en: "The sentries blink, and the sentry box, the fence and the bolt are gone."
  wound:
    ru: "{name} кричит в темноту: «Стой, кто идёт?» Тот, кто идёт, не останавливается."
    en: "{name} calls, “Halt, who goes there?” Whatever goes there does not halt."
  death: {ru: "{name} говорит: «Схожу гляну, что там шуршит».", en: "{name} says, “I’ll just see what that noise was.”"}
  task:
    choice: fix
    call:
      ru: "От сигнализации остался хороший аккумулятор. Подключите к нему инкубатор с яйцами."
      en: "The dead alarm has left a good battery behind. Wire it up to the egg incubator."
    done:
      ru: "Инкубатор гудит. У вас будут куры, а пока есть омлет из тех, кто передумал вылупляться."
      en: "The incubator hums. There will be hens, and meanwhile an omelette of the eggs that decided against it."
    failed:
      ru: "Инкубатор молчит. Яйца не станут ни курами, ни омлетом."
      en: "The incubator stays cold. The eggs will be neither hens nor omelette."

- id: fuel_gauge
  icon: jerrycan
  kind: breakdown
  title: {ru: "Стрелка была приклеена", en: "The needle was glued on"}
  story:
    ru: "Датчик всё время показывал полный бак, потому что стрелку приклеили к приезду комиссии. Топлива на час. До заправки пять километров, обратно — с канистрами и бегом."
    en: "The fuel gauge has always read full because the needle was glued there for an inspection. There is an hour left. The garage is three miles off, and it is a run back with the cans."
  calls_for: gather
  gauge: safety
  room: repair
  tags: {young: 1, strong: 2, frail: -2}
  won:
    ru: "Бак залит. Стрелку датчика снова приклеивают на «полный»: так спокойнее."
    en: "The tank is filled. The needle is glued back on “Full”, as people found it reassuring."
  lost:
    ru: "Генератор допивает осадок и заклинивает. Замки разом говорят «щёлк»."
    en: "The generator drinks the dregs and seizes. All the locks go “click”."
  wound:
    ru: "{name} подсасывает солярку через шланг и увлекается."
    en: "{name} siphons the diesel by mouth, with too much enthusiasm."
  death:
    ru: "{name} проверяет, есть ли что в цистерне, при помощи зажигалки."
    en: "{name} checks the level in the tanker with a lighter."
  task:
    choice: fix
    call:
      ru: "Топливо кончается, морозилка тает. Переделайте плиту под дрова, чтобы пустить мясо на тушёнку."
      en: "Fuel is low and the freezer is thawing. Convert the cooker to wood so that the meat can be stewed."
    done:
      ru: "Плита топится табуреткой. Двадцать банок рагу готовы."
      en: "The cooker is burning the furniture. Twenty jars of stew go on the shelf."
    failed:
      ru: "Всё, что растаяло, приходится съесть сейчас. Радости в этом мало."
      en: "Everything that thawed has to be eaten now. It is less fun than it sounds."

- id: tube_mail
  icon: stamper
  kind: breakdown
  title: {ru: "Ремонт по заявке", en: "Repairs on application"}
  story:
    ru: "Встал главный насос. Ремонтный автомат исправен, но принимает только заявки от руки, без ошибок, в трёх экземплярах и за подписью начальства. Молодёжь спрашивает, что такое копирка."
    en: "The main pump has stopped. The repair robot is fine, but only accepts requests in joined-up writing, correctly spelt, in triplicate, signed by someone senior. The young ask what carbon paper is."
  calls_for: fix
  gauge: morale
  room: repair
  tags: {teacher: 2, leader: 1, young: -2}
  won:
    ru: "Заявка принята с девятого раза. Ремонтный автомат нажимает одну кнопку, и насос работает."
    en: "The ninth application is accepted. The robot presses one button and the pump starts."
  lost:
    ru: "Заявку на ремонт насоса рассмотрят в течение тридцати дней. Мастерская разваливается уже сейчас."
    en: "Your request for a pump repair will be considered within thirty days. The workshop is falling apart now."
  wound:
    ru: "{name} придерживает бланк, когда опускается печать."
    en: "{name} is still holding the form when the stamp comes down."
  death:
    ru: "{name} вписывает себя в графу «Подлежит замене». Автомат исполнителен."
    en: "{name} signs in the box marked “Part to be scrapped”. The robot is very thorough."
  task:
    choice: defend
    call:
      ru: "Робот везёт в утиль консервы, которых нет в бумагах. Встаньте у него на пути."
      en: "A robot is carting off tins because they are not on the paperwork. Block its way."
    done:
      ru: "Робот отступает. По бумагам этих консервов нет, но на вкус они есть."
      en: "The robot backs down. The tins do not officially exist, but they taste as if they did."
    failed:
      ru: "Робот утилизирует неучтённые консервы. И часть учтённых, на всякий случай."
      en: "The robot destroys the unlisted tins and, to be safe, a few listed ones."

- id: air_drop
  icon: parachute
  kind: find
  title: {ru: "Ящик на парашюте", en: "A crate on a parachute"}
  story:
    ru: "На вышке повис гуманитарный груз. Высоко, далеко и тяжело. Его уже заметили не только вы."
    en: "An aid crate is dangling from a pylon. It is high, far and heavy, and you are not the only ones who have noticed."
  calls_for: gather
  gauge: supplies
  room: provisions
  tags: {outdoors: 2, strong: 1, fears_outside: -2}
  won:
    ru: "Ящик снят. Под слоем анкет о качестве помощи действительно есть еда."
    en: "The crate is down. Under a layer of feedback forms there is actual food."
  lost:
    ru: "Упавший ящик катится под гору и таранит ваш склад."
    en: "The fallen crate tumbles downhill and rams your store."
  wound:
    ru: "{name} спускается с вышки значительно быстрее, чем хотелось бы."
    en: "{name} comes down the pylon considerably faster than planned."
  death:
    ru: "{name} кричит: «Режьте, я ловлю!» В ящике четыреста килограммов."
    en: "{name} shouts, “Cut it loose, I’ll catch it!” The crate weighs half a ton."
  task:
    choice: defend
    call:
      ru: "Второй ящик, поменьше, упал прямо у входа. Охраняйте его до утра."
      en: "A second, smaller crate has landed right by the door. Guard it until morning."
    done:
      ru: "Ящик у входа отстояли. Внутри галеты и открытка «Держитесь»."
      en: "The crate by the door is held. It contains biscuits and a card saying “Hang in there”."
    failed:
      ru: "Ящик у входа уводят из-под носа, а с ним и ваш бидон."
      en: "The crate is taken from under your noses, along with your milk churn."

- id: granny_cellar
  icon: mason-jar
  kind: find
  title: {ru: "Бабушкин погреб", en: "Granny’s preserves"}
  story:
    ru: "Под руинами дачи открылся узкий лаз. Внизу триста банок без подписей. Одни с огурцами, другие давно стали оружием. Надо уметь отличать."
    en: "A narrow hole has opened under a ruined cottage. Below are three hundred unlabelled jars. Some are pickles and some have become munitions. It helps to know which."
  calls_for: gather
  gauge: supplies
  room: provisions
  tags: {cook: 2, small: 1, claustrophobic: -2}
  won:
    ru: "Огурцы хрустят. Бабушка говорила, что пригодится, и опять оказалась права."
    en: "The pickles are crisp. Granny said they would come in handy, and she is right again."
  lost:
    ru: "Принесли не те банки. Ночью они срабатывают на складе, одна за другой."
    en: "Those were the wrong jars. They go off in the store, one after another."
  wound:
    ru: "{name} наклоняется над вздутой крышкой, чтобы разобрать год."
    en: "{name} leans over a bulging lid to read the year."
  death:
    ru: "{name} пробует грибочки. Последние слова: «А ничего»."
    en: "{name} tries the mushrooms. Last words: “Not bad, actually.”"
  task:
    choice: fix
    call:
      ru: "В погребе нашлась сломанная сушилка для овощей. Почините её, и вялая картошка станет чипсами."
      en: "A broken food dryer has turned up in the cellar. Mend it, and the softening potatoes become crisps."
    done: {ru: "Сушилка гудит, картошка спасена.", en: "The dryer hums and the potatoes are saved."}
    failed: {ru: "Картошка тихо доходит до состояния пюре.", en: "The potatoes quietly mash themselves."}

- id: pharmacy_ruin
  icon: medicines
  kind: find
  title: {ru: "Дежурная аптека", en: "The all-night chemist"}
  story:
    ru: "В завале мигает зелёный крест. Внутри темно, всё вперемешку, названия мелким шрифтом. Нужен кто-то, кто отличит антибиотик от средства для роста усов."
    en: "A green cross is blinking in the rubble. Inside it is dark, jumbled and all in small print. Someone has to tell the antibiotics from the moustache tonic."
  calls_for: gather
  gauge: safety
  room: medicine
  tags: {medic: 2, light: 1, dull_senses: -2}
  won:
    ru: "Принесли бинты, антибиотики и гематоген. Пакет брать не стали."
    en: "The party brings back bandages, antibiotics and cough sweets. No, they did not need a bag."
  lost:
    ru: "Принесли мешок гомеопатии и что-то едкое. Оно проедает пол в медпункте."
    en: "The party brings back a sack of homeopathy and something corrosive. It eats through the infirmary floor."
  wound:
    ru: "{name} роняет на себя стеллаж со средствами от ушибов."
    en: "{name} is hit by a full shelf of bruise ointment."
  death:
    ru: "{name} собирает все побочные эффекты, включая «крайне редко»."
    en: "{name} gets every side effect on the leaflet, including “very rare”."
  task:
    choice: defend
    call:
      ru: "Аптекарь жив и отдаст детское питание, если покараулить, пока он сходит на обед."
      en: "The chemist is alive, and will pay in baby food for someone to stand guard while he has his lunch."
    done:
      ru: "Аптекарь пообедал, впервые за месяц, и расплатился кабачковым пюре."
      en: "The chemist has his first break in a month, and pays in jars of puréed carrot."
    failed:
      ru: "Голодный аптекарь приходит обедать к вам."
      en: "The chemist, still hungry, comes and has his lunch at yours."

- id: stray_cow
  icon: cow
  kind: find
  title: {ru: "Корова", en: "The cow"}
  story:
    ru: "Снаружи стоит корова. Как она уцелела, неизвестно, и сама она не рассказывает. Её надо тихо уговорить пойти с вами."
    en: "There is a cow outside. Nobody knows how she survived, and she is not saying. She must be quietly persuaded to come along."
  calls_for: gather
  gauge: morale
  room: provisions
  tags: {animals: 2, farmer: 1, loud: -2}
  won:
    ru: "Корова в тамбуре. Её зовут Надежда, и она даёт восемь литров."
    en: "The cow is in the airlock. Her name is Hope and she gives two gallons a day."
  lost:
    ru: "Корова пугается, проходит через склад насквозь и исчезает. А ей уже придумали имя."
    en: "The cow bolts, passes clean through the store and is gone. You had already named her."
  wound: {ru: "{name} подходит к корове не с той стороны.", en: "{name} approaches the cow from the wrong end."}
  death:
    ru: "{name} идёт доить корову, но в темноте находит быка."
    en: "{name} goes to milk the cow and, in the dark, finds a bull."
  task:
    choice: defend
    call:
      ru: "Корова притащила тележку с флягами молока, а за тележкой пришли желающие. Отгоните их."
      en: "The cow was pulling a cart of milk churns, and the cart has attracted thieves. See them off."
    done:
      ru: "Фляги отбиты. От тряски в них уже масло."
      en: "The churns are saved. After all that jolting, they are full of butter."
    failed:
      ru: "Воры забирают фляги с молоком, а на радостях и ваш сахар."
      en: "The thieves take the milk churns and, to celebrate, your sugar."

- id: army_robot
  icon: tracked-robot
  kind: find
  title: {ru: "Часовой в упаковке", en: "A sentry, some assembly required"}
  story:
    ru: "В кладовке нашёлся автоматический часовой. Он уже включился и считает от ста. До нуля надо объяснить ему, кто здесь свои."
    en: "A robot sentry has turned up in a cupboard. It has switched itself on and is counting down from a hundred. By zero it needs to know whose side it is on."
  calls_for: fix
  gauge: safety
  room: defence
  tags: {tech: 2, electric: 1, panicky: -2}
  won:
    ru: "На счёте «два» робот-часовой признаёт всех начальством и заступает на пост."
    en: "With two seconds to go, the robot sentry accepts that everyone outranks it, and takes up its post."
  lost:
    ru: "Робот-часовой расстреливает пост охраны, объявляет себе благодарность и отключается."
    en: "The robot sentry shoots up the guard post, commends itself and shuts down."
  wound:
    ru: "{name} вводит неверный пароль и получает подсказку электрошоком."
    en: "{name} enters the wrong password and is given a hint, by taser."
  death:
    ru: "{name} перерезает красный провод. Они там все красные."
    en: "{name} cuts the red wire. They are all red."
  task:
    choice: gather
    call:
      ru: "По накладной к роботу прилагался ящик сухпайков. Его сгрузили где-то снаружи: найдите."
      en: "The robot’s delivery note also lists a crate of field rations. It was left somewhere outside. Find it."
    done:
      ru: "Сухпайки найдены. Срок годности вышел раньше, чем вы родились, но на вкус это не влияет."
      en: "The rations are found. They expired before you were born, which has not affected the taste."
    failed:
      ru: "Сухпайки находит кто-то другой. Вы заедаете досаду своими."
      en: "Someone else finds the rations. You comfort-eat your own."

- id: courier_arrives
  icon: pizza-slice
  kind: find
  title: {ru: "Курьер доехал", en: "Your order has arrived"}
  story:
    ru: "К убежищу пробивается курьер с пиццей, заказанной ещё до катастрофы. За ним гонится вся округа. Посветите ему и прикройте последние сто метров."
    en: "A courier is fighting his way here with a pizza ordered before the catastrophe. The whole district is after him. Light his way and cover the last hundred yards."
  calls_for: defend
  gauge: morale
  room: future
  tags: {fighter: 2, light: 1, frail: -2}
  won:
    ru: "Пицца доставлена. Курьер просит поставить пять звёзд и уезжает: у него ещё заказ."
    en: "The pizza is delivered. The courier asks for five stars and rides off to his next order."
  lost:
    ru: "Погоня вваливается за курьером и съедает пиццу в красном уголке. Заказ отмечен как выполненный."
    en: "The mob piles in after the courier and eats the pizza in your common room. The order is marked as delivered."
  wound:
    ru: "{name} прикрывает курьера и попадает под его велосипед."
    en: "{name} covers the courier and is run over by his bicycle."
  death:
    ru: "{name} хватает пустую коробку и уводит за собой половину погони. Пять звёзд."
    en: "{name} grabs an empty box and leads half the mob away. Five stars."
  task:
    choice: gather
    call:
      ru: "По дороге курьер обронил сумку с едой. Принесите её: она ярко-жёлтая, видно издалека."
      en: "The courier dropped a bag of food on the way. Go and get it: it is bright yellow and hard to miss."
    done:
      ru: "В сумке чужой обед на весь офис. Офис не возражает."
      en: "The bag holds lunch for an entire office. The office does not object."
    failed:
      ru: "Сумка пропала, и её стоимость удерживают с вас. Консервами."
      en: "The bag is lost and you are charged for it, in tins."

- id: wedding_table
  icon: stairs-cake
  kind: find
  title: {ru: "Брошенная свадьба", en: "The abandoned wedding"}
  story:
    ru: "В банкетном зале накрыто на двести гостей. Всё с орехами и креветками, всё не унести, часть придётся съесть на месте. Тамада жив и без конкурса никого не выпустит."
    en: "A banqueting hall is laid for two hundred. It is all nuts and prawns, and what cannot be carried must be eaten there. The DJ has survived, and nobody leaves without doing a number."
  calls_for: gather
  gauge: morale
  room: future
  tags: {glutton: 2, entertainer: 1, allergic: -2}
  won:
    ru: "Принесли торт в три яруса и приз за лучший танец."
    en: "The party brings back a three-tier cake and the prize for best dancer."
  lost:
    ru: "Еды не донесли, зато следом пришёл тамада. Конкурсы в красном уголке идут до утра."
    en: "The food does not make it back, but the DJ does. He plays the common room until morning."
  wound:
    ru: "{name} побеждает в конкурсе со стульями. Но какой ценой."
    en: "{name} wins at musical chairs, but at what cost."
  death:
    ru: "{name} доверяет салату, простоявшему три дня. Что ж, стол для поминок уже накрыт."
    en: "{name} trusts a three-day-old prawn cocktail. At least the wake is catered."
  task:
    choice: defend
    call:
      ru: "Свадебный каравай уже у вашей двери, но за ним явилась родня жениха. Не отдавайте."
      en: "The wedding cheese board is at your door, and the groom’s family have come for it. Hold them off."
    done:
      ru: "Каравай отбит. Какая свадьба без драки."
      en: "The cheese is saved. It is not a proper wedding without a fight."
    failed:
      ru: "Сторона жениха забирает каравай и требует выкуп. Платить приходится сахаром."
      en: "The groom’s side take the cheese, and your sugar as a present."

- id: dark_hypermarket
  icon: shopping-cart
  kind: find
  title: {ru: "Гипермаркет без света", en: "The unlit hypermarket"}
  story:
    ru: "Нашёлся вход в нетронутый гипермаркет. Три гектара полной темноты. Еда, как всегда, в самом дальнем конце, а между полками поскрипывает чья-то тележка."
    en: "There is a way into an untouched hypermarket: seven acres of total darkness. The food, as ever, is at the far end, and somewhere in the aisles another trolley is squeaking."
  calls_for: gather
  gauge: supplies
  room: provisions
  tags: {light: 2, outdoors: 1, fears_dark: -2}
  won:
    ru: "Ходили за хлебом, вернулись с тремя тележками. Хлеб забыли."
    en: "The party went for bread and is back with three trolleys. And no bread."
  lost:
    ru: "В тёмном гипермаркете на ощупь набрали шампуня. Это выясняется, когда он уже в общем котле."
    en: "Shopping by touch, the party brings back shampoo. This is discovered once it is in the stew."
  wound: {ru: "{name} берёт нижнюю банку из пирамиды.", en: "{name} takes a tin from the bottom of the pyramid."}
  death:
    ru: "{name} сворачивает в отдел «Всё для дачи». По громкой связи зовут до сих пор."
    en: "{name} turns into the seasonal aisle and is still being paged."
  task:
    choice: fix
    call:
      ru: "В гипермаркете заело ворота погрузки, а за ними поддон с консервами. Почините ворота."
      en: "The hypermarket’s loading bay shutter is jammed, with a pallet of tins just behind it. Get it working."
    done:
      ru: "Ворота поднялись. Целый поддон кукурузы, и всё по акции."
      en: "The shutter lifts on a whole pallet of sweetcorn, all on offer."
    failed:
      ru: "Ворота падают на вашу же тележку с провизией."
      en: "The shutter comes down on your own cart of provisions."

- id: sunken_barge
  icon: diving-helmet
  kind: find
  title: {ru: "Сгущёнка на дне", en: "Sunken treasure"}
  story:
    ru: "В затопленном котловане лежит грузовик сгущёнки. Глубина четыре метра, вода ледяная. Банки видно сверху, и они смотрят прямо в душу."
    en: "A lorryload of condensed milk lies in a flooded pit. It is twelve feet down and icy. You can see the tins from above, and they are looking right at you."
  calls_for: gather
  gauge: supplies
  room: provisions
  tags: {swimmer: 2, warm: 1, fears_water: -2}
  won:
    ru: "Сгущёнка поднята со дна. Этикетки смыло, но такое ни с чем не спутаешь."
    en: "The condensed milk is raised. The labels have washed off, but there is no mistaking it."
  lost:
    ru: "Потревоженный грузовик со сгущёнкой съезжает по дну. Прямо в стену вашего склада."
    en: "The sunken lorry is dislodged and rolls away along the bottom, into the wall of your store."
  wound: {ru: "{name} всплывает точно под кузовом.", en: "{name} surfaces directly under the tailgate."}
  death:
    ru: "{name} на дне набивает банками все карманы и отказывается бросить хоть одну."
    en: "{name} fills every pocket with tins, underwater, and will not drop a single one."
  task:
    choice: defend
    call:
      ru: "Рыбаки таскают со дна сгущёнку магнитами и считают место своим. Прогоните их."
      en: "Anglers are fishing out the sunken tins with magnets, and say this is their spot. Drive them off."
    done:
      ru: "Рыбаки уходят, оставив ведро банок. Говорят, всё равно уже не клевало."
      en: "The anglers leave a bucket of tins behind. The tins had stopped biting anyway, they say."
    failed:
      ru: "Рыбаки забрасывают магнит в вашу дверь и подсекают. Клюёт тушёнка."
      en: "The anglers cast a magnet through your door and reel in your corned beef."

- id: wandering_trader
  icon: shop
  kind: find
  title: {ru: "Ярмарка на развалинах", en: "The market in the ruins"}
  story:
    ru: "У водокачки открылся рынок. Деньги не берут, с кашлем не пускают. У вас на обмен только сломанный зонт и пульт от чего-то. Придётся торговаться."
    en: "A market has opened by the water tower. No money taken, no coughs admitted. All you have to trade is a broken umbrella and the remote for something. You will have to haggle."
  calls_for: gather
  gauge: supplies
  room: provisions
  tags: {talker: 2, liar: 1, contagious: -2}
  won:
    ru: "Старый пульт обменян на козу, коза — на три мешка риса и тот же пульт."
    en: "An old remote control is traded for a goat, and the goat for three sacks of rice and the remote."
  lost:
    ru: "На рынке вам всучили волшебные бобы. В них жучок, и он уже на складе."
    en: "The market palms you off with magic beans. They have weevils, and now so does the store."
  wound:
    ru: "{name} говорит, что у соседа дешевле. Гиря у продавца настоящая."
    en: "{name} says it is cheaper next door. The stallholder’s weights turn out to be real."
  death:
    ru: "{name} неудачно кивает на аукционе и достаётся каравану. Караван уходит навсегда."
    en: "{name} nods at the wrong moment in an auction and is sold to a caravan, which is never seen again."
  task:
    choice: defend
    call:
      ru: "Рынку нужна охрана на ночь. Платят картошкой."
      en: "The market needs night security, and pays in potatoes."
    done:
      ru: "Смена позади. Вам достаются мешок картошки и право называть всех «уважаемый»."
      en: "The shift is done. You get a sack of potatoes and a lanyard."
    failed:
      ru: "Охрану наняли другую, и она первым делом берёт плату с вас."
      en: "The market hires someone else, whose first act is to charge you for protection."

- id: glow_mushrooms
  icon: mushrooms
  kind: find
  title: {ru: "Грибы в тоннеле", en: "Mushrooms in the tunnel"}
  story:
    ru: "В старом тоннеле выросли грибы с табуретку. Одни съедобны, другие светятся, третьи здороваются. Собирать надо с умом и ничего не пробовать по дороге."
    en: "Mushrooms the size of stools have come up in an old tunnel. Some are edible, some glow and some say hello. Pick with care, and no tasting on the way."
  calls_for: gather
  gauge: morale
  room: medicine
  tags: {farmer: 2, immune: 1, glutton: -2}
  won:
    ru: "Съедобные грибы отобраны. С теми, что здороваются, вежливо попрощались."
    en: "The edible mushrooms are sorted out. Those that say hello get a polite goodbye."
  lost:
    ru: "После грибного ужина медпункт полон, а стены до утра говорят каждому правду."
    en: "After the mushroom supper the infirmary is full, and the walls spend the night telling everyone home truths."
  wound: {ru: "{name} пинает гриб-дождевик размером с кресло.", en: "{name} kicks a puffball the size of an armchair."}
  death:
    ru: "{name} пробует гриб, в точности как на картинке. Подпись к ней — на следующей странице."
    en: "{name} tastes a mushroom exactly like the one in the book. The caption is on the next page."
  task:
    choice: fix
    call:
      ru: "В тоннеле стоит дрезина с обедом путейцев. Заведите её, и обед приедет сам."
      en: "A rail trolley loaded with provisions has stalled in the tunnel. Get it started."
    done:
      ru: "Дрезина с обедом прибывает по расписанию, впервые в истории линии."
      en: "The trolley of provisions arrives on time, a first for this line."
    failed:
      ru: "Дрезина уезжает во тьму с вашими бутербродами на борту."
      en: "The trolley rolls off into the dark with your sandwiches aboard."

- id: library_run
  icon: bookshelf
  kind: find
  title: {ru: "Библиотека", en: "The library"}
  story:
    ru: "Уцелела районная библиотека. Там есть всё о том, как строить мир заново, если знать шифр и дотащить. Библиотекарь тоже уцелела. У неё арбалет, и она просит тишины."
    en: "The public library has survived, with everything on rebuilding the world, if you can find it and lift it. So has the librarian. She has a crossbow, and would like some quiet."
  calls_for: gather
  gauge: morale
  room: future
  tags: {teacher: 2, strong: 1, loud: -2}
  won:
    ru: "Принесли справочник фельдшера и детективы. Вернуть через две недели."
    en: "The party brings back a medical handbook and some whodunnits. Due back in a fortnight."
  lost:
    ru: "Принесли налоговый кодекс с комментариями. Под ним рушатся полка и вера в будущее."
    en: "The party brings back the annotated tax code. The bookshelf collapses, and with it all hope."
  wound:
    ru: "{name} загибает уголок страницы. Библиотекарь стреляет, пока предупредительно."
    en: "{name} folds down the corner of a page. The librarian’s warning shot does not quite miss."
  death:
    ru: "{name} называет фамилию. В формуляре с пятого класса числится «Муму», а у библиотекаря арбалет."
    en: "{name} turns out to have had a book overdue since the age of ten. The librarian raises her crossbow."
  task:
    choice: defend
    call:
      ru: "Библиотеку осаждают те, кому нужна растопка. Отгоните их, и библиотекарь поделится печеньем."
      en: "People are after the books for kindling. Hold them off and the librarian will share her biscuits."
    done:
      ru: "Фонд спасён. Печенье выдано под роспись."
      en: "The collection is saved. The biscuits are stamped and issued."
    failed:
      ru: "Библиотекарь начисляет вам пеню и лично взыскивает её продуктами."
      en: "The librarian fines you, and collects in person, in food."

- id: bee_roof
  icon: beehive
  kind: find
  title: {ru: "Мёд в трансформаторе", en: "Honey in the substation"}
  story:
    ru: "Будка гудит, хотя тока давно нет. Внутри пчёлы и центнер мёда. Главное — не делать резких движений и не опухать."
    en: "The substation is humming, though the power has long been off. Inside are bees and a hundredweight of honey. The thing is to make no sudden movements and not to swell."
  calls_for: gather
  gauge: supplies
  room: medicine
  tags: {calm: 2, protected: 1, allergic: -2}
  won: {ru: "Два ведра мёда. Пчёлы решили, что это налог.", en: "Two buckets of honey. The bees assume it is tax."}
  lost:
    ru: "Пчёлы провожают вас до дома и остаются жить в медпункте. Вместе с вашим сахаром."
    en: "The bees see you home and move into the infirmary, taking your sugar with them."
  wound:
    ru: "{name} отмахивается от одной пчелы. Остальные принимают это на свой счёт."
    en: "{name} swats one bee. The others take it personally."
  death:
    ru: "{name} выясняет, что в трансформаторной будке гудели всё-таки не только пчёлы."
    en: "{name} finds out that not all of the humming in the substation was bees."
  task:
    choice: fix
    call:
      ru: "Часть сот уже у вас, но мёд из них не достать. Соберите медогонку из вентилятора."
      en: "Some honeycomb has fallen by the door. Build a honey extractor out of the desk fan."
    done:
      ru: "Медогонка работает. Мёд в банках и немного на потолке."
      en: "The extractor works. There is honey in the jars and some on the ceiling."
    failed:
      ru: "На брошенные соты приходят муравьи и остаются на ужин."
      en: "Ants come for the comb and stay for dinner."

- id: dining_car
  icon: steam-locomotive
  kind: find
  title: {ru: "Поезд без машиниста", en: "The driverless train"}
  story:
    ru: "Мимо раз в час медленно проходит пустой поезд с вагоном-рестораном. Надо догнать, запрыгнуть, пролезть в окошко и не попасться проводнице. Она там, она не спит."
    en: "Once an hour an empty train trundles past with its dining car. You must run, jump, wriggle through a window and avoid the ticket inspector. She is still aboard, and she never sleeps."
  calls_for: gather
  gauge: supplies
  room: provisions
  tags: {young: 2, sneaky: 1, elderly: -1, big: -1}
  won:
    ru: "Добыты варёные яйца, курица в фольге и восемь подстаканников."
    en: "The haul is boiled eggs, a tray of sandwiches and six hundred tiny pots of milk."
  lost:
    ru: "Кто-то задел стрелку. Поезд делает остановку у вас на складе."
    en: "Someone switches the tracks by accident. The train makes an unscheduled stop in your store."
  wound:
    ru: "{name} сходит с поезда там, где стоит столб."
    en: "{name} jumps off the train exactly where there is a post."
  death:
    ru: "{name} не может предъявить билет. Высаживают на мосту, на ходу."
    en: "{name} cannot produce a ticket, and is put off the train halfway across a viaduct."
  task:
    choice: defend
    call:
      ru: "Сброшенные с поезда коробки надо стеречь: вдоль насыпи полно желающих."
      en: "Boxes of food have fallen off the train. Guard them from the other trainspotters."
    done:
      ru: "Коробки целы. В них сахар по два кусочка, тысяча раз."
      en: "The boxes are safe. They hold ten thousand sachets of sugar."
    failed:
      ru: "Коробки растащили, а с ними и ваш мешок с сухарями."
      en: "The boxes are pinched, and your sack of crackers with them."

- id: army_depot
  icon: ammo-box
  kind: find
  title: {ru: "Склад с прапорщиком", en: "The quartermaster"}
  story:
    ru: "Найден военный склад: каски, броня, колючая проволока. При нём прапорщик, которому не доложили о конце света. Он слушается только командного тона, а на крик стреляет."
    en: "An army depot has turned up: helmets, armour plate, barbed wire. Nobody has told the quartermaster about the end of the world. He obeys a commanding tone, and fires at shouting."
  calls_for: gather
  gauge: safety
  room: defence
  tags: {leader: 2, fighter: 1, panicky: -1, loud: -1}
  won:
    ru: "Прапорщик выдаёт всё по списку. По его бумагам, он выдал втрое больше."
    en: "The quartermaster issues everything on the list. According to his books, he issued three times that."
  lost:
    ru: "Прапорщик приходит с ответным визитом и списывает вашу дверь."
    en: "The quartermaster pays a return visit and writes off your door."
  wound:
    ru: "{name} говорит прапорщику «можно» вместо «разрешите» и отжимается до разрыва связок."
    en: "{name} calls the quartermaster “mate” and does press-ups until something tears."
  death:
    ru: "{name} срезает путь через газон с табличкой «Мины». Табличка не для красоты."
    en: "{name} cuts across a lawn marked “Mines”. It was not a boast."
  task:
    choice: fix
    call:
      ru: "У прапорщика не заводится личный грузовик. Почините, и он спишет вам тушёнки."
      en: "The quartermaster’s private lorry will not start. Mend it and some corned beef will fall off the back."
    done:
      ru: "Грузовик завёлся. Три ящика тушёнки ваши: по бумагам их съели мыши."
      en: "The lorry starts. Three crates of corned beef are yours; officially, mice ate them."
    failed:
      ru: "Прапорщик чинит грузовик сам и ставит ваш ужин на свой баланс."
      en: "The quartermaster mends the lorry himself and requisitions your supper for his trouble."

- id: ostrich_farm
  icon: ostrich
  kind: find
  title: {ru: "Яйцо на двенадцать персон", en: "An egg for twelve"}
  story:
    ru: "С фермы разбежались страусы и несутся где попало, в обоих смыслах. Одно яйцо — завтрак на всех. Надо выследить гнездо и уйти раньше, чем вернётся мать."
    en: "Ostriches have escaped from a farm and are laying all over the district. One egg is breakfast for everybody. Track down a nest, and be gone before mother gets back."
  calls_for: gather
  gauge: supplies
  room: provisions
  tags: {animals: 1, outdoors: 2, fears_creatures: -2}
  won:
    ru: "Принесли четыре страусиных яйца. Вскрывают дрелью."
    en: "Four ostrich eggs are brought home and opened with a drill."
  lost:
    ru: "Страусиха приходит по следам и устраивает на складе обыск. Ногами."
    en: "The mother ostrich follows the trail and searches the store, with her feet."
  wound:
    ru: "{name} узнаёт, что голову в песок страусы не прячут. Они прячут чужую."
    en: "{name} learns that ostriches do not bury their heads in the sand. They bury yours."
  death:
    ru: "{name} решает убежать. Страус развивает семьдесят километров в час."
    en: "{name} decides to run for it. An ostrich can do forty-five miles an hour."
  task:
    choice: defend
    call:
      ru: "К вам бежит страус с мешком комбикорма на шее. Остановите его и отберите мешок."
      en: "An ostrich is heading your way with a sack of feed round its neck. Stop it and take the sack."
    done:
      ru: "Страус остановлен и разгружен. Комбикорм не хуже мюсли."
      en: "The ostrich is stopped and unloaded. The feed is no worse than muesli."
    failed:
      ru: "Страус пробегает через кухню и глотает всё блестящее, включая консервы."
      en: "The ostrich runs through the kitchen swallowing everything shiny, tins included."

- id: tracker_signal
  icon: cardboard-box-closed
  kind: find
  title: {ru: "Посылка ждёт вас", en: "Your parcel is waiting"}
  story:
    ru: "Уцелевший спутник сообщает: в чистом поле стоит постамат, и срок хранения истекает утром. Внутри заказы целого района. Без электроники постамат не найти и не открыть."
    en: "A surviving satellite reports a parcel locker in the middle of an open plain. Collection expires at dawn. It holds the whole district’s orders, and takes a device to find and open."
  calls_for: gather
  gauge: supplies
  room: repair
  tags: {gadget: 2, tech: 1, fears_outside: -2}
  won:
    ru: "Постамат открыт. Среди чехлов для телефонов нашлись орехи, кофе и фонарь."
    en: "The parcel locker pops open. Among the phone cases are nuts, coffee and a torch."
  lost:
    ru: "Добыт только дешёвый аккумулятор. Он взрывается в мастерской, рядом с ужином."
    en: "All you get is a cheap battery. It explodes in the workshop, next to supper."
  wound:
    ru: "{name} стоит вплотную к постамату, когда распахивается нужная дверца."
    en: "{name} is standing very close to the parcel locker when its door springs open."
  death:
    ru: "{name} идёт строго по навигатору. На его карте обрыва нет."
    en: "{name} follows the satnav exactly. The cliff is not on its map."
  task:
    choice: fix
    call:
      ru: "У входа упал дрон доставки. Если починить, он слетает за продуктами."
      en: "A delivery drone has crashed by the door. Mend it and it will fetch the groceries."
    done:
      ru: "Дрон приносит пакет еды. Молоко заменено на похожий товар: вантуз."
      en: "The drone brings a bag of food. The milk has been substituted with a plunger."
    failed:
      ru: "Дрон оживает сам и оформляет возврат вашей крупы."
      en: "The drone revives by itself and processes your rice as a return."

- id: space_capsule
  icon: astronaut-helmet
  kind: find
  title: {ru: "Космонавт вернулся", en: "The astronaut is back"}
  story:
    ru: "Далеко на пустыре села капсула. Космонавт год был на орбите, ничего не знает и ждёт оркестра. Надо вскрыть люк по науке, поставить человека на ноги и как-то ему сказать."
    en: "A capsule has landed far out on the flats. The astronaut has been up a year, knows nothing and expects a band. Open the hatch by the book, get him on his feet and break it to him."
  calls_for: gather
  gauge: morale
  room: medicine
  tags: {scientist: 2, medic: 1, fears_outside: -2}
  won:
    ru: "Космонавт выслушивает новости, дарит вам все тюбики и идёт искать ракету обратно."
    en: "The astronaut hears the news, gives you all his food tubes and goes to look for a rocket back."
  lost:
    ru: "Капсула скатывается под горку прямо в медпункт. Космонавт говорит, что сверху вы казались лучше."
    en: "The capsule rolls downhill into the infirmary. The astronaut says you all looked better from orbit."
  wound:
    ru: "{name} стучит по обшивке капсулы. Она ещё не остыла."
    en: "{name} knocks on the heat shield. It has not cooled yet."
  death:
    ru: "{name} дёргает рычаг с надписью «Отстрел люка», стоя перед люком."
    en: "{name} pulls the lever marked “Jettison hatch” while facing the hatch."
  task:
    choice: defend
    call:
      ru: "У ваших дверей упал отсек с космической едой. Отгоните от него сборщиков металла."
      en: "A module full of space food has come down at your door. Keep the scrap dealers off it."
    done:
      ru: "Отсек отбит. На ужин борщ из тюбика и творог из тюбика, не перепутать с клеем."
      en: "The module is held. Supper is stew from a tube and pudding from a tube. The third tube is glue."
    failed:
      ru: "Отсек сдают в металлолом, прихватив ваши банки как цветмет."
      en: "The module goes for scrap, and so do your tins."

- id: old_projector
  icon: film-projector
  kind: find
  title: {ru: "Кинобудка", en: "The projection booth"}
  story:
    ru: "За щитом нашлись проектор и комедия в шести катушках. Всем очень нужен этот вечер. Проводка сгнила, а старая плёнка вспыхивает от одного вида спички."
    en: "Behind a panel are a projector and a comedy in six reels. Everyone badly needs this. The wiring is rotten, and old film catches fire at the mere sight of a match."
  calls_for: fix
  gauge: morale
  room: future
  tags: {entertainer: 1, electric: 2, light: -2}
  won:
    ru: "Кино идёт. Все знают его наизусть и смеются заранее."
    en: "The film runs. Everyone knows it by heart and laughs early."
  lost:
    ru: "Плёнка вспыхивает вместе с красным уголком. Чем кончился фильм, никто не узнает."
    en: "The film goes up, and the common room with it. You will never know how it ends."
  wound:
    ru: "{name} заправляет в проектор плёнку и рукав."
    en: "{name} threads the projector with the film and one sleeve."
  death:
    ru: "{name} лезет в аппарат под напряжением. На экране появляется «Конец»."
    en: "{name} reaches into the live projector. The screen says “The End”."
  task:
    choice: gather
    call:
      ru: "Какое кино без попкорна? Принесите мешки кукурузы из развалин кинотеатра."
      en: "What is a film without popcorn? Fetch the sacks of corn from the ruined cinema."
    done:
      ru: "Кукуруза принесена. По ценам кинотеатра вы теперь миллионеры."
      en: "The corn is in. At cinema prices, you are millionaires."
    failed:
      ru: "Кукурузы нет, и под разговоры о кино незаметно сгрызают сухари."
      en: "No popcorn, so your crackers are absent-mindedly munched instead."

- id: sealed_well
  icon: well
  kind: find
  title: {ru: "Колодец под полом", en: "The well under the floor"}
  story:
    ru: "Под линолеумом нашёлся старинный колодец с чистой водой. Кладка осыпается, ширина — в плечи. Кому-то надо спуститься вниз головой и всё укрепить."
    en: "Under the lino is an old well with sweet water. It is shoulder-wide and crumbling. Someone has to go down head first and repoint it."
  calls_for: fix
  gauge: supplies
  room: provisions
  tags: {builder: 2, small: 1, claustrophobic: -2}
  won:
    ru: "Колодец как новый. На дне вода и мелочь за триста лет."
    en: "The well is as good as new. At the bottom are water and three centuries of small change."
  lost:
    ru: "Колодец обваливается и забирает с собой угол склада."
    en: "The well caves in and takes a corner of the store with it."
  wound:
    ru: "{name} ныряет в колодец на страховке. Страховка на метр длиннее колодца."
    en: "{name} drops down the well on a safety line. The line is a yard longer than the well."
  death:
    ru: "{name} сообщает из колодца, что там есть боковой ход и в нём кто-то машет. Верёвка возвращается одна."
    en: "{name} reports a side passage down the well, with somebody in it waving. The rope comes back alone."
  task:
    choice: defend
    call:
      ru: "Про ваш колодец прознали соседи. Встаньте у входа, и они будут платить за воду едой."
      en: "The neighbours have heard about your well. Guard the door and they will pay for water in food."
    done: {ru: "Очередь смирно платит луком. Вперёд и без гарантий.", en: "The queue meekly pays in onions. In advance, no refunds."}
    failed:
      ru: "Соседи заходят без очереди и уносят в вёдрах отнюдь не воду."
      en: "The neighbours push in, and what they take away in their buckets is not water."

- id: vault_timer
  icon: strongbox
  kind: find
  title: {ru: "Сейф с НЗ", en: "The emergency safe"}
  story:
    ru: "В стене обнаружен сейф «На самый крайний случай». Кажется, это он. Замок с секретом, щелчки еле слышны, после третьей ошибки что-то сработает."
    en: "There is a safe in the wall marked “For Real Emergencies”. This would seem to qualify. The clicks are very faint, and after three mistakes something goes off."
  calls_for: fix
  gauge: supplies
  room: repair
  tags: {sneaky: 2, mechanic: 1, dull_senses: -2}
  won:
    ru: "Сейф открыт. Шоколад, кофе и записка: «Ну что, доигрались?»"
    en: "The safe opens on chocolate, coffee and a note: “Well, you’ve done it now.”"
  lost:
    ru: "Срабатывает защита сейфа. Мастерская и вся еда поблизости покрыты несмываемой синей краской."
    en: "The safe’s booby trap goes off. The workshop and all nearby food are now indelibly blue."
  wound:
    ru: "{name} открывает внешнюю дверцу сейфа. За ней боксёрская перчатка на пружине."
    en: "{name} opens the safe’s outer door and meets a boxing glove on a spring."
  death:
    ru: "{name} наконец отделяет сейф от стены, стоя под ним."
    en: "{name} finally gets the safe out of the wall, from underneath."
  task:
    choice: defend
    call:
      ru: "За сейфом явились наследники завхоза, со своим обедом и ломами. Не пускайте."
      en: "The storekeeper’s heirs have come for the safe, with crowbars and a picnic. Keep them out."
    done: {ru: "Наследники уходят судиться. Обед остаётся.", en: "The heirs go off to find a lawyer. The picnic stays."}
    failed:
      ru: "Наследники соглашаются взять свою долю консервами."
      en: "The heirs agree to take their share in tins."

- id: stuck_tanker
  icon: soda-bottle
  kind: find
  title: {ru: "Бочка кваса", en: "The lemonade tanker"}
  story:
    ru: "Прямо к вашей двери прикатилась полная бочка кваса. Ходить никуда не надо. Надо встать рядом с внушительным видом: вокруг уже собираются люди с бидонами."
    en: "A full tanker of lemonade has rolled right up to your door. No need to fetch it. You need to stand next to it looking large, as people with jugs are already gathering."
  calls_for: defend
  gauge: supplies
  room: provisions
  tags: {big: 2, armed: 1, small: -2}
  won:
    ru: "Бочка ваша. Начинается первая война нового мира: на квасе окрошка или на кефире."
    en: "The tanker is yours. There is lemonade until the end of the world, so possibly not for long."
  lost:
    ru: "Толпа опрокидывает бочку в вашу вентиляцию. Склад липкий и бродит."
    en: "The crowd tips the tanker into your air vent. The store is sticky and starting to ferment."
  wound:
    ru: "{name} говорит очереди за квасом: «Вас тут не стояло». Отвечают бидоном."
    en: "{name} says, “There is a queue, you know.” The reply comes by enamel jug."
  death:
    ru: "{name} подпирает бочку ногой, чтобы не укатилась. Она всё-таки катится."
    en: "{name} stops the tanker rolling with one foot. Briefly."
  task:
    choice: gather
    call:
      ru: "Весь рынок сбежался к бочке с квасом. Принесите еды с брошенных прилавков."
      en: "The whole market has come running after the lemonade. Fetch food from the deserted stalls."
    done:
      ru: "С рынка приносят редиску, яйца и колбасу. Дело идёт к окрошке."
      en: "The market yields bread, eggs and ham. It is turning into a picnic."
    failed:
      ru: "С рынка ничего не донесли, а ваши сухари в давке разошлись по рукам."
      en: "Nothing comes back from the market, and your crackers go missing in the crush."

- id: shelter_cat
  icon: cat
  kind: find
  title: {ru: "Кот", en: "The cat"}
  story:
    ru: "В тамбуре сидит кот. Он уже решил, что живёт здесь. Но следом пришло то, от чего он убегал, и оно тоже считает кота своим. Будет драка и много шерсти."
    en: "There is a cat in the airlock. He has decided he lives here. But the thing he was running from has arrived too, and also feels it has a claim. There will be a fight, and a lot of fur."
  calls_for: defend
  gauge: morale
  room: future
  tags: {animals: 1, fighter: 2, allergic: -2}
  won:
    ru: "Кот спасён. Он немедленно просится обратно на улицу."
    en: "The cat is saved. He immediately asks to go out."
  lost:
    ru: "Погоня разносит красный уголок. Кот цел и остаётся, но он в вас разочарован."
    en: "The chase wrecks the common room. The cat is fine, and stays, but he is disappointed in you."
  wound:
    ru: "{name} выходит из боя без единой царапины и берёт кота на руки."
    en: "{name} comes through the fight without a scratch, then picks up the cat."
  death: {ru: "{name} закрывает кота собой. Кот зевает.", en: "{name} dies shielding the cat. The cat yawns."}
  task:
    choice: fix
    call:
      ru: "Кот упорно смотрит на заклинивший шкаф. Там явно что-то есть, надо вскрыть."
      en: "The cat keeps staring at a jammed cupboard. There must be something in it. Get it open."
    done:
      ru: "В шкафу двадцать банок шпрот. Целых три достаются вам."
      en: "The cupboard holds twenty tins of sardines. You are allowed three."
    failed:
      ru: "Шкаф так и не открыли, зато кот успел найти вашу колбасу."
      en: "The cupboard stays shut, but the cat has had time to find your ham."
