from typing import Annotated

from pydantic import StringConstraints

from classroom.web.shapes import Name

MAX_NAME = 40

ThingName = Annotated[Name, StringConstraints(max_length=MAX_NAME)]
