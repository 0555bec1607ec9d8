"""A made-up language, in which every word is longer and no letter is an ASCII one."""

import re
import string

from babel.messages.pofile import write_po

from simon_site.build.catalogs import OWN_NAME
from tools.locales import template

LETTERS = str.maketrans(
    string.ascii_letters, "áƀçðéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁßÇÐÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ"
)
PADDING = "ı"
ENGLISH = {own: plain for plain, own in LETTERS.items()} | {ord(PADDING): None}


def pseudo(text):
    """Each word grows by a quarter, and placeholders stay."""

    def lengthen(found):
        word = found[0]
        return word if word[0] == "{" else word.translate(LETTERS) + PADDING * (len(word) // 4)

    return re.sub(r"\{\w+\}|[A-Za-z]+", lengthen, text)


def english(text):
    return text.translate(ENGLISH)


def add_pseudo_language(checkout, code):
    """Its dates and numbers are Russian, so that they hold no ASCII letter either."""
    catalog = template(checkout.path)
    catalog.locale = "ru"
    for message in list(catalog)[1:]:
        if message.pluralizable:
            one, many = map(pseudo, message.id)
            message.string = [one, *[many] * (catalog.num_plurals - 1)]
        else:
            message.string = pseudo(message.id)
    catalog[OWN_NAME].string = pseudo("Pseudo")
    with (checkout.path / f"locales/{code}.po").open("wb") as file:
        write_po(file, catalog)
