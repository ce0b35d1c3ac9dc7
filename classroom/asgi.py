"""The whole server as one ASGI application: files, then Django, and sockets beside them."""

import os

from channels.routing import ProtocolTypeRouter
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
django_application = get_wsgi_application()

from classroom.live.routing import sockets  # noqa: E402 (needs Django's apps loaded)
from classroom.pages.files import with_files  # noqa: E402
from classroom.server.lanes import Lanes  # noqa: E402

application = ProtocolTypeRouter(
    {"http": with_files(Lanes(django_application)), "websocket": sockets}
)
