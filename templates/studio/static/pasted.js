// A table that is pasted or dropped, shown with each column's role and each row's verdict.
import { detailButtons } from "./detail.js";
import { afterPause, button, byId, chosen, make, placed, redraw, say } from "./dom.js";
import { download } from "./download.js";
import { ofTheStudio, remember } from "./memory.js";
import { ask, newest } from "./server.js";

const STATUS = { wrong: "Wrong", unread: "Not read", unchecked: "Unchecked", ok: "OK" };
const MOST_LISTED = 20;
const [pasted, about] = ["pasted", "table-bet"].map(byId);
let dropped = null;
// Each thing that the user has pointed out, in turn: a role, a reading or a cell's new text.
let pointed = [];

const keepPointed = ofTheStudio("pointed", (kept) => (pointed = JSON.parse(kept || "[]")));
const table = () => dropped?.bytes ?? (pasted.value.trim() ? new Blob([pasted.value]) : null);
const options = () => ({ rules: chosen("rules"), bet: about.value, pointed: JSON.stringify(pointed) });
const cellAt = (block, row, column) => JSON.stringify([block.sheet, row.number, column]);
const cellOf = (at) => [...byId("sheets").querySelectorAll("td[data-at]")].find((cell) => cell.dataset.at === at);

function setPointed(steps) {
  pointed = steps;
  keepPointed(dropped || !steps.length ? "" : JSON.stringify(steps));
  checkLater();
}

function point(step) {
  setPointed([...pointed, step]);
  checkLater.now();
}

function drawRoles(block) {
  const lists = block.roles.map((role, column) => {
    const select = byId("role").content.firstElementChild.cloneNode(true);
    if (role === "GRID") select.append(new Option("Part of a grid", role));
    select.value = role;
    if (!select.value) select.value = "";
    select.classList.toggle("unchosen", !select.value);
    select.onchange = () => point(["roles", block.sheet, block.first, block.last, lists.map((each) => each.value)]);
    return placed(select, `role ${block.sheet} ${block.first} ${column}`, `What column ${block.letters[column]} holds`);
  });
  const heads = lists.map((select, column) => make("th", { scope: "col" }, make("span.letter", {}, block.letters[column]), select));
  return make("thead", {}, make("tr", {}, make("th", { scope: "col" }, "Row"), ...heads, make("th", { scope: "col" }, "Verdict")));
}

function drawCell(block, row, text, column) {
  const here = row.findings.filter((each) => each.column === column);
  const worst = Object.keys(STATUS).find((status) => here.some((each) => each.status === status));
  const at = cellAt(block, row, column);
  const cell = placed(make(worst ? `td.${worst}` : "td", { tabIndex: -1 }, text), at);
  if (worst !== "unread" || !block.roles || block.first === row.number && !here[0].name) return cell;
  const input = make("input", { type: "text", value: text, autocomplete: "off" });
  input.setAttribute("list", "bet-names");
  input.onchange = () => point(["cell", block.sheet, row.number, column, input.value]);
  cell.replaceChildren(placed(input, at, `Cell ${block.letters[column]}${row.number}, to read it otherwise`));
  return cell;
}

function drawFinding({ status, name, said, readings, bet }, isAmongOthers, at) {
  const choices = readings.map(([label, step]) => placed(button("button", label, () => point(step)), at));
  const more = bet ? detailButtons("button.link", bet, name) : [];
  const words = make("p", {}, isAmongOthers && name && make("b", {}, `${name}. `), said, ...more.flatMap((each) => [" ", each]));
  return make(`div.finding.${status}`, {}, make("span.mark", {}, STATUS[status]), make("div", {}, words, choices.length > 0 && make("p.row", {}, ...choices)));
}

function drawRow(block, row) {
  // A row of a grid has a finding for each cell, and those that hold go without saying.
  const isMany = row.findings.length > 1;
  const faults = row.findings.filter((each) => !isMany || each.status !== "ok");
  const allHold = { status: "ok", said: `All ${row.findings.length} hold.`, readings: [] };
  const verdicts = (isMany && !faults.length ? [allHold] : faults).map((each) => drawFinding(each, isMany, cellAt(block, row, each.column)));
  const cells = row.cells.map((text, column) => drawCell(block, row, text, column));
  return make("tr", {}, make("th", { scope: "row" }, `${row.number}`), ...cells, make("td.verdicts", {}, ...verdicts));
}

function drawBlock(block, place, blocks) {
  const title = block.sheet && block.sheet !== blocks[place - 1]?.sheet && make("h3", {}, block.sheet);
  const isTitle = !block.roles && block.rows.every((row) => row.cells.length === 1 && !row.findings.length);
  if (isTitle) return [title, make("p.about", {}, block.rows[0].cells[0])];
  const grid = make("table", {}, block.roles && drawRoles(block), make("tbody", {}, ...block.rows.map((row) => drawRow(block, row))));
  const scroller = make("div.sheet", { tabIndex: 0, role: "group", ariaLabel: `Rows ${block.first} to ${block.last}` }, grid);
  return [title, (block.hint || block.advice) && make("p.hint", {}, block.hint || block.advice), scroller];
}

function drawFaults(blocks) {
  const found = blocks.flatMap((block) => block.rows.flatMap((row) => row.findings.map((each) => ({ ...each, at: cellAt(block, row, each.column) }))));
  const faults = ["wrong", "unread"].flatMap((status) => found.filter((each) => each.status === status)).slice(0, MOST_LISTED);
  return faults.map(({ status, name, place, at }) => {
    const go = () => {
      const cell = cellOf(at);
      cell.scrollIntoView({ block: "center", inline: "nearest" });
      (cell.querySelector("input") ?? cell).focus({ preventScroll: true });
    };
    return make("li", {}, button("button.link", `${STATUS[status]}: ${name || "a table"}, ${place}`, go));
  });
}

// While a table waits for its roles, that is all there is to say of its unread rows.
function withoutIdleFindings(block) {
  const rows = block.rows.map((row) => ({ ...row, findings: row.findings.filter((each) => !block.hint || each.status !== "unread") }));
  return { ...block, rows };
}

const checking = newest((found, refusal) => {
  say(byId("table-error"), refusal?.message ?? found?.error ?? "");
  byId("findings").hidden = !found;
  byId("take-back").hidden = !pointed.length;
  if (!found) return;
  const { ok = 0, wrong = 0, unread = 0 } = found.counts;
  const left = found.figuresLeft ? `, ${found.figuresLeft} ${found.figuresLeft === 1 ? "figure" : "figures"} not checked` : "";
  const blocks = found.blocks.map(withoutIdleFindings);
  const isWaiting = !ok && !wrong && blocks.some((block) => block.hint);
  say(byId("counts"), isWaiting ? "Nothing is checked yet" : `${ok} ok, ${wrong} wrong, ${unread} not read${left}`);
  byId("passed-over").hidden = isWaiting;
  byId("get-report").hidden = !found.hasReport;
  byId("faults").replaceChildren(...drawFaults(blocks));
  redraw(byId("sheets"), ...blocks.flatMap(drawBlock));
  byId("passed-over").replaceChildren(...found.notes.map((note) => make("li", {}, note)));
}, byId("findings"));

export const checkLater = afterPause(300, () => checking(table() && (() => ask("/tasks/table.check", options(), table()))));

// Its bytes are read at once, so that the report is of what was checked, whatever becomes of the file.
async function takeFile(file) {
  if (!file) return;
  const isTooLarge = file.size > document.body.dataset.uploadBytes; // which is refused before it is read
  const bytes = isTooLarge ? file : await file.arrayBuffer().then((held) => new Blob([held]), () => null);
  if (!bytes) return say(byId("table-error"), `“${file.name}” cannot be read. Choose a file, and not a folder.`);
  dropped = { name: file.name, bytes };
  say(byId("table-name"), `Checking ${file.name}, as it was when you chose it`);
  about.value = "";
  setPointed([]);
}

remember(pasted);
remember(about);
// Roles hold for as long as it is the same table: one with the same first line and length.
const outline = () => JSON.stringify([pasted.value.split("\n", 1)[0], pasted.value.trim().split("\n").length]);
let lastOutline = outline();
pasted.addEventListener("input", () => {
  const isSameTable = !dropped && outline() === lastOutline;
  [dropped, lastOutline] = [null, outline()];
  say(byId("table-name"), "");
  setPointed(isSameTable ? pointed.filter(([kind]) => kind !== "cell") : []);
});
about.addEventListener("input", checkLater);
byId("take-back").onclick = () => setPointed(pointed.slice(0, -1));
byId("table-file").onchange = async ({ target }) => {
  await takeFile(target.files[0]);
  target.value = "";
};
byId("drop").ondrop = (event) => takeFile(event.dataTransfer.files[0]);
// A file that misses its place must not replace the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
byId("get-report").onclick = () => download("table.report", { ...options(), called: dropped?.name ?? "" }, table());
