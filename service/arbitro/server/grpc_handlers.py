"""A service's endpoints as gRPC handlers."""

from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager
from functools import partial
from typing import Any

import grpc

from arbitro.replay.wire.answers import REASON_METADATA
from arbitro.server.calls import Endpoint, parse_binary
from arbitro.server.refusals import RefusalError

Context = grpc.aio.ServicerContext[bytes, bytes]


def handlers_for(name: str, endpoints: Sequence[Endpoint]) -> grpc.GenericRpcHandler:
    handlers = {endpoint.rpc.name: _handler(endpoint) for endpoint in endpoints}
    return grpc.method_handlers_generic_handler(name, handlers)


def _handler(endpoint: Endpoint) -> "grpc.RpcMethodHandler[Any, Any]":
    async def unary(data: bytes, context: Context) -> bytes:
        async with _refusals_as_statuses(context):
            response = await endpoint.answer(partial(parse_binary, data), _authorization(context))
        return response.SerializeToString()

    async def stream(data: bytes, context: Context) -> AsyncIterator[bytes]:
        responses = endpoint.responses(partial(parse_binary, data), _authorization(context))
        async with _refusals_as_statuses(context), aclosing(responses):
            async for response in responses:
                yield response.SerializeToString()

    if endpoint.rpc.server_streaming:
        return grpc.unary_stream_rpc_method_handler(stream)
    return grpc.unary_unary_rpc_method_handler(unary)


def _authorization(context: Context) -> str:
    sent: Any = context.invocation_metadata() or ()
    return str(dict(sent).get("authorization", ""))


@asynccontextmanager
async def _refusals_as_statuses(context: Context) -> AsyncIterator[None]:
    try:
        yield
    except RefusalError as refusal:
        await context.abort(refusal.status, str(refusal), ((REASON_METADATA, refusal.reason),))
