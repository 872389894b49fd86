- id: surgeon
  text: {ru: "Хирург", en: "Surgeon"}
  aptitudes: {medicine: 4, fix: 1}
  tags: [medic]
  min_age: 27
- id: actor
  text: {ru: "Актёр", en: "Actor"}
  aptitudes: {future: 2, medicine: -1}
  tags: [entertainer]
- id: parrot_vet
  text: {ru: "Ветеринар, лечит только попугаев", en: "Vet who treats only parrots"}
  aptitudes: {medicine: 2, provisions: 1}
  tags: [medic, animals]
  min_age: 24
  excludes: [fears_creatures]
- id: lift_mechanic
  text: {ru: "Механик по лифтам, тридцать лет между этажами", en: "Lift mechanic, thirty years between floors"}
  aptitudes: {repair: 3, fix: 2}
  tags: [mechanic]
  min_age: 48
  excludes: [claustrophobic]
- id: village_paramedic
  text: {ru: "Сельский фельдшер: семь деревень, один велосипед", en: "Country medic: seven villages, one bicycle"}
  aptitudes: {medicine: 3, gather: 2}
  tags: [medic, outdoors]
  min_age: 21
- id: pathologist
  text: {ru: "Патологоанатом, жалоб от пациентов нет", en: "Pathologist, no patient has ever complained"}
  aptitudes: {medicine: 2, future: -1, defend: 1}
  tags: [medic, calm]
  min_age: 26
- id: school_cook
  text: {ru: "Повар школьной столовой", en: "School dinner cook"}
  aptitudes: {provisions: 3, future: -1, defend: 1}
  tags: [cook]
- id: submarine_cook
  text: {ru: "Кок с подводной лодки", en: "Cook on a submarine"}
  aptitudes: {provisions: 3, fix: 1}
  tags: [cook, calm]
  min_age: 21
  excludes: [claustrophobic, fears_water]
- id: beekeeper
  text: {ru: "Пасечник, укусов уже не замечает", en: "Beekeeper who no longer notices the stings"}
  aptitudes: {provisions: 3, gather: 1}
  tags: [farmer, animals]
  excludes: [allergic, fears_creatures]
- id: mars_agronomist
  text: {ru: "Агроном, выводит картошку для Марса", en: "Agronomist breeding potatoes for Mars"}
  aptitudes: {provisions: 3, future: 1}
  tags: [farmer, scientist]
  min_age: 23
- id: plumber
  text: {ru: "Сантехник, будет с девяти до восемнадцати", en: "Plumber, due some time between nine and six"}
  aptitudes: {repair: 3, fix: 1}
  tags: [mechanic]
- id: electrician
  text: {ru: "Электрик, фазу находит пальцем", en: "Electrician who tests wires by touch"}
  aptitudes: {repair: 3, fix: 2, medicine: -1}
  tags: [electric]
- id: underwater_welder
  text: {ru: "Сварщик-водолаз", en: "Underwater welder"}
  aptitudes: {repair: 3, fix: 2}
  tags: [builder, swimmer]
  min_age: 22
- id: dorm_warden
  text: {ru: "Вахтёр общежития: после одиннадцати никто не войдёт", en: "Dorm porter: nobody gets in after eleven"}
  aptitudes: {defence: 3, defend: 2, future: -1}
  tags: [sleepless]
- id: karaoke_bouncer
  text: {ru: "Вышибала в караоке-баре", en: "Bouncer at a karaoke bar"}
  aptitudes: {defence: 3, defend: 2}
  tags: [fighter]
  min_age: 21
- id: biathlete
  text: {ru: "Биатлонист, стабильно четыре из пяти", en: "Biathlete, reliably hits four out of five"}
  aptitudes: {defence: 3, gather: 2}
  tags: [outdoors, warm]
  max_age: 45
  excludes: [frail]
- id: sapper
  text: {ru: "Сапёр, пока без ошибок", en: "Bomb disposal expert, no mistakes so far"}
  aptitudes: {defence: 3, fix: 2}
  tags: [calm, mechanic]
  min_age: 22
- id: kindergarten
  text: {ru: "Воспитатель, укладывает тридцать детей разом", en: "Nursery teacher, gets thirty children to nap at once"}
  aptitudes: {future: 3, defend: 1}
  tags: [teacher, leader]
  min_age: 20
- id: toastmaster
  text: {ru: "Тамада, и конкурсы интересные", en: "Wedding host with a game for every occasion"}
  aptitudes: {future: 2, defence: -1}
  tags: [entertainer, loud]
- id: physics_teacher
  text: {ru: "Учитель физики, после опытов без бровей", en: "Physics teacher, currently without eyebrows"}
  aptitudes: {future: 2, repair: 1, fix: 1}
  tags: [teacher, scientist]
  min_age: 22
- id: success_coach
  text: {ru: "Коуч по выходу из зоны комфорта", en: "Life coach, will get you out of your comfort zone"}
  aptitudes: {future: -1, gather: 1}
  tags: [talker]
- id: mattress_tester
  text: {ru: "Испытатель матрасов", en: "Mattress tester"}
  aptitudes: {defence: -1}
  tags: [calm]
  excludes: [sleepless]
- id: astrologer
  text: {ru: "Астролог, на сегодня в прогнозе была удача", en: "Astrologer whose forecast for today was “lucky”"}
  aptitudes: {future: 1, medicine: -1}
  tags: [liar]
- id: courier
  text: {ru: "Курьер, найдёт корпус 3, строение 7Б", en: "Courier who can actually find Block 3, Unit 7B"}
  aptitudes: {provisions: 2, gather: 2}
  tags: [outdoors]
- id: heist_locksmith
  text: {ru: "Вскрывает замки по вызову, иногда без вызова", en: "Locksmith, comes when called and sometimes when not"}
  aptitudes: {repair: 2, gather: 2}
  tags: [mechanic, sneaky]
- id: sysadmin
  text: {ru: "Сисадмин, и так десять лет живёт в подвале", en: "Sysadmin, ten years in a basement already"}
  aptitudes: {repair: 2, fix: 2, gather: -1}
  tags: [tech, electric]
  min_age: 28
  excludes: [claustrophobic]
