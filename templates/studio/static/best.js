// Check: the best play from so many chips to so many more.
import { setOut } from "./detail.js";
import { byId, chosen, make, say } from "./dom.js";
import { download } from "./download.js";
import { watch } from "./house.js";
import { remember } from "./memory.js";
import { ask, cancel, newest } from "./server.js";

const [form, answer, start, goal, bets] = ["best", "best-answer", "best-start", "best-goal", "best-bets"].map(byId);
const isMine = () => chosen("rules") === "mine";
const asked = () => ({ rules: isMine() ? "mine" : chosen("best-game"), start: start.value, goal: goal.value, bets: bets.value });

const finding = newest((found, refusal) => {
  say(byId("best-error"), refusal?.message ?? "");
  setOut(answer, found?.html ?? "");
  byId("get-plan").hidden = !found;
  // A plan's table may be wider than a phone, and what scrolls must take the keyboard's focus.
  answer.tabIndex = found ? 0 : -1;
}, answer);

// A plan stays only as long as all that it was found for.
function forget() {
  byId("best-game").hidden = isMine();
  if (answer.ariaBusy === "true") cancel("best");
  finding(null);
}

form.onsubmit = (event) => {
  event.preventDefault();
  answer.replaceChildren(make("p", {}, "Working it out…"));
  finding(() => ask("/tasks/best.plan", asked()));
};
byId("get-plan").onclick = () => download("best.card", asked());
for (const each of [start, goal, bets, byId("best-game")]) remember(each);
for (const each of [form, byId("rules")]) each.addEventListener("input", forget);
watch((isNew) => isNew && isMine() && forget());
