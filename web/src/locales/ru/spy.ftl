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
