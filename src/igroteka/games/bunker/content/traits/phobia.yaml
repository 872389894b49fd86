- id: fear_of_geese
  text: {ru: "Боится гусей, и есть за что", en: "Afraid of geese, with good reason"}
  aptitudes: {defend: -1}
  tags: [fears_creatures]
- id: fear_of_lifts
  text: {ru: "В лифте паникует уже ко второму этажу", en: "Panics in a lift by the second floor"}
  aptitudes: {repair: -1}
  tags: [claustrophobic]
- id: fear_night_light
  text: {ru: "Спит только с ночником", en: "Cannot sleep without a night light"}
  aptitudes: {defence: -1}
  tags: [fears_dark]
- id: fear_of_blood
  text: {ru: "Падает в обморок от вида крови и борща", en: "Faints at the sight of blood, or ketchup"}
  aptitudes: {medicine: -2}
  excludes: [surgeon]
- id: fear_of_calls
  text: {ru: "Боится звонков с незнакомых номеров", en: "Terrified of calls from unknown numbers"}
  aptitudes: {defence: -1}
  tags: [panicky]
- id: fear_of_seaweed
  text: {ru: "Кричит, если в воде что-то коснулось ноги", en: "Screams if anything touches a leg underwater"}
  aptitudes: {gather: -1}
  tags: [fears_water, loud]
- id: fear_of_stools
  text: {ru: "Боится высоты начиная с табуретки", en: "Afraid of heights, from a footstool up"}
  aptitudes: {repair: -1, fix: -1}
  tags: [fears_outside]
- id: fear_iron_on
  text: {ru: "Не может отделаться от мысли про утюг", en: "Haunted by the thought that the iron is still on"}
  aptitudes: {fix: -1}
  tags: [panicky]
- id: fear_of_expiry
  text: {ru: "Боится еды, у которой завтра выйдет срок", en: "Won't go near food that expires tomorrow"}
  aptitudes: {provisions: -2}
- id: fear_of_children
  text: {ru: "Боится детей: они задают вопросы", en: "Scared of children: they ask questions"}
  aptitudes: {future: -2}
- id: fear_of_spiders
  text: {ru: "Увидев паука, уступает ему комнату", en: "Sees a spider and lets it have the room"}
  aptitudes: {repair: -1}
  tags: [fears_creatures]
- id: fear_of_sockets
  text: {ru: "Вилку в розетку вставляет зажмурившись", en: "Plugs things in with both eyes shut"}
  aptitudes: {fix: -2}
  excludes: [electrician]
- id: fear_of_fields
  text: {ru: "В чистом поле не знает, куда прятаться", en: "Dreads open fields: nothing to hide behind"}
  aptitudes: {gather: -2}
  tags: [fears_outside]
- id: fear_under_bed
  text: {ru: "Не свешивает ногу с кровати: схватят", en: "Never lets a foot hang off the bed: it will get grabbed"}
  aptitudes: {defend: -1}
  tags: [fears_dark]
- id: fear_of_jumpers
  text: {ru: "Боится застрять головой в свитере", en: "Dreads getting stuck halfway into a jumper"}
  aptitudes: {fix: -1}
  tags: [claustrophobic]
- id: fear_of_dentists
  text: {ru: "Бледнеет от слов «больно не будет»", en: "Turns pale at the words “this won't hurt”"}
  aptitudes: {medicine: -1}
- id: fear_of_toasts
  text: {ru: "Боится, что попросят сказать тост", en: "Lives in fear of being asked to say a few words"}
  aptitudes: {future: -1}
  excludes: [toastmaster, actor]
- id: fear_of_sharks
  text: {ru: "Боится акул, даже в бассейне", en: "Afraid of sharks, including in swimming pools"}
  aptitudes: {gather: -1}
  tags: [fears_water, fears_creatures]
- id: fear_of_tins
  text: {ru: "Боится открывать консервы: вдруг там кто-то есть", en: "Afraid to open tins in case someone is in"}
  aptitudes: {provisions: -1}
- id: fear_of_conflict
  text: {ru: "Боится обидеть, извиняется перед дверью", en: "So afraid to offend, apologises to doors"}
  aptitudes: {defence: -1, defend: -1}
  excludes: [karaoke_bouncer]
- id: fear_of_germs
  text: {ru: "Моет мыло с мылом", en: "Washes the soap before using it"}
  aptitudes: {medicine: 1, gather: -2}
  tags: [fears_creatures]
- id: fear_of_pigeons
  text: {ru: "Подозревает голубей в слежке", en: "Suspects the pigeons are keeping a file"}
  aptitudes: {gather: -1}
  tags: [fears_creatures, panicky]
- id: fear_of_silence
  text: {ru: "Боится тишины и заполняет её собой", en: "Afraid of silence, and fills it personally"}
  aptitudes: {defence: -1}
  tags: [fears_dark, loud]
- id: fear_of_bunkers
  text: {ru: "Боится бункеров. Выяснилось только что", en: "Afraid of bunkers, as of five minutes ago"}
  aptitudes: {future: -1, fix: -1}
  tags: [claustrophobic]
- id: fear_of_mother
  text: {ru: "Боится только маму", en: "Fears nothing but Mum"}
  aptitudes: {defend: 1}
  tags: [calm]
