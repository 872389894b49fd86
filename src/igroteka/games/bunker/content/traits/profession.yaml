- id: parrot_vet
  text: {ru: "Ветеринар, лечит только попугаев", en: "Vet who treats only parrots"}
  aptitudes: {medicine: 2, provisions: 1}
  tags: [medic, animals]
  min_age: 24
- id: lift_mechanic
  text: {ru: "Лифтёр-механик, тридцать лет между этажами", en: "Lift mechanic, thirty years between floors"}
  aptitudes: {repair: 3, fix: 2}
  tags: [mechanic]
  min_age: 48
  excludes: [claustrophobic]
