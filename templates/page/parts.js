// Each throw, price and limit is looked up in DATA. Text only ever enters the page as text.
const DATA = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);

// make("p.price", ...) is a <p class="price"> that holds the children.
function make(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children.filter(Boolean));
  return element;
}

function button(kind, label, act) {
  const element = make(kind, ...[label].flat());
  element.type = "button";
  element.addEventListener("click", act);
  return element;
}

function named(element, label) {
  element.setAttribute("aria-label", label);
  return element;
}

const key = (value, label, press) => Object.assign(button("button", label, press), { value });

function keyGroup(legend, keys, kind = "") {
  const group = make("div", make("p.legend", legend), make(kind ? `div.keys.${kind}` : "div.keys", ...keys));
  group.setAttribute("role", "group");
  return named(group, legend);
}

function focusOn(element) {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function drawDice(faces) {
  if (!faces.length) return null;
  const drawn = make("span.thrown", ...faces.map((face) => byId(`die-${face}`).content.cloneNode(true)));
  drawn.setAttribute("role", "img");
  return named(drawn, `The dice show ${faces.join(" and ")}`);
}

// Calls `thrown` with a total and its faces, which are known only when the page throws.
function keypad(thrown) {
  const pad = byId("keys").content.firstElementChild.cloneNode(true);
  for (const key of pad.querySelectorAll("button")) {
    key.addEventListener("click", () => {
      const any = DATA.ways[Math.floor(Math.random() * DATA.ways.length)];
      thrown(key.value ? { total: Number(key.value), faces: [] } : any);
    });
  }
  return pad;
}

// All that the user has done. Each screen is drawn from this alone, so none can disagree with it.
const STORE = `oddscalc ${DATA.storageKey}`;
const saved = { screen: "odds", keyTotal: null, target: null, dim: null, log: [], earlier: [], startedAt: null, lessons: {}, done: {} };

function load() {
  try {
    Object.assign(saved, JSON.parse(localStorage.getItem(STORE)));
  } catch {
    byId("unsaved").hidden = false;
  }
  if (saved.lessonsKey !== DATA.lessonsKey) Object.assign(saved, { lessonsKey: DATA.lessonsKey, lessons: {}, done: {} });
}

function change(changes = {}) {
  Object.assign(saved, changes);
  try {
    localStorage.setItem(STORE, JSON.stringify(saved));
  } catch {
    byId("unsaved").hidden = false;
  }
  draw();
}
