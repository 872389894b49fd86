- id: vegetable_depot
  name: {ru: "Подвал овощебазы", en: "The vegetable depot's cellar"}
  story:
    ru: "Сорок тонн капусты и дверь, которая закрывается на швабру."
    en: "Forty tons of cabbage, and a door that locks with a mop."
  gauges: {supplies: 4, safety: 2, morale: 3}
  tags: {cook: 1, allergic: -1}
  boosts: {provisions: 1, defence: -1}
  rule: cold_store
