// Who sits at the table and holds the dice, and what only the caster may do.
function checkIsCaster(table, player, deed) {
  if (player && player !== casterOf(table)) refuse(`Only the ${DATA.player} can ${deed}, and ${casterOf(table)} holds the dice.`);
}

function afterJoining(table, players) {
  const seats = [...table.seats, ...players];
  if (new Set(seats).size < seats.length) refuse("Somebody of that name is at the table already. Two players need two names.");
  if (seats.length > DATA.log.seats) refuse(`A table seats ${DATA.log.seats} at most.`);
  // The house is always the last side.
  const nets = new Map([...table.nets].filter(([who]) => who !== null));
  for (const player of [...players, null]) nets.set(player, table.nets.get(player) ?? 0);
  return { ...table, seats, nets, wagers: table.wagers.filter(({ player }) => player), ride: table.seats.length ? table.ride : null };
}

const nextToCast = (table) => (table.casting + 1) % table.seats.length || 0;

function afterPassing(table, player) {
  const { betweenRounds } = positionOf(table);
  checkIsCaster(table, player, "pass the dice");
  if (!betweenRounds || table.uncovered) refuse(`${casterOf(table)} holds the dice until this round is over.`);
  const held = table.wagers.find((wager) => wager.player && wager.bet.countsTheTurn);
  if (held) refuse(`${casterOf(table)} must play out this turn, since ${held.bet.name} depends on it.`);
  return { ...table, at: 0, round: 1, casting: nextToCast(table), ride: null, wagers: table.wagers.filter((wager) => wager.player) };
}

function afterLeaving(table, player) {
  const held = table.wagers.find((wager) => [wager.player, wager.against].includes(player));
  if (held) refuse(`${player} cannot leave with chips in an open bet, ${held.bet.name}. It must be settled or taken down first.`);
  const passed = player === casterOf(table) ? afterPassing(table, player) : table;
  const seats = table.seats.filter((each) => each !== player);
  return { ...passed, seats, casting: Math.max(0, seats.indexOf(casterOf(passed))) };
}

// `uncovered` is the part of the stake that is still open, once there is a stake for the round.
function staked(table, chips, cause) {
  if (table.uncovered) refuse(`${casterOf(table)} has a stake up for this round already.`);
  const open = anew(table, STAKE) ?? refuse("The stake is put up before the round’s first throw, and this one has begun.");
  const wager = { ...open, player: casterOf(table), chips: inPlay(open, chips) };
  checkLimits(chips, cause);
  if (!STAKE.banked) return withStakeChecked({ ...table, uncovered: wager });
  return withStakeChecked({ ...putUp(table, wager, chips), uncovered: { ...wager, chips: 0 } });
}

const stakeInPlay = (table) => sum(table.wagers.map((wager) => (isStake(table, wager) ? wager.chips : 0)));

function withStakeChecked(table) {
  checkLimits(stakeInPlay(table) + (table.uncovered?.chips ?? 0), `The ${DATA.player}’s whole stake would be`, false);
  return table;
}

function afterStaking(table, player, chips) {
  if (!STAKE) refuse(`This page has no stake for the ${DATA.player}. Name the bet.`);
  checkIsCaster(table, player, "put up the stake");
  return withFeeMadeUp(staked(table, chips, "The stake would be"));
}

function afterCovering(table, player, asked) {
  const left = table.uncovered ?? refuse("There is no stake to cover.");
  const chips = asked ?? left.chips;
  if (!left.chips) refuse("The stake is all covered.");
  if (chips > left.chips) refuse(`The stake has only ${chipsWords(left.chips)} left to cover.`);
  const covered = putUp(table, { ...anew(table, STAKE), player: left.player, against: player }, chips, true);
  return withFeeMadeUp({ ...covered, uncovered: { ...left, chips: left.chips - covered.newest.added } });
}

// A fee that is a share of the stake grows, if more is staked once the number is named.
function withFeeMadeUp(table) {
  if (table.feePaid === null || !table.seats.length) return table;
  const fee = feeOn(stakeInPlay(table)) - table.feePaid;
  if (fee <= 0) return table;
  return telling({ ...paying(table, casterOf(table), null, fee), feePaid: table.feePaid + fee }, { fee });
}

function afterChoosing(table, keyTotal, to) {
  const onward = ({ price, state }) => (keyTotal in (price.named[state] ?? {}) ? price.named[state][keyTotal] : state);
  const rest = handingBack(table, table.wagers.filter((wager) => onward(wager) === null));
  return { ...rest, at: to, ride: null, wagers: rest.wagers.map((wager) => ({ ...wager, state: onward(wager) })) };
}

function afterNaming(table, player, keyTotal) {
  checkIsCaster(table, player, `name the ${DATA.keyName}`);
  const to = positionOf(table).choices[keyTotal] ?? refuse(`${keyTotal} cannot be named just now.`);
  return withFeeMadeUp({ ...afterChoosing(table, keyTotal, to), feePaid: table.seats.length ? 0 : feeOn(0) });
}

function afterRiding(table, player) {
  checkIsCaster(table, player, "ride");
  const { keyTotal, to, chips } = table.ride ?? refuse("A ride comes straight after a win, and before the dice pass.");
  const kept = afterChoosing(table, keyTotal, to);
  if (!table.seats.length) return kept;
  if (!chips) refuse(`${casterOf(table)} won no stake in that round, and has nothing to ride.`);
  return staked(kept, chips, "A ride would stake");
}
