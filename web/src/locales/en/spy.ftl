spy-title = Spy
spy-about = Everyone knows where they are, except one. Ask questions and find out who is bluffing.
spy-howto-1-title = One is in the dark
spy-howto-1 = Every card shows the same location and a role. The spy's shows neither.
spy-howto-2-title = Ask around
spy-howto-2 = Take turns asking questions. Answer so that the others get it and the spy does not.
spy-howto-3-title = Catch or be caught
spy-howto-3 = Civilians must convict the spy unanimously. The spy must name the location.
