peek:
  name: {ru: Подглядеть, en: Peek}
  about:
    ru: Вы увидите всё дело другого игрока. Все узнают, к кому вы заглянули. Что увидели — не узнают.
    en: See another player’s whole dossier. The table learns whose it was, but not what it held.
  told: {ru: "{name} подглядывает в чужое дело. {target}, в ваших картах порылись!", en: "{name} peeks into {target}’s dossier."}
swap:
  name: {ru: Замена, en: Swap}
  about:
    ru: Замените любую свою карту случайной новой. Открытая останется открытой, закрытая — закрытой.
    en: Replace any card of yours with a random new one. Open stays open, and hidden stays hidden.
  told: {ru: "{name} меняет карту «{trait}».", en: "{name} swaps their {trait} card."}
shield:
  name: {ru: Щит, en: Shield}
  about:
    ru: В этом голосовании не считаются ни голоса против вас, ни ваш собственный. До подсчёта никто не узнает.
    en: In this ballot, votes against you are void, and so is your own. Nobody knows until the tally.
cancel:
  name: {ru: Отмена голоса, en: Cancel}
  about:
    ru: В этом голосовании не считается голос выбранного игрока. До подсчёта никто не узнает.
    en: In this ballot, the vote of a player you choose is void. Nobody knows until the tally.
