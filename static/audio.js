// Beeps on Web Audio. Python chooses every pitch and length; with no audio, nothing happens.

const FADE_IN = 0.006; // seconds: long enough to hide the click of an edge
const FADE_OUT = 0.025;
const FULL_GAIN = 0.3; // leaves room for three beeps at once
const PRESSES = ["pointerdown", "pointerup", "click", "keydown", "submit", "input", "change"];
const CUTOFF = 1300; // hertz: rounds off a sawtooth, but keeps the harmonics a phone can carry

let context = null;
let isWanted = false;
let broken = false;
const sounding = new Set();

export const isAvailable = () => !broken && typeof AudioContext === "function";

// Browsers start audio only from inside a gesture.
function open() {
  if (!isAvailable()) return;
  isWanted = true;
  try {
    context ??= new AudioContext({ latencyHint: "interactive" });
    // This is never awaited, since it may never settle.
    if (context.state !== "running") context.resume().catch(() => {});
  } catch {
    broken = true;
  }
}

// An iPhone's silent switch mutes Web Audio unless audioSession.type is playback. That type may
// pause the sound of other apps, so only Simon takes it.
function setSession(type) {
  const session = navigator.audioSession;
  if (session && session.type !== type) session.type = type;
}

/** Take the device's audio for a game. */
export function unlock() {
  setSession("playback");
  open();
}

/** Give it back. Only `unlock` takes it again. */
export function release() {
  hush();
  setSession("auto");
  // Python may leave one game and start the other in one step, long after the early press that
  // made the context. A new one would be silent on Safari, so the closing waits for that step.
  isWanted = false;
  queueMicrotask(() => {
    if (isWanted) return;
    context?.close().catch(() => {});
    context = null;
  });
}

export function playBeep(hertz, milliseconds, volume) {
  // Safari never lets a context that a timer has made sound, so only a press may make one.
  if (PRESSES.includes(window.event?.type)) open();
  try {
    if (context && isAvailable()) startBeep(hertz, milliseconds, volume);
  } catch {
    broken = true;
  }
}

function startBeep(hertz, milliseconds, volume) {
  const start = context.currentTime;
  const end = start + milliseconds / 1000;
  const oscillator = new OscillatorNode(context, { type: "sawtooth", frequency: hertz });
  const filter = new BiquadFilterNode(context, { type: "lowpass", frequency: CUTOFF, Q: 0 });
  const envelope = new GainNode(context, { gain: 0 });
  const peak = FULL_GAIN * volume ** 2; // squared, as the ear hears loudness
  envelope.gain.setTargetAtTime(peak, start, FADE_IN / 3);
  envelope.gain.setTargetAtTime(0, end - FADE_OUT, FADE_OUT / 5);
  oscillator.connect(filter).connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(end);

  const beep = { oscillator, envelope };
  sounding.add(beep);
  // Not on "ended", which a context that cannot run never fires: its beeps would pile up,
  // to sound all at once when it can.
  setTimeout(() => (context?.state === "running" ? sounding.delete(beep) : fade(beep)), milliseconds);
}

export function hush() {
  sounding.forEach(fade);
}

function fade(beep) {
  if (!sounding.delete(beep)) return;
  const now = context.currentTime;
  beep.envelope.gain.cancelScheduledValues(now);
  beep.envelope.gain.setTargetAtTime(0, now, FADE_OUT / 5);
  beep.oscillator.stop(now + FADE_OUT);
}

function isMuted() {
  try {
    const key = `${document.documentElement.dataset.storage}settings`;
    const settings = JSON.parse(localStorage.getItem(key));
    return settings.some(({ name, value }) => (name === "muted" ? value : name === "volume" && !value));
  } catch {
    return false; // There are no settings yet, or none that can be read.
  }
}

// Python takes the audio inside the press that starts Simon. For a press that comes before Python,
// it must be taken here. Each screen's "today-other" starts the other screen's game.
const STARTS_SIMON = "#simon [data-early]:not([data-early=today-other]), #rgb [data-early=today-other]";
addEventListener("click", (event) => {
  const isLoading = document.documentElement.dataset.state === "loading";
  if (isLoading && event.target?.closest?.(STARTS_SIMON) && !isMuted()) unlock();
}, true);

// After an app switch, iOS can leave a context that claims to run and is silent. So a hidden page
// drops its context.
document.addEventListener("visibilitychange", () => document.hidden && release());

// A finger on its way down is not yet a gesture, so a context that it made is woken as it lifts.
for (const gesture of ["keydown", "pointerup"]) {
  addEventListener(gesture, () => context && open(), true);
}
