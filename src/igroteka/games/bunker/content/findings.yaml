- id: noise_sensor
  icon: speaker-off
  title: {ru: "Датчик тишины", en: "The silence sensor"}
  story:
    ru: "Вентиляция отключается, если в убежище тихо: автоматика решает, что все ушли. Храп теперь на вес золота, а тихони опасны."
    en: "The air shuts off whenever it is quiet: the system decides everyone has left. Snoring is now worth gold, and tiptoeing could kill."
  tags: {loud: 2, sneaky: -1}
  question: {ru: "В тишине датчик отключает воздух. Что делать?", en: "When it is quiet, the sensor cuts the air. What now?"}
  answers:
    - text: {ru: "Выдрать вместе с проводкой", en: "Rip it out, wiring and all"}
      result:
        ru: "Вместе с датчиком отключилась сигнализация. Зато можно наконец помолчать."
        en: "The alarm died with the sensor. Still, everyone can finally shut up."
      cost: safety
      gain: morale
    - text: {ru: "Петь по очереди всю ночь", en: "Sing in shifts all night"}
      result:
        ru: "Репертуар кончился к двум часам, зато на посту теперь никто не спит."
        en: "The songs run out by two, but nobody sleeps on watch any more."
      cost: morale
      gain: defence
  neglect:
    ru: "Под утро все замолчали одновременно, и датчик с облегчением отключил вентиляцию."
    en: "Towards morning everyone fell silent at once, and the sensor gratefully switched off the air."

- id: locked_door
  icon: locked-door
  title: {ru: "Запертая дверь", en: "The locked door"}
  story:
    ru: "За шкафом нашлась дверь, которой нет на плане. Заперта с той стороны. Оттуда пахнет котлетами. Нужен человек с отмычкой и без воображения."
    en: "Behind a cupboard is a door that is not on the plan. It is locked from the other side and smells of fried onions. This calls for a lock-picker with no imagination."
  tags: {sneaky: 2, panicky: -1}
  question: {ru: "Открываем дверь или забываем о ней?", en: "Do we open the door, or forget it?"}
  answers:
    - text: {ru: "Вскрыть", en: "Open it"}
      result:
        ru: "Там кладовая, тёплая сковородка и ход наружу. Хозяина нет. Дверь больше не закрывается."
        en: "A larder, a warm frying pan and a passage to the outside. Nobody is home. The door will not shut again."
      cost: safety
      gain: supplies
    - text: {ru: "Заложить кирпичом", en: "Brick it up"}
      result:
        ru: "Стена вышла надёжная. Котлетами пахнет по-прежнему, и это невыносимо."
        en: "It is a good, solid wall. The smell of fried onions still comes through, and it is unbearable."
      cost: morale
      gain: safety
  neglect:
    ru: "На рассвете дверь за шкафом открылась сама. С той стороны тоже устали ждать."
    en: "At dawn the door behind the cupboard opened by itself. The other side had got tired of waiting too."

- id: missing_ampoules
  icon: syringe
  title: {ru: "Ампулы не по описи", en: "The missing ampoules"}
  story:
    ru: "По описи в аптечке сорок ампул, в коробке — шесть и записка «потом верну». На хворых теперь не напасёшься, и нужен врач, который вылечит даже подорожником."
    en: "The inventory lists forty ampoules. The box holds six and a note saying “IOU”. There is nothing to spare for the frail, and it will take a real medic to manage without."
  tags: {medic: 2, frail: -2}
  question: {ru: "Как вернуть ампулы?", en: "How do we get the ampoules back?"}
  answers:
    - text: {ru: "Обыскать всех", en: "Search everyone"}
      result:
        ru: "Ампулы нашлись в валенке. Попутно нашлось много такого, после чего трудно смотреть друг другу в глаза."
        en: "The ampoules turn up in a boot. So do several things that make eye contact difficult."
      cost: morale
      gain: medicine
    - text: {ru: "Объявить амнистию и награду", en: "Offer an amnesty and a reward"}
      result:
        ru: "Обещанная в награду сгущёнка исчезла, появилась записка «простите». Ампул нет, но все растроганы."
        en: "The reward, a crate of chocolate, vanishes and a note appears: “Sorry.” No ampoules, but everyone is touched."
      cost: supplies
      gain: morale
  neglect:
    ru: "Под утро понадобились последние ампулы. В коробке лежала только записка: «Эти тоже потом верну»."
    en: "Towards morning the last ampoules were needed. The box held only a note: “IOU these too.”"

- id: radio_stranger
  icon: pocket-radio
  title: {ru: "Чужой голос в эфире", en: "A stranger on the radio"}
  story:
    ru: "Сквозь помехи кто-то спокойно перечисляет, что у вас на складе, и спрашивает, удобно ли вам говорить. Нужны радист, переговорщик и крепкие нервы."
    en: "Through the static a calm voice lists the contents of your store, then asks if this is a good time to talk. You need a radio operator, a negotiator and steady nerves."
  tags: {tech: 2, talker: 1, panicky: -1}
  question: {ru: "Отвечаем голосу?", en: "Do we answer the voice?"}
  answers:
    - text: {ru: "Ответить и назвать себя", en: "Answer, and say who we are"}
      result:
        ru: "Вы не одни на свете! Голос тоже рад и уточняет, в какую сторону у вас открывается дверь."
        en: "You are not alone in the world! The voice is glad too, and asks which way your door opens."
      cost: safety
      gain: morale
    - text: {ru: "Молчать и глушить частоту", en: "Keep quiet and jam the signal"}
      result:
        ru: "Глушилка съедает канистру топлива. Голос вздыхает и начинает перечислять чей-то другой склад."
        en: "The jammer drinks a can of fuel. The voice sighs and starts listing somebody else’s store."
      cost: supplies
      gain: safety
  neglect:
    ru: "На рассвете голос сказал: «Не дозвонились, зайдём лично». Уже без радио."
    en: "At dawn the voice said, “We tried to reach you, so we’ve popped round.” It was not using the radio."

- id: painted_bunk
  icon: paint-roller
  title: {ru: "Нарисованная койка", en: "The painted bunk"}
  story:
    ru: "Дальняя койка оказалась нарисована на стене: так убежище сдавали комиссии. Очень талантливо, даже одеяло в складочку. На одно место меньше."
    en: "The far bunk turns out to be painted on the wall, for the benefit of the inspectors. Lovely work, especially the blanket. That is one place fewer."
  places: -1
  question: {ru: "Проверяем, что ещё здесь нарисовано?", en: "Do we check what else is only paint?"}
  answers:
    - text: {ru: "Простучать всё", en: "Tap on everything"}
      result:
        ru: "Нарисованы огнетушитель, запасной выход и, что больнее всего, душ. Зато теперь ясно, что чинить."
        en: "The extinguisher, the fire exit and, cruellest of all, the shower are all paint. At least it is clear what needs building."
      cost: morale
      gain: repair
    - text: {ru: "Не трогать и дорисовать окно", en: "Leave it, and paint a window too"}
      result:
        ru: "В окне море и пальма, всем полегчало. Настоящий ли засов, решили не выяснять."
        en: "The window has a sea view and everyone feels better. Nobody asks whether the bolt is real."
      cost: safety
      gain: morale
  neglect:
    ru: "Под утро выяснилось, что несущая колонна — тоже живопись."
    en: "Towards morning the main pillar turned out to be another fine painting."

- id: chief_nook
  icon: sofa
  title: {ru: "Комната отдыха начальника", en: "The director’s nap room"}
  story:
    ru: "За стендом «Наши обязательства» нашлась каморка с диваном. Мест на одно больше! Судя по пустым банкам, часть склада отдыхала здесь же."
    en: "Behind the “Our Values” display is a cubbyhole with a sofa. One more place! Judging by the empty tins, part of the store came here to relax too."
  gauges: {supplies: -1}
  places: 1
  question: {ru: "Начальник оставил сейф. Что с ним делать?", en: "The director left a safe. What do we do with it?"}
  answers:
    - text: {ru: "Взорвать", en: "Blow it open"}
      result:
        ru: "Внутри икра и шпроты. В стене трещина, в ушах звон."
        en: "Caviar and sardines. Also a crack in the wall and a ringing in the ears."
      cost: safety
      gain: supplies
    - text: {ru: "Подпереть им вход, не открывая", en: "Wedge the entrance with it, unopened"}
      result:
        ru: "Дверь теперь не сдвинуть. В сейфе что-то булькает, и все думают только об этом."
        en: "Nothing will shift that door now. Something in the safe sloshes, and nobody can think of anything else."
      cost: morale
      gain: safety
  neglect:
    ru: "Начальник оставил сейф с таймером от воров. На рассвете таймер дотикал."
    en: "The director left a safe with an anti-theft timer. At dawn it finished ticking."

- id: expiring_tins
  icon: opened-food-can
  title: {ru: "Срок годности — пятница", en: "Best before Friday"}
  story:
    ru: "У половины консервов срок выходит на днях, потом банки начнут взрываться. Срочно нужен человек с аппетитом. Со своей едой просят не приходить."
    en: "Half the tins expire this week, after which they start exploding. A big appetite is urgently required. Please do not bring your own food."
  tags: {glutton: 2, food: -1}
  question: {ru: "Консервы вот-вот рванут. Куда девать несъеденные?", en: "The tins are about to blow. What about the leftovers?"}
  answers:
    - text: {ru: "Сложить у входа как мины", en: "Lay them at the door as mines"}
      result:
        ru: "Еды меньше, зато подступы прикрывает килька в томате."
        en: "There is less to eat, but the approaches are covered by pilchards."
      cost: supplies
      gain: defence
    - text: {ru: "Перекипятить и есть дальше", en: "Boil it all up and keep eating"}
      result:
        ru: "Получилось три ведра чего-то серого. Оно питательно, и оно надолго."
        en: "The result is three buckets of something grey. It is nourishing, and it will last."
      cost: morale
      gain: provisions
  neglect:
    ru: "Наступила пятница, и консервы рванули. Склад отстреливался до самого утра."
    en: "Friday came, and the tins exploded. The store kept firing until morning."

- id: dead_mans_button
  icon: button-finger
  title: {ru: "Кнопка «Я не сплю»", en: "The “still awake” button"}
  story:
    ru: "Если каждые десять минут не жать кнопку, убежище само себя консервирует. Бессонница стала профессией. Спокойные люди засыпают на третьем нажатии."
    en: "Unless a button is pressed every ten minutes, the shelter mothballs itself. Insomnia is now a profession. Relaxed people nod off by the third press."
  tags: {sleepless: 2, calm: -1}
  question: {ru: "Кнопку надо жать каждые десять минут. Как быть?", en: "The button needs pressing every ten minutes. Any ideas?"}
  answers:
    - text: {ru: "Дежурить, не жалея кофе", en: "Keep watch, and spare no coffee"}
      result:
        ru: "Кофе тает на глазах. Дежурный слышит, как за километр моргает мышь."
        en: "The coffee is going fast. The watch can hear a mouse blink a mile away."
      cost: supplies
      gain: defence
    - text: {ru: "Прижать кирпичом", en: "Put a brick on it"}
      result:
        ru: "Кирпич справляется, все свободны. Автоматика зависла вместе с замками."
        en: "The brick is a natural and everyone is off duty. The system has frozen, and so have the locks."
      cost: safety
      gain: morale
  neglect:
    ru: "В пять утра каждый думал, что кнопку нажмёт кто-то другой. Убежище начало консервацию: с потолка пошла смазка."
    en: "At five in the morning everyone thought someone else had pressed the button. The shelter began mothballing itself, with real mothballs."

- id: old_manual
  icon: rotary-phone
  title: {ru: "Пульт образца 1961 года", en: "The 1961 control desk"}
  story:
    ru: "Убежищем управляют дисковый телефон, перфокарты и удар кулаком в нужное место. Старшие прослезились. Молодёжь пытается увеличить шкалу двумя пальцами."
    en: "The shelter is run by a rotary dial, punched cards and a thump in the right place. The old hands are misty-eyed. The young are trying to pinch-zoom the gauges."
  tags: {elderly: 2, young: -1}
  question: {ru: "Переделываем пульт?", en: "Do we modernise the desk?"}
  answers:
    - text: {ru: "Перепаять по-современному", en: "Rewire it the modern way"}
      result:
        ru: "Чинить стало проще. Осталась горсть лишних деталей, и одна из них была сиреной."
        en: "Repairs are easier now. There is a handful of parts left over, and one of them was the siren."
      cost: safety
      gain: repair
    - text: {ru: "Обслуживать по инструкции", en: "Service it by the book"}
      result:
        ru: "Инструкция требует три литра спирта на протирку контактов. Всё работает как часы."
        en: "The book calls for three litres of alcohol to wipe the contacts. It all runs like clockwork."
      cost: supplies
      gain: safety
  neglect:
    ru: "На рассвете пульт начал учебное затопление, назначенное на 1962 год."
    en: "At dawn the desk began a flooding drill scheduled for 1962."

- id: floor_plate
  icon: weight
  title: {ru: "Педаль гермодвери", en: "The door’s pressure plate"}
  story:
    ru: "Дверь держится закрытой, только пока на педали в полу стоит центнер. Крупный человек теперь — инженерное сооружение. Мелких педаль не замечает."
    en: "The door stays sealed only while someone of sixteen stone stands on a plate in the floor. A large person is now infrastructure. The plate does not notice small ones."
  tags: {big: 2, small: -1}
  question: {ru: "Чем прижать педаль, чтобы дверь не открылась?", en: "What will hold the plate down and keep the door shut?"}
  answers:
    - text: {ru: "Мешками с крупой", en: "Sacks of rice"}
      result:
        ru: "Дверь заперта намертво. Крупу теперь нельзя есть: она несущая."
        en: "The door is sealed tight. The rice cannot be eaten now, as it is load-bearing."
      cost: supplies
      gain: safety
    - text: {ru: "Перенести на неё спальню", en: "Move the beds onto it"}
      result:
        ru: "Спят вповалку у самого входа. Все злые, и первому же гостю не поздоровится."
        en: "Everyone sleeps in a heap by the door and wakes up furious. Heaven help the first intruder."
      cost: morale
      gain: defence
  neglect:
    ru: "Под утро дежурный на минутку отошёл от педали. Дверь тоже отошла."
    en: "Towards morning whoever was on the pressure plate took a short break. So did the door."

- id: wet_floor
  icon: flood
  title: {ru: "Нижний этаж затоплен", en: "The lower floor is flooded"}
  story:
    ru: "Лестница на нижний склад уходит в чёрную, негодную для питья воду. Всё ценное, разумеется, там. За ужином придётся нырять."
    en: "The stairs to the lower store lead down into black, undrinkable water. Everything worth having is down there, of course. Supper will have to be dived for."
  tags: {swimmer: 2, fears_water: -2}
  question: {ru: "Что делать с водой на нижнем складе?", en: "What about the water in the lower store?"}
  answers:
    - text: {ru: "Пробить сток наружу", en: "Knock a drain through the wall"}
      result:
        ru: "Вода ушла, ящики спасены. В сток свободно пролезает человек, причём в обе стороны."
        en: "The water goes and the crates are saved. The drain is wide enough for a person, in either direction."
      cost: safety
      gain: supplies
    - text: {ru: "Объявить бассейном", en: "Declare it a swimming pool"}
      result:
        ru: "Макароны на дне раскисли, зато такого досуга нет ни в одном убежище."
        en: "The pasta at the bottom is lost, but no other shelter has leisure facilities like these."
      cost: supplies
      gain: morale
  neglect:
    ru: "Вода прибывала по ступеньке в час. К рассвету ступеньки кончились."
    en: "The water rose one step an hour. By dawn there were no more steps."

- id: gas_pocket
  icon: poison-gas
  title: {ru: "Где-то травит газ", en: "A slow gas leak"}
  story:
    ru: "Из-под пола сочится газ без запаха. Приборы молчат, зато аллергики начинают чихать за минуту до беды. Человек со спичками теперь — угроза обществу."
    en: "An odourless gas is seeping through the floor. The meters miss it, but anyone with allergies sneezes a full minute ahead. Anyone with matches is now a public menace."
  tags: {light: -2, allergic: 2}
  question: {ru: "Как поступим с газом?", en: "What do we do with the gas?"}
  answers:
    - text: {ru: "Подвести к плите", en: "Pipe it to the cooker"}
      result:
        ru: "Горячее три раза в день. Шланг держится на пластыре."
        en: "Three hot meals a day. The hose is held on with a sticking plaster."
      cost: safety
      gain: provisions
    - text: {ru: "Заглушить и жить без огня", en: "Cap it, and ban all flames"}
      result:
        ru: "Взрыва не будет. Горячего чая тоже."
        en: "There will be no explosion. There will be no hot tea, either."
      cost: morale
      gain: safety
  neglect:
    ru: "На рассвете кто-то решил посмотреть, много ли натекло газа, и посветил спичкой."
    en: "At dawn someone wondered how much gas had leaked, and struck a match to see."

- id: guest_list
  icon: vending-machine
  title: {ru: "Убежище по спискам", en: "Authorised persons only"}
  story:
    ru: "Автомат выдаёт пайки только членам правления давно закрытого треста. Кто-то должен убедительно врать, что он Аркадий Львович. Других начальников автомат не терпит."
    en: "The ration machine serves only the board of a long-dead company. Somebody has to lie convincingly about being Sir Geoffrey. It will not tolerate any rival management."
  tags: {liar: 2, leader: -1}
  question: {ru: "Как выбить из автомата пайки?", en: "How do we get rations out of the machine?"}
  answers:
    - text: {ru: "Проводить для него планёрки", en: "Hold board meetings for it"}
      result:
        ru: "Автомат верит и выписывает премию тушёнкой. Конец света, а планёрки остались."
        en: "The machine is convinced, and pays a bonus in corned beef. The world has ended and there are still meetings."
      cost: morale
      gain: supplies
    - text: {ru: "Разобрать ломом", en: "Take a crowbar to it"}
      result:
        ru: "Автомат успел уничтожить часть пайков, зато запчастей теперь целый ящик."
        en: "The machine shreds some rations with its dying breath, but leaves a whole crate of spare parts."
      cost: supplies
      gain: repair
  neglect:
    ru: "На рассвете автомат с пайками провёл аудит и опечатал склад."
    en: "At dawn the ration machine held an audit and sealed the store."

- id: steel_magnet
  icon: magnet
  title: {ru: "Магнит в потолке", en: "The magnet in the ceiling"}
  story:
    ru: "Включился какой-то электромагнит. Всё оружие и все инструменты теперь на потолке и иногда падают. В цене те, кто умеет драться голыми руками."
    en: "Some sort of electromagnet has come on. Every weapon and tool is now on the ceiling, and occasionally not. Bare-handed fighters are in demand."
  tags: {armed: -2, tools: -1, fighter: 2}
  question: {ru: "Что делать с магнитом?", en: "What do we do with the magnet?"}
  answers:
    - text: {ru: "Развернуть к входу", en: "Point it at the entrance"}
      result:
        ru: "Гости будут прилипать вместе с ломами. Ящик консервов уже улетел их встречать."
        en: "Intruders will stick to the magnet by their crowbars. A crate of tins has already flown out to greet them."
      cost: supplies
      gain: defence
    - text: {ru: "Обесточить весь щиток", en: "Cut the whole circuit"}
      result:
        ru: "Инструменты вернулись, все разом. Электрозамок висел на том же проводе."
        en: "The tools come back, all at once. The electric lock was on the same wire."
      cost: safety
      gain: repair
  neglect:
    ru: "На рассвете магнит перегорел. Всё, что висело над койками, вспомнило о гравитации."
    en: "At dawn the magnet burnt out, and everything above the bunks remembered gravity."

- id: helpful_germ
  icon: virus
  title: {ru: "Полезная зараза", en: "A useful infection"}
  story:
    ru: "В убежище живёт злая плесень, но она не трогает тех, кто уже чем-то болен. Заразный сосед теперь вроде прививки. А вот к железному иммунитету защита не липнет."
    en: "The shelter has a vicious mould that leaves you alone if you already have something. A contagious neighbour is now a vaccine. People who never catch anything are out of luck."
  tags: {contagious: 2, immune: -1}
  question: {ru: "Злая плесень щадит только больных. Как защищаемся?", en: "The mould spares only the sick. How do we deal with it?"}
  answers:
    - text: {ru: "Пить из одной кружки", en: "Share one mug"}
      result:
        ru: "Все чешутся, кашляют и совершенно защищены. У медпункта богатая практика."
        en: "Everyone is itching, coughing and fully protected. The infirmary is getting excellent practice."
      cost: morale
      gain: medicine
    - text: {ru: "Залить всё хлоркой", en: "Bleach everything"}
      result:
        ru: "Плесень погибла. Крупа, лежавшая рядом, тоже."
        en: "The mould is dead. So is the flour that was next to it."
      cost: supplies
      gain: safety
  neglect:
    ru: "К утру плесень, щадившая больных, пересмотрела свои принципы и взялась за всех."
    en: "By morning the mould, which used to spare the sick, had reviewed its policy and become more inclusive."

- id: everything_is_true
  icon: notebook
  title: {ru: "Журнал неисправностей", en: "The fault log"}
  story:
    ru: "Нашёлся журнал коменданта. Утюг действительно не выключен, дверь и правда не заперта, а тот звук — не «просто трубы». Тревожные были правы во всём. Спокойные всех погубят."
    en: "The warden’s log has turned up. The iron really is on, the door really is unlocked, and that noise is not “just the pipes”. The worriers were right. The calm ones will kill us all."
  tags: {panicky: 2, calm: -2}
  question: {ru: "У журнала нашёлся второй том. Читаем?", en: "The log has a second volume. Do we read it?"}
  answers:
    - text: {ru: "Прочесть вслух", en: "Read it aloud"}
      result:
        ru: "Устранено двенадцать угроз. О тринадцатой, неустранимой, теперь знают все."
        en: "Twelve hazards are fixed. Everyone now knows about the thirteenth, which is unfixable."
      cost: morale
      gain: safety
    - text: {ru: "Пустить на растопку", en: "Use it as kindling"}
      result:
        ru: "Стало тепло и спокойно. На последней странице мелькнуло: «и ни в коем случае не»."
        en: "It is warm and peaceful. The last page to curl reads “and whatever you do, never”."
      cost: safety
      gain: morale
  neglect:
    ru: "На рассвете случилось то, о чём предупреждала двести шестая страница журнала."
    en: "At dawn, the thing on page two hundred and six of the fault log happened."

- id: exit_instinct
  icon: contract
  title: {ru: "Стены сдвигаются", en: "The walls are closing in"}
  story:
    ru: "Вам не кажется: убежище проседает, и коридор с утра сузился на ладонь. Первыми каждый сантиметр замечают те, кто боится тесноты. Строителю остаётся бежать на крик."
    en: "It is not your imagination: the shelter is settling, and the corridor has lost four inches today. Claustrophobes notice every one of them first. A builder need only follow the screams."
  tags: {claustrophobic: 2, builder: 1}
  question: {ru: "Чем распереть стены?", en: "What do we brace the walls with?"}
  answers:
    - text: {ru: "Койками", en: "The bunks"}
      result:
        ru: "Стены встали. Спать теперь приходится на полу, под своей же кроватью."
        en: "The walls stop. Everyone now sleeps on the floor, looking up at their bed."
      cost: morale
      gain: safety
    - text: {ru: "Ящиками с консервами", en: "Crates of tins"}
      result:
        ru: "Тушёнку сплющило в фольгу, зато освободился проход к мастерской."
        en: "The corned beef is pressed into foil, but the way to the workshop is clear again."
      cost: supplies
      gain: repair
  neglect:
    ru: "К рассвету коридор стал щелью, а кухня — понятием."
    en: "By dawn the corridor was a crack and the kitchen a memory."

- id: hum_below
  icon: sound-waves
  title: {ru: "Гул", en: "The hum"}
  story:
    ru: "Из-под пола идёт гул, мигает лампа, пахнет жжёной резиной. Это штатный режим, и он навсегда. Кто плохо слышит, видит или чует, счастлив. Кто и так не спал, уже грызёт койку."
    en: "The floor hums, a light flickers and it smells of burnt rubber. This is normal operation, for ever. Anyone with poor ears, eyes or nose is content. Poor sleepers are gnawing the bunks."
  tags: {dull_senses: 2, sleepless: -2}
  question: {ru: "Выключаем то, что гудит?", en: "Do we switch off whatever is humming?"}
  answers:
    - text: {ru: "Выключить, что бы это ни было", en: "Turn it off, whatever it is"}
      result:
        ru: "Блаженная тишина. На пульте гаснет надпись «Защитный контур»."
        en: "Blessed silence. A light marked “Perimeter” goes out."
      cost: safety
      gain: morale
    - text: {ru: "Смазать подсолнечным маслом", en: "Grease it with cooking oil"}
      result:
        ru: "Ушло всё масло. Механизмы идут мягко и пахнут пирожками."
        en: "It takes all the oil. The machinery runs sweetly and smells of doughnuts."
      cost: supplies
      gain: repair
  neglect:
    ru: "К утру гул попал в резонанс, и из стен сами вывинтились все болты."
    en: "By morning the hum had found its note, and every bolt in the place unscrewed itself."

- id: night_lights
  icon: evil-eyes
  title: {ru: "Оно не любит свет", en: "It doesn’t like the light"}
  story:
    ru: "В неосвещённых углах что-то есть: оттуда не вернулись швабра и два тапка. Те, кто боится темноты, всегда это знали и лампу не забудут. Любителям красться в тени пора отвыкать."
    en: "There is something in the unlit corners. A mop and two slippers have not come back. Anyone afraid of the dark always knew, and never forgets a lamp. Lurking in shadows is now unwise."
  tags: {fears_dark: 2, sneaky: -1}
  question: {ru: "В тёмных углах что-то живёт. Что с ним делать?", en: "Something lives in the dark corners. What do we do?"}
  answers:
    - text: {ru: "Жечь свет круглые сутки", en: "Keep every light on"}
      result:
        ru: "Топливо тает. Из-под шкафа, щурясь, возвращают пропавшую швабру."
        en: "The fuel is going fast. Something under the cupboard, squinting, returns a missing mop."
      cost: supplies
      gain: safety
    - text: {ru: "Отдать ему тамбур", en: "Let it have the airlock"}
      result:
        ru: "Через тамбур теперь ходят бегом. Зато чужие до его конца вообще не доходят."
        en: "You cross the airlock at a run now. Strangers do not finish crossing it at all."
      cost: safety
      gain: defence
  neglect:
    ru: "Перед рассветом перегорела лампочка в спальне. Кто-то сказал: «Наконец-то»."
    en: "Just before dawn the bedroom bulb blew, and something said, “Finally.”"

- id: cute_vermin
  icon: seated-mouse
  title: {ru: "Очень милые зверьки", en: "Such sweet little things"}
  story:
    ru: "В трубах живут пушистые зверьки с большими глазами. Ядовитые. Любители животных сразу тянутся погладить, и только те, кто с визгом лезет на стол, действуют по инструкции."
    en: "Fluffy, big-eyed creatures live in the pipes. They are venomous. Animal lovers reach straight out to stroke them; only those who leap shrieking onto a table are following procedure."
  tags: {fears_creatures: 2, animals: -2}
  question: {ru: "Как поступим с ядовитыми зверьками?", en: "What do we do with the venomous creatures?"}
  answers:
    - text: {ru: "Выселить, не глядя в глаза", en: "Evict them, avoiding eye contact"}
      result:
        ru: "Зверьки уходят цепочкой, и самый маленький оборачивается. Безопасно и очень стыдно."
        en: "The creatures leave in single file, and the smallest looks back. Everyone is safe and deeply ashamed."
      cost: morale
      gain: safety
    - text: {ru: "Прикормить и доить яд", en: "Feed them and milk the venom"}
      result:
        ru: "Едят зверьки как лошади. Зато капля яда заменяет наркоз."
        en: "The creatures eat like horses, but one drop of venom does the work of an anaesthetic."
      cost: supplies
      gain: medicine
  neglect:
    ru: "Под утро ядовитые зверьки замёрзли и пришли спать к людям под одеяла."
    en: "Towards morning the venomous little things got cold, and crept under everyone’s blankets."

- id: live_puddles
  icon: electric
  title: {ru: "Лужи под напряжением", en: "Live puddles"}
  story:
    ru: "Где-то в воду упал кабель, и каждая лужа в убежище бьёт током. Кто боится воды, обходит лужи не глядя. Кто привык шлёпать напрямик, уже дымится."
    en: "A cable has dropped into the wet, and every puddle in the shelter is live. People who fear water avoid them by instinct. People who splash straight through are already smouldering."
  tags: {fears_water: 2, swimmer: -1, electric: 1}
  question: {ru: "Что делать с лужами?", en: "What do we do about the puddles?"}
  answers:
    - text: {ru: "Засыпать манкой", en: "Soak them up with oatmeal"}
      result: {ru: "Пол сухой и безопасный. С комочками.", en: "The floor is dry and safe, if lumpy."}
      cost: supplies
      gain: safety
    - text: {ru: "Согнать лужи к порогу", en: "Mop them all to the doorstep"}
      result:
        ru: "Получился ров с током. Своим надо прыгать, и получается не у всех."
        en: "You now have an electric moat. Residents have to jump it, with mixed results."
      cost: safety
      gain: defence
  neglect:
    ru: "За ночь лужи соединились в одну. Она дошла до железных коек."
    en: "Overnight the puddles joined up. Then they reached the iron bedsteads."

- id: homebody_bonus
  icon: direction-signs
  title: {ru: "Снаружи всё не так", en: "The outside has changed"}
  story:
    ru: "Из-за катастрофы врут все приметы: мох растёт с юга, компас показывает на кухню. Бывалые туристы уверенно идут не туда. Целыми возвращаются те, кто боится отойти от стенки."
    en: "Since the catastrophe all the signs lie: moss grows on the wrong side and the compass points to the kitchen. Seasoned hikers stride off to their doom. Only those who hug the wall get home."
  tags: {fears_outside: 2, outdoors: -2}
  question: {ru: "Как не терять людей снаружи?", en: "How do we stop losing people outside?"}
  answers:
    - text: {ru: "Поставить у входа маяк", en: "Put a beacon over the door"}
      result:
        ru: "Добытчики легко находят дорогу домой. И не только они."
        en: "The foragers find their way home easily. So does everything else."
      cost: safety
      gain: provisions
    - text: {ru: "Выпускать только на поводке", en: "Nobody goes out without a lead"}
      result:
        ru: "Никто не теряется. Слово «гулять» произносят с ненавистью."
        en: "Nobody gets lost. The word “walkies” has been banned."
      cost: morale
      gain: safety
  neglect:
    ru: "Под утро кто-то вышел на минутку вынести мусор. Искали всем убежищем, бросив дверь открытой."
    en: "Someone popped out with the bins. The search took everyone, all night, with the door wide open."

- id: medical_priority
  icon: medical-drip
  title: {ru: "Льготная категория", en: "Priority customers"}
  story:
    ru: "Медблок убежища выдаёт лекарства, бульон и одеяла, только если в списке есть по-настоящему хилый жилец. При виде здоровяка он урезает паёк и предлагает поработать."
    en: "The shelter’s medical unit issues drugs, broth and blankets only if someone truly feeble is registered. At the sight of muscles it cuts the rations and suggests a job."
  tags: {frail: 2, strong: -1}
  question: {ru: "Медблок щедр только к хилым. Как выжать побольше?", en: "The medical unit favours the feeble. How do we get more?"}
  answers:
    - text: {ru: "Всем лежать и стонать", en: "Everyone lie down and groan"}
      result:
        ru: "Бульон льётся рекой. Ко второму часу всем и правда нехорошо."
        en: "The broth flows freely. By the second hour everyone really does feel unwell."
      cost: morale
      gain: supplies
    - text: {ru: "Разломать и взять самим", en: "Break in and help ourselves"}
      result:
        ru: "Лекарств полно. Медблок обиделся и отключил пожарные датчики."
        en: "There are drugs galore. The medical unit takes offence and turns off the smoke alarms."
      cost: safety
      gain: medicine
  neglect:
    ru: "На рассвете медблок объявил диспансеризацию. Принудительную, с клизмой."
    en: "At dawn the medical unit announced check-ups for all. They were compulsory, and involved a hose."

- id: hot_pipes
  icon: thermometer-hot
  title: {ru: "Отопление не выключается", en: "The heating won’t turn off"}
  story:
    ru: "Батареи раскалены, вентиль отломан. Внутри плюс сорок два. Хилые и мелкие впервые в жизни согрелись, а кто готовился к морозам, тихо тушится в собственном соку."
    en: "The radiators are glowing and the valve has snapped off. It is a hundred and eight degrees indoors. The small and the sickly are warm for the first time ever. Anyone built for the cold is braising."
  tags: {warm: -2, small: 1, frail: 1}
  question: {ru: "Как спасаться от жары?", en: "How do we cope with the heat?"}
  answers:
    - text: {ru: "Приоткрыть дверь", en: "Prop the door open"}
      result:
        ru: "Сквознячок! Дверь подпёрта тапком, и это вся оборона."
        en: "A breeze! The door is wedged with a slipper, which is now the entire defence."
      cost: safety
      gain: morale
    - text: {ru: "Терпеть и сушить сухари", en: "Bear it, and dry food on the pipes"}
      result:
        ru: "Сухари и вяленое мясо выходят отличные. Жильцы выглядят примерно так же."
        en: "The rusks and the jerky are excellent. The residents look much the same."
      cost: morale
      gain: provisions
  neglect:
    ru: "К рассвету стрелка котла дошла до деления, на котором нарисован череп."
    en: "By dawn the boiler’s needle had reached the little picture of a skull."

- id: signal_beacon
  icon: radar-sweep
  title: {ru: "Нас пеленгуют", en: "We are being traced"}
  story:
    ru: "Любой включённый прибор виден снаружи, как костёр, и кто-то уже ходит кругами с антенной. Электронику придётся забыть. Вся надежда на тех, кто держит знания в голове."
    en: "Any powered device shows up outside like a bonfire, and someone is already circling with an aerial. Forget electronics. It is all down to people who keep things in their heads."
  tags: {gadget: -2, teacher: 2}
  question: {ru: "Нас выдают приборы. Что с ними делать?", en: "Our devices give us away. What do we do with them?"}
  answers:
    - text: {ru: "Запереть в кастрюле", en: "Shut them in a saucepan"}
      result:
        ru: "Сигнал пропал. Все сидят и водят пальцем по куску мыла."
        en: "The signal is gone. Everyone sits about scrolling a bar of soap."
      cost: morale
      gain: safety
    - text: {ru: "Устроить ложное убежище", en: "Set up a decoy shelter"}
      result:
        ru: "Правдоподобие обошлось недёшево. Теперь видно, кто приходит и с чем."
        en: "Making it look real did not come cheap. Now you can see who comes, and what they carry."
      cost: supplies
      gain: defence
  neglect:
    ru: "На рассвете у кого-то сработал будильник. Снаружи сказали: «Ага»."
    en: "At dawn somebody’s alarm went off. A voice outside said, “Aha.”"

- id: wrong_handbook
  icon: herbs-bundle
  title: {ru: "Аптечка травника", en: "The herbalist’s first-aid kit"}
  story:
    ru: "Вместо лекарств завезли сто мешков сушёной травы без подписей. Врачи по привычке назначают её три раза в день и делают только хуже. Разберётся разве что огородник."
    en: "Instead of medicines, the shelter was sent a hundred unlabelled sacks of dried herbs. Doctors prescribe them three times a day out of habit, and make things worse. Only a gardener can tell them apart."
  tags: {medic: -1, farmer: 2}
  question: {ru: "Как выяснить, что за травы в мешках?", en: "How do we find out which herb is which?"}
  answers:
    - text: {ru: "Испытать на часовых", en: "Test them on the sentries"}
      result:
        ru: "Нашлось жаропонижающее. Нашлось и снотворное: часовой уже храпит."
        en: "You identify a fever cure. The sentry, now snoring, has identified the sedative."
      cost: safety
      gain: medicine
    - text: {ru: "Заварить всё с вареньем", en: "Brew the lot, with jam"}
      result:
        ru: "Варенье кончилось. Ничего не вылечили, но как душевно посидели."
        en: "That is the end of the jam. Nothing is cured, but what a lovely evening."
      cost: supplies
      gain: morale
  neglect:
    ru: "К утру трава в мешках сопрела и задымилась. Надышались все, и симптомы у каждого свои."
    en: "By morning the sacks of herbs had begun to smoulder. Everyone breathed in, and no two had the same symptoms."

- id: echo_hall
  icon: guitar
  title: {ru: "Потолок на честном слове", en: "The delicate ceiling"}
  story:
    ru: "Свод осыпается от смеха, аплодисментов и особенно от гитары. Душа компании теперь — стихийное бедствие. В цене люди, которых не слышно."
    en: "The ceiling sheds plaster at laughter, applause and above all guitars. The life and soul of the party is now a structural hazard. People you never hear coming are ideal."
  tags: {entertainer: -2, sneaky: 2}
  question: {ru: "Потолок осыпается от смеха и песен. Как под ним жить?", en: "Laughter and song bring the ceiling down. What now?"}
  answers:
    - text: {ru: "Запретить шутки", en: "Ban jokes"}
      result:
        ru: "С потолка ни крошки. Тише было только на корпоративе бухгалтерии."
        en: "Not a flake falls. It is like an evening out with the auditors."
      cost: morale
      gain: safety
    - text: {ru: "Спеть хором, и пусть падает", en: "Sing, and let it fall"}
      result:
        ru: "Всё, что плохо держалось, упало. Сверху сквозит, зато кирпича и арматуры завались."
        en: "Everything loose comes down. There is a draught from above, but no shortage of bricks."
      cost: safety
      gain: repair
  neglect: {ru: "На рассвете до кого-то дошёл вчерашний анекдот. Потолок тоже не удержался.", en: "At dawn somebody finally got yesterday’s joke. The ceiling cracked up too."}

- id: pedal_power
  icon: dutch-bike
  title: {ru: "Резервное питание", en: "The backup power supply"}
  story:
    ru: "За табличкой «Резервная электростанция» стоит велосипед. Один. Крутить надо круглосуточно, и седло рассчитано на человека, у которого всё впереди."
    en: "Behind the door marked “Backup Power Station” is a bicycle. One. It must be pedalled round the clock, on a saddle meant for someone with their life ahead of them."
  tags: {strong: 2, young: 1, elderly: -1}
  question: {ru: "На что тратим ток от велосипеда?", en: "What do we spend the bicycle’s power on?"}
  answers:
    - text: {ru: "На прожектор у входа", en: "The floodlight at the door"}
      result:
        ru: "Подступы как на ладони. Внутри темно, и слышно только, как кто-то пыхтит."
        en: "The approaches are lit like a stage. Inside it is dark, and all you can hear is panting."
      cost: morale
      gain: defence
    - text: {ru: "На кинопроектор", en: "The film projector"}
      result:
        ru: "Замки обесточены, зато каждый вечер кино. Когда велосипедист устаёт, оно идёт медленнее."
        en: "The locks are dead, but there is a film every night. It slows down when the rider tires."
      cost: safety
      gain: future
  neglect:
    ru: "Под утро с резервного велосипеда слетела цепь, а вместе с ней свет, замки и вентиляция."
    en: "Towards morning the chain came off the backup bicycle, and with it went the lights, the locks and the air."

- id: chief_curse
  icon: portrait
  title: {ru: "Судьба комендантов", en: "What happened to the wardens"}
  story:
    ru: "На стене портреты семи комендантов убежища. Каждый правил по одному дню. Похоже, автоматика устраняет всех, кто отдаёт приказы. Зато на «пожалуйста» открывается что угодно."
    en: "Seven wardens’ portraits hang on the wall. Each served one day. It seems the system disposes of anyone who gives an order. Ask nicely, though, and it will open anything."
  tags: {leader: -2, talker: 2}
  question: {ru: "Автоматика устранила семь комендантов. Кто восьмой?", en: "The system has disposed of seven wardens. Who is next?"}
  answers:
    - text: {ru: "Мешок картошки", en: "A sack of potatoes"}
      result:
        ru: "Ночью коменданта не стало. Автоматика довольна и больше никого не ищет."
        en: "The warden is mashed in the night. The system is satisfied and stops looking."
      cost: supplies
      gain: safety
    - text: {ru: "Никто: всё решаем сообща", en: "Nobody: we decide things together"}
      result:
        ru: "Родилась демократия. Вопрос, запирать ли дверь, отложен до второго чтения."
        en: "Democracy is born. The motion to lock the door is held over for a second reading."
      cost: safety
      gain: future
  neglect:
    ru: "Не дождавшись кандидата, автоматика сочла комендантами всех и взялась устранять."
    en: "With no name put forward, the system assumed everyone was the warden, and began disposing of them."

- id: unknown_reactor
  icon: radioactive
  title: {ru: "Это не бойлер", en: "That is not a boiler"}
  story:
    ru: "Тёплая бочка, на которой сушили носки, оказалась реактором. Нужен человек, знающий физику. Человек, который любит подкрутить и постучать, не нужен совсем."
    en: "The warm tank everyone dries socks on is a reactor. You need someone who knows physics. You very much do not need someone who likes to tighten things and give them a whack."
  tags: {scientist: 2, mechanic: -1}
  question: {ru: "Что делать с реактором?", en: "What do we do with the reactor?"}
  answers:
    - text: {ru: "Прибавить и греть теплицу", en: "Turn it up and heat a greenhouse"}
      result:
        ru: "Помидоры зреют за ночь. Их легко собирать в темноте."
        en: "Tomatoes ripen overnight. They are easy to find in the dark."
      cost: safety
      gain: provisions
    - text: {ru: "Заглушить питьевой водой", en: "Quench it with the drinking water"}
      result:
        ru: "Реактор уснул. Воды убавилось, и негде сушить носки."
        en: "The reactor goes to sleep. There is less to drink and nowhere to dry socks."
      cost: supplies
      gain: safety
  neglect:
    ru: "На рассвете носки на реакторе высохли и испарились. Вместе со стеной."
    en: "At dawn the socks on the reactor dried, then evaporated. So did the wall."

- id: flatpack_shelter
  icon: screw
  title: {ru: "Убежище в разобранном виде", en: "Some assembly required"}
  story:
    ru: "Внутренняя гермодверь, оказывается, лежит в коробке. К ней прилагаются девятьсот винтов и рисунок улыбающегося человечка. Ключа в комплекте нет."
    en: "The inner blast door turns out to be still in its box, with nine hundred screws and a drawing of a smiling man. No tools are included."
  tags: {tools: 2, builder: 1}
  gauges: {safety: -1}
  question: {ru: "В коробке детали гермодвери. Что из них соберём?", en: "The blast door is still in its box. What do we build?"}
  answers:
    - text: {ru: "Дверь, строго по инструкции", en: "The door, by the instructions"}
      result:
        ru: "Дверь стоит. Те, кто её собирал, больше не разговаривают."
        en: "The door is up. The people who built it are no longer speaking."
      cost: morale
      gain: safety
    - text: {ru: "Что получится", en: "Whatever it turns into"}
      result:
        ru: "Получился отличный операционный стол. На него ушли и петли от наружной двери."
        en: "You get a fine operating table. Somehow the outer door’s hinges went into it too."
      cost: safety
      gain: medicine
  neglect:
    ru: "На рассвете несобранная дверь очень понадобилась. Проём загородили коробкой от неё."
    en: "At dawn the unassembled door was badly needed. They blocked the gap with its box."

- id: raw_stock
  icon: three-leaves
  title: {ru: "В банках не тушёнка", en: "It isn’t corned beef"}
  story:
    ru: "В ящиках с надписью «Тушёнка» оказались лавровый лист, желатин и уксус. Сделать из этого ужин сможет только настоящий повар. Гости со своей едой теперь почётные."
    en: "The crates marked “Corned Beef” contain bay leaves, gelatine and vinegar. Only a real cook could make that a dinner. Anyone who brought their own food is a guest of honour."
  tags: {cook: 2, food: 1}
  gauges: {supplies: -1}
  question: {ru: "Где взять настоящую еду?", en: "Where do we get real food?"}
  answers:
    - text: {ru: "Навестить дачу завхоза", en: "Visit the storekeeper’s cottage"}
      result:
        ru: "Тушёнка нашлась вся. По вашим следам теперь найдёт убежище даже ребёнок."
        en: "All the corned beef is there. A child could follow your tracks back to the shelter."
      cost: safety
      gain: supplies
    - text: {ru: "Полюбить холодец из лаврушки", en: "Learn to love bay leaf jelly"}
      result:
        ru: "Холодец дрожит, едоки тоже. Зато добавки никто не просит."
        en: "The jelly trembles, and so do the diners. But nobody asks for seconds any more."
      cost: morale
      gain: provisions
  neglect:
    ru: "К утру голод победил, и уксус с желатином съели без рецепта. Медпункт не справился."
    en: "By morning hunger won, and the vinegar and gelatine were eaten without a recipe. The infirmary could not cope."

- id: armoury_key
  icon: claw-slashes
  title: {ru: "Следы изнутри", en: "Scratches on the inside"}
  story:
    ru: "На двери нашли глубокие следы когтей. С внутренней стороны. Тот, кто их оставил, наружу так и не выбрался. Всем вдруг захотелось соседа с оружием."
    en: "There are deep claw marks on the door. On the inside. Whatever made them never did get out. Suddenly everyone wants an armed room-mate."
  tags: {armed: 2, fighter: 1}
  gauges: {morale: -1}
  question: {ru: "Ищем хозяина когтей?", en: "Do we look for the owner of the claws?"}
  answers:
    - text: {ru: "Выманить на колбасу", en: "Lure it out with sausage"}
      result:
        ru: "Это барсук. Он съел всю колбасу и уснул на коленях. Какое облегчение."
        en: "It is a badger. It eats all the sausage and falls asleep on a lap. What a relief."
      cost: supplies
      gain: morale
    - text: {ru: "Не искать и спать с ломом", en: "Don’t look, and sleep with a crowbar"}
      result:
        ru: "Никто не спит, все вооружены. К нападению готовы как никогда."
        en: "Nobody sleeps and everyone is armed. You have never been readier for an attack."
      cost: morale
      gain: defence
  neglect:
    ru: "На рассвете хозяин когтей нашёлся сам. Он искал выход и шёл напрямик."
    en: "At dawn the owner of the claws turned up. It wanted the exit, and took the direct route."

- id: suits_missing
  icon: gas-mask
  title: {ru: "Фильтры для отчётности", en: "Filters for display only"}
  story:
    ru: "В воздушных фильтрах вместо угля лежит записка «Здесь был уголь». Всё, что летает снаружи, летает и внутри. Повезло тем, у кого своя маска или лужёные лёгкие."
    en: "Instead of charcoal, the air filters contain a note reading “Charcoal goes here”. Whatever is in the air outside is in here too. Lucky you, if you have a mask or cast-iron lungs."
  tags: {protected: 2, immune: 1, allergic: -1}
  question: {ru: "Чем набить фильтры?", en: "What do we pack the filters with?"}
  answers:
    - text: {ru: "Углём из сухарей", en: "Toast, burnt to charcoal"}
      result:
        ru: "Воздух чистый и пахнет завтраком, которого не будет."
        en: "The air is clean, and smells of the breakfast you will not be having."
      cost: supplies
      gain: safety
    - text: {ru: "Подушками", en: "The pillows"}
      result:
        ru: "Кашель прошёл у всех. Спят на словарях."
        en: "All the coughing stops. Everyone sleeps on a dictionary."
      cost: morale
      gain: medicine
  neglect:
    ru: "К рассвету воздух в убежище стало видно. Потом — слышно."
    en: "By dawn you could see the air in the shelter. A little later you could chew it."

- id: child_lock
  icon: smartphone
  title: {ru: "Убежище обновилось", en: "The shelter has updated"}
  story:
    ru: "Ночью пришло обновление. Кнопки исчезли, свет включается жестом, а дверь — коротким танцем. Молодёжь разобралась за минуту. Старшие ищут, куда делся рубильник."
    en: "An update has installed itself. The buttons are gone: the lights work by gesture and the door by a short dance. The young got it in a minute. Their elders are looking for the switch."
  tags: {young: 2, elderly: -1, tech: 1}
  question: {ru: "Откатываем обновление?", en: "Do we roll the update back?"}
  answers:
    - text: {ru: "Откатить до рубильников", en: "Go back to switches"}
      result:
        ru: "Пока откатывали, разморозился холодильник. Зато всё снова чинится отвёрткой."
        en: "The freezer thaws during the restart, but everything can be fixed with a screwdriver again."
      cost: supplies
      gain: repair
    - text: {ru: "Оставить и смотреть рекламу", en: "Keep it, and watch the adverts"}
      result:
        ru: "Защита теперь новейшая. Туалет открывается после двух роликов."
        en: "Security is state of the art. The toilet unlocks after two short messages."
      cost: morale
      gain: safety
  neglect:
    ru: "На рассвете закончилась бесплатная подписка на воздух."
    en: "At dawn the free trial of Air came to an end."

- id: last_seeds
  icon: plant-seed
  title: {ru: "Последние семена на свете", en: "The last seeds on Earth"}
  story:
    ru: "Мешок, из которого все лузгали семечки, оказался мировым семенным фондом. Осталась треть. Срочно нужен огородник, а людей с аппетитом просят отойти от мешка."
    en: "The sack everyone has been snacking from is the world seed bank. A third is left. A gardener is urgently needed, and hearty eaters are asked to step away from the sack."
  tags: {farmer: 2, glutton: -2}
  question: {ru: "Что делать с остатком семян?", en: "What do we do with the seeds that are left?"}
  answers:
    - text: {ru: "Посадить и не жалеть воды", en: "Plant them, and spare no water"}
      result:
        ru: "Пайки урезаны, зато в ящике всходит будущее. Пока оно похоже на укроп."
        en: "Rations are cut, but the future is coming up in a tray. So far it looks like cress."
      cost: supplies
      gain: future
    - text: {ru: "Доесть, чего уж теперь", en: "Finish them off, why not"}
      result:
        ru: "Все сыты. Арбузов больше не будет никогда, и каждый знает, из-за кого."
        en: "Everyone is full. There will never be another watermelon, and you all know why."
      cost: morale
      gain: supplies
  neglect:
    ru: "Пока спорили, мировым семенным фондом распорядилась мышь."
    en: "While the council argued, the world seed bank passed to a mouse."

- id: air_for_fewer
  icon: lungs
  title: {ru: "Воздух считали на выдохе", en: "The air was rounded up"}
  story:
    ru: "В паспорте убежища сноска мелким шрифтом: «при условии, что жильцы дышат через раз». Одно место придётся вычеркнуть. Маленькие лёгкие приветствуются."
    en: "The shelter’s stated capacity has a footnote: “assuming occupants breathe alternately”. One place has to go. Small lungs are welcome."
  tags: {small: 1}
  places: -1
  question: {ru: "Где взять ещё воздуха?", en: "Where do we get more air?"}
  answers:
    - text: {ru: "Прорубить форточку", en: "Cut a window"}
      result:
        ru: "Дышится чудесно. В форточку иногда кто-то заглядывает."
        en: "The air is wonderful. Now and then something looks in."
      cost: safety
      gain: morale
    - text: {ru: "Лежать и не разговаривать", en: "Lie still and stop talking"}
      result: {ru: "Скука смертная, зато лёжа и едят меньше.", en: "It is deadly dull, but people eat less lying down."}
      cost: morale
      gain: supplies
  neglect:
    ru: "Под утро все разом тяжело вздохнули, и воздух кончился."
    en: "Towards morning everyone sighed at once, and that was the last of the air."

- id: reserved_bunk
  icon: top-hat
  title: {ru: "Место забронировано", en: "This bunk is reserved"}
  story:
    ru: "Одна койка накрыта стальным колпаком с табличкой «Для Валерия Палыча». Снять нельзя, мест на одно меньше. Зато рядом стоят его паёк и чемодан."
    en: "One bunk is sealed under a steel cover marked “Reserved for Mr Henderson”. It will not come off, so that is one place fewer. His hamper and suitcase have been delivered, though."
  gauges: {supplies: 1}
  places: -1
  question: {ru: "Трогаем чемодан Валерия Палыча?", en: "Do we touch Mr Henderson’s suitcase?"}
  answers:
    - text: {ru: "Взломать замки", en: "Force it open"}
      result:
        ru: "Внутри импортные лекарства. И маячок, который тут же начинает мигать."
        en: "The suitcase is full of expensive medicines. There is also a beacon, which starts to blink."
      cost: safety
      gain: medicine
    - text: {ru: "Не трогать и отложить ему паёк", en: "Leave it, and set his meals aside"}
      result:
        ru: "Паёк каждую ночь исчезает. Зато вокруг убежища почему-то стало очень спокойно."
        en: "The meals vanish every night. For some reason the neighbourhood has become very quiet."
      cost: supplies
      gain: safety
  neglect:
    ru: "На рассвете приехал Валерий Палыч. С охраной, и всем недоволен."
    en: "At dawn Mr Henderson arrived, with his security, and was not happy with the room."

- id: sleeper_capsule
  icon: cryo-chamber
  title: {ru: "Жилец в морозилке", en: "The lodger in the freezer"}
  story:
    ru: "В дальнем отсеке нашлась капсула, а в ней мужчина. Заморожен в 1983 году до лучших времён. Капсула тратит воздух за одного жильца и требует врачебного присмотра."
    en: "There is a capsule in the far bay, with a man in it. He was frozen in 1983 to await better times. The capsule uses one resident’s worth of air and needs a medical eye on it."
  tags: {medic: 1}
  places: -1
  question: {ru: "Размораживаем жильца?", en: "Do we thaw the lodger?"}
  answers:
    - text: {ru: "Разбудить и накормить", en: "Wake him and feed him"}
      result:
        ru: "Жилец съедает ящик тушёнки, объясняет, как тут всё чинить, слушает новости и ложится обратно."
        en: "The lodger eats a crate of stew, explains how to mend everything, hears the news and climbs back in."
      cost: supplies
      gain: repair
    - text: {ru: "Не будить и хранить на нём масло", en: "Leave him, and keep the butter there"}
      result:
        ru: "Продукты больше не портятся. Брать их под взглядом замороженного неловко."
        en: "The food keeps beautifully. It is awkward reaching past the lodger’s face for it."
      cost: morale
      gain: provisions
  neglect:
    ru: "К рассвету замороженный жилец оттаял сам и спросонья дёрнул не тот рычаг."
    en: "By dawn the frozen lodger had thawed by himself and, half awake, pulled the wrong lever."

- id: cracked_bay
  icon: earth-crack
  title: {ru: "Угол отвалился", en: "A corner has come off"}
  story:
    ru: "Угол спальни вместе с койкой медленно уехал вниз и не вернулся. Мест на одно меньше. Трещина ползёт дальше, и очень хочется видеть рядом строителя."
    en: "One corner of the dormitory has slid slowly downwards, bunk and all. That is one place fewer. The crack is still travelling, and a builder would be a welcome sight."
  tags: {builder: 2}
  places: -1
  question: {ru: "Что делать с дырой в спальне?", en: "What about the hole in the dormitory?"}
  answers:
    - text: {ru: "Залить раствором на муке", en: "Plug it with flour paste"}
      result:
        ru: "Держит лучше бетона. Блинов не будет."
        en: "It sets harder than concrete. There will be no pancakes."
      cost: supplies
      gain: safety
    - text: {ru: "Устроить в ней погреб", en: "Use it as a root cellar"}
      result:
        ru: "Внизу прохладно, еда хранится отлично. Пол вокруг слегка пружинит."
        en: "It is cool down there and the food keeps well. The floor around it is a little springy."
      cost: safety
      gain: provisions
  neglect:
    ru: "За ночь трещина обошла спальню по кругу и встретилась с собой."
    en: "Overnight the crack went right round the dormitory and met itself."

- id: mannequin_bunk
  icon: target-dummy
  title: {ru: "Тихий сосед", en: "The quiet one"}
  story:
    ru: "Молчаливый жилец с верхней койки, которого все уже полюбили, оказался манекеном для учений. Освободилось место! Но он один умел слушать."
    en: "The quiet resident in the top bunk, whom everyone had grown fond of, is a first-aid dummy. That frees a place! But he was the only one who really listened."
  gauges: {morale: -1}
  places: 1
  question: {ru: "Сосед оказался манекеном. Куда его теперь?", en: "Our room-mate is a first-aid dummy. Where does he go?"}
  answers:
    - text: {ru: "На пост, в каске", en: "On guard, in a helmet"}
      result:
        ru: "Манекен — лучший часовой в истории убежища. Без него за столом пусто."
        en: "The dummy is the best sentry the shelter has ever had. The table feels empty without him."
      cost: morale
      gain: defence
    - text: {ru: "Оставить за столом, с тарелкой", en: "At the table, with his own plate"}
      result:
        ru: "Порция манекена исправно пропадает. Все ходят к нему выговориться и становятся добрее."
        en: "The dummy’s portion goes to waste. Everyone takes their troubles to him and comes away kinder."
      cost: supplies
      gain: future
  neglect:
    ru: "Манекен бросили в коридоре. В темноте с ним дрались трижды и разнесли пол-убежища."
    en: "The dummy was left in the corridor. People fought him three times in the dark and wrecked half the shelter."

- id: smugglers_room
  icon: dig-hole
  title: {ru: "Самовольная пристройка", en: "An unauthorised extension"}
  story:
    ru: "Прежний сторож тайком выкопал себе комнату. Мест на одно больше! Правда, стена там из ковра, а за ковром уже улица."
    en: "The last caretaker secretly dug himself a spare room. One more place! Admittedly one wall is a carpet, and behind the carpet is the outdoors."
  gauges: {safety: -1}
  places: 1
  question: {ru: "В пристройке вместо стены ковёр. Что с ним делать?", en: "One outside wall is a carpet. What do we do about it?"}
  answers:
    - text: {ru: "Снять и заложить шлакоблоком", en: "Replace it with breeze blocks"}
      result:
        ru: "Надёжно и серо. Олени на ковре были всем как родные."
        en: "Secure, and grey. The stags on that carpet were like family."
      cost: morale
      gain: safety
    - text: {ru: "Оставить как чёрный ход", en: "Keep it as a back door"}
      result:
        ru: "За добычей теперь ходят напрямик. Ковёр иногда шевелится сам."
        en: "The foragers have a short cut. Sometimes the carpet moves by itself."
      cost: safety
      gain: provisions
  neglect:
    ru: "На рассвете ковёр, заменявший стену, отодвинули снаружи и спросили, есть ли кто дома."
    en: "At dawn someone outside lifted the carpet that served as a wall and asked if anyone was home."

- id: triple_bunk
  icon: person-in-bed
  title: {ru: "Спальный ящик", en: "The sleeping drawer"}
  story:
    ru: "Нижний ящик комода по документам оказался спальным местом. Мест на одно больше! Спать в нём будут по очереди, задвинутыми. Кто боится тесноты, признавайтесь сразу."
    en: "According to the paperwork, the bottom drawer of the dresser is a berth. One more place! Everyone will take turns in it, pushed shut. Claustrophobes should speak now."
  tags: {claustrophobic: -2}
  places: 1
  question: {ru: "В спальном ящике лежит крупа. Куда её деть?", en: "There is rice in the drawer. What do we do with it?"}
  answers:
    - text: {ru: "Выставить крупу за дверь", en: "Put the rice outside"}
      result:
        ru: "Крупу тут же уносят. Зато в ящике можно вытянуть ноги."
        en: "The rice is gone in minutes, but you can stretch your legs in the drawer."
      cost: supplies
      gain: morale
    - text: {ru: "Спать прямо на крупе", en: "Sleep on top of the rice"}
      result:
        ru: "Под крупой нашлись ещё и сухари. Всю ночь убежище слушает хруст."
        en: "There are crackers under the rice, too. The whole shelter listens to the crunching all night."
      cost: morale
      gain: supplies
  neglect:
    ru: "Спальный ящик набили и едой, и жильцом. Под утро его заклинило, и комод ломали вместе со стеной."
    en: "Both food and a sleeper went into the drawer. It jammed, and the wall had to come down to free them."

- id: hidden_still
  icon: bubbling-flask
  title: {ru: "Аппарат за перегородкой", en: "The apparatus"}
  story:
    ru: "За фальшивой стенкой нашлись мешки сахара и аппарат со змеевиком. Химик выгонит из него что угодно. Любителей угоститься лучше держать подальше."
    en: "Behind a false wall are sacks of sugar and an apparatus with a copper coil. A chemist could get anything out of it. Anyone fond of a treat should be kept well back."
  tags: {glutton: -1, scientist: 1}
  gauges: {supplies: 1}
  question: {ru: "Что будем гнать?", en: "What shall we distil?"}
  answers:
    - text: {ru: "Антисептик", en: "Antiseptic"}
      result:
        ru: "Сахара нет, зато в медпункте всё стерильно. Очередь на перевязку подозрительно выросла."
        en: "The sugar is gone, but the infirmary is spotless. The queue for dressings is suspiciously long."
      cost: supplies
      gain: medicine
    - text: {ru: "Топливо для генератора", en: "Fuel for the generator"}
      result:
        ru: "Топлива полный бак. Генератор идёт неровно, стреляет и, кажется, поёт."
        en: "The tank is full. The generator runs unsteadily, backfires and seems to be singing."
      cost: safety
      gain: supplies
  neglect:
    ru: "Аппарат оставили без присмотра. Крышку потом нашли в потолке, а потолок — в овраге."
    en: "The apparatus was left unattended. The lid was later found in the ceiling, and the ceiling in a ditch."

- id: previous_shift
  icon: open-book
  title: {ru: "Дневник прошлой смены", en: "The last group’s diary"}
  story:
    ru: "Под матрасом дневник: здесь уже спасались. Тот же состав, те же споры, слово в слово. Последняя запись: «Всего хватало. Умерли от скуки». Срочно нужен кто-нибудь весёлый."
    en: "A diary under a mattress: people have sheltered here before. Same types, same arguments, word for word. The last entry reads, “Had plenty of everything. Died of boredom.” Entertainer wanted."
  tags: {entertainer: 2}
  gauges: {morale: -1}
  question: {ru: "Прошлая смена умерла от скуки. Как спасаемся мы?", en: "The last group died of boredom. How do we avoid that?"}
  answers:
    - text: {ru: "Закатить пир", en: "Throw a feast"}
      result:
        ru: "Съедено на неделю вперёд. В дневнике появляется первая запись с кляксой от варенья."
        en: "A week’s food goes in one night. The diary gets its first entry with jam on it."
      cost: supplies
      gain: morale
    - text: {ru: "Поставить пьесу силами часовых", en: "Stage a play, casting the sentries"}
      result:
        ru: "На посту никого: все на репетиции. Зато теперь есть ради чего жить: скоро премьера."
        en: "The guard post is empty during rehearsals, but now there is an opening night to live for."
      cost: safety
      gain: future
  neglect:
    ru: "На рассвете кто-то открыл дневник, чтобы сделать запись. Она там уже была."
    en: "At dawn someone opened the diary to make an entry, and found it already there."
