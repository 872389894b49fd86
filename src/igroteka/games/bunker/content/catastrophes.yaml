- id: flood
  name: {ru: "Всемирный потоп", en: "The Great Flood"}
  story:
    ru: "Дождь обещали до четверга, но не уточнили, до какого. Вода стоит по пояс и прибывает. Теперь всё решают помпы, стены и умение плавать, а электронике не поможет даже рис."
    en: "The forecast said rain until Thursday, but not which Thursday. The water is waist-deep and rising. It is all down to pumps, walls and swimming now, and no amount of rice will save the electronics."
  tags: {swimmer: 2, mechanic: 1, builder: 1, fears_water: -2, gadget: -1}
  duty: repair
  refuge:
    ru: "На колесе обозрения застрял речной трамвайчик с буфетом."
    en: "A river bus, snack bar and all, is snagged on the big wheel."
  endings:
    triumph:
      ru: "Вода уходит. Внутри сухо, тепло и уже спорят, где будет набережная. Голубя на разведку не посылают: ему и тут хорошо."
      en: "The water falls. Inside it is warm and dry, and they are already arguing about the promenade. The dove is asked to go and look for land, and says it is fine here."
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
      ru: "Над убежищем ровная вода. На ней покачивается график дежурств. Рыбы заселяются без голосования."
      en: "The water lies smooth above the shelter, with the duty roster bobbing on it. The fish move in without a vote."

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
      ru: "На подоконнике всходит лук, с козырька падает первая капля. Новое человечество принимает первый закон: никаких больших красных кнопок."
      en: "An onion sprouts in a jar, and the first drip falls from the porch. The new humanity passes its first law: no big red buttons."
    held:
      ru: "Печка тянет, крупа есть, счётчик Гейгера потрескивает почти уютно. До весны всего девять лет."
      en: "The stove draws, the porridge holds out and the Geiger counter crackles almost cosily. Only nine years till spring."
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
    ru: "Мёртвые встали и побрели. Первые три дня никто не замечал: думали, час пик. Они идут на шум, не устают и не понимают слов. Придётся бить, красться и быстро бегать."
    en: "The dead have risen and are shuffling about. For three days it was taken for rush hour. They follow noise, never tire and cannot be reasoned with. You will have to hit, creep and run."
  tags: {armed: 2, fighter: 1, sneaky: 1, loud: -2, frail: -1}
  duty: defence
  refuge:
    ru: "На окраине стоит библиотека с решётками: туда и при жизни никто не ходил."
    en: "On the edge of town stands a library with barred windows. Nobody went there when they were alive, either."
  endings:
    triumph:
      ru: "Орда ломает об дверь последние зубы и расходится. Мозги сохранены в полном объёме и впервые в истории пойдут в дело."
      en: "The horde breaks its last teeth on the door and wanders off. All brains are accounted for, and for the first time in history someone intends to use them."
    held:
      ru: "Дверь выдержала. Мертвецы стоят перед ней в очереди, и кто-то догадался повесить табличку «Обед»."
      en: "The door has held. The dead have formed a queue outside it, and someone has had the sense to put up “Position closed”."
    barely:
      ru: "Утром из убежища выходят серые, шатаясь и мыча. Зомби принимают их за своих. Обидно, зато живы."
      en: "At dawn they come out grey, staggering and groaning. The zombies take them for colleagues. It is hurtful, but they are alive."
    fell:
      ru: "Баррикада держалась до самого утра. А потом кто-то сказал: «Да это просто царапина»."
      en: "The barricade held right up to morning. Then somebody said, “It's only a scratch.”"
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
      ru: "В лазарете, в банке из-под огурцов, созревает вакцина. Человечество спасено, и половина его уже сомневается, стоит ли колоться."
      en: "In the infirmary, in a pickle jar, a vaccine is ready. Humanity is saved, and half of it would like to do its own research first."
    held:
      ru: "Карантин выдержан. Утром кто-то чихает, все замирают… Пыль. Просто пыль. Никогда ещё так не радовались плохой уборке."
      en: "The quarantine has held. At dawn someone sneezes and everyone freezes. Dust. Only dust. Poor housekeeping has never made people so happy."
    barely:
      ru: "Переболели всем, включая то, что вычитали в справочнике. У выживших тридцать семь и два, завещания пока не рвут."
      en: "They have had everything, including the things they only looked up. The survivors are running a slight temperature and keeping their wills handy."
    fell:
      ru: "До конца карантина остаётся минута. В тишине раздаётся «апчхи», и воспитание берёт своё."
      en: "One minute of quarantine to go. Someone sneezes in the silence, and good manners do the rest."
    ruin:
      ru: "Вирус остаётся на планете один и вскоре вымирает. В отчётах это назвали бы победой над эпидемией."
      en: "Left alone on the planet, the virus soon dies out. Any ministry would have called that a successful response."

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
      ru: "Убежище покрыто ровным белым слоем в три метра. Говорят, это к деньгам."
      en: "The shelter lies under an even white layer ten feet deep. It is supposed to be lucky."
