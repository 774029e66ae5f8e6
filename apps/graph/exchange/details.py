"""An entity in one cell of a table, as JSON, so that an export loses nothing."""

from django.core.exceptions import ValidationError as InvalidField
from pydantic import TypeAdapter, ValidationError

from apps.graph.models import facts
from ml.graph.snapshot import Entity

ENTITY = TypeAdapter(Entity)


def dump_details(entity: Entity) -> str:
    return ENTITY.dump_json(entity, exclude_defaults=True).decode()


def parse_details(text: str) -> Entity:
    """Held to the same rules as the admin's form; or `ValueError`."""
    try:
        entity = ENTITY.validate_json(text)
        if not entity.id.startswith(f"{entity.type}:") or entity.withdrawn or entity.merged_into:
            raise ValueError("the details have an id of another type, or are of a withdrawn entity")
        row = facts.Entity(**facts.columns_of(entity))
        row.clean_fields(exclude=["added_in"])
        row.clean()
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(
            f"the details are not valid: {' '.join((*map(str, first['loc']), first['msg']))}"
        ) from None
    except InvalidField as error:
        field, messages = next(iter(error.message_dict.items()))
        raise ValueError(f"the details are not valid: {field}: {messages[0]}") from None
    return row.plain()
