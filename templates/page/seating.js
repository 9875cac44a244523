// The sheets that seat the players.
const nameFault = (name) => refusalOf(() => checkName(name));

function showPlayersSheet() {
  const [list, inputs] = [make("div.names"), []];
  function addField(value = "") {
    const [label, input] = field(inputs.length ? `Player ${inputs.length + 1}` : `First ${DATA.player}`, { value, autocapitalize: "words" });
    input.addEventListener("input", () => input === inputs.at(-1) && addField());
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !input.value) return;
      event.preventDefault();
      inputs[inputs.indexOf(input) + 1].focus();
    });
    inputs.push(input);
    list.append(label);
  }
  const { seats } = tableNow();
  for (const name of seats.length ? [...seats, ""] : ["", "", "", ""]) addField(name);
  function start() {
    const names = inputs.map((input) => tidied(input.value)).filter(Boolean);
    const log = names.length ? [`players ${names.join(", ")}`] : [];
    const fault = names.map(nameFault).find(Boolean) || (log.length && faultOf(newTable(), log[0]));
    return fault || startGame(log);
  }
  const about = make("p", "Give the names in the order in which the dice will pass. With none, the page only calls the throws.");
  showSheet("A new game", about, form("form.stack", start, list, make("button.strong", "Start the game")));
}

function showJoiningSheet() {
  const [label, input] = field("Name", { autocapitalize: "words", required: true });
  const join = () => nameFault(tidied(input.value)) || tryToWrite(`${tidied(input.value)} joins`);
  showSheet("Somebody joins", make("p", "They take the last seat."), form("form.row", join, label, make("button.strong", "Join")));
}
