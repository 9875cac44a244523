// Check: a question, a pay table, and the working behind either.
import { afterPause, button, byId, chosen, make, remember, say, showRefusal } from "./dom.js";
import { download } from "./download.js";
import { watch } from "./house.js";
import { ask, cancel, newest } from "./server.js";

const [question, pasted, dialog] = ["question", "pasted", "detail"].map(byId);
const STATUS = { ok: "OK", wrong: "Wrong", unread: "Not read", unchecked: "Unchecked" };
let dropped = null;

// The server's templates escape all that a user wrote, and no script in it could run here.
const setOut = (place, html) => (place.innerHTML = html);

const detail = newest((shown, refusal) => {
  const place = dialog.querySelector(".answer");
  if (shown) setOut(place, shown.html);
  else place.replaceChildren(make("p.error", {}, refusal?.message));
});

function detailButtons(kind, bet, name) {
  const open = (task, title) => () => {
    say(byId("detail-title"), title);
    dialog.querySelector(".answer").replaceChildren(make("p", {}, "Working it out…"));
    dialog.showModal();
    detail(() => ask(`/tasks/check.${task}`, bet));
  };
  return [
    button(kind, "The working", open("working", "The working"), name && `The working for ${name}`),
    button(kind, "Its chart", open("chart", "Its chart"), name && `Its chart: ${name}`),
  ];
}

const answering = newest((answer, refusal) => {
  showRefusal(byId("question-error"), question, refusal);
  setOut(byId("answer"), answer?.html ?? "");
  byId("more").replaceChildren(...(answer?.bet ? detailButtons("button", answer.bet) : []));
}, byId("answer"));

const answerLater = afterPause(250, () => {
  const bet = { question: question.value, rules: chosen("rules") };
  return answering(bet.question.trim() && (() => ask("/tasks/check.answer", bet)));
});

function drawRow({ status, name, place, said, bet }) {
  const head = make("p", {}, make("b", {}, name || "A column or a table"), " ", make("span.about", {}, place));
  const more = bet && make("p.row", {}, ...detailButtons("button.link", bet, name));
  return make(`li.${status}`, {}, make("span.mark", {}, STATUS[status]), make("div", {}, head, make("p", {}, said), more));
}

const checking = newest((found, refusal) => {
  say(byId("table-error"), refusal?.message ?? "");
  byId("findings").hidden = !found;
  if (!found) return;
  const { ok, wrong, unread, unchecked } = found.counts;
  const passedOver = unchecked ? `, ${unchecked} ${unchecked === 1 ? "figure" : "figures"} not checked` : "";
  say(byId("counts"), `${ok} ok, ${wrong} wrong, ${unread} not read${passedOver}`);
  byId("rows").replaceChildren(...found.rows.map(drawRow));
  byId("passed-over").replaceChildren(...found.notes.map((note) => make("li", {}, note)));
}, byId("findings"));

const table = () => dropped ?? (pasted.value.trim() ? new Blob([pasted.value]) : null);
const tableOptions = () => ({ rules: chosen("rules"), odds_mean: byId("odds-mean").value });
const checkLater = afterPause(300, () => checking(table() && (() => ask("/tasks/check.table", tableOptions(), table()))));

function takeFile(file) {
  dropped = file ?? null;
  say(byId("table-name"), file ? `Checking ${file.name}` : "");
  if (file) checkLater.now();
}

// One worker answers both, and a new question stops the one before, so they go in turn.
export async function showCheck() {
  byId("report-warnings").hidden = chosen("rules") !== "mine";
  if (byId("check").hidden) return;
  await answerLater.now();
  await checkLater.now();
}

watch((isNew) => isNew && showCheck());
remember(question);
remember(pasted);
question.addEventListener("input", () => {
  if (!question.value) cancel("answer");
  answerLater();
});
pasted.addEventListener("input", () => {
  takeFile(null);
  checkLater();
});
byId("odds-mean").onchange = checkLater.now;
for (const radio of document.getElementsByName("rules")) radio.onchange = showCheck;
byId("table-file").onchange = ({ target }) => {
  takeFile(target.files[0]);
  target.value = "";
};
byId("drop").ondrop = (event) => {
  if (event.dataTransfer.files.length) takeFile(event.dataTransfer.files[0]);
};
// A file that misses its place must not replace the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
byId("get-report").onclick = () => download("check.report", tableOptions(), table());
dialog.onclose = () => {
  cancel("answer");
  detail(null);
};
