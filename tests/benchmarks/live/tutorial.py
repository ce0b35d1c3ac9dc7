"""The baseline, as the Channels tutorial teaches: save each edit, then `group_send` it.

It has Treeroom's durability and does the same recount, but checks no token and no conflict.
"""

import json
import os

import django
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.conf import settings
from django.db import connection, models, transaction
from django.urls import path

import trees

SQLITE = {
    "transaction_mode": "IMMEDIATE",
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
}
REDIS = {"address": os.environ["REDIS_URL"], "socket_timeout": 15, "max_connections": 1000}

settings.configure(
    DATABASES={
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": os.environ["DATABASE"],
            "OPTIONS": SQLITE,
            "CONN_MAX_AGE": None,
        }
    },
    CHANNEL_LAYERS={
        "default": {
            "BACKEND": "channels_redis.core.RedisChannelLayer",
            "CONFIG": {"hosts": [REDIS]},
        }
    },
)
django.setup()

_cards, FIRST_TREE = json.loads(os.environ["CARDS"]), json.loads(os.environ["TREE"])
CARDS = trees.Cards.from_arrays(
    [list(card["values"].values()) for card in _cards],
    [card["label"] for card in _cards],
    list(_cards[0]["values"]),
)


class Board(models.Model):
    name = models.TextField(primary_key=True)
    revision = models.IntegerField(default=0)
    tree = models.JSONField()

    class Meta:
        app_label = "tutorial"


class Edit(models.Model):
    board = models.ForeignKey(Board, models.CASCADE)
    command = models.JSONField()

    class Meta:
        app_label = "tutorial"


with connection.schema_editor() as editor:
    editor.create_model(Board)
    editor.create_model(Edit)


@database_sync_to_async
@transaction.atomic
def save(name, command):
    board, _ = Board.objects.get_or_create(name=name, defaults={"tree": FIRST_TREE})
    node = trees.Split(trees.question_from_json(command), trees.Leaf(), trees.Leaf())
    tree = trees.settle(trees.replace_at(trees.from_json(board.tree), command["path"], node), CARDS)
    board.tree, board.revision = trees.to_json(tree), board.revision + 1
    board.save()
    Edit.objects.create(board=board, command=command)
    return {"revision": board.revision, "tree": board.tree, "errors": trees.errors(tree)}


class BoardConsumer(AsyncWebsocketConsumer):
    async def connect(self):
        self.route = self.scope["url_route"]["kwargs"]
        await self.channel_layer.group_add(self.route["group"], self.channel_name)
        await self.accept()

    async def receive(self, text_data):
        command = json.loads(text_data)
        board = await save(self.route["group"], command)
        event = {"type": "board", **board, "commands": [command["id"]]}
        for group in self.route.values():  # the group, and its teacher's wall
            await self.channel_layer.group_send(group, event)

    async def board(self, event):
        await self.send(json.dumps(event))


application = URLRouter([path("<lesson>/<group>/", BoardConsumer.as_asgi())])
