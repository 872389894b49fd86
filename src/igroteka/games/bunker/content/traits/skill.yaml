- id: soup_from_nothing
  text: {ru: "Варит суп из чего угодно", en: "Can make soup out of anything"}
  aptitudes: {provisions: 2, gather: 1}
  tags: [cook]
