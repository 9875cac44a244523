// A lesson is laid down in stretches. Each holds what there is to read, then one thing to do.
let stretch;

function newStretch() {
  stretch = make("div");
  byId("lesson").append(stretch);
}

// Shows the controls that `build` makes, until one of them gives a value.
function waitFor(build) {
  return new Promise((resolve) => {
    const controls = build((value) => {
      controls.remove();
      resolve(value);
    });
    stretch.append(controls);
    focusOn(stretch);
    stretch.scrollIntoView();
  });
}

function drawGrid({ header, rows }) {
  const line = (tag, cells) => make("tr", ...cells.map((cell) => make(tag, cell)));
  return make("table", make("thead", line("th", header)), make("tbody", ...rows.map((row) => line("td", row))));
}

function numberForm(give) {
  const input = make("input");
  Object.assign(input, { type: "text", inputMode: "numeric", required: true, pattern: " *\\d+ *", title: "A whole number" });
  const form = make("form.row", make("label", "Your answer ", input), make("button.strong", "Check"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    give(`${Number(input.value)}`);
  });
  return form;
}

async function ask({ setting, dice, asks, choices, answer, reason, slips }) {
  stretch.append(make("div.question", setting && make("p", setting), drawDice(dice), make("p", make("b", asks))));
  const offer = (give) => make("div.stack", ...choices.map(({ word, label }) => button("button", label, () => give(word))));
  const said = await waitFor(choices.length ? offer : numberForm);
  const label = (given) => choices.find(({ word }) => word === given)?.label ?? given;
  const right = said === answer;
  const why = right ? reason : [slips[said], !choices.length && `The answer is ${answer}.`, reason].filter(Boolean).join(" ");
  stretch.append(make("p", make("i", `You said: ${label(said)}.`)));
  // The verdict opens the next stretch, so that it is what a screen reader meets first.
  newStretch();
  stretch.append(make(right ? "p.verdict" : "p.verdict.wrong", make("b", right ? "Right. " : "No. "), why));
  return right;
}

async function practise(name) {
  stretch.append(make("p", DATA.words.practice));
  for (let ended = false; !ended; ) {
    const phase = DATA.phases[name];
    stretch.append(make("p", phase.standing));
    const { total, faces } = await waitFor(keypad);
    const rule = phase.throws[total];
    newStretch();
    await ask({ ...rule.question, choices: phase.choices, dice: faces });
    [name, ended] = [rule.to, rule.ends];
  }
}

async function take(lesson) {
  const next = DATA.lessons[DATA.lessons.indexOf(lesson) + 1];
  byId("contents").hidden = true;
  byId("lesson").replaceChildren(button("button", "All lessons", listLessons));
  newStretch();
  stretch.append(make("h2", lesson.title));
  const missed = [];
  for (const { text, grid, question, practice } of lesson.beats) {
    if (text) stretch.append(make("p", text));
    if (grid) stretch.append(drawGrid(grid));
    if (question && !(await ask(question))) missed.push(question);
    if (practice) await practise(practice);
  }
  if (missed.length) stretch.append(make("p", DATA.words.onceMore));
  for (const question of missed) await ask(question);
  await waitFor((give) => button("button.strong", next ? `Next: ${next.title}` : "That is all. Play a game", give));
  if (next) return take(next);
  listLessons();
  show("follow");
  focusOn(byId("call"));
}

function listLessons() {
  byId("lesson").replaceChildren();
  byId("contents").hidden = false;
  focusOn(byId("contents"));
  scrollTo(0, 0);
}

byId("contents").append(
  ...DATA.lessons.map((lesson, place) => button("button", `${place + 1}. ${lesson.title}`, () => take(lesson))),
);
