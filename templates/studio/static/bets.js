// Side bets: those that the table takes.
import { button, byId, make, placed, redraw } from "./dom.js";
import { act, complain, house, watch } from "./house.js";
import { offerForms, startChanging } from "./own_bet.js";
import { startPricing } from "./prices.js";
import { ask, newest, onReturn } from "./server.js";

let listedFor = null;

function drawFigures({ terms, pays, edge, warning }) {
  const figures = [pays && `Pays: ${pays}.`, edge && `Edge: ${edge}.`].filter(Boolean).join(" ");
  return [make("p.about", {}, terms), make("p.pays", {}, figures), warning && make("p.error", {}, warning)];
}

function priceButton(bet) {
  if (!bet.hasPrices || !bet.partly) return null;
  return placed(button("button.link", "Change the price", () => startPricing(bet)), `price ${bet.row}`, `Change the price of ${bet.name}`);
}

function drawStandard(bet) {
  const box = placed(make("input", { type: "checkbox", checked: bet.taken, indeterminate: bet.partly && !bet.taken }), bet.row);
  box.onchange = async () => {
    const on = box.checked;
    if (!(await act("offer", { row: bet.row, on: `${on}` }))) box.checked = !on;
    listedFor = null;
    showBets();
  };
  return make("li", {}, make("div.row", {}, make("label.tick", {}, box, make("b", {}, bet.name)), priceButton(bet)), ...drawFigures(bet));
}

function drawOwn(bet) {
  const remove = button("button.link", "Remove", () => act("remove", { heading: bet.heading }).then(() => byId("added").focus()), `Remove ${bet.name}`);
  const edit = bet.written ? button("button.link", "Change", () => startChanging(bet), `Change ${bet.name}`) : priceButton(bet);
  return make("li", {}, make("p.row", {}, make("b", {}, bet.name), make("span.row", {}, edit, remove)), ...drawFigures(bet));
}

const listing = newest((bets, refusal) => {
  if (refusal) return complain(refusal);
  byId("yours").hidden = !bets.own.length;
  redraw(byId("own-bets"), ...bets.own.map(drawOwn));
  redraw(byId("standard-bets"), ...bets.standard.map(drawStandard));
});
const offering = newest((forms, refusal) => (refusal ? complain(refusal) : offerForms(forms)));

export function showBets() {
  if (byId("bets").hidden || !house || listedFor === house.revision) return;
  listedFor = house.revision;
  offering(() => ask("/tasks/own_bet.forms", { rules: "mine" })).then(() => listing(() => ask("/tasks/bets.every", {})));
}

watch(showBets);
onReturn(() => {
  listedFor = null;
  showBets();
});
