# Where an early exile may look for gear. A success gives a point to every job of the same aptitude.
market:
  name: {ru: Рынок, en: The market}
  about: {ru: "Сумка и фонарь: легче добывать, красть и прочёсывать.", en: "A bag and a torch: fetching, stealing and combing get easier."}
  aptitude: gather
  tags: {talker: 1, sneaky: 1}
  won: {ru: "{name} возвращается с рынка с клетчатой сумкой на колёсиках.", en: "{name} comes back from the market with a tartan shopping trolley."}
  lost: {ru: "{name} находит на рынке только табличку «Ушла на 5 минут».", en: "{name} finds nothing at the market but a sign: “Back in 5 minutes”."}
garages:
  name: {ru: Гаражи, en: The garages}
  about: {ru: "Инструмент: легче латать, ломать и ловить эфир.", en: "Tools: patching, wrecking and radio work get easier."}
  aptitude: fix
  tags: {mechanic: 1, strong: 1}
  won: {ru: "{name} находит в гаражах всё, что тридцать лет могло пригодиться.", en: "{name} finds everything that might have come in handy for thirty years."}
  lost: {ru: "{name} вскрывает гараж, а там только лыжа.", en: "{name} breaks into a garage and finds one ski."}
checkpoint:
  name: {ru: Брошенный пост, en: The empty checkpoint}
  about: {ru: "Каска и рупор: легче прикрывать, пугать и лезть в развалины.", en: "A helmet and a loudhailer: covering, scaring and braving ruins get easier."}
  aptitude: defend
  tags: {leader: 1, calm: 1}
  won: {ru: "{name} уходит с поста в каске и с рупором.", en: "{name} leaves the checkpoint with a helmet and a loudhailer."}
  lost: {ru: "{name} полчаса ждёт у шлагбаума и уходит ни с чем.", en: "{name} waits half an hour at the barrier and leaves with nothing."}
