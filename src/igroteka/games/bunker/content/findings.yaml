- id: noise_sensor
  title: {ru: "Датчик тишины", en: "The silence sensor"}
  story:
    ru: "Вентиляция отключается, если в убежище тихо: автоматика решает, что все ушли. Храп теперь на вес золота, а тихони опасны."
    en: "The air shuts off whenever it is quiet: the system decides everyone has left. Snoring is now worth gold, and tiptoeing could kill."
  tags: {loud: 2, sneaky: -1}
  question: {ru: "Что делать с датчиком?", en: "What about the sensor?"}
  answers:
    - text: {ru: "Выдрать вместе с проводкой", en: "Rip it out, wiring and all"}
      result:
        ru: "Вместе с датчиком отключилась сигнализация. Зато все выспались."
        en: "The alarm died with the sensor. Still, everyone gets some sleep."
      cost: safety
      gain: morale
    - text: {ru: "Петь по очереди всю ночь", en: "Sing in shifts all night"}
      result:
        ru: "Репертуар кончился к двум часам, зато на посту теперь никто не спит."
        en: "The songs run out by two, but nobody sleeps on watch any more."
      cost: morale
      gain: defence
  neglect:
    ru: "Под утро все замолчали одновременно, и вентиляция этим воспользовалась."
    en: "Towards morning everyone fell silent at once, and the ventilation took its chance."

- id: locked_door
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
        en: "It is a good, solid wall. The smell of onions comes through it, and is unbearable."
      cost: morale
      gain: safety
  neglect:
    ru: "На рассвете дверь открылась сама. С той стороны тоже устали ждать."
    en: "At dawn the door opened by itself. The other side had got tired of waiting too."

- id: missing_ampoules
  title: {ru: "Ампулы не по описи", en: "The missing ampoules"}
  story:
    ru: "По описи в аптечке сорок ампул, по факту — шесть и записка «потом верну». Слабым здоровьем теперь рисковать нечем, а врач должен уметь лечить подорожником."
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
        ru: "Ящик сгущёнки исчез, появилась записка «простите». Ампул нет, но все растроганы."
        en: "The crate of chocolate vanishes and a note appears: “Sorry.” No ampoules, but everyone is touched."
      cost: supplies
      gain: morale
  neglect:
    ru: "Под утро ампулы понадобились. В коробке лежала вторая записка: «и эти тоже»."
    en: "Towards morning the ampoules were needed. In the box was a second note: “These too.”"

- id: radio_stranger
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
        en: "The jammer drinks a can of fuel. The voice sighs and starts listing somebody else's store."
      cost: supplies
      gain: safety
  neglect:
    ru: "На рассвете голос сказал: «Не дозвонились, зайдём лично». Уже без радио."
    en: "At dawn the voice said, “We tried to reach you, so we've popped round.” It was not using the radio."

- id: painted_bunk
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
        en: "The extinguisher, the fire exit and, cruellest of all, the shower. At least it is clear what needs building."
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
    en: "Towards morning the main pillar turned out to be a fine example of the same artist's work."

- id: chief_nook
  title: {ru: "Комната отдыха начальника", en: "The director's nap room"}
  story:
    ru: "За стендом «Наши обязательства» нашлась каморка с диваном. Мест на одно больше! Судя по пустым банкам, часть склада отдыхала здесь же."
    en: "Behind the “Our Values” display is a cubbyhole with a sofa. One more place! Judging by the empty tins, part of the store came here to relax too."
  gauges: {supplies: -1}
  places: 1
  question: {ru: "Что делать с начальственным сейфом?", en: "What do we do with the director's safe?"}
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
    ru: "Сейф был с таймером от воров. На рассвете таймер дотикал."
    en: "The safe had an anti-theft timer. At dawn it finished ticking."

- id: expiring_tins
  title: {ru: "Срок годности — пятница", en: "Best before Friday"}
  story:
    ru: "У половины консервов срок выходит на днях, потом банки начнут взрываться. Срочно нужен человек с аппетитом. Со своей едой просят не приходить."
    en: "Half the tins expire this week, after which they start exploding. A big appetite is urgently required. Please do not bring your own food."
  tags: {glutton: 2, food: -1}
  question: {ru: "Куда девать то, что не успели съесть?", en: "What about the tins we cannot finish?"}
  answers:
    - text: {ru: "Сложить у входа как мины", en: "Lay them at the door as mines"}
      result:
        ru: "Еды меньше, зато подступы прикрывает килька в томате."
        en: "There is less to eat, but the approaches are covered by pilchards."
      cost: supplies
      gain: defence
    - text: {ru: "Перекипятить и есть дальше", en: "Boil it all up and keep eating"}
      result:
        ru: "Получилось сорок литров чего-то серого. Оно питательно, и оно надолго."
        en: "The result is ten gallons of something grey. It is nourishing, and it will last."
      cost: morale
      gain: provisions
  neglect:
    ru: "Пятница наступила. Склад отстреливался до самого утра."
    en: "Friday came. The store kept firing until morning."

- id: dead_mans_button
  title: {ru: "Кнопка «Я не сплю»", en: "The “still awake” button"}
  story:
    ru: "Если каждые десять минут не жать кнопку, убежище само себя консервирует. Бессонница стала профессией. Спокойные люди засыпают на третьем нажатии."
    en: "Unless a button is pressed every ten minutes, the shelter mothballs itself. Insomnia is now a profession. Relaxed people nod off by the third press."
  tags: {sleepless: 2, calm: -1}
  question: {ru: "Как быть с кнопкой?", en: "What do we do about the button?"}
  answers:
    - text: {ru: "Дежурить, не жалея кофе", en: "Keep watch, and spare no coffee"}
      result:
        ru: "Кофе тает на глазах. Дежурный слышит, как за километр моргает мышь."
        en: "The coffee is going fast. The watch can hear a mouse blink a mile away."
      cost: supplies
      gain: defence
    - text: {ru: "Прижать кирпичом", en: "Put a brick on it"}
      result:
        ru: "Все спят как дети. Автоматика зависла вместе с замками."
        en: "Everyone sleeps like a baby. The system has frozen, and so have the locks."
      cost: safety
      gain: morale
  neglect:
    ru: "В пять утра каждый думал, что нажмёт кто-то другой. С потолка пошла смазка."
    en: "At five in the morning everyone thought it was someone else's turn. The ceiling began dispensing mothballs."

- id: old_manual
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
        en: "The book calls for three litres of spirit to wipe the contacts. It all runs like clockwork."
      cost: supplies
      gain: safety
  neglect:
    ru: "На рассвете пульт перешёл к учениям, назначенным на 1962 год."
    en: "At dawn the desk began a flooding drill scheduled for 1962."

- id: floor_plate
  title: {ru: "Педаль гермодвери", en: "The door's pressure plate"}
  story:
    ru: "Дверь держится закрытой, только пока на плите в полу стоит центнер. Крупный человек теперь — инженерное сооружение. Мелких плита не замечает."
    en: "The door stays sealed only while sixteen stone is standing on a plate in the floor. A large person is now infrastructure. The plate does not notice small ones."
  tags: {big: 2, small: -1}
  question: {ru: "Чем прижать плиту насовсем?", en: "What will hold the plate down for good?"}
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
    ru: "Под утро дежурный отошёл на минутку. Дверь тоже."
    en: "Towards morning the watch stepped away for a moment. So did the door."

- id: wet_floor
  title: {ru: "Нижний этаж затоплен", en: "The lower floor is flooded"}
  story:
    ru: "Лестница на нижний склад уходит в чёрную воду. Всё ценное, разумеется, там. За ужином придётся нырять."
    en: "The stairs to the lower store lead down into black water. Everything worth having is down there, of course. Supper will have to be dived for."
  tags: {swimmer: 2, fears_water: -2}
  question: {ru: "Что делать с водой?", en: "What do we do about the water?"}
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
    ru: "На рассвете кто-то решил посмотреть, много ли натекло, и посветил."
    en: "At dawn someone wondered how much had leaked, and struck a light to see."

- id: guest_list
  title: {ru: "Убежище по спискам", en: "Authorised persons only"}
  story:
    ru: "Автомат выдаёт пайки только членам правления давно закрытого треста. Кто-то должен убедительно врать, что он Аркадий Львович. Других начальников автомат не терпит."
    en: "The ration machine serves only the board of a long-dead company. Somebody has to lie convincingly about being Sir Geoffrey. It will not tolerate any rival management."
  tags: {liar: 2, leader: -1}
  question: {ru: "Как дальше жить с автоматом?", en: "How do we live with the machine?"}
  answers:
    - text: {ru: "Проводить для него планёрки", en: "Hold board meetings for it"}
      result:
        ru: "Автомат верит и выписывает премию тушёнкой. Конец света, а планёрки остались."
        en: "It is convinced, and pays a bonus in corned beef. The world has ended and there are still meetings."
      cost: morale
      gain: supplies
    - text: {ru: "Разобрать ломом", en: "Take a crowbar to it"}
      result:
        ru: "Автомат успел уничтожить часть пайков, зато запчастей теперь целый ящик."
        en: "It shreds some of the rations on its way out, but leaves a whole crate of spare parts."
      cost: supplies
      gain: repair
  neglect:
    ru: "На рассвете автомат провёл аудит и опечатал склад."
    en: "At dawn the machine held an audit and sealed the store."

- id: steel_magnet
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
        en: "Intruders will stick to it by their crowbars. A crate of tins has already flown out to greet them."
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
