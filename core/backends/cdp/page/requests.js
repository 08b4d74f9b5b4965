// A page may show success at once, and say nothing when its request then fails.

// A request that starts this soon after a click or Enter is taken to be caused by it.
const requestDelay = 300;

/** @type {string[]} */
const failedRequests = [];
let isWatchingRequests = false;

function watchRequests() {
  if (isWatchingRequests) return;
  isWatchingRequests = true;
  /** @type {number[]} */
  const presses = [];
  // These fail without a press too, as a poll does.
  /** @type {Set<string>} */
  const unrelated = new Set();
  addEventListener("click", (event) => presses.push(event.timeStamp), true);
  addEventListener("keydown", (event) => event.key === "Enter" && presses.push(event.timeStamp), true);
  new PerformanceObserver((list) => {
    for (const request of /** @type {PerformanceResourceTiming[]} */ (list.getEntries())) {
      const { origin, pathname } = new URL(request.name);
      const status = request.responseStatus;
      // Other sites' are mostly trackers, and 404 is a usual answer to a look-up. A request without an answer
      // cannot be told from one that the page has cancelled.
      const isOwn = origin === location.origin && /^(fetch|xmlhttprequest)$/.test(request.initiatorType);
      if (!isOwn || status === 404 || status < 400) continue;
      if (!presses.some((time) => request.startTime >= time && request.startTime < time + requestDelay)) {
        unrelated.add(pathname);
      } else if (!unrelated.has(pathname)) {
        failedRequests.push(`A request of the page failed: HTTP status ${status}`);
      }
    }
  }).observe({ type: "resource", buffered: true });
}
