location_column: {ru: Локация, en: Location}
role_column: {ru: "Роль {number}", en: "Role {number}"}
examples:
  ru: |
    Кухня в офисе: Хранитель чужой кружки, Стажёр с контейнером, Начальник на диете
    Наш подъезд: Старшая по дому, Курьер без кода, Сосед с дрелью
    Бабушкин балкон:
  en: |
    The office kitchen: Keeper of your mug, Intern with a lunchbox, Boss on a diet
    Our street: Curtain twitcher, Lost courier, Neighbour with a drill
    Granny's attic:

# These follow a row's number. A mistake's key is the error's code.
no_location:
  ru: роли есть, а локации нет. Напишите её название перед ними.
  en: there are roles but no location. Put its name before them.
too_many_roles:
  ru: у локации «{text}» больше {limit} ролей. Уберите лишние.
  en: “{text}” has more than {limit} roles. Remove some.
no_colon:
  ru: в «{text}» не видно, где кончается название. Поставьте после него двоеточие, а каждую локацию пишите с новой строки.
  en: it is not clear where the name ends in “{text}”. Put a colon after it, and give each location its own line.
two_dashes:
  ru: в «{text}» два тире, и не видно, где кончается название. Поставьте после него двоеточие.
  en: “{text}” has two dashes, so it is not clear where the name ends. Put a colon after it.
title_or_location:
  ru: «{text}» — заголовок или локация? Заголовок удалите, а роли локации напишите в той же строке, после двоеточия.
  en: is “{text}” a title or a location? Delete a title; for a location, put its roles on the same line, after a colon.
unclear_header:
  ru: похоже на шапку таблицы, но столбцы не узнать. Назовите их «Локация» и «Роли», а каждую локацию пишите в своей строке.
  en: this looks like a header, but its columns are unclear. Call them “Location” and “Roles”, and give each location its own row.
not_a_title:
  ru: «{text}» считаем локацией без ролей. Если это заголовок, удалите его.
  en: “{text}” is taken for a location with no roles. If it is a title, delete it.
dash_in_name:
  ru: «{text}» считаем ролью. Если это часть названия, поставьте двоеточие в конце строки.
  en: “{text}” is taken for a role. If it is part of the name, end the line with a colon.
role_or_location:
  ru: «{text}» относим к ролям локации выше. Если это отдельная локация, замените тире двоеточием.
  en: “{text}” goes with the roles of the location above. If it is a location itself, use a colon for the dash.
brackets_in_name:
  ru: «{text}» считаем частью названия. Если это роли, напишите их без скобок, после двоеточия.
  en: “{text}” is taken for part of the name. If these are roles, put them after a colon, with no brackets.
colon_in_name:
  ru: «{text}» целиком считаем названием. Если после двоеточия роль, перенесите её в отдельную ячейку.
  en: all of “{text}” is taken for a name. If a role follows the colon, give it a cell of its own.
no_roles:
  ru: здесь и дальше — локации без ролей. Играть можно и так, а роли пишут после двоеточия.
  en: from here on, every line is a location with no roles. That plays well; to add roles, put them after a colon.
