const plain = (text) => text.toLowerCase().replace(/['’]/g, "").replace(/[-\s]+/g, " ").trim();

function drawBets() {
  const words = plain(byId("search").value).split(" ");
  const bets = [...document.querySelectorAll(".bet")];
  const having = (textOf) => bets.filter((bet) => words.every((word) => plain(textOf(bet)).includes(word)));
  const named = having((bet) => bet.dataset.names);
  // A word that names nothing, such as "cover", is looked for in the terms.
  const found = named.length ? named : having((bet) => bet.textContent);
  for (const bet of bets) bet.hidden = !found.includes(bet);
  if (found.length === 1) found[0].open = true;
  for (const kind of document.querySelectorAll(".kind")) kind.hidden = !found.some((bet) => kind.contains(bet));
  byId("found").textContent = found.length ? "" : "Nothing here mentions that.";
}

byId("search").addEventListener("input", drawBets);
