// Every rule and figure is looked up in DATA. Text only ever enters the page as text.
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
  const element = make(kind, label);
  element.type = "button";
  element.addEventListener("click", act);
  return element;
}

function focusOn(element) {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function drawDice(faces) {
  if (!faces.length) return null;
  const drawn = make("span.thrown", ...faces.map((face) => byId(`die-${face}`).content.cloneNode(true)));
  drawn.setAttribute("role", "img");
  drawn.setAttribute("aria-label", `The dice show ${faces.join(" and ")}`);
  return drawn;
}

// Calls `thrown` with a total and its faces, which are known only when the page throws.
function keypad(thrown) {
  const pad = byId("keys").content.firstElementChild.cloneNode(true);
  for (const key of pad.querySelectorAll("button")) {
    key.addEventListener("click", () => {
      const any = DATA.throws[Math.floor(Math.random() * DATA.throws.length)];
      thrown(key.value ? { total: key.value, faces: [] } : any);
    });
  }
  return pad;
}

function show(name) {
  for (const tab of document.querySelectorAll("nav button")) {
    tab.setAttribute("aria-current", tab.dataset.shows === name);
    byId(tab.dataset.shows).hidden = tab.dataset.shows !== name;
  }
}

for (const tab of document.querySelectorAll("nav button")) {
  tab.addEventListener("click", () => show(tab.dataset.shows));
}
for (const part of document.querySelectorAll(".live")) part.hidden = false;
document.querySelector("details")?.removeAttribute("open");
show("odds");
