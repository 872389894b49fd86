- id: eternal_cold
  text: {ru: "Насморк с позапрошлой осени", en: "The same cold since the autumn before last"}
  aptitudes: {provisions: -1, gather: -1}
  tags: [contagious, dull_senses]
