// The script of an exported page. It knows no rule of any puzzle: `src/export/page` records every
// frame as HTML, with what each tap leads to, and this only chooses which frame to show.

/**
 * The frames of one step. `Clip` in `src/export/page/mod.rs` describes the fields.
 * @typedef {object} Clip
 * @property {"read" | "watch" | "map" | "predict" | "game"} mode
 * @property {number | null} picture
 * @property {number[]} frames
 * @property {number} at
 * @property {boolean} runs
 * @property {number} delay
 */

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement} The first element that matches, which must exist.
 */
function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @type {{ table: { lines: string[], frames: number[][] }, clips: Clip[] }} */
const { table, clips } = JSON.parse(find("#data").textContent ?? "");
const sections = Array.from(document.querySelectorAll("section"));
const slider = /** @type {HTMLInputElement} */ (find("#slider"));
const speed = /** @type {HTMLSelectElement} */ (find("#speed"));
const playButton = find("#play");
const contents = find("details");
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

/** The index of the step on show, and of its frame on show. */
let current = 0;
let position = clips[0].at;
let isPlaying = false;
let timer = 0;

// Frames.

/** The milliseconds that a move takes, unless it is played faster. */
const MOTION = 400;

/**
 * Puts a frame in a step's section. Its moves are animated if they are given some `time`.
 * @param {number} step
 * @param {number | null} frame
 * @param {number} [time]
 * @returns {void}
 */
function paint(step, frame, time = 0) {
  if (frame === null) return;
  const element = find(".frame", sections[step]);
  // A negative number stands for so many lines after the one before it.
  const lines = table.frames[frame].flatMap((n, nth, all) => {
    return n < 0 ? table.lines.slice(all[nth - 1] + 1, all[nth - 1] + 1 - n) : table.lines[n];
  });
  element.style.setProperty("--time", `${time}ms`);
  element.classList.toggle("animated", time > 0);
  element.innerHTML = lines.join("\n");
  showMarks(step);
}

/** @returns {number} The time for a move that the reader did not ask to see played. */
function motionTime() {
  return prefersStill.matches ? 0 : MOTION;
}

/** @returns {number} The milliseconds from one frame to the next, at the reader's speed. */
function delay() {
  return clips[current].delay / Number(speed.value);
}

/**
 * Shows a frame of the current step's search or solution.
 * @param {number} wanted
 * @param {number} time
 * @returns {void}
 */
function seek(wanted, time) {
  const { frames, picture, at } = clips[current];
  position = Math.max(0, Math.min(wanted, frames.length - 1));
  // At the slide's own moment, its picture has what the text points at.
  const isOwnMoment = frames.length === 0 || (position === at && !isPlaying);
  paint(current, isOwnMoment ? picture : frames[position], time);
  find("#earlier").toggleAttribute("disabled", position === 0);
  find("#later").toggleAttribute("disabled", position >= frames.length - 1);
}

// Playing.

/**
 * @param {boolean} wanted
 * @returns {void}
 */
function setPlaying(wanted) {
  clearTimeout(timer);
  isPlaying = wanted;
  playButton.textContent = playButton.dataset[isPlaying ? "pause" : "play"] ?? "";
  // While it plays, sentences come too fast to be read aloud, or to be put in the address.
  find("main").setAttribute("aria-live", isPlaying ? "off" : "polite");
  if (!isPlaying) writeAddress();
}

/**
 * Plays from one frame to another. On a map's page, the frames are the steps themselves.
 * @param {number} from
 * @param {number} to
 * @param {() => number} [wait] The milliseconds for each frame.
 * @returns {void}
 */
function play(from, to, wait = delay) {
  setPlaying(true);
  const time = Math.min(MOTION, 0.9 * wait());
  if (from >= to) setPlaying(false);
  else timer = setTimeout(() => play(from + 1, to, wait), wait());
  if (clips[current].mode === "map") show(from, time);
  else seek(from, time);
}

/** @returns {void} */
function togglePlay() {
  const { mode, frames } = clips[current];
  if (isPlaying) setPlaying(false);
  else if (mode === "map") play((current + 1) % clips.length, clips.length - 1);
  else if (mode === "watch") play((position + 1) % frames.length, frames.length - 1);
}

/**
 * Plays the search or the solution from its start, or starts the game again.
 * @returns {void}
 */
function replay() {
  const { mode, frames } = clips[current];
  if (mode === "map") play(firstOfSlide(), clips.length - 1);
  else if (mode === "watch") play(0, frames.length - 1);
  else if (mode === "game") showGame([0], 0);
}

/**
 * Pauses, and goes one frame on or back.
 * @param {number} by
 * @returns {void}
 */
function stepPicture(by) {
  if (clips[current].mode === "map") go(current + by);
  if (clips[current].mode !== "watch") return;
  setPlaying(false);
  seek(position + by, by > 0 ? motionTime() : 0);
}

// Moving the piece.

/** The positions that the reader's game has gone through, as indexes into the step's frames. */
let route = [0];

/**
 * @param {number[]} positions
 * @param {number} time
 * @returns {void}
 */
function showGame(positions, time) {
  const section = sections[current];
  const buttons = () => Array.from(section.querySelectorAll("button"));
  const focused = buttons().findIndex((button) => button === document.activeElement);
  route = positions;
  const made = route.length - 1;
  paint(current, clips[current].frames[route[made]], time);
  buttons()[focused]?.focus();
  find("#made").textContent = `${made}`;
  find("#undo").toggleAttribute("disabled", made === 0);
  const ending = section.querySelector("[data-shortest]");
  ending?.classList.toggle("best", ending.getAttribute("data-shortest") === `${made}`);
}

/** @returns {void} */
function undo() {
  if (clips[current].mode === "game" && route.length > 1) showGame(route.slice(0, -1), 0);
}

// Marking a prediction.

/** @type {Set<string>[]} The states that the reader has marked on each step. */
const marks = clips.map(() => new Set());

/**
 * Shows the marks on a question, or on its answer, what came of them.
 * @param {number} step
 * @returns {void}
 */
function showMarks(step) {
  const section = sections[step];
  for (const box of section.querySelectorAll("[role=checkbox]")) {
    box.setAttribute("aria-checked", `${marks[step].has(box.getAttribute("data-state") ?? "")}`);
  }
  const verdicts = section.querySelector(".verdicts");
  if (!verdicts) return;
  const marked = marks[step - 1];
  verdicts.toggleAttribute("hidden", marked.size === 0);
  if (marked.size === 0) return;
  /** @type {Record<string, number>} */
  const counts = { hit: 0, miss: 0, false: 0, none: 0 };
  for (const item of verdicts.querySelectorAll("li")) {
    // The error that a state allows tells whether it is in the layer.
    const { state = "", error } = item.dataset;
    const [ifMarked, ifNot] = error === "miss" ? ["hit", "miss"] : ["false", "none"];
    const result = marked.has(state) ? ifMarked : ifNot;
    counts[result] += 1;
    item.hidden = result !== error;
    for (const cell of section.querySelectorAll(`.target[data-state="${state}"]`)) {
      cell.setAttribute("data-result", result);
    }
  }
  for (const count of verdicts.querySelectorAll("b")) {
    count.textContent = `${counts[count.dataset.count ?? ""]}`;
  }
}

/**
 * Does what the tapped element says: makes a move, refuses one, or marks a state.
 * @param {Element} element
 * @returns {void}
 */
function tap(element) {
  const [to, refusal, state] = ["to", "refusal", "state"].map((name) => {
    return element.getAttribute(`data-${name}`);
  });
  if (to !== null) showGame([...route, Number(to)], motionTime());
  if (refusal !== null) find(".caption", sections[current]).textContent = refusal;
  if (state !== null && clips[current].mode === "predict") {
    if (!marks[current].delete(state)) marks[current].add(state);
    showMarks(current);
  }
}

// Turning the steps.

/** @returns {number} The first step of the current slide, search or solution. */
function firstOfSlide() {
  let step = current;
  while (!sections[step].classList.contains("first")) step -= 1;
  return step;
}

/**
 * Shows a step with its own picture.
 * @param {number} step
 * @param {number} time
 * @returns {void}
 */
function show(step, time) {
  sections[current].classList.remove("current");
  find(".frame", sections[current]).replaceChildren();
  current = Math.max(0, Math.min(step, clips.length - 1));
  sections[current].classList.add("current");
  document.body.dataset.mode = clips[current].mode;
  slider.value = `${current + 1}`;
  find("#place").textContent = `${current + 1} / ${clips.length}`;
  find("#back").toggleAttribute("disabled", current === 0);
  find("#next").toggleAttribute("disabled", current === clips.length - 1);
  const slide = `#${firstOfSlide() + 1}`;
  for (const link of document.querySelectorAll("nav a:not(.lesson)")) {
    link.setAttribute("aria-current", `${link.getAttribute("href") === slide}`);
  }
  if (clips[current].mode === "game") showGame([0], 0);
  else seek(clips[current].at, time);
}

/** A step that goes on with the search of the one before plays up to so many frames between. */
const MOST_BETWEEN = 12;

/**
 * Goes to a step at the reader's wish. Only a step forward is animated.
 * @param {number} step
 * @param {boolean} [isForward]
 * @returns {void}
 */
function go(step, isForward = step === current + 1 && step < clips.length) {
  const [before, from] = [clips[current], position];
  const isAnimated = isForward && !prefersStill.matches;
  setPlaying(false);
  show(step, isAnimated ? MOTION : 0);
  find("main").scrollTop = 0;
  const { mode, frames, at, runs } = clips[current];
  const goesOn =
    mode === "watch" && before === clips[current - 1] && before.frames[from] === frames[from];
  if (runs && isAnimated) play(at, frames.length - 1);
  else if (runs) seek(frames.length - 1, 0);
  else if (isAnimated && goesOn && from + 1 < at && at - from <= MOST_BETWEEN) {
    play(from + 1, at, () => 0.4 * delay());
  }
}

/** Browsers allow only so many changes of address, so it is written once the reader rests. */
const ADDRESS_DELAY = 250;
let addressTimer = 0;

/** @returns {void} */
function writeAddress() {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${current + 1}`), ADDRESS_DELAY);
}

/** @returns {number} The step in the address, as in `#12`, or the first if it names none. */
function addressedStep() {
  return Number(/^#(\d+)$/.exec(location.hash)?.[1] ?? 1) - 1;
}

// Keys, buttons, touch and the printer.

const next = () => go(current + 1);
const back = () => go(current - 1);
const earlier = () => stepPicture(-1);
const later = () => stepPicture(1);

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  ArrowRight: next,
  " ": next,
  PageDown: next,
  ArrowLeft: back,
  PageUp: back,
  Home: () => go(0),
  End: () => go(clips.length - 1),
  Comma: earlier,
  Period: later,
  KeyP: togglePlay,
  KeyR: replay,
  KeyU: undo,
};

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined} What the key does, unless it is the browser's to handle.
 */
function actionOf({ key, code, shiftKey, target }) {
  const focused = target instanceof Element ? target : document.body;
  if (key === " " && shiftKey) return back;
  if ([" ", "Enter"].includes(key) && focused.matches(".target")) return () => tap(focused);
  if (key === " " && focused.matches("button:enabled, summary")) return undefined;
  if (focused.matches("select") && (key === " " || key.startsWith("Arrow"))) return undefined;
  const buttons = Array.from(sections[current].querySelectorAll("button"));
  const move = buttons.find((button) => button.dataset.key === key);
  // A letter is told by its place on the keyboard, so that it works with Korean input on.
  return move && focused !== slider ? () => tap(move) : (KEYS[key] ?? KEYS[code]);
}

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && contents.hasAttribute("open")) {
    contents.removeAttribute("open");
    find("summary").focus();
  }
  const action = actionOf(event);
  if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  action();
});

const BUTTONS = { next, back, earlier, later, replay, undo, play: togglePlay, restart: replay };
for (const [id, action] of Object.entries(BUTTONS)) find(`#${id}`).addEventListener("click", action);
slider.addEventListener("input", () => go(Number(slider.value) - 1, false));
addEventListener("hashchange", () => go(addressedStep(), true));

find("main").addEventListener("click", ({ target }) => {
  const element = target instanceof Element && target.closest(".target, .moves button");
  if (element) tap(element);
});
contents.addEventListener("toggle", () => {
  document.querySelector("nav [aria-current=true]")?.scrollIntoView({ block: "nearest" });
});
addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || target.closest("summary")) return;
  contents.removeAttribute("open");
  // The address may lag behind the step, so a link cannot rely on changing it.
  const link = target.closest("nav a")?.getAttribute("href");
  if (link === location.hash) go(addressedStep(), true);
});

/** How many pixels a finger must go sideways to turn a step. */
const SWIPE = 50;
/** @type {{ x: number, y: number } | undefined} */
let touchStart;
find("main").addEventListener("touchstart", ({ touches, target }) => {
  // Two fingers zoom, and after that one finger pans. So it does on code that is wider than the page.
  const scroller = target instanceof Element ? target.closest(".scrolls") : null;
  const pans = scroller !== null && scroller.scrollWidth > scroller.clientWidth;
  const canSwipe = touches.length === 1 && (visualViewport?.scale ?? 1) < 1.05 && !pans;
  // The position is copied, since Safari reuses the object for the touch's end.
  touchStart = canSwipe ? { x: touches[0].clientX, y: touches[0].clientY } : undefined;
});
find("main").addEventListener("touchend", ({ changedTouches: [end] }) => {
  if (!touchStart) return;
  const [across, down] = [end.clientX - touchStart.x, end.clientY - touchStart.y];
  if (Math.abs(across) > Math.max(SWIPE, Math.abs(down))) (across < 0 ? next : back)();
});

// On paper each step has its own picture, or if it runs, the one that it ends with.
addEventListener("beforeprint", () => {
  setPlaying(false);
  clips.forEach(({ picture, frames, runs }, step) => {
    paint(step, runs ? frames[frames.length - 1] : picture);
  });
});
addEventListener("afterprint", () => go(current));

slider.max = `${clips.length}`;
document.body.classList.add("live");
go(addressedStep(), true);
