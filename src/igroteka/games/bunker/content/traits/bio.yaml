- id: woman_67
  text: {ru: "Женщина, 67 лет, пятеро внуков", en: "Woman, 67, five grandchildren"}
  age: 67
  aptitudes: {future: 1, defend: -1}
  tags: [elderly]
