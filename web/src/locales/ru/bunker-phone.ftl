bunker-phone-tab-now = Сейчас
bunker-phone-tab-dossier = Дело
bunker-phone-tab-table = Стол
bunker-phone-tab-shelter = Убежище
bunker-phone-tab-chronicle = Хроника

## The sentence on top

bunker-phone-do-briefing = Прочтите сводку и своё дело
bunker-phone-do-duties = Кто за что отвечает? Подтвердите
bunker-phone-do-reveal = Ваш ход: откройте одну карту
bunker-phone-do-listen = Дослушайте и откройте карту
bunker-phone-do-speak = Ваша речь! Следом — { $names }
bunker-phone-do-last-word = Ваша речь закрывает круг!
bunker-phone-do-vote = Обсудите: кому не хватит места?
bunker-phone-do-voice = Кого вытащить к себе наружу?
bunker-phone-do-close = Остались только вы: ваш голос закроет голосование
bunker-phone-do-act = Ваш ход: что делаете этой ночью?
bunker-phone-do-line = Помогать, вредить или искать?
bunker-phone-do-job = Чем займётесь этой ночью?
bunker-phone-do-plan = Голосуйте за общий план
bunker-phone-do-pay = Совет: чем отплатим за помощь?
bunker-phone-do-answer = Совет: что делаем с находкой?
bunker-phone-do-lived = Вы дожили до рассвета. Это победа!
bunker-phone-do-avenged = Убежище пало, как вы и хотели. Это победа!
bunker-phone-do-died = Рассвет наступил без вас
bunker-phone-turn-reveal = Карту открывает { $names }
bunker-phone-turn-after = Слушаем. Следом — { $names }
bunker-phone-turn-night = Ходит { $names }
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
bunker-phone-pick-line = Выбрать линию
bunker-phone-pick-job = Выбрать занятие
bunker-phone-pick-plan = Выбрать план
bunker-phone-pick-scout = В разведку
bunker-phone-pick-council = Выбрать ответ
bunker-phone-change-vote = Изменить голос
bunker-phone-change-voice = Изменить голос
bunker-phone-change-job = Другое занятие
bunker-phone-change-plan = Другой план
bunker-phone-change-council = Изменить голос
bunker-phone-send-reveal = Открыть: { $trait }
bunker-phone-send-vote = Против:
bunker-phone-send-close = Решено, против:
bunker-phone-send-act = Мой ход: { $choice }
bunker-phone-send-line = Беру, и насовсем
bunker-phone-send-job = За дело
bunker-phone-send-plan = Я за этот план
bunker-phone-send-scout = Идти сюда
bunker-phone-send-council = Отдать голос

## Cards and the table

bunker-phone-my-dossier = Ваше дело
bunker-phone-dossier = Дело: { $name }
bunker-phone-card-open = Видят все
bunker-phone-card-hidden = Видите только вы
bunker-phone-legend = Что значат числа
bunker-phone-legend-points = Плюсы и минусы показывают, в каких обязанностях и ночных ходах карта помогает или мешает. Каждое очко меняет шанс на 5%.
bunker-phone-legend-tags = — качество, которое в цене или во вред именно в этой игре. Находка может всё перевернуть.
bunker-phone-legend-hidden = Закрытые карты действуют так же, как открытые.
bunker-phone-by-players = По игрокам
bunker-phone-by-traits = По картам
bunker-phone-by-duties = Кто что умеет
bunker-phone-group-inside = Внутри: { $count } · мест: { $places }
bunker-phone-group-outside = Снаружи: { $count }
bunker-phone-group-dead = Погибли: { $count }
bunker-phone-table-hint = Нажмите на игрока: там всё дело и ваши заметки.
bunker-phone-fitness-hint = По открытым картам. Второй мастер того же дела нужен куда меньше первого.
bunker-phone-nobody-fit = Умельцев пока не видно
bunker-phone-face-down = Карта закрыта
bunker-phone-nothing-open = Все карты закрыты
bunker-phone-hidden-count = Закрыто: { $count }
bunker-phone-worth = Качества
bunker-phone-peeked = Вы подглядели
bunker-phone-peeked-card = Подсмотрено
bunker-phone-peeked-hint = Подсмотренное видите только вы. С тех пор карты могли поменяться.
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
bunker-phone-vital = На рассвете считается вдвое
bunker-phone-vital-duty = Главная обязанность: { $duty }. На рассвете она считается вдвое.
bunker-phone-counts = Что сейчас в цене, а что во вред
bunker-phone-finding-open = Совет ответит на неё после ночи.
bunker-phone-finding-settled = Этот вопрос закрыт.
bunker-phone-search = Найдётся ли оно к концу ночи
bunker-phone-news = Что уже было

## Selection

bunker-phone-circle-explained = Каждый по очереди открывает одну карту и объясняет, чем пригодится. Не выкладывайте всё лучшее сразу.
bunker-phone-lacking = Пока без умельцев: { $duties }.
bunker-phone-queue = Ещё откроют в этом круге
bunker-phone-places-left = Мест: { $places } · лишних: { $leaving }
bunker-phone-next-ballot = Голосуем после круга { $circle }.
bunker-phone-hint-vote = Голос тайный, и его можно менять.
bunker-phone-hint-close = Сразу начнётся подсчёт.
bunker-phone-my-vote = Ваш голос против: { $name }.
bunker-phone-hint-voice = Голос один на всех, ничья не в счёт.
bunker-phone-last-ballot = Последнее голосование
bunker-phone-with-voice = Плюс один голос от изгнанников.
bunker-phone-ties = Ничьих подряд: { $ties }.
bunker-phone-open-cards = Что о ком известно
bunker-phone-yet-to-vote = Ещё думают
bunker-phone-sealed = Дверь задраена

bunker-phone-last-tally = Прошлый подсчёт
bunker-phone-counting = Урна вскрыта…
bunker-phone-leaves = Уходит за дверь
bunker-phone-tie = Ничья
bunker-phone-nobody-leaves = Никто не уходит
bunker-phone-tally-cancel = { $by } отменяет чужой голос. Без голоса остаётся { $target }.
bunker-phone-tally-shield = { $name } за щитом: не в счёт и голоса против, и свой.
bunker-phone-void-cancelled = отменён
bunker-phone-void-own_shield = свой щит
bunker-phone-void-shielded = в щит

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
bunker-phone-power-not-early = Пригодится, когда начнётся отбор.
bunker-phone-power-not-ballot = Только во время голосования.
bunker-phone-power-not-now = Сейчас её не применить.
bunker-phone-power-ask = Применить силу?
bunker-phone-power-whom = Сила одноразовая. На кого её потратить?
bunker-phone-power-what = Сила одноразовая. На какую карту её потратить?
bunker-phone-power-which = Какую из закрытых карт?
bunker-phone-power-once = Сила одноразовая: вернуть её не получится.
bunker-phone-power-yes = Применить
bunker-phone-armed-shield = Ваш щит поднят. Ваш голос не считается
bunker-phone-armed-cancel = Вы отменяете голос: { $name }

## Duties and nights

bunker-phone-duties-explained = Шансы за ночь, по открытым картам.
bunker-phone-duties-step-in = Шансы — по открытым картам. Знаете о себе больше? Беритесь.
bunker-phone-rearranged = { $name } меняет расклад. Всем нужно подтвердить заново.
bunker-phone-my-chance = Ваш шанс: { $chance }%
bunker-phone-my-chance-hint = Если отвечать только вам, с учётом закрытых карт:
bunker-phone-duty-take = Взяться
bunker-phone-duty-leave = Отказаться
bunker-phone-duty-alone = Держится на вас
bunker-phone-damage = Отсек повреждён: { $damage } из 2
bunker-phone-chance = шанс
bunker-phone-odds-total = Итого, считая от { $base }%
bunker-phone-risk-wound = рана { $percent }%
bunker-phone-risk-death = гибель { $percent }%
bunker-phone-use-event =
    Ночь требует
    успехов: { $needed }
bunker-phone-use-task =
    Общее дело
    людей: { $taken } из { $needed }
bunker-phone-use-other =
    Не к месту
    шанс ниже
bunker-phone-calls-for = Ночь требует: { $choice }
bunker-phone-successes = Нужно успехов: { $needed }.
bunker-phone-moves = Кто что выбрал
bunker-phone-thinking = думает…
bunker-phone-nobody-inside = Внутри никого. Ночь принадлежит изгнанникам
bunker-phone-last-night = Как прошла ночь
bunker-phone-good = Успех
bunker-phone-bad = Неудача
bunker-phone-wound = Рана
bunker-phone-death = Гибель
bunker-phone-topic-event = Событие ночи
bunker-phone-topic-task = Общее дело
bunker-phone-topic-haul = Плоды трудов
bunker-phone-topic-duty = Обязанности
bunker-phone-topic-help = Помощь снаружи
bunker-phone-topic-sabotage = Диверсия
bunker-phone-topic-search = Поиск
bunker-phone-topic-refuge = Второе укрытие
bunker-phone-topic-neglect = Нерешённая находка
bunker-phone-helpers = Кто помог
bunker-phone-at-the-door = За дверью: { $names }
bunker-phone-cost = Цена
bunker-phone-cost-passed-on = Платит другая шкала
bunker-phone-gain = Взамен
bunker-phone-duty-lifted = шанс выше
bunker-phone-agreed = Принято
bunker-phone-not-agreed = Всё остаётся как есть
bunker-phone-questions-left = Вопросов после этого: { $count }.

## Exiles

bunker-phone-exile-explained = Игра не кончилась: ночами вы действуете снаружи.
bunker-phone-meanwhile = Тем временем внутри
bunker-phone-camp = Лагерь изгнанников
bunker-phone-camp-open = Кто что затеял
bunker-phone-camp-hint = Это видят только изгнанники: прикройте экран. Есть у вас и свой чат.
bunker-phone-camp-stores = Припасы: { $stock }. Уют в укрытии: { $comfort }.
bunker-phone-camp-survival = Шанс выжить в укрытии: { $chance }%
bunker-phone-no-line = Линии пока нет
bunker-phone-hint-line = Выбор тайный и насовсем. Без крыши над головой до утра не дожить.
bunker-phone-hint-plan = Решает большинство изгнанников. При ничьей легче не станет никому.
bunker-phone-hint-scout = Найденное поможет вам ночью. Вас никто не ждёт.

## Dawn

bunker-phone-dawn-chance = Шанс, что убежище выстоит: { $chance }%
bunker-phone-dawn-why = Шанс был { $chance }%. Почему?
bunker-phone-fates = Судьбы
bunker-phone-fate-lived-shelter = Встречает рассвет в убежище
bunker-phone-fate-lived-refuge = Встречает рассвет во втором укрытии
bunker-phone-fate-died-shelter = Гибнет в убежище
bunker-phone-fate-died-night = Гибнет ночью
bunker-phone-fate-died-refuge = Гибнет во втором укрытии
bunker-phone-fate-died-outside = Гибнет снаружи
bunker-phone-fate-won = Победа
bunker-phone-fate-line-help = Линия: помогать
bunker-phone-fate-line-harm = Линия: вредить
bunker-phone-fate-line-seek = Линия: искать
bunker-phone-fate-chance = Шанс: { $chance }%
bunker-phone-secretly = Втайне
bunker-phone-save = Сохранить хронику
