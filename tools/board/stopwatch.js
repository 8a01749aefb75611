// Added to the page before its own scripts, to time it by the browser's clock.

const stopwatch = { touches: [], confirms: [], sent: [] };
globalThis.stopwatch = stopwatch;

const spots = () =>
  [...document.querySelectorAll("#checkers > *")].map((checker) => checker.style.translate).join();
let confirmedAt = null;

// From a finger's lifting to the first frame in which a checker is on its way.
addEventListener(
  "pointerup",
  (event) => {
    if (event.target.closest("#confirm")) confirmedAt = event.timeStamp;
    if (!event.target.closest("#board")) return;
    const before = spots();
    const look = () => {
      if (spots() === before) requestAnimationFrame(look);
      else stopwatch.touches.push(performance.now() - event.timeStamp);
    };
    requestAnimationFrame(look);
  },
  { capture: true },
);

globalThis.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", (event) => {
      if (confirmedAt === null || JSON.parse(event.data).type !== "state") return;
      stopwatch.confirms.push(performance.now() - confirmedAt);
      confirmedAt = null;
    });
  }

  send(text) {
    stopwatch.sent.push(JSON.parse(text).type);
    super.send(text);
  }
};
