- id: wardrobe
  text: {ru: "Два метра, в дверь проходит боком", en: "Six foot seven, takes doors sideways"}
  aptitudes: {defence: 1, defend: 1, provisions: -1}
  tags: [big, strong]
