// The choices for a bet with several pays: a price for each count, or for each result.
import { button, make, placed } from "./dom.js";
import { part, written } from "./picker.js";

const LAST_THROW = [["Choose…", ""], ["It counts", "counts"], ["It does not count", "does not count"]];

export function newTable(picker, byCount) {
  const doubles = picker.of("throw").find(({ form }) => form.label === "doubles");
  const line = (number) => ({ joiner: "or", terms: [picker.once(null, number)] });
  const counts = { ...picker.first("counts"), values: [{ joiner: "or", terms: [picker.once(structuredClone(doubles))] }] };
  const lines = byCount ? ["2", "3", "4"] : [line("3"), line("12")];
  return { counts: byCount && counts, end: structuredClone(picker.of("end")[byCount ? 1 : 0]), lines, prices: lines.map(() => ""), lastThrow: "" };
}

export const tableValues = ({ counts, end, lines, prices, lastThrow }) => ({
  counts: counts ? written(counts) : "",
  end: written(end),
  lines: lines.map(written).join("\n"),
  price: prices.join("\n"),
  last_throw: lastThrow,
});

function drawLine(picker, table, nth) {
  const { counts, lines, prices } = table;
  const price = placed(make("input", { type: "text", autocomplete: "off", value: prices[nth] }), `price.${nth}`, `The price of line ${nth + 1}`);
  price.oninput = () => {
    prices[nth] = price.value;
    picker.onPick();
  };
  const remove = () => [lines, prices].every((each) => each.splice(nth, 1)) && picker.changed("add");
  const count = counts && [make("span", {}, "A count of"), picker.count(lines[nth], `line.${nth}`, `The count of line ${nth + 1}`, (n) => (lines[nth] = n))];
  const pays = [make("span", {}, "pays"), price, lines.length > 1 && button("button.remove", "×", remove, `Take line ${nth + 1} out`)];
  return make("li", {}, !counts && picker.terms(lines[nth], `line.${nth}`), make("div.sentence", {}, ...(count || []), ...pays), make("p.about.chance"));
}

export function drawTable(picker, table) {
  const { counts, lines, prices } = table;
  const add = () => {
    lines.push(counts ? `${Math.max(...lines) + 1}` : { joiner: "or", terms: [picker.once()] });
    prices.push("");
    picker.changed(counts ? `line.${lines.length - 1}` : `line.${lines.length - 1}.0.what`);
  };
  const lastThrow = make("select", {}, ...LAST_THROW.map(([label, value]) => new Option(label, value, false, value === table.lastThrow)));
  lastThrow.onchange = () => {
    table.lastThrow = lastThrow.value;
    picker.onPick();
  };
  const rule = counts ? "A count pays as the highest line that it has reached." : "Only the best line to come is paid.";
  return [
    counts && part("It counts", make("div.sentence", {}, ...picker.choice(counts, picker.of("counts"), "counts", "What is counted", (each) => (table.counts = each)))),
    counts && picker.end(table, "Of those that come"),
    part(
      "Its lines",
      make("ul.lines", {}, ...lines.map((_, nth) => drawLine(picker, table, nth))),
      placed(button("button.link", "+ Add a line", add), "add"),
      make("p.about", {}, `${rule} A line may also say “lose”, or “push” to hand the stake back. Leave the prices empty to be offered some.`),
    ),
    !counts && picker.end(table, "They must come"),
    Object.assign(part("If the throw that ends it would count too", placed(lastThrow, "last", "The throw that ends it")), { id: "last-throw", hidden: !table.mayTie }),
  ];
}
