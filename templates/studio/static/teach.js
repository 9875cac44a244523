// Teach: a whole lesson, or one sheet. The preview draws the sheet.
import { byId, chosen } from "./dom.js";
import { download } from "./download.js";
import { house, watch } from "./house.js";
import { remember } from "./memory.js";

const subject = byId("subject");
const lesson = () => ({ level: chosen("level"), seed: byId("seed").value });

export function sheetWanted() {
  const piece = chosen("sheet");
  const isWorksheet = piece === "worksheet";
  byId("worksheet").hidden = !isWorksheet;
  return { piece, ...lesson(), ...(isWorksheet && subject.value && { level: "", topic: subject.value }) };
}

watch(() => {
  byId("teaching").hidden = !house.hasLessons;
  byId("no-lessons").hidden = house.hasLessons;
});
for (const id of ["level", "seed"]) remember(byId(id));
byId("get-lesson").onclick = () => download("paper.lesson", lesson());
byId("get-key").onclick = () => download("paper.piece", { ...sheetWanted(), piece: "key" });
byId("get-page").onclick = () => download("paper.piece", { piece: "page" });
