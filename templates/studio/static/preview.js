// The piece as it will print, and the buttons that download it.
import { byId, chosen, make, say, showWarnings } from "./dom.js";
import { download } from "./download.js";
import { act, house, watch } from "./house.js";
import { ofTheTable, remember } from "./memory.js";
import { ask, newest, onReturn } from "./server.js";
import { blame } from "./table.js";
import { sheetWanted } from "./teach.js";

const PIXELS_IN_A_MILLIMETRE = 96 / 25.4;
const ZOOMS = [1, 1.5, 2.25, 3.5, 5];
// A frame says when it has loaded, but not when it is painted. The last picture shows through till then.
const OVERLAP = 500; // milliseconds
const stage = byId("stage");
let screen = null;
let zoom = 0;
let asked = null;
let picture = null;
let warnedFor = null;

const shape = () => (byId("round").checked && house.mayBeRound ? "round" : "");
const wanted = () => (screen === "teach" ? sheetWanted() : { piece: byId("piece").value, shape: shape() });
const ordered = () => ({ ...wanted(), printer: chosen("printer"), back_offset: byId("backs").hidden ? "" : byId("back-offset").value });

// They are the house's, so they stand by each Download, whatever becomes of the picture.
async function warn() {
  const question = JSON.stringify([house.revision, shape()]);
  if (question === warnedFor) return;
  const warnings = await ask("/tasks/paper.warnings", { shape: shape() });
  if (question !== JSON.stringify([house.revision, shape()])) return;
  warnedFor = question;
  for (const list of document.querySelectorAll(".warnings.of-the-table")) showWarnings(list, warnings);
}

function fit() {
  if (!picture) return;
  const { clientWidth, clientHeight } = stage;
  const margin = 2 * parseFloat(getComputedStyle(stage).paddingLeft);
  const { element, size } = picture;
  // A cloth fits whole. Pages fit the width, up to a size that is easy to read.
  const room = size ? Math.min(clientWidth - margin, ((clientHeight - margin) * size.width) / size.height) : Math.min(clientWidth - margin, 760);
  const width = Math.floor(room * ZOOMS[zoom]);
  element.style.width = `${width}px`;
  if (!size) return;
  element.style.height = `${Math.floor((width * size.height) / size.width)}px`;
  element.firstChild.style.transform = `scale(${width / size.width / PIXELS_IN_A_MILLIMETRE})`;
}

function setZoom(step) {
  const middle = [(stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth, (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight];
  zoom = Math.max(0, Math.min(ZOOMS.length - 1, step));
  fit();
  stage.scrollTo(middle[0] * stage.scrollWidth - stage.clientWidth / 2, middle[1] * stage.scrollHeight - stage.clientHeight / 2);
}

// It is loaded out of sight, so that the last good preview stays until this one is whole.
async function loaded({ cloth, size, pages }) {
  const frame = cloth && make("iframe", { src: cloth, title: "The cloth", tabIndex: -1, sandbox: "", scrolling: "no" });
  const parts = frame ? [frame] : pages.map((src, place) => make("img", { src, alt: `Page ${place + 1} of ${pages.length}` }));
  if (frame) Object.assign(frame.style, { width: `${size.width}mm`, height: `${size.height}mm` });
  const element = make(frame ? "div.cloth.coming" : "div.pages.coming", {}, ...parts);
  const all = Promise.all(parts.map((part) => new Promise((done) => (part.onload = part.onerror = done))));
  stage.append(element);
  await all;
  await Promise.allSettled(parts.map((part) => part.decode?.()));
  return { element, size };
}

const draw = newest((shown, refusal) => {
  say(byId("drawing"), "");
  blame(screen === "table" ? refusal : null);
  say(byId("not-drawn"), refusal?.message ?? "");
  if (byId("preview").hidden) warn().catch(() => {}); // the house may have changed meanwhile
  // The last good picture stays through a refusal, but must not pass for another piece.
  if (refusal && picture?.piece !== wanted().piece) {
    stage.replaceChildren();
    picture = null;
  }
  const roomier = byId("roomier");
  roomier.hidden = !shown?.roomier;
  if (!shown?.picture) return;
  say(roomier, `Make the cloth ${shown.roomier}, so that every bet has a place`);
  roomier.onclick = () => act("set", { key: "size", value: shown.roomier }).then(() => stage.focus());
  byId("install").hidden = !shown.install;
  say(byId("install").querySelector("code"), shown.install);
  picture = shown.picture;
  for (const old of [...stage.children].filter((each) => each !== picture.element)) {
    old.classList.replace("shown", "going");
    old.ariaHidden = true;
    if (picture.size) setTimeout(() => old.remove(), OVERLAP);
    else old.remove();
  }
  picture.element.classList.replace("coming", "shown");
  fit();
}, stage);

export function showPreview(name = screen) {
  screen = name;
  const isShown = Boolean(house) && screen !== "check" && (screen !== "teach" || house.hasLessons);
  byId("preview").hidden = !isShown;
  // A preview that is on its way asks for them itself, and a second question would stop it.
  if (house && !isShown && stage.ariaBusy !== "true") warn().catch(() => {});
  if (!isShown) return;
  const values = wanted();
  const isCloth = values.piece === "layout";
  for (const id of ["piece", "printer", "printer-about", "get-kit"]) byId(id).hidden = screen === "teach";
  byId("get-key").hidden = values.piece !== "worksheet";
  // It stays in view beside other pieces, as the kit follows it.
  byId("shape").hidden = screen === "teach" || !house.mayBeRound;
  // So does this, once it is filled in.
  const hasBacks = ["cards", "alignment"].includes(values.piece) || Boolean(byId("back-offset").value);
  byId("backs").hidden = screen === "teach" || chosen("printer") !== "home" || !hasBacks;
  say(byId("get-piece"), isCloth ? "Download the cloth" : screen === "teach" ? "Download this sheet" : "Download this piece");
  const atHome = "On white paper, to save ink. The cloth comes as sheets to tape together.";
  say(byId("printer-about"), chosen("printer") === "home" ? atHome : "At full size, with a bleed and crop marks where it is cut.");
  const question = JSON.stringify([house.revision, values]);
  if (question === asked) return;
  asked = question;
  say(byId("drawing"), "Drawing…");
  draw(async () => {
    await warn();
    if (question !== asked) return null;
    const shown = await ask("/tasks/paper.preview", values);
    return question === asked ? { ...shown, picture: { ...(await loaded(shown)), piece: values.piece } } : shown;
  });
}

for (const id of ["round", "printer", "back-offset"]) remember(byId(id), ofTheTable);
watch(() => showPreview());
onReturn(() => {
  asked = null;
  showPreview();
});
for (const id of ["piece", "round", "printer", "teaching"]) {
  byId(id).addEventListener("input", () => {
    if (id === "piece") zoom = 0;
    showPreview();
  });
}
new ResizeObserver(fit).observe(stage);
byId("zoom-in").onclick = () => setZoom(zoom + 1);
byId("zoom-out").onclick = () => setZoom(zoom - 1);
byId("zoom-fit").onclick = () => setZoom(0);
byId("get-piece").onclick = () => download("paper.piece", ordered());
byId("get-kit").onclick = () => download("paper.kit", ordered());
byId("to-alignment").onclick = () => {
  byId("piece").value = "alignment";
  byId("piece").dispatchEvent(new Event("input"));
};
for (const link of document.querySelectorAll(".to-preview")) link.onclick = () => byId("preview").focus();
