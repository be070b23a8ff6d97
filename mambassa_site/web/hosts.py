"""Tells loopback and wildcard addresses from other host names."""

from ipaddress import IPv4Address, IPv6Address, ip_address


def parse(host: str) -> IPv4Address | IPv6Address | None:
    """The address, if the host is written as one."""
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_everywhere(host: str) -> bool:
    address = parse(host)
    return address is not None and address.is_unspecified


def is_this_device(host: str) -> bool:
    """True for localhost, and for a loopback or wildcard address."""
    address = parse(host)
    if address is None:
        return host.lower().rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
