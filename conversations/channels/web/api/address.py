"""Where a request comes from, behind as many proxies as the settings say."""

from contextlib import suppress
from ipaddress import ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import salted_hmac


def client_address(request: HttpRequest) -> str:
    """Counted from the right: entries further left in X-Forwarded-For are whatever the client sent."""
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), request.META.get("REMOTE_ADDR", "")]
    for hop in hops[-1 - settings.PROXY_COUNT :]:
        with suppress(ValueError):
            address = ip_address(hop.strip())
            return str(getattr(address, "ipv4_mapped", None) or address)
    return "0.0.0.0"


def address_key(request: HttpRequest) -> str:
    """Stands for the address in limits and the journal. One IPv6 customer has a whole /64."""
    address = client_address(request)
    if ":" in address:
        address = str(ip_network((address, 64), strict=False))
    return salted_hmac("address", address, algorithm="sha256").hexdigest()[:32]
