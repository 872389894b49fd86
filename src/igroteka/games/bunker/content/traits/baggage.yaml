- id: blue_tape
  text: {ru: "Ящик синей изоленты", en: "A crate of duct tape"}
  aptitudes: {repair: 1, fix: 2}
  tags: [tools]
