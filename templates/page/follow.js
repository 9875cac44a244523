// The table as it stands: who casts, the keys, the call, the open bets and the standings.
const inASentence = (bet) => bet.name.replace(/^The /, "the ");
const byCaster = (table, deed) => `${casterOf(table) ?? ""} ${deed}`.trim();
const mayStake = (table) => Boolean(STAKE && table.seats.length && !table.uncovered && !table.brokeOff && anew(table, STAKE));

// A total that waits for its faces, as some open bet depends on them.
let unsure = null;

function throwDice({ total, faces }) {
  if (faces.length) return write(faces.join("-"));
  if (!needingFaces(tableNow(), throwsIn(`${total}`))) return write(`${total}`);
  unsure = total;
  draw();
}

function namingKeys(table) {
  return Object.keys(positionOf(table).choices).map((keyTotal) => key(keyTotal, keyTotal, () => write(byCaster(table, `names ${keyTotal}`))));
}

const totalKeys = keypad(throwDice);

function drawKeys(table) {
  let keys = totalKeys;
  if (positionOf(table).mustChoose) keys = keyGroup(`Tap the ${DATA.keyName} that the ${DATA.player} names`, namingKeys(table));
  if (unsure) {
    const places = throwsIn(`${unsure}`);
    const ways = places.map((place) => DATA.throws[place].faces);
    const offered = ways.map((faces) => key(faces.join(""), faces.join("-"), () => write(faces.join("-"))));
    keys = keyGroup(`Which ${unsure}? ${needingFaces(table, places).bet.name} depends on it.`, offered);
  }
  if (table.brokeOff) keys = make("p.legend", "Play has stopped. To play on, tap Take back.");
  if (byId("keypad").firstChild === keys) return;
  const hadFocus = byId("keypad").contains(document.activeElement);
  byId("keypad").replaceChildren(keys);
  if (hadFocus) focusOn(byId("keypad"));
}

function drawStatus(table) {
  const { phase, turn } = positionOf(table);
  const holder = casterOf(table) ? make("b", `${casterOf(table)} has the dice`) : make("b", `The ${DATA.player}`);
  const round = DATA.countsRounds ? turn : [`Round ${table.round}`, turn].filter(Boolean).join(" · ");
  byId("status").replaceChildren(holder, make("span", round), make("span.phase", DATA.phases[phase].standing));
}

// What only the caster may do, and the covering of the stake.
function drawBetween(table) {
  const caster = casterOf(table) ?? `The ${DATA.player}`;
  const [ride, { choices, mustChoose }] = [byCaster(table, "rides"), positionOf(table)];
  const riding = table.ride && `${caster} rides${table.ride.chips ? ` ${figure(table.ride.chips)}` : ""}, on ${DATA.keyName} ${table.ride.keyTotal}`;
  const mayName = Object.keys(choices).length && !mustChoose && !table.brokeOff;
  const deeds = [
    mayStake(table) && button("button.strong", `${caster} stakes…`, showStakeSheet),
    riding && isAllowed(ride) && button("button.strong", riding, () => write(ride)),
    mayName && button("button", `${caster} names the ${DATA.keyName}…`, showNamingSheet),
  ];
  const others = table.uncovered?.chips ? table.seats.filter((player) => player !== caster) : [];
  const coverers = others.map((player) => button("button.strong", `${player} covers…`, () => showCoverSheet(player)));
  const open = coverers.length && make("p.legend", `${chipsWords(table.uncovered.chips)} of the stake to cover`);
  const noRide = table.ride?.chips && !table.uncovered && faultOf(table, ride);
  byId("between").replaceChildren(make("div", open, make("div.choices.covers", ...coverers), make("div.choices", ...deeds), noRide && make("p.terms", noRide)));
}

function paysWords(wager, won) {
  const sides = [wager.against ?? "the house", wager.player];
  const [payer, payee] = won > 0 ? sides : sides.reverse();
  return `${payer} pays ${payee} ${figure(Math.abs(won))}.`;
}

function newsWords({ wager, isBack, where, won, commission, staysUp }) {
  const { player, against, chips } = wager;
  if (where) return `${player}’s bet moves. ${where}`;
  if (!player) return isBack || won === commission ? "the chips go back." : `it ${won > commission ? "wins" : "loses"} ${chipsWords(Math.abs(won - commission))}.`;
  if (isBack) return against ? `${player} and ${against} take back their chips.` : `${player} takes back ${figure(chips)}.`;
  const net = against ? won : won - commission;
  const charged = against ? `${player} pays the house ${commission} in commission.` : `That allows for ${commission} in commission.`;
  return [net ? paysWords(wager, net) : `${player} is level.`, commission && charged, staysUp && "The bet stays up."].filter(Boolean).join(" ");
}

function drawNews(table) {
  const draw = (news) =>
    news.fee
      ? make("li", make("b", "The fee: "), `${casterOf(table)} pays the house ${figure(news.fee)}.`)
      : make(news.won > 0 ? "li.won" : "li", make("b", `${news.name}: `), newsWords(news));
  const stakeFirst = [...table.news].sort((a, b) => Boolean(b.isTheStake) - Boolean(a.isTheStake));
  return table.news.length ? make("ul.settled", ...stakeFirst.map(draw)) : "";
}

function callOf(table) {
  const { line, call, passed, newest } = table;
  if (!line) return "A new game.";
  if (call) return passed ? `${call} The dice pass${casterOf(table) ? ` to ${casterOf(table)}` : ""}.` : call;
  const { kind, name } = parsed(line);
  const said = name ? line : { players: `At the table: ${table.seats.join(", ")}`, broke_off: "Play stops" }[kind] ?? `The ${DATA.player} ${line}`;
  const net = table.nets.get(name && knownAs(table, name));
  const more = [
    kind === "leaves" && (net ? `That is ${chipsWords(Math.abs(net))} ${net > 0 ? "up" : "down"}, to be settled.` : "Nothing is owed."),
    newest && newest.offered > newest.added && `The house hands back ${newest.offered - newest.added}.`,
    newest && newest.chips > newest.added && `That makes ${figure(newest.chips)}.`,
    newest?.against && (kind === "bets" || otherSide(newest) !== newest.chips) && `${newest.against} puts up ${figure(otherSide(newest))}.`,
  ];
  return [`${said}.`, ...more].filter(Boolean).join(" ");
}

function drawOpen(table, wager) {
  const { bet, price, state, chips, player, against } = wager;
  const point = bet.ownRound && pointOf(table, wager);
  const name = `${inASentence(bet)}${point ? ` on ${point}` : ""}`;
  const other = against ? ` against ${against}` : "";
  const what = player ? `${player}: ${figure(chips)} on ${isStake(table, wager) ? "the stake" : inASentence(bet)}${point ? `, point ${point}` : ""}` : `${bet.name}: ${chipsWords(chips)}`;
  const terms = `${price.pays ? ` at ${price.pays}` : ""}${against ? `,${other}’s ${figure(otherSide(wager))}` : ""}. ${(!point && price.where[state]) || ""}`;
  const line = `${player} takes down ${name}${other}`;
  const down = player && isAllowed(line) && named(button("button", "Take down", () => write(line)), `Take down ${player}’s ${name}`);
  return make("li", make("p", make("b", what), terms, make("span.now", price.odds[state])), down);
}

// They stay in view beside the odds and the bets too.
function drawStandings(screen) {
  const table = tableNow();
  const hasPlayers = hasHadPlayers(table);
  const standing = ([who, net]) => {
    const parts = [make("span", who ?? "House"), " ", make("b", signed(net))];
    const isPlaying = table.seats.includes(who) && !table.brokeOff;
    return isPlaying ? button(who === casterOf(table) ? "button.caster" : "button", parts, () => showPlayerSheet(who)) : make("div", ...parts);
  };
  const housePlays = hasPlayers && (MONEY.fee || DATA.bets.some((bet) => bet.banked));
  const sides = [...table.nets].filter(([who, net]) => net || (who ? table.seats.includes(who) : housePlays));
  byId("standings").replaceChildren(...sides.map(standing));
  byId("bar").hidden = screen !== "follow" && (!hasPlayers || screen === "learn");
  byId("controls").hidden = screen !== "follow";
  byId("undo").hidden = Boolean(sheet);
  byId("seat").hidden = hasPlayers || Boolean(sheet);
  byId("how").hidden = !table.seats.length || Boolean(sheet || table.brokeOff);
  document.documentElement.style.setProperty("--bar", `${byId("bar").offsetHeight}px`);
}

function drawGame() {
  byId("table").hidden = Boolean(sheet);
  if (byId("sheet").firstChild !== sheet) byId("sheet").replaceChildren(sheet ?? "");
  const table = tableNow();
  const { phase, mustChoose } = positionOf(table);
  drawStatus(table);
  drawKeys(table);
  byId("keypad").classList.toggle("real", table.seats.length > 0);
  const [thrown] = table.call && table.line.includes("-") ? throwsIn(table.line) : [];
  const call = make("div", thrown !== undefined && drawDice(DATA.throws[thrown].faces), make("p", callOf(table)));
  const stuck = stuckAt(saved.log, tablesNow());
  const said = stuck ? `${stuck} Correct the log below, to play on.` : remark;
  byId("call").replaceChildren(said && make("p.remark", said), call, drawNews(table));
  drawBetween(table);
  const next = DATA.phases[phase].outlook.map(([totals, does]) => make("li", make("b", totals), ` ${does}`));
  byId("position").hidden = mustChoose || Boolean(table.brokeOff);
  byId("position").replaceChildren(make("ul.outlook", ...next));
  byId("examples").hidden = hasHadPlayers(table);
  const bySeat = [...table.wagers].sort((a, b) => table.seats.indexOf(a.player) - table.seats.indexOf(b.player));
  byId("none").hidden = table.wagers.length > 0;
  byId("open").replaceChildren(...bySeat.map((wager) => drawOpen(table, wager)));
  drawNight(table);
}

byId("seat").addEventListener("click", showPlayersSheet);
