# Each id has its effect in selection/scarlet.py. `told` may use {name}, {target}, {trait}, {catastrophe}, {shelter}
# and {places}, as they stand after the card is played.
carousel:
  name: {ru: Багажная лента, en: Baggage Carousel}
  about:
    ru: Каждый внутри отдаёт свой багаж следующему по кругу. Закрытый так и едет закрытым.
    en: Everyone inside passes their baggage to the next seat. What was hidden travels hidden.
  told: {ru: "{name} запускает ленту: весь багаж уезжает к соседям.", en: "{name} starts the carousel: all baggage moves one seat."}
pickpocket:
  name: {ru: Одинаковые чемоданы, en: Identical Suitcases}
  about:
    ru: Поменяйтесь багажом с любым игроком внутри. Согласия не требуется.
    en: Exchange baggage with anyone inside. No consent is needed.
  told: {ru: "{name} и {target} меняются багажом. Одна из сторон уверяет, что случайно.", en: "{name} and {target} exchange baggage. One of them calls it an accident."}
reshuffle:
  name: {ru: Отдел кадров, en: Human Resources}
  about:
    ru: Все открытые профессии внутри раздаются заново. Прежняя не останется ни у кого.
    en: Every open profession inside is dealt again. Nobody keeps their own.
  told: {ru: "{name} роняет стопку трудовых книжек. Открытые профессии перепутаны.", en: "{name} drops the personnel files. The open professions are all mixed up."}
epidemic:
  name: {ru: Диспансеризация, en: Second Opinion}
  about:
    ru: Каждый внутри, без исключений, получает новую карту здоровья.
    en: Everyone inside, with no exception, gets a new health card.
  told: {ru: "{name} требует повторных анализов. У всех новое здоровье.", en: "{name} demands fresh tests. Everyone has a new health card."}
wrong_apocalypse:
  name: {ru: Не тот конец света, en: The Wrong Apocalypse}
  about:
    ru: Катастрофа меняется на другую, и цениться будут другие качества.
    en: A new catastrophe replaces this one, and different qualities will count.
  told: {ru: "{name} смотрит в глазок. Новости наврали, на самом деле там вот что: «{catastrophe}».", en: "{name} looks through the peephole. The news had it wrong; it is really this: “{catastrophe}”."}
moving_day:
  name: {ru: Ошиблись дверью, en: The Wrong Door}
  about:
    ru: Убежище меняется на другое, со своими запасами и правилами. Мест столько же.
    en: A new shelter replaces this one, with its own stores and rules. It has just as many places.
  told: {ru: "{name} сверяет адрес. Нам в соседнее убежище: «{shelter}».", en: "{name} checks the address. Ours is the shelter next door: “{shelter}”."}
upside_down:
  name: {ru: Памятка вверх ногами, en: The Leaflet Was Upside Down}
  about:
    ru: Все качества, которые сейчас в плюсе, уходят в минус, и наоборот.
    en: Every tag that now counts for you counts against you, and the other way round.
  told: {ru: "{name} переворачивает памятку. Всё, что ценилось, теперь мешает, и наоборот.", en: "{name} turns the leaflet over. Every asset is now a flaw, and every flaw an asset."}
extra_bunk:
  name: {ru: Второй ярус, en: The Top Bunk}
  about:
    ru: Одним местом больше. На последнем голосовании уже нельзя. Начатое голосование повторят.
    en: One more place. Too late once the last ballot opens. A vote in progress restarts.
  told: {ru: "{name} пристраивает к койке второй ярус. Мест теперь: {places}.", en: "{name} builds a top bunk over a bed. Places now: {places}."}
cave_in:
  name: {ru: Несущая стена, en: A Load-Bearing Wall}
  about:
    ru: Одним местом меньше, если их больше двух. На последнем голосовании уже нельзя. Начатое голосование повторят.
    en: One place fewer, down to two. Too late once the last ballot opens. A vote in progress restarts.
  told: {ru: "{name} затевает перепланировку. Мест теперь: {places}.", en: "{name} tries a little remodelling. Places now: {places}."}
confession:
  name: {ru: Вечер откровений, en: Confession Night}
  about: {ru: "Все внутри, без исключений, открывают свой секрет.", en: "Everyone inside, with no exception, reveals their secret."}
  told: {ru: "{name} разливает по кружкам что-то без этикетки. Все секреты на столе.", en: "{name} pours everyone something unlabelled. All the secrets come out."}
interrogation:
  name: {ru: Лампа в лицо, en: The Desk Lamp}
  about:
    ru: Выберите игрока и любую его закрытую карту. Она откроется для всех.
    en: Choose a player and any hidden card of theirs. It opens for everyone.
  told: {ru: "{name} разворачивает лампу, и {target} открывает карту «{trait}».", en: "{name} swings the lamp round, and {target} opens a card: {trait}."}
duel:
  name: {ru: Карты на стол, en: Cards on the Table}
  about: {ru: Вы и выбранный игрок открываете свои дела целиком., en: You and a player you choose both open your whole dossiers.}
  told: {ru: "{name} идёт ва-банк, и {target} поневоле тоже. Оба дела открыты.", en: "{name} goes all in, and {target} has to follow. Both dossiers are open."}
megaphone:
  name: {ru: Мегафон, en: The Megaphone}
  about: {ru: При ближайшем подсчёте ваш голос идёт за два. Об этом узнают все., en: In the next tally your vote counts twice. Everyone will know.}
  told: {ru: "{name} достаёт мегафон. При ближайшем подсчёте этот голос пойдёт за два.", en: "{name} produces a megaphone. In the next tally that vote counts twice."}
patron:
  name: {ru: По знакомству, en: Friends in High Places}
  about:
    ru: При ближайшем подсчёте не считаются голоса против выбранного вами игрока. Об этом узнают все.
    en: In the next tally, votes against another player of your choice are void. Everyone will know.
  told: {ru: "{name} делает один звонок, и {target} может не бояться ближайшего подсчёта.", en: "{name} makes one call, and {target} has nothing to fear from the next tally."}
feast:
  name: {ru: Пир во время чумы, en: A Feast in Time of Plague}
  about: {ru: "Запасы −1, настроение +2, но не выше пяти.", en: "Supplies −1, morale +2, up to five."}
  told: {ru: "{name} вскрывает то, что берегли на Новый год. Запасов меньше, зато как весело.", en: "{name} opens what was being saved for New Year. Less in the store, but what a party."}
