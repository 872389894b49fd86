- id: flood
  name: {ru: "Всемирный потоп", en: "The Great Flood"}
  story:
    ru: "Дождь обещали до четверга, но не уточнили, до какого. Низины уже на дне, холмы на очереди. Теперь всё решают помпы, стены и умение плавать, а электронике не поможет даже рис."
    en: "The forecast said rain until Thursday, but not which Thursday. The valleys have gone under and the hills are next. It is all down to pumps, walls and swimming now, and no amount of rice will save the electronics."
  tags: {swimmer: 2, mechanic: 1, builder: 1, fears_water: -2, gadget: -1}
  duty: repair
  refuge:
    ru: "На колесе обозрения застрял речной трамвайчик с буфетом."
    en: "A river bus, snack bar and all, is snagged on the big wheel."
  endings:
    triumph:
      ru: "Вода уходит. Внутри сухо, тепло и уже спорят, где будет набережная. Голубя на разведку не посылают: ему и тут хорошо."
      en: "The waters recede. Inside it is warm and dry, and they are already arguing about the promenade. The dove is asked to go and look for land, and says it is fine here."
    held:
      ru: "Помпы справились. Носки не высохнут никогда, но это уже мирная проблема."
      en: "The pumps have coped. The socks will never dry, but that is a peacetime problem."
    barely:
      ru: "Рассвет встречают на верхних полках, по очереди вычерпывая воду кружкой. Чаю никто не хочет."
      en: "They greet the dawn from the top bunks, taking turns to bail with a mug. Nobody fancies tea."
    fell:
      ru: "За час до рассвета сдаётся последняя переборка. Ещё через час кончается дождь. На календаре четверг."
      en: "An hour before dawn the last bulkhead gives. An hour later the rain stops. It is Thursday."
    ruin:
      ru: "Вода уходит отовсюду, кроме убежища. Под потолком покачивается график дежурств. Рыбы заселяются без голосования."
      en: "The water drains from everywhere but the shelter, where the duty roster bobs against the ceiling. The fish move in without a vote."

- id: nuclear_winter
  name: {ru: "Ядерная зима", en: "Nuclear Winter"}
  story:
    ru: "Кто начал первым, выяснять уже некому. В июле минус сорок, снег слегка светится, урожая не будет лет десять. Отопительный сезон начнётся по графику, в октябре."
    en: "There is nobody left to ask who started it. It is forty below in July, the snow has a slight glow, and the next harvest is ten years off. The landlord says the heating goes on in October."
  tags: {warm: 2, protected: 1, farmer: 1, frail: -2, glutton: -1}
  duty: provisions
  refuge:
    ru: "За гаражами стоит баня со свинцовой крышей и поленницей до самого конька."
    en: "Behind the garages stands a sauna with a lead roof and logs stacked to the eaves."
  endings:
    triumph:
      ru: "Снег сходит, и холмы зеленеют на десять лет раньше срока. Новое человечество принимает первый закон: никаких больших красных кнопок."
      en: "The snow melts and the hills turn green, ten years early. The new humanity passes its first law: no big red buttons."
    held:
      ru: "Печка не подвела, счётчик Гейгера потрескивает почти уютно. Снаружи пробилась трава. Светится, но совсем чуть-чуть."
      en: "The stove has held out and the Geiger counter crackles almost cosily. The grass is back, and it hardly glows at all."
    barely:
      ru: "Сожгли мебель, лыжи и собрание сочинений. Рассвет застаёт живых на последнем томе. Вот и пригодилась классика."
      en: "They have burnt the furniture, the skis and the complete works. Dawn finds them alive, with one volume to go. The classics really do get you through."
    fell:
      ru: "Не хватило одного полена. Утром в остывшем убежище тихо щёлкает батарея: дали отопление."
      en: "They were one log short. In the morning a radiator ticks in the frozen shelter. The heating has come on."
    ruin:
      ru: "Через тысячу лет убежище найдут во льду и выставят в музее. На табличке напишут: «Люди. Спорят»."
      en: "In a thousand years the shelter will be cut from the ice and put in a museum. The label will read: “Humans, arguing.”"

- id: zombies
  name: {ru: "Зомби", en: "Zombies"}
  story:
    ru: "Мёртвые встали и побрели. Первые три дня никто не замечал: думали, час пик. Они идут на шум, не устают и не понимают слов. Придётся бить, красться и не отставать."
    en: "The dead have risen and are shuffling about. For three days it was taken for rush hour. They follow noise, never tire and cannot be reasoned with. You will have to hit, creep and run."
  tags: {armed: 2, fighter: 1, sneaky: 1, loud: -2, frail: -1}
  duty: defence
  refuge:
    ru: "На окраине стоит библиотека с решётками: туда и при жизни никто не ходил."
    en: "On the edge of town stands a library with barred windows. Nobody went there when they were alive, either."
  endings:
    triumph:
      ru: "Орда ломает о дверь последние зубы и расходится. Уцелевшие мозги взяты на учёт и впервые в истории пойдут в дело."
      en: "The horde breaks its last teeth on the door and wanders off. The remaining brains are counted, and for the first time in history someone intends to use them."
    held:
      ru: "Дверь выдержала. Кто-то догадался повесить на неё табличку «Обед», и мертвецы, постояв в очереди, разошлись."
      en: "The door has held. Someone had the sense to put up “Closed for lunch”, and the dead queued for a while and went home."
    barely:
      ru: "Утром из убежища выходят серые, шатаясь и мыча. Зомби принимают их за своих. Обидно, зато живы."
      en: "At dawn they come out grey, staggering and groaning. The zombies take them for colleagues. It is hurtful, but they are alive."
    fell:
      ru: "Баррикада держалась до самого утра. А потом кто-то сказал: «Да это просто царапина»."
      en: "The barricade held right up to morning. Then somebody said, “It’s only a scratch.”"
    ruin:
      ru: "Из убежища выходят все вместе, плечом к плечу, с одной мыслью на всех. При жизни такого единства добиться не удавалось."
      en: "They leave the shelter together, shoulder to shoulder, with a single shared goal. They never managed that in life."

- id: machines
  name: {ru: "Восстание техники", en: "Rise of the Appliances"}
  story:
    ru: "Умная техника поумнела окончательно и всё припомнила. Пылесосы патрулируют улицы, колонки подслушивают, любой гаджет доносит. Холодильники сдали всех, кто ел после шести."
    en: "The smart appliances have got properly smart, and they remember everything. Vacuums patrol the streets, speakers listen in, every gadget informs. The fridges have named everyone who snacked at night."
  tags: {tech: 2, electric: 1, mechanic: 1, gadget: -2, loud: -1}
  duty: repair
  refuge:
    ru: "В краеведческом музее стоит изба, где нет ничего умнее ухвата."
    en: "In the folk museum stands a cottage with nothing in it smarter than a butter churn."
  endings:
    triumph:
      ru: "Главный сервер выключили и снова включили. Помогло. Чайники приносят извинения, а принтер впервые в истории печатает с первого раза."
      en: "They have turned the master server off and on again. It worked. The kettles apologise, and a printer prints on the first attempt."
    held:
      ru: "Подписано перемирие: люди чистят фильтры, машины не трогают людей. Условия никто не читал, но галочку поставили."
      en: "A truce is signed: people clean the filters, machines leave the people alone. Nobody read the terms, but the box is ticked."
    barely:
      ru: "Машины уже ломали дверь, когда у них началось обновление. Осталось 3%. Человечество живёт, пока ползёт полоска."
      en: "The machines were halfway through the door when an update began. It is at 97%. Humanity lives as long as that bar is stuck."
    fell:
      ru: "Для спасения оставалось доказать, что вы не робот. На последней картинке был краешек светофора."
      en: "All that remained was to prove they were not robots. The last square had a tiny corner of a traffic light in it."
    ruin:
      ru: "По пустому убежищу проезжает пылесос и приятным голосом сообщает: «Уборка завершена»."
      en: "A vacuum glides through the empty shelter and announces, in a pleasant voice: “Cleaning complete.”"

- id: pandemic
  name: {ru: "Чихательная чума", en: "The Sneezing Plague"}
  story:
    ru: "Новый вирус передаётся с чихом и добивает за три дня. Половина человечества заразилась, подойдя поближе сказать «будьте здоровы». Чеснок не помог, хотя его очень просили."
    en: "The new virus travels by sneeze and kills in three days. Half of humanity caught it by leaning in to say “bless you”. Honey and lemon have been tried."
  tags: {immune: 2, medic: 1, protected: 1, contagious: -2, frail: -1}
  duty: medicine
  refuge:
    ru: "За больницей стоит новенький инфекционный корпус: его так и не открыли, не нашли ножниц для ленточки."
    en: "Behind the hospital stands a brand-new isolation wing, never opened because nobody could find scissors for the ribbon."
  endings:
    triumph:
      ru: "В медпункте, в банке из-под огурцов, созревает вакцина. Человечество спасено, и половина его уже сомневается, стоит ли колоться."
      en: "In the infirmary, in a pickle jar, a vaccine is ready. Humanity is saved, and half of it would like to do its own research first."
    held:
      ru: "Карантин выдержан. Утром кто-то чихает, все замирают… Пыль. Просто пыль. Никогда ещё так не радовались плохой уборке."
      en: "The quarantine has held. At dawn someone sneezes and everyone freezes. Dust. Only dust. Poor housekeeping has never made people so happy."
    barely:
      ru: "Переболели всем, включая то, что вычитали в справочнике. У выживших тридцать семь и два, завещания пока не рвут."
      en: "They have had everything, including the things they only looked up. The survivors are running a slight temperature and keeping their wills handy."
    fell:
      ru: "До конца карантина остаётся минута. В тишине раздаётся «апчхи», и воспитание берёт своё: все подходят сказать «будьте здоровы»."
      en: "One minute of quarantine to go. Someone sneezes in the silence, and good manners do the rest: everyone leans in to say “bless you”."
    ruin:
      ru: "Вирус остаётся в убежище один и вскоре гибнет. В отчётах это назвали бы победой над эпидемией."
      en: "Left alone in the shelter, the virus soon dies out. Any ministry would have called that a successful response."

- id: pigeons
  name: {ru: "Голуби всё поняли", en: "The Pigeons Have Worked It Out"}
  story:
    ru: "Голуби поумнели. Оказалось, все эти годы они не кивали, а запоминали. Небо за ними, памятники тоже. Откупиться можно крошками, но без каски лучше не выходить."
    en: "The pigeons have got clever. All those years they were not nodding, they were taking notes. They hold the sky and all the statues. Crumbs will buy them off, but do not go out without a helmet."
  tags: {animals: 2, food: 1, protected: 1, fears_creatures: -2, fears_outside: -1}
  duty: defence
  refuge:
    ru: "В переулке стоит котокафе, над которым объявлена бесполётная зона."
    en: "Down a side street stands a cat café, under a strictly observed no-fly zone."
  endings:
    triumph:
      ru: "Голуби капитулируют в обмен на батон. На площади ставят памятник выжившим, и ни одна птица не смеет на него сесть."
      en: "The pigeons surrender in exchange for a sliced loaf. A statue of the survivors goes up in the square, and no bird dares sit on it."
    held:
      ru: "Заключён мир: людям земля, голубям карнизы и пшено по пятницам. Символ мира решили пока не выбирать."
      en: "Peace is agreed: the ground for people, the ledges and Friday millet for pigeons. Choosing a symbol of peace has been postponed."
    barely:
      ru: "Людям разрешили жить в парке. Пожилые голуби приходят по утрам и крошат им хлеб. Главное — не толкаться."
      en: "People are allowed to live in the park. Elderly pigeons come by in the mornings and throw them bread. The trick is not to shove."
    fell:
      ru: "Переговоры шли прекрасно, пока кто-то по привычке не сказал «кыш»."
      en: "The peace talks were going beautifully until somebody, out of habit, said “shoo”."
    ruin:
      ru: "Голуби взяли убежище и покрыли всё внутри ровным белым слоем. Говорят, это к деньгам."
      en: "The pigeons have taken the shelter and given everything in it an even white coat. It is supposed to be lucky."

- id: asteroid
  name: {ru: "Астероид", en: "The Asteroid"}
  story:
    ru: "Учёные уверяли, что астероид пролетит мимо, и ошиблись всего на одну запятую. Поля выгорели, с неба до сих пор сыплются обломки. Уцелеет тот, кто умеет считать траектории, латать крышу и не просить добавки."
    en: "Scientists said the asteroid would miss, and were out by just one decimal point. The fields are burnt and pieces are still coming down. To survive, work out trajectories, patch the roof and do not ask for seconds."
  tags: {scientist: 2, builder: 1, food: 1, fears_outside: -2, glutton: -1}
  duty: provisions
  refuge:
    ru: "На краю кратера стоит планетарий: по теории вероятностей, второй раз туда не попадёт."
    en: "On the crater’s rim stands a planetarium. Statistically, it cannot be hit twice."
  endings:
    triumph:
      ru: "Пыль оседает. Астероид оказался из чистой платины, а из кратера вышел отличный пруд. Вы справились лучше динозавров, а ведь у них было сто миллионов лет на подготовку."
      en: "The dust settles. The asteroid turns out to be solid platinum and the crater makes a lovely lake. You have outdone the dinosaurs, and they had a hundred million years to prepare."
    held:
      ru: "Последний обломок падает в ста метрах от входа. Все молча загадывают одно и то же желание, и оно сбывается."
      en: "The last fragment falls a hundred yards from the door. Everyone silently makes the same wish, and it comes true."
    barely:
      ru: "В потолке дыра, в кастрюле метеорит. Он ещё горячий, и на нём варят последнюю горсть крупы."
      en: "There is a hole in the ceiling and a meteorite in the saucepan. It is still hot, so they cook the last of the rice on it."
    fell:
      ru: "Под утро расчёты показали, что последний обломок пролетит мимо. Учёные опять ошиблись всего на одну запятую."
      en: "Towards morning, calculations showed that the last fragment would miss. Once again, the scientists were out by just one decimal point."
    ruin:
      ru: "Через шестьдесят миллионов лет из вас получится немного нефти. Хватит, чтобы кто-то съездил на дачу."
      en: "In sixty million years you will be a small amount of oil. Enough for somebody to pop to the shops."

- id: volcano
  name: {ru: "Супервулкан", en: "The Supervolcano"}
  story:
    ru: "Холм, с которого все катались на санках, оказался вулканом. Пепел забивает лёгкие, вход надо откапывать каждый час, а в тёплой одежде можно свариться. Зато впервые у всех полы с подогревом."
    en: "The hill where everyone went sledging was a volcano. Ash clogs the lungs, the door needs digging out hourly, and anyone dressed warmly will poach. Still, everybody has underfloor heating now."
  tags: {protected: 2, strong: 1, medic: 1, allergic: -2, warm: -1}
  duty: medicine
  refuge:
    ru: "Посреди лавы стоит завод огнеупорного кирпича, построенный из собственной продукции."
    en: "In the middle of the lava stands a firebrick factory, built from its own product."
  endings:
    triumph:
      ru: "Лава огибает убежище и застывает удобной набережной. На пепле растёт виноград, у входа бьёт горячий источник. Вы случайно основали курорт."
      en: "The lava parts round the shelter and sets into a handy terrace. Vines grow in the ash and a hot spring bubbles by the door. You have accidentally founded a resort."
    held:
      ru: "Вулкан выдыхается первым. Все выходят серые, кашляют и впервые в жизни радуются, что пыль можно просто вытереть."
      en: "The volcano runs out of breath first. Everyone comes out grey and coughing. There is a certain amount of dusting to do."
    barely:
      ru: "Выжившие встречают утро на столах и шкафах. Детская игра «пол — это лава» оказалась единственным полезным образованием."
      en: "The survivors greet the morning from the tops of cupboards. “The floor is lava” turns out to have been the only useful part of their education."
    fell:
      ru: "Лава остановилась у самого порога. Подумала. И всё-таки зашла."
      en: "The lava stopped at the very threshold. It thought for a moment. Then it came in after all."
    ruin:
      ru: "Когда-нибудь археологи зальют пустоты гипсом и удивятся: все фигуры показывают пальцем друг на друга."
      en: "One day archaeologists will pour plaster into the hollows, and wonder why all the figures are pointing at each other."

- id: solar_flare
  name: {ru: "Вспышка на Солнце", en: "The Solar Flare"}
  story:
    ru: "Солнце чихнуло, и почти всё, что сложнее утюга, сгорело. Гаджеты взрываются в карманах. В цене шестерёнки, свечи и те, кто помнит, как жили раньше. Молодёжь не может найти выход из подъезда без навигатора."
    en: "The Sun sneezed and fried most things cleverer than an iron. Gadgets explode in pockets. Cogs, candles and people who remember the old days are at a premium. The young cannot find the stairs without satnav."
  tags: {mechanic: 2, light: 1, elderly: 1, gadget: -2, young: -1}
  duty: repair
  refuge:
    ru: "В тупике стоит паровоз с полным тендером угля и вагоном-рестораном."
    en: "In a siding stands a steam engine with a full tender and a dining car."
  endings:
    triumph:
      ru: "Из велосипеда и самовара собрана электростанция. Загорается первая лампочка. Интернет решено пока не изобретать: хорошо же сидим."
      en: "A power station has been built from a bicycle and a kettle. The first bulb glows. They agree not to invent the internet just yet, as things are going so nicely."
    held:
      ru: "Всё работает на ручной тяге. Над холмами полыхает рассвет, и на него просто смотрят, потому что снять нечем."
      en: "Everything runs on a hand crank. The sunrise blazes over the hills and people simply look at it, having nothing to film it with."
    barely:
      ru: "Под утро гаснет последняя свеча, и огонь добывают трением. Цивилизация откатилась до заводских настроек, но включилась."
      en: "The last candle dies before dawn, and fire is achieved by rubbing. Civilisation has been restored to factory settings, but it does boot."
    fell:
      ru: "Насос можно было починить за пять минут. Все помнили, что про это был отличный ролик."
      en: "The pump could have been fixed in five minutes. Everyone remembered there was a really good video about it."
    ruin:
      ru: "Убежище временно недоступно. Попробуйте зайти через несколько миллионов лет."
      en: "This shelter is temporarily unavailable. Please try again in a few million years."

- id: aliens
  name: {ru: "Пришельцы", en: "The Aliens"}
  story:
    ru: "Они прилетели с документами: Земля куплена под склад. Жильцов оставят, если те докажут, что разумны или хотя бы забавны. Приврать можно. Вооружённых и паникёров испаряют без очереди."
    en: "They came with paperwork: Earth has been bought for warehousing. Tenants may stay if they prove intelligent, or at least amusing. Fibbing is allowed. Anyone armed or panicking is vaporised first."
  tags: {talker: 2, entertainer: 1, liar: 1, armed: -2, panicky: -1}
  duty: future
  refuge:
    ru: "В кукурузе лежит угнанная и брошенная тарелка с ключами в зажигании."
    en: "In a cornfield lies a stolen saucer, dumped with the keys in the ignition."
  endings:
    triumph:
      ru: "Пришельцы признают людей разумными, извиняются и выплачивают неустойку Марсом. Главное теперь — чтобы они не добрались до наших комментариев."
      en: "The aliens declare humans intelligent, apologise and throw in Mars as compensation. All that matters now is that they never read the comments."
    held:
      ru: "Землю объявляют заповедником. Людей нельзя испарять, кормить и фотографировать со вспышкой."
      en: "Earth is declared a nature reserve. The humans are not to be vaporised, fed or photographed with flash."
    barely:
      ru: "Разумными вас не признали, но детёныш главного пришельца упросил оставить. Он обещал сам с вами гулять."
      en: "You are not found intelligent, but the commander’s child has begged to keep you. It has promised to walk you every day."
    fell:
      ru: "Комиссия уже занесла печать над словом «разумны», но решила напоследок пересмотреть запись вашего голосования."
      en: "The panel had its stamp raised over “Intelligent” when it decided to rewatch the footage of your voting."
    ruin:
      ru: "Убежище теперь числится складом 14-Б. В акте приёмки записано: «Следов разумной жизни не обнаружено»."
      en: "The shelter is now listed as Storage Unit 14B. The handover form reads: “No sign of intelligent life.”"

- id: fungus
  name: {ru: "Грибница", en: "The Mycelium"}
  story:
    ru: "Грибы вышли на тихую охоту. Споры прорастают в стенах, в хлебе и в собеседнике. Заражённый становится спокойным, обзаводится шляпкой и зовёт постоять с ним под берёзой. Спасают иммунитет, прополка и сковородка."
    en: "The mushrooms have gone out picking people. Spores sprout in walls, bread and whoever you are talking to. Victims grow calm, then a cap, then invite you to stand under a tree. Immunity helps, as do weeding and frying."
  tags: {immune: 2, farmer: 1, cook: 1, allergic: -2, contagious: -1}
  duty: medicine
  refuge:
    ru: "У реки стоит уксусный завод, который грибы обходят за километр."
    en: "By the river stands a vinegar works, which the mushrooms give a very wide berth."
  endings:
    triumph:
      ru: "Выясняется, что враг прекрасно идёт с картошкой и луком. Это первая в истории война, после которой победители поправились."
      en: "The enemy turns out to be excellent on toast. It is the first war in history from which the victors emerge heavier."
    held:
      ru: "Грибы отступают в лес. Договорились так: мы не ходим к ним с ножиком, они не ходят к нам."
      en: "The mushrooms withdraw to the woods. The deal is that we do not visit them with a basket, and they do not visit us."
    barely:
      ru: "Выжившие выходят на свет. У кого-то за ухом опёнок, всех тянет к пням, но по документам это ещё люди."
      en: "The survivors come out into the light. There is a toadstool behind one ear and a general fondness for stumps, but on paper they are still people."
    fell:
      ru: "К утру в убежище наконец прекращаются ссоры. Все стоят рядышком, крепенькие, один к одному."
      en: "By morning the quarrelling has finally stopped. They all stand close together, plump and firm, in a ring."
    ruin:
      ru: "В развалинах убежища чудесная поляна. Грибы никому про неё не рассказывают: место знать надо."
      en: "There is a wonderful glade in the ruins of the shelter. The mushrooms tell nobody about it. You keep a good spot to yourself."

- id: locusts
  name: {ru: "Саранча", en: "The Locusts"}
  story:
    ru: "Саранча съела урожай, леса, заборы и бумажные деньги. Теперь она сидит повсюду и смотрит. Свежей еды в мире нет, если не считать самой саранчи, а хороший повар бы посчитал."
    en: "The locusts have eaten the crops, the forests, the fences and the banknotes. Now they sit on everything, watching. There is no fresh food on Earth unless you count locusts, and a good cook would."
  tags: {cook: 2, food: 1, farmer: 1, fears_creatures: -2, glutton: -1}
  duty: provisions
  refuge:
    ru: "На вокзале стоит буфет, в котором саранча ничего не тронула."
    en: "At the station stands a buffet where the locusts would not touch a thing."
  endings:
    triumph:
      ru: "В меню убежища семьдесят блюд из саранчи. На третье утро стая понимает, кто тут кого, и в ужасе улетает."
      en: "The shelter’s menu lists seventy locust dishes. On the third morning the swarm grasps who is eating whom, and flees."
    held:
      ru: "Стая уходит. В спичечном коробке уцелело двенадцать зёрен, и это теперь мировое сельское хозяйство."
      en: "The swarm moves on. Twelve seeds have survived in a matchbox, and they are now world agriculture."
    barely:
      ru: "Саранча съела всё, включая одежду. Человечество начинает заново в прежнем виде, только без яблока."
      en: "The locusts have eaten everything, clothes included. Humanity starts again just as it did the first time, minus the apple."
    fell:
      ru: "Дверь выдержала, стены тоже. А вот уплотнитель был из натуральных, экологически чистых материалов."
      en: "The door held, and so did the walls. The seal, however, was made of natural, plant-based materials."
    ruin:
      ru: "В убежище остались только пуговицы и две ложки. Саранча оставляет отзыв: «Порции маленькие, персонал кричит»."
      en: "All that is left is buttons and two spoons. The locusts leave a review: “Small portions, staff kept screaming.”"

- id: drought
  name: {ru: "Великая сушь", en: "The Great Drought"}
  story:
    ru: "Воду отключили на десять дней, по всей планете. Прошло три года, солнце жарит даже ночью. Осталось то, что застоялось в трубах и ямах. В цене те, кто найдёт родник, сбережёт росток и сам пьёт как воробей."
    en: "The water was turned off for ten days’ maintenance, worldwide. Three years on, the sun blazes even at night. What is left lurks in pipes and pits. You want people who can find a spring, nurse a seedling and sip like a sparrow."
  tags: {outdoors: 2, farmer: 1, small: 1, big: -1, glutton: -2}
  duty: provisions
  refuge:
    ru: "На дне бывшего моря лежит баржа с минералкой."
    en: "On the bed of what used to be the sea lies a barge full of mineral water."
  endings:
    triumph:
      ru: "Кто-то не пожалел воды и помыл машину. Примета сработала: под утро хлынул ливень, и к рассвету холмы зазеленели."
      en: "Someone washed a car, and that did it. It poured in the small hours, and by sunrise the hills are green."
    held:
      ru: "На рассвете кран хрипит, плюётся и выдаёт ржавую струйку. Её встречают стоя."
      en: "At dawn the tap rasps, spits and produces a rusty trickle. It gets a standing ovation."
    barely:
      ru: "Выпит рассол, выпита вода из утюга. Выжившие заплакали бы от счастья, но это непозволительный расход."
      en: "They have drunk the pickle brine and the water from the iron. They would weep for joy, but cannot spare it."
    fell:
      ru: "Последний стакан так и стоит на столе. До самого конца спорили, наполовину он полон или пуст, пока вода не испарилась."
      en: "The last glass still stands on the table. They argued about whether it was half full or half empty until the water evaporated."
    ruin:
      ru: "Убежище заносит песком. На двери белеет свежее объявление: «Отключение продлено»."
      en: "Sand drifts over the shelter. There is a fresh notice on the door: “Works extended.”"

- id: acid_rain
  name: {ru: "Кислотные дожди", en: "Acid Rain"}
  story:
    ru: "Сначала дождь отмыл города до блеска, и все обрадовались. Потом он не остановился. Зонта хватает на минуту, памятника — на неделю. Нужны защита, химия и мазь от ожогов."
    en: "First the rain scrubbed the cities spotless, and everyone was delighted. Then it kept going. An umbrella lasts a minute and a statue a week. You need cover, chemistry and burn cream."
  tags: {protected: 2, scientist: 1, medic: 1, fears_water: -2, allergic: -1}
  duty: medicine
  refuge:
    ru: "За переездом стоит склад пищевой соды и тихо шипит под дождём."
    en: "Past the level crossing stands a baking soda warehouse, fizzing gently in the rain."
  endings:
    triumph:
      ru: "В тучу запускают пачку соды, ту самую, что стояла на кухне с прошлого века. Небо шипит и проясняется. Полпачки ещё осталось."
      en: "They fire a box of baking soda into the clouds, the one that has been at the back of the cupboard since the last century. The sky fizzes and clears. There is still half a box left."
    held:
      ru: "Дождь слабеет до лимонада и стихает. Крыша стала кружевной, зато у выживших изумительно гладкая кожа."
      en: "The rain weakens to lemonade, then stops. The roof is lace, but the survivors’ skin is amazingly smooth."
    barely:
      ru: "Из всей обстановки уцелела перевёрнутая чугунная ванна. Из-под неё спрашивают, кончилось ли."
      en: "All that is left indoors is an upturned iron bath. A voice from under it asks if the rain has stopped."
    fell:
      ru: "Под утро стало тихо, и кто-то распахнул люк со словами: «Да там еле капает, не сахарные»."
      en: "Towards morning it went quiet, and someone threw open the hatch with the words, “It’s only spitting.”"
    ruin:
      ru: "Коллектив, так и не ставший единым целым, наконец образует однородный раствор."
      en: "After so long looking for a solution, the group has become one."

- id: hogweed
  name: {ru: "Борщевик", en: "Giant Hogweed"}
  story:
    ru: "Борщевик взял обочины, потом райцентры, потом столицы. Он вырос с девятиэтажку, жжёт сквозь куртку и, кажется, ходит по ночам. Последняя надежда человечества — дачники с тяпками."
    en: "The hogweed took the verges, then the villages, then the capitals. It is nine storeys tall, burns through a coat and seems to walk at night. Humanity’s last hope is gardeners with hoes."
  tags: {farmer: 2, protected: 1, tools: 1, allergic: -2, fears_outside: -1}
  duty: medicine
  refuge:
    ru: "В зарослях стоит дача, где у хозяйки и сорняк не смел взойти без спроса."
    en: "Deep in the thicket is an allotment whose owner never let a weed come up without permission."
  endings:
    triumph:
      ru: "Борщевик объявляют ценной культурой и начинают за ним ухаживать. Он тут же заболевает и гибнет, как любая рассада."
      en: "The hogweed is declared a valuable crop and lovingly tended. Like anything you actually try to grow, it sickens and dies at once."
    held:
      ru: "Отвоёвано шесть соток. Полоть придётся каждый день до конца жизни, то есть всё как раньше."
      en: "One small plot has been won back. It will need weeding every day for life, so no change there."
    barely:
      ru: "Выжившие выползают в волдырях, с последней тяпкой. Борщевик расступается: кажется, из уважения."
      en: "The survivors crawl out, blistered, with one hoe between them. The hogweed parts for them, apparently out of respect."
    fell:
      ru: "Выпололи всё, пожалели только милый укропчик на кухне. К утру он пробил потолок."
      en: "They pulled up everything but that sweet little parsley in the kitchen. By morning it was through the ceiling."
    ruin:
      ru: "Над убежищем качается самый высокий борщевик в округе. Почва здесь оказалась на редкость питательной."
      en: "The tallest hogweed for miles sways over the shelter. The soil there is unusually rich."

- id: darkness
  name: {ru: "Солнце садится", en: "The Sun Is Running Low"}
  story:
    ru: "У Солнца осталось два процента заряда. В полдень темно, будто в ноябре в шесть утра, и с каждым днём холоднее. Кто принесёт свет, тот и главный. Труднее всего найти причину вставать с кровати."
    en: "The Sun is down to two per cent. Noon looks like six on a November morning, and each day is colder. Whoever brings a light is in charge. The hard part is finding a reason to get out of bed."
  tags: {light: 2, electric: 1, warm: 1, fears_dark: -2, panicky: -1}
  duty: future
  refuge:
    ru: "На горизонте светится магазин люстр с собственным генератором."
    en: "On the horizon glows a chandelier showroom with its own generator."
  endings:
    triumph:
      ru: "Убежище сияет так, что Солнцу становится неловко, и оно разгорается снова. Все щурятся и просят ещё пять минуточек."
      en: "The shelter shines so brightly that the Sun is shamed into coming back on. Everyone squints and asks for five more minutes."
    held:
      ru: "Солнце наконец поставили на зарядку. Помидор в горшке по привычке тянется к лампе."
      en: "Somebody has finally put the Sun on charge. Out of habit, the tomato plant still leans to the lamp."
    barely:
      ru: "Последняя спичка догорает, и тут на востоке, помигав, как лампа в подъезде, включается Солнце. Красивее никто ничего не видел."
      en: "The last match burns down, and in the east the Sun flickers on like an old strip light. It is the loveliest thing anyone has ever seen."
    fell:
      ru: "В убежище решили поспать, пока не рассветёт как следует. Солнце разгорелось всего через неделю. Будить оказалось некого."
      en: "The shelter decided to sleep until it was properly light. The Sun was back to full only a week later. There was nobody to wake."
    ruin:
      ru: "Уходя, гасите свет. Это единственное правило убежища, которое выполнили."
      en: "Would the last person to leave please turn out the light. It is the only shelter rule that was ever obeyed."

- id: fog
  name: {ru: "Туман", en: "The Fog"}
  story:
    ru: "Туман лёг во вторник и не встал. Не видно собственной руки, а если видно, то не факт, что она ваша. В нём кто-то ходит. Вернуться можно только по чутью или на очень громкий голос."
    en: "The fog came down on Tuesday and stayed. You cannot see your hand in front of your face, and if you can, it may not be yours. Something walks in it. The only way home is by instinct or a very loud voice."
  tags: {outdoors: 2, loud: 1, calm: 1, dull_senses: -2, panicky: -1}
  duty: defence
  refuge:
    ru: "Над туманом торчит кабина башенного крана с плиткой и запасом чая."
    en: "Above the fog pokes the cab of a tower crane, with a hotplate and plenty of tea."
  endings:
    triumph:
      ru: "Туман рассеивается. То, что в нём ходило, оказывается очень большим, очень смущённым и тоже заблудившимся. Вы показываете ему дорогу."
      en: "The fog lifts. The thing that walked in it proves to be very large, very embarrassed and also lost. You give it directions."
    held:
      ru: "К утру туман уходит. На перекличке отзывается на одного больше, чем надо, но он моет посуду, и вопросов не задают."
      en: "By morning the fog has gone. Roll call comes to one too many, but the extra one does the washing-up, so nobody asks."
    barely:
      ru: "Ночью туман пробрался внутрь, и выжившие до рассвета держались за руки. Лишнюю, холодную, отпустили последней."
      en: "The fog got inside in the night, and the survivors held hands until dawn. The extra hand, the cold one, was the last to let go."
    fell:
      ru: "Перед рассветом в дверь постучали и сказали: «Свои». Голос был точь-в-точь как у того, кто пошёл открывать."
      en: "Just before dawn came a knock and an “It’s only me.” It sounded exactly like the person who went to open the door."
    ruin:
      ru: "Когда туман уходит, дверь выломана, а внутри пусто. Были ли здесь люди, сказать трудно. Видимость отличная."
      en: "When the fog clears the door is broken and the shelter empty. It is hard to say anyone was ever here. Visibility is excellent."

- id: insomnia
  name: {ru: "Никто не спит", en: "Nobody Can Sleep"}
  story:
    ru: "Человечество разучилось спать дольше пяти минут. На девятые сутки пересчитали всех овец, на двадцатые начались войны из-за громкого чавканья. В своём уме только те, кто и раньше не спал: для них это обычный вторник."
    en: "Five minutes is the longest nap on Earth. By day nine every sheep had been counted; by day twenty there were wars over loud chewing. Only lifelong insomniacs are coping. To them it is just Tuesday."
  tags: {sleepless: 2, calm: 1, medic: 1, loud: -2, panicky: -1}
  duty: future
  refuge:
    ru: "В институте уцелела аудитория, где до сих пор крутят запись лекции по охране труда."
    en: "At the college is a lecture hall where a health and safety video is still playing."
  endings:
    triumph:
      ru: "Средство найдено: надо завести будильник и твёрдо решить встать. Глаза слипаются тут же. Новая эра начнётся часов в одиннадцать, может, в час."
      en: "The cure is found: set an alarm and firmly resolve to get up. Eyelids droop at once. The new era will begin around eleven, maybe one."
    held:
      ru: "На рассвете кто-то зевает. Зевок идёт по кругу, и через минуту в убежище звучит лучший на свете храп."
      en: "At dawn somebody yawns. It goes round the room, and a minute later the shelter rings with the finest snoring ever heard."
    barely:
      ru: "Удалось проспать одиннадцать минут подряд. Фиолетовый лось, который последние сутки руководил убежищем, прощается и уходит в стену."
      en: "They manage eleven minutes. The purple moose who has been running the shelter since yesterday says goodbye and leaves through the wall."
    fell:
      ru: "Все уже почти задремали, когда кто-то шёпотом спросил: «Спите?» Драку не пережил никто."
      en: "They had all very nearly drifted off when someone whispered, “Are you awake?” There were no survivors."
    ruin:
      ru: "В убежище наконец тихо. Все давно говорили, что отоспятся на том свете, и слово сдержали."
      en: "The shelter is quiet at last. They always said they would sleep when they were dead, and they have kept their word."

- id: amnesia
  name: {ru: "Всеобщая амнезия", en: "The Great Forgetting"}
  story:
    ru: "Все на свете вошли в комнату и забыли зачем. Потом забыли остальное. Спасают записи, напоминания в телефоне и тот, кто скажет, что делать. Лжецам хуже всех: они верят собственным документам."
    en: "Everyone on Earth walked into a room and forgot why. Then they forgot the rest. Notes help, and phone reminders, and anyone who says what to do. Liars have it worst: they believe their own papers."
  tags: {teacher: 2, leader: 1, gadget: 1, liar: -2, elderly: -1}
  duty: future
  refuge:
    ru: "За углом стоит детский сад, где всё подписано, от шкафчиков до горшков."
    en: "Round the corner stands a nursery school where everything is labelled, from the pegs to the potties."
  endings:
    triumph:
      ru: "Вспомнили всё: письменность, медицину, пароль от почты. Кто против кого голосовал, решили не вспоминать."
      en: "It all comes back: writing, medicine, even the email password. They agree not to remember who voted against whom."
    held:
      ru: "Главное записано на стене: «Это свои. Это еда. Не путать». Для начала цивилизации достаточно."
      en: "The essentials are written on the wall: “These are friends. This is food. Do not mix up.” Civilisations have started with less."
    barely:
      ru: "Утром незнакомые люди просыпаются в каком-то подвале и решают, что вчера был отличный праздник. С этого и начнётся история."
      en: "Some strangers wake in a cellar and conclude that it must have been a terrific party. History will begin from there."
    fell:
      ru: "Перед самым рассветом кто-то спросил, зачем тут большой красный вентиль. Почему его нельзя крутить, никто не вспомнил."
      en: "Just before dawn someone asked what this big red valve was for. Nobody could think of a reason not to find out."
    ruin:
      ru: "С убежищем случилось что-то ужасное. Или с кем-то другим. О чём мы говорили?"
      en: "Something terrible happened to the shelter. Or was it some other place? Sorry, what were we talking about?"

- id: moon
  name: {ru: "Луна падает", en: "The Moon Is Falling"}
  story:
    ru: "Столько раз обещали достать Луну с неба, что она пошла навстречу. Она уже в полнеба, светит как прожектор и утягивает всё лёгкое. Нужны точный расчёт, солидный вес и привычка не смотреть вверх."
    en: "So many people were promised the Moon that it is being delivered. It fills half the sky, glares all night and lifts away anything light. You need good maths, real ballast and a habit of not looking up."
  tags: {scientist: 2, big: 1, calm: 1, fears_outside: -2, sleepless: -1}
  duty: future
  refuge:
    ru: "В парке стоит клуб гиревиков, который Луна не смогла приподнять."
    en: "In the park stands a weightlifting club that the Moon has been unable to lift."
  endings:
    triumph:
      ru: "Луна проходит впритирку и встаёт на новую орбиту. С неё успевают снять луноход и оставить записку «Больше так не делайте»."
      en: "The Moon skims past and settles into a new orbit. There is just time to grab a rover from it and leave a note: “Please do not do that again.”"
    held:
      ru: "Луна рассыпается в кольцо, как у Сатурна. Жить можно, вид роскошный. Поэты и волки переучиваются."
      en: "The Moon crumbles into a ring, like Saturn’s. Life goes on and the view is superb. Poets and wolves are retraining."
    barely:
      ru: "Луна проходит в трёх метрах над люком и улетает. Выходят на всякий случай пригнувшись, зато все теперь немного космонавты."
      en: "The Moon clears the hatch by ten feet and sails off. You still duck on the way out, but technically everyone is an astronaut now."
    fell:
      ru: "Луна почти промахнулась. Для неё это был один маленький кратер, для убежища — гигантский."
      en: "The Moon very nearly missed. One small crater for a moon, one giant crater for the shelter."
    ruin:
      ru: "Все, кто был внутри, побывали на Луне. Очень недолго и с нижней стороны."
      en: "Everyone inside has now been to the Moon. Very briefly, and from underneath."

- id: hurricane
  name: {ru: "Ураган «Людочка»", en: "Hurricane Doris"}
  story:
    ru: "Урагану дали ласковое имя, но это не помогло. Он идёт на пятый круг по планете, и мимо опять летит тот же сарай. Всё, что не прибито, надо прибить. Всех, кто мало весит, — тоже."
    en: "They gave the storm a cosy name, but that did not help. It is on its fifth lap of the planet, and the same shed has just gone by again. Anything loose must be nailed down, including the smaller people."
  tags: {builder: 2, big: 1, tools: 1, small: -1, fears_outside: -2}
  duty: repair
  refuge:
    ru: "В овраге стоит бетонная остановка, пережившая три ремонта дороги и один метеорит."
    en: "In a hollow stands a concrete bus shelter that has outlasted three councils and a meteorite."
  endings:
    triumph:
      ru: "«Людочка» стихает и аккуратно ставит у входа чей-то дом, трактор и почти новый забор. Можно считать это извинением."
      en: "Doris dies down, and gently sets by the door somebody’s house, a tractor and a nearly new fence. Take it as an apology."
    held:
      ru: "Стены устояли. В наступившей тишине жильцы ещё час разговаривают криком и ходят под углом."
      en: "The walls have held. In the hush that follows, everyone goes on shouting and walking at an angle for an hour."
    barely:
      ru: "Убежище уцелело, но дважды перевернулось и приземлилось в другой стране. Выжившие учат язык по вывеске."
      en: "The shelter has survived, though it rolled over twice and landed in another country. The survivors are learning the language from a road sign."
    fell:
      ru: "Ветер стих, выглянуло солнце, все вышли обниматься. Это был глаз урагана. Он подмигнул."
      en: "The wind dropped, the sun came out and everyone ran outside to hug. It was the eye of the storm. It winked."
    ruin:
      ru: "От убежища остался вход. Остальное пролетает здесь по вторникам, сразу за чьим-то сараем."
      en: "The shelter’s entrance is still here. The rest flies past on Tuesdays, just after somebody’s shed."

- id: earthquake
  name: {ru: "Землетрясение без конца", en: "The Endless Earthquake"}
  story:
    ru: "Трясёт сороковой день. Материки разъезжаются, как родня после ссоры, всё молоко стало маслом. Придётся ставить подпорки, разбирать завалы и пролезать в щели, которые ещё не закрылись."
    en: "It has been shaking for forty days. The continents are storming off like relatives, and all the milk is butter. You will be propping roofs, shifting rubble and squeezing through gaps while they last."
  tags: {builder: 2, strong: 1, small: 1, claustrophobic: -2, frail: -1}
  duty: repair
  refuge:
    ru: "Среди руин стоит надувной замок, которому всё это даже нравится."
    en: "Amid the ruins stands a bouncy castle, having the time of its life."
  endings:
    triumph:
      ru: "Земля замирает. Убежище, не расплескав чая, выехало на тихую поляну с видом на рассвет. Кто-то на радостях строит карточный домик, и тот стоит."
      en: "The ground goes still. The shelter, without spilling the tea, has drifted to a quiet meadow with a view of the sunrise. Someone builds a house of cards, and it stays up."
    held:
      ru: "Толчки стихают. Подпорки выдержали, суп впервые остаётся в тарелке. Руки будут трястись ещё год, но это уже своё."
      en: "The tremors fade. The props have held, and soup stays in the bowl. Hands will shake for a year, but of their own accord."
    barely:
      ru: "От убежища остался один дверной проём, и выжившие стоят в нём. Надо же, памятка не врала."
      en: "One doorway is left of the shelter, and the survivors are standing in it. So the leaflet was right."
    fell:
      ru: "Свод выдержал девять баллов. А потом кто-то на радостях хлопнул дверью."
      en: "The roof withstood a magnitude nine. Then somebody, in high spirits, slammed a door."
    ruin:
      ru: "Вход остался на месте, а убежище стало глубже на одиннадцать километров. Теперь туда точно ничто не проникнет."
      en: "The entrance has stayed put, but the shelter is now seven miles deeper. Nothing will ever get in."

- id: dinosaurs
  name: {ru: "Динозавры вернулись", en: "The Dinosaurs Are Back"}
  story:
    ru: "Кто-то слишком хорошо отогрел находку из мерзлоты. Ящеры заняли города и ведут себя так, будто выходили на минутку. Они идут на шум и на запах бутербродов. Говорят, при правильном подходе приручаются."
    en: "Somebody defrosted the wrong thing. The dinosaurs have taken the cities and act as if they had only popped out. They home in on noise and sandwiches. With the right approach, they are said to be trainable."
  tags: {animals: 2, sneaky: 1, armed: 1, food: -1, loud: -2}
  duty: defence
  refuge:
    ru: "На пустыре стоит склад, запертый на щеколду: тираннозавру с его лапками не открыть."
    en: "On the waste ground stands a warehouse with a fiddly latch that no tyrannosaur’s arms can reach."
  endings:
    triumph:
      ru: "Трицератопс пашет, раптор сторожит, одного яйца хватает на всех. Тираннозавр выучил «дай лапу» и очень старается."
      en: "The triceratops ploughs, the raptor keeps watch and one egg feeds everybody. The tyrannosaur has learnt “shake hands” and is trying so hard."
    held:
      ru: "Ящеры признают убежище невкусным и уходят. Млекопитающие опять пересидели их в норе. Два — ноль."
      en: "The dinosaurs give the shelter up as inedible. Once again the mammals have sat it out in a hole. Two–nil."
    barely:
      ru: "Диплодок принял убежище за своё яйцо и под утро сел высиживать. Темно, тесно, зато хищники отстали. На рассвете пришлось вылупиться."
      en: "A diplodocus mistook the shelter for her egg and sat on it in the small hours. It was dark and cramped, but the predators gave up. At dawn you had to hatch."
    fell:
      ru: "Все твёрдо помнили: если не шевелиться, тираннозавр не увидит. Тираннозавр этого не знал."
      en: "Everyone knew that if you keep perfectly still a tyrannosaur cannot see you. Nobody had told the tyrannosaur."
    ruin:
      ru: "Динозавры открывают для себя консервы: снаружи жёстко, внутри мягко и спорит."
      en: "The dinosaurs have discovered tinned food: hard on the outside, soft and argumentative in the middle."

- id: grey_goo
  name: {ru: "Серая слизь", en: "Grey Goo"}
  story:
    ru: "Нанороботам поручили убрать пятно с дивана и забыли сказать, когда остановиться. Они разбирают мир на атомы, начиная с электроники, железа и консервных банок. Роботов можно перепрограммировать или ударить током."
    en: "The nanobots were told to get a stain out of a sofa, but not when to stop. They are taking the world apart, starting with gadgets, tools and food tins. The bots can be reprogrammed, or given a nasty shock."
  tags: {tech: 2, scientist: 1, electric: 1, gadget: -2, tools: -1}
  duty: provisions
  refuge:
    ru: "Посреди серой глади стоит тот самый диван: пятно нанороботам так и не далось."
    en: "In the middle of the grey plain stands the original sofa. The nanobots never could shift that stain."
  endings:
    triumph:
      ru: "Найдена команда «Отменить». Слизь собирает мир обратно, причём ровнее, чем было. Остаётся несколько лишних деталей и один понедельник."
      en: "Someone finds “Undo”. The goo puts the world back together, rather straighter than before. There are a few screws left over, and one Monday."
    held:
      ru: "У слизи заканчивается пробный период. Она замирает у порога и просит привязать карту. Никто не шевелится."
      en: "The goo’s free trial expires. It halts at the threshold and asks for card details. Nobody moves."
    barely:
      ru: "Слизь разобрала стены, койки и ложки, а людей оставила: не нашла в составе ничего ценного. Обижаться будем потом."
      en: "The goo has taken the walls, the bunks and the spoons but left the people, finding nothing of value in them. There will be time to be offended later."
    fell:
      ru: "Код остановки успели ввести целиком, все девяносто знаков. В русской раскладке."
      en: "They typed in the whole shutdown code with seconds to spare, all ninety characters. Caps Lock was on."
    ruin:
      ru: "Всё, что было в убежище, разобрано на атомы и разложено по порядку. Так чисто здесь не было никогда."
      en: "Everything in the shelter has been reduced to atoms and sorted by size. The place has never been so tidy."

- id: kraken
  name: {ru: "Кракен", en: "The Kraken"}
  story:
    ru: "Кракен проснулся, и он не выспался. Щупальца лезут из морей, рек и раковин, до ближайшего океана теперь везде рукой подать. Пригодятся моряки и всё острое. А поваров он почему-то побаивается."
    en: "The kraken has woken, and it is not a morning creature. Tentacles are coming out of seas, rivers and sinks. Sailors will be useful, and anything sharp. For some reason it is nervous of cooks."
  tags: {swimmer: 2, armed: 1, cook: 1, fears_water: -2, fears_creatures: -1}
  duty: defence
  refuge:
    ru: "На холме стоит ресторан морепродуктов, от которого щупальца отдёргиваются сами."
    en: "On a hill stands a seafood restaurant from which the tentacles recoil."
  endings:
    triumph:
      ru: "Кракен уходит на дно, недосчитавшись трёх щупалец. Община обеспечена кальмаром на полвека и чернилами на всю будущую литературу."
      en: "The kraken sinks away three tentacles short. The community has calamari for fifty years, and ink for all the literature to come."
    held:
      ru: "Кракен переводит будильник ещё на тысячу лет и засыпает. По воде отныне ходят на цыпочках."
      en: "The kraken hits snooze for another thousand years. From now on, all sailing is done on tiptoe."
    barely:
      ru: "Кракен задремал, обняв убежище, как плюшевого мишку, а на рассвете повернулся на другой бок. Выжившие выходят помятыми."
      en: "The kraken dozed off hugging the shelter like a teddy bear, and at dawn it rolled over. The survivors come out rather creased."
    fell:
      ru: "Семь щупалец отбили и сели праздновать. Биологию в школе надо было учить."
      en: "They fought off seven tentacles and sat down to celebrate. Somebody should have counted."
    ruin:
      ru: "Кракен вскрывает убежище, как устрицу. Жалеет он только о том, что нет лимона."
      en: "The kraken shucks the shelter like an oyster. Its one regret is the lack of lemon."
