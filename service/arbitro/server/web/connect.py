"""A service's endpoints as a Connect application, which speaks gRPC-Web too."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import aclosing, contextmanager
from typing import Any

from connectrpc import server
from connectrpc.code import Code
from connectrpc.errors import ConnectError
from connectrpc.method import IdempotencyLevel, MethodInfo, StreamType
from connectrpc.request import RequestContext
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from arbitro.replay.wire.answers import REASON_METADATA
from arbitro.server.calls import Endpoint, Parse
from arbitro.server.limits import MAX_MESSAGE_BYTES
from arbitro.server.refusals import RefusalError
from arbitro.server.web.codecs import BinaryCodec, JsonCodec

Context = RequestContext[Any, Any]


class ConnectService(server.ConnectASGIApplication[None]):
    def __init__(self, name: str, endpoints: Sequence[Endpoint]) -> None:
        self._name = name
        by_path = {f"/{name}/{endpoint.rpc.name}": _adapted(endpoint) for endpoint in endpoints}
        codecs: list[Any] = [BinaryCodec(), JsonCodec()]
        super().__init__(
            service=None,
            endpoints=lambda _: by_path,
            read_max_bytes=MAX_MESSAGE_BYTES,
            codecs=codecs,
        )

    @property
    def path(self) -> str:
        return f"/{self._name}"


def _adapted(endpoint: Endpoint) -> Any:
    async def unary(parse: Parse, context: Context) -> Message:
        with _refusals_as_errors(context):
            return await endpoint.answer(parse, _authorization(context))

    async def stream(parse: Parse, context: Context) -> AsyncIterator[Message]:
        with _refusals_as_errors(context):
            async with aclosing(endpoint.responses(parse, _authorization(context))) as responses:
                async for response in responses:
                    yield response

    rpc = endpoint.rpc
    method: MethodInfo[Any, Any] = MethodInfo(
        name=rpc.name,
        service_name=rpc.containing_service.full_name,
        input=GetMessageClass(rpc.input_type),
        output=GetMessageClass(rpc.output_type),
        idempotency_level=IdempotencyLevel.UNKNOWN,
        stream_type=StreamType.SERVER_STREAM if rpc.server_streaming else StreamType.UNARY,
    )
    if rpc.server_streaming:
        return server.Endpoint.server_stream(method, stream)
    return server.Endpoint.unary(method, unary)


def _authorization(context: Context) -> str:
    return context.request_headers.get("authorization", "")


@contextmanager
def _refusals_as_errors(context: Context) -> Iterator[None]:
    try:
        yield
    except RefusalError as refusal:
        context.response_trailers[REASON_METADATA] = refusal.reason
        raise ConnectError(Code[refusal.status.name], str(refusal)) from None
