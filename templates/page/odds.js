// The Odds screen: tap a Main, a Chance or a point, and see its odds.
const drawSide = (totals, does) => make("div.side", make("b", totals), ` ${does}`);

function drawPhase({ standing, outlook, race, win }) {
  const heading = make("h2", standing);
  if (!race) {
    const lines = outlook.map(([totals, does]) => make("li", make("b", totals), ` ${does}`));
    return [heading, make("ul.outlook", ...lines), make("p", win)];
  }
  const price = make("p.price", make("b", race.price), ` true odds against the ${DATA.player}`);
  const sides = make("div.sides", drawSide(race.wins, "wins"), drawSide(race.loses, "loses"));
  return [heading, price, sides, make("p", `${race.meaning} ${win}`)];
}

function pickedOpening() {
  const [first, ...others] = DATA.openings;
  return others.length ? DATA.openings.find(({ keyTotal }) => `${keyTotal}` === saved.keyTotal) : first;
}

// Why the last tap did not do all that it might have.
let oddsRemark = "";

function drawOdds() {
  const opening = pickedOpening();
  const races = opening && DATA.phases[opening.phase].races;
  for (const key of document.querySelectorAll("#odds .keys button")) {
    const group = key.closest("fieldset").id;
    key.setAttribute("aria-pressed", saved[group] === key.value);
    key.classList.toggle("idle", group === "target" && Boolean(races) && !races[key.value]);
  }
  byId("welcome").hidden = Object.keys(saved.lessons).length + saved.log.length > 0;
  const waiting = saved.target ? `The ${DATA.target} is ${saved.target}. Now tap the ${DATA.keyName}.` : `Tap the ${DATA.keyName} to see its odds.`;
  const card = opening ? drawPhase(DATA.phases[races[saved.target] ?? opening.phase]) : [make("p", waiting)];
  byId("figures").replaceChildren(oddsRemark && make("p.remark", oddsRemark), ...card);
}

// A second tap lets a number go. One key total after another starts a new round.
function pick(group, value) {
  const before = saved.target;
  if (group === "keyTotal" && saved.keyTotal) saved.target = null;
  saved[group] = saved[group] === value ? null : value;
  const opening = pickedOpening();
  const fits = !opening || !saved.target || DATA.phases[opening.phase].races[saved.target];
  oddsRemark = fits ? "" : `${saved.target} cannot be the ${DATA.target} when the ${DATA.keyName} is ${opening.keyTotal}.`;
  change(fits ? {} : { target: group === "target" ? before : null });
}

function letGo() {
  oddsRemark = "";
  change(saved.target ? { target: null } : { keyTotal: null });
}

byId("welcome").addEventListener("click", () => go("learn"));
for (const key of document.querySelectorAll("#odds .keys button")) {
  key.addEventListener("click", () => pick(key.closest("fieldset").id, key.value));
}
