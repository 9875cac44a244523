// The game is what its actions make of a new table. Nothing here touches the page.
//
// A wager is { id, bet, who, against, chips, again }. While it is up it has `made`: { price, state, chips }.

function newTable() {
  const examples = DATA.bets.flatMap((bet, place) => (bet.isExample ? [{ id: `example ${place}`, bet: place, chips: 0, again: true, isExample: true }] : []));
  return reopened({ at: 0, call: "A new game.", faces: [], wagers: examples, settled: [], moves: [], ride: null, tally: new Map(), log: [] });
}

// Null where the bet is closed. The stake is cut down to one that can be paid exactly.
function made(bet, chips, at) {
  const opening = DATA.bets[bet].opens[at];
  if (!opening) return null;
  const [place, state] = opening;
  const price = DATA.bets[bet].prices[place];
  return { price, state, chips: Math.max(price.least, chips - (chips % price.unit)) };
}

function reopened(table) {
  const wagers = table.wagers.map((wager) => ({ ...wager, made: wager.made ?? (wager.again ? made(wager.bet, wager.chips, table.at) : null) }));
  return { ...table, wagers: wagers.filter((wager) => wager.made || wager.again) };
}

// The places in DATA.throws of all that a throw may have been.
function fitting({ total, faces }) {
  const same = (others) => !faces.length || `${[...faces].sort()}` === `${[...others].sort()}`;
  return DATA.throws.flatMap((each, place) => (each.total === total && same(each.faces) ? [place] : []));
}

const moved = ({ price, state }, place) => price.moves[price.column[place]][state];

function needingFaces(table, thrown) {
  const differs = (wager) => new Set(fitting(thrown).map((place) => moved(wager.made, place))).size > 1;
  return table.wagers.find((wager) => wager.made && differs(wager));
}

// `onward` gives each open bet its next state: a negative one is an end, and null hands it back.
function withBetsMoved(table, onward) {
  const [settled, moves] = [[], []];
  const tally = new Map(table.tally);
  const wagers = table.wagers.map((wager) => {
    if (!wager.made) return wager;
    const { price, chips } = wager.made;
    const state = onward(wager.made);
    if (state !== null && state >= 0) {
      const where = price.where[state];
      if (DATA.bets[wager.bet].ownRound && where !== price.where[wager.made.state]) moves.push({ wager, where });
      return { ...wager, made: { price, state, chips } };
    }
    const end = state === null ? { net: 0, name: "" } : price.ends[~state];
    const spare = chips % price.unit;
    const net = (end.net * (chips - spare)) / price.unit + (spare && state !== null ? price.spare[spare].nets[~state] : 0);
    settled.push({ wager, net, name: end.name });
    if (wager.who) tally.set(wager.who, (tally.get(wager.who) ?? 0) + net);
    if (wager.against) tally.set(wager.against, (tally.get(wager.against) ?? 0) - net);
    return { ...wager, made: null };
  });
  return { ...table, wagers, settled, moves, tally };
}

const calling = (table, call, changes) => ({ ...table, call, faces: [], ride: null, log: [...table.log, call], ...changes });

function afterThrow(table, thrown) {
  const position = DATA.positions[table.at];
  const { to, passes, ride } = position.throws[thrown.total];
  const { call } = DATA.phases[position.phase].throws[thrown.total];
  const [place] = fitting(thrown);
  const after = withBetsMoved(table, (bet) => moved(bet, place));
  return calling(after, passes ? `${call} The dice pass.` : call, { at: to, faces: thrown.faces, ride });
}

function afterChoice(table, { keyTotal, to, call }) {
  const onward = ({ price, state }) => (keyTotal in (price.named[state] ?? {}) ? price.named[state][keyTotal] : state);
  return calling(withBetsMoved(table, onward), call, { at: to });
}

// A ride is not cut down: the chips over an exact stake play too, unless the house hands them back.
function ridden(chips, at) {
  const even = made(DATA.stake, chips, at);
  return even && { ...even, chips: even.chips + even.price.spare[chips % even.price.unit].played };
}

// The player's own stake may stand in several wagers, one for each other who covers part of it.
function afterRide(table) {
  const won = table.settled.filter(({ wager, net }) => wager.bet === DATA.stake && net > 0);
  const after = afterChoice(table, table.ride);
  const stakes = won.filter(({ wager }) => wager.who === won.at(-1).wager.who);
  const riding = stakes.map(({ wager, net }) => ({ ...wager, made: ridden(wager.made.chips + net, after.at) }));
  return { ...after, wagers: [...riding, ...after.wagers.filter(({ id }) => !riding.some((each) => each.id === id))] };
}

function afterAction(table, action) {
  if (action.thrown) return afterThrow(table, action.thrown);
  if (action.named) return afterChoice(table, DATA.positions[table.at].choices.find(({ keyTotal }) => keyTotal === action.named));
  if (action.rode) return afterRide(table);
  if (action.removed) return { ...table, wagers: table.wagers.filter(({ id }) => id !== action.removed) };
  if (!action.added) return newTable();
  const { bet, chips } = action.added;
  return { ...table, wagers: [{ ...action.added, made: made(bet, chips, table.at) }, ...table.wagers.filter(({ isExample }) => !isExample)] };
}

const tableNow = () => saved.actions.reduce((table, action) => reopened(afterAction(table, action)), newTable());
