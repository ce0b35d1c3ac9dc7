"""The whole server as one ASGI application: files, then Django, and sockets beside them."""

import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
django_application = get_asgi_application()

from classroom.live.routing import sockets  # noqa: E402 (needs Django's apps loaded)
from classroom.pages.files import with_files  # noqa: E402

application = ProtocolTypeRouter({"http": with_files(django_application), "websocket": sockets})
