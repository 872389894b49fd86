bunker-phone-tab-now = Сейчас
bunker-phone-tab-dossier = Дело
bunker-phone-tab-table = Стол
bunker-phone-tab-shelter = Убежище
bunker-phone-tab-chronicle = Хроника

## The sentence on top

bunker-phone-do-briefing = Это ваше дело. Прочтите и никому не показывайте
bunker-phone-do-duties = Кто за что отвечает? Подтвердите
bunker-phone-do-reveal = Ваш ход: откройте одну карту
bunker-phone-do-listen = Дослушайте и откройте карту
bunker-phone-do-speak = Ваша речь! Следом — { $names }
bunker-phone-do-last-word = Ваша речь закрывает круг!
bunker-phone-do-vote = Обсудите: кому не хватит места?
bunker-phone-do-voice = Кого вытащить к себе наружу?
bunker-phone-do-close = Остались только вы: ваш голос закроет голосование
bunker-phone-do-consent = Есть предложение. Вы согласны?
bunker-phone-do-leave = Вас изгнали, но игра для вас не кончилась
bunker-phone-do-act = Ваш ход: что делаете этой ночью?
bunker-phone-do-line = Помогать, вредить или искать?
bunker-phone-do-scout = Пока внутри спорят, сходите в разведку
bunker-phone-do-job = Чем займётесь этой ночью?
bunker-phone-do-plan = Выберите план на эту ночь
bunker-phone-do-pay = Совет: чем отплатим за помощь?
bunker-phone-do-thank = Совет: за помощь отплатить нечем
bunker-phone-do-adjourn = Совет ждёт только вас: выберите и подтвердите
bunker-phone-do-answer = Совет: что делаем с находкой?
bunker-phone-do-lived = Вы дожили до рассвета. Это победа!
bunker-phone-do-avenged = Убежище пало, как вы и хотели. Это победа!
bunker-phone-do-died = Рассвет наступил без вас
bunker-phone-turn-reveal = Карту открывает { $names }
bunker-phone-turn-after = Слушаем. Следом — { $names }
bunker-phone-turn-night = Ходит { $names }
bunker-phone-wait-briefing = Все читают свои дела. Ждём: { $names }
bunker-phone-wait-ballot = Идёт голосование. Ждём: { $names }
bunker-phone-wait-duties = Делят обязанности. Ждём: { $names }
bunker-phone-wait-night = Снаружи ещё решают. Ждём: { $names }
bunker-phone-wait-council = Идёт совет. Ждём: { $names }
bunker-phone-wait-payment = { $options ->
    [1] Совету нечем вам отплатить. Ждём: { $names }
   *[other] Совет решает, чем вам отплатить. Ждём: { $names }
}
bunker-phone-idle-dead = Вы теперь призрак
bunker-phone-idle-dead-hint = Завывайте: чат работает.
bunker-phone-idle-watching = Вы в зрителях
bunker-phone-idle-watching-hint = Сыграете в следующий раз.

bunker-phone-moment-sirens = Тревога!
bunker-phone-moment-circle = Новый круг
bunker-phone-moment-revealed = Карта на столе
bunker-phone-moment-passed = Больше не ждём
bunker-phone-moment-motion = Стол решил
bunker-phone-moment-ballot = Пора голосовать
bunker-phone-moment-power = В ход идёт особая сила
bunker-phone-moment-finding = Об этом никто не знал
bunker-phone-moment-tally = Считаем голоса
bunker-phone-moment-exiled = Дело открывается целиком
bunker-phone-moment-sealed = Отбор окончен
bunker-phone-moment-night_fell = Наступает ночь
bunker-phone-moment-acted = Как прошла ночь
bunker-phone-moment-upshot = Чем кончилась ночь
bunker-phone-moment-decided = Решение совета
bunker-phone-moment-dawned = Светает
bunker-phone-moment-refuge = А тем временем у изгнанников
bunker-phone-moment-fate = Кто встретит утро

## Moves

bunker-phone-ready-briefing = Всё ясно, начинаем
bunker-phone-ready-duties = Меня всё устраивает
bunker-phone-pick-reveal = Выбрать карту
bunker-phone-pick-vote = Кого изгнать?
bunker-phone-pick-voice = Против кого голос?
bunker-phone-pick-act = Выбрать ход
bunker-phone-pick-line = Выбрать линию поведения
bunker-phone-pick-job = Выбрать занятие
bunker-phone-pick-plan = Выбрать план
bunker-phone-pick-scout = В разведку
bunker-phone-pick-council = Выбрать ответ
bunker-phone-change-vote = Изменить голос
bunker-phone-change-voice = Изменить голос
bunker-phone-change-job = Другое занятие
bunker-phone-change-plan = Другой план
bunker-phone-change-council = Изменить голос
bunker-phone-tap-reveal = Нажмите на карту
bunker-phone-tap-vote = Нажмите на игрока
bunker-phone-tap-voice = Нажмите на игрока
bunker-phone-tap-act = Нажмите на ход
bunker-phone-tap-line = Выберите одно из трёх
bunker-phone-tap-council = Нажмите на ответ
bunker-phone-send-reveal = Открыть: { $trait }
bunker-phone-send-vote = Решено, против:
bunker-phone-send-act = Мой ход: { $choice }
bunker-phone-send-line = Беру, и насовсем
bunker-phone-send-council = Решено, отдаю голос
bunker-phone-thank-for-all = Сказать спасибо за всех

## Cards and the table

bunker-phone-dossier = Дело: { $name }
bunker-phone-card-tonight = Этой ночью ещё:
bunker-phone-card-open = Видят все
bunker-phone-card-hidden = Видите только вы
bunker-phone-new-card = У вас новая карта
bunker-phone-new-card-seen = Живём дальше
bunker-phone-card-was = Было
bunker-phone-card-now = Стало
bunker-phone-legend = Что значат числа
bunker-phone-legend-points = Каждое очко меняет шанс на { $point }%. Закрытые карты действуют так же, как открытые.
bunker-phone-legend-duties = Пять обязанностей в убежище. На каждую нужен умелец: этим и торгуйтесь за место.
bunker-phone-legend-choices = Три ночных хода: чинить, идти за запасами, встречать угрозу. Неудача может стоить жизни.
bunker-phone-legend-tags = — качество, которое в цене или во вред именно в этой игре. На двух ваших картах оно считается один раз. Находка может всё перевернуть.
bunker-phone-by-players = По игрокам
bunker-phone-by-traits = По картам
bunker-phone-by-duties = Кто что умеет
bunker-phone-group-inside = Внутри: { $count } · мест: { $places }
bunker-phone-group-outside = Снаружи: { $count }
bunker-phone-group-dead = Погибли: { $count }
bunker-phone-table-hint = Нажмите на игрока: там подробности и ваши заметки.
bunker-phone-fitness-hint = По открытым картам. Второй мастер того же дела нужен куда меньше первого.
bunker-phone-nobody-fit = Умельцев пока не видно
bunker-phone-face-down = Эту карту пока не показывают:
bunker-phone-nothing-open = Все карты закрыты
bunker-phone-more-cards = { $count ->
    [one] и ещё { $count } карта
    [few] и ещё { $count } карты
   *[many] и ещё { $count } карт
}
bunker-phone-in-all = Всего:
bunker-phone-exiles-against = { $names } против
bunker-phone-hidden-count = Закрыто: { $count }
bunker-phone-qualities = Сумма качеств
bunker-phone-peeked = Вы подглядели
bunker-phone-peeked-card = Подсмотрено
bunker-phone-peeked-hint = Это видите только вы. Если карту потом заменят, здесь останется прежняя.
bunker-phone-note = Заметка
bunker-phone-note-hint = Остаётся на этом телефоне
bunker-phone-mark = Пометка для себя
bunker-phone-mark-none = Нет
bunker-phone-mark-keep = Беречь
bunker-phone-mark-drop = Гнать
bunker-phone-is-wounded = Рана
bunker-phone-is-admitted = Снова внутри
bunker-phone-is-megaphone = Двойной голос
bunker-phone-is-protected = Под защитой

## The shelter

bunker-phone-catastrophe = Катастрофа
bunker-phone-places = Мест: { $places } · людей: { $inside }
bunker-phone-briefing = Людей { $inside }, а мест { $places }. Подробности — под вашими картами.
bunker-phone-vital = На рассвете считается вдвое
bunker-phone-vital-duty = Главная обязанность: { $duty }. На рассвете она считается вдвое.
bunker-phone-counts = Что сейчас в цене, а что во вред
bunker-phone-counts-now = Теперь в счёт идёт:
bunker-phone-gauges-explained = Каждое деление — это +{ $level }% к шансу выстоять на рассвете. Обязанности и карты могут перевесить все три шкалы.
bunker-phone-forecast-poor = Прогноз на рассвет плохой, но закрытые карты могут выручить
bunker-phone-forecast-even = Прогноз на рассвет средний: многое решат закрытые карты
bunker-phone-forecast-good = Прогноз на рассвет пока хороший, но закрытые карты могут всё изменить
bunker-phone-forecast-hint = Шанс выстоять, если бы рассвело сейчас. Закрытые карты не в счёт, а они могут изменить его на десятки процентов.
bunker-phone-fallen = Внутри никого не осталось: убежищу не выстоять.
bunker-phone-finding-open = Что с этим делать, совет решит после ночи.
bunker-phone-finding-settled = Этот вопрос закрыт.
bunker-phone-search = Может найтись в конце любой ночи
bunker-phone-news = Что уже было

## Selection

bunker-phone-circle-explained = Каждый по очереди открывает одну карту и объясняет, чем пригодится.
bunker-phone-circle-advice = Не выкладывайте всё лучшее сразу.
bunker-phone-lacking = Обязанности, для которых пока нет умельца: { $duties }.
bunker-phone-queue = Ещё откроют в этом круге
bunker-phone-places-left = Мест: { $places } · лишних: { $leaving }
bunker-phone-next-ballot = Голосуем после круга { $circle }.
bunker-phone-hint-vote = Нажмите, против кого вы. Голос можно менять, а при подсчёте его увидят все.
bunker-phone-hint-close = Сразу после вас подсчёт: передумать не выйдет. Все увидят, против кого вы.
bunker-phone-my-vote = По-вашему, за дверь уходит { $name }. Передумали? Нажмите на другого.
bunker-phone-hint-voice = { $exiles ->
    [1] У вас один голос снаружи: против кого он пойдёт?
   *[other] Голос один на всех изгнанников: решает большинство, ничья не в счёт.
}
bunker-phone-last-ballot = Последнее голосование
bunker-phone-with-voice = Плюс один голос от изгнанников.
bunker-phone-ties = { $ties ->
    [1] В прошлый раз вышла ничья, голосуем заново.
   *[other] Снова ничья, уже { $ties }-я подряд. После третьей можно предложить жребий.
}
bunker-phone-open-cards = Что о ком известно
bunker-phone-yet-to-vote = Ещё думают
bunker-phone-sealed = Дверь задраена

bunker-phone-last-tally = Прошлый подсчёт
bunker-phone-counting = Урна вскрыта…
bunker-phone-summing-up = Совет подводит итог…
bunker-phone-leaves = Уходит за дверь
bunker-phone-tie = Ничья
bunker-phone-nobody-leaves = Никто не уходит
bunker-phone-tally-cancel = { $by } отменяет чужой голос. Без голоса остаётся { $target }.
bunker-phone-void-cancelled = голос отменён
bunker-phone-void-shield = голос сгорел

bunker-phone-propose-hint = Нужно согласие всех, кто внутри. Предлагать можно раз за круг.
bunker-phone-motion-vote = Предложить голосовать
bunker-phone-motion-circle = Предложить ещё круг
bunker-phone-motion-lot = Предложить жребий
bunker-phone-proposes-vote = { $name }: голосуем досрочно?
bunker-phone-proposes-circle = { $name }: ещё один круг?
bunker-phone-proposes-lot = { $name }: бросим жребий?
bunker-phone-agree = Да
bunker-phone-refuse = Нет

bunker-phone-powers = Особые силы
bunker-phone-powers-short = Силы
bunker-phone-powers-count = Особые силы: { $count }
bunker-phone-power-pick = Выбрать
bunker-phone-power-ask = Применить силу?
bunker-phone-power-whom = Сила одноразовая. На кого её потратить?
bunker-phone-power-what = Сила одноразовая. На какую карту её потратить?
bunker-phone-power-which = Какую из закрытых карт?
bunker-phone-power-once = Сила одноразовая: вернуть её не получится.
bunker-phone-power-yes = Применить
bunker-phone-armed-shield = Щит поднят. Ваш голос сгорит, но без него подсчёт не начнётся
bunker-phone-armed-cancel = Вы отменяете голос: { $name }

## Duties and nights

bunker-phone-duties-explained = В отсеках — шансы справиться за ночь, по открытым картам.
bunker-phone-duties-step-in = Шансы — по открытым картам. Знаете о себе больше? Беритесь.
bunker-phone-rearranged = { $name } меняет расклад. Всем нужно подтвердить заново.
bunker-phone-rearranged-left = { $name } выбывает, обязанности переходят другим. Подтвердите заново.
bunker-phone-gear = Снаряжение из разведки: { $count }
bunker-phone-my-chance = С вами: { $chance }%
bunker-phone-true-chance = По вашим картам: { $chance }%
bunker-phone-my-chance-hint = С учётом ваших закрытых карт. Чем больше на вас обязанностей, тем хуже идёт каждая.
bunker-phone-duty-strain = вашим обязанностям { $percent }%
bunker-phone-duty-take = Взяться
bunker-phone-duty-leave = Отказаться
bunker-phone-duty-alone = Держится на вас
bunker-phone-room-hit = Пострадал отсек «{ $room }»
bunker-phone-damage = { $damage ->
    [1] Отсек повреждён
   *[other] Отсек разбит
}
bunker-phone-chance = успех
bunker-phone-odds-total = Итого
bunker-phone-risk-wound = рана { $percent }%
bunker-phone-risk-death = гибель { $percent }%
bunker-phone-use-event =
    Ночь требует
    { $needed ->
        [one] нужен { $needed } успех
       *[few] нужно { $needed } успеха
    }
bunker-phone-use-task =
    Общее дело
    { $needed ->
        [0] людей хватает
        [one] нужен ещё { $needed }
       *[few] нужно ещё { $needed }
    }
bunker-phone-use-task-first =
    Общее дело
    { $needed ->
        [1] нужен человек
        [2] нужны двое
        [3] нужны трое
       *[other] нужно { $needed }
    }
bunker-phone-use-other =
    Не к месту
    { $misfit }% к успеху
bunker-phone-calls-for = Ночь требует: { $choice }
bunker-phone-volunteering = Общему делу хватит того, что вы вызвались: успех не обязателен.
bunker-phone-moves = Кто что выбрал
bunker-phone-thinking = думает…
bunker-phone-last-night = Как прошла ночь
bunker-phone-good = Успех
bunker-phone-bad = Неудача
bunker-phone-wound = Рана
bunker-phone-death = Гибель
bunker-phone-helpers = Кто помог
bunker-phone-who-helped = Кто помог: { $names }
bunker-phone-cost = Цена
bunker-phone-to-someone = кому-то внутри
bunker-phone-gain = Взамен
bunker-phone-gain-wasted = Уже на максимуме
bunker-phone-duty-lifted = успех { $before } → { $after }%
bunker-phone-agreed = Принято
bunker-phone-backed = Голоса за «{ $answer }»
bunker-phone-not-agreed = Всё остаётся как есть
bunker-phone-questions-left = { $count ->
    [one] Впереди ещё один вопрос.
   *[few] Впереди ещё { $count } вопроса.
}

## Exiles

bunker-phone-exile-explained = Игра не кончилась: можно помогать, вредить или искать укрытие.
bunker-phone-meanwhile = Тем временем внутри
bunker-phone-camp = Лагерь изгнанников
bunker-phone-camp-open = Кто что затеял
bunker-phone-camp-news = Нажмите: как прошла ваша ночь
bunker-phone-my-night = Ваша прошлая ночь
bunker-phone-camp-hint = Это видят только изгнанники: прикройте экран. Есть у вас и свой чат.
bunker-phone-camp-stores = Свои припасы: { $stock }. Уют в укрытии: { $comfort }.
bunker-phone-camp-survival = Шанс выжить в укрытии: { $chance }%
bunker-phone-no-line = Линии пока нет
bunker-phone-hint-line = Выбор насовсем. Выжить можно, если впустят обратно или найдётся второе укрытие.
bunker-phone-hint-line-secret = Внутри узнают только имена помощников.
bunker-phone-hint-line-later = Можно подумать до первой ночи.
bunker-phone-hint-job-in-vain = { $seekers ->
    [0] Берите то, что безопаснее.
   *[other] Берите то, что безопаснее. Остальным ещё поможет ваш голос за план.
}
bunker-phone-prospect = успех за ночь { $chance }%
bunker-phone-hint-plan = { $exiles ->
    [1] Снаружи только вы, так что план за вами.
   *[other] Решает большинство изгнанников. При ничьей легче не станет никому.
}
bunker-phone-hint-scout = Повезёт — получите +{ $point }% к похожим ночным занятиям. Игра вас не ждёт: успейте { $phase ->
    [duties] до ночи
   *[other] до следующего подсчёта голосов
}.
bunker-phone-search-step = Шанс найти укрытие: до +{ $percent }%.

## Dawn

bunker-phone-dawn-counting = Выстоит ли убежище? Считаем…
bunker-phone-dawn-why = Шанс выстоять был { $chance }%. Из чего он сложился?
bunker-phone-dawn-why-hint = Обязанности оценены по шансам на успех, а не по тому, как прошли ночи. Остальное — дело случая.
bunker-phone-fates = Судьбы
bunker-phone-fate-lived-shelter = Встречает рассвет в убежище
bunker-phone-fate-lived-refuge = Встречает рассвет во втором укрытии
bunker-phone-fate-died-shelter = Гибнет в убежище
bunker-phone-fate-died-wounded = Гибнет от раны
bunker-phone-fate-died-night = Гибнет ночью
bunker-phone-fate-died-refuge = Гибнет во втором укрытии
bunker-phone-fate-died-outside = Гибнет снаружи
bunker-phone-fate-won = Победа
bunker-phone-fate-avenged = Победа посмертно: убежище пало
bunker-phone-fate-chance = { $where ->
    [shelter] Шанс пережить рану был { $chance }%
   *[refuge] Шанс выжить был { $chance }%
}
bunker-phone-fate-causes = { $signs ->
    [plus] Что помогало:
    [minus] Что мешало:
    [fatal] { bunker-fatal-causes }
   *[both] Что было за и что против:
}
bunker-phone-fate-qualities = Цена качеств одна на всех: что решили катастрофа, убежище и находки, то в силе и за дверью.
bunker-phone-secretly = Втайне
bunker-phone-last-chronicle = Хроника: { $catastrophe }
bunker-phone-save = Сохранить хронику

bs-sirens = Внимание всем!
bs-shelter = Убежище
bs-vital = На рассвете считается вдвое: { $duty }
bs-places-for = { $places ->
    [one] место
    [few] места
   *[other] мест
}
bs-players = а вас — { $players }
bs-counts = В счёт идёт
bs-and-more = и ещё
bs-out-of = { $count } из { $of }

bs-hint-briefing = Прочтите своё дело в телефоне и нажмите «Всё ясно»
bs-hint-reveal = Открывайте по одной карте и объясняйте, зачем вы нужны убежищу
bs-hint-ballot = { $inARow ->
    [1] Спорьте вслух, голосуйте в телефоне. У кого больше всех голосов, тот уходит
   *[other] Голосований подряд: { $inARow }. В каждом уходит тот, у кого больше голосов
}
bs-hint-tie = В прошлый раз вышла ничья. Договоритесь, кому уйти, и голосуйте снова
bs-hint-voice = Уйдёт ещё один, и дверь закроют. Изгнанники вместе добавляют один голос
bs-hint-tally = Сначала голоса, потом отмены и щиты
bs-hint-exile = За дверью игра продолжается
bs-hint-off-duty = Кто спит, тот без обязанностей и отсеку не помогает. Поделите и подтвердите.
bs-hint-duties = Поделите обязанности и подтвердите. Эти шансы важны и ночью, и на рассвете.
bs-hint-night = Ходите по очереди. Что важнее: событие ночи или общее дело?
bs-hint-exiles = Внутри ходы сделаны. За дверью ещё решают
bs-hint-deserted = За дверью выбирают занятия и общий план
bs-hint-report = Вот как проходит эта ночь
bs-hint-payment = Этой ночью убежищу помогли снаружи. За дверью ждут ответа
bs-hint-decided = Совет подводит итог
bs-hint-neglect = Скоро рассвет, и пора платить за то, что не решили
bs-hint-council = Голосуем открыто. У каждого ответа своя цена

bs-last-ballot = Последнее голосование
bs-schedule = Круги и голосования до закрытия двери
bs-places = Мест
bs-too-many = Лишних
bs-outside = За дверью
bs-turn = Сейчас ходит
bs-voted = Голос отдан
bs-best = Пока лучше всех: { $duty }
bs-megaphone = Двойной голос
bs-protected = Под защитой
bs-for-cards = за { $count } { $count ->
        [few] карты
       *[many] карт
    }
bs-more-cards = Ещё карт:
bs-until-ballot = { $circles ->
    [1] После него — голосование
    [few] До голосования { $circles } круга
   *[other] До голосования { $circles } кругов
}
bs-starts = Начинает
bs-picks = Выбирает карту
bs-opens = Открывает карту
bs-speaks = Держит речь
bs-next = Дальше
bs-ballot-next = Дослушаем — и голосуем
bs-proposes-vote = { $name } предлагает голосовать досрочно.
bs-proposes-circle = { $name } предлагает ещё один круг.
bs-proposes-lot = { $name } предлагает бросить жребий.
bs-unanswered = Ждём ответа
bs-power = Особая сила
bs-from-now-on = Что это меняет
bs-finding-later = Что с этим делать, решит совет после ночи

bs-tally = Подсчёт голосов
bs-votes-against = { $weight ->
    [1] { $name }:
   *[other] { $name }, в мегафон:
} «Пусть уйдёт { $target }»
bs-cancels = { $name } отменяет чужой голос. Без голоса: { $target }
bs-void = Не в счёт
bs-verdict-exile = Решено: уходит { $name }
bs-verdict-tie = Ничья, никто не уходит. Голосуем заново
bs-verdict-circle = Ничья, никто не уходит. Ещё круг — и голосуем заново
bs-exile = Изгнание
bs-by-lot = По жребию
bs-sealed = Дверь задраена
bs-nights-ahead = До рассвета три ночи

bs-search = Поиск: { $percent }%
bs-refuge-found = Укрытие есть
bs-threatened = Под угрозой
bs-damage = { $damage ->
    [1] Повреждение
   *[other] Разгром
}
bs-patched = Залатано
bs-duty-chance = успех
bs-off-duty = Без обязанностей
bs-order = Очередь ходов
bs-calls-for = Ночь требует:
bs-event = Событие: { $kind }
bs-volunteers = { $count ->
    [0] Добровольцев хватает
    [1] Нужен доброволец
   *[other] Нужно { $count } добровольца
}
bs-third-choice = Ночь просит другого: шанс { $percent }%. За успех:
bs-volunteer = доброволец
bs-attempt-fix = { $turn ->
    [1] Так, эта деталь, кажется, лишняя…
    [2] Изолента наготове. Все отходят подальше…
    [3] Инструкция прочитана. По диагонали…
    [4] Красный провод или синий?..
    [5] Сейчас надо стукнуть. Знать бы куда…
    [6] Руки помнят. Правда, не это…
   *[other] Ключ скрипит, трубы гудят…
}
bs-attempt-gather = { $turn ->
    [1] Мешок пуст, фонарь мигает…
    [2] Шаг за дверь, ещё шаг. Пока тихо…
    [3] Авоська наготове…
    [4] Где-то тут оно было…
    [5] Главное — не шуршать…
    [6] Туда и сразу обратно…
   *[other] В темноте что-то есть. Хорошо бы съедобное…
}
bs-attempt-defend = { $turn ->
    [1] Рукава засучены, отступать некуда…
    [2] Глубокий вдох, грозный вид…
    [3] Швабра наперевес…
    [4] Колени дрожат, но в ногу…
    [5] Главное — не моргнуть…
    [6] Считаем до трёх. Два с половиной…
   *[other] Кто-то приближается. И вряд ли за солью…
}
bs-success = Успех
bs-failure = Неудача
bs-wound = Рана
bs-death = Гибель
bs-moved-on = Идём дальше

bs-how-to-pay = { $options ->
    [1] За помощь отплатить нечем
   *[other] Чем отплатить за помощь?
}
bs-admit = Впустить
bs-pay-admit = Одного, на свободное место
bs-pay-supplies = Изгнанникам будет легче выжить
bs-pay-nothing = Доброе слово через дверь, бесплатно
bs-carried = Принято
bs-full = уже предел
bs-duty-odds = { $duty }: шанс
bs-no-agreement = Согласия нет

bs-reckoning = Выстоит ли убежище?
bs-still-counting = Считаем…
bs-other-reasons = { $count ->
    [one] Ещё { $count } причина, в сумме
    [few] Ещё { $count } причины, в сумме
   *[many] Ещё { $count } причин, в сумме
}
bs-chance-to-hold = Шанс выстоять
bs-chance-was = шанс { $percent }%
bs-odds-were = Шанс выстоять был { $percent }%
bs-hint-dawn = Все дела и хроника — в телефоне
bs-where-shelter = В убежище
bs-where-night = Не дождавшись утра
bs-where-refuge = Во втором укрытии
bs-where-outside = Под открытым небом
bs-lived = Встречает утро
bs-won = Победа
bs-won-anyway = Зато победа
bs-won-dead = Посмертно — за вредительство

bunker-title = Бункер
bunker-about = Мир кончился, а мест в убежище на всех не хватит. Докажите, что вы нужны, и доживите до рассвета.
bunker-howto-1-title = Откройте карты
bunker-howto-1 = В деле девять карт. Открывайте по одной и убеждайте, что без вас никак.
bunker-howto-2-title = Мест мало
bunker-howto-2 = Голосуйте, кому остаться за дверью. Изгнанники продолжают играть.
bunker-howto-3-title = Три ночи
bunker-howto-3 = Внутри берегут убежище, снаружи строят планы. Рассвет покажет, кто жив.

bunker-profession = Профессия
bunker-health = Здоровье
bunker-skill = Навык
bunker-phobia = Фобия
bunker-baggage = Багаж
bunker-secret = Секрет
bunker-bio = Биоданные
bunker-build = Телосложение
bunker-orientation = Ориентация
bunker-temperament = Темперамент

bunker-provisions = Провизия
bunker-repair = Ремонт
bunker-medicine = Медицина
bunker-defence = Оборона
bunker-future = Будущее

bunker-fix = Действие
bunker-gather = Сбор
bunker-defend = Отпор

bunker-supplies = Запасы
bunker-safety = Безопасность
bunker-morale = Настроение
bunker-gauge-level = { $gauge }: { $level } из { $top }

bunker-help = Помогать
bunker-harm = Вредить
bunker-seek = Искать
bunker-line-help = Линия: помогать
bunker-line-harm = Линия: вредить
bunker-line-seek = Линия: искать

bunker-kind-attack = Нападение
bunker-kind-breakdown = Поломка
bunker-kind-find = Добыча

bunker-grade-triumph = Новый мир
bunker-grade-held = Убежище выстояло
bunker-grade-barely = Еле выстояли
bunker-grade-fell = Убежище пало
bunker-grade-ruin = Убежища больше нет

bunker-phase-briefing = Тревога
bunker-phase-reveal = Круг { $circle }
bunker-phase-ballot = Голосование
bunker-phase-duties = Обязанности
bunker-phase-night = Ночь { $night }
bunker-phase-council = Совет
bunker-phase-dawn = Рассвет

bunker-voice = Голос снаружи
bunker-finding = Находка
bunker-scarlet = Алая карта
bunker-task = Общее дело
bunker-refuge = Второе укрытие
bunker-silence = Тишина
bunker-deserted = Внутри никого. Ночь принадлежит изгнанникам
bunker-nobody-left = Внутри никого не осталось
bunker-base-and-the-rest = Исходный шанс и прочее
bunker-shielded = { $name } за щитом: голоса против сгорают, и свой тоже
bunker-protected = { $name } под защитой: голоса против сгорают
bunker-odds-floor = Ниже { $chance }% шанс не падает
bunker-odds-ceiling = Выше { $chance }% не бывает
bunker-odds-base = Исходный шанс
bunker-fatal-causes = Что снижало шанс на успех в роковую ночь:
bunker-helped = польза
bunker-hindered = помеха
bunker-all-the-rest = Всё остальное
bunker-winners = { $count ->
    [0] Победителей нет
    [1] Побеждает
   *[other] Побеждают
}

bunker-topic-event = Событие ночи
bunker-topic-task = { bunker-task }
bunker-topic-haul = Плоды трудов
bunker-topic-duty = Обязанности
bunker-topic-help = Помощь снаружи
bunker-topic-sabotage = Диверсия
bunker-topic-search = Поиск
bunker-topic-quiet = Вести из-за двери
bunker-topic-refuge = { bunker-refuge }
bunker-topic-neglect = Нерешённая находка

bunker-auto = Авто
bunker-set-places = Мест в убежище
bunker-set-places-hint = Авто — половина игроков
bunker-set-pace = Отбор
bunker-set-pace-auto-hint = До семи кругов, а от десяти игроков — четыре
bunker-set-pace-full = Полный
bunker-set-pace-full-hint = До семи кругов: есть время поспорить
bunker-set-pace-short = Короткий
bunker-set-pace-short-hint = Четыре круга: больше тайн, меньше слов
bunker-set-speech = Время на речь
bunker-set-speech-hint = Авто — без часов, а от десяти игроков 20 секунд. Часы только подсказывают
bunker-set-speech-seconds = { $seconds ->
    [0] Нет
   *[other] { $seconds } с
}
bunker-set-gentle = Мягкий режим
bunker-set-gentle-hint = Для детей и коллег: без взрослых карт, темперамент вместо ориентации

bunker-successes = { $count ->
    [one] Нужен { $count } успех, иначе:
    [few] Нужно { $count } успеха, иначе:
   *[other] Нужно { $count } успехов, иначе:
}
bunker-if-enough = Если хватит:
bunker-if-enough-volunteer = Если добровольцев хватит:
bunker-or-else = Иначе:
bunker-cost-passed-on = Шкала «{ $gauge }» на нуле: тратим { $payer }.
bunker-cost-evens-out = Столько же этот ответ и возвращает, так что ничего не изменится.
bunker-cost-in-blood = Все шкалы на нуле: платим здоровьем.
bunker-and-room = и пострадает отсек «{ $room }»

app-name = Игротека
other-language = English
close = Закрыть
cancel = Отмена
less = Меньше
more = Больше
list-and = { $first } и { $last }
list-more = { $first } и ещё { $count }
no-connection = Нет связи с игрой. Проверьте Wi-Fi.
reconnecting = Связь пропала. Подключаемся…
awaited = Ждём:
waiting-for = Ждём: { $names }
howto = Правила вкратце
howto-skip = Пропустить
howto-next = Дальше
howto-again = Сначала
howto-done = Понятно
rules = Правила целиком

motto = Один экран, телефоны и хорошая компания
credits = Значки: game-icons.net, CC BY 3.0
new-room = Собрать компанию
new-room-phone = Играть без общего экрана
new-room-screen = Открыть здесь общий экран
resume-room = Вернуться в { $code }
join-title = Вас уже ждут?
join-code = Код комнаты
join-name = Ваше имя
join = Войти
just-watch = Я только посмотрю
claim-seat = Это я, верните место
code-is-six-digits = В коде комнаты шесть цифр. Он есть на общем экране и у ведущего.

play-here = Играть здесь
sound-on = Включить звук
test-sound = Проверить звук
full-screen = Во весь экран
lobby-empty = Доставайте телефоны: кто войдёт первым, тот и ведущий
lobby-choosing = { $name } выбирает игру
lobby-starting = Старт даёт { $name }
lobby-claim = { $name } стучится с другого телефона
lobby-host-choose = Вы ведёте вечер. Выберите игру
lobby-host-ready = На столе «{ $game }». Все в сборе?
lobby-hint-host = Нажмите на коробку
lobby-hint-guest = Что в коробке? Нажмите на неё
your-pawn = Ваша фишка на весь вечер
games = Игры
picked = Выбрано
start = Начать игру
game-settings = Настройки партии
packs = Наборы
box-players = { $least }–{ $most } игроков
box-minutes = около { $minutes } мин
pack-size = { $size } { $size ->
    [one] карта
    [few] карты
   *[many] карт
}

help-title = Не получается войти?
help-network = Телефон и компьютер должны быть в одной сети.
help-mobile = Отключите на телефоне мобильный интернет.
help-vpn = Выключите на телефоне VPN.
help-guest = Гостевой Wi-Fi не годится: раздайте сеть с телефона.
help-firewall = Разрешите Python в брандмауэре компьютера.
help-address = Есть под кодом «Другой адрес»? Попробуйте его.

evening = Вечер
evening-title = За вечер: { $games } { $games ->
    [one] игра
    [few] игры
   *[many] игр
}
evening-played = { $played } { $played ->
    [one] игра
    [few] игры
   *[many] игр
}
award-counted = { $about } ({ $count } { $count ->
    [few] раза
   *[many] раз
})
evening-wins = Побед
evening-won = { $games }. Победы: { $won }
evening-won-at = { $count ->
    [1] { $game }
   *[other] { $game } ×{ $count }
}

own-pack = Свой набор
own-list = Список
own-file = Из файла
own-template = Шаблон
own-check = Проверить
own-back = Назад
own-add = Добавить
own-name = Название
own-default-name = Наш набор
own-use = Как играем
own-mixed = Вперемешку
own-mixed-hint = Вместе с наборами, которые уже включены
own-alone = Только этот набор
own-alone-hint = Чего не хватит, доберём из коробки
own-download = Скачать
own-delete = Удалить
own-delete-title = Удалить «{ $name }»?
own-delete-text = Если набор ещё пригодится, сначала скачайте его.

own-spy-hint = Вставьте список: в каждой строке локация, после двоеточия — роли. Или выберите файл: текст, CSV, Excel. Где ролей нет, все, кроме шпиона, будут просто мирными жителями.
own-spy-example =
    Наш офис: директор, бухгалтер, стажёр
    Дача: сосед, рыбак, кот
    Лифт
own-spy-size = { $size } { $size ->
        [one] локация
        [few] локации
       *[many] локаций
    }

own-bunker-hint = Вставьте список: заголовок вроде «Профессия», а под ним карты, по одной в строке. Или выберите файл: текст, CSV, Excel.
own-bunker-example =
    Профессия:
    Наш сисадмин
    Бариста с третьего этажа
    Багаж:
    Фикус из приёмной
own-bunker-size = { $size } { $size ->
        [one] карта
        [few] карты
       *[many] карт
    }
bunker-own-hint = Козырять в споре можно любой картой, а на шансы влияют только отмеченные. Нажмите на карту и отметьте, чему она помогает или мешает.
bunker-own-duties = Обязанности
bunker-own-no-duties = Не отмечена: только для спора
bunker-own-hurts = Мешает
bunker-own-neutral = Никак
bunker-own-helps = Помогает
bunker-own-done = Готово

guest = Гость
guests = Гости
host = ведёт вечер
bot = бот
offline = не в сети
sitting-out = пропускает игру
spectator = Зритель
room-code = Комната { $code }
menu = Меню
settings = Настройки
room-gone = Этой комнаты больше нет. Войдите в другую или соберите свою.
seat-gone = Это место больше не ваше: его освободили или заняли с другого телефона.

pause = Пауза
resume = Продолжить
paused-prompt = Пауза. Часы стоят, ходы подождут
paused-why = Часы стоят. Ставьте чайник.
paused-host = продолжит игру со своего телефона
host-absent = Ведущий пропал со связи. Займите его место с телефона
host-missing = { $names } не в сети. Можно войти с другого телефона под тем же именем
awaited-offline = { $names } не в сети, а мы ждём. { $count ->
    [1] Проверьте телефон
   *[other] Проверьте телефоны
}
latecomer = { $name } теперь с нами. Добро пожаловать!
skip-beat = Пропустить сцену
move-on = Не ждать
move-on-ask = Играть дальше, не дожидаясь?
move-on-why = Ждём: { $names }.
move-on-yes = Дальше
play-again = Ещё раз
host-decides = Во что играем дальше, решает { $name }
to-lobby = К играм
to-lobby-ask = Прервать партию?
to-lobby-why = Она пропадёт, а гости останутся на местах.
to-lobby-yes = Прервать партию

take-over = Стать ведущим
take-over-ask = Стать ведущим?
take-over-why = Телефон ведущего давно молчит. Управление комнатой перейдёт к вам.
take-over-yes = Беру
manage = Действия: { $name }
add-bot = Позвать бота
hand-over = Сделать ведущим
hand-over-ask = Передать комнату?
hand-over-why = Новый ведущий — { $name }. Вы остаётесь игроком.
hand-over-yes = Передать
remove = Убрать из комнаты
remove-ask = Убрать игрока?
remove-why = { $name } теряет место и выходит из игры.
remove-yes = Убрать
sit-out = Пропустить игру
sit-out-hint = Место остаётся за вами
sit-out-ask = Выйти из партии?
sit-out-why = Ваши карты выйдут из игры, а место в комнате останется.
leave = Уйти из комнаты
leave-ask = Уйти насовсем?
leave-why = Ваше место за столом освободится.
leave-yes = Уйти
take-a-seat = Сесть за стол

claim-title = Кто-то просит место
claim-asks = { $name } возвращается с другого телефона? Сверьте число на нём:
claim-yours = Ваше место просят с другого телефона. Если это не вы, откажите.
claim-approve = Впустить
claim-deny = Отказать
claim-waiting = Ждём подтверждения
claim-denied = Место не отдали. Попросите ещё раз или войдите под другим именем.

screen-sound = Общий экран
sound = Звук
volume = Громкость
narration = Голос рассказчика
narration-hint = Если браузер экрана умеет говорить
sound-needs-click = Щёлкните, чтобы включить звук
door = Вход
lock = Запереть комнату
lock-hint = Новые гости не войдут
hide-code = Спрятать код
hide-code-hint = Для стримов и чужих глаз

invite = Позвать гостей
invite-title = Зовите гостей
invite-qr = QR-код для входа в комнату
invite-or = Камерой или по адресу
way-in = код
invite-other = Другой адрес
invite-locked = Комната заперта
invite-hidden = Код спрятан
invite-ask-host = Хотите войти? Спросите ведущего.
invite-screen = Есть телевизор или ноутбук? Откройте на нём { $address }

chat = Чат
chat-empty = Пока тихо. Подозрительно тихо.
chat-message = Сообщение
chat-message-all = Сообщение всем
chat-message-exiles = Сообщение изгнанникам
chat-send = Отправить
chat-to = Кому
channel-all = Всем
channel-exiles = Изгнанникам

reactions = Реакции
reaction-laugh = Смешно
reaction-applause = Браво
reaction-love = Любовь
reaction-shock = Ужас
reaction-doubt = Не верю
reaction-boo = Помидор

spy-title = Шпион
spy-if-someone-leaves = Когда уходит участник, начатый раунд пересдают без очков.
spy-about = Все знают, где находятся. Кроме одного. Задавайте вопросы и ищите того, кто выкручивается.
spy-howto-1-title = Один не в курсе
spy-howto-1 = У всех мирных на карточке одна локация и своя роль. У шпиона — ничего.
spy-howto-2-title = Спрашивайте
spy-howto-2 = По очереди задавайте вопросы. Отвечайте так, чтобы поняли свои, но не шпион.
spy-howto-3-title = Кто кого
spy-howto-3 = Мирным нужно уличить шпиона единогласно. Ему — уцелеть или угадать локацию.

spy-set-rounds = Раундов
spy-set-length = Время раунда
spy-set-length-hint = «Авто» — это от 5 до 8 минут, по числу игроков
spy-set-length-auto = Авто
spy-set-two = Два шпиона
spy-set-two-hint = Домашнее правило, от 7 игроков. Друг друга они не знают
spy-house-rule = Домашнее правило: два шпиона

spy-spy = Шпион
spy-spies = { $spies ->
    [1] Шпион
   *[other] Шпионы
}
spy-civilian = Мирный житель
spy-location = Локация
spy-locations = Локации
spy-role = Роль
spy-top-secret = Совершенно секретно
spy-stand-in = молчаливый статист
spy-round = Раунд { $round }
spy-round-of = Раунд { $round } из { $rounds }
spy-total = Всего:
spy-points = { $points } { $points ->
    [one] очко
    [few] очка
   *[many] очков
}
spy-points-each = по { $points } { $points ->
    [one] очку
    [few] очка
   *[many] очков
}

## Phases, and the line that explains each

spy-phase-deal = Инструктаж
spy-phase-short = Перерыв
spy-phase-talk = Допрос
spy-phase-vote = Обвинение
spy-phase-final = Финальное голосование
spy-phase-result = Итоги
spy-phase-over = Дело закрыто
spy-line-deal = Загляните в карточку на телефоне — так, чтобы не видел сосед.
spy-line-short = { $needed ->
    [1] Нужен ещё один игрок: вдвоём шпиона не ищут.
   *[other] Не хватает игроков: { $needed }. Играют хотя бы втроём.
}
spy-line-opening = Первый вопрос задаёт { $asker }, дальше — по номерам.
spy-line-talk = Спрашивайте по кругу. Обвинить можно один раз.
spy-line-hurry = Последние секунды! Обвиняйте сейчас — или ждите финала.
spy-line-vote = { $against ->
    [1] Все «да» — арест. Одно «нет» — и игра идёт дальше.
   *[other] Два «нет» — и игра идёт дальше. Иначе арест.
}
spy-line-final = Обвиняйте или пасуйте. Шпион ещё может угадать.
spy-line-again = Ход был у всех. Обвиняйте, или ведущий закончит поиски.
spy-line-result = Гриф снят: роли, очки за раунд и общий счёт.
spy-line-over = { $count ->
    [1] Побеждает { $names }
   *[other] Победу делят { $names }
}

spy-short-stamp = Требуются агенты
spy-short-how = Позовите друга или бота — и игра продолжится. Очки не пропадут.
spy-wanted = { $spies ->
    [1] Разыскивается шпион
   *[other] Разыскиваются двое
}
spy-is-ready = карточка прочитана
spy-first-question = Первый вопрос
spy-spent = обвинение потрачено
spy-names-suspect = Сейчас ходит
spy-accuser = Обвиняет
spy-suspect = Под подозрением
spy-is-it = Это шпион?
spy-clock-stopped = Часы стоят
spy-vote-in_favour = Да
spy-vote-against = Нет
spy-vote-passed = Пропуск
spy-vote-awaited = думает…

## Beats

spy-dealt = Из Центра пришли конверты
spy-dealt-again = Состав изменился: пересдача без очков
spy-talk-began = Конверты вскрыты
spy-clock-runs = Время пошло
spy-time-up = Время вышло
spy-among-us = Всё ещё среди нас
spy-moved-on = { $host } торопит события
spy-moved-on-stamp = Идём дальше
spy-not-awaited = Больше не ждём
spy-still-in = Из игры никто не выбывает
spy-search-ended = Поиски прекращены
spy-signed = Подпись ведущего
spy-without-turn = { $count ->
    [0] Ход был у каждого.
    [one] Без хода остаётся { $count } игрок.
    [few] Без хода остаются { $count } игрока.
   *[many] Без хода остаются { $count } игроков.
}
spy-at-large = Может идти
spy-nobody-caught = Никто не пойман
spy-accused = Всем оставаться на местах
spy-to-the-vote = Голосуем
spy-counting = Считаем голоса
spy-acquitted = Обвинение снято
spy-arrested = Ордер подписан
spy-too-few-voters = Голосовать некому
spy-withdrawn = Обвинение отозвано
spy-refunded = Сохраняет попытку
spy-guessed = Шпион выходит из тени
spy-guess = Версия шпиона
spy-checking = Ва-банк
spy-comparing = Сверяем с делом
spy-unmasked = Снимаем гриф
spy-prisoner = Под арестом
spy-spy-at-large = Шпион на свободе
spy-match-over = Центр подводит итоги

## The result

spy-ending-caught = Шпион пойман
spy-ending-wrong_guess = Шпион промахнулся
spy-ending-guessed = Локация раскрыта
spy-ending-framed = Взяли не того
spy-ending-escaped = { $spies ->
    [1] Шпион ушёл
   *[other] Шпионы ушли
}
spy-won-civilians = Победа мирных
spy-won-spy = { $spies ->
    [1] Победа шпиона
   *[other] Победа шпионов
}
spy-why-caught = Чутьё не подвело: под арестом шпион.
spy-why-wrong_guess = Версия «{ $guess }» не подтвердилась.
spy-why-guessed = Локация вычислена: кто-то много болтал.
spy-why-framed = { $suspect } идёт под арест ни за что.
spy-why-escaped = Поиски кончились, а под арестом никого.
spy-for-caught = каждому мирному за поимку
spy-for-began_vote = за верное обвинение: { $name }
spy-for-wrong_guess = каждому мирному: тайна сохранена
spy-for-guessed = { spy-to-spies } за локацию
spy-for-framed = { spy-to-spies } за чужой арест
spy-for-escaped = { spy-to-spies } за выдержку
spy-to-spies = { $spies ->
    [1] шпиону
   *[other] каждому шпиону
}
spy-winners = Победа
spy-agents = { $count } { $count ->
    [one] агент
    [few] агента
   *[many] агентов
}

## The phone

spy-tab-case = Дело
spy-tab-players = Игроки
spy-tab-notebook = Блокнот
spy-prompt-look = Прочтите карточку и никому её не показывайте
spy-prompt-talk = Спрашивайте вслух и следите за ответами
spy-prompt-hurry = Время на исходе. Решайтесь!
spy-prompt-watch = Идёт допрос. Попробуйте вычислить шпиона
spy-prompt-suspect = Обвиняют вас. Самое время оправдываться
spy-prompt-vote = { $suspect } — шпион? Голосуйте
spy-prompt-turn = Время вышло. Ваш ход: обвиняйте или пасуйте
spy-prompt-search = Время вышло. Ходит { $name }
spy-prompt-again-turn = Снова ваш ход: обвиняйте или пасуйте
spy-prompt-again-host = Ход был у всех, поиски можно закончить. Ходит { $name }
spy-prompt-again-other = Ещё круг обвинений. Ходит { $name }
spy-my-gain = { $gain ->
    [0] Раунд окончен.
   *[other] Вам +{ $gain }.
}
spy-prompt-next = { spy-my-gain } Обсудите — и ведите дальше
spy-prompt-result = { spy-my-gain } Дальше ведёт { $name }
spy-prompt-joining = Раунд окончен. В следующем играете и вы
spy-prompt-no-seat = Раунд окончен. Свободных мест пока нет
spy-prompt-won = { $count ->
    [1] Победа ваша! Центр вами гордится
   *[other] Вы среди победителей! Центр вами гордится
}
spy-prompt-beat = Внимание: срочное донесение
spy-latecomer = Этот раунд идёт без вас. Карточку получите при новой раздаче, если за столом будет место.
spy-latecomer-last = Это последний раунд, и он идёт без вас. Сыграете в следующей партии.
spy-spectator = Вы наблюдаете со стороны. Локацию и шпиона узнаете вместе со всеми.

spy-card-hold = Держите, чтобы прочесть
spy-card-eat = По прочтении съесть
spy-card-speak = Озвучить карточку: лучше в наушниках
spy-card-spoken = Локация: { $place }. Роль: { $role }.
spy-card-no-place = Не установлена
spy-card-spy = Шпион, делает вид, что в курсе
spy-card-no-role = Мирный житель, здесь по делу

spy-cross-locations = Вычёркивайте: это видите только вы.
spy-cross-players = Спрашивают по номерам. Кому верите, тех вычёркивайте: никто не увидит.
spy-idea = Что бы спросить
spy-idea-next = Другой вопрос
spy-notes = Заметки
spy-notes-hint = Заметки. Видите только вы

spy-ready = Всё ясно
spy-pass = Пас
spy-next-round = Следующий раунд
spy-to-podium = К награждению
spy-accuse = Обвинить
spy-accuse-whom = Кто шпион?
spy-accuse-why = Часы встанут. Обвинить можно один раз за допрос.
spy-accuse-final = Арест мирного принесёт победу шпиону.
spy-accuse-yes = Обвиняю
spy-name-it = Назвать локацию
spy-name-if-spy = если вы шпион
spy-name-where = Где мы?
spy-name-hint = Ход шпиона: одна попытка, и раунд окончен. Кнопка есть у всех — для маскировки.
spy-name-yes = Называю
spy-name-not-yours = Это ход шпиона. Никто ничего не заметил.
spy-end-search = Закончить поиски
spy-end-search-ask = Закончить поиски?
spy-end-search-why = Раунд достанется шпиону.
spy-end-search-yes = Закончить
