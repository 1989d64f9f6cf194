"""Seeded: a random graph in a random form reads back equal, and random text does no harm."""

import csv
import io
import json
import random

import networkx as nx
import pytest

from aisearch import parse_graph, read_graph, read_heuristic
from aisearch.files.errors import FileError

WORDS = [
    list("ABCDEFGHS"),
    [str(number) for number in range(9)],
    ["北京", "天津", "济南", "南京", "上海", "郑州", "武汉", "西安"],
    ["start", "end", "u", "v", "w", "a", "h", "n1", "Köln"],
]
PHRASES = ["New York", "Saint-Denis", "Xi'an", "Bonn", "San Luis Obispo", "A-1", "Rome", "Oslo"]
WITH_COMMAS = [*PHRASES, "Washington, DC", "(1, 2)"]


def random_graph(rng, names):
    graph = rng.choice([nx.Graph, nx.DiGraph])()
    nodes = rng.sample(names, rng.randint(2, 8))
    pairs = [(rng.choice(nodes[:at]), nodes[at]) for at in range(1, len(nodes))]
    for pair in pairs + [rng.sample(nodes, 2) for _ in range(rng.randint(0, 6))]:
        graph.add_edge(*pair, weight=rng.choice([rng.randint(1, 9), rng.randint(1, 900) / 4]))
    return graph


def table(rng, rows):
    separator = rng.choice(",;\t")
    if separator == ";":
        rows = [[str(c).replace(".", ",") for c in row] for row in rows]
    text = io.StringIO()
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="\n").writerows(rows)
    return text.getvalue()


def edge_table(rng, graph):
    rows = list(graph.edges(data="weight"))
    header = rng.choice([None, ("from", "to", "cost"), ("起点", "终点", "距离")])
    order = rng.sample(range(3), 3) if header else range(3)
    return table(rng, [[row[i] for i in order] for row in [header] * bool(header) + rows])


def matrix(rng, graph):
    none = rng.choice(["", "0", "-1", "∞"])
    rows = [[u] + [graph[u].get(v, {}).get("weight", none) for v in graph] for u in graph]
    return table(rng, [[rng.choice(["", "城市"]), *graph], *rows])


def typed(rng, graph):
    link = rng.choice([" -> ", "→"] if graph.is_directed() else [" - ", " -- ", "—"])
    cost = rng.choice([": {}", " {}", " ({})", "：{}", " = {}"])
    return "\n".join(f"{u}{link}{v}{cost.format(w)}" for u, v, w in graph.edges(data="weight"))


def adjacency(rng, graph):
    item, gap = rng.choice(["{}({})", "{}: {}", "({}, {})"]), rng.choice([", ", "; ", "，"])
    return "\n".join(
        f"{u}: " + gap.join(item.format(v, data["weight"]) for v, data in graph[u].items())
        for u in graph
    )


def words(rng, graph):
    form = rng.choice(["{} {} {}", "{}  {}\t{}", "{}，{}，{}", "| {} | {} | {} |", "{}-{} {}"])
    return "\n".join(form.format(*edge) for edge in graph.edges(data="weight"))


def exchange(rng, graph):
    as_json = json.dumps(nx.node_link_data(graph, edges="edges"), indent=1)
    return rng.choice([as_json, "\n".join(nx.generate_graphml(graph))])


NAMES_FOR = {
    edge_table: [*WORDS, WITH_COMMAS],
    matrix: [*WORDS, WITH_COMMAS],
    typed: [*WORDS, PHRASES],
    adjacency: [*WORDS, PHRASES],
    words: WORDS,
    exchange: [*WORDS, WITH_COMMAS],
}


def random_text(rng, write):
    graph = random_graph(rng, rng.choice(NAMES_FOR[write]))
    text = write(rng, graph)
    if write is not exchange:
        text = rng.choice(["", "", "# the map\n", "Homework three\n\n", "作业三 交通图\n"]) + text
    return graph, text.replace("\n", rng.choice(["\n", "\r\n", " \n", "\n\n"]))


@pytest.mark.parametrize("write", NAMES_FOR)
def test_a_random_graph_reads_back_equal(write, tmp_path):
    rng = random.Random(write.__name__)
    for _ in range(100):
        graph, text = random_text(rng, write)
        path = tmp_path / "graph"
        path.write_bytes(text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"])))
        read = read_graph(path, directed=graph.is_directed())
        assert nx.to_dict_of_dicts(read) == nx.to_dict_of_dicts(graph), text


SCRAPS = [*"AB12059,;:\t\n\n\n -.\"'()[]{}<>#|=，：∞→\0²٣e"]
SCRAPS += ["from", "to", "cost", "h", "node", "sep=", "->", "1,200", "\n,", "neighbours"]


def test_random_text_gives_a_result_or_a_clear_error(tmp_path):
    rng = random.Random(0)
    graphs = 0
    for _ in range(1000):
        text = rng.choice(["", random_text(rng, rng.choice(list(NAMES_FOR)))[1]])
        for _ in range(rng.randint(1, 3 if text else 25)):
            at = rng.randint(0, len(text))
            text = text[:at] + rng.choice(SCRAPS) + text[at + rng.choice([0, 0, 1, 4]) :]
        (tmp_path / "h").write_text(text, encoding="utf-8")
        h, graph = outcome(read_heuristic, tmp_path / "h"), outcome(parse_graph, text)
        assert all(node and value >= 0 for node, value in (h or {}).items()), text
        if graph:
            graphs += 1
            assert all(u and v and w >= 0 for u, v, w in graph.edges(data="weight")), text
    assert graphs > 50


def outcome(read, source):
    try:
        return read(source)
    except FileError as error:
        message = str(error)
    assert "\n" not in message
    return None
