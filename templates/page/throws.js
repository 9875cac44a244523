// A new table, and what a throw does to one. `news` is what became of each bet at the last move.
function newTable() {
  const people = { seats: [], casting: 0, nets: new Map([[null, 0]]) };
  return withExamples({ ...people, at: 0, round: 1, wagers: [], uncovered: null, feePaid: null, ride: null, news: [] });
}

// Until there are players, the usual bets are followed at their least exact stakes.
function withExamples(table) {
  if (hasHadPlayers(table) || table.brokeOff) return table;
  const wanted = DATA.bets.filter((bet) => bet.isExample && !table.wagers.some((wager) => wager.bet === bet));
  const examples = wanted.flatMap((bet) => anew(table, bet) ?? []);
  return { ...table, wagers: [...table.wagers, ...examples.map((each) => ({ ...each, chips: each.price.amounts[0] }))] };
}

// A throw is given by its places in DATA.throws: several, if only its total is known.
const moved = ({ price, state }, place) => price.moves[price.column[place]][state];
const needingFaces = (table, places) => table.wagers.find((wager) => wager.player && new Set(places.map((place) => moved(wager, place))).size > 1);

function settling(table, wager, end) {
  const { bet, chips, player, against } = wager;
  const won = winInChips(chips, end.gain);
  const commission = Math.max(chargeInChips(chips, end.commission), end.leastCommission);
  const staysUp = Boolean(player) && end.wins && bet.staysUp && isBanked(wager);
  const paid = player ? paying(paying(table, against, player, won), player, null, commission) : table;
  const wagers = staysUp ? [...table.wagers, { ...wager, state: anew(table, bet).state }] : table.wagers;
  return telling({ ...paid, wagers }, { ...newsOf(table, wager), won, commission, staysUp });
}

function afterThrow(table, places) {
  const position = positionOf(table);
  const { total } = DATA.throws[places[0]];
  const { to, idle, passes, ride } = position.throws[total];
  const { call, ends } = DATA.phases[position.phase].throws[total];
  if (position.mustChoose) refuse(`Here the ${DATA.keyName} is named before each round.`);
  const unsure = needingFaces(table, places);
  if (unsure) refuse(`${unsure.bet.name} depends on the faces. Write them, as in ${DATA.throws[places[0]].faces.join("-")}.`);

  let after = { ...table, wagers: [], call };
  if (!idle && table.uncovered?.chips) after = telling(after, { wager: table.uncovered, name: "Not covered", isBack: true });
  if (!idle) after = { ...after, uncovered: null, feePaid: null };
  for (const wager of table.wagers) {
    const state = moved(wager, places[0]);
    if (state < 0) after = settling(after, wager, wager.price.ends[~state]);
    else after = { ...after, wagers: [...after.wagers, { ...wager, state }] };
    const where = wager.price.where[state];
    if (wager.bet.ownRound && where && where !== wager.price.where[wager.state]) after = telling(after, { wager, name: wager.bet.name, where });
  }
  const stakes = after.news.filter(({ wager, won }) => won !== undefined && isStake(table, wager));
  const chips = sum(stakes.map(({ wager, won, commission }) => wager.chips + won - commission));
  const turn = passes ? { casting: nextToCast(table), round: 1, passed: true } : { round: table.round + ends };
  return withoutLooseOdds({ ...after, ...turn, at: to, ride: ride ? { ...ride, chips } : null });
}

// A bet that no throw could change is paid, and the rest are handed back.
function afterBreakingOff(table) {
  const ending = (after, wager) => {
    const end = wager.price.ends[wager.price.decided[wager.state]];
    return end ? settling(after, wager, end) : handingBack(after, [wager]);
  };
  return { ...table.wagers.reduce(ending, table), wagers: [], uncovered: null, ride: null, brokeOff: true };
}
