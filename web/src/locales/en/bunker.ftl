bunker-title = Bunker
bunker-about = The world has ended and the shelter is short of beds. Prove that you are needed, then live to see the dawn.
bunker-howto-1-title = Show your cards
bunker-howto-1 = You hold a survivor's dossier. Reveal it card by card and argue that they need you.
bunker-howto-2-title = Beds are few
bunker-howto-2 = Vote on who stays outside. The exiles keep playing.
bunker-howto-3-title = Three nights
bunker-howto-3 = Those inside keep the shelter going while those outside make plans. Dawn tells who lived.
