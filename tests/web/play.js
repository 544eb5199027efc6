// Runs the built site's handheld in virtual time, shows where it ends, and returns what came out.

// biome-ignore lint/correctness/noUnusedVariables: the test calls it.
async function play({ settings, nvm, contacts, end_us }) {
  const load = (name) => import(new URL(`${name}.js`, location.href));
  const modules = await Promise.all(["art", "handheld", "drive", "screen"].map(load));
  const { loadArt, Handheld, unpack, Screen } = Object.assign({}, ...modules);
  await loadArt(fetch("pictures.json"), fetch("fredoka-one.woff"));

  const result = { lines: [], notes: [], nvm, was_reset: false };
  const handheld = new Handheld(settings, nvm);
  await handheld.powerOn(fetch("spit-drive.bin").then(unpack), {
    print: (line) => result.lines.push(line),
    tone: (hz) => hz && result.notes.push(hz),
    save: (contents) => Object.assign(result, { nvm: contents }),
    damaged: () => {},
    reset: () => Object.assign(result, { was_reset: true }),
  });

  const screen = new Screen(handheld.scene, () => {});
  const looksUs = Array.from({ length: 50 }, (_, look) => Math.round((end_us * (look + 1)) / 50));
  for (const lookUs of looksUs) {
    for (const [button, times] of Object.entries(contacts)) {
      while (times[0] <= lookUs) handheld.toggle(button, times.shift());
    }
    handheld.runUntil(lookUs);
    screen.update();
  }
  document.body.dataset.state = "running";
  return result;
}
