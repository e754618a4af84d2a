// A second tap must not land on whatever the first one has brought up.

const QUICK = 450; // milliseconds
const NEAR = 40; // pixels

/** Makes a quick second press count only on the very same control, or on the same keypad. */
export function guardAgainstSecondTaps() {
  /** @type {{time: number, x: number, y: number, control: Element | null} | null} */ let last = null;
  const onPress = (/** @type {MouseEvent} */ event) => {
    if (!event.isTrusted || !(event.target instanceof Element)) return;
    const control = event.target.closest("button, summary, label, input, a");
    if (control instanceof HTMLInputElement && control.closest("label") === last?.control) return;
    const byKey = event.detail === 0;
    const [x, y] = byKey && last ? [last.x, last.y] : [event.clientX, event.clientY];
    const time = Number(document.timeline.currentTime);
    const isSecond = last && time - last.time < QUICK && Math.hypot(x - last.x, y - last.y) < NEAR;
    const keys = control?.closest(".pad, .letters, .panel, .places, .dial");
    if (last && isSecond && control !== last.control && !keys?.contains(last.control)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      last.time = time;
    } else last = { time, x, y, control: control?.closest("label") ?? control };
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" && event.key !== " ") last = null;
    else if (event.repeat && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  };
  addEventListener("click", onPress, true);
  addEventListener("keydown", onKey, true);
}
