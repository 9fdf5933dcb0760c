"""Which of this machine's addresses is the home network's."""

import subprocess
import sys
from shutil import which
from types import SimpleNamespace

import pytest

from rummikub.server.access import lan
from rummikub.server.access.wifi import usable_addresses

HOME = "192.168.178.20"


@pytest.fixture
def machine(monkeypatch):
    def have(adapters, default_route=None):
        listed = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, nice_name=name)])
            for name, ip in adapters.items()
        ]
        monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: listed)
        monkeypatch.setattr(lan, "_default_route_source", lambda: default_route)
        return [one.host for one in usable_addresses()]

    return have


def test_loopback_link_local_and_ipv6_addresses_are_no_use(machine):
    assert machine({"lo": "127.0.0.1", "eth0": "169.254.3.4", "eth1": ("fd00::1", 0, 0)}) == []


def test_the_default_route_comes_first_whatever_the_adapters_are_called(machine):
    adapters = {"eth0": "192.168.0.1", "Hyper-V Virtual Ethernet Adapter #2": "10.0.0.7"}
    assert machine(adapters, "10.0.0.7") == ["10.0.0.7", "192.168.0.1"]


@pytest.mark.parametrize(
    "name",
    [
        "VirtualBox Host-Only Ethernet Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "bridge100",
        "docker0",
    ],
)
def test_with_no_default_route_a_virtual_machines_network_still_comes_last(machine, name):
    assert machine({name: "192.168.56.1", "en0": HOME}) == [HOME, "192.168.56.1"]
    assert machine({name: "192.168.56.1"}) == []


@pytest.mark.parametrize("name", ["utun4", "wg0", "WireGuard Tunnel", "TAP-Windows Adapter V9"])
def test_a_vpn_that_has_the_default_route_is_not_the_wifi(machine, name):
    assert machine({name: "10.8.0.2", "en0": HOME}, "10.8.0.2") == [HOME, "10.8.0.2"]


def test_an_address_on_the_internet_is_never_offered(machine):
    sharing = {"en0": "93.184.216.34", "bridge100": "192.168.2.1"}
    assert machine(sharing, "93.184.216.34") == ["192.168.2.1"]


def test_the_default_route_is_read_from_the_system():
    """In a network namespace of its own, which leads nowhere."""
    if not (which("ip") and which("unshare")) or subprocess.call(["unshare", "-rn", "true"]):
        pytest.skip("needs network namespaces")
    script = """
        ip link add one type veth peer name two
        ip address add 192.168.56.1/24 dev one && ip link set one up
        ip address add 10.0.0.7/24 dev two && ip link set two up
        "$0" -c "$1"
        ip route add default via 10.0.0.1
        "$0" -c "$1"
    """
    show = "from rummikub.server.access import lan; print(lan.lan_addresses()[0].host)"
    command = ["unshare", "-rn", "sh", "-ec", script, sys.executable, show]
    assert subprocess.check_output(command, text=True).split() == ["192.168.56.1", "10.0.0.7"]
