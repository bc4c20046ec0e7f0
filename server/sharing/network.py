"""This computer's address on the local network."""

import re
from collections.abc import Iterable
from ipaddress import ip_address, ip_network

import ifaddr

# Homes use the first most, and containers and VPNs the last.
_HOME_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = re.compile("^(docker|br-|veth|virbr|vmnet|vbox|bridge|u?tun|wg)|vmware|virtual|hyper-v", re.IGNORECASE)


def local_addresses() -> list[str]:
    adapters = ifaddr.get_adapters()
    return likeliest_first((each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str))


def likeliest_first(addresses: Iterable[tuple[str, str]]) -> list[str]:
    """From each adapter's name and address: the private ones, by how likely a phone in the room is to reach them.

    One that ends in .1 is a router's, so this computer has it on a network of its own making, such as a hotspot.
    """
    ranked = sorted(
        (
            bool(_VIRTUAL.search(adapter)),
            address.endswith(".1"),
            [ip not in network for network in _HOME_NETWORKS],
            address,
        )
        for adapter, address in addresses
        if (ip := ip_address(address)).is_private and not (ip.is_loopback or ip.is_link_local)
    )
    return [address for *_, address in ranked]
