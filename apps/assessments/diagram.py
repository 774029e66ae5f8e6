"""The facts behind an item as a small picture: a tree that grows from left to right."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from textwrap import wrap

from apps.assessments.items import Item
from ml.graph.schema import SIGNATURES, Relation

NODE_WIDTH, COLUMN, ROW = 136, 262, 42
LETTERS = 23  # in a line of a node
MAX_TERMS = 6


@dataclass
class Node:
    lines: list[str]
    x: float = 0
    y: float = 0
    children: list[Node] = field(default_factory=list)


@dataclass(frozen=True)
class Link:
    path: str
    arrow: str
    phrase: str
    x: float
    y: float
    against: bool


@dataclass(frozen=True)
class Diagram:
    nodes: list[Node]
    links: list[Link]
    width: float
    height: float


def diagram(terms: list[Item]) -> Diagram | None:
    """Of the weightiest terms. The root is the entity that most of their facts mention."""
    weighty = sorted((t for t in terms if t["facts"]), key=lambda t: -abs(t.get("weight", 0)))
    facts = {
        (fact["head_id"], fact["relation"], fact["tail_id"]): (fact, term.get("weight", 0) < 0)
        for term in weighty[:MAX_TERMS]
        for fact in term["facts"][:MAX_TERMS]
    }
    if not facts:
        return None
    ends = [
        (fact[f"{end}_id"], fact[end]) for fact, _ in facts.values() for end in ("head", "tail")
    ]
    nodes = {id: Node(wrap(name, LETTERS, max_lines=2, placeholder="…")) for id, name in ends}
    rows = count()
    for root in _roots(nodes, [(head, tail) for head, _, tail in facts]):
        _place(root, 0, rows)
    links = [
        _link(nodes[head], Relation(relation), nodes[tail], against)
        for (head, relation, tail), (_, against) in facts.items()
    ]
    width = max(node.x for node in nodes.values()) + NODE_WIDTH
    return Diagram(list(nodes.values()), links, width, next(rows) * ROW)


def _roots(nodes: dict[str, Node], pairs: list[tuple[str, str]]) -> list[Node]:
    """Hang every node under the first that reaches it, breadth first."""
    neighbours = [*pairs, *(pair[::-1] for pair in pairs)]
    roots, reached = [], set()
    for root, _ in Counter(id for pair in pairs for id in pair).most_common():
        if root in reached:
            continue
        roots.append(nodes[root])
        reached.add(root)
        queue = [root]
        for near in queue:
            for far in (far for start, far in neighbours if start == near and far not in reached):
                nodes[near].children.append(nodes[far])
                reached.add(far)
                queue.append(far)
    return roots


def _place(node: Node, depth: int, rows: count[int]) -> None:
    for child in node.children:
        _place(child, depth + 1, rows)
    node.x = depth * COLUMN
    ends = node.children
    node.y = (ends[0].y + ends[-1].y) / 2 if ends else (next(rows) + 0.5) * ROW


def _link(head: Node, relation: Relation, tail: Node, against: bool) -> Link:
    """Its arrow points from head to tail, and so reads as the sentence does."""
    left, right = sorted((head, tail), key=lambda node: node.x)
    start = left.x + NODE_WIDTH
    points = [(start, left.y), (start + 14, right.y), (right.x, right.y)]
    path = " ".join(f"{x},{y}" for x, y in points)
    tip, back = (right.x, -7) if head is left else (start + 14, 7)
    arrow = f"M{tip} {right.y}l{back} -4v8z"
    phrase = SIGNATURES[relation].phrase
    return Link(path, arrow, phrase, (start + 10 + right.x) / 2, right.y - 5, against)
