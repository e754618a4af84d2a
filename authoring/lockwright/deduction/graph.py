"""A clue deck as a networkx graph of the links between its cards."""

import heapq

import networkx as nx

from lockwright.runtime.deduction.deck import ClueDeck
from lockwright.runtime.deduction.links import Links

STRONGEST = 3  # links drawn for each card; all of them would be a black ball


def graph_of(deck: ClueDeck) -> "nx.MultiGraph[str]":
    """Returns a graph with a node for each card, and an edge for each of its closest links."""
    graph: nx.MultiGraph[str] = nx.MultiGraph(title=deck.title, notes=[f"each card's {STRONGEST} strongest links"])
    links = Links(deck.cards)
    cards = deck.cards
    for card in cards:
        graph.add_node(card.name, kind="picture", lines=[f"{card.number}  {card.title}"], unreachable=False)
    for index, card in enumerate(cards):
        strengths = [
            (links.strength(index, other), other) for other in range(len(cards)) if other != index and card.tags
        ]
        for _, other in heapq.nlargest(STRONGEST, strengths):
            colour = links.rate(index, other)
            if colour < 2 and not graph.has_edge(card.name, cards[other].name):
                graph.add_edge(card.name, cards[other].name, kind=("strong", "slight")[colour])
    return graph
