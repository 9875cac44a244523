// The sheets that put up chips: a stake, a cover or a bet.
function amountKeys(legend, amounts, lineFor, most = Infinity) {
  const allowed = [...new Set(amounts)].sort((a, b) => a - b).filter((chips) => isAllowed(lineFor(chips)));
  const keys = allowed.slice(0, most).map((chips) => key(chips, figure(chips), () => write(lineFor(chips))));
  return keys.length ? keyGroup(legend, keys, "pad") : null;
}

function otherAmount(lineFor, ...before) {
  const [label, input] = field("Other amount", { inputMode: "numeric", required: true });
  return form("form.row", () => tryToWrite(lineFor(input.value)), ...before, label, make("button.strong", "Put up"));
}

function showStakeSheet() {
  const caster = casterOf(tableNow());
  const lineFor = (chips) => `${caster} stakes ${chips}`;
  showSheet(`${caster}’s stake`, amountKeys("How many chips?", STAKE.prices[0].amounts, lineFor), otherAmount(lineFor));
}

function showCoverSheet(player) {
  const { chips, player: caster, price } = tableNow().uncovered;
  const lineFor = (share) => `${player} covers ${share}`;
  const all = isAllowed(lineFor(chips)) && button("button.strong", `All ${chipsWords(chips)}`, () => write(lineFor(chips)));
  const shares = price.shares.filter((share) => share < chips);
  showSheet(`${player} covers ${caster}’s stake`, make("div.stack", all), amountKeys("Or a share of it", shares, lineFor), otherAmount(lineFor));
}

function showNamingSheet() {
  const fee = MONEY.feeIsBlank ? "The house has not set its fee, so none is counted." : MONEY.fee && `The house takes its fee: ${MONEY.fee.ofStake ? "a share of the stake that is covered" : chipsWords(feeOn(0))}.`;
  showSheet(`${casterOf(tableNow()) ?? `The ${DATA.player}`} names the ${DATA.keyName}`, keyGroup(`Which ${DATA.keyName}?`, namingKeys(tableNow())), fee && make("p", fee));
}

function showAmountSheet(player, bet) {
  const table = tableNow();
  const { price } = anew(table, bet, true);
  const lineFor = (other) => (chips) => `${player} bets ${chips} on ${inASentence(bet)}${other ? ` against ${other}` : ""}`;
  const others = table.seats.filter((each) => each !== player);
  const terms = `${price.pays ? `It pays ${price.pays}. ` : ""}${price.exactIn > 1 ? `Stake a multiple of ${price.exactIn}, and nothing is rounded. ` : ""}`;
  const opponent = make("select", ...[...(bet.banked ? [""] : []), ...others].map((other) => new Option(other || "The house", other)));
  const held = table.wagers.filter((each) => each.bet === bet && each.player === player && isBanked(each) && isUntouched(each));
  const room = bet.oddsOn ? [mostOdds(table, { bet, player }) - sum(held.map((each) => each.chips))] : [];
  const keys = bet.banked
    ? [amountKeys(held.length ? `How many more, on top of ${held[0].chips}?` : "How many chips?", [...price.amounts, ...room], lineFor(null))]
    : others.map((other) => amountKeys(`Chips from ${player}, against ${other}`, price.amounts, lineFor(other), DATA.keys.inARow));
  const other = otherAmount((chips) => lineFor(opponent.value)(chips), others.length && !bet.oddsOn && make("label.against", "Or type an amount, against", opponent));
  showSheet(`${player}: ${bet.name}`, terms && make("p", terms), ...keys, other, make("p.terms", bet.words));
}

// One button for each bet, but one row of numbers for a family such as the Place bets.
function betButtons(player, bets) {
  const open = (bet) => () => showAmountSheet(player, bet);
  const alone = (bet) => button("button", [bet.name, " ", make("i", anew(tableNow(), bet, true).price.pays)], open(bet));
  const rows = [...new Set(bets.flatMap(({ family }) => family ?? []))].map((family) => {
    const keys = bets.filter((bet) => bet.family === family).map((bet) => named(key(bet.number, bet.number, open(bet)), bet.name));
    return keyGroup(family, keys, "pad");
  });
  return [make("div.choices", ...bets.filter(({ family }) => !family).map(alone)), ...rows];
}

// The player's last few bets that could be made again as they were.
function repeats(player) {
  const table = tableNow();
  const own = saved.log.map(tidied).filter((line) => parsed(line).kind === "bets" && knownAs(table, parsed(line).name ?? "") === player);
  const isNew = (line) => isAllowed(line) && afterLine(table, line).wagers.length > table.wagers.length;
  return [...new Set(own.reverse())].filter(isNew).slice(0, DATA.keys.repeats);
}

function showPlayerSheet(player) {
  const table = tableNow();
  const odds = [...new Set(oddsAllowed(table, player).map(({ bet }) => bet))].filter((bet) => anew(table, bet, true));
  const isOwnStake = (bet) => bet === STAKE && player === casterOf(table);
  const open = DATA.bets.filter((bet) => anew(table, bet) && !bet.oddsOn && !isOwnStake(bet));
  const likely = open.filter((bet) => bet.likely !== null).sort((a, b) => a.likely - b.likely);
  const rest = open.filter((bet) => bet.likely === null);
  const under = (heading) => make("details", make("summary", heading), ...betButtons(player, rest.filter((bet) => bet.heading === heading)));
  const again = repeats(player).map((line) => button("button", `Again: ${parsed(line).rest}`, () => write(line)));
  const own = table.wagers.filter((wager) => wager.player === player).map((wager) => drawOpen(table, wager));

  // What comes and goes stands below the likely bets, so that those keep their places.
  const all = make("div", ...betButtons(player, likely), ...betButtons(player, odds), make("div.stack", ...again));
  const found = make("div", ...[...new Set(rest.map(({ heading }) => heading))].map(under));
  const folded = [...found.children];
  const [search, input] = field("Find another bet", { type: "search" });
  input.addEventListener("input", () => {
    const matching = bestMatches(input.value, [...odds, ...open], (bet) => bet.names);
    const buttons = matching.map((bet) => button("button", bet.name, () => showAmountSheet(player, bet)));
    found.replaceChildren(...(input.value.trim() ? [buttons.length ? make("div.choices", ...buttons) : make("p", "No open bet has that name.")] : folded));
  });

  const seatMove = (label, line) => form("form", () => tryToWrite(line), make("button", label));
  const seat = make("div.row.aside", player === casterOf(table) && seatMove("Pass the dice", `${player} passes`), seatMove("Leave the table", `${player} leaves`));
  const against = open.some((bet) => !bet.banked) && make("p.terms", "Enter each bet under the player who wants it to win.");
  showSheet(`${player} bets on…`, all, rest.length && search, found, against, own.length && make("h2", `${player}’s open bets`), make("ul.open", ...own), seat);
}
