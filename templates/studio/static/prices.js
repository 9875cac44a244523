// New prices for a bet that the table has.
import { afterPause, byId, make, say } from "./dom.js";
import { change, complain } from "./house.js";
import { Refusal, ask, newest } from "./server.js";

const dialog = byId("pricing");
const [fields, verdicts, fault] = ["price-fields", "price-verdicts", "pricing-error"].map(byId);
let row = null;

const values = () => ({ row, prices: [...fields.querySelectorAll("input")].map((input) => input.value).join("\n") });

const trying = newest((bets, refusal) => {
  say(fault, refusal?.message ?? "");
  const drawn = ({ name, edge, isBeaten }) => make(isBeaten ? "li.beaten" : "li", {}, make("span", {}, `${name}: ${edge}`));
  verdicts.replaceChildren(...(bets ?? []).map(drawn));
}, verdicts);
const tryLater = afterPause(250, () => trying(() => ask("/tasks/prices.tried", values())));

export async function startPricing(bet) {
  const lines = await ask("/tasks/prices.present", { row: bet.row }).catch(complain);
  if (!lines) return;
  row = bet.row;
  say(byId("pricing-title"), `The price of “${bet.name}”`);
  const field = ({ label, price, usual }) => make("label", {}, make("span", {}, label), make("input", { type: "text", autocomplete: "off", value: price, placeholder: usual, oninput: tryLater }));
  fields.replaceChildren(...lines.map(field));
  trying(null);
  tryLater.now();
  dialog.showModal();
  fields.querySelector("input").select();
}

dialog.querySelector("form").onsubmit = async (event) => {
  event.preventDefault();
  try {
    await change("price", values());
    dialog.close();
  } catch (error) {
    if (!(error instanceof Refusal)) return complain(error);
    say(fault, error.message);
  }
};
byId("keep-prices").onclick = () => dialog.close();
addEventListener("hashchange", () => dialog.close());
