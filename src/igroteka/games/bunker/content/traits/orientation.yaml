- id: straight
  text: {ru: "Гетеросексуальность", en: "Straight"}
- id: straight_poems
  text: {ru: "Гетеросексуальность, со стихами и серенадами", en: "Straight, with poems and serenades"}
- id: straight_romantic
  text: {ru: "Гетеросексуальность, верит в любовь с первого взгляда", en: "Straight, believes in love at first sight"}
- id: straight_dates
  text: {ru: "Гетеросексуальность, путает все годовщины", en: "Straight, forgets every anniversary"}
- id: straight_flirt
  text: {ru: "Гетеросексуальность, флиртует даже с автоответчиком", en: "Straight, flirts even with voicemail"}
- id: straight_hints
  text: {ru: "Гетеросексуальность, намёков не понимает", en: "Straight, cannot take a hint"}
- id: straight_letters
  text: {ru: "Гетеросексуальность, лучше всего по переписке", en: "Straight, preferably by post"}
- id: straight_voices
  text: {ru: "Гетеросексуальность, влюбляется в голос навигатора", en: "Straight, with a crush on the satnav"}
- id: straight_fiction
  text: {ru: "Гетеросексуальность, но в книжках люди лучше", en: "Straight, though people are better in books"}
- id: gay
  text: {ru: "Гомосексуальность", en: "Gay"}
- id: gay_romantic
  text: {ru: "Гомосексуальность, неисправимый романтизм", en: "Gay, a hopeless romantic"}
- id: gay_busy
  text: {ru: "Гомосексуальность, но сейчас не до этого", en: "Gay, but this is hardly the moment"}
- id: gay_picky
  text: {ru: "Гомосексуальность. Не обольщайтесь", en: "Gay. Don’t flatter yourself"}
- id: bi
  text: {ru: "Бисексуальность", en: "Bi"}
- id: bi_humour
  text: {ru: "Бисексуальность, главное — чувство юмора", en: "Bi, good sense of humour essential"}
- id: bi_shy
  text: {ru: "Бисексуальность, одинаково стесняется всех", en: "Bi, equally shy of everyone"}
- id: pan
  text: {ru: "Пансексуальность: был бы человек хороший", en: "Pan: it’s the person that counts"}
- id: ace
  text: {ru: "Асексуальность", en: "Asexual"}
- id: ace_cake
  text: {ru: "Асексуальность: лучше чаю с тортом", en: "Asexual, would rather have cake"}
- id: undecided
  text: {ru: "С ориентацией ещё разбирается", en: "Orientation: still working it out"}
- id: private_matter
  text: {ru: "Ориентация — не ваше дело, даже в конец света", en: "Orientation: none of your business, apocalypse or not"}
