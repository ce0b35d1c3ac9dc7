from jsonschema import Draft202012Validator


def faults(document, schema, value):
    """How a value departs from a schema that may refer to the document's components."""
    validator = Draft202012Validator(schema | {"components": document["components"]})
    return [f"{error.json_path}: {error.message[:200]}" for error in validator.iter_errors(value)]


def shape(name):
    return {"$ref": f"#/components/schemas/{name}"}
