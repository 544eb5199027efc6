// The handheld's pictures and its typeface, as sim/web/art.py gives them.

/** @type {Record<string, [width: number, height: number, frames: string[]]>} */
let pictures = {};
/** @type {Map<string, Element>} */
const parsed = new Map();
const ruler = document.createElement("canvas").getContext("2d");
const RULER_PX = 100;

/**
 * @param {Promise<Response>} picturesFile
 * @param {Promise<Response>} fontFile
 */
export async function loadArt(picturesFile, fontFile) {
  const [json, font] = await Promise.all([picturesFile, fontFile]);
  pictures = await json.json();
  document.fonts.add(await new FontFace("Fredoka", await font.arrayBuffer()).load());
  if (ruler) ruler.font = `${RULER_PX}px Fredoka`;
}

/**
 * @param {string} name
 * @param {number} frame
 * @param {string} className
 */
export function picture(name, frame = 0, className = "") {
  const [width, height, frames] = pictures[name];
  const key = `${name} ${Number(frame)}`;
  // The inner element cuts off whatever was drawn beyond the picture's edges.
  const shapes = `<svg width="${width}" height="${height}">${frames[Number(frame)]}</svg>`;
  const original = parsed.get(key) ?? svg(width, height, shapes);
  parsed.set(key, original);
  const copy = /** @type {Element} */ (original.cloneNode(true));
  copy.setAttribute("class", className);
  return copy;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {string} shapes Markup, which must hold no text from the game.
 */
export function svg(width, height, shapes) {
  const drawing = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  drawing.setAttribute("viewBox", `0 0 ${width} ${height}`);
  drawing.setAttribute("aria-hidden", "true");
  drawing.innerHTML = shapes;
  return drawing;
}

/**
 * @param {string} words
 * @param {number} width
 * @param {number} largest
 * @returns {string} The size of type at which they fit that width on one line.
 */
export function sizeToFit(words, width, largest) {
  const ems = (ruler?.measureText(words).width ?? 0) / RULER_PX;
  return `${Math.min(largest, width / ems)}px`;
}
