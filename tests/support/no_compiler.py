import os


def without_a_compiler(*folders):
    """An environment whose PATH holds only these folders. A build may also name its compiler in full."""
    return os.environ | {"PATH": os.pathsep.join(map(str, folders)), "CC": "false", "CXX": "false"}
