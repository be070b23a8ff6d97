"""Lists this machine's IP addresses from its network adapters. It sends nothing."""

from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Containers, virtual machines and VPNs have addresses too, which the room cannot reach.
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vbox", "lxc", "lxd", "podman", "cni"),
    *("tun", "utun", "tap", "wg", "zt", "ppp", "ipsec", "tailscale"),
)
_VIRTUAL_WORDS = ("virtual", "vmware", "hyper-v", "vpn", "tunnel")
_WIRELESS = ("wl", "wi-fi", "wifi", "wireless", "802.11")
# On a network with only IPv6, a machine gives itself one of these for its own use (RFC 7335).
_IPV6_TRANSLATION = IPv4Network("192.0.0.0/29")


def own_addresses() -> set[str]:
    """Every address of this machine."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    return {ip if isinstance(ip, str) else ip[0] for ip in found}


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses right now, the likeliest to be on the room's wifi first."""
    found = [
        (_rank(adapter.nice_name.lower(), address), str(address))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (address := IPv4Address(ip.ip)).is_loopback
        # A self-assigned address is what an unplugged interface has.
        if not (address.is_link_local or address.is_unspecified or address in _IPV6_TRANSLATION)
    ]
    return list(dict.fromkeys(address for _, address in sorted(found)))


def _rank(name: str, address: IPv4Address) -> tuple[bool, bool, bool, bool]:
    return (
        name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_WORDS),
        not (name == "en0" or any(word in name for word in _WIRELESS)),
        not address.is_private,
        address.packed[:2] != bytes([192, 168]),
    )
