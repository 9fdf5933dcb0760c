"""The manual's examples run, and its links lead somewhere."""

import doctest
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import rummikub
from rummikub.cli.main import COMMANDS
from tests.support.process import RUMMIKUB, free_port

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def read(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", read(page), re.MULTILINE | re.DOTALL)


def pages_with(pattern):
    found = [page for page in PAGES if re.search(pattern, read(page))]
    return pytest.mark.parametrize("page", found, ids=lambda page: page.name)


@pytest.fixture
def tmp_path(tmp_path):
    """With the files that the examples name."""
    shutil.copy(ROOT / "tests/fixtures/scans/table.jpg", tmp_path)
    return tmp_path


@pages_with("```python")
def test_python_examples_run_and_print_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    for block in blocks(page, "python"):
        if ">>>" in block:
            test = doctest.DocTestParser().get_doctest(block, names, page.name, None, None)
            assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
            names = test.globs
        else:
            exec(block, names)


@pages_with("```console")
def test_commands_print_what_they_show(page, tmp_path):
    for block in blocks(page, "console"):
        for command, shown in re.findall(
            r"^\$ rummikub (.*)\n((?:[^$\n].*\n|\n)*)", block, re.MULTILINE
        ):
            done = subprocess.run(
                [*RUMMIKUB, *shlex.split(command)],
                capture_output=True,
                encoding="utf-8",
                cwd=tmp_path,
            )
            assert (done.stdout + done.stderr).split() == shown.split()


@pytest.mark.skipif(os.name == "nt", reason="these are for a POSIX shell")
@pytest.mark.parametrize("page", ["bots.md", "terminal.md"])
def test_shell_examples_run(page, tmp_path):
    """As written, but for fewer games and free ports. The backups are in the storage tests."""
    script = "".join(blocks(ROOT / "docs" / page, "sh"))
    script = re.sub("^(rummikub arena .*)", r"\1 --games 4", script, flags=re.MULTILINE)
    for port in ("8786", "8787"):
        script = script.replace(port, str(free_port()))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    variables = {"PATH": path, "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    shell = subprocess.Popen(
        ["sh", "-ex", "-c", script],
        stdin=subprocess.DEVNULL,
        cwd=tmp_path,
        env=os.environ | variables,
        start_new_session=True,
    )
    try:
        assert shell.wait() == 0
    finally:
        with suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGKILL)


@pages_with(r"\]\(")
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "code", read(page))
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall("^#+ (.*)", read(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_every_public_name_command_and_page_is_listed():
    api, commands = read(ROOT / "docs/api.md"), read(ROOT / "docs/commands.md")
    assert [name for name in rummikub.__all__ if f"`{name}" not in api] == []
    assert [name for name in COMMANDS if f"`rummikub {name}" not in commands] == []
    assert [p.name for p in ROOT.glob("docs/*.md") if p.name not in read(ROOT / "README.md")] == []
