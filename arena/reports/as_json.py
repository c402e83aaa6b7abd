"""Results as JSON: records become objects, and NaN and the infinities become strings."""

import json
import math
from typing import Any

from arena.model.notation import written


def plain(value: Any) -> Any:
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return value if set(map(type, value)) <= {int, str, bool} else [plain(item) for item in value]
    return written(value) if isinstance(value, float) and not math.isfinite(value) else value


def dumps(value: Any) -> str:
    return json.dumps(plain(value), allow_nan=False)
