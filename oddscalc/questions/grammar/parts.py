"""The parts of a bettor's question, and the words of no weight that may stand between them.

Every cut of a text into parts is tried, so a filler must not take a word that matters beside it.
Most of the `!` here see to that.
"""

from oddscalc.games.throw_marks import Total
from oddscalc.questions.bet_facts import SaysHe, SaysI
from oddscalc.questions.events import BareNumber
from oddscalc.questions.facts import Known, NumberOfDice
from oddscalc.questions.grammar.things import faces
from oddscalc.questions.grammar.words import rule, words

rule("part", "<cue> | <wager> | <pay_line> | <term> | <played> | <thrown_next> | <filler>")
rule("part", "<setting> | <dice> | <remark> | <answer_form>")

# The throw for which a payout is asked. It needs a verb, or "the 6 and 8" would have one.
rule("then", "(if | when | and | <opens_a_clause>) [the]")
rule("comes", "hits | <be> hit | roll | rolls | rolled | repeats")
rule("lands", "[<then>] (dice | it) (come | comes | came | land | show | showed) [up]")
rule("comes_up", "{stated} | <gets> {things} | [<person>] <will>* {in_game} | {single} <comes>")
rule("comes_up", "[a | an] {n} (rolls | rolled)", lambda total: BareNumber(Total(total)))
rule("thrown_next", "<then> !aces !(one !of) {comes_up} [next] | <lands> {things}", Known)
rule("thrown_next", "<then> aces (<appears> | <comes>)", lambda: Known(faces(1, 1)))
rule("thrown_next", "<lands> {n} - {n} !-", lambda *two: Known(faces(*two)))
rule("thrown_next", "(for | on | with | at) {points_made}", Known)

# Words that can change neither what a bet is, nor what is asked of it.
words("filler", ". 's where which who is was were be been being did can could may and but")
words("filler", "so then now also really actually still of in with about across it its this that")
words("filler", "these those there here our their us tell know like suppose say assume assuming")
words("filler", "ask want wants make makes making made have has had having got get play plays")
words("filler", "playing played going place places placed placing run runs stand bring carry")
words(
    "filler",
    "facing happen happening invented devised designed resolved decided settled working survived",
)
words("filler", "usual standard normal typical local certain simple successful flat own whole")
words("filler", "actual correct proper net overall combined altogether together")
words("filler", "game money amount price time lot terms booth")
rule("filler", "<chatter> | <stakes> | <takes> | <find> | <addressed> | <offers> [<me>]")
rule("filler", "in (all | total) | all together | down to | end up | let us say | i mean")
rule("filler", "either way | one way or the other | off to")
rule(
    "filler",
    "(work | works | come | comes) (out | down) (to | at) | making up | backed (by | with)",
)
rule("filler", "how many <unit> | <opens_a_clause> to one | in <throws> | on the same <one_throw>")
rule("filler", "(a | the | this | one) (game | play | go | round) | [a] dice game")
rule("filler", "(each | every) (<one_throw> | game | go | round) | on every point")
rule("filler", "(left | leave it | leaving it) up | until (it | they) (resolve | resolves)")
rule("filler", "(got | gets | is) past the come out | (no | without) odds")
rule("filler", "(ignore | ignoring | without | before) (the | any) fee | no fee")
rule("filler", "(house | casino) (banks | runs) | (run | running) a (booth | stall | table | game)")
rule("filler", "(pick | picks | choose) (a | the same | one) number")
rule("filler", "over [/ | and] under (7 | seven)", lambda: NumberOfDice(2, new=False))

# Words that have no weight only before certain others.
rule("filler", "(need | needs) !(!(to <pays>)) | (keep | keeps) !(!<stakes>)")
rule("filler", "(back | backs | backing) (it | that) !(!with)")
rule("filler", "(lay | lays | laid | laying) !(!(<money> odds against))")
rule("filler", "(throw | threw | toss | tossed) [in | the (stickman | dealer)] !(!([a] <money>))")

# Words that have weight before a number: "over 9", "a 12 rolls".
words("light", "just only exactly from by every value side left over change changed become drop")
words("light", "one till until face the")
rule("filler", "(<light> | each !of | total !(of <money>) | to !lose | (a | an) !chance) !<amount>")
rule("filler", "(if | when | from) !(!<so_many_bets>) !(<n> rolls)")

# Words that may begin a part: "if it wins", "at evens", "how big", "on the chance".
words("how_big", "big large high low small bad steep")
rule("is_settled", "(<anybody> | it | that | <wager>) (<win> | <lose> | hits | comes in) !<stake>")
rule("filler", "(if | when) !<amount> !<is_settled> | how (much | <how_big> | !<how_big> !many)")
rule("filler", "at !<true_odds> !<at_price> !(the fair) | at the fair | for !<main> !(<my> chance)")
rule("filler", "!(<asked_of> [alone] (<pays> | win)) (do | does | will | would)")
# "On craps" and "a craps bet" may mean Any Craps.
rule("filler", "on !craps !<main> !((the | <my>) chance) | any !craps !<by_name>")
rule("filler", "!([<a>] craps) <a_game> | !any [<a>] <game> (table | game)")
rule("filler", "<a_game> !(!(, | . | <house> | <by_name>))")

# People. Whoever is the house, pays or offers a price is on the other side of the bet.
rule("as_the_house", "<will>* (pay | pays | paying | offer | offers | give !up | gives)")
rule("as_the_house", "<will>* lay <at_price>")
rule("other_side", "[<chatter>] [wants] <will>* (<pays> | <offers> | <against_me>)")
rule("another", "he | she | someone | somebody | [<a> | <my>] (<somebody> | man | woman)")
rule("filler", "(i | you) !<as_the_house> | me | my | your", SaysI)
rule("filler", "my (<a_game> [table] | local)")
rule("filler", "<another> !<other_side> | they | his | her", SaysHe)
rule("filler", "(we | player | players) !<as_the_house> | (<another> | they) !(!<other_side>)")
rule("filler", "<thrower> !(!<stakes>) | (am | are | as) !<the_house>")
rule("filler", "!(bank (<a> | <money>)) <house> !(<will>* (<win> | <lose>))")
