// Making a file, with its progress in view, and handing it to the browser.
import { byId, make, say, showWarnings } from "./dom.js";
import { house, settled, showWhatStops, watch } from "./house.js";
import { ask, cancel, newest } from "./server.js";

const [words, bar, stop, warned] = byId("progress").children;
let polling = null;
let fading = null;
let isStoppedByAField = false;

const hasRefusedField = () => Object.keys(house.refused).length > 0;

function end(said, isFault = false, warnings = []) {
  clearInterval(polling);
  clearTimeout(fading);
  polling = null;
  isStoppedByAField = false;
  say(words, said);
  say(stop, "Close");
  bar.hidden = true;
  showWarnings(warned, warnings);
  byId("progress").classList.toggle("fault", isFault);
  byId("progress").hidden = !said;
}

// A file brings its own warnings, as it may have been asked for before the preview had them.
const making = newest((result, refusal) => {
  if (!result) {
    end(refusal?.message ?? "", Boolean(refusal));
    isStoppedByAField = hasRefusedField();
    return refusal && showWhatStops();
  }
  make("a", { href: result.file, download: "" }).click();
  const isWarned = result.warnings.length > 0;
  end(isWarned ? "It is in your downloads. Read this before you use it." : "It is in your downloads.", isWarned, result.warnings);
  if (!isWarned) fading = setTimeout(() => end(""), 5000);
});

async function poll() {
  const { doing, done, of } = await ask("/runners/download").catch(() => end("") ?? {});
  if (!polling) return;
  if (of) Object.assign(bar, { max: of, value: done });
  say(words, [of && `Piece ${done + 1} of ${of}.`, doing && `${doing}…`].filter(Boolean).join(" ") || "Getting ready…");
}

export function download(task, values, file) {
  end("Getting ready…");
  bar.hidden = false;
  bar.removeAttribute("value");
  say(stop, "Stop");
  polling = setInterval(poll, 500);
  making(async () => {
    await settled();
    return ask(`/tasks/${task}`, { ...values, revision: house.revision }, file);
  });
}

watch(() => isStoppedByAField && !hasRefusedField() && end(""));
addEventListener("hashchange", () => polling || end(""));
stop.onclick = () => {
  if (polling) cancel("download");
  making(null);
};
