"""Prints the API reference in Markdown, from a descriptor set that has the protos' comments."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from google.protobuf import descriptor_pb2 as pb

PACKAGE = ".arbitro.v1."
INTRODUCTION = """# API reference

`make stubs` writes this page from the comments in [`proto/arbitro/v1`](../proto/arbitro/v1).
[The API](api.md) explains roles, retries and errors. In JSON, field names are in lowerCamelCase.
"""

Place = tuple[int, ...]
"""A declaration's path in its file's descriptor: field numbers and indexes, in turn."""


class Chapter:
    """One proto file."""

    def __init__(self, file: pb.FileDescriptorProto) -> None:
        self.name = Path(file.name).name
        self._file = file
        self._comments = {
            tuple(location.path): location.leading_comments
            for location in file.source_code_info.location
        }

    def lines(self) -> Iterator[str]:
        file = self._file
        yield f"\n## {self.name}"
        for index, service in enumerate(file.service):
            yield from self._service(service, (file.SERVICE_FIELD_NUMBER, index))
        for index, message in enumerate(file.message_type):
            yield from self._message(message, (file.MESSAGE_TYPE_FIELD_NUMBER, index))
        for index, enum in enumerate(file.enum_type):
            yield from self._enum(enum, (file.ENUM_TYPE_FIELD_NUMBER, index))

    def _service(self, service: pb.ServiceDescriptorProto, place: Place) -> Iterator[str]:
        yield self._heading(service.name, place)
        yield "\n| Call | Request | Response | Does |\n|---|---|---|---|"
        for index, rpc in enumerate(service.method):
            response = "stream of " * rpc.server_streaming + link(rpc.output_type)
            comment = self._comment(*place, service.METHOD_FIELD_NUMBER, index)
            yield row(f"`{rpc.name}`", link(rpc.input_type), response, comment)

    def _message(
        self, message: pb.DescriptorProto, place: Place, within: str = ""
    ) -> Iterator[str]:
        full_name = within + message.name
        yield self._heading(full_name, place)
        oneofs = {}
        if message.field:
            yield "\n| Field | Type | Meaning |\n|---|---|---|"
        for index, field in enumerate(message.field):
            kind = type_of(field)
            if field.HasField("oneof_index") and not field.proto3_optional:
                oneofs[field.oneof_index] = message.oneof_decl[field.oneof_index].name
                kind += f", in `{oneofs[field.oneof_index]}`"
            comment = self._comment(*place, message.FIELD_FIELD_NUMBER, index)
            yield row(f"`{field.name}`", kind, comment)
        for index, name in oneofs.items():
            comment = self._comment(*place, message.ONEOF_DECL_FIELD_NUMBER, index)
            yield f"\nOneof `{name}`: {comment}"
        for index, nested in enumerate(message.nested_type):
            inside = (*place, message.NESTED_TYPE_FIELD_NUMBER, index)
            yield from self._message(nested, inside, f"{full_name}.")
        for index, enum in enumerate(message.enum_type):
            inside = (*place, message.ENUM_TYPE_FIELD_NUMBER, index)
            yield from self._enum(enum, inside, f"{full_name}.")

    def _enum(self, enum: pb.EnumDescriptorProto, place: Place, within: str = "") -> Iterator[str]:
        yield self._heading(within + enum.name, place)
        yield "\n| Value | Meaning |\n|---|---|"
        for index, value in enumerate(enum.value):
            yield row(f"`{value.name}`", self._comment(*place, enum.VALUE_FIELD_NUMBER, index))

    def _heading(self, name: str, place: Place) -> str:
        return f"\n### {name}\n\n{self._comment(*place)}"

    def _comment(self, *place: int) -> str:
        return " ".join(self._comments.get(place, "").split()).replace("<", "&lt;")


def type_of(field: pb.FieldDescriptorProto) -> str:
    scalar = field.Type.Name(field.type).removeprefix("TYPE_").lower()
    name = link(field.type_name) if field.type_name else scalar
    if field.label == field.LABEL_REPEATED:
        return f"repeated {name}"
    return f"optional {name}" if field.proto3_optional else name


def link(full_name: str) -> str:
    if not full_name.startswith(PACKAGE):
        return full_name.removeprefix(".")
    return link_to(full_name.removeprefix(PACKAGE))


def link_to(heading: str) -> str:
    anchor = re.sub(r"\W", "", heading.lower())
    return f"[{heading}](#{anchor})"


def row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def main(descriptor_set: Path) -> None:
    files = pb.FileDescriptorSet.FromString(descriptor_set.read_bytes()).file
    chapters = [Chapter(file) for file in sorted(files, key=lambda f: (not f.service, f.name))]
    lines = [INTRODUCTION, *(f"- {link_to(chapter.name)}" for chapter in chapters)]
    lines += [line for chapter in chapters for line in chapter.lines()]
    sys.stdout.buffer.write("\n".join([*lines, ""]).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
