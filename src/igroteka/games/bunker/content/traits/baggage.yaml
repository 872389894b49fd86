- id: blue_tape
  text: {ru: "Ящик синей изоленты", en: "A crate of duct tape"}
  aptitudes: {repair: 1, fix: 2}
  tags: [tools]
- id: buckwheat
  text: {ru: "Мешок гречки с прошлой паники", en: "A sack of rice left over from the last panic"}
  aptitudes: {provisions: 2}
  tags: [food]
- id: granny_pickles
  text: {ru: "Двенадцать банок огурцов. Банки надо вернуть", en: "Twelve jars of Gran’s pickles. She wants the jars back"}
  aptitudes: {provisions: 2}
  tags: [food]
- id: bag_of_bags
  text: {ru: "Пакет с пакетами", en: "A bag full of other bags"}
  aptitudes: {gather: 2}
- id: cast_iron_pan
  text: {ru: "Чугунная сковорода двойного назначения", en: "A dual-purpose cast-iron frying pan"}
  aptitudes: {provisions: 1, defend: 2}
  tags: [armed, cook]
- id: car_first_aid
  text: {ru: "Автоаптечка, просрочена всего на девять лет", en: "A first-aid kit, only nine years out of date"}
  aptitudes: {medicine: 1}
  tags: [medic]
- id: granny_pills
  text: {ru: "Бабушкины таблетки, на каждой пачке написано «от всего»", en: "Gran’s pills: every packet is marked “for everything”"}
  aptitudes: {medicine: 2}
  tags: [medic]
- id: neighbours_drill
  text: {ru: "Соседский перфоратор. Наконец-то", en: "The neighbour’s hammer drill. At last"}
  aptitudes: {repair: 2, fix: 1}
  tags: [tools, loud]
- id: accordion
  text: {ru: "Баян и твёрдое намерение научиться", en: "An accordion and a firm intention to learn"}
  aptitudes: {future: -1}
  tags: [loud, entertainer]
- id: encyclopedia
  text: {ru: "Энциклопедия, тома от «А» до «Кабачок»", en: "An encyclopaedia, Aardvark to Cabbage"}
  aptitudes: {future: 2}
  tags: [teacher]
- id: guard_goose
  text: {ru: "Сторожевой гусь", en: "A guard goose"}
  aptitudes: {defence: 2, defend: 1}
  tags: [animals, loud]
- id: cat_in_carrier
  text: {ru: "Кот. Это не обсуждается", en: "A cat. The cat is not negotiable"}
  aptitudes: {future: 2, provisions: -1}
  tags: [animals]
- id: one_bolt_crossbow
  text: {ru: "Арбалет и одна стрела на верёвочке", en: "A crossbow with one bolt, on a string"}
  aptitudes: {defence: 2, defend: 1}
  tags: [armed]
- id: xmas_lights
  text: {ru: "Гирлянда, работает только в режиме «паника»", en: "Fairy lights stuck on the frantic setting"}
  aptitudes: {future: 1}
  tags: [light, gadget]
- id: gas_masks
  text: {ru: "Два противогаза из кабинета ОБЖ", en: "Two gas masks from a school cupboard"}
  aptitudes: {gather: 2}
  tags: [protected]
- id: felt_boots
  text: {ru: "Валенки на всех, но только левые", en: "Snow boots for everyone, left feet only"}
  aptitudes: {gather: 1}
  tags: [warm]
- id: tomato_seedlings
  text: {ru: "Рассада в стаканчиках из-под сметаны", en: "Tomato seedlings in yoghurt pots"}
  aptitudes: {provisions: 2, future: 1}
  tags: [farmer]
- id: pedal_generator
  text: {ru: "Велотренажёр с генератором", en: "An exercise bike wired to a dynamo"}
  aptitudes: {repair: 2, fix: 1}
  tags: [electric, light]
- id: office_printer
  text: {ru: "Принтер. Чует страх", en: "A printer. It can smell fear"}
  aptitudes: {repair: -1, fix: -1}
  tags: [gadget]
- id: walkie_talkies
  text: {ru: "Радионяня, ловит дальнобойщиков", en: "A baby monitor that picks up lorry drivers"}
  aptitudes: {defence: 1, gather: 1}
  tags: [tech, gadget]
- id: knight_armour
  text: {ru: "Рыцарские латы, надеваются за сорок минут", en: "A suit of armour, forty minutes to put on"}
  aptitudes: {defence: 1, defend: 2, gather: -1}
  tags: [protected, loud]
- id: moonshine_still
  text: {ru: "Самогонный аппарат, строго для дезинфекции", en: "A moonshine still, strictly for disinfectant"}
  aptitudes: {medicine: 2, future: 1, defence: -1}
  tags: [scientist]
  adult: true
- id: wall_carpet
  text: {ru: "Ковёр со стены, с оленями", en: "A big woolly rug with stags on it"}
  aptitudes: {future: 1}
  tags: [warm]
- id: church_candles
  text: {ru: "Триста ароматических свечей «Тыквенный латте»", en: "Three hundred pumpkin spice candles"}
  aptitudes: {fix: 1}
  tags: [light]
- id: monopoly
  text: {ru: "Настольная игра, разрушившая три семьи", en: "The board game that broke up three families"}
  aptitudes: {future: -2}
- id: army_stew
  text: {ru: "Ящик тушёнки старше всех присутствующих", en: "A case of tinned beef older than anyone here"}
  aptitudes: {provisions: 2, medicine: -1}
  tags: [food]
- id: instant_noodles
  text: {ru: "Четыреста пачек лапши, все со вкусом креветки", en: "Four hundred packs of noodles, all prawn flavour"}
  aptitudes: {provisions: 2}
  tags: [food]
- id: wedding_cake
  text: {ru: "Свадебный торт, пять ярусов, чужой", en: "A five-tier wedding cake, somebody else’s"}
  aptitudes: {provisions: 1, future: 1}
  tags: [food]
- id: olivier_basin
  text: {ru: "Тазик оливье. Не трогать, это на Новый год", en: "A Christmas ham. Hands off, it’s for Christmas"}
  aptitudes: {provisions: 1}
  tags: [food]
- id: sourdough
  text: {ru: "Закваска по имени Геннадий", en: "A sourdough starter called Gerald"}
  aptitudes: {provisions: 2}
  tags: [cook, food]
- id: laying_hen
  text: {ru: "Курица. Несётся, когда её хвалят", en: "A hen that lays only when praised"}
  aptitudes: {provisions: 2}
  tags: [animals, food]
- id: goat_on_rope
  text: {ru: "Коза: даёт молоко, ест проводку", en: "A goat: gives milk, eats wiring"}
  aptitudes: {provisions: 2, repair: -1}
  tags: [animals, food]
- id: courier_box
  text: {ru: "Жёлтый короб с чужим заказом на двадцать персон", en: "A delivery bag holding someone’s order for twenty"}
  aptitudes: {provisions: 1, gather: 1}
  tags: [food]
- id: giant_marrow
  text: {ru: "Кабачок на девятнадцать кило, отдали соседи", en: "A forty-pound marrow, a gift from the neighbours"}
  aptitudes: {provisions: 1, defend: 1}
  tags: [food]
- id: seed_packets
  text: {ru: "Пакетики семян без подписей", en: "A shoebox of unlabelled seeds"}
  aptitudes: {provisions: 1, future: 1}
  tags: [farmer]
- id: fishing_rod
  text: {ru: "Удочка и рассказ про вот такую щуку", en: "A fishing rod and a tale of the one that got away"}
  aptitudes: {provisions: 1, gather: 2}
  tags: [outdoors]
- id: puddle_filter
  text: {ru: "Фильтр: пейте из лужи, козлёночком не станете", en: "A filter that makes puddles drinkable"}
  aptitudes: {provisions: 1, medicine: 1, gather: 1}
- id: cognac
  text: {ru: "Коньяк, который берегли для особого случая", en: "The brandy that was being saved for an occasion"}
  aptitudes: {future: 1, medicine: 1}
  tags: [food]
  adult: true
- id: hive
  text: {ru: "Улей. Заселённый", en: "A beehive. Occupied"}
  aptitudes: {provisions: 1, defence: 1, defend: 1}
  tags: [animals]
- id: ladder
  text: {ru: "Стремянка, на которой написано «Не брать»", en: "A stepladder marked DO NOT REMOVE"}
  aptitudes: {repair: 2}
  tags: [tools]
- id: defibrillator
  text: {ru: "Дефибриллятор из торгового центра", en: "A defibrillator borrowed from a shopping centre"}
  aptitudes: {medicine: 2}
  tags: [medic, gadget]
- id: surgical_kit
  text: {ru: "Набор хирурга и самоучитель к нему", en: "A set of scalpels and a teach-yourself guide"}
  aptitudes: {medicine: 2, fix: 1}
  tags: [medic, tools]
- id: leeches
  text: {ru: "Банка пиявок, у каждой есть имя", en: "A jar of leeches, each with a name"}
  aptitudes: {medicine: 1}
  tags: [animals]
- id: antibiotics
  text: {ru: "Антибиотики для лошадей, делить на восемь", en: "Horse antibiotics: divide by eight"}
  aptitudes: {medicine: 2}
  tags: [medic]
- id: mustard_plasters
  text: {ru: "Горчичники, банки и бальзам «Звёздочка»", en: "A hot-water bottle and a lifetime supply of vapour rub"}
  aptitudes: {medicine: 1}
  tags: [warm]
- id: skeleton
  text: {ru: "Скелет из кабинета биологии, в шляпе", en: "A classroom skeleton, in a hat"}
  aptitudes: {medicine: 1, future: 1}
  tags: [teacher]
- id: sanitiser
  text: {ru: "Канистра антисептика, оставшаяся с прошлого раза", en: "Five gallons of hand gel left over from last time"}
  aptitudes: {medicine: 2}
  tags: [medic]
- id: microscope
  text: {ru: "Микроскоп. Им уже забивали гвозди", en: "A microscope that has been used as a hammer"}
  aptitudes: {medicine: 1, fix: 1}
  tags: [scientist]
- id: crutches
  text: {ru: "Пара костылей: и лечат, и калечат", en: "A pair of crutches, to treat injuries or cause them"}
  aptitudes: {medicine: 1, defend: 1}
  tags: [armed]
- id: medical_book
  text: {ru: "Медицинский справочник: найдёте у себя всё", en: "A medical dictionary. You’ll find you have everything"}
  aptitudes: {medicine: 2, future: -1}
  tags: [teacher]
- id: grandads_toolbox
  text: {ru: "Дедов ящик с инструментами, поднимать вдвоём", en: "Grandad’s toolbox, a two-person lift"}
  aptitudes: {repair: 2, fix: 2}
  tags: [tools]
- id: hex_keys
  text: {ru: "Сорок шестигранников от сорока шкафов", en: "Forty Allen keys from forty wardrobes"}
  aptitudes: {repair: 1, fix: 1}
  tags: [tools]
- id: wd_spray
  text: {ru: "Баллончик, от которого откручивается всё", en: "The spray that makes stuck things move"}
  aptitudes: {repair: 1, fix: 2}
  tags: [mechanic]
- id: welder_kit
  text: {ru: "Сварочный аппарат, маска — из картона", en: "A welding kit with a cardboard mask"}
  aptitudes: {repair: 2, fix: 1}
  tags: [builder, tools]
- id: expanding_foam
  text: {ru: "Монтажная пена, двенадцать баллонов", en: "Twelve cans of expanding foam"}
  aptitudes: {repair: 2, defence: 1}
  tags: [builder]
- id: cable_box
  text: {ru: "Коробка проводов, которые когда-нибудь пригодятся", en: "The box of cables that will come in handy one day"}
  aptitudes: {repair: 1, fix: 1}
  tags: [electric]
- id: solar_panel
  text: {ru: "Солнечная батарея. Да, под землёй", en: "A solar panel. Yes, underground"}
  aptitudes: {repair: 1}
  tags: [electric, gadget]
- id: plunger
  text: {ru: "Вантуз с дарственной надписью", en: "An engraved presentation plunger"}
  aptitudes: {repair: 1, fix: 1}
  tags: [tools]
- id: sewing_machine
  text: {ru: "Прабабушкина швейная машинка, переживёт и это", en: "Great-gran’s sewing machine, which will outlast this too"}
  aptitudes: {repair: 1, future: 1}
  tags: [tools]
- id: swiss_knife
  text: {ru: "Нож на 87 функций, открывается только штопор", en: "An 87-tool penknife; only the corkscrew opens"}
  aptitudes: {fix: 1}
  tags: [tools]
- id: crowbar
  text: {ru: "Лом. Против него по-прежнему нет приёма", en: "A crowbar, the universal key"}
  aptitudes: {gather: 1, defend: 2}
  tags: [armed, tools]
- id: chainsaw
  text: {ru: "Бензопила, бензина на две минуты", en: "A chainsaw with two minutes of petrol"}
  aptitudes: {defence: 1, defend: 2}
  tags: [armed, loud]
- id: salt_shotgun
  text: {ru: "Дедова двустволка, заряжена солью", en: "Grandad’s shotgun, loaded with rock salt"}
  aptitudes: {defence: 2, defend: 2}
  tags: [armed]
- id: souvenir_katana
  text: {ru: "Катана из магазина подарков", en: "A gift-shop katana"}
  aptitudes: {defend: 1}
  tags: [armed]
- id: baseball_bat
  text: {ru: "Бейсбольная бита. Мяча никогда и не было", en: "A baseball bat. There never was a ball"}
  aptitudes: {defence: 1, defend: 2}
  tags: [armed]
- id: fireworks
  text: {ru: "Салют на сто залпов «Прощай, газон»", en: "A hundred-shot firework called Neighbour’s Lament"}
  aptitudes: {defence: 2, future: 1}
  tags: [light, loud]
- id: lego_sack
  text: {ru: "Мешок конструктора: рассыпать у входа", en: "A sack of toy bricks to scatter by the door"}
  aptitudes: {defence: 2, future: 1}
- id: bear_trap
  text: {ru: "Медвежий капкан, где-то в сумке", en: "A bear trap, somewhere in this bag"}
  aptitudes: {defence: 2, medicine: -1}
  tags: [armed]
- id: cardboard_cop
  text: {ru: "Картонный полицейский в полный рост", en: "A life-size cardboard police officer"}
  aptitudes: {defence: 1}
- id: angry_chihuahua
  text: {ru: "Чихуахуа: два кило чистой ненависти", en: "A chihuahua: four pounds of pure hatred"}
  aptitudes: {defence: 1, defend: 1}
  tags: [animals, loud]
- id: extinguisher
  text: {ru: "Огнетушитель, проверен в прошлом веке", en: "A fire extinguisher, last inspected last century"}
  aptitudes: {fix: 1, defend: 1}
- id: bin_lid
  text: {ru: "Крышка от бака, в душе — щит", en: "A dustbin lid, practically a shield"}
  aptitudes: {defend: 2}
  tags: [protected]
- id: superglue
  text: {ru: "Суперклей. Тюбик уже прилип к руке", en: "Superglue, already stuck to its owner"}
  aptitudes: {fix: 2, medicine: 1}
  tags: [tools]
- id: soldering_iron
  text: {ru: "Паяльник: для ремонта и для переговоров", en: "A soldering iron, for repairs and negotiations"}
  aptitudes: {repair: 2, defend: 1}
  tags: [electric]
- id: megaphone
  text: {ru: "Мегафон, громкость не убавляется", en: "A megaphone stuck on full volume"}
  aptitudes: {defence: 1, defend: 1}
  tags: [loud, leader]
- id: hazmat_suit
  text: {ru: "Костюм химзащиты, детский размер", en: "A hazmat suit in a child’s size"}
  aptitudes: {gather: 1}
  tags: [protected]
- id: museum_spacesuit
  text: {ru: "Скафандр из музея, с табличкой", en: "A spacesuit from a museum, label attached"}
  aptitudes: {gather: 2, fix: -1}
  tags: [protected, warm]
- id: dosimeter
  text: {ru: "Дозиметр, трещит на одного из вас", en: "A Geiger counter that clicks at one of you"}
  aptitudes: {gather: 1, medicine: 1}
  tags: [scientist, gadget]
- id: metal_detector
  text: {ru: "Металлоискатель, на счету триста пробок", en: "A metal detector: 300 bottle tops so far"}
  aptitudes: {gather: 2}
  tags: [gadget]
- id: granny_trolley
  text: {ru: "Сумка-тележка повышенной проходимости", en: "An all-terrain tartan shopping trolley"}
  aptitudes: {gather: 2, provisions: 1}
- id: road_atlas
  text: {ru: "Атлас автодорог за 1987 год", en: "A road atlas from 1987"}
  aptitudes: {gather: 1}
  tags: [outdoors]
- id: jack
  text: {ru: "Домкрат. Машину пришлось оставить", en: "A car jack. The car had to stay behind"}
  aptitudes: {repair: 2, fix: 1}
  tags: [tools, mechanic]
- id: flamingo
  text: {ru: "Надувной фламинго, четырёхместный", en: "An inflatable flamingo, seats four"}
  aptitudes: {gather: 1, future: 1}
- id: head_torch
  text: {ru: "Налобный фонарь, слепит собеседника", en: "A head torch that blinds whoever you talk to"}
  aptitudes: {gather: 1, fix: 1}
  tags: [light]
- id: kerosene_lamp
  text: {ru: "Керосиновая лампа. Тёрли, никого нет", en: "An old oil lamp. Rubbed it, nobody home"}
  aptitudes: {fix: 1, defence: 1}
  tags: [light]
- id: drone
  text: {ru: "Дрон, который возвращается, когда захочет", en: "A drone that comes back when it feels like it"}
  aptitudes: {gather: 2, defence: 1}
  tags: [gadget, tech]
- id: cable_ties
  text: {ru: "Тысяча пластиковых стяжек и вера в них", en: "A thousand cable ties, and faith"}
  aptitudes: {repair: 1, fix: 2}
  tags: [tools]
- id: foil_hats
  text: {ru: "Шапочки из фольги на всю компанию", en: "Tinfoil hats for the whole party"}
  aptitudes: {future: -1}
  tags: [protected]
- id: key_ring
  text: {ru: "Связка из ста ключей от неизвестных дверей", en: "A hundred keys to unknown doors"}
  aptitudes: {gather: 2}
  tags: [sneaky]
- id: toilet_paper
  text: {ru: "Девяносто шесть рулонов туалетной бумаги", en: "Ninety-six rolls of toilet paper"}
  aptitudes: {future: 2}
- id: guitar
  text: {ru: "Гитара с бантом, не хватает одной струны", en: "A campfire guitar, one string short"}
  aptitudes: {future: 2}
  tags: [entertainer]
- id: projector
  text: {ru: "Проектор и один фильм. Вторая часть", en: "A projector and one film. It’s a sequel"}
  aptitudes: {future: 1}
  tags: [entertainer, gadget]
- id: wiki_drive
  text: {ru: "Флешка со всей Википедией, но на финском", en: "All of Wikipedia on a memory stick, in Finnish"}
  aptitudes: {future: 1}
  tags: [teacher, gadget]
- id: abc_book
  text: {ru: "Букварь: цивилизацию начнём с мамы и рамы", en: "An ABC book: civilisation restarts at “apple”"}
  aptitudes: {future: 2}
  tags: [teacher]
- id: whodunnits
  text: {ru: "Сорок детективов, убийца везде подчёркнут", en: "Forty whodunnits with the killer underlined"}
  aptitudes: {future: 1}
- id: karaoke
  text: {ru: "Караоке-колонка с одной песней", en: "A karaoke machine with one song on it"}
  aptitudes: {future: -2}
  tags: [loud, gadget]
- id: cash_suitcase
  text: {ru: "Чемодан денег. Хорошо горят", en: "A suitcase of cash. Burns nicely"}
  aptitudes: {fix: 1}
  tags: [light]
- id: robot_vacuum
  text: {ru: "Робот-пылесос, он тоже боится", en: "A robot vacuum. It is scared too"}
  aptitudes: {future: 1}
  tags: [gadget]
- id: kettlebell
  text: {ru: "Гиря, 32 кило. Бросить жалко", en: "A 70-pound kettlebell, too good to leave"}
  aptitudes: {defend: 1, gather: -1}
- id: own_portrait
  text: {ru: "Чей-то парадный портрет на коне, два на три метра", en: "A ten-foot portrait of somebody on a horse"}
  aptitudes: {gather: -1}
- id: durian
  text: {ru: "Спелый дуриан", en: "One ripe durian"}
  aptitudes: {provisions: 1, future: -2, defence: 1}
  tags: [food]
- id: ticking_parcel
  text: {ru: "Посылка, которую просили передать. Тикает", en: "A parcel to deliver for a stranger. It ticks"}
  aptitudes: {defence: -2}
- id: termite_farm
  text: {ru: "Ферма термитов с маленькой трещиной", en: "A termite farm with a very small crack"}
  aptitudes: {repair: -2}
  tags: [animals]
- id: saint_bernard
  text: {ru: "Сенбернар, ест за троих, греет за пятерых", en: "A St Bernard: eats for three, warms five"}
  aptitudes: {provisions: -2, defend: 2}
  tags: [animals, warm]
- id: fluffy_cuffs
  text: {ru: "Наручники. С мехом, но держат", en: "Handcuffs. Fluffy, but they hold"}
  aptitudes: {defence: 1, defend: 1}
  adult: true
- id: condoms
  text: {ru: "Тысяча презервативов и большой оптимизм", en: "A thousand condoms and a lot of optimism"}
  aptitudes: {medicine: 1, future: -1}
  adult: true
