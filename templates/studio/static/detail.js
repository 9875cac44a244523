// The working behind a bet, or its chart, in a dialog.
import { button, byId, make, say } from "./dom.js";
import { ask, cancel, newest } from "./server.js";

const dialog = byId("detail");

// The server's templates escape all that a user wrote, and no script in it could run here.
export const setOut = (place, html) => (place.innerHTML = html);

const detail = newest((shown, refusal) => {
  const place = dialog.querySelector(".answer");
  if (shown) setOut(place, shown.html);
  else place.replaceChildren(make("p.error", {}, refusal?.message));
});

export function detailButtons(kind, bet, name) {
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

dialog.onclose = () => {
  cancel("answer");
  detail(null);
};
