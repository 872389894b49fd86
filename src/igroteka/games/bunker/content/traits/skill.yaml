- id: soup_from_nothing
  text: {ru: "Варит суп из чего угодно", en: "Can make soup out of anything"}
  aptitudes: {provisions: 2, gather: 1}
  tags: [cook]
- id: percussive_repair
  text: {ru: "Чинит технику одним точным ударом", en: "Fixes machines with one well-placed thump"}
  aptitudes: {repair: 1, fix: 2}
  tags: [mechanic]
  excludes: [breaks_things]
- id: mushrooms
  text: {ru: "Различает грибы, в девяти случаях из десяти", en: "Gets mushrooms right nine times out of ten"}
  aptitudes: {provisions: 1, gather: 2, medicine: -1}
  tags: [outdoors]
- id: doctors_hand
  text: {ru: "Разбирает почерк врачей", en: "Can read doctors’ handwriting"}
  aptitudes: {medicine: 2}
- id: cat_pill
  text: {ru: "Может дать таблетку коту", en: "Can get a pill into a cat"}
  aptitudes: {medicine: 2, defend: 1}
  tags: [animals]
  excludes: [fears_creatures]
- id: slipper_sniper
  text: {ru: "Попадает тапком в цель с десяти метров", en: "Deadly with a slipper at ten paces"}
  aptitudes: {defence: 1, defend: 2}
  excludes: [lost_glasses]
- id: yellow_belt
  text: {ru: "Карате: жёлтый пояс и очень громкий крик", en: "Karate: a yellow belt and a black-belt scream"}
  aptitudes: {defence: 1, defend: 1}
  tags: [fighter, loud]
- id: three_chords
  text: {ru: "Знает три аккорда и четыреста песен на них", en: "Knows three chords and four hundred songs that use them"}
  aptitudes: {future: 2}
  tags: [entertainer]
- id: retells_series
  text: {ru: "Пересказывает сериалы лучше, чем они сняты", en: "Retells TV shows better than they were made"}
  aptitudes: {future: 2}
  tags: [entertainer]
- id: flatpack
  text: {ru: "Собирает шкаф без лишних деталей", en: "Builds flat-pack with no screws left over"}
  aptitudes: {repair: 2, fix: 1}
  tags: [builder]
  excludes: [butterfingers]
- id: haggles
  text: {ru: "Торгуется даже с банкоматом", en: "Haggles even with cash machines"}
  aptitudes: {provisions: 1, gather: 1}
  tags: [talker]
- id: silent_fridge
  text: {ru: "Бесшумно открывает пачку чипсов", en: "Opens crisps without a sound"}
  aptitudes: {gather: 2}
  tags: [sneaky]
- id: morse
  text: {ru: "Знает морзянку, ругается с соседями по батарее", en: "Knows Morse, argues with the neighbours by radiator"}
  aptitudes: {defence: 1, fix: 1}
  tags: [tech]
- id: one_match
  text: {ru: "Разводит костёр с одной спички, под дождём", en: "Lights a fire with one match, in the rain"}
  aptitudes: {gather: 1, provisions: 1}
  tags: [outdoors, light]
- id: knits
  text: {ru: "Вяжет свитер за ночь, из чего — не спрашивайте", en: "Knits a jumper overnight; don’t ask what from"}
  aptitudes: {repair: 1, future: 1}
  tags: [warm]
- id: avocado
  text: {ru: "Выращивает урожай на любом подоконнике", en: "Gets a harvest out of any windowsill"}
  aptitudes: {provisions: 2}
  tags: [farmer]
- id: ear_wiggle
  text: {ru: "Шевелит ушами по отдельности", en: "Wiggles each ear separately"}
- id: teacher_stare
  text: {ru: "Останавливает драку одним взглядом", en: "Stops a fight with one look"}
  aptitudes: {defence: 2, defend: 1}
  tags: [leader]
- id: injections
  text: {ru: "Делает уколы так, что просят ещё", en: "Gives injections so well that people ask for seconds"}
  aptitudes: {medicine: 2}
  tags: [medic]
  excludes: [fear_of_blood]
- id: solders
  text: {ru: "Паяет гвоздём и зажигалкой", en: "Solders with a nail and a lighter"}
  aptitudes: {repair: 2, fix: 1}
  tags: [electric]
- id: holds_breath
  text: {ru: "Может просидеть под водой четыре минуты", en: "Can stay underwater for four minutes"}
  aptitudes: {gather: 1, fix: 1}
  tags: [swimmer]
- id: sleeps_anywhere
  text: {ru: "Засыпает где угодно, особенно на посту", en: "Can sleep anywhere, especially on watch"}
  aptitudes: {defence: -2}
  tags: [calm]
  excludes: [sleepless]
- id: periodic_table
  text: {ru: "Помнит школьную химию, особенно что взрывается", en: "Remembers school chemistry, mainly what explodes"}
  aptitudes: {defence: 1, medicine: 1}
  tags: [scientist]
- id: looks_busy
  text: {ru: "Виртуозно изображает занятость", en: "A virtuoso at looking busy"}
  aptitudes: {repair: -1, fix: -1}
  tags: [liar]
- id: dog_talk
  text: {ru: "Договаривается с любой собакой", en: "Can come to terms with any dog"}
  aptitudes: {gather: 1, defend: 1}
  tags: [animals]
  excludes: [fears_creatures]
- id: pickles_anything
  text: {ru: "Закатывает в банки всё, что не убежало", en: "Pickles anything that holds still"}
  aptitudes: {provisions: 2}
  tags: [cook]
- id: slices_thin
  text: {ru: "Режет колбасу так, что через неё можно читать", en: "Slices salami thin enough to read through"}
  aptitudes: {provisions: 2}
  tags: [cook]
- id: student_budget
  text: {ru: "Растягивает пачку макарон на месяц", en: "Makes one bag of pasta last a month"}
  aptitudes: {provisions: 2}
- id: milks
  text: {ru: "Доит корову, козу и, теоретически, лося", en: "Can milk a cow, a goat and, in theory, a moose"}
  aptitudes: {provisions: 2}
  tags: [animals, farmer]
  excludes: [fears_creatures]
- id: bare_hand_fish
  text: {ru: "Ныряет и ловит рыбу руками", en: "Dives in and catches fish bare-handed"}
  aptitudes: {provisions: 1, gather: 2}
  tags: [swimmer, outdoors]
- id: revives_plants
  text: {ru: "Воскрешает фикусы", en: "Raises houseplants from the dead"}
  aptitudes: {provisions: 1, future: 1}
  tags: [farmer]
- id: edible_weeds
  text: {ru: "Знает, какая часть газона съедобна", en: "Knows which parts of a lawn are edible"}
  aptitudes: {provisions: 1, gather: 2}
  tags: [farmer, outdoors]
- id: buffet
  text: {ru: "Выносит со шведского стола недельный запас", en: "Leaves a hotel breakfast with a week’s provisions"}
  aptitudes: {provisions: 1, gather: 2}
  tags: [sneaky]
- id: hot_dog_record
  text: {ru: "Съедает сорок блинов за десять минут", en: "Can eat forty pancakes in ten minutes"}
  aptitudes: {provisions: -2}
  tags: [glutton]
  excludes: [tiny_appetite]
- id: burns_water
  text: {ru: "Умеет сжечь даже чай", en: "Can burn tea"}
  aptitudes: {provisions: -2}
  excludes: [michelin_chef, school_cook, submarine_cook, camp_cook, baker, pastry_chef, shawarma_master, cooking_show, man_41]
- id: potato_spirit
  text: {ru: "Получает спирт из любого корнеплода", en: "Gets alcohol out of any root vegetable"}
  aptitudes: {medicine: 1, future: 1}
  tags: [scientist]
  adult: true
- id: first_aid_dummy
  text: {ru: "Первая помощь: манекен выжил", en: "Trained in first aid: the dummy pulled through"}
  aptitudes: {medicine: 2}
  tags: [medic]
- id: sets_joints
  text: {ru: "Вправляет вывихи на счёт «три», дёргает на «два»", en: "Resets joints on the count of three, pulls on two"}
  aptitudes: {medicine: 2, defend: 1}
  tags: [medic]
- id: bandages
  text: {ru: "Бинтует быстро, туго и с бантиком", en: "Bandages fast, tight and with a bow on top"}
  aptitudes: {medicine: 2}
  tags: [medic]
- id: splinters
  text: {ru: "Вынимает занозы, клещей и правду", en: "Extracts splinters, ticks and confessions"}
  aptitudes: {medicine: 1, defence: 1}
- id: cross_stitch
  text: {ru: "Вышивает крестиком, может и по живому", en: "Does cross-stitch, on people if need be"}
  aptitudes: {medicine: 2, fix: 1}
- id: hospital_dramas
  text: {ru: "Ставит диагнозы по двадцати сезонам сериала", en: "Diagnoses from twenty seasons of hospital drama"}
  aptitudes: {medicine: 1}
- id: leaflets
  text: {ru: "Читает инструкции к лекарствам до конца", en: "Reads the leaflet in the pill box to the end"}
  aptitudes: {medicine: 2}
  tags: [teacher]
- id: heimlich
  text: {ru: "Спасёт подавившегося, даже если тот не давился", en: "Does the Heimlich whether you’re choking or not"}
  aptitudes: {medicine: 1, defend: 1}
  tags: [strong]
- id: reads_manuals
  text: {ru: "Сначала читает инструкцию", en: "Reads the instructions first"}
  aptitudes: {repair: 2, fix: 1}
- id: engine_by_ear
  text: {ru: "По звуку мотора называет поломку и цену", en: "Hears an engine and names the fault and the price"}
  aptitudes: {repair: 2, fix: 1}
  tags: [mechanic]
- id: old_lada
  text: {ru: "Заводит «Жигули» в минус сорок", en: "Can start a forty-year-old car at forty below"}
  aptitudes: {repair: 1, fix: 2}
  tags: [mechanic]
- id: potato_battery
  text: {ru: "Добывает ток из картошки", en: "Gets electricity out of potatoes"}
  aptitudes: {repair: 1, fix: 2, provisions: -1}
  tags: [electric, scientist]
- id: untangles
  text: {ru: "Распутывает любую гирлянду за минуту", en: "Untangles fairy lights in under a minute"}
  aptitudes: {fix: 2}
  tags: [electric]
- id: usb_first_try
  text: {ru: "Вставляет флешку с первого раза", en: "Gets a USB plug in first time"}
  aptitudes: {fix: 1}
  tags: [tech]
- id: wallpaper
  text: {ru: "Клеит обои вдвоём и ни с кем не ссорится", en: "Can hang wallpaper with a partner and stay together"}
  aptitudes: {repair: 2, future: 1}
  tags: [builder, calm]
- id: digs
  text: {ru: "Копает от забора и до обеда", en: "Digs. Just say where and when to stop"}
  aptitudes: {repair: 1, defence: 1}
  tags: [builder, strong]
- id: knots
  text: {ru: "Ходит под парусом: вяжет сорок узлов, развязывает шесть", en: "Sails, and can tie forty knots and undo six"}
  aptitudes: {fix: 1, defence: 1}
  tags: [swimmer]
- id: takes_apart
  text: {ru: "Разберёт что угодно. На этом навык заканчивается", en: "Can take anything apart. That’s the whole skill"}
  aptitudes: {repair: -2, gather: 1}
- id: hairpin
  text: {ru: "Открывает шпилькой любой замок. Закрыть не просите", en: "Opens any lock with a hairpin. Cannot lock it again"}
  aptitudes: {gather: 1, fix: 2, defence: -1}
  tags: [sneaky]
- id: drill_wall
  text: {ru: "Сверлит стены и никогда не попадает в проводку", en: "Drills into walls without ever hitting a cable"}
  aptitudes: {repair: 2, fix: 1}
  tags: [builder]
  excludes: [butterfingers]
- id: archery
  text: {ru: "Метко стреляет из лука, но только в эльфийских ушах", en: "A fine archer, but only with the elf ears on"}
  aptitudes: {defence: 2, defend: 1}
  tags: [fighter]
- id: rush_hour
  text: {ru: "Входит в вагон в час пик и выходит на своей", en: "Can get on and off any rush-hour train"}
  aptitudes: {defend: 2, gather: 1}
  tags: [fighter]
- id: sambo
  text: {ru: "Бросает через бедро, потом извиняется", en: "Throws people over one hip, then apologises"}
  aptitudes: {defence: 1, defend: 2}
  tags: [fighter]
- id: barks
  text: {ru: "Лает, как три овчарки", en: "Can bark like three Alsatians"}
  aptitudes: {defence: 2}
  tags: [loud]
- id: footsteps
  text: {ru: "Узнаёт по шагам, кто идёт и в каком настроении", en: "Can tell from footsteps who is coming, and in what mood"}
  aptitudes: {defence: 2}
  excludes: [selective_hearing]
- id: home_alone
  text: {ru: "Ставит ловушки из вёдер и верёвочек", en: "Rigs booby traps out of buckets and string"}
  aptitudes: {defence: 2, fix: 1}
  tags: [builder]
- id: printer_whisperer
  text: {ru: "Умеет договориться с принтером", en: "Can get a printer to print"}
  aptitudes: {repair: 1, fix: 2}
  tags: [tech]
- id: shooting_gallery
  text: {ru: "Выносит из тира всех плюшевых медведей", en: "Wins every teddy at the shooting gallery"}
  aptitudes: {defence: 2, defend: 1}
  excludes: [lost_glasses]
- id: whistle
  text: {ru: "Свистит так, что приезжает такси", en: "Has a whistle that stops taxis two streets away"}
  aptitudes: {defence: 1, defend: 1}
  tags: [loud]
- id: plays_dead
  text: {ru: "Убедительно притворяется ветошью", en: "Plays dead very convincingly"}
  aptitudes: {gather: 1, defend: -1}
  tags: [sneaky]
- id: runs_away
  text: {ru: "Убегает быстрее всех, с кем дружит", en: "Can outrun every friend, which is all it takes"}
  aptitudes: {gather: 2, defend: -2}
- id: sells_to_scammers
  text: {ru: "Говорит с мошенниками так, что те сами переводят деньги", en: "Talks phone scammers into sending money"}
  aptitudes: {defence: 1, gather: 1}
  tags: [talker, liar]
- id: stars
  text: {ru: "Ориентируется по звёздам, мху и запаху шашлыка", en: "Navigates by stars, moss and the smell of barbecues"}
  aptitudes: {gather: 2}
  tags: [outdoors]
- id: parkour
  text: {ru: "Паркур: залезть может куда угодно", en: "Parkour: can climb anything. Getting down is another matter"}
  aptitudes: {gather: 2, defend: 1}
  max_age: 50
  excludes: [frail, fear_of_stools]
- id: one_trip
  text: {ru: "Доносит все пакеты за один раз", en: "Carries all the shopping in one trip"}
  aptitudes: {gather: 2}
  tags: [strong]
  excludes: [arm_in_cast]
- id: stops_leaks
  text: {ru: "Останавливает любую течь жвачкой и добрым словом", en: "Stops any leak with chewing gum and a kind word"}
  aptitudes: {repair: 2, fix: 2}
  tags: [mechanic]
- id: finds_things
  text: {ru: "Находит вещи там, где вы уже смотрели", en: "Finds things where you already looked"}
  aptitudes: {gather: 2, fix: 1}
- id: gets_lost
  text: {ru: "Может заблудиться в лифте", en: "Can get lost in a lift"}
  aptitudes: {gather: -2}
  excludes: [cartographer, courier, tour_guide, outdoors]
- id: cross_river
  text: {ru: "Плавает по-собачьи, зато хоть весь день", en: "Swims only doggy-paddle, but can do it all day"}
  aptitudes: {gather: 2}
  tags: [swimmer]
- id: lullaby
  text: {ru: "Укачивает младенца за сорок секунд", en: "Gets any baby to sleep in forty seconds"}
  aptitudes: {future: 2, medicine: 1}
  tags: [calm]
- id: poems
  text: {ru: "Помнит наизусть всего «Онегина» и не ждёт просьб", en: "Knows all of Hamlet by heart, needs no invitation"}
  aptitudes: {future: 2}
  tags: [teacher]
- id: explains
  text: {ru: "Объяснит бабушке, как отправить фото", en: "Can talk a grandparent through sending a photo"}
  aptitudes: {future: 2, fix: 1}
  tags: [teacher, tech]
- id: reconciles
  text: {ru: "Мирит родственников, делящих дачу", en: "Reconciles relatives fighting over a will"}
  aptitudes: {future: 2, defend: 1}
  tags: [talker]
- id: dungeon_master
  text: {ru: "Водит настольные игры, кампания идёт шестой год", en: "Runs a role-playing campaign, now in its sixth year"}
  aptitudes: {future: 2}
  tags: [entertainer, leader]
- id: shadow_theatre
  text: {ru: "Показывает руками сорок зверей, все похожи на собаку", en: "Does forty shadow animals, all of them dogs"}
  aptitudes: {future: 1}
  tags: [entertainer]
- id: rota
  text: {ru: "Составляет график дежурств, который соблюдают", en: "Draws up cleaning rotas that people follow"}
  aptitudes: {future: 1, provisions: 1, repair: 1}
  tags: [leader]
- id: elvish
  text: {ru: "Свободно говорит на эльфийском", en: "Fluent in Elvish"}
- id: tarot
  text: {ru: "Гадает на картах, всем выпадает «Башня»", en: "Reads tarot; everyone keeps getting the Tower"}
  aptitudes: {future: -1}
- id: spoilers
  text: {ru: "Угадывает концовку и сразу сообщает", en: "Guesses the ending and tells you"}
  aptitudes: {future: -2}
- id: fitted_sheet
  text: {ru: "Складывает простыню на резинке", en: "Can fold a fitted sheet"}
  aptitudes: {fix: 1}
- id: bottle_opener
  text: {ru: "Открывает пиво любым предметом, включая другое пиво", en: "Opens a beer with anything, including another beer"}
  aptitudes: {fix: 1, future: 1}
  adult: true
- id: pole_dance
  text: {ru: "Танцует на шесте, подойдёт и стояк отопления", en: "Pole dances; a heating pipe will do"}
  aptitudes: {future: 1, gather: 1}
  tags: [strong, entertainer]
  max_age: 60
  adult: true
