"""An empty gRPC echo, on the server's kind of event loop: the most that the transport allows."""

from typing import Any, Final

import grpc
from google.protobuf.empty_pb2 import Empty

from arbitro.server.process import run_as_process

METHOD: Final = "/bench.Echo/Echo"


async def _echo(request: Empty, _: Any) -> Empty:
    return request


async def _serve() -> None:
    echo = grpc.unary_unary_rpc_method_handler(_echo, Empty.FromString, Empty.SerializeToString)
    handlers = grpc.method_handlers_generic_handler("bench.Echo", {"Echo": echo})
    server = grpc.aio.server(handlers=[handlers])
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    print(f"127.0.0.1:{port}", flush=True)
    await server.wait_for_termination()


if __name__ == "__main__":
    run_as_process(_serve())
