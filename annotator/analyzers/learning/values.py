"""The values of any field as the labels of a classifier, and back."""

import json
from collections.abc import Mapping

from annotator.model.document import Labelled, Value, storable
from annotator.model.fields import Field, offered

_STEPS = 16
"""Those in which a fine scale is learned."""


def label_of(field: Field, item: Labelled) -> str | None:
    """None for an unfinished answer, which teaches nothing."""
    value = item.label(field.id)
    if value is None and field.required:
        return None
    if field.is_fine_scale and isinstance(value, int | float):
        step = (field.maximum - field.minimum) / _STEPS
        value = field.minimum + step * round((value - field.minimum) / step) if step else value
        value = round(value, field.decimals or None)
    if value in field.values:
        return str(value)
    return json.dumps(sorted(value) if isinstance(value, tuple) else value)


def value_of(field: Field, label: str) -> Value:
    """None for a value that the field does not offer, as a model from elsewhere may have."""
    listed = [each for each in field.values if str(each) == label]
    try:
        value = listed[0] if listed else json.loads(label)
    except (ValueError, RecursionError):
        return None
    if isinstance(value, list) and field.type == "several":
        return tuple(choice.id for choice in offered(field.choices) if choice.id in value) or None
    if not isinstance(value, str | int | float) or not field.accepts(value):
        return None
    known = field.values.get(value)
    return None if (known and known.retired) or storable(str(value)) != str(value) else value


def likeliest(field: Field, chances: Mapping[str, float]) -> tuple[Value, float]:
    """With its chance. A fine scale gets the mean of its steps, weighted by their chances."""
    values = [(value_of(field, label), chance) for label, chance in chances.items()]
    if field.is_fine_scale:
        numbers = [(v, chance) for v, chance in values if isinstance(v, int | float)]
        if (total := sum(chance for _, chance in numbers)) > sum(chances.values()) / 2:
            mean = sum(number * chance for number, chance in numbers) / total
            return round(mean, field.decimals or None), total
    value, chance = max(values, key=lambda item: item[1], default=(None, 1.0))
    # Free text is worth repeating only where people clearly repeat it.
    return (None, 1.0) if field.type == "text" and chance <= 0.5 else (value, chance)
