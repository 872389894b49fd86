# What a host may call each thing, in any letter case. The first name is the one that a saved pack uses.
# A trait's names after the second may also be cards, as «Работа» is among phobias.
decks:
  profession: {ru: [Профессия, профессии, работа, род занятий], en: [Profession, professions, job, jobs, occupation, occupations]}
  health: {ru: [Здоровье, состояние здоровья, болезнь, болезни], en: [Health, health condition, health conditions, illness, illnesses]}
  skill: {ru: [Навык, навыки, умение, умения, хобби, увлечение, увлечения], en: [Skill, skills, hobby, hobbies]}
  phobia: {ru: [Фобия, фобии, страх, страхи], en: [Phobia, phobias, fear, fears]}
  baggage: {ru: [Багаж, инвентарь, предмет, предметы, вещи], en: [Baggage, luggage, inventory, item, items]}
  secret: {ru: [Секрет, секреты, тайна, тайны, факт, факты], en: [Secret, secrets, fact, facts]}
  bio: {ru: [Биоданные, био, биология, биография, пол и возраст, пол возраст], en: [Bio, bios, biology, biography, sex and age]}
  build: {ru: [Телосложение, телосложения], en: [Build, builds, physique, body type]}
  orientation: {ru: [Ориентация, ориентации], en: [Orientation, orientations]}
  temperament: {ru: [Темперамент, темпераменты, характер], en: [Temperament, temperaments, personality]}
duties:
  provisions: {ru: [провизия, провизии, еда], en: [provisions, food]}
  repair: {ru: [ремонт, ремонту], en: [repair, repairs]}
  medicine: {ru: [медицина, медицине], en: [medicine]}
  defence: {ru: [оборона, обороне], en: [defence, defense]}
  future: {ru: [будущее общины, будущее, будущему], en: [the future, future]}
columns:
  trait: {ru: [Характеристика, характеристики, категория, тип, колода, черта], en: [Trait, traits, category, type, deck]}
  text: {ru: [Карта, карты, карточка, текст, текст карты, значение, название, описание], en: [Card, cards, text, card text, value, name, description]}
  aside: {ru: [Комментарий, комментарии, примечание, примечания, заметки, автор], en: [Comment, comments, note, notes, remarks, author]}
  helps: {ru: [Помогает, плюс, польза], en: [Helps, plus]}
  hurts: {ru: [Мешает, вредит, минус, вред], en: [Hurts, harms, minus]}
