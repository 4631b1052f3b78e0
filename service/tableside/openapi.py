"""`python -m tableside.openapi [yaml|json [BASE_PATH]]` prints the OpenAPI document."""

import json
import sys

from tableside.app import FEATURES
from tableside.web.reference.document import as_yaml, document


def _print(form: str = "yaml", base_path: str = "") -> None:
    text = (
        as_yaml(FEATURES, base_path)
        if form == "yaml"
        else json.dumps(document(FEATURES, base_path), ensure_ascii=False)
    )
    sys.stdout.buffer.write(text.encode())


if __name__ == "__main__":
    _print(*sys.argv[1:])
