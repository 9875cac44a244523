const chipsWords = (count) => `${count} ${count === 1 ? "chip" : "chips"}`;
const capitalised = (text) => text.replace(/\p{L}/u, (letter) => letter.toUpperCase());

function wagerName({ bet, who, against }) {
  const sides = against ? `${who} against ${against}`.trim() : who;
  return sides ? `${DATA.bets[bet].name} (${sides})` : DATA.bets[bet].name;
}

// A total that waits for its faces, as some open bet depends on them.
let unsure = null;

function act(action) {
  unsure = null;
  change({ actions: [...saved.actions, action] });
}

function throwDice(thrown) {
  if (!needingFaces(tableNow(), thrown)) return act({ thrown });
  unsure = thrown;
  draw();
}

function takeBack() {
  const actions = unsure ? saved.actions : saved.actions.slice(0, -1);
  unsure = null;
  change({ actions });
}

function keyGroup(legend, keys) {
  const group = make("div", make("p.legend", legend), make("div.keys", ...keys));
  group.setAttribute("role", "group");
  group.setAttribute("aria-label", legend);
  return group;
}

function key(value, label, press) {
  return Object.assign(button("button", label, press), { value });
}

const namingKeys = (position) => position.choices.map(({ keyTotal }) => key(keyTotal, `${keyTotal}`, () => act({ named: keyTotal })));

const totalKeys = keypad(throwDice);

function drawKeys(table, position) {
  let keys = totalKeys;
  if (position.mustChoose) keys = keyGroup(`Tap the ${DATA.keyName} that the ${DATA.player} names`, namingKeys(position));
  if (unsure) {
    const ways = fitting(unsure).map((place) => DATA.throws[place]);
    const offered = ways.map((thrown) => key(thrown.faces.join(""), thrown.faces.join("-"), () => act({ thrown })));
    keys = keyGroup(`Which ${unsure.total}? ${DATA.bets[needingFaces(table, unsure).bet].name} depends on it.`, offered);
  }
  if (byId("keypad").firstChild === keys) return;
  const hadFocus = byId("keypad").contains(document.activeElement);
  byId("keypad").replaceChildren(keys);
  if (hadFocus) focusOn(byId("keypad"));
}

function drawBetween(table, position) {
  const offers = [];
  if (table.ride) offers.push(button("button", table.ride.label, () => act({ rode: true })));
  // Folded where it is optional: beside the keypad, its keys would be taken for totals.
  if (position.choices.length && !position.mustChoose) {
    offers.push(make("details", make("summary", `Or the ${DATA.player} names the ${DATA.keyName}`), make("div.keys", ...namingKeys(position))));
  }
  const hadFocus = byId("between").contains(document.activeElement);
  byId("between").replaceChildren(...offers);
  if (hadFocus) focusOn(byId("call"));
}

function resultWords({ bet, who, against }, net) {
  const { backer, other } = DATA.bets[bet];
  const chips = chipsWords(Math.abs(net));
  if (!net) return "The chips go back.";
  if (against) return net > 0 ? `${chips} from ${against} to ${who || backer}.` : `${chips} from ${who || backer} to ${against}.`;
  if (who) return `${net > 0 ? "Wins" : "Loses"} ${chips}.`;
  return `${capitalised(net > 0 ? backer : other)} wins ${chips}.`;
}

function drawSettled({ wager, net, name }) {
  const how = name && net > 0 ? `, on ${name}` : "";
  return make(net > 0 ? "li.won" : "li", make("b", `${wagerName(wager)}${how}: `), resultWords(wager, net));
}

const drawMove = ({ wager, where }) => make("li", make("b", `${wagerName(wager)}: `), `It moves. ${where}`);

function drawOpen(wager) {
  const { price, state, chips } = wager.made ?? {};
  const said = price
    ? [`${chipsWords(chips)}${price.pays ? ` at ${price.pays}` : ""}. ${price.where[state] ?? ""}`, make("span.now", price.odds[state])]
    : ["It goes up as soon as it can be made."];
  const remove = button("button", "×", () => {
    act({ removed: wager.id });
    focusOn(byId("open"));
  });
  remove.setAttribute("aria-label", `Take down ${wagerName(wager)}`);
  return make("li", make("p", make("b", `${wagerName(wager)}: `), ...said), !wager.isExample && remove);
}

function drawAdding(table) {
  const { bet } = byId("add").elements;
  const chosen = bet.value;
  const open = DATA.bets.flatMap(({ name, opens }, place) => (opens[table.at] ? [new Option(name, place, false, `${place}` === chosen)] : []));
  bet.replaceChildren(...open);
  byId("adding").hidden = !open.length;
  if (open.length) drawStakes(table);
}

function drawStakes(table) {
  const { bet, chips } = byId("add").elements;
  const { unit, least, most } = made(bet.value, 0, table.at).price;
  Object.assign(chips, { min: least, max: most ?? "", step: unit });
  if (!chips.checkValidity()) chips.value = least;
  byId("against").hidden = DATA.bets[bet.value].banked;
  byId("against").firstChild.textContent = Number(bet.value) === DATA.stake ? "Covered by" : "Against";
  byId("terms").textContent = `${DATA.bets[bet.value].terms}${unit > 1 ? ` Stake a multiple of ${unit}.` : ""}`;
}

function drawGame() {
  const table = tableNow();
  const position = DATA.positions[table.at];
  const phase = DATA.phases[position.phase];
  drawKeys(table, position);
  const results = [...table.settled.map(drawSettled), ...table.moves.map(drawMove)];
  byId("call").replaceChildren(make("div", drawDice(table.faces), make("p", table.call)), results.length ? make("ul.settled", ...results) : "");
  drawBetween(table, position);
  const next = phase.outlook.map(([totals, does]) => make("li", make("b", totals), ` ${does}`));
  byId("position").hidden = position.mustChoose;
  byId("position").replaceChildren(make("h2", phase.standing), make("ul.outlook", ...next), position.turn && make("p", position.turn));
  const shown = table.wagers.filter((wager) => wager.made || !wager.isExample);
  byId("examples").hidden = !shown.some(({ isExample }) => isExample);
  byId("open").replaceChildren(...shown.map(drawOpen));
  const tally = [...table.tally].map(([who, net]) => make("li", make("b", `${who}: `), net ? `${net < 0 ? "lost" : "won"} ${Math.abs(net)}` : "level"));
  byId("tally").replaceChildren(...tally);
  byId("totals").hidden = !tally.length;
  drawAdding(table);
  byId("log").replaceChildren(...[...table.log].reverse().map((call) => make("li", call)));
}

byId("undo").addEventListener("click", takeBack);
// A new game is one more action, so that a slip of the thumb can be taken back.
byId("afresh").addEventListener("click", () => {
  saved.actions = saved.actions.slice(saved.actions.map(({ afresh }) => afresh).lastIndexOf(true) + 1);
  act({ afresh: true });
});
byId("add").elements.bet.addEventListener("change", () => drawStakes(tableNow()));
byId("add").addEventListener("submit", (event) => {
  event.preventDefault();
  const { bet, who, against, chips, again } = event.target.elements;
  const id = `own ${Date.now()} ${saved.actions.length}`;
  const sides = { who: who.value.trim(), against: byId("against").hidden ? "" : against.value.trim() };
  act({ added: { id, bet: Number(bet.value), ...sides, chips: Number(chips.value), again: again.checked } });
  who.value = against.value = "";
  byId("adding").open = false;
  focusOn(byId("open"));
  byId("open").firstChild.scrollIntoView({ block: "center" });
});
