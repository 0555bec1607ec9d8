"""The files in locales/: what is extracted into them, how they compile, and what fails a build."""

import io
from gettext import GNUTranslations

import pytest

from simon_site.build import BuildError, build_site, catalogs, messages
from tests.site.checkout import ROOT, Checkout, no_archives
from tools import locales

HEADER = r"""msgid ""
msgstr ""
"Language: pl_PL\n"
"Language-Team: Polish <team@example.org>\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

"""
CODE = """
_("Score {score}", score=1)
N_("Too *red*")
_(word)
ngettext("{count} day", "{count} days", 2)
"""
NAME = f'msgid "{catalogs.OWN_NAME}"\nmsgstr "Polski"\n\n'
DAYS = 'msgid "{count} day"\nmsgid_plural "{count} days"\n'


@pytest.fixture
def source(tmp_path):
    for folder in ("locales", "simon_web"):
        (tmp_path / folder).mkdir()
    (tmp_path / "simon_web/words.py").write_text(CODE)
    (tmp_path / "index.html").write_text("<p>Play</p>")
    return tmp_path


def write(source, entries):
    (source / "locales/pl.po").write_text(HEADER + entries, "utf-8")


def compiled(source):
    module = {}
    exec(*catalogs.for_python(source).values(), module)
    return GNUTranslations(io.BytesIO(module["CATALOGS"]["pl"]))


def test_gettext_reads_what_the_build_compiles(source):
    days = 'msgstr[0] "Dzień"\nmsgstr[1] "{count} dni"\nmsgstr[2] "{count} dni!"\n'
    write(
        source, f'msgid "Score "\n"{{score}}"\nmsgstr ""\n"\\"Wynik\\" {{score}}"\n\n{DAYS}{days}'
    )
    polish = compiled(source)
    assert polish.gettext("Score {score}") == '"Wynik" {score}'
    plurals = [polish.ngettext("{count} day", "{count} days", count) for count in (1, 22, 5)]
    assert plurals == ["Dzień", "{count} dni", "{count} dni!"]


@pytest.mark.parametrize(
    "entry",
    [
        "",
        'msgid "Too *red*"\nmsgstr ""',
        '#, fuzzy\n#| msgid "Old"\nmsgid "Too *red*"\nmsgstr "*{broken"',
        '#~ msgid "Too *red*"\n#~ msgstr "Stare"',
        f'{DAYS}msgstr[0] "Dzień"\nmsgstr[1] ""\nmsgstr[2] ""',
    ],
)
def test_what_is_missing_or_unfinished_shows_in_english(source, entry):
    write(source, entry)
    assert compiled(source).gettext("Too *red*") == "Too *red*"
    assert compiled(source).ngettext("{count} day", "{count} days", 1) == "{count} day"


def test_the_page_gets_each_languages_name_and_only_its_own_texts(source):
    obsolete = f'{NAME}#, fuzzy\n#~ msgid "Old"\n#~ msgstr "Stare"\n\n'
    write(source, f'{obsolete}msgid "Play"\nmsgstr "Graj"\n\nmsgid "Too *red*"\nmsgstr "Za"')
    path = source / "locales/pl.po"
    path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")  # As Notepad saves it.
    assert catalogs.for_page(source) == {
        "en": {"name": "English", "locale": "en-US", "texts": ["Play"]},
        "pl": {"name": "Polski", "locale": "pl-PL", "texts": ["Graj"]},
    }


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Score {score}", '"Wynik {wynik}"', "the English has no {wynik}"),
        ("Score {score}", '"Wynik"', "{score} is missing"),
        ("Score {score}", '"Wynik {score:d}"', "{score} is missing"),
        ("Score {score}", '"Wynik {score}}"', "a brace"),
        ("Score {score}", '"*Wynik* {score}"', "asterisks"),
        ("Too *red*", '"Za *czerwony"', "asterisks"),
        ("Play", '"Graj "teraz""', "expected a text in quotes"),
        ("Play", "Graj", "expected a text in quotes"),
    ],
)
def test_a_broken_translation_is_named_by_its_file_and_line(source, english, translation, fault):
    write(source, f'msgid "{english}"\nmsgstr {translation}\n')
    with pytest.raises(BuildError) as failure:
        catalogs.read_catalogs(source)
    assert str(failure.value).startswith(f"locales/pl.po, line 9: {fault}")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (f'{HEADER}{DAYS}msgstr[0] "Dzień"', "line 10: expected 3 msgstr"),
        (HEADER.replace("n==1", "m==1"), "line 2: cannot read the Plural-Forms"),
        (HEADER.replace("pl_PL", "Polish"), "line 2: the Language must be"),
    ],
)
def test_so_are_broken_plurals_and_headers(source, text, fault):
    (source / "locales/pl.po").write_text(text, "utf-8")
    with pytest.raises(BuildError, match=fault):
        catalogs.read_catalogs(source)


@pytest.mark.parametrize("name", ["pt_BR", "zh-hant", "Polish", "en"])
def test_a_file_that_no_browser_would_ask_for_fails_the_build(source, name):
    (source / f"locales/{name}.po").write_text(HEADER, "utf-8")
    with pytest.raises(BuildError, match=rf"locales/{name}\.po must be named .* pt-BR\.po"):
        catalogs.read_catalogs(source)


def test_one_new_file_adds_a_language_to_the_site_and_a_broken_one_fails_the_build(tmp_path):
    checkout = Checkout(tmp_path).path
    write(checkout, f'{NAME}msgid "Play"\nmsgstr "</script>Graj"\n')
    build_site(checkout, tmp_path / "dist", pack=no_archives)
    page = (tmp_path / "dist/index.html").read_text("utf-8")
    assert "Polski" in page and "Graj" in page and "</script>Graj" not in page
    write(checkout, 'msgid "Play"\nmsgstr "{Graj}"\n')
    with pytest.raises(BuildError, match=r"locales/pl\.po, line 9"):
        build_site(checkout, tmp_path / "dist", pack=no_archives)


def test_a_sentence_stays_whole_around_its_slots_and_values_are_left_out(source):
    (source / "index.html").write_text("""
        <style>p { color: red }</style>
        <p title="Keys">Press <kbd data-slot="key">Esc</kbd> to
           stop.</p>
        <p><svg><use href="#a"/></svg> Play <b>now</b> 12 <input placeholder="Name"></p>
        <p translate="no"><span aria-label="ABC">rgb(1, 2, 3)</span></p>""")
    found = {message.forms[0] for message in messages.in_page(source)}
    assert found == {"Keys", "Press {key} to stop.", "Play", "now", "Name"}


def test_make_locales_starts_a_language_keeps_its_work_and_counts_the_gaps(source, capsys):
    path = source / "locales/it.po"
    path.touch()
    locales.main(source)
    assert catalogs.read_catalog(path).name == "Italiano"
    text = path.read_text("utf-8").replace('"Play"\nmsgstr ""', '"Play"\nmsgstr "Gioca"')
    path.write_text(text, "utf-8")
    (source / "simon_web/words.py").write_text("\n\n" + CODE)
    locales.main(source)
    assert path.read_text("utf-8") == text
    counts = capsys.readouterr().out.splitlines()
    assert counts == ["locales/it.po: 4 of 5 missing", "locales/it.po: 3 of 5 missing"]


def test_the_shipped_catalogs_are_sound():
    assert all(catalog.name != catalog.code for catalog in catalogs.read_catalogs(ROOT))


def test_the_button_that_both_games_share_speaks_of_no_lights_in_german():
    german = catalogs.read_catalog(ROOT / "locales/de.po").translations
    assert "Licht" not in german["Try this one again",][0]
