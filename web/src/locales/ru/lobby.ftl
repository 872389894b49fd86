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
