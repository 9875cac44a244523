// A bet of your own, as it is typed or picked.
import { afterPause, button, byId, make, say, showRefusal } from "./dom.js";
import { change, complain } from "./house.js";
import { ofTheTable } from "./memory.js";
import { drawTable, newTable, tableValues } from "./pay_table.js";
import { Picker, noBet, phraseOf } from "./picker.js";
import { Refusal, ask, cancel, newest } from "./server.js";

const [phrase, name, label, price] = ["phrase", "bet-name", "bet-label", "price"].map(byId);
const kinds = [...document.getElementsByName("bet-kind")];
const dialog = byId("changing");
// All that the form holds. It has a bet of each kind, so that a look at another loses nothing.
let draft = { kind: "one", one: noBet() };
// While a bet is being changed, the form is in a dialog, and the new bet that it held waits here.
let changing = null;

const table = () => (draft.kind === "one" ? null : (draft[draft.kind] ??= newTable(picker, draft.kind === "counts")));
const values = () => (table() ? tableValues(table()) : { phrase: draft.isPicked ? phraseOf(draft.one) : phrase.value, price: price.value });
const held = () => ({ ...draft, phrase: phrase.value, name: name.value, label: label.value, price: price.value });
const ofTable = (picks) => (picks.counts ? { kind: "counts", counts: picks } : { kind: "lines", lines: picks });

const picker = new Picker(
  byId("picker"),
  () => (table() ? drawTable(picker, table()) : picker.phrase(draft.one)),
  () => {
    draft.isPicked = !table();
    edited();
  },
);

function fill(given) {
  draft = { kind: "one", one: noBet(), ...given };
  for (const [key, input] of Object.entries({ phrase, name, label, price })) input.value = given[key] ?? "";
  for (const tile of kinds) tile.checked = tile.value === draft.kind;
  for (const part of byId("bet-form").querySelectorAll(".one-price")) part.hidden = draft.kind !== "one";
  picker.draw();
  trying(null);
  tryLater.now();
}

export function startChanging(bet) {
  changing = { heading: bet.heading, waiting: held() };
  say(byId("changing-title"), `Change “${bet.name}”`);
  dialog.append(byId("bet-form"));
  const { table: picks, ...words } = structuredClone(bet.written);
  fill({ name: bet.heading, ...words, ...(picks && ofTable(picks)) });
  dialog.showModal();
  if (!picks) phrase.focus();
}

function stopChanging() {
  if (!changing) return;
  const { waiting } = changing;
  changing = null;
  byId("added").before(byId("bet-form"));
  dialog.close();
  fill(waiting);
}

async function add(tried, asked, chosen, put) {
  const called = name.value.trim() || tried.name || "";
  const from = changing;
  put.disabled = true;
  try {
    await change("add", { ...asked, phrase: tried.phrase, name: called, label: label.value, price: chosen.price, was: from?.heading ?? "" });
  } catch (error) {
    put.disabled = false;
    if (!(error instanceof Refusal) || from !== changing) return complain(error);
    say(byId("name-error"), error.message);
    return name.focus();
  }
  if (from && from === changing) stopChanging();
  else if (!from && changing) changing.waiting = {};
  else if (!from) fill({});
  say(byId("added"), `${from ? "The bet is changed, and is" : `“${called}” is`} on your table, at ${chosen.shown}.`);
  (phrase.checkVisibility() ? phrase : byId("added")).focus();
}

function drawPrice(tried, asked, each) {
  const words = changing ? "Change the bet" : "Put it on the cloth";
  const put = button("button", words, () => add(tried, asked, each, put), `${words} at ${each.shown}`);
  return make(each.isBeaten ? "li.beaten" : "li", {}, make("p", {}, make("b", {}, each === tried.own && table() ? `Yours: ${each.shown}` : each.shown), make("span", {}, each.edge)), put);
}

// The words and the choices follow each other, whichever was changed.
function follow(tried) {
  if (draft.kind !== "one") {
    if (!picker.choices.length) return;
    table().mayTie = Boolean(tried?.mayTie);
    byId("last-throw").hidden = !table().mayTie;
    byId("picker").querySelectorAll(".chance").forEach((line, nth) => say(line, tried?.chances?.[nth] ?? ""));
  } else if (draft.isPicked) {
    phrase.value = tried?.phrase ?? "";
  } else if (tried) {
    draft.one = tried.picked;
    picker.draw();
  }
}

const trying = newest((answer, refusal) => {
  const [tried, asked] = answer ?? [];
  follow(tried?.table ? null : tried);
  // A fault is shown where the work was being done.
  const isTyped = draft.kind === "one" && !draft.isPicked;
  showRefusal(byId("picker-error"), phrase, isTyped ? null : tried?.ask ? new Refusal(tried.ask) : refusal);
  showRefusal(byId("phrase-error"), phrase, isTyped ? refusal : null);
  if (isTyped && refusal && !refusal.readings.length) byId("phrase-error").append(make("p", {}, "You can also pick the bet from the choices below."));
  // The words may not be finished, so the form is not changed under the typist's hands.
  if (tried?.table) byId("phrase-error").append(button("button", "It has several prices: set them out", () => fill({ ...held(), ...ofTable(tried.table) })));
  byId("tried").hidden = !tried?.reading;
  if (!tried?.reading) return;
  say(byId("reading"), tried.reading);
  say(byId("true-odds"), tried.trueOdds);
  say(byId("about-odds"), tried.aboutOdds);
  say(byId("wins"), tried.wins);
  say(byId("price-error"), tried.own.error ?? "");
  name.placeholder = tried.name ?? "";
  byId("prices-title").hidden = !tried.prices.length;
  byId("no-prices").hidden = Boolean(tried.prices.length || tried.own.price);
  byId("prices").replaceChildren(...tried.prices.map((each) => drawPrice(tried, asked, each)));
  // Your own prices stand right under the fields that they were typed in.
  const [own, other] = (table() ? ["own-prices", "own-price"] : ["own-price", "own-prices"]).map(byId);
  own.replaceChildren(tried.own.price ? drawPrice(tried, asked, tried.own) : "");
  other.replaceChildren();
  const offered = tried.own.price ? "Or other prices, line by line" : "Prices to choose from, line by line";
  say(byId("prices-title"), table() ? offered : "Prices that chips can pay");
}, byId("tried"));

const tryLater = afterPause(120, () => {
  rememberIt();
  if (!picker.choices.length) return null; // it is tried when they come
  const asked = values();
  if (table() || asked.phrase.trim()) return trying(async () => [await ask("/tasks/own_bet.tried", asked), asked]);
  cancel("bet");
  draft.one = noBet();
  picker.draw();
  return trying(null);
});

// What is shown is for the bet as it was, and must not go on the cloth.
function edited(buttons = "button") {
  trying.forget();
  for (const put of byId("tried").querySelectorAll(buttons)) put.disabled = true;
  say(byId("added"), "");
  tryLater();
}

const keep = ofTheTable("bet", (kept) => {
  if (changing) changing.waiting = JSON.parse(kept || "{}");
  stopChanging();
  fill(JSON.parse(kept || "{}"));
});

function rememberIt() {
  const now = changing?.waiting ?? held();
  keep(now.phrase || now.name || now.isPicked || now.counts || now.lines ? JSON.stringify(now) : "");
}

export function offerForms(forms) {
  picker.offer(forms);
  tryLater.now();
}

// The dialog's own "close" comes late, when the next bet may have been begun.
dialog.oncancel = byId("keep-bet").onclick = stopChanging;
dialog.onclose = () => dialog.open || stopChanging();
for (const leaving of ["hashchange", "pagehide"]) addEventListener(leaving, stopChanging);
for (const tile of kinds) tile.onchange = () => fill({ ...held(), kind: tile.value });
phrase.addEventListener("input", () => {
  draft.isPicked = false;
  edited();
});
price.addEventListener("keydown", ({ key }) => key === "Enter" && byId("own-price").querySelector("button")?.click());
price.addEventListener("input", () => edited("#own-price button"));
for (const input of [name, label]) input.addEventListener("input", rememberIt);
for (const input of [phrase, name, label]) input.addEventListener("input", () => say(byId("name-error"), ""));
