"""The services that the protos declare."""

import importlib
from pathlib import Path

PROTO = Path(__file__).parents[2] / "proto"


def services():
    for path in sorted(PROTO.glob("arbitro/v1/*_service.proto")):
        module = importlib.import_module(f"arbitro.v1.{path.stem}_pb2")
        yield from module.DESCRIPTOR.services_by_name.values()
