// Bets put up and taken down, by the same rules as the table engine. Nothing here touches the page.
//
// A wager is { bet, price, state, chips, player, against }. A table is never changed, but copied.
class Refusal extends Error {}

function refuse(cause) {
  throw new Refusal(cause);
}

const BETS = new Map(DATA.bets.map((bet) => [bet.name, bet]));
const STAKE = BETS.get(DATA.stake);
const positionOf = (table) => DATA.positions[table.at];
const casterOf = (table) => table.seats[table.casting];
const hasHadPlayers = (table) => table.nets.size > 1;
const isBanked = ({ bet, against }) => bet.banked && !against;
const isUntouched = ({ price, state }) => price.untouched.includes(state);
const isStake = (table, { bet, player }) => bet === STAKE && Boolean(player) && player === casterOf(table);
const pointOf = (table, { bet, price, state }) => (bet.hasTablesPoint ? positionOf(table).point : price.points[state]) ?? null;
const telling = (table, news) => ({ ...table, news: [...table.news, news] });

// The bet as it would be made now, or null where it is closed. Odds behind a line bet never are.
function anew(table, bet, isBehindALine = false) {
  const [place, state, isOpen] = bet.opens?.[table.at] ?? [];
  return place === undefined || !(isOpen || isBehindALine) ? null : { bet, price: bet.prices[place], state, player: null, against: null };
}

function paying(table, payer, payee, chips) {
  const nets = new Map(table.nets);
  return { ...table, nets: nets.set(payer, nets.get(payer) - chips).set(payee, nets.get(payee) + chips) };
}

function handingBack(table, wagers) {
  const rest = { ...table, wagers: table.wagers.filter((wager) => !wagers.includes(wager)) };
  return wagers.reduce((after, wager) => telling(after, { ...newsOf(table, wager), isBack: true }), rest);
}

// The caster may have changed by the time that the news is drawn, so it says now which is the stake.
function newsOf(table, wager) {
  const isTheStake = isStake(table, wager);
  return { wager, isTheStake, name: isTheStake ? "The stake" : wager.bet.name };
}

function inPlay({ price }, chips) {
  if (chips < 1 || chips > MONEY.mostOfAll) refuse(`A stake is from 1 to ${chipsWords(MONEY.mostOfAll)}.`);
  if (chips < price.playedIn) refuse(`This house hands back what cannot be paid in whole chips. Stake a multiple of ${price.playedIn}.`);
  return chips - (chips % price.playedIn);
}

function checkLimits(chips, cause, hasLeast = true) {
  if (chips > MONEY.most) refuse(`${cause} ${chipsWords(chips)}, and the house’s greatest stake is ${figure(MONEY.most)}.`);
  if (hasLeast && chips < MONEY.least) refuse(`${cause} ${chipsWords(chips)}, and the house’s least stake is ${MONEY.least}.`);
}

// The odds that the player's bets with the house allow now, and the most chips behind each.
function oddsAllowed(table, player) {
  const lines = table.wagers.filter((wager) => wager.player === player && isBanked(wager));
  return lines.flatMap((line) => {
    const odds = line.bet.oddsBehind[pointOf(table, line)];
    return odds && BETS.has(odds.name) ? [{ bet: BETS.get(odds.name), most: times(line.chips, odds.times, floor) }] : [];
  });
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const mostOdds = (table, { bet, player }) => sum(oddsAllowed(table, player).map((odds) => (odds.bet === bet ? odds.most : 0)));

function areSameOdds(table, ...bets) {
  const keys = bets.map(({ oddsOn }) => oddsOn && `${oddsOn.side} ${oddsOn.point ?? positionOf(table).point}`);
  return keys.every((key) => key && key === keys[0]);
}

function oddsMeant(table, player, named) {
  const fitting = oddsAllowed(table, player).flatMap(({ bet }) => (areSameOdds(table, bet, named) ? [bet] : []));
  if (!fitting.length) refuse(`Odds go behind a line bet that has its point, and ${player} has none that takes ${named.name}.`);
  return fitting.includes(named) ? named : fitting[0];
}

function withoutLooseOdds(table) {
  const loose = table.wagers.filter((wager) => wager.player && wager.bet.oddsOn && isBanked(wager) && wager.chips > mostOdds(table, wager));
  return loose.reduce((after, wager) => {
    const most = mostOdds(table, wager);
    const kept = most - (most % wager.price.playedIn);
    const wagers = after.wagers.flatMap((each) => (each !== wager ? [each] : kept ? [{ ...wager, chips: kept }] : []));
    return telling({ ...after, wagers }, { wager: { ...wager, chips: wager.chips - kept }, name: wager.bet.name, isBack: true });
  }, table);
}

// More chips on a bet join its pile, and the limits hold for the pile.
function putUp(table, wager, offered, isShare = false) {
  const { bet, price, player, against } = wager;
  if (player === against) refuse(`${player} cannot take both sides.`);
  if (!against && !bet.banked) refuse(`The house does not bank ${bet.name}. Say who is against it.`);
  const isSame = (each) => each.bet === bet && each.player === player && each.against === against;
  const pile = table.wagers.find((each) => isSame(each) && isUntouched(each) && each.price.terms === price.terms);
  const before = pile?.chips ?? 0;
  const whole = { ...wager, chips: before + inPlay(wager, offered) };
  if (bet.oddsOn && isBanked(whole)) {
    const most = Math.min(mostOdds(table, whole), MONEY.mostOfAll);
    if (before + offered > most) refuse(`${player} would have ${chipsWords(before + offered)} on ${bet.name}, and the line bet allows ${most} at most.`);
  } else if (!isShare) checkLimits(before + offered, `${player}’s stake on ${bet.name} would be`);
  if (against && !otherSide(whole)) refuse("So few chips would win nothing, once rounded.");
  if (against) checkLimits(otherSide(whole), `${against}’s side of ${bet.name} would be`, !isShare);
  const wagers = pile ? table.wagers.map((each) => (each === pile ? whole : each)) : [...table.wagers, whole];
  return { ...table, wagers, newest: { ...whole, added: whole.chips - before, offered } };
}

function afterBet(table, player, named, chips, against) {
  const bet = named.oddsOn && !against ? oddsMeant(table, player, named) : named;
  const wager = anew(table, bet, bet.oddsOn && !against) ?? refuse(`${bet.name} is closed just now. ${bet.words ?? ""}`);
  const after = putUp(table, { ...wager, player, against }, chips);
  return withFeeMadeUp(isStake(table, after.newest) ? withStakeChecked(after) : after);
}

function mayComeDown(table, wager) {
  const isAsNew = isUntouched(wager) && anew(table, wager.bet)?.price.terms === wager.price.terms;
  return wager.bet.comesDown || (isBanked(wager) && isAsNew);
}

function afterTakingDown(table, player, bet, point, against) {
  const isNamed = (each) => areSameOdds(table, each.bet, bet) || (each.bet === bet && (!point || pointOf(table, each) === point));
  let meant = table.wagers.filter((each) => each.player === player && isNamed(each) && (!against || each.against === against));
  for (const fits of [(each) => each.against === against, (each) => pointOf(table, each) === point]) {
    if (meant.some(fits)) meant = meant.filter(fits);
  }
  if (meant.length !== 1) refuse(meant.length ? `${player} has more than one such bet. Say on which number, or against whom.` : `${player} has no such bet up.`);
  if (!mayComeDown(table, meant[0])) refuse(`${bet.name} cannot be taken down: it stays until it is settled.`);
  return withoutLooseOdds(handingBack(table, meant));
}
