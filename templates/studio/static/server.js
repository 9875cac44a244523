import { byId, say } from "./dom.js";

export class Refusal extends Error {
  constructor(message, readings = [], labels = readings) {
    super(message);
    Object.assign(this, { readings, labels });
  }
}

// No answer came. The notice at the top says so, and whoever asked keeps what it has.
export class Lost extends Error {}

const whenBack = [];
export const onReturn = (act) => whenBack.push(act);

function setLost(why) {
  const notice = byId("lost");
  const wasLost = !notice.hidden;
  notice.hidden = !why;
  say(notice, why);
  if (wasLost && !why) for (const act of whenBack) act();
}

const GONE = "The studio is not answering. If its window was closed, start it again: your work up to the last answer is kept.";
const RESTARTED = "The studio has been started again. Open the new address that it printed; your work is there.";

// With `values`, it is a POST. With a `file` too, that is the body.
export async function ask(path, values, file) {
  if (file && file.size > document.body.dataset.uploadBytes) throw new Refusal("That file is too large. Save a smaller one.");
  const asJson = { method: "POST", body: JSON.stringify(values), headers: { "Content-Type": "application/json" } };
  const asFile = { method: "POST", body: file, headers: { "Content-Type": "application/octet-stream" } };
  let response;
  try {
    response = await (file ? fetch(`${path}?${new URLSearchParams(values)}`, asFile) : fetch(path, values && asJson));
  } catch {
    setLost(GONE);
    throw new Lost();
  }
  setLost(response.status === 403 ? RESTARTED : "");
  if (response.status === 403) throw new Lost();
  const answer = await response.json().catch(() => ({ error: "Something went wrong in the studio. Your work is kept." }));
  if (!response.ok) throw new Refusal(answer.error, answer.readings, answer.labels);
  return answer;
}

// A run of questions, of which only the newest is answered. `show` gets an answer or a refusal.
export function newest(show, busy) {
  let ticket = 0;
  const run = async (asking) => {
    const mine = ++ticket;
    busy?.setAttribute("aria-busy", Boolean(asking));
    let outcome = [null, null];
    try {
      if (asking) outcome = [await asking(), null];
    } catch (error) {
      if (error instanceof Lost) outcome = null;
      else if (error instanceof Refusal) outcome = [null, error];
      else throw error;
    }
    if (mine !== ticket) return;
    busy?.setAttribute("aria-busy", false);
    if (outcome) await show(...outcome);
  };
  // After `forget`, an answer that is on its way is not shown.
  return Object.assign(run, { forget: () => ticket++ });
}

export const cancel = (runner) => navigator.sendBeacon(`/runners/${runner}/cancel`);
