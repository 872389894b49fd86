- id: fear_of_geese
  text: {ru: "Боится гусей, и есть за что", en: "Afraid of geese, with good reason"}
  aptitudes: {defend: -1}
  tags: [fears_creatures]
