// The lessons keep their place in the browser, by the studio's address. That changes with each
// start, so this frame has the studio keep it too.
const PREFIX = "page: ";

const remembered = await (await fetch("/memory")).json();
for (const [key, value] of Object.entries(remembered)) {
  if (key.startsWith(PREFIX)) localStorage.setItem(key.slice(PREFIX.length), value);
}

let queue = Promise.resolve();
addEventListener("storage", ({ key, newValue }) => {
  const body = JSON.stringify({ key: PREFIX + key, value: newValue ?? "" });
  const send = () => fetch("/memory", { method: "POST", body, headers: { "Content-Type": "application/json" } });
  queue = queue.then(send).catch(() => {});
});

const frame = document.querySelector("iframe");
frame.onload = () => frame.focus();
frame.src = "/lessons/page#/learn";
