"""Who can come. The wifi is a second loopback address, and the tunnel is a stand-in."""

import socket
from dataclasses import replace
from urllib.parse import urlsplit

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from rummikub.server.access import tunnel
from tests.support.access import WIFI, access_once, choose, enter_through, open_tunnel, through
from tests.support.process import serving, wait_for_end
from tests.support.wire import PATIENCE, Device


@pytest.fixture
def owner(device):
    return device()


def link_for(asker, code):
    return asker.get(f"/api/invitations/{code}").json()["url"]


def assert_has_no_say(asker, headers=None):
    assert asker.get("/api/access", headers=headers).json() is None
    for path, body in (("/api/access", {"reach": "computer"}), ("/api/quit", {})):
        assert asker.post(path, body, headers=headers).json()["code"] == "not_own_computer"


def assert_closed(url):
    with pytest.raises(httpx.ConnectError):
        Device(url).get("/healthz")


def assert_cut_off(guest):
    with pytest.raises(ConnectionClosed):
        guest.wait_until(lambda _: False)


def test_a_server_starts_closed_whatever_was_chosen_last_time(server, owner, wifi):
    url = choose(owner, "wifi")["url"]
    server.restart()
    access = owner.get("/api/access").json()
    assert (access["reach"], access["url"]) == ("computer", None)
    assert_closed(url)


def test_the_link_and_its_qr_code_follow_the_choice(server, owner, wifi, cloudflared):
    code = owner.make_table()
    invitations = []
    for reach in ("wifi", "anyone", "computer"):
        choose(owner, reach)
        access_once(owner, "open")
        invitations.append(owner.get(f"/api/invitations/{code}").json())
    assert [(urlsplit(one["url"]).hostname, one["loopback_only"]) for one in invitations] == [
        ("127.0.0.2", False),
        ("some-four-odd-words.localhost", False),
        ("127.0.0.1", True),
    ]
    assert len({one["qr"] for one in invitations}) == 3


def test_a_guest_passes_on_the_link_that_they_came_by(owner, wifi, cloudflared):
    code = owner.make_table()
    wifi_url, tunnel_url = choose(owner, "wifi")["url"], open_tunnel(owner)
    assert link_for(Device(wifi_url), code) == f"{wifi_url}/t/{code}"
    assert link_for(through(tunnel_url), code) == f"{tunnel_url}/t/{code}"


def test_narrowing_cuts_off_just_those_who_came_by_a_way_now_closed(owner, wifi, cloudflared):
    code = owner.make_table()
    owner.enter(code)
    wifi_url = choose(owner, "wifi")["url"]
    near, far = Device(wifi_url).enter(code), enter_through(open_tunnel(owner), code)
    assert owner.get("/api/access").json()["guests"] == {"wifi": 1, "anyone": 1}

    assert choose(owner, "wifi")["guests"] == {"wifi": 1, "anyone": 0}
    assert_cut_off(far)
    assert_closed(cloudflared.runs[0]["origin"])
    assert not psutil.pid_exists(cloudflared.runs[0]["pid"])
    near.catch_up()

    choose(owner, "computer")
    assert_cut_off(near)
    assert_closed(wifi_url)
    owner.catch_up()


def test_a_connection_that_was_kept_open_is_shut_out_too(owner, wifi):
    with httpx.Client(base_url=choose(owner, "wifi")["url"]) as guest:
        assert guest.get("/healthz").is_success
        choose(owner, "computer")
        with pytest.raises(httpx.TransportError):
            guest.get("/healthz")


def test_the_wifi_opens_again_at_the_same_address_so_that_seats_are_kept(server, owner, wifi):
    urls = [choose(owner, reach)["url"] for reach in ("wifi", "computer", "wifi")]
    assert urls == [f"http://127.0.0.2:{server.port}", None, f"http://127.0.0.2:{server.port}"]


def test_a_port_that_is_taken_on_the_wifi_gets_another(server, owner, wifi):
    with socket.create_server(("127.0.0.2", server.port)):
        url = choose(owner, "wifi")["url"]
        assert urlsplit(url).port != server.port
        assert Device(url).get("/healthz").is_success


def test_with_no_wifi_the_choice_is_refused_and_nothing_changes(owner, cloudflared, wifi):
    wifi.have()
    url = open_tunnel(owner)
    assert owner.post("/api/access", {"reach": "wifi"}).json()["code"] == "no_wifi"
    assert through(url).get("/healthz").is_success


def test_another_network_is_not_opened_until_that_is_chosen(owner, wifi):
    choose(owner, "wifi")
    wifi.have("127.0.0.3")
    assert access_once(owner, "moved")["url"] is None
    assert urlsplit(choose(owner, "wifi")["url"]).hostname == "127.0.0.3"


def test_another_of_the_computers_addresses_can_be_chosen_and_then_holds(owner, wifi):
    wifi.have(WIFI, "127.0.0.3")
    first = choose(owner, "wifi")
    assert [one["address"] for one in first["addresses"]] == [first["address"], "127.0.0.3"]
    url = choose(owner, "wifi", "127.0.0.3")["url"]
    assert (urlsplit(url).hostname, choose(owner, "wifi")["url"]) == ("127.0.0.3", url)
    assert Device(url).get("/healthz").is_success
    assert_closed(first["url"])


@pytest.mark.parametrize("address", ["127.0.0.9", "no address", ""])
def test_an_address_that_is_not_offered_is_refused(owner, wifi, address):
    assert owner.refused("/api/access", reach="wifi", address=address) == "no_wifi"


def test_guests_have_no_say_even_if_they_look_like_the_own_computer(
    server, owner, wifi, cloudflared
):
    like_the_owner = {"Host": f"127.0.0.1:{server.port}", **owner.headers}
    assert_has_no_say(Device(choose(owner, "wifi")["url"]), like_the_owner)
    assert_has_no_say(through(open_tunnel(owner)), like_the_owner)
    assert_has_no_say(Device(cloudflared.runs[0]["origin"]), like_the_owner)


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Forwarded-For": "127.0.0.1"},
        {"Forwarded": "for=127.0.0.1"},
        {"Via": "1.1 proxy"},
        {"X-Real-IP": "127.0.0.1"},
        {"CF-Connecting-IP": "127.0.0.1"},
        {"Host": socket.gethostname()},
    ],
    ids=lambda headers: next(iter(headers)),
)
def test_a_request_that_shows_a_sign_of_a_proxy_has_no_say(owner, headers):
    assert_has_no_say(owner, headers)


def test_a_proxy_that_adds_no_header_but_speaks_http_1_0_has_no_say(server):
    with socket.create_connection(("127.0.0.1", server.port)) as proxy:
        proxy.sendall(b"GET /api/access HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")
        assert proxy.makefile().read().endswith("\nnull")


@pytest.mark.parametrize(
    "flags", [{"listens_on_loopback": False}, {"public_url": "https://games.test"}], ids=str
)
def test_a_server_that_flags_have_opened_has_no_own_computer(server, owner, flags):
    server.config = replace(server.config, **flags)
    server.restart()
    assert_has_no_say(owner)


@pytest.mark.parametrize("origin", ["https://other.test", "null"])
def test_another_site_in_the_owners_browser_cannot_open_or_quit(owner, wifi, origin):
    for path in ("/api/access", "/api/quit"):
        refused = owner.post(path, {"reach": "wifi"}, headers={"Origin": origin})
        assert refused.json()["code"] == "forbidden"


def test_an_unknown_choice_is_refused(owner):
    assert owner.post("/api/access", {"reach": "all"}).json()["code"] == "malformed"


@pytest.mark.parametrize("way", ["wifi", "anyone"])
def test_limits_count_each_visitor_whoever_they_claim_to_be(server, owner, wifi, cloudflared, way):
    server.restart(tables_per_hour=1)
    url = choose(owner, "wifi")["url"] if way == "wifi" else through(open_tunnel(owner)).url

    def make_table(source, claimed):
        transport = httpx.HTTPTransport(local_address=source, verify=False)
        headers = owner.headers | {"X-Forwarded-For": claimed, "CF-Connecting-IP": claimed}
        with httpx.Client(transport=transport, headers=headers) as visitor:
            return visitor.post(f"{url}/api/v1/tables", json={"name": "Ben"}).status_code

    assert make_table("127.0.0.5", claimed="127.0.0.1") == 200
    assert make_table("127.0.0.5", claimed="127.0.0.9") == 429
    assert make_table("127.0.0.6", claimed="127.0.0.1") == 200
    owner.make_table()


def test_a_cookie_that_is_given_through_the_tunnel_is_for_https_only(owner, cloudflared):
    assert "Secure" in through(open_tunnel(owner)).get("/").headers["set-cookie"]


def test_a_missing_cloudflared_is_named_with_the_way_to_get_it(owner, cloudflared):
    assert owner.get("/api/access").json()["to_install"] is None
    cloudflared.program.unlink()
    assert "cloudflared" in owner.get("/api/access").json()["to_install"]["url"]
    assert owner.post("/api/access", {"reach": "anyone"}).json()["code"] == "no_cloudflared"


def test_choosing_twice_starts_one_tunnel(owner, cloudflared):
    choose(owner, "anyone")
    assert open_tunnel(owner) == open_tunnel(owner)
    assert len(cloudflared.runs) == 1


def test_the_settings_of_the_users_other_tunnels_are_kept_from_ours(
    owner, cloudflared, monkeypatch
):
    monkeypatch.setenv("TUNNEL_NAME", "another")
    open_tunnel(owner)
    assert "TUNNEL_NAME" not in cloudflared.runs[0]["environment"]


def test_a_tunnel_that_is_refused_gives_the_cause(owner, cloudflared):
    cloudflared.have_trouble("refused")
    choose(owner, "anyone")
    access = access_once(owner, "failed")
    assert (access["url"], access["cause"].endswith("no route")) == (None, True)
    assert len(cloudflared.runs) == 1


def test_a_program_that_cannot_be_run_gives_the_cause(owner, cloudflared):
    cloudflared.program.write_text("a download for another system")
    choose(owner, "anyone")
    assert access_once(owner, "failed")["cause"].startswith("Cannot run")


def test_an_address_that_never_connects_is_given_up(owner, cloudflared, monkeypatch):
    monkeypatch.setattr(tunnel, "START_SECONDS", 3)
    cloudflared.have_trouble("blocked")
    choose(owner, "anyone")
    assert access_once(owner, "failed")["url"] is None
    assert not any(psutil.pid_exists(run["pid"]) for run in cloudflared.runs)


def test_where_udp_is_blocked_the_tunnel_goes_over_tcp_after_one_try(owner, cloudflared):
    cloudflared.have_trouble("no udp")
    assert through(open_tunnel(owner)).get("/healthz").is_success
    runs = [(run["protocol"], psutil.pid_exists(run["pid"])) for run in cloudflared.runs]
    assert runs == [("quic", False), ("http2", True)]


def test_a_tunnel_that_loses_its_connection_comes_back_at_the_same_address(owner, cloudflared):
    url = open_tunnel(owner)
    cloudflared.lose_connection()
    assert access_once(owner, "reconnecting")["url"] is None
    cloudflared.reconnect()
    assert access_once(owner, "open")["url"] == url


@pytest.mark.parametrize(
    ("mishap", "state"), [("crash", "dropped"), ("lose_connection", "reconnecting")]
)
def test_a_tunnel_that_is_down_is_replaced_when_asked(owner, cloudflared, mishap, state):
    open_tunnel(owner)
    getattr(cloudflared, mishap)()
    access = access_once(owner, state)
    assert (access["url"], access["cause"]) == (None, None)
    assert through(open_tunnel(owner)).get("/healthz").is_success
    assert [psutil.pid_exists(run["pid"]) for run in cloudflared.runs] == [False, True]


@pytest.mark.parametrize("ending", ["quit", "terminate", "kill", "kill with its watchdog"])
def test_the_tunnel_ends_with_the_server(database, cloudflared, ending):
    with serving("serve", "--port", 0, "--db", database) as server:
        owner = Device(server.url)
        open_tunnel(owner)
        program = psutil.Process(cloudflared.runs[0]["pid"])
        if ending == "quit":
            owner.post("/api/quit", {})
            assert server.wait(PATIENCE) == 0
        elif ending == "terminate":
            server.terminate()
        else:
            if ending != "kill":
                program.parent().kill()
            server.kill()
        wait_for_end(program.pid)
