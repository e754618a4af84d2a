"""The base of each JSON record that the tools store or are sent. The runtime, which has no pydantic, has its own."""

from typing import Self

from pydantic import BaseModel, ConfigDict, ValidationError

from lockwright.runtime.shape import Damaged


class JsonRecord(BaseModel):
    """Each value must have its exact type. Unknown keys are passed over, so that a later release can add some."""

    model_config = ConfigDict(strict=True, allow_inf_nan=False, defer_build=True)

    @classmethod
    def from_json(cls, data: bytes) -> Self:
        """Reads a record, or raises Damaged with the first thing that is wrong."""
        try:
            return cls.model_validate_json(data)
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"]))
        if fault["type"] == "json_invalid":
            raise Damaged("it is not valid JSON")
        if not where:
            raise Damaged("it is not a JSON object")
        raise Damaged(
            f"`{where}` is missing" if fault["type"] == "missing" else f"`{where}` has the wrong kind of value"
        )

    def as_json(self) -> bytes:
        """Returns the record as it is stored."""
        return self.model_dump_json().encode()
