"""The usual way to step a search in a notebook: `interact`, and a new figure for every step."""

import matplotlib.pyplot as plt
import networkx as nx
from ipywidgets import IntSlider, interact

import aisearch as ai


def interact_with_redraw(run, step):
    """The layout and the labels are made once. A board is one label, not nine patches."""
    tree = ai.search_tree(run)
    positions = ai.tree_layout(tree)
    text = {node: str(state).replace("0", " ") for node, state in tree.nodes(data="state")}
    labels = {node: f"{t[:3]}\n{t[3:6]}\n{t[6:]}" for node, t in text.items()}
    node_of = {state: node for node, state in tree.nodes(data="state")}

    @interact(step=IntSlider(step, max=len(run.frames) - 1))
    def redraw(step):
        frame = run.frames[step]
        colours = {node_of[node.state]: "lightblue" for node in frame.open}
        colours |= {node_of[node.state]: "lightgrey" for node in frame.closed}
        shown = tree.subgraph(colours)
        _, ax = plt.subplots(figsize=(16, 6))
        nx.draw(
            shown,
            positions,
            ax,
            labels={node: labels[node] for node in shown},
            node_color=[colours[node] for node in shown],
            node_shape="s",
            node_size=150,
            font_size=5,
            arrows=False,
        )
        plt.show()
