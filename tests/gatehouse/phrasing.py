"""Random sentences that the templates describe."""


def random_phrase(phrases, rng):
    graph, words = phrases.graph, []
    place = graph.start
    while not (graph.ends(place) and (not graph.onward(place) or rng.random() < 0.6)):
        words.append(rng.choice(sorted(graph.onward(place))))
        place = graph.onward(place)[words[-1]]
    return " ".join(words)
