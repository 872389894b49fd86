row: {ru: "Строка {row}:", en: "Row {row}:"}
row_of_sheet: {ru: "Лист «{sheet}», строка {row}:", en: "Sheet “{sheet}”, row {row}:"}

# Refusals of a whole file. The key is the error's code.
file_too_large:
  kind: too_large
  ru: Файл больше {megabytes} МБ. Оставьте в нём только список, без картинок.
  en: The file is over {megabytes} MB. Keep only the list in it, with no pictures.
workbook_too_large:
  kind: too_large
  ru: В распакованном виде книга больше {megabytes} МБ. Скопируйте список в новую книгу.
  en: Unpacked, the workbook is over {megabytes} MB. Copy the list into a new workbook.
too_many_sheets:
  kind: too_large
  ru: В книге больше {limit} листов. Скопируйте список в новую книгу.
  en: The workbook has more than {limit} sheets. Copy the list into a new workbook.
too_many_rows:
  kind: too_large
  ru: В списке больше {limit} строк, считая пустые. Разделите его на несколько наборов.
  en: The list has more than {limit} rows, counting empty ones. Split it into several packs.
too_many_cards:
  kind: too_large
  ru: В списке больше {limit} карт. Разделите его на несколько наборов.
  en: The list has more than {limit} cards. Split it into several packs.
too_much_text:
  kind: too_large
  ru: В списке больше {limit} знаков. Разделите его на несколько наборов.
  en: The list has more than {limit} characters. Split it into several packs.
too_many_cells:
  kind: too_large
  ru: В списке больше {limit} заполненных ячеек. Разделите его на несколько наборов.
  en: The list has more than {limit} filled cells. Split it into several packs.
cell_out_of_range:
  kind: too_large
  ru: Ячейка {cell} слишком далеко. Список должен уместиться в {rows} строк и {columns} столбцов.
  en: Cell {cell} is too far out. The list has to fit in {rows} rows and {columns} columns.
cell_too_long:
  kind: too_large
  ru: В книге есть ячейка длиннее {limit} знаков. Сократите её. Ищите по началу «{text}».
  en: A cell of the workbook is over {limit} characters. It begins “{text}”. Please shorten it.
formula_error:
  kind: invalid
  ru: В ячейке {cell} ошибка формулы. Если там должен быть текст, поставьте перед ним апостроф.
  en: Cell {cell} holds a formula error. If it is meant to be text, type an apostrophe before it.
not_a_list:
  kind: invalid
  ru: Это не похоже на список. Подойдёт текст, CSV, TSV или XLSX. Из документа список можно скопировать и вставить.
  en: This does not look like a list. Use text, CSV, TSV or XLSX. If the list is in a document, copy and paste it.
old_workbook:
  kind: invalid
  ru: Это старый формат Office или файл с паролем. Сохраните список как XLSX без пароля.
  en: This is an old Office file, or one with a password. Save the list as XLSX with no password.
damaged_workbook:
  kind: invalid
  ru: Книга повреждена. Откройте её в Excel и сохраните заново.
  en: The workbook is damaged. Open it in Excel and save it again.
empty_list:
  kind: invalid
  ru: В списке нет ни одной карты.
  en: There are no cards in the list.

# These follow a row's number.
text_too_long:
  ru: текст «{text}» длиннее {limit} знаков. Сократите его.
  en: “{text}” is over {limit} characters. Please shorten it.
open_quote:
  ru: кавычка открыта и не закрыта. Закройте её или уберите.
  en: a quotation mark is opened and never closed. Close it or remove it.
lost_letters:
  ru: вместо букв — «{text}». Они пропали при сохранении. Сохраните список как XLSX или «CSV UTF-8».
  en: “{text}” lost its letters when the file was saved. Save the list as XLSX or “CSV UTF-8”.
title:
  ru: «{text}» считаем заголовком, а не картой. Если это карта, перенесите её ниже.
  en: “{text}” is taken for a title, not a card. If it is a card, move it further down.
repeated:
  ru: «{text}» уже есть в списке, оставляем одну карту.
  en: “{text}” is already in the list, so the two become one card.
column_left_out:
  ru: столбец «{text}» игре не нужен, пропускаем его.
  en: the game has no use for the column “{text}”, so it is left out.

sheet_left_out:
  ru: На листе «{sheet}» нет знакомых заголовков, пропускаем его.
  en: The sheet “{sheet}” has no heading that the game knows, so it is left out.
