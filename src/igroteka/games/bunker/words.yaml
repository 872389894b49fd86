# The lobby
built_in_pack: {ru: Карты из коробки, en: The cards in the box}
topped_up:
  ru: "Своих карт на всех не хватит, добавим встроенные: {traits}."
  en: "Your own cards will not go round, so built-in ones will be added: {traits}."
too_many_places:
  ru: "Мест должно быть меньше, чем игроков. Сейчас мест: {places}, игроков: {players}."
  en: "There must be fewer places than players. Places: {places}; players: {players}."

# Terms
profession: {ru: профессия, en: profession}
health: {ru: здоровье, en: health}
skill: {ru: навык, en: skill}
phobia: {ru: фобия, en: phobia}
baggage: {ru: багаж, en: baggage}
secret: {ru: секрет, en: secret}
bio: {ru: биоданные, en: bio}
build: {ru: телосложение, en: build}
orientation: {ru: ориентация, en: orientation}
temperament: {ru: темперамент, en: temperament}
provisions: {ru: провизия, en: provisions}
repair: {ru: ремонт, en: repair}
medicine: {ru: медицина, en: medicine}
defence: {ru: оборона, en: defence}
future: {ru: будущее, en: the future}
fix: {ru: действие, en: fix}
gather: {ru: сбор, en: gather}
defend: {ru: отпор, en: fight}
supplies: {ru: запасы, en: supplies}
safety: {ru: безопасность, en: safety}
morale: {ru: настроение, en: morale}
both: {ru: "{one} и {other}", en: "{one} and {other}"}
by_how_much: {ru: "{what} {amount}", en: "{what} {amount}"}
chapter_selection: {ru: Отбор, en: The selection}
chapter_night: {ru: "Ночь {night}", en: "Night {night}"}
chapter_dawn: {ru: Рассвет, en: Dawn}

# Shelters
duty_boosts: {ru: "Обязанности: {boosts}.", en: "Duties: {boosts}."}
rule_sickbay: {ru: "Есть лазарет: раненые рискуют жизнью не больше здоровых.", en: "A sickbay: a wound does not make a failure deadlier."}
rule_thick_walls: {ru: "Толстые стены: неудачная ночь не повреждает отсеки.", en: "Thick walls: a lost night damages no room."}
rule_hidden_door: {ru: "Вход не найти: вредить снаружи труднее.", en: "A hidden entrance: sabotage is harder."}
rule_back_door: {ru: "Есть чёрный ход: снаружи легче и помогать, и вредить.", en: "A back door: help and sabotage are both easier."}
rule_intercom: {ru: "Есть связь с улицей: помогать снаружи легче.", en: "A line to the street: help from outside is easier."}
rule_old_maps: {ru: "У входа висит карта района: изгнанники начинают поиск с форой.", en: "A map by the door: the exiles’ search has a head start."}
rule_cold_store: {ru: "Есть где хранить: общее дело приносит больше запасов.", en: "A cold store: a common task brings in more supplies."}

# Selection
sirens: {ru: "Катастрофа: «{catastrophe}». {story}", en: "The catastrophe: “{catastrophe}”. {story}"}
shelter_is: {ru: "Убежище: «{shelter}». {story}", en: "The shelter: “{shelter}”. {story}"}
circle_began: {ru: "Круг {circle}", en: "Circle {circle}"}
revealed: {ru: "{name}, {trait}: «{card}».", en: "{name}, {trait}: “{card}”."}
last_word: {ru: "Круг закрывает {name}. Слушаем.", en: "{name} has the circle’s last word."}
passed_over: {ru: "Больше не ждём: {names}", en: "No more waiting for {names}"}
finding: {ru: "Находка: «{title}». {story}", en: "A finding: “{title}”. {story}"}
now_counts: {ru: "Теперь в счёт идёт: {worths}.", en: "What counts now: {worths}."}
still_counts: {ru: "По-прежнему в счёте: {worths}.", en: "What still counts: {worths}."}
revalued: {ru: "{now} (было {was})", en: "{now} (was {was})"}
now_gauges: {ru: "В убежище: {changes}.", en: "In the shelter: {changes}."}
now_places: {ru: "Мест теперь: {places}.", en: "Places now: {places}."}
ballot_opened: {ru: "Голосование: кому не хватит места?", en: "The ballot: who is one too many?"}
ballot_after_tie: {ru: "После ничьей голосуем заново: кому не хватит места?", en: "After the tie, a fresh ballot: who is one too many?"}
ballot_in_a_row: {ru: "Голосуем снова, без нового круга: кому не хватит места?", en: "Another ballot, with no circle first: who is one too many?"}
ballot_afresh:
  ru: "Число мест изменилось, и все голосуют заново. Щиты и отмены, если были, вернулись хозяевам."
  en: "The places have changed, so everyone votes afresh. Any shields and cancels go back to their owners."
called_off:
  ru: "Голоса сброшены. Щиты и отмены, если были, вернулись хозяевам."
  en: "The votes are dropped. Any shields and cancels go back to their owners."
last_ballot_opened: {ru: "Последнее голосование. Потом дверь закроется.", en: "The last ballot. Then the door closes."}
last_ballot_after_tie:
  ru: "После ничьей голосуем заново. Уйдёт один, и дверь закроется."
  en: "After the tie, a fresh ballot. One leaves, and the door closes."
last_ballot_in_a_row: {ru: "И сразу последнее голосование. Потом дверь закроется.", en: "Straight on to the last ballot. Then the door closes."}
vote_cancelled: {ru: "{name} отменяет чужой голос. Без голоса: {target}.", en: "{name} cancels {target}’s vote."}
shield_raised:
  ru: "{name} поднимает щит: голоса против сгорают, и свой тоже."
  en: "{name} raises a shield: votes against them are void, and so is their own."
protected: {ru: "{name} под защитой: голоса против сгорают.", en: "{name} is protected: votes against them are void."}
votes_lost: {ru: "Кто метил и не попал: {voters}.", en: "Who took aim and missed: {voters}."}
voice_split: {ru: "Изгнанники не договорились, и голоса снаружи нет.", en: "The exiles do not agree, so no voice comes from outside."}
voice_cast: {ru: "Голос снаружи: пусть уходит {target}.", en: "The voice from outside goes against {target}."}
tally: {ru: "Засчитаны голоса против: {figures}.", en: "Votes counted against: {figures}."}
tally_tied: {ru: "Засчитаны голоса против: {figures}. Ничья, никто не уходит.", en: "Votes counted against: {figures}. A tie: nobody leaves."}
figure_by: {ru: "{figure} ({voters})", en: "{figure} ({voters})"}
loud_voter: {ru: "{name} за двоих", en: "{name} twice"}
outside_voice: {ru: голос снаружи, en: the voice from outside}
tally_empty: {ru: "Ни один голос не засчитан. Это ничья, никто не уходит.", en: "No vote counts. That is a tie: nobody leaves."}
sealed: {ru: "Дверь задраена. Внутри: {names}.", en: "The door is sealed. Inside: {names}."}
motion_vote:
  ru: Тогда до голосования никто больше не откроет карту.
  en: Nobody else would open a card before this ballot.
motion_circle:
  ru: "До голосования каждый откроет ещё одну карту."
  en: "Everyone opens one more card before the ballot."
motion_lot:
  ru: "Бросить жребий: уйдёт один из тех, между кем вышла ничья."
  en: "Draw lots: one of those who were tied will leave."
needs_selection: {ru: "Пригодится, когда начнётся отбор.", en: For use once the selection begins.}
needs_ballot: {ru: Только во время голосования., en: Only during a ballot.}
needs_secrets: {ru: "Всё, что она могла бы открыть, уже открыто.", en: All that it could show is open already.}
needs_professions: {ru: Нужны хотя бы две открытые профессии., en: It takes two open professions.}
needs_places: {ru: Сейчас число мест так изменить нельзя., en: The places cannot change that way now.}
needs_feast: {ru: "Нужны запасы и настроение, которому есть куда расти.", en: "It takes supplies, and morale with room to rise."}
refused: {ru: "{name} против. Предложение не проходит.", en: "{name} says no. The proposal falls."}
carried_vote: {ru: "Все согласны: голосуем досрочно.", en: "All agree: an early vote."}
carried_circle: {ru: "Все согласны: ещё один круг.", en: "All agree: one more circle."}
carried_lot: {ru: "Все согласны: пусть решит жребий.", en: "All agree: let the lot decide."}

# Reasons for odds
wounded: {ru: Рана, en: A wound}
other_duties: {ru: Есть и другие обязанности, en: Other duties as well}
side_duty: {ru: "Есть и другие обязанности, и эта не первая", en: "Other duties as well, and this is not the first"}
second_holder: {ru: "Помогает {name}", en: "{name} helps"}
council_boost: {ru: Решение совета, en: The council’s decision}
room_damaged: {ru: Отсек повреждён, en: The room is damaged}
fits_event: {ru: Этого и требует ночь, en: Just what the night calls for}
fits_nothing: {ru: Ночь требует другого, en: The night calls for something else}
plan_lift: {ru: Таков общий план, en: That is the plan}
gift_lift: {ru: Убежище поделилось запасами, en: The shelter has shared its supplies}
gear: {ru: Добыто в разведке, en: Found while scouting}
refuge_for_seek: {ru: "Кто искал, тот и выбирает угол", en: Seekers get the best corner}
refuge_for_help: {ru: "Кто помогал, тот привык к труду", en: Helpers are used to hard work}
refuge_for_harm: {ru: Все силы ушли на месть, en: All strength spent on revenge}
gifts: {ru: Запасы от убежища, en: Supplies from the shelter}
stock: {ru: Припасы лагеря, en: The exiles’ own stock}
comfort: {ru: Уют в укрытии, en: Comfort in the second shelter}
care: {ru: Уход в медпункте, en: Care in the infirmary}
poor_care: {ru: Слабый уход в медпункте, en: Poor care in the infirmary}
no_refuge:
  ru: "Без укрытия не выжить, а шанс найти его был {chance}%"
  en: "Nobody lasts without shelter, and the chance to find one was {chance}%"
supplies_at: {ru: "Запасы: {level} из 5", en: "Supplies: {level} of 5"}
safety_at: {ru: "Безопасность: {level} из 5", en: "Safety: {level} of 5"}
morale_at: {ru: "Настроение: {level} из 5", en: "Morale: {level} of 5"}
damage_left: {ru: Повреждённые отсеки, en: Damaged rooms}
duty_kept: {ru: "{names}: {duty} в надёжных руках", en: "{names}: strong on {duty}"}
duty_propped: {ru: "{names}: {duty} в порядке, спасибо совету", en: "{names}: good on {duty}, thanks to the council"}
duty_will_do: {ru: "{names}: {duty} без блеска, но маленькому убежищу много и не надо", en: "{names}: no marvel at {duty}, but a small shelter asks little"}
duty_outgrown: {ru: "{names}: {duty} — неплохо, но для большого убежища мало", en: "{names}: {duty} will not do, for so many"}
duty_even: {ru: "{names}: {duty} ни шатко ни валко", en: "{names}: so-so on {duty}"}
# These judge a chance, so each must stay true after three lucky nights.
provisions_failing: {ru: "{names}: провизия держится на авось", en: "{names}: provisions are pot luck"}
repair_failing: {ru: "{names}: ремонт держится на честном слове", en: "{names}: repair is held together by hope"}
medicine_failing: {ru: "{names}: медицина наугад", en: "{names}: medicine is guesswork"}
defence_failing: {ru: "{names}: оборона держится на везении", en: "{names}: defence rests on luck"}
future_failing: {ru: "{names}: будущее туманно", en: "{names}: the future is foggy"}
provisions_on_the_side: {ru: "{names}: провизия между делом, на бегу", en: "{names}: provisions on the side, in a rush"}
repair_on_the_side: {ru: "{names}: ремонт урывками, не хватает рук", en: "{names}: repair in snatches, short of hands"}
medicine_on_the_side: {ru: "{names}: медицина на полставки, приём по записи", en: "{names}: medicine part-time, by appointment"}
defence_on_the_side: {ru: "{names}: оборона в свободное время, а его нет", en: "{names}: defence in spare time, and there is none"}
future_on_the_side: {ru: "{names}: будущее отложено, и так дел полно", en: "{names}: the future is put off, with so much else to do"}
supplies_full: {ru: "Склад полон, лишнее не помещается.", en: "The store is full, and has no room for more."}
safety_full: {ru: Безопаснее уже некуда., en: It cannot get any safer.}
morale_full: {ru: Настроению расти уже некуда., en: Morale can rise no higher.}
supplies_filled: {ru: "Поместилось не всё: склад теперь полон.", en: "Only some of it fits: the store is now full."}
safety_filled: {ru: Безопасность дорастает до предела., en: Safety rises to its limit.}
morale_filled: {ru: Настроение дорастает до предела., en: Morale rises to its limit.}
counts_double: {ru: (считается вдвое), en: (counts double)}
card_of: {ru: "{name}: «{card}»", en: "{name}: “{card}”"}

# Duties
provisions_about:
  ru: Каждую ночь уходит деление запасов. Не справитесь — уйдут два.
  en: Every night eats one level of supplies, or two if this goes badly.
repair_about:
  ru: Чинит отсеки и смягчает поломки. Не справитесь — падает безопасность.
  en: Mends rooms and softens breakdowns. If it goes badly, safety falls.
self_care: {ru: пациент, en: the patient}
medicine_about:
  ru: Лечит по одному раненому за ночь и помогает раненым дожить до утра.
  en: Heals one of the wounded each night, and helps the rest to see the morning.
defence_about:
  ru: Смягчает нападения и срывает одну диверсию за ночь.
  en: Softens attacks, and stops one act of sabotage a night.
future_about:
  ru: Напоминает, ради чего всё это. Не справитесь — падает настроение.
  en: Gives people something to hope for. If it goes badly, morale falls.

# Nights
night_fell: {ru: "Событие: «{title}». {story}", en: "The event: “{title}”. {story}"}
task_set: {ru: "Общее дело. {call}", en: "The common task. {call}"}
fix_about: {ru: "Чинить и налаживать. При успехе: {gauge} +1.", en: "Repair and set right. On a success: {gauge} +1."}
gather_about: {ru: "Выйти наружу за запасами. При успехе: {gauge} +1.", en: "Go outside for supplies. On a success: {gauge} +1."}
defend_about:
  ru: "Встретить угрозу. При успехе: {gauge} +1, а риск для остальных втрое ниже."
  en: "Meet the threat. On a success: {gauge} +1, and the others’ risk falls to a third."
risk_unhurt:
  ru: "Ночью неудача чаще убивает, чем ранит. Чем вернее успех, тем ниже риск. С раной любой шанс ниже на {penalty}%."
  en: "At night a failure kills more often than it wounds. The surer the success, the lower the risk. A wound takes {penalty}% off every chance."
risk_wounded: {ru: "У вас рана, и неудача может стать последней.", en: "You are wounded, and a failure may be your last."}
ends_in_failure: {ru: "Итог: неудача.", en: "The result: a failure."}
ends_in_showing_up: {ru: "Итог: неудача, но для общего дела засчитывается и попытка.", en: "The result: a failure, but the common task counts the try."}
ends_in_figures: {ru: "Итог: {figures}.", en: "The result: {figures}."}
ends_in_wound: {ru: "Итог: рана.", en: "The result: a wound."}
ends_in_failure_and_wound: {ru: "Итог: неудача и рана.", en: "The result: a failure and a wound."}
ends_in_gear_to_gather:
  ru: "Итог: добывать, красть и прочёсывать ночью легче на {percent}%."
  en: "The result: +{percent}% to fetching, stealing and searching at night."
ends_in_gear_to_fix:
  ru: "Итог: латать, ломать и ловить эфир ночью легче на {percent}%."
  en: "The result: +{percent}% to patching, wrecking and radio work at night."
ends_in_gear_to_defend:
  ru: "Итог: прикрывать, пугать и лезть в развалины ночью легче на {percent}%."
  en: "The result: +{percent}% to covering, scaring and braving ruins at night."
ends_in_no_gear: {ru: "Итог: ничего полезного.", en: "The result: nothing of use."}
ends_in_death: {ru: "Итог: гибель.", en: "The result: death."}
walls_held:
  ru: "Впрочем, стены тут толстые, и к утру отсек снова в строю."
  en: "Still, the walls are thick here, and by morning the room is back in use."
deserted_night:
  ru: "В убежище темно и тихо. Всё, что ещё может случиться, случится снаружи."
  en: "The shelter is dark and silent. Whatever is still to happen will happen outside."
all_dead: {ru: В убежище больше никто не отзывается., en: Nobody in the shelter answers any more.}

# Exiles
line_help: {ru: Помогать, en: Help}
line_help_about:
  ru: Работать на убежище. За успех совет может дать запасов, а если освободится место — впустить одного.
  en: Work for the shelter. The council may reward success with supplies, or let one helper in if a place falls free.
line_harm: {ru: Вредить, en: Harm}
line_harm_about:
  ru: Ломать и красть. Вы побеждаете, если убежище падёт. Обратно вас не впустят никогда.
  en: Wreck and steal. You win if the shelter falls. You will never be let back in.
line_seek: {ru: Искать, en: Seek}
line_seek_about:
  ru: Искать второе укрытие. Оно примет всех изгнанников, но у тех, кто искал, шансы в нём выше.
  en: Look for a second shelter. It has room for every exile, but seekers have the best odds there.
plan_search: {ru: Налечь на поиск, en: Push the search}
plan_search_about: {ru: "Тем, кто ищет: +{lift}% к успеху.", en: "+{lift}% tonight for those who seek."}
plan_settle: {ru: Обжить укрытие, en: Settle in}
plan_settle_about: {ru: "Тем, кто искал, а теперь обустраивает: +{lift}% к успеху.", en: "+{lift}% tonight for the seekers, who now fit it out."}
plan_work: {ru: Заняться убежищем, en: Work on the shelter}
plan_work_about: {ru: "И тем, кто помогает, и тем, кто вредит: +{lift}% к успеху.", en: "+{lift}% tonight for helpers and saboteurs alike."}
plan_idle: {ru: "Но таких снаружи нет: этот план никому не поможет.", en: "But there are none outside, so it helps nobody."}
picked_help: {ru: "{name} решает помогать убежищу.", en: "{name} resolves to help the shelter."}
picked_harm: {ru: "{name} решает вредить убежищу.", en: "{name} resolves to harm the shelter."}
picked_seek: {ru: "{name} решает искать второе укрытие.", en: "{name} resolves to seek a second shelter."}
plan_was_search: {ru: "План на ночь: налечь на поиск.", en: "The plan for the night: push the search."}
plan_was_settle: {ru: "План на ночь: обжить укрытие.", en: "The plan for the night: settle in."}
plan_was_work: {ru: "План на ночь: заняться убежищем.", en: "The plan for the night: work on the shelter."}
plan_was_tied: {ru: "Общего плана нет: каждый изгнанник сам за себя.", en: "No common plan: it is every exile for themselves."}
stock_lifts: {ru: "Припасы дадут +{percent}% к шансу выжить.", en: "The stock adds {percent}% to the chance of surviving."}
comfort_lifts: {ru: "Уют даст +{percent}% к шансу выжить.", en: "The comfort adds {percent}% to the chance of surviving."}
job_passed_on: {ru: "Шкала «{gauge}» на нуле: вместо неё упадёт шкала «{payer}».", en: "With {gauge} at zero, {payer} will fall instead."}
job_adds_nothing: {ru: "Но такого добра у изгнанников уже вдоволь: шансов оно не прибавит.", en: "The exiles already have plenty, so their odds will not rise."}
job_taken:
  ru: "{names} уже на этом деле. Два успеха сработают как один."
  en: "Already taken by {names}. Two successes count as one."
job_in_vain: {ru: "В убежище никого, и это уже ничего не изменит.", en: "With nobody inside, it changes nothing now."}
lone_exile:
  ru: "Снаружи только вы, так что внутри догадаются, чья диверсия и чей поиск."
  en: "You are alone out here, so any sabotage or search will give you away."
refuge_found: {ru: "Изгнанникам есть где укрыться! {refuge}", en: "The exiles have found a roof! {refuge}"}
never_found:
  ru: "Последняя ночь кончается, а второго укрытия нет. Шанс найти его был {chance}%."
  en: "The last night ends with no second shelter. The chance of finding one was {chance}%."
never_sought:
  ru: "Последняя ночь кончается, а второго укрытия нет и следа."
  en: "The last night ends with not so much as a trace of a second shelter."

# The council
how_to_pay: {ru: "Чем отплатить за помощь? Кто помог: {names}.", en: "How do we repay the help? Who helped: {names}."}
pay_admit: {ru: "Впустить: {name}", en: "Admit {name}"}
voted_to_admit: {ru: Совет платит за помощь местом в убежище., en: The council pays for the help with a place inside.}
pay_admit_about:
  ru: "Кого впустят, тому достанется самая слабая по открытым картам обязанность: {duty}. Впустить можно раз за игру."
  en: "Whoever is admitted takes the weakest duty by open cards: {duty}. It happens once a game."
pay_supplies: {ru: Дать запасов, en: Give supplies}
pay_supplies_about: {ru: "Изгнанникам будет легче выжить во втором укрытии.", en: "The exiles will stand a better chance in a second shelter."}
gift_searches: {ru: "Шанс найти его: +{search}%.", en: "Chance of finding one: +{search}%."}
gift_helps: {ru: "Следующей ночью им легче помогать.", en: "Their help comes easier tomorrow night."}
pay_nothing: {ru: Ничего не давать, en: Give nothing}
say_thanks: {ru: Сказать спасибо, en: Say thank you}
pay_nothing_about: {ru: "Доброе слово через дверь: бесплатно и без последствий.", en: "A kind word through the door: it costs nothing and brings nothing."}
no_gift: {ru: "Дать запасов нельзя: склад пуст.", en: "No supplies can be given: the store is empty."}
no_place: {ru: "Впустить нельзя: все места заняты.", en: "Nobody can be admitted: every place is taken."}
no_second_admission: {ru: "Впустить нельзя: это можно только раз за игру.", en: "Nobody can be admitted: that happens once a game."}
duty_lifted: {ru: "+{percent}% к успеху обязанности «{duty}»", en: "+{percent}% to the duty of {duty}"}
answer_terms: {ru: "Цена: {cost}. Взамен: {gain}.", en: "Cost: {cost}. In return: {gain}."}
answered: {ru: "Совет о находке «{title}». {question} Решено: «{answer}».", en: "The council on “{title}”. {question} Resolved: “{answer}”."}
no_agreement: {ru: "Совет о находке «{title}»: согласия нет.", en: "The council on “{title}”: no agreement."}
no_agreement_on_pay: {ru: "О плате за помощь согласия нет.", en: "There is no agreement on how to repay the help."}
evens_out: {ru: "Сколько потеряли, столько и вернули: шкалы прежние.", en: "The gain makes up for the loss: the gauges stay as they were."}
put_off: {ru: Вопрос вернётся следующей ночью., en: It comes back tomorrow night.}
put_off_for_good: {ru: Ночей больше не будет. Счёт придёт на рассвете., en: There are no more nights. The bill comes at dawn.}
warning_pay: {ru: При ничьей помощники не получат ничего., en: On a tie the helpers get nothing.}
warning_no_choice: {ru: "Остаётся сказать спасибо.", en: "All that is left is to say thank you."}
warning_finding:
  ru: При ничьей вопрос вернётся следующей ночью. Не решите до рассвета — заплатите за оба ответа.
  en: On a tie it comes back tomorrow night. If it is still open at dawn, it costs as much as both answers.
warning_last:
  ru: Это последний совет. При ничьей на рассвете придётся заплатить за оба ответа и не получить ничего.
  en: This is the last council. On a tie, dawn charges for both answers and gives nothing.

# Fates
on_night_1: {ru: в первую ночь, en: on the first night}
on_night_2: {ru: во вторую ночь, en: on the second night}
on_night_3: {ru: в третью ночь, en: on the third night}
cause: {ru: "«{card}»", en: "“{card}”"}

# Awards
award_unsinkable: {ru: Поплавок, en: Unsinkable}
award_unsinkable_about: {ru: "Выгоняли — не выгнали", en: "Voted against, never voted out"}
award_handy: {ru: Золотые руки, en: A Safe Pair of Hands}
award_handy_about: {ru: "За ударную ночную смену", en: "For good work on the night shift"}
award_volunteer: {ru: "Кто, если не я?", en: "If Not Me, Who?"}
award_volunteer_about: {ru: "За общее дело", en: "For taking on the common task"}
award_help: {ru: Без обид, en: No Hard Feelings}
award_help_about: {ru: "За помощь из-за двери", en: "For help from outside"}
award_harm: {ru: Сладкая месть, en: Hard Feelings}
award_harm_about: {ru: "За удавшуюся диверсию", en: "For sabotage that got through"}
award_seek: {ru: Следопыт, en: Pathfinder}
award_seek_about: {ru: "За труды ради укрытия", en: "For work on a second shelter"}
