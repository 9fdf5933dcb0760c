"""Each way of installing, into a new environment outside the checkout, gives a working game."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rummikub.server.web_files import WebFiles
from tests.support.process import serving
from tests.support.wire import Device

ROOT = Path(__file__).parents[1]
UV = os.environ.get("UV") or shutil.which("uv")
WEB = ROOT / "src" / "rummikub" / "web"
NO_COMPILER = {"CC": "no-such-compiler"}

pytestmark = pytest.mark.skipif(not UV, reason="needs uv, which scripts/test.py installs")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A git repository of the project as it stands, with nothing built in it."""
    folder = tmp_path_factory.mktemp("source")
    built = shutil.ignore_patterns("__pycache__", "*.egg-info", "*.so", "*.pyd", "*.c")
    shutil.copytree(ROOT / "src", folder / "src", ignore=built)
    shutil.copytree(ROOT / "scripts", folder / "scripts", ignore=built)
    for name in ("pyproject.toml", "uv.lock", "setup.py", "MANIFEST.in", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    git = ("git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org")
    run(*git, "init"), run(*git, "add", "."), run(*git, "commit", "--no-gpg-sign", "-m", "All")
    return folder


@pytest.fixture(scope="module")
def dist(source):
    """The sdist, and the wheel built from it."""
    run(UV, "build", "--python", sys.executable, cwd=source, env=os.environ | {"CFLAGS": "-O0"})
    return source / "dist"


def install_and_play(requirement, folder, env=None):
    """Returns what `rummikub --version` says."""
    venv = folder / "venv"
    run(UV, "venv", "--python", sys.executable, venv)
    run(
        UV,
        "pip",
        "install",
        "--python",
        venv,
        requirement,
        cwd=folder,
        env=os.environ | (env or {}),
    )
    rummikub = venv / ("Scripts" if os.name == "nt" else "bin") / "rummikub"
    options = {"command": [rummikub], "cwd": folder, "env": {"PATH": str(rummikub.parent)}}
    with serving("serve", "--port", 0, "--db", folder / "games.db", **options) as server:
        ann = Device(server.url)
        script = re.search(r"/static/\w+/main.js", ann.get("/").text)[0]
        assert ann.get(script).content == WebFiles.read().contents["main.js"]
        code = ann.make_table(computers=["hard"], start=True, settings={"pace": "fast"})
        ann.enter(code).wait_until(lambda state: state["game"]["turn"] == 0)
        turns = ann.state["game"]["turns"]
        ann.act("draw")
        assert ann.after_turn(turns + 2)["turn"] == 0
        assert ann.get("/api/puzzles/1").status_code == 200
        ann.leave()
    (installed,) = venv.glob("**/site-packages/rummikub/web")
    assert files_in(installed) == files_in(WEB)
    return run(rummikub, "--version")


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*")}


def test_a_wheel_serves_the_game(dist, tmp_path):
    version = install_and_play(next(dist.glob("*.whl")), tmp_path)
    assert "solver: compiled" in version or not shutil.which("cc")


@pytest.mark.skipif(os.name == "nt", reason="CC does not hide the compiler on Windows")
def test_an_sdist_serves_the_game_with_no_compiler(dist, tmp_path):
    version = install_and_play(next(dist.glob("*.tar.gz")), tmp_path, NO_COMPILER)
    assert "solver: interpreted" in version


def test_a_git_url_serves_the_game(source, tmp_path):
    version = install_and_play(f"git+{source.as_uri()}", tmp_path, NO_COMPILER)
    assert version.startswith("rummikub ")


@pytest.mark.thorough
@pytest.mark.skipif(os.name == "nt" or not shutil.which("cc"), reason="needs cc, and to hide it")
def test_the_play_script_builds_afresh_in_a_cleaned_checkout(source, tmp_path):
    def version(**variables):
        path = os.pathsep.join([str(Path(UV).parent), os.environ["PATH"]])
        env = os.environ | {"PATH": path, **variables}
        return run(sys.executable, tmp_path / "scripts" / "play.py", "--version", env=env)

    run("git", "clone", source, tmp_path)
    assert "solver: interpreted" in version(**NO_COMPILER)
    run("git", "clean", "-fdx", cwd=tmp_path)
    assert "solver: compiled" in version(CFLAGS="-O0")
