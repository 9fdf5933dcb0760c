"""The client's files: under a version for good, and under their plain names as they are now."""

import hashlib
import mimetypes
import re
import shutil

import pytest

from rummikub.core.errors import RummikubError
from rummikub.server.http import web_files
from rummikub.server.http.web_files import WEB, WebFiles

BY_SUFFIX = {
    "main.js": "text/javascript",
    "main.js.map": "application/json",
    "ui/base.css": "text/css",
    "favicon.svg": "image/svg+xml",
    "i18n/locales/ko.json": "application/json",
    "app/icon-192.png": "image/png",
}


def folder_named_by(index):
    (folder,) = set(re.findall(r'"(/static/\w+)/', index.text))
    return folder


def test_the_shell_is_asked_for_each_time_and_names_files_that_are_kept_for_good(device):
    ann = device()
    index = ann.get("/")
    assert index.headers["cache-control"] == "private, no-cache"
    for name in BY_SUFFIX:
        file = ann.get(f"{folder_named_by(index)}/{name}")
        assert file.headers["cache-control"] == "public, max-age=31536000, immutable"
        assert "set-cookie" not in file.headers


@pytest.mark.parametrize("name", ["main.js", "ui/base.css"])
def test_a_plain_name_gives_the_current_file_and_is_checked_each_time(device, name):
    ann = device()
    file = ann.get(f"/static/{name}")
    assert file.content == ann.get(f"{folder_named_by(ann.get('/'))}/{name}").content
    assert file.headers["cache-control"] == "private, no-cache"
    again = ann.get(f"/static/{name}", headers={"If-None-Match": file.headers["etag"]})
    assert again.status_code == 304


@pytest.mark.parametrize("path", ["0123456789ab/main.js", "nothing.js", "ui", "", "%2e%2e/py"])
def test_another_version_or_an_unknown_name_is_not_found_and_that_is_not_kept(device, path):
    answer = device().get(f"/static/{path}")
    assert (answer.status_code, answer.headers["cache-control"]) == (404, "private, no-cache")


def test_the_version_follows_the_contents_and_nothing_else(tmp_path, monkeypatch):
    released = WebFiles.read().version
    monkeypatch.setattr(web_files, "WEB", shutil.copytree(WEB, tmp_path / "web"))
    (tmp_path / "web/main.js").touch()
    assert WebFiles.read().version == released
    (tmp_path / "web/i18n/locales/ko.json").write_text("{}")
    assert WebFiles.read().version != released


def test_types_do_not_come_from_what_windows_has_on_record(device, monkeypatch):
    mimetypes.init()
    for name in BY_SUFFIX:
        monkeypatch.setitem(mimetypes.types_map, name[name.rindex(".") :], "text/plain")
    assert mimetypes.guess_type("page.css")[0] == "text/plain"
    ann = device()
    types = {name: ann.get(f"/static/{name}").headers["content-type"] for name in BY_SUFFIX}
    assert {name: one.partition(";")[0] for name, one in types.items()} == BY_SUFFIX


def test_every_file_of_the_client_has_a_type_and_so_is_served():
    names = {path.relative_to(WEB).as_posix() for path in WEB.rglob("[!.]*.*")}
    assert names == set(WebFiles.read().contents)


def test_a_style_sheet_comes_with_those_that_it_imports():
    sheets = [text for name, text in WebFiles.read().contents.items() if name.endswith(".css")]
    assert sheets
    assert not any(b"@import" in text for text in sheets)


def test_the_push_worker_is_served_above_every_page(device):
    worker = device().get("/push-worker.js")
    assert worker.headers["content-type"].startswith("text/javascript")
    assert "showNotification" in worker.text


def test_a_checkout_with_no_built_client_says_how_to_build_it(tmp_path, monkeypatch):
    monkeypatch.setattr(web_files, "WEB", tmp_path)
    with pytest.raises(RummikubError, match="have not been built"):
        WebFiles.read()


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_the_cameras_runtime_comes_compressed_and_is_kept_through_an_upgrade(device, encoding):
    (folder,) = (path.parent for path in WEB.glob("camera-*/runtime.wasm.gz"))
    ann, address = device(), f"/static/{folder.name}"
    file = ann.get(f"{address}/runtime.wasm", headers={"Accept-Encoding": encoding})
    assert file.headers.get("content-encoding", "identity") == encoding
    assert file.headers["cache-control"] == "public, max-age=31536000, immutable"
    assert hashlib.sha256(file.content).hexdigest().startswith(folder.name.removeprefix("camera-"))
    assert "Copyright (c) Microsoft" in ann.get(f"{address}/NOTICE.txt").text
