// Reading the night's log. Every tap writes a line of it, and the table is what its lines make.
const anyOf = (patterns) => Object.entries(patterns).map(([kind, pattern]) => `(?<${kind}>${pattern})`).join("|");
const OPENING = new RegExp(`^(?:${anyOf(DATA.log.openings)})(?: (?<rest>.+))?$`, "i");
const DEED = new RegExp(`^(?:(?<name>.+?) )??(?:${anyOf(DATA.log.verbs)})(?: (?<rest>.+))?$`, "i");

function tidied(line) {
  const seen = line.normalize("NFKC").replace(/^\s*#.*|\s#(\s.*)?$/, "").replaceAll("’", "'").replace(/\p{Cf}/gu, "");
  return seen.replace(/\s+/g, " ").trim().replace(/[. ]+$/, "");
}

function parsed(line) {
  const { name, rest, ...kinds } = (OPENING.exec(line) ?? DEED.exec(line))?.groups ?? { throw: true, rest: line };
  return { kind: Object.keys(kinds).find((kind) => kinds[kind]), name, rest };
}

const playerKey = (name) => name.toUpperCase().toLowerCase().replace(/\.+$/, "");
const knownAs = (table, name) => [...table.nets.keys()].find((who) => who && playerKey(who) === playerKey(name));

function seated(table, name) {
  const player = knownAs(table, name);
  return table.seats.includes(player) ? player : refuse(`“${name}” is not at the table.`);
}

function checkName(name) {
  const isPlain = /\p{L}/u.test(name) && !/[,\p{Cc}]/u.test(name) && [...name].length <= DATA.log.nameLength;
  if (!isPlain) refuse(`“${name}” cannot be a name. Give up to ${DATA.log.nameLength} characters, with a letter and no comma.`);
  if (new RegExp(DATA.log.notInAName).test(name.toLowerCase())) refuse(`“${name}” could be taken for part of a move. Give another name.`);
}

function newcomers(table, names) {
  names.forEach(checkName);
  return names.map((name) => knownAs(table, name) ?? names.find((other) => playerKey(other) === playerKey(name)));
}

function chipsIn(written) {
  const terms = written.toLowerCase().replace(/(\d),(?=\d\d\d\b)/g, MONEY.value?.point === "," ? "$&" : "$1").split(/,? and |, | (?=\d)/);
  const amounts = terms.map((term) => {
    const figures = term.replace(/^[a-z]+\b/, (word) => (/^an?$/.test(word) ? 1 : (DATA.sameWords[word] ?? word)));
    const [, before = "", count, after = ""] = /^([^\d.,+-]*)(\d+)([^\d.,]*)$/.exec(figures) ?? [];
    const unit = (before + after).trim() || (terms.length === 1 && "chip");
    const worth = count && Number.isSafeInteger(Number(count)) && Object.hasOwn(MONEY.units, unit) && MONEY.units[unit];
    const isWhole = worth && times(count, worth, floor) === times(count, worth, ceiling);
    return isWhole ? times(count, worth, floor) : refuse(`Cannot read “${written}”. Write a whole number of chips.`);
  });
  return sum(amounts);
}

// The form in which the names of bets are compared: case, articles and spelt numbers make no difference.
function nameKey(name) {
  const words = tidied(name).toLowerCase().replaceAll("'", "").replaceAll("&", " and ");
  const figures = words.replace(/[a-z]+/g, (word) => (Object.hasOwn(DATA.sameWords, word) ? DATA.sameWords[word] : word));
  const faces = figures.replace(/\b(\d) ?- ?(\d)\b/g, (_, first, second) => [first, second].sort().reverse().join(":"));
  return faces.replace(/[-_\s]+/g, " ").trim().replace(/^(the|an?) | bet$/g, "");
}

const BY_NAME = new Map([...DATA.unlistedOdds, ...DATA.bets].flatMap((bet) => bet.names.map((name) => [nameKey(name), bet])));
const betNamed = (text) => BETS.get(text) ?? BY_NAME.get(nameKey(text));
const unfollowed = (text) => refuse(`This page cannot follow a bet called “${text}”. Check its name under Bets.`);

function betAndOtherSide(table, text) {
  const [, bet, other] = /^(.+?),? against ((?:(?! against ).)+)$/i.exec(text) ?? [];
  if (!bet || betNamed(text)) return [text, null];
  return [bet, /^(the )?house$/i.test(other) ? null : seated(table, other)];
}

// The places in DATA.throws of all that a total, "hard" and a total, or some faces may have been.
function throwsIn(written) {
  const [, way, rest] = /^(?:(hard|easy) )?(.*)$/.exec(written.toLowerCase());
  const numbers = rest.split(/ ?[-+–−] ?/).map((word) => Number(DATA.sameWords[word] ?? (/^\d+$/.test(word) ? word : NaN)));
  const isHard = (faces) => faces.every((face) => face === faces[0]);
  const fits = ({ faces, total }) =>
    numbers.length > 1 ? !way && `${[...faces].sort()}` === `${numbers.sort()}` : total === numbers[0] && (!way || isHard(faces) === (way === "hard"));
  return DATA.throws.flatMap((each, place) => (fits(each) ? [place] : []));
}

function afterMove(table, line) {
  const { kind, name, rest } = parsed(line);
  const has = (...wanted) => `${[name, rest].map(Boolean)}` === `${wanted}`;
  const player = () => name && seated(table, name);
  if (kind === "throw" && throwsIn(rest).length) return afterThrow(table, throwsIn(rest));
  if (kind === "broke_off" && !rest) return afterBreakingOff(table);
  if (kind === "players" && rest) {
    if (table.seats.length) refuse("The players are seated. For one more, write “Di joins”.");
    const names = rest.split(/,|(?<= )and(?= )/i).map((each) => each.trim());
    return afterJoining(table, newcomers(table, names.some(Boolean) ? names.filter(Boolean) : [rest]));
  }
  if (kind === "joins" && has(true, false)) return afterJoining(table, newcomers(table, [name]));
  if (kind === "leaves" && has(true, false)) return afterLeaving(table, player());
  if (kind === "passes" && !rest) return afterPassing(table, player());
  if (kind === "stakes" && has(true, true)) return afterStaking(table, player(), chipsIn(rest));
  if (kind === "covers" && name) return afterCovering(table, player(), rest ? chipsIn(rest) : null);
  if (kind === "names" && rest) return afterNaming(table, player(), Number(DATA.sameWords[rest.toLowerCase()] ?? rest));
  if (kind === "rides" && !rest) return afterRiding(table, player());
  const [, chips, on] = /^(.+?) on (.+)$/i.exec(rest ?? "") ?? [];
  if (kind === "bets" && name && on) {
    const [text, against] = betAndOtherSide(table, on);
    return afterBet(table, player(), betNamed(text) ?? unfollowed(text), chipsIn(chips), against);
  }
  if (kind === "takes_down" && has(true, true)) {
    const [text, against] = betAndOtherSide(table, rest);
    const [, bet = text, point] = (!betNamed(text) && /^(.+) on (?:the )?(\d+)$/i.exec(text)) || [];
    return afterTakingDown(table, player(), betNamed(bet) ?? unfollowed(text), point ? Number(point) : null, against);
  }
  return refuse(`Cannot read “${line}”. Write one move to a line.`);
}

const isMove = (line) => Boolean(tidied(line)) && parsed(tidied(line)).kind !== "rules";

function afterLine(table, written) {
  const line = tidied(written);
  if (!isMove(line)) {
    const mark = line && parsed(line).rest?.toUpperCase();
    if (line && mark !== DATA.log.mark) refuse(`The log was kept under other rules. This page’s are ${DATA.log.mark}. To play it by these, take the line out.`);
    return table;
  }
  if (table.brokeOff) refuse("This comes after the game broke off.");
  return withExamples(afterMove({ ...table, line, news: [], call: "", newest: null, passed: false }, line));
}

// Why the deed is refused, if it is.
function refusalOf(deed) {
  try {
    deed();
    return "";
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

const faultOf = (table, line) => refusalOf(() => afterLine(table, line));

// The table before each line, and after the last. It stops short at a line that is refused.
function tablesOf(lines, known = [newTable()]) {
  const tables = [...known];
  refusalOf(() => {
    for (const line of lines.slice(tables.length - 1)) tables.push(afterLine(tables.at(-1), line));
  });
  return tables;
}
