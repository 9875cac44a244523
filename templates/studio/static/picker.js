// A bet as a sentence of choices. The forms come from the bet language, and none is known here.
import { button, focusAt, make, placed, redraw } from "./dom.js";

const BLANK = "…";
const GROUPS = { throw: "One throw", happening: "In the game", subject: "Several things", term: "Over several throws" };
const SLOT_NAMES = { count: "How many", number: "Which number", face: "Which number", faces: "Which faces", ordinal: "Which time" };
const ruler = make("canvas").getContext("2d");

export function written(value) {
  if (typeof value === "string") return value;
  if (value.terms) return value.terms.map(written).join(` ${value.joiner} `);
  const values = value.values.map(written);
  return value.form.words.replaceAll(BLANK, () => values.shift());
}

const subjectPlace = ({ form }) => (form.rule === "term" ? form.slots.findIndex((slot) => slot.kind === "subject") : -1);
const isSame = (one, other) => one.label === other.label && one.words === other.words;

// A new form keeps whatever was chosen that fits it.
function carried(old, example) {
  const fresh = structuredClone(example);
  const left = (old?.form.slots ?? []).map((slot, place) => ({ ...slot, value: old.values[place] }));
  fresh.form.slots.forEach(({ kind, options }, place) => {
    const from = left.findIndex((each) => each.kind === kind && (!options.length || options.includes(each.value)));
    if (from >= 0) fresh.values[place] = left.splice(from, 1)[0].value;
  });
  return fresh;
}

// As wide as what it shows, and not as its longest option, so that the row reads as a sentence.
function list(at, name, options, onPick) {
  const select = placed(make("select", { onchange: () => onPick(select.value) }, ...options), at, name);
  ruler.font = '17px "Studio Sans", sans-serif';
  select.style.width = `${Math.ceil(ruler.measureText(select.selectedOptions[0]?.text ?? "").width) + 44}px`;
  return select;
}

export class Picker {
  // `sentence` gives what stands in `place`, and `onPick` is told of each change.
  constructor(place, sentence, onPick) {
    Object.assign(this, { place, sentence, onPick, choices: [], joiners: [] });
  }

  offer(forms) {
    Object.assign(this, forms).draw();
  }

  draw() {
    if (this.choices.length) redraw(this.place, ...this.sentence());
  }

  changed(focus) {
    this.draw();
    if (focus) focusAt(this.place, focus);
    this.onPick();
  }

  of(...rules) {
    return rules.flatMap((rule) => this.choices.filter(({ form }) => form.rule === rule));
  }

  first(rule) {
    return structuredClone(this.of(rule)[0]);
  }

  // One thing that happens once. With `number`, it is that total if the dice have it.
  once(subject, number) {
    const chosen = subject ?? this.first("throw");
    if (chosen.form.slots[0]?.options.includes(number)) chosen.values[0] = number;
    return { ...this.first("term"), values: [chosen] };
  }

  // The list of forms, and then the words and the slots of the one that is chosen.
  choice(choice, examples, at, name, replace, blank = "Choose…") {
    const all = !choice || examples.some(({ form }) => isSame(form, choice.form)) ? examples : [choice, ...examples];
    const [head, ...words] = choice?.form.label.split(BLANK) ?? [];
    const isGrouped = all.some(({ form }) => form.rule === "throw");
    const options = choice ? [] : [new Option(blank, "", true, true)];
    all.forEach(({ form }, place) => {
      const isChosen = Boolean(choice) && isSame(form, choice.form);
      const option = new Option(isChosen ? head.trim() : form.label, place, false, isChosen);
      if (isGrouped && options.at(-1)?.label !== GROUPS[form.rule]) options.push(make("optgroup", { label: GROUPS[form.rule] }));
      if (isGrouped) options.at(-1).append(option);
      else options.push(option);
    });
    const select = list(at, name, options, (place) => {
      if (place) replace(carried(choice, all[place]));
      this.changed();
    });
    const places = choice ? [...choice.values.keys()].filter((place) => place !== subjectPlace(choice)) : [];
    const after = places.flatMap((place, nth) => [...this.slot(choice, place, `${at}.${place}`), words[nth]?.trim() && make("span", {}, words[nth])]);
    return [select, ...after];
  }

  slot(choice, place, at) {
    const [{ kind, options }, value] = [choice.form.slots[place], choice.values[place]];
    const set = (chosen) => (choice.values[place] = chosen);
    if (kind === "pattern") return [this.terms(value, at)];
    if (kind === "subject") return this.choice(value, this.of("throw", "happening", "subject"), at, "What comes", set);
    if (kind === "count") return [this.count(value, at, SLOT_NAMES.count, set)];
    const each = [...new Set([...options, value])].map((text) => new Option(text, text, false, text === value));
    return [list(at, SLOT_NAMES[kind], each, (chosen) => set(chosen) && this.changed())];
  }

  count(value, at, name, set) {
    const input = placed(make("input", { type: "number", min: 0, value }), at, name);
    input.oninput = () => {
      if (!/^\d+$/.test(input.value)) return;
      set(input.value);
      this.onPick();
    };
    // Whatever is no count springs back, so that the sentence shows the bet that is priced.
    input.onblur = () => /^\d+$/.test(input.value) || setTimeout(() => this.draw());
    return input;
  }

  // What comes, and then how often. A term such as "every total" is whole by itself.
  term(term, at, replace) {
    const place = term ? subjectPlace(term) : -1;
    const [often, whole] = [true, false].map((has) => this.of("term").filter((each) => subjectPlace(each) >= 0 === has));
    const things = [...this.of("throw", "happening", "subject"), ...whole];
    const what = this.choice(place < 0 ? term : term.values[place], things, `${at}.what`, "What comes", (chosen) => {
      if (chosen.form.rule === "term") replace(chosen);
      else if (place < 0) replace(this.once(chosen));
      else term.values[place] = chosen;
    });
    return place < 0 ? what : [...what, ...this.choice(term, often, `${at}.often`, "How often", replace)];
  }

  terms(joined, at) {
    const { terms } = joined;
    // "A higher total" needs a throw just before it.
    const needed = terms.find(({ form }) => form.after)?.form.after;
    joined.joiner = needed ?? joined.joiner;
    if (terms[0]?.form.after) terms.unshift(this.once(structuredClone(this.of("throw").find(({ form }) => form.words === "(throw)"))));
    const rows = (terms.length ? terms : [null]).flatMap((term, nth) => {
      const allowed = this.joiners.filter(([word]) => !needed || word === needed);
      const joiners = allowed.map(([word, label]) => new Option(label, word, false, word === joined.joiner));
      const joiner = nth > 0 && list(`${at}.${nth}.joiner`, "How they go together", joiners, (word) => (joined.joiner = word) && this.changed());
      const remove = terms.length > 1 && this.remover(terms, nth, "Take this out", `${at}.0.what`);
      const parts = this.term(term, `${at}.${nth}`, (chosen) => (terms[nth] = chosen));
      return [joiner && make("div.joiner", {}, joiner), make("div.sentence", {}, ...parts, remove)];
    });
    const add = () => {
      terms.push(this.once(null, "8"));
      this.changed(`${at}.${terms.length - 1}.joiner`);
    };
    return make("div.joined", {}, ...rows, terms.length > 0 && button("button.link", "+ and, or, then…", add, "Add: and, or, then"));
  }

  remover(items, nth, name, focus) {
    return button("button.remove", "×", () => items.splice(nth, 1) && this.changed(focus), name);
  }

  // `bet` has `wins`, `end` and `clause`, as the studio gives them for a typed bet.
  phrase(bet) {
    const remove = button("button.remove", "×", () => !(bet.clause = "") && this.changed("end"), "Take this rule out");
    return [
      part("It wins on", this.terms(bet.wins, "wins")),
      this.end(bet, "That must come"),
      bet.clause && part("With this rule", make("div.sentence", {}, make("span", {}, bet.clause.replace(/^,? /, "")), remove)),
    ];
  }

  end(bet, title) {
    if (bet.end === undefined) bet.end = this.first("end");
    return part(title, make("div.sentence", {}, ...this.choice(bet.end, this.of("end"), "end", "When it ends", (end) => (bet.end = end), "on that throw")));
  }
}

export const part = (title, ...children) => make("fieldset.part", {}, make("legend", {}, title), ...children);
export const noBet = () => ({ wins: { joiner: "and", terms: [] }, clause: "" });
export const phraseOf = ({ wins, end, clause }) => (wins.terms.length ? `${written(wins)} ${end ? written(end) : ""}`.trim() + clause : "");
