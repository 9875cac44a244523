// The Bets screen, and its search.

// Those with the very name; or else those with a name in which each word typed begins a word.
function bestMatches(typed, all, namesOf) {
  const wanted = nameKey(typed);
  const begins = (word, whole) => (/^\d+$/.test(word) ? whole.split(":").includes(word) : whole.startsWith(word));
  const hasWords = (name) => wanted.split(" ").every((word) => name.split(" ").some((whole) => begins(word, whole)));
  const having = (fits) => all.filter((each) => namesOf(each).map(nameKey).some(fits));
  const [exact, partial] = [having((name) => name === wanted), having(hasWords)];
  // One word may be the start of other names too, as "odds" and "come" are.
  return exact.length && wanted.includes(" ") ? exact : [...new Set([...exact, ...partial])];
}

function drawBets() {
  const typed = byId("search").value.trim();
  const bets = [...document.querySelectorAll(".bet")];
  const named = bestMatches(typed, bets, (bet) => JSON.parse(bet.dataset.names));
  // A word that names nothing, such as "cover", is looked for in the terms.
  const found = named.length ? named : bestMatches(typed, bets, (bet) => [bet.textContent.replace(/[^\p{L}\d'’-]+/gu, " ")]);
  for (const bet of bets) bet.hidden = !found.includes(bet);
  if (found.length === 1) found[0].open = true;
  for (const kind of document.querySelectorAll(".kind")) kind.hidden = !found.some((bet) => kind.contains(bet));
  byId("found").textContent = found.length ? "" : "Nothing here mentions that.";
}

byId("search").addEventListener("input", drawBets);
