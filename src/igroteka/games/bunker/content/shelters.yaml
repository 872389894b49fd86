- id: vegetable_depot
  name: {ru: "Подвал овощебазы", en: "The vegetable depot’s cellar"}
  story:
    ru: "Сорок тонн капусты, холодильник размером с дом и дверь, которая закрывается на швабру. Повару раздолье, аллергику — плесень."
    en: "Forty tons of cabbage, a cold room the size of a house and a door that locks with a mop. Heaven for a cook, but mind the mould."
  gauges: {supplies: 4, safety: 2, morale: 3}
  tags: {cook: 1, allergic: -1}
  boosts: {provisions: 1, defence: -1}
  rule: cold_store

- id: metro_station
  name: {ru: "Недостроенная станция метро", en: "The unfinished metro station"}
  story:
    ru: "Открыть обещали к каждым выборам. Есть мрамор, гермоворота и схемы всех тоннелей города. Лампочки обещали к следующим."
    en: "Its opening was promised at every election. It has marble, blast doors and plans of every tunnel in town. Light bulbs were promised for the next one."
  gauges: {supplies: 2, safety: 4, morale: 3}
  tags: {light: 1, fears_dark: -1}
  rule: old_maps

- id: sanatorium
  name: {ru: "Цоколь санатория «Бодрость»", en: "The Bracing Springs basement"}
  story:
    ru: "Процедурная, лечебные грязи и кефир в девять. Здесь поставят на ноги любого, особенно пенсионера. Шуметь после отбоя нельзя даже в конец света."
    en: "A treatment room, healing mud and cocoa at nine. The spa can put anyone back on their feet, pensioners first. No noise after lights-out, apocalypse or not."
  gauges: {supplies: 3, safety: 2, morale: 4}
  tags: {elderly: 1, loud: -1}
  rule: sickbay

- id: bank_vault
  name: {ru: "Хранилище банка", en: "The bank vault"}
  story:
    ru: "Метр стали со всех сторон, ни одного окна и миллиард наличными на растопку. Всё полезное заперто в ячейках. Ручка по-прежнему на верёвочке."
    en: "Three feet of steel all round, no windows and a billion in kindling. Anything useful is locked in the deposit boxes. The pen is still on its chain."
  gauges: {supplies: 2, safety: 4, morale: 3}
  tags: {sneaky: 1, claustrophobic: -1}
  rule: thick_walls

- id: theatre_trap
  name: {ru: "Трюм драмтеатра", en: "Under the theatre’s stage"}
  story:
    ru: "Еда из папье-маше, зато костюмы на любую эпоху. Через служебный вход ходит кто хочет. Оружие лучше не вносить: здесь оно обязательно выстрелит."
    en: "The food is papier-mâché, but the costumes are superb. Anyone can walk in by the stage door. Best not bring a weapon: in here it is bound to go off by act three."
  gauges: {supplies: 2, safety: 3, morale: 4}
  tags: {entertainer: 1, armed: -1}
  rule: back_door

- id: prepper_cellar
  name: {ru: "Погреб соседа-паникёра", en: "The paranoid neighbour’s cellar"}
  story:
    ru: "Сосед копал двадцать лет, все смеялись, а в день катастрофы он был в отпуске. Узкий лаз спрятан под компостом. Разберётся здесь только такой же тревожный."
    en: "The neighbour dug for twenty years while everyone laughed, and was on holiday when it happened. The narrow hatch is under the compost. Only a fellow worrier will get the layout."
  gauges: {supplies: 4, safety: 3, morale: 2}
  tags: {panicky: 1, big: -1}
  rule: hidden_door

- id: radio_house
  name: {ru: "Подвал радиостанции", en: "The radio station’s basement"}
  story:
    ru: "Связь с улицей, десять тысяч пластинок и буфет, в котором только сушки. Микрофон не выключается, так что каждый крик слышит вся округа."
    en: "A line to the street, ten thousand records and a canteen with nothing but crackers. The microphone will not switch off, so every shout goes out live."
  gauges: {supplies: 2, safety: 3, morale: 4}
  tags: {tech: 1, loud: -1}
  rule: intercom

- id: missile_silo
  name: {ru: "Ракетная шахта", en: "The missile silo"}
  story:
    ru: "Двенадцать этажей лестниц над пропастью, всё по уставу, всё зелёное. Ракету вывезли. Так, во всяком случае, написано на ракете."
    en: "Twelve floors of ladders over a sheer drop, all regulation green and built for giving orders. The missile has been removed. It says so on the missile."
  gauges: {supplies: 3, safety: 4, morale: 2}
  tags: {leader: 1, fears_outside: -1}
  rule: thick_walls

- id: school_basement
  name: {ru: "Школьный подвал", en: "The school basement"}
  story:
    ru: "Учебники по всем предметам, маты и тридцать левых лыж. Из лекарств только зелёнка. С портретов смотрят классики, и врать под их взглядом невозможно."
    en: "Textbooks on everything, gym mats and thirty left plimsolls. The only medicine is a wet paper towel. Nobody can tell a lie under the founder’s portrait."
  gauges: {supplies: 3, safety: 3, morale: 3}
  tags: {teacher: 2, liar: -1}
  boosts: {future: 1, medicine: -1}

- id: museum_submarine
  name: {ru: "Подлодка-музей", en: "The museum submarine"}
  story:
    ru: "Вкопана в сквере, но герметична. Моряку здесь дом родной, а в люки лучше проходить боком и на выдохе. Один из матросов — манекен. Вроде бы один."
    en: "Set in concrete in a park, but watertight. A sailor will feel at home; take the hatches sideways, breathing out. One of the crew is a dummy. Probably just the one."
  gauges: {supplies: 3, safety: 4, morale: 2}
  tags: {small: 1, swimmer: 1, big: -1, claustrophobic: -1}
  rule: thick_walls

- id: furniture_store
  name: {ru: "Мебельный гипермаркет", en: "The furniture superstore"}
  story:
    ru: "Картонные спальни, тефтели и выходы в самых неожиданных местах. Всё нужно собирать самим, а без следопыта и хорошего зрения от кухни до кровати два дня пути."
    en: "Cardboard bedrooms, meatballs, and exits where you least expect them. Everything needs assembling, and without a tracker and good eyes it is two days from kitchen to bed."
  gauges: {supplies: 3, safety: 2, morale: 4}
  tags: {tools: 1, outdoors: 1, dull_senses: -1}
  rule: back_door

- id: monastery_cellar
  name: {ru: "Монастырские погреба", en: "The abbey cellars"}
  story:
    ru: "Эти своды пережили четыре осады и реставрацию. Вход не нашла даже налоговая. Тут хорошо думать о вечном, тем более что розетка одна на всех."
    en: "These vaults have survived four sieges and a restoration. Even the taxman never found the way in. A fine place to contemplate eternity, while queuing for the only socket."
  gauges: {supplies: 3, safety: 3, morale: 3}
  tags: {calm: 1, gadget: -1}
  rule: hidden_door

- id: vet_clinic
  name: {ru: "Ветклиника «Хвостик»", en: "The Happy Tails vet clinic"}
  story:
    ru: "Операционная лучше, чем в районной больнице, но после неё надевают воротник. Повсюду шерсть и пациенты. Из еды — корм для стерилизованных."
    en: "A better operating theatre than the hospital’s, though you do have to wear the cone. Fur and patients everywhere. The only food is kibble for neutered adults."
  gauges: {supplies: 3, safety: 3, morale: 3}
  tags: {animals: 1, allergic: -1}
  boosts: {medicine: 1, provisions: -1}
  rule: sickbay

- id: ice_cream_plant
  name: {ru: "Хладокомбинат", en: "The ice cream factory"}
  story:
    ru: "Здесь ничего не портится, включая жильцов. В цехах минус восемнадцать, стены из жести, зато двести тонн пломбира. Детская мечта держится примерно до обеда."
    en: "Nothing spoils here, residents included. Freezing halls, tin walls and two hundred tons of vanilla. The childhood dream lasts until about lunchtime."
  gauges: {supplies: 4, safety: 2, morale: 3}
  tags: {warm: 2, frail: -1}
  rule: cold_store

- id: city_archive
  name: {ru: "Городской архив", en: "The city archive"}
  story:
    ru: "Планы всех подвалов города и справка на любой случай, если уметь искать. Девять километров сухой бумаги: с огнём сюда лучше не входить."
    en: "Plans of every cellar in town and a document for every occasion, if you know how to look. Six miles of dry paper, so no naked flames."
  gauges: {supplies: 2, safety: 4, morale: 3}
  tags: {teacher: 1, light: -1}
  rule: old_maps

- id: garage_coop
  name: {ru: "Гаражный кооператив", en: "The lock-up garages"}
  story:
    ru: "Дюжина погребов, соединённых теми, кто дома числился на рыбалке. Есть любая запчасть и переговорная труба наружу. Аптечки автомобильные, 1994 года."
    en: "A dozen inspection pits, joined up by people who had officially gone fishing. Every spare part ever made, and a speaking tube to the yard. The first-aid kits expired in 1994."
  gauges: {supplies: 3, safety: 2, morale: 4}
  tags: {mechanic: 1}
  boosts: {repair: 1, medicine: -1}
  rule: intercom

- id: oligarch_bunker
  name: {ru: "Бункер миллиардера", en: "The billionaire’s bunker"}
  story:
    ru: "Турели, мрамор и газон, который нельзя копать. Всё включается с телефона, если выдать себя за хозяина. Чинить разрешено только в фирменном сервисе."
    en: "Turrets, marble and a lawn that must not be dug. It all works from a phone, if you can pass for the owner. Repairs by authorised dealers only."
  gauges: {supplies: 4, safety: 3, morale: 2}
  tags: {gadget: 1, liar: 1, farmer: -1}
  boosts: {repair: -1, defence: 1}

- id: botanic_vault
  name: {ru: "Подземная оранжерея", en: "The underground greenhouse"}
  story:
    ru: "Лампы, грядки, бананы и стеклянные двери. Всё растёт, жужжит и ползает. Растение в углу просят не кормить и не поворачиваться к нему спиной."
    en: "Lamps, seedbeds, bananas and glass doors. Everything grows, buzzes or crawls. Please do not feed the plant in the corner, or turn your back on it."
  gauges: {supplies: 3, safety: 2, morale: 4}
  tags: {farmer: 2, fears_creatures: -1}
  boosts: {provisions: 1, defence: -1}
