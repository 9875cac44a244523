"""Players who throw in turn, and what wins."""

from oddscalc.questions.chart import WithFacts
from oddscalc.questions.events import FRIEND, YOU, Wins
from oddscalc.questions.facts import Goal, Person, Players, Starts, TakingTurns
from oddscalc.questions.grammar.words import rule

rule("player", "[player] {name}")
rule("player", "player {n}", lambda n: WithFacts(str(n), Person(str(n))))
rule("player", "you | i", lambda: WithFacts(YOU, Person(YOU)))
rule("player", "(a | <my>) (friend | opponent)", lambda: WithFacts(FRIEND, Person(FRIEND)))
rule(
    "named_players",
    "[players] {player} (, {player})* and {player}",
    lambda *names: Players(len(names)),
)
rule("so_many_players", "{n} (players | persons | people | friends | men)", Players)
rule("players", "<so_many_players> [<named_players>] | <named_players> | they | the players")
rule(
    "by_turns",
    "alternately | alternatively | in (turn | turns) | by turns | turn by turn",
    TakingTurns,
)
rule("by_turns", "one after (another | the other) | in (succession | that order)", TakingTurns)
rule("in_that_order", "in (that | this) order")
rule(
    "take_turns",
    "(take | takes | taking | are taking) [it in] turns [to | in | at] | alternate [in]",
    TakingTurns,
)
rule(
    "until_won",
    "(until | till) (one of them | one | someone | somebody) <get> {things} and "
    "(wins | is declared the winner) [the game]",
    lambda event: Goal(None, event),
)
rule(
    "remark",
    "<players> "
    "((<by_turns> [keep] | <take_turns>) <throw> <any_dice> | <throw> <any_dice> <by_turns>) "
    "[<in_that_order>] [<until_won>]",
)
rule("remark", "the winner is <whoever> <get> {things} [first]", lambda event: Goal(None, event))
rule("remark", "<players> (play | are playing) a game [with <dice>] [(in which | where)]")

rule(
    "whoever",
    "whoever [first] | the [first] (person | player | one) (to | who) [first] | the first to",
)
rule("is_winner", "(wins | win | will win) [the game] | (is | will be) [declared] the winner")
rule(
    "remark",
    "<whoever> <get> {things} [<setting>] [first] <is_winner>",
    lambda event: Goal(None, event),
)
rule("he_gets", "(he | she | they | you | i) <get> {things} [<setting>]")
rule("remark", "{player} <is_winner> if {he_gets} [first]", Goal)
rule(
    "remark",
    "{player} <is_winner> if {he_gets} before {player} <get> {things}",
    lambda one, ours, other, theirs: WithFacts(Goal(one, ours), Goal(other, theirs)),
)
rule(
    "remark",
    "the game ends when (someone | one of them) <get> {things}",
    lambda event: Goal(None, event),
)

rule(
    "starts",
    "(start | starts | begin | begins) [the game | first] | (go | goes | <throw> | plays) first | "
    "starting",
)
rule("remark", "[with] {player} <starts> | (starting | beginning) with {player}", Starts)
rule("remark", "[the] first <throws> is (done | made) by {player}", Starts)

rule("winner", "{player} ['s] | the {nth} (player | person)")
rule("winner", "the (player | person) who <starts>", lambda: 1)
rule(
    "whole", "{winner} <will>* <win> [the game] | winning [the game] (by | of | for) {player}", Wins
)
