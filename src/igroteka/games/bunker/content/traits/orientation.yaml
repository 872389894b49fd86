- id: straight
  text: {ru: "Гетеро", en: "Straight"}
- id: straight_theory
  text: {ru: "Гетеро, пока теоретически", en: "Straight, so far in theory"}
- id: straight_romantic
  text: {ru: "Гетеро, ждёт ту самую встречу", en: "Straight, waiting for the one"}
- id: straight_break
  text: {ru: "Гетеро, но с романами покончено", en: "Straight, and done with dating"}
- id: straight_flirt
  text: {ru: "Гетеро, флиртует даже с автоответчиком", en: "Straight, flirts even with voicemail"}
- id: straight_hints
  text: {ru: "Гетеро, намёков не понимает", en: "Straight, cannot take a hint"}
- id: straight_letters
  text: {ru: "Гетеро, предпочитает по переписке", en: "Straight, preferably by post"}
- id: straight_ex
  text: {ru: "Гетеро, всё ещё следит за бывшими", en: "Straight, still checks up on every ex"}
- id: straight_wrong
  text: {ru: "Гетеро, вечно выбирает не тех", en: "Straight, always picks the wrong one"}
- id: gay
  text: {ru: "Свой пол", en: "Gay"}
- id: gay_loyal
  text: {ru: "Свой пол, одна любовь на всю жизнь", en: "Gay, one love for life"}
- id: gay_busy
  text: {ru: "Свой пол, но на свидания нет времени", en: "Gay, too busy to date"}
- id: gay_picky
  text: {ru: "Свой пол, и здесь никто не во вкусе", en: "Gay, and none of you is the type"}
- id: bi
  text: {ru: "Би", en: "Bi"}
- id: bi_humour
  text: {ru: "Би, главное — чувство юмора", en: "Bi, good sense of humour essential"}
- id: bi_shy
  text: {ru: "Би, одинаково стесняется всех", en: "Bi, equally shy of everyone"}
- id: pan
  text: {ru: "Пан: был бы человек хороший", en: "Pan: it's the person that counts"}
- id: ace
  text: {ru: "Асексуальность", en: "Asexual"}
- id: ace_cake
  text: {ru: "Асексуальность: лучше чаю с тортом", en: "Asexual, would rather have cake"}
- id: undecided
  text: {ru: "Ещё разбирается", en: "Still working it out"}
- id: private_matter
  text: {ru: "«А вам зачем?»", en: "“Who's asking?”"}
