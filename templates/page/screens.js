// The address names the screen, so that the browser's Back and Forward move between screens.
const SCREENS = { odds: drawOdds, bets: drawBets, follow: drawGame, learn: drawLearn };
const inAddress = () => location.hash.replace(/^#\/?/, "");
const screenName = () => saved.screen.split("/")[0];
const darkWanted = matchMedia("(prefers-color-scheme: dark)");

function draw() {
  const dim = saved.dim ?? darkWanted.matches;
  document.documentElement.dataset.dim = dim;
  byId("dim").setAttribute("aria-pressed", dim);
  const [name, number] = saved.screen.split("/");
  for (const tab of document.querySelectorAll("nav button")) {
    tab.setAttribute("aria-current", tab.dataset.shows === name);
    byId(tab.dataset.shows).hidden = tab.dataset.shows !== name;
  }
  if (name !== "follow") sheet = null;
  SCREENS[name](Number(number));
  drawStandings(name);
}

function arrive(screen) {
  scrollTo(0, 0);
  change({ screen: Object.keys(SCREENS).includes(screen.split("/")[0]) ? screen : "odds" });
}

function go(screen) {
  if (screen !== inAddress()) history.pushState(null, "", `#/${screen}`);
  arrive(screen);
}

let lastTap = null;

function dropDoubleTap(event) {
  if (!event.detail || !event.target.closest("button")) return; // a key, or no button
  const soon = lastTap && event.timeStamp - lastTap.timeStamp < DATA.doubleTap.milliseconds;
  if (soon && Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < DATA.doubleTap.pixels) {
    event.preventDefault();
    event.stopPropagation();
  } else lastTap = event;
}

// Digits press the key with that number. One that may begin a longer number waits for the next.
let digits = "";

function pressNumber(digit) {
  const groups = { odds: pickedOpening() ? "#target" : "#keyTotal", follow: sheet ? "#none" : "#keypad", learn: "#lesson", bets: "#bets" };
  const keys = [...document.querySelectorAll(`${groups[screenName()]} .keys button[value]`)];
  const begins = (typed) => keys.some((each) => each.value.startsWith(typed));
  digits = begins(digits + digit) ? digits + digit : begins(digit) ? digit : "";
  const pressed = keys.find((each) => each.value === digits);
  if (!pressed) return;
  digits = "";
  pressed.click();
}

function pressKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  if (event.repeat || event.target.closest("input, select, textarea")) return;
  if (/^\d$/.test(event.key)) return pressNumber(event.key);
  if (!["Escape", "Backspace", "Delete"].includes(event.key)) return;
  if (digits) digits = "";
  else if (sheet) keep({});
  else if (screenName() === "odds") letGo();
  else if (screenName() === "follow" && event.key === "Backspace") takeBack();
}

document.addEventListener("click", dropDoubleTap, { capture: true });
document.addEventListener("keydown", pressKey);
for (const tab of document.querySelectorAll("nav button")) tab.addEventListener("click", () => go(tab.dataset.shows));
byId("dim").addEventListener("click", () => change({ dim: !(saved.dim ?? darkWanted.matches) }));
darkWanted.addEventListener("change", draw);
addEventListener("popstate", () => arrive(inAddress()));
// Another tab may have moved the game on. Each keeps its own screen.
addEventListener("storage", () => {
  const { screen } = saved;
  load();
  [saved.screen, sheet, unsure] = [screen, null, null];
  draw();
});

for (const part of document.querySelectorAll(".live")) part.hidden = false;
for (const part of document.querySelectorAll(".still")) part.remove();
for (const part of document.querySelectorAll("details[open]")) part.open = false;
history.scrollRestoration = "manual";
load();
if (!inAddress()) {
  // Back from a lesson that was resumed leads to the list of lessons.
  const { screen } = saved;
  history.replaceState(null, "", `#/${screenName()}`);
  if (screen !== inAddress()) history.pushState(null, "", `#/${screen}`);
}
arrive(inAddress());

if (byId("offline") && location.protocol !== "file:") {
  const note = byId("offline");
  navigator.serviceWorker
    ?.register(note.dataset.file, { scope: location.pathname })
    .then(() => navigator.serviceWorker.ready)
    .then(() => (note.hidden = false))
    .catch(() => {}); // the footer then does not promise it
}
