// A lesson is drawn by playing it again with the saved answers. It is laid down in stretches:
// each holds what there is to read, and then one thing to do.
let stretch;

function newStretch() {
  stretch = make("div");
  byId("lesson").append(stretch);
}

function drawGrid({ header, rows }) {
  const line = (tag, cells) => make("tr", ...cells.map((cell) => make(tag, cell)));
  return make("table", make("thead", line("th", header)), make("tbody", ...rows.map((row) => line("td", row))));
}

function numberForm(give) {
  const input = make("input");
  Object.assign(input, { type: "text", inputMode: "numeric", required: true, pattern: " *\\d+ *", title: "A whole number, in figures", autocomplete: "off" });
  const form = make("form.row", make("label", "Your answer ", input), make("button.strong", "Check"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    give(`${Number(input.value)}`);
  });
  return form;
}

// Each yields the controls that it waits on, and is given the answer, or null for a skip.
function* ask({ setting, dice, asks, choices, answer, reason, mistakes, hint, correction }) {
  stretch.append(make("div.question", setting && make("p", setting), drawDice(dice), make("p", make("b", asks))));
  const offer = (give) => make("div.stack", ...choices.map(({ word, label }) => button("button", label, () => give(word))));
  const said = yield { controls: choices.length ? offer : numberForm, hint };
  const label = choices.find(({ word }) => word === said)?.label ?? said;
  stretch.append(make("p", make("i", said === null ? "Skipped." : `You said: ${label}.`)));
  // The verdict opens the next stretch, so that it is what a screen reader meets first.
  newStretch();
  if (said === null) stretch.append(make("p.verdict", correction));
  else if (said === answer) stretch.append(make("p.verdict", make("b", "Right. "), reason));
  else stretch.append(make("p.verdict.wrong", make("b", "No. "), mistakes[said] && `${mistakes[said]} `, correction));
  return said === answer || said === null;
}

function* practise(name) {
  stretch.append(make("p", DATA.words.practice));
  for (let ended = false; !ended; ) {
    const phase = DATA.phases[name];
    stretch.append(make("p", phase.standing));
    const thrown = yield { controls: keypad };
    newStretch();
    if (thrown === null) return;
    const rule = phase.throws[thrown.total];
    yield* ask({ ...rule.question, choices: phase.choices, dice: thrown.faces });
    [name, ended] = [rule.to, rule.ends];
  }
}

function* take(lesson) {
  const missed = [];
  for (const { text, grid, question, practice } of lesson.parts) {
    if (text) stretch.append(make("p", text));
    if (grid) stretch.append(drawGrid(grid));
    if (question && !(yield* ask(question))) missed.push(question);
    if (practice) yield* practise(practice);
  }
  if (missed.length) stretch.append(make("p", DATA.words.onceMore));
  for (const question of missed) yield* ask({ ...question, setting: question.again });
}

function drawLesson(number) {
  const answers = saved.lessons[number] ?? [];
  const answering = (given) => change({ lessons: { ...saved.lessons, [number]: given } });
  const lesson = DATA.lessons[number - 1];
  byId("lesson").replaceChildren(button("button", "All lessons", () => go("learn")));
  newStretch();
  stretch.append(make("h2", `${number}. ${lesson.title}`));
  const course = take(lesson);
  const { value: waiting, done } = answers.reduce((_, answer) => course.next(answer), course.next());
  const back = answers.length > 0 && button("button", "Back", () => answering(answers.slice(0, -1)));
  saved.done[number] = done;
  if (done) {
    const next = DATA.lessons[number];
    const onward = () => go(next ? `learn/${number + 1}` : "follow");
    stretch.append(make("div.stack", button("button.strong", next ? `Next: ${next.title}` : "That is all. Play a game", onward)));
    stretch.append(make("div.row.aside", back, button("button", "Start this again", () => answering([]))));
  } else {
    const give = (answer) => answering([...answers, answer]);
    const hint = make("p.hint", waiting.hint);
    hint.hidden = true;
    const showHint = () => {
      hint.hidden = false;
      focusOn(hint);
      hint.scrollIntoView({ block: "nearest" });
    };
    const aside = make("div.row.aside", back, waiting.hint && button("button", "Hint", showHint), button("button", "Skip", () => give(null)));
    stretch.append(waiting.controls(give), aside, hint);
  }
  focusOn(stretch);
  if (answers.length) stretch.scrollIntoView();
}

function drawLearn(number) {
  const isOpen = Boolean(DATA.lessons[number - 1]);
  byId("contents").hidden = isOpen;
  if (isOpen) return drawLesson(number);
  byId("lesson").replaceChildren();
  const title = (lesson, place) => {
    const progress = saved.done[place + 1] ? "done" : saved.lessons[place + 1]?.length ? "begun" : "";
    const opener = button("button", `${place + 1}. ${lesson.title} `, () => go(`learn/${place + 1}`));
    opener.append(make("i", progress));
    return opener;
  };
  byId("titles").replaceChildren(...DATA.lessons.map(title));
  if (document.activeElement === document.body) focusOn(byId("contents"));
}
