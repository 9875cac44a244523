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

byId("odds").addEventListener("change", showOdds);
showOdds();

// Follow a game. Each entry of `played` is the table as one throw or choice left it.

const newGame = () => ({ phase: DATA.home, turn: 0, fresh: true, call: "A new game. Throw the dice.", faces: [] });
let played = [newGame()];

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
    const legend = DATA.mustChoose ? "Choose the Main" : "Or choose the Main, for the fee";
    offers.push(make("fieldset", make("legend", legend), make("div.keys", ...keys)));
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
  byId("log").replaceChildren(...played.slice(1).reverse().map(({ call }) => make("li", call)));
}

byId("keypad").append(keypad(throwDice));
byId("undo").addEventListener("click", () => {
  if (played.length > 1) played.pop();
  showGame();
});
byId("afresh").addEventListener("click", () => {
  played = [newGame()];
  showGame();
});
showGame();
