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
