// Synchronous, so that a test which has seen a handler end has also seen its report.
function report(name, value) {
  const request = new XMLHttpRequest();
  request.open("POST", "/report", false);
  request.send(`${name}=${value}`);
}

addEventListener("click", (event) => {
  const named = event.composedPath().find((one) => one.dataset?.is);
  if (named) report("clicked", named.dataset.is + (event.isTrusted ? "" : " by script"));
});

const otherSite = `http://${location.hostname === "localhost" ? "127.0.0.1" : "localhost"}:${location.port}`;
