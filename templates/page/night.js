// The log that is being kept, and the earlier ones. None is ever thrown away.
let played = { lines: [], tables: undefined };
// What the last tap did, where the table alone would not show it.
let remark = "";

function tablesNow() {
  const differs = played.lines.findIndex((line, place) => line !== saved.log[place]);
  const tables = tablesOf(saved.log, differs < 0 ? played.tables : played.tables.slice(0, differs + 1));
  played = { lines: saved.log.slice(0, tables.length - 1), tables };
  return tables;
}

const tableNow = () => tablesNow().at(-1);
const isAllowed = (line) => !faultOf(tableNow(), line);
const logText = () => [`rules ${DATA.log.mark}`, ...saved.log].join("\n") + "\n";
const hasPlay = (lines) => lines.some((line) => isMove(line) && parsed(tidied(line)).kind !== "players");

function keep(changes, said = "") {
  const wasOnSheet = Boolean(sheet);
  [remark, sheet, unsure] = [said, null, null];
  change(changes);
  if (wasOnSheet) scrollTo(0, 0);
  if (wasOnSheet || document.activeElement === document.body) focusOn(byId("call"));
}

// A page printed by another version may refuse a saved line. The log is then left whole, to be corrected.
function stuckAt(lines, tables) {
  const line = lines[tables.length - 1];
  return line === undefined ? "" : `Line ${tables.length}, “${line.trim()}”: ${faultOf(tables.at(-1), line)}`;
}

const write = (line) => keep(stuckAt(saved.log, tablesNow()) ? {} : { log: [...saved.log, line] });

// `startedAt` is the length of a new game's log as it began. Take back then undoes the new game.
function changeLog(log, said, startedAt = null) {
  const others = saved.earlier.filter((each) => each !== log);
  keep({ log, earlier: hasPlay(saved.log) ? [...others, saved.log] : others, startedAt }, said);
}

function startGame(log) {
  const hasOneBefore = hasPlay(saved.log) || saved.startedAt !== null;
  changeLog(log, hasOneBefore ? "The game before is kept. Take back returns to it." : "", hasOneBefore ? log.length : null);
}

function takeBack() {
  if (unsure) return keep({});
  if (saved.startedAt === saved.log.length) return changeLog(saved.earlier.at(-1), "Took back the new game.");
  const last = saved.log.map(isMove).lastIndexOf(true);
  if (last < 0) return keep({}, "There is nothing to take back.");
  const line = tidied(saved.log[last]);
  keep({ log: saved.log.slice(0, last) }, `Took back ${parsed(line).kind === "throw" ? `the throw of ${line}` : `“${line}”`}.`);
}

function useLog(text) {
  const lines = text.split(/\r\n|\r|\n/);
  const fault = stuckAt(lines, tablesOf(lines));
  if (fault) return `${fault} Nothing was changed.`;
  if (!lines.some(isMove)) return "There are no moves in that. Nothing was changed.";
  const log = lines.filter((line) => line.trim() && (isMove(line) || !tidied(line)));
  if (log.join("\n") !== saved.log.join("\n")) changeLog(log, `Read ${log.filter(isMove).length} moves.`);
  return "";
}

function drawNight(table) {
  const due = settleUp(table.nets).map(({ payer, payee, chips }) => {
    const money = inMoney(chips);
    return make("li", `${payer ?? "The house"} pays ${payee ?? "the house"} `, make("b", chipsWords(chips)), money && ` (${money})`);
  });
  byId("settling").hidden = !due.length;
  byId("due").replaceChildren(...due);
  byId("unsettled").hidden = !table.wagers.length;
  byId("join").hidden = byId("stop").hidden = !hasHadPlayers(table) || Boolean(table.brokeOff);
  byId("text").value = logText();
  byId("pasted").textContent = "";
  byId("earlier").hidden = !saved.earlier.length;
  drawEarlier();
  drawHistory();
}

function drawEarlier() {
  function about(log) {
    const nets = [...tablesOf(log).at(-1).nets].flatMap(([who, net]) => (who ? [`${who} ${signed(net)}`] : []));
    return `${nets.join(", ") || "No players"}, after ${log.filter(isMove).length} moves`;
  }
  const shown = byId("earlier").open ? [...saved.earlier].reverse() : [];
  byId("nights").replaceChildren(...shown.map((log) => button("button", about(log), () => changeLog(log, "Back to an earlier game."))));
}

// Only while it is open, since a long night has many.
function drawHistory() {
  const tables = byId("history").open ? [...new Set(tablesNow())].slice(1) : [];
  byId("log").replaceChildren(...tables.reverse().map((table) => make("li", callOf(table), drawNews(table))));
}

async function copyLog() {
  Object.assign(byId("text"), { value: logText() }).select();
  try {
    await navigator.clipboard.writeText(logText());
    byId("pasted").textContent = "Copied.";
  } catch {
    byId("pasted").textContent = "It is selected. Copy it with the browser’s own menu.";
  }
}

byId("undo").addEventListener("click", takeBack);
byId("afresh").addEventListener("click", () => showPlayersSheet());
byId("join").addEventListener("click", () => showJoiningSheet());
byId("stop").addEventListener("click", () => {
  write("broke off");
  scrollTo(0, 0);
});
byId("history").addEventListener("toggle", drawHistory);
byId("earlier").addEventListener("toggle", drawEarlier);
byId("copy").addEventListener("click", copyLog);
byId("paste").addEventListener("click", () => {
  const fault = useLog(byId("text").value);
  byId("pasted").textContent = fault || "That is the log now.";
  if (!fault) scrollTo(0, 0);
});
