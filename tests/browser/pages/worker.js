self.onconnect = ({ ports }) => ports[0].postMessage("shared");
self.postMessage?.(self.name || "worker");
if (self.postMessage && !self.name) new Worker("worker.js", { name: "inner" }).onmessage = ({ data }) => postMessage(data);
