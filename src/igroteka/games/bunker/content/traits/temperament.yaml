- id: phlegmatic
  text: {ru: "Флегматик: конец света подождёт", en: "Unhurried: the end of the world can wait"}
