own-pack = Свой набор
own-list = Список
own-file = Из файла
own-template = Шаблон
own-check = Проверить
own-back = Назад
own-add = Добавить
own-name = Название
own-default-name = Наш набор
own-use = Как играем
own-mixed = Вперемешку
own-mixed-hint = Вместе с наборами, которые уже включены
own-alone = Только этот набор
own-alone-hint = Чего не хватит, доберём из коробки
own-download = Скачать
own-delete = Удалить
own-delete-title = Удалить «{ $name }»?
own-delete-text = Если набор ещё пригодится, сначала скачайте его.

own-spy-hint = Вставьте список: в каждой строке локация, после двоеточия — роли. Или выберите файл: текст, CSV, Excel. Где ролей нет, все, кроме шпиона, будут просто мирными жителями.
own-spy-example =
    Наш офис: директор, бухгалтер, стажёр
    Дача: сосед, рыбак, кот
    Лифт
own-spy-size = { $size } { $size ->
        [one] локация
        [few] локации
       *[many] локаций
    }

own-bunker-hint = Вставьте список: заголовок вроде «Профессия», а под ним карты, по одной в строке. Или выберите файл: текст, CSV, Excel.
own-bunker-example =
    Профессия:
    Наш сисадмин
    Бариста с третьего этажа
    Багаж:
    Фикус из приёмной
own-bunker-size = { $size } { $size ->
        [one] карта
        [few] карты
       *[many] карт
    }
bunker-own-hint = Козырять в споре можно любой картой, а на шансы влияют только отмеченные. Нажмите на карту и отметьте, чему она помогает или мешает.
bunker-own-duties = Обязанности
bunker-own-no-duties = Не отмечена: только для спора
bunker-own-hurts = Мешает
bunker-own-neutral = Никак
bunker-own-helps = Помогает
bunker-own-done = Готово
