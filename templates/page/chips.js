// Whole chips. An exact amount comes as a pair, and is worked in BigInt.
const MONEY = DATA.money;

function floor(top, bottom) {
  return Number((top - (((top % bottom) + bottom) % bottom)) / bottom);
}

const ceiling = (top, bottom) => 0 - floor(-top, bottom);
const halvesDown = (top, bottom) => ceiling(top + top - bottom, bottom + bottom);
const times = (chips, [top, bottom], round) => round(BigInt(chips) * BigInt(top), BigInt(bottom));
const winInChips = (stake, gain) => times(stake, gain, MONEY.rounding === "nearest" ? halvesDown : floor);
const chargeInChips = (stake, rate) => times(stake, rate, MONEY.rounding === "nearest" ? halvesDown : ceiling);

// What a player who is against the wager puts up.
const otherSide = ({ chips, price }) => winInChips(chips, price.greatestGain);

function feeOn(stake) {
  return MONEY.fee ? chargeInChips(MONEY.fee.ofStake ? stake : 1, MONEY.fee.amount) : 0;
}

const figure = (count) => count.toLocaleString("en");
const chipsWords = (count) => `${figure(count)} ${count === 1 ? "chip" : "chips"}`;
const signed = (net) => (net ? `${net < 0 ? "−" : "+"}${figure(Math.abs(net))}` : "0");

function inMoney(count) {
  const { coins, value } = MONEY;
  const paid = coins.flatMap(({ one, many, chips }) => {
    const soMany = Math.floor(count / chips);
    count -= soMany * chips;
    return soMany ? [`${figure(soMany)} ${soMany === 1 ? one : many}`] : [];
  });
  if (coins.length || !value) return paid.join(", ");
  if (count === 1) return value.one;
  return `${value.before}${(count * value.amount).toFixed(value.places).replace(".", value.point)}${value.after}`;
}

// The same payments as `ruling --log` gives. The house is null.
function settleUp(nets) {
  const payments = [];
  const left = new Map([...nets].filter(([, net]) => net));
  while (left.size) {
    const sides = [...left.keys()];
    const meeting = (payer) => sides.filter((payee) => left.get(payer) < 0 && left.get(payee) === -left.get(payer));
    const having = (net) => sides.find((who) => left.get(who) === net);
    const [even] = sides.flatMap((payer) => meeting(payer).map((payee) => [payer, payee]));
    const [payer, payee] = even ?? [having(Math.min(...left.values())), having(Math.max(...left.values()))];
    const chips = Math.min(-left.get(payer), left.get(payee));
    payments.push({ payer, payee, chips });
    left.set(payer, left.get(payer) + chips).set(payee, left.get(payee) - chips);
    for (const who of [payer, payee]) if (!left.get(who)) left.delete(who);
  }
  return payments;
}
