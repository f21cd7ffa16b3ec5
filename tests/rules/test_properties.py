import pickle
import random

from hypothesis import given
from hypothesis import strategies as st

from schluempfe import VILLAGE, Board, Game, Move, Position, Smurf
from schluempfe.rules import events, kernel
from tests.strategies import boards, games, rule_sets


@given(games())
def test_every_position_keeps_the_invariants_and_its_text(game):
    for position, _, _ in game.turns:
        everyone = [smurf for hand in position.smurfs for smurf in hand]
        sick = {smurf.field for smurf in everyone if smurf.black} | {position.fly}
        assert [len(hand) for hand in position.smurfs] == [4] * position.players
        assert not any(smurf.field in sick for smurf in everyone if not smurf.black)
        assert Position.parse(str(position), game.rules) == position


@given(games())
def test_a_turn_moves_one_piece_and_colours_only_its_target(game):
    later = [*(turn.position for turn in game.turns), game.position][1:]
    for (before, roll, move), after in zip(game.turns, later, strict=True):
        assert before.after(move) == after
        hands = [list(hand) for hand in before.smurfs]
        if not move.fly and not move.is_pass:
            smurf = next(s for s in hands[before.mover] if s.field == move.origin)
            hands[before.mover].remove(smurf)
            black = smurf.black and move.target not in game.rules.board.cures
            hands[before.mover].append(smurf._replace(field=move.target, black=black))
        fly = move.target if move.fly else before.fly
        sick = {fly} | {smurf.field for hand in hands for smurf in hand if smurf.black}
        hands = [[s._replace(black=s.field in sick) for s in hand] for hand in hands]
        assert after == Position.of(hands, fly, (before.mover + 1) % before.players, game.rules)
        route = events.effect(before, roll, move).route
        assert move.is_pass or (len(route.path), route.target) == (roll.pips, move.target)


@given(games())
def test_moves_are_sorted_distinct_and_read_back(game):
    for position, roll, _ in game.turns:
        moves = position.moves(roll)
        assert moves == sorted(set(moves))
        assert [Move.parse(str(move)) for move in moves] == moves


@given(games(most_turns=100))
def test_both_ways_of_listing_agree(game):
    lookup = game.rules.lookup
    for position, roll, _ in game.turns:
        pieces = kernel.pieces_for(position.state, roll.code)
        totals = kernel.choices(lookup, pieces, roll.code)
        count = kernel.move_count(totals) or 1
        plain = [kernel.nth_move(lookup, pieces, roll.code, totals, n) for n in range(count)]
        legal = position.legal(roll)
        assert list(legal.values()) == plain


@given(games(), st.integers(0, 3))
def test_a_record_reads_back(game, taken_back):
    for _ in range(min(taken_back, game.turn_count)):
        game.undo()
    loaded = Game.loads(game.dumps())
    assert (loaded.turns, loaded.position) == (game.turns, game.position)
    assert loaded.dumps() == game.dumps()
    assert pickle.loads(pickle.dumps(game.position)) == game.position


@given(rule_sets(longest=4), st.integers(2, 4))
def test_random_games_end(rules, players):
    game, chance = Game(players, rules, seed=1), random.Random(1)
    while game.position.winner is None:
        game.play(chance.choice(game.position.moves(game.roll())))
    assert {smurf.field for smurf in game.position.smurfs[game.position.winner]} == {VILLAGE}
    assert game.position.moves(rules.outcomes[0]) == []


@given(boards(), st.text(st.characters(categories=["L", "N", "P", "S"]), max_size=20))
def test_a_board_file_reads_back(board, name):
    board = board.replace(name=name)
    assert Board.parse(board.to_toml().encode()) == board


@given(games(most_turns=150))
def test_the_kernel_counts_what_can_be_seen(game):
    for before, roll, move in game.turns:
        after, code, seats = before.after(move), before.legal(roll)[move], range(before.players)
        effect = events.effect(before, roll, move)
        was, now = ([sum(s.black for s in hand) for hand in p.smurfs] for p in (before, after))
        walker = None if move.fly else Smurf(move.origin, black=True)
        cured = walker in before.smurfs[before.mover] and move.target in game.rules.board.cures
        was[before.mover] -= cured
        assert (effect.cured, effect.blackened) == (cured, tuple(now[s] - was[s] for s in seats))
        assert kernel.blackened(before.state, code, after.state) == sum(effect.blackened)
        assert kernel.all_black_count(after.state) == sum(now)
        assert after.still_out == tuple(sum(s.field != VILLAGE for s in h) for h in after.smurfs)
        assert kernel.last_hand(after.state) == kernel.hand_of(after.state, before.mover)
        for seat in seats:
            turned = Position(game.rules, kernel.with_mover(before.state, seat))
            assert turned == Position.of(before.smurfs, before.fly, seat, game.rules)
