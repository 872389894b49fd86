- id: flood
  name: {ru: "Всемирный потоп", en: "The Great Flood"}
  story:
    ru: "Дождь обещали до четверга, но не уточнили, до какого. Вода стоит по девятый этаж и прибывает."
    en: "The forecast said rain until Thursday, but not which Thursday. The water is at the ninth floor and rising."
  tags: {swimmer: 2, mechanic: 1, builder: 1, fears_water: -2, gadget: -1}
  duty: repair
  refuge:
    ru: "На шпиле телебашни застрял речной трамвайчик с буфетом."
    en: "A river bus, snack bar and all, is snagged on the television tower."
  endings:
    triumph:
      ru: "Вода уходит. Внутри сухо, тепло и уже спорят, где будет набережная."
      en: "The water falls. Inside it is dry and warm, and they are already arguing about the promenade."
    held:
      ru: "Помпы справились. Носки не высохнут никогда, но это уже мирная проблема."
      en: "The pumps have coped. The socks will never dry, but that is a peacetime problem."
    barely:
      ru: "Рассвет встречают на верхних полках, по очереди вычерпывая воду кружкой."
      en: "They greet the dawn from the top bunks, taking turns to bail with a mug."
    fell:
      ru: "За час до рассвета сдаётся последняя переборка. Убежище переходит к рыбам."
      en: "An hour before dawn the last bulkhead gives. The shelter passes to the fish."
    ruin:
      ru: "Над убежищем ровная вода. На ней покачивается график дежурств."
      en: "The water lies smooth above the shelter. The duty roster bobs on it."
