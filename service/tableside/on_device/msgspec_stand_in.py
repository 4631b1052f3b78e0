"""In the browser, the part of msgspec that the referee and the bots use. The real one is compiled."""

import dataclasses
import sys
from types import SimpleNamespace
from typing import Any, get_args, get_origin, get_type_hints

from yaml import safe_load


class Struct:
    def __init_subclass__(cls, frozen: bool = False, **others: Any) -> None:
        super().__init_subclass__(**others)
        dataclasses.dataclass(frozen=frozen)(cls)


def _replace(struct: Struct, **changes: Any) -> Struct:
    copy = object.__new__(type(struct))
    vars(copy).update(vars(struct), **changes)
    return copy


def _convert(value: Any, shape: Any) -> Any:
    parts = get_args(shape)
    if get_origin(shape) is dict:
        return {key: _convert(each, parts[1]) for key, each in value.items()}
    if get_origin(shape) is tuple:
        shapes = [parts[0]] * len(value) if parts[-1] is ... else parts
        return tuple(map(_convert, value, shapes))
    if not (fields := get_type_hints(shape)):
        return shape(value)
    named = value if isinstance(value, dict) else dict(zip(fields, value, strict=True))
    return shape(**{name: _convert(each, fields[name]) for name, each in named.items()})


structs = SimpleNamespace(replace=_replace)
sys.modules[f"{__name__}.structs"] = structs  # type: ignore[assignment]
yaml = SimpleNamespace(decode=lambda text, type: _convert(safe_load(text), type))
