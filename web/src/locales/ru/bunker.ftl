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
