from schluempfe.bots.brain import assemble
from schluempfe.bots.evaluation import weights
from schluempfe.bots.evaluation.board_facts import board_facts


def unpractised(rules, players):
    facts = board_facts(rules)
    return assemble(weights.board_weights(weights.GENERAL, rules, players, facts), facts)
