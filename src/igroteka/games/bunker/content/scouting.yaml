# Where an early exile may look for gear. A success gives a point to every job of the same aptitude.
market:
  name: {ru: Рынок, en: The market}
  about: {ru: "Сумка и фонарь: легче добывать, красть и прочёсывать.", en: "A bag and a torch: fetching, stealing and combing get easier."}
  aptitude: gather
  tags: {talker: 1, sneaky: 1}
  won:
    - {ru: "{name} возвращается с рынка с клетчатой сумкой на колёсиках.", en: "{name} comes back from the market with a tartan shopping trolley."}
    - {ru: "{name} выменивает на пуговицу налобный фонарик.", en: "{name} trades a button for a head torch."}
    - {ru: "{name} откапывает под прилавком рюкзак на сто литров.", en: "{name} unearths an enormous rucksack from under a stall."}
  lost:
    - {ru: "{name} находит на рынке только табличку «Ушла на 5 минут».", en: "{name} finds nothing at the market but a sign: “Back in 5 minutes”."}
    - {ru: "{name} долго торгуется с манекеном.", en: "{name} haggles at length with a mannequin."}
    - {ru: "{name} приходит на рынок в санитарный день.", en: "{name} reaches the market on its closing day."}
garages:
  name: {ru: Гаражи, en: The garages}
  about: {ru: "Инструмент: легче латать, ломать и ловить эфир.", en: "Tools: patching, wrecking and radio work get easier."}
  aptitude: fix
  tags: {mechanic: 1, strong: 1}
  won:
    - {ru: "{name} находит в гаражах всё, что тридцать лет могло пригодиться.", en: "{name} finds everything that might have come in handy for thirty years."}
    - {ru: "{name} выносит из гаража чемодан отвёрток.", en: "{name} carries a suitcase of screwdrivers out of a garage."}
    - {ru: "{name} находит паяльник и банку с нужными винтиками.", en: "{name} finds a soldering iron and a jar of just the right screws."}
  lost:
    - {ru: "{name} вскрывает гараж, а там только лыжа.", en: "{name} breaks into a garage and finds one ski."}
    - {ru: "{name} перебирает сорок банок. Во всех гнутые гвозди.", en: "{name} goes through forty jars. All hold bent nails."}
    - {ru: "{name} не может одолеть замок, который старше катастрофы.", en: "{name} is beaten by a padlock far older than the catastrophe."}
checkpoint:
  name: {ru: Брошенный пост, en: The empty checkpoint}
  about: {ru: "Каска и рупор: легче прикрывать, пугать и лезть в развалины.", en: "A helmet and a loudhailer: covering, scaring and braving ruins get easier."}
  aptitude: defend
  tags: {leader: 1, calm: 1}
  won:
    - {ru: "{name} уходит с поста в каске и с рупором.", en: "{name} leaves the checkpoint with a helmet and a loudhailer."}
    - {ru: "{name} примеряет бронежилет, и он почти впору.", en: "{name} tries on a flak jacket, and it nearly fits."}
    - {ru: "{name} находит на посту свисток и щит.", en: "{name} finds a whistle and a riot shield at the checkpoint."}
  lost:
    - {ru: "{name} полчаса ждёт у шлагбаума и уходит ни с чем.", en: "{name} waits half an hour at the barrier and leaves with nothing."}
    - {ru: "{name} находит на посту только разгаданный сканворд.", en: "{name} finds nothing at the checkpoint but a finished crossword."}
    - {ru: "{name} не проходит на пост без пропуска.", en: "{name} cannot get into the checkpoint without a pass."}
