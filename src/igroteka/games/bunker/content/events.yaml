- id: door_salesmen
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
    ru: "{name} ловит сноп искр и остаётся без бровей."
    en: "{name} catches a shower of sparks and parts with both eyebrows."
  death:
    ru: "{name} выходит поговорить по-хорошему и не возвращается."
    en: "{name} steps out to talk it over and does not come back."
  task:
    choice: gather
    call:
      ru: "Пока гости заняты дверью, их тележка с тушёнкой стоит без присмотра."
      en: "While the visitors are busy with the door, their trolley of tinned beef stands unguarded."
    done: {ru: "Тушёнка переезжает на склад.", en: "The tinned beef moves into the store."}
    failed:
      ru: "Тележка уезжает, а ужин приходится брать из неприкосновенного запаса."
      en: "The trolley rolls away, and supper comes out of the emergency ration."

- id: rat_column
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
    en: "{name} meets the rats' commanding officer. Four stitches."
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
    failed: {ru: "Сыр достаётся крысиному обозу.", en: "The cheese goes to the rats' baggage train."}

- id: debt_collectors
  kind: attack
  title: {ru: "Коллекторы", en: "The debt collectors"}
  story:
    ru: "Цивилизация рухнула, но долг прежнего жильца — нет. За дверью трое с битами. Их можно выгнать, уболтать или обмануть, главное — не дрогнуть."
    en: "Civilisation has been written off, but the last tenant's loan has not. Three men with bats are at the door. Fight them, charm them or lie, but do not flinch."
  calls_for: defend
  gauge: morale
  room: future
  tags: {liar: 1, talker: 1, fighter: 1, panicky: -2}
  won: {ru: "Коллекторы уходят и почему-то остаются должны сами.", en: "The collectors leave, somehow owing you money."}
  lost:
    ru: "В счёт процентов уносят гитару, шахматы и веру в то, что хоть что-то кончилось."
    en: "They take the guitar, the chess set and the comforting thought that at least some things were over."
  wound: {ru: "{name} получает первое предупреждение. По колену.", en: "{name} receives a first reminder, on the knee."}
  death:
    ru: "{name} называет себя поручителем. Взыскание обращают немедленно."
    en: "{name} claims to be the guarantor, and is collected in full."
  task:
    choice: gather
    call:
      ru: "За углом сложено всё, что они изъяли у соседей. Можно изъять обратно."
      en: "Everything they seized from the neighbours is stacked round the corner. It could be re-repossessed."
    done:
      ru: "Три окорока и мешок сахара реструктурированы в вашу пользу."
      en: "Three hams and a sack of sugar are restructured in your favour."
    failed:
      ru: "Конфискат увозят, прихватив ваш ящик с крыльца как пеню."
      en: "The haul is carted off, with a crate of yours as a late fee."

- id: goose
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
    ru: "Гусь занимает лазарет. Венец творения ночует на шкафу."
    en: "The goose takes the infirmary. The pinnacle of evolution sleeps on top of a wardrobe."
  wound:
    ru: "{name} на секунду поворачивается к гусю спиной. Сидеть теперь нельзя."
    en: "{name} turns away from the goose for one second, and will not be sitting down for a while."
  death:
    ru: "{name} пятится от гуся до самой шахты лифта. Гусь долго смотрит вниз."
    en: "{name} backs away from the goose as far as the lift shaft. The goose looks down for a long time."
  task:
    choice: gather
    call:
      ru: "Пока гусь здесь, его никто не видит у разбитой фуры с зерном. Самое время сходить."
      en: "While the goose is in here, it is not guarding the wrecked grain lorry. Now is the time."
    done: {ru: "Два мешка зерна добыты без единого щипка.", en: "Two sacks of grain are fetched without a single peck."}
    failed:
      ru: "Гусь возвращается к фуре, по дороге поужинав вашим хлебом."
      en: "The goose returns to its lorry, dining on your bread along the way."

- id: tunnel_neighbours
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
    ru: "Лопата звякает о свежий бетон. За стеной долго выясняют, кто держал карту."
    en: "A spade clangs on fresh concrete. A long row begins about who had the map."
  lost:
    ru: "Стена мастерской рушится. Землекопы извиняются и уходят с вашей дрелью."
    en: "The workshop wall caves in. The diggers apologise and leave with your drill."
  wound:
    ru: "{name} прикладывает ухо к стене ровно там, куда бьёт кирка."
    en: "{name} puts an ear to the wall at the exact spot chosen by the pickaxe."
  death:
    ru: "{name} держит свод, пока остальные ставят подпорку. Подпорка опаздывает."
    en: "{name} holds up the roof while a prop is fetched. The prop is late."
  task:
    choice: defend
    call:
      ru: "Второй ход ведёт прямо под склад. Если устроить там засаду, копатели побросают свои пайки."
      en: "A second tunnel leads under the store. An ambush there would make the diggers drop their packed lunches."
    done:
      ru: "Копатели бегут, оставив термосы и бутерброды на всю бригаду."
      en: "The diggers flee, leaving flasks and sandwiches for the whole gang."
    failed: {ru: "Мешок картошки медленно уходит под пол.", en: "A sack of potatoes sinks slowly through the floor."}

- id: happy_cult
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
    ru: "Гостей спрашивают, что у них по плану дальше. Они расходятся в глубоком кризисе."
    en: "The Brethren are asked what comes next. They drift off in deep crisis."
  lost:
    ru: "Гости всю ночь проповедуют в комнате отдыха. Хуже всего, что звучит убедительно."
    en: "They preach in the common room all night. The worst of it is that they have a point."
  wound: {ru: "{name} получает благую весть в твёрдом переплёте.", en: "{name} receives the good news, in hardback."}
  death:
    ru: "{name} вслушивается, светлеет лицом и уходит с ними навстречу катастрофе."
    en: "{name} listens, begins to smile, and walks out with them to meet the catastrophe."
  task:
    choice: fix
    call:
      ru: "Они готовились всю жизнь и отдадут свою гречку, если починить им колокол."
      en: "They have been stockpiling all their lives, and will trade their lentils for a mended bell."
    done:
      ru: "Колокол звонит. Гречка ваша: им она, по их расчётам, уже не нужна."
      en: "The bell rings. The lentils are yours; by their reckoning they will not need them."
    failed:
      ru: "Колокол молчит, и с вас собирают пожертвование на новый."
      en: "The bell stays silent, and they take up a collection from you for a new one."

- id: generator_cough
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
    en: "It starts on the eighth pull and the first kind word."
  lost:
    ru: "Генератор выбрасывает поршень в стену. Замки теперь на честном слове."
    en: "The generator throws a piston through the wall. The locks now run on the honour system."
  wound: {ru: "{name} на ощупь находит фазу.", en: "{name} finds the live wire by touch."}
  death:
    ru: "{name} говорит: «Да тут нет напряжения». На секунду становится очень светло."
    en: "{name} says, “It's not even live.” For a second it is very bright."
  task:
    choice: gather
    call:
      ru: "Пока прожектор не горит, можно незаметно добраться до разбитого ларька."
      en: "With the floodlight out, someone could slip over to the wrecked kiosk unseen."
    done:
      ru: "Из ларька приносят сухарики со вкусом всего, что исчезло с лица земли."
      en: "The kiosk yields crisps in the flavour of everything now extinct."
    failed:
      ru: "До ларька никто не дошёл, а в темноте кто-то дошёл до склада."
      en: "Nobody reaches the kiosk. In the dark, somebody reaches the store."

- id: sewer_return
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
    ru: "Лазарет затоплен. Об этой ночи договариваются никогда не вспоминать."
    en: "The infirmary is flooded. It is agreed that this night will never be mentioned."
  wound:
    ru: "{name} заглядывает в трубу в самый неподходящий момент."
    en: "{name} looks into the pipe at precisely the wrong moment."
  death:
    ru: "{name} ныряет к задвижке. В летописи напишут: «в морской пучине»."
    en: "{name} dives for the valve. The chronicle will say “lost at sea”."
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
  kind: breakdown
  title: {ru: "Вентиляция встала", en: "The fan has stopped"}
  story:
    ru: "В сорока метрах вглубь узкой трубы что-то заклинило вентилятор. Воздуха хватит до утра, если не вздыхать."
    en: "Forty yards down a narrow duct, something has jammed the fan. There is air until morning, provided nobody sighs."
  calls_for: fix
  gauge: safety
  room: medicine
  tags: {small: 2, mechanic: 1, big: -1, claustrophobic: -1}
  won:
    ru: "Из лопастей извлечён тапок. Чей — следствие продолжается."
    en: "A slipper is removed from the blades. Inquiries continue as to whose."
  lost:
    ru: "Мотор сгорел. Дышать приходится через приоткрытую дверь, лазарет полон дыма."
    en: "The motor burns out. The infirmary is full of smoke, and the door has to be left ajar."
  wound:
    ru: "{name} застревает на повороте и выходит из трубы немного длиннее."
    en: "{name} gets stuck at the bend and comes out slightly longer."
  death:
    ru: "{name} успешно чинит вентилятор, находясь внутри вентилятора."
    en: "{name} successfully repairs the fan from inside the fan."
  task:
    choice: gather
    call:
      ru: "Чем меньше народу дышит, тем лучше. Заодно можно сходить в брошенную столовую."
      en: "The fewer people breathing in here the better, and there is an abandoned canteen to visit."
    done:
      ru: "Из столовой приносят бак компота и котлеты, которым ничто не страшно."
      en: "The canteen yields an urn of custard and rissoles that nothing can harm."
    failed:
      ru: "Все сидят внутри, а в духоте прокисает недельный суп."
      en: "Everyone stays in, and a week's soup turns in the stale air."

- id: kitchen_fire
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
    ru: "Кухня выгорела. Все запасы теперь со вкусом копчения, а часть — только вкус."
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
      ru: "Ужин сгорел. Неподалёку видели опрокинутый хлебный фургон."
      en: "Supper is ash, but an overturned bread van has been spotted nearby."
    done: {ru: "Батоны чёрствые, зато не горят.", en: "The loaves are stale, but they are not on fire."}
    failed: {ru: "Второй ужин варят из завтрашнего обеда.", en: "A second supper is made out of tomorrow's lunch."}

- id: door_wide_open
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
    ru: "За ночь через пост прошли все кому не лень. Кто-то, кажется, ещё здесь."
    en: "Anything that fancied it has wandered through the guard post. Some of it may still be here."
  wound:
    ru: "{name} спрашивает темноту: «Вы к кому?» Темнота отвечает с ноги."
    en: "{name} asks the darkness if it has an appointment. It has a boot."
  death:
    ru: "{name} стоит в проёме до конца. Перезагрузка завершается раньше срока."
    en: "{name} stands firm in the doorway. The reboot finishes early."
  task:
    choice: fix
    call:
      ru: "Заодно отключился замок резервной кладовой. Если успеть перепаять, он останется открытым."
      en: "The reserve pantry's lock is down too. Rewire it in time and it stays open."
    done:
      ru: "Кладовая открыта навсегда. В ней сорок банок горошка."
      en: "The pantry is open for good. It holds forty tins of peas."
    failed:
      ru: "Замок оживает и за компанию запирает ещё один шкаф с едой."
      en: "The lock wakes up and, for good measure, locks another food cupboard."

- id: water_filter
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
    ru: "Пьют компот из запасов. В лазарете очередь из тех, кто рискнул."
    en: "They drink the juice ration instead. Those who risked the tap are queuing at the infirmary."
  wound:
    ru: "{name} пробует воду из найденной бочки и узнаёт о себе много нового."
    en: "{name} samples a barrel on the way and goes on a journey of self-discovery."
  death: {ru: "{name} находит отличный песок. Зыбучий.", en: "{name} finds some excellent sand. It is the quick kind."}
  task:
    choice: fix
    call:
      ru: "В углу стоит мёртвый автомат с газировкой. Внутри булькает, надо только оживить."
      en: "There is a dead drinks machine in the corner. It sloshes. It only needs reviving."
    done:
      ru: "Автомат выдаёт всё, что задолжал людям за тридцать лет."
      en: "The machine pays out everything it has owed people for thirty years."
    failed:
      ru: "Автомат молчит. Кашу варят на последней минералке."
      en: "The machine stays dark. The porridge is made with the last of the mineral water."

- id: air_drop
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
    ru: "Ящик срывается и съезжает точно в крышу вашего склада."
    en: "The crate breaks loose and lands squarely on the roof of your store."
  wound:
    ru: "{name} спускается с вышки значительно быстрее, чем поднимается."
    en: "{name} comes down the pylon considerably faster than planned."
  death:
    ru: "{name} кричит: «Режьте, я ловлю!» В ящике четыреста килограммов."
    en: "{name} shouts, “Cut it loose, I'll catch it!” The crate weighs half a ton."
  task:
    choice: defend
    call:
      ru: "Второй ящик, поменьше, упал прямо у входа. Надо отстоять его до утра."
      en: "A smaller crate has landed right by the door. It must be held until morning."
    done:
      ru: "Ящик отстояли. Внутри галеты и открытка «Держитесь»."
      en: "The crate is held. It contains biscuits and a card saying “Hang in there”."
    failed:
      ru: "Ящик уводят из-под носа, а с ним и ваш бидон."
      en: "The crate is taken from under your noses, along with your milk churn."

- id: granny_cellar
  kind: find
  title: {ru: "Бабушкин погреб", en: "Granny's preserves"}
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
    en: "They were the wrong jars. They go off in the store, one after another."
  wound:
    ru: "{name} наклоняется над вздутой крышкой, чтобы разобрать год."
    en: "{name} leans over a bulging lid to read the year."
  death:
    ru: "{name} пробует грибочки. Последние слова: «А ничего»."
    en: "{name} tries the mushrooms. Last words: “Not bad, actually.”"
  task:
    choice: fix
    call:
      ru: "Там же нашлась сушилка для овощей. Если починить, подгнившая картошка станет чипсами."
      en: "There is also a broken food dryer. Mend it, and the softening potatoes become crisps."
    done: {ru: "Сушилка гудит, картошка спасена.", en: "The dryer hums and the potatoes are saved."}
    failed: {ru: "Картошка тихо доходит до состояния пюре.", en: "The potatoes quietly mash themselves."}

- id: pharmacy_ruin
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
    en: "They bring back bandages, antibiotics and cough sweets. They did not need a bag."
  lost:
    ru: "Принесли мешок гомеопатии и что-то едкое. Оно проедает пол в лазарете."
    en: "They bring back a sack of homeopathy and something corrosive. It eats through the infirmary floor."
  wound:
    ru: "{name} роняет на себя стеллаж со средствами от ушибов."
    en: "{name} is hit by a full shelf of bruise ointment."
  death:
    ru: "{name} собирает все побочные эффекты, включая «крайне редко»."
    en: "{name} gets every side effect on the leaflet, including “very rare”."
  task:
    choice: defend
    call:
      ru: "Аптекарь жив и отдаст детское питание, если покараулить, пока он поспит."
      en: "The chemist is alive, and will pay in baby food for someone to stand guard while he sleeps."
    done:
      ru: "Аптекарь выспался. На складе сто баночек пюре из кабачка."
      en: "The chemist has his sleep. The store has a hundred jars of puréed marrow."
    failed:
      ru: "Невыспавшийся аптекарь выставляет счёт. Платить приходится тушёнкой."
      en: "The chemist, unslept, sends a bill. It has to be paid in corned beef."

- id: stray_cow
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
    en: "The cow bolts, passes clean through the store and is gone. They had already named her."
  wound: {ru: "{name} подходит к корове не с той стороны.", en: "{name} approaches the cow from the wrong end."}
  death:
    ru: "{name} первым делом пробует подоить. Это не корова."
    en: "{name} decides to start by milking her. It is not a cow."
  task:
    choice: defend
    call:
      ru: "За коровой тянется тележка с флягами, а за тележкой — желающие. Надо отбить."
      en: "The cow was pulling a cart of churns, and the cart has attracted followers. See them off."
    done:
      ru: "Фляги отбиты. От тряски в них уже масло."
      en: "The churns are saved. After all that jolting, they are full of butter."
    failed:
      ru: "Желающие забирают фляги и на радостях ваш сахар."
      en: "The followers take the churns and, to celebrate, your sugar."

- id: army_robot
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
    ru: "На счёте «два» часовой признаёт всех начальством и заступает на пост."
    en: "At “two” the sentry accepts that everyone outranks it, and takes up its post."
  lost:
    ru: "Часовой расстреливает пост охраны, объявляет себе благодарность и отключается."
    en: "The sentry shoots up the guard post, commends itself and shuts down."
  wound:
    ru: "{name} вводит неверный пароль и получает подсказку электрошоком."
    en: "{name} enters the wrong password and is given a hint, by taser."
  death:
    ru: "{name} перерезает красный провод. Они там все красные."
    en: "{name} cuts the red wire. They are all red."
  task:
    choice: gather
    call:
      ru: "В накладной указан второй ящик, с сухпайками. Его сгрузили где-то снаружи."
      en: "The delivery note lists a second crate, of field rations. It was left somewhere outside."
    done:
      ru: "Сухпайки найдены. Они старше всех присутствующих и сохранились лучше."
      en: "The rations are found. They are older than anyone present, and better preserved."
    failed:
      ru: "Сухпайки находит кто-то другой. Вы заедаете досаду своими."
      en: "Someone else finds the rations. You comfort-eat your own."

- id: courier_arrives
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
    en: "The pizza is delivered. He asks for five stars and rides off. He has another drop."
  lost:
    ru: "Погоня вваливается следом и съедает всё в комнате отдыха. Заказ отмечен как выполненный."
    en: "The mob piles in after him and eats the lot in your common room. The order is marked as delivered."
  wound:
    ru: "{name} прикрывает курьера и попадает под его велосипед."
    en: "{name} covers the courier and is run over by his bicycle."
  death:
    ru: "{name} хватает пустую коробку и уводит погоню за собой. Пять звёзд."
    en: "{name} grabs an empty box and leads the mob away. Five stars."
  task:
    choice: gather
    call:
      ru: "По дороге курьер обронил вторую сумку. Она ярко-жёлтая, найти можно."
      en: "He dropped a second bag on the way. It is bright yellow and should be findable."
    done:
      ru: "В сумке чужой обед на весь офис. Офис не возражает."
      en: "The bag holds lunch for an entire office. The office does not object."
    failed:
      ru: "Сумка пропала, и её стоимость удерживают с вас. Консервами."
      en: "The bag is lost and you are charged for it, in tins."
