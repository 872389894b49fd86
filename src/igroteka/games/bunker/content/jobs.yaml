# What an exile can do in a night. `won` and `lost` reach the exiles alone; `news` is what those inside learn.
deliver:
  line: help
  name: {ru: Принести еды, en: Bring food}
  about: {ru: "Убежищу: запасы +1.", en: "For the shelter: supplies +1."}
  aptitude: gather
  tags: {food: 2, cook: 1, glutton: -2}
  danger: 15
  gauges: {supplies: 1}
  won:
    - {ru: "{name} доносит до люка мешок консервов, почти полный.", en: "{name} gets a sack of tins to the hatch, nearly full."}
    - {ru: "{name} находит уцелевший ларёк и перетаскивает из него крупу к люку.", en: "{name} finds a kiosk still standing and lugs its rice to the hatch."}
    - {ru: "{name} оставляет на пороге убежища авоську с картошкой.", en: "{name} leaves a string bag of potatoes on the shelter’s doorstep."}
    - {ru: "{name} прикатывает к люку тыкву размером с люк.", en: "{name} rolls a pumpkin up to the hatch. It is the size of the hatch."}
    - {ru: "{name} проталкивает в вентиляцию связку сосисок, по одной.", en: "{name} feeds a string of sausages down the vent, one at a time."}
  lost:
    - {ru: "{name} обходит три магазина и находит только пакеты.", en: "{name} tries three shops and finds only carrier bags."}
    - {ru: "{name} несёт убежищу пирог, но дорога длинная.", en: "{name} sets off for the shelter with a pie, but it is a long way."}
    - {ru: "{name} оставляет еду не у того люка.", en: "{name} leaves the food at the wrong hatch."}
    - {ru: "{name} добывает для убежища торт и садится на него передохнуть.", en: "{name} gets a cake for the shelter and sits down on it for a rest."}
    - {ru: "{name} тащит через весь город бочку. В бочке олифа.", en: "{name} hauls a barrel across town. It holds varnish."}
  news:
    - {ru: "Под дверью еда и записка: «Не подавитесь. {names}».", en: "Food at the door, and a note: “Don’t choke. {names}.”"}
    - {ru: "В тамбуре гостинец, причём съедобный. От кого: {names}.", en: "A present in the airlock, and an edible one. From: {names}."}
    - {ru: "Ночью к двери подбросили продукты. На бирке: {names}.", en: "Groceries were dropped off in the night. The label says: {names}."}
patch:
  line: help
  name: {ru: Залатать снаружи, en: Patch it from outside}
  about: {ru: "Убежищу: безопасность +1 и починка одного отсека.", en: "For the shelter: safety +1, and one room mended."}
  aptitude: fix
  tags: {builder: 2, tools: 1, fears_outside: -1}
  ease: -10
  danger: 30
  gauges: {safety: 1}
  damage: -1
  won:
    - {ru: "{name} заделывает трещину, которую изнутри не видно.", en: "{name} seals a crack that cannot be seen from inside."}
    - {ru: "{name} подпирает стену фонарным столбом, и стена больше не гуляет.", en: "{name} props the wall with a lamp post, and the wobbling stops."}
    - {ru: "{name} прочищает трубу снаружи и заодно латает крышу.", en: "{name} clears the flue from outside and patches the roof while up there."}
    - {ru: "{name} закрывает дыру рекламным щитом. Теперь на убежище скидки.", en: "{name} covers a hole with a billboard. The shelter is now half price."}
    - {ru: "{name} заливает пробоину монтажной пеной, с горкой.", en: "{name} fills a breach with builder’s foam, and then some."}
  lost:
    - {ru: "{name} до утра прилаживает заплатку, и она отваливается.", en: "{name} spends all night on a patch, and it falls off."}
    - {ru: "{name} замазывает щель, а это была вентиляция. Приходится расковырять.", en: "{name} fills a crack that turns out to be the air vent, and has to dig it out again."}
    - {ru: "{name} замешивает раствор, и тот застывает вместе с лопатой.", en: "{name} mixes mortar, and it sets round the spade."}
    - {ru: "{name} ставит отличную заплатку в метре от дыры.", en: "{name} puts an excellent patch a yard from the hole."}
    - {ru: "{name} лезет чинить крышу и роняет лестницу. Сидит до утра.", en: "{name} climbs up to mend the roof, drops the ladder and sits there until morning."}
  news:
    - {ru: "Снаружи следы свежего ремонта. На цементе выведено: {names}.", en: "Signs of fresh repairs outside. Scratched in the cement: {names}."}
    - {ru: "Снаружи всю ночь стучали, и дуть перестало. В ночной бригаде: {names}.", en: "There was hammering outside all night, and the draught has stopped. It was {names}."}
    - {ru: "К двери приколот акт о ремонте. В графе «подрядчик»: {names}.", en: "A repair docket is pinned to the door. Under “contractor”: {names}."}
decoy:
  line: help
  name: {ru: Принять удар на себя, en: Take the brunt}
  about:
    ru: Убежищу засчитается один успех в событии ночи, а риск внутри станет втрое ниже.
    en: Counts as one success against the night’s event, and cuts the risk inside to a third.
  aptitude: defend
  tags: {fighter: 1, loud: 1, frail: -1}
  ease: 5
  danger: 50
  decoy: true
  won:
    - {ru: "{name} всю ночь стоит между убежищем и неприятностями.", en: "{name} stands all night between the shelter and trouble."}
    - {ru: "{name} гремит у входа кастрюлей и отвлекает беду на себя.", en: "{name} bangs a saucepan by the entrance and draws the trouble’s fire."}
    - {ru: "{name} дежурит у входа и вовремя стучит в дверь.", en: "{name} keeps watch at the entrance and knocks just in time."}
    - {ru: "{name} кричит беде обидное и уводит её за гаражи.", en: "{name} shouts rude things at the trouble and leads it off behind the garages."}
    - {ru: "{name} вешает у входа указатель «Убежище» стрелкой в овраг.", en: "{name} puts up a sign saying “Shelter”, pointing at a ditch."}
  lost:
    - {ru: "{name} занимает оборону не с той стороны.", en: "{name} takes up a position on the wrong side."}
    - {ru: "{name} машет беде руками, но беда не отвлекается.", en: "{name} waves at the trouble, but it will not be distracted."}
    - {ru: "{name} прибегает на помощь, когда всё уже кончилось.", en: "{name} runs up to help when it is all over."}
    - {ru: "{name} устраивает засаду так скрытно, что беда без помех идёт дальше, к убежищу.", en: "{name} lays an ambush so well hidden that the trouble walks on to the shelter undisturbed."}
    - {ru: "{name} вызывает удар на себя, но удар предпочитает убежище.", en: "{name} offers to take the blow, but the blow prefers the shelter."}
  news:
    - {ru: "Этой ночью убежище прикрывали снаружи. В глазок видно: {names}.", en: "Someone covered the shelter from outside tonight. Through the peephole: {names}."}
    - {ru: "Часть беды до убежища не дошла: её встретили снаружи. В заслоне: {names}.", en: "Some of the trouble never arrived: it was met outside. Thank you, {names}."}
    - {ru: "У входа всю ночь стоял добровольный караул: {names}.", en: "An unpaid guard stood at the entrance all night: {names}."}

steal:
  line: harm
  name: {ru: Обчистить склад, en: Rob the store}
  about: {ru: "Убежищу: запасы −1. Изгнанникам: припасы +1.", en: "For the shelter: supplies −1. For the exiles: stock +1."}
  aptitude: gather
  tags: {sneaky: 2, small: 1, loud: -1, big: -1}
  danger: 30
  gauges: {supplies: -1}
  stock: 1
  won:
    - {ru: "{name} выуживает через вентиляцию ящик сгущёнки.", en: "{name} fishes a crate of condensed milk out through the vent."}
    - {ru: "{name} представляется доставкой и забирает «возврат».", en: "{name} poses as a courier and collects a “return”."}
    - {ru: "{name} достаёт через решётку гречку, по пачке за раз.", en: "{name} hooks rice out through the grating, a packet at a time."}
    - {ru: "{name} опускает в вентиляцию магнит, и тушёнка клюёт.", en: "{name} lowers a magnet down the vent, and the tins bite."}
    - {ru: "{name} приходит с санитарной проверкой и изымает образцы.", en: "{name} arrives as a health inspector and takes away samples."}
  lost:
    - {ru: "{name} застревает в вентиляции и до утра изображает сквозняк.", en: "{name} gets stuck in the vent and impersonates a draught until morning."}
    - {ru: "{name} крадёт тяжёлый ящик. В ящике инструкции к противогазам.", en: "{name} steals a heavy crate. It holds gas-mask manuals."}
    - {ru: "{name} чихает в полуметре от склада.", en: "{name} sneezes two feet from the store."}
    - {ru: "{name} роет подкоп под склад и выходит на клумбе.", en: "{name} tunnels towards the store and comes up in a flower bed."}
    - {ru: "{name} дотягивается до банки, но с банкой рука не пролезает.", en: "{name} reaches a jar, but the hand will not come back out with it."}
  news:
    - {ru: "На складе недостача, а следы ведут наружу.", en: "The store is short, and the tracks lead outside."}
    - {ru: "На полке, где были запасы, лежит записка: «Спасибо».", en: "Where the supplies were, there is a note: “Thanks.”"}
    - {ru: "Опись склада не сходится. Снаружи кто-то сыто икает.", en: "The store’s inventory does not add up. Outside, someone hiccups contentedly."}
wreck:
  line: harm
  name: {ru: Перерезать кабель, en: Cut a cable}
  about: {ru: "Убежищу: безопасность −1 и повреждение одного отсека.", en: "For the shelter: safety −1, and one room damaged."}
  aptitude: fix
  tags: {electric: 2, tools: 1, dull_senses: -1}
  ease: -10
  danger: 40
  gauges: {safety: -1}
  damage: 1
  won:
    - {ru: "{name} выбирает самый толстый кабель и не ошибается.", en: "{name} picks the thickest cable, and picks well."}
    - {ru: "{name} находит снаружи рубильник с табличкой «Не трогать».", en: "{name} finds an outside switch marked “Do not touch”."}
    - {ru: "{name} забрасывает на провода велосипед.", en: "{name} lands a bicycle on the power line."}
    - {ru: "{name} подключает к щитку убежища все утюги района.", en: "{name} plugs every iron in the district into the shelter’s fuse box."}
    - {ru: "{name} мажет кабель салом и зовёт крыс к столу.", en: "{name} butters the cable and calls the rats to dinner."}
  lost:
    - {ru: "{name} полночи пилит бельевую верёвку.", en: "{name} spends half the night sawing through a washing line."}
    - {ru: "{name} обесточивает соседний пустой дом.", en: "{name} cuts the power to the empty house next door."}
    - {ru: "{name} перерезает провод и случайно чинит убежищу антенну.", en: "{name} cuts a wire and accidentally improves the shelter’s reception."}
    - {ru: "{name} до утра выбирает между красным проводом и синим.", en: "{name} spends all night choosing between the red wire and the blue."}
    - {ru: "{name} перекусывает шланг и промокает до нитки.", en: "{name} snips through a hose and gets soaked to the skin."}
  news:
    - {ru: "В одном из отсеков искрит и пахнет палёным: снаружи добрались до проводов.", en: "One room sparks and smells of burning: someone outside has been at the wires."}
    - {ru: "Один отсек обесточен. Снаружи, у самого кабеля, натоптано.", en: "One room has no power. Outside, there are footprints by the cable."}
    - {ru: "В одном отсеке лампочки взрываются по очереди. Само так не ломается.", en: "The bulbs in one room burst one by one. Things do not break like that by themselves."}
haunt:
  line: harm
  name: {ru: Выть в вентиляцию, en: Howl down the vent}
  about: {ru: "Убежищу: настроение −1. Риска почти нет.", en: "For the shelter: morale −1. Almost safe."}
  aptitude: defend
  tags: {entertainer: 2, liar: 1, fears_dark: -2}
  danger: 5
  gauges: {morale: -1}
  won:
    - {ru: "{name} до утра шепчет в трубу, кто за кого голосовал.", en: "{name} whispers down the pipe until morning who voted for whom."}
    - {ru: "{name} воет в трубу голосом соседской дрели. Как в старые добрые выходные.", en: "{name} howls down the pipe like a neighbour’s drill, just like the good old weekends."}
    - {ru: "{name} громко и подробно ужинает у вентиляции.", en: "{name} dines by the vent, loudly and with commentary."}
    - {ru: "{name} поёт в трубу одну строчку припева. Шесть часов подряд.", en: "{name} sings one line of a chorus down the pipe, for six hours."}
    - {ru: "{name} водит у вентиляции пенопластом по стеклу.", en: "{name} rubs polystyrene on glass beside the vent."}
  lost:
    - {ru: "{name} воет так мелодично, что выходит колыбельная.", en: "{name} howls so tunefully that it comes out as a lullaby."}
    - {ru: "{name} пугается собственного эха и уходит.", en: "{name} is frightened off by the echo."}
    - {ru: "{name} всю ночь зловеще дышит в водосток. Он никуда не ведёт.", en: "{name} breathes menacingly into a drainpipe that leads nowhere."}
    - {ru: "{name} срывает голос на первом же «у-у-у».", en: "{name} goes hoarse on the very first “wooo”."}
    - {ru: "{name} заводит в трубу страшную историю и забывает конец.", en: "{name} starts a ghost story down the pipe and forgets the ending."}
  news:
    - {ru: "В трубах кто-то завёлся и не умолкает всю ночь.", en: "Something has moved into the pipes, and it keeps going all night."}
    - {ru: "Из вентиляции до утра доносится что-то недоброе. Нервы у всех на пределе.", en: "Sinister noises come down the vent until morning. Nerves are in shreds."}
    - {ru: "Трубы не дают покоя, и голос у них подозрительно знакомый.", en: "The pipes give nobody any peace, and their voice is oddly familiar."}

trail:
  line: seek
  refuge: false
  name: {ru: Прочесать окрестности, en: Comb the outskirts}
  about: {ru: "Небольшой шаг в поиске, зато не с пустыми руками.", en: "A small step in the search, but not empty-handed."}
  aptitude: gather
  tags: {outdoors: 2, animals: 1, fears_outside: -2}
  ease: 10
  danger: 15
  search: 3
  stock: 1
  won:
    - {ru: "{name} находит тропу, по которой кто-то носил матрасы.", en: "{name} finds a path along which someone has carried mattresses."}
    - {ru: "{name} замечает на заборе свежую стрелку мелом.", en: "{name} spots a fresh chalk arrow on a fence."}
    - {ru: "{name} прочёсывает полрайона и набирает по пути яблок.", en: "{name} combs half the district and picks apples on the way."}
    - {ru: "{name} идёт за упитанной кошкой: где-то же её кормят.", en: "{name} follows a well-fed cat. It must be dining somewhere."}
    - {ru: "{name} находит дорожку из рассыпанных сушек. И след, и ужин.", en: "{name} finds a trail of spilt biscuits: a lead and a supper in one."}
  lost:
    - {ru: "{name} идёт по свежим следам и догоняет себя.", en: "{name} follows fresh footprints in a full circle. The boots look familiar."}
    - {ru: "{name} определяет север по мху. Мох растёт со всех сторон.", en: "{name} looks to the moss for north. The moss is on every side."}
    - {ru: "{name} обходит весь район и выходит к знакомой двери.", en: "{name} walks the whole district and ends up at a familiar door."}
    - {ru: "{name} спрашивает дорогу у пугала и долго ждёт ответа.", en: "{name} asks a scarecrow the way and waits a long time for an answer."}
    - {ru: "{name} помечает путь крошками. Вороны благодарят.", en: "{name} marks the way with crumbs. The crows are grateful."}
radio:
  line: seek
  refuge: false
  name: {ru: Слушать эфир, en: Scan the airwaves}
  about: {ru: "Средний шаг в поиске, без всякого риска.", en: "A fair step in the search, at no risk."}
  aptitude: fix
  tags: {tech: 2, gadget: 1, dull_senses: -2}
  search: 4
  won:
    - {ru: "{name} ловит сквозь помехи обрывок адреса.", en: "{name} catches half an address through the static."}
    - {ru: "{name} берёт пеленг на чей-то забытый маяк.", en: "{name} gets a bearing on somebody’s forgotten beacon."}
    - {ru: "{name} записывает с эфира координаты, почти все цифры.", en: "{name} copies coordinates off the radio and gets nearly all the digits."}
    - {ru: "{name} мастерит антенну из вешалки и слышит: «…за водокачкой налево».", en: "{name} makes an aerial from a coat hanger and hears: “…left at the water tower”."}
    - {ru: "{name} разбирает морзянку. Между ругательствами там адрес.", en: "{name} decodes some Morse. Between the oaths there is an address."}
  lost:
    - {ru: "{name} ловит только рекламу пластиковых окон.", en: "{name} picks up nothing but adverts for double glazing."}
    - {ru: "{name} дозванивается до спасателей. Звонок очень важен для них.", en: "{name} gets through to the rescue service. The call is very important to them."}
    - {ru: "{name} три часа слушает белый шум и начинает подпевать.", en: "{name} listens to static for three hours and starts humming along."}
    - {ru: "{name} ловит прогноз погоды. На завтра его не дают.", en: "{name} picks up the weather forecast. There is none for tomorrow."}
    - {ru: "{name} час переговаривается с собственным эхом.", en: "{name} spends an hour on the air with an echo."}
ruins:
  line: seek
  refuge: false
  name: {ru: Лезть в развалины, en: Go into the ruins}
  about: {ru: "Большой шаг в поиске, но можно покалечиться.", en: "A long stride in the search, but you may get hurt."}
  aptitude: defend
  tags: {light: 2, strong: 1, claustrophobic: -2}
  ease: -10
  danger: 45
  search: 6
  won:
    - {ru: "{name} выносит из развалин план эвакуации с крестиком.", en: "{name} brings an evacuation plan out of the ruins, with an X on it."}
    - {ru: "{name} откапывает в бывшем архиве список укрытий.", en: "{name} digs a list of shelters out of what was the archive."}
    - {ru: "{name} забирается на остов высотки и видит вдали целую крышу.", en: "{name} climbs a gutted tower and sees an intact roof in the distance."}
    - {ru: "{name} находит под обломками связку ключей с биркой «Запасное».", en: "{name} finds keys under the rubble, with a label saying “Spare shelter”."}
    - {ru: "{name} читает на уцелевшей стене: «Ушли в укрытие, это за школой».", en: "{name} reads on a standing wall: “Gone to the shelter, behind the school”."}
  lost:
    - {ru: "{name} разбирает завал и находит за ним другой завал.", en: "{name} clears a heap of rubble and finds another behind it."}
    - {ru: "{name} пробивается к запертой двери. За ней улица.", en: "{name} fights through to a locked door. Behind it is the street."}
    - {ru: "{name} выбирается из развалин с одной дверной ручкой.", en: "{name} emerges from the ruins with one door handle."}
    - {ru: "{name} полночи откапывает люк. Люк просто лежал на земле.", en: "{name} spends half the night digging out a hatch. It was just lying on the ground."}
    - {ru: "{name} поднимается на девятый этаж. Девятого этажа нет.", en: "{name} climbs to the ninth floor. There is no ninth floor."}
forage:
  line: seek
  refuge: true
  name: {ru: Набить кладовую, en: Fill the larder}
  about: {ru: "Второму укрытию: припасы +1.", en: "For the second shelter: stock +1."}
  aptitude: gather
  tags: {farmer: 2, cook: 1, glutton: -1}
  ease: 10
  danger: 15
  stock: 1
  won:
    - {ru: "{name} приносит в новое укрытие чьи-то соленья.", en: "{name} brings somebody’s pickles to the new shelter."}
    - {ru: "{name} выкапывает на чьей-то даче ведро картошки.", en: "{name} digs a bucket of potatoes out of somebody’s allotment."}
    - {ru: "{name} вскрывает торговый автомат добрым словом и ломом.", en: "{name} opens a vending machine with a kind word and a crowbar."}
    - {ru: "{name} находит сумку курьера. Заказ остыл, но цел.", en: "{name} finds a courier’s bag. The order is cold, but all there."}
    - {ru: "{name} обносит ничейную яблоню до последнего яблока.", en: "{name} strips an ownerless apple tree to the last apple."}
  lost:
    - {ru: "{name} приносит грибы, на которые никто не решается.", en: "{name} brings mushrooms that nobody dares to try."}
    - {ru: "{name} находит погреб, который опустел задолго до конца света.", en: "{name} finds a cellar that was emptied well before the end of the world."}
    - {ru: "{name} до утра сидит с удочкой над лужей.", en: "{name} fishes in a puddle until morning."}
    - {ru: "{name} приносит корзину фруктов. Фрукты из кабинета рисования.", en: "{name} brings a basket of fruit, from a school art room."}
    - {ru: "{name} ставит силки и ловит собственный шарф.", en: "{name} sets a snare and catches a scarf. A familiar one."}
seal:
  line: seek
  refuge: true
  name: {ru: Законопатить щели, en: Stop the gaps}
  about: {ru: "Второму укрытию: уют +1, без всякого риска.", en: "For the second shelter: comfort +1, at no risk."}
  aptitude: fix
  tags: {builder: 2, warm: 1, allergic: -1}
  comfort: 1
  won:
    - {ru: "{name} затыкает щели, и свеча впервые горит ровно.", en: "{name} stops the gaps, and for once the candle burns straight."}
    - {ru: "{name} складывает из кирпичей печку, и она даже греет.", en: "{name} builds a brick stove, and it even gives heat."}
    - {ru: "{name} навешивает дверь. Теперь есть чем хлопать.", en: "{name} hangs a door. Now there is something to slam."}
    - {ru: "{name} вешает на дырявую стену ковёр. Сразу видно: дом.", en: "{name} hangs a rug over the holes in the wall. Now it is a home."}
    - {ru: "{name} конопатит окна квитанциями за свет.", en: "{name} caulks the windows with electricity bills."}
  lost:
    - {ru: "{name} затыкает одну щель, и дуть начинает из двух.", en: "{name} stops one gap, and the draught comes through two."}
    - {ru: "{name} утепляет потолок, и потолок перебирается на пол.", en: "{name} insulates the ceiling, and the ceiling moves to the floor."}
    - {ru: "{name} заклеивает окно газетой и до утра её читает.", en: "{name} covers a window with newspaper and reads it until morning."}
    - {ru: "{name} замазывает все щели, включая дымоход.", en: "{name} seals every gap, the chimney included."}
    - {ru: "{name} так хорошо утепляет дверь, что она больше не закрывается.", en: "{name} pads the door so well that it no longer shuts."}
clear:
  line: seek
  refuge: true
  name: {ru: Выселить прежних жильцов, en: Evict the old tenants}
  about: {ru: "Второму укрытию: уют +2, но жильцы кусаются.", en: "For the second shelter: comfort +2, but the tenants bite."}
  aptitude: defend
  tags: {armed: 2, animals: 1, fears_creatures: -2}
  ease: -10
  danger: 45
  comfort: 2
  won:
    - {ru: "{name} выгоняет из дальнего угла всё, что там шуршало.", en: "{name} drives out whatever was rustling in the far corner."}
    - {ru: "{name} объясняет местной фауне, кто тут теперь прописан.", en: "{name} explains to the local wildlife who lives here now."}
    - {ru: "{name} отвоёвывает лучшее спальное место, ещё тёплое.", en: "{name} captures the best sleeping spot, still warm."}
    - {ru: "{name} зачитывает крысам тарифы на жильё, и они съезжают.", en: "{name} reads the rent out to the rats, and they move."}
    - {ru: "{name} выносит осиное гнездо на вытянутой швабре.", en: "{name} carries a wasps’ nest out at the end of a mop."}
  lost:
    - {ru: "{name} уступает дальний угол тем, кто там шуршит.", en: "{name} cedes the far corner to whatever rustles there."}
    - {ru: "{name} идёт выселять жильцов и возвращается без ботинка.", en: "{name} goes to evict the tenants and comes back a boot short."}
    - {ru: "{name} открывает чулан, извиняется и закрывает.", en: "{name} opens the cupboard, apologises and shuts it."}
    - {ru: "{name} проигрывает спор за матрас барсуку.", en: "{name} loses an argument over a mattress to a badger."}
    - {ru: "{name} выметает жильцов в дверь. Они возвращаются в окно, с роднёй.", en: "{name} sweeps the tenants out of the door. They come back by the window, with family."}
