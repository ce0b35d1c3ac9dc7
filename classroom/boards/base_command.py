from pydantic import ConfigDict, Field

from classroom.web.shapes import Body


class BaseCommand(Body):
    model_config = ConfigDict(extra="ignore")

    id: str = Field(min_length=1, max_length=64)
    """Unique on this board. A repeat is confirmed again and not applied."""
    revision: int | None = Field(None, ge=0, lt=2**31)
    """The revision that the sender saw. Without it there is no conflict check."""
