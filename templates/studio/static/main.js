import "./best.js";
import { showBets } from "./bets.js";
import { showCheck } from "./check.js";
import { byId, say, type } from "./dom.js";
import { complain, refresh, settled } from "./house.js";
import { showPreview } from "./preview.js";
import { cancel } from "./server.js";

const SCREENS = ["table", "bets", "check", "teach"];
const LOOK_AGAIN = 3000; // milliseconds, for a change on disk or a server that has gone

function show() {
  const screen = SCREENS.find((name) => location.hash === `#/${name}`) ?? SCREENS[0];
  for (const name of SCREENS) {
    byId(name).hidden = name !== screen;
    document.querySelector(`nav [href="#/${name}"]`).ariaCurrent = name === screen ? "page" : null;
  }
  settled().catch(complain);
  showPreview(screen);
  showBets();
  showCheck();
}

for (const examples of document.querySelectorAll(".examples")) {
  for (const example of examples.querySelectorAll("button")) example.onclick = () => type(byId(examples.dataset.for), example.textContent);
}

// The cookie has the token now. In the address it could be shared by accident.
history.replaceState(null, "", `/${location.hash}`);
addEventListener("hashchange", () => {
  scrollTo(0, 0);
  say(byId("saved"), "");
  show();
});
addEventListener("pagehide", () => ["bet", "answer", "table", "best"].forEach(cancel));
show();
const keepUp = () => refresh().then(() => setTimeout(keepUp, LOOK_AGAIN));
keepUp();
