import sys

from tableside.api.reference.document import as_yaml

sys.stdout.buffer.write(as_yaml().encode())
