// Side bets: one that is being typed, and those that the table takes.
import { afterPause, button, byId, make, remember, say, showRefusal, type } from "./dom.js";
import { act, change, complain, house, watch } from "./house.js";
import { Refusal, ask, cancel, newest, onReturn } from "./server.js";

const [phrase, name, price] = ["phrase", "bet-name", "price"].map(byId);
const dialog = byId("changing");
let listedFor = null;
// While a bet is being changed, the form is in a dialog, and the new bet that it held waits here.
let changing = null;

function fill(texts) {
  [phrase, name, price].forEach((input, place) => {
    input.value = texts[place];
    input.dispatchEvent(new Event("input"));
  });
  trying(null);
  tryLater.now();
}

function startChanging(bet) {
  changing = { heading: bet.heading, table: house.file, waiting: [phrase.value, name.value, price.value] };
  say(byId("changing-title"), `Change “${bet.name}”`);
  dialog.append(byId("bet-form"));
  fill([bet.wins, bet.heading, bet.price]);
  dialog.showModal();
  phrase.focus();
}

function stopChanging() {
  if (!changing) return;
  const { waiting } = changing;
  changing = null;
  byId("added").before(byId("bet-form"));
  dialog.close();
  fill(waiting);
}

async function add(tried, chosen, put) {
  const called = name.value.trim() || tried.name;
  const from = changing;
  put.disabled = true;
  try {
    await change("add", { name: called, phrase: tried.phrase, price: chosen.price, was: from?.heading ?? "" });
  } catch (error) {
    put.disabled = false;
    if (!(error instanceof Refusal) || from !== changing) return complain(error);
    say(byId("name-error"), error.message);
    return name.focus();
  }
  if (from && from === changing) stopChanging();
  else if (!from && changing) changing.waiting = ["", "", ""];
  else if (!from) fill(["", "", ""]);
  say(byId("added"), `${from ? "The bet is changed, and is" : `“${called}” is`} on your table, at ${chosen.shown}.`);
  phrase.focus();
}

function drawPrice(tried, each) {
  const label = changing ? "Change the bet" : "Put it on the cloth";
  const put = button("button", label, () => add(tried, each, put), `${label} at ${each.shown}`);
  return make(each.isBeaten ? "li.beaten" : "li", {}, make("p", {}, make("b", {}, each.shown), make("span", {}, each.edge)), put);
}

const trying = newest((tried, refusal) => {
  showRefusal(byId("phrase-error"), phrase, refusal);
  byId("tried").hidden = !tried;
  if (!tried) return;
  say(byId("reading"), tried.reading);
  say(byId("true-odds"), tried.trueOdds);
  say(byId("wins"), tried.wins);
  say(byId("price-error"), tried.own.error ?? "");
  name.placeholder = tried.name;
  byId("prices").replaceChildren(...tried.prices.map((each) => drawPrice(tried, each)));
  byId("own-price").replaceChildren(tried.own.price ? drawPrice(tried, tried.own) : "");
}, byId("tried"));

const tryLater = afterPause(120, () => {
  if (phrase.value.trim()) return trying(() => ask("/tasks/bets.tried", { phrase: phrase.value, price: price.value }));
  cancel("answer");
  return trying(null);
});

function drawFigures({ terms, pays, edge, warning }) {
  const figures = [pays && `Pays: ${pays}.`, edge && `Edge: ${edge}.`].filter(Boolean).join(" ");
  return [make("p.about", {}, terms), make("p.pays", {}, figures), warning && make("p.error", {}, warning)];
}

function drawStandard(bet) {
  const box = make("input", { type: "checkbox", checked: bet.taken, indeterminate: bet.partly && !bet.taken, name: bet.row });
  box.onchange = async () => {
    const on = box.checked;
    if (!(await act("offer", { row: bet.row, on: `${on}` }))) box.checked = !on;
    listedFor = null;
    showBets();
  };
  return make("li", {}, make("label.tick", {}, box, make("b", {}, bet.name)), ...drawFigures(bet));
}

function drawOwn(bet) {
  const remove = button("button.link", "Remove", () => act("remove", { heading: bet.heading }).then(() => phrase.focus()), `Remove ${bet.name}`);
  const buttons = make("span.row", {}, bet.wins && button("button.link", "Change", () => startChanging(bet), `Change ${bet.name}`), remove);
  return make("li", {}, make("p.row", {}, make("b", {}, bet.name), buttons), ...drawFigures(bet));
}

const listing = newest((bets, refusal) => {
  if (refusal) return complain(refusal);
  const focused = document.activeElement.closest("#standard-bets input")?.name;
  byId("yours").hidden = !bets.own.length;
  byId("own-bets").replaceChildren(...bets.own.map(drawOwn));
  byId("standard-bets").replaceChildren(...bets.standard.map(drawStandard));
  [...byId("standard-bets").querySelectorAll("input")].find((box) => box.name === focused)?.focus({ preventScroll: true });
});

export function showBets() {
  if (byId("bets").hidden || !house || listedFor === house.revision) return;
  listedFor = house.revision;
  if (phrase.value) tryLater.now();
  listing(() => ask("/tasks/bets.every", {}));
}

watch(() => {
  if (changing?.table !== house.file) stopChanging();
  showBets();
});
onReturn(() => {
  listedFor = null;
  showBets();
});
// The dialog's own "close" comes late, when the next bet may have been begun.
dialog.oncancel = byId("keep-bet").onclick = stopChanging;
dialog.onclose = () => dialog.open || stopChanging();
for (const leaving of ["hashchange", "pagehide"]) addEventListener(leaving, stopChanging);
for (const input of [phrase, name, price]) remember(input);
for (const input of [phrase, price]) {
  input.addEventListener("input", () => {
    // What is shown is for the words before, and must not go on the cloth.
    for (const put of byId("tried").querySelectorAll(input === phrase ? "button" : "#own-price button")) put.disabled = true;
    say(byId("added"), "");
    tryLater();
  });
}
for (const input of [phrase, name]) input.addEventListener("input", () => say(byId("name-error"), ""));
