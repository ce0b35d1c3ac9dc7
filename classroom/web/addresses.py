"""Where tablets find this server."""

from ipaddress import ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "utun", "tun")
_THIS_MACHINE = ("localhost", "127.0.0.1", "0.0.0.0", "[::1]")


def lan_host() -> str:
    for adapter in ifaddr.get_adapters():
        for address in adapter.ips:
            if isinstance(address.ip, str) and not adapter.name.startswith(_VIRTUAL_ADAPTERS):
                ip = ip_address(address.ip)
                if not ip.is_loopback and not ip.is_link_local:
                    return address.ip
    return "localhost"


def public_url(request: HttpRequest) -> str:
    """The teacher may be at `localhost`, which on a tablet would mean the tablet."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    host, port = split_domain_port(request.get_host())
    if host in _THIS_MACHINE and settings.LISTENS_EVERYWHERE:
        host = lan_host()
    return f"{request.scheme}://{host}:{port}" if port else f"{request.scheme}://{host}"
