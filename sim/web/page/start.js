// Starts the page. A browser that cannot parse this, or lacks a need, keeps the page's sentence.

const needs = ["WebAssembly", "DecompressionStream", "PointerEvent", "HTMLDialogElement"];
const sentence = document.getElementById("sentence");

if (sentence && location.protocol === "file:") {
  sentence.textContent = "Spit cannot run from a file: put this folder on a web server.";
} else if (sentence && needs.every((name) => Reflect.get(window, name))) {
  sentence.textContent = "Loading Spit…";
  import("./main.js")
    .then((main) => main.run())
    .catch((error) => {
      console.error(error);
      document.body.dataset.state = "stopped";
      sentence.textContent = `Spit cannot run. Reload to try again. (${error.message})`;
      import("./offline.js").then((offline) => offline.reloadWhenKept(), console.error);
    });
}
