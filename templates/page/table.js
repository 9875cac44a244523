function drawSide(side, other) {
  const chips = make("span.chips", ...Array.from({ length: side.chips }, () => make("i")));
  chips.setAttribute("aria-hidden", true);
  const backs = make("span", `${other ? "Against" : "With"} the ${PLAYER} `);
  return make("div.side", backs, make("b", side.words), chips, make("span", ` on the ${side.total}`));
}

function drawPhase(phase) {
  const heading = make("h2", phase.standing);
  const wins = make("p", `The ${PLAYER} wins ${phase.win} of such rounds.`);
  const price = make("p.price", make(phase.sides.length ? "b" : "b.long", phase.odds));
  price.append(` true odds against the ${PLAYER}`);
  if (!phase.sides.length) {
    const lines = phase.outlook.map(([totals, does]) => make("li", make("b", totals), ` ${does}`));
    return [heading, make("ul.outlook", ...lines), price, wins];
  }
  const sides = make("div.sides", ...phase.sides.map(drawSide));
  wins.prepend("The winner takes all the chips. ");
  return [heading, price, sides, wins];
}

// Odds

function showOdds() {
  const picked = (name) => document.querySelector(`input[name="${name}"]:checked`)?.value;
  const [first, ...others] = DATA.openings;
  const opening = others.length ? DATA.openings.find(({ main }) => `${main}` === picked("main")) : first;
  const races = opening ? DATA.phases[opening.phase].races : {};
  for (const input of document.querySelectorAll('input[name="target"]')) {
    input.disabled = Boolean(opening) && !races[input.value];
    input.checked &&= !input.disabled;
  }
  const phase = DATA.phases[races[picked("target")] ?? opening?.phase];
  byId("figures").replaceChildren(...(phase ? drawPhase(phase) : [make("p", "Tap the Main to see its odds.")]));
}

// A Main starts a new round. A second tap lets a Chance or point go, as a radio button cannot.
let held;
byId("odds").addEventListener("click", ({ target: input }) => {
  if (input.type !== "radio") return;
  if (held && (input === held || input.name === "main")) held.checked = false;
  held = document.querySelector('input[name="target"]:checked');
  showOdds();
});
showOdds();

// Follow a game. Each entry of `played` is the table as one throw or choice left it.

const NEW_GAME = { phase: DATA.home, turn: 0, fresh: true, call: "A new game.", faces: [] };
const played = [NEW_GAME];

function play(next) {
  played.push({ turn: played.at(-1).turn, faces: [], ...next });
  showGame();
}

function throwDice({ total, faces }) {
  const now = played.at(-1);
  const rule = DATA.phases[now.phase].throws[total];
  const [turn, passes] = DATA.turn[now.turn].after[rule.event];
  const call = passes ? `${rule.call} The dice pass.` : rule.call;
  play({ phase: rule.to, turn, fresh: rule.ends, ride: !passes && rule.ride, call, faces });
}

function setMain(phase, call) {
  play({ phase, call });
  focusOn(byId("call"));
}

function betweenRounds(now) {
  const offers = [];
  if (now.ride) {
    const { name } = DATA.phases[now.ride];
    offers.push(button("button", `Let it ride: keep ${name}`, () => setMain(now.ride, `A ride keeps ${name}.`)));
  }
  if (now.fresh && DATA.mayChoose) {
    const keys = DATA.openings.map(({ main, phase }) =>
      button("button", `${main}`, () => setMain(phase, `The caster chooses Main ${main}.`)),
    );
    // Folded where it is optional: beside the keypad, its keys would be taken for totals.
    const [box, title] = DATA.mustChoose ? ["fieldset", "legend"] : ["details", "summary"];
    const words = DATA.mustChoose ? "Choose the Main" : "Or choose the Main, for the fee";
    offers.push(make(box, make(title, words), make("div.keys", ...keys)));
  }
  return offers;
}

function showGame() {
  const now = played.at(-1);
  const choosing = Boolean(now.fresh && DATA.mustChoose);
  byId("call").replaceChildren(drawDice(now.faces) ?? "", make("p", now.call));
  byId("keypad").hidden = byId("position").hidden = choosing;
  byId("between").replaceChildren(...betweenRounds(now));
  byId("position").replaceChildren(...drawPhase(DATA.phases[now.phase]), make("p", DATA.turn[now.turn].words));
  const calls = played.map(({ call }) => call);
  const thisGame = calls.slice(calls.lastIndexOf(NEW_GAME.call) + 1);
  byId("log").replaceChildren(...thisGame.reverse().map((call) => make("li", call)));
}

byId("keypad").append(keypad(throwDice));
byId("undo").addEventListener("click", () => {
  if (played.length > 1) played.pop();
  showGame();
});
// A new game is one more entry, so that a slip of the thumb can be taken back.
byId("afresh").addEventListener("click", () => play(NEW_GAME));
showGame();
