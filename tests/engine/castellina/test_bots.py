from random import Random

from engine.castellina.bots import Bot
from engine.castellina.events import Slid
from engine.castellina.material import Gem
from tests.engine.castellina.courtyards import known_match
from tests.engine.castellina.robots import play_out


class Attentive(Random):
    def random(self):
        return 0.0


def test_a_bot_takes_what_it_heard_and_follows_a_slide():
    bot = Bot("easy", "red", Attentive())
    bot.hear("A3", Gem("red", "mini"))
    match = known_match(1, "ready, slide C4 D4, slide B4 C4, slide A4 B4")
    assert bot.choose(match.view(0), Random(1)) == "take A3"
    match.play("slide A3 A4")
    bot.observe(Slid(0, "A3", "A4"))
    assert bot.choose(match.view(0), Random(1)) == "take A4"


def test_a_bot_that_heard_nothing_can_only_guess_among_the_shapes_it_needs():
    view = known_match(1, "ready, take A1, take A2").view(0)
    guesses = {Bot("hard", "red", Random(1)).choose(view, Random(seed)) for seed in range(60)}
    assert guesses == {f"take {cell}" for cell in ("A3", "B3", "C3", "D3", "C4")}


def test_a_better_memory_wins_more_often():
    for better, worse in (("medium", "easy"), ("hard", "medium")):
        winners = [play_out([better, worse], "medium", seed).winners for seed in range(40)]
        assert winners.count((0,)) > 2 * winners.count((1,))
