export const byId = (id) => document.getElementById(id);

// make("p.about", { id: "x" }, "words") is a <p class="about" id="x">. Text only ever enters as text.
export function make(kind, properties = {}, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  if (classes.length) element.classList.add(...classes);
  element.append(...children.filter(Boolean));
  return element;
}

export function button(kind, label, act, name) {
  const element = make(kind, { type: "button", onclick: act }, label);
  if (name) element.setAttribute("aria-label", name);
  return element;
}

export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// A long list scrolls, so the keyboard must reach it.
export function showWarnings(list, warnings) {
  list.replaceChildren(...warnings.map((each) => make("li", {}, each)));
  list.tabIndex = warnings.length ? 0 : -1;
}

export const chosen = (name) => document.querySelector(`input[name="${name}"]:checked`).value;

// Calls `act` once the typing pauses. `now` does not wait for that.
export function afterPause(milliseconds, act) {
  let timer = null;
  const now = () => {
    clearTimeout(timer);
    timer = null;
    return act();
  };
  const later = () => {
    clearTimeout(timer);
    timer = setTimeout(now, milliseconds);
  };
  return Object.assign(later, { now });
}

// Draws a part of the page anew. The control with the same `data-at` has the focus again.
export function redraw(place, ...children) {
  const at = place.contains(document.activeElement) && document.activeElement.dataset.at;
  place.replaceChildren(...children.filter(Boolean));
  if (at) focusAt(place, at);
}

export const focusAt = (place, at) => [...place.querySelectorAll("[data-at]")].find((each) => each.dataset.at === at)?.focus({ preventScroll: true });

export function placed(control, at, name) {
  control.dataset.at = at;
  if (name) control.setAttribute("aria-label", name);
  return control;
}

export function type(input, text) {
  input.value = text;
  input.dispatchEvent(new Event("input"));
  input.focus();
}

// The cause, and a button for each reading that the words may have.
export function showRefusal(place, input, refusal) {
  input.setAttribute("aria-invalid", Boolean(refusal));
  if (!refusal) return place.replaceChildren();
  const readings = refusal.readings.map((reading, place) => button("button", refusal.labels[place], () => type(input, reading)));
  // Indented lines point at a place, which takes a terminal's even letters.
  const [cause, ...more] = refusal.message.split("\n");
  const rest = more.filter((line) => !line.startsWith(" ")).join(" ");
  const buttons = readings.length > 0 ? make("div.row", {}, ...readings) : "";
  place.replaceChildren(make("p", {}, cause), rest && make("p", {}, rest), buttons);
}
