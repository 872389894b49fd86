- id: bought_diploma
  text: {ru: "Диплом куплен в переходе", en: "The diploma was bought in an underpass"}
  aptitudes: {medicine: -1, repair: -1}
  tags: [liar]
