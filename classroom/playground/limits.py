"""Keeps the playground, which anyone may call, from starving the lessons on the same server."""

from django.core.cache.backends.locmem import LocMemCache
from rest_framework.request import Request
from rest_framework.throttling import SimpleRateThrottle
from rest_framework.views import APIView

from classroom.web.tokens import digest_of

DEVICE_HEADER = "X-Device"


class AddressLimit(SimpleRateThrottle):
    """Room for a school behind one address. It also stops a caller who invents devices."""

    rate = "3000/min"
    # A cache of its own, so that many devices cannot push other limits' counts out.
    cache = LocMemCache("playground-addresses", {"OPTIONS": {"MAX_ENTRIES": 2000}})

    def get_cache_key(self, request: Request, view: APIView) -> str:
        return digest_of(self.get_ident(request))


class DeviceLimit(SimpleRateThrottle):
    """A device is a random name that its page makes up and forgets."""

    rate = "300/min"
    cache = LocMemCache("playground-devices", {"OPTIONS": {"MAX_ENTRIES": 2000}})

    def get_cache_key(self, request: Request, view: APIView) -> str:
        return digest_of(f"{self.get_ident(request)} {request.headers.get(DEVICE_HEADER)}")


class LimitedView(APIView):
    authentication_classes = ()
    permission_classes = ()

    def check_throttles(self, request: Request) -> None:
        # In turn, so that a device's refused calls take nothing from its classmates' share.
        for limit in (DeviceLimit(), AddressLimit()):
            if not limit.allow_request(request, self):
                self.throttled(request, limit.wait() or 1)
