"""`make locales`: brings each file in locales/ up to date with the English, and counts the gaps.

An empty file, such as locales/it.po, is given its language's name and plural rule.
"""

import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from simon_site.build import BuildError, messages
from simon_site.build.catalogs import MISNAMED, OWN_NAME, read_catalog


def template(source: Path) -> Catalog:
    """Every message, with the files that hold it. Line numbers would change with each edit."""
    english = Catalog()
    english.add(OWN_NAME)
    for path, forms in [*messages.in_page(source), *messages.in_python(source)]:
        english.add(forms if len(forms) > 1 else forms[0], locations=[(path, 0)])
    for message in english:
        message.flags.discard("python-format")  # Babel takes "50% makes" for a placeholder.
    return english


def update(path: Path, english: Catalog) -> str:
    """Rewrite a file, and say how much of it is done. A reworded message becomes fuzzy."""
    if path.read_bytes().strip():
        read_catalog(path)  # Babel would pass over a line that it cannot read, and so lose it.
        with path.open("rb") as file:
            catalog = read_po(file)
    else:
        catalog = _new_catalog(Locale.parse(path.stem, sep="-"))
    catalog.update(english, update_creation_date=False)
    for message in catalog:
        message.flags.discard("python-format")
    with path.open("wb") as file:
        write_po(file, catalog, width=0, include_lineno=False, ignore_obsolete=True)
    missing = len(english) - len(read_catalog(path).translations)
    return f"locales/{path.name}: {missing} of {len(english)} missing"


def _new_catalog(locale: Locale) -> Catalog:
    name = locale.display_name or str(locale)
    catalog = Catalog(
        locale,
        header_comment=f"# Simon Says in {locale.english_name}.",
        project="Simon Says",
        version="1",
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )
    catalog.add(OWN_NAME, name[0].upper() + name[1:])
    return catalog


def main(source: Path) -> None:
    english = template(source)
    for path in sorted(source.glob("locales/[!.]*.po")):
        try:
            print(update(path, english))
        except BuildError as error:
            sys.exit(str(error))
        except (UnknownLocaleError, ValueError):
            sys.exit(f"locales/{path.name} {MISNAMED}")


if __name__ == "__main__":
    main(Path.cwd())
