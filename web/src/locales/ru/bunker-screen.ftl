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
