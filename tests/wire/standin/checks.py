"""What is wrong with a request, by Discord's documentation and by its OpenAPI spec.

The spec is the file that PORTES_OPENAPI names, as .json or .json.gz. It is optional.
"""

import gzip
import json
import os
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from tests.wire.standin.calls import EXCHANGE
from tests.wire.standin.world import components_in

SPEC_FILE = os.environ.get("PORTES_OPENAPI")


def problems_with(call):
    found = [*_against_the_documentation(call), *(_against_the_spec(call) if SPEC_FILE else ())]
    return [f"{call.route}: {problem}" for problem in found]


def _against_the_documentation(call):
    if not isinstance(call.body, dict):
        return
    message = call.body.get("data") or call.body
    content = message.get("content") or ""
    ids = [part["custom_id"] for part in components_in(message) if "custom_id" in part]
    if len(content) > 2000:
        yield "the content is over 2000 characters"
    if len(set(ids)) < len(ids):
        yield "two components share a custom id"
    if len(message.get("attachments") or ()) < call.uploads:
        yield "an upload is not among the attachments"
    if "@" in content and "allowed_mentions" not in message:
        yield "mentions are not limited"


def _against_the_spec(call):
    if call.route == EXCHANGE:
        return  # Only the documentation has it.
    spec = _spec()
    method, path = call.route.split()
    operation = spec["paths"].get(path, {}).get(method.lower())
    if operation is None:
        yield "the spec has no such route"
        return
    known = {parameter["name"] for parameter in operation.get("parameters", ())}
    for name in call.query.keys() - known:
        yield f"the spec has no parameter {name}"
    if body := operation.get("requestBody"):
        schema = body["content"]["application/json"]["schema"]
        validator = Draft202012Validator(schema | {"components": spec["components"]})
        if error := best_match(validator.iter_errors(call.body)):
            yield f"{error.json_path}: {error.message[-300:]}"


@cache
def _spec():
    data = Path(SPEC_FILE).read_bytes()
    spec = json.loads(gzip.decompress(data) if SPEC_FILE.endswith(".gz") else data)
    # discord.py sends an attachment's id as a number, as the documentation's own examples do.
    spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return spec
