"""`python -m tableside.api.reference [yaml|json [BASE_PATH]]` prints the OpenAPI document."""

import json
import sys

from tableside.api.reference.document import as_yaml, document


def _print(form: str = "yaml", base_path: str = "") -> None:
    text = as_yaml(base_path) if form == "yaml" else json.dumps(document(base_path), ensure_ascii=False)
    sys.stdout.buffer.write(text.encode())


_print(*sys.argv[1:])
