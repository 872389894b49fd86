# The key is the error's code, which programs rely on.
bad_request:
  kind: malformed
  ru: "Запрос составлен неверно: {cause}"
  en: "The request is malformed: {cause}"
too_deep:
  kind: malformed
  ru: В запросе слишком много уровней вложенности.
  en: The request is nested too deeply.
too_large:
  kind: too_large
  ru: Запрос слишком большой.
  en: The request is too large.
no_such_route:
  kind: missing
  ru: По этому адресу ничего нет.
  en: There is nothing at this address.
no_such_room:
  kind: missing
  ru: Комнаты с таким кодом нет. Проверьте шесть цифр на экране.
  en: There is no room with that code. Check the six digits on the screen.
room_unreadable:
  kind: missing
  ru: Запись этой комнаты повреждена и отложена в сторону. Соберите новую.
  en: This room’s record is damaged and has been set aside. Please make a new room.
foreign_origin:
  kind: forbidden
  ru: Страницы других сайтов не могут управлять комнатой.
  en: Pages of other sites cannot act on a room.
screen_cannot_move:
  ru: Экран только показывает игру. Ходите с телефона.
  en: A screen only shows the game. Make your move on a phone.
move_failed:
  ru: На этом ходу игра споткнулась. Ничего не изменилось, попробуйте другой.
  en: The game tripped over that move. Nothing has changed, so try another.
too_many_guesses:
  kind: too_often
  ru: Слишком много неверных кодов. Подождите минуту.
  en: Too many wrong codes. Wait a minute.
too_fast:
  kind: too_often
  ru: Слишком часто. Подождите немного и попробуйте снова.
  en: Too fast. Wait a little and try again.
too_many_connections:
  kind: too_often
  ru: Слишком много открытых подключений. Закройте лишние вкладки.
  en: Too many open connections. Close any tabs that you do not need.
server_full:
  kind: too_often
  ru: На сервере не осталось места для новых комнат. Попробуйте позже.
  en: The server has no space for more rooms. Try again later.
store_down:
  kind: unavailable
  ru: Сервер сейчас не может сохранить ход. Попробуйте ещё раз через несколько секунд.
  en: The server cannot save moves just now. Try again in a few seconds.
