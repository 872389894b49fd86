- id: straight
  text: {ru: "Гетеро", en: "Straight"}
