function drawSide(side, other) {
  const chips = make("span.chips", ...Array.from({ length: side.chips }, () => make("i")));
  chips.setAttribute("aria-hidden", true);
  const backs = make("span", `${other ? "Against" : "With"} the ${DATA.player} `);
  return make("div.side", backs, make("b", side.words), chips, make("span", ` on the ${side.totals}`));
}

function drawPhase(phase) {
  const heading = make("h2", phase.standing);
  const wins = make("p", `The ${DATA.player} wins ${phase.win} of such rounds.`);
  const price = make("p.price", make(phase.sides.length ? "b" : "b.long", phase.odds));
  price.append(` true odds against the ${DATA.player}`);
  if (!phase.sides.length) {
    const lines = phase.outlook.map(([totals, does]) => make("li", make("b", totals), ` ${does}`));
    return [heading, make("ul.outlook", ...lines), price, wins];
  }
  const sides = make("div.sides", ...phase.sides.map(drawSide));
  wins.prepend("The winner takes all the chips. ");
  return [heading, price, sides, wins];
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
  byId("welcome").hidden = Object.keys(saved.lessons).length + saved.actions.length > 0;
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
