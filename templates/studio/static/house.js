// The open house, as the server last gave it. Changes go there one at a time, in order.
import { byId, say } from "./dom.js";
import { Lost, Refusal, ask } from "./server.js";

const SAVING = ["save", "keep-ours"];
export let house = null;
const watchers = [];
const unsent = [];
let fading = null;
let queue = Promise.resolve();

// `watcher` is told whether the house itself has changed, and not just its state.
export const watch = (watcher) => watchers.push(watcher);
// Each of these sends what the server has not yet had, and fails if it cannot.
export const beforeUse = (flush) => unsent.push(flush);

function inTurn(asking) {
  const answered = queue.then(asking).then((view) => {
    const isNew = view.revision !== house?.revision;
    const isSame = JSON.stringify(view) === JSON.stringify(house);
    house = view;
    if (!isSame) for (const watcher of watchers) watcher(isNew);
  });
  queue = answered.catch(() => {});
  return answered;
}

// Another window may have changed the house, so the server is told which one this shows.
export function change(name, values = {}, file = undefined) {
  const table = house?.file;
  byId("trouble").hidden = true;
  say(byId("saved"), "");
  return inTurn(() => ask(`/house/${name}`, { ...values, table, revision: house?.revision }, file));
}

export const refresh = () => inTurn(() => ask("/house")).catch(complain);

export async function settled() {
  await Promise.all(unsent.map((flush) => flush()));
  await queue;
}

// After a refusal to save or print: the field that stops it, or the change from elsewhere.
export async function showWhatStops() {
  await refresh();
  document.querySelector('#fields [aria-invalid="true"]')?.focus();
}

export function complain(error) {
  if (error instanceof Lost) return;
  if (!(error instanceof Refusal)) throw error;
  byId("trouble").hidden = false;
  say(byId("trouble"), error.message);
}

function showWhereSaved() {
  say(byId("saved"), `“${house.name}” is saved as the file “${house.file}”, in the folder ${house.folder}.`);
  clearTimeout(fading);
  fading = setTimeout(() => say(byId("saved"), ""), 15000);
}

// Whether it was done.
export async function act(name, values) {
  try {
    await settled();
    await change(name, values);
    if (SAVING.includes(name)) showWhereSaved();
    return true;
  } catch (error) {
    complain(error);
    if (SAVING.includes(name)) await showWhatStops();
    return false;
  }
}

async function listHouses() {
  const names = new Map(await ask("/houses"));
  names.set(house.file, house.name);
  const isShared = (name) => [...names.values()].filter((other) => other === name).length > 1;
  const options = [...names].map(
    ([file, name]) => new Option(isShared(name) ? `${name} (${file})` : name, file, false, file === house.file),
  );
  byId("houses").replaceChildren(...options, new Option("Start a new table…", ""));
}

watch((isNew) => {
  const { canUndo, canRedo, isSaved, elsewhere, name } = house;
  document.title = `${name} · oddscalc studio`;
  byId("undo").disabled = !canUndo;
  byId("redo").disabled = !canRedo;
  say(byId("save"), isSaved ? "Saved" : "Save");
  byId("save").classList.toggle("strong", !isSaved);
  byId("elsewhere").hidden = !elsewhere;
  byId("take-theirs").hidden = Boolean(elsewhere?.fault);
  const how = elsewhere?.fault ? `, and cannot be read: ${elsewhere.fault}` : ". Whichever you choose, Undo brings back the other.";
  say(byId("elsewhere").firstElementChild, `This table has been changed outside the studio${how}`);
  if (isNew) listHouses().catch(complain);
});

for (const name of ["undo", "redo", "save", "keep-ours", "take-theirs"]) byId(name).onclick = () => act(name);
byId("houses").onchange = ({ target }) => act("open", { file: target.value }).then(listHouses).catch(complain);

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey)) return;
  const inText = event.target.matches("input[type=text], textarea");
  const name = { s: "save", z: inText ? null : event.shiftKey ? "redo" : "undo" }[event.key.toLowerCase()];
  if (!name) return;
  event.preventDefault();
  if (!document.querySelector("dialog[open]")) act(name); // a bet that is half changed is not in the house yet
});
