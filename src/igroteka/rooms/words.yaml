# Refusals. The key is the error's code, which programs rely on.
bad_token:
  kind: unauthorized
  ru: Это место за столом больше не ваше. Войдите заново.
  en: This seat is no longer yours. Please join again.
claim_pending:
  kind: forbidden
  ru: "Кто-то должен подтвердить, что это вы. {advice}"
  en: "Someone has to confirm that it is you. {advice}"
name_empty:
  kind: invalid
  ru: Напишите имя. Нужен хотя бы один видимый знак.
  en: Type a name with at least one visible character.
name_too_long:
  kind: invalid
  ru: Имя длиннее {limit} знаков не поместится на экране.
  en: A name over {limit} characters will not fit on the screen.
name_taken:
  ru: Имя «{name}» уже занято. Если это не вы, выберите другое.
  en: The name “{name}” is taken. If that is not you, choose another.
no_such_seat:
  ru: Игрока с таким именем в комнате нет.
  en: Nobody in this room has that name.
room_full:
  ru: Все {limit} мест заняты. Можно остаться зрителем.
  en: All {limit} seats are taken. You can still watch.
room_locked:
  ru: Комната заперта. Попросите ведущего её отпереть.
  en: The room is locked. Ask the host to open it.
too_many_screens:
  ru: К комнате уже подключено {limit} экранов и зрителей, больше нельзя.
  en: This room already has {limit} screens and spectators, which is the limit.
message_empty:
  kind: invalid
  ru: Сообщение пустое.
  en: The message is empty.
message_too_long:
  kind: invalid
  ru: Сообщение длиннее {limit} знаков. Сократите его.
  en: The message is over {limit} characters. Please shorten it.
bad_command:
  kind: invalid
  ru: "Команда составлена неверно: {cause}"
  en: "The command is malformed: {cause}"
bad_setting:
  kind: invalid
  ru: "Такой настройки нет или её значение не подходит: {cause}"
  en: "A setting is unknown or out of range: {cause}"
unknown_pack:
  kind: invalid
  ru: Набора «{pack}» в этой комнате нет.
  en: This room has no pack called “{pack}”.
no_such_pack:
  kind: missing
  ru: Такого набора в комнате нет.
  en: This room has no such pack.
no_packs_for_game:
  kind: invalid
  ru: "Свои наборы бывают только у этих игр: {games}."
  en: "Only these games take packs of your own: {games}."
bad_pack_name:
  kind: invalid
  ru: Дайте набору название не длиннее {limit} знаков.
  en: Give the pack a name of up to {limit} characters.
pack_name_taken:
  ru: Набор «{name}» уже есть. Удалите его или выберите другое название.
  en: There is already a pack called “{name}”. Delete it, or choose another name.
too_many_packs:
  ru: В комнате уже {limit} своих наборов. Скачайте и удалите ненужный.
  en: The room already has {limit} packs of its own. Download one that you can spare, and delete it.
pack_is_shared:
  ru: Этот набор общий для всех комнат сервера, удалить его отсюда нельзя.
  en: This pack is shared by every room on the server, so it cannot be deleted here.
host_only:
  ru: Это может только ведущий.
  en: Only the host can do that.
paused:
  ru: Игра на паузе. Дождитесь, пока ведущий продолжит.
  en: The game is paused. Wait for the host to resume it.
too_late:
  ru: "Этот ход уже не сделать: игра ушла вперёд."
  en: "Too late for that move: the game has moved on."
not_on_offer:
  ru: Сейчас так сходить нельзя.
  en: That move is not open to you now.

too_few_players:
  ru: "Нужно хотя бы {least} игрока, а пока {players}. Позовите друзей или ботов."
  en: It takes at least {least} players, and you have {players}. Invite friends or add bots.
too_many_players:
  ru: "Играют не больше {most}, а вас {players}. Кому-то придётся пропустить партию."
  en: At most {most} can play, and you have {players}. Someone will have to sit this one out.

# Notices to the whole table.
left: {ru: "{name} покидает комнату", en: "{name} has left the room"}
removed: {ru: "Ведущий освобождает место: {name} больше не играет", en: "The host has removed {name}"}
new_host: {ru: "Игру теперь ведёт {name}", en: "{name} is now the host"}
seat_taken_back: {ru: "{name} играет с другого устройства", en: "{name} is now playing from another device"}

# What to do while a claim to a seat waits.
show_host:
  ru: Покажите число ведущему.
  en: Show the number to the host.
show_anyone:
  ru: Покажите число любому игроку.
  en: Show the number to any player.
wake_host:
  ru: Ведущий сейчас не в сети. Попросите его открыть игру, или пусть кто-нибудь нажмёт «Стать ведущим».
  en: The host is offline. Ask them to open the game, or have someone tap “Take over as host”.
wake_anyone:
  ru: >-
    Но в сети никого нет. Попросите кого-нибудь открыть игру или войдите под другим именем:
    через минуту сможете стать ведущим.
  en: >-
    Nobody is online, though. Ask someone to open the game, or join under another name:
    in a minute you can take over as host.
