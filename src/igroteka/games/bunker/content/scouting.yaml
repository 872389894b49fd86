# Where an early exile may look for gear. A success gives a point to every job of the same aptitude.
market:
  name: {ru: Рынок, en: The market}
  about: {ru: "Сумка и фонарь: ночью легче добывать, красть и прочёсывать.", en: "A bag and a torch: fetching, stealing and searching get easier at night."}
  aptitude: gather
  tags: {talker: 1, sneaky: 1}
  won:
    - {ru: "{name} возвращается с рынка с клетчатой сумкой на колёсиках.", en: "{name} comes back from the market with a tartan shopping trolley."}
    - {ru: "{name} выменивает на пуговицу налобный фонарик.", en: "{name} trades a button for a head torch."}
    - {ru: "{name} откапывает под прилавком рюкзак на сто литров.", en: "{name} unearths an enormous rucksack from under a stall."}
    - {ru: "{name} находит в мясном ряду тележку, и колёса у неё все четыре.", en: "{name} finds a barrow among the stalls, with all four wheels."}
    - {ru: "{name} уносит с рынка пакет с пакетами и фонарь в придачу.", en: "{name} leaves the market with a bag of bags and a torch thrown in."}
  lost:
    - {ru: "{name} находит на рынке только табличку «Ушла на 5 минут».", en: "{name} finds nothing at the market but a sign: “Back in 5 minutes”."}
    - {ru: "{name} долго торгуется с манекеном.", en: "{name} haggles at length with a mannequin."}
    - {ru: "{name} приходит на рынок в санитарный день.", en: "{name} reaches the market on its closing day."}
    - {ru: "{name} до вечера примеряет на рынке джинсы, стоя на картонке.", en: "{name} spends the day at the market trying on jeans behind a curtain."}
    - {ru: "{name} обходит весь рынок. Остались только чехлы для телефонов.", en: "{name} walks the whole market. Only phone cases are left."}
garages:
  name: {ru: Гаражи, en: The garages}
  about: {ru: "Инструмент: ночью легче латать, ломать и ловить эфир.", en: "Tools: patching, wrecking and radio work get easier at night."}
  aptitude: fix
  tags: {mechanic: 1, strong: 1}
  won:
    - {ru: "{name} находит в гаражах всё, что тридцать лет берегли на всякий случай.", en: "{name} finds thirty years’ worth of things that might come in handy."}
    - {ru: "{name} выносит из гаража чемодан отвёрток.", en: "{name} carries a suitcase of screwdrivers out of a garage."}
    - {ru: "{name} находит паяльник и банку с нужными винтиками.", en: "{name} finds a soldering iron and a jar of just the right screws."}
    - {ru: "{name} добывает в гаражах моток синей изоленты. Этого достаточно.", en: "{name} gets a roll of duct tape from the garages. It is all anyone needs."}
    - {ru: "{name} находит набор ключей, где на месте даже ключ на десять.", en: "{name} finds a socket set with even the 10 mm in it."}
  lost:
    - {ru: "{name} вскрывает гараж, а там только лыжа.", en: "{name} breaks into a garage and finds one ski."}
    - {ru: "{name} перебирает сорок банок. Во всех гнутые гвозди.", en: "{name} goes through forty jars. All hold bent nails."}
    - {ru: "{name} не может одолеть замок, который старше катастрофы.", en: "{name} is beaten by a padlock far older than the catastrophe."}
    - {ru: "{name} открывает гараж, доверху набитый пустыми банками.", en: "{name} opens a garage packed to the roof with empty jars."}
    - {ru: "{name} находит ящик для инструментов. В нём домино.", en: "{name} finds a toolbox. It holds dominoes."}
checkpoint:
  name: {ru: Брошенный пост, en: The empty checkpoint}
  about: {ru: "Каска и рупор: ночью легче прикрывать, пугать и лезть в развалины.", en: "A helmet and a loudhailer: covering, scaring and braving ruins get easier at night."}
  aptitude: defend
  tags: {leader: 1, calm: 1}
  won:
    - {ru: "{name} уходит с поста в каске и с рупором.", en: "{name} leaves the checkpoint with a helmet and a loudhailer."}
    - {ru: "{name} примеряет бронежилет, и он почти впору.", en: "{name} tries on a flak jacket, and it nearly fits."}
    - {ru: "{name} находит на посту свисток и щит.", en: "{name} finds a whistle and a riot shield at the checkpoint."}
    - {ru: "{name} снимает с гвоздя каску и сразу чувствует себя начальством.", en: "{name} takes a helmet off its nail and feels important at once."}
    - {ru: "{name} находит рупор, а в нём ещё живую батарейку.", en: "{name} finds a loudhailer with life left in the battery."}
  lost:
    - {ru: "{name} полчаса ждёт у шлагбаума и уходит ни с чем.", en: "{name} waits half an hour at the barrier and leaves with nothing."}
    - {ru: "{name} находит на посту только разгаданный сканворд.", en: "{name} finds nothing at the checkpoint but a finished crossword."}
    - {ru: "{name} не проходит на пост без пропуска.", en: "{name} cannot get into the checkpoint without a pass."}
    - {ru: "{name} уносит с поста полосатый жезл. Беда по взмаху не останавливается.", en: "{name} takes a traffic baton. Trouble does not pull over for it."}
    - {ru: "{name} вскрывает на посту сейф. Там журнал учёта сейфов.", en: "{name} cracks the checkpoint’s safe. It holds the register of safes."}
