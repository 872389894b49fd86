- id: noise_sensor
  title: {ru: "Датчик тишины", en: "The silence sensor"}
  story:
    ru: "Вентиляция отключается, если в убежище тихо: автоматика решает, что все ушли. Храп теперь на вес золота."
    en: "The air shuts off whenever it is quiet: the system decides everyone has left. Snoring is now worth gold."
  tags: {loud: 2, sneaky: -1}
  question: {ru: "Что делать с датчиком?", en: "What about the sensor?"}
  answers:
    - text: {ru: "Выдрать вместе с проводкой", en: "Rip it out, wiring and all"}
      result:
        ru: "Вместе с датчиком отключилась сигнализация. Зато все выспались."
        en: "The alarm died with the sensor. Still, everyone gets some sleep."
      cost: safety
      gain: morale
    - text: {ru: "Петь по очереди всю ночь", en: "Sing in shifts all night"}
      result:
        ru: "Репертуар кончился к двум часам, зато на посту теперь никто не спит."
        en: "The songs run out by two, but nobody sleeps on watch any more."
      cost: morale
      gain: defence
  neglect:
    ru: "Под утро все замолчали одновременно, и вентиляция этим воспользовалась."
    en: "Towards morning everyone fell silent at once, and the ventilation took its chance."
