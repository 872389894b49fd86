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
  excludes: [surgeon, plastic_surgeon, ambulance_doctor, pathologist, army_medic, midwife, lab_assistant, butcher, mob_doctor]
- id: fear_of_calls
  text: {ru: "Боится звонков с незнакомых номеров", en: "Terrified of calls from unknown numbers"}
  aptitudes: {defence: -1}
  tags: [panicky]
- id: fear_of_seaweed
  text: {ru: "Кричит, если в воде что-то коснулось ноги", en: "Screams if anything touches a leg underwater"}
  aptitudes: {gather: -1}
  tags: [fears_water, loud]
- id: fear_of_stools
  text: {ru: "Боится высоты, а на улице сплошные бордюры", en: "Afraid of heights, and the street is all kerbs"}
  aptitudes: {repair: -1, fix: -1}
  tags: [fears_outside]
- id: fear_iron_on
  text: {ru: "Боится, что дома остался включённым утюг", en: "Haunted by the thought that the iron is still on"}
  aptitudes: {fix: -1}
  tags: [panicky]
- id: fear_of_expiry
  text: {ru: "Боится еды, у которой завтра выйдет срок", en: "Won’t go near food that expires tomorrow"}
  aptitudes: {provisions: -2}
- id: fear_of_children
  text: {ru: "Боится детей: они задают вопросы", en: "Scared of children: they ask questions"}
  aptitudes: {future: -2}
  excludes: [kindergarten, camp_counsellor, kids_animator, village_teacher, santa]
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
  text: {ru: "В темноте не свешивает ногу с кровати: схватят", en: "Won’t dangle a foot off the bed in the dark: things grab"}
  aptitudes: {defend: -1}
  tags: [fears_dark]
- id: fear_of_jumpers
  text: {ru: "Боится застрять головой в свитере", en: "Dreads getting stuck halfway into a jumper"}
  aptitudes: {fix: -1}
  tags: [claustrophobic]
- id: fear_of_dentists
  text: {ru: "Бледнеет от слов «больно не будет»", en: "Turns pale at the words “this won’t hurt”"}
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
  text: {ru: "Боится открывать консервы: вдруг там кто-то есть", en: "Afraid to open tins in case someone is inside"}
  aptitudes: {provisions: -1}
- id: fear_of_conflict
  text: {ru: "Так боится обидеть, что извиняется перед дверью", en: "Apologises to doors for fear of giving offence"}
  aptitudes: {defence: -1, defend: -1}
  excludes: [karaoke_bouncer]
- id: fear_of_germs
  text: {ru: "Боится микробов: моет мыло с мылом", en: "Afraid of germs: washes the soap before using it"}
  aptitudes: {medicine: 1, gather: -2}
  tags: [fears_creatures]
- id: fear_of_pigeons
  text: {ru: "Подозревает голубей в слежке", en: "Suspects the pigeons are keeping a file"}
  aptitudes: {gather: -1}
  tags: [fears_creatures, panicky]
- id: fear_of_silence
  text: {ru: "Боится темноты и для храбрости громко поёт", en: "Afraid of the dark, and sings loudly to feel brave"}
  aptitudes: {defence: -1}
  tags: [fears_dark, loud]
- id: fear_of_bunkers
  text: {ru: "Боится бункеров. Выяснилось только что", en: "Afraid of bunkers, as of five minutes ago"}
  aptitudes: {future: -1, fix: -1}
  tags: [claustrophobic]
- id: fear_of_mother
  text: {ru: "Боится только мамы", en: "Fears nothing but Mum"}
  aptitudes: {defend: 1}
  tags: [calm]
  excludes: [woman_43]
- id: fear_of_moths
  text: {ru: "От ночной бабочки убегает с криком", en: "Flees screaming from moths"}
  aptitudes: {defend: -1}
  tags: [fears_creatures, loud]
- id: fear_of_mice
  text: {ru: "При слове «мышь» оказывается на шкафу", en: "Hears “mouse” and is suddenly on the wardrobe"}
  aptitudes: {provisions: -1}
  tags: [fears_creatures]
- id: fear_of_cows
  text: {ru: "Не доверяет коровам: слишком спокойные", en: "Distrusts cows: too calm"}
  aptitudes: {provisions: -1}
  tags: [fears_creatures]
- id: fear_of_ticks
  text: {ru: "Боится клещей, в парк надевает трое штанов", en: "Afraid of ticks, wears three pairs of trousers to the park"}
  aptitudes: {gather: -1}
  tags: [fears_creatures]
- id: fear_of_small_dogs
  text: {ru: "Боится собак, и чем мельче, тем сильнее", en: "Afraid of dogs; the smaller, the worse"}
  aptitudes: {defence: -1, defend: -1}
  tags: [fears_creatures]
- id: fear_of_turnstiles
  text: {ru: "Боится застрять в турникете: однажды уже зажало", en: "Afraid of getting trapped in a turnstile. Again"}
  aptitudes: {repair: -1}
  tags: [claustrophobic]
- id: fear_of_locks
  text: {ru: "Не запирается даже в туалете: вдруг заест", en: "Won’t lock any door, even the loo, in case it sticks"}
  aptitudes: {defence: -2}
  tags: [claustrophobic]
- id: fear_of_ceiling
  text: {ru: "Подозревает, что потолок понемногу опускается", en: "Is sure the ceiling was higher yesterday"}
  aptitudes: {future: -1}
  tags: [claustrophobic, panicky]
- id: fear_of_hugs
  text: {ru: "Боится объятий: из них не видно выхода", en: "Afraid of hugs: no visible exit"}
  aptitudes: {future: -1}
  tags: [claustrophobic]
- id: fear_of_sleeping_bags
  text: {ru: "Считает спальный мешок ловушкой", en: "Regards sleeping bags as a trap"}
  aptitudes: {gather: -1}
  tags: [claustrophobic]
- id: fear_of_corridor
  text: {ru: "Выключив свет, бежит до кровати", en: "Turns off the light and sprints for the bed"}
  aptitudes: {fix: -1}
  tags: [fears_dark]
- id: fear_of_chair
  text: {ru: "В темноте каждый раз пугается стула с одеждой", en: "In the dark, mistakes clothes on a chair for a monster"}
  aptitudes: {defence: -1}
  tags: [fears_dark]
- id: fear_of_cellars
  text: {ru: "В тёмный погреб за картошкой — только с провожатым", en: "Needs an escort to fetch potatoes from a dark cellar"}
  aptitudes: {provisions: -1}
  tags: [fears_dark]
- id: fear_of_mirrors
  text: {ru: "Ночью не смотрит в зеркало: вдруг оно моргнёт первым", en: "Avoids mirrors at night in case the reflection blinks first"}
  aptitudes: {defence: -1}
  tags: [fears_dark]
- id: fear_of_dolls
  text: {ru: "Боится кукол: в темноте они шевелятся", en: "Afraid of dolls: they move in the dark"}
  aptitudes: {future: -1}
  tags: [fears_dark]
- id: fear_of_puddles
  text: {ru: "Обходит лужи: дна же не видно", en: "Walks round puddles: you can’t see the bottom"}
  aptitudes: {gather: -1}
  tags: [fears_water]
- id: fear_of_plughole
  text: {ru: "Боится, что засосёт в слив ванны", en: "Afraid of going down the plughole"}
  aptitudes: {repair: -1}
  tags: [fears_water]
- id: fear_of_drips
  text: {ru: "Услышав капающий кран, надевает спасжилет", en: "Hears a tap drip and puts on a life jacket"}
  aptitudes: {fix: -1}
  tags: [fears_water, panicky]
- id: fear_of_rain
  text: {ru: "Боится дождя: неизвестно, где эта вода была", en: "Afraid of rain: you don’t know where it’s been"}
  aptitudes: {gather: -2}
  tags: [fears_water]
- id: fear_of_bath
  text: {ru: "Ванну принимает в нарукавниках", en: "Wears water wings in the bath"}
  aptitudes: {repair: -1}
  tags: [fears_water]
- id: fear_of_sky
  text: {ru: "Боится упасть в небо", en: "Afraid of falling into the sky"}
  aptitudes: {gather: -2}
  tags: [fears_outside]
- id: fear_of_thunder
  text: {ru: "Грозу пережидает под столом, вместе с собакой", en: "Sits out thunderstorms under the table, with the dog"}
  aptitudes: {defend: -1}
  tags: [fears_outside]
- id: fear_of_acquaintances
  text: {ru: "Не выходит из дома: там можно встретить знакомых", en: "Avoids going out: one might meet an acquaintance"}
  aptitudes: {gather: -1}
  tags: [fears_outside]
  excludes: [courier, tour_guide]
- id: fear_of_icicles
  text: {ru: "Ждёт сосульку на голову даже в июле", en: "Watches for falling icicles, even in July"}
  aptitudes: {gather: -1}
  tags: [fears_outside]
- id: fear_of_doorbell
  text: {ru: "Боится внешнего мира: прячется от звонка в дверь", en: "Afraid of the outside world, hides from the doorbell"}
  aptitudes: {defence: -1, defend: -1}
  tags: [fears_outside]
- id: fear_of_good_news
  text: {ru: "Когда всё хорошо, начинает паниковать", en: "Panics when things are going well"}
  aptitudes: {future: -1}
  tags: [panicky]
- id: fear_of_talk
  text: {ru: "Холодеет от фразы «нам надо поговорить»", en: "Goes cold at “we need to talk”"}
  aptitudes: {future: -1}
  tags: [panicky]
- id: fear_of_low_battery
  text: {ru: "Паникует, если заряда меньше 80%", en: "Panics when the battery drops below 80%"}
  aptitudes: {fix: -1}
  tags: [panicky, gadget]
- id: fear_of_needles
  text: {ru: "При виде шприца выздоравливает и убегает", en: "Sees a syringe, recovers instantly and runs"}
  aptitudes: {medicine: -2}
  excludes: [injections, lab_assistant, anaesthetist]
- id: fear_of_plasters
  text: {ru: "Боится отрывать пластырь, носит его с мая", en: "Afraid to pull a plaster off, has worn it since May"}
  aptitudes: {medicine: -1}
- id: fear_of_symptoms
  text: {ru: "Заболевает всем, о чём услышит", en: "Comes down with any illness mentioned aloud"}
  aptitudes: {medicine: -2}
  tags: [panicky]
- id: fear_of_hunger
  text: {ru: "Боится проголодаться и ест заранее", en: "Afraid of getting hungry, so eats in advance"}
  aptitudes: {provisions: -2}
  tags: [glutton]
  excludes: [tiny_appetite]
- id: fear_of_milk_skin
  text: {ru: "Цепенеет перед пенкой на молоке", en: "Paralysed by the skin on hot milk"}
  aptitudes: {provisions: -1}
- id: fear_of_buttons
  text: {ru: "Боится нажать не ту кнопку и не жмёт никакую", en: "Afraid of pressing the wrong button, so presses none"}
  aptitudes: {fix: -2}
- id: fear_of_hammers
  text: {ru: "Боится молотка: палец всё помнит", en: "Afraid of hammers: the thumb remembers"}
  aptitudes: {repair: -2}
- id: fear_of_balloons
  text: {ru: "Боится шариков: они же лопнут", en: "Afraid of balloons: it’s only a matter of time"}
  aptitudes: {defend: -1}
- id: fear_of_clowns
  text: {ru: "Боится клоунов и подозревает, что один уже здесь", en: "Afraid of clowns, and suspects one is here in plain clothes"}
  aptitudes: {future: -1}
- id: fear_of_responsibility
  text: {ru: "Боится ответственности: на «кто, если не вы» даёт список", en: "Dreads responsibility: answers “who else?” with a list"}
  aptitudes: {defend: -2}
- id: fear_of_missing_out
  text: {ru: "Боится, что в соседнем бункере веселее", en: "Afraid the next bunker is having more fun"}
  aptitudes: {future: -1, defence: -1}
- id: fear_of_oversleeping
  text: {ru: "Так боится проспать, что не ложится", en: "Never goes to bed, for fear of oversleeping"}
  aptitudes: {defence: 1, fix: -1}
  tags: [sleepless]
- id: fear_of_palindromes
  text: {ru: "Боится слова «шалаш»: с какой стороны ни зайди — шалаш", en: "Afraid of the word “kayak”: it’s the same both ways"}
- id: fear_of_nudity
  text: {ru: "Боится общей бани: непонятно, куда смотреть", en: "Dreads saunas: there is nowhere safe to look"}
  aptitudes: {future: -1}
  adult: true
