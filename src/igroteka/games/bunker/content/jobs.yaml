# What an exile can do in a night. `won` and `lost` reach the exiles alone; `news` is what those inside learn.
deliver:
  line: help
  name: {ru: Принести еды, en: Bring food}
  about: {ru: "Убежищу: запасы +1.", en: "For the shelter: supplies +1."}
  aptitude: gather
  tags: {food: 2, cook: 1, glutton: -2}
  danger: 15
  gauges: {supplies: 1}
  won: {ru: "{name} доносит до люка мешок консервов, почти полный.", en: "{name} gets a sack of tins to the hatch, nearly full."}
  lost: {ru: "{name} обходит три магазина и находит только пакеты.", en: "{name} tries three shops and finds only carrier bags."}
  news: {ru: "Под дверью мешок с едой. На записке подпись: {names}.", en: "A sack of food at the door. The note is signed: {names}."}
patch:
  line: help
  name: {ru: Залатать снаружи, en: Patch it from outside}
  about: {ru: "Убежищу: безопасность +1 и починка одного отсека.", en: "For the shelter: safety +1, and one room mended."}
  aptitude: fix
  tags: {builder: 2, tools: 1, fears_outside: -1}
  ease: -10
  danger: 30
  gauges: {safety: 1}
  damage: -1
  won: {ru: "{name} заделывает трещину, которую изнутри не видно.", en: "{name} seals a crack that cannot be seen from inside."}
  lost: {ru: "{name} до утра прилаживает заплатку, и она отваливается.", en: "{name} spends all night on a patch, and it falls off."}
  news: {ru: "На стене снаружи свежая заплатка. На цементе выведено: {names}.", en: "A fresh patch on the outer wall. Scratched in the cement: {names}."}
decoy:
  line: help
  name: {ru: Принять удар на себя, en: Take the brunt}
  about:
    ru: Убежищу засчитается один успех против ночной беды, а риск внутри станет втрое ниже.
    en: Counts as one success against the night's event, and cuts the risk inside to a third.
  aptitude: defend
  tags: {fighter: 1, loud: 1, frail: -1}
  ease: 5
  danger: 50
  decoy: true
  won: {ru: "{name} всю ночь стоит между убежищем и неприятностями.", en: "{name} stands all night between the shelter and trouble."}
  lost: {ru: "{name} занимает оборону не с той стороны.", en: "{name} takes up a position on the wrong side."}
  news: {ru: "Этой ночью убежище прикрывали снаружи. В глазок видно, кто: {names}.", en: "Someone covered the shelter from outside tonight. Through the peephole: {names}."}

steal:
  line: harm
  name: {ru: Обчистить склад, en: Rob the store}
  about: {ru: "Убежищу: запасы −1. Изгнанникам: припасы +1.", en: "For the shelter: supplies −1. For the exiles: stock +1."}
  aptitude: gather
  tags: {sneaky: 2, small: 1, loud: -1, big: -1}
  danger: 30
  gauges: {supplies: -1}
  stock: 1
  won: {ru: "{name} выуживает через вентиляцию ящик сгущёнки.", en: "{name} fishes a crate of condensed milk out through the vent."}
  lost: {ru: "{name} застревает в вентиляции и до утра изображает сквозняк.", en: "{name} gets stuck in the vent and impersonates a draught until morning."}
  news: {ru: "На складе недостача, а от вентиляции тянется сладкий след.", en: "The store is short, and a sticky trail leads to the vent."}
wreck:
  line: harm
  name: {ru: Перерезать кабель, en: Cut a cable}
  about: {ru: "Убежищу: безопасность −1 и повреждение одного отсека.", en: "For the shelter: safety −1, and one room damaged."}
  aptitude: fix
  tags: {electric: 2, tools: 1, dull_senses: -1}
  ease: -10
  danger: 40
  gauges: {safety: -1}
  damage: 1
  won: {ru: "{name} выбирает самый толстый кабель и не ошибается.", en: "{name} picks the thickest cable, and picks well."}
  lost: {ru: "{name} полночи пилит бельевую верёвку.", en: "{name} spends half the night sawing through a washing line."}
  news: {ru: "В одном из отсеков гаснет свет. Кабель перерезан снаружи, и очень аккуратно.", en: "One room goes dark. The cable was cut from outside, and very neatly."}
haunt:
  line: harm
  name: {ru: Выть в вентиляцию, en: Howl down the vent}
  about: {ru: "Убежищу: настроение −1. Почти безопасно.", en: "For the shelter: morale −1. Almost safe."}
  aptitude: defend
  tags: {entertainer: 2, liar: 1, fears_dark: -2}
  danger: 5
  gauges: {morale: -1}
  won: {ru: "{name} до утра шепчет в трубу, кто за кого голосовал.", en: "{name} whispers down the pipe until morning who voted for whom."}
  lost: {ru: "{name} воет так мелодично, что внутри все отлично высыпаются.", en: "{name} howls so tunefully that everyone inside sleeps well."}
  news: {ru: "Всю ночь в трубах кто-то воет и называет всех по именам.", en: "All night something howls in the pipes, and it knows everyone's name."}

trail:
  line: seek
  refuge: false
  name: {ru: Прочесать окрестности, en: Comb the outskirts}
  about: {ru: "Небольшой шаг в поиске, и припасы +1 по дороге.", en: "A small step in the search, and stock +1 on the way."}
  aptitude: gather
  tags: {outdoors: 2, animals: 1, fears_outside: -2}
  ease: 10
  danger: 15
  search: 3
  stock: 1
  won: {ru: "{name} находит тропу, по которой кто-то носил матрасы.", en: "{name} finds a path along which someone has carried mattresses."}
  lost: {ru: "{name} идёт по свежим следам и догоняет себя.", en: "{name} follows fresh tracks all the way round to their owner."}
radio:
  line: seek
  refuge: false
  name: {ru: Слушать эфир, en: Scan the airwaves}
  about: {ru: "Средний шаг в поиске, без всякого риска.", en: "A fair step in the search, at no risk."}
  aptitude: fix
  tags: {tech: 2, gadget: 1, dull_senses: -2}
  search: 4
  won: {ru: "{name} ловит сквозь помехи обрывок адреса.", en: "{name} catches half an address through the static."}
  lost: {ru: "{name} ловит только рекламу пластиковых окон.", en: "{name} picks up nothing but adverts for double glazing."}
ruins:
  line: seek
  refuge: false
  name: {ru: Лезть в развалины, en: Go into the ruins}
  about: {ru: "Большой шаг в поиске, но можно покалечиться.", en: "A long stride in the search, but you may get hurt."}
  aptitude: defend
  tags: {light: 2, strong: 1, claustrophobic: -2}
  ease: -10
  danger: 45
  search: 6
  won: {ru: "{name} выносит из развалин план эвакуации с крестиком.", en: "{name} brings an evacuation plan out of the ruins, with an X on it."}
  lost: {ru: "{name} разбирает завал и находит за ним другой завал.", en: "{name} clears a heap of rubble and finds another behind it."}
forage:
  line: seek
  refuge: true
  name: {ru: Набить кладовую, en: Fill the larder}
  about: {ru: "Второму укрытию: припасы +1.", en: "For the second shelter: stock +1."}
  aptitude: gather
  tags: {farmer: 2, cook: 1, glutton: -1}
  ease: 10
  danger: 15
  stock: 1
  won: {ru: "{name} приносит в новое укрытие чьи-то соленья.", en: "{name} brings somebody's pickles to the new shelter."}
  lost: {ru: "{name} приносит грибы, на которые никто не решается.", en: "{name} brings mushrooms that nobody dares to try."}
seal:
  line: seek
  refuge: true
  name: {ru: Законопатить щели, en: Stop the gaps}
  about: {ru: "Второму укрытию: уют +1, без всякого риска.", en: "For the second shelter: comfort +1, at no risk."}
  aptitude: fix
  tags: {builder: 2, warm: 1, allergic: -1}
  comfort: 1
  won: {ru: "{name} затыкает щели, и свеча впервые горит ровно.", en: "{name} stops the gaps, and for once the candle burns straight."}
  lost: {ru: "{name} затыкает одну щель, и дуть начинает из двух.", en: "{name} stops one gap, and the draught comes through two."}
clear:
  line: seek
  refuge: true
  name: {ru: Выселить прежних жильцов, en: Evict the old tenants}
  about: {ru: "Второму укрытию: уют +2, но жильцы кусаются.", en: "For the second shelter: comfort +2, but the tenants bite."}
  aptitude: defend
  tags: {armed: 2, animals: 1, fears_creatures: -2}
  ease: -10
  danger: 45
  comfort: 2
  won: {ru: "{name} выгоняет из дальнего угла всё, что там шуршало.", en: "{name} drives out whatever was rustling in the far corner."}
  lost: {ru: "{name} уступает дальний угол тем, кто там шуршит.", en: "{name} cedes the far corner to whatever rustles there."}
