"""The manual's examples run, what it names exists, and its links lead somewhere."""

import doctest
import json
import os
import re
import shlex
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import tomllib
from contextlib import suppress
from dataclasses import fields, replace
from importlib import import_module
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

import rummikub
from rummikub import NotationError, Position, Record, Rules, parse_table, parse_tiles
from rummikub.cli.main import COMMANDS
from rummikub.coach.rating import LEVEL_RATINGS
from rummikub.core.referee import judge
from rummikub.core.sets import set_value
from rummikub.server.config import Limits
from tests.support.command import environment
from tests.support.events import EventAt
from tests.support.process import free_port
from tests.support.programs import require_program
from tests.support.wire import Device

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.glob("*.md")])
RUNNABLE = r"^(?:rummikub (?!serve|join)|printf |dask ).*\n"
"""The other shell lines install, build, measure or never end. Those are checked without running."""
NGINX_CONF = """user nobody nogroup; pid nginx.pid; events {}
http { access_log off; client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;
    uwsgi_temp_path tmp; scgi_temp_path tmp; %s }"""

needs_posix_shell = pytest.mark.skipif(os.name == "nt", reason="these are for a POSIX shell")


def read(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", read(page), re.MULTILINE | re.DOTALL)


def rows(page, heading):
    """The cells of the table whose first column has this heading."""
    table = re.search(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", read(page), re.MULTILINE)[1]
    return [line[2:-2].split(" | ") for line in table.splitlines()]


def code_in(text):
    return [code.replace(r"\|", "|") for code in re.findall("`([^`\n]+)`", text)]


def pages_with(pattern):
    found = [page for page in PAGES if re.search(pattern, read(page), re.MULTILINE)]
    return pytest.mark.parametrize("page", found, ids=lambda page: page.name)


def command_named(name):
    return getattr(import_module(f"rummikub.cli.{name}"), name)


def flags_of(name):
    return {flag for one in command_named(name).params for flag in one.opts if flag[0] == "-"}


@pytest.fixture
def reader(tmp_path, monkeypatch):
    """In a reader's folder, with the files that the examples name and `rummikub` on the path."""
    shutil.copy(ROOT / "tests/fixtures/scans/table.jpg", tmp_path)
    (tmp_path / "mine.py").write_text(blocks(DOCS / "bots.md", "python")[0])
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))


@pages_with("```python")
def test_python_examples_run_and_print_what_they_show(page, reader, request):
    names = {"__name__": "example"}
    for block in blocks(page, "python"):
        if "8613" in block:
            block = block.replace("8613", str(request.getfixturevalue("server").port))
        if ">>>" in block:
            test = doctest.DocTestParser().get_doctest(block, names, page.name, None, None)
            assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
            names = test.globs
        else:
            exec(block, names)


@needs_posix_shell
@pages_with("```console")
def test_commands_print_what_they_show(page, reader):
    """What follows a `> ` is typed in, and `...` stands for any lines."""
    for block in blocks(page, "console"):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, shown = example.partition("\n")
            typed = "".join(re.findall("^> (.*\n)", shown, re.MULTILINE))
            options = {"input": typed, "capture_output": True, "encoding": "utf-8"}
            done = subprocess.run(command, shell=True, env=environment(), **options)
            printed, flags = done.stdout + done.stderr, doctest.NORMALIZE_WHITESPACE
            matches = doctest.OutputChecker().check_output(shown, printed, flags | doctest.ELLIPSIS)
            assert matches, printed


@needs_posix_shell
@pages_with(rf"^```sh\n(?:[^`].*\n)*?{RUNNABLE}")
def test_shell_examples_run(page, reader, migrated_sqlite, monkeypatch):
    """As written, but for fewer games and free ports."""
    monkeypatch.setenv("RUMMIKUB_DB", str(shutil.copy(migrated_sqlite, "games.db")))
    script = "".join(re.findall(RUNNABLE, "".join(blocks(page, "sh")), re.MULTILINE))
    script = re.sub("^(rummikub (arena|rate) [^#\n]*)", r"\1 --games 2 ", script, flags=re.M)
    for port in ("8786", "8787"):
        script = script.replace(port, str(free_port()))
    shell = subprocess.Popen(["sh", "-exc", script], stdin=subprocess.DEVNULL, process_group=0)
    try:
        assert shell.wait() == 0
    finally:
        with suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGKILL)


def test_every_command_line_names_flags_scripts_and_extras_that_exist():
    text = "".join(map(read, PAGES))
    for name, rest in re.findall(rf"\brummikub ({'|'.join(COMMANDS)})\b([^`#\n]*)", text):
        assert set(re.findall(r"--[\w-]+", rest)) <= flags_of(name), (name, rest)
    for name, rest in re.findall(r"^rummikub (serve|join) (.*)", text, re.MULTILINE):
        command_named(name).make_context(name, shlex.split(rest, comments=True))
    modules = re.findall(r"-m ((?:benchmarks|scripts)\.[a-z_.]+)", text)
    scripts = re.findall(r"\b((?:scripts|tests|examples)/[\w/]+)\.py", text)
    for path in [*(module.replace(".", "/") for module in modules), *scripts]:
        assert (ROOT / f"{path}.py").exists() or (ROOT / path / "__main__.py").exists(), path
    extras = tomllib.loads(read(ROOT / "pyproject.toml"))["project"]["optional-dependencies"]
    assert set(re.findall(r'pip install "\.\[(\w+)]"', text)) == set(extras)


def test_the_protocols_messages_do_what_it_says(server):
    configure, result = map(json.loads, blocks(DOCS / "protocol.md", "json"))
    ann = Device(server.url)
    ann.enter(ann.make_table(settings={"rounds": 2})).socket.send(json.dumps(configure))
    settings = ann.catch_up()["settings"]
    ann.leave()
    assert (settings["rules"]["jokers"], settings["rounds"]) == (0, 2)
    event = EventAt.make(ann, 3)
    event.seat()
    assert ann.do(f"{event.path}/results", **result)["outcome"] == "stored"


def test_a_table_is_reached_through_the_example_proxy(server, tmp_path):
    nginx = [require_program("nginx"), "-e", "stderr", "-p", tmp_path, "-c", "nginx.conf"]
    name, port = "games.example.org", free_port()
    server.config = replace(server.config, public_url=f"https://{name}")
    server.restart()
    [site] = blocks(DOCS / "server.md", "nginx")
    site = site.replace("443", f"127.0.0.1:{port}").replace(":8613", f":{server.port}")
    (tmp_path / "nginx.conf").write_text(NGINX_CONF % site.replace("/etc/ssl/", ""))
    certify = f"openssl req -x509 -nodes -subj /CN={name} -keyout {name}.key -out {name}.crt"
    subprocess.run(certify.split(), cwd=tmp_path, check=True)
    subprocess.run(nginx, check=True)
    try:
        ann = Device(server.url)
        code = ann.make_table(computers=["level1"], start=True)
        ann.url = f"https://{name}"
        proxy = socket.create_connection(("127.0.0.1", port))
        trust = ssl.create_default_context(cafile=tmp_path / f"{name}.crt")
        ann.connect(code, sock=proxy, ssl=trust, origin=ann.url)
        assert len(ann.wait_for("state")["you"]["rack"].split()) == 14
        ann.leave()
    finally:
        subprocess.run([*nginx, "-s", "stop"], check=True)


def test_the_example_record_is_written_as_it_is_shown():
    [text] = blocks(DOCS / "records.md", "record")
    assert str(Record.parse(text)) == text


def test_the_examples_of_notation_are_read_or_refused():
    page = DOCS / "commands.md"
    for _, examples in rows(page, "Input may also use"):
        assert all(map(parse_table, code_in(examples)))
    for examples, _ in rows(page, "Refused"):
        for text in code_in(examples):
            with pytest.raises(NotationError):
                parse_table(text)
    position = Position(**dict(parse_qsl(re.search(r"`/position\?(.*?)`", read(page))[1])))
    assert next(position.plays()).played == parse_tiles("b3 b5 b10")


def test_the_examples_of_rulings_are_the_referees():
    page = DOCS / "rule-reference.md"
    for laid, _, worth in rows(page, "Laid as"):
        assert set_value(parse_tiles(laid.strip("`")), Rules()) == int(worth)
    for *cells, verdict in rows(page, "Table"):
        before, [rack], after = (parse_table(cell.strip("`")) for cell in cells)
        refusal = judge(rack, before, after, opened=True, rules=Rules())
        expected = "joker_needs_new_set" if verdict.startswith("hung") else None
        assert (refusal and refusal.reason) == expected


def test_the_ratings_and_limits_given_are_those_in_force():
    bots = [[name, rating] for name, _, rating, *_ in rows(DOCS / "bots.md", "Level")]
    bots += [row[:2] for row in rows(DOCS / "bots.md", "Bot") if row[1].isdecimal()]
    assert {name.strip("`"): int(rating) for name, rating in bots} == LEVEL_RATINGS
    assert {name: int(default) for name, default, _ in rows(DOCS / "server.md", "Variable")} == {
        f"`RUMMIKUB_{limit.name.upper()}`": limit.default for limit in fields(Limits)
    }


def test_the_controls_that_players_are_told_to_press_exist():
    """They are in bold, as are the openings of some sentences, which end with punctuation."""
    english = json.loads(read(ROOT / "web/i18n/locales/en.json")).values()
    labels = "|".join(re.sub(r"\\{\w+\\}", r"\\d+", re.escape(text)) for text in english)
    pages = ("playing", "rules", "coach", "app", "people", "strangers", "real-tiles", "events")
    text = " ".join(" ".join(read(DOCS / f"{page}.md") for page in pages).split())
    bold = re.findall(r"\*\*(.+?)\*\*", text)
    controls = [words for words in bold if words[0].isupper() and words[-1] not in ".,"]
    assert [words for words in controls if not re.fullmatch(labels, words)] == []


def test_links_lead_somewhere():
    broken = []
    for page in PAGES:
        prose = re.sub(r"`[^`\n]*`", "code", read(page))
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def anchors_of(page):
    headings = re.findall("^#+ (.*)", read(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_public_name_command_flag_option_and_page_is_listed():
    api, commands = read(DOCS / "api.md"), read(DOCS / "commands.md")
    assert [name for name in rummikub.__all__ if f"`{name}" not in api] == []
    assert [name for name in COMMANDS if f"`rummikub {name}" not in commands] == []
    mentioned = set(re.findall(r"--[\w-]+", "".join(map(read, DOCS.glob("*.md")))))
    assert {flag for name in COMMANDS for flag in flags_of(name)} - mentioned == set()
    options = {name.strip("`") for name, *_ in rows(DOCS / "rule-reference.md", "Name")}
    assert options == {option.name for option in fields(Rules) if option.init}
    assert [p.name for p in DOCS.glob("*.md") if f"/{p.name}" not in read(ROOT / "README.md")] == []
