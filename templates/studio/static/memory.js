// What is typed or chosen outside the house. The studio keeps it through a reload and a restart.
import { afterPause } from "./dom.js";
import { house, watch } from "./house.js";
import { ask } from "./server.js";

const remembered = await ask("/memory").catch(() => ({}));
const unsent = new Set();
let queue = Promise.resolve();

const sendLater = afterPause(300, () => {
  for (const key of unsent) queue = queue.then(() => ask("/memory", { key, value: remembered[key] })).catch(() => {});
  unsent.clear();
});

function keep(key, value) {
  if (value === (remembered[key] ?? "")) return;
  remembered[key] = value;
  unsent.add(key);
  sendLater();
}

// Something that goes with the open table. `restore` is given its text whenever a table is opened.
export function ofTheTable(name, restore) {
  let table = null;
  watch(() => {
    if (table === house.file) return;
    table = house.file;
    restore(remembered[`${table}: ${name}`] ?? "");
  });
  return (value) => table && keep(`${table}: ${name}`, value);
}

export function ofTheStudio(name, restore) {
  restore(remembered[name] ?? "");
  return (value) => keep(name, value);
}

// For a text box, a list, a tick, or a group of tiles. What it holds at first is not kept.
export function remember(element, owner = ofTheStudio) {
  const ticks = element.type === "checkbox" ? [element] : [...element.querySelectorAll("[type=radio]")];
  const read = () => (ticks.length ? (ticks.find((tick) => tick.checked)?.value ?? "") : element.value);
  const usual = read();
  const keepIt = owner(element.id, (value) => {
    if (!ticks.length) element.value = value || usual;
    for (const tick of ticks) tick.checked = tick.value === (value || usual);
  });
  element.addEventListener("input", () => keepIt(read() === usual ? "" : read()));
}

addEventListener("pagehide", () => {
  for (const key of unsent) {
    navigator.sendBeacon("/memory", new Blob([JSON.stringify({ key, value: remembered[key] })], { type: "application/json" }));
  }
});
