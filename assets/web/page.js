// Passes input to the player, and shows what comes out. It knows nothing of mazes: the two
// directions are src/web/browser/exports.h and host.h.

/**
 * Texts are addresses in the player's memory.
 * @typedef {object} Player
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} allocate
 * @property {(contents: number, seed: number) => number} load
 * @property {(...measures: number[]) => void} resize
 * @property {(address: number) => void} follow
 * @property {() => number} address
 * @property {() => number} frame
 * @property {(name: number, withControl: boolean) => number} key
 * @property {(gesture: number, x: number, y: number) => void} point
 * @property {(step: number) => void} seek
 * @property {(text: number) => void} reply
 * @property {(name: number, bytes: number, size: number) => number} open
 * @property {(text: number) => void} notify
 * @property {(argument: number) => void} press
 * @property {(argument: number) => void} perform
 * @property {(argument: number) => void} choose
 * @property {(argument: number) => void} focus
 * @property {(unused: number) => void} removeAnswers
 * @typedef {"press" | "perform" | "choose" | "focus" | "removeAnswers"} ButtonCall
 */

/** @type {Player} */
let player;

const ESCAPE = "Escape";
const Gesture = { down: 0, drag: 1, up: 2, in: 3, out: 4, grip: 5, pull: 6 };

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${id}`);
  return element;
}

const stage = find("stage", HTMLElement);
const popup = find("popup", HTMLDialogElement);
const intake = find("intake", HTMLDialogElement);
const intakeText = find("intake-text", HTMLTextAreaElement);
const intakeFile = find("intake-file", HTMLInputElement);

// Memory

const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** @param {number} address @param {number} [size] */
const bytesAt = (address, size) => new Uint8Array(player.memory.buffer, address, size);

/** @param {number} address */
function textAt(address) {
  const bytes = bytesAt(address);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** @param {string | Uint8Array} data */
function give(data) {
  const bytes = typeof data === "string" ? encoder.encode(data) : data;
  const address = player.allocate(bytes.length + 1);
  if (!address) throw new Error("out of memory");
  bytesAt(address).set(bytes);
  bytesAt(address)[bytes.length] = 0;
  return address;
}

// Elements. Those that stay from frame to frame are kept, and so keep the focus.

/** @type {{element: HTMLElement, next: ChildNode | null, attributes: Map<string, string>}[]} */
const opened = [];
/** @type {WeakMap<Element, Map<string, string>>} */
const described = new WeakMap();
/** @type {HTMLElement | undefined} */
let wantsFocus;

/** @param {HTMLElement} element */
const enter = (element) =>
  opened.push({ element, next: element.firstChild, attributes: new Map() });

function innermost() {
  const level = opened.at(-1);
  if (!level) throw new Error("no element is open");
  return level;
}

/**
 * The next child that fits, with any before it removed, or else a new one.
 * @param {(node: ChildNode) => boolean} fits
 * @param {() => ChildNode} make
 */
function nextChild(fits, make) {
  const level = innermost();
  let node = level.next;
  while (node && !fits(node)) node = node.nextSibling;
  if (!node) return level.element.insertBefore(make(), level.next);
  removeUpTo(node);
  level.next = node.nextSibling;
  return node;
}

/** @param {ChildNode | null} end */
function removeUpTo(end) {
  for (const level = innermost(); level.next && level.next !== end;) {
    const node = level.next;
    level.next = node.nextSibling;
    node.remove();
  }
}

/** @type {Record<string, (...values: number[]) => unknown>} */
const elements = {
  enter: (id) => enter(find(textAt(id), HTMLElement)),
  open(tagAddress, classesAddress) {
    const [tag, className] = [textAt(tagAddress), textAt(classesAddress)];
    const child = nextChild(
      (node) => node instanceof Element && node.localName === tag && node.className === className,
      () => Object.assign(document.createElement(tag), { className }),
    );
    enter(/** @type {HTMLElement} */ (child));
  },
  set(nameAddress, valueAddress) {
    const [name, value] = [textAt(nameAddress), textAt(valueAddress)];
    const { element, attributes } = innermost();
    attributes.set(name, value);
    if (described.get(element)?.get(name) === value) return;
    element.setAttribute(name, value);
    if (name === "value" && element instanceof HTMLInputElement) element.value = value;
    if (name === "autofocus") wantsFocus = element;
  },
  text(address) {
    const text = textAt(address);
    const node = nextChild(
      (node) => node instanceof Text && node === innermost().next,
      () => new Text(),
    );
    if (node.nodeValue !== text) node.nodeValue = text;
  },
  close() {
    const { element, attributes } = innermost();
    for (const name of described.get(element)?.keys() ?? [])
      if (!attributes.has(name)) element.removeAttribute(name);
    described.set(element, attributes);
    removeUpTo(null);
    opened.pop();
  },
};

// Shapes

/** @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
function contextOf(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw");
  return context;
}

const scratch = document.createElement("canvas");
let pen = contextOf(scratch, 1, 1);
let font = "";

/** @param {number} rgb @param {number} opacity */
const colour = (rgb, opacity = 1) =>
  `rgba(${rgb >> 16},${(rgb >> 8) & 255},${rgb & 255},${opacity})`;

/** @type {Record<string, (...values: number[]) => unknown>} */
const shapes = {
  canvas(width, height) {
    pen = contextOf(/** @type {HTMLCanvasElement} */ (innermost().element), width, height);
    Object.assign(pen, { lineJoin: "round", lineCap: "square", imageSmoothingEnabled: false });
    font = "";
  },
  rectangle: (x, y, width, height) => pen.rect(x, y, width, height),
  circle: (x, y, radius) => pen.arc(x, y, Math.max(radius, 0), 0, 2 * Math.PI),
  moveTo: (x, y) => pen.moveTo(x, y),
  lineTo: (x, y) => pen.lineTo(x, y),
  closePath: () => pen.closePath(),
  fill(rgb, opacity) {
    pen.fillStyle = colour(rgb, opacity);
    pen.fill();
    pen.beginPath();
  },
  stroke(rgb, lineWidth) {
    Object.assign(pen, { strokeStyle: colour(rgb), lineWidth }).stroke();
    pen.beginPath();
  },
  bitmap(address, columns, rows, x, y, width, height) {
    const pixels = new ImageData(columns, rows);
    pixels.data.set(bytesAt(address, pixels.data.length));
    contextOf(scratch, columns, rows).putImageData(pixels, 0, 0);
    pen.drawImage(scratch, x, y, width, height);
  },
  font(size, isBold) {
    const wanted = `${isBold ? 700 : 400} ${size}px system-ui, sans-serif`;
    if (font !== wanted) pen.font = font = wanted;
  },
  measure: (text) => pen.measureText(textAt(text)).width,
  write: (text, rgb, x, y) =>
    Object.assign(pen, { fillStyle: colour(rgb) }).fillText(textAt(text), x, y),
};

// Files

/** @type {ImageData | undefined} */
let image;

/** @type {Record<string, (...values: number[]) => unknown>} */
const files = {
  imageWidth: () => image?.width ?? 0,
  imageHeight: () => image?.height ?? 0,
  imageRow(y, address) {
    const size = 4 * (image?.width ?? 0);
    bytesAt(address).set(image?.data.subarray(y * size, (y + 1) * size) ?? []);
  },
  download(name, address, size) {
    const href = URL.createObjectURL(new Blob([bytesAt(address, size).slice()]));
    Object.assign(document.createElement("a"), { href, download: textAt(name) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};

/** @param {Blob} file */
async function decodeImage(file) {
  const bitmap = await createImageBitmap(file);
  const context = contextOf(document.createElement("canvas"), bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}

/** What cannot be opened is left in the form, to be put right. @param {File | string} source */
async function open(source) {
  const isText = typeof source === "string";
  const bytes = isText ? encoder.encode(source) : new Uint8Array(await source.arrayBuffer());
  image = isText ? undefined : await decodeImage(source).catch(() => undefined);
  const error = player.open(give(isText ? "" : source.name), give(bytes), bytes.length);
  image = undefined;
  find("intake-error", HTMLElement).textContent = error ? textAt(error) : "";
  intakeFile.value = "";
  if (isText) intakeText.value = source;
  show(intake, error !== 0);
  wake();
}

// Frames, and the address

let isFrameDue = false;
let frameTimer = 0;
let isAddressDue = false;
let addressTime = -Infinity;
/** The latest that the player gave, or null if it had too much to tell. @type {string | null} */
let address = "";

/** @param {HTMLDialogElement} dialog @param {boolean} isOpen */
function show(dialog, isOpen) {
  if (isOpen && !dialog.open) dialog.showModal();
  if (!isOpen && dialog.open) dialog.close();
}

function askAddress() {
  const text = player.address();
  return text ? textAt(text) : null;
}

/** @param {string} fragment */
const linkTo = (fragment) => location.href.replace(/#.*|$/s, () => fragment && `#${fragment}`);

function keepAddress() {
  const before = address;
  isAddressDue = false;
  address = askAddress();
  if ((address === null) !== (before === null)) wake();
  if (address === null || address === before) return;
  addressTime = performance.now();
  ifAllowed(() => history.replaceState(null, "", linkTo(address ?? "")));
  keepInFrame();
}

/** A site that shows the page in a frame of its own may forbid it. @param {() => unknown} act */
function ifAllowed(act) {
  try {
    act();
  } catch {}
}

// A frame loses its address when the site round it is reloaded, so the tab keeps a copy.
const frameKey = window.top === window ? null : `mazewave ${linkTo("")}`;
const keepInFrame = () =>
  frameKey && ifAllowed(() => sessionStorage.setItem(frameKey, address ?? ""));

function draw() {
  isFrameDue = false;
  clearTimeout(frameTimer);
  const wait = player.frame();
  if (Number.isNaN(wait)) throw new Error("out of memory");
  show(popup, popup.hasChildNodes());
  wantsFocus?.focus();
  wantsFocus = undefined;
  if (wait === 0) wake();
  else if (wait < Infinity) frameTimer = window.setTimeout(wake, 1000 * wait);
  if (wait < Infinity || isAddressDue) return;
  // Browsers refuse more than about three changes of address a second.
  setTimeout(keepAddress, addressTime + 350 - performance.now());
  isAddressDue = true;
}

function wake() {
  if (!isFrameDue) requestAnimationFrame(draw);
  isFrameDue = true;
}

function follow() {
  player.follow(give(location.hash.slice(1)));
  draw();
  address = askAddress();
  keepInFrame();
}

function measure() {
  const { fontSize, backgroundColor } = getComputedStyle(stage);
  const [red = 0, green = 0, blue = 0] = backgroundColor.match(/\d+/g)?.map(Number) ?? [];
  const ground = (red << 16) | (green << 8) | blue;
  const { clientWidth, clientHeight } = stage;
  // A page that is enlarged by a pinch is drawn finer too, as far as a canvas allows.
  const pinched = Math.min(
    Math.round(visualViewport?.scale ?? 1),
    4096 / clientWidth / devicePixelRatio,
  );
  const density = devicePixelRatio * Math.max(Math.floor(pinched), 1);
  player.resize(clientWidth, clientHeight, parseFloat(fontSize), density, ground);
  wake();
}

function followDensity() {
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener("change", followDensity, { once: true });
  measure();
}

// Input

/**
 * Each is followed by a frame.
 * @template {keyof WindowEventMap} Name
 * @param {Window | HTMLElement} target
 * @param {Name} name
 * @param {(event: WindowEventMap[Name]) => unknown} handle
 */
function on(target, name, handle) {
  /** @param {Event} event */
  const listener = (event) => {
    handle(/** @type {WindowEventMap[Name]} */ (event));
    wake();
  };
  target.addEventListener(name, listener, { passive: false });
}

/** @param {Event} event @param {string} selector */
const within = (event, selector) =>
  event.target instanceof Element ? event.target.closest(selector) : null;

/** @param {Element | null} button */
function call(button) {
  if (!(button instanceof HTMLElement)) return;
  player[/** @type {ButtonCall} */ (button.dataset.call)](Number(button.dataset.argument));
}

function listenToKeys() {
  on(window, "keydown", (event) => {
    const activates = within(event, "button") && (event.key === " " || event.key === "Enter");
    const isTyped = within(event, ".field, form button") && event.key !== ESCAPE;
    if (intake.open || activates || isTyped || event.altKey) return;
    if (player.key(give(event.key), event.ctrlKey || event.metaKey)) event.preventDefault();
  });
  on(window, "click", (event) => {
    const button = within(event, "button");
    if (button?.matches("[data-call]")) call(button);
    // After a click, Space is to play, and not to press that button again.
    if (event.detail > 0 && button instanceof HTMLElement && !popup.open) button.blur();
    if (event.target === popup) player.key(give(ESCAPE), false);
  });
  on(stage, "focusin", (event) => call(within(event, ".card")));
  on(popup, "cancel", () => player.key(give(ESCAPE), false));
  on(popup, "submit", (event) => {
    event.preventDefault();
    player.reply(give(popup.querySelector("input")?.value ?? ""));
  });
  on(find("transport", HTMLElement), "input", ({ target }) => {
    if (target instanceof HTMLInputElement) player.seek(target.valueAsNumber);
  });
}

function listenToPointers() {
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  // A finger counts only once it moves or lifts, since a second one may be about to join it.
  /** @type {PointerEvent | undefined} */
  let waiting;
  let spread = 0;
  let wheel = 0;
  /** @param {number} gesture @param {{clientX: number, clientY: number}} at */
  const point = (gesture, { clientX, clientY }) => {
    const { x, y } = stage.getBoundingClientRect();
    player.point(gesture, clientX - x, clientY - y);
  };
  /** @param {PointerEvent} one @param {PointerEvent} other */
  const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
  /** @param {PointerEvent} one @param {PointerEvent} other */
  const pinch = (one, other) => {
    const middle = { clientX: (one.x + other.x) / 2, clientY: (one.y + other.y) / 2 };
    const growth = distance(one, other) / spread;
    if (growth > 1 / 1.4 && growth < 1.4) return point(Gesture.pull, middle);
    if (spread > 0) point(growth > 1 ? Gesture.in : Gesture.out, middle);
    point(Gesture.grip, middle);
    spread = distance(one, other);
  };
  const land = () => {
    if (waiting) point(Gesture.down, waiting);
    waiting = undefined;
  };

  on(stage, "pointerdown", (event) => {
    if (event.button !== 0 || within(event, ".card")) return;
    stage.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    waiting = pointers.size === 1 ? event : undefined;
    spread = 0;
    const [one, other] = pointers.values();
    if (one && other) pinch(one, other);
    if (event.pointerType !== "touch") land();
  });
  stage.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    pointers.set(event.pointerId, event);
    const [one, other] = pointers.values();
    if (waiting && distance(waiting, event) > 8) land();
    if (one && other) pinch(one, other);
    else if (!waiting) point(Gesture.drag, event);
    wake();
  });
  for (const name of /** @type {const} */ (["pointerup", "pointercancel"]))
    on(stage, name, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      if (name === "pointerup") land();
      waiting = undefined;
      point(Gesture.up, event);
    });
  on(stage, "wheel", (event) => {
    if (!within(event, "canvas")) return;
    event.preventDefault();
    // A touch pad sends many small turns, and smaller ones still for a pinch.
    wheel += event.deltaY * (event.deltaMode || event.ctrlKey ? 6 : 1);
    if (Math.abs(wheel) < 80) return;
    point(wheel < 0 ? Gesture.in : Gesture.out, event);
    wheel = 0;
  });
}

function listenToPage() {
  /** @param {Event} event @param {DataTransfer | null} data */
  const take = (event, data) => {
    const source =
      data?.files[0] ?? (within(event, ".field, textarea") ? "" : data?.getData("text"));
    if (!source) return;
    event.preventDefault();
    void open(source);
  };
  on(window, "paste", (event) => take(event, event.clipboardData));
  on(window, "drop", (event) => take(event, event.dataTransfer));
  on(window, "dragover", (event) => event.preventDefault());
  on(find("own", HTMLElement), "click", () => show(intake, true));
  on(find("intake-close", HTMLElement), "click", () => show(intake, false));
  on(intakeFile, "change", () => intakeFile.files?.[0] && open(intakeFile.files[0]));
  on(intake, "submit", (event) => {
    event.preventDefault();
    void open(intakeText.value);
  });
  on(find("share", HTMLElement), "click", async () => {
    keepAddress();
    try {
      if (address === null) return;
      await navigator.clipboard.writeText(linkTo(address));
      player.notify(give("The link to this moment is copied."));
    } catch {
      player.notify(give("Copy the address of this page: it leads to this moment."));
    }
    wake();
  });
  // This makes a new entry in the history, so that Back undoes it.
  on(find("restart", HTMLElement), "click", () => {
    keepAddress();
    if (address === null && !confirm("Your maze or answer will be lost. Start over?")) return;
    if (location.hash) location.hash = "";
    else follow();
  });
  on(window, "hashchange", follow);
  on(window, "beforeunload", (event) => address === null && event.preventDefault());
}

// Starting

/** @param {unknown} cause */
function fail(cause) {
  const reason = cause instanceof Error ? cause.message : String(cause);
  find("failure", HTMLElement).textContent =
    `The player has stopped: ${reason}. Reload the page, or try a newer browser.`;
}

addEventListener("error", (event) => event.error && fail(event.error));
addEventListener("unhandledrejection", (event) => fail(event.reason));

const packed = atob(find("module", HTMLScriptElement).text);
const bytes = new Uint8Array(packed.length);
for (let index = 0; index < bytes.length; index++) bytes[index] = packed.charCodeAt(index);
const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
const NO_SUCH_FILE = 8;
const { instance } = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer(), {
  host: { ...elements, ...shapes, ...files, now: () => performance.now() / 1000 },
  // The C library finds no files and no environment.
  wasi_snapshot_preview1: new Proxy({}, { get: () => () => NO_SUCH_FILE }),
});
player = /** @type {Player} */ (/** @type {unknown} */ (instance.exports));
player._initialize();
const damage = player.load(give(find("contents", HTMLScriptElement).text), Math.random() * 2 ** 31);
if (damage) throw new Error(`this file is damaged (${textAt(damage)})`);
if (frameKey && !location.hash)
  ifAllowed(() => history.replaceState(null, "", linkTo(sessionStorage.getItem(frameKey) ?? "")));
followDensity();
follow();
// The first frame has filled the bars round the stage.
measure();
draw();
new ResizeObserver(measure).observe(stage);
visualViewport?.addEventListener("resize", measure);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", measure);
listenToKeys();
listenToPointers();
listenToPage();
