- id: vegetable_depot
  name: {ru: "Подвал овощебазы", en: "The vegetable depot's cellar"}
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
  name: {ru: "Трюм драмтеатра", en: "Under the theatre's stage"}
  story:
    ru: "Еда из папье-маше, зато костюмы на любую эпоху. Через служебный вход ходит кто хочет. Оружие лучше не вносить: здесь оно обязательно выстрелит."
    en: "The food is papier-mâché, but the costumes are superb. Anyone can walk in by the stage door. Best not bring a weapon: in here it is bound to go off by act three."
  gauges: {supplies: 2, safety: 3, morale: 4}
  tags: {entertainer: 1, armed: -1}
  rule: back_door

- id: prepper_cellar
  name: {ru: "Погреб соседа-паникёра", en: "The paranoid neighbour's cellar"}
  story:
    ru: "Он копал двадцать лет, все смеялись, а в день катастрофы он был в отпуске. Узкий лаз спрятан под компостом. Устройство поймёт только такой же тревожный."
    en: "He dug for twenty years while everyone laughed, and was on holiday when it happened. The narrow hatch is under the compost. Only a fellow worrier will understand the layout."
  gauges: {supplies: 4, safety: 3, morale: 2}
  tags: {panicky: 1, big: -1}
  rule: hidden_door
