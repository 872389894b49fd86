- id: woman_18
  text: {ru: "Женщина, 18 лет, уже всё про всех поняла", en: "Woman, 18, has everyone figured out"}
  age: 18
  aptitudes: {gather: 1}
  tags: [young]
- id: man_19
  text: {ru: "Мужчина, 19 лет, всё ещё растёт", en: "Man, 19, still growing"}
  age: 19
  aptitudes: {gather: 1, provisions: -1}
  tags: [young, glutton]
- id: woman_21
  text: {ru: "Женщина, 21 год, старшая из семерых детей", en: "Woman, 21, eldest of seven"}
  age: 21
  aptitudes: {future: 1, medicine: 1}
  tags: [young, leader]
  excludes: [fear_of_children]
- id: man_22
  text: {ru: "Мужчина, 22 года, закалён общежитием", en: "Man, 22, hardened by student housing"}
  age: 22
  aptitudes: {provisions: 1}
  tags: [young]
- id: woman_24
  text: {ru: "Женщина, 24 года, считает, что жизнь прошла", en: "Woman, 24, feels that life has passed her by"}
  age: 24
  aptitudes: {future: -1}
  tags: [young]
- id: man_25
  text: {ru: "Мужчина, 25 лет, к врачу записывает мама", en: "Man, 25, Mum still books his check-ups"}
  age: 25
  aptitudes: {medicine: -1}
  tags: [young]
  excludes: [never_checked]
- id: woman_27
  text: {ru: "Женщина, 27 лет, родом из тайги", en: "Woman, 27, raised in the far north"}
  age: 27
  aptitudes: {gather: 1}
  tags: [warm]
  excludes: [cold_feet, draught]
- id: man_28
  text: {ru: "Мужчина, 28 лет, сбежал с собственной свадьбы", en: "Man, 28, fled his own wedding"}
  age: 28
  aptitudes: {gather: 1, defend: -1}
- id: woman_30
  text: {ru: "Женщина, 30 лет, мать тройняшек, не спит", en: "Woman, 30, mother of triplets, never sleeps"}
  age: 30
  aptitudes: {future: 1, defence: 1}
  tags: [sleepless]
  excludes: [sleeps_anywhere, four_hours, fear_of_children]
- id: man_31
  text: {ru: "Мужчина, 31 год, вырос в папином гараже", en: "Man, 31, grew up in Dad’s garage"}
  age: 31
  aptitudes: {fix: 1}
- id: woman_33
  text: {ru: "Женщина, 33 года, пережила три ремонта", en: "Woman, 33, survivor of three renovations"}
  age: 33
  aptitudes: {repair: 1}
- id: man_35
  text: {ru: "Мужчина, 35 лет, ипотеки осталось на месяц", en: "Man, 35, had one mortgage payment to go"}
  age: 35
  aptitudes: {future: -1}
- id: woman_36
  text: {ru: "Женщина, 36 лет, глава родительского чата", en: "Woman, 36, runs the school parents’ chat"}
  age: 36
  aptitudes: {defend: 1}
  tags: [leader]
- id: man_38
  text: {ru: "Мужчина, 38 лет, отец четырёх дочерей", en: "Man, 38, father of four daughters"}
  age: 38
  aptitudes: {future: 1}
  tags: [calm]
  excludes: [fear_of_children]
- id: woman_40
  text: {ru: "Женщина, 40 лет, счастливо разведена", en: "Woman, 40, happily divorced"}
  age: 40
  aptitudes: {fix: 1}
- id: man_42
  text: {ru: "Мужчина, 42 года, только что купил мотоцикл", en: "Man, 42, has just bought a motorbike"}
  age: 42
  aptitudes: {gather: 1}
  tags: [loud]
- id: woman_45
  text: {ru: "Женщина, 45 лет, из династии врачей", en: "Woman, 45, from a long line of doctors"}
  age: 45
  aptitudes: {medicine: 1}
- id: man_47
  text: {ru: "Мужчина, 47 лет, в душе всё ещё в армии", en: "Man, 47, never quite left the army"}
  age: 47
  aptitudes: {defence: 1}
- id: woman_52
  text: {ru: "Женщина, 52 года, шесть соток и две теплицы", en: "Woman, 52, one allotment, two greenhouses"}
  age: 52
  aptitudes: {provisions: 1}
  tags: [farmer]
- id: man_54
  text: {ru: "Мужчина, 54 года, хранит каждую гайку", en: "Man, 54, has never thrown away a screw"}
  age: 54
  aptitudes: {repair: 1}
- id: woman_58
  text: {ru: "Женщина, 58 лет, тёща с большим опытом", en: "Woman, 58, a seasoned mother-in-law"}
  age: 58
  aptitudes: {defence: 1, defend: 1}
- id: man_60
  text: {ru: "Мужчина, 60 лет, знает, как надо было", en: "Man, 60, knows how you should have done it"}
  age: 60
  aptitudes: {repair: 1, future: -1}
- id: woman_67
  text: {ru: "Женщина, 67 лет, пятеро внуков", en: "Woman, 67, five grandchildren"}
  age: 67
  aptitudes: {future: 1, defend: -1}
  tags: [elderly]
  excludes: [fear_of_children]
- id: man_71
  text: {ru: "Мужчина, 71 год, пережил четыре конца света", en: "Man, 71, this is his fifth end of the world"}
  age: 71
  aptitudes: {provisions: 1, gather: -1}
  tags: [elderly, calm]
- id: woman_79
  text: {ru: "Женщина, 79 лет, намерена пережить всех", en: "Woman, 79, intends to outlive the lot of you"}
  age: 79
  aptitudes: {medicine: 1, gather: -1}
  tags: [elderly]
- id: man_18
  text: {ru: "Мужчина, 18 лет, усы в разработке", en: "Man, 18, moustache in development"}
  age: 18
  aptitudes: {gather: 1, defend: -1}
  tags: [young]
- id: woman_20
  text: {ru: "Женщина, 20 лет, полмира автостопом", en: "Woman, 20, has hitchhiked half the world"}
  age: 20
  aptitudes: {gather: 1}
  tags: [young, outdoors]
  excludes: [fears_outside]
- id: man_23
  text: {ru: "Мужчина, 23 года, уверен, что бессмертен", en: "Man, 23, believes he is immortal"}
  age: 23
  aptitudes: {defend: 1, medicine: -1}
  tags: [young]
  excludes: [thirty_seven, internet_diagnosis, fear_of_symptoms]
- id: woman_26
  text: {ru: "Женщина, 26 лет, выросла с пятью братьями", en: "Woman, 26, grew up with five brothers"}
  age: 26
  aptitudes: {defend: 1}
- id: man_29
  text: {ru: "Мужчина, 29 лет, завидный жених, по словам бабушки", en: "Man, 29, a real catch, says his gran"}
  age: 29
  aptitudes: {future: 1}
- id: woman_29
  text: {ru: "Женщина, 29 лет, на пятом месяце беременности", en: "Woman, 29, five months pregnant"}
  age: 29
  aptitudes: {future: 1, gather: -1}
  excludes: [cosmonaut_fit, hangover, quit_smoking, flask, tapeworm, masked_wrestler, stunt_double]
- id: man_32
  text: {ru: "Мужчина, 32 года, в декрете и в тонусе", en: "Man, 32, stay-at-home dad, battle-ready"}
  age: 32
  aptitudes: {future: 1, medicine: 1}
  excludes: [sofa_shaped, stairs, fear_of_children]
- id: woman_34
  text: {ru: "Женщина, 34 года, в сумочке есть всё", en: "Woman, 34, has everything in that handbag"}
  age: 34
  aptitudes: {fix: 1, medicine: 1}
- id: man_37
  text: {ru: "Мужчина, 37 лет, в лесу был один раз", en: "Man, 37, saw a forest once"}
  age: 37
  aptitudes: {gather: -1}
  excludes: [gamekeeper, poacher, wolves, camp_cook, mountain_rescuer]
- id: woman_39
  text: {ru: "Женщина, 39 лет, четырнадцать переездов", en: "Woman, 39, has moved house fourteen times"}
  age: 39
  aptitudes: {repair: 1}
- id: man_41
  text: {ru: "Мужчина, 41 год, мангал не доверяет никому", en: "Man, 41, lets nobody else near the barbecue"}
  age: 41
  aptitudes: {provisions: 1}
  tags: [cook]
- id: woman_43
  text: {ru: "Женщина, 43 года, дома два подростка, нервы стальные", en: "Woman, 43, has two teenagers and nerves of steel"}
  age: 43
  aptitudes: {defence: 1}
  tags: [calm]
- id: man_44
  text: {ru: "Мужчина, 44 года, холост, питается пельменями", en: "Man, 44, single, lives on toast"}
  age: 44
  aptitudes: {provisions: -1}
  excludes: [michelin_chef, three_families]
- id: woman_48
  text: {ru: "Женщина, 48 лет, только начинает жить", en: "Woman, 48, just getting started"}
  age: 48
  aptitudes: {future: 1}
- id: man_50
  text: {ru: "Мужчина, 50 лет, прямо с юбилея", en: "Man, 50, came straight from his birthday party"}
  age: 50
  aptitudes: {future: 1, fix: -1}
- id: woman_55
  text: {ru: "Женщина, 55 лет, старшая по подъезду", en: "Woman, 55, chairs the residents’ association"}
  age: 55
  aptitudes: {defence: 1}
  tags: [leader]
- id: man_57
  text: {ru: "Мужчина, 57 лет, каждую зиму сидит на льду", en: "Man, 57, spends every winter ice fishing"}
  age: 57
  aptitudes: {provisions: 1}
  tags: [warm]
  excludes: [cold_feet, draught]
- id: woman_62
  text: {ru: "Женщина, 62 года, первый день на пенсии", en: "Woman, 62, first day of retirement"}
  age: 62
  aptitudes: {provisions: 1}
  tags: [elderly]
  excludes: [retired_general, retired_hitman]
- id: man_65
  text: {ru: "Мужчина, 65 лет, построил дом, со второго раза", en: "Man, 65, built his own house, at the second attempt"}
  age: 65
  aptitudes: {repair: 1, defend: -1}
  tags: [elderly]
- id: woman_74
  text: {ru: "Женщина, 74 года, скандинавской ходьбой обгоняет автобус", en: "Woman, 74, overtakes buses with her walking poles"}
  age: 74
  aptitudes: {gather: 1}
  tags: [elderly]
  excludes: [stairs, leg_day, sofa_shaped]
- id: man_84
  text: {ru: "Мужчина, 84 года, молодожён", en: "Man, 84, newlywed"}
  age: 84
  aptitudes: {future: 1, defend: -1}
  tags: [elderly]
- id: woman_91
  text: {ru: "Женщина, 91 год, и не такое видала", en: "Woman, 91, has seen worse"}
  age: 91
  aptitudes: {future: 1, gather: -1}
  tags: [elderly, calm]
