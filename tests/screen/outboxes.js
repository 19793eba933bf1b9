// Runs several of the pages' own outboxes for a test that plays the network. Each call gives what was sent meanwhile.
async () => {
  const { openOutbox } = await import("./outbox.js");
  const [boxes, storage] = [{}, {}];
  let sent;
  window.callOutbox = ([phone, method, ...parameters]) => {
    sent = [];
    const store = (letters) => (storage[phone] = JSON.stringify(letters));
    if (method === "load") boxes[phone] = openOutbox(JSON.parse(storage[phone] ?? "[]"), store, (each) => sent.push(each));
    const result = boxes[phone][method]?.(...parameters);
    return { result, sent, waiting: boxes[phone].waiting() };
  };
}
