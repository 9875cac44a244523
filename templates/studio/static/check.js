// Check: a price, and a question.
import { detailButtons, setOut } from "./detail.js";
import { afterPause, byId, chosen, say, showRefusal } from "./dom.js";
import { complain, house, watch } from "./house.js";
import { remember } from "./memory.js";
import { checkLater } from "./pasted.js";
import { Picker, noBet, phraseOf } from "./picker.js";
import { Refusal, ask, cancel, newest } from "./server.js";

const [question, bet, price] = ["question", "checked-bet", "checked-price"].map(byId);
const picked = noBet();
let isPicked = false;

const picker = new Picker(
  byId("check-picker"),
  () => picker.phrase(picked),
  () => {
    bet.value = phraseOf(picked);
    bet.dispatchEvent(new Event("input"));
    isPicked = true;
  },
);

const judging = newest((found, refusal) => {
  showRefusal(byId("checked-bet-error"), bet, refusal);
  showRefusal(byId("checked-price-error"), price, found?.error ? new Refusal(found.error, found.readings) : null);
  byId("verdict").hidden = !found?.verdict;
  if (!found?.verdict) return;
  if (isPicked && found.bet) bet.value = found.bet.question;
  for (const part of ["verdict", "cost", "said", "reading"]) say(byId(`verdict-${part}`), found[part]);
  byId("verdict-more").replaceChildren(...(found.bet ? detailButtons("button", found.bet, "this price") : []));
}, byId("verdict"));

const judgeLater = afterPause(250, () => {
  const asked = { bet: bet.value, price: price.value, rules: chosen("rules") };
  return judging(asked.bet.trim() && (() => ask("/tasks/check.price", asked)));
});

const answering = newest((answer, refusal) => {
  showRefusal(byId("question-error"), question, refusal);
  setOut(byId("answer"), answer?.html ?? "");
  byId("more").replaceChildren(...(answer?.bet ? detailButtons("button", answer.bet) : []));
}, byId("answer"));

const answerLater = afterPause(250, () => {
  const bet = { question: question.value, rules: chosen("rules") };
  return answering(bet.question.trim() && (() => ask("/tasks/check.answer", bet)));
});

const offering = newest((offered, refusal) => {
  if (refusal) return complain(refusal);
  const [names, forms] = offered;
  byId("bet-names").replaceChildren(...names.map((name) => new Option(name)));
  picker.offer(forms);
});

export function showCheck() {
  const rules = chosen("rules");
  byId("report-warnings").hidden = rules !== "mine";
  if (byId("check").hidden || !house) return;
  for (const later of [judgeLater, answerLater, checkLater]) later.now();
  offering(() => Promise.all(["check.bet_names", "own_bet.forms"].map((task) => ask(`/tasks/${task}`, { rules }))));
}

watch((isNew) => isNew && showCheck());
for (const each of [question, bet, price, byId("rules")]) remember(each);
bet.addEventListener("input", () => (isPicked = false));
for (const input of [bet, price]) {
  input.addEventListener("input", () => {
    judging.forget();
    judgeLater();
  });
}
question.addEventListener("input", () => {
  if (!question.value) cancel("answer");
  answerLater();
});
byId("rules").addEventListener("input", showCheck);
