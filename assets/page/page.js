// Shows the frames that logjump drew, one step at a time. The words are in the HTML already.

/**
 * The data, as src/export/page/frames.rs writes it.
 * @typedef {{ink: number[], paper: number[] | null, bold: boolean, dim: boolean, columns: number}} Style
 * @typedef {[column: number, style: number, symbols: Iterable<string>]} Run
 * @typedef {{delay: number, rows: number[]}} Frame
 * @typedef {{x: number, y: number, width: number, height: number}} Crop
 * @typedef {{crop: Crop, steps: Frame[][]}} Drawings
 * @type {{table: {styles: Style[], rows: Run[][]}, sections: Drawings[]}}
 */
const { table, sections } = JSON.parse(find("#data").textContent ?? "");

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

// Painting a frame.

/** The size of a terminal cell, in the units of the picture. */
const WIDTH = 10;
const HEIGHT = 20;

// A font leaves gaps between its blocks and between its lines, so both are drawn as rectangles.

/** The top and the height of each block element. */
const BLOCKS = new Map([
  ["█", [0, HEIGHT]],
  ["▀", [0, HEIGHT / 2]],
  ["▄", [HEIGHT / 2, HEIGHT / 2]],
]);

/** The box-drawing characters, by the sides of the cell that each has an arm to. */
const LINES = {
  up: "│┃└┘┗┛╰╯├┣┫┻╋",
  down: "│┃┌┐┏┓╭╮├┣┬┳┫╋",
  left: "─━┐┘┓┛╮╯┬┳┫┻╋",
  right: "─━┌└┏┗╭╰├┣┬┳┻╋",
};
const HEAVY_LINES = "━┃┏┓┗┛┣┳┫┻╋╍╏";

/**
 * @param {string} symbol
 * @returns {number[][]} The rectangles within the cell that draw it, or none if it is no line.
 */
function armsOf(symbol) {
  const thickness = HEAVY_LINES.includes(symbol) ? 3 : 1.4;
  const [x, y] = [(WIDTH - thickness) / 2, (HEIGHT - thickness) / 2];
  if (symbol === "╍") return [[WIDTH / 5, y, (3 * WIDTH) / 5, thickness]];
  if (symbol === "╏") return [0.1, 0.6].map((top) => [x, top * HEIGHT, thickness, 0.3 * HEIGHT]);
  const arms = [];
  if (LINES.up.includes(symbol)) arms.push([x, 0, thickness, y + thickness]);
  if (LINES.down.includes(symbol)) arms.push([x, y, thickness, HEIGHT - y]);
  if (LINES.left.includes(symbol)) arms.push([0, y, x + thickness, thickness]);
  if (LINES.right.includes(symbol)) arms.push([x, y, WIDTH - x, thickness]);
  return arms;
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
function svgElement(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, `${value}`);
  return element;
}

/** Rectangles, gathered into one path for each colour. */
class Layer {
  /** @type {Map<string, string>} */
  outlines = new Map();

  /**
   * @param {number[]} colour
   * @param {number[]} rectangle Its left, top, width and height.
   * @returns {void}
   */
  fill(colour, [x, y, width, height]) {
    const key = `rgb(${colour})`;
    this.outlines.set(key, `${this.outlines.get(key) ?? ""}M${x} ${y}h${width}v${height}h${-width}z`);
  }

  /**
   * @param {"crispEdges" | "auto"} edges Crisp edges leave no seam, but can lose a thin line.
   * @returns {SVGElement[]}
   */
  paths(edges) {
    return Array.from(this.outlines, ([fill, d]) => svgElement("path", { fill, d, "shape-rendering": edges }));
  }
}

/**
 * @param {SVGElement} picture
 * @param {Frame} frame
 * @returns {void}
 */
function paint(picture, { rows }) {
  const [backgrounds, blocks, lines] = [new Layer(), new Layer(), new Layer()];
  /** @type {SVGElement[]} */
  const letters = [];
  rows.forEach((row, rowNumber) => {
    const y = rowNumber * HEIGHT;
    for (const [column, style, symbols] of table.rows[row]) {
      const { ink, paper, bold, dim, columns } = table.styles[style];
      const [left, width] = [column * WIDTH, columns * WIDTH];
      let x = left;
      for (const symbol of symbols) {
        const [block, arms] = [BLOCKS.get(symbol), armsOf(symbol)];
        if (block) {
          blocks.fill(ink, [x, y + block[0], WIDTH, block[1]]);
        } else if (arms.length > 0) {
          for (const [dx, dy, ...size] of arms) lines.fill(ink, [x + dx, y + dy, ...size]);
        } else if (symbol !== " ") {
          // Each letter is centred on its own cell, so the columns hold in any font.
          const place = { x: x + width / 2, y: y + HEIGHT * 0.78, fill: `rgb(${ink})` };
          const letter = svgElement("text", place);
          letter.classList.toggle("bold", bold);
          letter.classList.toggle("dim", dim);
          letter.textContent = symbol;
          letters.push(letter);
        }
        x += width;
      }
      if (paper) backgrounds.fill(paper, [left, y, x - left, HEIGHT]);
    }
  });
  const tiles = [...backgrounds.paths("crispEdges"), ...blocks.paths("crispEdges")];
  picture.replaceChildren(...tiles, ...lines.paths("auto"), ...letters);
}

/**
 * An empty picture that shows the part `crop` of whatever is painted in it.
 * @param {Crop} crop
 * @returns {SVGElement}
 */
function newPicture({ x, y, width, height }) {
  return svgElement("svg", {
    viewBox: [x * WIDTH, y * HEIGHT, width * WIDTH, height * HEIGHT].join(" "),
    style: `--columns: ${width}`,
    // The sentence tells a screen reader what the picture shows.
    "aria-hidden": "true",
  });
}

// Turning the steps.

/** Every step of the page in order. Those of one section share its picture. */
const steps = Array.from(document.querySelectorAll("section")).flatMap((section, nth) => {
  const picture = section.appendChild(newPicture(sections[nth].crop));
  return Array.from(section.querySelectorAll(".step"), (element, place) => {
    return { section, picture, element, place, frames: sections[nth].steps[place] };
  });
});

const slider = /** @type {HTMLInputElement} */ (find("#slider"));
const playButton = find("#play");
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

let current = 0;
let timer = 0;
let isPlaying = false;
/** What this script last put in the address. Any other change to that is the reader's. */
let ownHash = "";

/**
 * Shows a step, from its first frame if it `isAnimated` and otherwise as it ends.
 * @param {number} step
 * @param {boolean} isAnimated
 * @returns {void}
 */
function show(step, isAnimated) {
  for (const element of document.querySelectorAll(".current")) element.classList.remove("current");
  current = Math.max(0, Math.min(step, steps.length - 1));
  const { section, element, frames } = steps[current];
  section.classList.add("current");
  element.classList.add("current");
  slider.value = `${current + 1}`;
  find("#place").textContent = `${current + 1} / ${steps.length}`;
  find("#back").toggleAttribute("disabled", current === 0);
  find("#next").toggleAttribute("disabled", current === steps.length - 1);
  // A map can always be replayed, and a lesson's step only if it moves.
  find("#replay").toggleAttribute("disabled", Boolean(playButton.hidden) && frames.length === 1);
  showFrame(isAnimated ? 0 : frames.length - 1);
}

/**
 * Shows a frame of the current step, and after its delay whatever comes next.
 * @param {number} nth
 * @returns {void}
 */
function showFrame(nth) {
  const { picture, frames } = steps[current];
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (nth + 1 < frames.length) showFrame(nth + 1);
    else if (isPlaying && current + 1 < steps.length) show(current + 1, true);
    else if (isPlaying) setPlaying(false);
  }, frames[nth].delay);
  paint(picture, frames[nth]);
}

/**
 * @param {boolean} wanted
 * @returns {void}
 */
function setPlaying(wanted) {
  isPlaying = wanted;
  playButton.textContent = playButton.dataset[isPlaying ? "pause" : "play"] ?? "";
  // While it plays, sentences come too fast to be read aloud, or to be put in the address.
  find("main").setAttribute("aria-live", isPlaying ? "off" : "polite");
  if (isPlaying) return;
  ownHash = `#${current + 1}`;
  location.replace(ownHash);
}

/**
 * Goes to a step at the reader's wish. Only a step forward is animated.
 * @param {number} step
 * @returns {void}
 */
function go(step) {
  show(step, step === current + 1 && step < steps.length && !prefersStill.matches);
  setPlaying(false);
}

/** @returns {void} */
function togglePlay() {
  if (playButton.hidden) return;
  if (isPlaying) return go(current);
  setPlaying(true);
  show((current + 1) % steps.length, true);
}

/**
 * Plays a map's search or solution from its start, or the animation of a lesson's step.
 * @returns {void}
 */
function replay() {
  if (playButton.hidden) return show(current, true);
  setPlaying(true);
  show(current - steps[current].place, true);
}

/** @returns {number} The step in the address, as in `#12`, or the first if it names none. */
function addressedStep() {
  return Number(/^#(\d+)$/.exec(location.hash)?.[1] ?? 1) - 1;
}

// Keys, buttons, touch and the printer.

const next = () => go(current + 1);
const back = () => go(current - 1);

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  ArrowRight: next,
  " ": next,
  PageDown: next,
  ArrowLeft: back,
  PageUp: back,
  Home: () => go(0),
  End: () => go(steps.length - 1),
  KeyP: togglePlay,
  KeyR: replay,
};

addEventListener("keydown", (event) => {
  // A letter is told by its place on the keyboard, so that it works with Korean input on.
  const action = KEYS[event.key] ?? KEYS[event.code];
  if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  action();
});
find("#next").addEventListener("click", next);
find("#back").addEventListener("click", back);
find("#replay").addEventListener("click", replay);
playButton.addEventListener("click", togglePlay);
slider.addEventListener("input", () => go(Number(slider.value) - 1));
find("nav").addEventListener("click", () => {
  setPlaying(false);
  find("details").removeAttribute("open");
});
addEventListener("hashchange", () => location.hash !== ownHash && go(addressedStep()));

/** How many pixels a finger must go sideways to turn a step. */
const SWIPE = 50;
/** @type {Touch | undefined} */
let touchStart;
find("main").addEventListener("touchstart", (event) => {
  // Two fingers zoom, and after that one finger pans.
  const canSwipe = event.touches.length === 1 && (visualViewport?.scale ?? 1) < 1.05;
  touchStart = canSwipe ? event.touches[0] : undefined;
});
find("main").addEventListener("touchend", ({ changedTouches: [end] }) => {
  if (!touchStart) return;
  const [across, down] = [end.clientX - touchStart.clientX, end.clientY - touchStart.clientY];
  if (Math.abs(across) > Math.max(SWIPE, Math.abs(down))) (across < 0 ? next : back)();
});

// On paper, each section has the picture that its last step ends with.
addEventListener("beforeprint", () => {
  go(current);
  steps.forEach(({ picture, frames }, nth) => {
    if (steps[nth + 1]?.picture !== picture) paint(picture, frames[frames.length - 1]);
  });
});
addEventListener("afterprint", () => go(current));

slider.max = `${steps.length}`;
document.body.classList.add("live");
show(addressedStep(), !prefersStill.matches);
