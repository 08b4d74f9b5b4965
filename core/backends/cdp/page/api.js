// What the host may call. Callers' text arrives here as arguments only.

/** @returns {{state: string, title: string, status: number, failed: boolean}} */
function loadProgress() {
  const [timing] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return {
    state: document.readyState,
    title: document.title,
    status: timing?.responseStatus ?? 0,
    failed: location.protocol === "chrome-error:",
  };
}

function install() {
  /** @type {Record<string, Function>} */
  const functions = {
    listControls,
    noteListening,
    snapshotLines,
    selectWords,
    middleInView,
    holdsPassword,
    readText,
    readElement,
    shownContent,
    leaveFieldFor,
    findByName,
    findBySelector,
    findByRef,
    loadProgress,
    placeFrame,
    resolveTarget,
    reveal,
    raiseGuard,
    lowerGuard,
    beginFilling,
    fieldHolds,
    chooseOption,
    selectHolds,
    scrollableArea,
    scrollPage,
    startWatching,
    changesSoFar,
    readRows,
    viewportSize: () => [innerWidth, innerHeight, devicePixelRatio],
  };
  /**
   * Text crosses the browser's processes faster than objects do.
   * @param {[string, ...unknown[]]} call
   */
  const dispatch = ([name, ...rest]) => {
    try {
      return JSON.stringify({ value: functions[name](...rest) ?? null });
    } catch (error) {
      if (error instanceof Refusal) return JSON.stringify({ refusal: error });
      throw error;
    }
  };
  // Another call, or an earlier host, may have been here first.
  const key = Symbol.for("clawdcursor");
  if (!Reflect.has(globalThis, key)) Reflect.set(globalThis, key, dispatch);
  return Reflect.get(globalThis, key);
}
