// A sheet stands in place of the table while a move is put together.
let sheet = null;

function showSheet(title, ...parts) {
  const heading = make("h2", title);
  sheet = make("div", make("div.heading", heading, button("button", "Cancel", () => keep({}))), ...parts);
  go("follow");
  focusOn(heading);
}

function field(label, properties = {}) {
  const input = Object.assign(make("input"), { type: "text", autocomplete: "off", ...properties });
  return [make("label", label, input), input];
}

// `submit` gives the reason why it cannot be done, or does it.
function form(kind, submit, ...parts) {
  const [fault, element] = [make("p.remark"), make(kind, ...parts)];
  fault.setAttribute("role", "alert");
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    fault.textContent = submit() || "";
    fault.scrollIntoView({ block: "nearest" });
  });
  return make("div", element, fault);
}

const tryToWrite = (line) => faultOf(tableNow(), line) || write(line);
