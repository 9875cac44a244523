"""The words that point to the figure that a bettor asks for. `figure.py` weighs them."""

from functools import partial

from oddscalc.questions.bet_facts import AskedOf, ByName, Cue, CueWord, Wagered
from oddscalc.questions.chart import WithFacts
from oddscalc.questions.facts import Known
from oddscalc.questions.grammar.words import rule, words


def cue(word: CueWord, *templates: str) -> None:
    for template in templates:
        rule("cue", template, partial(Cue, word))


words("house", "house casino casinos bank banker dealer table tavern bookie operator")
words("keeps", "keep keeps make makes take takes earn earns hold holds profit")
words("share", "percent percentage fraction proportion share %")
rule("the_house", "the (house | bank | banker | dealer | casino) !<edge>")
rule("houses", "(<house> | <setter>) ['s] | its | their | his | our")
rule("edge", "[percentage | built in] (edge | advantage | disadvantage)")
rule("i_lose", "(do | does | will | am | is) <person> (lose | losing | (give | giving) up)")
rule("how_often", "how (often | frequently) | what <share> of [the] (time | <throws> | rounds)")

cue(
    "edge",
    "[<houses>] <edge> !(against <thrower>)",
    "<edge> ((for | of | to) <setter> | against (<thrower> | <me>))",
    "<houses> (<share> | take | cut | margin | hold | pc)",
    "what <share> !(of (the time | <a_bet>)) [<i_lose>] | <edge> <i_lose> | (as a | in) <share> | "
    "<share> wise",
    "(out of | of | on | per) (each | every) (dollar | pound | chip)",
)
cue("vig", "[<houses>] (vig | vigorish | juice)")
cue(
    "keeps",
    "(<house> [<a_game>] | <a_game> | does (it | he)) [will | would | expect to] <keeps> !<stake>",
)
cue("banker", "(as | am | are) <the_house>")
cue(
    "fair",
    "(fair | fairly | honest) !<quality> !<die> !(odds against <thrower>) [odds | return to one]",
    "(true | proper | right | correct) price | true (payout | payoff) | "
    "(so | make) it [is] even !money",
    "(break | breaks) even | what (odds | price) (should | ought) "
    "[<setter> lay [<me>] | <house> lay [<me>]] | should [it | that] really",
    "[if <house> had | if there (was | were)] (no | zero) [house] <edge> [bet]",
    "<house> (took | kept | takes | keeps) nothing",
)
cue("true odds", "(true | correct | right | proper | real | actual) odds !(against <thrower>)")
cue("to lose", "to lose")
cue("should", "(should | ought) !([it | that] really)")
cue(
    "average",
    "average | avg | (expect | expects | expected) to lose | expect | expects | "
    "expectation | ev | theoretical",
    "(expected | mean) [net] (value | result | return | outcome | payoff) | expected",
    "mean !(!(net | loss | gain | profit | number | length)) | [in | over] [the] long (run | term)",
    "(<win> | gain | profit) (or | /) (<lose> | loss) | (<lose> | loss) or (<win> | gain) | "
    "up or down",
    "good (bet | deal | idea | value) | "
    "worth (playing | it | to me | (per | a) (go | game | play))",
)
cue(
    "pays",
    "(<pays> | payout | payoff | payouts) [off | out] !<stake> !<at_price>",
    "what odds !should !ought | (do | should) (i | we) pay (<me> | out)",
)
cue(
    "wins",
    "(<win> | winnings | winner | hit | hits | hitting) !<stake>",
    "completing | (come | comes | coming) in | (show | shows) up [at all]",
)
cue(
    "gets",
    "(<receives> [back] | return | returns | profit | gain | net | clear) !<stake> !<at_price>",
    "(give | gives) <me> !<stake> !<at_price> | getting !<stake> !<at_price> !<n> !<a> | "
    "(am | are) <person> up | come out ahead",
    "(<person> | <bet_word>) [will | would | stand to] make !<n> !<a>",
)
cue(
    "loses",
    "(<lose> | loss | losses | loser | (give | giving) up) !<stake>",
    "(be | (am | are) <person>) down !<stake>",
    "(cost | costs | costing) !<stake> !<to_play> !(of | is)",
)
cue("pushes", "[(end | ends) in a] push | pushes | pushing | tie | ties | standoff")
rule("so_many_to_win", "<n> !(!(<unit_played> | <consecutive> | <of_bets> | <results>))")
cue(
    "chance",
    "(probability | chances | likelihood | chance "
    "!(!(of | that | to | it | the | a | has | <my> | <person> | <by_name>))) "
    "!([that | of | is] (<held> | !<so_many_to_win> <n>))",
    "how (likely | rare | unlikely | lucky | unlucky) | <how_often> | what <share> of",
)
cue("odds", "[the | <my>] odds (of | that | <person>)")
cue("lasts", "how (many [more | further] <throws> | long) | number of <throws> | length")
cue(
    "takes",
    "(how many | number of) (bets | rounds | games | tries | decisions | spins | <of_bets>)",
)
cue(
    "settled",
    "resolve | resolves | settle | settles | decide | finish | last | lasts | (a | the) decision | "
    "(stay | stays) up",
    "(before | until | till) one of them <appears>",
    "to (win or lose | be (settled | resolved | decided))",
    "(before | until | till) (it | they | the bet) "
    "(<be> (settled | resolved | decided) | wins or loses)",
)
cue("until", "until | till | before | between | (to | for a) [get] [<my> | a] [first] !(!<win>)")
cue(
    "if won",
    "(if | when | and) (!<thrower> <anybody> | it | that | (the | <my>) (<bet_word> | number)) "
    "(<win> | hit | hits | rolls | repeats | lands | (come | comes | came) [in | up | first] | "
    "<be> made) "
    "!<stake>",
)

# Cues that also name a bet. The odds against a thing are those of a bet on it.
rule(
    "cue",
    "(true | fair | correct | proper) odds against {thrower} [winning]",
    lambda player: WithFacts(Wagered(ByName(f"with the {player}")), Cue("fair")),
)
rule(
    "cue",
    "(true | fair | correct | proper | real) odds against "
    "(it | !<thrower> !<on_number> {a_bet} | !<thrower> {whole})",
    lambda bet=None: WithFacts(Wagered(bet), Cue("fair")) if bet else Cue("fair"),
)
rule(
    "cue",
    "(true | fair | correct | proper) odds against (the | <my>) chance !of",
    lambda: WithFacts(Wagered(ByName("the chance")), Cue("fair")),
)
cue("fair", "(true | fair | correct | proper) odds against !(!(<point> | <chance>)) <position>")
rule(
    "cue",
    "(is | are | was | were) <my> (chance | chances) !(of | that)",
    lambda: WithFacts(Cue("chance"), Cue("wins")),
)
rule(
    "cue",
    "(if | when | and) [<person>] (nick | nicks | nicked) [it] [<on_first_throw>]",
    lambda: WithFacts(Wagered(ByName("with the caster")), Cue("if won")),
)
rule(
    "cue",
    "(if | when | and) [<person>] (<win> | take | takes) all (three | 3) [rounds] | "
    "if all (three | 3) rounds come (in | off)",
    lambda: WithFacts(Wagered(ByName("let it ride")), Cue("if won")),
)

# "What does the field pay on a 12?" names the bet that it asks of, and a throw.
rule("then_thrown", "[in all | altogether] on [the] {single}", Known)
rule("cue", "(pay | win) <then_thrown>", lambda: Cue("pays"))
rule("asked_of", "(do | does | will | would) [<a> | <my>] {by_name} [<bet_word>]")
rule("cue", "{asked_of} [alone] <pays>", lambda bet: WithFacts(AskedOf(bet), Cue("pays")))
rule(
    "cue", "{asked_of} (pay | win) <then_thrown>", lambda bet: WithFacts(AskedOf(bet), Cue("pays"))
)
rule("cue", "(if | when) <wager> (<win> | hits | comes in) !<stake>", lambda: Cue("if won"))
rule("cue", "{asked_of} [alone] win", lambda bet: WithFacts(AskedOf(bet), Cue("wins")))
